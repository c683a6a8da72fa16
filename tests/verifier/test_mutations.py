"""On edited real modules, we accept and refuse what the reference does."""

import subprocess
from random import Random

import pytest
from support.judges import judge
from support.mlir_mutations import mutated
from support.real_modules import LEVELS, real_module

from pytranslate import Options
from pytranslate.readers.mlir.file import read_mlir
from pytranslate.registry import Translation
from pytranslate.registry import run as run_translation
from pytranslate.source import source_of
from pytranslate.translations import TRANSLATIONS

MUTANTS = 60
# The reference rounds such an alignment down without a word.
ROUNDED_ALIGNMENT = "which is no power of two"


def attempt(*command, input):
    return subprocess.run(command, input=input, capture_output=True, timeout=600)


def ours(text, translation):
    if isinstance(translation, str):
        translation = TRANSLATIONS[translation]
    outcome = run_translation(translation, source_of("<stdin>", text.encode()), Options())
    outcome.output = None if outcome.output is None else b"".join(outcome.output)
    return outcome


def is_valid(ir):
    done = attempt(judge("llvm-as"), "-o", "/dev/null", input=ir)
    return done.returncode == 0 and not done.stderr


def disagreement(text):
    """Where the reference crashes or writes invalid IR, we may refuse or write valid IR."""
    theirs = attempt(judge("mlir-translate"), "--mlir-to-llvmir", input=text.encode())
    outcome = ours(text, "mlir-to-llvmir")
    if outcome.output is not None and not is_valid(outcome.output):
        return "we wrote invalid IR"
    if outcome.output is not None and theirs.returncode == 1:
        return f"only the reference refuses: {theirs.stderr[:300]}"
    if outcome.output is None and theirs.returncode == 0 and is_valid(theirs.stdout):
        error = outcome.diagnostics[-1]
        return None if ROUNDED_ALIGNMENT in error.message else f"only we refuse: {error}"
    return None


@pytest.mark.parametrize("flags", LEVELS)
def test_translation_agrees_with_the_reference(flags):
    random, module = Random(flags), real_module(flags)
    assert ours(module, "mlir-to-llvmir").output is not None
    mutants = [mutated(random, module) for _ in range(MUTANTS)]
    assert [problem for problem in map(disagreement, mutants) if problem] == []


@pytest.mark.parametrize("flags", LEVELS)
def test_verifier_agrees_with_the_reference(flags):
    random, verdicts = Random(f"verify {flags}"), set()
    for _ in range(MUTANTS // 2):
        text = mutated(random, real_module(flags))
        is_accepted = attempt(judge("mlir-opt"), input=text.encode()).returncode == 0
        assert (ours(text, "mlir-to-mlir").output is not None) == is_accepted, text
        verdicts.add(is_accepted)
    assert verdicts == {True, False}


@pytest.mark.parametrize("flags", LEVELS)
def test_the_shape_cache_changes_nothing(flags):
    cached = TRANSLATIONS["mlir-to-mlir"]
    uncached = Translation(
        "", "", lambda source, _: read_mlir(source, use_cache=False), cached.write, cached.suffix
    )
    random = Random(f"cache {flags}")
    for _ in range(MUTANTS // 3):
        text = mutated(random, mutated(random, real_module(flags)))
        first, second = ours(text, cached), ours(text, uncached)
        assert first.output == second.output
        assert list(map(str, first.diagnostics)) == list(map(str, second.diagnostics))
