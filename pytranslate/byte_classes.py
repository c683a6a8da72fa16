"""Finds where a run of like bytes ends, which is most of the work on the long names of C++."""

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


@final
class ByteClass:
    """`members` has an entry for each of the 256 bytes, which is not 0 for those in the class."""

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
