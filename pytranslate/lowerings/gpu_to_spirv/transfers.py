"""Moves vectors to and from memrefs, a lane at a time."""

from functools import partial

from pytranslate.dialects.memref.layout import is_minor_identity
from pytranslate.ir.attributes import TRUE
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import VectorType
from pytranslate.lowerings.gpu_to_spirv import access
from pytranslate.lowerings.gpu_to_spirv.emitter import Values
from pytranslate.lowerings.gpu_to_spirv.lowering import Extent, Lowering, View, lowers
from pytranslate.lowerings.gpu_to_spirv.scalars import extended, resized
from pytranslate.lowerings.gpu_to_spirv.types import CannotLowerError, component_count, scalar_of

# Where in the view a lane is, and on what condition it is moved.
Place = tuple[Extent, Value | None]


def _optional(op: Operation, field: str) -> Value | None:
    return op.operand(field) if field in op.definition.fields else None


def _steps(f: Lowering, op: Operation, count: int) -> list[Extent]:
    """How far each lane is from the first."""
    if "offsets" not in op.definition.fields:
        return list(range(count))
    indices = op.group("indices")[0]
    lanes = [extended(f, scalar_of(indices.type), lane, True) for lane in f.lanes(f.get(indices))]
    return [resized(f, lane, f.types.index, True) for lane in lanes]


def _places(f: Lowering, op: Operation, view: View, count: int) -> list[Place]:
    indices = op.group("offsets" if "offsets" in op.definition.fields else "indices")
    start = f.linear_index(view.offset, indices, view.strides)
    mask = _optional(op, "mask")
    conditions: list[Value | None] = [None] * count if mask is None else [*f.lanes(f.get(mask))]
    permutation, in_bounds = op.attr("permutation_map"), op.signature.array("in_bounds")
    if permutation is not None and not is_minor_identity(permutation, len(indices), len(in_bounds)):
        raise CannotLowerError("can move only along the last dimension; drop its permutation_map")
    if isinstance(view.storage.element, VectorType):
        if mask is not None or (in_bounds and TRUE not in in_bounds):
            raise CannotLowerError("can have no mask where the memref's elements are vectors")
        return [(start, None)]
    for lane in range(count) if indices and in_bounds and TRUE not in in_bounds else ():
        position = f.index(f.add(f.extent(indices[-1]), lane))
        is_inside, other = f.compare("SLessThan", position, view.sizes[-1]), conditions[lane]
        conditions[lane] = is_inside if other is None else f.binary("LogicalAnd", is_inside, other)
    stride = view.strides[-1] if view.strides else 1
    positions = [f.add(start, f.multiply(step, stride)) for step in _steps(f, op, count)]
    return list(zip(positions, conditions, strict=True))


def _load_lane(f: Lowering, view: View, place: Place, fallback: Value | None) -> Value:
    position, condition = place
    if condition is None or fallback is None:
        return access.load(f, view, position)
    return f.branch(condition, lambda: [access.load(f, view, position)], lambda: [fallback])[0]


@lowers("vector.load", "vector.maskedload", "vector.gather", "vector.transfer_read")
def _load(f: Lowering, op: Operation) -> Value:
    view, type = f.view(op.operands[0]), f.result_type()
    places = _places(f, op, view, component_count(op.result.type))
    given = _optional(op, "pass_thru") or _optional(op, "padding")
    fallbacks: list[Value | None] = [None] if given is None else [*f.lanes(f.get(given))]
    lanes = [
        _load_lane(f, view, place, fallbacks[at % len(fallbacks)])
        for at, place in enumerate(places)
    ]
    return f.assemble(type, lanes)


def _store_lane(f: Lowering, view: View, position: Extent, lane: Value) -> Values:
    access.store(f, view, position, lane)
    return []


@lowers("vector.store", "vector.maskedstore", "vector.scatter", "vector.transfer_write")
def _store(f: Lowering, op: Operation) -> None:
    view, source = f.view(op.group("base")[0]), op.group("valueToStore")[0]
    places = _places(f, op, view, component_count(source.type))
    lanes = [f.get(source)] if len(places) == 1 else f.lanes(f.get(source))
    for (position, condition), lane in zip(places, lanes, strict=True):
        if condition is None:
            access.store(f, view, position, lane)
        else:
            f.branch(condition, partial(_store_lane, f, view, position, lane))
