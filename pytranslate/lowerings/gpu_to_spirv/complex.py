"""Complex numbers, which are vectors of a real and an imaginary part."""

from functools import partial

from pytranslate.ir.operations import Value
from pytranslate.lowerings.gpu_to_spirv import floats, math
from pytranslate.lowerings.gpu_to_spirv.emitter import Values
from pytranslate.lowerings.gpu_to_spirv.lowering import Lowering
from pytranslate.lowerings.gpu_to_spirv.scalars import check_arithmetic
from pytranslate.lowerings.gpu_to_spirv.types import scalar_of
from pytranslate.lowerings.gpu_to_spirv.vectors import by_lanes


def _compute(f: Lowering, name: str, a: Value, b: Value) -> Value:
    return floats.arithmetic(name, f, scalar_of(f.op.operands[0].type), a, b)


def _dot(f: Lowering, name: str, first: Values, second: Values) -> Value:
    """The sum or the difference of two products."""
    return _compute(
        f, name, *[_compute(f, "FMul", *pair) for pair in zip(first, second, strict=True)]
    )


@by_lanes("complex.re", "complex.im")
def _part(f: Lowering, z: Values) -> Values:
    return [z[f.op.name == "complex.im"]]


@by_lanes("complex.add", "complex.sub")
def _sum(f: Lowering, z: Values, w: Values) -> Values:
    name = "FAdd" if f.op.name == "complex.add" else "FSub"
    return [_compute(f, name, *pair) for pair in zip(z, w, strict=True)]


@by_lanes("complex.mul")
def _product(f: Lowering, z: Values, w: Values) -> Values:
    return [_dot(f, "FSub", z, w), _dot(f, "FAdd", z, w[::-1])]


@by_lanes("complex.div")
def _quotient(f: Lowering, z: Values, w: Values) -> Values:
    norm = _dot(f, "FAdd", w, w)
    parts = [_dot(f, "FAdd", z, w), _dot(f, "FSub", z[::-1], w)]
    return [_compute(f, "FDiv", part, norm) for part in parts]


@by_lanes("complex.neg", "complex.conj")
def _negate(f: Lowering, z: Values) -> Values:
    negate = partial(floats.negate, f, scalar_of(f.op.operands[0].type))
    return [z[0] if f.op.name == "complex.conj" else negate(z[0]), negate(z[1])]


@by_lanes("complex.abs")
def _magnitude(f: Lowering, z: Values) -> Values:
    return [math.function("sqrt", f, f.op.result.type, _dot(f, "FAdd", z, z))]


@by_lanes("complex.eq", "complex.neq")
def _equal(f: Lowering, z: Values, w: Values) -> Values:
    check_arithmetic(scalar_of(f.op.operands[0].type))
    both = f.binary("LogicalAnd", *[f.compare("FOrdEqual", *p) for p in zip(z, w, strict=True)])
    return [both if f.op.name == "complex.eq" else f.unary("LogicalNot", both)]
