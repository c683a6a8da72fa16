"""The gpu dialect's ids, barrier, shuffles and reductions."""

from functools import partial
from math import prod
from typing import Final

from pytranslate.dialects.spirv.types import pointer_type
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I1, I32, I64, FloatType, element_of, memref_type, vector_type
from pytranslate.lowerings.gpu_to_spirv import access
from pytranslate.lowerings.gpu_to_spirv.atomics import ordering
from pytranslate.lowerings.gpu_to_spirv.emitter import Values, attributes_of
from pytranslate.lowerings.gpu_to_spirv.floats import combine, is_nan
from pytranslate.lowerings.gpu_to_spirv.lowering import Lowering, elementwise, lowers
from pytranslate.lowerings.gpu_to_spirv.memrefs import allocate_shared
from pytranslate.lowerings.gpu_to_spirv.scalars import check_arithmetic, extended, resized, rounded
from pytranslate.lowerings.gpu_to_spirv.types import CannotLowerError

_BY_DIMENSION: Final = {
    "gpu.thread_id": "LocalInvocationId",
    "gpu.block_id": "WorkgroupId",
    "gpu.block_dim": "WorkgroupSize",
    "gpu.grid_dim": "NumWorkgroups",
    "gpu.global_id": "GlobalInvocationId",
}
_OF_SUBGROUPS: Final = {
    "gpu.lane_id": "SubgroupLocalInvocationId",
    "gpu.subgroup_id": "SubgroupId",
    "gpu.num_subgroups": "NumSubgroups",
    "gpu.subgroup_size": "SubgroupSize",
}
# The instruction of each shuffle, and how the lane that it reads follows from the own one.
_SHUFFLES: Final = {
    "xor": ("GroupNonUniformShuffleXor", "BitwiseXor"),
    "up": ("GroupNonUniformShuffleUp", "ISub"),
    "down": ("GroupNonUniformShuffleDown", "IAdd"),
    "idx": ("GroupNonUniformShuffle", ""),
}
# How the instruction of each reduction ends, after "Group" or "GroupNonUniform".
_REDUCTIONS: Final = {
    "minui": "UMin",
    "minsi": "SMin",
    "maxui": "UMax",
    "maxsi": "SMax",
    "minnumf": "FMin",
    "maxnumf": "FMax",
    "minimumf": "FMin",
    "maximumf": "FMax",
    "and": "BitwiseAnd",
    "or": "BitwiseOr",
    "xor": "BitwiseXor",
}


def _built_in(f: Lowering, name: str, type: Type) -> Value:
    program = f.program
    if name not in program.shared:
        pointer = pointer_type(type, "Input")
        variable = program.add_variable(f"__builtin__{name}__", pointer, f.op, built_in=name)
        program.shared[name] = variable, pointer
    f.built_ins[program.shared[name][0]] = None
    return f.load(f.address(*program.shared[name]))


def _coordinate(f: Lowering, name: str, dimension: int) -> Value:
    """OpenCL's are of the width of an address."""
    scalar = I64 if f.target.has_wide_addresses else I32
    coordinates = _built_in(f, name, vector_type((3,), scalar))
    return resized(f, f.extract(coordinates, dimension), f.types.index)


def _lane(f: Lowering) -> Value:
    return _built_in(f, "SubgroupLocalInvocationId", I32)


@lowers(*_BY_DIMENSION)
def _id(f: Lowering, op: Operation) -> Value:
    dimension = op.signature.integer("dimension")
    if op.name == "gpu.block_dim" and f.workgroup_size is not None:
        return f.index(f.workgroup_size[dimension])
    return _coordinate(f, _BY_DIMENSION[op.name], dimension)


@lowers(*_OF_SUBGROUPS)
def _subgroup_id(f: Lowering, op: Operation) -> Value:
    return resized(f, _built_in(f, _OF_SUBGROUPS[op.name], I32), f.types.index)


@lowers("gpu.barrier")
def _barrier(f: Lowering, op: Operation) -> None:
    """It orders the workgroup's accesses to every kind of memory."""
    semantics = ordering("Workgroup", "CrossWorkgroup" if f.target.is_opencl else "StorageBuffer")
    given = attributes_of("ControlBarrier", "Workgroup", "Workgroup", semantics)
    f.emit("ControlBarrier", [], None, given)


def _exchange(f: Lowering, name: str, value: Value, lane: Value) -> Value:
    given = attributes_of(name, "Subgroup")
    if value.type.name != "spirv.array":
        return f.value(name, value.type, [value, lane], given)
    return f.assemble(value.type, [f.value(name, v.type, [v, lane], given) for v in f.lanes(value)])


def _check_width(f: Lowering, width: int | Value) -> None:
    size = f.target.subgroup_size
    if isinstance(width, int) and size is not None and width > size:
        raise CannotLowerError(f"spans {width} lanes, but the target's subgroup_size is {size}")


@lowers("gpu.shuffle")
def _shuffle(f: Lowering, op: Operation) -> Values:
    value, offset, width = f.get_all(op.operands)
    _check_width(f, f.extent(op.operands[2]))
    name, step = _SHUFFLES[op.signature.case("mode")]
    source = f.binary(step, _lane(f), offset) if step else offset
    return [_exchange(f, name, value, offset), f.compare("ULessThan", source, width)]


@lowers("gpu.rotate")
def _rotate(f: Lowering, op: Operation) -> Values:
    width, lane = op.signature.integer("width"), _lane(f)
    _check_width(f, width)
    source = f.binary("UMod", f.binary("IAdd", lane, op.signature.integer("offset")), width)
    moved = _exchange(f, "GroupNonUniformShuffle", f.get(op.operands[0]), source)
    return [moved, f.compare("ULessThan", lane, width)]


def _across(f: Lowering, name: str, value: Value, cluster: int = 0) -> Value:
    given = attributes_of(name, "Subgroup", "ClusteredReduce" if cluster else "Reduce")
    return f.value(name, value.type, [value, f.word(cluster)] if cluster else [value], given)


@lowers("gpu.subgroup_broadcast")
def _broadcast(f: Lowering, op: Operation) -> Value:
    value, *chosen = f.get_all(op.operands)
    lane = chosen[0] if chosen else _across(f, "GroupNonUniformUMin", _lane(f))
    return _exchange(f, "GroupNonUniformShuffle", value, lane)


def _check_kind(kind: str, scalar: Type) -> None:
    if kind not in ("add", "mul") and kind.endswith("f") != isinstance(scalar, FloatType):
        raise CannotLowerError(f"cannot apply {kind} to '{scalar}'")


def _butterfly(f: Lowering, scalar: Type, value: Value, distances: list[int]) -> Value:
    """Reduces by shuffles, which needs every lane of a cluster to be active."""
    for distance in distances:
        other = _exchange(f, "GroupNonUniformShuffleXor", value, f.word(distance))
        value = combine(f, f.op.signature.case("op"), scalar, value, other)
    return value


@elementwise("gpu.subgroup_reduce")
def _subgroup_reduce(f: Lowering, scalar: Type, value: Value) -> Value:
    signature, is_float = f.op.signature, isinstance(scalar, FloatType)
    kind, cluster = signature.case("op"), signature.integer("cluster_size")
    _check_kind(kind, scalar)
    _check_width(f, cluster)
    stride = signature.integer("cluster_stride")
    if min(cluster, stride - 1) < 0 or max(cluster, 1).bit_count() * stride.bit_count() != 1:
        raise CannotLowerError("needs the size and the stride of a cluster to be powers of two")
    if cluster and (stride > 1 or not f.target.offers("GroupNonUniformClustered")):
        if "uniform" in signature.attributes:
            return _butterfly(
                f, scalar, value, [stride << n for n in range(cluster.bit_length() - 1)]
            )
        if stride > 1:
            raise CannotLowerError("can reduce over strided clusters only when it is uniform")
    ending = _REDUCTIONS.get(kind) or ("F" if is_float else "I") + kind.capitalize()
    is_uniform = "uniform" in signature.attributes and f.target.offers("Groups") and not cluster
    has_uniform = ending.endswith(("Add", "Min", "Max")) and not kind.endswith("imumf")
    name = ("Group" if is_uniform and has_uniform else "GroupNonUniform") + ending
    if not is_float:
        total = _across(f, name, extended(f, scalar, value, kind.endswith("si")), cluster)
        return resized(f, total, element_of(value.type))
    check_arithmetic(scalar)
    total = rounded(f, scalar, _across(f, name, value, cluster))
    if not kind.endswith("imumf"):
        return total
    has_nan = _across(f, "GroupNonUniformLogicalOr", is_nan(f, value), cluster)
    return f.select(f.unary("LogicalNot", has_nan), total, float("nan"))


def _combine_pair(f: Lowering, op: Operation, a: Value, b: Value) -> Value:
    if not op.regions[0].blocks:
        return combine(f, op.signature.case("op"), op.result.type, a, b)
    return f.evaluate(op.regions[0].blocks[0], [a, b])[0]


def _check_reduction(op: Operation) -> None:
    blocks, type = op.regions[0].blocks, op.result.type
    if not blocks and "op" in op.signature.attributes:
        _check_kind(op.signature.case("op"), type)
        return
    values = [*blocks[0].arguments, *blocks[0].ops[-1].operands] if len(blocks) == 1 else []
    if [value.type for value in values] != [type] * 3 or len(blocks[0].arguments) != 2:
        raise CannotLowerError(f"needs an operation, or one block that combines two '{type}'")


@lowers("gpu.all_reduce")
def _workgroup_reduce(f: Lowering, op: Operation) -> Value:
    """A tree in workgroup memory, since Vulkan has no instruction that spans a workgroup."""
    _check_reduction(op)
    size, value = f.workgroup_size, f.get(op.operands[0])
    if size is None:
        raise CannotLowerError("needs the workgroup's size; give the kernel a known_block_size")
    place: int | Value = 0
    for dimension in (2, 1, 0):
        coordinate = _coordinate(f, "LocalInvocationId", dimension)
        place = f.add(f.multiply(place, size[dimension]), coordinate)
    count = prod(size)
    # A whole register for each invocation.
    kept = I32 if value.type is I1 else value.type
    scratch = allocate_shared(f, memref_type((count,), kept))

    def read(index: int | Value) -> Value:
        found = access.load(f, scratch, index)
        return resized(f, found, I1) if value.type is I1 else found

    def write(own: Value) -> Values:
        access.store(f, scratch, place, resized(f, own, I32) if own.type is I1 else own)
        return []

    def fold(distance: int) -> Values:
        return write(_combine_pair(f, op, read(place), read(f.add(place, distance))))

    write(value)
    while count > 1:
        _barrier(f, op)
        pairs, count = count // 2, count - count // 2
        f.branch(f.compare("ULessThan", f.index(place), pairs), partial(fold, count))
    _barrier(f, op)
    total = read(0)
    _barrier(f, op)
    return total
