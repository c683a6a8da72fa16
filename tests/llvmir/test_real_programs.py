"""Whole programs give the reference's bytes, and run."""

import pytest
from support.judges import ROOT, judge, library_folder, run, shared
from support.product import COMMAND

LOWERING = (
    "--one-shot-bufferize=bufferize-function-boundaries --convert-linalg-to-loops "
    "--expand-strided-metadata --lower-affine --convert-scf-to-cf --convert-to-llvm "
    "--reconcile-unrealized-casts"
)


def both_translations(path):
    return [run(*tool, "--mlir-to-llvmir", path) for tool in (COMMAND, [judge("mlir-translate")])]


@pytest.mark.parametrize(
    "path", sorted((ROOT / "lit-tests" / "llvmir").glob("*.mlir")), ids=lambda path: path.stem
)
def test_the_lit_tests_expect_the_reference_s_output(path):
    ours, theirs = both_translations(path)
    assert ours == theirs


@pytest.mark.parametrize("program", ["images.c", "json.cpp", "matrices.cpp"])
def test_c_and_cpp(program, tmp_path):
    clang = judge("clang++")
    run(shared("tools/make-inputs"), tmp_path, shared(f"programs/{program}"))
    modules = sorted(tmp_path.glob("*.mlir"))
    assert len(modules) == 3
    for module in modules:
        ours, theirs = both_translations(module)
        is_same = ours == theirs
        assert is_same, module.name
        (tmp_path / "ours.ll").write_text(ours)
        printed = []
        for path in (tmp_path / "ours.ll", module.with_suffix(".ll")):
            run(clang, "-w", path, "-o", tmp_path / "program")
            printed.append(run(tmp_path / "program", cwd=tmp_path))
        assert printed[0] == printed[1] != ""


def test_linear_algebra_pipeline():
    lowered = run(judge("mlir-opt"), shared("programs/matmul.mlir"), *LOWERING.split())
    program = run(*COMMAND, "--mlir-to-llvmir", input=lowered)
    printed = run(
        judge("lli"), f"--dlopen={library_folder()}/libmlir_runner_utils.so", input=program
    )
    assert "".join(printed.split()).endswith("[[14,7],[32,16]]")
