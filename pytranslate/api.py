"""Translation within a Python process."""

import warnings

from pytranslate.diagnostics import Diagnostic, TranslationError, TranslationWarning
from pytranslate.errors import suggestion
from pytranslate.ir.interning import release_unused
from pytranslate.options import Options
from pytranslate.registry import exclusively, run
from pytranslate.source import source_of
from pytranslate.translations import TRANSLATIONS

__all__ = ["Diagnostic", "Options", "TranslationError", "TranslationWarning", "translate"]


def translate(
    source: str | bytes,
    translation: str = "mlir-to-llvmir",
    options: Options | None = None,
    *,
    name: str = "<input>",
) -> str | bytes:
    """Gives text for a text format, and bytes for a binary one.

    `translation` is the command's flag without its dashes, and `name` names the input in
    diagnostics. Bad input raises `TranslationError`.
    """
    if translation not in TRANSLATIONS:
        raise ValueError(f"no translation '{translation}'{suggestion(translation, TRANSLATIONS)}")
    options = options or Options()
    options.check(translation)
    data = source.encode("utf-8", "surrogateescape") if isinstance(source, str) else source
    with exclusively():
        outcome = run(TRANSLATIONS[translation], source_of(name, data), options)
        output = None if outcome.output is None else b"".join(outcome.output)
        outcome.output = None
        release_unused()
    if output is None:
        raise TranslationError(outcome.diagnostics)
    for diagnostic in outcome.diagnostics:
        warnings.warn(TranslationWarning(diagnostic), stacklevel=2)
    return output if outcome.is_binary else output.decode("utf-8", "surrogateescape")
