"""Division of integers of more than 64 bits, and their conversion to and from floats.

Each becomes a loop of simpler ops on the same wide type, which the next lowering splits.
"""

from collections.abc import Sequence

from pytranslate.dialects.llvm.keywords import DIVISIONS
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I32, I64, FloatType, IntegerType, bit_width
from pytranslate.lowerings.kernel.emitter import Emitter, width_of
from pytranslate.lowerings.kernel.integers import reads_signs
from pytranslate.lowerings.kernel.limits import ROUNDING, WIDEST
from pytranslate.lowerings.kernel.lowering import Lowering

_DIVISIONS = tuple(f"llvm.{name}" for name in DIVISIONS)
_CONVERSIONS = ("llvm.uitofp", "llvm.sitofp", "llvm.fptoui", "llvm.fptosi")
# A number that is scaled down in these steps until it fits 64 bits keeps more than a double holds.
_STEP = 8


def _float(e: Emitter, type: Type, number: float) -> Value:
    assert isinstance(type, FloatType)
    return e.constant(type, type.format.from_double(number))


def _long_division(e: Emitter, entry: Block, wants_remainder: bool) -> list[Block]:
    """The dividend's bits move into the remainder one by one, and the quotient's follow them."""
    dividend, divisor = entry.arguments
    type, width = dividend.type, width_of(dividend)
    loop, done = Block(), Block()
    e.jump(entry, loop, e.constant(I32, width), dividend, e.constant(type, 0))
    steps, bits, rest = (loop.add_argument(each) for each in (I32, type, type))
    rest = e.do("or", e.do("shl", rest, 1), e.do("lshr", bits, width - 1))
    fits = e.compare("uge", rest, divisor)
    rest = e.select(fits, e.do("sub", rest, divisor), rest)
    bits = e.do("or", e.do("shl", bits, 1), e.resize(fits, width))
    steps = e.do("sub", steps, 1)
    e.branch(loop, e.compare("ne", steps, 0), loop, [steps, bits, rest], done)
    e.finish(done, rest if wants_remainder else bits)
    return [loop, done]


def _wide_to_float(e: Emitter, entry: Block, type: Type) -> list[Block]:
    """The lowest bit remembers whether any that were shifted out were set, so it rounds once."""
    loop, done = Block(), Block()
    e.jump(entry, loop, entry.arguments[0], _float(e, type, 1))
    number, scale = loop.add_argument(entry.arguments[0].type), loop.add_argument(type)
    is_inexact = e.compare("ne", e.resize(number, _STEP), 0)
    less = e.do("or", e.do("lshr", number, _STEP), e.resize(is_inexact, width_of(number)))
    larger = e.do("fmul", scale, _float(e, type, 1 << _STEP))
    e.branch(loop, e.compare("uge", number, 1 << 64), loop, [less, larger], done)
    e.finish(done, e.do("fmul", e.op("uitofp", type, e.resize(number, 64)), scale))
    return [loop, done]


def _float_to_wide(e: Emitter, entry: Block, type: Type) -> list[Block]:
    """The shift also ends the loop, which an infinity would not."""
    given, loop, done = entry.arguments[0], Block(), Block()
    e.jump(entry, loop, given, e.constant(I32, 0))
    number, shift = loop.add_argument(given.type), loop.add_argument(I32)
    is_large = e.compare("oge", number, _float(e, given.type, 1 << 64))
    goes_on = e.do("and", is_large, e.compare("ult", shift, bit_width(type)))
    less = e.do("fmul", number, _float(e, given.type, 2**-_STEP))
    e.branch(loop, goes_on, loop, [less, e.do("add", shift, _STEP)], done)
    parts = (e.resize(part, bit_width(type)) for part in (e.op("fptoui", I64, number), shift))
    e.finish(done, e.do("shl", *parts))
    return [loop, done]


def _is_wide(signature: Signature) -> bool:
    types = signature.operand_types + signature.result_types
    is_wide = any(isinstance(type, IntegerType) and 64 < type.width <= WIDEST for type in types)
    return is_wide and ROUNDING not in signature.attributes


class WideLoops(Lowering):
    def choose(self) -> None:
        if not self.limits.has_any_width:
            self.signatures = set(filter(_is_wide, self.survey.named(_DIVISIONS + _CONVERSIONS)))

    def rewrite(self, op: Operation) -> Value | None:
        if not reads_signs(op) and op.name != "llvm.fptosi":
            return self._unsigned(op, op.operands)
        predicate = "olt" if op.name == "llvm.fptosi" else "slt"
        signs = [self.compare(predicate, value, 0) for value in op.operands]
        result = self._unsigned(op, list(map(self._negated_if, signs, op.operands)))
        return self._negated_if(
            self.do("xor", *signs) if op.name == "llvm.sdiv" else signs[0], result
        )

    def _negated_if(self, condition: Value, value: Value) -> Value:
        if isinstance(value.type, FloatType):
            return self.select(condition, self.op("fneg", value.type, value), value)
        return self.select(condition, self.do("sub", self.constant(value.type, 0), value), value)

    def _unsigned(self, op: Operation, operands: Sequence[Value]) -> Value:
        type = op.result.type
        if op.name in _DIVISIONS:
            return self.call_helper(_long_division, ("rem" in op.name,), type, *operands).result
        body = _wide_to_float if isinstance(type, FloatType) else _float_to_wide
        return self.call_helper(body, (type,), type, *operands).result
