"""`--mlir-to-llvmir` on real programs."""

from collections.abc import Iterator

from tools.bench.setting import ROOT, Bench, Workload


def workloads(bench: Bench) -> Iterator[Workload]:
    modules = bench.real_modules(".mlir")
    groups = {
        "MLIR to LLVM IR, -O0 and -O2": [path for path in modules if "-O" in path.name],
        "MLIR to LLVM IR, -g": [path for path in modules if "-O" not in path.name],
        "MLIR to LLVM IR, programs not used in tuning": bench.real_modules(
            ".mlir", *sorted((ROOT / "tools" / "bench" / "programs").iterdir())
        ),
    }
    for group, paths in groups.items():
        for path in paths:
            yield bench.beside_mlir_translate(group, path, "--mlir-to-llvmir")
