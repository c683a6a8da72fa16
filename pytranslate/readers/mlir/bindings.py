"""The actions of the rules that `tablegen.forms` generates for ops, and of successors."""

from sys import intern
from typing import Any, Final

from pytranslate.errors import suggestion
from pytranslate.ir.attributes import UNIT, DictAttr, float_attr, symbol_attr, type_attr
from pytranslate.ir.definitions import Field, enum_named
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.parametric import stored_as
from pytranslate.ir.types import FLOAT_TYPES, FunctionType, scalar_type
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.numbers import check_range
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.screening import check_type, is_kept

Destination = tuple[Name, list[Name], list[Type]]

_target_names: Final[dict[str, list[str]]] = {}


def on_use(reader: Reader, token: str) -> Name:
    return reader.last_name(token)


def on_destination(
    reader: Reader, block: Name, values: list[Name] | None, types: list[Type] | None
) -> Destination:
    if len(values or []) != len(types or []):
        raise reader.error(f"{block.text} needs as many types as it gets values")
    return block, values or [], types or []


def _as_attribute(reader: Reader, field: Field, value: Any) -> Attribute:
    if isinstance(value, Attribute):
        return value
    if isinstance(value, Type):
        return type_attr(value)
    main = field.constraint.main
    if main.head == "symbol":
        return symbol_attr(value)
    if main.head == "symbol_path":
        return symbol_attr(*value)
    if main.head == "real":
        type = FLOAT_TYPES[main.words[0]]
        return float_attr(
            type.format.from_double(value) if isinstance(value, float) else value, type
        )
    if main.head in ("integer", "dense_array") and main.arguments:
        for number in value if isinstance(value, list) else [value]:
            check_range(reader, number, scalar_type(main.words[0]))
    return stored_as(field.constraint, value)


def _set_attribute(reader: Reader, name: str, value: Attribute) -> None:
    attributes = reader.draft.attributes
    if name in attributes:
        raise reader.error(f"'{name}' is given twice")
    attributes[name] = value


def on_bind(reader: Reader, target: str, *values: Any) -> None:
    """Fills one field of the op. An attribute may be given as a plain value."""
    _bind(reader, target, values[0] if len(values) == 1 else list(values))


def _bind(reader: Reader, target: str, value: object) -> None:
    draft = reader.draft
    field = draft.definition.fields.get(target)
    if field is not None and field.is_attribute:
        _set_attribute(reader, target, _as_attribute(reader, field, value))
    elif target in draft.parts:
        raise reader.error(f"'{target}' is given twice")
    else:
        draft.parts[target] = value
        if isinstance(value, Type) and (typed := draft.definition.fields.get(target[5:-1])):
            check_type(reader, typed, value)


def on_assign(reader: Reader, targets: str, values: Any) -> None:
    """Takes the result of a custom directive: a tuple for several targets, with None for absent."""
    names = _target_names.get(targets)
    if names is None:
        names = _target_names[targets] = [intern(name) for name in targets.split(" ")]
    for index in range(len(names)):
        value = values[index] if len(names) > 1 else values
        if value is not None:
            _bind(reader, names[index], value)


def on_set_unit(reader: Reader, name: str) -> None:
    _set_attribute(reader, name, UNIT)


def on_function_type_of(reader: Reader, targets: str, type: Type) -> None:
    if not isinstance(type, FunctionType):
        raise reader.error(f"expected a function type such as '(i32) -> i32', found '{type}'")
    on_assign(reader, targets, (list(type.inputs), list(type.results)))


def on_attr_dict(reader: Reader, dictionary: DictAttr) -> None:
    for name, value in dictionary.entries.items():
        if is_kept(reader, name, value):
            _set_attribute(reader, name, value)


def on_case(reader: Reader, enum_name: str, spelling: str) -> int:
    enum = enum_named(enum_name)
    known = enum.values.get(spelling)
    if known is not None:
        return known
    bits = 0
    for part in spelling.split(enum.separator.strip()) if enum.separator else [spelling]:
        case = part.strip()
        if case not in enum.values:
            hint = suggestion(case, enum.values) or f"; it has {', '.join(list(enum.values)[:12])}"
            raise reader.error(f"'{case}' is not a case of {enum_name.partition('.')[2]}{hint}")
        bits |= enum.values[case]
    return bits


def on_cases(reader: Reader, enum_name: str, *cases: int) -> int:
    bits = 0
    for case in cases:
        bits |= case
    return bits
