"""The locations of instructions and functions."""

from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.ir.locations import Location, call_site_location, file_location, fused_location
from pytranslate.readers.llvmir.importing.context import BrokenDebugInfoError, Importer
from pytranslate.readers.llvmir.importing.debug_nodes import debug_attribute

_LOCAL_SCOPES = ("DISubprogram", "DILexicalBlock", "DILexicalBlockFile")


def _filename(scope: Node) -> str:
    file = scope.get("file")
    return str(file.get("filename", "")) if isinstance(file, Node) else ""


def location_of(importer: Importer, node: Node) -> Location:
    location = importer.locations.get(node)
    if location is not None:
        return location
    scope, caller = node.get("scope"), node.get("inlinedAt")
    if importer.verbatim:
        name = _filename(scope) if isinstance(scope, Node) else ""
        location = fused_location(
            (file_location(name, node.get("line", 0), node.get("column", 0)),), node
        )
    elif (
        node.kind != "DILocation" or not isinstance(scope, Node) or scope.kind not in _LOCAL_SCOPES
    ):
        raise BrokenDebugInfoError(node.offset, "expected a '!DILocation' in a function or a block")
    else:
        place = file_location(_filename(scope) or "-", node.get("line", 0), node.get("column", 0))
        location = fused_location((place,), debug_attribute(importer, scope))
        if isinstance(caller, Node):
            # This also ends a chain of calls that leads back here.
            importer.locations[node] = location
            location = call_site_location(location, location_of(importer, caller))
    importer.locations[node] = location
    return location


def function_location(importer: Importer, subprogram: Node) -> Location:
    if subprogram.kind != "DISubprogram":
        raise BrokenDebugInfoError(subprogram.offset, "a function's '!dbg' is a '!DISubprogram'")
    place = file_location(_filename(subprogram), subprogram.get("line", 0), 0)
    return fused_location((place,), debug_attribute(importer, subprogram))
