"""Integers of odd widths up to 64. Each is held in the next native width, with zeros above it."""

from pytranslate.ir.attributes import ArrayAttr, IntegerAttr, array_attr, integer_attr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import IntegerType, bit_width, element_of, integer_type
from pytranslate.lowerings.kernel.emitter import width_of, with_width
from pytranslate.lowerings.kernel.limits import NATIVE_WIDTHS
from pytranslate.lowerings.kernel.retyping import Place, Retyping

_SIGNED = {"llvm.sdiv", "llvm.srem", "llvm.ashr", "llvm.sitofp", "llvm.sext"}
# Their results have zeros above the width whenever their operands do.
_CLEAN = {
    f"llvm.{name}"
    for name in (
        *("and", "or", "xor", "lshr", "udiv", "urem", "zext", "select"),
        *("extractelement", "insertelement", "shufflevector"),
    )
}
_RESIZES = ("llvm.trunc", "llvm.zext", "llvm.sext")


def reads_signs(op: Operation) -> bool:
    """Whether the op takes its integer operands as signed."""
    if op.name == "llvm.icmp":
        return op.signature.case("predicate").startswith("s")
    return op.name in _SIGNED


def _pieces(width: int) -> list[tuple[int, int]]:
    """The offset and size in bytes of the native integers that cover this one and no more."""
    size = (width + 7) // 8
    return [(size & -2 * part, part) for part in (8, 4, 2, 1) if size & part]


class OddWidths(Retyping):
    def convert_leaf(self, type: Type) -> Type:
        element = element_of(type)
        if not isinstance(element, IntegerType) or self.limits.takes_width(element.width):
            return type
        width = next((width for width in NATIVE_WIDTHS if width > element.width), 0)
        return with_width(type, width) if width and element.width else type

    def convert_constant(self, value: Attribute) -> Attribute:
        if isinstance(value, ArrayAttr):
            return array_attr(tuple(map(self.convert_constant, value.elements)))
        if isinstance(value, IntegerAttr):
            return integer_attr(value.bits, self.convert(value.type))
        return value

    def _masked(self, value: Value, old: Type) -> Value:
        if value.type is old or not isinstance(element_of(old), IntegerType):
            return value
        return self.do("and", value, (1 << bit_width(element_of(old))) - 1)

    def index(self, value: Value, type: Type) -> Value:
        """The value with its sign spread over the spare bits."""
        spare = width_of(value) - bit_width(element_of(type))
        return self.do("ashr", self.do("shl", value, spare), spare)

    def enter_block(self, block: Block) -> None:
        old = [argument.type for argument in block.arguments]
        super().enter_block(block)
        # A caller from outside may leave anything in the spare bits.
        if block.parent is not None and block is block.parent.blocks[0]:
            for argument, type in zip(block.arguments, old, strict=True):
                self.replacements[argument] = self._masked(argument, type)

    def carry(self, op: Operation) -> Value | None:
        old = op.signature.result_types
        result = self.retype(op)
        if result is None or op.name not in ("llvm.call", "llvm.freeze"):
            return result
        return self._masked(result, old[0])

    def compute(self, op: Operation) -> Value | None:
        signature = op.signature
        if op.name in ("llvm.atomicrmw", "llvm.cmpxchg"):
            raise self.refusal(f"SPIR-V has no atomic operations on {signature.operand_types[1]}")
        if reads_signs(op):
            op.operands = tuple(map(self.index, op.operands, signature.operand_types))
        if op.name in _RESIZES:
            width = bit_width(element_of(self.convert(op.result.type)))
            result: Value | None = self.resize(op.operands[0], width, op.name == "llvm.sext")
        else:
            # What was promised about overflow at the old width need not hold at the new one.
            result = self.retype(op, overflowFlags=None)
        if result is None or op.name in _CLEAN:
            return result
        return self._masked(result, signature.result_types[0])

    def load_leaf(self, type: Type, place: Place) -> Value:
        width = bit_width(self.convert(type))
        parts = []
        for offset, size in _pieces(bit_width(type)):
            inner = place.further(self, offset)
            part = self.load(integer_type(8 * size), inner.pointer, **inner.attributes)
            parts.append(self.do("shl", self.resize(part, width), 8 * offset))
        whole = parts[0]
        for part in parts[1:]:
            whole = self.do("or", whole, part)
        return self._masked(whole, type)

    def store_leaf(self, value: Value, type: Type, place: Place) -> None:
        for offset, size in _pieces(bit_width(type)):
            inner = place.further(self, offset)
            part = self.resize(self.do("lshr", value, 8 * offset), 8 * size)
            self.store(part, inner.pointer, **inner.attributes)
