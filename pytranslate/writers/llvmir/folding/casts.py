"""Casts of one lane, and bitcasts of whole values."""

from typing import Final

from pytranslate.dialects.llvm.layout import DataLayout
from pytranslate.ir.entities import Type
from pytranslate.ir.types import FloatType, VectorType, bit_width, element_of, integer_type
from pytranslate.writers.llvmir.constants import (
    CAST_EXPRESSIONS,
    Aggregate,
    Constant,
    Expression,
    Number,
    Undefined,
    integer,
    is_zero,
    members_of,
    poison,
    zero,
)

# These cannot give every value of their result, so not undef either.
_BOUNDED: Final = ("zext", "sext", "uitofp", "sitofp")


def cast(layout: DataLayout, opcode: str, operand: Constant, type: Type) -> Constant | None:
    if isinstance(operand, Undefined):
        is_bounded = opcode in _BOUNDED and not operand.is_poison
        return zero(type) if is_bounded else Undefined(type, operand.is_poison)
    if is_zero(operand) and opcode != "addrspacecast" and type.name != "llvm.x86_amx":
        return zero(type)
    if opcode == "bitcast":
        return _reinterpreted(layout, operand, type)
    if isinstance(operand, Number) and opcode != "inttoptr":
        return _converted(opcode, operand, type)
    if isinstance(operand, Expression) and (joined := _joined(layout, opcode, operand, type)):
        return joined
    return Expression(type, opcode, [operand]) if opcode in CAST_EXPRESSIONS else None


def _joined(layout: DataLayout, opcode: str, first: Expression, type: Type) -> Constant | None:
    """A cast of a cast."""
    inner = first.operands[0]
    pair = (first.opcode, opcode)
    if pair == ("inttoptr", "ptrtoint") and isinstance(inner, Number):
        return integer(type, integer(integer_type(layout.bits_of(first.type)), inner.bits).bits)
    if pair in (("ptrtoint", "inttoptr"), ("inttoptr", "ptrtoint")):
        keeps_all = layout.bits_of(first.type) >= layout.bits_of(inner.type)
        return inner if keeps_all and inner.type is type else None
    if pair in (("ptrtoint", "trunc"), ("trunc", "trunc"), ("addrspacecast", "addrspacecast")):
        return inner if inner.type is type else Expression(type, first.opcode, [inner])
    return None


def _converted(opcode: str, operand: Number, type: Type) -> Constant | None:
    source = operand.type
    if opcode in ("trunc", "zext", "sext"):
        return integer(type, operand.signed if opcode == "sext" else operand.bits)
    if isinstance(type, FloatType):
        if isinstance(source, FloatType):
            return Number(type, type.format.convert(operand.bits, source.format))
        value = operand.signed if opcode == "sitofp" else operand.bits
        return Number(type, type.format.nearest(value < 0, abs(value), 1))
    if not isinstance(source, FloatType) or not bit_width(type):
        return None
    if not source.format.is_finite(operand.bits):
        return poison(type)
    numerator, denominator = source.format.magnitude(operand.bits)
    whole = numerator // denominator * (-1 if source.format.is_negative(operand.bits) else 1)
    result = integer(type, whole)
    return (
        result if whole == (result.signed if opcode == "fptosi" else result.bits) else poison(type)
    )


def _reinterpreted(layout: DataLayout, operand: Constant, type: Type) -> Constant | None:
    source_width, width = bit_width(element_of(operand.type)), bit_width(element_of(type))
    is_scalable = isinstance(type, VectorType) and type.is_scalable
    lanes = members_of(operand) if isinstance(operand.type, VectorType) else [operand]
    numbers = [lane.bits for lane in lanes or [] if isinstance(lane, Number)]
    is_between_floats = isinstance(operand.type, FloatType) and isinstance(type, FloatType)
    if is_scalable or is_between_floats or not width or not lanes or len(numbers) != len(lanes):
        return Expression(type, "bitcast", [operand])
    whole = 0
    for bits in numbers if layout.is_big_endian else numbers[::-1]:
        whole = whole << source_width | bits
    if not isinstance(type, VectorType):
        return Number(type, whole)
    parts: list[Constant] = [integer(type.element, whole >> at * width) for at in range(type.count)]
    return Aggregate(type, parts[::-1] if layout.is_big_endian else parts)
