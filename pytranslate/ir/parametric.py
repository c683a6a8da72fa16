"""Attributes and types that a dialect's table defines by a list of parameters.

A parameter holds, by its kind: `number` and `case(Enum)` an int, `flag` a bool, `text` a str,
`list(...)` a tuple, `a_type` a Type, and any other an Attribute. An absent one holds its default.
"""

from typing import Any, final

from pytranslate.ir.attributes import (
    FALSE,
    TRUE,
    IntegerAttr,
    StringAttr,
    array_attr,
    dense_array_attr,
    integer_attr,
    string_attr,
)
from pytranslate.ir.definitions import (
    EntityDefinition,
    EnumDefinition,
    Term,
    enum_named,
    find_attribute,
    find_type,
)
from pytranslate.ir.entities import Attribute, Noted, Type, depth_above
from pytranslate.ir.types import integer_type, interned, scalar_type


@final
class DialectAttr(Noted):
    def __init__(self, definition: EntityDefinition, parameters: tuple[Any, ...]) -> None:
        super().__init__(definition.name, depth_above(parameters))
        self.definition = definition
        self.parameters = parameters

    def get(self, name: str) -> Any:
        return self.parameters[self.definition.fields[name].index]

    def string(self, name: str) -> str:
        """The text of a string parameter; empty when it is absent."""
        value = self.get(name)
        return value.value if isinstance(value, StringAttr) else str(value or "")

    def case(self, name: str) -> str:
        """The spelling of a parameter that holds one case of an enum."""
        enum = enum_named(self.definition.fields[name].constraint.words[0])
        number: int = self.get(name)
        return enum.cases[number]


@final
class DialectType(Type):
    def __init__(self, definition: EntityDefinition, parameters: tuple[Any, ...]) -> None:
        super().__init__(definition.name, depth_above(parameters))
        self.definition = definition
        self.parameters = parameters

    def get(self, name: str) -> Any:
        return self.parameters[self.definition.fields[name].index]


def attr_of(definition: EntityDefinition, parameters: tuple[Any, ...]) -> DialectAttr:
    found: DialectAttr = definition.instances.setdefault(
        parameters, DialectAttr(definition, parameters)
    )
    return found


def type_of(definition: EntityDefinition, parameters: tuple[Any, ...]) -> DialectType:
    found = interned((definition.name, parameters), DialectType(definition, parameters))
    assert isinstance(found, DialectType)
    return found


def _in_order(definition: EntityDefinition, named: dict[str, Any]) -> tuple[Any, ...]:
    parameters = definition.defaults.copy()
    for name, value in named.items():
        field = definition.fields[name]
        if isinstance(value, str) and field.constraint.head == "case":
            value = enum_named(field.constraint.words[0]).values[value]
        parameters[field.index] = value
    return tuple(parameters)


def dialect_attr(mnemonic: str, /, **named: Any) -> DialectAttr:
    """For example `dialect_attr("llvm.linkage", linkage="internal")`."""
    definition = find_attribute(mnemonic)
    assert definition is not None, mnemonic
    return attr_of(definition, _in_order(definition, named))


def dialect_type(mnemonic: str, /, **named: Any) -> DialectType:
    definition = find_type(mnemonic)
    assert definition is not None, mnemonic
    return type_of(definition, _in_order(definition, named))


def enum_of(constraint: Term) -> EnumDefinition | None:
    """The enum behind a field, whether it is stored as a number or in a dialect's attribute."""
    if not constraint.is_enum_known:
        constraint.enum, constraint.is_enum_known = _find_enum(constraint.main), True
    return constraint.enum


def _find_enum(main: Term) -> EnumDefinition | None:
    if main.head in ("enum", "case"):
        return enum_named(main.words[0])
    definition = find_attribute(main.words[0]) if main.head == "attr" else None
    if definition is not None and len(definition.parameters) == 1:
        only = definition.parameters[0].constraint
        return enum_of(only) if only.head == "case" else None
    return None


def number_in(attribute: Attribute) -> int:
    """The value of an integer attribute, or of an enum however it is stored."""
    if isinstance(attribute, IntegerAttr):
        return attribute.value
    assert isinstance(attribute, DialectAttr)
    number: int = attribute.parameters[0]
    return int(number)


def stored_as(constraint: Term, value: Any) -> Attribute:
    """The attribute that holds a plain value (number, case, text, list) under a constraint."""
    main = constraint.main
    enum = enum_of(main)
    if enum is not None and isinstance(value, str):
        value = enum.values[value]
    if main.head == "attr":
        definition = find_attribute(main.words[0])
        assert definition is not None
        return attr_of(definition, tuple(definition.defaults) if enum is None else (value,))
    if enum is not None:
        return integer_attr(value, integer_type(enum.width))
    if main.head == "bool":
        return TRUE if value else FALSE
    if main.head == "integer":
        return integer_attr(value, scalar_type(main.words[0] if main.arguments else "i64"))
    if main.head == "dense_array":
        return dense_array_attr(tuple(value), scalar_type(main.words[0]))
    if main.head == "array":
        return array_attr(tuple([stored_as(main.arguments[0], element) for element in value]))
    return string_attr(value)
