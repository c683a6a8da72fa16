; RUN: pytranslate --import-llvm --mlir-print-debuginfo %s | FileCheck %s
; RUN: pytranslate --import-llvm --mlir-print-debuginfo %s | pytranslate --mlir-to-llvmir \
; RUN:   | FileCheck %s --check-prefix=BACK
; What mlir-translate loses on the way in.

; CHECK: name = "count", linkageName = "_ZN1S5countE"
@_ZN1S5countE = global i32 0, !dbg !7

declare void @callee()

; CHECK-LABEL: llvm.func @f
; CHECK: llvm.intr.dbg.declare
; CHECK: llvm.call @callee() ["deopt"(%{{.*}} : i32)]
define void @f() !dbg !3 {
  %s = alloca i32
  call void @llvm.dbg.declare(metadata ptr %s, metadata !4, metadata !DIExpression()), !dbg !9
  call void @llvm.memset.p0.i32(ptr %s, i8 0, i32 4, i1 false)
  call void @callee() ["deopt"(i32 1)]
  ret void
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2)
!2 = !DIFile(filename: "s.cpp", directory: "/")
!3 = distinct !DISubprogram(name: "f", file: !2, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocalVariable(name: "s", scope: !3, type: !5)
!5 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", elements: !{!6})
; BACK: !DIDerivedType(tag: DW_TAG_variable, name: "count", baseType: !{{[0-9]+}}, flags: DIFlagStaticMember)
!6 = !DIDerivedType(tag: DW_TAG_variable, name: "count", baseType: !10, flags: DIFlagStaticMember)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "count", linkageName: "_ZN1S5countE", scope: !1, file: !2, type: !10)
!9 = !DILocation(line: 1, scope: !3)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
