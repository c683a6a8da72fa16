"""Joins the grammar to its actions."""

from functools import cache

from pytranslate.ir.entities import Type
from pytranslate.readers.llvmir.parsing import (
    attributes,
    bodies,
    calls,
    entities,
    expressions,
    instructions,
    memory,
    metadata,
    reader,
    types,
    values,
)
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import Attributes
from pytranslate.source import Source, as_bytes
from pytranslate.syntax.automata import Automaton, Lexer, actions_in

_ACTIONS = (
    *(reader, types, values, expressions, attributes, metadata),
    *(instructions, memory, calls, bodies, entities),
)


@cache
def _grammar() -> Automaton:
    return Automaton("llvmir", Lexer("llvmir"), actions_in(*_ACTIONS))


def parse_file(source: Source, use_cache: bool, replaced_types: dict[str, Type]) -> Reader:
    parsed = Reader(source, _grammar(), use_cache)
    parsed.replaced_types = replaced_types
    entities.read_file(parsed)
    return parsed


@cache
def parse_attributes(text: str) -> Attributes:
    parsed = Reader(Source("", as_bytes(text)), _grammar(), False).parse(
        _grammar().start("attributes")
    )
    assert isinstance(parsed, dict)
    return parsed
