"""Remembers what the grammar made of each statement, with the statement's names taken out.

This is a cache of the grammar and knows no statement's syntax. It cuts the text at each token that
could be a name, and learns from the grammar's actions which of them were. A statement is replayed
only before a token that starts another, and no such token can continue one.
"""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.readers.llvmir.parsing.names import canonical, is_intrinsic_name
from pytranslate.readers.llvmir.parsing.records import Form, Token
from pytranslate.syntax.automata import END, Lexer, Start
from pytranslate.syntax.parser import Parser

# What the scan does at each character.
_PLAIN: Final = 0
_TOKEN: Final = 1
_DIGIT: Final = 2
_LINE_END: Final = 3
_UNUSUAL: Final = 4
_SPECIAL: Final = {
    **dict.fromkeys('%@!"', _TOKEN),
    **dict.fromkeys("\r\n;", _LINE_END),
    **dict.fromkeys("/^", _UNUSUAL),
}
_CODE_ROLES: Final = bytes([_SPECIAL.get(chr(code), _PLAIN) for code in range(256)])
# Most metadata nodes differ only in their numbers, while an instruction's are part of its form.
_NODE_ROLES: Final = bytes([_DIGIT if 48 <= c <= 57 else _CODE_ROLES[c] for c in range(256)])
_SPACE: Final = 32
_BANG: Final = 33
_QUOTE: Final = 34
_SEMICOLON: Final = 59
_AT: Final = 64
# A longer statement holds data, which does not repeat.
_LONGEST: Final = 1 << 14


@final
class _Shape:
    """A node of the tree of statements. Each edge is the text up to the next cut."""

    def __init__(self) -> None:
        self.children: dict[str, _Shape] = {}
        # Whether the token at this cut is a hole. If not, it starts the next edge.
        self.is_hole = False
        self.form: Form | None = None


@final
class ShapeCache:
    def __init__(self, parser: Parser, lexer: Lexer, statement: Start, entity: Start) -> None:
        self._parser = parser
        self._statement = statement
        self._entity = entity
        self._code = _Shape()
        self._nodes = _Shape()
        self._holes = _kinds(lexer, "LOCAL_ID GLOBAL_ID NODE_ID STRING INTEGER")
        self._followers = _kinds(lexer, "LOCAL_ID LABEL_ID NODE_ID DEBUG_RECORD RBRACE") | 1 << END
        # What `_cut` found: where the edge ends, the token there if any, and where to go on from.
        self._edge_end: i64 = 0
        self._token = ""
        self._next: i64 = 0
        # What fills the holes of the statement that was replayed last.
        self.names: list[str] = []

    def _cut(self, roles: bytes, at: i64, limit: i64) -> i64:
        """Finds the next token or line end, and gives its offset; -1 if there is none."""
        parser = self._parser
        text = parser.text
        while at < limit:
            character: i64 = ord(text[at])
            role: i64 = roles[character]
            if role == _PLAIN or (role == _DIGIT and ord(text[at - 1]) != _SPACE):
                at += 1
            elif role == _UNUSUAL:
                break
            elif role == _LINE_END:
                self._token = ""
                self._edge_end = self._next = at + 1
                return at
            else:
                kind = parser.match(at)
                if self._holes >> kind & 1:
                    token = text[at : parser.end]
                    if character != _QUOTE and role != _DIGIT and ord(text[at + 1]) == _QUOTE:
                        token = canonical(token)
                    if character != _AT or not is_intrinsic_name(token):
                        self._token = token
                        self._edge_end = at if role == _DIGIT else at + 1
                        self._next = parser.end
                        return at
                at = max(parser.end, at + 1)
        return -1

    def replay(self) -> Form | None:
        """The form of the statement at the next token, which is then consumed, if it is known."""
        parser = self._parser
        text = parser.text
        position = parser.position
        at = edge = parser.start
        limit: i64 = min(len(text), at + _LONGEST)
        is_node = ord(text[at]) == _BANG
        roles = _NODE_ROLES if is_node else _CODE_ROLES
        shape: _Shape | None = self._nodes if is_node else self._code
        names: list[str] = []
        while shape is not None:
            cut = self._cut(roles, at, limit)
            if cut < 0:
                break
            shape = shape.children.get(text[edge : self._edge_end])
            at = edge = self._next
            if shape is None:
                break
            if shape.is_hole:
                names.append(self._token)
            elif self._token:
                edge = cut
            elif shape.form is not None and self._ends_at(cut):
                self.names = names
                return shape.form
        parser.jump(position)
        return None

    def _ends_at(self, end: i64) -> bool:
        parser = self._parser
        parser.jump(end)
        if self._followers >> parser.peek() & 1:
            return True
        return parser.can_start(self._statement) or parser.can_start(self._entity)

    def record(self, form: Form, start: i64, holes: list[Token]) -> None:
        """Keeps the form of the statement from `start` to where the parser stands."""
        parser = self._parser
        text = parser.text
        end = parser.position
        limit: i64 = min(len(text), start + _LONGEST)
        is_node = ord(text[start]) == _BANG
        shape = self._nodes if is_node else self._code
        at = edge = start
        found: i64 = 0
        while (cut := self._cut(_NODE_ROLES if is_node else _CODE_ROLES, at, limit)) >= 0:
            is_hole = found < len(holes) and holes[found].offset == cut
            key = text[edge : self._edge_end]
            child = shape.children.get(key)
            if child is None:
                child = shape.children[key] = _Shape()
                child.is_hole = is_hole
            shape = child
            if cut >= end:
                if found == len(holes) and not self._token and not text[end:cut].strip(" \t"):
                    shape.form = form
                break
            if shape.is_hole != is_hole or ord(text[cut]) == _SEMICOLON:
                break
            found += int(is_hole)
            at = self._next
            edge = cut if self._token and not is_hole else at
        parser.jump(end)


def _kinds(lexer: Lexer, names: str) -> i64:
    """One bit for each of these kinds of token."""
    return sum([1 << lexer.names.index(name) for name in names.split()])
