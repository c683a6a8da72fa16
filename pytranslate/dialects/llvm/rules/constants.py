"""Whether the value of a constant fits its type."""

from pytranslate.dialects.llvm.type_facts import is_scalable, is_spirv_type, types_within
from pytranslate.dialects.llvm.types import ArrayType, StructType, TargetType, array_type
from pytranslate.errors import counted
from pytranslate.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr, StringAttr
from pytranslate.ir.elements import (
    DenseElementsAttr,
    DenseResourceAttr,
    DenseStringsAttr,
    SparseElementsAttr,
)
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import I8, FloatType, IntegerType, ShapedType, VectorType
from pytranslate.verifier.rules import signature_rule


def is_zero(value: Attribute) -> bool:
    if isinstance(value, (IntegerAttr, FloatAttr)):
        return value.value == 0
    if isinstance(value, DenseElementsAttr):
        element = value.type.element
        if isinstance(element, FloatType):
            return all(element.format.to_double(bits) == 0 for bits in set(value.numbers()))
        return not value.data.strip(b"\0")
    if isinstance(value, SparseElementsAttr):
        return is_zero(value.values)
    return isinstance(value, ArrayAttr) and all(map(is_zero, value.elements))


def check_string(op: Operation, value: StringAttr, type: Type) -> None:
    wanted = array_type(len(value.value), I8)
    if type is not wanted:
        raise op.error(f"needs the type '{wanted}' for its string, not '{type}'")


@signature_rule("llvm.mlir.zero")
def _has_zero(op: Operation) -> None:
    type = op.result.type
    if isinstance(type, TargetType) and not is_spirv_type(type):
        raise op.error(f"cannot have the type '{type}', which has no zero value")


@signature_rule("llvm.mlir.constant")
def _constant(op: Operation) -> None:
    value, type = op.signature.attributes["value"], op.result.type
    if isinstance(value, StringAttr):
        check_string(op, value, type)
    elif isinstance(type, StructType):
        _check_struct(op, value, type)
    elif isinstance(type, TargetType):
        raise op.error("cannot have a target type; use 'llvm.mlir.zero' or 'llvm.mlir.poison'")
    elif isinstance(value, IntegerAttr):
        if not isinstance(type, IntegerType):
            raise op.error(f"holds an integer, so it cannot have the type '{type}'")
    elif isinstance(value, FloatAttr):
        _check_float(op, value.type, type)
    elif isinstance(
        value, DenseElementsAttr | DenseResourceAttr | DenseStringsAttr | SparseElementsAttr
    ):
        _check_elements(op, value, value.type, type)
    elif isinstance(value, ArrayAttr) and isinstance(type, ArrayType):
        _check_array_of_structs(op, value, type)
    else:
        raise op.error(f"cannot make a '{type}' of {value}")


def _check_struct(op: Operation, value: Attribute, type: StructType) -> None:
    if not isinstance(value, ArrayAttr) or len(value.elements) != len(type.elements):
        raise op.error(f"needs an array of {counted(len(type.elements), 'number')} for '{type}'")
    for index, (number, member) in enumerate(zip(value.elements, type.elements, strict=True)):
        if not isinstance(number, (IntegerAttr, FloatAttr)) or number.type is not member:
            raise op.error(f"needs member {index} to be a number of type '{member}', not {number}")
        if isinstance(member, IntegerType) and member.prefix != "i":
            raise op.error(f"cannot have a member of type '{member}'")


def _check_float(op: Operation, given: FloatType, type: Type) -> None:
    """An integer type may carry the bits of a float, for the formats that LLVM lacks."""
    if (isinstance(type, FloatType) and type is not given) or (
        isinstance(type, IntegerType) and type.width != given.width
    ):
        raise op.error(f"holds '{given}', so it needs that type or 'i{given.width}', not '{type}'")


def _check_elements(op: Operation, value: Attribute, shape: ShapedType, type: Type) -> None:
    count, element = 1, type
    while isinstance(element, (ArrayType, VectorType)):
        count, element = count * element.count, element.element
    if any(map(is_scalable, types_within(type))):
        if not (isinstance(value, DenseElementsAttr) and value.is_splat):
            raise op.error("has a scalable type, so all its elements must be the same")
    elif element is type:
        raise op.error(f"holds elements, so it needs a vector or array type, not '{type}'")
    elif count != shape.count:
        raise op.error(f"holds {counted(shape.count, 'element')}, but '{type}' has {count}")
    elif isinstance(shape.element, FloatType):
        _check_float(op, shape.element, element)
    elif isinstance(shape.element, IntegerType) and not isinstance(element, IntegerType):
        raise op.error(f"holds integers, so its elements cannot have the type '{element}'")


def _check_array_of_structs(op: Operation, value: ArrayAttr, type: ArrayType) -> None:
    if len(value.elements) != type.count:
        raise op.error(f"gives {counted(len(value.elements), 'element')} for '{type}'")
    inner = type.element
    if not isinstance(inner, (ArrayType, StructType)):
        raise op.error(f"can list only structs in [...]; write dense<...> for '{type}'")
    for element in dict.fromkeys(value.elements):
        if element.name in ("llvm.zero", "llvm.undef"):
            continue
        if not isinstance(element, ArrayAttr):
            raise op.error(
                f"needs an array, #llvm.zero or #llvm.undef for '{inner}', not {element}"
            )
        if isinstance(inner, ArrayType):
            _check_array_of_structs(op, element, inner)
        elif len(element.elements) != len(inner.elements):
            raise op.error(f"gives {counted(len(element.elements), 'member')} for '{inner}'")
