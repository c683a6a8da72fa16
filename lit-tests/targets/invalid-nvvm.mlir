// RUN: pytranslate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

llvm.func @f(%a: f32) {
  // expected-error @+1 {{there is no 'llvm.nvvm.f2tf32.rna.relu'}}
  %0 = nvvm.convert.float.to.tf32 %a {rnd = #nvvm.fp_rnd_mode<rna>, relu = true}
  llvm.return
}

// -----

llvm.func @f(%a: f32) {
  // expected-error @+1 {{needs 'dstTy' to be f6E2M3FN or f6E3M2FN, not f16}}
  %0 = nvvm.convert.f32x2.to.f6x2 %a, %a : i16 (f16)
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr<3>, %n: i32, %c: i1) {
  // expected-error @+1 {{cannot pass its 'predicate'}}
  nvvm.mbarrier.init %p, %n, predicate = %c : !llvm.ptr<3>, i32, i1
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i64) {
  // expected-error @+1 {{has no form with initVal = 1}}
  nvvm.st.bulk %p, size = %n, init = 1 : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{a multiple of 8 from 24 to 256}}
  nvvm.setmaxregister increase 30
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{starts and ends at 4}}
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 4, 4> : i32
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{--convert-nvvm-to-llvm}}
  nvvm.barrier.arrive number_of_threads = %n
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{--convert-nvvm-to-llvm}}
  nvvm.inline_ptx "exit;"
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr<3>, %n: i32) {
  // expected-error @+1 {{--convert-nvvm-to-llvm}}
  nvvm.mbarrier.try_wait.parity %p, %n, %n : !llvm.ptr<3>, i32, i32
  llvm.return
}

// -----

llvm.func @f(%d: i64, %c: !llvm.struct<(f32, f32, f32, f32)>) {
  // expected-error @+1 {{--convert-nvvm-to-llvm}}
  %0 = nvvm.wgmma.mma_async %d, %d, %c, <m = 64, n = 8, k = 16>, D [<f32>, <one>], A [<f16>, <one>, <row>], B [<f16>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  llvm.return
}

// -----

// expected-error @+1 {{one to three sizes}}
llvm.func @f() attributes {nvvm.maxntid = array<i32: 1, 1, 1, 1>}

// -----

// expected-error @+1 {{needs 'llvm.byval'}}
llvm.func @f(!llvm.ptr {nvvm.grid_constant}) attributes {nvvm.kernel}

// -----

// expected-error @+1 {{to be an integer}}
llvm.func @f() attributes {rocdl.waves_per_eu = "2"}

// -----

llvm.func @kernel(!llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.kernel}
// expected-error @+1 {{only if it is an 'nvvm.kernel'}}
llvm.func @other(!llvm.ptr {llvm.byval = i32, nvvm.grid_constant})
