"""The metadata of a later share, which refers to its nodes in the way that `parts` describes."""

from typing import final

from librt.strings import BytesWriter, write_i64_le
from mypy_extensions import i64

from pytranslate.ir.parametric import DialectAttr
from pytranslate.share import MARK
from pytranslate.writers.llvmir import parts
from pytranslate.writers.llvmir.debug.fields import ABSENT, DebugNode
from pytranslate.writers.llvmir.debug.locations import Place
from pytranslate.writers.llvmir.debug.nodes import DebugNodes
from pytranslate.writers.llvmir.metadata import Metadata, Node, TupleNode


@final
class References(Metadata):
    """Lists each node that is used, after those that it names."""

    def __init__(self) -> None:
        super().__init__()
        self.places = BytesWriter()
        # Each with its items, in which references stand for the other nodes.
        self.tuples: list[tuple[TupleNode, list[object]]] = []

    def label(self, node: Node) -> str:
        if not node.label:
            node.label = MARK + str(self._reference(node)) + MARK
        return node.label

    def _reference(self, node: Node) -> i64:
        if node.reference == ABSENT:
            if isinstance(node, Place):
                self._add_place(node)
            elif isinstance(node, TupleNode):
                self._add_tuple(node)
        return node.reference

    def _add_place(self, place: Place) -> None:
        caller = ABSENT if place.inlined_at is None else self._reference(place.inlined_at)
        place.reference = len(self.places) // parts.PLACE_SIZE * parts.KINDS + parts.PLACE
        write_i64_le(self.places, place.point.line)
        write_i64_le(self.places, place.point.column)
        write_i64_le(self.places, place.scope.reference)
        write_i64_le(self.places, caller)

    def _add_tuple(self, node: TupleNode) -> None:
        others = [item for item in node.items if item is not node]
        items = [int(self._reference(item)) if isinstance(item, Node) else item for item in others]
        node.reference = len(self.tuples) * parts.KINDS + parts.TUPLE
        self.tuples.append((node, items))


@final
class DebugReferences(DebugNodes):
    """A node has only what locations need of it: its identity as a scope, and the scope around."""

    def __init__(self, metadata: Metadata, release: int) -> None:
        super().__init__(metadata, release)
        self.requested: dict[DialectAttr, DebugNode] = {}
        self._shells: dict[object, DebugNode] = {}

    def node(self, attribute: DialectAttr) -> DebugNode:
        found = self.requested.get(attribute)
        if found is None:
            layout = self.layout_of(attribute)
            id = None if layout.id == ABSENT else attribute.parameters[layout.id]
            fresh = DebugNode(layout)
            fresh.reference = len(self.requested) * parts.KINDS + parts.DEBUG_NODE
            found = self.requested[attribute] = self._shells.setdefault(id or attribute, fresh)
            if layout.is_lexical:
                found.values = (self.node(attribute.get("scope")),)
        return found
