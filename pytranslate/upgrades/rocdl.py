"""The ROCDL dialect's changes since MLIR 21 that its `older.toml` cannot state."""

from pytranslate.ir.attributes import IntegerAttr, integer_attr
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import I1, I32, I64
from pytranslate.upgrades.inserting import Inserter
from pytranslate.upgrades.rewriting import Attributes, Step


def _buffer(op: Operation, _: Attributes) -> None:
    if op.signature.operand_types[2:3] == (I32,):
        new = Inserter(op)
        op.set_operand(2, new.add("llvm.zext", [op.operands[2]], I64))
        new.put_before()


def _matrix_product(op: Operation, attributes: Attributes) -> None:
    """Its flags were constant operands."""
    flags: dict[str, int] = op.definition.row["immediates"]
    if len(op.operands) != 3 + len(flags):
        return
    for name, position in flags.items():
        origin = op.operands[position].op
        value = origin.attr("value") if origin and origin.name == "llvm.mlir.constant" else None
        if not isinstance(value, IntegerAttr):
            raise op.error(f"needs a constant as its flag '{name}'")
        attributes[name] = integer_attr(value.value, I1)
    op.operands = tuple(value for at, value in enumerate(op.operands) if at not in flags.values())


def step_for(name: str) -> Step | None:
    if name.startswith("rocdl.wmma."):
        return _matrix_product
    return _buffer if name == "rocdl.make.buffer.rsrc" else None
