"""Joins layouts into text."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.ir.attributes import DistinctAttr
from pytranslate.ir.elements import DenseResourceAttr
from pytranslate.ir.entities import Attribute, Entity, Noted, Type
from pytranslate.ir.locations import Location
from pytranslate.ir.parametric import DialectAttr
from pytranslate.spelling.builtin import Limits, attribute_layout, location_layout, type_layout
from pytranslate.spelling.parametric import form_of
from pytranslate.spelling.pieces import Bare, Pieces, Recursive, Spelling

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
        self._limits = limits or Limits(cut_at=most_parts)
        self._parts_left = most_parts
        # One for a message may run within another pass, and must leave that pass's notes alone.
        self._token = None if limits is None else object()
        self._spellings: dict[Entity, Spelling] = {}
        self._distinct: dict[Entity, int] = {}
        self._open: set[Spelling] = set()
        self._recursions = 0
        self._nesting: i64 = 0
        self._repeated: i64 = 0
        # The place of the op whose entities are being spelt.
        self.offset: i64 = NO_OFFSET

    def spelling(self, entity: Entity) -> Spelling:
        if self._token is not None and isinstance(entity, Noted):
            noted = entity.note
            if entity.noted_by is not self._token or not isinstance(noted, Spelling):
                noted = Spelling(entity)
                entity.note, entity.noted_by = noted, self._token
            return noted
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
        return self.spelling(piece) if isinstance(piece, Entity) else None

    def layout(self, spelling: Spelling) -> Pieces:
        pieces = spelling.pieces
        if pieces is None:
            entity = spelling.entity
            if isinstance(entity, Location):
                pieces = location_layout(entity)
            elif (form := form_of(entity)) is not None:
                pieces = form.layout(entity)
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
        out: list[str] = []
        self.write(piece, out)
        return "".join(out)

    def write(self, piece: object, out: list[str]) -> None:
        if isinstance(piece, str):
            out.append(piece)
            return
        spelling = self.spelling_in(piece)
        if spelling is None:
            return
        if spelling.alias:
            out.append(spelling.alias)
        elif isinstance(piece, Bare) and (piece.keeps_name or self.layout(spelling)):
            if piece.keeps_name:
                out.append(piece.entity.name.partition(".")[2])
            self.write_body(spelling, out)
        elif spelling.text:
            self._repeated += len(spelling.text)
            out.append(spelling.text)
        else:
            start, recursions = len(out), self._recursions
            self.write_in_full(spelling, out)
            if spelling.entity.depth <= _DEEPEST_KEPT and recursions == self._recursions:
                spelling.text = "".join(out[start:])
                del out[start:]
                out.append(spelling.text)

    def write_in_full(self, spelling: Spelling, out: list[str]) -> None:
        """Does not use the entity's own alias."""
        entity = spelling.entity
        closing = ""
        if isinstance(entity, Location):
            out.append("loc(")
            closing = ")"
        elif isinstance(entity, DistinctAttr):
            out.append(f"distinct[{self._distinct.setdefault(entity, len(self._distinct))}]")
        elif isinstance(entity, DenseResourceAttr):
            self.resources[entity.key] = None
        elif "." in entity.name:
            out.append("!" if isinstance(entity, Type) else "#")
            is_typed = isinstance(entity, DialectAttr) and "is_typed" in entity.definition.row
            if is_typed or _follows_name(self.layout(spelling)):
                out.append(entity.name)
            else:
                out.append(entity.name.replace(".", "<", 1))
                closing = ">"
        self.write_body(spelling, out)
        if closing:
            out.append(closing)

    def write_body(self, spelling: Spelling, out: list[str]) -> None:
        self._parts_left -= 1
        if self._parts_left < 0:
            out.append("...")
            return
        pieces = self.layout(spelling)
        first = pieces[0] if pieces else None
        if isinstance(first, Recursive):
            if spelling in self._open:
                self._recursions += 1
                out.append(first.text)
                return
            self._open.add(spelling)
        self._write_parts(spelling, pieces, out)
        if isinstance(first, Recursive):
            self._open.remove(spelling)

    def _write_parts(self, spelling: Spelling, pieces: Pieces, out: list[str]) -> None:
        if not self._nesting:
            self._repeated = 0
        elif spelling.is_written:
            lengths = [len(piece) for piece in pieces if isinstance(piece, str)]
            self._repeated += _COST_OF_A_PART + sum(lengths)
        spelling.is_written = True
        self._nesting += 1
        for piece in pieces:
            self.write(piece, out)
            if self._repeated > _MOST_REPEATED:
                raise InputError(
                    self.offset,
                    "a type or attribute is too long to print: with its aliases replaced, "
                    f"it repeats a million parts or {_MOST_REPEATED >> 20} MiB of text",
                )
        self._nesting -= 1
