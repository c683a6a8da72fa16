"""The builtin types."""

from typing import Final

from pytranslate.ir.attributes import IntegerAttr, identity_layout
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.types import (
    DYNAMIC,
    MAX_INTEGER_WIDTH,
    can_hold,
    complex_type,
    function_type,
    memref_type,
    scalar_type,
    tensor_type,
    tuple_type,
    vector_type,
)
from pytranslate.readers.mlir.literals import on_dimension
from pytranslate.readers.mlir.reader import Reader

_LAYOUTS: Final = ("strided", "affine_map")
_scalars: Final[dict[str, Type]] = {}


def enter_type(reader: Reader) -> object:
    return reader.parse_once(reader.types)


def on_scalar_type(reader: Reader, spelling: str) -> Type:
    found = _scalars.get(spelling)
    if found is None:
        width = spelling.lstrip("sui")
        if width.isdigit() and (len(width) > 20 or int(width) > MAX_INTEGER_WIDTH):
            raise reader.error(f"an integer type can have at most {MAX_INTEGER_WIDTH} bits")
        found = _scalars[spelling] = scalar_type(spelling)
    return found


def on_function_type(reader: Reader, inputs: list[Type], results: list[Type]) -> Type:
    return function_type(tuple(inputs), tuple(results))


def on_complex_type(reader: Reader, element: Type) -> Type:
    if not can_hold("complex", element):
        raise reader.error(f"a complex number cannot be made of '{element}'")
    return complex_type(element)


def on_tuple_type(reader: Reader, *elements: Type) -> Type:
    return tuple_type(elements)


def on_scalable_dimension(reader: Reader, token: str) -> list[int]:
    return [on_dimension(reader, token)]


def on_vector_type(reader: Reader, dimensions: list[int | list[int]], element: Type) -> Type:
    shape = tuple([size[0] if isinstance(size, list) else size for size in dimensions])
    if 0 in shape or DYNAMIC in shape:
        raise reader.error("each dimension of a vector must be a positive number")
    if not can_hold("vector", element):
        raise reader.error(f"a vector cannot hold '{element}'")
    return vector_type(shape, element, tuple([isinstance(size, list) for size in dimensions]))


def on_unranked(reader: Reader) -> None:
    return None


def on_tensor_type(
    reader: Reader, shape: list[int] | None, element: Type, encoding: Attribute | None
) -> Type:
    if not can_hold("tensor", element):
        raise reader.error(f"a tensor cannot hold '{element}'")
    return tensor_type(None if shape is None else tuple(shape), element, encoding)


def on_memref_type(
    reader: Reader, shape: list[int] | None, element: Type, *more: Attribute
) -> Type:
    if not can_hold("memref", element):
        raise reader.error(f"a memref cannot hold '{element}'")
    layout = more[0] if more and more[0].name in _LAYOUTS else None
    spaces = more if layout is None else more[1:]
    if len(spaces) > 1 or (spaces and spaces[0].name in _LAYOUTS):
        raise reader.error("a memref takes at most a layout and then a memory space")
    space = spaces[0] if spaces else None
    if isinstance(space, IntegerAttr) and space.value == 0:
        space = None
    if layout is not None and layout is identity_layout(len(shape or ())):
        layout = None
    return memref_type(None if shape is None else tuple(shape), element, layout, space)
