"""Integer arithmetic of the arith, index and math dialects."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pytranslate.dialects.spirv.types import struct_type
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I1, I32, element_of
from pytranslate.lowerings.gpu_to_spirv.lowering import Lowering, elementwise, lowers
from pytranslate.lowerings.gpu_to_spirv.scalars import extended, resized, width_of
from pytranslate.spirv.grammar import RELATIONS

Compute = Callable[[Lowering, Value, Value], Value]

# The instructions for integers and for booleans, where the low bits depend on low bits alone.
_WRAPPING: Final = {
    ("addi", "add"): ("IAdd", "LogicalNotEqual"),
    ("subi", "sub"): ("ISub", "LogicalNotEqual"),
    ("muli", "mul"): ("IMul", "LogicalAnd"),
    ("andi", "and"): ("BitwiseAnd", "LogicalAnd"),
    ("ori", "or"): ("BitwiseOr", "LogicalOr"),
    ("xori", "xor"): ("BitwiseXor", "LogicalNotEqual"),
}


def _wrapping(names: tuple[str, str], f: Lowering, scalar: Type, a: Value, b: Value) -> Value:
    return f.binary(names[scalar is I1], a, b)


def _exact(
    compute: Compute, is_signed: bool, f: Lowering, scalar: Type, a: Value, b: Value
) -> Value:
    left, right = extended(f, scalar, a, is_signed), extended(f, scalar, b, is_signed)
    return resized(f, compute(f, left, right), element_of(a.type))


def _instruction(name: str) -> Compute:
    return lambda f, a, b: f.binary(name, a, b)


def _choice(comparison: str) -> Compute:
    return lambda f, a, b: f.select(f.compare(comparison, a, b), a, b)


def _remainder(f: Lowering, a: Value, b: Value) -> Value:
    """Vulkan leaves OpSRem of a negative operand undefined."""
    return f.binary("ISub", a, f.binary("IMul", f.binary("SDiv", a, b), b))


def _rounding_division(step: int, f: Lowering, a: Value, b: Value) -> Value:
    """Rounds up for a step of 1, and down for -1."""
    quotient = f.binary("SDiv", a, b)
    is_inexact = f.compare("INotEqual", f.binary("IMul", quotient, b), a)
    signs = f.binary("BitwiseXor", a, b)
    fell_short = f.compare("SGreaterThanEqual" if step > 0 else "SLessThan", signs, 0)
    moves = f.binary("LogicalAnd", is_inexact, fell_short)
    return f.select(moves, f.binary("IAdd", quotient, step), quotient)


def _unsigned_ceiling(f: Lowering, a: Value, b: Value) -> Value:
    quotient = f.binary("IAdd", f.binary("UDiv", f.binary("ISub", a, 1), b), 1)
    return f.select(f.compare("INotEqual", a, 0), quotient, 0)


# Each op's names in arith and in index, whether it reads its operands as signed, and its work.
_EXACT: Final[list[tuple[str, str, bool, Compute]]] = [
    ("divsi", "divs", True, _instruction("SDiv")),
    ("divui", "divu", False, _instruction("UDiv")),
    ("remsi", "rems", True, _remainder),
    ("remui", "remu", False, _instruction("UMod")),
    ("ceildivsi", "ceildivs", True, partial(_rounding_division, 1)),
    ("floordivsi", "floordivs", True, partial(_rounding_division, -1)),
    ("ceildivui", "ceildivu", False, _unsigned_ceiling),
    ("shli", "shl", False, _instruction("ShiftLeftLogical")),
    ("shrsi", "shrs", True, _instruction("ShiftRightArithmetic")),
    ("shrui", "shru", False, _instruction("ShiftRightLogical")),
    ("maxsi", "maxs", True, _choice("SGreaterThan")),
    ("maxui", "maxu", False, _choice("UGreaterThan")),
    ("minsi", "mins", True, _choice("SLessThan")),
    ("minui", "minu", False, _choice("ULessThan")),
]

for (_arith, _index), _names in _WRAPPING.items():
    elementwise(f"arith.{_arith}", f"index.{_index}")(partial(_wrapping, _names))
for _arith, _index, _is_signed, _compute in _EXACT:
    elementwise(f"arith.{_arith}", f"index.{_index}")(partial(_exact, _compute, _is_signed))


@elementwise("arith.cmpi", "index.cmp")
def _compare(f: Lowering, scalar: Type, a: Value, b: Value) -> Value:
    predicate = f.op.signature.case("predicate" if f.op.name == "arith.cmpi" else "pred")
    is_signed = predicate[0] == "s"
    if predicate in ("eq", "ne"):
        name = "IEqual" if predicate == "eq" else "INotEqual"
    else:
        name = predicate[0].upper() + RELATIONS[predicate[1:]]
    return f.compare(name, extended(f, scalar, a, is_signed), extended(f, scalar, b, is_signed))


def _carry(f: Lowering, scalar: Type, a: Value, b: Value) -> Value:
    left = extended(f, scalar, a, False)
    total = f.binary("IAdd", left, extended(f, scalar, b, False))
    return f.compare("ULessThan", extended(f, scalar, total, False), left)


@lowers("arith.addui_extended")
def _add_with_carry(f: Lowering, op: Operation) -> list[Value]:
    total = f.by_lane(elementwise["arith.addi"][0], op.result.type)
    return [total, f.by_lane(_carry, op.results[1].type)]


def _high_word(f: Lowering, a: Value, b: Value, is_signed: bool) -> Value:
    """Of a product. OpenCL drivers need not have OpUMulExtended, so there it goes by halves."""
    if not f.target.is_opencl:
        name = "SMulExtended" if is_signed else "UMulExtended"
        return f.extract(f.value(name, struct_type((a.type, a.type)), [a, b]), 1)
    half = width_of(a) // 2
    shift = "ShiftRightArithmetic" if is_signed else "ShiftRightLogical"

    def split(value: Value) -> tuple[Value, Value]:
        return f.binary(shift, value, half), f.binary("BitwiseAnd", value, (1 << half) - 1)

    (a_high, a_low), (b_high, b_low) = split(a), split(b)
    carry = f.binary("ShiftRightLogical", f.binary("IMul", a_low, b_low), half)
    upper, lower = split(f.binary("IAdd", f.binary("IMul", a_high, b_low), carry))
    middle = f.binary(shift, f.binary("IAdd", f.binary("IMul", a_low, b_high), lower), half)
    return f.binary("IAdd", f.binary("IAdd", f.binary("IMul", a_high, b_high), upper), middle)


def _high_product(f: Lowering, scalar: Type, a: Value, b: Value) -> Value:
    is_signed, width = f.op.name == "arith.mulsi_extended", f.types.width(scalar)
    left, right = extended(f, scalar, a, is_signed), extended(f, scalar, b, is_signed)
    if width <= 16:
        product = f.binary("IMul", *[resized(f, side, I32, is_signed) for side in (left, right)])
        return resized(f, f.binary("ShiftRightLogical", product, width), element_of(a.type))
    high, spare = _high_word(f, left, right, is_signed), width_of(left) - width
    if not spare:
        return high
    from_low = f.binary("ShiftRightLogical", f.binary("IMul", left, right), width)
    return f.binary("BitwiseOr", f.binary("ShiftLeftLogical", high, spare), from_low)


@lowers("arith.mulsi_extended", "arith.mului_extended")
def _full_product(f: Lowering, op: Operation) -> list[Value]:
    type = op.result.type
    return [f.by_lane(elementwise["arith.muli"][0], type), f.by_lane(_high_product, type)]


@elementwise("math.absi")
def _absolute(f: Lowering, scalar: Type, a: Value) -> Value:
    value = extended(f, scalar, a, True)
    size = f.select(f.compare("SLessThan", value, 0), f.unary("SNegate", value), value)
    return resized(f, size, element_of(a.type))


@elementwise("math.ctpop")
def _count_ones(f: Lowering, scalar: Type, a: Value) -> Value:
    """Vulkan counts in 32 bits only."""
    value = extended(f, scalar, a, False)
    count = f.unary("BitCount", resized(f, value, I32))
    if width_of(value) > 32:
        upper = resized(f, f.binary("ShiftRightLogical", value, 32), I32)
        count = f.binary("IAdd", count, f.unary("BitCount", upper))
    return resized(f, count, element_of(a.type))


@elementwise("math.cttz")
def _count_trailing(f: Lowering, scalar: Type, a: Value) -> Value:
    value = extended(f, scalar, a, False)
    below = f.binary("BitwiseAnd", f.binary("ISub", value, 1), f.unary("Not", value))
    return _count_ones(f, scalar, resized(f, below, element_of(a.type)))


@elementwise("math.ctlz")
def _count_leading(f: Lowering, scalar: Type, a: Value) -> Value:
    value = extended(f, scalar, a, False)
    for power in range((f.types.width(scalar) - 1).bit_length()):
        value = f.binary("BitwiseOr", value, f.binary("ShiftRightLogical", value, 1 << power))
    return _count_ones(f, scalar, resized(f, f.unary("Not", value), element_of(a.type)))


def raised(f: Lowering, multiply: str, base: Value, exponent: Value) -> Value:
    """`base` to the power of an unsigned integer, by squaring."""

    def square(_: Value, state: list[Value]) -> list[Value]:
        result, power, bits = state
        result = f.select(resized(f, bits, I1), f.binary(multiply, result, power), result)
        return [result, f.binary(multiply, power, power), f.binary("ShiftRightLogical", bits, 1)]

    bounds = [f.word(0), f.word(width_of(exponent)), f.word(1)]
    return f.count(bounds, [f.constant(base.type, 1), base, exponent], square)[0]


def _power(f: Lowering, base: Value, exponent: Value) -> Value:
    """A negative exponent gives 0, unless the base is 1 or -1."""
    is_unit = f.binary("LogicalOr", f.compare("IEqual", base, 1), f.compare("IEqual", base, -1))
    is_whole = f.binary("LogicalOr", is_unit, f.compare("SGreaterThanEqual", exponent, 0))
    return f.select(is_whole, raised(f, "IMul", base, exponent), 0)


elementwise("math.ipowi")(partial(_exact, _power, True))
