// Every block that holds a task's private variables is aligned, and is freed. The linker sends
// this module's calls of `aligned_alloc` and `free` to the `__wrap_` functions, which count them.
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @__real_aligned_alloc(i64, i64) -> !llvm.ptr
llvm.func @__real_free(!llvm.ptr)
llvm.mlir.global internal constant @format("%ld alive, %ld misaligned, %ld ran\0A\00")
llvm.mlir.global internal @alive(0 : i64) : i64
llvm.mlir.global internal @misaligned(0 : i64) : i64
llvm.mlir.global internal @ran(0 : i64) : i64

llvm.func @__wrap_aligned_alloc(%alignment: i64, %size: i64) -> !llvm.ptr {
  %one = llvm.mlir.constant(1 : i64) : i64
  %alive = llvm.mlir.addressof @alive : !llvm.ptr
  llvm.atomicrmw add %alive, %one monotonic : !llvm.ptr, i64
  %block = llvm.call @__real_aligned_alloc(%alignment, %size) : (i64, i64) -> !llvm.ptr
  llvm.return %block : !llvm.ptr
}

llvm.func @__wrap_free(%block: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %alive = llvm.mlir.addressof @alive : !llvm.ptr
  llvm.atomicrmw sub %alive, %one monotonic : !llvm.ptr, i64
  llvm.call @__real_free(%block) : (!llvm.ptr) -> ()
  llvm.return
}

omp.private {type = firstprivate} @wide : vector<16xi64> copy {
^bb0(%original: !llvm.ptr, %copy: !llvm.ptr):
  %value = llvm.load %original : !llvm.ptr -> vector<16xi64>
  llvm.store %value, %copy : vector<16xi64>, !llvm.ptr
  omp.yield(%copy : !llvm.ptr)
}

llvm.func @use(%copy: !llvm.ptr) {
  %mask = llvm.mlir.constant(127 : i64) : i64
  %misaligned = llvm.mlir.addressof @misaligned : !llvm.ptr
  %ran = llvm.mlir.addressof @ran : !llvm.ptr
  %address = llvm.ptrtoint %copy : !llvm.ptr to i64
  %excess = llvm.and %address, %mask : i64
  %first = llvm.load %copy : !llvm.ptr -> i64
  llvm.atomicrmw add %misaligned, %excess monotonic : !llvm.ptr, i64
  llvm.atomicrmw add %ran, %first monotonic : !llvm.ptr, i64
  llvm.return
}

llvm.func @main() -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %many = llvm.mlir.constant(300 : i32) : i32
  %ones = llvm.mlir.constant(dense<1> : vector<16xi64>) : vector<16xi64>
  %cell = llvm.alloca %one x vector<16xi64> : (i32) -> !llvm.ptr
  llvm.store %ones, %cell : vector<16xi64>, !llvm.ptr
  omp.parallel {
    omp.single {
      omp.taskloop grainsize(%one : i32) private(@wide %cell -> %copy : !llvm.ptr) {
        omp.loop_nest (%i) : i32 = (%zero) to (%many) step (%one) {
          llvm.call @use(%copy) : (!llvm.ptr) -> ()
          omp.yield
        }
      }
      omp.taskloop private(@wide %cell -> %copy : !llvm.ptr) {
        omp.loop_nest (%i) : i32 = (%zero) to (%zero) step (%one) {
          llvm.call @use(%copy) : (!llvm.ptr) -> ()
          omp.yield
        }
      }
      omp.taskgroup {
        omp.task untied priority(%one : i32) private(@wide %cell -> %copy : !llvm.ptr) {
          llvm.call @use(%copy) : (!llvm.ptr) -> ()
          omp.cancel cancellation_construct_type(taskgroup)
          omp.terminator
        }
        omp.taskwait
        // The runtime discards this one before it starts.
        omp.task private(@wide %cell -> %copy : !llvm.ptr) {
          llvm.call @use(%copy) : (!llvm.ptr) -> ()
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %0 = llvm.mlir.addressof @alive : !llvm.ptr
  %1 = llvm.mlir.addressof @misaligned : !llvm.ptr
  %2 = llvm.mlir.addressof @ran : !llvm.ptr
  %alive = llvm.load %0 : !llvm.ptr -> i64
  %misaligned = llvm.load %1 : !llvm.ptr -> i64
  %ran = llvm.load %2 : !llvm.ptr -> i64
  llvm.call @printf(%format, %alive, %misaligned, %ran) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64, i64) -> i32
  llvm.return %zero : i32
}
