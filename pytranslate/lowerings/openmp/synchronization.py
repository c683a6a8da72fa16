"""Barriers, cancellation, and the regions that one thread runs at a time."""

from typing import Final, final

from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import I64
from pytranslate.lowerings.openmp import runtime
from pytranslate.lowerings.openmp.builder import Builder, initialize
from pytranslate.lowerings.openmp.counting import CountedLoop

# The key in `Builder.cancelled` of the place past the barrier that ends a cancellable region.
WHOLE_TEAM: Final = "team"
_CANCEL_KINDS: Final = {"parallel": 1, "loop": 2, "sections": 3, "taskgroup": 4}
# Only libomp has it. A GPU's runtime ignores every request.
_IS_REQUESTED: Final = "kmp_get_cancellation_status"
_BARRIERS: Final = {"omp.sections": runtime.SECTIONS_BARRIER, "omp.single": runtime.SINGLE_BARRIER}


def barrier(
    out: Builder, flags: int = runtime.IMPLICIT_BARRIER, ends_cancellable: bool = False
) -> None:
    """In a parallel region that can be cancelled, every barrier is the same series of waits, so
    that any two match. `__kmpc_cancel_barrier` reads the team's request after it waits, so a plain
    wait follows it, or a fast thread could make a new request that only the slow ones see."""
    leave = out.cancelled.get(WHOLE_TEAM)
    if leave is None and not ends_cancellable:
        out.run("__kmpc_barrier", flags=flags)
        return
    is_cancelled: Value | None = None
    if leave is not None and out.has_cancellable_work and not out.unit.is_gpu:
        # The cancel barrier does not say which construct was cancelled.
        out.run("__kmpc_barrier", flags=flags)
        is_cancelled = out.holds(_IS_REQUESTED, _CANCEL_KINDS["parallel"])
    answer = out.ask("__kmpc_cancel_barrier", flags=flags)
    out.run("__kmpc_barrier", flags=flags)
    if leave is not None:
        out.leave_if(is_cancelled or out.compare("ne", answer, 0), leave)


def gather_team(out: Builder) -> None:
    """Before a call in which the runtime waits for the whole team, and cannot be cancelled."""
    if WHOLE_TEAM in out.cancelled:
        barrier(out)


def end_of_work(out: Builder, op: Operation) -> None:
    is_cancellable = op in out.unit.cancellable
    if op.attr("nowait") is None:
        barrier(out, _BARRIERS.get(op.name, runtime.IMPLICIT_BARRIER), is_cancellable)


def lower_barrier(out: Builder, op: Operation) -> None:
    barrier(out, runtime.EXPLICIT_BARRIER)


def lower_flush(out: Builder, op: Operation) -> None:
    out.run("__kmpc_flush")


def lower_cancellation(out: Builder, op: Operation) -> None:
    """`omp.cancel` is also a cancellation point, even where its condition is false."""
    kind = op.signature.case("cancel_directive")
    number, leave = _CANCEL_KINDS[kind], out.cancelled[kind]
    if op.name == "omp.cancel":
        after = out.open_if(op.operands[0]) if op.operands else None
        out.leave_if(out.holds("__kmpc_cancel", number), leave)
        if after is None:
            return
        out.join(after)
    # The runtime aborts at a cancellation point if the team has a request of another kind.
    is_safe = kind == "taskgroup" or out.unit.is_gpu
    after = None if is_safe else out.open_if(out.holds(_IS_REQUESTED, number))
    out.leave_if(out.holds("__kmpc_cancellationpoint", number), leave)
    if after is not None:
        out.join(after)


def lower_masked(out: Builder, op: Operation) -> None:
    name = op.name.removeprefix("omp.")
    thread: list[Value | int] = [] if name == "master" else [op.operand("filtered_thread_id") or 0]
    after = out.open_if(out.holds(f"__kmpc_{name}", *thread))
    out.inline(op.regions[0])
    out.run(f"__kmpc_end_{name}")
    out.join(after)


def lower_ordered_region(out: Builder, op: Operation) -> None:
    out.run("__kmpc_ordered")
    out.inline(op.regions[0])
    out.run("__kmpc_end_ordered")


def lock(out: Builder, name: str) -> Value:
    """Every LLVM-based compiler uses this symbol, so a name is one lock in the whole program."""
    symbol = f".gomp_critical_user_{name}.var"
    if out.unit.is_gpu:
        symbol = "_" + symbol[1:].replace(".", "$")
    if symbol not in out.unit.symbols:
        variable = out.unit.add_global(symbol, runtime.LOCK, "common", alignment=8)
        initialize(out.unit, variable, [])
    return out.address(symbol)


@final
class CriticalSection:
    """The threads of a GPU's warp move together, so there they also take turns at the lock."""

    def __init__(self, out: Builder, name: str, hint: int) -> None:
        self._out, self._lock = out, lock(out, name)
        self._turns: tuple[Value, CountedLoop, Block] | None = None
        if out.unit.is_gpu:
            active = out.ask("__kmpc_warp_active_thread_mask")
            own = out.ask("__kmpc_get_hardware_thread_id_in_block")
            count = out.convert(out.ask("__kmpc_get_hardware_num_threads_in_block"), I64)
            loop = CountedLoop(out, out.integer(0, I64), count)
            self._turns = active, loop, out.open_if(out.compare("eq", loop.index, own))
        if hint and not out.unit.is_gpu:
            out.run("__kmpc_critical_with_hint", self._lock, hint)
        else:
            out.run("__kmpc_critical", self._lock)

    def end(self) -> None:
        self._out.run("__kmpc_end_critical", self._lock)
        if self._turns is not None:
            active, loop, after = self._turns
            self._out.join(after)
            self._out.run("__kmpc_syncwarp", active)
            loop.end()


def lower_critical(out: Builder, op: Operation) -> None:
    hint = 0 if op.symbol is None else out.unit.symbols[op.symbol].signature.integer("hint")
    section = CriticalSection(out, op.symbol or "", hint)
    out.inline(op.regions[0])
    section.end()
