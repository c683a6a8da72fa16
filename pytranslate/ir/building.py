"""Makes and rewrites ops, for importers and lowerings."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.ir.attributes import UNIT, dense_array_attr, symbol_attr, type_attr
from pytranslate.ir.definitions import GROUPS, SEGMENT_SIZES, Field, OpDefinition, find_op
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.locations import file_location
from pytranslate.ir.operations import (
    Block,
    Operation,
    Region,
    Value,
    have_types,
    new_results,
    types_of,
)
from pytranslate.ir.parametric import enum_of, stored_as
from pytranslate.ir.signatures import split_signature

# The attribute for each case that an enum field has been given.
_cases: Final[dict[Field, dict[object, Attribute]]] = {}


def _attribute(field: Field, value: Any) -> Attribute | None:
    cases = _cases.get(field)
    if cases is not None:
        found = cases.get(value)
        if found is None:
            found = cases[value] = stored_as(field.constraint, value)
        return found
    head = field.constraint.main.head
    if head == "unit":
        return UNIT if value else None
    if head == "symbol":
        return symbol_attr(value)
    if enum_of(field.constraint) is not None:
        _cases[field] = {}
    return stored_as(field.constraint, value)


def stored_attributes(definition: OpDefinition, given: dict[str, Any]) -> dict[str, Attribute]:
    """The attributes for the values that `build` takes."""
    stored: dict[str, Attribute] = {}
    for name, value in given.items():
        if value is None:
            continue
        if isinstance(value, Attribute):
            stored[name] = value
        elif isinstance(value, Type):
            stored[name] = type_attr(value)
        elif (attribute := _attribute(definition.fields[name], value)) is not None:
            stored[name] = attribute
    return stored


def _flatten(
    definition: OpDefinition, by_field: Mapping[str, Any], attributes: dict[str, Attribute]
) -> list[Value]:
    operands: list[Value] = []
    sizes: list[int] = []
    for field in definition.operands:
        given = by_field.get(field.name) or []
        values = [given] if isinstance(given, Value) else list(given)
        if field.count == GROUPS:
            group_sizes = dense_array_attr(tuple([len(group) for group in given]))
            attributes[definition.row["group_sizes"][field.name]] = group_sizes
            values = [value for group in given for value in group]
        operands += values
        sizes.append(len(values))
    if "AttrSizedOperandSegments" in definition.trait_names:
        attributes[SEGMENT_SIZES] = dense_array_attr(tuple(sizes))
    return operands


def build(
    name: str,
    operands: Sequence[Value] | Mapping[str, Any] = (),
    result_types: Sequence[Type] = (),
    attributes: Mapping[str, Any] | None = None,
    successors: Sequence[Block] = (),
    regions: Sequence[Region] = (),
    at: Operation | None = None,
) -> Operation:
    """A new op, outside any block, with the location of `at`.

    Operands given by field name get their segment sizes worked out. A declared attribute may be a
    plain value: a number, bool, enum case, string, symbol name, Type or list. None leaves it out.
    """
    definition = find_op(name)
    assert definition is not None, name
    given = attributes if isinstance(attributes, dict) else dict(attributes or ())
    stored = stored_attributes(definition, given)
    # Asking about an abstract class is slow, and most callers give a list or a dict.
    if isinstance(operands, (list, tuple)):
        values = tuple(operands)
    elif isinstance(operands, dict) or isinstance(operands, Mapping):  # noqa: SIM101
        values = tuple(_flatten(definition, operands, stored))
    else:
        values = tuple(operands)
    signature, symbol = split_signature(definition, stored, types_of(values), tuple(result_types))
    results = new_results(signature.result_types)
    op = Operation(signature, symbol, values, results, NO_OFFSET if at is None else at.offset)
    op.location = None if at is None else at.location
    if successors:
        op.successors = tuple(successors)
    if regions:
        op.set_regions(regions)
    return op


def stand_in_body(function: str, parameters: Sequence[Type]) -> Region:
    """What keeps an op of that name valid while another share has its body."""
    definition, block = find_op(function), Block()
    assert definition is not None
    for type in parameters:
        block.add_argument(type)
    block.append(build(definition.row["stand_in_body"]))
    return Region([block])


def ops_in(region: Region, found: list[Operation] | None = None) -> list[Operation]:
    """Every op in the region at any depth, each before those nested in it."""
    found = [] if found is None else found
    for block in region.blocks:
        for op in block.ops:
            found.append(op)
            for nested in op.regions:
                ops_in(nested, found)
    return found


def replace_uses(region: Region, replacements: dict[Value, Value]) -> None:
    """Replaces operands at any depth. It does not follow chains of replacements."""
    for op in ops_in(region):
        replace_operands(op, replacements)


def replace_operands(op: Operation, replacements: dict[Value, Value]) -> None:
    before = op.operands
    for operand in before:
        if operand in replacements:
            op.operands = tuple(replacements.get(value, value) for value in before)
            if not have_types(op.operands, types_of(before)):
                op.update({})
            return


def copy_of(op: Operation, operands: tuple[Value, ...]) -> Operation:
    """The op with other operands and new results, and without successors or regions."""
    copy = Operation(
        op.signature, op.symbol, operands, new_results(types_of(op.results)), op.offset
    )
    copy.location = op.location
    return copy


def clone_region(region: Region, mapping: dict[Value, Value]) -> Region:
    """A deep copy. `mapping` replaces values from outside, and gains each value from inside."""
    copy = _copy_structure(region, mapping)
    replace_uses(copy, mapping)
    return copy


def _copy_structure(region: Region, mapping: dict[Value, Value]) -> Region:
    blocks = {block: Block(block.offset) for block in region.blocks}
    for block, twin in blocks.items():
        for argument in block.arguments:
            mapping[argument] = twin.add_argument(argument.type)
        for op in block.ops:
            copy = copy_of(op, op.operands)
            old, new = op.first_result, copy.first_result
            while old is not None and new is not None:
                mapping[old] = new
                old, new = old.next_result, new.next_result
            copy.successors = tuple(blocks[successor] for successor in op.successors)
            if op.regions:
                copy.set_regions([_copy_structure(nested, mapping) for nested in op.regions])
            twin.append(copy)
    return Region(list(blocks.values()))


def top_level_op(block: Block, implicit_module: bool, file: str) -> Operation:
    """The one op of a file, or a module around its ops."""
    ops = block.ops
    if len(ops) == 1 and (ops[0].name == "builtin.module" or not implicit_module):
        ops[0].parent = None
        return ops[0]
    if not implicit_module:
        message = f"with --no-implicit-module the input must hold one op, not {len(ops)}"
        raise InputError(ops[1].offset if ops else 0, message)
    module = build("builtin.module", regions=[Region([block])])
    module.location = file_location(file, 0, 0)
    return module
