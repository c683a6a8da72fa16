// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s

llvm.func @printf(!llvm.ptr {llvm.noundef, llvm.nocapture, llvm.readonly}, ...) -> i32

llvm.func internal fastcc @callee(
    %out: !llvm.ptr {llvm.sret = !llvm.struct<(i64, i64)>, llvm.align = 8 : i64},
    %n: i8 {llvm.zeroext, llvm.range = #llvm.constant_range<i8, 1, -6>})
    vscale_range(1, 16) attributes {
      no_inline, no_unwind, target_cpu = "x86-64", frame_pointer = #llvm.framePointerKind<all>,
      memory_effects = #llvm.memory_effects<other = none, argMem = write, inaccessibleMem = none,
                                            errnoMem = none, targetMem0 = none, targetMem1 = none>,
      passthrough = ["cold", ["alignstack", "16"], ["a key", "value"]],
      section = ".text.cold", alignment = 64 : i64, function_entry_count = 12 : i64} {
  llvm.return
}

llvm.func @caller(%p: !llvm.ptr, %n: i8, %x: f64, %flag: i1) -> f64 {
  llvm.call fastcc @callee(%p, %n) {no_unwind} : (!llvm.ptr {llvm.sret = !llvm.struct<(i64, i64)>}, i8) -> ()
  %0 = llvm.call tail @printf(%p, %x) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> (i32 {llvm.noundef})
  %1 = llvm.call %p(%x) ["tag"(%n : i8), "empty"()] {fastmathFlags = #llvm.fastmath<nnan>} : !llvm.ptr, (f64) -> f64
  %2 = llvm.call_intrinsic "llvm.sqrt"(%1) : (f64) -> f64
  %3 = llvm.inline_asm has_side_effects asm_dialect = intel "mov $0, $1", "=r,r" %n : (i8) -> i8
  %4 = llvm.mlir.none : !llvm.token
  %5 = llvm.intr.coro.suspend %4, %flag : i8
  llvm.return %2 : f64
}

// CHECK: declare i32 @printf(ptr noundef readonly captures(none), ...)
// CHECK: ; Function Attrs: cold noinline nounwind memory(argmem: write) alignstack(16) vscale_range(1,16)
// CHECK-NEXT: define internal fastcc void @callee(ptr sret({ i64, i64 }) align 8 %0, i8 zeroext range(i8 1, -6) %1) #0 section ".text.cold" align 64 !prof !1 {
// CHECK-NEXT: ret void
// CHECK-NEXT: }
// CHECK: define double @caller(ptr %0, i8 %1, double %2, i1 %3) {
// CHECK-NEXT: call fastcc void @callee(ptr sret({ i64, i64 }) %0, i8 %1) #2
// CHECK-NEXT: %5 = tail call noundef i32 (ptr, ...) @printf(ptr %0, double %2)
// CHECK-NEXT: %6 = call nnan double %0(double %2) [ "tag"(i8 %1), "empty"() ]
// CHECK-NEXT: %7 = call double @llvm.sqrt.f64(double %6)
// CHECK-NEXT: %8 = call i8 asm sideeffect inteldialect "mov $0, $1", "=r,r"(i8 %1)
// CHECK-NEXT: %9 = call i8 @llvm.coro.suspend(token none, i1 %3)
// CHECK-NEXT: ret double %7
// CHECK-NEXT: }
// CHECK: ; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
// CHECK-NEXT: declare double @llvm.sqrt.f64(double) #1
// CHECK: ; Function Attrs: nounwind
// CHECK-NEXT: declare i8 @llvm.coro.suspend(token, i1) #2
// CHECK: attributes #0 = { cold noinline nounwind memory(argmem: write) alignstack=16 vscale_range(1,16) "a key"="value" "frame-pointer"="all" "target-cpu"="x86-64" }
// CHECK-NEXT: attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
// CHECK-NEXT: attributes #2 = { nounwind }
// CHECK: !llvm.module.flags = !{!0}
// CHECK: !0 = !{i32 2, !"Debug Info Version", i32 3}
// CHECK-NEXT: !1 = !{!"function_entry_count", i64 12}
