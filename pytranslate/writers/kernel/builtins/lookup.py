"""Which family may have a builtin, by the start of its name."""

from importlib import import_module

from pytranslate.writers.kernel.builtins.call import Callee, Handler

# Each module has a function `find`. The first that knows the callee has it.
_FAMILIES = (
    ("annotations", ("llvm.annotation", "llvm.var.annotation", "llvm.ptr.annotation")),
    ("intrinsics", ("llvm.",)),
    ("work_items", ("get_", "__spirv_")),
    ("standard", ("",)),
    ("instructions", ("__spirv_",)),
    ("narrow_floats", ("__builtin_spirv_",)),
    ("conversions", ("convert_", "intel_convert_", "__to_", "to_", "get_fence")),
    ("synchronisation", ("atom", "barrier", "mem_fence", "read_mem", "write_mem", "clock_read")),
    ("synchronisation", ("work_group_barrier", "sub_group_barrier", "intel_work_group_barrier")),
    ("groups", ("work_group_", "sub_group_", "intel_sub_group_", "async_", "wait_group")),
    ("images", ("read_image", "write_image", "get_image_", "__translate_")),
    ("relations", ("is", "signbit", "any", "all", "dot", "bit")),
    ("queues", ("",)),
)


def find_builtin(callee: Callee) -> Handler | None:
    for family, prefixes in _FAMILIES if callee.name else ():
        if callee.name.startswith(prefixes):
            handler: Handler | None = import_module(f"{__package__}.{family}").find(callee)
            if handler is not None:
                return handler
    return None
