"""An `atomicrmw` that SPIR-V has no instruction for becomes a compare-and-exchange loop."""

from collections.abc import Callable

from pytranslate.dialects.llvm.types import struct_type
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I1, bit_width, integer_type
from pytranslate.lowerings.kernel.emitter import Emitter
from pytranslate.lowerings.kernel.facts import total_bits
from pytranslate.lowerings.kernel.lowering import Lowering

Update = Callable[[Emitter, Value, Value], Value]


def _intrinsic(name: str) -> Update:
    return lambda e, old, value: e.call(f"llvm.{name}", old.type, old, value).result


def _increment(e: Emitter, old: Value, limit: Value) -> Value:
    return e.select(e.compare("uge", old, limit), 0, e.do("add", old, 1))


def _decrement(e: Emitter, old: Value, limit: Value) -> Value:
    wraps = e.do("or", e.compare("eq", old, 0), e.compare("ugt", old, limit))
    return e.select(wraps, limit, e.do("sub", old, 1))


def _subtract_if_enough(e: Emitter, old: Value, value: Value) -> Value:
    return e.select(e.compare("uge", old, value), e.do("sub", old, value), old)


def float_extreme(e: Emitter, left: Value, right: Value, is_greatest: bool) -> Value:
    """IEEE 754's maximum and minimum: a NaN wins, and -0 is less than +0."""
    chosen = e.select(e.compare("ogt" if is_greatest else "olt", left, right), left, right)
    both = e.do("and" if is_greatest else "or", e.bits_of(left), e.bits_of(right))
    chosen = e.select(e.compare("oeq", left, right), e.reinterpret(both, left.type), chosen)
    return e.select(e.compare("uno", left, right), e.do("fadd", left, right), chosen)


_UPDATES: dict[str, Update] = {
    "nand": lambda e, old, value: e.do("xor", e.do("and", old, value), -1),
    "fadd": lambda e, old, value: e.do("fadd", old, value),
    "fsub": lambda e, old, value: e.do("fsub", old, value),
    "fmax": _intrinsic("maxnum"),
    "fmin": _intrinsic("minnum"),
    "fmaximum": lambda e, old, value: float_extreme(e, old, value, True),
    "fminimum": lambda e, old, value: float_extreme(e, old, value, False),
    "uinc_wrap": _increment,
    "udec_wrap": _decrement,
    "usub_cond": _subtract_if_enough,
    "usub_sat": _intrinsic("usub.sat"),
}


def _atomic_update(e: Emitter, entry: Block, signature: Signature) -> list[Block]:
    pointer, value = entry.arguments
    number = integer_type(total_bits(value.type))
    scope = signature.attributes.get("syncscope")
    loop, done = Block(), Block()
    e.jump(entry, loop, e.load(number, pointer, ordering="monotonic", syncscope=scope))
    seen = loop.add_argument(number)
    old = e.reinterpret(seen, value.type)
    new = e.reinterpret(_UPDATES[signature.case("bin_op")](e, old, value), number)
    outcome = e.op(
        "cmpxchg",
        struct_type((number, I1)),
        *(pointer, seen, new),
        success_ordering=signature.attributes["ordering"],
        failure_ordering="monotonic",
        syncscope=scope,
    )
    found, succeeded = e.members(outcome)
    e.branch(loop, e.do("xor", succeeded, 1), loop, [found], done)
    e.finish(done, old)
    return [loop, done]


class AtomicLoops(Lowering):
    def choose(self) -> None:
        self.signatures = set(filter(self._needs_loop, self.survey.named(("llvm.atomicrmw",))))

    def _needs_loop(self, signature: Signature) -> bool:
        kind = (signature.case("bin_op"), bit_width(signature.result_types[0]))
        return kind[0] in _UPDATES and kind not in self.limits.float_atomics

    def rewrite(self, op: Operation) -> Value | None:
        type = op.result.type
        return self.call_helper(_atomic_update, (op.signature,), type, *op.operands).result
