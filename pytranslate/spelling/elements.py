"""Dense and sparse elements, without their type."""

from typing import Final

from pytranslate.escapes import quoted
from pytranslate.ir.attributes import wrapped
from pytranslate.ir.elements import (
    DenseElementsAttr,
    DenseStringsAttr,
    SparseElementsAttr,
    raw_data,
)
from pytranslate.ir.entities import Attribute
from pytranslate.ir.types import ComplexType, FloatType
from pytranslate.spelling.numbers import number_text

NO_LIMIT: Final = -1


def _number_texts(dense: DenseElementsAttr) -> list[str]:
    element = dense.type.element
    scalar = element.element if isinstance(element, ComplexType) else element
    is_float = isinstance(scalar, FloatType)
    known: dict[int, str] = {}
    texts: list[str] = []
    for bits in dense.numbers():
        text = known.get(bits)
        if text is None:
            text = known[bits] = number_text(bits if is_float else wrapped(bits, scalar), scalar)
        texts.append(text)
    if scalar is element:
        return texts
    return [f"({texts[at]},{texts[at + 1]})" for at in range(0, len(texts), 2)]


def _nested(texts: list[str], shape: tuple[int, ...]) -> str:
    if len(texts) <= 1:
        return "".join(texts)
    for size in reversed(shape):
        texts = ["[" + ", ".join(texts[at : at + size]) + "]" for at in range(0, len(texts), size)]
    return texts[0]


def _exceeds(dense: Attribute, limit: int) -> bool:
    if limit == NO_LIMIT:
        return False
    if isinstance(dense, DenseElementsAttr):
        return not dense.is_splat and dense.type.count > limit
    return isinstance(dense, DenseStringsAttr) and len(dense.values) > max(limit, 1)


def is_larger(elements: Attribute, limit: int) -> bool:
    """Whether it has more elements than the limit. A splat never has."""
    if isinstance(elements, SparseElementsAttr):
        return _exceeds(elements.indices, limit) or _exceeds(elements.values, limit)
    return _exceeds(elements, limit)


def dense_text(dense: Attribute, hex_above: int) -> str:
    if isinstance(dense, DenseStringsAttr):
        return _nested([quoted(value) for value in dense.values], dense.type.shape)
    assert isinstance(dense, DenseElementsAttr)
    if _exceeds(dense, hex_above):
        return f'"0x{raw_data(dense).hex().upper()}"'
    return _nested(_number_texts(dense), dense.type.shape)


def sparse_text(sparse: SparseElementsAttr, hex_above: int) -> str:
    if sparse.indices.type.count == 0:
        return ""
    return f"{dense_text(sparse.indices, NO_LIMIT)}, {dense_text(sparse.values, hex_above)}"
