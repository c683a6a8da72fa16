omp.private {type = private} @pair : !llvm.ptr alloc {
^bb0(%mold: !llvm.ptr):
  %two = llvm.mlir.constant(2 : i32) : i32
  %0 = llvm.alloca %two x i32 : (i32) -> !llvm.ptr
  omp.yield(%0 : !llvm.ptr)
}
llvm.func @f(%x: !llvm.ptr, %y: !llvm.ptr, %n: i32, %c: i1) {
  %m = omp.map.info var_ptr(%x : !llvm.ptr, i32) var_ptr_ptr(%y : !llvm.ptr) map_clauses(close, present, from) capture(ByRef) -> !llvm.ptr
  omp.target_exit_data if(%c) map_entries(%m : !llvm.ptr)
  omp.parallel if(%c) num_threads(%n : i32) private(@pair %x -> %p : !llvm.ptr) {
    llvm.store %n, %p : i32, !llvm.ptr
    omp.terminator
  }
  llvm.return
}
