"""Allocation, addresses, loads, stores and atomics."""

from typing import Final

from pytranslate.dialects.llvm.layout import is_sized
from pytranslate.dialects.llvm.types import DYNAMIC_INDEX, PointerType
from pytranslate.escapes import quoted
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I32
from pytranslate.writers.llvmir.constants import Constant, Number, integer
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.folding.addresses import GEP_FLAGS, element_address
from pytranslate.writers.llvmir.plans import Plan, instruction, plans, typed
from pytranslate.writers.llvmir.refusal import RefusalError

_MOST_ALIGNMENT: Final = 1 << 32
_AMDGPU_STACK: Final = 5


def alignment_text(alignment: int) -> str:
    if alignment & (alignment - 1) or not 0 < alignment <= _MOST_ALIGNMENT:
        raise RefusalError(f"has the alignment {alignment}, which is no power of two up to 2^32")
    return f"align {alignment}"


def _sized(context: Context, type: Type) -> str:
    text = context.types.text(type)
    if not is_sized(type):
        raise RefusalError(f"needs a type with a size, not '{type}'")
    return text


def _alignment(signature: Signature, default: int) -> str:
    return ", " + alignment_text(signature.integer("alignment") or default)


def _word(signature: Signature, attribute: str, word: str) -> str:
    return word + " " if attribute in signature.attributes else ""


def _scope(signature: Signature) -> str:
    scope = signature.string("syncscope")
    return f" syncscope({quoted(scope)})" if scope else ""


def _access(signature: Signature) -> tuple[str, str]:
    """The words before and after the operands of a load or store."""
    volatile = _word(signature, "volatile_", "volatile")
    if not signature.integer("ordering"):
        return volatile, ""
    return "atomic " + volatile, f"{_scope(signature)} {signature.case('ordering')}"


@plans("llvm.alloca")
def _alloca(context: Context, op: Operation) -> Plan:
    signature, pointer = op.signature, op.result.type
    type = signature.type("elem_type")
    assert isinstance(pointer, PointerType)
    if context.triple.startswith(("amdgcn", "r600")) and pointer.address_space != _AMDGPU_STACK:
        raise RefusalError(f"needs the type '!llvm.ptr<{_AMDGPU_STACK}>' on an AMD GPU")
    opening = f"alloca {_word(signature, 'inalloca', 'inalloca')}{_sized(context, type)}"
    ending = _alignment(signature, context.layout.preferred_alignment_of(type))
    ending += f", addrspace({pointer.address_space})" if pointer.address_space else ""
    counted = instruction(op, typed(context, op, 0, opening + ", ") + [ending], type)
    if op.operands[0].type is I32:
        single = instruction(op, [opening + ending], type)
        single.attachments = counted.attachments
        counted.choose = lambda alloca: single if _is_one(alloca.operands[0].note) else counted
    return counted


def _is_one(constant: object) -> bool:
    return isinstance(constant, Number) and constant.bits == 1


@plans("llvm.load")
def _load(context: Context, op: Operation) -> Plan:
    type = op.result.type
    before, after = _access(op.signature)
    pieces = typed(context, op, 0, f"load {before}{_sized(context, type)}, ")
    return instruction(
        op, pieces + [after + _alignment(op.signature, context.layout.alignment_of(type))]
    )


@plans("llvm.store")
def _store(context: Context, op: Operation) -> Plan:
    type = op.operands[0].type
    before, after = _access(op.signature)
    opening = f"store {before}{_sized(context, type)} "
    ending = after + _alignment(op.signature, context.layout.alignment_of(type))
    return instruction(op, [opening, 0, *typed(context, op, 1, ", "), ending])


@plans("llvm.getelementptr")
def _element_address(context: Context, op: Operation) -> Plan:
    signature, type, layout = op.signature, op.result.type, context.layout
    source, flags = signature.type("elem_type"), signature.integer("noWrapFlags")
    raw = signature.numbers("rawConstantIndices")
    pieces = typed(context, op, 0, f"getelementptr{GEP_FLAGS[flags]} {_sized(context, source)}, ")
    dynamic = 0
    for index in raw:
        dynamic += int(index == DYNAMIC_INDEX)
        pieces += (
            typed(context, op, dynamic, ", ") if index == DYNAMIC_INDEX else [f", i32 {index}"]
        )
    plan = instruction(op, pieces, source)
    plan.fold = lambda o: element_address(layout, type, source, flags, _all_indices(raw, o))
    return plan


def _all_indices(raw: tuple[int, ...], operands: list[Constant]) -> list[Constant]:
    dynamic = operands[::-1]
    merged = [dynamic.pop()]
    for index in raw:
        merged.append(dynamic.pop() if index == DYNAMIC_INDEX else integer(I32, index))
    return merged


@plans("llvm.fence")
def _fence(context: Context, op: Operation) -> Plan:
    return instruction(op, [f"fence{_scope(op.signature)} {op.signature.case('ordering')}"])


def _atomic_ending(context: Context, op: Operation, *orderings: str) -> str:
    signature = op.signature
    size = context.layout.store_size_of(op.operands[1].type)
    words = "".join([" " + signature.case(name) for name in orderings])
    return _scope(signature) + words + _alignment(signature, size)


@plans("llvm.atomicrmw")
def _read_modify_write(context: Context, op: Operation) -> Plan:
    operation = op.signature.case("bin_op").removeprefix("_")
    opening = f"atomicrmw {_word(op.signature, 'volatile_', 'volatile')}{operation} "
    pieces = typed(context, op, 0, opening) + typed(context, op, 1, ", ")
    return instruction(op, pieces + [_atomic_ending(context, op, "ordering")])


@plans("llvm.cmpxchg")
def _compare_exchange(context: Context, op: Operation) -> Plan:
    words = _word(op.signature, "weak", "weak") + _word(op.signature, "volatile_", "volatile")
    pieces = typed(context, op, 0, "cmpxchg " + words)
    pieces += typed(context, op, 1, ", ") + typed(context, op, 2, ", ")
    return instruction(
        op, pieces + [_atomic_ending(context, op, "success_ordering", "failure_ordering")]
    )


@plans("llvm.va_arg")
def _variadic_argument(context: Context, op: Operation) -> Plan:
    return instruction(
        op, typed(context, op, 0, "va_arg ") + [", " + context.types.text(op.result.type)]
    )
