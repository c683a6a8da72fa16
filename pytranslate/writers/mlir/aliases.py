"""Chooses the `#name` and `!name` that stand for entities, and the order of their definitions."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.ir.attributes import UNIT, DistinctAttr
from pytranslate.ir.elements import DenseResourceAttr
from pytranslate.ir.entities import Entity
from pytranslate.ir.locations import (
    UNKNOWN_LOCATION,
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    Location,
    NameLocation,
)
from pytranslate.ir.types import TupleType
from pytranslate.spelling.parametric import form_of
from pytranslate.spelling.pieces import Spelling
from pytranslate.spelling.speller import Speller

_AFFINE_STEMS: Final = {"affine_map": "#map", "affine_set": "#set"}
_LONGEST_TUPLE: Final = 16


def _stem(entity: Entity) -> str:
    """Empty for an entity that gets no alias."""
    if isinstance(entity, DistinctAttr):
        return "" if entity.referenced is UNIT else "#distinct"
    if isinstance(entity, TupleType):
        return "!tuple" if len(entity.elements) > _LONGEST_TUPLE else ""
    form = form_of(entity)
    return _AFFINE_STEMS.get(entity.name, "") if form is None else form.stem


def must_follow_definitions(entity: Entity) -> bool:
    """Whether it gets an alias, or a number or place that those in definitions get first."""
    return isinstance(entity, (Location, DistinctAttr, DenseResourceAttr)) or _stem(entity) != ""


def _is_settled(spelling: Spelling, is_deferred: bool) -> bool:
    """Whether another visit would change nothing."""
    return spelling.alias_depth >= 0 and (is_deferred or not spelling.is_deferred)


@final
class Aliases:
    """An alias is deferred, and defined after the ops, if only their locations lead to it.

    Each visit returns the depth of what it visited.
    """

    def __init__(self, speller: Speller) -> None:
        self._speller = speller
        # By stem, in the order in which they were met.
        self._locations: list[Spelling] = []
        self.met: dict[str, list[Spelling]] = {"#loc": self._locations}

    def _meet(self, spelling: Spelling) -> None:
        stem = _stem(spelling.entity)
        spelling.alias_depth = 1 if stem else 0
        if stem:
            met = self.met.get(stem)
            if met is None:
                met = self.met[stem] = []
            met.append(spelling)

    def visit(self, piece: object, is_deferred: bool = False) -> i64:
        spelling = self._speller.spelling_in(piece)
        if spelling is None:
            return 0
        if _is_settled(spelling, is_deferred):
            return spelling.alias_depth
        if isinstance(spelling.entity, Location):
            return self.visit_location(spelling.entity, is_deferred)
        if spelling.alias_depth < 0:
            self._meet(spelling)
        spelling.is_deferred = is_deferred
        below: i64 = 0
        for part in self._speller.layout(spelling):
            if not isinstance(part, str):
                below = max(below, self.visit(part, is_deferred))
        if below:
            spelling.alias_depth = below + 1
        return spelling.alias_depth

    def visit_location(self, location: Location, is_deferred: bool) -> i64:
        spelling = self._speller.noted(location)
        if _is_settled(spelling, is_deferred):
            return spelling.alias_depth
        if spelling.alias_depth < 0:
            spelling.alias_depth = 1
            self._locations.append(spelling)
        spelling.is_deferred = is_deferred
        if not isinstance(location, FileLocation):
            spelling.alias_depth = self._visit_nested(location, is_deferred) + 1
        return spelling.alias_depth

    def _visit_nested(self, location: Location, is_deferred: bool) -> i64:
        below: i64 = 0
        if isinstance(location, FusedLocation):
            below = self.visit(location.metadata, is_deferred)
            for part in location.parts:
                below = max(below, self.visit_location(part, is_deferred))
        elif isinstance(location, CallSiteLocation):
            below = self.visit_location(location.callee, is_deferred)
            below = max(below, self.visit_location(location.caller, is_deferred))
        elif isinstance(location, NameLocation) and location.child is not UNKNOWN_LOCATION:
            below = self.visit_location(location.child, is_deferred)
        return below


def assign_aliases(met_by_stem: dict[str, list[Spelling]]) -> list[Spelling]:
    """Orders them by depth, then types first, then by name, then as they were met."""
    groups: dict[tuple[int, str], list[Spelling]] = {}
    for stem, met in met_by_stem.items():
        by_depth: list[list[Spelling]] = []
        for spelling in met:
            while len(by_depth) <= spelling.alias_depth:
                by_depth.append([])
            by_depth[spelling.alias_depth].append(spelling)
        for depth, group in enumerate(by_depth):
            if group:
                groups[depth, stem] = group
    ordered: list[Spelling] = []
    counts: dict[str, int] = {}
    for key in sorted(groups):
        stem = key[1]
        count = counts.get(stem[1:], 0)
        for spelling in groups[key]:
            spelling.alias = stem + str(count) if count else stem
            count += 1
        counts[stem[1:]] = count
        ordered += groups[key]
    return ordered
