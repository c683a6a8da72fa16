"""Builds the body of a function. Blocks go in dominance order, so values precede their uses."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.dialects.llvm.types import METADATA
from pytranslate.ir.building import build, stand_in_body
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Block, Operation, Region, Value
from pytranslate.readers.llvmir.importing.annotations import ANNOTATIONS
from pytranslate.readers.llvmir.importing.calls import call_plan
from pytranslate.readers.llvmir.importing.constants import block_tag
from pytranslate.readers.llvmir.importing.context import Importer
from pytranslate.readers.llvmir.importing.debug_records import DebugRecords
from pytranslate.readers.llvmir.importing.edges import connect
from pytranslate.readers.llvmir.importing.flow_checks import (
    check_flow,
    check_unreachable,
    keeps_intrinsic,
)
from pytranslate.readers.llvmir.importing.locations import line_location
from pytranslate.readers.llvmir.importing.plans import Plan, attach, plain_plan
from pytranslate.readers.llvmir.importing.scopes import Scope
from pytranslate.readers.llvmir.parsing.names import bare
from pytranslate.readers.llvmir.parsing.records import (
    BasicBlock,
    Instruction,
    Line,
    Operand,
    Symbol,
    Token,
)

_NO_OPS: Final[list[Operation]] = []


@final
class _Plans:
    """The plans of one form, by the names on its line that the op's signature depends on."""

    def __init__(self, importer: Importer, form: Instruction) -> None:
        self.by_key: dict[object, Plan] = {}
        # Many nodes, such as those of loops, become the same attribute.
        self.by_attributes: dict[tuple[object, ...], Plan] = {}
        self.only: Plan | None = None
        self.keys: list[Token] = []
        for name, reference in form.attachments:
            if isinstance(reference, Token) and (importer.verbatim or name in ANNOTATIONS):
                self.keys.append(reference)
        for operand in form.operands:
            if operand.type is METADATA and isinstance(operand.metadata, Token):
                self.keys.append(operand.metadata)
        callee = None if form.call is None or form.call.callee is None else form.call.callee.name
        # An intrinsic needs no declaration.
        if callee is not None and callee.name.is_intrinsic and callee.name.symbol is None:
            callee = None
        self.callee = callee if callee is not None and not callee.name.is_local else None


@final
class _Builder:
    def __init__(self, importer: Importer, function: Symbol, location: Location | None) -> None:
        self.importer = importer
        self._location = location
        self.scope = Scope(importer, function)
        self.records = DebugRecords(self.scope)
        # The blocks that stand between an invoke and a phi that takes its result.
        self.detours: dict[BasicBlock, list[Block]] = {}
        self._callee: Symbol | None = None

    def _plan(self, line: Line) -> Plan:
        """Also sets `_callee`."""
        importer, form, names = self.importer, line.form, line.names
        plans = form.plans
        if not isinstance(plans, _Plans):
            plans = form.plans = _Plans(importer, form)
        if plans.only is not None:
            return plans.only
        key: object = None
        callee: Symbol | None = None
        if plans.callee is not None:
            callee = self._callee = self.scope.symbol(plans.callee.read(names), line)
            key = callee.call_key
        for token in plans.keys:
            key = names[token.hole] if key is None else (key, names[token.hole])
        plan = plans.by_key.get(key)
        if plan is None:
            plan = plans.by_key[key] = self._new_plan(plans, line, callee)
            if key is None:
                plans.only = plan
        return plan

    def _new_plan(self, plans: _Plans, line: Line, callee: Symbol | None) -> Plan:
        importer, form = self.importer, line.form
        if form.call is None:
            plan = plain_plan(importer, form, line.offset)
        else:
            if (
                callee is not None
                and form.call.callee is not None
                and callee.pointer is not form.call.callee.type
            ):
                self.scope.value_of(form.call.callee, line)
            plan = call_plan(importer, line, callee)
        if form.attachments:
            attach(importer, plan, line)
            if form.call is None and plans.keys:
                plan = plans.by_attributes.setdefault(tuple(plan.attributes.items()), plan)
        return plan if form.labels or plan.signature is not None else plan.finish()

    def fill(self, source: BasicBlock) -> None:
        block = source.block
        if source.tag >= 0:
            tag = block.append(build("llvm.blocktag", [], [], {"tag": block_tag(source)}))
            tag.location = self._location or self.importer.no_location
        for line in source.lines:
            if line.form.is_record:
                self.records.add(line, block)
            else:
                self._add_op(self._plan(line), line, source)

    def _add_op(self, plan: Plan, line: Line, source: BasicBlock) -> None:
        scope = self.scope
        if plan.plain_operands is not None:
            operands = tuple(scope.value_of(operand, line) for operand in plan.plain_operands)
        else:
            listed = self._operands(plan, line, source)
            if listed is None:
                return
            operands = tuple(listed)
        result = None if plan.type is None else Value(plan.type)
        if line.result is not None and result is not None:
            scope.define(line.result, result, line.offset)
        if plan.signature is None:
            op = self._branch(plan, source, list(operands), result)
        else:
            op = Operation(plan.signature, None, operands, result, line.offset)
        if plan.names_callee and self._callee is not None:
            op.symbol = self._callee.symbol
        op.location = line_location(self.importer, line)
        source.block.append(op)

    def _operands(self, plan: Plan, line: Line, source: BasicBlock) -> list[Value] | None:
        """None for a call that needs no op."""
        scope = self.scope
        operands: list[Value] = []
        if plan.is_conditional:
            self._order_constants(plan.operands[0], source)
        for operand in plan.operands:
            if not operand.is_folded:
                operands.append(scope.value_of(operand, line))
            elif not self.importer.verbatim:
                scope.value_of(operand, line)
        if plan.takes_address:
            operands.insert(0, self._address_of_callee(line, source.block))
        elif plan.has_rule:
            return operands if keeps_intrinsic(scope, plan, operands, line) else None
        elif not plan.is_conditional and (
            self.importer.verbatim or len(operands) == len(plan.operands)
        ):
            plan.plain_operands = [operand for operand in plan.operands if not operand.is_folded]
        return operands

    def _order_constants(self, condition: Operand, source: BasicBlock) -> None:
        """`mlir-translate` makes what a branch passes on before it makes a constant condition."""
        if condition.name is None:
            for target in source.successors:
                self._pass(source, target, [])

    def _address_of_callee(self, line: Line, block: Block) -> Value:
        callee = self._callee
        assert callee is not None
        op = build("llvm.mlir.addressof", [], [callee.pointer], {"global_name": callee.symbol})
        op.offset = line.offset
        op.location = line_location(self.importer, line)
        return block.append(op).result

    def _pass(self, source: BasicBlock, target: BasicBlock, values: list[Value]) -> list[Value]:
        """Adds what the phis of `target` take from `source`."""
        if target.incoming is not None:
            row = target.incoming[source.label]
            for index, phi in enumerate(target.phis):
                values.append(self.scope.value_of(phi.form.operands[row[index]], phi))
        return values

    def _branch(
        self, plan: Plan, source: BasicBlock, operands: list[Value], result: Value | None
    ) -> Operation:
        line = source.lines[-1]
        targets = source.successors
        blocks = [target.block for target in targets]
        own: i64 = len(operands)
        is_detour = False
        if line.form.call is None:
            for target in targets:
                self._pass(source, target, operands)
        elif targets[0].phis or targets[1].phis:
            unwinding = self._pass(source, targets[1], [])
            normal = self._pass(source, targets[0], [])
            if result is not None and result in normal:
                blocks[0], is_detour = self._detour(targets[0], normal, line), True
                normal = []
            operands[own - plan.trailing : own - plan.trailing] = normal + unwinding
        if len(operands) == own:
            signature = plan.signature_passing_nothing(len(targets))
        else:
            types = [target.phi_types for target in targets]
            if is_detour:
                types[0] = ()
            signature = plan.signature_passing(tuple(types))
        op = Operation(signature, None, tuple(operands), result, line.offset)
        op.successors = tuple(blocks)
        if result is not None and (is_detour or len(targets[0].predecessors) == 1):
            self.scope.sole_edges.add(op)
        return op

    def _detour(self, target: BasicBlock, values: list[Value], line: Line) -> Block:
        """An op cannot pass on its own result."""
        block = Block(line.offset)
        branch = block.append(build("llvm.br", values, successors=[target.block]))
        branch.offset = line.offset
        branch.location = line_location(self.importer, line)
        self.detours.setdefault(target, []).append(block)
        return block

    def add_argument(self, block: Block, line: Line) -> None:
        assert line.form.type is not None
        assert line.result is not None
        self.scope.define(line.result, block.add_argument(line.form.type), line.offset)
        location = line_location(self.importer, line)
        if location is not None:
            block.locate_argument(len(block.arguments) - 1, location)


def body_of(importer: Importer, function: Symbol, location: Location | None) -> Region:
    assert function.header is not None
    if not function.blocks:
        return stand_in_body("llvm.func", function.header.type.parameters)
    order = connect(importer.reader, function)
    builder = _Builder(importer, function, location)
    scope, records, entry = builder.scope, builder.records, order[0].block
    for index, type in enumerate(function.header.type.parameters):
        scope.define(function.arguments[index], entry.add_argument(type), function.offset)
        if location is not None:
            entry.locate_argument(index, location)
    for source in order:
        for phi in source.phis:
            builder.add_argument(source.block, phi)
        builder.fill(source)
    if len(order) < len(function.blocks):
        check_unreachable(scope)
    records.place_all()
    region = Region()
    for source in function.blocks:
        if source.is_reachable:
            if builder.detours:
                for detour in builder.detours.get(source, []):
                    _finish(region, detour, _NO_OPS, records)
            constants = scope.constants.ops if source.number == 0 else _NO_OPS
            _finish(region, source.block, constants, records)
            if importer.verbatim and source.label.number < 0:
                importer.local_names.names[source.block] = bare(source.label.text)
    records.drop_undominated(region)
    check_flow(function, order, region)
    scope.close()
    return region


def _finish(
    region: Region, block: Block, constants: list[Operation], records: DebugRecords
) -> None:
    if records.has_any:
        block.set_ops(records.merged(block, constants))
    elif constants:
        block.set_ops(constants + block.ops)
    region.append(block)
