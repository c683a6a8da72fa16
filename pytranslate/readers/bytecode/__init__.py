"""Reads MLIR bytecode. Offsets count bytes, and every count is checked against the bytes left."""
