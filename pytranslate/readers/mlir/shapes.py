"""Remembers what the grammar made of each line, with the line's names taken out.

This is a cache of the grammar and knows no op's syntax. A line is recorded only when the grammar
parsed exactly that line as one statement, and is replayed only before a kind of token that has been
seen to end it. Any other layout simply misses.
"""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.readers.mlir.drafts import Statement
from pytranslate.readers.mlir.literals import symbol_name
from pytranslate.readers.mlir.scopes import Name
from pytranslate.syntax.automata import INVALID, Lexer
from pytranslate.syntax.parser import Parser

# What the scan does at each character.
_PLAIN: Final = 0
_NAME: Final = 1
_STRING: Final = 2
_LINE_END: Final = 3
_BRACKET: Final = 4
_ROLES: Final = bytes(
    [
        {"%": _NAME, "^": _NAME, "@": _NAME, '"': _STRING, "(": _BRACKET}.get(
            chr(code), _LINE_END if chr(code) in "\r\n/" else _PLAIN
        )
        for code in range(256)
    ]
)
_SPACE: Final = 32
_LETTER_C: Final = 99
# A longer line holds data, which does not repeat.
_LONGEST_LINE: Final = 1 << 14


@final
class _Shape:
    """A node of the tree of lines. Each edge is the text up to and including the next sigil."""

    def __init__(self) -> None:
        self.children: dict[str, _Shape] = {}
        # Its names are the cache's own holes, which each scan fills in again.
        self.statement: Statement | None = None
        self.symbol: Name | None = None
        # The op's name stands this far after the last result name, or else starts the line.
        self.name_gap: i64 = 0
        # One bit for each kind of token that has been seen to end the statement.
        self.followers: i64 = 0


@final
class ShapeCache:
    def __init__(self, lexer: Lexer) -> None:
        self._root = _Shape()
        self._word: i64 = lexer.names.index("BARE_ID")
        self._holes: list[Name] = []
        self._hole_count: i64 = 0
        self._start: i64 = 0
        self._end: i64 = 0
        self._follower: i64 = 0
        # An alias could then supply an op's symbol, and a name on its line mean something else.
        self.has_symbol_alias = False
        # Whether `loc(...)` follows the line that was scanned last.
        self.is_located = False

    def replay(self, parser: Parser) -> Statement | None:
        """The statement at the next token, which is then consumed, if its shape is known."""
        position = parser.position
        shape = self._scan(parser)
        parser.jump(self._end)
        kind = parser.peek()
        self.is_located = kind == self._word and parser.next_is("loc")
        # A word that is not `loc` may be a keyword that continues one op and not another.
        self._follower = 0 if kind == self._word and not self.is_located else i64(1) << kind
        if shape is None or shape.statement is None or not shape.followers & self._follower:
            parser.jump(position)
            return None
        statement = shape.statement
        statement.offset = self._start
        if statement.results and statement.signature is not None:
            last = statement.results[-1]
            statement.offset = last.offset + len(last.text) + shape.name_gap
        if shape.symbol is not None:
            statement.symbol = symbol_name(shape.symbol.text)
        return statement

    def _scan(self, parser: Parser) -> _Shape | None:
        """Fills the holes from the line at the next token, and finds where its statement ends."""
        text = parser.text
        at = piece = self._start = parser.start
        limit: i64 = min(len(text), at + _LONGEST_LINE)
        shape: _Shape | None = self._root
        self._hole_count = 0
        while at < limit:
            role: i64 = _ROLES[ord(text[at])]
            if role == _PLAIN:
                at += 1
            elif role == _BRACKET:
                if ord(text[at - 1]) == _LETTER_C and text[at - 4 : at] == " loc":
                    at -= 4
                    break
                at += 1
            elif role == _LINE_END or parser.match(at) == INVALID:
                break
            elif role == _STRING:
                at = parser.end
            else:
                if shape is not None:
                    shape = shape.children.get(text[piece : at + 1])
                self._fill_hole(text[at : parser.end], at)
                at = piece = parser.end
        while at > piece and ord(text[at - 1]) == _SPACE:
            at -= 1
        self._end = at
        return None if shape is None else shape.children.get(text[piece:at])

    def _fill_hole(self, text: str, offset: i64) -> None:
        if self._hole_count == len(self._holes):
            self._holes.append(Name(text, offset))
        hole = self._holes[self._hole_count]
        hole.text = text
        hole.offset = offset
        self._hole_count += 1

    def record(self, text: str, statement: Statement) -> None:
        """Keeps what the grammar made of the line that `replay` just missed, if it is reusable."""
        if statement.end != self._end or not statement.is_portable or statement.regions:
            return
        holes = self._holes[: self._hole_count]
        unclaimed = {hole.offset: hole for hole in holes}
        for names in (statement.results, statement.operands, statement.blocks):
            for index, name in enumerate(names):
                hole = unclaimed.pop(name.offset, None)
                if hole is None:
                    return
                names[index] = hole
        symbol = unclaimed.popitem()[1] if unclaimed else None
        if symbol is not None and (
            unclaimed or self.has_symbol_alias or symbol_name(symbol.text) != statement.symbol
        ):
            return
        shape = self._root
        piece = self._start
        for hole in holes:
            shape = _child(shape, text[piece : hole.offset + 1])
            piece = hole.offset + len(hole.text)
        shape = _child(shape, text[piece : self._end])
        shape.statement = statement
        shape.symbol = symbol
        shape.followers |= self._follower
        if statement.results:
            last = statement.results[-1]
            shape.name_gap = statement.offset - last.offset - len(last.text)


def _child(shape: _Shape, text: str) -> _Shape:
    child = shape.children.get(text)
    if child is None:
        child = shape.children[text] = _Shape()
    return child
