"""Holes in an op's shape that fill its attributes, so that one shape serves many signatures."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.byte_classes import find_byte
from pytranslate.errors import InputError
from pytranslate.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr, array_attr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.signatures import Signature, with_values
from pytranslate.ir.types import I1
from pytranslate.readers.mlir.attributes import on_number_attribute
from pytranslate.readers.mlir.names import Name
from pytranslate.readers.mlir.reader import Reader
from pytranslate.readers.mlir.shapes import ShapeCache

_HASH: Final = 35


class AttributeHoles:
    """`offsets` are those of the recorded tokens, and `holes` what then stands for each."""

    def __init__(self, model: Signature, offsets: list[int]) -> None:
        self.model = model
        self.offsets = offsets
        self.holes: list[Name] = []

    def signature(self, reader: Reader) -> Signature | None:
        """None leaves the statement to the grammar."""
        raise NotImplementedError


@final
class _Number(AttributeHoles):
    """The value of a constant. Its sign stays in the text."""

    def __init__(self, model: Signature, offset: int, sign: str, type: Type) -> None:
        super().__init__(model, [offset])
        self._sign = sign
        self._type = type
        self._known: dict[str, Signature] = {}

    def signature(self, reader: Reader) -> Signature | None:
        digits = reader.between(self.holes[0].offset, self.holes[0].end)
        found = self._known.get(digits)
        if found is None:
            try:
                value = on_number_attribute(reader, self._sign + digits, self._type)
            except InputError:
                return None
            found = self._known[digits] = with_values(self.model, {"value": value})
        return found


def _number(
    reader: Reader, shapes: ShapeCache, start: i64, end: i64, signature: Signature
) -> _Number | None:
    """With no alias and no `true` to give the value, the only number must have."""
    value = signature.attributes.get("value")
    if not isinstance(value, (IntegerAttr, FloatAttr)) or value.type is I1:
        return None
    tokens = shapes.tokens(reader, start, end, shapes.in_numbers | shapes.aliases)
    sign = "-" if tokens and tokens[0][1] == "-" else ""
    if len(tokens) != len(sign) + 1 or not tokens[-1][1][0].isdigit():
        return None
    return _Number(signature, tokens[-1][0], sign, value.type)


@final
class _Aliases(AttributeHoles):
    """Aliases that each give a whole attribute, or a whole element of an array."""

    def __init__(self, model: Signature, offsets: list[int], values: list[object]) -> None:
        super().__init__(model, offsets)
        self._recorded = values
        self._known: dict[object, Signature] = {}

    def signature(self, reader: Reader) -> Signature | None:
        holes = self.holes
        key = holes[0].meaning if len(holes) == 1 else tuple(hole.meaning for hole in holes)
        found = self._known.get(key)
        if found is None and (found := self._new_signature()) is not None:
            self._known[key] = found
        return found

    def _new_signature(self) -> Signature | None:
        given: dict[object, Attribute] = {}
        for index, hole in enumerate(self.holes):
            old, new = self._recorded[index], hole.meaning
            if not (isinstance(new, DialectAttr) and isinstance(old, DialectAttr)):
                return None
            if new.definition is not old.definition:
                return None
            given[old] = new
        changes: dict[str, Attribute] = {}
        for name, value in self.model.attributes.items():
            parts = _parts(value)
            if parts and parts[0] in given:
                filled = tuple(given[part] for part in parts)
                changes[name] = array_attr(filled) if isinstance(value, ArrayAttr) else filled[0]
        return with_values(self.model, changes)


def _parts(value: Attribute) -> tuple[Attribute, ...]:
    return value.elements if isinstance(value, ArrayAttr) else (value,)


def attribute_holes(
    reader: Reader, shapes: ShapeCache, start: i64, end: i64, signature: Signature
) -> AttributeHoles | None:
    """For the op between two offsets, where it is sure what its tokens gave."""
    is_constant = "ConstantLike" in signature.definition.trait_names
    if is_constant and (number := _number(reader, shapes, start, end, signature)):
        return number
    if signature.definition.defines_symbol or find_byte(reader.data, _HASH, start, end) == end:
        return None
    offsets: list[int] = []
    values: list[object] = []
    for offset, token in shapes.tokens(reader, start, end, shapes.aliases):
        if "." not in token:
            offsets.append(offset)
            values.append(reader.names.named(token).meaning)
    is_sure = bool(values) and _give_only_parts(values, signature)
    return _Aliases(signature, offsets, values) if is_sure else None


def _give_only_parts(values: list[object], signature: Signature) -> bool:
    """Whether each value is there once, as an attribute or in an array of nothing else."""
    depths = [value.depth for value in values if isinstance(value, DialectAttr)]
    unseen = set(values)
    if len(depths) != len(values) or len(unseen) != len(values):
        return False
    least = min(depths)
    for attribute in signature.attributes.values():
        parts = _parts(attribute)
        if parts and parts[0] in unseen:
            for part in parts:
                if part not in unseen:
                    return False
                unseen.remove(part)
        # No attribute that is less deep can have an alias inside it.
        elif attribute.depth > least or attribute in values:
            return False
    return not unseen
