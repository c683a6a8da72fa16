// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s

module attributes {
  llvm.target_triple = "x86_64-unknown-linux-gnu", llvm.ident = "a compiler",
  llvm.commandline = "cc -O2", llvm.dependent_libraries = ["m"], llvm.module_asm = [".weak w"],
  dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little",
                               !llvm.ptr<1> = dense<[32, 32, 64]> : vector<3xi64>>} {
  llvm.comdat @comdats {
    llvm.comdat_selector @shared largest
  }
  llvm.mlir.global external @declared() : i32
  llvm.mlir.global extern_weak @maybe() : i32
  llvm.mlir.global internal @uninitialized() : !llvm.struct<"opaque \"name\"", packed (i8, i32)>
  llvm.mlir.global private unnamed_addr constant @"odd name"("tab\t\"quoted\"\\\00")
  llvm.mlir.global linkonce_odr hidden thread_local @shared(1 : i64) comdat(@comdats::@shared)
      {addr_space = 1 : i32, alignment = 16 : i64, section = "data", target_specific_attrs = [["a", "b"]]} : i64
  llvm.mlir.global constant @table() : !llvm.array<2 x ptr> {
    %0 = llvm.mlir.poison : !llvm.array<2 x ptr>
    %1 = llvm.mlir.addressof @"odd name" : !llvm.ptr
    %2 = llvm.getelementptr %1[0, 3] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<14 x i8>
    %3 = llvm.insertvalue %2, %0[0] : !llvm.array<2 x ptr>
    %4 = llvm.dso_local_equivalent @start : !llvm.ptr
    %5 = llvm.insertvalue %4, %3[1] : !llvm.array<2 x ptr>
    llvm.return %5 : !llvm.array<2 x ptr>
  }
  llvm.mlir.alias weak @other : !llvm.func<void ()> {
    %0 = llvm.mlir.addressof @start : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc external @chosen : !llvm.func<void ()>, !llvm.ptr @choose
  llvm.func @choose() -> !llvm.ptr {
    %0 = llvm.mlir.addressof @start : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @start() {
    llvm.return
  }
  llvm.mlir.global_ctors ctors = [@start], priorities = [7 : i32], data = [#llvm.zero]
  llvm.mlir.global_dtors dtors = [@start], priorities = [0 : i32], data = [#llvm.zero]
  llvm.linker_options ["-l", "m"]
  llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>,
                     #llvm.mlir.module_flag<error, "abi", "lp64">]
}

// CHECK: target datalayout = "e-i64:64-p1:32:32:64:32"
// CHECK-NEXT: target triple = "x86_64-unknown-linux-gnu"
// CHECK: module asm ".weak w"
// CHECK: %"opaque \22name\22" = type <{ i8, i32 }>
// CHECK: $shared = comdat largest
// CHECK: @declared = external global i32
// CHECK-NEXT: @maybe = extern_weak global i32
// CHECK-NEXT: @uninitialized = internal global %"opaque \22name\22" undef
// CHECK-NEXT: @"odd name" = private unnamed_addr constant [14 x i8] c"tab\09\22quoted\22\\\00"
// CHECK-NEXT: @shared = linkonce_odr hidden thread_local addrspace(1) global i64 1, section "data", comdat, align 16 #0
// CHECK-NEXT: @table = constant [2 x ptr] [ptr getelementptr inbounds nuw (i8, ptr @"odd name", i64 3), ptr dso_local_equivalent @start]
// CHECK-NEXT: @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @start, ptr null }]
// CHECK-NEXT: @llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 0, ptr @start, ptr null }]
// CHECK: @other = weak alias void (), ptr @start
// CHECK: @chosen = ifunc void (), ptr @choose
// CHECK: define ptr @choose() {
// CHECK-NEXT: ret ptr @start
// CHECK-NEXT: }
// CHECK: define void @start() {
// CHECK-NEXT: ret void
// CHECK-NEXT: }
// CHECK: attributes #0 = { "a"="b" }
// CHECK: !llvm.ident = !{!0}
// CHECK-NEXT: !llvm.commandline = !{!1}
// CHECK-NEXT: !llvm.dependent-libraries = !{!2}
// CHECK-NEXT: !llvm.linker.options = !{!3}
// CHECK-NEXT: !llvm.module.flags = !{!4, !5, !6}
// CHECK: !0 = !{!"a compiler"}
// CHECK-NEXT: !1 = !{!"cc -O2"}
// CHECK-NEXT: !2 = !{!"m"}
// CHECK-NEXT: !3 = !{!"-l", !"m"}
// CHECK-NEXT: !4 = !{i32 7, !"PIC Level", i32 2}
// CHECK-NEXT: !5 = !{i32 1, !"abi", !"lp64"}
// CHECK-NEXT: !6 = !{i32 2, !"Debug Info Version", i32 3}
