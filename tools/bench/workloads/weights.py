"""`--mlir-to-llvmir` on a module that is all weights."""

import random
import struct
from collections.abc import Iterator
from pathlib import Path

from tools.bench.setting import Bench, Workload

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
    path = bench.made("weights.mlir", _write_weights)
    yield bench.beside_mlir_translate("100 MB of weights", path, "--mlir-to-llvmir")
