"""Fits the parts that later shares wrote into the module that the first one writes."""

import marshal
from typing import Any, cast, final

from librt.strings import StringWriter

from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.share import IndivisibleError, Share
from pytranslate.writers.llvmir import parts
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.debug.fields import DebugNode
from pytranslate.writers.llvmir.debug.locations import Place
from pytranslate.writers.llvmir.functions import Headers
from pytranslate.writers.llvmir.metadata import Node, distinct_tuple
from pytranslate.writers.llvmir.parts import Part


@final
class LaterParts:
    """Each method does for them what the first share has just done for its own bodies."""

    def __init__(self, context: Context, headers: Headers, share: Share) -> None:
        """Waits for the later shares."""
        assert share.collect is not None
        self._context = context
        self._aliased = share.aliased
        self._definitions = parts.definitions(context, headers, share)
        self._parts = [Part(marshal.loads(packed)) for packed in share.collect()]
        # By each function's name: its body, and the nodes of its part.
        self._bodies: dict[str, tuple[parts.Body, list[Node]]] = {}
        for part in self._parts:
            self._check(part, share)
            nodes: list[Node] = []
            for entry in part.nodes:
                nodes.append(self._node(entry, nodes))
            for name, body in part.bodies.items():
                self._bodies[name] = (body, nodes)
            for name in part.doubtful:
                context.doubtful.setdefault(name, context.module.op)

    def _check(self, part: Part, share: Share) -> None:
        if part.findings != share.findings:
            raise IndivisibleError
        for name, text in part.definitions.items():
            if self._definitions.setdefault(name, text) != text:
                raise IndivisibleError

    def _node(self, entry: tuple[Any, ...], nodes: list[Node]) -> Node:
        context, kind = self._context, cast(int, entry[0])
        if kind == parts.PLACE:
            scope = cast(DebugNode, nodes[cast(int, entry[3])])
            caller = None if entry[4] is None else cast(Place, nodes[cast(int, entry[4])])
            return context.locations.at(entry[1], entry[2], scope, caller)
        if kind == parts.DEBUG_NODE:
            return context.debug.node(cast(DialectAttr, self._aliased[entry[1]]))
        written: list[object] = entry[1]
        items = [nodes[item] if isinstance(item, int) else item for item in written]
        if kind == parts.TUPLE:
            return context.metadata.tuple_of(items)
        origin = cast(Attribute, self._aliased[entry[2]])
        return context.annotations.setdefault(origin, distinct_tuple(items, entry[3]))

    def write_body(self, function: Operation, out: StringWriter) -> None:
        context = self._context
        (text, structs, indices, blanks), nodes = self._bodies[function.symbol or ""]
        self._mention(structs)
        for position in range(len(indices)):
            label = context.metadata.label(nodes[indices[position]])
            context.deferred.settle(blanks[position], label)
        out.write(text)

    def _mention(self, structs: list[str]) -> None:
        for name in structs:
            self._context.types.add_struct(name, self._definitions[name])

    def declare_intrinsics(self, out: StringWriter) -> None:
        declared = set(self._context.functions)
        for part in self._parts:
            for name, attributes in part.intrinsics:
                if name not in declared:
                    declared.add(name)
                    out.write(f"{self._definitions['@' + name]}{self._context.group(attributes)}\n")

    def number_call_groups(self) -> None:
        for part in self._parts:
            self._context.number_call_groups(part.call_groups)

    def mention_inner_types(self) -> None:
        for part in self._parts:
            self._mention(part.inner_structs)
