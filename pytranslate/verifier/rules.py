"""How `dialects/<name>/rules` adds the checks that its table cannot state.

A rule raises `op.error(...)`. It runs only on an op that agrees with its row of the table.
"""

from collections.abc import Callable
from typing import Final, TypeVar

from pytranslate.ir.operations import Operation
from pytranslate.ir.symbols import SymbolTables
from pytranslate.loading import optional_module

SignatureRule = Callable[[Operation], None]
OpRule = Callable[[Operation, SymbolTables], None]
_Rule = TypeVar("_Rule")

SIGNATURE_RULES: Final[dict[str, list[SignatureRule]]] = {}
OP_RULES: Final[dict[str, list[OpRule]]] = {}
ATTRIBUTE_RULES: Final[dict[str, list[SignatureRule]]] = {}
_loaded: Final[set[str]] = set()


def _adder(table: dict[str, list[_Rule]], names: tuple[str, ...]) -> Callable[[_Rule], _Rule]:
    def add(rule: _Rule) -> _Rule:
        for name in names:
            table.setdefault(name, []).append(rule)
        return rule

    return add


def signature_rule(*ops: str) -> Callable[[SignatureRule], SignatureRule]:
    """For a rule that reads only `op.signature`. It runs once for each distinct one."""
    return _adder(SIGNATURE_RULES, ops)


def op_rule(*ops: str) -> Callable[[OpRule], OpRule]:
    """For a rule that looks at regions, operands' origins or symbols. It runs for every op, once
    the whole module has been checked against the tables."""
    return _adder(OP_RULES, ops)


def attribute_rule(*attributes: str) -> Callable[[SignatureRule], SignatureRule]:
    """For a dialect's attribute, such as `llvm.data_layout`, on an op of any dialect."""
    return _adder(ATTRIBUTE_RULES, attributes)


def load_rules(dialect: str) -> None:
    if dialect not in _loaded:
        _loaded.add(dialect)
        optional_module(f"pytranslate.dialects.{dialect}.rules")
