"""Gathers the lines of a function into blocks, and numbers the values that have no name."""

from typing import final

from mypy_extensions import i64

from pytranslate.errors import InputError
from pytranslate.readers.llvmir.parsing.calls import claim_names
from pytranslate.readers.llvmir.parsing.metadata import reference_to
from pytranslate.readers.llvmir.parsing.names import canonical, is_number
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import (
    BasicBlock,
    Header,
    Instruction,
    Line,
    Symbol,
    Token,
)


@final
class _Body:
    def __init__(self, function: Symbol) -> None:
        self.blocks = function.blocks
        # The block that has no terminator yet.
        self.open: BasicBlock | None = None
        self.last_number = ""

    def named(self, name: str, offset: i64) -> str:
        """The name itself, or the next number for none."""
        last = self.last_number
        if not name:
            name = f"%{int(last[1:]) + 1}" if last else "%0"
        elif not is_number(name):
            return name
        elif len(name) < len(last) or (len(name) == len(last) and name <= last):
            raise InputError(offset, f"'{name}' must have a higher number than '{last}' before it")
        self.last_number = name
        return name

    def start_block(self, label: str, offset: i64) -> BasicBlock:
        self.check_closed(offset)
        label = self.named(label, offset)
        if label in self.blocks:
            notes = [(self.blocks[label].block.offset, "it is first defined here")]
            raise InputError(offset, f"the label '{label}' is defined twice", notes)
        block = self.open = self.blocks[label] = BasicBlock(label, len(self.blocks), offset)
        return block

    def check_closed(self, offset: i64) -> None:
        if self.open is not None:
            message = (
                f"the block '{self.open.label}' must end in a terminator such as 'br' or 'ret'"
            )
            raise InputError(offset, message)

    def add(self, form: Instruction, names: list[str], offset: i64) -> None:
        block = self.open
        if block is None:
            block = self.start_block("", offset)
        result = ""
        if form.type is not None:
            result = self.named("" if form.result is None else names[0], offset)
        line = Line(form, names, result, offset)
        if not form.is_phi:
            block.lines.append(line)
        elif block.lines:
            raise InputError(offset, "a phi must come before the other instructions of its block")
        else:
            block.phis.append(line)
        if form.is_rare:
            block.has_rare_lines = True
        if form.is_terminator:
            self.open = None


def read_body(reader: Reader, function: Symbol, header: Header) -> None:
    body = reader.body = _Body(function)
    for parameter in header.parameters:
        name = "" if parameter.name is None else parameter.name.read(function.names)
        function.arguments.append(body.named(name, function.offset))
    reader.parse(reader.grammar.start("body"))
    body.check_closed(reader.position - 1)
    if not function.blocks:
        raise InputError(function.offset, "the body of a function needs at least one block")


def enter_statement(reader: Reader) -> None:
    """Reads all the statements that follow, to spare the parser a round for each."""
    body = reader.body
    assert isinstance(body, _Body)
    while True:
        kind = reader.peek()
        offset = reader.start
        if kind == reader.label_kind and reader.shapes is not None:
            body.start_block(on_label(reader, reader.text[offset : reader.end]), offset)
            reader.jump(reader.end)
        elif kind == reader.local_kind or reader.can_start(reader.statement):
            form = reader.read(reader.statement)
            if isinstance(form, Instruction):
                body.add(form, reader.names, offset)
            elif isinstance(form, str):
                body.start_block(form, offset)
        elif reader.next_is("}"):
            return
        else:
            raise reader.not_a("an instruction", reader.statement)


def on_label(reader: Reader, token: str) -> str:
    if token[0] == '"':
        return canonical("%" + token[:-1])
    is_name_like_a_number = token[0].isdigit() and not token[:-1].isdigit()
    return ('%"' if is_name_like_a_number else "%") + token[:-1]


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
    return form
