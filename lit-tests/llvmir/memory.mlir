// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s

#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0, constant = true>
#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "domain">
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#named = #llvm.alias_scope<id = "named", domain = #domain>
#group = #llvm.access_group<id = distinct[2]<>>

llvm.func @plain(%n: i64) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %0 = llvm.alloca %one x !llvm.struct<"pair", (i8, i64)> : (i32) -> !llvm.ptr
  %1 = llvm.alloca inalloca %n x f80 {alignment = 32} : (i64) -> !llvm.ptr<5>
  %2 = llvm.getelementptr inbounds|nuw %0[%n, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"pair", (i8, i64)>
  %3 = llvm.getelementptr nusw %0[-3] : (!llvm.ptr) -> !llvm.ptr, i16
  %4 = llvm.load volatile %2 invariant {nontemporal, tbaa = [#tag]} : !llvm.ptr -> i64
  llvm.store %4, %3 invariant_group {alias_scopes = [#scope], noalias_scopes = [#named], access_groups = [#group]} : i64, !llvm.ptr
  %5 = llvm.va_arg %0 : (!llvm.ptr) -> f64
  llvm.return
}

llvm.func @atomic(%p: !llvm.ptr, %v: i32) {
  %0 = llvm.load %p atomic syncscope("agent") acquire {alignment = 4} : !llvm.ptr -> i32
  llvm.store volatile %0, %p atomic release {alignment = 4} : i32, !llvm.ptr
  %1 = llvm.atomicrmw volatile _xor %p, %v monotonic : !llvm.ptr, i32
  %2 = llvm.cmpxchg weak %p, %0, %1 syncscope("singlethread") acq_rel monotonic : !llvm.ptr, i32
  llvm.fence syncscope("") seq_cst {llvm.mmra = #llvm.mmra_tag<"space":"local">}
  llvm.return
}

// CHECK: %pair = type { i8, i64 }
// CHECK: define void @plain(i64 %0) {
// CHECK-NEXT: %2 = alloca %pair, align 8
// CHECK-NEXT: %3 = alloca inalloca x86_fp80, i64 %0, align 32, addrspace(5)
// CHECK-NEXT: %4 = getelementptr inbounds nuw %pair, ptr %2, i64 %0, i32 1
// CHECK-NEXT: %5 = getelementptr nusw i16, ptr %2, i32 -3
// CHECK-NEXT: %6 = load volatile i64, ptr %4, align 4, !tbaa !1, !invariant.load !4, !nontemporal !5
// CHECK-NEXT: store i64 %6, ptr %5, align 4, !alias.scope !6, !noalias !9, !invariant.group !4, !llvm.access.group !11
// CHECK-NEXT: %7 = va_arg ptr %2, double
// CHECK-NEXT: ret void
// CHECK-NEXT: }
// CHECK: define void @atomic(ptr %0, i32 %1) {
// CHECK-NEXT: %3 = load atomic i32, ptr %0 syncscope("agent") acquire, align 4
// CHECK-NEXT: store atomic volatile i32 %3, ptr %0 release, align 4
// CHECK-NEXT: %4 = atomicrmw volatile xor ptr %0, i32 %1 monotonic, align 4
// CHECK-NEXT: %5 = cmpxchg weak ptr %0, i32 %3, i32 %4 syncscope("singlethread") acq_rel monotonic, align 4
// CHECK-NEXT: fence seq_cst, !mmra !12
// CHECK-NEXT: ret void
// CHECK-NEXT: }
// CHECK: !llvm.module.flags = !{!0}
// CHECK: !0 = !{i32 2, !"Debug Info Version", i32 3}
// CHECK-NEXT: !1 = !{!2, !2, i64 0, i64 1}
// CHECK-NEXT: !2 = !{!"int", !3, i64 0}
// CHECK-NEXT: !3 = !{!"root"}
// CHECK-NEXT: !4 = !{}
// CHECK-NEXT: !5 = !{i32 1}
// CHECK-NEXT: !6 = !{!7}
// CHECK-NEXT: !7 = distinct !{!7, !8}
// CHECK-NEXT: !8 = distinct !{!8, !"domain"}
// CHECK-NEXT: !9 = !{!10}
// CHECK-NEXT: !10 = !{!"named", !8}
// CHECK-NEXT: !11 = distinct !{}
// CHECK-NEXT: !12 = !{!"space", !"local"}
