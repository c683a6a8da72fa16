"""Turns MLIR's locations into DILocation nodes."""

from typing import Final, final

from pytranslate.ir.locations import (
    NO_END,
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    Location,
    NameLocation,
)
from pytranslate.ir.parametric import DialectAttr
from pytranslate.writers.llvmir.debug.nodes import DebugNodes
from pytranslate.writers.llvmir.metadata import Node

_LOCAL_SCOPES: Final = ("llvm.di_subprogram", "llvm.di_lexical_block", "llvm.di_lexical_block_file")
# LLVM keeps a column in 16 bits, and calls a larger one unknown.
_COLUMNS: Final = 1 << 16

Place = tuple[int, int, Node, Node | None]


def subprogram_in(location: Location | None) -> DialectAttr | None:
    """The first subprogram that a location is fused with, at any depth."""
    parts: tuple[Location, ...] = ()
    if isinstance(location, FusedLocation):
        scope = location.metadata
        if isinstance(scope, DialectAttr) and scope.name == "llvm.di_subprogram":
            return scope
        parts = location.parts
    elif isinstance(location, NameLocation):
        parts = (location.child,)
    elif isinstance(location, CallSiteLocation):
        parts = (location.callee, location.caller)
    for part in parts:
        if (found := subprogram_in(part)) is not None:
            return found
    return None


@final
class DebugLocations:
    def __init__(self, debug: DebugNodes) -> None:
        self._debug = debug
        self._call_sites: dict[tuple[Location, Node | None, Node | None], Node | None] = {}
        self._nodes: dict[Place, Node] = {}
        self._places: dict[Node, Place] = {}

    def of(self, location: Location, scope: Node | None, inlined_at: Node | None) -> Node | None:
        """None where LLVM cannot express the location, as without a scope."""
        if isinstance(location, FileLocation):
            if scope is None or location.end_line != NO_END:
                return None
            column = location.column if location.column < _COLUMNS else 0
            return self._node(location.line, column, scope, inlined_at)
        if isinstance(location, FusedLocation):
            written = location.metadata
            if isinstance(written, DialectAttr) and written.name in _LOCAL_SCOPES:
                scope = self._debug.node(written)
            merged = self.of(location.parts[0], scope, inlined_at)
            for index in range(1, len(location.parts)):
                merged = self._merged(merged, self.of(location.parts[index], scope, inlined_at))
            return merged
        if isinstance(location, CallSiteLocation):
            key = (location, scope, inlined_at)
            found = self._call_sites.get(key)
            if found is None:
                caller = self.of(location.caller, scope, inlined_at) or inlined_at
                if caller is not None:
                    found = self._call_sites[key] = self.of(location.callee, None, caller) or caller
            return found
        return (
            self.of(location.child, scope, inlined_at)
            if isinstance(location, NameLocation)
            else None
        )

    def _node(self, line: int, column: int, scope: Node, inlined_at: Node | None) -> Node:
        place = (line, column, scope, inlined_at)
        found = self._nodes.get(place)
        if found is None:
            at_column = f", column: {column}" if column else ""
            opening = f"!DILocation(line: {line}{at_column}, scope: "
            if inlined_at is None:
                found = Node([opening, scope, ")"], [scope])
            else:
                found = Node(
                    [opening, scope, ", inlinedAt: ", inlined_at, ")"], [scope, inlined_at]
                )
            self._nodes[place] = found
            self._places[found] = place
        return found

    def _scopes(self, scope: Node) -> list[Node]:
        """From a scope out to its subprogram."""
        scopes = [scope]
        while scopes[-1] in self._debug.outer_scopes:
            scopes.append(self._debug.outer_scopes[scopes[-1]])
        return scopes

    def _merged(self, first: Node | None, second: Node | None) -> Node | None:
        """What two locations have in common, from the outermost call inwards."""
        if first is None or second is None or first is second:
            return first if first is second else None
        merged: Node | None = None
        for one, other in zip(_calls(first), _calls(second), strict=False):
            outer = self._scopes(other.operands[0])
            common = [scope for scope in self._scopes(one.operands[0]) if scope in outer]
            if not common:
                break
            here, there = self._places[one], self._places[other]
            line = here[0] if here[0] == there[0] else 0
            column = here[1] if here[:2] == there[:2] else 0
            merged = self._node(line, column, common[0], merged)
        return merged or self._node(0, 0, first.operands[0], None)


def _calls(location: Node) -> list[Node]:
    """The calls that a location was inlined through, outermost first, and then itself."""
    chain = [location]
    while len(chain[-1].operands) > 1:
        chain.append(chain[-1].operands[1])
    return chain[::-1]
