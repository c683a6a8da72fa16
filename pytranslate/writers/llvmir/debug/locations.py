"""Turns MLIR's locations into DILocation nodes."""

from typing import Final, final

from librt.strings import StringWriter
from mypy_extensions import i64

from pytranslate.ir.locations import (
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    Location,
    NameLocation,
)
from pytranslate.ir.parametric import DialectAttr
from pytranslate.writers.llvmir.debug.fields import DebugNode
from pytranslate.writers.llvmir.debug.nodes import DebugNodes
from pytranslate.writers.llvmir.metadata import Metadata, Node

_LOCAL_SCOPES: Final = ("llvm.di_subprogram", "llvm.di_lexical_block", "llvm.di_lexical_block_file")
# LLVM keeps a column in 16 bits, and calls a larger one unknown.
_COLUMNS: Final = 1 << 16
# Above that, and with low bits that spread the lines over a dict's slots.
_LINE_STRIDE: Final = 0x19E37
# So many places of one point, or inlined at one place, are siblings. Any more go in a table.
_MOST_LISTED: Final = 8


@final
class _Point:
    """A line and a column, which many places share."""

    def __init__(self, line: int, column: int, line_text: str, column_text: str) -> None:
        self.line = line
        self.column = column
        self.line_text = line_text
        self.column_text = column_text
        # Of those that are not inlined.
        self.first_place: Place | None = None


@final
class Place(Node):
    def __init__(self, point: _Point, scope: DebugNode, inlined_at: "Place | None") -> None:
        super().__init__()
        self.point = point
        self.scope = scope
        self.inlined_at = inlined_at
        self.first_inlined: Place | None = None
        self.sibling: Place | None = None

    def number(self, metadata: Metadata) -> None:
        metadata.add(self)
        metadata.label(self.scope)
        if self.inlined_at is not None:
            metadata.label(self.inlined_at)

    def write(self, out: StringWriter) -> None:
        out.write(self.point.line_text)
        out.write(self.point.column_text)
        out.write(self.scope.label)
        if self.inlined_at is not None:
            out.write(", inlinedAt: ")
            out.write(self.inlined_at.label)
        out.write(")")

    def take_apart(self) -> None:
        self.point.first_place = self.first_inlined = None


@final
class DebugLocations:
    def __init__(self, debug: DebugNodes) -> None:
        self._debug = debug
        self._token = object()
        self._points: dict[int, _Point] = {}
        self._line_texts: dict[int, str] = {}
        self._column_texts = {0: ", scope: "}
        self._places: dict[tuple[object, ...], Place] = {}

    def of(
        self, location: Location, scope: DebugNode | None, inlined_at: Place | None
    ) -> Place | None:
        """None where LLVM cannot express the location, as without a scope."""
        if isinstance(location, FileLocation):
            if scope is None:
                return None
            point = location.note
            if location.noted_by is not self._token or not isinstance(point, _Point):
                point = self._point(location.line, location.column)
                location.note, location.noted_by = point, self._token
            return self._place(point, scope, inlined_at)
        if inlined_at is not None:
            return self._compound(location, scope, inlined_at)
        token = self._token if scope is None else scope
        if location.noted_by is not token:
            location.note = self._compound(location, scope, None)
            location.noted_by = token
        found = location.note
        return found if isinstance(found, Place) else None

    def at(self, line: int, column: int, scope: DebugNode, inlined_at: Place | None) -> Place:
        return self._place(self._point(line, column), scope, inlined_at)

    def _compound(
        self, location: Location, scope: DebugNode | None, inlined_at: Place | None
    ) -> Place | None:
        if isinstance(location, CallSiteLocation):
            caller = self.of(location.caller, scope, inlined_at) or inlined_at
            return None if caller is None else self.of(location.callee, None, caller) or caller
        if isinstance(location, FusedLocation):
            written = location.metadata
            if isinstance(written, DialectAttr) and written.name in _LOCAL_SCOPES:
                scope = self._debug.node(written)
            merged = self.of(location.parts[0], scope, inlined_at)
            for index in range(1, len(location.parts)):
                merged = self._merged(merged, self.of(location.parts[index], scope, inlined_at))
            return merged
        return (
            self.of(location.child, scope, inlined_at)
            if isinstance(location, NameLocation)
            else None
        )

    def _point(self, line: int, column: int) -> _Point:
        column = column if column < _COLUMNS else 0
        key = line * _LINE_STRIDE + column
        known = self._points.get(key)
        if known is not None:
            return known
        line_text, column_text = self._line_texts.get(line), self._column_texts.get(column)
        if line_text is None:
            line_text = self._line_texts[line] = f"!DILocation(line: {line}"
        if column_text is None:
            column_text = self._column_texts[column] = f", column: {column}, scope: "
        fresh = self._points[key] = _Point(line, column, line_text, column_text)
        return fresh

    def _place(self, point: _Point, scope: DebugNode, inlined_at: Place | None) -> Place:
        first = listed = point.first_place if inlined_at is None else inlined_at.first_inlined
        count: i64 = 0
        while listed is not None:
            if listed.point is point and listed.scope is scope:
                return listed
            listed, count = listed.sibling, count + 1
        place = Place(point, scope, inlined_at)
        if count == _MOST_LISTED:
            return self._places.setdefault((point, scope, inlined_at), place)
        place.sibling = first
        if inlined_at is None:
            point.first_place = place
        else:
            inlined_at.first_inlined = place
        return place

    def _merged(self, first: Place | None, second: Place | None) -> Place | None:
        """What two locations have in common, from the outermost call inwards."""
        if first is None or second is None or first is second:
            return first if first is second else None
        merged: Place | None = None
        for one, other in zip(_calls(first), _calls(second), strict=False):
            outer = set(_scopes(other.scope))
            common = [scope for scope in _scopes(one.scope) if scope in outer]
            if not common:
                break
            line = one.point.line if one.point.line == other.point.line else 0
            point = one.point if one.point is other.point else self._point(line, 0)
            merged = self._place(point, common[0], merged)
        return merged or self.at(0, 0, first.scope, None)


def _scopes(scope: DebugNode) -> list[DebugNode]:
    """From a scope out to its subprogram."""
    scopes = [scope]
    while (outer := scopes[-1].outer_scope()) is not None:
        scopes.append(outer)
    return scopes


def _calls(place: Place) -> list[Place]:
    """The calls that a place was inlined through, outermost first, and then itself."""
    chain = [place]
    while (outer := chain[-1].inlined_at) is not None:
        chain.append(outer)
    return chain[::-1]
