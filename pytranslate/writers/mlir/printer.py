"""Walks the ops twice: first to collect aliases, and then to print."""

from typing import Final, final

from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Block, Module, Operation, Region, Value
from pytranslate.source import as_bytes
from pytranslate.spelling.pieces import Pieces
from pytranslate.spelling.speller import Speller
from pytranslate.writers.mlir.aliases import Aliases
from pytranslate.writers.mlir.pieces import NEWLINE, Argument, Body
from pytranslate.writers.mlir.templates import Templates

_STEP: Final = "  "
_PIECES_A_CHUNK: Final = 4000


def _printed_ops(body: Body, block: Block) -> list[Operation]:
    ops = block.ops
    if body.has_terminator or block.number or not ops or not ops[-1].definition.is_terminator:
        return ops
    return ops[:-1]


def _predecessors(region: Region) -> list[list[str]]:
    """By a block's number, the name of the block that each of its edges comes from."""
    sources: list[list[str]] = [[] for _ in region.blocks]
    for block in region.blocks:
        for successor in block.successors:
            sources[successor.number].append(block.text)
    return sources


def _write_comment(sources: list[str], out: list[str]) -> None:
    if len(sources) == 1:
        out.append("  // pred: ")
        out.append(sources[0])
    elif sources:
        out.append(f"  // {len(sources)} preds: " + ", ".join(sources))
    else:
        out.append("  // no predecessors")


@final
class Printer:
    """The values and blocks must have their names."""

    def __init__(
        self, module: Module, speller: Speller, is_generic: bool, has_locations: bool
    ) -> None:
        self.out: list[str] = []
        self._chunks: list[bytes] = []
        self._module = module
        self._speller = speller
        self._templates = Templates(is_generic)
        self._has_locations = has_locations

    def chunks(self) -> list[bytes]:
        """All that has been printed. Text is joined while it is still in the processor's cache."""
        self._chunks.append(as_bytes("".join(self.out)))
        self.out.clear()
        return self._chunks

    def write_aliases(self, aliases: Aliases, deferred: bool) -> None:
        out = self.out
        for spelling in aliases.ordered:
            if spelling.is_deferred == deferred:
                out.append(spelling.alias)
                out.append(" = ")
                self._speller.write_in_full(spelling, out)
                out.append("\n")
                if len(out) > _PIECES_A_CHUNK:
                    self.chunks()

    def _argument_location(self, argument: Value, index: int) -> Location:
        assert argument.block is not None
        return self._module.argument_location(argument.block, index)

    def collect(self, op: Operation, aliases: Aliases) -> None:
        if self._has_locations:
            aliases.visit(self._module.location_of(op), True)
        template = self._templates.of(op)
        if not template.visits:
            return
        visits, template.visits = template.visits, []
        for piece in visits:
            if isinstance(piece, Body):
                self._collect_body(piece, aliases)
            elif isinstance(piece, Argument):
                self._collect_argument(piece.value, piece.index, aliases)
            else:
                aliases.visit(piece)

    def _collect_argument(self, argument: Value, index: int, aliases: Aliases) -> None:
        aliases.visit(argument.type)
        if self._has_locations:
            aliases.visit(self._argument_location(argument, index))

    def _collect_body(self, body: Body, aliases: Aliases) -> None:
        for block in body.region.blocks:
            if block.arguments and (block.number or body.has_arguments):
                for index, argument in enumerate(block.arguments):
                    self._collect_argument(argument, index, aliases)
            for op in _printed_ops(body, block):
                self.collect(op, aliases)

    def write_op(self, op: Operation, indent: str, default_dialect: str) -> None:
        out = self.out
        self._speller.offset = op.offset
        out.append(indent)
        results = op.results
        if results:
            text = results[0].text
            out.append(text if len(results) == 1 else f"{text[:-2]}:{len(results)}")
        template = self._templates.of(op)
        out.append(template.short_lead if template.dialect == default_dialect else template.lead)
        if template.is_nested:
            self._write_pieces(template.pieces, op, indent)
        else:
            template.write(op, indent, self._speller, out)
        if self._has_locations:
            location = self._speller.spelling(self._module.location_of(op))
            out.append(" loc(")
            if location.alias:
                out.append(location.alias)
            else:
                self._speller.write_body(location, out)
            out.append(")\n")
        else:
            out.append("\n")
        if len(out) > _PIECES_A_CHUNK:
            self.chunks()

    def _write_pieces(self, pieces: Pieces, op: Operation, indent: str) -> None:
        out = self.out
        for piece in pieces:
            if isinstance(piece, Value | Block):
                out.append(piece.text)
            elif isinstance(piece, Body):
                self._write_body(piece, indent, op.definition.row.get("default_dialect", ""))
            elif isinstance(piece, Argument):
                out.append(piece.value.text)
                self._write_pieces(piece.after_name, op, indent)
                self._write_argument_location(piece.value, piece.index)
            elif piece is NEWLINE:
                out.append("\n" + indent)
            else:
                self._speller.write(piece, out)

    def _write_argument_location(self, argument: Value, index: int) -> None:
        if self._has_locations:
            self.out.append(" ")
            location = self._speller.spelling(self._argument_location(argument, index))
            self._speller.write_in_full(location, self.out)

    def _write_body(self, body: Body, indent: str, default_dialect: str) -> None:
        out = self.out
        out.append("{\n")
        inner = indent + _STEP
        sources = _predecessors(body.region)
        for block in body.region.blocks:
            if block.number:
                self._write_label(block, indent)
                _write_comment(sources[block.number], out)
                out.append("\n")
            elif (body.has_arguments and block.arguments) or (
                body.labels_empty_block and not block.ops
            ):
                self._write_label(block, indent)
                out.append("\n")
            for op in _printed_ops(body, block):
                self.write_op(op, inner, default_dialect)
        out.append(indent + "}")

    def _write_label(self, block: Block, indent: str) -> None:
        out = self.out
        out.append(indent)
        out.append(block.text)
        for index, argument in enumerate(block.arguments):
            out.append(", " if index else "(")
            out.append(argument.text)
            out.append(": ")
            self._speller.write(argument.type, out)
            self._write_argument_location(argument, index)
        out.append("):" if block.arguments else ":")
