"""The encodings of the builtin types."""

from pytranslate.bytecode.codes import DYNAMIC_SIZE, SIGNEDNESS, TYPE_KINDS
from pytranslate.ir.attributes import identity_layout
from pytranslate.ir.entities import Entity, Type
from pytranslate.ir.types import (
    DYNAMIC,
    MAX_INTEGER_WIDTH,
    can_hold,
    complex_type,
    function_type,
    integer_type,
    memref_type,
    scalar_type,
    tensor_type,
    tuple_type,
    vector_type,
)
from pytranslate.readers.bytecode.cursor import Cursor
from pytranslate.readers.bytecode.entities import Entities


def _shape(cursor: Cursor) -> tuple[int, ...]:
    sizes = [cursor.signed() for _ in range(cursor.count())]
    if any(size < 0 and size != DYNAMIC_SIZE for size in sizes):
        raise cursor.error("a dimension is negative")
    return tuple([max(size, DYNAMIC) for size in sizes])


def _element(table: Entities, cursor: Cursor, container: str) -> Type:
    element = table.type(cursor)
    if not can_hold(container, element):
        raise cursor.error(f"a {container} cannot hold '{element}'")
    return element


def _integer(cursor: Cursor) -> Type:
    word = cursor.number()
    if word >> 2 > MAX_INTEGER_WIDTH or word & 3 >= len(SIGNEDNESS):
        raise cursor.error("there is no such integer type")
    return integer_type(word >> 2, SIGNEDNESS[word & 3])


def _vector(table: Entities, cursor: Cursor, kind: str) -> Type:
    flags = cursor.count() if kind == "scalable_vector" else 0
    scalable = tuple([cursor.byte() != 0 for _ in range(flags)])
    shape = _shape(cursor)
    if min(shape, default=1) < 1 or len(scalable) not in (0, len(shape)):
        raise cursor.error("there is no vector of this shape")
    return vector_type(shape, _element(table, cursor, "vector"), scalable)


def _tensor(table: Entities, cursor: Cursor, kind: str) -> Type:
    encoding = table.attribute(cursor) if kind == "encoded_tensor" else None
    shape = None if kind == "unranked_tensor" else _shape(cursor)
    return tensor_type(shape, _element(table, cursor, "tensor"), encoding)


def _memref(table: Entities, cursor: Cursor, kind: str) -> Type:
    space = table.attribute(cursor) if kind.endswith("in_space") else None
    shape = None if kind.startswith("unranked") else _shape(cursor)
    element = _element(table, cursor, "memref")
    layout = None if shape is None else table.attribute(cursor)
    is_plain = layout is identity_layout(len(shape or ()))
    return memref_type(shape, element, None if is_plain else layout, space)


def decode_type(table: Entities, dialect: str, cursor: Cursor) -> Entity:
    code = cursor.number()
    if dialect != "builtin" or code >= len(TYPE_KINDS):
        raise cursor.unknown_encoding(f"type {code} of the dialect '{dialect}'")
    kind = TYPE_KINDS[code]
    if kind == "integer":
        return _integer(cursor)
    if kind == "function":
        return function_type(table.types(cursor), table.types(cursor))
    if kind == "complex":
        return complex_type(_element(table, cursor, "complex"))
    if kind == "tuple":
        return tuple_type(table.types(cursor))
    if "vector" in kind:
        return _vector(table, cursor, kind)
    if "tensor" in kind:
        return _tensor(table, cursor, kind)
    return _memref(table, cursor, kind) if "memref" in kind else scalar_type(kind)
