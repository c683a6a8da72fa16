// RUN: pytranslate --serialize-spirv --emit-spirv-asm --module=second %s | FileCheck %s
// RUN: not pytranslate --serialize-spirv %s 2>&1 | FileCheck %s --check-prefix=WHICH
// RUN: not pytranslate --serialize-spirv --module=secund %s 2>&1 | FileCheck %s --check-prefix=TYPO

// CHECK: OpMemoryModel Physical64 OpenCL
// WHICH: error: the input holds 2 SPIR-V modules; pick one with --module=NAME
// WHICH: note: this is @first
// WHICH: note: this is @second
// TYPO: error: no 'spirv.module' is named 'secund'; did you mean 'second'?
spirv.module @first Logical GLSL450 {}
spirv.module @second Physical64 OpenCL {}
