"""The metadata that tells accesses to memory apart: TBAA, alias scopes and access groups."""

from pytranslate.dialects.llvm.alias_paths import path_problem
from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.errors import InputError
from pytranslate.ir.attributes import array_attr, string_attr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.parametric import dialect_attr
from pytranslate.readers.llvmir.importing.context import Importer, integer_in


def _identity(importer: Importer, node: Node, what: str) -> Attribute:
    first = node.operands[0] if node.operands else None
    if isinstance(first, str):
        return string_attr(first)
    if first is not node:
        raise InputError(node.offset, f"{what} starts with itself or with a string")
    return importer.identity_of(node)


def _description(node: Node, index: int) -> Attribute | None:
    rest = node.operands[index:]
    if not rest:
        return None
    if len(rest) > 1 or not isinstance(rest[0], str):
        raise InputError(node.offset, "an alias scope or its domain can end only in one string")
    return string_attr(rest[0])


def _scope(importer: Importer, scope: Node) -> Attribute:
    converted = importer.converted
    if ("scope", scope) not in converted:
        domain = scope.operands[1] if len(scope.operands) > 1 else None
        if not isinstance(domain, Node):
            raise InputError(scope.offset, "the second operand of an alias scope is its domain")
        if ("domain", domain) not in converted:
            converted["domain", domain] = dialect_attr(
                "llvm.alias_scope_domain",
                id=_identity(importer, domain, "the domain of an alias scope"),
                description=_description(domain, 1),
            )
        converted["scope", scope] = dialect_attr(
            "llvm.alias_scope",
            id=_identity(importer, scope, "an alias scope"),
            domain=converted["domain", domain],
            description=_description(scope, 2),
        )
    found: Attribute = converted["scope", scope]
    return found


def _nodes_in(node: Node, what: str) -> list[Node]:
    nodes = [operand for operand in node.operands if isinstance(operand, Node)]
    if len(nodes) < len(node.operands):
        raise InputError(node.offset, f"a list of {what} can hold only nodes")
    return nodes


def scopes_in(importer: Importer, node: Node) -> list[Attribute]:
    return [_scope(importer, scope) for scope in _nodes_in(node, "alias scopes")]


def scope_list(importer: Importer, node: Node) -> Attribute:
    return array_attr(tuple(scopes_in(importer, node)))


def groups_in(node: Node) -> list[Node]:
    """An access group stands for a list of itself alone."""
    return _nodes_in(node, "access groups") or [node]


def access_group(importer: Importer, group: Node) -> Attribute:
    if group.operands or not group.is_distinct:
        raise InputError(group.offset, "an access group is a distinct node with no operands")
    key = ("group", group)
    if key not in importer.converted:
        importer.converted[key] = dialect_attr("llvm.access_group", id=importer.identity_of(group))
    found: Attribute = importer.converted[key]
    return found


def access_groups(importer: Importer, node: Node) -> Attribute:
    return array_attr(tuple([access_group(importer, group) for group in groups_in(node)]))


def _type_node(importer: Importer, node: object, user: Node) -> Attribute:
    if not isinstance(node, Node):
        raise InputError(user.offset, "expected a TBAA type node here")
    key = ("tbaa type", node)
    if key not in importer.converted:
        importer.converted[key] = None
        importer.converted[key] = _new_type_node(importer, node)
    found: Attribute | None = importer.converted[key]
    if found is None:
        raise InputError(node.offset, "this TBAA type is its own ancestor")
    return found


def _new_type_node(importer: Importer, node: Node) -> Attribute:
    parts = node.operands
    name = parts[0] if parts else None
    if len(parts) < 2:
        return dialect_attr(
            "llvm.tbaa_root", id=string_attr(name) if isinstance(name, str) else None
        )
    offsets = [integer_in(part) for part in parts[2::2]] or [0]
    if not isinstance(name, str) or None in offsets or len(offsets) != len(parts) // 2:
        raise InputError(node.offset, "a TBAA type is a name, then pairs of a type and an offset")
    members = [
        dialect_attr("llvm.tbaa_member", typeDesc=_type_node(importer, type, node), offset=offset)
        for type, offset in zip(parts[1::2], offsets, strict=True)
    ]
    return dialect_attr("llvm.tbaa_type_desc", id=name, members=tuple(members))


def access_tags(importer: Importer, node: Node) -> Attribute | None:
    parts = node.operands
    first = parts[0] if parts else None
    if isinstance(first, Node) and len(first.operands) > 2 and isinstance(first.operands[0], Node):
        importer.warn(node.offset, "TBAA with sizes is left out, since the dialect lacks it")
        return None
    if isinstance(first, str):
        # The old form is a scalar type, in which a third operand says whether it is constant.
        scalar = Node(node.offset)
        scalar.operands = parts[:2]
        base = access = _type_node(importer, scalar, node)
        numbers = [0, *map(integer_in, parts[2:])]
    else:
        base = _type_node(importer, first, node)
        access = _type_node(importer, parts[1] if len(parts) > 1 else None, node)
        numbers = [integer_in(part) for part in parts[2:]]
    if (
        None in numbers
        or len(numbers) not in (1, 2)
        or "llvm.tbaa_root" in (base.name, access.name)
    ):
        raise InputError(node.offset, "a TBAA tag is a base type, an access type and an offset")
    tag = dialect_attr(
        "llvm.tbaa_tag",
        base_type=base,
        access_type=access,
        offset=numbers[0],
        constant=any(numbers[1:]),
    )
    if path_problem(tag):
        importer.reader.doubt(node.offset)
    return array_attr((tag,))
