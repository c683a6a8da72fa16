// RUN: pytranslate --mlir-to-mlir %s | FileCheck %s
// RUN: pytranslate --mlir-to-mlir --mlir-print-op-generic %s | pytranslate --mlir-to-mlir | FileCheck %s

!node = !spirv.struct<node, (i32 [0, NonWritable], !spirv.ptr<!spirv.struct<node>, Generic> [8])>
!image = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>
!matrix = !spirv.matrix<2xvector<3xf32>>
!tile = !spirv.coopmatrix<8x8xf16, Subgroup, MatrixAcc>

// CHECK: #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, api=Vulkan, AMD:DiscreteGPU:16, #spirv.resource_limits<subgroup_size = 64>>
// CHECK: spirv.module @all Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Int8], [SPV_KHR_8bit_storage]>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, api=Vulkan, AMD:DiscreteGPU:0x10, #spirv.resource_limits<subgroup_size = 64>>} {
spirv.module @all Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Int8], [SPV_KHR_8bit_storage]> {
  // CHECK: spirv.SpecConstant @size spec_id(3) = 8 : i32
  spirv.SpecConstant @size spec_id(3) = 8 : i32
  // CHECK: spirv.SpecConstantComposite @sizes (@size, @size) : vector<2xi32>
  spirv.SpecConstantComposite @sizes (@size, @size) : vector<2xi32>
  // CHECK: @buffer bind(1, 2) : !spirv.ptr<!spirv.struct<(!spirv.matrix<2 x vector<3xf32>> [0, ColMajor, MatrixStride=16], !spirv.rtarray<f32, stride=4> [32]), Block>, StorageBuffer>
  spirv.GlobalVariable @buffer {binding = 2 : i32, descriptor_set = 1 : i32} : !spirv.ptr<!spirv.struct<(!matrix [0, MatrixStride=16, ColMajor], !spirv.rtarray<f32, stride=4> [32]), Block>, StorageBuffer>
  // CHECK: @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>

  // CHECK: spirv.func @values(%arg0: !spirv.struct<node, (i32 [0, NonWritable], !spirv.ptr<!spirv.struct<node>, Generic> [8])>
  // CHECK-SAME: -> f32 "Inline|Pure"
  spirv.func @values(%node: !node, %image: !image, %m: !matrix, %v: vector<2xf32>, %t: !tile) -> f32 "Inline|Pure" {
    // CHECK: %cst-3_i32 = spirv.Constant -3 : i32
    %n = spirv.Constant -3 : i32
    // CHECK: %cst = spirv.Constant dense<1> : tensor<4xi32> : !spirv.array<4 x i32>
    %a = spirv.Constant dense<1> : tensor<4xi32> : !spirv.array<4 x i32>
    // CHECK: spirv.CompositeInsert %cst-3_i32, %cst[3 : i32] : i32 into !spirv.array<4 x i32>
    %b = spirv.CompositeInsert %n, %a[3 : i32] : i32 into !spirv.array<4 x i32>
    // CHECK: spirv.SpecConstantOperation wraps "spirv.IMul"(%cst-3_i32, %cst-3_i32) : (i32, i32) -> i32
    %c = spirv.SpecConstantOperation wraps "spirv.IMul"(%n, %n) : (i32, i32) -> i32
    %d = spirv.IAddCarry %n, %c : !spirv.struct<(i32, i32)>
    %e = spirv.MatrixTimesVector %m, %v : !matrix, vector<2xf32> -> vector<3xf32>
    %x = spirv.CompositeExtract %e[2 : i32] : vector<3xf32>
    %f = spirv.GL.FClamp %x, %x, %x : f32
    %g = spirv.ConvertFToS %f : f32 to i32
    %h = spirv.FAdd %t, %t : !tile
    %j = spirv.VectorShuffle [0 : i32, 4 : i32] %e, %v : vector<3xf32>, vector<2xf32> -> vector<2xf32>
    %k = spirv.GroupNonUniformFAdd <Subgroup> <Reduce> %x : f32 -> f32
    %l = spirv.Bitcast %v : vector<2xf32> to i64
    // CHECK: ["Lod"], %{{.*}} : !spirv.sampled_image
    %i = spirv.ImageSampleExplicitLod %image, %v ["Lod"], %x : !image, vector<2xf32>, f32 -> vector<4xf32>
    spirv.ReturnValue %f : f32
  }

  spirv.func @main() "None" {
    %zero = spirv.Constant 0 : i32
    // CHECK: %id_addr = spirv.mlir.addressof @id
    %ids = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    %first = spirv.AccessChain %ids[%zero] : !spirv.ptr<vector<3xi32>, Input>, i32 -> !spirv.ptr<i32, Input>
    // CHECK: spirv.Load "Input" %0 ["Volatile|Aligned", 4] : i32
    %id = spirv.Load "Input" %first ["Volatile|Aligned", 4] : i32
    %own = spirv.Variable init(%zero) : !spirv.ptr<i32, Function>
    %old = spirv.AtomicIAdd <Device> <AcquireRelease|UniformMemory> %own, %id : !spirv.ptr<i32, Function>
    // CHECK: spirv.mlir.loop control(DontUnroll) -> i32 {
    %last = spirv.mlir.loop control(DontUnroll) -> i32 {
      spirv.Branch ^header(%zero : i32)
    ^header(%i: i32):
      %goes = spirv.ULessThan %i, %id : i32
      // CHECK: [9, 1], ^bb2, ^bb3
      spirv.BranchConditional %goes [9, 1], ^continue, ^merge
    ^continue:
      spirv.Store "Function" %own, %i : i32
      spirv.Branch ^header(%id : i32)
    ^merge:
      spirv.mlir.merge %i : i32
    }
    spirv.mlir.selection {
      // CHECK: default: ^bb2,
      // CHECK-NEXT: 7: ^bb1
      spirv.Switch %last : i32, [default: ^merge, 7: ^case]
    ^case:
      spirv.Return
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
  // CHECK: spirv.EntryPoint "GLCompute" @main, @id
  spirv.EntryPoint "GLCompute" @main, @id
  // CHECK: spirv.ExecutionMode @main "LocalSize", 8, 1, 1
  spirv.ExecutionMode @main "LocalSize", 8, 1, 1
}
}
