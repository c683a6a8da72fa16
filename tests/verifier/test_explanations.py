"""Errors explain: the cap, the reported inputs, and the passes that unlowered ops are sent to."""

import re
import shlex

import pytest
from support.judges import judge, run, shared
from support.product import errors, translated

from pytranslate.errors import MAX_ERRORS
from pytranslate.verifier.unlowered import PASSES

ARGUMENTS = """%x: f32, %i: index, %c: i1, %m: memref<8xf32>, %d: memref<?xf32>, %v: vector<4xf32>,
    %t: tensor<4xf32>, %g: memref<2x4xf32>"""
IN_KERNEL = """gpu.module @k {{ gpu.func @f(%s: memref<16x16xf16, 3>, %i: index) kernel {{
    {}
    gpu.return }} }}"""
LAUNCH = """gpu.launch blocks(%a, %b, %e) in (%0 = %i, %1 = %i, %2 = %i)
    threads(%f, %h, %j) in (%3 = %i, %4 = %i, %5 = %i) { gpu.terminator }"""
ASYNC = "%w = gpu.wait async\n"
# An op for each row of the table, by the op's name.
SAMPLES = {
    "tosa.abs": "%0 = tosa.abs %t : (tensor<4xf32>) -> tensor<4xf32>",
    "sparse_tensor.convert": """%0 = sparse_tensor.convert %t : tensor<4xf32> to
        tensor<4xf32, #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>>""",
    "quant.qcast": "%0 = quant.qcast %x : f32 to !quant.uniform<i8:f32, 2.0>",
    "shape.add": "%0 = shape.add %i, %i : index, index -> index",
    "tensor.extract": "%0 = tensor.extract %t[%i] : tensor<4xf32>",
    "bufferization.clone": "%0 = bufferization.clone %m : memref<8xf32> to memref<8xf32>",
    "linalg.fill": "linalg.fill ins(%x : f32) outs(%m : memref<8xf32>)",
    "async.execute": "%0 = async.execute { async.yield }",
    "gpu.launch": LAUNCH,
    "gpu.terminator": LAUNCH,
    "gpu.alloc": "%0 = gpu.alloc() : memref<8xf32>",
    "gpu.dealloc": "gpu.dealloc %m : memref<8xf32>",
    "gpu.memcpy": "gpu.memcpy %m, %m : memref<8xf32>, memref<8xf32>",
    "gpu.memset": "gpu.memset %m, %x : memref<8xf32>, f32",
    "gpu.wait": ASYNC + "gpu.wait [%w]",
    "gpu.host_register": """%u = memref.cast %m : memref<8xf32> to memref<*xf32>
        gpu.host_register %u : memref<*xf32>""",
    "nvgpu.ldmatrix": IN_KERNEL.format(
        """%0 = nvgpu.ldmatrix %s[%i, %i] {transpose = false, numTiles = 4 : i32}
        : memref<16x16xf16, 3> -> vector<4x2xf16>"""
    ),
    "amdgpu.lds_barrier": "amdgpu.lds_barrier",
    "gpu.barrier": IN_KERNEL.format("gpu.barrier"),
    "arm_sme.streaming_vl": "%0 = arm_sme.streaming_vl <word>",
    "arm_neon.2d.sdot": """%a = ub.poison : vector<2xi32>
        %b = ub.poison : vector<2x4xi8>
        %0 = arm_neon.2d.sdot %a, %b, %b : vector<2x4xi8>, vector<2x4xi8> to vector<2xi32>""",
    "arm_sve.sdot": """%a = ub.poison : vector<[4]xi32>
        %b = ub.poison : vector<[16]xi8>
        %0 = arm_sve.sdot %a, %b, %b : vector<[16]xi8> to vector<[4]xi32>""",
    "amx.tile_zero": "%0 = amx.tile_zero : !amx.tile<16x16xbf16>",
    "x86vector.avx.rsqrt": """%a = ub.poison : vector<8xf32>
        %0 = x86vector.avx.rsqrt %a : vector<8xf32>""",
    "vector.transfer_read": """%0 = vector.transfer_read %g[%i, %i], %x
        : memref<2x4xf32>, vector<2x4xf32>
        vector.print %0 : vector<2x4xf32>""",
    "vector.transfer_write": "vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<8xf32>",
    "vector.print": "vector.print %v : vector<4xf32>",
    "vector.store": "vector.store %v, %m[%i] : memref<8xf32>, vector<4xf32>",
    "memref.realloc": "%0 = memref.realloc %m : memref<8xf32> to memref<9xf32>",
    "memref.subview": """%0 = memref.subview %d[0][%i][1]
        : memref<?xf32> to memref<?xf32, strided<[1]>>""",
    "memref.expand_shape": """%0 = memref.expand_shape %m [[0, 1]] output_shape [2, 4]
        : memref<8xf32> into memref<2x4xf32>""",
    "memref.collapse_shape": """%0 = memref.collapse_shape %g [[0, 1]]
        : memref<2x4xf32> into memref<8xf32>""",
    "affine.store": "affine.store %x, %m[1] : memref<8xf32>",
    "scf.if": "scf.if %c { memref.store %x, %m[%i] : memref<8xf32> }",
    "complex.create": "%0 = complex.create %x, %x : complex<f32>",
    "math.erf": "%0 = math.erf %x : f32",
    "memref.store": "memref.store %x, %m[%i] : memref<8xf32>",
    "index.add": "%0 = index.add %i, %i",
    "arith.addf": "%0 = arith.addf %x, %x : f32",
    "func.func": "module { func.func private @g() }",
    "cf.assert": 'cf.assert %c, "no"',
    "ub.poison": "%0 = ub.poison : f32",
    "mpi.init": "%0 = mpi.init : !mpi.retval",
    "spirv.FAdd": "%0 = spirv.FAdd %x, %x : f32",
}


def module_with(name):
    text = SAMPLES[name]
    if text.startswith(("gpu.module", "module")):
        return text
    return f"func.func @f({ARGUMENTS}) {{\n{text}\nreturn\n}}"


def test_every_row_has_a_sample():
    assert {name if name in PASSES else name.partition(".")[0] for name in SAMPLES} == set(PASSES)


@pytest.mark.parametrize("name", SAMPLES)
def test_the_named_pass_lowers_the_op(name):
    source = module_with(name)
    [advice] = [error.message for error in errors(source) if error.message.startswith(f"'{name}'")]
    flags = shlex.split(advice.partition("mlir-opt ")[2])
    assert f'"{name}"' not in run(
        judge("mlir-opt"), *flags, "--mlir-print-op-generic", input=source
    )


@pytest.mark.parametrize("program", ["programs/matmul.mlir", "reports/leftover-ops.mlir"])
def test_the_suggested_run_lowers_everything(program):
    source = shared(program).read_text()
    flags = re.search("try mlir-opt (.*)", errors(source)[-1].notes[-1].message)[1].split()
    assert "define" in translated(run(judge("mlir-opt"), *flags, input=source))


def test_every_kind_is_listed_beyond_the_cap():
    lines = [f"mine.op{number}" for number in range(MAX_ERRORS + 5)]
    found = errors("llvm.func @f() {\n" + "\n".join(lines * 2) + "\nllvm.return\n}")
    listed = [each.message for error in found for each in (error, *error.notes)]
    assert [message.split(" has")[0] for message in listed] == [
        f"'{n}' (used 2 times)" for n in lines
    ]


@pytest.mark.parametrize("line", ["llvm.fence relaxed", "llvm.fence monotonic"])
def test_errors_stop_at_the_cap(line):
    found = errors("llvm.func @f() {\n" + f"{line}\n" * 100 + "llvm.return\n}")
    assert [error.line for error in found] == [*range(2, MAX_ERRORS + 2), 0]
    assert f"first {MAX_ERRORS} errors" in found[-1].message


def test_the_reported_inputs():
    def first_error(name):
        return errors(shared(f"reports/{name}.mlir").read_text())[0].message

    assert "--convert-func-to-llvm" in first_error("leftover-func")
    assert "typed pointer, and MLIR 18" in first_error("old-typed-pointers")
    assert "ret i64 %0" in translated(shared("reports/cancelling-casts.mlir").read_text())
