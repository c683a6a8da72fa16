// RUN: pytranslate --mlir-to-llvmir --split-input-file --verify-diagnostics %s
// What MLIR accepts and LLVM's verifier refuses. tests/verifier/test_rules.py checks that the reference agrees.

llvm.func @f(%i: i32) {
  // expected-error @below {{needs its result to be narrower than 'i32', not 'i64'}}
  %0 = llvm.trunc %i : i32 to i64
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{cannot change the number of elements, as from 'vector<4xi32>' to 'f32'}}
  %0 = llvm.sitofp %v : vector<4xi32> to f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{needs types of one size, not 'i32' and 'f64'}}
  %0 = llvm.bitcast %i : i32 to f64
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>, %m: vector<2xi1>) {
  // expected-error @below {{cannot choose between values of type 'vector<4xi32>' by 'vector<2xi1>'}}
  %0 = llvm.select %m, %v, %v : vector<2xi1>, vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{has 8 in its mask, which takes -1 to 7}}
  %0 = llvm.shufflevector %v, %v [0, 8] : vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{needs a type with a size, not '!llvm.struct<"s", opaque>'}}
  %0 = llvm.alloca %i x !llvm.struct<"s", opaque> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>, %q: vector<2x!llvm.ptr>) {
  // expected-error @below {{needs all its vectors to have the same length}}
  %0 = llvm.getelementptr %q[%v] : (vector<2x!llvm.ptr>, vector<4xi32>) -> vector<2x!llvm.ptr>, i8
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{has more than one case for 3}}
  llvm.switch %i : i32, ^next [3: ^next, 3: ^next]
^next:
  llvm.return
}

// -----

#root = #llvm.tbaa_root<id = "r">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{has a 'tbaa' tag whose offset does not lead to its access type}}
  %0 = llvm.load %p {tbaa = [#llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 4>]} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%p: !llvm.ptr, %i: i32) attributes {personality = @g} {
  %r = llvm.invoke @g(%i) to ^next unwind ^pad : (i32) -> i32
^pad:
  %e = llvm.landingpad cleanup : i32
  // expected-error @below {{uses the result of an invoke on a path where it has thrown}}
  llvm.store %r, %p : i32, !llvm.ptr
  llvm.return
^next:
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f() attributes {personality = @g} {
  // expected-error @below {{branches to a landing pad, which only unwinding may reach}}
  llvm.br ^pad
^pad:
  %e = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%l: i64) attributes {personality = @g} {
  // expected-error @below {{does not fit @g: it has 'i64' as argument 0, not 'i32'}}
  %r = llvm.invoke @g(%l) to ^next unwind ^pad : (i64) -> i32
^pad:
  %e = llvm.landingpad cleanup : i32
  llvm.return
^next:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{needs its function to have a 'personality'}}
  llvm.resume %i : i32
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32) {
  // expected-error @below {{is 'musttail', so it needs the type and calling convention of its function}}
  %0 = llvm.call musttail @g(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @g(!llvm.ptr {llvm.inalloca = i8})
llvm.func @f(%i: i32) {
  %0 = llvm.alloca %i x i8 : (i32) -> !llvm.ptr
  // expected-error @below {{needs an 'llvm.alloca inalloca' as its last argument}}
  llvm.call @g(%0) : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// expected-error @below {{cannot have both 'signext' and 'zeroext' in one place}}
llvm.func @f(i8 {llvm.signext, llvm.zeroext})

// -----

// expected-error @below {{can have 'llvm.sret' only on its first or second argument}}
llvm.func @f(i8, i8, !llvm.ptr {llvm.sret = i8})

// -----

// expected-error @below {{returns 'i16', so a 'i8' cannot be 'llvm.returned'}}
llvm.func @f(i8 {llvm.returned}) -> i16

// -----

// expected-error @below {{cannot give a range of i16 for 'i8'}}
llvm.func @f(i8 {llvm.range = #llvm.constant_range<i16, 0, 2>})

// -----

// expected-error @below {{cannot take '!llvm.token'}}
llvm.func @f(!llvm.token)

// -----

// expected-error @below {{a 'spir_kernel' function cannot return a value}}
llvm.func spir_kernelcc @f() -> i8

// -----

// expected-error @below {{a 'fastcc' function cannot be variadic}}
llvm.func fastcc @f(...)

// -----

// expected-error @below {{cannot have both 'noinline' and 'alwaysinline' in one place}}
llvm.func @f() attributes {passthrough = ["noinline", "alwaysinline"]}

// -----

// expected-error @below {{cannot have a body, since names that start with 'llvm.' are intrinsics}}
llvm.func @llvm.mine() {
  llvm.return
}

// -----

// expected-error @below {{has a body, so it cannot have 'extern_weak' linkage}}
llvm.func extern_weak @f() {
  llvm.return
}

// -----

// expected-error @below {{cannot be both 'internal' and 'hidden'}}
llvm.mlir.global internal hidden @g(0 : i8) : i8

// -----

// expected-error @below {{has 'common' linkage, so it cannot be constant or in a comdat}}
llvm.mlir.global common constant @g(0 : i8) : i8

// -----

// expected-error @below {{cannot have the type 'vector<[2]xi8>'}}
llvm.mlir.global @g() : vector<[2]xi8>

// -----

llvm.func @g(i32) -> i32
// expected-error @below {{needs @g to be defined in this module}}
llvm.mlir.alias external @a : i8 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{leads to a cycle of aliases}}
llvm.mlir.alias external @a : i8 {
  %0 = llvm.mlir.addressof @a : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{cannot merge the value of "k" by 'max'}}
llvm.module_flags [#llvm.mlir.module_flag<max, "k", "text">]

// -----

// expected-error @below {{has the data layout "S12", which is invalid: in 'S12', the alignment 12 must be a power of two from 8 to 32768}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.stack_alignment" = 12>} {
}

// -----

#file = #llvm.di_file<"a.c" in "/">
#declared = #llvm.di_subprogram<scope = #file, name = "f", file = #file>
// expected-error @below {{needs the flag 'Definition' in its subprogram}}
llvm.func @f() {
  llvm.return
} loc(fused<#declared>["a.c":1:1])

// -----

module attributes {llvm.target_triple = "amdgcn-amd-amdhsa"} {
  llvm.func @f(%count: i32) {
    %private = llvm.alloca %count x i8 : (i32) -> !llvm.ptr<5>
    // expected-error @below {{needs the type '!llvm.ptr<5>' on an AMD GPU}}
    %generic = llvm.alloca %count x i8 : (i32) -> !llvm.ptr
    llvm.return
  }
}

// -----

// expected-error @below {{has no body, so it cannot have a 'function_entry_count'}}
llvm.func @f() attributes {function_entry_count = 1 : i64}

// -----

// expected-error @below {{in 'denormal_fp_math', not 'flush'}}
llvm.func @f() attributes {denormal_fp_math = "ieee,flush"} {
  llvm.return
}

// -----

llvm.func amdgpu_vscc @shader()
llvm.func @f() {
  // expected-error @below {{cannot have 'amdgpu_vscc'}}
  llvm.call amdgpu_vscc @shader() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%x: i32) {
  // expected-error @below {{can have 'llvm.readonly' only on a pointer}}
  %0 = llvm.call_intrinsic "llvm.bswap"(%x) : (i32 {llvm.readonly}) -> i32
  llvm.return
}

// -----

// expected-error @below {{needs a #llvm.constant_range in 'llvm.range'}}
llvm.func @f(i32 {llvm.range = 16})
