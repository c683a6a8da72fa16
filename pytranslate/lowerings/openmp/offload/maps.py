"""Turns `omp.map.info` ops into the entries that libomptarget takes."""

from typing import Final, final

from pytranslate.dialects.llvm.types import PTR, ArrayType
from pytranslate.dialects.omp.clauses import MAP_FLAGS, RUNTIME_MAP_BITS, maps_in
from pytranslate.ir.attributes import ArrayAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.parametric import number_in
from pytranslate.ir.types import I64
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.offload.entries import declared_target, reference_to
from pytranslate.lowerings.openmp.threadprivate import global_behind
from pytranslate.lowerings.openmp.unit import Unit


def _bits(*words: str) -> int:
    return sum(RUNTIME_MAP_BITS[word] for word in words)


# The runtime's tgt_map_type. The first two bits have no flag in the dialect.
PTR_AND_OBJ, TARGET_PARAM = 0x10, 0x20
TO, FROM, ALWAYS, DELETE = _bits("to"), _bits("from"), _bits("always"), _bits("del")
RETURN_PARAM, LITERAL = _bits("return_param"), _bits("literal")
IMPLICIT, CLOSE, PRESENT = _bits("implicit"), _bits("close"), _bits("present")
_FOR_MAPPERS: Final = TO | FROM | ALWAYS | CLOSE | IMPLICIT | PRESENT | _bits("ompx_hold")
MEMBER_SHIFT: Final = 48
_UNTRANSLATED: Final = ("attach_always", "attach_none", "ref_ptr", "ref_ptee")


def outermost(maps: list[Operation]) -> list[Operation]:
    members = {member.op for map in maps for member in map.group("members")}
    return [map for map in maps if map not in members]


def declared_global(unit: Unit, map: Operation) -> Operation | None:
    """The declare-target global that the map is of. A kernel reaches it without a parameter."""
    variable = global_behind(unit, map.operand("var_ptr_ptr") or map.operands[0])
    return variable if variable and declared_target(variable, "capture_clause") else None


def is_copied(map: Operation) -> bool:
    """Whether the variable's value goes in the place of an address."""
    return map.signature.case("map_capture_type") == "ByCopy" and not map.operand("var_ptr_ptr")


@final
class Entry:
    """`size` bytes at `begin`, of an object at `base`. `map` has its name and maybe its mapper."""

    def __init__(
        self, map: Operation, base: Value, begin: Value, size: Value | int, flags: int
    ) -> None:
        self.map = map
        self.base = base
        self.begin = begin
        self.size = size
        self.flags = flags
        self.mapper: str | None = None


@final
class Mapped:
    """One map, evaluated. `address` is that of the variable, or of its pointer if `is_pointer`."""

    def __init__(self, out: Builder, map: Operation) -> None:
        self.map = map
        self.type = map.signature.type("var_type")
        given = map.signature.integer("map_type")
        self.flags = sum([bit for word, bit in RUNTIME_MAP_BITS.items() if given & MAP_FLAGS[word]])
        for word in _UNTRANSLATED:
            if given & MAP_FLAGS[word]:
                raise map.error(f"cannot be translated with the map type '{word}'")
        if map.signature.case("map_capture_type") not in ("ByRef", "ByCopy"):
            raise map.error("can be translated only with capture(ByRef) or capture(ByCopy)")
        pointer = map.operand("var_ptr_ptr")
        self.address = self.base = self.begin = out.convert(pointer or map.operands[0], PTR)
        self.is_pointer = pointer is not None
        self.target = out.load(PTR, self.address) if self.is_pointer else self.address
        self.size: Value | int = out.size_of(self.type)
        self.variable = declared_global(out.unit, map)
        reference = self.variable and reference_to(out.unit, self.variable)
        if reference:
            self.base, self.is_pointer = out.address(reference), True
        self.begin = self._section(out) if map.group("bounds") else self.target
        if self.variable is not None:
            self.begin = self.address
        elif is_copied(map):
            self.base = self.begin = self._literal(out)
            self.flags |= LITERAL
        # A `use_device` clause changes `flags`, but not those of a structure's member.
        self.member_flags = self.flags

    def _literal(self, out: Builder) -> Value:
        if out.size_of(self.type) > out.size_of(PTR):
            raise self.map.error(
                f"cannot pass a '{self.type}' by copy: it is larger than a pointer"
            )
        slot = out.slot(PTR)
        out.store(out.zero(PTR), slot)
        out.store(out.load(self.type, self.address), slot)
        return out.load(PTR, slot)

    def _section(self, out: Builder) -> Value:
        """Sets the section's size, and returns its start. The first bound varies fastest."""
        element, depth = self.type, 0
        while isinstance(element, ArrayType):
            element, depth = element.element, depth + 1
        size = out.integer(out.size_of(element), I64)
        lowers: list[Value] = []
        offset = out.integer(0, I64)
        for value in reversed(self.map.group("bounds")):
            lower, count, extent = _bounds(out, self.map, value)
            size = out.apply("llvm.mul", size, count)
            offset = out.apply("llvm.add", out.apply("llvm.mul", offset, extent), lower)
            lowers.append(lower)
        self.size = size
        if depth >= len(lowers):
            return out.element(self.type, self.target, [0, *lowers])
        return out.element(self.type, self.target, [offset])

    def entry(self, base: Value, flags: int) -> Entry:
        entry = Entry(self.map, base, self.begin, self.size, flags)
        entry.mapper = self.map.symbol
        return entry


def _bounds(out: Builder, map: Operation, value: Value) -> tuple[Value, Value, Value]:
    """The first index of one dimension of a section, its length, and that of the dimension."""
    bounds = value.op
    if bounds is None or bounds.name != "omp.map.bounds":
        raise map.error("needs each of its bounds to be the result of an 'omp.map.bounds'")
    lower = out.convert(bounds.operand("lower_bound") or 0, I64)
    upper, extent = bounds.operand("upper_bound"), bounds.operand("extent")
    count = out.convert(extent or 0, I64)
    if upper is not None:
        count = out.apply("llvm.add", out.apply("llvm.sub", out.convert(upper, I64), lower), 1)
    return lower, count, count if extent is None else out.convert(extent, I64)


@final
class Entries:
    """The entries of a construct, in the reference's order and with its flags."""

    def __init__(self, out: Builder, construct: str) -> None:
        self._out, self._construct = out, construct
        self.list: list[Entry] = []
        self._mapped: dict[Operation, Mapped] = {}

    def mapped(self, map: Operation) -> Mapped:
        if map not in self._mapped:
            self._mapped[map] = Mapped(self._out, map)
        return self._mapped[map]

    def _parameter(self, mapped: Mapped) -> int:
        return TARGET_PARAM if self._construct == "omp.target" and not mapped.variable else 0

    def add(self, map: Operation) -> None:
        parent = self.mapped(map)
        members = [self.mapped(member) for member in maps_in(map, "members")]
        is_partial = bool(map.signature.integer("partial_map"))
        if len(members) > 1 or (members and not is_partial):
            self._add_structure(parent, members, is_partial)
            return
        only = members[0] if members else parent
        flags = only.flags | self._parameter(parent) | (PTR_AND_OBJ if only.is_pointer else 0)
        self.list.append(only.entry(parent.base, flags))

    def add_device_address(self, map: Operation) -> None:
        """What is on the device already goes as it is; a descriptor or C pointer is copied."""
        mapped = self.mapped(map)
        is_pointer = map.signature.integer("map_type") & MAP_FLAGS["is_device_ptr"]
        flags = mapped.flags if is_pointer or mapped.flags & ALWAYS else LITERAL
        size = self._out.size_of(mapped.type)
        self.list.append(
            Entry(map, mapped.address, mapped.address, size, flags | self._parameter(mapped))
        )

    def _between(self, map: Operation, base: Value, begin: Value, end: Value, flags: int) -> None:
        out = self._out
        low, high = [out.compute("llvm.ptrtoint", [pointer], I64) for pointer in (begin, end)]
        self.list.append(Entry(map, base, begin, out.apply("llvm.sub", high, low), flags))

    def _after(self, type: Type, address: Value) -> Value:
        return self._out.element(type, address, [1])

    def _add_structure(self, parent: Mapped, members: list[Mapped], is_partial: bool) -> None:
        """One entry reserves the room, and the others name it as what they are members of."""
        direct = _outermost_members(parent.map, members)
        begin, end = parent.begin, self._after(parent.type, parent.begin)
        if is_partial:
            first, last = direct[0], direct[-1]
            begin = first.address if first.is_pointer else first.begin
            end = (
                self._after(PTR, last.address)
                if last.is_pointer
                else self._after(last.type, last.address)
            )
        has_mapper = parent.map.symbol is not None and not is_partial
        flags = self._parameter(parent) | (parent.flags & _FOR_MAPPERS if has_mapper else 0)
        self._between(parent.map, parent.base, begin, end, flags)
        self.list[-1].mapper = parent.map.symbol if has_mapper else None
        member_of = len(self.list) << MEMBER_SHIFT
        if not is_partial:
            self._add_rest(parent, direct, end, parent.flags | member_of)
        for member in members:
            self._add_member(parent, member, member.member_flags | member_of)

    def _add_rest(self, parent: Mapped, members: list[Mapped], end: Value, flags: int) -> None:
        """The parts of a structure that lie around the members that have maps of their own."""
        if self._construct == "omp.target_update" or flags & CLOSE:
            self.list.append(Entry(parent.map, parent.base, parent.begin, parent.size, flags))
            return
        begin = parent.begin
        for member in members:
            self._between(parent.map, parent.base, begin, member.address, flags)
            begin = self._after(PTR if member.is_pointer else member.type, member.address)
        self._between(parent.map, parent.base, begin, end, flags)

    def _add_member(self, parent: Mapped, member: Mapped, flags: int) -> None:
        out = self._out
        if not member.is_pointer:
            self.list.append(member.entry(parent.base, flags))
            return
        self.list.append(Entry(member.map, parent.base, member.base, out.size_of(PTR), flags))
        is_resident = parent.variable is not None and not parent.is_pointer
        keeps_pointer = is_resident and self._construct in ("omp.target_update", "omp.target_data")
        entry = member.entry(member.base, flags | (0 if keeps_pointer else PTR_AND_OBJ))
        is_allocated = out.compare("ne", member.target, 0)
        entry.size = out.select(is_allocated, out.convert(member.size, I64), 0)
        self.list.append(entry)


def _outermost_members(map: Operation, members: list[Mapped]) -> list[Mapped]:
    """Those that are not part of another, in the order that they have in the structure."""
    given = [path for path in map.signature.array("members_index") if isinstance(path, ArrayAttr)]
    if len(given) != len(members):
        raise map.error("needs a list of indices for each of its members")
    paths = [tuple([number_in(index) for index in path.elements]) for path in given]
    direct: list[Mapped] = []
    previous: tuple[int, ...] | None = None
    for index in sorted(range(len(paths)), key=paths.__getitem__):
        if previous is None or paths[index][: len(previous)] != previous:
            direct.append(members[index])
            previous = paths[index]
    return direct
