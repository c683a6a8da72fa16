"""The tables of attributes and types. An entry is decoded when it is first used."""

from collections.abc import Callable
from typing import Final, cast, final

from librt.strings import BytesWriter, read_i64_le, write_i64_le
from mypy_extensions import i64

from pytranslate.bytecode import codes
from pytranslate.errors import InputError
from pytranslate.ir.attributes import UNIT, DistinctAttr, StringAttr
from pytranslate.ir.entities import MAX_DEPTH, Attribute, Entity, Type, excess_of
from pytranslate.ir.locations import Location
from pytranslate.ir.parametric import DialectAttr, attr_of
from pytranslate.readers.bytecode.container import Container
from pytranslate.readers.bytecode.cursor import Cursor, damaged

# Reads MLIR's text for one entity; the flag asks for a type.
ParseText = Callable[[str, bool], Entity]
# Decodes a dialect's own encoding of an attribute, or of a type.
Decode = Callable[["Entities", str, Cursor], Entity]

_AS_TEXT: Final = ""
_FILE_POINT: Final[i64] = codes.ATTRIBUTE_KINDS.index("file_point") << 1 | 1


@final
class _Table:
    """Entry `n` spans from word `n` of `bounds` to the next word. Its value is first the name of
    the dialect that encodes it, then None while it is decoded, and then the entity."""

    def __init__(self, bounds: bytes, values: list[object]) -> None:
        self.bounds = bounds
        self.values = values
        self.size: i64 = len(values)


@final
class Entities:
    """Each method reads a reference at the cursor, and gives what it refers to."""

    def __init__(
        self, file: Container, parse: ParseText, decode_attribute: Decode, decode_type: Decode
    ) -> None:
        self.file = file
        self._parse = parse
        self._decode_attribute = decode_attribute
        self._decode_type = decode_type
        self._parsed: dict[str, Entity] = {}
        self._depth: i64 = 0
        self._latest_file: i64 = -1
        # It moves from entry to entry, and comes back when a nested one is done.
        self._cursor = file.section(codes.ENTITIES)
        index = file.section(codes.ENTITY_SIZES)
        attributes, types = index.count(), index.count()
        self._attributes = self._read_index(index, attributes)
        self._types = self._read_index(index, types)
        index.finish()
        self._cursor.what = "an attribute or type"

    def _read_index(self, index: Cursor, count: i64) -> _Table:
        contents, bounds = self._cursor, BytesWriter()
        values: list[object] = [_AS_TEXT] * count
        write_i64_le(bounds, contents.at)
        at: i64 = 0
        while at < count:
            dialect = self.file.dialect(index)
            group_end = at + index.count()
            if group_end > count:
                raise index.error("the attribute index has too many entries")
            while at < group_end:
                word = index.number()
                contents.at += contents.bounded(word >> 1)
                write_i64_le(bounds, contents.at)
                if word & 1:
                    values[at] = dialect
                at += 1
        return _Table(bounds.getvalue(), values)

    def _move_to(self, table: _Table, index: i64) -> Cursor:
        cursor = self._cursor
        cursor.at = read_i64_le(table.bounds, index * 8)
        cursor.end = read_i64_le(table.bounds, index * 8 + 8)
        return cursor

    def _decode(self, table: _Table, index: i64) -> Entity:
        outer_at, outer_end = self._cursor.at, self._cursor.end
        cursor = self._move_to(table, index)
        start = cursor.at
        dialect = table.values[index]
        if not isinstance(dialect, str):
            raise damaged(start, "an attribute or type holds itself")
        table.values[index] = None
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise _too_deep(start)
        if not dialect:
            value = self._parse_text(cursor.terminated(), table is self._types, start)
        elif table is self._types:
            value = self._decode_type(self, dialect, cursor)
        else:
            value = self._decode_attribute(self, dialect, cursor)
        cursor.finish()
        if excess := excess_of(value):
            raise InputError(start, f"an attribute or type {excess}")
        self._depth -= 1
        table.values[index] = value
        cursor.at, cursor.end = outer_at, outer_end
        return value

    def is_unread_point(self, cursor: Cursor, index: i64) -> bool:
        """Whether an attribute is a place in a file that nothing has asked for. Checks it too."""
        table = self._attributes
        dialect = table.values[cursor.checked(index, table.size, "attribute or type")]
        if not isinstance(dialect, str) or dialect != "builtin":
            return False
        entry = self._move_to(table, index)
        if entry.byte() != _FILE_POINT:
            return False
        file = entry.number()
        if file != self._latest_file:
            self._name_at(entry, file)
            self._latest_file = file
        entry.number()
        entry.number()
        entry.finish()
        return True

    def _parse_text(self, text: str, is_type: bool, start: i64) -> Entity:
        has_identities = not is_type and "distinct[" in text
        twin = self._parsed.get(text) if has_identities else None
        if isinstance(twin, DialectAttr) and (copy := _with_new_identities(twin, {})) is not None:
            return copy
        try:
            value = self._parse(text, is_type)
            if has_identities:
                self._parsed[text] = value
            return value
        except InputError as error:
            shown = text if len(text) <= 80 else text[:80] + "..."
            raise InputError(
                start + max(error.offset, 0), f"in '{shown}': {error.message}"
            ) from None

    def _entry(self, table: _Table, cursor: Cursor, index: i64) -> object:
        if index >= table.size:
            cursor.checked(index, table.size, "attribute or type")
        value = table.values[index]
        return self._decode(table, index) if value is None or isinstance(value, str) else value

    def attributes_so_far(self) -> list[object]:
        """By index. An entry that is not yet decoded is no attribute."""
        return self._attributes.values

    def attribute_at(self, cursor: Cursor, index: i64) -> Attribute:
        return cast(Attribute, self._entry(self._attributes, cursor, index))

    def type_at(self, cursor: Cursor, index: i64) -> Type:
        return cast(Type, self._entry(self._types, cursor, index))

    def attribute(self, cursor: Cursor) -> Attribute:
        return self.attribute_at(cursor, cursor.number())

    def optional(self, cursor: Cursor) -> object:
        """An attribute, or None."""
        word = cursor.number()
        return self._entry(self._attributes, cursor, word >> 1) if word & 1 else None

    def type(self, cursor: Cursor) -> Type:
        return self.type_at(cursor, cursor.number())

    def types(self, cursor: Cursor) -> tuple[Type, ...]:
        return tuple([self.type(cursor) for _ in range(cursor.count())])

    def name(self, cursor: Cursor) -> str:
        """The text of a string attribute."""
        return self._name_at(cursor, cursor.number())

    def _name_at(self, cursor: Cursor, index: i64) -> str:
        found = self._entry(self._attributes, cursor, index)
        if not isinstance(found, StringAttr):
            raise cursor.error(f"expected a string, found {found}")
        return found.value

    def location(self, cursor: Cursor) -> Location:
        return self.location_at(cursor, cursor.number())

    def location_at(self, cursor: Cursor, index: i64) -> Location:
        found = self._entry(self._attributes, cursor, index)
        if not isinstance(found, Location):
            raise cursor.error(f"expected a location, found {found}")
        return found


def _with_new_identities(twin: Entity, copies: dict[Entity, Entity]) -> Entity | None:
    """What the same text gives when it is read again, as with the many scopes of one inlined
    function. None for all but plain nests of a dialect's attributes."""
    if isinstance(twin, DistinctAttr):
        return None if twin.referenced is not UNIT else copies.setdefault(twin, DistinctAttr(UNIT))
    if not isinstance(twin, DialectAttr):
        return None if twin.depth else twin
    if twin.definition.row.get("rejoined"):
        return None
    parameters = list(twin.parameters)
    for at, part in enumerate(parameters):
        if isinstance(part, Entity):
            parameters[at] = _with_new_identities(part, copies)
            if parameters[at] is None:
                return None
        elif isinstance(part, tuple) and part:
            return None
    return attr_of(twin.definition, tuple(parameters))


def _too_deep(start: int) -> InputError:
    return InputError(start, f"an attribute or type is nested more than {MAX_DEPTH} levels deep")
