"""The memref dialect: allocations, views, loads and stores."""

from functools import reduce

from pytranslate.dialects.memref.layout import mixed_indices, offset_and_strides
from pytranslate.dialects.memref.rules import reassociation
from pytranslate.dialects.spirv.types import array_type, pointer_type, struct_type
from pytranslate.ir.attributes import UNIT
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import DYNAMIC, MemRefType
from pytranslate.lowerings.gpu_to_spirv import access
from pytranslate.lowerings.gpu_to_spirv.casts import constant
from pytranslate.lowerings.gpu_to_spirv.emitter import Values
from pytranslate.lowerings.gpu_to_spirv.lowering import Extent, Lowering, View, as_memref, lowers
from pytranslate.lowerings.gpu_to_spirv.types import (
    MOST_MEMBERS,
    CannotLowerError,
    element_span,
)


def _span(type: MemRefType) -> int:
    span = element_span(type)
    if span is None:
        raise CannotLowerError(f"needs a static size and layout to allocate, unlike '{type}'")
    return span


def _whole(view: View, type: MemRefType) -> View:
    offset, *strides = [number or 0 for number in offset_and_strides(type) or [0]]
    return view.window(offset, list(type.shape), list(strides))


def allocate_shared(f: Lowering, type: MemRefType, key: object = None) -> View:
    """In the workgroup's memory. Allocations with the same key share one variable."""
    program, storage = f.program, f.types.storage(type.element, "Workgroup")
    key = key or object()
    if key not in program.shared:
        array = storage.array(_span(type))
        pointer = pointer_type(array if f.target.is_opencl else struct_type((array,)), "Workgroup")
        name = f"__workgroup_mem__{len(program.shared)}"
        program.shared[key] = program.add_variable(name, pointer, f.op), pointer
    path = [] if f.target.is_opencl else [f.word(0)]
    return _whole(View(storage, f.address(*program.shared[key]), path), type)


def allocate_private(f: Lowering, type: MemRefType, initial: Value | None = None) -> View:
    storage = f.types.private_storage(type.element)
    return _whole(
        View(storage, f.variable(array_type(_span(type), storage.slot), initial), []), type
    )


@lowers("memref.alloc", "memref.alloca")
def _allocate(f: Lowering, op: Operation) -> View:
    type = as_memref(op.result.type)
    is_shared = f.types.storage_class(type) == "Workgroup"
    return allocate_shared(f, type) if is_shared else allocate_private(f, type)


@lowers("memref.get_global")
def _global(f: Lowering, op: Operation) -> View:
    type, declared = as_memref(op.result.type), f.program.symbols.find(op, op.symbol or "")
    assert declared is not None
    value = declared.attr("initial_value") or UNIT
    if value is UNIT and f.types.storage_class(type) == "Workgroup":
        return allocate_shared(f, type, declared)
    if value is UNIT or declared.attr("constant") is None or type.layout is not None:
        raise CannotLowerError(
            f"needs @{op.symbol} to be a constant, or uninitialized workgroup memory; "
            "pass any other memory to the kernel"
        )
    if _span(type) > MOST_MEMBERS:
        raise CannotLowerError(f"can embed a table of at most {MOST_MEMBERS} elements")
    table: Type = array_type(type.count, f.types.scalar(type.element))
    return allocate_private(f, type, constant(f, table, type.element, [value]))


@lowers("memref.dealloc", "memref.prefetch")
def _nothing(f: Lowering, op: Operation) -> None:
    return None


@lowers("memref.load")
def _load(f: Lowering, op: Operation) -> Value:
    view = f.view(op.operands[0])
    return access.load(f, view, f.linear_index(view.offset, op.operands[1:], view.strides))


@lowers("memref.store")
def _store(f: Lowering, op: Operation) -> None:
    view = f.view(op.operands[1])
    index = f.linear_index(view.offset, op.operands[2:], view.strides)
    access.store(f, view, index, f.get(op.operands[0]))


def _copy(f: Lowering, source: View, target: View) -> Values:
    if not source.sizes:
        access.store(f, target, target.offset, access.load(f, source, source.offset))
        return []

    def copy_row(row: Value, _: Values) -> Values:
        rows = [
            view.window(
                f.add(view.offset, f.multiply(row, view.strides[0])),
                view.sizes[1:],
                view.strides[1:],
            )
            for view in (source, target)
        ]
        return _copy(f, *rows)

    count = target.sizes[0] if isinstance(target.sizes[0], int) else source.sizes[0]
    return f.count([f.index(0), f.index(count), f.index(1)], [], copy_row)


@lowers("memref.copy")
def _copy_all(f: Lowering, op: Operation) -> None:
    source, target = f.view(op.operands[0]), f.view(op.operands[1])
    if len(source.sizes) != len(target.sizes):
        raise CannotLowerError("copies between memrefs of different ranks")
    _copy(f, source, target)


def _refined(view: View, type: MemRefType) -> View:
    """With the numbers that the type states in place of values."""
    if not type.is_ranked:
        return view
    if len(type.shape) != len(view.sizes):
        raise CannotLowerError(f"views a memref of rank {len(view.sizes)} as '{type}'")
    stated = offset_and_strides(type) or [None] * (len(type.shape) + 1)
    layout = zip(stated, [view.offset, *view.strides], strict=True)
    offset, *strides = [old if new is None else new for new, old in layout]
    sizes = [
        old if new == DYNAMIC else new for new, old in zip(type.shape, view.sizes, strict=True)
    ]
    return view.window(offset, sizes, strides)


@lowers(
    "memref.cast", "memref.memory_space_cast", "memref.assume_alignment", "memref.distinct_objects"
)
def _cast(f: Lowering, op: Operation) -> list[View]:
    if len(op.operands) != len(op.results):
        raise CannotLowerError("needs a result for each operand")
    pairs = zip(op.operands, op.results, strict=True)
    return [_refined(f.view(source), as_memref(result.type)) for source, result in pairs]


def _extents(f: Lowering, op: Operation, name: str) -> list[Extent]:
    return [f.extent(index) for index in mixed_indices(op, f"static_{name}", name)]


@lowers("memref.reinterpret_cast")
def _reinterpret(f: Lowering, op: Operation) -> View:
    offsets, sizes, strides = [_extents(f, op, name) for name in ("offsets", "sizes", "strides")]
    return f.view(op.operands[0]).window(offsets[0], sizes, strides)


@lowers("memref.subview")
def _subview(f: Lowering, op: Operation) -> View:
    view, result = f.view(op.operands[0]), as_memref(op.result.type)
    starts, sizes, steps = [_extents(f, op, name) for name in ("offsets", "sizes", "strides")]
    offset = reduce(f.add, map(f.multiply, starts, view.strides), view.offset)
    # The sizes of 1 that the result lacks are dropped. Which of several it is makes no difference.
    kept: list[int] = []
    for at, size in enumerate(op.signature.numbers("static_sizes")):
        if len(kept) < len(result.shape) and (size != 1 or result.shape[len(kept)] == 1):
            kept.append(at)
    strides = [f.multiply(steps[at], view.strides[at]) for at in kept]
    return view.window(offset, [sizes[at] for at in kept], strides)


@lowers("memref.collapse_shape")
def _collapse(f: Lowering, op: Operation) -> View:
    view, groups = f.view(op.operands[0]), reassociation(op)
    sizes = [reduce(f.multiply, [view.sizes[at] for at in group]) for group in groups]
    strides: list[Extent] = []
    for first, *rest in groups:
        # The stride of a dimension of size 1 means nothing.
        stride = view.strides[first]
        for at in rest:
            size = view.sizes[at]
            if isinstance(size, Value):
                is_long = f.compare("INotEqual", size, 1)
                stride = f.select(is_long, f.index(view.strides[at]), f.index(stride))
            elif size != 1:
                stride = view.strides[at]
        strides.append(stride)
    return _refined(view.window(view.offset, sizes, strides), as_memref(op.result.type))


@lowers("memref.expand_shape")
def _expand(f: Lowering, op: Operation) -> View:
    view, sizes = f.view(op.operands[0]), _extents(f, op, "output_shape")
    strides: list[Extent] = []
    for group, stride in zip(reassociation(op), view.strides, strict=True):
        inner = f.row_major_strides([sizes[at] for at in group])
        strides += [f.multiply(step, stride) for step in inner]
    return view.window(view.offset, sizes, strides or [1] * len(sizes))


@lowers("memref.extract_strided_metadata")
def _metadata(f: Lowering, op: Operation) -> list[View | Value]:
    view = f.view(op.operands[0])
    return [view.window(0, [], []), *map(f.index, [view.offset, *view.sizes, *view.strides])]


@lowers("memref.rank")
def _rank(f: Lowering, op: Operation) -> Value:
    return f.index(len(f.view(op.operands[0]).sizes))


def chosen_size(f: Lowering, sizes: list[Extent], dimension: Extent) -> Value:
    if isinstance(dimension, int):
        return (
            f.index(sizes[dimension]) if 0 <= dimension < len(sizes) else f.undefined(f.types.index)
        )
    size = f.index(0)
    for at, candidate in enumerate(sizes):
        size = f.select(f.compare("IEqual", dimension, at), f.index(candidate), size)
    return size


@lowers("memref.dim")
def _dimension(f: Lowering, op: Operation) -> Value:
    return chosen_size(f, f.view(op.operands[0]).sizes, f.extent(op.operands[1]))


@lowers("memref.extract_aligned_pointer_as_index")
def _address(f: Lowering, op: Operation) -> Value:
    if not f.target.is_opencl:
        raise CannotLowerError("needs the capability Addresses, which the target lacks")
    return f.value("ConvertPtrToU", f.types.index, [f.view(op.operands[0]).base])
