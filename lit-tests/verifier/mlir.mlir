// RUN: pytranslate --mlir-to-mlir --split-input-file --verify-diagnostics %s
// What MLIR's verifier refuses. tests/verifier/test_rules.py checks that the reference agrees.

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot have 'release' as its ordering}}
  %0 = llvm.load %p atomic release {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{is atomic, so it needs an 'alignment'}}
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %c: i1) {
  // expected-error @below {{is atomic, so it needs a pointer, or a number whose size in bytes is a power of two, not 'i1'}}
  llvm.store %c, %p atomic monotonic {alignment = 1 : i64} : i1, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{is not atomic, so it cannot have a 'syncscope'}}
  %0 = llvm.load %p {syncscope = "a"} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot have 'unordered' as its ordering}}
  llvm.fence unordered
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{needs floats for 'fmax', not 'i32'}}
  %0 = llvm.atomicrmw fmax %p, %i seq_cst : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %x: f32) {
  // expected-error @below {{needs i8, i16, i32 or i64 for 'nand', not 'f32'}}
  %0 = llvm.atomicrmw nand %p, %x seq_cst : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{cannot have 'release' as its failure ordering}}
  %0 = llvm.cmpxchg %p, %i, %i seq_cst release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{can be 'dereferenceable' only if it gives a pointer, not 'i64'}}
  %0 = llvm.load %p dereferenceable<bytes = 2> : !llvm.ptr -> i64
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{cannot allocate '!llvm.target<"mine">', which has no size}}
  %0 = llvm.alloca %i x !llvm.target<"mine"> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{needs index 1 to be a constant, as it goes into '!llvm.struct<(i8, i8)>'}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{has too many indices: index 2 would go into 'f32'}}
  %0 = llvm.getelementptr %p[0, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x f32>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{needs its value to have the member's type 'f32', not 'i32'}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 1>}> : (!llvm.struct<(i32, f32)>) -> i32
  llvm.return
}

// -----

llvm.func @f(%l: i64) {
  // expected-error @below {{needs its result to be wider than 'i64', not 'i32'}}
  %0 = llvm.sext %l : i64 to i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{cannot change the number of elements, as from 'i32' to 'vector<1xi64>'}}
  %0 = llvm.zext %i : i32 to vector<1xi64>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot cast '!llvm.ptr' to 'i64'; use 'llvm.ptrtoint' or 'llvm.inttoptr'}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot change the address space; use 'llvm.addrspacecast'}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<2>
  llvm.return
}

// -----

llvm.func @f(%w: vector<[4]xi32>) {
  // expected-error @below {{has scalable vectors, so its mask must be all zeros}}
  %0 = llvm.shufflevector %w, %w [0, 0, 0, 3] : vector<[4]xi32>
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  // expected-error @below {{has 2 successors, but 3 branch weights}}
  llvm.cond_br %c weights([1, 2, 3]), ^next, ^next
^next:
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  // expected-error @below {{needs at least one branch weight that is not zero}}
  llvm.cond_br %c weights([0, 0]), ^next, ^next
^next:
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @below {{needs its result to be a struct of two 'f32', not '!llvm.struct<(f32, f64)>'}}
  %0 = llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32, f64)>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{cannot have the scalable 'vector<[2]xi32>' as a part of 'vector<4xi32>'}}
  %0 = llvm.intr.vector.extract %v[0] : vector<[2]xi32> from vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{needs its result to be 'vector<8xi32>', not 'vector<4xi32>'}}
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%m: vector<2xi1>, %q: vector<2x!llvm.ptr>) {
  // expected-error @below {{needs a pointer for each element of 'vector<3xi8>', not 'vector<2x!llvm.ptr>'}}
  %0 = llvm.intr.masked.gather %q, %m {alignment = 1 : i32} : (vector<2x!llvm.ptr>, vector<2xi1>) -> vector<3xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{needs the name of its intrinsic to start with 'llvm.'}}
  llvm.call_intrinsic "trap"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{needs the type '!llvm.array<4 x i8>' for its string, not '!llvm.array<3 x i8>'}}
  %0 = llvm.mlir.constant("four") : !llvm.array<3 x i8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{holds an integer, so it cannot have the type 'f32'}}
  %0 = llvm.mlir.constant(1 : i32) : f32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{holds 'f16', so it needs that type or 'i16', not 'bf16'}}
  %0 = llvm.mlir.constant(1.5 : f16) : bf16
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{holds 3 elements, but 'vector<4xi8>' has 4}}
  %0 = llvm.mlir.constant(dense<[1, 2, 3]> : vector<3xi8>) : vector<4xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{needs member 1 to be a number of type 'i16', not 2 : i8}}
  %0 = llvm.mlir.constant([1 : i8, 2 : i8]) : !llvm.struct<(i8, i16)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{gives 1 member for '!llvm.struct<(i8, i8)>'}}
  %0 = llvm.mlir.constant([[1 : i8], #llvm.zero]) : !llvm.array<2 x struct<(i8, i8)>>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot have the type '!llvm.target<"mine">', which has no zero value}}
  %0 = llvm.mlir.zero : !llvm.target<"mine">
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%l: i64) {
  // expected-error @below {{does not fit @g: it has 'i64' as argument 0, not 'i32'}}
  %0 = llvm.call @g(%l) : (i64) -> i32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32) {
  // expected-error @below {{does not fit @g: it has 0 results, not 1}}
  llvm.call @g(%i) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @length()
llvm.func @f() {
  // expected-error @below {{refers to @lenght, which is not defined; did you mean '@length'?}}
  llvm.call @lenght() : () -> ()
  llvm.return
}

// -----

llvm.func @g(...)
llvm.func @f(%i: i32) {
  // expected-error @below {{calls a variadic function, so it needs 'vararg(!llvm.func<void (...)>)'}}
  llvm.call @g(%i) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{does not fit its 'vararg' type '!llvm.func<void (f32, ...)>': it has 'i32' as argument 0, not 'f32'}}
  llvm.call %p(%i) vararg(!llvm.func<void (f32, ...)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%i: i32) attributes {personality = @g} {
  // expected-error @below {{needs its unwind block to start with an 'llvm.landingpad'}}
  %r = llvm.invoke @g(%i) to ^next unwind ^pad : (i32) -> i32
^pad:
  llvm.return
^next:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{needs its function to have a 'personality'}}
  %e = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
llvm.func @f(%p: !llvm.ptr) attributes {personality = @g} {
  // expected-error @below {{needs clause 0 to be null or the address of a global}}
  %e = llvm.landingpad (catch %p : !llvm.ptr) : i32
  llvm.return
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 4>
  // expected-error @below {{repeats a tag of the same function}}
  llvm.blocktag <id = 4>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{needs an 'llvm.blocktag' with the id 4}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 4>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) -> f32 {
  // expected-error @below {{does not fit @f: it gives 'i32' as result 0, not 'f32'}}
  llvm.return %i : i32
}

// -----

// expected-error @below {{has no body, so its linkage must be 'external' or 'extern_weak'}}
llvm.func internal @f()

// -----

// expected-error @below {{needs 'no_inline' beside 'optimize_none'}}
llvm.func @f() attributes {optimize_none} {
  llvm.fence seq_cst
  llvm.return
}

// -----

// expected-error @below {{can have 'llvm.byval' only on a pointer, not on 'f32'}}
llvm.func @f(f32 {llvm.byval = i8})

// -----

// expected-error @below {{needs 'llvm.align' to have an integer as its value, not unit}}
llvm.func @f(!llvm.ptr {llvm.align})

// -----

// expected-error @below {{cannot have 'llvm.nocapture' on a result}}
llvm.func @f() -> (!llvm.ptr {llvm.nocapture})

// -----

// expected-error @below {{needs a dialect's name before 'signext' on argument 0}}
llvm.func @f(i8 {signext})

// -----

// expected-error @below {{needs its comdat @no::@such to name an 'llvm.comdat_selector'}}
llvm.func @f() comdat(@no::@such)

// -----

// expected-error @below {{has 'common' linkage, so its value must be zero}}
llvm.mlir.global common @g(2 : i8) : i8

// -----

// expected-error @below {{needs its alignment to be a power of two, not 6}}
llvm.mlir.global @g(0 : i8) {alignment = 6 : i64} : i8

// -----

// expected-error @below {{cannot have the type '!llvm.token'}}
llvm.mlir.global @g() : !llvm.token

// -----

// expected-error @below {{has the type 'i8', but its region returns 'i16'}}
llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.zero : i16
  llvm.return %0 : i16
}

// -----

llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.zero : !llvm.ptr
  // expected-error @below {{may have side effects, so it cannot help initialize @g}}
  %1 = llvm.load %0 : !llvm.ptr -> i8
  llvm.return %1 : i8
}

// -----

// expected-error @below {{needs its region to return a pointer, not 'i8'}}
llvm.mlir.alias external @a : i8 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

llvm.func @g(i32) -> i32
// expected-error @below {{needs its resolver to be defined in this module}}
llvm.mlir.ifunc external @i : !llvm.func<void ()>, !llvm.ptr @g

// -----

llvm.mlir.global @g() {addr_space = 3 : i32} : i8
llvm.func @f() {
  // expected-error @below {{needs the type '!llvm.ptr<3>', for the address space of @g}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return
}

// -----

llvm.func extern_weak @g()
llvm.func @f() {
  // expected-error @below {{cannot refer to an 'extern_weak' function}}
  %0 = llvm.dso_local_equivalent @g : !llvm.ptr
  llvm.return
}

// -----

llvm.func @g(i32) -> i32
// expected-error @below {{needs @g to have a body}}
llvm.mlir.global_ctors ctors = [@g], priorities = [1 : i32], data = [#llvm.zero]

// -----

// expected-error @below {{needs each feature to start with '+' or '-', but has "avx"}}
llvm.func @f() attributes {target_features = #llvm.target_features<["avx"]>}

// -----

// expected-error @below {{needs an integer or a string for "level", not 1.500000e+00 : f32}}
llvm.module_flags [#llvm.mlir.module_flag<error, "level", 1.5 : f32>]

// -----

// expected-error @below {{has an invalid 'llvm.data_layout': in 'i64:24', the alignment 24 must be a power of two from 8 to 32768}}
module attributes {llvm.data_layout = "e-i64:24"} {
}

// -----

// expected-error @below {{has an invalid 'llvm.data_layout': in 'p:32:32:32:64', the index cannot be wider than the pointer}}
module attributes {llvm.data_layout = "p:32:32:32:64"} {
}

// -----

// expected-error @below {{has an invalid 'llvm.data_layout': 'm:q' must have the form m:<one of e, l, o, m, x, w, a>}}
module attributes {llvm.data_layout = "m:q"} {
}

// -----

// expected-error @below {{has an invalid 'llvm.data_layout': it has an empty entry}}
module attributes {llvm.data_layout = "e--n8"} {
}

// -----

// expected-error @below {{has a data layout whose entry for "dlti.endianess" means nothing; did you mean 'dlti.endianness'?}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianess" = "big">} {
}

// -----

// expected-error @below {{has a data layout whose entry for i16 has a preferred alignment below the required one}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i16 = dense<[32, 16]> : vector<2xi64>>} {
}

// -----

// expected-error @below {{has a data layout whose entry for !llvm.ptr must be 3 or 4 dense elements of i64}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<2xi64>>} {
}

// -----

// expected-error @below {{needs a dialect's name before its attribute 'plain'}}
module attributes {plain = 1} {
}

// -----

// expected-error @below {{has no body, so it cannot be public; declare it 'private'}}
func.func @f()

// -----

func.func @f(%i: i32) {
  // expected-error @below {{does not fit @f: it gives 1 result, not 0}}
  return %i : i32
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{does not fit @f: it has 0 arguments, not 1}}
  call @f() : () -> ()
  return
}

// -----

// expected-error @below {{4294967296 does not fit in 'ui32'}}
module attributes {omp.version = #omp.version<version = 4294967296>} {}
