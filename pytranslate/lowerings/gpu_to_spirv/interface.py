"""Turns a kernel's arguments into descriptor bindings, push constants or kernel parameters.

The body is lowered first, on placeholders, since only then is it known which of a memref's sizes,
strides and offset must be passed in too.
"""

from typing import Final

from pytranslate.dialects.memref.layout import is_row_major, offset_and_strides
from pytranslate.dialects.spirv.types import pointer_type, struct_type
from pytranslate.ir.attributes import dictionary_at
from pytranslate.ir.building import ops_in
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Region, Value
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import DYNAMIC, I32, INDEX, MemRefType
from pytranslate.lowerings.gpu_to_spirv import access
from pytranslate.lowerings.gpu_to_spirv.emitter import Values, attributes_of
from pytranslate.lowerings.gpu_to_spirv.lowering import Extent, Lowering, View
from pytranslate.lowerings.gpu_to_spirv.scalars import resized
from pytranslate.lowerings.gpu_to_spirv.types import CannotLowerError, Storage, element_span

_PUSH: Final = "PushConstant"
_VULKAN_CLASSES: Final = ("StorageBuffer", "Uniform", _PUSH)
_OPENCL_CLASSES: Final = ("CrossWorkgroup", "Workgroup", "UniformConstant")


class _Pushed:
    """A member of the block of push constants. The placeholder is its value, or for a memref the
    pointer to it."""

    def __init__(self, placeholder: Value, storage: Storage, count: int | None = None) -> None:
        self.placeholder = placeholder
        self.storage = storage
        self.is_value = count is None
        self.type = storage.slot if count is None else storage.array(count)
        self.size = storage.slot_size * (1 if count is None else getattr(self.type, "count", 1))


class Interface:
    def __init__(self, f: Lowering, kernel: Operation) -> None:
        self._f = f
        self._kernel = kernel
        self._pushed: list[_Pushed] = []
        # For each memref, the placeholders of what its type leaves dynamic.
        self._dynamic: list[Values] = []
        # The leading sizes that follow from the length of a buffer.
        self._measured: dict[Value, View] = {}
        self._bindings: dict[tuple[int, int], int] = {}

    def argument(self, index: int, type: Type) -> Value | View:
        f = self._f
        if isinstance(type, MemRefType):
            return self._memref(index, type)
        abi = self._abi(index)
        has_class = abi is not None and abi.get("storage_class") is not None
        storage_class = abi.case("storage_class") if abi and has_class else "StorageBuffer"
        storage = f.types.storage(type, "" if f.target.is_opencl else storage_class)
        if f.target.is_opencl:
            return _value_in(f, storage, f.entry.add_argument(storage.slot))
        self._check_class(index, storage_class)
        if storage_class == _PUSH:
            self._pushed.append(_Pushed(Value(f.types.register(type)), storage))
            return self._pushed[-1].placeholder
        block = self._bind(index, storage.slot, storage_class)
        return _value_in(f, storage, f.load(f.member_pointer(block, [f.word(0)], storage.slot)))

    def _abi(self, index: int) -> DialectAttr | None:
        own = dictionary_at(self._kernel.attr("arg_attrs"), index)
        found = own.entries.get("spirv.interface_var_abi")
        return found if isinstance(found, DialectAttr) else None

    def _check_class(self, index: int, storage_class: str) -> None:
        allowed = _OPENCL_CLASSES if self._f.target.is_opencl else _VULKAN_CLASSES
        if storage_class not in allowed:
            raise CannotLowerError(
                f"has argument {index} in {storage_class}; the target takes {', '.join(allowed)}"
            )

    def _bind(self, index: int, member: Type, storage_class: str) -> Value:
        f, abi = self._f, self._abi(index)
        place = (0, index) if abi is None else (abi.get("descriptor_set"), abi.get("binding"))
        first = self._bindings.setdefault(place, index)
        if first != index:
            raise CannotLowerError(
                f"binds arguments {first} and {index} to the same place, {place}"
            )
        pointer = pointer_type(struct_type((member,), (0,)), storage_class)
        name = f.program.add_variable(
            f"{self._kernel.symbol}_arg_{index}",
            pointer,
            self._kernel,
            descriptor_set=place[0],
            binding=place[1],
        )
        return f.address(name, pointer)

    def _memref(self, index: int, type: MemRefType) -> View:
        f, span = self._f, element_span(type)
        storage_class = f.types.storage_class(type)
        self._check_class(index, storage_class)
        storage = f.types.storage(type.element, storage_class)
        if f.target.is_opencl:
            pointee = storage.slot if span is None else storage.array(span)
            base = f.entry.add_argument(pointer_type(pointee, storage_class))
            return self._window(View(storage, base, [], is_bare=span is None), type)
        if span is None and storage_class != "StorageBuffer":
            raise CannotLowerError(f"needs a static size for argument {index}, in {storage_class}")
        if storage_class == _PUSH:
            self._pushed.append(
                _Pushed(Value(pointer_type(storage.array(span), _PUSH)), storage, span)
            )
            return self._window(View(storage, self._pushed[-1].placeholder, []), type)
        base = self._bind(index, storage.array(span), storage_class)
        return self._window(View(storage, base, [f.word(0)]), type)

    def _window(self, view: View, type: MemRefType) -> View:
        f = self._f
        dynamic: Values = []

        def extent(number: int | None) -> Extent:
            if number is None:
                dynamic.append(Value(f.types.index))
            return dynamic[-1] if number is None else number

        offset, *strides = offset_and_strides(type) or [0]
        view.offset = extent(offset)
        view.sizes = [extent(None if size == DYNAMIC else size) for size in type.shape]
        if is_row_major(type):
            view.strides = f.row_major_strides(view.sizes)
        else:
            view.strides = [extent(stride) for stride in strides]
        is_measurable = is_row_major(type) and not f.target.is_opencl and not view.storage.is_packed
        if is_measurable and dynamic == view.sizes[:1] and dynamic and view.strides[0] != 0:
            self._measured[dynamic[0]] = view
        elif dynamic:
            self._dynamic.append(dynamic)
        return view

    def complete(self) -> dict[Value, Value]:
        """Once the body is lowered, gives each placeholder that it uses a value."""
        f = self._f
        if not (self._pushed or self._dynamic or self._measured):
            return {}
        used = {operand for op in ops_in(Region([f.entry])) for operand in op.operands}
        passed = [value for group in self._dynamic if not used.isdisjoint(group) for value in group]
        body, f.block = f.block, f.prologue
        found = {size: self._length(view) for size, view in self._measured.items() if size in used}
        if f.target.is_opencl:
            found |= {value: f.entry.add_argument(value.type) for value in passed}
        else:
            self._pushed += [_Pushed(value, f.types.storage(INDEX, _PUSH)) for value in passed]
            found |= self._push_constants()
        f.block = body
        return found

    def _length(self, view: View) -> Value:
        f = self._f
        length = f.value("ArrayLength", I32, [view.base], attributes_of("ArrayLength", 0))
        length = resized(f, length, f.types.index)
        return length if view.strides[0] == 1 else f.binary("UDiv", length, view.strides[0])

    def _push_constants(self) -> dict[Value, Value]:
        f, end = self._f, 0
        offsets: list[int] = []
        for member in self._pushed:
            offsets.append(end + -end % member.storage.slot_size)
            end = offsets[-1] + member.size
        if not offsets:
            return {}
        block = struct_type(tuple([member.type for member in self._pushed]), tuple(offsets))
        type = pointer_type(block, _PUSH)
        name = f.program.add_variable(f"{self._kernel.symbol}_push_constants", type, self._kernel)
        found: dict[Value, Value] = {}
        for index, member in enumerate(self._pushed):
            value = f.member_pointer(f.address(name, type), [f.word(index)], member.type)
            if member.is_value:
                value = _value_in(f, member.storage, f.load(value))
            found[member.placeholder] = value
        return found


def _value_in(f: Lowering, storage: Storage, slot: Value) -> Value:
    """The one element that a slot holds."""
    if not storage.is_packed:
        return access.decoded(f, storage, slot)
    words = f.lanes(slot)
    places = [divmod(lane * storage.bits, 32) for lane in range(storage.lanes)]
    lanes = [access.unpacked(f, storage, words[word], f.word(shift)) for word, shift in places]
    return f.assemble(f.types.register(storage.element), lanes)
