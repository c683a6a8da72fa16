"""Arithmetic in a chosen rounding mode, which SPIR-V offers only for conversions.

It is done on integers, so it is exact even where a device flushes denormals or divides roughly.
Infinities and NaNs need no rounding, and are left to the device's own instruction.
"""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from pytranslate.ir.entities import Type
from pytranslate.ir.floats import FloatFormat
from pytranslate.ir.operations import Block, Value
from pytranslate.ir.types import I1, I32, I64, FloatType, VectorType, element_of
from pytranslate.lowerings.kernel.emitter import Emitter, width_of
from pytranslate.lowerings.kernel.expansions.vectors import lanes_of
from pytranslate.lowerings.kernel.intrinsics import Intrinsics

# Beyond any float's range, yet sums of a few fit in 32 bits.
_FAR = 1 << 20


class _Number(NamedTuple):
    """`magnitude` times two to the `exponent`. An inexact one is odd, and has bits to spare."""

    is_negative: Value
    magnitude: Value
    exponent: Value


def _format_of(type: Type) -> FloatFormat:
    assert isinstance(type, FloatType)
    return type.format


class _Arithmetic:
    """Each operation takes the bits of finite numbers, and gives its result before rounding."""

    def __init__(self, e: Emitter, type: Type, mode: str) -> None:
        self.e = e
        self.type = type
        self.mode = mode
        self.precision = _format_of(type).fraction_bits + 1

    def _leading_zeros(self, value: Value) -> Value:
        e = self.e
        if width_of(value) == 64:
            return e.resize(e.call("__spirv_ocl_clz", I64, value).result, 32)
        high, low = e.resize(e.do("lshr", value, 64), 64), e.resize(value, 64)
        in_low = e.do("add", self._leading_zeros(low), 64)
        return e.select(e.compare("eq", high, 0), in_low, self._leading_zeros(high))

    def _at_most(self, value: Value, limit: int) -> Value:
        return self.e.select(self.e.compare("sgt", value, limit), limit, value)

    def _made_odd(self, value: Value, remainder: Value) -> Value:
        is_inexact = self.e.compare("ne", remainder, 0)
        return self.e.do("or", value, self.e.resize(is_inexact, width_of(value)))

    def _shifted(self, value: Value, count: Value) -> Value:
        e, width = self.e, width_of(value)
        count = e.resize(self._at_most(count, width - 1), width)
        kept = e.do("lshr", value, count)
        return self._made_odd(kept, e.do("xor", value, e.do("shl", kept, count)))

    def _normal(self, number: _Number, top: int) -> _Number:
        """With its leading one at bit `top`. Zero gets an exponent below all others."""
        e, width = self.e, width_of(number.magnitude)
        zeros, spare = (
            self._at_most(self._leading_zeros(number.magnitude), width - 1),
            width - 1 - top,
        )
        full = e.do("shl", number.magnitude, e.resize(zeros, width))
        exponent = e.do("add", e.do("sub", number.exponent, zeros), spare)
        return _Number(
            number.is_negative,
            self._shifted(full, e.constant(I32, spare)),
            e.select(e.compare("eq", full, 0), -_FAR, exponent),
        )

    def _unpacked(self, value: Value) -> _Number:
        e, format = self.e, _format_of(value.type)
        bits, one = e.resize(e.bits_of(value), 64, True), 1 << format.fraction_bits
        field = e.do("and", e.do("lshr", bits, format.fraction_bits), format.top_exponent)
        is_denormal, fraction = e.compare("eq", field, 0), e.do("and", bits, one - 1)
        exponent = e.select(is_denormal, 1, e.resize(field, 32))
        return _Number(
            e.compare("slt", bits, 0),
            e.select(is_denormal, fraction, e.do("or", fraction, one)),
            e.do("sub", exponent, format.bias + format.fraction_bits),
        )

    def rounded(self, number: _Number) -> Value:
        e, format, width = self.e, _format_of(self.type), width_of(number.magnitude)
        is_negative, magnitude, exponent = self._normal(number, width - 2)
        field = e.do("add", exponent, width - 2 + format.bias)
        field = self._at_most(field, format.top_exponent)
        least = e.select(e.compare("slt", field, 1), 1, field)
        shift = e.do("add", e.do("sub", least, field), width - 64)
        magnitude, spare = e.resize(self._shifted(magnitude, shift), 64), 63 - self.precision
        away = (1 << spare) - 1
        steps = {"towardzero": (0, 0), "upward": (away, 0), "downward": (0, away)}
        positive, negative = steps.get(self.mode, (1 << spare - 1,) * 2)
        step = e.select(is_negative, negative, e.constant(I64, positive))
        # The leading one, and any carry out of the rounding, add to the exponent's field.
        base = e.do("shl", e.resize(e.do("sub", least, 1), 64), format.fraction_bits)
        bits = e.do("add", base, e.do("lshr", e.do("add", magnitude, step), spare))
        infinity = format.infinity(False)
        largest = e.select(e.compare("eq", step, 0), infinity - 1, e.constant(I64, infinity))
        bits = e.select(e.compare("ugt", bits, largest), largest, bits)
        bits = e.select(is_negative, e.do("or", bits, format.sign_bit), bits)
        return e.reinterpret(e.resize(bits, format.width), self.type)

    def _sum(self, left: _Number, right: _Number) -> _Number:
        e, width = self.e, width_of(left.magnitude)
        terms = [self._normal(term, width - 3) for term in (left, right)]
        first, second = (term.exponent for term in terms)
        exponent = e.select(e.compare("sgt", first, second), first, second)
        zero = total = e.constant(left.magnitude.type, 0)
        for term in terms:
            part = self._shifted(term.magnitude, e.do("sub", exponent, term.exponent))
            total = e.do("add", total, e.select(term.is_negative, e.do("sub", zero, part), part))
        is_negative = e.compare("slt", total, 0)
        magnitude = e.select(is_negative, e.do("sub", zero, total), total)
        of_zero = e.do("or" if self.mode == "downward" else "and", left[0], right[0])
        sign = e.select(e.compare("eq", total, 0), of_zero, is_negative)
        return _Number(sign, magnitude, exponent)

    def add(self, left: Value, right: Value) -> _Number:
        return self._sum(self._unpacked(left), self._unpacked(right))

    def subtract(self, left: Value, right: Value) -> _Number:
        is_negative, magnitude, exponent = self._unpacked(right)
        negated = _Number(self.e.do("xor", is_negative, 1), magnitude, exponent)
        return self._sum(self._unpacked(left), negated)

    def multiply(self, left: Value, right: Value) -> _Number:
        e, a, b = self.e, self._unpacked(left), self._unpacked(right)
        width = 64 if self.precision < 30 else 128
        return _Number(
            e.do("xor", a.is_negative, b.is_negative),
            e.do("mul", e.resize(a.magnitude, width), e.resize(b.magnitude, width)),
            e.do("add", a.exponent, b.exponent),
        )

    def fuse(self, left: Value, right: Value, addend: Value) -> _Number:
        product, term = self.multiply(left, right), self._unpacked(addend)
        widened = self.e.resize(term.magnitude, width_of(product.magnitude))
        return self._sum(product, term._replace(magnitude=widened))

    def divide(self, left: Value, right: Value) -> _Number:
        """Long division, by digits as large as 64 bits allow."""
        e, digit = self.e, 62 - self.precision
        a, b = (self._normal(self._unpacked(value), self.precision - 1) for value in (left, right))
        divisor = e.select(e.compare("eq", b.magnitude, 0), 1, b.magnitude)
        quotient, remainder = e.constant(I64, 0), a.magnitude
        places = self.precision + 4
        for done in range(0, places, digit):
            count = min(digit, places - done)
            remainder = e.do("shl", remainder, count)
            quotient = e.do("add", e.do("shl", quotient, count), e.do("udiv", remainder, divisor))
            remainder = e.do("urem", remainder, divisor)
        return _Number(
            e.do("xor", a.is_negative, b.is_negative),
            self._made_odd(quotient, remainder),
            e.do("sub", e.do("sub", a.exponent, b.exponent), places),
        )

    def root(self, value: Value) -> _Number:
        """Bit by bit, of a number from 1 to 4 that has `places` bits after its point."""
        e, places = self.e, self.precision + 2
        is_negative, magnitude, exponent = self._normal(self._unpacked(value), places)
        exponent = e.do("add", exponent, places)
        remainder = e.do("shl", magnitude, e.resize(e.do("and", exponent, 1), 64))
        root = e.constant(I64, 0)
        for place in range(places, -1, -1):
            trial = e.do("or", e.do("shl", root, 1), 1 << place)
            fits = e.compare("uge", remainder, trial)
            root = e.select(fits, e.do("or", root, 1 << place), root)
            remainder = e.do("shl", e.select(fits, e.do("sub", remainder, trial), remainder), 1)
        exponent = e.do("sub", e.do("ashr", exponent, 1), places)
        return _Number(is_negative, self._made_odd(root, remainder), exponent)

    def scale(self, value: Value, power: Value) -> _Number:
        e, number = self.e, self._unpacked(value)
        power = self._at_most(e.resize(power, max(32, width_of(power)), True), _FAR)
        power = e.resize(e.select(e.compare("slt", power, -_FAR), -_FAR, power), 32)
        return number._replace(exponent=e.do("add", number.exponent, power))

    def narrow(self, value: Value) -> _Number:
        return self._unpacked(value)

    def from_unsigned(self, value: Value) -> _Number:
        e = self.e
        width = 64 if width_of(value) <= 64 else 128
        return _Number(e.constant(I1, 0), e.resize(value, width), e.constant(I32, 0))

    def from_signed(self, value: Value) -> _Number:
        e, is_negative = self.e, self.e.compare("slt", value, 0)
        size = e.select(is_negative, e.do("sub", e.constant(value.type, 0), value), value)
        return self.from_unsigned(size)._replace(is_negative=is_negative)


OPERATIONS: dict[str, Callable[..., _Number]] = {
    "fadd": _Arithmetic.add,
    "fsub": _Arithmetic.subtract,
    "fmul": _Arithmetic.multiply,
    "fdiv": _Arithmetic.divide,
    "fma": _Arithmetic.fuse,
    "fmuladd": _Arithmetic.fuse,
    "sqrt": _Arithmetic.root,
    "ldexp": _Arithmetic.scale,
    "fptrunc": _Arithmetic.narrow,
    "uitofp": _Arithmetic.from_unsigned,
    "sitofp": _Arithmetic.from_signed,
}


def _is_special(e: Emitter, name: str, operands: list[Value]) -> Value:
    """Whether an operand is no finite number, or the result is none before it is rounded."""
    tests = [e.constant(I1, 0)]
    for value in operands:
        if isinstance(value.type, FloatType):
            infinity, sign = value.type.format.infinity(False), value.type.format.sign_bit
            bits = e.bits_of(value)
            tests.append(e.compare("eq", e.do("and", bits, infinity), infinity))
            if name == "sqrt":
                tests.append(e.compare("ugt", bits, sign))
            elif name == "fdiv" and value is operands[1]:
                tests.append(e.compare("eq", e.do("and", bits, sign - 1), 0))
    return reduce(lambda left, right: e.do("or", left, right), tests)


def _rounded(e: Emitter, entry: Block, name: str, mode: str) -> list[Block]:
    native, *operands = entry.arguments
    arithmetic = _Arithmetic(e, native.type, mode)
    exact = arithmetic.rounded(OPERATIONS[name](arithmetic, *operands))
    e.finish(entry, e.select(_is_special(e, name, operands), native, exact))
    return []


def round_exactly(e: Intrinsics, name: str, mode: str, native: Value, *operands: Value) -> Value:
    """`native` is what the device makes of the same operation."""
    for value in (native, *operands):
        if width_of(value) > (64 if isinstance(element_of(value.type), FloatType) else 128):
            raise e.refusal(f"SPIR-V has no type like {value.type}")
    if not isinstance(native.type, VectorType):
        return e.call_helper(_rounded, (name, mode), native.type, native, *operands).result
    columns = [lanes_of(e, e.spread(value, native.type)) for value in (native, *operands)]
    lanes = [round_exactly(e, name, mode, *row) for row in zip(*columns, strict=True)]
    return e.assemble(native.type, lanes)
