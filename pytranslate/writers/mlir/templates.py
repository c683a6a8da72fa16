"""Lays out each distinct op once, with slots for the values, blocks and symbol that it names."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.ir.attributes import string_attr, symbol_attr
from pytranslate.ir.operations import Block, Operation, Region, Signature, Value
from pytranslate.spelling.pieces import Pieces
from pytranslate.spelling.speller import Speller
from pytranslate.spelling.words import quoted, symbol_text
from pytranslate.writers.mlir.custom import form_of
from pytranslate.writers.mlir.generic import generic_layout, generic_visits
from pytranslate.writers.mlir.pieces import NEWLINE, Body

# Text holds one character a byte, so no input has this name.
_ANY_SYMBOL: Final = "\u0100"
_ANY_REFERENCE: Final = symbol_attr(_ANY_SYMBOL)
_ANY_STRING: Final = string_attr(_ANY_SYMBOL)

# A slot is the index of an operand, one of these, or _FIRST_SUCCESSOR less a successor's index.
_SYMBOL: Final = -1
_SYMBOL_STRING: Final = -2
_INDENT: Final = -3
_FIRST_SUCCESSOR: Final = -4


def _has_blocks(op: Operation) -> bool:
    for region in op.regions:  # noqa: SIM110
        if region.blocks:
            return True
    return False


def _stand_in(op: Operation) -> Operation:
    """An op like this one, whose operands and successors know their index."""
    operands = [Value(operand.type) for operand in op.operands]
    for index, operand in enumerate(operands):
        operand.note = index
    symbol = None if op.symbol is None else _ANY_SYMBOL
    twin = Operation(op.signature, symbol, operands, [Value(r.type) for r in op.results], op.offset)
    twin.successors = tuple([Block() for _ in op.successors])
    for index, block in enumerate(twin.successors):
        block.number = index
    twin.set_regions([Region() for _ in op.regions])
    return twin


@final
class Template:
    """`visits` has what can have an alias, until the aliases are collected."""

    def __init__(self, op: Operation, is_generic: bool, pieces: Pieces | None = None) -> None:
        form = None if is_generic else form_of(op.definition)
        self.pieces: Pieces = pieces or (generic_layout(op) if form is None else form.layout(op))
        self.visits: Pieces = generic_visits(op) if form is None else self.pieces
        name = "" if form is None else op.name
        dialect, _, short_name = name.partition(".")
        # What follows the results. Within an op whose default dialect is `dialect`, it is short.
        self.lead = " = " + name if op.results else name
        self.short_lead = " = " + short_name if op.results else short_name
        self.dialect = "." if "." in short_name or not name else dialect
        self.is_nested = _has_blocks(op)
        self.extent = _extent(op)
        self._texts: list[str] = []
        self._slots: list[int] = []

    def _prepare(self, speller: Speller) -> None:
        text: list[str] = []
        for piece in self.pieces:
            slot = _slot(piece)
            if slot is None:
                speller.write(piece, text)
                continue
            if slot == _INDENT:
                text.append("\n" if piece is NEWLINE else "{\n")
            self._texts.append("".join(text))
            self._slots.append(slot)
            text = ["}"] if isinstance(piece, Body) else []
        self._texts.append("".join(text))

    def write(self, op: Operation, indent: str, speller: Speller, out: list[str]) -> None:
        """For an op without blocks."""
        if not self._texts:
            self._prepare(speller)
        texts, slots = self._texts, self._slots
        out.append(texts[0])
        for at in range(len(slots)):
            slot: i64 = slots[at]
            if slot >= 0:
                out.append(op.operands[slot].text)
            elif slot <= _FIRST_SUCCESSOR:
                out.append(op.successors[_FIRST_SUCCESSOR - slot].text)
            elif slot == _INDENT:
                out.append(indent)
            else:
                symbol = op.symbol or ""
                out.append(symbol_text(symbol) if slot == _SYMBOL else quoted(symbol))
            out.append(texts[at + 1])


def _slot(piece: object) -> int | None:
    if isinstance(piece, Value):
        assert isinstance(piece.note, int)
        return piece.note
    if isinstance(piece, Block):
        return _FIRST_SUCCESSOR - piece.number
    if piece is NEWLINE or isinstance(piece, Body):
        return _INDENT
    if piece is _ANY_REFERENCE:
        return _SYMBOL
    return _SYMBOL_STRING if piece is _ANY_STRING else None


def _extent(op: Operation) -> i64:
    """Tells apart the ops that have one signature, but not one layout."""
    successors: i64 = len(op.successors)
    regions: i64 = len(op.regions)
    return successors << 32 | regions << 1 | (0 if op.symbol is None else 1)


@final
class Templates:
    def __init__(self, is_generic: bool) -> None:
        self._is_generic = is_generic
        self._shared: dict[Signature, Template] = {}
        self._own: dict[Operation, Template] = {}
        self._wrappers: dict[Signature, Pieces] = {}

    def of(self, op: Operation) -> Template:
        is_nested = len(op.regions) > 0 and _has_blocks(op)
        if not is_nested:
            template = self._shared.get(op.signature)
            if template is None:
                template = self._shared[op.signature] = Template(_stand_in(op), self._is_generic)
            if template.extent == _extent(op):
                return template
        template = self._own.get(op)
        if template is None:
            template = self._nested(op) if is_nested else Template(_stand_in(op), self._is_generic)
            self._own[op] = template
        return template

    def _nested(self, op: Operation) -> Template:
        """A row's `only_wraps` says that the op prints nothing but its signature and one region."""
        model = self._wrappers.get(op.signature)
        if model is not None:
            pieces = [Body(op.regions[0]) if isinstance(piece, Body) else piece for piece in model]
            return Template(op, False, pieces)
        template = Template(op, self._is_generic)
        if not self._is_generic and op.definition.row.get("only_wraps"):
            self._wrappers[op.signature] = template.pieces
        return template
