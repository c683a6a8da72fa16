"""Reads a constant as an attribute, where `spirv.Constant` can hold it."""

from typing import final

from pytranslate.dialects.spirv.types import (
    ArrayType,
    CooperativeMatrixType,
    TensorArmType,
    is_scalar,
    member_count,
    member_type,
    tensor_arm_type,
)
from pytranslate.errors import InputError, counted
from pytranslate.ir.attributes import FloatAttr, IntegerAttr, array_attr, float_attr, integer_attr
from pytranslate.ir.elements import DenseElementsAttr, dense_attr, pack_numbers
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.types import I1, FloatType, ShapedType
from pytranslate.readers.spirv.binary import Binary
from pytranslate.readers.spirv.types import Types
from pytranslate.spirv.words import number_at


def scalar_attr(name: str, words: list[int], type: Type, at: int) -> Attribute:
    """Of a constant or a specialization constant."""
    if name.endswith(("True", "False")) and type is not I1:
        raise InputError(at, f"{name} needs the type bool, not '{type}'")
    bits = 1 if name.endswith("True") else number_at(words, 3, len(words))
    if isinstance(type, FloatType):
        return float_attr(bits & ((1 << type.width) - 1), type)
    return integer_attr(bits, type)


def _constituent_types(type: Type, at: int, count: int) -> list[Type | None]:
    wanted = member_count(type)
    if isinstance(type, TensorArmType) and type.is_static and len(type.shape) > 1:
        wanted = type.shape[0]
        if wanted == count:
            return [tensor_arm_type(type.shape[1:], type.element)] * count
    if isinstance(type, CooperativeMatrixType):
        wanted = 1
    if wanted != count:
        raise InputError(at, f"'{type}' cannot be made of {counted(count, 'constituent')}")
    return [member_type(type, index) for index in range(count)]


@final
class Constants:
    def __init__(self, binary: Binary, types: Types) -> None:
        self._binary = binary
        self._types = types
        self._known: dict[int, Attribute | None] = {}

    def earlier(self, id: int, user: int) -> tuple[str, list[int], int]:
        """The name, words and position of the instruction that gives a constant's operand."""
        name, at = self._binary.find(id, user)
        if at >= user:
            raise InputError(user, f"the id %{id} is used before it is defined")
        return name, self._binary.instruction(at), at

    def type_of(self, id: int, user: int) -> Type:
        name, words, at = self.earlier(id, user)
        if not self._binary.decoder.entry_at(at).has_type:
            raise InputError(user, f"this needs a value, but %{id} is an {name}")
        return self._types.of_value(words[1], at)

    def constituents(self, words: list[int], at: int) -> list[int]:
        """Of a composite, checked against its type."""
        type, parts = self._types.of_value(words[1], at), words[3:]
        for part, wanted in zip(parts, _constituent_types(type, at, len(parts)), strict=True):
            if self.type_of(part, at) is not wanted:
                raise InputError(at, f"the constituent %{part} needs the type '{wanted}'")
        return parts

    def attribute(self, id: int, user: int) -> Attribute | None:
        if id not in self._known:
            self._known[id] = self._read(*self.earlier(id, user))
        return self._known[id]

    def _read(self, name: str, words: list[int], at: int) -> Attribute | None:
        if name in ("OpConstant", "OpConstantTrue", "OpConstantFalse", "OpConstantNull"):
            type = self._types.of_value(words[1], at)
            if name != "OpConstantNull" or is_scalar(type):
                return scalar_attr(name, words, type, at)
            if isinstance(type, ShapedType) and type.is_static:
                return dense_attr(type, pack_numbers([0], type.element))
        return self._composite(words, at) if name == "OpConstantComposite" else None

    def _composite(self, words: list[int], at: int) -> Attribute | None:
        type = self._types.of_value(words[1], at)
        parts = [self.attribute(part, at) for part in self.constituents(words, at)]
        members = tuple(part for part in parts if part is not None)
        if len(members) < len(parts) or not isinstance(type, (ArrayType, ShapedType)):
            return None
        if isinstance(type, ArrayType):
            return array_attr(members)
        numbers: list[int] = []
        for member in members:
            if isinstance(member, (IntegerAttr, FloatAttr)):
                numbers.append(member.bits)
            elif isinstance(member, DenseElementsAttr):
                if type.count >> 28:
                    raise InputError(at, f"a constant of '{type}' is too large to list")
                numbers += member.numbers() * (member.type.count if member.is_splat else 1)
        return dense_attr(type, pack_numbers(numbers, type.element))

    def replicated(self, words: list[int], at: int) -> Attribute | None:
        """The value that fills the composite, through any depth of replication."""
        name, inner, position = self.earlier(words[3], at)
        if name == "OpConstantCompositeReplicateEXT":
            return self.replicated(inner, position)
        return self.attribute(words[3], at)
