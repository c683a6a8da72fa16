"""The custom directive of the cf dialect, which `spirv.Switch` shares."""

from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Operation, Value, types_of
from pytranslate.ir.types import bit_width
from pytranslate.spelling.pieces import Pieces, add_list
from pytranslate.writers.mlir.pieces import NEWLINE


def _add_destination(out: Pieces, block: Block, values: list[Value]) -> None:
    out.append(block)
    if values:
        add_list(out, values, "(", " : ")
        add_list(out, types_of(values), "", ")")


def print_switch_op_cases(
    out: Pieces,
    op: Operation,
    type: Type,
    default: Block,
    default_values: list[Value],
    default_types: object,
    literals: DenseElementsAttr | None,
    blocks: list[Block],
    passed: list[list[Value]],
    types: object,
) -> None:
    out.append("  default: ")
    _add_destination(out, default, default_values)
    numbers = [] if literals is None else literals.numbers()
    for at, block in enumerate(blocks):
        out += [",", NEWLINE, f"  {numbers[at % len(numbers)] % (1 << bit_width(type))}: "]
        _add_destination(out, block, passed[at])
    if blocks:
        out.append(NEWLINE)
