"""Attributes and calling conventions, and where each attribute may stand."""

from typing import Any, Final

from pytranslate.dialects.llvm.attribute_places import function_problem, parameter_problem
from pytranslate.dialects.llvm.keywords import (
    ACCESSES,
    EXCLUSIVE_ON_PARAMETERS,
    MEMORY_KINDS,
    excluded_pair,
    word_set,
)
from pytranslate.dialects.llvm.unusual import is_unusual_attribute
from pytranslate.errors import one_of
from pytranslate.ir.entities import Type
from pytranslate.ir.types import IntegerType, element_of
from pytranslate.readers.llvmir.parsing.names import decimal
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import NO_ATTRIBUTES, Attributes

_MEMORY_LABELS: Final = ("", *[f"{kind}:" for kind in MEMORY_KINDS])
# The keys among a function's attributes that stand for the other parts of its header.
FUNCTION_CLAUSES: Final = word_set(
    "addrspace align cc comdat gc linkage partition personality preemption prefix prologue section "
    "storage unnamed_addr visibility"
)
_CLAUSE_ORDER: Final = {
    word: place
    for place, word in enumerate(
        ("preemption", "visibility", "storage", "thread_local", "unnamed_addr", "addrspace")
        + ("externally_initialized", "section", "partition", "comdat", "gc", "personality")
    )
}
_FLOAT_CLASSES: Final = word_set(
    "all nan snan qnan inf ninf pinf norm nnorm pnorm sub nsub psub zero nzero pzero"
)
_CAPTURES: Final = ("none", "address", "address_is_null", "provenance", "read_provenance")
_LARGEST_ALIGNMENT: Final = 1 << 32


def check_attributes(reader: Reader, attributes: Attributes, place: str, type: Type) -> None:
    """`place` is "parameter" or "result"."""
    if not attributes:
        return
    use = (id(attributes), place, type)
    if use in reader.checked:
        return
    reader.checked.add(use)
    for word in attributes:
        if word[0] != '"' and (problem := parameter_problem(word, place, type)):
            raise reader.error(problem)
    if "range" in attributes and attributes["range"][0] is not element_of(type):
        raise reader.error(f"'range' must have the type of its {place}")
    if len(attributes) > 1 and (both := excluded_pair(attributes, EXCLUSIVE_ON_PARAMETERS)):
        raise reader.error(f"'{both[0]}' and '{both[1]}' exclude each other")


def check_function_attributes(reader: Reader, attributes: Attributes) -> None:
    if problem := function_problem(attributes):
        raise reader.error(problem)


def check_alignment(reader: Reader, alignment: int) -> int:
    if not 0 < alignment <= _LARGEST_ALIGNMENT or alignment & (alignment - 1):
        raise reader.error(f"an alignment is a power of two up to 2^32, and {alignment} is not")
    return alignment


def _is_out_of_order(attributes: Attributes) -> bool:
    places = [_CLAUSE_ORDER[word] for word in attributes if word in _CLAUSE_ORDER]
    return len(places) > 1 and places != sorted(places)


def on_attribute_list(reader: Reader, *entries: tuple[str, Any]) -> Attributes:
    if not entries:
        return NO_ATTRIBUTES
    known = reader.attribute_sets.get(entries)
    if known is not None:
        return known
    attributes = reader.attribute_sets[entries] = dict(entries)
    if len(attributes) < len(entries) or _is_out_of_order(attributes):
        reader.doubt(reader.rule_start)
    for word, value in entries:
        if is_unusual_attribute(word, value):
            reader.doubt(reader.rule_start)
        if isinstance(value, Type) and word != "elementtype":
            reader.sized_types.setdefault(value, reader.rule_start)
    for word in ("align", "alignstack"):
        if word in attributes:
            check_alignment(reader, attributes[word])
    if attributes.get("uwtable") not in (None, "sync", "async"):
        raise reader.error("'uwtable' is either 'sync' or 'async'")
    return attributes


def on_attribute(reader: Reader, word: str, value: object = None) -> tuple[str, object]:
    return word, value


def on_qualifier(reader: Reader, key: str, word: str) -> tuple[str, object]:
    return key, word


def on_class_attribute(reader: Reader, *parts: str | int) -> tuple[str, object]:
    """The arguments of this and the next only promise something, and are not kept."""
    for part in parts:
        if not (0 < part < 1024 if isinstance(part, int) else part in _FLOAT_CLASSES):
            raise reader.error(f"'{part}' is no class of floating-point numbers")
    return "nofpclass", None


def on_initializes_attribute(reader: Reader, *texts: str) -> tuple[str, object]:
    bounds = [decimal(text, reader.rule_start) for text in texts]
    if bounds != sorted(set(bounds)):
        raise reader.error("the bounds in 'initializes' must rise")
    return "initializes", None


def on_numbered_attribute(reader: Reader, word: str, *numbers: int) -> tuple[str, object]:
    if word in ("allocsize", "vscale_range"):
        if max(numbers) >> 32:
            raise reader.error(f"'{word}' takes numbers of 32 bits")
        return word, numbers
    if len(numbers) > 1 or not numbers[0]:
        raise reader.error(f"'{word}' takes one number, which is not zero")
    return word, numbers[0]


def on_string_attribute(reader: Reader, key: str, value: str | None) -> tuple[str, object]:
    return '"' + key, value or ""


def on_range_attribute(reader: Reader, type: Type, lower: str, upper: str) -> tuple[str, object]:
    if not isinstance(type, IntegerType):
        raise reader.error("'range' takes an integer type")
    size = 1 << type.width
    bounds = [decimal(bound, reader.rule_start) for bound in (lower, upper)]
    if not all(-size <= 2 * bound < 2 * size for bound in bounds):
        raise reader.error(f"a bound of this range does not fit in {type.width} bits")
    low, high = [(bound + size // 2) % size - size // 2 for bound in bounds]
    if low == high != 0:
        raise reader.error("the bounds of a range must differ")
    return "range", (type, low, high)


def on_memory_attribute(reader: Reader, *effects: list[str | None]) -> tuple[str, object]:
    accesses = [0] * len(_MEMORY_LABELS)
    for index, (kind, word) in enumerate(effects):
        if word not in ACCESSES:
            raise reader.error(f"an access to memory is {one_of(ACCESSES)}, not '{word}'")
        if kind is None and index == 0:
            accesses = [ACCESSES.index(word)] * len(_MEMORY_LABELS)
        elif kind in _MEMORY_LABELS:
            accesses[_MEMORY_LABELS.index(kind)] = ACCESSES.index(word)
        else:
            raise reader.error(f"expected {one_of(_MEMORY_LABELS[1:])} before '{word}'")
    return "memory", tuple(accesses)


def on_captures_attribute(reader: Reader, *effects: list[str | None]) -> tuple[str, object]:
    for kind, word in effects:
        if kind not in (None, "ret:") or word not in _CAPTURES:
            raise reader.error(f"'captures' takes {one_of(_CAPTURES)}")
    if len(effects) > 1 and [None, "none"] in effects and effects[1][0] is None:
        reader.doubt(reader.rule_start)
    return "nocapture" if all(word == "none" for _, word in effects) else "captures", None


def on_attribute_group(reader: Reader, name: str, attributes: Attributes) -> None:
    if not attributes or any(word[0] == "#" for word in attributes):
        raise reader.error("an attribute group holds one or more attributes, and no other group")
    check_function_attributes(reader, attributes)
    reader.groups[name] = {**reader.groups.get(name, NO_ATTRIBUTES), **attributes}


def on_convention(reader: Reader, word: str = "") -> str:
    return word


def on_numbered_convention(reader: Reader, number: int) -> str:
    return f"cc{number}"
