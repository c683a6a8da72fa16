// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s

#file = #llvm.di_file<"list.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "cc", isOptimized = true, emissionKind = Full, nameTableKind = None>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64, dwarfAddressSpace = 0>
#next = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #pointer, sizeInBits = 64>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", file = #file, line = 1, flags = "Public|NonTrivial", sizeInBits = 64, elements = #next>
#row = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, dataLocation = <[DW_OP_push_object_address, DW_OP_deref]>, elements = #llvm.di_subrange<count = 4 : i64, lowerBound = 0 : i64>, #llvm.di_generic_subrange<count = #llvm.di_expression<[DW_OP_consts(3)]>, lowerBound = #llvm.di_expression<[DW_OP_deref]>, stride = #llvm.di_expression<[DW_OP_constu(1)]>>>
#text = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", sizeInBits = 80>
#module = #llvm.di_module<file = #file, scope = #unit, name = "m", line = 2, isDecl = true>
#space = #llvm.di_namespace<name = "n", exportSymbols = true>
#type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #node, #text>
#inner = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #space, name = "inner", file = #file, line = 3, subprogramFlags = Definition, type = #type>
#outer = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, scope = #file, name = "outer", linkageName = "_outer", file = #file, line = 9, scopeLine = 9, subprogramFlags = "Definition|Optimized", type = #type, annotations = #llvm.di_annotation<name = "k", value = "v">>
#block = #llvm.di_lexical_block<scope = #outer, file = #file, line = 10, column = 3>
#part = #llvm.di_lexical_block_file<scope = #block, file = #file, discriminator = 2>
#argument = #llvm.di_local_variable<scope = #outer, name = "x", file = #file, line = 9, arg = 1, type = #int, flags = Artificial>
#local = #llvm.di_local_variable<scope = #inner, name = "head", file = #file, line = 4, type = #node>
#label = #llvm.di_label<scope = #outer, name = "done", file = #file, line = 12>
#common = #llvm.di_common_block<scope = #outer, name = "c", file = #file, line = 5>

llvm.mlir.global @rows() {dbg_exprs = [
  #llvm.di_global_variable_expression<var = <scope = #module, name = "rows", file = #file, line = 2, type = #row, isDefined = true>, expr = <>>,
  #llvm.di_global_variable_expression<var = <scope = #common, name = "r", file = #file, line = 5, type = #int>, expr = <[DW_OP_plus_uconst(4)]>>]} : !llvm.array<4 x i32>

llvm.func @outer(%x: i32, %p: !llvm.ptr) -> i32 {
  llvm.intr.dbg.value #argument #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_stack_value]> = %x : i32 loc("list.c":9:15)
  llvm.intr.dbg.declare #local = %p : !llvm.ptr loc(#inlined)
  llvm.intr.dbg.value #argument = %x : i32 loc(unknown)
  %0 = llvm.add %x, %x : i32 loc(#inlined)
  %1 = llvm.mul %0, %x : i32 loc(fused["list.c":11:2, "list.c":11:8])
  llvm.br ^done(%1 : i32) loc(fused<#part>["named"("list.c":10:70000)])
^done(%result: i32 loc("list.c":12:1)):
  llvm.intr.dbg.label #label loc("list.c":12:1)
  llvm.return %result : i32 loc(unknown)
} loc(fused<#outer>["list.c":9:1])

#inlined = loc(callsite(fused<#inner>["list.c":4:5] at fused<#block>["list.c":10:7]))

// CHECK: @rows = external global [4 x i32], !dbg !0, !dbg !6
// CHECK: define i32 @outer(i32 %0, ptr %1) !dbg !9 {
// CHECK-NEXT: #dbg_value(i32 %0, !25, !DIExpression(DW_OP_LLVM_convert, 16, DW_ATE_signed, DW_OP_stack_value), !26)
// CHECK-NEXT: #dbg_declare(ptr %1, !27, !DIExpression(), !30)
// CHECK-NEXT: %3 = add i32 %0, %0, !dbg !30
// CHECK-NEXT: %4 = mul i32 %3, %0, !dbg !33
// CHECK-NEXT: br label %5, !dbg !34
// CHECK: 5: ; preds = %2
// CHECK-NEXT: %6 = phi i32 [ %4, %2 ], !dbg !36
// CHECK-NEXT: #dbg_label(!37, !36)
// CHECK-NEXT: ret i32 %6
// CHECK-NEXT: }
// CHECK: !llvm.dbg.cu = !{!4}
// CHECK-NEXT: !llvm.module.flags = !{!24}
// CHECK: !0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
// CHECK-NEXT: !1 = distinct !DIGlobalVariable(name: "rows", scope: !2, file: !3, line: 2, type: !20, isLocal: false, isDefinition: true)
// CHECK-NEXT: !2 = !DIModule(scope: !4, name: "m", file: !3, line: 2, isDecl: true)
// CHECK-NEXT: !3 = !DIFile(filename: "list.c", directory: "/src")
// CHECK-NEXT: !4 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "cc", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !5, nameTableKind: None)
// CHECK-NEXT: !5 = !{!0, !6}
// CHECK-NEXT: !6 = !DIGlobalVariableExpression(var: !7, expr: !DIExpression(DW_OP_plus_uconst, 4))
// CHECK-NEXT: !7 = distinct !DIGlobalVariable(name: "r", scope: !8, file: !3, line: 5, type: !19, isLocal: false, isDefinition: false)
// CHECK-NEXT: !8 = !DICommonBlock(scope: !9, declaration: null, name: "c", file: !3, line: 5)
// CHECK-NEXT: !9 = distinct !DISubprogram(name: "outer", linkageName: "_outer", scope: !3, file: !3, line: 9, type: !10, scopeLine: 9, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !4, annotations: !17)
// CHECK-NEXT: !10 = !DISubroutineType(cc: DW_CC_normal, types: !11)
// CHECK-NEXT: !11 = !{null, !12, !16}
// CHECK-NEXT: !12 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !3, line: 1, size: 64, flags: DIFlagPublic | DIFlagNonTrivial, elements: !13)
// CHECK-NEXT: !13 = !{!14}
// CHECK-NEXT: !14 = !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !15, size: 64)
// CHECK-NEXT: !15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64, dwarfAddressSpace: 0)
// CHECK-NEXT: !16 = !DIStringType(name: "text", size: 80)
// CHECK-NEXT: !17 = !{!18}
// CHECK-NEXT: !18 = !{!"k", !"v"}
// CHECK-NEXT: !19 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK-NEXT: !20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !21, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
// CHECK-NEXT: !21 = !{!22, !23}
// CHECK-NEXT: !22 = !DISubrange(count: 4, lowerBound: 0)
// CHECK-NEXT: !23 = !DIGenericSubrange(count: 3, lowerBound: !DIExpression(DW_OP_deref), stride: !DIExpression(DW_OP_constu, 1))
// CHECK-NEXT: !24 = !{i32 2, !"Debug Info Version", i32 3}
// CHECK-NEXT: !25 = !DILocalVariable(name: "x", arg: 1, scope: !9, file: !3, line: 9, type: !19, flags: DIFlagArtificial)
// CHECK-NEXT: !26 = !DILocation(line: 9, column: 15, scope: !9)
// CHECK-NEXT: !27 = !DILocalVariable(name: "head", scope: !28, file: !3, line: 4, type: !12)
// CHECK-NEXT: !28 = distinct !DISubprogram(name: "inner", scope: !29, file: !3, line: 3, type: !10, spFlags: DISPFlagDefinition, unit: !4)
// CHECK-NEXT: !29 = !DINamespace(name: "n", scope: null, exportSymbols: true)
// CHECK-NEXT: !30 = !DILocation(line: 4, column: 5, scope: !28, inlinedAt: !31)
// CHECK-NEXT: !31 = !DILocation(line: 10, column: 7, scope: !32)
// CHECK-NEXT: !32 = distinct !DILexicalBlock(scope: !9, file: !3, line: 10, column: 3)
// CHECK-NEXT: !33 = !DILocation(line: 11, scope: !9)
// CHECK-NEXT: !34 = !DILocation(line: 10, scope: !35)
// CHECK-NEXT: !35 = distinct !DILexicalBlockFile(scope: !32, file: !3, discriminator: 2)
// CHECK-NEXT: !36 = !DILocation(line: 12, column: 1, scope: !9)
// CHECK-NEXT: !37 = !DILabel(scope: !9, name: "done", file: !3, line: 12)
