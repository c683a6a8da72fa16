"""Whether LLVM accepts a data layout string."""

import re

from pytranslate.dialects.llvm.type_facts import is_power_of_two

_SIZED = r"(?P<size>\d+):(?P<abi>\d+)(?::(?P<preferred>\d+))?"
# By how it starts, each kind of entry: its form as a user would write it, and as a pattern.
_FORMS = {
    "ni": ("ni:<space>[:<space>]...", r"ni(?P<spaces>(:\d+)+)"),
    "n": ("n<size>[:<size>]...", r"n(?P<sizes>\d+(:\d+)*)"),
    "e": ("e", "e"),
    "E": ("E", "E"),
    "s": ("s...", "s.*"),
    "m": ("m:<one of e, l, o, m, x, w, a>", "m:[elomxwa]"),
    "S": ("S<alignment>", r"S(?P<abi>\d+)"),
    "F": ("F<i or n><alignment>", r"F[in](?P<abi>\d+)"),
    "a": ("a:<abi>[:<preferred>]", r"a0*:(?P<optional_abi>\d+)(?::(?P<preferred>\d+))?"),
    "p": (
        "p[<space>]:<size>:<abi>[:<preferred>[:<index size>]]",
        rf"p(?P<flags>[ue]*)(?P<space>\d+)?(?:\((?P<name>[^:()]+)\))?:{_SIZED}(?::(?P<index>\d+))?",
    ),
    **{kind: (f"{kind}<space>", rf"{kind}(?P<space>\d+)") for kind in "APG"},
    **{kind: (f"{kind}<size>:<abi>[:<preferred>]", kind + _SIZED) for kind in "ifv"},
}
_SIZE_LIMIT = 1 << 24
_ALIGNMENT_LIMIT = 1 << 16


def layout_problem(layout: str) -> str:
    """What is wrong with the string; empty if nothing is."""
    for entry in layout.split("-") if layout else ():
        forms = _FORMS.get(entry[:2]) or _FORMS.get(entry[:1])
        if forms is None:
            return f"'{entry}' is no kind of entry" if entry else "it has an empty entry"
        found = re.fullmatch(forms[1], entry, re.ASCII)
        if found is None:
            return f"'{entry}' must have the form {forms[0]}"
        parts = {name: text for name, text in found.groupdict().items() if text}
        if problem := _size_problem(parts) or _alignment_problem(entry[0], parts):
            return f"in '{entry}', {problem}"
    return ""


def _size_problem(parts: dict[str, str]) -> str:
    if int(parts.get("space", 0)) >= _SIZE_LIMIT:
        return f"the address space must be below {_SIZE_LIMIT}"
    for name in ("size", "index", "sizes", "spaces"):
        for number in filter(None, parts.get(name, "").split(":")):
            if not 0 < int(number) < _SIZE_LIMIT:
                return f"{number} must be above 0 and below {_SIZE_LIMIT}"
    if int(parts.get("index", 0)) > int(parts.get("size", 0)):
        return "the index cannot be wider than the pointer"
    if "flags" in parts and not int(parts.get("space", 0)):
        return "address space 0 cannot have flags"
    if parts.get("name") in ("A", "G", "P"):
        return "A, G and P cannot name an address space"
    return ""


def _alignment_problem(kind: str, parts: dict[str, str]) -> str:
    abi = int(parts.get("abi") or int(parts.get("optional_abi", 0)) or 8)
    preferred = int(parts.get("preferred", abi))
    for bits in (abi, preferred):
        if bits % 8 or not is_power_of_two(bits) or bits >= _ALIGNMENT_LIMIT:
            return f"the alignment {bits} must be a power of two from 8 to {_ALIGNMENT_LIMIT // 2}"
    if kind == "i" and int(parts["size"]) == 8 and abi != 8:
        return "i8 must be aligned to 8 bits"
    return "the preferred alignment is below the required one" if preferred < abi else ""
