"""A trap ends its work-item, however deep in calls it is."""

import numpy as np
import pytest
from support.llvm_kernels import compiled, valid_binary, valid_text
from support.opencl import run_kernel

SOURCE = """
__attribute__((noinline)) int checked(int x) { if (x % 4 == 1) __builtin_trap(); return x * 2; }
__attribute__((noinline, noreturn)) static void fail(void) { __builtin_trap(); }
__attribute__((noinline)) void twice(global int *row, int x) {
  for (int k = 0; k < 2; k++) row[1 + k] = checked(x + k);
}
kernel void test(global int *out) {
  int id = get_global_id(0);
  global int *row = out + 6 * id;
  row[0] = 1;
  twice(row, id);
  if (id == 2) fail();
  row[3] = 1;
  if (id == 3) __builtin_debugtrap();
  row[4] = INT_MAX - 6 + id;
  row[5] = 1;
}
"""
ROWS = [
    *([1, 0, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0], [1, 4, 6, 0, 0, 0], [1, 6, 8, 1, 0, 0]),
    *([1, 8, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0], [1, 12, 14, 1, 2**31 - 1, 1], [1, 14, 16, 1, 0, 0]),
]


@pytest.mark.parametrize("flags", [["-O0"], ["-O2"], ["-O2", "-g"]], ids=" ".join)
def test_nothing_runs_after_a_trap(flags):
    binary = valid_binary(compiled(SOURCE, "-ftrapv", *flags), spirv_max_version="1.4")
    (found,) = run_kernel(binary, "test", [np.zeros((8, 6), np.int32)], (8,), (4,))
    assert found.tolist() == ROWS


@pytest.mark.parametrize("flags", [["-O0"], ["-O2", "-g"]], ids=" ".join)
def test_the_extension_aborts_in_place(flags):
    text = valid_text(compiled(SOURCE, "-ftrapv", *flags), spirv_ext=("+SPV_KHR_abort",))
    assert "OpAbortKHR %uint %uint_4294967295" in text
    assert ".body" not in text
