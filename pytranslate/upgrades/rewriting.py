"""Rewrites the old ops of a module in place."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pytranslate.errors import InputError
from pytranslate.ir.attributes import dense_array_attr, integer_attr
from pytranslate.ir.definitions import SEGMENT_SIZES, OpDefinition, find_op
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Block, Operation, Region, types_of
from pytranslate.ir.parametric import DialectAttr, number_in, stored_as
from pytranslate.ir.signatures import split_signature
from pytranslate.ir.types import I32
from pytranslate.loading import optional_module
from pytranslate.upgrades.recognising import has_former_operands, is_former, ops_that_may_be_former

Attributes = dict[str, Attribute]
# It gets the old op and its attributes, and may change both before the table's changes are made.
Step = Callable[[Operation, Attributes], None]


def upgrade(top: Block, release: int | None = None) -> list[InputError]:
    """Bytecode gives its `release`. Text does not, so there each op is judged by its looks."""
    errors: list[InputError] = []
    ops = ops_that_may_be_former(top, release)
    blocks = {op.parent for op, _ in ops if op.parent is not None}
    blocks |= {block for op, _ in ops for region in op.regions for block in region.blocks}
    for op, former in ops:
        try:
            _upgrade_op(op, former, release)
        except InputError as error:
            errors.append(error)
    for block in blocks:
        block.ops = [op for op in block.ops if op.parent is block]
    return errors


def remove(op: Operation) -> None:
    """For a step to call on its op, or on one directly in that. It leaves once every op is seen."""
    op.parent = None


@cache
def _of_dialect(dialect: str, name: str, default: object) -> Any:
    return getattr(optional_module(f"pytranslate.upgrades.{dialect}"), name, default)


def _upgrade_op(op: Operation, former: OpDefinition, release: int | None) -> None:
    row = former.row
    if release is not None:
        is_reordered = is_old = release <= row["until"]
    else:
        looks_reordered = _of_dialect(former.dialect, "looks_reordered", None)
        is_old = is_former(op.signature, former)
        is_reordered = op.definition is not former and (
            has_former_operands(op.signature, row) or bool(looks_reordered and looks_reordered(op))
        )
    if not (is_old or is_reordered or "inspect" in row):
        return
    attributes = op.all_attributes()
    definition = find_op(row.get("becomes", op.name))
    assert definition is not None
    if is_reordered and "operand_order" in row:
        _reorder(op, attributes, row["operand_order"], definition)
    if step := _of_dialect(former.dialect, "step_for", lambda _: None)(op.name):
        step(op, attributes)
    for old, new in row.get("renamed", {}).items():
        if (value := attributes.pop(old, None)) is not None and new:
            attributes[new] = value
    for name, plain in row.get("added", {}).items():
        attributes.setdefault(name, stored_as(definition.fields[name].constraint, plain))
    for name in definition.row.get("native", ()):
        if isinstance(flags := attributes.get(name), DialectAttr):
            attributes[name] = integer_attr(number_in(flags), I32)
    op.signature, op.symbol = split_signature(
        definition, attributes, types_of(op.operands), types_of(op.results)
    )
    has_segments = len(op.signature.numbers(SEGMENT_SIZES)) == len(definition.operands)
    if (is_old or is_reordered) and has_segments and "argument_order" in row:
        _of_dialect(former.dialect, "bind_arguments", None)(op, row["argument_order"])


def _reorder(op: Operation, attributes: Attributes, order: list[str], new: OpDefinition) -> None:
    sizes = op.signature.numbers(SEGMENT_SIZES) or (len(op.operands),) + (0,) * (len(order) - 1)
    if len(sizes) != len(order) or sum(sizes) != len(op.operands) or min(sizes) < 0:
        raise op.error(f"needs '{SEGMENT_SIZES}' to add up to its {len(op.operands)} operands")
    rest = iter(op.operands)
    groups = {name: [next(rest) for _ in range(n)] for name, n in zip(order, sizes, strict=True)}
    ordered = [groups.get(field.name, []) for field in new.operands]
    op.operands = tuple(value for group in ordered for value in group)
    if "AttrSizedOperandSegments" in new.trait_names:
        attributes[SEGMENT_SIZES] = dense_array_attr(tuple(map(len, ordered)))


def add_regions(op: Operation, before: int, after: int) -> None:
    empty = [Region() for _ in range(before + after)]
    op.set_regions([*empty[:before], *op.regions, *empty[before:]])
