// RUN: pytranslate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

llvm.func @f(%a: vector<[16]xi8>, %c: vector<[4]xi32>) {
  // expected-error @+1 {{--convert-vector-to-llvm=enable-arm-sve}}
  %0 = arm_sve.sdot %c, %a, %a : vector<[16]xi8> to vector<[4]xi32>
  llvm.return
}

// -----

llvm.func @f(%a: vector<8xf32>) {
  // expected-error @+1 {{--convert-vector-to-llvm=enable-x86vector}}
  %0 = x86vector.avx.rsqrt %a : vector<8xf32>
  llvm.return
}

// -----

llvm.func @f(%p: !ptr.ptr<#llvm.address_space<0>>) {
  // expected-error @+1 {{has no translation}}
  %0 = ptr.to_ptr %p : !ptr.ptr<#llvm.address_space<0>> -> !ptr.ptr<#llvm.address_space<0>>
  llvm.return
}

// -----

llvm.func @f(%p: !ptr.ptr<#llvm.address_space<0>>) {
  // expected-error @+1 {{has no translation}}
  %0 = ptr.from_ptr %p : !ptr.ptr<#llvm.address_space<0>> -> !ptr.ptr<#llvm.address_space<0>>
  llvm.return
}

// -----

llvm.func @f(%p: !ptr.ptr<#llvm.address_space<0>>) {
  // expected-error @+1 {{has no translation}}
  %0 = ptr.get_metadata %p : !ptr.ptr<#llvm.address_space<0>>
  llvm.return
}
