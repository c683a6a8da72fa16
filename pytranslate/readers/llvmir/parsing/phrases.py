"""Remembers what the grammar made of each type and each list of attributes.

Even the statements that are new consist mostly of such phrases. Like `shapes`, this knows no
syntax: a phrase is replayed only before a token that the grammar has been seen to end it at.
"""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.syntax.automata import Start
from pytranslate.syntax.parser import Parser
from pytranslate.syntax.shape_tree import Edge

# The limit keeps deeply nested types from being compared and stored once for each level.
_LONGEST: Final = 200
# None of these continues a token, or is needed to tell where one ends.
_DELIMITERS: Final = b" ,)]>\r\n"


@final
class Words:
    """A set of tokens, which is searched without making a string."""

    def __init__(self) -> None:
        self._root = Edge(0, b"")

    def has_next(self, parser: Parser) -> bool:
        data, at, end = parser.data, parser.start, parser.end
        edge: Edge | None = self._root
        while edge is not None and 0 <= (at := edge.end_in(data, at)) <= end:
            if at == end:
                return edge.shape is not None
            edge = edge.branch(data[at])
        return False

    def add_next(self, parser: Parser) -> None:
        self._root.with_text(parser.data, parser.start, parser.end).shape = True


@final
class _Phrase:
    def __init__(self, value: object) -> None:
        self.value = value
        # What has followed it: a bit for each kind of token but words, and the words.
        self.kinds: i64 = 0
        self.words: Words | None = None


@final
class Phrases:
    """Those of one start rule."""

    def __init__(self, start: Start, word_kind: i64) -> None:
        self.start = start
        self._word_kind = word_kind
        self._root = Edge(0, b"")

    def replay(self, parser: Parser) -> object:
        """The value of the phrase at the next token, which is then consumed, if it is known."""
        data, position, at = parser.data, parser.position, parser.start
        edge: Edge | None = self._root
        found: object = None
        end: i64 = 0
        while edge is not None and (at := edge.end_in(data, at)) >= 0:
            if edge.shape is not None:
                found, end = edge.shape, at - 1
            edge = edge.branch(data[at])
        if not isinstance(found, _Phrase):
            return None
        parser.jump(end)
        if found.kinds >> parser.peek() & 1 or (
            found.words is not None and found.words.has_next(parser)
        ):
            return found.value
        parser.jump(position)
        parser.peek()
        return None

    def record(self, parser: Parser, at: i64, value: object) -> None:
        """Keeps the value of the phrase from `at` to where the parser stands."""
        data, end = parser.data, parser.position
        if end - at > _LONGEST or end == len(data) or data[end] not in _DELIMITERS:
            return
        edge = self._root.with_text(data, at, end + 1)
        phrase = edge.shape
        if not isinstance(phrase, _Phrase):
            phrase = edge.shape = _Phrase(value)
        kind = parser.peek()
        if kind != self._word_kind:
            phrase.kinds |= i64(1) << kind
            return
        if phrase.words is None:
            phrase.words = Words()
        phrase.words.add_next(parser)
