; RUN: pytranslate --llvm-to-spirv --emit-spirv-asm %s | FileCheck %s
target triple = "spir-unknown-unknown"

; CHECK: OpMemoryModel Physical32 OpenCL

; A struct that points to itself needs a forward pointer.
; CHECK: OpTypeForwardPointer [[LINK:%\w+]] CrossWorkgroup
; CHECK: [[NODE:%\w+]] = OpTypeStruct {{%\w+}} [[LINK]]
; CHECK: [[LINK]] = OpTypePointer CrossWorkgroup [[NODE]]
%node = type { i32, ptr addrspace(1) }

; CHECK: OpFunctionParameter [[LINK]]
; CHECK-NOT: OpBitcast
; CHECK: OpReturnValue
define i32 @second(ptr addrspace(1) %list) {
  %place = getelementptr %node, ptr addrspace(1) %list, i32 0, i32 1
  %next = load ptr addrspace(1), ptr addrspace(1) %place
  %first = getelementptr %node, ptr addrspace(1) %next, i32 0, i32 0
  %value = load i32, ptr addrspace(1) %first
  ret i32 %value
}

; The first use decides, and the other gets a cast.
; CHECK: [[P:%\w+]] = OpFunctionParameter
; CHECK: OpStore [[P]]
; CHECK: [[CAST:%\w+]] = OpBitcast {{%\w+}} [[P]]
; CHECK: OpStore [[CAST]]
define void @punned(ptr %p) {
  store float 1.0, ptr %p
  store i32 1, ptr %p
  ret void
}
