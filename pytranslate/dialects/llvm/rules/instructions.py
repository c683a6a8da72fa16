"""Memory, casts, aggregates, vectors, branches and intrinsics. These read only signatures."""

from typing import Final

from pytranslate.dialects.llvm.constraints import is_loadable
from pytranslate.dialects.llvm.type_facts import (
    is_float,
    is_power_of_two,
    is_scalable,
    lanes,
    primitive_bits,
)
from pytranslate.dialects.llvm.types import (
    DYNAMIC_INDEX,
    ArrayType,
    PointerType,
    StructType,
    TargetType,
    member_type,
)
from pytranslate.errors import counted
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import IntegerType, VectorType, bit_width, element_of, vector_type
from pytranslate.verifier.rules import signature_rule

_UNORDERED: Final = ("not_atomic", "unordered")
# The orderings that each ordering attribute cannot have.
_WRONG_ORDERINGS: Final[dict[str, dict[str, tuple[str, ...]]]] = {
    "llvm.load": {"ordering": ("release", "acq_rel")},
    "llvm.store": {"ordering": ("acquire", "acq_rel")},
    "llvm.fence": {"ordering": (*_UNORDERED, "monotonic")},
    "llvm.atomicrmw": {"ordering": _UNORDERED},
    "llvm.cmpxchg": {
        "success_ordering": _UNORDERED,
        "failure_ordering": (*_UNORDERED, "release", "acq_rel"),
    },
}
_LARGEST_SUBVECTOR_BITS: Final = 1 << 17


@signature_rule(*_WRONG_ORDERINGS)
def _orderings(op: Operation) -> None:
    for field, wrong in _WRONG_ORDERINGS[op.name].items():
        if (ordering := op.signature.case(field)) in wrong:
            raise op.error(f"cannot have '{ordering}' as its {field.replace('_', ' ')}")


def _check_atomic_type(op: Operation, type: Type) -> None:
    bits = primitive_bits(type) if isinstance(type, IntegerType) or is_float(type) else 0
    if not isinstance(type, PointerType) and not (bits >= 8 and is_power_of_two(bits)):
        wanted = "a pointer, or a number whose size in bytes is a power of two"
        raise op.error(f"is atomic, so it needs {wanted}, not '{type}'")


@signature_rule("llvm.load", "llvm.store")
def _access(op: Operation) -> None:
    signature = op.signature
    if signature.integer("ordering"):
        _check_atomic_type(op, (signature.result_types or signature.operand_types)[0])
        if "alignment" not in signature.attributes:
            raise op.error("is atomic, so it needs an 'alignment'")
    elif "syncscope" in signature.attributes:
        raise op.error("is not atomic, so it cannot have a 'syncscope'")


@signature_rule("llvm.cmpxchg")
def _compare_exchange(op: Operation) -> None:
    _check_atomic_type(op, op.operands[2].type)


@signature_rule("llvm.atomicrmw")
def _read_modify_write(op: Operation) -> None:
    operation, type = op.signature.case("bin_op"), op.result.type
    if operation == "xchg":
        _check_atomic_type(op, type)
    elif operation.startswith("f"):
        if not is_float(element_of(type)):
            raise op.error(f"needs floats for '{operation}', not '{type}'")
    elif not isinstance(type, IntegerType) or type.width not in (8, 16, 32, 64):
        raise op.error(f"needs i8, i16, i32 or i64 for '{operation}', not '{type}'")


@signature_rule("llvm.load", "llvm.inttoptr")
def _dereferenceable(op: Operation) -> None:
    type = op.result.type
    if "dereferenceable" in op.signature.attributes and not isinstance(type, PointerType):
        raise op.error(f"can be 'dereferenceable' only if it gives a pointer, not '{type}'")


@signature_rule("llvm.alloca")
def _allocated_type(op: Operation) -> None:
    type = op.signature.type("elem_type")
    if isinstance(type, TargetType) and not is_loadable(type):
        raise op.error(f"cannot allocate '{type}', which has no size")


@signature_rule("llvm.getelementptr")
def _indices(op: Operation) -> None:
    indices = op.signature.numbers("rawConstantIndices")
    if indices.count(DYNAMIC_INDEX) != len(op.operands) - 1:
        wanted = counted(indices.count(DYNAMIC_INDEX), "dynamic index operand")
        raise op.error(f"needs {wanted} for its 'rawConstantIndices', not {len(op.operands) - 1}")
    if op.signature.integer("noWrapFlags") == 1:
        raise op.error("cannot have 'inbounds_flag' alone; write 'inbounds'")
    type = op.signature.type("elem_type")
    for position, index in enumerate(indices[1:], 1):
        if isinstance(type, (ArrayType, VectorType)):
            type = type.element
        elif not isinstance(type, StructType):
            raise op.error(f"has too many indices: index {position} would go into '{type}'")
        elif index == DYNAMIC_INDEX:
            raise op.error(f"needs index {position} to be a constant, as it goes into '{type}'")
        else:
            type = _member(op, type, index)


def _member(op: Operation, aggregate: Type, index: int) -> Type:
    member = member_type(aggregate, index)
    if member is None:
        raise op.error(f"asks for member {index}, which '{aggregate}' does not have")
    return member


@signature_rule("llvm.extractvalue", "llvm.insertvalue")
def _position(op: Operation) -> None:
    type = op.operands[0].type
    for index in op.signature.numbers("position"):
        type = _member(op, type, index)
    given = (op.operands[1:] or op.results)[0].type
    if given is not type:
        raise op.error(f"needs its value to have the member's type '{type}', not '{given}'")


@signature_rule("llvm.zext", "llvm.sext")
def _extension(op: Operation) -> None:
    source, target = op.operands[0].type, op.result.type
    if lanes(source) != lanes(target):
        raise op.error(f"cannot change the number of elements, as from '{source}' to '{target}'")
    if bit_width(element_of(target)) <= bit_width(element_of(source)):
        raise op.error(f"needs its result to be wider than '{source}', not '{target}'")


@signature_rule("llvm.bitcast")
def _bitcast(op: Operation) -> None:
    source, target = op.operands[0].type, op.result.type
    old, new = element_of(source), element_of(target)
    if isinstance(old, PointerType) != isinstance(new, PointerType):
        hint = "use 'llvm.ptrtoint' or 'llvm.inttoptr'"
        raise op.error(f"cannot cast '{source}' to '{target}'; {hint}")
    if isinstance(old, PointerType) and (old is source) != (new is target):
        raise op.error("cannot cast between a pointer and a vector of pointers")
    if isinstance(old, PointerType) and old is not new:
        raise op.error("cannot change the address space; use 'llvm.addrspacecast'")


@signature_rule("llvm.shufflevector")
def _scalable_shuffle(op: Operation) -> None:
    if is_scalable(op.operands[0].type) and any(op.signature.numbers("mask")):
        raise op.error("has scalable vectors, so its mask must be all zeros")


@signature_rule("llvm.switch")
def _case_values(op: Operation) -> None:
    values = op.attr("case_values")
    count = values.type.count if isinstance(values, DenseElementsAttr) else 0
    destinations = len(op.signature.group_sizes("caseOperands"))
    if count != destinations:
        has = counted(destinations, "case destination")
        raise op.error(f"has {has}, but {counted(count, 'case value')}")
    type = op.operands[0].type
    if isinstance(values, DenseElementsAttr) and values.type.element is not type:
        raise op.error(f"switches on '{type}', but its cases are '{values.type.element}'")


@signature_rule("llvm.switch", "llvm.cond_br", "llvm.invoke")
def _branch_weights(op: Operation) -> None:
    weights = op.signature.numbers("branch_weights")
    is_switch = op.name == "llvm.switch"
    successors = 1 + len(op.signature.group_sizes("caseOperands")) if is_switch else 2
    if weights and len(weights) != successors:
        has = counted(successors, "successor")
        raise op.error(f"has {has}, but {counted(len(weights), 'branch weight')}")
    if weights and not any(weights):
        raise op.error("needs at least one branch weight that is not zero")


@signature_rule("llvm.intr.masked.gather", "llvm.intr.masked.scatter")
def _pointer_for_each_lane(op: Operation) -> None:
    pointers, values = op.signature.types("ptrs")[0], (op.results or op.operands)[0].type
    if lanes(pointers) != lanes(values):
        raise op.error(f"needs a pointer for each element of '{values}', not '{pointers}'")


@signature_rule("llvm.intr.sincos")
def _sine_and_cosine(op: Operation) -> None:
    type, result = op.operands[0].type, op.result.type
    if not isinstance(result, StructType) or result.elements != (type, type):
        raise op.error(f"needs its result to be a struct of two '{type}', not '{result}'")


@signature_rule("llvm.intr.vector.insert", "llvm.intr.vector.extract")
def _subvector(op: Operation) -> None:
    whole, part = op.operands[0].type, (op.operands[1:] or op.results)[0].type
    if max(primitive_bits(whole), primitive_bits(part)) > _LARGEST_SUBVECTOR_BITS:
        raise op.error(f"takes vectors of at most {_LARGEST_SUBVECTOR_BITS} bits")
    if is_scalable(part) and not is_scalable(whole):
        raise op.error(f"cannot have the scalable '{part}' as a part of '{whole}'")


@signature_rule("llvm.intr.vector.interleave2")
def _interleave(op: Operation) -> None:
    half = op.operands[0].type
    assert isinstance(half, VectorType)
    wanted = vector_type((2 * half.count,), half.element, half.scalable)
    if op.result.type is not wanted:
        raise op.error(f"needs its result to be '{wanted}', not '{op.result.type}'")
