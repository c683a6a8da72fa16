"""Metadata nodes, and the numbers that they get as the module is printed."""

from collections.abc import Iterator
from typing import Final, cast, final

from librt.strings import StringWriter
from mypy_extensions import i64

from pytranslate.escapes import quoted

# An instruction's attachments are printed in the order of LLVM's ids for their kinds.
_FIXED_KINDS: Final = """
    dbg tbaa prof fpmath range tbaa.struct invariant.load alias.scope noalias nontemporal
    llvm.mem.parallel_loop_access nonnull dereferenceable dereferenceable_or_null make.implicit
    unpredictable invariant.group align llvm.loop type section_prefix absolute_symbol associated
    callees irr_loop llvm.access.group callback llvm.preserve.access.index noundef annotation
    exclude kcfi_type pcsections coro.outside.frame mmra noalias.addrspace
""".split()  # noqa: SIM905
_NODES_A_CHUNK: Final = 512
_TWO_DIGITS: Final = [tens + units for tens in "0123456789" for units in "0123456789"]


class Node:
    def __init__(self) -> None:
        self.label = ""
        # In a later share, once it has one: how the first is to find the node.
        self.reference: i64 = -1

    def number(self, metadata: "Metadata") -> None:
        """Takes the next number, and then has its operands take theirs, in LLVM's order."""
        raise NotImplementedError

    def write(self, out: StringWriter) -> None:
        raise NotImplementedError

    def take_apart(self) -> None:
        raise NotImplementedError


@final
class TupleNode(Node):
    """Each item is a node, or text such as `i32 1`."""

    def __init__(self, items: list[object], is_distinct: bool) -> None:
        super().__init__()
        self.items = items
        self.is_distinct = is_distinct

    def number(self, metadata: "Metadata") -> None:
        metadata.add(self)
        for item in self.items:
            if not isinstance(item, str):
                metadata.label(cast(Node, item))

    def write(self, out: StringWriter) -> None:
        separator = "distinct !{" if self.is_distinct else "!{"
        for item in self.items:
            out.write(separator)
            out.write(item if isinstance(item, str) else cast(Node, item).label)
            separator = ", "
        out.write("}" if self.items else separator + "}")

    def take_apart(self) -> None:
        self.items = []


Attachments = list[tuple[str, Node]]


def metadata_string(text: str) -> str:
    return "!" + quoted(text)


class Metadata:
    def __init__(self) -> None:
        self.named: dict[str, list[Node]] = {}
        self._tuples: dict[tuple[object, ...], Node] = {}
        self._numbered: list[Node] = []
        self._hundreds = ""
        self._kinds = {kind: rank for rank, kind in enumerate(_FIXED_KINDS)}

    def tuple_of(self, items: list[object]) -> Node:
        """The one node with these items."""
        return self._tuples.setdefault(tuple(items), TupleNode(items, False))

    def add_named(self, name: str, node: Node) -> None:
        self.named.setdefault(name, []).append(node)

    def attach(self, attachments: Attachments, kind: str, node: Node) -> None:
        """Inserts an attachment in its place."""
        rank = self._kinds.setdefault(kind, len(self._kinds))
        before = [other for other, _ in attachments if self._kinds[other] <= rank]
        attachments.insert(len(before), (kind, node))

    def attachments_text(self, attachments: Attachments, separator: str) -> str:
        if not attachments:
            return ""
        return "".join([f"{separator}!{kind} {self.label(node)}" for kind, node in attachments])

    def label(self, node: Node) -> str:
        if not node.label:
            node.number(self)
        return node.label

    def add(self, node: Node) -> None:
        # Joining two known texts is far quicker than spelling a number.
        hundreds, rest = len(self._numbered) // 100, len(self._numbered) % 100
        if not rest:
            self._hundreds = f"!{hundreds}"
        node.label = self._hundreds + _TWO_DIGITS[rest] if hundreds else f"!{rest}"
        self._numbered.append(node)

    def named_text(self) -> str:
        lines = [
            f"!{name} = !{{{', '.join([self.label(node) for node in nodes])}}}\n"
            for name, nodes in self.named.items()
        ]
        return "".join(lines)

    def take_apart(self) -> None:
        for node in self._numbered:
            node.take_apart()

    def node_chunks(self) -> Iterator[str]:
        """Spelt as they are asked for, since they can be most of a module."""
        for start in range(0, len(self._numbered), _NODES_A_CHUNK):
            out = StringWriter()
            out.write("" if start else "\n")
            _write_nodes(self._numbered[start : start + _NODES_A_CHUNK], out)
            yield out.getvalue()


def _write_nodes(nodes: list[Node], out: StringWriter) -> None:
    for node in nodes:
        out.write(node.label)
        out.write(" = ")
        node.write(out)
        out.write("\n")


def distinct_tuple(items: list[object], names_itself: bool = False) -> Node:
    node = TupleNode(items, True)
    if names_itself:
        node.items = [node, *items]
    return node
