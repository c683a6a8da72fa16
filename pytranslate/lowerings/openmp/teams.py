"""The constructs that start threads: parallel and teams."""

from typing import Final

from pytranslate.dialects.llvm.types import PTR
from pytranslate.dialects.omp.clauses import is_composite
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import I16, I32
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.outliner import REGION, Captures, close, outline, type_of
from pytranslate.lowerings.openmp.sharing import Sharing
from pytranslate.lowerings.openmp.synchronization import WHOLE_TEAM, barrier

# The runtime's kmp_proc_bind_t.
_PROC_BINDS: Final = {"master": 2, "primary": 2, "close": 3, "spread": 4}
_UNSPECIFIED: Final = -1


def _run_region(out: Builder, op: Operation) -> None:
    sharing = Sharing(out, op)
    is_cancellable = op in out.unit.cancellable
    if is_cancellable:
        out.cancelled = {"parallel": Block(), WHOLE_TEAM: Block()}
        out.has_cancellable_work = op in out.unit.with_cancellable_work
    out.inline(op.regions[0], runs_once=True)
    if is_cancellable:
        # Those who leave meet the others at whichever barrier they have reached.
        out.join(out.cancelled["parallel"])
        barrier(out)
        out.join(out.cancelled[WHOLE_TEAM])
        out.cancelled = {}
    sharing.end()


def _microtask(parent: Builder, op: Operation) -> tuple[Builder, Value]:
    """The function that each thread runs, and the struct that it finds its captures in."""
    # The runtime registers a thread that it did not start when it is first asked for its number.
    parent.thread()
    out = outline(parent, REGION, [PTR, PTR, PTR])
    if not out.unit.is_gpu:
        out.block, start = out.prologue, out.block
        out.thread_number = out.load(I32, out.parameters[0])
        out.block = start
    out.is_spmd = True
    _run_region(out, op)
    captures = Captures(out)
    captures.unpack(out.parameters[2])
    return out, captures.pack(parent)


def _limited(out: Builder, op: Operation, count: Value | None) -> Value:
    """A number of threads or teams: 1 where the condition is false, 0 for the runtime's choice."""
    wanted = out.convert(count or 0, I32)
    condition = op.operand("if_expr")
    return wanted if condition is None else out.select(condition, wanted, 1)


def lower_parallel(out: Builder, op: Operation) -> None:
    microtask, context = _microtask(out, op)
    if out.unit.is_gpu:
        _fork_on_gpu(out, op, microtask, context)
        return
    condition, count = op.operand("if_expr"), op.operand("num_threads")
    # A serialized region forgets its place among the teams, so a composite one forks one thread.
    if count or (condition and is_composite(op)):
        out.run("__kmpc_push_num_threads", _limited(out, op, count))
        condition = None
    if binding := op.signature.case("proc_bind_kind"):
        out.run("__kmpc_push_proc_bind", _PROC_BINDS[binding])
    if condition is None:
        out.run("__kmpc_fork_call", 1, out.address(microtask.name), context)
    else:
        out.run("__kmpc_fork_call_if", 1, out.address(microtask.name), condition, context)


def _fork_on_gpu(out: Builder, op: Operation, microtask: Builder, context: Value) -> None:
    arguments = out.slot(PTR)
    out.store(context, arguments)
    out.shares_stack = not out.is_spmd
    out.run(
        "__kmpc_parallel_60",
        op.operand("if_expr") or 1,
        op.operand("num_threads") or _UNSPECIFIED,
        _UNSPECIFIED,
        out.address(microtask.name),
        0 if out.is_spmd else out.address(_worker_entry(out, microtask)),
        *(arguments, 1, 0),
    )


def _worker_entry(parent: Builder, microtask: Builder) -> str:
    """What the waiting threads of a generic kernel call, with the level and their number."""
    # The runtime registers a thread that it did not start when it is first asked for its number.
    parent.thread()
    out = outline(parent, "..omp_worker", [I16, I32])
    thread, bound, shared = out.slot(I32), out.slot(I32), out.slot(PTR)
    out.store(out.parameters[1], thread)
    out.store(out.integer(0, I32), bound)
    out.run("__kmpc_get_shared_variables", shared)
    context = out.load(PTR, out.load(PTR, shared))
    out.call(microtask.name, type_of(microtask), [thread, bound, context])
    return close(out)


def lower_teams(out: Builder, op: Operation) -> None:
    if out.unit.is_gpu:
        # The launch has started the teams already.
        _run_region(out, op)
        return
    microtask, context = _microtask(out, op)
    upper, limit = op.operand("num_teams_upper"), op.operand("thread_limit")
    if upper or limit or op.operand("if_expr"):
        lower = _limited(out, op, op.operand("num_teams_lower") or upper)
        out.run("__kmpc_push_num_teams_51", lower, _limited(out, op, upper), limit or 0)
    out.run("__kmpc_fork_teams", 1, out.address(microtask.name), context)
