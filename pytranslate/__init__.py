"""Translates MLIR to LLVM IR and SPIR-V. `translate` is the whole API."""

from importlib import import_module

__version__ = "0.1.0"
__all__ = ["Diagnostic", "Options", "TranslationError", "TranslationWarning", "translate"]

# The command starts here too, and has to turn the cycle collector off before it imports anything.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from pytranslate.api import Diagnostic, Options, TranslationError, TranslationWarning, translate
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        return getattr(import_module("pytranslate.api"), name)
