"""Translating flang's OpenMP output, and running the programs that come of it."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tools.bench.setting import ROOT, Bench, Workload

_TESTS = ROOT / "tests" / "openmp" / "programs"
_KERNELS = ROOT / "tools" / "bench" / "openmp" / "kernels.f90"
_FLAGS = ("--allow-unregistered-dialect", "--mlir-to-llvmir")
_DEBUG = ("-g", "-mmlir", "--mlir-print-debuginfo")
_COPIES = 10


def _write_constructs(path: Path) -> None:
    """The subroutines of the tests, which are nearly all OpenMP, several times over."""
    shared, subroutines = (_TESTS / "checks.inc").read_text(), ""
    for name in ("loops", "sharing", "tasks"):
        text = (_TESTS / f"{name}.f90").read_text()
        shared += "".join(re.findall(r"(?ms)^module .*?^end module\n", text))
        subroutines += "".join(re.findall(r"(?ms)^subroutine .*?^end subroutine\n", text))
    copies = [re.sub(r"(?m)^subroutine \w+", rf"\g<0>{n}", subroutines) for n in range(_COPIES)]
    path.write_text(shared + "".join(copies))


def _write_dialect(bench: Bench, source: Path, flags: tuple[str, ...], path: Path) -> None:
    options = ("-fopenmp", "-fopenmp-version=52", "-w", "-save-temps", "-S", "-emit-llvm")
    bench.run(bench.tool("flang"), *options, *flags, source)
    (bench.folder / f"{source.stem}-llvmir.mlir").rename(path)


def _write_program(bench: Bench, translator: str | Path, module: Path, path: Path) -> None:
    flang, text = Path(bench.tool("flang")), path.with_suffix(".ll")
    bench.run(translator, *_FLAGS, module, "-o", text)
    libraries = f"-Wl,-rpath,{flang.resolve().parents[1] / 'lib'}"
    bench.run(flang, "-fopenmp", "-O2", text, libraries, "-o", path)


def workloads(bench: Bench) -> Iterator[Workload]:
    source = bench.made("constructs.f90", _write_constructs)
    for name, flags in (("constructs", ()), ("constructs-g", _DEBUG)):
        module = bench.made(f"{name}.mlir", partial(_write_dialect, bench, source, flags))
        yield bench.beside_mlir_translate("OpenMP, translating flang's output", module, *_FLAGS)

    module = bench.made("kernels.mlir", partial(_write_dialect, bench, _KERNELS, ("-O2",)))
    ours = bench.folder / "kernels-ours"
    _write_program(bench, bench.pytranslate, module, ours)
    make = partial(_write_program, bench, bench.tool("mlir-translate"), module)
    theirs = bench.made("kernels-reference", make)
    for kernel in re.findall(r"case \('(\w+)'\)", _KERNELS.read_text()):
        yield Workload("OpenMP, running the output", kernel, [ours, kernel], [theirs, kernel])
