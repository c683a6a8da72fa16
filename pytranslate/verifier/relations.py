"""Runs the rules that look beyond one signature."""

from pytranslate.errors import MAX_ERRORS, InputError
from pytranslate.ir.operations import Operation
from pytranslate.ir.signatures import Signature
from pytranslate.ir.symbols import SymbolTables
from pytranslate.verifier.rules import GroupRule, OpRule

# What a rule may run into when it takes the ops around it to be valid, and one is not.
_CONFUSION = (AssertionError, AttributeError, LookupError, TypeError, ValueError)


def check_relations(
    census: dict[Signature, list[Operation]],
    op_rules: dict[str, list[OpRule]],
    group_rules: dict[str, list[GroupRule]],
    symbols: SymbolTables,
    errors: list[InputError],
    is_damaged: bool = False,
) -> None:
    """Adds to `errors`, which holds those of the ops that are missing from the census."""
    has_invalid_ops = is_damaged or bool(errors)
    groups: dict[GroupRule, list[Operation]] = {}
    for signature, ops in census.items():
        for group_rule in group_rules.get(signature.name, ()):
            groups.setdefault(group_rule, []).extend(ops)
        rules = op_rules.get(signature.name)
        if rules is None:
            continue
        for op in ops:
            try:
                for rule in rules:
                    rule(op, symbols)
            except InputError as error:
                errors.append(error)
            except _CONFUSION:
                if not has_invalid_ops:
                    raise
            if len(errors) > MAX_ERRORS:
                return
    for group_rule, ops in groups.items():
        try:
            errors.extend(group_rule(sorted(ops, key=_offset), symbols))
        except _CONFUSION:
            if not (errors or is_damaged):
                raise


def _offset(op: Operation) -> int:
    return op.offset
