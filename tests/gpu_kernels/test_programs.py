"""Whole kernels give NumPy's numbers on lavapipe and on pocl."""

import numpy
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from support.judges import ROOT, judge, run, shared
from support.mlir_kernels import RUNTIMES, kernel, launch

everywhere = pytest.mark.parametrize("target", RUNTIMES)
RANDOM = numpy.random.default_rng(0)
FLOATS = RANDOM.normal(size=256).astype("f4")
WORDS = RANDOM.integers(-1000, 1000, 256, "i4")
IDS = numpy.arange(64, dtype="i4")


@pytest.mark.parametrize("target", ["vulkan1.0", "vulkan1.3", "opencl1.2"])
def test_prefix_sums(target):
    source, xs = shared("kernels/prefix-sums.mlir").read_text(), FLOATS[:64]
    sums = launch(source, target, [xs, 0 * xs], (8, 1, 1), (8, 1, 1), "scale")[1]
    assert_allclose(sums, numpy.cumsum(xs) - xs, atol=1e-5)


@everywhere
@pytest.mark.parametrize("has_branches", [False, True])
def test_tiled_matrix_product(target, has_branches):
    a, b = numpy.random.default_rng(1).normal(size=(2, 32, 32)).astype("f4")
    source = (ROOT / "examples" / "matmul-kernel.mlir").read_text()
    if has_branches:
        source = run(judge("mlir-opt"), "--convert-scf-to-cf", input=source)
    product = launch(source, target, [a, b, 0 * a], (4, 4, 1), (8, 8, 1), "matmul")[2]
    assert_allclose(product, a @ b, atol=1e-4)


@everywhere
def test_reduction_in_workgroup_memory(target):
    body = """
        %scratch = memref.alloc() : memref<64xi32, 3>
        %t = gpu.thread_id x
        %n = gpu.block_dim x
        %x = memref.load %xs[%i] : memref<256xi32>
        memref.store %x, %scratch[%t] : memref<64xi32, 3>
        gpu.barrier
        scf.while (%left = %n) : (index) -> index {
          %half = index.shru %left, %c1
          %goes = index.cmp ne(%half, %c0)
          scf.condition(%goes) %half : index
        } do {
        ^bb0(%half: index):
          %works = arith.cmpi ult, %t, %half : index
          scf.if %works {
            %u = arith.addi %t, %half : index
            %a = memref.load %scratch[%t] : memref<64xi32, 3>
            %b = memref.load %scratch[%u] : memref<64xi32, 3>
            %s = arith.addi %a, %b : i32
            memref.store %s, %scratch[%t] : memref<64xi32, 3>
          }
          gpu.barrier
          scf.yield %half : index
        }
        %first = arith.cmpi eq, %t, %c0 : index
        scf.if %first {
          %s = memref.load %scratch[%c0] : memref<64xi32, 3>
          %old = memref.atomic_rmw addi %s, %total[%c0] : (i32, memref<1xi32>) -> i32
        }"""
    source = kernel("%xs: memref<256xi32>, %total: memref<1xi32>", body)
    assert launch(source, target, [WORDS, 0 * WORDS[:1]], (4, 1, 1))[1] == WORDS.sum()


@everywhere
def test_all_reduce(target):
    body = """
        %x = memref.load %xs[%i] : memref<24xi32>
        %sum = gpu.all_reduce add %x uniform {} : (i32) -> i32
        %top = gpu.all_reduce %x uniform {
        ^bb0(%a: i32, %b: i32):
          %m = arith.maxsi %a, %b : i32
          gpu.yield %m : i32
        } : (i32) -> i32
        %r = arith.subi %sum, %top : i32
        memref.store %r, %xs[%i] : memref<24xi32>"""
    source, xs = kernel("%xs: memref<24xi32>", body, (12, 1, 1)), WORDS[:24].reshape(2, 12)
    got = launch(source, target, [xs], (2, 1, 1), (12, 1, 1))[0]
    assert_array_equal(got.T, [xs.sum(1) - xs.max(1)] * 12)


def test_subgroup_ops():
    body = """
        %x = memref.load %xs[%i] : memref<64xi32>
        %one = arith.constant 1 : i32
        %size = gpu.subgroup_size : index
        %width = arith.index_cast %size : index to i32
        %narrow = arith.trunci %x : i32 to i8
        %least = gpu.subgroup_reduce minsi %narrow : (i8) -> i8
        %r0 = arith.extsi %least : i8 to i32
        %r1 = gpu.subgroup_reduce add %x uniform cluster(size = 2) : (i32) -> i32
        %r2, %always = gpu.shuffle xor %x, %one, %width : i32
        %next, %valid = gpu.shuffle down %x, %one, %width : i32
        %r3 = arith.select %valid, %next, %one : i32
        %r4 = gpu.subgroup_broadcast %x, first_active_lane : i32
        %all = vector.from_elements %r0, %r1, %r2, %r3, %r4, %width : vector<6xi32>
        vector.store %all, %out[%i, %c0] : memref<64x6xi32>, vector<6xi32>"""
    source = kernel("%xs: memref<64xi32>, %out: memref<64x6xi32>", body)
    out = launch(source, "vulkan1.1", [WORDS[:64], numpy.zeros((64, 6), "i4")])[1].T
    groups = WORDS[:64].reshape(-1, out[5, 0])
    assert_array_equal(out[0], groups.astype("i1").min(1).repeat(out[5, 0]))
    assert_array_equal(out[1], WORDS[:64] + WORDS[IDS ^ 1])
    assert_array_equal(out[2], WORDS[IDS ^ 1])
    assert_array_equal(out[3], numpy.c_[groups[:, 1:], numpy.ones(len(groups))].ravel())
    assert_array_equal(out[4], groups[:, 0].repeat(out[5, 0]))


@everywhere
def test_branches_calls_and_tables(target):
    beside = """
      memref.global "private" constant @squares : memref<4xi8> = dense<[0, 1, 4, -9]>
      func.func @collatz(%start: i32) -> i32 {
        %zero = arith.constant 0 : i32
        %one = arith.constant 1 : i32
        %three = arith.constant 3 : i32
        cf.br ^head(%start, %zero : i32, i32)
      ^head(%n: i32, %steps: i32):
        %later = arith.addi %steps, %one : i32
        cf.switch %n : i32, [default: ^step, 0: ^done(%zero : i32), 1: ^done(%steps : i32)]
      ^done(%count: i32):
        return %count : i32
      ^step:
        %odd = arith.trunci %n : i32 to i1
        %half = arith.shrui %n, %one : i32
        %triple = arith.muli %n, %three : i32
        %up = arith.addi %triple, %one : i32
        cf.cond_br %odd, ^head(%up, %later : i32, i32), ^head(%half, %later : i32, i32)
      }
      func.func @put(%out: memref<?xi32>, %at: index, %x: i32) -> (i32, i32) {
        memref.store %x, %out[%at] : memref<?xi32>
        return %x, %x : i32, i32
      }"""
    body = """
        %n = arith.index_cast %i : index to i32
        %steps = func.call @collatz(%n) : (i32) -> i32
        %c3 = arith.constant 3 : index
        %k = arith.andi %i, %c3 : index
        %table = memref.get_global @squares : memref<4xi8>
        %entry = memref.load %table[%k] : memref<4xi8>
        %extra = scf.index_switch %i -> i32
        case 5 { scf.yield %n : i32 }
        case 2 { scf.yield %steps : i32 }
        default {
          %wide = arith.extsi %entry : i8 to i32
          scf.yield %wide : i32
        }
        %total = scf.parallel (%p, %q) = (%c0, %c0) to (%k, %c3) step (%c1, %c1)
            init (%steps) -> i32 {
          scf.reduce(%extra : i32) {
          ^bb0(%a: i32, %b: i32):
            %s = arith.addi %a, %b : i32
            scf.reduce.return %s : i32
          }
        }
        %pair:2 = func.call @put(%out, %i, %total) : (memref<?xi32>, index, i32) -> (i32, i32)"""

    def steps(n):
        return 0 if n < 2 else 1 + steps(3 * n + 1 if n % 2 else n // 2)

    extras = [{5: 5, 2: steps(2)}.get(n, [0, 1, 4, -9][n % 4]) for n in range(64)]
    got = launch(kernel("%out: memref<?xi32>", body, beside=beside), target, [0 * IDS])[0]
    assert got.tolist() == [steps(n) + n % 4 * 3 * extras[n] for n in range(64)]


@pytest.mark.parametrize("seed", range(8))
def test_any_control_flow_graph(seed):
    """Random branches, irreducible loops among them. Each block changes a hash and burns fuel."""
    random = numpy.random.default_rng(seed)
    edges = random.integers(0, 8, (8, 2))
    body = """
        %start = arith.index_cast %i : index to i32
        %fuel = arith.constant 20 : i32
        %one = arith.constant 1 : i32
        %odd = arith.trunci %start : i32 to i1
        cf.cond_br %odd, ^b0(%start, %fuel : i32, i32), ^b1(%start, %fuel : i32, i32)"""
    for n, (left, right) in enumerate(edges):
        body += f"""
        ^b{n}(%h{n}: i32, %f{n}: i32):
          %k{n} = arith.constant {2 * n + 3} : i32
          %m{n} = arith.muli %h{n}, %k{n} : i32
          %g{n} = arith.shrui %m{n}, %one : i32
          %e{n} = arith.subi %f{n}, %one : i32
          %done{n} = arith.cmpi eq, %e{n}, %one : i32
          cf.cond_br %done{n}, ^exit(%g{n} : i32), ^on{n}
        ^on{n}:
          %p{n} = arith.trunci %g{n} : i32 to i1
          cf.cond_br %p{n}, ^b{left}(%g{n}, %e{n} : i32, i32), ^b{right}(%m{n}, %e{n} : i32, i32)"""
    body += "\n^exit(%result: i32):\nmemref.store %result, %out[%i] : memref<64xi32>"

    def walk(value):
        block = 1 - value % 2
        for _ in range(19):
            product = value * (2 * block + 3) % (1 << 32)
            half = product >> 1
            block, value = int(edges[block][1 - half % 2]), half if half % 2 else product
        return half

    got = launch(kernel("%out: memref<64xi32>", body), RUNTIMES[seed == 0], [0 * IDS])[0]
    assert got.tolist() == [walk(n) for n in range(64)]


@everywhere
def test_vectors_tensors_and_complex_numbers(target):
    body = """
        %c4 = arith.constant 4 : index
        %pad = arith.constant 9.0 : f32
        %v = memref.load %vs[%i] : memref<64xvector<4xf32>>
        %tail = vector.transfer_read %xs[%i], %pad : memref<64xf32>, vector<4xf32>
        %wide = vector.interleave %v, %tail : vector<4xf32> -> vector<8xf32>
        %squares = arith.mulf %wide, %wide : vector<8xf32>
        %r0 = vector.reduction <add>, %squares : vector<8xf32> into f32
        %k = arith.remui %i, %c4 : index
        %turned = vector.shuffle %v, %tail [3, 2, 4, 0] : vector<4xf32>, vector<4xf32>
        %r1 = vector.extract %turned[%k] : f32 from vector<4xf32>
        %t = arith.constant dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]]> : tensor<2x4xf32>
        %u = tensor.insert %r1 into %t[%c1, %c0] : tensor<2x4xf32>
        %r2 = tensor.extract %u[%c1, %k] : tensor<2x4xf32>
        %z = memref.load %zs[%i] : memref<64xcomplex<f32>>
        %w = complex.create %r1, %pad : complex<f32>
        %product = complex.mul %z, %z : complex<f32>
        %ratio = complex.div %product, %w : complex<f32>
        memref.store %ratio, %zs[%i] : memref<64xcomplex<f32>>
        %bytes = vector.bitcast %v : vector<4xf32> to vector<16xi8>
        %byte = vector.extract %bytes[5] : i8 from vector<16xi8>
        %r3 = arith.sitofp %byte : i8 to f32
        %all = vector.from_elements %r0, %r1, %r2, %r3 : vector<4xf32>
        memref.store %all, %vs[%i] : memref<64xvector<4xf32>>"""
    types = "%vs: memref<64xvector<4xf32>>, %xs: memref<64xf32>, %zs: memref<64xcomplex<f32>>"
    vs, xs, zs = FLOATS.reshape(64, 4), FLOATS[:64], FLOATS[:128].view("c8")
    got, _, ratios = launch(kernel(types, body), target, [vs, xs, zs])
    tails = numpy.r_[xs, [9] * 3][IDS[:, None] + IDS[:4]]
    chosen = numpy.c_[vs[:, 3], vs[:, 2], xs, vs[:, 0]][IDS, IDS % 4]
    wanted = [
        (vs**2 + tails**2).sum(1),
        chosen,
        numpy.where(IDS % 4, IDS % 4 + 5, chosen),
        vs.view("i1")[:, 5],
    ]
    assert_allclose(got.T, wanted, 1e-5)
    assert_allclose(ratios, zs**2 / (chosen + 9j), 1e-5)
