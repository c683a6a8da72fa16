; RUN: pytranslate --llvm-to-spirv --emit-spirv-asm %s | FileCheck %s --check-prefix=CORE
; RUN: pytranslate --llvm-to-spirv --emit-spirv-asm --spirv-ext=+all %s | FileCheck %s --check-prefix=ALL
; RUN: pytranslate --llvm-to-spirv --emit-spirv-asm -spirv-ext=+all --spirv-ext=-all,+SPV_KHR_bit_instructions %s | FileCheck %s --check-prefix=ONE
; RUN: not pytranslate --llvm-to-spirv --spirv-ext=+SPV_KHR_bit_instruction %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
target triple = "spir64-unknown-unknown"

; CORE-NOT: OpExtension
; CORE: OpAtomicCompareExchange
; ALL-DAG: OpExtension "SPV_KHR_bit_instructions"
; ALL-DAG: OpExtension "SPV_EXT_shader_atomic_float_add"
; ALL-DAG: OpExtension "SPV_KHR_no_integer_wrap_decoration"
; ALL: NoSignedWrap
; ALL: OpBitReverse
; ALL: OpAtomicFAddEXT
; ONE: OpExtension "SPV_KHR_bit_instructions"
; ONE-NOT: OpExtension
; ONE: OpBitReverse
; UNKNOWN: cannot write the extension 'SPV_KHR_bit_instruction'; did you mean 'SPV_KHR_bit_instructions'?
define i32 @f(i32 %x, ptr addrspace(1) %total) {
  %reversed = call i32 @llvm.bitreverse.i32(i32 %x)
  %sum = add nsw i32 %reversed, 1
  %old = atomicrmw fadd ptr addrspace(1) %total, float 1.0 monotonic
  ret i32 %sum
}
