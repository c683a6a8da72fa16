"""The LLVM dialect's types, and its attributes that no format describes."""

from typing import Final

from pytranslate.dialects.llvm.types import (
    LABEL,
    METADATA,
    NOT_IN_MEMORY,
    PPC_FP128,
    PTR,
    TOKEN,
    VOID,
    X86_AMX,
    StructType,
    array_type,
    llvm_function_type,
    pointer_type,
    struct_type,
    target_type,
)
from pytranslate.ir.attributes import wrapped
from pytranslate.ir.definitions import find_type
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.types import bit_width, vector_type
from pytranslate.readers.mlir.bindings import on_case
from pytranslate.readers.mlir.entities import parse_entity
from pytranslate.readers.mlir.literals import on_integer
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.types import on_scalar_type

_ADDRESS_SPACES: Final = 1 << 24

StructBody = tuple[tuple[Type, ...], bool]


def on_unprefixed_type(reader: Reader, keyword: str) -> object:
    definition = find_type("llvm." + keyword)
    assert definition is not None
    return parse_entity(reader, definition, is_type=True)


def on_pointer_type(reader: Reader, address_space: int = 0) -> Type:
    if not 0 <= address_space < _ADDRESS_SPACES:
        raise reader.error(f"an address space is a number below {_ADDRESS_SPACES}")
    return pointer_type(address_space) if address_space else PTR


def on_typed_pointer(reader: Reader, pointee: Type, address_space: int = 0) -> Type:
    opaque = on_pointer_type(reader, address_space)
    raise reader.error(
        f"this is a typed pointer, and MLIR 18 dropped those; write '{opaque}', and give"
        f" '{pointee}' to each op that loads, allocates or indexes through it"
    )


def _check_member(reader: Reader, member: Type, container: str) -> None:
    if member.name in NOT_IN_MEMORY:
        raise reader.error(f"{container} cannot hold '{member}'")


def on_array_type(reader: Reader, count: str, element: Type) -> Type:
    _check_member(reader, element, "an array")
    size = on_integer(reader, count)
    if size >= 1 << 64:
        raise reader.error("this array is too long")
    return array_type(size, element)


def on_former_vector_type(reader: Reader, scalable: object, count: str, element: Type) -> Type:
    size = on_integer(reader, count)
    if element.name not in ("llvm.ptr", "llvm.ppc_fp128", "llvm.target") or not 0 < size < 1 << 32:
        raise reader.error(f"there was never an '!llvm.vec' of {size} '{element}'")
    return vector_type((size,), element, (scalable is not None,))


def on_llvm_function_type(reader: Reader, result: Type, *written: Type | None) -> Type:
    parameters = tuple([type for type in written if type is not None])
    if None in written[:-1]:
        raise reader.error("'...' must be the last of the parameters")
    return checked_function_type(reader, result, parameters, len(parameters) != len(written))


def checked_function_type(
    reader: Reader, result: Type, parameters: tuple[Type, ...], is_variadic: bool
) -> Type:
    if result.name in ("llvm.func", "llvm.metadata", "llvm.label"):
        raise reader.error(f"a function cannot return '{result}'")
    for parameter in parameters:
        if parameter.name in ("llvm.void", "llvm.func"):
            raise reader.error(f"a function cannot take '{parameter}'")
    return llvm_function_type(result, parameters, is_variadic)


def on_target_type(reader: Reader, identifier: str, *parameters: Type | int) -> Type:
    types = tuple([item for item in parameters if isinstance(item, Type)])
    numbers = tuple([item for item in parameters if isinstance(item, int)])
    if parameters != (*types, *numbers):
        raise reader.error("the types of a target type come before its numbers")
    return target_type(identifier, types, numbers)


def on_struct_body(reader: Reader, packed: object, *members: Type) -> StructBody:
    for member in members:
        _check_member(reader, member, "a struct")
    return members, packed is not None


def on_literal_struct(reader: Reader, body: StructBody) -> Type:
    return struct_type(body[0], body[1])


def on_struct_name(reader: Reader, name: str) -> StructType:
    """Made before its body is read, which may refer to it."""
    found: StructType = reader.identified.setdefault(("llvm.struct", name), StructType(name))
    return found


def on_recursive_struct(reader: Reader, struct: StructType) -> Type:
    return struct


def on_opaque_struct(reader: Reader, struct: StructType) -> Type:
    if not struct.is_opaque:
        raise reader.error(f'the struct "{struct.identifier}" had a body before')
    reader.identified["llvm.opaque", struct.identifier or ""] = struct
    return struct


def on_identified_struct(reader: Reader, struct: StructType, body: StructBody) -> Type:
    members, is_packed = body
    if struct.is_opaque and ("llvm.opaque", struct.identifier or "") not in reader.identified:
        return struct.set_body(members, is_packed)
    if struct.is_opaque or struct.elements != members or struct.is_packed != is_packed:
        raise reader.error(f'the struct "{struct.identifier}" had another body before')
    return struct


def on_void_type(reader: Reader) -> Type:
    return VOID


def on_token_type(reader: Reader) -> Type:
    return TOKEN


def on_label_type(reader: Reader) -> Type:
    return LABEL


def on_metadata_type(reader: Reader) -> Type:
    return METADATA


def on_ppc_fp128_type(reader: Reader) -> Type:
    return PPC_FP128


def on_x86_amx_type(reader: Reader) -> Type:
    return X86_AMX


def on_constant_range(reader: Reader, spelling: str, lower: int, upper: int) -> Attribute:
    type = on_scalar_type(reader, spelling)
    lower, upper = wrapped(lower, type), wrapped(upper, type)
    return dialect_attr("llvm.constant_range", width=bit_width(type), lower=lower, upper=upper)


def on_type_encoding(reader: Reader, keyword: str) -> int:
    return on_case(reader, "llvm.DW_ATE", keyword)
