"""`--import-llvm` on real programs, as text and as bitcode."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tools.bench.setting import Bench, Workload, by_size


def _assemble(bench: Bench, text: Path, path: Path) -> None:
    bench.run(bench.tool("llvm-as"), text, "-o", path)


def workloads(bench: Bench) -> Iterator[Workload]:
    for text in bench.real_modules(".ll"):
        flags = ["--import-llvm", *([] if "-O" in text.name else ["--mlir-print-debuginfo"])]
        bitcode = bench.made(f"{text.stem}.bc", partial(_assemble, bench, text))
        yield bench.beside_mlir_translate(by_size("LLVM IR to MLIR", text), text, *flags)
        yield bench.beside_mlir_translate(by_size("LLVM bitcode to MLIR", text), bitcode, *flags)
