"""Floating-point formats, and exact conversion between their bit patterns and numbers."""

import math
import struct
from typing import Final, final

# How a format spells what is not a finite number.
IEEE: Final = "ieee"
NAN_ALL_ONES: Final = "nan is all ones"
NAN_NEGATIVE_ZERO: Final = "nan is negative zero"
FINITE_ONLY: Final = "finite only"


@final
class FloatFormat:
    def __init__(
        self, width: int, exponent_bits: int, fraction_bits: int, bias: int, specials: str = IEEE
    ) -> None:
        self.width = width
        self.exponent_bits = exponent_bits
        self.fraction_bits = fraction_bits
        self.bias = bias
        self.specials = specials
        # x87 stores the leading bit that the other formats imply.
        self.stores_leading_bit = width == 80
        self.exponent_shift = fraction_bits + int(self.stores_leading_bit)
        self.sign_bit = 1 << (width - 1) if width > exponent_bits + fraction_bits else 0
        self.top_exponent = (1 << exponent_bits) - 1

    def _pack(self, negative: bool, exponent: int, fraction: int) -> int:
        if self.stores_leading_bit and exponent:
            fraction |= 1 << self.fraction_bits
        return (self.sign_bit if negative else 0) | exponent << self.exponent_shift | fraction

    def _exponent(self, bits: int) -> int:
        return bits >> self.exponent_shift & self.top_exponent

    def fraction(self, bits: int) -> int:
        return bits & ((1 << self.fraction_bits) - 1)

    def is_negative(self, bits: int) -> bool:
        return bits & self.sign_bit != 0

    def is_nan(self, bits: int) -> bool:
        if self.specials == IEEE:
            return self._exponent(bits) == self.top_exponent and self.fraction(bits) != 0
        if self.specials == NAN_ALL_ONES:
            return bits | self.sign_bit == (1 << self.width) - 1
        return self.specials == NAN_NEGATIVE_ZERO and bits == self.sign_bit

    def is_infinite(self, bits: int) -> bool:
        at_top = self._exponent(bits) == self.top_exponent
        return self.specials == IEEE and at_top and self.fraction(bits) == 0

    def is_denormal(self, bits: int) -> bool:
        return self._exponent(bits) == 0 and self.fraction(bits) != 0

    def is_finite(self, bits: int) -> bool:
        return not (self.is_nan(bits) or self.is_infinite(bits))

    def nan(self, negative: bool = False, payload: int = 0) -> int:
        """A quiet NaN, or the largest number of a format that has none."""
        if self.specials == IEEE:
            return self._pack(negative, self.top_exponent, payload | 1 << (self.fraction_bits - 1))
        if self.specials == NAN_NEGATIVE_ZERO:
            return self.sign_bit
        return self._pack(negative, self.top_exponent, (1 << self.fraction_bits) - 1)

    def infinity(self, negative: bool) -> int:
        """What an overflow gives."""
        if self.specials == IEEE:
            return self._pack(negative, self.top_exponent, 0)
        return self.nan(negative)

    def magnitude(self, bits: int) -> tuple[int, int]:
        """The absolute value of a finite number, as a numerator and a denominator."""
        exponent, significand = self._exponent(bits), self.fraction(bits)
        if exponent or not self.fraction_bits:
            significand |= 1 << self.fraction_bits
        else:
            exponent = 1
        scale = exponent - self.bias - self.fraction_bits
        return (significand << scale, 1) if scale >= 0 else (significand, 1 << -scale)

    def nearest(self, negative: bool, numerator: int, denominator: int) -> int:
        """The bits closest to a magnitude, with ties to even."""
        power = numerator.bit_length() - denominator.bit_length()
        if numerator << max(-power, 0) < denominator << max(power, 0):
            power -= 1
        power = max(power, int(self.fraction_bits > 0) - self.bias)
        scale = self.fraction_bits - power
        divisor = denominator << max(-scale, 0)
        significand, remainder = divmod(numerator << max(scale, 0), divisor)
        if 2 * remainder + (significand & 1) > divisor:
            significand += 1
        if significand >> (self.fraction_bits + 1):
            significand >>= 1
            power += 1
        exponent = power + self.bias if significand >> self.fraction_bits else 0
        if exponent > self.top_exponent - int(self.specials == IEEE):
            return self.infinity(negative)
        if significand == 0 and self.specials == NAN_NEGATIVE_ZERO:
            return 0
        return self._pack(negative, exponent, self.fraction(significand))

    def convert(self, bits: int, source: "FloatFormat") -> int:
        """The closest value in this format to one in another."""
        negative = source.is_negative(bits)
        if source.is_nan(bits):
            payload = source.fraction(bits) << self.fraction_bits >> source.fraction_bits
            return self.nan(negative, payload)
        if source.is_infinite(bits):
            return self.infinity(negative)
        numerator, denominator = source.magnitude(bits)
        return self.nearest(negative, numerator, denominator)

    def from_double(self, value: float) -> int:
        if self is SINGLE and math.fabs(value) < 3e38:
            return int.from_bytes(struct.pack("<f", value), "little")
        bits = int.from_bytes(struct.pack("<d", value), "little")
        return bits if self is DOUBLE else self.convert(bits, DOUBLE)

    def to_double(self, bits: int) -> float:
        if self is SINGLE:
            return float(struct.unpack("<f", bits.to_bytes(4, "little"))[0])
        wide = bits if self is DOUBLE else DOUBLE.convert(bits, self)
        return float(struct.unpack("<d", wide.to_bytes(8, "little"))[0])


def decimal_digits(numerator: int, denominator: int, most_digits: int) -> tuple[str, int]:
    """Digits and a power of ten. LLVM first cuts off what it guesses is spare, and then rounds."""
    shared = min(numerator & -numerator, denominator)
    places = (denominator // shared).bit_length() - 1
    whole: int = numerator // shared * 5**places
    # 59/196 is just under the digits that a bit is worth.
    spare = max(0, whole.bit_length() - (most_digits * 196 + 58) // 59) * 59 // 196
    digits = str(whole // 10**spare)
    power = spare - places
    if len(digits) > most_digits:
        power += len(digits) - most_digits
        digits = str(int(digits[:most_digits]) + int(digits[most_digits] >= "5"))
    kept = digits.rstrip("0")
    return kept, power + len(digits) - len(kept)


SINGLE: Final = FloatFormat(32, 8, 23, 127)
DOUBLE: Final = FloatFormat(64, 11, 52, 1023)

FORMATS: Final = {
    "f16": FloatFormat(16, 5, 10, 15),
    "bf16": FloatFormat(16, 8, 7, 127),
    "tf32": FloatFormat(19, 8, 10, 127),
    "f32": SINGLE,
    "f64": DOUBLE,
    "f80": FloatFormat(80, 15, 63, 16383),
    "f128": FloatFormat(128, 15, 112, 16383),
    "f8E5M2": FloatFormat(8, 5, 2, 15),
    "f8E4M3": FloatFormat(8, 4, 3, 7),
    "f8E3M4": FloatFormat(8, 3, 4, 3),
    "f8E4M3FN": FloatFormat(8, 4, 3, 7, NAN_ALL_ONES),
    "f8E8M0FNU": FloatFormat(8, 8, 0, 127, NAN_ALL_ONES),
    "f8E5M2FNUZ": FloatFormat(8, 5, 2, 16, NAN_NEGATIVE_ZERO),
    "f8E4M3FNUZ": FloatFormat(8, 4, 3, 8, NAN_NEGATIVE_ZERO),
    "f8E4M3B11FNUZ": FloatFormat(8, 4, 3, 11, NAN_NEGATIVE_ZERO),
    "f6E2M3FN": FloatFormat(6, 2, 3, 1, FINITE_ONLY),
    "f6E3M2FN": FloatFormat(6, 3, 2, 3, FINITE_ONLY),
    "f4E2M1FN": FloatFormat(4, 2, 1, 1, FINITE_ONLY),
}
