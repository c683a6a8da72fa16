; RUN: pytranslate --import-llvm %s | FileCheck %s
; Typed pointers, and attributes and constant expressions that LLVM 22 no longer reads.

%list = type { i32, %list* }

@end = external global i8

; CHECK-LABEL: llvm.func @is_end(%arg0: !llvm.ptr<1> {llvm.nocapture}) -> i32
; CHECK-SAME: <other = none, argMem = read, inaccessibleMem = none,
; CHECK: %[[EQUAL:.*]] = llvm.icmp "eq"
; CHECK: %[[RESULT:.*]] = llvm.zext %[[EQUAL]] : i1 to i32
; CHECK: %[[SLOT:.*]] = llvm.alloca
; CHECK: llvm.intr.lifetime.start %[[SLOT]]
; CHECK: llvm.return %[[RESULT]]
define i32 @is_end(%list addrspace(1)* nocapture %list) argmemonly readonly {
  %slot = alloca i32
  %bytes = bitcast i32* %slot to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %bytes)
  ret i32 zext (i1 icmp eq (i8* @end, i8* inttoptr (i64 8 to i8*)) to i32)
}

declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture)
