"""Each elementwise op gives Python's or NumPy's numbers, at native and at emulated widths."""

import math
import operator

import numpy
import pytest
from support.mlir_kernels import RUNTIMES, kernel, launch

COUNT = 64
NATIVE = (
    "vulkan1.1+Int8+Int16+Int64+Float16+Float64+StorageBuffer8BitAccess+StorageBuffer16BitAccess"
)


def _table(stored, prologue, lines, epilogue, target, inputs):
    """Row n of the result has what line n, which defines %r from %a and %b, gives each pair."""
    memref, table = f"memref<{COUNT}x{stored}>", f"memref<{len(lines)}x{COUNT}x{stored}>"
    body = f"%x = memref.load %xs[%i] : {memref}\n%y = memref.load %ys[%i] : {memref}\n{prologue}"
    for row, line in enumerate(lines):
        body += f"""scf.execute_region {{
            {line}
            {epilogue}
            %row = arith.constant {row} : index
            memref.store %s, %table[%row, %i] : {table}
            scf.yield
        }}\n"""
    source = kernel(f"%xs: {memref}, %ys: {memref}, %table: {table}", body)
    return launch(source, target, [*inputs, numpy.zeros((len(lines), COUNT), inputs[0].dtype)])[2]


def _truncated(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def _integer_models(width):
    """By op: whether it reads its operands as signed, and its value; None where it has none."""
    least = -(1 << width - 1)

    def dividing(divide):
        return lambda a, b: None if b == 0 or (a, b) == (least, -1) else divide(a, b)

    def shifting(shift):
        return lambda a, b: shift(a, b) if 0 <= b < width else None

    def power(a, b):
        return (
            pow(a, b, 1 << width)
            if b >= 0
            else a ** (b % 2)
            if abs(a) == 1
            else a and 0
            if a
            else None
        )

    binary = {
        "arith.addi": (True, operator.add),
        "arith.subi": (True, operator.sub),
        "arith.muli": (True, operator.mul),
        "arith.andi": (True, operator.and_),
        "arith.ori": (True, operator.or_),
        "arith.xori": (True, operator.xor),
        "arith.divsi": (True, dividing(_truncated)),
        "arith.divui": (False, dividing(operator.floordiv)),
        "arith.remsi": (True, dividing(lambda a, b: a - b * _truncated(a, b))),
        "arith.remui": (False, dividing(operator.mod)),
        "arith.floordivsi": (True, dividing(operator.floordiv)),
        "arith.ceildivsi": (True, dividing(lambda a, b: -(-a // b))),
        "arith.ceildivui": (False, dividing(lambda a, b: -(-a // b))),
        "arith.shli": (False, shifting(operator.lshift)),
        "arith.shrsi": (True, shifting(operator.rshift)),
        "arith.shrui": (False, shifting(operator.rshift)),
        "arith.maxsi": (True, max),
        "arith.maxui": (False, max),
        "arith.minsi": (True, min),
        "arith.minui": (False, min),
        "math.ipowi": (True, power),
    }
    unary = {
        "absi": (True, lambda a, _: abs(a)),
        "ctpop": (False, lambda a, _: a.bit_count()),
        "ctlz": (False, lambda a, _: width - a.bit_length()),
        "cttz": (False, lambda a, _: (a & -a).bit_length() - 1 if a else width),
    }
    choose = "\n%r = arith.select %p, %a, %b : T"
    safe = "%zero = arith.constant 0 : T\n%one = arith.constant 1 : T\n"
    safe += "%nil = arith.cmpi eq, %b, %zero : T\n%d = arith.select %nil, %one, %b : T\n"
    return {
        **{
            f"{safe}%r = {op} %a, %d : T"
            if "div" in op or "rem" in op
            else f"%r = {op} %a, %b : T": model
            for op, model in binary.items()
        },
        **{f"%r = math.{op} %a : T": model for op, model in unary.items()},
        "%l, %r = arith.mulsi_extended %a, %b : T": (True, lambda a, b: a * b >> width),
        "%l, %r = arith.mului_extended %a, %b : T": (False, lambda a, b: a * b >> width),
        f"%l, %p = arith.addui_extended %a, %b : T, i1{choose}": (
            False,
            lambda a, b: a if a + b >> width else b,
        ),
        f"%p = arith.cmpi sle, %a, %b : T{choose}": (True, min),
        f"%p = arith.cmpi ugt, %a, %b : T{choose}": (False, max),
    }


@pytest.mark.parametrize(
    ("target", "width"),
    [
        *[("vulkan1.1", width) for width in (1, 5, 8, 16, 24, 32)],
        *[(NATIVE, width) for width in (8, 40, 64)],
        *[("opencl2.0", width) for width in (5, 32, 64)],
    ],
)
def test_integers_wrap_at_their_own_width(target, width):
    stored = 32 if width <= 32 else 64
    random = numpy.random.default_rng(width)
    xs, ys = random.integers(
        -(1 << stored - 1), (1 << stored - 1) - 1, (2, COUNT), f"i{stored // 8}"
    )
    xs[:6], ys[:32] = (0, 1, -1, 2, 7, -8), random.integers(-3, width, 32)
    models, t, s = _integer_models(width), f"i{width}", f"i{stored}"
    narrow, widen = ("bitcast", "bitcast") if t == s else ("trunci", "extsi")
    prologue = f"%a = arith.{narrow} %x : {s} to {t}\n%b = arith.{narrow} %y : {s} to {t}\n"
    lines = [line.replace(": T", f": {t}") for line in models]
    table = _table(s, prologue, lines, f"%s = arith.{widen} %r : {t} to {s}", target, [xs, ys])

    def read(number, is_signed):
        number = int(number) % (1 << width)
        return number - (number >> width - 1 << width) * is_signed

    for (line, (is_signed, model)), row in zip(models.items(), table, strict=True):
        for x, y, got in zip(xs, ys, row, strict=True):
            a, b = read(x, is_signed), read(y, is_signed)
            wanted = model(a, b)
            assert wanted is None or got == read(wanted, True), (line, a, b)


_TRIGONOMETRY = ("sin", "cos", "tan", "sinh", "cosh", "tanh")
_NAMED_ALIKE = ("exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "sqrt", "cbrt", "ceil")
_UNARY = {
    **{name: getattr(numpy, name) for name in (*_TRIGONOMETRY, *_NAMED_ALIKE, "floor")},
    **{f"a{name}": getattr(numpy, f"arc{name}") for name in _TRIGONOMETRY},
    "absf": numpy.abs,
    "trunc": numpy.trunc,
    "roundeven": numpy.rint,
    "round": lambda x: numpy.copysign(numpy.floor(abs(x) + 0.5), x),
    "rsqrt": lambda x: x**-0.5,
    "erf": numpy.vectorize(math.erf),
}
_BINARY = {
    "math.atan2": numpy.arctan2,
    "math.copysign": numpy.copysign,
    "math.powf": numpy.power,
    "arith.remf": numpy.fmod,
    "arith.divf": numpy.divide,
}


@pytest.mark.parametrize(
    ("target", "dtype", "tolerance"),
    [("vulkan1.1", "f4", 5e-4), ("opencl2.0", "f4", 2e-6), ("opencl2.0", "f8", 1e-14)],
)
def test_math_functions(target, dtype, tolerance):
    xs, ys = numpy.random.default_rng(0).uniform(-3, 3, (2, COUNT)).astype(dtype)
    xs[:8], ys[:8] = (0.5, -0.5, 2.5, 1e-6, -1e-4, -2, -2, 0.2), (2, -1, 1, 1, 1, 3, 2, 1)
    t = f"f{8 * xs.itemsize}"
    lines = [f"%r = math.{name} %x : {t}" for name in _UNARY]
    lines += [f"%r = {name} %x, %y : {t}" for name in _BINARY]
    lines.append(f"%n = arith.fptosi %y : {t} to i8\n%r = math.fpowi %x, %n : {t}, i8")
    table = _table(t, "", lines, f"%s = arith.bitcast %r : {t} to {t}", target, [xs, ys])
    x, y = xs.astype("f8"), ys.astype("f8")
    with numpy.errstate(all="ignore"):
        wanted = [model(x) for model in _UNARY.values()]
        wanted += [model(x, y) for model in _BINARY.values()] + [x ** numpy.trunc(y)]
    for line, got, exact in zip(lines, table, wanted, strict=True):
        defined = numpy.isfinite(exact)
        # Vulkan bounds only the absolute error of some functions, but these must not cancel.
        slack = 0 if any(name in line for name in ("expm1", "log1p", "erf")) else tolerance
        numpy.testing.assert_allclose(got[defined], exact[defined], tolerance, slack, err_msg=line)


@pytest.mark.parametrize("target", RUNTIMES)
def test_nan_and_signed_zero(target):
    special = numpy.array([numpy.nan, 0.0, -0.0, 1, -2, numpy.inf, -numpy.inf, 3], "f4")
    xs, ys = numpy.repeat(special, 8), numpy.tile(special, 8)
    either_nan = numpy.isnan(xs) | numpy.isnan(ys)
    models = {
        "%r = arith.maximumf %x, %y : f32": numpy.maximum(xs, ys),
        "%r = arith.minimumf %x, %y : f32": numpy.minimum(xs, ys),
        "%r = arith.maxnumf %x, %y : f32": numpy.fmax(xs, ys),
        "%r = arith.minnumf %x, %y : f32": numpy.fmin(xs, ys),
    }
    tests = {"uno": either_nan, "ord": ~either_nan, "ult": (xs < ys) | either_nan, "oge": xs >= ys}
    for name, holds in tests.items():
        models[f"%p = arith.cmpf {name}, %x, %y : f32\n%r = arith.uitofp %p : i1 to f32"] = holds
    models["%p = math.isfinite %x : f32\n%r = arith.sitofp %p : i1 to f32"] = -1.0 * numpy.isfinite(
        xs
    )
    table = _table("f32", "", list(models), "%s = arith.bitcast %r : f32 to f32", target, [xs, ys])
    for (line, wanted), got in zip(models.items(), table, strict=True):
        numpy.testing.assert_array_equal(got, wanted, err_msg=line)
    if target.startswith("opencl"):
        assert numpy.signbit(table[:2, [10, 17]]).tolist() == [[False, False], [True, True]]


@pytest.mark.parametrize("target", ["vulkan1.1", "vulkan1.1+Float16", NATIVE, "opencl2.0"])
def test_half_floats_round_after_each_op(target):
    random = numpy.random.default_rng(1)
    xs, ys = (random.normal(size=(2, COUNT)) * 10.0 ** random.integers(-3, 3, (2, COUNT))).astype(
        "f2"
    )
    xs[:2], ys[:2] = (60000, numpy.inf), (60000, 1)
    lines = [
        "%p = arith.mulf %x, %y : f16\n%r = arith.addf %p, %x : f16",
        "%r = arith.negf %x : f16",
    ]
    table = _table("f16", "", lines, "%s = arith.bitcast %r : f16 to f16", target, [xs, ys])
    with numpy.errstate(all="ignore"):
        # A driver with f16 of its own may fuse the two ops.
        tolerance = 2e-3 * ("Float16" in target)
        numpy.testing.assert_allclose(table, [xs * ys + xs, -xs], tolerance, tolerance)


def test_narrowing_rounds_once_to_nearest_even():
    xs = numpy.random.default_rng(2).normal(size=COUNT)
    xs[:4] = 1 + 2.0**-11 + 2.0**-40, 1 + 2.0**-11, 1 + 3 * 2.0**-11, 3e-8
    lines = [
        "%n = arith.truncf %x : f64 to f16\n%r = arith.extf %n : f16 to f64",
        "%n = arith.truncf %x : f64 to bf16\n%r = arith.extf %n : bf16 to f64",
    ]
    epilogue = "%s = arith.bitcast %r : f64 to f64"
    half, brain = _table("f64", "", lines, epilogue, "vulkan1.1+Float64", [xs, xs])
    fraction, exponent = numpy.frexp(xs)
    numpy.testing.assert_array_equal(half, xs.astype("f2"))
    numpy.testing.assert_array_equal(brain, numpy.ldexp(numpy.rint(fraction * 256), exponent - 8))
