"""Prints a module as `mlir-opt` does."""
