"""Loop wrappers, alone or composite: distribute, wsloop, simd, and the body of a taskloop."""

from typing import Final, final

from pytranslate.dialects.llvm.types import PTR
from pytranslate.dialects.omp.clauses import wrapped_op
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import I32, I64
from pytranslate.lowerings.openmp import doacross, simd
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.counting import Nest, nest_of
from pytranslate.lowerings.openmp.linear import Linear, create_linears
from pytranslate.lowerings.openmp.outliner import REGION, Captures, outline
from pytranslate.lowerings.openmp.schedules import Schedule, is_ordered, schedule_of
from pytranslate.lowerings.openmp.sharing import Sharing
from pytranslate.lowerings.openmp.synchronization import barrier, end_of_work

_GPU_LEVELS: Final = {"omp.distribute": "distribute", "omp.wsloop": "for"}


@final
class Wrappers:
    """A chain of wrappers, from `op` down. Making it applies their data-sharing clauses."""

    def __init__(self, out: Builder, op: Operation) -> None:
        self._out = out
        self._ops: dict[str, Operation] = {}
        self._sharings: list[Sharing] = []
        self._linears: list[Linear] = []
        while op.name != "omp.loop_nest":
            self._ops[op.name] = op
            self._sharings.append(Sharing(out, op))
            self._linears += create_linears(out, op)
            op = wrapped_op(op)
        self.loop = op
        self._shared = self._ops.get("omp.wsloop")
        self._doacross = 0 if self._shared is None else self._shared.signature.integer("ordered")

    def run(self, nest: Nest, start: Value, stop: Value) -> None:
        """Runs the caller's share of the iterations from `start` up to before `stop`."""
        out, shared = self._out, self._shared
        if out.unit.is_gpu and self._is_plain():
            self._run_by_callback(nest)
        else:
            self._run_in_chunks(nest, start, stop)
        for sharing in reversed(self._sharings):
            sharing.end()
        if shared is not None:
            end_of_work(out, shared)

    def _is_plain(self) -> bool:
        """Whether the iterations are shared out, and it does not matter how."""
        sharers = [op for op in self._ops.values() if op.name != "omp.simd"]
        clauses = {name for op in sharers for name in op.signature.attributes}
        is_free = not clauses & {"schedule_kind", "dist_schedule_static", "ordered"}
        is_cancellable = self._shared in self._out.unit.cancellable
        return bool(sharers) and is_free and not self._linears and not is_cancellable

    def _run_by_callback(self, nest: Nest) -> None:
        """A GPU's runtime has the loop itself, and calls a function for each iteration."""
        out = self._out
        body = outline(out, REGION, [I32 if nest.is_narrow else I64, PTR])
        body.is_spmd = out.is_spmd
        number = body.convert(body.parameters[0], I64, is_signed=False)
        self._run_chunk(body, nest, (number, body.apply("llvm.add", number, 1)), None)
        out.shares_stack = out.shares_stack or body.shares_stack
        captures = Captures(body)
        captures.unpack(body.parameters[1])
        levels = [word for name, word in _GPU_LEVELS.items() if name in self._ops]
        threads = [out.ask("omp_get_num_threads")] if self._shared else []
        out.run(
            f"__kmpc_{'_'.join(levels)}_static_loop_{4 if nest.is_narrow else 8}u",
            *(out.address(body.name), captures.pack(out), nest.total, *threads),
            # The runtime chooses each level's chunk size, and a thread may get many iterations.
            *[0] * (len(levels) + 1),
        )

    def _run_in_chunks(self, nest: Nest, start: Value, stop: Value) -> None:
        out, shared = self._out, self._shared
        if shared is not None and self._linears:
            # Every thread must have read the originals before one writes its last value.
            barrier(out)
        if self._doacross:
            doacross.begin(out, self._doacross, nest)
        schedules: list[Schedule] = []
        for op in self._ops.values():
            if op.name != "omp.simd":
                schedules.append(schedule_of(out, op, (start, stop), nest.is_narrow))
                start, stop = schedules[-1].start, schedules[-1].stop
        cancelled = Block() if shared in out.unit.cancellable else None
        if cancelled is not None:
            out.cancelled["loop"] = cancelled
        is_in_order = shared is not None and is_ordered(shared)
        self._run_chunk(out, nest, (start, stop), schedules[-1] if is_in_order else None)
        for schedule in reversed(schedules):
            schedule.end(cancelled if schedule is schedules[-1] else None)
        if self._doacross:
            out.run("__kmpc_doacross_fini")

    def _run_chunk(
        self, out: Builder, nest: Nest, span: tuple[Value, Value], ordered: Schedule | None
    ) -> None:
        start, stop = span
        vector = self._ops.get("omp.simd")
        if vector is not None:
            simd.assume_alignments(out, vector)
        loop = nest.begin(out, start, stop)
        if vector is not None:
            loop.annotation = simd.annotation(out, vector, self._sharings)
        for linear in self._linears:
            linear.set_for(out, nest.number)
        nest.begin_inner(out)
        body = self.loop.regions[0]
        for argument, variable in zip(body.blocks[0].arguments, nest.variables, strict=True):
            out.bind(argument, variable)
        out.inline(body)
        doacross.end_iteration(out, self._doacross, nest)
        nest.end_inner()
        if ordered is not None:
            ordered.end_ordered_iteration()
        nest.end()
        if self._linears:
            is_last = out.compare("eq", stop, nest.total)
            after = out.open_if(out.apply("llvm.and", is_last, out.compare("slt", start, stop)))
            for linear in reversed(self._linears):
                linear.copy_out(out)
            out.join(after)


def lower_wrapper(out: Builder, op: Operation) -> None:
    wrappers = Wrappers(out, op)
    nest = nest_of(out, wrappers.loop, wrappers.loop.operands)
    wrappers.run(nest, out.integer(0, I64), nest.total)
