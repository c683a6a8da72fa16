"""Encodes attributes and types. The format lets any be stored as text, and the rare ones are."""

from typing import Any, Final, cast, final

from librt.strings import BytesWriter
from mypy_extensions import i64, u8

from pytranslate.bytecode import codes, layouts
from pytranslate.bytecode.layouts import Encoding, encodings_of
from pytranslate.errors import NO_OFFSET
from pytranslate.ir.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    DictAttr,
    DistinctAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    string_attr,
)
from pytranslate.ir.definitions import EntityDefinition
from pytranslate.ir.elements import DenseElementsAttr, DenseResourceAttr, pack_numbers, raw_data
from pytranslate.ir.entities import Attribute, Entity, Type
from pytranslate.ir.locations import (
    NO_END,
    UNKNOWN_LOCATION,
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    Location,
    NameLocation,
)
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import FunctionType, bit_width
from pytranslate.source import Source, as_bytes
from pytranslate.spelling.speller import Speller
from pytranslate.writers.bytecode.buffer import (
    Chunks,
    add_number,
    add_signed,
    add_unsigned,
    chunks,
    number_bytes,
)
from pytranslate.writers.bytecode.tables import Tables, index_in

_CODES: Final = {kind: code << 1 | 1 for code, kind in enumerate(codes.ATTRIBUTE_KINDS)}
_FILE_POINT: Final[i64] = _CODES["file_point"]
_LARGE_DATA: Final = 1 << 16


def _add_bits(out: BytesWriter, bits: int, width: int) -> None:
    """Each word of 64 bits is stored as a signed number."""
    if width <= 8:
        out.append(bits)
        return
    count = max(1, (bits.bit_length() + 63) // 64)
    if width > 64:
        add_number(out, count)
    data = bits.to_bytes(8 * count, "little")
    for at in range(0, len(data), 8):
        add_signed(out, int.from_bytes(data[at : at + 8], "little", signed=True))


def _add_point(out: BytesWriter, file: i64, line: i64, column: i64) -> None:
    out.append(u8(_FILE_POINT))
    add_number(out, file)
    add_number(out, line)
    add_number(out, column)


@final
class _Entries:
    """The attributes of a file, or its types, as they are encoded."""

    def __init__(self, tables: Tables) -> None:
        self.count: i64 = 0
        self.contents = Chunks()
        # The bytes that are not yet in `contents`.
        self.out = BytesWriter()
        self.index = BytesWriter()
        self._tables = tables
        self._end: i64 = 0
        # The sizes of the latest entries, which are all of one dialect, and the first of those.
        self._dialect = ""
        self._sizes = BytesWriter()
        self._first: i64 = 0

    def add_data(self, data: bytes) -> None:
        """Large data is not copied."""
        if len(data) < _LARGE_DATA:
            self.out.write(data)
        else:
            self.flush()
            self.contents.add(data)

    def flush(self) -> None:
        self.contents.add(self.out.getvalue())
        self.out.truncate(0)

    def add_blob(self, data: bytes) -> None:
        add_number(self.out, len(data))
        self.add_data(data)

    def end_entry(self, dialect: str, is_encoded: bool) -> None:
        if dialect != self._dialect:
            self.end_group()
            self._dialect = dialect
        start, self._end = self._end, i64(self.contents.size) + len(self.out)
        add_number(self._sizes, (self._end - start) * 2 + i64(is_encoded))
        self.count += 1

    def end_group(self) -> None:
        if self.count > self._first:
            add_number(self.index, index_in(self._tables.dialects, self._dialect))
            add_number(self.index, self.count - self._first)
            self.index.write(self._sizes.getvalue())
            self._sizes.truncate(0)
            self._first = self.count


@final
class EntityWriter:
    """Each `_encode_` method returns False for what it leaves to be stored as text."""

    def __init__(self, tables: Tables, source: Source) -> None:
        self._tables = tables
        self._source = source
        self._speller = Speller()
        self._file_name: i64 = -1
        self._attributes = _Entries(tables)
        self._types = _Entries(tables)
        self._encodings: dict[str, dict[EntityDefinition, Encoding]] = {}

    def catch_up(self, offset: i64) -> None:
        """Encodes what has been added to the tables, on behalf of the op at the offset. Encoding
        one entity may add others."""
        self._speller.offset = offset
        tables, attributes, types = self._tables, self._attributes, self._types
        while attributes.count < len(tables.attributes) or types.count < len(tables.types):
            if attributes.count < len(tables.attributes):
                attribute = tables.attributes[attributes.count]
                self._end(attributes, attribute, self._encode_attribute(attribute, attributes.out))
            else:
                type = tables.types[types.count]
                self._end(types, type, self._encode_type(type, types.out))

    def place_in_source(self, offset: i64) -> i64:
        """The index of a new location. Text that gives none has one for each op, so it goes
        straight to the file."""
        tables, attributes = self._tables, self._attributes
        if self._file_name < 0:
            self._file_name = tables.index(string_attr(self._source.name))
        self.catch_up(offset)
        line, column = self._source.position(offset)
        _add_point(attributes.out, self._file_name, line, column)
        attributes.end_entry("builtin", True)
        tables.attributes.append(UNKNOWN_LOCATION)
        return attributes.count - 1

    def sections(self) -> tuple[Chunks, Chunks]:
        """The index and the contents."""
        self.catch_up(NO_OFFSET)
        attributes, types = self._attributes, self._types
        index = chunks(number_bytes(attributes.count, types.count))
        for entries in (attributes, types):
            entries.flush()
            entries.end_group()
            index.add(entries.index.getvalue())
        return index, chunks(*attributes.contents.parts, *types.contents.parts)

    def _end(self, entries: _Entries, entity: Entity, is_encoded: bool) -> None:
        if not is_encoded:
            entries.add_data(as_bytes(self._speller.text(entity)))
            entries.out.append(0)
            for key in self._speller.resources:
                index_in(self._tables.resources, key)
            self._speller.resources.clear()
        dialect = "builtin"
        if isinstance(entity, DialectAttr):
            dialect = entity.definition.dialect
        elif not is_encoded and "." in entity.name:
            dialect = entity.name.partition(".")[0]
        entries.end_entry(dialect, is_encoded)

    def _encode_type(self, type: Type, out: BytesWriter) -> bool:
        if not isinstance(type, FunctionType):
            return False
        add_number(out, codes.TYPE_KINDS.index("function"))
        self._tables.add_all(out, type.inputs)
        self._tables.add_all(out, type.results)
        return True

    def _encode_attribute(self, attribute: Attribute, out: BytesWriter) -> bool:
        tables = self._tables
        if isinstance(attribute, Location):
            return self._encode_location(attribute, out)
        if isinstance(attribute, DialectAttr):
            return self._encode_parameters(attribute, out)
        if isinstance(attribute, StringAttr) and attribute.type is None:
            out.append(_CODES["string"])
            tables.add_string(out, attribute.value)
        elif isinstance(attribute, SymbolRefAttr) and len(attribute.path) == 1:
            out.append(_CODES["flat_symbol"])
            tables.add_name(out, attribute.path[0])
        elif isinstance(attribute, (IntegerAttr, FloatAttr)):
            out.append(_CODES[attribute.name])
            tables.add(out, attribute.type)
            _add_bits(out, attribute.bits, bit_width(attribute.type))
        elif isinstance(attribute, ArrayAttr):
            out.append(_CODES["array"])
            tables.add_all(out, attribute.elements)
        elif isinstance(attribute, DictAttr):
            out.append(_CODES["dictionary"])
            add_number(out, len(attribute.entries))
            for name, value in attribute.entries.items():
                tables.add_name(out, name)
                tables.add(out, value)
        elif isinstance(attribute, TypeAttr):
            out.append(_CODES["type"])
            tables.add(out, attribute.value)
        elif isinstance(attribute, DistinctAttr):
            out.append(_CODES["distinct"])
            tables.add(out, attribute.referenced)
        else:
            return self._encode_elements(attribute, out)
        return True

    def _encode_elements(self, attribute: Attribute, out: BytesWriter) -> bool:
        if isinstance(attribute, DenseArrayAttr):
            out.append(_CODES["dense_array"])
            self._tables.add(out, attribute.element)
            add_number(out, len(attribute.values))
            mask = (1 << bit_width(attribute.element)) - 1
            numbers = [value & mask for value in attribute.values]
            self._attributes.add_blob(pack_numbers(numbers, attribute.element))
        elif isinstance(attribute, DenseElementsAttr):
            out.append(_CODES["dense"])
            self._tables.add(out, attribute.type)
            self._attributes.add_blob(raw_data(attribute))
        elif isinstance(attribute, DenseResourceAttr):
            out.append(_CODES["dense_resource"])
            self._tables.add(out, attribute.type)
            add_number(out, index_in(self._tables.resources, attribute.key))
        else:
            return False
        return True

    def _encode_location(self, location: Location, out: BytesWriter) -> bool:
        tables = self._tables
        if isinstance(location, FileLocation) and location.end_line == NO_END:
            file = tables.index(string_attr(location.file))
            _add_point(out, file, location.line, location.column)
        elif isinstance(location, FusedLocation):
            out.append(_CODES["fused" if location.metadata is None else "fused_with_metadata"])
            tables.add_all(out, location.parts)
            if location.metadata is not None:
                tables.add(out, location.metadata)
        elif isinstance(location, CallSiteLocation):
            out.append(_CODES["call_site"])
            tables.add(out, location.callee)
            tables.add(out, location.caller)
        elif isinstance(location, NameLocation):
            out.append(_CODES["named"])
            tables.add_name(out, location.label)
            tables.add(out, location.child)
        else:
            return False
        return True

    def _encode_parameters(self, attribute: DialectAttr, out: BytesWriter) -> bool:
        definition = attribute.definition
        encodings = self._encodings.get(definition.dialect)
        if encodings is None:
            encodings = {each.definition: each for each in encodings_of(definition.dialect)}
            self._encodings[definition.dialect] = encodings
        encoding = encodings.get(definition)
        if encoding is None:
            return False
        kinds, parameters = encoding.kinds, attribute.parameters
        for index in range(len(kinds), len(parameters)):
            if parameters[index] != definition.defaults[index]:
                return False
        add_number(out, encoding.code)
        for index in range(len(kinds)):
            self._add_parameter(out, kinds[index], parameters[index])
        return True

    def _add_parameter(self, out: BytesWriter, kind: i64, value: Any) -> None:
        if kind == layouts.OPTIONAL:
            self._tables.add_optional(out, value)
        elif kind == layouts.NUMBER:
            add_unsigned(out, value)
        elif kind == layouts.REQUIRED:
            self._tables.add(out, value)
        elif kind == layouts.FLAG:
            out.append(1 if value else 0)
        elif kind == layouts.STRING:
            self._tables.add_string(out, cast(StringAttr, value).value)
        elif kind == layouts.OPTIONAL_NUMBER:
            add_unsigned(out, 0 if value is None else value * 2 + 1)
        elif not value:
            out.append(0)
        else:
            out.append(1)
            add_number(out, len(value))
            item_kind = layouts.NUMBER if kind == layouts.NUMBERS else layouts.OPTIONAL
            for item in value:
                self._add_parameter(out, item_kind, item)
