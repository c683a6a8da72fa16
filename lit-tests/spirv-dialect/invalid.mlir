// RUN: pytranslate --mlir-to-mlir --split-input-file --verify-diagnostics %s

// expected-error @+1 {{either all the members of a struct have offsets, or none has}}
func.func private @f(!spirv.struct<(f32 [0], i32)>)

// -----

// expected-error @+1 {{the struct lost is not defined around this reference to it}}
func.func private @f(!spirv.ptr<!spirv.struct<lost>, Generic>)

// -----

// expected-error @+1 {{did you mean 'Workgroup'?}}
func.func private @f(!spirv.ptr<f32, WorkGroup>)

// -----

func.func @f(%p: !spirv.ptr<!spirv.struct<(f32, i32)>, Function>, %i: i32) {
  // expected-error @+1 {{needs an integer spirv.Constant to choose a member}}
  %0 = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.struct<(f32, i32)>, Function>, i32 -> !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f(%p: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{needs 'alignment' to be a power of two, not 3}}
  %0 = spirv.Load "Function" %p ["Aligned", 3] : f32
  return
}

// -----

func.func @f(%m: !spirv.matrix<2 x vector<3xf32>>, %v: vector<3xf32>) {
  // expected-error @+1 {{cannot multiply 3x2 by 3x1}}
  %0 = spirv.MatrixTimesVector %m, %v : !spirv.matrix<2 x vector<3xf32>>, vector<3xf32> -> vector<3xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs an entry, a header, a continue and a merge block}}
  spirv.mlir.loop {
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  return
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{needs a body, or linkage_attributes whose linkage_type is Import}}
  spirv.func @outside() "None"
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{needs a cluster_size for ClusteredReduce}}
  %0 = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %x : i32 -> i32
  return
}
