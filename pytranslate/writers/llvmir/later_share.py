"""Writes the bodies of a share that is not the first, as a `parts.Part`."""

import marshal
from typing import Any, final

from librt.strings import StringWriter

from pytranslate.dialects.llvm.layout import DataLayout
from pytranslate.dialects.llvm.rules.calls import subprogram_in
from pytranslate.ir.operations import Module, Operation
from pytranslate.memory import hold
from pytranslate.options import CURRENT_RELEASE
from pytranslate.share import IndivisibleError, Share
from pytranslate.writers.llvmir import parts
from pytranslate.writers.llvmir.bodies import write_body
from pytranslate.writers.llvmir.bulk import Deferred
from pytranslate.writers.llvmir.context import Context, target_of
from pytranslate.writers.llvmir.functions import Headers
from pytranslate.writers.llvmir.linkage import FUNCTION, SYMBOL_OPS, add_address
from pytranslate.writers.llvmir.planning import Plans
from pytranslate.writers.llvmir.references import DebugReferences, References
from pytranslate.writers.llvmir.verification import check_declared_intrinsics


def write_later_share(module: Module, triple: str | None, layout: str | None) -> bytes:
    assert module.source.share is not None
    triple, data_layout = target_of(module, triple, layout)
    writer = _PartWriter(module, triple, data_layout, module.source.share)
    hold(writer)
    fields: list[Any] = list(writer.write())
    return marshal.dumps(fields)


@final
class _PartWriter:
    def __init__(self, module: Module, triple: str, layout: DataLayout, share: Share) -> None:
        self._share = share
        self._references = References()
        self._debug = DebugReferences(self._references, CURRENT_RELEASE)
        self._context = Context(module, triple, layout, self._debug, Deferred(f"{share.index}."))
        self._aliases = share.aliases.numbers()
        self._plans = Plans(self._context)
        self._headers = Headers(self._context)

    def write(self) -> parts.Part:
        context, share = self._context, self._share
        bodies = {op.symbol or "": self._body(op) for op in self._declare()}
        check_declared_intrinsics(context)
        if context.deferred.has_producers():
            raise IndivisibleError
        for type in context.constants.inner_types:
            context.types.mention(type)
        added = [header for header in context.functions.values() if header.op is None]
        return parts.Part(
            findings=share.findings,
            definitions=parts.definitions(context, self._headers, share),
            bodies=bodies,
            debug_nodes=[self._alias_of(attribute) for attribute in self._debug.requested],
            places=self._references.places.getvalue(),
            tuples=self._tuples(),
            intrinsics=[(header.name, header.attributes.group_text()) for header in added],
            call_groups=context.call_groups,
            inner_structs=context.types.take_structs(),
            doubtful=list(context.doubtful),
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

    def _body(self, op: Operation) -> tuple[str, list[str]]:
        context, out, subprogram = self._context, StringWriter(), subprogram_in(op.location)
        scope = None if subprogram is None else self._debug.node(subprogram)
        write_body(context, self._plans, op, scope, out)
        return out.getvalue(), context.types.take_structs()

    def _tuples(self) -> list[parts.Tuple]:
        origins = {node: attribute for attribute, node in self._context.annotations.items()}
        listed: list[parts.Tuple] = []
        for node, items in self._references.tuples:
            origin = self._alias_of(origins.get(node)) if node.is_distinct else None
            listed.append((items, origin, len(items) != len(node.items)))
        return listed

    def _alias_of(self, attribute: object) -> int:
        """Without one, the first share could not tell which attribute is meant."""
        if attribute not in self._aliases:
            raise IndivisibleError
        return self._aliases[attribute]
