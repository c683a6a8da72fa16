"""Function bodies: exception handling, tail calls, and operands that must come from certain ops."""

from typing import Final

from pytranslate.dialects.llvm.export_rules.running import op_rule
from pytranslate.dialects.llvm.rules.calls import check_callee, check_located_call
from pytranslate.dialects.llvm.rules.functions import enclosing_function
from pytranslate.dialects.llvm.type_facts import function_type_of
from pytranslate.dialects.llvm.types import LABEL, METADATA, TOKEN
from pytranslate.ir.attributes import SymbolRefAttr
from pytranslate.ir.control_flow import Dominance, predecessors
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.operations import Block, Operation, Region
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.functions import declared_at, find_symbol

_LINKAGES: Final = enum_named("llvm.Linkage").values


@op_rule("llvm.func")
def _function(op: Operation, symbols: SymbolTables) -> None:
    body, attributes = op.regions[0], op.signature.attributes
    is_intrinsic = (op.symbol or "").startswith("llvm.")
    for type in function_type_of(op).parameters:
        if type is LABEL or (not is_intrinsic and (type is TOKEN or type is METADATA)):
            raise op.error(f"cannot take '{type}'")
    if function_type_of(op).result is TOKEN and not is_intrinsic:
        raise op.error("cannot return a token")
    linkage = op.signature.integer("linkage")
    if "comdat" in attributes and (not body.blocks or linkage == _LINKAGES["available_externally"]):
        raise op.error("is defined elsewhere, so it cannot be in a comdat")
    if not body.blocks:
        if "function_entry_count" in attributes:
            raise op.error("has no body, so it cannot have a 'function_entry_count'")
        return
    if is_intrinsic:
        raise op.error("cannot have a body, since names that start with 'llvm.' are intrinsics")
    if linkage in (_LINKAGES["appending"], _LINKAGES["extern_weak"]):
        raise op.error(f"has a body, so it cannot have '{op.signature.case('linkage')}' linkage")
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


def _is_landing_pad(block: Block) -> bool:
    return block.ops[0].signature.name == "llvm.landingpad"


def _check_unwinding(body: Region) -> None:
    has_invoked_values = False
    for block in body.blocks:
        last = block.ops[-1]
        is_invoke = last.signature.name == "llvm.invoke"
        has_invoked_values = has_invoked_values or (is_invoke and last.first_result is not None)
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
