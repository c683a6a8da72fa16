"""The attributes of functions, calls, parameters and results, as the dialect has them."""

from functools import cache
from typing import Any, Final

from pytranslate.dialects.llvm import carried, verbatim
from pytranslate.dialects.llvm.keywords import (
    ALLOCATION_KINDS,
    ARM_STATES,
    CONVENTIONS,
    FUNCTION_BOOLEANS,
    FUNCTION_FLAGS,
    FUNCTION_STRINGS,
    MEMORY_KINDS,
    NO_COUNT,
    PARAMETER_WORDS,
)
from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.errors import InputError, one_of
from pytranslate.ir.attributes import (
    EMPTY_DICT,
    UNIT,
    array_attr,
    dict_attr,
    integer_attr,
    string_attr,
    type_attr,
)
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.types import I32
from pytranslate.readers.llvmir.importing.context import Importer
from pytranslate.readers.llvmir.parsing.attributes import FUNCTION_CLAUSES
from pytranslate.readers.llvmir.parsing.records import NO_ATTRIBUTES, Attributes
from pytranslate.verifier.rules import check_value

ANY_ACCESS: Final = (3,) * (1 + len(MEMORY_KINDS))

# Leaving one of these out would change how a value is passed.
_REFUSED_WORDS: Final = ("swiftasync", "swifterror", "swiftself")

_CONVENTION_CASES: Final = {"": "ccc", **{word: case for case, word in CONVENTIONS.items()}}
CALL_FLAGS: Final = {word: name for name, word in FUNCTION_FLAGS.items() if word != "optnone"}
_FLAGS: Final = {
    **{word: name for name, word in FUNCTION_FLAGS.items()},
    **{'"' + key: name for name, key in ARM_STATES.items()},
}
_ALSO_PASSED_THROUGH: Final = ("prefer-vector-width", "reciprocal-estimates", "target-cpu")
# What `memory` replaced in LLVM 16: the access that each allows to each kind of memory.
_OLD_EFFECTS: Final = {
    "readnone": (0, 0, 0, 0, 0, 0),
    "readonly": (1, 1, 1, 1, 1, 1),
    "writeonly": (2, 2, 2, 2, 2, 2),
    "argmemonly": (0, 3, 0, 0, 0, 0),
    "inaccessiblememonly": (0, 0, 3, 0, 0, 0),
    "inaccessiblemem_or_argmemonly": (0, 3, 3, 0, 0, 0),
}
# LLVM's order is that of the keywords, but for these.
_SORTED_AS: Final = {
    "nonlazybind": "noz",
    "optforfuzzing": "opt",
    "sanitize_memtag": "sanitize_mem",
    "coro_only_destroy_when_complete": "coro",
    "allockind": "~1",
    "allocsize": "~2",
    "alignstack": "~3",
}


def convention_of(word: str, offset: int) -> int:
    conventions = enum_named("llvm.CConv")
    if word.startswith("cc") and word[2:].isdigit():
        number = int(word[2:])
    else:
        number = conventions.values.get(_CONVENTION_CASES.get(word, word), -1)
    if number not in conventions.cases:
        raise InputError(offset, f"the LLVM dialect has no calling convention '{word}'")
    return number


def value_attribute(word: str, value: Any) -> Attribute:
    if isinstance(value, Type):
        return type_attr(value)
    if word == "range":
        return dialect_attr(
            "llvm.constant_range", width=value[0].width, lower=value[1], upper=value[2]
        )
    if isinstance(value, str):
        return string_attr(value)
    return UNIT if value is None else integer_attr(value)


def parameter_attribute(
    importer: Importer, attributes: Attributes, offset: int, pointee: Type | None = None
) -> Attribute:
    if not attributes and pointee is None:
        return EMPTY_DICT
    key = (id(attributes), pointee)
    found = importer.parameter_attributes.get(key)
    if found is None:
        found = importer.parameter_attributes[key] = _dictionary(
            importer, attributes, offset, pointee
        )
    return found


def _dictionary(
    importer: Importer, attributes: Attributes, offset: int, pointee: Type | None
) -> Attribute:
    entries: dict[str, Attribute] = {}
    for word, value in attributes.items():
        if word in PARAMETER_WORDS:
            entries[f"llvm.{word}"] = value_attribute(word, value)
        elif word in _REFUSED_WORDS:
            raise InputError(offset, f"the LLVM dialect has no place for '{word}'")
        elif importer.verbatim:
            entries[verbatim.OTHER_ATTRIBUTE + word.removeprefix('"')] = value_attribute(
                word, value
            )
    strings = {word: value for word, value in attributes.items() if word[0] == '"'}
    if not importer.verbatim and (passed := passthrough(strings, offset)) is not None:
        entries[carried.PASSTHROUGH] = passed
    if importer.verbatim and pointee is not None:
        entries[verbatim.POINTEE] = type_attr(pointee)
    return dict_attr(entries)


def unless_all_empty(dictionaries: list[Attribute]) -> Attribute | None:
    for dictionary in dictionaries:
        if dictionary is not EMPTY_DICT:
            return array_attr(tuple(dictionaries))
    return None


def with_groups(importer: Importer, attributes: Attributes) -> Attributes:
    """LLVM takes a group that is never defined to be empty."""
    merged: Attributes = {}
    for word, value in attributes.items():
        if word[0] == "#":
            merged.update(importer.reader.groups.get(word, NO_ATTRIBUTES))
        else:
            merged[word] = value
    return merged


def both_allow(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([first[index] & second[index] for index in range(len(first))])


def memory_accesses(attributes: Attributes) -> tuple[int, ...]:
    accesses: tuple[int, ...] = attributes.get("memory", ANY_ACCESS)
    for word in attributes:
        if word in _OLD_EFFECTS:
            accesses = both_allow(accesses, _OLD_EFFECTS[word])
    return accesses


@cache
def memory_effects(accesses: tuple[int, ...]) -> Attribute | None:
    if accesses == ANY_ACCESS:
        return None
    names = ("other", "argMem", "inaccessibleMem", "errnoMem", "targetMem0", "targetMem1")
    return dialect_attr("llvm.memory_effects", **dict(zip(names, accesses, strict=True)))


def _sort_key(word: str) -> str:
    return "~~" + word if word[0] == '"' else _SORTED_AS.get(word, word)


def passthrough(attributes: Attributes, offset: int) -> Attribute | None:
    """Those of the attributes that are not clauses of the header or about memory, as text."""
    entries: list[Attribute] = []
    for word in sorted(attributes, key=_sort_key):
        value = attributes[word]
        if word in FUNCTION_CLAUSES or word in _OLD_EFFECTS or word in ("memory", "preallocated"):
            continue
        if word == "uwtable":
            value = 1 if value == "sync" else 2
        elif word == "vscale_range":
            value = value[0] << 32 | value[-1]
        elif word == "allocsize":
            value = value[0] << 32 | (value[1] if len(value) > 1 else NO_COUNT)
        elif word == "allockind":
            if not set(value.split(",")) <= set(ALLOCATION_KINDS):
                raise InputError(offset, f"'allockind' lists {one_of(ALLOCATION_KINDS)}")
            value = sum({1 << ALLOCATION_KINDS.index(kind) for kind in value.split(",")})
        name = string_attr(word.removeprefix('"'))
        entries.append(array_attr((name, string_attr(str(value)))) if value else name)
    return array_attr(tuple(entries)) if entries else None


def function_attributes(attributes: Attributes, offset: int) -> dict[str, Any]:
    """The attributes of an `llvm.func`, for those of a function with its groups merged in."""
    converted: dict[str, Any] = {"memory_effects": memory_effects(memory_accesses(attributes))}
    rest: Attributes = {}
    for word, value in attributes.items():
        key = word[1:] if word[0] == '"' else ""
        if word in _FLAGS:
            converted[_FLAGS[word]] = True
        elif key in FUNCTION_STRINGS or key in FUNCTION_BOOLEANS:
            converted[key.replace("-", "_")] = (
                value == "true" if key in FUNCTION_BOOLEANS else value
            )
            if key in _ALSO_PASSED_THROUGH:
                rest[word] = value
        elif key == "frame-pointer":
            kinds = enum_named("llvm.FramePointerKind").values
            if value not in kinds:
                raise InputError(offset, f'"frame-pointer" is {one_of(list(kinds))}')
            converted["frame_pointer"] = value
        elif key == "target-features":
            features = tuple([string_attr(feature) for feature in value.split(",") if feature])
            converted["target_features"] = dialect_attr("llvm.target_features", features=features)
            check_value(converted["target_features"], offset)
        elif word == "uwtable":
            converted["uwtable_kind"] = value or "async"
        elif word == "vscale_range":
            least, most = integer_attr(value[0], I32), integer_attr(value[-1], I32)
            converted[word] = dialect_attr("llvm.vscale_range", minRange=least, maxRange=most)
        else:
            rest[word] = value
    converted["passthrough"] = passthrough(rest, offset)
    return converted


def verbatim_metadata(attachments: list[tuple[str, Node]]) -> Attribute | None:
    return carried.with_nodes(None, attachments)
