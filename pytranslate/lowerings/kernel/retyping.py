"""What the lowerings that replace one kind of type by another share.

A value gets the new type. Memory keeps the layout of the old one: where the two differ, addresses
are worked out in bytes, and aggregates are loaded and stored member by member.
"""

from typing import Any

from pytranslate.dialects.llvm.types import (
    ArrayType,
    LLVMFunctionType,
    StructType,
    array_type,
    llvm_function_type,
    struct_type,
)
from pytranslate.ir.attributes import (
    DictAttr,
    TypeAttr,
    array_attr,
    dict_attr,
    integer_attr,
    type_attr,
)
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Block, Operation, Value
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I8, VectorType, bit_width, element_of
from pytranslate.lowerings.kernel.addresses import byte_offset, walked_types
from pytranslate.lowerings.kernel.facts import has_body, member_at, member_count
from pytranslate.lowerings.kernel.lowering import Lowering
from pytranslate.lowerings.kernel.survey import POINTEE_ATTRIBUTES

# These only hand values on, and so work on any type.
_CARRIERS = {
    f"llvm.{name}"
    for name in (
        *("br", "cond_br", "return", "call", "call_intrinsic", "inline_asm", "freeze"),
        *("extractvalue", "insertvalue", "mlir.undef", "mlir.poison", "mlir.zero"),
    )
}
_MOST_MEMBERS = 1 << 16


class Place:
    """Where a load or a store goes."""

    def __init__(self, pointer: Value, alignment: int, is_volatile: bool) -> None:
        self.pointer = pointer
        self.attributes: dict[str, Any] = {"alignment": alignment, "volatile_": is_volatile}

    def further(self, lowering: Lowering, offset: int) -> "Place":
        both = self.attributes["alignment"] | offset
        pointer = lowering.offset(self.pointer, offset)
        return Place(pointer, both & -both, self.attributes["volatile_"])


class Retyping(Lowering):
    def convert_leaf(self, type: Type) -> Type:
        """The new type of anything but an array, a struct or a function."""
        return type

    def convert_array(self, type: ArrayType) -> Type:
        return array_type(type.count, self.convert(type.element))

    def compute(self, op: Operation) -> Value | None:
        """Rewrites an op that computes. Its operands have the new types, its signature the old."""
        return self.retype(op)

    def load_leaf(self, type: Type, place: Place) -> Value:
        raise NotImplementedError

    def store_leaf(self, value: Value, type: Type, place: Place) -> None:
        raise NotImplementedError

    def convert_constant(self, value: Attribute) -> Attribute:
        """The writer fills any type from a constant's numbers, so most need no change."""
        return value

    def choose(self) -> None:
        self._converted: dict[Type, Type] = {}
        self._alike: dict[Type, bool] = {}
        changed = {type for type in self.survey.types if self.convert(type) is not type}
        self.signatures = self.survey.mentioning(changed)

    def convert(self, type: Type) -> Type:
        if type not in self._converted:
            self._converted[type] = type
            self._converted[type] = self._convert(type)
        return self._converted[type]

    def _convert(self, type: Type) -> Type:
        if isinstance(type, ArrayType):
            return self.convert_array(type)
        if isinstance(type, LLVMFunctionType):
            parameters = tuple(map(self.convert, type.parameters))
            return llvm_function_type(self.convert(type.result), parameters, type.is_variadic)
        if not isinstance(type, StructType):
            return self.convert_leaf(type)
        elements = tuple(map(self.convert, type.elements))
        if elements == type.elements:
            return type
        if type.identifier is None:
            return struct_type(elements, type.is_packed)
        return StructType(type.identifier).set_body(elements, type.is_packed)

    def _offset(self, aggregate: Type, index: int) -> int:
        if isinstance(aggregate, StructType):
            return self.layout.offsets_of(aggregate)[index]
        return index * self.layout.size_of(member_at(aggregate, index))

    def _lies_alike(self, old: Type) -> bool:
        """Whether each number is at the same offset in the new type. Padding at the end may go."""
        new = self.convert(old)
        if new is not old and old not in self._alike:
            if isinstance(old, StructType):
                self._alike[old] = all(
                    self._lies_alike(member) and self._offset(old, at) == self._offset(new, at)
                    for at, member in enumerate(old.elements)
                )
            elif isinstance(old, ArrayType):
                self._alike[old] = self._is_interchangeable(old.element)
            elif isinstance(old, VectorType) and bit_width(old.element):
                self._alike[old] = bit_width(old.element) == 8 * self.layout.size_of(old.element)
        return self._alike.get(old, True)

    def _is_interchangeable(self, old: Type) -> bool:
        return self._lies_alike(old) and self.layout.size_of(old) == self.layout.size_of(
            self.convert(old)
        )

    def _storage(self, old: Type) -> Type:
        if self.convert(old) is old or self._is_interchangeable(old):
            return self.convert(old)
        return array_type(max(1, self.layout.size_of(old)), I8)

    def _new_attributes(self, signature: Signature) -> dict[str, Attribute | None]:
        changes: dict[str, Attribute | None] = {}
        for name in ("function_type", "var_callee_type"):
            if name in signature.attributes:
                changes[name] = type_attr(self.convert(signature.type(name)))
        if "arg_attrs" in signature.attributes:
            changes["arg_attrs"] = array_attr(
                tuple(map(self._convert_pointees, signature.array("arg_attrs")))
            )
        if "value" in signature.attributes:
            changes["value"] = self.convert_constant(signature.attributes["value"])
        return changes

    def _convert_pointees(self, attributes: Attribute) -> Attribute:
        assert isinstance(attributes, DictAttr)
        pointees = {
            name: type_attr(self._storage(value.value))
            for name, value in attributes.entries.items()
            if name in POINTEE_ATTRIBUTES and isinstance(value, TypeAttr)
        }
        return dict_attr(attributes.entries | pointees)

    def _aligned(self, op: Operation, old: Type) -> dict[str, Attribute | None]:
        return {
            "alignment": integer_attr(
                op.signature.integer("alignment") or self.layout.alignment_of(old)
            )
        }

    def enter_owner(self, owner: Operation) -> None:
        changes = self._new_attributes(owner.signature)
        if owner.name == "llvm.mlir.global":
            old = owner.signature.type("global_type")
            if self.convert(old) is not old:
                changes |= self._aligned(owner, old)
                changes["global_type"] = type_attr(self._global_type(owner, old))
        owner.update(changes)

    def _global_type(self, owner: Operation, old: Type) -> Type:
        if self._lies_alike(old):
            return self.convert(old)
        ops = owner.regions[0].blocks[0].ops if has_body(owner) else []
        is_uniform = len(ops) == 2 and ops[0].name != "llvm.mlir.constant"
        if owner.attr("value") is not None or (ops and not is_uniform):
            raise self.refusal(f"SPIR-V has no type that lays out a constant as {old} does")
        if ops:
            ops[0].result.type = self._storage(old)
            for op in ops:
                op.update({})
        return self._storage(old)

    def enter_block(self, block: Block) -> None:
        for argument in block.arguments:
            argument.type = self.convert(argument.type)

    def retype(self, op: Operation, **changes: Attribute | None) -> Value | None:
        """Keeps the op, with the new types."""
        for result in op.results:
            result.type = self.convert(result.type)
        op.update(self._new_attributes(op.signature) | changes)
        return self.keep(op)

    def index(self, value: Value, type: Type) -> Value:
        """An index of a getelementptr, or the count of an alloca, as a number SPIR-V takes."""
        return value

    def rewrite(self, op: Operation) -> Value | None:
        name, signature = op.name, op.signature
        if name in ("llvm.load", "llvm.store"):
            return self._access(op)
        if name == "llvm.alloca":
            old = signature.type("elem_type")
            changes = self._aligned(op, old)
            return self.retype(op, elem_type=type_attr(self._storage(old)), **changes)
        if name == "llvm.getelementptr" and not isinstance(op.result.type, VectorType):
            return self._address(op)
        if name in _CARRIERS or name == "llvm.mlir.constant":
            return self.carry(op)
        if name == "llvm.select" and not isinstance(signature.operand_types[0], VectorType):
            return self.retype(op)
        return self.compute(op)

    def carry(self, op: Operation) -> Value | None:
        return self.retype(op)

    def _address(self, op: Operation) -> Value | None:
        old = op.signature.type("elem_type")
        indices = map(self.index, op.operands[1:], op.signature.operand_types[1:])
        op.operands = (op.operands[0], *indices)
        enters_vector = any(element_of(type) is not type for type in walked_types(op)[:-1])
        if self.convert(old) is old or (self._is_interchangeable(old) and not enters_vector):
            return self.retype(op, elem_type=type_attr(self.convert(old)))
        return self.offset(op.operands[0], byte_offset(self, op, 0))

    def _access(self, op: Operation) -> Value | None:
        signature = op.signature
        type = op.result.type if op.results else signature.operand_types[0]
        if signature.case("ordering") != "not_atomic":
            raise self.refusal(f"SPIR-V cannot load or store {type} atomically")
        alignment = signature.integer("alignment") or self.layout.alignment_of(type)
        place = Place(op.operands[-1], alignment, "volatile_" in signature.attributes)
        if op.results:
            return self._load(type, place)
        self._store(op.operands[0], type, place)
        return None

    def _member_places(self, type: Type, place: Place) -> list[Place]:
        if member_count(type) > _MOST_MEMBERS:
            raise self.refusal(f"{type} is too large to be moved member by member")
        return [place.further(self, self._offset(type, at)) for at in range(member_count(type))]

    def _load(self, type: Type, place: Place) -> Value:
        if self.convert(type) is type:
            return self.load(type, place.pointer, **place.attributes)
        if not isinstance(type, (ArrayType, StructType)):
            return self.load_leaf(type, place)
        places = enumerate(self._member_places(type, place))
        members = [self._load(member_at(type, index), inner) for index, inner in places]
        return self.assemble(self.convert(type), members)

    def _store(self, value: Value, type: Type, place: Place) -> None:
        if self.convert(type) is type:
            self.store(value, place.pointer, **place.attributes)
        elif not isinstance(type, (ArrayType, StructType)):
            self.store_leaf(value, type, place)
        else:
            for index, inner in enumerate(self._member_places(type, place)):
                self._store(self.member(value, index), member_at(type, index), inner)
