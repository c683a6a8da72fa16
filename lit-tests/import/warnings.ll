; RUN: pytranslate --import-llvm --mlir-print-debuginfo %s 2> %t | FileCheck %s --check-prefix=OUT
; RUN: FileCheck %s < %t
; RUN: pytranslate --import-llvm --emit-expensive-warnings %s 2>&1 | FileCheck %s --check-prefix=ALL

; OUT-NOT: di_subprogram
; OUT: llvm.br ^bb1 {loop_annotation = #loop_annotation}
define void @f(ptr %p) !dbg !1 {
  br label %loop
loop:
  %v = load i8, ptr %p, !range !{i8 0, i8 2}
  br label %loop, !llvm.loop !2
}

!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
; CHECK: warning: all debug info is left out: the field 'file' holds the wrong kind of node
; CHECK-NOT: '!range'
; ALL: warning: the '!range' of an 'llvm.load' is left out
!1 = distinct !DISubprogram(name: "f", file: !DIBasicType(name: "int"))
; CHECK: warning: 'llvm.loop.unroll.count' is left out, since it must hold an 'i32'
!2 = distinct !{!2, !{!"llvm.loop.unroll.count"}, !{!"llvm.loop.mustprogress"}}
