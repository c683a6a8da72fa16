"""Critical sections, ordered regions and atomics."""

from pytranslate.dialects.omp.clauses import HINTS
from pytranslate.dialects.omp.rules.sharing import declaration, may_point_to
from pytranslate.ir.operations import Operation, enclosing, types_of
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.rules import op_rule, signature_rule

_READ, _WRITE, _UPDATE = "omp.atomic.read", "omp.atomic.write", "omp.atomic.update"
_FORBIDDEN_ORDERS = {
    _READ: ("acq_rel", "release"),
    _WRITE: ("acq_rel", "acquire"),
    _UPDATE: ("acq_rel", "acquire"),
}


@signature_rule("omp.critical.declare", "omp.atomic.capture", *_FORBIDDEN_ORDERS)
def _hints(op: Operation) -> None:
    hint = op.signature.integer("hint")
    for one, other in (("contended", "uncontended"), ("speculative", "nonspeculative")):
        if hint & HINTS[one] and hint & HINTS[other]:
            raise op.error(f"cannot have both the hints '{one}' and '{other}'")


@op_rule("omp.critical")
def _critical(op: Operation, symbols: SymbolTables) -> None:
    if op.symbol is not None:
        declaration(op, symbols, (op.symbol,), "omp.critical.declare")


@op_rule("omp.ordered", "omp.ordered.region")
def _ordered(op: Operation, _: SymbolTables) -> None:
    nest = enclosing(op, "omp.loop_nest")
    wrapper = None if nest is None else nest.parent_op
    if wrapper is not None and wrapper.name not in ("omp.wsloop", "omp.simd"):
        raise op.error("can only be in a loop of 'omp.wsloop' or 'omp.simd'")
    if op.regions:
        is_shared = wrapper is not None and wrapper.name == "omp.wsloop"
        if wrapper is not None and is_shared and wrapper.signature.integer("ordered", -1):
            raise op.error("needs its 'omp.wsloop' to have the clause ordered(0)")
        return
    loop = enclosing(op, "omp.wsloop")
    count = op.signature.integer("doacross_num_loops")
    if loop is None or not count or loop.signature.integer("ordered") != count:
        raise op.error("must be in an 'omp.wsloop' whose ordered(N) equals its doacross_num_loops")


@signature_rule(*_FORBIDDEN_ORDERS)
def _memory_order(op: Operation) -> None:
    order = op.signature.case("memory_order")
    if order in _FORBIDDEN_ORDERS[op.name]:
        raise op.error(f"cannot have the memory order '{order}'")


@op_rule(_READ)
def _read(op: Operation, _: SymbolTables) -> None:
    if op.operands[0] is op.operands[1]:
        raise op.error("cannot read from and write to the same place")


@signature_rule(_WRITE)
def _write(op: Operation) -> None:
    pointer, value = op.signature.operand_types
    if not may_point_to(pointer, value):
        raise op.error(f"cannot write a '{value}' through a '{pointer}'")


def _check_terminator(op: Operation, name: str) -> Operation:
    last = op.regions[0].blocks[0].ops[-1]
    if last.name != name:
        raise op.error(f"needs its region to end with '{name}', not '{last.name}'")
    return last


@op_rule(_UPDATE)
def _update(op: Operation, _: SymbolTables) -> None:
    last = _check_terminator(op, "omp.yield")
    types = types_of(op.regions[0].blocks[0].arguments)
    if len(types) != 1 or not may_point_to(op.operands[0].type, types[0]):
        raise op.error("needs its region to take one argument: the value that it points to")
    if types_of(last.operands) != types:
        raise op.error(f"needs its region to yield one '{types[0]}'")


@op_rule("omp.atomic.capture")
def _capture(op: Operation, _: SymbolTables) -> None:
    _check_terminator(op, "omp.terminator")
    steps = op.regions[0].blocks[0].ops[:-1]
    if len(steps) != 2:
        raise op.error(f"must hold two atomic ops, not {len(steps)}")
    first, second = steps
    if (first.name, second.name) not in ((_UPDATE, _READ), (_READ, _UPDATE), (_READ, _WRITE)):
        raise first.error(
            "must start a capture: update and read, read and update, or read and write"
        )
    if first.operands[0] is not second.operands[0]:
        raise first.error("must work on the same variable as the other op of the capture")
    for clause in ("hint", "memory_order"):
        if any(clause in step.signature.attributes for step in steps):
            raise op.error(f"takes the clause '{clause}' itself; the ops in it cannot have one")
