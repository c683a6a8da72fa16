// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s

#follow = #llvm.loop_annotation<disableNonforced = true>
#loop = #llvm.loop_annotation<
  vectorize = <disable = false, width = 4 : i32, followupEpilogue = #follow>,
  unroll = <disable = true, runtimeDisable = false>, licm = <disable = true>, mustProgress = true>

// Two edges reach ^join with different values, which a phi cannot say.
llvm.func @branches(%c: i1, %a: i8, %b: i8) -> i8 {
  llvm.cond_br %c weights([3, 1]), ^join(%a : i8), ^join(%b : i8)
^join(%x: i8):
  llvm.switch %x : i8, ^exit(%a : i8) [
    -1: ^again,
    7: ^exit(%b : i8)
  ]
^again:
  llvm.br ^join(%a : i8) {loop_annotation = #loop}
^never:
  llvm.unreachable
^exit(%result: i8):
  llvm.return %result : i8
}

// A value may be used above its definition.
llvm.func @forward(%a: i32) -> i32 {
  llvm.br ^second
^third:
  llvm.return %late : i32
^second:
  %late = llvm.add %a, %a : i32
  llvm.br ^third
}

llvm.func @computed(%a: i32) -> i32 {
  %target = llvm.blockaddress <function = @computed, tag = <id = 4>> : !llvm.ptr
  llvm.indirectbr %target : !llvm.ptr, [^there(%a : i32)]
^there(%x: i32):
  llvm.blocktag <id = 4>
  llvm.return %x : i32
}

llvm.func @personality(...) -> i32
llvm.func @may_throw(i32) -> i32

llvm.func @exceptions(%a: i32) -> i32 attributes {personality = @personality} {
  %any = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.zero : !llvm.array<0 x ptr>
  %0 = llvm.invoke @may_throw(%a) to ^fine unwind ^thrown : (i32) -> i32
^fine:
  llvm.return %0 : i32
^thrown:
  %1 = llvm.landingpad cleanup (catch %any : !llvm.ptr) (filter %none : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.resume %1 : !llvm.struct<(ptr, i32)>
}

// CHECK: define i8 @branches(i1 %0, i8 %1, i8 %2) {
// CHECK-NEXT: br i1 %0, label %4, label %10, !prof !1
// CHECK: 4: ; preds = %6, %10, %3
// CHECK-NEXT: %5 = phi i8 [ %11, %10 ], [ %1, %6 ], [ %1, %3 ]
// CHECK-NEXT: switch i8 %5, label %8 [
// CHECK-NEXT: i8 -1, label %6
// CHECK-NEXT: i8 7, label %12
// CHECK-NEXT: ]
// CHECK: 6: ; preds = %4
// CHECK-NEXT: br label %4, !llvm.loop !2
// CHECK: 7: ; No predecessors!
// CHECK-NEXT: unreachable
// CHECK: 8: ; preds = %12, %4
// CHECK-NEXT: %9 = phi i8 [ %13, %12 ], [ %1, %4 ]
// CHECK-NEXT: ret i8 %9
// CHECK: 10: ; preds = %3
// CHECK-NEXT: %11 = phi i8 [ %2, %3 ]
// CHECK-NEXT: br label %4
// CHECK: 12: ; preds = %4
// CHECK-NEXT: %13 = phi i8 [ %2, %4 ]
// CHECK-NEXT: br label %8
// CHECK-NEXT: }
// CHECK: define i32 @forward(i32 %0) {
// CHECK-NEXT: br label %3
// CHECK: 2: ; preds = %3
// CHECK-NEXT: ret i32 %4
// CHECK: 3: ; preds = %1
// CHECK-NEXT: %4 = add i32 %0, %0
// CHECK-NEXT: br label %2
// CHECK-NEXT: }
// CHECK: define i32 @computed(i32 %0) {
// CHECK-NEXT: indirectbr ptr blockaddress(@computed, %2), [label %2]
// CHECK: 2: ; preds = %1
// CHECK-NEXT: %3 = phi i32 [ %0, %1 ]
// CHECK-NEXT: ret i32 %3
// CHECK-NEXT: }
// CHECK: declare i32 @personality(...)
// CHECK: declare i32 @may_throw(i32)
// CHECK: define i32 @exceptions(i32 %0) personality ptr @personality {
// CHECK-NEXT: %2 = invoke i32 @may_throw(i32 %0)
// CHECK-NEXT: to label %3 unwind label %4
// CHECK: 3: ; preds = %1
// CHECK-NEXT: ret i32 %2
// CHECK: 4: ; preds = %1
// CHECK-NEXT: %5 = landingpad { ptr, i32 }
// CHECK-NEXT: cleanup
// CHECK-NEXT: catch ptr null
// CHECK-NEXT: filter [0 x ptr] zeroinitializer
// CHECK-NEXT: resume { ptr, i32 } %5
// CHECK-NEXT: }
// CHECK: !llvm.module.flags = !{!0}
// CHECK: !0 = !{i32 2, !"Debug Info Version", i32 3}
// CHECK-NEXT: !1 = !{!"branch_weights", i32 3, i32 1}
// CHECK-NEXT: !2 = distinct !{!2, !3, !4, !5, !6, !9, !10, !11}
// CHECK-NEXT: !3 = !{!"llvm.loop.mustprogress"}
// CHECK-NEXT: !4 = !{!"llvm.loop.vectorize.enable", i1 true}
// CHECK-NEXT: !5 = !{!"llvm.loop.vectorize.width", i32 4}
// CHECK-NEXT: !6 = !{!"llvm.loop.vectorize.followup_epilogue", !7}
// CHECK-NEXT: !7 = distinct !{!7, !8}
// CHECK-NEXT: !8 = !{!"llvm.loop.disable_nonforced"}
// CHECK-NEXT: !9 = !{!"llvm.loop.unroll.disable"}
// CHECK-NEXT: !10 = !{!"llvm.loop.unroll.runtime.disable", i1 false}
// CHECK-NEXT: !11 = !{!"llvm.licm.disable"}
