"""A compare-exchange keeps both its orders, in a form that SPIR-V allows."""

import re

import pytest
from support.llvm_kernels import TRIPLE, compiled, valid_text

RELAXED, ACQUIRE, RELEASE, BOTH, SEQUENTIAL = 0, 2, 4, 8, 16
LLVM = {RELAXED: "monotonic", ACQUIRE: "acquire", RELEASE: "release", BOTH: "acq_rel"}
LLVM[SEQUENTIAL] = "seq_cst"
# What is asked for on success and on failure, and what success then needs.
ORDERS = [
    (RELAXED, RELAXED, RELAXED),
    (RELAXED, ACQUIRE, ACQUIRE),
    (RELEASE, RELAXED, RELEASE),
    (RELEASE, ACQUIRE, BOTH),
    (BOTH, ACQUIRE, BOTH),
    (ACQUIRE, SEQUENTIAL, SEQUENTIAL),
    (SEQUENTIAL, RELAXED, SEQUENTIAL),
]


def orders_in(llvm_ir):
    found = re.search(r"CompareExchange \S+ \S+ \S+ %uint_(\d+) %uint_(\d+)", valid_text(llvm_ir))
    return tuple(int(word) % 32 for word in found.groups())


@pytest.mark.parametrize(("success", "failure", "needed"), ORDERS)
def test_the_instruction(success, failure, needed):
    kernel = f"""define spir_kernel void @k(ptr addrspace(1) %p) {{
      cmpxchg ptr addrspace(1) %p, i32 0, i32 1 {LLVM[success]} {LLVM[failure]}
      ret void
    }}"""
    assert orders_in(TRIPLE + kernel) == (needed, failure)


@pytest.mark.parametrize(("success", "failure", "needed"), ORDERS)
def test_the_builtin(success, failure, needed):
    names = [f"memory_order_{LLVM[order]}" for order in (success, failure)]
    orders = ", ".join(names).replace("monotonic", "relaxed")
    kernel = f"""kernel void k(global atomic_int *p) {{
      int expected = 0;
      atomic_compare_exchange_strong_explicit(p, &expected, 1, {orders});
    }}"""
    assert orders_in(compiled(kernel, "-O1")) == (needed, failure)
