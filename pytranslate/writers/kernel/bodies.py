"""The blocks of a function: labels, phis and terminators."""

from typing import Final, final

from librt.strings import BytesWriter

from pytranslate.dialects.llvm.types import LLVMFunctionType
from pytranslate.dialects.llvm.verbatim import METADATA
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import bit_width
from pytranslate.spirv.grammar import OPCODES
from pytranslate.spirv.words import number_words
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.debug.observer import Observer
from pytranslate.writers.kernel.instructions import Instructions
from pytranslate.writers.kernel.loops import loop_merges
from pytranslate.writers.kernel.metadata import attached, numbers

_PHI: Final = OPCODES["OpPhi"]
_BRANCH: Final = OPCODES["OpBranch"]
_BRANCH_CONDITIONAL: Final = OPCODES["OpBranchConditional"]
_BRANCHES: Final = ("llvm.br", "llvm.cond_br", "llvm.switch")
_MOST_CASES: Final = 16383


@final
class _Phi:
    """`entries` alternates values and the labels that they come from."""

    def __init__(self, id: int, type: Type) -> None:
        self.id = id
        self.type = type
        self.entries: list[int] = []


@final
class Body:
    """Each block is written on its own, and they are joined once every phi has its entries.

    A block's `number` is its label.
    """

    def __init__(self, code: Code, instructions: Instructions, observer: Observer | None) -> None:
        self._code = code
        self._instructions = instructions
        self._observer = observer
        self._phis: dict[Block, list[_Phi]] = {}
        self._merges: dict[Block, list[int]] = {}

    def write(self, blocks: list[Block], header: list[int]) -> None:
        """Leaves the header and the blocks in the code's `body`."""
        code, builder = self._code, self._code.builder
        latches: list[Block] = []
        for block in blocks:
            block.number = builder.new_id()
            if block.arguments and block is not blocks[0]:
                self._phis[block] = [self._phi(argument) for argument in block.arguments]
            branch = block.ops[-1].signature
            if METADATA in branch.attributes or "loop_annotation" in branch.attributes:
                latches.append(block)
        if latches:
            self._merges = loop_merges(code.unit, latches)
        ends = [self._block(block) for block in blocks]
        written, code.body, start = code.body.getvalue(), BytesWriter(), 0
        code.append(header)
        for index, block in enumerate(blocks):
            code.label(block.number)
            if block is blocks[0]:
                code.append(code.variables)
            elif block.arguments:
                for phi in self._phis[block]:
                    code.emit_void(_PHI, [code.types.id(phi.type), phi.id] + phi.entries)
            code.body.write(written[start : ends[index]])
            start = ends[index]

    def _phi(self, argument: Value) -> _Phi:
        code = self._code
        type = code.unit.pointees.of_value(argument)
        id = code.known(code.builder.new_id(), type)
        argument.note = id
        return _Phi(id, type)

    def _block(self, block: Block) -> int:
        """Gives where it ends."""
        code, observer, last = self._code, self._observer, block.ops[-1]
        if observer is not None:
            observer.enter_block(code)
        for op in block.ops:
            if observer is not None:
                observer.before(code, op)
            if op is not last:
                self._instructions.write(code, op)
        code.builder.offset = last.offset
        if last.signature.name in _BRANCHES:
            self._pass_values(block, last)
        self._end(block, last)
        return len(code.body)

    def _pass_values(self, block: Block, branch: Operation) -> None:
        position = 0 if branch.signature.name == "llvm.br" else 1
        for successor in branch.successors:
            if successor.arguments:
                for phi in self._phis[successor]:
                    if not phi.entries or phi.entries[-1] != block.number:
                        phi.entries.append(self._code.coerce(branch.operands[position], phi.type))
                        phi.entries.append(block.number)
                    position += 1

    def _end(self, block: Block, op: Operation) -> None:
        code, name = self._code, op.signature.name
        labels = [successor.number for successor in op.successors]
        if name == "llvm.br" or (name == "llvm.cond_br" and labels[0] == labels[1]):
            self._branch(block, _BRANCH, labels[:1])
        elif name == "llvm.cond_br":
            operands = [code.id(op.operands[0])] + labels + _weights(op)
            self._branch(block, _BRANCH_CONDITIONAL, operands)
        elif name == "llvm.switch":
            self._switch(op, labels)
        elif name == "llvm.return" and op.operands:
            type = code.owner.type
            assert isinstance(type, LLVMFunctionType)
            code.do("ReturnValue", code.coerce(op.operands[0], type.result))
        elif name in ("llvm.return", "llvm.unreachable"):
            code.do("Return" if name == "llvm.return" else "Unreachable")
        else:
            raise op.error("has no counterpart in an OpenCL kernel")

    def _branch(self, block: Block, opcode: int, operands: list[int]) -> None:
        if block in self._merges:
            self._code.append(self._merges[block])
        self._code.emit_void(opcode, operands)

    def _switch(self, op: Operation, labels: list[int]) -> None:
        code, selector = self._code, op.operands[0]
        if len(labels) > _MOST_CASES + 1:
            raise code.unit.refusal(f"a switch in SPIR-V has at most {_MOST_CASES} cases")
        words = [code.id(selector), labels[0]]
        cases = op.signature.attributes.get("case_values")
        if isinstance(cases, DenseElementsAttr):
            for number, label in zip(cases.numbers(), labels[1:], strict=False):
                words += number_words(number, bit_width(selector.type)) + [label]
        code.do("Switch", *words)


def _weights(branch: Operation) -> list[int]:
    signature = branch.signature
    if METADATA not in signature.attributes and "branch_weights" not in signature.attributes:
        return []
    weights = numbers(attached(signature, "prof") + list(signature.numbers("branch_weights")))
    return weights if len(weights) == 2 and 0 < sum(weights) < 1 << 32 else []
