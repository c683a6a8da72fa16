// RUN: pytranslate --mlir-to-spirv --emit-mlir %s | FileCheck %s --check-prefix=VULKAN
// RUN: pytranslate --mlir-to-spirv --emit-mlir --target-env=opencl2.0 %s | FileCheck %s --check-prefix=OPENCL
// RUN: pytranslate --mlir-to-spirv --emit-mlir %s | pytranslate --mlir-to-spirv --emit-spirv-asm | FileCheck %s --check-prefix=BINARY

// VULKAN: spirv.module @__spv__kernels Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []>
// VULKAN: @fill_arg_0 bind(0, 0) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<i32, stride=4> [0])>, StorageBuffer>
// VULKAN: @fill_arg_1 bind(0, 1) : !spirv.ptr<!spirv.struct<(i32 [0])>, StorageBuffer>
// VULKAN: spirv.AtomicAnd <Device> <None>
// VULKAN: spirv.AtomicOr <Device> <None>
// VULKAN: spirv.EntryPoint "GLCompute" @fill, @__builtin__GlobalInvocationId__
// VULKAN: spirv.ExecutionMode @fill "LocalSize", 32, 1, 1

// OPENCL: spirv.module @__spv__kernels Physical64 OpenCL
// OPENCL: spirv.func @fill(%arg0: !spirv.ptr<i8, CrossWorkgroup>, %arg1: i8)
// OPENCL: spirv.Store "CrossWorkgroup"
// OPENCL: spirv.EntryPoint "Kernel" @fill

// BINARY: OpExecutionMode %{{.*}} LocalSize 32 1 1

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @fill(%bytes: memref<?xi8>, %value: i8) kernel {
      %i = gpu.global_id x
      memref.store %value, %bytes[%i] : memref<?xi8>
      gpu.return
    }
  }

  func.func @host(%bytes: memref<?xi8>, %value: i8, %groups: index) {
    %c1 = arith.constant 1 : index
    %c32 = arith.constant 32 : index
    gpu.launch_func @kernels::@fill blocks in (%groups, %c1, %c1) threads in (%c32, %c1, %c1)
        args(%bytes : memref<?xi8>, %value : i8)
    return
  }
}
