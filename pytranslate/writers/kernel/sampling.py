"""The few instructions of a module that decide its capabilities, extensions and version."""

from typing import Final

from pytranslate.spirv.builder import Builder
from pytranslate.spirv.grammar import CORE, FIRST_VERSION, OPCODES, Entry

_GIVEN: Final = ("Kernel", "Addresses")
# The writer itself declares what these need.
_ACCOUNTED: Final = ("OpFunction", "OpVariable", "OpExtInst", "OpLine", "OpSwitch")
_ACCESS_MASKS: Final = {OPCODES["OpLoad"]: 4, OPCODES["OpStore"]: 3}
_PLAIN_ACCESSES: Final = 7
_PLAIN: Final = 1
_ACCESS: Final = 2
_ATOMIC: Final = 3
_TELLING: Final = 4


def _needs_nothing(entry: Entry) -> bool:
    if entry.number in _ACCESS_MASKS or entry.name in _ACCOUNTED:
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
    return _ACCESS if opcode in _ACCESS_MASKS else _PLAIN


def _telling_starts(words: list[int]) -> list[int]:
    """Of the first of each kind of instruction that may need something."""
    kinds = [0] * (1 << 16)
    starts: dict[tuple[int, ...], int] = {}
    at = 0
    while at < len(words):
        opcode, count = words[at] & 0xFFFF, words[at] >> 16
        kind = kinds[opcode]
        if not kind:
            kind = kinds[opcode] = _kind(opcode)
        if kind == _ACCESS:
            mask = _ACCESS_MASKS[opcode]
            kind = _TELLING if mask < count and words[at + mask] > _PLAIN_ACCESSES else _PLAIN
        if kind == _ATOMIC:
            # Its type, scope and semantics.
            starts.setdefault((opcode, words[at + 1], words[at + 4], words[at + 5]), at)
        elif kind == _TELLING:
            starts.setdefault(tuple(words[at : at + count]), at)
        at += count
    return list(starts.values())


def _telling_code(words: list[int]) -> list[int]:
    """Those that may need something, and those that define their operands."""
    starts = _telling_starts(words)
    telling = set(starts)
    named = {word for at in starts for word in words[at + 1 : at + (words[at] >> 16)]}
    kept: list[int] = []
    at, last = 0, starts[-1] if starts else -1
    while at <= last:
        count = words[at] >> 16
        if at in telling or (count > 2 and words[at + 2] in named and _has_type(words[at])):
            kept.extend(words[at : at + count])
        at += count
    return kept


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


def telling_instructions(builder: Builder) -> list[int]:
    """They need what `builder.body()` needs, and take far less time to go through."""
    words = builder.imports + builder.memory_model + builder.execution_modes + builder.sources
    words += _distinct_decorations(builder.annotations) + builder.globals
    return words + _telling_code(builder.code)
