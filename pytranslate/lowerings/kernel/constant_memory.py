"""Clang keeps a C++ constant in constant memory, and casts its address to a global pointer.

SPIR-V has no such cast, so the pointer comes from a copy of the constant in global memory.
"""

from pytranslate.dialects.llvm.type_facts import address_space_of
from pytranslate.dialects.llvm.types import pointer_type
from pytranslate.ir.building import clone_region
from pytranslate.ir.operations import Operation, Value
from pytranslate.lowerings.kernel.facts import has_body
from pytranslate.lowerings.kernel.limits import CONSTANT, GENERIC, GLOBAL
from pytranslate.lowerings.kernel.lowering import Lowering

_GLOBAL_POINTER = pointer_type(GLOBAL)


class CastConstants(Lowering):
    def choose(self) -> None:
        self.signatures = {
            signature
            for signature in self.survey.named(("llvm.addrspacecast",))
            if signature.operand_types[0] is pointer_type(CONSTANT)
            and address_space_of(signature.result_types[0]) in (GLOBAL, GENERIC)
        }

    def run(self) -> None:
        self._copies: dict[Operation, str] = {}
        count = -1
        # The initializer of a copy may itself cast the address of a constant.
        while count < len(self._copies):
            count = len(self._copies)
            super().run()

    def rewrite(self, op: Operation) -> Value | None:
        pointer = self._into_copy(op.operands[0].op)
        if pointer is None:
            return self.keep(op)
        type = op.result.type
        return pointer if type is _GLOBAL_POINTER else self.op("addrspacecast", type, pointer)

    def _into_copy(self, source: Operation | None) -> Value | None:
        if source is not None and source.name == "llvm.getelementptr":
            base = self._into_copy(source.operands[0].op)
            if base is None:
                return None
            attributes = source.all_attributes()
            return self.op("getelementptr", base.type, base, *source.operands[1:], **attributes)
        if source is None or source.name != "llvm.mlir.addressof":
            return None
        variable = self.survey.symbols[source.symbol or ""]
        is_defined = has_body(variable) or variable.attr("value") is not None
        if not is_defined or variable.signature.string("section") == "llvm.metadata":
            return None
        return self.op("mlir.addressof", _GLOBAL_POINTER, global_name=self._copy(variable))

    def _copy(self, variable: Operation) -> str:
        if variable not in self._copies:
            kept = ("global_type", "value", "alignment", "constant")
            attributes = {name: variable.attr(name) for name in kept}
            blocks = clone_region(variable.regions[0], {}).blocks
            self._copies[variable] = self.define(
                "llvm.mlir.global",
                f"{variable.symbol}.global",
                {**attributes, "addr_space": GLOBAL},
                blocks,
            )
        return self._copies[variable]
