"""Remembers what the grammar made of each statement, with holes where its names were.

This is a cache of the grammar and knows no syntax. A statement is replayed only if its text is a
recorded one to the letter, with a token of the same kind in each hole, and if the next token is of
a kind that is known to end it. Any other layout simply misses.
"""

from typing import Final, cast, final

from mypy_extensions import i64

from pytranslate.readers.mlir.names import Family, Name, Names
from pytranslate.syntax.automata import Lexer
from pytranslate.syntax.parser import Parser
from pytranslate.syntax.shape_tree import Edge

# A longer statement holds data, which does not repeat.
_LONGEST: Final = 1 << 14
_BLANKS: Final = (10, 13, 32)
_NAME_KINDS: Final = ("VALUE_ID", "BLOCK_ID", "HASH_ID")
# The tokens that usually follow a statement.
_STARTERS: Final = (*_NAME_KINDS, "DOTTED_ID", "STRING", "RBRACE")

Token = tuple[int, str]


class Shape:
    """What to make of a statement. Its holes are the cache's own, which each match fills again."""

    def __init__(self) -> None:
        # One bit for each kind of token that is known to end the statement.
        self.followers: i64 = 0


@final
class ShapeCache:
    def __init__(self, lexer: Lexer, names: Names) -> None:
        self._names = names
        self._root = Edge(0, b"")
        self._is_name = bytes([kind in _NAME_KINDS for kind in lexer.names])
        self._word: i64 = lexer.names.index("BARE_ID")
        self._starters = lexer.bits(*_STARTERS)
        self._holes: list[Name] = []
        self.aliases = lexer.bits("HASH_ID")
        self.symbols = lexer.bits("SYMBOL_ID")
        self.numbers = lexer.bits("INTEGER")
        self.in_numbers = lexer.bits("INTEGER", "FLOAT", "MINUS")
        self.strings = lexer.bits("STRING")
        # An alias could then supply an op's symbol, and a symbol in its text mean something else.
        self.has_symbol_alias = False
        # Whether `loc` follows the statement that was matched last.
        self.is_located = False

    def hole(self, index: i64) -> Name:
        while len(self._holes) <= index:
            self._holes.append(self._names.named(""))
        return self._holes[index]

    def match(self, parser: Parser) -> Shape | None:
        """Consumes the statement at the next token if its shape is known. Otherwise the caller has
        to put the parser back."""
        return self._follow(parser, self._root, parser.start, 0)

    def _follow(self, parser: Parser, first: Edge, at: i64, filled: i64) -> Shape | None:
        data = parser.data
        edge = first.descend(data, at)
        while edge is not None:
            at = edge.end
            branch = None if edge.first_branch is None else edge.branch(data[at])
            if branch is not None and (found := self._follow(parser, branch, at, filled)):
                return found
            shape = edge.shape
            # A shape's text ends with the blank that follows it.
            if shape is not None and cast(Shape, shape).followers & self._follower(parser, at - 1):
                return cast(Shape, shape)
            hole = edge.first_hole
            if hole is None:
                break
            name = self._holes[filled]
            name.offset = at
            while hole is not None and not (
                isinstance(guess := hole.guess, Family) and guess.scan(data, name)
            ):
                hole = hole.alternative
            if hole is None and (hole := self._fill(parser, edge, name)) is None:
                break
            filled += 1
            edge = hole.descend(data, name.end)
        return None

    def _fill(self, parser: Parser, edge: Edge, name: Name) -> Edge | None:
        """The hole after the edge that the token at the name's offset fits. Completes `name`."""
        at = name.offset
        hole = edge.hole(parser.match(at))
        name.end = parser.end
        if hole is not None and self._is_name[hole.kind]:
            self._names.identify(name, parser.data, at, parser.end)
            family = name.family
            if family.can_scan:
                if isinstance(hole.guess, Family) and hole.guess is not family:
                    family.rival = hole.guess
                hole.guess = family
        return hole

    def _follower(self, parser: Parser, end: i64) -> i64:
        parser.jump(end)
        kind = parser.glance()
        self.is_located = kind == self._word and parser.next_is("loc")
        # Any other word may be a keyword that continues one op and not another.
        bit: i64 = 0 if kind == self._word and not self.is_located else 1
        return bit << kind

    def record(
        self,
        parser: Parser,
        start: i64,
        end: i64,
        holes: list[int],
        shape: Shape,
        continuations: i64,
    ) -> None:
        """`holes` has the offset of each token that may vary, in order."""
        data, position = parser.data, parser.position
        if end - start > _LONGEST or end == len(data) or data[end] not in _BLANKS:
            return
        edge = self._root
        for offset in holes:
            edge = edge.with_text(data, start, offset).with_hole(parser.match(offset))
            start = parser.end
        edge = edge.with_text(data, start, end + 1)
        known: i64 = 0 if edge.shape is None else cast(Shape, edge.shape).followers
        follower = self._follower(parser, end)
        # If the grammar had no use for this token, any other that it had no use for would do too.
        alike = 0 if follower & continuations else self._starters & ~continuations
        shape.followers = known | follower | alike
        edge.shape = shape
        parser.jump(position)

    def tokens(self, parser: Parser, start: i64, end: i64, kinds: i64) -> list[Token]:
        """The tokens of these kinds between two offsets."""
        position = parser.position
        found: list[Token] = []
        parser.jump(start)
        while parser.position < end:
            if kinds >> parser.peek() & 1:
                found.append((parser.start, parser.token()))
            parser.jump(parser.end)
        parser.jump(position)
        return found
