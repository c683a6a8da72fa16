"""Lowers the `omp` dialect to LLVM dialect ops that call LLVM's OpenMP runtimes.

It works from the outside in: a `Builder` moves the ops of a region into the function that it is
making, and hands each OpenMP op to that op's function. Ops keep their old operands meanwhile.
When a function is complete, they are replaced in one pass, and those that are left over from
another function become its captures. `docs/openmp.md` has the runtime's side of the contract.
"""
