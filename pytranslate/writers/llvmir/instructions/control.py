"""Terminators and landing pads."""

from pytranslate.dialects.llvm.types import ArrayType
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.operations import Operation
from pytranslate.writers.llvmir.constants import Constant, integer
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.plans import Plan, instruction, plans, successor, typed
from pytranslate.writers.llvmir.refusal import RefusalError

NEXT_LINE = "\n          "


@plans("llvm.return")
def _return(context: Context, op: Operation) -> Plan:
    return instruction(op, typed(context, op, 0, "ret ") if op.operands else ["ret void"])


@plans("llvm.br")
def _branch(context: Context, op: Operation) -> Plan:
    return instruction(op, ["br label ", successor(0)])


@plans("llvm.cond_br")
def _conditional_branch(context: Context, op: Operation) -> Plan:
    return instruction(op, ["br i1 ", 0, ", label ", successor(0), ", label ", successor(1)])


@plans("llvm.switch")
def _switch(context: Context, op: Operation) -> Plan:
    pieces = typed(context, op, 0, "switch ") + [", label ", successor(0), " ["]
    cases = op.attr("case_values")
    if isinstance(cases, DenseElementsAttr):
        numbers = cases.numbers() * (cases.type.count if cases.is_splat else 1)
        if len(set(numbers)) != len(numbers):
            raise RefusalError("has two cases with the same value")
        for index, bits in enumerate(numbers):
            case = context.constants.typed(integer(op.operands[0].type, bits))
            pieces += [f"\n    {case}, label ", successor(index + 1)]
    return instruction(op, pieces + ["\n  ]"])


@plans("llvm.indirectbr")
def _indirect_branch(context: Context, op: Operation) -> Plan:
    pieces = typed(context, op, 0, "indirectbr ") + [", ["]
    for index in range(len(op.signature.group_sizes("succOperands"))):
        pieces += [", label " if index else "label ", successor(index)]
    return instruction(op, pieces + ["]"])


@plans("llvm.unreachable")
def _unreachable(context: Context, op: Operation) -> Plan:
    return instruction(op, ["unreachable"])


@plans("llvm.resume")
def _resume(context: Context, op: Operation) -> Plan:
    return instruction(op, typed(context, op, 0, "resume "))


@plans("llvm.landingpad")
def _landing_pad(context: Context, op: Operation) -> Plan:
    cleanup = NEXT_LINE + "cleanup" if "cleanup" in op.signature.attributes else ""
    plan = instruction(op, [f"landingpad {context.types.text(op.result.type)}{cleanup}"])
    for index, type in enumerate(op.signature.operand_types):
        clause = "filter " if isinstance(type, ArrayType) else "catch "
        plan.pieces += typed(context, op, index, NEXT_LINE + clause)
    plan.choose = lambda pad: _with_constant_clauses(plan, pad)
    return plan


def _with_constant_clauses(plan: Plan, pad: Operation) -> Plan:
    if not all(isinstance(clause.note, Constant) for clause in pad.operands):
        raise RefusalError("needs constants as its clauses")
    return plan
