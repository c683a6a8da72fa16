"""The custom directives of the memref dialect."""

from pytranslate.dialects.memref.layout import DYNAMIC_INDEX
from pytranslate.ir.attributes import DenseArrayAttr, TypeAttr
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation, Value
from pytranslate.spelling.builtin import HEX_ABOVE
from pytranslate.spelling.elements import dense_text
from pytranslate.spelling.pieces import Pieces, add_list


def print_dynamic_index_list(
    out: Pieces, op: Operation, dynamic: list[Value], static: DenseArrayAttr
) -> None:
    values = iter(dynamic)
    add_list(out, [next(values) if n == DYNAMIC_INDEX else str(n) for n in static.values], "[", "]")


def print_global_memref_op_type_and_initial_value(
    out: Pieces, op: Operation, type: TypeAttr, value: Attribute | None
) -> None:
    out.append(type.value)
    if isinstance(value, DenseElementsAttr):
        out.append(f" = dense<{dense_text(value, HEX_ABOVE)}>")
    elif value is not None:
        out += [" = ", "uninitialized" if value.name == "unit" else value]


def hint_alloc(op: Operation) -> str:
    return op.name.removeprefix("memref.")


hint_alloca = hint_cast = hint_dim = hint_subview = hint_reinterpret_cast = hint_alloc
hint_collapse_shape = hint_expand_shape = hint_reshape = hint_view = hint_rank = hint_alloc
