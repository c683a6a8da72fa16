"""Calls through pointers, and of inline assembly. Both need extensions of Intel's."""

from pytranslate.dialects.llvm.types import llvm_function_type
from pytranslate.ir.operations import Operation
from pytranslate.lowerings.kernel.facts import argument_attributes
from pytranslate.spirv.grammar import OPCODES
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.plans import Plan
from pytranslate.writers.kernel.pointers import typed


def call_through_pointer(code: Code, op: Operation, plan: Plan) -> int:
    unit, values = code.unit, op.operands[1 : plan.opcode]
    unit.features.need("FunctionPointersINTEL", "a call through a pointer")
    if any(["llvm.byval" in argument_attributes(op.signature, i) for i in range(len(values))]):
        raise unit.refusal("a call through a pointer cannot pass an argument byval; copy it first")
    result = unit.pointees.of_value(op.result) if op.results else plan.result
    type = llvm_function_type(result, tuple([unit.pointees.of_value(value) for value in values]))
    code.owner.forbids_contraction = True
    operands = [code.pointer(op.operands[0], type)] + code.arguments(values, type)
    return code.make("FunctionPointerCallINTEL", result, *operands)


def call_assembly(code: Code, op: Operation, plan: Plan) -> int:
    unit, builder, signature = code.unit, code.builder, op.signature
    unit.features.need("AsmINTEL", "inline assembly")
    type = llvm_function_type(typed(plan.result), tuple(map(typed, signature.operand_types)))
    triple = builder.text(unit.module.op.signature.string("llvm.target_triple"))
    operands = [code.types.id(type), builder.type(OPCODES["OpAsmTargetINTEL"], triple)]
    operands += builder.text(signature.string("asm_string"))
    operands += builder.text(signature.string("constraints"))
    id = builder.result(
        builder.globals, OPCODES["OpAsmINTEL"], code.types.id(type.result), operands
    )
    if "has_side_effects" in signature.attributes:
        unit.decorate_as(id, "SideEffectsINTEL")
    return code.make("AsmCallINTEL", type.result, id, *code.arguments(op.operands, type))
