"""The encodings of attributes: the builtin ones, and those that a dialect stores by parameter."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from pytranslate.bytecode import layouts
from pytranslate.bytecode.codes import ATTRIBUTE_KINDS
from pytranslate.bytecode.layouts import Encoding, encodings_of
from pytranslate.ir.attributes import (
    UNIT,
    DistinctAttr,
    StringAttr,
    SymbolRefAttr,
    array_attr,
    dict_attr,
    float_attr,
    integer_attr,
    string_attr,
    symbol_attr,
    type_attr,
    typed_string_attr,
)
from pytranslate.ir.constraints import describe, holds
from pytranslate.ir.definitions import Field, enum_named
from pytranslate.ir.entities import Attribute, Entity
from pytranslate.ir.locations import (
    NO_END,
    UNKNOWN_LOCATION,
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    Location,
    file_location,
    fused_location,
    name_location,
)
from pytranslate.ir.parametric import DialectAttr, attr_of
from pytranslate.ir.types import FloatType, IntegerType, bit_width
from pytranslate.readers.bytecode import elements
from pytranslate.readers.bytecode.cursor import Cursor
from pytranslate.readers.bytecode.entities import Entities
from pytranslate.verifier.rules import check_value, load_rules, value_rule

_WORD_MASK: Final = (1 << 64) - 1
_STRING: Final[i64] = ATTRIBUTE_KINDS.index("string")
_CALL_SITE: Final[i64] = ATTRIBUTE_KINDS.index("call_site")
_FILE_POINT: Final[i64] = ATTRIBUTE_KINDS.index("file_point")
_FUSED_WITH_METADATA: Final[i64] = ATTRIBUTE_KINDS.index("fused_with_metadata")


def _bits(cursor: Cursor, width: int) -> int:
    if width <= 8:
        return cursor.byte()
    if width <= 64:
        return cursor.signed() & _WORD_MASK
    words = [(cursor.signed() & _WORD_MASK).to_bytes(8, "little") for _ in range(cursor.count())]
    return int.from_bytes(b"".join(words), "little")


def _integer(table: Entities, cursor: Cursor) -> Attribute:
    type = table.type(cursor)
    if not isinstance(type, IntegerType) and type.name != "index":
        raise cursor.error(f"an integer cannot have the type '{type}'")
    return integer_attr(_bits(cursor, bit_width(type)), type)


def _float(table: Entities, cursor: Cursor) -> Attribute:
    type = table.type(cursor)
    if not isinstance(type, FloatType):
        raise cursor.error(f"a float cannot have the type '{type}'")
    return float_attr(_bits(cursor, type.width) & ((1 << type.width) - 1), type)


def _dictionary(table: Entities, cursor: Cursor) -> Attribute:
    entries: dict[str, Attribute] = {}
    for _ in range(cursor.count()):
        name = table.name(cursor)
        if not name or name in entries:
            raise cursor.error(f"the name '{name}' in a dictionary is empty or repeated")
        entries[name] = table.attribute(cursor)
    return dict_attr(entries)


def _symbol(table: Entities, cursor: Cursor) -> Attribute:
    path = [table.name(cursor)]
    for _ in range(cursor.count()):
        nested = table.attribute(cursor)
        if not isinstance(nested, SymbolRefAttr) or len(nested.path) != 1:
            raise cursor.error(f"expected a symbol, found {nested}")
        path.append(nested.path[0])
    return symbol_attr(*path)


def _location(table: Entities, cursor: Cursor, code: i64) -> Location:
    """Most of a file's attributes are these. It has each only once, so they are not interned."""
    if code == _FILE_POINT:
        return FileLocation(table.name(cursor), cursor.number(), cursor.number(), NO_END, NO_END)
    if code == _CALL_SITE:
        return CallSiteLocation(table.location(cursor), table.location(cursor))
    count = cursor.count()
    parts: tuple[Location, ...]
    if count == 1:
        parts = (table.location(cursor),)
    else:
        parts = tuple([table.location(cursor) for _ in range(count)])
    metadata = table.attribute(cursor) if code == _FUSED_WITH_METADATA else None
    return FusedLocation(parts, metadata) if parts else fused_location(parts, metadata)


def _file_range(table: Entities, cursor: Cursor) -> Attribute:
    """A line, a column, the last line unless it is the first, and the last column."""
    file = table.name(cursor)
    numbers = [int(cursor.number()) for _ in range(cursor.count())]
    if len(numbers) > 4:
        raise cursor.error("a location has too many numbers")
    line, column = (numbers + [0, 0])[:2]
    if len(numbers) < 3:
        return file_location(file, line, column)
    return file_location(file, line, column, numbers[2] if len(numbers) == 4 else line, numbers[-1])


_BUILTIN: Final[dict[str, Callable[[Entities, Cursor], Attribute]]] = {
    "array": lambda t, c: array_attr(tuple([t.attribute(c) for _ in range(c.count())])),
    "dictionary": _dictionary,
    "typed_string": lambda t, c: typed_string_attr(t.file.string(c), t.type(c)),
    "flat_symbol": lambda t, c: symbol_attr(t.name(c)),
    "symbol": _symbol,
    "type": lambda t, c: type_attr(t.type(c)),
    "unit": lambda t, c: UNIT,
    "integer": _integer,
    "float": _float,
    "named": lambda t, c: name_location(t.name(c), t.location(c)),
    "unknown": lambda t, c: UNKNOWN_LOCATION,
    "dense_resource": elements.dense_resource,
    "dense_array": elements.dense_array,
    "dense": elements.dense,
    "dense_strings": elements.dense_strings,
    "sparse": elements.sparse,
    "distinct": lambda t, c: DistinctAttr(t.attribute(c)),
    "file_range": _file_range,
}


@final
class _Parameter:
    """How one parameter is stored, and what it may hold."""

    def __init__(self, field: Field, kind: i64) -> None:
        self.field = field
        self.kind = kind
        main = field.constraint.main
        self.constraint = main.arguments[0] if kind == layouts.ATTRIBUTES else field.constraint
        self.takes_any_string = self.constraint.head == "string"
        enum = enum_named(main.words[0]) if field.constraint.head == "case" else None
        self.cases = None if enum is None or enum.separator else enum.cases


@final
class _Layout:
    def __init__(self, encoding: Encoding) -> None:
        definition = self.definition = encoding.definition
        self.has_rule = definition.name in value_rule
        self.stored = [
            _Parameter(definition.parameters[index], kind)
            for index, kind in enumerate(encoding.kinds)
        ]


_layouts: Final[dict[str, list[_Layout]]] = {}


def _checked(cursor: Cursor, stored: _Parameter, value: object) -> object:
    if isinstance(value, DialectAttr):
        if value.name in stored.field.accepted:
            return value
    elif stored.takes_any_string and isinstance(value, StringAttr):
        return value
    if value is None or not holds(stored.constraint, value):
        raise cursor.error(f"'{stored.field.name}' must be {describe(stored.constraint)}")
    if isinstance(value, DialectAttr):
        stored.field.accepted.add(value.name)
    return value


def _number(cursor: Cursor, stored: _Parameter) -> int:
    number = cursor.unsigned()
    if stored.cases is not None and number not in stored.cases and number != stored.field.default:
        raise cursor.error(f"{number} is no case of '{stored.field.name}'")
    return number


def _parameter(table: Entities, cursor: Cursor, stored: _Parameter) -> object:
    kind = stored.kind
    if kind == layouts.OPTIONAL:
        value = table.optional(cursor)
        return None if value is None else _checked(cursor, stored, value)
    if kind == layouts.NUMBER:
        return _number(cursor, stored)
    if kind == layouts.REQUIRED:
        return _checked(cursor, stored, table.attribute(cursor))
    if kind == layouts.FLAG:
        return cursor.byte() != 0
    if kind == layouts.STRING:
        return string_attr(table.file.string(cursor))
    if kind == layouts.OPTIONAL_NUMBER:
        word = cursor.unsigned()
        return word >> 1 if word & 1 else None
    count = cursor.count() if cursor.byte() else 0
    if kind == layouts.NUMBERS:
        return tuple([cursor.unsigned() for _ in range(count)])
    return tuple([_checked(cursor, stored, table.optional(cursor)) for _ in range(count)])


def _by_parameter(table: Entities, cursor: Cursor, layout: _Layout) -> Attribute:
    start = cursor.at
    parameters = layout.definition.defaults.copy()
    for index in range(len(layout.stored)):
        parameters[index] = _parameter(table, cursor, layout.stored[index])
    value = attr_of(layout.definition, tuple(parameters))
    if layout.has_rule:
        check_value(value, start)
    return value


def _layouts_of(dialect: str) -> list[_Layout]:
    found = _layouts.get(dialect)
    if found is None:
        encodings = encodings_of(dialect)
        if encodings:
            load_rules(dialect)
        found = _layouts[dialect] = [_Layout(encoding) for encoding in encodings]
    return found


def decode_attribute(table: Entities, dialect: str, cursor: Cursor) -> Entity:
    code = cursor.number()
    if dialect != "builtin":
        known = _layouts_of(dialect)
        if code < len(known):
            return _by_parameter(table, cursor, known[code])
    elif _CALL_SITE <= code <= _FUSED_WITH_METADATA:
        return _location(table, cursor, code)
    elif code == _STRING:
        return string_attr(table.file.string(cursor))
    elif code < len(ATTRIBUTE_KINDS):
        return _BUILTIN[ATTRIBUTE_KINDS[code]](table, cursor)
    raise cursor.unknown_encoding(f"attribute {code} of the dialect '{dialect}'")
