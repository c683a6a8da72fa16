"""Integers and floats, with the digits that MLIR chooses."""

from typing import Final

from pytranslate.ir.attributes import FloatAttr, IntegerAttr
from pytranslate.ir.entities import MAX_DECIMAL_BITS, Type
from pytranslate.ir.floats import FloatFormat, decimal_digits
from pytranslate.ir.types import I1, FloatType

_SHORT_DIGITS: Final = 6
# Past this many zeros beside the digits, the long form has an exponent.
_MOST_ZEROS: Final = 3


def _long_form(digits: str, power: int, most_digits: int) -> str:
    """Empty for a whole number that would have no point."""
    whole = len(digits) + power
    if 0 <= power <= _MOST_ZEROS and whole <= most_digits:
        return ""
    if power >= 0 or 1 - whole > _MOST_ZEROS:
        return f"{digits[0]}.{digits[1:] or '0'}E{whole - 1:+d}"
    return f"{digits[:whole]}.{digits[whole:]}" if whole > 0 else f"0.{'0' * -whole}{digits}"


def float_text(bits: int, format: FloatFormat) -> str:
    """Six digits if they give the same number back, else all of them, else the bits."""
    if format.is_finite(bits):
        negative = format.is_negative(bits)
        sign = "-" if negative else ""
        numerator, denominator = format.magnitude(bits)
        if numerator == 0:
            return sign + "0.000000e+00"
        digits, power = decimal_digits(numerator, denominator, _SHORT_DIGITS)
        above, below = 10 ** max(power, 0), 10 ** max(-power, 0)
        if format.nearest(negative, int(digits) * above, below) == bits:
            fraction = digits[1:].ljust(_SHORT_DIGITS, "0")
            exponent = len(digits) + power - 1
            lead = ("e-" if exponent < 0 else "e+") + ("0" if abs(exponent) < 10 else "")
            return f"{sign}{digits[0]}.{fraction}{lead}{abs(exponent)}"
        most_digits = 2 + (format.fraction_bits + 1) * 59 // 196
        digits, power = decimal_digits(numerator, denominator, most_digits)
        if text := _long_form(digits, power, most_digits):
            return sign + text
    return f"0x{bits:X}"


def number_text(value: int, type: Type) -> str:
    """`value` is the bits of a float, or an integer as `IntegerAttr` holds it."""
    if isinstance(type, FloatType):
        return float_text(value, type.format)
    if type is I1:
        return "true" if value else "false"
    return str(value) if value.bit_length() <= MAX_DECIMAL_BITS else hex(value)


def untyped_text(attribute: IntegerAttr | FloatAttr) -> str:
    if isinstance(attribute, IntegerAttr):
        return number_text(attribute.value, attribute.type)
    return float_text(attribute.bits, attribute.type.format)
