"""Ops, block labels, regions and alias definitions."""

from typing import Any, Final

from mypy_extensions import i64

from pytranslate.errors import InputError, UnsupportedDialectError, counted, suggestion
from pytranslate.ir.attributes import (
    FALSE,
    ArrayAttr,
    DictAttr,
    SymbolRefAttr,
    dense_array_attr,
    integer_attr,
)
from pytranslate.ir.building import build
from pytranslate.ir.definitions import (
    RESULT_SEGMENT_SIZES,
    SEGMENT_SIZES,
    OpDefinition,
    find_dialect,
    find_op,
)
from pytranslate.ir.entities import Attribute, Entity, Type, excess_of
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import PROPERTIES, Block, Operation, Region, Signature, Value
from pytranslate.ir.parametric import DialectAttr, number_in
from pytranslate.ir.types import I32, FunctionType
from pytranslate.readers.mlir.alias_shapes import AliasShape, record_alias
from pytranslate.readers.mlir.drafts import Argument, Draft, Statement
from pytranslate.readers.mlir.former import note_release, parse_form
from pytranslate.readers.mlir.locations import locate_argument, locate_by_alias, locate_op
from pytranslate.readers.mlir.names import Cell, Name
from pytranslate.readers.mlir.op_shapes import OpShape, record_op
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.recovery import recover, report
from pytranslate.readers.mlir.scopes import Scope
from pytranslate.readers.mlir.screening import warn_once
from pytranslate.readers.mlir.shapes import ShapeCache
from pytranslate.syntax.automata import END
from pytranslate.upgrades.recognising import former_op, is_former_attribute, refuse_if_removed

_CLOSING_BRACE: Final = 125


def enter_statement(reader: Reader) -> None:
    scope, open_drafts = reader.scope, len(reader.outer_drafts)
    scope.statement_start = reader.start
    try:
        _read_statements(reader)
        _check_follower(reader)
    except InputError as error:
        recover(reader, scope, open_drafts, error)


def _check_follower(reader: Reader) -> None:
    """Left to the region's rule, something stray would cost the whole region."""
    if reader.can_start(reader.statement) or reader.kind == END:
        return
    if reader.scope is reader.top_scope or reader.character_at(reader.start) != _CLOSING_BRACE:
        raise reader.unexpected(reader.statement.state)


def _read_statements(reader: Reader) -> None:
    """Replays statements while their shapes are known, and parses the first that is not."""
    shapes = reader.shapes
    if shapes is None:
        reader.parse(reader.statement)
        return
    while True:
        position, start = reader.position, reader.start
        if not _replay(reader, shapes, start):
            break
        if not reader.can_start(reader.statement):
            return
        reader.scope.statement_start = reader.start
    reader.jump(position)
    parsed = reader.parse(reader.statement)
    if isinstance(parsed, Statement):
        record_op(reader, shapes, start, parsed)
    elif isinstance(parsed, Attribute):
        record_alias(reader, shapes, start, parsed)


def _replay(reader: Reader, shapes: ShapeCache, start: i64) -> bool:
    shape = shapes.match(reader)
    if isinstance(shape, AliasShape):
        value = shape.replay(reader)
        if value is not None:
            _define_alias(reader, shape.name.cell, start, value)
        return value is not None
    statement = shape.replay(reader, start) if isinstance(shape, OpShape) else None
    if statement is None:
        return False
    if statement.signature is None:
        _start_block(reader, statement)
    elif statement.opening:
        _read_body(reader, statement, statement.signature)
    elif statement.location:
        op = _append_op(reader, statement, statement.signature)
        locate_by_alias(reader, op, statement.location[0])
    else:
        location = reader.parse(reader.location) if shapes.is_located else None
        op = _append_op(reader, statement, statement.signature)
        if isinstance(location, Location):
            locate_op(reader, op, location)
    return True


def _read_body(reader: Reader, header: Statement, signature: Signature) -> None:
    """What follows a replayed header. The statements in the body may replay the same one."""
    statement = Statement(signature)
    statement.symbol, statement.offset = header.symbol, header.offset
    reader.jump(reader.position - 1)
    reader.peek()
    _open_draft(reader, signature.definition, header.offset)
    reader.draft.entry_arguments = header.arguments
    statement.regions = [enter_region(reader)]
    _close_draft(reader)
    _complete_region(signature.definition, statement.regions[0])
    location = reader.parse(reader.location) if reader.next_is("loc") else None
    op = _append_op(reader, statement, signature)
    if isinstance(location, Location):
        locate_op(reader, op, location)


def _append_op(reader: Reader, statement: Statement, signature: Signature) -> Operation:
    scope = reader.scope
    # Copies have just the room they need, where a list that grows takes more.
    operands: list[Any] = statement.operands.copy()
    types = signature.operand_types
    for index in range(len(types)):
        operands[index] = scope.use(operands[index], types[index])
    results = _results(reader, statement, signature)
    op = Operation(signature, statement.symbol, operands, results, statement.offset)
    if statement.blocks:
        op.successors = tuple([scope.use_block(name) for name in statement.blocks])
    if statement.regions:
        op.set_regions(statement.regions)
    return scope.current_block(statement.offset).append(op)


def _results(reader: Reader, statement: Statement, signature: Signature) -> list[Value]:
    scope, types, names = reader.scope, signature.result_types, statement.results
    if not names:
        return [Value(type) for type in types]
    if len(types) == 1:
        return [scope.define(names[0].cell, names[0].offset, types[0])]
    results: list[Value] = []
    for name, count in zip(names, statement.result_counts, strict=True):
        for index in range(count):
            cell = reader.names.named(f"{name.text}#{index}") if index else name.cell
            results.append(scope.define(cell, name.offset, types[len(results)]))
    return results


def on_located_operation(
    reader: Reader, statement: Statement, location: Location | None
) -> Statement:
    assert statement.signature is not None
    op = _append_op(reader, statement, statement.signature)
    if location is not None:
        locate_op(reader, op, location)
        alias = reader.last_alias
        if (
            alias is not None
            and reader.between(statement.end, reader.position) == f" loc({alias.text})"
        ):
            statement.location, statement.end = [alias], reader.position
            statement.continuations = 0
    return statement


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


def _open_draft(reader: Reader, definition: OpDefinition, offset: i64) -> None:
    reader.outer_drafts.append(reader.draft)
    reader.draft = Draft(definition, offset)


def _close_draft(reader: Reader) -> Draft:
    draft = reader.draft
    reader.draft = reader.outer_drafts.pop()
    return draft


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
    _open_draft(reader, definition, reader.rule_start)
    parse_form(reader)
    draft = _close_draft(reader)
    statement = note_release(reader, draft.finish(), False)
    # An old syntax may leave out a type that depends on its operands' values.
    statement.is_portable = "." in name and draft.definition is definition
    for region in statement.regions:
        _complete_region(definition, region)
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


def _complete_region(definition: OpDefinition, region: Region) -> None:
    """Adds the terminator that a custom form may leave out."""
    for trait in definition.traits:
        if trait.head == "SingleBlockImplicitTerminator" and region.blocks:
            block = region.blocks[-1]
            if not (block.ops and block.ops[-1].definition.is_terminator):
                block.append(build(trait.words[0])).offset = block.offset


def on_generic_name(reader: Reader, name: str) -> None:
    definition = find_op(name) or former_op(name)
    if definition is None:
        is_foreign = bool(name) and find_dialect(name.partition(".")[0]) is None
        if not (is_foreign and reader.allow_unregistered):
            raise _unknown_op(reader, name, is_generic=True)
        definition = reader.identified.setdefault(("op", name), OpDefinition(name, {}, False))
    _open_draft(reader, definition, reader.rule_start)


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
    draft = _close_draft(reader)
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


def on_argument(reader: Reader, name: Name, type: Type, location: Location | None) -> Argument:
    return Argument(name, type, location)


def on_label(reader: Reader, name: Name, arguments: list[Argument] | None) -> Statement:
    statement = Statement(None)
    statement.blocks = [name]
    statement.end, statement.continuations = reader.position, 0
    if arguments:
        statement.arguments = arguments
    _start_block(reader, statement)
    return statement


def _start_block(reader: Reader, statement: Statement) -> None:
    name = statement.blocks[0]
    if reader.scope is reader.top_scope:
        raise InputError(name.offset, "a block label can stand only inside a region")
    _add_arguments(reader, reader.scope.start_block(name), statement.arguments)


def _add_arguments(reader: Reader, block: Block, arguments: list[Argument]) -> None:
    for index, argument in enumerate(arguments):
        assert argument.name is not None
        reader.scope.add_argument(block, argument.name, argument.type)
        if argument.location is not None:
            locate_argument(reader, block, index, argument.location)


def _refuse_entry_label(reader: Reader) -> None:
    position = reader.position
    reader.peek()
    reader.jump(reader.end)
    reader.peek()
    label = reader.start
    reader.jump(position)
    reader.peek()
    if reader.data.startswith(b"^", label):
        raise InputError(label, "the first block has its arguments already, so it takes no label")


def enter_region(reader: Reader) -> Region:
    draft = reader.draft
    definition = draft.definition
    offset = draft.opening = reader.start
    draft.body_arguments = draft.entry_arguments
    if draft.entry_arguments:
        _refuse_entry_label(reader)
    outer = reader.scope
    dialect: str = definition.row.get("default_dialect", "builtin")
    scope = reader.scope = Scope(reader.names, None if definition.is_isolated else outer, dialect)
    try:
        if draft.entry_arguments:
            _add_arguments(reader, scope.current_block(offset), draft.entry_arguments)
            draft.entry_arguments = []
        reader.parse(reader.region)
        draft.closing = reader.position
    finally:
        undefined = scope.close()
        reader.scope = outer
    if not scope.region.blocks and "NoTerminator" in definition.trait_names and definition.form:
        scope.current_block(offset)
    if undefined:
        report(reader, scope, undefined)
    return scope.region


def _define_alias(reader: Reader, alias: Cell, offset: i64, value: Entity) -> None:
    if reader.scope is not reader.top_scope:
        raise InputError(offset, "an alias can be defined only at the top level")
    if alias.meaning is not None:
        raise InputError(offset, f"the alias {alias.text} is defined twice")
    if alias.is_dotted:
        raise InputError(offset, "an alias cannot have a '.' in its name")
    if excess := excess_of(value):
        raise InputError(offset, f"{alias.text} {excess}")
    alias.meaning, alias.owner = value, reader


def on_alias(reader: Reader, name: str, value: Entity) -> Entity:
    _define_alias(reader, reader.names.named(name), reader.rule_start, value)
    if isinstance(value, SymbolRefAttr) and reader.shapes is not None:
        reader.shapes.has_symbol_alias = True
    return value
