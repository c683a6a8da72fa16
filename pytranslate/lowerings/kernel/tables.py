"""A constant in SPIR-V has fewer members than a table of one entry for each 16-bit number."""

from pytranslate.dialects.llvm.types import ArrayType, array_type, struct_type
from pytranslate.ir.attributes import StringAttr, array_attr, string_attr, type_attr
from pytranslate.ir.elements import DenseElementsAttr, dense_attr, element_size
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import tensor_type

_PIECE = 0xFFFF - 3


def _piece(value: StringAttr | DenseElementsAttr, start: int, count: int) -> Attribute:
    if isinstance(value, StringAttr):
        return string_attr(value.value[start : start + count])
    type = tensor_type((count, *value.type.shape[1:]), value.type.element)
    row = element_size(type.element) * type.count // count
    data = value.data if value.is_splat else value.data[start * row : (start + count) * row]
    return dense_attr(type, data)


def divide_table(variable: Operation) -> None:
    """Makes a long array of numbers a struct of shorter ones, which lies the same in memory."""
    type, value = variable.signature.type("global_type"), variable.attr("value")
    if not isinstance(type, ArrayType) or not _PIECE < type.count < _PIECE << 12:
        return
    if isinstance(value, DenseElementsAttr) and not any(value.data):
        return
    if isinstance(value, StringAttr) or (
        isinstance(value, DenseElementsAttr) and value.type.shape[:1] == (type.count,)
    ):
        counts = {start: min(_PIECE, type.count - start) for start in range(0, type.count, _PIECE)}
        pieces = tuple(_piece(value, start, count) for start, count in counts.items())
        whole = struct_type(tuple(array_type(count, type.element) for count in counts.values()))
        variable.update({"global_type": type_attr(whole), "value": array_attr(pieces)})
