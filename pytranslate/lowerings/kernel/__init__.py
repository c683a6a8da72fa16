"""Rewrites an LLVM-dialect module until each op has a SPIR-V counterpart. See `legalise`."""
