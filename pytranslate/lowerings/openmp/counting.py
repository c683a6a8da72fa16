"""Counted loops, and the nests of them that OpenMP's loops become.

Iterations are numbered from 0 in 64 bits, whatever the type of the loop's own variable.
"""

from collections.abc import Sequence
from typing import Final, final

from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import I64, bit_width
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.instructions import NO_SIGNED_WRAP, NO_WRAP, Facts

_WIDEST: Final = 64


@final
class Axis:
    """The values of one loop variable: `count` of them, `step` apart."""

    def __init__(self, first: Value, step: Value, count: Value, is_signed: bool = True) -> None:
        self.first = first
        self.step = step
        self.count = count
        self.is_signed = is_signed

    def at(self, out: Builder, index: Value) -> Value:
        offset = out.convert(index, self.first.type)
        if out.unit.known(self.step) != 1:
            offset = out.apply("llvm.mul", offset, self.step)
        return out.apply("llvm.add", self.first, offset)


def axis_between(out: Builder, lower: Value, upper: Value, step: Value, inclusive: bool) -> Axis:
    first, last, known = [out.unit.known(value) for value in (lower, upper, step)]
    if first is not None and last is not None and known:
        beyond = last + (0 if not inclusive else 1 if known > 0 else -1)
        return Axis(lower, step, out.integer(max(0, -((first - beyond) // known)), I64))
    type = lower.type if bit_width(lower.type) > _WIDEST else I64
    low, high = out.convert(lower, type), out.convert(upper, type)
    if known is None:
        stride = out.convert(step, type)
        is_up = out.compare("sgt", stride, 0)
        low, high = out.select(is_up, low, high), out.select(is_up, high, low)
        stride = out.select(is_up, stride, out.apply("llvm.sub", out.integer(0, type), stride))
    elif known == 0:
        raise out.error("this loop has a step of 0, so it has no trip count")
    else:
        stride = out.integer(abs(known), type)
        low, high = (low, high) if known > 0 else (high, low)
    span = out.apply("llvm.sub", high, low)
    if not inclusive:
        span = out.apply("llvm.sub", span, 1)
    if known not in (1, -1):
        span = out.apply("llvm.udiv", span, stride)
    has_any = out.compare("sge" if inclusive else "sgt", high, low)
    return Axis(
        lower, step, out.convert(out.select(has_any, out.apply("llvm.add", span, 1), 0), I64)
    )


@final
class CountedLoop:
    """What is built until `end` runs for each `index` from `start` up to before `stop`.

    `variable` follows the axis with its own increment, which tells the optimizer most.
    """

    def __init__(self, out: Builder, start: Value, stop: Value, axis: Axis | None = None) -> None:
        self._out, self._axis = out, axis
        self._header, self.after = Block(), Block()
        self.index = self.variable = self._header.add_argument(I64)
        self.annotation: Facts = ()
        if axis is not None:
            self.variable = self._header.add_argument(axis.first.type)
        out.jump(self._header, [start] if axis is None else [start, axis.at(out, start)])
        out.enter(self._header)
        out.leave_if(out.compare("sge", self.index, stop), self.after)

    def end(self, stride: Value | int = 1) -> None:
        out, axis = self._out, self._axis
        following = [out.apply("llvm.add", self.index, stride, NO_WRAP)]
        if axis is not None:
            facts = NO_SIGNED_WRAP if axis.is_signed else ()
            following.append(out.apply("llvm.add", self.variable, axis.step, facts))
        out.jump(self._header, following, self.annotation)
        out.enter(self.after)


@final
class Nest:
    """Loops of which the first few are tiled, and the first few are collapsed into one.

    A tiled nest has the loops over the tiles first, and those within a tile after them.
    """

    def __init__(self, out: Builder, axes: list[Axis], tiles: list[Value], collapsed: int) -> None:
        self.axes, self._tiles = axes, tiles
        self._counts = [
            out.apply("llvm.udiv", out.apply("llvm.add", a.count, out.apply("llvm.sub", t, 1)), t)
            for a, t in zip(axes, tiles, strict=False)
        ] or [axis.count for axis in axes]
        self._collapsed = min(collapsed, len(self._counts))
        # How many iterations there are to share out.
        self.total = self._counts[0]
        for count in self._counts[1 : self._collapsed]:
            self.total = out.apply("llvm.mul", self.total, count)
        most = 1
        for axis in axes[: self._collapsed]:
            most *= out.unit.known(axis.count) or (1 << bit_width(axis.first.type)) - 1
        # Whether 32 bits can number them.
        self.is_narrow = most < 1 << 32
        # These describe the iteration that is being built.
        self.number = self.total
        self.variables: list[Value] = []
        self.loops: list[CountedLoop] = []
        self._rows: CountedLoop | None = None
        self._row_length = self.total

    def begin(self, out: Builder, start: Value, stop: Value) -> CountedLoop:
        """Starts the shared iterations from `start` up to before `stop`."""
        if self._collapsed == 1:
            loop = self._open(out, start, stop, 0)
            self.number = loop.index
            return loop
        # A row at a time, so that the innermost loop is a plain one and divisions are rare.
        self._rows = CountedLoop(out, start, stop)
        position = self._rows.index
        indices: list[Value] = []
        for count in self._counts[self._collapsed - 1 : 0 : -1]:
            indices.insert(0, out.apply("llvm.urem", position, count))
            position = out.apply("llvm.udiv", position, count)
        for depth, index in enumerate([position, *indices[:-1]]):
            self.variables.append(index if self._tiles else self.axes[depth].at(out, index))
        column = indices[-1]
        self._row_length = out.least(
            out.apply("llvm.sub", stop, self._rows.index),
            out.apply("llvm.sub", self._counts[self._collapsed - 1], column),
        )
        row_start = out.apply("llvm.sub", self._rows.index, column)
        end = out.apply("llvm.add", column, self._row_length)
        loop = self._open(out, column, end, self._collapsed - 1)
        self.number = out.apply("llvm.add", row_start, loop.index)
        return loop

    def _open(self, out: Builder, start: Value, stop: Value, depth: int) -> CountedLoop:
        """Until a tiled axis has its inner loop, `variables` holds the index of its tile."""
        counts_tiles = depth < len(self._tiles) and depth == len(self.variables)
        loop = CountedLoop(out, start, stop, None if counts_tiles else self.axes[depth])
        self.variables[depth : depth + 1] = [loop.variable]
        self.loops.append(loop)
        return loop

    def begin_inner(self, out: Builder) -> None:
        """Starts the loops that one shared iteration runs in full."""
        zero = out.integer(0, I64)
        for depth in range(self._collapsed, len(self._tiles)):
            self._open(out, zero, self._counts[depth], depth)
        for depth, size in enumerate(self._tiles):
            start = out.apply("llvm.mul", self.variables[depth], size)
            stop = out.least(out.apply("llvm.add", start, size), self.axes[depth].count)
            self._open(out, start, stop, depth)
        for depth in range(len(self.variables), len(self.axes)):
            self._open(out, zero, self.axes[depth].count, depth)

    def end_inner(self) -> None:
        for loop in reversed(self.loops[1:]):
            loop.end()

    def end(self) -> None:
        self.loops[0].end()
        if self._rows is not None:
            self._rows.end(self._row_length)


def nest_of(out: Builder, op: Operation, operands: Sequence[Value]) -> Nest:
    """Of an `omp.loop_nest`, with `operands` in the place of its own."""
    depth = len(operands) // 3
    inclusive = "loop_inclusive" in op.signature.attributes
    axes = [
        axis_between(out, operands[at], operands[depth + at], operands[2 * depth + at], inclusive)
        for at in range(depth)
    ]
    sizes = op.signature.numbers("tile_sizes")
    if any(size <= 0 for size in sizes):
        raise op.error("needs each tile size to be above 0")
    tiles = [out.integer(size, I64) for size in sizes]
    return Nest(out, axes, tiles, op.signature.integer("collapse_num_loops", 1))
