"""Writes the blocks of a function, flattening its selections and loops.

Blocks go out depth first, so each follows its dominators, and those that nothing reaches are left
out. A value's `note` is its id. Phis and variables are spliced in last, once they are all known.
"""

from collections.abc import Callable
from typing import Any, Final, final

from pytranslate.ir.by_signature import BySignature
from pytranslate.ir.control_flow import passed_values
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.parametric import number_in
from pytranslate.spirv.builder import Builder
from pytranslate.spirv.grammar import OPCODES, enum_table
from pytranslate.writers.spirv.constants import scalar_words
from pytranslate.writers.spirv.decorations import decorate
from pytranslate.writers.spirv.symbols import Symbols

# The kinds of plan.
PLAIN: Final = 0
CONSTANT: Final = 1
SYMBOL: Final = 2
CALL: Final = 3
VARIABLE: Final = 4
WRAPPER: Final = 5
SELECTION: Final = 6
LOOP: Final = 7

_LABEL: Final = OPCODES["OpLabel"]
_PHI: Final = OPCODES["OpPhi"]
_BRANCH: Final = OPCODES["OpBranch"]
_CONDITIONAL: Final = OPCODES["OpBranchConditional"]
_SWITCH: Final = OPCODES["OpSwitch"]
_SELECTION_MERGE: Final = OPCODES["OpSelectionMerge"]
_LOOP_MERGE: Final = OPCODES["OpLoopMerge"]
_BRANCHES: Final = ("spirv.Branch", "spirv.BranchConditional", "spirv.Switch")


@final
class Plan:
    """An instruction's words after the first, with 0 wherever an id is yet to come."""

    def __init__(self, kind: int) -> None:
        self.kind = kind
        self.opcode = 0
        self.constant = 0
        self.has_result = False
        self.is_new = True
        # As Any, compiled code moves these numbers between lists without making each anew.
        self.first: Any = 0
        self.words: list[Any] = []
        # By operand, its place among the words.
        self.places: list[int] = []
        self.decorations: list[list[int]] = []

    def add_operands(self, start: int, end: int) -> None:
        for _ in range(start, end):
            self.places.append(len(self.words))
            self.words.append(0)


@final
class _Target:
    """A block as branches see it. Each edge is its branch's offset, its label and its values."""

    def __init__(self, label: int, arguments: list[Value]) -> None:
        self.label = label
        self.arguments = arguments
        self.edges: list[list[int]] = []
        self.position = 0
        self.is_claimed = False


@final
class BodyWriter:
    """`referenced` gathers the symbols that the body names."""

    def __init__(
        self, symbols: Symbols, plans: BySignature[Plan], planner: Callable[[Operation], Plan]
    ) -> None:
        self.code: list[int] = []
        self.referenced: dict[str, int] = {}
        self._symbols = symbols
        self._builder: Builder = symbols.builder
        self._has_lines: bool = symbols.located is not None
        self._plans = plans
        self._planner = planner
        self._variables: list[int] = []
        self._targets: dict[Block, _Target] = {}
        self._with_phis: list[_Target] = []
        self._label = 0

    def write_function(self, blocks: list[Block], section: list[int]) -> None:
        self._label = self._builder.new_id()
        self._builder.emit(section, _LABEL, [self._label])
        self.write_ops(blocks[0].ops)
        self._write_terminator(blocks[0].ops[-1], 0, [])
        self._write_reachable(blocks[0])
        section.extend(self._variables)
        start = 0
        for target in self._with_phis:
            section.extend(self.code[start : target.position])
            start = target.position
            self._write_phis(target, section)
        section.extend(self.code[start:])

    def id(self, value: Value) -> int:
        note = value.note
        if isinstance(note, int):
            return note
        # Its block was left out, so only code that never runs can be asking.
        return self._symbols.constants.add("OpUndef", value.type, [])

    def write_ops(self, ops: list[Operation]) -> None:
        """All but the last, which is the terminator."""
        for index in range(len(ops) - 1):
            op = ops[index]
            plan = self._plan(op)
            kind = plan.kind
            if kind == PLAIN:
                self._write_plain(op, plan, self.code)
            elif kind == CONSTANT:
                op.result.note = plan.constant
            elif kind == SYMBOL:
                op.result.note = self._symbol(op)
            elif kind == CALL:
                plan.words[2] = self._symbol(op)
                self._write_plain(op, plan, self.code)
            elif kind == VARIABLE:
                self._write_plain(op, plan, self._variables)
            elif kind == WRAPPER:
                self._write_specialized(op)
            elif op.regions[0].blocks:
                self._write_construct(op, kind == LOOP)

    def _plan(self, op: Operation) -> Plan:
        plan = self._plans.get(op.signature)
        if plan is None:
            plan = self._plans.add(op.signature, self._planner(op))
        return plan

    def _symbol(self, op: Operation) -> int:
        name = op.symbol or ""
        found = self.referenced.get(name)
        if found is None:
            self._builder.offset = op.offset
            found = self.referenced[name] = self._symbols.id(name)
        return found

    def _fill(self, op: Operation, plan: Plan) -> list[int]:
        words, places, operands = plan.words, plan.places, op.operands
        for index in range(len(places)):
            note: Any = operands[index].note
            if not isinstance(note, int):
                note = self.id(operands[index])
            words[places[index]] = note
        if plan.has_result:
            result: Any = self._builder.new_id()
            words[1] = result
            if op.first_result:
                op.result.note = result
            for decoration in plan.decorations:
                decorate(self._builder, [result], decoration)
        return words

    def _write_plain(self, op: Operation, plan: Plan, section: list[Any]) -> None:
        words = self._fill(op, plan)
        if self._has_lines:
            self._symbols.mark_line(section, op)
        if plan.is_new:
            # The builder checks the first of its kind, and notes where it came from.
            plan.is_new, plan.first = False, (len(words) + 1) << 16 | plan.opcode
            self._builder.offset = op.offset
            self._builder.emit(section, plan.opcode, words)
        else:
            section.append(plan.first)
            section.extend(words)

    def _write_specialized(self, op: Operation) -> None:
        wrapped = op.regions[0].blocks[0].ops[0]
        plan = self._plan(wrapped)
        words = self._fill(wrapped, plan)
        operands = words[:2] + [plan.opcode] + words[2:]
        self._builder.emit(self._builder.globals, OPCODES["OpSpecConstantOp"], operands)
        op.result.note = words[1]

    def _target(self, block: Block) -> _Target:
        target = self._targets.get(block)
        if target is None:
            target = self._targets[block] = _Target(self._builder.new_id(), block.arguments)
        return target

    def _emit(self, opcode: int, operands: list[int]) -> None:
        self._builder.emit(self.code, opcode, operands)

    def _start(self, target: _Target) -> None:
        self._label = target.label
        self._emit(_LABEL, [target.label])
        if target.arguments:
            for argument in target.arguments:
                argument.note = self._builder.new_id()
            target.position = len(self.code)
            self._with_phis.append(target)

    def _continue_in_new_block(self) -> None:
        target = _Target(self._builder.new_id(), [])
        self._emit(_BRANCH, [target.label])
        self._start(target)

    def _write_phis(self, target: _Target, section: list[int]) -> None:
        edges = target.edges
        edges.sort(reverse=True)
        for index, argument in enumerate(target.arguments):
            words = [self._symbols.types.id(argument.type), self.id(argument)]
            for edge in edges:
                words.append(edge[2 + index])
                words.append(edge[1])
            self._builder.emit(section, _PHI if edges else OPCODES["OpUndef"], words)

    def _write_reachable(self, start: Block) -> None:
        waiting = list(reversed(start.successors))
        while waiting:
            block = waiting.pop()
            target = self._target(block)
            if not target.is_claimed:
                target.is_claimed = True
                self._write_block(block, target)
                waiting.extend(reversed(block.successors))

    def _write_block(self, block: Block, target: _Target) -> None:
        self._start(target)
        self.write_ops(block.ops)
        self._write_terminator(block.ops[-1], 0, [])

    def _write_construct(self, op: Operation, is_loop: bool) -> None:
        blocks = op.regions[0].blocks
        if blocks[0].arguments:
            raise op.error("cannot have arguments in its first block, since nothing passes them")
        merge = self._target(blocks[-1])
        merge.is_claimed = True
        if is_loop:
            self._write_loop(op, blocks, merge.label)
        else:
            self._continue_in_new_block()
            self.write_ops(blocks[0].ops)
            self._mark_line(op)
            words = [merge.label, op.signature.integer("selection_control")]
            self._write_terminator(blocks[0].ops[-1], _SELECTION_MERGE, words)
            self._write_reachable(blocks[0])
        self._start(merge)
        yielded, results = blocks[-1].ops[0].operands, op.results
        for index in range(len(yielded)):
            results[index].note = self.id(yielded[index])

    def _write_loop(self, op: Operation, blocks: list[Block], merge: int) -> None:
        header, latch = self._target(blocks[1]), self._target(blocks[-2])
        header.is_claimed = latch.is_claimed = True
        self._write_branch(blocks[0].ops[0], 0, [])
        self._start(header)
        words = [merge, latch.label, _loop_control(op)]
        ops = blocks[1].ops
        last = ops[-1]
        # The merge instruction must stay in the block that the back edge leads to.
        is_one_block = bool(last.successors) and last.signature.name != "spirv.Switch"
        is_one_block = is_one_block and not _has_twin_edges(last)
        for nested in ops:
            if nested.regions and nested.signature.name != "spirv.SpecConstantOperation":
                is_one_block = False
        if not is_one_block:
            self._mark_line(op)
            self._emit(_LOOP_MERGE, words)
            self._continue_in_new_block()
        self.write_ops(ops)
        if is_one_block:
            self._mark_line(op)
        self._write_terminator(last, _LOOP_MERGE if is_one_block else 0, words)
        self._write_reachable(blocks[1])
        self._write_block(blocks[-2], latch)
        self._write_reachable(blocks[-2])

    def _mark_line(self, op: Operation) -> None:
        if self._has_lines:
            self._symbols.mark_line(self.code, op)

    def _write_terminator(self, op: Operation, merge: int, merge_words: list[int]) -> None:
        """`merge` is the opcode of the merge instruction that goes before a branch, or 0."""
        if op.signature.name not in _BRANCHES:
            self._write_plain(op, self._plan(op), self.code)
            return
        if not merge:
            self._mark_line(op)
        self._write_branch(op, merge, merge_words)

    def _enter(self, op: Operation, target: _Target, values: list[Value]) -> None:
        if values:
            target.edges.append([op.offset, self._label] + [self.id(value) for value in values])

    def _write_branch(self, op: Operation, merge: int, merge_words: list[int]) -> None:
        self._builder.offset = op.offset
        targets = [self._target(successor) for successor in op.successors]
        passed: list[list[Value]] = [[]] * len(targets)
        if len(op.operands) > (0 if op.signature.name == "spirv.Branch" else 1):
            passed = passed_values(op)
        if not merge and op.signature.name != "spirv.Switch" and _has_twin_edges(op):
            # The detour that tells the two edges apart is a selection, which needs a merge block.
            join = _Target(self._builder.new_id(), [Value(value.type) for value in passed[0]])
            self._write_edges(op, [join, join], passed, _SELECTION_MERGE, [join.label, 0])
            self._start(join)
            self._enter(op, targets[0], join.arguments)
            self._emit(_BRANCH, [targets[0].label])
        else:
            self._write_edges(op, targets, passed, merge, merge_words)

    def _write_edges(
        self,
        op: Operation,
        targets: list[_Target],
        passed: list[list[Value]],
        merge: int,
        merge_words: list[int],
    ) -> None:
        """A phi has one value for each block before it, so an edge that repeats a target with
        other values goes through a block of its own."""
        labels: list[int] = []
        first_passed: dict[_Target, list[Value]] = {}
        detours: list[int] = []
        for index in range(len(targets)):
            target = targets[index]
            labels.append(target.label)
            if target not in first_passed:
                first_passed[target] = passed[index]
                self._enter(op, target, passed[index])
            elif first_passed[target] != passed[index]:
                labels[index] = self._builder.new_id()
                detours.append(index)
        if merge:
            self._emit(merge, merge_words)
        if op.signature.name != "spirv.Branch":
            self._write_choice(op, labels)
        elif merge == _SELECTION_MERGE:
            self._emit(_SWITCH, [self._builder.integer(0), labels[0]])
        else:
            self._emit(_BRANCH, labels)
        for index in detours:
            self._start(_Target(labels[index], []))
            self._enter(op, targets[index], passed[index])
            self._emit(_BRANCH, [targets[index].label])

    def _write_choice(self, op: Operation, labels: list[int]) -> None:
        selector = op.operands[0]
        words = [self.id(selector), labels[0]]
        if op.signature.name == "spirv.BranchConditional":
            weights = [number_in(w) & 0xFFFFFFFF for w in op.signature.array("branch_weights")]
            self._emit(_CONDITIONAL, words + [labels[1]] + weights)
            return
        literals = op.signature.attributes.get("literals")
        if isinstance(literals, DenseElementsAttr):
            numbers = literals.numbers()
            for index in range(1, len(labels)):
                words += scalar_words(selector.type, numbers[(index - 1) % len(numbers)])[1]
                words.append(labels[index])
        self._emit(_SWITCH, words)


def _has_twin_edges(op: Operation) -> bool:
    """Whether a branch leads twice to one block, with different values."""
    if len(op.successors) != 2 or op.successors[0] is not op.successors[1]:
        return False
    passed = passed_values(op)
    return passed[0] != passed[1]


def _loop_control(op: Operation) -> int:
    mask, table = op.signature.integer("loop_control"), enum_table("LoopControl")
    for bit in table.split(mask):
        entry = table.find(bit)
        if entry is not None and entry.operands:
            raise op.error(f"has the control {entry.name}, whose number the dialect cannot state")
    return mask
