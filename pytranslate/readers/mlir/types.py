"""The builtin types."""

from typing import Final

from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.types import (
    DYNAMIC,
    INDEX,
    MAX_INTEGER_WIDTH,
    FloatType,
    IntegerType,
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
_NEVER_ELEMENTS: Final = ("function", "tensor", "tuple", "none")
_scalars: Final[dict[str, Type]] = {}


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
    if not isinstance(element, IntegerType | FloatType):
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
    is_number = isinstance(element, IntegerType | FloatType) or element is INDEX
    if not is_number and element.name not in ("llvm.ptr", "ptr.ptr", "llvm.ppc_fp128"):
        raise reader.error(f"a vector cannot hold '{element}'")
    return vector_type(shape, element, tuple([isinstance(size, list) for size in dimensions]))


def on_unranked(reader: Reader) -> None:
    return None


def on_tensor_type(
    reader: Reader, shape: list[int] | None, element: Type, encoding: Attribute | None
) -> Type:
    if element.name in _NEVER_ELEMENTS:
        raise reader.error(f"a tensor cannot hold '{element}'")
    return tensor_type(None if shape is None else tuple(shape), element, encoding)


def on_memref_type(
    reader: Reader, shape: list[int] | None, element: Type, *more: Attribute
) -> Type:
    if element.name in _NEVER_ELEMENTS:
        raise reader.error(f"a memref cannot hold '{element}'")
    layout = more[0] if more and more[0].name in _LAYOUTS else None
    spaces = more if layout is None else more[1:]
    if len(spaces) > 1 or (spaces and spaces[0].name in _LAYOUTS):
        raise reader.error("a memref takes at most a layout and then a memory space")
    space = spaces[0] if spaces else None
    if isinstance(space, IntegerAttr) and space.value == 0:
        space = None
    return memref_type(None if shape is None else tuple(shape), element, layout, space)
