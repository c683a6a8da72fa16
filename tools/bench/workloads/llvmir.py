"""`--mlir-to-llvmir` on real programs."""

from collections.abc import Iterator

from tools.bench.setting import ROOT, Bench, Workload, by_size


def workloads(bench: Bench) -> Iterator[Workload]:
    others = sorted((ROOT / "tools" / "bench" / "programs").iterdir())
    groups = {
        "MLIR to LLVM IR": bench.real_modules(".mlir"),
        "MLIR to LLVM IR, other programs": bench.real_modules(".mlir", *others),
    }
    for group, paths in groups.items():
        for path in paths:
            yield bench.beside_mlir_translate(by_size(group, path), path, "--mlir-to-llvmir")
