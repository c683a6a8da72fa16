"""The metadata that an op's attributes attach to its instruction."""

from collections.abc import Callable
from typing import Final

from pytranslate.ir.attributes import ArrayAttr, StringAttr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.writers.llvmir.carrying import attach_carried
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.loops import access_group, loop_node
from pytranslate.writers.llvmir.metadata import Attachments, Node, distinct_tuple, metadata_string
from pytranslate.writers.llvmir.refusal import RefusalError

_MARKS: Final[dict[str, tuple[str, list[object]]]] = {
    "nontemporal": ("nontemporal", ["i32 1"]),
    "invariant": ("invariant.load", []),
    "invariantGroup": ("invariant.group", []),
}


def annotate(context: Context, op: Operation, attachments: Attachments) -> None:
    signature = op.signature
    for name, value in signature.attributes.items():
        annotator = _ANNOTATORS.get(name)
        if annotator is not None and (name in signature.definition.fields or "." in name):
            found = annotator(context, op, name, value)
            if found is not None:
                context.metadata.attach(attachments, found[0], found[1])
    attach_carried(context, op, attachments)


Found = tuple[str, Node] | None


def _mark(context: Context, op: Operation, name: str, value: Attribute) -> Found:
    kind, items = _MARKS[name]
    return kind, context.metadata.tuple_of(items)


def _branch_weights(context: Context, op: Operation, name: str, value: Attribute) -> Found:
    weights = [f"i32 {weight}" for weight in op.signature.numbers(name)]
    return ("prof", context.metadata.tuple_of(['!"branch_weights"', *weights])) if weights else None


def _dereferenceable(context: Context, op: Operation, name: str, value: Attribute) -> Found:
    assert isinstance(value, DialectAttr)
    kind = "dereferenceable_or_null" if value.get("mayBeNull") else "dereferenceable"
    return kind, context.metadata.tuple_of([f"i64 {value.get('bytes')}"])


def _loop(context: Context, op: Operation, name: str, value: Attribute) -> Found:
    assert isinstance(value, DialectAttr)
    return "llvm.loop", loop_node(context, value)


def _access_groups(context: Context, op: Operation, name: str, value: Attribute) -> Found:
    groups = [access_group(context, group) for group in op.signature.array(name)]
    if not groups:
        return None
    return "llvm.access.group", groups[0] if len(groups) == 1 else context.metadata.tuple_of(
        [*groups]
    )


def _scopes(context: Context, op: Operation, name: str, value: Attribute) -> Found:
    scopes = op.signature.array(name)
    kind = "alias.scope" if name == "alias_scopes" else "noalias"
    return (kind, scope_list(context, scopes)) if scopes else None


def scope_list(context: Context, scopes: tuple[Attribute, ...]) -> Node:
    return context.metadata.tuple_of([_scope(context, scope) for scope in scopes])


def _scope(context: Context, scope: Attribute) -> Node:
    """An alias scope or its domain. One that no string identifies stands for itself."""
    assert isinstance(scope, DialectAttr)
    if scope not in context.annotations:
        items: list[object] = []
        if scope.name == "llvm.alias_scope":
            items.append(_scope(context, scope.get("domain")))
        if scope.get("description") is not None:
            items.append(metadata_string(scope.string("description")))
        if isinstance(scope.get("id"), StringAttr):
            node = context.metadata.tuple_of([metadata_string(scope.string("id")), *items])
        else:
            node = distinct_tuple(items, names_itself=True)
        context.annotations[scope] = node
    return context.annotations[scope]


def _type_based(context: Context, op: Operation, name: str, value: Attribute) -> Found:
    tags = op.signature.array(name)
    if len(tags) > 1:
        context.warn(op, "has several TBAA tags, but LLVM takes one, so they are left out")
    return ("tbaa", _tbaa_node(context, tags[0])) if len(tags) == 1 else None


def _tbaa_node(context: Context, part: Attribute) -> Node:
    assert isinstance(part, DialectAttr)
    if part not in context.annotations:
        items: list[object]
        if part.name == "llvm.tbaa_tag":
            items = [_tbaa_node(context, part.get(name)) for name in ("base_type", "access_type")]
            items += [f"i64 {part.get('offset')}"] + ["i64 1"] * bool(part.get("constant"))
        else:
            items = [metadata_string(part.string("id"))]
        for member in part.get("members") if part.name == "llvm.tbaa_type_desc" else ():
            items += [_tbaa_node(context, member.get("typeDesc")), f"i64 {member.get('offset')}"]
        is_anonymous = part.name == "llvm.tbaa_root" and part.get("id") is None
        node = distinct_tuple([], True) if is_anonymous else context.metadata.tuple_of(items)
        context.annotations[part] = node
    return context.annotations[part]


def _memory_model(context: Context, op: Operation, name: str, value: Attribute) -> Found:
    tags: list[Node] = []
    for tag in value.elements if isinstance(value, ArrayAttr) else (value,):
        if not isinstance(tag, DialectAttr) or tag.name != "llvm.mmra_tag":
            raise RefusalError("needs 'llvm.mmra' to be a #llvm.mmra_tag, or an array of them")
        tags.append(context.metadata.tuple_of([metadata_string(text) for text in tag.parameters]))
    if not tags:
        return None
    return "mmra", tags[0] if len(tags) == 1 else context.metadata.tuple_of([*tags])


_ANNOTATORS: Final[dict[str, Callable[[Context, Operation, str, Attribute], Found]]] = {
    "nontemporal": _mark,
    "invariant": _mark,
    "invariantGroup": _mark,
    "branch_weights": _branch_weights,
    "dereferenceable": _dereferenceable,
    "loop_annotation": _loop,
    "access_groups": _access_groups,
    "alias_scopes": _scopes,
    "noalias_scopes": _scopes,
    "tbaa": _type_based,
    "llvm.mmra": _memory_model,
}
