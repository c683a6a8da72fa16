"""Calls of functions and of builtins."""

from collections.abc import Callable
from typing import Final

from pytranslate.dialects.llvm.types import LLVMFunctionType, llvm_function_type
from pytranslate.ir.attributes import StringAttr
from pytranslate.ir.operations import Operation
from pytranslate.ir.signatures import Signature
from pytranslate.lowerings.kernel.facts import has_body
from pytranslate.spirv.grammar import OPCODES
from pytranslate.writers.kernel.builtins.call import Call, Callee
from pytranslate.writers.kernel.builtins.checking import check_expansion
from pytranslate.writers.kernel.builtins.lookup import find_builtin
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.decorations import decorate_plan
from pytranslate.writers.kernel.indirect_calls import call_through_pointer
from pytranslate.writers.kernel.plans import Plan, Write
from pytranslate.writers.kernel.pointers import typed
from pytranslate.writers.kernel.unit import Symbol, Unit

_FUNCTION_CALL: Final = OPCODES["OpFunctionCall"]


def _calling(function: Symbol) -> Write:
    type = function.type
    assert isinstance(type, LLVMFunctionType)

    def write(code: Code, op: Operation, plan: Plan) -> int:
        operands = [code.use(function)] + code.arguments(op.operands[: plan.opcode], type)
        return code.known(
            code.emit(_FUNCTION_CALL, code.types.id(type.result), operands), type.result
        )

    return write


def _expanding(callee: Callee, handler: Callable[[Call], int]) -> Write:
    def write(code: Code, op: Operation, plan: Plan) -> int:
        call = Call(code, op, callee)
        if callee.is_checked:
            return handler(call)
        written: list[list[int]] = []
        code.audit = written
        id = handler(call)
        code.audit, callee.is_checked = None, True
        check_expansion(call, written, id)
        return id

    return write


def _writer(unit: Unit, symbol: str, signature: Signature) -> Write:
    declaration = unit.ops.get(symbol)
    if declaration is not None and declaration.name != "llvm.func":
        # The load of a builtin variable.
        declaration = None
    if declaration is None or not has_body(declaration):
        callee = Callee(unit, symbol, signature)
        handler = find_builtin(callee)
        if handler is not None:
            return _expanding(callee, handler)
        if symbol.startswith("llvm.") and not symbol.startswith(unit.settings.unknown_intrinsics):
            raise unit.refusal(
                f"SPIR-V has nothing that does '{symbol}'; "
                "--spirv-allow-unknown-intrinsics leaves it to the driver"
            )
        if declaration is None:
            if not symbol.startswith("llvm."):
                raise unit.refusal(f"OpenCL's '{symbol}' does not take these types")
            parameters = tuple([typed(type) for type in callee.types])
            type = llvm_function_type(typed(callee.result), parameters)
            return _calling(unit.import_function(symbol, type))
    return _calling(unit.function(symbol))


def plan_call(unit: Unit, signature: Signature, symbol: str) -> Plan:
    """`opcode` is the number of operands before those of any bundles."""
    for tag in signature.array("op_bundle_tags"):
        name = tag.value if isinstance(tag, StringAttr) else ""
        if name != "convergencectrl" and not symbol.startswith("llvm."):
            raise unit.refusal(f"SPIR-V has nothing like the operand bundle '{name}'")
    write = _writer(unit, symbol, signature) if symbol else call_through_pointer
    plan = Plan(signature, write, len(signature.types("callee_operands")))
    decorate_plan(unit, signature, plan, symbol)
    return plan
