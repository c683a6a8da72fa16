"""Reads one MLIR file into a module."""

from functools import cache

from pytranslate.errors import InputError
from pytranslate.ir.building import build
from pytranslate.ir.operations import Block, Module, Operation, Region
from pytranslate.loading import optional_module
from pytranslate.readers.mlir import (
    attributes,
    bindings,
    elements,
    entities,
    functions,
    literals,
    locations,
    resources,
    statements,
    types,
)
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.recovery import give_up, report
from pytranslate.source import Source
from pytranslate.syntax.automata import END, Automaton, Lexer, actions_in

_SHARED_ACTIONS = (literals, bindings, entities, functions)
_CORE_ACTIONS = (statements, types, attributes, elements, locations, resources)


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
    block = reader.scope.current_block(0)
    reader.parse(reader.core.start("file"))
    errors = reader.scope.close() + locations.resolve_pending(reader)
    if reader.peek() != END:
        reader.statement.state.load()
        errors.append(reader.unexpected(reader.statement.state))
    if errors or reader.faults.errors:
        report(reader, reader.scope, errors)
        give_up(reader, build("builtin.module", regions=[reader.scope.region]))
    module = Module(_top_level_op(block, implicit_module), source)
    module.resources = reader.resources
    return module


def _top_level_op(block: Block, implicit_module: bool) -> Operation:
    ops = block.ops
    if len(ops) == 1 and (ops[0].name == "builtin.module" or not implicit_module):
        ops[0].parent = None
        return ops[0]
    if not implicit_module:
        message = f"with --no-implicit-module the input must hold one op, not {len(ops)}"
        raise InputError(ops[1].offset if ops else 0, message)
    return build("builtin.module", regions=[Region([block])])
