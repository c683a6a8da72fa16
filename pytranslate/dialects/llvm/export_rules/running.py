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

_MUST_TAIL: Final = 2
_NEVER_OPERANDS: Final = ("llvm.void", "llvm.func", "llvm.label")


def _check_signature(op: Operation) -> None:
    for type in op.signature.operand_types:
        if type.name in _NEVER_OPERANDS:
            raise op.error(f"cannot use a value of type '{type}'")
    for rule in signature_rule.get(op.signature.name, ()):
        rule(op)


def export_errors(module: Module) -> list[InputError]:
    errors: list[InputError] = []
    for signature, ops in module.census.items():
        try:
            _check_signature(ops[0])
        except InputError as error:
            errors += [InputError(op.offset, error.message) for op in ops[: MAX_ERRORS + 1]]
        if signature.name == "llvm.call" and signature.integer("TailCallKind") == _MUST_TAIL:
            errors += _tail_call_errors(ops)
    check_relations(module.census, op_rule, group_rule, SymbolTables(), errors)
    return errors


def _tail_call_errors(calls: list[Operation]) -> list[InputError]:
    """Not an op rule, which would run for every other call as well."""
    from pytranslate.dialects.llvm.export_rules.tail_calls import check_must_tail

    errors: list[InputError] = []
    for call in calls:
        try:
            check_must_tail(call)
        except InputError as error:
            errors.append(error)
    return errors
