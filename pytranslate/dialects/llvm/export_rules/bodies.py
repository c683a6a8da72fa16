"""Function bodies: exception handling, tail calls, and operands that must come from certain ops."""

from typing import Final

from pytranslate.dialects.llvm.export_rules.debug_info import check_debug_info
from pytranslate.dialects.llvm.export_rules.running import op_rule
from pytranslate.dialects.llvm.rules.calls import argument_types, check_callee, check_located_call
from pytranslate.dialects.llvm.rules.functions import enclosing_function
from pytranslate.dialects.llvm.type_facts import function_type_of, results_of
from pytranslate.dialects.llvm.types import LABEL, TOKEN
from pytranslate.ir.attributes import SymbolRefAttr
from pytranslate.ir.control_flow import Dominance, predecessors
from pytranslate.ir.operations import Block, Operation, Region
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.functions import declared_at, find_symbol

_INTRINSICS_ONLY: Final = ("llvm.token", "llvm.metadata", "llvm.x86_amx")
_MUST_TAIL: Final = 2


@op_rule("llvm.func")
def _function(op: Operation, symbols: SymbolTables) -> None:
    body, attributes = op.regions[0], op.signature.attributes
    is_intrinsic = (op.symbol or "").startswith("llvm.")
    function_type = function_type_of(op)
    for type in (*function_type.parameters, function_type.result):
        if type is LABEL or (type.name in _INTRINSICS_ONLY and not is_intrinsic):
            raise op.error(f"cannot take or return '{type}'")
    linkage = op.signature.case("linkage")
    if "comdat" in attributes and (not body.blocks or linkage == "available_externally"):
        raise op.error("is defined elsewhere, so it cannot be in a comdat")
    if not body.blocks:
        return
    if is_intrinsic:
        raise op.error("cannot have a body, since names that start with 'llvm.' are intrinsics")
    if linkage in ("appending", "extern_weak"):
        raise op.error(f"has a body, so it cannot have '{linkage}' linkage")
    for block in body.blocks:
        for argument in block.arguments:
            if argument.type is TOKEN:
                raise op.error(
                    "cannot pass a token to a block", [(block.offset, "this is the block")]
                )
    personality = attributes.get("personality")
    if isinstance(personality, SymbolRefAttr):
        find_symbol(op, symbols, personality.path[0], ("llvm.func",))
        _check_unwinding(body)
    check_debug_info(op)


def _is_landing_pad(block: Block) -> bool:
    return block.ops[0].signature.name == "llvm.landingpad"


def _check_unwinding(body: Region) -> None:
    has_invoked_values = False
    for block in body.blocks:
        last = block.ops[-1]
        is_invoke = last.signature.name == "llvm.invoke"
        has_invoked_values = has_invoked_values or (is_invoke and bool(last.results))
        for index in range(len(last.successors)):
            successor = last.successors[index]
            if _is_landing_pad(successor) and not (is_invoke and index == 1):
                notes = [(successor.offset, "this is the block")]
                raise last.error("branches to a landing pad, which only unwinding may reach", notes)
    if has_invoked_values:
        _check_invoked_values(body)


def _check_invoked_values(body: Region) -> None:
    """MLIR lets the result of an invoke be used even where the call has thrown."""
    uses: list[tuple[Operation, Block, Operation]] = []
    for block in body.blocks:
        for op in block.ops:
            for operand in op.operands:
                source = operand.op
                if source is not None and source.successors:
                    uses.append((op, block, source))
    if not uses:
        return
    dominance, sources = Dominance(body), predecessors(body)
    for op, block, invoke in uses:
        normal = invoke.successors[0]
        is_safe = dominance.dominates(normal, block)
        for other in sources[normal]:
            is_safe = is_safe and (other is invoke.parent or dominance.dominates(normal, other))
        if not is_safe and dominance.is_reachable(block):
            notes = [(invoke.offset, "this is the invoke")]
            raise op.error("uses the result of an invoke on a path where it has thrown", notes)


@op_rule("llvm.invoke")
def _invoke(op: Operation, symbols: SymbolTables) -> None:
    check_located_call(op, check_callee(op, symbols))


@op_rule("llvm.landingpad")
def _landing_pad_is_first(op: Operation, _: SymbolTables) -> None:
    block = op.parent
    assert block is not None and block.parent is not None
    for earlier in block.ops:
        if earlier is op:
            break
        if "ConstantLike" not in earlier.signature.definition.trait_names:
            raise op.error("must be the first instruction of its block")
    if block is block.parent.blocks[0]:
        raise op.error("cannot stand in the first block of a function")


@op_rule("llvm.resume")
def _resume(op: Operation, _: SymbolTables) -> None:
    function = enclosing_function(op)
    if function is not None and "personality" not in function.signature.attributes:
        raise op.error("needs its function to have a 'personality'", declared_at(function))


@op_rule("llvm.intr.lifetime.start", "llvm.intr.lifetime.end")
def _lifetime(op: Operation, _: SymbolTables) -> None:
    source = op.operands[0].op
    while source is not None and source.signature.name in ("llvm.bitcast", "llvm.addrspacecast"):
        source = source.operands[0].op if source.operands[0].type is source.result.type else None
    if source is None and op.parent_op is not enclosing_function(op):
        return  # An argument of an OpenMP region may yet become an alloca.
    if source is None or source.signature.name not in ("llvm.alloca", "llvm.mlir.poison"):
        raise op.error("needs the result of an 'llvm.alloca' as its operand")


@op_rule("llvm.call")
def _tail_call(op: Operation, _: SymbolTables) -> None:
    kind = op.signature.attributes["TailCallKind"]
    if not isinstance(kind, DialectAttr) or kind.parameters[0] != _MUST_TAIL:
        return
    function, block = enclosing_function(op), op.parent
    assert block is not None
    *between, last = block.ops[block.ops.index(op) + 1 :] or [op]
    is_direct = all("ConstantLike" in other.definition.trait_names for other in between)
    returned = [
        value for value in last.operands if value.op is None or value.op.name != "llvm.mlir.undef"
    ]
    if (
        function is None
        or last.name != "llvm.return"
        or not is_direct
        or returned not in ([], op.results)
    ):
        raise op.error("is 'musttail', so a return of its result must follow it")
    type, convention = function_type_of(function), op.signature.case("CConv")
    is_variadic = "var_callee_type" in op.signature.attributes
    parameters = (
        function_type_of(op, "var_callee_type").parameters if is_variadic else argument_types(op)
    )
    if (
        convention != function.signature.case("CConv")
        or (is_variadic, op.signature.result_types) != (type.is_variadic, results_of(type))
        or (parameters != type.parameters and convention not in ("tailcc", "swifttailcc"))
    ):
        message = "is 'musttail', so it needs the type and calling convention of its function"
        raise op.error(message, declared_at(function))
