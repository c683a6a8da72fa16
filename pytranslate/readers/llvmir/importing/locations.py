"""The locations of instructions and functions."""

from typing import Any

from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.ir.entities import Attribute
from pytranslate.ir.locations import Location, call_site_location, file_location, fused_location
from pytranslate.readers.llvmir.importing.context import BrokenDebugInfoError, Importer, node_at
from pytranslate.readers.llvmir.importing.debug_nodes import LOCAL_SCOPES, debug_attribute
from pytranslate.readers.llvmir.parsing.records import Line


def _filename(scope: Node) -> str:
    file = scope.get("file")
    return str(file.get("filename", "")) if isinstance(file, Node) else ""


def _scope_of(importer: Importer, node: Node) -> tuple[str, Attribute | None]:
    """The file and the attribute of a location's scope."""
    scope = node.operands[2] if node.kind == "DILocation" else None
    found = importer.scopes.get(scope) if isinstance(scope, Node) else None
    if found is not None:
        return found
    if not isinstance(scope, Node) or scope.kind not in LOCAL_SCOPES:
        raise BrokenDebugInfoError(node.offset, "expected a '!DILocation' in a function or a block")
    importer.scopes[scope] = (_filename(scope) or "-", debug_attribute(importer, scope))
    return importer.scopes[scope]


def _verbatim_location(node: Node) -> Location:
    scope = node.get("scope")
    name = _filename(scope) if isinstance(scope, Node) else ""
    return fused_location((file_location(name, node.get("line", 0), node.get("column", 0)),), node)


def location_of(importer: Importer, node: Node) -> Location:
    if isinstance(node.converted, Location):
        return node.converted
    if importer.verbatim:
        location = _verbatim_location(node)
    else:
        file, scope = _scope_of(importer, node)
        parts: list[Any] = node.operands
        location = fused_location((file_location(file, parts[0], parts[1]),), scope)
        if isinstance(caller := parts[3], Node):
            # This also ends a chain of calls that leads back here.
            node.converted = location
            location = call_site_location(location, location_of(importer, caller))
    node.converted = location
    return location


def line_location(importer: Importer, line: Line) -> Location | None:
    place = line.form.location
    if place is None or not importer.has_debug_info:
        return importer.no_location
    node = node_at(place, line)
    if importer.with_locations:
        return location_of(importer, node)
    # The scopes are converted all the same, since their order decides where cycles are cut.
    visited = importer.visited_locations
    while node not in visited:
        visited.add(node)
        _scope_of(importer, node)
        caller = node.operands[3]
        node = caller if isinstance(caller, Node) else node
    return importer.module_location


def function_location(importer: Importer, subprogram: Node) -> Location:
    if subprogram.kind != "DISubprogram":
        raise BrokenDebugInfoError(subprogram.offset, "a function's '!dbg' is a '!DISubprogram'")
    place = file_location(_filename(subprogram), subprogram.get("line", 0), 0)
    return fused_location((place,), debug_attribute(importer, subprogram))
