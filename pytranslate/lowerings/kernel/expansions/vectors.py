"""Reductions, and the intrinsics that move lanes."""

from functools import reduce

from pytranslate.dialects.llvm.types import StructType, struct_type
from pytranslate.ir.operations import Value
from pytranslate.ir.types import FloatType, VectorType, element_of, lane_count
from pytranslate.lowerings.kernel.facts import constant_bits, member_at
from pytranslate.lowerings.kernel.intrinsics import LANE_BY_LANE, Expand, Intrinsics

_OPS = ("add", "mul", "and", "or", "xor", "fadd", "fmul")
_COMBINERS = {
    **{name: name for name in ("smax", "smin", "umax", "umin")},
    "fmax": "maxnum",
    "fmin": "minnum",
    "fmaximum": "maximum",
    "fminimum": "minimum",
}
_MOST_LANES = 1 << 16


def lanes_of(e: Intrinsics, vector: Value) -> list[Value]:
    type = vector.type
    if not isinstance(type, VectorType) or type.is_scalable or type.count > _MOST_LANES:
        raise e.refusal(f"SPIR-V cannot take {type} apart")
    return e.members(vector)


def _reduction(e: Intrinsics, *operands: Value) -> Value:
    """In the order of the lanes, after the start value if there is one."""
    name = e.name.rpartition(".")[2]
    if name.startswith("f") != isinstance(e.type, FloatType):
        raise e.refusal(f"llvm.{e.name} cannot combine values of type {e.type}")
    values = [*operands[:-1], *lanes_of(e, operands[-1])]
    if name in _OPS:
        return reduce(lambda left, right: e.do(name, left, right), values)
    return reduce(lambda left, right: e.intrinsic(_COMBINERS[name], left, right), values)


def _lane_by_lane(e: Intrinsics, *operands: Value) -> Value:
    count = lane_count(operands[0].type)
    columns = [lanes_of(e, v) if isinstance(v.type, VectorType) else [v] * count for v in operands]
    rows = list(zip(*columns, strict=True))
    if not isinstance(e.type, StructType):
        return e.assemble(e.type, [e.intrinsic(e.name, *row) for row in rows])
    type = struct_type(tuple(map(element_of, e.type.elements)))
    results = zip(*[e.members(e.intrinsic(e.name, *row, type=type)) for row in rows], strict=True)
    return e.assemble(e.type, list(map(e.assemble, e.type.elements, results)))


def _steps(e: Intrinsics) -> Value:
    if lane_count(e.type) > _MOST_LANES:
        raise e.refusal(f"SPIR-V cannot put {e.type} together")
    element = element_of(e.type)
    return e.assemble(e.type, [e.constant(element, lane) for lane in range(lane_count(e.type))])


def _active_lanes(e: Intrinsics, base: Value, count: Value) -> Value:
    left = e.spread(e.intrinsic("usub.sat", count, base), e.type)
    return e.compare("ult", e.intrinsic("stepvector", type=left.type), left)


def _extract(e: Intrinsics, vector: Value, position: Value) -> Value:
    start = constant_bits(position) or 0
    return e.assemble(e.type, lanes_of(e, vector)[start : start + lane_count(e.type)])


def _insert(e: Intrinsics, vector: Value, part: Value, position: Value) -> Value:
    lanes, start = lanes_of(e, vector), constant_bits(position) or 0
    lanes[start : start + lane_count(part.type)] = lanes_of(e, part)
    return e.assemble(e.type, lanes[: lane_count(e.type)])


def _interleave(e: Intrinsics, *vectors: Value) -> Value:
    rows = zip(*[lanes_of(e, vector) for vector in vectors], strict=True)
    return e.assemble(e.type, [lane for row in rows for lane in row])


def _deinterleave(e: Intrinsics, vector: Value) -> Value:
    lanes, type = lanes_of(e, vector), member_at(e.type, 0)
    return e.assemble(e.type, [e.assemble(type, lanes[start::2]) for start in range(2)])


EXPANSIONS: dict[str, Expand] = {
    **{f"vector.reduce.{name}": _reduction for name in (*_OPS, *_COMBINERS)},
    LANE_BY_LANE: _lane_by_lane,
    "stepvector": _steps,
    "get.active.lane.mask": _active_lanes,
    "vector.reverse": lambda e, vector: e.assemble(e.type, lanes_of(e, vector)[::-1]),
    "vector.extract": _extract,
    "vector.insert": _insert,
    "vector.interleave2": _interleave,
    "vector.deinterleave2": _deinterleave,
}
