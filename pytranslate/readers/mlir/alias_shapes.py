"""The shapes of alias definitions, which make up most of a file that has debug info.

The grammar's result says what the holes are: where its parts are, in order, exactly the values of
the statement's aliases, strings and numbers, the same text with other tokens gives other parts.
"""

from typing import Any, Final, final

from mypy_extensions import i64

from pytranslate.ir.attributes import FALSE, TRUE, UNIT, DistinctAttr, StringAttr, string_attr
from pytranslate.ir.definitions import Field
from pytranslate.ir.entities import Attribute
from pytranslate.ir.locations import (
    NO_END,
    CallSiteLocation,
    FileLocation,
    FusedLocation,
    Location,
    call_site_location,
    file_location,
    fused_location,
)
from pytranslate.ir.parametric import DialectAttr, attr_of
from pytranslate.readers.mlir.literals import small_number, string_between, string_value
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.shapes import Shape, ShapeCache, Token
from pytranslate.verifier.rules import value_rule

# What a hole holds.
_NUMBER: Final = 0
_TEXT: Final = 1
_STRING: Final = 2
_DISTINCT: Final = 3
_ALIAS: Final = 4


@final
class _Hole:
    def __init__(self, kind: i64, name: Name, field: Field | None) -> None:
        self._kind = kind
        self._name = name
        self._field = field
        self._accepted = ""

    def value(self, reader: Reader) -> object:
        """None for anything that the grammar's actions might have to refuse."""
        kind, name = self._kind, self._name
        if kind == _ALIAS:
            return self._checked(name.meaning)
        if kind == _STRING:
            return string_attr(string_between(reader, name.offset, name.end))
        if kind == _TEXT:
            return _file_name(reader, name.offset, name.end)
        number = small_number(reader.data, name.offset, name.end)
        if number < 0:
            return None
        if kind == _NUMBER:
            return int(number)
        distinct = reader.distinct.get(number)
        if distinct is None:
            distinct = reader.distinct[number] = DistinctAttr(UNIT)
        return distinct if distinct.referenced is UNIT else None

    def _checked(self, meaning: object) -> object:
        if self._field is None:
            return meaning
        if not isinstance(meaning, DialectAttr):
            return None
        if meaning.name is not self._accepted:
            if meaning.name not in self._field.accepted:
                return None
            self._accepted = meaning.name
        return meaning


def _file_name(reader: Reader, start: i64, end: i64) -> object:
    """A few names fill all the locations, which then share one string and its hash."""
    name = reader.file_names.longest(reader.data, start)
    if name is None:
        edge = reader.file_names.with_text(reader.data, start, end)
        name = edge.shape = string_between(reader, start, end)
    return name


@final
class _Part:
    """A parameter with a hole, or a list of them."""

    def __init__(self, index: int, holes: list[_Hole], is_list: bool) -> None:
        self.index = index
        self.holes = holes
        self.first = holes[0]
        self.is_list = is_list


@final
class AliasShape(Shape):
    """`model` is the recorded value, and `values` are its parts."""

    def __init__(self, name: Name, model: Attribute, values: list[Any], parts: list[_Part]) -> None:
        super().__init__()
        self.name = name
        self._model = model
        self._values = values
        self._parts = parts

    def replay(self, reader: Reader) -> Attribute | None:
        """None leaves the statement to the grammar."""
        values = self._values
        for part in self._parts:
            if part.is_list:
                items = tuple(hole.value(reader) for hole in part.holes)
                for item in items:
                    if item is None:
                        return None
                values[part.index] = items
            elif (value := part.first.value(reader)) is None:
                return None
            else:
                values[part.index] = value
        model = self._model
        if isinstance(model, DialectAttr):
            return attr_of(model.definition, tuple(values))
        if isinstance(model, FileLocation):
            if len(values) == 3:
                return file_location(values[0], values[1], values[2])
            end_line = values[1] if len(values) == 4 else values[3]
            return file_location(values[0], values[1], values[2], end_line, values[-1])
        first, second = values[0], values[1]
        if isinstance(model, CallSiteLocation):
            are_locations = isinstance(first, Location) and isinstance(second, Location)
            return call_site_location(first, second) if are_locations else None
        return fused_location(second, first) if _are_locations(second) else None


def _are_locations(items: tuple[object, ...]) -> bool:
    for item in items:  # noqa: SIM110
        if not isinstance(item, Location):
            return False
    return True


def _parts_of(reader: Reader, value: Attribute) -> tuple[list[Any], list[Field | None]] | None:
    """The value's parts, and for a dialect's attribute the fields that the text gives, in order."""
    if isinstance(value, FileLocation):
        point: list[Any] = [value.file, value.line, value.column]
        if value.end_line != NO_END:
            point += [value.end_line] * (value.end_line != value.line) + [value.end_column]
        return point, [None] * len(point)
    if isinstance(value, CallSiteLocation):
        return [value.callee, value.caller], [None] * 2
    if isinstance(value, FusedLocation):
        return [value.metadata, value.parts], [None] * 2
    if (
        value is reader.last_made
        and isinstance(value, DialectAttr)
        and value.name not in value_rule
    ):
        fields = [value.definition.fields.get(tag) for tag in reader.last_tagged[1::2]]
        return None if None in fields else (list(value.parameters), fields)
    return None


def _kind_of(reader: Reader, value: object, token: str) -> int | None:
    """How the token gives exactly this value, if it does."""
    if token.startswith("#"):
        return _ALIAS if reader.names.named(token).meaning is value else None
    if token.startswith('"'):
        text = string_value(token)
        if isinstance(value, StringAttr):
            return _STRING if value is string_attr(text) else None
        return _TEXT if value == text else None
    number = small_number(token.encode(), 0, len(token))
    if isinstance(value, DistinctAttr):
        return (
            _DISTINCT if reader.distinct.get(number) is value and value.referenced is UNIT else None
        )
    return _NUMBER if number >= 0 and value == number else None


def _is_bare(part: object) -> bool:
    """Like `true` and `<>`, it has no alias inside it, and so can stay in the text."""
    if isinstance(part, DialectAttr):
        return not any(part.parameters)
    return part is TRUE or part is FALSE


def record_alias(reader: Reader, shapes: ShapeCache, start: i64, value: Attribute) -> None:
    continuations, found = reader.continuations, _parts_of(reader, value)
    if found is None:
        return
    values, fields = found
    listed = shapes.tokens(
        reader, start, reader.position, shapes.aliases | shapes.strings | shapes.numbers
    )
    tokens: list[Token] = [t for t in reversed(listed) if not (t[1][0] == "#" and "." in t[1])]
    offsets = [tokens.pop()[0]]
    parts: list[_Part] = []
    for position, field in enumerate(fields):
        index = position if field is None else field.index
        if field is not None and field.constraint.head in ("case", "flag"):
            # It stays in the text. A string that follows its name is its own.
            if tokens and reader.data.endswith(f"{field.name} = ".encode(), start, tokens[-1][0]):
                tokens.pop()
            continue
        part = values[index]
        holes: list[_Hole] = []
        for item in part if isinstance(part, tuple) else () if part is None else (part,):
            kind = _kind_of(reader, item, tokens[-1][1]) if tokens else None
            if kind is None and item is part and _is_bare(part):
                continue
            if kind is None:
                return
            holes.append(_Hole(kind, shapes.hole(len(offsets)), field))
            offsets.append(tokens.pop()[0])
        if holes:
            parts.append(_Part(index, holes, isinstance(part, tuple)))
    if not tokens:
        shape = AliasShape(shapes.hole(0), value, values, parts)
        shapes.record(reader, start, reader.position, offsets, shape, continuations)
