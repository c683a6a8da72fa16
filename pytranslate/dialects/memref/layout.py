"""Offsets, sizes and strides, as memref types and the ops that slice them state them."""

from typing import Final

from pytranslate.ir.attributes import OpaqueAttr, StridedLayoutAttr
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import DYNAMIC, MemRefType

# In a list of static indices, this stands for the next of the op's dynamic ones.
DYNAMIC_INDEX: Final = -(1 << 63)


def mixed_indices(op: Operation, static: str, dynamic: str) -> list[int | Value]:
    values = iter(op.group(dynamic))
    return [next(values) if n == DYNAMIC_INDEX else n for n in op.signature.numbers(static)]


def minor_identity(rank: int, results: int) -> str:
    """The text of the affine map that keeps the last `results` of `rank` dimensions."""
    names = [f"d{index}" for index in range(rank)]
    return f"affine_map<({', '.join(names)}) -> ({', '.join(names[rank - results :])})>"


def is_minor_identity(map: object, rank: int, results: int) -> bool:
    wanted = minor_identity(rank, results).replace(" ", "")
    return isinstance(map, OpaqueAttr) and map.text.replace(" ", "") == wanted


def is_row_major(type: MemRefType) -> bool:
    return type.layout is None or is_minor_identity(type.layout, len(type.shape), len(type.shape))


def offset_and_strides(type: MemRefType) -> list[int | None] | None:
    """None for what only the running program knows; None in all for a layout without strides."""
    layout = type.layout
    if isinstance(layout, StridedLayoutAttr) and len(layout.strides) == len(type.shape):
        return [layout.offset, *layout.strides]
    if not type.is_ranked or not is_row_major(type):
        return None
    strides: list[int | None] = []
    stride: int | None = 1
    for size in reversed(type.shape):
        strides.append(stride)
        stride = None if stride is None or size == DYNAMIC else stride * size
    return [0, *reversed(strides)]
