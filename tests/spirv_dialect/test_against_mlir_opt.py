"""The dialect's text is accepted, refused and printed as mlir-opt does."""

import random
import re
import subprocess

import pytest
from support.judges import ROOT, judge, run
from support.product import translated

from pytranslate import TranslationError
from pytranslate.ir.constraints import describe
from pytranslate.ir.definitions import find_dialect, find_op

SAMPLES = [
    ROOT / "lit-tests" / name for name in ("spirv-dialect/syntax.mlir", "gpu-kernels/syntax.mlir")
]
FAMILIES = [
    ["i1", "i16", "i32", "i64", "si32", "f16", "f32", "f64", "vector<2xf32>", "vector<3xi32>"],
    ["Function", "Input", "Generic", "StorageBuffer", "Workgroup"],
    ["Dim2D", "Rect", "Cube", "Buffer"],
    ["Lod", "Bias", "Grad"],
    ["Subgroup", "Device"],
    ["Reduce", "ClusteredReduce"],
    ["1", "2", "3", "4"],
]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.parent.name)
@pytest.mark.parametrize("is_generic", [False, True])
def test_printed_alike(sample, is_generic):
    flags = ["--mlir-print-op-generic"] * is_generic
    source = run(judge("mlir-opt"), sample, *flags)
    assert translated(source, "mlir-to-mlir") == run(judge("mlir-opt"), sample)


def _mutated(chooser, text):
    """One word changes, on one line or everywhere."""
    family = chooser.choice(FAMILIES + FAMILIES[:1] * 4)
    word = r"(?<![\w%@^.])(?:{})(?![\w.])"
    found = chooser.choice(list(re.finditer(word.format("|".join(family)), text)))
    start, end = text.rfind("\n", 0, found.start()), text.find("\n", found.end())
    start, end = chooser.choice([(start, end), (start, end), (0, len(text))])
    changed = re.sub(word.format(found[0]), chooser.choice(family), text[start:end])
    return text[:start] + changed + text[end:]


def _printed(source):
    try:
        return translated(source, "mlir-to-mlir").strip()
    except TranslationError:
        return ""


def test_mutations_get_the_same_verdict():
    chooser, text = random.Random(0), re.sub(r"//.*", "", SAMPLES[0].read_text())
    cases = sorted({_mutated(chooser, text) for _ in range(400)})
    done = subprocess.run(
        [judge("mlir-opt"), "--split-input-file"],
        input="\n// -----\n".join(cases),
        capture_output=True,
        text=True,
    )
    theirs = [piece.strip() for piece in done.stdout.split("// -----\n")]
    assert 20 < sum(map(bool, theirs)) < len(cases) - 20
    for case, wanted in zip(cases, theirs, strict=True):
        assert _printed(case) == wanted, case


@pytest.mark.parametrize(
    "dialect",
    ["spirv", "arith", "cf", "complex", "index", "math", "memref", "scf", "tensor", "ub", "vector"],
)
def test_every_constraint_of_the_table_is_defined(dialect):
    ops = list(map(find_op, find_dialect(dialect).names("op")))
    assert all(describe(field.constraint) for op in ops for field in op.fields.values())
    assert dialect != "spirv" or (len(ops) >= 306 and all(op.form for op in ops))
