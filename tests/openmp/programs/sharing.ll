; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%_QM__fortran_type_infoTcomponent = type { { ptr, i64, i32, i8, i8, i8, i8 }, i8, i8, i8, i8, [4 x i8], i64, %_QM__fortran_type_infoTvalue, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] }, %_QM__fortran_builtinsT__builtin_c_ptr }
%_QM__fortran_type_infoTvalue = type { i8, [7 x i8], i64 }
%_QM__fortran_builtinsT__builtin_c_ptr = type { i64 }
%_QM__fortran_type_infoTderivedtype = type { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8 }, i64, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, i32, i8, i8, i8, i8, i8, [3 x i8] }
%_QMkindsTbag = type { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }
%struct.ident_t = type { i32, i32, i32, i32, ptr }

$_QMkindsEXnXcount = comdat any

$_QMkindsEXdiXbagXcount = comdat any

$_QMkindsEXnXitems = comdat any

$_QMkindsEXnXbag = comdat any

$_QMkindsEXcXbag = comdat any

$_QMkindsEXdtXbag = comdat any

$_QQclX28326129 = comdat any

$_QQclX4641494C454420 = comdat any

$_QQclX2869302C206129 = comdat any

$_QQclX20706173736564 = comdat any

$_QQclX6E756D5F74687265616473 = comdat any

$_QQclX6966 = comdat any

$_QQclX69662077697468206E756D5F74687265616473 = comdat any

$_QQclX70726F635F62696E64 = comdat any

$_QQclX6E6573746564 = comdat any

$_QQclX4f9561e6b5a1ab4e95113855f71084cd = comdat any

$_QQclX616263 = comdat any

$_QQclX78797A = comdat any

$_QQclX66697273747072697661746520636F70696573 = comdat any

$_QQclX666972737470726976617465206B65657073 = comdat any

$_QQclX70726976617465 = comdat any

$_QQclX666972737420616E64206C61737470726976617465 = comdat any

$_QQclX7363616C617220726564756374696F6E73 = comdat any

$_QQclX617272617920726564756374696F6E73 = comdat any

$_QQclX726564756374696F6E2077697468206E6F77616974 = comdat any

$_QQclXf4a11cda58a1349b87cf7ece721a99fa = comdat any

$_QQclX6D61736B6564 = comdat any

$_QQclX74687265616470726976617465206C61737473 = comdat any

$_QQclX6E6577 = comdat any

$_QQclXa980626cf21abb6146853c94a0066ac0 = comdat any

$_QQclX6d571695b0ba00251a3c46054c15f8b6 = comdat any

$_QQclX637269746963616C = comdat any

$_QQclX696E74656765722061746F6D696373 = comdat any

$_QQclX666C6F61742061746F6D696373 = comdat any

$_QQclX63617074757265 = comdat any

$_QQclX63617074757265206265666F7265 = comdat any

$_QQclX77696465207265616420616E64207772697465 = comdat any

$_QQclX72656C6561736520616E642061637175697265 = comdat any

@block_ = common global [4 x i8] zeroinitializer, align 4
@_QMchecksEpassed = local_unnamed_addr global i32 0
@_QMkindsEXnXcount = linkonce_odr constant [5 x i8] c"count", comdat
@_QMkindsEXdiXbagXcount = linkonce_odr constant i32 3, comdat
@_QMkindsEXnXitems = linkonce_odr constant [5 x i8] c"items", comdat
@_QMkindsEXnXbag = linkonce_odr constant [3 x i8] c"bag", comdat
@_QMkindsEown = global i32 11
@_QMkindsEXcXbag = linkonce_odr constant [2 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMkindsEXnXcount, i64 5, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 4, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr { i64 ptrtoint (ptr @_QMkindsEXdiXbagXcount to i64) } }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMkindsEXnXitems, i64 5, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 3, i8 2, i8 4, i8 1, [4 x i8] undef, i64 8, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QMkindsEXdtXbag = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMkindsEXnXbag, i64 3, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 56, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QMkindsEXcXbag, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 2, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 0, i8 0, i8 1, i8 1, [3 x i8] undef }, comdat
@_QQclX28326129 = linkonce constant [4 x i8] c"(2a)", comdat
@_QQclX4641494C454420 = linkonce constant [7 x i8] c"FAILED ", comdat
@_QQclX2869302C206129 = linkonce constant [7 x i8] c"(i0, a)", comdat
@_QQclX20706173736564 = linkonce constant [7 x i8] c" passed", comdat
@_QQclX6E756D5F74687265616473 = linkonce local_unnamed_addr constant [11 x i8] c"num_threads", comdat
@_QQclX6966 = linkonce local_unnamed_addr constant [2 x i8] c"if", comdat
@_QQclX69662077697468206E756D5F74687265616473 = linkonce local_unnamed_addr constant [19 x i8] c"if with num_threads", comdat
@_QQclX70726F635F62696E64 = linkonce local_unnamed_addr constant [9 x i8] c"proc_bind", comdat
@_QQclX6E6573746564 = linkonce local_unnamed_addr constant [6 x i8] c"nested", comdat
@_QQ_QMkindsTbagXDerivedInit = internal unnamed_addr constant %_QMkindsTbag { i32 3, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 27, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] } }
@_QQroX2xr4X0 = internal constant [2 x float] [float 4.000000e+00, float 5.000000e+00]
@_QQroX2xr4X1 = internal constant [2 x float] [float 6.000000e+00, float 7.000000e+00]
@_QQclX4f9561e6b5a1ab4e95113855f71084cd = linkonce constant [48 x i8] c"/tmp/w/openmp/tests/openmp/programs/sharing.f90\00", comdat
@_QQclX616263 = linkonce local_unnamed_addr constant [3 x i8] c"abc", comdat
@_QQclX78797A = linkonce local_unnamed_addr constant [3 x i8] c"xyz", comdat
@_QQclX66697273747072697661746520636F70696573 = linkonce local_unnamed_addr constant [19 x i8] c"firstprivate copies", comdat
@_QQclX666972737470726976617465206B65657073 = linkonce local_unnamed_addr constant [18 x i8] c"firstprivate keeps", comdat
@_QQclX70726976617465 = linkonce local_unnamed_addr constant [7 x i8] c"private", comdat
@_QQclX666972737420616E64206C61737470726976617465 = linkonce local_unnamed_addr constant [21 x i8] c"first and lastprivate", comdat
@_QQroX3xi4X2 = internal constant [3 x i32] [i32 10, i32 20, i32 30]
@_QQclX7363616C617220726564756374696F6E73 = linkonce local_unnamed_addr constant [17 x i8] c"scalar reductions", comdat
@_QQclX617272617920726564756374696F6E73 = linkonce local_unnamed_addr constant [16 x i8] c"array reductions", comdat
@_QQclX726564756374696F6E2077697468206E6F77616974 = linkonce local_unnamed_addr constant [21 x i8] c"reduction with nowait", comdat
@_QQroX3xr4X3 = internal constant [3 x float] [float 1.000000e+00, float 2.000000e+00, float 3.000000e+00]
@_QQclXf4a11cda58a1349b87cf7ece721a99fa = linkonce local_unnamed_addr constant [40 x i8] c"sections, single, copyprivate and copyin", comdat
@_QQclX6D61736B6564 = linkonce local_unnamed_addr constant [6 x i8] c"masked", comdat
@_QQclX74687265616470726976617465206C61737473 = linkonce local_unnamed_addr constant [19 x i8] c"threadprivate lasts", comdat
@_QQclX6E6577 = linkonce local_unnamed_addr constant [3 x i8] c"new", comdat
@_QQclXa980626cf21abb6146853c94a0066ac0 = linkonce local_unnamed_addr constant [50 x i8] c"workshare, a declared reduction and a common block", comdat
@_QQclX6d571695b0ba00251a3c46054c15f8b6 = linkonce local_unnamed_addr constant [40 x i8] c"a task copies a string of assumed length", comdat
@_QQclX637269746963616C = linkonce local_unnamed_addr constant [8 x i8] c"critical", comdat
@_QQclX696E74656765722061746F6D696373 = linkonce local_unnamed_addr constant [15 x i8] c"integer atomics", comdat
@_QQclX666C6F61742061746F6D696373 = linkonce local_unnamed_addr constant [13 x i8] c"float atomics", comdat
@_QQclX63617074757265 = linkonce local_unnamed_addr constant [7 x i8] c"capture", comdat
@_QQclX63617074757265206265666F7265 = linkonce local_unnamed_addr constant [14 x i8] c"capture before", comdat
@_QQclX77696465207265616420616E64207772697465 = linkonce local_unnamed_addr constant [19 x i8] c"wide read and write", comdat
@_QQclX72656C6561736520616E642061637175697265 = linkonce local_unnamed_addr constant [19 x i8] c"release and acquire", comdat
@_QFEword = internal global [3 x i8] c"abc"
@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@.gomp_critical_user_.reduction.var = common global [8 x i32] zeroinitializer, align 8
@_QMkindsEown.cache = common global ptr null, align 8
@2 = private unnamed_addr constant %struct.ident_t { i32 0, i32 34, i32 0, i32 22, ptr @0 }, align 8
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @0 }, align 8
@block_.cache = common global ptr null, align 8
@.gomp_critical_user_.var = common global [8 x i32] zeroinitializer, align 8
@.gomp_critical_user_name.var = common global [8 x i32] zeroinitializer, align 8

; Function Attrs: mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite)
declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #0

; Function Attrs: mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define internal void @_workshare_copy_i32(ptr noalias writeonly captures(none) initializes((0, 4)) %0, ptr noalias readonly captures(none) %1) #2 {
  %3 = load i32, ptr %1, align 4, !tbaa !3
  store i32 %3, ptr %0, align 4, !tbaa !3
  ret void
}

define internal void @_copy_box_heap_Uxf32(ptr noalias captures(none) %0, ptr noalias readonly captures(none) %1) {
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %.sroa.0.0.copyload = load ptr, ptr %1, align 1, !tbaa !8
  %.sroa.21.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 24
  %.sroa.21.0.copyload = load i64, ptr %.sroa.21.0..sroa_idx, align 1, !tbaa !8
  %.sroa.3.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 32
  %.sroa.3.0.copyload = load i64, ptr %.sroa.3.0..sroa_idx, align 1, !tbaa !8
  %4 = icmp eq i64 %.sroa.3.0.copyload, 0
  %5 = select i1 %4, i64 1, i64 %.sroa.21.0.copyload
  store ptr %.sroa.0.0.copyload, ptr %3, align 8, !tbaa !8
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 4, ptr %.fca.1.gep, align 8, !tbaa !8
  %.fca.2.gep = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i32 20240719, ptr %.fca.2.gep, align 8, !tbaa !8
  %.fca.3.gep = getelementptr inbounds nuw i8, ptr %3, i64 20
  store i8 1, ptr %.fca.3.gep, align 4, !tbaa !8
  %.fca.4.gep = getelementptr inbounds nuw i8, ptr %3, i64 21
  store i8 27, ptr %.fca.4.gep, align 1, !tbaa !8
  %.fca.5.gep = getelementptr inbounds nuw i8, ptr %3, i64 22
  store i8 0, ptr %.fca.5.gep, align 2, !tbaa !8
  %.fca.6.gep = getelementptr inbounds nuw i8, ptr %3, i64 23
  store i8 0, ptr %.fca.6.gep, align 1, !tbaa !8
  %.fca.7.0.0.gep = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i64 %5, ptr %.fca.7.0.0.gep, align 8, !tbaa !8
  %.fca.7.0.1.gep = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 %.sroa.3.0.copyload, ptr %.fca.7.0.1.gep, align 8, !tbaa !8
  %.fca.7.0.2.gep = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 4, ptr %.fca.7.0.2.gep, align 8, !tbaa !8
  call void @_FortranAAssign(ptr %0, ptr nonnull %3, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 139)
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define internal void @_copy_i32(ptr noalias writeonly captures(none) initializes((0, 4)) %0, ptr noalias readonly captures(none) %1) #2 {
  %3 = load i32, ptr %1, align 4, !tbaa !12
  store i32 %3, ptr %0, align 4, !tbaa !18
  ret void
}

; Function Attrs: memory(readwrite, target_mem0: none, target_mem1: none)
define void @_QMchecksPcheck(ptr noalias captures(none) %0, ptr noalias readonly captures(none) %1, i64 %2) local_unnamed_addr #3 {
  %4 = load i32, ptr %1, align 4, !tbaa !20
  %.not = icmp eq i32 %4, 0
  br i1 %.not, label %8, label %5

5:                                                ; preds = %3
  %6 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26
  %7 = add i32 %6, 1
  store i32 %7, ptr @_QMchecksEpassed, align 4, !tbaa !26
  br label %13

8:                                                ; preds = %3
  %9 = tail call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17
  %10 = tail call i1 @_FortranAioOutputAscii(ptr %9, ptr nonnull @_QQclX4641494C454420, i64 7) #17
  %11 = tail call i1 @_FortranAioOutputAscii(ptr %9, ptr %0, i64 %2) #17
  %12 = tail call i32 @_FortranAioEndIoStatement(ptr %9) #17
  br label %13

13:                                               ; preds = %5, %8
  ret void
}

; Function Attrs: memory(readwrite, target_mem0: none, target_mem1: none)
define void @_QMchecksPreport() local_unnamed_addr #3 {
  %1 = tail call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX2869302C206129, i64 7, ptr null, i32 6, ptr null, i32 0) #17
  %2 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !29
  %3 = tail call i1 @_FortranAioOutputInteger32(ptr %1, i32 %2) #17
  %4 = tail call i1 @_FortranAioOutputAscii(ptr %1, ptr nonnull @_QQclX20706173736564, i64 7) #17
  %5 = tail call i32 @_FortranAioEndIoStatement(ptr %1) #17
  ret void
}

; Function Attrs: nounwind
define void @_QMchecksPdawdle() local_unnamed_addr #4 {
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

define void @regions_(ptr noalias readonly captures(none) %0, ptr noalias captures(none) %1) local_unnamed_addr {
entry:
  %structArg115 = alloca { ptr, ptr }, align 8
  %structArg108 = alloca { ptr }, align 8
  %structArg105 = alloca { ptr }, align 8
  %structArg102 = alloca { ptr }, align 8
  %structArg = alloca { ptr }, align 8
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca [11 x i8], align 1
  %5 = alloca [2 x i8], align 2
  %6 = alloca [19 x i8], align 1
  %7 = alloca [9 x i8], align 1
  %8 = alloca [6 x i8], align 1
  %9 = load i32, ptr %1, align 4, !tbaa !35
  %omp_global_thread_num50 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  tail call void @__kmpc_push_num_threads(ptr nonnull @1, i32 %omp_global_thread_num50, i32 %9)
  store ptr %2, ptr %structArg, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @regions_..omp_par, ptr nonnull %structArg)
  %10 = load i32, ptr %2, align 4, !tbaa !41
  %.not132 = icmp eq i32 %10, 3
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(11) %4, ptr noundef nonnull align 1 dereferenceable(11) @_QQclX6E756D5F74687265616473, i64 11, i1 false)
  br i1 %.not132, label %11, label %14

11:                                               ; preds = %entry
  %12 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !44
  %13 = add i32 %12, 1
  store i32 %13, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !44
  br label %_QMchecksPcheck.exit

14:                                               ; preds = %entry
  %15 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !44
  %16 = call i1 @_FortranAioOutputAscii(ptr %15, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !44
  %17 = call i1 @_FortranAioOutputAscii(ptr %15, ptr nonnull %4, i64 11) #17, !noalias !48
  %18 = call i32 @_FortranAioEndIoStatement(ptr %15) #17, !noalias !48
  br label %_QMchecksPcheck.exit

_QMchecksPcheck.exit:                             ; preds = %11, %14
  %19 = load i32, ptr %0, align 4, !tbaa !49
  %.not = icmp eq i32 %19, 0
  store ptr %2, ptr %structArg102, align 8
  %20 = sext i1 %.not to i32
  call void @__kmpc_fork_call_if(ptr nonnull @1, i32 1, ptr nonnull @regions_..omp_par.13, i32 %20, ptr nonnull %structArg102)
  %21 = load i32, ptr %2, align 4, !tbaa !41
  %.not133 = icmp eq i32 %21, 2
  %22 = load i16, ptr @_QQclX6966, align 1
  store i16 %22, ptr %5, align 2
  br i1 %.not133, label %23, label %26

23:                                               ; preds = %_QMchecksPcheck.exit
  %24 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !51
  %25 = add i32 %24, 1
  store i32 %25, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !51
  br label %_QMchecksPcheck.exit121

26:                                               ; preds = %_QMchecksPcheck.exit
  %27 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !51
  %28 = call i1 @_FortranAioOutputAscii(ptr %27, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !51
  %29 = call i1 @_FortranAioOutputAscii(ptr %27, ptr nonnull %5, i64 2) #17, !noalias !55
  %30 = call i32 @_FortranAioEndIoStatement(ptr %27) #17, !noalias !55
  br label %_QMchecksPcheck.exit121

_QMchecksPcheck.exit121:                          ; preds = %23, %26
  call void @__kmpc_push_num_threads(ptr nonnull @1, i32 %omp_global_thread_num50, i32 %9)
  store ptr %2, ptr %structArg105, align 8
  call void @__kmpc_fork_call_if(ptr nonnull @1, i32 1, ptr nonnull @regions_..omp_par.14, i32 %20, ptr nonnull %structArg105)
  %31 = load i32, ptr %2, align 4, !tbaa !41
  %.not134 = icmp eq i32 %31, 1
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(19) %6, ptr noundef nonnull align 1 dereferenceable(19) @_QQclX69662077697468206E756D5F74687265616473, i64 19, i1 false)
  br i1 %.not134, label %32, label %35

32:                                               ; preds = %_QMchecksPcheck.exit121
  %33 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !56
  %34 = add i32 %33, 1
  store i32 %34, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !56
  br label %_QMchecksPcheck.exit123

35:                                               ; preds = %_QMchecksPcheck.exit121
  %36 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !56
  %37 = call i1 @_FortranAioOutputAscii(ptr %36, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !56
  %38 = call i1 @_FortranAioOutputAscii(ptr %36, ptr nonnull %6, i64 19) #17, !noalias !60
  %39 = call i32 @_FortranAioEndIoStatement(ptr %36) #17, !noalias !60
  br label %_QMchecksPcheck.exit123

_QMchecksPcheck.exit123:                          ; preds = %32, %35
  store i32 0, ptr %3, align 4, !tbaa !61
  %40 = icmp ne i32 %19, 0
  call void @__kmpc_push_proc_bind(ptr nonnull @1, i32 %omp_global_thread_num50, i32 4)
  store ptr %3, ptr %structArg108, align 8
  %41 = sext i1 %40 to i32
  call void @__kmpc_fork_call_if(ptr nonnull @1, i32 1, ptr nonnull @regions_..omp_par.15, i32 %41, ptr nonnull %structArg108)
  %42 = load i32, ptr %3, align 4, !tbaa !61
  %43 = call i32 @omp_get_max_threads()
  %.not135 = icmp eq i32 %42, %43
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(9) %7, ptr noundef nonnull align 1 dereferenceable(9) @_QQclX70726F635F62696E64, i64 9, i1 false)
  br i1 %.not135, label %44, label %47

44:                                               ; preds = %_QMchecksPcheck.exit123
  %45 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !63
  %46 = add i32 %45, 1
  store i32 %46, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !63
  br label %_QMchecksPcheck.exit125

47:                                               ; preds = %_QMchecksPcheck.exit123
  %48 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !63
  %49 = call i1 @_FortranAioOutputAscii(ptr %48, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !63
  %50 = call i1 @_FortranAioOutputAscii(ptr %48, ptr nonnull %7, i64 9) #17, !noalias !67
  %51 = call i32 @_FortranAioEndIoStatement(ptr %48) #17, !noalias !67
  br label %_QMchecksPcheck.exit125

_QMchecksPcheck.exit125:                          ; preds = %44, %47
  call void @omp_set_max_active_levels(i32 2)
  store i32 0, ptr %3, align 4, !tbaa !61
  call void @__kmpc_push_num_threads(ptr nonnull @1, i32 %omp_global_thread_num50, i32 2)
  store ptr %3, ptr %structArg115, align 8
  %gep_117 = getelementptr inbounds nuw i8, ptr %structArg115, i64 8
  store ptr %1, ptr %gep_117, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @regions_..omp_par.17, ptr nonnull %structArg115)
  %52 = load i32, ptr %3, align 4, !tbaa !61
  %.not136 = icmp eq i32 %52, 12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(6) %8, ptr noundef nonnull align 1 dereferenceable(6) @_QQclX6E6573746564, i64 6, i1 false)
  br i1 %.not136, label %53, label %56

53:                                               ; preds = %_QMchecksPcheck.exit125
  %54 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !68
  %55 = add i32 %54, 1
  store i32 %55, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !68
  br label %_QMchecksPcheck.exit127

56:                                               ; preds = %_QMchecksPcheck.exit125
  %57 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !68
  %58 = call i1 @_FortranAioOutputAscii(ptr %57, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !68
  %59 = call i1 @_FortranAioOutputAscii(ptr %57, ptr nonnull %8, i64 6) #17, !noalias !72
  %60 = call i32 @_FortranAioEndIoStatement(ptr %57) #17, !noalias !72
  br label %_QMchecksPcheck.exit127

_QMchecksPcheck.exit127:                          ; preds = %53, %56
  call void @omp_set_max_active_levels(i32 1)
  ret void
}

; Function Attrs: nounwind
define internal void @regions_..omp_par.17(ptr noalias readnone captures(none) %tid.addr51, ptr noalias readnone captures(none) %zero.addr52, ptr readonly captures(none) %0) #4 {
omp.par.entry53:
  %loadgep_ = load ptr, ptr %0, align 8, !align !73
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !74
  %structArg111 = alloca { ptr, ptr }, align 8
  %1 = alloca i32, align 4
  %red.array93 = alloca [1 x ptr], align 8
  store i32 0, ptr %1, align 4
  %omp_global_thread_num95 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  tail call void @__kmpc_push_num_threads(ptr nonnull @1, i32 %omp_global_thread_num95, i32 2)
  store ptr %1, ptr %structArg111, align 8
  %gep_113 = getelementptr inbounds nuw i8, ptr %structArg111, i64 8
  store ptr %loadgep_2, ptr %gep_113, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @regions_..omp_par.16, ptr nonnull %structArg111)
  store ptr %1, ptr %red.array93, align 8
  %reduce96 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num95, i32 1, i64 8, ptr nonnull %red.array93, ptr nonnull @.omp.reduction.func.2, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce96, 1
  br i1 %cond, label %reduce.switch.nonatomic97, label %omp.par.exit56.exitStub

reduce.switch.nonatomic97:                        ; preds = %omp.par.entry53
  %red.value.099 = load i32, ptr %loadgep_, align 4
  %red.private.value.0100 = load i32, ptr %1, align 4
  %2 = add i32 %red.private.value.0100, %red.value.099
  store i32 %2, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num95, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %omp.par.exit56.exitStub

omp.par.exit56.exitStub:                          ; preds = %omp.par.entry53, %reduce.switch.nonatomic97
  ret void
}

; Function Attrs: nounwind
define internal void @regions_..omp_par.16(ptr noalias readnone captures(none) %tid.addr67, ptr noalias readnone captures(none) %zero.addr68, ptr readonly captures(none) %0) #4 {
omp.par.entry69:
  %loadgep_ = load ptr, ptr %0, align 8, !align !73
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !74
  %1 = alloca i32, align 4
  %red.array83 = alloca [1 x ptr], align 8
  %2 = load i32, ptr %loadgep_2, align 4, !tbaa !35
  store i32 %2, ptr %1, align 4, !tbaa !75
  store ptr %1, ptr %red.array83, align 8
  %omp_global_thread_num85 = call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  %reduce86 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num85, i32 1, i64 8, ptr nonnull %red.array83, ptr nonnull @.omp.reduction.func.1, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce86, 1
  br i1 %cond, label %reduce.switch.nonatomic87, label %omp.par.exit72.exitStub

reduce.switch.nonatomic87:                        ; preds = %omp.par.entry69
  %red.value.089 = load i32, ptr %loadgep_, align 4
  %red.private.value.090 = load i32, ptr %1, align 4
  %3 = add i32 %red.private.value.090, %red.value.089
  store i32 %3, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num85, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %omp.par.exit72.exitStub

omp.par.exit72.exitStub:                          ; preds = %omp.par.entry69, %reduce.switch.nonatomic87
  ret void
}

; Function Attrs: nounwind
define internal void @regions_..omp_par.15(ptr noalias readnone captures(none) %tid.addr35, ptr noalias readnone captures(none) %zero.addr36, ptr readonly captures(none) %0) #4 {
omp.par.entry37:
  %loadgep_ = load ptr, ptr %0, align 8, !align !73
  %1 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
  store i32 1, ptr %1, align 4, !tbaa !75
  store ptr %1, ptr %red.array, align 8
  %omp_global_thread_num48 = call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  %reduce = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num48, i32 1, i64 8, ptr nonnull %red.array, ptr nonnull @.omp.reduction.func, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce, 1
  br i1 %cond, label %reduce.switch.nonatomic, label %omp.par.exit40.exitStub

reduce.switch.nonatomic:                          ; preds = %omp.par.entry37
  %red.value.0 = load i32, ptr %loadgep_, align 4
  %red.private.value.0 = load i32, ptr %1, align 4
  %2 = add i32 %red.private.value.0, %red.value.0
  store i32 %2, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num48, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %omp.par.exit40.exitStub

omp.par.exit40.exitStub:                          ; preds = %omp.par.entry37, %reduce.switch.nonatomic
  ret void
}

; Function Attrs: nounwind
define internal void @regions_..omp_par.14(ptr noalias readnone captures(none) %tid.addr20, ptr noalias readnone captures(none) %zero.addr21, ptr readonly captures(none) %0) #4 {
omp.par.entry22:
  %loadgep_ = load ptr, ptr %0, align 8, !align !73
  %1 = tail call i32 @omp_get_num_threads()
  store i32 %1, ptr %loadgep_, align 4, !tbaa !41
  ret void
}

; Function Attrs: nounwind
define internal void @regions_..omp_par.13(ptr noalias readnone captures(none) %tid.addr5, ptr noalias readnone captures(none) %zero.addr6, ptr readonly captures(none) %0) #4 {
omp.par.entry7:
  %loadgep_ = load ptr, ptr %0, align 8, !align !73
  %1 = tail call i32 @omp_get_num_threads()
  %2 = tail call i32 @omp_get_level()
  %3 = add i32 %2, %1
  store i32 %3, ptr %loadgep_, align 4, !tbaa !41
  ret void
}

; Function Attrs: nounwind
define internal void @regions_..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #4 {
omp.par.entry:
  %loadgep_ = load ptr, ptr %0, align 8, !align !73
  %omp_global_thread_num2 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  %1 = tail call i32 @__kmpc_master(ptr nonnull @1, i32 %omp_global_thread_num2)
  %.not = icmp eq i32 %1, 0
  br i1 %.not, label %omp.par.exit.exitStub, label %omp.master.region

omp.master.region:                                ; preds = %omp.par.entry
  %2 = tail call i32 @omp_get_num_threads()
  store i32 %2, ptr %loadgep_, align 4, !tbaa !41
  tail call void @__kmpc_end_master(ptr nonnull @1, i32 %omp_global_thread_num2)
  br label %omp.par.exit.exitStub

omp.par.exit.exitStub:                            ; preds = %omp.par.entry, %omp.master.region
  ret void
}

define void @privates_(ptr noalias captures(none) %0, ptr noalias captures(none) %1, i64 %2) local_unnamed_addr {
.preheader409:
  %structArg188 = alloca { ptr, ptr, ptr }, align 8
  %structArg183 = alloca { ptr, ptr, ptr }, align 8
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %.reloaded = alloca { ptr, i64 }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca %_QMkindsTbag, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %12 = alloca [4 x i32], align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %18 = alloca [19 x i8], align 1
  %19 = alloca [18 x i8], align 1
  %20 = alloca [7 x i8], align 1
  %21 = alloca [21 x i8], align 1
  store ptr null, ptr %15, align 8, !tbaa !76
  %.sroa.5.0..sroa_idx = getelementptr inbounds nuw i8, ptr %15, i64 8
  store i64 4, ptr %.sroa.5.0..sroa_idx, align 8, !tbaa !76
  %.sroa.6.0..sroa_idx = getelementptr inbounds nuw i8, ptr %15, i64 16
  store i32 20240719, ptr %.sroa.6.0..sroa_idx, align 8, !tbaa !76
  %.sroa.7.0..sroa_idx = getelementptr inbounds nuw i8, ptr %15, i64 20
  store i8 1, ptr %.sroa.7.0..sroa_idx, align 4, !tbaa !76
  %.sroa.8.0..sroa_idx = getelementptr inbounds nuw i8, ptr %15, i64 21
  store i8 27, ptr %.sroa.8.0..sroa_idx, align 1, !tbaa !76
  %.sroa.9.0..sroa_idx = getelementptr inbounds nuw i8, ptr %15, i64 22
  store i8 2, ptr %.sroa.9.0..sroa_idx, align 2, !tbaa !76
  %.sroa.10.0..sroa_idx = getelementptr inbounds nuw i8, ptr %15, i64 23
  store i8 0, ptr %.sroa.10.0..sroa_idx, align 1, !tbaa !76
  %.sroa.11.0..sroa_idx = getelementptr inbounds nuw i8, ptr %15, i64 24
  store i64 1, ptr %.sroa.11.0..sroa_idx, align 8, !tbaa !76
  %.sroa.12.0..sroa_idx = getelementptr inbounds nuw i8, ptr %15, i64 32
  store i64 0, ptr %.sroa.12.0..sroa_idx, align 8, !tbaa !76
  %.sroa.13.0..sroa_idx = getelementptr inbounds nuw i8, ptr %15, i64 40
  store i64 4, ptr %.sroa.13.0..sroa_idx, align 8, !tbaa !76
  store ptr null, ptr %11, align 8, !tbaa !76
  %.sroa.5.0..sroa_idx196 = getelementptr inbounds nuw i8, ptr %11, i64 8
  store i64 4, ptr %.sroa.5.0..sroa_idx196, align 8, !tbaa !76
  %.sroa.6.0..sroa_idx202 = getelementptr inbounds nuw i8, ptr %11, i64 16
  store i32 20240719, ptr %.sroa.6.0..sroa_idx202, align 8, !tbaa !76
  %.sroa.7.0..sroa_idx208 = getelementptr inbounds nuw i8, ptr %11, i64 20
  store i8 1, ptr %.sroa.7.0..sroa_idx208, align 4, !tbaa !76
  %.sroa.8.0..sroa_idx214 = getelementptr inbounds nuw i8, ptr %11, i64 21
  store i8 27, ptr %.sroa.8.0..sroa_idx214, align 1, !tbaa !76
  %.sroa.9.0..sroa_idx220 = getelementptr inbounds nuw i8, ptr %11, i64 22
  store i8 2, ptr %.sroa.9.0..sroa_idx220, align 2, !tbaa !76
  %.sroa.10.0..sroa_idx226 = getelementptr inbounds nuw i8, ptr %11, i64 23
  store i8 0, ptr %.sroa.10.0..sroa_idx226, align 1, !tbaa !76
  %.sroa.11.0..sroa_idx232 = getelementptr inbounds nuw i8, ptr %11, i64 24
  store i64 1, ptr %.sroa.11.0..sroa_idx232, align 8, !tbaa !76
  %.sroa.12.0..sroa_idx238 = getelementptr inbounds nuw i8, ptr %11, i64 32
  store i64 0, ptr %.sroa.12.0..sroa_idx238, align 8, !tbaa !76
  %.sroa.13.0..sroa_idx244 = getelementptr inbounds nuw i8, ptr %11, i64 40
  store i64 4, ptr %.sroa.13.0..sroa_idx244, align 8, !tbaa !76
  store ptr null, ptr %9, align 8, !tbaa !76
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 4, ptr %.fca.1.gep, align 8, !tbaa !76
  %.fca.2.gep = getelementptr inbounds nuw i8, ptr %9, i64 16
  store i32 20240719, ptr %.fca.2.gep, align 8, !tbaa !76
  %.fca.3.gep = getelementptr inbounds nuw i8, ptr %9, i64 20
  store i8 0, ptr %.fca.3.gep, align 4, !tbaa !76
  %.fca.4.gep = getelementptr inbounds nuw i8, ptr %9, i64 21
  store i8 9, ptr %.fca.4.gep, align 1, !tbaa !76
  %.fca.5.gep = getelementptr inbounds nuw i8, ptr %9, i64 22
  store i8 1, ptr %.fca.5.gep, align 2, !tbaa !76
  %.fca.6.gep = getelementptr inbounds nuw i8, ptr %9, i64 23
  store i8 0, ptr %.fca.6.gep, align 1, !tbaa !76
  %omp_global_thread_num132 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  %22 = tail call ptr @__kmpc_threadprivate_cached(ptr nonnull @1, i32 %omp_global_thread_num132, ptr nonnull @_QMkindsEown, i64 4, ptr nonnull @_QMkindsEown.cache)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(56) %8, ptr noundef nonnull align 16 dereferenceable(56) @_QQ_QMkindsTbagXDerivedInit, i64 56, i1 false), !tbaa !80
  %23 = load i32, ptr %0, align 4, !tbaa !81
  %24 = tail call i32 @llvm.smax.i32(i32 %23, i32 0)
  %25 = zext nneg i32 %24 to i64
  %26 = alloca i32, i64 %25, align 4
  store i32 1, ptr %7, align 4, !tbaa !85
  store i32 2, ptr %12, align 4, !tbaa !88
  %27 = getelementptr inbounds nuw i8, ptr %12, i64 4
  store i32 2, ptr %27, align 4, !tbaa !88
  %28 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i32 2, ptr %28, align 4, !tbaa !88
  %29 = getelementptr inbounds nuw i8, ptr %12, i64 12
  store i32 2, ptr %29, align 4, !tbaa !88
  %.not389415 = icmp slt i32 %23, 1
  br i1 %.not389415, label %omp_parallel, label %.lr.ph

.lr.ph:                                           ; preds = %.preheader409, %.lr.ph
  %30 = phi i64 [ %35, %.lr.ph ], [ %25, %.preheader409 ]
  %31 = phi i64 [ %34, %.lr.ph ], [ 1, %.preheader409 ]
  %32 = getelementptr i32, ptr %26, i64 %31
  %33 = getelementptr i8, ptr %32, i64 -4
  store i32 3, ptr %33, align 4, !tbaa !90
  %34 = add nuw nsw i64 %31, 1
  %35 = add nsw i64 %30, -1
  %.not389 = icmp eq i64 %35, 0
  br i1 %.not389, label %omp_parallel, label %.lr.ph

omp_parallel:                                     ; preds = %.lr.ph, %.preheader409
  store ptr @_QQroX2xr4X0, ptr %5, align 8, !tbaa !76
  %.fca.1.gep265 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 4, ptr %.fca.1.gep265, align 8, !tbaa !76
  %.fca.2.gep266 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i32 20240719, ptr %.fca.2.gep266, align 8, !tbaa !76
  %.fca.3.gep267 = getelementptr inbounds nuw i8, ptr %5, i64 20
  store i8 1, ptr %.fca.3.gep267, align 4, !tbaa !76
  %.fca.4.gep268 = getelementptr inbounds nuw i8, ptr %5, i64 21
  store i8 27, ptr %.fca.4.gep268, align 1, !tbaa !76
  %.fca.5.gep269 = getelementptr inbounds nuw i8, ptr %5, i64 22
  store i8 0, ptr %.fca.5.gep269, align 2, !tbaa !76
  %.fca.6.gep270 = getelementptr inbounds nuw i8, ptr %5, i64 23
  store i8 0, ptr %.fca.6.gep270, align 1, !tbaa !76
  %.fca.7.0.0.gep = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 1, ptr %.fca.7.0.0.gep, align 8, !tbaa !76
  %.fca.7.0.1.gep = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 2, ptr %.fca.7.0.1.gep, align 8, !tbaa !76
  %.fca.7.0.2.gep = getelementptr inbounds nuw i8, ptr %5, i64 40
  store i64 4, ptr %.fca.7.0.2.gep, align 8, !tbaa !76
  call void @_FortranAAssign(ptr nonnull %11, ptr nonnull %5, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 57)
  %36 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store ptr @_QQroX2xr4X1, ptr %4, align 8, !tbaa !76
  %.fca.1.gep272 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 4, ptr %.fca.1.gep272, align 8, !tbaa !76
  %.fca.2.gep273 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store i32 20240719, ptr %.fca.2.gep273, align 8, !tbaa !76
  %.fca.3.gep274 = getelementptr inbounds nuw i8, ptr %4, i64 20
  store i8 1, ptr %.fca.3.gep274, align 4, !tbaa !76
  %.fca.4.gep275 = getelementptr inbounds nuw i8, ptr %4, i64 21
  store i8 27, ptr %.fca.4.gep275, align 1, !tbaa !76
  %.fca.5.gep276 = getelementptr inbounds nuw i8, ptr %4, i64 22
  store i8 0, ptr %.fca.5.gep276, align 2, !tbaa !76
  %.fca.6.gep277 = getelementptr inbounds nuw i8, ptr %4, i64 23
  store i8 0, ptr %.fca.6.gep277, align 1, !tbaa !76
  %.fca.7.0.0.gep278 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 1, ptr %.fca.7.0.0.gep278, align 8, !tbaa !76
  %.fca.7.0.1.gep279 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 2, ptr %.fca.7.0.1.gep279, align 8, !tbaa !76
  %.fca.7.0.2.gep280 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 4, ptr %.fca.7.0.2.gep280, align 8, !tbaa !76
  call void @_FortranAAssign(ptr nonnull %36, ptr nonnull %4, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 57)
  store i32 8, ptr %14, align 4, !tbaa !92
  store ptr %14, ptr %10, align 8, !tbaa !76
  %.sroa.2296.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i64 4, ptr %.sroa.2296.0..sroa_idx, align 8, !tbaa !76
  %.sroa.3297.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 20240719, ptr %.sroa.3297.0..sroa_idx, align 8, !tbaa !76
  %.sroa.4298.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 20
  store i8 0, ptr %.sroa.4298.0..sroa_idx, align 4, !tbaa !76
  %.sroa.5299.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 21
  store i8 9, ptr %.sroa.5299.0..sroa_idx, align 1, !tbaa !76
  %.sroa.6300.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 22
  store i8 1, ptr %.sroa.6300.0..sroa_idx, align 2, !tbaa !76
  %.sroa.7301.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 23
  store i8 0, ptr %.sroa.7301.0..sroa_idx, align 1, !tbaa !76
  store i32 1, ptr %6, align 4, !tbaa !95
  store ptr %12, ptr %16, align 8, !tbaa !76
  %.sroa.2323.0..sroa_idx = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i64 4, ptr %.sroa.2323.0..sroa_idx, align 8, !tbaa !76
  %.sroa.3324.0..sroa_idx = getelementptr inbounds nuw i8, ptr %16, i64 16
  store i32 20240719, ptr %.sroa.3324.0..sroa_idx, align 8, !tbaa !76
  %.sroa.4325.0..sroa_idx = getelementptr inbounds nuw i8, ptr %16, i64 20
  store i8 1, ptr %.sroa.4325.0..sroa_idx, align 4, !tbaa !76
  %.sroa.5326.0..sroa_idx = getelementptr inbounds nuw i8, ptr %16, i64 21
  store i8 9, ptr %.sroa.5326.0..sroa_idx, align 1, !tbaa !76
  %.sroa.6327.0..sroa_idx = getelementptr inbounds nuw i8, ptr %16, i64 22
  store i8 0, ptr %.sroa.6327.0..sroa_idx, align 2, !tbaa !76
  %.sroa.7328.0..sroa_idx = getelementptr inbounds nuw i8, ptr %16, i64 23
  store i8 0, ptr %.sroa.7328.0..sroa_idx, align 1, !tbaa !76
  %.sroa.8329.0..sroa_idx = getelementptr inbounds nuw i8, ptr %16, i64 24
  store i64 1, ptr %.sroa.8329.0..sroa_idx, align 8, !tbaa !76
  %.sroa.9330.0..sroa_idx = getelementptr inbounds nuw i8, ptr %16, i64 32
  store i64 4, ptr %.sroa.9330.0..sroa_idx, align 8, !tbaa !76
  %.sroa.10331.0..sroa_idx = getelementptr inbounds nuw i8, ptr %16, i64 40
  store i64 4, ptr %.sroa.10331.0..sroa_idx, align 8, !tbaa !76
  store ptr %26, ptr %17, align 8, !tbaa !76
  %.sroa.2.0..sroa_idx = getelementptr inbounds nuw i8, ptr %17, i64 8
  store i64 4, ptr %.sroa.2.0..sroa_idx, align 8, !tbaa !76
  %.sroa.3.0..sroa_idx = getelementptr inbounds nuw i8, ptr %17, i64 16
  store i32 20240719, ptr %.sroa.3.0..sroa_idx, align 8, !tbaa !76
  %.sroa.4.0..sroa_idx = getelementptr inbounds nuw i8, ptr %17, i64 20
  store i8 1, ptr %.sroa.4.0..sroa_idx, align 4, !tbaa !76
  %.sroa.5258.0..sroa_idx = getelementptr inbounds nuw i8, ptr %17, i64 21
  store i8 9, ptr %.sroa.5258.0..sroa_idx, align 1, !tbaa !76
  %.sroa.6259.0..sroa_idx = getelementptr inbounds nuw i8, ptr %17, i64 22
  store i8 0, ptr %.sroa.6259.0..sroa_idx, align 2, !tbaa !76
  %.sroa.7260.0..sroa_idx = getelementptr inbounds nuw i8, ptr %17, i64 23
  store i8 0, ptr %.sroa.7260.0..sroa_idx, align 1, !tbaa !76
  %.sroa.8261.0..sroa_idx = getelementptr inbounds nuw i8, ptr %17, i64 24
  store i64 1, ptr %.sroa.8261.0..sroa_idx, align 8, !tbaa !76
  %.sroa.9262.0..sroa_idx = getelementptr inbounds nuw i8, ptr %17, i64 32
  store i64 %25, ptr %.sroa.9262.0..sroa_idx, align 8, !tbaa !76
  %.sroa.10263.0..sroa_idx = getelementptr inbounds nuw i8, ptr %17, i64 40
  store i64 4, ptr %.sroa.10263.0..sroa_idx, align 8, !tbaa !76
  store ptr %1, ptr %.reloaded, align 8
  %.fca.1.gep374 = getelementptr inbounds nuw i8, ptr %.reloaded, i64 8
  store i64 %2, ptr %.fca.1.gep374, align 8
  store ptr %.reloaded, ptr %structArg, align 8
  %gep_ = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %17, ptr %gep_, align 8
  %gep_175 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %11, ptr %gep_175, align 8
  %gep_176 = getelementptr inbounds nuw i8, ptr %structArg, i64 24
  store ptr %15, ptr %gep_176, align 8
  %gep_177 = getelementptr inbounds nuw i8, ptr %structArg, i64 32
  store ptr %7, ptr %gep_177, align 8
  %gep_178 = getelementptr inbounds nuw i8, ptr %structArg, i64 40
  store ptr %16, ptr %gep_178, align 8
  %gep_179 = getelementptr inbounds nuw i8, ptr %structArg, i64 48
  store ptr %8, ptr %gep_179, align 8
  %gep_180 = getelementptr inbounds nuw i8, ptr %structArg, i64 56
  store ptr %10, ptr %gep_180, align 8
  %gep_181 = getelementptr inbounds nuw i8, ptr %structArg, i64 64
  store ptr %6, ptr %gep_181, align 8
  %gep_182 = getelementptr inbounds nuw i8, ptr %structArg, i64 72
  store ptr %9, ptr %gep_182, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @privates_..omp_par, ptr nonnull %structArg)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(19) %18, ptr noundef nonnull align 1 dereferenceable(19) @_QQclX66697273747072697661746520636F70696573, i64 19, i1 false)
  call void @llvm.experimental.noalias.scope.decl(metadata !97)
  %37 = load i32, ptr %6, align 4, !tbaa !20, !alias.scope !97, !noalias !100
  %.not.i = icmp eq i32 %37, 0
  br i1 %.not.i, label %41, label %38

38:                                               ; preds = %omp_parallel
  %39 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !102
  %40 = add i32 %39, 1
  store i32 %40, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !102
  br label %_QMchecksPcheck.exit

41:                                               ; preds = %omp_parallel
  %42 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !102
  %43 = call i1 @_FortranAioOutputAscii(ptr %42, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !102
  %44 = call i1 @_FortranAioOutputAscii(ptr %42, ptr nonnull %18, i64 19) #17, !noalias !97
  %45 = call i32 @_FortranAioEndIoStatement(ptr %42) #17, !noalias !97
  br label %_QMchecksPcheck.exit

_QMchecksPcheck.exit:                             ; preds = %38, %41
  %46 = load i32, ptr %7, align 4, !tbaa !85
  %47 = load i32, ptr %12, align 4, !tbaa !88
  %48 = icmp eq i32 %47, 2
  %49 = load i32, ptr %27, align 4, !tbaa !88
  %50 = icmp eq i32 %49, 2
  %51 = and i1 %48, %50
  %52 = load i32, ptr %28, align 4, !tbaa !88
  %53 = icmp eq i32 %52, 2
  %54 = and i1 %51, %53
  %55 = load i32, ptr %29, align 4, !tbaa !88
  %56 = icmp eq i32 %55, 2
  %57 = and i1 %54, %56
  %58 = icmp eq i32 %46, 1
  br i1 %.not389415, label %._crit_edge, label %.lr.ph417

.lr.ph417:                                        ; preds = %_QMchecksPcheck.exit, %.lr.ph417
  %59 = phi i64 [ %68, %.lr.ph417 ], [ %25, %_QMchecksPcheck.exit ]
  %60 = phi i1 [ %66, %.lr.ph417 ], [ true, %_QMchecksPcheck.exit ]
  %61 = phi i64 [ %67, %.lr.ph417 ], [ 1, %_QMchecksPcheck.exit ]
  %62 = getelementptr i32, ptr %26, i64 %61
  %63 = getelementptr i8, ptr %62, i64 -4
  %64 = load i32, ptr %63, align 4, !tbaa !90
  %65 = icmp eq i32 %64, 3
  %66 = and i1 %60, %65
  %67 = add nuw nsw i64 %61, 1
  %68 = add nsw i64 %59, -1
  %.not391 = icmp eq i64 %68, 0
  br i1 %.not391, label %._crit_edge, label %.lr.ph417

._crit_edge:                                      ; preds = %.lr.ph417, %_QMchecksPcheck.exit
  %.lcssa413 = phi i1 [ true, %_QMchecksPcheck.exit ], [ %66, %.lr.ph417 ]
  %.sroa.0332.0.copyload = load ptr, ptr %11, align 8, !tbaa !76
  %.sroa.2334.0.copyload = load i64, ptr %.sroa.11.0..sroa_idx232, align 8, !tbaa !76
  %69 = sub nsw i64 1, %.sroa.2334.0.copyload
  %70 = getelementptr float, ptr %.sroa.0332.0.copyload, i64 %69
  %71 = load float, ptr %70, align 4, !tbaa !103
  %72 = fcmp contract oeq float %71, 4.000000e+00
  %73 = and i1 %58, %72
  %.sroa.0337.0.copyload = load ptr, ptr %36, align 8, !tbaa !76
  %.sroa.2339.0..sroa_idx = getelementptr inbounds nuw i8, ptr %8, i64 32
  %.sroa.2339.0.copyload = load i64, ptr %.sroa.2339.0..sroa_idx, align 8, !tbaa !76
  %74 = sub nsw i64 1, %.sroa.2339.0.copyload
  %75 = getelementptr float, ptr %.sroa.0337.0.copyload, i64 %74
  %76 = load float, ptr %75, align 4, !tbaa !105
  %77 = fcmp contract oeq float %76, 6.000000e+00
  %78 = and i1 %73, %77
  %79 = icmp sgt i64 %2, 0
  br i1 %79, label %.lr.ph419.preheader, label %._crit_edge420.thread

.lr.ph419.preheader:                              ; preds = %._crit_edge
  %80 = call i64 @llvm.umin.i64(i64 %2, i64 3)
  br label %.lr.ph419

.lr.ph419:                                        ; preds = %.lr.ph419.preheader, %90
  %81 = phi i64 [ %93, %90 ], [ %80, %.lr.ph419.preheader ]
  %82 = phi i8 [ %91, %90 ], [ 0, %.lr.ph419.preheader ]
  %83 = phi i64 [ %92, %90 ], [ 1, %.lr.ph419.preheader ]
  %84 = icmp eq i8 %82, 0
  br i1 %84, label %85, label %90

85:                                               ; preds = %.lr.ph419
  %86 = add nsw i64 %83, -1
  %87 = getelementptr [1 x i8], ptr %1, i64 %86
  %.unpack395 = load i8, ptr %87, align 1, !tbaa !107
  %88 = getelementptr [1 x i8], ptr @_QQclX616263, i64 %86
  %.unpack396 = load i8, ptr %88, align 1, !tbaa !109
  %89 = call i8 @llvm.ucmp.i8.i8(i8 %.unpack395, i8 %.unpack396)
  br label %90

90:                                               ; preds = %85, %.lr.ph419
  %91 = phi i8 [ %89, %85 ], [ %82, %.lr.ph419 ]
  %92 = add nuw nsw i64 %83, 1
  %93 = add nsw i64 %81, -1
  %94 = icmp sgt i64 %81, 1
  br i1 %94, label %.lr.ph419, label %._crit_edge420

._crit_edge420:                                   ; preds = %90
  %95 = icmp sgt i64 %2, 3
  br i1 %95, label %.lr.ph426.preheader, label %._crit_edge420.thread

.lr.ph426.preheader:                              ; preds = %._crit_edge420
  %96 = add nsw i64 %2, -3
  br label %.lr.ph426

.lr.ph426:                                        ; preds = %.lr.ph426.preheader, %104
  %97 = phi i8 [ %105, %104 ], [ %91, %.lr.ph426.preheader ]
  %98 = phi i64 [ %106, %104 ], [ 1, %.lr.ph426.preheader ]
  %99 = icmp eq i8 %97, 0
  br i1 %99, label %100, label %104

100:                                              ; preds = %.lr.ph426
  %101 = getelementptr [1 x i8], ptr %1, i64 %98
  %102 = getelementptr i8, ptr %101, i64 2
  %.unpack394 = load i8, ptr %102, align 1, !tbaa !107
  %103 = call i8 @llvm.ucmp.i8.i8(i8 %.unpack394, i8 32)
  br label %104

104:                                              ; preds = %100, %.lr.ph426
  %105 = phi i8 [ %103, %100 ], [ %97, %.lr.ph426 ]
  %106 = add nuw i64 %98, 1
  %exitcond438.not = icmp eq i64 %98, %96
  br i1 %exitcond438.not, label %omp_parallel187, label %.lr.ph426

._crit_edge420.thread:                            ; preds = %._crit_edge, %._crit_edge420
  %.lcssa412446 = phi i8 [ %91, %._crit_edge420 ], [ 0, %._crit_edge ]
  %notsub = add i64 %2, -4
  %107 = icmp slt i64 %notsub, -1
  br i1 %107, label %.lr.ph423, label %omp_parallel187

.lr.ph423:                                        ; preds = %._crit_edge420.thread
  %108 = getelementptr [1 x i8], ptr @_QQclX616263, i64 %2
  %109 = sub i64 4, %2
  br label %110

110:                                              ; preds = %.lr.ph423, %118
  %111 = phi i8 [ %.lcssa412446, %.lr.ph423 ], [ %119, %118 ]
  %112 = phi i64 [ 1, %.lr.ph423 ], [ %120, %118 ]
  %113 = icmp eq i8 %111, 0
  br i1 %113, label %114, label %118

114:                                              ; preds = %110
  %115 = getelementptr [1 x i8], ptr %108, i64 %112
  %116 = getelementptr i8, ptr %115, i64 -1
  %.unpack = load i8, ptr %116, align 1, !tbaa !109
  %117 = call i8 @llvm.ucmp.i8.i8(i8 32, i8 %.unpack)
  br label %118

118:                                              ; preds = %114, %110
  %119 = phi i8 [ %117, %114 ], [ %111, %110 ]
  %120 = add nuw i64 %112, 1
  %exitcond.not = icmp eq i64 %120, %109
  br i1 %exitcond.not, label %omp_parallel187, label %110

omp_parallel187:                                  ; preds = %118, %104, %._crit_edge420.thread
  %121 = phi i8 [ %.lcssa412446, %._crit_edge420.thread ], [ %105, %104 ], [ %119, %118 ]
  %122 = icmp eq i8 %121, 0
  %123 = and i1 %78, %122
  %.sroa.0342.0.copyload = load ptr, ptr %10, align 8, !tbaa !76
  %124 = icmp ne ptr %.sroa.0342.0.copyload, null
  %125 = and i1 %123, %124
  %126 = and i1 %125, %.lcssa413
  %127 = and i1 %126, %57
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(18) %19, ptr noundef nonnull align 1 dereferenceable(18) @_QQclX666972737470726976617465206B65657073, i64 18, i1 false)
  br i1 %127, label %128, label %131

128:                                              ; preds = %omp_parallel187
  %129 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !112
  %130 = add i32 %129, 1
  store i32 %130, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !112
  br label %_QMchecksPcheck.exit398

131:                                              ; preds = %omp_parallel187
  %132 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !112
  %133 = call i1 @_FortranAioOutputAscii(ptr %132, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !112
  %134 = call i1 @_FortranAioOutputAscii(ptr %132, ptr nonnull %19, i64 18) #17, !noalias !116
  %135 = call i32 @_FortranAioEndIoStatement(ptr %132) #17, !noalias !116
  br label %_QMchecksPcheck.exit398

_QMchecksPcheck.exit398:                          ; preds = %128, %131
  store ptr %11, ptr %structArg183, align 8
  %gep_185 = getelementptr inbounds nuw i8, ptr %structArg183, i64 8
  store ptr %8, ptr %gep_185, align 8
  %gep_186 = getelementptr inbounds nuw i8, ptr %structArg183, i64 16
  store ptr %6, ptr %gep_186, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @privates_..omp_par.18, ptr nonnull %structArg183)
  %136 = load i32, ptr %6, align 4, !tbaa !95
  %137 = load i32, ptr %7, align 4, !tbaa !85
  %138 = icmp ne i32 %137, 1
  %139 = icmp eq i32 %136, 0
  %.not407 = or i1 %139, %138
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %20, ptr noundef nonnull align 1 dereferenceable(7) @_QQclX70726976617465, i64 7, i1 false)
  br i1 %.not407, label %143, label %140

140:                                              ; preds = %_QMchecksPcheck.exit398
  %141 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !117
  %142 = add i32 %141, 1
  store i32 %142, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !117
  br label %_QMchecksPcheck.exit400

143:                                              ; preds = %_QMchecksPcheck.exit398
  %144 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !117
  %145 = call i1 @_FortranAioOutputAscii(ptr %144, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !117
  %146 = call i1 @_FortranAioOutputAscii(ptr %144, ptr nonnull %20, i64 7) #17, !noalias !121
  %147 = call i32 @_FortranAioEndIoStatement(ptr %144) #17, !noalias !121
  br label %_QMchecksPcheck.exit400

_QMchecksPcheck.exit400:                          ; preds = %140, %143
  store i32 100, ptr %13, align 4, !tbaa !122
  store ptr %0, ptr %structArg188, align 8
  %gep_190 = getelementptr inbounds nuw i8, ptr %structArg188, i64 8
  store ptr %11, ptr %gep_190, align 8
  %gep_191 = getelementptr inbounds nuw i8, ptr %structArg188, i64 16
  store ptr %13, ptr %gep_191, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @privates_..omp_par.19, ptr nonnull %structArg188)
  %148 = load i32, ptr %13, align 4, !tbaa !122
  %149 = load i32, ptr %0, align 4, !tbaa !81
  %150 = add i32 %149, 100
  %151 = icmp eq i32 %148, %150
  %.sroa.0344.0.copyload = load ptr, ptr %11, align 8, !tbaa !76
  %.sroa.3347.0.copyload = load i64, ptr %.sroa.12.0..sroa_idx238, align 8, !tbaa !76
  %152 = sitofp i32 %149 to float
  %153 = icmp sgt i64 %.sroa.3347.0.copyload, 0
  br i1 %153, label %.lr.ph428, label %._crit_edge429

.lr.ph428:                                        ; preds = %_QMchecksPcheck.exit400, %.lr.ph428
  %154 = phi i1 [ %160, %.lr.ph428 ], [ true, %_QMchecksPcheck.exit400 ]
  %155 = phi i64 [ %161, %.lr.ph428 ], [ 1, %_QMchecksPcheck.exit400 ]
  %156 = getelementptr float, ptr %.sroa.0344.0.copyload, i64 %155
  %157 = getelementptr i8, ptr %156, i64 -4
  %158 = load float, ptr %157, align 4, !tbaa !103
  %159 = fcmp contract oeq float %158, %152
  %160 = and i1 %154, %159
  %161 = add nuw i64 %155, 1
  %exitcond439.not = icmp eq i64 %155, %.sroa.3347.0.copyload
  br i1 %exitcond439.not, label %._crit_edge429, label %.lr.ph428

._crit_edge429:                                   ; preds = %.lr.ph428, %_QMchecksPcheck.exit400
  %.lcssa = phi i1 [ true, %_QMchecksPcheck.exit400 ], [ %160, %.lr.ph428 ]
  %162 = and i1 %151, %.lcssa
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(21) %21, ptr noundef nonnull align 1 dereferenceable(21) @_QQclX666972737420616E64206C61737470726976617465, i64 21, i1 false)
  br i1 %162, label %163, label %166

163:                                              ; preds = %._crit_edge429
  %164 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !124
  %165 = add i32 %164, 1
  store i32 %165, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !124
  br label %_QMchecksPcheck.exit402

166:                                              ; preds = %._crit_edge429
  %167 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !124
  %168 = call i1 @_FortranAioOutputAscii(ptr %167, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !124
  %169 = call i1 @_FortranAioOutputAscii(ptr %167, ptr nonnull %21, i64 21) #17, !noalias !128
  %170 = call i32 @_FortranAioEndIoStatement(ptr %167) #17, !noalias !128
  br label %_QMchecksPcheck.exit402

_QMchecksPcheck.exit402:                          ; preds = %163, %166
  store ptr %8, ptr %3, align 8, !tbaa !76
  %.fca.1.gep352 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 56, ptr %.fca.1.gep352, align 8, !tbaa !76
  %.fca.2.gep354 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i32 20240719, ptr %.fca.2.gep354, align 8, !tbaa !76
  %.fca.3.gep356 = getelementptr inbounds nuw i8, ptr %3, i64 20
  store i8 0, ptr %.fca.3.gep356, align 4, !tbaa !76
  %.fca.4.gep358 = getelementptr inbounds nuw i8, ptr %3, i64 21
  store i8 42, ptr %.fca.4.gep358, align 1, !tbaa !76
  %.fca.5.gep360 = getelementptr inbounds nuw i8, ptr %3, i64 22
  store i8 0, ptr %.fca.5.gep360, align 2, !tbaa !76
  %.fca.6.gep362 = getelementptr inbounds nuw i8, ptr %3, i64 23
  store i8 1, ptr %.fca.6.gep362, align 1, !tbaa !76
  %.fca.7.gep = getelementptr inbounds nuw i8, ptr %3, i64 24
  store ptr @_QMkindsEXdtXbag, ptr %.fca.7.gep, align 8, !tbaa !76
  %.fca.8.0.gep = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 0, ptr %.fca.8.0.gep, align 8, !tbaa !76
  call void @_FortranADestroy(ptr nonnull %3)
  %.sroa.0363.0.copyload = load ptr, ptr %11, align 8, !tbaa !76
  %.not392 = icmp eq ptr %.sroa.0363.0.copyload, null
  br i1 %.not392, label %172, label %171

171:                                              ; preds = %_QMchecksPcheck.exit402
  call void @free(ptr nonnull %.sroa.0363.0.copyload)
  store ptr null, ptr %11, align 8, !tbaa !76
  store i64 4, ptr %.sroa.5.0..sroa_idx196, align 8, !tbaa !76
  store i32 20240719, ptr %.sroa.6.0..sroa_idx202, align 8, !tbaa !76
  store i8 1, ptr %.sroa.7.0..sroa_idx208, align 4, !tbaa !76
  store i8 27, ptr %.sroa.8.0..sroa_idx214, align 1, !tbaa !76
  store i8 2, ptr %.sroa.9.0..sroa_idx220, align 2, !tbaa !76
  store i8 0, ptr %.sroa.10.0..sroa_idx226, align 1, !tbaa !76
  store i64 1, ptr %.sroa.11.0..sroa_idx232, align 8, !tbaa !76
  store i64 0, ptr %.sroa.12.0..sroa_idx238, align 8, !tbaa !76
  store i64 4, ptr %.sroa.13.0..sroa_idx244, align 8, !tbaa !76
  br label %172

172:                                              ; preds = %171, %_QMchecksPcheck.exit402
  %.sroa.0367.0.copyload = load ptr, ptr %15, align 8, !tbaa !76
  %.not393 = icmp eq ptr %.sroa.0367.0.copyload, null
  br i1 %.not393, label %174, label %173

173:                                              ; preds = %172
  call void @free(ptr nonnull %.sroa.0367.0.copyload)
  br label %174

174:                                              ; preds = %173, %172
  ret void
}

; Function Attrs: nounwind
define internal void @privates_..omp_par.19(ptr noalias readnone captures(none) %tid.addr133, ptr noalias readnone captures(none) %zero.addr134, ptr readonly captures(none) %0) #4 {
omp.par.entry135:
  %loadgep_ = load ptr, ptr %0, align 8, !align !74
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !129
  %gep_3 = getelementptr i8, ptr %0, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !73
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = load i32, ptr %loadgep_, align 4, !tbaa !81
  %.sroa.05.0.copyload = load ptr, ptr %loadgep_2, align 8
  %3 = icmp eq ptr %.sroa.05.0.copyload, null
  br i1 %3, label %omp.region.cont151, label %omp.private.init154

omp.private.init154:                              ; preds = %omp.par.entry135
  %.sroa.3.0.loadgep_2.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_2, i64 32
  %.sroa.3.0.copyload = load i64, ptr %.sroa.3.0.loadgep_2.sroa_idx, align 8
  %.sroa.27.0.loadgep_2.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_2, i64 24
  %.sroa.27.0.copyload = load i64, ptr %.sroa.27.0.loadgep_2.sroa_idx, align 8
  %4 = shl i64 %.sroa.3.0.copyload, 2
  %5 = tail call i64 @llvm.smax.i64(i64 %4, i64 1)
  %6 = tail call ptr @malloc(i64 %5)
  %7 = icmp eq i64 %.sroa.3.0.copyload, 0
  %8 = select i1 %7, i64 1, i64 %.sroa.27.0.copyload
  br label %omp.region.cont151

omp.region.cont151:                               ; preds = %omp.par.entry135, %omp.private.init154
  %omp.private.alloc148.sroa.0.0 = phi ptr [ %6, %omp.private.init154 ], [ null, %omp.par.entry135 ]
  %omp.private.alloc148.sroa.20.0 = phi i64 [ %8, %omp.private.init154 ], [ 1, %omp.par.entry135 ]
  %omp.private.alloc148.sroa.24.0 = phi i64 [ %.sroa.3.0.copyload, %omp.private.init154 ], [ 0, %omp.par.entry135 ]
  %9 = load i32, ptr %loadgep_4, align 4
  %omp_global_thread_num169 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  tail call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num169)
  %omp_loop.tripcount = tail call i32 @llvm.smax.i32(i32 %2, i32 0)
  store i32 0, ptr %p.lowerbound, align 4
  %10 = add nsw i32 %omp_loop.tripcount, -1
  %.inv = icmp sgt i32 %2, 0
  %11 = select i1 %.inv, i32 %10, i32 0
  store i32 %11, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num169, i32 33, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride, i32 1, i32 1)
  %omp_firstchunk.lb = load i32, ptr %p.lowerbound, align 4
  %omp_firstchunk.ub = load i32, ptr %p.upperbound, align 4
  %12 = add i32 %omp_firstchunk.ub, 1
  %omp_chunk.range = sub i32 %12, %omp_firstchunk.lb
  %omp_dispatch.stride = load i32, ptr %p.stride, align 4
  %13 = sub nuw i32 %omp_loop.tripcount, %omp_firstchunk.lb
  %.not = icmp ugt i32 %omp_loop.tripcount, %omp_firstchunk.lb
  %14 = add nsw i32 %13, -1
  %15 = udiv i32 %14, %omp_dispatch.stride
  %16 = add i32 %15, 1
  %.not86 = icmp ugt i32 %13, %omp_dispatch.stride
  %17 = select i1 %.not86, i32 %16, i32 1
  %omp_dispatch.cmp8792 = icmp ne i32 %17, 0
  %omp_dispatch.cmp93 = select i1 %.not, i1 %omp_dispatch.cmp8792, i1 false
  br i1 %omp_dispatch.cmp93, label %omp_dispatch.body.lr.ph, label %omp_dispatch.exit

omp_dispatch.body.lr.ph:                          ; preds = %omp.region.cont151
  %18 = icmp sgt i64 %omp.private.alloc148.sroa.24.0, 0
  %19 = icmp eq i64 %omp.private.alloc148.sroa.24.0, 0
  %20 = select i1 %19, i64 1, i64 %omp.private.alloc148.sroa.20.0
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %1, i64 8
  %.fca.2.gep = getelementptr inbounds nuw i8, ptr %1, i64 16
  %.fca.3.gep = getelementptr inbounds nuw i8, ptr %1, i64 20
  %.fca.4.gep = getelementptr inbounds nuw i8, ptr %1, i64 21
  %.fca.5.gep = getelementptr inbounds nuw i8, ptr %1, i64 22
  %.fca.6.gep = getelementptr inbounds nuw i8, ptr %1, i64 23
  %.fca.7.0.0.gep = getelementptr inbounds nuw i8, ptr %1, i64 24
  %.fca.7.0.1.gep = getelementptr inbounds nuw i8, ptr %1, i64 32
  %.fca.7.0.2.gep = getelementptr inbounds nuw i8, ptr %1, i64 40
  br label %omp_dispatch.body

omp_dispatch.exit:                                ; preds = %omp_dispatch.inc, %omp.region.cont151
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num169)
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num169)
  %.not88 = icmp eq ptr %omp.private.alloc148.sroa.0.0, null
  br i1 %.not88, label %omp.par.exit138.exitStub, label %omp.private.dealloc172

omp.private.dealloc172:                           ; preds = %omp_dispatch.exit
  call void @free(ptr nonnull %omp.private.alloc148.sroa.0.0)
  br label %omp.par.exit138.exitStub

omp_dispatch.body:                                ; preds = %omp_dispatch.body.lr.ph, %omp_dispatch.inc
  %omp_dispatch.iv95 = phi i32 [ 0, %omp_dispatch.body.lr.ph ], [ %omp_dispatch.next, %omp_dispatch.inc ]
  %omp.private.alloc147.094 = phi i32 [ %9, %omp_dispatch.body.lr.ph ], [ %omp.private.alloc147.1.lcssa, %omp_dispatch.inc ]
  %21 = mul i32 %omp_dispatch.iv95, %omp_dispatch.stride
  %22 = add i32 %21, %omp_firstchunk.lb
  %23 = add i32 %21, %12
  %omp_chunk.is_last.not = icmp ult i32 %23, %omp_loop.tripcount
  %24 = sub i32 %omp_loop.tripcount, %22
  %omp_chunk.tripcount = select i1 %omp_chunk.is_last.not, i32 %omp_chunk.range, i32 %24
  %omp_loop.cmp89.not = icmp eq i32 %omp_chunk.tripcount, 0
  br i1 %omp_loop.cmp89.not, label %omp_dispatch.inc, label %omp_loop.body

omp_dispatch.inc:                                 ; preds = %omp_loop.inc, %omp_dispatch.body
  %omp.private.alloc147.1.lcssa = phi i32 [ %omp.private.alloc147.094, %omp_dispatch.body ], [ %spec.select, %omp_loop.inc ]
  %omp_dispatch.next = add nuw i32 %omp_dispatch.iv95, 1
  %omp_dispatch.cmp87 = icmp ugt i32 %17, %omp_dispatch.next
  br i1 %omp_dispatch.cmp87, label %omp_dispatch.body, label %omp_dispatch.exit

omp_loop.body:                                    ; preds = %omp_dispatch.body, %omp_loop.inc
  %omp_loop.iv91 = phi i32 [ %omp_loop.next, %omp_loop.inc ], [ 0, %omp_dispatch.body ]
  %omp.private.alloc147.190 = phi i32 [ %spec.select, %omp_loop.inc ], [ %omp.private.alloc147.094, %omp_dispatch.body ]
  %25 = add i32 %omp_loop.iv91, %22
  %26 = add i32 %25, 1
  %27 = load i32, ptr %loadgep_, align 4, !tbaa !81, !llvm.access.group !130
  %28 = icmp eq i32 %26, %27
  %29 = select i1 %28, i32 %27, i32 0
  %spec.select = add i32 %29, %omp.private.alloc147.190
  %30 = sitofp i32 %26 to float
  br i1 %18, label %omp.loop_nest.region163, label %omp.loop_nest.region164

omp.loop_nest.region164:                          ; preds = %omp.loop_nest.region163, %omp_loop.body
  %31 = add i32 %25, 2
  %32 = icmp sgt i32 %31, %27
  br i1 %32, label %omp.loop_nest.region165, label %omp_loop.inc

omp_loop.inc:                                     ; preds = %omp.loop_nest.region165, %omp.loop_nest.region164
  %omp_loop.next = add nuw i32 %omp_loop.iv91, 1
  %omp_loop.cmp = icmp ult i32 %omp_loop.next, %omp_chunk.tripcount
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_dispatch.inc, !llvm.loop !131

omp.loop_nest.region165:                          ; preds = %omp.loop_nest.region164
  store i32 %spec.select, ptr %loadgep_4, align 4, !tbaa !122, !llvm.access.group !130
  store ptr %omp.private.alloc148.sroa.0.0, ptr %1, align 8, !tbaa !76
  store i64 4, ptr %.fca.1.gep, align 8, !tbaa !76
  store i32 20240719, ptr %.fca.2.gep, align 8, !tbaa !76
  store i8 1, ptr %.fca.3.gep, align 4, !tbaa !76
  store i8 27, ptr %.fca.4.gep, align 1, !tbaa !76
  store i8 0, ptr %.fca.5.gep, align 2, !tbaa !76
  store i8 0, ptr %.fca.6.gep, align 1, !tbaa !76
  store i64 %20, ptr %.fca.7.0.0.gep, align 8, !tbaa !76
  store i64 %omp.private.alloc148.sroa.24.0, ptr %.fca.7.0.1.gep, align 8, !tbaa !76
  store i64 4, ptr %.fca.7.0.2.gep, align 8, !tbaa !76
  call void @_FortranAAssign(ptr nonnull %loadgep_2, ptr nonnull %1, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 52) #4, !llvm.access.group !130
  br label %omp_loop.inc

omp.loop_nest.region163:                          ; preds = %omp_loop.body, %omp.loop_nest.region163
  %33 = phi i64 [ %36, %omp.loop_nest.region163 ], [ 1, %omp_loop.body ]
  %34 = getelementptr float, ptr %omp.private.alloc148.sroa.0.0, i64 %33
  %35 = getelementptr i8, ptr %34, i64 -4
  store float %30, ptr %35, align 4, !tbaa !133, !llvm.access.group !130
  %36 = add nuw i64 %33, 1
  %exitcond.not = icmp eq i64 %33, %omp.private.alloc148.sroa.24.0
  br i1 %exitcond.not, label %omp.loop_nest.region164, label %omp.loop_nest.region163

omp.par.exit138.exitStub:                         ; preds = %omp_dispatch.exit, %omp.private.dealloc172
  ret void
}

; Function Attrs: nounwind
define internal void @privates_..omp_par.18(ptr noalias readnone captures(none) %tid.addr87, ptr noalias readnone captures(none) %zero.addr88, ptr readonly captures(none) %0) #4 {
omp.par.entry89:
  %loadgep_ = load ptr, ptr %0, align 8, !align !129
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !129
  %gep_3 = getelementptr i8, ptr %0, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !73
  %omp.private.alloc100 = alloca %_QMkindsTbag, align 8
  %1 = alloca i32, align 4
  %red.array119 = alloca [1 x ptr], align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %.sroa.032.0.copyload = load ptr, ptr %loadgep_, align 8
  %4 = icmp eq ptr %.sroa.032.0.copyload, null
  br i1 %4, label %omp.region.cont102, label %omp.private.init105

omp.private.init105:                              ; preds = %omp.par.entry89
  %.sroa.335.0.loadgep_.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_, i64 32
  %.sroa.335.0.copyload = load i64, ptr %.sroa.335.0.loadgep_.sroa_idx, align 8
  %5 = shl i64 %.sroa.335.0.copyload, 2
  %6 = tail call i64 @llvm.smax.i64(i64 %5, i64 1)
  %7 = tail call ptr @malloc(i64 %6)
  br label %omp.region.cont102

omp.region.cont102:                               ; preds = %omp.par.entry89, %omp.private.init105
  %omp.private.alloc99.sroa.0.0 = phi ptr [ %7, %omp.private.init105 ], [ null, %omp.par.entry89 ]
  %omp.private.alloc99.sroa.25.0 = phi i64 [ %.sroa.335.0.copyload, %omp.private.init105 ], [ 0, %omp.par.entry89 ]
  store ptr %omp.private.alloc100, ptr %3, align 8
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 56, ptr %.fca.1.gep, align 8
  %.fca.2.gep = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i32 20240719, ptr %.fca.2.gep, align 8
  %.fca.3.gep = getelementptr inbounds nuw i8, ptr %3, i64 20
  store i8 0, ptr %.fca.3.gep, align 4
  %.fca.4.gep = getelementptr inbounds nuw i8, ptr %3, i64 21
  store i8 42, ptr %.fca.4.gep, align 1
  %.fca.5.gep = getelementptr inbounds nuw i8, ptr %3, i64 22
  store i8 0, ptr %.fca.5.gep, align 2
  %.fca.6.gep = getelementptr inbounds nuw i8, ptr %3, i64 23
  store i8 1, ptr %.fca.6.gep, align 1
  %.fca.7.gep = getelementptr inbounds nuw i8, ptr %3, i64 24
  store ptr @_QMkindsEXdtXbag, ptr %.fca.7.gep, align 8
  %.fca.8.0.gep = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 0, ptr %.fca.8.0.gep, align 8
  store ptr %loadgep_2, ptr %2, align 8
  %.fca.1.gep17 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i64 56, ptr %.fca.1.gep17, align 8
  %.fca.2.gep19 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store i32 20240719, ptr %.fca.2.gep19, align 8
  %.fca.3.gep21 = getelementptr inbounds nuw i8, ptr %2, i64 20
  store i8 0, ptr %.fca.3.gep21, align 4
  %.fca.4.gep23 = getelementptr inbounds nuw i8, ptr %2, i64 21
  store i8 42, ptr %.fca.4.gep23, align 1
  %.fca.5.gep25 = getelementptr inbounds nuw i8, ptr %2, i64 22
  store i8 0, ptr %.fca.5.gep25, align 2
  %.fca.6.gep27 = getelementptr inbounds nuw i8, ptr %2, i64 23
  store i8 1, ptr %.fca.6.gep27, align 1
  %.fca.7.gep29 = getelementptr inbounds nuw i8, ptr %2, i64 24
  store ptr @_QMkindsEXdtXbag, ptr %.fca.7.gep29, align 8
  %.fca.8.0.gep31 = getelementptr inbounds nuw i8, ptr %2, i64 32
  store i64 0, ptr %.fca.8.0.gep31, align 8
  call void @_FortranAInitialize(ptr nonnull %3, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 55) #4
  call void @_FortranAInitializeClone(ptr nonnull %3, ptr nonnull %2, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 55) #4
  %8 = call i32 @omp_get_thread_num()
  %9 = sitofp i32 %8 to float
  %10 = icmp sgt i64 %omp.private.alloc99.sroa.25.0, 0
  br i1 %10, label %omp.par.region112, label %omp.par.region113

omp.par.region113:                                ; preds = %omp.par.region112, %omp.region.cont102
  %omp_global_thread_num121 = call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num121)
  %11 = call i32 @omp_get_thread_num()
  %12 = sitofp i32 %11 to float
  br i1 %10, label %omp.par.region115, label %omp.par.region116

omp.par.region116:                                ; preds = %omp.par.region115, %omp.par.region113
  %.lcssa = phi i1 [ true, %omp.par.region113 ], [ %30, %omp.par.region115 ]
  %13 = and i64 %omp.private.alloc99.sroa.25.0, 4294967295
  %14 = icmp eq i64 %13, 2
  %15 = load i32, ptr %omp.private.alloc100, align 8, !tbaa !133
  %16 = icmp eq i32 %15, 3
  %17 = and i1 %14, %16
  %18 = and i1 %.lcssa, %17
  %19 = zext i1 %18 to i32
  store i32 %19, ptr %1, align 4, !tbaa !133
  store ptr %1, ptr %red.array119, align 8
  %reduce122 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num121, i32 1, i64 8, ptr nonnull %red.array119, ptr nonnull @.omp.reduction.func.4, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce122, 1
  br i1 %cond, label %reduce.switch.nonatomic123, label %omp.private.dealloc129

reduce.switch.nonatomic123:                       ; preds = %omp.par.region116
  %red.value.0125 = load i32, ptr %loadgep_4, align 4
  %red.private.value.0126 = load i32, ptr %1, align 4
  %20 = icmp ne i32 %red.value.0125, 0
  %21 = icmp ne i32 %red.private.value.0126, 0
  %22 = and i1 %20, %21
  %23 = zext i1 %22 to i32
  store i32 %23, ptr %loadgep_4, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num121, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %omp.private.dealloc129

omp.private.dealloc129:                           ; preds = %omp.par.region116, %reduce.switch.nonatomic123
  %.not = icmp eq ptr %omp.private.alloc99.sroa.0.0, null
  br i1 %.not, label %omp.par.exit92.exitStub, label %omp.private.dealloc130

omp.private.dealloc130:                           ; preds = %omp.private.dealloc129
  call void @free(ptr nonnull %omp.private.alloc99.sroa.0.0)
  br label %omp.par.exit92.exitStub

omp.par.region115:                                ; preds = %omp.par.region113, %omp.par.region115
  %24 = phi i1 [ %30, %omp.par.region115 ], [ true, %omp.par.region113 ]
  %25 = phi i64 [ %31, %omp.par.region115 ], [ 1, %omp.par.region113 ]
  %26 = getelementptr float, ptr %omp.private.alloc99.sroa.0.0, i64 %25
  %27 = getelementptr i8, ptr %26, i64 -4
  %28 = load float, ptr %27, align 4, !tbaa !133
  %29 = fcmp contract oeq float %28, %12
  %30 = and i1 %24, %29
  %31 = add nuw i64 %25, 1
  %exitcond133.not = icmp eq i64 %25, %omp.private.alloc99.sroa.25.0
  br i1 %exitcond133.not, label %omp.par.region116, label %omp.par.region115

omp.par.region112:                                ; preds = %omp.region.cont102, %omp.par.region112
  %32 = phi i64 [ %35, %omp.par.region112 ], [ 1, %omp.region.cont102 ]
  %33 = getelementptr float, ptr %omp.private.alloc99.sroa.0.0, i64 %32
  %34 = getelementptr i8, ptr %33, i64 -4
  store float %9, ptr %34, align 4, !tbaa !133
  %35 = add nuw i64 %32, 1
  %exitcond.not = icmp eq i64 %32, %omp.private.alloc99.sroa.25.0
  br i1 %exitcond.not, label %omp.par.region113, label %omp.par.region112

omp.par.exit92.exitStub:                          ; preds = %omp.private.dealloc130, %omp.private.dealloc129
  ret void
}

; Function Attrs: nounwind
define internal void @privates_..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #4 {
omp.par.entry:
  %loadgep_.reloaded = load ptr, ptr %0, align 8, !align !129
  %gep_ = getelementptr i8, ptr %0, i64 8
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !129
  %gep_1 = getelementptr i8, ptr %0, i64 16
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !129
  %gep_3 = getelementptr i8, ptr %0, i64 24
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !129
  %gep_5 = getelementptr i8, ptr %0, i64 32
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !73
  %gep_7 = getelementptr i8, ptr %0, i64 40
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !129
  %gep_9 = getelementptr i8, ptr %0, i64 48
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !129
  %gep_11 = getelementptr i8, ptr %0, i64 56
  %loadgep_12 = load ptr, ptr %gep_11, align 8, !align !129
  %gep_13 = getelementptr i8, ptr %0, i64 64
  %loadgep_14 = load ptr, ptr %gep_13, align 8, !align !73
  %omp.private.alloc4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %omp.private.alloc6 = alloca %_QMkindsTbag, align 8
  %1 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
  %.unpack = load ptr, ptr %loadgep_.reloaded, align 8
  %.elt482 = getelementptr inbounds nuw i8, ptr %loadgep_.reloaded, i64 8
  %.unpack483 = load i64, ptr %.elt482, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8
  %11 = tail call dereferenceable_or_null(16) ptr @malloc(i64 16)
  %.sroa.1.0.loadgep_.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_, i64 24
  %.sroa.1.0.copyload = load i64, ptr %.sroa.1.0.loadgep_.sroa_idx, align 8
  %.sroa.2277.0.loadgep_.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_, i64 32
  %.sroa.2277.0.copyload = load i64, ptr %.sroa.2277.0.loadgep_.sroa_idx, align 8
  %12 = shl i64 %.sroa.2277.0.copyload, 2
  %13 = tail call i64 @llvm.smax.i64(i64 %12, i64 1)
  %14 = tail call ptr @malloc(i64 %13)
  %15 = icmp eq i64 %.sroa.2277.0.copyload, 0
  %16 = select i1 %15, i64 1, i64 %.sroa.1.0.copyload
  %.sroa.0190.0.copyload = load ptr, ptr %loadgep_2, align 8
  %17 = icmp eq ptr %.sroa.0190.0.copyload, null
  br i1 %17, label %omp.region.cont, label %omp.private.init11

omp.private.init11:                               ; preds = %omp.par.entry
  %.sroa.3193.0.loadgep_2.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_2, i64 32
  %.sroa.3193.0.copyload = load i64, ptr %.sroa.3193.0.loadgep_2.sroa_idx, align 8
  %.sroa.2192.0.loadgep_2.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_2, i64 24
  %.sroa.2192.0.copyload = load i64, ptr %.sroa.2192.0.loadgep_2.sroa_idx, align 8
  %18 = shl i64 %.sroa.3193.0.copyload, 2
  %19 = tail call i64 @llvm.smax.i64(i64 %18, i64 1)
  %20 = tail call ptr @malloc(i64 %19)
  %21 = icmp eq i64 %.sroa.3193.0.copyload, 0
  %22 = select i1 %21, i64 1, i64 %.sroa.2192.0.copyload
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.par.entry, %omp.private.init11
  %.sink529 = phi ptr [ %20, %omp.private.init11 ], [ null, %omp.par.entry ]
  %.sink = phi i64 [ %22, %omp.private.init11 ], [ 1, %omp.par.entry ]
  %.sroa.3193.0.copyload.sink = phi i64 [ %.sroa.3193.0.copyload, %omp.private.init11 ], [ 0, %omp.par.entry ]
  store ptr %.sink529, ptr %omp.private.alloc4, align 8
  %.sroa.2267.0.omp.private.alloc4.sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 8
  store i64 4, ptr %.sroa.2267.0.omp.private.alloc4.sroa_idx, align 8
  %23 = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 16
  store i32 20240719, ptr %23, align 8
  %24 = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 20
  store i8 1, ptr %24, align 4
  %25 = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 21
  store i8 27, ptr %25, align 1
  %26 = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 22
  store i8 2, ptr %26, align 2
  %27 = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 23
  store i8 0, ptr %27, align 1
  %28 = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 24
  store i64 %.sink, ptr %28, align 8
  %29 = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 32
  store i64 %.sroa.3193.0.copyload.sink, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %omp.private.alloc4, i64 40
  store i64 4, ptr %30, align 8
  %.sroa.0110.0.copyload = load ptr, ptr %loadgep_4, align 8
  %31 = icmp eq ptr %.sroa.0110.0.copyload, null
  br i1 %31, label %omp.region.cont13, label %omp.private.init16

omp.private.init16:                               ; preds = %omp.region.cont
  %.sroa.3113.0.loadgep_4.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_4, i64 32
  %.sroa.3113.0.copyload = load i64, ptr %.sroa.3113.0.loadgep_4.sroa_idx, align 8
  %.sroa.2112.0.loadgep_4.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_4, i64 24
  %.sroa.2112.0.copyload = load i64, ptr %.sroa.2112.0.loadgep_4.sroa_idx, align 8
  %32 = shl i64 %.sroa.3113.0.copyload, 2
  %33 = tail call i64 @llvm.smax.i64(i64 %32, i64 1)
  %34 = tail call ptr @malloc(i64 %33)
  %35 = icmp eq i64 %.sroa.3113.0.copyload, 0
  %36 = select i1 %35, i64 1, i64 %.sroa.2112.0.copyload
  br label %omp.region.cont13

omp.region.cont13:                                ; preds = %omp.region.cont, %omp.private.init16
  %.sink530 = phi ptr [ %34, %omp.private.init16 ], [ null, %omp.region.cont ]
  %.sink513 = phi i64 [ %36, %omp.private.init16 ], [ 1, %omp.region.cont ]
  %.sroa.3113.0.copyload.sink = phi i64 [ %.sroa.3113.0.copyload, %omp.private.init16 ], [ 0, %omp.region.cont ]
  store ptr %.sink530, ptr %omp.private.alloc5, align 8
  %.sroa.2181.0.omp.private.alloc5.sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc5, i64 8
  store i64 4, ptr %.sroa.2181.0.omp.private.alloc5.sroa_idx, align 8
  %37 = getelementptr inbounds nuw i8, ptr %omp.private.alloc5, i64 16
  store i32 20240719, ptr %37, align 8
  %38 = getelementptr inbounds nuw i8, ptr %omp.private.alloc5, i64 20
  store i8 1, ptr %38, align 4
  %39 = getelementptr inbounds nuw i8, ptr %omp.private.alloc5, i64 21
  store i8 27, ptr %39, align 1
  %40 = getelementptr inbounds nuw i8, ptr %omp.private.alloc5, i64 22
  store i8 2, ptr %40, align 2
  %41 = getelementptr inbounds nuw i8, ptr %omp.private.alloc5, i64 23
  store i8 0, ptr %41, align 1
  %42 = getelementptr inbounds nuw i8, ptr %omp.private.alloc5, i64 24
  store i64 %.sink513, ptr %42, align 8
  %43 = getelementptr inbounds nuw i8, ptr %omp.private.alloc5, i64 32
  store i64 %.sroa.3113.0.copyload.sink, ptr %43, align 8
  %44 = getelementptr inbounds nuw i8, ptr %omp.private.alloc5, i64 40
  store i64 4, ptr %44, align 8
  store ptr %omp.private.alloc6, ptr %2, align 8
  %.fca.1.gep95 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i64 56, ptr %.fca.1.gep95, align 8
  %.fca.2.gep97 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store i32 20240719, ptr %.fca.2.gep97, align 8
  %.fca.3.gep99 = getelementptr inbounds nuw i8, ptr %2, i64 20
  store i8 0, ptr %.fca.3.gep99, align 4
  %.fca.4.gep101 = getelementptr inbounds nuw i8, ptr %2, i64 21
  store i8 42, ptr %.fca.4.gep101, align 1
  %.fca.5.gep103 = getelementptr inbounds nuw i8, ptr %2, i64 22
  store i8 0, ptr %.fca.5.gep103, align 2
  %.fca.6.gep105 = getelementptr inbounds nuw i8, ptr %2, i64 23
  store i8 1, ptr %.fca.6.gep105, align 1
  %.fca.7.gep107 = getelementptr inbounds nuw i8, ptr %2, i64 24
  store ptr @_QMkindsEXdtXbag, ptr %.fca.7.gep107, align 8
  %.fca.8.0.gep109 = getelementptr inbounds nuw i8, ptr %2, i64 32
  store i64 0, ptr %.fca.8.0.gep109, align 8
  call void @_FortranAInitialize(ptr nonnull %2, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 55) #4
  %45 = call i64 @llvm.smax.i64(i64 %.unpack483, i64 1)
  %46 = call ptr @malloc(i64 %45)
  %47 = load i32, ptr %loadgep_6, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %3, ptr noundef nonnull align 8 dereferenceable(48) %loadgep_8, i32 48, i1 false)
  store ptr %11, ptr %4, align 8
  %.sroa.2456.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 4, ptr %.sroa.2456.0..sroa_idx, align 8
  %.sroa.3457.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 16
  store i32 20240719, ptr %.sroa.3457.0..sroa_idx, align 8
  %.sroa.4458.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 20
  store i8 1, ptr %.sroa.4458.0..sroa_idx, align 4
  %.sroa.5459.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 21
  store i8 9, ptr %.sroa.5459.0..sroa_idx, align 1
  %.sroa.6460.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 22
  store i8 0, ptr %.sroa.6460.0..sroa_idx, align 2
  %.sroa.7461.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 23
  store i8 0, ptr %.sroa.7461.0..sroa_idx, align 1
  %.sroa.8462.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 1, ptr %.sroa.8462.0..sroa_idx, align 8
  %.sroa.9463.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 4, ptr %.sroa.9463.0..sroa_idx, align 8
  %.sroa.10464.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 4, ptr %.sroa.10464.0..sroa_idx, align 8
  call void @_FortranAAssign(ptr nonnull %4, ptr nonnull %3, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 50) #4
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %5, ptr noundef nonnull align 8 dereferenceable(48) %loadgep_, i32 48, i1 false)
  store ptr %14, ptr %6, align 8
  %.sroa.2411.0..sroa_idx = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 4, ptr %.sroa.2411.0..sroa_idx, align 8
  %.sroa.3412.0..sroa_idx = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i32 20240719, ptr %.sroa.3412.0..sroa_idx, align 8
  %.sroa.4413.0..sroa_idx = getelementptr inbounds nuw i8, ptr %6, i64 20
  store i8 1, ptr %.sroa.4413.0..sroa_idx, align 4
  %.sroa.5414.0..sroa_idx = getelementptr inbounds nuw i8, ptr %6, i64 21
  store i8 9, ptr %.sroa.5414.0..sroa_idx, align 1
  %.sroa.6415.0..sroa_idx = getelementptr inbounds nuw i8, ptr %6, i64 22
  store i8 0, ptr %.sroa.6415.0..sroa_idx, align 2
  %.sroa.7416.0..sroa_idx = getelementptr inbounds nuw i8, ptr %6, i64 23
  store i8 0, ptr %.sroa.7416.0..sroa_idx, align 1
  %.sroa.8417.0..sroa_idx = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i64 %16, ptr %.sroa.8417.0..sroa_idx, align 8
  %.sroa.9418.0..sroa_idx = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 %.sroa.2277.0.copyload, ptr %.sroa.9418.0..sroa_idx, align 8
  %.sroa.10419.0..sroa_idx = getelementptr inbounds nuw i8, ptr %6, i64 40
  store i64 4, ptr %.sroa.10419.0..sroa_idx, align 8
  call void @_FortranAAssign(ptr nonnull %6, ptr nonnull %5, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 50) #4
  %.sroa.076.0.copyload = load ptr, ptr %omp.private.alloc4, align 8
  %.not = icmp eq ptr %.sroa.076.0.copyload, null
  br i1 %.not, label %omp.region.cont18, label %omp.private.copy20

omp.region.cont18:                                ; preds = %omp.region.cont13, %omp.private.copy20
  %.sroa.074.0.copyload = load ptr, ptr %omp.private.alloc5, align 8
  %.not484 = icmp eq ptr %.sroa.074.0.copyload, null
  br i1 %.not484, label %omp.region.cont22, label %omp.private.copy24

omp.region.cont22:                                ; preds = %omp.region.cont18, %omp.private.copy24
  store ptr %loadgep_10, ptr %9, align 8
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 56, ptr %.fca.1.gep, align 8
  %.fca.2.gep = getelementptr inbounds nuw i8, ptr %9, i64 16
  store i32 20240719, ptr %.fca.2.gep, align 8
  %.fca.3.gep = getelementptr inbounds nuw i8, ptr %9, i64 20
  store i8 0, ptr %.fca.3.gep, align 4
  %.fca.4.gep = getelementptr inbounds nuw i8, ptr %9, i64 21
  store i8 42, ptr %.fca.4.gep, align 1
  %.fca.5.gep = getelementptr inbounds nuw i8, ptr %9, i64 22
  store i8 0, ptr %.fca.5.gep, align 2
  %.fca.6.gep = getelementptr inbounds nuw i8, ptr %9, i64 23
  store i8 1, ptr %.fca.6.gep, align 1
  %.fca.7.gep = getelementptr inbounds nuw i8, ptr %9, i64 24
  store ptr @_QMkindsEXdtXbag, ptr %.fca.7.gep, align 8
  %.fca.8.0.gep = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 0, ptr %.fca.8.0.gep, align 8
  store ptr %omp.private.alloc6, ptr %10, align 8
  %.sroa.262.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i64 56, ptr %.sroa.262.0..sroa_idx, align 8
  %.sroa.363.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 20240719, ptr %.sroa.363.0..sroa_idx, align 8
  %.sroa.464.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 20
  store i8 0, ptr %.sroa.464.0..sroa_idx, align 4
  %.sroa.5.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 21
  store i8 42, ptr %.sroa.5.0..sroa_idx, align 1
  %.sroa.6.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 22
  store i8 0, ptr %.sroa.6.0..sroa_idx, align 2
  %.sroa.7.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 23
  store i8 1, ptr %.sroa.7.0..sroa_idx, align 1
  %.sroa.8.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 24
  store ptr @_QMkindsEXdtXbag, ptr %.sroa.8.0..sroa_idx, align 8
  %.sroa.9.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 32
  store i64 0, ptr %.sroa.9.0..sroa_idx, align 8
  call void @_FortranAAssign(ptr nonnull %10, ptr nonnull %9, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 55) #4
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %46, ptr align 1 %.unpack, i64 %.unpack483, i1 false)
  %.sroa.0367.0.copyload = load ptr, ptr %loadgep_12, align 8
  %48 = load i32, ptr %11, align 4, !tbaa !133
  %49 = icmp eq i32 %48, 2
  %50 = getelementptr i8, ptr %11, i64 4
  %51 = load i32, ptr %50, align 4, !tbaa !133
  %52 = icmp eq i32 %51, 2
  %53 = and i1 %49, %52
  %54 = getelementptr i8, ptr %11, i64 8
  %55 = load i32, ptr %54, align 4, !tbaa !133
  %56 = icmp eq i32 %55, 2
  %57 = and i1 %53, %56
  %58 = getelementptr i8, ptr %11, i64 12
  %59 = load i32, ptr %58, align 4, !tbaa !133
  %60 = icmp eq i32 %59, 2
  %61 = and i1 %57, %60
  %62 = icmp eq i32 %47, 1
  %63 = icmp sgt i64 %.sroa.2277.0.copyload, 0
  br i1 %63, label %omp.par.region37, label %omp.par.region38

omp.par.region38:                                 ; preds = %omp.par.region37, %omp.region.cont22
  %.lcssa499 = phi i1 [ true, %omp.region.cont22 ], [ %148, %omp.par.region37 ]
  %.sroa.025.0.copyload = load ptr, ptr %omp.private.alloc4, align 8, !tbaa !76
  %.sroa.227.0.copyload = load i64, ptr %28, align 8, !tbaa !76
  %64 = sub nsw i64 2, %.sroa.227.0.copyload
  %65 = getelementptr float, ptr %.sroa.025.0.copyload, i64 %64
  %66 = load float, ptr %65, align 4, !tbaa !133
  %67 = fcmp contract oeq float %66, 5.000000e+00
  %68 = and i1 %62, %67
  %.sroa.030.0.copyload = load ptr, ptr %omp.private.alloc5, align 8, !tbaa !76
  %69 = icmp eq ptr %.sroa.030.0.copyload, null
  %70 = and i1 %68, %69
  %71 = getelementptr inbounds nuw i8, ptr %omp.private.alloc6, i64 8
  %.sroa.032.0.copyload = load ptr, ptr %71, align 8, !tbaa !76
  %.sroa.234.0..sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc6, i64 32
  %.sroa.234.0.copyload = load i64, ptr %.sroa.234.0..sroa_idx, align 8, !tbaa !76
  %.sroa.335.0..sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc6, i64 40
  %72 = sub nsw i64 2, %.sroa.234.0.copyload
  %73 = getelementptr float, ptr %.sroa.032.0.copyload, i64 %72
  %74 = load float, ptr %73, align 4, !tbaa !133
  %75 = fcmp contract oeq float %74, 7.000000e+00
  %76 = and i1 %70, %75
  %77 = call i64 @llvm.smin.i64(i64 %.unpack483, i64 3)
  %78 = icmp sgt i64 %.unpack483, 0
  br i1 %78, label %omp.par.region40, label %omp.par.region49

omp.par.region43:                                 ; preds = %omp.par.region42
  %79 = icmp sgt i64 %.unpack483, 3
  br i1 %79, label %omp.par.region46.preheader, label %omp.par.region49

omp.par.region49:                                 ; preds = %omp.par.region38, %omp.par.region43
  %.lcssa498524 = phi i8 [ %133, %omp.par.region43 ], [ 0, %omp.par.region38 ]
  %notsub = add i64 %.unpack483, -4
  %80 = icmp slt i64 %notsub, -1
  br i1 %80, label %omp.par.region51.lr.ph, label %omp.par.region54

omp.par.region51.lr.ph:                           ; preds = %omp.par.region49
  %81 = getelementptr [1 x i8], ptr @_QQclX616263, i64 %.unpack483
  %82 = sub i64 4, %.unpack483
  br label %omp.par.region51

omp.par.region54:                                 ; preds = %omp.par.region53, %omp.par.region48, %omp.par.region49
  %83 = phi i8 [ %.lcssa498524, %omp.par.region49 ], [ %124, %omp.par.region48 ], [ %115, %omp.par.region53 ]
  %84 = icmp eq i8 %83, 0
  %85 = and i1 %76, %84
  %86 = load i32, ptr %.sroa.0367.0.copyload, align 4, !tbaa !133
  %87 = icmp eq i32 %86, 8
  %88 = and i1 %85, %87
  %89 = and i1 %88, %.lcssa499
  %90 = and i1 %89, %61
  %91 = zext i1 %90 to i32
  store i32 %91, ptr %1, align 4, !tbaa !133
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(16) %11, i8 -1, i64 16, i1 false), !tbaa !133
  br i1 %63, label %omp.par.region59.preheader, label %omp.par.region60

omp.par.region59.preheader:                       ; preds = %omp.par.region54
  call void @llvm.memset.p0.i64(ptr align 4 %14, i8 -1, i64 %12, i1 false), !tbaa !133
  br label %omp.par.region60

omp.par.region60:                                 ; preds = %omp.par.region59.preheader, %omp.par.region54
  %.sroa.354.0.copyload = load i64, ptr %29, align 8, !tbaa !76
  %92 = icmp sgt i64 %.sroa.354.0.copyload, 0
  br i1 %92, label %omp.par.region62, label %omp.par.region63

omp.par.region63:                                 ; preds = %omp.par.region62, %omp.par.region60
  %.sroa.359.0.copyload = load i64, ptr %.sroa.335.0..sroa_idx, align 8, !tbaa !76
  %93 = icmp sgt i64 %.sroa.359.0.copyload, 0
  br i1 %93, label %omp.par.region65, label %omp.par.region66

omp.par.region66:                                 ; preds = %omp.par.region65, %omp.par.region63
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %46, ptr nonnull align 1 @_QQclX78797A, i64 %77, i1 false)
  %94 = sub i64 %.unpack483, %77
  %95 = icmp sgt i64 %94, 0
  br i1 %95, label %omp.par.region68.preheader, label %omp.par.region69

omp.par.region68.preheader:                       ; preds = %omp.par.region66
  %scevgep = getelementptr i8, ptr %46, i64 %77
  call void @llvm.memset.p0.i64(ptr align 1 %scevgep, i8 32, i64 %94, i1 false), !tbaa !133
  br label %omp.par.region69

omp.par.region69:                                 ; preds = %omp.par.region68.preheader, %omp.par.region66
  store ptr %1, ptr %red.array, align 8
  %omp_global_thread_num70 = call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  %reduce = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num70, i32 1, i64 8, ptr nonnull %red.array, ptr nonnull @.omp.reduction.func.3, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce, 1
  br i1 %cond, label %reduce.switch.nonatomic, label %omp.private.dealloc75

reduce.switch.nonatomic:                          ; preds = %omp.par.region69
  %red.value.0 = load i32, ptr %loadgep_14, align 4
  %red.private.value.0 = load i32, ptr %1, align 4
  %96 = icmp ne i32 %red.value.0, 0
  %97 = icmp ne i32 %red.private.value.0, 0
  %98 = and i1 %96, %97
  %99 = zext i1 %98 to i32
  store i32 %99, ptr %loadgep_14, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num70, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %omp.private.dealloc75

omp.private.dealloc75:                            ; preds = %omp.par.region69, %reduce.switch.nonatomic
  call void @free(ptr nonnull %11)
  %.not490 = icmp eq ptr %14, null
  br i1 %.not490, label %omp.private.dealloc79, label %omp.private.dealloc76

omp.private.dealloc79:                            ; preds = %omp.private.dealloc76, %omp.private.dealloc75
  %100 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %100, ptr noundef nonnull align 8 dereferenceable(48) %omp.private.alloc4, i32 48, i1 false)
  %101 = load ptr, ptr %100, align 8
  %.not491 = icmp eq ptr %101, null
  br i1 %.not491, label %omp.private.dealloc83, label %omp.private.dealloc80

omp.private.dealloc83:                            ; preds = %omp.private.dealloc80, %omp.private.dealloc79
  %102 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %102, ptr noundef nonnull align 8 dereferenceable(48) %omp.private.alloc5, i32 48, i1 false)
  %103 = load ptr, ptr %102, align 8
  %.not492 = icmp eq ptr %103, null
  br i1 %.not492, label %omp.region.cont82, label %omp.private.dealloc84

omp.region.cont82:                                ; preds = %omp.private.dealloc83, %omp.private.dealloc84
  call void @free(ptr %46)
  ret void

omp.private.dealloc84:                            ; preds = %omp.private.dealloc83
  call void @free(ptr nonnull %103)
  br label %omp.region.cont82

omp.private.dealloc80:                            ; preds = %omp.private.dealloc79
  call void @free(ptr nonnull %101)
  br label %omp.private.dealloc83

omp.private.dealloc76:                            ; preds = %omp.private.dealloc75
  call void @free(ptr nonnull %14)
  br label %omp.private.dealloc79

omp.par.region65:                                 ; preds = %omp.par.region63, %omp.par.region65
  %104 = phi i64 [ %107, %omp.par.region65 ], [ 1, %omp.par.region63 ]
  %105 = getelementptr float, ptr %.sroa.032.0.copyload, i64 %104
  %106 = getelementptr i8, ptr %105, i64 -4
  store float -1.000000e+00, ptr %106, align 4, !tbaa !133
  %107 = add nuw i64 %104, 1
  %exitcond512.not = icmp eq i64 %104, %.sroa.359.0.copyload
  br i1 %exitcond512.not, label %omp.par.region66, label %omp.par.region65

omp.par.region62:                                 ; preds = %omp.par.region60, %omp.par.region62
  %108 = phi i64 [ %111, %omp.par.region62 ], [ 1, %omp.par.region60 ]
  %109 = getelementptr float, ptr %.sroa.025.0.copyload, i64 %108
  %110 = getelementptr i8, ptr %109, i64 -4
  store float -1.000000e+00, ptr %110, align 4, !tbaa !133
  %111 = add nuw i64 %108, 1
  %exitcond511.not = icmp eq i64 %108, %.sroa.354.0.copyload
  br i1 %exitcond511.not, label %omp.par.region63, label %omp.par.region62

omp.par.region51:                                 ; preds = %omp.par.region51.lr.ph, %omp.par.region53
  %112 = phi i8 [ %.lcssa498524, %omp.par.region51.lr.ph ], [ %115, %omp.par.region53 ]
  %113 = phi i64 [ 1, %omp.par.region51.lr.ph ], [ %116, %omp.par.region53 ]
  %114 = icmp eq i8 %112, 0
  br i1 %114, label %omp.par.region52, label %omp.par.region53

omp.par.region53:                                 ; preds = %omp.par.region52, %omp.par.region51
  %115 = phi i8 [ %119, %omp.par.region52 ], [ %112, %omp.par.region51 ]
  %116 = add nuw i64 %113, 1
  %exitcond509.not = icmp eq i64 %116, %82
  br i1 %exitcond509.not, label %omp.par.region54, label %omp.par.region51

omp.par.region52:                                 ; preds = %omp.par.region51
  %117 = getelementptr [1 x i8], ptr %81, i64 %113
  %118 = getelementptr i8, ptr %117, i64 -1
  %.unpack487 = load i8, ptr %118, align 1, !tbaa !109
  %119 = call i8 @llvm.ucmp.i8.i8(i8 32, i8 %.unpack487)
  br label %omp.par.region53

omp.par.region46.preheader:                       ; preds = %omp.par.region43
  %120 = add nsw i64 %.unpack483, -3
  br label %omp.par.region46

omp.par.region46:                                 ; preds = %omp.par.region46.preheader, %omp.par.region48
  %121 = phi i8 [ %124, %omp.par.region48 ], [ %133, %omp.par.region46.preheader ]
  %122 = phi i64 [ %125, %omp.par.region48 ], [ 1, %omp.par.region46.preheader ]
  %123 = icmp eq i8 %121, 0
  br i1 %123, label %omp.par.region47, label %omp.par.region48

omp.par.region48:                                 ; preds = %omp.par.region47, %omp.par.region46
  %124 = phi i8 [ %128, %omp.par.region47 ], [ %121, %omp.par.region46 ]
  %125 = add nuw i64 %122, 1
  %exitcond510.not = icmp eq i64 %122, %120
  br i1 %exitcond510.not, label %omp.par.region54, label %omp.par.region46

omp.par.region47:                                 ; preds = %omp.par.region46
  %126 = getelementptr [1 x i8], ptr %46, i64 %122
  %127 = getelementptr i8, ptr %126, i64 2
  %.unpack493 = load i8, ptr %127, align 1, !tbaa !133
  %128 = call i8 @llvm.ucmp.i8.i8(i8 %.unpack493, i8 32)
  br label %omp.par.region48

omp.par.region40:                                 ; preds = %omp.par.region38, %omp.par.region42
  %129 = phi i64 [ %135, %omp.par.region42 ], [ %77, %omp.par.region38 ]
  %130 = phi i8 [ %133, %omp.par.region42 ], [ 0, %omp.par.region38 ]
  %131 = phi i64 [ %134, %omp.par.region42 ], [ 1, %omp.par.region38 ]
  %132 = icmp eq i8 %130, 0
  br i1 %132, label %omp.par.region41, label %omp.par.region42

omp.par.region42:                                 ; preds = %omp.par.region41, %omp.par.region40
  %133 = phi i8 [ %140, %omp.par.region41 ], [ %130, %omp.par.region40 ]
  %134 = add nuw nsw i64 %131, 1
  %135 = add nsw i64 %129, -1
  %136 = icmp sgt i64 %129, 1
  br i1 %136, label %omp.par.region40, label %omp.par.region43

omp.par.region41:                                 ; preds = %omp.par.region40
  %137 = add nsw i64 %131, -1
  %138 = getelementptr [1 x i8], ptr %46, i64 %137
  %.unpack494 = load i8, ptr %138, align 1, !tbaa !133
  %139 = getelementptr [1 x i8], ptr @_QQclX616263, i64 %137
  %.unpack495 = load i8, ptr %139, align 1, !tbaa !109
  %140 = call i8 @llvm.ucmp.i8.i8(i8 %.unpack494, i8 %.unpack495)
  br label %omp.par.region42

omp.par.region37:                                 ; preds = %omp.region.cont22, %omp.par.region37
  %141 = phi i1 [ %148, %omp.par.region37 ], [ true, %omp.region.cont22 ]
  %142 = phi i64 [ %149, %omp.par.region37 ], [ 1, %omp.region.cont22 ]
  %143 = shl i64 %142, 2
  %144 = getelementptr i8, ptr %14, i64 %143
  %145 = getelementptr i8, ptr %144, i64 -4
  %146 = load i32, ptr %145, align 4, !tbaa !133
  %147 = icmp eq i32 %146, 3
  %148 = and i1 %141, %147
  %149 = add nuw i64 %142, 1
  %exitcond.not = icmp eq i64 %142, %.sroa.2277.0.copyload
  br i1 %exitcond.not, label %omp.par.region38, label %omp.par.region37

omp.private.copy24:                               ; preds = %omp.region.cont18
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %8, ptr noundef nonnull align 8 dereferenceable(48) %loadgep_4, i32 48, i1 false)
  call void @_FortranAAssign(ptr nonnull %omp.private.alloc5, ptr nonnull %8, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 52) #4
  br label %omp.region.cont22

omp.private.copy20:                               ; preds = %omp.region.cont13
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %7, ptr noundef nonnull align 8 dereferenceable(48) %loadgep_2, i32 48, i1 false)
  call void @_FortranAAssign(ptr nonnull %omp.private.alloc4, ptr nonnull %7, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 52) #4
  br label %omp.region.cont18
}

define void @reductions_(ptr noalias captures(none) %0) local_unnamed_addr {
.preheader:
  %structArg173 = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %.reloaded = alloca i64, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %3 = alloca { float, float }, align 8
  %4 = alloca i32, align 4
  %5 = alloca [2 x [3 x i32]], align 4
  %6 = alloca double, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %11 = alloca [17 x i8], align 1
  %12 = alloca [21 x i8], align 1
  store ptr null, ptr %10, align 8, !tbaa !134
  %.sroa.3.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i64 4, ptr %.sroa.3.0..sroa_idx, align 8, !tbaa !134
  %.sroa.4.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 20240719, ptr %.sroa.4.0..sroa_idx, align 8, !tbaa !134
  %.sroa.5.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 20
  store i8 1, ptr %.sroa.5.0..sroa_idx, align 4, !tbaa !134
  %.sroa.6.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 21
  store i8 9, ptr %.sroa.6.0..sroa_idx, align 1, !tbaa !134
  %.sroa.7.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 22
  store i8 2, ptr %.sroa.7.0..sroa_idx, align 2, !tbaa !134
  %.sroa.8.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 23
  store i8 0, ptr %.sroa.8.0..sroa_idx, align 1, !tbaa !134
  %.sroa.9.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i64 1, ptr %.sroa.9.0..sroa_idx, align 8, !tbaa !134
  %.sroa.10.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 32
  store i64 0, ptr %.sroa.10.0..sroa_idx, align 8, !tbaa !134
  %.sroa.11.0..sroa_idx = getelementptr inbounds nuw i8, ptr %10, i64 40
  store i64 4, ptr %.sroa.11.0..sroa_idx, align 8, !tbaa !134
  %13 = load i32, ptr %0, align 4, !tbaa !138
  %14 = tail call i32 @llvm.smax.i32(i32 %13, i32 0)
  %15 = zext nneg i32 %14 to i64
  %16 = alloca i32, i64 %15, align 4
  store ptr %16, ptr %2, align 8, !tbaa !134
  %.fca.1.gep203 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i64 4, ptr %.fca.1.gep203, align 8, !tbaa !134
  %.fca.2.gep = getelementptr inbounds nuw i8, ptr %2, i64 16
  store i32 20240719, ptr %.fca.2.gep, align 8, !tbaa !134
  %.fca.3.gep = getelementptr inbounds nuw i8, ptr %2, i64 20
  store i8 1, ptr %.fca.3.gep, align 4, !tbaa !134
  %.fca.4.gep = getelementptr inbounds nuw i8, ptr %2, i64 21
  store i8 9, ptr %.fca.4.gep, align 1, !tbaa !134
  %.fca.5.gep = getelementptr inbounds nuw i8, ptr %2, i64 22
  store i8 0, ptr %.fca.5.gep, align 2, !tbaa !134
  %.fca.6.gep = getelementptr inbounds nuw i8, ptr %2, i64 23
  store i8 0, ptr %.fca.6.gep, align 1, !tbaa !134
  %.fca.7.0.0.gep = getelementptr inbounds nuw i8, ptr %2, i64 24
  store i64 1, ptr %.fca.7.0.0.gep, align 8, !tbaa !134
  %.fca.7.0.1.gep = getelementptr inbounds nuw i8, ptr %2, i64 32
  store i64 %15, ptr %.fca.7.0.1.gep, align 8, !tbaa !134
  %.fca.7.0.2.gep = getelementptr inbounds nuw i8, ptr %2, i64 40
  store i64 4, ptr %.fca.7.0.2.gep, align 8, !tbaa !134
  store i32 5, ptr %4, align 4, !tbaa !142
  store i32 -1, ptr %7, align 4, !tbaa !145
  store i32 0, ptr %9, align 4, !tbaa !147
  store double 2.000000e+00, ptr %6, align 8, !tbaa !149
  store float 1.000000e+00, ptr %3, align 8, !tbaa !151
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %3, i64 4
  store float 0.000000e+00, ptr %.fca.1.gep, align 4, !tbaa !151
  store i32 0, ptr %8, align 4, !tbaa !153
  store i32 1, ptr %5, align 4, !tbaa !155
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 4
  store i32 1, ptr %17, align 4, !tbaa !155
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i32 1, ptr %18, align 4, !tbaa !155
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 12
  store i32 1, ptr %19, align 4, !tbaa !155
  %20 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i32 1, ptr %20, align 4, !tbaa !155
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 20
  store i32 1, ptr %21, align 4, !tbaa !155
  %.not218242 = icmp slt i32 %13, 1
  br i1 %.not218242, label %omp_parallel, label %.lr.ph.preheader

.lr.ph.preheader:                                 ; preds = %.preheader
  %22 = shl nuw nsw i64 %15, 2
  call void @llvm.memset.p0.i64(ptr nonnull align 4 %16, i8 0, i64 %22, i1 false), !tbaa !157
  br label %omp_parallel

omp_parallel:                                     ; preds = %.lr.ph.preheader, %.preheader
  store ptr @_QQroX3xi4X2, ptr %1, align 8, !tbaa !134
  %.fca.1.gep205 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 4, ptr %.fca.1.gep205, align 8, !tbaa !134
  %.fca.2.gep206 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 20240719, ptr %.fca.2.gep206, align 8, !tbaa !134
  %.fca.3.gep207 = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i8 1, ptr %.fca.3.gep207, align 4, !tbaa !134
  %.fca.4.gep208 = getelementptr inbounds nuw i8, ptr %1, i64 21
  store i8 9, ptr %.fca.4.gep208, align 1, !tbaa !134
  %.fca.5.gep209 = getelementptr inbounds nuw i8, ptr %1, i64 22
  store i8 0, ptr %.fca.5.gep209, align 2, !tbaa !134
  %.fca.6.gep210 = getelementptr inbounds nuw i8, ptr %1, i64 23
  store i8 0, ptr %.fca.6.gep210, align 1, !tbaa !134
  %.fca.7.0.0.gep211 = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i64 1, ptr %.fca.7.0.0.gep211, align 8, !tbaa !134
  %.fca.7.0.1.gep212 = getelementptr inbounds nuw i8, ptr %1, i64 32
  store i64 3, ptr %.fca.7.0.1.gep212, align 8, !tbaa !134
  %.fca.7.0.2.gep213 = getelementptr inbounds nuw i8, ptr %1, i64 40
  store i64 4, ptr %.fca.7.0.2.gep213, align 8, !tbaa !134
  call void @_FortranAAssign(ptr nonnull %10, ptr nonnull %1, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 92)
  %omp_global_thread_num14 = call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  store ptr %0, ptr %structArg, align 8
  %gep_167 = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %4, ptr %gep_167, align 8
  %gep_168 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %3, ptr %gep_168, align 8
  %gep_169 = getelementptr inbounds nuw i8, ptr %structArg, i64 24
  store ptr %7, ptr %gep_169, align 8
  %gep_170 = getelementptr inbounds nuw i8, ptr %structArg, i64 32
  store ptr %9, ptr %gep_170, align 8
  %gep_171 = getelementptr inbounds nuw i8, ptr %structArg, i64 40
  store ptr %6, ptr %gep_171, align 8
  %gep_172 = getelementptr inbounds nuw i8, ptr %structArg, i64 48
  store ptr %8, ptr %gep_172, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @reductions_..omp_par, ptr nonnull %structArg)
  %23 = load i32, ptr %4, align 4, !tbaa !142
  %24 = load i32, ptr %0, align 4, !tbaa !138
  %25 = add i32 %24, 1
  %26 = mul i32 %25, %24
  %27 = sdiv i32 %26, 2
  %28 = add nsw i32 %27, 5
  %29 = icmp ne i32 %23, %28
  %30 = load i32, ptr %7, align 4, !tbaa !145
  %31 = icmp ne i32 %30, 30
  %.not237 = or i1 %31, %29
  %32 = load i32, ptr %9, align 4, !tbaa !147
  %33 = icmp ne i32 %32, %24
  %.not234 = or i1 %33, %.not237
  %34 = load double, ptr %6, align 8, !tbaa !149
  %35 = call contract double @llvm.powi.f64.i32(double 2.000000e+00, i32 %25)
  %36 = fcmp contract une double %34, %35
  %.not231 = or i1 %36, %.not234
  %.fca.0.load = load float, ptr %3, align 8, !tbaa !151
  %.fca.1.load = load float, ptr %.fca.1.gep, align 4, !tbaa !151
  %37 = sitofp i32 %24 to float
  %38 = fcmp contract une float %.fca.0.load, 1.000000e+00
  %39 = fcmp contract une float %.fca.1.load, %37
  %.not240 = or i1 %38, %39
  %.not228 = or i1 %.not240, %.not231
  %40 = load i32, ptr %8, align 4, !tbaa !153
  %41 = icmp eq i32 %40, 0
  %.not225 = or i1 %41, %.not228
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(17) %11, ptr noundef nonnull align 1 dereferenceable(17) @_QQclX7363616C617220726564756374696F6E73, i64 17, i1 false)
  br i1 %.not225, label %45, label %42

42:                                               ; preds = %omp_parallel
  %43 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !159
  %44 = add i32 %43, 1
  store i32 %44, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !159
  br label %_QMchecksPcheck.exit

45:                                               ; preds = %omp_parallel
  %46 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !159
  %47 = call i1 @_FortranAioOutputAscii(ptr %46, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !159
  %48 = call i1 @_FortranAioOutputAscii(ptr %46, ptr nonnull %11, i64 17) #17, !noalias !163
  %49 = call i32 @_FortranAioEndIoStatement(ptr %46) #17, !noalias !163
  br label %_QMchecksPcheck.exit

_QMchecksPcheck.exit:                             ; preds = %42, %45
  store i32 0, ptr %4, align 4, !tbaa !142
  store i64 %15, ptr %.reloaded, align 8
  store ptr %.reloaded, ptr %structArg173, align 8
  %gep_174 = getelementptr inbounds nuw i8, ptr %structArg173, i64 8
  store ptr %5, ptr %gep_174, align 8
  %gep_175 = getelementptr inbounds nuw i8, ptr %structArg173, i64 16
  store ptr %2, ptr %gep_175, align 8
  %gep_176 = getelementptr inbounds nuw i8, ptr %structArg173, i64 24
  store ptr %0, ptr %gep_176, align 8
  %gep_177 = getelementptr inbounds nuw i8, ptr %structArg173, i64 32
  store ptr %10, ptr %gep_177, align 8
  %gep_178 = getelementptr inbounds nuw i8, ptr %structArg173, i64 40
  store ptr %4, ptr %gep_178, align 8
  %gep_179 = getelementptr inbounds nuw i8, ptr %structArg173, i64 48
  store ptr %16, ptr %gep_179, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @reductions_..omp_par.20, ptr nonnull %structArg173)
  %50 = load i32, ptr %4, align 4, !tbaa !142
  %51 = load i32, ptr %0, align 4, !tbaa !138
  %52 = shl i32 %51, 1
  %.not241 = icmp eq i32 %50, %52
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(21) %12, ptr noundef nonnull align 1 dereferenceable(21) @_QQclX726564756374696F6E2077697468206E6F77616974, i64 21, i1 false)
  br i1 %.not241, label %53, label %56

53:                                               ; preds = %_QMchecksPcheck.exit
  %54 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !164
  %55 = add i32 %54, 1
  store i32 %55, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !164
  br label %_QMchecksPcheck.exit221

56:                                               ; preds = %_QMchecksPcheck.exit
  %57 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !164
  %58 = call i1 @_FortranAioOutputAscii(ptr %57, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !164
  %59 = call i1 @_FortranAioOutputAscii(ptr %57, ptr nonnull %12, i64 21) #17, !noalias !168
  %60 = call i32 @_FortranAioEndIoStatement(ptr %57) #17, !noalias !168
  br label %_QMchecksPcheck.exit221

_QMchecksPcheck.exit221:                          ; preds = %53, %56
  %.sroa.0214.0.copyload = load ptr, ptr %10, align 8, !tbaa !134
  %.not219 = icmp eq ptr %.sroa.0214.0.copyload, null
  br i1 %.not219, label %62, label %61

61:                                               ; preds = %_QMchecksPcheck.exit221
  call void @free(ptr nonnull %.sroa.0214.0.copyload)
  br label %62

62:                                               ; preds = %61, %_QMchecksPcheck.exit221
  ret void
}

; Function Attrs: nounwind
define internal void @reductions_..omp_par.20(ptr noalias readnone captures(none) %tid.addr15, ptr noalias readnone captures(none) %zero.addr16, ptr readonly captures(none) %0) #4 {
omp.par.entry17:
  %loadgep_.reloaded = load ptr, ptr %0, align 8, !align !129
  %gep_ = getelementptr i8, ptr %0, i64 8
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !73
  %gep_1 = getelementptr i8, ptr %0, i64 16
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !129
  %gep_3 = getelementptr i8, ptr %0, i64 24
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !74
  %gep_5 = getelementptr i8, ptr %0, i64 32
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !129
  %gep_7 = getelementptr i8, ptr %0, i64 40
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !73
  %gep_9 = getelementptr i8, ptr %0, i64 48
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !73
  %p.lastiter151 = alloca i32, align 4
  %p.lowerbound152 = alloca i32, align 4
  %p.upperbound153 = alloca i32, align 4
  %p.stride154 = alloca i32, align 4
  %p.lastiter71 = alloca i32, align 4
  %p.lowerbound72 = alloca i32, align 4
  %p.upperbound73 = alloca i32, align 4
  %p.stride74 = alloca i32, align 4
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8
  %2 = alloca ptr, align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %4 = alloca ptr, align 8
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %6 = alloca ptr, align 8
  %red.array78 = alloca [3 x ptr], align 8
  %7 = alloca i32, align 4
  %red.array157 = alloca [1 x ptr], align 8
  %8 = load i64, ptr %loadgep_.reloaded, align 8
  %9 = alloca [16 x i8], align 1
  %.sroa.0129.sroa.0.0.copyload = load ptr, ptr %loadgep_2, align 8, !tbaa !134
  %.sroa.3130.0.loadgep_2.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_2, i64 24
  %.sroa.3130.0.copyload = load i64, ptr %.sroa.3130.0.loadgep_2.sroa_idx, align 8, !tbaa !134
  %.sroa.4132.0.loadgep_2.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_2, i64 32
  %.sroa.4132.0.copyload = load i64, ptr %.sroa.4132.0.loadgep_2.sroa_idx, align 8, !tbaa !134
  %.sroa.5134.0.loadgep_2.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_2, i64 40
  %.sroa.5134.0.copyload = load i64, ptr %.sroa.5134.0.loadgep_2.sroa_idx, align 8, !tbaa !134
  %10 = load i32, ptr %loadgep_4, align 4, !tbaa !138
  store ptr %1, ptr %2, align 8
  store ptr %3, ptr %4, align 8
  store ptr %5, ptr %6, align 8
  %calloc = call dereferenceable_or_null(24) ptr @calloc(i64 1, i64 24)
  store ptr %calloc, ptr %1, align 8
  %.sroa.3118.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 8
  store i64 4, ptr %.sroa.3118.0..sroa_idx, align 8
  %.sroa.4119.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i32 20240719, ptr %.sroa.4119.0..sroa_idx, align 8
  %.sroa.5120.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 20
  store i8 2, ptr %.sroa.5120.0..sroa_idx, align 4
  %.sroa.6121.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 21
  store i8 9, ptr %.sroa.6121.0..sroa_idx, align 1
  %.sroa.7122.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 22
  store i8 0, ptr %.sroa.7122.0..sroa_idx, align 2
  %.sroa.8123.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 23
  store i8 0, ptr %.sroa.8123.0..sroa_idx, align 1
  %.sroa.9124.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 24
  store i64 1, ptr %.sroa.9124.0..sroa_idx, align 8
  %.sroa.11125.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 32
  store i64 3, ptr %.sroa.11125.0..sroa_idx, align 8
  %.sroa.13126.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 40
  store i64 4, ptr %.sroa.13126.0..sroa_idx, align 8
  %.sroa.16.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 48
  store i64 1, ptr %.sroa.16.0..sroa_idx, align 8
  %.sroa.18.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 56
  store i64 2, ptr %.sroa.18.0..sroa_idx, align 8
  %.sroa.20.0..sroa_idx = getelementptr inbounds nuw i8, ptr %1, i64 64
  store i64 12, ptr %.sroa.20.0..sroa_idx, align 8
  %.sroa.035.0.copyload = load ptr, ptr %loadgep_6, align 8
  %.sroa.338.0.loadgep_6.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_6, i64 32
  %.sroa.338.0.copyload = load i64, ptr %.sroa.338.0.loadgep_6.sroa_idx, align 8
  %11 = icmp eq ptr %.sroa.035.0.copyload, null
  br i1 %11, label %omp.reduction.neutral47, label %omp.reduction.neutral41

omp.reduction.neutral41:                          ; preds = %omp.par.entry17
  %.sroa.237.0.loadgep_6.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_6, i64 24
  %.sroa.237.0.copyload = load i64, ptr %.sroa.237.0.loadgep_6.sroa_idx, align 8
  %12 = shl i64 %.sroa.338.0.copyload, 2
  %13 = call i64 @llvm.smax.i64(i64 %12, i64 1)
  %14 = call ptr @malloc(i64 %13)
  %15 = icmp eq i64 %.sroa.338.0.copyload, 0
  %16 = select i1 %15, i64 1, i64 %.sroa.237.0.copyload
  %17 = icmp sgt i64 %.sroa.338.0.copyload, 0
  br i1 %17, label %omp.reduction.neutral43.preheader, label %omp.reduction.neutral47

omp.reduction.neutral43.preheader:                ; preds = %omp.reduction.neutral41
  call void @llvm.memset.p0.i64(ptr align 4 %14, i8 0, i64 %12, i1 false)
  br label %omp.reduction.neutral47

omp.reduction.neutral47:                          ; preds = %omp.reduction.neutral41, %omp.reduction.neutral43.preheader, %omp.par.entry17
  %.sink270 = phi ptr [ null, %omp.par.entry17 ], [ %14, %omp.reduction.neutral43.preheader ], [ %14, %omp.reduction.neutral41 ]
  %.sink269 = phi i64 [ 1, %omp.par.entry17 ], [ %16, %omp.reduction.neutral43.preheader ], [ %16, %omp.reduction.neutral41 ]
  %.sink = phi i64 [ 0, %omp.par.entry17 ], [ %.sroa.338.0.copyload, %omp.reduction.neutral43.preheader ], [ %.sroa.338.0.copyload, %omp.reduction.neutral41 ]
  store ptr %.sink270, ptr %3, align 8
  %.sroa.251.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 4, ptr %.sroa.251.0..sroa_idx, align 8
  %.sroa.352.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i32 20240719, ptr %.sroa.352.0..sroa_idx, align 8
  %.sroa.453.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 20
  store i8 1, ptr %.sroa.453.0..sroa_idx, align 4
  %.sroa.554.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 21
  store i8 9, ptr %.sroa.554.0..sroa_idx, align 1
  %.sroa.655.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 22
  store i8 2, ptr %.sroa.655.0..sroa_idx, align 2
  %.sroa.756.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 23
  store i8 0, ptr %.sroa.756.0..sroa_idx, align 1
  %.sroa.857.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i64 %.sink269, ptr %.sroa.857.0..sroa_idx, align 8
  %.sroa.958.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 %.sink, ptr %.sroa.958.0..sroa_idx, align 8
  %.sroa.10.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 4, ptr %.sroa.10.0..sroa_idx, align 8
  %18 = shl i64 %.sroa.4132.0.copyload, 2
  %19 = call i64 @llvm.smax.i64(i64 %18, i64 1)
  %20 = call ptr @malloc(i64 %19)
  %21 = icmp eq i64 %.sroa.4132.0.copyload, 0
  %22 = select i1 %21, i64 1, i64 %.sroa.3130.0.copyload
  %23 = icmp sgt i64 %.sroa.4132.0.copyload, 0
  br i1 %23, label %omp.reduction.neutral49.preheader, label %omp.reduction.neutral50

omp.reduction.neutral49.preheader:                ; preds = %omp.reduction.neutral47
  call void @llvm.memset.p0.i64(ptr align 4 %20, i8 0, i64 %18, i1 false)
  br label %omp.reduction.neutral50

omp.reduction.neutral50:                          ; preds = %omp.reduction.neutral49.preheader, %omp.reduction.neutral47
  store ptr %20, ptr %5, align 8
  %.sroa.326.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 4, ptr %.sroa.326.0..sroa_idx, align 8
  %.sroa.427.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i32 20240719, ptr %.sroa.427.0..sroa_idx, align 8
  %.sroa.528.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 20
  store i8 1, ptr %.sroa.528.0..sroa_idx, align 4
  %.sroa.629.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 21
  store i8 9, ptr %.sroa.629.0..sroa_idx, align 1
  %.sroa.730.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 22
  store i8 0, ptr %.sroa.730.0..sroa_idx, align 2
  %.sroa.8.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 23
  store i8 0, ptr %.sroa.8.0..sroa_idx, align 1
  %.sroa.931.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 24
  store i64 %22, ptr %.sroa.931.0..sroa_idx, align 8
  %.sroa.1132.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 %.sroa.4132.0.copyload, ptr %.sroa.1132.0..sroa_idx, align 8
  %.sroa.1333.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 40
  store i64 4, ptr %.sroa.1333.0..sroa_idx, align 8
  %omp_loop.tripcount53 = call i32 @llvm.smax.i32(i32 %10, i32 0)
  store i32 1, ptr %p.lowerbound72, align 4
  store i32 %omp_loop.tripcount53, ptr %p.upperbound73, align 4
  store i32 1, ptr %p.stride74, align 4
  %omp_global_thread_num165 = call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  call void @__kmpc_dispatch_init_4u(ptr nonnull @1, i32 %omp_global_thread_num165, i32 1073741859, i32 1, i32 %omp_loop.tripcount53, i32 1, i32 1)
  %24 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num165, ptr nonnull %p.lastiter71, ptr nonnull %p.lowerbound72, ptr nonnull %p.upperbound73, ptr nonnull %p.stride74)
  %.not247 = icmp eq i32 %24, 0
  br i1 %.not247, label %omp_loop.exit59, label %omp_loop.header55.preheader.lr.ph

omp_loop.header55.preheader.lr.ph:                ; preds = %omp.reduction.neutral50
  %.sroa.2208.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 24
  br label %omp_loop.header55.preheader

omp_loop.preheader54.outer.cond.loopexit:         ; preds = %omp_loop.body57, %omp_loop.header55.preheader
  %25 = call i32 @__kmpc_dispatch_next_4u(ptr nonnull @1, i32 %omp_global_thread_num165, ptr nonnull %p.lastiter71, ptr nonnull %p.lowerbound72, ptr nonnull %p.upperbound73, ptr nonnull %p.stride74)
  %.not = icmp eq i32 %25, 0
  br i1 %.not, label %omp_loop.exit59, label %omp_loop.header55.preheader

omp_loop.header55.preheader:                      ; preds = %omp_loop.header55.preheader.lr.ph, %omp_loop.preheader54.outer.cond.loopexit
  %lb249.in = load i32, ptr %p.lowerbound72, align 4
  %lb249 = add i32 %lb249.in, -1
  %ub244 = load i32, ptr %p.upperbound73, align 4
  %omp_loop.cmp62245 = icmp ult i32 %lb249, %ub244
  br i1 %omp_loop.cmp62245, label %omp_loop.body57.lr.ph, label %omp_loop.preheader54.outer.cond.loopexit

omp_loop.body57.lr.ph:                            ; preds = %omp_loop.header55.preheader
  %.sroa.0196.0.copyload = load ptr, ptr %1, align 8, !tbaa !134
  %.sroa.4200.0.copyload = load i64, ptr %.sroa.13126.0..sroa_idx, align 8, !tbaa !134
  %.sroa.8204.0.copyload = load i64, ptr %.sroa.20.0..sroa_idx, align 8, !tbaa !134
  %.sroa.0206.0.copyload = load ptr, ptr %3, align 8, !tbaa !134
  %.sroa.2208.0.copyload = load i64, ptr %.sroa.2208.0..sroa_idx, align 8, !tbaa !134
  %.sroa.0211.0.copyload = load ptr, ptr %5, align 8, !tbaa !134
  %.sroa.2213.0.copyload = load i64, ptr %.sroa.931.0..sroa_idx, align 8, !tbaa !134
  %.sroa.4215.0.copyload = load i64, ptr %.sroa.1333.0..sroa_idx, align 8, !tbaa !134
  %26 = getelementptr i8, ptr %.sroa.0196.0.copyload, i64 %.sroa.4200.0.copyload
  %27 = shl nsw i64 %.sroa.4200.0.copyload, 1
  %28 = getelementptr i8, ptr %.sroa.0196.0.copyload, i64 %27
  %29 = getelementptr i8, ptr %.sroa.0196.0.copyload, i64 %.sroa.8204.0.copyload
  %30 = getelementptr i8, ptr %29, i64 %.sroa.4200.0.copyload
  %31 = getelementptr i8, ptr %29, i64 %27
  br label %omp_loop.body57

omp_loop.exit59:                                  ; preds = %omp_loop.preheader54.outer.cond.loopexit, %omp.reduction.neutral50
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num165)
  store ptr %2, ptr %red.array78, align 8
  %red.array.elem.180 = getelementptr inbounds nuw i8, ptr %red.array78, i64 8
  store ptr %4, ptr %red.array.elem.180, align 8
  %red.array.elem.281 = getelementptr inbounds nuw i8, ptr %red.array78, i64 16
  store ptr %6, ptr %red.array.elem.281, align 8
  %reduce83 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num165, i32 3, i64 24, ptr nonnull %red.array78, ptr nonnull @.omp.reduction.func.6, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce83, 1
  br i1 %cond, label %reduce.switch.nonatomic84, label %reduce.finalize77

reduce.switch.nonatomic84:                        ; preds = %omp_loop.exit59
  %red.private.value.086 = load ptr, ptr %2, align 8
  %32 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(72) %32, ptr noundef nonnull align 1 dereferenceable(72) %red.private.value.086, i32 72, i1 false)
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 40
  %34 = load i64, ptr %33, align 8
  %35 = getelementptr inbounds nuw i8, ptr %32, i64 64
  %36 = load i64, ptr %35, align 8
  %37 = load ptr, ptr %32, align 8
  %38 = load i32, ptr %loadgep_, align 4
  %39 = load i32, ptr %37, align 4
  %40 = add i32 %39, %38
  store i32 %40, ptr %loadgep_, align 4
  %41 = getelementptr i8, ptr %loadgep_, i64 4
  %42 = getelementptr i8, ptr %37, i64 %34
  %43 = load i32, ptr %41, align 4
  %44 = load i32, ptr %42, align 4
  %45 = add i32 %44, %43
  store i32 %45, ptr %41, align 4
  %46 = getelementptr i8, ptr %loadgep_, i64 8
  %47 = shl nsw i64 %34, 1
  %48 = getelementptr i8, ptr %37, i64 %47
  %49 = load i32, ptr %46, align 4
  %50 = load i32, ptr %48, align 4
  %51 = add i32 %50, %49
  store i32 %51, ptr %46, align 4
  %52 = getelementptr i8, ptr %loadgep_, i64 12
  %53 = getelementptr i8, ptr %37, i64 %36
  %54 = load i32, ptr %52, align 4
  %55 = load i32, ptr %53, align 4
  %56 = add i32 %55, %54
  store i32 %56, ptr %52, align 4
  %57 = getelementptr i8, ptr %loadgep_, i64 16
  %58 = getelementptr i8, ptr %53, i64 %34
  %59 = load i32, ptr %57, align 4
  %60 = load i32, ptr %58, align 4
  %61 = add i32 %60, %59
  store i32 %61, ptr %57, align 4
  %62 = getelementptr i8, ptr %loadgep_, i64 20
  %63 = getelementptr i8, ptr %53, i64 %47
  %64 = load i32, ptr %62, align 4
  %65 = load i32, ptr %63, align 4
  %66 = add i32 %65, %64
  store i32 %66, ptr %62, align 4
  %red.private.value.193 = load ptr, ptr %4, align 8
  %67 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %68 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %68, ptr noundef nonnull align 8 dereferenceable(48) %loadgep_6, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %67, ptr noundef nonnull align 1 dereferenceable(48) %red.private.value.193, i32 48, i1 false)
  %69 = getelementptr inbounds nuw i8, ptr %68, i64 32
  %70 = load i64, ptr %69, align 8
  %71 = icmp sgt i64 %70, 0
  br i1 %71, label %omp.reduction.nonatomic.body97.lr.ph, label %omp.region.cont94

omp.reduction.nonatomic.body97.lr.ph:             ; preds = %reduce.switch.nonatomic84
  %72 = getelementptr inbounds nuw i8, ptr %68, i64 40
  %73 = load i64, ptr %72, align 8
  %74 = load ptr, ptr %68, align 8
  %75 = getelementptr inbounds nuw i8, ptr %67, i64 40
  %76 = load i64, ptr %75, align 8
  %77 = load ptr, ptr %67, align 8
  br label %omp.reduction.nonatomic.body97

omp.region.cont94:                                ; preds = %omp.reduction.nonatomic.body97, %reduce.switch.nonatomic84
  %red.private.value.299 = load ptr, ptr %6, align 8
  %78 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %78, ptr noundef nonnull align 1 dereferenceable(48) %red.private.value.299, i32 48, i1 false)
  br i1 %23, label %omp.reduction.nonatomic.body103.lr.ph, label %omp.region.cont100

omp.reduction.nonatomic.body103.lr.ph:            ; preds = %omp.region.cont94
  %79 = getelementptr inbounds nuw i8, ptr %78, i64 40
  %80 = load i64, ptr %79, align 8
  %81 = load ptr, ptr %78, align 8
  br label %omp.reduction.nonatomic.body103

omp.region.cont100:                               ; preds = %omp.reduction.nonatomic.body103, %omp.region.cont94
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num165, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize77

omp.reduction.nonatomic.body103:                  ; preds = %omp.reduction.nonatomic.body103.lr.ph, %omp.reduction.nonatomic.body103
  %82 = phi i64 [ 1, %omp.reduction.nonatomic.body103.lr.ph ], [ %91, %omp.reduction.nonatomic.body103 ]
  %83 = add nsw i64 %82, -1
  %84 = mul nsw i64 %83, %.sroa.5134.0.copyload
  %85 = getelementptr i8, ptr %.sroa.0129.sroa.0.0.copyload, i64 %84
  %86 = mul nsw i64 %80, %83
  %87 = getelementptr i8, ptr %81, i64 %86
  %88 = load i32, ptr %85, align 4
  %89 = load i32, ptr %87, align 4
  %90 = add i32 %89, %88
  store i32 %90, ptr %85, align 4
  %91 = add nuw i64 %82, 1
  %exitcond259.not = icmp eq i64 %82, %.sroa.4132.0.copyload
  br i1 %exitcond259.not, label %omp.region.cont100, label %omp.reduction.nonatomic.body103

omp.reduction.nonatomic.body97:                   ; preds = %omp.reduction.nonatomic.body97.lr.ph, %omp.reduction.nonatomic.body97
  %92 = phi i64 [ 1, %omp.reduction.nonatomic.body97.lr.ph ], [ %101, %omp.reduction.nonatomic.body97 ]
  %93 = add nsw i64 %92, -1
  %94 = mul nsw i64 %73, %93
  %95 = getelementptr i8, ptr %74, i64 %94
  %96 = mul nsw i64 %76, %93
  %97 = getelementptr i8, ptr %77, i64 %96
  %98 = load i32, ptr %95, align 4
  %99 = load i32, ptr %97, align 4
  %100 = add i32 %99, %98
  store i32 %100, ptr %95, align 4
  %101 = add nuw i64 %92, 1
  %exitcond.not = icmp eq i64 %92, %70
  br i1 %exitcond.not, label %omp.region.cont94, label %omp.reduction.nonatomic.body97

reduce.finalize77:                                ; preds = %omp_loop.exit59, %omp.region.cont100
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num165)
  %102 = load ptr, ptr %2, align 8
  %103 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(72) %103, ptr noundef nonnull align 1 dereferenceable(72) %102, i32 72, i1 false)
  %104 = load ptr, ptr %103, align 8
  %.not232 = icmp eq ptr %104, null
  br i1 %.not232, label %omp.region.cont106, label %omp.reduction.cleanup107

omp.region.cont106:                               ; preds = %reduce.finalize77, %omp.reduction.cleanup107
  %105 = load ptr, ptr %4, align 8
  %106 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %106, ptr noundef nonnull align 1 dereferenceable(48) %105, i32 48, i1 false)
  %107 = load ptr, ptr %106, align 8
  %.not233 = icmp eq ptr %107, null
  br i1 %.not233, label %omp.region.cont109, label %omp.reduction.cleanup111

omp.region.cont109:                               ; preds = %omp.region.cont106, %omp.reduction.cleanup111
  %108 = load ptr, ptr %6, align 8
  %109 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %109, ptr noundef nonnull align 1 dereferenceable(48) %108, i32 48, i1 false)
  %110 = load ptr, ptr %109, align 8
  %.not234 = icmp eq ptr %110, null
  br i1 %.not234, label %omp.region.cont113, label %omp.reduction.cleanup115

omp.region.cont113:                               ; preds = %omp.region.cont109, %omp.reduction.cleanup115
  %111 = call i32 @__kmpc_single(ptr nonnull @1, i32 %omp_global_thread_num165)
  %.not235 = icmp eq i32 %111, 0
  br i1 %.not235, label %omp_region.end, label %omp.single.region

omp_region.end:                                   ; preds = %omp.region.cont113, %_QMchecksPcheck.exit
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num165)
  %112 = load i32, ptr %loadgep_4, align 4, !tbaa !138
  %omp_loop.tripcount138 = call i32 @llvm.smax.i32(i32 %112, i32 0)
  store i32 0, ptr %p.lowerbound152, align 4
  %113 = add nsw i32 %omp_loop.tripcount138, -1
  store i32 %113, ptr %p.upperbound153, align 4
  store i32 1, ptr %p.stride154, align 4
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num165, i32 34, ptr nonnull %p.lastiter151, ptr nonnull %p.lowerbound152, ptr nonnull %p.upperbound153, ptr nonnull %p.stride154, i32 1, i32 0)
  %114 = load i32, ptr %p.lowerbound152, align 4
  %115 = load i32, ptr %p.upperbound153, align 4
  %reass.sub = sub i32 %115, %114
  %omp_loop.cmp147252.not = icmp eq i32 %reass.sub, -1
  %116 = shl i32 %115, 1
  %117 = add i32 %116, 2
  %118 = shl i32 %114, 1
  %119 = sub i32 %117, %118
  %.lcssa251 = select i1 %omp_loop.cmp147252.not, i32 0, i32 %119
  store i32 %.lcssa251, ptr %7, align 4
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num165)
  store ptr %7, ptr %red.array157, align 8
  %reduce160 = call i32 @__kmpc_reduce_nowait(ptr nonnull @1, i32 %omp_global_thread_num165, i32 1, i64 8, ptr nonnull %red.array157, ptr nonnull @.omp.reduction.func.7, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond11 = icmp eq i32 %reduce160, 1
  br i1 %cond11, label %reduce.switch.nonatomic161, label %reduce.finalize156

reduce.switch.nonatomic161:                       ; preds = %omp_region.end
  %red.value.0163 = load i32, ptr %loadgep_8, align 4
  %red.private.value.0164 = load i32, ptr %7, align 4
  %120 = add i32 %red.private.value.0164, %red.value.0163
  store i32 %120, ptr %loadgep_8, align 4
  call void @__kmpc_end_reduce_nowait(ptr nonnull @1, i32 %omp_global_thread_num165, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize156

reduce.finalize156:                               ; preds = %omp_region.end, %reduce.switch.nonatomic161
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num165)
  ret void

omp.single.region:                                ; preds = %omp.region.cont113
  %121 = load i32, ptr %loadgep_4, align 4, !tbaa !138
  %122 = add i32 %121, 1
  %123 = load i32, ptr %loadgep_, align 4, !tbaa !155
  %124 = icmp eq i32 %123, %122
  %125 = getelementptr i8, ptr %loadgep_, i64 4
  %126 = load i32, ptr %125, align 4, !tbaa !155
  %127 = icmp eq i32 %126, %122
  %128 = and i1 %124, %127
  %129 = getelementptr i8, ptr %loadgep_, i64 8
  %130 = load i32, ptr %129, align 4, !tbaa !155
  %131 = icmp eq i32 %130, %122
  %132 = and i1 %128, %131
  %133 = getelementptr i8, ptr %loadgep_, i64 12
  %134 = load i32, ptr %133, align 4, !tbaa !155
  %135 = icmp eq i32 %134, %122
  %136 = and i1 %132, %135
  %137 = getelementptr i8, ptr %loadgep_, i64 16
  %138 = load i32, ptr %137, align 4, !tbaa !155
  %139 = icmp eq i32 %138, %122
  %140 = and i1 %136, %139
  %141 = getelementptr i8, ptr %loadgep_, i64 20
  %142 = load i32, ptr %141, align 4, !tbaa !155
  %143 = icmp eq i32 %142, %122
  %144 = and i1 %140, %143
  %.sroa.0217.0.copyload = load ptr, ptr %loadgep_6, align 8, !tbaa !134
  %.sroa.3220.0.copyload = load i64, ptr %.sroa.338.0.loadgep_6.sroa_idx, align 8, !tbaa !134
  %145 = call dereferenceable_or_null(12) ptr @malloc(i64 12)
  %146 = sdiv i32 %121, 2
  %147 = add nsw i32 %146, 10
  store i32 %147, ptr %145, align 4, !tbaa !169
  %148 = add nsw i32 %146, 20
  %149 = getelementptr i8, ptr %145, i64 4
  store i32 %148, ptr %149, align 4, !tbaa !169
  %150 = getelementptr i8, ptr %145, i64 8
  store i32 30, ptr %150, align 4, !tbaa !169
  %151 = icmp sgt i64 %.sroa.3220.0.copyload, 0
  br i1 %151, label %omp.single.region125, label %omp.single.region127.preheader

omp.single.region127.preheader:                   ; preds = %omp.single.region125, %omp.single.region
  %.lcssa241 = phi i1 [ true, %omp.single.region ], [ %182, %omp.single.region125 ]
  %152 = icmp sgt i64 %8, 0
  br i1 %152, label %omp.single.region128, label %omp.single.region129

omp.single.region129:                             ; preds = %omp.single.region128, %omp.single.region127.preheader
  %.lcssa = phi i32 [ 0, %omp.single.region127.preheader ], [ %171, %omp.single.region128 ]
  %153 = mul i32 %122, %121
  %154 = sdiv i32 %153, 2
  %155 = icmp eq i32 %.lcssa, %154
  %156 = and i1 %.lcssa241, %155
  %157 = and i1 %144, %156
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(16) %9, ptr noundef nonnull align 1 dereferenceable(16) @_QQclX617272617920726564756374696F6E73, i64 16, i1 false)
  br i1 %157, label %158, label %161

158:                                              ; preds = %omp.single.region129
  %159 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !171
  %160 = add i32 %159, 1
  store i32 %160, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !171
  br label %_QMchecksPcheck.exit

161:                                              ; preds = %omp.single.region129
  %162 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #18, !noalias !171
  %163 = call i1 @_FortranAioOutputAscii(ptr %162, ptr nonnull @_QQclX4641494C454420, i64 7) #18, !noalias !171
  %164 = call i1 @_FortranAioOutputAscii(ptr %162, ptr nonnull %9, i64 16) #18, !noalias !175
  %165 = call i32 @_FortranAioEndIoStatement(ptr %162) #18, !noalias !175
  br label %_QMchecksPcheck.exit

_QMchecksPcheck.exit:                             ; preds = %158, %161
  call void @free(ptr nonnull %145)
  call void @__kmpc_end_single(ptr nonnull @1, i32 %omp_global_thread_num165)
  br label %omp_region.end

omp.single.region128:                             ; preds = %omp.single.region127.preheader, %omp.single.region128
  %166 = phi i32 [ %171, %omp.single.region128 ], [ 0, %omp.single.region127.preheader ]
  %167 = phi i64 [ %172, %omp.single.region128 ], [ 1, %omp.single.region127.preheader ]
  %168 = getelementptr i32, ptr %loadgep_10, i64 %167
  %169 = getelementptr i8, ptr %168, i64 -4
  %170 = load i32, ptr %169, align 4, !tbaa !157
  %171 = add i32 %170, %166
  %172 = add nuw i64 %167, 1
  %exitcond262.not = icmp eq i64 %167, %8
  br i1 %exitcond262.not, label %omp.single.region129, label %omp.single.region128

omp.single.region125:                             ; preds = %omp.single.region, %omp.single.region125
  %173 = phi i1 [ %182, %omp.single.region125 ], [ true, %omp.single.region ]
  %174 = phi i64 [ %183, %omp.single.region125 ], [ 1, %omp.single.region ]
  %175 = getelementptr i32, ptr %.sroa.0217.0.copyload, i64 %174
  %176 = getelementptr i8, ptr %175, i64 -4
  %177 = getelementptr i32, ptr %145, i64 %174
  %178 = getelementptr i8, ptr %177, i64 -4
  %179 = load i32, ptr %178, align 4, !tbaa !169
  %180 = load i32, ptr %176, align 4, !tbaa !176
  %181 = icmp eq i32 %180, %179
  %182 = and i1 %173, %181
  %183 = add nuw i64 %174, 1
  %exitcond261.not = icmp eq i64 %174, %.sroa.3220.0.copyload
  br i1 %exitcond261.not, label %omp.single.region127.preheader, label %omp.single.region125

omp.reduction.cleanup115:                         ; preds = %omp.region.cont109
  call void @free(ptr nonnull %110)
  br label %omp.region.cont113

omp.reduction.cleanup111:                         ; preds = %omp.region.cont106
  call void @free(ptr nonnull %107)
  br label %omp.region.cont109

omp.reduction.cleanup107:                         ; preds = %reduce.finalize77
  call void @free(ptr nonnull %104)
  br label %omp.region.cont106

omp_loop.body57:                                  ; preds = %omp_loop.body57.lr.ph, %omp_loop.body57
  %omp_loop.iv61246 = phi i32 [ %lb249, %omp_loop.body57.lr.ph ], [ %196, %omp_loop.body57 ]
  %184 = load i32, ptr %.sroa.0196.0.copyload, align 4, !tbaa !178
  %185 = add i32 %184, 1
  store i32 %185, ptr %.sroa.0196.0.copyload, align 4, !tbaa !178
  %186 = load i32, ptr %26, align 4, !tbaa !178
  %187 = add i32 %186, 1
  store i32 %187, ptr %26, align 4, !tbaa !178
  %188 = load i32, ptr %28, align 4, !tbaa !178
  %189 = add i32 %188, 1
  store i32 %189, ptr %28, align 4, !tbaa !178
  %190 = load i32, ptr %29, align 4, !tbaa !178
  %191 = add i32 %190, 1
  store i32 %191, ptr %29, align 4, !tbaa !178
  %192 = load i32, ptr %30, align 4, !tbaa !178
  %193 = add i32 %192, 1
  store i32 %193, ptr %30, align 4, !tbaa !178
  %194 = load i32, ptr %31, align 4, !tbaa !178
  %195 = add i32 %194, 1
  store i32 %195, ptr %31, align 4, !tbaa !178
  %196 = add nuw i32 %omp_loop.iv61246, 1
  %197 = srem i32 %196, 2
  %198 = add nsw i32 %197, 1
  %199 = zext nneg i32 %198 to i64
  %200 = sub nsw i64 %199, %.sroa.2208.0.copyload
  %201 = getelementptr i32, ptr %.sroa.0206.0.copyload, i64 %200
  %202 = load i32, ptr %201, align 4, !tbaa !178
  %203 = add i32 %202, 1
  store i32 %203, ptr %201, align 4, !tbaa !178
  %204 = sext i32 %196 to i64
  %205 = sub nsw i64 %204, %.sroa.2213.0.copyload
  %206 = mul nsw i64 %205, %.sroa.4215.0.copyload
  %207 = getelementptr i8, ptr %.sroa.0211.0.copyload, i64 %206
  store i32 %196, ptr %207, align 4, !tbaa !178
  %ub = load i32, ptr %p.upperbound73, align 4
  %omp_loop.cmp62 = icmp ult i32 %196, %ub
  br i1 %omp_loop.cmp62, label %omp_loop.body57, label %omp_loop.preheader54.outer.cond.loopexit
}

; Function Attrs: nounwind
define internal void @reductions_..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #4 {
omp.par.entry:
  %loadgep_ = load ptr, ptr %0, align 8, !align !74
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !73
  %gep_3 = getelementptr i8, ptr %0, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !129
  %gep_5 = getelementptr i8, ptr %0, i64 24
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !73
  %gep_7 = getelementptr i8, ptr %0, i64 32
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !73
  %gep_9 = getelementptr i8, ptr %0, i64 40
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !129
  %gep_11 = getelementptr i8, ptr %0, i64 48
  %loadgep_12 = load ptr, ptr %gep_11, align 8, !align !73
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %1 = alloca i32, align 4
  %2 = alloca { float, float }, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca double, align 8
  %6 = alloca i32, align 4
  %red.array = alloca [6 x ptr], align 8
  %7 = load i32, ptr %loadgep_, align 4, !tbaa !138
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %2, i64 4
  %omp_loop.tripcount = tail call i32 @llvm.smax.i32(i32 %7, i32 0)
  store i32 0, ptr %p.lowerbound, align 4
  %8 = add nsw i32 %omp_loop.tripcount, -1
  store i32 %8, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num13 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num13, i32 34, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride, i32 1, i32 0)
  %9 = load i32, ptr %p.lowerbound, align 4
  %10 = load i32, ptr %p.upperbound, align 4
  %reass.sub = sub i32 %10, %9
  %omp_loop.cmp36.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_loop.cmp36.not, label %omp_loop.exit, label %omp_loop.body.lr.ph

omp_loop.body.lr.ph:                              ; preds = %omp.par.entry
  %11 = add i32 %9, 1
  br label %omp_loop.body

omp_loop.exit.loopexit:                           ; preds = %omp_loop.body
  %12 = zext i1 %36 to i32
  br label %omp_loop.exit

omp_loop.exit:                                    ; preds = %omp_loop.exit.loopexit, %omp.par.entry
  %.lcssa35 = phi i32 [ 0, %omp.par.entry ], [ %12, %omp_loop.exit.loopexit ]
  %.fca.1.load33.lcssa = phi float [ 0.000000e+00, %omp.par.entry ], [ %34, %omp_loop.exit.loopexit ]
  %.lcssa30 = phi double [ 1.000000e+00, %omp.par.entry ], [ %33, %omp_loop.exit.loopexit ]
  %.lcssa28 = phi i32 [ 0, %omp.par.entry ], [ %32, %omp_loop.exit.loopexit ]
  %.lcssa26 = phi i32 [ -2147483648, %omp.par.entry ], [ %31, %omp_loop.exit.loopexit ]
  %.lcssa = phi i32 [ 0, %omp.par.entry ], [ %28, %omp_loop.exit.loopexit ]
  store i32 %.lcssa, ptr %1, align 4
  store i32 %.lcssa26, ptr %3, align 4
  store i32 %.lcssa28, ptr %4, align 4
  store double %.lcssa30, ptr %5, align 8
  store float 0.000000e+00, ptr %2, align 8
  store float %.fca.1.load33.lcssa, ptr %.fca.1.gep, align 4
  store i32 %.lcssa35, ptr %6, align 4
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num13)
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num13)
  store ptr %1, ptr %red.array, align 8
  %red.array.elem.1 = getelementptr inbounds nuw i8, ptr %red.array, i64 8
  store ptr %2, ptr %red.array.elem.1, align 8
  %red.array.elem.2 = getelementptr inbounds nuw i8, ptr %red.array, i64 16
  store ptr %3, ptr %red.array.elem.2, align 8
  %red.array.elem.3 = getelementptr inbounds nuw i8, ptr %red.array, i64 24
  store ptr %4, ptr %red.array.elem.3, align 8
  %red.array.elem.4 = getelementptr inbounds nuw i8, ptr %red.array, i64 32
  store ptr %5, ptr %red.array.elem.4, align 8
  %red.array.elem.5 = getelementptr inbounds nuw i8, ptr %red.array, i64 40
  store ptr %6, ptr %red.array.elem.5, align 8
  %reduce = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num13, i32 6, i64 48, ptr nonnull %red.array, ptr nonnull @.omp.reduction.func.5, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce, 1
  br i1 %cond, label %reduce.switch.nonatomic, label %reduce.finalize

reduce.switch.nonatomic:                          ; preds = %omp_loop.exit
  %red.value.0 = load i32, ptr %loadgep_2, align 4
  %red.private.value.0 = load i32, ptr %1, align 4
  %13 = add i32 %red.private.value.0, %red.value.0
  store i32 %13, ptr %loadgep_2, align 4
  %red.value.1.unpack = load float, ptr %loadgep_4, align 8
  %red.value.1.elt20 = getelementptr inbounds nuw i8, ptr %loadgep_4, i64 4
  %red.value.1.unpack21 = load float, ptr %red.value.1.elt20, align 4
  %red.private.value.1.fca.0.load = load float, ptr %2, align 8
  %red.private.value.1.fca.1.load = load float, ptr %.fca.1.gep, align 4
  %14 = fadd contract float %red.value.1.unpack, %red.private.value.1.fca.0.load
  %15 = fadd contract float %red.value.1.unpack21, %red.private.value.1.fca.1.load
  store float %14, ptr %loadgep_4, align 8
  store float %15, ptr %red.value.1.elt20, align 4
  %red.value.2 = load i32, ptr %loadgep_6, align 4
  %red.private.value.2 = load i32, ptr %3, align 4
  %16 = call i32 @llvm.smax.i32(i32 %red.value.2, i32 %red.private.value.2)
  store i32 %16, ptr %loadgep_6, align 4
  %red.value.3 = load i32, ptr %loadgep_8, align 4
  %red.private.value.3 = load i32, ptr %4, align 4
  %17 = xor i32 %red.private.value.3, %red.value.3
  store i32 %17, ptr %loadgep_8, align 4
  %red.value.4 = load double, ptr %loadgep_10, align 8
  %red.private.value.4 = load double, ptr %5, align 8
  %18 = fmul contract double %red.value.4, %red.private.value.4
  store double %18, ptr %loadgep_10, align 8
  %red.value.5 = load i32, ptr %loadgep_12, align 4
  %red.private.value.5 = load i32, ptr %6, align 4
  %19 = or i32 %red.private.value.5, %red.value.5
  %20 = icmp ne i32 %19, 0
  %21 = zext i1 %20 to i32
  store i32 %21, ptr %loadgep_12, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num13, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %omp_loop.exit, %reduce.switch.nonatomic
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num13)
  ret void

omp_loop.body:                                    ; preds = %omp_loop.body.lr.ph, %omp_loop.body
  %omp_loop.iv38 = phi i32 [ 0, %omp_loop.body.lr.ph ], [ %omp_loop.next, %omp_loop.body ]
  %22 = phi i32 [ 0, %omp_loop.body.lr.ph ], [ %28, %omp_loop.body ]
  %23 = phi i32 [ -2147483648, %omp_loop.body.lr.ph ], [ %31, %omp_loop.body ]
  %24 = phi i32 [ 0, %omp_loop.body.lr.ph ], [ %32, %omp_loop.body ]
  %25 = phi double [ 1.000000e+00, %omp_loop.body.lr.ph ], [ %33, %omp_loop.body ]
  %.fca.1.load3337 = phi float [ 0.000000e+00, %omp_loop.body.lr.ph ], [ %34, %omp_loop.body ]
  %26 = phi i1 [ false, %omp_loop.body.lr.ph ], [ %36, %omp_loop.body ]
  %27 = add i32 %11, %omp_loop.iv38
  %28 = add i32 %22, %27
  %29 = mul i32 %27, 7
  %30 = srem i32 %29, 31
  %31 = call i32 @llvm.smax.i32(i32 %23, i32 %30)
  %32 = xor i32 %24, %27
  %33 = fmul contract double %25, 2.000000e+00
  %34 = fadd contract float %.fca.1.load3337, 1.000000e+00
  %35 = icmp eq i32 %27, 17
  %36 = or i1 %35, %26
  %omp_loop.next = add nuw i32 %omp_loop.iv38, 1
  %exitcond.not = icmp eq i32 %omp_loop.iv38, %reass.sub
  br i1 %exitcond.not, label %omp_loop.exit.loopexit, label %omp_loop.body
}

define void @work_() local_unnamed_addr {
entry:
  %structArg95 = alloca { ptr }, align 8
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %0 = alloca i32, align 4
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %5 = alloca i32, align 4
  %6 = alloca [40 x i8], align 1
  %7 = alloca [6 x i8], align 1
  %8 = alloca [19 x i8], align 1
  store ptr null, ptr %4, align 8, !tbaa !179
  %.sroa.3.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 4, ptr %.sroa.3.0..sroa_idx, align 8, !tbaa !179
  %.sroa.4.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 16
  store i32 20240719, ptr %.sroa.4.0..sroa_idx, align 8, !tbaa !179
  %.sroa.5.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 20
  store i8 1, ptr %.sroa.5.0..sroa_idx, align 4, !tbaa !179
  %.sroa.6.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 21
  store i8 27, ptr %.sroa.6.0..sroa_idx, align 1, !tbaa !179
  %.sroa.7.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 22
  store i8 2, ptr %.sroa.7.0..sroa_idx, align 2, !tbaa !179
  %.sroa.8.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 23
  store i8 0, ptr %.sroa.8.0..sroa_idx, align 1, !tbaa !179
  %.sroa.9.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 1, ptr %.sroa.9.0..sroa_idx, align 8, !tbaa !179
  %.sroa.10.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 0, ptr %.sroa.10.0..sroa_idx, align 8, !tbaa !179
  %.sroa.11.0..sroa_idx = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 4, ptr %.sroa.11.0..sroa_idx, align 8, !tbaa !179
  %omp_global_thread_num62 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  %9 = tail call ptr @__kmpc_threadprivate_cached(ptr nonnull @1, i32 %omp_global_thread_num62, ptr nonnull @_QMkindsEown, i64 4, ptr nonnull @_QMkindsEown.cache)
  store i32 0, ptr %0, align 4, !tbaa !183
  store i32 0, ptr %2, align 4, !tbaa !187
  store i32 1, ptr %1, align 4, !tbaa !189
  store i32 42, ptr %9, align 4, !tbaa !191
  store ptr %4, ptr %structArg, align 8
  %gep_89 = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %1, ptr %gep_89, align 8
  %gep_90 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %9, ptr %gep_90, align 8
  %gep_91 = getelementptr inbounds nuw i8, ptr %structArg, i64 24
  store ptr %0, ptr %gep_91, align 8
  %gep_92 = getelementptr inbounds nuw i8, ptr %structArg, i64 32
  store ptr %3, ptr %gep_92, align 8
  %gep_93 = getelementptr inbounds nuw i8, ptr %structArg, i64 40
  store ptr %2, ptr %gep_93, align 8
  %gep_94 = getelementptr inbounds nuw i8, ptr %structArg, i64 48
  store ptr %5, ptr %gep_94, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @work_..omp_par, ptr nonnull %structArg)
  %10 = load i32, ptr %1, align 4, !tbaa !189
  %11 = load i32, ptr %2, align 4, !tbaa !187
  %12 = icmp ne i32 %11, 3
  %13 = icmp eq i32 %10, 0
  %.not128 = or i1 %13, %12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(40) %6, ptr noundef nonnull align 1 dereferenceable(40) @_QQclXf4a11cda58a1349b87cf7ece721a99fa, i64 40, i1 false)
  br i1 %.not128, label %17, label %14

14:                                               ; preds = %entry
  %15 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !192
  %16 = add i32 %15, 1
  store i32 %16, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !192
  br label %_QMchecksPcheck.exit

17:                                               ; preds = %entry
  %18 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !192
  %19 = call i1 @_FortranAioOutputAscii(ptr %18, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !192
  %20 = call i1 @_FortranAioOutputAscii(ptr %18, ptr nonnull %6, i64 40) #17, !noalias !196
  %21 = call i32 @_FortranAioEndIoStatement(ptr %18) #17, !noalias !196
  br label %_QMchecksPcheck.exit

_QMchecksPcheck.exit:                             ; preds = %14, %17
  %22 = load i32, ptr %5, align 4, !tbaa !197
  %23 = call i32 @omp_get_max_threads()
  %24 = add i32 %23, -1
  %.not129 = icmp eq i32 %22, %24
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(6) %7, ptr noundef nonnull align 1 dereferenceable(6) @_QQclX6D61736B6564, i64 6, i1 false)
  br i1 %.not129, label %25, label %28

25:                                               ; preds = %_QMchecksPcheck.exit
  %26 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !199
  %27 = add i32 %26, 1
  store i32 %27, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !199
  br label %_QMchecksPcheck.exit121

28:                                               ; preds = %_QMchecksPcheck.exit
  %29 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !199
  %30 = call i1 @_FortranAioOutputAscii(ptr %29, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !199
  %31 = call i1 @_FortranAioOutputAscii(ptr %29, ptr nonnull %7, i64 6) #17, !noalias !203
  %32 = call i32 @_FortranAioEndIoStatement(ptr %29) #17, !noalias !203
  br label %_QMchecksPcheck.exit121

_QMchecksPcheck.exit121:                          ; preds = %25, %28
  store ptr %1, ptr %structArg95, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @work_..omp_par.21, ptr nonnull %structArg95)
  %33 = load i32, ptr %1, align 4, !tbaa !189
  %34 = load i32, ptr %9, align 4, !tbaa !191
  %35 = icmp ne i32 %34, 0
  %36 = icmp eq i32 %33, 0
  %.not132 = or i1 %36, %35
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(19) %8, ptr noundef nonnull align 1 dereferenceable(19) @_QQclX74687265616470726976617465206C61737473, i64 19, i1 false)
  br i1 %.not132, label %40, label %37

37:                                               ; preds = %_QMchecksPcheck.exit121
  %38 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !204
  %39 = add i32 %38, 1
  store i32 %39, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !204
  br label %_QMchecksPcheck.exit123

40:                                               ; preds = %_QMchecksPcheck.exit121
  %41 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !204
  %42 = call i1 @_FortranAioOutputAscii(ptr %41, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !204
  %43 = call i1 @_FortranAioOutputAscii(ptr %41, ptr nonnull %8, i64 19) #17, !noalias !208
  %44 = call i32 @_FortranAioEndIoStatement(ptr %41) #17, !noalias !208
  br label %_QMchecksPcheck.exit123

_QMchecksPcheck.exit123:                          ; preds = %37, %40
  %.sroa.0117.0.copyload = load ptr, ptr %4, align 8, !tbaa !179
  %.not = icmp eq ptr %.sroa.0117.0.copyload, null
  br i1 %.not, label %46, label %45

45:                                               ; preds = %_QMchecksPcheck.exit123
  call void @free(ptr nonnull %.sroa.0117.0.copyload)
  br label %46

46:                                               ; preds = %45, %_QMchecksPcheck.exit123
  ret void
}

; Function Attrs: nounwind
define internal void @work_..omp_par.21(ptr noalias readnone captures(none) %tid.addr63, ptr noalias readnone captures(none) %zero.addr64, ptr readonly captures(none) %0) #4 {
omp.par.entry65:
  %loadgep_ = load ptr, ptr %0, align 8, !align !73
  %1 = alloca i32, align 4
  %red.array80 = alloca [1 x ptr], align 8
  %omp_global_thread_num82 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  %2 = tail call ptr @__kmpc_threadprivate_cached(ptr nonnull @1, i32 %omp_global_thread_num82, ptr nonnull @_QMkindsEown, i64 4, ptr nonnull @_QMkindsEown.cache)
  %3 = load i32, ptr %2, align 4, !tbaa !191
  %4 = tail call i32 @omp_get_thread_num()
  %5 = icmp eq i32 %3, %4
  %6 = zext i1 %5 to i32
  store i32 %6, ptr %1, align 4, !tbaa !191
  store ptr %1, ptr %red.array80, align 8
  %reduce83 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num82, i32 1, i64 8, ptr nonnull %red.array80, ptr nonnull @.omp.reduction.func.10, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce83, 1
  br i1 %cond, label %reduce.switch.nonatomic84, label %omp.par.exit68.exitStub

reduce.switch.nonatomic84:                        ; preds = %omp.par.entry65
  %red.value.086 = load i32, ptr %loadgep_, align 4
  %red.private.value.087 = load i32, ptr %1, align 4
  %7 = icmp ne i32 %red.value.086, 0
  %8 = icmp ne i32 %red.private.value.087, 0
  %9 = and i1 %7, %8
  %10 = zext i1 %9 to i32
  store i32 %10, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num82, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %omp.par.exit68.exitStub

omp.par.exit68.exitStub:                          ; preds = %omp.par.entry65, %reduce.switch.nonatomic84
  ret void
}

; Function Attrs: nounwind
define internal void @work_..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #4 {
omp.par.entry:
  %loadgep_ = load ptr, ptr %0, align 8, !align !129
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !73
  %gep_3 = getelementptr i8, ptr %0, i64 16
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !74
  %gep_5 = getelementptr i8, ptr %0, i64 24
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !73
  %gep_7 = getelementptr i8, ptr %0, i64 32
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !73
  %gep_9 = getelementptr i8, ptr %0, i64 40
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !73
  %gep_11 = getelementptr i8, ptr %0, i64 48
  %loadgep_12 = load ptr, ptr %gep_11, align 8, !align !73
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %omp.private.alloc = alloca i32, align 4
  %omp.private.alloc2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
  %red.array51 = alloca [1 x ptr], align 8
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %.sroa.015.0.copyload = load ptr, ptr %loadgep_, align 8
  %4 = icmp eq ptr %.sroa.015.0.copyload, null
  br i1 %4, label %omp.region.cont, label %omp.private.init5

omp.private.init5:                                ; preds = %omp.par.entry
  %.sroa.318.0.loadgep_.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_, i64 32
  %.sroa.318.0.copyload = load i64, ptr %.sroa.318.0.loadgep_.sroa_idx, align 8
  %.sroa.217.0.loadgep_.sroa_idx = getelementptr inbounds nuw i8, ptr %loadgep_, i64 24
  %.sroa.217.0.copyload = load i64, ptr %.sroa.217.0.loadgep_.sroa_idx, align 8
  %5 = shl i64 %.sroa.318.0.copyload, 2
  %6 = tail call i64 @llvm.smax.i64(i64 %5, i64 1)
  %7 = tail call ptr @malloc(i64 %6)
  %8 = icmp eq i64 %.sroa.318.0.copyload, 0
  %9 = select i1 %8, i64 1, i64 %.sroa.217.0.copyload
  br label %omp.region.cont

omp.region.cont:                                  ; preds = %omp.par.entry, %omp.private.init5
  %.sink104 = phi ptr [ %7, %omp.private.init5 ], [ null, %omp.par.entry ]
  %.sink = phi i64 [ %9, %omp.private.init5 ], [ 1, %omp.par.entry ]
  %.sroa.318.0.copyload.sink = phi i64 [ %.sroa.318.0.copyload, %omp.private.init5 ], [ 0, %omp.par.entry ]
  store ptr %.sink104, ptr %omp.private.alloc2, align 8
  %.sroa.283.0.omp.private.alloc2.sroa_idx = getelementptr inbounds nuw i8, ptr %omp.private.alloc2, i64 8
  store i64 4, ptr %.sroa.283.0.omp.private.alloc2.sroa_idx, align 8
  %10 = getelementptr inbounds nuw i8, ptr %omp.private.alloc2, i64 16
  store i32 20240719, ptr %10, align 8
  %11 = getelementptr inbounds nuw i8, ptr %omp.private.alloc2, i64 20
  store i8 1, ptr %11, align 4
  %12 = getelementptr inbounds nuw i8, ptr %omp.private.alloc2, i64 21
  store i8 27, ptr %12, align 1
  %13 = getelementptr inbounds nuw i8, ptr %omp.private.alloc2, i64 22
  store i8 2, ptr %13, align 2
  %14 = getelementptr inbounds nuw i8, ptr %omp.private.alloc2, i64 23
  store i8 0, ptr %14, align 1
  %15 = getelementptr inbounds nuw i8, ptr %omp.private.alloc2, i64 24
  store i64 %.sink, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %omp.private.alloc2, i64 32
  store i64 %.sroa.318.0.copyload.sink, ptr %16, align 8
  %17 = getelementptr inbounds nuw i8, ptr %omp.private.alloc2, i64 40
  store i64 4, ptr %17, align 8
  %omp_global_thread_num53 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  %18 = tail call ptr @__kmpc_threadprivate_cached(ptr nonnull @1, i32 %omp_global_thread_num53, ptr nonnull @_QMkindsEown, i64 4, ptr nonnull @_QMkindsEown.cache)
  %19 = load i32, ptr %loadgep_4, align 4, !tbaa !191
  store i32 %19, ptr %18, align 4, !tbaa !191
  tail call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num53)
  %20 = load i32, ptr %18, align 4, !tbaa !191
  %21 = icmp eq i32 %20, 42
  %22 = zext i1 %21 to i32
  store i32 %22, ptr %1, align 4, !tbaa !191
  %23 = tail call i32 @omp_get_thread_num()
  store i32 %23, ptr %18, align 4, !tbaa !191
  store i32 0, ptr %2, align 4
  store i32 0, ptr %p.lowerbound, align 4
  store i32 2, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num53, i32 34, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride, i32 1, i32 0)
  %24 = load i32, ptr %p.lowerbound, align 4
  %25 = load i32, ptr %p.upperbound, align 4
  %reass.sub = sub i32 %25, %24
  %omp_section_loop.cmp98.not = icmp eq i32 %reass.sub, -1
  br i1 %omp_section_loop.cmp98.not, label %omp_section_loop.exit, label %omp_section_loop.body

omp_section_loop.exit:                            ; preds = %omp_section_loop.inc, %omp.region.cont
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num53)
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num53)
  store ptr %2, ptr %red.array, align 8
  %reduce = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num53, i32 1, i64 8, ptr nonnull %red.array, ptr nonnull @.omp.reduction.func.8, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce, 1
  br i1 %cond, label %reduce.switch.nonatomic, label %reduce.finalize

reduce.switch.nonatomic:                          ; preds = %omp_section_loop.exit
  %red.value.0 = load i32, ptr %loadgep_6, align 4
  %red.private.value.0 = load i32, ptr %2, align 4
  %26 = add i32 %red.private.value.0, %red.value.0
  store i32 %26, ptr %loadgep_6, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num53, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %omp_section_loop.exit, %reduce.switch.nonatomic
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num53)
  %27 = load i32, ptr %loadgep_6, align 4, !tbaa !183
  %28 = icmp eq i32 %27, 111
  %29 = load i32, ptr %loadgep_8, align 4, !tbaa !209
  %30 = icmp eq i32 %29, 3
  %31 = and i1 %28, %30
  %32 = and i1 %31, %21
  %33 = call i32 @__kmpc_single(ptr nonnull @1, i32 %omp_global_thread_num53)
  %.not = icmp eq i32 %33, 0
  br i1 %.not, label %omp_region.end, label %omp.single.region

omp_region.end:                                   ; preds = %reduce.finalize, %_QMchecksPdawdle.exit96
  %34 = phi i32 [ 0, %reduce.finalize ], [ 1, %_QMchecksPdawdle.exit96 ]
  call void @__kmpc_copyprivate(ptr nonnull @1, i32 %omp_global_thread_num53, i64 0, ptr nonnull %omp.private.alloc, ptr nonnull @_copy_i32, i32 %34)
  call void @__kmpc_copyprivate(ptr nonnull @1, i32 %omp_global_thread_num53, i64 0, ptr nonnull %omp.private.alloc2, ptr nonnull @_copy_box_heap_Uxf32, i32 %34)
  %35 = load i32, ptr %omp.private.alloc, align 4, !tbaa !191
  %36 = icmp eq i32 %35, 77
  %.sroa.0.0.copyload = load ptr, ptr %omp.private.alloc2, align 8, !tbaa !179
  %.sroa.3.0.copyload = load i64, ptr %16, align 8, !tbaa !179
  %37 = icmp sgt i64 %.sroa.3.0.copyload, 0
  br i1 %37, label %omp.par.region10, label %omp.par.region11

omp.par.region11.loopexit:                        ; preds = %omp.par.region10
  %38 = fcmp contract oeq float %71, 6.000000e+00
  br label %omp.par.region11

omp.par.region11:                                 ; preds = %omp.par.region11.loopexit, %omp_region.end
  %.lcssa = phi i1 [ false, %omp_region.end ], [ %38, %omp.par.region11.loopexit ]
  %39 = and i1 %36, %.lcssa
  %40 = and i1 %39, %32
  %41 = call i32 @__kmpc_single(ptr nonnull @1, i32 %omp_global_thread_num53)
  %.not92 = icmp eq i32 %41, 0
  br i1 %.not92, label %omp_region.end32, label %omp.single.region36

omp_region.end32:                                 ; preds = %omp.par.region11, %_QMchecksPdawdle.exit
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num53)
  %42 = load i32, ptr %loadgep_10, align 4, !tbaa !187
  %43 = icmp eq i32 %42, 2
  %44 = and i1 %40, %43
  %45 = zext i1 %44 to i32
  store i32 %45, ptr %1, align 4, !tbaa !191
  %46 = call i32 @omp_get_num_threads()
  %47 = add i32 %46, -1
  %48 = call i32 @__kmpc_masked(ptr nonnull @1, i32 %omp_global_thread_num53, i32 %47)
  %.not93 = icmp eq i32 %48, 0
  br i1 %.not93, label %omp_region.end39, label %omp.masked.region

omp_region.end39:                                 ; preds = %omp_region.end32, %omp.masked.region
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num53)
  %49 = call i32 @__kmpc_single(ptr nonnull @1, i32 %omp_global_thread_num53)
  %.not94 = icmp eq i32 %49, 0
  br i1 %.not94, label %omp.region.cont7, label %omp.single.region49

omp.region.cont7:                                 ; preds = %omp.single.region49, %omp_region.end39
  store ptr %1, ptr %red.array51, align 8
  %reduce54 = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num53, i32 1, i64 8, ptr nonnull %red.array51, ptr nonnull @.omp.reduction.func.9, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond13 = icmp eq i32 %reduce54, 1
  br i1 %cond13, label %reduce.switch.nonatomic55, label %omp.private.dealloc

reduce.switch.nonatomic55:                        ; preds = %omp.region.cont7
  %red.value.057 = load i32, ptr %loadgep_2, align 4
  %red.private.value.058 = load i32, ptr %1, align 4
  %50 = icmp ne i32 %red.value.057, 0
  %51 = icmp ne i32 %red.private.value.058, 0
  %52 = and i1 %50, %51
  %53 = zext i1 %52 to i32
  store i32 %53, ptr %loadgep_2, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num53, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %omp.private.dealloc

omp.private.dealloc:                              ; preds = %omp.region.cont7, %reduce.switch.nonatomic55
  %54 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %54, ptr noundef nonnull align 8 dereferenceable(48) %omp.private.alloc2, i32 48, i1 false)
  %55 = load ptr, ptr %54, align 8
  %.not95 = icmp eq ptr %55, null
  br i1 %.not95, label %omp.par.exit.exitStub, label %omp.private.dealloc60

omp.private.dealloc60:                            ; preds = %omp.private.dealloc
  call void @free(ptr nonnull %55)
  br label %omp.par.exit.exitStub

omp.single.region49:                              ; preds = %omp_region.end39
  %56 = load i32, ptr %loadgep_10, align 4, !tbaa !187
  %57 = add i32 %56, 1
  store i32 %57, ptr %loadgep_10, align 4, !tbaa !187
  call void @__kmpc_end_single(ptr nonnull @1, i32 %omp_global_thread_num53)
  br label %omp.region.cont7

omp.masked.region:                                ; preds = %omp_region.end32
  %58 = call i32 @omp_get_thread_num()
  store i32 %58, ptr %loadgep_12, align 4, !tbaa !197
  call void @__kmpc_end_masked(ptr nonnull @1, i32 %omp_global_thread_num53)
  br label %omp_region.end39

omp.single.region36:                              ; preds = %omp.par.region11
  %59 = call contract double @omp_get_wtime()
  br label %60

60:                                               ; preds = %60, %omp.single.region36
  %61 = call contract double @omp_get_wtime()
  %62 = fsub contract double %61, %59
  %63 = fcmp contract olt double %62, 2.000000e-03
  br i1 %63, label %60, label %_QMchecksPdawdle.exit

_QMchecksPdawdle.exit:                            ; preds = %60
  %64 = load i32, ptr %loadgep_10, align 4, !tbaa !187
  %65 = add i32 %64, 1
  store i32 %65, ptr %loadgep_10, align 4, !tbaa !187
  call void @__kmpc_end_single(ptr nonnull @1, i32 %omp_global_thread_num53)
  br label %omp_region.end32

omp.par.region10:                                 ; preds = %omp_region.end, %omp.par.region10
  %66 = phi float [ %71, %omp.par.region10 ], [ 0.000000e+00, %omp_region.end ]
  %67 = phi i64 [ %72, %omp.par.region10 ], [ 1, %omp_region.end ]
  %68 = getelementptr float, ptr %.sroa.0.0.copyload, i64 %67
  %69 = getelementptr i8, ptr %68, i64 -4
  %70 = load float, ptr %69, align 4, !tbaa !191
  %71 = fadd contract float %66, %70
  %72 = add nuw i64 %67, 1
  %exitcond101.not = icmp eq i64 %67, %.sroa.3.0.copyload
  br i1 %exitcond101.not, label %omp.par.region11.loopexit, label %omp.par.region10

omp.single.region:                                ; preds = %reduce.finalize
  %73 = call contract double @omp_get_wtime()
  br label %74

74:                                               ; preds = %74, %omp.single.region
  %75 = call contract double @omp_get_wtime()
  %76 = fsub contract double %75, %73
  %77 = fcmp contract olt double %76, 2.000000e-03
  br i1 %77, label %74, label %_QMchecksPdawdle.exit96

_QMchecksPdawdle.exit96:                          ; preds = %74
  store i32 77, ptr %omp.private.alloc, align 4, !tbaa !191
  store ptr @_QQroX3xr4X3, ptr %3, align 8, !tbaa !179
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 4, ptr %.fca.1.gep, align 8, !tbaa !179
  %.fca.2.gep = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i32 20240719, ptr %.fca.2.gep, align 8, !tbaa !179
  %.fca.3.gep = getelementptr inbounds nuw i8, ptr %3, i64 20
  store i8 1, ptr %.fca.3.gep, align 4, !tbaa !179
  %.fca.4.gep = getelementptr inbounds nuw i8, ptr %3, i64 21
  store i8 27, ptr %.fca.4.gep, align 1, !tbaa !179
  %.fca.5.gep = getelementptr inbounds nuw i8, ptr %3, i64 22
  store i8 0, ptr %.fca.5.gep, align 2, !tbaa !179
  %.fca.6.gep = getelementptr inbounds nuw i8, ptr %3, i64 23
  store i8 0, ptr %.fca.6.gep, align 1, !tbaa !179
  %.fca.7.0.0.gep = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i64 1, ptr %.fca.7.0.0.gep, align 8, !tbaa !179
  %.fca.7.0.1.gep = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 3, ptr %.fca.7.0.1.gep, align 8, !tbaa !179
  %.fca.7.0.2.gep = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 4, ptr %.fca.7.0.2.gep, align 8, !tbaa !179
  call void @_FortranAAssign(ptr nonnull %omp.private.alloc2, ptr nonnull %3, ptr nonnull @_QQclX4f9561e6b5a1ab4e95113855f71084cd, i32 141) #4
  %78 = load i32, ptr %loadgep_10, align 4, !tbaa !187
  %79 = add i32 %78, 1
  store i32 %79, ptr %loadgep_10, align 4, !tbaa !187
  call void @__kmpc_end_single(ptr nonnull @1, i32 %omp_global_thread_num53)
  br label %omp_region.end

omp_section_loop.body:                            ; preds = %omp.region.cont, %omp_section_loop.inc
  %80 = phi i32 [ %90, %omp_section_loop.inc ], [ 0, %omp.region.cont ]
  %omp_section_loop.iv99 = phi i32 [ %omp_section_loop.next, %omp_section_loop.inc ], [ 0, %omp.region.cont ]
  %81 = add i32 %omp_section_loop.iv99, %24
  switch i32 %81, label %omp_section_loop.inc [
    i32 0, label %omp.section.region
    i32 1, label %omp.section.region19
    i32 2, label %omp.section.region22
  ]

omp.section.region22:                             ; preds = %omp_section_loop.body
  %82 = add i32 %80, 100
  store i32 %82, ptr %2, align 4, !tbaa !191
  store i32 3, ptr %loadgep_8, align 4, !tbaa !209
  br label %omp_section_loop.inc

omp.section.region19:                             ; preds = %omp_section_loop.body
  %83 = call contract double @omp_get_wtime()
  br label %84

84:                                               ; preds = %84, %omp.section.region19
  %85 = call contract double @omp_get_wtime()
  %86 = fsub contract double %85, %83
  %87 = fcmp contract olt double %86, 2.000000e-03
  br i1 %87, label %84, label %_QMchecksPdawdle.exit97

_QMchecksPdawdle.exit97:                          ; preds = %84
  %88 = add i32 %80, 10
  store i32 %88, ptr %2, align 4, !tbaa !191
  br label %omp_section_loop.inc

omp.section.region:                               ; preds = %omp_section_loop.body
  %89 = add i32 %80, 1
  store i32 %89, ptr %2, align 4, !tbaa !191
  br label %omp_section_loop.inc

omp_section_loop.inc:                             ; preds = %omp_section_loop.body, %omp.section.region, %_QMchecksPdawdle.exit97, %omp.section.region22
  %90 = phi i32 [ %80, %omp_section_loop.body ], [ %89, %omp.section.region ], [ %88, %_QMchecksPdawdle.exit97 ], [ %82, %omp.section.region22 ]
  %omp_section_loop.next = add nuw i32 %omp_section_loop.iv99, 1
  %exitcond.not = icmp eq i32 %omp_section_loop.iv99, %reass.sub
  br i1 %exitcond.not, label %omp_section_loop.exit, label %omp_section_loop.body

omp.par.exit.exitStub:                            ; preds = %omp.private.dealloc60, %omp.private.dealloc
  ret void
}

define void @rewritten_(ptr noalias captures(none) %0, ptr noalias captures(none) %1, i64 %2) local_unnamed_addr {
entry:
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %.reloaded = alloca { ptr, i64 }, align 8
  %.reloaded58 = alloca i64, align 8
  %.reloaded59 = alloca i64, align 8
  %3 = alloca [3 x i8], align 1
  %4 = alloca i32, align 4
  %5 = alloca [50 x i8], align 1
  %6 = alloca [40 x i8], align 1
  %omp_global_thread_num1 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  %7 = tail call ptr @__kmpc_threadprivate_cached(ptr nonnull @1, i32 %omp_global_thread_num1, ptr nonnull @block_, i64 4, ptr nonnull @block_.cache)
  %8 = load i32, ptr %0, align 4, !tbaa !211
  %9 = tail call i32 @llvm.smax.i32(i32 %8, i32 0)
  %10 = zext nneg i32 %9 to i64
  %11 = alloca i32, i64 %10, align 4
  store i32 500, ptr %4, align 4, !tbaa !217
  store i32 6, ptr %7, align 4, !tbaa !220
  store ptr %1, ptr %.reloaded, align 8
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %.reloaded, i64 8
  store i64 %2, ptr %.fca.1.gep, align 8
  store i64 %2, ptr %.reloaded58, align 8
  store i64 %10, ptr %.reloaded59, align 8
  store ptr %.reloaded, ptr %structArg, align 8
  %gep_.reloaded58 = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %.reloaded58, ptr %gep_.reloaded58, align 8
  %gep_.reloaded59 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %.reloaded59, ptr %gep_.reloaded59, align 8
  %gep_ = getelementptr inbounds nuw i8, ptr %structArg, i64 24
  store ptr %7, ptr %gep_, align 8
  %gep_61 = getelementptr inbounds nuw i8, ptr %structArg, i64 32
  store ptr %0, ptr %gep_61, align 8
  %gep_62 = getelementptr inbounds nuw i8, ptr %structArg, i64 40
  store ptr %4, ptr %gep_62, align 8
  %gep_63 = getelementptr inbounds nuw i8, ptr %structArg, i64 48
  store ptr %3, ptr %gep_63, align 8
  %gep_64 = getelementptr inbounds nuw i8, ptr %structArg, i64 56
  store ptr %1, ptr %gep_64, align 8
  %gep_65 = getelementptr inbounds nuw i8, ptr %structArg, i64 64
  store ptr %11, ptr %gep_65, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @rewritten_..omp_par.22, ptr nonnull %structArg)
  %12 = load i32, ptr %4, align 4, !tbaa !217
  %.not = icmp eq i32 %12, 10
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(50) %5, ptr noundef nonnull align 1 dereferenceable(50) @_QQclXa980626cf21abb6146853c94a0066ac0, i64 50, i1 false)
  br i1 %.not, label %13, label %16

13:                                               ; preds = %entry
  %14 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !221
  %15 = add i32 %14, 1
  store i32 %15, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !221
  br label %_QMchecksPcheck.exit

16:                                               ; preds = %entry
  %17 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !221
  %18 = call i1 @_FortranAioOutputAscii(ptr %17, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !221
  %19 = call i1 @_FortranAioOutputAscii(ptr %17, ptr nonnull %5, i64 50) #17, !noalias !225
  %20 = call i32 @_FortranAioEndIoStatement(ptr %17) #17, !noalias !225
  br label %_QMchecksPcheck.exit

_QMchecksPcheck.exit:                             ; preds = %13, %16
  %.fca.0.load = load i8, ptr %3, align 1, !tbaa !226
  %.unpack = load i8, ptr @_QQclX616263, align 1, !tbaa !228
  %21 = icmp eq i8 %.fca.0.load, %.unpack
  br i1 %21, label %22, label %.thread

22:                                               ; preds = %_QMchecksPcheck.exit
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 1
  %.fca.0.load.1 = load i8, ptr %23, align 1, !tbaa !226
  %.unpack.1 = load i8, ptr getelementptr inbounds nuw (i8, ptr @_QQclX616263, i64 1), align 1, !tbaa !228
  %24 = icmp eq i8 %.fca.0.load.1, %.unpack.1
  br i1 %24, label %25, label %.thread

.thread:                                          ; preds = %_QMchecksPcheck.exit, %22
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(40) %6, ptr noundef nonnull align 1 dereferenceable(40) @_QQclX6d571695b0ba00251a3c46054c15f8b6, i64 40, i1 false)
  br label %31

25:                                               ; preds = %22
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 2
  %.fca.0.load.2 = load i8, ptr %26, align 1, !tbaa !226
  %.unpack.2 = load i8, ptr getelementptr inbounds nuw (i8, ptr @_QQclX616263, i64 2), align 1, !tbaa !228
  %27 = icmp eq i8 %.fca.0.load.2, %.unpack.2
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(40) %6, ptr noundef nonnull align 1 dereferenceable(40) @_QQclX6d571695b0ba00251a3c46054c15f8b6, i64 40, i1 false)
  br i1 %27, label %28, label %31

28:                                               ; preds = %25
  %29 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !231
  %30 = add i32 %29, 1
  store i32 %30, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !231
  br label %_QMchecksPcheck.exit72

31:                                               ; preds = %.thread, %25
  %32 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !231
  %33 = call i1 @_FortranAioOutputAscii(ptr %32, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !231
  %34 = call i1 @_FortranAioOutputAscii(ptr %32, ptr nonnull %6, i64 40) #17, !noalias !235
  %35 = call i32 @_FortranAioEndIoStatement(ptr %32) #17, !noalias !235
  br label %_QMchecksPcheck.exit72

_QMchecksPcheck.exit72:                           ; preds = %28, %31
  ret void
}

; Function Attrs: nounwind
define internal void @rewritten_..omp_par.22(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #4 {
omp.par.entry:
  %loadgep_.reloaded = load ptr, ptr %0, align 8, !align !129
  %gep_.reloaded58 = getelementptr i8, ptr %0, i64 8
  %loadgep_.reloaded58 = load ptr, ptr %gep_.reloaded58, align 8, !align !129
  %gep_ = getelementptr i8, ptr %0, i64 24
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !74
  %gep_1 = getelementptr i8, ptr %0, i64 32
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !74
  %gep_3 = getelementptr i8, ptr %0, i64 40
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !73
  %gep_5 = getelementptr i8, ptr %0, i64 48
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !74
  %gep_7 = getelementptr i8, ptr %0, i64 56
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !74
  %gep_9 = getelementptr i8, ptr %0, i64 64
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !73
  %p.lastiter29 = alloca i32, align 4
  %p.lowerbound30 = alloca i32, align 4
  %p.upperbound31 = alloca i32, align 4
  %p.stride32 = alloca i32, align 4
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i64, align 8
  %p.upperbound = alloca i64, align 8
  %p.stride = alloca i64, align 8
  %1 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
  %.unpack = load ptr, ptr %loadgep_.reloaded, align 8
  %.elt14 = getelementptr inbounds nuw i8, ptr %loadgep_.reloaded, i64 8
  %.unpack15 = load i64, ptr %.elt14, align 8
  %2 = load i64, ptr %loadgep_.reloaded58, align 8
  %3 = alloca i32, align 4
  %omp_global_thread_num60 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  %4 = tail call ptr @__kmpc_threadprivate_cached(ptr nonnull @1, i32 %omp_global_thread_num60, ptr nonnull @block_, i64 4, ptr nonnull @block_.cache)
  %5 = load i32, ptr %loadgep_, align 4, !tbaa !220
  store i32 %5, ptr %4, align 4, !tbaa !220
  tail call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num60)
  %6 = tail call i32 @__kmpc_single(ptr nonnull @1, i32 %omp_global_thread_num60)
  %.not = icmp eq i32 %6, 0
  br i1 %.not, label %omp_region.end, label %omp.single.region

omp_region.end:                                   ; preds = %omp.par.entry, %omp.single.region
  %.0 = phi i32 [ 1, %omp.single.region ], [ 0, %omp.par.entry ]
  call void @__kmpc_copyprivate(ptr nonnull @1, i32 %omp_global_thread_num60, i64 0, ptr nonnull %3, ptr nonnull @_workshare_copy_i32, i32 %.0)
  %7 = load i32, ptr %3, align 4, !tbaa !236
  %8 = call i32 @llvm.smax.i32(i32 %7, i32 0)
  %omp_loop.tripcount = zext nneg i32 %8 to i64
  store i64 0, ptr %p.lowerbound, align 8
  %9 = add nsw i64 %omp_loop.tripcount, -1
  store i64 %9, ptr %p.upperbound, align 8
  store i64 1, ptr %p.stride, align 8
  call void @__kmpc_for_static_init_8u(ptr nonnull @1, i32 %omp_global_thread_num60, i32 34, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride, i64 1, i64 0)
  %10 = load i64, ptr %p.lowerbound, align 8
  %11 = load i64, ptr %p.upperbound, align 8
  %reass.sub = sub i64 %11, %10
  %omp_loop.cmp21.not = icmp eq i64 %reass.sub, -1
  br i1 %omp_loop.cmp21.not, label %omp_loop.exit, label %omp_loop.body

omp_loop.exit:                                    ; preds = %omp_loop.body, %omp_region.end
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num60)
  call void @__kmpc_barrier(ptr nonnull @2, i32 %omp_global_thread_num60)
  %12 = load i32, ptr %loadgep_2, align 4, !tbaa !211
  store i32 999, ptr %1, align 4
  %13 = call i32 @llvm.smax.i32(i32 %12, i32 1)
  store i32 0, ptr %p.lowerbound30, align 4
  %14 = add nsw i32 %13, -2
  store i32 %14, ptr %p.upperbound31, align 4
  store i32 1, ptr %p.stride32, align 4
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num60, i32 34, ptr nonnull %p.lastiter29, ptr nonnull %p.lowerbound30, ptr nonnull %p.upperbound31, ptr nonnull %p.stride32, i32 1, i32 0)
  %15 = load i32, ptr %p.lowerbound30, align 4
  %16 = load i32, ptr %p.upperbound31, align 4
  %reass.sub25 = sub i32 %16, %15
  %omp_loop.cmp2523.not = icmp eq i32 %reass.sub25, -1
  br i1 %omp_loop.cmp2523.not, label %omp_loop.exit22, label %omp_loop.body20.lr.ph

omp_loop.body20.lr.ph:                            ; preds = %omp_loop.exit
  %17 = add i32 %15, 2
  %.pre = load i32, ptr %4, align 4, !tbaa !220
  br label %omp_loop.body20

omp_loop.exit22:                                  ; preds = %omp_loop.body20, %omp_loop.exit
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num60)
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num60)
  store ptr %1, ptr %red.array, align 8
  %reduce = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num60, i32 1, i64 8, ptr nonnull %red.array, ptr nonnull @.omp.reduction.func.11, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce, 1
  br i1 %cond, label %reduce.switch.nonatomic, label %reduce.finalize

reduce.switch.nonatomic:                          ; preds = %omp_loop.exit22
  %red.value.0 = load i32, ptr %loadgep_4, align 4
  %red.private.value.0 = load i32, ptr %1, align 4
  %18 = call i32 @llvm.smin.i32(i32 %red.value.0, i32 %red.private.value.0)
  store i32 %18, ptr %loadgep_4, align 4
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num60, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %omp_loop.exit22, %reduce.switch.nonatomic
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num60)
  %19 = call i32 @__kmpc_single(ptr nonnull @1, i32 %omp_global_thread_num60)
  %.not16 = icmp eq i32 %19, 0
  br i1 %.not16, label %omp_region.end38, label %omp.private.init46

omp_region.end38:                                 ; preds = %reduce.finalize, %omp_region.finalize39
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num60)
  ret void

omp.private.init46:                               ; preds = %reduce.finalize
  %omp.task.context_ptr = tail call dereferenceable_or_null(16) ptr @malloc(i64 16)
  %20 = call i64 @llvm.smax.i64(i64 %.unpack15, i64 1)
  %21 = call ptr @malloc(i64 %20)
  store ptr %21, ptr %omp.task.context_ptr, align 8
  %omp.task.context_ptr.repack17 = getelementptr inbounds nuw i8, ptr %omp.task.context_ptr, i64 8
  store i64 %.unpack15, ptr %omp.task.context_ptr.repack17, align 8
  call void @llvm.memmove.p0.p0.i64(ptr align 1 %21, ptr align 1 %.unpack, i64 %.unpack15, i1 false)
  %22 = call ptr @__kmpc_omp_task_alloc(ptr nonnull @1, i32 %omp_global_thread_num60, i32 1, i64 40, i64 16, ptr nonnull @rewritten_..omp_par)
  %23 = load ptr, ptr %22, align 8
  store ptr %omp.task.context_ptr, ptr %23, align 1
  %structArg.sroa.2.0..sroa_idx = getelementptr inbounds nuw i8, ptr %23, i64 8
  store ptr %loadgep_6, ptr %structArg.sroa.2.0..sroa_idx, align 1
  %24 = call i32 @__kmpc_omp_task(ptr nonnull @1, i32 %omp_global_thread_num60, ptr nonnull %22)
  %25 = call i64 @llvm.smin.i64(i64 %2, i64 3)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %loadgep_8, ptr nonnull align 1 @_QQclX6E6577, i64 %25, i1 false)
  %26 = sub i64 %2, %25
  %27 = icmp sgt i64 %26, 0
  br i1 %27, label %omp.single.region44.preheader, label %omp_region.finalize39

omp.single.region44.preheader:                    ; preds = %omp.private.init46
  %scevgep = getelementptr i8, ptr %loadgep_8, i64 %25
  call void @llvm.memset.p0.i64(ptr align 1 %scevgep, i8 32, i64 %26, i1 false), !tbaa !237
  br label %omp_region.finalize39

omp_region.finalize39:                            ; preds = %omp.single.region44.preheader, %omp.private.init46
  call void @__kmpc_end_single(ptr nonnull @1, i32 %omp_global_thread_num60)
  br label %omp_region.end38

omp_loop.body20:                                  ; preds = %omp_loop.body20.lr.ph, %omp_loop.body20
  %28 = phi i32 [ 999, %omp_loop.body20.lr.ph ], [ %35, %omp_loop.body20 ]
  %omp_loop.iv2424 = phi i32 [ 0, %omp_loop.body20.lr.ph ], [ %omp_loop.next26, %omp_loop.body20 ]
  %29 = add i32 %17, %omp_loop.iv2424
  %30 = sext i32 %29 to i64
  %31 = getelementptr i32, ptr %loadgep_10, i64 %30
  %32 = getelementptr i8, ptr %31, i64 -4
  %33 = load i32, ptr %32, align 4, !tbaa !239
  %34 = add i32 %.pre, %33
  %35 = call i32 @llvm.smin.i32(i32 %28, i32 %34)
  store i32 %35, ptr %1, align 4, !tbaa !220
  %omp_loop.next26 = add nuw i32 %omp_loop.iv2424, 1
  %exitcond26.not = icmp eq i32 %omp_loop.iv2424, %reass.sub25
  br i1 %exitcond26.not, label %omp_loop.exit22, label %omp_loop.body20

omp_loop.body:                                    ; preds = %omp_region.end, %omp_loop.body
  %omp_loop.iv22 = phi i64 [ %omp_loop.next, %omp_loop.body ], [ 0, %omp_region.end ]
  %36 = add i64 %omp_loop.iv22, %10
  %37 = trunc i64 %36 to i32
  %38 = add i32 %37, 1
  %39 = mul i32 %38, %38
  %40 = getelementptr i32, ptr %loadgep_10, i64 %36
  store i32 %39, ptr %40, align 4, !tbaa !239
  %omp_loop.next = add nuw i64 %omp_loop.iv22, 1
  %exitcond.not = icmp eq i64 %omp_loop.iv22, %reass.sub
  br i1 %exitcond.not, label %omp_loop.exit, label %omp_loop.body

omp.single.region:                                ; preds = %omp.par.entry
  %41 = load i32, ptr %loadgep_2, align 4, !tbaa !211
  store i32 %41, ptr %3, align 4, !tbaa !236
  tail call void @__kmpc_end_single(ptr nonnull @1, i32 %omp_global_thread_num60)
  br label %omp_region.end
}

; Function Attrs: nounwind
define internal void @rewritten_..omp_par(i32 %global.tid.val, ptr readonly captures(none) %0) #4 {
task.alloca:
  %1 = load ptr, ptr %0, align 8
  %loadgep_omp.task.context_ptr = load ptr, ptr %1, align 8, !align !74
  %gep_ = getelementptr i8, ptr %1, i64 8
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !74
  %.unpack = load ptr, ptr %loadgep_omp.task.context_ptr, align 8
  %.elt1 = getelementptr inbounds nuw i8, ptr %loadgep_omp.task.context_ptr, i64 8
  %.unpack2 = load i64, ptr %.elt1, align 8
  %2 = tail call contract double @omp_get_wtime()
  br label %3

3:                                                ; preds = %3, %task.alloca
  %4 = tail call contract double @omp_get_wtime()
  %5 = fsub contract double %4, %2
  %6 = fcmp contract olt double %5, 2.000000e-03
  br i1 %6, label %3, label %_QMchecksPdawdle.exit

_QMchecksPdawdle.exit:                            ; preds = %3
  %7 = tail call i64 @llvm.smin.i64(i64 %.unpack2, i64 3)
  tail call void @llvm.memmove.p0.p0.i64(ptr align 1 %loadgep_, ptr align 1 %.unpack, i64 %7, i1 false)
  %8 = sub i64 3, %7
  %9 = icmp sgt i64 %8, 0
  br i1 %9, label %omp.task.region55.preheader, label %omp.region.cont53

omp.task.region55.preheader:                      ; preds = %_QMchecksPdawdle.exit
  %scevgep = getelementptr i8, ptr %loadgep_, i64 %7
  tail call void @llvm.memset.p0.i64(ptr align 1 %scevgep, i8 32, i64 %8, i1 false), !tbaa !226
  br label %omp.region.cont53

omp.region.cont53:                                ; preds = %omp.task.region55.preheader, %_QMchecksPdawdle.exit
  tail call void @free(ptr %.unpack)
  tail call void @free(ptr nonnull %loadgep_omp.task.context_ptr)
  ret void
}

define void @exclusion_(ptr noalias captures(none) %0) local_unnamed_addr {
  %structArg83 = alloca { ptr, ptr }, align 8
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %atomic.temp.load44 = alloca { double, double }, align 16
  %2 = alloca { double, double }, align 8
  %.reloaded = alloca i64, align 8
  %3 = alloca { double, double }, align 8
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca float, align 4
  %15 = alloca i32, align 4
  %16 = alloca double, align 8
  %17 = alloca i32, align 4
  %18 = alloca i8, align 1
  %19 = alloca [8 x i8], align 8
  %20 = alloca [15 x i8], align 1
  %21 = alloca [13 x i8], align 1
  %22 = alloca [7 x i8], align 1
  %23 = alloca [14 x i8], align 1
  %24 = alloca [19 x i8], align 1
  %25 = load i32, ptr %0, align 4, !tbaa !241
  %26 = tail call i32 @llvm.smax.i32(i32 %25, i32 0)
  %27 = zext nneg i32 %26 to i64
  %28 = alloca i32, i64 %27, align 4
  store i32 0, ptr %9, align 4, !tbaa !247
  store i32 0, ptr %11, align 4, !tbaa !250
  store i32 0, ptr %8, align 4, !tbaa !252
  store i32 0, ptr %13, align 4, !tbaa !254
  store i32 0, ptr %4, align 4, !tbaa !256
  store i32 0, ptr %5, align 4, !tbaa !258
  %.not152 = icmp slt i32 %25, 1
  br i1 %.not152, label %omp_parallel, label %.lr.ph.preheader

.lr.ph.preheader:                                 ; preds = %1
  %29 = shl nuw nsw i64 %27, 2
  call void @llvm.memset.p0.i64(ptr nonnull align 4 %28, i8 0, i64 %29, i1 false), !tbaa !260
  br label %omp_parallel

omp_parallel:                                     ; preds = %.lr.ph.preheader, %1
  store i8 0, ptr %18, align 1, !tbaa !262
  store float 0.000000e+00, ptr %14, align 4, !tbaa !264
  store double 1.000000e+00, ptr %16, align 8, !tbaa !266
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %3, i64 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %3, i8 0, i64 16, i1 false)
  store i32 0, ptr %10, align 4, !tbaa !268
  store i32 0, ptr %7, align 4, !tbaa !270
  store i64 0, ptr %6, align 8, !tbaa !272
  store i32 5, ptr %12, align 4, !tbaa !274
  %omp_global_thread_num45 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  store i64 %27, ptr %.reloaded, align 8
  store ptr %.reloaded, ptr %structArg, align 8
  %gep_ = getelementptr inbounds nuw i8, ptr %structArg, i64 8
  store ptr %0, ptr %gep_, align 8
  %gep_68 = getelementptr inbounds nuw i8, ptr %structArg, i64 16
  store ptr %6, ptr %gep_68, align 8
  %gep_69 = getelementptr inbounds nuw i8, ptr %structArg, i64 24
  store ptr %9, ptr %gep_69, align 8
  %gep_70 = getelementptr inbounds nuw i8, ptr %structArg, i64 32
  store ptr %11, ptr %gep_70, align 8
  %gep_71 = getelementptr inbounds nuw i8, ptr %structArg, i64 40
  store ptr %8, ptr %gep_71, align 8
  %gep_72 = getelementptr inbounds nuw i8, ptr %structArg, i64 48
  store ptr %12, ptr %gep_72, align 8
  %gep_73 = getelementptr inbounds nuw i8, ptr %structArg, i64 56
  store ptr %13, ptr %gep_73, align 8
  %gep_74 = getelementptr inbounds nuw i8, ptr %structArg, i64 64
  store ptr %4, ptr %gep_74, align 8
  %gep_75 = getelementptr inbounds nuw i8, ptr %structArg, i64 72
  store ptr %18, ptr %gep_75, align 8
  %gep_76 = getelementptr inbounds nuw i8, ptr %structArg, i64 80
  store ptr %14, ptr %gep_76, align 8
  %gep_77 = getelementptr inbounds nuw i8, ptr %structArg, i64 88
  store ptr %16, ptr %gep_77, align 8
  %gep_78 = getelementptr inbounds nuw i8, ptr %structArg, i64 96
  store ptr %3, ptr %gep_78, align 8
  %gep_79 = getelementptr inbounds nuw i8, ptr %structArg, i64 104
  store ptr %10, ptr %gep_79, align 8
  %gep_80 = getelementptr inbounds nuw i8, ptr %structArg, i64 112
  store ptr %5, ptr %gep_80, align 8
  %gep_81 = getelementptr inbounds nuw i8, ptr %structArg, i64 120
  store ptr %28, ptr %gep_81, align 8
  %gep_82 = getelementptr inbounds nuw i8, ptr %structArg, i64 128
  store ptr %7, ptr %gep_82, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @exclusion_..omp_par, ptr nonnull %structArg)
  %30 = load i32, ptr %9, align 4, !tbaa !247
  %31 = load i32, ptr %0, align 4, !tbaa !241
  %32 = icmp ne i32 %30, %31
  %33 = load i32, ptr %11, align 4, !tbaa !250
  %34 = shl i32 %31, 1
  %35 = icmp ne i32 %33, %34
  %.not120 = or i1 %32, %35
  %36 = load i64, ptr @_QQclX637269746963616C, align 1
  store i64 %36, ptr %19, align 8
  br i1 %.not120, label %40, label %37

37:                                               ; preds = %omp_parallel
  %38 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !276
  %39 = add i32 %38, 1
  store i32 %39, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !276
  br label %_QMchecksPcheck.exit

40:                                               ; preds = %omp_parallel
  %41 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !276
  %42 = call i1 @_FortranAioOutputAscii(ptr %41, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !276
  %43 = call i1 @_FortranAioOutputAscii(ptr %41, ptr nonnull %19, i64 8) #17, !noalias !280
  %44 = call i32 @_FortranAioEndIoStatement(ptr %41) #17, !noalias !280
  %.pre = load i32, ptr %0, align 4, !tbaa !241
  br label %_QMchecksPcheck.exit

_QMchecksPcheck.exit:                             ; preds = %37, %40
  %45 = phi i32 [ %30, %37 ], [ %.pre, %40 ]
  %46 = load i32, ptr %8, align 4, !tbaa !252
  %47 = add i32 %45, 1
  %48 = mul i32 %47, %45
  %.neg = sdiv i32 %48, -2
  %49 = icmp ne i32 %46, %.neg
  %50 = load i32, ptr %13, align 4, !tbaa !254
  %51 = icmp ne i32 %50, 255
  %.not135 = or i1 %51, %49
  %52 = load i32, ptr %4, align 4, !tbaa !256
  %53 = icmp ne i32 %52, %45
  %.not132 = or i1 %53, %.not135
  %54 = load i8, ptr %18, align 1, !tbaa !262
  %55 = icmp ne i8 %54, 1
  %.not129 = or i1 %55, %.not132
  %56 = load i32, ptr %10, align 4, !tbaa !268
  %57 = icmp eq i32 %56, 0
  %.not126 = or i1 %57, %.not129
  %58 = load i32, ptr %12, align 4, !tbaa !274
  %59 = icmp ne i32 %58, 4
  %.not123 = or i1 %59, %.not126
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(15) %20, ptr noundef nonnull align 1 dereferenceable(15) @_QQclX696E74656765722061746F6D696373, i64 15, i1 false)
  br i1 %.not123, label %63, label %60

60:                                               ; preds = %_QMchecksPcheck.exit
  %61 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !281
  %62 = add i32 %61, 1
  store i32 %62, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !281
  br label %_QMchecksPcheck.exit104

63:                                               ; preds = %_QMchecksPcheck.exit
  %64 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !281
  %65 = call i1 @_FortranAioOutputAscii(ptr %64, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !281
  %66 = call i1 @_FortranAioOutputAscii(ptr %64, ptr nonnull %20, i64 15) #17, !noalias !285
  %67 = call i32 @_FortranAioEndIoStatement(ptr %64) #17, !noalias !285
  %.pre156 = load i32, ptr %0, align 4, !tbaa !241
  br label %_QMchecksPcheck.exit104

_QMchecksPcheck.exit104:                          ; preds = %60, %63
  %68 = phi i32 [ %45, %60 ], [ %.pre156, %63 ]
  %69 = load float, ptr %14, align 4, !tbaa !264
  %70 = sitofp i32 %68 to float
  %71 = fcmp contract une float %69, %70
  %72 = load double, ptr %16, align 8, !tbaa !266
  %73 = fcmp contract une double %72, -1.000000e+00
  %.not141 = or i1 %71, %73
  %.fca.0.load = load double, ptr %3, align 8, !tbaa !286
  %.fca.1.load = load double, ptr %.fca.1.gep, align 8, !tbaa !286
  %74 = sitofp i32 %68 to double
  %75 = shl i32 %68, 1
  %76 = sitofp i32 %75 to double
  %77 = fcmp contract une double %.fca.0.load, %74
  %78 = fcmp contract une double %.fca.1.load, %76
  %.not144 = or i1 %77, %78
  %.not138 = or i1 %.not141, %.not144
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(13) %21, ptr noundef nonnull align 1 dereferenceable(13) @_QQclX666C6F61742061746F6D696373, i64 13, i1 false)
  br i1 %.not138, label %82, label %79

79:                                               ; preds = %_QMchecksPcheck.exit104
  %80 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !288
  %81 = add i32 %80, 1
  store i32 %81, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !288
  br label %_QMchecksPcheck.exit106

82:                                               ; preds = %_QMchecksPcheck.exit104
  %83 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !288
  %84 = call i1 @_FortranAioOutputAscii(ptr %83, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !288
  %85 = call i1 @_FortranAioOutputAscii(ptr %83, ptr nonnull %21, i64 13) #17, !noalias !292
  %86 = call i32 @_FortranAioEndIoStatement(ptr %83) #17, !noalias !292
  br label %_QMchecksPcheck.exit106

_QMchecksPcheck.exit106:                          ; preds = %79, %82
  br i1 %.not152, label %._crit_edge, label %.lr.ph154

.lr.ph154:                                        ; preds = %_QMchecksPcheck.exit106, %.lr.ph154
  %87 = phi i64 [ %96, %.lr.ph154 ], [ %27, %_QMchecksPcheck.exit106 ]
  %88 = phi i1 [ %94, %.lr.ph154 ], [ true, %_QMchecksPcheck.exit106 ]
  %89 = phi i64 [ %95, %.lr.ph154 ], [ 1, %_QMchecksPcheck.exit106 ]
  %90 = getelementptr i32, ptr %28, i64 %89
  %91 = getelementptr i8, ptr %90, i64 -4
  %92 = load i32, ptr %91, align 4, !tbaa !260
  %93 = icmp eq i32 %92, 1
  %94 = and i1 %88, %93
  %95 = add nuw nsw i64 %89, 1
  %96 = add nsw i64 %87, -1
  %.not102 = icmp eq i64 %96, 0
  br i1 %.not102, label %._crit_edge, label %.lr.ph154

._crit_edge:                                      ; preds = %.lr.ph154, %_QMchecksPcheck.exit106
  %.lcssa151 = phi i1 [ true, %_QMchecksPcheck.exit106 ], [ %94, %.lr.ph154 ]
  %97 = load i64, ptr %6, align 8, !tbaa !272
  %98 = load i32, ptr %7, align 4, !tbaa !270
  %99 = sext i32 %98 to i64
  %100 = add i64 %97, %99
  %101 = load i32, ptr %0, align 4, !tbaa !241
  %102 = add i32 %101, 1
  %103 = mul i32 %102, %101
  %104 = sdiv i32 %103, 2
  %105 = sext i32 %104 to i64
  %106 = icmp eq i64 %100, %105
  %107 = and i1 %.lcssa151, %106
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %22, ptr noundef nonnull align 1 dereferenceable(7) @_QQclX63617074757265, i64 7, i1 false)
  br i1 %107, label %108, label %111

108:                                              ; preds = %._crit_edge
  %109 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !293
  %110 = add i32 %109, 1
  store i32 %110, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !293
  br label %_QMchecksPcheck.exit108

111:                                              ; preds = %._crit_edge
  %112 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !293
  %113 = call i1 @_FortranAioOutputAscii(ptr %112, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !293
  %114 = call i1 @_FortranAioOutputAscii(ptr %112, ptr nonnull %22, i64 7) #17, !noalias !297
  %115 = call i32 @_FortranAioEndIoStatement(ptr %112) #17, !noalias !297
  br label %_QMchecksPcheck.exit108

_QMchecksPcheck.exit108:                          ; preds = %108, %111
  %.atomic.load40 = load atomic i32, ptr %5 monotonic, align 4
  br label %.atomic.cont42

.atomic.cont42:                                   ; preds = %.atomic.cont42, %_QMchecksPcheck.exit108
  %116 = phi i32 [ %.atomic.load40, %_QMchecksPcheck.exit108 ], [ %119, %.atomic.cont42 ]
  %117 = shl i32 %116, 1
  %118 = cmpxchg ptr %5, i32 %116, i32 %117 monotonic monotonic, align 4
  %119 = extractvalue { i32, i1 } %118, 0
  %120 = extractvalue { i32, i1 } %118, 1
  br i1 %120, label %.atomic.exit41, label %.atomic.cont42

.atomic.exit41:                                   ; preds = %.atomic.cont42
  %121 = load i32, ptr %0, align 4, !tbaa !241
  %122 = icmp ne i32 %116, %121
  %123 = load i32, ptr %5, align 4, !tbaa !258
  %124 = shl i32 %121, 1
  %125 = icmp ne i32 %123, %124
  %.not147 = or i1 %122, %125
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(14) %23, ptr noundef nonnull align 1 dereferenceable(14) @_QQclX63617074757265206265666F7265, i64 14, i1 false)
  br i1 %.not147, label %129, label %126

126:                                              ; preds = %.atomic.exit41
  %127 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !298
  %128 = add i32 %127, 1
  store i32 %128, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !298
  br label %_QMchecksPcheck.exit110

129:                                              ; preds = %.atomic.exit41
  %130 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !298
  %131 = call i1 @_FortranAioOutputAscii(ptr %130, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !298
  %132 = call i1 @_FortranAioOutputAscii(ptr %130, ptr nonnull %23, i64 14) #17, !noalias !302
  %133 = call i32 @_FortranAioEndIoStatement(ptr %130) #17, !noalias !302
  br label %_QMchecksPcheck.exit110

_QMchecksPcheck.exit110:                          ; preds = %126, %129
  store double 3.000000e+00, ptr %2, align 8
  %.fca.1.gep94 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store double 4.000000e+00, ptr %.fca.1.gep94, align 8
  call void @__atomic_store(i64 16, ptr nonnull %3, ptr nonnull %2, i32 0)
  call void @__atomic_load(i64 16, ptr nonnull %3, ptr nonnull %atomic.temp.load44, i32 0)
  %.fca.0.load96 = load double, ptr %atomic.temp.load44, align 16
  %.fca.1.gep98 = getelementptr inbounds nuw i8, ptr %atomic.temp.load44, i64 8
  %.fca.1.load99 = load double, ptr %.fca.1.gep98, align 8
  %134 = fcmp contract une double %.fca.0.load96, 3.000000e+00
  %135 = fcmp contract une double %.fca.1.load99, 4.000000e+00
  %.not150 = or i1 %134, %135
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(19) %24, ptr noundef nonnull align 1 dereferenceable(19) @_QQclX77696465207265616420616E64207772697465, i64 19, i1 false)
  br i1 %.not150, label %139, label %136

136:                                              ; preds = %_QMchecksPcheck.exit110
  %137 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !303
  %138 = add i32 %137, 1
  store i32 %138, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !303
  br label %_QMchecksPcheck.exit112

139:                                              ; preds = %_QMchecksPcheck.exit110
  %140 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #17, !noalias !303
  %141 = call i1 @_FortranAioOutputAscii(ptr %140, ptr nonnull @_QQclX4641494C454420, i64 7) #17, !noalias !303
  %142 = call i1 @_FortranAioOutputAscii(ptr %140, ptr nonnull %24, i64 19) #17, !noalias !307
  %143 = call i32 @_FortranAioEndIoStatement(ptr %140) #17, !noalias !307
  br label %_QMchecksPcheck.exit112

_QMchecksPcheck.exit112:                          ; preds = %136, %139
  store i32 0, ptr %15, align 4, !tbaa !308
  store i32 0, ptr %17, align 4, !tbaa !310
  call void @__kmpc_push_num_threads(ptr nonnull @1, i32 %omp_global_thread_num45, i32 2)
  store ptr %17, ptr %structArg83, align 8
  %gep_85 = getelementptr inbounds nuw i8, ptr %structArg83, i64 8
  store ptr %15, ptr %gep_85, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr nonnull @1, i32 1, ptr nonnull @exclusion_..omp_par.23, ptr nonnull %structArg83)
  ret void
}

; Function Attrs: nounwind
define internal void @exclusion_..omp_par.23(ptr noalias readnone captures(none) %tid.addr46, ptr noalias readnone captures(none) %zero.addr47, ptr readonly captures(none) %0) #4 {
omp.par.entry48:
  %loadgep_ = load ptr, ptr %0, align 8, !align !73
  %gep_1 = getelementptr i8, ptr %0, i64 8
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !73
  %1 = alloca [19 x i8], align 1
  %2 = tail call i32 @omp_get_thread_num()
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %omp.par.region61, label %omp.par.region64

omp.par.region65:                                 ; preds = %omp.par.region64
  %4 = load i32, ptr %loadgep_, align 4, !tbaa !310
  %.not = icmp eq i32 %4, 99
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(19) %1, ptr noundef nonnull align 1 dereferenceable(19) @_QQclX72656C6561736520616E642061637175697265, i64 19, i1 false)
  br i1 %.not, label %5, label %8

5:                                                ; preds = %omp.par.region65
  %6 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !312
  %7 = add i32 %6, 1
  store i32 %7, ptr @_QMchecksEpassed, align 4, !tbaa !26, !noalias !312
  br label %omp.par.exit51.exitStub

8:                                                ; preds = %omp.par.region65
  %9 = tail call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0) #18, !noalias !312
  %10 = tail call i1 @_FortranAioOutputAscii(ptr %9, ptr nonnull @_QQclX4641494C454420, i64 7) #18, !noalias !312
  %11 = call i1 @_FortranAioOutputAscii(ptr %9, ptr nonnull %1, i64 19) #18, !noalias !316
  %12 = call i32 @_FortranAioEndIoStatement(ptr %9) #18, !noalias !316
  br label %omp.par.exit51.exitStub

omp.par.region64:                                 ; preds = %omp.par.entry48, %omp.par.region64
  %omp.atomic.read = load atomic i32, ptr %loadgep_2 acquire, align 4
  tail call void @__kmpc_flush(ptr nonnull @1)
  %13 = icmp eq i32 %omp.atomic.read, 0
  br i1 %13, label %omp.par.region64, label %omp.par.region65

omp.par.region61:                                 ; preds = %omp.par.entry48
  store i32 99, ptr %loadgep_, align 4, !tbaa !310
  tail call void @__kmpc_flush(ptr nonnull @1)
  store atomic i32 1, ptr %loadgep_2 release, align 4
  tail call void @__kmpc_flush(ptr nonnull @1)
  br label %omp.par.exit51.exitStub

omp.par.exit51.exitStub:                          ; preds = %8, %5, %omp.par.region61
  ret void
}

; Function Attrs: nounwind
define internal void @exclusion_..omp_par(ptr noalias readnone captures(none) %tid.addr, ptr noalias readnone captures(none) %zero.addr, ptr readonly captures(none) %0) #4 {
omp.par.entry:
  %gep_ = getelementptr i8, ptr %0, i64 8
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !74
  %gep_1 = getelementptr i8, ptr %0, i64 16
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !129
  %gep_3 = getelementptr i8, ptr %0, i64 24
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !73
  %gep_5 = getelementptr i8, ptr %0, i64 32
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !73
  %gep_7 = getelementptr i8, ptr %0, i64 40
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !73
  %gep_9 = getelementptr i8, ptr %0, i64 48
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !73
  %gep_11 = getelementptr i8, ptr %0, i64 56
  %loadgep_12 = load ptr, ptr %gep_11, align 8, !align !73
  %gep_13 = getelementptr i8, ptr %0, i64 64
  %loadgep_14 = load ptr, ptr %gep_13, align 8, !align !73
  %gep_15 = getelementptr i8, ptr %0, i64 72
  %loadgep_16 = load ptr, ptr %gep_15, align 8, !align !74
  %gep_17 = getelementptr i8, ptr %0, i64 80
  %loadgep_18 = load ptr, ptr %gep_17, align 8, !align !73
  %gep_19 = getelementptr i8, ptr %0, i64 88
  %loadgep_20 = load ptr, ptr %gep_19, align 8, !align !129
  %gep_21 = getelementptr i8, ptr %0, i64 96
  %loadgep_22 = load ptr, ptr %gep_21, align 8, !align !129
  %gep_23 = getelementptr i8, ptr %0, i64 104
  %loadgep_24 = load ptr, ptr %gep_23, align 8, !align !73
  %gep_25 = getelementptr i8, ptr %0, i64 112
  %loadgep_26 = load ptr, ptr %gep_25, align 8, !align !73
  %gep_27 = getelementptr i8, ptr %0, i64 120
  %loadgep_28 = load ptr, ptr %gep_27, align 8, !align !73
  %gep_29 = getelementptr i8, ptr %0, i64 128
  %loadgep_30 = load ptr, ptr %gep_29, align 8, !align !73
  %1 = alloca i64, align 8
  %red.array = alloca [1 x ptr], align 8
  %atomic.temp.load = alloca { double, double }, align 8
  %x.new.val30 = alloca { double, double }, align 8
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %2 = load i32, ptr %loadgep_, align 4, !tbaa !241
  store i64 0, ptr %1, align 8
  %omp_loop.tripcount = tail call i32 @llvm.smax.i32(i32 %2, i32 0)
  store i32 0, ptr %p.lowerbound, align 4
  %3 = add nsw i32 %omp_loop.tripcount, -1
  %.inv = icmp sgt i32 %2, 0
  %4 = select i1 %.inv, i32 %3, i32 0
  store i32 %4, ptr %p.upperbound, align 4
  store i32 1, ptr %p.stride, align 4
  %omp_global_thread_num39 = tail call i32 @__kmpc_global_thread_num(ptr nonnull @1)
  call void @__kmpc_for_static_init_4u(ptr nonnull @1, i32 %omp_global_thread_num39, i32 33, ptr nonnull %p.lastiter, ptr nonnull %p.lowerbound, ptr nonnull %p.upperbound, ptr nonnull %p.stride, i32 1, i32 1)
  %omp_firstchunk.lb = load i32, ptr %p.lowerbound, align 4
  %omp_firstchunk.ub = load i32, ptr %p.upperbound, align 4
  %5 = add i32 %omp_firstchunk.ub, 1
  %omp_chunk.range = sub i32 %5, %omp_firstchunk.lb
  %omp_dispatch.stride = load i32, ptr %p.stride, align 4
  %6 = sub nuw i32 %omp_loop.tripcount, %omp_firstchunk.lb
  %.not = icmp ugt i32 %omp_loop.tripcount, %omp_firstchunk.lb
  %7 = add nsw i32 %6, -1
  %8 = udiv i32 %7, %omp_dispatch.stride
  %9 = add i32 %8, 1
  %.not45 = icmp ugt i32 %6, %omp_dispatch.stride
  %10 = select i1 %.not45, i32 %9, i32 1
  %omp_dispatch.cmp4650 = icmp ne i32 %10, 0
  %omp_dispatch.cmp51 = select i1 %.not, i1 %omp_dispatch.cmp4650, i1 false
  br i1 %omp_dispatch.cmp51, label %omp_dispatch.body.lr.ph, label %omp_dispatch.exit

omp_dispatch.body.lr.ph:                          ; preds = %omp.par.entry
  %.fca.1.gep32 = getelementptr inbounds nuw i8, ptr %atomic.temp.load, i64 8
  %.fca.1.gep = getelementptr inbounds nuw i8, ptr %x.new.val30, i64 8
  br label %omp_dispatch.body

omp_dispatch.exit:                                ; preds = %omp_dispatch.inc, %omp.par.entry
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %omp_global_thread_num39)
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num39)
  store ptr %1, ptr %red.array, align 8
  %reduce = call i32 @__kmpc_reduce(ptr nonnull @1, i32 %omp_global_thread_num39, i32 1, i64 8, ptr nonnull %red.array, ptr nonnull @.omp.reduction.func.12, ptr nonnull @.gomp_critical_user_.reduction.var)
  %cond = icmp eq i32 %reduce, 1
  br i1 %cond, label %reduce.switch.nonatomic, label %reduce.finalize

reduce.switch.nonatomic:                          ; preds = %omp_dispatch.exit
  %red.value.0 = load i64, ptr %loadgep_2, align 8
  %red.private.value.0 = load i64, ptr %1, align 8
  %11 = add i64 %red.private.value.0, %red.value.0
  store i64 %11, ptr %loadgep_2, align 8
  call void @__kmpc_end_reduce(ptr nonnull @1, i32 %omp_global_thread_num39, ptr nonnull @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %omp_dispatch.exit, %reduce.switch.nonatomic
  call void @__kmpc_barrier(ptr nonnull @3, i32 %omp_global_thread_num39)
  ret void

omp_dispatch.body:                                ; preds = %omp_dispatch.body.lr.ph, %omp_dispatch.inc
  %omp_dispatch.iv52 = phi i32 [ 0, %omp_dispatch.body.lr.ph ], [ %omp_dispatch.next, %omp_dispatch.inc ]
  %12 = mul i32 %omp_dispatch.iv52, %omp_dispatch.stride
  %13 = add i32 %12, %omp_firstchunk.lb
  %14 = add i32 %12, %5
  %omp_chunk.is_last.not = icmp ult i32 %14, %omp_loop.tripcount
  %15 = sub i32 %omp_loop.tripcount, %13
  %omp_chunk.tripcount = select i1 %omp_chunk.is_last.not, i32 %omp_chunk.range, i32 %15
  %omp_loop.cmp48.not = icmp eq i32 %omp_chunk.tripcount, 0
  br i1 %omp_loop.cmp48.not, label %omp_dispatch.inc, label %omp_loop.body.lr.ph

omp_loop.body.lr.ph:                              ; preds = %omp_dispatch.body
  %16 = add i32 %13, 1
  br label %omp_loop.body

omp_dispatch.inc:                                 ; preds = %.atomic.exit32, %omp_dispatch.body
  %omp_dispatch.next = add nuw i32 %omp_dispatch.iv52, 1
  %omp_dispatch.cmp46 = icmp ugt i32 %10, %omp_dispatch.next
  br i1 %omp_dispatch.cmp46, label %omp_dispatch.body, label %omp_dispatch.exit

omp_loop.body:                                    ; preds = %omp_loop.body.lr.ph, %.atomic.exit32
  %omp_loop.iv49 = phi i32 [ 0, %omp_loop.body.lr.ph ], [ %omp_loop.next, %.atomic.exit32 ]
  %17 = add i32 %16, %omp_loop.iv49
  call void @__kmpc_critical(ptr nonnull @1, i32 %omp_global_thread_num39, ptr nonnull @.gomp_critical_user_.var), !llvm.access.group !317
  %18 = load i32, ptr %loadgep_4, align 4, !tbaa !247, !llvm.access.group !317
  %19 = icmp slt i32 %17, 4
  br i1 %19, label %omp.critical.region8, label %omp.critical.region9

omp.critical.region9:                             ; preds = %74, %omp_loop.body
  %20 = add i32 %18, 1
  store i32 %20, ptr %loadgep_4, align 4, !tbaa !247, !llvm.access.group !317
  call void @__kmpc_end_critical(ptr nonnull @1, i32 %omp_global_thread_num39, ptr nonnull @.gomp_critical_user_.var), !llvm.access.group !317
  call void @__kmpc_critical_with_hint(ptr nonnull @1, i32 %omp_global_thread_num39, ptr nonnull @.gomp_critical_user_name.var, i32 2), !llvm.access.group !317
  %21 = load i32, ptr %loadgep_6, align 4, !tbaa !250, !llvm.access.group !317
  %22 = add i32 %21, 2
  store i32 %22, ptr %loadgep_6, align 4, !tbaa !250, !llvm.access.group !317
  call void @__kmpc_end_critical(ptr nonnull @1, i32 %omp_global_thread_num39, ptr nonnull @.gomp_critical_user_name.var), !llvm.access.group !317
  %23 = atomicrmw sub ptr %loadgep_8, i32 %17 monotonic, align 4, !llvm.access.group !317
  %.atomic.load = load atomic i32, ptr %loadgep_10 monotonic, align 4, !llvm.access.group !317
  br label %.atomic.cont

.atomic.cont:                                     ; preds = %.atomic.cont, %omp.critical.region9
  %24 = phi i32 [ %.atomic.load, %omp.critical.region9 ], [ %27, %.atomic.cont ]
  %25 = sub i32 9, %24
  %26 = cmpxchg ptr %loadgep_10, i32 %24, i32 %25 monotonic monotonic, align 4, !llvm.access.group !317
  %27 = extractvalue { i32, i1 } %26, 0
  %28 = extractvalue { i32, i1 } %26, 1
  br i1 %28, label %.atomic.exit, label %.atomic.cont

.atomic.exit:                                     ; preds = %.atomic.cont
  %29 = srem i32 %17, 8
  %30 = call i32 @llvm.abs.i32(i32 %29, i1 true)
  %31 = shl nuw nsw i32 1, %30
  %32 = lshr i32 1, %30
  %33 = icmp slt i32 %29, 0
  %34 = select i1 %33, i32 %32, i32 %31
  %35 = atomicrmw or ptr %loadgep_12, i32 %34 release, align 4, !llvm.access.group !317
  call void @__kmpc_flush(ptr nonnull @1), !llvm.access.group !317
  %.atomic.load14 = load atomic i32, ptr %loadgep_14 seq_cst, align 4, !llvm.access.group !317
  br label %.atomic.cont16

.atomic.cont16:                                   ; preds = %.atomic.cont16, %.atomic.exit
  %36 = phi i32 [ %.atomic.load14, %.atomic.exit ], [ %39, %.atomic.cont16 ]
  %37 = call i32 @llvm.smax.i32(i32 %36, i32 %17)
  %38 = cmpxchg ptr %loadgep_14, i32 %36, i32 %37 seq_cst seq_cst, align 4, !llvm.access.group !317
  %39 = extractvalue { i32, i1 } %38, 0
  %40 = extractvalue { i32, i1 } %38, 1
  br i1 %40, label %.atomic.exit15, label %.atomic.cont16

.atomic.exit15:                                   ; preds = %.atomic.cont16
  call void @__kmpc_flush(ptr nonnull @1), !llvm.access.group !317
  %41 = atomicrmw xor ptr %loadgep_16, i8 1 monotonic, align 1, !llvm.access.group !317
  %.atomic.load18 = load atomic i32, ptr %loadgep_18 monotonic, align 4, !llvm.access.group !317
  br label %.atomic.cont20

.atomic.cont20:                                   ; preds = %.atomic.cont20, %.atomic.exit15
  %42 = phi i32 [ %.atomic.load18, %.atomic.exit15 ], [ %46, %.atomic.cont20 ]
  %.atomic.fltCast = bitcast i32 %42 to float
  %43 = fadd contract float %.atomic.fltCast, 1.000000e+00
  %44 = bitcast float %43 to i32
  %45 = cmpxchg ptr %loadgep_18, i32 %42, i32 %44 monotonic monotonic, align 4, !llvm.access.group !317
  %46 = extractvalue { i32, i1 } %45, 0
  %47 = extractvalue { i32, i1 } %45, 1
  br i1 %47, label %.atomic.exit19, label %.atomic.cont20

.atomic.exit19:                                   ; preds = %.atomic.cont20
  %.atomic.load22 = load atomic i64, ptr %loadgep_20 monotonic, align 8, !llvm.access.group !317
  br label %.atomic.cont24

.atomic.cont24:                                   ; preds = %.atomic.cont24, %.atomic.exit19
  %48 = phi i64 [ %.atomic.load22, %.atomic.exit19 ], [ %52, %.atomic.cont24 ]
  %.atomic.fltCast26 = bitcast i64 %48 to double
  %49 = fneg contract double %.atomic.fltCast26
  %50 = bitcast double %49 to i64
  %51 = cmpxchg ptr %loadgep_20, i64 %48, i64 %50 monotonic monotonic, align 8, !llvm.access.group !317
  %52 = extractvalue { i64, i1 } %51, 0
  %53 = extractvalue { i64, i1 } %51, 1
  br i1 %53, label %.atomic.exit23, label %.atomic.cont24

.atomic.exit23:                                   ; preds = %.atomic.cont24
  call void @__atomic_load(i64 8, ptr %loadgep_22, ptr nonnull %atomic.temp.load, i32 0) #4, !llvm.access.group !317
  %.fca.1.load = load double, ptr %.fca.1.gep32, align 8
  br label %.atomic.cont29

.atomic.cont29:                                   ; preds = %.atomic.cont29, %.atomic.exit23
  %.fca.1.load.pn = phi double [ %.fca.1.load, %.atomic.exit23 ], [ %.fca.1.load37, %.atomic.cont29 ]
  %.fca.0.load.pn = load double, ptr %atomic.temp.load, align 8
  %54 = fadd contract double %.fca.0.load.pn, 1.000000e+00
  %55 = fadd contract double %.fca.1.load.pn, 2.000000e+00
  store double %54, ptr %x.new.val30, align 8
  store double %55, ptr %.fca.1.gep, align 8
  %56 = call i1 @__atomic_compare_exchange(i64 8, ptr %loadgep_22, ptr nonnull %atomic.temp.load, ptr nonnull %x.new.val30, i32 2, i32 2), !llvm.access.group !317
  %.fca.1.load37 = load double, ptr %.fca.1.gep32, align 8
  br i1 %56, label %.atomic.exit28, label %.atomic.cont29

.atomic.exit28:                                   ; preds = %.atomic.cont29
  %.atomic.load31 = load atomic i32, ptr %loadgep_24 monotonic, align 4, !llvm.access.group !317
  br label %.atomic.cont33

.atomic.cont33:                                   ; preds = %.atomic.cont33, %.atomic.exit28
  %57 = phi i32 [ %.atomic.load31, %.atomic.exit28 ], [ %60, %.atomic.cont33 ]
  %.not47 = icmp eq i32 %57, 0
  %58 = zext i1 %.not47 to i32
  %59 = cmpxchg ptr %loadgep_24, i32 %57, i32 %58 monotonic monotonic, align 4, !llvm.access.group !317
  %60 = extractvalue { i32, i1 } %59, 0
  %61 = extractvalue { i32, i1 } %59, 1
  br i1 %61, label %.atomic.exit32, label %.atomic.cont33

.atomic.exit32:                                   ; preds = %.atomic.cont33
  %62 = atomicrmw add ptr %loadgep_26, i32 1 acq_rel, align 4, !llvm.access.group !317
  %63 = add i32 %62, 1
  call void @__kmpc_flush(ptr nonnull @1), !llvm.access.group !317
  %64 = sext i32 %63 to i64
  %65 = getelementptr i32, ptr %loadgep_28, i64 %64
  %66 = getelementptr i8, ptr %65, i64 -4
  %67 = load i32, ptr %66, align 4, !tbaa !260, !llvm.access.group !317
  %68 = add i32 %67, 1
  store i32 %68, ptr %66, align 4, !tbaa !260, !llvm.access.group !317
  %69 = atomicrmw xchg ptr %loadgep_30, i32 %17 monotonic, align 4, !llvm.access.group !317
  %70 = load i64, ptr %1, align 8, !tbaa !318, !llvm.access.group !317
  %71 = sext i32 %69 to i64
  %72 = add i64 %70, %71
  store i64 %72, ptr %1, align 8, !tbaa !318, !llvm.access.group !317
  %omp_loop.next = add nuw i32 %omp_loop.iv49, 1
  %omp_loop.cmp = icmp ult i32 %omp_loop.next, %omp_chunk.tripcount
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_dispatch.inc, !llvm.loop !319

omp.critical.region8:                             ; preds = %omp_loop.body
  %73 = call contract double @omp_get_wtime(), !llvm.access.group !317
  br label %74

74:                                               ; preds = %74, %omp.critical.region8
  %75 = call contract double @omp_get_wtime(), !llvm.access.group !317
  %76 = fsub contract double %75, %73
  %77 = fcmp contract olt double %76, 2.000000e-03
  br i1 %77, label %74, label %omp.critical.region9
}

define void @_QQmain() local_unnamed_addr {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store i32 1, ptr %1, align 4, !tbaa !321
  store i32 3, ptr %2, align 4, !tbaa !321
  call void @regions_(ptr nonnull %1, ptr nonnull %2)
  store i32 13, ptr %3, align 4, !tbaa !321
  call void @privates_(ptr nonnull %3, ptr nonnull @_QFEword, i64 3)
  store i32 40, ptr %4, align 4, !tbaa !321
  call void @reductions_(ptr nonnull %4)
  tail call void @work_()
  store i32 9, ptr %5, align 4, !tbaa !321
  call void @rewritten_(ptr nonnull %5, ptr nonnull @_QFEword, i64 3)
  store i32 2001, ptr %6, align 4, !tbaa !321
  call void @exclusion_(ptr nonnull %6)
  %7 = tail call ptr @_FortranAioBeginExternalFormattedOutput(ptr nonnull @_QQclX2869302C206129, i64 7, ptr null, i32 6, ptr null, i32 0) #17
  %8 = load i32, ptr @_QMchecksEpassed, align 4, !tbaa !29
  %9 = tail call i1 @_FortranAioOutputInteger32(ptr %7, i32 %8) #17
  %10 = tail call i1 @_FortranAioOutputAscii(ptr %7, ptr nonnull @_QQclX20706173736564, i64 7) #17
  %11 = tail call i32 @_FortranAioEndIoStatement(ptr %7) #17
  ret void
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputAscii(ptr, ptr, i64) local_unnamed_addr

declare i32 @_FortranAioEndIoStatement(ptr) local_unnamed_addr

declare zeroext i1 @_FortranAioOutputInteger32(ptr, i32) local_unnamed_addr

; Function Attrs: nounwind
declare double @omp_get_wtime() local_unnamed_addr #4

; Function Attrs: nounwind
declare i32 @omp_get_num_threads() local_unnamed_addr #4

; Function Attrs: nounwind
declare i32 @omp_get_level() local_unnamed_addr #4

; Function Attrs: nounwind
declare i32 @omp_get_max_threads() local_unnamed_addr #4

; Function Attrs: nounwind
declare void @omp_set_max_active_levels(i32) local_unnamed_addr #4

declare void @_FortranAInitialize(ptr, ptr, i32) local_unnamed_addr

declare void @_FortranAInitializeClone(ptr, ptr, ptr, i32) local_unnamed_addr

; Function Attrs: nounwind
declare i32 @omp_get_thread_num() local_unnamed_addr #4

declare void @_FortranADestroy(ptr) local_unnamed_addr

declare void @_FortranAProgramStart(i32, ptr, ptr, ptr) local_unnamed_addr

declare void @_FortranAProgramEndStatement() local_unnamed_addr

define noundef i32 @main(i32 %0, ptr %1, ptr %2) local_unnamed_addr {
  tail call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null)
  tail call void @_QQmain()
  tail call void @_FortranAProgramEndStatement()
  ret i32 0
}

declare void @_FortranAAssign(ptr, ptr, ptr, i32) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #5

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) local_unnamed_addr #4

; Function Attrs: nounwind
declare void @__kmpc_push_num_threads(ptr, i32, i32) local_unnamed_addr #4

; Function Attrs: nounwind
declare i32 @__kmpc_master(ptr, i32) local_unnamed_addr #4

; Function Attrs: nounwind
declare void @__kmpc_end_master(ptr, i32) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #5

; Function Attrs: nounwind
declare void @__kmpc_push_proc_bind(ptr, i32, i32) local_unnamed_addr #4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  ret void
}

; Function Attrs: convergent nounwind
declare i32 @__kmpc_reduce(ptr, i32, i32, i64, ptr, ptr, ptr) local_unnamed_addr #7

; Function Attrs: convergent nounwind
declare void @__kmpc_end_reduce(ptr, i32, ptr) local_unnamed_addr #7

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.1(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  ret void
}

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

; Function Attrs: nounwind
declare ptr @__kmpc_threadprivate_cached(ptr, i32, ptr, i64, ptr) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.3(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = icmp ne i32 %4, 0
  %8 = icmp ne i32 %6, 0
  %9 = and i1 %7, %8
  %10 = zext i1 %9 to i32
  store i32 %10, ptr %3, align 4
  ret void
}

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) local_unnamed_addr #7

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.4(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = icmp ne i32 %4, 0
  %8 = icmp ne i32 %6, 0
  %9 = and i1 %7, %8
  %10 = zext i1 %9 to i32
  store i32 %10, ptr %3, align 4
  ret void
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #4

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.5(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %6, %4
  store i32 %7, ptr %3, align 4
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load ptr, ptr %8, align 8
  %.unpack = load float, ptr %9, align 4
  %.elt1 = getelementptr inbounds nuw i8, ptr %9, i64 4
  %.unpack2 = load float, ptr %.elt1, align 4
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %11 = load ptr, ptr %10, align 8
  %.unpack3 = load float, ptr %11, align 4
  %.elt4 = getelementptr inbounds nuw i8, ptr %11, i64 4
  %.unpack5 = load float, ptr %.elt4, align 4
  %12 = fadd contract float %.unpack, %.unpack3
  %13 = fadd contract float %.unpack2, %.unpack5
  store float %12, ptr %9, align 4
  store float %13, ptr %.elt1, align 4
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = load ptr, ptr %14, align 8
  %16 = load i32, ptr %15, align 4
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %18 = load ptr, ptr %17, align 8
  %19 = load i32, ptr %18, align 4
  %20 = tail call i32 @llvm.smax.i32(i32 %16, i32 %19)
  store i32 %20, ptr %15, align 4
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %22 = load ptr, ptr %21, align 8
  %23 = load i32, ptr %22, align 4
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %25 = load ptr, ptr %24, align 8
  %26 = load i32, ptr %25, align 4
  %27 = xor i32 %26, %23
  store i32 %27, ptr %22, align 4
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %29 = load ptr, ptr %28, align 8
  %30 = load double, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %32 = load ptr, ptr %31, align 8
  %33 = load double, ptr %32, align 8
  %34 = fmul contract double %30, %33
  store double %34, ptr %29, align 8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %36 = load ptr, ptr %35, align 8
  %37 = load i32, ptr %36, align 4
  %38 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %39 = load ptr, ptr %38, align 8
  %40 = load i32, ptr %39, align 4
  %41 = or i32 %40, %37
  %42 = icmp ne i32 %41, 0
  %43 = zext i1 %42 to i32
  store i32 %43, ptr %36, align 4
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #8

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.powi.f64.i32(double, i32) #8

; Function Attrs: nounwind
declare void @__kmpc_dispatch_init_4u(ptr, i32, i32, i32, i32, i32, i32) local_unnamed_addr #4

; Function Attrs: nounwind
declare i32 @__kmpc_dispatch_next_4u(ptr, i32, ptr, ptr, ptr, ptr) local_unnamed_addr #4

; Function Attrs: nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.6(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #9 {
omp.reduction.nonatomic.body:
  %2 = load ptr, ptr %0, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load ptr, ptr %1, align 8
  %5 = load ptr, ptr %4, align 8
  %.sroa.0.0.copyload = load ptr, ptr %3, align 1
  %.sroa.216.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 40
  %.sroa.216.0.copyload = load i64, ptr %.sroa.216.0..sroa_idx, align 1
  %.sroa.317.0..sroa_idx = getelementptr inbounds nuw i8, ptr %3, i64 64
  %.sroa.317.0.copyload = load i64, ptr %.sroa.317.0..sroa_idx, align 1
  %.sroa.018.0.copyload = load ptr, ptr %5, align 1
  %.sroa.220.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 40
  %.sroa.220.0.copyload = load i64, ptr %.sroa.220.0..sroa_idx, align 1
  %.sroa.322.0..sroa_idx = getelementptr inbounds nuw i8, ptr %5, i64 64
  %.sroa.322.0.copyload = load i64, ptr %.sroa.322.0..sroa_idx, align 1
  %6 = load i32, ptr %.sroa.0.0.copyload, align 4
  %7 = load i32, ptr %.sroa.018.0.copyload, align 4
  %8 = add i32 %7, %6
  store i32 %8, ptr %.sroa.0.0.copyload, align 4
  %9 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %.sroa.216.0.copyload
  %10 = getelementptr i8, ptr %.sroa.018.0.copyload, i64 %.sroa.220.0.copyload
  %11 = load i32, ptr %9, align 4
  %12 = load i32, ptr %10, align 4
  %13 = add i32 %12, %11
  store i32 %13, ptr %9, align 4
  %14 = shl nsw i64 %.sroa.216.0.copyload, 1
  %15 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %14
  %16 = shl nsw i64 %.sroa.220.0.copyload, 1
  %17 = getelementptr i8, ptr %.sroa.018.0.copyload, i64 %16
  %18 = load i32, ptr %15, align 4
  %19 = load i32, ptr %17, align 4
  %20 = add i32 %19, %18
  store i32 %20, ptr %15, align 4
  %21 = getelementptr i8, ptr %.sroa.0.0.copyload, i64 %.sroa.317.0.copyload
  %22 = getelementptr i8, ptr %.sroa.018.0.copyload, i64 %.sroa.322.0.copyload
  %23 = load i32, ptr %21, align 4
  %24 = load i32, ptr %22, align 4
  %25 = add i32 %24, %23
  store i32 %25, ptr %21, align 4
  %26 = getelementptr i8, ptr %21, i64 %.sroa.216.0.copyload
  %27 = getelementptr i8, ptr %22, i64 %.sroa.220.0.copyload
  %28 = load i32, ptr %26, align 4
  %29 = load i32, ptr %27, align 4
  %30 = add i32 %29, %28
  store i32 %30, ptr %26, align 4
  %31 = getelementptr i8, ptr %21, i64 %14
  %32 = getelementptr i8, ptr %22, i64 %16
  %33 = load i32, ptr %31, align 4
  %34 = load i32, ptr %32, align 4
  %35 = add i32 %34, %33
  store i32 %35, ptr %31, align 4
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %37 = load ptr, ptr %36, align 8
  %38 = load ptr, ptr %37, align 8
  %39 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %40 = load ptr, ptr %39, align 8
  %41 = load ptr, ptr %40, align 8
  %.sroa.0.0.copyload27 = load ptr, ptr %38, align 1
  %.sroa.228.0..sroa_idx = getelementptr inbounds nuw i8, ptr %38, i64 32
  %.sroa.228.0.copyload = load i64, ptr %.sroa.228.0..sroa_idx, align 1
  %.sroa.3.0..sroa_idx = getelementptr inbounds nuw i8, ptr %38, i64 40
  %.sroa.3.0.copyload = load i64, ptr %.sroa.3.0..sroa_idx, align 1
  %.sroa.029.0.copyload = load ptr, ptr %41, align 1
  %.sroa.231.0..sroa_idx = getelementptr inbounds nuw i8, ptr %41, i64 40
  %.sroa.231.0.copyload = load i64, ptr %.sroa.231.0..sroa_idx, align 1
  %42 = icmp sgt i64 %.sroa.228.0.copyload, 0
  br i1 %42, label %omp.reduction.nonatomic.body9, label %omp.region.cont6

omp.reduction.nonatomic.body9:                    ; preds = %omp.reduction.nonatomic.body, %omp.reduction.nonatomic.body9
  %43 = phi i64 [ %52, %omp.reduction.nonatomic.body9 ], [ 1, %omp.reduction.nonatomic.body ]
  %44 = add nsw i64 %43, -1
  %45 = mul nsw i64 %.sroa.3.0.copyload, %44
  %46 = getelementptr i8, ptr %.sroa.0.0.copyload27, i64 %45
  %47 = mul nsw i64 %.sroa.231.0.copyload, %44
  %48 = getelementptr i8, ptr %.sroa.029.0.copyload, i64 %47
  %49 = load i32, ptr %46, align 4
  %50 = load i32, ptr %48, align 4
  %51 = add i32 %50, %49
  store i32 %51, ptr %46, align 4
  %52 = add nuw i64 %43, 1
  %exitcond.not = icmp eq i64 %43, %.sroa.228.0.copyload
  br i1 %exitcond.not, label %omp.region.cont6, label %omp.reduction.nonatomic.body9

omp.region.cont6:                                 ; preds = %omp.reduction.nonatomic.body9, %omp.reduction.nonatomic.body
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %54 = load ptr, ptr %53, align 8
  %55 = load ptr, ptr %54, align 8
  %56 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %57 = load ptr, ptr %56, align 8
  %58 = load ptr, ptr %57, align 8
  %59 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %60 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %60, ptr noundef nonnull align 1 dereferenceable(48) %55, i32 48, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(48) %59, ptr noundef nonnull align 1 dereferenceable(48) %58, i32 48, i1 false)
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 32
  %62 = load i64, ptr %61, align 8
  %63 = icmp sgt i64 %62, 0
  br i1 %63, label %omp.reduction.nonatomic.body14.lr.ph, label %omp.region.cont11

omp.reduction.nonatomic.body14.lr.ph:             ; preds = %omp.region.cont6
  %64 = getelementptr inbounds nuw i8, ptr %60, i64 40
  %65 = load i64, ptr %64, align 8
  %66 = load ptr, ptr %60, align 8
  %67 = getelementptr inbounds nuw i8, ptr %59, i64 40
  %68 = load i64, ptr %67, align 8
  %69 = load ptr, ptr %59, align 8
  br label %omp.reduction.nonatomic.body14

omp.reduction.nonatomic.body14:                   ; preds = %omp.reduction.nonatomic.body14.lr.ph, %omp.reduction.nonatomic.body14
  %70 = phi i64 [ 1, %omp.reduction.nonatomic.body14.lr.ph ], [ %79, %omp.reduction.nonatomic.body14 ]
  %71 = add nsw i64 %70, -1
  %72 = mul nsw i64 %65, %71
  %73 = getelementptr i8, ptr %66, i64 %72
  %74 = mul nsw i64 %68, %71
  %75 = getelementptr i8, ptr %69, i64 %74
  %76 = load i32, ptr %73, align 4
  %77 = load i32, ptr %75, align 4
  %78 = add i32 %77, %76
  store i32 %78, ptr %73, align 4
  %79 = add nuw i64 %70, 1
  %exitcond25.not = icmp eq i64 %70, %62
  br i1 %exitcond25.not, label %omp.region.cont11, label %omp.reduction.nonatomic.body14

omp.region.cont11:                                ; preds = %omp.reduction.nonatomic.body14, %omp.region.cont6
  ret void
}

; Function Attrs: convergent nounwind
declare i32 @__kmpc_single(ptr, i32) local_unnamed_addr #7

; Function Attrs: convergent nounwind
declare void @__kmpc_end_single(ptr, i32) local_unnamed_addr #7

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

; Function Attrs: convergent nounwind
declare i32 @__kmpc_reduce_nowait(ptr, i32, i32, i64, ptr, ptr, ptr) local_unnamed_addr #7

; Function Attrs: convergent nounwind
declare void @__kmpc_end_reduce_nowait(ptr, i32, ptr) local_unnamed_addr #7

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

; Function Attrs: nounwind
declare void @__kmpc_copyprivate(ptr, i32, i64, ptr, ptr, i32) local_unnamed_addr #4

; Function Attrs: nounwind
declare i32 @__kmpc_masked(ptr, i32, i32) local_unnamed_addr #4

; Function Attrs: nounwind
declare void @__kmpc_end_masked(ptr, i32) local_unnamed_addr #4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.9(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = icmp ne i32 %4, 0
  %8 = icmp ne i32 %6, 0
  %9 = and i1 %7, %8
  %10 = zext i1 %9 to i32
  store i32 %10, ptr %3, align 4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.10(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = icmp ne i32 %4, 0
  %8 = icmp ne i32 %6, 0
  %9 = and i1 %7, %8
  %10 = zext i1 %9 to i32
  store i32 %10, ptr %3, align 4
  ret void
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_8u(ptr, i32, i32, ptr, ptr, ptr, ptr, i64, i64) local_unnamed_addr #4

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.11(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i32, ptr %3, align 4
  %5 = load ptr, ptr %1, align 8
  %6 = load i32, ptr %5, align 4
  %7 = tail call i32 @llvm.smin.i32(i32 %4, i32 %6)
  store i32 %7, ptr %3, align 4
  ret void
}

; Function Attrs: convergent nounwind
declare void @__kmpc_critical(ptr, i32, ptr) local_unnamed_addr #7

; Function Attrs: convergent nounwind
declare void @__kmpc_end_critical(ptr, i32, ptr) local_unnamed_addr #7

; Function Attrs: convergent nounwind
declare void @__kmpc_critical_with_hint(ptr, i32, ptr, i32) local_unnamed_addr #7

; Function Attrs: convergent nounwind
declare void @__kmpc_flush(ptr) local_unnamed_addr #7

; Function Attrs: nofree
declare void @__atomic_load(i64, ptr, ptr, i32) local_unnamed_addr #10

; Function Attrs: mustprogress nounwind willreturn
declare i1 @__atomic_compare_exchange(i64, ptr, ptr, ptr, i32, i32) local_unnamed_addr #11

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @.omp.reduction.func.12(ptr readonly captures(none) %0, ptr readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %0, align 8
  %4 = load i64, ptr %3, align 8
  %5 = load ptr, ptr %1, align 8
  %6 = load i64, ptr %5, align 8
  %7 = add i64 %6, %4
  store i64 %7, ptr %3, align 8
  ret void
}

; Function Attrs: nofree
declare void @__atomic_store(i64, ptr, ptr, i32) local_unnamed_addr #10

; Function Attrs: nounwind
declare !callback !326 void @__kmpc_fork_call(ptr, i32, ptr, ...) local_unnamed_addr #4

declare !callback !326 void @__kmpc_fork_call_if(ptr, i32, ptr, i32, ptr) local_unnamed_addr

; Function Attrs: nounwind
declare noalias ptr @__kmpc_omp_task_alloc(ptr, i32, i32, i64, i64, ptr) local_unnamed_addr #4

; Function Attrs: nounwind
declare i32 @__kmpc_omp_task(ptr, i32, ptr) local_unnamed_addr #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smax.i64(i64, i64) #12

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.smin.i64(i64, i64) #12

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare range(i8 -1, 2) i8 @llvm.ucmp.i8.i8(i8, i8) #12

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #12

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #13

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #14

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #15

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umin.i64(i64, i64) #12

; Function Attrs: nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite)
declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #16

attributes #0 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #1 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { memory(readwrite, target_mem0: none, target_mem1: none) }
attributes #4 = { nounwind }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #7 = { convergent nounwind }
attributes #8 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #10 = { nofree }
attributes #11 = { mustprogress nounwind willreturn }
attributes #12 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #13 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #14 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #15 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #16 = { nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" }
attributes #17 = { memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #18 = { nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !{!"Debian flang version 22.1.8"}
!3 = !{!4, !4, i64 0}
!4 = !{!"dummy arg data", !5, i64 0}
!5 = !{!"any data access", !6, i64 0}
!6 = !{!"any access", !7, i64 0}
!7 = !{!"Flang function root _workshare_copy_i32"}
!8 = !{!9, !9, i64 0}
!9 = !{!"descriptor member", !10, i64 0}
!10 = !{!"any access", !11, i64 0}
!11 = !{!"Flang function root _copy_box_heap_Uxf32"}
!12 = !{!13, !13, i64 0}
!13 = !{!"dummy arg data/_copy_i32_src", !14, i64 0}
!14 = !{!"dummy arg data", !15, i64 0}
!15 = !{!"any data access", !16, i64 0}
!16 = !{!"any access", !17, i64 0}
!17 = !{!"Flang function root _copy_i32"}
!18 = !{!19, !19, i64 0}
!19 = !{!"dummy arg data/_copy_i32_dst", !14, i64 0}
!20 = !{!21, !21, i64 0}
!21 = !{!"dummy arg data/_QMchecksFcheckEholds", !22, i64 0}
!22 = !{!"dummy arg data", !23, i64 0}
!23 = !{!"any data access", !24, i64 0}
!24 = !{!"any access", !25, i64 0}
!25 = !{!"Flang function root _QMchecksPcheck"}
!26 = !{!27, !27, i64 0}
!27 = !{!"global data/_QMchecksEpassed", !28, i64 0}
!28 = !{!"global data", !23, i64 0}
!29 = !{!30, !30, i64 0}
!30 = !{!"global data/_QMchecksEpassed", !31, i64 0}
!31 = !{!"global data", !32, i64 0}
!32 = !{!"any data access", !33, i64 0}
!33 = !{!"any access", !34, i64 0}
!34 = !{!"Flang function root _QMchecksPreport"}
!35 = !{!36, !36, i64 0}
!36 = !{!"dummy arg data/_QFregionsEthree", !37, i64 0}
!37 = !{!"dummy arg data", !38, i64 0}
!38 = !{!"any data access", !39, i64 0}
!39 = !{!"any access", !40, i64 0}
!40 = !{!"Flang function root _QPregions"}
!41 = !{!42, !42, i64 0}
!42 = !{!"allocated data/_QFregionsEthreads", !43, i64 0}
!43 = !{!"allocated data", !38, i64 0}
!44 = !{!45, !47}
!45 = distinct !{!45, !46, !"_QMchecksPcheck: argument 0"}
!46 = distinct !{!46, !"_QMchecksPcheck"}
!47 = distinct !{!47, !46, !"_QMchecksPcheck: argument 1"}
!48 = !{!47}
!49 = !{!50, !50, i64 0}
!50 = !{!"dummy arg data/_QFregionsEyes", !37, i64 0}
!51 = !{!52, !54}
!52 = distinct !{!52, !53, !"_QMchecksPcheck: argument 0"}
!53 = distinct !{!53, !"_QMchecksPcheck"}
!54 = distinct !{!54, !53, !"_QMchecksPcheck: argument 1"}
!55 = !{!54}
!56 = !{!57, !59}
!57 = distinct !{!57, !58, !"_QMchecksPcheck: argument 0"}
!58 = distinct !{!58, !"_QMchecksPcheck"}
!59 = distinct !{!59, !58, !"_QMchecksPcheck: argument 1"}
!60 = !{!59}
!61 = !{!62, !62, i64 0}
!62 = !{!"allocated data/_QFregionsEcount", !43, i64 0}
!63 = !{!64, !66}
!64 = distinct !{!64, !65, !"_QMchecksPcheck: argument 0"}
!65 = distinct !{!65, !"_QMchecksPcheck"}
!66 = distinct !{!66, !65, !"_QMchecksPcheck: argument 1"}
!67 = !{!66}
!68 = !{!69, !71}
!69 = distinct !{!69, !70, !"_QMchecksPcheck: argument 0"}
!70 = distinct !{!70, !"_QMchecksPcheck"}
!71 = distinct !{!71, !70, !"_QMchecksPcheck: argument 1"}
!72 = !{!71}
!73 = !{i64 4}
!74 = !{i64 1}
!75 = !{!38, !38, i64 0}
!76 = !{!77, !77, i64 0}
!77 = !{!"descriptor member", !78, i64 0}
!78 = !{!"any access", !79, i64 0}
!79 = !{!"Flang function root _QPprivates"}
!80 = !{!78, !78, i64 0}
!81 = !{!82, !82, i64 0}
!82 = !{!"dummy arg data/_QFprivatesEn", !83, i64 0}
!83 = !{!"dummy arg data", !84, i64 0}
!84 = !{!"any data access", !78, i64 0}
!85 = !{!86, !86, i64 0}
!86 = !{!"allocated data/_QFprivatesEscalar", !87, i64 0}
!87 = !{!"allocated data", !84, i64 0}
!88 = !{!89, !89, i64 0}
!89 = !{!"allocated data/_QFprivatesEfixed", !87, i64 0}
!90 = !{!91, !91, i64 0}
!91 = !{!"allocated data/_QFprivatesEautomatic", !87, i64 0}
!92 = !{!93, !93, i64 0}
!93 = !{!"target data/_QFprivatesEaim", !94, i64 0}
!94 = !{!"target data", !84, i64 0}
!95 = !{!96, !96, i64 0}
!96 = !{!"allocated data/_QFprivatesEsound", !87, i64 0}
!97 = !{!98}
!98 = distinct !{!98, !99, !"_QMchecksPcheck: argument 1"}
!99 = distinct !{!99, !"_QMchecksPcheck"}
!100 = !{!101}
!101 = distinct !{!101, !99, !"_QMchecksPcheck: argument 0"}
!102 = !{!101, !98}
!103 = !{!104, !104, i64 0}
!104 = !{!"allocated data/_QFprivatesEheap", !87, i64 0}
!105 = !{!106, !106, i64 0}
!106 = !{!"allocated data/_QFprivatesEsack", !87, i64 0}
!107 = !{!108, !108, i64 0}
!108 = !{!"dummy arg data/_QFprivatesEword", !83, i64 0}
!109 = !{!110, !110, i64 0}
!110 = !{!"global data/_QQclX616263", !111, i64 0}
!111 = !{!"global data", !84, i64 0}
!112 = !{!113, !115}
!113 = distinct !{!113, !114, !"_QMchecksPcheck: argument 0"}
!114 = distinct !{!114, !"_QMchecksPcheck"}
!115 = distinct !{!115, !114, !"_QMchecksPcheck: argument 1"}
!116 = !{!115}
!117 = !{!118, !120}
!118 = distinct !{!118, !119, !"_QMchecksPcheck: argument 0"}
!119 = distinct !{!119, !"_QMchecksPcheck"}
!120 = distinct !{!120, !119, !"_QMchecksPcheck: argument 1"}
!121 = !{!120}
!122 = !{!123, !123, i64 0}
!123 = !{!"allocated data/_QFprivatesEboth", !87, i64 0}
!124 = !{!125, !127}
!125 = distinct !{!125, !126, !"_QMchecksPcheck: argument 0"}
!126 = distinct !{!126, !"_QMchecksPcheck"}
!127 = distinct !{!127, !126, !"_QMchecksPcheck: argument 1"}
!128 = !{!127}
!129 = !{i64 8}
!130 = distinct !{}
!131 = distinct !{!131, !132}
!132 = !{!"llvm.loop.parallel_accesses", !130}
!133 = !{!84, !84, i64 0}
!134 = !{!135, !135, i64 0}
!135 = !{!"descriptor member", !136, i64 0}
!136 = !{!"any access", !137, i64 0}
!137 = !{!"Flang function root _QPreductions"}
!138 = !{!139, !139, i64 0}
!139 = !{!"dummy arg data/_QFreductionsEn", !140, i64 0}
!140 = !{!"dummy arg data", !141, i64 0}
!141 = !{!"any data access", !136, i64 0}
!142 = !{!143, !143, i64 0}
!143 = !{!"allocated data/_QFreductionsEtotal", !144, i64 0}
!144 = !{!"allocated data", !141, i64 0}
!145 = !{!146, !146, i64 0}
!146 = !{!"allocated data/_QFreductionsElargest", !144, i64 0}
!147 = !{!148, !148, i64 0}
!148 = !{!"allocated data/_QFreductionsEbits", !144, i64 0}
!149 = !{!150, !150, i64 0}
!150 = !{!"allocated data/_QFreductionsEproduct", !144, i64 0}
!151 = !{!152, !152, i64 0}
!152 = !{!"allocated data/_QFreductionsEturn", !144, i64 0}
!153 = !{!154, !154, i64 0}
!154 = !{!"allocated data/_QFreductionsEfound", !144, i64 0}
!155 = !{!156, !156, i64 0}
!156 = !{!"allocated data/_QFreductionsEtable", !144, i64 0}
!157 = !{!158, !158, i64 0}
!158 = !{!"allocated data/_QFreductionsEautomatic", !144, i64 0}
!159 = !{!160, !162}
!160 = distinct !{!160, !161, !"_QMchecksPcheck: argument 0"}
!161 = distinct !{!161, !"_QMchecksPcheck"}
!162 = distinct !{!162, !161, !"_QMchecksPcheck: argument 1"}
!163 = !{!162}
!164 = !{!165, !167}
!165 = distinct !{!165, !166, !"_QMchecksPcheck: argument 0"}
!166 = distinct !{!166, !"_QMchecksPcheck"}
!167 = distinct !{!167, !166, !"_QMchecksPcheck: argument 1"}
!168 = !{!167}
!169 = !{!170, !170, i64 0}
!170 = !{!"allocated data/", !144, i64 0}
!171 = !{!172, !174}
!172 = distinct !{!172, !173, !"_QMchecksPcheck: argument 0"}
!173 = distinct !{!173, !"_QMchecksPcheck"}
!174 = distinct !{!174, !173, !"_QMchecksPcheck: argument 1"}
!175 = !{!174}
!176 = !{!177, !177, i64 0}
!177 = !{!"allocated data/_QFreductionsEbins", !144, i64 0}
!178 = !{!141, !141, i64 0}
!179 = !{!180, !180, i64 0}
!180 = !{!"descriptor member", !181, i64 0}
!181 = !{!"any access", !182, i64 0}
!182 = !{!"Flang function root _QPwork"}
!183 = !{!184, !184, i64 0}
!184 = !{!"allocated data/_QFworkEtotal", !185, i64 0}
!185 = !{!"allocated data", !186, i64 0}
!186 = !{!"any data access", !181, i64 0}
!187 = !{!188, !188, i64 0}
!188 = !{!"allocated data/_QFworkEruns", !185, i64 0}
!189 = !{!190, !190, i64 0}
!190 = !{!"allocated data/_QFworkEsound", !185, i64 0}
!191 = !{!186, !186, i64 0}
!192 = !{!193, !195}
!193 = distinct !{!193, !194, !"_QMchecksPcheck: argument 0"}
!194 = distinct !{!194, !"_QMchecksPcheck"}
!195 = distinct !{!195, !194, !"_QMchecksPcheck: argument 1"}
!196 = !{!195}
!197 = !{!198, !198, i64 0}
!198 = !{!"allocated data/_QFworkEchosen", !185, i64 0}
!199 = !{!200, !202}
!200 = distinct !{!200, !201, !"_QMchecksPcheck: argument 0"}
!201 = distinct !{!201, !"_QMchecksPcheck"}
!202 = distinct !{!202, !201, !"_QMchecksPcheck: argument 1"}
!203 = !{!202}
!204 = !{!205, !207}
!205 = distinct !{!205, !206, !"_QMchecksPcheck: argument 0"}
!206 = distinct !{!206, !"_QMchecksPcheck"}
!207 = distinct !{!207, !206, !"_QMchecksPcheck: argument 1"}
!208 = !{!207}
!209 = !{!210, !210, i64 0}
!210 = !{!"allocated data/_QFworkElast", !185, i64 0}
!211 = !{!212, !212, i64 0}
!212 = !{!"dummy arg data/_QFrewrittenEn", !213, i64 0}
!213 = !{!"dummy arg data", !214, i64 0}
!214 = !{!"any data access", !215, i64 0}
!215 = !{!"any access", !216, i64 0}
!216 = !{!"Flang function root _QPrewritten"}
!217 = !{!218, !218, i64 0}
!218 = !{!"allocated data/_QFrewrittenElow", !219, i64 0}
!219 = !{!"allocated data", !214, i64 0}
!220 = !{!214, !214, i64 0}
!221 = !{!222, !224}
!222 = distinct !{!222, !223, !"_QMchecksPcheck: argument 0"}
!223 = distinct !{!223, !"_QMchecksPcheck"}
!224 = distinct !{!224, !223, !"_QMchecksPcheck: argument 1"}
!225 = !{!224}
!226 = !{!227, !227, i64 0}
!227 = !{!"allocated data/_QFrewrittenEseen", !219, i64 0}
!228 = !{!229, !229, i64 0}
!229 = !{!"global data/_QQclX616263", !230, i64 0}
!230 = !{!"global data", !214, i64 0}
!231 = !{!232, !234}
!232 = distinct !{!232, !233, !"_QMchecksPcheck: argument 0"}
!233 = distinct !{!233, !"_QMchecksPcheck"}
!234 = distinct !{!234, !233, !"_QMchecksPcheck: argument 1"}
!235 = !{!234}
!236 = !{!219, !219, i64 0}
!237 = !{!238, !238, i64 0}
!238 = !{!"dummy arg data/_QFrewrittenEword", !213, i64 0}
!239 = !{!240, !240, i64 0}
!240 = !{!"allocated data/_QFrewrittenEsquares", !219, i64 0}
!241 = !{!242, !242, i64 0}
!242 = !{!"dummy arg data/_QFexclusionEn", !243, i64 0}
!243 = !{!"dummy arg data", !244, i64 0}
!244 = !{!"any data access", !245, i64 0}
!245 = !{!"any access", !246, i64 0}
!246 = !{!"Flang function root _QPexclusion"}
!247 = !{!248, !248, i64 0}
!248 = !{!"allocated data/_QFexclusionEplain", !249, i64 0}
!249 = !{!"allocated data", !244, i64 0}
!250 = !{!251, !251, i64 0}
!251 = !{!"allocated data/_QFexclusionEnamed", !249, i64 0}
!252 = !{!253, !253, i64 0}
!253 = !{!"allocated data/_QFexclusionEsum4", !249, i64 0}
!254 = !{!255, !255, i64 0}
!255 = !{!"allocated data/_QFexclusionEmask", !249, i64 0}
!256 = !{!257, !257, i64 0}
!257 = !{!"allocated data/_QFexclusionEtop", !249, i64 0}
!258 = !{!259, !259, i64 0}
!259 = !{!"allocated data/_QFexclusionEticket", !249, i64 0}
!260 = !{!261, !261, i64 0}
!261 = !{!"allocated data/_QFexclusionEtaken", !249, i64 0}
!262 = !{!263, !263, i64 0}
!263 = !{!"allocated data/_QFexclusionEbyte", !249, i64 0}
!264 = !{!265, !265, i64 0}
!265 = !{!"allocated data/_QFexclusionEfloat", !249, i64 0}
!266 = !{!267, !267, i64 0}
!267 = !{!"allocated data/_QFexclusionEdouble", !249, i64 0}
!268 = !{!269, !269, i64 0}
!269 = !{!"allocated data/_QFexclusionEparity", !249, i64 0}
!270 = !{!271, !271, i64 0}
!271 = !{!"allocated data/_QFexclusionEswapped", !249, i64 0}
!272 = !{!273, !273, i64 0}
!273 = !{!"allocated data/_QFexclusionEswaps", !249, i64 0}
!274 = !{!275, !275, i64 0}
!275 = !{!"allocated data/_QFexclusionEmirrored", !249, i64 0}
!276 = !{!277, !279}
!277 = distinct !{!277, !278, !"_QMchecksPcheck: argument 0"}
!278 = distinct !{!278, !"_QMchecksPcheck"}
!279 = distinct !{!279, !278, !"_QMchecksPcheck: argument 1"}
!280 = !{!279}
!281 = !{!282, !284}
!282 = distinct !{!282, !283, !"_QMchecksPcheck: argument 0"}
!283 = distinct !{!283, !"_QMchecksPcheck"}
!284 = distinct !{!284, !283, !"_QMchecksPcheck: argument 1"}
!285 = !{!284}
!286 = !{!287, !287, i64 0}
!287 = !{!"allocated data/_QFexclusionEwave", !249, i64 0}
!288 = !{!289, !291}
!289 = distinct !{!289, !290, !"_QMchecksPcheck: argument 0"}
!290 = distinct !{!290, !"_QMchecksPcheck"}
!291 = distinct !{!291, !290, !"_QMchecksPcheck: argument 1"}
!292 = !{!291}
!293 = !{!294, !296}
!294 = distinct !{!294, !295, !"_QMchecksPcheck: argument 0"}
!295 = distinct !{!295, !"_QMchecksPcheck"}
!296 = distinct !{!296, !295, !"_QMchecksPcheck: argument 1"}
!297 = !{!296}
!298 = !{!299, !301}
!299 = distinct !{!299, !300, !"_QMchecksPcheck: argument 0"}
!300 = distinct !{!300, !"_QMchecksPcheck"}
!301 = distinct !{!301, !300, !"_QMchecksPcheck: argument 1"}
!302 = !{!301}
!303 = !{!304, !306}
!304 = distinct !{!304, !305, !"_QMchecksPcheck: argument 0"}
!305 = distinct !{!305, !"_QMchecksPcheck"}
!306 = distinct !{!306, !305, !"_QMchecksPcheck: argument 1"}
!307 = !{!306}
!308 = !{!309, !309, i64 0}
!309 = !{!"allocated data/_QFexclusionEflag", !249, i64 0}
!310 = !{!311, !311, i64 0}
!311 = !{!"allocated data/_QFexclusionEcargo", !249, i64 0}
!312 = !{!313, !315}
!313 = distinct !{!313, !314, !"_QMchecksPcheck: argument 0"}
!314 = distinct !{!314, !"_QMchecksPcheck"}
!315 = distinct !{!315, !314, !"_QMchecksPcheck: argument 1"}
!316 = !{!315}
!317 = distinct !{}
!318 = !{!244, !244, i64 0}
!319 = distinct !{!319, !320}
!320 = !{!"llvm.loop.parallel_accesses", !317}
!321 = !{!322, !322, i64 0}
!322 = !{!"allocated data", !323, i64 0}
!323 = !{!"any data access", !324, i64 0}
!324 = !{!"any access", !325, i64 0}
!325 = !{!"Flang function root _QQmain"}
!326 = !{!327}
!327 = !{i64 2, i64 -1, i64 -1, i1 true}
