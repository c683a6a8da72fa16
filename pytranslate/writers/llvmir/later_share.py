"""Writes the bodies of a share that is not the first, as a `parts.Part`."""

import marshal
from typing import Any, final

from librt.strings import StringWriter

from pytranslate.dialects.llvm.layout import DataLayout
from pytranslate.dialects.llvm.rules.calls import subprogram_in
from pytranslate.ir.operations import Module, Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.memory import hold
from pytranslate.options import CURRENT_RELEASE
from pytranslate.share import IndivisibleError, Share
from pytranslate.writers.llvmir import parts
from pytranslate.writers.llvmir.bodies import write_body
from pytranslate.writers.llvmir.bulk import Deferred
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.debug.fields import ABSENT, DebugNode
from pytranslate.writers.llvmir.debug.locations import Place
from pytranslate.writers.llvmir.debug.nodes import DebugNodes
from pytranslate.writers.llvmir.functions import Headers
from pytranslate.writers.llvmir.linkage import FUNCTION, SYMBOL_OPS, add_address
from pytranslate.writers.llvmir.metadata import Metadata, Node, TupleNode
from pytranslate.writers.llvmir.planning import Plans
from pytranslate.writers.llvmir.verification import check_declared_intrinsics


def write_later_share(module: Module, triple: str, layout: DataLayout, share: Share) -> bytes:
    writer = _PartWriter(module, triple, layout, share)
    hold(writer)
    return marshal.dumps(writer.write())


@final
class _UnnumberedMetadata(Metadata):
    """Labels a node with a blank, and leaves its operands alone."""

    def __init__(self, deferred: Deferred) -> None:
        super().__init__()
        self._deferred = deferred
        self.labelled: list[Node] = []

    def label(self, node: Node) -> str:
        if not node.label:
            node.label = self._deferred.blank()
            self.labelled.append(node)
        return node.label


@final
class _UnconvertedNodes(DebugNodes):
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
            found = self._shells.setdefault(id or attribute, DebugNode(layout))
            self.requested[attribute] = found
            if layout.is_lexical:
                found.values = (self.node(attribute.get("scope")),)
        return found


@final
class _NodeList:
    """Lists nodes as `parts` describes them."""

    def __init__(self, context: Context, share: Share, debug: _UnconvertedNodes) -> None:
        self._aliases = {entity: index for index, entity in enumerate(share.aliased)}
        self._origins = {node: attribute for attribute, node in context.annotations.items()}
        self._indices: dict[Node, int] = {}
        self.entries: list[tuple[object, ...]] = []
        for attribute, node in debug.requested.items():
            self._indices.setdefault(node, len(self.entries))
            self.entries.append((parts.DEBUG_NODE, self._alias_of(attribute)))

    def _alias_of(self, attribute: object) -> int:
        if attribute not in self._aliases:
            raise IndivisibleError
        return self._aliases[attribute]

    def index_of(self, node: Node) -> int:
        found = self._indices.get(node)
        if found is None:
            self.entries.append(self._entry(node))
            found = self._indices[node] = len(self.entries) - 1
        return found

    def _entry(self, node: Node) -> tuple[object, ...]:
        if isinstance(node, Place):
            caller = None if node.inlined_at is None else self.index_of(node.inlined_at)
            point = node.point
            return parts.PLACE, point.line, point.column, self.index_of(node.scope), caller
        assert isinstance(node, TupleNode)
        others = [item for item in node.items if item is not node]
        items = [self.index_of(item) if isinstance(item, Node) else item for item in others]
        if not node.is_distinct:
            return parts.TUPLE, items
        alias = self._alias_of(self._origins.get(node))
        return parts.DISTINCT_TUPLE, items, alias, len(others) != len(node.items)


@final
class _PartWriter:
    def __init__(self, module: Module, triple: str, layout: DataLayout, share: Share) -> None:
        self._share = share
        deferred = Deferred(f"{share.index}.")
        self._metadata = _UnnumberedMetadata(deferred)
        self._debug = _UnconvertedNodes(self._metadata, CURRENT_RELEASE)
        self._context = Context(module, triple, layout, self._debug, deferred)
        self._plans = Plans(self._context)
        self._headers = Headers(self._context)

    def write(self) -> tuple[Any, ...]:
        context, share = self._context, self._share
        written = [self._written(op) for op in self._declare()]
        check_declared_intrinsics(context)
        if context.deferred.has_producers():
            raise IndivisibleError
        for type in context.constants.inner_types:
            context.types.mention(type)
        inner_structs = context.types.take_structs()
        nodes = _NodeList(context, share, self._debug)
        bodies: dict[str, parts.Body] = {}
        for name, text, structs, labelled in written:
            indices = [nodes.index_of(node) for node in labelled]
            bodies[name] = (text, structs, indices, [node.label for node in labelled])
        added = [header for header in context.functions.values() if header.op is None]
        return (
            share.findings,
            parts.definitions(context, self._headers, share),
            nodes.entries,
            bodies,
            [(header.name, header.attributes.group_text()) for header in added],
            context.call_groups,
            inner_structs,
            list(context.doubtful),
        )

    def _declare(self) -> list[Operation]:
        """Gives the functions to write. Of the headers, a body needs only those of intrinsics."""
        own: list[Operation] = []
        for op in self._context.module.op.regions[0].blocks[0].ops:
            if op.name in SYMBOL_OPS:
                add_address(self._context, op)
            if op.name == FUNCTION and (op.symbol or "").startswith("llvm."):
                self._headers.declare(op)
            if op.name == FUNCTION and op.regions[0].blocks and self._share.has(op.offset):
                own.append(op)
        return own

    def _written(self, op: Operation) -> tuple[str, str, list[str], list[Node]]:
        context, out, subprogram = self._context, StringWriter(), subprogram_in(op.location)
        scope = None if subprogram is None else self._debug.node(subprogram)
        write_body(context, self._plans, op, scope, out)
        labelled, self._metadata.labelled = self._metadata.labelled, []
        return op.symbol or "", out.getvalue(), context.types.take_structs(), labelled
