"""Canonical loops, with the tiling and unrolling that later ops ask of them."""

from pytranslate.ir.attributes import FALSE
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.types import I64
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.counting import Axis, Nest


def _tile_size(out: Builder, tile: Operation, loop: Operation, size: Value) -> Value:
    known = out.unit.known(size)
    if known is None and size.op is not None and size.op.offset > loop.offset:
        raise tile.error("needs each size to be a constant, or computed before the loops")
    if known is not None and known <= 0:
        raise tile.error("needs each size to be above 0")
    return out.convert(size, I64, is_signed=False)


def lower_canonical_loop(out: Builder, op: Operation) -> None:
    consumers = out.unit.consumers
    loops, handles = [op], op.group("cli")
    sizes: list[Value] = []
    tile = consumers.get(handles[0]) if handles else None
    if tile is not None and tile.name == "omp.tile":
        sizes = [_tile_size(out, tile, op, size) for size in tile.group("sizes")]
        handles = tile.group("generatees")
        for _ in sizes[1:]:
            loops.append(loops[-1].regions[0].blocks[0].ops[0])
    if not loops[-1].regions[0].blocks:
        return
    axes: list[Axis] = []
    for loop in loops:
        count = loop.operands[0]
        first, step = out.integer(0, count.type), out.integer(1, count.type)
        axes.append(Axis(first, step, out.convert(count, I64, is_signed=False), is_signed=False))
    nest = Nest(out, axes, sizes, 1)
    nest.begin(out, out.integer(0, I64), nest.total)
    nest.begin_inner(out)
    for loop, variable in zip(loops, nest.variables, strict=True):
        out.bind(loop.regions[0].blocks[0].arguments[0], variable)
    for counted, handle in zip(nest.loops, handles, strict=False):
        if handle in consumers:
            unroll = dialect_attr("llvm.loop_unroll", disable=FALSE)
            annotation = dialect_attr("llvm.loop_annotation", unroll=unroll)
            counted.annotation = (("loop_annotation", annotation),)
    out.inline(loops[-1].regions[0])
    nest.end_inner()
    nest.end()
