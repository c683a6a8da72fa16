"""What each distinct name in a file means: values, blocks and aliases alike.

Nearly every name is a prefix and a number, such as `%12`, `^bb3` or `#loc7`. Finding its meaning is
then an index into a list, with no string made or hashed.
"""

from typing import Final, final

from librt.strings import read_i64_le
from mypy_extensions import i64

from pytranslate.source import as_bytes, as_text
from pytranslate.syntax.automata import Lexer
from pytranslate.syntax.shape_tree import NO_MATCH, Edge

_NO_NUMBER: Final = -1
_HASH: Final = 35
_ZERO: Final = 48
_MOST_DIGITS: Final = 9
_WORD: Final = 8
_RECENT_FAMILIES: Final = 1 << 10
# The lists get one place for this many characters of input. Names beyond that go in a dict.
_CHARACTERS_PER_PLACE: Final = 16


@final
class Name:
    """A name where the text has it."""

    def __init__(self, family: "Family", number: i64, offset: i64, end: i64) -> None:
        self.family = family
        self.number = number
        self.offset = offset
        self.end = end

    @property
    def text(self) -> str:
        return self.family.text(self.number)

    @property
    def meaning(self) -> object:
        """The entity of an alias, or a scope's record of a value or block. None at first."""
        return self.family.meaning(self.number)

    def give(self, meaning: object) -> None:
        self.family.give(self.number, meaning)


@final
class Family:
    """The names that share a prefix."""

    def __init__(self, spelling: bytes, names: "Names") -> None:
        self.prefix = as_text(spelling)
        self.spelling = Edge(0, spelling)
        self._size: i64 = len(spelling)
        self._head: i64 = self.spelling.head
        self._mask: i64 = self.spelling.mask
        self.is_dotted = "." in self.prefix
        self._names = names
        self._listed: list[object] = []
        self._others: dict[int, object] = {}
        self._bare: object = None
        # Only a prefix that is the whole of what stands before the digits can be scanned for.
        self.can_scan = bool(spelling) and spelling[-1] not in b"#0123456789"
        # The lexer's steps from the state that it is in among the digits.
        self._steps: bytes | None = None
        # The family to try second.
        self.rival: Family | None = None

    def scan(self, data: bytes, name: Name) -> bool:
        """Completes `name` if its token is of this family or the rival. Quicker than the lexer."""
        return self._scan(data, name) or (self.rival is not None and self.rival._scan(data, name))

    def _scan(self, data: bytes, name: Name) -> bool:
        first = at = name.offset + self._size
        # There has to be room for a word: seven digits and what follows them.
        if at + _WORD > len(data) or read_i64_le(data, name.offset) & self._mask != self._head:
            return False
        if self._size > _WORD and self.spelling.end_in(data, name.offset) == NO_MATCH:
            return False
        word = read_i64_le(data, at)
        has_zero_first = word & 255 == _ZERO
        number: i64 = 0
        while (digit := (word - _ZERO) & 255) <= 9 and at - first < 7:
            number = number * 10 + digit
            word >>= 8
            at += 1
        if self._steps is None:
            self._steps = self._names.lexer.steps_after(as_bytes(self.prefix + "1"))
        if at == first or i64(self._steps[word & 255]) or (has_zero_first and at > first + 1):
            return False
        name.family, name.number, name.end = self, number, at
        return True

    def text(self, number: i64) -> str:
        return self.prefix if number == _NO_NUMBER else f"{self.prefix}{number}"

    def meaning(self, number: i64) -> object:
        if number == _NO_NUMBER:
            return self._bare
        if number < len(self._listed) and (found := self._listed[number]) is not None:
            return found
        return self._others.get(number) if self._others else None

    def give(self, number: i64, meaning: object) -> None:
        if number == _NO_NUMBER:
            self._bare = meaning
        elif number < len(self._listed) + self._names.spare_places:
            if (missing := number + 1 - len(self._listed)) > 0:
                missing += number >> 3
                self._listed += [None] * missing
                self._names.spare_places -= missing
            self._listed[number] = meaning
        else:
            self._others[number] = meaning

    def forget_all(self) -> None:
        self._listed, self._others, self._bare = [], {}, None

    def meanings(self) -> dict[str, object]:
        known = [*enumerate(self._listed), (_NO_NUMBER, self._bare), *self._others.items()]
        return {self.text(number): meaning for number, meaning in known if meaning is not None}


@final
class Names:
    def __init__(self, lexer: Lexer, input_size: i64) -> None:
        self.lexer = lexer
        self.spare_places: i64 = input_size // _CHARACTERS_PER_PLACE
        self._families: dict[bytes, Family] = {}
        self._recent = [Family(b"", self)] * _RECENT_FAMILIES

    def named(self, text: str, offset: i64 = 0) -> Name:
        name = self.between(as_bytes(text), 0, len(text))
        name.offset, name.end = offset, offset + len(text)
        return name

    def between(self, data: bytes, start: i64, end: i64) -> Name:
        name = Name(self._recent[0], 0, start, end)
        self.identify(name, data, start, end)
        return name

    def identify(self, name: Name, data: bytes, start: i64, end: i64) -> None:
        """Makes `name` the one between two offsets. `%x#0` is `%x`."""
        split = at = end
        number: i64 = _NO_NUMBER
        total: i64 = 0
        scale: i64 = 1
        while at > start and end - at < _MOST_DIGITS:
            at -= 1
            digit = i64(data[at]) - _ZERO
            if digit < 0 or digit > 9:
                break
            total += digit * scale
            scale *= 10
            # Zeros in front stay in the prefix, so that %07 is not %7.
            if digit or at == end - 1:
                split, number = at, total
        if number == 0 and split > start + 1 and i64(data[split - 1]) == _HASH:
            self.identify(name, data, start, split - 1)
        else:
            name.family, name.number = self._family(data, start, split), number

    def _family(self, data: bytes, start: i64, end: i64) -> Family:
        slot: i64 = 0
        for at in range(max(start, end - _WORD), end):
            slot = (slot * 31 + i64(data[at])) & (_RECENT_FAMILIES - 1)
        family = self._recent[slot]
        if family.spelling.end_in(data, start) == end:
            return family
        prefix = data[start:end]
        found = self._families.get(prefix)
        if found is None:
            found = self._families[prefix] = Family(prefix, self)
        self._recent[slot] = found
        return found

    def take_apart(self) -> None:
        for family in self._families.values():
            family.forget_all()

    def meanings(self, sigil: str) -> dict[str, object]:
        """By name, for suggestions."""
        found: dict[str, object] = {}
        for family in self._families.values():
            if family.prefix[:1] == sigil:
                found.update(family.meanings())
        return found
