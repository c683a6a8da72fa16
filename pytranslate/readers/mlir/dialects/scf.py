"""The actions of `grammar/dialects/scf.lark`. A head names the arguments of the region after it."""

from typing import Any

from pytranslate.errors import counted
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Region
from pytranslate.ir.types import INDEX, FunctionType
from pytranslate.readers.mlir.drafts import Argument
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.reader import Reader

Assignments = tuple[list[Name], list[Name]]


def _name_arguments(reader: Reader, names: list[Name], types: list[Type]) -> None:
    if len(names) != len(types):
        raise reader.draft.error(f"has {counted(len(names), 'variable')} for {len(types)} types")
    reader.draft.entry_arguments = [Argument(*pair) for pair in zip(names, types, strict=True)]


def on_result_types(reader: Reader, types: list[Type] | None = None) -> list[Type]:
    return types or []


def on_lone_type(reader: Reader, type: Type) -> list[Type]:
    return [type]


def on_assignments(reader: Reader, *names: Name) -> Assignments:
    return list(names[::2]), list(names[1::2])


def on_case_body(reader: Reader, region: Region) -> Region:
    """`{}` stands for a block with only the implicit terminator."""
    if not region.blocks:
        region.append(Block(reader.draft.offset))
    return region


def on_loop_head(
    reader: Reader,
    variable: Name,
    lower: Name,
    upper: Name,
    step: Name,
    carried: Assignments | None,
    types: list[Type] | None,
    counter: Type | None,
) -> tuple[Any, ...]:
    names, initial = carried or ([], [])
    _name_arguments(reader, [variable, *names], [counter or INDEX, *(types or [])])
    return lower, upper, step, counter or INDEX, initial, types or [], types or []


def on_loop(reader: Reader, head: tuple[Any, ...], body: Region) -> tuple[Any, ...]:
    return *head, body


on_while_head = on_parallel_loop = on_loop


def on_branches(reader: Reader, then: Region, otherwise: Region | None) -> tuple[Any, ...]:
    return on_case_body(reader, then), otherwise and on_case_body(reader, otherwise)


def on_while_signature(reader: Reader, carried: Assignments | None, type: Type) -> tuple[Any, ...]:
    if not isinstance(type, FunctionType):
        raise reader.draft.error(f"needs a function type after ':', not '{type}'")
    names, initial = carried or ([], [])
    _name_arguments(reader, names, list(type.inputs))
    return initial, list(type.inputs), list(type.results)


def on_switch_cases(reader: Reader, *cases: Any) -> tuple[list[int], list[Region]]:
    return list(cases[::2]), [on_case_body(reader, region) for region in cases[1::2]]


def on_parallel_head(
    reader: Reader,
    variables: list[Name],
    lower: list[Name],
    upper: list[Name],
    steps: list[Name],
    initial: list[Name] | None,
    types: list[Type],
) -> tuple[Any, ...]:
    _name_arguments(reader, variables, [INDEX] * len(variables))
    return lower, upper, steps, initial or [], types, types
