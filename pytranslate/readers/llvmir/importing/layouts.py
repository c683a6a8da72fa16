"""A data layout string as a DLTI specification."""

import re
from typing import Final

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.layout import without_pointer_marks
from pytranslate.dialects.llvm.types import pointer_type
from pytranslate.ir.attributes import dense_array_attr, integer_attr, string_attr, type_attr
from pytranslate.ir.elements import dense_attr, pack_numbers
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.types import FLOAT_TYPES, I64, integer_type, vector_type

# What LLVM assumes where the string is silent. The first entry for a key counts.
_DEFAULTS: Final = (
    "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:32:64-f16:16:16-f64:64:64-f128:128:128"
)
_SPACES: Final = {"P": "program", "G": "global", "A": "alloca"}


def _numbers(numbers: list[int]) -> Attribute:
    return dense_attr(vector_type((len(numbers),), I64), pack_numbers(numbers, I64))


def _type_entry(letter: str, numbers: list[int]) -> tuple[Type, Attribute] | None:
    first, *bits = numbers
    if letter == "p":
        size, required = bits[:2]
        preferred = bits[2] if len(bits) > 2 else required
        return pointer_type(first), _numbers(
            [size, required, preferred, bits[3] if bits[3:] else size]
        )
    type = integer_type(first) if letter == "i" else FLOAT_TYPES.get(f"f{first}")
    return None if type is None else (type, _numbers([bits[0], bits[-1]]))


def _setting(prefix: str, rest: str, numbers: list[int]) -> tuple[str, Attribute | None] | None:
    if prefix in ("e", "E"):
        return "endianness", string_attr("little" if prefix == "e" else "big")
    if prefix == "m":
        return "mangling_mode", string_attr(rest[1:])
    if prefix in _SPACES:
        space = integer_attr(numbers[0], integer_type(64, "ui"))
        return f"{_SPACES[prefix]}_memory_space", space if numbers[0] else None
    if prefix == "S":
        return "stack_alignment", integer_attr(numbers[0]) if numbers[0] else None
    if prefix == "n":
        return "legal_int_widths", dense_array_attr(tuple(numbers))
    if prefix in ("Fi", "Fn"):
        name = "function_pointer_alignment"
        return name, dialect_attr(
            f"dlti.{name}", alignment=numbers[0], function_dependent=prefix == "Fn"
        )
    return None


def layout_attributes(text: str) -> dict[str, Attribute | None]:
    others: list[str] = []
    types: dict[Attribute, Attribute] = {}
    settings: dict[Attribute, Attribute] = {}
    for entry in filter(None, f"{text}-{_DEFAULTS}".split("-")):
        plain = without_pointer_marks(entry)
        prefix, rest = re.findall("([a-zA-Z]*)(.*)", plain)[0]
        numbers = [int(number) if number.isdigit() else 0 for number in rest.split(":")]
        if prefix in ("p", "i", "f") and (sized := _type_entry(prefix, numbers)):
            types.setdefault(type_attr(sized[0]), sized[1])
            others += [entry] * (plain != entry)
        elif (setting := _setting(prefix, rest, numbers)) is None:
            others.append(entry)
        elif setting[1] is not None:
            settings.setdefault(string_attr(f"dlti.{setting[0]}"), setting[1])
    entries = [
        dialect_attr("dlti.dl_entry", key=k, value=v) for k, v in {**types, **settings}.items()
    ]
    return {
        "dlti.dl_spec": dialect_attr("dlti.dl_spec", entries=tuple(entries)),
        carried.LAYOUT_ENTRIES: string_attr("-".join(others)) if others else None,
    }
