"""Gathers the lines of a function into blocks, and numbers the values that have no name."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.byte_classes import find_pair
from pytranslate.errors import InputError
from pytranslate.readers.llvmir.parsing.calls import claim_names
from pytranslate.readers.llvmir.parsing.metadata import reference_to
from pytranslate.readers.llvmir.parsing.name_table import PERCENT
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import (
    BasicBlock,
    Header,
    Instruction,
    Line,
    Name,
    Names,
    Symbol,
    Token,
)
from pytranslate.readers.llvmir.parsing.unusual import PROMISES, is_usual_attachment
from pytranslate.share import IndivisibleError
from pytranslate.source import LINE_FEED

_CLOSING_BRACE: Final = 125
# Other metadata counts only if one of these attachments lists it.
_LISTED: Final = ("!alias.scope", "!noalias", "!llvm.access.group")


@final
class _Body:
    def __init__(self, function: Symbol, reader: Reader) -> None:
        self.blocks = function.blocks
        self.table = reader.table
        self.listing_lines = reader.listing_lines
        self.promising_lines = reader.promising_lines
        # The block that has no terminator yet.
        self.open: BasicBlock | None = None
        self.last_number: i64 = -1

    def named(self, name: Name | None, offset: i64) -> Name:
        """The name itself, or the next number for none."""
        if name is None:
            name = self.table.numbered(PERCENT, self.last_number + 1, offset)
        if name.number >= 0:
            if name.number <= self.last_number:
                message = f"'{name.text}' must have a higher number than '%{self.last_number}'"
                raise InputError(offset, f"{message} before it")
            self.last_number = name.number
        return name

    def start_block(self, label: Name | None, offset: i64) -> BasicBlock:
        self.check_closed(offset)
        block = self.open = BasicBlock(self.named(label, offset), len(self.blocks), offset)
        self.blocks.append(block)
        return block

    def check_closed(self, offset: i64) -> None:
        if self.open is not None:
            label = self.open.label.text
            raise InputError(offset, f"the block '{label}' must end in a terminator, such as 'ret'")

    def add(self, form: Instruction, names: Names, offset: i64) -> None:
        block = self.open
        if block is None:
            block = self.start_block(None, offset)
        line = Line(form, names, offset)
        if form.type is not None:
            line.result = self.named(None if form.result is None else names[0], offset)
        if not form.is_phi:
            block.lines.append(line)
        elif block.lines:
            raise InputError(offset, "a phi must come before the other instructions of its block")
        else:
            block.phis.append(line)
        if form.has_listed_attachment and not form.is_phi:
            self.listing_lines.append(line)
        if form.has_promise:
            self.promising_lines.append(line)
        if form.is_rare:
            block.has_rare_lines = True
        if form.is_terminator:
            self.open = None


def read_or_omit_body(reader: Reader, function: Symbol, header: Header) -> None:
    """The end of another share's body is guessed. That share finds the true one, to compare."""
    share = reader.source.share
    if share is None or share.has(function.offset):
        _read_body(reader, function, header)
    elif (end := find_pair(reader.data, LINE_FEED, _CLOSING_BRACE, 1, reader.position)) >= 0:
        reader.jump(end + 2)
    else:
        raise IndivisibleError
    if share is not None:
        share.findings.append(reader.position)


def _read_body(reader: Reader, function: Symbol, header: Header) -> None:
    body = reader.body = _Body(function, reader)
    for parameter in header.parameters:
        name = None if parameter.name is None else parameter.name.read(reader.names)
        function.arguments.append(body.named(name, function.offset))
    # Entered first, so that a bad first line gets the same error as any other.
    enter_statement(reader)
    reader.parse(reader.grammar.start("body"))
    body.check_closed(reader.position - 1)
    if not function.blocks:
        raise InputError(function.offset, "the body of a function needs at least one block")


def enter_statement(reader: Reader) -> None:
    """Reads all the statements that follow, to spare the parser a round for each."""
    body = reader.body
    assert isinstance(body, _Body)
    while True:
        is_label = reader.glance() == reader.label_kind
        offset = reader.start
        if is_label and reader.shapes is not None:
            reader.peek()
            body.start_block(_label(reader, offset, reader.end), offset)
            reader.jump(reader.end)
            continue
        form = reader.read(reader.statement)
        if isinstance(form, Instruction):
            body.add(form, reader.names, offset)
        elif isinstance(form, Name):
            body.start_block(form, offset)
        elif reader.position <= offset:
            if reader.next_is("}"):
                return
            raise reader.not_a("an instruction", reader.statement)


def _label(reader: Reader, start: i64, end: i64) -> Name:
    number = reader.table.number_at(start)
    if number >= 0 and reader.table.end == end - 1:
        return reader.table.numbered(PERCENT, number, start)
    word = reader.between(start, end - 1)
    is_like_a_number = word[0].isdigit() and not word.isdigit()
    return reader.table.named(f'%"{word}"' if is_like_a_number else "%" + word, start)


def on_use_list_order(reader: Reader, *parts: object) -> None:
    reader.doubt(reader.rule_start)


def on_label(reader: Reader, token: str) -> Name:
    return _label(reader, reader.position - len(token), reader.position)


def on_instruction(
    reader: Reader, result: Token | None, form: Instruction, attachments: list[tuple[str, object]]
) -> Instruction:
    if result is not None:
        if form.type is None:
            raise reader.error(f"this instruction has no result to name '{result.text}'")
        form.result = reader.claim(result)
    claim_names(reader, form)
    for name, node in attachments:
        if name == "!dbg":
            form.location = reference_to(reader, node)
        else:
            form.attachments.append((name[1:], reference_to(reader, node)))
            form.has_listed_attachment |= name in _LISTED
            form.has_promise |= name in PROMISES
            if not is_usual_attachment(name, form):
                reader.doubt(reader.rule_start)
    return form
