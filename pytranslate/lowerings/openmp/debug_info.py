"""Gives an outlined function its own subprogram, and moves its ops' scopes under that."""

from typing import Any, Final, final

from pytranslate.ir.attributes import UNIT, DistinctAttr, string_attr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.locations import (
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    Location,
    NameLocation,
    call_site_location,
    fused_location,
    name_location,
)
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr, attr_of, dialect_attr

_SUBPROGRAM: Final = "llvm.di_subprogram"
# What belongs to one function.
_LOCAL: Final = (
    _SUBPROGRAM,
    "llvm.di_lexical_block",
    "llvm.di_lexical_block_file",
    "llvm.di_local_variable",
    "llvm.di_label",
)
_LOCAL_DEFINITION: Final = 4 | 8
_OPTIMIZED: Final = 16


def _parts(location: Location | None) -> list[Location]:
    """The location and those in it, outermost first, without the callees of inlined code."""
    if isinstance(location, FusedLocation):
        return [location, *[inner for part in location.parts for inner in _parts(part)]]
    if isinstance(location, NameLocation):
        return _parts(location.child)
    if isinstance(location, CallSiteLocation):
        return _parts(location.caller)
    return [] if location is None else [location]


def subprogram_of(location: Location | None) -> DialectAttr | None:
    for part in _parts(location):
        scope = part.metadata if isinstance(part, FusedLocation) else None
        if isinstance(scope, DialectAttr) and scope.name == _SUBPROGRAM:
            return scope
    return None


def place_of(location: Location | None) -> FileLocation | None:
    for part in _parts(location):
        if isinstance(part, FileLocation):
            return part
    return None


def outlined_location(model: DialectAttr, name: str, location: Location) -> Location:
    """The location of a function that is cut out of the one that `model` describes."""
    place = place_of(location)
    line = model.get("line") if place is None else place.line
    subprogram = dialect_attr(
        _SUBPROGRAM,
        id=DistinctAttr(UNIT),
        compileUnit=model.get("compileUnit"),
        scope=model.get("file"),
        name=string_attr(name),
        file=model.get("file"),
        line=line,
        scopeLine=line,
        subprogramFlags=_LOCAL_DEFINITION | model.get("subprogramFlags") & _OPTIMIZED,
        type=dialect_attr("llvm.di_subroutine_type"),
    )
    return fused_location(() if place is None else (place,), subprogram)


def _is_inlined(location: Location | None) -> bool:
    if isinstance(location, FusedLocation):
        return any(_is_inlined(part) for part in location.parts)
    if isinstance(location, NameLocation):
        return _is_inlined(location.child)
    return isinstance(location, CallSiteLocation)


@final
class Rescoper:
    def __init__(self, subprogram: DialectAttr) -> None:
        self._subprogram = subprogram
        self._locations: dict[Location, Location] = {}

    def move(self, op: Operation) -> None:
        if op.signature.name.startswith("llvm.intr.dbg.") and not _is_inlined(op.location):
            name = "label" if op.name == "llvm.intr.dbg.label" else "varInfo"
            op.update({name: self._local(op.attr(name))})
        annotation = op.signature.attributes.get("loop_annotation") if op.successors else None
        if isinstance(annotation, DialectAttr):
            ends = [name for name in ("startLoc", "endLoc") if annotation.get(name) is not None]
            moved = {name: self._location(annotation.get(name)) for name in ends}
            op.update({"loop_annotation": _changed(annotation, moved)})
        if op.location is not None:
            op.location = self._location(op.location)

    def _local(self, node: Attribute | None) -> Attribute | None:
        if not isinstance(node, DialectAttr) or node.name not in _LOCAL:
            return node
        if node.name == _SUBPROGRAM:
            return self._subprogram
        # A parameter of the old function is a plain variable of the new one.
        return _changed(node, {"scope": self._local(node.get("scope")), "arg": 0})

    def _location(self, location: Location) -> Location:
        moved = self._locations.get(location)
        if moved is None:
            moved = location
            if isinstance(location, FusedLocation):
                parts = tuple([self._location(part) for part in location.parts])
                moved = fused_location(parts, self._local(location.metadata))
            elif isinstance(location, NameLocation):
                moved = name_location(location.label, self._location(location.child))
            elif isinstance(location, CallSiteLocation):
                moved = call_site_location(location.callee, self._location(location.caller))
            self._locations[location] = moved
        return moved


def _changed(node: DialectAttr, changes: dict[str, Any]) -> DialectAttr:
    fields = node.definition.parameters
    values = [changes.get(field.name, node.parameters[field.index]) for field in fields]
    return attr_of(node.definition, tuple(values))
