"""Loads and stores one element of a view, whether or not it is packed with others."""

from typing import Final

from pytranslate.dialects.spirv.types import pointer_type
from pytranslate.ir.operations import Value
from pytranslate.ir.types import I1, I32, FloatType, bit_width, element_of, integer_type
from pytranslate.lowerings.gpu_to_spirv.emitter import attributes_of
from pytranslate.lowerings.gpu_to_spirv.lowering import Extent, Lowering, View
from pytranslate.lowerings.gpu_to_spirv.scalars import extended, from_bits, resized, to_bits
from pytranslate.lowerings.gpu_to_spirv.types import CannotLowerError, Storage

_READ_ONLY: Final = ("Uniform", "PushConstant", "UniformConstant")


def slot_pointer(f: Lowering, view: View, index: Extent, lane: Value | None = None) -> Value:
    storage = view.storage
    indices = [f.index(index)] if lane is None else [f.index(index), lane]
    pointee = storage.slot if lane is None else storage.unit
    if view.is_bare:
        type = pointer_type(pointee, storage.storage_class)
        return f.value("PtrAccessChain", type, [view.base, *indices])
    return f.member_pointer(view.base, view.path + indices, pointee)


def _divided(f: Lowering, index: Extent, divisor: int) -> tuple[Extent, Extent]:
    """The quotient and the remainder, by a power of two."""
    if isinstance(index, int):
        return divmod(index, divisor)
    quotient = f.binary("ShiftRightLogical", index, divisor.bit_length() - 1)
    return quotient, f.binary("BitwiseAnd", index, divisor - 1)


def packed_place(f: Lowering, view: View, index: Extent, lane: int = 0) -> tuple[Value, Value]:
    """The pointer to the word that holds one scalar of an element, and the scalar's lowest bit."""
    storage = view.storage
    position = f.add(f.multiply(index, storage.padded_lanes), lane)
    word, within = _divided(f, position, 32 // storage.bits)
    shift = resized(f, f.index(f.multiply(within, storage.bits)), I32)
    if storage.lanes == 1:
        return slot_pointer(f, view, word), shift
    slot, component = _divided(f, word, storage.padded_lanes)
    return slot_pointer(f, view, slot, f.index(component)), shift


def as_word(f: Lowering, unit: Value) -> Value:
    """A unit of memory as a signless integer of at least 32 bits."""
    scalar = element_of(unit.type)
    word = integer_type(max(32, bit_width(scalar)))
    return (
        f.convert("Bitcast", unit, word)
        if isinstance(scalar, FloatType)
        else resized(f, unit, word)
    )


def decoded(f: Lowering, storage: Storage, stored: Value) -> Value:
    """The value of a slot that is not packed, or of the low bits of a word."""
    register = f.types.register(storage.scalar)
    if element_of(stored.type) is register:
        return stored
    if isinstance(element_of(stored.type), FloatType):
        return f.convert("FConvert", stored, register)
    if register is I1:
        return f.compare("INotEqual", f.binary("BitwiseAnd", as_word(f, stored), 0xFF), 0)
    # With only the capability to store a narrow type, it can be widened but not reinterpreted.
    return from_bits(f, storage.scalar, as_word(f, stored))


def encoded(f: Lowering, storage: Storage, value: Value) -> Value:
    """The reverse of `decoded`, with nothing but zeros above the bits of a packed scalar."""
    unit = storage.unit
    if element_of(value.type) is unit and not storage.is_packed:
        return value
    if isinstance(unit, FloatType):
        return f.convert("FConvert", value, unit)
    bits = as_word(f, to_bits(f, storage.scalar, value))
    if storage.is_packed:
        return extended(f, integer_type(storage.bits), bits, False)
    return resized(f, bits, unit)


def unpacked(f: Lowering, storage: Storage, word: Value, shift: Value) -> Value:
    return decoded(f, storage, f.binary("ShiftRightLogical", as_word(f, word), shift))


def load(f: Lowering, view: View, index: Extent) -> Value:
    storage = view.storage
    if not storage.is_packed:
        stored = f.load(slot_pointer(f, view, index))
        return decoded(f, storage, stored) if storage.bits else stored
    places = [packed_place(f, view, index, lane) for lane in range(storage.lanes)]
    lanes = [unpacked(f, storage, f.load(pointer), shift) for pointer, shift in places]
    return f.assemble(f.types.register(storage.element), lanes)


def check_writable(view: View) -> None:
    if view.storage.storage_class in _READ_ONLY:
        raise CannotLowerError(f"writes to {view.storage.storage_class} memory, which is read-only")


def scope_of(storage: Storage) -> str:
    return "Workgroup" if storage.storage_class == "Workgroup" else "Device"


def other_bits(f: Lowering, storage: Storage, shift: Value) -> Value:
    """The mask of a word's other scalars."""
    return f.unary("Not", f.binary("ShiftLeftLogical", f.word((1 << storage.bits) - 1), shift))


def store(f: Lowering, view: View, index: Extent, value: Value) -> None:
    storage = view.storage
    check_writable(view)
    if not storage.is_packed:
        f.store(slot_pointer(f, view, index), encoded(f, storage, value) if storage.bits else value)
        return
    # Other invocations may be storing to the same word, so only these bits are touched.
    for lane, scalar in enumerate(f.lanes(value)):
        pointer, shift = packed_place(f, view, index, lane)
        bits = f.binary("ShiftLeftLogical", encoded(f, storage, scalar), shift)
        for name, operand in (("AtomicAnd", other_bits(f, storage, shift)), ("AtomicOr", bits)):
            relaxed = attributes_of(name, scope_of(storage), "None")
            f.value(name, storage.unit, [pointer, resized(f, operand, storage.unit)], relaxed)
