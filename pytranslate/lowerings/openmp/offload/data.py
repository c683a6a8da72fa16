"""The constructs that only move data, and device memory."""

from typing import Final

from pytranslate.dialects.llvm.types import PTR, array_type
from pytranslate.dialects.omp.clauses import bound_arguments, maps_in
from pytranslate.ir.elements import dense_attr, pack_numbers
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I8, I64, tensor_type
from pytranslate.lowerings.openmp.builder import Builder, initialize
from pytranslate.lowerings.openmp.offload import maps
from pytranslate.lowerings.openmp.offload.mappers import description, mapper_function
from pytranslate.lowerings.openmp.tasks import Task

_DEFAULT_DEVICE: Final = -1
_TRANSFERS: Final = {
    "omp.target_enter_data": "begin",
    "omp.target_exit_data": "end",
    "omp.target_update": "update",
}


def device_of(out: Builder, op: Operation) -> Value:
    return out.convert(op.operand("device") or _DEFAULT_DEVICE, I64)


def arrays(out: Builder, entries: list[maps.Entry]) -> list[Value | int]:
    """The count, and the arrays of bases, beginnings, sizes, flags, names and mappers."""
    if not entries:
        return [0] * 7
    unit, count = out.unit, len(entries)
    pointers, numbers = array_type(count, PTR), array_type(count, I64)
    flags, names = unit.unused_name(".offload_maptypes"), unit.unused_name(".offload_mapnames")
    value = dense_attr(tensor_type((count,), I64), pack_numbers([e.flags for e in entries], I64))
    unit.add_global(flags, numbers, "private", constant=True, unnamed_addr=2, value=value)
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
        out.address(flags),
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
    if not out.unit.offloads or out.unit.is_device:
        return
    entries = maps.Entries(out, op.name)
    for map in maps.outermost(maps_in(op, "map_vars")):
        entries.add(map)
    task = Task(out, op, []) if "nowait" in op.signature.attributes else None
    body = out if task is None else task.body
    _transfer(body, op, _TRANSFERS[op.name], arrays(body, entries.list))
    if task is not None:
        task.launch(task.allocate(device_of(out, op)), True)


def lower_target_data(out: Builder, op: Operation) -> None:
    addresses, pointers = [maps_in(op, f"use_device_{kind}_vars") for kind in ("addr", "ptr")]
    arguments = bound_arguments(op, "use_device_addr") + bound_arguments(op, "use_device_ptr")
    for argument, map in zip(arguments, addresses + pointers, strict=True):
        out.bind(argument, map.operands[0])
    if not out.unit.offloads or out.unit.is_device:
        out.inline(op.regions[0])
        return
    entries = maps.Entries(out, op.name)
    answers = _add_entries(out, op, entries, addresses, pointers)
    given = arrays(out, entries.list)
    _transfer(out, op, "begin", given)
    found: dict[Operation, Value] = {}
    for map, index in answers.items():
        bases = given[1]
        assert isinstance(bases, Value)
        # The runtime answers in the array of bases, which the second call reads again.
        place, entry = out.element(PTR, bases, [index]), entries.list[index]
        answer = out.load(PTR, place)
        out.store(entry.base, place)
        on_host = entry.base if map in pointers else entries.mapped(map).target
        found[map] = out.select(out.compare("eq", answer, entry.base), on_host, answer)
    for argument, map in zip(arguments, addresses + pointers, strict=True):
        out.bind(argument, _on_device(out, entries.mapped(map), found, map in pointers))
    out.inline(op.regions[0])
    _transfer(out, op, "end", given)


def _add_entries(
    out: Builder,
    op: Operation,
    entries: maps.Entries,
    addresses: list[Operation],
    pointers: list[Operation],
) -> dict[Operation, int]:
    """Returns the entry in which the runtime gives the device address for each of those maps."""
    listed = maps_in(op, "map_vars")
    by_place = {_place(map): map for map in listed}
    sources = {map: by_place.get(_place(map), map) for map in addresses}
    for map, source in sources.items():
        mapped = entries.mapped(source)
        if source is map:
            mapped.flags, mapped.size = 0, 0
        mapped.flags |= maps.RETURN_PARAM
    for map in maps.outermost(listed) + [m for m in maps.outermost(addresses) if sources[m] is m]:
        entries.add(map)
    answers = {map: entries.indices[s] for map, s in sources.items() if s in entries.indices}
    for map in pointers:
        value = out.load(PTR, entries.mapped(map).address)
        answers[map] = len(entries.list)
        entries.append(maps.Entry(map, value, value, 0, maps.RETURN_PARAM))
    return answers


def _place(map: Operation) -> tuple[Value, bool]:
    pointer = map.operand("var_ptr_ptr")
    return pointer or map.operands[0], pointer is None


def _on_device(
    out: Builder, mapped: maps.Mapped, found: dict[Operation, Value], is_pointer: bool
) -> Value:
    """What the region sees: the host must still be able to read a pointer or a descriptor."""
    if is_pointer:
        slot = out.slot(PTR)
        out.store(found[mapped.map], slot)
        return slot
    fields = [m for m in maps_in(mapped.map, "members") if m in found and m.operand("var_ptr_ptr")]
    if not fields:
        return found.get(mapped.map, mapped.address)
    copy = out.slot(mapped.type)
    out.store(out.load(mapped.type, mapped.address), copy)
    start = out.compute("llvm.ptrtoint", [mapped.address], I64)
    for field in fields:
        place = out.compute("llvm.ptrtoint", [field.operands[1]], I64)
        out.store(found[field], out.element(I8, copy, [out.apply("llvm.sub", place, start)]))
    return copy


def lower_allocation(out: Builder, op: Operation) -> None:
    size = out.integer(out.size_of(op.signature.type("in_type")), I64)
    for factor in op.operands[1:]:
        size = out.apply("llvm.mul", size, factor)
    memory = out.ask("omp_target_alloc", size, op.operands[0])
    out.bind(op.result, out.compute("llvm.ptrtoint", [memory], I64))


def lower_release(out: Builder, op: Operation) -> None:
    out.run("omp_target_free", out.compute("llvm.inttoptr", [op.operands[1]], PTR), op.operands[0])
