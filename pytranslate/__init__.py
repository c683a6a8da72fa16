"""Translates MLIR to LLVM IR and SPIR-V. `translate` is the whole API."""

from pytranslate.api import translate
from pytranslate.diagnostics import Diagnostic, TranslationError, TranslationWarning
from pytranslate.options import Options

__version__ = "0.1.0"
__all__ = ["Diagnostic", "Options", "TranslationError", "TranslationWarning", "translate"]
