"""Atomic reads, writes, updates and captures."""

from typing import Final, final

from pytranslate.dialects.llvm.types import PointerType, struct_type
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import I1, FloatType, IntegerType, bit_width, integer_type
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.instructions import Facts

_READ: Final = "omp.atomic.read"
# The numbers of C's memory orders, for libatomic.
_C_ORDERS: Final = {"monotonic": 0, "acquire": 2, "release": 3, "acq_rel": 4, "seq_cst": 5}
_FOR_LOADS: Final = {"release": "monotonic", "acq_rel": "acquire"}
_COMMUTATIVE: Final = {
    **{f"llvm.{name}": name for name in ("add", "fadd")},
    **{f"llvm.{name}": f"_{name}" for name in ("and", "or", "xor")},
    **{f"llvm.intr.{name}": name for name in ("umax", "umin")},
    "llvm.intr.smax": "max",
    "llvm.intr.smin": "min",
}
_INSTRUCTIONS: Final = {**_COMMUTATIVE, "llvm.sub": "sub", "llvm.fsub": "fsub"}


def is_native(out: Builder, type: Type) -> bool:
    """Whether LLVM has atomic instructions for the type. libatomic does the others."""
    if isinstance(type, IntegerType | FloatType):
        return bit_width(type) in (8, 16, 32, 64)
    return isinstance(type, PointerType)


def _facts(out: Builder, type: Type, **orders: str) -> Facts:
    return (("alignment", out.size_of(type)), *orders.items())


def _read(out: Builder, address: Value, type: Type, order: str) -> Value:
    order = _FOR_LOADS.get(order, order)
    if is_native(out, type):
        return out.compute("llvm.load", [address], type, _facts(out, type, ordering=order))
    copy = out.slot(type)
    out.run("__atomic_load", out.size_of(type), address, copy, _C_ORDERS[order])
    return out.load(type, copy)


@final
class Update:
    """A loop that works out a new value from `old`, until `commit` stores it undisturbed."""

    def __init__(self, out: Builder, address: Value, type: Type, order: str) -> None:
        self._out, self._address, self._type, self._order = out, address, type, order
        self._retry = Block()
        self._expected: Value | None = None
        if is_native(out, type):
            # Floats are compared by their bits, or a NaN would never match.
            stored = integer_type(bit_width(type)) if isinstance(type, FloatType) else type
            out.jump(self._retry, [_read(out, address, stored, "monotonic")])
            self._stored = out.enter(self._retry).add_argument(stored)
            self.old = self._reinterpret(self._stored, type)
        else:
            # The expected bytes stay in memory, since padding is compared too.
            self._stored = self._expected = out.slot(type)
            out.run("__atomic_load", out.size_of(type), address, self._expected, 0)
            out.join(self._retry)
            self.old = out.load(type, self._expected)

    def _reinterpret(self, value: Value, type: Type) -> Value:
        return value if value.type is type else self._out.compute("llvm.bitcast", [value], type)

    def commit(self, new: Value) -> None:
        out, order = self._out, self._order
        on_failure = _FOR_LOADS.get(order, order)
        done = Block()
        if self._expected is None:
            type = self._stored.type
            operands = [self._address, self._stored, self._reinterpret(new, type)]
            facts = _facts(out, type, success_ordering=order, failure_ordering=on_failure)
            pair = out.compute("llvm.cmpxchg", operands, struct_type((type, I1)), facts)
            seen = out.compute("llvm.extractvalue", [pair], type, (("position", (0,)),))
            out.leave_if(out.compute("llvm.extractvalue", [pair], I1, (("position", (1,)),)), done)
            out.jump(self._retry, [seen])
        else:
            wanted = out.slot(self._type)
            out.store(new, wanted)
            is_stored = out.ask(
                "__atomic_compare_exchange",
                *(out.size_of(self._type), self._address, self._expected, wanted),
                *(_C_ORDERS[order], _C_ORDERS[on_failure]),
            )
            out.branch(is_stored, done, self._retry)
        out.enter(done)


def _as_instruction(op: Operation) -> tuple[str, Value] | None:
    """The `atomicrmw` operation and operand that do just what an update's region does."""
    block = op.regions[0].blocks[0]
    step, old = block.ops[0], block.arguments[0]
    if (
        len(block.ops) != 2
        or step.name not in _INSTRUCTIONS
        or block.ops[1].operands != step.results
    ):
        return None
    left, right = step.operands
    if right is old and step.name in _COMMUTATIVE:
        left, right = right, left
    return (_INSTRUCTIONS[step.name], right) if left is old and right is not old else None


def _modify(out: Builder, op: Operation, order: str) -> tuple[Value, Value]:
    """The old and the new value of an update, or of the write of a capture."""
    address = op.operands[0]
    argument = op.regions[0].blocks[0].arguments[0] if op.regions else op.operands[1]
    type = argument.type
    instruction = _as_instruction(op) if op.regions else ("xchg", argument)
    update: Update | None = None
    if instruction is not None and is_native(out, type):
        facts = _facts(out, type, bin_op=instruction[0], ordering=order)
        old = out.compute("llvm.atomicrmw", [address, instruction[1]], type, facts)
    else:
        update = Update(out, address, type, order)
        old = update.old
    new = argument
    if op.regions:
        out.bind(argument, old)
        new = out.inline(op.regions[0], type) or old
    if update is not None:
        update.commit(new)
    return old, new


def _write(out: Builder, address: Value, value: Value, order: str) -> None:
    if is_native(out, value.type):
        out.emit("llvm.store", [value, address], None, _facts(out, value.type, ordering=order))
        return
    copy = out.slot(value.type)
    out.store(value, copy)
    out.run("__atomic_store", out.size_of(value.type), address, copy, _C_ORDERS[order])


def lower_atomic(out: Builder, op: Operation) -> None:
    order = op.signature.case("memory_order").replace("relaxed", "") or "monotonic"
    if op.name == _READ:
        value = _read(out, op.operands[0], op.signature.type("element_type"), order)
        out.store(value, op.operands[1])
    elif op.name == "omp.atomic.write":
        _write(out, op.operands[0], op.operands[1], order)
    elif op.name == "omp.atomic.update":
        _modify(out, op, order)
    else:
        first, second = op.regions[0].blocks[0].ops[:2]
        read, change = (first, second) if first.name == _READ else (second, first)
        old, new = _modify(out, change, order)
        out.store(old if read is first else new, read.operands[1])
    if order != "monotonic":
        out.run("__kmpc_flush")
