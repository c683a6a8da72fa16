"""Locations: the attributes that `loc(...)` spells."""

from typing import Final, final

from pytranslate.ir.entities import Attribute, Noted
from pytranslate.ir.interning import new_table

NO_END: Final = -1

_files: Final[dict[tuple[object, ...], "FileLocation"]] = new_table()
_call_sites: Final[dict[tuple["Location", "Location"], "CallSiteLocation"]] = new_table()
_fused: Final[dict[tuple[object, ...], "FusedLocation"]] = new_table()
_names: Final[dict[tuple[str, "Location"], "NameLocation"]] = new_table()


class Location(Noted):
    pass


@final
class FileLocation(Location):
    """A point, or a range when the end is not NO_END."""

    def __init__(self, file: str, line: int, column: int, end_line: int, end_column: int) -> None:
        super().__init__("file_location")
        self.file = file
        self.line = line
        self.column = column
        self.end_line = end_line
        self.end_column = end_column


@final
class NameLocation(Location):
    def __init__(self, label: str, child: Location) -> None:
        super().__init__("name_location", child.depth + 1)
        self.label = label
        self.child = child
        self.spread = child.spread + 1


@final
class CallSiteLocation(Location):
    def __init__(self, callee: Location, caller: Location) -> None:
        super().__init__("call_site_location", max(callee.depth, caller.depth) + 1)
        self.callee = callee
        self.caller = caller
        self.spread = callee.spread + caller.spread + 2


@final
class FusedLocation(Location):
    def __init__(self, parts: tuple[Location, ...], metadata: Attribute | None) -> None:
        super().__init__("fused_location", 0 if metadata is None else metadata.depth + 1)
        self.parts = parts
        for part in parts:
            self.depth = max(self.depth, part.depth + 1)
            self.spread += part.spread + 1
        self.metadata = metadata


UNKNOWN_LOCATION: Final = Location("unknown_location")


def file_location(
    file: str, line: int, column: int, end_line: int = NO_END, end_column: int = NO_END
) -> FileLocation:
    key: tuple[object, ...] = (file, line, column)
    if end_line != NO_END:
        key = (file, line, column, end_line, end_column)
    found = _files.get(key)
    if found is None:
        found = _files[key] = FileLocation(file, line, column, end_line, end_column)
    return found


def name_location(label: str, child: Location = UNKNOWN_LOCATION) -> NameLocation:
    return _names.setdefault((label, child), NameLocation(label, child))


def call_site_location(callee: Location, caller: Location) -> CallSiteLocation:
    return _call_sites.setdefault((callee, caller), CallSiteLocation(callee, caller))


def fused_location(parts: tuple[Location, ...], metadata: Attribute | None = None) -> Location:
    """Fuses as MLIR does: without unknown or repeated parts, or a fusion that adds nothing."""
    if metadata is not None and len(parts) == 1 and not isinstance(parts[0], FusedLocation):
        return _fused.setdefault((parts[0], metadata), FusedLocation(parts, metadata))
    kept: dict[Location, None] = {}
    for part in parts:
        if isinstance(part, FusedLocation) and part.metadata is metadata:
            kept.update(dict.fromkeys(part.parts))
        elif part is not UNKNOWN_LOCATION:
            kept[part] = None
    parts = tuple(kept) or (UNKNOWN_LOCATION,)
    if metadata is None and len(parts) == 1:
        return parts[0]
    return _fused.setdefault((*parts, metadata), FusedLocation(parts, metadata))


def first_file(location: Location | None) -> FileLocation | None:
    """The place in a file that a location leads with, if it leads with one."""
    while location is not None and not isinstance(location, FileLocation):
        if isinstance(location, FusedLocation):
            location = location.parts[0]
        elif isinstance(location, CallSiteLocation):
            location = location.callee
        else:
            location = location.child if isinstance(location, NameLocation) else None
    return location
