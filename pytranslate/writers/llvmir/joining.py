"""Fits the parts that later shares wrote into the module that the first one writes."""

import marshal
from typing import cast, final

from librt.strings import StringWriter, read_i64_le
from mypy_extensions import i64

from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.share import MARK, Aliases, IndivisibleError, Share, marked_number
from pytranslate.writers.llvmir import parts
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.debug.locations import Place
from pytranslate.writers.llvmir.functions import Headers
from pytranslate.writers.llvmir.metadata import Node, distinct_tuple
from pytranslate.writers.llvmir.parts import Part


@final
class _Nodes:
    """The module's own node for each that a part lists."""

    def __init__(self, context: Context, part: Part, aliases: Aliases) -> None:
        self._debug_nodes = [
            context.debug.node(cast(DialectAttr, aliases.at(alias))) for alias in part.debug_nodes
        ]
        self._places: list[Place] = []
        self._tuples: list[Node] = []
        for at in range(0, i64(len(part.places)), parts.PLACE_SIZE):
            self._add_place(context, part.places, at)
        for written, alias, names_itself in part.tuples:
            items = [self.named(item) if isinstance(item, int) else item for item in written]
            if alias is None:
                self._tuples.append(context.metadata.tuple_of(items))
            else:
                origin, fresh = (
                    cast(Attribute, aliases.at(alias)),
                    distinct_tuple(items, names_itself),
                )
                self._tuples.append(context.annotations.setdefault(origin, fresh))

    def _add_place(self, context: Context, places: bytes, at: i64) -> None:
        line, column = read_i64_le(places, at), read_i64_le(places, at + 8)
        scope, caller = read_i64_le(places, at + 16), read_i64_le(places, at + 24)
        inlined_at = None if caller < 0 else self._places[caller // parts.KINDS]
        self._places.append(
            context.locations.at(line, column, self._debug_nodes[scope // parts.KINDS], inlined_at)
        )

    def named(self, reference: i64) -> Node:
        index, kind = reference // parts.KINDS, reference % parts.KINDS
        if kind == parts.PLACE:
            return self._places[index]
        return self._tuples[index] if kind == parts.TUPLE else self._debug_nodes[index]


@final
class LaterParts:
    """Each method does for them what the first share has just done for its own bodies."""

    def __init__(self, context: Context, headers: Headers, share: Share) -> None:
        """Waits for the later shares."""
        assert share.collect is not None
        self._context = context
        self._definitions = parts.definitions(context, headers, share)
        self._parts = [Part(*marshal.loads(packed)) for packed in share.collect()]
        # By each function's name: what its part has of it, and that part's nodes.
        self._bodies: dict[str, tuple[str, list[str], _Nodes]] = {}
        for part in self._parts:
            self._check(part, share)
            nodes = _Nodes(context, part, share.aliases)
            for name, (text, structs) in part.bodies.items():
                self._bodies[name] = (text, structs, nodes)
            for name in part.doubtful:
                context.doubtful.setdefault(name, context.module.op)

    def _check(self, part: Part, share: Share) -> None:
        if part.findings != share.findings:
            raise IndivisibleError
        for name, text in part.definitions.items():
            if self._definitions.setdefault(name, text) != text:
                raise IndivisibleError

    def write_body(self, function: Operation, out: StringWriter) -> None:
        if (body := self._bodies.get(function.symbol or "")) is None:
            raise IndivisibleError
        text, structs, nodes = body
        self._mention(structs)
        metadata, pieces = self._context.metadata, text.split(MARK)
        out.write(pieces[0])
        for index in range(1, i64(len(pieces)), 2):
            out.write(metadata.label(nodes.named(marked_number(pieces[index]))))
            out.write(pieces[index + 1])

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
