// RUN: pytranslate --test-spirv-roundtrip %s | FileCheck %s
// RUN: pytranslate --serialize-spirv %s | pytranslate --deserialize-spirv | FileCheck %s
// RUN: pytranslate --test-spirv-roundtrip-debug --mlir-print-debuginfo --mlir-print-local-scope %s \
// RUN:   | FileCheck %s --check-prefix=LINES

// CHECK: spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Int64, Linkage], []>
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Int64, Linkage], []> {
  // CHECK: spirv.SpecConstantOp @twice = "IAdd"(@n, @n) : i32
  spirv.SpecConstant @n spec_id(0) = 4 : i32
  spirv.SpecConstantOp @twice = "IAdd"(@n, @n) : i32
  // CHECK: @tile : !spirv.ptr<!spirv.rtarray<@twice, f32>, Workgroup>
  // LINES: @tile {{.*}} loc("{{.*}}round-trip.mlir":13:3)
  spirv.GlobalVariable @tile : !spirv.ptr<!spirv.rtarray<@twice, f32>, Workgroup>

  spirv.func @pick(%key: i64, %x: f32) -> f32 "Pure" {
    // CHECK: spirv.mlir.selection control(Flatten) -> f32 {
    %0 = spirv.mlir.selection control(Flatten) -> f32 {
      // CHECK: 4294967296: ^bb1
      spirv.Switch %key : i64, [default: ^end(%x : f32), 4294967296: ^wide]
    ^wide:
      // CHECK: spirv.DPdx %arg1 {relaxed_precision} : f32
      // LINES: spirv.DPdx {{.*}} loc("shader.frag":7:9)
      %1 = spirv.DPdx %x {relaxed_precision} : f32 loc("shader.frag":7:9)
      spirv.Branch ^end(%1 : f32)
    ^end(%2: f32):
      spirv.mlir.merge %2 : f32
    }
    spirv.ReturnValue %0 : f32
  }
}
