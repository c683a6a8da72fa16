; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }

$_QQclX28326129 = comdat any

$_QQclX4641494C454420 = comdat any

$_QQclX2869302C206129 = comdat any

$_QQclX20706173736564 = comdat any

$_QQclX73746174696320676976657320626C6F636B73 = comdat any

$_QQclXdcff2d709333edad9fb7c2bec08a4b47 = comdat any

$_QQclX737461746963206368756E6B7320676F20726F756E64 = comdat any

$_QQclXc2e360c305e5aea3c7b145fd065cb416 = comdat any

$_QQclX4641494C45442072616E6765 = comdat any

$_QQclX4641494C4544206E6172726F77207661726961626C65 = comdat any

$_QQclX636F6C6C61707365 = comdat any

$_QQclX636F6C6C6170736520736B697073 = comdat any

$_QQclX6C61737470726976617465 = comdat any

$_QQclX74696C65 = comdat any

$_QQclX7061727469616C2074696C6573 = comdat any

$_QQclX756E726F6C6C = comdat any

$_QQclX6F726465726564 = comdat any

$_QQclX6C696E6561722C2064796E616D6963 = comdat any

$_QQclX6C696E6561722C206368756E6B73 = comdat any

$_QQclX6C696E6561722073696D64 = comdat any

$_QQclX1e533adbc4fddb808f5d665d4476cf50 = comdat any

$_QQclX73696D6420726564756374696F6E = comdat any

$_QQclX736166656C656E = comdat any

$_QQclX646F2073696D64 = comdat any

$_QQclX7465616D73 = comdat any

$_QQclX7465616D73206966 = comdat any

$_QQclX646973745F7363686564756C65 = comdat any

$_QQclX6469737472696275746520706172616C6C656C20646F2073696D64 = comdat any

$_QQclX74776F207363686564756C6573 = comdat any

$_QQclX636F6D706F73697465206966 = comdat any

$_QQclX646973747269627574652073696D64 = comdat any

@_QMchecksEpassed = local_unnamed_addr global i32 0
@_QQclX28326129 = linkonce constant [4 x i8] c"(2a)", comdat
@_QQclX4641494C454420 = linkonce constant [7 x i8] c"FAILED ", comdat
@_QQclX2869302C206129 = linkonce constant [7 x i8] c"(i0, a)", comdat
@_QQclX20706173736564 = linkonce constant [7 x i8] c" passed", comdat
@_QQclX73746174696320676976657320626C6F636B73 = linkonce local_unnamed_addr constant [19 x i8] c"static gives blocks", comdat
@_QQclXdcff2d709333edad9fb7c2bec08a4b47 = linkonce local_unnamed_addr constant [38 x i8] c"each schedule runs each iteration once", comdat
@_QQclX737461746963206368756E6B7320676F20726F756E64 = linkonce local_unnamed_addr constant [22 x i8] c"static chunks go round", comdat
@_QQclXc2e360c305e5aea3c7b145fd065cb416 = linkonce constant [46 x i8] c"/tmp/w/openmp/tests/openmp/programs/loops.f90\00", comdat
@_QQclX4641494C45442072616E6765 = linkonce constant [12 x i8] c"FAILED range", comdat
@_QQclX4641494C4544206E6172726F77207661726961626C65 = linkonce constant [22 x i8] c"FAILED narrow variable", comdat
@_QQclX636F6C6C61707365 = linkonce local_unnamed_addr constant [8 x i8] c"collapse", comdat
@_QQclX636F6C6C6170736520736B697073 = linkonce local_unnamed_addr constant [14 x i8] c"collapse skips", comdat
@_QQclX6C61737470726976617465 = linkonce local_unnamed_addr constant [11 x i8] c"lastprivate", comdat
@_QQclX74696C65 = linkonce local_unnamed_addr constant [4 x i8] c"tile", comdat
@_QQclX7061727469616C2074696C6573 = linkonce local_unnamed_addr constant [13 x i8] c"partial tiles", comdat
@_QQclX756E726F6C6C = linkonce local_unnamed_addr constant [6 x i8] c"unroll", comdat
@_QQclX6F726465726564 = linkonce local_unnamed_addr constant [7 x i8] c"ordered", comdat
@_QQclX6C696E6561722C2064796E616D6963 = linkonce local_unnamed_addr constant [15 x i8] c"linear, dynamic", comdat
@_QQclX6C696E6561722C206368756E6B73 = linkonce local_unnamed_addr constant [14 x i8] c"linear, chunks", comdat
@_QQclX6C696E6561722073696D64 = linkonce local_unnamed_addr constant [11 x i8] c"linear simd", comdat
@_QQclX1e533adbc4fddb808f5d665d4476cf50 = linkonce local_unnamed_addr constant [37 x i8] c"simd leaves its variable past the end", comdat
@_QQclX73696D6420726564756374696F6E = linkonce local_unnamed_addr constant [14 x i8] c"simd reduction", comdat
@_QQclX736166656C656E = linkonce local_unnamed_addr constant [7 x i8] c"safelen", comdat
@_QQclX646F2073696D64 = linkonce local_unnamed_addr constant [7 x i8] c"do simd", comdat
@_QQclX7465616D73 = linkonce local_unnamed_addr constant [5 x i8] c"teams", comdat
@_QQclX7465616D73206966 = linkonce local_unnamed_addr constant [8 x i8] c"teams if", comdat
@_QQclX646973745F7363686564756C65 = linkonce local_unnamed_addr constant [13 x i8] c"dist_schedule", comdat
@_QQclX6469737472696275746520706172616C6C656C20646F2073696D64 = linkonce local_unnamed_addr constant [27 x i8] c"distribute parallel do simd", comdat
@_QQclX74776F207363686564756C6573 = linkonce local_unnamed_addr constant [13 x i8] c"two schedules", comdat
@_QQclX636F6D706F73697465206966 = linkonce local_unnamed_addr constant [12 x i8] c"composite if", comdat
@_QQclX646973747269627574652073696D64 = linkonce local_unnamed_addr constant [15 x i8] c"distribute simd", comdat
@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@2 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @0 }, align 8
@.gomp_critical_user_.reduction.var = common global [8 x i32] zeroinitializer, align 8
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 34, i32 0, i32 22, ptr @0 }, align 8

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #0

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #1

; Function Attrs: memory(readwrite, target_mem0: none, target_mem1: none)
define void @_QMchecksPcheck(ptr noalias captures(none) %0, ptr noalias readonly captures(none) %1, i64 %2) local_unnamed_addr #2 {
  %4 = load i32, ptr %1, align 4, !tbaa !3
  %.not = icmp eq i32 %4, 0
  br i1 %.not, label %8, label %5

5:                                                ; preds = %3
  %6 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9
  %7 = add i32 %6, 1
  store i32 %7, ptr @_QMchecksEpassed, align 4, !tbaa !9
  br label %13

8:                                                ; preds = %3
  %9 = tail call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12
  %10 = tail call i1 @_FortranAioOutputAscii(ptr %9, ptr nonnull @_QQclX4641494C454420, i64 7) #12
  %11 = tail call i1 @_FortranAioOutputAscii(ptr %9, ptr %0, i64 %2) #12
  %12 = tail call i32 @_FortranAioEndIoStatement(ptr %9) #12
  br label %13

13:                                               ; preds = %5, %8
  ret void
}

; Function Attrs: memory(readwrite, target_mem0: none, target_mem1: none)
define void @_QMchecksPreport() local_unnamed_addr #2 {
  %1 = tail call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX2869302C206129, i64 7, ptr null, i32 6, ptr null, i32 0) #12
  %2 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !12
  %3 = tail call i1 @_FortranAioOutputInteger32(ptr %1, i32 %2) #12
  %4 = tail call i1 @_FortranAioOutputAscii(ptr %1, ptr nonnull @_QQclX20706173736564, i64 7) #12
  %5 = tail call i32 @_FortranAioEndIoStatement(ptr %1) #12
  ret void
}

; Function Attrs: nounwind
define void @_QMchecksPdawdle() local_unnamed_addr #3 {
  %1 = tail call contract double @omp_get_wtime()
  br label %2

2:                                                ; preds = %2, %0
  %3 = tail call contract double @omp_get_wtime()
  %4 = fsub contract double %3, %1
  %5 = fcmp contract olt double %4, 2.000000e-03
  br i1 %5, label %2, label %6

6:                                                ; preds = %2
  ret void
}

define void @schedules_(ptr noalias captures(none) %0, ptr noalias captures(none) %1) local_unnamed_addr {
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %.reloaded = alloca i64, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca [38 x i8], align 1
  %6 = alloca [22 x i8], align 1
  %7 = load i32, ptr %0, align 4, !tbaa !18
  %8 = tail call i32 @llvm.smax.i32(i32 %7, i32 0)
  %9 = zext nneg i32 %8 to i64
  %10 = alloca i32, i64 %9, align 4
  %11 = alloca i32, i64 %9, align 4
  %12 = tail call i32 @omp_get_max_threads()
  store i32 %12, ptr %3, align 4, !tbaa !24
  %.not281 = icmp slt i32 %7, 1
  br i1 %.not281, label %omp_parallel, label %.lr.ph.preheader

.lr.ph.preheader:                                 ; preds = %2
  %13 = shl nuw nsw i64 %9, 2
  call void @llvm.memset.p0.i64(ptr nonnull align 4 %10, i8 0, i64 %13, i1 false), !tbaa !27
  br label %omp_parallel

omp_parallel:                                     ; preds = %.lr.ph.preheader, %2
  %omp_global_thread_num = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  store i64 %9, ptr %.reloaded, align 8
  store ptr %.reloaded, ptr %structArg, align 8
  %gep_ = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %0, ptr %gep_, align 8
  %gep_268 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %1, ptr %gep_268, align 8
  %gep_269 = getelementptr inbounds nuw i8, ptr %structArg, i64 24
  store ptr %10, ptr %gep_269, align 8
  %gep_270 = getelementptr inbounds nuw i8, ptr %structArg, i64 32
  store ptr %4, ptr %gep_270, align 8
  %gep_271 = getelementptr inbounds nuw i8, ptr %structArg, i64 40
  store ptr %11, ptr %gep_271, align 8
  %gep_272 = getelementptr inbounds nuw i8, ptr %structArg, i64 48
  store ptr %3, ptr %gep_272, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @schedules_..omp_par, ptr nonnull %structArg)
  br i1 %.not281, label %.critedge288, label %.lr.ph283

.lr.ph283:                                        ; preds = %omp_parallel, %.lr.ph283
  %14 = phi i64 [ %23, %.lr.ph283 ], [ %9, %omp_parallel ]
  %15 = phi i1 [ %21, %.lr.ph283 ], [ true, %omp_parallel ]
  %16 = phi i64 [ %22, %.lr.ph283 ], [ 1, %omp_parallel ]
  %17 = getelementptr i32, ptr %10, i64 %16
  %18 = getelementptr i8, ptr %17, i64 -4
  %19 = load i32, ptr %18, align 4, !tbaa !27
  %20 = icmp eq i32 %19, 1023
  %21 = and i1 %15, %20
  %22 = add nuw nsw i64 %16, 1
  %23 = add nsw i64 %14, -1
  %.not275 = icmp eq i64 %23, 0
  br i1 %.not275, label %._crit_edge, label %.lr.ph283

._crit_edge:                                      ; preds = %.lr.ph283
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(38) %5, ptr noundef nonnull align 1 dereferenceable(38) @_QQclXdcff2d709333edad9fb7c2bec08a4b47, i64 38, i1 false)
  br i1 %21, label %_QMchecksPcheck.exit, label %_QMchecksPcheck.exit.thread

_QMchecksPcheck.exit.thread:                      ; preds = %._crit_edge
  %24 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !29
  %25 = call i1 @_FortranAioOutputAscii(ptr %24, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !29
  %26 = call i1 @_FortranAioOutputAscii(ptr %24, ptr nonnull %5, i64 38) #12, !noalias !33
  %27 = call i32 @_FortranAioEndIoStatement(ptr %24) #12, !noalias !33
  br label %.lr.ph285

_QMchecksPcheck.exit:                             ; preds = %._crit_edge
  %28 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !29
  %29 = add i32 %28, 1
  store i32 %29, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !29
  br label %.lr.ph285

.lr.ph285:                                        ; preds = %_QMchecksPcheck.exit, %_QMchecksPcheck.exit.thread
  %30 = load i32, ptr %1, align 4, !tbaa !34
  %31 = load i32, ptr %3, align 4, !tbaa !24
  br label %32

32:                                               ; preds = %.lr.ph285, %32
  %33 = phi i64 [ %9, %.lr.ph285 ], [ %46, %32 ]
  %34 = phi i1 [ true, %.lr.ph285 ], [ %44, %32 ]
  %35 = phi i64 [ 1, %.lr.ph285 ], [ %45, %32 ]
  %36 = getelementptr i32, ptr %11, i64 %35
  %37 = getelementptr i8, ptr %36, i64 -4
  %38 = trunc i64 %35 to i32
  %39 = add i32 %38, -1
  %40 = sdiv i32 %39, %30
  %41 = srem i32 %40, %31
  %42 = load i32, ptr %37, align 4, !tbaa !36
  %43 = icmp eq i32 %42, %41
  %44 = and i1 %34, %43
  %45 = add nuw nsw i64 %35, 1
  %46 = add nsw i64 %33, -1
  %.not276 = icmp eq i64 %46, 0
  br i1 %.not276, label %._crit_edge286, label %32

._crit_edge286:                                   ; preds = %32
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(22) %6, ptr noundef nonnull align 1 dereferenceable(22) @_QQclX737461746963206368756E6B7320676F20726F756E64, i64 22, i1 false)
  br i1 %44, label %49, label %52

.critedge288:                                     ; preds = %omp_parallel
  %47 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !29
  %48 = add i32 %47, 1
  store i32 %48, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !29
  br label %49

49:                                               ; preds = %.critedge288, %._crit_edge286
  %50 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !38
  %51 = add i32 %50, 1
  store i32 %51, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !38
  br label %_QMchecksPcheck.exit278

52:                                               ; preds = %._crit_edge286
  %53 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !38
  %54 = call i1 @_FortranAioOutputAscii(ptr %53, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !38
  %55 = call i1 @_FortranAioOutputAscii(ptr %53, ptr nonnull %6, i64 22) #12, !noalias !42
  %56 = call i32 @_FortranAioEndIoStatement(ptr %53) #12, !noalias !42
  br label %_QMchecksPcheck.exit278

_QMchecksPcheck.exit278:                          ; preds = %49, %52
  ret void
}

; Function Attrs: nounwind
define internal void @schedules_..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #3 {
omp.par.entry:
  %loadgep_.reloaded = load ptr, ptr %0, align 8, !align !43
  %gep_ = getelementptr i8, ptr %0, i64 8
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !44
  %gep_1 = getelementptr i8, ptr %0, i64 16
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !44
  %gep_3 = getelementptr i8, ptr %0, i64 24
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !45
  %gep_5 = getelementptr i8, ptr %0, i64 32
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !45
  %gep_7 = getelementptr i8, ptr %0, i64 40
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !45
  %gep_9 = getelementptr i8, ptr %0, i64 48
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !45
  %p.lastiter219 = alloca i32, align 4
  %p.lowerbound220 = alloca i32, align 4
  %p.upperbound221 = alloca i32, align 4
  %p.stride222 = alloca i32, align 4
  %p.lastiter188 = alloca i32, align 4
  %p.lowerbound189 = alloca i32, align 4
  %p.upperbound190 = alloca i32, align 4
  %p.stride191 = alloca i32, align 4
  %p.lastiter162 = alloca i32, align 4
  %p.lowerbound163 = alloca i32, align 4
  %p.upperbound164 = alloca i32, align 4
  %p.stride165 = alloca i32, align 4
  %p.lastiter136 = alloca i32, align 4
  %p.lowerbound137 = alloca i32, align 4
  %p.upperbound138 = alloca i32, align 4
  %p.stride139 = alloca i32, align 4
  %p.lastiter106 = alloca i32, align 4
  %p.lowerbound107 = alloca i32, align 4
  %p.upperbound108 = alloca i32, align 4
  %p.stride109 = alloca i32, align 4
  %p.lastiter80 = alloca i32, align 4
  %p.lowerbound81 = alloca i32, align 4
  %p.upperbound82 = alloca i32, align 4
  %p.stride83 = alloca i32, align 4
  %p.lastiter56 = alloca i32, align 4
  %p.lowerbound57 = alloca i32, align 4
  %p.upperbound58 = alloca i32, align 4
  %p.stride59 = alloca i32, align 4
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %1 = load i64, ptr %loadgep_.reloaded, align 8
  %p.lastiter31 = alloca i32, align 4
  %p.lowerbound32 = alloca i32, align 4
  %p.upperbound33 = alloca i32, align 4
  %p.stride34 = alloca i32, align 4
  %p.lastiter245 = alloca i32, align 4
  %p.lowerbound246 = alloca i32, align 4
  %p.upperbound247 = alloca i32, align 4
  %p.stride248 = alloca i32, align 4
  %2 = alloca [19 x i8], align 1
  %3 = load i32, ptr %loadgep_, align 4, !tbaa !18
  %omp_loop.tripcount = tail call i32 @llvm.smax.i32(i32 %3, i32 0)
  store i32 0, ptr %p.lowerbound, align 4
  %4 = add nsw i32 %omp_loop.tripcount, -1
  store i32 %4, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num249 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num249, i32 34, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride, i32 1, i32 0)
  %5 = load i32, ptr %p.lowerbound, align 4
  %6 = load i32, ptr %p.upperbound, align 4
  %reass.sub = sub i32 %6, %5
  %omp_loop.cmp60.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp60.not, label %omp_loop.exit, label %omp_loop.body.lr.ph

omp_loop.body.lr.ph:                              ; preds = %omp.par.entry
  %7 = add i32 %5, 1
  br label %omp_loop.body

omp_loop.exit:                                    ; preds = %omp_loop.body, %omp.par.entry
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num249)
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num249)
  %8 = call i32 @__kmpc_single(ptr nonnull @1, i32 %omp_global_thread_num249)
  %.not = icmp eq i32 %8, 0
  br i1 %.not, label %omp_region.end, label %omp.single.region

omp_region.end:                                   ; preds = %omp_loop.exit, %_QMchecksPcheck.exit
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num249)
  %9 = load i32, ptr %loadgep_2, align 4, !tbaa !34
  %10 = load i32, ptr %loadgep_, align 4, !tbaa !18
  %omp_loop.tripcount18 = call i32 @llvm.smax.i32(i32 %10, i32 0)
  store i32 0, ptr %p.lowerbound32, align 4
  %11 = add nsw i32 %omp_loop.tripcount18, -1
  %.inv = icmp sgt i32 %10, 0
  %12 = select i1 %.inv, i32 %11, i32 0
  store i32 %12, ptr %p.upperbound33, align 4
  store i32 1, ptr %p.stride34, align 4
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num249, i32 33, ptr nonnull %p.lastiter31, ptr nonnull %p.lowerbound32, ptr nonnull %p.upperbound33, ptr nonnull %p.stride34, i32 1, i32 %9)
  %omp_firstchunk.lb = load i32, ptr %p.lowerbound32, align 4
  %omp_firstchunk.ub = load i32, ptr %p.upperbound33, align 4
  %13 = add i32 %omp_firstchunk.ub, 1
  %omp_chunk.range = sub i32 %13, %omp_firstchunk.lb
  %omp_dispatch.stride = load i32, ptr %p.stride34, align 4
  %14 = sub nuw i32 %omp_loop.tripcount18, %omp_firstchunk.lb
  %.not38 = icmp ugt i32 %omp_loop.tripcount18, %omp_firstchunk.lb
  %15 = add nsw i32 %14, -1
  %16 = udiv i32 %15, %omp_dispatch.stride
  %17 = add i32 %16, 1
  %.not39 = icmp ugt i32 %14, %omp_dispatch.stride
  %18 = select i1 %.not39, i32 %17, i32 1
  %omp_dispatch.cmp4065 = icmp ne i32 %18, 0
  %omp_dispatch.cmp66 = select i1 %.not38, i1 %omp_dispatch.cmp4065, i1 false
  br i1 %omp_dispatch.cmp66, label %omp_dispatch.body, label %omp_dispatch.exit

omp_dispatch.exit:                                ; preds = %omp_dispatch.inc, %omp_region.end
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num249)
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num249)
  %19 = load i32, ptr %loadgep_, align 4, !tbaa !18
  %omp_loop.tripcount43 = call i32 @llvm.smax.i32(i32 %19, i32 0)
  store i32 1, ptr %p.lowerbound57, align 4
  store i32 %omp_loop.tripcount43, ptr %p.upperbound58, align 4
  store i32 1, ptr %p.stride59, align 4
  call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num249, i32 1073741859, i32 1, i32 %omp_loop.tripcount43, i32 1, i32 1)
  %20 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter56, ptr nonnull %p.lowerbound57, ptr nonnull %p.upperbound58, ptr nonnull %p.stride59)
  %.not4271 = icmp eq i32 %20, 0
  br i1 %.not4271, label %omp_loop.exit49, label %omp_loop.header45.preheader

omp_loop.preheader44.outer.cond.loopexit:         ; preds = %omp_loop.body47, %omp_loop.header45.preheader
  %21 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter56, ptr nonnull %p.lowerbound57, ptr nonnull %p.upperbound58, ptr nonnull %p.stride59)
  %.not42 = icmp eq i32 %21, 0
  br i1 %.not42, label %omp_loop.exit49, label %omp_loop.header45.preheader

omp_loop.header45.preheader:                      ; preds = %omp_dispatch.exit, %omp_loop.preheader44.outer.cond.loopexit
  %lb73.in = load i32, ptr %p.lowerbound57, align 4
  %lb73 = add i32 %lb73.in, -1
  %ub68 = load i32, ptr %p.upperbound58, align 4
  %omp_loop.cmp5269 = icmp ult i32 %lb73, %ub68
  br i1 %omp_loop.cmp5269, label %omp_loop.body47, label %omp_loop.preheader44.outer.cond.loopexit

omp_loop.exit49:                                  ; preds = %omp_loop.preheader44.outer.cond.loopexit, %omp_dispatch.exit
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num249)
  %22 = load i32, ptr %loadgep_2, align 4, !tbaa !34
  %23 = load i32, ptr %loadgep_, align 4, !tbaa !18
  %omp_loop.tripcount67 = call i32 @llvm.smax.i32(i32 %23, i32 0)
  store i32 1, ptr %p.lowerbound81, align 4
  store i32 %omp_loop.tripcount67, ptr %p.upperbound82, align 4
  store i32 1, ptr %p.stride83, align 4
  call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num249, i32 536870947, i32 1, i32 %omp_loop.tripcount67, i32 1, i32 %22)
  %24 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter80, ptr nonnull %p.lowerbound81, ptr nonnull %p.upperbound82, ptr nonnull %p.stride83)
  %.not4477 = icmp eq i32 %24, 0
  br i1 %.not4477, label %omp_loop.exit73, label %omp_loop.header69.preheader

omp_loop.preheader68.outer.cond.loopexit:         ; preds = %omp_loop.body71, %omp_loop.header69.preheader
  %25 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter80, ptr nonnull %p.lowerbound81, ptr nonnull %p.upperbound82, ptr nonnull %p.stride83)
  %.not44 = icmp eq i32 %25, 0
  br i1 %.not44, label %omp_loop.exit73, label %omp_loop.header69.preheader

omp_loop.header69.preheader:                      ; preds = %omp_loop.exit49, %omp_loop.preheader68.outer.cond.loopexit
  %lb8579.in = load i32, ptr %p.lowerbound81, align 4
  %lb8579 = add i32 %lb8579.in, -1
  %ub8674 = load i32, ptr %p.upperbound82, align 4
  %omp_loop.cmp7675 = icmp ult i32 %lb8579, %ub8674
  br i1 %omp_loop.cmp7675, label %omp_loop.body71, label %omp_loop.preheader68.outer.cond.loopexit

omp_loop.exit73:                                  ; preds = %omp_loop.preheader68.outer.cond.loopexit, %omp_loop.exit49
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num249)
  %26 = load i32, ptr %loadgep_, align 4, !tbaa !18
  %omp_loop.tripcount93 = call i32 @llvm.smax.i32(i32 %26, i32 0)
  store i32 1, ptr %p.lowerbound107, align 4
  store i32 %omp_loop.tripcount93, ptr %p.upperbound108, align 4
  store i32 1, ptr %p.stride109, align 4
  call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num249, i32 1073741860, i32 1, i32 %omp_loop.tripcount93, i32 1, i32 2)
  %27 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter106, ptr nonnull %p.lowerbound107, ptr nonnull %p.upperbound108, ptr nonnull %p.stride109)
  %.not4683 = icmp eq i32 %27, 0
  br i1 %.not4683, label %omp_loop.exit99, label %omp_loop.header95.preheader

omp_loop.preheader94.outer.cond.loopexit:         ; preds = %omp_loop.body97, %omp_loop.header95.preheader
  %28 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter106, ptr nonnull %p.lowerbound107, ptr nonnull %p.upperbound108, ptr nonnull %p.stride109)
  %.not46 = icmp eq i32 %28, 0
  br i1 %.not46, label %omp_loop.exit99, label %omp_loop.header95.preheader

omp_loop.header95.preheader:                      ; preds = %omp_loop.exit73, %omp_loop.preheader94.outer.cond.loopexit
  %lb11185.in = load i32, ptr %p.lowerbound107, align 4
  %lb11185 = add i32 %lb11185.in, -1
  %ub11280 = load i32, ptr %p.upperbound108, align 4
  %omp_loop.cmp10281 = icmp ult i32 %lb11185, %ub11280
  br i1 %omp_loop.cmp10281, label %omp_loop.body97, label %omp_loop.preheader94.outer.cond.loopexit

omp_loop.exit99:                                  ; preds = %omp_loop.preheader94.outer.cond.loopexit, %omp_loop.exit73
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num249)
  %29 = load i32, ptr %loadgep_, align 4, !tbaa !18
  %omp_loop.tripcount121 = call i32 @llvm.smax.i32(i32 %29, i32 0)
  store i32 1, ptr %p.lowerbound137, align 4
  store i32 %omp_loop.tripcount121, ptr %p.upperbound138, align 4
  store i32 1, ptr %p.stride139, align 4
  call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num249, i32 1073741870, i32 1, i32 %omp_loop.tripcount121, i32 1, i32 4)
  %30 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter136, ptr nonnull %p.lowerbound137, ptr nonnull %p.upperbound138, ptr nonnull %p.stride139)
  %.not4889 = icmp eq i32 %30, 0
  br i1 %.not4889, label %omp_loop.exit127, label %omp_loop.header123.preheader

omp_loop.preheader122.outer.cond.loopexit:        ; preds = %omp_loop.inc126, %middle.block, %omp_loop.header123.preheader
  %31 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter136, ptr nonnull %p.lowerbound137, ptr nonnull %p.upperbound138, ptr nonnull %p.stride139)
  %.not48 = icmp eq i32 %31, 0
  br i1 %.not48, label %omp_loop.exit127, label %omp_loop.header123.preheader

omp_loop.header123.preheader:                     ; preds = %omp_loop.exit99, %omp_loop.preheader122.outer.cond.loopexit
  %lb14191.in = load i32, ptr %p.lowerbound137, align 4
  %lb14191 = add i32 %lb14191.in, -1
  %ub14286 = load i32, ptr %p.upperbound138, align 4
  %omp_loop.cmp13087 = icmp ult i32 %lb14191, %ub14286
  br i1 %omp_loop.cmp13087, label %omp_loop.body125.lr.ph, label %omp_loop.preheader122.outer.cond.loopexit

omp_loop.body125.lr.ph:                           ; preds = %omp_loop.header123.preheader
  %32 = load i32, ptr %loadgep_, align 4, !tbaa !18, !llvm.access.group !46
  %33 = add i32 %ub14286, 1
  %34 = sub i32 %33, %lb14191.in
  %min.iters.check = icmp ult i32 %34, 8
  %35 = icmp slt i32 %ub14286, %lb14191.in
  %or.cond = or i1 %min.iters.check, %35
  br i1 %or.cond, label %omp_loop.body125.preheader, label %vector.ph

vector.ph:                                        ; preds = %omp_loop.body125.lr.ph
  %n.vec = and i32 %34, -8
  %36 = add i32 %lb14191, %n.vec
  %broadcast.splatinsert = insertelement <4 x i32> poison, i32 %32, i64 0
  %broadcast.splat = shufflevector <4 x i32> %broadcast.splatinsert, <4 x i32> poison, <4 x i32> zeroinitializer
  %broadcast.splatinsert124 = insertelement <4 x i32> poison, i32 %lb14191, i64 0
  %broadcast.splat125 = shufflevector <4 x i32> %broadcast.splatinsert124, <4 x i32> poison, <4 x i32> zeroinitializer
  %induction = add nuw <4 x i32> %broadcast.splat125, <i32 0, i32 1, i32 2, i32 3>
  br label %vector.body

vector.body:                                      ; preds = %pred.store.continue140, %vector.ph
  %index = phi i32 [ 0, %vector.ph ], [ %index.next, %pred.store.continue140 ]
  %vec.ind = phi <4 x i32> [ %induction, %vector.ph ], [ %vec.ind.next, %pred.store.continue140 ]
  %37 = add i32 %lb14191.in, %index
  %38 = sext i32 %37 to i64
  %39 = getelementptr i32, ptr %loadgep_4, i64 %38
  %40 = getelementptr i8, ptr %39, i64 -4
  %41 = getelementptr i8, ptr %39, i64 12
  %wide.load = load <4 x i32>, ptr %40, align 4, !tbaa !27, !llvm.access.group !46
  %wide.load126 = load <4 x i32>, ptr %41, align 4, !tbaa !27, !llvm.access.group !46
  %42 = add <4 x i32> %wide.load, splat (i32 32)
  %43 = add <4 x i32> %wide.load126, splat (i32 32)
  store <4 x i32> %42, ptr %40, align 4, !tbaa !27, !llvm.access.group !46
  store <4 x i32> %43, ptr %41, align 4, !tbaa !27, !llvm.access.group !46
  %44 = add <4 x i32> %vec.ind, splat (i32 2)
  %45 = add <4 x i32> %vec.ind, splat (i32 6)
  %46 = icmp sgt <4 x i32> %44, %broadcast.splat
  %47 = icmp sgt <4 x i32> %45, %broadcast.splat
  %48 = extractelement <4 x i1> %46, i64 0
  br i1 %48, label %pred.store.if, label %pred.store.continue

pred.store.if:                                    ; preds = %vector.body
  %49 = extractelement <4 x i32> %44, i64 0
  store i32 %49, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !46
  br label %pred.store.continue

pred.store.continue:                              ; preds = %pred.store.if, %vector.body
  %50 = extractelement <4 x i1> %46, i64 1
  br i1 %50, label %pred.store.if127, label %pred.store.continue128

pred.store.if127:                                 ; preds = %pred.store.continue
  %51 = extractelement <4 x i32> %44, i64 1
  store i32 %51, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !46
  br label %pred.store.continue128

pred.store.continue128:                           ; preds = %pred.store.if127, %pred.store.continue
  %52 = extractelement <4 x i1> %46, i64 2
  br i1 %52, label %pred.store.if129, label %pred.store.continue130

pred.store.if129:                                 ; preds = %pred.store.continue128
  %53 = extractelement <4 x i32> %44, i64 2
  store i32 %53, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !46
  br label %pred.store.continue130

pred.store.continue130:                           ; preds = %pred.store.if129, %pred.store.continue128
  %54 = extractelement <4 x i1> %46, i64 3
  br i1 %54, label %pred.store.if131, label %pred.store.continue132

pred.store.if131:                                 ; preds = %pred.store.continue130
  %55 = extractelement <4 x i32> %44, i64 3
  store i32 %55, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !46
  br label %pred.store.continue132

pred.store.continue132:                           ; preds = %pred.store.if131, %pred.store.continue130
  %56 = extractelement <4 x i1> %47, i64 0
  br i1 %56, label %pred.store.if133, label %pred.store.continue134

pred.store.if133:                                 ; preds = %pred.store.continue132
  %57 = extractelement <4 x i32> %45, i64 0
  store i32 %57, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !46
  br label %pred.store.continue134

pred.store.continue134:                           ; preds = %pred.store.if133, %pred.store.continue132
  %58 = extractelement <4 x i1> %47, i64 1
  br i1 %58, label %pred.store.if135, label %pred.store.continue136

pred.store.if135:                                 ; preds = %pred.store.continue134
  %59 = extractelement <4 x i32> %45, i64 1
  store i32 %59, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !46
  br label %pred.store.continue136

pred.store.continue136:                           ; preds = %pred.store.if135, %pred.store.continue134
  %60 = extractelement <4 x i1> %47, i64 2
  br i1 %60, label %pred.store.if137, label %pred.store.continue138

pred.store.if137:                                 ; preds = %pred.store.continue136
  %61 = extractelement <4 x i32> %45, i64 2
  store i32 %61, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !46
  br label %pred.store.continue138

pred.store.continue138:                           ; preds = %pred.store.if137, %pred.store.continue136
  %62 = extractelement <4 x i1> %47, i64 3
  br i1 %62, label %pred.store.if139, label %pred.store.continue140

pred.store.if139:                                 ; preds = %pred.store.continue138
  %63 = extractelement <4 x i32> %45, i64 3
  store i32 %63, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !46
  br label %pred.store.continue140

pred.store.continue140:                           ; preds = %pred.store.if139, %pred.store.continue138
  %index.next = add nuw i32 %index, 8
  %vec.ind.next = add <4 x i32> %vec.ind, splat (i32 8)
  %64 = icmp eq i32 %index.next, %n.vec
  br i1 %64, label %middle.block, label %vector.body, !llvm.loop !49

middle.block:                                     ; preds = %pred.store.continue140
  %cmp.n = icmp eq i32 %34, %n.vec
  br i1 %cmp.n, label %omp_loop.preheader122.outer.cond.loopexit, label %omp_loop.body125.preheader

omp_loop.body125.preheader:                       ; preds = %omp_loop.body125.lr.ph, %middle.block
  %omp_loop.iv12988.ph = phi i32 [ %lb14191, %omp_loop.body125.lr.ph ], [ %36, %middle.block ]
  br label %omp_loop.body125

omp_loop.exit127:                                 ; preds = %omp_loop.preheader122.outer.cond.loopexit, %omp_loop.exit99
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num249)
  %65 = load i32, ptr %loadgep_, align 4, !tbaa !18
  %omp_loop.tripcount149 = call i32 @llvm.smax.i32(i32 %65, i32 0)
  store i32 1, ptr %p.lowerbound163, align 4
  store i32 %omp_loop.tripcount149, ptr %p.upperbound164, align 4
  store i32 1, ptr %p.stride165, align 4
  call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num249, i32 1073741862, i32 1, i32 %omp_loop.tripcount149, i32 1, i32 1)
  %66 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter162, ptr nonnull %p.lowerbound163, ptr nonnull %p.upperbound164, ptr nonnull %p.stride165)
  %.not5095 = icmp eq i32 %66, 0
  br i1 %.not5095, label %omp_loop.exit155, label %omp_loop.header151.preheader

omp_loop.preheader150.outer.cond.loopexit:        ; preds = %omp_loop.body153, %omp_loop.header151.preheader
  %67 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter162, ptr nonnull %p.lowerbound163, ptr nonnull %p.upperbound164, ptr nonnull %p.stride165)
  %.not50 = icmp eq i32 %67, 0
  br i1 %.not50, label %omp_loop.exit155, label %omp_loop.header151.preheader

omp_loop.header151.preheader:                     ; preds = %omp_loop.exit127, %omp_loop.preheader150.outer.cond.loopexit
  %lb16797.in = load i32, ptr %p.lowerbound163, align 4
  %lb16797 = add i32 %lb16797.in, -1
  %ub16892 = load i32, ptr %p.upperbound164, align 4
  %omp_loop.cmp15893 = icmp ult i32 %lb16797, %ub16892
  br i1 %omp_loop.cmp15893, label %omp_loop.body153, label %omp_loop.preheader150.outer.cond.loopexit

omp_loop.exit155:                                 ; preds = %omp_loop.preheader150.outer.cond.loopexit, %omp_loop.exit127
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num249)
  %68 = load i32, ptr %loadgep_, align 4, !tbaa !18
  %omp_loop.tripcount175 = call i32 @llvm.smax.i32(i32 %68, i32 0)
  store i32 1, ptr %p.lowerbound189, align 4
  store i32 %omp_loop.tripcount175, ptr %p.upperbound190, align 4
  store i32 1, ptr %p.stride191, align 4
  call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num249, i32 1073741861, i32 1, i32 %omp_loop.tripcount175, i32 1, i32 1)
  %69 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter188, ptr nonnull %p.lowerbound189, ptr nonnull %p.upperbound190, ptr nonnull %p.stride191)
  %.not52101 = icmp eq i32 %69, 0
  br i1 %.not52101, label %omp_loop.exit181, label %omp_loop.header177.preheader

omp_loop.preheader176.outer.cond.loopexit:        ; preds = %omp_loop.body179, %omp_loop.header177.preheader
  %70 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter188, ptr nonnull %p.lowerbound189, ptr nonnull %p.upperbound190, ptr nonnull %p.stride191)
  %.not52 = icmp eq i32 %70, 0
  br i1 %.not52, label %omp_loop.exit181, label %omp_loop.header177.preheader

omp_loop.header177.preheader:                     ; preds = %omp_loop.exit155, %omp_loop.preheader176.outer.cond.loopexit
  %lb193103.in = load i32, ptr %p.lowerbound189, align 4
  %lb193103 = add i32 %lb193103.in, -1
  %ub19498 = load i32, ptr %p.upperbound190, align 4
  %omp_loop.cmp18499 = icmp ult i32 %lb193103, %ub19498
  br i1 %omp_loop.cmp18499, label %omp_loop.body179, label %omp_loop.preheader176.outer.cond.loopexit

omp_loop.exit181:                                 ; preds = %omp_loop.preheader176.outer.cond.loopexit, %omp_loop.exit155
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num249)
  %71 = load i32, ptr %loadgep_, align 4, !tbaa !18
  %omp_loop.tripcount204 = call i32 @llvm.smax.i32(i32 %71, i32 0)
  store i32 1, ptr %p.lowerbound220, align 4
  store i32 %omp_loop.tripcount204, ptr %p.upperbound221, align 4
  store i32 1, ptr %p.stride222, align 4
  call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num249, i32 1073741871, i32 1, i32 %omp_loop.tripcount204, i32 1, i32 1)
  %72 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter219, ptr nonnull %p.lowerbound220, ptr nonnull %p.upperbound221, ptr nonnull %p.stride222)
  %.not54107 = icmp eq i32 %72, 0
  br i1 %.not54107, label %omp_loop.exit210, label %omp_loop.header206.preheader

omp_loop.preheader205.outer.cond.loopexit:        ; preds = %omp_loop.inc209, %middle.block177, %omp_loop.header206.preheader
  %73 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num249, ptr nonnull %p.lastiter219, ptr nonnull %p.lowerbound220, ptr nonnull %p.upperbound221, ptr nonnull %p.stride222)
  %.not54 = icmp eq i32 %73, 0
  br i1 %.not54, label %omp_loop.exit210, label %omp_loop.header206.preheader

omp_loop.header206.preheader:                     ; preds = %omp_loop.exit181, %omp_loop.preheader205.outer.cond.loopexit
  %lb224109.in = load i32, ptr %p.lowerbound220, align 4
  %lb224109 = add i32 %lb224109.in, -1
  %ub225104 = load i32, ptr %p.upperbound221, align 4
  %omp_loop.cmp213105 = icmp ult i32 %lb224109, %ub225104
  br i1 %omp_loop.cmp213105, label %omp_loop.body208.lr.ph, label %omp_loop.preheader205.outer.cond.loopexit

omp_loop.body208.lr.ph:                           ; preds = %omp_loop.header206.preheader
  %74 = load i32, ptr %loadgep_, align 4, !tbaa !18, !llvm.access.group !53
  %75 = add i32 %ub225104, 1
  %76 = sub i32 %75, %lb224109.in
  %min.iters.check143 = icmp ult i32 %76, 8
  %77 = icmp slt i32 %ub225104, %lb224109.in
  %or.cond180 = or i1 %min.iters.check143, %77
  br i1 %or.cond180, label %omp_loop.body208.preheader, label %vector.ph144

vector.ph144:                                     ; preds = %omp_loop.body208.lr.ph
  %n.vec146 = and i32 %76, -8
  %78 = add i32 %lb224109, %n.vec146
  %broadcast.splatinsert147 = insertelement <4 x i32> poison, i32 %74, i64 0
  %broadcast.splat148 = shufflevector <4 x i32> %broadcast.splatinsert147, <4 x i32> poison, <4 x i32> zeroinitializer
  %broadcast.splatinsert149 = insertelement <4 x i32> poison, i32 %lb224109, i64 0
  %broadcast.splat150 = shufflevector <4 x i32> %broadcast.splatinsert149, <4 x i32> poison, <4 x i32> zeroinitializer
  %induction151 = add nuw <4 x i32> %broadcast.splat150, <i32 0, i32 1, i32 2, i32 3>
  br label %vector.body152

vector.body152:                                   ; preds = %pred.store.continue174, %vector.ph144
  %index153 = phi i32 [ 0, %vector.ph144 ], [ %index.next175, %pred.store.continue174 ]
  %vec.ind154 = phi <4 x i32> [ %induction151, %vector.ph144 ], [ %vec.ind.next176, %pred.store.continue174 ]
  %79 = add i32 %lb224109.in, %index153
  %80 = sext i32 %79 to i64
  %81 = getelementptr i32, ptr %loadgep_4, i64 %80
  %82 = getelementptr i8, ptr %81, i64 -4
  %83 = getelementptr i8, ptr %81, i64 12
  %wide.load157 = load <4 x i32>, ptr %82, align 4, !tbaa !27, !llvm.access.group !53
  %wide.load158 = load <4 x i32>, ptr %83, align 4, !tbaa !27, !llvm.access.group !53
  %84 = add <4 x i32> %wide.load157, splat (i32 256)
  %85 = add <4 x i32> %wide.load158, splat (i32 256)
  store <4 x i32> %84, ptr %82, align 4, !tbaa !27, !llvm.access.group !53
  store <4 x i32> %85, ptr %83, align 4, !tbaa !27, !llvm.access.group !53
  %86 = add <4 x i32> %vec.ind154, splat (i32 2)
  %87 = add <4 x i32> %vec.ind154, splat (i32 6)
  %88 = icmp sgt <4 x i32> %86, %broadcast.splat148
  %89 = icmp sgt <4 x i32> %87, %broadcast.splat148
  %90 = extractelement <4 x i1> %88, i64 0
  br i1 %90, label %pred.store.if159, label %pred.store.continue160

pred.store.if159:                                 ; preds = %vector.body152
  %91 = extractelement <4 x i32> %86, i64 0
  store i32 %91, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !53
  br label %pred.store.continue160

pred.store.continue160:                           ; preds = %pred.store.if159, %vector.body152
  %92 = extractelement <4 x i1> %88, i64 1
  br i1 %92, label %pred.store.if161, label %pred.store.continue162

pred.store.if161:                                 ; preds = %pred.store.continue160
  %93 = extractelement <4 x i32> %86, i64 1
  store i32 %93, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !53
  br label %pred.store.continue162

pred.store.continue162:                           ; preds = %pred.store.if161, %pred.store.continue160
  %94 = extractelement <4 x i1> %88, i64 2
  br i1 %94, label %pred.store.if163, label %pred.store.continue164

pred.store.if163:                                 ; preds = %pred.store.continue162
  %95 = extractelement <4 x i32> %86, i64 2
  store i32 %95, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !53
  br label %pred.store.continue164

pred.store.continue164:                           ; preds = %pred.store.if163, %pred.store.continue162
  %96 = extractelement <4 x i1> %88, i64 3
  br i1 %96, label %pred.store.if165, label %pred.store.continue166

pred.store.if165:                                 ; preds = %pred.store.continue164
  %97 = extractelement <4 x i32> %86, i64 3
  store i32 %97, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !53
  br label %pred.store.continue166

pred.store.continue166:                           ; preds = %pred.store.if165, %pred.store.continue164
  %98 = extractelement <4 x i1> %89, i64 0
  br i1 %98, label %pred.store.if167, label %pred.store.continue168

pred.store.if167:                                 ; preds = %pred.store.continue166
  %99 = extractelement <4 x i32> %87, i64 0
  store i32 %99, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !53
  br label %pred.store.continue168

pred.store.continue168:                           ; preds = %pred.store.if167, %pred.store.continue166
  %100 = extractelement <4 x i1> %89, i64 1
  br i1 %100, label %pred.store.if169, label %pred.store.continue170

pred.store.if169:                                 ; preds = %pred.store.continue168
  %101 = extractelement <4 x i32> %87, i64 1
  store i32 %101, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !53
  br label %pred.store.continue170

pred.store.continue170:                           ; preds = %pred.store.if169, %pred.store.continue168
  %102 = extractelement <4 x i1> %89, i64 2
  br i1 %102, label %pred.store.if171, label %pred.store.continue172

pred.store.if171:                                 ; preds = %pred.store.continue170
  %103 = extractelement <4 x i32> %87, i64 2
  store i32 %103, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !53
  br label %pred.store.continue172

pred.store.continue172:                           ; preds = %pred.store.if171, %pred.store.continue170
  %104 = extractelement <4 x i1> %89, i64 3
  br i1 %104, label %pred.store.if173, label %pred.store.continue174

pred.store.if173:                                 ; preds = %pred.store.continue172
  %105 = extractelement <4 x i32> %87, i64 3
  store i32 %105, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !53
  br label %pred.store.continue174

pred.store.continue174:                           ; preds = %pred.store.if173, %pred.store.continue172
  %index.next175 = add nuw i32 %index153, 8
  %vec.ind.next176 = add <4 x i32> %vec.ind154, splat (i32 8)
  %106 = icmp eq i32 %index.next175, %n.vec146
  br i1 %106, label %middle.block177, label %vector.body152, !llvm.loop !54

middle.block177:                                  ; preds = %pred.store.continue174
  %cmp.n178 = icmp eq i32 %76, %n.vec146
  br i1 %cmp.n178, label %omp_loop.preheader205.outer.cond.loopexit, label %omp_loop.body208.preheader

omp_loop.body208.preheader:                       ; preds = %omp_loop.body208.lr.ph, %middle.block177
  %omp_loop.iv212106.ph = phi i32 [ %lb224109, %omp_loop.body208.lr.ph ], [ %78, %middle.block177 ]
  br label %omp_loop.body208

omp_loop.exit210:                                 ; preds = %omp_loop.preheader205.outer.cond.loopexit, %omp_loop.exit181
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num249)
  %107 = load i32, ptr %loadgep_, align 4, !tbaa !18
  %omp_loop.tripcount232 = call i32 @llvm.smax.i32(i32 %107, i32 0)
  store i32 0, ptr %p.lowerbound246, align 4
  %108 = add nsw i32 %omp_loop.tripcount232, -1
  %.inv56 = icmp sgt i32 %107, 0
  %109 = select i1 %.inv56, i32 %108, i32 0
  store i32 %109, ptr %p.upperbound247, align 4
  store i32 1, ptr %p.stride248, align 4
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num249, i32 33, ptr nonnull %p.lastiter245, ptr nonnull %p.lowerbound246, ptr nonnull %p.upperbound247, ptr nonnull %p.stride248, i32 1, i32 2147483647)
  %omp_firstchunk.lb250 = load i32, ptr %p.lowerbound246, align 4
  %omp_firstchunk.ub251 = load i32, ptr %p.upperbound247, align 4
  %110 = add i32 %omp_firstchunk.ub251, 1
  %omp_chunk.range252 = sub i32 %110, %omp_firstchunk.lb250
  %omp_dispatch.stride253 = load i32, ptr %p.stride248, align 4
  %111 = sub nuw i32 %omp_loop.tripcount232, %omp_firstchunk.lb250
  %.not57 = icmp ugt i32 %omp_loop.tripcount232, %omp_firstchunk.lb250
  %112 = add nsw i32 %111, -1
  %113 = udiv i32 %112, %omp_dispatch.stride253
  %114 = add i32 %113, 1
  %.not58 = icmp ugt i32 %111, %omp_dispatch.stride253
  %115 = select i1 %.not58, i32 %114, i32 1
  %omp_dispatch.cmp26459112 = icmp ne i32 %115, 0
  %omp_dispatch.cmp264113 = select i1 %.not57, i1 %omp_dispatch.cmp26459112, i1 false
  br i1 %omp_dispatch.cmp264113, label %omp_dispatch.body259, label %omp_dispatch.exit261

omp_dispatch.exit261:                             ; preds = %omp_dispatch.inc260, %omp_loop.exit210
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num249)
  ret void

omp_dispatch.body259:                             ; preds = %omp_loop.exit210, %omp_dispatch.inc260
  %omp_dispatch.iv263114 = phi i32 [ %omp_dispatch.next265, %omp_dispatch.inc260 ], [ 0, %omp_loop.exit210 ]
  %116 = mul i32 %omp_dispatch.iv263114, %omp_dispatch.stride253
  %117 = add i32 %116, %omp_firstchunk.lb250
  %118 = add i32 %116, %110
  %omp_chunk.is_last266.not = icmp ult i32 %118, %omp_loop.tripcount232
  %119 = sub i32 %omp_loop.tripcount232, %117
  %omp_chunk.tripcount267 = select i1 %omp_chunk.is_last266.not, i32 %omp_chunk.range252, i32 %119
  %omp_loop.cmp241110.not = icmp eq i32 %omp_chunk.tripcount267, 0
  br i1 %omp_loop.cmp241110.not, label %omp_dispatch.inc260, label %omp_loop.body236.lr.ph

omp_loop.body236.lr.ph:                           ; preds = %omp_dispatch.body259
  %120 = add i32 %117, 1
  br label %omp_loop.body236

omp_dispatch.inc260:                              ; preds = %omp_loop.body236, %omp_dispatch.body259
  %omp_dispatch.next265 = add nuw i32 %omp_dispatch.iv263114, 1
  %omp_dispatch.cmp26459 = icmp ugt i32 %115, %omp_dispatch.next265
  br i1 %omp_dispatch.cmp26459, label %omp_dispatch.body259, label %omp_dispatch.exit261

omp_loop.body236:                                 ; preds = %omp_loop.body236.lr.ph, %omp_loop.body236
  %omp_loop.iv240111 = phi i32 [ 0, %omp_loop.body236.lr.ph ], [ %omp_loop.next242, %omp_loop.body236 ]
  %121 = add i32 %120, %omp_loop.iv240111
  %122 = sext i32 %121 to i64
  %123 = getelementptr i32, ptr %loadgep_4, i64 %122
  %124 = getelementptr i8, ptr %123, i64 -4
  %125 = load i32, ptr %124, align 4, !tbaa !27, !llvm.access.group !56
  %126 = add i32 %125, 512
  store i32 %126, ptr %124, align 4, !tbaa !27, !llvm.access.group !56
  %omp_loop.next242 = add nuw i32 %omp_loop.iv240111, 1
  %omp_loop.cmp241 = icmp ult i32 %omp_loop.next242, %omp_chunk.tripcount267
  br i1 %omp_loop.cmp241, label %omp_loop.body236, label %omp_dispatch.inc260, !llvm.loop !57

omp_loop.body208:                                 ; preds = %omp_loop.body208.preheader, %omp_loop.inc209
  %omp_loop.iv212106 = phi i32 [ %127, %omp_loop.inc209 ], [ %omp_loop.iv212106.ph, %omp_loop.body208.preheader ]
  %127 = add nuw i32 %omp_loop.iv212106, 1
  %128 = sext i32 %127 to i64
  %129 = getelementptr i32, ptr %loadgep_4, i64 %128
  %130 = getelementptr i8, ptr %129, i64 -4
  %131 = load i32, ptr %130, align 4, !tbaa !27, !llvm.access.group !53
  %132 = add i32 %131, 256
  store i32 %132, ptr %130, align 4, !tbaa !27, !llvm.access.group !53
  %133 = add i32 %omp_loop.iv212106, 2
  %134 = icmp sgt i32 %133, %74
  br i1 %134, label %omp.loop_nest.region217, label %omp_loop.inc209

omp_loop.inc209:                                  ; preds = %omp.loop_nest.region217, %omp_loop.body208
  %omp_loop.cmp213 = icmp ult i32 %127, %ub225104
  br i1 %omp_loop.cmp213, label %omp_loop.body208, label %omp_loop.preheader205.outer.cond.loopexit, !llvm.loop !59

omp.loop_nest.region217:                          ; preds = %omp_loop.body208
  store i32 %133, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !53
  br label %omp_loop.inc209

omp_loop.body179:                                 ; preds = %omp_loop.header177.preheader, %omp_loop.body179
  %omp_loop.iv183100 = phi i32 [ %135, %omp_loop.body179 ], [ %lb193103, %omp_loop.header177.preheader ]
  %135 = add nuw i32 %omp_loop.iv183100, 1
  %136 = sext i32 %135 to i64
  %137 = getelementptr i32, ptr %loadgep_4, i64 %136
  %138 = getelementptr i8, ptr %137, i64 -4
  %139 = load i32, ptr %138, align 4, !tbaa !27
  %140 = add i32 %139, 128
  store i32 %140, ptr %138, align 4, !tbaa !27
  %omp_loop.cmp184 = icmp ult i32 %135, %ub19498
  br i1 %omp_loop.cmp184, label %omp_loop.body179, label %omp_loop.preheader176.outer.cond.loopexit

omp_loop.body153:                                 ; preds = %omp_loop.header151.preheader, %omp_loop.body153
  %omp_loop.iv15794 = phi i32 [ %141, %omp_loop.body153 ], [ %lb16797, %omp_loop.header151.preheader ]
  %141 = add nuw i32 %omp_loop.iv15794, 1
  %142 = sext i32 %141 to i64
  %143 = getelementptr i32, ptr %loadgep_4, i64 %142
  %144 = getelementptr i8, ptr %143, i64 -4
  %145 = load i32, ptr %144, align 4, !tbaa !27
  %146 = add i32 %145, 64
  store i32 %146, ptr %144, align 4, !tbaa !27
  %omp_loop.cmp158 = icmp ult i32 %141, %ub16892
  br i1 %omp_loop.cmp158, label %omp_loop.body153, label %omp_loop.preheader150.outer.cond.loopexit

omp_loop.body125:                                 ; preds = %omp_loop.body125.preheader, %omp_loop.inc126
  %omp_loop.iv12988 = phi i32 [ %147, %omp_loop.inc126 ], [ %omp_loop.iv12988.ph, %omp_loop.body125.preheader ]
  %147 = add nuw i32 %omp_loop.iv12988, 1
  %148 = sext i32 %147 to i64
  %149 = getelementptr i32, ptr %loadgep_4, i64 %148
  %150 = getelementptr i8, ptr %149, i64 -4
  %151 = load i32, ptr %150, align 4, !tbaa !27, !llvm.access.group !46
  %152 = add i32 %151, 32
  store i32 %152, ptr %150, align 4, !tbaa !27, !llvm.access.group !46
  %153 = add i32 %omp_loop.iv12988, 2
  %154 = icmp sgt i32 %153, %32
  br i1 %154, label %omp.loop_nest.region134, label %omp_loop.inc126

omp_loop.inc126:                                  ; preds = %omp.loop_nest.region134, %omp_loop.body125
  %omp_loop.cmp130 = icmp ult i32 %147, %ub14286
  br i1 %omp_loop.cmp130, label %omp_loop.body125, label %omp_loop.preheader122.outer.cond.loopexit, !llvm.loop !60

omp.loop_nest.region134:                          ; preds = %omp_loop.body125
  store i32 %153, ptr %loadgep_6, align 4, !tbaa !47, !llvm.access.group !46
  br label %omp_loop.inc126

omp_loop.body97:                                  ; preds = %omp_loop.header95.preheader, %omp_loop.body97
  %omp_loop.iv10182 = phi i32 [ %155, %omp_loop.body97 ], [ %lb11185, %omp_loop.header95.preheader ]
  %155 = add nuw i32 %omp_loop.iv10182, 1
  %156 = sext i32 %155 to i64
  %157 = getelementptr i32, ptr %loadgep_4, i64 %156
  %158 = getelementptr i8, ptr %157, i64 -4
  %159 = load i32, ptr %158, align 4, !tbaa !27
  %160 = add i32 %159, 16
  store i32 %160, ptr %158, align 4, !tbaa !27
  %omp_loop.cmp102 = icmp ult i32 %155, %ub11280
  br i1 %omp_loop.cmp102, label %omp_loop.body97, label %omp_loop.preheader94.outer.cond.loopexit

omp_loop.body71:                                  ; preds = %omp_loop.header69.preheader, %omp_loop.body71
  %omp_loop.iv7576 = phi i32 [ %161, %omp_loop.body71 ], [ %lb8579, %omp_loop.header69.preheader ]
  %161 = add nuw i32 %omp_loop.iv7576, 1
  %162 = sext i32 %161 to i64
  %163 = getelementptr i32, ptr %loadgep_4, i64 %162
  %164 = getelementptr i8, ptr %163, i64 -4
  %165 = load i32, ptr %164, align 4, !tbaa !27
  %166 = add i32 %165, 8
  store i32 %166, ptr %164, align 4, !tbaa !27
  %omp_loop.cmp76 = icmp ult i32 %161, %ub8674
  br i1 %omp_loop.cmp76, label %omp_loop.body71, label %omp_loop.preheader68.outer.cond.loopexit

omp_loop.body47:                                  ; preds = %omp_loop.header45.preheader, %omp_loop.body47
  %omp_loop.iv5170 = phi i32 [ %omp_loop.next53, %omp_loop.body47 ], [ %lb73, %omp_loop.header45.preheader ]
  %167 = sub i32 %19, %omp_loop.iv5170
  %168 = sext i32 %167 to i64
  %169 = getelementptr i32, ptr %loadgep_4, i64 %168
  %170 = getelementptr i8, ptr %169, i64 -4
  %171 = load i32, ptr %170, align 4, !tbaa !27
  %172 = add i32 %171, 4
  store i32 %172, ptr %170, align 4, !tbaa !27
  %omp_loop.next53 = add nuw i32 %omp_loop.iv5170, 1
  %omp_loop.cmp52 = icmp ult i32 %omp_loop.next53, %ub68
  br i1 %omp_loop.cmp52, label %omp_loop.body47, label %omp_loop.preheader44.outer.cond.loopexit

omp_dispatch.body:                                ; preds = %omp_region.end, %omp_dispatch.inc
  %omp_dispatch.iv67 = phi i32 [ %omp_dispatch.next, %omp_dispatch.inc ], [ 0, %omp_region.end ]
  %173 = mul i32 %omp_dispatch.iv67, %omp_dispatch.stride
  %174 = add i32 %173, %omp_firstchunk.lb
  %175 = add i32 %173, %13
  %omp_chunk.is_last.not = icmp ult i32 %175, %omp_loop.tripcount18
  %176 = sub i32 %omp_loop.tripcount18, %174
  %omp_chunk.tripcount = select i1 %omp_chunk.is_last.not, i32 %omp_chunk.range, i32 %176
  %omp_loop.cmp2763.not = icmp eq i32 %omp_chunk.tripcount, 0
  br i1 %omp_loop.cmp2763.not, label %omp_dispatch.inc, label %omp_loop.body22.lr.ph

omp_loop.body22.lr.ph:                            ; preds = %omp_dispatch.body
  %177 = add i32 %174, 1
  br label %omp_loop.body22

omp_dispatch.inc:                                 ; preds = %omp_loop.body22, %omp_dispatch.body
  %omp_dispatch.next = add nuw i32 %omp_dispatch.iv67, 1
  %omp_dispatch.cmp40 = icmp ugt i32 %18, %omp_dispatch.next
  br i1 %omp_dispatch.cmp40, label %omp_dispatch.body, label %omp_dispatch.exit

omp_loop.body22:                                  ; preds = %omp_loop.body22.lr.ph, %omp_loop.body22
  %omp_loop.iv2664 = phi i32 [ 0, %omp_loop.body22.lr.ph ], [ %omp_loop.next28, %omp_loop.body22 ]
  %178 = add i32 %177, %omp_loop.iv2664
  %179 = sext i32 %178 to i64
  %180 = add nsw i64 %179, -1
  %181 = getelementptr i32, ptr %loadgep_4, i64 %180
  %182 = load i32, ptr %181, align 4, !tbaa !27, !llvm.access.group !61
  %183 = add i32 %182, 2
  store i32 %183, ptr %181, align 4, !tbaa !27, !llvm.access.group !61
  %184 = call i32 @omp_get_thread_num(), !llvm.access.group !61
  %185 = getelementptr i32, ptr %loadgep_8, i64 %180
  store i32 %184, ptr %185, align 4, !tbaa !36, !llvm.access.group !61
  %omp_loop.next28 = add nuw i32 %omp_loop.iv2664, 1
  %omp_loop.cmp27 = icmp ult i32 %omp_loop.next28, %omp_chunk.tripcount
  br i1 %omp_loop.cmp27, label %omp_loop.body22, label %omp_dispatch.inc, !llvm.loop !62

omp.single.region:                                ; preds = %omp_loop.exit
  %186 = add i64 %1, -1
  %187 = load i32, ptr %loadgep_, align 4, !tbaa !18
  %.not3762 = icmp slt i64 %186, 1
  br i1 %.not3762, label %omp.single.region11, label %omp.single.region10

omp.single.region11:                              ; preds = %omp.single.region10, %omp.single.region
  %.lcssa = phi i1 [ true, %omp.single.region ], [ %212, %omp.single.region10 ]
  %188 = sext i32 %187 to i64
  %189 = getelementptr i32, ptr %loadgep_8, i64 %188
  %190 = getelementptr i8, ptr %189, i64 -4
  %191 = load i32, ptr %190, align 4, !tbaa !36
  %192 = load i32, ptr %loadgep_10, align 4, !tbaa !24
  %193 = add i32 %192, -1
  %194 = icmp eq i32 %191, %193
  %195 = and i1 %.lcssa, %194
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(19) %2, ptr noundef nonnull align 1 dereferenceable(19) @_QQclX73746174696320676976657320626C6F636B73, i64 19, i1 false)
  br i1 %195, label %196, label %199

196:                                              ; preds = %omp.single.region11
  %197 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !64
  %198 = add i32 %197, 1
  store i32 %198, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !64
  br label %_QMchecksPcheck.exit

199:                                              ; preds = %omp.single.region11
  %200 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #13, !noalias !64
  %201 = call i1 @_FortranAioOutputAscii(ptr %200, ptr nonnull @_QQclX4641494C454420, i64 7) #13, !noalias !64
  %202 = call i1 @_FortranAioOutputAscii(ptr %200, ptr nonnull %2, i64 19) #13, !noalias !68
  %203 = call i32 @_FortranAioEndIoStatement(ptr %200) #13, !noalias !68
  br label %_QMchecksPcheck.exit

_QMchecksPcheck.exit:                             ; preds = %196, %199
  call void @__kmpc_end_single(ptr nonnull @1, i32 %omp_global_thread_num249)
  br label %omp_region.end

omp.single.region10:                              ; preds = %omp.single.region, %omp.single.region10
  %204 = phi i64 [ %214, %omp.single.region10 ], [ %186, %omp.single.region ]
  %205 = phi i1 [ %212, %omp.single.region10 ], [ true, %omp.single.region ]
  %206 = phi i64 [ %213, %omp.single.region10 ], [ 1, %omp.single.region ]
  %207 = getelementptr i32, ptr %loadgep_8, i64 %206
  %208 = getelementptr i8, ptr %207, i64 -4
  %209 = load i32, ptr %207, align 4, !tbaa !36
  %210 = load i32, ptr %208, align 4, !tbaa !36
  %211 = icmp sge i32 %209, %210
  %212 = and i1 %205, %211
  %213 = add nuw nsw i64 %206, 1
  %214 = add nsw i64 %204, -1
  %.not37 = icmp eq i64 %214, 0
  br i1 %.not37, label %omp.single.region11, label %omp.single.region10

omp_loop.body:                                    ; preds = %omp_loop.body.lr.ph, %omp_loop.body
  %omp_loop.iv61 = phi i32 [ 0, %omp_loop.body.lr.ph ], [ %omp_loop.next, %omp_loop.body ]
  %215 = add i32 %7, %omp_loop.iv61
  %216 = sext i32 %215 to i64
  %217 = add nsw i64 %216, -1
  %218 = getelementptr i32, ptr %loadgep_4, i64 %217
  %219 = load i32, ptr %218, align 4, !tbaa !27
  %220 = add i32 %219, 1
  store i32 %220, ptr %218, align 4, !tbaa !27
  %221 = call i32 @omp_get_thread_num()
  %222 = getelementptr i32, ptr %loadgep_8, i64 %217
  store i32 %221, ptr %222, align 4, !tbaa !36
  %omp_loop.next = add nuw i32 %omp_loop.iv61, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv61, %reass.sub
  br i1 %exitcond.not, label %omp_loop.exit, label %omp_loop.body
}

define void @ranges_(ptr noalias captures(none) %0, ptr noalias captures(none) %1, ptr noalias captures(none) %2) local_unnamed_addr {
  %structArg119 = alloca { ptr }, align 8
  %structArg = alloca { ptr, ptr, ptr, ptr }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca i64, align 8
  %7 = alloca [3 x i64], align 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %7, i8 0, i64 24, i1 false), !tbaa !69
  %8 = load i32, ptr %0, align 4, !tbaa !75
  %9 = sext i32 %8 to i64
  %10 = load i32, ptr %1, align 4, !tbaa !78
  %11 = sext i32 %10 to i64
  %12 = load i32, ptr %2, align 4, !tbaa !80
  %13 = sext i32 %12 to i64
  %14 = sub nsw i64 %11, %9
  %15 = add nsw i64 %14, %13
  %16 = sdiv i64 %15, %13
  %17 = icmp sgt i64 %16, 0
  br i1 %17, label %.lr.ph.preheader, label %omp_parallel

.lr.ph.preheader:                                 ; preds = %3
  %18 = add nsw i64 %9, %13
  %19 = add nsw i64 %18, 1
  %20 = add nsw i64 %16, -1
  %21 = mul i64 %19, %20
  %22 = zext nneg i64 %20 to i65
  %23 = add nsw i64 %16, -2
  %24 = zext i64 %23 to i65
  %25 = mul i65 %22, %24
  %26 = lshr i65 %25, 1
  %27 = trunc nuw i65 %26 to i64
  %28 = mul i64 %13, %27
  %29 = add i64 %21, %28
  %30 = add i64 %29, %9
  %31 = add i64 %30, 1
  br label %omp_parallel

omp_parallel:                                     ; preds = %.lr.ph.preheader, %3
  %32 = phi i64 [ 0, %3 ], [ %31, %.lr.ph.preheader ]
  store i64 %32, ptr %6, align 8
  store ptr %7, ptr %5, align 8, !tbaa !82
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 8, ptr %.fca.1.gep, align 8, !tbaa !82
  %.fca.2.gep = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i32 20240719, ptr %.fca.2.gep, align 8, !tbaa !82
  %.fca.3.gep = getelementptr inbounds nuw i8, ptr %5, i64 20
  store i8 1, ptr %.fca.3.gep, align 4, !tbaa !82
  %.fca.4.gep = getelementptr inbounds nuw i8, ptr %5, i64 21
  store i8 10, ptr %.fca.4.gep, align 1, !tbaa !82
  %.fca.5.gep = getelementptr inbounds nuw i8, ptr %5, i64 22
  store i8 0, ptr %.fca.5.gep, align 2, !tbaa !82
  %.fca.6.gep = getelementptr inbounds nuw i8, ptr %5, i64 23
  store i8 0, ptr %.fca.6.gep, align 1, !tbaa !82
  %.fca.7.0.0.gep = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 1, ptr %.fca.7.0.0.gep, align 8, !tbaa !82
  %.fca.7.0.1.gep = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 3, ptr %.fca.7.0.1.gep, align 8, !tbaa !82
  %.fca.7.0.2.gep = getelementptr inbounds nuw i8, ptr %5, i64 40
  store i64 8, ptr %.fca.7.0.2.gep, align 8, !tbaa !82
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %4, ptr noundef nonnull align 8 dereferenceable(48) %5, i32 48, i1 false), !tbaa !82
  %omp_global_thread_num68 = call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  store ptr %4, ptr %structArg, align 8
  %gep_116 = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %0, ptr %gep_116, align 8
  %gep_117 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %1, ptr %gep_117, align 8
  %gep_118 = getelementptr inbounds nuw i8, ptr %structArg, i64 24
  store ptr %2, ptr %gep_118, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @ranges_..omp_par, ptr nonnull %structArg)
  %33 = load i64, ptr %7, align 8, !tbaa !69
  %34 = icmp ne i64 %33, %32
  %35 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %36 = load i64, ptr %35, align 8, !tbaa !69
  %37 = icmp ne i64 %36, %32
  %38 = or i1 %34, %37
  %39 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %40 = load i64, ptr %39, align 8, !tbaa !69
  %41 = icmp ne i64 %40, %32
  %42 = or i1 %38, %41
  br i1 %42, label %43, label %omp_parallel121

43:                                               ; preds = %omp_parallel
  %44 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr nonnull @_QQclXc2e360c305e5aea3c7b145fd065cb416, i32 81) #12
  %45 = call i1 @_FortranAioOutputAscii(ptr %44, ptr nonnull @_QQclX4641494C45442072616E6765, i64 12) #12
  %46 = load i32, ptr %0, align 4, !tbaa !75
  %47 = call i1 @_FortranAioOutputInteger32(ptr %44, i32 %46) #12
  %48 = load i32, ptr %1, align 4, !tbaa !78
  %49 = call i1 @_FortranAioOutputInteger32(ptr %44, i32 %48) #12
  %50 = load i32, ptr %2, align 4, !tbaa !80
  %51 = call i1 @_FortranAioOutputInteger32(ptr %44, i32 %50) #12
  %52 = call i1 @_FortranAioOutputDescriptor(ptr %44, ptr nonnull %5)
  %53 = call i1 @_FortranAioOutputInteger64(ptr %44, i64 %32) #12
  %54 = call i32 @_FortranAioEndIoStatement(ptr %44) #12
  br label %omp_parallel121

omp_parallel121:                                  ; preds = %43, %omp_parallel
  store i64 0, ptr %6, align 8, !tbaa !84
  store ptr %6, ptr %structArg119, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @ranges_..omp_par.11, ptr nonnull %structArg119)
  %55 = load i64, ptr %6, align 8, !tbaa !84
  %.not126 = icmp eq i64 %55, 201
  br i1 %.not126, label %60, label %56

56:                                               ; preds = %omp_parallel121
  %57 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr nonnull @_QQclXc2e360c305e5aea3c7b145fd065cb416, i32 87) #12
  %58 = call i1 @_FortranAioOutputAscii(ptr %57, ptr nonnull @_QQclX4641494C4544206E6172726F77207661726961626C65, i64 22) #12
  %59 = call i32 @_FortranAioEndIoStatement(ptr %57) #12
  br label %60

60:                                               ; preds = %56, %omp_parallel121
  ret void
}

; Function Attrs: nounwind
define internal void @ranges_..omp_par.11(ptr noalias readnone captures(none) %tid.addr69, ptr noalias readnone captures(none) %zero.addr70, ptr readonly captures(none) %0) #3 {
omp.par.entry71:
  %loadgep_ = load ptr, ptr %0, align 8, !align !43
  %p.lastiter100 = alloca i32, align 4
  %p.lowerbound101 = alloca i32, align 4
  %p.upperbound102 = alloca i32, align 4
  %p.stride103 = alloca i32, align 4
  %1 = alloca i64, align 8
  %red.array107 = alloca [1 x ptr], align 8
  store i32 0, ptr %p.lowerbound101, align 4
  store i32 200, ptr %p.upperbound102, align 4
  store i32 1, ptr %p.stride103, align 4
  %omp_global_thread_num114 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num114, i32 34, ptr nonnull %p.lastiter100, ptr nonnull %p.lowerbound101, ptr nonnull %p.upperbound102, ptr nonnull %p.stride103, i32 1, i32 0)
  %2 = load i32, ptr %p.lowerbound101, align 4
  %3 = load i32, ptr %p.upperbound102, align 4
  %reass.sub = sub i32 %3, %2
  %omp_loop.cmp961.not = icmp eq i32 %reass.sub, -1
  %4 = zext i32 %reass.sub to i64
  %5 = add nuw nsw i64 %4, 1
  %.lcssa = select i1 %omp_loop.cmp961.not, i64 0, i64 %5
  store i64 %.lcssa, ptr %1, align 8
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num114)
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num114)
  store ptr %1, ptr %red.array107, align 8
  %reduce110 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num114, i32 1, i64 8, ptr nonnull %red.array107, ptr nonnull @.omp.reduction.func.1, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce110, 1
  br i1 %cond, label %reduce.switch.nonatomic111, label %reduce.finalize106

reduce.switch.nonatomic111:                       ; preds = %omp.par.entry71
  %red.value.0 = load i64, ptr %loadgep_, align 8
  %red.private.value.0113 = load i64, ptr %1, align 8
  %6 = add i64 %red.private.value.0113, %red.value.0
  store i64 %6, ptr %loadgep_, align 8
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num114, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize106

reduce.finalize106:                               ; preds = %omp.par.entry71, %reduce.switch.nonatomic111
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num114)
  ret void
}

; Function Attrs: nounwind
define internal void @ranges_..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #3 {
omp.par.entry:
  %loadgep_ = load ptr, ptr %0, align 8, !align !43
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !44
  %gep_3 = getelementptr i8, ptr %0, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !44
  %gep_5 = getelementptr i8, ptr %0, i64 24
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !44
  %p.lastiter29 = alloca i32, align 4
  %p.lowerbound30 = alloca i64, align 8
  %p.upperbound31 = alloca i64, align 8
  %p.stride32 = alloca i64, align 8
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca ptr, align 8
  %red.array = alloca [1 x ptr], align 8
  %p.lastiter53 = alloca i32, align 4
  %p.lowerbound54 = alloca i32, align 4
  %p.upperbound55 = alloca i32, align 4
  %p.stride56 = alloca i32, align 4
  store ptr %1, ptr %2, align 8
  %.sroa.1.0.loadgep_.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_, i64 24
  %.sroa.1.0.copyload = load i64, ptr %.sroa.1.0.loadgep_.sroa_idx, align 8
  %.sroa.222.0.loadgep_.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_, i64 32
  %.sroa.222.0.copyload = load i64, ptr %.sroa.222.0.loadgep_.sroa_idx, align 8
  %calloc = call dereferenceable_or_null(24) ptr @calloc(i64 1, i64 24)
  %3 = icmp eq i64 %.sroa.222.0.copyload, 0
  %4 = select i1 %3, i64 1, i64 %.sroa.1.0.copyload
  store ptr %calloc, ptr %1, align 8
  %.sroa.325.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 8, ptr %.sroa.325.0..sroa_idx, align 8
  %.sroa.426.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 20240719, ptr %.sroa.426.0..sroa_idx, align 8
  %.sroa.5.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i8 1, ptr %.sroa.5.0..sroa_idx, align 4
  %.sroa.6.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 21
  store i8 10, ptr %.sroa.6.0..sroa_idx, align 1
  %.sroa.7.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 22
  store i8 0, ptr %.sroa.7.0..sroa_idx, align 2
  %.sroa.8.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 23
  store i8 0, ptr %.sroa.8.0..sroa_idx, align 1
  %.sroa.9.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i64 %4, ptr %.sroa.9.0..sroa_idx, align 8
  %.sroa.11.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 32
  store i64 %.sroa.222.0.copyload, ptr %.sroa.11.0..sroa_idx, align 8
  %.sroa.13.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 40
  store i64 8, ptr %.sroa.13.0..sroa_idx, align 8
  %5 = load i32, ptr %loadgep_2, align 4, !tbaa !75
  %6 = load i32, ptr %loadgep_4, align 4, !tbaa !78
  %7 = load i32, ptr %loadgep_6, align 4, !tbaa !80
  %8 = icmp slt i32 %7, 0
  %9 = call i32 @llvm.abs.i32(i32 %7, i1 false)
  %10 = select i1 %8, i32 %6, i32 %5
  %11 = select i1 %8, i32 %5, i32 %6
  %12 = sub nsw i32 %11, %10
  %13 = icmp slt i32 %11, %10
  %14 = udiv i32 %12, %9
  store i32 0, ptr %p.lowerbound, align 4
  %15 = select i1 %13, i32 -1, i32 %14
  store i32 %15, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num60 = call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num60, i32 34, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride, i32 1, i32 0)
  %16 = load i32, ptr %p.lowerbound, align 4
  %17 = load i32, ptr %p.upperbound, align 4
  %reass.sub = sub i32 %17, %16
  %omp_loop.cmp35.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp35.not, label %omp_loop.exit, label %omp_loop.body.lr.ph

omp_loop.body.lr.ph:                              ; preds = %omp.par.entry
  %.sroa.0.0.copyload = load ptr, ptr %1, align 8, !tbaa !82
  %.sroa.27.0.copyload = load i64, ptr %.sroa.9.0..sroa_idx, align 8, !tbaa !82
  %.sroa.4.0.copyload = load i64, ptr %.sroa.13.0..sroa_idx, align 8, !tbaa !82
  %18 = sub nsw i64 1, %.sroa.27.0.copyload
  %19 = mul nsw i64 %18, %.sroa.4.0.copyload
  %20 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %19
  %.promoted = load i64, ptr %20, align 8, !tbaa !86
  br label %omp_loop.body

omp_loop.header.omp_loop.exit_crit_edge:          ; preds = %omp_loop.body
  store i64 %109, ptr %20, align 8, !tbaa !86
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.header.omp_loop.exit_crit_edge, %omp.par.entry
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num60)
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num60)
  %21 = load i32, ptr %loadgep_2, align 4, !tbaa !75
  %22 = load i32, ptr %loadgep_4, align 4, !tbaa !78
  %23 = load i32, ptr %loadgep_6, align 4, !tbaa !80
  %24 = sext i32 %21 to i64
  %25 = sext i32 %22 to i64
  %26 = sext i32 %23 to i64
  %27 = icmp slt i32 %23, 0
  %28 = call i64 @llvm.abs.i64(i64 %26, i1 true)
  %29 = select i1 %27, i64 %25, i64 %24
  %30 = select i1 %27, i64 %24, i64 %25
  %31 = sub nsw i64 %30, %29
  %32 = icmp slt i64 %30, %29
  %33 = udiv i64 %31, %28
  %34 = add i64 %33, 1
  %omp_loop.tripcount16 = select i1 %32, i64 0, i64 %34
  store i64 1, ptr %p.lowerbound30, align 8
  store i64 %omp_loop.tripcount16, ptr %p.upperbound31, align 8
  store i64 1, ptr %p.stride32, align 8
  call void @__kmpc_dispatch_init_8u(ptr nonnull @1, i32 %omp_global_thread_num60, i32 1073741859, i64 1, i64 %omp_loop.tripcount16, i64 1, i64 2)
  %35 = call i32 @__kmpc_dispatch_next_8u(ptr nonnull @1, i32 %omp_global_thread_num60, ptr nonnull %p.lastiter29, ptr nonnull %p.lowerbound30, ptr nonnull %p.upperbound31, ptr nonnull %p.stride32)
  %.not2940 = icmp eq i32 %35, 0
  br i1 %.not2940, label %omp_loop.exit22, label %omp_loop.header18.preheader.lr.ph

omp_loop.header18.preheader.lr.ph:                ; preds = %omp_loop.exit
  %36 = add nsw i64 %24, 1
  br label %omp_loop.header18.preheader

omp_loop.preheader17.outer.cond.loopexit:         ; preds = %omp_loop.body20, %omp_loop.header18.preheader
  %37 = call i32 @__kmpc_dispatch_next_8u(ptr nonnull @1, i32 %omp_global_thread_num60, ptr nonnull %p.lastiter29, ptr nonnull %p.lowerbound30, ptr nonnull %p.upperbound31, ptr nonnull %p.stride32)
  %.not29 = icmp eq i32 %37, 0
  br i1 %.not29, label %omp_loop.exit22, label %omp_loop.header18.preheader

omp_loop.header18.preheader:                      ; preds = %omp_loop.header18.preheader.lr.ph, %omp_loop.preheader17.outer.cond.loopexit
  %lb42.in = load i64, ptr %p.lowerbound30, align 8
  %lb42 = add i64 %lb42.in, -1
  %ub37 = load i64, ptr %p.upperbound31, align 8
  %omp_loop.cmp2538 = icmp ult i64 %lb42, %ub37
  br i1 %omp_loop.cmp2538, label %omp_loop.body20.lr.ph, label %omp_loop.preheader17.outer.cond.loopexit

omp_loop.body20.lr.ph:                            ; preds = %omp_loop.header18.preheader
  %.sroa.09.0.copyload = load ptr, ptr %1, align 8, !tbaa !82
  %.sroa.211.0.copyload = load i64, ptr %.sroa.9.0..sroa_idx, align 8, !tbaa !82
  %.sroa.413.0.copyload = load i64, ptr %.sroa.13.0..sroa_idx, align 8, !tbaa !82
  %38 = sub nsw i64 2, %.sroa.211.0.copyload
  %39 = mul nsw i64 %38, %.sroa.413.0.copyload
  %40 = getelementptr i8, ptr %.sroa.09.0.copyload, i64 %39
  %.pre = load i64, ptr %40, align 8, !tbaa !86
  br label %omp_loop.body20

omp_loop.exit22:                                  ; preds = %omp_loop.preheader17.outer.cond.loopexit, %omp_loop.exit
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num60)
  %41 = load i32, ptr %loadgep_2, align 4, !tbaa !75
  %42 = load i32, ptr %loadgep_4, align 4, !tbaa !78
  %43 = load i32, ptr %loadgep_6, align 4, !tbaa !80
  %44 = icmp slt i32 %43, 0
  %45 = call i32 @llvm.abs.i32(i32 %43, i1 false)
  %46 = select i1 %44, i32 %42, i32 %41
  %47 = select i1 %44, i32 %41, i32 %42
  %48 = sub nsw i32 %47, %46
  %49 = icmp slt i32 %47, %46
  %50 = udiv i32 %48, %45
  %51 = add i32 %50, 1
  %omp_loop.tripcount40 = select i1 %49, i32 0, i32 %51
  store i32 0, ptr %p.lowerbound54, align 4
  %52 = call i32 @llvm.usub.sat.i32(i32 %omp_loop.tripcount40, i32 1)
  store i32 %52, ptr %p.upperbound55, align 4
  store i32 1, ptr %p.stride56, align 4
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num60, i32 33, ptr nonnull %p.lastiter53, ptr nonnull %p.lowerbound54, ptr nonnull %p.upperbound55, ptr nonnull %p.stride56, i32 1, i32 3)
  %omp_firstchunk.lb = load i32, ptr %p.lowerbound54, align 4
  %omp_firstchunk.ub = load i32, ptr %p.upperbound55, align 4
  %53 = add i32 %omp_firstchunk.ub, 1
  %omp_chunk.range = sub i32 %53, %omp_firstchunk.lb
  %omp_dispatch.stride = load i32, ptr %p.stride56, align 4
  %54 = sub nuw i32 %omp_loop.tripcount40, %omp_firstchunk.lb
  %.not30 = icmp ugt i32 %omp_loop.tripcount40, %omp_firstchunk.lb
  %55 = add i32 %54, -1
  %56 = udiv i32 %55, %omp_dispatch.stride
  %57 = add i32 %56, 1
  %.not31 = icmp ugt i32 %54, %omp_dispatch.stride
  %58 = select i1 %.not31, i32 %57, i32 1
  %omp_dispatch.cmp3247 = icmp ne i32 %58, 0
  %omp_dispatch.cmp48 = select i1 %.not30, i1 %omp_dispatch.cmp3247, i1 false
  br i1 %omp_dispatch.cmp48, label %omp_dispatch.body.lr.ph, label %omp_dispatch.exit

omp_dispatch.body.lr.ph:                          ; preds = %omp_loop.exit22
  %.sroa.015.0.copyload = load ptr, ptr %1, align 8
  %.sroa.217.0.copyload = load i64, ptr %.sroa.9.0..sroa_idx, align 8
  %.sroa.419.0.copyload = load i64, ptr %.sroa.13.0..sroa_idx, align 8
  %59 = sub nsw i64 3, %.sroa.217.0.copyload
  %60 = mul nsw i64 %59, %.sroa.419.0.copyload
  %61 = getelementptr i8, ptr %.sroa.015.0.copyload, i64 %60
  br label %omp_dispatch.body

omp_dispatch.exit:                                ; preds = %omp_dispatch.inc, %omp_loop.exit22
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num60)
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num60)
  store ptr %2, ptr %red.array, align 8
  %reduce = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num60, i32 1, i64 8, ptr nonnull %red.array, ptr nonnull @.omp.reduction.func, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce, 1
  br i1 %cond, label %reduce.switch.nonatomic, label %.fini

reduce.switch.nonatomic:                          ; preds = %omp_dispatch.exit
  %red.private.value.0 = load ptr, ptr %2, align 8
  %62 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %63 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %63, ptr noundef nonnull align 8 dereferenceable(48) %loadgep_, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %62, ptr noundef nonnull align 1 dereferenceable(48) %red.private.value.0, i32 48, i1 false)
  %64 = getelementptr inbounds nuw i8, ptr %63, i64 40
  %65 = load i64, ptr %64, align 8
  %66 = load ptr, ptr %63, align 8
  %67 = getelementptr inbounds nuw i8, ptr %62, i64 40
  %68 = load i64, ptr %67, align 8
  %69 = load ptr, ptr %62, align 8
  %70 = load i64, ptr %66, align 8
  %71 = load i64, ptr %69, align 8
  %72 = add i64 %71, %70
  store i64 %72, ptr %66, align 8
  %73 = getelementptr i8, ptr %66, i64 %65
  %74 = getelementptr i8, ptr %69, i64 %68
  %75 = load i64, ptr %73, align 8
  %76 = load i64, ptr %74, align 8
  %77 = add i64 %76, %75
  store i64 %77, ptr %73, align 8
  %78 = shl nsw i64 %65, 1
  %79 = getelementptr i8, ptr %66, i64 %78
  %80 = shl nsw i64 %68, 1
  %81 = getelementptr i8, ptr %69, i64 %80
  %82 = load i64, ptr %79, align 8
  %83 = load i64, ptr %81, align 8
  %84 = add i64 %83, %82
  store i64 %84, ptr %79, align 8
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num60, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %.fini

.fini:                                            ; preds = %omp_dispatch.exit, %reduce.switch.nonatomic
  %85 = load ptr, ptr %2, align 8
  %86 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %86, ptr noundef nonnull align 1 dereferenceable(48) %85, i32 48, i1 false)
  %87 = load ptr, ptr %86, align 8
  %.not34 = icmp eq ptr %87, null
  br i1 %.not34, label %omp.par.exit.exitStub, label %omp.reduction.cleanup66

omp.reduction.cleanup66:                          ; preds = %.fini
  call void @free(ptr nonnull %87)
  br label %omp.par.exit.exitStub

omp_dispatch.body:                                ; preds = %omp_dispatch.body.lr.ph, %omp_dispatch.inc
  %omp_dispatch.iv49 = phi i32 [ 0, %omp_dispatch.body.lr.ph ], [ %omp_dispatch.next, %omp_dispatch.inc ]
  %88 = mul i32 %omp_dispatch.iv49, %omp_dispatch.stride
  %89 = add i32 %88, %omp_firstchunk.lb
  %90 = add i32 %88, %53
  %omp_chunk.is_last.not = icmp ult i32 %90, %omp_loop.tripcount40
  %91 = sub i32 %omp_loop.tripcount40, %89
  %omp_chunk.tripcount = select i1 %omp_chunk.is_last.not, i32 %omp_chunk.range, i32 %91
  %omp_loop.cmp4943.not = icmp eq i32 %omp_chunk.tripcount, 0
  br i1 %omp_loop.cmp4943.not, label %omp_dispatch.inc, label %omp_loop.body44.lr.ph

omp_loop.body44.lr.ph:                            ; preds = %omp_dispatch.body
  %.promoted45 = load i64, ptr %61, align 8, !tbaa !86
  br label %omp_loop.body44

omp_loop.header42.omp_dispatch.inc_crit_edge:     ; preds = %omp_loop.body44
  store i64 %98, ptr %61, align 8, !tbaa !86
  br label %omp_dispatch.inc

omp_dispatch.inc:                                 ; preds = %omp_loop.header42.omp_dispatch.inc_crit_edge, %omp_dispatch.body
  %omp_dispatch.next = add nuw i32 %omp_dispatch.iv49, 1
  %omp_dispatch.cmp32 = icmp ugt i32 %58, %omp_dispatch.next
  br i1 %omp_dispatch.cmp32, label %omp_dispatch.body, label %omp_dispatch.exit

omp_loop.body44:                                  ; preds = %omp_loop.body44.lr.ph, %omp_loop.body44
  %92 = phi i64 [ %.promoted45, %omp_loop.body44.lr.ph ], [ %98, %omp_loop.body44 ]
  %omp_loop.iv4844 = phi i32 [ 0, %omp_loop.body44.lr.ph ], [ %omp_loop.next50, %omp_loop.body44 ]
  %93 = add i32 %omp_loop.iv4844, %89
  %94 = mul i32 %93, %43
  %95 = add i32 %94, %41
  %96 = sext i32 %95 to i64
  %97 = add nsw i64 %96, 1
  %98 = add i64 %97, %92
  %omp_loop.next50 = add nuw i32 %omp_loop.iv4844, 1
  %omp_loop.cmp49 = icmp ult i32 %omp_loop.next50, %omp_chunk.tripcount
  br i1 %omp_loop.cmp49, label %omp_loop.body44, label %omp_loop.header42.omp_dispatch.inc_crit_edge, !llvm.loop !87

omp_loop.body20:                                  ; preds = %omp_loop.body20.lr.ph, %omp_loop.body20
  %99 = phi i64 [ %.pre, %omp_loop.body20.lr.ph ], [ %102, %omp_loop.body20 ]
  %omp_loop.iv2439 = phi i64 [ %lb42, %omp_loop.body20.lr.ph ], [ %omp_loop.next26, %omp_loop.body20 ]
  %100 = mul i64 %omp_loop.iv2439, %26
  %101 = add i64 %36, %100
  %102 = add i64 %101, %99
  store i64 %102, ptr %40, align 8, !tbaa !86
  %omp_loop.next26 = add nuw i64 %omp_loop.iv2439, 1
  %ub = load i64, ptr %p.upperbound31, align 8
  %omp_loop.cmp25 = icmp ult i64 %omp_loop.next26, %ub
  br i1 %omp_loop.cmp25, label %omp_loop.body20, label %omp_loop.preheader17.outer.cond.loopexit

omp_loop.body:                                    ; preds = %omp_loop.body.lr.ph, %omp_loop.body
  %103 = phi i64 [ %.promoted, %omp_loop.body.lr.ph ], [ %109, %omp_loop.body ]
  %omp_loop.iv36 = phi i32 [ 0, %omp_loop.body.lr.ph ], [ %omp_loop.next, %omp_loop.body ]
  %104 = add i32 %omp_loop.iv36, %16
  %105 = mul i32 %104, %7
  %106 = add i32 %105, %5
  %107 = sext i32 %106 to i64
  %108 = add nsw i64 %107, 1
  %109 = add i64 %108, %103
  %omp_loop.next = add nuw i32 %omp_loop.iv36, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv36, %reass.sub
  br i1 %exitcond.not, label %omp_loop.header.omp_loop.exit_crit_edge, label %omp_loop.body

omp.par.exit.exitStub:                            ; preds = %omp.reduction.cleanup66, %.fini
  ret void
}

define void @nests_(ptr noalias captures(none) %0) local_unnamed_addr {
  %structArg = alloca { ptr, ptr, ptr, ptr }, align 8
  %.reloaded = alloca i64, align 8
  %2 = alloca i32, align 4
  %3 = alloca [8 x i8], align 8
  %4 = alloca [14 x i8], align 1
  %5 = alloca [11 x i8], align 1
  %6 = alloca [4 x i8], align 4
  %7 = alloca [13 x i8], align 1
  %8 = alloca [6 x i8], align 1
  %9 = load i32, ptr %0, align 4, !tbaa !90
  %10 = icmp sgt i32 %9, 0
  %narrow = tail call i32 @llvm.smax.i32(i32 %9, i32 0)
  %11 = zext nneg i32 %narrow to i64
  %12 = mul nuw nsw i64 %11, 15
  %13 = alloca i32, i64 %12, align 4
  %14 = mul i32 %9, 7
  %15 = tail call i32 @llvm.smax.i32(i32 %14, i32 0)
  %16 = zext nneg i32 %15 to i64
  %17 = alloca i32, i64 %16, align 4
  %.not132 = icmp slt i32 %9, 1
  br i1 %.not132, label %omp_parallel, label %.lr.ph.preheader

.lr.ph.preheader:                                 ; preds = %1
  %18 = mul nuw nsw i64 %11, 60
  call void @llvm.memset.p0.i64(ptr nonnull align 4 %13, i8 0, i64 %18, i1 false), !tbaa !96
  br label %omp_parallel

omp_parallel:                                     ; preds = %.lr.ph.preheader, %1
  %omp_global_thread_num = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  store i64 %11, ptr %.reloaded, align 8
  store ptr %.reloaded, ptr %structArg, align 8
  %gep_ = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %0, ptr %gep_, align 8
  %gep_57 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %13, ptr %gep_57, align 8
  %gep_58 = getelementptr inbounds nuw i8, ptr %structArg, i64 24
  store ptr %2, ptr %gep_58, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @nests_..omp_par, ptr nonnull %structArg)
  %19 = load i32, ptr %0, align 4, !tbaa !90
  %20 = call i32 @llvm.smax.i32(i32 %19, i32 0)
  %21 = zext nneg i32 %20 to i64
  %22 = mul nuw nsw i64 %21, 36
  %.not96 = icmp slt i32 %19, 1
  %23 = select i1 %.not96, i64 1, i64 %22
  %24 = call ptr @malloc(i64 %23)
  %25 = sext i32 %19 to i64
  %26 = icmp sgt i32 %19, 0
  br i1 %26, label %.lr.ph134, label %._crit_edge.2.2

.lr.ph134:                                        ; preds = %omp_parallel
  %27 = add nuw nsw i64 %25, 1
  br label %28

28:                                               ; preds = %.lr.ph134, %28
  %.2133 = phi i64 [ 1, %.lr.ph134 ], [ %30, %28 ]
  %indvars188 = trunc i64 %.2133 to i32
  %29 = add nuw i32 %indvars188, 1100
  %30 = add nuw nsw i64 %.2133, 1
  %31 = getelementptr i32, ptr %24, i64 %.2133
  %32 = getelementptr i8, ptr %31, i64 -4
  store i32 %29, ptr %32, align 4, !tbaa !99
  %exitcond.not = icmp eq i64 %.2133, %25
  br i1 %exitcond.not, label %.lr.ph134.1, label %28

.lr.ph134.1:                                      ; preds = %28
  %33 = add nuw nsw i64 %27, %25
  br label %34

34:                                               ; preds = %34, %.lr.ph134.1
  %35 = phi i32 [ 1, %.lr.ph134.1 ], [ %40, %34 ]
  %.2133.1 = phi i64 [ %27, %.lr.ph134.1 ], [ %37, %34 ]
  %36 = add nuw i32 %35, 1300
  %37 = add nuw nsw i64 %.2133.1, 1
  %38 = getelementptr i32, ptr %24, i64 %.2133.1
  %39 = getelementptr i8, ptr %38, i64 -4
  store i32 %36, ptr %39, align 4, !tbaa !99
  %40 = add nuw i32 %35, 1
  %exitcond189.not = icmp eq i64 %37, %33
  br i1 %exitcond189.not, label %.lr.ph134.2, label %34

.lr.ph134.2:                                      ; preds = %34
  %41 = add nuw nsw i64 %33, %25
  br label %42

42:                                               ; preds = %42, %.lr.ph134.2
  %43 = phi i32 [ 1, %.lr.ph134.2 ], [ %48, %42 ]
  %.2133.2 = phi i64 [ %33, %.lr.ph134.2 ], [ %45, %42 ]
  %44 = add nuw i32 %43, 1500
  %45 = add nuw nsw i64 %.2133.2, 1
  %46 = getelementptr i32, ptr %24, i64 %.2133.2
  %47 = getelementptr i8, ptr %46, i64 -4
  store i32 %44, ptr %47, align 4, !tbaa !99
  %48 = add nuw i32 %43, 1
  %exitcond190.not = icmp eq i64 %45, %41
  br i1 %exitcond190.not, label %.lr.ph134.1176, label %42

.lr.ph134.1176:                                   ; preds = %42, %.lr.ph134.1176
  %49 = phi i64 [ %56, %.lr.ph134.1176 ], [ %25, %42 ]
  %50 = phi i32 [ %55, %.lr.ph134.1176 ], [ 1, %42 ]
  %.2133.1177 = phi i64 [ %52, %.lr.ph134.1176 ], [ %41, %42 ]
  %51 = add nuw i32 %50, 2100
  %52 = add nuw nsw i64 %.2133.1177, 1
  %53 = getelementptr i32, ptr %24, i64 %.2133.1177
  %54 = getelementptr i8, ptr %53, i64 -4
  store i32 %51, ptr %54, align 4, !tbaa !99
  %55 = add nuw i32 %50, 1
  %56 = add nsw i64 %49, -1
  %57 = icmp samesign ugt i64 %49, 1
  br i1 %57, label %.lr.ph134.1176, label %.lr.ph134.1.1

.lr.ph134.1.1:                                    ; preds = %.lr.ph134.1176, %.lr.ph134.1.1
  %58 = phi i64 [ %65, %.lr.ph134.1.1 ], [ %25, %.lr.ph134.1176 ]
  %59 = phi i32 [ %64, %.lr.ph134.1.1 ], [ 1, %.lr.ph134.1176 ]
  %.2133.1.1 = phi i64 [ %61, %.lr.ph134.1.1 ], [ %52, %.lr.ph134.1176 ]
  %60 = add nuw i32 %59, 2300
  %61 = add nuw nsw i64 %.2133.1.1, 1
  %62 = getelementptr i32, ptr %24, i64 %.2133.1.1
  %63 = getelementptr i8, ptr %62, i64 -4
  store i32 %60, ptr %63, align 4, !tbaa !99
  %64 = add nuw i32 %59, 1
  %65 = add nsw i64 %58, -1
  %66 = icmp samesign ugt i64 %58, 1
  br i1 %66, label %.lr.ph134.1.1, label %.lr.ph134.2.1

.lr.ph134.2.1:                                    ; preds = %.lr.ph134.1.1, %.lr.ph134.2.1
  %67 = phi i64 [ %74, %.lr.ph134.2.1 ], [ %25, %.lr.ph134.1.1 ]
  %68 = phi i32 [ %73, %.lr.ph134.2.1 ], [ 1, %.lr.ph134.1.1 ]
  %.2133.2.1 = phi i64 [ %70, %.lr.ph134.2.1 ], [ %61, %.lr.ph134.1.1 ]
  %69 = add nuw i32 %68, 2500
  %70 = add nuw nsw i64 %.2133.2.1, 1
  %71 = getelementptr i32, ptr %24, i64 %.2133.2.1
  %72 = getelementptr i8, ptr %71, i64 -4
  store i32 %69, ptr %72, align 4, !tbaa !99
  %73 = add nuw i32 %68, 1
  %74 = add nsw i64 %67, -1
  %75 = icmp samesign ugt i64 %67, 1
  br i1 %75, label %.lr.ph134.2.1, label %.lr.ph134.2182

.lr.ph134.2182:                                   ; preds = %.lr.ph134.2.1, %.lr.ph134.2182
  %76 = phi i64 [ %83, %.lr.ph134.2182 ], [ %25, %.lr.ph134.2.1 ]
  %77 = phi i32 [ %82, %.lr.ph134.2182 ], [ 1, %.lr.ph134.2.1 ]
  %.2133.2183 = phi i64 [ %79, %.lr.ph134.2182 ], [ %70, %.lr.ph134.2.1 ]
  %78 = add nuw i32 %77, 3100
  %79 = add nuw nsw i64 %.2133.2183, 1
  %80 = getelementptr i32, ptr %24, i64 %.2133.2183
  %81 = getelementptr i8, ptr %80, i64 -4
  store i32 %78, ptr %81, align 4, !tbaa !99
  %82 = add nuw i32 %77, 1
  %83 = add nsw i64 %76, -1
  %84 = icmp samesign ugt i64 %76, 1
  br i1 %84, label %.lr.ph134.2182, label %.lr.ph134.1.2

.lr.ph134.1.2:                                    ; preds = %.lr.ph134.2182, %.lr.ph134.1.2
  %85 = phi i64 [ %92, %.lr.ph134.1.2 ], [ %25, %.lr.ph134.2182 ]
  %86 = phi i32 [ %91, %.lr.ph134.1.2 ], [ 1, %.lr.ph134.2182 ]
  %.2133.1.2 = phi i64 [ %88, %.lr.ph134.1.2 ], [ %79, %.lr.ph134.2182 ]
  %87 = add nuw i32 %86, 3300
  %88 = add nuw nsw i64 %.2133.1.2, 1
  %89 = getelementptr i32, ptr %24, i64 %.2133.1.2
  %90 = getelementptr i8, ptr %89, i64 -4
  store i32 %87, ptr %90, align 4, !tbaa !99
  %91 = add nuw i32 %86, 1
  %92 = add nsw i64 %85, -1
  %93 = icmp samesign ugt i64 %85, 1
  br i1 %93, label %.lr.ph134.1.2, label %.lr.ph134.2.2

.lr.ph134.2.2:                                    ; preds = %.lr.ph134.1.2, %.lr.ph134.2.2
  %94 = phi i64 [ %101, %.lr.ph134.2.2 ], [ %25, %.lr.ph134.1.2 ]
  %95 = phi i32 [ %100, %.lr.ph134.2.2 ], [ 1, %.lr.ph134.1.2 ]
  %.2133.2.2 = phi i64 [ %97, %.lr.ph134.2.2 ], [ %88, %.lr.ph134.1.2 ]
  %96 = add nuw i32 %95, 3500
  %97 = add nuw nsw i64 %.2133.2.2, 1
  %98 = getelementptr i32, ptr %24, i64 %.2133.2.2
  %99 = getelementptr i8, ptr %98, i64 -4
  store i32 %96, ptr %99, align 4, !tbaa !99
  %100 = add nuw i32 %95, 1
  %101 = add nsw i64 %94, -1
  %102 = icmp samesign ugt i64 %94, 1
  br i1 %102, label %.lr.ph134.2.2, label %._crit_edge.2.2

._crit_edge.2.2:                                  ; preds = %.lr.ph134.2.2, %omp_parallel
  %103 = select i1 %10, i64 %11, i64 0
  %.not165 = icmp eq i64 %103, 0
  %104 = shl nuw nsw i64 %11, 1
  br i1 %.not165, label %._crit_edge138.2.2.thread, label %.lr.ph137

._crit_edge138.2.2.thread:                        ; preds = %._crit_edge.2.2
  %.idx243271 = mul nuw nsw i64 %11, 20
  %105 = getelementptr i8, ptr %13, i64 %.idx243271
  %.idx244275 = mul nuw nsw i64 %11, 40
  %106 = getelementptr i8, ptr %13, i64 %.idx244275
  %107 = load i64, ptr @_QQclX636F6C6C61707365, align 1
  store i64 %107, ptr %3, align 8
  br label %_QMchecksPcheck.exit

.lr.ph137:                                        ; preds = %._crit_edge.2.2, %.lr.ph137
  %108 = phi i1 [ %116, %.lr.ph137 ], [ true, %._crit_edge.2.2 ]
  %109 = phi i64 [ %117, %.lr.ph137 ], [ 1, %._crit_edge.2.2 ]
  %110 = add nsw i64 %109, -1
  %111 = getelementptr i32, ptr %13, i64 %110
  %112 = getelementptr i32, ptr %24, i64 %110
  %113 = load i32, ptr %112, align 4, !tbaa !99
  %114 = load i32, ptr %111, align 4, !tbaa !96
  %115 = icmp eq i32 %114, %113
  %116 = and i1 %108, %115
  %117 = add nuw nsw i64 %109, 1
  %exitcond191.not = icmp eq i64 %109, %103
  br i1 %exitcond191.not, label %.lr.ph137.1, label %.lr.ph137

.lr.ph137.1:                                      ; preds = %.lr.ph137
  %118 = getelementptr i32, ptr %13, i64 %104
  %119 = getelementptr i32, ptr %24, i64 %25
  br label %120

120:                                              ; preds = %120, %.lr.ph137.1
  %121 = phi i1 [ %116, %.lr.ph137.1 ], [ %129, %120 ]
  %122 = phi i64 [ 1, %.lr.ph137.1 ], [ %130, %120 ]
  %123 = add nsw i64 %122, -1
  %124 = getelementptr i32, ptr %118, i64 %123
  %125 = getelementptr i32, ptr %119, i64 %123
  %126 = load i32, ptr %125, align 4, !tbaa !99
  %127 = load i32, ptr %124, align 4, !tbaa !96
  %128 = icmp eq i32 %127, %126
  %129 = and i1 %121, %128
  %130 = add nuw nsw i64 %122, 1
  %exitcond191.1.not = icmp eq i64 %122, %103
  br i1 %exitcond191.1.not, label %.lr.ph137.2, label %120

.lr.ph137.2:                                      ; preds = %120
  %.idx = shl nuw nsw i64 %11, 4
  %131 = getelementptr i8, ptr %13, i64 %.idx
  %.idx238 = shl nsw i64 %25, 3
  %132 = getelementptr i8, ptr %24, i64 %.idx238
  br label %133

133:                                              ; preds = %133, %.lr.ph137.2
  %134 = phi i1 [ %129, %.lr.ph137.2 ], [ %142, %133 ]
  %135 = phi i64 [ 1, %.lr.ph137.2 ], [ %143, %133 ]
  %136 = add nsw i64 %135, -1
  %137 = getelementptr i32, ptr %131, i64 %136
  %138 = getelementptr i32, ptr %132, i64 %136
  %139 = load i32, ptr %138, align 4, !tbaa !99
  %140 = load i32, ptr %137, align 4, !tbaa !96
  %141 = icmp eq i32 %140, %139
  %142 = and i1 %134, %141
  %143 = add nuw nsw i64 %135, 1
  %exitcond191.2.not = icmp eq i64 %135, %103
  br i1 %exitcond191.2.not, label %.lr.ph137.1194, label %133

.lr.ph137.1194:                                   ; preds = %133
  %.idx243 = mul nuw nsw i64 %11, 20
  %144 = getelementptr i8, ptr %13, i64 %.idx243
  %.idx239 = mul nsw i64 %25, 12
  %145 = getelementptr i8, ptr %24, i64 %.idx239
  br label %146

146:                                              ; preds = %146, %.lr.ph137.1194
  %147 = phi i1 [ %142, %.lr.ph137.1194 ], [ %155, %146 ]
  %148 = phi i64 [ 1, %.lr.ph137.1194 ], [ %156, %146 ]
  %149 = add nsw i64 %148, -1
  %150 = getelementptr i32, ptr %144, i64 %149
  %151 = getelementptr i32, ptr %145, i64 %149
  %152 = load i32, ptr %151, align 4, !tbaa !99
  %153 = load i32, ptr %150, align 4, !tbaa !96
  %154 = icmp eq i32 %153, %152
  %155 = and i1 %147, %154
  %156 = add nuw nsw i64 %148, 1
  %exitcond191.1195.not = icmp eq i64 %148, %103
  br i1 %exitcond191.1195.not, label %.lr.ph137.1.1, label %146

.lr.ph137.1.1:                                    ; preds = %146
  %157 = getelementptr i32, ptr %144, i64 %104
  %.idx240 = shl nsw i64 %25, 4
  %158 = getelementptr i8, ptr %24, i64 %.idx240
  br label %159

159:                                              ; preds = %159, %.lr.ph137.1.1
  %160 = phi i1 [ %155, %.lr.ph137.1.1 ], [ %168, %159 ]
  %161 = phi i64 [ 1, %.lr.ph137.1.1 ], [ %169, %159 ]
  %162 = add nsw i64 %161, -1
  %163 = getelementptr i32, ptr %157, i64 %162
  %164 = getelementptr i32, ptr %158, i64 %162
  %165 = load i32, ptr %164, align 4, !tbaa !99
  %166 = load i32, ptr %163, align 4, !tbaa !96
  %167 = icmp eq i32 %166, %165
  %168 = and i1 %160, %167
  %169 = add nuw nsw i64 %161, 1
  %exitcond191.1.1.not = icmp eq i64 %161, %103
  br i1 %exitcond191.1.1.not, label %.lr.ph137.2.1, label %159

.lr.ph137.2.1:                                    ; preds = %159
  %.idx241 = shl nuw nsw i64 %11, 4
  %170 = getelementptr i8, ptr %144, i64 %.idx241
  %.idx242 = mul nsw i64 %25, 20
  %171 = getelementptr i8, ptr %24, i64 %.idx242
  br label %172

172:                                              ; preds = %172, %.lr.ph137.2.1
  %173 = phi i1 [ %168, %.lr.ph137.2.1 ], [ %181, %172 ]
  %174 = phi i64 [ 1, %.lr.ph137.2.1 ], [ %182, %172 ]
  %175 = add nsw i64 %174, -1
  %176 = getelementptr i32, ptr %170, i64 %175
  %177 = getelementptr i32, ptr %171, i64 %175
  %178 = load i32, ptr %177, align 4, !tbaa !99
  %179 = load i32, ptr %176, align 4, !tbaa !96
  %180 = icmp eq i32 %179, %178
  %181 = and i1 %173, %180
  %182 = add nuw nsw i64 %174, 1
  %exitcond191.2.1.not = icmp eq i64 %174, %103
  br i1 %exitcond191.2.1.not, label %.lr.ph137.2200, label %172

.lr.ph137.2200:                                   ; preds = %172
  %.idx244 = mul nuw nsw i64 %11, 40
  %183 = getelementptr i8, ptr %13, i64 %.idx244
  %.idx245 = mul nsw i64 %25, 24
  %184 = getelementptr i8, ptr %24, i64 %.idx245
  br label %185

185:                                              ; preds = %185, %.lr.ph137.2200
  %186 = phi i1 [ %181, %.lr.ph137.2200 ], [ %194, %185 ]
  %187 = phi i64 [ 1, %.lr.ph137.2200 ], [ %195, %185 ]
  %188 = add nsw i64 %187, -1
  %189 = getelementptr i32, ptr %183, i64 %188
  %190 = getelementptr i32, ptr %184, i64 %188
  %191 = load i32, ptr %190, align 4, !tbaa !99
  %192 = load i32, ptr %189, align 4, !tbaa !96
  %193 = icmp eq i32 %192, %191
  %194 = and i1 %186, %193
  %195 = add nuw nsw i64 %187, 1
  %exitcond191.2201.not = icmp eq i64 %187, %103
  br i1 %exitcond191.2201.not, label %.lr.ph137.1.2, label %185

.lr.ph137.1.2:                                    ; preds = %185
  %196 = getelementptr i32, ptr %183, i64 %104
  %.idx246 = mul nsw i64 %25, 28
  %197 = getelementptr i8, ptr %24, i64 %.idx246
  br label %198

198:                                              ; preds = %198, %.lr.ph137.1.2
  %199 = phi i1 [ %194, %.lr.ph137.1.2 ], [ %207, %198 ]
  %200 = phi i64 [ 1, %.lr.ph137.1.2 ], [ %208, %198 ]
  %201 = add nsw i64 %200, -1
  %202 = getelementptr i32, ptr %196, i64 %201
  %203 = getelementptr i32, ptr %197, i64 %201
  %204 = load i32, ptr %203, align 4, !tbaa !99
  %205 = load i32, ptr %202, align 4, !tbaa !96
  %206 = icmp eq i32 %205, %204
  %207 = and i1 %199, %206
  %208 = add nuw nsw i64 %200, 1
  %exitcond191.1.2.not = icmp eq i64 %200, %103
  br i1 %exitcond191.1.2.not, label %.lr.ph137.2.2, label %198

.lr.ph137.2.2:                                    ; preds = %198
  %.idx247 = shl nuw nsw i64 %11, 4
  %209 = getelementptr i8, ptr %183, i64 %.idx247
  %.idx248 = shl nsw i64 %25, 5
  %210 = getelementptr i8, ptr %24, i64 %.idx248
  br label %211

211:                                              ; preds = %211, %.lr.ph137.2.2
  %212 = phi i1 [ %207, %.lr.ph137.2.2 ], [ %220, %211 ]
  %213 = phi i64 [ 1, %.lr.ph137.2.2 ], [ %221, %211 ]
  %214 = add nsw i64 %213, -1
  %215 = getelementptr i32, ptr %209, i64 %214
  %216 = getelementptr i32, ptr %210, i64 %214
  %217 = load i32, ptr %216, align 4, !tbaa !99
  %218 = load i32, ptr %215, align 4, !tbaa !96
  %219 = icmp eq i32 %218, %217
  %220 = and i1 %212, %219
  %221 = add nuw nsw i64 %213, 1
  %exitcond191.2.2.not = icmp eq i64 %213, %103
  br i1 %exitcond191.2.2.not, label %._crit_edge138.2.2, label %211

._crit_edge138.2.2:                               ; preds = %211
  %222 = load i64, ptr @_QQclX636F6C6C61707365, align 1
  store i64 %222, ptr %3, align 8
  br i1 %220, label %_QMchecksPcheck.exit, label %_QMchecksPcheck.exit.thread

_QMchecksPcheck.exit.thread:                      ; preds = %._crit_edge138.2.2
  %223 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !101
  %224 = call i1 @_FortranAioOutputAscii(ptr %223, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !101
  %225 = call i1 @_FortranAioOutputAscii(ptr %223, ptr nonnull %3, i64 8) #12, !noalias !105
  %226 = call i32 @_FortranAioEndIoStatement(ptr %223) #12, !noalias !105
  call void @free(ptr nonnull %24)
  br label %.lr.ph140

_QMchecksPcheck.exit:                             ; preds = %._crit_edge138.2.2, %._crit_edge138.2.2.thread
  %227 = phi ptr [ %105, %._crit_edge138.2.2.thread ], [ %144, %._crit_edge138.2.2 ]
  %228 = phi ptr [ %106, %._crit_edge138.2.2.thread ], [ %183, %._crit_edge138.2.2 ]
  %229 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !101
  %230 = add i32 %229, 1
  store i32 %230, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !101
  call void @free(ptr %24)
  br i1 %.not165, label %._crit_edge141.1.2.thread, label %.lr.ph140

._crit_edge141.1.2.thread:                        ; preds = %_QMchecksPcheck.exit
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(14) %4, ptr noundef nonnull align 1 dereferenceable(14) @_QQclX636F6C6C6170736520736B697073, i64 14, i1 false)
  br label %293

.lr.ph140:                                        ; preds = %_QMchecksPcheck.exit.thread, %_QMchecksPcheck.exit
  %231 = phi ptr [ %183, %_QMchecksPcheck.exit.thread ], [ %228, %_QMchecksPcheck.exit ]
  %232 = phi ptr [ %144, %_QMchecksPcheck.exit.thread ], [ %227, %_QMchecksPcheck.exit ]
  %233 = getelementptr i32, ptr %13, i64 %11
  br label %234

234:                                              ; preds = %.lr.ph140, %234
  %235 = phi i1 [ true, %.lr.ph140 ], [ %241, %234 ]
  %236 = phi i64 [ 1, %.lr.ph140 ], [ %242, %234 ]
  %237 = getelementptr i32, ptr %233, i64 %236
  %238 = getelementptr i8, ptr %237, i64 -4
  %239 = load i32, ptr %238, align 4, !tbaa !96
  %240 = icmp eq i32 %239, 0
  %241 = and i1 %235, %240
  %242 = add nuw nsw i64 %236, 1
  %exitcond206.not = icmp eq i64 %236, %103
  br i1 %exitcond206.not, label %.lr.ph140.1, label %234

.lr.ph140.1:                                      ; preds = %234
  %.idx249 = mul nuw nsw i64 %11, 12
  %243 = getelementptr i8, ptr %13, i64 %.idx249
  br label %244

244:                                              ; preds = %244, %.lr.ph140.1
  %245 = phi i1 [ %241, %.lr.ph140.1 ], [ %251, %244 ]
  %246 = phi i64 [ 1, %.lr.ph140.1 ], [ %252, %244 ]
  %247 = getelementptr i32, ptr %243, i64 %246
  %248 = getelementptr i8, ptr %247, i64 -4
  %249 = load i32, ptr %248, align 4, !tbaa !96
  %250 = icmp eq i32 %249, 0
  %251 = and i1 %245, %250
  %252 = add nuw nsw i64 %246, 1
  %exitcond206.1.not = icmp eq i64 %246, %103
  br i1 %exitcond206.1.not, label %.lr.ph140.1209, label %244

.lr.ph140.1209:                                   ; preds = %244
  %253 = getelementptr i32, ptr %232, i64 %11
  br label %254

254:                                              ; preds = %254, %.lr.ph140.1209
  %255 = phi i1 [ %251, %.lr.ph140.1209 ], [ %261, %254 ]
  %256 = phi i64 [ 1, %.lr.ph140.1209 ], [ %262, %254 ]
  %257 = getelementptr i32, ptr %253, i64 %256
  %258 = getelementptr i8, ptr %257, i64 -4
  %259 = load i32, ptr %258, align 4, !tbaa !96
  %260 = icmp eq i32 %259, 0
  %261 = and i1 %255, %260
  %262 = add nuw nsw i64 %256, 1
  %exitcond206.1210.not = icmp eq i64 %256, %103
  br i1 %exitcond206.1210.not, label %.lr.ph140.1.1, label %254

.lr.ph140.1.1:                                    ; preds = %254
  %.idx250 = mul nuw nsw i64 %11, 12
  %263 = getelementptr i8, ptr %232, i64 %.idx250
  br label %264

264:                                              ; preds = %264, %.lr.ph140.1.1
  %265 = phi i1 [ %261, %.lr.ph140.1.1 ], [ %271, %264 ]
  %266 = phi i64 [ 1, %.lr.ph140.1.1 ], [ %272, %264 ]
  %267 = getelementptr i32, ptr %263, i64 %266
  %268 = getelementptr i8, ptr %267, i64 -4
  %269 = load i32, ptr %268, align 4, !tbaa !96
  %270 = icmp eq i32 %269, 0
  %271 = and i1 %265, %270
  %272 = add nuw nsw i64 %266, 1
  %exitcond206.1.1.not = icmp eq i64 %266, %103
  br i1 %exitcond206.1.1.not, label %.lr.ph140.2, label %264

.lr.ph140.2:                                      ; preds = %264
  %273 = getelementptr i32, ptr %231, i64 %11
  br label %274

274:                                              ; preds = %274, %.lr.ph140.2
  %275 = phi i1 [ %271, %.lr.ph140.2 ], [ %281, %274 ]
  %276 = phi i64 [ 1, %.lr.ph140.2 ], [ %282, %274 ]
  %277 = getelementptr i32, ptr %273, i64 %276
  %278 = getelementptr i8, ptr %277, i64 -4
  %279 = load i32, ptr %278, align 4, !tbaa !96
  %280 = icmp eq i32 %279, 0
  %281 = and i1 %275, %280
  %282 = add nuw nsw i64 %276, 1
  %exitcond206.2.not = icmp eq i64 %276, %103
  br i1 %exitcond206.2.not, label %.lr.ph140.1.2, label %274

.lr.ph140.1.2:                                    ; preds = %274
  %.idx251 = mul nuw nsw i64 %11, 12
  %283 = getelementptr i8, ptr %231, i64 %.idx251
  br label %284

284:                                              ; preds = %284, %.lr.ph140.1.2
  %285 = phi i1 [ %281, %.lr.ph140.1.2 ], [ %291, %284 ]
  %286 = phi i64 [ 1, %.lr.ph140.1.2 ], [ %292, %284 ]
  %287 = getelementptr i32, ptr %283, i64 %286
  %288 = getelementptr i8, ptr %287, i64 -4
  %289 = load i32, ptr %288, align 4, !tbaa !96
  %290 = icmp eq i32 %289, 0
  %291 = and i1 %285, %290
  %292 = add nuw nsw i64 %286, 1
  %exitcond206.1.2.not = icmp eq i64 %286, %103
  br i1 %exitcond206.1.2.not, label %._crit_edge141.1.2, label %284

._crit_edge141.1.2:                               ; preds = %284
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(14) %4, ptr noundef nonnull align 1 dereferenceable(14) @_QQclX636F6C6C6170736520736B697073, i64 14, i1 false)
  br i1 %291, label %293, label %296

293:                                              ; preds = %._crit_edge141.1.2.thread, %._crit_edge141.1.2
  %294 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !106
  %295 = add i32 %294, 1
  store i32 %295, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !106
  br label %_QMchecksPcheck.exit102

296:                                              ; preds = %._crit_edge141.1.2
  %297 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !106
  %298 = call i1 @_FortranAioOutputAscii(ptr %297, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !106
  %299 = call i1 @_FortranAioOutputAscii(ptr %297, ptr nonnull %4, i64 14) #12, !noalias !110
  %300 = call i32 @_FortranAioEndIoStatement(ptr %297) #12, !noalias !110
  br label %_QMchecksPcheck.exit102

_QMchecksPcheck.exit102:                          ; preds = %293, %296
  %301 = load i32, ptr %2, align 4, !tbaa !111
  %302 = load i32, ptr %0, align 4, !tbaa !90
  %303 = add i32 %302, 1500
  %.not116 = icmp eq i32 %301, %303
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(11) %5, ptr noundef nonnull align 1 dereferenceable(11) @_QQclX6C61737470726976617465, i64 11, i1 false)
  br i1 %.not116, label %304, label %307

304:                                              ; preds = %_QMchecksPcheck.exit102
  %305 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !113
  %306 = add i32 %305, 1
  store i32 %306, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !113
  br label %_QMchecksPcheck.exit104

307:                                              ; preds = %_QMchecksPcheck.exit102
  %308 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !113
  %309 = call i1 @_FortranAioOutputAscii(ptr %308, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !113
  %310 = call i1 @_FortranAioOutputAscii(ptr %308, ptr nonnull %5, i64 11) #12, !noalias !117
  %311 = call i32 @_FortranAioEndIoStatement(ptr %308) #12, !noalias !117
  %.pre = load i32, ptr %0, align 4, !tbaa !90
  br label %_QMchecksPcheck.exit104

_QMchecksPcheck.exit104:                          ; preds = %304, %307
  %312 = phi i32 [ %302, %304 ], [ %.pre, %307 ]
  %313 = call i32 @llvm.smax.i32(i32 %312, i32 0)
  %314 = lshr i32 %313, 2
  %315 = and i32 %313, 3
  %316 = icmp ne i32 %315, 0
  %317 = zext i1 %316 to i32
  %omp_floor1.tripcount = add nuw nsw i32 %314, %317
  %omp_floor1.cmp149.not = icmp slt i32 %312, 1
  %umax = call i32 @llvm.umax.i32(i32 %omp_floor1.tripcount, i32 1)
  br i1 %omp_floor1.cmp149.not, label %omp_floor0.inc.3, label %omp_floor1.body

omp_floor1.body:                                  ; preds = %_QMchecksPcheck.exit104, %omp_tile0.inc.1228
  %omp_floor1.iv151 = phi i32 [ %omp_floor1.next, %omp_tile0.inc.1228 ], [ 0, %_QMchecksPcheck.exit104 ]
  %.186150 = phi i32 [ %.3.lcssa.1227, %omp_tile0.inc.1228 ], [ 0, %_QMchecksPcheck.exit104 ]
  %318 = icmp eq i32 %omp_floor1.iv151, %314
  %319 = select i1 %318, i32 %315, i32 4
  %omp_tile1.cmp143.not = icmp eq i32 %319, 0
  %320 = shl nuw i32 %omp_floor1.iv151, 2
  %321 = add nuw i32 %320, 101
  br i1 %omp_tile1.cmp143.not, label %omp_tile0.inc.1228, label %omp_tile1.body

omp_tile1.body:                                   ; preds = %omp_floor1.body, %omp_tile1.body
  %omp_tile1.iv145 = phi i32 [ %omp_tile1.next, %omp_tile1.body ], [ 0, %omp_floor1.body ]
  %.3144 = phi i32 [ %322, %omp_tile1.body ], [ %.186150, %omp_floor1.body ]
  %322 = add i32 %.3144, 1
  %323 = add nuw i32 %321, %omp_tile1.iv145
  %324 = sext i32 %322 to i64
  %325 = getelementptr i32, ptr %17, i64 %324
  %326 = getelementptr i8, ptr %325, i64 -4
  store i32 %323, ptr %326, align 4, !tbaa !118
  %omp_tile1.next = add nuw nsw i32 %omp_tile1.iv145, 1
  %exitcond215.not = icmp eq i32 %omp_tile1.next, %319
  br i1 %exitcond215.not, label %omp_tile1.body.lr.ph.1219, label %omp_tile1.body

omp_tile1.body.lr.ph.1219:                        ; preds = %omp_tile1.body
  %327 = add nuw i32 %320, 201
  br label %omp_tile1.body.1224

omp_tile1.body.1224:                              ; preds = %omp_tile1.body.1224, %omp_tile1.body.lr.ph.1219
  %omp_tile1.iv145.1220 = phi i32 [ 0, %omp_tile1.body.lr.ph.1219 ], [ %omp_tile1.next.1222, %omp_tile1.body.1224 ]
  %.3144.1221 = phi i32 [ %322, %omp_tile1.body.lr.ph.1219 ], [ %328, %omp_tile1.body.1224 ]
  %328 = add i32 %.3144.1221, 1
  %329 = add nuw i32 %327, %omp_tile1.iv145.1220
  %330 = sext i32 %328 to i64
  %331 = getelementptr i32, ptr %17, i64 %330
  %332 = getelementptr i8, ptr %331, i64 -4
  store i32 %329, ptr %332, align 4, !tbaa !118
  %omp_tile1.next.1222 = add nuw nsw i32 %omp_tile1.iv145.1220, 1
  %exitcond215.1223.not = icmp eq i32 %omp_tile1.next.1222, %319
  br i1 %exitcond215.1223.not, label %omp_tile0.inc.1228, label %omp_tile1.body.1224

omp_tile0.inc.1228:                               ; preds = %omp_tile1.body.1224, %omp_floor1.body
  %.3.lcssa.1227 = phi i32 [ %.186150, %omp_floor1.body ], [ %328, %omp_tile1.body.1224 ]
  %omp_floor1.next = add nuw nsw i32 %omp_floor1.iv151, 1
  %exitcond216.not = icmp eq i32 %omp_floor1.next, %umax
  br i1 %exitcond216.not, label %omp_floor1.body.1, label %omp_floor1.body

omp_floor1.body.1:                                ; preds = %omp_tile0.inc.1228, %omp_tile0.inc.1.1
  %omp_floor1.iv151.1 = phi i32 [ %omp_floor1.next.1, %omp_tile0.inc.1.1 ], [ 0, %omp_tile0.inc.1228 ]
  %.186150.1 = phi i32 [ %.3.lcssa.1.1, %omp_tile0.inc.1.1 ], [ %.3.lcssa.1227, %omp_tile0.inc.1228 ]
  %333 = icmp eq i32 %omp_floor1.iv151.1, %314
  %334 = select i1 %333, i32 %315, i32 4
  %omp_tile1.cmp143.not.1 = icmp eq i32 %334, 0
  %335 = shl nuw i32 %omp_floor1.iv151.1, 2
  br i1 %omp_tile1.cmp143.not.1, label %omp_tile0.inc.1.1, label %omp_tile1.body.lr.ph.1

omp_tile1.body.lr.ph.1:                           ; preds = %omp_floor1.body.1
  %336 = add nuw i32 %335, 301
  br label %omp_tile1.body.1

omp_tile1.body.1:                                 ; preds = %omp_tile1.body.1, %omp_tile1.body.lr.ph.1
  %omp_tile1.iv145.1 = phi i32 [ 0, %omp_tile1.body.lr.ph.1 ], [ %omp_tile1.next.1, %omp_tile1.body.1 ]
  %.3144.1 = phi i32 [ %.186150.1, %omp_tile1.body.lr.ph.1 ], [ %337, %omp_tile1.body.1 ]
  %337 = add i32 %.3144.1, 1
  %338 = add nuw i32 %336, %omp_tile1.iv145.1
  %339 = sext i32 %337 to i64
  %340 = getelementptr i32, ptr %17, i64 %339
  %341 = getelementptr i8, ptr %340, i64 -4
  store i32 %338, ptr %341, align 4, !tbaa !118
  %omp_tile1.next.1 = add nuw nsw i32 %omp_tile1.iv145.1, 1
  %exitcond215.1.not = icmp eq i32 %omp_tile1.next.1, %334
  br i1 %exitcond215.1.not, label %omp_tile1.body.lr.ph.1.1, label %omp_tile1.body.1

omp_tile1.body.lr.ph.1.1:                         ; preds = %omp_tile1.body.1
  %342 = add nuw i32 %335, 401
  br label %omp_tile1.body.1.1

omp_tile1.body.1.1:                               ; preds = %omp_tile1.body.1.1, %omp_tile1.body.lr.ph.1.1
  %omp_tile1.iv145.1.1 = phi i32 [ 0, %omp_tile1.body.lr.ph.1.1 ], [ %omp_tile1.next.1.1, %omp_tile1.body.1.1 ]
  %.3144.1.1 = phi i32 [ %337, %omp_tile1.body.lr.ph.1.1 ], [ %343, %omp_tile1.body.1.1 ]
  %343 = add i32 %.3144.1.1, 1
  %344 = add nuw i32 %342, %omp_tile1.iv145.1.1
  %345 = sext i32 %343 to i64
  %346 = getelementptr i32, ptr %17, i64 %345
  %347 = getelementptr i8, ptr %346, i64 -4
  store i32 %344, ptr %347, align 4, !tbaa !118
  %omp_tile1.next.1.1 = add nuw nsw i32 %omp_tile1.iv145.1.1, 1
  %exitcond215.1.1.not = icmp eq i32 %omp_tile1.next.1.1, %334
  br i1 %exitcond215.1.1.not, label %omp_tile0.inc.1.1, label %omp_tile1.body.1.1

omp_tile0.inc.1.1:                                ; preds = %omp_tile1.body.1.1, %omp_floor1.body.1
  %.3.lcssa.1.1 = phi i32 [ %.186150.1, %omp_floor1.body.1 ], [ %343, %omp_tile1.body.1.1 ]
  %omp_floor1.next.1 = add nuw nsw i32 %omp_floor1.iv151.1, 1
  %exitcond216.1.not = icmp eq i32 %omp_floor1.next.1, %umax
  br i1 %exitcond216.1.not, label %omp_floor1.body.2, label %omp_floor1.body.1

omp_floor1.body.2:                                ; preds = %omp_tile0.inc.1.1, %omp_tile0.inc.2.1
  %omp_floor1.iv151.2 = phi i32 [ %omp_floor1.next.2, %omp_tile0.inc.2.1 ], [ 0, %omp_tile0.inc.1.1 ]
  %.186150.2 = phi i32 [ %.3.lcssa.2.1, %omp_tile0.inc.2.1 ], [ %.3.lcssa.1.1, %omp_tile0.inc.1.1 ]
  %348 = icmp eq i32 %omp_floor1.iv151.2, %314
  %349 = select i1 %348, i32 %315, i32 4
  %omp_tile1.cmp143.not.2 = icmp eq i32 %349, 0
  %350 = shl nuw i32 %omp_floor1.iv151.2, 2
  br i1 %omp_tile1.cmp143.not.2, label %omp_tile0.inc.2.1, label %omp_tile1.body.lr.ph.2

omp_tile1.body.lr.ph.2:                           ; preds = %omp_floor1.body.2
  %351 = add nuw i32 %350, 501
  br label %omp_tile1.body.2

omp_tile1.body.2:                                 ; preds = %omp_tile1.body.2, %omp_tile1.body.lr.ph.2
  %omp_tile1.iv145.2 = phi i32 [ 0, %omp_tile1.body.lr.ph.2 ], [ %omp_tile1.next.2, %omp_tile1.body.2 ]
  %.3144.2 = phi i32 [ %.186150.2, %omp_tile1.body.lr.ph.2 ], [ %352, %omp_tile1.body.2 ]
  %352 = add i32 %.3144.2, 1
  %353 = add nuw i32 %351, %omp_tile1.iv145.2
  %354 = sext i32 %352 to i64
  %355 = getelementptr i32, ptr %17, i64 %354
  %356 = getelementptr i8, ptr %355, i64 -4
  store i32 %353, ptr %356, align 4, !tbaa !118
  %omp_tile1.next.2 = add nuw nsw i32 %omp_tile1.iv145.2, 1
  %exitcond215.2.not = icmp eq i32 %omp_tile1.next.2, %349
  br i1 %exitcond215.2.not, label %omp_tile1.body.lr.ph.2.1, label %omp_tile1.body.2

omp_tile1.body.lr.ph.2.1:                         ; preds = %omp_tile1.body.2
  %357 = add nuw i32 %350, 601
  br label %omp_tile1.body.2.1

omp_tile1.body.2.1:                               ; preds = %omp_tile1.body.2.1, %omp_tile1.body.lr.ph.2.1
  %omp_tile1.iv145.2.1 = phi i32 [ 0, %omp_tile1.body.lr.ph.2.1 ], [ %omp_tile1.next.2.1, %omp_tile1.body.2.1 ]
  %.3144.2.1 = phi i32 [ %352, %omp_tile1.body.lr.ph.2.1 ], [ %358, %omp_tile1.body.2.1 ]
  %358 = add i32 %.3144.2.1, 1
  %359 = add nuw i32 %357, %omp_tile1.iv145.2.1
  %360 = sext i32 %358 to i64
  %361 = getelementptr i32, ptr %17, i64 %360
  %362 = getelementptr i8, ptr %361, i64 -4
  store i32 %359, ptr %362, align 4, !tbaa !118
  %omp_tile1.next.2.1 = add nuw nsw i32 %omp_tile1.iv145.2.1, 1
  %exitcond215.2.1.not = icmp eq i32 %omp_tile1.next.2.1, %349
  br i1 %exitcond215.2.1.not, label %omp_tile0.inc.2.1, label %omp_tile1.body.2.1

omp_tile0.inc.2.1:                                ; preds = %omp_tile1.body.2.1, %omp_floor1.body.2
  %.3.lcssa.2.1 = phi i32 [ %.186150.2, %omp_floor1.body.2 ], [ %358, %omp_tile1.body.2.1 ]
  %omp_floor1.next.2 = add nuw nsw i32 %omp_floor1.iv151.2, 1
  %exitcond216.2.not = icmp eq i32 %omp_floor1.next.2, %umax
  br i1 %exitcond216.2.not, label %omp_floor1.body.3, label %omp_floor1.body.2

omp_floor1.body.3:                                ; preds = %omp_tile0.inc.2.1, %omp_tile0.inc.3
  %omp_floor1.iv151.3 = phi i32 [ %omp_floor1.next.3, %omp_tile0.inc.3 ], [ 0, %omp_tile0.inc.2.1 ]
  %.186150.3 = phi i32 [ %.3.lcssa.3, %omp_tile0.inc.3 ], [ %.3.lcssa.2.1, %omp_tile0.inc.2.1 ]
  %363 = icmp eq i32 %omp_floor1.iv151.3, %314
  %364 = select i1 %363, i32 %315, i32 4
  %omp_tile1.cmp143.not.3 = icmp eq i32 %364, 0
  br i1 %omp_tile1.cmp143.not.3, label %omp_tile0.inc.3, label %omp_tile1.body.lr.ph.3

omp_tile1.body.lr.ph.3:                           ; preds = %omp_floor1.body.3
  %365 = shl nuw i32 %omp_floor1.iv151.3, 2
  %366 = add nuw i32 %365, 701
  br label %omp_tile1.body.3

omp_tile1.body.3:                                 ; preds = %omp_tile1.body.3, %omp_tile1.body.lr.ph.3
  %omp_tile1.iv145.3 = phi i32 [ 0, %omp_tile1.body.lr.ph.3 ], [ %omp_tile1.next.3, %omp_tile1.body.3 ]
  %.3144.3 = phi i32 [ %.186150.3, %omp_tile1.body.lr.ph.3 ], [ %367, %omp_tile1.body.3 ]
  %367 = add i32 %.3144.3, 1
  %368 = add nuw i32 %366, %omp_tile1.iv145.3
  %369 = sext i32 %367 to i64
  %370 = getelementptr i32, ptr %17, i64 %369
  %371 = getelementptr i8, ptr %370, i64 -4
  store i32 %368, ptr %371, align 4, !tbaa !118
  %omp_tile1.next.3 = add nuw nsw i32 %omp_tile1.iv145.3, 1
  %exitcond215.3.not = icmp eq i32 %omp_tile1.next.3, %364
  br i1 %exitcond215.3.not, label %omp_tile0.inc.3, label %omp_tile1.body.3

omp_tile0.inc.3:                                  ; preds = %omp_tile1.body.3, %omp_floor1.body.3
  %.3.lcssa.3 = phi i32 [ %.186150.3, %omp_floor1.body.3 ], [ %367, %omp_tile1.body.3 ]
  %omp_floor1.next.3 = add nuw nsw i32 %omp_floor1.iv151.3, 1
  %exitcond216.3.not = icmp eq i32 %omp_floor1.next.3, %umax
  br i1 %exitcond216.3.not, label %omp_floor0.inc.3, label %omp_floor1.body.3

omp_floor0.inc.3:                                 ; preds = %omp_tile0.inc.3, %_QMchecksPcheck.exit104
  %.186.lcssa.3 = phi i32 [ 0, %_QMchecksPcheck.exit104 ], [ %.3.lcssa.3, %omp_tile0.inc.3 ]
  %372 = getelementptr i8, ptr %17, i64 8
  %373 = load i32, ptr %372, align 4, !tbaa !118
  %374 = icmp eq i32 %373, 103
  %375 = getelementptr i8, ptr %17, i64 12
  %376 = load i32, ptr %375, align 4, !tbaa !118
  %377 = icmp eq i32 %376, 104
  %378 = and i1 %374, %377
  %379 = getelementptr i8, ptr %17, i64 16
  %380 = load i32, ptr %379, align 4, !tbaa !118
  %381 = icmp eq i32 %380, 201
  %382 = and i1 %378, %381
  %383 = getelementptr i8, ptr %17, i64 20
  %384 = load i32, ptr %383, align 4, !tbaa !118
  %385 = icmp eq i32 %384, 202
  %386 = and i1 %382, %385
  %387 = mul i32 %312, 7
  %388 = icmp eq i32 %.186.lcssa.3, %387
  %389 = and i1 %388, %386
  %390 = load i32, ptr @_QQclX74696C65, align 1
  store i32 %390, ptr %6, align 4
  br i1 %389, label %391, label %394

391:                                              ; preds = %omp_floor0.inc.3
  %392 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !120
  %393 = add i32 %392, 1
  store i32 %393, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !120
  br label %_QMchecksPcheck.exit106

394:                                              ; preds = %omp_floor0.inc.3
  %395 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !120
  %396 = call i1 @_FortranAioOutputAscii(ptr %395, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !120
  %397 = call i1 @_FortranAioOutputAscii(ptr %395, ptr nonnull %6, i64 4) #12, !noalias !124
  %398 = call i32 @_FortranAioEndIoStatement(ptr %395) #12, !noalias !124
  br label %_QMchecksPcheck.exit106

_QMchecksPcheck.exit106:                          ; preds = %391, %394
  %.not98155 = icmp slt i32 %14, 1
  br i1 %.not98155, label %omp_omp.loop.preheader45, label %.lr.ph156

.lr.ph156:                                        ; preds = %_QMchecksPcheck.exit106, %.lr.ph156
  %399 = phi i64 [ %407, %.lr.ph156 ], [ %16, %_QMchecksPcheck.exit106 ]
  %400 = phi i32 [ %405, %.lr.ph156 ], [ 0, %_QMchecksPcheck.exit106 ]
  %401 = phi i64 [ %406, %.lr.ph156 ], [ 1, %_QMchecksPcheck.exit106 ]
  %402 = getelementptr i32, ptr %17, i64 %401
  %403 = getelementptr i8, ptr %402, i64 -4
  %404 = load i32, ptr %403, align 4, !tbaa !118
  %405 = add i32 %404, %400
  %406 = add nuw nsw i64 %401, 1
  %407 = add nsw i64 %399, -1
  %.not98 = icmp eq i64 %407, 0
  br i1 %.not98, label %omp_omp.loop.preheader45, label %.lr.ph156

omp_omp.loop.preheader45:                         ; preds = %.lr.ph156, %_QMchecksPcheck.exit106
  %.lcssa124 = phi i32 [ 0, %_QMchecksPcheck.exit106 ], [ %405, %.lr.ph156 ]
  %408 = load i32, ptr %0, align 4, !tbaa !90
  %409 = mul i32 %408, 2800
  %410 = mul i32 %408, 7
  %411 = add i32 %408, 1
  %412 = mul i32 %410, %411
  %413 = sdiv i32 %412, 2
  %414 = add i32 %413, %409
  %.not117 = icmp eq i32 %.lcssa124, %414
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(13) %7, ptr noundef nonnull align 1 dereferenceable(13) @_QQclX7061727469616C2074696C6573, i64 13, i1 false)
  br i1 %.not117, label %415, label %418

415:                                              ; preds = %omp_omp.loop.preheader45
  %416 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !125
  %417 = add i32 %416, 1
  store i32 %417, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !125
  br label %_QMchecksPcheck.exit108

418:                                              ; preds = %omp_omp.loop.preheader45
  %419 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !125
  %420 = call i1 @_FortranAioOutputAscii(ptr %419, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !125
  %421 = call i1 @_FortranAioOutputAscii(ptr %419, ptr nonnull %7, i64 13) #12, !noalias !129
  %422 = call i32 @_FortranAioEndIoStatement(ptr %419) #12, !noalias !129
  %.pre229 = load i32, ptr %0, align 4, !tbaa !90
  br label %_QMchecksPcheck.exit108

_QMchecksPcheck.exit108:                          ; preds = %415, %418
  %423 = phi i32 [ %408, %415 ], [ %.pre229, %418 ]
  %424 = icmp sgt i32 %423, 2
  br i1 %424, label %._crit_edge163, label %._crit_edge163.thread

._crit_edge163:                                   ; preds = %_QMchecksPcheck.exit108
  %425 = add nsw i32 %423, -3
  %426 = lshr i32 %425, 1
  %427 = mul i32 %426, 5
  %428 = lshr i32 %425, 1
  %429 = add nsw i32 %426, -1
  %430 = mul i32 %428, %429
  %431 = and i32 %430, -2
  %432 = add i32 %427, %431
  %.lhs.trunc = add nsw i32 %423, -1
  %433 = lshr i32 %.lhs.trunc, 1
  %434 = mul i32 %433, 5
  %435 = add nsw i32 %433, -1
  %436 = add nsw i32 %433, -2
  %437 = mul i32 %435, %436
  %438 = and i32 %437, -2
  %439 = add i32 %434, %438
  %440 = add i32 %439, -5
  %.not118 = icmp eq i32 %432, %440
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(6) %8, ptr noundef nonnull align 1 dereferenceable(6) @_QQclX756E726F6C6C, i64 6, i1 false)
  br i1 %.not118, label %._crit_edge163.thread, label %443

._crit_edge163.thread:                            ; preds = %_QMchecksPcheck.exit108, %._crit_edge163
  %441 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !130
  %442 = add i32 %441, 1
  store i32 %442, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !130
  br label %_QMchecksPcheck.exit110

443:                                              ; preds = %._crit_edge163
  %444 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !130
  %445 = call i1 @_FortranAioOutputAscii(ptr %444, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !130
  %446 = call i1 @_FortranAioOutputAscii(ptr %444, ptr nonnull %8, i64 6) #12, !noalias !134
  %447 = call i32 @_FortranAioEndIoStatement(ptr %444) #12, !noalias !134
  br label %_QMchecksPcheck.exit110

_QMchecksPcheck.exit110:                          ; preds = %._crit_edge163.thread, %443
  ret void
}

; Function Attrs: nounwind
define internal void @nests_..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #3 {
omp.par.entry:
  %loadgep_.reloaded = load ptr, ptr %0, align 8, !align !43
  %gep_ = getelementptr i8, ptr %0, i64 8
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !44
  %gep_1 = getelementptr i8, ptr %0, i64 16
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !45
  %gep_3 = getelementptr i8, ptr %0, i64 24
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !45
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %1 = load i64, ptr %loadgep_.reloaded, align 8
  %2 = load i32, ptr %loadgep_, align 4, !tbaa !90
  %omp_loop.tripcount = tail call i32 @llvm.smax.i32(i32 %2, i32 0)
  %3 = mul nuw i32 %omp_loop.tripcount, 9
  store i32 1, ptr %p.lowerbound, align 4
  store i32 %3, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num31 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  tail call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num31, i32 1073741859, i32 1, i32 %3, i32 1, i32 4)
  %4 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num31, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride)
  %.not11 = icmp eq i32 %4, 0
  br i1 %.not11, label %omp_collapsed.exit, label %omp_collapsed.header.preheader.lr.ph

omp_collapsed.header.preheader.lr.ph:             ; preds = %omp.par.entry
  %5 = mul nsw i64 %1, 5
  br label %omp_collapsed.header.preheader

omp_collapsed.preheader.outer.cond.loopexit:      ; preds = %omp_collapsed.inc, %omp_collapsed.header.preheader
  %6 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num31, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride)
  %.not = icmp eq i32 %6, 0
  br i1 %.not, label %omp_collapsed.exit, label %omp_collapsed.header.preheader

omp_collapsed.header.preheader:                   ; preds = %omp_collapsed.header.preheader.lr.ph, %omp_collapsed.preheader.outer.cond.loopexit
  %lb13.in = load i32, ptr %p.lowerbound, align 4
  %lb13 = add i32 %lb13.in, -1
  %ub8 = load i32, ptr %p.upperbound, align 4
  %omp_collapsed.cmp9 = icmp ult i32 %lb13, %ub8
  br i1 %omp_collapsed.cmp9, label %omp_collapsed.body.lr.ph, label %omp_collapsed.preheader.outer.cond.loopexit

omp_collapsed.body.lr.ph:                         ; preds = %omp_collapsed.header.preheader
  %7 = load i32, ptr %loadgep_, align 4, !tbaa !90
  br label %omp_collapsed.body

omp_collapsed.exit:                               ; preds = %omp_collapsed.preheader.outer.cond.loopexit, %omp.par.entry
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num31)
  ret void

omp_collapsed.body:                               ; preds = %omp_collapsed.body.lr.ph, %omp_collapsed.inc
  %omp_collapsed.iv10 = phi i32 [ %lb13, %omp_collapsed.body.lr.ph ], [ %omp_collapsed.next, %omp_collapsed.inc ]
  %8 = urem i32 %omp_collapsed.iv10, %omp_loop.tripcount
  %9 = udiv i32 %omp_collapsed.iv10, %omp_loop.tripcount
  %10 = urem i32 %9, 3
  %11 = udiv i32 %9, 3
  %12 = sub nsw i32 3, %11
  %13 = shl nuw nsw i32 %10, 1
  %14 = add nuw nsw i32 %8, 1
  %15 = zext nneg i32 %14 to i64
  %16 = zext nneg i32 %13 to i64
  %17 = mul nsw i64 %1, %16
  %narrow = sub nsw i32 2, %11
  %18 = sext i32 %narrow to i64
  %19 = mul nsw i64 %5, %18
  %20 = getelementptr i32, ptr %loadgep_2, i64 %19
  %21 = getelementptr i32, ptr %20, i64 %17
  %22 = getelementptr i32, ptr %21, i64 %15
  %23 = getelementptr i8, ptr %22, i64 -4
  %24 = load i32, ptr %23, align 4, !tbaa !96
  %25 = mul nuw nsw i32 %10, 200
  %26 = add nuw nsw i32 %25, 100
  %27 = mul i32 %12, 1000
  %28 = add nuw i32 %26, %14
  %29 = add i32 %28, %24
  %30 = add i32 %29, %27
  store i32 %30, ptr %23, align 4, !tbaa !96
  %31 = icmp ugt i32 %9, 5
  %32 = icmp samesign ugt i32 %10, 1
  %33 = and i1 %31, %32
  %34 = add nuw i32 %8, 2
  %35 = icmp sgt i32 %34, %7
  %36 = and i1 %33, %35
  br i1 %36, label %omp.loop_nest.region28, label %omp_collapsed.inc

omp_collapsed.inc:                                ; preds = %omp.loop_nest.region28, %omp_collapsed.body
  %omp_collapsed.next = add nuw i32 %omp_collapsed.iv10, 1
  %omp_collapsed.cmp = icmp ult i32 %omp_collapsed.next, %ub8
  br i1 %omp_collapsed.cmp, label %omp_collapsed.body, label %omp_collapsed.preheader.outer.cond.loopexit

omp.loop_nest.region28:                           ; preds = %omp_collapsed.body
  %37 = add i32 %28, %27
  store i32 %37, ptr %loadgep_4, align 4, !tbaa !111
  br label %omp_collapsed.inc
}

define void @in_order_(ptr noalias captures(none) %0) local_unnamed_addr {
entry:
  %structArg = alloca { ptr, ptr, ptr, ptr }, align 8
  %.reloaded = alloca i64, align 8
  %1 = alloca i32, align 4
  %2 = alloca [7 x i8], align 1
  %3 = load i32, ptr %0, align 4, !tbaa !135
  %4 = mul i32 %3, 3
  %5 = tail call i32 @llvm.smax.i32(i32 %4, i32 0)
  %6 = zext nneg i32 %5 to i64
  %7 = alloca i32, i64 %6, align 4
  store i32 0, ptr %1, align 4, !tbaa !141
  %omp_global_thread_num = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  store i64 %6, ptr %.reloaded, align 8
  store ptr %.reloaded, ptr %structArg, align 8
  %gep_ = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %0, ptr %gep_, align 8
  %gep_71 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %1, ptr %gep_71, align 8
  %gep_72 = getelementptr inbounds nuw i8, ptr %structArg, i64 24
  store ptr %7, ptr %gep_72, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @in_order_..omp_par, ptr nonnull %structArg)
  %.not73 = icmp slt i32 %4, 1
  br i1 %.not73, label %.critedge, label %.lr.ph

.lr.ph:                                           ; preds = %entry, %.lr.ph
  %8 = phi i64 [ %18, %.lr.ph ], [ %6, %entry ]
  %9 = phi i1 [ %16, %.lr.ph ], [ true, %entry ]
  %10 = phi i64 [ %17, %.lr.ph ], [ 1, %entry ]
  %11 = getelementptr i32, ptr %7, i64 %10
  %12 = getelementptr i8, ptr %11, i64 -4
  %13 = trunc i64 %10 to i32
  %14 = load i32, ptr %12, align 4, !tbaa !144
  %15 = icmp eq i32 %14, %13
  %16 = and i1 %9, %15
  %17 = add nuw nsw i64 %10, 1
  %18 = add nsw i64 %8, -1
  %.not = icmp eq i64 %18, 0
  br i1 %.not, label %._crit_edge, label %.lr.ph

._crit_edge:                                      ; preds = %.lr.ph
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %2, ptr noundef nonnull align 1 dereferenceable(7) @_QQclX6F726465726564, i64 7, i1 false)
  br i1 %16, label %.critedge, label %21

.critedge:                                        ; preds = %entry, %._crit_edge
  %19 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !146
  %20 = add i32 %19, 1
  store i32 %20, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !146
  br label %_QMchecksPcheck.exit

21:                                               ; preds = %._crit_edge
  %22 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !146
  %23 = call i1 @_FortranAioOutputAscii(ptr %22, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !146
  %24 = call i1 @_FortranAioOutputAscii(ptr %22, ptr nonnull %2, i64 7) #12, !noalias !150
  %25 = call i32 @_FortranAioEndIoStatement(ptr %22) #12, !noalias !150
  br label %_QMchecksPcheck.exit

_QMchecksPcheck.exit:                             ; preds = %.critedge, %21
  ret void
}

; Function Attrs: nounwind
define internal void @in_order_..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #3 {
omp.par.entry:
  %gep_ = getelementptr i8, ptr %0, i64 8
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !44
  %gep_1 = getelementptr i8, ptr %0, i64 16
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !45
  %gep_3 = getelementptr i8, ptr %0, i64 24
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !45
  %p.lastiter63 = alloca i32, align 4
  %p.lowerbound64 = alloca i32, align 4
  %p.upperbound65 = alloca i32, align 4
  %p.stride66 = alloca i32, align 4
  %p.lastiter31 = alloca i32, align 4
  %p.lowerbound32 = alloca i32, align 4
  %p.upperbound33 = alloca i32, align 4
  %p.stride34 = alloca i32, align 4
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %1 = load i32, ptr %loadgep_, align 4, !tbaa !135
  %omp_loop.tripcount = tail call i32 @llvm.smax.i32(i32 %1, i32 0)
  store i32 1, ptr %p.lowerbound, align 4
  store i32 %omp_loop.tripcount, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num70 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  tail call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num70, i32 66, i32 1, i32 %omp_loop.tripcount, i32 1, i32 1)
  %2 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num70, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride)
  %.not13 = icmp eq i32 %2, 0
  br i1 %.not13, label %omp_loop.exit, label %omp_loop.header.preheader

omp_loop.preheader.outer.cond.loopexit:           ; preds = %omp_loop.body, %omp_loop.header.preheader
  %3 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num70, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride)
  %.not = icmp eq i32 %3, 0
  br i1 %.not, label %omp_loop.exit, label %omp_loop.header.preheader

omp_loop.header.preheader:                        ; preds = %omp.par.entry, %omp_loop.preheader.outer.cond.loopexit
  %lb15.in = load i32, ptr %p.lowerbound, align 4
  %lb15 = add i32 %lb15.in, -1
  %ub10 = load i32, ptr %p.upperbound, align 4
  %omp_loop.cmp11 = icmp ult i32 %lb15, %ub10
  br i1 %omp_loop.cmp11, label %omp_loop.body, label %omp_loop.preheader.outer.cond.loopexit

omp_loop.exit:                                    ; preds = %omp_loop.preheader.outer.cond.loopexit, %omp.par.entry
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num70)
  %4 = load i32, ptr %loadgep_, align 4, !tbaa !135
  %5 = add i32 %4, 1
  %6 = shl i32 %4, 1
  %7 = icmp slt i32 %6, %5
  %omp_loop.tripcount14 = select i1 %7, i32 0, i32 %4
  store i32 1, ptr %p.lowerbound32, align 4
  store i32 %omp_loop.tripcount14, ptr %p.upperbound33, align 4
  store i32 1, ptr %p.stride34, align 4
  call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num70, i32 65, i32 1, i32 %omp_loop.tripcount14, i32 1, i32 2)
  %8 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num70, ptr nonnull %p.lastiter31, ptr nonnull %p.lowerbound32, ptr nonnull %p.upperbound33, ptr nonnull %p.stride34)
  %.not619 = icmp eq i32 %8, 0
  br i1 %.not619, label %omp_loop.exit20, label %omp_loop.header16.preheader

omp_loop.preheader15.outer.cond.loopexit:         ; preds = %omp_loop.body18, %omp_loop.header16.preheader
  %9 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num70, ptr nonnull %p.lastiter31, ptr nonnull %p.lowerbound32, ptr nonnull %p.upperbound33, ptr nonnull %p.stride34)
  %.not6 = icmp eq i32 %9, 0
  br i1 %.not6, label %omp_loop.exit20, label %omp_loop.header16.preheader

omp_loop.header16.preheader:                      ; preds = %omp_loop.exit, %omp_loop.preheader15.outer.cond.loopexit
  %lb3621.in = load i32, ptr %p.lowerbound32, align 4
  %lb3621 = add i32 %lb3621.in, -1
  %ub3716 = load i32, ptr %p.upperbound33, align 4
  %omp_loop.cmp2317 = icmp ult i32 %lb3621, %ub3716
  br i1 %omp_loop.cmp2317, label %omp_loop.body18, label %omp_loop.preheader15.outer.cond.loopexit

omp_loop.exit20:                                  ; preds = %omp_loop.preheader15.outer.cond.loopexit, %omp_loop.exit
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num70)
  %10 = load i32, ptr %loadgep_, align 4, !tbaa !135
  %11 = shl i32 %10, 1
  %12 = or disjoint i32 %11, 1
  %13 = mul i32 %10, 3
  %.not7 = icmp sgt i32 %13, %11
  %omp_loop.tripcount44 = select i1 %.not7, i32 %10, i32 0
  store i32 1, ptr %p.lowerbound64, align 4
  store i32 %omp_loop.tripcount44, ptr %p.upperbound65, align 4
  store i32 1, ptr %p.stride66, align 4
  call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num70, i32 67, i32 1, i32 %omp_loop.tripcount44, i32 1, i32 3)
  %14 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num70, ptr nonnull %p.lastiter63, ptr nonnull %p.lowerbound64, ptr nonnull %p.upperbound65, ptr nonnull %p.stride66)
  %.not825 = icmp eq i32 %14, 0
  br i1 %.not825, label %omp_loop.exit50, label %omp_loop.header46.preheader

omp_loop.preheader45.outer.cond.loopexit:         ; preds = %omp.loop_nest.region58, %omp_loop.header46.preheader
  %15 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num70, ptr nonnull %p.lastiter63, ptr nonnull %p.lowerbound64, ptr nonnull %p.upperbound65, ptr nonnull %p.stride66)
  %.not8 = icmp eq i32 %15, 0
  br i1 %.not8, label %omp_loop.exit50, label %omp_loop.header46.preheader

omp_loop.header46.preheader:                      ; preds = %omp_loop.exit20, %omp_loop.preheader45.outer.cond.loopexit
  %lb6827.in = load i32, ptr %p.lowerbound64, align 4
  %lb6827 = add i32 %lb6827.in, -1
  %ub6922 = load i32, ptr %p.upperbound65, align 4
  %omp_loop.cmp5323 = icmp ult i32 %lb6827, %ub6922
  br i1 %omp_loop.cmp5323, label %omp_loop.body48, label %omp_loop.preheader45.outer.cond.loopexit

omp_loop.exit50:                                  ; preds = %omp_loop.preheader45.outer.cond.loopexit, %omp_loop.exit20
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num70)
  ret void

omp_loop.body48:                                  ; preds = %omp_loop.header46.preheader, %omp.loop_nest.region58
  %omp_loop.iv5224 = phi i32 [ %omp_loop.next54, %omp.loop_nest.region58 ], [ %lb6827, %omp_loop.header46.preheader ]
  %16 = add i32 %omp_loop.iv5224, %12
  %17 = load i32, ptr %loadgep_, align 4, !tbaa !135
  %18 = shl i32 %17, 1
  %19 = or disjoint i32 %18, 1
  %20 = icmp eq i32 %16, %19
  br i1 %20, label %omp.loop_nest.region57, label %omp.loop_nest.region58

omp.loop_nest.region58:                           ; preds = %27, %omp_loop.body48
  call void @__kmpc_ordered(ptr nonnull @1, i32 %omp_global_thread_num70)
  %21 = load i32, ptr %loadgep_2, align 4, !tbaa !141
  %22 = add i32 %21, 1
  store i32 %22, ptr %loadgep_2, align 4, !tbaa !141
  %23 = sext i32 %22 to i64
  %24 = getelementptr i32, ptr %loadgep_4, i64 %23
  %25 = getelementptr i8, ptr %24, i64 -4
  store i32 %16, ptr %25, align 4, !tbaa !144
  call void @__kmpc_end_ordered(ptr nonnull @1, i32 %omp_global_thread_num70)
  %omp_loop.next54 = add nuw i32 %omp_loop.iv5224, 1
  call void @__kmpc_dispatch_fini_4u(ptr nonnull @1, i32 %omp_global_thread_num70)
  %ub69 = load i32, ptr %p.upperbound65, align 4
  %omp_loop.cmp53 = icmp ult i32 %omp_loop.next54, %ub69
  br i1 %omp_loop.cmp53, label %omp_loop.body48, label %omp_loop.preheader45.outer.cond.loopexit

omp.loop_nest.region57:                           ; preds = %omp_loop.body48
  %26 = call contract double @omp_get_wtime()
  br label %27

27:                                               ; preds = %27, %omp.loop_nest.region57
  %28 = call contract double @omp_get_wtime()
  %29 = fsub contract double %28, %26
  %30 = fcmp contract olt double %29, 2.000000e-03
  br i1 %30, label %27, label %omp.loop_nest.region58

omp_loop.body18:                                  ; preds = %omp_loop.header16.preheader, %omp_loop.body18
  %omp_loop.iv2218 = phi i32 [ %omp_loop.next24, %omp_loop.body18 ], [ %lb3621, %omp_loop.header16.preheader ]
  %31 = add i32 %omp_loop.iv2218, %5
  call void @__kmpc_ordered(ptr nonnull @1, i32 %omp_global_thread_num70)
  %32 = load i32, ptr %loadgep_2, align 4, !tbaa !141
  %33 = add i32 %32, 1
  store i32 %33, ptr %loadgep_2, align 4, !tbaa !141
  %34 = sext i32 %33 to i64
  %35 = getelementptr i32, ptr %loadgep_4, i64 %34
  %36 = getelementptr i8, ptr %35, i64 -4
  store i32 %31, ptr %36, align 4, !tbaa !144
  call void @__kmpc_end_ordered(ptr nonnull @1, i32 %omp_global_thread_num70)
  %omp_loop.next24 = add nuw i32 %omp_loop.iv2218, 1
  call void @__kmpc_dispatch_fini_4u(ptr nonnull @1, i32 %omp_global_thread_num70)
  %ub37 = load i32, ptr %p.upperbound33, align 4
  %omp_loop.cmp23 = icmp ult i32 %omp_loop.next24, %ub37
  br i1 %omp_loop.cmp23, label %omp_loop.body18, label %omp_loop.preheader15.outer.cond.loopexit

omp_loop.body:                                    ; preds = %omp_loop.header.preheader, %omp_loop.body
  %omp_loop.iv12 = phi i32 [ %37, %omp_loop.body ], [ %lb15, %omp_loop.header.preheader ]
  %37 = add nuw i32 %omp_loop.iv12, 1
  call void @__kmpc_ordered(ptr nonnull @1, i32 %omp_global_thread_num70)
  %38 = load i32, ptr %loadgep_2, align 4, !tbaa !141
  %39 = add i32 %38, 1
  store i32 %39, ptr %loadgep_2, align 4, !tbaa !141
  %40 = sext i32 %39 to i64
  %41 = getelementptr i32, ptr %loadgep_4, i64 %40
  %42 = getelementptr i8, ptr %41, i64 -4
  store i32 %37, ptr %42, align 4, !tbaa !144
  call void @__kmpc_end_ordered(ptr nonnull @1, i32 %omp_global_thread_num70)
  call void @__kmpc_dispatch_fini_4u(ptr nonnull @1, i32 %omp_global_thread_num70)
  %ub = load i32, ptr %p.upperbound, align 4
  %omp_loop.cmp = icmp ult i32 %37, %ub
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.preheader.outer.cond.loopexit
}

define void @linear_and_simd_(ptr noalias captures(none) %0, ptr noalias readonly captures(none) %1) local_unnamed_addr {
omp.region.after_alloca114:
  %structArg195 = alloca { ptr, ptr, ptr }, align 8
  %structArg190 = alloca { ptr, ptr, ptr, ptr }, align 8
  %structArg = alloca { ptr, ptr, ptr, ptr }, align 8
  %.reloaded55 = alloca i64, align 8
  %.reloaded = alloca i64, align 8
  %2 = alloca i64, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca [15 x i8], align 1
  %7 = alloca [14 x i8], align 1
  %8 = alloca [11 x i8], align 1
  %9 = alloca [37 x i8], align 1
  %10 = alloca [14 x i8], align 1
  %11 = alloca [7 x i8], align 1
  %12 = alloca [7 x i8], align 1
  %13 = load i32, ptr %0, align 4, !tbaa !151
  %14 = tail call i32 @llvm.smax.i32(i32 %13, i32 0)
  %15 = zext nneg i32 %14 to i64
  %16 = alloca float, i64 %15, align 8
  %17 = alloca i32, i64 %15, align 4
  store i32 5, ptr %4, align 4, !tbaa !157
  %omp_global_thread_num134 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  store i64 %15, ptr %.reloaded, align 8
  store ptr %.reloaded, ptr %structArg, align 8
  %gep_ = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %0, ptr %gep_, align 8
  %gep_188 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %4, ptr %gep_188, align 8
  %gep_189 = getelementptr inbounds nuw i8, ptr %structArg, i64 24
  store ptr %17, ptr %gep_189, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @linear_and_simd_..omp_par, ptr nonnull %structArg)
  %18 = load i32, ptr %4, align 4, !tbaa !157
  %19 = load i32, ptr %0, align 4, !tbaa !151
  %20 = mul i32 %19, 3
  %21 = add i32 %20, 5
  %22 = icmp eq i32 %18, %21
  %.not368 = icmp slt i32 %13, 1
  br i1 %.not368, label %omp_parallel194, label %.lr.ph

.lr.ph:                                           ; preds = %omp.region.after_alloca114, %.lr.ph
  %23 = phi i64 [ %35, %.lr.ph ], [ %15, %omp.region.after_alloca114 ]
  %24 = phi i1 [ %33, %.lr.ph ], [ true, %omp.region.after_alloca114 ]
  %25 = phi i64 [ %34, %.lr.ph ], [ 1, %omp.region.after_alloca114 ]
  %26 = getelementptr i32, ptr %17, i64 %25
  %27 = getelementptr i8, ptr %26, i64 -4
  %28 = trunc i64 %25 to i32
  %29 = mul i32 %28, 3
  %30 = add i32 %29, 2
  %31 = load i32, ptr %27, align 4, !tbaa !160
  %32 = icmp eq i32 %31, %30
  %33 = and i1 %24, %32
  %34 = add nuw nsw i64 %25, 1
  %35 = add nsw i64 %23, -1
  %.not = icmp eq i64 %35, 0
  br i1 %.not, label %omp_parallel194, label %.lr.ph

omp_parallel194:                                  ; preds = %.lr.ph, %omp.region.after_alloca114
  %.lcssa = phi i1 [ true, %omp.region.after_alloca114 ], [ %33, %.lr.ph ]
  %36 = and i1 %22, %.lcssa
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(15) %6, ptr noundef nonnull align 1 dereferenceable(15) @_QQclX6C696E6561722C2064796E616D6963, i64 15, i1 false)
  br i1 %36, label %37, label %40

37:                                               ; preds = %omp_parallel194
  %38 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !162
  %39 = add i32 %38, 1
  store i32 %39, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !162
  br label %_QMchecksPcheck.exit

40:                                               ; preds = %omp_parallel194
  %41 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !162
  %42 = call i1 @_FortranAioOutputAscii(ptr %41, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !162
  %43 = call i1 @_FortranAioOutputAscii(ptr %41, ptr nonnull %6, i64 15) #12, !noalias !166
  %44 = call i32 @_FortranAioEndIoStatement(ptr %41) #12, !noalias !166
  br label %_QMchecksPcheck.exit

_QMchecksPcheck.exit:                             ; preds = %37, %40
  store i64 10, ptr %2, align 8, !tbaa !167
  store i64 %15, ptr %.reloaded55, align 8
  store ptr %.reloaded55, ptr %structArg190, align 8
  %gep_191 = getelementptr inbounds nuw i8, ptr %structArg190, i64 8
  store ptr %0, ptr %gep_191, align 8
  %gep_192 = getelementptr inbounds nuw i8, ptr %structArg190, i64 16
  store ptr %2, ptr %gep_192, align 8
  %gep_193 = getelementptr inbounds nuw i8, ptr %structArg190, i64 24
  store ptr %17, ptr %gep_193, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @linear_and_simd_..omp_par.12, ptr nonnull %structArg190)
  %45 = load i64, ptr %2, align 8, !tbaa !167
  %46 = load i32, ptr %0, align 4, !tbaa !151
  %47 = shl i32 %46, 1
  %48 = sub i32 10, %47
  %49 = sext i32 %48 to i64
  %50 = icmp ne i64 %45, %49
  %51 = sext i32 %46 to i64
  %52 = getelementptr i32, ptr %17, i64 %51
  %53 = getelementptr i8, ptr %52, i64 -4
  %54 = load i32, ptr %53, align 4, !tbaa !160
  %55 = icmp ne i32 %54, 10
  %.not361 = or i1 %55, %50
  %56 = load i32, ptr %17, align 4, !tbaa !160
  %57 = sub i32 12, %47
  %58 = icmp ne i32 %56, %57
  %.not358 = or i1 %58, %.not361
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(14) %7, ptr noundef nonnull align 1 dereferenceable(14) @_QQclX6C696E6561722C206368756E6B73, i64 14, i1 false)
  br i1 %.not358, label %62, label %59

59:                                               ; preds = %_QMchecksPcheck.exit
  %60 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !169
  %61 = add i32 %60, 1
  store i32 %61, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !169
  br label %_QMchecksPcheck.exit339

62:                                               ; preds = %_QMchecksPcheck.exit
  %63 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !169
  %64 = call i1 @_FortranAioOutputAscii(ptr %63, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !169
  %65 = call i1 @_FortranAioOutputAscii(ptr %63, ptr nonnull %7, i64 14) #12, !noalias !173
  %66 = call i32 @_FortranAioEndIoStatement(ptr %63) #12, !noalias !173
  %.pre = load i32, ptr %0, align 4, !tbaa !151
  br label %_QMchecksPcheck.exit339

_QMchecksPcheck.exit339:                          ; preds = %59, %62
  %67 = phi i32 [ %46, %59 ], [ %.pre, %62 ]
  %omp_loop.cmp72371.not = icmp slt i32 %67, 1
  br i1 %omp_loop.cmp72371.not, label %omp.region.cont62, label %omp_loop.body67.preheader

omp_loop.body67.preheader:                        ; preds = %_QMchecksPcheck.exit339
  %wide.trip.count = zext nneg i32 %67 to i64
  %min.iters.check = icmp ult i32 %67, 8
  br i1 %min.iters.check, label %omp_loop.body67.preheader445, label %vector.ph

vector.ph:                                        ; preds = %omp_loop.body67.preheader
  %n.vec = and i64 %wide.trip.count, 2147483640
  %broadcast.splatinsert = insertelement <4 x i32> poison, i32 %67, i64 0
  %broadcast.splat = shufflevector <4 x i32> %broadcast.splatinsert, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %vector.body

vector.body:                                      ; preds = %vector.body, %vector.ph
  %index = phi i64 [ 0, %vector.ph ], [ %index.next, %vector.body ]
  %vec.phi = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %76, %vector.body ]
  %vec.phi420 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %77, %vector.body ]
  %vec.ind = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %vec.ind.next, %vector.body ]
  %vec.ind421 = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %vec.ind.next423, %vector.body ]
  %68 = getelementptr i32, ptr %17, i64 %index
  %69 = shl <4 x i32> %vec.ind, splat (i32 1)
  %step.add = shl <4 x i32> %vec.ind, splat (i32 1)
  %70 = add <4 x i32> %step.add, splat (i32 8)
  %71 = getelementptr i8, ptr %68, i64 16
  store <4 x i32> %69, ptr %68, align 4, !tbaa !160, !llvm.access.group !174
  store <4 x i32> %70, ptr %71, align 4, !tbaa !160, !llvm.access.group !174
  %72 = add <4 x i32> %vec.ind421, splat (i32 2)
  %73 = add <4 x i32> %vec.ind421, splat (i32 6)
  %74 = icmp sgt <4 x i32> %72, %broadcast.splat
  %75 = icmp sgt <4 x i32> %73, %broadcast.splat
  %76 = select <4 x i1> %74, <4 x i32> %72, <4 x i32> %vec.phi
  %77 = select <4 x i1> %75, <4 x i32> %73, <4 x i32> %vec.phi420
  %index.next = add nuw i64 %index, 8
  %vec.ind.next = add <4 x i32> %vec.ind, splat (i32 8)
  %vec.ind.next423 = add <4 x i32> %vec.ind421, splat (i32 8)
  %78 = icmp eq i64 %index.next, %n.vec
  br i1 %78, label %middle.block, label %vector.body, !llvm.loop !175

middle.block:                                     ; preds = %vector.body
  %rdx.minmax = call <4 x i32> @llvm.umax.v4i32(<4 x i32> %76, <4 x i32> %77)
  %79 = call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %rdx.minmax)
  %80 = extractelement <4 x i32> %70, i64 3
  %cmp.n = icmp eq i64 %n.vec, %wide.trip.count
  br i1 %cmp.n, label %omp_loop.header65.omp.region.cont62_crit_edge, label %omp_loop.body67.preheader445

omp_loop.body67.preheader445:                     ; preds = %omp_loop.body67.preheader, %middle.block
  %indvars.iv.ph = phi i64 [ 0, %omp_loop.body67.preheader ], [ %n.vec, %middle.block ]
  %.ph446 = phi i32 [ undef, %omp_loop.body67.preheader ], [ %79, %middle.block ]
  br label %omp_loop.body67

omp_loop.body67:                                  ; preds = %omp_loop.body67.preheader445, %omp_loop.body67
  %indvars.iv = phi i64 [ %indvars.iv.next, %omp_loop.body67 ], [ %indvars.iv.ph, %omp_loop.body67.preheader445 ]
  %81 = phi i32 [ %spec.select, %omp_loop.body67 ], [ %.ph446, %omp_loop.body67.preheader445 ]
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %82 = getelementptr i32, ptr %17, i64 %indvars.iv.next
  %83 = getelementptr i8, ptr %82, i64 -4
  %indvars.iv.tr = trunc i64 %indvars.iv to i32
  %84 = shl i32 %indvars.iv.tr, 1
  store i32 %84, ptr %83, align 4, !tbaa !160, !llvm.access.group !174
  %85 = trunc i64 %indvars.iv to i32
  %86 = add i32 %85, 2
  %87 = icmp sgt i32 %86, %67
  %spec.select = select i1 %87, i32 %86, i32 %81
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %omp_loop.header65.omp.region.cont62_crit_edge, label %omp_loop.body67, !llvm.loop !177

omp_loop.header65.omp.region.cont62_crit_edge:    ; preds = %omp_loop.body67, %middle.block
  %.lcssa418 = phi i32 [ %80, %middle.block ], [ %84, %omp_loop.body67 ]
  %spec.select.lcssa = phi i32 [ %79, %middle.block ], [ %spec.select, %omp_loop.body67 ]
  %88 = add i32 %.lcssa418, 2
  br label %omp.region.cont62

omp.region.cont62:                                ; preds = %omp_loop.header65.omp.region.cont62_crit_edge, %_QMchecksPcheck.exit339
  %.promoted376 = phi i32 [ %spec.select.lcssa, %omp_loop.header65.omp.region.cont62_crit_edge ], [ undef, %_QMchecksPcheck.exit339 ]
  %.lcssa369 = phi i32 [ %88, %omp_loop.header65.omp.region.cont62_crit_edge ], [ undef, %_QMchecksPcheck.exit339 ]
  store i32 %.promoted376, ptr %5, align 4
  store i32 %.lcssa369, ptr %4, align 4
  %89 = shl i32 %67, 1
  %90 = icmp ne i32 %.lcssa369, %89
  %91 = sext i32 %67 to i64
  %92 = getelementptr i32, ptr %17, i64 %91
  %93 = getelementptr i8, ptr %92, i64 -4
  %94 = load i32, ptr %93, align 4, !tbaa !160
  %95 = add i32 %89, -2
  %96 = icmp ne i32 %94, %95
  %.not364 = or i1 %90, %96
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(11) %8, ptr noundef nonnull align 1 dereferenceable(11) @_QQclX6C696E6561722073696D64, i64 11, i1 false)
  br i1 %.not364, label %100, label %97

97:                                               ; preds = %omp.region.cont62
  %98 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !178
  %99 = add i32 %98, 1
  store i32 %99, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !178
  br label %_QMchecksPcheck.exit341

100:                                              ; preds = %omp.region.cont62
  %101 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !178
  %102 = call i1 @_FortranAioOutputAscii(ptr %101, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !178
  %103 = call i1 @_FortranAioOutputAscii(ptr %101, ptr nonnull %8, i64 11) #12, !noalias !182
  %104 = call i32 @_FortranAioEndIoStatement(ptr %101) #12, !noalias !182
  %.pre404 = load i32, ptr %0, align 4, !tbaa !151
  br label %_QMchecksPcheck.exit341

_QMchecksPcheck.exit341:                          ; preds = %97, %100
  %105 = phi i32 [ %67, %97 ], [ %.pre404, %100 ]
  %106 = add i32 %105, 1
  %.not365 = icmp eq i32 %.promoted376, %106
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(37) %9, ptr noundef nonnull align 1 dereferenceable(37) @_QQclX1e533adbc4fddb808f5d665d4476cf50, i64 37, i1 false)
  br i1 %.not365, label %107, label %110

107:                                              ; preds = %_QMchecksPcheck.exit341
  %108 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !183
  %109 = add i32 %108, 1
  store i32 %109, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !183
  br label %_QMchecksPcheck.exit343

110:                                              ; preds = %_QMchecksPcheck.exit341
  %111 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !183
  %112 = call i1 @_FortranAioOutputAscii(ptr %111, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !183
  %113 = call i1 @_FortranAioOutputAscii(ptr %111, ptr nonnull %9, i64 37) #12, !noalias !187
  %114 = call i32 @_FortranAioEndIoStatement(ptr %111) #12, !noalias !187
  %.pre405 = load i32, ptr %0, align 4, !tbaa !151
  br label %_QMchecksPcheck.exit343

_QMchecksPcheck.exit343:                          ; preds = %107, %110
  %115 = phi i32 [ %105, %107 ], [ %.pre405, %110 ]
  %116 = call dereferenceable_or_null(8) ptr @malloc(i64 8)
  %omp_loop.cmp93378.not = icmp slt i32 %115, 1
  br i1 %omp_loop.cmp93378.not, label %omp.region.cont82, label %omp_loop.body88

omp_loop.body88:                                  ; preds = %_QMchecksPcheck.exit343, %omp_loop.body88
  %omp_loop.iv92380 = phi i32 [ %118, %omp_loop.body88 ], [ 0, %_QMchecksPcheck.exit343 ]
  %.0379 = phi i32 [ %.1, %omp_loop.body88 ], [ 0, %_QMchecksPcheck.exit343 ]
  %117 = phi i32 [ %spec.select391, %omp_loop.body88 ], [ %.promoted376, %_QMchecksPcheck.exit343 ]
  %118 = add nuw nsw i32 %omp_loop.iv92380, 1
  %119 = call dereferenceable_or_null(8) ptr @malloc(i64 8)
  store i32 %118, ptr %119, align 4, !tbaa !188
  %120 = getelementptr i8, ptr %119, i64 4
  store i32 1, ptr %120, align 4, !tbaa !188
  %121 = load i64, ptr %119, align 4, !tbaa !190
  store i64 %121, ptr %116, align 4, !tbaa !190
  call void @free(ptr nonnull %119)
  %122 = add nuw i32 %omp_loop.iv92380, 2
  %123 = icmp sgt i32 %122, %115
  %spec.select391 = select i1 %123, i32 %122, i32 %117
  %.pn393.in.in.urem = shl i32 %118, 2
  %124 = and i32 %.pn393.in.in.urem, 4
  %.pn393 = zext nneg i32 %124 to i64
  %.pn.in = getelementptr i8, ptr %116, i64 %.pn393
  %.pn = load i32, ptr %.pn.in, align 4, !tbaa !190
  %.1 = add i32 %.pn, %.0379
  %exitcond398.not = icmp eq i32 %115, %118
  br i1 %exitcond398.not, label %omp.region.cont82.thread, label %omp_loop.body88, !llvm.loop !191

omp.region.cont82.thread:                         ; preds = %omp_loop.body88
  %125 = add i32 %.1, 7
  store i32 %spec.select391, ptr %5, align 4
  store i32 %125, ptr %3, align 4
  br label %omp.private.dealloc112

omp.region.cont82:                                ; preds = %_QMchecksPcheck.exit343
  store i32 7, ptr %3, align 4
  %.not334 = icmp eq ptr %116, null
  br i1 %.not334, label %omp.region.cont111, label %omp.private.dealloc112

omp.private.dealloc112:                           ; preds = %omp.region.cont82.thread, %omp.region.cont82
  %.0.lcssa413 = phi i32 [ %125, %omp.region.cont82.thread ], [ 7, %omp.region.cont82 ]
  %.promoted385411 = phi i32 [ %spec.select391, %omp.region.cont82.thread ], [ %.promoted376, %omp.region.cont82 ]
  call void @free(ptr nonnull %116)
  br label %omp.region.cont111

omp.region.cont111:                               ; preds = %omp.region.cont82, %omp.private.dealloc112
  %.0.lcssa414 = phi i32 [ 7, %omp.region.cont82 ], [ %.0.lcssa413, %omp.private.dealloc112 ]
  %.promoted385412 = phi i32 [ %.promoted376, %omp.region.cont82 ], [ %.promoted385411, %omp.private.dealloc112 ]
  %126 = add i32 %115, 1
  %127 = sdiv i32 %126, 2
  %128 = add nsw i32 %127, 7
  %129 = sdiv i32 %115, 2
  %130 = add nsw i32 %129, 1
  %131 = mul i32 %130, %129
  %132 = add i32 %128, %131
  %.not366 = icmp eq i32 %.0.lcssa414, %132
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(14) %10, ptr noundef nonnull align 1 dereferenceable(14) @_QQclX73696D6420726564756374696F6E, i64 14, i1 false)
  br i1 %.not366, label %133, label %136

133:                                              ; preds = %omp.region.cont111
  %134 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !194
  %135 = add i32 %134, 1
  store i32 %135, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !194
  br label %_QMchecksPcheck.exit345

136:                                              ; preds = %omp.region.cont111
  %137 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !194
  %138 = call i1 @_FortranAioOutputAscii(ptr %137, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !194
  %139 = call i1 @_FortranAioOutputAscii(ptr %137, ptr nonnull %10, i64 14) #12, !noalias !198
  %140 = call i32 @_FortranAioEndIoStatement(ptr %137) #12, !noalias !198
  br label %_QMchecksPcheck.exit345

_QMchecksPcheck.exit345:                          ; preds = %133, %136
  br i1 %.not368, label %omp.private.init116, label %.lr.ph384

.lr.ph384:                                        ; preds = %_QMchecksPcheck.exit345, %.lr.ph384
  %141 = phi i64 [ %146, %.lr.ph384 ], [ %15, %_QMchecksPcheck.exit345 ]
  %142 = phi i64 [ %145, %.lr.ph384 ], [ 1, %_QMchecksPcheck.exit345 ]
  %143 = getelementptr float, ptr %16, i64 %142
  %144 = getelementptr i8, ptr %143, i64 -4
  store float 1.000000e+00, ptr %144, align 4, !tbaa !199
  %145 = add nuw nsw i64 %142, 1
  %146 = add nsw i64 %141, -1
  %.not335 = icmp eq i64 %146, 0
  br i1 %.not335, label %omp.private.init116, label %.lr.ph384

omp.private.init116:                              ; preds = %.lr.ph384, %_QMchecksPcheck.exit345
  %147 = load i32, ptr %0, align 4, !tbaa !151
  %148 = call i32 @llvm.smax.i32(i32 %147, i32 2)
  %omp_loop.tripcount119 = add nsw i32 %148, -2
  %omp_loop.cmp128387.not = icmp eq i32 %omp_loop.tripcount119, 0
  br i1 %omp_loop.cmp128387.not, label %omp.region.cont117, label %omp_loop.body123.preheader

omp_loop.body123.preheader:                       ; preds = %omp.private.init116
  %wide.trip.count402 = zext nneg i32 %omp_loop.tripcount119 to i64
  %min.iters.check425 = icmp eq i32 %omp_loop.tripcount119, 1
  br i1 %min.iters.check425, label %omp_loop.body123.preheader443, label %vector.ph426

vector.ph426:                                     ; preds = %omp_loop.body123.preheader
  %n.vec428 = and i64 %wide.trip.count402, 2147483646
  %broadcast.splatinsert429 = insertelement <2 x i32> poison, i32 %147, i64 0
  %broadcast.splat430 = shufflevector <2 x i32> %broadcast.splatinsert429, <2 x i32> poison, <2 x i32> zeroinitializer
  %load_initial = load <2 x float>, ptr %16, align 8
  br label %vector.body431

vector.body431:                                   ; preds = %vector.body431, %vector.ph426
  %store_forwarded = phi <2 x float> [ %load_initial, %vector.ph426 ], [ %149, %vector.body431 ]
  %index432 = phi i64 [ 0, %vector.ph426 ], [ %index.next435, %vector.body431 ]
  %vec.phi433 = phi <2 x i32> [ zeroinitializer, %vector.ph426 ], [ %154, %vector.body431 ]
  %vec.ind434 = phi <2 x i32> [ <i32 0, i32 1>, %vector.ph426 ], [ %vec.ind.next436, %vector.body431 ]
  %149 = fadd contract <2 x float> %store_forwarded, splat (float 1.000000e+00)
  %150 = getelementptr float, ptr %16, i64 %index432
  %151 = getelementptr i8, ptr %150, i64 8
  store <2 x float> %149, ptr %151, align 8, !tbaa !199
  %152 = add <2 x i32> %vec.ind434, splat (i32 4)
  %153 = icmp sgt <2 x i32> %152, %broadcast.splat430
  %154 = select <2 x i1> %153, <2 x i32> %152, <2 x i32> %vec.phi433
  %index.next435 = add nuw i64 %index432, 2
  %vec.ind.next436 = add <2 x i32> %vec.ind434, splat (i32 2)
  %155 = icmp eq i64 %index.next435, %n.vec428
  br i1 %155, label %middle.block437, label %vector.body431, !llvm.loop !201

middle.block437:                                  ; preds = %vector.body431
  %156 = call i32 @llvm.vector.reduce.umax.v2i32(<2 x i32> %154)
  %rdx.select.cmp438.not = icmp eq i32 %156, 0
  %rdx.select439 = select i1 %rdx.select.cmp438.not, i32 %.promoted385412, i32 %156
  %cmp.n440 = icmp eq i64 %n.vec428, %wide.trip.count402
  br i1 %cmp.n440, label %omp.region.cont117, label %omp_loop.body123.preheader443

omp_loop.body123.preheader443:                    ; preds = %omp_loop.body123.preheader, %middle.block437
  %indvars.iv399.ph = phi i64 [ 0, %omp_loop.body123.preheader ], [ %n.vec428, %middle.block437 ]
  %.ph = phi i32 [ %.promoted385412, %omp_loop.body123.preheader ], [ %rdx.select439, %middle.block437 ]
  br label %omp_loop.body123

omp_loop.body123:                                 ; preds = %omp_loop.body123.preheader443, %omp_loop.body123
  %indvars.iv399 = phi i64 [ %indvars.iv.next400, %omp_loop.body123 ], [ %indvars.iv399.ph, %omp_loop.body123.preheader443 ]
  %157 = phi i32 [ %spec.select392, %omp_loop.body123 ], [ %.ph, %omp_loop.body123.preheader443 ]
  %indvars.iv.next400 = add nuw nsw i64 %indvars.iv399, 1
  %158 = getelementptr float, ptr %16, i64 %indvars.iv.next400
  %159 = getelementptr i8, ptr %158, i64 -4
  %160 = load float, ptr %159, align 4, !tbaa !199
  %161 = fadd contract float %160, 1.000000e+00
  %162 = getelementptr float, ptr %16, i64 %indvars.iv399
  %163 = getelementptr i8, ptr %162, i64 8
  store float %161, ptr %163, align 4, !tbaa !199
  %164 = trunc i64 %indvars.iv399 to i32
  %165 = add i32 %164, 4
  %166 = icmp sgt i32 %165, %147
  %spec.select392 = select i1 %166, i32 %165, i32 %157
  %exitcond403.not = icmp eq i64 %indvars.iv.next400, %wide.trip.count402
  br i1 %exitcond403.not, label %omp.region.cont117, label %omp_loop.body123, !llvm.loop !202

omp.region.cont117:                               ; preds = %omp_loop.body123, %middle.block437, %omp.private.init116
  %.lcssa386 = phi i32 [ %.promoted385412, %omp.private.init116 ], [ %rdx.select439, %middle.block437 ], [ %spec.select392, %omp_loop.body123 ]
  store i32 %.lcssa386, ptr %5, align 4
  %167 = sext i32 %147 to i64
  %168 = getelementptr float, ptr %16, i64 %167
  %169 = getelementptr i8, ptr %168, i64 -4
  %170 = load float, ptr %169, align 4, !tbaa !199
  %171 = add i32 %147, 1
  %172 = sdiv i32 %171, 2
  %173 = sitofp i32 %172 to float
  %174 = fcmp contract une float %170, %173
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %11, ptr noundef nonnull align 1 dereferenceable(7) @_QQclX736166656C656E, i64 7, i1 false)
  br i1 %174, label %178, label %175

175:                                              ; preds = %omp.region.cont117
  %176 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !203
  %177 = add i32 %176, 1
  store i32 %177, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !203
  br label %_QMchecksPcheck.exit347

178:                                              ; preds = %omp.region.cont117
  %179 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !203
  %180 = call i1 @_FortranAioOutputAscii(ptr %179, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !203
  %181 = call i1 @_FortranAioOutputAscii(ptr %179, ptr nonnull %11, i64 7) #12, !noalias !207
  %182 = call i32 @_FortranAioEndIoStatement(ptr %179) #12, !noalias !207
  br label %_QMchecksPcheck.exit347

_QMchecksPcheck.exit347:                          ; preds = %175, %178
  store i32 0, ptr %3, align 4, !tbaa !208
  store ptr %0, ptr %structArg195, align 8
  %gep_197 = getelementptr inbounds nuw i8, ptr %structArg195, i64 8
  store ptr %3, ptr %gep_197, align 8
  %gep_198 = getelementptr inbounds nuw i8, ptr %structArg195, i64 16
  store ptr %5, ptr %gep_198, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @linear_and_simd_..omp_par.13, ptr nonnull %structArg195)
  %183 = load i32, ptr %3, align 4, !tbaa !208
  %184 = load i32, ptr %0, align 4, !tbaa !151
  %185 = add i32 %184, 1
  %186 = mul i32 %185, %184
  %187 = sdiv i32 %186, 2
  %.not367 = icmp eq i32 %183, %187
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %12, ptr noundef nonnull align 1 dereferenceable(7) @_QQclX646F2073696D64, i64 7, i1 false)
  br i1 %.not367, label %188, label %191

188:                                              ; preds = %_QMchecksPcheck.exit347
  %189 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !210
  %190 = add i32 %189, 1
  store i32 %190, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !210
  br label %_QMchecksPcheck.exit349

191:                                              ; preds = %_QMchecksPcheck.exit347
  %192 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !210
  %193 = call i1 @_FortranAioOutputAscii(ptr %192, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !210
  %194 = call i1 @_FortranAioOutputAscii(ptr %192, ptr nonnull %12, i64 7) #12, !noalias !214
  %195 = call i32 @_FortranAioEndIoStatement(ptr %192) #12, !noalias !214
  br label %_QMchecksPcheck.exit349

_QMchecksPcheck.exit349:                          ; preds = %188, %191
  ret void
}

; Function Attrs: nounwind
define internal void @linear_and_simd_..omp_par.13(ptr noalias readnone captures(none) %tid.addr135, ptr noalias readnone captures(none) %zero.addr136, ptr readonly captures(none) %0) #3 {
omp.par.entry137:
  %loadgep_ = load ptr, ptr %0, align 8, !align !44
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !45
  %gep_3 = getelementptr i8, ptr %0, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !45
  %p.lastiter177 = alloca i32, align 4
  %p.lowerbound178 = alloca i32, align 4
  %p.upperbound179 = alloca i32, align 4
  %p.stride180 = alloca i32, align 4
  %1 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
  %2 = load i32, ptr %loadgep_, align 4, !tbaa !151
  %omp_loop.tripcount160 = tail call i32 @llvm.smax.i32(i32 %2, i32 0)
  store i32 0, ptr %p.lowerbound178, align 4
  %3 = add nsw i32 %omp_loop.tripcount160, -1
  store i32 %3, ptr %p.upperbound179, align 4
  store i32 1, ptr %p.stride180, align 4
  %omp_global_thread_num186 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num186, i32 34, ptr nonnull %p.lastiter177, ptr nonnull %p.lowerbound178, ptr nonnull %p.upperbound179, ptr nonnull %p.stride180, i32 1, i32 0)
  %4 = load i32, ptr %p.lowerbound178, align 4
  %5 = load i32, ptr %p.upperbound179, align 4
  %reass.sub = sub i32 %5, %4
  %omp_loop.cmp1698.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp1698.not, label %omp_loop.exit166, label %omp_loop.body164.lr.ph

omp_loop.body164.lr.ph:                           ; preds = %omp.par.entry137
  %6 = load i32, ptr %loadgep_, align 4, !tbaa !151, !llvm.access.group !215
  %7 = add i32 %5, 1
  %8 = sub i32 %7, %4
  %min.iters.check = icmp ult i32 %8, 8
  br i1 %min.iters.check, label %omp_loop.body164.preheader, label %vector.ph

vector.ph:                                        ; preds = %omp_loop.body164.lr.ph
  %n.vec = and i32 %8, -8
  %broadcast.splatinsert = insertelement <4 x i32> poison, i32 %6, i64 0
  %broadcast.splat = shufflevector <4 x i32> %broadcast.splatinsert, <4 x i32> poison, <4 x i32> zeroinitializer
  %broadcast.splatinsert12 = insertelement <4 x i32> poison, i32 %4, i64 0
  %broadcast.splat13 = shufflevector <4 x i32> %broadcast.splatinsert12, <4 x i32> poison, <4 x i32> zeroinitializer
  %invariant.op = add <4 x i32> splat (i32 4), %broadcast.splat13
  %invariant.op33 = add <4 x i32> %broadcast.splat13, splat (i32 2)
  %invariant.op35 = add <4 x i32> %invariant.op, splat (i32 2)
  br label %vector.body

vector.body:                                      ; preds = %pred.store.continue28, %vector.ph
  %index = phi i32 [ 0, %vector.ph ], [ %index.next, %pred.store.continue28 ]
  %vec.ind = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %vec.ind.next, %pred.store.continue28 ]
  %vec.phi = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %12, %pred.store.continue28 ]
  %vec.phi14 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %13, %pred.store.continue28 ]
  %9 = add <4 x i32> %vec.ind, %broadcast.splat13
  %.reass = add <4 x i32> %vec.ind, %invariant.op
  %10 = add <4 x i32> %vec.phi, splat (i32 1)
  %11 = add <4 x i32> %vec.phi14, splat (i32 1)
  %12 = add <4 x i32> %10, %9
  %13 = add <4 x i32> %11, %.reass
  %.reass34 = add <4 x i32> %vec.ind, %invariant.op33
  %.reass36 = add <4 x i32> %vec.ind, %invariant.op35
  %14 = icmp sgt <4 x i32> %.reass34, %broadcast.splat
  %15 = icmp sgt <4 x i32> %.reass36, %broadcast.splat
  %16 = extractelement <4 x i1> %14, i64 0
  br i1 %16, label %pred.store.if, label %pred.store.continue

pred.store.if:                                    ; preds = %vector.body
  %17 = extractelement <4 x i32> %.reass34, i64 0
  store i32 %17, ptr %loadgep_4, align 4, !tbaa !216, !llvm.access.group !215
  br label %pred.store.continue

pred.store.continue:                              ; preds = %pred.store.if, %vector.body
  %18 = extractelement <4 x i1> %14, i64 1
  br i1 %18, label %pred.store.if15, label %pred.store.continue16

pred.store.if15:                                  ; preds = %pred.store.continue
  %19 = extractelement <4 x i32> %.reass34, i64 1
  store i32 %19, ptr %loadgep_4, align 4, !tbaa !216, !llvm.access.group !215
  br label %pred.store.continue16

pred.store.continue16:                            ; preds = %pred.store.if15, %pred.store.continue
  %20 = extractelement <4 x i1> %14, i64 2
  br i1 %20, label %pred.store.if17, label %pred.store.continue18

pred.store.if17:                                  ; preds = %pred.store.continue16
  %21 = extractelement <4 x i32> %.reass34, i64 2
  store i32 %21, ptr %loadgep_4, align 4, !tbaa !216, !llvm.access.group !215
  br label %pred.store.continue18

pred.store.continue18:                            ; preds = %pred.store.if17, %pred.store.continue16
  %22 = extractelement <4 x i1> %14, i64 3
  br i1 %22, label %pred.store.if19, label %pred.store.continue20

pred.store.if19:                                  ; preds = %pred.store.continue18
  %23 = extractelement <4 x i32> %.reass34, i64 3
  store i32 %23, ptr %loadgep_4, align 4, !tbaa !216, !llvm.access.group !215
  br label %pred.store.continue20

pred.store.continue20:                            ; preds = %pred.store.if19, %pred.store.continue18
  %24 = extractelement <4 x i1> %15, i64 0
  br i1 %24, label %pred.store.if21, label %pred.store.continue22

pred.store.if21:                                  ; preds = %pred.store.continue20
  %25 = extractelement <4 x i32> %.reass36, i64 0
  store i32 %25, ptr %loadgep_4, align 4, !tbaa !216, !llvm.access.group !215
  br label %pred.store.continue22

pred.store.continue22:                            ; preds = %pred.store.if21, %pred.store.continue20
  %26 = extractelement <4 x i1> %15, i64 1
  br i1 %26, label %pred.store.if23, label %pred.store.continue24

pred.store.if23:                                  ; preds = %pred.store.continue22
  %27 = extractelement <4 x i32> %.reass36, i64 1
  store i32 %27, ptr %loadgep_4, align 4, !tbaa !216, !llvm.access.group !215
  br label %pred.store.continue24

pred.store.continue24:                            ; preds = %pred.store.if23, %pred.store.continue22
  %28 = extractelement <4 x i1> %15, i64 2
  br i1 %28, label %pred.store.if25, label %pred.store.continue26

pred.store.if25:                                  ; preds = %pred.store.continue24
  %29 = extractelement <4 x i32> %.reass36, i64 2
  store i32 %29, ptr %loadgep_4, align 4, !tbaa !216, !llvm.access.group !215
  br label %pred.store.continue26

pred.store.continue26:                            ; preds = %pred.store.if25, %pred.store.continue24
  %30 = extractelement <4 x i1> %15, i64 3
  br i1 %30, label %pred.store.if27, label %pred.store.continue28

pred.store.if27:                                  ; preds = %pred.store.continue26
  %31 = extractelement <4 x i32> %.reass36, i64 3
  store i32 %31, ptr %loadgep_4, align 4, !tbaa !216, !llvm.access.group !215
  br label %pred.store.continue28

pred.store.continue28:                            ; preds = %pred.store.if27, %pred.store.continue26
  %index.next = add nuw i32 %index, 8
  %vec.ind.next = add <4 x i32> %vec.ind, splat (i32 8)
  %32 = icmp eq i32 %index.next, %n.vec
  br i1 %32, label %middle.block, label %vector.body, !llvm.loop !218

middle.block:                                     ; preds = %pred.store.continue28
  %bin.rdx = add <4 x i32> %13, %12
  %33 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %bin.rdx)
  %cmp.n = icmp eq i32 %8, %n.vec
  br i1 %cmp.n, label %omp_loop.exit166, label %omp_loop.body164.preheader

omp_loop.body164.preheader:                       ; preds = %omp_loop.body164.lr.ph, %middle.block
  %omp_loop.iv16810.ph = phi i32 [ 0, %omp_loop.body164.lr.ph ], [ %n.vec, %middle.block ]
  %.09.ph = phi i32 [ 0, %omp_loop.body164.lr.ph ], [ %33, %middle.block ]
  br label %omp_loop.body164

omp_loop.exit166:                                 ; preds = %omp_loop.inc165, %middle.block, %omp.par.entry137
  %.0.lcssa = phi i32 [ 0, %omp.par.entry137 ], [ %33, %middle.block ], [ %37, %omp_loop.inc165 ]
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num186)
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num186)
  store i32 %.0.lcssa, ptr %1, align 4
  store ptr %1, ptr %red.array, align 8
  %reduce = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num186, i32 1, i64 8, ptr nonnull %red.array, ptr nonnull @.omp.reduction.func.2, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce, 1
  br i1 %cond, label %reduce.switch.nonatomic, label %reduce.finalize

reduce.switch.nonatomic:                          ; preds = %omp_loop.exit166
  %red.value.0184 = load i32, ptr %loadgep_2, align 4
  %red.private.value.0185 = load i32, ptr %1, align 4
  %34 = add i32 %red.private.value.0185, %red.value.0184
  store i32 %34, ptr %loadgep_2, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num186, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %omp_loop.exit166, %reduce.switch.nonatomic
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num186)
  ret void

omp_loop.body164:                                 ; preds = %omp_loop.body164.preheader, %omp_loop.inc165
  %omp_loop.iv16810 = phi i32 [ %omp_loop.next170, %omp_loop.inc165 ], [ %omp_loop.iv16810.ph, %omp_loop.body164.preheader ]
  %.09 = phi i32 [ %37, %omp_loop.inc165 ], [ %.09.ph, %omp_loop.body164.preheader ]
  %35 = add i32 %omp_loop.iv16810, %4
  %36 = add i32 %.09, 1
  %37 = add i32 %36, %35
  %38 = add i32 %35, 2
  %39 = icmp sgt i32 %38, %6
  br i1 %39, label %omp.loop_nest.region173, label %omp_loop.inc165

omp_loop.inc165:                                  ; preds = %omp.loop_nest.region173, %omp_loop.body164
  %omp_loop.next170 = add nuw i32 %omp_loop.iv16810, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv16810, %reass.sub
  br i1 %exitcond.not, label %omp_loop.exit166, label %omp_loop.body164, !llvm.loop !220

omp.loop_nest.region173:                          ; preds = %omp_loop.body164
  store i32 %38, ptr %loadgep_4, align 4, !tbaa !216, !llvm.access.group !215
  br label %omp_loop.inc165
}

; Function Attrs: nounwind
define internal void @linear_and_simd_..omp_par.12(ptr noalias readnone captures(none) %tid.addr10, ptr noalias readnone captures(none) %zero.addr11, ptr readonly captures(none) %0) #3 {
omp.par.entry12:
  %gep_ = getelementptr i8, ptr %0, i64 8
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !44
  %gep_1 = getelementptr i8, ptr %0, i64 16
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !43
  %gep_3 = getelementptr i8, ptr %0, i64 24
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !45
  %p.lastiter47 = alloca i32, align 4
  %p.lowerbound48 = alloca i32, align 4
  %p.upperbound49 = alloca i32, align 4
  %p.stride50 = alloca i32, align 4
  %1 = load i32, ptr %loadgep_, align 4, !tbaa !151
  %omp_loop.tripcount30 = tail call i32 @llvm.smax.i32(i32 %1, i32 0)
  %2 = load i64, ptr %loadgep_2, align 8
  %omp_global_thread_num54 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  tail call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num54)
  store i32 0, ptr %p.lowerbound48, align 4
  %3 = add nsw i32 %omp_loop.tripcount30, -1
  %.inv = icmp sgt i32 %1, 0
  %4 = select i1 %.inv, i32 %3, i32 0
  store i32 %4, ptr %p.upperbound49, align 4
  store i32 1, ptr %p.stride50, align 4
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num54, i32 33, ptr nonnull %p.lastiter47, ptr nonnull %p.lowerbound48, ptr nonnull %p.upperbound49, ptr nonnull %p.stride50, i32 1, i32 4)
  %omp_firstchunk.lb = load i32, ptr %p.lowerbound48, align 4
  %omp_firstchunk.ub = load i32, ptr %p.upperbound49, align 4
  %5 = add i32 %omp_firstchunk.ub, 1
  %omp_chunk.range = sub i32 %5, %omp_firstchunk.lb
  %omp_dispatch.stride = load i32, ptr %p.stride50, align 4
  %6 = sub nuw i32 %omp_loop.tripcount30, %omp_firstchunk.lb
  %.not = icmp ugt i32 %omp_loop.tripcount30, %omp_firstchunk.lb
  %7 = add nsw i32 %6, -1
  %8 = udiv i32 %7, %omp_dispatch.stride
  %9 = add i32 %8, 1
  %.not7 = icmp ugt i32 %6, %omp_dispatch.stride
  %10 = select i1 %.not7, i32 %9, i32 1
  %omp_dispatch.cmp812 = icmp ne i32 %10, 0
  %omp_dispatch.cmp13 = select i1 %.not, i1 %omp_dispatch.cmp812, i1 false
  br i1 %omp_dispatch.cmp13, label %omp_dispatch.body, label %omp_dispatch.exit

omp_dispatch.exit:                                ; preds = %omp_dispatch.inc, %omp.par.entry12
  %.linear_result27.0.lcssa = phi i64 [ undef, %omp.par.entry12 ], [ %.linear_result27.1.lcssa, %omp_dispatch.inc ]
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num54)
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num54)
  %11 = load i32, ptr %p.lastiter47, align 4
  %.not9 = icmp eq i32 %11, 0
  br i1 %.not9, label %omp_loop.linear_exit45, label %omp_loop.linear_lastiter_exit46

omp_loop.linear_exit45:                           ; preds = %omp_dispatch.exit, %omp_loop.linear_lastiter_exit46
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num54)
  ret void

omp_loop.linear_lastiter_exit46:                  ; preds = %omp_dispatch.exit
  store i64 %.linear_result27.0.lcssa, ptr %loadgep_2, align 8
  br label %omp_loop.linear_exit45

omp_dispatch.body:                                ; preds = %omp.par.entry12, %omp_dispatch.inc
  %omp_dispatch.iv15 = phi i32 [ %omp_dispatch.next, %omp_dispatch.inc ], [ 0, %omp.par.entry12 ]
  %.linear_result27.014 = phi i64 [ %.linear_result27.1.lcssa, %omp_dispatch.inc ], [ undef, %omp.par.entry12 ]
  %12 = mul i32 %omp_dispatch.iv15, %omp_dispatch.stride
  %13 = add i32 %12, %omp_firstchunk.lb
  %14 = add i32 %12, %5
  %omp_chunk.is_last.not = icmp ult i32 %14, %omp_loop.tripcount30
  %15 = sub i32 %omp_loop.tripcount30, %13
  %omp_chunk.tripcount = select i1 %omp_chunk.is_last.not, i32 %omp_chunk.range, i32 %15
  %omp_loop.cmp3910.not = icmp eq i32 %omp_chunk.tripcount, 0
  br i1 %omp_loop.cmp3910.not, label %omp_dispatch.inc, label %omp_loop.body34

omp_loop.header32.omp_dispatch.inc_crit_edge:     ; preds = %omp_loop.body34
  %16 = add i64 %21, -2
  br label %omp_dispatch.inc

omp_dispatch.inc:                                 ; preds = %omp_loop.header32.omp_dispatch.inc_crit_edge, %omp_dispatch.body
  %.linear_result27.1.lcssa = phi i64 [ %16, %omp_loop.header32.omp_dispatch.inc_crit_edge ], [ %.linear_result27.014, %omp_dispatch.body ]
  %omp_dispatch.next = add nuw i32 %omp_dispatch.iv15, 1
  %omp_dispatch.cmp8 = icmp ugt i32 %10, %omp_dispatch.next
  br i1 %omp_dispatch.cmp8, label %omp_dispatch.body, label %omp_dispatch.exit

omp_loop.body34:                                  ; preds = %omp_dispatch.body, %omp_loop.body34
  %omp_loop.iv3811 = phi i32 [ %omp_loop.next40, %omp_loop.body34 ], [ 0, %omp_dispatch.body ]
  %17 = add i32 %omp_loop.iv3811, %13
  %18 = sub i32 %1, %17
  %19 = sext i32 %17 to i64
  %20 = shl nsw i64 %19, 1
  %21 = sub i64 %2, %20
  %22 = trunc i64 %21 to i32
  %23 = sext i32 %18 to i64
  %24 = getelementptr i32, ptr %loadgep_4, i64 %23
  %25 = getelementptr i8, ptr %24, i64 -4
  store i32 %22, ptr %25, align 4, !tbaa !160, !llvm.access.group !221
  %omp_loop.next40 = add nuw i32 %omp_loop.iv3811, 1
  %omp_loop.cmp39 = icmp ult i32 %omp_loop.next40, %omp_chunk.tripcount
  br i1 %omp_loop.cmp39, label %omp_loop.body34, label %omp_loop.header32.omp_dispatch.inc_crit_edge, !llvm.loop !222
}

; Function Attrs: nounwind
define internal void @linear_and_simd_..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #3 {
omp.par.entry:
  %gep_ = getelementptr i8, ptr %0, i64 8
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !44
  %gep_1 = getelementptr i8, ptr %0, i64 16
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !45
  %gep_3 = getelementptr i8, ptr %0, i64 24
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !45
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %1 = load i32, ptr %loadgep_, align 4, !tbaa !151
  %omp_loop.tripcount = tail call i32 @llvm.smax.i32(i32 %1, i32 0)
  %2 = load i32, ptr %loadgep_2, align 4
  %omp_global_thread_num8 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  tail call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num8)
  store i32 1, ptr %p.lowerbound, align 4
  store i32 %omp_loop.tripcount, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  tail call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num8, i32 1073741859, i32 1, i32 %omp_loop.tripcount, i32 1, i32 1)
  %3 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num8, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride)
  %.not11 = icmp eq i32 %3, 0
  br i1 %.not11, label %omp_loop.exit, label %omp_loop.header.preheader

omp_loop.header.omp_loop.preheader.outer.cond.loopexit_crit_edge: ; preds = %omp_loop.body
  %4 = add i32 %9, 3
  br label %omp_loop.preheader.outer.cond.loopexit

omp_loop.preheader.outer.cond.loopexit:           ; preds = %omp_loop.header.omp_loop.preheader.outer.cond.loopexit_crit_edge, %omp_loop.header.preheader
  %.linear_result.1.lcssa = phi i32 [ %4, %omp_loop.header.omp_loop.preheader.outer.cond.loopexit_crit_edge ], [ %.linear_result.013, %omp_loop.header.preheader ]
  %5 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num8, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride)
  %.not = icmp eq i32 %5, 0
  br i1 %.not, label %omp_loop.exit, label %omp_loop.header.preheader

omp_loop.header.preheader:                        ; preds = %omp.par.entry, %omp_loop.preheader.outer.cond.loopexit
  %.linear_result.013 = phi i32 [ %.linear_result.1.lcssa, %omp_loop.preheader.outer.cond.loopexit ], [ undef, %omp.par.entry ]
  %lb14.in = load i32, ptr %p.lowerbound, align 4
  %lb14 = add i32 %lb14.in, -1
  %ub8 = load i32, ptr %p.upperbound, align 4
  %omp_loop.cmp9 = icmp ult i32 %lb14, %ub8
  br i1 %omp_loop.cmp9, label %omp_loop.body, label %omp_loop.preheader.outer.cond.loopexit

omp_loop.exit:                                    ; preds = %omp_loop.preheader.outer.cond.loopexit, %omp.par.entry
  %.linear_result.0.lcssa = phi i32 [ undef, %omp.par.entry ], [ %.linear_result.1.lcssa, %omp_loop.preheader.outer.cond.loopexit ]
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num8)
  %6 = load i32, ptr %p.lastiter, align 4
  %.not7 = icmp eq i32 %6, 0
  br i1 %.not7, label %omp_loop.linear_exit, label %omp_loop.linear_lastiter_exit

omp_loop.linear_exit:                             ; preds = %omp_loop.exit, %omp_loop.linear_lastiter_exit
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num8)
  ret void

omp_loop.linear_lastiter_exit:                    ; preds = %omp_loop.exit
  store i32 %.linear_result.0.lcssa, ptr %loadgep_2, align 4
  br label %omp_loop.linear_exit

omp_loop.body:                                    ; preds = %omp_loop.header.preheader, %omp_loop.body
  %omp_loop.iv10 = phi i32 [ %7, %omp_loop.body ], [ %lb14, %omp_loop.header.preheader ]
  %7 = add nuw i32 %omp_loop.iv10, 1
  %8 = mul i32 %omp_loop.iv10, 3
  %9 = add i32 %8, %2
  %10 = sext i32 %7 to i64
  %11 = getelementptr i32, ptr %loadgep_4, i64 %10
  %12 = getelementptr i8, ptr %11, i64 -4
  store i32 %9, ptr %12, align 4, !tbaa !160
  %omp_loop.cmp = icmp ult i32 %7, %ub8
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.header.omp_loop.preheader.outer.cond.loopexit_crit_edge
}

define void @leagues_(ptr noalias captures(none) %0, ptr noalias captures(none) %1) local_unnamed_addr {
entry:
  %structArg361 = alloca { ptr, ptr, ptr }, align 8
  %structArg356 = alloca { ptr, ptr, ptr }, align 8
  %structArg348 = alloca { ptr, ptr }, align 8
  %structArg337 = alloca { i64, ptr, ptr, ptr, ptr }, align 8
  %structArg326 = alloca { ptr, i64, ptr }, align 8
  %structArg323 = alloca { ptr }, align 8
  %structArg = alloca { ptr, ptr }, align 8
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca [5 x i8], align 1
  %6 = alloca [8 x i8], align 8
  %7 = alloca [13 x i8], align 1
  %8 = alloca [27 x i8], align 1
  %9 = alloca [13 x i8], align 1
  %10 = alloca [12 x i8], align 1
  %11 = alloca [15 x i8], align 1
  %12 = load i32, ptr %0, align 4, !tbaa !224
  %13 = tail call i32 @llvm.smax.i32(i32 %12, i32 0)
  %14 = zext nneg i32 %13 to i64
  %15 = alloca i32, i64 %14, align 4
  %16 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
  store i32 0, ptr %16, align 4
  %omp_global_thread_num267 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  tail call void @__kmpc_push_num_teams_51(ptr nonnull @1, i32 %omp_global_thread_num267, i32 2, i32 2, i32 2)
  store ptr %16, ptr %structArg, align 8
  %gep_321 = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %3, ptr %gep_321, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr nonnull @1, i32 1, ptr nonnull @leagues_..omp_par, ptr nonnull %structArg)
  store ptr %16, ptr %red.array, align 8
  %reduce = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num267, i32 1, i64 8, ptr nonnull %red.array, ptr nonnull @.omp.reduction.func.3, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce, 1
  br i1 %cond, label %reduce.switch.nonatomic, label %reduce.finalize

reduce.finalize:                                  ; preds = %entry, %reduce.switch.nonatomic
  %17 = phi i1 [ true, %entry ], [ %120, %reduce.switch.nonatomic ]
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num267)
  %18 = load i32, ptr %3, align 4, !tbaa !230
  %19 = icmp ne i32 %18, 2
  %.not386 = or i1 %19, %17
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(5) %5, ptr noundef nonnull align 1 dereferenceable(5) @_QQclX7465616D73, i64 5, i1 false)
  br i1 %.not386, label %23, label %20

20:                                               ; preds = %reduce.finalize
  %21 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !233
  %22 = add i32 %21, 1
  store i32 %22, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !233
  br label %_QMchecksPcheck.exit

23:                                               ; preds = %reduce.finalize
  %24 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !233
  %25 = call i1 @_FortranAioOutputAscii(ptr %24, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !233
  %26 = call i1 @_FortranAioOutputAscii(ptr %24, ptr nonnull %5, i64 5) #12, !noalias !237
  %27 = call i32 @_FortranAioEndIoStatement(ptr %24) #12, !noalias !237
  br label %_QMchecksPcheck.exit

_QMchecksPcheck.exit:                             ; preds = %20, %23
  %28 = load i32, ptr %1, align 4, !tbaa !238
  %.not = icmp eq i32 %28, 0
  %numTeamsUpper = select i1 %.not, i32 2, i32 1
  call void @__kmpc_push_num_teams_51(ptr nonnull @1, i32 %omp_global_thread_num267, i32 %numTeamsUpper, i32 %numTeamsUpper, i32 0)
  store ptr %3, ptr %structArg323, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr nonnull @1, i32 1, ptr nonnull @leagues_..omp_par.14, ptr nonnull %structArg323)
  %29 = load i32, ptr %3, align 4, !tbaa !230
  %.not387 = icmp eq i32 %29, 1
  %30 = load i64, ptr @_QQclX7465616D73206966, align 1
  store i64 %30, ptr %6, align 8
  br i1 %.not387, label %31, label %34

31:                                               ; preds = %_QMchecksPcheck.exit
  %32 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !240
  %33 = add i32 %32, 1
  store i32 %33, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !240
  br label %_QMchecksPcheck.exit367

34:                                               ; preds = %_QMchecksPcheck.exit
  %35 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !240
  %36 = call i1 @_FortranAioOutputAscii(ptr %35, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !240
  %37 = call i1 @_FortranAioOutputAscii(ptr %35, ptr nonnull %6, i64 8) #12, !noalias !244
  %38 = call i32 @_FortranAioEndIoStatement(ptr %35) #12, !noalias !244
  br label %_QMchecksPcheck.exit367

_QMchecksPcheck.exit367:                          ; preds = %31, %34
  call void @__kmpc_push_num_teams_51(ptr nonnull @1, i32 %omp_global_thread_num267, i32 2, i32 2, i32 0)
  store ptr %0, ptr %structArg326, align 8
  %gep_328 = getelementptr inbounds nuw i8, ptr %structArg326, i64 8
  store i64 %14, ptr %gep_328, align 8
  %gep_329 = getelementptr inbounds nuw i8, ptr %structArg326, i64 16
  store ptr %15, ptr %gep_329, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr nonnull @1, i32 1, ptr nonnull @leagues_..omp_par.15, ptr nonnull %structArg326)
  %.not365394 = icmp slt i32 %12, 1
  br i1 %.not365394, label %.critedge, label %.lr.ph

.lr.ph:                                           ; preds = %_QMchecksPcheck.exit367, %.lr.ph
  %39 = phi i64 [ %52, %.lr.ph ], [ %14, %_QMchecksPcheck.exit367 ]
  %40 = phi i1 [ %50, %.lr.ph ], [ true, %_QMchecksPcheck.exit367 ]
  %41 = phi i64 [ %51, %.lr.ph ], [ 1, %_QMchecksPcheck.exit367 ]
  %42 = getelementptr i32, ptr %15, i64 %41
  %43 = getelementptr i8, ptr %42, i64 -4
  %44 = trunc i64 %41 to i32
  %45 = add i32 %44, -1
  %46 = sdiv i32 %45, 3
  %47 = srem i32 %46, 2
  %48 = load i32, ptr %43, align 4, !tbaa !245
  %49 = icmp eq i32 %48, %47
  %50 = and i1 %40, %49
  %51 = add nuw nsw i64 %41, 1
  %52 = add nsw i64 %39, -1
  %.not365 = icmp eq i64 %52, 0
  br i1 %.not365, label %codeRepl336, label %.lr.ph

codeRepl336:                                      ; preds = %.lr.ph
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(13) %7, ptr noundef nonnull align 1 dereferenceable(13) @_QQclX646973745F7363686564756C65, i64 13, i1 false)
  br i1 %50, label %53, label %56

.critedge:                                        ; preds = %_QMchecksPcheck.exit367
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(13) %7, ptr noundef nonnull align 1 dereferenceable(13) @_QQclX646973745F7363686564756C65, i64 13, i1 false)
  br label %53

53:                                               ; preds = %.critedge, %codeRepl336
  %54 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !247
  %55 = add i32 %54, 1
  store i32 %55, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !247
  br label %_QMchecksPcheck.exit369

56:                                               ; preds = %codeRepl336
  %57 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !247
  %58 = call i1 @_FortranAioOutputAscii(ptr %57, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !247
  %59 = call i1 @_FortranAioOutputAscii(ptr %57, ptr nonnull %7, i64 13) #12, !noalias !251
  %60 = call i32 @_FortranAioEndIoStatement(ptr %57) #12, !noalias !251
  br label %_QMchecksPcheck.exit369

_QMchecksPcheck.exit369:                          ; preds = %53, %56
  store i32 0, ptr %2, align 4, !tbaa !252
  call void @__kmpc_push_num_teams_51(ptr nonnull @1, i32 %omp_global_thread_num267, i32 2, i32 2, i32 0)
  store i64 %14, ptr %structArg337, align 8
  %gep_339 = getelementptr inbounds nuw i8, ptr %structArg337, i64 8
  store ptr %0, ptr %gep_339, align 8
  %gep_340 = getelementptr inbounds nuw i8, ptr %structArg337, i64 16
  store ptr %2, ptr %gep_340, align 8
  %gep_341 = getelementptr inbounds nuw i8, ptr %structArg337, i64 24
  store ptr %15, ptr %gep_341, align 8
  %gep_342 = getelementptr inbounds nuw i8, ptr %structArg337, i64 32
  store ptr %4, ptr %gep_342, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr nonnull @1, i32 1, ptr nonnull @leagues_..omp_par.17, ptr nonnull %structArg337)
  %61 = load i32, ptr %2, align 4, !tbaa !252
  %62 = load i32, ptr %0, align 4, !tbaa !224
  %63 = add i32 %62, 1
  %64 = mul i32 %63, %62
  %65 = sdiv i32 %64, 2
  %66 = icmp ne i32 %61, %65
  %67 = sext i32 %62 to i64
  %68 = getelementptr i32, ptr %15, i64 %67
  %69 = getelementptr i8, ptr %68, i64 -4
  %70 = load i32, ptr %69, align 4, !tbaa !245
  %71 = load i32, ptr %15, align 4, !tbaa !245
  %72 = icmp sle i32 %70, %71
  %.not390 = or i1 %72, %66
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(27) %8, ptr noundef nonnull align 1 dereferenceable(27) @_QQclX6469737472696275746520706172616C6C656C20646F2073696D64, i64 27, i1 false)
  br i1 %.not390, label %76, label %73

73:                                               ; preds = %_QMchecksPcheck.exit369
  %74 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !254
  %75 = add i32 %74, 1
  store i32 %75, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !254
  br label %_QMchecksPcheck.exit371

76:                                               ; preds = %_QMchecksPcheck.exit369
  %77 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !254
  %78 = call i1 @_FortranAioOutputAscii(ptr %77, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !254
  %79 = call i1 @_FortranAioOutputAscii(ptr %77, ptr nonnull %8, i64 27) #12, !noalias !258
  %80 = call i32 @_FortranAioEndIoStatement(ptr %77) #12, !noalias !258
  br label %_QMchecksPcheck.exit371

_QMchecksPcheck.exit371:                          ; preds = %73, %76
  store i32 0, ptr %2, align 4, !tbaa !252
  call void @__kmpc_push_num_teams_51(ptr nonnull @1, i32 %omp_global_thread_num267, i32 2, i32 2, i32 0)
  store ptr %0, ptr %structArg348, align 8
  %gep_350 = getelementptr inbounds nuw i8, ptr %structArg348, i64 8
  store ptr %2, ptr %gep_350, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr nonnull @1, i32 1, ptr nonnull @leagues_..omp_par.19, ptr nonnull %structArg348)
  %81 = load i32, ptr %2, align 4, !tbaa !252
  %82 = load i32, ptr %0, align 4, !tbaa !224
  %83 = add i32 %82, 1
  %84 = mul i32 %83, %82
  %85 = sdiv i32 %84, 2
  %.not391 = icmp eq i32 %81, %85
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(13) %9, ptr noundef nonnull align 1 dereferenceable(13) @_QQclX74776F207363686564756C6573, i64 13, i1 false)
  br i1 %.not391, label %86, label %89

86:                                               ; preds = %_QMchecksPcheck.exit371
  %87 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !259
  %88 = add i32 %87, 1
  store i32 %88, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !259
  br label %_QMchecksPcheck.exit373

89:                                               ; preds = %_QMchecksPcheck.exit371
  %90 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !259
  %91 = call i1 @_FortranAioOutputAscii(ptr %90, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !259
  %92 = call i1 @_FortranAioOutputAscii(ptr %90, ptr nonnull %9, i64 13) #12, !noalias !263
  %93 = call i32 @_FortranAioEndIoStatement(ptr %90) #12, !noalias !263
  br label %_QMchecksPcheck.exit373

_QMchecksPcheck.exit373:                          ; preds = %86, %89
  store i32 0, ptr %2, align 4, !tbaa !252
  call void @__kmpc_push_num_teams_51(ptr nonnull @1, i32 %omp_global_thread_num267, i32 2, i32 2, i32 0)
  store ptr %1, ptr %structArg356, align 8
  %gep_358 = getelementptr inbounds nuw i8, ptr %structArg356, i64 8
  store ptr %0, ptr %gep_358, align 8
  %gep_359 = getelementptr inbounds nuw i8, ptr %structArg356, i64 16
  store ptr %2, ptr %gep_359, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr nonnull @1, i32 1, ptr nonnull @leagues_..omp_par.21, ptr nonnull %structArg356)
  %94 = load i32, ptr %2, align 4, !tbaa !252
  %95 = load i32, ptr %0, align 4, !tbaa !224
  %96 = add i32 %95, 1
  %97 = mul i32 %96, %95
  %98 = sdiv i32 %97, 2
  %.not392 = icmp eq i32 %94, %98
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(12) %10, ptr noundef nonnull align 1 dereferenceable(12) @_QQclX636F6D706F73697465206966, i64 12, i1 false)
  br i1 %.not392, label %99, label %102

99:                                               ; preds = %_QMchecksPcheck.exit373
  %100 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !264
  %101 = add i32 %100, 1
  store i32 %101, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !264
  br label %_QMchecksPcheck.exit375

102:                                              ; preds = %_QMchecksPcheck.exit373
  %103 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !264
  %104 = call i1 @_FortranAioOutputAscii(ptr %103, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !264
  %105 = call i1 @_FortranAioOutputAscii(ptr %103, ptr nonnull %10, i64 12) #12, !noalias !268
  %106 = call i32 @_FortranAioEndIoStatement(ptr %103) #12, !noalias !268
  br label %_QMchecksPcheck.exit375

_QMchecksPcheck.exit375:                          ; preds = %99, %102
  store i32 0, ptr %2, align 4, !tbaa !252
  call void @__kmpc_push_num_teams_51(ptr nonnull @1, i32 %omp_global_thread_num267, i32 2, i32 2, i32 0)
  store ptr %0, ptr %structArg361, align 8
  %gep_363 = getelementptr inbounds nuw i8, ptr %structArg361, i64 8
  store ptr %2, ptr %gep_363, align 8
  %gep_364 = getelementptr inbounds nuw i8, ptr %structArg361, i64 16
  store ptr %4, ptr %gep_364, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr nonnull @1, i32 1, ptr nonnull @leagues_..omp_par.22, ptr nonnull %structArg361)
  %107 = load i32, ptr %2, align 4, !tbaa !252
  %108 = load i32, ptr %0, align 4, !tbaa !224
  %109 = add i32 %108, 1
  %110 = mul i32 %109, %108
  %111 = sdiv i32 %110, 2
  %.not393 = icmp eq i32 %107, %111
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(15) %11, ptr noundef nonnull align 1 dereferenceable(15) @_QQclX646973747269627574652073696D64, i64 15, i1 false)
  br i1 %.not393, label %112, label %115

112:                                              ; preds = %_QMchecksPcheck.exit375
  %113 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !269
  %114 = add i32 %113, 1
  store i32 %114, ptr @_QMchecksEpassed, align 4, !tbaa !9, !noalias !269
  br label %_QMchecksPcheck.exit377

115:                                              ; preds = %_QMchecksPcheck.exit375
  %116 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #12, !noalias !269
  %117 = call i1 @_FortranAioOutputAscii(ptr %116, ptr nonnull @_QQclX4641494C454420, i64 7) #12, !noalias !269
  %118 = call i1 @_FortranAioOutputAscii(ptr %116, ptr nonnull %11, i64 15) #12, !noalias !273
  %119 = call i32 @_FortranAioEndIoStatement(ptr %116) #12, !noalias !273
  br label %_QMchecksPcheck.exit377

_QMchecksPcheck.exit377:                          ; preds = %112, %115
  ret void

reduce.switch.nonatomic:                          ; preds = %entry
  %red.private.value.0 = load i32, ptr %16, align 4
  store i32 %red.private.value.0, ptr %2, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num267, ptr nonnull @.gomp_critical_user_.reduction.var)
  %120 = icmp ne i32 %red.private.value.0, 2
  br label %reduce.finalize
}

; Function Attrs: nounwind
define internal void @leagues_..omp_par.22(ptr readnone captures(none) %global.tid.ptr, ptr readnone captures(none) %bound.tid.ptr, ptr readonly captures(none) %data) #3 {
teams.alloca266:
  %loadgep_ = load ptr, ptr %data, align 8, !align !44
  %gep_1 = getelementptr i8, ptr %data, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !45
  %gep_3 = getelementptr i8, ptr %data, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !45
  %0 = alloca i32, align 4
  %red.array308 = alloca [1 x ptr], align 8
  %1 = load i32, ptr %loadgep_, align 4, !tbaa !224
  %p.lastiter302 = alloca i32, align 4
  %p.lowerbound303 = alloca i32, align 4
  %p.upperbound304 = alloca i32, align 4
  %p.stride305 = alloca i32, align 4
  %omp_loop.tripcount285 = tail call i32 @llvm.smax.i32(i32 %1, i32 0)
  store i32 0, ptr %p.lowerbound303, align 4
  %2 = add nsw i32 %omp_loop.tripcount285, -1
  store i32 %2, ptr %p.upperbound304, align 4
  store i32 1, ptr %p.stride305, align 4
  %omp_global_thread_num316 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num316, i32 92, ptr nonnull %p.lastiter302, ptr nonnull %p.lowerbound303, ptr nonnull %p.upperbound304, ptr nonnull %p.stride305, i32 1, i32 0)
  %3 = load i32, ptr %p.lowerbound303, align 4
  %4 = load i32, ptr %p.upperbound304, align 4
  %reass.sub = sub i32 %4, %3
  %omp_loop.cmp2948.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp2948.not, label %omp_loop.exit291, label %omp_loop.body289.lr.ph

omp_loop.body289.lr.ph:                           ; preds = %teams.alloca266
  %5 = load i32, ptr %loadgep_, align 4, !tbaa !224, !llvm.access.group !274
  %6 = add i32 %4, 1
  %7 = sub i32 %6, %3
  %min.iters.check = icmp ult i32 %7, 8
  br i1 %min.iters.check, label %omp_loop.body289.preheader, label %vector.ph

vector.ph:                                        ; preds = %omp_loop.body289.lr.ph
  %n.vec = and i32 %7, -8
  %broadcast.splatinsert = insertelement <4 x i32> poison, i32 %5, i64 0
  %broadcast.splat = shufflevector <4 x i32> %broadcast.splatinsert, <4 x i32> poison, <4 x i32> zeroinitializer
  %broadcast.splatinsert12 = insertelement <4 x i32> poison, i32 %3, i64 0
  %broadcast.splat13 = shufflevector <4 x i32> %broadcast.splatinsert12, <4 x i32> poison, <4 x i32> zeroinitializer
  %invariant.op = add <4 x i32> splat (i32 4), %broadcast.splat13
  %invariant.op33 = add <4 x i32> %broadcast.splat13, splat (i32 2)
  %invariant.op35 = add <4 x i32> %invariant.op, splat (i32 2)
  br label %vector.body

vector.body:                                      ; preds = %pred.store.continue28, %vector.ph
  %index = phi i32 [ 0, %vector.ph ], [ %index.next, %pred.store.continue28 ]
  %vec.ind = phi <4 x i32> [ <i32 0, i32 1, i32 2, i32 3>, %vector.ph ], [ %vec.ind.next, %pred.store.continue28 ]
  %vec.phi = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %11, %pred.store.continue28 ]
  %vec.phi14 = phi <4 x i32> [ zeroinitializer, %vector.ph ], [ %12, %pred.store.continue28 ]
  %8 = add <4 x i32> %vec.ind, %broadcast.splat13
  %.reass = add <4 x i32> %vec.ind, %invariant.op
  %9 = add <4 x i32> %vec.phi, splat (i32 1)
  %10 = add <4 x i32> %vec.phi14, splat (i32 1)
  %11 = add <4 x i32> %9, %8
  %12 = add <4 x i32> %10, %.reass
  %.reass34 = add <4 x i32> %vec.ind, %invariant.op33
  %.reass36 = add <4 x i32> %vec.ind, %invariant.op35
  %13 = icmp sgt <4 x i32> %.reass34, %broadcast.splat
  %14 = icmp sgt <4 x i32> %.reass36, %broadcast.splat
  %15 = extractelement <4 x i1> %13, i64 0
  br i1 %15, label %pred.store.if, label %pred.store.continue

pred.store.if:                                    ; preds = %vector.body
  %16 = extractelement <4 x i32> %.reass34, i64 0
  store i32 %16, ptr %loadgep_4, align 4, !tbaa !275, !llvm.access.group !274
  br label %pred.store.continue

pred.store.continue:                              ; preds = %pred.store.if, %vector.body
  %17 = extractelement <4 x i1> %13, i64 1
  br i1 %17, label %pred.store.if15, label %pred.store.continue16

pred.store.if15:                                  ; preds = %pred.store.continue
  %18 = extractelement <4 x i32> %.reass34, i64 1
  store i32 %18, ptr %loadgep_4, align 4, !tbaa !275, !llvm.access.group !274
  br label %pred.store.continue16

pred.store.continue16:                            ; preds = %pred.store.if15, %pred.store.continue
  %19 = extractelement <4 x i1> %13, i64 2
  br i1 %19, label %pred.store.if17, label %pred.store.continue18

pred.store.if17:                                  ; preds = %pred.store.continue16
  %20 = extractelement <4 x i32> %.reass34, i64 2
  store i32 %20, ptr %loadgep_4, align 4, !tbaa !275, !llvm.access.group !274
  br label %pred.store.continue18

pred.store.continue18:                            ; preds = %pred.store.if17, %pred.store.continue16
  %21 = extractelement <4 x i1> %13, i64 3
  br i1 %21, label %pred.store.if19, label %pred.store.continue20

pred.store.if19:                                  ; preds = %pred.store.continue18
  %22 = extractelement <4 x i32> %.reass34, i64 3
  store i32 %22, ptr %loadgep_4, align 4, !tbaa !275, !llvm.access.group !274
  br label %pred.store.continue20

pred.store.continue20:                            ; preds = %pred.store.if19, %pred.store.continue18
  %23 = extractelement <4 x i1> %14, i64 0
  br i1 %23, label %pred.store.if21, label %pred.store.continue22

pred.store.if21:                                  ; preds = %pred.store.continue20
  %24 = extractelement <4 x i32> %.reass36, i64 0
  store i32 %24, ptr %loadgep_4, align 4, !tbaa !275, !llvm.access.group !274
  br label %pred.store.continue22

pred.store.continue22:                            ; preds = %pred.store.if21, %pred.store.continue20
  %25 = extractelement <4 x i1> %14, i64 1
  br i1 %25, label %pred.store.if23, label %pred.store.continue24

pred.store.if23:                                  ; preds = %pred.store.continue22
  %26 = extractelement <4 x i32> %.reass36, i64 1
  store i32 %26, ptr %loadgep_4, align 4, !tbaa !275, !llvm.access.group !274
  br label %pred.store.continue24

pred.store.continue24:                            ; preds = %pred.store.if23, %pred.store.continue22
  %27 = extractelement <4 x i1> %14, i64 2
  br i1 %27, label %pred.store.if25, label %pred.store.continue26

pred.store.if25:                                  ; preds = %pred.store.continue24
  %28 = extractelement <4 x i32> %.reass36, i64 2
  store i32 %28, ptr %loadgep_4, align 4, !tbaa !275, !llvm.access.group !274
  br label %pred.store.continue26

pred.store.continue26:                            ; preds = %pred.store.if25, %pred.store.continue24
  %29 = extractelement <4 x i1> %14, i64 3
  br i1 %29, label %pred.store.if27, label %pred.store.continue28

pred.store.if27:                                  ; preds = %pred.store.continue26
  %30 = extractelement <4 x i32> %.reass36, i64 3
  store i32 %30, ptr %loadgep_4, align 4, !tbaa !275, !llvm.access.group !274
  br label %pred.store.continue28

pred.store.continue28:                            ; preds = %pred.store.if27, %pred.store.continue26
  %index.next = add nuw i32 %index, 8
  %vec.ind.next = add <4 x i32> %vec.ind, splat (i32 8)
  %31 = icmp eq i32 %index.next, %n.vec
  br i1 %31, label %middle.block, label %vector.body, !llvm.loop !277

middle.block:                                     ; preds = %pred.store.continue28
  %bin.rdx = add <4 x i32> %12, %11
  %32 = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %bin.rdx)
  %cmp.n = icmp eq i32 %7, %n.vec
  br i1 %cmp.n, label %omp_loop.exit291, label %omp_loop.body289.preheader

omp_loop.body289.preheader:                       ; preds = %omp_loop.body289.lr.ph, %middle.block
  %omp_loop.iv29310.ph = phi i32 [ 0, %omp_loop.body289.lr.ph ], [ %n.vec, %middle.block ]
  %.09.ph = phi i32 [ 0, %omp_loop.body289.lr.ph ], [ %32, %middle.block ]
  br label %omp_loop.body289

omp_loop.exit291:                                 ; preds = %omp_loop.inc290, %middle.block, %teams.alloca266
  %.0.lcssa = phi i32 [ 0, %teams.alloca266 ], [ %32, %middle.block ], [ %36, %omp_loop.inc290 ]
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num316)
  store i32 %.0.lcssa, ptr %0, align 4
  store ptr %0, ptr %red.array308, align 8
  %reduce311 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num316, i32 1, i64 8, ptr nonnull %red.array308, ptr nonnull @.omp.reduction.func.10, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce311, 1
  br i1 %cond, label %reduce.switch.nonatomic312, label %reduce.finalize307

reduce.switch.nonatomic312:                       ; preds = %omp_loop.exit291
  %red.value.0314 = load i32, ptr %loadgep_2, align 4
  %red.private.value.0315 = load i32, ptr %0, align 4
  %33 = add i32 %red.private.value.0315, %red.value.0314
  store i32 %33, ptr %loadgep_2, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num316, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize307

reduce.finalize307:                               ; preds = %omp_loop.exit291, %reduce.switch.nonatomic312
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num316)
  ret void

omp_loop.body289:                                 ; preds = %omp_loop.body289.preheader, %omp_loop.inc290
  %omp_loop.iv29310 = phi i32 [ %omp_loop.next295, %omp_loop.inc290 ], [ %omp_loop.iv29310.ph, %omp_loop.body289.preheader ]
  %.09 = phi i32 [ %36, %omp_loop.inc290 ], [ %.09.ph, %omp_loop.body289.preheader ]
  %34 = add i32 %omp_loop.iv29310, %3
  %35 = add i32 %.09, 1
  %36 = add i32 %35, %34
  %37 = add i32 %34, 2
  %38 = icmp sgt i32 %37, %5
  br i1 %38, label %omp.loop_nest.region298, label %omp_loop.inc290

omp_loop.inc290:                                  ; preds = %omp.loop_nest.region298, %omp_loop.body289
  %omp_loop.next295 = add nuw i32 %omp_loop.iv29310, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv29310, %reass.sub
  br i1 %exitcond.not, label %omp_loop.exit291, label %omp_loop.body289, !llvm.loop !279

omp.loop_nest.region298:                          ; preds = %omp_loop.body289
  store i32 %37, ptr %loadgep_4, align 4, !tbaa !275, !llvm.access.group !274
  br label %omp_loop.inc290
}

define internal void @leagues_..omp_par.21(ptr readnone captures(none) %global.tid.ptr, ptr readnone captures(none) %bound.tid.ptr, ptr readonly captures(none) %data) {
teams.alloca186:
  %loadgep_ = load ptr, ptr %data, align 8, !align !44
  %gep_1 = getelementptr i8, ptr %data, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !44
  %gep_3 = getelementptr i8, ptr %data, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !45
  %structArg352 = alloca { ptr, ptr }, align 8
  %0 = load i32, ptr %loadgep_, align 4, !tbaa !238
  %.not = icmp eq i32 %0, 0
  %omp_global_thread_num190 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  store ptr %loadgep_2, ptr %structArg352, align 8
  %gep_354 = getelementptr inbounds nuw i8, ptr %structArg352, i64 8
  store ptr %loadgep_4, ptr %gep_354, align 8
  %1 = sext i1 %.not to i32
  call void @__kmpc_fork_call_if(ptr nonnull @1, i32 1, ptr nonnull @leagues_..omp_par.20, i32 %1, ptr nonnull %structArg352)
  ret void
}

; Function Attrs: nounwind
define internal void @leagues_..omp_par.20(ptr noalias readnone captures(none) %tid.addr191, ptr noalias readnone captures(none) %zero.addr192, ptr readonly captures(none) %0) #3 {
omp.par.entry193:
  %loadgep_ = load ptr, ptr %0, align 8, !align !44
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !45
  %1 = alloca i32, align 4
  %red.array250 = alloca [1 x ptr], align 8
  %p.lastiter232 = alloca i32, align 4
  %p.lowerbound233 = alloca i32, align 4
  %p.upperbound234 = alloca i32, align 4
  %p.stride235 = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array240 = alloca [1 x ptr], align 8
  %p.distupperbound237 = alloca i32, align 4
  %3 = load i32, ptr %loadgep_, align 4, !tbaa !224
  store i32 0, ptr %1, align 4
  %omp_loop.tripcount219 = tail call i32 @llvm.smax.i32(i32 %3, i32 0)
  store i32 0, ptr %p.lowerbound233, align 4
  %4 = add nsw i32 %omp_loop.tripcount219, -1
  store i32 %4, ptr %p.upperbound234, align 4
  store i32 1, ptr %p.stride235, align 4
  %omp_global_thread_num258 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  call void @__kmpc_dist_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num258, i32 34, ptr nonnull %p.lastiter232, ptr nonnull %p.lowerbound233, ptr nonnull %p.upperbound234, ptr nonnull %p.distupperbound237, ptr nonnull %p.stride235, i32 1, i32 0)
  %5 = load i32, ptr %p.lowerbound233, align 4
  %6 = load i32, ptr %p.upperbound234, align 4
  %reass.sub = sub i32 %6, %5
  %omp_loop.cmp2284.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp2284.not, label %omp_loop.exit225, label %omp_loop.body223.lr.ph

omp_loop.body223.lr.ph:                           ; preds = %omp.par.entry193
  %7 = add i32 %5, 2
  %8 = mul i32 %reass.sub, %7
  %9 = add i32 %5, %8
  %10 = xor i32 %5, -1
  %11 = add i32 %6, %10
  %12 = zext i32 %11 to i33
  %13 = zext i32 %reass.sub to i33
  %14 = mul i33 %12, %13
  %15 = lshr i33 %14, 1
  %16 = trunc nuw i33 %15 to i32
  %17 = add i32 %9, %16
  %18 = add i32 %17, 1
  br label %omp_loop.exit225

omp_loop.exit225:                                 ; preds = %omp_loop.body223.lr.ph, %omp.par.entry193
  %.lcssa = phi i32 [ 0, %omp.par.entry193 ], [ %18, %omp_loop.body223.lr.ph ]
  store i32 %.lcssa, ptr %2, align 4
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num258)
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num258)
  store ptr %2, ptr %red.array240, align 8
  %reduce243 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num258, i32 1, i64 8, ptr nonnull %red.array240, ptr nonnull @.omp.reduction.func.8, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce243, 1
  br i1 %cond, label %reduce.switch.nonatomic244, label %reduce.finalize239

reduce.switch.nonatomic244:                       ; preds = %omp_loop.exit225
  %red.private.value.0247 = load i32, ptr %2, align 4
  store i32 %red.private.value.0247, ptr %1, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num258, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize239

reduce.finalize239:                               ; preds = %omp_loop.exit225, %reduce.switch.nonatomic244
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num258)
  store ptr %1, ptr %red.array250, align 8
  %reduce253 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num258, i32 1, i64 8, ptr nonnull %red.array250, ptr nonnull @.omp.reduction.func.9, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond3 = icmp eq i32 %reduce253, 1
  br i1 %cond3, label %reduce.switch.nonatomic254, label %reduce.finalize249

reduce.switch.nonatomic254:                       ; preds = %reduce.finalize239
  %red.value.0256 = load i32, ptr %loadgep_2, align 4
  %red.private.value.0257 = load i32, ptr %1, align 4
  %19 = add i32 %red.private.value.0257, %red.value.0256
  store i32 %19, ptr %loadgep_2, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num258, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize249

reduce.finalize249:                               ; preds = %reduce.finalize239, %reduce.switch.nonatomic254
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num258)
  ret void
}

; Function Attrs: nounwind
define internal void @leagues_..omp_par.19(ptr readnone captures(none) %global.tid.ptr, ptr readnone captures(none) %bound.tid.ptr, ptr readonly captures(none) %data) #3 {
teams.alloca107:
  %loadgep_ = load ptr, ptr %data, align 8, !align !44
  %gep_1 = getelementptr i8, ptr %data, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !45
  %structArg344 = alloca { ptr, ptr }, align 8
  %omp_global_thread_num111 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  store ptr %loadgep_, ptr %structArg344, align 8
  %gep_346 = getelementptr inbounds nuw i8, ptr %structArg344, i64 8
  store ptr %loadgep_2, ptr %gep_346, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @leagues_..omp_par.18, ptr nonnull %structArg344)
  ret void
}

; Function Attrs: nounwind
define internal void @leagues_..omp_par.18(ptr noalias readnone captures(none) %tid.addr112, ptr noalias readnone captures(none) %zero.addr113, ptr readonly captures(none) %0) #3 {
omp.par.entry114:
  %loadgep_ = load ptr, ptr %0, align 8, !align !44
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !45
  %1 = alloca i32, align 4
  %red.array170 = alloca [1 x ptr], align 8
  %p.lastiter153 = alloca i32, align 4
  %p.lowerbound154 = alloca i32, align 4
  %p.upperbound155 = alloca i32, align 4
  %p.stride156 = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array160 = alloca [1 x ptr], align 8
  %3 = load i32, ptr %loadgep_, align 4, !tbaa !224
  store i32 0, ptr %1, align 4
  store i32 0, ptr %2, align 4
  %omp_loop.tripcount140 = tail call i32 @llvm.smax.i32(i32 %3, i32 0)
  store i32 1, ptr %p.lowerbound154, align 4
  store i32 %omp_loop.tripcount140, ptr %p.upperbound155, align 4
  store i32 1, ptr %p.stride156, align 4
  %omp_global_thread_num178 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  tail call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num178, i32 1073741859, i32 1, i32 %omp_loop.tripcount140, i32 1, i32 1)
  %4 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num178, ptr nonnull %p.lastiter153, ptr nonnull %p.lowerbound154, ptr nonnull %p.upperbound155, ptr nonnull %p.stride156)
  %.not6 = icmp eq i32 %4, 0
  br i1 %.not6, label %omp_loop.exit146, label %omp_loop.header142.preheader

omp_loop.preheader141.outer.cond.loopexit:        ; preds = %omp_loop.body144.preheader, %omp_loop.header142.preheader
  %.lcssa = phi i32 [ %.promoted, %omp_loop.header142.preheader ], [ %18, %omp_loop.body144.preheader ]
  store i32 %.lcssa, ptr %2, align 4
  %5 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num178, ptr nonnull %p.lastiter153, ptr nonnull %p.lowerbound154, ptr nonnull %p.upperbound155, ptr nonnull %p.stride156)
  %.not = icmp eq i32 %5, 0
  br i1 %.not, label %omp_loop.exit146, label %omp_loop.header142.preheader

omp_loop.header142.preheader:                     ; preds = %omp.par.entry114, %omp_loop.preheader141.outer.cond.loopexit
  %.promoted = phi i32 [ %.lcssa, %omp_loop.preheader141.outer.cond.loopexit ], [ 0, %omp.par.entry114 ]
  %lb8.in = load i32, ptr %p.lowerbound154, align 4
  %lb8 = add i32 %lb8.in, -1
  %ub = load i32, ptr %p.upperbound155, align 4
  %omp_loop.cmp1494 = icmp ult i32 %lb8, %ub
  br i1 %omp_loop.cmp1494, label %omp_loop.body144.preheader, label %omp_loop.preheader141.outer.cond.loopexit

omp_loop.body144.preheader:                       ; preds = %omp_loop.header142.preheader
  %6 = add i32 %.promoted, %lb8.in
  %7 = sub i32 %ub, %lb8.in
  %8 = add i32 %lb8.in, 1
  %9 = mul i32 %7, %8
  %10 = add i32 %6, %9
  %11 = xor i32 %lb8.in, -1
  %12 = add i32 %ub, %11
  %13 = zext i32 %12 to i33
  %14 = zext i32 %7 to i33
  %15 = mul i33 %13, %14
  %16 = lshr i33 %15, 1
  %17 = trunc nuw i33 %16 to i32
  %18 = add i32 %10, %17
  br label %omp_loop.preheader141.outer.cond.loopexit

omp_loop.exit146:                                 ; preds = %omp_loop.preheader141.outer.cond.loopexit, %omp.par.entry114
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num178)
  store ptr %2, ptr %red.array160, align 8
  %reduce163 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num178, i32 1, i64 8, ptr nonnull %red.array160, ptr nonnull @.omp.reduction.func.6, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce163, 1
  br i1 %cond, label %reduce.switch.nonatomic164, label %reduce.finalize159

reduce.switch.nonatomic164:                       ; preds = %omp_loop.exit146
  %red.private.value.0167 = load i32, ptr %2, align 4
  store i32 %red.private.value.0167, ptr %1, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num178, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize159

reduce.finalize159:                               ; preds = %omp_loop.exit146, %reduce.switch.nonatomic164
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num178)
  store ptr %1, ptr %red.array170, align 8
  %reduce173 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num178, i32 1, i64 8, ptr nonnull %red.array170, ptr nonnull @.omp.reduction.func.7, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond3 = icmp eq i32 %reduce173, 1
  br i1 %cond3, label %reduce.switch.nonatomic174, label %reduce.finalize169

reduce.switch.nonatomic174:                       ; preds = %reduce.finalize159
  %red.value.0176 = load i32, ptr %loadgep_2, align 4
  %red.private.value.0177 = load i32, ptr %1, align 4
  %19 = add i32 %red.private.value.0177, %red.value.0176
  store i32 %19, ptr %loadgep_2, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num178, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize169

reduce.finalize169:                               ; preds = %reduce.finalize159, %reduce.switch.nonatomic174
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num178)
  ret void
}

; Function Attrs: nounwind
define internal void @leagues_..omp_par.17(ptr readnone captures(none) %global.tid.ptr, ptr readnone captures(none) %bound.tid.ptr, ptr readonly captures(none) %data) #3 {
teams.alloca31:
  %loadgep_ = load i64, ptr %data, align 8
  %gep_1 = getelementptr i8, ptr %data, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !44
  %gep_3 = getelementptr i8, ptr %data, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !45
  %gep_5 = getelementptr i8, ptr %data, i64 24
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !45
  %gep_7 = getelementptr i8, ptr %data, i64 32
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !45
  %structArg331 = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %.reloaded = alloca i64, align 8
  %omp_global_thread_num35 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  store i64 %loadgep_, ptr %.reloaded, align 8
  store ptr %.reloaded, ptr %structArg331, align 8
  %gep_332 = getelementptr inbounds nuw i8, ptr %structArg331, i64 8
  store ptr %loadgep_2, ptr %gep_332, align 8
  %gep_333 = getelementptr inbounds nuw i8, ptr %structArg331, i64 16
  store ptr %loadgep_4, ptr %gep_333, align 8
  %gep_334 = getelementptr inbounds nuw i8, ptr %structArg331, i64 24
  store ptr %loadgep_6, ptr %gep_334, align 8
  %gep_335 = getelementptr inbounds nuw i8, ptr %structArg331, i64 32
  store ptr %loadgep_8, ptr %gep_335, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @leagues_..omp_par.16, ptr nonnull %structArg331)
  ret void
}

; Function Attrs: nounwind
define internal void @leagues_..omp_par.16(ptr noalias readnone captures(none) %tid.addr36, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #3 {
omp.par.entry:
  %gep_ = getelementptr i8, ptr %0, i64 8
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !44
  %gep_1 = getelementptr i8, ptr %0, i64 16
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !45
  %gep_3 = getelementptr i8, ptr %0, i64 24
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !45
  %gep_5 = getelementptr i8, ptr %0, i64 32
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !45
  %1 = alloca i32, align 4
  %red.array92 = alloca [1 x ptr], align 8
  %p.lastiter75 = alloca i32, align 4
  %p.lowerbound76 = alloca i32, align 4
  %p.upperbound77 = alloca i32, align 4
  %p.stride78 = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array82 = alloca [1 x ptr], align 8
  %p.distupperbound = alloca i32, align 4
  %3 = load i32, ptr %loadgep_, align 4, !tbaa !224
  store i32 0, ptr %1, align 4
  %omp_loop.tripcount58 = tail call i32 @llvm.smax.i32(i32 %3, i32 0)
  store i32 0, ptr %p.lowerbound76, align 4
  %4 = add nsw i32 %omp_loop.tripcount58, -1
  store i32 %4, ptr %p.upperbound77, align 4
  store i32 1, ptr %p.stride78, align 4
  %omp_global_thread_num100 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  call void @__kmpc_dist_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num100, i32 34, ptr nonnull %p.lastiter75, ptr nonnull %p.lowerbound76, ptr nonnull %p.upperbound77, ptr nonnull %p.distupperbound, ptr nonnull %p.stride78, i32 1, i32 0)
  %5 = load i32, ptr %p.lowerbound76, align 4
  %6 = load i32, ptr %p.upperbound77, align 4
  %reass.sub = sub i32 %6, %5
  %omp_loop.cmp6712.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp6712.not, label %omp_loop.exit64, label %omp_loop.body62

omp_loop.exit64:                                  ; preds = %omp_loop.inc63, %omp.par.entry
  %.0.lcssa = phi i32 [ 0, %omp.par.entry ], [ %10, %omp_loop.inc63 ]
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num100)
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num100)
  store i32 %.0.lcssa, ptr %2, align 4
  store ptr %2, ptr %red.array82, align 8
  %reduce85 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num100, i32 1, i64 8, ptr nonnull %red.array82, ptr nonnull @.omp.reduction.func.4, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce85, 1
  br i1 %cond, label %reduce.switch.nonatomic86, label %reduce.finalize81

reduce.switch.nonatomic86:                        ; preds = %omp_loop.exit64
  %red.private.value.089 = load i32, ptr %2, align 4
  store i32 %red.private.value.089, ptr %1, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num100, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize81

reduce.finalize81:                                ; preds = %omp_loop.exit64, %reduce.switch.nonatomic86
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num100)
  store ptr %1, ptr %red.array92, align 8
  %reduce95 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num100, i32 1, i64 8, ptr nonnull %red.array92, ptr nonnull @.omp.reduction.func.5, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond7 = icmp eq i32 %reduce95, 1
  br i1 %cond7, label %reduce.switch.nonatomic96, label %reduce.finalize91

reduce.switch.nonatomic96:                        ; preds = %reduce.finalize81
  %red.value.098 = load i32, ptr %loadgep_2, align 4
  %red.private.value.099 = load i32, ptr %1, align 4
  %7 = add i32 %red.private.value.099, %red.value.098
  store i32 %7, ptr %loadgep_2, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num100, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize91

reduce.finalize91:                                ; preds = %reduce.finalize81, %reduce.switch.nonatomic96
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num100)
  ret void

omp_loop.body62:                                  ; preds = %omp.par.entry, %omp_loop.inc63
  %omp_loop.iv6614 = phi i32 [ %omp_loop.next68, %omp_loop.inc63 ], [ 0, %omp.par.entry ]
  %.013 = phi i32 [ %10, %omp_loop.inc63 ], [ 0, %omp.par.entry ]
  %8 = add i32 %omp_loop.iv6614, %5
  %9 = add i32 %8, 1
  %10 = add i32 %9, %.013
  %11 = call i32 @omp_get_team_num() #3, !llvm.access.group !280
  %12 = sext i32 %9 to i64
  %13 = getelementptr i32, ptr %loadgep_4, i64 %12
  %14 = getelementptr i8, ptr %13, i64 -4
  store i32 %11, ptr %14, align 4, !tbaa !245, !llvm.access.group !280
  %15 = load i32, ptr %loadgep_, align 4, !tbaa !224, !llvm.access.group !280
  %16 = add i32 %8, 2
  %17 = icmp sgt i32 %16, %15
  br i1 %17, label %omp.loop_nest.region71, label %omp_loop.inc63

omp_loop.inc63:                                   ; preds = %omp.loop_nest.region71, %omp_loop.body62
  %omp_loop.next68 = add nuw i32 %omp_loop.iv6614, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv6614, %reass.sub
  br i1 %exitcond.not, label %omp_loop.exit64, label %omp_loop.body62, !llvm.loop !281

omp.loop_nest.region71:                           ; preds = %omp_loop.body62
  store i32 %16, ptr %loadgep_6, align 4, !tbaa !275, !llvm.access.group !280
  br label %omp_loop.inc63
}

define internal void @leagues_..omp_par.15(ptr readnone captures(none) %global.tid.ptr, ptr readnone captures(none) %bound.tid.ptr, ptr readonly captures(none) %data) {
teams.alloca17:
  %loadgep_ = load ptr, ptr %data, align 8, !align !44
  %gep_3 = getelementptr i8, ptr %data, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !45
  %0 = load i32, ptr %loadgep_, align 4, !tbaa !224
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %omp_loop.tripcount = tail call i32 @llvm.smax.i32(i32 %0, i32 0)
  store i32 0, ptr %p.lowerbound, align 4
  %1 = add nsw i32 %omp_loop.tripcount, -1
  %.inv = icmp sgt i32 %0, 0
  %2 = select i1 %.inv, i32 %1, i32 0
  store i32 %2, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num23 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num23, i32 91, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride, i32 1, i32 3)
  %omp_firstchunk.lb = load i32, ptr %p.lowerbound, align 4
  %omp_firstchunk.ub = load i32, ptr %p.upperbound, align 4
  %3 = add i32 %omp_firstchunk.ub, 1
  %omp_chunk.range = sub i32 %3, %omp_firstchunk.lb
  %omp_dispatch.stride = load i32, ptr %p.stride, align 4
  %4 = sub nuw i32 %omp_loop.tripcount, %omp_firstchunk.lb
  %.not = icmp ugt i32 %omp_loop.tripcount, %omp_firstchunk.lb
  %5 = add nsw i32 %4, -1
  %6 = udiv i32 %5, %omp_dispatch.stride
  %7 = add i32 %6, 1
  %.not5 = icmp ugt i32 %4, %omp_dispatch.stride
  %8 = select i1 %.not5, i32 %7, i32 1
  %omp_dispatch.cmp69 = icmp ne i32 %8, 0
  %omp_dispatch.cmp10 = select i1 %.not, i1 %omp_dispatch.cmp69, i1 false
  br i1 %omp_dispatch.cmp10, label %omp_dispatch.body, label %omp_dispatch.exit

omp_dispatch.exit:                                ; preds = %omp_dispatch.inc, %teams.alloca17
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num23)
  ret void

omp_dispatch.body:                                ; preds = %teams.alloca17, %omp_dispatch.inc
  %omp_dispatch.iv11 = phi i32 [ %omp_dispatch.next, %omp_dispatch.inc ], [ 0, %teams.alloca17 ]
  %9 = mul i32 %omp_dispatch.iv11, %omp_dispatch.stride
  %10 = add i32 %9, %omp_firstchunk.lb
  %11 = add i32 %9, %3
  %omp_chunk.is_last.not = icmp ult i32 %11, %omp_loop.tripcount
  %12 = sub i32 %omp_loop.tripcount, %10
  %omp_chunk.tripcount = select i1 %omp_chunk.is_last.not, i32 %omp_chunk.range, i32 %12
  %omp_loop.cmp7.not = icmp eq i32 %omp_chunk.tripcount, 0
  br i1 %omp_loop.cmp7.not, label %omp_dispatch.inc, label %omp_loop.body.lr.ph

omp_loop.body.lr.ph:                              ; preds = %omp_dispatch.body
  %13 = add i32 %10, 1
  br label %omp_loop.body

omp_dispatch.inc:                                 ; preds = %omp_loop.body, %omp_dispatch.body
  %omp_dispatch.next = add nuw i32 %omp_dispatch.iv11, 1
  %omp_dispatch.cmp6 = icmp ugt i32 %8, %omp_dispatch.next
  br i1 %omp_dispatch.cmp6, label %omp_dispatch.body, label %omp_dispatch.exit

omp_loop.body:                                    ; preds = %omp_loop.body.lr.ph, %omp_loop.body
  %omp_loop.iv8 = phi i32 [ 0, %omp_loop.body.lr.ph ], [ %omp_loop.next, %omp_loop.body ]
  %14 = add i32 %13, %omp_loop.iv8
  %15 = call i32 @omp_get_team_num(), !llvm.access.group !284
  %16 = sext i32 %14 to i64
  %17 = getelementptr i32, ptr %loadgep_4, i64 %16
  %18 = getelementptr i8, ptr %17, i64 -4
  store i32 %15, ptr %18, align 4, !tbaa !245, !llvm.access.group !284
  %omp_loop.next = add nuw i32 %omp_loop.iv8, 1
  %omp_loop.cmp = icmp ult i32 %omp_loop.next, %omp_chunk.tripcount
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_dispatch.inc, !llvm.loop !285
}

define internal void @leagues_..omp_par.14(ptr readnone captures(none) %global.tid.ptr, ptr readnone captures(none) %bound.tid.ptr, ptr readonly captures(none) %data) {
teams.alloca7:
  %loadgep_ = load ptr, ptr %data, align 8, !align !45
  %0 = tail call i32 @omp_get_num_teams()
  store i32 %0, ptr %loadgep_, align 4, !tbaa !230
  ret void
}

define internal void @leagues_..omp_par(ptr readnone captures(none) %global.tid.ptr, ptr readnone captures(none) %bound.tid.ptr, ptr readonly captures(none) %data) {
teams.alloca:
  %loadgep_ = load ptr, ptr %data, align 8, !align !45
  %gep_1 = getelementptr i8, ptr %data, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !45
  %0 = tail call i32 @omp_get_team_num()
  %1 = icmp eq i32 %0, 0
  br i1 %1, label %omp.teams.region1, label %omp.teams.region2

omp.teams.region2:                                ; preds = %omp.teams.region1, %teams.alloca
  %2 = load i32, ptr %loadgep_, align 4, !tbaa !287
  %3 = add i32 %2, 1
  store i32 %3, ptr %loadgep_, align 4, !tbaa !287
  ret void

omp.teams.region1:                                ; preds = %teams.alloca
  %4 = tail call i32 @omp_get_num_teams()
  store i32 %4, ptr %loadgep_2, align 4, !tbaa !230
  br label %omp.teams.region2
}

define void @_QQmain() local_unnamed_addr {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  store i32 101, ptr %1, align 4, !tbaa !288
  store i32 4, ptr %2, align 4, !tbaa !288
  call void @schedules_(ptr nonnull %1, ptr nonnull %2)
  store i32 1, ptr %3, align 4, !tbaa !288
  store i32 0, ptr %4, align 4, !tbaa !288
  store i32 1, ptr %5, align 4, !tbaa !288
  call void @ranges_(ptr nonnull %3, ptr nonnull %4, ptr nonnull %5)
  store i32 5, ptr %6, align 4, !tbaa !288
  store i32 5, ptr %7, align 4, !tbaa !288
  store i32 3, ptr %8, align 4, !tbaa !288
  call void @ranges_(ptr nonnull %6, ptr nonnull %7, ptr nonnull %8)
  store i32 -7, ptr %9, align 4, !tbaa !288
  store i32 40, ptr %10, align 4, !tbaa !288
  store i32 6, ptr %11, align 4, !tbaa !288
  call void @ranges_(ptr nonnull %9, ptr nonnull %10, ptr nonnull %11)
  store i32 40, ptr %12, align 4, !tbaa !288
  store i32 -7, ptr %13, align 4, !tbaa !288
  store i32 -5, ptr %14, align 4, !tbaa !288
  call void @ranges_(ptr nonnull %12, ptr nonnull %13, ptr nonnull %14)
  store i32 1, ptr %15, align 4, !tbaa !288
  store i32 9, ptr %16, align 4, !tbaa !288
  store i32 -1, ptr %17, align 4, !tbaa !288
  call void @ranges_(ptr nonnull %15, ptr nonnull %16, ptr nonnull %17)
  store i32 -2000000000, ptr %18, align 4, !tbaa !288
  store i32 2000000000, ptr %19, align 4, !tbaa !288
  store i32 400000001, ptr %20, align 4, !tbaa !288
  call void @ranges_(ptr nonnull %18, ptr nonnull %19, ptr nonnull %20)
  store i32 9, ptr %21, align 4, !tbaa !288
  call void @nests_(ptr nonnull %21)
  store i32 20, ptr %22, align 4, !tbaa !288
  call void @in_order_(ptr nonnull %22)
  store i32 41, ptr %23, align 4, !tbaa !288
  call void @linear_and_simd_(ptr nonnull %23, ptr nonnull poison)
  store i32 50, ptr %24, align 4, !tbaa !288
  store i32 1, ptr %25, align 4, !tbaa !288
  call void @leagues_(ptr nonnull %24, ptr nonnull %25)
  %26 = tail call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX2869302C206129, i64 7, ptr null, i32 6, ptr null, i32 0) #12
  %27 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !12
  %28 = tail call i1 @_FortranAioOutputInteger32(ptr %26, i32 %27) #12
  %29 = tail call i1 @_FortranAioOutputAscii(ptr %26, ptr nonnull @_QQclX20706173736564, i64 7) #12
  %30 = tail call i32 @_FortranAioEndIoStatement(ptr %26) #12
  ret void
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputAscii(ptr, ptr, i64) local_unnamed_addr

declare i32 @_FortranAioEndIoStatement(ptr) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputInteger32(ptr, i32) local_unnamed_addr

; Function Attrs: nounwind
declare double @omp_get_wtime() local_unnamed_addr #3

; Function Attrs: nounwind
declare i32 @omp_get_max_threads() local_unnamed_addr #3

; Function Attrs: nounwind
declare i32 @omp_get_thread_num() local_unnamed_addr #3

declare ptr @_FortranAioBeginExternalListOutput(i32, ptr, i32) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputDescriptor(ptr, ptr) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputInteger64(ptr, i64) local_unnamed_addr

declare i32 @omp_get_team_num() local_unnamed_addr

declare i32 @omp_get_num_teams() local_unnamed_addr

declare void @_FortranAProgramStart(i32, ptr, ptr, ptr) local_unnamed_addr

declare void @_FortranAProgramEndStatement() local_unnamed_addr

define noundef i32 @main(i32 %0, ptr %1, ptr %2) local_unnamed_addr {
  tail call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null)
  tail call void @_QQmain()
  tail call void @_FortranAProgramEndStatement()
  ret i32 0
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #3

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) local_unnamed_addr #4

; Function Attrs: convergent nounwind
declare i32 @__kmpc_single(ptr, i32) local_unnamed_addr #4

; Function Attrs: convergent nounwind
declare void @__kmpc_end_single(ptr, i32) local_unnamed_addr #4

; Function Attrs: nounwind
declare void @__kmpc_dispatch_init_4u(ptr, i32, i32, i32, i32, i32, i32) local_unnamed_addr #3

; Function Attrs: nounwind
declare i32 @__kmpc_dispatch_next_4u(ptr, i32, ptr, ptr, ptr, ptr) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #5

; Function Attrs: nounwind
declare void @__kmpc_dispatch_init_8u(ptr, i32, i32, i64, i64, i64, i64) local_unnamed_addr #3

; Function Attrs: nounwind
declare i32 @__kmpc_dispatch_next_8u(ptr, i32, ptr, ptr, ptr, ptr) local_unnamed_addr #3

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
omp.reduction.nonatomic.body:
  %2 = load ptr, ptr %0, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load ptr, ptr %1, align 8
  %5 = load ptr, ptr %4, align 8
  %.sroa.0.0.copyload = load ptr, ptr %3, align 1
  %.sroa.24.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 40
  %.sroa.24.0.copyload = load i64, ptr %.sroa.24.0..sroa_idx, align 1
  %.sroa.05.0.copyload = load ptr, ptr %5, align 1
  %.sroa.27.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 40
  %.sroa.27.0.copyload = load i64, ptr %.sroa.27.0..sroa_idx, align 1
  %6 = load i64, ptr %.sroa.0.0.copyload, align 8
  %7 = load i64, ptr %.sroa.05.0.copyload, align 8
  %8 = add i64 %7, %6
  store i64 %8, ptr %.sroa.0.0.copyload, align 8
  %9 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %.sroa.24.0.copyload
  %10 = getelementptr i8, ptr %.sroa.05.0.copyload, i64 %.sroa.27.0.copyload
  %11 = load i64, ptr %9, align 8
  %12 = load i64, ptr %10, align 8
  %13 = add i64 %12, %11
  store i64 %13, ptr %9, align 8
  %14 = shl nsw i64 %.sroa.24.0.copyload, 1
  %15 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %14
  %16 = shl nsw i64 %.sroa.27.0.copyload, 1
  %17 = getelementptr i8, ptr %.sroa.05.0.copyload, i64 %16
  %18 = load i64, ptr %15, align 8
  %19 = load i64, ptr %17, align 8
  %20 = add i64 %19, %18
  store i64 %20, ptr %15, align 8
  ret void
}

; Function Attrs: convergent nounwind
declare i32 @__kmpc_reduce(ptr, i32, i32, i64, ptr, ptr, ptr) local_unnamed_addr #4

; Function Attrs: convergent nounwind
declare void @__kmpc_end_reduce(ptr, i32, ptr) local_unnamed_addr #4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.1(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i64, ptr %3, align 8
  %5 = load ptr, ptr %1, align 8
  %6 = load i64, ptr %5, align 8
  %7 = add i64 %6, %4
  store i64 %7, ptr %3, align 8
  ret void
}

; Function Attrs: convergent nounwind
declare void @__kmpc_ordered(ptr, i32) local_unnamed_addr #4

; Function Attrs: convergent nounwind
declare void @__kmpc_end_ordered(ptr, i32) local_unnamed_addr #4

; Function Attrs: nounwind
declare void @__kmpc_dispatch_fini_4u(ptr, i32) local_unnamed_addr #3

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.2(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  ret void
}

declare void @__kmpc_push_num_teams_51(ptr, i32, i32, i32, i32) local_unnamed_addr

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.3(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  ret void
}

; Function Attrs: nounwind
declare void @__kmpc_dist_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #3

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.4(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.5(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.6(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.7(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.8(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.9(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.10(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  ret void
}

; Function Attrs: nounwind
declare !callback !293 void @__kmpc_fork_call(ptr, i32, ptr, ...) local_unnamed_addr #3

; Function Attrs: nounwind
declare !callback !293 void @__kmpc_fork_teams(ptr, i32, ptr, ...) local_unnamed_addr #3

declare !callback !293 void @__kmpc_fork_call_if(ptr, i32, ptr, i32, ptr) local_unnamed_addr

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #7

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #8

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #9

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.abs.i64(i64, i1 immarg) #9

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.usub.sat.i32(i32, i32) #7

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #10

; Function Attrs: nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #11

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.umax.v4i32(<4 x i32>, <4 x i32>) #7

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.umax.v4i32(<4 x i32>) #9

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.umax.v2i32(<2 x i32>) #9

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #9

attributes #0 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #1 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #2 = { memory(readwrite, target_mem0: none, target_mem1: none) }
attributes #3 = { nounwind }
attributes #4 = { convergent nounwind }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #9 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #11 = { nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #12 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #13 = { nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{!4, !4, i64 0}
!4 = !{!"dummy arg data/_QMchecksFcheckEholds", !5, i64 0}
!5 = !{!"dummy arg data", !6, i64 0}
!6 = !{!"any data access", !7, i64 0}
!7 = !{!"any access", !8, i64 0}
!8 = !{!"Flang function root _QMchecksPcheck"}
!9 = !{!10, !10, i64 0}
!10 = !{!"global data/_QMchecksEpassed", !11, i64 0}
!11 = !{!"global data", !6, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"global data/_QMchecksEpassed", !14, i64 0}
!14 = !{!"global data", !15, i64 0}
!15 = !{!"any data access", !16, i64 0}
!16 = !{!"any access", !17, i64 0}
!17 = !{!"Flang function root _QMchecksPreport"}
!18 = !{!19, !19, i64 0}
!19 = !{!"dummy arg data/_QFschedulesEn", !20, i64 0}
!20 = !{!"dummy arg data", !21, i64 0}
!21 = !{!"any data access", !22, i64 0}
!22 = !{!"any access", !23, i64 0}
!23 = !{!"Flang function root _QPschedules"}
!24 = !{!25, !25, i64 0}
!25 = !{!"allocated data/_QFschedulesEthreads", !26, i64 0}
!26 = !{!"allocated data", !21, i64 0}
!27 = !{!28, !28, i64 0}
!28 = !{!"allocated data/_QFschedulesEhits", !26, i64 0}
!29 = !{!30, !32}
!30 = distinct !{!30, !31, !"_QMchecksPcheck: argument 0"}
!31 = distinct !{!31, !"_QMchecksPcheck"}
!32 = distinct !{!32, !31, !"_QMchecksPcheck: argument 1"}
!33 = !{!32}
!34 = !{!35, !35, i64 0}
!35 = !{!"dummy arg data/_QFschedulesEchunk", !20, i64 0}
!36 = !{!37, !37, i64 0}
!37 = !{!"allocated data/_QFschedulesEowner", !26, i64 0}
!38 = !{!39, !41}
!39 = distinct !{!39, !40, !"_QMchecksPcheck: argument 0"}
!40 = distinct !{!40, !"_QMchecksPcheck"}
!41 = distinct !{!41, !40, !"_QMchecksPcheck: argument 1"}
!42 = !{!41}
!43 = !{i64 8}
!44 = !{i64 1}
!45 = !{i64 4}
!46 = distinct !{}
!47 = !{!48, !48, i64 0}
!48 = !{!"allocated data/_QFschedulesEi", !26, i64 0}
!49 = distinct !{!49, !50, !51, !52}
!50 = !{!"llvm.loop.parallel_accesses", !46}
!51 = !{!"llvm.loop.isvectorized", i32 1}
!52 = !{!"llvm.loop.unroll.runtime.disable"}
!53 = distinct !{}
!54 = distinct !{!54, !55, !51, !52}
!55 = !{!"llvm.loop.parallel_accesses", !53}
!56 = distinct !{}
!57 = distinct !{!57, !58}
!58 = !{!"llvm.loop.parallel_accesses", !56}
!59 = distinct !{!59, !55, !51}
!60 = distinct !{!60, !50, !51}
!61 = distinct !{}
!62 = distinct !{!62, !63}
!63 = !{!"llvm.loop.parallel_accesses", !61}
!64 = !{!65, !67}
!65 = distinct !{!65, !66, !"_QMchecksPcheck: argument 0"}
!66 = distinct !{!66, !"_QMchecksPcheck"}
!67 = distinct !{!67, !66, !"_QMchecksPcheck: argument 1"}
!68 = !{!67}
!69 = !{!70, !70, i64 0}
!70 = !{!"allocated data/_QFrangesEgot", !71, i64 0}
!71 = !{!"allocated data", !72, i64 0}
!72 = !{!"any data access", !73, i64 0}
!73 = !{!"any access", !74, i64 0}
!74 = !{!"Flang function root _QPranges"}
!75 = !{!76, !76, i64 0}
!76 = !{!"dummy arg data/_QFrangesEfirst", !77, i64 0}
!77 = !{!"dummy arg data", !72, i64 0}
!78 = !{!79, !79, i64 0}
!79 = !{!"dummy arg data/_QFrangesElast", !77, i64 0}
!80 = !{!81, !81, i64 0}
!81 = !{!"dummy arg data/_QFrangesEstep", !77, i64 0}
!82 = !{!83, !83, i64 0}
!83 = !{!"descriptor member", !73, i64 0}
!84 = !{!85, !85, i64 0}
!85 = !{!"allocated data/_QFrangesEwanted", !71, i64 0}
!86 = !{!72, !72, i64 0}
!87 = distinct !{!87, !88}
!88 = !{!"llvm.loop.parallel_accesses", !89}
!89 = distinct !{}
!90 = !{!91, !91, i64 0}
!91 = !{!"dummy arg data/_QFnestsEn", !92, i64 0}
!92 = !{!"dummy arg data", !93, i64 0}
!93 = !{!"any data access", !94, i64 0}
!94 = !{!"any access", !95, i64 0}
!95 = !{!"Flang function root _QPnests"}
!96 = !{!97, !97, i64 0}
!97 = !{!"allocated data/_QFnestsEcube", !98, i64 0}
!98 = !{!"allocated data", !93, i64 0}
!99 = !{!100, !100, i64 0}
!100 = !{!"allocated data/", !98, i64 0}
!101 = !{!102, !104}
!102 = distinct !{!102, !103, !"_QMchecksPcheck: argument 0"}
!103 = distinct !{!103, !"_QMchecksPcheck"}
!104 = distinct !{!104, !103, !"_QMchecksPcheck: argument 1"}
!105 = !{!104}
!106 = !{!107, !109}
!107 = distinct !{!107, !108, !"_QMchecksPcheck: argument 0"}
!108 = distinct !{!108, !"_QMchecksPcheck"}
!109 = distinct !{!109, !108, !"_QMchecksPcheck: argument 1"}
!110 = !{!109}
!111 = !{!112, !112, i64 0}
!112 = !{!"allocated data/_QFnestsElast", !98, i64 0}
!113 = !{!114, !116}
!114 = distinct !{!114, !115, !"_QMchecksPcheck: argument 0"}
!115 = distinct !{!115, !"_QMchecksPcheck"}
!116 = distinct !{!116, !115, !"_QMchecksPcheck: argument 1"}
!117 = !{!116}
!118 = !{!119, !119, i64 0}
!119 = !{!"allocated data/_QFnestsEorder", !98, i64 0}
!120 = !{!121, !123}
!121 = distinct !{!121, !122, !"_QMchecksPcheck: argument 0"}
!122 = distinct !{!122, !"_QMchecksPcheck"}
!123 = distinct !{!123, !122, !"_QMchecksPcheck: argument 1"}
!124 = !{!123}
!125 = !{!126, !128}
!126 = distinct !{!126, !127, !"_QMchecksPcheck: argument 0"}
!127 = distinct !{!127, !"_QMchecksPcheck"}
!128 = distinct !{!128, !127, !"_QMchecksPcheck: argument 1"}
!129 = !{!128}
!130 = !{!131, !133}
!131 = distinct !{!131, !132, !"_QMchecksPcheck: argument 0"}
!132 = distinct !{!132, !"_QMchecksPcheck"}
!133 = distinct !{!133, !132, !"_QMchecksPcheck: argument 1"}
!134 = !{!133}
!135 = !{!136, !136, i64 0}
!136 = !{!"dummy arg data/_QFin_orderEn", !137, i64 0}
!137 = !{!"dummy arg data", !138, i64 0}
!138 = !{!"any data access", !139, i64 0}
!139 = !{!"any access", !140, i64 0}
!140 = !{!"Flang function root _QPin_order"}
!141 = !{!142, !142, i64 0}
!142 = !{!"allocated data/_QFin_orderEcount", !143, i64 0}
!143 = !{!"allocated data", !138, i64 0}
!144 = !{!145, !145, i64 0}
!145 = !{!"allocated data/_QFin_orderEseen", !143, i64 0}
!146 = !{!147, !149}
!147 = distinct !{!147, !148, !"_QMchecksPcheck: argument 0"}
!148 = distinct !{!148, !"_QMchecksPcheck"}
!149 = distinct !{!149, !148, !"_QMchecksPcheck: argument 1"}
!150 = !{!149}
!151 = !{!152, !152, i64 0}
!152 = !{!"dummy arg data/_QFlinear_and_simdEn", !153, i64 0}
!153 = !{!"dummy arg data", !154, i64 0}
!154 = !{!"any data access", !155, i64 0}
!155 = !{!"any access", !156, i64 0}
!156 = !{!"Flang function root _QPlinear_and_simd"}
!157 = !{!158, !158, i64 0}
!158 = !{!"allocated data/_QFlinear_and_simdEposition", !159, i64 0}
!159 = !{!"allocated data", !154, i64 0}
!160 = !{!161, !161, i64 0}
!161 = !{!"allocated data/_QFlinear_and_simdEvalues", !159, i64 0}
!162 = !{!163, !165}
!163 = distinct !{!163, !164, !"_QMchecksPcheck: argument 0"}
!164 = distinct !{!164, !"_QMchecksPcheck"}
!165 = distinct !{!165, !164, !"_QMchecksPcheck: argument 1"}
!166 = !{!165}
!167 = !{!168, !168, i64 0}
!168 = !{!"allocated data/_QFlinear_and_simdEwide", !159, i64 0}
!169 = !{!170, !172}
!170 = distinct !{!170, !171, !"_QMchecksPcheck: argument 0"}
!171 = distinct !{!171, !"_QMchecksPcheck"}
!172 = distinct !{!172, !171, !"_QMchecksPcheck: argument 1"}
!173 = !{!172}
!174 = distinct !{}
!175 = distinct !{!175, !176, !51, !52}
!176 = !{!"llvm.loop.parallel_accesses", !174}
!177 = distinct !{!177, !176, !52, !51}
!178 = !{!179, !181}
!179 = distinct !{!179, !180, !"_QMchecksPcheck: argument 0"}
!180 = distinct !{!180, !"_QMchecksPcheck"}
!181 = distinct !{!181, !180, !"_QMchecksPcheck: argument 1"}
!182 = !{!181}
!183 = !{!184, !186}
!184 = distinct !{!184, !185, !"_QMchecksPcheck: argument 0"}
!185 = distinct !{!185, !"_QMchecksPcheck"}
!186 = distinct !{!186, !185, !"_QMchecksPcheck: argument 1"}
!187 = !{!186}
!188 = !{!189, !189, i64 0}
!189 = !{!"allocated data/", !159, i64 0}
!190 = !{!154, !154, i64 0}
!191 = distinct !{!191, !192}
!192 = !{!"llvm.loop.parallel_accesses", !193}
!193 = distinct !{}
!194 = !{!195, !197}
!195 = distinct !{!195, !196, !"_QMchecksPcheck: argument 0"}
!196 = distinct !{!196, !"_QMchecksPcheck"}
!197 = distinct !{!197, !196, !"_QMchecksPcheck: argument 1"}
!198 = !{!197}
!199 = !{!200, !200, i64 0}
!200 = !{!"allocated data/_QFlinear_and_simdEchain", !159, i64 0}
!201 = distinct !{!201, !51, !52}
!202 = distinct !{!202, !52, !51}
!203 = !{!204, !206}
!204 = distinct !{!204, !205, !"_QMchecksPcheck: argument 0"}
!205 = distinct !{!205, !"_QMchecksPcheck"}
!206 = distinct !{!206, !205, !"_QMchecksPcheck: argument 1"}
!207 = !{!206}
!208 = !{!209, !209, i64 0}
!209 = !{!"allocated data/_QFlinear_and_simdEtotal", !159, i64 0}
!210 = !{!211, !213}
!211 = distinct !{!211, !212, !"_QMchecksPcheck: argument 0"}
!212 = distinct !{!212, !"_QMchecksPcheck"}
!213 = distinct !{!213, !212, !"_QMchecksPcheck: argument 1"}
!214 = !{!213}
!215 = distinct !{}
!216 = !{!217, !217, i64 0}
!217 = !{!"allocated data/_QFlinear_and_simdEi", !159, i64 0}
!218 = distinct !{!218, !219, !51, !52}
!219 = !{!"llvm.loop.parallel_accesses", !215}
!220 = distinct !{!220, !219, !52, !51}
!221 = distinct !{}
!222 = distinct !{!222, !223}
!223 = !{!"llvm.loop.parallel_accesses", !221}
!224 = !{!225, !225, i64 0}
!225 = !{!"dummy arg data/_QFleaguesEn", !226, i64 0}
!226 = !{!"dummy arg data", !227, i64 0}
!227 = !{!"any data access", !228, i64 0}
!228 = !{!"any access", !229, i64 0}
!229 = !{!"Flang function root _QPleagues"}
!230 = !{!231, !231, i64 0}
!231 = !{!"allocated data/_QFleaguesEteams", !232, i64 0}
!232 = !{!"allocated data", !227, i64 0}
!233 = !{!234, !236}
!234 = distinct !{!234, !235, !"_QMchecksPcheck: argument 0"}
!235 = distinct !{!235, !"_QMchecksPcheck"}
!236 = distinct !{!236, !235, !"_QMchecksPcheck: argument 1"}
!237 = !{!236}
!238 = !{!239, !239, i64 0}
!239 = !{!"dummy arg data/_QFleaguesEwanted", !226, i64 0}
!240 = !{!241, !243}
!241 = distinct !{!241, !242, !"_QMchecksPcheck: argument 0"}
!242 = distinct !{!242, !"_QMchecksPcheck"}
!243 = distinct !{!243, !242, !"_QMchecksPcheck: argument 1"}
!244 = !{!243}
!245 = !{!246, !246, i64 0}
!246 = !{!"allocated data/_QFleaguesEteam", !232, i64 0}
!247 = !{!248, !250}
!248 = distinct !{!248, !249, !"_QMchecksPcheck: argument 0"}
!249 = distinct !{!249, !"_QMchecksPcheck"}
!250 = distinct !{!250, !249, !"_QMchecksPcheck: argument 1"}
!251 = !{!250}
!252 = !{!253, !253, i64 0}
!253 = !{!"allocated data/_QFleaguesEtotal", !232, i64 0}
!254 = !{!255, !257}
!255 = distinct !{!255, !256, !"_QMchecksPcheck: argument 0"}
!256 = distinct !{!256, !"_QMchecksPcheck"}
!257 = distinct !{!257, !256, !"_QMchecksPcheck: argument 1"}
!258 = !{!257}
!259 = !{!260, !262}
!260 = distinct !{!260, !261, !"_QMchecksPcheck: argument 0"}
!261 = distinct !{!261, !"_QMchecksPcheck"}
!262 = distinct !{!262, !261, !"_QMchecksPcheck: argument 1"}
!263 = !{!262}
!264 = !{!265, !267}
!265 = distinct !{!265, !266, !"_QMchecksPcheck: argument 0"}
!266 = distinct !{!266, !"_QMchecksPcheck"}
!267 = distinct !{!267, !266, !"_QMchecksPcheck: argument 1"}
!268 = !{!267}
!269 = !{!270, !272}
!270 = distinct !{!270, !271, !"_QMchecksPcheck: argument 0"}
!271 = distinct !{!271, !"_QMchecksPcheck"}
!272 = distinct !{!272, !271, !"_QMchecksPcheck: argument 1"}
!273 = !{!272}
!274 = distinct !{}
!275 = !{!276, !276, i64 0}
!276 = !{!"allocated data/_QFleaguesEi", !232, i64 0}
!277 = distinct !{!277, !278, !51, !52}
!278 = !{!"llvm.loop.parallel_accesses", !274}
!279 = distinct !{!279, !278, !52, !51}
!280 = distinct !{}
!281 = distinct !{!281, !282, !283}
!282 = !{!"llvm.loop.parallel_accesses", !280}
!283 = !{!"llvm.loop.vectorize.enable", i1 true}
!284 = distinct !{}
!285 = distinct !{!285, !286}
!286 = !{!"llvm.loop.parallel_accesses", !284}
!287 = !{!227, !227, i64 0}
!288 = !{!289, !289, i64 0}
!289 = !{!"allocated data", !290, i64 0}
!290 = !{!"any data access", !291, i64 0}
!291 = !{!"any access", !292, i64 0}
!292 = !{!"Flang function root _QQmain"}
!293 = !{!294}
!294 = !{i64 2, i64 -1, i64 -1, i1 true}
