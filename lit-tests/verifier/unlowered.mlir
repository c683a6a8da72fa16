// RUN: pytranslate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

// expected-error @below {{'func.func' (used once) has no translation to LLVM IR; lower it with mlir-opt --convert-func-to-llvm}}
func.func @nested(%buffer: memref<8xf32>) {
  // expected-error @below {{'affine.for' (used 2 times) has no translation to LLVM IR; lower it with mlir-opt --lower-affine}}
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 8 {
      // expected-error @below {{'affine.load' (used once)}}
      %x = affine.load %buffer[%i] : memref<8xf32>
      // expected-error @below {{'arith.mulf' (used 2 times)}}
      %y = arith.mulf %x, %x : f32
      %z = arith.mulf %y, %y : f32
    }
  }
  // expected-error @below {{mlir-opt has no pass that lowers the dialect 'lvm' to one that is supported; did you mean 'llvm.return'?}}
  lvm.return
}

// -----

llvm.func @left_over(%x: i64) -> i32 {
  // expected-note @below {{the value comes from here}}
  %sum = llvm.add %x, %x : i64
  %index = builtin.unrealized_conversion_cast %sum : i64 to index
  // expected-error @below {{this cast of 'i64' (from 'llvm.add') to 'i32' (for 'llvm.return') does not cancel}}
  %narrow = builtin.unrealized_conversion_cast %index : index to i32
  // expected-note @below {{it is used here}}
  llvm.return %narrow : i32
}

// -----

// Only a cast back to the type of the bounds cancels.
llvm.func @loop_in_index(%n: i64, %p: !llvm.ptr) {
  %bound = builtin.unrealized_conversion_cast %n : i64 to index
  omp.wsloop {
    // expected-note @below {{the value comes from here}}
    omp.loop_nest (%i) : index = (%bound) to (%bound) step (%bound) {
      // expected-error @below {{this cast of 'i64' (from a block argument) to 'i32' (for 'llvm.store') does not cancel}}
      %narrow = builtin.unrealized_conversion_cast %i : index to i32
      // expected-note @below {{it is used here}}
      llvm.store %narrow, %p : i32, !llvm.ptr
      omp.yield
    }
  }
  llvm.return
}
