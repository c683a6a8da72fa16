"""The text of large arrays of numbers, made many at a time."""

import sys
from array import array
from collections.abc import Iterator
from typing import Final

from pytranslate.ir.attributes import wrapped
from pytranslate.ir.elements import number_size, unpack_numbers
from pytranslate.ir.entities import Type
from pytranslate.ir.types import BF16, F16, F32, I1, FloatType, bit_width
from pytranslate.writers.llvmir.spelling import float_text, short_decimal

_NUMBERS_A_CHUNK: Final = 1 << 16
_SIGNED_CODES: Final = {8: "b", 16: "h", 32: "i", 64: "q"}
# A float that has bits below this has too many decimal digits to be written in decimal.
_FINEST_DECIMAL: Final = 1 / 256


def number_chunks(data: bytes, element: Type, element_text: str) -> Iterator[str]:
    """The members of an array or vector, each with its type."""
    step = _NUMBERS_A_CHUNK * number_size(element)
    separator = f", {element_text} "
    for start in range(0, len(data), step):
        yield separator if start else separator[2:]
        yield separator.join(_number_texts(data[start : start + step], element))


def _number_texts(data: bytes, element: Type) -> list[str]:
    if element is F32:
        return _single_texts(data)
    if element is F16 or element is BF16:
        return _hex_texts(_unpacked("H", data), "0xH" if element is F16 else "0xR")
    if isinstance(element, FloatType):
        return [float_text(bits, element) for bits in unpack_numbers(data, element)]
    if element is I1:
        return ["true" if byte else "false" for byte in data]
    if bit_width(element) in _SIGNED_CODES:
        return list(map(str, _unpacked(_SIGNED_CODES[bit_width(element)], data)))
    return [str(wrapped(bits, element)) for bits in unpack_numbers(data, element)]


def _unpacked(code: str, data: bytes) -> "array[float]":
    numbers: array[float] = array(code, data)
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def _hex_texts(numbers: "array[float]", prefix: str) -> list[str]:
    """All in one go, which is many times faster than a format call for each."""
    if sys.byteorder == "little":
        numbers.byteswap()
    digits = numbers.tobytes().hex(" ", numbers.itemsize).upper()
    return (prefix + digits.replace(" ", " " + prefix)).split(" ")


def _single_texts(data: bytes) -> list[str]:
    values = _unpacked("f", data).tolist()
    texts = _hex_texts(array("d", values), "0x")
    decimals: dict[str, str] = {}
    for index, value in enumerate(values):
        if value != value:
            texts[index] = float_text(
                int.from_bytes(data[4 * index : 4 * index + 4], "little"), F32
            )
        elif (
            not -1e6 < value < 1e6 or float(int(value / _FINEST_DECIMAL)) * _FINEST_DECIMAL == value
        ):
            hexadecimal = texts[index]
            if hexadecimal not in decimals:
                decimals[hexadecimal] = short_decimal(value) or hexadecimal
            texts[index] = decimals[hexadecimal]
    return texts
