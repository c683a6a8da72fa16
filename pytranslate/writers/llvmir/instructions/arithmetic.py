"""Arithmetic, comparisons, casts and select."""

from typing import Final

from pytranslate.dialects.llvm.keywords import ALL_FAST_MATH, FAST_MATH_FLAGS, UNIT_FLAGS
from pytranslate.dialects.llvm.type_facts import takes_fast_math
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import VectorType, element_of
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.folding import casts, floats, integers
from pytranslate.writers.llvmir.folding.aggregates import LaneFold, by_lane, selected
from pytranslate.writers.llvmir.plans import SAME_VALUE, Plan, instruction, plans, typed

_OVERFLOW_FLAGS: Final = ("", " nsw", " nuw", " nuw nsw")


def _names(opcodes: str) -> list[str]:
    return [f"llvm.{opcode}" for opcode in opcodes.split()]


def fast_math(signature: Signature, type: Type) -> str:
    """The flags of an instruction, which LLVM keeps only if `type` is made of floats."""
    bits = signature.integer("fastmathFlags")
    if not bits or not takes_fast_math(type):
        return ""
    if bits == ALL_FAST_MATH:
        return " fast"
    return "".join([" " + flag for flag, bit in FAST_MATH_FLAGS.items() if bits & bit])


def _flags(signature: Signature) -> str:
    fields = signature.definition.fields
    flags = [
        " " + text
        for name, text in UNIT_FLAGS.items()
        if name in signature.attributes and name in fields
    ]
    if "overflowFlags" in fields:
        flags.append(_OVERFLOW_FLAGS[signature.integer("overflowFlags")])
    return "".join(flags)


def _opcode(op: Operation) -> str:
    return op.name.removeprefix("llvm.")


def _lanewise(plan: Plan, op: Operation, fold: LaneFold) -> Plan:
    type = op.signature.result_types[0]
    plan.fold = lambda operands: by_lane(fold, type, operands)
    return plan


def _binary(context: Context, op: Operation, opening: str, fold: LaneFold) -> Plan:
    return _lanewise(instruction(op, typed(context, op, 0, opening + " ") + [", ", 1]), op, fold)


@plans(*_names("add sub mul udiv sdiv urem srem and or xor shl lshr ashr"))
def _integer_arithmetic(context: Context, op: Operation) -> Plan:
    opcode, flags = _opcode(op), _flags(op.signature)
    return _binary(context, op, opcode + flags, lambda o: integers.arithmetic(opcode, o[0], o[1]))


@plans(*_names("fadd fsub fmul fdiv frem"))
def _float_arithmetic(context: Context, op: Operation) -> Plan:
    opcode = _opcode(op)
    opening = opcode + fast_math(op.signature, op.result.type)
    return _binary(context, op, opening, lambda o: floats.arithmetic(opcode, o[0], o[1]))


@plans("llvm.fneg")
def _negation(context: Context, op: Operation) -> Plan:
    opening = f"fneg{fast_math(op.signature, op.result.type)} "
    return _lanewise(
        instruction(op, typed(context, op, 0, opening)), op, lambda o: floats.negation(o[0])
    )


@plans("llvm.icmp")
def _integer_comparison(context: Context, op: Operation) -> Plan:
    predicate = op.signature.case("predicate")
    return _binary(
        context, op, f"icmp {predicate}", lambda o: integers.comparison(predicate, o[0], o[1])
    )


@plans("llvm.fcmp")
def _float_comparison(context: Context, op: Operation) -> Plan:
    predicate = op.signature.case("predicate").removeprefix("_")
    opening = f"fcmp{fast_math(op.signature, op.operands[0].type)} {predicate}"
    return _binary(context, op, opening, lambda o: floats.comparison(predicate, o[0], o[1]))


@plans(*_names("trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint inttoptr"))
@plans("llvm.bitcast", "llvm.addrspacecast")
def _cast(context: Context, op: Operation) -> Plan:
    opcode, type, layout = _opcode(op), op.result.type, context.layout
    if type is op.operands[0].type:
        return Plan(SAME_VALUE)
    pieces = typed(context, op, 0, f"{opcode}{_flags(op.signature)} ")
    plan = instruction(op, pieces + [f" to {context.types.text(type)}"])
    if opcode == "bitcast":
        plan.fold = lambda o: casts.cast(layout, opcode, o[0], type)
        return plan
    return _lanewise(plan, op, lambda o: casts.cast(layout, opcode, o[0], element_of(type)))


@plans("llvm.select")
def _select(context: Context, op: Operation) -> Plan:
    pieces = typed(context, op, 0, f"select{fast_math(op.signature, op.result.type)} ")
    plan = instruction(op, pieces + typed(context, op, 1, ", ") + typed(context, op, 2, ", "))
    plan.fold = selected
    return _lanewise(plan, op, selected) if isinstance(op.operands[0].type, VectorType) else plan


@plans("llvm.freeze")
def _freeze(context: Context, op: Operation) -> Plan:
    return instruction(op, typed(context, op, 0, "freeze "))
