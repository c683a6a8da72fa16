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
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.pending import PendingLocation
from pytranslate.readers.mlir.reader import Reader


def _aliased(reader: Reader, alias: Name) -> Location:
    found = alias.meaning
    if not isinstance(found, Location):
        reader.faults.excuse(alias.text)
        problem = "is never defined" if found is None else "is not a location"
        raise InputError(alias.offset, f"the alias {alias.text} {problem}")
    return found


def _defined(reader: Reader, location: Location) -> Location:
    if isinstance(location, PendingLocation):
        alias = location.alias
        reader.faults.excuse(alias.text)
        raise InputError(alias.offset, f"the alias {alias.text} is not defined above this")
    return location


def on_location_alias(reader: Reader, token: str) -> Location:
    alias = reader.last_alias = reader.last_name(token)
    return PendingLocation(alias) if alias.meaning is None else _aliased(reader, alias)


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


def locate_by_alias(reader: Reader, op: Operation, alias: Name) -> None:
    if alias.meaning is None:
        reader.waiting_ops.add(op, alias)
    else:
        op.location = _aliased(reader, alias)


def locate_op(reader: Reader, op: Operation, location: Location) -> None:
    if isinstance(location, PendingLocation):
        locate_by_alias(reader, op, location.alias)
    else:
        op.location = location


def locate_argument(reader: Reader, block: Block, index: int, location: Location) -> None:
    if isinstance(location, PendingLocation):
        reader.waiting_arguments.append((block, index, location.alias))
    else:
        block.locate_argument(index, location)


def resolve_pending(reader: Reader) -> list[InputError]:
    errors: list[InputError] = []
    for op, alias in reader.waiting_ops.locate_all():
        op.location = _resolved(reader, alias, errors)
    for block, index, alias in reader.waiting_arguments:
        block.locate_argument(index, _resolved(reader, alias, errors))
    return errors


def _resolved(reader: Reader, alias: Name, errors: list[InputError]) -> Location:
    try:
        return _aliased(reader, alias)
    except InputError as error:
        errors.append(error)
        reader.faults.lost_aliases.add(alias.text)
        return UNKNOWN_LOCATION
