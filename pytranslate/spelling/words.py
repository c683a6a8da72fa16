"""Names, numbers and enum cases."""

from typing import Final

from librt.strings import StringWriter
from mypy_extensions import i64

from pytranslate.byte_classes import ByteClass
from pytranslate.escapes import quoted
from pytranslate.ir.definitions import EnumDefinition

_IN_KEYWORD: Final = ByteClass(
    bytes([code < 128 and (chr(code).isalnum() or chr(code) in "_$.") for code in range(256)])
)
_NOT_FIRST: Final = "0123456789$."
_THOUSAND: Final = 1000
_NUMBERS: Final = [str(number) for number in range(_THOUSAND)]
_THREE_DIGITS: Final = [text.zfill(3) for text in _NUMBERS[:100]] + _NUMBERS[100:]


def keyword_or_string(text: str) -> str:
    is_keyword = text != "" and text[0] not in _NOT_FIRST and _IN_KEYWORD.has_all(text)
    return text if is_keyword else quoted(text)


def write_number(number: i64, out: StringWriter) -> None:
    """For one that is not negative. It makes no string."""
    if number < _THOUSAND:
        out.write(_NUMBERS[number])
    else:
        write_number(number // _THOUSAND, out)
        out.write(_THREE_DIGITS[number % _THOUSAND])


def symbol_text(name: str) -> str:
    return "@" + keyword_or_string(name)


def case_text(enum: EnumDefinition, value: int) -> str:
    """A case, or the cases of a set of bits, without quotes. A number with no name stays one."""
    if not enum.separator:
        case = enum.cases.get(value)
        return str(value) if case is None else case
    if value == 0:
        return enum.cases.get(0, "")
    value &= (1 << enum.width) - 1
    chosen: list[str] = []
    if enum.row.get("prints_groups"):
        for case, bits in reversed(enum.values.items()):
            is_group = bits & (bits - 1) != 0 or enum.cases[bits] != case
            if is_group and bits and value & bits == bits:
                chosen.append(case)
                value &= ~bits
    for case, bits in enum.values.items():
        if bits and value & bits == bits:
            chosen.append(case)
    return enum.separator.join(chosen)
