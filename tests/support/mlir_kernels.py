"""Lowers a GPU kernel, validates the binary and runs it."""

import math

import numpy

from support import opencl, vulkan
from support.product import translated
from support.spirv_tools import validate

RUNTIMES = ["vulkan1.1", "opencl2.0"]


def kernel(arguments, body, size=(64, 1, 1), memory="", beside="", around=""):
    """A module with the kernel @main, in which %i is the global id."""
    return f"""module attributes {{{around}}} {{ gpu.module @kernels {{ {beside}
      gpu.func @main({arguments}) {memory} kernel attributes {{
          spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = {list(size)}>}} {{
        %i = gpu.global_id x
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        {body}
        gpu.return
      }} }} }}"""


def valid_binary(source, target, **options):
    binary = translated(source, "mlir-to-spirv", target_env=target, **options)
    validate(binary, target.partition("+")[0])
    return binary


def launch(source, target, arguments, groups=(1, 1, 1), size=(64, 1, 1), entry="main", extra=()):
    """The arguments after the run. `extra` holds what follows them: push constants for Vulkan."""
    binary = valid_binary(source, target)
    if target.startswith("opencl"):
        grid = tuple(map(math.prod, zip(groups, size, strict=True)))
        return opencl.run_kernel(binary, entry, [*arguments, *map(numpy.int64, extra)], grid, size)
    # A scalar has a buffer of its own, which is at least a word long.
    buffers = [a if a.shape else numpy.resize(a, 4) for a in arguments]
    push = numpy.array(extra, numpy.int32).tobytes()
    return vulkan.run_compute(binary, buffers, groups, entry, push)
