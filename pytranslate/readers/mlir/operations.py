"""The custom and the generic syntax of an op, as far as all ops share them."""

from pytranslate.errors import InputError, UnsupportedDialectError, counted, suggestion
from pytranslate.ir.attributes import (
    FALSE,
    ArrayAttr,
    DictAttr,
    dense_array_attr,
    integer_attr,
)
from pytranslate.ir.definitions import (
    RESULT_SEGMENT_SIZES,
    SEGMENT_SIZES,
    OpDefinition,
    find_dialect,
    find_op,
)
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import PROPERTIES, Region
from pytranslate.ir.parametric import DialectAttr, number_in
from pytranslate.ir.types import I32, FunctionType
from pytranslate.readers.mlir.drafts import Draft, Statement
from pytranslate.readers.mlir.former import note_release, parse_form
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.regions import complete_region
from pytranslate.readers.mlir.screening import warn_once
from pytranslate.upgrades.recognising import former_op, is_former_attribute, refuse_if_removed


def on_result_group(reader: Reader, name: Name, count: int | None) -> tuple[Name, int]:
    if count is not None and count < 1:
        raise reader.error(f"{name.text} must stand for at least one result")
    return name, count or 1


def on_operation(
    reader: Reader, groups: list[tuple[Name, int]] | None, statement: Statement
) -> Statement:
    statement.end, statement.continuations = reader.position, reader.continuations
    if groups is not None:
        assert statement.signature is not None
        counts = [count for _, count in groups]
        given = len(statement.signature.result_types)
        if sum(counts) != given:
            message = f"'{statement.signature.name}' has {counted(given, 'result')} here"
            raise InputError(groups[0][0].offset, f"{message}, but {sum(counts)} to be named")
        statement.results = [name for name, _ in groups]
        statement.result_counts = counts
    return statement


def _unknown_op(reader: Reader, name: str, is_generic: bool = False) -> InputError:
    dialect_name = name.partition(".")[0] if "." in name else reader.scope.default_dialect
    refuse_if_removed(name, reader.rule_start)
    dialect = find_dialect(dialect_name)
    if dialect is not None and dialect.row("unlowered", name) is None:
        return reader.error(f"there is no op '{name}'{suggestion(name, dialect.names('op'))}")
    return UnsupportedDialectError(reader.rule_start, name, is_generic and dialect is None)


def on_custom_operation(reader: Reader, name: str) -> Statement:
    if "." in name:
        definition = find_op(name) or former_op(name)
    else:
        definition = find_op(f"{reader.scope.default_dialect}.{name}") or find_op(f"builtin.{name}")
    if definition is None:
        raise _unknown_op(reader, name)
    if not definition.form:
        raise reader.error(f"'{name}' has no custom syntax; write it as \"{name}\"(...)")
    reader.open_draft(definition, reader.rule_start)
    parse_form(reader)
    draft = reader.close_draft()
    statement = note_release(reader, draft.finish(), False)
    # An old syntax may leave out a type that depends on its operands' values.
    statement.is_portable = "." in name and draft.definition is definition
    for region in statement.regions:
        complete_region(definition, region)
    if draft.closing == reader.position and not reader.continuations and _has_header(statement):
        statement.opening, statement.arguments = draft.opening, draft.body_arguments
    return statement


def _has_header(statement: Statement) -> bool:
    """Whether the op is like a function or a global: no form of those looks into the body."""
    assert statement.signature is not None
    definition = statement.signature.definition
    is_sealed = definition.is_isolated and not definition.is_symbol_table
    has_values = bool(statement.operands or statement.signature.result_types)
    return (
        is_sealed and definition.defines_symbol and len(statement.regions) == 1 and not has_values
    )


def on_generic_name(reader: Reader, name: str) -> None:
    definition = find_op(name) or former_op(name)
    if definition is None:
        is_foreign = bool(name) and find_dialect(name.partition(".")[0]) is None
        if not (is_foreign and reader.allow_unregistered):
            raise _unknown_op(reader, name, is_generic=True)
        definition = reader.identified.setdefault(("op", name), OpDefinition(name, {}, False))
    reader.open_draft(definition, reader.rule_start)


def on_generic_operation(
    reader: Reader,
    _: None,
    operands: list[Name] | None,
    successors: list[Name] | None,
    properties: Attribute | None,
    regions: list[Region] | None,
    attributes: DictAttr | None,
    type: Type,
) -> Statement:
    draft = reader.close_draft()
    if not isinstance(type, FunctionType):
        raise draft.error(f"needs a function type after ':', not '{type}'")
    if attributes is not None:
        draft.attributes.update(attributes.entries)
    if properties is not None:
        _set_properties(reader, draft, properties)
    if not operands and "AttrSizedOperandSegments" in draft.definition.trait_names:
        no_operands = dense_array_attr((0,) * len(draft.definition.operands))
        draft.attributes.setdefault(SEGMENT_SIZES, no_operands)
    statement = draft.statement(operands or [], type.inputs, type.results)
    statement.blocks = successors or []
    statement.regions = regions or []
    return note_release(reader, statement, properties is not None)


def _native_value(written: Attribute) -> Attribute | None:
    """The generic form has `false` for a flag that is not set, and a list for what is optional."""
    if isinstance(written, DialectAttr) and any(isinstance(p, int) for p in written.parameters[:1]):
        return integer_attr(number_in(written), I32)
    if isinstance(written, ArrayAttr) and len(written.elements) < 2:
        return written.elements[0] if written.elements else None
    return None if written is FALSE else written


def _set_properties(reader: Reader, draft: Draft, properties: Attribute) -> None:
    definition = draft.definition
    if not definition.is_registered:
        draft.attributes[PROPERTIES] = properties
        return
    if not isinstance(properties, DictAttr):
        raise draft.error("needs a dictionary as its properties")
    for name, value in properties.entries.items():
        if name in definition.row.get("native", ()):
            if (native := _native_value(value)) is not None:
                draft.attributes[name] = native
        elif name in definition.fields or name in (SEGMENT_SIZES, RESULT_SEGMENT_SIZES):
            draft.attributes[name] = value
        elif is_former_attribute(definition.name, name):
            draft.attributes[name] = value
            reader.needs_upgrade = True
        else:
            message = f"'{definition.name}' has no property '{name}', so it is ignored"
            warn_once(reader, message + suggestion(name, definition.fields), draft.offset)
