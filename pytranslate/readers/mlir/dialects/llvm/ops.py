"""The custom directives of the LLVM dialect's ops. Each returns a value for each of its targets."""

from typing import Any, Final

from pytranslate.dialects.llvm.type_facts import is_compatible
from pytranslate.dialects.llvm.types import DYNAMIC_INDEX, VOID, array_type, member_type
from pytranslate.errors import InputError
from pytranslate.ir.attributes import (
    DenseArrayAttr,
    StringAttr,
    array_attr,
    integer_attr,
    string_attr,
)
from pytranslate.ir.elements import dense_attr, pack_numbers
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Region
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.types import I8, I32, IntegerType, VectorType, vector_type
from pytranslate.readers.mlir.bindings import Destination
from pytranslate.readers.mlir.dialects.llvm.types import checked_function_type
from pytranslate.readers.mlir.functions import FunctionSignature
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.reader import Reader

# MLIR keeps a constant index in 29 bits.
_CONSTANT_INDEX_LIMIT: Final = 1 << 28


def on_llvm_linkage(reader: Reader, keyword: str | None) -> str:
    return keyword or "external"


def on_unnamed_addr(reader: Reader, keyword: str | None) -> str:
    return keyword or ""


def on_global_type(
    reader: Reader, type: Type | None = None, initializer: Region | None = None
) -> tuple[Type, Region | None]:
    if type is not None:
        return type, initializer
    value = reader.draft.attributes.get("value")
    if not isinstance(value, StringAttr):
        raise reader.draft.error("needs a type, unless its value is a string")
    return array_type(len(value.value), I8), None


def on_llvm_signature(reader: Reader, signature: FunctionSignature) -> tuple[Any, Any, Any]:
    if len(signature.results) > 1:
        raise reader.draft.error("can have at most one result")
    for type in signature.inputs + signature.results:
        if not is_compatible(type):
            raise reader.draft.error(f"cannot take or return '{type}', which LLVM does not have")
    result = signature.results[0] if signature.results else VOID
    type = checked_function_type(reader, result, signature.inputs, signature.is_variadic)
    return type, signature.input_attributes, signature.result_attributes


def on_vscale_range(reader: Reader, least: int, most: int) -> Attribute:
    bounds = {"minRange": integer_attr(least, I32), "maxRange": integer_attr(most, I32)}
    return dialect_attr("llvm.vscale_range", **bounds)


def on_gep_indices(reader: Reader, *indices: Name | int) -> tuple[list[Name], list[int]]:
    dynamic: list[Name] = []
    raw: list[int] = []
    for index in indices:
        if isinstance(index, Name):
            dynamic.append(index)
            raw.append(DYNAMIC_INDEX)
        elif -_CONSTANT_INDEX_LIMIT <= index < _CONSTANT_INDEX_LIMIT:
            raw.append(index)
        else:
            raise reader.error(f"the index {index} is too large to write in place; pass a value")
    return dynamic, raw


def _numbers(reader: Reader, name: str) -> tuple[int, ...]:
    found = reader.draft.attributes[name]
    assert isinstance(found, DenseArrayAttr)
    return found.values


def on_insert_extract_value_element_type(reader: Reader) -> Type:
    type: Type = reader.draft.parts["type(container)"]
    for index in _numbers(reader, "position"):
        member = member_type(type, index)
        if member is None:
            # After the op, as in MLIR: tests that expect its errors rely on the line.
            error = reader.draft.error(f"asks for member {index}, which '{type}' does not have")
            reader.peek()
            raise InputError(reader.start, error.message, [(error.offset, "this is the op")])
        type = member
    return type


def on_shuffle_type(reader: Reader) -> Type:
    source = reader.draft.parts["type(v1)"]
    mask = _numbers(reader, "mask")
    if not isinstance(source, VectorType) or len(source.shape) != 1 or not mask:
        raise reader.draft.error(f"needs a mask and vectors of one dimension, not '{source}'")
    return vector_type((len(mask),), source.element, source.scalable)


def on_landing_clauses(reader: Reader, *names_and_types: Any) -> tuple[list[Any], list[Any]]:
    return list(names_and_types[::2]), list(names_and_types[1::2])


def on_callee(
    reader: Reader, callee: str | Name, arguments: list[Name] | None
) -> tuple[str | None, list[Name]]:
    if isinstance(callee, str):
        return callee, arguments or []
    return None, [callee, *(arguments or [])]


def on_call_types(
    reader: Reader, pointer: Type | None, signature: FunctionSignature
) -> tuple[list[Type], list[Type], Any, Any]:
    draft = reader.draft
    is_direct = "callee" in draft.attributes or "intrin" in draft.attributes
    if is_direct != (pointer is None):
        wanted = "only a function type" if is_direct else "the callee's type and a function type"
        raise draft.error(f"needs {wanted} after ':'")
    if signature.is_variadic or signature.arguments:
        raise draft.error("lists only the types of its arguments after ':'")
    if len(signature.results) > 1 or VOID in signature.results:
        raise draft.error("can have at most one result, which is not void")
    operand_types = list(signature.inputs) if pointer is None else [pointer, *signature.inputs]
    results = list(signature.results)
    return operand_types, results, signature.input_attributes, signature.result_attributes


def on_op_bundles(reader: Reader, *bundles: list[Any]) -> tuple[Any, Any, Any]:
    tags = array_attr(tuple([string_attr(bundle[0]) for bundle in bundles])) if bundles else None
    return [bundle[1] or [] for bundle in bundles], [bundle[2] or [] for bundle in bundles], tags


def on_indirect_br_op_sucessors(reader: Reader, *destinations: Destination) -> tuple[Any, ...]:
    return tuple([[destination[part] for destination in destinations] for part in range(3)])


def on_switch_op_cases(reader: Reader, *cases: list[Any]) -> tuple[Any, ...]:
    type = reader.draft.parts["type(value)"]
    if not isinstance(type, IntegerType):
        raise reader.draft.error(f"needs an integer to switch on, not '{type}'")
    numbers = pack_numbers([case[0] & ((1 << type.width) - 1) for case in cases], type)
    values = dense_attr(vector_type((len(cases),), type), numbers) if cases else None
    return values, *on_indirect_br_op_sucessors(reader, *[case[1] for case in cases])
