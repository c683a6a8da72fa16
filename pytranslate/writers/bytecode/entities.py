"""Encodes attributes and types. The format lets any be stored as text, and the rare ones are."""

from typing import Any, Final, final

from pytranslate.bytecode import codes, layouts
from pytranslate.bytecode.layouts import Encoding, encodings_of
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
)
from pytranslate.ir.elements import DenseElementsAttr, DenseResourceAttr, pack_numbers, raw_data
from pytranslate.ir.entities import Attribute, Entity, Type
from pytranslate.ir.locations import (
    NO_END,
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    Location,
    NameLocation,
)
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import FunctionType, bit_width
from pytranslate.source import as_bytes
from pytranslate.spelling.speller import Speller
from pytranslate.writers.bytecode.buffer import Chunks, add_number, add_signed, add_unsigned, chunks
from pytranslate.writers.bytecode.tables import Tables, index_in

_CODES: Final = {kind: code << 1 | 1 for code, kind in enumerate(codes.ATTRIBUTE_KINDS)}
_FILE_POINT: Final[int] = _CODES["file_point"]


def _add_bits(out: list[int], bits: int, width: int) -> None:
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


@final
class _Entries:
    """The attributes of a file, or its types, as they are encoded."""

    def __init__(self, tables: Tables) -> None:
        self.count = 0
        self.contents = Chunks()
        # The bytes that are not yet in `contents`.
        self.out: list[int] = []
        self.index: list[int] = []
        self._tables = tables
        self._end = 0
        # The sizes of the latest entries, which are all of one dialect.
        self._dialect = ""
        self._sizes: list[int] = []

    def add_data(self, data: bytes) -> None:
        self.contents.add(bytes(self.out))
        self.contents.add(data)
        self.out.clear()

    def add_blob(self, data: bytes) -> None:
        add_number(self.out, len(data))
        self.add_data(data)

    def end_entry(self, dialect: str, is_encoded: bool) -> None:
        if dialect != self._dialect:
            self.end_group()
            self._dialect = dialect
        start, self._end = self._end, self.contents.size + len(self.out)
        self._sizes.append((self._end - start) * 2 + int(is_encoded))
        self.count += 1

    def end_group(self) -> None:
        if self._sizes:
            add_number(self.index, index_in(self._tables.dialects, self._dialect))
            add_number(self.index, len(self._sizes))
            for size in self._sizes:
                add_number(self.index, size)
            self._sizes = []


@final
class EntityWriter:
    """Each `_encode_` method returns False for what it leaves to be stored as text."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._attributes = _Entries(tables)
        self._types = _Entries(tables)
        self._encodings: dict[str, list[Encoding]] = {}

    def sections(self) -> tuple[Chunks, Chunks]:
        """The index and the contents. Encoding one entity may add others to the tables."""
        tables, attributes, types = self._tables, self._attributes, self._types
        while attributes.count < len(tables.attributes) or types.count < len(tables.types):
            if attributes.count < len(tables.attributes):
                attribute = tables.attributes[attributes.count]
                self._end(attributes, attribute, self._encode_attribute(attribute, attributes.out))
            else:
                type = tables.types[types.count]
                self._end(types, type, self._encode_type(type, types.out))
        index: list[int] = []
        add_number(index, attributes.count)
        add_number(index, types.count)
        for entries in (attributes, types):
            entries.add_data(b"")
            entries.end_group()
            index += entries.index
        return chunks(bytes(index)), chunks(*attributes.contents.parts, *types.contents.parts)

    def _end(self, entries: _Entries, entity: Entity, is_encoded: bool) -> None:
        if not is_encoded:
            # Each text is read on its own, and numbers its distinct attributes afresh.
            speller = Speller()
            entries.add_data(as_bytes(speller.text(entity)) + b"\0")
            for key in speller.resources:
                index_in(self._tables.resources, key)
        is_builtin = isinstance(entity, Location) or "." not in entity.name
        entries.end_entry("builtin" if is_builtin else entity.name.partition(".")[0], is_encoded)

    def _encode_type(self, type: Type, out: list[int]) -> bool:
        if not isinstance(type, FunctionType):
            return False
        add_number(out, codes.TYPE_KINDS.index("function"))
        self._tables.add_all(out, type.inputs)
        self._tables.add_all(out, type.results)
        return True

    def _encode_attribute(self, attribute: Attribute, out: list[int]) -> bool:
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
        elif isinstance(attribute, IntegerAttr | FloatAttr):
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

    def _encode_elements(self, attribute: Attribute, out: list[int]) -> bool:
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

    def _encode_location(self, location: Location, out: list[int]) -> bool:
        tables = self._tables
        if isinstance(location, FileLocation) and location.end_line == NO_END:
            out.append(_FILE_POINT)
            tables.add_name(out, location.file)
            add_number(out, location.line)
            add_number(out, location.column)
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

    def _encode_parameters(self, attribute: DialectAttr, out: list[int]) -> bool:
        definition = attribute.definition
        encodings = self._encodings.get(definition.dialect)
        if encodings is None:
            encodings = self._encodings[definition.dialect] = encodings_of(definition.dialect)
        for encoding in encodings:
            if encoding.definition is definition:
                stored = len(encoding.kinds)
                if list(attribute.parameters[stored:]) != definition.defaults[stored:]:
                    return False
                add_number(out, encoding.code)
                for index, kind in enumerate(encoding.kinds):
                    self._add_parameter(out, kind, attribute.parameters[index])
                return True
        return False

    def _add_parameter(self, out: list[int], kind: int, value: Any) -> None:
        if kind == layouts.OPTIONAL:
            self._tables.add_optional(out, value)
        elif kind == layouts.NUMBER:
            add_unsigned(out, value)
        elif kind == layouts.REQUIRED:
            self._tables.add(out, value)
        elif kind == layouts.FLAG:
            out.append(1 if value else 0)
        elif kind == layouts.STRING:
            self._tables.add_string(out, value.value)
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
