"""One-dimensional vectors and static tensors, as lists of their scalars."""

from collections.abc import Callable
from functools import partial, reduce

from pytranslate.dialects.memref.layout import mixed_indices
from pytranslate.dialects.memref.rules import as_shaped
from pytranslate.dialects.spirv.types import ArrayType
from pytranslate.dialects.vector.rules import POISON
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.parametric import number_in
from pytranslate.ir.types import I1, VectorType, integer_type
from pytranslate.lowerings.gpu_to_spirv import floats
from pytranslate.lowerings.gpu_to_spirv.emitter import Values, attributes_of
from pytranslate.lowerings.gpu_to_spirv.lowering import Extent, Lowering, lowers
from pytranslate.lowerings.gpu_to_spirv.memrefs import chosen_size
from pytranslate.lowerings.gpu_to_spirv.scalars import extended, from_bits, resized, to_bits
from pytranslate.lowerings.gpu_to_spirv.types import CannotLowerError, component_count, scalar_of

ByLanes = Callable[..., Values]


def by_lanes(*names: str) -> Callable[[ByLanes], ByLanes]:
    """For a function from the lowering and each operand's scalars to the result's scalars."""

    def register(function: ByLanes) -> ByLanes:
        def lower(f: Lowering, op: Operation) -> Value:
            type = f.result_type()
            return f.assemble(type, function(f, *map(f.lanes, f.get_all(op.operands))))

        lowers(*names)(lower)
        return function

    return register


def _result_lanes(f: Lowering) -> int:
    return component_count(f.op.result.type)


@by_lanes("vector.from_elements", "tensor.from_elements", "complex.create")
def _from_elements(f: Lowering, *elements: Values) -> Values:
    return [lane for element in elements for lane in element]


@by_lanes("vector.broadcast", "tensor.splat")
def _broadcast(f: Lowering, source: Values, *_: Values) -> Values:
    return source * (_result_lanes(f) // len(source))


@by_lanes("vector.shape_cast", "tensor.cast", "tensor.collapse_shape", "tensor.expand_shape")
def _reshape(f: Lowering, source: Values, *_: Values) -> Values:
    kinds = {(component_count(v.type), scalar_of(v.type)) for v in (f.op.operands[0], f.op.result)}
    if len(kinds) != 1:
        raise CannotLowerError("must keep the number and the type of its elements")
    return source


@by_lanes("vector.shuffle")
def _shuffle(f: Lowering, first: Values, second: Values) -> Values:
    both = first + second
    return [both[max(lane, 0)] for lane in f.op.signature.numbers("mask")]


def _slice_start(f: Lowering) -> int:
    return sum([number_in(offset) for offset in f.op.signature.array("offsets")[:1]])


@by_lanes("vector.extract_strided_slice")
def _extract_slice(f: Lowering, source: Values) -> Values:
    return source[_slice_start(f) :][: _result_lanes(f)]


@by_lanes("vector.insert_strided_slice")
def _insert_slice(f: Lowering, part: Values, whole: Values) -> Values:
    start = _slice_start(f)
    return whole[:start] + part + whole[start + len(part) :]


@by_lanes("vector.interleave")
def _interleave(f: Lowering, even: Values, odd: Values) -> Values:
    return [lane for pair in zip(even, odd, strict=True) for lane in pair]


@lowers("vector.deinterleave")
def _deinterleave(f: Lowering, op: Operation) -> Values:
    lanes = f.lanes(f.get(op.operands[0]))
    if len(lanes) % 2:
        raise CannotLowerError("needs an even number of elements")
    return [f.assemble(f.result_type(), lanes[start::2]) for start in (0, 1)]


@lowers("vector.to_elements")
def _to_elements(f: Lowering, op: Operation) -> Values:
    return f.lanes(f.get(op.operands[0]))


@by_lanes("vector.step")
def _step(f: Lowering) -> Values:
    return [f.index(lane) for lane in range(_result_lanes(f))]


@by_lanes("vector.create_mask")
def _create_mask(f: Lowering, bound: Values) -> Values:
    return [f.compare("SGreaterThan", bound[0], lane) for lane in range(_result_lanes(f))]


@by_lanes("vector.constant_mask")
def _constant_mask(f: Lowering) -> Values:
    bound = f.op.signature.numbers("mask_dim_sizes")[0]
    return [f.constant(I1, lane < bound) for lane in range(_result_lanes(f))]


@by_lanes("vector.reduction")
def _reduction(f: Lowering, source: Values, accumulator: Values | None = None) -> Values:
    step = partial(floats.combine, f, f.op.signature.case("kind"), f.op.result.type)
    return [reduce(step, (accumulator or []) + source)]


@by_lanes("vector.bitcast")
def _bitcast(f: Lowering, source: Values) -> Values:
    old, new = scalar_of(f.op.operands[0].type), scalar_of(f.op.result.type)
    before, after = f.types.width(old), f.types.width(new)
    if max(before, after) % min(before, after) or before * len(source) != after * _result_lanes(f):
        raise CannotLowerError(f"cannot regroup the bits of '{old}' as '{new}'")
    word = f.types.scalar(integer_type(max(before, after, 32)))
    bits = [
        extended(f, integer_type(before), resized(f, to_bits(f, old, lane), word), False)
        for lane in source
    ]
    if before >= after:
        shifts = range(0, before, after)
        parts = [f.binary("ShiftRightLogical", lane, shift) for lane in bits for shift in shifts]
    else:
        ratio = after // before
        placed = [f.binary("ShiftLeftLogical", v, at % ratio * before) for at, v in enumerate(bits)]
        join = partial(f.binary, "BitwiseOr")
        parts = [reduce(join, placed[at : at + ratio]) for at in range(0, len(placed), ratio)]
    return [from_bits(f, new, part) for part in parts]


def _position(f: Lowering, op: Operation, whole: Value) -> Extent | None:
    """Of one scalar; None when the op takes all of `whole`."""
    if op.name.startswith("tensor."):
        strides = f.row_major_strides(list(as_shaped(whole.type).shape))
        return f.linear_index(0, op.group("indices"), strides)
    position = mixed_indices(op, "static_position", "dynamic_position")
    return f.extent(position[0]) if position and component_count(whole.type) > 1 else None


def _in_memory(f: Lowering, array: Value, index: Value) -> tuple[Value, Value]:
    """A variable that holds the array, and the pointer to one member."""
    assert isinstance(array.type, ArrayType)
    variable = f.variable(array.type)
    f.store(variable, array)
    return variable, f.member_pointer(variable, [index], array.type.element)


@lowers("vector.extract", "tensor.extract")
def _extract(f: Lowering, op: Operation) -> Value:
    whole, index = f.get(op.operands[0]), _position(f, op, op.operands[0])
    if index is None:
        return whole
    if isinstance(index, int):
        is_inside = POISON < index < component_count(op.operands[0].type)
        return f.extract(whole, index) if is_inside else f.undefined(f.result_type())
    if isinstance(whole.type, VectorType):
        return f.value("VectorExtractDynamic", f.result_type(), [whole, index])
    return f.load(_in_memory(f, whole, index)[1])


@lowers("vector.insert", "tensor.insert")
def _insert(f: Lowering, op: Operation) -> Value:
    (part, whole), index = f.get_all(op.operands[:2]), _position(f, op, op.operands[1])
    if index is None:
        return part
    if isinstance(index, int):
        if not POISON < index < component_count(op.operands[1].type):
            return whole
        given = attributes_of("CompositeInsert", (index,))
        return f.value("CompositeInsert", whole.type, [part, whole], given)
    if isinstance(whole.type, VectorType):
        return f.value("VectorInsertDynamic", whole.type, [whole, part, index])
    variable, member = _in_memory(f, whole, index)
    f.store(member, part)
    return f.load(variable)


@lowers("tensor.dim")
def _dimension(f: Lowering, op: Operation) -> Value:
    return chosen_size(f, list(as_shaped(op.operands[0].type).shape), f.extent(op.operands[1]))
