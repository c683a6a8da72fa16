// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s
// All of a team's threads run a kernel only if the code around its loop may run many times.

// CHECK: @__omp_offloading_{{.*}}_f_l1_exec_mode = weak protected constant i8 2
// CHECK: @__omp_offloading_{{.*}}_f_l2_exec_mode = weak protected constant i8 1
// CHECK: define weak_odr protected ptx_kernel void @__omp_offloading_{{.*}}_f_l1(ptr %0, ptr %1)
// CHECK-NOT: call ptr @__kmpc_alloc_shared
// CHECK: define weak_odr protected ptx_kernel void @__omp_offloading_{{.*}}_f_l2(ptr %0, ptr %1)
// The workers of a generic kernel cannot reach the stack of its main thread.
// CHECK: call ptr @__kmpc_alloc_shared
// CHECK: call void @__kmpc_parallel_60({{.*}}, ptr @f..omp_worker,
// CHECK: call void @__kmpc_free_shared
module attributes {llvm.target_triple = "nvptx64-nvidia-cuda", omp.is_gpu = true, omp.is_target_device = true} {
  llvm.func @f(%p: !llvm.ptr) {
    %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
    omp.target map_entries(%map -> %count : !llvm.ptr) {
      %n = llvm.load %count : !llvm.ptr -> i32
      omp.parallel {
        omp.wsloop { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }
        omp.terminator
      }
      omp.terminator
    } loc("f.f90":1:1)
    omp.target map_entries(%map -> %count : !llvm.ptr) {
      %n = llvm.load %count : !llvm.ptr -> i32
      %twice = llvm.add %n, %n : i32
      llvm.store %twice, %count : i32, !llvm.ptr
      omp.parallel {
        omp.wsloop { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }
        omp.terminator
      }
      omp.terminator
    } loc("f.f90":2:1)
    llvm.return
  }
}
