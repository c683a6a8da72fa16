"""Gives a number its value, once its type is known."""

from typing import Final

from pytranslate.ir.entities import Type
from pytranslate.ir.types import INDEX, FloatType, IntegerType, bit_width
from pytranslate.readers.mlir.literals import on_integer
from pytranslate.readers.mlir.reader import Reader
from pytranslate.syntax.parser import Parser

# A number is stored at its type's width, so a few characters can ask for a megabyte.
_WIDEST_UNCOUNTED: Final = 4096
_MOST_PADDING: Final = 1 << 27


def check_range(parser: Parser, value: int, type: Type) -> None:
    """A signless integer may be written as signed or as unsigned."""
    width = bit_width(type)
    prefix = type.prefix if isinstance(type, IntegerType) else "si"
    if value >= 0:
        fits = value.bit_length() <= width - int(prefix == "si")
    else:
        fits = prefix != "ui" and (~value).bit_length() < width
    if not fits and value != 0:
        raise parser.error(f"{value} does not fit in '{type}'")


def _count_padding(reader: Reader, value: int, type: IntegerType) -> None:
    reader.padding += (type.width - value.bit_length()) // 8
    if reader.padding > _MOST_PADDING:
        most = _MOST_PADDING >> 20
        raise reader.error(f"widening numbers to types such as '{type}' takes more than {most} MiB")


def number_value(reader: Reader, literal: object, type: Type) -> int:
    """An integer's value or a float's bits, for the text of a number or for a bool."""
    if isinstance(literal, bool):
        if bit_width(type) != 1:
            raise reader.error(f"true and false need the type 'i1', not '{type}'")
        return int(literal)
    if not isinstance(literal, str) or literal.startswith('"'):
        raise reader.error(f"expected numbers of type '{type}'")
    if isinstance(type, FloatType):
        return _float_bits(reader, literal, type)
    if not isinstance(type, IntegerType) and type is not INDEX:
        raise reader.error(f"a number cannot have the type '{type}'")
    if "." in literal:
        raise reader.error(f"{literal} is not an integer, but its type is '{type}'")
    negative = literal.startswith("-")
    value = -on_integer(reader, literal[1:]) if negative else on_integer(reader, literal)
    check_range(reader, value, type)
    if isinstance(type, IntegerType) and type.width > _WIDEST_UNCOUNTED:
        _count_padding(reader, value, type)
    return value


def _float_bits(parser: Parser, literal: str, type: FloatType) -> int:
    if "." in literal:
        return type.format.from_double(float(literal))
    if "x" not in literal:
        raise parser.error(f"a float needs a '.': write {literal}.0 for the type '{type}'")
    if literal.startswith("-"):
        raise parser.error("a hexadecimal float gives its bits, and cannot have a minus sign")
    bits = int(literal, 16)
    if bits.bit_length() > type.width:
        raise parser.error(f"{literal} does not fit in '{type}'")
    return bits
