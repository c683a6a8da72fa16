"""Types, and how a message spells them."""

import re
from typing import Final

from pytranslate.dialects.llvm import types as llvm
from pytranslate.dialects.llvm.type_facts import is_float
from pytranslate.ir.entities import Type
from pytranslate.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    FLOAT_TYPES,
    I64,
    IntegerType,
    VectorType,
    integer_type,
    vector_type,
)
from pytranslate.readers.llvmir.parsing.attributes import check_attributes
from pytranslate.readers.llvmir.parsing.names import bare, canonical, is_number
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import Attributes, Parameter, Token

_KEYWORDS: Final[dict[str, Type]] = {
    "void": llvm.VOID,
    "half": F16,
    "bfloat": BF16,
    "float": F32,
    "double": F64,
    "x86_fp80": FLOAT_TYPES["f80"],
    "fp128": FLOAT_TYPES["f128"],
    "ppc_fp128": llvm.PPC_FP128,
    "x86_amx": llvm.X86_AMX,
    "label": llvm.LABEL,
    "metadata": llvm.METADATA,
    "token": llvm.TOKEN,
    "x86_mmx": vector_type((1,), I64),
}
_WIDEST_INTEGER: Final = 1 << 23
_ADDRESS_SPACES: Final = 1 << 24


def spelled(type: Type) -> str:
    """As LLVM IR has it."""
    if isinstance(type, IntegerType):
        return f"i{type.width}"
    if isinstance(type, llvm.PointerType):
        return f"ptr addrspace({type.address_space})" if type.address_space else "ptr"
    if isinstance(type, VectorType):
        return f"<{'vscale x ' if type.is_scalable else ''}{type.count} x {spelled(type.element)}>"
    if isinstance(type, llvm.ArrayType):
        return f"[{type.count} x {spelled(type.element)}]"
    if isinstance(type, llvm.StructType):
        if type.identifier is not None:
            return f"%{type.identifier}"
        members = f"{{ {', '.join(map(spelled, type.elements))} }}"
        return f"<{members}>" if type.is_packed else members
    if isinstance(type, llvm.LLVMFunctionType):
        parameters = [*map(spelled, type.parameters), *(["..."] if type.is_variadic else [])]
        return f"{spelled(type.result)} ({', '.join(parameters)})"
    if isinstance(type, llvm.TargetType):
        parts = [f'"{type.identifier}"', *map(spelled, type.types), *map(str, type.numbers)]
        return f"target({', '.join(parts)})"
    return next(word for word, known in _KEYWORDS.items() if known is type)


def on_integer_type(reader: Reader, word: str) -> Type:
    width = int(word[1:]) if len(word) <= 9 else 0
    if not 0 < width <= _WIDEST_INTEGER:
        raise reader.error(f"an integer type has from 1 to {_WIDEST_INTEGER} bits")
    return integer_type(width)


def on_keyword_type(reader: Reader, word: str) -> Type:
    return _KEYWORDS[word]


def on_address_space(reader: Reader, number: int) -> int:
    if number >= _ADDRESS_SPACES:
        raise reader.error(f"an address space is a number below {_ADDRESS_SPACES}")
    return number


def layout_space(reader: Reader, letter: str) -> int:
    """The data layout's address space for allocas ("A"), globals ("G") or functions ("P")."""
    layout = reader.settings.get("datalayout", ("", 0))[0]
    found = re.search(rf"(?:^|-){letter}(\d{{1,7}})(?:-|$)", layout) if letter in layout else None
    return int(found[1]) if found else 0


def on_named_address_space(reader: Reader, name: str) -> int:
    if name in ("A", "G", "P"):
        return layout_space(reader, name)
    layout = reader.settings.get("datalayout", ("", 0))[0]
    found = re.search(rf"(?:^|-)p[ue]*(\d{{0,7}})\({re.escape(name)}\):", layout)
    if found is None:
        raise reader.error(
            'an address space is a number, "A", "G", "P" or a name in the data layout'
        )
    return int(found[1] or 0)


def on_pointer_type(reader: Reader, space: int | None) -> Type:
    return llvm.pointer_type(space) if space else llvm.PTR


def on_typed_pointer(reader: Reader, pointee: Type, space: int | None) -> Type:
    if pointee is llvm.VOID or pointee is llvm.LABEL:
        raise reader.error(f"there is no pointer to '{spelled(pointee)}'; write 'ptr'")
    if reader.data.startswith(b"ptr", reader.rule_start) and pointee is llvm.PTR:
        raise reader.error("there is no pointer to 'ptr'; write 'ptr'")
    reader.pointee = pointee
    reader.pointer_end = reader.position
    return llvm.pointer_type(space or 0)


def _new_struct(name: str) -> llvm.StructType:
    return llvm.StructType("" if is_number(name) else bare(name))


def on_named_type(reader: Reader, token: str) -> Type:
    name = canonical(token)
    found = reader.replaced_types.get(name) or reader.types.get(name)
    if found is None:
        found = reader.types[name] = _new_struct(name)
        reader.awaited[name] = reader.rule_start
    return found


def on_type_definition(reader: Reader, token: Token, body: Type | None = None) -> None:
    name = token.text
    is_awaited = reader.awaited.pop(name, None) is not None
    if name in reader.types and not is_awaited:
        raise reader.error(f"the type '{name}' is defined twice")
    reader.type_offsets[name] = reader.rule_start
    if body is not None and not (isinstance(body, llvm.StructType) and body.identifier is None):
        if is_awaited:
            raise reader.error(f"'{name}' is not a struct, so it must be defined before it is used")
        reader.types[name] = body
        return
    named = reader.types.setdefault(name, _new_struct(name))
    if isinstance(named, llvm.StructType) and isinstance(body, llvm.StructType):
        named.set_body(body.elements, body.is_packed)


def _member(reader: Reader, type: Type, container: str) -> Type:
    if type.name in llvm.NOT_IN_MEMORY:
        raise reader.error(f"{container} cannot hold '{spelled(type)}'")
    return type


def on_array_type(reader: Reader, count: int, element: Type) -> Type:
    if element is llvm.X86_AMX:
        raise reader.error("an array cannot hold 'x86_amx'")
    return llvm.array_type(count, _member(reader, element, "an array"))


def _vector(reader: Reader, count: int, element: Type, is_scalable: bool) -> Type:
    if not 0 < count < 1 << 32:
        raise reader.error(f"a vector has from 1 to {(1 << 32) - 1} elements")
    if not (isinstance(element, (IntegerType, llvm.PointerType)) or is_float(element)):
        raise reader.error(f"a vector cannot hold '{spelled(element)}'")
    return vector_type((count,), element, (is_scalable,))


def on_vector_type(reader: Reader, count: int, element: Type) -> Type:
    return _vector(reader, count, element, False)


def on_scalable_type(reader: Reader, count: int, element: Type) -> Type:
    return _vector(reader, count, element, True)


def on_struct_type(reader: Reader, members: list[Type]) -> Type:
    return llvm.struct_type(tuple([_member(reader, type, "a struct") for type in members]))


def on_packed_type(reader: Reader, members: list[Type]) -> Type:
    return llvm.struct_type(tuple([_member(reader, type, "a struct") for type in members]), True)


def on_target_type(reader: Reader, name: str, *parts: Type | int) -> Type:
    types = tuple([part for part in parts if isinstance(part, Type)])
    numbers = tuple([part for part in parts if isinstance(part, int)])
    if parts[: len(types)] != types or max(numbers, default=0) >> 32:
        raise reader.error("a target type takes types, and then numbers of 32 bits")
    if not name.startswith("spirv."):
        reader.doubt(reader.rule_start)
    return llvm.target_type(name, types, numbers)


def on_parameter_type(reader: Reader, type: Type) -> Parameter:
    return Parameter(type, reader.pointee if reader.pointer_end == reader.position else None)


def on_parameter(
    reader: Reader, parameter: Parameter, attributes: Attributes, name: Token | None
) -> Parameter:
    if parameter.type is llvm.VOID or isinstance(parameter.type, llvm.LLVMFunctionType):
        raise reader.error(f"a parameter cannot be of type '{spelled(parameter.type)}'")
    check_attributes(reader, attributes, "parameter", parameter.type)
    parameter.attributes = attributes
    parameter.name = name
    return parameter


def on_ellipsis(reader: Reader) -> None:
    return None


def function_type_of(
    reader: Reader, result: Type, parameters: list[Parameter | None]
) -> llvm.LLVMFunctionType:
    """None among the parameters stands for `...`."""
    if None in parameters[:-1]:
        raise reader.error("'...' must be the last parameter")
    if result.name in ("llvm.func", "llvm.label", "llvm.metadata"):
        raise reader.error(f"a function cannot return '{spelled(result)}'")
    types = tuple([parameter.type for parameter in parameters if parameter is not None])
    return llvm.llvm_function_type(result, types, len(types) < len(parameters))


def on_function_type(reader: Reader, result: Type, parameters: list[Parameter | None]) -> Type:
    for parameter in parameters:
        if parameter is not None and (parameter.attributes or parameter.name):
            raise reader.error("the parameters of a function type have no names or attributes")
    return function_type_of(reader, result, parameters)
