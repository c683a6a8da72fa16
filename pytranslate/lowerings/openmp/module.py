"""The phases of lowering a module, and the function that lowers each op."""

from typing import Final

from pytranslate.dialects.llvm.layout import DataLayout, layout_text
from pytranslate.dialects.omp.clauses import cancelled_construct
from pytranslate.dialects.omp.transforms import APPLIED
from pytranslate.errors import InputError, InputErrors
from pytranslate.ir.attributes import array_attr, integer_attr, string_attr
from pytranslate.ir.building import build
from pytranslate.ir.operations import Module, Operation, enclosing
from pytranslate.ir.parametric import DialectAttr, dialect_attr
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I32
from pytranslate.lowerings.openmp import support, synchronization, tasks, teams, worksharing
from pytranslate.lowerings.openmp.atomics import lower_atomic
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.canonical import lower_canonical_loop
from pytranslate.lowerings.openmp.doacross import lower_ordered
from pytranslate.lowerings.openmp.loops import lower_wrapper
from pytranslate.lowerings.openmp.outliner import finish
from pytranslate.lowerings.openmp.threadprivate import lower_threadprivate
from pytranslate.lowerings.openmp.unit import Handler, Unit


def _describes_another(out: Builder, op: Operation) -> None:
    """The op that it describes reads it, so it leaves no code of its own."""


_HANDLERS: Final[dict[str, Handler]] = {
    "omp.parallel": teams.lower_parallel,
    "omp.teams": teams.lower_teams,
    **dict.fromkeys(("omp.distribute", "omp.wsloop", "omp.simd"), lower_wrapper),
    "omp.canonical_loop": lower_canonical_loop,
    "omp.sections": worksharing.lower_sections,
    "omp.single": worksharing.lower_single,
    "omp.master": synchronization.lower_masked,
    "omp.masked": synchronization.lower_masked,
    "omp.critical": synchronization.lower_critical,
    "omp.ordered.region": synchronization.lower_ordered_region,
    "omp.ordered": lower_ordered,
    "omp.barrier": synchronization.lower_barrier,
    "omp.flush": synchronization.lower_flush,
    "omp.cancel": synchronization.lower_cancellation,
    "omp.cancellation_point": synchronization.lower_cancellation,
    **{f"omp.atomic.{kind}": lower_atomic for kind in ("read", "write", "update", "capture")},
    "omp.task": tasks.lower_task,
    "omp.taskloop": tasks.lower_taskloop,
    "omp.taskgroup": tasks.lower_taskgroup,
    "omp.taskwait": tasks.lower_taskwait,
    "omp.taskyield": tasks.lower_taskyield,
    "omp.threadprivate": lower_threadprivate,
    **dict.fromkeys(("omp.new_cli", "omp.map.bounds", *APPLIED), _describes_another),
}
# The module flag that each attribute of the module gives, and the parameter that is its value.
_FLAGS: Final = {
    "omp.flags": ("openmp-device", "openmp_device_version"),
    "omp.version": ("openmp", "version"),
}


def lower_openmp(module: Module, default_layout: str | None) -> None:
    """Leaves only LLVM dialect ops in the functions, and drops the OpenMP declarations."""
    if len(module.op.regions) != 1 or not module.op.definition.is_symbol_table:
        return
    unit = Unit(module, DataLayout(layout_text(module.op) or default_layout or ""), dict(_HANDLERS))
    ops = _checked_ops(unit)
    functions = _survey(unit, ops)
    offloads = unit.is_device or any(map(_concerns_a_device, module.census))
    if offloads:
        from pytranslate.lowerings.openmp.offload import module as offload

        offload.prepare(unit, functions)
    for function in functions:
        _lower_function(unit, function)
    if offloads:
        offload.complete(unit)
    unit.body.ops = [op for op in unit.body.ops if op.definition.dialect != "omp" or not op.symbol]
    _add_flags(unit)


def _concerns_a_device(signature: Signature) -> bool:
    is_declared = "omp.declare_target" in signature.attributes
    return is_declared or signature.name.startswith(("omp.target", "omp.map"))


def _checked_ops(unit: Unit) -> list[Operation]:
    """The module's OpenMP ops, unless some have no lowering."""
    found: list[Operation] = []
    problems: list[InputError | None] = []
    for signature, ops in unit.module.census.items():
        if signature.definition.dialect == "omp":
            found += ops
            is_refused = support.signature_problem(ops[0]) is not None
            problems += map(
                support.signature_problem if is_refused else support.region_problem, ops
            )
        elif signature.name == "llvm.intr.dbg.declare":
            for op in ops:
                unit.declarations.setdefault(op.operands[0], []).append(op)
    if errors := [problem for problem in problems if problem is not None]:
        raise InputErrors(sorted(errors, key=lambda error: error.offset))
    return found


def _survey(unit: Unit, ops: list[Operation]) -> list[Operation]:
    """Notes what one op needs to know of others, and returns the functions that hold any."""
    holders: set[Operation | None] = set()
    for op in ops:
        holders.add(enclosing(op, "llvm.func"))
        if op.name in APPLIED:
            unit.consumers.update(dict.fromkeys(op.group(APPLIED[op.name]), op))
        elif op.name in ("omp.cancel", "omp.cancellation_point"):
            construct = cancelled_construct(op)
            unit.cancellable.add(construct)
            if construct is not None and construct.name in ("omp.wsloop", "omp.sections"):
                unit.with_cancellable_work.add(enclosing(construct, "omp.parallel"))
    return [op for op in unit.body.ops if op in holders]


def _lower_function(unit: Unit, function: Operation) -> None:
    region = function.regions[0]
    entry, *others = region.blocks
    first_ops, entry.ops = entry.ops, []
    region.blocks = [entry]
    out = Builder(unit, function, None)
    out.move_body(others, first_ops)
    for users in out.settle().values():
        raise users[0].error("uses a value that the OpenMP op which defines it cannot give")
    finish(out)


def _add_flags(unit: Unit) -> None:
    flags = [
        dialect_attr(
            "llvm.mlir.module_flag",
            behavior="max",
            key=string_attr(key),
            value=integer_attr(given.get(parameter), I32),
        )
        for name, (key, parameter) in _FLAGS.items()
        if isinstance(given := unit.module.op.attr(name), DialectAttr) and given.name == name
    ]
    if flags:
        unit.body.append(build("llvm.module_flags", attributes={"flags": array_attr(tuple(flags))}))
