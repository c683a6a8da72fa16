"""Metadata nodes, and the numbers that they get as the module is printed."""

from typing import Final, final

from pytranslate.writers.llvmir.spelling import quoted

# An instruction's attachments are printed in the order of LLVM's ids for their kinds.
_FIXED_KINDS: Final = """
    dbg tbaa prof fpmath range tbaa.struct invariant.load alias.scope noalias nontemporal
    llvm.mem.parallel_loop_access nonnull dereferenceable dereferenceable_or_null make.implicit
    unpredictable invariant.group align llvm.loop type section_prefix absolute_symbol associated
    callees irr_loop llvm.access.group callback noundef annotation mmra noalias.addrspace
""".split()  # noqa: SIM905


@final
class Node:
    """`parts` is the node's text, as strings and other nodes.

    `operands` has those nodes again in the order of LLVM's operands, which decides their numbers.
    """

    def __init__(self, parts: list[object], operands: list["Node"]) -> None:
        self.parts = parts
        self.operands = operands
        self.label = ""


Attachments = list[tuple[str, Node]]


def metadata_string(text: str) -> str:
    return "!" + quoted(text)


@final
class Metadata:
    def __init__(self) -> None:
        self.named: dict[str, list[Node]] = {}
        self._unique: dict[tuple[object, ...], Node] = {}
        self._numbered: list[Node] = []
        self._kinds = {kind: rank for rank, kind in enumerate(_FIXED_KINDS)}

    def unique(self, node: Node) -> Node:
        """The one node with these parts."""
        return self._unique.setdefault(tuple(node.parts), node)

    def tuple_of(self, items: list[object]) -> Node:
        """Each item is a node, or text such as `i32 1`."""
        return self.unique(fill_tuple(Node([], []), "!{", items))

    def add_named(self, name: str, node: Node) -> None:
        self.named.setdefault(name, []).append(node)

    def attach(self, attachments: Attachments, kind: str, node: Node) -> None:
        """Inserts an attachment in its place."""
        rank = self._kinds.setdefault(kind, len(self._kinds))
        before = [other for other, _ in attachments if self._kinds[other] <= rank]
        attachments.insert(len(before), (kind, node))

    def attachments_text(self, attachments: Attachments, separator: str) -> str:
        return "".join([f"{separator}!{kind} {self.label(node)}" for kind, node in attachments])

    def label(self, node: Node) -> str:
        if not node.label:
            self._number(node)
        return node.label

    def _number(self, node: Node) -> None:
        if not node.parts:
            # A placeholder that turned out to stand for another node.
            node.label = self.label(node.operands[0])
            return
        node.label = "!" + str(len(self._numbered))
        self._numbered.append(node)
        for operand in node.operands:
            if not operand.label:
                self._number(operand)

    def named_text(self) -> str:
        lines = [
            f"!{name} = !{{{', '.join([self.label(node) for node in nodes])}}}\n"
            for name, nodes in self.named.items()
        ]
        return "".join(lines)

    def write_nodes(self, out: list[str]) -> None:
        if self._numbered:
            out.append("\n")
        for node in self._numbered:
            out.append(node.label)
            out.append(" = ")
            for part in node.parts:
                if isinstance(part, str):
                    out.append(part)
                else:
                    assert isinstance(part, Node)
                    out.append(part.label)
            out.append("\n")


def fill_tuple(node: Node, opening: str, items: list[object]) -> Node:
    node.parts.append(opening)
    for item in items:
        if len(node.parts) > 1:
            node.parts.append(", ")
        node.parts.append(item)
        if isinstance(item, Node):
            node.operands.append(item)
    node.parts.append("}")
    return node


def distinct_tuple(items: list[object], names_itself: bool = False) -> Node:
    node = Node([], [])
    return fill_tuple(node, "distinct !{", [node, *items] if names_itself else items)
