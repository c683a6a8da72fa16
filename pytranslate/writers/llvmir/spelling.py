"""How LLVM IR spells names and floats."""

from typing import Final

from pytranslate.byte_classes import ByteClass
from pytranslate.escapes import quoted
from pytranslate.ir.floats import DOUBLE, SINGLE, decimal_digits
from pytranslate.ir.types import F32, F64, FloatType

_PLAIN_IN_NAME: Final = ByteClass(
    bytes([c < 128 and (chr(c).isalnum() or chr(c) in "-._") for c in range(256)])
)
_HEX_PREFIXES: Final = {"f16": "0xH", "bf16": "0xR", "f80": "0xK"}


def identifier(sigil: str, name: str) -> str:
    """A name that is empty is the one unnamed thing of its kind, and gets a number."""
    if not name:
        return sigil + "0"
    is_plain = _PLAIN_IN_NAME.has_all(name) and not name[0].isdigit()
    return sigil + (name if is_plain else quoted(name))


def short_decimal(value: float) -> str | None:
    """LLVM writes a float in decimal only if six digits give it back exactly."""
    text = f"{value:.5e}"
    if "e" not in text or float(text) != value:
        return None
    numerator, denominator = abs(value).as_integer_ratio()
    # LLVM cuts digits off before it rounds, so it does not always find those six.
    digits = text.partition("e")[0].replace(".", "").strip("-0")
    if value and decimal_digits(numerator, denominator, 6)[0] != digits:
        return None
    return text.replace("e", "0e")


def float_text(bits: int, type: FloatType) -> str:
    if type is F32 or type is F64:
        if type is F32 and SINGLE.is_nan(bits):
            # Widening would make a signalling NaN quiet.
            return f"0x{DOUBLE.infinity(SINGLE.is_negative(bits)) | SINGLE.fraction(bits) << 29:X}"
        value = type.format.to_double(bits)
        return short_decimal(value) or f"0x{bits if type is F64 else DOUBLE.from_double(value):X}"
    if type.name == "f128":
        return f"0xL{bits & ((1 << 64) - 1):016X}{bits >> 64:016X}"
    return _HEX_PREFIXES[type.name] + f"{bits:X}".zfill(type.width // 4)
