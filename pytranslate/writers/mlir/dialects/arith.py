"""The custom directive of the arith dialect, and the names of its results."""

from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import I1, INDEX
from pytranslate.spelling.pieces import Pieces


def print_select_types(out: Pieces, op: Operation, condition: Type, result: Type) -> None:
    out += [result] if condition is I1 else [condition, ", ", result]


def hint_constant(op: Operation) -> str:
    value = op.signature.attributes["value"]
    if not isinstance(value, IntegerAttr):
        return "cst"
    if value.type is I1:
        return "true" if value.value else "false"
    return f"c{value.value}" if value.type is INDEX else f"c{value.value}_{value.type}"
