"""Aliases, and the attributes and types of dialects."""

from typing import Any, Final

from mypy_extensions import i64

from pytranslate.errors import InputError, UnsupportedDialectError, suggestion
from pytranslate.ir.attributes import dense_array_attr, opaque_attr, wrapped
from pytranslate.ir.constraints import describe, holds
from pytranslate.ir.definitions import (
    EntityDefinition,
    Field,
    Term,
    find_attribute,
    find_dialect,
    find_type,
)
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.parametric import DialectAttr, attr_of, type_of
from pytranslate.ir.types import bit_width, integer_type, opaque_type, scalar_type
from pytranslate.readers.mlir.numbers import check_range
from pytranslate.readers.mlir.reader import Reader
from pytranslate.upgrades.recognising import refuse_if_removed, upgraded_attribute
from pytranslate.verifier.rules import check_value

_LESS: Final = 60


def on_bang_type(reader: Reader, token: str) -> object:
    found = reader.last_name(token).meaning
    if found is None or reader.character_at(reader.position) == _LESS:
        return _dialect_entity(reader, token)
    return found


def on_hash_attribute(reader: Reader, token: str) -> object:
    found = reader.last_name(token).meaning
    if found is None or reader.character_at(reader.position) == _LESS:
        return _dialect_entity(reader, token)
    return found


def _dialect_entity(reader: Reader, token: str) -> object:
    sigil, name = token[0], token[1:]
    offset = reader.position - len(token)
    has_body = reader.character_at(reader.position) == _LESS
    if "." not in name and not has_body:
        reader.faults.excuse(token)
        aliases = list(reader.names.meanings(sigil))[-2000:]
        raise InputError(offset, f"the alias {token} is not defined{suggestion(token, aliases)}")
    if "." in name:
        definition = find_type(name) if sigil == "!" else find_attribute(name)
        if definition is not None:
            return parse_entity(reader, definition, is_type=sigil == "!")
    dialect = name.partition(".")[0]
    if find_dialect(dialect) is None:
        return _opaque(reader, token, offset, has_body)
    if "." in name:
        raise _unknown(sigil, name, offset)
    reader.dialect_prefix = token
    return reader.parse(reader.core.start("dialect_body"))


def on_mnemonic(reader: Reader, mnemonic: str) -> object:
    sigil, name = reader.dialect_prefix[0], f"{reader.dialect_prefix[1:]}.{mnemonic}"
    definition = find_type(name) if sigil == "!" else find_attribute(name)
    if definition is None:
        raise _unknown(sigil, name, reader.rule_start)
    return parse_entity(reader, definition, is_type=sigil == "!")


def parse_entity(reader: Reader, definition: EntityDefinition, is_type: bool) -> object:
    """What follows the name of a dialect's attribute or type."""
    if not definition.form:
        raise InputError(reader.position, f"'{definition.name}' is not supported")
    # An attribute that could have had an alias is likely to repeat, unless it defines one.
    is_inline = reader.lacks_aliases or bool(reader.outer_drafts)
    repeats = is_type or (is_inline and "alias" in definition.row)
    if repeats and reader.character_at(reader.position) == _LESS:
        return reader.parse_once(reader.phrases_of(definition))
    return reader.parse(reader.form_of(definition))


def _unknown(sigil: str, name: str, offset: i64) -> InputError:
    refuse_if_removed(sigil + name, offset)
    section = "type" if sigil == "!" else "attribute"
    dialect = find_dialect(name.partition(".")[0])
    hint = suggestion(name, dialect.names(section) if dialect else [])
    return InputError(offset, f"there is no {section} '{sigil}{name}'{hint}")


def _opaque(reader: Reader, token: str, offset: i64, has_body: bool) -> object:
    if not reader.allow_unregistered:
        raise UnsupportedDialectError(offset, token, can_be_allowed=True)
    text = token + reader.skip_brackets() if has_body else token
    if token.startswith("!"):
        return opaque_type(text)
    type = reader.parse(reader.core.start("colon_type")) if reader.next_is(":") else None
    return opaque_attr("opaque", text, type if isinstance(type, Type) else None)


def on_attribute_of(reader: Reader, name: str, *tagged: Any) -> Attribute:
    definition = find_attribute(name)
    assert definition is not None
    make = upgraded_attribute if "former_parameters" in definition.row else attr_of
    value = make(definition, _parameters(reader, definition, tagged))
    check_value(value, reader.rule_start)
    reader.last_made, reader.last_tagged = value, tagged
    return value


def on_unnamed(reader: Reader, token: str) -> object:
    """The `<` of a type or attribute whose name the op implies. Its own form reads it again."""
    is_type = token.startswith("!")
    definition = find_type(token[1:]) if is_type else find_attribute(token[1:])
    assert definition is not None
    reader.jump(reader.position - 1)
    return parse_entity(reader, definition, is_type)


def on_type_of(reader: Reader, name: str, *tagged: Any) -> Type:
    definition = find_type(name)
    assert definition is not None
    return type_of(definition, _parameters(reader, definition, tagged))


def on_dense_array_of(reader: Reader, element: str, values: list[int]) -> Attribute:
    return dense_array_attr(tuple(values), scalar_type(element))


def _parameters(
    reader: Reader, definition: EntityDefinition, tagged: tuple[Any, ...]
) -> tuple[Any, ...]:
    """`tagged` has each value and then its name; a directive may give several under one tag."""
    parameters = definition.defaults.copy()
    given: i64 = 0
    for at in range(0, len(tagged), 2):
        tag: str = tagged[at + 1]
        field = definition.fields.get(tag)
        if field is not None:
            given = _set(reader, parameters, given, field, tagged[at])
            continue
        for name, value in zip(tag.split(" "), tagged[at], strict=True):
            if value is not None:
                given = _set(reader, parameters, given, definition.fields[name], value)
    for field in definition.required:
        if not given >> field.index & 1:
            if field.name not in definition.row.get("former_parameters", ()):
                raise reader.error(f"'{definition.name}' needs the parameter '{field.name}'")
            reader.needs_upgrade = True
    return tuple(parameters)


def _set(reader: Reader, parameters: list[object], given: i64, field: Field, value: object) -> i64:
    """Returns `given`, which has a bit for each parameter that is set, with this one's added."""
    bit: i64 = 1
    bit <<= field.index
    if given & bit:
        raise reader.error(f"'{field.name}' is given twice")
    if isinstance(value, list):
        each = field.constraint.main.arguments[0]
        value = tuple([_checked(reader, field, each, item) for item in value])
    elif isinstance(value, (Attribute, int)):
        value = _checked(reader, field, field.constraint, value)
    parameters[field.index] = value
    return given | bit


def _checked(reader: Reader, field: Field, constraint: Term, value: object) -> object:
    if isinstance(value, DialectAttr) and value.name in field.accepted:
        return value
    if isinstance(value, int):
        is_sized = constraint.head == "number" and constraint.arguments
        return _fitted(reader, value, scalar_type(constraint.words[0])) if is_sized else value
    if not holds(constraint, value):
        raise reader.error(f"'{field.name}' must be {describe(constraint)}")
    if isinstance(value, DialectAttr):
        field.accepted.add(value.name)
    return value


def _fitted(reader: Reader, number: int, type: Type) -> int:
    """As in C++, an unsigned parameter takes a negative number by its bits."""
    check_range(reader, number, integer_type(bit_width(type)) if number < 0 else type)
    return wrapped(number, type)
