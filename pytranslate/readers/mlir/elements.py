"""Dense, sparse and resource attributes.

The grammar gives the elements as nested lists, with a tuple for a complex number and the quoted
token for a string.
"""

from pytranslate.ir.elements import (
    DenseElementsAttr,
    dense_attr,
    dense_attr_from_raw,
    dense_resource_attr,
    dense_strings_attr,
    pack_numbers,
    sparse_attr,
    sparse_problem,
)
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.types import I64, ComplexType, ShapedType, bit_width, tensor_type
from pytranslate.readers.mlir.literals import string_value
from pytranslate.readers.mlir.numbers import number_value
from pytranslate.readers.mlir.reader import Reader


def on_string_element(reader: Reader, token: str) -> str:
    return token


def on_complex_element(reader: Reader, real: object, imaginary: object) -> tuple[object, object]:
    return real, imaginary


def hex_data(reader: Reader, token: str) -> bytes:
    """The bytes of a string token such as "0x0102"."""
    from binascii import a2b_hex

    try:
        if token.startswith('"0x'):
            return a2b_hex(token[3:-1])
    except ValueError:
        pass
    raise reader.error('expected a string of pairs of hexadecimal digits that starts with "0x"')


def _shaped(reader: Reader, type: Type) -> ShapedType:
    if not isinstance(type, ShapedType) or not type.is_static:
        raise reader.error(f"elements need a vector or tensor type of static shape, not '{type}'")
    return type


def _flatten(reader: Reader, literal: object) -> tuple[tuple[int, ...], list[object]]:
    """The shape of nested lists, and their items in order."""
    shape: list[int] = []
    level = [literal]
    while level and isinstance(level[0], list):
        size = len(level[0])
        below: list[object] = []
        for row in level:
            if not isinstance(row, list) or len(row) != size:
                raise reader.error("the lists of elements differ in length or depth")
            below += row
        shape.append(size)
        level = below
    return tuple(shape), level


def _dense(reader: Reader, literal: object, type: ShapedType) -> Attribute:
    element = type.element
    scalar = element.element if isinstance(element, ComplexType) else element
    if isinstance(literal, str) and literal.startswith('"') and bit_width(scalar):
        raw = dense_attr_from_raw(type, hex_data(reader, literal))
        if raw is None:
            raise reader.error(f"the hexadecimal data does not have the size of '{type}'")
        return raw
    shape, items = ((0,), []) if literal is None else _flatten(reader, literal)
    if shape and shape != type.shape and (items or type.count):
        written = "x".join(map(str, shape))
        raise reader.error(f"the elements have the shape {written}, but their type is '{type}'")
    if not bit_width(scalar):
        strings = [item for item in items if isinstance(item, str) and item.startswith('"')]
        if len(strings) != len(items):
            raise reader.error(f"elements of type '{element}' must be strings")
        return dense_strings_attr(type, tuple([string_value(token) for token in strings]))
    if scalar is not element:
        parts = [part for item in items if isinstance(item, tuple) for part in item]
        if len(parts) != 2 * len(items):
            raise reader.error("a complex element is written (real, imaginary)")
        items = parts
    mask = (1 << bit_width(scalar)) - 1
    numbers = [number_value(reader, item, scalar) & mask for item in items]
    return dense_attr(type, pack_numbers(numbers, element))


def on_dense_attribute(reader: Reader, literal: object, type: Type) -> Attribute:
    return _dense(reader, literal, _shaped(reader, type))


def on_sparse_attribute(reader: Reader, places: object, values: object, written: Type) -> Attribute:
    type = _shaped(reader, written)
    rank = len(type.shape)
    shape = (0, rank) if places is None else _flatten(reader, places)[0] or (1, rank)
    indices = _dense(reader, places, tensor_type(shape, I64))
    assert isinstance(indices, DenseElementsAttr)
    if problem := sparse_problem(type, indices):
        raise reader.error(problem)
    return sparse_attr(type, indices, _dense(reader, values, tensor_type(shape[:1], type.element)))


def on_resource_attribute(reader: Reader, key: str, type: Type) -> Attribute:
    return dense_resource_attr(_shaped(reader, type), key)
