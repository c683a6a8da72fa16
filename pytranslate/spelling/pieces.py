"""What a layout is made of, and the lists that many layouts share."""

from collections.abc import Sequence
from typing import Final, final

from mypy_extensions import i64

from pytranslate.ir.attributes import UNIT
from pytranslate.ir.entities import Attribute, Entity, Type
from pytranslate.ir.types import FunctionType
from pytranslate.spelling.words import keyword_or_string

# Each is a str, an Entity or a `Bare` one. The layout of an op may hold more.
Pieces = list[object]
_MOST_KEYS: Final = 1000


@final
class Spelling:
    """What one speller knows of an entity. In its `pieces`, each entity is its own `Spelling`."""

    def __init__(self, entity: Entity) -> None:
        self.entity = entity
        self.pieces: Pieces | None = None
        # For a dialect's entity: what goes before the pieces, and whether that leaves a `<` open.
        self.lead = ""
        self.is_enclosed = False
        self.text = ""
        self.is_written = False
        self.alias = ""
        # For choosing aliases: the levels from here down to the deepest one, once it is known.
        self.alias_depth: i64 = -1
        self.is_deferred = False


@final
class Bare:
    """An entity without its `#dialect.name`, or with only the name. An alias still replaces it."""

    def __init__(self, entity: Entity, keeps_name: bool = False) -> None:
        self.entity = entity
        self.keeps_name = keeps_name
        self.spelling: Spelling | None = None


@final
class Recursive:
    """Leads the layout of a type that can hold itself. `text` is its body within itself."""

    def __init__(self, text: str) -> None:
        self.text = text


def add_list(out: Pieces, items: Sequence[object], opening: str = "", closing: str = "") -> None:
    """Adds the pieces with commas between them."""
    if opening:
        out.append(opening)
    is_first = True
    for item in items:
        if not is_first:
            out.append(", ")
        is_first = False
        out.append(item)
    if closing:
        out.append(closing)


@final
class _Key:
    """The text of a name in a dictionary: by itself, as for a unit, and before a value."""

    def __init__(self, name: str) -> None:
        self.alone = keyword_or_string(name)
        self.assigned = self.alone + " = "


_keys: Final[dict[str, _Key]] = {}


def add_dictionary(out: Pieces, entries: dict[str, Attribute]) -> None:
    lead = "{"
    for name, value in entries.items():
        key = _keys.get(name)
        if key is None:
            key = _Key(name)
            if len(_keys) < _MOST_KEYS:
                _keys[name] = key
        out.append(lead)
        if value is UNIT:
            out.append(key.alone)
        else:
            out.append(key.assigned)
            out.append(value)
        lead = ", "
    out.append("}" if entries else "{}")


def add_function_type(out: Pieces, inputs: Sequence[Type], results: Sequence[Type]) -> None:
    add_list(out, inputs, "(", ") -> ")
    if len(results) == 1 and not isinstance(results[0], FunctionType):
        out.append(results[0])
    else:
        add_list(out, results, "(", ")")
