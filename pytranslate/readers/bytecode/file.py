"""Reads one bytecode file into a module."""

from functools import cache, partial

from pytranslate.bytecode.codes import RELEASE
from pytranslate.errors import (
    InputError,
    InputErrors,
    UnsupportedDialectError,
    raise_all,
    suggestion,
)
from pytranslate.ir.building import ops_in, top_level_op
from pytranslate.ir.definitions import OpDefinition, find_dialect, find_op
from pytranslate.ir.locations import first_file
from pytranslate.ir.operations import Module, Region
from pytranslate.readers.bytecode.attributes import decode_attribute
from pytranslate.readers.bytecode.container import Container, OpName
from pytranslate.readers.bytecode.entities import Entities, ParseText
from pytranslate.readers.bytecode.operations import OpReader
from pytranslate.readers.bytecode.places import Places
from pytranslate.readers.bytecode.shares import TableAliases
from pytranslate.readers.bytecode.types import decode_type
from pytranslate.source import Source
from pytranslate.upgrades.recognising import former_op, refuse_if_removed


def _definition(op: OpName) -> OpDefinition:
    if (definition := find_op(op.name) or former_op(op.name)) is not None:
        return definition
    refuse_if_removed(op.name, op.offset)
    if (dialect := find_dialect(op.dialect)) is not None:
        hint = suggestion(op.name, dialect.names("op"))
        raise InputError(op.offset, f"there is no op '{op.name}'{hint}")
    return OpDefinition(op.name, {}, False)


def _origin(top: Region, places: Places, offset: int) -> str:
    """Where the op at an offset came from, if it says."""
    own = (first_file(op.location) for op in ops_in(top) if op.offset == offset)
    file = first_file(places.at(offset)) or next(filter(None, own), None)
    return "" if file is None else f"{file.file}:{file.line}:{file.column}"


def _refuse(top: Region, refused: set[str]) -> None:
    """Raises one error for each dialect, at its first op."""
    ops = [(op.name, op.offset) for op in ops_in(top)]
    errors: dict[str, InputError] = {}
    for name, offset in ops:
        if name in refused:
            error = UnsupportedDialectError(offset, name, can_be_allowed=False)
            errors.setdefault(error.dialect, error)
    if errors:
        raise InputErrors(list(errors.values()), ops)


def read_bytecode(
    source: Source, parse: ParseText, *, allow_unregistered: bool, implicit_module: bool
) -> Module:
    """`parse` reads the attributes and types that are stored as text."""
    source.unit = "byte"
    file = Container(source.data)
    for name in file.op_names:
        name.is_refused = not allow_unregistered and find_dialect(name.dialect) is None
    if file.release < RELEASE:
        from pytranslate.readers.bytecode.identities import Rejoiner

        parse = Rejoiner(parse).parse
    table = Entities(file, parse, decode_attribute, decode_type)
    if source.share is not None:
        source.share.aliases = TableAliases(table)
    ops = OpReader(table, cache(_definition), source.share)
    block = ops.read_all()
    top = Region([block])
    source.origin = partial(_origin, top, ops.places)
    if refused := {name.name for name in file.op_names if name.is_refused}:
        _refuse(top, refused)
    if file.release < RELEASE:
        from pytranslate.upgrades.rewriting import upgrade

        raise_all(upgrade(block, file.release))
    module = Module(top_level_op(block, implicit_module, source.name), source)
    module.resources, module.external_resources = file.resources, file.external_resources
    module.stored_location = ops.places.at
    # An upgrade may add uses and move them.
    if file.release >= RELEASE:
        module.use_list_orders = ops.use_lists.encoded
    return module
