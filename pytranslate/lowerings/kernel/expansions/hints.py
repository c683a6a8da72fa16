"""Intrinsics that only inform LLVM's optimiser or profiler."""

from pytranslate.dialects.llvm.types import VOID
from pytranslate.ir.operations import Value
from pytranslate.lowerings.kernel.facts import constant_bits
from pytranslate.lowerings.kernel.intrinsics import Expand, Intrinsics


def _nothing(e: Intrinsics, *_: Value) -> Value | None:
    return None if e.type is VOID else e.op("mlir.zero", e.type)


def _fence(e: Intrinsics, value: Value) -> Value:
    """No driver can regroup arithmetic across a volatile access."""
    slot = e.temporary(value.type)
    e.store(value, slot, volatile_=True)
    return e.load(value.type, slot, volatile_=True)


def _unknown_size(e: Intrinsics, pointer: Value, is_minimum: Value, *_: Value) -> Value:
    return e.constant(e.type, 0 if constant_bits(is_minimum) else -1)


_IDLE = (
    *("donothing", "sideeffect", "fake.use", "prefetch", "pseudoprobe", "instrprof.", "dbg."),
    *("invariant.start", "invariant.end", "experimental.noalias.scope.decl"),
    *("allow.ubsan.check", "allow.runtime.check", "codeview.annotation"),
)
_COPIES = (
    *("expect", "expect.with.probability", "ssa.copy", "threadlocal.address"),
    *("launder.invariant.group", "strip.invariant.group"),
)

EXPANSIONS: dict[str, Expand] = {
    **dict.fromkeys(_IDLE, _nothing),
    **dict.fromkeys(_COPIES, lambda e, value, *_: value),
    "arithmetic.fence": _fence,
    "is.constant": lambda e, value: e.constant(e.type, int(constant_bits(value) is not None)),
    "objectsize": _unknown_size,
}
