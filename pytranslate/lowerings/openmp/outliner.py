"""The one way that a construct's code becomes a function: `outline`, fill it, then `close`."""

from collections.abc import Callable, Sequence
from typing import Any, Final, final

from pytranslate.dialects.llvm.types import (
    PTR,
    VOID,
    LLVMFunctionType,
    StructType,
    array_type,
    llvm_function_type,
    struct_type,
)
from pytranslate.ir.attributes import type_attr
from pytranslate.ir.building import build, copy_of
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Operation, Region, Value, types_of
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.debug_info import Rescoper, outlined_location

# What the reference calls the function of any construct, and so what profiles and traces show.
REGION: Final = "..omp_par"
# How code is generated must not depend on which function it ends up in.
_INHERITED: Final = (
    *("target_cpu", "tune_cpu", "target_features", "prefer_vector_width", "vscale_range"),
    *("frame_pointer", "uwtable_kind", "personality", "garbageCollector", "reciprocal_estimates"),
    *("no_infs_fp_math", "no_nans_fp_math", "no_signed_zeros_fp_math", "fp_contract"),
    *("denormal_fp_math", "denormal_fp_math_f32"),
)
# Ops whose copy is cheaper than a capture, and tells the optimizer more.
_CONSTANTS: Final = (
    *("llvm.mlir.constant", "llvm.mlir.addressof", "llvm.mlir.zero", "llvm.mlir.undef"),
    *("llvm.mlir.poison", "llvm.mlir.none"),
)


def outline(
    parent: Builder, name: str, parameters: Sequence[Type], result: Type = VOID, **attributes: Any
) -> Builder:
    """A new function. A `name` that starts with two dots follows that of the input's function."""
    unit = parent.unit
    if name.startswith(".."):
        name = unit.unused_name(parent.origin + name)
    entry = Block()
    for type in parameters:
        entry.add_argument(type)
    given = parent.function.signature.attributes
    facts: dict[str, Any] = {key: given[key] for key in _INHERITED if key in given}
    facts.update(linkage="internal", convergent=unit.is_gpu, sym_name=name)
    facts.update(attributes, function_type=llvm_function_type(result, tuple(parameters)))
    facts["no_unwind"] = "personality" not in given
    function = unit.add(build("llvm.func", attributes=facts, regions=[Region([entry])]))
    function.offset = parent.offset
    model = parent.subprogram
    if model is not None:
        place = parent.location or unit.module.location_at(parent.offset)
        function.location = outlined_location(model, name, place)
    return Builder(unit, function, parent)


def type_of(function: Builder) -> LLVMFunctionType:
    type = function.function.signature.type("function_type")
    assert isinstance(type, LLVMFunctionType)
    return type


@final
class Captures:
    """The values of other functions that an outlined one uses. Making it ends that function."""

    def __init__(self, function: Builder, result: Value | None = None) -> None:
        function.emit("llvm.return", [] if result is None else [result])
        function.block = function.prologue
        self._function = function
        self._users = function.settle()
        self.values: list[Value] = []
        for value in self._users:
            if value.op is not None and value.op.name in _CONSTANTS:
                self._supply(value, self._copy(value.op, []).result)
            else:
                self.values.append(value)
        self.type: StructType = struct_type(types_of(self.values))

    def _copy(self, op: Operation, operands: list[Value]) -> Operation:
        return self._function.prologue.append(copy_of(op, tuple(operands)))

    def _supply(self, value: Value, local: Value) -> None:
        for user in self._users[value]:
            user.operands = tuple(local if used is value else used for used in user.operands)
        declarations = self._function.unit.declarations
        if self._function.subprogram is not None and value in declarations:
            for declaration in declarations[value]:
                self._copy(declaration, [local])

    def receive(self, fetch: Callable[[Value], Value]) -> None:
        """`fetch` makes the function's own version of each captured value, in its prologue."""
        for value in self.values:
            self._supply(value, fetch(value))
        finish(self._function)

    def pack(self, parent: Builder) -> Value:
        """The address of a struct of `type`, on the parent's stack."""
        return parent.fill(self.type, parent.slot(self.type), self.values)

    def unpack(self, context: Value) -> None:
        """The function gets its captures from a struct of `type`."""
        function = self._function
        indices = {value: index for index, value in enumerate(self.values)}
        self.receive(
            lambda value: function.load(
                value.type, function.member(self.type, context, indices[value])
            )
        )

    def append_parameters(self) -> None:
        """The function gets its captures as further parameters."""
        function = self._function
        self.receive(lambda value: function.prologue.add_argument(value.type))
        retyped = llvm_function_type(type_of(function).result, types_of(function.parameters))
        function.function.update({"function_type": type_attr(retyped)})


def close(function: Builder, result: Value | None = None) -> str:
    """Ends a function that has no way to get captures, and returns its name."""

    def refuse(value: Value) -> Value:
        origin = value.op or value.block
        error = function.error("this construct uses a value from outside that it cannot reach")
        error.notes += [] if origin is None else [(origin.offset, "the value is defined here")]
        raise error

    Captures(function, result).receive(refuse)
    return function.name


def finish(function: Builder) -> None:
    """The last step for any function, outlined or not."""
    if function.shares_stack:
        _share_stack(function)
    function.merge_prologue()
    if function.subprogram is not None and function.is_outlined:
        rescoper = Rescoper(function.subprogram)
        for block in function.region.blocks:
            for op in block.ops:
                rescoper.move(op)


def _share_stack(function: Builder) -> None:
    """A GPU thread's stack is its own, so what its team may see moves to shared memory."""
    unit, prologue = function.unit, function.prologue
    ops = [op for block in function.region.blocks for op in block.ops]
    casts: dict[Value, list[Operation]] = {}
    pinned: set[Value] = set()
    for op in ops:
        if op.name == "llvm.addrspacecast" and op.result.type is PTR:
            casts.setdefault(op.operands[0], []).append(op)
        elif not op.name.startswith("llvm.intr.dbg."):
            pinned.update([operand for operand in op.operands if operand.type is not PTR])
    function.block = prologue
    moved: list[tuple[Value, int]] = []
    for op in [op for op in prologue.ops if op.name == "llvm.alloca" and op.result not in pinned]:
        count = unit.known(op.operands[0]) or 1
        size = max(1, function.size_of(array_type(count, op.signature.type("elem_type"))))
        moved.append((function.ask("__kmpc_alloc_shared", size), size))
        for generic in [op] if op.result.type is PTR else casts.get(op.result, []):
            unit.bindings[generic.result] = moved[-1][0]
    for op in ops:
        if op.name == "llvm.return" and op.parent is not None:
            function.block = op.parent
            function.block.ops.pop()
            for memory, size in reversed(moved):
                function.run("__kmpc_free_shared", memory, size)
            function.block.append(op)
    function.settle()
