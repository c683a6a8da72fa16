"""Variables, addresses, loads and stores."""

from typing import Final

from pytranslate.dialects.llvm.type_facts import address_space_of
from pytranslate.dialects.llvm.types import (
    DYNAMIC_INDEX,
    PointerType,
    StructType,
    TargetType,
    array_type,
)
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I32
from pytranslate.lowerings.kernel.facts import constant_bits
from pytranslate.lowerings.kernel.limits import CONSTANT, GENERIC, PRIVATE
from pytranslate.spirv.grammar import OPCODES, enumerant
from pytranslate.writers.kernel.arithmetic import Planner, always
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.plans import Plan
from pytranslate.writers.kernel.pointers import TypedPointer, typed_pointer
from pytranslate.writers.kernel.types import INPUT
from pytranslate.writers.kernel.unit import Unit

_LOAD: Final = OPCODES["OpLoad"]
_STORE: Final = OPCODES["OpStore"]
_VOLATILE: Final = enumerant("MemoryAccess", "Volatile")
_ALIGNED: Final = enumerant("MemoryAccess", "Aligned")
_NONTEMPORAL: Final = enumerant("MemoryAccess", "Nontemporal")


def access_words(alignment: int, is_volatile: bool, is_nontemporal: bool = False) -> list[int]:
    mask = (_VOLATILE if is_volatile else 0) | (_NONTEMPORAL if is_nontemporal else 0)
    return [mask | _ALIGNED, min(alignment, 1 << 31)] if alignment else [mask] if mask else []


def check_writable(unit: Unit, pointer: Type) -> None:
    if address_space_of(pointer) in (CONSTANT, INPUT):
        raise unit.refusal(f"memory in address space {address_space_of(pointer)} cannot be changed")


def _holds(slot: Type, type: Type) -> bool:
    """Whether what a pointer is known to point to can serve for a value of the LLVM type."""
    if isinstance(slot, TypedPointer):
        return isinstance(type, PointerType) and type.address_space == slot.address_space
    return slot is type or (isinstance(type, PointerType) and isinstance(slot, TargetType))


def _load(code: Code, op: Operation, plan: Plan) -> int:
    type = plan.result
    if not isinstance(type, PointerType):
        pointer = code.pointer(op.operands[0], type)
    else:
        pointer = code.id(op.operands[0])
        slot, type = code.type_of(pointer).pointee, code.unit.pointees.of_value(op.result)
        if isinstance(type, TypedPointer) and _holds(slot, plan.result):
            type = slot
        pointer = code.repoint(pointer, type)
    return code.known(code.emit(_LOAD, code.types.id(type), [pointer] + plan.words), type)


def _store(code: Code, op: Operation, plan: Plan) -> int:
    value, address = op.operands
    if not isinstance(value.type, PointerType):
        id = code.id(value)
        if value.type is I32 and code.unit.pointers.get(id) is not None:
            raise code.unit.refusal("a sampler that is an integer cannot be stored")
        pointer = code.pointer(address, value.type)
    else:
        pointer = code.id(address)
        slot, type = code.type_of(pointer).pointee, code.unit.pointees.of_value(value)
        if isinstance(type, TypedPointer) and _holds(slot, value.type):
            type = slot
        id, pointer = code.coerce(value, type), code.repoint(pointer, type)
    code.emit_void(_STORE, [pointer, id] + plan.words)
    return 0


def _plan_access(unit: Unit, signature: Signature) -> Plan:
    if signature.case("ordering") != "not_atomic":
        return _plan_atomic(unit, signature)
    if not signature.result_types:
        check_writable(unit, signature.operand_types[1])
    plan = Plan(signature, _load if signature.result_types else _store)
    attributes = signature.attributes
    plan.words = access_words(
        signature.integer("alignment"), "volatile_" in attributes, "nontemporal" in attributes
    )
    return plan


def _plan_atomic(unit: Unit, signature: Signature) -> Plan:
    from pytranslate.writers.kernel.atomics import write_atomic

    return Plan(signature, write_atomic)


def _element_address(code: Code, op: Operation, plan: Plan) -> int:
    base = code.pointer(op.operands[0], plan.types[0])
    operands = [base]
    position = 1
    for index in plan.words:
        if not index:
            index = code.id(op.operands[position])
            position += 1
        operands.append(index)
    type, space = plan.types[1], code.type_of(base).address_space
    assert isinstance(type, TypedPointer)
    if type.address_space != space:
        type = typed_pointer(type.pointee, space)
    return code.known(code.emit(plan.opcode, code.types.id(type), operands), type)


def _same_address(code: Code, op: Operation, plan: Plan) -> int:
    return code.id(op.operands[0])


def _plan_address(unit: Unit, signature: Signature) -> Plan:
    """Among `words`, 0 stands for the next operand."""
    indices = signature.numbers("rawConstantIndices")
    if not indices:
        return Plan(signature, _same_address)
    is_in_bounds = signature.integer("noWrapFlags") & 1
    opcode = OPCODES["OpInBoundsPtrAccessChain" if is_in_bounds else "OpPtrAccessChain"]
    plan = Plan(signature, _element_address, opcode)
    source = type = signature.type("elem_type")
    for index in indices[1:]:
        type = unit.pointees.of_member(type, index if isinstance(type, StructType) else 0)
    plan.types = [source, typed_pointer(type, address_space_of(plan.result))]
    plan.words = [0 if index == DYNAMIC_INDEX else unit.builder.integer(index) for index in indices]
    return plan


def _alloca(code: Code, op: Operation, plan: Plan) -> int:
    unit, element = code.unit, op.signature.type("elem_type")
    count = constant_bits(op.operands[0])
    if isinstance(element, PointerType):
        inferred = unit.pointees.of_value(op.result)
        element = inferred.pointee if isinstance(inferred, TypedPointer) else element
    if count is not None:
        id = code.variable(element if count <= 1 else array_type(count, element))
    else:
        id = _array_of_unknown_length(code, element, code.id(op.operands[0]))
    unit.align(id, op.signature.integer("alignment"))
    type = plan.result
    assert isinstance(type, PointerType)
    if type.address_space not in (PRIVATE, GENERIC):
        raise unit.refusal("in OpenCL an alloca is private; use a global for another address space")
    return code.in_space(id, GENERIC) if type.address_space == GENERIC else id


def _array_of_unknown_length(code: Code, element: Type, count: int) -> int:
    types, pointer = code.types, typed_pointer(element, PRIVATE)
    if count not in code.unit.specialized:
        code.unit.features.need("VariableLengthArrayINTEL", "an alloca of a varying size")
        return code.make("VariableLengthArrayINTEL", pointer, count)
    array = types.declare("Array", [types.id(element), count])
    storage = types.storage_class(PRIVATE)
    type = types.declare("Pointer", [storage, array])
    variable = code.builder.result(code.variables, OPCODES["OpVariable"], type, [storage])
    return code.make("Bitcast", pointer, variable)


PLANNERS: Final[dict[str, Planner]] = {
    "load": _plan_access,
    "store": _plan_access,
    "getelementptr": _plan_address,
    "alloca": always(_alloca),
    **dict.fromkeys(("atomicrmw", "cmpxchg", "fence"), _plan_atomic),
}
