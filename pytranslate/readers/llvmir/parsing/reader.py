"""The state of parsing one file, which every action receives."""

from typing import Final, cast, final

from mypy_extensions import i64

from pytranslate.dialects.llvm.verbatim import Constant, Node
from pytranslate.errors import InputError
from pytranslate.ir.entities import Type
from pytranslate.readers.llvmir.parsing.name_table import NameTable
from pytranslate.readers.llvmir.parsing.names import unescaped
from pytranslate.readers.llvmir.parsing.records import (
    Attributes,
    BasicBlock,
    Form,
    Instruction,
    Line,
    Names,
    Symbol,
    Token,
)
from pytranslate.readers.llvmir.parsing.shapes import ShapeCache
from pytranslate.source import Source
from pytranslate.syntax.automata import Automaton, Start
from pytranslate.syntax.parser import Parser
from pytranslate.syntax.phrases import Phrases

_LARGEST_SIZE: Final = (1 << 64) - 1
_LONGEST_PHRASE: Final = 200
_VALUE_TOKENS: Final = ("LOCAL_ID", "GLOBAL_ID", "INTEGER")
_NO_PARTS: Final[tuple[Constant, ...]] = ()


@final
class Reader(Parser):
    def __init__(self, source: Source, grammar: Automaton, use_cache: bool) -> None:
        super().__init__(grammar.lexer, source)
        self.grammar = grammar
        self.entity = grammar.start("entity")
        self.statement = grammar.start("statement")
        self.label_kind: i64 = grammar.lexer.names.index("LABEL_ID")
        self.table = NameTable(grammar.lexer, source.data)
        self.shapes: ShapeCache | None = None
        if use_cache:
            self.shapes = ShapeCache(self, grammar.lexer, self.table, self.statement, self.entity)
        self.type_phrases = Phrases(grammar.start("type"), _LONGEST_PHRASE)
        self.attribute_phrases = Phrases(grammar.start("attribute_list"), _LONGEST_PHRASE)
        self.value = grammar.start("value")
        self.value_kinds = grammar.lexer.bits(*_VALUE_TOKENS)
        # Of the statement that was read last: its holes, and the names in them.
        self.holes: list[Token] = []
        self.names: Names = ()
        # Where the last typed pointer ends, and what it points to.
        self.pointer_end: i64 = 0
        self.pointee: Type | None = None

        # "source_filename", "triple" and "datalayout", and the offset of each.
        self.settings: dict[str, tuple[str, int]] = {}
        self.assembly: list[str] = []
        self.types: dict[str, Type] = {}
        self.comdats: dict[str, str] = {}
        self.groups: dict[str, Attributes] = {}
        # Equal lists of attributes are one object, so that its `id` can key what is known of it.
        self.attribute_sets: dict[tuple[object, ...], Attributes] = {}
        self.checked: set[tuple[int, str, Type]] = set()
        self.symbols: dict[str, Symbol] = {}
        self.named_metadata: dict[str, list[Node]] = {}
        self.constants: dict[tuple[object, ...], Constant] = {}
        self.expressions: dict[Constant, Instruction] = {}
        self.addressed_blocks: dict[Constant, BasicBlock] = {}
        # The first mention of each constant that is an address, and of each intrinsic.
        self.addresses: dict[Constant, int] = {}
        self.intrinsic_calls: list[tuple[Instruction, int]] = []
        # The lines with an attachment that lists alias scopes or access groups.
        self.listing_lines: list[Line] = []
        # The lines with an attachment that promises something of a value, such as `!range`.
        self.promising_lines: list[Line] = []
        # Where each type is first used that has not been defined yet.
        self.awaited: dict[str, int] = {}
        self.type_offsets: dict[str, int] = {}
        # Types from an earlier parse, which stand in for the definitions of these names.
        self.replaced_types: dict[str, Type] = {}
        # Whether any call has bundles, or must be a tail call.
        self.has_rare_parts = False
        # Where the first thing stands that only LLVM can tell to be valid; see `unusual`.
        self.first_doubt: int | None = None
        # LLVM 22 cannot parse a text that has these.
        self.has_retired_parts = False
        # The types that must have a size, such as that of `byval`, and where each first stands.
        self.sized_types: dict[Type, int] = {}
        # The function whose body is being parsed.
        self.body: object = None

    def read(self, start: Start) -> object:
        """The value of the statement at the next token, if there is one. A Form sets `names`."""
        shapes = self.shapes
        offset = self.start
        if shapes is not None:
            known = shapes.replay(start)
            if known is not None:
                self.names = shapes.names
                return known
        if not self.can_start(start):
            return None
        holes = self.holes = []
        form = self.parse(start)
        if isinstance(form, Form):
            holes.sort(key=_offset_of)
            for index, token in enumerate(holes):
                token.hole = index
            form.holes = holes
            self.names = tuple(token.name for token in holes)
            if isinstance(form, Instruction):
                for operand in form.operands:
                    if (filler := operand.name or operand.number) is not None:
                        operand.hole = filler.hole
            if shapes is not None:
                shapes.record(start, form, offset)
        return form

    def read_phrase(self, phrases: Phrases) -> object:
        if self.shapes is None:
            return self.parse(phrases.start)
        self.peek()
        offset = self.start
        value = phrases.replay(self)
        if value is None:
            value = self.parse(phrases.start)
            # Reading a typed pointer also sets `pointee`.
            if self.pointer_end != self.position:
                phrases.record(self, offset, value)
        return value

    def take_apart(self) -> None:
        for symbol in self.symbols.values():
            for block in symbol.blocks:
                block.successors.clear()
                block.predecessors.clear()
            symbol.blocks.clear()
        for name in self.table.node_names:
            cast(Node, name.metadata).operands = []
        self.shapes = self.body = None

    def doubt(self, offset: int) -> None:
        if self.first_doubt is None:
            self.first_doubt = offset

    def claim(self, token: Token) -> Token:
        """Makes a hole of the token: nothing in the form may depend on its text."""
        if not token.name.is_intrinsic:
            self.holes.append(token)
        return token

    def constant(
        self,
        kind: str,
        type: Type,
        bits: int = 0,
        text: str = "",
        parts: tuple[Constant, ...] = _NO_PARTS,
    ) -> Constant:
        key: tuple[object, ...] = (kind, type, bits, text, parts)
        found = self.constants.get(key)
        if found is None:
            found = self.constants[key] = Constant(kind, type, bits, text, parts)
        return found

    def not_a(self, wanted: str, start: Start) -> InputError:
        """The error for a next token that cannot begin the start rule."""
        error = self.unexpected(start.state)
        _, is_mismatch, found = error.message.partition(", found ")
        return InputError(self.start, f"expected {wanted}, found {found}") if is_mismatch else error

    def error_at(self, name: str, offset: i64, message: str) -> InputError:
        """An error about a name, at its first mention in the statement at `offset`."""
        text = self.text
        end = text.find("\n", offset)
        at = text.find(name, offset, len(text) if end < 0 else end)
        while at >= 0 and text[at + len(name) : at + len(name) + 1].isalnum():
            at = text.find(name, at + 1, len(text) if end < 0 else end)
        return InputError(offset if at < 0 else at, f"'{name}' {message}")


def _offset_of(token: Token) -> int:
    return token.offset


def enter_type(reader: Reader) -> object:
    return reader.read_phrase(reader.type_phrases)


def enter_attribute_list(reader: Reader) -> object:
    return reader.read_phrase(reader.attribute_phrases)


def enter_value(reader: Reader) -> object:
    """A value that is just what fills a hole needs no round of the parser."""
    if reader.shapes is not None and reader.value_kinds >> reader.peek() & 1:
        offset, end = reader.start, reader.end
        name = reader.table.scan(reader, offset, reader.data[offset])
        if name is not None:
            reader.jump(end)
            return Token(name, offset, end)
    return reader.parse(reader.value)


def on_token(reader: Reader, text: str) -> Token:
    offset = reader.position - len(text)
    name = reader.table.named(text, offset)
    if not name.is_valid:
        raise reader.error("a name can neither be empty nor hold a null byte")
    return Token(name, offset, reader.position)


def on_word(reader: Reader, word: object = "") -> object:
    return word


def on_ignored(reader: Reader, *parts: object) -> None:
    return None


def on_string(reader: Reader, text: str) -> str:
    return unescaped(text[1:-1])


def on_size(reader: Reader, text: str) -> int:
    size: int = reader.table.number_at(reader.position - len(text))
    if size < 0 and (len(text) > 20 or not 0 <= (size := int(text)) <= _LARGEST_SIZE):
        raise reader.error(f"expected a number from 0 to {_LARGEST_SIZE}")
    return size


def on_setting_of(reader: Reader, key: str, value: object = None) -> tuple[str, object]:
    return key, value
