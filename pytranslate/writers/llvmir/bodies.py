"""The body of a function or an initializer: converted first, and then printed."""

from typing import Final, final

from librt.strings import StringWriter
from mypy_extensions import i64, mypyc_attr

from pytranslate.ir.control_flow import passed_spans, reverse_postorder
from pytranslate.ir.operations import Block, Operation, Region
from pytranslate.writers.llvmir.constants import Constant
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.debug.fields import DebugNode
from pytranslate.writers.llvmir.debug.records import RECORD_OPS
from pytranslate.writers.llvmir.edges import split_repeated_edges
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
_AFTER_LABEL: Final = [":".ljust(_COMMENT_COLUMN - digits) for digits in range(20)]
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
class _Edge:
    """`first` is the first of the operands that the branch passes along it."""

    def __init__(self, source: Block, first: i64, earlier: "_Edge | None") -> None:
        self.source = source
        self.first = first
        self.earlier = earlier


@final
class _Block:
    def __init__(self, block: Block) -> None:
        self.block = block
        # Its part of the body's lines.
        self.start: i64 = 0
        self.end: i64 = 0
        self.phi_locations: tuple[Node | None, ...] = ()
        # The edges into it, latest first: as the branches were converted, and as they are printed.
        self.predecessor: _Edge | None = None
        self.incoming: _Edge | None = None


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
        self._lines: list[_Line] = []
        # Results that are just their operand, which has no name yet.
        self._renamed: list[Operation] = []
        for block in region.blocks:
            block.number = len(self._blocks)
            self._blocks.append(_Block(block))
            for argument in block.arguments:
                argument.note = None
        visitor = object()
        for start in region.blocks:
            if start.visitor is not visitor:
                for block in reverse_postorder(start, visitor):
                    self._convert_block(self._blocks[block.number])

    def first_instruction(self) -> Operation:
        return self._lines[0].op

    def _convert_block(self, converted: _Block) -> None:
        block = converted.block
        if block.arguments and block.number:
            indices = range(len(block.arguments))
            converted.phi_locations = tuple([self._argument_location(block, i) for i in indices])
        converted.start = len(self._lines)
        for op in block.ops:
            try:
                self._convert(op, self._lines)
            except RefusalError as refusal:
                raise op.error(str(refusal)) from None
        converted.end = len(self._lines)
        for successor in block.successors:
            target = self._blocks[successor.number]
            target.predecessor = _Edge(block, 0, target.predecessor)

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
            result = op.first_result
            while result is not None:
                result.note, result.text = folded, ""
                result = result.next_result
            if folded is None:
                lines.append(_Line(op, plan, self._location(op)))
        elif kind in (CONSTANT, ADDRESS):
            constant = plan.constant or self._context.address_of(op.symbol or "")
            value = op.result
            value.note, value.text = constant, constant.text
        elif kind == SAME_VALUE:
            op.result.note = op.operands[0].note
            op.result.text = ""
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
            for index in range(converted.start, converted.end):
                line = self._lines[index]
                if line.plan.has_result:
                    line.result = local_name(count)
                    count += 1
                    result = line.op.first_result
                    while result is not None:
                        result.text = line.result
                        result = result.next_result
            self._note_edges(block)
        for op in self._renamed:
            op.result.text = op.operands[0].text

    def _note_edges(self, block: Block) -> None:
        branch = block.ops[-1]
        for index, successor in enumerate(branch.successors):
            if successor.arguments:
                first = passed_spans(branch.signature)[index][0]
                target = self._blocks[successor.number]
                target.incoming = _Edge(block, first, target.incoming)

    def write(self, out: StringWriter) -> None:
        context = self._context
        for converted in self._blocks:
            if converted.block.number:
                _write_label(converted, out)
                self._write_phis(converted, out)
            for index in range(converted.start, converted.end):
                line = self._lines[index]
                plan, location = line.plan, line.location
                if plan.kind == INSTRUCTION:
                    out.write("  ")
                    if plan.has_result:
                        out.write(line.result)
                plan.write(context, line.op, out)
                if location is not None:
                    if plan.kind == INSTRUCTION:
                        out.write(", !dbg ")
                    out.write(context.metadata.label(location))
                out.write(plan.ending(context) if plan.kind == INSTRUCTION else ")\n")

    def _write_phis(self, converted: _Block, out: StringWriter) -> None:
        context = self._context
        for index, argument in enumerate(converted.block.arguments):
            context.types.mention(argument.type)
            out.write("  ")
            out.write(argument.text)
            out.write(" = phi ")
            out.write(context.types.text(argument.type))
            opening, edge = " [ ", converted.incoming
            while edge is not None:
                value = edge.source.ops[-1].operands[edge.first + index]
                out.write(opening)
                out.write(context.text_of(value))
                out.write(", ")
                out.write(edge.source.text)
                opening, edge = " ], [ ", edge.earlier
            out.write(" ]" if converted.incoming else " ")
            if (location := converted.phi_locations[index]) is not None:
                out.write(", !dbg ")
                out.write(context.metadata.label(location))
            out.write("\n")


def write_body(
    context: Context, plans: Plans, function: Operation, scope: DebugNode | None, out: StringWriter
) -> None:
    region = function.regions[0]
    split_repeated_edges(region)
    body = Body(context, plans, region, scope)
    label = "entry" if "gpu.labels_entry" in function.signature.attributes else ""
    body.number(label)
    out.write(label and label + ":\n")
    body.write(out)
    out.write("}\n")


def _folded(op: Operation, plan: Plan) -> Constant | None:
    for operand in op.operands:
        if not isinstance(operand.note, Constant):
            return None
    assert plan.fold is not None
    return plan.fold(
        [operand.note for operand in op.operands if isinstance(operand.note, Constant)]
    )


def _write_label(converted: _Block, out: StringWriter) -> None:
    label = converted.block.text[1:]
    out.write("\n")
    out.write(label)
    out.write(_AFTER_LABEL[len(label)])
    opening, edge = "; preds = ", converted.predecessor
    while edge is not None:
        out.write(opening)
        out.write(edge.source.text)
        opening, edge = ", ", edge.earlier
    out.write("\n" if converted.predecessor else "; No predecessors!\n")
