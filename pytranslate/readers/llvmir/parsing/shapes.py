"""Remembers what the grammar made of each statement, with the statement's names taken out.

This is a cache of the grammar and knows no statement's syntax. It is a tree of the text between the
holes that the grammar's actions made. A statement is replayed only before a token that starts
another, and no such token can continue one.
"""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.readers.llvmir.parsing.name_table import NameTable
from pytranslate.readers.llvmir.parsing.records import Form, Name, Token
from pytranslate.syntax.automata import END, Lexer, Start
from pytranslate.syntax.parser import Parser

_SPACE: Final = 32
_ZERO: Final = 48
_NINE: Final = 57
# A longer statement holds data, which does not repeat.
_LONGEST: Final = 1 << 14


@final
class _Shape:
    """An edge of the tree: a piece of the input that it was first seen in, or else a hole."""

    def __init__(self, start: i64, end: i64, first: i64) -> None:
        self.start = start
        self.end = end
        # The first character. For a hole that holds a number, it is always "0".
        self.first = first
        # What can follow. Each is the head of a list that goes on through `other`.
        self.piece: _Shape | None = None
        self.hole: _Shape | None = None
        self.other: _Shape | None = None
        self.form: Form | None = None

    def split(self, at: i64, character: i64) -> None:
        rest = _Shape(at, self.end, character)
        rest.piece, rest.hole, rest.form = self.piece, self.hole, self.form
        self.piece, self.hole, self.form, self.end = rest, None, None, at


def _find(shape: _Shape | None, first: i64) -> _Shape | None:
    while shape is not None and shape.first != first:
        shape = shape.other
    return shape


def _hole_class(character: i64) -> i64:
    return _ZERO if _ZERO <= character <= _NINE else character


@final
class ShapeCache:
    def __init__(
        self, parser: Parser, lexer: Lexer, table: NameTable, statement: Start, entity: Start
    ) -> None:
        self._parser = parser
        self._table = table
        self._statement = statement
        self._entity = entity
        self._statements = _Shape(0, 0, 0)
        self._entities = _Shape(0, 0, 0)
        followers = ("LOCAL_ID", "LABEL_ID", "NODE_ID", "DEBUG_RECORD", "RBRACE")
        self._followers: i64 = sum([1 << lexer.names.index(name) for name in followers]) | 1 << END
        # What fills the holes of the statement that was replayed last.
        self.names: list[Name] = []

    def replay(self, start: Start) -> Form | None:
        """The form of the statement at the next token, which is then consumed, if it is known."""
        parser = self._parser
        text = parser.text
        size: i64 = len(text)
        position, at = parser.position, parser.start
        shape = self._statements if start is self._statement else self._entities
        names: list[Name] = []
        form: Form | None = None
        end: i64 = 0
        count: i64 = 0
        while at < size:
            character: i64 = ord(text[at])
            if character <= _SPACE and shape.form is not None:
                form, end, count = shape.form, at, len(names)
            hole = None if shape.hole is None else _find(shape.hole, _hole_class(character))
            name = None if hole is None else self._table.scan(parser, at)
            if hole is not None and name is not None:
                names.append(name)
                shape, at = hole, parser.end
                continue
            piece = _find(shape.piece, character)
            if piece is None or at + piece.end - piece.start > size:
                break
            known, stop = piece.start + 1, piece.end
            at += 1
            while known < stop and ord(text[at]) == ord(text[known]):
                at += 1
                known += 1
            if known < stop:
                break
            shape = piece
        if form is None or not self._ends_at(end):
            parser.jump(position)
            return None
        self.names = names if count == len(names) else names[:count]
        return form

    def _ends_at(self, end: i64) -> bool:
        parser = self._parser
        parser.jump(end)
        if self._followers >> parser.peek() & 1:
            return True
        return parser.can_start(self._statement) or parser.can_start(self._entity)

    def record(self, start: Start, form: Form, at: i64, holes: list[Token]) -> None:
        """Keeps the form of the statement from `at` to where the parser stands."""
        text = self._parser.text
        end = self._parser.position
        if end - at > _LONGEST:
            return
        shape = self._statements if start is self._statement else self._entities
        for token in holes:
            first = _hole_class(ord(text[token.offset]))
            shape = _extend(shape, text, at, token.offset)
            hole = _find(shape.hole, first)
            if hole is None:
                hole = _Shape(0, 0, first)
                hole.other, shape.hole = shape.hole, hole
            shape, at = hole, token.end
        _extend(shape, text, at, end).form = form


def _extend(shape: _Shape, text: str, at: i64, end: i64) -> _Shape:
    """The edge that ends this piece of the text, made or split off if need be."""
    while at < end:
        piece = _find(shape.piece, ord(text[at]))
        if piece is None:
            piece = _Shape(at, end, ord(text[at]))
            piece.other, shape.piece = shape.piece, piece
            return piece
        known = piece.start
        while known < piece.end and at < end and ord(text[at]) == ord(text[known]):
            at += 1
            known += 1
        if known < piece.end:
            piece.split(known, ord(text[known]))
        shape = piece
    return shape
