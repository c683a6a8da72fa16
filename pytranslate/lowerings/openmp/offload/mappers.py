"""`omp.declare_mapper`: a function that tells the runtime the entries of each element it maps."""

from pytranslate.dialects.llvm.types import PTR
from pytranslate.dialects.omp.clauses import maps_in
from pytranslate.ir.building import clone_region
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I64
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.counting import CountedLoop
from pytranslate.lowerings.openmp.debug_info import place_of
from pytranslate.lowerings.openmp.offload import maps
from pytranslate.lowerings.openmp.outliner import close, outline, type_of
from pytranslate.lowerings.openmp.unit import Unit

_DIRECTIONS = maps.TO | maps.FROM
_PUSH = "__tgt_push_mapper_component"


def description(unit: Unit, map: Operation) -> str:
    """The global that names a map in the runtime's messages."""
    place = place_of(unit.module.location_of(map))
    file, line, column = (
        ("unknown", 0, 0) if place is None else (place.file, place.line, place.column)
    )
    return unit.text(f";{map.signature.string('name') or 'unknown'};{file};{line};{column};;")


def mapper_function(parent: Builder, symbol: str) -> str:
    unit = parent.unit
    declaration = unit.symbols[symbol]
    if declaration not in unit.generated:
        # It takes the runtime's handle, and then an entry: base, begin, size, flags, name.
        name = unit.generated[declaration] = unit.unused_name(f".omp.mapper.{symbol}")
        out = outline(parent, name, [PTR, PTR, PTR, I64, I64, PTR])
        _map_elements(out, declaration)
        close(out)
    return unit.generated[declaration]


def _map_elements(out: Builder, declaration: Operation) -> None:
    _, base, begin, size, flags, _ = out.parameters
    type = declaration.signature.type("type")
    count = out.apply("llvm.udiv", size, max(1, out.size_of(type)))
    is_array = out.compare("sgt", count, 1)
    is_deleted = out.compare("ne", out.apply("llvm.and", flags, maps.DELETE), 0)
    is_pointee = out.compare("ne", out.apply("llvm.and", flags, maps.PTR_AND_OBJ), 0)
    is_pointee = out.apply("llvm.and", is_pointee, out.compare("ne", base, begin))
    is_whole = out.apply("llvm.or", is_array, is_pointee)
    _push_room(out, out.apply("llvm.and", is_whole, out.apply("llvm.xor", is_deleted, 1)))
    loop = CountedLoop(out, out.integer(0, I64), count)
    body = clone_region(declaration.regions[0], {})
    listing = body.blocks[0].ops[-1]
    for argument in body.blocks[0].arguments:
        out.bind(argument, out.element(type, begin, [loop.index]))
    out.inline(body, runs_once=True)
    entries = maps.Entries(out, declaration.name)
    for map in maps.outermost(maps_in(listing, "map_vars")):
        entries.add(map)
    _push_entries(out, entries.list)
    loop.end()
    _push_room(out, out.apply("llvm.and", is_array, is_deleted))


def _push_room(out: Builder, condition: Value) -> None:
    """An entry that allocates or frees all the elements at once, and moves nothing."""
    handle, base, begin, size, flags, name = out.parameters
    after = out.open_if(condition)
    flags = out.apply("llvm.or", out.apply("llvm.and", flags, ~_DIRECTIONS), maps.IMPLICIT)
    out.run(_PUSH, handle, base, begin, size, flags, name)
    out.join(after)


def _push_entries(out: Builder, entries: list[maps.Entry]) -> None:
    handle, wanted = out.parameters[0], out.parameters[4]
    earlier = out.apply(
        "llvm.shl", out.ask("__tgt_mapper_num_components", handle), maps.MEMBER_SHIFT
    )
    # Data moves only in a direction that both the mapper and the map that uses it ask for.
    allowed = out.apply("llvm.or", wanted, ~_DIRECTIONS)
    for entry in entries:
        flags = out.apply("llvm.and", out.apply("llvm.add", earlier, entry.flags), allowed)
        name = out.address(description(out.unit, entry.map))
        arguments: list[Value | int] = [handle, entry.base, entry.begin, entry.size, flags, name]
        if entry.mapper is None:
            out.run(_PUSH, *arguments)
        else:
            out.call(mapper_function(out, entry.mapper), type_of(out), arguments)
