// RUN: pytranslate --mlir-to-mlir %s | FileCheck %s
// RUN: pytranslate --mlir-to-mlir --emit-bytecode %s | pytranslate --mlir-to-mlir | FileCheck %s
// RUN: pytranslate --mlir-to-mlir --mlir-print-op-generic %s | FileCheck %s --check-prefix=GENERIC
// RUN: pytranslate --mlir-to-mlir --mlir-print-debuginfo %s | FileCheck %s --check-prefix=DEBUG
// RUN: pytranslate --mlir-to-mlir --mlir-print-local-scope %s | FileCheck %s --check-prefix=LOCAL
// RUN: pytranslate --mlir-to-mlir --emit-bytecode %s | pytranslate --mlir-to-llvmir | FileCheck %s --check-prefix=LLVM

// CHECK:      #loop_annotation = #llvm.loop_annotation<mustProgress = true>
// CHECK:      llvm.func @count(%arg0: i32) -> i32 {
// CHECK-NEXT:   %0 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT:   llvm.br ^bb1(%arg0 : i32)
// CHECK-NEXT: ^bb1(%1: i32): // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:   %2 = llvm.sub %1, %0 overflow<nsw> : i32
// CHECK:        llvm.cond_br %3, ^bb1(%2 : i32), ^bb2 {loop_annotation = #loop_annotation}
// CHECK-NEXT: ^bb2: // pred: ^bb1

// GENERIC: %2 = "llvm.sub"(%1, %0) <{overflowFlags = 1 : i32}> : (i32, i32) -> i32

// DEBUG: llvm.return %2 : i32 loc([[EXIT:#loc[0-9]+]])
// DEBUG: [[EXIT]] = loc("count.c":7:3)

// LOCAL: {loop_annotation = #llvm.loop_annotation<mustProgress = true>}

// LLVM: define i32 @count(i32 %0)
// LLVM: sub nsw i32
llvm.func @count(%start: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^loop(%start : i32)
^loop(%left: i32):
  %next = llvm.sub %left, %one overflow<nsw> : i32
  %more = llvm.icmp "sgt" %next, %one : i32
  llvm.cond_br %more, ^loop(%next : i32), ^exit {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
^exit:
  llvm.return %next : i32 loc("count.c":7:3)
}

// An attribute may have the name of an operand, and an unsigned parameter takes -1 by its bits.
// CHECK: llvm.store %arg0, %arg0 {value = #omp.version<version = 4294967295>}
llvm.func @odd_attributes(%p: !llvm.ptr) {
  llvm.store %p, %p {value = #omp.version<version = -1>} : !llvm.ptr, !llvm.ptr
  llvm.return
}
