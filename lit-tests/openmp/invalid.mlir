// RUN: pytranslate --mlir-to-mlir --split-input-file --verify-diagnostics %s

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{and then 'simd'}}
  omp.wsloop schedule(dynamic, simd, monotonic) { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{did you mean 'tofrom'}}
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofro) capture(ByRef) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{must stand directly in a loop wrapper}}
  omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{needs the attribute omp.composite}}
  omp.wsloop { omp.simd { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } } {omp.composite} }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{simdlen above its safelen}}
  omp.simd safelen(2) simdlen(4) { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{there is no 'omp.private' of that name}}
  omp.parallel private(@none %p -> %a : !llvm.ptr) { omp.terminator }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  omp.parallel {
  // expected-error @below {{must stand directly in 'omp.target'}}
  omp.teams { omp.terminator }
  omp.terminator
  }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  omp.sections nowait { omp.section {
  // expected-error @below {{has the clause 'nowait'}}
  omp.cancel cancellation_construct_type(sections)
  omp.terminator } omp.terminator }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{memory order 'release'}}
  omp.atomic.read %p = %q memory_order(release) : !llvm.ptr, !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{must stand directly in 'omp.teams'}}
  omp.workdistribute { omp.terminator }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{power of two}}
  omp.allocate_dir(%p : !llvm.ptr) align(24)
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  %loop = omp.new_cli
  omp.canonical_loop(%loop) %i : i32 in range(%n) { omp.terminator }
  // expected-error @below {{one size for each}}
  omp.tile <- (%loop) sizes(%n, %n : i32, i32)
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{either 'to' or 'from'}}
  omp.target_update map_entries(%m : !llvm.ptr)
  llvm.return
}
