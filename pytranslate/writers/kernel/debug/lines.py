"""`OpLine`."""

import posixpath

from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.ir.locations import (
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    Location,
    NameLocation,
)
from pytranslate.ir.operations import Operation
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.unit import Symbol, Unit

# A file, a line and a column.
Position = tuple[str, int, int]


def text_of(node: Node, field: str) -> str:
    value = node.get(field)
    return value.partition("\0")[0][:0x3FF00] if isinstance(value, str) else ""


def number_of(node: Node, field: str) -> int:
    value = node.get(field)
    return value & 0xFFFFFFFF if isinstance(value, int) else 0


def node_of(node: Node, field: str, kind: str = "") -> Node | None:
    """A node that is not of the given kind counts as none."""
    value = node.get(field)
    return value if isinstance(value, Node) and kind in ("", value.kind) else None


def path_of(file: Node | None) -> str:
    if file is None:
        return ""
    return posixpath.join(text_of(file, "directory"), text_of(file, "filename"))


def debug_location(op: Operation) -> Node | None:
    location = op.location
    node = location.metadata if isinstance(location, FusedLocation) else None
    return node if isinstance(node, Node) else None


class Lines:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self._current: Position | None = None
        self._paths: dict[Node | None, str] = {}

    def enter_function(self, function: Symbol) -> None:
        pass

    def enter_block(self, code: Code) -> None:
        self._current = None

    def _position(self, location: Location | None) -> Position | None:
        if isinstance(location, FileLocation):
            return location.file, location.line, location.column
        if isinstance(location, NameLocation):
            return self._position(location.child)
        if isinstance(location, CallSiteLocation):
            return self._position(location.callee)
        if not isinstance(location, FusedLocation):
            return None
        node = location.metadata
        if not isinstance(node, Node):
            return self._position(location.parts[0])
        scope = node_of(node, "scope")
        if scope not in self._paths:
            self._paths[scope] = path_of(None if scope is None else node_of(scope, "file"))
        return self._paths[scope], number_of(node, "line"), number_of(node, "column")

    def before(self, code: Code, op: Operation) -> None:
        if op.name.startswith("llvm.mlir."):
            return
        position = self._position(op.location)
        if position is None and self._current is not None:
            code.do("NoLine")
        elif position is not None and position != self._current:
            file, line, column = position
            code.do("Line", self.unit.builder.string(file), line & 0xFFFFFFFF, column & 0xFFFFFFFF)
        self._current = position

    def finish(self) -> None:
        pass
