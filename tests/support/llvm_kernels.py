"""Compiles OpenCL C and checks SPIR-V, for the tests of `--llvm-to-spirv`."""

from support.judges import judge, run
from support.product import translated

TRIPLE = 'target triple = "spir64-unknown-unknown"\n'


def compiled(source, *flags, target="spir64"):
    """The LLVM IR that clang makes of OpenCL C."""
    common = ["-x", "cl", "-cl-std=CL2.0", "-target", target, "-S", "-emit-llvm", "-w"]
    return run(judge("clang"), *common, *flags, "-o", "-", "-", input=source)


def valid_binary(llvm_ir, **options):
    binary = translated(llvm_ir, "llvm-to-spirv", **options)
    run(judge("spirv-val"), "-", input=binary)
    return binary


def valid_text(llvm_ir, **options):
    return run(judge("spirv-dis"), "-", input=valid_binary(llvm_ir, **options)).decode()
