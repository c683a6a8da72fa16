// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s

llvm.mlir.global @wide(-170141183460469231731687303715884105728 : i128) : i128
llvm.mlir.global @from_index(3 : index) : i16
llvm.mlir.global @short(1.5 : f32) : f32
llvm.mlir.global @inexact(0.1 : f32) : f32
llvm.mlir.global @seven_digits(1234567.0 : f64) : f64
llvm.mlir.global @signalling(0x7FA00000 : f32) : f32
llvm.mlir.global @denormal(4.9e-324 : f64) : f64
llvm.mlir.global @half(-2.0 : f16) : f16
llvm.mlir.global @brain(1.0 : bf16) : bf16
llvm.mlir.global @extended(0.1 : f80) : f80
llvm.mlir.global @quad(-1.5 : f128) : f128
llvm.mlir.global @tiny(1.5 : f8E4M3FN) : i8
llvm.mlir.global @matrix(dense<[[1, 2], [0, 0]]> : tensor<2x2xi32>) : !llvm.array<2 x array<2 x i32>>
llvm.mlir.global @bytes(dense<[72, 105, -1]> : tensor<3xi8>) : !llvm.array<3 x i8>
llvm.mlir.global @bits(dense<"0x05"> : vector<3xi1>) : vector<3xi1>
llvm.mlir.global @hex(dense<"0x0000803FCDCCCC3D00000000"> : tensor<3xf32>) : !llvm.array<3 x f32>
llvm.mlir.global @splat(dense<2.5> : vector<2x4xf64>) : !llvm.array<2 x vector<4xf64>>
llvm.mlir.global @huge(dense<0> : tensor<100000000000xi32>) : !llvm.array<100000000000 x i32>
llvm.mlir.global @sparse(sparse<[[0, 1]], [9]> : tensor<2x2xi16>) : !llvm.array<2 x array<2 x i16>>
llvm.mlir.global @resource(dense_resource<blob> : tensor<2xi16>) : !llvm.array<2 x i16>
llvm.mlir.global @complex(dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>) : !llvm.array<2 x struct<(f32, f32)>>
llvm.mlir.global @undefined() : !llvm.struct<(i8, f32)> {
  %0 = llvm.mlir.undef : !llvm.struct<(i8, f32)>
  llvm.return %0 : !llvm.struct<(i8, f32)>
}

llvm.func @pair() -> !llvm.struct<(f32, i8)> {
  %0 = llvm.mlir.constant([1.0 : f32, 2 : i8]) : !llvm.struct<(f32, i8)>
  llvm.return %0 : !llvm.struct<(f32, i8)>
}

llvm.func @scalable() -> vector<[4]xi32> {
  %0 = llvm.mlir.constant(dense<7> : vector<[4]xi32>) : vector<[4]xi32>
  llvm.return %0 : vector<[4]xi32>
}

// The usual way to spell the size of a type.
llvm.func @size_of() -> i64 {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.getelementptr %0[3] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, f64)>
  %2 = llvm.ptrtoint %1 : !llvm.ptr to i64
  llvm.return %2 : i64
}

{-# dialect_resources: {builtin: {blob: "0x020000000100FEFF"}} #-}

// CHECK: @wide = global i128 -170141183460469231731687303715884105728
// CHECK-NEXT: @from_index = global i16 3
// CHECK-NEXT: @short = global float 1.500000e+00
// CHECK-NEXT: @inexact = global float 0x3FB99999A0000000
// CHECK-NEXT: @seven_digits = global double 0x4132D68700000000
// CHECK-NEXT: @signalling = global float 0x7FF4000000000000
// CHECK-NEXT: @denormal = global double 4.940660e-324
// CHECK-NEXT: @half = global half 0xHC000
// CHECK-NEXT: @brain = global bfloat 0xR3F80
// CHECK-NEXT: @extended = global x86_fp80 0xK3FFBCCCCCCCCCCCCD000
// CHECK-NEXT: @quad = global fp128 0xL0000000000000000BFFF800000000000
// CHECK-NEXT: @tiny = global i8 60
// CHECK-NEXT{LITERAL}: @matrix = global [2 x [2 x i32]] [[2 x i32] [i32 1, i32 2], [2 x i32] zeroinitializer]
// CHECK-NEXT: @bytes = global [3 x i8] c"Hi\FF"
// CHECK-NEXT: @bits = global <3 x i1> <i1 true, i1 false, i1 true>
// CHECK-NEXT: @hex = global [3 x float] [float 1.000000e+00, float 0x3FB99999A0000000, float 0.000000e+00]
// CHECK-NEXT: @splat = global [2 x <4 x double>] [<4 x double> splat (double 2.500000e+00), <4 x double> splat (double 2.500000e+00)]
// CHECK-NEXT: @huge = global [100000000000 x i32] zeroinitializer
// CHECK-NEXT{LITERAL}: @sparse = global [2 x [2 x i16]] [[2 x i16] [i16 0, i16 9], [2 x i16] zeroinitializer]
// CHECK-NEXT: @resource = global [2 x i16] [i16 1, i16 -2]
// CHECK-NEXT: @complex = global [2 x { float, float }] [{ float, float } { float 1.000000e+00, float 2.000000e+00 }, { float, float } { float 3.000000e+00, float 4.000000e+00 }]
// CHECK-NEXT: @undefined = global { i8, float } undef
// CHECK: define { float, i8 } @pair() {
// CHECK-NEXT: ret { float, i8 } { float 1.000000e+00, i8 2 }
// CHECK-NEXT: }
// CHECK: define <vscale x 4 x i32> @scalable() {
// CHECK-NEXT: ret <vscale x 4 x i32> splat (i32 7)
// CHECK-NEXT: }
// CHECK: define i64 @size_of() {
// CHECK-NEXT: ret i64 48
// CHECK-NEXT: }
// CHECK: !llvm.module.flags = !{!0}
// CHECK: !0 = !{i32 2, !"Debug Info Version", i32 3}
