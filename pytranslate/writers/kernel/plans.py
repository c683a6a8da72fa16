"""What is worked out once for all the ops that share a signature."""

from collections.abc import Callable
from typing import Final, final

from pytranslate.dialects.llvm.types import VOID
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.signatures import Signature
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.unit import Hint

# Writes an op, and gives the id of its result: 0 if it has none, or none yet.
Write = Callable[[Code, Operation, "Plan"], int]


def _nothing(code: Code, op: Operation, plan: "Plan") -> int:
    return 0


NOTHING: Final[Write] = _nothing


@final
class Plan:
    """`write` makes what use it likes of `opcode`, `words` and `types`."""

    def __init__(self, signature: Signature, write: Write, opcode: int = 0) -> None:
        self.write = write
        self.opcode = opcode
        self.words: list[int] = []
        self.types: list[Type] = []
        self.result = signature.result_types[0] if signature.result_types else VOID
        self._result_id = 0
        # For the result: each is a decoration and its operands.
        self.decorations: list[list[int]] = []
        self.hints: list[Hint] = []
        # Each is the index of a pointer among the operands, a decoration and its operands.
        self.operand_decorations: list[list[int]] = []
        # For a call: the plan for each callee.
        self.callees: dict[str, Plan] = {}

    def result_id(self, code: Code) -> int:
        if not self._result_id:
            self._result_id = code.types.id(self.result)
        return self._result_id
