omp.private {type = firstprivate} @p : !llvm.ptr alloc {
^bb0(%a: !llvm.ptr):
  %c = llvm.mlir.constant(1 : i32) : i32
  %0 = llvm.alloca %c x i32 : (i32) -> !llvm.ptr
  omp.yield(%0 : !llvm.ptr)
} copy {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  %0 = llvm.load %a : !llvm.ptr -> i32
  llvm.store %0, %b : i32, !llvm.ptr
  omp.yield(%b : !llvm.ptr)
}
omp.declare_reduction @add : i32 init {
^bb0(%a: i32):
  %0 = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%0 : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  %0 = llvm.add %a, %b : i32
  omp.yield(%0 : i32)
}
omp.critical.declare @lock hint(contended)
llvm.func @f(%x: !llvm.ptr, %y: !llvm.ptr, %n: i32, %c: i1) {
  omp.parallel if(%c) num_threads(%n : i32) proc_bind(close) reduction(@add %x -> %r : !llvm.ptr) private(@p %y -> %q : !llvm.ptr) {
    omp.wsloop schedule(dynamic = %n : i32, monotonic) nowait reduction(@add %r -> %s : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%n) to (%n) inclusive step (%n) {
        llvm.store %i, %s : i32, !llvm.ptr
        llvm.store %i, %q : i32, !llvm.ptr
        omp.yield
      }
      omp.terminator
    }
    omp.terminator
  }
  omp.parallel num_threads(%n : i32) {
    omp.sections reduction(@add -> %x : !llvm.ptr) nowait {
    ^bb0(%a: !llvm.ptr):
      omp.section {
      ^bb0(%b: !llvm.ptr):
        llvm.store %n, %b : i32, !llvm.ptr
        omp.terminator
      }
      omp.terminator
    }
    omp.wsloop ordered(0) {
      omp.simd simdlen(4) {
        omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
          omp.yield
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.atomic.read %x = %y memory_order(acquire) hint(contended) : !llvm.ptr, i32
    omp.cancel cancellation_construct_type(parallel) if(%c)
    omp.terminator
  }
  omp.task if(%c) untied in_reduction(@add -> %x : !llvm.ptr) priority(%n : i32) depend(taskdependin -> %y : !llvm.ptr) {
    llvm.store %n, %x : i32, !llvm.ptr
    omp.terminator
  }
  omp.taskgroup task_reduction(@add -> %x : !llvm.ptr) {
    omp.taskloop grain_size(%n : i32) nogroup {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
      omp.terminator
    }
    omp.terminator
  }
  omp.teams num_teams(to %n : i32) thread_limit(%n : i32) reduction(@add -> %x : !llvm.ptr) {
    omp.distribute dist_schedule_static chunk_size(%n : i32) {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
      omp.terminator
    }
    omp.terminator
  }
  %m = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(always, tofrom) capture(ByRef) -> !llvm.ptr {name = "x"}
  %t = omp.map.info var_ptr(%x : !llvm.ptr, i32) var_ptr_ptr(%y : !llvm.ptr) map_clauses(to) capture(ByRef) -> !llvm.ptr
  %w = omp.map.info var_ptr(%y : !llvm.ptr, !llvm.struct<(i32, struct<(i32)>)>) map_clauses(to) capture(ByRef) members(%m, %t : [0, -1], [1, 0] : !llvm.ptr, !llvm.ptr) -> !llvm.ptr
  omp.target if(%c) nowait map_entries(%m -> %a : !llvm.ptr) private(@p %y -> %b : !llvm.ptr) {
  ^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
    omp.terminator
  }
  omp.target map_entries(%m -> %a : !llvm.ptr) {
  ^bb0(%a: !llvm.ptr):
    omp.terminator
  }
  omp.target_data if(%c) map_entries(%m : !llvm.ptr) {
    omp.terminator
  }
  omp.target_data map_entries(%m : !llvm.ptr) {
    omp.terminator
  }
  omp.target_enter_data if(%c) map_entries(%t : !llvm.ptr)
  llvm.return
}
