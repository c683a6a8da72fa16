"""One cell for each distinct name in a file: values, blocks and aliases alike.

Nearly every name is a prefix and a number, such as `%12`, `^bb3` or `#loc7`. Finding its cell is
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
class Cell:
    """What a name means at this point: `meaning`, if `owner` is the scope that asks."""

    def __init__(self, family: "Family", number: i64) -> None:
        self.family = family
        self._number = number
        self.meaning: object = None
        self.owner: object = None
        # Where it was used, while it is not yet defined; otherwise -1.
        self.first_use: i64 = -1

    @property
    def text(self) -> str:
        prefix = self.family.prefix
        return prefix if self._number == _NO_NUMBER else f"{prefix}{self._number}"


@final
class Name:
    """A name where the text has it."""

    def __init__(self, cell: Cell, offset: i64, end: i64) -> None:
        self.cell = cell
        self.offset = offset
        self.end = end

    @property
    def text(self) -> str:
        return self.cell.text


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
        self._listed: list[Cell | None] = []
        self._others: dict[int, Cell] = {}
        self._bare: Cell | None = None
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
        found = self._listed[number] if number < len(self._listed) else None
        name.cell = self.cell(number) if found is None else found
        name.end = at
        return True

    def cell(self, number: i64) -> Cell:
        if number == _NO_NUMBER:
            if self._bare is None:
                self._bare = Cell(self, number)
            return self._bare
        if number < len(self._listed) and (found := self._listed[number]) is not None:
            return found
        if self._others and number in self._others:
            return self._others[number]
        cell, names = Cell(self, number), self._names
        if number < len(self._listed) + names.spare_places:
            if (missing := number + 1 - len(self._listed)) > 0:
                missing += number >> 3
                self._listed += [None] * missing
                names.spare_places -= missing
            self._listed[number] = cell
        else:
            self._others[number] = cell
        return cell

    def cells(self) -> list[Cell]:
        cells = [*self._listed, self._bare, *self._others.values()]
        return [cell for cell in cells if cell is not None]


@final
class Names:
    def __init__(self, lexer: Lexer, input_size: i64) -> None:
        self.lexer = lexer
        self.spare_places: i64 = input_size // _CHARACTERS_PER_PLACE
        self._families: dict[bytes, Family] = {}
        # The family of the last name found.
        self.last = Family(b"", self)
        self._recent = [self.last] * _RECENT_FAMILIES

    def named(self, text: str) -> Cell:
        return self.find(as_bytes(text), 0, len(text))

    def find(self, data: bytes, start: i64, end: i64) -> Cell:
        """The cell of the name between two offsets. `%x#0` is `%x`."""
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
            return self.find(data, start, split - 1)
        self.last = self._family(data, start, split)
        return self.last.cell(number)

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

    def in_use(self, sigil: str, owner: object) -> list[str]:
        """The names that mean something to an owner, for suggestions."""
        families = [family for family in self._families.values() if family.prefix[:1] == sigil]
        cells = [cell for family in families for cell in family.cells()]
        return [cell.text for cell in cells if cell.owner is owner and cell.first_use < 0]
