"""Ops on structs, arrays and vectors, and the lifting of scalar folds to vectors."""

from collections.abc import Callable

from pytranslate.dialects.llvm.type_facts import is_scalable
from pytranslate.dialects.llvm.types import member_count
from pytranslate.ir.entities import Type
from pytranslate.ir.types import I32, VectorType
from pytranslate.writers.llvmir.constants import (
    Aggregate,
    Constant,
    Expression,
    Null,
    Number,
    Splat,
    Undefined,
    integer,
    is_zero,
    member_of,
    members_of,
    poison,
    type_at,
)

LaneFold = Callable[[list[Constant]], Constant | None]


def _uniform(constant: Constant) -> Constant | None:
    """What every lane holds, if the constant says so as a whole. A scalar serves every lane."""
    if not isinstance(constant.type, VectorType):
        return constant
    return member_of(constant, 0) if isinstance(constant, (Splat, Null, Undefined)) else None


def by_lane(fold: LaneFold, type: Type, operands: list[Constant]) -> Constant | None:
    if not isinstance(type, VectorType):
        return fold(operands)
    uniform = [lane for operand in operands if (lane := _uniform(operand)) is not None]
    if len(uniform) == len(operands):
        result = fold(uniform)
        return None if result is None else splat(type, result)
    results: list[Constant] = []
    for index in range(0 if type.is_scalable else type.count):
        lanes = [lane for operand in operands if (lane := member_of(operand, index)) is not None]
        result = fold(lanes) if len(lanes) == len(operands) else None
        if result is None:
            return None
        results.append(result)
    return Aggregate(type, results) if results else None


def splat(type: Type, lane: Constant) -> Constant:
    return Undefined(type, lane.is_poison) if isinstance(lane, Undefined) else Splat(type, lane)


def extracted(aggregate: Constant, position: tuple[int, ...]) -> Constant | None:
    for index in position:
        member = member_of(aggregate, index)
        if member is None:
            return None
        aggregate = member
    return aggregate


def inserted(aggregate: Constant, value: Constant, position: tuple[int, ...]) -> Constant | None:
    if not position:
        return value
    member: Constant | None = value
    if len(position) > 1:
        outer = member_of(aggregate, position[0])
        member = None if outer is None else inserted(outer, value, position[1:])
    if member is None:
        return None
    if isinstance(aggregate, Aggregate):
        return aggregate.replacing(position[0], member)
    if isinstance(aggregate, Null) and is_zero(member):
        return aggregate
    members = members_of(aggregate)
    return (
        None
        if members is None
        else Aggregate(aggregate.type, members).replacing(position[0], member)
    )


def _insertion(vector: Constant) -> tuple[Constant, Constant, int] | None:
    """The vector, value and index of an `insertelement`, which stays for a scalable vector."""
    if not isinstance(vector, Expression) or vector.opcode != "insertelement":
        return None
    before, value, index = vector.operands
    assert isinstance(index, Number)
    return before, value, index.bits


def lane_at(vector: Constant, index: Constant) -> Constant | None:
    element = type_at(vector.type, 0)
    if (insertion := _insertion(vector)) is not None and isinstance(index, Number):
        return insertion[1] if insertion[2] == index.bits else lane_at(insertion[0], index)
    if isinstance(vector, Undefined) and not isinstance(index, Undefined):
        return Undefined(element, vector.is_poison)
    if isinstance(index, Number) and index.bits < member_count(vector.type):
        return member_of(vector, index.bits)
    is_outside = isinstance(index, Number) and not is_scalable(vector.type)
    if is_outside or isinstance(index, Undefined):
        return poison(element)
    return Expression(element, "extractelement", [vector, index])


def with_lane(vector: Constant, value: Constant, index: Constant) -> Constant | None:
    if isinstance(index, Undefined):
        return poison(vector.type)
    if not isinstance(index, Number):
        return None
    if is_scalable(vector.type):
        if is_zero(vector) and is_zero(value):
            return vector
        return Expression(vector.type, "insertelement", [vector, value, index])
    if index.bits >= member_count(vector.type):
        return poison(vector.type)
    return inserted(vector, value, (index.bits,))


def shuffled(
    type: Type, first: Constant, second: Constant, mask: tuple[int, ...]
) -> Constant | None:
    if mask.count(-1) == len(mask):
        return poison(type)
    if is_scalable(type):
        lowest = lane_at(first, integer(I32, 0))
        return None if lowest is None else splat(type, lowest)
    count = member_count(first.type)
    lanes: list[Constant] = []
    for index in mask:
        lane: Constant | None = Undefined(type_at(type, 0), False)
        if 0 <= index < 2 * count:
            lane = member_of(first, index) if index < count else member_of(second, index - count)
        if lane is None:
            return None
        lanes.append(lane)
    return Aggregate(type, lanes)


def selected(operands: list[Constant]) -> Constant | None:
    condition, chosen, other = operands
    if isinstance(condition, Number):
        return chosen if condition.bits else other
    if isinstance(condition, Undefined):
        if condition.is_poison:
            return poison(chosen.type)
        return chosen if isinstance(chosen, Undefined) else other
    return None
