"""A module's written functions, and the few instructions that decide what it must declare."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.spirv.builder import Builder, Triple
from pytranslate.spirv.grammar import CORE, FIRST_VERSION, OPCODES, Entry
from pytranslate.spirv.words import Words

_GIVEN: Final = ("Kernel", "Addresses")
# The writer itself declares what these need.
_ACCOUNTED: Final = ("OpFunction", "OpVariable", "OpExtInst", "OpLine", "OpSwitch")
_LOAD: Final = OPCODES["OpLoad"]
_ACCESSES: Final = (_LOAD, OPCODES["OpStore"])
_PLAIN_ACCESSES: Final = 7
_PLAIN: Final = 1
_ACCESS: Final = 2
_ATOMIC: Final = 3
_TELLING: Final = 4


def _needs_nothing(entry: Entry) -> bool:
    if entry.number in _ACCESSES or entry.name in _ACCOUNTED:
        return True
    for kind in entry.operands:
        if not kind.startswith(("IdRe", "LiteralInteger", "PairIdRef")):
            return False
    is_enabled = not entry.capabilities or any([name in _GIVEN for name in entry.capabilities])
    return is_enabled and entry.version == FIRST_VERSION


def _kind(opcode: int) -> int:
    entry = CORE.find(opcode)
    assert entry is not None
    if not _needs_nothing(entry):
        return _ATOMIC if entry.name.startswith("OpAtomic") and entry.has_type else _TELLING
    return _ACCESS if opcode in _ACCESSES else _PLAIN


def _has_type(first_word: int) -> bool:
    entry = CORE.find(first_word & 0xFFFF)
    return entry is not None and entry.has_type


def _distinct_decorations(words: list[int]) -> list[int]:
    seen: set[tuple[int, ...]] = set()
    kept: list[int] = []
    at = 0
    while at < len(words):
        end = at + (words[at] >> 16)
        # A linkage's name says nothing, and its kind comes last.
        key = (words[at + 2], words[end - 1])
        if key not in seen:
            seen.add(key)
            kept.extend(words[at:end])
        at = end
    return kept


@final
class FinishedCode:
    """Stands in for the builder's last section, as bytes cost far less than a list of words."""

    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self._pieces: list[bytes] = []
        self._kinds = bytearray(1 << 16)
        self._seen: set[tuple[int, ...]] = set()
        self._telling: list[int] = []

    def add(self, code: bytes) -> None:
        self._pieces.append(code)
        words = Words(code)
        if starts := self._telling_starts(words):
            self._keep(words.between(0, words.count), starts)

    def _telling_starts(self, code: Words) -> list[int]:
        """Of the first of each kind of instruction that may need something."""
        starts: list[int] = []
        at: i64 = 0
        while at < code.count:
            first = code[at]
            opcode, count = first & 0xFFFF, first >> 16
            kind = self._kinds[opcode]
            if not kind:
                kind = self._kinds[opcode] = _kind(opcode)
            if kind == _ACCESS:
                mask: i64 = 4 if opcode == _LOAD else 3
                is_plain = mask >= count or code[at + mask] <= _PLAIN_ACCESSES
                kind = _PLAIN if is_plain else _TELLING
            if kind != _PLAIN:
                words = code.between(at, at + count)
                # Of an atomic instruction, its type, scope and semantics.
                key = tuple(words[:2] + words[4:6] if kind == _ATOMIC else words)
                if key not in self._seen:
                    self._seen.add(key)
                    starts.append(at)
            at += count
        return starts

    def _keep(self, words: list[int], starts: list[int]) -> None:
        """Those instructions, and the ones that define their operands."""
        telling = set(starts)
        named = {word for at in starts for word in words[at + 1 : at + (words[at] >> 16)]}
        at = 0
        while at <= starts[-1]:
            count = words[at] >> 16
            if at in telling or (count > 2 and words[at + 2] in named and _has_type(words[at])):
                self._telling.extend(words[at : at + count])
            at += count

    def telling_instructions(self) -> list[int]:
        """They need what the whole module needs, and take far less time to go through."""
        builder = self._builder
        words = builder.imports + builder.memory_model + builder.execution_modes + builder.sources
        return words + _distinct_decorations(builder.annotations) + builder.globals + self._telling

    def binary(self, triple: Triple) -> bytes:
        return b"".join([self._builder.finish(triple), *self._pieces])
