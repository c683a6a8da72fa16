"""The attributes of an op, from its dictionary and its properties."""

from typing import Final, cast, final

from mypy_extensions import i64

from pytranslate.bytecode import codes, layouts
from pytranslate.bytecode.layouts import Property, property_layout
from pytranslate.errors import InputError
from pytranslate.ir.attributes import UNIT, DictAttr, dense_array_attr, integer_attr, wrapped
from pytranslate.ir.definitions import RESULT_SEGMENT_SIZES, SEGMENT_SIZES, find_op
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import PROPERTIES
from pytranslate.ir.types import I32, integer_type
from pytranslate.readers.bytecode.container import OpName
from pytranslate.readers.bytecode.cursor import Cursor
from pytranslate.readers.bytecode.entities import Entities

ABSENT: Final = -1
_WIDEST_INDEX: Final = 8
# What the segment sizes were called before there were properties.
_FORMER_NAMES: Final = {
    "operand_segment_sizes": SEGMENT_SIZES,
    "result_segment_sizes": RESULT_SEGMENT_SIZES,
}


def _segment_sizes(cursor: Cursor, count: i64) -> Attribute:
    """Either the leading sizes, or each size that is not zero above the bits of its index."""
    sizes = [0] * count
    word = cursor.number()
    is_sparse = word & 1 == 1 and word > 1
    shift = cursor.checked(cursor.number(), _WIDEST_INDEX + 1, "bit") if is_sparse else 0
    for at in range(word >> 1):
        packed = cursor.number()
        index = packed & ((i64(1) << shift) - 1) if is_sparse else at
        sizes[cursor.checked(index, count, "segment")] = wrapped(packed >> shift, I32)
    return dense_array_attr(tuple(sizes))


@final
class Properties:
    def __init__(self, table: Entities) -> None:
        self._table = table
        self._file = table.file
        self._has_sparse_segments = table.file.version >= codes.SPARSE_SEGMENT_SIZES
        self._layouts: dict[OpName, list[Property]] = {}

    def attributes(
        self, cursor: Cursor, name: OpName, dictionary: i64, properties: i64
    ) -> dict[str, Attribute]:
        """`dictionary` and `properties` are indices, or ABSENT."""
        attributes: dict[str, Attribute] = {}
        if name.is_refused:
            return attributes
        if dictionary != ABSENT:
            found = self._table.attribute_at(cursor, dictionary)
            if not isinstance(found, DictAttr):
                raise cursor.error(f"expected a dictionary, found {found}")
            attributes.update(found.entries)
        if self._file.version < codes.NATIVE_PROPERTIES and find_op(name.name) is not None:
            return {_FORMER_NAMES.get(key, key): value for key, value in attributes.items()}
        if properties != ABSENT:
            lists = self._file.properties
            stored = lists[cursor.checked(properties, len(lists), "list of properties")]
            own = Cursor(stored.data, stored.at, stored.end, stored.what)
            if name.was_registered:
                self._read(own, self._layout(name, cursor.at), attributes)
            else:
                self._read_opaque(own, name, attributes)
            own.finish()
        return attributes

    def _layout(self, name: OpName, offset: i64) -> list[Property]:
        layout = self._layouts.get(name)
        if layout is None:
            release = self._file.release
            layout = property_layout(name.name, release, self._has_sparse_segments)
            is_known = codes.OLDEST_RELEASE <= release <= codes.RELEASE
            if not layout or not (is_known or name.name == "builtin.module"):
                message = f"it is not known how MLIR {release} stores the properties of"
                raise InputError(offset, f"{message} '{name.name}'; write the input as text")
            self._layouts[name] = layout
        return layout

    def _read(self, cursor: Cursor, layout: list[Property], into: dict[str, Attribute]) -> None:
        for stored in layout:
            if stored.kind == layouts.OPTIONAL:
                if (value := self._table.optional(cursor)) is not None:
                    into[stored.name] = cast(Attribute, value)
            elif stored.kind == layouts.FLAG:
                if cursor.byte():
                    into[stored.name] = UNIT
            elif stored.kind in (layouts.NUMBER, layouts.OPTIONAL_NUMBER):
                if stored.kind == layouts.NUMBER or cursor.byte():
                    into[stored.name] = integer_attr(cursor.number(), integer_type(stored.width))
            elif stored.kind == layouts.SEGMENTS and self._has_sparse_segments:
                into[stored.name] = _segment_sizes(cursor, stored.count)
            else:
                into[stored.name] = self._table.attribute(cursor)

    def _read_opaque(self, cursor: Cursor, name: OpName, into: dict[str, Attribute]) -> None:
        """The writer did not know the op, and kept its properties as one attribute."""
        value = self._table.attribute(cursor)
        if isinstance(value, DictAttr) and find_op(name.name) is not None:
            into.update(value.entries)
        else:
            into[PROPERTIES] = value
