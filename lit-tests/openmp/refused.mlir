// RUN: pytranslate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{with the clause 'allocate'}}
  omp.parallel allocate(%n : i32 -> %p : !llvm.ptr) { omp.terminator }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{with the clause 'order'}}
  omp.wsloop order(concurrent) { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{with the clause 'depend'}}
  omp.taskwait depend(taskdependin -> %p : !llvm.ptr)
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{with the clause 'ompx_bare'}}
  omp.target ompx_bare { omp.terminator }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{cannot be translated; flang rewrites it}}
  omp.loop { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{needs an element in 'linear_var_types'}}
  omp.simd linear(%p = %n : !llvm.ptr) { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield } }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  // expected-error @below {{needs the address of a global}}
  %own = omp.threadprivate %p : !llvm.ptr -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  omp.parallel {
  // expected-error @below {{cannot leave an OpenMP construct}}
  llvm.return
  }
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  // expected-error @below {{a step of 0}}
  omp.wsloop { omp.loop_nest (%i) : i32 = (%n) to (%n) step (%zero) { omp.yield } }
  llvm.return
}
