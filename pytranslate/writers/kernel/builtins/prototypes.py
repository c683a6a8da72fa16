"""What the name of a declared function says about the pointers that it takes and returns."""

from typing import final

from pytranslate.dialects.llvm.types import TargetType
from pytranslate.ir.entities import Type
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I1
from pytranslate.lowerings.kernel.facts import argument_attributes
from pytranslate.writers.kernel import handles
from pytranslate.writers.kernel.mangling import Demangled, Parameter
from pytranslate.writers.kernel.pointers import typed_pointer

_EVENTS = typed_pointer(handles.DEVICE_EVENT, 0)
_RESULTS = {
    **dict.fromkeys(("get_default_queue", "__spirv_GetDefaultQueue"), handles.QUEUE),
    **dict.fromkeys(("create_user_event", "__spirv_CreateUserEvent"), handles.DEVICE_EVENT),
    **dict.fromkeys(("async_work_group_copy", "async_work_group_strided_copy"), handles.EVENT),
    "__spirv_GroupAsyncCopy": handles.EVENT,
    "__translate_sampler_initializer": handles.SAMPLER,
    "__spirv_CreatePipeFromPipeStorage_read": handles.READ_PIPE,
    "__spirv_CreatePipeFromPipeStorage_write": handles.WRITE_PIPE,
}


@final
class Prototype:
    """Each parameter and the result is a handle, or a typed pointer in no particular space.

    A generic function takes pointers to anything, so its calls say nothing about each other.
    """

    def __init__(self, is_generic: bool) -> None:
        self.parameters: dict[int, Type] = {}
        self.result: Type | None = None
        self.is_generic = is_generic
        self.name = ""
        self.is_result_unsigned = False
        self.mangled: list[Parameter] = []


def _stated(parameter: Parameter) -> Type | None:
    pointee = parameter.pointee
    if pointee is None:
        return handles.handle_by_value(parameter.name)
    inner = pointee.type or _stated(pointee)
    if inner is None or inner is I1:
        return handles.handle_by_pointee(pointee.name)
    return typed_pointer(inner, 0)


def _read_unmangled(prototype: Prototype, symbol: str) -> None:
    """Clang calls these for pipes and for enqueueing kernels."""
    words = symbol.split("_")
    if "pipe" in words:
        writes = "write" in words or "wo" in words
        prototype.parameters[0] = handles.WRITE_PIPE if writes else handles.READ_PIPE
        if "commit" in words or "4" in words:
            prototype.parameters[1] = handles.RESERVE_ID
        if "reserve" in words:
            prototype.result = handles.RESERVE_ID
    elif symbol.startswith("__enqueue_kernel_"):
        prototype.parameters[0] = handles.QUEUE
        if "events" in words:
            prototype.parameters |= {4: _EVENTS, 5: _EVENTS}


def prototype_of(symbol: str, signature: Signature) -> Prototype:
    """`name` is empty if the symbol cannot be a builtin's."""
    demangled = Demangled(symbol)
    is_unmangled = symbol.startswith(("llvm.", "__")) or symbol == "printf"
    prototype = Prototype(is_unmangled or "printf" in demangled.name)
    name = prototype.name = symbol if is_unmangled else demangled.name
    prototype.result = _RESULTS.get(name) or _stated(demangled.result)
    prototype.is_result_unsigned = demangled.result.is_unsigned
    has_hidden = "llvm.sret" in argument_attributes(signature, 0)
    prototype.mangled = [Parameter()] * has_hidden + demangled.parameters
    for index, parameter in enumerate(prototype.mangled):
        if (stated := _stated(parameter)) is not None:
            prototype.parameters[index] = stated
    if symbol.startswith("__") and not symbol.startswith("__spirv"):
        _read_unmangled(prototype, symbol)
    image = prototype.parameters.get(0)
    if name == "__spirv_SampledImage" and isinstance(image, TargetType):
        prototype.result = handles.image_like("SampledImage", image)
    return prototype
