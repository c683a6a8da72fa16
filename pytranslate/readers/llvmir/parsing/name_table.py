"""One `Name` for each distinct name or number that can fill a hole."""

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
_MOST_DIGITS: Final = 9
_HOLE_KINDS: Final = ("LOCAL_ID", "GLOBAL_ID", "NODE_ID", "STRING", "INTEGER")


@final
class NameTable:
    def __init__(self, lexer: Lexer, text: str) -> None:
        self._text = text
        self._kinds: i64 = sum([1 << lexer.names.index(name) for name in _HOLE_KINDS])
        self._by_text: dict[str, Name] = {}
        # Most names are small numbers. These find them without making a string.
        self._locals: list[Name | None] = []
        self._nodes: list[Name | None] = []
        self._numbers: list[Name | None] = []
        self.node_names: list[Name] = []

    def named(self, token: str, offset: i64) -> Name:
        first: i64 = ord(token[0])
        if first == _QUOTE:
            string = Name(token)
            string.metadata = unescaped(token[1:-1])
            return string
        number = number_in(token, int(first < _ZERO), len(token)) if _can_number(first) else -1
        if number >= 0:
            return self.numbered(first, number, offset)
        return self._by_spelling(canonical(token) if token[0] in "%@$" else token, offset)

    def _by_spelling(self, text: str, offset: i64) -> Name:
        name = self._by_text.get(text)
        if name is None:
            name = self._by_text[text] = self._new(text, offset)
        return name

    def _new(self, text: str, offset: i64) -> Name:
        name = Name(text)
        first: i64 = ord(text[0])
        if first == _BANG:
            name.metadata = Node(offset)
            self.node_names.append(name)
        elif first == PERCENT:
            is_number = _ZERO <= ord(text[1]) <= _NINE and len(text) <= 2 * _MOST_DIGITS
            name.number = int(text[1:]) if is_number else -1
        elif first == _MINUS or _ZERO <= first <= _NINE:
            name.metadata = decimal(text, offset)
        return name

    def numbered(self, first: i64, number: i64, offset: i64) -> Name:
        """`first` is `%`, `!` or a digit."""
        known = (
            self._locals if first == PERCENT else self._nodes if first == _BANG else self._numbers
        )
        if number < len(known) and (name := known[number]) is not None:
            return name
        text = chr(first) + str(number) if first < _ZERO else str(number)
        # A list would waste memory on numbers that are far apart.
        if number > len(self._text) // 32:
            return self._by_spelling(text, offset)
        while number >= len(known):
            known.append(None)
        name = known[number] = self._new(text, offset)
        return name

    def scan(self, parser: Parser, at: i64) -> Name | None:
        """The name of the token at an offset, if it could fill a hole. Sets `parser.end`."""
        if not self._kinds >> parser.match(at) & 1:
            return None
        first: i64 = ord(self._text[at])
        if _can_number(first):
            number = number_in(self._text, at + 1 if first < _ZERO else at, parser.end)
            if number >= 0:
                return self.numbered(first, number, at)
        name = self.named(self._text[at : parser.end], at)
        return None if name.is_intrinsic or not name.is_valid else name


def _can_number(first: i64) -> bool:
    return _ZERO <= first <= _NINE if first > PERCENT else first in (PERCENT, _BANG)


def number_in(text: str, start: i64, end: i64) -> i64:
    """The value of that part of the text if it is a short number, and otherwise -1."""
    if end - start > _MOST_DIGITS:
        return -1
    number: i64 = 0
    while start < end:
        digit: i64 = ord(text[start]) - _ZERO
        if digit < 0 or digit > 9:
            return -1
        number = number * 10 + digit
        start += 1
    return number
