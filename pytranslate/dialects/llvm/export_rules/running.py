"""The kinds of export rule, which are those of `verifier/rules.py`, and the loop that runs them."""

from typing import Final

from pytranslate.errors import MAX_ERRORS, InputError
from pytranslate.ir.attributes import DictAttr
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
    has_inalloca = False
    for signature, ops in module.census.items():
        if signature.name in ("llvm.func", "llvm.call", "llvm.invoke"):
            has_inalloca = has_inalloca or _takes_in_place(ops[0])
        try:
            _check_signature(ops[0])
        except InputError as error:
            errors += [InputError(op.offset, error.message) for op in ops[: MAX_ERRORS + 1]]
        if signature.name == "llvm.call" and signature.integer("TailCallKind") == _MUST_TAIL:
            errors += _tail_call_errors(ops)
    if has_inalloca:
        errors += _inalloca_errors(module)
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


def _takes_in_place(op: Operation | None) -> bool:
    """Whether the last argument of a function or a call is `llvm.inalloca`."""
    dictionaries = () if op is None else op.signature.array("arg_attrs")
    last = dictionaries[-1] if dictionaries else None
    return isinstance(last, DictAttr) and "llvm.inalloca" in last.entries


def _inalloca_errors(module: Module) -> list[InputError]:
    symbols = SymbolTables()
    errors: list[InputError] = []
    for signature, ops in module.census.items():
        for op in ops if signature.name in ("llvm.call", "llvm.invoke") else []:
            arguments = op.group("callee_operands")
            source = arguments[-1].op if arguments else None
            if source is None or source.name != "llvm.alloca" or source.attr("inalloca"):
                continue
            if _takes_in_place(op) or _takes_in_place(symbols.find(op, op.symbol or "")):
                errors.append(op.error("needs an 'llvm.alloca inalloca' as its last argument"))
    return errors
