// With lit-tests/openmp/syntax.mlir, this has every op. It is printed, and never run.
omp.critical.declare @lock hint(contended)
omp.declare_reduction @sum : i32 init {
^bb0(%first: i32):
  omp.yield(%first : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  omp.yield(%left : i32)
}
omp.declare_mapper @mapper : !llvm.struct<(i32)> {
^bb0(%whole: !llvm.ptr):
  %map = omp.map.info var_ptr(%whole : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.declare_mapper.info map_entries(%map : !llvm.ptr)
}

llvm.func @atomics(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  omp.atomic.write %p = %n hint(speculative) memory_order(release) : !llvm.ptr, i32
  omp.atomic.capture memory_order(seq_cst) {
    omp.atomic.read %q = %p : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.update %p : !llvm.ptr {
    ^bb0(%old: i32):
      omp.yield(%n : i32)
    }
  }
  llvm.return
}

llvm.func @threads(%p: !llvm.ptr, %n: i32, %wide: i64, %c: i1) {
  omp.allocate_dir (%p : !llvm.ptr) align(8)
  %own = omp.threadprivate %p : !llvm.ptr -> !llvm.ptr
  omp.parallel proc_bind(spread) num_threads(%n : i32) if(%c) {
    omp.barrier
    omp.flush(%p : !llvm.ptr)
    omp.cancel cancellation_construct_type(parallel) if(%c)
    omp.cancellation_point cancellation_construct_type(parallel)
    omp.critical(@lock) { omp.terminator }
    omp.master { omp.terminator }
    omp.masked filter(%n : i32) { omp.terminator }
    omp.single nowait { omp.terminator }
    omp.sections nowait {
      omp.section { omp.terminator }
      omp.terminator
    }
    omp.workshare nowait {
      omp.workshare.loop_wrapper { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }
      omp.terminator
    }
    omp.wsloop ordered(1) {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.ordered depend_type(dependsink) depend_vec(%wide : i64) {doacross_num_loops = 1 : i64}
        omp.yield
      }
    }
    omp.ordered.region par_level_simd { omp.terminator }
    omp.simd simdlen(2) safelen(4) reduction(mod: inscan, @sum %p -> %copy : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.scan exclusive(%copy : !llvm.ptr)
        omp.yield
      }
    }
    omp.loop bind(thread) { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }
    omp.terminator
  }
  omp.teams num_teams(%n : i32 to %n : i32) thread_limit(%n : i32) {
    omp.distribute dist_schedule_static { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }
    omp.terminator
  }
  omp.teams {
    omp.workdistribute { omp.terminator }
    omp.terminator
  }
  llvm.return
}

llvm.func @tasks(%p: !llvm.ptr, %n: i32, %c: i1) {
  omp.taskgroup task_reduction(@sum %p -> %copy : !llvm.ptr) {
    omp.task untied final(%c) in_reduction(@sum %copy -> %part : !llvm.ptr) { omp.terminator }
    omp.taskloop nogroup num_tasks(strict, %n : i32) {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
    }
    omp.taskyield
    omp.taskwait nowait depend(taskdependin -> %p : !llvm.ptr)
    omp.terminator
  }
  llvm.return
}

llvm.func @data(%p: !llvm.ptr, %n: i32, %wide: i64, %c: i1) {
  %bounds = omp.map.bounds lower_bound(%wide : i64) extent(%wide : i64)
  %to = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) bounds(%bounds) -> !llvm.ptr
  %from = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from) capture(ByRef) mapper(@mapper) -> !llvm.ptr
  omp.target_enter_data map_entries(%to : !llvm.ptr) nowait
  omp.target_update map_entries(%to : !llvm.ptr) if(%c)
  omp.target_data use_device_ptr(%to -> %there : !llvm.ptr) { omp.terminator }
  omp.target_exit_data map_entries(%from : !llvm.ptr) device(%n : i32)
  omp.target_freemem %n, %wide : i32, i64
  llvm.return
}
