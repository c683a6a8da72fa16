"""The LLVM dialect's changes that its `older.toml` cannot state."""

from pytranslate.ir.attributes import UNIT, array_attr, integer_attr
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr, dialect_attr
from pytranslate.ir.types import I32
from pytranslate.upgrades.rewriting import Attributes, Step, remove

_IN_BOUNDS = 3


def _lifetime(op: Operation, _: Attributes) -> None:
    """Today a marker covers a whole alloca. Any other was only a hint, and is dropped."""
    source = op.operands[0].op if op.operands else None
    if source is None or source.name != "llvm.alloca":
        remove(op)


def _structors(op: Operation, attributes: Attributes) -> None:
    count = len(op.signature.array("priorities"))
    if not op.signature.array("data"):
        attributes["data"] = array_attr((dialect_attr("llvm.zero"),) * count)


def _element_address(op: Operation, attributes: Attributes) -> None:
    if attributes.get("inbounds") is UNIT:
        attributes["noWrapFlags"] = integer_attr(_IN_BOUNDS, I32)


def _global(op: Operation, attributes: Attributes) -> None:
    expression = attributes.get("dbg_expr")
    if isinstance(expression, DialectAttr):
        attributes["dbg_exprs"] = array_attr((expression,))


_STEPS: dict[str, Step] = {
    "llvm.intr.lifetime.start": _lifetime,
    "llvm.intr.lifetime.end": _lifetime,
    "llvm.mlir.global_ctors": _structors,
    "llvm.mlir.global_dtors": _structors,
    "llvm.getelementptr": _element_address,
    "llvm.mlir.global": _global,
}
step_for = _STEPS.get
