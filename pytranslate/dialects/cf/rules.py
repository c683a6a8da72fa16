"""The cf dialect's checks that its table cannot state."""

from pytranslate.errors import counted
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.operations import Operation
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.rules import op_rule


def check_cases(op: Operation, field: str) -> None:
    cases, wanted = op.attr(field), op.operands[0].type
    count = cases.type.count if isinstance(cases, DenseElementsAttr) else 0
    if count != len(op.successors) - 1:
        raise op.error(f"has {counted(count, 'case')} for {len(op.successors) - 1} destinations")
    if isinstance(cases, DenseElementsAttr) and cases.type.element is not wanted:
        raise op.error(f"needs its cases to be '{wanted}', not '{cases.type.element}'")


@op_rule("cf.switch")
def _switch(op: Operation, _: SymbolTables) -> None:
    check_cases(op, "case_values")
