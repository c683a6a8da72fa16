"""Integers of 65 to 128 bits, which LLVM's loop and multiplication idioms make.

Each is a struct of its low 64 bits and the rest. The rest may have an odd width, and so be left
to the lowering of those.
"""

from pytranslate.dialects.llvm.types import struct_type
from pytranslate.ir.attributes import IntegerAttr, array_attr, integer_attr
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I64, IntegerType, bit_width, integer_type
from pytranslate.lowerings.kernel.integers import reads_signs
from pytranslate.lowerings.kernel.retyping import Place, Retyping

# The low and the high 64 bits.
Pair = tuple[Value, Value]


def _split_number(bits: int, type: Type) -> Attribute:
    rest = integer_attr(bits >> 64, integer_type(bit_width(type) - 64))
    return array_attr((integer_attr(bits, I64), rest))


class WideIntegers(Retyping):
    def convert_leaf(self, type: Type) -> Type:
        if self.limits.has_any_width or not 64 < bit_width(type) <= 128:
            return type
        is_integer = isinstance(type, IntegerType)
        return struct_type((I64, integer_type(bit_width(type) - 64))) if is_integer else type

    def convert_constant(self, value: Attribute) -> Attribute:
        if isinstance(value, IntegerAttr) and self.convert(value.type) is not value.type:
            return _split_number(value.bits, value.type)
        if isinstance(value, DenseElementsAttr):
            element = value.type.element
            if self.convert(element) is not element:
                numbers = value.numbers() * (value.type.count if value.is_splat else 1)
                return _nested([_split_number(bits, element) for bits in numbers], value.type.shape)
        return value

    def index(self, value: Value, type: Type) -> Value:
        return value if value.type is type else self.member(value, 0)

    def _pair(self, value: Value, old: Type, is_signed: bool) -> Pair:
        """Any integer, extended to 128 bits."""
        if value.type is not old:
            return self.member(value, 0), self.resize(self.member(value, 1), 64, is_signed)
        low = self.resize(value, 64, is_signed)
        return low, self.do("ashr", low, 63) if is_signed else self.constant(I64, 0)

    def _join(self, pair: Pair, old: Type) -> Value:
        if self.convert(old) is old:
            return self.resize(pair[0], bit_width(old))
        return self.assemble(
            self.convert(old), [pair[0], self.resize(pair[1], bit_width(old) - 64)]
        )

    def compute(self, op: Operation) -> Value | None:
        name, old = op.name.removeprefix("llvm."), op.signature.operand_types
        if name == "ptrtoint":
            low = self.op(name, I64, op.operands[0])
            return self._join(self._pair(low, I64, False), op.result.type)
        if name in ("inttoptr", "extractelement", "insertelement"):
            op.operands[-1] = self.index(op.operands[-1], old[-1])
            return self.retype(op)
        if name not in _OPERATIONS and name not in ("icmp", "trunc", "zext", "sext"):
            raise self.refusal(f"SPIR-V cannot do '{name}' on an integer of more than 64 bits")
        pairs = [
            self._pair(value, type, reads_signs(op))
            for value, type in zip(op.operands, old, strict=True)
        ]
        if name == "icmp":
            return self._compare(op.signature.case("predicate"), *pairs)
        result = _OPERATIONS[name](self, name, *pairs) if name in _OPERATIONS else pairs[0]
        return self._join(result, op.result.type)

    def _compare(self, predicate: str, left: Pair, right: Pair) -> Value:
        low = self.compare(predicate.replace("s", "u"), left[0], right[0])
        high = self.compare(predicate, left[1], right[1])
        return self.select(self.compare("eq", left[1], right[1]), low, high)

    def bitwise(self, name: str, left: Pair, right: Pair) -> Pair:
        return self.do(name, left[0], right[0]), self.do(name, left[1], right[1])

    def additive(self, name: str, left: Pair, right: Pair) -> Pair:
        low, high = self.bitwise(name, left, right)
        carry = self.compare("ult" if name == "add" else "ugt", low, left[0])
        return low, self.do(name, high, self.resize(carry, 64))

    def product(self, name: str, left: Pair, right: Pair) -> Pair:
        high = self.call("__spirv_ocl_u_mul_hi", I64, left[0], right[0]).result
        high = self.do("add", high, self.do("mul", left[0], right[1]))
        high = self.do("add", high, self.do("mul", left[1], right[0]))
        return self.do("mul", left[0], right[0]), high

    def shift(self, name: str, value: Pair, amount: Pair) -> Pair:
        """Bits leave the `source` half and enter the `sink`."""
        is_left = name == "shl"
        source, sink = value if is_left else value[::-1]
        along, against = ("shl", "lshr") if is_left else ("lshr", "shl")
        count = self.do("and", amount[0], 63)
        crossing = self.do(against, self.do(against, source, 1), self.do("xor", count, 63))
        sink = self.do("or", self.do(along, sink, count), crossing)
        moved = self.do(name, source, count)
        is_far = self.compare("ugt", amount[0], 63)
        fill = self.do("ashr", source, 63) if name == "ashr" else 0
        source, sink = self.select(is_far, fill, moved), self.select(is_far, moved, sink)
        return (source, sink) if is_left else (sink, source)

    def load_leaf(self, type: Type, place: Place) -> Value:
        upper = place.further(self, 8)
        low = self.load(I64, place.pointer, **place.attributes)
        high = self.load(integer_type(bit_width(type) - 64), upper.pointer, **upper.attributes)
        return self.assemble(self.convert(type), [low, high])

    def store_leaf(self, value: Value, type: Type, place: Place) -> None:
        for half, at in zip(self.members(value), (place, place.further(self, 8)), strict=True):
            self.store(half, at.pointer, **at.attributes)


def _nested(elements: list[Attribute], shape: tuple[int, ...]) -> Attribute:
    for size in reversed(shape):
        starts = range(0, len(elements), size or 1)
        elements = [array_attr(tuple(elements[start : start + size])) for start in starts]
    return elements[0] if elements else array_attr(())


_OPERATIONS = {
    **dict.fromkeys(("and", "or", "xor"), WideIntegers.bitwise),
    **dict.fromkeys(("add", "sub"), WideIntegers.additive),
    **dict.fromkeys(("shl", "lshr", "ashr"), WideIntegers.shift),
    "mul": WideIntegers.product,
}
