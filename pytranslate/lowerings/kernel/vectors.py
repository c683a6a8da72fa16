"""Vectors that SPIR-V lacks, and those whose lanes are not whole native integers in memory."""

from functools import reduce

from pytranslate.dialects.llvm.types import array_type
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I1, VectorType, bit_width, element_of, integer_type, lane_count
from pytranslate.lowerings.kernel.emitter import Emitter, width_of
from pytranslate.lowerings.kernel.facts import constant_bits, total_bits
from pytranslate.lowerings.kernel.limits import is_native
from pytranslate.lowerings.kernel.lowering import Lowering
from pytranslate.lowerings.kernel.retyping import Place, Retyping

_MOST_LANES = 4096
_ACROSS_LANES = ("llvm.matrix.", "llvm.vector.", "llvm.masked.", "llvm.experimental.vector.")


def regroup(emitter: Emitter, lanes: list[Value], type: Type) -> list[Value]:
    """The same bits as the lanes of another type, the first lane being the lowest."""
    element = element_of(type)
    old, new = width_of(lanes[0]), bit_width(element)
    if old == new:
        return [emitter.reinterpret(lane, element) for lane in lanes]
    numbers = [emitter.bits_of(lane) for lane in lanes]
    regrouped = []
    for start in range(0, total_bits(type), new):
        parts = []
        for index in range(start // old, (start + new - 1) // old + 1):
            part = emitter.do("lshr", numbers[index], max(0, start - index * old))
            parts.append(emitter.do("shl", emitter.resize(part, new), max(0, index * old - start)))
        whole = reduce(lambda low, high: emitter.do("or", low, high), parts)
        regrouped.append(emitter.reinterpret(whole, element))
    return regrouped


class PackedVectors(Lowering):
    """LLVM packs the bits of lanes such as `i1`, which shows in a bitcast and in memory."""

    def choose(self) -> None:
        packed = set(filter(self._is_packed, self.survey.types))
        self.signatures = {
            signature
            for signature in self.survey.mentioning(packed)
            if signature.name in ("llvm.bitcast", "llvm.load", "llvm.store")
        } | set(filter(self._needs_lanes, self.survey.named(("llvm.bitcast",))))

    def _is_packed(self, type: Type) -> bool:
        if not isinstance(type, VectorType) or is_native(type):
            return False
        return type.element is I1 or not self.limits.takes_width(bit_width(type.element))

    def _needs_lanes(self, signature: Signature) -> bool:
        """A vector cannot be cast whole to or from an integer that will be widened or split."""
        types = signature.operand_types + signature.result_types
        return any(isinstance(type, VectorType) for type in types) and not all(
            is_native(type) or self.limits.takes_width(bit_width(element_of(type)))
            for type in types
        )

    def _cast(self, value: Value, type: Type) -> Value:
        if total_bits(type) > 8 * _MOST_LANES:
            raise self.refusal(f"{type} has too many bits to be taken apart")
        lanes = self.members(value) if isinstance(value.type, VectorType) else [value]
        lanes = regroup(self, lanes, type)
        return self.assemble(type, lanes) if isinstance(type, VectorType) else lanes[0]

    def rewrite(self, op: Operation) -> Value | None:
        if op.name == "llvm.bitcast":
            return self._cast(op.operands[0], op.result.type)
        value = op.result if op.results else op.operands[0]
        attributes = {"alignment": self.layout.alignment_of(value.type)} | op.signature.attributes
        number = integer_type(total_bits(value.type))
        if op.results:
            return self._cast(self.load(number, op.operands[0], **attributes), value.type)
        self.store(self._cast(value, number), op.operands[1], **attributes)
        return None


class OddVectors(Retyping):
    """Each becomes an array, or its one lane, and what computes on it does so lane by lane."""

    def convert_leaf(self, type: Type) -> Type:
        if not isinstance(type, VectorType) or type.is_scalable or self.limits.takes_shape(type):
            return type
        return type.element if type.count == 1 else array_type(type.count, type.element)

    def enter_owner(self, owner: Operation) -> None:
        super().enter_owner(owner)
        self._lanes_of: dict[Value, list[Value]] = {}

    def _count(self, type: Type) -> int:
        if lane_count(type) > _MOST_LANES:
            raise self.refusal(f"{type} has too many lanes to be computed one at a time")
        return lane_count(type)

    def _lanes(self, value: Value, old: Type) -> list[Value]:
        if self._count(old) == 1 and not isinstance(value.type, VectorType):
            return [value]
        return self._lanes_of.get(value) or self.members(value)

    def _join(self, lanes: list[Value], old: Type) -> Value:
        new = self.convert(old)
        if new is element_of(old):
            return lanes[0]
        whole = self.assemble(new, lanes)
        self._lanes_of[whole] = lanes
        return whole

    def carry(self, op: Operation) -> Value | None:
        if op.results and isinstance(op.result.type, VectorType):
            if op.name == "llvm.call" and (op.symbol or "").startswith("llvm."):
                types = [t for t in op.signature.operand_types if isinstance(t, VectorType)]
                has_other_lanes = any(type.count != op.result.type.count for type in types)
                if has_other_lanes or (op.symbol or "").startswith(_ACROSS_LANES):
                    raise self.refusal(f"SPIR-V cannot do '{op.symbol}' on a vector of this length")
                return self._lane_by_lane(op)
            value = op.attr("value")
            if isinstance(value, DenseElementsAttr):
                type = op.result.type
                numbers = value.numbers() * (self._count(type) if value.is_splat else 1)
                return self._join([self.constant(type.element, bits) for bits in numbers], type)
        return self.retype(op)

    def compute(self, op: Operation) -> Value | None:
        old = op.signature.operand_types
        if not op.results or op.name == "llvm.atomicrmw":
            raise self.refusal(f"SPIR-V cannot do '{op.name}' on a vector of this length")
        if op.name == "llvm.extractelement":
            return self._extract(self._lanes(op.operands[0], old[0]), op.operands[1])
        if op.name == "llvm.insertelement":
            lanes = self._insert(self._lanes(op.operands[0], old[0]), *op.operands[1:])
        elif op.name == "llvm.shufflevector":
            both = self._lanes(op.operands[0], old[0]) + self._lanes(op.operands[1], old[1])
            lanes = [both[max(index, 0)] for index in op.signature.numbers("mask")]
        elif op.name == "llvm.bitcast":
            lanes = regroup(self, self._lanes(op.operands[0], old[0]), op.result.type)
        else:
            return self._lane_by_lane(op)
        return self._join(lanes, op.result.type)

    def _is_lane(self, index: Value, lane: int) -> Value:
        return self.compare("eq", self.resize(index, 32), lane)

    def _extract(self, lanes: list[Value], index: Value) -> Value:
        known = constant_bits(index)
        if known is not None:
            return lanes[known % len(lanes)]
        chosen = lanes[0]
        for position in range(1, len(lanes)):
            chosen = self.select(self._is_lane(index, position), lanes[position], chosen)
        return chosen

    def _insert(self, lanes: list[Value], value: Value, index: Value) -> list[Value]:
        known = constant_bits(index)
        if known is not None:
            return [value if at == known else lane for at, lane in enumerate(lanes)]
        return [self.select(self._is_lane(index, at), value, lane) for at, lane in enumerate(lanes)]

    def _lane_by_lane(self, op: Operation) -> Value:
        type = op.result.type
        columns = [
            self._lanes(value, old) if isinstance(old, VectorType) else [value] * self._count(type)
            for value, old in zip(op.operands, op.signature.operand_types, strict=True)
        ]
        name, attributes = op.name.removeprefix("llvm."), op.all_attributes()
        rows = zip(*columns, strict=True)
        return self._join(
            [self._lane(name, row, element_of(type), attributes) for row in rows], type
        )

    def _lane(
        self, name: str, operands: tuple[Value, ...], type: Type, attributes: dict[str, Attribute]
    ) -> Value:
        op = self.add(name, operands, type, attributes)
        if name != "getelementptr":
            return op.result
        # What it walks through may hold an odd vector too.
        return self.rewrite(self.ops.pop()) or op.result

    def _lane_places(self, type: Type, place: Place) -> list[Place]:
        if not is_native(type) and bit_width(element_of(type)) % 64:
            raise self.refusal(f"SPIR-V cannot keep {type} in memory as LLVM packs it")
        size = self.layout.size_of(element_of(type))
        return [place.further(self, size * lane) for lane in range(self._count(type))]

    def load_leaf(self, type: Type, place: Place) -> Value:
        places = self._lane_places(type, place)
        element = element_of(type)
        return self._join([self.load(element, at.pointer, **at.attributes) for at in places], type)

    def store_leaf(self, value: Value, type: Type, place: Place) -> None:
        for lane, at in zip(self._lanes(value, type), self._lane_places(type, place), strict=True):
            self.store(lane, at.pointer, **at.attributes)
