"""Where constructs may stand and what they may hold."""

from pytranslate.dialects.omp.clauses import cancelled_construct, closest_construct
from pytranslate.dialects.omp.rules.loops import check_composite
from pytranslate.dialects.omp.rules.sharing import check_parallel_lists
from pytranslate.ir.operations import Operation
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.rules import op_rule, signature_rule


def _children(op: Operation) -> list[Operation]:
    return [child for block in op.regions[0].blocks for child in block.ops]


@op_rule("omp.parallel")
def _parallel(op: Operation, _: SymbolTables) -> None:
    constructs = [
        child.name
        for child in _children(op)
        if child.definition.dialect == "omp" and not child.definition.is_terminator
    ]
    check_composite(op, "omp.distribute" in constructs)
    if "omp.distribute" in constructs and len(constructs) > 1:
        raise op.error("is composite, so its 'omp.distribute' must be its only OpenMP op")


@op_rule("omp.teams")
def _teams(op: Operation, _: SymbolTables) -> None:
    parent = op.parent_op
    if closest_construct(op) is not None and parent is not None and parent.name != "omp.target":
        raise op.error("must stand directly in 'omp.target', or outside every OpenMP op")
    lower = op.signature.types("num_teams_lower")
    if lower and lower != op.signature.types("num_teams_upper"):
        raise op.error("has a lower bound for num_teams, so it needs an upper one of the same type")


@op_rule("omp.sections")
def _sections(op: Operation, _: SymbolTables) -> None:
    for child in _children(op):
        if child.name not in ("omp.section", "omp.terminator"):
            raise op.error("can hold only 'omp.section' ops", [(child.offset, "this is not one")])


@op_rule("omp.workdistribute")
def _workdistribute(op: Operation, _: SymbolTables) -> None:
    names = [child.name for child in _children(op)]
    if names.count("omp.terminator") != 1:
        raise op.error("needs exactly one 'omp.terminator'")
    for name in ("omp.barrier", "omp.parallel", "omp.teams"):
        if name in names:
            raise op.error(f"cannot hold '{name}'")
    if op.parent_op is None or op.parent_op.name != "omp.teams":
        raise op.error("must stand directly in 'omp.teams'")


@signature_rule(
    *("omp.target", "omp.target_enter_data", "omp.target_exit_data", "omp.target_update"),
    "omp.task",
)
def _dependences(op: Operation) -> None:
    check_parallel_lists(op, "depend_vars", "depend_kinds")


@signature_rule("omp.allocate_dir")
def _allocation(op: Operation) -> None:
    alignment = op.signature.integer("align")
    if alignment & (alignment - 1):
        raise op.error(f"needs an alignment that is a power of two, not {alignment}")


@op_rule("omp.cancel", "omp.cancellation_point")
def _cancellation(op: Operation, _: SymbolTables) -> None:
    kind = op.signature.case("cancel_directive")
    construct = cancelled_construct(op)
    allowed = {"loop": ["omp.wsloop"], "taskgroup": ["omp.task", "omp.taskloop"]}
    names = allowed.get(kind, [f"omp.{kind}"])
    if construct is None or construct.name not in names:
        raise op.error(f"is for '{kind}', so the closest construct around it must be '{names[0]}'")
    for clause in ("nowait", "ordered") if op.name == "omp.cancel" else ():
        if clause in construct.signature.attributes:
            raise op.error(f"cannot cancel a construct that has the clause '{clause}'")
