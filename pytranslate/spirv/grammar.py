"""SPIR-V's instructions and enumerants, looked up by name or by number.

A version is the word that stands in a module's header, as `version_word` gives it.
"""

from typing import Any, Final, final

from pytranslate.ir.definitions import Dialect

MAGIC: Final = 0x07230203
HEADER_WORDS: Final = 5
MAX_WORDS: Final = 0xFFFF
FIRST_VERSION: Final = 0x10000
# The version of what only an extension or a capability offers.
NEVER: Final = 0xFFFFFF
# How the name of a comparison ends, by the end of MLIR's and LLVM's predicate.
RELATIONS: Final = {
    "eq": "Equal",
    "ne": "NotEqual",
    "lt": "LessThan",
    "le": "LessThanEqual",
    "gt": "GreaterThan",
    "ge": "GreaterThanEqual",
}


def version_word(text: str) -> int:
    """Of a version such as "1.3"."""
    major, minor = text.split(".")
    return int(major) << 16 | int(minor) << 8


def version_text(word: int) -> str:
    return f"{word >> 16}.{word >> 8 & 0xFF}"


@final
class Entry:
    """An instruction or an enumerant. Any one of its capabilities enables it, and so does any one
    of its extensions in a module older than `version`.

    Each operand is the name of a kind, followed by "?" if it is optional or "*" if it repeats.
    """

    def __init__(self, name: str, line: list[Any]) -> None:
        texts: list[str] = line[1:] + [""] * 6
        self.name = name
        self.number: int = line[0]
        self.operands = texts[0].split()
        self.capabilities = texts[1].split()
        self.extensions = texts[2].split()
        self.version = NEVER if texts[3] == "None" else version_word(texts[3] or "1.0")
        self.has_type = "IdResultType" in self.operands
        self.has_result = "IdResult" in self.operands


@final
class Table:
    """A set of instructions, or the enumerants of one kind of operand."""

    def __init__(self, name: str, lines: dict[str, list[Any]], is_bits: bool = False) -> None:
        self.name = name
        self.is_bits = is_bits
        self.numbers: dict[str, int] = {}
        self._names: dict[int, str] = {}
        self._lines = lines
        self._entries: dict[int, Entry] = {}
        for key, line in lines.items():
            self.numbers[key] = line[0]
            self._names.setdefault(line[0], key)
            if len(line) > 6:
                self.numbers.update(dict.fromkeys(line[6].split(), line[0]))

    def find(self, number: int) -> Entry | None:
        entry = self._entries.get(number)
        if entry is None and (name := self._names.get(number)) is not None:
            entry = self._entries[number] = Entry(name, self._lines[name])
        return entry

    def named(self, name: str) -> Entry:
        entry = self.find(self.numbers[name])
        assert entry is not None
        return entry

    def split(self, word: int) -> list[int]:
        """The enumerants in an operand's word: itself, or each of its bits from the lowest."""
        if not self.is_bits or word == 0:
            return [word]
        return [1 << bit for bit in range(word.bit_length()) if word >> bit & 1]


_ROWS: Final = Dialect("khronos")
_sets: Final[dict[str, Table | None]] = {}
_kinds: Final[dict[str, Table | None]] = {}

CORE: Final = Table("core", _ROWS.row("set", "core"))
# By name, as in OPCODES["OpIAdd"].
OPCODES: Final = CORE.numbers


def extended_set(name: str) -> Table | None:
    """The instructions that `OpExtInstImport` gets by that name, such as "OpenCL.std"."""
    if name not in _sets:
        lines = None if name == CORE.name else _ROWS.row("set", name)
        if lines is None:
            return None
        _sets[name] = Table(name, lines)
    return _sets[name]


def find_enum(kind: str) -> Table | None:
    """None for ids and literals. An extended set's kinds start with its name and a dot."""
    if kind not in _kinds:
        bits = _ROWS.row("bits", kind)
        lines = bits or _ROWS.row("values", kind)
        _kinds[kind] = None if lines is None else Table(kind, lines, bits is not None)
    return _kinds[kind]


def enum_table(kind: str) -> Table:
    table = find_enum(kind)
    assert table is not None, kind
    return table


def enumerant(kind: str, name: str) -> int:
    """As in enumerant("StorageClass", "Workgroup")."""
    return enum_table(kind).numbers[name]
