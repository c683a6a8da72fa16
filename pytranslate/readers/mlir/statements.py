"""Reads or replays each statement, and adds it to the module."""

from typing import Final

from mypy_extensions import i64

from pytranslate.errors import InputError
from pytranslate.ir.attributes import (
    SymbolRefAttr,
)
from pytranslate.ir.entities import Attribute, Entity, excess_of
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Operation, Value, chained, new_results
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.signatures import Signature
from pytranslate.readers.mlir.alias_shapes import AliasShape, record_alias
from pytranslate.readers.mlir.drafts import Statement
from pytranslate.readers.mlir.locations import locate_by_alias, locate_op
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.op_shapes import OpShape, record_op
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.recovery import recover
from pytranslate.readers.mlir.regions import complete_region, enter_region, start_block
from pytranslate.readers.mlir.scopes import Scope
from pytranslate.readers.mlir.shapes import ShapeCache
from pytranslate.syntax.automata import END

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
    first = position = reader.position
    while _replay(reader, shapes, reader.start):
        position = reader.position
    reader.jump(position)
    if not reader.can_start(reader.statement) and position != first:
        return
    start = reader.scope.statement_start = reader.start
    parsed = reader.parse(reader.statement)
    if isinstance(parsed, Statement):
        record_op(reader, shapes, start, parsed)
    elif isinstance(parsed, Attribute):
        record_alias(reader, shapes, start, parsed)


def _replay(reader: Reader, shapes: ShapeCache, start: i64) -> bool:
    """If the statement at `start` is known, adds it and leaves `reader.start` at the next."""
    shape = shapes.match(reader)
    if shape is None:
        return False
    reader.scope.statement_start = start
    if isinstance(shape, AliasShape):
        value = shape.replay(reader)
        if value is not None:
            _define_alias(reader, shape.name, start, value)
        return value is not None
    statement = shape.replay(reader, start) if isinstance(shape, OpShape) else None
    if statement is None:
        return False
    if statement.signature is None:
        start_block(reader, statement)
    elif statement.opening:
        _read_body(reader, statement, statement.signature)
        reader.peek()
    elif statement.location:
        op = _append_op(reader, statement, statement.signature)
        locate_by_alias(reader, op, statement.location[0])
    elif shapes.is_located:
        _append_located(reader, statement, statement.signature)
        reader.peek()
    else:
        _append_op(reader, statement, statement.signature)
    return True


def _append_located(reader: Reader, statement: Statement, signature: Signature) -> None:
    location = reader.parse(reader.location) if reader.next_is("loc") else None
    op = _append_op(reader, statement, signature)
    if isinstance(location, Location):
        locate_op(reader, op, location)


def _read_body(reader: Reader, header: Statement, signature: Signature) -> None:
    """What follows a replayed header. The statements in the body may replay the same one."""
    statement = Statement(signature)
    statement.symbol, statement.offset = header.symbol, header.offset
    reader.jump(reader.position - 1)
    reader.peek()
    reader.open_draft(signature.definition, header.offset)
    reader.draft.entry_arguments = header.arguments
    statement.regions = [enter_region(reader)]
    reader.close_draft()
    complete_region(signature.definition, statement.regions[0])
    _append_located(reader, statement, signature)


def _append_op(reader: Reader, statement: Statement, signature: Signature) -> Operation:
    scope = reader.scope
    operands = _operands(scope, statement.operands, signature.operand_types)
    results = _results(reader, statement, signature)
    op = Operation(signature, statement.symbol, operands, results, statement.offset)
    if statement.blocks:
        op.successors = tuple(scope.use_block(name) for name in statement.blocks)
    if statement.regions:
        op.set_regions(statement.regions)
    return scope.current_block(statement.offset).append(op)


def _operands(scope: Scope, names: list[Name], types: tuple[object, ...]) -> tuple[Value, ...]:
    """The usual few are written out, which spares them a list."""
    if not names:
        return ()
    if len(names) == 1:
        return (scope.use(names[0], types[0]),)
    if len(names) == 2:
        return scope.use(names[0], types[0]), scope.use(names[1], types[1])
    return tuple([scope.use(names[index], types[index]) for index in range(len(names))])


def _results(reader: Reader, statement: Statement, signature: Signature) -> Value | None:
    scope, types, names = reader.scope, signature.result_types, statement.results
    if not names:
        return new_results(types)
    if len(types) == 1:
        return scope.define(names[0], types[0])
    results: list[Value] = []
    for name, count in zip(names, statement.result_counts, strict=True):
        for index in range(count):
            part = reader.names.named(f"{name.text}#{index}", name.offset) if index else name
            results.append(scope.define(part, types[len(results)]))
    return chained(results)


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


def _define_alias(reader: Reader, alias: Name, offset: i64, value: Entity) -> None:
    if reader.scope is not reader.top_scope:
        raise InputError(offset, "an alias can be defined only at the top level")
    if alias.meaning is not None:
        raise InputError(offset, f"the alias {alias.text} is defined twice")
    if alias.family.is_dotted:
        raise InputError(offset, "an alias cannot have a '.' in its name")
    if excess := excess_of(value):
        raise InputError(offset, f"{alias.text} {excess}")
    alias.give(value)
    if reader.share is not None and isinstance(value, DialectAttr):
        reader.share.aliases.listed.append(value)


def on_alias(reader: Reader, name: str, value: Entity) -> Entity:
    _define_alias(reader, reader.names.named(name), reader.rule_start, value)
    if isinstance(value, SymbolRefAttr) and reader.shapes is not None:
        reader.shapes.has_symbol_alias = True
    return value
