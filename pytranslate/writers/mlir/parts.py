"""One share's run of the top-level ops, printed with a mark for all that the whole file numbers.

A mark holds the index of a definition in the part, or `DISTINCT` and what the reader knows that
attribute by.
"""

import marshal
from collections.abc import Iterator
from typing import Final, NamedTuple

from pytranslate.ir.building import build
from pytranslate.ir.entities import Type
from pytranslate.ir.locations import FileLocation
from pytranslate.ir.operations import Module, Operation
from pytranslate.share import MARK, IndivisibleError, Share
from pytranslate.spelling.pieces import Spelling
from pytranslate.spelling.speller import Speller
from pytranslate.writers.mlir.printer import Printer

DISTINCT: Final = "d"
_BARE_OPENING: Final = "module {\n"


class Part(NamedTuple):
    """Every field is plain data, which `marshal` can carry."""

    findings: list[int]
    # The text of each type that goes by a name.
    identified: dict[object, str]
    # For the first share, they start with the module's own line.
    ops: list[str]
    # The line that ends the module.
    closing: str
    # How many entities get an alias with each stem. The rest lists them as they were met.
    stems: dict[str, int]
    definitions: list[str]
    depths: list[int]
    are_deferred: list[bool]


def packed(part: Part) -> bytes:
    return marshal.dumps(tuple(part))


def later_parts(share: Share) -> Iterator[Part]:
    assert share.collect is not None
    for data in share.collect():
        yield Part(*marshal.loads(data))


def write_part(module: Module, speller: Speller, printer: Printer) -> Part:
    share = module.source.share
    assert share is not None
    _keep_own_run(module, share)
    for attribute, identity in share.identities.items():
        speller.distinct[attribute] = f"{MARK}{DISTINCT}{identity}{MARK}"
    met = printer.meet_aliases()
    aliased = [spelling for listed in met.values() for spelling in listed]
    stems = {stem: len(listed) for stem, listed in met.items()}
    for index, spelling in enumerate(aliased):
        spelling.alias = f"{MARK}{index}{MARK}"
    printer.write_module(has_aliases=False)
    ops = printer.texts()
    last = "".join(ops[-2:])
    end = last.rfind("\n", 0, len(last) - 1) + 1
    ops[-2:] = [last[:end]]
    if not share.is_first:
        ops[0] = ops[0].removeprefix(_BARE_OPENING)
    definitions = [_definition(speller, spelling) for spelling in aliased]
    identified = {key: speller.text(type) for key, type in _named_types(share)}
    if (
        module.resources
        or module.external_resources
        or len(speller.distinct) != len(share.identities)
    ):
        raise IndivisibleError
    depths = [int(spelling.alias_depth) for spelling in aliased]
    are_deferred = [spelling.is_deferred for spelling in aliased]
    return Part(
        share.findings, identified, ops, last[end:], stems, definitions, depths, are_deferred
    )


def _named_types(share: Share) -> Iterator[tuple[object, Type]]:
    return ((key, named) for key, named in share.identified.items() if isinstance(named, Type))


def _definition(speller: Speller, spelling: Spelling) -> str:
    entity = spelling.entity
    # Shares know an entity by its text, and an empty range has that of a point.
    if isinstance(entity, FileLocation) and (
        entity.end_line == entity.line and entity.end_column == entity.column
    ):
        raise IndivisibleError
    return speller.text_in_full(spelling)


def _keep_own_run(module: Module, share: Share) -> None:
    """A run reaches from the first function of one share to that of the next."""
    top = module.op
    # The rules of another kind of module may look into every function that a text gives it.
    if top.name != "builtin.module" and not module.source.unit:
        raise IndivisibleError
    block = top.regions[0].blocks[0]
    ops = block.ops
    start = 0 if share.is_first else _first_function(ops, share.start)
    block.ops = ops[start : _first_function(ops, share.end)]
    others = set(ops) - set(block.ops)
    holders = [held for held in module.census.values() if held and held[0].regions]
    for op in block.ops + [op for held in holders for op in held]:
        if op not in others and not share.needs_regions(op.definition.row, op.offset):
            raise IndivisibleError
    # The names of the module's own values would bear on those in every function.
    if any(op.first_result is not None for op in ops):
        raise IndivisibleError
    if not share.is_first:
        module.op = build("builtin.module", regions=top.regions, at=top)


def _first_function(ops: list[Operation], offset: int) -> int:
    for index, op in enumerate(ops):
        if op.offset >= offset and "stand_in_body" in op.definition.row:
            return index
    return len(ops)
