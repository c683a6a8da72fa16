// RUN: pytranslate --serialize-spirv --emit-spirv-asm %s | FileCheck %s

// CHECK:      ; Version: 1.0
// CHECK:      OpCapability Shader
// CHECK-NEXT: OpExtension "SPV_KHR_storage_buffer_storage_class"
// CHECK-NEXT: %[[GL:[0-9]+]] = OpExtInstImport "GLSL.std.450"
// CHECK-NEXT: OpMemoryModel Logical GLSL450
// CHECK-NEXT: OpEntryPoint GLCompute %[[MAIN:[0-9]+]] "main" %[[ID:[0-9]+]]
// CHECK-NEXT: OpExecutionMode %[[MAIN]] LocalSize 8 1 1
// CHECK-DAG:  OpDecorate %[[ID]] BuiltIn GlobalInvocationId
// CHECK-DAG:  OpDecorate %{{[0-9]+}} ArrayStride 4
// CHECK-DAG:  OpDecorate %{{[0-9]+}} Block
// CHECK-DAG:  OpDecorate %{{[0-9]+}} SpecId 3
// CHECK-DAG:  OpDecorate %{{[0-9]+}} NoContraction
// i32 and ui32 are one type.
// CHECK:      OpTypeInt 32 0
// CHECK-NOT:  OpTypeInt 32 0
// CHECK:      %[[MAIN]] = OpFunction
// A variable moves to the start of its function.
// CHECK-NEXT: OpLabel
// CHECK-NEXT: OpVariable %{{[0-9]+}} Function
// CHECK:      OpLoad %{{[0-9]+}} %{{[0-9]+}} Volatile|Aligned 4
// CHECK:      OpExtInst %{{[0-9]+}} %[[GL]] SmoothStep
!data = !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])>, StorageBuffer>
module {
  func.func @host() {
    return
  }
  spirv.module Logical GLSL450 {
    spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xui32>, Input>
    spirv.GlobalVariable @data bind(0, 1) : !data
    spirv.SpecConstant @gain spec_id(3) = 1.5 : f32
    spirv.func @main() "None" {
      %0 = spirv.mlir.addressof @id : !spirv.ptr<vector<3xui32>, Input>
      %1 = spirv.Load "Input" %0 : vector<3xui32>
      %2 = spirv.CompositeExtract %1[0 : i32] : vector<3xui32>
      %zero = spirv.Constant 0 : i32
      %3 = spirv.mlir.addressof @data : !data
      %4 = spirv.AccessChain %3[%zero, %2] : !data, i32, ui32 -> !spirv.ptr<f32, StorageBuffer>
      %5 = spirv.Load "StorageBuffer" %4 ["Volatile|Aligned", 4] : f32
      %gain = spirv.mlir.referenceof @gain : f32
      %6 = spirv.FMul %5, %gain {no_contraction} : f32
      %7 = spirv.GL.SmoothStep %5, %6, %gain : f32
      %8 = spirv.Variable : !spirv.ptr<f32, Function>
      spirv.Store "Function" %8, %7 : f32
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @main
    spirv.ExecutionMode @main "LocalSize", 8, 1, 1
  }
}
