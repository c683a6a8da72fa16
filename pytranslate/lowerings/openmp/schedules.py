"""Asks the runtime which iterations a thread or a team runs.

The runtime numbers them from 1 and includes the last, so that an empty loop needs no guard.
"""

from typing import Final, final

from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import I32, I64
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.counting import CountedLoop
from pytranslate.lowerings.openmp.runtime import DISTRIBUTE_WORK, LOOP_WORK

# The runtime's sched_type.
STATIC: Final = 34
_DISTRIBUTE: Final = 92
_CHUNKED: Final = -1
_DYNAMIC: Final = {"dynamic": 35, "guided": 36, "runtime": 37, "auto": 38}
_DYNAMIC_FOR_SIMD: Final = {"guided": 46, "runtime": 47}
_ORDERED: Final = 32
_MONOTONIC: Final = 1 << 29
_NONMONOTONIC: Final = 1 << 30


@final
class Schedule:
    """Making it starts a loop over the caller's chunks, each from `start` up to before `stop`.

    The iterations to share are those from `first` up to before `limit`.
    """

    def __init__(
        self,
        out: Builder,
        kind: int,
        chunk: Value | None,
        span: tuple[Value, Value],
        is_narrow: bool,
        flags: int,
    ) -> None:
        self._out, self._flags = out, flags
        self._type = I32 if is_narrow else I64
        self._suffix = "_4u" if is_narrow else "_8u"
        self._first, self._limit = span
        self._count = out.apply("llvm.sub", self._limit, self._first)
        self._slots = [out.slot(I32), *[out.slot(self._type) for _ in range(3)]]
        self._chunks: CountedLoop | None = None
        self._stride = self.start = self.stop = self._count
        self._ask, self._done = Block(), Block()
        is_device_team = out.unit.is_gpu and flags == DISTRIBUTE_WORK
        self._static = "__kmpc_distribute_static" if is_device_team else "__kmpc_for_static"
        self._is_static = kind in (STATIC, _DISTRIBUTE)
        if chunk is not None:
            # No chunk need be larger than the loop, and so none overflows.
            chunk = out.least(out.convert(chunk, I64), out.apply("llvm.add", self._count, 1))
        if self._is_static:
            self._begin_static(kind, chunk)
        else:
            self._begin_dynamic(kind, chunk)

    def _read_bounds(self) -> None:
        out = self._out
        lower, upper = [out.convert(out.load(self._type, s), I64, False) for s in self._slots[1:3]]
        self.start = out.apply("llvm.add", self._first, out.apply("llvm.sub", lower, 1))
        self.stop = out.apply("llvm.add", self._first, upper)

    def _begin_static(self, kind: int, chunk: Value | None) -> None:
        out = self._out
        initial = [out.integer(0, I32), *[out.convert(v, self._type) for v in (1, self._count, 1)]]
        for value, slot in zip(initial, self._slots, strict=True):
            out.store(value, slot)
        kind += 0 if chunk is None else _CHUNKED
        name = f"{self._static}_init{self._suffix}"
        out.run(name, kind, *self._slots, 1, chunk or 0, flags=self._flags)
        self._read_bounds()
        if chunk is not None:
            self._stride = out.convert(out.load(self._type, self._slots[3]), I64, False)
            length = out.apply("llvm.sub", self.stop, self.start)
            self._chunks = CountedLoop(out, self.start, self._limit)
            self.start = self._chunks.index
            self.stop = out.least(out.apply("llvm.add", self.start, length), self._limit)

    def _begin_dynamic(self, kind: int, chunk: Value | None) -> None:
        out = self._out
        out.run(f"__kmpc_dispatch_init{self._suffix}", kind, 1, self._count, 1, chunk or 1)
        out.join(self._ask)
        self._next(self._done)
        self._read_bounds()

    def _next(self, done: Block) -> None:
        out = self._out
        has_more = out.ask(f"__kmpc_dispatch_next{self._suffix}", *self._slots)
        out.leave_if(out.compare("eq", has_more, 0), done)

    def end_ordered_iteration(self) -> None:
        self._out.run(f"__kmpc_dispatch_fini{self._suffix}")

    def end(self, cancelled: Block | None = None) -> None:
        """A thread may also come from `cancelled`, in the middle of a chunk."""
        out = self._out
        if self._is_static:
            if self._chunks is not None:
                self._chunks.end(self._stride)
            if cancelled is not None:
                out.join(cancelled)
            out.run(f"{self._static}_fini", flags=self._flags)
            return
        out.jump(self._ask)
        if cancelled is not None:
            # The runtime reuses a loop's buffer only once it has told every thread of the end.
            out.enter(cancelled)
            self._next(self._done)
            out.jump(cancelled)
        out.enter(self._done)
        if out.unit.is_gpu:
            out.run("__kmpc_dispatch_deinit")


def is_ordered(loop: Operation) -> bool:
    return loop.signature.integer("ordered", -1) == 0


def _kind(loop: Operation, has_chunk: bool) -> int:
    signature = loop.signature
    name, modifier = signature.case("schedule_kind"), signature.case("schedule_mod")
    if is_ordered(loop):
        return _DYNAMIC.get(name, STATIC + (_CHUNKED if has_chunk else 0)) + _ORDERED
    if name not in _DYNAMIC:
        return STATIC
    kind = _DYNAMIC[name]
    if "schedule_simd" in signature.attributes or modifier == "simd":
        kind = _DYNAMIC_FOR_SIMD.get(name, kind)
    in_order = modifier == "monotonic" or "ordered" in signature.attributes
    return kind | (_MONOTONIC if in_order else _NONMONOTONIC)


def schedule_of(
    out: Builder, op: Operation, span: tuple[Value, Value], is_narrow: bool
) -> Schedule:
    """Of an `omp.distribute` or `omp.wsloop`."""
    if op.name == "omp.distribute":
        chunk = op.operand("dist_schedule_chunk_size")
        return Schedule(out, _DISTRIBUTE, chunk, span, is_narrow, DISTRIBUTE_WORK)
    chunk = op.operand("schedule_chunk")
    return Schedule(out, _kind(op, chunk is not None), chunk, span, is_narrow, LOOP_WORK)
