// The LLVM dialect's hand-written syntax, and each attribute that bytecode encodes by parameter.
#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, producer = "cc", isOptimized = true, emissionKind = Full, nameTableKind = None>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64, dwarfAddressSpace = 0>
#space = #llvm.di_namespace<name = "n", scope = #file, exportSymbols = false>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", scope = #space, flags = "Public|FwdDecl", elements = #pointer, #llvm.di_subrange<count = 3 : i64>>
#type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #int>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #file, entity = #space, line = 1>
#function = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "f", file = #file, line = 2, subprogramFlags = "Definition|Optimized", type = #type, retainedNodes = #import>
#block = #llvm.di_lexical_block_file<scope = #llvm.di_lexical_block<scope = #function, file = #file, line = 3, column = 1>, discriminator = 2>
#variable = #llvm.di_local_variable<scope = #block, name = "x", file = #file, line = 3, type = #node, flags = Artificial>
#global = #llvm.di_global_variable_expression<var = <scope = #unit, name = "g", file = #file, line = 1, type = #int, isDefined = true>, expr = <>>
#here = loc(fused<#block>["a.c":3:4])
#group = #llvm.access_group<id = distinct[3]<>>
#loop = #llvm.loop_annotation<unroll = <count = 4 : i32>, mustProgress = true, startLoc = #here, parallelAccesses = #group>
#root = #llvm.tbaa_root<id = "root">
#char = #llvm.tbaa_type_desc<id = "char", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #char, access_type = #char, offset = 0>
#scope = #llvm.alias_scope<id = "scope", domain = <id = "domain">>
!list = !llvm.struct<"list", (i32, ptr, array<2 x struct<packed (i8, vector<2xf32>)>>)>

module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little">} {
  llvm.comdat @comdats { llvm.comdat_selector @any any }
  llvm.mlir.global internal constant @text("a\00") {alignment = 1 : i64}
  llvm.mlir.global linkonce hidden thread_local unnamed_addr @"g g"(1 : i32) comdat(@comdats::@any) {addr_space = 1 : i32, dbg_exprs = [#global]} : i32
  llvm.mlir.global @built() : !list {
    %0 = llvm.mlir.zero : !list
    llvm.return %0 : !list
  }
  llvm.mlir.alias private @other {dso_local} : i8 {
    %0 = llvm.mlir.addressof @text : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @printf(!llvm.ptr {llvm.noundef}, ...) -> (i32 {llvm.range = #llvm.constant_range<i32, -1, 5>})
  llvm.func @odd(!llvm.target<"spirv.Image", i32, 0, 1>, !llvm.ptr<3>, !llvm.struct<"later", opaque>) vscale_range(1, 2)
  llvm.func @personality(...) -> i32
  llvm.func internal fastcc @f(%p: !llvm.ptr, %n: i8 {llvm.signext}, %v: vector<2xf32>, %b: i1) -> i32 attributes {personality = @personality} {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca inalloca %one x !list {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.dbg.declare #variable #llvm.di_expression<[DW_OP_LLVM_convert(32, DW_ATE_signed), DW_OP_constu(18446744073709551615), DW_OP_plus]> = %slot : !llvm.ptr loc(#here)
    llvm.intr.dbg.label #llvm.di_label<scope = #function, name = "l", line = 4> loc(#here)
    %at = llvm.getelementptr inbounds|nuw %slot[%one, 2, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !list
    %x = llvm.load volatile %at atomic syncscope("one") acquire {alignment = 4 : i64, access_groups = [#group], alias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr -> i32
    %y = llvm.add %x, %one overflow<nsw, nuw> : i32
    %w = llvm.fmul %v, %v {fastmathFlags = #llvm.fastmath<nnan, contract>} : vector<2xf32>
    %s = llvm.shufflevector %w, %v [0, 3, -1] : vector<2xf32>
    %c = llvm.fcmp "olt" %w, %v {fastmathFlags = #llvm.fastmath<fast>} : vector<2xf32>
    %r = llvm.call tail %p(%y) ["a"(%x, %n : i32, i8), "b"()] : !llvm.ptr, (i32 {llvm.noundef}) -> i32 loc(#here)
    llvm.intr.assume %b ["align"(%p, %one : !llvm.ptr, i32)] : i1
    llvm.intr.assume %b : i1
    llvm.switch %n : i8, ^call(%r : i32) [-1: ^again, 2: ^call(%y : i32)]
  ^again:
    llvm.cond_br %b weights([1, 2]), ^again, ^bit {loop_annotation = #loop}
  ^bit:
    llvm.switch %b : i1, ^none [1: ^jump]
  ^none:
    llvm.switch %n : i8, ^jump []
  ^jump:
    llvm.indirectbr %p : !llvm.ptr, [^again, ^call(%y : i32)]
  ^call(%z: i32):
    %t = llvm.invoke @printf(%p, %z) to ^done unwind ^caught vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32 loc(#here)
  ^caught:
    %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %k = llvm.extractvalue %e[1] : !llvm.struct<(ptr, i32)>
    llvm.resume %e : !llvm.struct<(ptr, i32)>
  ^done:
    llvm.return %t : i32
  } loc(fused<#function>["a.c":2:1])
}
