// RUN: pytranslate --test-spirv-roundtrip %s | FileCheck %s

spirv.module Logical Vulkan requires #spirv.vce<v1.3, [VulkanMemoryModel, Shader, TensorsARM, GraphARM], [SPV_ARM_tensors, SPV_ARM_graph]> {
  spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<?x?xi32>, UniformConstant>
  // CHECK: spirv.ARM.GraphEntryPoint @main, @in
  spirv.ARM.GraphEntryPoint @main, @in
  // CHECK-NEXT: spirv.ARM.Graph @main(%arg0: !spirv.arm.tensor<?x?xi32>) {{.*}} {entry_point = true}
  spirv.ARM.Graph @main(%x: !spirv.arm.tensor<?x?xi32>) -> (!spirv.arm.tensor<2x2xi32>, !spirv.arm.tensor<3xi32>) {
    // CHECK-NEXT: %[[A:.*]] = spirv.Constant dense<{{\[}}[1, 2], [3, 4]]>
    %0 = spirv.Constant dense<[[1, 2], [3, 4]]> : !spirv.arm.tensor<2x2xi32>
    // CHECK-NEXT: %[[B:.*]] = spirv.ARM.GraphConstant {graph_constant_id = 7 : i32}
    %1 = spirv.ARM.GraphConstant {graph_constant_id = 7 : i32} : !spirv.arm.tensor<3xi32>
    // CHECK-NEXT: spirv.ARM.GraphOutputs %[[A]], %[[B]]
    spirv.ARM.GraphOutputs %0, %1 : !spirv.arm.tensor<2x2xi32>, !spirv.arm.tensor<3xi32>
  }
}
