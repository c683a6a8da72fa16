"""The metadata of an instruction that the dialect has an attribute for."""

from collections.abc import Callable
from typing import Any, Final

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.errors import InputError, counted
from pytranslate.ir.attributes import UNIT, array_attr, dense_array_attr, wrapped
from pytranslate.ir.definitions import OpDefinition
from pytranslate.ir.entities import Attribute
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.types import I32
from pytranslate.readers.llvmir.importing import aliasing
from pytranslate.readers.llvmir.importing.context import Importer, integer_in
from pytranslate.readers.llvmir.importing.loops import loop_annotation

_ANY_OP: Final = "llvm.mmra"


def _present(importer: Importer, node: Node) -> Attribute:
    return UNIT


def _dereferenceable(node: Node, may_be_null: bool) -> Attribute | None:
    size = integer_in(node.operands[0], 64) if len(node.operands) == 1 else None
    if size is None:
        raise InputError(node.offset, "a dereferenceable size is a node of one 'i64'")
    if size >> 63:
        return None
    return dialect_attr("llvm.dereferenceable", bytes=size, mayBeNull=may_be_null)


def _never_null(importer: Importer, node: Node) -> Attribute | None:
    return _dereferenceable(node, False)


def _maybe_null(importer: Importer, node: Node) -> Attribute | None:
    return _dereferenceable(node, True)


def _branch_weights(importer: Importer, node: Node) -> Attribute | None:
    if node.operands[:1] != ["branch_weights"]:
        return None
    weights: list[int] = []
    for operand in node.operands[2 if node.operands[1:2] == ["expected"] else 1 :]:
        weight = integer_in(operand)
        if weight is None:
            raise InputError(node.offset, "each branch weight is an integer constant")
        weights.append(wrapped(weight, I32))
    return dense_array_attr(tuple(weights))


def _relaxation_tag(node: object) -> Attribute | None:
    parts = node.operands if isinstance(node, Node) else []
    if len(parts) == 2 and isinstance(parts[0], str) and isinstance(parts[1], str):
        return dialect_attr("llvm.mmra_tag", prefix=parts[0], suffix=parts[1])
    return None


def _relaxations(importer: Importer, node: Node) -> Attribute | None:
    tags = [tag for operand in node.operands if (tag := _relaxation_tag(operand)) is not None]
    single = _relaxation_tag(node)
    if single is None and len(tags) < len(node.operands):
        raise InputError(node.offset, "'!mmra' is a pair of strings, or a list of such pairs")
    return (
        single
        if single is not None or not tags
        else array_attr(tuple(tags))
        if tags[1:]
        else tags[0]
    )


# For each name of an attachment: the op's attribute, and what makes it.
_FIELDS: Final[dict[str, tuple[str, Callable[[Importer, Node], Attribute | None]]]] = {
    "alias.scope": ("alias_scopes", aliasing.scope_list),
    "dereferenceable": ("dereferenceable", _never_null),
    "dereferenceable_or_null": ("dereferenceable", _maybe_null),
    "invariant.group": ("invariantGroup", _present),
    "invariant.load": ("invariant", _present),
    "llvm.access.group": ("access_groups", aliasing.access_groups),
    "llvm.loop": ("loop_annotation", loop_annotation),
    "mmra": (_ANY_OP, _relaxations),
    "noalias": ("noalias_scopes", aliasing.scope_list),
    "nontemporal": ("nontemporal", _present),
    "prof": ("branch_weights", _branch_weights),
    "tbaa": ("tbaa", aliasing.access_tags),
}
ANNOTATIONS: Final = frozenset((*_FIELDS, *carried.ATTACHMENTS))


def annotate(
    importer: Importer,
    op: OpDefinition,
    attributes: dict[str, Any],
    name: str,
    node: Node,
    successors: int,
) -> None:
    field, convert = _FIELDS.get(name, ("", _present))
    if field != _ANY_OP and field not in op.fields:
        if name != "DIAssignID" and name not in carried.ATTACHMENTS:
            importer.note_loss(node.offset, f"the '!{name}' of an '{op.name}'")
        return
    key = (name, node)
    if key not in importer.converted:
        importer.converted[key] = convert(importer, node)
    value = importer.converted[key]
    if name == "prof" and value is not None and len(value.values) != successors:
        # An invoke may count only its calls.
        if op.name != "llvm.invoke" or len(value.values) != 1:
            raise InputError(node.offset, f"expected {counted(successors, 'branch weight')}")
        return
    attributes[field] = value
