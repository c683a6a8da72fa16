"""Strings, numbers and whole modules, to and from 32-bit words."""

import struct
from array import array
from typing import final

from librt.strings import BytesWriter, read_u32_le, write_u32_le
from mypy_extensions import i64, u32

from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.source import as_bytes, as_text
from pytranslate.spirv.grammar import HEADER_WORDS, MAGIC


def write_words(out: BytesWriter, words: list[int]) -> None:
    for word in words:
        write_u32_le(out, u32(word))


def packed(*parts: list[int]) -> bytes:
    out = BytesWriter()
    for words in parts:
        write_words(out, words)
    return out.getvalue()


@final
class Words:
    """Little-endian words, read in place: a list of them would take ten times the memory."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.count: i64 = len(data) // 4

    def __getitem__(self, index: i64) -> i64:
        return i64(read_u32_le(self._data, 4 * index))

    def between(self, start: i64, end: i64) -> list[int]:
        return [self[index] for index in range(start, min(end, self.count))]

    def string_end(self, start: i64, end: i64) -> i64:
        """The position after the string that starts at that word."""
        for index in range(start, min(end, self.count)):
            word = self[index]
            if not (word & 0xFF000000 and word & 0xFF0000 and word & 0xFF00 and word & 0xFF):
                return index + 1
        raise InputError(start, "a string runs past the end of its instruction")

    def string(self, start: i64, end: i64) -> str:
        """The string that starts at that word. It takes `len(text) // 4 + 1` words."""
        return as_text(self._data[4 * start : 4 * self.string_end(start, end)]).partition("\0")[0]


def module_words(data: bytes) -> Words:
    """The words of a module in either byte order."""
    start = data[:4]
    if start not in (MAGIC.to_bytes(4, "little"), MAGIC.to_bytes(4, "big")):
        raise InputError(
            0 if data else NO_OFFSET,
            "this is not a SPIR-V binary: it does not start with the magic number 0x07230203",
        )
    count = len(data) // 4
    if len(data) % 4:
        raise InputError(count, "the file ends in the middle of a word")
    if count < HEADER_WORDS:
        raise InputError(count, f"the file ends inside its header of {HEADER_WORDS} words")
    if start == MAGIC.to_bytes(4, "little"):
        return Words(data)
    swapped = array("I", data)
    swapped.byteswap()
    return Words(swapped.tobytes())


def string_words(text: str) -> list[int]:
    """With the final NUL. `text` holds one byte a character, and no NUL of its own."""
    count = len(text) // 4 + 1
    return list(struct.unpack(f"<{count}I", as_bytes(text).ljust(4 * count, b"\0")))


def number_words(value: int, width: int, is_signed: bool = False) -> list[int]:
    """The literal of an integer, or of a float's bits. Only a signed type extends the sign."""
    value &= (1 << width) - 1
    if is_signed and value >> (width - 1):
        value -= 1 << width
    if width > 64:
        count = (width + 31) // 32
        data = value.to_bytes(4 * count, "little", signed=is_signed)
        return list(struct.unpack(f"<{count}I", data))
    return [value >> shift & 0xFFFFFFFF for shift in range(0, width, 32)]


def number_at(words: list[int], start: int, end: int) -> int:
    value = 0
    for index in range(end - 1, start - 1, -1):
        value = value << 32 | words[index]
    return value
