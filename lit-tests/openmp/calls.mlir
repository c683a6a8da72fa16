// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s
// What a running program cannot observe: hints, and the numbers that the runtime gets.

omp.critical.declare @name hint(contended)
// CHECK: @.gomp_critical_user_name.var = common global [8 x i32] zeroinitializer, align 8

// CHECK-LABEL: define void @schedules(
llvm.func @schedules(%n: i32, %wide: i64) {
  // Dynamic (35) and nonmonotonic.
  // CHECK: call void @__kmpc_dispatch_init_4u(ptr {{[^,]+}}, i32 {{[^,]+}}, i32 1073741859, i32 1,
  omp.wsloop nowait schedule(dynamic) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  }
  // CHECK-NOT: @__kmpc_barrier
  // Guided for simd (46) and monotonic.
  // CHECK: call void @__kmpc_dispatch_init_8u(ptr {{[^,]+}}, i32 {{[^,]+}}, i32 536870958, i64 1,
  // CHECK: call void @__kmpc_barrier(
  omp.wsloop schedule(guided, monotonic, simd) {
    omp.loop_nest (%i) : i64 = (%wide) to (%wide) step (%wide) { omp.yield }
  }
  llvm.return
}

// CHECK-LABEL: define void @clauses(
llvm.func @clauses(%p: !llvm.ptr, %n: i32) {
  // CHECK: call void @__kmpc_push_proc_bind(ptr {{[^,]+}}, i32 {{[^,]+}}, i32 3)
  omp.parallel proc_bind(close) { omp.terminator }
  // CHECK: call void @__kmpc_critical_with_hint(ptr {{[^,]+}}, i32 {{[^,]+}}, ptr @.gomp_critical_user_name.var, i32 2)
  omp.critical(@name) { omp.terminator }
  // Not tied, and with a priority.
  // CHECK: call ptr @__kmpc_omp_task_alloc(ptr {{[^,]+}}, i32 {{[^,]+}}, i32 32,
  // CHECK: store i32 %1, ptr
  omp.task untied priority(%n : i32) { omp.terminator }
  // CHECK: atomicrmw max ptr %0, i32 %1 release, align 4
  omp.atomic.update memory_order(release) %p : !llvm.ptr {
  ^bb0(%old: i32):
    %new = llvm.intr.smax(%n, %old) : (i32, i32) -> i32
    omp.yield(%new : i32)
  }
  // With no device, the target task is not deferred.
  // CHECK: call void @__kmpc_omp_task_begin_if0(
  omp.target nowait { omp.terminator }
  // CHECK: call ptr @omp_target_alloc(i64 {{[^,]+}}, i32 %1)
  %memory = omp.target_allocmem %n : i32, f64(%n : i32)
  // CHECK: call void @omp_target_free(ptr {{[^,]+}}, i32 %1)
  omp.target_freemem %n, %memory : i32, i64
  llvm.return
}

// A path that meets no construct does not ask for the thread's number.
// CHECK-LABEL: define void @rarely(
llvm.func @rarely(%is_wanted: i1) {
  // CHECK-NEXT: br i1
  llvm.cond_br %is_wanted, ^wait, ^done
^wait:
  // CHECK: %[[THREAD:.*]] = call i32 @__kmpc_global_thread_num(
  // CHECK-NEXT: call void @__kmpc_barrier(ptr {{[^,]+}}, i32 %[[THREAD]])
  omp.barrier
  llvm.br ^done
^done:
  llvm.return
}

omp.private {type = private} @own : i32

// CHECK-LABEL: define void @vectors(
llvm.func @vectors(%p: !llvm.ptr, %n: i32) {
  omp.simd simdlen(8) private(@own %p -> %copy : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      // The lanes share the private copy, so only the other store is independent.
      // CHECK: store i32 {{[^!]*}}align 4{{$}}
      // CHECK-NEXT: store i32 {{.*}} !llvm.access.group
      llvm.store %i, %copy : i32, !llvm.ptr
      llvm.store %i, %p : i32, !llvm.ptr
      omp.yield
    }
  }
  %loop = omp.new_cli
  omp.canonical_loop(%loop) %i : i32 in range(%n) { omp.terminator }
  omp.unroll_heuristic(%loop)
  llvm.return
}
// CHECK-DAG: !{!"llvm.loop.vectorize.width", i32 8}
// CHECK-DAG: !{!"llvm.loop.parallel_accesses",
// CHECK-DAG: !{!"llvm.loop.unroll.enable"}
