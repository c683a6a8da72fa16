"""Variables, pointers, loads and stores, atomics and barriers."""

from typing import Final

from pytranslate.dialects.spirv.rules.common import (
    as_pointer,
    bits_of,
    constant_integer,
    expect_type,
    named,
)
from pytranslate.dialects.spirv.types import ArrayType, PointerType, StructType, member_type
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, origin
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import VectorType
from pytranslate.verifier.rules import op_rule, signature_rule

_INITIALIZERS: Final = named("Constant mlir.referenceof mlir.addressof")
_ORDERINGS: Final = ("Acquire", "Release", "AcquireRelease", "SequentiallyConsistent")


def is_physical_pointer(type: Type) -> bool:
    return isinstance(type, PointerType) and type.storage_class == "PhysicalStorageBuffer"


def check_alignment(op: Operation, access: str, alignment: str) -> None:
    is_aligned = bool(op.signature.integer(access) & bits_of("MemoryAccess", "Aligned"))
    if is_aligned != (alignment in op.signature.attributes):
        raise op.error(f"takes '{alignment}' when '{access}' has Aligned, and only then")
    number = op.signature.integer(alignment, 1)
    if number < 1 or number.bit_count() != 1:
        raise op.error(f"needs '{alignment}' to be a power of two, not {number}")


@signature_rule(*named("Load Store"))
def _access(op: Operation) -> None:
    value = (op.results or op.operands)[-1]
    expect_type(op, "its value", value.type, as_pointer(op.operands[0].type).pointee)
    check_alignment(op, "memory_access", "alignment")


@signature_rule("spirv.CopyMemory")
def _copy(op: Operation) -> None:
    target, source = [as_pointer(type).pointee for type in op.signature.operand_types]
    expect_type(op, "its source's pointee", source, target)
    check_alignment(op, "memory_access", "alignment")
    check_alignment(op, "source_memory_access", "source_alignment")


@signature_rule(*named("INTEL.SubgroupBlockRead INTEL.SubgroupBlockWrite"))
def _block_access(op: Operation) -> None:
    value = (op.results or op.operands)[-1].type
    element = value.element if isinstance(value, VectorType) else value
    expect_type(op, "its value's element", element, as_pointer(op.operands[0].type).pointee)


@op_rule(*named("AccessChain PtrAccessChain InBoundsPtrAccessChain"))
def _access_chain(op: Operation, _: SymbolTables) -> None:
    base = as_pointer(op.operands[0].type)
    type = base.pointee
    for place in range(1 if op.signature.name == "spirv.AccessChain" else 2, len(op.operands)):
        index = constant_integer(op.operands[place]) if isinstance(type, StructType) else 0
        if index is None:
            raise op.error(f"needs an integer spirv.Constant to choose a member of '{type}'")
        member = member_type(type, index)
        if member is None:
            raise op.error(f"asks for member {index}, which '{type}' does not have")
        type = member
    result = as_pointer(op.result.type)
    if result.pointee is not type or result.storage_class != base.storage_class:
        raise op.error(f"gives a pointer to '{type}' in {base.storage_class}, not '{result}'")


@signature_rule("spirv.Variable")
def _variable(op: Operation) -> None:
    pointer, attributes = as_pointer(op.result.type), op.signature.attributes
    if op.signature.case("storage_class") != "Function" or pointer.storage_class != "Function":
        raise op.error("must be in Function; spirv.GlobalVariable is for any other storage class")
    for name in ("descriptor_set", "binding", "built_in"):
        if name in attributes:
            raise op.error(f"cannot have '{name}', which is for a spirv.GlobalVariable")
    held = pointer.pointee
    if is_physical_pointer(held.element if isinstance(held, ArrayType) else held) and (
        ("aliased_pointer" in attributes) == ("restrict_pointer" in attributes)
    ):
        raise op.error("holds a physical pointer, so it needs aliased_pointer or restrict_pointer")


@op_rule("spirv.Variable")
def _initializer(op: Operation, _: SymbolTables) -> None:
    if op.operands and origin(op.operands[0]) not in _INITIALIZERS:
        raise op.error("needs a constant or the address of a global variable as its initializer")


@signature_rule(
    *named("""AtomicAnd AtomicIAdd AtomicISub AtomicOr AtomicSMax AtomicSMin AtomicUMax AtomicUMin
    AtomicXor AtomicIDecrement AtomicIIncrement EXT.AtomicFAdd ControlBarrier MemoryBarrier""")
)
def _one_ordering(op: Operation) -> None:
    semantics = op.signature.integer("semantics") | op.signature.integer("memory_semantics")
    if (semantics & bits_of("MemorySemantics", *_ORDERINGS)).bit_count() > 1:
        raise op.error(f"can have only one of {', '.join(_ORDERINGS)}")


@signature_rule("spirv.EXT.EmitMeshTasks")
def _mesh_payload(op: Operation) -> None:
    for payload in op.signature.types("payload"):
        if as_pointer(payload).storage_class != "TaskPayloadWorkgroupEXT":
            raise op.error(f"needs its payload to be in TaskPayloadWorkgroupEXT, not '{payload}'")
