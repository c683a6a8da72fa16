"""The OpenMP dialect's changes that its `older.toml` cannot state."""

from pytranslate.dialects.omp.clauses import LOOP_WRAPPERS, MAP_FLAGS, RUNTIME_MAP_BITS
from pytranslate.ir.attributes import (
    UNIT,
    ArrayAttr,
    IntegerAttr,
    array_attr,
    integer_attr,
    type_attr,
)
from pytranslate.ir.building import replace_uses
from pytranslate.ir.constraints import holds
from pytranslate.ir.definitions import SEGMENT_SIZES
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.operations import Operation, Region, Value
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.types import I1, bit_width
from pytranslate.upgrades.recognising import former_op
from pytranslate.upgrades.rewriting import Attributes, Step, add_regions, remove

# A map's type was the number that the offloading runtime takes. `attach` came later.
_MAP_BITS = {word: bit for word, bit in RUNTIME_MAP_BITS.items() if word != "attach"}


def looks_reordered(op: Operation) -> bool:
    """Some ops have as many segments as in MLIR 19, so only what is in them tells the order."""
    former = former_op(op.name)
    order: list[str] = [] if former is None else former.row.get("operand_order", [])
    sizes = op.signature.numbers(SEGMENT_SIZES)
    names = [field.name for field in op.definition.operands]
    if former is None or not len(order) == len(sizes) == len(names):
        return False
    if any(name in op.signature.attributes for name in former.row.get("renamed", ())):
        return True
    return not _fits(op, names, sizes) and _fits(op, order, sizes)


def _fits(op: Operation, order: list[str], sizes: tuple[int, ...]) -> bool:
    counts, attributes = dict(zip(order, sizes, strict=True)), op.signature.attributes
    names = [name for name in order for _ in range(min(counts[name], len(op.operands)))]
    blocks = op.regions[0].blocks if op.regions else []
    bound = sum(counts[f"{clause}_vars"] for clause in op.definition.row.get("bound", ()))
    return (
        counts.get("allocate_vars") == counts.get("allocator_vars")
        and (not counts.get("depend_vars") or "depend_kinds" in attributes)
        and (not blocks or bound <= len(blocks[0].arguments))
        and all(
            (value.type is I1) == (name == "if_expr")
            and holds(op.definition.fields[name].constraint, value.type)
            for name, value in zip(names, op.operands, strict=False)
        )
    )


def bind_arguments(op: Operation, order: list[str]) -> None:
    """Gives the region an argument for each operand of a clause, in today's order."""
    if not op.regions or not op.regions[0].blocks:
        return
    entry = op.regions[0].blocks[0]
    rest = entry.arguments
    old: dict[str, list[Value]] = {}
    for clause in order:
        count = len(op.group(f"{clause}_vars"))
        old[clause], rest = rest[:count], rest[count:]
    entry.arguments, entry.argument_locations = [], None
    replacements: dict[Value, Value] = {}
    for clause in op.definition.row["bound"]:
        variables = op.group(f"{clause}_vars")
        if variables and clause.startswith(("use_device", "has_device")):
            raise op.error(f"has '{clause}' as MLIR 19 wrote it, with no 'omp.map.info' to upgrade")
        entry.arguments += old.get(clause, [])
        for variable in [] if old.get(clause) else variables:
            replacements[variable] = entry.add_argument(variable.type)
    entry.arguments += rest
    if replacements:
        replace_uses(op.regions[0], replacements)


def _wrapper(op: Operation, attributes: Attributes) -> None:
    """In MLIR 19 a wrapper ended with a terminator, and nothing marked a composite construct."""
    ops = op.regions[0].blocks[0].ops if op.regions and op.regions[0].blocks else []
    if len(ops) != 2 or ops[1].name != "omp.terminator":
        return
    if ops[0].name == "omp.loop_nest" or ops[0].name in LOOP_WRAPPERS:
        remove(ops[1])
    if ops[0].name in LOOP_WRAPPERS:
        attributes["omp.composite"] = UNIT
        ops[0].update({"omp.composite": UNIT})


def _loop_nest(op: Operation, attributes: Attributes) -> None:
    """All the loops of a nest used to be collapsed."""
    if len(op.operands) > 3:
        attributes["collapse_num_loops"] = integer_attr(len(op.operands) // 3)


def _reduction(op: Operation, _: Attributes) -> None:
    if len(op.regions) in (4, 5):
        add_regions(op, before=5 - len(op.regions), after=1)


def _privatizer(op: Operation, attributes: Attributes) -> None:
    """Up to MLIR 20 the first region allocated the variable. Now it gets one to initialize."""
    blocks = op.regions[0].blocks if op.regions else []
    if not blocks or len(blocks[0].arguments) != 1:
        return
    names = [inner.name for inner in blocks[0].ops]
    if len(blocks) == 1 and names == ["llvm.mlir.constant", "llvm.alloca", "omp.yield"]:
        size, alloca, last = blocks[0].ops
        count = size.attr("value")
        is_one = isinstance(count, IntegerAttr) and count.value == 1
        if (
            is_one
            and last.operands == alloca.results
            and "elem_type" in alloca.signature.attributes
        ):
            attributes["type"] = type_attr(alloca.signature.type("elem_type"))
            op.set_regions([Region(), *op.regions[1:]])
            return
    blocks[0].add_argument(blocks[0].arguments[0].type)


def _member_paths(index: DenseElementsAttr) -> list[list[int]]:
    numbers = index.numbers() * (index.type.count if index.is_splat else 1)
    width, padding = index.type.shape[-1] or 1, (1 << bit_width(index.type.element)) - 1
    return [
        [number for number in numbers[at : at + width] if number != padding]
        for at in range(0, len(numbers), width)
    ]


def _map(op: Operation, attributes: Attributes) -> None:
    number = attributes.get("map_type")
    if isinstance(number, IntegerAttr):
        flags = sum(MAP_FLAGS[word] for word, bit in _MAP_BITS.items() if number.value & bit)
        attributes["map_type"] = dialect_attr("omp.clause_map_flags", value=flags)
    index = attributes.get("members_index")
    if isinstance(index, DenseElementsAttr) and index.type.shape and index.type.count < 1 << 20:
        paths = [tuple(map(integer_attr, path)) for path in _member_paths(index)]
        attributes["members_index"] = array_attr(tuple(map(array_attr, paths)))
    elif isinstance(index, ArrayAttr) and all(isinstance(p, ArrayAttr) for p in index.elements):
        # MLIR 19 padded the shorter paths with -1.
        lists = [path.elements for path in index.elements if isinstance(path, ArrayAttr)]
        kept = [tuple(step for step in path if step is not integer_attr(-1)) for path in lists]
        attributes["members_index"] = array_attr(tuple(map(array_attr, kept)))


_STEPS: dict[str, Step] = {
    **dict.fromkeys(LOOP_WRAPPERS, _wrapper),
    "omp.loop_nest": _loop_nest,
    "omp.declare_reduction": _reduction,
    "omp.private": _privatizer,
    "omp.map.info": _map,
}
step_for = _STEPS.get
