"""Turns attributes such as `relaxed_precision` and `binding = 0` into decorations."""

from pytranslate.dialects.spirv.encoding import attribute_name, decoration_named
from pytranslate.errors import InputError, suggestion
from pytranslate.ir.attributes import UNIT, ArrayAttr, IntegerAttr, StringAttr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.spirv.builder import Builder
from pytranslate.spirv.grammar import OPCODES, Entry, enum_table, find_enum

# The decorations that a target may have several times. Their attribute is a list.
_REPEATED = ("CacheControlLoadINTEL", "CacheControlStoreINTEL")


def _parts(value: object) -> list[object]:
    """The numbers and strings in an attribute."""
    if isinstance(value, DialectAttr | ArrayAttr):
        nested = value.parameters if isinstance(value, DialectAttr) else value.elements
        return [part for inner in nested for part in _parts(inner)]
    if isinstance(value, IntegerAttr | StringAttr):
        return [value.value]
    return [] if value is UNIT else [value]


def _parameter(builder: Builder, kind: str, part: object) -> list[int] | None:
    table = find_enum(kind)
    if kind == "LiteralString":
        return builder.text(part) if isinstance(part, str) else None
    if table is not None and isinstance(part, str):
        part = table.numbers.get(part)
    if not isinstance(part, int) or kind.startswith("Id") or not -(1 << 31) <= part < 1 << 32:
        return None
    part &= 0xFFFFFFFF
    is_known = table is None or all(table.find(number) for number in table.split(part))
    return [part] if is_known else None


def decoration_words(builder: Builder, decoration: Entry, value: Attribute) -> list[int]:
    """The decoration's number and its parameters."""
    parts = _parts(value)
    parameters = [
        _parameter(builder, kind, part)
        for kind, part in zip(decoration.operands, parts, strict=False)
    ]
    if len(parts) != len(decoration.operands) or None in parameters:
        wanted = ", ".join(decoration.operands) or "no value"
        message = f"the decoration {decoration.name} takes {wanted}, so it cannot be {value}"
        raise InputError(builder.offset, message)
    return [decoration.number] + [word for words in parameters for word in words or ()]


def decorations_in(builder: Builder, decoration: Entry, value: Attribute) -> list[list[int]]:
    if decoration.name not in _REPEATED:
        return [decoration_words(builder, decoration, value)]
    kind = f"spirv.{attribute_name(decoration.name)}"
    listed = value.elements if isinstance(value, ArrayAttr) else ()
    if not listed or any(element.name != kind for element in listed):
        message = f"the decoration {decoration.name} needs a list of one or more #{kind}"
        raise InputError(builder.offset, message)
    return [decoration_words(builder, decoration, element) for element in listed]


def decorations_of(
    builder: Builder, op: Operation, other: tuple[str, ...] = (), is_strict: bool = True
) -> list[list[int]]:
    """`other` names the undeclared attributes that the caller deals with."""
    found = []
    for name, value in op.signature.attributes.items():
        is_declared = name in op.definition.fields
        if name in other or (is_declared and not op.definition.defines_symbol):
            continue
        if (decoration := decoration_named(name)) is not None:
            found += decorations_in(builder, decoration, value)
        elif is_strict and not is_declared and "." not in name and name != "sym_visibility":
            known = map(attribute_name, enum_table("Decoration").numbers)
            raise op.error(
                f"has the attribute '{name}', which names no decoration{suggestion(name, known)}"
            )
    return found


def decorate(builder: Builder, target: list[int], words: list[int]) -> None:
    """`target` is an id, or a struct's id and the index of a member."""
    decoration = enum_table("Decoration").find(words[0])
    member = "Member" if len(target) > 1 else ""
    string = "String" if decoration and decoration.operands == ["LiteralString"] else ""
    builder.emit(builder.annotations, OPCODES[f"Op{member}Decorate{string}"], target + words)
