"""What MLIR 19, 20 and 21 write is read as if MLIR 22 had written it."""

from pathlib import Path

import pytest
from support.judges import judge, library_folder, run, shared
from support.product import errors, translated

INPUTS = sorted((Path(__file__).parent / "inputs").glob("*-[12][0-9].mlir"))
FORMS = [[], ["--mlir-print-op-generic"], ["--emit-bytecode"]]
PIPELINES = {
    "matmul": (
        "--one-shot-bufferize=bufferize-function-boundaries --convert-linalg-to-loops"
        " --expand-strided-metadata --lower-affine --convert-scf-to-cf",
        ["libmlir_runner_utils.so"],
        "[[14,7],[32,16]]",
    ),
    "parallel": ("--convert-scf-to-openmp", ["libomp.so", "libmlir_c_runner_utils.so"], "990000"),
}


@pytest.mark.parametrize("form", FORMS, ids=["custom", "generic", "bytecode"])
@pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.stem)
def test_every_form_gives_the_same_valid_module(path, form):
    release = int(path.stem[-2:])
    written = run(judge("mlir-opt", release), *form, path, text=False)
    upgraded = translated(written, "mlir-to-mlir")
    assert upgraded == translated(path.read_text(), "mlir-to-mlir")
    assert translated(run(judge("mlir-opt"), input=upgraded), "mlir-to-mlir") == upgraded


def test_the_shared_samples():
    samples = sorted(shared("older").glob("*.mlir"))
    assert samples
    for sample in samples:
        upgraded = translated(sample.read_text(), "mlir-to-mlir")
        assert run(judge("mlir-opt"), input=upgraded).rstrip() == upgraded.rstrip()


@pytest.mark.parametrize("form", FORMS, ids=["custom", "generic", "bytecode"])
@pytest.mark.parametrize("release", [19, 20, 21])
@pytest.mark.parametrize("program", PIPELINES)
def test_pipelines(program, release, form):
    passes, libraries, expected = PIPELINES[program]
    last = ["--convert-to-llvm", "--reconcile-unrealized-casts"]
    source = shared(f"programs/{program}.mlir")
    lowered = run(judge("mlir-opt", release), source, *passes.split(), *last, *form, text=False)
    loaded = [f"--dlopen={library_folder() / name}" for name in libraries]
    assert expected in "".join(run(judge("lli"), *loaded, input=translated(lowered)).split())


@pytest.mark.parametrize(
    ("source", "construct"),
    [
        ("llvm.func @f(!llvm.x86_mmx)", "!llvm.x86_mmx"),
        ("%0 = spirv.INTEL.JointMatrixWorkItemLength : i32", "JointMatrixWorkItemLength"),
        (
            """llvm.func @f(%p: !llvm.ptr) {
              omp.target_data use_device_ptr(%p : !llvm.ptr) {
              ^bb0(%q: !llvm.ptr):
                omp.terminator
              }
              llvm.return
            }""",
            "use_device_ptr",
        ),
    ],
)
def test_what_cannot_be_upgraded_is_named_with_its_release(source, construct):
    message = errors(source, "mlir-to-mlir")[0].message
    assert construct in message and "MLIR 19" in message
