"""Attributes that hold the elements of a vector or tensor."""

import struct
from typing import Final, final

from pytranslate.ir.attributes import interned
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.types import ComplexType, ShapedType, bit_width

_STRUCT_CODES: Final = {1: "B", 2: "H", 4: "I", 8: "Q"}


@final
class DenseElementsAttr(Attribute):
    """Numbers, little-endian, each in whole bytes (i1 too). A splat holds one element."""

    def __init__(self, type: ShapedType, data: bytes) -> None:
        super().__init__("dense")
        self.type = type
        self.data = data
        self.is_splat = len(data) == element_size(type.element)

    def numbers(self) -> list[int]:
        """The bits of each stored number. A complex element gives two."""
        return unpack_numbers(self.data, self.type.element)


@final
class DenseStringsAttr(Attribute):
    """A splat holds one string."""

    def __init__(self, type: ShapedType, values: tuple[str, ...]) -> None:
        super().__init__("dense_strings")
        self.type = type
        self.values = values


@final
class SparseElementsAttr(Attribute):
    def __init__(self, type: ShapedType, indices: DenseElementsAttr, values: Attribute) -> None:
        super().__init__("sparse")
        self.type = type
        self.indices = indices
        self.values = values


@final
class DenseResourceAttr(Attribute):
    """Elements that are stored under `key` in `Module.resources`."""

    def __init__(self, type: ShapedType, key: str) -> None:
        super().__init__("dense_resource")
        self.type = type
        self.key = key


@final
class Blob:
    def __init__(self, alignment: int, data: bytes) -> None:
        self.alignment = alignment
        self.data = data


# Notes for other tools, such as a pass pipeline: for each tool, its keys and values in order.
ExternalResources = dict[str, list[tuple[str, Blob | bool | str]]]


def number_size(element: Type) -> int:
    scalar = element.element if isinstance(element, ComplexType) else element
    return max(1, (bit_width(scalar) + 7) // 8)


def element_size(element: Type) -> int:
    return number_size(element) * (2 if isinstance(element, ComplexType) else 1)


def pack_numbers(numbers: list[int], element: Type) -> bytes:
    """The storage of numbers given as unsigned bits."""
    size = number_size(element)
    if size in _STRUCT_CODES:
        return struct.pack(f"<{len(numbers)}{_STRUCT_CODES[size]}", *numbers)
    return b"".join([number.to_bytes(size, "little") for number in numbers])


def unpack_numbers(data: bytes, element: Type) -> list[int]:
    size = number_size(element)
    if size in _STRUCT_CODES:
        return list(struct.unpack(f"<{len(data) // size}{_STRUCT_CODES[size]}", data))
    return [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]


def dense_attr(type: ShapedType, data: bytes) -> DenseElementsAttr:
    size = element_size(type.element)
    first = data[:size]
    if data.endswith(first) and data.count(first) * size == len(data):
        data = first
    found = interned(("dense", type, data), DenseElementsAttr(type, data))
    assert isinstance(found, DenseElementsAttr)
    return found


def dense_attr_from_raw(type: ShapedType, raw: bytes) -> DenseElementsAttr | None:
    """From MLIR's own storage, which packs i1 into bits. None if the size does not fit."""
    if bit_width(type.element) != 1:
        size = element_size(type.element)
        return dense_attr(type, raw) if len(raw) in (size, size * type.count) else None
    if raw in (b"\x00", b"\xff"):
        return dense_attr(type, bytes([raw[0] & 1]))
    if len(raw) != (type.count + 7) // 8:
        return None
    return dense_attr(type, bytes([raw[at >> 3] >> (at & 7) & 1 for at in range(type.count)]))


def raw_data(dense: DenseElementsAttr) -> bytes:
    """The reverse of `dense_attr_from_raw`."""
    data = dense.data
    if bit_width(dense.type.element) != 1 or not data:
        return data
    if dense.is_splat:
        return b"\xff" if data[0] else b"\x00"
    digits = data[::-1].translate(bytes.maketrans(b"\x00\x01", b"01"))
    return int(digits, 2).to_bytes((len(data) + 7) // 8, "little")


def dense_strings_attr(type: ShapedType, values: tuple[str, ...]) -> Attribute:
    if len(set(values)) == 1:
        values = values[:1]
    return interned(("dense_strings", type, values), DenseStringsAttr(type, values))


def sparse_problem(type: ShapedType, indices: DenseElementsAttr) -> str:
    """What is wrong with the indices, if anything."""
    shape, rank = indices.type.shape, len(type.shape)
    if shape[1:] != (rank,) and (rank != 1 or len(shape) != 1):
        return f"each index of '{type}' needs {rank} coordinates"
    coordinates = indices.numbers() * (rank if indices.is_splat else int(rank > 0))
    if any(number >= type.shape[at % rank] for at, number in enumerate(coordinates)):
        return f"an index lies outside '{type}'"
    return ""


def sparse_attr(type: ShapedType, indices: DenseElementsAttr, values: Attribute) -> Attribute:
    return interned(("sparse", type, indices, values), SparseElementsAttr(type, indices, values))


def dense_resource_attr(type: ShapedType, key: str) -> Attribute:
    return interned(("dense_resource", type, key), DenseResourceAttr(type, key))
