"""Debug records, which stand between instructions. Each ends with its location."""

from typing import Final

from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.debug.spelling import expression_text
from pytranslate.writers.llvmir.debug.validity import check_expression
from pytranslate.writers.llvmir.plans import RECORD, Plan, plans, typed

# A record without a location is invalid, so these ops are left out where they have none.
RECORD_OPS: Final = {"llvm.intr.dbg.value", "llvm.intr.dbg.declare", "llvm.intr.dbg.label"}
_FIRST_WITH_RECORDS: Final = 19
_PLAIN_ENDING: Final = f", {expression_text(None)}, "


def _attribute(op: Operation, name: str) -> DialectAttr:
    found = op.signature.attributes[name]
    assert isinstance(found, DialectAttr)
    return found


def _for_release(context: Context, op: Operation, record: Plan) -> Plan:
    if context.release >= _FIRST_WITH_RECORDS:
        return record
    from pytranslate.writers.llvmir.older.intrinsics import debug_call

    return debug_call(context, op.name.rpartition(".")[2], record)


@plans("llvm.intr.dbg.value", "llvm.intr.dbg.declare")
def _variable(context: Context, op: Operation) -> Plan:
    opening = "    #dbg_value(" if op.name.endswith("value") else "    #dbg_declare("
    variable = context.debug.node(_attribute(op, "varInfo"))
    expression, ending = _attribute(op, "locationExpr"), _PLAIN_ENDING
    if expression.parameters[0]:
        check_expression(expression, _attribute(op, "varInfo"))
        ending = f", {expression_text(expression)}, "
    plan = Plan(RECORD, typed(context, op, 0, opening) + [", ", variable, ending])
    plan.types = [op.operands[0].type]
    return _for_release(context, op, plan)


@plans("llvm.intr.dbg.label")
def _label(context: Context, op: Operation) -> Plan:
    label = context.debug.node(_attribute(op, "label"))
    return _for_release(context, op, Plan(RECORD, ["    #dbg_label(", label, ", "]))
