"""What mlir-opt lowers for GPUs and vector units gives the same assembly through either tool."""

import re
from pathlib import Path

import pytest
from support.judges import judge, run
from support.product import translated

KERNELS = (Path(__file__).parent / "kernels.mlir").read_text()
AMX = """
func.func @product(%a: memref<16x32xbf16>, %c: memref<16x16xf32>) {
  %0 = arith.constant 0 : index
  %left = amx.tile_load %a[%0, %0] : memref<16x32xbf16> into !amx.tile<16x32xbf16>
  %zero = amx.tile_zero : !amx.tile<16x16xf32>
  %sum = amx.tile_mulf %left, %left, %zero
    : !amx.tile<16x32xbf16>, !amx.tile<16x32xbf16>, !amx.tile<16x16xf32>
  amx.tile_store %c[%0, %0], %sum : memref<16x16xf32>, !amx.tile<16x16xf32>
  return
}"""
AVX = """
func.func @pack(%mask: vector<16xi1>, %a: vector<16xf32>, %b: vector<8xf32>)
    -> (vector<16xf32>, vector<8xf32>) {
  %packed = x86vector.avx512.mask.compress %mask, %a : vector<16xf32>
  %root = x86vector.avx.rsqrt %b : vector<8xf32>
  %dot = x86vector.avx.intr.dot %root, %b : vector<8xf32>
  return %packed, %dot : vector<16xf32>, vector<8xf32>
}"""
SVE = """
func.func @dot(%a: vector<[16]xi8>, %c: vector<[4]xi32>, %m: vector<[4]xi1>) -> vector<[4]xi32> {
  %dot = arm_sve.sdot %c, %a, %a : vector<[16]xi8> to vector<[4]xi32>
  %sum = arm_sve.masked.addi %m, %dot, %c : vector<[4]xi1>, vector<[4]xi32>
  return %sum : vector<[4]xi32>
}"""


def lowered(source, *passes):
    return run(judge("mlir-opt"), *passes, "--reconcile-unrealized-casts", input=source)


def assembly(llvm_ir, flags):
    return run(judge("llc"), *flags.split(), input=llvm_ir)


def reference(source):
    return run(judge("mlir-translate"), "--mlir-to-llvmir", input=source)


@pytest.mark.parametrize(
    ("conversion", "flags", "sign"),
    [
        ("--convert-gpu-to-nvvm", "-mtriple=nvptx64-nvidia-cuda -mcpu=sm_80", "shfl.sync.bfly"),
        (
            "--convert-gpu-to-rocdl=chipset=gfx942 runtime=HIP",
            "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx942",
            "s_barrier",
        ),
    ],
)
def test_kernels(conversion, flags, sign):
    source = lowered(KERNELS, "--convert-scf-to-cf", conversion)
    # The reference leaves device modules out, so it gets this one as a plain module.
    alone = re.search(r"(?ms)^  gpu\.(module .*?^  \})", source)[1]
    ours = assembly(translated(source, module="kernels"), flags)
    assert ours == assembly(reference(alone), flags)
    assert sign in ours


def test_a_host_that_launches_compiled_kernels():
    passes = ["--convert-scf-to-cf", "--convert-gpu-to-nvvm", "--nvvm-attach-target=chip=sm_80"]
    source = lowered(KERNELS, *passes, "--gpu-to-llvm", "--gpu-module-to-binary=format=isa")
    ours = assembly(translated(source), "-mtriple=x86_64-linux-gnu")
    assert ours == assembly(reference(source), "-mtriple=x86_64-linux-gnu")
    assert "mgpuLaunchKernel" in ours


@pytest.mark.parametrize(
    ("source", "option", "flags", "sign"),
    [
        (AMX, "enable-amx", "-mtriple=x86_64 -mcpu=sapphirerapids", "tdpbf16ps"),
        (AVX, "enable-x86vector", "-mtriple=x86_64 -mcpu=sapphirerapids", "vcompressps"),
        (SVE, "enable-arm-sve", "-mtriple=aarch64 -mattr=+sve", "sdot"),
    ],
    ids=["amx", "avx", "sve"],
)
def test_vector_units(source, option, flags, sign):
    source = lowered(source, f"--convert-vector-to-llvm={option}", "--convert-to-llvm")
    ours = assembly(translated(source), flags)
    assert ours == assembly(reference(source), flags)
    assert sign in ours
