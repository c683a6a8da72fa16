"""A small C++ program as LLVM IR and in the LLVM dialect, as clang and the reference make it."""

from functools import cache
from pathlib import Path

from support.judges import judge, run

LEVELS = ["-O0", "-O2", "-O1 -g"]


@cache
def real_ir(flags):
    program = Path(__file__).with_name("program.cpp")
    return run(judge("clang"), *flags.split(), "-S", "-emit-llvm", program, "-o", "-")


@cache
def real_module(flags):
    locations = ["--mlir-print-debuginfo"] if "-g" in flags else []
    return run(judge("mlir-translate"), "--import-llvm", *locations, input=real_ir(flags))
