"""The text of constants. Bulk data is left as a marker, and spelt only as it is written out."""

from collections.abc import Iterator
from functools import partial
from typing import Final, final

from mypy_extensions import i64

from pytranslate.dialects.llvm.types import (
    PPC_FP128,
    TOKEN,
    ArrayType,
    PointerType,
    StructType,
    member_count,
)
from pytranslate.escapes import escaped
from pytranslate.ir.elements import number_size
from pytranslate.ir.entities import MAX_DECIMAL_BITS, Type
from pytranslate.ir.types import I1, I8, FloatType, VectorType
from pytranslate.writers.llvmir.bulk import Deferred, repeated, string_chunks
from pytranslate.writers.llvmir.constants import (
    CAST_EXPRESSIONS,
    Aggregate,
    Constant,
    Data,
    Expression,
    Number,
    Splat,
    Undefined,
    is_zero,
    member_of,
)
from pytranslate.writers.llvmir.spelling import float_text
from pytranslate.writers.llvmir.types import TypeTable

_LONGEST_IN_PLACE: Final = 1 << 14
_FIRST_WITH_SPLATS: Final = 19
_FIRST_WITH_WRAP_FLAGS: Final = 19


def _integer_text(number: Number) -> str:
    signed = number.signed
    return str(signed) if signed.bit_length() <= MAX_DECIMAL_BITS else f"u0x{number.bits:X}"


def _brackets(type: Type) -> tuple[str, str]:
    if isinstance(type, StructType):
        return ("<{ ", " }>") if type.is_packed else ("{ ", " }")
    return ("[", "]") if isinstance(type, ArrayType) else ("<", ">")


def _null_text(type: Type) -> str:
    if isinstance(type, PointerType):
        return "null"
    if type is PPC_FP128:
        return "0xM" + "0" * 32
    return "none" if type is TOKEN else "zeroinitializer"


def _runs(members: list[Constant]) -> list[tuple[Constant, int]]:
    """Each member with how often it stands in a row. One insertion can make millions alike."""
    runs: list[tuple[Constant, int]] = []
    current = members[0]
    length: i64 = 0
    for member in members:
        if member is not current:
            runs.append((current, length))
            current, length = member, 0
        length += 1
    runs.append((current, length))
    return runs


@final
class ConstantTexts:
    def __init__(self, types: TypeTable, deferred: Deferred, release: int) -> None:
        self._release = release
        self._types = types
        self._deferred = deferred
        # Types that only the text of a constant expression mentions.
        self.inner_types: list[Type] = []

    def typed(self, constant: Constant) -> str:
        return self._types.text(constant.type) + " " + self.text(constant)

    def text(self, constant: Constant) -> str:
        if not constant.text:
            constant.text = self._spell(constant)
        return constant.text

    def _spell(self, constant: Constant) -> str:
        type = constant.type
        if isinstance(constant, Number):
            if isinstance(type, FloatType):
                return float_text(constant.bits, type)
            return ("false", "true")[constant.bits] if type is I1 else _integer_text(constant)
        if isinstance(constant, Expression):
            return self._expression(constant)
        if is_zero(constant) or member_count(type) == 0:
            return _null_text(type)
        if isinstance(constant, Splat):
            return self._splat(type, constant.member)
        if isinstance(constant, Data):
            return self._data(constant)
        assert isinstance(constant, Aggregate)
        return self._aggregate(type, constant.members())

    def _expression(self, constant: Expression) -> str:
        operands = [self.typed(operand) for operand in constant.operands]
        if constant.source is not None:
            self.inner_types.append(constant.source)
            operands.insert(0, self._types.text(constant.source))
        target = (
            f" to {self._types.text(constant.type)}" if constant.opcode in CAST_EXPRESSIONS else ""
        )
        flags = constant.flags
        if self._release < _FIRST_WITH_WRAP_FLAGS and constant.source is not None:
            flags = " inbounds" if "inbounds" in flags else ""
        return f"{constant.opcode}{flags} ({', '.join(operands)}{target})"

    def _aggregate(self, type: Type, members: list[Constant]) -> str:
        runs = _runs(members)
        texts = [self.text(member) for member, _ in runs]
        if texts.count(texts[0]) == len(texts) and (
            texts[0] in ("undef", "poison") or isinstance(type, VectorType)
        ):
            return self._splat(type, runs[0][0])
        return self._listed(type, runs)

    def _listed(self, type: Type, runs: list[tuple[Constant, int]]) -> str:
        if isinstance(type, ArrayType) and type.element is I8:
            characters = [
                self._repeat(escaped(chr(member.bits)), count)
                for member, count in runs
                if isinstance(member, Number)
            ]
            if len(characters) == len(runs):
                return 'c"' + "".join(characters) + '"'
        opening, closing = _brackets(type)
        texts: list[str] = []
        for member, count in runs:
            text = self.typed(member)
            texts.append(text if count == 1 else self._repeat(text + ", ", count - 1) + text)
        return opening + ", ".join(texts) + closing

    def _splat(self, type: Type, member: Constant) -> str:
        if isinstance(member, Undefined) or self.text(member) in ("undef", "poison"):
            return member.text
        if isinstance(type, VectorType):
            if isinstance(member, Number) and self._release >= _FIRST_WITH_SPLATS:
                return f"splat ({self.typed(member)})"
            if type.is_scalable:
                return self._shuffled(type, member)
        return self._listed(type, [(member, member_count(type))])

    def _shuffled(self, type: VectorType, member: Constant) -> str:
        vector = self._types.text(type)
        first = f"{vector} insertelement ({vector} poison, {self.typed(member)}, i64 0)"
        mask = f"<vscale x {type.count} x i32> zeroinitializer"
        return f"shufflevector ({first}, {vector} poison, {mask})"

    def _repeat(self, text: str, count: int) -> str:
        if len(text) * count <= _LONGEST_IN_PLACE:
            return text * count
        return self._deferred.marker(partial(repeated, text, count))

    def _data(self, constant: Data) -> str:
        type, element, data = constant.type, constant.element, constant.data
        size = number_size(element)
        first = member_of(constant, 0)
        if first is not None and isinstance(type, VectorType) and data == data[:size] * type.count:
            return self._splat(type, first)
        chunks: partial[Iterator[str]]
        if element is I8 and isinstance(type, ArrayType):
            opening, closing, chunks = 'c"', '"', partial(string_chunks, data)
        else:
            from pytranslate.writers.llvmir.bulk_numbers import number_chunks

            opening, closing = _brackets(type)
            chunks = partial(number_chunks, data, element, self._types.text(element))
        is_bulk = len(data) > _LONGEST_IN_PLACE // 8
        return opening + (self._deferred.marker(chunks) if is_bulk else "".join(chunks())) + closing
