"""Printing MLIR, reading its other forms and writing bytecode, on real programs."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tools.bench.setting import Bench, Workload, by_size

_OUTPUTS = {"MLIR to MLIR": "--mlir-print-debuginfo", "MLIR to bytecode": "--emit-bytecode"}
_INPUTS = {
    "Bytecode to LLVM IR": ("mlirbc", "--emit-bytecode"),
    "The generic form to LLVM IR": ("generic", "--mlir-print-op-generic"),
}


def _convert(bench: Bench, text: Path, flag: str, path: Path) -> None:
    locations = [] if "-O" in text.name else ["--mlir-print-debuginfo"]
    bench.run(bench.tool("mlir-opt"), flag, *locations, text, "-o", path)


def workloads(bench: Bench) -> Iterator[Workload]:
    for text in bench.real_modules(".mlir"):
        for group, (suffix, flag) in _INPUTS.items():
            path = bench.made(f"{text.stem}.{suffix}", partial(_convert, bench, text, flag))
            yield bench.beside_mlir_translate(by_size(group, text), path, "--mlir-to-llvmir")
        for group, flag in _OUTPUTS.items():
            arguments: list[str | Path] = [flag, text, "-o", bench.output]
            ours = [bench.pytranslate, "--mlir-to-mlir", *arguments]
            theirs = [bench.tool("mlir-opt"), *arguments]
            yield Workload(by_size(f"{group}, beside mlir-opt", text), text.stem, ours, theirs)
