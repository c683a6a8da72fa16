"""Remembers what the grammar made of each statement, with holes where its names were.

This is a cache of the grammar and knows no syntax. A statement is replayed only if its text is a
recorded one to the letter, with a token of the same kind in each hole, and if the next token is of
a kind that is known to end it. Any other layout simply misses.
"""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.readers.mlir.names import Cell, Family, Name, Names, is_at
from pytranslate.syntax.automata import Lexer
from pytranslate.syntax.parser import Parser

# A longer statement holds data, which does not repeat.
_LONGEST: Final = 1 << 14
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
class _Node:
    """In a radix tree: a hole for a token of `kind` if that is not 0, and then `text`."""

    def __init__(self, kind: i64, text: str, family: Family) -> None:
        self.kind = kind
        self.text = text
        self.initial: i64 = 0
        # That of the last name in the hole.
        self.family = family
        # What may follow: more text, by its first character; a hole; or nothing.
        self.first_branch: _Node | None = None
        self.hole: _Node | None = None
        self.shape: Shape | None = None
        # The next branch or hole in the same place.
        self.alternative: _Node | None = None

    def branch(self, character: i64) -> "_Node | None":
        """The branch that is found moves to the front, where the usual ones then stay."""
        first = self.first_branch
        if first is None or first.initial == character:
            return first
        before = first
        while (found := before.alternative) is not None:
            if found.initial == character:
                before.alternative, found.alternative = found.alternative, first
                self.first_branch = found
                break
            before = found
        return found

    def add_branch(self, text: str) -> "_Node":
        branch = _Node(0, text, self.family)
        branch.initial = ord(text[0])
        branch.alternative, self.first_branch = self.first_branch, branch
        return branch

    def hole_for(self, kind: i64) -> "_Node | None":
        hole = self.hole
        while hole is not None and hole.kind != kind:
            hole = hole.alternative
        return hole

    def split(self, at: i64) -> None:
        """Moves the rest of the text, and all that follows it, into a branch."""
        branches, self.first_branch = self.first_branch, None
        rest = self.add_branch(self.text[at:])
        rest.first_branch, rest.hole, rest.shape = branches, self.hole, self.shape
        self.text = self.text[:at]
        self.hole = self.shape = None


@final
class ShapeCache:
    def __init__(self, lexer: Lexer, names: Names) -> None:
        self._names = names
        self._root = _Node(0, "", names.last)
        self._is_name = bytes([kind in _NAME_KINDS for kind in lexer.names])
        self._word: i64 = lexer.names.index("BARE_ID")
        self._starters: i64 = sum([1 << lexer.names.index(kind) for kind in _STARTERS])
        self._holes: list[Name] = []
        self._kinds = lexer.names
        # An alias could then supply an op's symbol, and a symbol in its text mean something else.
        self.has_symbol_alias = False
        # Whether `loc` follows the statement that was matched last.
        self.is_located = False

    def hole(self, index: i64) -> Name:
        while len(self._holes) <= index:
            self._holes.append(Name(Cell("", 0), 0, 0))
        return self._holes[index]

    def match(self, parser: Parser) -> Shape | None:
        """Consumes the statement at the next token if its shape is known. Otherwise the caller has
        to put the parser back."""
        return self._follow(parser, self._root, parser.start, 0)

    def _follow(self, parser: Parser, node: _Node, at: i64, filled: i64) -> Shape | None:
        text = parser.text
        while is_at(text, at, node.text):
            at += len(node.text)
            branch = node.branch(ord(text[at])) if at < len(text) else None
            if branch is not None:
                if node.hole is None and node.shape is None:
                    node = branch
                    continue
                if (found := self._follow(parser, branch, at, filled)) is not None:
                    return found
            # A shape's text ends with the blank that follows it.
            if node.shape is not None and node.shape.followers & self._follower(parser, at - 1):
                return node.shape
            hole = None if node.hole is None else node.hole_for(parser.match(at))
            if hole is None:
                break
            name = self._holes[filled]
            name.offset, name.end = at, parser.end
            if self._is_name[hole.kind]:
                name.cell = self._names.find(text, at, parser.end, hole.family)
                hole.family = self._names.last
            node, at, filled = hole, parser.end, filled + 1
        return None

    def _follower(self, parser: Parser, end: i64) -> i64:
        parser.jump(end)
        kind = parser.peek()
        self.is_located = kind == self._word and parser.next_is("loc")
        # Any other word may be a keyword that continues one op and not another.
        return 0 if kind == self._word and not self.is_located else i64(1) << kind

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
        text, position = parser.text, parser.position
        if end - start > _LONGEST or end == len(text) or text[end] not in " \r\n":
            return
        node = self._root
        for offset in holes:
            node = self._extend(node, text[start:offset])
            kind = parser.match(offset)
            start = parser.end
            hole = node.hole_for(kind)
            if hole is None:
                hole = _Node(kind, "", self._names.last)
                hole.alternative, node.hole = node.hole, hole
            node = hole
        node = self._extend(node, text[start : end + 1])
        known: i64 = 0 if node.shape is None else node.shape.followers
        follower = self._follower(parser, end)
        # If the grammar had no use for this token, any other that it had no use for would do too.
        alike = 0 if follower & continuations else self._starters & ~continuations
        shape.followers = known | follower | alike
        node.shape = shape
        parser.jump(position)

    def _extend(self, node: _Node, text: str) -> _Node:
        """The node that ends with `text`, which starts where the given node's own text does."""
        if node.kind and not (node.text or node.first_branch or node.hole or node.shape):
            node.text = text
        at: i64 = 0
        while True:
            own, shared = node.text, i64(0)
            limit: i64 = min(len(own), len(text) - at)
            while shared < limit and ord(own[shared]) == ord(text[at + shared]):
                shared += 1
            if shared < len(own):
                node.split(shared)
            at += shared
            if at == len(text):
                return node
            branch = node.branch(ord(text[at]))
            if branch is None:
                return node.add_branch(text[at:])
            node = branch

    def tokens(self, parser: Parser, start: i64, end: i64, kinds: tuple[str, ...]) -> list[Token]:
        """The tokens of these kinds between two offsets."""
        position = parser.position
        found: list[Token] = []
        parser.jump(start)
        while parser.position < end:
            if self._kinds[parser.peek()] in kinds:
                found.append((parser.start, parser.text[parser.start : parser.end]))
            parser.jump(parser.end)
        parser.jump(position)
        return found
