"""Writes an LLVM-dialect module as SPIR-V for OpenCL. `module.py` lists the phases."""
