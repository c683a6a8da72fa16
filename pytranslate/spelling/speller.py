"""Joins layouts into text."""

from typing import Final, final

from pytranslate.ir.attributes import DistinctAttr
from pytranslate.ir.elements import DenseResourceAttr
from pytranslate.ir.entities import Attribute, Entity, Type
from pytranslate.ir.locations import Location
from pytranslate.spelling.builtin import Limits, attribute_layout, location_layout, type_layout
from pytranslate.spelling.parametric import form_of
from pytranslate.spelling.pieces import Bare, Pieces, Recursive

# Keeping the text of every level of a deeper entity would take quadratic memory.
_DEEPEST_KEPT: Final = 16
_UNBOUNDED: Final = 1 << 60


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
        self.aliases: dict[Entity, str] = {}
        # The keys of the resources spelt so far, in order.
        self.resources: dict[str, None] = {}
        self._limits = limits or Limits(cut_at=most_parts)
        self._parts_left = most_parts
        self._layouts: dict[Entity, Pieces] = {}
        self._texts: dict[Entity, str] = {}
        self._distinct: dict[Entity, int] = {}
        self._open: set[Entity] = set()
        self._recursions = 0

    def layout(self, entity: Entity) -> Pieces:
        pieces = self._layouts.get(entity)
        if pieces is None:
            if isinstance(entity, Location):
                pieces = location_layout(entity)
            elif (form := form_of(entity)) is not None:
                pieces = form.layout(entity)
            elif isinstance(entity, Type):
                pieces = type_layout(entity)
            else:
                assert isinstance(entity, Attribute)
                pieces = attribute_layout(entity, self._limits)
            self._layouts[entity] = pieces
        return pieces

    def text(self, piece: object) -> str:
        out: list[str] = []
        self.write(piece, out)
        return "".join(out)

    def write(self, piece: object, out: list[str]) -> None:
        if isinstance(piece, str):
            out.append(piece)
        elif isinstance(piece, Bare):
            self._write_bare(piece, out)
        elif isinstance(piece, Entity):
            text = self.aliases.get(piece) or self._texts.get(piece)
            if text is not None:
                out.append(text)
                return
            start, recursions = len(out), self._recursions
            self.write_in_full(piece, out)
            if piece.depth <= _DEEPEST_KEPT and recursions == self._recursions:
                text = self._texts[piece] = "".join(out[start:])
                del out[start:]
                out.append(text)

    def _write_bare(self, bare: Bare, out: list[str]) -> None:
        entity = bare.entity
        alias = self.aliases.get(entity)
        if alias is not None:
            out.append(alias)
        elif bare.keeps_name:
            out.append(entity.name.partition(".")[2])
            self.write_body(entity, out)
        elif self.layout(entity):
            self.write_body(entity, out)
        else:
            self.write(entity, out)

    def write_in_full(self, entity: Entity, out: list[str]) -> None:
        """Does not use the entity's own alias."""
        closing = ""
        if isinstance(entity, Location):
            out.append("loc(")
            closing = ")"
        elif "." in entity.name:
            out.append("!" if isinstance(entity, Type) else "#")
            if _follows_name(self.layout(entity)):
                out.append(entity.name)
            else:
                out.append(entity.name.replace(".", "<", 1))
                closing = ">"
        elif isinstance(entity, DistinctAttr):
            out.append(f"distinct[{self._distinct.setdefault(entity, len(self._distinct))}]")
        elif isinstance(entity, DenseResourceAttr):
            self.resources[entity.key] = None
        self.write_body(entity, out)
        if closing:
            out.append(closing)

    def write_body(self, entity: Entity, out: list[str]) -> None:
        self._parts_left -= 1
        if self._parts_left < 0:
            out.append("...")
            return
        pieces = self.layout(entity)
        first = pieces[0] if pieces else None
        if isinstance(first, Recursive):
            if entity in self._open:
                self._recursions += 1
                out.append(first.text)
                return
            self._open.add(entity)
        for piece in pieces:
            self.write(piece, out)
        if isinstance(first, Recursive):
            self._open.remove(entity)
