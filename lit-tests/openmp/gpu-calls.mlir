// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s
// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s --check-prefix=ABSENT
// A GPU's runtime lacks some of libomp's functions, so a call of one would not link.
// ABSENT-NOT: kmp_get_cancellation_status

module attributes {llvm.target_triple = "nvptx64-nvidia-cuda", omp.is_gpu = true, omp.is_target_device = true} {
  llvm.func @f(%n: i32) attributes {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} {
    omp.parallel {
      // CHECK: call i32 @__kmpc_cancellationpoint({{.*}}, i32 1)
      omp.cancellation_point cancellation_construct_type(parallel)
      omp.wsloop {
        omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
          // CHECK: call i32 @__kmpc_cancel({{.*}}, i32 2)
          omp.cancel cancellation_construct_type(loop)
          omp.yield
        }
      }
      // CHECK: call void @__kmpc_taskloop(
      omp.taskloop grainsize(strict, %n : i32) {
        omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
      }
      omp.terminator
    }
    llvm.return
  }
}
