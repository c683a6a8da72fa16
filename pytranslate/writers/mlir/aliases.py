"""Chooses the `#name` and `!name` that stand for entities, and the order of their definitions."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.ir.attributes import UNIT, DistinctAttr
from pytranslate.ir.entities import Entity, Type
from pytranslate.ir.locations import Location
from pytranslate.ir.types import TupleType
from pytranslate.spelling.parametric import form_of
from pytranslate.spelling.pieces import Bare
from pytranslate.spelling.speller import Speller

_AFFINE_PREFIXES: Final = {"affine_map": "map", "affine_set": "set"}
_LONGEST_TUPLE: Final = 16


def _prefix(entity: Entity) -> str:
    if isinstance(entity, Location):
        return "loc"
    if isinstance(entity, DistinctAttr):
        return "" if entity.referenced is UNIT else "distinct"
    if isinstance(entity, TupleType):
        return "tuple" if len(entity.elements) > _LONGEST_TUPLE else ""
    form = form_of(entity)
    return _AFFINE_PREFIXES.get(entity.name, "") if form is None else form.alias


@final
class _Visit:
    """`depth` counts the levels from the entity down to its deepest alias."""

    def __init__(self, entity: Entity, is_deferred: bool) -> None:
        self.entity = entity
        self.prefix = _prefix(entity)
        self.depth: i64 = 1 if self.prefix else 0
        self.is_deferred = is_deferred


@final
class Aliases:
    """An alias is deferred, and defined after the ops, if only their locations lead to it."""

    def __init__(self, speller: Speller) -> None:
        self._speller = speller
        self._visits: dict[Entity, _Visit] = {}
        self._ordered: list[_Visit] = []

    def visit(self, piece: object, is_deferred: bool = False) -> i64:
        """Returns the piece's depth."""
        entity = piece.entity if isinstance(piece, Bare) else piece
        if not isinstance(entity, Entity):
            return 0
        visit = self._visits.get(entity)
        if visit is None:
            visit = self._visits[entity] = _Visit(entity, is_deferred)
        elif is_deferred or not visit.is_deferred:
            return visit.depth
        visit.is_deferred = is_deferred
        below: i64 = 0
        for part in self._speller.layout(entity):
            if not isinstance(part, str):
                below = max(below, self.visit(part, is_deferred))
        if below:
            visit.depth = below + 1
        return visit.depth

    def assign(self) -> None:
        """Orders them by depth, then types first, then by name, then as they were met."""
        groups: dict[tuple[int, bool, str], list[_Visit]] = {}
        for visit in self._visits.values():
            if visit.prefix:
                key = (int(visit.depth), not isinstance(visit.entity, Type), visit.prefix)
                groups.setdefault(key, []).append(visit)
        counts: dict[str, int] = {}
        for key in sorted(groups):
            _, is_attribute, prefix = key
            stem = ("#" if is_attribute else "!") + prefix
            count = counts.get(prefix, 0)
            for visit in groups[key]:
                self._speller.aliases[visit.entity] = stem + str(count) if count else stem
                count += 1
            counts[prefix] = count
            self._ordered += groups[key]

    def write_definitions(self, deferred: bool, out: list[str]) -> None:
        for visit in self._ordered:
            if visit.is_deferred == deferred:
                out.append(self._speller.aliases[visit.entity])
                out.append(" = ")
                self._speller.write_in_full(visit.entity, out)
                out.append("\n")
