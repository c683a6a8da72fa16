"""Reads one MLIR file into a module."""

from collections.abc import Callable
from functools import cache

from pytranslate.errors import InputError
from pytranslate.ir.building import build, top_level_op
from pytranslate.ir.entities import Entity
from pytranslate.ir.operations import Module
from pytranslate.loading import optional_module
from pytranslate.memory import hold
from pytranslate.readers.mlir import (
    attributes,
    bindings,
    elements,
    entities,
    functions,
    literals,
    locations,
    operations,
    regions,
    resources,
    statements,
    types,
)
from pytranslate.readers.mlir.omitting import describe_share
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.recovery import give_up, report
from pytranslate.share import Share
from pytranslate.source import Source, as_bytes
from pytranslate.syntax.automata import END, Automaton, Lexer, actions_in

_SHARED_ACTIONS = (literals, bindings, entities, functions)
_CORE_ACTIONS = (statements, operations, regions, types, attributes, elements, locations, resources)
_PADDING = " " * 8
# Each level of nesting keeps a copy of its text, so the cost has to be bounded.
_LONGEST_REMEMBERED = 1 << 17


@cache
def _automaton(dialect: str) -> Automaton:
    """A dialect's grammar, or the core grammar for an empty name."""
    if not dialect:
        return Automaton("mlir", Lexer("mlir"), actions_in(*_CORE_ACTIONS, *_SHARED_ACTIONS))
    core = _automaton("")
    own = optional_module(f"pytranslate.readers.mlir.dialects.{dialect}")
    modules = getattr(own, "ACTIONS", (own,))
    return Automaton(f"mlir-{dialect}", core.lexer, actions_in(*modules, *_SHARED_ACTIONS), core)


def read_mlir(
    source: Source,
    *,
    allow_unregistered: bool = False,
    implicit_module: bool = True,
    use_cache: bool = True,
) -> Module:
    """Without `use_cache`, the grammar parses every line; the result is the same."""
    reader = Reader(source, _automaton, allow_unregistered, use_cache)
    hold(reader, reader.names.take_apart)
    block = reader.scope.current_block(0)
    reader.parse(reader.core.start("file"))
    errors = reader.scope.close() + locations.resolve_pending(reader)
    if reader.peek() != END:
        reader.statement.state.load()
        errors.append(reader.unexpected(reader.statement.state))
    if reader.needs_upgrade:
        from pytranslate.upgrades.rewriting import upgrade

        errors += upgrade(block)
    if errors or reader.faults.errors:
        report(reader, reader.scope, errors)
        give_up(reader, build("builtin.module", regions=[reader.scope.region]))
    if source.share is not None:
        describe_share(reader, source.share)
    module = Module(top_level_op(block, implicit_module, source.name), source)
    module.resources, module.external_resources = reader.resources, reader.external_resources
    return module


def entity_reader(allow_unregistered: bool, share: Share | None) -> Callable[[str, bool], Entity]:
    """Reads lone types (given True) and attributes, which share only their named structs."""
    reader = Reader(Source("", b""), _automaton, allow_unregistered, False)
    type, attribute = reader.core.start("type"), reader.core.start("attribute")
    reader.lacks_aliases = True
    if share is not None:
        share.identified = reader.identified

    def read(text: str, is_type: bool) -> Entity:
        # Nothing is recognised in the last few bytes.
        reader.source.replace(as_bytes(text + _PADDING))
        reader.data = reader.source.data
        reader.jump(0)
        reader.distinct.clear()
        # Each text numbers its distinct attributes afresh.
        reader.remembers = len(text) <= _LONGEST_REMEMBERED and "distinct" not in text
        entity = reader.parse(type if is_type else attribute)
        if reader.peek() != END:
            raise InputError(reader.start, "expected nothing more")
        assert isinstance(entity, Entity)
        return entity

    return read
