// RUN: pytranslate --mlir-to-llvmir %s | FileCheck %s

!pair = !llvm.struct<(i32, f32)>
"builtin.module"() ({
  "llvm.func"() <{sym_name = "first", function_type = !llvm.func<i32 (!pair, i1)>}> ({
  ^entry(%pair: !pair, %flag: i1):
    %a:1 = "llvm.extractvalue"(%pair) <{position = array<i64: 0>}> : (!pair) -> i32
    %b = "llvm.add"(%a#0, %a) <{overflowFlags = #llvm.overflow<nsw>}> : (i32, i32) -> i32
    "llvm.cond_br"(%flag, %b)[^yes, ^no] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i32) -> ()
  ^yes(%c: i32):
    "llvm.return"(%c) : (i32) -> ()
  ^no:
    "llvm.return"(%a) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

// CHECK: define i32 @first({ i32, float } %0, i1 %1) {
// CHECK-NEXT: %3 = extractvalue { i32, float } %0, 0
// CHECK-NEXT: %4 = add nsw i32 %3, %3
// CHECK-NEXT: br i1 %1, label %5, label %7
// CHECK: 5: ; preds = %2
// CHECK-NEXT: %6 = phi i32 [ %4, %2 ]
// CHECK-NEXT: ret i32 %6
// CHECK: 7: ; preds = %2
// CHECK-NEXT: ret i32 %3
// CHECK-NEXT: }
// CHECK: !llvm.module.flags = !{!0}
// CHECK: !0 = !{i32 2, !"Debug Info Version", i32 3}
