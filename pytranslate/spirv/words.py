"""Strings, numbers and whole modules, to and from 32-bit words."""

import struct
import sys
from array import array

from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.source import as_bytes, as_text
from pytranslate.spirv.grammar import HEADER_WORDS, MAGIC


def packed(words: list[int]) -> bytes:
    stored = array("I", words)
    if sys.byteorder == "big":
        stored.byteswap()
    return stored.tobytes()


def module_words(data: bytes) -> list[int]:
    """The words of a module in either byte order."""
    if data[:4] not in (MAGIC.to_bytes(4, "little"), MAGIC.to_bytes(4, "big")):
        raise InputError(
            0 if data else NO_OFFSET,
            "this is not a SPIR-V binary: it does not start with the magic number 0x07230203",
        )
    count = len(data) // 4
    if len(data) % 4:
        raise InputError(count, "the file ends in the middle of a word")
    if count < HEADER_WORDS:
        raise InputError(count, f"the file ends inside its header of {HEADER_WORDS} words")
    words = array("I", data)
    if words[0] != MAGIC:
        words.byteswap()
    return words.tolist()


def string_words(text: str) -> list[int]:
    """With the final NUL. `text` holds one byte a character, and no NUL of its own."""
    count = len(text) // 4 + 1
    return list(struct.unpack(f"<{count}I", as_bytes(text).ljust(4 * count, b"\0")))


def string_at(words: list[int], start: int, end: int) -> str:
    """The string that starts at that word. It takes `len(text) // 4 + 1` words."""
    text, terminator, _ = packed(words[start:end]).partition(b"\0")
    if not terminator:
        raise InputError(start, "a string runs past the end of its instruction")
    return as_text(text)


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
