"""Regions, block labels and their arguments."""

from typing import Final

from pytranslate.errors import InputError
from pytranslate.ir.building import build
from pytranslate.ir.definitions import (
    OpDefinition,
)
from pytranslate.ir.entities import Type
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Block, Region
from pytranslate.readers.mlir.drafts import Argument, Statement
from pytranslate.readers.mlir.locations import locate_argument
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.omitting import read_or_omit_region
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.recovery import report
from pytranslate.readers.mlir.scopes import Scope

_CARET: Final = 94


def complete_region(definition: OpDefinition, region: Region) -> None:
    """Adds the terminator that a custom form may leave out."""
    for trait in definition.traits:
        if trait.head == "SingleBlockImplicitTerminator" and region.blocks:
            block = region.blocks[-1]
            if not (block.ops and block.ops[-1].definition.is_terminator):
                block.append(build(trait.words[0])).offset = block.offset


def on_argument(reader: Reader, name: Name, type: Type, location: Location | None) -> Argument:
    return Argument(name, type, location)


def on_label(reader: Reader, name: Name, arguments: list[Argument] | None) -> Statement:
    statement = Statement(None)
    statement.blocks = [name]
    statement.end, statement.continuations = reader.position, 0
    if arguments:
        statement.arguments = arguments
    start_block(reader, statement)
    return statement


def start_block(reader: Reader, statement: Statement) -> None:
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
    label = reader.second_token()
    if reader.character_at(label) == _CARET:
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
        if reader.share is None:
            reader.parse(reader.region)
        else:
            read_or_omit_region(reader, reader.share)
        draft.closing = reader.position
    finally:
        undefined = scope.close()
        reader.scope = outer
    if not scope.region.blocks and "NoTerminator" in definition.trait_names and definition.form:
        scope.current_block(offset)
    if undefined:
        report(reader, scope, undefined)
    return scope.region
