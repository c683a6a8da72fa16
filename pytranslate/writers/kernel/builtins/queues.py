"""Pipes, device-side events, and enqueueing kernels."""

from pytranslate.dialects.llvm.types import PointerType, array_type
from pytranslate.ir.entities import Type
from pytranslate.ir.types import I8
from pytranslate.lowerings.kernel.facts import addressed_symbol, without_casts
from pytranslate.lowerings.kernel.limits import GENERIC
from pytranslate.writers.kernel.atomics import scope
from pytranslate.writers.kernel.builtins.call import Call
from pytranslate.writers.kernel.builtins.table import Table
from pytranslate.writers.kernel.handles import DEVICE_EVENT
from pytranslate.writers.kernel.pointers import typed_pointer

_PLAIN = {
    "get_default_queue": ("GetDefaultQueue", 0),
    "create_user_event": ("CreateUserEvent", 0),
    "retain_event": ("RetainEvent", 1),
    "release_event": ("ReleaseEvent", 1),
    "set_user_event_status": ("SetUserEventStatus", 2),
    "enqueue_marker": ("EnqueueMarker", 4),
    "capture_event_profiling_info": ("CaptureEventProfilingInfo", 3),
}
_QUERIES = {
    "work_group_size": ("WorkGroupSize", 2),
    "preferred_work_group_size_multiple": ("PreferredWorkGroupSizeMultiple", 2),
    "max_sub_group_size_for_ndrange": ("NDrangeMaxSubGroupSize", 3),
    "sub_group_count_for_ndrange": ("NDrangeSubGroupCount", 3),
}
_MOST_LOCAL_SIZES = 1024
_TABLE = Table()
find = _TABLE.find

for _name, (_instruction, _count) in _PLAIN.items():
    _TABLE.plain(_name, _instruction, _count)
for _way, _access in (("Read", "ro"), ("Write", "wo")):
    _pipe = f"{_way.lower()}_pipe"
    _TABLE.plain(f"__{_pipe}_2", f"{_way}Pipe", 4)
    _TABLE.plain(f"__{_pipe}_4", f"Reserved{_way}Pipe", 6)
    _TABLE.plain(f"__get_pipe_num_packets_{_access}", "GetNumPipePackets", 3)
    _TABLE.plain(f"__get_pipe_max_packets_{_access}", "GetMaxPipePackets", 3)
    for _name, _group in (("", ""), ("work_group_", "Workgroup"), ("sub_group_", "Subgroup")):
        _start, _scope = ("Group", scope(_group)) if _group else ("", None)
        _TABLE.plain(f"__{_name}reserve_{_pipe}", f"{_start}Reserve{_way}PipePackets", 4, _scope)
        _TABLE.plain(f"__{_name}commit_{_pipe}", f"{_start}Commit{_way}Pipe", 4, _scope)
_TABLE.add("is_valid_reserve_id", lambda call: call.test("IsValidReserveId", call.id(0)), 1)
_TABLE.add("is_valid_event", lambda call: call.test("IsValidEvent", call.id(0)), 1)


@_TABLE.row("ndrange_1D ndrange_2D ndrange_3D", 2, 4)
def _range(call: Call) -> int:
    code, struct = call.code, call.callee.passed_type(0, "llvm.sret")
    if struct is None:
        raise call.unit.refusal(f"'{call.name}' must return its range through an sret pointer")
    type = call.types[1]
    sizes = call.ids(1)
    if isinstance(type, PointerType):
        type = array_type(int(call.name[-2]), call.unit.limits.address_type)
        sizes = [code.make("Load", type, code.repoint(id, type)) for id in sizes]
    # The offset comes first in OpenCL C, and last in SPIR-V.
    sizes = sizes[1:] + sizes[:1] if len(sizes) == 3 else sizes
    sizes += [code.constants.null(type)] * (3 - len(sizes))
    return code.do("Store", call.pointer(0, struct), code.make("BuildNDRange", struct, *sizes))


def _literal_type(call: Call, index: int) -> Type:
    source = without_casts(call.values[index]).op
    if source is not None and source.name == "llvm.alloca":
        return source.signature.type("elem_type")
    variable = call.unit.ops.get(addressed_symbol(call.values[index]))
    if variable is None or variable.name == "llvm.func":
        raise call.unit.refusal("the block must be a literal that this call names directly")
    return variable.signature.type("global_type")


def _block(call: Call, index: int) -> list[int]:
    """The function at that index, the literal after it, and the literal's size and alignment."""
    code, unit = call.code, call.unit
    name = addressed_symbol(call.values[index])
    if name not in unit.ops or unit.ops[name].name != "llvm.func":
        raise unit.refusal("the block's function must be one that this call names directly")
    type, layout = _literal_type(call, index + 1), unit.limits.layout
    sizes = map(code.word, (layout.size_of(type), layout.alignment_of(type)))
    return [code.use(unit.function(name)), call.pointer(index + 1, I8), *sizes]


def _query(call: Call) -> int:
    name = _QUERIES[call.name.removeprefix("__get_kernel_").removesuffix("_impl")][0]
    ranges = [call.id(0)] if call.count == 3 else []
    return call.make(f"GetKernel{name}", *ranges, *_block(call, call.count - 2))


def _enqueue(call: Call) -> int:
    """The range and the local sizes go as pointers, which is what drivers read."""
    code, events = call.code, typed_pointer(DEVICE_EVENT, GENERIC)
    if "events" in call.name:
        first, waits = 6, [call.id(index) for index in range(3, 6)]
    else:
        first, waits = 3, [code.word(0), *[code.constants.null(events)] * 2]
    sizes = []
    if "varargs" in call.name:
        pointer = call.pointer(first + 3, call.unit.limits.address_type)
        for index in range(min(call.constant(first + 2), _MOST_LOCAL_SIZES)):
            sizes.append(
                code.make("PtrAccessChain", code.type_of(pointer), pointer, code.word(index))
            )
    operands = [call.id(index) for index in range(3)]
    return call.make("EnqueueKernel", *operands, *waits, *_block(call, first), *sizes)


for _name, (_, _count) in _QUERIES.items():
    _TABLE.add(f"__get_kernel_{_name}_impl", _query, _count)
for _name, _count in {"basic": 5, "varargs": 7, "basic_events": 8, "events_varargs": 10}.items():
    _TABLE.add(f"__enqueue_kernel_{_name}", _enqueue, _count)
