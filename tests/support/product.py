"""Runs the product as users do."""

import subprocess
import sys

import pytest

from pytranslate import Options, TranslationError, translate

COMMAND = [sys.executable, "-P", "-m", "pytranslate"]


def command(*arguments, input="", **options):
    options.setdefault("text", isinstance(input, str))
    words = [*COMMAND, *map(str, arguments)]
    return subprocess.run(words, input=input, capture_output=True, timeout=600, **options)


def translated(source, translation="mlir-to-llvmir", **options):
    return translate(source, translation, Options(**options))


def errors(source, translation="mlir-to-llvmir", **options):
    """The diagnostics of an input that must be refused."""
    with pytest.raises(TranslationError) as refusal:
        translated(source, translation, **options)
    return refusal.value.diagnostics
