"""Kernels give the same numbers on pocl through clang and us as from their source."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest
from support.llvm_kernels import compiled, valid_binary
from support.opencl import Image, Launch, run_kernels

KERNELS = Path(__file__).parent / "kernels"
FAMILIES = ["mathematics", "conversions", "language", "synchronisation", "groups", "images"]
ITEMS, ROW = 16, 512


def source_of(family):
    return (KERNELS / "prelude.h").read_text() + (KERNELS / f"{family}.cl").read_text()


def outcome(family, program, options=""):
    random = np.random.default_rng(7)
    arguments = [
        random.integers(-(2**31), 2**31, ITEMS * 16, np.int32),
        random.uniform(-4, 4, ITEMS * 16).astype(np.float32),
        np.zeros((ITEMS, ROW), np.int64),
        np.zeros((ITEMS, ROW), np.float32),
        np.zeros(16 + ITEMS, np.int32),
    ]
    if family == "images":
        arguments.append(Image(random.random((3, 4, 4), np.float32)))
        arguments.append(Image(random.integers(-99, 99, (2, 3, 4, 4), np.int32)))
        arguments.append(Image(np.zeros((4, 4, 4), np.uint8)))
    return run_kernels(program, [Launch("test", arguments, (ITEMS,), (8,))], options)


@cache
def expected(family):
    return outcome(family, source_of(family), "-cl-std=CL3.0")


CONSTANTS = """
constexpr int digits[] = {3, 1, 4, 7, 5};
const global int *const rows[] = {digits, digits + 2};
__attribute__((noinline)) int second(const int *row) { return row[1]; }
TEST() { START; I(digits[id % 5]); I(second(digits + 3)); I(second(rows[id & 1])); }
"""


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_constants_of_cpp_through_generic_pointers(level):
    source = (KERNELS / "prelude.h").read_text() + CONSTANTS
    llvm_ir = compiled(source, level, "-x", "clcpp", "-cl-std=clc++2021")
    exact = outcome("", valid_binary(llvm_ir, spirv_max_version="1.4")).arrays[0][2]
    assert exact[:4, :3].tolist() == [[3, 5, 1], [1, 5, 7], [4, 5, 1], [7, 5, 7]]


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("family", [*FAMILIES, "printing"])
def test_same_results_as_from_source(family, level):
    binary = valid_binary(compiled(source_of(family), level), spirv_max_version="1.4")
    ours, theirs = outcome(family, binary), expected(family)
    assert theirs.arrays[0][2].any()
    assert ours.printed == theirs.printed
    assert bool(ours.printed) == (family == "printing")
    for found, wanted in zip(ours.arrays[0], theirs.arrays[0], strict=True):
        if found.dtype == np.float32:
            np.testing.assert_allclose(found, wanted, rtol=1e-5, atol=1e-6)
        else:
            assert np.argwhere(found != wanted).tolist() == []
