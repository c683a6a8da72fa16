// RUN: pytranslate --mlir-to-mlir %s | FileCheck %s
// RUN: pytranslate --mlir-to-mlir --mlir-print-op-generic %s | pytranslate --mlir-to-mlir | FileCheck %s

omp.private {type = private} @own : i32
// CHECK: omp.critical.declare @lock hint(uncontended, speculative)
omp.critical.declare @lock hint(speculative, uncontended)
omp.declare_reduction @last : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%b : i32)
}

llvm.func @clauses(%p: !llvm.ptr, %n: i32) {
  // CHECK: omp.wsloop nowait order(reproducible:concurrent) schedule(guided = %arg1 : i32, none, simd) private(@own %arg0 -> %arg2 : !llvm.ptr) private_barrier reduction(mod: task, byref @last %arg0 -> %arg3 : !llvm.ptr) {
  omp.wsloop schedule(guided = %n : i32, simd) order(reproducible:concurrent) nowait
      private(@own %p -> %a : !llvm.ptr) private_barrier
      reduction(mod: task, byref @last %p -> %b : !llvm.ptr) {
    // CHECK-NEXT: omp.loop_nest (%arg4, %arg5) : i32 = (%arg1, %arg1) to (%arg1, %arg1) inclusive step (%arg1, %arg1) collapse(2) tiles(4, 8) {
    omp.loop_nest (%i, %j) : i32 = (%n, %n) to (%n, %n) inclusive step (%n, %n) collapse(2) tiles(4, 8) {
      omp.yield
    }
  }
  // CHECK: %0 = omp.map.info var_ptr(%arg0 : !llvm.ptr, i32) map_clauses(always, close, tofrom) capture(ByRef) -> !llvm.ptr
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to, close, from, always) capture(ByRef) -> !llvm.ptr
  // CHECK: omp.target depend(taskdependin -> %arg0 : !llvm.ptr) map_entries(%0 -> %arg2 : !llvm.ptr) private(@own %arg0 -> %arg3 [map_idx=0] : !llvm.ptr) {
  omp.target depend(taskdependin -> %p : !llvm.ptr) map_entries(%map -> %m : !llvm.ptr) private(@own %p -> %a [map_idx=0] : !llvm.ptr) {
    omp.terminator
  }
  // CHECK: %1 = omp.target_allocmem %arg1 : i32, f64(%arg1 : i32)
  %memory = omp.target_allocmem %n : i32, f64(%n : i32)
  llvm.return
}

llvm.func @handles(%n: i32) {
  %loop = omp.new_cli
  %outer = omp.new_cli
  %inner = omp.new_cli
  // CHECK: omp.canonical_loop(%canonloop) %iv : i32 in range(%arg0) {
  omp.canonical_loop(%loop) %i : i32 in range(%n) {
    // CHECK-NEXT: omp.canonical_loop %iv_d1 : i32 in range(%iv) {
    omp.canonical_loop %j : i32 in range(%i) {
      omp.terminator
    }
    omp.terminator
  }
  // CHECK: omp.tile (%grid1, %intratile1) <- (%canonloop) sizes(%arg0 : i32)
  omp.tile (%outer, %inner) <- (%loop) sizes(%n : i32)
  // CHECK-NEXT: omp.unroll_heuristic(%intratile1)
  omp.unroll_heuristic(%inner)
  llvm.return
}
