"""Locations. An op or argument may name one by an alias that is defined later in the file."""

from pytranslate.errors import InputError
from pytranslate.ir.entities import Attribute
from pytranslate.ir.locations import (
    NO_END,
    UNKNOWN_LOCATION,
    Location,
    call_site_location,
    file_location,
    fused_location,
    name_location,
)
from pytranslate.ir.operations import Block, Operation
from pytranslate.readers.mlir.reader import PendingLocation, Reader


def _aliased(reader: Reader, alias: str, offset: int) -> Location:
    found = reader.attribute_aliases.get(alias)
    if not isinstance(found, Location):
        reader.faults.excuse(alias)
        problem = "is never defined" if found is None else "is not a location"
        raise InputError(offset, f"the alias {alias} {problem}")
    return found


def _defined(reader: Reader, location: Location) -> Location:
    if isinstance(location, PendingLocation):
        reader.faults.excuse(location.alias)
        raise InputError(location.offset, f"the alias {location.alias} is not defined above this")
    return location


def on_location_alias(reader: Reader, alias: str) -> Location:
    if alias in reader.attribute_aliases:
        return _aliased(reader, alias, reader.rule_start)
    return PendingLocation(alias, reader.rule_start)


def on_location_attribute(reader: Reader, location: Location) -> Location:
    return _defined(reader, location)


def on_unknown_location(reader: Reader) -> Location:
    return UNKNOWN_LOCATION


def on_file_location(
    reader: Reader,
    file: str,
    line: int,
    column: int | None,
    end_line: int | None,
    end_column: int | None,
) -> Location:
    for number in (line, column, end_line, end_column):
        if number is not None and not 0 <= number < 1 << 32:
            raise reader.error(f"{number} is no line or column number")
    if end_column is None:
        return file_location(file, line, column or 0, NO_END, NO_END)
    return file_location(
        file, line, column or 0, line if end_line is None else end_line, end_column
    )


def on_name_location(reader: Reader, label: str, child: Location | None) -> Location:
    return name_location(label, _defined(reader, child or UNKNOWN_LOCATION))


def on_call_site_location(reader: Reader, callee: Location, caller: Location) -> Location:
    return call_site_location(_defined(reader, callee), _defined(reader, caller))


def on_fused_location(reader: Reader, metadata: Attribute | None, *parts: Location) -> Location:
    return fused_location(tuple([_defined(reader, part) for part in parts]), metadata)


def locate_op(reader: Reader, op: Operation, location: Location) -> None:
    op.location = location
    if isinstance(location, PendingLocation):
        location.op = op
        reader.pending_locations.append(location)


def locate_argument(reader: Reader, block: Block, index: int, location: Location) -> None:
    block.locate_argument(index, location)
    if isinstance(location, PendingLocation):
        location.block = block
        location.index = index
        reader.pending_locations.append(location)


def resolve_pending(reader: Reader) -> list[InputError]:
    errors: list[InputError] = []
    for pending in reader.pending_locations:
        try:
            location = _aliased(reader, pending.alias, pending.offset)
        except InputError as error:
            errors.append(error)
            reader.faults.lost_aliases.add(pending.alias)
            continue
        if pending.op is not None:
            pending.op.location = location
        elif pending.block is not None:
            pending.block.locate_argument(pending.index, location)
    return errors
