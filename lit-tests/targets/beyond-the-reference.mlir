// RUN: pytranslate --mlir-to-llvmir --split-input-file %s | FileCheck %s

// CHECK-LABEL: @exponential
// CHECK-NEXT: call float @llvm.exp.f32(float %0)
llvm.func @exponential(%x: f32) -> f32 {
  %0 = rocdl.exp %x f32 -> f32
  llvm.return %0 : f32
}

// CHECK-LABEL: @narrow_size
// CHECK-NEXT: %1 = call i64 @__ockl_get_num_groups(i32 1)
// CHECK-NEXT: %2 = trunc i64 %1 to i32
// CHECK-NEXT: ret i32 %2
llvm.func @narrow_size() -> i32 {
  %0 = rocdl.grid.dim.y : i32
  llvm.return %0 : i32
}

// CHECK-LABEL: @unaligned
// CHECK-NEXT: @llvm.masked.load.v4f32.p0(ptr align 1 %0, <4 x i1> %1, <4 x float> poison)
llvm.func @unaligned(%p: !llvm.ptr, %mask: vector<4xi1>) {
  %0 = llvm.intr.masked.load %p, %mask {alignment = 0 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
  llvm.return
}

// -----

// CHECK-LABEL: define void @narrow_launch
// CHECK-NEXT: %[[SIZE:[0-9]+]] = zext i32 %0 to i64
// CHECK: call void @mgpuLaunchKernel(ptr %{{[0-9]+}}, i64 %[[SIZE]], i64
module attributes {gpu.container_module} {
  gpu.binary @b [#gpu.object<#nvvm.target, "code">]
  llvm.func @narrow_launch(%n: i32) {
    gpu.launch_func @b::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i32
    llvm.return
  }
}
