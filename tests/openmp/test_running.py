"""Every construct and clause runs, and its values are checked, with 1, 2 and 7 threads."""

import re
from pathlib import Path

import pytest
from support.fortran import DEBUG, linked, llvm_dialect, llvm_ir, output
from support.judges import judge, library_folder, run, shared

PROGRAMS = Path(__file__).parent / "programs"
THREADS = (1, 2, 7)
REPEATS = 3


def assert_passes(program, source, **variables):
    wanted = f"{source.read_text().count('call check(')} passed\n"
    for threads in THREADS * REPEATS:
        assert output(program, threads=threads, **variables) == wanted, threads


@pytest.mark.parametrize("name", ["loops", "sharing", "tasks", "target", "mixed"])
def test_fortran_with_debug_info(name, tmp_path):
    source = PROGRAMS / f"{name}.f90"
    text = llvm_ir(llvm_dialect(source, tmp_path, *DEBUG))
    # LLVM only warns of broken debug info, and then drops it.
    assert "DISubprogram" in run(judge("opt"), "-S", "-passes=verify", input=text)
    program = linked(text, tmp_path / name)
    settings = {"CANCELLATION": "true", "SCHEDULE": "dynamic,3", "MAX_TASK_PRIORITY": "20"}
    assert_passes(program, source, **{f"OMP_{name}": value for name, value in settings.items()})


@pytest.mark.parametrize("name", ["loops", "sharing"])
def test_optimized_fortran(name, tmp_path):
    source = PROGRAMS / f"{name}.f90"
    program = linked(llvm_ir(llvm_dialect(source, tmp_path, "-O2")), tmp_path / name, "-O2")
    assert_passes(program, source, OMP_SCHEDULE="guided")


def test_what_flang_never_writes(tmp_path):
    source = (PROGRAMS / "direct.mlir").read_text()
    wanted = "".join(f"{number}\n" for number in re.findall(r"// prints (-?\d+)", source))
    program = linked(llvm_ir(source), tmp_path / "direct", "-O1")
    for threads in THREADS * REPEATS:
        assert output(program, threads=threads) == wanted, threads


def test_memory_of_the_private_variables_of_tasks(tmp_path):
    text = llvm_ir((PROGRAMS / "contexts.mlir").read_text())
    program = linked(text, tmp_path / "contexts", "-Wl,--wrap=aligned_alloc,--wrap=free")
    for threads in THREADS * REPEATS:
        printed = output(program, threads=threads, OMP_CANCELLATION="true")
        assert printed == "0 alive, 0 misaligned, 301 ran\n", threads


@pytest.mark.parametrize("flags", [(), DEBUG], ids=["plain", "debug"])
def test_fortran_pipeline(flags, tmp_path):
    text = llvm_ir(llvm_dialect(shared("programs/parallel.f90"), tmp_path, *flags))
    printed = output(linked(text, tmp_path / "parallel"), threads=7).split()
    assert printed[:2] == ["500500", "1"] and printed[2].startswith("31.62")


@pytest.mark.parametrize("flags", [(), ("--mlir-print-debuginfo",)], ids=["plain", "debug"])
def test_parallel_loop_pipeline(flags, tmp_path):
    passes = ["--convert-scf-to-openmp", "--convert-to-llvm", "--reconcile-unrealized-casts"]
    passes += ["--ensure-debug-info-scope-on-llvm-func"] if flags else []
    module = tmp_path / "parallel.ll"
    module.write_text(
        llvm_ir(run(judge("mlir-opt"), shared("programs/parallel.mlir"), *passes, *flags))
    )
    names = ("libomp.so", "libmlir_c_runner_utils.so")
    libraries = [f"--dlopen={library_folder() / name}" for name in names]
    for threads in THREADS:
        assert output(judge("lli"), *libraries, module, threads=threads) == "990000\n"


def test_linear_variable_of_a_dynamic_loop(tmp_path):
    text = llvm_ir(llvm_dialect(shared("reports/omp-linear-dynamic.f90"), tmp_path))
    program = linked(text, tmp_path / "stride")
    assert [output(program, threads=threads).strip() for threads in (1, 4, 7)] == ["125"] * 3
