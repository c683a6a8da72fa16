// Uses of the ops that want more of their operands than their rows say.
llvm.func @f(%align: i32, %p: !llvm.ptr, %unwind: i1) {
  %null = llvm.mlir.zero : !llvm.ptr
  %id = llvm.intr.coro.id %align, %null, %p, %null : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  %none = llvm.mlir.none : !llvm.token
  %0 = llvm.intr.coro.end %p, %unwind, %none : (!llvm.ptr, i1, !llvm.token) -> i1
  llvm.return
}
// -----
llvm.mlir.global thread_local @local() : i32
llvm.func @f() -> !llvm.ptr {
  %local = llvm.mlir.addressof @local : !llvm.ptr
  %0 = "llvm.intr.threadlocal.address"(%local) : (!llvm.ptr) -> !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
// -----
llvm.func @f(%a: vector<6xf32>, %b: vector<12xf32>, %p: !llvm.ptr, %stride: i32) {
  %0 = llvm.intr.matrix.multiply %a, %b {lhs_rows = 2 : i32, lhs_columns = 3 : i32, rhs_columns = 4 : i32} : (vector<6xf32>, vector<12xf32>) -> vector<8xf32>
  %part = llvm.intr.vector.extract %b[6] : vector<6xf32> from vector<12xf32>
  %whole = llvm.intr.vector.insert %a, %b[6] : vector<6xf32> into vector<12xf32>
  %1 = llvm.intr.matrix.transpose %a {rows = 2 : i32, columns = 3 : i32} : vector<6xf32> into vector<6xf32>
  %2 = llvm.intr.matrix.column.major.load %p, <stride = %stride> {isVolatile = true, rows = 3 : i32, columns = 2 : i32} : vector<6xf64> from !llvm.ptr stride i32
  llvm.intr.matrix.column.major.store %a, %p, <stride = %stride> {isVolatile = false, rows = 3 : i32, columns = 2 : i32} : vector<6xf32> to !llvm.ptr stride i32
  llvm.return
}
// -----
llvm.func @f(%a: vector<8xi32>, %b: vector<16xi32>, %c: vector<4xf32>, %d: vector<16xf32>, %e: vector<8xf32>, %s: i32, %t: i64) {
  %z = llvm.mlir.constant(0 : i32) : i32
  %0 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %a, %a, %c, %z, %z, %z, %s, %z, %s : (vector<8xi32>, vector<8xi32>, vector<4xf32>, i32, i32, i32, i32, i32, i32) -> vector<4xf32>
  %1 = rocdl.mfma.scale.f32.32x32x64.f8f6f4 %a, %a, %d, %z, %z, %z, %s, %z, %s : (vector<8xi32>, vector<8xi32>, vector<16xf32>, i32, i32, i32, i32, i32, i32) -> vector<16xf32>
  %2 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %b, %b, %e, %s, %s {fmtA = 1 : i32, modC = 2 : i16} : (vector<16xi32>, vector<16xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  %3 = rocdl.wmma.scale16.f32.16x16x128.f8f6f4 %b, %b, %e, %t, %t {fmtB = 1 : i32, reuseA = true} : (vector<16xi32>, vector<16xi32>, vector<8xf32>, i64, i64) -> vector<8xf32>
  llvm.return
}
// -----
llvm.func @f(%p: vector<[16]xi1>, %n: i64, %a: vector<4xi32>, %b: vector<16xi8>) {
  %0 = "arm_sve.intr.convert.from.svbool"(%p) : (vector<[16]xi1>) -> vector<[4]xi1>
  %1 = "arm_sve.intr.whilelt"(%n, %n) : (i64, i64) -> vector<[8]xi1>
  %2 = arm_neon.intr.sdot %a, %b, %b : vector<16xi8>, vector<16xi8> to vector<4xi32>
  llvm.return
}
// -----
!p = !ptr.ptr<#llvm.address_space<1>>
module attributes {llvm.data_layout = "p1:64:64:64:32"} {
  llvm.func @f(%p: !p, %i: i32, %v: vector<4x!p>, %m: vector<4xi1>, %x: vector<4xf32>, %offsets: vector<4xi64>) -> !p {
    %sum = ptr.ptr_add inbounds %p, %i : !p, i32
    %0 = ptr.ptr_add nuw %p, %offsets : !p, vector<4xi64>
    %1 = ptr.ptr_add nusw %v, %i : vector<4x!p>, i32
    %size = ptr.type_offset !llvm.struct<(i8, f64)> : i64
    %2 = ptr.load volatile %p atomic syncscope("agent") acquire nontemporal invariant alignment = 8 : !p -> i32
    %3 = ptr.load %p invariant_group : !p -> !p
    ptr.store %size, %p atomic release alignment = 8 : i64, !p
    %4 = ptr.ptr_diff nuw %p, %sum : !p -> i16
    %5 = ptr.ptr_diff nsw %v, %v : vector<4x!p> -> vector<4xi64>
    %6 = ptr.gather %v, %m, %x : vector<4x!p> -> vector<4xf32>
    %7 = ptr.masked_load %p, %m, %x alignment = 8 : !p -> vector<4xf32>
    ptr.masked_store %x, %p, %m : vector<4xf32>, !p
    ptr.scatter %x, %v, %m alignment = 4 : vector<4xf32>, vector<4x!p>
    %null = ptr.constant #ptr.null : !p
    %address = ptr.constant #ptr.address<0x1000> : !p
    ptr.store %null, %address : !p, !p
    llvm.return %sum : !p
  }
}
// -----
llvm.func @cuda(%p: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.kernel, nvvm.maxntid = array<i32: 64, 2>, nvvm.reqntid = array<i32: 1, 2, 3>, nvvm.cluster_dim = array<i32: 3>, nvvm.cluster_max_blocks = 8, nvvm.minctasm = 2, nvvm.maxnreg = 16, nvvm.blocksareclusters} {
  llvm.return
}
llvm.func @plain() attributes {rocdl.kernel} {
  llvm.return
}
llvm.func @tuned(%p: !llvm.ptr, %f: f32) -> i64 attributes {rocdl.max_flat_work_group_size = 1024 : index, rocdl.waves_per_eu = 2 : i32, rocdl.unsafe_fp_atomics = true, rocdl.uniform_work_group_size = false, rocdl.reqd_work_group_size = array<i32: 1, 2, 3>} {
  %0 = llvm.atomicrmw fadd %p, %f monotonic {rocdl.ignore_denormal_mode, rocdl.no_fine_grained_memory, rocdl.no_remote_memory} : !llvm.ptr, f32
  %1 = llvm.load %p {rocdl.last_use} : !llvm.ptr -> f32
  %2 = rocdl.workgroup.dim.x range <i32, 1, 65> : i32
  %3 = llvm.sext %2 : i32 to i64
  %4 = rocdl.workgroup.dim.y : i64
  %5 = rocdl.workgroup.dim.z : i64
  %6 = rocdl.grid.dim.x range <i32, 1, 65> : i64
  %7 = rocdl.grid.dim.y : i64
  %8 = rocdl.grid.dim.z : i64
  llvm.return %3 : i64
}
llvm.func @bounded() attributes {rocdl.kernel, rocdl.flat_work_group_size = "1,64"}
// -----
module attributes {gpu.container_module} {
  llvm.func @f(%stream: !llvm.ptr, %a: i32, %n: i64) {
    gpu.launch_func @fat::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 dynamic_shared_memory_size %a args(%a : i32, %stream : !llvm.ptr)
    gpu.launch_func <%stream : !llvm.ptr> @fat::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64
    gpu.launch_func @text::@j clusters in (%n, %n, %n) blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 args(%n : i64)
    llvm.return
  }
  gpu.binary @fat [#gpu.object<#nvvm.target, "BLOB">]
  gpu.binary @text <#gpu.select_object<1>> [#gpu.object<#nvvm.target, "x">, #gpu.object<#nvvm.target, properties = {O = 3 : i32, section = "ptx"}, assembly = "asm">]
  gpu.binary @amd <#gpu.select_object<#rocdl.target>> [#gpu.object<#nvvm.target, "x">, #gpu.object<#rocdl.target, bin = "\7FELF">]
}
// -----
llvm.func @f(%a: vector<8xf32>, %p: !llvm.ptr, %n: i64, %rows: i16, %x: i32) -> vector<8xf32> {
  %0 = llvm.call_intrinsic "llvm.x86.avx.rsqrt.ps.256"(%a) {fastmathFlags = #llvm.fastmath<nnan>} : (vector<8xf32>) -> vector<8xf32>
  %tile = llvm.call_intrinsic "llvm.x86.tileloadd64.internal"(%rows, %rows, %p, %n) : (i16, i16, !llvm.ptr, i64) -> !llvm.x86_amx
  llvm.call_intrinsic "llvm.x86.tilestored64.internal"(%rows, %rows, %p, %n, %tile) : (i16, i16, !llvm.ptr, i64, !llvm.x86_amx) -> ()
  %1 = llvm.call_intrinsic "llvm.smax"(%x, %x) : (i32 {llvm.noundef}, i32) -> (i32 {llvm.noundef})
  %true = llvm.mlir.constant(true) : i1
  llvm.intr.assume %true ["align"(%p, %n : !llvm.ptr, i64)] : i1
  llvm.call_intrinsic "llvm.assume"(%true) ["nonnull"(%p : !llvm.ptr)] : (i1) -> ()
  llvm.return %0 : vector<8xf32>
}
