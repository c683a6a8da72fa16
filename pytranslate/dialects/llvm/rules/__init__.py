"""What MLIR requires of the LLVM dialect beyond its table. Importing a module adds its rules."""

from pytranslate.dialects.llvm.rules import (
    attributes,
    calls,
    constants,
    functions,
    instructions,
    parameters,
    symbols,
)

__all__ = ["attributes", "calls", "constants", "functions", "instructions", "parameters", "symbols"]
