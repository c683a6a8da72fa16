// RUN: pytranslate --serialize-spirv --split-input-file --verify-diagnostics %s

spirv.module Logical GLSL450 {
  // expected-error @+1 {{names no decoration; did you mean 'flat'?}}
  spirv.GlobalVariable @g {flatt} : !spirv.ptr<f32, Input>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{the decoration Component takes LiteralInteger}}
  spirv.GlobalVariable @g {component} : !spirv.ptr<f32, Input>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{is defined in terms of itself}}
  spirv.SpecConstantOp @a = "IAdd"(@a, @a) : i32
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{@missing is not defined}}
  spirv.GlobalVariable @g : !spirv.ptr<!spirv.rtarray<@missing, f32>, Private>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{SPIR-V has no type like 'index'}}
  spirv.func @f(%i: index) "None" {
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    spirv.Return
  }
  // expected-error @+1 {{needs 3 values for LocalSize}}
  spirv.ExecutionMode @f "LocalSize", 1
}

// -----

spirv.module Logical Vulkan {
  spirv.func @f(%p: !spirv.ptr<f32, Workgroup>) "None" {
    // expected-error @+1 {{needs the attribute 'visible_scope'}}
    %0 = spirv.Load "Workgroup" %p ["MakePointerVisible|NonPrivatePointer"] : f32
    spirv.Return
  }
}
