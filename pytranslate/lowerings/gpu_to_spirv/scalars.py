"""Gives emulated integers and floats their meaning: extension, rounding and bit patterns.

Each function takes the source's scalar type beside a value, which may be a vector.
"""

from typing import Final

from pytranslate.dialects.spirv.types import is_scalar
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Value
from pytranslate.ir.types import (
    BF16,
    F16,
    F32,
    I1,
    I32,
    FloatType,
    bit_width,
    element_of,
    integer_type,
    shaped_like,
)
from pytranslate.lowerings.gpu_to_spirv.lowering import Lowering
from pytranslate.lowerings.gpu_to_spirv.types import CannotLowerError

_INFINITY: Final = 0x7F800000
# What the exponent of an f16 gains as an f32.
_REBIAS: Final = (127 - 15) << 23
_HALF_BITS: Final = 0x3F000000


def width_of(value: Value) -> int:
    return bit_width(element_of(value.type))


def extended(f: Lowering, scalar: Type, value: Value, is_signed: bool) -> Value:
    """An integer with every bit of its register set as its value demands. An i1 becomes an i32."""
    width, register = f.types.width(scalar), width_of(value)
    if register == 1:
        return f.select(value, f.constant(shaped_like(value.type, I32), -1 if is_signed else 1), 0)
    if width == register:
        return value
    if not is_signed:
        return f.binary("BitwiseAnd", value, (1 << width) - 1)
    raised = f.binary("ShiftLeftLogical", value, register - width)
    return f.binary("ShiftRightArithmetic", raised, register - width)


def resized(f: Lowering, value: Value, register: Type, is_signed: bool = False) -> Value:
    """An integer in a register of another type."""
    if element_of(value.type) is register:
        return value
    if register is I1:
        return f.compare("INotEqual", f.binary("BitwiseAnd", value, 1), 0)
    if width_of(value) == 1:
        return resized(f, extended(f, I1, value, is_signed), register, is_signed)
    if width_of(value) == bit_width(register):
        return f.convert("Bitcast", value, register)
    # UConvert cannot give a signed type.
    is_signed = is_signed or getattr(register, "prefix", "") == "si"
    return f.convert("SConvert" if is_signed else "UConvert", value, register)


def check_arithmetic(scalar: Type) -> None:
    if not is_scalar(scalar):
        raise CannotLowerError(f"computes with '{scalar}', which SPIR-V can only load and store")


def _half_from_single(f: Lowering, single: Value) -> Value:
    """The bits of the nearest f16, with ties to even."""
    bits = f.convert("Bitcast", single, I32)
    size = f.binary("BitwiseAnd", bits, 0x7FFFFFFF)
    is_odd = f.binary("BitwiseAnd", f.binary("ShiftRightLogical", size, 13), 1)
    nudged = f.binary("IAdd", f.binary("IAdd", size, 0xFFF - _REBIAS), is_odd)
    half = f.binary("ShiftRightLogical", nudged, 13)
    # Adding 0.5 leaves the bits of a subnormal, rounded, at the low end of the sum.
    aligned = f.convert("Bitcast", f.binary("FAdd", f.convert("Bitcast", size, F32), 0.5), I32)
    is_tiny = f.compare("ULessThan", size, _REBIAS + (1 << 23))
    half = f.select(is_tiny, f.binary("ISub", aligned, _HALF_BITS), half)
    half = f.select(f.compare("ULessThan", size, (127 + 16) << 23), half, 0x7C00)
    half = f.select(f.compare("ULessThanEqual", size, _INFINITY), half, 0x7E00)
    sign = f.binary("BitwiseAnd", f.binary("ShiftRightLogical", bits, 16), 0x8000)
    return f.binary("BitwiseOr", half, sign)


def _single_from_half(f: Lowering, bits: Value) -> Value:
    size = f.binary("BitwiseAnd", bits, 0x7FFF)
    normal = f.binary("IAdd", f.binary("ShiftLeftLogical", size, 13), _REBIAS)
    tiny = f.binary("FMul", f.convert("ConvertUToF", size, F32), 2.0**-24)
    single = f.select(f.compare("ULessThan", size, 0x400), f.convert("Bitcast", tiny, I32), normal)
    special = f.binary("IAdd", normal, _REBIAS)
    single = f.select(f.compare("ULessThan", size, 0x7C00), single, special)
    sign = f.binary("ShiftLeftLogical", f.binary("BitwiseAnd", bits, 0x8000), 16)
    return f.convert("Bitcast", f.binary("BitwiseOr", single, sign), F32)


def _brain_from_single(f: Lowering, single: Value) -> Value:
    bits = f.convert("Bitcast", single, I32)
    upper = f.binary("ShiftRightLogical", bits, 16)
    nudged = f.binary("IAdd", f.binary("IAdd", bits, 0x7FFF), f.binary("BitwiseAnd", upper, 1))
    is_nan = f.compare("UGreaterThan", f.binary("BitwiseAnd", bits, 0x7FFFFFFF), _INFINITY)
    nearest = f.binary("ShiftRightLogical", nudged, 16)
    return f.select(is_nan, f.binary("BitwiseOr", upper, 0x40), nearest)


def to_bits(f: Lowering, scalar: Type, value: Value) -> Value:
    """An integer whose low bits are those of the value."""
    if not isinstance(element_of(value.type), FloatType):
        return value
    if scalar is BF16:
        return _brain_from_single(f, value)
    if scalar is F16 and not (width_of(value) == 16 and f.target.offers("Int16")):
        return _half_from_single(f, f.convert("FConvert", value, F32))
    return f.convert("Bitcast", value, f.types.scalar(integer_type(width_of(value))))


def from_bits(f: Lowering, scalar: Type, bits: Value) -> Value:
    """The reverse of `to_bits`, for an integer of any width."""
    register = f.types.register(scalar)
    if not isinstance(register, FloatType):
        return resized(f, bits, register)
    if scalar is BF16:
        return f.convert("Bitcast", f.binary("ShiftLeftLogical", resized(f, bits, I32), 16), F32)
    if scalar is F16 and not (register is F16 and f.target.offers("Int16")):
        return f.convert("FConvert", _single_from_half(f, resized(f, bits, I32)), register)
    return f.convert("Bitcast", resized(f, bits, integer_type(register.width)), register)


def _rounded_to_odd(f: Lowering, double: Value) -> Value:
    """An f32 that rounds to a narrower type as the f64 would."""
    single = f.convert("FConvert", double, F32)
    back = f.convert("FConvert", single, element_of(double.type))
    grew = f.compare("FOrdGreaterThan", f.binary("FMul", f.binary("FSub", back, double), back), 0)
    bits = f.binary("ISub", f.convert("Bitcast", single, I32), extended(f, I1, grew, False))
    odd = f.convert("Bitcast", f.binary("BitwiseOr", bits, 1), F32)
    return f.select(f.compare("FOrdNotEqual", back, double), odd, single)


def rounded(f: Lowering, scalar: Type, value: Value) -> Value:
    """A float of any width as a value of the source type."""
    register = f.types.register(scalar)
    if register is scalar:
        return f.convert("FConvert", value, register)
    check_arithmetic(scalar)
    single = (
        _rounded_to_odd(f, value) if width_of(value) > 32 else f.convert("FConvert", value, F32)
    )
    return from_bits(f, scalar, to_bits(f, scalar, single))
