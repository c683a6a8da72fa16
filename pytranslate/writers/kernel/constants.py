"""The SPIR-V constant of each attribute."""

from typing import Final, final

from pytranslate.dialects.llvm.types import VOID, ArrayType, StructType
from pytranslate.errors import InputError
from pytranslate.ir.attributes import ArrayAttr, FloatAttr, IntegerAttr, StringAttr
from pytranslate.ir.elements import DenseElementsAttr, DenseResourceAttr, unpack_numbers
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Module
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I1, FloatType, VectorType, bit_width
from pytranslate.lowerings.kernel.facts import member_at, member_count
from pytranslate.source import as_bytes
from pytranslate.spirv.grammar import CORE, OPCODES
from pytranslate.spirv.words import number_words
from pytranslate.writers.kernel.handles import SAMPLER
from pytranslate.writers.kernel.types import Types

_CONSTANT: Final = OPCODES["OpConstant"]
_COMPOSITE: Final = OPCODES["OpConstantComposite"]
MOST_MEMBERS: Final = 1 << 24


def _leaf_count(type: Type) -> int:
    if isinstance(type, (ArrayType, VectorType)):
        return member_count(type) * _leaf_count(member_at(type, 0))
    return 1


@final
class Constants:
    def __init__(self, module: Module, types: Types) -> None:
        self._module = module
        self._types = types
        self._builder = types.builder
        self._numbers: dict[tuple[Type, int], int] = {}
        self._ops: dict[Signature, int] = {}
        self._type_ids: dict[int, int] = {}
        self._indexed = 0

    def type_of(self, id: int) -> Type:
        """Of a constant; void for any other id."""
        words = self._builder.globals
        while self._indexed < len(words):
            at, entry = self._indexed, CORE.find(words[self._indexed] & 0xFFFF)
            if entry is not None and entry.has_type:
                self._type_ids[words[at + 2]] = words[at + 1]
            self._indexed += words[at] >> 16
        return self._types.with_id(self._type_ids[id]) if id in self._type_ids else VOID

    def _plain(self, name: str, type: Type) -> int:
        return self._builder.constant(OPCODES[name], self._types.id(type), [])

    def null(self, type: Type) -> int:
        return self.number(type, 0) if bit_width(type) else self._plain("OpConstantNull", type)

    def undefined(self, type: Type) -> int:
        return self._plain("OpUndef", type)

    def sampler(self, bits: int) -> int:
        """From OpenCL C's flags for addressing, normalized coordinates and filtering."""
        words = [bits >> 1 & 7, bits & 1, int(bits & 0x30 == 0x20)]
        if words[0] > 4:
            raise InputError(self._builder.offset, f"{bits:#x} does not describe a sampler")
        return self._builder.constant(OPCODES["OpConstantSampler"], self._types.id(SAMPLER), words)

    def composite(self, type: Type, members: list[int]) -> int:
        if len(members) > 0xFFFF - 3:
            self._types.features.need(
                "LongCompositesINTEL", f"a constant of {len(members)} members"
            )
        return self._builder.constant(_COMPOSITE, self._types.id(type), members)

    def number(self, type: Type, bits: int) -> int:
        """A vector or an array has the bits in each place."""
        found = self._numbers.get((type, bits))
        if found is None:
            found = self._numbers[type, bits] = self._number(type, bits)
        return found

    def _number(self, type: Type, bits: int) -> int:
        if type is I1:
            return self._plain("OpConstantTrue" if bits & 1 else "OpConstantFalse", type)
        if bit_width(type):
            words = number_words(bits, bit_width(type))
            return self._builder.constant(_CONSTANT, self._types.id(type), words)
        if not bits:
            return self.null(type)
        if not isinstance(type, (ArrayType, VectorType)) or member_count(type) > MOST_MEMBERS:
            raise InputError(self._builder.offset, f"a number cannot fill {type}")
        return self.composite(type, [self.number(member_at(type, 0), bits)] * member_count(type))

    def of_op(self, signature: Signature) -> int:
        found = self._ops.get(signature)
        if found is None:
            value, type = signature.attributes["value"], signature.result_types[0]
            found = self._ops[signature] = self.attribute(value, type)
        return found

    def attribute(self, value: Attribute, type: Type) -> int:
        if isinstance(value, IntegerAttr):
            return self.number(type, value.value)
        if isinstance(value, FloatAttr):
            if isinstance(type, FloatType) and type is not value.type:
                return self.number(type, type.format.convert(value.bits, value.type.format))
            return self.number(type, value.bits)
        if isinstance(value, StringAttr):
            return self._filled(type, list(as_bytes(value.value)))
        if isinstance(value, DenseElementsAttr):
            numbers = value.numbers()
            return (
                self.number(type, numbers[0]) if len(numbers) == 1 else self._filled(type, numbers)
            )
        if isinstance(value, DenseResourceAttr) and value.key in self._module.resources:
            data = self._module.resources[value.key].data
            return self._filled(type, unpack_numbers(data, value.type.element))
        is_aggregate = isinstance(type, (ArrayType, StructType))
        if (
            is_aggregate
            and isinstance(value, ArrayAttr)
            and len(value.elements) == member_count(type)
        ):
            pairs = enumerate(value.elements)
            return self.composite(type, [self.attribute(v, member_at(type, at)) for at, v in pairs])
        if value.name in ("llvm.zero", "llvm.undef", "llvm.poison"):
            return self.null(type) if value.name == "llvm.zero" else self.undefined(type)
        raise InputError(self._builder.offset, f"this constant cannot be written as {type}")

    def _filled(self, type: Type, numbers: list[int]) -> int:
        if not numbers:
            return self.null(type)
        if len(numbers) != _leaf_count(type):
            raise InputError(self._builder.offset, f"{len(numbers)} numbers do not fill {type}")
        if not isinstance(type, (ArrayType, VectorType)):
            return self.number(type, numbers[0])
        element = member_at(type, 0)
        size = _leaf_count(element)
        if size == 1:
            return self.composite(type, [self.number(element, bits) for bits in numbers])
        starts = range(0, len(numbers), size)
        return self.composite(
            type, [self._filled(element, numbers[at : at + size]) for at in starts]
        )
