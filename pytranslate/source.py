"""The input of one translation.

MLIR and LLVM strings are bytes, so text is held as Latin-1: one character a byte. Every `str` in
the IR follows that rule, and `as_bytes` undoes it on the way out.
"""

import os
from bisect import bisect_right
from collections.abc import Callable
from typing import Final, final

from pytranslate.byte_classes import find_byte
from pytranslate.share import IndivisibleError, Share

LINE_FEED: Final = 10


def as_text(data: bytes) -> str:
    return data.decode("latin-1")


def as_bytes(text: str) -> bytes:
    return text.encode("latin-1")


@final
class Source:
    """A named input. A piece of a split file starts at `first_line` of that file."""

    def __init__(self, name: str, data: bytes, first_line: int = 1) -> None:
        self.name = name
        self.data = data
        self.first_line = first_line
        self._text: str | None = None
        # A binary reader names its unit ("byte", "word"); offsets then count those, not characters.
        self.unit = ""
        # For a binary input, the place in a text that an offset stems from; empty if unknown.
        self.origin: Callable[[int], str] | None = None
        self.share: Share | None = None
        self.warnings: list[tuple[int, str]] = []
        # As far as `position` has needed them. The last may be past the end.
        self._line_starts = [0]

    @property
    def text(self) -> str:
        """A copy of the input. Compiled code scans `data` several times faster."""
        if self._text is None:
            self._text = as_text(self.data)
        return self._text

    def replace(self, data: bytes) -> None:
        """For an input that a reader has had rewritten. Offsets then count in the new text."""
        self._text, self.data = None, data
        self._line_starts = [0]

    def needs_every_body(self) -> None:
        """Leaves a divided input to one process."""
        if self.share is not None:
            raise IndivisibleError

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both counted from 1. Quickest in ascending order."""
        starts, size = self._line_starts, len(self.data)
        last = starts[-1]
        while last <= offset and last <= size:
            last = int(find_byte(self.data, LINE_FEED, last, size)) + 1
            starts.append(last)
        line = len(starts) - 2
        if offset < starts[line]:
            line = max(0, bisect_right(starts, offset) - 1)
        return self.first_line + line, offset - starts[line] + 1

    def line_at(self, offset: int) -> str:
        end = self.data.find(b"\n", offset)
        start = self.data.rfind(b"\n", 0, offset) + 1
        return as_text(self.data[start : end if end >= 0 else len(self.data)]).rstrip("\r")


def source_of(name: str, data: bytes) -> Source:
    return Source(as_text(os.fsencode(name)), data.removeprefix(b"\xef\xbb\xbf"))
