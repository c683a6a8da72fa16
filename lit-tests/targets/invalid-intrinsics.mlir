// RUN: pytranslate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

llvm.func @f(%x: f32) {
  // expected-error @+1 {{did you mean 'llvm.sqrt'}}
  %0 = llvm.call_intrinsic "llvm.sqrtt"(%x) : (f32) -> f32
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @+1 {{argument 1 must be f64, not f32}}
  %0 = llvm.call_intrinsic "llvm.sqrt"(%x) : (f32) -> f64
  llvm.return
}

// -----

llvm.func @f(%x: i32, %flag: i1) {
  %no = llvm.mlir.constant(false) : i1
  %0 = llvm.call_intrinsic "llvm.ctlz"(%x, %no) : (i32, i1) -> i32
  // expected-error @+1 {{argument 2 must be a constant}}
  %1 = llvm.call_intrinsic "llvm.ctlz"(%x, %flag) : (i32, i1) -> i32
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error @+1 {{needs an even number of bytes}}
  %0 = llvm.intr.bswap(%x) : (i8) -> i8
  llvm.return
}

// -----

llvm.func @llvm.sqrt.f64(f32) -> f32
llvm.func @f(%x: f32) {
  // expected-error @+1 {{which LLVM names @llvm.sqrt.f32}}
  %0 = llvm.call @llvm.sqrt.f64(%x) : (f32) -> f32
  llvm.return
}

// -----

llvm.func @llvm.sqrt.f32()
llvm.func @f() {
  // expected-error @+1 {{declared wrongly}}
  llvm.call @llvm.sqrt.f32() : () -> ()
  llvm.return
}

// -----

llvm.func @llvm.lifetime.end.p0(!llvm.ptr)
llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{the result of an 'llvm.alloca'}}
  llvm.call @llvm.lifetime.end.p0(%p) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32, %c: i1) {
  // expected-error @+1 {{must be the constant true}}
  llvm.intr.assume %c ["align"(%p, %n : !llvm.ptr, i32)] : i1
  llvm.return
}

// -----

llvm.func @f(%a: vector<[4]xf32>) {
  // expected-error @+1 {{their rows times their columns}}
  %0 = llvm.intr.matrix.transpose %a {rows = 2 : i32, columns = 2 : i32} : vector<[4]xf32> into vector<[4]xf32>
  llvm.return
}

// -----

llvm.func @f(%x: i32) {
  // expected-error @+1 {{has 1 operand, but constraints for 2}}
  %0 = llvm.inline_asm "", "=r,r,r" %x : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%x: i32) {
  // expected-error @+1 {{so '=r' is late}}
  %0 = llvm.inline_asm "", "r,=r" %x : (i32) -> i32
  llvm.return
}
