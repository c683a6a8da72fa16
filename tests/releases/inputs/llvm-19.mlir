#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#self = #llvm.di_composite_type<tag = DW_TAG_null, recId = distinct[1]<>>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64>
#node = #llvm.di_composite_type<tag = DW_TAG_structure_type, recId = distinct[1]<>, name = "node", elements = #next>
#variable = #llvm.di_global_variable<scope = #unit, name = "head", file = #file, line = 1, type = #node, isDefined = true>
llvm.mlir.global internal @head(0 : i64) {dbg_expr = #llvm.di_global_variable_expression<var = #variable, expr = <>>} : i64
llvm.mlir.global_ctors {ctors = [@start], priorities = [7 : i32]}
llvm.mlir.global_dtors {dtors = [@start], priorities = [9 : i32]}
llvm.func @start() {
  llvm.return
}
llvm.func @peek(!llvm.ptr) -> i32 attributes {memory = #llvm.memory_effects<other = read, argMem = readwrite, inaccessibleMem = none>}
llvm.func @personality(...) -> i32
llvm.func @everything(%p: !llvm.ptr, %c: i1, %x: f32, %v: !llvm.vec<2 x ptr>, %s: !llvm.vec<? x 4 x ptr>) -> i32 attributes {personality = @personality} {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start 4, %slot : !llvm.ptr
  llvm.intr.lifetime.start 4, %p : !llvm.ptr
  "llvm.intr.assume"(%c) : (i1) -> ()
  %steps = llvm.intr.experimental.stepvector : vector<[4]xi32>
  %next = llvm.getelementptr inbounds %p[1] : (!llvm.ptr) -> !llvm.ptr, i32
  %a = llvm.call @peek(%next) : (!llvm.ptr) -> i32
  %b = llvm.call %p(%a) : !llvm.ptr, (i32) -> i32
  %sum = llvm.add %a, %b overflow<nsw> : i32
  %root = llvm.call_intrinsic "llvm.sqrt"(%x) : (f32) -> f32 {fastmathFlags = #llvm.fastmath<nnan>}
  %r = llvm.invoke @peek(%slot) to ^done unwind ^caught : (!llvm.ptr) -> i32
^caught:
  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %e : !llvm.struct<(ptr, i32)>
^done:
  llvm.intr.lifetime.end 4, %slot : !llvm.ptr
  llvm.return %sum : i32
}
