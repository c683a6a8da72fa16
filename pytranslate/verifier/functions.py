"""The checks that every dialect's functions, calls and returns share."""

from collections.abc import Callable, Sequence
from typing import Final

from pytranslate.errors import InputError, counted, suggestion
from pytranslate.ir.attributes import DictAttr
from pytranslate.ir.definitions import DIALECT_NAMES
from pytranslate.ir.entities import Type
from pytranslate.ir.interning import new_table
from pytranslate.ir.operations import Operation
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import FunctionType
from pytranslate.verifier.rules import load_rules, op_rule, parameter_rule, signature_rule

Types = tuple[Type, ...]
# The attributes that have been found valid on an input or a result of a type.
_valid: Final[dict[tuple[object, ...], object]] = new_table()


def inputs_and_results(type: Type) -> tuple[Types, Types]:
    assert isinstance(type, FunctionType)
    return type.inputs, type.results


def function_like(
    name: str, split: Callable[[Type], tuple[Types, Types]] = inputs_and_results
) -> None:
    """Has an op's `arg_attrs`, `res_attrs` and entry block checked against its `function_type`,
    which `split` takes apart."""

    def check_attributes(op: Operation) -> None:
        inputs, results = split(op.signature.type("function_type"))
        _check_parameters(op, "arg_attrs", inputs)
        _check_parameters(op, "res_attrs", results)

    def check_entry(op: Operation, _: SymbolTables) -> None:
        if op.regions[0].blocks:
            given = tuple([argument.type for argument in op.regions[0].blocks[0].arguments])
            problem = mismatch(given, split(op.signature.type("function_type"))[0], "argument")
            if problem:
                raise op.error(f"has an entry block that does not fit its type: it has {problem}")

    signature_rule(name)(check_attributes)
    op_rule(name)(check_entry)


def _check_parameters(op: Operation, field: str, types: Types) -> None:
    if field not in op.signature.attributes:
        return
    is_result = field == "res_attrs"
    noun = "result" if is_result else "argument"
    dictionaries = op.signature.array(field)
    if len(dictionaries) != len(types):
        has = counted(len(types), noun)
        raise op.error(f"has {has}, but '{field}' has attributes for {len(dictionaries)}")
    for index in range(len(types)):
        dictionary = dictionaries[index]
        assert isinstance(dictionary, DictAttr)
        key: tuple[object, ...] = (dictionary, types[index], field, op.signature.dotted_names)
        if key in _valid:
            continue
        for name, value in dictionary.entries.items():
            dialect, dot, _ = name.partition(".")
            if not dot:
                raise op.error(f"needs a dialect's name before '{name}' on {noun} {index}")
            if dialect in DIALECT_NAMES:
                load_rules(dialect)
                for rule in parameter_rule.get(dialect, ()):
                    rule(op, name, value, types[index], is_result)
        _valid[key] = object()


def mismatch(given: Types, wanted: Types, noun: str) -> str:
    """How two lists of types differ, such as "2 arguments, not 3"; empty if they do not."""
    if len(given) != len(wanted):
        return f"{counted(len(given), noun)}, not {len(wanted)}"
    for index in range(len(given)):
        if given[index] is not wanted[index]:
            return f"'{given[index]}' as {noun} {index}, not '{wanted[index]}'"
    return ""


def declared_at(target: Operation) -> list[tuple[int, str]]:
    return [(target.offset, f"@{target.symbol} is declared here")]


def find_symbol(op: Operation, symbols: SymbolTables, name: str, kinds: Sequence[str]) -> Operation:
    """The symbol that `op` refers to, which must be one of these kinds of op."""
    target = symbols.find(op, name)
    if target is None:
        raise _undefined_symbol(op, symbols, name)
    if target.signature.name not in kinds:
        raise op.error(f"cannot refer to @{name}, a '{target.name}'", declared_at(target))
    return target


def _undefined_symbol(op: Operation, symbols: SymbolTables, name: str) -> InputError:
    owner = op.parent_op
    while owner is not None and not owner.definition.is_symbol_table:
        owner = owner.parent_op
    known = [] if owner is None else [f"@{other}" for other in symbols.table(owner)]
    return op.error(f"refers to @{name}, which is not defined{suggestion('@' + name, known)}")


def check_call(
    op: Operation, callee: Operation, arguments: Types, inputs: Types, results: Types
) -> None:
    problem = mismatch(arguments, inputs, "argument") or mismatch(
        op.signature.result_types, results, "result"
    )
    if problem:
        raise op.error(f"does not fit @{callee.symbol}: it has {problem}", declared_at(callee))


def check_return(op: Operation, function: Operation, results: Types) -> None:
    problem = mismatch(op.signature.operand_types, results, "result")
    if problem:
        message = f"does not fit @{function.symbol}: it gives {problem}"
        raise op.error(message, declared_at(function))
