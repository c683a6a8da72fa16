"""Printing MLIR, and reading and writing its bytecode, on real programs."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tools.bench.setting import Bench, Workload

_OUTPUTS = {"MLIR to MLIR": "--mlir-print-debuginfo", "MLIR to bytecode": "--emit-bytecode"}


def _write_bytecode(bench: Bench, text: Path, path: Path) -> None:
    bench.run(bench.tool("mlir-opt"), "--emit-bytecode", text, "-o", path)


def workloads(bench: Bench) -> Iterator[Workload]:
    for text in bench.real_modules(".mlir"):
        bytecode = bench.made(f"{text.stem}.mlirbc", partial(_write_bytecode, bench, text))
        yield bench.beside_mlir_translate("Bytecode to LLVM IR", bytecode, "--mlir-to-llvmir")
        for group, flag in _OUTPUTS.items():
            arguments: list[str | Path] = [flag, text, "-o", bench.output]
            ours = [bench.pytranslate, "--mlir-to-mlir", *arguments]
            theirs = [bench.tool("mlir-opt"), *arguments]
            yield Workload(f"{group}, beside mlir-opt", text.stem, ours, theirs)
