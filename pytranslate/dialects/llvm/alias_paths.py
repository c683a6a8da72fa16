"""Whether a type-based alias tag describes a path to a scalar."""

from functools import lru_cache

from pytranslate.ir.parametric import DialectAttr


@lru_cache(maxsize=1024)
def _members(node: DialectAttr) -> list[tuple[int, DialectAttr]]:
    members = node.get("members") if node.name == "llvm.tbaa_type_desc" else ()
    return [(member.get("offset"), member.get("typeDesc")) for member in members]


def _is_scalar(node: DialectAttr) -> bool:
    """Its one member is then its parent, as is that one's, up to the root."""
    members = _members(node)
    while len(members) == 1 and members[0][0] == 0:
        members = _members(members[0][1])
        if not members:
            return True
    return False


@lru_cache(maxsize=1024)
def path_problem(tag: DialectAttr) -> str:
    node, access, offset = tag.get("base_type"), tag.get("access_type"), tag.get("offset")
    if not _is_scalar(access):
        return "whose access type is not a scalar, with one member at offset 0"
    while node is not access and (members := _members(node)):
        offsets = [at for at, _ in members]
        if offsets != sorted(offsets):
            return f'in which the members of "{node.get("id")}" are out of order'
        if offsets[0] > offset:
            break
        start, node = [member for member in members if member[0] <= offset][-1]
        offset -= start
    return "" if node is access and offset == 0 else "whose offset does not lead to its access type"
