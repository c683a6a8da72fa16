"""Writes LLVM IR text."""
