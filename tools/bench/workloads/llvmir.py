"""`--mlir-to-llvmir` on real programs, and on a module that is all weights."""

import random
import struct
from collections.abc import Iterator
from pathlib import Path

from tools.bench.setting import ROOT, Bench, Workload

_WEIGHTS = 25_000_000


def _write_weights(path: Path) -> None:
    generator = random.Random(0)
    block = struct.pack("<100000f", *(generator.gauss(0, 0.1) for _ in range(100_000)))
    path.write_text(
        f"llvm.mlir.global constant @weights(dense_resource<w> : tensor<{_WEIGHTS}xf32>)"
        f" : !llvm.array<{_WEIGHTS} x f32>\n"
        '{-# dialect_resources: {builtin: {w: "0x04000000'
        + block.hex().upper() * (_WEIGHTS // 100_000)
        + '"}} #-}\n'
    )


def workloads(bench: Bench) -> Iterator[Workload]:
    modules = bench.real_modules(".mlir")
    groups = {
        "MLIR to LLVM IR, -O0 and -O2": [path for path in modules if "-O" in path.name],
        "MLIR to LLVM IR, -g": [path for path in modules if "-O" not in path.name],
        "MLIR to LLVM IR, programs not used in tuning": bench.real_modules(
            ".mlir", *sorted((ROOT / "tools" / "bench" / "programs").iterdir())
        ),
        "100 MB of weights": [bench.made("weights.mlir", _write_weights)],
    }
    for group, paths in groups.items():
        for path in paths:
            yield bench.beside_mlir_translate(group, path, "--mlir-to-llvmir")
