"""One process's part in a translation that several divide among them.

Each reads the whole input but for the bodies of the others' functions. The first share writes the
output, and fits in what the later ones made of their bodies. Whatever could make that differ from
one process's result raises `IndivisibleError`, and the input is then translated in one piece.
"""

from collections.abc import Callable
from typing import final


class IndivisibleError(Exception):
    pass


@final
class Share:
    """It has the functions that start between two offsets."""

    def __init__(self, index: int, start: int, end: int) -> None:
        self.index = index
        self.is_first = index == 0
        self._start = start
        self._end = end
        # For the first: waits for the output of the later ones.
        self.collect: Callable[[], list[bytes]] | None = None
        # The rest is the reader's to fill in. This must come out the same in every share.
        self.findings: list[int] = []
        # The dialects' attributes that have aliases. Every share has them in the same order.
        self.aliased: list[object] = []
        # The types that go by a name, each of which another share may have defined otherwise.
        self.named_types: list[object] = []

    def has(self, offset: int) -> bool:
        return self._start <= offset < self._end
