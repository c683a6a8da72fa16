"""One `Name` for each distinct name or number that can fill a hole."""

from functools import cache
from typing import Final, final

from mypy_extensions import i64

from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.readers.llvmir.parsing.names import canonical, decimal, unescaped
from pytranslate.readers.llvmir.parsing.records import Name
from pytranslate.syntax.automata import Lexer
from pytranslate.syntax.parser import Parser

_BANG: Final = 33
_QUOTE: Final = 34
PERCENT: Final = 37
_MINUS: Final = 45
_ZERO: Final = 48
_NINE: Final = 57
# Any such number fits in 63 bits.
_MOST_DIGITS: Final = 18
_HOLE_KINDS: Final = ("LOCAL_ID", "GLOBAL_ID", "COMDAT_ID", "NODE_ID", "STRING", "INTEGER")


def is_digit(byte: i64) -> bool:
    return byte >= _ZERO and byte <= _NINE


def _may_be_numbered(first: i64) -> bool:
    return first in (PERCENT, _BANG) or is_digit(first)


@cache
def _number_continuations(lexer: Lexer) -> bytes:
    """Not zero for each byte that may continue a token that ends in a number."""
    return bytes(map(max, *map(lexer.steps_after, (b"%1", b"!1", b"1", b"0"))))


@final
class NameTable:
    def __init__(self, lexer: Lexer, data: bytes) -> None:
        self._data = data
        self._kinds = lexer.bits(*_HOLE_KINDS)
        self._continues = _number_continuations(lexer)
        self._by_text: dict[str, Name] = {}
        # Most names are small numbers. These find them without making a string.
        self._locals: list[Name | None] = []
        self._nodes: list[Name | None] = []
        self._numbers: list[Name | None] = []
        self._far: dict[tuple[int, int], Name] = {}
        self.node_names: list[Name] = []
        # Where the name or number ends that was read last.
        self.end: i64 = 0

    def named(self, token: str, offset: i64) -> Name:
        first: i64 = ord(token[0])
        if first == _QUOTE:
            return _string(token[1:-1])
        if _may_be_numbered(first):
            digits = token[1:] if first < _ZERO else token
            if len(digits) <= _MOST_DIGITS and digits.isdigit():
                return self.numbered(first, int(digits), offset)
        is_number = first == _MINUS or is_digit(first)
        text = token if is_number or first == _BANG else canonical(token)
        name = self._by_text.get(text)
        if name is None:
            name = self._by_text[text] = Name(text)
            if is_number:
                name.metadata = decimal(text, offset)
            elif first == _BANG:
                self._add_node(name, offset)
            else:
                name.is_intrinsic = text.startswith("@llvm.")
                name.is_valid = "\0" not in text and (len(text) > 2 or text[1] != '"')
        return name

    def _add_node(self, name: Name, offset: i64) -> None:
        name.metadata = Node(offset)
        self.node_names.append(name)

    def numbered(self, first: i64, number: i64, offset: i64) -> Name:
        """`first` is `%`, `!` or a digit."""
        known = (
            self._locals if first == PERCENT else self._nodes if first == _BANG else self._numbers
        )
        if number < len(known) and (name := known[number]) is not None:
            return name
        # A list would waste memory on numbers that are far apart.
        if number > len(self._data) >> (5 if first < _ZERO else 10):
            key = (first if first < _ZERO else _ZERO, number)
            if key not in self._far:
                self._far[key] = self._new(first, number, offset)
            return self._far[key]
        while number >= len(known):
            known.append(None)
        name = known[number] = self._new(first, number, offset)
        return name

    def _new(self, first: i64, number: i64, offset: i64) -> Name:
        name = Name("%" if first == PERCENT else "!" if first == _BANG else "", number)
        if first == _BANG:
            self._add_node(name, offset)
        elif first != PERCENT:
            name.metadata = number
        return name

    def number_at(self, at: i64) -> i64:
        """The value of the digits at an offset, or -1 for none or too many. Sets `end`."""
        data = self._data
        limit: i64 = len(data)
        if limit > at + _MOST_DIGITS:
            limit = at + _MOST_DIGITS
        number: i64 = 0
        end = at
        while end < limit:
            byte: i64 = data[end]
            digit = byte - _ZERO
            if digit < 0 or digit > 9:
                self.end = end
                if end == at:
                    break
                return number
            number = number * 10 + digit
            end += 1
        return -1

    def scan(self, parser: Parser, at: i64, first: i64) -> Name | None:
        """The name of the token at an offset, if it could fill a hole. Sets `end`."""
        if _may_be_numbered(first):
            number = self.number_at(at + 1 if first < _ZERO else at)
            if number >= 0 and not self._continues[self._data[self.end]]:
                return self.numbered(first, number, at)
        if not self._kinds >> parser.match(at) & 1:
            return None
        end = self.end = parser.end
        if first == _QUOTE:
            return _string(parser.between(at + 1, end - 1))
        name = self.named(parser.between(at, end), at)
        return None if name.is_intrinsic or not name.is_valid else name


def _string(text: str) -> Name:
    name = Name('"')
    name.metadata = unescaped(text)
    return name
