"""Branches, calls, returns, and the layout of structured selections and loops."""

from typing import Final

from pytranslate.dialects.cf.rules import check_cases
from pytranslate.dialects.spirv.rules.common import named
from pytranslate.ir.operations import Block, Operation
from pytranslate.ir.parametric import number_in
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.functions import (
    check_call,
    check_return,
    find_symbol,
    inputs_and_results,
    mismatch,
)
from pytranslate.verifier.rules import op_rule, signature_rule

_MERGE: Final = "spirv.mlir.merge"
_STRUCTURED: Final = named("mlir.selection mlir.loop")


def _function_around(op: Operation) -> Operation:
    around = op.parent_op
    while around is not None and not around.signature.definition.is_symbol_table:
        if "Function" in around.signature.definition.trait_names:
            return around
        around = around.parent_op
    raise op.error("must stand in a function")


@op_rule(
    *_STRUCTURED,
    *named("""Branch BranchConditional Switch Unreachable FunctionCall SpecConstantOperation
    mlir.addressof"""),
)
def _in_function(op: Operation, _: SymbolTables) -> None:
    # A selection or a loop around the op is checked in its own right.
    parent = op.parent_op
    if parent is None or parent.signature.name not in _STRUCTURED:
        _function_around(op)


@op_rule(*named("Return ReturnValue"))
def _return(op: Operation, _: SymbolTables) -> None:
    function = _function_around(op)
    if function.signature.name == "spirv.func":
        check_return(op, function, inputs_and_results(function.signature.type("function_type"))[1])


@op_rule(*named("ARM.GraphOutputs ARM.GraphConstant"))
def _in_graph(op: Operation, _: SymbolTables) -> None:
    graph = _function_around(op)
    if graph.name != "spirv.ARM.Graph":
        raise op.error("must stand in a 'spirv.ARM.Graph'")
    if not op.results:
        check_return(op, graph, inputs_and_results(graph.signature.type("function_type"))[1])


@op_rule("spirv.FunctionCall")
def _call(op: Operation, symbols: SymbolTables) -> None:
    callee = find_symbol(op, symbols, op.symbol or "", ("spirv.func",))
    inputs, results = inputs_and_results(callee.signature.type("function_type"))
    check_call(op, callee, op.signature.operand_types, inputs, results)


@op_rule("spirv.Unreachable")
def _unreachable(op: Operation, _: SymbolTables) -> None:
    block = op.parent
    if block is not None and block.parent is not None and block.parent.blocks[0] is block:
        raise op.error("cannot end an entry block, which is always reached")


@signature_rule("spirv.BranchConditional")
def _weights(op: Operation) -> None:
    weights = [number_in(weight) for weight in op.signature.array("branch_weights")]
    if "branch_weights" in op.signature.attributes and (len(weights) != 2 or not any(weights)):
        raise op.error("needs two branch weights, of which at most one is zero")


@op_rule("spirv.Switch")
def _switch(op: Operation, _: SymbolTables) -> None:
    check_cases(op, "literals")


@op_rule(*_STRUCTURED)
def _merge_block(op: Operation, _: SymbolTables) -> None:
    blocks = op.regions[0].blocks
    if not blocks:
        return
    last = blocks[-1].ops
    if len(last) != 1 or last[0].signature.name != _MERGE:
        raise op.error(f"must end in a merge block, which holds only a '{_MERGE}'")
    for index in range(len(blocks) - 1):
        if blocks[index].ops[-1].signature.name == _MERGE:
            raise op.error(f"can have a '{_MERGE}' only in its last block")
    if len(blocks) == 1:
        raise op.error("needs a block before its merge block")
    problem = mismatch(last[0].signature.operand_types, op.signature.result_types, "result")
    if problem:
        raise op.error(f"does not fit its '{_MERGE}', which gives {problem}")
    if op.signature.name == "spirv.mlir.loop":
        _check_loop(op, blocks)


def _check_loop(op: Operation, blocks: list[Block]) -> None:
    """The blocks are entry, header, any of the body, continue and merge."""
    header, entry = blocks[1], blocks[0].ops
    if len(blocks) < 4:
        raise op.error("needs an entry, a header, a continue and a merge block")
    if (
        len(entry) != 1
        or entry[0].signature.name != "spirv.Branch"
        or entry[0].successors[0] is not header
    ):
        raise op.error("needs its entry block to hold only a 'spirv.Branch' to its second block")
    if header not in blocks[-2].successors:
        raise op.error("needs its last block but one, the continue block, to branch to its header")
    for index in range(2, len(blocks) - 2):
        if header in blocks[index].successors:
            raise op.error("can reach its header only from its entry block and continue block")
