// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s
// A transfer with `depend` is a task, which is deferred only with `nowait`.

// CHECK-LABEL: define void @f(
// CHECK: call ptr @__kmpc_omp_target_task_alloc({{.*}}, ptr @[[ENTER:f..omp_par]], i64 -1)
// CHECK: call i32 @__kmpc_omp_task_with_deps(
// CHECK: call void @__kmpc_omp_wait_deps(
// CHECK-NEXT: call void @__kmpc_omp_task_begin_if0(
// CHECK-NEXT: call i32 @[[UPDATE:[^(]+]](
// CHECK: define internal i32 @[[ENTER]](
// CHECK: call void @__tgt_target_data_begin_nowait_mapper(
// CHECK: define internal i32 @[[UPDATE]](
// CHECK: call void @__tgt_target_data_update_mapper(
module attributes {omp.target_triples = ["amdgcn-amd-amdhsa"]} {
  llvm.func @f(%p: !llvm.ptr) {
    %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
    omp.target_enter_data depend(taskdependout -> %p : !llvm.ptr) map_entries(%map : !llvm.ptr) nowait
    omp.target_update depend(taskdependin -> %p : !llvm.ptr) map_entries(%map : !llvm.ptr)
    llvm.return
  }
}
