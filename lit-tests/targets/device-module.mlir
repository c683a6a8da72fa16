// RUN: pytranslate --mlir-to-llvmir %s 2>&1 | FileCheck %s

// A device module that is all the input holds is translated, with its own data layout.
// CHECK-NOT: warning
// CHECK: target datalayout = "e-i64:64"
// CHECK: define ptx_kernel void @mark(ptr %0) #[[BOUNDS:[0-9]+]]
// CHECK-NEXT: call range(i32 0, 128) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
// CHECK: attributes #[[BOUNDS]] = { "nvvm.maxntid"="128,1,1" }
module attributes {gpu.container_module} {
  gpu.module @empty {}
  gpu.module @device attributes {llvm.data_layout = "e-i64:64"} {
    llvm.func @mark(%p: !llvm.ptr) attributes {nvvm.kernel, nvvm.maxntid = array<i32: 128, 1, 1>} {
      %t = nvvm.read.ptx.sreg.tid.x range <i32, 0, 128> : i32
      llvm.store %t, %p : i32, !llvm.ptr
      llvm.return
    }
  }
}
