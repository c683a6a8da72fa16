// RUN: pytranslate --mlir-to-mlir %s | pytranslate --mlir-to-mlir --mlir-print-op-generic | pytranslate --mlir-to-mlir | FileCheck %s

// CHECK: gpu.module @m [#nvvm.target<chip = "sm_90">] {
// CHECK-NEXT: gpu.func @k(%arg0: f32) workgroup(%arg1 : memref<4xf32, 3> {llvm.align = 4 : i64}) private(%arg2 : memref<1xf32, 5>) kernel {
// CHECK-NEXT: %thread_id_x = gpu.thread_id x upper_bound 4
// CHECK: gpu.binary @b <#gpu.select_object<1 : i64>> [#gpu.object<#nvvm.target, "x">, #gpu.object<#rocdl.target, bin = "y">]
// CHECK: %1 = gpu.launch_func async [%0] @m::@k blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0) args(%arg1 : f32)
// CHECK-NEXT: gpu.launch blocks(%arg2, %arg3, %arg4) in (%arg8 = %arg0, %arg9 = %arg0, %arg10 = %arg0) threads(%arg5, %arg6, %arg7) in (%arg11 = %arg0, %arg12 = %arg0, %arg13 = %arg0) workgroup(%arg14 : memref<4xf32, 3>) {
// CHECK-NEXT: gpu.printf "%d", %arg12 : index
module attributes {gpu.container_module} {
  gpu.module @m [#nvvm.target<chip = "sm_90">] {
    gpu.func @k(%a: f32) workgroup(%w: memref<4xf32, 3> {llvm.align = 4}) private(%p: memref<1xf32, 5>) kernel {
      %t = gpu.thread_id x upper_bound 4
      gpu.return
    }
  }
  gpu.binary @b <#gpu.select_object<1>> [#gpu.object<#nvvm.target, "x">, #gpu.object<#rocdl.target, bin = "y">]
  func.func @f(%i: index, %f: f32) {
    %t = gpu.wait async
    %u = gpu.launch_func async [%t] @m::@k blocks in (%i, %i, %i) threads in (%i, %i, %i) args(%f : f32)
    gpu.launch blocks(%a, %b, %c) in (%x = %i, %y = %i, %z = %i) threads(%d, %e, %g) in (%p = %i, %q = %i, %r = %i) workgroup(%w: memref<4xf32, 3>) {
      gpu.printf "%d", %q : index
      gpu.terminator
    }
    return
  }
}
