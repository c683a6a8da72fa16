"""The body of a function or an initializer: converted first, and then printed."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from pytranslate.ir.control_flow import passed_spans, reverse_postorder
from pytranslate.ir.operations import Block, Operation, Region
from pytranslate.writers.llvmir.constants import Constant
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.debug.fields import DebugNode
from pytranslate.writers.llvmir.debug.records import RECORD_OPS
from pytranslate.writers.llvmir.metadata import Node
from pytranslate.writers.llvmir.planning import Plans
from pytranslate.writers.llvmir.plans import (
    ADDRESS,
    CONSTANT,
    INSTRUCTION,
    RECORD,
    SAME_VALUE,
    Plan,
)
from pytranslate.writers.llvmir.refusal import RefusalError

_COMMENT_COLUMN: Final = 50
_local_names: Final[list[str]] = []


def local_name(number: i64) -> str:
    while len(_local_names) <= number:
        _local_names.append(f"%{len(_local_names)}")
    return _local_names[number]


@final
@mypyc_attr(acyclic=True)
class _Line:
    """An op that is printed."""

    def __init__(self, op: Operation, plan: Plan, location: Node | None) -> None:
        self.op = op
        self.plan = plan
        self.location = location
        self.result = ""


@final
class _Block:
    def __init__(self, block: Block) -> None:
        self.block = block
        self.lines: list[_Line] = []
        self.phi_locations: list[Node | None] = []
        # One for each edge, in the order that the branches were converted.
        self.predecessors: list[Block] = []
        # For a block with arguments: each branch's block and first operand that it passes.
        self.incoming: list[tuple[Block, int]] = []


@final
class Body:
    """Converting gives each value a constant as its `note`, or else None."""

    def __init__(
        self, context: Context, plans: Plans, region: Region, scope: DebugNode | None
    ) -> None:
        self._context = context
        self._plans = plans
        self._scope = scope
        self._blocks: list[_Block] = []
        # Results that are just their operand, which has no name yet.
        self._renamed: list[Operation] = []
        for block in region.blocks:
            block.number = len(self._blocks)
            self._blocks.append(_Block(block))
            for argument in block.arguments:
                argument.note = None
        seen: set[Block] = set()
        for start in region.blocks:
            if start not in seen:
                for block in reverse_postorder(start, seen):
                    self._convert_block(self._blocks[block.number])

    def first_instruction(self) -> Operation:
        return self._blocks[0].lines[0].op

    def _convert_block(self, converted: _Block) -> None:
        block = converted.block
        for index in range(len(block.arguments) if block.number else 0):
            converted.phi_locations.append(self._argument_location(block, index))
        for op in block.ops:
            try:
                self._convert(op, converted.lines)
            except RefusalError as refusal:
                raise op.error(str(refusal)) from None
        for successor in block.successors:
            self._blocks[successor.number].predecessors.append(block)

    def _convert(self, op: Operation, lines: list[_Line]) -> None:
        plan = self._plans.known(op)
        if plan is None:
            if op.signature.name in RECORD_OPS and self._location(op) is None:
                return
            plan = self._plans.of(op)
        if op.symbol is not None and op.symbol.startswith("llvm."):
            self._context.uses_of_reserved_names.append(op)
        if plan.choose is not None:
            plan = plan.choose(op)
        kind = plan.kind
        if kind == INSTRUCTION:
            folded = None if plan.fold is None else _folded(op, plan)
            for result in op.results:
                result.note = folded
                result.text = ""
            if folded is None:
                lines.append(_Line(op, plan, self._location(op)))
        elif kind in (CONSTANT, ADDRESS):
            constant = plan.constant or self._context.address_of(op.symbol or "")
            op.results[0].note = constant
            op.results[0].text = constant.text
        elif kind == SAME_VALUE:
            op.results[0].note = op.operands[0].note
            op.results[0].text = ""
            self._renamed.append(op)
        elif kind == RECORD and (location := self._location(op)) is not None:
            lines.append(_Line(op, plan, location))

    def _location(self, op: Operation) -> Node | None:
        if op.location is None and self._scope is None:
            return None
        return self._context.locations.of(self._context.module.location_of(op), self._scope, None)

    def _argument_location(self, block: Block, index: int) -> Node | None:
        if block.argument_locations is None and self._scope is None:
            return None
        location = self._context.module.argument_location(block, index)
        return self._context.locations.of(location, self._scope, None)

    def number(self, entry_label: str) -> None:
        """Names the arguments, the blocks and the results. An empty label gives a number."""
        count: i64 = 0
        for converted in self._blocks:
            block = converted.block
            is_entry = block.number == 0
            if not is_entry:
                block.text = local_name(count)
                count += 1
            for argument in block.arguments:
                argument.text = local_name(count)
                count += 1
            if is_entry:
                block.text = "%" + entry_label if entry_label else local_name(count)
                count += int(not entry_label)
            for line in converted.lines:
                if line.plan.has_result:
                    line.result = local_name(count)
                    count += 1
                    for result in line.op.results:
                        result.text = line.result
            self._note_edges(block)
        for op in self._renamed:
            op.results[0].text = op.operands[0].text

    def _note_edges(self, block: Block) -> None:
        branch = block.ops[-1]
        for index, successor in enumerate(branch.successors):
            if successor.arguments:
                first = passed_spans(branch.signature)[index][0]
                self._blocks[successor.number].incoming.append((block, first))

    def write(self, out: list[str]) -> None:
        context = self._context
        for converted in self._blocks:
            if converted.block.number:
                _write_label(converted, out)
                self._write_phis(converted, out)
            for line in converted.lines:
                plan, location = line.plan, line.location
                if plan.kind == INSTRUCTION:
                    out.append("  ")
                    if plan.has_result:
                        out.append(line.result)
                plan.write(context, line.op, out)
                if location is not None:
                    if plan.kind == INSTRUCTION:
                        out.append(", !dbg ")
                    out.append(context.metadata.label(location))
                out.append(plan.ending(context) if plan.kind == INSTRUCTION else ")\n")

    def _write_phis(self, converted: _Block, out: list[str]) -> None:
        context = self._context
        for index, argument in enumerate(converted.block.arguments):
            context.types.mention(argument.type)
            out += ["  ", argument.text, " = phi ", context.types.text(argument.type)]
            opening = " [ "
            for source, first in reversed(converted.incoming):
                value = source.ops[-1].operands[first + index]
                out += [opening, context.text_of(value), ", ", source.text]
                opening = " ], [ "
            out.append(" ]" if converted.incoming else " ")
            if (location := converted.phi_locations[index]) is not None:
                out += [", !dbg ", context.metadata.label(location)]
            out.append("\n")


def _folded(op: Operation, plan: Plan) -> Constant | None:
    for operand in op.operands:
        if not isinstance(operand.note, Constant):
            return None
    assert plan.fold is not None
    return plan.fold(
        [operand.note for operand in op.operands if isinstance(operand.note, Constant)]
    )


def _write_label(converted: _Block, out: list[str]) -> None:
    label = converted.block.text[1:]
    out += ["\n", label, ":", " " * (_COMMENT_COLUMN - 1 - len(label))]
    opening = "; preds = "
    for predecessor in reversed(converted.predecessors):
        out.append(opening)
        out.append(predecessor.text)
        opening = ", "
    out.append("\n" if converted.predecessors else "; No predecessors!\n")
