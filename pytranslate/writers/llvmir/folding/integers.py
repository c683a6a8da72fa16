"""Arithmetic and comparison on one integer or pointer lane."""

import operator
from collections.abc import Callable
from typing import Final

from pytranslate.dialects.llvm.keywords import DIVISIONS, SHIFTS
from pytranslate.ir.types import I1, bit_width
from pytranslate.writers.llvmir.constants import (
    Address,
    Constant,
    Expression,
    Null,
    Number,
    Undefined,
    integer,
    is_zero,
    poison,
    undef,
    zero,
)
from pytranslate.writers.llvmir.folding.addresses import base_and_offset

_WRAPPING: Final[dict[str, Callable[[int, int], int]]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "udiv": operator.floordiv,
    "urem": operator.mod,
    "shl": operator.lshift,
    "lshr": operator.rshift,
}
_ORDERS: Final[dict[str, Callable[[int, int], bool]]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "le": operator.le,
    "gt": operator.gt,
    "ge": operator.ge,
}
_COMMUTATIVE: Final = ("add", "mul", "and", "or", "xor")
# The right operand that leaves the left one as it is, and the one that decides the result alone.
_IDENTITIES: Final = {"mul": 1, "udiv": 1, "sdiv": 1, "and": -1, "urem": None, "srem": None}
_ABSORBERS: Final = {"mul": 0, "and": 0, "or": -1}


def _equals(constant: Constant, value: int | None) -> bool:
    return (
        value is not None
        and isinstance(constant, Number)
        and constant.bits == integer(constant.type, value).bits
    )


def _is_poison(constant: Constant) -> bool:
    return isinstance(constant, Undefined) and constant.is_poison


def arithmetic(opcode: str, left: Constant, right: Constant) -> Constant | None:
    type = left.type
    if opcode in _COMMUTATIVE and isinstance(left, Number) and not isinstance(right, Number):
        left, right = right, left
    if _equals(right, _IDENTITIES.get(opcode, 0)):
        return left
    if _is_poison(left) or _is_poison(right) or (opcode in DIVISIONS and is_zero(right)):
        return poison(type)
    if isinstance(left, Undefined) or isinstance(right, Undefined):
        return _with_undef(opcode, left, right)
    if opcode in ("urem", "srem") and _equals(right, 1):
        return zero(type)
    if isinstance(left, Number) and isinstance(right, Number):
        return _numbers(opcode, left, right)
    if _equals(right, _ABSORBERS.get(opcode)):
        return right
    if opcode in SHIFTS and is_zero(left):
        return zero(type)
    if opcode == "sub" and (distance := _distance(left, right)) is not None:
        return integer(type, distance)
    return Expression(type, opcode, [left, right]) if opcode in ("add", "sub", "xor") else None


def _with_undef(opcode: str, left: Constant, right: Constant) -> Constant:
    type = left.type
    if opcode in DIVISIONS or opcode in SHIFTS:
        return poison(type) if isinstance(right, Undefined) else zero(type)
    if isinstance(left, Undefined) and isinstance(right, Undefined):
        return zero(type) if opcode == "xor" else left
    is_odd = isinstance(right, Number) and right.bits & 1 == 1
    if opcode in ("add", "sub", "xor") or (opcode == "mul" and is_odd):
        return undef(type)
    return integer(type, _ABSORBERS[opcode])


def _numbers(opcode: str, left: Number, right: Number) -> Constant:
    type = left.type
    width = bit_width(type)
    if opcode in SHIFTS and right.bits >= width:
        return poison(type)
    if opcode in _WRAPPING:
        return integer(type, _WRAPPING[opcode](left.bits, right.bits))
    if opcode == "ashr":
        return integer(type, left.signed >> right.bits)
    if right.signed == -1 and left.bits == 1 << (width - 1):
        return poison(type)
    quotient = abs(left.signed) // abs(right.signed)
    if (left.signed < 0) != (right.signed < 0):
        quotient = -quotient
    return integer(type, quotient if opcode == "sdiv" else left.signed - quotient * right.signed)


def _pointer_in(constant: Constant) -> Constant:
    if isinstance(constant, Expression) and constant.opcode in ("ptrtoint", "inttoptr"):
        return constant.operands[0]
    return constant


def _distance(left: Constant, right: Constant) -> int | None:
    """Between two places in the same global."""
    left_base, left_offset = base_and_offset(_pointer_in(left))
    right_base, right_offset = base_and_offset(_pointer_in(right))
    is_same = left_base is right_base and isinstance(left_base, Address)
    return left_offset - right_offset if is_same else None


def comparison(predicate: str, left: Constant, right: Constant) -> Constant | None:
    holds = _ORDERS[predicate[-2:]]
    if _is_poison(left) or _is_poison(right):
        return poison(I1)
    if isinstance(left, Undefined) or isinstance(right, Undefined):
        is_free = len(predicate) == 2 or (
            isinstance(left, Undefined) and isinstance(right, Undefined)
        )
        return undef(I1) if is_free else Number(I1, int(holds(0, 0)))
    if not isinstance(left, Number) and not isinstance(right, Number):
        return _pointer_comparison(predicate, left, right)
    if isinstance(left, Number) and isinstance(right, Number):
        is_signed = predicate[0] == "s"
        order = holds(left.signed, right.signed) if is_signed else holds(left.bits, right.bits)
        return Number(I1, int(order))
    return None


def _pointer_comparison(predicate: str, left: Constant, right: Constant) -> Constant | None:
    holds = _ORDERS[predicate[-2:]]
    places = [_literal_address(side) for side in (left, right)]
    if places[0] is not None and places[1] is not None:
        return None if predicate[0] == "s" else Number(I1, int(holds(places[0], places[1])))
    if left is right:
        return Number(I1, int(holds(0, 0)))
    if _is_never_null(left) and places[1] == 0 and predicate[0] != "s":
        return Number(I1, int(holds(1, 0)))
    if _is_never_null(right) and places[0] == 0 and predicate[0] != "s":
        return Number(I1, int(holds(0, 1)))
    if len(predicate) == 2 and _is_unique(left) and _is_unique(right):
        return Number(I1, int(holds(0, 1)))
    distance = _distance(left, right) if len(predicate) == 2 else None
    return None if distance is None else Number(I1, int(holds(distance, 0)))


def _literal_address(pointer: Constant) -> int | None:
    inner = _pointer_in(pointer)
    return 0 if isinstance(inner, Null) else inner.bits if isinstance(inner, Number) else None


def _is_never_null(pointer: Constant) -> bool:
    if isinstance(pointer, Expression) and "inbounds" in pointer.flags:
        pointer = pointer.operands[0]
    return isinstance(pointer, Address) and not pointer.may_be_null


def _is_unique(pointer: Constant) -> bool:
    return isinstance(pointer, Address) and not pointer.may_be_shared
