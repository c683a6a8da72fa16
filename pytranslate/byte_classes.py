"""Scans bytes a word at a time. A call of `bytes.find` costs as much as scanning 400 this way."""

from typing import Final, final

from librt.strings import read_u64_le
from mypy_extensions import i64, u64

_WORD: Final = 8
_IN_NAMES: Final = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"
_ONES: Final = 0x0101010101010101


def _between(word: u64, first: u64, last: u64) -> u64:
    """Of eight ASCII characters, sets the high bit of just those in the range."""
    return (word + (0x80 - first) * _ONES) ^ (word + (0x7F - last) * _ONES)


def _is_all_in_names(word: u64) -> bool:
    if word >> 7 & _ONES:
        return False
    letters = _between(word | 0x20 * _ONES, 0x61, 0x7A)
    marks = letters | _between(word, 0x30, 0x39) | _between(word, 0x5F, 0x5F)
    return marks >> 7 & _ONES == _ONES


def _has_zero(word: u64) -> bool:
    return ((word - _ONES) & ~word) >> 7 & _ONES != 0


def find_byte(data: bytes, byte: i64, at: i64, end: i64) -> i64:
    """Where it first is between two offsets, or else `end`."""
    repeated = u64(byte) * _ONES
    while at + _WORD <= end and not _has_zero(read_u64_le(data, at) ^ repeated):
        at += _WORD
    while at < end and i64(data[at]) != byte:
        at += 1
    return at


def find_pair(data: bytes, first: i64, second: i64, distance: i64, at: i64) -> i64:
    """Where `first` is next followed by `second` at that distance, or else -1."""
    firsts, seconds, end = u64(first) * _ONES, u64(second) * _ONES, len(data) - distance
    while at + _WORD <= end and not _has_zero(
        (read_u64_le(data, at) ^ firsts) | (read_u64_le(data, at + distance) ^ seconds)
    ):
        at += _WORD
    while at < end and (i64(data[at]) != first or i64(data[at + distance]) != second):
        at += 1
    return at if at < end else -1


@final
class ByteClass:
    """Finds where a run of like bytes ends, which is most of the work on the long names of C++.

    `members` has an entry for each of the 256 bytes, which is not 0 for those in the class.
    """

    def __init__(self, members: bytes) -> None:
        self._members = members
        self._has_names = 0 not in _IN_NAMES.translate(members)

    def end_of_run(self, data: bytes, at: i64) -> i64:
        members, size = self._members, i64(len(data))
        while at + _WORD <= size:
            word = read_u64_le(data, at)
            if not (self._has_names and _is_all_in_names(word)):
                for index in range(i64(_WORD)):
                    if not i64(members[i64(word & 255)]):
                        return at + index
                    word >>= 8
            at += _WORD
        while at < size and i64(members[i64(data[at])]):
            at += 1
        return at

    def has_all(self, text: str) -> bool:
        """For a class of ASCII characters."""
        return text.isascii() and self.end_of_run(text.encode("ascii"), 0) == len(text)
