"""The facts of MLIR's bytecode format, which its reader and its writer share."""

MAGIC = b"ML\xefR"
