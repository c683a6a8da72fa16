"""The kinds of export rule, which are those of `verifier/rules.py`, and the loop that runs them."""

from typing import Final

from pytranslate.errors import MAX_ERRORS, InputError
from pytranslate.ir.operations import Module, Operation
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.relations import check_relations
from pytranslate.verifier.rules import GroupRule, OpRule, Rules, SignatureRule

signature_rule: Final[Rules[SignatureRule]] = Rules()
op_rule: Final[Rules[OpRule]] = Rules()
group_rule: Final[Rules[GroupRule]] = Rules()

_NEVER_OPERANDS: Final = ("llvm.void", "llvm.func", "llvm.label")


def _check_signature(op: Operation) -> None:
    for type in op.signature.operand_types:
        if type.name in _NEVER_OPERANDS:
            raise op.error(f"cannot use a value of type '{type}'")
    for rule in signature_rule.get(op.signature.name, ()):
        rule(op)


def export_errors(module: Module) -> list[InputError]:
    errors: list[InputError] = []
    for ops in module.census.values():
        try:
            _check_signature(ops[0])
        except InputError as error:
            errors += [InputError(op.offset, error.message) for op in ops[: MAX_ERRORS + 1]]
    check_relations(module.census, op_rule, group_rule, SymbolTables(), errors)
    return errors
