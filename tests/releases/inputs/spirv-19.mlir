spirv.module Logical GLSL450 {
  spirv.func @f(%i: i32, %x: f32, %text: !spirv.ptr<i8, UniformConstant>, %words: !spirv.ptr<i32, StorageBuffer>, %image: !spirv.sampled_image<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>>, %at: vector<4xf32>) "None" {
    %one = spirv.Constant 1 : i32
    %zero = spirv.Constant 0 : i32
    %record = spirv.Variable : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>
    %0 = spirv.AccessChain %record[%one] : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, i32
    %1 = spirv.AccessChain %record[%zero] : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, i32
    %2 = spirv.PtrAccessChain %record[%i, %one, %i] : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, i32, i32, i32
    %3 = spirv.InBoundsPtrAccessChain %words[%i] : !spirv.ptr<i32, StorageBuffer>, i32
    %4 = spirv.GroupNonUniformFAdd "Workgroup" "Reduce" %x : f32
    %5 = spirv.GroupNonUniformIAdd "Subgroup" "ClusteredReduce" %i cluster_size(%one) : i32
    %6 = spirv.CL.printf %text, %i, %x : (!spirv.ptr<i8, UniformConstant>, (i32, f32)) -> i32
    %7 = spirv.ImageDrefGather %image : !spirv.sampled_image<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>>, %at : vector<4xf32>, %x : f32 -> vector<4xi32>
    spirv.Return
  }
}
