"""`ordered(N)` loops, in which an iteration waits for the earlier ones that it names."""

from collections.abc import Sequence

from pytranslate.dialects.llvm.types import array_type
from pytranslate.ir.operations import Operation, Value, enclosing
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import I64
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.counting import Nest
from pytranslate.lowerings.openmp.runtime import DIMENSION


def _vector(out: Builder, values: Sequence[Value]) -> Value:
    type = array_type(len(values), I64)
    return out.fill(type, out.slot(type), values)


def begin(out: Builder, depth: int, nest: Nest) -> None:
    axes = nest.axes[:depth]
    type = array_type(len(axes), DIMENSION)
    dimensions = out.slot(type)
    for index, axis in enumerate(axes):
        last = out.select(out.compare("ne", axis.count, 0), out.apply("llvm.sub", axis.count, 1), 0)
        bounds = [axis.first, axis.at(out, last), axis.step]
        out.fill(DIMENSION, out.member(type, dimensions, index), bounds)
    out.run("__kmpc_doacross_init", len(axes), dimensions)


def end_iteration(out: Builder, depth: int, nest: Nest) -> None:
    """The bounds of loops below the nest are unknown, so their iterations finish together."""
    if depth > len(nest.axes):
        out.run("__kmpc_doacross_post", _vector(out, nest.variables))


def lower_ordered(out: Builder, op: Operation) -> None:
    nest = enclosing(op, "omp.loop_nest")
    kind = op.attr("doacross_depend_type")
    depth = op.signature.integer("doacross_num_loops")
    if nest is None or not isinstance(kind, DialectAttr) or len(op.operands) % depth:
        raise op.error(f"needs a depend_type, and {depth} values for each iteration that it names")
    current = nest.regions[0].blocks[0].arguments[:depth]
    for start in range(0, len(op.operands), depth):
        named = op.operands[start : start + len(current)]
        if kind.case("value") == "dependsource":
            if depth == len(current):
                out.run("__kmpc_doacross_post", _vector(out, named))
            continue
        # An iteration that waited for itself would never finish.
        differences = [out.compare("ne", a, b) for a, b in zip(named, current, strict=True)]
        for difference in differences[1:]:
            differences[0] = out.apply("llvm.or", differences[0], difference)
        after = out.open_if(differences[0])
        out.run("__kmpc_doacross_wait", _vector(out, named))
        out.join(after)
