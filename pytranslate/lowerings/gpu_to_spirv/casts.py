"""Constants, casts and selects."""

from pytranslate.ir.attributes import FloatAttr, IntegerAttr
from pytranslate.ir.elements import DenseElementsAttr, DenseResourceAttr, unpack_numbers
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import F32, I1, I32, INDEX, FloatType, ShapedType, bit_width, element_of
from pytranslate.lowerings.gpu_to_spirv.lowering import Lowering, elementwise, lowers
from pytranslate.lowerings.gpu_to_spirv.scalars import (
    check_arithmetic,
    extended,
    from_bits,
    resized,
    rounded,
    to_bits,
)
from pytranslate.lowerings.gpu_to_spirv.types import CannotLowerError, scalar_of


def _register_bits(f: Lowering, scalar: Type, bits: int) -> int:
    register = f.types.register(scalar)
    if isinstance(scalar, FloatType):
        is_emulated = isinstance(register, FloatType) and register is not scalar
        return F32.format.convert(bits, scalar.format) if is_emulated else bits
    width = bit_width(scalar)
    number = bits - (bits >> (width - 1) << width)
    if scalar is INDEX and register is I32 and not -(1 << 31) <= number < 1 << 32:
        raise CannotLowerError(f"has the index {number}, which needs --index-width=64")
    return number & ((1 << bit_width(register)) - 1)


def _numbers(f: Lowering, value: Attribute) -> list[int]:
    if isinstance(value, IntegerAttr | FloatAttr):
        return [value.bits]
    if isinstance(value, DenseElementsAttr):
        return value.numbers()
    if isinstance(value, DenseResourceAttr):
        blob, type = f.program.source.resources.get(value.key), value.type
        if blob is not None and len(blob.data) * 8 == type.count * bit_width(type.element):
            return unpack_numbers(blob.data, type.element)
    raise CannotLowerError(f"needs a number, or dense elements with their data, not {value}")


def constant(f: Lowering, type: Type, scalar: Type, values: list[Attribute]) -> Value:
    """Of the SPIR-V type, from values whose scalars are of the source type."""
    numbers = [bits for value in values for bits in _numbers(f, value)]
    return f.literal(type, tuple([_register_bits(f, scalar, bits) for bits in numbers]))


@lowers("arith.constant", "index.constant", "index.bool.constant", "complex.constant")
def _constant(f: Lowering, op: Operation) -> Value:
    values = list(op.signature.array("value")) or [op.signature.attributes["value"]]
    return constant(f, f.result_type(), scalar_of(op.result.type), values)


@lowers("index.sizeof")
def _index_width(f: Lowering, op: Operation) -> Value:
    return f.index(f.types.width(INDEX))


@lowers("ub.poison", "tensor.empty")
def _undefined(f: Lowering, op: Operation) -> Value:
    return f.undefined(f.result_type())


def _result_scalar(f: Lowering) -> Type:
    return scalar_of(f.op.result.type)


def _is_signed(f: Lowering) -> bool:
    return f.op.name.endswith(("extsi", "index_cast", "casts", "sitofp", "fptosi"))


@elementwise(
    *[f"arith.{name}" for name in ("extsi", "extui", "trunci", "index_cast", "index_castui")],
    "index.casts",
    "index.castu",
)
def _resize(f: Lowering, scalar: Type, a: Value) -> Value:
    result, is_signed = _result_scalar(f), _is_signed(f)
    if f.types.width(result) > f.types.width(scalar):
        a = extended(f, scalar, a, is_signed)
    return resized(f, a, f.types.register(result), is_signed)


@elementwise("arith.sitofp", "arith.uitofp")
def _to_float(f: Lowering, scalar: Type, a: Value) -> Value:
    result, is_signed = _result_scalar(f), _is_signed(f)
    check_arithmetic(result)
    name = "ConvertSToF" if is_signed else "ConvertUToF"
    number = f.convert(name, extended(f, scalar, a, is_signed), f.types.register(result))
    return rounded(f, result, number)


@elementwise("arith.fptosi", "arith.fptoui")
def _to_integer(f: Lowering, scalar: Type, a: Value) -> Value:
    check_arithmetic(scalar)
    register = f.types.register(_result_scalar(f))
    name = "ConvertFToS" if _is_signed(f) else "ConvertFToU"
    return resized(f, f.convert(name, a, I32 if register is I1 else register), register)


@elementwise("arith.extf", "arith.truncf")
def _convert_float(f: Lowering, scalar: Type, a: Value) -> Value:
    check_arithmetic(scalar)
    if f.op.signature.integer("roundingmode"):
        raise CannotLowerError("can round only to_nearest_even")
    return rounded(f, _result_scalar(f), a)


@elementwise("arith.bitcast")
def _bitcast(f: Lowering, scalar: Type, a: Value) -> Value:
    result = _result_scalar(f)
    return a if result is scalar else from_bits(f, result, to_bits(f, scalar, a))


@lowers("arith.select")
def _select(f: Lowering, op: Operation) -> Value:
    if isinstance(op.operands[0].type, ShapedType):
        return f.by_lane(lambda f, _, *values: f.select(*values), op.result.type)
    return f.select(*f.get_all(op.operands))


@lowers("builtin.unrealized_conversion_cast")
def _same_bits(f: Lowering, op: Operation) -> Value:
    """It changes the signedness of an integer, which registers do not have."""
    types = op.signature.operand_types + op.signature.result_types
    kinds = {(f.types.register(type), f.types.width(element_of(type))) for type in types}
    if len(op.operands) != 1 or len(op.results) != 1 or len(kinds) != 1:
        raise CannotLowerError("has no lowering to SPIR-V; run --reconcile-unrealized-casts first")
    return f.get(op.operands[0])
