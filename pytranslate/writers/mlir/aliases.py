"""Chooses the `#name` and `!name` that stand for entities, and the order of their definitions."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.ir.attributes import UNIT, DistinctAttr
from pytranslate.ir.entities import Entity, Type
from pytranslate.ir.locations import Location
from pytranslate.ir.types import TupleType
from pytranslate.spelling.parametric import form_of
from pytranslate.spelling.pieces import Spelling
from pytranslate.spelling.speller import Speller

_AFFINE_PREFIXES: Final = {"affine_map": "map", "affine_set": "set"}
_LONGEST_TUPLE: Final = 16


def _prefix(entity: Entity) -> str:
    if isinstance(entity, DistinctAttr):
        return "" if entity.referenced is UNIT else "distinct"
    if isinstance(entity, TupleType):
        return "tuple" if len(entity.elements) > _LONGEST_TUPLE else ""
    form = form_of(entity)
    return _AFFINE_PREFIXES.get(entity.name, "") if form is None else form.alias


@final
class Aliases:
    """An alias is deferred, and defined after the ops, if only their locations lead to it."""

    def __init__(self, speller: Speller) -> None:
        self._speller = speller
        # By sigil and prefix, in the order in which they were met.
        self._met: dict[str, list[Spelling]] = {}
        self._locations: list[Spelling] = []
        self._met["#loc"] = self._locations
        self.ordered: list[Spelling] = []

    def _meet(self, spelling: Spelling) -> bool:
        """Whether it gets an alias."""
        entity = spelling.entity
        if isinstance(entity, Location):
            self._locations.append(spelling)
            return True
        prefix = _prefix(entity)
        if prefix:
            sigil = "!" if isinstance(entity, Type) else "#"
            self._met.setdefault(sigil + prefix, []).append(spelling)
        return prefix != ""

    def visit(self, piece: object, is_deferred: bool = False) -> i64:
        """Returns the piece's depth."""
        spelling = self._speller.spelling_in(piece)
        if spelling is None:
            return 0
        if spelling.alias_depth < 0:
            spelling.alias_depth = 1 if self._meet(spelling) else 0
        elif is_deferred or not spelling.is_deferred:
            return spelling.alias_depth
        spelling.is_deferred = is_deferred
        below: i64 = 0
        for part in self._speller.layout(spelling):
            if not isinstance(part, str):
                below = max(below, self.visit(part, is_deferred))
        if below:
            spelling.alias_depth = below + 1
        return spelling.alias_depth

    def assign(self) -> None:
        """Orders them by depth, then types first, then by name, then as they were met."""
        groups: dict[tuple[int, str], list[Spelling]] = {}
        for stem, met in self._met.items():
            by_depth: dict[int, list[Spelling]] = {}
            for spelling in met:
                by_depth.setdefault(spelling.alias_depth, []).append(spelling)
            for depth, group in by_depth.items():
                groups[depth, stem] = group
        counts: dict[str, int] = {}
        for key in sorted(groups):
            stem = key[1]
            count = counts.get(stem[1:], 0)
            for spelling in groups[key]:
                spelling.alias = stem + str(count) if count else stem
                count += 1
            counts[stem[1:]] = count
            self.ordered += groups[key]
