"""Writes back the attributes of `dialects.llvm.carried`. Users may have written them by hand."""

from typing import Final

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.types import array_type
from pytranslate.errors import one_of
from pytranslate.ir.attributes import (
    UNIT,
    ArrayAttr,
    DenseArrayAttr,
    DictAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
)
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I32, IntegerType
from pytranslate.writers.llvmir.constants import Aggregate, Constant, integer
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.metadata import Attachments, Node, metadata_string
from pytranslate.writers.llvmir.refusal import RefusalError

# The metadata that LLVM has rules for.
_JUDGED: Final = ("absolute_symbol", "kcfi_type", "nvvm.annotations", carried.MODULE_FLAGS)


def clause(signature: Signature, name: str) -> str:
    """Empty if the op has no such attribute."""
    if name not in signature.attributes:
        return ""
    text, choices = signature.string(name), carried.CHOICES.get(name)
    if not text or (choices is not None and text not in choices):
        wanted = "a string" if choices is None else one_of([f'"{word}"' for word in choices])
        raise RefusalError(f"needs '{name}' to be {wanted}")
    return text


def passed_entries(value: Attribute) -> tuple[Attribute, ...]:
    return _elements(value, carried.PASSTHROUGH)


def attach_carried(context: Context, op: Operation, attachments: Attachments) -> None:
    if carried.METADATA in op.signature.attributes:
        for name, node in _nodes(context, op, carried.ATTACHMENTS):
            context.metadata.attach(attachments, name, node)


def add_carried_named_metadata(context: Context, module: Operation) -> None:
    if carried.METADATA in module.signature.attributes:
        for name, node in _nodes(context, module, carried.NAMED_METADATA):
            context.metadata.add_named(name, node)


def _nodes(context: Context, op: Operation, names: tuple[str, ...]) -> list[tuple[str, Node]]:
    lists = op.signature.attributes[carried.METADATA]
    if not isinstance(lists, DictAttr) or not set(lists.entries) <= set(names):
        raise RefusalError(f"needs '{carried.METADATA}' to be a dictionary of {one_of(names)}")
    found: list[tuple[str, Node]] = []
    for name, nodes in lists.entries.items():
        found += [(name, _node(context, node)) for node in _elements(nodes)]
        if name in _JUDGED:
            context.doubt(op)
    return found


def _elements(array: Attribute, holder: str = carried.METADATA) -> tuple[Attribute, ...]:
    if not isinstance(array, ArrayAttr):
        raise RefusalError(f"has {array} in '{holder}', where an array has to be")
    return array.elements


def _node(context: Context, array: Attribute) -> Node:
    return context.metadata.tuple_of([_item(context, item) for item in _elements(array)])


def _item(context: Context, item: Attribute) -> object:
    if isinstance(item, StringAttr):
        return metadata_string(item.value)
    if isinstance(item, IntegerAttr) and isinstance(item.type, IntegerType):
        return context.constants.typed(integer(item.type, item.value))
    if isinstance(item, DenseArrayAttr) and item.element is I32 and item.values:
        members: list[Constant] = [integer(I32, value) for value in item.values]
        return context.constants.typed(Aggregate(array_type(len(members), I32), members))
    if isinstance(item, SymbolRefAttr):
        return context.constants.typed(context.address_of(item.path[0]))
    return "null" if item is UNIT else _node(context, item)
