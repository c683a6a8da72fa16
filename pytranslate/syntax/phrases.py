"""Remembers what the grammar made of each type, each list of attributes and the like.

Even the statements that are new consist mostly of such phrases. This knows no syntax: a phrase is
replayed only before a token that the grammar had no use for, or has been seen to end it at.
"""

from typing import Final, cast, final

from mypy_extensions import i64

from pytranslate.syntax.automata import Start
from pytranslate.syntax.parser import Parser
from pytranslate.syntax.shape_tree import NO_MATCH, Edge

# None of these continues a token, or is needed to tell where one ends.
_DELIMITERS: Final = b" ,)]}>\r\n"
_CLOSERS: Final = b")]}>"


@final
class Words:
    """A set of tokens, which is searched without making a string."""

    def __init__(self) -> None:
        self._root = Edge(0, b"")

    def has_next(self, parser: Parser) -> bool:
        data, at, end = parser.data, parser.start, parser.end
        edge: Edge | None = self._root
        while edge is not None and (at := edge.end_in(data, at)) != NO_MATCH and at <= end:
            if at == end:
                return edge.shape is not None
            edge = edge.branch(data[at])
        return False

    def add_next(self, parser: Parser) -> None:
        self._root.with_text(parser.data, parser.start, parser.end).shape = True


@final
class _Phrase:
    def __init__(self, value: object, size: i64, continuations: i64) -> None:
        self.value = value
        self.size = size
        self.continuations = continuations
        # What is known to end it: a bit for each kind of token, and single words, which may be
        # keywords.
        self._kinds = ~continuations
        self._words: Words | None = None

    def ends_here(self, parser: Parser) -> bool:
        if not self.continuations or self._kinds >> parser.peek() & 1:
            return True
        return self._words is not None and self._words.has_next(parser)

    def learn_end(self, parser: Parser) -> None:
        if self.ends_here(parser):
            return
        if not parser.token()[:1].isidentifier():
            self._kinds |= i64(1) << parser.kind
            return
        if self._words is None:
            self._words = Words()
        self._words.add_next(parser)


@final
class Phrases:
    """Those of one start rule. Each level of nesting keeps its own text, which `longest` bounds."""

    def __init__(self, start: Start, longest: i64) -> None:
        self.start = start
        self._longest = longest
        self._root = Edge(0, b"")

    def parse(self, parser: Parser) -> object:
        parser.peek()
        at = parser.start
        value = self.replay(parser)
        if value is None:
            value = parser.parse(self.start)
            self.record(parser, at, value)
        return value

    def replay(self, parser: Parser) -> object:
        """The value of the phrase at the next token, which is then consumed, if it is known."""
        position = parser.position
        found = self._root.longest(parser.data, parser.start)
        if found is None:
            return None
        phrase = cast(_Phrase, found)
        parser.jump(parser.start + phrase.size)
        parser.continuations = phrase.continuations
        if phrase.ends_here(parser):
            return phrase.value
        parser.jump(position)
        parser.peek()
        return None

    def record(self, parser: Parser, at: i64, value: object) -> None:
        """Keeps the value of the phrase from `at` to where the parser stands."""
        data, end = parser.data, parser.position
        if not 0 < end - at <= self._longest or end == len(data):
            return
        is_closed = not parser.continuations and data[end - 1] in _CLOSERS
        if not is_closed and data[end] not in _DELIMITERS:
            return
        edge = self._root.with_text(data, at, end if is_closed else end + 1)
        if edge.shape is None:
            edge.shape = _Phrase(value, end - at, parser.continuations)
        cast(_Phrase, edge.shape).learn_end(parser)
