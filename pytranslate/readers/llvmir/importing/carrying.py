"""Fills the attributes of `dialects.llvm.carried`."""

from typing import Any, Final

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.types import ArrayType
from pytranslate.dialects.llvm.verbatim import ADDRESS, NUMBER, Constant, Node
from pytranslate.errors import InputError
from pytranslate.ir.attributes import (
    UNIT,
    array_attr,
    dense_array_attr,
    integer_attr,
    string_attr,
    symbol_attr,
    wrapped,
)
from pytranslate.ir.entities import Attribute
from pytranslate.ir.types import I32, IntegerType
from pytranslate.readers.llvmir.parsing.records import Attributes

_CLAUSES: Final = {
    "storage": carried.DLL_STORAGE,
    "thread_local": carried.THREAD_LOCAL_MODEL,
    "code_model": carried.CODE_MODEL,
    "partition": carried.PARTITION,
}
# More than any of these nodes has. It also ends the walk of a cycle.
_DEEPEST: Final = 3


def carried_clauses(clauses: Attributes) -> dict[str, Attribute]:
    return {name: string_attr(clauses[key]) for key, name in _CLAUSES.items() if clauses.get(key)}


def plain_node(node: Node, depth: int = 1) -> Attribute | None:
    """None if an array cannot stand for it."""
    if node.kind or node.is_distinct or depth > _DEEPEST:
        return None
    items: list[Attribute] = []
    for operand in node.operands:
        item = plain_node(operand, depth + 1) if isinstance(operand, Node) else _leaf(operand)
        if item is None:
            return None
        items.append(item)
    return array_attr(tuple(items))


def _leaf(operand: object) -> Attribute | None:
    if isinstance(operand, str):
        return string_attr(operand)
    if not isinstance(operand, Constant):
        return UNIT if operand is None else None
    if operand.kind == NUMBER and isinstance(operand.type, IntegerType):
        return integer_attr(operand.bits, operand.type)
    parts = operand.parts if isinstance(operand.type, ArrayType) else ()
    if parts and all(part.kind == NUMBER and part.type is I32 for part in parts):
        return dense_array_attr(tuple([wrapped(part.bits, I32) for part in parts]))
    return symbol_attr(operand.text) if operand.kind == ADDRESS else None


def carry_attachments(attributes: dict[str, Any], attachments: list[tuple[str, Node]]) -> None:
    carry_metadata(attributes, [each for each in attachments if each[0] in carried.ATTACHMENTS])


def carry_metadata(attributes: dict[str, Any], nodes: list[tuple[str, Node]]) -> None:
    """Adds each node to those that the attributes have under its name."""
    listed: list[tuple[str, Attribute]] = []
    for name, node in nodes:
        if (plain := plain_node(node)) is not None:
            listed.append((name, plain))
        # Only a test in this module could name a distinct type, and tests are refused.
        elif name != "type":
            raise InputError(node.offset, f"the LLVM dialect has no place for this '!{name}'")
    if listed:
        attributes[carried.METADATA] = carried.with_nodes(attributes.get(carried.METADATA), listed)
