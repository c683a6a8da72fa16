// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s
// An outlined function has its own subprogram, with its blocks and the variables that it shares.

#file = #llvm.di_file<"f.c" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f", file = #file, line = 1, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
#block = #llvm.di_lexical_block<scope = #f, file = #file, line = 4>
#shared = #llvm.di_local_variable<scope = #f, name = "shared", arg = 1>

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  llvm.intr.dbg.declare #shared = %p : !llvm.ptr loc("f.c":1:8)
  omp.parallel {
    llvm.store %n, %p : i32, !llvm.ptr loc(fused<#block>["f.c":5:7])
    omp.terminator
  } loc("f.c":3:1)
  llvm.return
} loc(fused<#f>["f.c":1:1])

// CHECK: define internal void @f..omp_par({{.*}} !dbg [[OUTLINED:![0-9]+]] {
// CHECK: #dbg_declare(ptr [[SHARED:%[0-9]+]], [[VARIABLE:![0-9]+]],
// CHECK: store i32 {{%[0-9]+}}, ptr [[SHARED]], align 4, !dbg [[PLACE:![0-9]+]]
// CHECK: [[OUTLINED]] = distinct !DISubprogram(name: "f..omp_par", {{.*}} line: 3,
// CHECK: [[VARIABLE]] = !DILocalVariable(name: "shared", scope: [[OUTLINED]])
// CHECK: [[PLACE]] = !DILocation(line: 5, column: 7, scope: [[BLOCK:![0-9]+]])
// CHECK: [[BLOCK]] = distinct !DILexicalBlock(scope: [[OUTLINED]],
