"""Remembers what the grammar made of each statement, with the statement's names taken out.

This is a cache of the grammar and knows no statement's syntax. It is a tree of the text between the
holes that the grammar's actions made. A statement is replayed only before a token that starts
another, and no such token can continue one.
"""

from typing import Final, cast, final

from mypy_extensions import i64

from pytranslate.readers.llvmir.parsing.name_table import NameTable, is_digit
from pytranslate.readers.llvmir.parsing.records import Form, Name, Names
from pytranslate.syntax.automata import END, Lexer, Start
from pytranslate.syntax.parser import Parser
from pytranslate.syntax.phrases import Words
from pytranslate.syntax.shape_tree import Edge

_SPACE: Final = 32
_ZERO: Final = 48
# A longer statement holds data, which does not repeat.
_LONGEST: Final = 1 << 14
_FOLLOWERS: Final = ("LOCAL_ID", "LABEL_ID", "NODE_ID", "COMDAT_ID", "DEBUG_RECORD", "RBRACE")


def _hole_kind(first: i64) -> i64:
    """A hole takes the tokens that start alike."""
    if is_digit(first):
        return _ZERO
    return first


@final
class ShapeCache:
    def __init__(
        self, parser: Parser, lexer: Lexer, table: NameTable, statement: Start, entity: Start
    ) -> None:
        self._parser = parser
        self._table = table
        self._statement = statement
        self._entity = entity
        self._statements = Edge(0, b"")
        self._entities = Edge(0, b"")
        self._followers: i64 = lexer.bits(*_FOLLOWERS) | 1 << END
        self._starters = Words()
        # What fills the holes of the statement that was replayed last.
        self.names: Names = ()
        self._found: list[Name] = []

    def replay(self, start: Start) -> object:
        """The form of the statement at the next token, which is then consumed, if it is known."""
        parser, table = self._parser, self._table
        data = parser.data
        position, at = parser.position, parser.start
        edge = self._statements if start is self._statement else self._entities
        found = self._found
        last = edge
        end: i64 = 0
        count: i64 = 0
        while (at := edge.end_in(data, at)) >= 0:
            byte: i64 = data[at]
            if byte <= _SPACE:
                if edge.shape is not None:
                    last, end = edge, at
            elif edge.first_hole is not None:
                hole = edge.hole(_hole_kind(byte))
                if hole is not None and (name := table.scan(parser, at, byte)) is not None:
                    found[count] = name
                    count += 1
                    edge, at = hole, table.end
                    continue
            if edge.first_branch is None or (branch := edge.branch(byte)) is None:
                break
            edge = branch
        if end == 0 or not self._ends_at(end):
            parser.jump(position)
            return None
        form = cast(Form, last.shape)
        self.names = tuple(found[token.hole] for token in form.holes)
        return form

    def _ends_at(self, end: i64) -> bool:
        parser = self._parser
        parser.jump(end)
        if self._followers >> parser.glance() & 1:
            return True
        parser.peek()
        if self._starters.has_next(parser):
            return True
        if not parser.can_start(self._statement) and not parser.can_start(self._entity):
            return False
        self._starters.add_next(parser)
        return True

    def record(self, start: Start, form: Form, at: i64) -> None:
        """Keeps the form of the statement from `at` to where the parser stands."""
        data = self._parser.data
        end = self._parser.position
        if end - at > _LONGEST:
            return
        edge = self._statements if start is self._statement else self._entities
        self._found += [token.name for token in form.holes[len(self._found) :]]
        for token in form.holes:
            edge = edge.with_text(data, at, token.offset).with_hole(_hole_kind(data[token.offset]))
            at = token.end
        edge.with_text(data, at, end).shape = form
