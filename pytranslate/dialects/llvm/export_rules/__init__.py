"""What MLIR accepts and LLVM's verifier does not. Only a translation to LLVM IR checks this."""

from pytranslate.dialects.llvm.export_rules import (
    bodies,
    debug_info,
    instructions,
    parameters,
    symbols,
)
from pytranslate.dialects.llvm.export_rules.running import export_errors

__all__ = ["bodies", "debug_info", "export_errors", "instructions", "parameters", "symbols"]
