"""The few instructions of a module that decide its capabilities, extensions and version."""

from typing import Final

from pytranslate.spirv.builder import Builder
from pytranslate.spirv.grammar import CORE, FIRST_VERSION, OPCODES, Entry

_GIVEN: Final = ("Kernel", "Addresses")
# The writer itself declares what these need.
_ACCOUNTED: Final = ("OpFunction", "OpVariable", "OpExtInst", "OpLine")
_ACCESS_MASKS: Final = {OPCODES["OpLoad"]: 4, OPCODES["OpStore"]: 3}
_PLAIN_ACCESSES: Final = 7


def _needs_nothing(entry: Entry) -> bool:
    if entry.number in _ACCESS_MASKS or entry.name in _ACCOUNTED:
        return True
    for kind in entry.operands:
        if not kind.startswith(("IdRe", "LiteralInteger", "PairIdRef")):
            return False
    is_enabled = not entry.capabilities or any([name in _GIVEN for name in entry.capabilities])
    return is_enabled and entry.version == FIRST_VERSION


def _telling_code(words: list[int]) -> list[int]:
    """Those that may need something, and those that define their operands."""
    # By opcode: -1 if it may need something, else where its result is, or 0.
    kinds: dict[int, int] = {}
    telling: set[int] = set()
    named: set[int] = set()
    at = 0
    while at < len(words):
        opcode, count = words[at] & 0xFFFF, words[at] >> 16
        if opcode not in kinds:
            entry = CORE.find(opcode)
            assert entry is not None
            kinds[opcode] = (2 if entry.has_type else 0) if _needs_nothing(entry) else -1
        mask = _ACCESS_MASKS.get(opcode, count)
        if kinds[opcode] < 0 or (mask < count and words[at + mask] > _PLAIN_ACCESSES):
            telling.add(at)
            named.update(words[at + 1 : at + count])
        at += count
    kept: list[int] = []
    at = 0
    while at < len(words):
        result, count = kinds[words[at] & 0xFFFF], words[at] >> 16
        if at in telling or (result > 0 and words[at + result] in named):
            kept.extend(words[at : at + count])
        at += count
    return kept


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
    return words + _telling_code(builder.declarations + builder.code)
