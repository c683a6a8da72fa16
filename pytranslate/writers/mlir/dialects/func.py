"""The custom directives of the func dialect."""

from pytranslate.ir.attributes import StringAttr, TypeAttr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import FunctionType
from pytranslate.spelling.pieces import Pieces
from pytranslate.writers.mlir.functions import add_inputs, add_results


def print_visibility(out: Pieces, op: Operation, visibility: StringAttr) -> None:
    out.append(visibility.value)


def print_signature(
    out: Pieces, op: Operation, type: TypeAttr, inputs: Attribute | None, results: Attribute | None
) -> None:
    assert isinstance(type.value, FunctionType)
    add_inputs(out, type.value.inputs, inputs, op.regions[0])
    add_results(out, type.value.results, results)


def print_callee_types(out: Pieces, op: Operation, *implied: object) -> None:
    pass


def hint_constant(op: Operation) -> str:
    return "f"
