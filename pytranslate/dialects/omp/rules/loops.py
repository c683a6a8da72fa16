"""Loop nests, the wrappers around them, and canonical loops with their transformations."""

from collections.abc import Iterator

from pytranslate.dialects.omp.clauses import LOOP_WRAPPERS, is_composite, wrapped_op
from pytranslate.dialects.omp.rules.sharing import check_distinct, check_parallel_lists
from pytranslate.dialects.omp.transforms import APPLIED, GENERATED, HandleUses
from pytranslate.errors import InputError, counted, one_of
from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.operations import Operation, enclosing, types_of
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.rules import group_rule, op_rule, signature_rule

# The wrappers that each wrapper may hold.
_INNER_WRAPPERS = {
    "omp.distribute": ("omp.simd", "omp.wsloop"),
    "omp.taskloop": ("omp.simd",),
    "omp.wsloop": ("omp.simd",),
}
_STANDALONE = ("omp.loop", "omp.workshare.loop_wrapper")


def _is_wrapped(op: Operation) -> bool:
    return op.parent_op is not None and op.parent_op.name in LOOP_WRAPPERS


def check_composite(op: Operation, is_part: bool) -> None:
    if is_part and not is_composite(op):
        raise op.error("is part of a composite construct, so it needs the attribute omp.composite")
    if is_composite(op) and not is_part:
        raise op.error("has the attribute omp.composite, but is not part of a composite construct")


@op_rule(*LOOP_WRAPPERS)
def _wrapper(op: Operation, _: SymbolTables) -> None:
    blocks = op.regions[0].blocks
    allowed = ("omp.loop_nest", *_INNER_WRAPPERS.get(op.name, ()))
    if not blocks or len(blocks[0].ops) != 1 or wrapped_op(op).name not in allowed:
        raise op.error(f"must hold just one op: {one_of([repr(name) for name in allowed])}")
    inner = wrapped_op(op).name
    if op.name in _STANDALONE:
        if _is_wrapped(op):
            raise op.error("cannot stand in another loop wrapper")
        return
    may_be_leaf = op.name in ("omp.simd", "omp.wsloop")
    check_composite(op, inner != "omp.loop_nest" or (may_be_leaf and _is_wrapped(op)))
    parent = op.parent_op
    if inner == "omp.wsloop" and not (
        parent is not None and parent.name == "omp.parallel" and is_composite(parent)
    ):
        raise op.error("can hold 'omp.wsloop' only directly in a composite 'omp.parallel'")


@op_rule("omp.workshare.loop_wrapper")
def _in_workshare(op: Operation, _: SymbolTables) -> None:
    if enclosing(op, "omp.workshare") is None:
        raise op.error("must be inside an 'omp.workshare'")


@op_rule("omp.loop_nest")
def _loop_nest(op: Operation, _: SymbolTables) -> None:
    types = op.signature.types("loop_lower_bounds")
    blocks = op.regions[0].blocks
    if not types:
        raise op.error("needs at least one loop")
    if not blocks or types_of(blocks[0].arguments) != types:
        raise op.error(f"needs {counted(len(types), 'loop variable')} of type '{types[0]}'")
    if op.signature.integer("collapse_num_loops") > len(types):
        raise op.error(f"collapses more loops than the {len(types)} that it has")
    if len(op.signature.numbers("tile_sizes")) > len(types):
        raise op.error(f"tiles more loops than the {len(types)} that it has")
    if not _is_wrapped(op):
        raise op.error("must stand directly in a loop wrapper, such as 'omp.wsloop'")


@signature_rule("omp.simd", "omp.wsloop")
def _linear_types(op: Operation) -> None:
    if op.signature.types("linear_vars") and "linear_var_types" in op.signature.attributes:
        check_parallel_lists(op, "linear_vars", "linear_var_types")


@op_rule("omp.simd")
def _simd(op: Operation, _: SymbolTables) -> None:
    signature = op.signature
    if 0 < signature.integer("safelen") < signature.integer("simdlen"):
        raise op.error("cannot have a simdlen above its safelen")
    check_parallel_lists(op, "aligned_vars", "alignments")
    if any(isinstance(a, IntegerAttr) and a.value <= 0 for a in signature.array("alignments")):
        raise op.error("needs each alignment to be above 0")
    check_distinct(op, "aligned_vars")
    check_distinct(op, "nontemporal_vars")


@signature_rule("omp.distribute")
def _distribute(op: Operation) -> None:
    has_chunk = op.signature.types("dist_schedule_chunk_size")
    if has_chunk and "dist_schedule_static" not in op.signature.attributes:
        raise op.error("has a chunk size, so it needs dist_schedule_static")


@signature_rule("omp.taskloop")
def _taskloop(op: Operation) -> None:
    signature = op.signature
    if signature.types("reduction_vars") and "nogroup" in signature.attributes:
        raise op.error("cannot have both a reduction and nogroup")
    if signature.types("grainsize") and signature.types("num_tasks"):
        raise op.error("cannot have both grainsize and num_tasks")


@op_rule("omp.scan")
def _scan(op: Operation, _: SymbolTables) -> None:
    if bool(op.group("inclusive_vars")) == bool(op.group("exclusive_vars")):
        raise op.error("needs either an inclusive or an exclusive clause")
    loops = filter(None, [enclosing(op, "omp.wsloop"), enclosing(op, "omp.simd")])
    if not any(loop.signature.case("reduction_mod") == "inscan" for loop in loops):
        raise op.error("must be in an 'omp.wsloop' or 'omp.simd' that has an inscan reduction")


@op_rule("omp.canonical_loop")
def _canonical_loop(op: Operation, _: SymbolTables) -> None:
    blocks = op.regions[0].blocks
    if blocks and types_of(blocks[0].arguments) != (op.operands[0].type,):
        raise op.error(f"needs its region to take one '{op.operands[0].type}', like its trip count")


@group_rule("omp.new_cli", *{*GENERATED, *APPLIED})
def _handles(ops: list[Operation], _: SymbolTables) -> Iterator[InputError]:
    uses = HandleUses(ops)
    for op in ops:
        try:
            if op.name == "omp.new_cli":
                _check_handle(op, uses)
            elif op.name == "omp.tile":
                _check_tile(op, uses)
        except InputError as error:
            yield error


def _check_handle(op: Operation, uses: HandleUses) -> None:
    generators, consumers = uses.generators.get(op.result, []), uses.consumers.get(op.result, [])
    for users, verb in ((generators, "given a loop"), (consumers, "transformed")):
        if len(users) > 1:
            notes = [(user.offset, f"it is {verb} here") for user in users[:2]]
            raise op.error(f"makes a handle that is {verb} more than once", notes)
    if consumers and not generators:
        notes = [(consumers[0].offset, "it is transformed here")]
        raise op.error("makes a handle that is never given a loop", notes)


def _check_tile(op: Operation, uses: HandleUses) -> None:
    handles = op.group("applyees")
    if not handles or len(op.group("sizes")) != len(handles):
        raise op.error("needs at least one loop, and one size for each")
    if len(op.group("generatees")) not in (0, 2 * len(handles)):
        raise op.error("makes two loops of each one, so it needs twice as many new handles")
    loops = [uses.generators.get(handle, [op])[0] for handle in handles]
    if any(loop.name != "omp.canonical_loop" for loop in loops):
        raise op.error("can tile only loops that an 'omp.canonical_loop' makes")
    for depth, inner in enumerate(loops[1:], 1):
        blocks = loops[depth - 1].regions[0].blocks
        if len(blocks) != 1 or blocks[0].ops[:-1] != [inner]:
            raise op.error("needs each loop to hold the next, and nothing else")
        if any(
            inner.operands[0] in outer.regions[0].blocks[0].arguments for outer in loops[:depth]
        ):
            raise op.error("cannot tile a loop whose trip count is an outer loop's variable")
