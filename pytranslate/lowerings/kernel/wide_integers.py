"""Integers of more than 64 bits, from bit fields and LLVM's loop and multiplication idioms.

Each is a struct of its low half and the rest, the widest first, until the halves have 64 bits.
The rest may have an odd width, and so be left to the lowering of those.
"""

from pytranslate.dialects.llvm.keywords import SHIFTS
from pytranslate.dialects.llvm.types import struct_type
from pytranslate.ir.attributes import ArrayAttr, IntegerAttr, array_attr, integer_attr
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I64, IntegerType, bit_width, integer_type
from pytranslate.lowerings.kernel.facts import constant_bits
from pytranslate.lowerings.kernel.integers import reads_signs
from pytranslate.lowerings.kernel.limits import WIDEST
from pytranslate.lowerings.kernel.retyping import Place, Retyping

# The low and the high half.
Pair = tuple[Value, Value]
_RESIZES = ("trunc", "zext", "sext")


class WideIntegers(Retyping):
    def run(self) -> None:
        self.half = WIDEST // 2
        while self.half >= 64 and not self.limits.has_any_width:
            self._constants: dict[Value, int | None] = {}
            super().run()
            self.half //= 2

    def _halves(self, type: Type) -> tuple[Type, Type]:
        return integer_type(self.half), integer_type(bit_width(type) - self.half)

    def convert_leaf(self, type: Type) -> Type:
        is_split = isinstance(type, IntegerType) and self.half < type.width <= 2 * self.half
        return struct_type(self._halves(type)) if is_split else type

    def _split_number(self, bits: int, type: Type) -> Attribute:
        low, rest = self._halves(type)
        return array_attr((integer_attr(bits, low), integer_attr(bits >> self.half, rest)))

    def carry(self, op: Operation) -> Value | None:
        if op.name == "llvm.mlir.constant":
            self._constants[op.result] = constant_bits(op.result)
        return self.retype(op)

    def convert_constant(self, value: Attribute) -> Attribute:
        if isinstance(value, ArrayAttr):
            return array_attr(tuple(map(self.convert_constant, value.elements)))
        if isinstance(value, IntegerAttr) and self.convert(value.type) is not value.type:
            return self._split_number(value.bits, value.type)
        if isinstance(value, DenseElementsAttr):
            element = value.type.element
            if self.convert(element) is not element:
                numbers = value.numbers() * (value.type.count if value.is_splat else 1)
                return _nested(
                    [self._split_number(bits, element) for bits in numbers], value.type.shape
                )
        return value

    def index(self, value: Value, type: Type) -> Value:
        return value if value.type is type else self.member(value, 0)

    def _pair(self, value: Value, old: Type, is_signed: bool) -> Pair:
        """Any integer, extended to two whole halves."""
        if value.type is not old:
            return self.member(value, 0), self.resize(self.member(value, 1), self.half, is_signed)
        low = self.resize(value, self.half, is_signed)
        return low, self.do("ashr", low, self.half - 1) if is_signed else self.constant(low.type, 0)

    def _join(self, pair: Pair, old: Type) -> Value:
        if self.convert(old) is old:
            return self.resize(pair[0], bit_width(old))
        return self.assemble(
            self.convert(old), [pair[0], self.resize(pair[1], bit_width(old) - self.half)]
        )

    def compute(self, op: Operation) -> Value | None:
        name, old = op.name.removeprefix("llvm."), op.signature.operand_types
        if name == "ptrtoint":
            low = self.op(name, I64, op.operands[0])
            return self._join(self._pair(low, I64, False), op.result.type)
        if name in ("inttoptr", "extractelement", "insertelement"):
            op.set_operand(-1, self.index(op.operands[-1], old[-1]))
            return self.retype(op)
        if name not in ("icmp", "add", "sub", "mul", "and", "or", "xor", *SHIFTS, *_RESIZES):
            raise self.refusal(f"SPIR-V cannot do '{name}' on an integer of more than 64 bits")
        pairs = [
            self._pair(value, type, reads_signs(op))
            for value, type in zip(op.operands, old, strict=True)
        ]
        if name == "icmp":
            return self._compare(op.signature.case("predicate"), *pairs)
        return self._join(self._result(name, pairs, op.operands[-1]), op.result.type)

    def _result(self, name: str, pairs: list[Pair], last: Value) -> Pair:
        if name in SHIFTS:
            return self._shift(name, pairs[0], pairs[1][0], self._constants.get(last))
        if name in _RESIZES:
            return pairs[0]
        left, right = pairs
        low, high = self.do(name, left[0], right[0]), left[1]
        if name == "mul":
            cross = self.do("add", self.do(name, left[0], right[1]), self.do(name, high, right[0]))
            return low, self.do("add", self._high_product(left[0], right[0]), cross)
        high = self.do(name, high, right[1])
        if name in ("add", "sub"):
            carry = self.compare("ult" if name == "add" else "ugt", low, left[0])
            high = self.do(name, high, self.resize(carry, self.half))
        return low, high

    def _compare(self, predicate: str, left: Pair, right: Pair) -> Value:
        low = self.compare(predicate.replace("s", "u"), left[0], right[0])
        high = self.compare(predicate, left[1], right[1])
        return self.select(self.compare("eq", left[1], right[1]), low, high)

    def _high_product(self, left: Value, right: Value) -> Value:
        if self.half == 64:
            return self.call("__spirv_ocl_u_mul_hi", I64, left, right).result
        bits, mask = self.half // 2, (1 << self.half // 2) - 1
        lows = [self.do("and", value, mask) for value in (left, right)]
        highs = [self.do("lshr", value, bits) for value in (left, right)]
        carry = self.do("lshr", self.do("mul", *lows), bits)
        first = self.do("add", self.do("mul", highs[0], lows[1]), carry)
        second = self.do("add", self.do("mul", lows[0], highs[1]), self.do("and", first, mask))
        carry = self.do("add", self.do("lshr", first, bits), self.do("lshr", second, bits))
        return self.do("add", self.do("mul", *highs), carry)

    def _shift(self, name: str, value: Pair, amount: Value, known: int | None) -> Pair:
        """Bits leave the `source` half and enter the `sink`."""
        is_left, top = name == "shl", self.half - 1
        source, sink = value if is_left else value[::-1]
        along, against = ("shl", "lshr") if is_left else ("lshr", "shl")
        count = self.do("and", amount, top) if known is None else known & top
        rest = self.do("xor", count, top) if isinstance(count, Value) else top - count
        moved = self.do(name, source, count)
        fill = self.do("ashr", source, top) if name == "ashr" else self.constant(source.type, 0)
        if known is None or known <= top:
            crossing = self.do(against, self.do(against, source, 1), rest)
            sink = self.do("or", self.do(along, sink, count), crossing)
        if known is None:
            is_far = self.compare("ugt", amount, top)
            source, sink = self.select(is_far, fill, moved), self.select(is_far, moved, sink)
        else:
            source, sink = (fill, moved) if known > top else (moved, sink)
        return (source, sink) if is_left else (sink, source)

    def load_leaf(self, type: Type, place: Place) -> Value:
        upper = place.further(self, self.half // 8)
        low = self.load(self._halves(type)[0], place.pointer, **place.attributes)
        high = self.load(self._halves(type)[1], upper.pointer, **upper.attributes)
        return self.assemble(self.convert(type), [low, high])

    def store_leaf(self, value: Value, type: Type, place: Place) -> None:
        places = place, place.further(self, self.half // 8)
        for half, at in zip(self.members(value), places, strict=True):
            self.store(half, at.pointer, **at.attributes)


def _nested(elements: list[Attribute], shape: tuple[int, ...]) -> Attribute:
    for size in reversed(shape):
        starts = range(0, len(elements), size or 1)
        elements = [array_attr(tuple(elements[start : start + size])) for start in starts]
    return elements[0] if elements else array_attr(())
