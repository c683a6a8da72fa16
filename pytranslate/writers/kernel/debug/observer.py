"""How the writer of functions meets that of debug information, which loads only when needed."""

from typing import Protocol

from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.ir.operations import Operation
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.metadata import nodes
from pytranslate.writers.kernel.unit import Symbol, Unit


class Observer(Protocol):
    def enter_function(self, function: Symbol) -> None: ...

    def enter_block(self, code: Code) -> None: ...

    def before(self, code: Code, op: Operation) -> None: ...

    def finish(self) -> None: ...


def compile_units(unit: Unit) -> list[Node]:
    listed = nodes(unit.module.op.signature, "llvm.dbg.cu")
    return [node for node in listed if node.kind == "DICompileUnit"]


def observer_for(unit: Unit) -> Observer | None:
    """From MLIR text only the lines are kept, and only where a location is written out."""
    if compile_units(unit):
        from pytranslate.writers.kernel.debug.scopes import Scopes

        return Scopes(unit)
    if any(op.location is not None for op in unit.ops.values()):
        from pytranslate.writers.kernel.debug.lines import Lines

        return Lines(unit)
    return None
