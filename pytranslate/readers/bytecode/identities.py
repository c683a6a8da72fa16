"""Distinct attributes within text.

Each text of a file numbers its distinct attributes afresh, so the file does not say which of them
are the same. Before MLIR 22, all debug info was text: a variable's function and its location's
would come apart, and LLVM would refuse the result.
"""

from typing import Final, final

from pytranslate.ir.attributes import DistinctAttr
from pytranslate.ir.entities import Attribute, Entity
from pytranslate.ir.locations import (
    CallSiteLocation,
    FusedLocation,
    Location,
    call_site_location,
    fused_location,
)
from pytranslate.ir.parametric import DialectAttr, attr_of
from pytranslate.readers.bytecode.entities import ParseText

# The depth of a file, which is a pair of strings.
_DEEPEST_IN_KEY: Final = 1


@final
class Rejoiner:
    """Takes the ids of attributes whose row says `rejoined` to be the same where their names,
    files and numbers are."""

    def __init__(self, parse: ParseText) -> None:
        self._parse = parse
        self._first_ids: dict[tuple[object, ...], object] = {}
        self._joined: dict[object, object] = {}

    def parse(self, text: str, is_type: bool) -> Entity:
        entity = self._parse(text, is_type)
        joined = self._part(entity) if "distinct[" in text else entity
        assert isinstance(joined, Entity)
        return joined

    def _part(self, part: object) -> object:
        if isinstance(part, tuple):
            return tuple([self._part(item) for item in part])
        if not isinstance(part, Attribute):
            return part
        if part not in self._joined:
            self._joined[part] = self._rebuilt(part)
        return self._joined[part]

    def _location(self, location: Location) -> Location:
        joined = self._part(location)
        assert isinstance(joined, Location)
        return joined

    def _rebuilt(self, attribute: Attribute) -> Attribute:
        if isinstance(attribute, CallSiteLocation):
            callee, caller = self._location(attribute.callee), self._location(attribute.caller)
            return call_site_location(callee, caller)
        if isinstance(attribute, FusedLocation):
            metadata = self._part(attribute.metadata)
            parts = tuple([self._location(part) for part in attribute.parts])
            return fused_location(parts, metadata if isinstance(metadata, Attribute) else None)
        if not isinstance(attribute, DialectAttr):
            return attribute
        if attribute.definition.row.get("rejoined"):
            self._join_ids(attribute)
        parameters = tuple([self._part(part) for part in attribute.parameters])
        return attr_of(attribute.definition, parameters)

    def _join_ids(self, owner: DialectAttr) -> None:
        """The outermost owner of an id decides, since an inner one only refers back to it."""
        key = tuple([part for part in owner.parameters if _is_plain(part)])
        for at, part in enumerate(owner.parameters):
            if isinstance(part, DistinctAttr) and part not in self._joined:
                self._joined[part] = self._first_ids.setdefault((owner.name, at, key), part)


def _is_plain(part: object) -> bool:
    if isinstance(part, Entity):
        return part.depth <= _DEEPEST_IN_KEY and not isinstance(part, DistinctAttr)
    return not isinstance(part, tuple)
