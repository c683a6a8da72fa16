"""Replaces ops by runs of LLVM dialect ops, which are worked out once for each signature."""

from collections.abc import Callable, Sequence
from typing import Any, final

from pytranslate.dialects.llvm.types import PointerType
from pytranslate.ir.attributes import integer_attr
from pytranslate.ir.building import build, copy_of
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Module, Operation, Value
from pytranslate.ir.types import I1, bit_width, element_of


@final
class Run:
    """New ops that stand for `op`. They use `operands` in place of the op's own."""

    def __init__(self, op: Operation) -> None:
        self.op = op
        self.operands = [Value(operand.type) for operand in op.operands]
        self.ops: list[Operation] = []

    def add(
        self, name: str, operands: Any = (), results: Sequence[Type] = (), /, **attributes: Any
    ) -> Operation:
        self.ops.append(build(name, operands, results, attributes, at=self.op))
        return self.ops[-1]

    def value(self, name: str, operands: Any, type: Type, /, **attributes: Any) -> Value:
        return self.add(name, operands, [type], **attributes).result

    def integer(self, number: int, type: Type) -> Value:
        return self.value("llvm.mlir.constant", (), type, value=integer_attr(number, type))

    def intrinsic(self, name: str, arguments: list[Value], results: Sequence[Type]) -> Operation:
        return self.add("llvm.call_intrinsic", {"args": arguments}, results, intrin=name)

    def converted(self, value: Value, type: Type, extension: str = "llvm.zext") -> Value:
        given, wanted = bit_width(element_of(value.type)), bit_width(element_of(type))
        if value.type is type:
            return value
        if isinstance(type, PointerType):
            return self.value("llvm.addrspacecast", [value], type)
        if type is I1:
            return self.value("llvm.icmp", [value, self.integer(0, value.type)], I1, predicate="ne")
        if value.type.name != type.name:
            return self.value("llvm.bitcast", [value], type)
        return self.value(extension if given < wanted else "llvm.trunc", [value], type)

    def copy_for(self, op: Operation) -> list[Operation]:
        """The run for any op of the signature. Its last op takes over that op's results."""
        values = dict(zip(self.operands, op.operands, strict=True))
        copies: list[Operation] = []
        for model in self.ops:
            copy = copy_of(model, tuple([values[operand] for operand in model.operands]))
            copy.offset, copy.location = op.offset, op.location
            values.update(zip(model.results, copy.results, strict=True))
            copies.append(copy)
        if op.results:
            copies[-1].set_results(op.results)
        return copies


def expand(module: Module, expander_of: Callable[[str], Callable[[Run], None] | None]) -> None:
    """`expander_of` gives, for the name of an op, what fills in its run, or None to keep it."""
    replacements: dict[Operation, list[Operation]] = {}
    for signature, ops in module.census.items():
        if (expander := expander_of(signature.name)) is not None:
            run = Run(ops[0])
            expander(run)
            replacements.update({op: run.copy_for(op) for op in ops})
    for block in {op.parent for op in replacements}:
        assert isinstance(block, Block)
        block.set_ops([new for op in block.ops for new in replacements.get(op) or (op,)])
