"""The layouts of the builtin types and attributes."""

from typing import Final, final

from pytranslate.escapes import quoted
from pytranslate.ir.attributes import (
    UNIT,
    ArrayAttr,
    DenseArrayAttr,
    DictAttr,
    DistinctAttr,
    FloatAttr,
    IntegerAttr,
    OpaqueAttr,
    StridedLayoutAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
)
from pytranslate.ir.elements import (
    DenseElementsAttr,
    DenseResourceAttr,
    DenseStringsAttr,
    SparseElementsAttr,
)
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.types import (
    DYNAMIC,
    F64,
    I1,
    I64,
    ComplexType,
    FunctionType,
    IntegerType,
    MemRefType,
    OpaqueType,
    ShapedType,
    TensorType,
    TupleType,
    VectorType,
)
from pytranslate.spelling.elements import NO_LIMIT, dense_text, is_larger, sparse_text
from pytranslate.spelling.numbers import number_text, untyped_text
from pytranslate.spelling.pieces import Pieces, add_dictionary, add_function_type, add_list
from pytranslate.spelling.words import keyword_or_string, symbol_text

HEX_ABOVE: Final = 100
_LONGEST_LIST: Final = 1 << 40


@final
class Limits:
    """Counts of elements above which they are given in hexadecimal, elided, or cut off."""

    def __init__(
        self, hex_above: int = HEX_ABOVE, elide_above: int = NO_LIMIT, cut_at: int = _LONGEST_LIST
    ) -> None:
        self.hex_above = hex_above
        self.elide_above = elide_above
        self.cut_at = cut_at
        # So that what is cut is still too long for a message, which then says that it is cut.
        self.longest = 4 * cut_at


def _terse(attribute: Attribute) -> object:
    """Without the type, if that is the one which a number has by default."""
    if isinstance(attribute, IntegerAttr) and attribute.type is I64:
        return str(attribute.value)
    if isinstance(attribute, FloatAttr) and attribute.type is F64:
        text = untyped_text(attribute)
        return attribute if text.startswith("0x") else text
    return attribute


def _shaped_layout(type: ShapedType) -> Pieces:
    sizes = ["?" if size == DYNAMIC else str(size) for size in type.shape]
    extras: list[object] = []
    if isinstance(type, VectorType):
        sizes = [f"[{size}]" if type.scalable[at] else size for at, size in enumerate(sizes)]
    elif isinstance(type, TensorType):
        extras = [type.encoding]
    elif isinstance(type, MemRefType):
        extras = [type.layout, None if type.memory_space is None else _terse(type.memory_space)]
    out: Pieces = []
    opening = (
        type.name + "<" + ("".join([size + "x" for size in sizes]) if type.is_ranked else "*x")
    )
    add_list(out, [type.element, *[extra for extra in extras if extra is not None]], opening, ">")
    return out


def type_layout(type: Type) -> Pieces:
    out: Pieces = []
    if isinstance(type, IntegerType):
        return [f"{type.prefix}{type.width}"]
    if isinstance(type, ShapedType):
        return _shaped_layout(type)
    if isinstance(type, ComplexType):
        return ["complex<", type.element, ">"]
    if isinstance(type, FunctionType):
        add_function_type(out, type.inputs, type.results)
    elif isinstance(type, TupleType):
        add_list(out, type.elements, "tuple<", ">")
    else:
        out.append(type.text if isinstance(type, OpaqueType) else type.name)
    return out


def _typed(text: str, type: Type | None) -> Pieces:
    return [text] if type is None else [text, " : ", type]


def _elements_layout(elements: Attribute, type: Type, limits: Limits) -> Pieces:
    if is_larger(elements, limits.cut_at):
        return _typed("dense<...>", type)
    if is_larger(elements, limits.elide_above):
        return _typed("dense_resource<__elided__>", type)
    if isinstance(elements, SparseElementsAttr):
        return _typed(f"sparse<{sparse_text(elements, limits.hex_above)}>", type)
    return _typed(f"dense<{dense_text(elements, limits.hex_above)}>", type)


def _stride(stride: int | None) -> str:
    return "?" if stride is None else str(stride)


def _rare_layout(attribute: Attribute, limits: Limits) -> Pieces:
    if isinstance(attribute, (DenseElementsAttr, DenseStringsAttr, SparseElementsAttr)):
        return _elements_layout(attribute, attribute.type, limits)
    if isinstance(attribute, DenseResourceAttr):
        return _typed(f"dense_resource<{keyword_or_string(attribute.key)}>", attribute.type)
    if isinstance(attribute, DenseArrayAttr):
        element = attribute.element
        texts = [number_text(value, element) for value in attribute.values[: limits.longest]]
        return ["array<", element, f": {', '.join(texts)}>" if texts else ">"]
    if isinstance(attribute, StridedLayoutAttr):
        offset = "" if attribute.offset == 0 else f", offset: {_stride(attribute.offset)}"
        return [f"strided<[{', '.join([_stride(s) for s in attribute.strides])}]{offset}>"]
    if isinstance(attribute, OpaqueAttr):
        return _typed(attribute.text, attribute.type)
    return [attribute.name]


def attribute_layout(attribute: Attribute, limits: Limits) -> Pieces:
    """A distinct attribute's number is left to the speller."""
    out: Pieces = []
    if isinstance(attribute, StringAttr):
        return _typed(quoted(attribute.value[: limits.longest]), attribute.type)
    if isinstance(attribute, (IntegerAttr, FloatAttr)):
        return _typed(untyped_text(attribute), None if attribute.type is I1 else attribute.type)
    if isinstance(attribute, SymbolRefAttr):
        return ["::".join([symbol_text(name) for name in attribute.path])]
    if isinstance(attribute, TypeAttr):
        return [attribute.value]
    if isinstance(attribute, DistinctAttr):
        return ["<>"] if attribute.referenced is UNIT else ["<", attribute.referenced, ">"]
    if isinstance(attribute, ArrayAttr):
        add_list(out, [_terse(item) for item in attribute.elements[: limits.longest]], "[", "]")
    elif isinstance(attribute, DictAttr):
        add_dictionary(out, attribute.entries)
    return out or _rare_layout(attribute, limits)
