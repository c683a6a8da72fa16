"""A small C++ program in the LLVM dialect, as clang and the reference make it."""

from functools import cache
from pathlib import Path

from support.judges import judge, run

LEVELS = ["-O0", "-O2", "-O1 -g"]


@cache
def real_module(flags):
    program = Path(__file__).with_name("program.cpp")
    ir = run(judge("clang"), *flags.split(), "-S", "-emit-llvm", program, "-o", "-")
    locations = ["--mlir-print-debuginfo"] if "-g" in flags else []
    return run(judge("mlir-translate"), "--import-llvm", *locations, input=ir)
