; RUN: pytranslate --llvm-to-spirv --emit-spirv-asm %s | FileCheck %s
; RUN: pytranslate --llvm-to-spirv --emit-spirv-asm --spirv-fp-contract=fast %s | FileCheck %s --check-prefix=FAST
target triple = "spir64-unknown-unknown"

; CHECK: OpCapability Addresses
; CHECK-NEXT: OpCapability Kernel
; CHECK: OpEntryPoint Kernel [[K:%\w+]] "scale" [[ID:%\w+]]
; CHECK-NEXT: OpEntryPoint Kernel {{%\w+}} "caller" [[ID]]
; CHECK: OpExecutionMode [[K]] LocalSize 8 4 1
; CHECK: OpExecutionMode [[K]] VecTypeHint 262149
; CHECK: OpExecutionMode [[K]] ContractionOff
; CHECK: OpSource OpenCL_C 200000
; CHECK: OpDecorate [[ID]] BuiltIn GlobalInvocationId
; FAST: OpEntryPoint
; FAST-NOT: ContractionOff
; FAST: OpSource

declare i64 @_Z13get_global_idj(i32)

define spir_kernel void @scale(ptr addrspace(1) noalias %data, float %by) !reqd_work_group_size !1 !vec_type_hint !2 {
  %id = call i64 @_Z13get_global_idj(i32 0)
  %place = getelementptr float, ptr addrspace(1) %data, i64 %id
  %product = fmul float %by, %by
  %sum = fadd float %product, 1.0
  store float %sum, ptr addrspace(1) %place
  ret void
}

define spir_kernel void @caller(ptr addrspace(1) %data) {
  call spir_kernel void @scale(ptr addrspace(1) %data, float 2.0)
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
!1 = !{i32 8, i32 4, i32 1}
!2 = !{<4 x float> poison, i32 0}
