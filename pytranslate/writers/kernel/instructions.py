"""Writes any op but a terminator, by its plan."""

from typing import Final, final

from pytranslate.ir.by_signature import BySignature
from pytranslate.ir.operations import Operation
from pytranslate.writers.kernel import arithmetic, calls, memory
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.decorations import decorate_operands, decorate_plan
from pytranslate.writers.kernel.indirect_calls import call_assembly
from pytranslate.writers.kernel.plans import NOTHING, Plan
from pytranslate.writers.kernel.unit import Unit

_PLANNERS: Final = (
    arithmetic.PLANNERS | memory.PLANNERS | {"inline_asm": arithmetic.always(call_assembly)}
)
_IS_CALL: Final = -1


@final
class Instructions:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._plans: BySignature[Plan] = BySignature()

    def _plan(self, op: Operation) -> Plan:
        signature = op.signature
        if signature.name == "llvm.call":
            return Plan(signature, NOTHING, _IS_CALL)
        if signature.name == "llvm.call_intrinsic":
            # Only debug records are left in this form.
            return Plan(signature, NOTHING)
        planner = _PLANNERS.get(signature.name.removeprefix("llvm."))
        if planner is None:
            raise op.error("has no counterpart in an OpenCL kernel")
        plan = planner(self._unit, signature)
        if plan.write is not NOTHING:
            decorate_plan(self._unit, signature, plan, "")
        return plan

    def write(self, code: Code, op: Operation) -> None:
        builder = code.builder
        builder.offset = op.offset
        plan = self._plans.get(op.signature)
        if plan is None:
            plan = self._plans.add(op.signature, self._plan(op))
        if plan.opcode == _IS_CALL:
            symbol, callees = op.symbol or "", plan.callees
            plan = callees.get(symbol)
            if plan is None:
                plan = callees[symbol] = calls.plan_call(self._unit, op.signature, symbol)
        if plan.write is NOTHING:
            id = 0
        elif plan.decorations or plan.hints or plan.operand_decorations:
            id = self._write_decorated(code, op, plan)
        else:
            id = plan.write(code, op, plan)
        if op.first_result is not None:
            op.first_result.note = id if id else None

    def _write_decorated(self, code: Code, op: Operation, plan: Plan) -> int:
        if plan.operand_decorations:
            decorate_operands(code, op, plan)
        first, length = code.builder.bound, len(code.body) + len(code.variables)
        id = plan.write(code, op, plan)
        # Anything older is an operand or a constant, which others share.
        if id >= first and len(code.body) + len(code.variables) > length:
            for words in plan.decorations:
                self._unit.decorate(id, words)
            for hint in plan.hints:
                hint.targets.append(id)
        return id
