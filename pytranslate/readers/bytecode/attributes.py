"""The encodings of attributes: the builtin ones, and those that a dialect stores by parameter."""

from collections.abc import Callable
from typing import Final

from pytranslate.bytecode import layouts
from pytranslate.bytecode.codes import ATTRIBUTE_KINDS
from pytranslate.bytecode.layouts import Encoding, encodings_of
from pytranslate.ir.attributes import (
    UNIT,
    DistinctAttr,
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
from pytranslate.ir.definitions import Field, Term, enum_named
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
_CALL_SITE: Final[int] = ATTRIBUTE_KINDS.index("call_site")
_FILE_POINT: Final[int] = ATTRIBUTE_KINDS.index("file_point")
_FUSED_WITH_METADATA: Final[int] = ATTRIBUTE_KINDS.index("fused_with_metadata")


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


def _location(table: Entities, cursor: Cursor, code: int) -> Location:
    """Most of a file's attributes are these. It has each only once, so they are not interned."""
    if code == _FILE_POINT:
        return FileLocation(table.name(cursor), cursor.number(), cursor.number(), NO_END, NO_END)
    if code == _CALL_SITE:
        return CallSiteLocation(table.location(cursor), table.location(cursor))
    parts = tuple([table.location(cursor) for _ in range(cursor.count())])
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
    "string": lambda t, c: string_attr(t.file.string(c)),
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
_encodings: Final[dict[str, list[Encoding]]] = {}


def _checked(cursor: Cursor, field: Field, constraint: Term, value: Attribute | None) -> object:
    if isinstance(value, DialectAttr) and value.name in field.accepted:
        return value
    if value is None or not holds(constraint, value):
        raise cursor.error(f"'{field.name}' must be {describe(constraint)}")
    if isinstance(value, DialectAttr):
        field.accepted.add(value.name)
    return value


def _number(cursor: Cursor, field: Field) -> int:
    number = cursor.unsigned()
    if field.constraint.head == "case" and number != field.default:
        enum = enum_named(field.constraint.arguments[0].head)
        if not enum.separator and number not in enum.cases:
            raise cursor.error(f"{number} is no case of '{field.name}'")
    return number


def _parameter(table: Entities, cursor: Cursor, field: Field, kind: int) -> object:
    if kind == layouts.OPTIONAL:
        value = table.optional(cursor)
        return None if value is None else _checked(cursor, field, field.constraint, value)
    if kind == layouts.NUMBER:
        return _number(cursor, field)
    if kind == layouts.REQUIRED:
        return _checked(cursor, field, field.constraint, table.attribute(cursor))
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
    item = field.constraint.main.arguments[0]
    return tuple([_checked(cursor, field, item, table.optional(cursor)) for _ in range(count)])


def _by_parameter(table: Entities, cursor: Cursor, encoding: Encoding) -> Attribute:
    start = cursor.at
    definition = encoding.definition
    parameters = definition.defaults.copy()
    for index, kind in enumerate(encoding.kinds):
        parameters[index] = _parameter(table, cursor, definition.parameters[index], kind)
    value = attr_of(definition, tuple(parameters))
    if definition.name in value_rule:
        check_value(value, start)
    return value


def decode_attribute(table: Entities, dialect: str, cursor: Cursor) -> Entity:
    code = cursor.number()
    if dialect != "builtin":
        encodings = _encodings.get(dialect)
        if encodings is None:
            encodings = _encodings[dialect] = encodings_of(dialect)
            if encodings:
                load_rules(dialect)
        if code < len(encodings):
            return _by_parameter(table, cursor, encodings[code])
    elif _CALL_SITE <= code <= _FUSED_WITH_METADATA:
        return _location(table, cursor, code)
    elif code < len(ATTRIBUTE_KINDS):
        return _BUILTIN[ATTRIBUTE_KINDS[code]](table, cursor)
    raise cursor.unknown_encoding(f"attribute {code} of the dialect '{dialect}'")
