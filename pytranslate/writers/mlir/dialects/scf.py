"""The custom directives of the scf dialect."""

from collections.abc import Sequence

from pytranslate.ir.attributes import DenseArrayAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Region, Value
from pytranslate.ir.types import INDEX
from pytranslate.spelling.pieces import Pieces, add_function_type, add_list
from pytranslate.writers.mlir.pieces import NEWLINE, Body


def _add_assignments(out: Pieces, variables: list[Value], values: Sequence[Value]) -> None:
    for at, variable in enumerate(variables):
        out += [", " if at else "(", variable, " = ", values[at]]
    out.append(")")


def print_type_list(out: Pieces, op: Operation, types: list[Type]) -> None:
    add_list(out, types, *(("(", ")") if len(types) > 1 else ()))


def print_result_types(out: Pieces, op: Operation, types: list[Type]) -> None:
    if types:
        add_list(out, types, " -> (", ")")


def print_loop(
    out: Pieces, op: Operation, lower: Value, upper: Value, step: Value, *_: object
) -> None:
    counter, *carried = op.regions[0].blocks[0].arguments
    out += [counter, " = ", lower, " to ", upper, " step ", step]
    if carried:
        out.append(" iter_args")
        _add_assignments(out, carried, op.operands[3:])
        print_result_types(out, op, list(op.signature.result_types))
    out += [" "] if counter.type is INDEX else ["  : ", counter.type, " "]
    out.append(Body(op.regions[0], has_arguments=False, has_terminator=bool(carried)))


def print_branches(out: Pieces, op: Operation, then: Region, otherwise: Region) -> None:
    out.append(Body(then, has_terminator=bool(op.results)))
    if otherwise.blocks:
        out += [" else ", Body(otherwise, has_terminator=bool(op.results))]


def print_while_head(out: Pieces, op: Operation, *_: object) -> None:
    if op.operands:
        out.append(" ")
        _add_assignments(out, op.regions[0].blocks[0].arguments, op.operands)
    out.append(" : ")
    add_function_type(out, op.signature.operand_types, op.signature.result_types)
    out += [" ", Body(op.regions[0], has_arguments=False)]


def print_switch_cases(
    out: Pieces, op: Operation, cases: DenseArrayAttr, regions: list[Region]
) -> None:
    for case, region in zip(cases.values, regions, strict=True):
        out += [NEWLINE, f"case {case} ", Body(region)]


def print_case_body(out: Pieces, op: Operation, region: Region) -> None:
    out.append(Body(region, has_terminator=bool(op.results)))


def print_parallel_loop(out: Pieces, op: Operation, *_: object) -> None:
    add_list(out, op.regions[0].blocks[0].arguments, "(", ")")
    for field, lead in (("lowerBound", "="), ("upperBound", "to"), ("step", "step")):
        add_list(out, op.group(field), f" {lead} (", ")")
    if op.results:
        add_list(out, op.group("initVals"), " init (", ") -> ")
        print_type_list(out, op, list(op.signature.result_types))
    out += [" ", Body(op.regions[0], has_arguments=False)]
