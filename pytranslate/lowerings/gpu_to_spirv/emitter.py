"""Appends SPIR-V dialect ops to one function.

A number may stand for the second operand of an op: it becomes a constant of the first one's type.
"""

from collections.abc import Callable
from typing import Any, Final

from pytranslate.dialects.spirv.types import ArrayType, PointerType, member_type, pointer_type
from pytranslate.errors import NO_OFFSET
from pytranslate.ir.attributes import EMPTY_DICT, DictAttr, dict_attr, float_attr, integer_attr
from pytranslate.ir.building import build
from pytranslate.ir.definitions import OpDefinition, find_op
from pytranslate.ir.elements import dense_attr, pack_numbers
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Block, Operation, Region, Value, types_of
from pytranslate.ir.parametric import stored_as
from pytranslate.ir.signatures import Signature, split_signature
from pytranslate.ir.types import (
    I1,
    I32,
    FloatType,
    VectorType,
    bit_width,
    element_of,
    shaped_like,
    tensor_type,
)

Values = list[Value]
Signatures = dict[tuple[object, ...], Signature]

_dictionaries: Final[dict[tuple[object, ...], DictAttr]] = {}


def _definition(name: str) -> OpDefinition:
    found = find_op("spirv." + name)
    assert found is not None, name
    return found


def attributes_of(name: str, *values: object) -> DictAttr:
    """Plain values for an op's first attributes, in the order of its row."""
    key = (name, values)
    found = _dictionaries.get(key)
    if found is None:
        pairs = zip(_definition(name).attributes, values, strict=False)
        entries = {field.name: stored_as(field.constraint, value) for field, value in pairs}
        found = _dictionaries[key] = dict_attr(entries)
    return found


def _literal(type: Type, bits: tuple[int, ...]) -> Attribute:
    if isinstance(type, ArrayType):
        return dense_attr(
            tensor_type((type.count,), type.element), pack_numbers(list(bits), type.element)
        )
    if isinstance(type, VectorType):
        return dense_attr(type, pack_numbers(list(bits), type.element))
    return float_attr(bits[0], type) if isinstance(type, FloatType) else integer_attr(bits[0], type)


class Emitter:
    """Constants, variables and the `prologue` go before the function's own ops, in that order."""

    def __init__(self, signatures: Signatures) -> None:
        self.entry = Block()
        self.block = self.entry
        self.prologue = Block()
        self.offset = NO_OFFSET
        self.location: Location | None = None
        self._signatures = signatures
        self._constant_block = Block()
        self._variable_block = Block()
        self._literals: dict[tuple[Type, tuple[int, ...]], Value] = {}
        self._numbers: dict[tuple[Type, object], Value] = {}
        self._addresses: dict[str, Value] = {}

    def finish(self) -> Region:
        self.entry.set_ops(
            self._constant_block.ops + self._variable_block.ops + self.prologue.ops + self.entry.ops
        )
        return Region([self.entry])

    def _new(self, name: str, operands: Values, type: Type | None, given: DictAttr) -> Operation:
        operand_types = types_of(operands)
        key: tuple[object, ...] = (name, given, type, operand_types)
        signature = self._signatures.get(key)
        if signature is None:
            signature = self._signatures[key] = split_signature(
                _definition(name),
                given.entries.copy(),
                operand_types,
                () if type is None else (type,),
            )[0]
        result = None if type is None else Value(type)
        op = Operation(signature, None, tuple(operands), result, self.offset)
        op.location = self.location
        return op

    def emit(
        self, name: str, operands: Values, type: Type | None = None, given: DictAttr = EMPTY_DICT
    ) -> Operation:
        return self.block.append(self._new(name, operands, type, given))

    def value(self, name: str, type: Type, operands: Values, given: DictAttr = EMPTY_DICT) -> Value:
        return self.block.append(self._new(name, operands, type, given)).result

    # ---- Constants and memory

    def literal(self, type: Type, bits: tuple[int, ...]) -> Value:
        """A constant with these bits in each scalar. One entry serves for them all."""
        found = self._literals.get((type, bits))
        if found is None:
            op = self._new("Constant", [], type, dict_attr({"value": _literal(type, bits)}))
            found = self._literals[type, bits] = self._constant_block.append(op).result
        return found

    def constant(self, type: Type, number: int | float) -> Value:
        """Of a scalar or a vector."""
        key: tuple[Type, object] = (type, number)
        found = self._numbers.get(key)
        if found is None:
            scalar = element_of(type)
            if isinstance(scalar, FloatType):
                bits = scalar.format.from_double(float(number))
            else:
                bits = int(number) & ((1 << bit_width(scalar)) - 1)
            found = self._numbers[key] = self.literal(type, (bits,))
        return found

    def is_constant(self, value: Value) -> bool:
        return value.op is not None and value.op.parent is self._constant_block

    def variable(self, type: Type, initial: Value | None = None) -> Value:
        operands = [] if initial is None else [initial]
        given = attributes_of("Variable", "Function")
        op = self._new("Variable", operands, pointer_type(type, "Function"), given)
        return self._variable_block.append(op).result

    def address(self, name: str, type: Type) -> Value:
        """Of a global variable."""
        found = self._addresses.get(name)
        if found is None:
            op = self.prologue.append(self._new("mlir.addressof", [], type, EMPTY_DICT))
            op.symbol = name
            found = self._addresses[name] = op.result
        return found

    def member_pointer(self, base: Value, indices: Values, pointee: Type) -> Value:
        pointer = base.type
        assert isinstance(pointer, PointerType)
        type = pointer_type(pointee, pointer.storage_class)
        return self.value("AccessChain", type, [base, *indices])

    def load(self, pointer: Value) -> Value:
        type = pointer.type
        assert isinstance(type, PointerType)
        return self.value("Load", type.pointee, [pointer])

    def store(self, pointer: Value, value: Value) -> None:
        self.emit("Store", [pointer, value])

    # ---- Computing

    def _like(self, model: Value, operand: Value | int | float) -> Value:
        return operand if isinstance(operand, Value) else self.constant(model.type, operand)

    def unary(self, name: str, value: Value) -> Value:
        return self.value(name, value.type, [value])

    def binary(self, name: str, left: Value, right: Value | int | float) -> Value:
        return self.value(name, left.type, [left, self._like(left, right)])

    def compare(self, name: str, left: Value, right: Value | int | float) -> Value:
        return self.value(name, shaped_like(left.type, I1), [left, self._like(left, right)])

    def convert(self, name: str, value: Value, scalar: Type) -> Value:
        """Leaves a value as it is if it already has that scalar type."""
        type = shaped_like(value.type, scalar)
        return value if type is value.type else self.value(name, type, [value])

    def select(self, condition: Value, chosen: Value, other: Value | int | float) -> Value:
        """Keeps to what SPIR-V 1.0 can select."""
        type, otherwise = chosen.type, self._like(chosen, other)
        if isinstance(type, ArrayType):
            return self.branch(condition, lambda: [chosen], lambda: [otherwise])[0]
        if isinstance(type, VectorType) and condition.type is I1:
            condition = self.assemble(shaped_like(type, I1), [condition] * type.count)
        return self.value("Select", type, [condition, chosen, otherwise])

    def extract(self, composite: Value, index: int) -> Value:
        op = composite.op
        if op is not None and op.signature.name == "spirv.CompositeConstruct":
            return op.operands[index]
        type = member_type(composite.type, index)
        assert type is not None
        return self.value(
            "CompositeExtract", type, [composite], attributes_of("CompositeExtract", (index,))
        )

    def lanes(self, value: Value) -> Values:
        """The scalars of a vector or an array; a scalar itself."""
        type = value.type
        if isinstance(type, VectorType):
            return [self.extract(value, index) for index in range(type.count)]
        if isinstance(type, ArrayType):
            return [self.extract(value, index) for index in range(type.count)]
        return [value]

    def assemble(self, type: Type, lanes: Values) -> Value:
        """The reverse of `lanes`."""
        return lanes[0] if lanes[0].type is type else self.value("CompositeConstruct", type, lanes)

    def undefined(self, type: Type) -> Value:
        return self.value("Undef", type, [])

    # ---- Control flow

    def _jump(self, target: Block, values: Values) -> None:
        self.emit("Branch", values.copy()).successors = (target,)

    def _fork(self, condition: Value, then: Block, otherwise: Block) -> None:
        op = self.block.append(
            build("spirv.BranchConditional", {"condition": condition}, successors=(then, otherwise))
        )
        op.offset, op.location = self.offset, self.location

    def _close(self, name: str, outer: Block, blocks: list[Block], results: Values) -> Values:
        """Makes the blocks, of which the last is the merge block, the body of a new op."""
        self.block = blocks[-1]
        self.emit("mlir.merge", results.copy())
        control: dict[str, Any] = {f"{name}_control": "None"}
        op = build(f"spirv.mlir.{name}", (), types_of(results), control, regions=[Region(blocks)])
        op.offset, op.location = self.offset, self.location
        self.block = outer
        return list(outer.append(op).results)

    def branch(
        self,
        condition: Value,
        then: Callable[[], Values],
        otherwise: Callable[[], Values] | None = None,
    ) -> Values:
        outer, header, merge = self.block, Block(), Block()
        sides = [then] if otherwise is None else [then, otherwise]
        blocks = [Block() for _ in sides]
        self.block = header
        self._fork(condition, blocks[0], merge if otherwise is None else blocks[1])
        values: Values = []
        for side, block in zip(sides, blocks, strict=True):
            self.block = block
            values = side()
            self._jump(merge, values)
        results = [merge.add_argument(value.type) for value in values]
        return self._close("selection", outer, [header, *blocks, merge], results)

    def loop(
        self,
        initial: Values,
        test: Callable[[Values], Values],
        body: Callable[[Values], Values],
    ) -> Values:
        """As `scf.while`: `test` gives the condition, then what the body gets or the loop gives."""
        outer = self.block
        entry, header, testing, working, continuing, merge = [Block() for _ in range(6)]
        self.block = entry
        self._jump(header, initial)
        self.block = header
        self._jump(testing, [])
        self.block = testing
        tested = test([header.add_argument(value.type) for value in initial])
        self._fork(tested[0], working, merge)
        self.block = working
        following = body(tested[1:])
        # mlir-translate loses the result of a nested loop or selection that goes straight back.
        is_nested = any(value.op is not None and len(value.op.regions) > 0 for value in following)
        self._jump(continuing, following if is_nested else [])
        if is_nested:
            following = [continuing.add_argument(value.type) for value in following]
        self.block = continuing
        self._jump(header, following)
        blocks = [entry, header, testing, working, continuing, merge]
        return self._close("loop", outer, blocks, tested[1:])

    def count(
        self,
        bounds: Values,
        initial: Values,
        body: Callable[[Value, Values], Values],
        comparison: str = "SLessThan",
    ) -> Values:
        """As `scf.for`, with its lower bound, upper bound and step."""
        lower, upper, step = bounds

        def test(state: Values) -> Values:
            return [self.compare(comparison, state[0], upper), *state]

        def advance(state: Values) -> Values:
            carried = body(state[0], state[1:])
            return [self.binary("IAdd", state[0], step), *carried]

        return self.loop([lower, *initial], test, advance)[1:]

    def word(self, number: int) -> Value:
        return self.constant(I32, number)
