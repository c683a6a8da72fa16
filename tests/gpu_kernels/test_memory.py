"""Packed buffers, views, atomics and the ways in which arguments arrive."""

import struct

import numpy
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support import opencl, vulkan
from support.judges import judge, run
from support.mlir_kernels import RUNTIMES, kernel, launch, valid_binary
from support.product import translated

everywhere = pytest.mark.parametrize("target", RUNTIMES)
BYTES = numpy.random.default_rng(0).integers(-128, 128, 1024, "i1")
NARROW = """
    %a = memref.load %bytes[%i] : memref<256xi8>
    %b = memref.load %shorts[%i] : memref<256xi16>
    %flag = memref.load %flags[%i] : memref<256xi1>
    %doubled = arith.addi %a, %a : i8
    %wide = arith.extsi %doubled : i8 to i16
    %product = arith.muli %wide, %b : i16
    %less = arith.cmpi slt, %product, %b : i16
    %either = arith.xori %less, %flag : i1
    memref.store %doubled, %bytes[%i] : memref<256xi8>
    memref.store %product, %shorts[%i] : memref<256xi16>
    memref.store %either, %flags[%i] : memref<256xi1>"""
NARROW_TYPES = "%bytes: memref<256xi8>, %shorts: memref<256xi16>, %flags: memref<256xi1>"


def _narrow_case():
    a, b, flags = BYTES[:256], BYTES[256:768].view("i2"), BYTES[768:] > 0
    product = (a + a).astype("i2") * b
    return [a, b, flags], [a + a, product, (product < b) ^ flags]


@pytest.mark.parametrize(
    "target",
    [
        *RUNTIMES,
        "vulkan1.1+Int8+Int16",
        "vulkan1.1+StorageBuffer8BitAccess+StorageBuffer16BitAccess",
        "vulkan1.2+Int8+Int16+StorageBuffer8BitAccess+StorageBuffer16BitAccess",
    ],
)
def test_narrow_buffers(target):
    given, wanted = _narrow_case()
    assert_array_equal(launch(kernel(NARROW_TYPES, NARROW), target, given, (4, 1, 1)), wanted)


def test_narrow_buffers_on_opencl_without_narrow_types():
    triple = "#spirv.vce<v1.0, [Kernel, Addresses, Int64], []>"
    around = f"spirv.target_env = #spirv.target_env<{triple}, #spirv.resource_limits<>>"
    binary = translated(kernel(NARROW_TYPES, NARROW, around=around), "mlir-to-spirv")
    run(judge("spirv-val"), "--target-env", "opencl1.2", "-", input=binary)
    assert b"OpTypeInt 8" not in run(judge("spirv-dis"), "-", input=binary)
    given, wanted = _narrow_case()
    assert_array_equal(opencl.run_kernel(binary, "main", given, (256,), (64,)), wanted)


@everywhere
def test_sub_byte_integers_and_narrow_vectors(target):
    body = """
        %a = memref.load %nibbles[%i] : memref<64xi4>
        %square = arith.muli %a, %a : i4
        memref.store %square, %nibbles[%i] : memref<64xi4>
        %v = memref.load %triples[%i] : memref<64xvector<3xi8>>
        %wide = arith.extsi %a : i4 to i8
        %splat = vector.broadcast %wide : i8 to vector<3xi8>
        %sum = arith.addi %v, %splat : vector<3xi8>
        memref.store %sum, %triples[%i] : memref<64xvector<3xi8>>"""
    source = kernel("%nibbles: memref<64xi4>, %triples: memref<64xvector<3xi8>>", body)
    packed, triples = BYTES[:32], BYTES[:256].reshape(64, 4)
    nibbles = numpy.c_[packed << 4 >> 4, packed >> 4]
    got = launch(source, target, [packed, triples])
    assert_array_equal(got[0], (nibbles[:, 0] ** 2 & 15) | nibbles[:, 1] ** 2 << 4)
    assert_array_equal(got[1][:, :3], triples[:, :3] + nibbles.reshape(64, 1))


@everywhere
def test_atomics_of_every_width(target):
    body = """
        %c4 = arith.constant 4 : index
        %k = arith.remui %i, %c4 : index
        %byte = arith.index_cast %i : index to i8
        %word = arith.index_cast %i : index to i32
        %float = arith.sitofp %word : i32 to f32
        %0 = memref.atomic_rmw addi %byte, %bytes[%k] : (i8, memref<4xi8>) -> i8
        %1 = memref.atomic_rmw addf %float, %floats[%k] : (f32, memref<4xf32>) -> f32
        %2 = memref.atomic_rmw maxs %word, %words[%k] : (i32, memref<8xi32>) -> i32
        %l = arith.addi %k, %c4 : index
        %3 = memref.generic_atomic_rmw %words[%l] : memref<8xi32> {
        ^bb0(%old: i32):
          %new = arith.subi %old, %word : i32
          memref.atomic_yield %new : i32
        }"""
    source = kernel("%bytes: memref<4xi8>, %floats: memref<4xf32>, %words: memref<8xi32>", body)
    given = [numpy.ones(4, "i1"), numpy.ones(4, "f4"), numpy.zeros(8, "i4")]
    ids = numpy.arange(256).reshape(64, 4)
    got = launch(source, target, given, (4, 1, 1))
    assert_array_equal(got[0], (ids.sum(0) + 1).astype("i1"))
    assert_array_equal(got[1], ids.sum(0) + 1)
    assert_array_equal(got[2], [*ids.max(0), *-ids.sum(0)])


@everywhere
def test_views(target):
    body = """
        %row = memref.subview %xs[%i, 1] [1, 4] [1, 2]
          : memref<?x8xf32> to memref<4xf32, strided<[2], offset: ?>>
        %square = memref.expand_shape %row [[0, 1]] output_shape [2, 2]
          : memref<4xf32, strided<[2], offset: ?>> into memref<2x2xf32, strided<[4, 2], offset: ?>>
        %own = memref.alloca() : memref<2x2xf32>
        memref.copy %square, %own : memref<2x2xf32, strided<[4, 2], offset: ?>> to memref<2x2xf32>
        %flat = memref.collapse_shape %own [[0, 1]] : memref<2x2xf32> into memref<4xf32>
        %turned = memref.reinterpret_cast %out to offset: [%i], sizes: [4], strides: [64]
          : memref<4x64xf32> to memref<4xf32, strided<[64], offset: ?>>
        memref.copy %flat, %turned : memref<4xf32> to memref<4xf32, strided<[64], offset: ?>>"""
    xs = numpy.arange(512, dtype="f4").reshape(64, 8)
    source = kernel("%xs: memref<?x8xf32>, %out: memref<4x64xf32>", body)
    assert_array_equal(launch(source, target, [xs, numpy.zeros((4, 64), "f4")])[1], xs[:, 1::2].T)


@everywhere
def test_dynamic_sizes_follow_the_arguments(target):
    body = """
        %rows = memref.dim %xs, %c0 : memref<?x?xf32>
        %length = memref.dim %out, %c0 : memref<?xf32>
        %inside = arith.cmpi ult, %i, %length : index
        scf.if %inside {
          %last = arith.subi %rows, %c1 : index
          %x = memref.load %xs[%last, %i] : memref<?x?xf32>
          %y = arith.mulf %x, %scale : f32
          %z = arith.sitofp %bias : i8 to f32
          %r = arith.addf %y, %z : f32
          memref.store %r, %out[%i] : memref<?xf32>
        }"""
    source = kernel("%xs: memref<?x?xf32>, %out: memref<?xf32>, %scale: f32, %bias: i8", body)
    xs = numpy.arange(30, dtype="f4").reshape(3, 10)
    given = [xs, numpy.zeros(10, "f4"), numpy.float32(2), numpy.int8(-3)]
    extra = [3, 10] if target.startswith("vulkan") else [3, 10, 10]
    assert_allclose(launch(source, target, given, extra=extra)[1], xs[2] * 2 - 3)


def test_push_constants_and_bindings_follow_the_abi():
    pushed = "{spirv.interface_var_abi = #spirv.interface_var_abi<(0, 9), PushConstant>}"
    arguments = f"""%scale: f32 {pushed}, %flag: i1 {pushed},
        %table: memref<2xf32, #spirv.storage_class<PushConstant>>,
        %out: memref<64xf32> {{spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}}"""
    body = """
        %k = arith.andi %i, %c1 : index
        %x = memref.load %table[%k] : memref<2xf32, #spirv.storage_class<PushConstant>>
        %y = arith.mulf %x, %scale : f32
        %r = arith.select %flag, %y, %x : f32
        memref.store %r, %out[%i] : memref<64xf32>"""
    binary = valid_binary(kernel(arguments, body), "vulkan1.1")
    push = struct.pack("<fIff", 3, 1, 5, 7)
    got = vulkan.run_compute(binary, [numpy.zeros(64, "f4")], push=push)[0]
    assert got.tolist() == [15, 21] * 32
