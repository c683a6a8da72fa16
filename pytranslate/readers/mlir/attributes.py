"""The builtin attributes, but for elements and locations."""

from sys import intern

from pytranslate.ir.attributes import (
    UNIT,
    DistinctAttr,
    array_attr,
    bool_attr,
    dense_array_attr,
    dict_attr,
    float_attr,
    integer_attr,
    opaque_attr,
    strided_layout_attr,
    string_attr,
    symbol_attr,
    type_attr,
    typed_string_attr,
    wrapped,
)
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.types import F64, I1, I64, NONE, FloatType, bit_width
from pytranslate.readers.mlir.numbers import number_value
from pytranslate.readers.mlir.reader import Reader


def on_negated(reader: Reader, token: str) -> str:
    return "-" + token


def on_number_attribute(reader: Reader, literal: str, written: Type | None) -> Attribute:
    type = written or (F64 if "." in literal else I64)
    value = number_value(reader, literal, type)
    return float_attr(value, type) if isinstance(type, FloatType) else integer_attr(value, type)


def on_string_attribute(reader: Reader, value: str, type: Type | None) -> Attribute:
    return string_attr(value) if type is None or type is NONE else typed_string_attr(value, type)


def on_boolean_attribute(reader: Reader, value: bool) -> Attribute:
    return bool_attr(value)


def on_symbol_attribute(reader: Reader, path: list[str]) -> Attribute:
    return symbol_attr(*path)


def on_type_attribute(reader: Reader, type: Type) -> Attribute:
    return type_attr(type)


def on_unit_attribute(reader: Reader) -> Attribute:
    return UNIT


def on_array(reader: Reader, *elements: Attribute) -> Attribute:
    return array_attr(elements)


def enter_dictionary(reader: Reader) -> object:
    return reader.parse_once(reader.dictionaries)


def enter_entry(reader: Reader) -> object:
    return reader.parse_once(reader.entries)


def on_entry(reader: Reader, name: str, value: Attribute | None) -> tuple[str, Attribute]:
    if not name:
        raise reader.error("an attribute's name cannot be empty")
    return intern(name), value or UNIT


def on_dictionary(reader: Reader, *pairs: tuple[str, Attribute]) -> Attribute:
    entries: dict[str, Attribute] = {}
    for name, value in pairs:
        if name in entries:
            raise reader.error(f"'{name}' is given twice in this dictionary")
        entries[name] = value
    return dict_attr(entries)


def on_dense_array_attribute(reader: Reader, element: Type, *literals: object) -> Attribute:
    if element is not I1 and (bit_width(element) == 0 or bit_width(element) % 8):
        raise reader.error(f"a dense array cannot hold '{element}'")
    values = [number_value(reader, literal, element) for literal in literals]
    if not isinstance(element, FloatType):
        values = [wrapped(value, element) for value in values]
    return dense_array_attr(tuple(values), element)


def on_distinct_attribute(reader: Reader, number: int, written: Attribute | None) -> Attribute:
    referenced = written or UNIT
    found = reader.distinct.get(number)
    if found is None:
        found = reader.distinct[number] = DistinctAttr(referenced)
    elif found.referenced is not referenced:
        raise reader.error(f"distinct[{number}] referred to another attribute before")
    return found


def on_dynamic_stride(reader: Reader) -> None:
    return None


def on_strided_attribute(
    reader: Reader, strides: list[int | None], *offset: int | None
) -> Attribute:
    return strided_layout_attr(tuple(strides), offset[0] if offset else 0)


def enter_bracketed(reader: Reader) -> str:
    return reader.skip_brackets()


def on_affine_map(reader: Reader, body: str) -> Attribute:
    return opaque_attr("affine_map", "affine_map" + " ".join(body.split()))


def on_affine_set(reader: Reader, body: str) -> Attribute:
    return opaque_attr("affine_set", "affine_set" + " ".join(body.split()))
