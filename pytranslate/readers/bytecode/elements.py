"""The encodings of the attributes that hold many elements."""

from pytranslate.ir.attributes import dense_array_attr, wrapped
from pytranslate.ir.elements import (
    DenseElementsAttr,
    DenseStringsAttr,
    dense_attr_from_raw,
    dense_resource_attr,
    dense_strings_attr,
    number_size,
    sparse_attr,
    sparse_problem,
    unpack_numbers,
)
from pytranslate.ir.entities import Attribute
from pytranslate.ir.types import I1, ComplexType, FloatType, ShapedType, bit_width
from pytranslate.readers.bytecode.cursor import Cursor
from pytranslate.readers.bytecode.entities import Entities


def _shaped(table: Entities, cursor: Cursor) -> ShapedType:
    type = table.type(cursor)
    if not isinstance(type, ShapedType) or not type.is_static:
        raise cursor.error(f"elements cannot have the type '{type}'")
    return type


def _holds_numbers(type: ShapedType) -> bool:
    return isinstance(type.element, ComplexType) or bit_width(type.element) > 0


def dense_resource(table: Entities, cursor: Cursor) -> Attribute:
    type, keys = _shaped(table, cursor), table.file.resource_keys
    return dense_resource_attr(type, keys[cursor.checked(cursor.number(), len(keys), "resource")])


def dense_array(table: Entities, cursor: Cursor) -> Attribute:
    element, count = table.type(cursor), cursor.number()
    data = cursor.take(cursor.number())
    width = 8 if element is I1 else bit_width(element)
    if width == 0 or width % 8 or len(data) != int(count) * number_size(element):
        raise cursor.error(f"this is no array of {count} times '{element}'")
    values = unpack_numbers(data, element)
    if not isinstance(element, FloatType):
        values = [wrapped(value, element) for value in values]
    return dense_array_attr(tuple(values), element)


def dense(table: Entities, cursor: Cursor) -> Attribute:
    type = _shaped(table, cursor)
    data = cursor.take(cursor.number())
    found = dense_attr_from_raw(type, data) if _holds_numbers(type) else None
    if found is None:
        raise cursor.error(f"the data does not fit '{type}'")
    return found


def dense_strings(table: Entities, cursor: Cursor) -> Attribute:
    type = _shaped(table, cursor)
    count = 1 if cursor.number() else type.count
    if _holds_numbers(type) or count > cursor.end - cursor.at:
        raise cursor.error(f"the strings do not fit '{type}'")
    return dense_strings_attr(type, tuple([table.file.string(cursor) for _ in range(count)]))


def sparse(table: Entities, cursor: Cursor) -> Attribute:
    type = _shaped(table, cursor)
    indices, values = table.attribute(cursor), table.attribute(cursor)
    if not (
        isinstance(indices, DenseElementsAttr)
        and isinstance(values, DenseElementsAttr | DenseStringsAttr)
        and values.type.shape == indices.type.shape[:1]
        and values.type.element is type.element
    ):
        raise cursor.error("sparse elements need a value for each index")
    if problem := sparse_problem(type, indices):
        raise cursor.error(problem)
    return sparse_attr(type, indices, values)
