"""Translating GPU kernels that mlir-opt has lowered to NVVM and to ROCDL."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tools.bench.setting import ROOT, Bench, Workload

_KERNELS = ROOT / "tests" / "targets" / "kernels.mlir"
_COPIES = 400
_CONVERSIONS = {
    "nvvm": "--convert-gpu-to-nvvm",
    "rocdl": "--convert-gpu-to-rocdl=chipset=gfx942 runtime=HIP",
}


def _write_kernels(bench: Bench, conversion: str, path: Path) -> None:
    """As a plain module, since the reference leaves device modules out."""
    kernels = "".join(re.findall(r"(?ms)^    gpu\.func .*?^    \}\n", _KERNELS.read_text()))
    copies = [re.sub(r"gpu\.func @\w+", rf"\g<0>{number}", kernels) for number in range(_COPIES)]
    path.write_text(f"gpu.module @kernels {{\n{''.join(copies)}}}\n")
    passes = ("--convert-scf-to-cf", conversion, "--reconcile-unrealized-casts")
    bench.run(bench.tool("mlir-opt"), path, *passes, "-o", path.with_suffix(".tmp"))
    lowered = path.with_suffix(".tmp").read_text()
    path.write_text(re.findall(r"(?ms)^  gpu\.(module .*?^  \})", lowered)[0])


def workloads(bench: Bench) -> Iterator[Workload]:
    for name, conversion in _CONVERSIONS.items():
        module = bench.made(f"kernels-{name}.mlir", partial(_write_kernels, bench, conversion))
        yield bench.beside_mlir_translate("GPU kernels to LLVM IR", module, "--mlir-to-llvmir")
