"""Constrained arithmetic rounds on pocl as exact fractions say that it must."""

import math
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from support.llvm_kernels import TRIPLE, valid_binary
from support.opencl import run_kernel

MODES = ("towardzero", "upward", "downward", "tonearestaway")
FLOATS = {"float": np.float32, "double": np.float64}
ITEMS = 600


def exact_root(value):
    """Or a fraction so near that it rounds the same."""
    scale = 1 << 1200
    square = int(value * scale * scale)
    root = math.isqrt(square)
    return Fraction(2 * root + (root * root != square), 2 * scale)


def to_integer(value, mode):
    away = math.floor(abs(value) + Fraction(1, 2)) * (-1 if value < 0 else 1)
    return [math.trunc(value), math.ceil(value), math.floor(value), away][MODES.index(mode)]


def rounded(value, mode, info):
    power = value.numerator.bit_length() - value.denominator.bit_length()
    power -= abs(value) < Fraction(2) ** power
    unit = Fraction(2) ** (max(power, info.minexp) - info.nmant)
    size = abs(to_integer(value / unit, mode) * unit)
    if size > Fraction(float(info.max)):
        is_inward = mode in ("towardzero", "upward" if value < 0 else "downward")
        size = info.max if is_inward else math.inf
    return -float(size) if value < 0 else float(size)


# Each with its operands, and what it computes: on fractions, and on floats for what is not finite.
OPERATIONS = {
    "fadd": ("ab", lambda a, b: a + b),
    "fsub": ("ab", lambda a, b: a - b),
    "fmul": ("ab", lambda a, b: a * b),
    "fdiv": ("ab", lambda a, b: a / b),
    "fma": ("abc", lambda a, b, c: a * b + c),
    "sqrt": ("a", lambda a: exact_root(a) if isinstance(a, Fraction) else np.sqrt(a)),
    "ldexp": ("an", lambda a, n: a * 2**n),
    "sitofp": ("i", lambda i: i),
    "uitofp": ("i", lambda i: i % 2**64),
    "rint": ("a", lambda a: a),
    "fptrunc": ("d", lambda d: d),
}


def expected(name, mode, operands, info):
    compute = OPERATIONS[name][1]
    wide = [np.longdouble(operand) for operand in operands]
    if not np.isfinite(wide).all() or not np.isfinite(compute(*wide)):
        return compute(*wide)
    value = Fraction(compute(*[Fraction(operand.item()) for operand in operands]))
    if name == "rint":
        return math.copysign(to_integer(value, mode), operands[0])
    if value:
        return rounded(value, mode, info)
    if mode == "downward" and name in ("fadd", "fsub", "fma"):
        # The mirror image of rounding upward, where zeros have the signs that they usually do.
        return -compute(
            *[each if (name, at) == ("fma", 1) else -each for at, each in enumerate(wide)]
        )
    return compute(*wide)


def inputs(dtype):
    """Edges, random bits, short fractions that make ties, and pairs that nearly cancel."""
    random, info = Random(1), np.finfo(dtype)
    edges = [0, 1, 2, 3, 0.5, info.max, info.tiny, info.smallest_subnormal, info.eps / 2]

    def number():
        bits = np.frombuffer(random.randbytes(info.bits // 8), dtype)[0]
        short = random.randrange(64) * 2.0 ** random.randrange(-info.nmant - 2, 4)
        edge = random.choice([*edges, np.inf, np.nan])
        small = info.tiny * random.uniform(0, 4)
        return random.choice([bits, short, edge, small, random.random()]) * random.choice([1, -1])

    a, b, c = (np.array([number() for _ in range(ITEMS)], dtype) for _ in range(3))
    b[::7], c[::5] = -a[::7], -(a * b)[::5]
    sizes = [random.choice([info.nmant + 2, 8, 63, 64]) for _ in range(ITEMS)]
    return {
        "a": a,
        "b": b,
        "c": c,
        "d": a.astype(np.float64) / 2
        + np.nextafter(a, b).astype(np.float64) / 2 * ([1, 1.1] * 300),
        "i": np.array([random.getrandbits(size) for size in sizes], np.uint64).view(np.int64),
        "n": np.array([random.randrange(-70, info.maxexp) for _ in range(ITEMS)], np.int32),
    }


def kernel(type, cases):
    types = {"a": type, "b": type, "c": type, "d": "double", "i": "i64", "n": "i32"}
    parameters = ", ".join(f"ptr addrspace(1) %{name}s" for name in [*types, "result"])
    lines = ["%id = call i64 @_Z13get_global_idj(i32 0)"]
    for name, held in types.items():
        lines.append(f"%{name}p = getelementptr {held}, ptr addrspace(1) %{name}s, i64 %id")
        lines.append(f"%{name} = load {held}, ptr addrspace(1) %{name}p")
    for at, (name, mode) in enumerate(cases):
        operands = "".join(f"{types[each]} %{each}, " for each in OPERATIONS[name][0])
        lines += [
            f"%r{at} = call {type} @llvm.experimental.constrained.{name}({operands}"
            f'metadata !"round.{mode}", metadata !"fpexcept.ignore")',
            f"%p{at} = getelementptr [{len(cases)} x {type}], ptr addrspace(1) %results,"
            f" i64 %id, i64 {at}",
            f"store {type} %r{at}, ptr addrspace(1) %p{at}",
        ]
    head = f"declare i64 @_Z13get_global_idj(i32)\ndefine spir_kernel void @test({parameters}) {{"
    return "\n".join([TRIPLE + head, *lines, "ret void", "}"])


@pytest.mark.parametrize("type", FLOATS)
@np.errstate(all="ignore")
def test_every_mode_is_exact(type):
    dtype, names = FLOATS[type], [n for n in OPERATIONS if (n, type) != ("fptrunc", "double")]
    # In the other modes a conversion is SPIR-V's own instruction.
    cases = [(n, m) for n in names for m in MODES if "fp" not in n or m == "tonearestaway"]
    given, results = inputs(dtype), np.zeros((ITEMS, len(cases)), dtype)
    binary = valid_binary(kernel(type, cases), spirv_max_version="1.4")
    found = run_kernel(binary, "test", [*given.values(), results], (ITEMS,), (1,))[-1]
    wrong = []
    for (item, at), result in np.ndenumerate(found):
        operands = [given[each][item] for each in OPERATIONS[cases[at][0]][0]]
        wanted = dtype(expected(*cases[at], operands, np.finfo(dtype)))
        if repr(result) != repr(wanted):
            wrong.append((*cases[at], operands, result, wanted))
    assert wrong[:5] == []


@pytest.mark.parametrize("type", ["half", "<3 x float>", "<5 x double>"])
def test_other_types_are_valid(type):
    names = [name for name, (operands, _) in OPERATIONS.items() if set(operands) <= set("abc")]
    valid_binary(kernel(type, [(name, "upward") for name in names]))
