"""Atomic updates: one instruction where the target has it, and else a compare-and-swap loop."""

from collections.abc import Callable
from typing import Final

from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Module, Operation, Value
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import F32, FloatType, bit_width
from pytranslate.lowerings.gpu_to_spirv import access
from pytranslate.lowerings.gpu_to_spirv.emitter import Values, attributes_of
from pytranslate.lowerings.gpu_to_spirv.floats import combine
from pytranslate.lowerings.gpu_to_spirv.lowering import Extent, Lowering, View, lowers
from pytranslate.lowerings.gpu_to_spirv.types import Storage, TypeConverter, scalar_of

_INSTRUCTIONS: Final = {
    "addi": "AtomicIAdd",
    "andi": "AtomicAnd",
    "assign": "AtomicExchange",
    "maxs": "AtomicSMax",
    "maxu": "AtomicUMax",
    "mins": "AtomicSMin",
    "minu": "AtomicUMin",
    "ori": "AtomicOr",
    "xori": "AtomicXor",
}
_ATOMICS: Final = ("memref.atomic_rmw", "memref.generic_atomic_rmw")
_MEMORY: Final = {
    "StorageBuffer": "UniformMemory",
    "Workgroup": "WorkgroupMemory",
    "CrossWorkgroup": "CrossWorkgroupMemory",
}


def ordering(*storage_classes: str) -> int:
    """The semantics that acquire and release those kinds of memory."""
    bits = enum_named("spirv.MemorySemantics").values
    return bits["AcquireRelease"] + sum([bits[_MEMORY[name]] for name in storage_classes])


def _instruction(signature: Signature, types: TypeConverter) -> str:
    """The one that does the whole of an atomic op, if there is one."""
    scalar = signature.result_types[0]
    kind = signature.case("kind") if "kind" in signature.attributes else ""
    if kind == "addf" and scalar is F32 and types.target.offers("AtomicFloat32AddEXT"):
        return "EXT.AtomicFAdd"
    is_word = bit_width(scalar) >= 32 and not isinstance(scalar, FloatType)
    return _INSTRUCTIONS.get(kind, "") if is_word else ""


def _written_type(signature: Signature) -> Type | None:
    if signature.name == "memref.copy" or signature.name.endswith(("store", "write", "scatter")):
        memrefs = [type for type in signature.operand_types if type.name == "memref"]
        return scalar_of(memrefs[0]) if memrefs else None
    return None


def choose_words(module: Module, types: TypeConverter) -> None:
    """Only integers can be swapped atomically, and Vulkan cannot cast a pointer. So scalars that
    some op will swap, or store into part of a word, are declared as integers from the start."""
    for signature in module.census:
        if signature.name in _ATOMICS and not _instruction(signature, types):
            types.in_words.add(signature.result_types[0])
        written = _written_type(signature)
        if isinstance(written, FloatType) and written.width == 16:
            types.written_floats.add(written)


def _swap_until_done(
    f: Lowering, storage: Storage, pointer: Value, change: Callable[[Value], Value]
) -> Value:
    """Replaces the word at `pointer` by what `change` makes of it, and gives the old word."""
    name, scope = "AtomicCompareExchange", access.scope_of(storage)
    # The fences stand outside the loop, so that a failed attempt does not pay for them.
    relaxed = attributes_of(name, scope, "None", "None")
    fence = attributes_of("MemoryBarrier", scope, ordering(storage.storage_class))

    def attempt(state: Values) -> Values:
        found = f.value(name, storage.unit, [pointer, change(state[0]), state[0]], relaxed)
        return [f.compare("INotEqual", found, state[0]), found]

    f.emit("MemoryBarrier", [], None, fence)
    old = f.loop([f.load(pointer)], attempt, lambda state: state)[0]
    f.emit("MemoryBarrier", [], None, fence)
    return old


def _update(f: Lowering, view: View, index: Extent, change: Callable[[Value], Value]) -> Value:
    storage = view.storage
    if storage.storage_class == "Function":
        old = access.load(f, view, index)
        access.store(f, view, index, change(old))
        return old
    if not storage.is_packed:

        def change_unit(unit: Value) -> Value:
            return access.encoded(f, storage, change(access.decoded(f, storage, unit)))

        pointer = access.slot_pointer(f, view, index)
        return access.decoded(f, storage, _swap_until_done(f, storage, pointer, change_unit))
    pointer, shift = access.packed_place(f, view, index)

    def change_part(word: Value) -> Value:
        bits = access.encoded(f, storage, change(access.unpacked(f, storage, word, shift)))
        kept = f.binary("BitwiseAnd", word, access.other_bits(f, storage, shift))
        return f.binary("BitwiseOr", kept, f.binary("ShiftLeftLogical", bits, shift))

    return access.unpacked(f, storage, _swap_until_done(f, storage, pointer, change_part), shift)


@lowers(*_ATOMICS)
def _atomic(f: Lowering, op: Operation) -> Value:
    view = f.view(op.group("memref")[0])
    storage, index = view.storage, f.linear_index(view.offset, op.group("indices"), view.strides)
    access.check_writable(view)
    if op.regions:
        return _update(f, view, index, lambda old: f.evaluate(op.regions[0].blocks[0], [old])[0])
    value, kind = f.get(op.operands[0]), op.signature.case("kind")
    name = _instruction(op.signature, f.types)
    if name and storage.unit is value.type and storage.storage_class != "Function":
        given = attributes_of(name, access.scope_of(storage), ordering(storage.storage_class))
        return f.value(name, value.type, [access.slot_pointer(f, view, index), value], given)
    if kind == "assign":
        return _update(f, view, index, lambda _: value)
    return _update(f, view, index, lambda old: combine(f, kind, storage.scalar, old, value))
