"""The constructs that only move data, and device memory."""

from typing import Final

from pytranslate.dialects.llvm.types import PTR, array_type
from pytranslate.dialects.omp.clauses import bound_arguments, maps_in
from pytranslate.ir.elements import dense_attr, pack_numbers
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I64, tensor_type
from pytranslate.lowerings.openmp.builder import Builder, initialize
from pytranslate.lowerings.openmp.offload import maps
from pytranslate.lowerings.openmp.offload.addresses import DeviceView, add_used_maps
from pytranslate.lowerings.openmp.offload.mappers import description, mapper_function
from pytranslate.lowerings.openmp.runtime import DEFAULT_DEVICE
from pytranslate.lowerings.openmp.tasks import Task

# Places in what `arrays` returns.
_BASES, _FLAGS = 1, 4
_TRANSFERS: Final = {
    "omp.target_enter_data": "begin",
    "omp.target_exit_data": "end",
    "omp.target_update": "update",
}


def device_of(out: Builder, op: Operation) -> Value:
    return out.convert(op.operand("device") or DEFAULT_DEVICE, I64)


def _map_types(out: Builder, flags: list[int]) -> Value:
    name, count = out.unit.unused_name(".offload_maptypes"), len(flags)
    value = dense_attr(tensor_type((count,), I64), pack_numbers(flags, I64))
    type = array_type(count, I64)
    out.unit.add_global(name, type, "private", constant=True, unnamed_addr=2, value=value)
    return out.address(name)


def arrays(out: Builder, entries: list[maps.Entry]) -> list[Value | int]:
    """The count, and the arrays of bases, beginnings, sizes, flags, names and mappers."""
    if not entries:
        return [0] * 7
    unit, count = out.unit, len(entries)
    pointers, numbers = array_type(count, PTR), array_type(count, I64)
    flags = _map_types(out, [entry.flags for entry in entries])
    names = unit.unused_name(".offload_mapnames")
    texts = [description(unit, entry.map) for entry in entries]
    initialize(unit, unit.add_global(names, pointers, "private", constant=True), texts)
    mappers: list[Value | int] = [
        out.address(mapper_function(out, entry.mapper)) if entry.mapper else 0 for entry in entries
    ]
    return [
        count,
        out.fill(pointers, out.slot(pointers), [entry.base for entry in entries]),
        out.fill(pointers, out.slot(pointers), [entry.begin for entry in entries]),
        out.fill(numbers, out.slot(numbers), [entry.size for entry in entries]),
        flags,
        out.address(names),
        out.fill(pointers, out.slot(pointers), mappers) if any(mappers) else 0,
    ]


def _transfer(out: Builder, op: Operation, step: str, arguments: list[Value | int]) -> None:
    condition = op.operand("if_expr")
    after = None if condition is None else out.open_if(condition)
    if op.attr("nowait") is not None:
        # The task around the call has the dependences, so the call's two lists are empty.
        step, arguments = f"{step}_nowait", [*arguments, 0, 0, 0, 0]
    out.run(f"__tgt_target_data_{step}_mapper", device_of(out, op), *arguments)
    if after is not None:
        out.join(after)


def lower_transfer(out: Builder, op: Operation) -> None:
    unit, is_deferred = out.unit, "nowait" in op.signature.attributes
    if unit.is_device:
        return
    entries = maps.Entries(out, op.name)
    for map in maps.outermost(maps_in(op, "map_vars")) if unit.offloads else ():
        entries.add(map)
    # With no device to move data to, it still orders the tasks before and after it.
    task = Task(out, op, []) if op.group("depend_vars") or (is_deferred and unit.offloads) else None
    if unit.offloads:
        body = out if task is None else task.body
        _transfer(body, op, _TRANSFERS[op.name], arrays(body, entries.list))
    if task is not None:
        device = device_of(out, op) if is_deferred and unit.offloads else None
        task.launch(task.allocate(device), is_deferred)


def lower_target_data(out: Builder, op: Operation) -> None:
    addresses, pointers = [maps_in(op, f"use_device_{kind}_vars") for kind in ("addr", "ptr")]
    arguments = bound_arguments(op, "use_device_addr") + bound_arguments(op, "use_device_ptr")
    if not out.unit.offloads or out.unit.is_device:
        for argument, map in zip(arguments, addresses + pointers, strict=True):
            out.bind(argument, map.operands[0])
        out.inline(op.regions[0])
        return
    entries = maps.Entries(out, op.name)
    sources = add_used_maps(out.unit, entries, maps_in(op, "map_vars"), addresses, pointers)
    given = arrays(out, entries.list)
    _transfer(out, op, "begin", given)
    if arguments:
        view = DeviceView(out, op, entries, sources)
        seen = [view.variable(map) for map in addresses] + [view.pointer(map) for map in pointers]
        for argument, value in zip(arguments, seen, strict=True):
            out.bind(argument, value)
    out.inline(op.regions[0])
    for index, entry in enumerate(entries.list):
        # The first call has overwritten the base.
        if entry.flags & maps.RETURN_PARAM and isinstance(bases := given[_BASES], Value):
            out.store(entry.base, out.element(PTR, bases, [index]))
    if any(entry.flags & maps.PRESENT for entry in entries.list):
        # The region may unmap what had to be present at its start.
        given[_FLAGS] = _map_types(out, [entry.flags & ~maps.PRESENT for entry in entries.list])
    _transfer(out, op, "end", given)


def lower_allocation(out: Builder, op: Operation) -> None:
    size = out.integer(out.size_of(op.signature.type("in_type")), I64)
    for factor in op.operands[1:]:
        size = out.apply("llvm.mul", size, factor)
    memory = out.ask("omp_target_alloc", size, op.operands[0])
    out.bind(op.result, out.compute("llvm.ptrtoint", [memory], I64))


def lower_release(out: Builder, op: Operation) -> None:
    out.run("omp_target_free", out.compute("llvm.inttoptr", [op.operands[1]], PTR), op.operands[0])
