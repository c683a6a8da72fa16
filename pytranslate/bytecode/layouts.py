"""What is stored, and in which order, for an op's properties and a dialect's attribute."""

from typing import Final, final

from pytranslate.bytecode.codes import RELEASE
from pytranslate.ir.definitions import (
    ONE,
    RESULT_SEGMENT_SIZES,
    SEGMENT_SIZES,
    EntityDefinition,
    Field,
    OpDefinition,
    find_attribute,
    find_op,
    find_row,
)
from pytranslate.ir.parametric import enum_of

# How a property or parameter is stored.
REQUIRED: Final = 0
OPTIONAL: Final = 1
NUMBER: Final = 2
SEGMENTS: Final = 3
OPTIONAL_NUMBER: Final = 4
FLAG: Final = 5
STRING: Final = 6
NUMBERS: Final = 7
ATTRIBUTES: Final = 8
_KINDS: Final = {"": REQUIRED, "?": OPTIONAL, "#": NUMBER, "?#": OPTIONAL_NUMBER, "!": FLAG}


@final
class Property:
    """From a word: `name`, `name?` (optional), `name!` (a flag), `name:3` (segment sizes), or
    `name#` or `name?#` (a number, followed by its width unless that is 32)."""

    def __init__(self, word: str) -> None:
        marked, _, count = word.partition(":")
        marked, number, width = marked.partition("#")
        self.name = marked.rstrip("?!")
        self.count = int(count or "0")
        self.width = int(width or "32")
        self.kind: int = SEGMENTS if count else _KINDS[marked[len(self.name) :] + number]


def _native_word(field: Field) -> str:
    if field.constraint.head == "unit":
        return field.name + "!"
    enum = enum_of(field.constraint)
    width = 64 if enum is None else enum.width
    return f"{field.name}{field.count}#{'' if width == 32 else width}"


def property_words(definition: OpDefinition) -> list[str]:
    """Attributes by name, with the segment sizes where version 5 has them, and then numbers."""
    native: list[str] = definition.row.get("native", [])
    words: dict[str, str] = {}
    for field in definition.attributes:
        if definition.is_property(field.name) and field.name not in native:
            is_required = field.count == ONE and field.default is None
            words[field.name] = field.name if is_required else field.name + "?"
    if definition.is_property(SEGMENT_SIZES):
        words[SEGMENT_SIZES] = f"{SEGMENT_SIZES}:{len(definition.operands)}"
    if definition.is_property(RESULT_SEGMENT_SIZES):
        words[RESULT_SEGMENT_SIZES] = f"{RESULT_SEGMENT_SIZES}:{len(definition.results)}"
    numbers = [_native_word(definition.fields[name]) for name in native]
    return [words[name] for name in sorted(words)] + numbers


def property_layout(name: str, release: int, has_sparse_segments: bool) -> list[Property]:
    """A dialect's `properties19` section has the ops whose layout was another in that release."""
    older: str | None = find_row(f"properties{release}", name) if release < RELEASE else None
    definition = find_op(name)
    words = [] if definition is None else property_words(definition)
    layout = [Property(word) for word in (words if older is None else older.split())]
    if has_sparse_segments:
        return [p for p in layout if p.kind != SEGMENTS] + [p for p in layout if p.kind == SEGMENTS]
    return layout


def _parameter_kind(field: Field) -> int:
    main = field.constraint.main
    if main.head == "list":
        return NUMBERS if main.arguments[0].head == "number" else ATTRIBUTES
    if main.head in ("number", "case"):
        return NUMBER if field.count == ONE or field.default is not None else OPTIONAL_NUMBER
    if main.head == "flag":
        return FLAG
    if field.count != ONE:
        return OPTIONAL
    return STRING if main.head == "string" else REQUIRED


@final
class Encoding:
    """An attribute that is stored by its parameters. Those past `kinds` have no place."""

    def __init__(self, code: int, definition: EntityDefinition) -> None:
        self.code = code
        self.definition = definition
        stored = definition.parameters[: definition.row.get("stored_parameters")]
        self.kinds = [_parameter_kind(field) for field in stored]


def encodings_of(dialect: str) -> list[Encoding]:
    """By code. The dialect's other attributes, and all its types, are stored as text."""
    encodings: list[Encoding] = []
    for mnemonic in find_row("bytecode", f"{dialect}.attributes") or []:
        definition = find_attribute(f"{dialect}.{mnemonic}")
        assert definition is not None
        encodings.append(Encoding(len(encodings), definition))
    return encodings
