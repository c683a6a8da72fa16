// Each kind of type, and an OpenCL.std instruction, comes back as it went in.
// RUN: pytranslate --test-spirv-roundtrip --module=shader %s | FileCheck %s
// RUN: pytranslate --test-spirv-roundtrip --module=kernel --no-implicit-module %s \
// RUN:   | FileCheck %s --check-prefix=KERNEL

!tile = !spirv.coopmatrix<8x16xf16, Subgroup, MatrixA>
module attributes {gpu.container_module} {
  gpu.module @device {}

  spirv.module @shader Logical Vulkan {
    // CHECK: CooperativeMatrixKHR
    // CHECK: bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.matrix<3 x vector<4xf32>> [0, ColMajor, MatrixStride=16], !spirv.array<2 x f32, stride=16> [48, NonWritable]), Block>, Uniform>
    spirv.GlobalVariable @camera bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.matrix<3 x vector<4xf32>> [0, ColMajor, MatrixStride=16], !spirv.array<2 x f32, stride=16> [48, NonWritable])>, Uniform>
    // CHECK: !spirv.sampled_image<!spirv.image<f32, Cube, IsDepth, Arrayed, SingleSampled, NeedSampler, Unknown>>
    spirv.GlobalVariable @sky bind(0, 2) : !spirv.ptr<!spirv.sampled_image<!spirv.image<f32, Cube, IsDepth, Arrayed, SingleSampled, NeedSampler, Unknown>>, UniformConstant>
    spirv.func @twice(%tile: !tile) -> !tile "None" {
      // CHECK: spirv.FAdd %arg0, %arg0 : !spirv.coopmatrix<8x16xf16, Subgroup, MatrixA>
      %0 = spirv.FAdd %tile, %tile : !tile
      spirv.ReturnValue %0 : !tile
    }
  }

  spirv.module @kernel Physical64 OpenCL {
    // KERNEL: !spirv.struct<node, (f32, !spirv.ptr<!spirv.struct<node>, CrossWorkgroup>)>
    spirv.GlobalVariable @head : !spirv.ptr<!spirv.struct<node, (f32, !spirv.ptr<!spirv.struct<node>, CrossWorkgroup>)>, CrossWorkgroup>
    spirv.func @root(%x: f32) -> f32 "None" {
      // KERNEL: spirv.CL.sqrt %arg0 : f32
      %0 = spirv.CL.sqrt %x : f32
      spirv.ReturnValue %0 : f32
    }
  }
}
