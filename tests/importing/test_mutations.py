"""Damaged input gets an error with a place, and the cache of statements changes nothing."""

import re
from pathlib import Path
from random import Random

import pytest
from support.judges import judge, run
from support.llvm_mutations import mutated
from support.product import errors, translated

from pytranslate import Options, TranslationError, registry
from pytranslate.readers.llvmir.file import read_llvm_ir
from pytranslate.readers.llvmir.settings import Settings
from pytranslate.source import source_of
from pytranslate.writers.mlir.file import write_mlir

SAMPLES = sorted((Path(__file__).parent / "samples").glob("*.ll"))
by_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)


def outcome(text, **settings):
    """The output, or None, and every diagnostic."""
    translation = registry.Translation(
        "import",
        "",
        lambda source, _: read_llvm_ir(source, Settings(**settings)),
        lambda module, options: (
            "" if settings.get("verbatim") else write_mlir(module, options, blank_line=False)
        ),
        lambda _: ".mlir",
    )
    source = source_of("in.ll", text.encode())
    done = registry.run(translation, source, Options(mlir_print_debuginfo=True))
    return None if done.output is None else b"".join(done.output), list(map(str, done.diagnostics))


@by_sample
def test_mutants_never_crash_and_ignore_the_cache(sample):
    random, refused = Random(sample.name), 0
    for _ in range(80):
        text = mutated(random, sample.read_text())
        if "@llvm." in text and set(re.findall("@llvm.*", text)) - set(
            re.findall("@llvm.*", sample.read_text())
        ):
            # A damaged intrinsic goes to LLVM, which takes a process each time.
            continue
        output, diagnostics = outcome(text)
        assert (output, diagnostics) == outcome(text, use_cache=False), text
        outcome(text, verbatim=True)
        if output is None:
            refused += 1
            assert re.match(r"in\.ll:\d+:\d+: error", diagnostics[-1]), text
    assert 20 < refused < 75


@by_sample
def test_layout_does_not_matter(sample):
    text = re.sub(r" *;.*", "", sample.read_text())
    expected, random = outcome(text)[0], Random(0)
    assert expected
    for gaps in ([" "], ["\n"], [" ", " ", " ", "\n", "\r\n\t", " ; note\n", " /* note */ "]):
        spread = re.sub(r'("[^"]*")|\s+', lambda m, gaps=gaps: m[1] or random.choice(gaps), text)
        assert outcome(spread)[0] == expected


def test_a_remembered_line_can_go_on():
    store = "  store i32 1, ptr %p\n"
    text = f"define void @f(ptr %p) {{\n{store}{store}  , align 16\n{store}  ret void\n}}\n"
    assert re.findall(r"alignment = (\d+)", translated(text, "import-llvm")) == ["4", "16", "4"]


def test_damaged_bitcode_never_aborts():
    bitcode, random = run(judge("llvm-as"), input=SAMPLES[0].read_bytes()), Random(1)
    assert "bitcode" in errors(bitcode[: len(bitcode) // 2], "import-llvm")[0].message
    refused = 0
    for _ in range(12):
        damaged = bytearray(bitcode)
        damaged[random.randrange(8, len(damaged))] ^= 0xFF
        try:
            translated(bytes(damaged), "import-llvm")
        except TranslationError:
            refused += 1
    assert refused
