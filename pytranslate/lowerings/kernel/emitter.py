"""Makes LLVM-dialect ops, one after another. Ops are named without their "llvm."."""

from collections.abc import Sequence
from typing import Any

from pytranslate.dialects.llvm.keywords import SHIFTS
from pytranslate.dialects.llvm.types import DYNAMIC_INDEX, VOID, pointer_type
from pytranslate.ir.attributes import float_attr, integer_attr
from pytranslate.ir.building import build
from pytranslate.ir.elements import dense_attr, pack_numbers
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.types import (
    I1,
    I8,
    I32,
    I64,
    FloatType,
    VectorType,
    bit_width,
    element_of,
    integer_type,
    shaped_like,
)
from pytranslate.lowerings.kernel.facts import member_at, member_count
from pytranslate.lowerings.kernel.limits import PRIVATE


def width_of(value: Value) -> int:
    return bit_width(element_of(value.type))


def with_width(type: Type, width: int) -> Type:
    return shaped_like(type, integer_type(width))


class Emitter:
    """New ops go to the end of `ops`, with the location of `at`."""

    def __init__(self, at: Operation) -> None:
        self.at = at
        self.ops: list[Operation] = []

    def add(self, name: str, operands: Any, type: Type, attributes: dict[str, Any]) -> Operation:
        types = [] if type is VOID else [type]
        self.ops.append(build(f"llvm.{name}", operands, types, attributes, at=self.at))
        return self.ops[-1]

    def op(self, name: str, type: Type, *operands: Value, **attributes: Any) -> Value:
        return self.add(name, operands, type, attributes).result

    def constant(self, type: Type, bits: int) -> Value:
        """A vector has the bits in each lane."""
        element = element_of(type)
        bits &= (1 << bit_width(element)) - 1
        value: Attribute
        if isinstance(type, VectorType):
            value = dense_attr(type, pack_numbers([bits], element))
        elif isinstance(type, FloatType):
            value = float_attr(bits, type)
        else:
            value = integer_attr(bits, type)
        return self.op("mlir.constant", type, value=value)

    def _like(self, model: Value, value: Value | int) -> Value:
        return value if isinstance(value, Value) else self.constant(model.type, value)

    def do(self, name: str, left: Value, right: Value | int) -> Value:
        """A binary op."""
        if right == 0 and name in ("add", "or", "xor", *SHIFTS):
            return left
        return self.op(name, left.type, left, self._like(left, right))

    def compare(self, predicate: str, left: Value, right: Value | int) -> Value:
        name = "fcmp" if isinstance(element_of(left.type), FloatType) else "icmp"
        type = shaped_like(left.type, I1)
        return self.op(name, type, left, self._like(left, right), predicate=predicate)

    def select(self, condition: Value, chosen: Value | int, otherwise: Value) -> Value:
        chosen = self._like(otherwise, chosen)
        return self.op("select", otherwise.type, condition, chosen, otherwise)

    def resize(self, value: Value, width: int, is_signed: bool = False) -> Value:
        if width == width_of(value):
            return value
        name = "trunc" if width < width_of(value) else "sext" if is_signed else "zext"
        return self.op(name, with_width(value.type, width), value)

    def reinterpret(self, value: Value, type: Type) -> Value:
        return value if value.type is type else self.op("bitcast", type, value)

    def bits_of(self, value: Value) -> Value:
        return self.reinterpret(value, with_width(value.type, width_of(value)))

    def member(self, whole: Value, index: int) -> Value:
        """Of a struct, an array or a vector."""
        type = member_at(whole.type, index)
        if isinstance(whole.type, VectorType):
            return self.op("extractelement", type, whole, self.constant(I32, index))
        return self.op("extractvalue", type, whole, position=[index])

    def members(self, whole: Value) -> list[Value]:
        return [self.member(whole, index) for index in range(member_count(whole.type))]

    def assemble(self, type: Type, members: Sequence[Value]) -> Value:
        whole = self.op("mlir.undef", type)
        for index, member in enumerate(members):
            if isinstance(type, VectorType):
                whole = self.op("insertelement", type, whole, member, self.constant(I32, index))
            else:
                whole = self.op("insertvalue", type, whole, member, position=[index])
        return whole

    def spread(self, value: Value, model: Type) -> Value:
        """A scalar in each lane of the model, if that is a vector."""
        if isinstance(value.type, VectorType) or not isinstance(model, VectorType):
            return value
        return self.assemble(shaped_like(model, value.type), [value] * model.count)

    def offset(self, pointer: Value, count: Value | int) -> Value:
        """The pointer that many bytes further."""
        if count == 0:
            return pointer
        index = count if isinstance(count, Value) else self.constant(I64, count)
        attributes = {"rawConstantIndices": [DYNAMIC_INDEX], "elem_type": I8}
        return self.add("getelementptr", [pointer, index], pointer.type, attributes).result

    def temporary(self, type: Type, alignment: int | None = None) -> Value:
        one = self.constant(I32, 1)
        return self.op("alloca", pointer_type(PRIVATE), one, elem_type=type, alignment=alignment)

    def load(self, type: Type, pointer: Value, **attributes: Any) -> Value:
        return self.op("load", type, pointer, **attributes)

    def store(self, value: Value, pointer: Value, **attributes: Any) -> None:
        self.add("store", [value, pointer], VOID, attributes)

    def call(self, callee: str, type: Type, *arguments: Value, **attributes: Any) -> Operation:
        """A builtin or an intrinsic needs no declaration."""
        attributes["callee"] = callee
        return self.add("call", {"callee_operands": arguments}, type, attributes)

    def finish(self, block: Block, *returned: Value) -> None:
        self.add("return", returned, VOID, {})
        self._close(block)

    def jump(self, block: Block, target: Block, *values: Value) -> None:
        self.add("br", values, VOID, {}).successors = (target,)
        self._close(block)

    def branch(
        self, block: Block, condition: Value, then: Block, values: list[Value], otherwise: Block
    ) -> None:
        """Ends the block. Only `then` gets values."""
        operands = {"condition": condition, "trueDestOperands": values}
        self.add("cond_br", operands, VOID, {}).successors = (then, otherwise)
        self._close(block)

    def _close(self, block: Block) -> None:
        block.set_ops(self.ops)
        self.ops = []
