"""Finds the planner of an op, and keeps each signature's plan."""

from typing import Final, final

from pytranslate.ir.by_signature import BySignature
from pytranslate.ir.definitions import DIALECT_NAMES
from pytranslate.ir.operations import Operation
from pytranslate.loading import optional_module
from pytranslate.writers.llvmir.annotations import annotate
from pytranslate.writers.llvmir.context import Context, Header
from pytranslate.writers.llvmir.debug import records
from pytranslate.writers.llvmir.instructions import arithmetic, calls, control, memory, values
from pytranslate.writers.llvmir.instructions.intrinsics import plan_intrinsic
from pytranslate.writers.llvmir.plans import AMENDMENTS, INSTRUCTION, PLANNERS, Plan
from pytranslate.writers.llvmir.refusal import RefusalError

# Importing these registers their planners.
_FAMILIES: Final = (arithmetic, calls, control, memory, records, values)
_loaded: Final = {"llvm", "builtin", "dlti"}


def load_dialect(name: str) -> None:
    if name not in _loaded and name in DIALECT_NAMES:
        _loaded.add(name)
        optional_module(f"pytranslate.writers.llvmir.dialects.{name}")


def amend(context: Context, op: Operation, target: Plan | Header) -> bool:
    """Whether any attribute of a dialect had something to add."""
    is_amended = False
    for name in op.signature.dotted_names:
        load_dialect(name.partition(".")[0])
        if name in AMENDMENTS:
            AMENDMENTS[name](context, op, op.signature.attributes[name], target)
            is_amended = True
    return is_amended


@final
class Plans:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._plans: BySignature[Plan] = BySignature()

    def take_apart(self) -> None:
        for plan in self._plans.values:
            plan.choose = None

    def known(self, op: Operation) -> Plan | None:
        return self._plans.get(op.signature)

    def of(self, op: Operation) -> Plan:
        plan = self._plans.get(op.signature)
        if plan is None:
            plan = self._plans.add(op.signature, self._make(op))
        return plan

    def _make(self, op: Operation) -> Plan:
        context = self._context
        definition = op.signature.definition
        load_dialect(definition.dialect)
        if definition.name in PLANNERS:
            plan = PLANNERS[definition.name](context, op)
        elif "intrinsic" in definition.row:
            plan = plan_intrinsic(context, op)
        else:
            raise RefusalError("has no translation to LLVM IR")
        for type in op.signature.result_types:
            context.types.text(type)
        if plan.kind == INSTRUCTION:
            annotate(context, op, plan.attachments)
            amend(context, op, plan)
        return plan
