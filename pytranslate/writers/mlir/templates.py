"""Lays out each distinct op once, with slots for the values, blocks and symbol that it names."""

from typing import Final, final

from librt.strings import StringWriter
from mypy_extensions import i64

from pytranslate.escapes import quoted
from pytranslate.ir.attributes import string_attr, symbol_attr
from pytranslate.ir.building import copy_of
from pytranslate.ir.by_signature import BySignature
from pytranslate.ir.operations import Block, Operation, Region, Value
from pytranslate.ir.signatures import Signature
from pytranslate.spelling.pieces import Pieces
from pytranslate.spelling.speller import Speller
from pytranslate.spelling.words import keyword_or_string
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
    twin = copy_of(op, tuple(Value(operand.type) for operand in op.operands))
    for index, operand in enumerate(twin.operands):
        operand.note = index
    twin.symbol = None if op.symbol is None else _ANY_SYMBOL
    twin.successors = tuple([Block() for _ in op.successors])
    for index, block in enumerate(twin.successors):
        block.number = index
    twin.set_regions([Region() for _ in op.regions])
    return twin


@final
class _Slot:
    def __init__(self, index: i64) -> None:
        self.index = index
        self.after = ""


@final
class Template:
    """`visits` has what can have an alias, until the aliases are collected.

    One that `wraps` serves each op of its signature, whose own region replaces that of its `Body`.
    """

    def __init__(self, op: Operation, is_generic: bool) -> None:
        form = None if is_generic else form_of(op.definition)
        self.pieces: Pieces = generic_layout(op) if form is None else form.layout(op)
        self.visits: Pieces | None = generic_visits(op) if form is None else self.pieces
        # What follows the results. Within an op whose default dialect is `dialect`, it is short.
        self.lead = "" if form is None else op.name
        self.short_lead = "" if form is None else form.short_name
        self.dialect = "." if form is None else form.implied_dialect
        self.is_nested = _has_blocks(op)
        self.wraps = self.is_nested and form is not None and form.only_wraps
        self.extent = _extent(op)
        self._start = ""
        self._slots: list[_Slot] | None = None

    def _prepare(self, speller: Speller) -> list[_Slot]:
        slots: list[_Slot] = []
        text = StringWriter()
        for piece in self.pieces:
            index = None if isinstance(piece, str) else _slot(piece)
            if index is None:
                speller.write(piece, text)
                continue
            if index == _INDENT:
                text.write("\n" if piece is NEWLINE else "{\n")
            self._end_text(slots, text)
            slots.append(_Slot(index))
            text = StringWriter()
            if isinstance(piece, Body):
                text.write("}")
        self._end_text(slots, text)
        self._slots = slots
        return slots

    def _end_text(self, slots: list[_Slot], text: StringWriter) -> None:
        if slots:
            slots[-1].after = text.getvalue()
        else:
            self._start = text.getvalue()

    def write(self, op: Operation, indent: str, speller: Speller, out: StringWriter) -> None:
        """For an op without blocks."""
        slots = self._slots
        if slots is None:
            slots = self._prepare(speller)
        out.write(self._start)
        for slot in slots:
            index = slot.index
            if index >= 0:
                out.write(op.operands[index].text)
            elif index <= _FIRST_SUCCESSOR:
                out.write(op.successors[_FIRST_SUCCESSOR - index].text)
            elif index == _INDENT:
                out.write(indent)
            elif index == _SYMBOL:
                out.write("@")
                out.write(keyword_or_string(op.symbol or ""))
            else:
                out.write(quoted(op.symbol or ""))
            out.write(slot.after)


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
        self._shared: BySignature[Template] = BySignature()
        self._wrappers: dict[Signature, Template] = {}
        self._own: dict[Operation, Template] = {}

    def of(self, op: Operation) -> Template:
        if op.regions and _has_blocks(op):
            return self._wrappers.get(op.signature) or self._own_template(op, True)
        template = self._shared.get(op.signature)
        if template is None:
            template = self._shared.add(op.signature, Template(_stand_in(op), self._is_generic))
        return template if template.extent == _extent(op) else self._own_template(op, False)

    def _own_template(self, op: Operation, is_nested: bool) -> Template:
        template = self._own.get(op)
        if template is None:
            template = self._own[op] = Template(
                op if is_nested else _stand_in(op), self._is_generic
            )
            if template.wraps:
                self._wrappers[op.signature] = template
        return template
