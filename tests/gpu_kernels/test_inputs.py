"""What --mlir-to-spirv makes of each kind of input, damaged ones included."""

import random
import re
from contextlib import suppress

import numpy
from support import opencl
from support.judges import ROOT, judge, run, shared
from support.mlir_kernels import kernel, valid_binary
from support.product import errors, translated

from pytranslate import TranslationError

SCALE = """
    %x = memref.load %xs[%i] : memref<64xf32>
    %y = arith.addf %x, %x : f32
    memref.store %y, %xs[%i] : memref<64xf32>"""


def test_emitted_dialect_is_what_the_reference_serializes():
    source = (ROOT / "examples" / "matmul-kernel.mlir").read_text()
    text = translated(source, "mlir-to-spirv", emit_mlir=True)
    flags = ("--no-implicit-module", "--serialize-spirv")
    binary = run(judge("mlir-translate"), *flags, input=text.encode())
    run(judge("spirv-val"), "--target-env", "vulkan1.1", "-", input=binary)
    assert translated(text, "mlir-to-spirv") == translated(source, "mlir-to-spirv")


def test_output_of_the_reference_pipeline_is_just_serialized():
    passes = "builtin.module(convert-gpu-to-spirv,spirv.module(spirv-lower-abi-attrs))"
    lowered = run(
        judge("mlir-opt"), shared("kernels/prefix-sums.mlir"), f"--pass-pipeline={passes}"
    )
    assert translated(lowered, "mlir-to-spirv") == translated(lowered, "serialize-spirv")


def test_llvm_dialect_goes_through_the_kernel_writer():
    source = """gpu.module @kernels {
      llvm.func spir_kernelcc @double(%p: !llvm.ptr<1>) {
        %x = llvm.load %p : !llvm.ptr<1> -> f32
        %y = llvm.fadd %x, %x : f32
        llvm.store %y, %p : f32, !llvm.ptr<1>
        llvm.return
      }
    }"""
    binary = valid_binary(source, "opencl2.0")
    assert opencl.run_kernel(binary, "double", [numpy.array([1.5], "f4")])[0] == 3
    assert "only for OpenCL" in errors(source, "mlir-to-spirv", target_env="vulkan1.1")[0].message


def test_one_of_several_modules_is_picked_by_name():
    first = kernel("%xs: memref<64xf32>", SCALE)
    source = first + first.replace("@kernels", "@other").replace("@main", "@second")
    assert "--module=NAME" in errors(source, "mlir-to-spirv")[0].message
    assert b"second" in valid_binary(source, "vulkan1.1", module="other")


def test_unknown_targets_are_explained():
    source = kernel("", "")
    assert "vulkan1.1" in errors(source, "mlir-to-spirv", target_env="metal")[0].message
    assert "'Int64'?" in errors(source, "mlir-to-spirv", target_env="vulkan1.1+int64")[0].message


def _every_kind_of_op():
    """The function of the syntax test, as a kernel."""
    text = re.sub(r"//.*", "", (ROOT / "lit-tests/gpu-kernels/syntax.mlir").read_text())
    text = text.replace(", %b: vector<4xi1>) {", ") kernel {\n%b = ub.poison : vector<4xi1>")
    text = text.replace("func.func", "gpu.func").replace("  return", "gpu.return")
    return f"gpu.module @m {{ {text} }}"


def _damaged(chooser, text):
    pattern, choices = chooser.choice(
        [
            (r"%\w+", None),
            (r"\b(?:f32|i32|i1|index)\b", ["i8", "f16", "f64", "i1", "index"]),
            (r"(?<=[<\[ ])\d+(?=[x\],])", ["0", "1", "3", "?"]),
            (r"vector<\w+>", None),
        ]
    )
    found = list(re.finditer(pattern, text))
    old, new = chooser.choice(found), chooser.choice(choices or [each[0] for each in found])
    once = text[: old.start()] + new + text[old.end() :]
    return chooser.choice([once, text.replace(old[0], new)])


def test_damaged_kernels_are_refused_or_give_a_module_that_verifies():
    chooser, sample, lowered = random.Random(0), _every_kind_of_op(), []
    valid_binary(sample, "opencl2.0")
    for _ in range(300):
        with suppress(TranslationError):
            source = _damaged(chooser, sample)
            lowered.append(
                translated(source, "mlir-to-spirv", target_env="opencl2.0", emit_mlir=True)
            )
    assert len(lowered) > 20
    for text in lowered:
        # As mlir-opt does, this one ends with a blank line.
        assert translated(text, "mlir-to-mlir", no_implicit_module=True) == text + "\n"


def test_an_op_of_another_target_is_refused_in_the_llvm_dialect():
    source = """llvm.func @k(%a: vector<16xf32>, %s: f32) -> vector<6xi32> {
      %0 = rocdl.cvt.scalef32.2xpk16.bf6.f32 %a, %a, %s : vector<6xi32>
      llvm.return %0 : vector<6xi32>
    }"""
    (error,) = errors(source, "mlir-to-spirv")
    assert error.line == 2 and "no counterpart in OpenCL" in error.message
