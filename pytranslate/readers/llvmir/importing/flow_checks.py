"""What LLVM's verifier demands of a function's body, and the dialect's does not."""

from contextlib import suppress

from pytranslate.dialects.llvm.intrinsics import IntrinsicError
from pytranslate.dialects.llvm.types import VOID
from pytranslate.errors import InputError
from pytranslate.ir.control_flow import Dominance
from pytranslate.ir.operations import Block, Operation, Region, Value, new_results
from pytranslate.readers.llvmir.importing.intrinsics import check_immediates, resolved
from pytranslate.readers.llvmir.importing.plans import Plan, plain_plan
from pytranslate.readers.llvmir.importing.scopes import Scope
from pytranslate.readers.llvmir.parsing.calls import intrinsic_called
from pytranslate.readers.llvmir.parsing.records import BasicBlock, Line, Symbol
from pytranslate.readers.llvmir.parsing.types import spelled
from pytranslate.verifier.signatures import check_signature


def check_unreachable(scope: Scope) -> None:
    """Such blocks are left out, but their names must be right all the same."""
    blocks = [block for block in scope.function.blocks if not block.is_reachable]
    lines = [line for block in blocks for line in block.phis + block.lines]
    for block in blocks:
        if block.tag >= 0:
            message = "the LLVM dialect cannot take the address of a block that nothing reaches"
            raise InputError(block.block.offset, message)
    for line in lines:
        if line.result is not None and line.form.type is not None:
            scope.define(line.result, Value(line.form.type), line.offset)
    for line in lines:
        for operand in line.form.operands:
            name = None if operand.name is None else operand.name.read(line.names)
            if name is not None and name.is_local:
                scope.value_of(operand, line)
            elif name is not None and not name.is_intrinsic:
                scope.symbol(name, line)
        _check_instruction(scope, line)


def _check_instruction(scope: Scope, line: Line) -> None:
    """Checks one that gets no op, and so never meets the verifier."""
    form, header = line.form, scope.function.header
    assert header is not None
    if form.name == "llvm.return":
        if (form.operands[0].type if form.operands else VOID) is not header.type.result:
            raise InputError(line.offset, f"this function returns '{spelled(header.type.result)}'")
    elif form.call is not None:
        if name := intrinsic_called(form.call):
            with suppress(IntrinsicError):
                check_immediates(resolved(name, form.call.type), form.call, line.offset)
    elif not (form.is_terminator or form.is_phi or form.is_record or form.is_rare):
        signature = plain_plan(scope.importer, form, line.offset).finish().signature
        assert signature is not None
        operands = tuple(Value(type) for type in signature.operand_types)
        results = new_results(signature.result_types)
        check_signature(Operation(signature, None, operands, results, line.offset))


def keeps_intrinsic(scope: Scope, plan: Plan, operands: list[Value], line: Line) -> bool:
    """Checks a call whose plan `has_rule`, and says whether it needs an op."""
    if plan.name == "llvm.intr.vastart":
        if scope.function.header is not None and not scope.function.header.type.is_variadic:
            raise InputError(line.offset, "only a variadic function can call 'llvm.va_start'")
    elif plan.name == "llvm.intr.threadlocal.address":
        source = operands[0].op
        is_address = source is not None and source.signature.name == "llvm.mlir.addressof"
        symbol = scope.importer.by_op_name.get(source.symbol or "") if source else None
        if not is_address or symbol is None or "thread_local" not in symbol.clauses:
            raise InputError(line.offset, "this intrinsic takes a 'thread_local' global")
    elif operands:
        return _find_alloca(operands, line)
    return not plan.is_needless


def _find_alloca(operands: list[Value], line: Line) -> bool:
    """Since LLVM 22 a lifetime marker takes an alloca. An older one on anything else is dropped."""
    source = operands[0].op
    is_old = line.form.call is not None and len(line.form.call.arguments) > 1
    while is_old and source is not None and source.signature.name == "llvm.bitcast":
        source = source.operands[0].op
    if source is not None and source.signature.name in ("llvm.alloca", "llvm.mlir.poison"):
        operands[0] = source.result
        return True
    if not is_old:
        raise InputError(line.offset, "a lifetime marker takes the result of an 'alloca'")
    return False


def check_flow(function: Symbol, order: list[BasicBlock], region: Region) -> None:
    invokes: list[Operation] = []
    for block in order:
        last = block.lines[-1]
        if last.form.call is not None and last.result is not None:
            invokes.append(block.block.ops[-1])
        if last.form.name == "llvm.resume" and "personality" not in function.clauses:
            raise InputError(last.offset, "'resume' needs a function with a personality")
        if block.has_rare_lines:
            _check_rare_lines(block)
    if invokes:
        _check_invoke_results(region, invokes)


def _check_rare_lines(block: BasicBlock) -> None:
    lines = [line for line in block.lines if not line.form.is_record]
    for index, line in enumerate(lines):
        if line.form.name == "llvm.landingpad":
            _check_pad(block, line, index)
        elif line.form.attributes.get("TailCallKind") == "musttail":
            rest = [other.form.name for other in lines[index + 1 :]]
            if rest not in (["llvm.return"], ["llvm.bitcast", "llvm.return"]):
                raise InputError(line.offset, "a 'musttail' call must be followed by 'ret'")


def _check_pad(block: BasicBlock, pad: Line, index: int) -> None:
    if index:
        raise InputError(pad.offset, "only phis can come before a 'landingpad' in its block")
    if block.number == 0:
        raise InputError(pad.offset, "a 'landingpad' cannot be in the first block of a function")
    for source in block.predecessors:
        branch = source.lines[-1]
        if branch.form.call is None or source.successors[0] is block:
            raise InputError(branch.offset, "a 'landingpad' can be reached only by unwinding")


def _check_invoke_results(region: Region, invokes: list[Operation]) -> None:
    """The result of an invoke exists only past its normal edge."""
    homes: dict[Value, Block] = {op.result: op.successors[0] for op in invokes}
    dominance: Dominance | None = None
    for block in region.blocks:
        for op in block.ops:
            for value in op.operands:
                source = value.op
                if source is None or not source.successors or homes[value] is block:
                    continue
                dominance = dominance or Dominance(region)
                if source is op or not dominance.dominates(homes[value], block):
                    message = "this uses the result of an 'invoke' where that may have unwound"
                    raise InputError(op.offset, message, [(source.offset, "this is the invoke")])
