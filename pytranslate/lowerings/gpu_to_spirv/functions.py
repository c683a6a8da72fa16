"""Functions and calls."""

from typing import Any, Final

from pytranslate.ir.building import build, ops_in
from pytranslate.ir.operations import Operation, types_of
from pytranslate.ir.types import function_type
from pytranslate.lowerings.gpu_to_spirv.branches import lower_region
from pytranslate.lowerings.gpu_to_spirv.emitter import Values
from pytranslate.lowerings.gpu_to_spirv.lowering import Lowering, lowers
from pytranslate.lowerings.gpu_to_spirv.types import CannotLowerError

# Inlining can grow a program exponentially.
_MOST_INLINED_OPS: Final = 1_000_000


def finish_function(f: Lowering, name: str, results: Values, control: str = "None") -> None:
    f.emit("ReturnValue" if results else "Return", results)
    type = function_type(types_of(f.entry.arguments), types_of(results))
    attributes = {"sym_name": name, "function_type": type, "function_control": control}
    function = build("spirv.func", attributes=attributes, regions=[f.finish()], at=f.op)
    f.program.functions.append(function)


def _lower_body(f: Lowering, callee: Operation, arguments: list[Any], call: Operation) -> list[Any]:
    f.program.call_stack.append(callee)
    results = lower_region(f, callee.regions[0], arguments, call.signature.result_types)
    f.program.call_stack.pop()
    return results


def _lower_callee(caller: Lowering, callee: Operation) -> tuple[str, dict[str, None]]:
    f = Lowering(caller.program, callee, caller.workgroup_size)
    inputs = [f.entry.add_argument(f.types.register(t)) for t in caller.op.signature.operand_types]
    results = _lower_body(f, callee, inputs, caller.op)
    name = f.program.unique_name(callee.symbol or "")
    finish_function(f, name, results, "DontInline" if callee.attr("no_inline") else "None")
    return name, f.built_ins


@lowers("func.call")
def _call(f: Lowering, op: Operation) -> list[Any]:
    program, signature = f.program, op.signature
    callee = program.symbols.find(op, op.symbol or "")
    assert callee is not None
    if not callee.regions[0].blocks:
        raise CannotLowerError(f"calls @{op.symbol}, which has no body")
    if callee in program.call_stack:
        raise CannotLowerError(f"calls @{op.symbol} from within itself; SPIR-V has no recursion")
    types = signature.operand_types + signature.result_types
    # A SPIR-V function has one result at most, and for Vulkan takes no buffer.
    if len(op.results) > 1 or any(type.name == "memref" for type in types):
        program.inlined_ops += len(ops_in(callee.regions[0]))
        if program.inlined_ops > _MOST_INLINED_OPS:
            raise CannotLowerError(f"must be inlined, which takes over {_MOST_INLINED_OPS} ops")
        return _lower_body(f, callee, [f.lowered[operand] for operand in op.operands], op)
    key = callee, f.workgroup_size
    if key not in program.callees:
        program.callees[key] = _lower_callee(f, callee)
    name, built_ins = program.callees[key]
    f.built_ins.update(built_ins)
    call = f.emit("FunctionCall", f.get_all(op.operands), f.result_type() if op.results else None)
    call.symbol = name
    return list(call.results)
