"""The primitives of the format, read from one stretch of the file."""

from typing import final

from mypy_extensions import i64

from pytranslate.bytecode.codes import IS_ALIGNED, PADDING
from pytranslate.errors import InputError
from pytranslate.source import as_text


def damaged(offset: int, problem: str) -> InputError:
    return InputError(offset, f"the bytecode is damaged: {problem}")


@final
class Cursor:
    """`what` names the stretch, for messages."""

    def __init__(self, data: bytes, at: i64, end: i64, what: str) -> None:
        self.data = data
        self.at = at
        self.end = end
        self.what = what

    def error(self, problem: str) -> InputError:
        return damaged(self.at, problem)

    def unknown_encoding(self, what: str) -> InputError:
        return InputError(self.at, f"the encoding of {what} is not known; write the input as text")

    def _too_short(self) -> InputError:
        return InputError(self.at, f"the bytecode is cut short or damaged: {self.what} ends early")

    def finish(self) -> None:
        if self.at != self.end:
            raise self.error(f"{self.what} goes on past its end")

    def byte(self) -> i64:
        at = self.at
        if at >= self.end:
            raise self._too_short()
        self.at = at + 1
        return i64(self.data[at])

    def number(self) -> i64:
        """A number that must be small: a count, an index or a size."""
        at = self.at
        if at < self.end:
            first = i64(self.data[at])
            if first & 1:
                self.at = at + 1
                return first >> 1
            if first & 2 and at + 1 < self.end:
                self.at = at + 2
                return i64(self.data[at + 1]) << 6 | first >> 2
            if first & 7 == 4 and at + 2 < self.end:
                self.at = at + 3
                return i64(self.data[at + 2]) << 13 | i64(self.data[at + 1]) << 5 | first >> 3
        return self._any_number()

    def _any_number(self) -> i64:
        first = self.byte()
        if first == 0:
            raise self.error("a count or an index is too large")
        size: i64 = 1
        value: i64 = 0
        while not first & (i64(1) << (size - 1)):
            value |= self.byte() << (8 * (size - 1))
            size += 1
        return value << (8 - size) | first >> size

    def unsigned(self) -> int:
        """A number of up to 64 bits."""
        if self.at < self.end and self.data[self.at] == 0:
            self.at += 1
            return int.from_bytes(self.take(8), "little")
        return self.number()

    def signed(self) -> int:
        zigzag = self.unsigned()
        return -(zigzag >> 1) - 1 if zigzag & 1 else zigzag >> 1

    def count(self) -> i64:
        """The length of a list whose items take at least a byte each."""
        return self.bounded(self.number())

    def bounded(self, count: i64) -> i64:
        if count > self.end - self.at:
            raise self._too_short()
        return count

    def checked(self, index: i64, size: i64, noun: str) -> i64:
        if index >= size:
            raise self.error(f"it refers to {noun} {index}, but there are only {size}")
        return index

    def take(self, size: i64) -> bytes:
        self.at += self.bounded(size)
        return self.data[self.at - size : self.at]

    def part(self, size: i64, what: str) -> "Cursor":
        self.at += self.bounded(size)
        return Cursor(self.data, self.at - size, self.at, what)

    def string(self, size: i64) -> str:
        """The size counts the byte that ends the text."""
        self.at += self.bounded(size)
        return as_text(self.data[self.at - size : self.at - 1])

    def terminated(self) -> str:
        """Text that ends in a zero byte."""
        end: i64 = self.data.find(0, self.at, self.end)
        if end < 0:
            raise self._too_short()
        return self.string(end + 1 - self.at)

    def align(self, alignment: i64) -> None:
        if alignment == 0 or alignment & (alignment - 1) or alignment >> 32:
            raise self.error(f"{alignment} is no alignment")
        while self.at & (alignment - 1):
            if self.byte() != PADDING:
                raise self.error("padding holds another byte")

    def section(self, what: str) -> tuple[i64, "Cursor"]:
        """The id and contents of a section."""
        id = self.byte()
        size = self.number()
        if id & IS_ALIGNED:
            self.align(self.number())
        return id & ~IS_ALIGNED, self.part(size, what)
