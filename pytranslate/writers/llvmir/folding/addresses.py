"""getelementptr, which folds to a byte offset from its base wherever it can."""

from typing import Final

from pytranslate.dialects.llvm.layout import DataLayout, is_sized
from pytranslate.dialects.llvm.types import PointerType, StructType
from pytranslate.ir.entities import Type
from pytranslate.ir.types import I8, VectorType, element_of, integer_type
from pytranslate.writers.llvmir.constants import (
    Address,
    Constant,
    Expression,
    Null,
    Number,
    Splat,
    Undefined,
    integer,
    is_zero,
    type_at,
)

_INBOUNDS: Final = 3
_NUSW: Final = 2
_NUW: Final = 4
GEP_FLAGS: Final = [
    (" inbounds" if flags & 1 else " nusw" if flags & _NUSW else "") + " nuw" * (flags >> 2)
    for flags in range(8)
]


def base_and_offset(pointer: Constant) -> tuple[Constant, int]:
    if isinstance(pointer, Expression) and pointer.source is I8:
        offset = pointer.operands[-1]
        if isinstance(offset, Number):
            return pointer.operands[0], offset.signed
    return pointer, 0


def _offset(layout: DataLayout, source: Type, indices: list[Constant]) -> int | None:
    total, type = 0, source
    for depth, index in enumerate(indices):
        if not isinstance(index, Number):
            return None
        if depth and isinstance(type, StructType):
            total += layout.offsets_of(type)[index.bits]
            type = type.elements[index.bits]
        else:
            type = type_at(type, 0) if depth else type
            total += index.signed * layout.size_of(type)
    return total


def element_address(
    layout: DataLayout, type: Type, source: Type, flags: int, operands: list[Constant]
) -> Constant | None:
    base, indices = operands[0], operands[1:]
    if isinstance(base, Undefined):
        return Undefined(type, base.is_poison)
    if all(is_zero(index) or isinstance(index, Undefined) for index in indices):
        return base if base.type is type else Splat(type, base)
    if isinstance(source, VectorType) and source.is_scalable:
        return None
    offset = _offset(layout, source, indices) if is_sized(source) else None
    if offset is None or not isinstance(type, PointerType):
        return _unfolded(layout, type, source, flags, operands)
    inner, inner_offset = base_and_offset(base)
    if isinstance(base, Expression) and inner is not base:
        flags &= GEP_FLAGS.index(base.flags) | (_NUSW if "inbounds" in base.flags else 0)
    distance = integer(integer_type(layout.index_bits(type.address_space)), offset + inner_offset)
    start = _literal(inner)
    if start is not None and type.address_space not in layout.non_integral:
        place = integer(
            integer_type(layout.pointer_bits(type.address_space)), start + distance.signed
        )
        return Expression(type, "inttoptr", [place]) if place.bits else Null(type)
    if distance.bits == 0:
        return inner
    if distance.signed > 0:
        extent = inner.value_type if isinstance(inner, Address) else None
        if (
            extent is not None
            and is_sized(extent)
            and distance.bits <= layout.store_size_of(extent)
        ):
            flags |= _INBOUNDS
        flags |= _NUW if flags & _NUSW else 0
    return _expression(type, I8, flags, [inner, distance])


def _literal(pointer: Constant) -> int | None:
    if isinstance(pointer, Expression) and pointer.opcode == "inttoptr":
        number = pointer.operands[0]
        return number.bits if isinstance(number, Number) else None
    return 0 if isinstance(pointer, Null) else None


def _unfolded(
    layout: DataLayout, type: Type, source: Type, flags: int, operands: list[Constant]
) -> Constant:
    """Array indices take the width of the pointer's index."""
    pointer = element_of(type)
    assert isinstance(pointer, PointerType)
    index_type = integer_type(layout.index_bits(pointer.address_space))
    widened = operands[:1]
    indexed = source
    for depth, index in enumerate(operands[1:]):
        is_member = depth > 0 and isinstance(indexed, StructType)
        if depth:
            indexed = type_at(indexed, index.bits if is_member and isinstance(index, Number) else 0)
        if isinstance(index, Number) and not is_member:
            index = integer(index_type, index.signed)
        widened.append(index)
    return _expression(type, source, flags, widened)


def _expression(type: Type, source: Type, flags: int, operands: list[Constant]) -> Constant:
    expression = Expression(type, "getelementptr", operands, GEP_FLAGS[flags])
    expression.source = source
    return expression
