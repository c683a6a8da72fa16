"""Gives each constant its id."""

from math import prod
from typing import Final, final

from pytranslate.dialects.spirv.types import (
    ArrayType,
    CooperativeMatrixType,
    TensorArmType,
    member_type,
    tensor_arm_type,
)
from pytranslate.errors import InputError, counted
from pytranslate.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.types import IntegerType, ShapedType, bit_width
from pytranslate.spirv.builder import Builder
from pytranslate.spirv.grammar import MAX_WORDS, OPCODES
from pytranslate.spirv.words import number_words
from pytranslate.writers.spirv.types import Types

# A splat costs a few bytes of input, but a word for each member.
_MOST_MEMBERS: Final = 1 << 24


def scalar_words(type: Type, bits: int) -> tuple[str, list[int]]:
    """What follows "OpConstant" or "OpSpecConstant" in the instruction's name, and its literal."""
    if bit_width(type) == 1:
        return ("True" if bits else "False"), []
    is_signed = isinstance(type, IntegerType) and type.prefix == "si"
    return "", number_words(bits, bit_width(type), is_signed)


def _level(type: Type) -> tuple[int, Type] | None:
    """How many constituents a constant of the type lists, and their type."""
    if isinstance(type, ArrayType):
        return type.count, type.element
    if isinstance(type, CooperativeMatrixType):
        return 1, type.element
    if isinstance(type, TensorArmType) and len(type.shape) > 1:
        return type.shape[0], tensor_arm_type(type.shape[1:], type.element)
    return (prod(type.shape), type.element) if isinstance(type, ShapedType) else None


def _fits(value: Attribute, type: Type) -> bool:
    if isinstance(value, ArrayAttr):
        return isinstance(type, ArrayType) and _fits(value.elements[0], type.element)
    return getattr(value, "type", None) is type


@final
class Constants:
    def __init__(self, builder: Builder, types: Types) -> None:
        self._builder = builder
        self._types = types

    def add(self, name: str, type: Type, operands: list[int]) -> int:
        return self._builder.constant(OPCODES[name], self._types.id(type), operands)

    def id(self, value: Attribute, type: Type) -> int:
        if isinstance(value, (IntegerAttr, FloatAttr)):
            return self._from_numbers([value.bits], type)
        if isinstance(value, DenseElementsAttr):
            if isinstance(type, TensorArmType) and value.is_splat and not any(value.data):
                return self.add("OpConstantNull", type, [])
            return self._from_numbers(value.numbers(), type)
        assert isinstance(value, ArrayAttr) and isinstance(type, ArrayType)
        if len(value.elements) != type.count:
            wanted = f"{counted(type.count, 'element')}, not {len(value.elements)}"
            raise InputError(self._builder.offset, f"a constant of '{type}' needs {wanted}")
        members = [self.id(element, type.element) for element in value.elements]
        return self.add("OpConstantComposite", type, members)

    def _from_numbers(self, numbers: list[int], type: Type) -> int:
        """One number stands for all of them."""
        self._types.id(type)
        level = _level(type)
        if level is None:
            suffix, words = scalar_words(type, numbers[0])
            return self.add(f"OpConstant{suffix}", type, words)
        count, member = level
        if numbers == [0] and count + 3 > MAX_WORDS:
            return self.add("OpConstantNull", type, [])
        if count > _MOST_MEMBERS:
            raise InputError(self._builder.offset, f"a constant of '{type}' is too large to list")
        if len(numbers) == 1:
            members = [self._from_numbers(numbers, member)] * count
        else:
            size = len(numbers) // count
            parts = [numbers[at : at + size] for at in range(0, len(numbers), size)]
            members = [self._from_numbers(part, member) for part in parts]
        return self.add("OpConstantComposite", type, members)

    def replicated(self, value: Attribute, type: Type) -> int:
        """The value may be a member at any depth, and each level above it replicates the next."""
        member = member_type(type, 0)
        assert member is not None
        inner = self.id(value, member) if _fits(value, member) else self.replicated(value, member)
        return self.add("OpConstantCompositeReplicateEXT", type, [inner])
