"""The output does what the input says, under llvmlite's JIT."""

import ctypes
import math

import pytest
from llvmlite import binding
from support.judges import ROOT
from support.product import translated


def compiled(source, name, result, *parameters, **options):
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    output = translated(source, **options)
    module = (binding.parse_bitcode if isinstance(output, bytes) else binding.parse_assembly)(
        output
    )
    module.verify()
    machine = binding.Target.from_default_triple().create_target_machine()
    engine = binding.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    function = ctypes.CFUNCTYPE(result, *parameters)(engine.get_function_address(name))
    function.engine = engine
    return function


@pytest.mark.parametrize("emit_bitcode", [False, True])
def test_a_loop(emit_bitcode):
    source = (ROOT / "examples" / "sum.mlir").read_text()
    assert compiled(source, "sum", ctypes.c_int32, emit_bitcode=emit_bitcode)() == 5050


def test_edges_to_one_block_keep_their_own_values():
    source = """llvm.func @pick(%n: i32, %a: i32, %b: i32) -> i32 {
      llvm.switch %n : i32, ^out(%n : i32) [1: ^out(%a : i32), 2: ^out(%b : i32)]
    ^out(%r: i32):
      llvm.return %r : i32
    }"""
    pick = compiled(source, "pick", *[ctypes.c_int32] * 4)
    assert [pick(n, 10, 20) for n in (1, 2, 3)] == [10, 20, 3]


def test_a_table_of_floats_and_an_intrinsic():
    source = """
    llvm.mlir.global internal constant @t(dense<[[0.1, 2.0], [1.0e30, 6.25]]> : tensor<2x2xf64>)
        : !llvm.array<2 x array<2 x f64>>
    llvm.func @root(%i: i64) -> f64 {
      %t = llvm.mlir.addressof @t : !llvm.ptr
      %p = llvm.getelementptr %t[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %x = llvm.load %p : !llvm.ptr -> f64
      %r = llvm.intr.sqrt(%x) : (f64) -> f64
      llvm.return %r : f64
    }"""
    root = compiled(source, "root", ctypes.c_double, ctypes.c_int64)
    assert list(map(root, range(4))) == list(map(math.sqrt, [0.1, 2.0, 1e30, 6.25]))


def test_a_call_that_must_be_a_tail_call_returns_its_result():
    source = """
    llvm.func @twice(%a: i32) -> i32 {
      %0 = llvm.add %a, %a : i32
      llvm.return %0 : i32
    }
    llvm.func @f(%a: i32) -> i32 {
      %0 = llvm.call musttail @twice(%a) : (i32) -> i32
      llvm.return %0 : i32
    }"""
    assert compiled(source, "f", ctypes.c_int32, ctypes.c_int32)(21) == 42
