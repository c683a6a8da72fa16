"""The walk that every lowering shares."""

from collections.abc import Callable, Sequence
from typing import Any

from pytranslate.dialects.llvm.types import llvm_function_type
from pytranslate.dialects.llvm.verbatim import METADATA
from pytranslate.errors import InputError
from pytranslate.ir.attributes import DictAttr, dict_attr
from pytranslate.ir.building import build
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Module, Operation, Region, Value
from pytranslate.ir.signatures import Signature
from pytranslate.lowerings.kernel.emitter import Emitter
from pytranslate.lowerings.kernel.limits import Limits
from pytranslate.lowerings.kernel.survey import Survey

_REMOVABLE = {
    f"llvm.{name}"
    for name in (
        *("mlir.constant", "mlir.undef", "mlir.poison", "mlir.zero", "mlir.addressof"),
        *("insertvalue", "extractvalue", "insertelement", "extractelement"),
        *("addrspacecast", "bitcast", "getelementptr"),
    )
}


class Lowering(Emitter):
    """Visits each op that has one of `signatures` or names one of `symbols`, after its operands."""

    def __init__(self, module: Module, limits: Limits, survey: Survey) -> None:
        super().__init__(module.op)
        self.module = module
        self.limits = limits
        self.layout = limits.layout
        self.survey = survey
        self.signatures: set[Signature] = set()
        self.symbols: set[str] = set()
        self.replacements: dict[Value, Value] = {}
        self._defined: dict[object, str] = {}

    def choose(self) -> None:
        """Fills `signatures` and `symbols`."""
        raise NotImplementedError

    def rewrite(self, op: Operation) -> Value | None:
        """Emits what replaces the op, and gives what replaces its result."""
        raise NotImplementedError

    def wants(self, op: Operation) -> bool:
        return op.signature in self.signatures or op.symbol in self.symbols

    def enter_owner(self, owner: Operation) -> None:
        """Called for a function or global, before its blocks."""

    def enter_block(self, block: Block) -> None:
        """Called before the block's ops."""

    def keep(self, op: Operation) -> Value | None:
        self.ops.append(op)
        return op.result if op.results else None

    def refusal(self, message: str) -> InputError:
        return InputError(self.at.offset, message)

    def run(self) -> None:
        self.choose()
        if not self.signatures and not self.symbols:
            return
        for owner, contents in list(self.survey.contents.items()):
            if contents.has_any(self.signatures, self.symbols):
                self.at = owner
                self.replacements = {}
                self.enter_owner(owner)
                for region in owner.regions:
                    for block in region.blocks:
                        self._rewrite_block(block)
                    _remove_unused(region)
                self.survey.enter(owner)

    def _rewrite_block(self, block: Block) -> None:
        self.ops = []
        self.enter_block(block)
        for op in block.ops:
            op.operands = tuple([self.replacements.get(value, value) for value in op.operands])
            if self.wants(op):
                self.at = op
                value = self.rewrite(op)
                if value is not None and op.results:
                    self.replacements[op.result] = value
            else:
                self.ops.append(op)
        block.set_ops(self.ops)

    def define(
        self, name: str, stem: str, attributes: dict[str, Any], blocks: Sequence[Block] = ()
    ) -> str:
        """Adds an internal function or global, and gives its symbol."""
        symbol, number = stem, len(self.survey.symbols)
        while symbol in self.survey.symbols:
            symbol, number = f"{stem}.{number}", number + 1
        attributes = attributes | {"sym_name": symbol, "linkage": "internal"}
        op = build(name, attributes=attributes, regions=[Region(blocks)])
        op.offset = self.at.offset
        self.survey.enter(self.module.op.regions[0].blocks[0].append(op))
        return symbol

    def move_body(self, function: Operation, type: Type) -> str:
        """To a new function of that type, whose symbol it gives. The old one needs another."""
        attributes = {"function_type": type, "arg_attrs": function.attr("arg_attrs")}
        metadata = function.attr(METADATA)
        if isinstance(metadata, DictAttr) and "dbg" in metadata.entries:
            rest = metadata.entries.copy()
            attributes[METADATA] = dict_attr({"dbg": rest.pop("dbg")})
            function.update({METADATA: dict_attr(rest)})
        name = f"{function.symbol}.body"
        return self.define("llvm.func", name, attributes, function.regions[0].blocks)

    def define_once(self, key: object, make: Callable[[], str]) -> str:
        if key not in self._defined:
            self._defined[key] = make()
        return self._defined[key]

    def call_helper(
        self,
        body: Callable[..., list[Block]],
        variant: tuple[object, ...],
        result: Type,
        *arguments: Value,
    ) -> Operation:
        """Calls a function whose blocks `body(emitter, entry, *variant)` makes, on first use."""
        types = tuple(argument.type for argument in arguments)

        def make() -> str:
            entry = Block()
            for type in types:
                entry.add_argument(type)
            blocks = [entry, *body(Emitter(self.module.op), entry, *variant)]
            attributes = {"function_type": llvm_function_type(result, types), "always_inline": True}
            return self.define("llvm.func", f"spirv.{body.__name__[1:]}", attributes, blocks)

        return self.call(self.define_once((body, variant, types), make), result, *arguments)


def _remove_unused(region: Region) -> None:
    """Lowerings take values apart and put them together freely, and leave the tidying to this."""
    used: set[Value] = set()
    for block in reversed(region.blocks):
        kept: list[Operation] = []
        for op in reversed(block.ops):
            if op.name not in _REMOVABLE or op.result in used:
                used.update(op.operands)
                kept.append(op)
        block.ops = kept[::-1]
