"""Tells old forms from today's. Readers ask this as they go, so it imports little."""

from typing import Any, Final

from pytranslate.errors import InputError
from pytranslate.ir.building import ops_in
from pytranslate.ir.definitions import (
    SEGMENT_SIZES,
    EntityDefinition,
    OpDefinition,
    find_attribute,
    find_row,
)
from pytranslate.ir.operations import Block, Operation
from pytranslate.ir.parametric import DialectAttr, attr_of
from pytranslate.ir.signatures import Signature

_former_ops: Final[dict[str, OpDefinition | None]] = {}


def former_op(name: str) -> OpDefinition | None:
    """The op as an earlier release had it, if that differs."""
    if name not in _former_ops:
        row = find_row("former_op", name)
        _former_ops[name] = None if row is None else OpDefinition(name, row)
    return _former_ops[name]


def refuse_if_removed(name: str, offset: int) -> None:
    """For an op, or a type or attribute with its sigil, that no table has."""
    release = find_row("removed", name.lstrip("#!"))
    if release is not None:
        problem = f"'{name}' was last in MLIR {release}, and later releases have nothing like it"
        raise InputError(offset, problem)


def is_former_attribute(op: str, name: str) -> bool:
    former = former_op(op)
    return former is not None and name in former.row.get("renamed", ())


def has_former_operands(signature: Signature, row: dict[str, Any]) -> bool:
    """Whether the number of segments gives the old order of operands away."""
    order: list[str] = row.get("operand_order", [])
    if not order or len(order) == len(signature.definition.operands):
        return False
    if SEGMENT_SIZES in signature.attributes:
        return len(signature.numbers(SEGMENT_SIZES)) == len(order)
    return len(order) == 1 and "AttrSizedOperandSegments" in signature.definition.trait_names


def _has_former_shape(signature: Signature, former: OpDefinition) -> bool:
    for name in former.row.get("added", ()):
        if name not in signature.attributes:
            return True
    return signature.definition is former or has_former_operands(signature, former.row)


def is_former(signature: Signature, former: OpDefinition) -> bool:
    """In a file that is known to hold something old."""
    has_former_name = not signature.attributes.keys().isdisjoint(former.row.get("renamed", ()))
    return has_former_name or _has_former_shape(signature, former)


def may_be_former(signature: Signature, is_generic: bool) -> bool:
    """An old name alone is no sign, since any op may carry attributes that it does not declare."""
    former = former_op(signature.name)
    if former is None:
        return False
    when = former.row.get("inspect")
    if when == "always" or (when == "generic" and is_generic):
        return True
    return _has_former_shape(signature, former)


def ops_that_may_be_former(top: Block, release: int | None) -> list[tuple[Operation, OpDefinition]]:
    """Each with its old definition. In text, the signature rules most ops out."""
    ops = top.ops.copy()
    for op in top.ops:
        for region in op.regions:
            ops_in(region, ops)
    found: list[tuple[Operation, OpDefinition]] = []
    ruled_out = object()
    for op in ops:
        signature = op.signature
        if signature.visitor is not ruled_out:
            former = former_op(signature.name)
            if former is not None and (release is not None or _needs_a_look(signature, former)):
                found.append((op, former))
            else:
                signature.visitor = ruled_out
    return found


def _needs_a_look(signature: Signature, former: OpDefinition) -> bool:
    return "inspect" in former.row or "operand_order" in former.row or is_former(signature, former)


def upgraded_attribute(definition: EntityDefinition, parameters: tuple[Any, ...]) -> DialectAttr:
    """For a row with `former_parameters`: those that may be missing, and which each one copies."""
    values, fields = list(parameters), definition.fields
    for name, source in definition.row["former_parameters"].items():
        if values[fields[name].index] is None:
            values[fields[name].index] = values[fields[source].index]
    if definition.name == "llvm.di_composite_type" and values[fields["recId"].index] is not None:
        # MLIR 19 marked a type's reference to itself by giving it no tag.
        at = fields["isRecSelf"].index
        values[at] = values[at] or values[fields["tag"].index] == 0
    return attr_of(find_attribute(definition.row.get("becomes", "")) or definition, tuple(values))
