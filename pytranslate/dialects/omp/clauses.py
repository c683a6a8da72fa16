"""Facts about clauses that the reader, the printer, the rules and the lowering share."""

from typing import Final

from pytranslate.ir.attributes import SymbolRefAttr
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.parametric import DialectAttr

# The bits of omp_sync_hint_t.
HINTS: Final = {"uncontended": 1, "contended": 2, "nonspeculative": 4, "speculative": 8}
MAP_FLAGS: Final = enum_named("omp.ClauseMapFlags").values
# The bit of the offloading runtime's tgt_map_type for each of those flags that has one.
RUNTIME_MAP_BITS: Final = {
    "to": 0x1, "from": 0x2, "always": 0x4, "del": 0x8, "return_param": 0x40, "priv": 0x80,
    "literal": 0x100, "implicit": 0x200, "close": 0x400, "present": 0x1000, "ompx_hold": 0x2000,
    "attach": 0x4000,
}  # fmt: skip
# The words of `map_clauses(...)`, in the order that they print in.
MAP_WORDS: Final = {
    **{word: MAP_FLAGS[word] for word in ("always", "implicit", "ompx_hold", "close", "present")},
    "tofrom": MAP_FLAGS["to"] | MAP_FLAGS["from"],
    "from": MAP_FLAGS["from"],
    "to": MAP_FLAGS["to"],
    "delete": MAP_FLAGS["del"],
    "return_param": MAP_FLAGS["return_param"],
    "storage": MAP_FLAGS["storage"],
    "private": MAP_FLAGS["priv"],
    "literal": MAP_FLAGS["literal"],
    **{word: bit for word, bit in MAP_FLAGS.items() if bit >= MAP_FLAGS["attach"]},
}
NO_MAP: Final = -1
LOOP_WRAPPERS: Final = (
    "omp.distribute",
    "omp.loop",
    "omp.simd",
    "omp.taskloop",
    "omp.workshare.loop_wrapper",
    "omp.wsloop",
)


def bound_count(op: Operation) -> int:
    return sum([len(op.group(f"{clause}_vars")) for clause in op.definition.row.get("bound", ())])


def bound_arguments(op: Operation, clause: str) -> list[Value]:
    """The region's arguments that stand for the operands of a clause, such as "private"."""
    start = 0
    for other in op.definition.row.get("bound", ()):
        count = len(op.group(f"{other}_vars"))
        if other == clause and count:
            return op.regions[0].blocks[0].arguments[start : start + count]
        start += count
    return []


def symbol_paths(op: Operation, clause: str) -> list[tuple[str, ...]]:
    """The privatizers, reductions or copy functions that a clause names."""
    return [s.path for s in op.signature.array(f"{clause}_syms") if isinstance(s, SymbolRefAttr)]


def depend_kinds(op: Operation) -> list[str]:
    kinds = op.signature.array("depend_kinds")
    return [kind.case("value") for kind in kinds if isinstance(kind, DialectAttr)]


def is_composite(op: Operation) -> bool:
    return "omp.composite" in op.signature.attributes


def wrapped_op(wrapper: Operation) -> Operation:
    """What a verified loop wrapper holds: another wrapper, or the loop nest."""
    return wrapper.regions[0].blocks[0].ops[0]


def closest_construct(op: Operation) -> Operation | None:
    parent = op.parent_op
    while parent is not None and parent.definition.dialect != "omp":
        parent = parent.parent_op
    return parent


def cancelled_construct(op: Operation) -> Operation | None:
    """What an `omp.cancel` or `omp.cancellation_point` belongs to."""
    construct = closest_construct(op)
    is_part = construct is not None and construct.name in ("omp.loop_nest", "omp.section")
    return construct.parent_op if construct is not None and is_part else construct


def maps_in(op: Operation, field: str) -> list[Operation]:
    maps = [value.op for value in op.group(field) if value.op and value.op.name == "omp.map.info"]
    if len(maps) != len(op.group(field)):
        raise op.error(f"needs each of its '{field}' to be the result of an 'omp.map.info'")
    return maps
