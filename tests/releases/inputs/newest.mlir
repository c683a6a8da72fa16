// What LLVM 22 spells differently from some older release. It prints 42 7 9 2.
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C17, file = #file, isOptimized = false, emissionKind = Full>
#self = #llvm.di_subprogram<recId = distinct[2]<>, isRecSelf = true>
#main = #llvm.di_subprogram<recId = distinct[2]<>, id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>, retainedNodes = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #self, entity = #llvm.di_namespace<name = "n", exportSymbols = false>>>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#local = #llvm.di_local_variable<scope = #main, name = "x", type = #int>
llvm.mlir.global internal constant @format("%d %d %d %d\0A\00")
llvm.mlir.global internal @table(dense<[5, 6, 7, 8]> : tensor<4xi32>) {alignment = 16 : i64} : !llvm.array<4 x i32>
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @peek(%p: !llvm.ptr {llvm.nocapture}, %i: i64) -> (i32 {llvm.range = #llvm.constant_range<i32, 0, 9>})
    attributes {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = write, targetMem0 = read, targetMem1 = none>} {
  %q = llvm.getelementptr inbounds|nuw %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %v = llvm.load %q : !llvm.ptr -> i32
  llvm.return %v : i32
}
llvm.func @flags(%a: i64, %b: i8) -> i32 {
  %low = llvm.trunc %a overflow<nsw> : i64 to i32
  %wide = llvm.zext nneg %b : i8 to i32
  %both = llvm.or disjoint %low, %wide : i32
  %real = llvm.uitofp nneg %both : i32 to f32
  %back = llvm.fptoui %real : f32 to i32
  llvm.return %back : i32
}
llvm.func @first(%n: i32, ...) -> i32 {
  %list = llvm.alloca %n x !llvm.array<4 x i64> : (i32) -> !llvm.ptr
  llvm.intr.vastart %list : !llvm.ptr
  %v = llvm.va_arg %list : (!llvm.ptr) -> i32
  llvm.intr.vaend %list : !llvm.ptr
  llvm.return %v : i32
}
llvm.func @main() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %three = llvm.mlir.constant(3 : i32) : i32
  %forty = llvm.mlir.constant(40 : i64) : i64
  %two = llvm.mlir.constant(2 : i8) : i8
  %index = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %stack = llvm.intr.stacksave : !llvm.ptr
  llvm.intr.lifetime.start %slot : !llvm.ptr
  llvm.intr.dbg.declare #local = %slot : !llvm.ptr
  %a = llvm.call @flags(%forty, %two) : (i64, i8) -> i32
  llvm.intr.dbg.value #local #llvm.di_expression<[DW_OP_plus_uconst(1), DW_OP_stack_value]> = %a : i32
  llvm.intr.dbg.value #local #llvm.di_expression<[DW_OP_constu(1), DW_OP_eq, DW_OP_stack_value, DW_OP_LLVM_fragment(0, 8)]> = %a : i32
  llvm.intr.dbg.value #local #llvm.di_expression<[DW_OP_neg, DW_OP_stack_value]> = %a : i32
  %bytes = llvm.mlir.constant(dense<1> : vector<4xi8>) : vector<4xi8>
  llvm.store %bytes, %slot : vector<4xi8>, !llvm.ptr
  llvm.intr.dbg.label #llvm.di_label<scope = #main, name = "here">
  %table = llvm.mlir.addressof @table : !llvm.ptr
  %second = llvm.getelementptr inbounds|nuw %table[1] : (!llvm.ptr) -> !llvm.ptr, i32
  %b = llvm.call @peek(%second, %index) : (!llvm.ptr, i64) -> i32
  %all = llvm.mlir.constant(dense<true> : vector<4xi1>) : vector<4xi1>
  %ones = llvm.mlir.constant(dense<1> : vector<4xi32>) : vector<4xi32>
  %loaded = llvm.intr.masked.load %table, %all {alignment = 16 : i32} : (!llvm.ptr, vector<4xi1>) -> vector<4xi32>
  %more = llvm.add %loaded, %ones : vector<4xi32>
  llvm.intr.masked.store %more, %table, %all {alignment = 16 : i32} : vector<4xi32>, vector<4xi1> into !llvm.ptr
  %reversed = llvm.call_intrinsic "llvm.vector.reverse"(%more) : (vector<4xi32>) -> vector<4xi32>
  %zero = llvm.mlir.constant(0 : i32) : i32
  %c = llvm.extractelement %reversed[%zero : i32] : vector<4xi32>
  %passed = llvm.call @first(%one, %three) vararg(!llvm.func<i32 (i32, ...)>) : (i32, i32) -> i32
  %order = llvm.intr.scmp(%b, %a) : (i32, i32) -> i32
  %d = llvm.add %passed, %order : i32
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %n = llvm.call @printf(%format, %a, %b, %c, %d) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32) -> i32
  llvm.intr.lifetime.end %slot : !llvm.ptr
  llvm.intr.stackrestore %stack : !llvm.ptr
  llvm.return %zero : i32
} loc(fused<#main>["a.c":1:1])
