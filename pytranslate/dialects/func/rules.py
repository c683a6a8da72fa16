"""What the func dialect's table cannot state."""

from pytranslate.ir.operations import Operation
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.functions import (
    check_call,
    check_return,
    declared_at,
    find_symbol,
    function_like,
    inputs_and_results,
    mismatch,
)
from pytranslate.verifier.rules import op_rule, signature_rule

function_like("func.func")


@op_rule("func.func")
def _declaration_is_not_public(op: Operation, _: SymbolTables) -> None:
    if not op.regions[0].blocks and op.signature.string("sym_visibility") in ("", "public"):
        raise op.error("has no body, so it cannot be public; declare it 'private'")


@op_rule("func.return")
def _return(op: Operation, _: SymbolTables) -> None:
    function = op.parent_op
    assert function is not None
    check_return(op, function, inputs_and_results(function.signature.type("function_type"))[1])


@op_rule("func.call")
def _call(op: Operation, symbols: SymbolTables) -> None:
    callee = find_symbol(op, symbols, op.symbol or "", ["func.func"])
    inputs, results = inputs_and_results(callee.signature.type("function_type"))
    check_call(op, callee, op.signature.operand_types, inputs, results)


@signature_rule("func.call_indirect")
def _indirect_call(op: Operation) -> None:
    callee, *arguments = op.signature.operand_types
    inputs, results = inputs_and_results(callee)
    problem = mismatch(tuple(arguments), inputs, "argument")
    if problem := problem or mismatch(op.signature.result_types, results, "result"):
        raise op.error(f"does not fit '{callee}': it has {problem}")


@op_rule("func.constant")
def _constant(op: Operation, symbols: SymbolTables) -> None:
    function = find_symbol(op, symbols, op.symbol or "", ["func.func"])
    type = function.signature.type("function_type")
    if op.result.type is not type:
        raise op.error(f"needs the type '{type}', not '{op.result.type}'", declared_at(function))
