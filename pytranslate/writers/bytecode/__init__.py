"""Writes MLIR bytecode, in the newest version of the format."""
