"""`--import-llvm` on real programs."""

from collections.abc import Iterator

from tools.bench.setting import Bench, Workload


def workloads(bench: Bench) -> Iterator[Workload]:
    for path in bench.real_modules(".ll"):
        flags = [] if "-O" in path.name else ["--mlir-print-debuginfo"]
        yield bench.beside_mlir_translate("LLVM IR to MLIR", path, "--import-llvm", *flags)
