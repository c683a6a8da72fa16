"""One process's part in a translation that several divide among them.

Each reads the whole input but for the bodies of the others' functions. The first share writes the
output, and fits in what the later ones made of theirs. Whatever could make that differ from one
process's result raises `IndivisibleError`, and the input is then translated in one piece.
"""

from collections.abc import Callable, Mapping
from typing import Any, Final, final

from mypy_extensions import i64

# In a share's text, what only the first can number stands between two of these. Strings escape it.
MARK: Final = "\1"
_ZERO: Final = 48
# What the first share does besides its functions, as a part of what they all take.
_HEAD_START: Final = 0.16


class IndivisibleError(Exception):
    pass


def starting_points(count: int) -> list[float]:
    """For each share but the first: how much of the work in functions comes before it."""
    return [(1 + _HEAD_START) * index / count - _HEAD_START for index in range(1, count)]


def marked_number(digits: str) -> i64:
    """Several times as quick as `int`."""
    number: i64 = 0
    for index in range(i64(len(digits))):
        number = number * 10 + i64(ord(digits[index])) - _ZERO
    return number


class Aliases:
    """The dialects' attributes that every share knows by the same number."""

    def __init__(self) -> None:
        self.listed: list[object] = []

    def numbers(self) -> dict[object, int]:
        return {attribute: number for number, attribute in enumerate(self.listed)}

    def at(self, number: int) -> object:
        return self.listed[number]


@final
class Share:
    """It has the functions that start between two offsets."""

    def __init__(self, index: int, start: int, end: int) -> None:
        self.index = index
        self.is_first = index == 0
        self.start = start
        self.end = end
        # For the first: waits for the output of the later ones.
        self.collect: Callable[[], list[bytes]] | None = None
        # The rest is the reader's to fill in. This must come out the same in every share.
        self.findings: list[int] = []
        self.aliases = Aliases()
        # What goes by a name, such as a struct. Another share may have defined it otherwise.
        self.identified: Mapping[Any, object] = {}
        # For each distinct attribute, a number that is the same in every share.
        self.identities: dict[object, int] = {}

    def has(self, offset: int) -> bool:
        return self.start <= offset < self.end

    def needs_regions(self, row: dict[str, Any], offset: int) -> bool:
        """A row's `stand_in_body` is the op that keeps the module valid without a function's own.

        Outside its own range, a later share has no use for one whose row says `is_for_first_share`.
        """
        if self.has(offset) or "stand_in_body" in row:
            return self.has(offset)
        return self.is_first or "is_for_first_share" not in row
