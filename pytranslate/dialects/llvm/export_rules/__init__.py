"""What MLIR accepts and LLVM's verifier does not. Only a translation to LLVM IR checks this."""

from pytranslate.dialects.llvm.export_rules import (
    aliasing,
    bodies,
    debug_info,
    instructions,
    parameters,
    symbols,
)
from pytranslate.dialects.llvm.export_rules.layout import layout_errors
from pytranslate.dialects.llvm.export_rules.running import export_errors

__all__ = [
    "aliasing",
    "bodies",
    "debug_info",
    "export_errors",
    "instructions",
    "layout_errors",
    "parameters",
    "symbols",
]
