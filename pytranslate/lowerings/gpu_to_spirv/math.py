"""The math dialect's functions of floats, in the extended instructions that MLIR has ops for."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import F32, I1, I32, FloatType
from pytranslate.lowerings.gpu_to_spirv.floats import combine, is_nan
from pytranslate.lowerings.gpu_to_spirv.integers import raised
from pytranslate.lowerings.gpu_to_spirv.lowering import Lowering, elementwise, lowers
from pytranslate.lowerings.gpu_to_spirv.scalars import (
    check_arithmetic,
    extended,
    rounded,
    width_of,
)
from pytranslate.lowerings.gpu_to_spirv.types import CannotLowerError, scalar_of

_NAMED_ALIKE: Final = "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp log"
# The instruction of GLSL.std.450 and that of OpenCL.std, where each has one that means the same.
_INSTRUCTIONS: Final = {
    **{name: (name.capitalize(), name) for name in _NAMED_ALIKE.split()},
    "absf": ("FAbs", "fabs"),
    "atan2": ("", "atan2"),
    "ceil": ("Ceil", "ceil"),
    "erf": ("", "erf"),
    "exp2": ("Exp2", ""),
    "floor": ("Floor", "floor"),
    "fma": ("Fma", "fma"),
    "log2": ("Log2", ""),
    "powf": ("", "pow"),
    "round": ("", "round"),
    "roundeven": ("RoundEven", "rint"),
    "rsqrt": ("InverseSqrt", "rsqrt"),
    "sqrt": ("Sqrt", "sqrt"),
}
# What GLSL.std.450 has for 64-bit floats.
_DOUBLE: Final = ("FAbs", "Ceil", "Floor", "Fma", "RoundEven", "InverseSqrt", "Sqrt")
# Abramowitz and Stegun's formula 7.1.26, whose error is below 1.5e-7.
_ERF_SCALE: Final = 0.3275911
_ERF_TERMS: Final = (0.0, 0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429)
# Below this, a series replaces a formula that would cancel.
_SMALL: Final = 0.25


def _glsl(f: Lowering, name: str, *values: Value) -> Value:
    if width_of(values[0]) > 32 and name not in _DOUBLE:
        raise CannotLowerError(f"needs GLSL.std.450's {name}, which has no form for 'f64'")
    return f.value(f"GL.{name}", values[0].type, list(values))


def apply(f: Lowering, name: str, *values: Value) -> Value:
    """A function of the math dialect, on floats of 32 or 64 bits."""
    instruction = _INSTRUCTIONS.get(name, ("", ""))[f.target.is_opencl]
    if not instruction:
        return _EXPANSIONS[name](f, *values)
    if f.target.is_opencl:
        return f.value(f"CL.{instruction}", values[0].type, list(values))
    return _glsl(f, instruction, *values)


def _polynomial(f: Lowering, x: Value, coefficients: Sequence[float]) -> Value:
    total = f.constant(x.type, coefficients[-1])
    for coefficient in reversed(coefficients[:-1]):
        total = f.binary("FAdd", f.binary("FMul", total, x), coefficient)
    return total


def _near_zero(f: Lowering, x: Value, series: Value, formula: Value) -> Value:
    return f.select(f.compare("FOrdLessThan", apply(f, "absf", x), _SMALL), series, formula)


def _terms(x: Value) -> range:
    """Enough of a series for the float's precision."""
    return range(7 if width_of(x) <= 32 else 13)


def _copy_sign(f: Lowering, size: Value, sign: Value) -> Value:
    """Narrowing keeps a sign, so this needs no 64-bit integers."""
    bits = f.convert("Bitcast", f.convert("FConvert", sign, F32), I32)
    positive = apply(f, "absf", size)
    return f.select(f.compare("SLessThan", bits, 0), f.unary("FNegate", positive), positive)


def _expm1(f: Lowering, x: Value) -> Value:
    series = f.binary("FMul", x, _polynomial(f, x, [1 / math.factorial(n + 1) for n in _terms(x)]))
    return _near_zero(f, x, series, f.binary("FSub", apply(f, "exp", x), 1))


def _log1p(f: Lowering, x: Value) -> Value:
    ratio = f.binary("FDiv", x, f.binary("FAdd", x, 2))
    series = _polynomial(f, f.binary("FMul", ratio, ratio), [2 / (2 * n + 1) for n in _terms(x)])
    return _near_zero(
        f, x, f.binary("FMul", ratio, series), apply(f, "log", f.binary("FAdd", x, 1))
    )


def _erf(f: Lowering, x: Value) -> Value:
    square = f.binary("FMul", x, x)
    scale = 2 / math.sqrt(math.pi)
    terms = [scale * (-1) ** n / (math.factorial(n) * (2 * n + 1)) for n in _terms(x)]
    series = f.binary("FMul", x, _polynomial(f, square, terms))
    one = f.constant(x.type, 1)
    step = f.binary("FDiv", one, _polynomial(f, apply(f, "absf", x), (1, _ERF_SCALE)))
    decay = apply(f, "exp", f.unary("FNegate", square))
    rest = f.binary("FMul", _polynomial(f, step, _ERF_TERMS), decay)
    return _near_zero(f, x, series, _copy_sign(f, f.binary("FSub", one, rest), x))


def _round(f: Lowering, x: Value) -> Value:
    """Halves go away from zero."""
    size = apply(f, "absf", x)
    whole = apply(f, "floor", size)
    goes_up = f.compare("FOrdGreaterThanEqual", f.binary("FSub", size, whole), 0.5)
    return _copy_sign(f, f.select(goes_up, f.binary("FAdd", whole, 1), whole), x)


def _atan2(f: Lowering, y: Value, x: Value) -> Value:
    rise, run = apply(f, "absf", y), apply(f, "absf", x)
    slope = f.select(f.compare("FUnordNotEqual", rise, run), f.binary("FDiv", rise, run), 1)
    has_rise = f.binary("LogicalOr", f.compare("FUnordNotEqual", rise, 0), is_nan(f, x))
    angle = f.select(has_rise, apply(f, "atan", slope), 0)
    is_left = f.compare("FOrdLessThan", _copy_sign(f, f.constant(x.type, 1), x), 0)
    mirrored = f.binary("FSub", f.constant(x.type, math.pi), angle)
    return _copy_sign(f, f.select(is_left, mirrored, angle), y)


def _power(f: Lowering, x: Value, y: Value) -> Value:
    """GLSL's is undefined for a negative base, and for a base of 0 unless `y` is positive."""
    size = apply(f, "absf", x)
    at_zero = f.select(f.compare("FOrdLessThan", y, 0), f.constant(x.type, math.inf), 0)
    power = f.select(f.compare("FOrdEqual", size, 0), at_zero, _glsl(f, "Pow", size, y))
    half = f.binary("FMul", y, 0.5)
    is_whole = f.compare("FOrdEqual", apply(f, "floor", y), y)
    is_odd = f.binary(
        "LogicalAnd", is_whole, f.compare("FOrdNotEqual", apply(f, "floor", half), half)
    )
    power = f.select(is_odd, _copy_sign(f, power, x), power)
    is_real = f.binary("LogicalOr", is_whole, f.compare("FOrdGreaterThanEqual", x, 0))
    power = f.select(is_real, power, math.nan)
    varies = f.binary(
        "LogicalAnd", f.compare("FUnordNotEqual", y, 0), f.compare("FUnordNotEqual", x, 1)
    )
    return f.select(varies, power, 1)


def _cube_root(f: Lowering, x: Value) -> Value:
    return _copy_sign(f, apply(f, "powf", apply(f, "absf", x), f.constant(x.type, 1 / 3)), x)


_EXPANSIONS: Final[dict[str, Callable[..., Value]]] = {
    "atan2": _atan2,
    "cbrt": _cube_root,
    "copysign": _copy_sign,
    "erf": _erf,
    "exp2": lambda f, x: apply(f, "powf", f.constant(x.type, 2), x),
    "expm1": _expm1,
    "log10": lambda f, x: f.binary("FMul", apply(f, "log", x), 1 / math.log(10)),
    "log1p": _log1p,
    "log2": lambda f, x: f.binary("FMul", apply(f, "log", x), 1 / math.log(2)),
    "powf": _power,
    "round": _round,
    "trunc": lambda f, x: _copy_sign(f, apply(f, "floor", apply(f, "absf", x)), x),
}


def _widened(f: Lowering, value: Value) -> Value:
    return value if width_of(value) >= 32 else f.convert("FConvert", value, F32)


def function(name: str, f: Lowering, scalar: Type, *values: Value) -> Value:
    check_arithmetic(scalar)
    return rounded(f, scalar, apply(f, name, *[_widened(f, value) for value in values]))


for _name in {*_INSTRUCTIONS, *_EXPANSIONS}:
    elementwise(f"math.{_name}")(partial(function, _name))
elementwise("vector.fma")(partial(function, "fma"))


@lowers("math.sincos")
def _sine_and_cosine(f: Lowering, op: Operation) -> list[Value]:
    return [f.by_lane(partial(function, name), op.result.type) for name in ("sin", "cos")]


@elementwise("math.fpowi")
def _integer_power(f: Lowering, scalar: Type, x: Value, n: Value) -> Value:
    check_arithmetic(scalar)
    exponent = extended(f, scalar_of(f.op.operands[1].type), n, True)
    is_negative = f.compare("SLessThan", exponent, 0)
    size = f.select(is_negative, f.unary("SNegate", exponent), exponent)
    power = raised(f, "FMul", _widened(f, x), size)
    inverse = f.binary("FDiv", f.constant(power.type, 1), power)
    return rounded(f, scalar, f.select(is_negative, inverse, power))


@elementwise("math.clampf")
def _clamp(f: Lowering, scalar: Type, x: Value, least: Value, most: Value) -> Value:
    return combine(f, "maximumf", scalar, combine(f, "minimumf", scalar, x, most), least)


@elementwise("math.isnan", "math.isinf", "math.isfinite", "math.isnormal")
def _classify(f: Lowering, scalar: Type, x: Value) -> Value:
    check_arithmetic(scalar)
    assert isinstance(scalar, FloatType)
    if f.op.name in ("math.isnan", "math.isinf"):
        return f.convert("IsNan" if f.op.name == "math.isnan" else "IsInf", x, I1)
    is_finite = f.unary(
        "LogicalNot", f.binary("LogicalOr", is_nan(f, x), f.convert("IsInf", x, I1))
    )
    if f.op.name == "math.isfinite":
        return is_finite
    least = scalar.format.to_double(1 << scalar.format.fraction_bits)
    is_large = f.compare("FOrdGreaterThanEqual", apply(f, "absf", _widened(f, x)), least)
    return f.binary("LogicalAnd", is_finite, is_large)
