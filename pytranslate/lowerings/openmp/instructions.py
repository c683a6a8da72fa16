"""Appends LLVM dialect ops to a function body or a global's initializer.

Where a method takes `Value | int`, a number becomes a constant of the type that is needed.
"""

from collections.abc import Sequence
from typing import Any, Final

from pytranslate.dialects.llvm.types import (
    DYNAMIC_INDEX,
    PTR,
    VOID,
    LLVMFunctionType,
    PointerType,
    member_type,
    pointer_type,
)
from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.ir.attributes import dense_array_attr, integer_attr, type_attr
from pytranslate.ir.building import build
from pytranslate.ir.entities import Type
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Block, Operation, Region, Value, new_results, types_of
from pytranslate.ir.types import I1, I32, I64, IntegerType, bit_width
from pytranslate.lowerings.openmp.unit import Unit

# The attributes of an op, in the plain form that `build` takes.
Facts = tuple[tuple[str, Any], ...]
NO_SIGNED_WRAP: Final[Facts] = (("overflowFlags", 1),)
NO_WRAP: Final[Facts] = (("overflowFlags", 3),)
_IN_BOUNDS: Final = 3


class Instructions:
    """The first block of `region` is the prologue, for constants and stack slots. New ops go to
    the end of `block`, with the current `offset` and `location`."""

    def __init__(self, unit: Unit, region: Region) -> None:
        self.unit = unit
        self.region = region
        self.prologue = self.block = region.blocks[0]
        self.offset = NO_OFFSET
        self.location: Location | None = None
        self._constants: dict[tuple[object, Type], Value] = {}

    def error(self, message: str) -> InputError:
        return InputError(self.offset, message)

    def emit(
        self,
        name: str,
        operands: list[Value],
        result: Type | None = None,
        facts: Facts = (),
        symbol: str | None = None,
    ) -> Operation:
        values = tuple(operands)
        key: tuple[object, ...] = (name, types_of(values), result, facts)
        signature = self.unit.signatures.get(key)
        if signature is None:
            made = build(name, values, [] if result is None else [result], dict(facts))
            signature = self.unit.signatures[key] = made.signature
        op = Operation(signature, symbol, values, new_results(signature.result_types), self.offset)
        op.location = self.location
        return self.block.append(op)

    def compute(self, name: str, operands: list[Value], result: Type, facts: Facts = ()) -> Value:
        return self.emit(name, operands, result, facts).result

    def _constant(
        self, key: object, name: str, type: Type, facts: Facts = (), symbol: str | None = None
    ) -> Value:
        found = self._constants.get((key, type))
        if found is None:
            block, self.block = self.block, self.prologue
            found = self._constants[key, type] = self.emit(name, [], type, facts, symbol).result
            self.block = block
        return found

    def integer(self, number: int, type: Type) -> Value:
        found = self._constants.get((number, type))
        if found is not None:
            return found
        facts: Facts = (("value", integer_attr(number, type)),)
        return self._constant(number, "llvm.mlir.constant", type, facts)

    def zero(self, type: Type) -> Value:
        return self._constant(None, "llvm.mlir.zero", type)

    def address(self, symbol: str) -> Value:
        """A generic pointer to a function or global."""
        space = self.unit.symbols[symbol].signature.integer("addr_space")
        found = self._constant(symbol, "llvm.mlir.addressof", pointer_type(space), (), symbol)
        return self.convert(found, PTR)

    def convert(self, value: Value | int, type: Type, is_signed: bool = True) -> Value:
        """Changes the width of an integer or the address space of a pointer. 0 is also null."""
        if isinstance(value, int):
            return self.zero(type) if isinstance(type, PointerType) else self.integer(value, type)
        given = value.type
        if given is type:
            return value
        if isinstance(given, PointerType) and isinstance(type, PointerType):
            return self.compute("llvm.addrspacecast", [value], type)
        if not isinstance(given, IntegerType) or not isinstance(type, IntegerType):
            raise self.error(f"this construct needs a value of type '{type}', but gets '{given}'")
        if bit_width(type) < bit_width(given):
            return self.compute("llvm.trunc", [value], type)
        name = "llvm.sext" if is_signed and given is not I1 else "llvm.zext"
        return self.compute(name, [value], type)

    def apply(self, name: str, left: Value, right: Value | int, facts: Facts = ()) -> Value:
        return self.compute(name, [left, self.convert(right, left.type)], left.type, facts)

    def compare(self, predicate: str, left: Value, right: Value | int) -> Value:
        operands = [left, self.convert(right, left.type)]
        return self.compute("llvm.icmp", operands, I1, (("predicate", predicate),))

    def select(self, condition: Value, then: Value, otherwise: Value | int) -> Value:
        operands = [condition, then, self.convert(otherwise, then.type)]
        return self.compute("llvm.select", operands, then.type)

    def least(self, left: Value, right: Value) -> Value:
        return self.select(self.compare("ult", left, right), left, right)

    def slot(self, type: Type, alignment: int | None = None) -> Value:
        """A generic pointer to stack memory that lasts as long as the function."""
        one = self.integer(1, I32)
        block, self.block = self.block, self.prologue
        facts: Facts = (("elem_type", type), ("alignment", alignment))
        slot = self.convert(self.compute("llvm.alloca", [one], self.unit.stack_pointer, facts), PTR)
        self.block = block
        return slot

    def load(self, type: Type, address: Value) -> Value:
        return self.compute("llvm.load", [address], type)

    def store(self, value: Value, address: Value) -> None:
        self.emit("llvm.store", [value, address])

    def copy(self, target: Value, source: Value, size: int) -> None:
        operands = [target, source, self.integer(size, I64)]
        self.emit("llvm.intr.memcpy", operands, None, (("isVolatile", 0),))

    def member(self, type: Type, base: Value, *path: int) -> Value:
        """The address of a member of the aggregate at `base`."""
        facts: Facts = (
            ("elem_type", type),
            ("rawConstantIndices", (0, *path)),
            ("noWrapFlags", _IN_BOUNDS),
        )
        return self.compute("llvm.getelementptr", [base], base.type, facts)

    def element(self, type: Type, base: Value, indices: Sequence[Value | int]) -> Value:
        raw = tuple([index if isinstance(index, int) else DYNAMIC_INDEX for index in indices])
        operands = [base] + [index for index in indices if isinstance(index, Value)]
        facts: Facts = (("elem_type", type), ("rawConstantIndices", raw))
        return self.compute("llvm.getelementptr", operands, base.type, facts)

    def fill(self, type: Type, base: Value, members: Sequence[Value | int]) -> Value:
        """Stores the first members of the aggregate at `base`, and returns `base`."""
        for index, value in enumerate(members):
            wanted = member_type(type, index)
            assert wanted is not None
            self.store(self.convert(value, wanted), self.member(type, base, index))
        return base

    def aggregate(self, type: Type, members: Sequence[Value | int]) -> Value:
        """A struct or array whose other members are zero."""
        whole = self.zero(type)
        for index, value in enumerate(members):
            wanted = member_type(type, index)
            assert wanted is not None
            operands = [whole, self.convert(value, wanted)]
            whole = self.compute("llvm.insertvalue", operands, type, (("position", (index,)),))
        return whole

    def call(
        self, name: str, type: LLVMFunctionType, arguments: Sequence[Value | int]
    ) -> Operation:
        parameters = type.parameters
        operands = [
            self.convert(argument, parameters[at] if at < len(parameters) else PTR)
            for at, argument in enumerate(arguments)
        ]
        # A module may have declared a function of the runtime in its own way.
        declared = self.unit.symbols[name].signature.attributes.get("function_type")
        symbol = name if declared is type_attr(type) else None
        if symbol is None:
            operands.insert(0, self.address(name))
        facts: Facts = (
            ("operandSegmentSizes", dense_array_attr((len(operands), 0))),
            ("op_bundle_sizes", ()),
            ("var_callee_type", type if type.is_variadic else None),
        )
        return self.emit(
            "llvm.call", operands, None if type.result is VOID else type.result, facts, symbol
        )

    def enter(self, block: Block) -> Block:
        self.block = self.region.append(block)
        return block

    def jump(self, to: Block, values: Sequence[Value] = (), facts: Facts = ()) -> None:
        self.emit("llvm.br", list(values), None, facts).successors = (to,)

    def branch(self, condition: Value, then: Block, otherwise: Block) -> None:
        facts: Facts = (("operandSegmentSizes", dense_array_attr((1, 0, 0))),)
        self.emit("llvm.cond_br", [condition], None, facts).successors = (then, otherwise)

    def leave_if(self, condition: Value, to: Block) -> None:
        rest = Block()
        self.branch(condition, to, rest)
        self.enter(rest)

    def open_if(self, condition: Value) -> Block:
        """What follows runs only under the condition, until `join` gets the returned block."""
        then, after = Block(), Block()
        self.branch(condition, then, after)
        self.enter(then)
        return after

    def open_else(self, otherwise: Block) -> Block:
        after = Block()
        self.jump(after)
        self.enter(otherwise)
        return after

    def join(self, block: Block) -> None:
        self.jump(block)
        self.enter(block)
