"""Divides an instruction into its operands, as the grammar describes them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pytranslate.errors import InputError, counted
from pytranslate.spirv.grammar import CORE, OPCODES, Entry, Table, extended_set, find_enum
from pytranslate.spirv.words import Words

_TYPE_INT: Final = OPCODES["OpTypeInt"]
_TYPE_FLOAT: Final = OPCODES["OpTypeFloat"]
_IMPORT: Final = OPCODES["OpExtInstImport"]
_SWITCH: Final = OPCODES["OpSwitch"]
_COMMON_OPCODES: Final = 512
NUMBER: Final = "LiteralContextDependentNumber"
_PAIRS: Final = {
    "PairLiteralIntegerIdRef": [NUMBER, "IdRef"],
    "PairIdRefLiteralInteger": ["IdRef", "LiteralInteger"],
    "PairIdRefIdRef": ["IdRef", "IdRef"],
}


@final
class Operand:
    """The words from `start` to `end`. `entries` are the enumerants or instruction they name."""

    def __init__(self, kind: str, start: int, end: int, entries: list[Entry]) -> None:
        self.kind = kind
        self.start = start
        self.end = end
        self.entries = entries


@final
class Decoder:
    """Each instruction goes through `enter`, in order, since later ones depend on earlier ones."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.highest_id: i64 = 0
        # By id. A definition takes two words or more, so only a module with gaps has sparse ids.
        # Each is one more than the position, so that 0 stands for none.
        self._positions = vec[i64]([0] * (words.count // 2))
        self._common: list[Entry | None] = [None] * _COMMON_OPCODES
        self._sparse_positions: dict[int, int] = {}
        self._sets: dict[int, Table | None] = {}
        self._found: list[Operand] = []
        self._start = self._next = self._end = 0

    def enter(self, at: i64) -> Entry:
        words = self.words
        first: i64 = words[at]
        opcode, count = first & 0xFFFF, first >> 16
        entry = self._entry(opcode)
        if entry is None:
            raise InputError(at, f"no SPIR-V instruction has the opcode {opcode}")
        if at + count > words.count:
            raise InputError(at, f"{entry.name} of {count} words runs past the end of the file")
        position: i64 = (1 if entry.has_type else 0) + (1 if entry.has_result else 0)
        if count <= position:
            raise InputError(at, f"{entry.name} is too short, at {counted(count, 'word')}")
        if entry.has_result:
            result = words[at + position]
            self._define(result, at)
            if opcode == _IMPORT:
                self._sets[result] = extended_set(words.string(at + 2, at + count))
        return entry

    def _entry(self, opcode: i64) -> Entry | None:
        if opcode >= _COMMON_OPCODES:
            return CORE.find(opcode)
        entry = self._common[opcode]
        if entry is None:
            entry = self._common[opcode] = CORE.find(opcode)
        return entry

    def _define(self, id: i64, at: i64) -> None:
        if self.position_of(id) is not None:
            raise InputError(at, f"the id %{id} is defined twice")
        if id < len(self._positions):
            self._positions[id] = at + 1
        else:
            self._sparse_positions[id] = at
        self.highest_id = max(self.highest_id, id)

    def position_of(self, id: i64) -> int | None:
        """Of the instruction that defines an id."""
        if id >= len(self._positions):
            return self._sparse_positions.get(id)
        return self._positions[id] - 1 if self._positions[id] else None

    def enter_until(self, start: i64, opcode: i64) -> int:
        """Enters the instructions after `start`, up to one with that opcode. Gives its position."""
        words, at = self.words, start
        while words[at] & 0xFFFF != opcode:
            at += words[at] >> 16
            if at == words.count:
                problem = f"the file ends inside the {self.entry_at(start).name} at word {start}"
                raise InputError(at, problem)
            self.enter(at)
        return at

    def entry_at(self, at: int) -> Entry:
        entry = self._entry(self.words[at] & 0xFFFF)
        assert entry is not None
        return entry

    def definition(self, id: int) -> list[int]:
        """The opcode and the other words of the instruction that defines an id; else [-1]."""
        at = self.position_of(id)
        if at is None:
            return [-1]
        first = self.words[at]
        return [int(first & 0xFFFF)] + self.words.between(at + 1, at + (first >> 16))

    def type_of(self, id: int) -> int:
        """The id of a value's type, or 0."""
        at = self.position_of(id)
        return self.words[at + 1] if at is not None and self.entry_at(at).has_type else 0

    def number_type(self, at: int) -> list[int]:
        """The definition of the type of the numbers in a constant or a switch."""
        first = self.words[at + 1]
        type = self.definition(self.type_of(first) if self.words[at] & 0xFFFF == _SWITCH else first)
        if type[0] not in (_TYPE_INT, _TYPE_FLOAT) or len(type) < 3 or not type[2]:
            raise InputError(at, f"{self.entry_at(at).name} needs an integer or float type")
        return type

    def operands(self, at: int) -> list[Operand]:
        """An enumerant's parameters follow it, as operands of their own."""
        self._found = []
        self._start, self._next, self._end = at, at + 1, at + (self.words[at] >> 16)
        entry = self.entry_at(at)
        self._take_all(entry.operands)
        if self._next < self._end:
            spare = counted(self._end - self._next, "word")
            raise InputError(self._next, f"{entry.name} has {spare} too many")
        return self._found

    def _take_all(self, kinds: list[str]) -> None:
        for kind in kinds:
            if kind.endswith("*"):
                while self._next < self._end:
                    self._take(kind[:-1])
            elif not kind.endswith("?"):
                self._take(kind)
            elif self._next < self._end:
                self._take(kind[:-1])

    def _add(self, kind: str, count: int, entries: list[Entry]) -> None:
        if self._next + count > self._end:
            name = self.entry_at(self._start).name
            raise InputError(self._start, f"{name} ends before its {kind} operand")
        self._found.append(Operand(kind, self._next, self._next + count, entries))
        self._next += count

    def _take(self, kind: str) -> None:
        if kind.startswith("Id") or self._next == self._end:
            self._add(kind, 1, [])
        elif kind in _PAIRS:
            self._take_all(_PAIRS[kind])
        elif kind == "LiteralString":
            self._add(kind, self.words.string_end(self._next, self._end) - self._next, [])
        elif kind == NUMBER:
            self._add(kind, (self.number_type(self._start)[2] + 31) // 32, [])
        elif kind == "LiteralExtInstInteger":
            self._take_named(kind, self._sets.get(self.words[self._next - 1]))
        else:
            self._take_named(
                kind, CORE if kind == "LiteralSpecConstantOpInteger" else find_enum(kind)
            )

    def _take_named(self, kind: str, table: Table | None) -> None:
        entries: list[Entry] = []
        if table is not None:
            for number in table.split(self.words[self._next]):
                entry = table.find(number)
                if entry is not None:
                    entries.append(entry)
                elif number or not table.is_bits:
                    raise InputError(self._next, f"{table.name} has nothing numbered {number}")
        self._add(kind, 1, entries)
        for named in entries:
            self._take_all(named.operands[int(named.has_type) + int(named.has_result) :])
