"""The locations of instructions and functions."""

from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.ir.locations import Location, call_site_location, file_location, fused_location
from pytranslate.readers.llvmir.importing.context import BrokenDebugInfoError, Importer, node_at
from pytranslate.readers.llvmir.importing.debug_nodes import LOCAL_SCOPES, debug_attribute
from pytranslate.readers.llvmir.parsing.records import Line


def _filename(scope: Node) -> str:
    file = scope.get("file")
    return str(file.get("filename", "")) if isinstance(file, Node) else ""


def _scope_of(node: Node) -> Node:
    scope = node.get("scope")
    if node.kind != "DILocation" or not isinstance(scope, Node) or scope.kind not in LOCAL_SCOPES:
        raise BrokenDebugInfoError(node.offset, "expected a '!DILocation' in a function or a block")
    return scope


def location_of(importer: Importer, node: Node) -> Location:
    location = importer.locations.get(node)
    if location is not None:
        return location
    line, column, caller = node.get("line", 0), node.get("column", 0), node.get("inlinedAt")
    if importer.verbatim:
        scope = node.get("scope")
        name = _filename(scope) if isinstance(scope, Node) else ""
        location = fused_location((file_location(name, line, column),), node)
    else:
        scope = _scope_of(node)
        place = file_location(_filename(scope) or "-", line, column)
        location = fused_location((place,), debug_attribute(importer, scope))
        if isinstance(caller, Node):
            # This also ends a chain of calls that leads back here.
            importer.locations[node] = location
            location = call_site_location(location, location_of(importer, caller))
    importer.locations[node] = location
    return location


def line_location(importer: Importer, line: Line) -> Location | None:
    place = line.form.location
    if place is None or not importer.has_debug_info:
        return importer.no_location
    node = node_at(place, line)
    if importer.settings.with_locations:
        return location_of(importer, node)
    # The scopes are converted all the same, since their order decides where cycles are cut.
    visited = importer.visited_locations
    while node not in visited:
        visited.add(node)
        debug_attribute(importer, _scope_of(node))
        caller = node.get("inlinedAt")
        node = caller if isinstance(caller, Node) else node
    return importer.module_location


def function_location(importer: Importer, subprogram: Node) -> Location:
    if subprogram.kind != "DISubprogram":
        raise BrokenDebugInfoError(subprogram.offset, "a function's '!dbg' is a '!DISubprogram'")
    place = file_location(_filename(subprogram), subprogram.get("line", 0), 0)
    return fused_location((place,), debug_attribute(importer, subprogram))
