"""Text that is too large to hold, or not yet known: a marker stands for it until the very end."""

import sys
from array import array
from collections.abc import Callable, Iterable, Iterator
from typing import Final, final

from librt.strings import StringWriter

from pytranslate.ir.attributes import wrapped
from pytranslate.ir.elements import number_size, unpack_numbers
from pytranslate.ir.entities import Type
from pytranslate.ir.types import BF16, F16, F32, I1, FloatType, bit_width
from pytranslate.source import as_bytes, as_text
from pytranslate.writers.llvmir.spelling import escaped, float_text, short_decimal

# No other text has this character, since strings are escaped.
_MARK: Final = "\0"
_CHUNK_SIZE: Final = 1 << 18
_WRITER_SIZE: Final = 30_000
_SIGNED_CODES: Final = {8: "b", 16: "h", 32: "i", 64: "q"}
# A float that has bits below this has too many decimal digits to be written in decimal.
_FINEST_DECIMAL: Final = 1 / 256


@final
class Chunks:
    """Text that is written in parts small enough to stay in the cache."""

    def __init__(self) -> None:
        self._writer = StringWriter()
        self._written: list[str] = []

    def writer(self) -> StringWriter:
        """It serves until the next call."""
        if len(self._writer) > _WRITER_SIZE:
            self._written.append(self._writer.getvalue())
            self._writer = StringWriter()
        return self._writer

    def all(self) -> list[str]:
        return [*self._written, self._writer.getvalue()]


@final
class Deferred:
    def __init__(self) -> None:
        self._producers: dict[str, Callable[[], Iterable[str]]] = {}
        # The text of the markers that stand for something short, once it is known.
        self._settled: dict[str, str] = {}
        self._count = 0

    def blank(self) -> str:
        """A marker for a short text that `settle` gives later."""
        self._count += 1
        return f"{_MARK}{self._count}{_MARK}"

    def settle(self, blank: str, text: str) -> None:
        self._settled[blank] = text

    def marker(self, producer: Callable[[], Iterable[str]]) -> str:
        """The producer's text may hold markers too."""
        marker = self.blank()
        self._producers[marker] = producer
        return marker

    def expanded(self, chunks: Iterable[str]) -> Iterator[bytes]:
        for chunk in chunks:
            pieces: list[str] = []
            at = 0
            # Searching skips the text between markers far faster than splitting does.
            while (start := chunk.find(_MARK, at)) >= 0:
                pieces.append(chunk[at:start])
                at = chunk.find(_MARK, start + 1) + 1
                marker = chunk[start:at]
                if (text := self._settled.get(marker)) is not None:
                    pieces.append(text)
                    continue
                yield as_bytes("".join(pieces))
                pieces.clear()
                yield from self.expanded(self._producers[marker]())
            pieces.append(chunk[at:])
            yield as_bytes("".join(pieces))


def repeated(text: str, count: int) -> Iterator[str]:
    per_chunk = max(1, _CHUNK_SIZE // len(text))
    chunk = text * per_chunk
    for _ in range(count // per_chunk):
        yield chunk
    yield text * (count % per_chunk)


def string_chunks(data: bytes) -> Iterator[str]:
    for start in range(0, len(data), _CHUNK_SIZE):
        yield escaped(as_text(data[start : start + _CHUNK_SIZE]))


def number_chunks(data: bytes, element: Type, element_text: str) -> Iterator[str]:
    """The members of an array or vector, each with its type."""
    step = _CHUNK_SIZE // 4 * number_size(element)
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
