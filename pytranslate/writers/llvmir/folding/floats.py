"""Arithmetic and comparison on one floating-point lane, exactly rounded in any format."""

import math

from pytranslate.ir.floats import FloatFormat
from pytranslate.ir.types import I1, FloatType
from pytranslate.writers.llvmir.constants import Constant, Number, Undefined, poison, undef

# Which outcomes satisfy a predicate, once its "o" or "u" is dropped.
_OUTCOMES = {
    "eq": "=",
    "gt": ">",
    "ge": ">=",
    "lt": "<",
    "le": "<=",
    "ne": "<>",
    "rd": "<=>",
    "no": "",
}
_IDENTITIES = {"fadd": -0.0, "fsub": 0.0, "fmul": 1.0, "fdiv": 1.0}


def negation(operand: Constant) -> Constant | None:
    type = operand.type
    if isinstance(operand, Number) and isinstance(type, FloatType):
        return Number(type, operand.bits ^ type.format.sign_bit)
    return operand if isinstance(operand, Undefined) else None


def arithmetic(opcode: str, left: Constant, right: Constant) -> Constant | None:
    type = left.type
    if not isinstance(type, FloatType):
        return None
    identity = type.format.from_double(_IDENTITIES.get(opcode, math.nan))
    if opcode in ("fadd", "fmul") and isinstance(left, Number) and left.bits == identity:
        return right
    if opcode != "frem" and isinstance(right, Number) and right.bits == identity:
        return left
    undefined = [side for side in (left, right) if isinstance(side, Undefined)]
    if any(side.is_poison for side in undefined):
        return poison(type)
    is_negation = (
        opcode == "fsub" and isinstance(left, Number) and left.bits == type.format.sign_bit
    )
    if undefined:
        return (
            undef(type) if len(undefined) == 2 or is_negation else Number(type, type.format.nan())
        )
    if not isinstance(left, Number) or not isinstance(right, Number):
        return None
    return Number(type, _result(opcode, type.format, left.bits, right.bits))


def _result(opcode: str, format: FloatFormat, left: int, right: int) -> int:
    for bits in (left, right):
        if format.is_nan(bits):
            return format.convert(bits, format)
    if opcode == "fsub":
        opcode, right = "fadd", right ^ format.sign_bit
    if format.is_infinite(left) or format.is_infinite(right) or not format.magnitude(right)[0]:
        return _limit(opcode, format, left, right)
    (a, b), (c, d) = format.magnitude(left), format.magnitude(right)
    left_negative, right_negative = format.is_negative(left), format.is_negative(right)
    if opcode == "fmul":
        return format.nearest(left_negative != right_negative, a * c, b * d)
    if opcode == "fdiv":
        return format.nearest(left_negative != right_negative, a * d, b * c)
    if opcode == "frem":
        return format.nearest(left_negative, a * d % (c * b), b * d)
    total = (-a if left_negative else a) * d + (-c if right_negative else c) * b
    return format.nearest(total < 0, abs(total), b * d)


def _limit(opcode: str, format: FloatFormat, left: int, right: int) -> int:
    """With an infinite operand or a zero on the right, only signs and kinds of number matter."""
    first, second = _kind(format, left), _kind(format, right)
    if opcode == "frem":
        return format.nan() if math.isinf(first) or second == 0 else left
    if opcode == "fadd" and second == 0 and first != 0:
        return left
    if opcode == "fdiv" and second == 0:
        second, opcode = math.copysign(math.inf, second), "fmul"
    value = (
        first + second
        if opcode == "fadd"
        else first * second
        if opcode == "fmul"
        else first / second
    )
    return format.nan() if math.isnan(value) else format.from_double(value)


def _kind(format: FloatFormat, bits: int) -> float:
    size = math.inf if format.is_infinite(bits) else float(format.magnitude(bits)[0] != 0)
    return -size if format.is_negative(bits) else size


def _is_denormal(constant: Constant) -> bool:
    type = constant.type
    return (
        isinstance(constant, Number)
        and isinstance(type, FloatType)
        and type.format.is_denormal(constant.bits)
    )


def comparison(predicate: str, left: Constant, right: Constant) -> Constant | None:
    # The function may flush denormals to zero, so LLVM leaves them for run time.
    if _is_denormal(left) or _is_denormal(right):
        return None
    if predicate in ("false", "true"):
        return Number(I1, int(predicate == "true"))
    type = left.type
    undefined = [side for side in (left, right) if isinstance(side, Undefined)]
    if any(side.is_poison for side in undefined):
        return poison(I1)
    if undefined:
        return Number(I1, int(predicate[0] == "u"))
    if not (isinstance(left, Number) and isinstance(right, Number) and isinstance(type, FloatType)):
        return None
    if type.format.is_nan(left.bits) or type.format.is_nan(right.bits):
        return Number(I1, int(predicate[0] == "u"))
    # Without its sign, the bits of a float grow with its size.
    sign = type.format.sign_bit
    first, second = [-(bits ^ sign) if bits & sign else bits for bits in (left.bits, right.bits)]
    outcome = "<" if first < second else ">" if first > second else "="
    return Number(I1, int(outcome in _OUTCOMES[predicate[1:]]))
