"""Lowers GPU kernels to the SPIR-V dialect. `module.lower_kernels` is the way in."""

from pytranslate.errors import InputError
from pytranslate.ir.operations import Module, Operation

ENTRY_POINT_ABI = "spirv.entry_point_abi"


def kernels_by_module(module: Module) -> dict[Operation, list[Operation]]:
    """A kernel is a `gpu.func` marked as one, or a `func.func` with an entry point's ABI."""
    kernels = [
        op
        for signature, ops in module.census.items()
        if (signature.name == "gpu.func" and "gpu.kernel" in signature.attributes)
        or (signature.name == "func.func" and ENTRY_POINT_ABI in signature.attributes)
        for op in ops
    ]
    found: dict[Operation, list[Operation]] = {}
    for kernel in sorted(kernels, key=lambda op: op.offset):
        found.setdefault(kernel.parent_op or kernel, []).append(kernel)
    return found


def dialect_of(module: Module) -> str:
    """Which of "spirv", "gpu" and "llvm" holds the code that is meant for the device."""
    names = {signature.name for signature in module.census}
    # A pipeline that stops before the ABI is lowered leaves the kernels beside its output.
    is_finished = "spirv.module" in names and not any(
        signature.name == "spirv.func" and ENTRY_POINT_ABI in signature.attributes
        for signature in module.census
    )
    if not is_finished and kernels_by_module(module):
        return "gpu"
    if "spirv.module" in names:
        return "spirv"
    if "gpu.launch" not in names and not names.isdisjoint(("llvm.func", "llvm.mlir.global")):
        return "llvm"
    advice = "run --gpu-kernel-outlining" if "gpu.launch" in names else "mark a gpu.func 'kernel'"
    raise InputError(max(module.op.offset, 0), f"the input holds no kernel; {advice}")
