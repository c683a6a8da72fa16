"""Prints the ops. A walk that collects aliases is made only once something may need one.

What was printed until then holds no alias, so it stands as it is, after their definitions.
"""

from typing import Final, final

from librt.strings import StringWriter

from pytranslate.ir.attributes import EMPTY_DICT, DictAttr
from pytranslate.ir.entities import Entity
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Block, Module, Operation, Region, Value
from pytranslate.spelling.pieces import Spelling
from pytranslate.spelling.speller import Speller
from pytranslate.spelling.words import write_number
from pytranslate.writers.mlir.aliases import Aliases, assign_aliases, must_follow_definitions
from pytranslate.writers.mlir.names import Namer
from pytranslate.writers.mlir.pieces import NEWLINE, Argument, Body
from pytranslate.writers.mlir.templates import Template, Templates

_STEP: Final = "  "
_CHUNK: Final = 60_000


def _printed_ops(body: Body, block: Block, is_entry: bool) -> list[Operation]:
    ops = block.ops
    if body.has_terminator or not is_entry or not ops or not ops[-1].definition.is_terminator:
        return ops
    return ops[:-1]


def _predecessors(region: Region) -> list[list[Block]]:
    """By a block's number, the block that each of its edges comes from."""
    sources: list[list[Block]] = [[] for _ in region.blocks]
    for block in region.blocks:
        for successor in block.successors:
            sources[successor.number].append(block)
    return sources


def _write_comment(sources: list[Block], out: StringWriter) -> None:
    if len(sources) > 1:
        out.write("  // ")
        write_number(len(sources), out)
        lead = " preds: "
    else:
        lead = "  // pred: "
    for source in sources:
        out.write(lead)
        out.write(source.text)
        lead = ", "
    out.write("\n" if sources else "  // no predecessors\n")


@final
class Printer:
    """Printing an op may replace `out`."""

    def __init__(
        self, module: Module, speller: Speller, namer: Namer, is_generic: bool, has_locations: bool
    ) -> None:
        self.out = StringWriter()
        self._chunks: list[str] = []
        self._module = module
        self._speller = speller
        self._namer = namer
        self._aliases = Aliases(speller)
        self._ordered: list[Spelling] = []
        self._templates = Templates(is_generic)
        self._has_locations = has_locations

    def write_module(self, has_aliases: bool) -> None:
        if has_aliases and self._has_locations:
            self._define_aliases()
        elif has_aliases:
            self._speller.watcher = self._define_aliases_for
        self._namer.name_results(self._module.op)
        self._write_op(self._module.op, "", "builtin")
        self._speller.watcher = None
        self._write_aliases(deferred=True)

    def _define_aliases_for(self, entity: Entity) -> None:
        if must_follow_definitions(entity):
            self._speller.watcher = None
            self._define_aliases()

    def _define_aliases(self) -> None:
        """Puts their definitions before all that has been printed."""
        self._ordered = assign_aliases(self.meet_aliases())
        out, printed = self.out, self._chunks
        self.out, self._chunks = StringWriter(), []
        self._write_aliases(deferred=False)
        self._chunks = self.texts() + printed
        self.out = out

    def meet_aliases(self) -> dict[str, list[Spelling]]:
        """By stem, the entities that get an alias."""
        self._collect(self._module.op)
        return self._aliases.met

    def texts(self) -> list[str]:
        """All that has been printed, in chunks that end with a line."""
        self._chunks.append(self.out.getvalue())
        self.out = StringWriter()
        return self._chunks

    def _end_line(self) -> None:
        self.out.write("\n")
        if len(self.out) > _CHUNK:
            self.texts()

    def _write_aliases(self, deferred: bool) -> None:
        for spelling in self._ordered:
            if spelling.is_deferred == deferred:
                self.out.write(spelling.alias)
                self.out.write(" = ")
                self._speller.write_in_full(spelling, self.out)
                self._end_line()

    def _location(self, op: Operation) -> Location:
        location = op.location
        if location is None:
            location = op.location = self._module.location_of(op)
        return location

    def _argument_location(self, argument: Value, index: int) -> Location:
        assert argument.block is not None
        return self._module.argument_location(argument.block, index)

    def _collect(self, op: Operation) -> None:
        if self._has_locations:
            self._aliases.visit_location(self._location(op), True)
        template = self._templates.of(op)
        visits = template.visits
        if visits is None:
            return
        if not template.wraps:
            template.visits = None
        for piece in visits:
            if isinstance(piece, str):
                continue
            if isinstance(piece, Body):
                self._collect_body(piece, op.regions[0] if template.wraps else piece.region)
            elif isinstance(piece, Argument):
                self._collect_argument(piece.value, piece.index)
            else:
                self._aliases.visit(piece)

    def _collect_argument(self, argument: Value, index: int) -> None:
        self._aliases.visit(argument.type)
        if self._has_locations:
            self._aliases.visit_location(self._argument_location(argument, index), False)

    def _collect_body(self, body: Body, region: Region) -> None:
        for number, block in enumerate(region.blocks):
            if block.arguments and (number or body.has_arguments):
                for index, argument in enumerate(block.arguments):
                    self._collect_argument(argument, index)
            for op in _printed_ops(body, block, number == 0):
                self._collect(op)

    def _write_op(self, op: Operation, indent: str, default_dialect: str) -> None:
        out = self.out
        self._speller.offset = op.offset
        out.write(indent)
        first = op.first_result
        if first is not None:
            is_lone = first.next_result is None
            out.write(first.text if is_lone else f"{first.text[:-2]}:{len(op.results)}")
            out.write(" = ")
        template = self._templates.of(op)
        is_implied = default_dialect != "" and template.dialect == default_dialect
        out.write(template.short_lead if is_implied else template.lead)
        if template.is_nested:
            self._namer.enter(op)
            self._write_nested(template, op, indent)
            self._namer.leave()
        else:
            template.write(op, indent, self._speller, out)
        if self._has_locations:
            self.out.write(" loc(")
            self._speller.write_location(self._location(op), self.out)
            self.out.write(")")
        self._end_line()

    def _write_nested(self, template: Template, op: Operation, indent: str) -> None:
        for piece in template.pieces:
            if isinstance(piece, str):
                self.out.write(piece)
            elif isinstance(piece, (Value, Block)):
                self.out.write(piece.text)
            elif isinstance(piece, Body):
                region = op.regions[0] if template.wraps else piece.region
                self._write_body(
                    piece, region, indent, op.definition.row.get("default_dialect", "")
                )
            elif isinstance(piece, Argument):
                self._write_argument(piece.value, piece.index, piece.colon, piece.attributes)
            elif piece is NEWLINE:
                self.out.write("\n" + indent)
            else:
                self._speller.write(piece, self.out)

    def _write_argument(
        self, argument: Value, index: int, colon: str, attributes: DictAttr
    ) -> None:
        out, speller = self.out, self._speller
        out.write(argument.text)
        out.write(colon)
        speller.write(argument.type, out)
        if attributes is not EMPTY_DICT:
            out.write(" ")
            speller.write(attributes, out)
        if self._has_locations:
            out.write(" ")
            speller.write_in_full(speller.noted(self._argument_location(argument, index)), out)

    def _write_body(self, body: Body, region: Region, indent: str, default_dialect: str) -> None:
        self.out.write("{\n")
        inner = indent + _STEP
        sources = _predecessors(region)
        for block in region.blocks:
            if block.number:
                self._write_label(block, indent)
                _write_comment(sources[block.number], self.out)
            elif (body.has_arguments and block.arguments) or (
                body.labels_empty_block and not block.ops
            ):
                self._write_label(block, indent)
                self.out.write("\n")
            for op in _printed_ops(body, block, block.number == 0):
                self._write_op(op, inner, default_dialect)
        self.out.write(indent)
        self.out.write("}")

    def _write_label(self, block: Block, indent: str) -> None:
        out = self.out
        out.write(indent)
        out.write(block.text)
        for index, argument in enumerate(block.arguments):
            out.write(", " if index else "(")
            self._write_argument(argument, index, ": ", EMPTY_DICT)
        out.write("):" if block.arguments else ":")
