// RUN: pytranslate --mlir-to-mlir %S/../../tests/releases/inputs/llvm-19.mlir | FileCheck %s --check-prefix=LLVM
// RUN: pytranslate --mlir-to-mlir %S/../../tests/releases/inputs/openmp-19.mlir | FileCheck %s --check-prefix=OMP
// RUN: pytranslate --mlir-to-mlir %S/../../tests/releases/inputs/spirv-19.mlir | FileCheck %s --check-prefix=SPIRV
// RUN: pytranslate --mlir-to-llvmir %S/../../tests/releases/inputs/nvvm-21.mlir | FileCheck %s --check-prefix=NVVM

// LLVM:      isRecSelf = true
// LLVM:      llvm.mlir.global internal @head(0 : i64) {addr_space = 0 : i32, dbg_exprs = [
// LLVM:      llvm.mlir.global_dtors dtors = [@start], priorities = [9 : i32], data = [#llvm.zero]
// LLVM:      other = read, argMem = readwrite, inaccessibleMem = none, errnoMem = read, targetMem0 = none
// LLVM:      %arg3: vector<2x!llvm.ptr>, %arg4: vector<[4]x!llvm.ptr>
// LLVM:      llvm.intr.lifetime.start %1 : !llvm.ptr
// LLVM-NEXT: llvm.intr.assume %arg1 : i1
// LLVM-NEXT: llvm.intr.stepvector : vector<[4]xi32>
// LLVM:      "llvm.sqrt"(%arg2) {fastmathFlags = #llvm.fastmath<nnan>} : (f32) -> f32

// OMP:      omp.private {type = firstprivate} @p : i32 copy {
// OMP:      private(@p %arg1 -> %arg4 : !llvm.ptr) reduction(@add %arg0 -> %arg5 : !llvm.ptr)
// OMP-NEXT: omp.wsloop nowait schedule(dynamic = %arg2 : i32, monotonic) reduction(@add %arg5 -> %arg6 : !llvm.ptr)
// OMP:      llvm.store %arg7, %arg4
// OMP:      } {omp.composite}
// OMP:      omp.task {{.*}} in_reduction(@add %arg0 -> %arg4 : !llvm.ptr)
// OMP-NEXT: llvm.store %arg2, %arg4
// OMP:      map_clauses(always, tofrom)
// OMP:      members(%0, %1 : [0], [1, 0] :

// SPIRV:      spirv.AccessChain {{.*}} -> !spirv.ptr<!spirv.array<4 x i32>, Function>
// SPIRV-NEXT: spirv.AccessChain {{.*}} -> !spirv.ptr<f32, Function>
// SPIRV-NEXT: spirv.PtrAccessChain {{.*}} -> !spirv.ptr<i32, Function>
// SPIRV:      spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %arg0 cluster_size(%cst1_i32) : i32, i32 -> i32

// NVVM:      @llvm.nvvm.griddepcontrol.wait()
// NVVM:      @llvm.nvvm.tcgen05.relinq.alloc.permit.cg2()
// NVVM:      @llvm.nvvm.ff.to.e3m2x2
// NVVM:      @llvm.nvvm.mapa.shared.cluster
// NVVM-NEXT: addrspacecast ptr addrspace(7)
// NVVM:      fpext half
// NVVM:      @llvm.nvvm.mma.m16n8k16.row.col.f32.f32
// NVVM:      @llvm.nvvm.mma.m16n8k16.row.col.f32.f32
// NVVM:      fptrunc float
