"""For the upgrades that need more than one op."""

from pytranslate.ir.attributes import integer_attr
from pytranslate.ir.building import build
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I32


class Inserter:
    """Adds ops beside one op."""

    def __init__(self, op: Operation) -> None:
        self._op = op
        self.ops: list[Operation] = []

    def add(self, name: str, operands: list[Value], type: Type, **attributes: object) -> Value:
        self.ops.append(build(name, operands, [type], attributes, at=self._op))
        return self.ops[-1].result

    def constant(self, number: int, type: Type = I32) -> Value:
        return self.add("llvm.mlir.constant", [], type, value=integer_attr(number, type))

    def put_before(self) -> None:
        self._put(0)

    def put_after(self, result: Value) -> None:
        """The op gives `result` instead, and the last new op gives what the op gave."""
        op, last = self._op, self.ops[-1]
        last.set_results(op.results)
        op.set_results([result])
        self._put(1)

    def _put(self, distance: int) -> None:
        block = self._op.parent
        assert block is not None
        at = block.ops.index(self._op) + distance
        block.ops[at:at] = self.ops
        for added in self.ops:
            added.parent = block
