source_filename = "instructions.c"
target datalayout = "e-m:e-p1:32:32-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, [2 x i64] }
%"quoted name" = type <{ i8, ptr }>

@counter = global i32 0, align 4

declare i32 @personality(...)
declare i32 @printf(ptr noundef, ...)
declare noundef ptr @allocate(i64) #0

define i32 @arithmetic(i32 %a, i32 %b, float %x, <4 x i32> %v) {
  %sum = add nuw nsw i32 %a, 1
  %part = sdiv exact i32 %sum, %b
  %bits = or disjoint i32 %part, 256
  %wide = zext nneg i32 %bits to i64
  %back = trunc nuw i64 %wide to i32
  %real = sitofp i32 %back to float
  %product = fmul fast float %real, 2.500000e-01
  %negative = fneg nnan float %product
  %double = fpext float %negative to double
  %less = fcmp olt float %x, 0x3FB99999A0000000
  %same = icmp eq i32 %a, -7
  %either = select i1 %less, i1 %same, i1 true
  %lane = extractelement <4 x i32> %v, i64 2
  %with = insertelement <4 x i32> <i32 1, i32 2, i32 3, i32 4>, i32 %lane, i32 0
  %half = shufflevector <4 x i32> %with, <4 x i32> poison, <2 x i32> <i32 3, i32 poison>
  %long = bitcast <2 x i32> %half to i64
  %frozen = freeze i32 %lane
  %most = call i32 @llvm.smax.i32(i32 %frozen, i32 3)
  %zeros = call i32 @llvm.ctlz.i32(i32 %most, i1 false)
  %both = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %zeros, i32 %b)
  %low = extractvalue { i32, i1 } %both, 0
  %again = insertvalue { i32, i1 } %both, i1 %either, 1
  ret i32 %low
}

define void @memory(ptr noalias captures(none) %out, ptr byval(%pair) align 8 %in, i64 %i) #1 {
  %slot = alloca %pair, align 8
  %many = alloca i16, i64 %i
  call void @llvm.lifetime.start.p0(ptr %slot)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %slot, ptr %in, i64 24, i1 false)
  %field = getelementptr inbounds %pair, ptr %slot, i64 0, i32 1, i64 %i
  %value = load volatile i64, ptr %field, align 8, !tbaa !0, !alias.scope !5
  store i64 %value, ptr %out, !noalias !5, !nontemporal !8
  %packed = getelementptr nuw %"quoted name", ptr %out, i32 1, i32 1
  %pointer = load atomic ptr, ptr %packed acquire, align 8, !dereferenceable !9
  %number = ptrtoint ptr %pointer to i64
  %far = addrspacecast ptr %pointer to ptr addrspace(1)
  %old = atomicrmw add ptr @counter, i32 1 syncscope("singlethread") seq_cst
  %swap = cmpxchg weak ptr @counter, i32 %old, i32 0 acq_rel monotonic, align 4
  fence release
  %size = call i64 @llvm.objectsize.i64.p0(ptr %out, i1 false, i1 true, i1 false)
  call void asm sideeffect "nop", ""()
  ret void
}

define i32 @control(i32 %0, ptr %1) personality ptr @personality {
  switch i32 %0, label %loop [
    i32 1, label %3
    i32 2, label %3
    i32 -1, label %done
  ], !prof !10

3:                                                ; preds = %2, %2
  %4 = phi i32 [ 5, %2 ], [ 5, %2 ]
  %5 = invoke i32 (ptr, ...) @printf(ptr %1, i32 %4)
          to label %done unwind label %failed

loop:
  %i = phi i32 [ 0, %2 ], [ %next, %loop ], [ 9, %nowhere ]
  %block = tail call ptr @allocate(i64 8) nounwind
  %step = call fastcc i32 %1(i32 signext %i)
  %next = add i32 %i, %step
  %more = icmp slt i32 %next, 100
  br i1 %more, label %loop, label %done, !llvm.loop !11

nowhere:
  br label %loop

failed:
  %thrown = landingpad { ptr, i32 }
          cleanup
          catch ptr @counter
          filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %thrown

done:
  %result = phi i32 [ %5, %3 ], [ %next, %loop ], [ 0, %2 ]
  ret i32 %result
}

attributes #0 = { nofree allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #1 = { noinline nounwind optnone uwtable "frame-pointer"="all" "target-cpu"="x86-64" }

!0 = !{!1, !2, i64 8}
!1 = !{!"pair", !2, i64 0, !2, i64 8}
!2 = !{!"long", !3, i64 0}
!3 = !{!"Simple C/C++ TBAA"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"out"}
!7 = distinct !{!7}
!8 = !{i32 1}
!9 = !{i64 16}
!10 = !{!"branch_weights", i32 1, i32 2, i32 3, i32 4}
!11 = distinct !{!11, !12, !13, !14}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!"llvm.loop.unroll.count", i32 4}
!14 = !{!"llvm.loop.vectorize.enable", i1 true}
