"""A radix tree of the statements that a reader has seen, with holes where they may vary."""

from typing import Final, final

from librt.strings import read_i64_le
from mypy_extensions import i64

_WORD: Final = 8
_PADDING: Final = bytes(_WORD)
# From this length on, the library's comparison is worth its call.
_LONG: Final = 256
NO_MATCH: Final = -1


@final
class Edge:
    """A hole for a token of `kind` if that is not 0, and then `text`."""

    def __init__(self, kind: i64, text: bytes) -> None:
        self.kind = kind
        self._text = text
        self._size: i64 = 0
        # The first word of the text, and the bits of it that count.
        self.head: i64 = 0
        self.mask: i64 = 0
        # What may follow: more text, by its first byte; a hole; or nothing.
        self.first_branch: Edge | None = None
        self.first_hole: Edge | None = None
        self.shape: object = None
        # The next branch or hole in the same place.
        self.alternative: Edge | None = None
        # The reader's own guess at what fills the hole.
        self.guess: object = None
        # Where the text ended when `descend` last stopped here.
        self.end: i64 = 0
        self._set_text(text)

    def _set_text(self, text: bytes) -> None:
        size: i64 = len(text)
        self._text, self._size = text, size
        self.head = read_i64_le(text + _PADDING if size < _WORD else text, 0)
        self.mask = (i64(1) << size * 8) - 1 if size < _WORD else -1

    def end_in(self, data: bytes, at: i64) -> i64:
        """Where the text ends if `data` has it at `at`. Near the end of `data` nothing matches."""
        size = self._size
        if at + size + _WORD > len(data) or read_i64_le(data, at) & self.mask != self.head:
            return NO_MATCH
        if size > _WORD and not self._has_rest(data, at):
            return NO_MATCH
        return at + size

    def _has_rest(self, data: bytes, at: i64) -> bool:
        text, rest = self._text, self._size - _WORD
        if rest > _LONG:
            return data.startswith(text, at)
        while rest > 0 and read_i64_le(data, at + rest) == read_i64_le(text, rest):
            rest -= _WORD
        return rest <= 0

    def descend(self, data: bytes, at: i64) -> "Edge | None":
        """Follows the text at `at` to the first edge that ends in a shape or before a hole."""
        edge, last = self, i64(len(data)) - _WORD
        if at > last:
            return None
        word = read_i64_le(data, at)
        while word & edge.mask == edge.head:
            end = at + edge._size
            if end > last or (edge._size > _WORD and not edge._has_rest(data, at)):
                break
            if edge.first_hole is not None or edge.shape is not None:
                edge.end = end
                return edge
            at, word = end, read_i64_le(data, end)
            branch = edge.first_branch
            if branch is None or (branch.head ^ word) & 255:
                branch = edge.branch(word & 255)
                if branch is None:
                    break
            edge = branch
        return None

    def longest(self, data: bytes, at: i64) -> object:
        """In a tree without holes: the shape of the longest text that `data` has at `at`."""
        found: object = None
        edge = self.descend(data, at)
        while edge is not None:
            found, at = edge.shape, edge.end
            branch = edge.branch(data[at])
            edge = None if branch is None else branch.descend(data, at)
        return found

    def branch(self, byte: i64) -> "Edge | None":
        """What is found moves to the front, where the usual ones then stay."""
        before = self.first_branch
        if before is None or before.head & 255 == byte:
            return before
        while (found := before.alternative) is not None:
            if found.head & 255 == byte:
                before.alternative, found.alternative = found.alternative, self.first_branch
                self.first_branch = found
                break
            before = found
        return found

    def hole(self, kind: i64) -> "Edge | None":
        before = self.first_hole
        if before is None or before.kind == kind:
            return before
        while (found := before.alternative) is not None:
            if found.kind == kind:
                before.alternative, found.alternative = found.alternative, self.first_hole
                self.first_hole = found
                break
            before = found
        return found

    def with_hole(self, kind: i64) -> "Edge":
        hole = self.hole(kind)
        if hole is None:
            hole = Edge(kind, b"")
            hole.alternative, self.first_hole = self.first_hole, hole
        return hole

    def with_text(self, data: bytes, at: i64, end: i64) -> "Edge":
        """The edge that ends with this part of `data`, which starts where this edge's text does."""
        edge = self
        if self.kind and not self._size and self._is_last():
            self._set_text(data[at:end])
            return self
        while True:
            shared = edge._shared(data, at, end)
            if shared < edge._size:
                edge._split(shared)
            at += shared
            if at == end:
                return edge
            branch = edge.branch(data[at])
            if branch is None:
                return edge._add_branch(data[at:end])
            edge = branch

    def _is_last(self) -> bool:
        return self.first_branch is None and self.first_hole is None and self.shape is None

    def _shared(self, data: bytes, at: i64, end: i64) -> i64:
        """How much of its text `data` has at `at`."""
        text, limit = self._text, self._size if self._size < end - at else end - at
        shared: i64 = 0
        while shared + _WORD <= limit and (
            read_i64_le(text, shared) == read_i64_le(data, at + shared)
        ):
            shared += _WORD
        while shared < limit and text[shared] == data[at + shared]:
            shared += 1
        return shared

    def _add_branch(self, text: bytes) -> "Edge":
        branch = Edge(0, text)
        branch.alternative, self.first_branch = self.first_branch, branch
        return branch

    def _split(self, at: i64) -> None:
        """Moves the rest of the text, and all that follows it, into a branch."""
        branches, self.first_branch = self.first_branch, None
        rest = self._add_branch(self._text[at:])
        rest.first_branch, rest.first_hole, rest.shape = branches, self.first_hole, self.shape
        self._set_text(self._text[:at])
        self.first_hole = self.shape = None
