"""From GPU kernels to a SPIR-V binary, beside the pipeline of mlir-opt, sed and mlir-translate."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from tools.bench.setting import Bench, Workload

_KERNELS = 100
_STEPS = 100
_PASSES = (
    "builtin.module(convert-gpu-to-spirv,spirv.module(spirv-lower-abi-attrs,spirv-update-vce))"
)
_TARGET = """#spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>,
    #spirv.resource_limits<>>"""


def _step(n: int) -> str:
    """Ten ops, with a loop in every tenth step."""
    update = f"%x{n + 1} = arith.select %less{n}, %sum{n}, %ratio{n} : f32"
    if n % 10 == 0:
        update = f"""%x{n + 1} = scf.for %j = %c0 to %i step %c1 iter_args(%t = %sum{n}) -> (f32) {{
        %u = arith.addf %t, %ratio{n} : f32
        scf.yield %u : f32
      }}"""
    return f"""
      %k{n} = arith.constant {n} : index
      %at{n} = arith.addi %i, %k{n} : index
      %v{n} = memref.load %a[%at{n}, %c1] : memref<1024x4xf32>
      %w{n} = arith.constant {n}.5 : f32
      %product{n} = arith.mulf %v{n}, %w{n} : f32
      %sum{n} = arith.addf %product{n}, %x{n} : f32
      %ratio{n} = arith.divf %sum{n}, %w{n} : f32
      %less{n} = arith.cmpf olt, %ratio{n}, %v{n} : f32
      {update}
      memref.store %x{n + 1}, %b[%at{n}] : memref<1024xf32>"""


def _write_kernels(path: Path) -> None:
    body = "".join(map(_step, range(_STEPS)))
    kernels = "".join(
        f"""
    gpu.func @kernel{index}(%a: memref<1024x4xf32>, %b: memref<1024xf32>) kernel
        attributes {{spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>}} {{
      %i = gpu.global_id x
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %x0 = arith.constant 0.0 : f32{body}
      gpu.return
    }}"""
        for index in range(_KERNELS)
    )
    attributes = f"attributes {{spirv.target_env = {_TARGET}}}"
    path.write_text(f"module {attributes} {{\n  gpu.module @m {{{kernels}\n  }}\n}}\n")


def workloads(bench: Bench) -> Iterator[Workload]:
    large = bench.made("gpu-kernels.mlir", _write_kernels)
    for path in (bench.shared / "kernels" / "prefix-sums.mlir", large):
        stages = [
            [bench.tool("mlir-opt"), str(path), f"--pass-pipeline={_PASSES}"],
            ["sed", "-n", "/^  spirv.module/,/^  }/p"],
            [bench.tool("mlir-translate"), "--no-implicit-module", "--serialize-spirv"],
        ]
        pipeline = " | ".join(map(shlex.join, stages)) + f" -o {shlex.quote(str(bench.output))}"
        ours: list[str | Path] = [bench.pytranslate, "--mlir-to-spirv", path, "-o", bench.output]
        yield Workload("GPU kernels, beside the pipeline", path.stem, ours, ["sh", "-c", pipeline])
