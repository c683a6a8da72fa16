"""Strings, names and enum cases."""

import re
from typing import Final

from pytranslate.ir.definitions import EnumDefinition

_BARE: Final = re.compile(r"[a-zA-Z_][a-zA-Z0-9_$.]*")
_NEEDS_ESCAPE: Final = re.compile(r"[^ !#-\[\]-~]")
_ESCAPES: Final = [
    "\\\\" if code == 92 else f"\\{code:02X}" if _NEEDS_ESCAPE.match(chr(code)) else chr(code)
    for code in range(256)
]


def quoted(text: str) -> str:
    return '"' + (text.translate(_ESCAPES) if _NEEDS_ESCAPE.search(text) else text) + '"'


def keyword_or_string(text: str) -> str:
    return text if _BARE.fullmatch(text) else quoted(text)


def symbol_text(name: str) -> str:
    return "@" + keyword_or_string(name)


def case_text(enum: EnumDefinition, value: int) -> str:
    """A case, or the cases of a set of bits, without quotes. A number with no name stays one."""
    if not enum.separator:
        case = enum.cases.get(value)
        return str(value) if case is None else case
    if value == 0:
        return enum.cases.get(0, "")
    value &= (1 << enum.width) - 1
    chosen: list[str] = []
    if enum.row.get("prints_groups"):
        for case, bits in reversed(enum.values.items()):
            is_group = bits & (bits - 1) != 0 or enum.cases[bits] != case
            if is_group and bits and value & bits == bits:
                chosen.append(case)
                value &= ~bits
    for case, bits in enum.values.items():
        if bits and value & bits == bits:
            chosen.append(case)
    return enum.separator.join(chosen)
