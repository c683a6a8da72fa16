"""Joins layouts into text."""

from collections.abc import Callable
from typing import Final, final

from librt.strings import StringWriter
from mypy_extensions import i64

from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.escapes import quoted
from pytranslate.ir.attributes import DistinctAttr
from pytranslate.ir.elements import DenseResourceAttr
from pytranslate.ir.entities import Attribute, Entity, Noted, Type
from pytranslate.ir.locations import (
    NO_END,
    UNKNOWN_LOCATION,
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    Location,
    NameLocation,
)
from pytranslate.ir.parametric import DialectAttr
from pytranslate.spelling.builtin import Limits, attribute_layout, type_layout
from pytranslate.spelling.parametric import form_of
from pytranslate.spelling.pieces import Bare, Pieces, Recursive, Spelling
from pytranslate.spelling.words import write_number

# Keeping the text of every level of a deeper entity would take quadratic memory.
_DEEPEST_KEPT: Final = 16
_UNBOUNDED: Final = 1 << 60
# Aliases let a short input name an entity whose text is exponentially long. Only what it repeats
# counts, so large data passes. A part that is put together again takes time, however short it is.
_MOST_REPEATED: Final = 1 << 26
_COST_OF_A_PART: Final = 64


def _follows_name(body: Pieces) -> bool:
    """Whether `#dialect.name` can lead the body; if not, it is `#dialect<name body>`."""
    if not body:
        return True
    first, last = body[0], body[-1]
    if isinstance(first, Recursive):
        return True
    return (
        isinstance(first, str) and first[:1] == "<" and isinstance(last, str) and last[-1:] == ">"
    )


@final
class Speller:
    """Spells the entities of one file. After `most_parts` of them, it gives only "..."."""

    def __init__(self, limits: Limits | None = None, most_parts: int = _UNBOUNDED) -> None:
        # The keys of the resources spelt so far, in order.
        self.resources: dict[str, None] = {}
        # The number of each distinct attribute that has been spelt.
        self.distinct: dict[object, str] = {}
        self._limits = limits or Limits(cut_at=most_parts)
        self._parts_left: i64 = most_parts
        # One for a message may run within another pass, and must leave that pass's notes alone.
        self._token = None if limits is None else object()
        self._spellings: dict[Entity, Spelling] = {}
        self._open: set[Spelling] = set()
        self._quoted_names: dict[str, str] = {}
        self._recursions: i64 = 0
        self._nesting: i64 = 0
        self._repeated: i64 = 0
        # The place of the op whose entities are being spelt.
        self.offset: i64 = NO_OFFSET
        # Is told of each entity before it is first written. It may give aliases, and write them.
        self.watcher: Callable[[Entity], None] | None = None

    def spelling(self, entity: Entity) -> Spelling:
        return self.noted(entity) if isinstance(entity, Noted) else self._listed(entity)

    def noted(self, entity: Noted) -> Spelling:
        if self._token is None:
            return self._listed(entity)
        note = entity.note
        if entity.noted_by is self._token and isinstance(note, Spelling):
            return note
        spelling = Spelling(entity)
        entity.note, entity.noted_by = spelling, self._token
        return spelling

    def _listed(self, entity: Entity) -> Spelling:
        spelling = self._spellings.get(entity)
        if spelling is None:
            spelling = self._spellings[entity] = Spelling(entity)
        return spelling

    def spelling_in(self, piece: object) -> Spelling | None:
        """None for a piece that stands for no entity."""
        if isinstance(piece, Spelling):
            return piece
        if isinstance(piece, Bare):
            if piece.spelling is None:
                piece.spelling = self.spelling(piece.entity)
            return piece.spelling
        if isinstance(piece, DialectAttr):
            return self.noted(piece)
        return self.spelling(piece) if isinstance(piece, Entity) else None

    def layout(self, spelling: Spelling) -> Pieces:
        """Not for a location: there are too many to lay out."""
        pieces = spelling.pieces
        if pieces is not None:
            return pieces
        entity = spelling.entity
        form = form_of(entity)
        if form is not None:
            pieces = form.layout(entity)
            spelling.is_enclosed = not (form.is_typed or _follows_name(pieces))
            spelling.lead = form.enclosing_lead if spelling.is_enclosed else form.lead
        elif isinstance(entity, Type):
            pieces = type_layout(entity)
        else:
            assert isinstance(entity, Attribute)
            pieces = attribute_layout(entity, self._limits)
        for at, piece in enumerate(pieces):
            if not isinstance(piece, str) and isinstance(piece, Entity):
                pieces[at] = self.spelling(piece)
        spelling.pieces = pieces
        return pieces

    def text(self, piece: object) -> str:
        out = StringWriter()
        self.write(piece, out)
        return out.getvalue()

    def text_in_full(self, spelling: Spelling) -> str:
        out = StringWriter()
        self.write_in_full(spelling, out)
        return out.getvalue()

    def write(self, piece: object, out: StringWriter) -> None:
        if isinstance(piece, str):
            out.write(piece)
            return
        spelling = self.spelling_in(piece)
        if spelling is None:
            return
        if self.watcher is not None and not spelling.is_written:
            self._tell(self.watcher, spelling.entity)
        if spelling.alias:
            out.write(spelling.alias)
        elif isinstance(piece, Bare) and (piece.keeps_name or self.layout(spelling)):
            if piece.keeps_name:
                out.write(piece.entity.name.partition(".")[2])
            self._write_body(spelling, out)
        elif spelling.text:
            self._repeat(len(spelling.text))
            out.write(spelling.text)
        elif spelling.entity.depth > _DEEPEST_KEPT:
            self.write_in_full(spelling, out)
        else:
            recursions = self._recursions
            text = self.text_in_full(spelling)
            if recursions == self._recursions:
                spelling.text = text
            out.write(text)

    def _tell(self, watcher: Callable[[Entity], None], entity: Entity) -> None:
        """What the watcher writes is no part of the entities that are being written."""
        nesting, repeated, enclosing = self._nesting, self._repeated, self._open
        self._nesting, self._open = 0, set()
        watcher(entity)
        self._nesting, self._repeated, self._open = nesting, repeated, enclosing

    def write_in_full(self, spelling: Spelling, out: StringWriter) -> None:
        """Does not use the entity's own alias."""
        entity = spelling.entity
        if isinstance(entity, Location):
            out.write("loc(")
            self._write_place(spelling, out)
            out.write(")")
            return
        if isinstance(entity, DistinctAttr):
            out.write(f"distinct[{self.distinct.setdefault(entity, str(len(self.distinct)))}]")
        elif isinstance(entity, DenseResourceAttr):
            self.resources[entity.key] = None
        self.layout(spelling)
        out.write(spelling.lead)
        self._write_body(spelling, out)
        if spelling.is_enclosed:
            out.write(">")

    def write_location(self, location: Location, out: StringWriter) -> None:
        """What stands between `loc(` and `)`."""
        spelling = self.noted(location)
        if spelling.alias:
            out.write(spelling.alias)
        else:
            self._write_place(spelling, out)

    def _repeat(self, cost: i64) -> None:
        if self._nesting:
            self._repeated += cost
            if self._repeated > _MOST_REPEATED:
                raise InputError(
                    self.offset,
                    "a type or attribute is too long to print: with its aliases replaced, "
                    f"it repeats a million parts or {_MOST_REPEATED >> 20} MiB of text",
                )

    def _is_cut(self, out: StringWriter) -> bool:
        self._parts_left -= 1
        if self._parts_left < 0:
            out.write("...")
        return self._parts_left < 0

    def _enter(self, spelling: Spelling) -> bool:
        """Whether it is a part that has been written before."""
        is_repeated = spelling.is_written and self._nesting > 0
        if not self._nesting:
            self._repeated = 0
        elif is_repeated:
            self._repeat(_COST_OF_A_PART)
        spelling.is_written = True
        self._nesting += 1
        return is_repeated

    def _write_body(self, spelling: Spelling, out: StringWriter) -> None:
        if self._is_cut(out):
            return
        pieces = self.layout(spelling)
        first = pieces[0] if pieces else None
        if isinstance(first, Recursive):
            if spelling in self._open:
                self._recursions += 1
                out.write(first.text)
                return
            self._open.add(spelling)
        is_repeated = self._enter(spelling)
        for piece in pieces:
            if isinstance(piece, str):
                if is_repeated:
                    self._repeat(len(piece))
                out.write(piece)
            else:
                self.write(piece, out)
        self._nesting -= 1
        if isinstance(first, Recursive):
            self._open.remove(spelling)

    def _write_place(self, spelling: Spelling, out: StringWriter) -> None:
        if self._is_cut(out):
            return
        location, is_repeated = spelling.entity, self._enter(spelling)
        if isinstance(location, FileLocation):
            self._write_name(location.file, is_repeated, out)
            _write_position(location, out)
        elif isinstance(location, FusedLocation):
            self._write_fused(location, out)
        elif isinstance(location, CallSiteLocation):
            out.write("callsite(")
            self.write_location(location.callee, out)
            out.write(" at ")
            self.write_location(location.caller, out)
            out.write(")")
        elif isinstance(location, NameLocation):
            self._write_name(location.label, is_repeated, out)
            if location.child is not UNKNOWN_LOCATION:
                out.write("(")
                self.write_location(location.child, out)
                out.write(")")
        else:
            out.write("unknown")
        self._nesting -= 1

    def _write_name(self, name: str, is_repeated: bool, out: StringWriter) -> None:
        text = self._quoted_names.get(name)
        if text is None:
            text = self._quoted_names[name] = quoted(name)
        if is_repeated:
            self._repeat(len(text))
        out.write(text)

    def _write_fused(self, location: FusedLocation, out: StringWriter) -> None:
        if location.metadata is None:
            out.write("fused[")
        else:
            out.write("fused<")
            self.write(location.metadata, out)
            out.write(">[")
        for index in range(len(location.parts)):
            if index:
                out.write(", ")
            self.write_location(location.parts[index], out)
        out.write("]")


def _write_position(location: FileLocation, out: StringWriter) -> None:
    out.write(":")
    write_number(location.line, out)
    out.write(":")
    write_number(location.column, out)
    if location.end_line not in (NO_END, location.line):
        out.write(f" to {location.end_line}:{location.end_column}")
    elif location.end_column not in (NO_END, location.column):
        out.write(f" to :{location.end_column}")
