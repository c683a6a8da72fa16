source_filename = "debug.c"

@head = global ptr null, !dbg !20

define i32 @length(ptr %list, i32 %start) !dbg !10 {
  %slot = alloca i32, align 4, !dbg !30
    #dbg_declare(ptr %slot, !13, !DIExpression(), !30)
    #dbg_value(ptr %list, !12, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !30)
    #dbg_value(i32 0, !13, !DIExpression(), !30)
  br label %loop, !dbg !31

loop:
  %count = phi i32 [ %start, %0 ], [ %next, %loop ], !dbg !31
    #dbg_label(!14, !31)
    #dbg_value(i32 %count, !13, !DIExpression(DW_OP_LLVM_convert, 32, DW_ATE_signed), !31)
  %next = add i32 %count, 1, !dbg !32
    #dbg_value(!DIArgList(i32 %count, i32 %next), !13, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !31)
  %more = icmp ult i32 %next, 9, !dbg !33
  br i1 %more, label %loop, label %done, !dbg !31, !llvm.loop !40

done:
  ret i32 %next, !dbg !30
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "cc", isOptimized: true, emissionKind: FullDebug, globals: !{!20})
!2 = !DIFile(filename: "debug.c", directory: "/source")
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !2, line: 1, size: 192, flags: DIFlagPublic | DIFlagTypePassByValue, elements: !5)
!5 = !{!6, !8}
!6 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !4, baseType: !7, size: 64)
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!8 = !DIDerivedType(tag: DW_TAG_member, name: "values", scope: !4, baseType: !9, size: 128, offset: 64)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, size: 128, elements: !{!DISubrange(count: 4, lowerBound: -1)})
!10 = distinct !DISubprogram(name: "length", scope: !2, file: !2, line: 3, type: !11, scopeLine: 4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !1, retainedNodes: !{!12, !13})
!11 = !DISubroutineType(types: !{!3, !7, null})
!12 = !DILocalVariable(name: "list", arg: 1, scope: !10, file: !2, line: 3, type: !7)
!13 = !DILocalVariable(name: "count", scope: !10, file: !2, line: 5, type: !3, flags: DIFlagArtificial)
!14 = !DILabel(scope: !15, name: "again", file: !2, line: 6)
!15 = distinct !DILexicalBlock(scope: !10, file: !2, line: 6, column: 3)
!16 = distinct !DISubprogram(name: "step", scope: !17, file: !2, line: 20, type: !11, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !1)
!17 = !DINamespace(name: "detail", scope: null)
!20 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression())
!21 = distinct !DIGlobalVariable(name: "head", scope: !1, file: !2, line: 2, type: !7, isLocal: false, isDefinition: true)
!30 = !DILocation(line: 4, column: 7, scope: !10)
!31 = !DILocation(line: 6, column: 3, scope: !15)
!32 = !DILocation(line: 21, column: 12, scope: !16, inlinedAt: !31)
!33 = !DILocation(line: 7, scope: !34)
!34 = !DILexicalBlockFile(scope: !15, file: !2, discriminator: 2)
!40 = distinct !{!40, !31, !33}
