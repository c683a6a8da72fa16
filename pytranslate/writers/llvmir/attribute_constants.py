"""The constant that an attribute gives for a type."""

from pytranslate.dialects.llvm.types import ArrayType, StructType, member_count
from pytranslate.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr, StringAttr, SymbolRefAttr
from pytranslate.ir.elements import (
    DenseElementsAttr,
    DenseResourceAttr,
    SparseElementsAttr,
    element_size,
    number_size,
    pack_numbers,
    unpack_numbers,
)
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.types import (
    I1,
    I8,
    ComplexType,
    FloatType,
    IntegerType,
    ShapedType,
    VectorType,
    bit_width,
)
from pytranslate.source import as_bytes
from pytranslate.writers.llvmir.constants import (
    Aggregate,
    Constant,
    Data,
    Number,
    Splat,
    integer,
    poison,
    type_at,
    undef,
    zero,
)
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.refusal import RefusalError

_LARGEST_FILLED = 1 << 29
_WHOLE_VALUES = {"llvm.zero": zero, "llvm.undef": undef, "llvm.poison": poison}


def constant_of(context: Context, value: Attribute, type: Type) -> Constant:
    if isinstance(value, IntegerAttr):
        return _number(value.bits, value.type, type)
    if isinstance(value, FloatAttr):
        return _number(value.bits, value.type, type)
    if value.name in _WHOLE_VALUES:
        return _WHOLE_VALUES[value.name](type)
    if isinstance(value, SymbolRefAttr) and context.address_of(value.path[0]).type is type:
        return context.address_of(value.path[0])
    if isinstance(value, StringAttr) and isinstance(type, ArrayType):
        return _elements(as_bytes(value.value), I8, len(value.value), type)
    if isinstance(value, ArrayAttr) and member_count(type) == len(value.elements):
        members = enumerate(value.elements)
        return Aggregate(
            type, [constant_of(context, item, type_at(type, at)) for at, item in members]
        )
    if isinstance(value, DenseElementsAttr):
        return _elements(value.data, value.type.element, value.type.count, type)
    if isinstance(value, DenseResourceAttr) and value.type.name != "memref":
        return _elements(_resource(context, value), value.type.element, value.type.count, type)
    if isinstance(value, SparseElementsAttr) and isinstance(value.values, DenseElementsAttr):
        data = _scattered(value.type, value.indices, value.values)
        return _elements(data, value.type.element, value.type.count, type)
    raise RefusalError(f"cannot make a constant of type '{type}' from {value}")


def _number(bits: int, written: Type, type: Type) -> Number:
    if isinstance(written, FloatType):
        if isinstance(type, FloatType):
            converted = bits if written is type else type.format.convert(bits, written.format)
            if written is type or written.format.convert(converted, type.format) == bits:
                return Number(type, converted)
        # LLVM has no 8-bit floats, so they travel as integers.
        elif isinstance(type, IntegerType) and type.width == written.width:
            return Number(type, bits)
    elif isinstance(type, IntegerType):
        is_unsigned = written is I1 or (isinstance(written, IntegerType) and written.prefix == "ui")
        return integer(type, bits if is_unsigned else Number(written, bits).signed)
    raise RefusalError(f"cannot make a constant of type '{type}' from a number of type '{written}'")


def _resource(context: Context, value: DenseResourceAttr) -> bytes:
    blob = context.module.resources.get(value.key)
    if value.key == "__elided__":
        raise RefusalError(
            "has no data: it was elided when the file was printed; "
            "print it again without --mlir-elide-elementsattrs-if-larger"
        )
    if blob is None:
        raise RefusalError(
            f"refers to the resource '{value.key}', which the file's dialect_resources section "
            "lacks; it may have been elided by --mlir-elide-resource-strings-if-larger"
        )
    size = value.type.count * element_size(value.type.element)
    if len(blob.data) != size:
        raise RefusalError(
            f"needs {size} bytes in the resource '{value.key}', not {len(blob.data)}"
        )
    return blob.data


def _scattered(type: ShapedType, indices: DenseElementsAttr, values: DenseElementsAttr) -> bytes:
    size, rank = element_size(type.element), len(type.shape)
    count = indices.type.shape[0]
    if count == 0:
        return bytes(size)
    if size * type.count > _LARGEST_FILLED:
        raise RefusalError(f"has sparse elements that fill more than {_LARGEST_FILLED >> 20} MiB")
    data = bytearray(size * type.count)
    coordinates = indices.numbers() * (count * rank if indices.is_splat else 1)
    # Backwards, since the first of two values for one place wins.
    for entry in reversed(range(count)):
        place = 0
        for axis, extent in enumerate(type.shape):
            place = place * extent + coordinates[entry * rank + axis]
        start = 0 if values.is_splat else entry * size
        data[place * size : (place + 1) * size] = values.data[start : start + size]
    return bytes(data)


def _elements(data: bytes, element: Type, count: int, type: Type) -> Constant:
    """`data` holds `count` elements, or one that stands for them all."""
    innermost, capacity = type, 1
    while isinstance(innermost, (ArrayType, VectorType)):
        capacity *= member_count(innermost)
        innermost = type_at(innermost, 0)
    is_splat = len(data) == element_size(element)
    if innermost is type or (capacity != count and not is_splat):
        raise RefusalError(f"has {count} elements, which do not make a constant of type '{type}'")
    if capacity == 0:
        return zero(type)
    if not isinstance(element, ComplexType) and element is not innermost:
        if not isinstance(innermost, IntegerType) or innermost.width != bit_width(element):
            numbers = unpack_numbers(data, element)
            if len(numbers) * number_size(innermost) - len(data) > _LARGEST_FILLED:
                raise RefusalError(f"has elements that widen by over {_LARGEST_FILLED >> 20} MiB")
            data = pack_numbers([_number(n, element, innermost).bits for n in numbers], innermost)
        element = innermost
    return _nested(data, element, type, is_splat)


def _nested(data: bytes, element: Type, type: Type, is_splat: bool) -> Constant:
    if not isinstance(type, (ArrayType, VectorType)):
        return _single(data, element, type)
    inner, count = type_at(type, 0), member_count(type)
    if is_splat:
        return Splat(type, _nested(data, element, inner, True))
    if isinstance(type, VectorType) and type.is_scalable:
        raise RefusalError("needs a splat to make a scalable vector")
    if inner is element:
        return Data(type, element, data)
    size = len(data) // count
    rows = [data[start : start + size] for start in range(0, len(data), size)]
    return Aggregate(type, [_nested(row, element, inner, False) for row in rows])


def _single(data: bytes, element: Type, type: Type) -> Constant:
    if not isinstance(element, ComplexType):
        return Number(type, int.from_bytes(data[: number_size(type)], "little"))
    if not isinstance(type, StructType) or len(type.elements) != 2:
        raise RefusalError(f"cannot make a constant of type '{type}' from a complex number")
    parts = zip(unpack_numbers(data, element), type.elements, strict=True)
    return Aggregate(type, [_number(bits, element.element, part) for bits, part in parts])
