"""The actions of `grammar/dialects/omp.lark`. Each returns a value for each of its targets."""

from collections.abc import Sequence
from typing import Any

from pytranslate.dialects.omp.clauses import HINTS, MAP_WORDS, NO_MAP
from pytranslate.errors import counted, one_of, suggestion
from pytranslate.ir.attributes import UNIT, ArrayAttr, array_attr, symbol_attr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Region
from pytranslate.ir.types import INDEX
from pytranslate.readers.mlir.bindings import on_case
from pytranslate.readers.mlir.drafts import Argument
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.reader import Reader

Columns = tuple[Any, ...]
# Words that earlier releases printed for a map with no direction.
_EMPTY_MAP_WORDS = ("none", "exit_release_or_enter_alloc")


def _columns(rows: Sequence[Sequence[Any]]) -> Columns:
    return tuple([list(column) for column in zip(*rows, strict=True)])


def _symbols(paths: list[list[str]]) -> ArrayAttr:
    return array_attr(tuple([symbol_attr(*path) for path in paths]))


def _name_arguments(reader: Reader, names: list[Name], types: list[Type]) -> None:
    if len(names) != len(types):
        given = counted(len(types), "type")
        raise reader.error(f"this clause has {counted(len(names), 'value')}, but {given}")
    reader.draft.entry_arguments += map(Argument, names, types)


def on_bound_region(reader: Reader, region: Region) -> Region:
    return region


def on_bound_items(reader: Reader, bindings: list[list[Name]], types: list[Type]) -> Columns:
    values, arguments = _columns(bindings)
    _name_arguments(reader, arguments, types)
    return values, types


def on_private_items(reader: Reader, items: list[list[Any]], types: list[Type]) -> Columns:
    paths, bindings = _columns(items)
    return *on_bound_items(reader, bindings, types), _symbols(paths)


def on_mapped_private_items(reader: Reader, items: list[list[Any]], types: list[Type]) -> Columns:
    plain, maps = _columns(items)
    return *on_private_items(reader, plain, types), [NO_MAP if at is None else at for at in maps]


def on_reduction_items(reader: Reader, items: list[list[Any]], types: list[Type]) -> Columns:
    marks, paths, bindings = _columns(items)
    by_reference = [int(mark is not None) for mark in marks]
    return *on_bound_items(reader, bindings, types), by_reference, _symbols(paths)


def on_allocate_and_allocator(reader: Reader, *items: list[Any]) -> Columns:
    allocators, allocator_types, values, types = _columns(items)
    return values, types, allocators, allocator_types


def on_aligned_clause(reader: Reader, *items: list[Any]) -> Columns:
    values, types, alignments = _columns(items)
    return values, types, array_attr(tuple(alignments))


def on_linear_clause(reader: Reader, *items: list[Any]) -> Columns:
    values, steps, types = _columns(items)
    return values, types, steps


def on_copyprivate(reader: Reader, *items: list[Any]) -> Columns:
    values, paths, types = _columns(items)
    return values, types, _symbols(paths)


def on_depend_var_list(reader: Reader, *items: list[Any]) -> Columns:
    kinds, values, types = _columns(items)
    return values, types, [on_case(reader, "omp.ClauseTaskDepend", kind) for kind in kinds]


def _bits(reader: Reader, words: Sequence[str], known: dict[str, int], noun: str) -> int:
    bits = 0
    for word in words:
        if word not in known:
            hint = suggestion(word, known) or f"; use {one_of(list(known))}"
            raise reader.error(f"'{word}' is not a {noun}{hint}")
        bits |= known[word]
    return bits


def on_synchronization_hint(reader: Reader, *words: str) -> int:
    return 0 if words == ("none",) else _bits(reader, words, HINTS, "hint")


def on_map_clause(reader: Reader, *words: str) -> int:
    return _bits(reader, [w for w in words if w not in _EMPTY_MAP_WORDS], MAP_WORDS, "map type")


def on_order_clause(reader: Reader, first: str, second: str | None) -> Columns:
    modifier = None if second is None else on_case(reader, "omp.OrderModifier", first)
    return on_case(reader, "omp.ClauseOrderKind", second or first), modifier


def on_schedule_clause(
    reader: Reader, kind: str, chunk: Name | None, type: Type | None, *words: str
) -> Columns:
    number = on_case(reader, "omp.ClauseScheduleKind", kind)
    if chunk is not None and kind not in ("static", "dynamic", "guided"):
        raise reader.error(f"the schedule '{kind}' takes no chunk size")
    modifiers = [on_case(reader, "omp.ScheduleModifier", word) for word in words]
    is_simd = words[-1:] == ("simd",)
    if len(words) > 1 + is_simd or "simd" in words[:-1]:
        raise reader.error("a schedule takes 'monotonic' or 'nonmonotonic', and then 'simd'")
    modifier = "none" if words == ("simd",) else modifiers[0] if words else None
    return number, modifier, UNIT if is_simd else None, chunk, type


def on_task_size(reader: Reader, modifier: str | None, value: Name, type: Type) -> Columns:
    if modifier not in (None, "strict"):
        raise reader.error(f"the only modifier of this clause is 'strict', not '{modifier}'")
    return modifier, value, type


def on_loop_ranges(
    reader: Reader,
    variables: list[Name],
    type: Type,
    lower: list[Name],
    upper: list[Name],
    inclusive: object,
    steps: list[Name],
    collapse: int | None,
    tiles: list[int] | None,
) -> Columns:
    if not len(variables) == len(lower) == len(upper) == len(steps):
        raise reader.error("each loop variable needs one lower bound, one upper bound and one step")
    types = [type] * len(variables)
    _name_arguments(reader, variables, types)
    collapse = collapse if collapse is not None and collapse > 1 else None
    return lower, types, upper, None if inclusive is None else UNIT, steps, collapse, tiles


def on_canonical_range(reader: Reader, variable: Name, type: Type, count: Name) -> Columns:
    _name_arguments(reader, [variable], [type])
    return count, type


def on_allocation_shape(reader: Reader, extents: list[Name]) -> Columns:
    return extents, [INDEX] * len(extents)


# ---- MLIR 19


def on_former_reductions(reader: Reader, *items: list[Any]) -> Columns:
    marks, paths, values, types = _columns(items)
    return values, types, [int(mark is not None) for mark in marks], _symbols(paths)


def on_former_bound_reductions(reader: Reader, *items: list[Any]) -> Columns:
    return on_reduction_items(reader, [item[:3] for item in items], [item[3] for item in items])


def on_former_bound_privates(reader: Reader, *items: list[Any]) -> Columns:
    return on_private_items(reader, [item[:2] for item in items], [item[2] for item in items])


def on_former_privates(reader: Reader, *items: list[Any]) -> Columns:
    """The region's label names the arguments again."""
    paths, bindings, types = _columns(items)
    return [binding[0] for binding in bindings], types, _symbols(paths)


def on_former_maps(reader: Reader, *items: list[Any]) -> Columns:
    return [item[0] for item in items[:-1]], items[-1]
