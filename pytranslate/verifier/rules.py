"""How `dialects/<name>/rules` adds the checks that its table cannot state.

A rule raises `op.error(...)`. It runs only on an op that agrees with its row of the table.
"""

from collections.abc import Callable, Iterator
from typing import Final, Generic, TypeVar

from pytranslate.errors import InputError
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.symbols import SymbolTables
from pytranslate.loading import optional_module

SignatureRule = Callable[[Operation], None]
OpRule = Callable[[Operation, SymbolTables], None]
GroupRule = Callable[[list[Operation], SymbolTables], Iterator[InputError]]
ParameterRule = Callable[[Operation, str, Attribute, Type, bool], None]
ValueRule = Callable[[DialectAttr], str | None]
_Rule = TypeVar("_Rule")


class Rules(dict[str, list[_Rule]], Generic[_Rule]):
    """Rules by the name that they apply to. Calling it gives the decorator that adds one."""

    def __call__(self, *names: str) -> Callable[[_Rule], _Rule]:
        def add(rule: _Rule) -> _Rule:
            for name in names:
                self.setdefault(name, []).append(rule)
            return rule

        return add


# Reads only `op.signature`, so it runs once for each distinct one.
signature_rule: Final[Rules[SignatureRule]] = Rules()
# Looks at regions, operands' origins or symbols. It runs for every op, once the whole module has
# been checked against the tables.
op_rule: Final[Rules[OpRule]] = Rules()
# Compares ops with each other. It gets all those of its names, in the order of the input.
group_rule: Final[Rules[GroupRule]] = Rules()
# For a dialect's attribute on an op of any dialect. Its name is one such as `llvm.data_layout`,
# or that of the dialect for all of them.
attribute_rule: Final[Rules[SignatureRule]] = Rules()
# For a dialect's attributes on the inputs and results of any function. It gets the attribute's
# name and value, the type that it is on, and whether that is a result. Its verdict is remembered,
# so of the function it may read only the `dotted_names`.
parameter_rule: Final[Rules[ParameterRule]] = Rules()
# For a `#dialect.name<...>` as it is read. It returns what is wrong, if anything.
value_rule: Final[Rules[ValueRule]] = Rules()
_loaded: Final[set[str]] = set()


def load_rules(dialect: str) -> None:
    if dialect not in _loaded:
        _loaded.add(dialect)
        optional_module(f"pytranslate.dialects.{dialect}.rules")


def check_value(value: DialectAttr, offset: int) -> None:
    load_rules(value.definition.dialect)
    for rule in value_rule.get(value.name, ()):
        if problem := rule(value):
            raise InputError(offset, f"'#{value.name}' {problem}")
