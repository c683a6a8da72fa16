"""`use_device_addr` and `use_device_ptr`: their entries, and what their region sees."""

from typing import final

from pytranslate.dialects.llvm.types import PTR
from pytranslate.dialects.omp.clauses import maps_in
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I8, I32, I64
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.offload import maps
from pytranslate.lowerings.openmp.runtime import DEFAULT_DEVICE
from pytranslate.lowerings.openmp.unit import Unit


def _identity(unit: Unit, address: Value) -> object:
    """Equal for the values that are one value in LLVM, which folds and shares its constants."""
    address = unit.resolve(address)
    op = address.op
    if op is not None and op.name == "llvm.mlir.addressof":
        return op.symbol
    if op is not None and op.name == "llvm.getelementptr" and len(op.operands) == 1:
        base = _identity(unit, op.operands[0])
        if not isinstance(base, Value):
            return (base, op.signature) if any(op.signature.numbers("rawConstantIndices")) else base
    return address


def _place(unit: Unit, map: Operation) -> object:
    return _identity(unit, map.operand("var_ptr_ptr") or map.operands[0])


def add_used_maps(
    unit: Unit,
    entries: maps.Entries,
    listed: list[Operation],
    addresses: list[Operation],
    pointers: list[Operation],
) -> dict[Operation, Operation]:
    """Adds the `listed` maps, and an empty entry for each used variable that they leave out.

    Returns for each used map the one that says which part of its variable is on the device.
    """
    by_place: dict[object, list[Operation]] = {}
    for map in listed:
        by_place.setdefault(_place(unit, map), []).append(map)
    sources: dict[Operation, Operation] = {}
    for map in addresses + pointers:
        matches = by_place.get(_place(unit, map), [])
        for match in matches:
            entries.mapped(match).flags |= maps.RETURN_PARAM
        if not matches:
            mapped = entries.mapped(map)
            mapped.flags, mapped.size = maps.RETURN_PARAM, 0
        is_pointer = entries.mapped(map).is_pointer
        sources[map] = next((m for m in matches if entries.mapped(m).is_pointer == is_pointer), map)
    used = maps.outermost(addresses) + maps.outermost(pointers)
    for map in maps.outermost(listed) + [m for m in used if _place(unit, m) not in by_place]:
        entries.add(map)
    return sources


@final
class DeviceView:
    """The variables of an `omp.target_data` that has begun, with the device's addresses.

    It asks the runtime for each address, because the entries do not return them all: they have no
    RETURN_PARAM for the data of a descriptor, and name a C pointer in place of its target.
    """

    def __init__(
        self,
        out: Builder,
        op: Operation,
        entries: maps.Entries,
        sources: dict[Operation, Operation],
    ) -> None:
        self._out, self._entries, self._sources = out, entries, sources
        self._condition = op.operand("if_expr")
        self._device = out.ask("omp_get_default_device")
        if (given := op.operand("device")) is not None:
            given = out.convert(given, I32)
            self._device = out.select(out.compare("eq", given, DEFAULT_DEVICE), self._device, given)

    def _moved(self, address: Value, origin: Value, to: Value) -> Value:
        """The address that is to `to` what `address` is to `origin`."""
        out = self._out
        high, low = [out.compute("llvm.ptrtoint", [pointer], I64) for pointer in (address, origin)]
        return out.element(I8, to, [out.apply("llvm.sub", high, low)])

    def _on_device(self, address: Value, begin: Value) -> Value:
        """Of an object that is mapped from `begin` on. If it is not, it keeps its address."""
        out = self._out
        result = out.slot(PTR)
        out.store(address, result)
        # The runtime complains when it is asked about null.
        is_wanted = out.compare("ne", address, 0)
        after = out.open_if(out.apply("llvm.and", is_wanted, self._condition or 1))
        found = out.ask("omp_get_mapped_ptr", begin, self._device)
        out.leave_if(out.compare("eq", found, 0), after)
        out.store(self._moved(address, begin, found), result)
        out.join(after)
        return out.load(PTR, result)

    def _target(self, map: Operation) -> Value:
        mapped = self._entries.mapped(self._sources.get(map, map))
        return self._on_device(mapped.target, mapped.begin)

    def variable(self, map: Operation) -> Value:
        """The host must still be able to read a descriptor, so it gets a copy of that."""
        out, mapped = self._out, self._entries.mapped(map)
        fields = [member for member in maps_in(map, "members") if member.operand("var_ptr_ptr")]
        if not fields:
            return self._target(map)
        copy = out.slot(mapped.type)
        out.store(out.load(mapped.type, mapped.address), copy)
        for field in fields:
            place = self._moved(self._entries.mapped(field).address, mapped.address, copy)
            out.store(self._target(field), place)
        return copy

    def pointer(self, map: Operation) -> Value:
        """The address of a copy of the pointer."""
        out = self._out
        value, copy = out.load(PTR, self._entries.mapped(map).address), out.slot(PTR)
        out.store(self._on_device(value, value), copy)
        return copy
