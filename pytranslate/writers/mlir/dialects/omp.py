"""The custom directives of the OpenMP dialect, and the names that it gives to loops."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from pytranslate.dialects.omp.clauses import HINTS, MAP_WORDS, NO_MAP, bound_arguments, depend_kinds
from pytranslate.dialects.omp.transforms import HandleUses
from pytranslate.ir.attributes import ArrayAttr
from pytranslate.ir.building import ops_in
from pytranslate.ir.control_flow import reverse_postorder
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation, Region, Value
from pytranslate.ir.parametric import number_in
from pytranslate.spelling.pieces import Pieces, add_list
from pytranslate.writers.mlir.pieces import Body


def _add_items(out: Pieces, items: Iterable[Pieces]) -> None:
    for at, item in enumerate(items):
        out += [", ", *item] if at else item


def _add_bindings(
    out: Pieces, op: Operation, clause: str, before: list[Pieces], after: Iterable[str] = ()
) -> None:
    values = op.group(f"{clause}_vars")
    rows = zip(values, bound_arguments(op, clause), strict=True)
    decorations = zip_longest(before, after, values)
    _add_items(
        out,
        [
            [*(prefix or ()), value, " -> ", argument, suffix or ""]
            for (value, argument), (prefix, suffix, _) in zip(rows, decorations, strict=False)
        ],
    )
    add_list(out, [value.type for value in values], " : ")


def print_bound_region(out: Pieces, op: Operation, region: Region) -> None:
    out.append(Body(region, has_arguments=False))


def print_bound_items(out: Pieces, op: Operation, values: Any, types: Any, clause: str) -> None:
    _add_bindings(out, op, clause, [])


def print_private_items(out: Pieces, op: Operation, *arguments: Any) -> None:
    symbols: list[Pieces] = [[symbol, " "] for symbol in op.signature.array("private_syms")]
    maps = op.signature.numbers("private_maps")
    after = ["" if index == NO_MAP else f" [map_idx={index}]" for index in maps]
    _add_bindings(out, op, "private", symbols, after)


print_mapped_private_items = print_private_items


def print_reduction_items(out: Pieces, op: Operation, *arguments: Any) -> None:
    clause = arguments[-1]
    marks = op.signature.numbers(f"{clause}_byref")
    symbols = op.signature.array(f"{clause}_syms")
    before: list[Pieces] = [
        ["byref " if mark else "", symbol or "", " "]
        for mark, symbol in zip_longest(marks, symbols)
    ]
    _add_bindings(out, op, clause, before)


def print_allocate_and_allocator(
    out: Pieces, op: Operation, values: list[Value], _: Any, allocators: list[Value], __: Any
) -> None:
    pairs = zip(allocators, values, strict=False)
    _add_items(out, [[a, " : ", a.type, " -> ", v, " : ", v.type] for a, v in pairs])


def print_aligned_clause(out: Pieces, op: Operation, values: list[Value], *_: Any) -> None:
    pairs = zip(values, op.signature.array("alignments"), strict=True)
    _add_items(out, [[value, " : ", value.type, " -> ", alignment] for value, alignment in pairs])


def print_linear_clause(
    out: Pieces, op: Operation, values: list[Value], _: Any, steps: list[Value]
) -> None:
    pairs = zip(values, steps, strict=False)
    _add_items(out, [[value, " = ", step, " : ", value.type] for value, step in pairs])


def print_copyprivate(out: Pieces, op: Operation, values: list[Value], *_: Any) -> None:
    pairs = zip(values, op.signature.array("copyprivate_syms"), strict=True)
    _add_items(out, [[value, " -> ", symbol, " : ", value.type] for value, symbol in pairs])


def print_depend_var_list(out: Pieces, op: Operation, values: list[Value], *_: Any) -> None:
    pairs = zip(depend_kinds(op), values, strict=False)
    _add_items(out, [[kind, " -> ", value, " : ", value.type] for kind, value in pairs])


def print_members_index(out: Pieces, op: Operation, _: Any) -> None:
    paths = [path for path in op.signature.array("members_index") if isinstance(path, ArrayAttr)]
    out.append(", ".join([str([number_in(index) for index in path.elements]) for path in paths]))


def _words(bits: int, known: dict[str, int]) -> str:
    words: list[str] = []
    for word, wanted in known.items():
        if bits & wanted == wanted:
            words.append(word)
            bits &= ~wanted
    return ", ".join(words) or "none"


def print_synchronization_hint(out: Pieces, op: Operation, hint: Attribute) -> None:
    out.append(_words(number_in(hint), HINTS))


def print_map_clause(out: Pieces, op: Operation, flags: Attribute) -> None:
    out.append(_words(number_in(flags), MAP_WORDS))


def print_order_clause(out: Pieces, op: Operation, *_: Any) -> None:
    modifier = op.signature.case("order_mod")
    out.append((f"{modifier}:" if modifier else "") + op.signature.case("order"))


def print_schedule_clause(
    out: Pieces, op: Operation, _: Any, modifier: Any, simd: Any, chunk: Value | None, type: Type
) -> None:
    out.append(op.signature.case("schedule_kind"))
    out += [] if chunk is None else [" = ", chunk, " : ", type]
    out += [] if modifier is None else [", ", op.signature.case("schedule_mod")]
    out += [] if simd is None else [", simd"]


def print_task_size(out: Pieces, op: Operation, modifier: Any, size: Value | None, _: Any) -> None:
    out += [] if modifier is None else ["strict, "]
    out += [] if size is None else [size, ": ", size.type]


def print_loop_ranges(
    out: Pieces,
    op: Operation,
    lower: list[Value],
    types: list[Type],
    upper: list[Value],
    inclusive: Attribute | None,
    steps: list[Value],
    *_: Any,
) -> None:
    add_list(out, op.regions[0].blocks[0].arguments, "(", ") : ")
    out.append(types[0])
    add_list(out, lower, " = (", ")")
    add_list(out, upper, " to (", ")" if inclusive is None else ") inclusive")
    add_list(out, steps, " step (", ")")
    if (collapsed := op.signature.integer("collapse_num_loops")) > 1:
        out.append(f" collapse({collapsed})")
    if tiles := op.signature.numbers("tile_sizes"):
        add_list(out, list(map(str, tiles)), " tiles(", ")")


def print_canonical_range(out: Pieces, op: Operation, count: Value, type: Type) -> None:
    out += [*op.regions[0].blocks[0].arguments, " : ", type, " in range(", count, ")"]


def print_loop_transform_clis(
    out: Pieces, op: Operation, generated: list[Value], applied: list[Value]
) -> None:
    if generated:
        add_list(out, generated, "(", ")")
    add_list(out, applied, " <- (", ")")


def print_allocation_shape(out: Pieces, op: Operation, extents: list[Value], _: Any) -> None:
    add_list(out, extents)


@lru_cache(maxsize=32)
def _containers(region: Region) -> dict[Operation, int]:
    """The place of each op that has regions among those of its region."""
    reached = reverse_postorder(region.blocks[0])
    blocks = dict.fromkeys(reached + region.blocks)
    containers = [op for block in blocks for op in block.ops if op.regions]
    return {op: index for index, op in enumerate(containers)}


def _loop_suffix(loop: Operation) -> str:
    """Tells loops apart: `_s` is a place in a sequence, `_r` a region, `_d` a depth in a nest."""
    path: list[tuple[Operation, Region]] = []
    op: Operation | None = loop
    while op is not None and op.parent is not None and not op.definition.is_isolated:
        assert op.parent.parent is not None
        path.append((op, op.parent.parent))
        op = op.parent_op
    # Of a run of ops that are each alone in their region, only the innermost shows, in `last`.
    suffix = last = ""
    depth = 0
    for op, region in reversed(path):
        owner, places = region.parent, _containers(region)
        is_first = owner is None or owner.definition.is_isolated
        if owner is not None and len(owner.regions) > 1 and not is_first:
            suffix, last, depth = f"{suffix}{last}_r{owner.regions.index(region)}", "", 0
            is_first = True
        is_loop = op.name == "omp.canonical_loop"
        if len(places) > 1:
            suffix, last, depth = f"{suffix}{last}_s{places[op]}", "", 0
        else:
            last = "" if is_first or not is_loop else f"_d{depth}" if depth else "_s0"
        depth += is_loop
    return suffix + last


def argument_hint_canonical_loop(op: Operation) -> str:
    return "iv" + _loop_suffix(op)


@lru_cache(maxsize=32)
def _handle_uses(region: Region) -> HandleUses:
    return HandleUses(ops_in(region))


def hint_new_cli(op: Operation) -> str:
    assert op.parent is not None
    generators = _handle_uses(op.parent.parent).generators.get(op.result)
    if generators is None:
        return "cli"
    if generators[0].name == "omp.canonical_loop":
        return "canonloop" + _loop_suffix(generators[0])
    handles = generators[0].group("generatees")
    is_inner, index = divmod(handles.index(op.result), len(handles) // 2)
    return f"{'intratile' if is_inner else 'grid'}{index + 1}"
