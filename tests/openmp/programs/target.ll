; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%_QM__fortran_type_infoTvalue = type { i8, [7 x i8], i64 }
%_QM__fortran_type_infoTcomponent = type { { ptr, i64, i32, i8, i8, i8, i8 }, i8, i8, i8, i8, [4 x i8], i64, %_QM__fortran_type_infoTvalue, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] }, %_QM__fortran_builtinsT__builtin_c_ptr }
%_QM__fortran_builtinsT__builtin_c_ptr = type { i64 }
%_QM__fortran_type_infoTderivedtype = type { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8 }, i64, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, i32, i8, i8, i8, i8, i8, [3 x i8] }
%_QMshapesTlist = type { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }
%_QMshapesTbody = type { i32, [4 x float], { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i32 }
%_QM__fortran_builtinsT__builtin_c_funptr = type { i64 }
%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.kmp_dep_info = type { i64, i64, i8 }
%struct.kmp_task_ompbuilder_t = type { ptr, ptr, i32, ptr, ptr }

$__mlir_math_ipowi_i32 = comdat any

$_QMshapesEXbXbodyXposition = comdat any

$_QMshapesEXnXid = comdat any

$_QMshapesEXnXposition = comdat any

$_QMshapesEXnXsamples = comdat any

$_QMshapesEXnXtag = comdat any

$_QMshapesEXnXlength = comdat any

$_QMshapesEXnXitems = comdat any

$_QMshapesEXnXbody = comdat any

$_QMshapesEXnXlist = comdat any

$_QMshapesEXcXbody = comdat any

$_QMshapesEXcXlist = comdat any

$_QMshapesEXdtXbody = comdat any

$_QMshapesEXdtXlist = comdat any

$_QQclX28326129 = comdat any

$_QQclX4641494C454420 = comdat any

$_QQclX2869302C206129 = comdat any

$_QQclX20706173736564 = comdat any

$_QQclX7363616C617273 = comdat any

$_QQclX73656374696F6E73 = comdat any

$_QQclX21bff1de8c775dc19f426eaa4cf6cf41 = comdat any

$_QQclX6D656D62657273 = comdat any

$_QQclX6F6E65206D656D626572 = comdat any

$_QQclX6D6170706572 = comdat any

$_QQclX6465636C61726520746172676574 = comdat any

$_QQclX757064617465206F66206120676C6F62616C = comdat any

$_QQclX656E7465722064617461 = comdat any

$_QQclX757064617465 = comdat any

$_QQclX657869742064617461 = comdat any

$_QQclX6966 = comdat any

$_QQclX64657669636520616464726573736573 = comdat any

$_QQclX6861735F6465766963655F61646472 = comdat any

$_QQclX7465616D73206469737472696275746520706172616C6C656C20646F = comdat any

$_QQclX706172616C6C656C20696E2064697374726962757465 = comdat any

$_QQclX74617267657420706172616C6C656C20646F = comdat any

$_QQclX646570656E6420616E64206E6F77616974 = comdat any

$_QQclX7468726561645F6C696D6974 = comdat any

$_QQclX286129 = comdat any

$_QQclX6F6E206120646576696365 = comdat any

$_QM__fortran_builtinsEXdtX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXnX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXcX__builtin_c_funptr = comdat any

$_QM__fortran_builtinsEXnX__address = comdat any

$_QM__fortran_builtinsEXdtX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXnX__builtin_c_ptr = comdat any

$_QM__fortran_builtinsEXcX__builtin_c_ptr = comdat any

@_QMchecksEpassed = global i32 0
@_QMshapesEXbXbodyXposition = linkonce_odr constant [1 x [2 x %_QM__fortran_type_infoTvalue]] [[2 x %_QM__fortran_type_infoTvalue] [%_QM__fortran_type_infoTvalue { i8 2, [7 x i8] undef, i64 1 }, %_QM__fortran_type_infoTvalue { i8 2, [7 x i8] undef, i64 4 }]], comdat
@_QMshapesEXnXid = linkonce_odr constant [2 x i8] c"id", comdat
@_QMshapesEXnXposition = linkonce_odr constant [8 x i8] c"position", comdat
@_QMshapesEXnXsamples = linkonce_odr constant [7 x i8] c"samples", comdat
@_QMshapesEXnXtag = linkonce_odr constant [3 x i8] c"tag", comdat
@_QMshapesEXnXlength = linkonce_odr constant [6 x i8] c"length", comdat
@_QMshapesEXnXitems = linkonce_odr constant [5 x i8] c"items", comdat
@_QMshapesEXnXbody = linkonce_odr constant [4 x i8] c"body", comdat
@_QMshapesEXnXlist = linkonce_odr constant [4 x i8] c"list", comdat
@_QMshapesElinked = global i32 4, !dbg !0
@_QMshapesEresident = global i32 3, !dbg !6
@_QMshapesEXcXbody = linkonce_odr constant [4 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMshapesEXnXid, i64 2, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 4, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMshapesEXnXposition, i64 8, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 2, i8 4, i8 1, [4 x i8] undef, i64 4, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr @_QMshapesEXbXbodyXposition, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 0, i64 2, i64 16], [3 x i64] [i64 0, i64 1, i64 32]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMshapesEXnXsamples, i64 7, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 3, i8 2, i8 4, i8 1, [4 x i8] undef, i64 24, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMshapesEXnXtag, i64 3, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 4, i8 0, [4 x i8] undef, i64 72, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QMshapesEXcXlist = linkonce_odr constant [2 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMshapesEXnXlength, i64 6, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 4, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMshapesEXnXitems, i64 5, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 3, i8 0, i8 4, i8 1, [4 x i8] undef, i64 8, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QMshapesEXdtXbody = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMshapesEXnXbody, i64 4, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 80, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QMshapesEXcXbody, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 4, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 0, i8 0, i8 1, i8 1, [3 x i8] undef }, comdat
@_QMshapesEXdtXlist = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QMshapesEXnXlist, i64 4, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 56, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QMshapesEXcXlist, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 2, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 0, i8 0, i8 1, i8 1, [3 x i8] undef }, comdat
@_QMomp_lib_kindsECkmp_affinity_mask_kind = external constant i32
@_QMomp_lib_kindsECkmp_cancel_kind = external constant i32
@_QMomp_libECkmp_cancel_loop = external constant i32
@_QMomp_libECkmp_cancel_parallel = external constant i32
@_QMomp_libECkmp_cancel_sections = external constant i32
@_QMomp_libECkmp_cancel_taskgroup = external constant i32
@_QMomp_lib_kindsECkmp_double_kind = external constant i32
@_QMomp_libECkmp_lock_hint_adaptive = external constant i32
@_QMomp_libECkmp_lock_hint_hle = external constant i32
@_QMomp_libECkmp_lock_hint_rtm = external constant i32
@_QMomp_lib_kindsECkmp_pointer_kind = external constant i32
@_QMomp_lib_kindsECkmp_size_t_kind = external constant i32
@_QMomp_libECkmp_version_build = external constant i32
@_QMomp_libECkmp_version_major = external constant i32
@_QMomp_libECkmp_version_minor = external constant i32
@_QMomp_libECllvm_omp_target_device_mem_alloc = external constant i64
@_QMomp_libECllvm_omp_target_device_mem_space = external constant i64
@_QMomp_libECllvm_omp_target_host_mem_alloc = external constant i64
@_QMomp_libECllvm_omp_target_host_mem_space = external constant i64
@_QMomp_libECllvm_omp_target_shared_mem_alloc = external constant i64
@_QMomp_libECllvm_omp_target_shared_mem_space = external constant i64
@_QMomp_lib_kindsEComp_allocator_handle_kind = external constant i32
@_QMomp_lib_kindsEComp_alloctrait_key_kind = external constant i32
@_QMomp_lib_kindsEComp_alloctrait_val_kind = external constant i32
@_QMomp_libEComp_atk_access = external constant i32
@_QMomp_libEComp_atk_alignment = external constant i32
@_QMomp_libEComp_atk_atomic_scope = external constant i32
@_QMomp_libEComp_atk_device_access = external constant i32
@_QMomp_libEComp_atk_fallback = external constant i32
@_QMomp_libEComp_atk_fb_data = external constant i32
@_QMomp_libEComp_atk_part_size = external constant i32
@_QMomp_libEComp_atk_partition = external constant i32
@_QMomp_libEComp_atk_pin_device = external constant i32
@_QMomp_libEComp_atk_pinned = external constant i32
@_QMomp_libEComp_atk_pool_size = external constant i32
@_QMomp_libEComp_atk_preferred_device = external constant i32
@_QMomp_libEComp_atk_sync_hint = external constant i32
@_QMomp_libEComp_atk_target_access = external constant i32
@_QMomp_libEComp_atv_abort_fb = external constant i64
@_QMomp_libEComp_atv_all = external constant i64
@_QMomp_libEComp_atv_allocator_fb = external constant i64
@_QMomp_libEComp_atv_blocked = external constant i64
@_QMomp_libEComp_atv_cgroup = external constant i64
@_QMomp_libEComp_atv_contended = external constant i64
@_QMomp_libEComp_atv_default = external constant i64
@_QMomp_libEComp_atv_default_mem_fb = external constant i64
@_QMomp_libEComp_atv_device = external constant i64
@_QMomp_libEComp_atv_environment = external constant i64
@_QMomp_libEComp_atv_false = external constant i64
@_QMomp_libEComp_atv_interleaved = external constant i64
@_QMomp_libEComp_atv_memspace = external constant i64
@_QMomp_libEComp_atv_multiple = external constant i64
@_QMomp_libEComp_atv_nearest = external constant i64
@_QMomp_libEComp_atv_null_fb = external constant i64
@_QMomp_libEComp_atv_private = external constant i64
@_QMomp_libEComp_atv_pteam = external constant i64
@_QMomp_libEComp_atv_sequential = external constant i64
@_QMomp_libEComp_atv_serialized = external constant i64
@_QMomp_libEComp_atv_single = external constant i64
@_QMomp_libEComp_atv_thread = external constant i64
@_QMomp_libEComp_atv_true = external constant i64
@_QMomp_libEComp_atv_uncontended = external constant i64
@_QMomp_libEComp_cgroup_mem_alloc = external constant i64
@_QMomp_libEComp_const_mem_alloc = external constant i64
@_QMomp_libEComp_const_mem_space = external constant i64
@_QMomp_libEComp_control_tool_end = external constant i32
@_QMomp_libEComp_control_tool_flush = external constant i32
@_QMomp_libEComp_control_tool_ignored = external constant i32
@_QMomp_lib_kindsEComp_control_tool_kind = external constant i32
@_QMomp_libEComp_control_tool_nocallback = external constant i32
@_QMomp_libEComp_control_tool_notool = external constant i32
@_QMomp_libEComp_control_tool_pause = external constant i32
@_QMomp_lib_kindsEComp_control_tool_result_kind = external constant i32
@_QMomp_libEComp_control_tool_start = external constant i32
@_QMomp_libEComp_control_tool_success = external constant i32
@_QMomp_libEComp_default_mem_alloc = external constant i64
@_QMomp_libEComp_default_mem_space = external constant i64
@_QMomp_lib_kindsEComp_depend_kind = external constant i32
@_QMomp_lib_kindsEComp_event_handle_kind = external constant i32
@_QMomp_libEComp_high_bw_mem_alloc = external constant i64
@_QMomp_libEComp_high_bw_mem_space = external constant i64
@_QMomp_libEComp_ifr_cuda = external constant i32
@_QMomp_libEComp_ifr_cuda_driver = external constant i32
@_QMomp_libEComp_ifr_hip = external constant i32
@_QMomp_libEComp_ifr_last = external constant i32
@_QMomp_libEComp_ifr_level_zero = external constant i32
@_QMomp_libEComp_ifr_opencl = external constant i32
@_QMomp_libEComp_ifr_sycl = external constant i32
@_QMomp_lib_kindsEComp_integer_kind = external constant i32
@_QMomp_lib_kindsEComp_interop_fr_kind = external constant i32
@_QMomp_lib_kindsEComp_interop_kind = external constant i32
@_QMomp_libEComp_interop_none = external constant i64
@_QMomp_libEComp_large_cap_mem_alloc = external constant i64
@_QMomp_libEComp_large_cap_mem_space = external constant i64
@_QMomp_libEComp_lock_hint_contended = external constant i32
@_QMomp_lib_kindsEComp_lock_hint_kind = external constant i32
@_QMomp_libEComp_lock_hint_none = external constant i32
@_QMomp_libEComp_lock_hint_nonspeculative = external constant i32
@_QMomp_libEComp_lock_hint_speculative = external constant i32
@_QMomp_libEComp_lock_hint_uncontended = external constant i32
@_QMomp_lib_kindsEComp_lock_kind = external constant i32
@_QMomp_lib_kindsEComp_logical_kind = external constant i32
@_QMomp_libEComp_low_lat_mem_alloc = external constant i64
@_QMomp_libEComp_low_lat_mem_space = external constant i64
@_QMomp_lib_kindsEComp_memspace_handle_kind = external constant i32
@_QMomp_lib_kindsEComp_nest_lock_kind = external constant i32
@_QMomp_libEComp_null_allocator = external constant i64
@_QMomp_libEComp_null_mem_space = external constant i64
@_QMomp_libEComp_pause_hard = external constant i32
@_QMomp_lib_kindsEComp_pause_resource_kind = external constant i32
@_QMomp_libEComp_pause_resume = external constant i32
@_QMomp_libEComp_pause_soft = external constant i32
@_QMomp_libEComp_pause_stop_tool = external constant i32
@_QMomp_libEComp_proc_bind_close = external constant i32
@_QMomp_libEComp_proc_bind_false = external constant i32
@_QMomp_lib_kindsEComp_proc_bind_kind = external constant i32
@_QMomp_libEComp_proc_bind_master = external constant i32
@_QMomp_libEComp_proc_bind_spread = external constant i32
@_QMomp_libEComp_proc_bind_true = external constant i32
@_QMomp_libEComp_pteam_mem_alloc = external constant i64
@_QMomp_lib_kindsEComp_real_kind = external constant i32
@_QMomp_libEComp_sched_auto = external constant i32
@_QMomp_libEComp_sched_dynamic = external constant i32
@_QMomp_libEComp_sched_guided = external constant i32
@_QMomp_lib_kindsEComp_sched_kind = external constant i32
@_QMomp_libEComp_sched_monotonic = external constant i32
@_QMomp_libEComp_sched_static = external constant i32
@_QMomp_libEComp_sync_hint_contended = external constant i32
@_QMomp_lib_kindsEComp_sync_hint_kind = external constant i32
@_QMomp_libEComp_sync_hint_none = external constant i32
@_QMomp_libEComp_sync_hint_nonspeculative = external constant i32
@_QMomp_libEComp_sync_hint_speculative = external constant i32
@_QMomp_libEComp_sync_hint_uncontended = external constant i32
@_QMomp_libEComp_thread_mem_alloc = external constant i64
@_QMomp_libECopenmp_version = external constant i32
@_QQclX28326129 = linkonce constant [4 x i8] c"(2a)", comdat
@_QQclX4641494C454420 = linkonce constant [7 x i8] c"FAILED ", comdat
@_QQclX2869302C206129 = linkonce constant [7 x i8] c"(i0, a)", comdat
@_QQclX20706173736564 = linkonce constant [7 x i8] c" passed", comdat
@_QQ_QMshapesTlistXDerivedInit = internal constant %_QMshapesTlist { i32 0, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] } }
@_QQ_QMshapesTbodyXDerivedInit = internal constant %_QMshapesTbody { i32 0, [4 x float] zeroinitializer, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 27, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, i32 0 }
@_QQclX7363616C617273 = linkonce constant [7 x i8] c"scalars", comdat
@_QQclX73656374696F6E73 = linkonce constant [8 x i8] c"sections", comdat
@_QQroX5xi4X0 = internal constant [5 x i32] [i32 2, i32 -3, i32 -4, i32 -5, i32 6]
@_QQclX21bff1de8c775dc19f426eaa4cf6cf41 = linkonce constant [47 x i8] c"/tmp/w/openmp/tests/openmp/programs/target.f90\00", comdat
@_QQroX4xr4X1 = internal constant [4 x float] [float 2.000000e+00, float 2.000000e+00, float 2.000000e+00, float 2.000000e+00]
@_QQroX2xr4X2 = internal constant [2 x float] [float 3.000000e+00, float 4.000000e+00]
@_QQclX6D656D62657273 = linkonce constant [7 x i8] c"members", comdat
@_QQroX2xr4X3 = internal constant [2 x float] [float 0.000000e+00, float 4.000000e+00]
@_QQclX6F6E65206D656D626572 = linkonce constant [10 x i8] c"one member", comdat
@_QQroX2xi4X4 = internal constant [2 x i32] [i32 7, i32 8]
@_QQclX6D6170706572 = linkonce constant [6 x i8] c"mapper", comdat
@_QQroX2xi4X5 = internal constant [2 x i32] [i32 7, i32 1]
@_QQclX6465636C61726520746172676574 = linkonce constant [14 x i8] c"declare target", comdat
@_QQclX757064617465206F66206120676C6F62616C = linkonce constant [18 x i8] c"update of a global", comdat
@_QMiso_c_bindingECc_alert = external constant [1 x i8]
@_QMiso_c_bindingECc_backspace = external constant [1 x i8]
@_QMiso_c_bindingECc_bool = external constant i32
@_QMiso_c_bindingECc_carriage_return = external constant [1 x i8]
@_QMiso_c_bindingECc_char = external constant i32
@_QMiso_c_bindingECc_double = external constant i32
@_QMiso_c_bindingECc_double_complex = external constant i32
@_QMiso_c_bindingECc_float = external constant i32
@_QMiso_c_bindingECc_float128 = external constant i32
@_QMiso_c_bindingECc_float128_complex = external constant i32
@_QMiso_c_bindingECc_float_complex = external constant i32
@_QMiso_c_bindingECc_form_feed = external constant [1 x i8]
@_QMiso_c_bindingECc_horizontal_tab = external constant [1 x i8]
@_QMiso_c_bindingECc_int = external constant i32
@_QMiso_c_bindingECc_int128_t = external constant i32
@_QMiso_c_bindingECc_int16_t = external constant i32
@_QMiso_c_bindingECc_int32_t = external constant i32
@_QMiso_c_bindingECc_int64_t = external constant i32
@_QMiso_c_bindingECc_int8_t = external constant i32
@_QMiso_c_bindingECc_int_fast128_t = external constant i32
@_QMiso_c_bindingECc_int_fast16_t = external constant i32
@_QMiso_c_bindingECc_int_fast32_t = external constant i32
@_QMiso_c_bindingECc_int_fast64_t = external constant i32
@_QMiso_c_bindingECc_int_fast8_t = external constant i32
@_QMiso_c_bindingECc_int_least128_t = external constant i32
@_QMiso_c_bindingECc_int_least16_t = external constant i32
@_QMiso_c_bindingECc_int_least32_t = external constant i32
@_QMiso_c_bindingECc_int_least64_t = external constant i32
@_QMiso_c_bindingECc_int_least8_t = external constant i32
@_QMiso_c_bindingECc_intmax_t = external constant i32
@_QMiso_c_bindingECc_intptr_t = external constant i32
@_QMiso_c_bindingECc_long = external constant i32
@_QMiso_c_bindingECc_long_double = external constant i32
@_QMiso_c_bindingECc_long_double_complex = external constant i32
@_QMiso_c_bindingECc_long_long = external constant i32
@_QMiso_c_bindingECc_new_line = external constant [1 x i8]
@_QMiso_c_bindingECc_null_char = external constant [1 x i8]
@_QM__fortran_builtinsEC__builtin_c_null_funptr = external constant %_QM__fortran_builtinsT__builtin_c_funptr
@_QM__fortran_builtinsEC__builtin_c_null_ptr = external constant %_QM__fortran_builtinsT__builtin_c_ptr
@_QMiso_c_bindingECc_ptrdiff_t = external constant i32
@_QMiso_c_bindingECc_short = external constant i32
@_QMiso_c_bindingECc_signed_char = external constant i32
@_QMiso_c_bindingECc_size_t = external constant i32
@_QMiso_c_bindingECc_uint128_t = external constant i32
@_QMiso_c_bindingECc_uint16_t = external constant i32
@_QMiso_c_bindingECc_uint32_t = external constant i32
@_QMiso_c_bindingECc_uint64_t = external constant i32
@_QMiso_c_bindingECc_uint8_t = external constant i32
@_QMiso_c_bindingECc_uint_fast128_t = external constant i32
@_QMiso_c_bindingECc_uint_fast16_t = external constant i32
@_QMiso_c_bindingECc_uint_fast32_t = external constant i32
@_QMiso_c_bindingECc_uint_fast64_t = external constant i32
@_QMiso_c_bindingECc_uint_fast8_t = external constant i32
@_QMiso_c_bindingECc_uint_least128_t = external constant i32
@_QMiso_c_bindingECc_uint_least16_t = external constant i32
@_QMiso_c_bindingECc_uint_least32_t = external constant i32
@_QMiso_c_bindingECc_uint_least64_t = external constant i32
@_QMiso_c_bindingECc_uint_least8_t = external constant i32
@_QMiso_c_bindingECc_uintmax_t = external constant i32
@_QMiso_c_bindingECc_unsigned = external constant i32
@_QMiso_c_bindingECc_unsigned_char = external constant i32
@_QMiso_c_bindingECc_unsigned_long = external constant i32
@_QMiso_c_bindingECc_unsigned_long_long = external constant i32
@_QMiso_c_bindingECc_unsigned_short = external constant i32
@_QMiso_c_bindingECc_vertical_tab = external constant [1 x i8]
@_QQroX2xi4X6 = internal constant [2 x i32] [i32 1, i32 2]
@_QQclX656E7465722064617461 = linkonce constant [10 x i8] c"enter data", comdat
@_QQclX757064617465 = linkonce constant [6 x i8] c"update", comdat
@_QQclX657869742064617461 = linkonce constant [9 x i8] c"exit data", comdat
@_QQclX6966 = linkonce constant [2 x i8] c"if", comdat
@_QQclX64657669636520616464726573736573 = linkonce constant [16 x i8] c"device addresses", comdat
@_QQclX6861735F6465766963655F61646472 = linkonce constant [15 x i8] c"has_device_addr", comdat
@_QQclX7465616D73206469737472696275746520706172616C6C656C20646F = linkonce constant [28 x i8] c"teams distribute parallel do", comdat
@_QQclX706172616C6C656C20696E2064697374726962757465 = linkonce constant [22 x i8] c"parallel in distribute", comdat
@_QQclX74617267657420706172616C6C656C20646F = linkonce constant [18 x i8] c"target parallel do", comdat
@_QQclX646570656E6420616E64206E6F77616974 = linkonce constant [17 x i8] c"depend and nowait", comdat
@_QQclX7468726561645F6C696D6974 = linkonce constant [12 x i8] c"thread_limit", comdat
@_QQclX286129 = linkonce constant [3 x i8] c"(a)", comdat
@_QQclX6F6E206120646576696365 = linkonce constant [11 x i8] c"on a device", comdat
@_QM__fortran_builtinsEXdtX__builtin_c_funptr = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__builtin_c_funptr, i64 18, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 8, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QM__fortran_builtinsEXcX__builtin_c_funptr, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 1, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QM__fortran_builtinsEXnX__builtin_c_funptr = linkonce_odr constant [18 x i8] c"__builtin_c_funptr", comdat
@_QM__fortran_builtinsEXcX__builtin_c_funptr = linkonce_odr constant [1 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__address, i64 9, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 8, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QM__fortran_builtinsEXnX__address = linkonce_odr constant [9 x i8] c"__address", comdat
@_QM__fortran_builtinsEXdtX__builtin_c_ptr = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__builtin_c_ptr, i64 15, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 8, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QM__fortran_builtinsEXcX__builtin_c_ptr, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 1, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 1, i8 1, i8 1, i8 1, [3 x i8] undef }, comdat
@_QM__fortran_builtinsEXnX__builtin_c_ptr = linkonce_odr constant [15 x i8] c"__builtin_c_ptr", comdat
@_QM__fortran_builtinsEXcX__builtin_c_ptr = linkonce_odr constant [1 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QM__fortran_builtinsEXnX__address, i64 9, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 8, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QMshapesElinked_decl_tgt_ref_ptr = weak global ptr @_QMshapesElinked, align 8
@0 = private unnamed_addr constant [62 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;probe;29;14;;\00", align 1
@1 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;result;40;40;;\00", align 1
@2 = private unnamed_addr constant [66 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;heap(3:5);41;27;;\00", align 1
@3 = private unnamed_addr constant [70 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;grid(1:4,2:2);40;20;;\00", align 1
@4 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;absent;41;36;;\00", align 1
@5 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;45;39;;\00", align 1
@6 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;41;27;;\00", align 1
@7 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;41;36;;\00", align 1
@8 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;42;17;;\00", align 1
@9 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;ball%id;56;16;;\00", align 1
@10 = private unnamed_addr constant [70 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;ball%position;56;33;;\00", align 1
@11 = private unnamed_addr constant [69 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;ball%samples;56;33;;\00", align 1
@12 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;56;33;;\00", align 1
@13 = private unnamed_addr constant [65 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;ball%tag;60;16;;\00", align 1
@14 = private unnamed_addr constant [60 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;bag;43;17;;\00", align 1
@15 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;linked;16;28;;\00", align 1
@16 = private unnamed_addr constant [65 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;resident;16;14;;\00", align 1
@17 = private unnamed_addr constant [62 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;cells;85;22;;\00", align 1
@18 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;91;3;;\00", align 1
@19 = private unnamed_addr constant [67 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;cells(1:1);85;22;;\00", align 1
@20 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@21 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @20 }, align 8
@22 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;100;3;;\00", align 1
@23 = private unnamed_addr constant [61 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;heap;86;35;;\00", align 1
@24 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;86;35;;\00", align 1
@25 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;inside;87;37;;\00", align 1
@26 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;107;3;;\00", align 1
@27 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;handle;88;18;;\00", align 1
@28 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;total;125;23;;\00", align 1
@29 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;square;125;30;;\00", align 1
@30 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;127;3;;\00", align 1
@31 = private unnamed_addr constant [65 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;125;30;;\00", align 1
@32 = private unnamed_addr constant [62 x i8] c";FIRModule;__omp_offloading_fe00_2365d9_kernels__l128;128;9;;\00", align 1
@33 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 61, ptr @32 }, align 8
@34 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 61, ptr @32 }, align 8
@.gomp_critical_user_.reduction.var = common global [8 x i32] zeroinitializer, align 8
@35 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @20 }, align 8
@36 = private unnamed_addr constant [61 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;row;126;14;;\00", align 1
@37 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;134;3;;\00", align 1
@38 = private unnamed_addr constant [65 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;126;14;;\00", align 1
@39 = private unnamed_addr constant [62 x i8] c";FIRModule;__omp_offloading_fe00_2365d9_kernels__l135;135;9;;\00", align 1
@40 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 61, ptr @39 }, align 8
@41 = private unnamed_addr constant [63 x i8] c";FIRModule;__omp_offloading_fe00_2365d9_kernels__l135;138;11;;\00", align 1
@42 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 62, ptr @41 }, align 8
@43 = private unnamed_addr constant [62 x i8] c";FIRModule;__omp_offloading_fe00_2365d9_kernels__l135;128;9;;\00", align 1
@44 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 61, ptr @43 }, align 8
@45 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 61, ptr @43 }, align 8
@46 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;145;3;;\00", align 1
@47 = private unnamed_addr constant [62 x i8] c";FIRModule;__omp_offloading_fe00_2365d9_kernels__l146;146;9;;\00", align 1
@48 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 61, ptr @47 }, align 8
@49 = private unnamed_addr constant [62 x i8] c";FIRModule;__omp_offloading_fe00_2365d9_kernels__l146;147;3;;\00", align 1
@50 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 61, ptr @49 }, align 8
@.gomp_critical_user_.var = common global [8 x i32] zeroinitializer, align 8
@51 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 61, ptr @47 }, align 8
@52 = private unnamed_addr constant [62 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;step;125;44;;\00", align 1
@53 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;155;3;;\00", align 1
@54 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;limit;125;53;;\00", align 1
@55 = private unnamed_addr constant [62 x i8] c";FIRModule;__omp_offloading_fe00_2365d9_kernels__l164;165;9;;\00", align 1
@56 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 61, ptr @55 }, align 8
@57 = private unnamed_addr constant [27 x i8] c";FIRModule;kernels;154;9;;\00", align 1
@58 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 26, ptr @57 }, align 8
@59 = private unnamed_addr constant [27 x i8] c";FIRModule;kernels;157;9;;\00", align 1
@60 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 26, ptr @59 }, align 8
@61 = private unnamed_addr constant [27 x i8] c";FIRModule;kernels;160;9;;\00", align 1
@62 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 26, ptr @61 }, align 8
@.offloading.entry_name = internal unnamed_addr constant [34 x i8] c"_QMshapesElinked_decl_tgt_ref_ptr\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry._QMshapesElinked_decl_tgt_ref_ptr = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 1, ptr @_QMshapesElinked_decl_tgt_ref_ptr, ptr @.offloading.entry_name, i64 8, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.9 = internal unnamed_addr constant [19 x i8] c"_QMshapesEresident\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry._QMshapesEresident = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @_QMshapesEresident, ptr @.offloading.entry_name.9, i64 4, i64 0, ptr null }, section "llvm_offload_entries", align 8

declare void @free(ptr)

declare ptr @malloc(i64)

define void @_QMchecksPcheck(ptr noalias %0, ptr noalias %1, i64 %2) {
  %4 = insertvalue { ptr, i64 } undef, ptr %0, 0
  %5 = insertvalue { ptr, i64 } %4, i64 %2, 1
  %6 = extractvalue { ptr, i64 } %5, 0
  %7 = extractvalue { ptr, i64 } %5, 1
  %8 = load i32, ptr %1, align 4
  %9 = icmp ne i32 %8, 0
  br i1 %9, label %10, label %13

10:                                               ; preds = %3
  %11 = load i32, ptr @_QMchecksEpassed, align 4
  %12 = add i32 %11, 1
  store i32 %12, ptr @_QMchecksEpassed, align 4
  br label %18

13:                                               ; preds = %3
  %14 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX28326129, i64 4, ptr null, i32 6, ptr null, i32 0)
  %15 = call i1 @_FortranAioOutputAscii(ptr %14, ptr @_QQclX4641494C454420, i64 7)
  %16 = call i1 @_FortranAioOutputAscii(ptr %14, ptr %6, i64 %7)
  %17 = call i32 @_FortranAioEndIoStatement(ptr %14)
  br label %18

18:                                               ; preds = %10, %13
  ret void
}

define void @_QMchecksPreport() {
  %1 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX2869302C206129, i64 7, ptr null, i32 6, ptr null, i32 0)
  %2 = load i32, ptr @_QMchecksEpassed, align 4
  %3 = call i1 @_FortranAioOutputInteger32(ptr %1, i32 %2)
  %4 = call i1 @_FortranAioOutputAscii(ptr %1, ptr @_QQclX20706173736564, i64 7)
  %5 = call i32 @_FortranAioEndIoStatement(ptr %1)
  ret void
}

define void @_QMchecksPdawdle() {
  %1 = alloca double, i64 1, align 8
  %2 = call contract double @omp_get_wtime()
  store double %2, ptr %1, align 8
  br label %3

3:                                                ; preds = %3, %0
  %4 = call contract double @omp_get_wtime()
  %5 = load double, ptr %1, align 8
  %6 = fsub contract double %4, %5
  %7 = fcmp contract olt double %6, 2.000000e-03
  br i1 %7, label %3, label %8

8:                                                ; preds = %3
  ret void
}

define i32 @_QMshapesPscaled(ptr noalias %0) !dbg !16 {
  %2 = alloca i32, i64 1, align 4, !dbg !22
    #dbg_declare(ptr %2, !23, !DIExpression(), !22)
    #dbg_declare(ptr %0, !24, !DIExpression(), !25)
  %3 = load i32, ptr %0, align 4, !dbg !26
  %4 = load i32, ptr @_QMshapesEresident, align 4, !dbg !26
  %5 = mul i32 %3, %4, !dbg !26
  store i32 %5, ptr %2, align 4, !dbg !26
  %6 = load i32, ptr %2, align 4, !dbg !27
  ret i32 %6, !dbg !27
}

define i32 @is_apart_() !dbg !28 {
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !32
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !32
  %3 = alloca i32, i64 1, align 4, !dbg !32
  %4 = alloca [1 x i32], i64 1, align 4, !dbg !33
  %5 = alloca i32, i64 1, align 4, !dbg !34
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !32
    #dbg_declare(ptr %5, !35, !DIExpression(), !34)
    #dbg_declare(ptr %4, !36, !DIExpression(), !33)
  store i32 0, ptr %3, align 4, !dbg !32
  %7 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %3, 0, !dbg !32
  store { ptr, i64, i32, i8, i8, i8, i8 } %7, ptr %2, align 8, !dbg !32
  %8 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 1, i64 4]] }, ptr %4, 0, !dbg !32
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %8, ptr %1, align 8, !dbg !32
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %1, i32 48, i1 false), !dbg !32
  call void @_FortranAAssign(ptr %6, ptr %2, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 30), !dbg !32
  br label %entry, !dbg !40

entry:                                            ; preds = %0
  call void @__omp_offloading_fe00_2365d9_is_apart__l31(ptr %4), !dbg !40
  %9 = getelementptr i32, ptr %4, i64 0, !dbg !41
  %10 = load i32, ptr %9, align 4, !dbg !41
  %11 = icmp eq i32 %10, 0, !dbg !41
  %12 = zext i1 %11 to i32, !dbg !41
  store i32 %12, ptr %5, align 4, !dbg !41
  %13 = load i32, ptr %5, align 4, !dbg !42
  ret i32 %13, !dbg !42
}

define void @maps_(ptr noalias %0, ptr noalias %1) !dbg !43 {
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !54
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !54
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !54
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !54
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !55
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !55
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !56
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !56
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !56
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !57
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !57
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !58
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !59
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !59
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !59
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !59
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !59
  %20 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !60
  %21 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !60
  %22 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !61
  %23 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !61
  %24 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8, !dbg !62
  %25 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !62
  %26 = alloca i32, i64 1, align 4, !dbg !62
  %27 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !63
  %28 = alloca i32, i64 1, align 4, !dbg !64
  %29 = alloca i32, i64 1, align 4, !dbg !65
  %30 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !66
  %31 = alloca [3 x [4 x i32]], i64 1, align 4, !dbg !67
  %32 = alloca i32, i64 1, align 4, !dbg !68
  %33 = alloca %_QMshapesTbody, i64 1, align 8, !dbg !69
  %34 = alloca %_QMshapesTlist, i64 1, align 8, !dbg !70
  %35 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !71
  %36 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !71
  %37 = alloca %_QMshapesTbody, i64 1, align 8, !dbg !59
  %38 = alloca %_QMshapesTlist, i64 1, align 8, !dbg !56
  %39 = alloca [7 x i8], i64 1, align 1, !dbg !72
  %40 = alloca i32, i64 1, align 4, !dbg !72
  %41 = alloca [8 x i8], i64 1, align 1, !dbg !60
  %42 = alloca i32, i64 1, align 4, !dbg !60
  %43 = alloca [7 x i8], i64 1, align 1, !dbg !57
  %44 = alloca i32, i64 1, align 4, !dbg !57
  %45 = alloca [10 x i8], i64 1, align 1, !dbg !73
  %46 = alloca i32, i64 1, align 4, !dbg !73
  %47 = alloca [6 x i8], i64 1, align 1, !dbg !55
  %48 = alloca i32, i64 1, align 4, !dbg !55
  %49 = alloca [14 x i8], i64 1, align 1, !dbg !74
  %50 = alloca i32, i64 1, align 4, !dbg !74
  %51 = alloca [18 x i8], i64 1, align 1, !dbg !75
  %52 = alloca i32, i64 1, align 4, !dbg !75
  %53 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, i64 1, align 8, !dbg !62
  %54 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !59
  %55 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, i64 1, align 8, !dbg !59
  %56 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, i64 1, align 8, !dbg !56
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %35, align 8, !dbg !71
  call void @llvm.memcpy.p0.p0.i32(ptr %36, ptr %35, i32 48, i1 false), !dbg !71
    #dbg_declare(ptr %36, !76, !DIExpression(), !71)
    #dbg_declare(ptr %1, !80, !DIExpression(), !54)
    #dbg_declare(ptr %34, !81, !DIExpression(), !70)
  call void @llvm.memcpy.p0.p0.i64(ptr %34, ptr @_QQ_QMshapesTlistXDerivedInit, i64 56, i1 false), !dbg !70
    #dbg_declare(ptr %33, !86, !DIExpression(), !69)
  call void @llvm.memcpy.p0.p0.i64(ptr %33, ptr @_QQ_QMshapesTbodyXDerivedInit, i64 80, i1 false), !dbg !69
    #dbg_declare(ptr %32, !98, !DIExpression(), !68)
    #dbg_declare(ptr %31, !99, !DIExpression(), !67)
  call void @llvm.memcpy.p0.p0.i32(ptr %30, ptr %35, i32 48, i1 false), !dbg !66
    #dbg_declare(ptr %30, !103, !DIExpression(), !66)
    #dbg_declare(ptr %29, !104, !DIExpression(), !65)
    #dbg_declare(ptr %0, !105, !DIExpression(), !54)
    #dbg_declare(ptr %28, !106, !DIExpression(), !64)
  store i32 5, ptr %32, align 4, !dbg !107
  %57 = load i32, ptr %0, align 4, !dbg !63
  %58 = sext i32 %57 to i64, !dbg !63
  %59 = icmp sgt i64 %58, 0, !dbg !63
  %60 = select i1 %59, i64 %58, i64 0, !dbg !63
  %61 = mul i64 4, %60, !dbg !63
  %62 = icmp sgt i64 %61, 0, !dbg !63
  %63 = select i1 %62, i64 %61, i64 1, !dbg !63
  %64 = call ptr @malloc(i64 %63), !dbg !63
  %65 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %60, 7, 0, 1, !dbg !63
  %66 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %65, i64 4, 7, 0, 2, !dbg !63
  %67 = mul i64 4, %60, !dbg !63
  %68 = mul i64 1, %60, !dbg !63
  %69 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %66, ptr %64, 0, !dbg !63
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %69, ptr %27, align 8, !dbg !63
  br label %70, !dbg !63

70:                                               ; preds = %74, %2
  %71 = phi i64 [ %82, %74 ], [ 1, %2 ], !dbg !63
  %72 = phi i64 [ %83, %74 ], [ %60, %2 ], !dbg !63
  %73 = icmp sgt i64 %72, 0, !dbg !63
  br i1 %73, label %74, label %84, !dbg !63

74:                                               ; preds = %70
  %75 = trunc i64 %71 to i32, !dbg !63
  %76 = sub nsw i64 %71, 1, !dbg !63
  %77 = mul nsw i64 %76, 1, !dbg !63
  %78 = mul nsw i64 %77, 1, !dbg !63
  %79 = add nsw i64 %78, 0, !dbg !63
  %80 = mul nsw i64 1, %60, !dbg !63
  %81 = getelementptr i32, ptr %64, i64 %79, !dbg !63
  store i32 %75, ptr %81, align 4, !dbg !63
  %82 = add nsw i64 %71, 1, !dbg !63
  %83 = sub i64 %72, 1, !dbg !63
  br label %70, !dbg !63

84:                                               ; preds = %70
  call void @_FortranAAssign(ptr %30, ptr %27, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 45), !dbg !63
  call void @free(ptr %64), !dbg !63
  store i32 1, ptr %26, align 4, !dbg !62
  %85 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %26, 0, !dbg !62
  store { ptr, i64, i32, i8, i8, i8, i8 } %85, ptr %25, align 8, !dbg !62
  %86 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 2, i8 9, i8 0, i8 0, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4], [3 x i64] [i64 1, i64 3, i64 16]] }, ptr %31, 0, !dbg !62
  store { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %86, ptr %24, align 8, !dbg !62
  call void @llvm.memcpy.p0.p0.i32(ptr %53, ptr %24, i32 72, i1 false), !dbg !62
  call void @_FortranAAssign(ptr %53, ptr %25, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 45), !dbg !62
  call void @llvm.memcpy.p0.p0.i32(ptr %23, ptr %30, i32 48, i1 false), !dbg !61
  %87 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %23, i32 0, i32 7, i64 0, i32 0, !dbg !61
  %88 = load i64, ptr %87, align 8, !dbg !61
  %89 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %23, i32 0, i32 7, i64 0, i32 1, !dbg !61
  %90 = load i64, ptr %89, align 8, !dbg !61
  %91 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %23, i32 0, i32 7, i64 0, i32 2, !dbg !61
  %92 = load i64, ptr %91, align 8, !dbg !61
  %93 = sub i64 3, %88, !dbg !61
  %94 = sub i64 5, %88, !dbg !61
  %95 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %30, i32 0, i32 0, !dbg !66
  call void @llvm.memcpy.p0.p0.i32(ptr %22, ptr %36, i32 48, i1 false), !dbg !61
  %96 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 7, i64 0, i32 0, !dbg !61
  %97 = load i64, ptr %96, align 8, !dbg !61
  %98 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 7, i64 0, i32 1, !dbg !61
  %99 = load i64, ptr %98, align 8, !dbg !61
  %100 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 7, i64 0, i32 2, !dbg !61
  %101 = load i64, ptr %100, align 8, !dbg !61
  %102 = sub i64 %99, 1, !dbg !61
  %103 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %36, i32 0, i32 0, !dbg !71
  %104 = sub i64 %94, %93, !dbg !108
  %105 = add i64 %104, 1, !dbg !108
  %106 = mul i64 1, %105, !dbg !108
  %107 = mul i64 %106, 4, !dbg !108
  %108 = sub i64 %102, 0, !dbg !108
  %109 = add i64 %108, 1, !dbg !108
  %110 = mul i64 1, %109, !dbg !108
  %111 = mul i64 %110, 4, !dbg !108
  call void @__omp_offloading_fe00_2365d9_maps__l46(ptr %28, ptr %30, ptr %31, ptr %36, ptr %32, ptr %29), !dbg !108
  %112 = load i32, ptr %28, align 4, !dbg !72
  %113 = icmp eq i32 %112, 11, !dbg !72
  %114 = load i32, ptr %32, align 4, !dbg !72
  %115 = icmp eq i32 %114, 5, !dbg !72
  %116 = and i1 %113, %115, !dbg !72
  call void @llvm.memmove.p0.p0.i64(ptr %39, ptr @_QQclX7363616C617273, i64 7, i1 false), !dbg !72
  %117 = insertvalue { ptr, i64 } undef, ptr %39, 0, !dbg !72
  %118 = insertvalue { ptr, i64 } %117, i64 7, 1, !dbg !72
  %119 = zext i1 %116 to i32, !dbg !72
  store i32 %119, ptr %40, align 4, !dbg !72
  %120 = extractvalue { ptr, i64 } %118, 0, !dbg !72
  %121 = extractvalue { ptr, i64 } %118, 1, !dbg !72
  call void @_QMchecksPcheck(ptr %120, ptr %40, i64 %121), !dbg !72
  call void @llvm.memcpy.p0.p0.i32(ptr %21, ptr %30, i32 48, i1 false), !dbg !60
  %122 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 0, !dbg !60
  %123 = load ptr, ptr %122, align 8, !dbg !60
  %124 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 0, !dbg !60
  %125 = load i64, ptr %124, align 8, !dbg !60
  %126 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 1, !dbg !60
  %127 = load i64, ptr %126, align 8, !dbg !60
  %128 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 2, !dbg !60
  %129 = load i64, ptr %128, align 8, !dbg !60
  %130 = sub nsw i64 2, %125, !dbg !60
  %131 = mul nsw i64 %130, 1, !dbg !60
  %132 = mul nsw i64 %131, 1, !dbg !60
  %133 = add nsw i64 %132, 0, !dbg !60
  %134 = mul nsw i64 1, %127, !dbg !60
  %135 = getelementptr i32, ptr %123, i64 %133, !dbg !60
  %136 = call ptr @malloc(i64 20), !dbg !60
  br label %137, !dbg !60

137:                                              ; preds = %141, %84
  %138 = phi i64 [ %161, %141 ], [ 1, %84 ], !dbg !60
  %139 = phi i64 [ %162, %141 ], [ 5, %84 ], !dbg !60
  %140 = icmp sgt i64 %139, 0, !dbg !60
  br i1 %140, label %141, label %163, !dbg !60

141:                                              ; preds = %137
  %142 = sub nsw i64 %138, 1, !dbg !60
  %143 = mul nsw i64 %142, 1, !dbg !60
  %144 = mul nsw i64 %143, 1, !dbg !60
  %145 = add nsw i64 %144, 0, !dbg !60
  %146 = getelementptr i32, ptr %135, i64 %145, !dbg !60
  %147 = sub nsw i64 %138, 1, !dbg !60
  %148 = mul nsw i64 %147, 1, !dbg !60
  %149 = mul nsw i64 %148, 1, !dbg !60
  %150 = add nsw i64 %149, 0, !dbg !60
  %151 = getelementptr i32, ptr @_QQroX5xi4X0, i64 %150, !dbg !60
  %152 = load i32, ptr %146, align 4, !dbg !60
  %153 = load i32, ptr %151, align 4, !dbg !60
  %154 = icmp eq i32 %152, %153, !dbg !60
  %155 = zext i1 %154 to i32, !dbg !60
  %156 = sub nsw i64 %138, 1, !dbg !60
  %157 = mul nsw i64 %156, 1, !dbg !60
  %158 = mul nsw i64 %157, 1, !dbg !60
  %159 = add nsw i64 %158, 0, !dbg !60
  %160 = getelementptr i32, ptr %136, i64 %159, !dbg !60
  store i32 %155, ptr %160, align 4, !dbg !60
  %161 = add nsw i64 %138, 1, !dbg !60
  %162 = sub i64 %139, 1, !dbg !60
  br label %137, !dbg !60

163:                                              ; preds = %137
  %164 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 5, i64 4]] }, ptr %136, 0, !dbg !60
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %164, ptr %20, align 8, !dbg !60
  %165 = call i1 @_FortranAAll(ptr %20, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 54, i32 1), !dbg !60
  call void @free(ptr %136), !dbg !60
  %166 = getelementptr i32, ptr %31, i64 7, !dbg !60
  %167 = load i32, ptr %166, align 4, !dbg !60
  %168 = icmp eq i32 %167, 9, !dbg !60
  %169 = and i1 %165, %168, !dbg !60
  %170 = call i32 @_FortranASumInteger4(ptr %24, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 54, i32 0, ptr null), !dbg !60
  %171 = icmp eq i32 %170, 20, !dbg !60
  %172 = and i1 %169, %171, !dbg !60
  call void @llvm.memmove.p0.p0.i64(ptr %41, ptr @_QQclX73656374696F6E73, i64 8, i1 false), !dbg !60
  %173 = insertvalue { ptr, i64 } undef, ptr %41, 0, !dbg !60
  %174 = insertvalue { ptr, i64 } %173, i64 8, 1, !dbg !60
  %175 = zext i1 %172 to i32, !dbg !60
  store i32 %175, ptr %42, align 4, !dbg !60
  %176 = extractvalue { ptr, i64 } %174, 0, !dbg !60
  %177 = extractvalue { ptr, i64 } %174, 1, !dbg !60
  call void @_QMchecksPcheck(ptr %176, ptr %42, i64 %177), !dbg !60
  %178 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 80, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QMshapesEXdtXbody, [1 x i64] zeroinitializer }, ptr %37, 0, !dbg !59
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %178, ptr %19, align 8, !dbg !59
  call void @_FortranAInitialize(ptr %19, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 55), !dbg !59
  %179 = getelementptr %_QMshapesTbody, ptr %37, i32 0, i32 0, !dbg !59
  store i32 1, ptr %179, align 4, !dbg !59
  %180 = getelementptr %_QMshapesTbody, ptr %37, i32 0, i32 1, !dbg !59
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX4xr4X1, i64 4, i32 20240719, i8 1, i8 27, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4]] }, ptr %18, align 8, !dbg !59
  %181 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 27, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4]] }, ptr %180, 0, !dbg !59
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %181, ptr %17, align 8, !dbg !59
  call void @llvm.memcpy.p0.p0.i32(ptr %54, ptr %17, i32 48, i1 false), !dbg !59
  call void @_FortranAAssignTemporary(ptr %54, ptr %18, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 55), !dbg !59
  %182 = getelementptr %_QMshapesTbody, ptr %37, i32 0, i32 2, !dbg !59
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xr4X2, i64 4, i32 20240719, i8 1, i8 27, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %16, align 8, !dbg !59
  call void @_FortranAAssignTemporary(ptr %182, ptr %16, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 55), !dbg !59
  %183 = getelementptr %_QMshapesTbody, ptr %37, i32 0, i32 3, !dbg !59
  store i32 5, ptr %183, align 4, !dbg !59
  %184 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 80, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QMshapesEXdtXbody, [1 x i64] zeroinitializer }, ptr %33, 0, !dbg !59
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %184, ptr %15, align 8, !dbg !59
  call void @llvm.memcpy.p0.p0.i32(ptr %55, ptr %15, i32 40, i1 false), !dbg !59
  call void @_FortranAAssign(ptr %55, ptr %19, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 55), !dbg !59
  call void @_FortranADestroyWithoutFinalization(ptr %19), !dbg !59
  %185 = getelementptr %_QMshapesTbody, ptr %33, i32 0, i32 0, !dbg !109
  %186 = getelementptr %_QMshapesTbody, ptr %33, i32 0, i32 1, !dbg !58
  %187 = getelementptr %_QMshapesTbody, ptr %33, i32 0, i32 2, !dbg !58
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %187, i32 48, i1 false), !dbg !58
  %188 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 0, !dbg !58
  %189 = load i64, ptr %188, align 8, !dbg !58
  %190 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 1, !dbg !58
  %191 = load i64, ptr %190, align 8, !dbg !58
  %192 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 2, !dbg !58
  %193 = load i64, ptr %192, align 8, !dbg !58
  %194 = sub i64 %191, 1, !dbg !58
  %195 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %187, i32 0, i32 0, !dbg !58
  %196 = sub i64 %194, 0, !dbg !110
  %197 = add i64 %196, 1, !dbg !110
  %198 = mul i64 1, %197, !dbg !110
  %199 = mul i64 %198, 4, !dbg !110
  call void @__omp_offloading_fe00_2365d9_maps__l56(ptr %33), !dbg !110
  %200 = getelementptr float, ptr %186, i64 3, !dbg !57
  %201 = load float, ptr %200, align 4, !dbg !57
  %202 = fcmp contract oeq float %201, 5.000000e+00, !dbg !57
  call void @llvm.memcpy.p0.p0.i32(ptr %13, ptr %187, i32 48, i1 false), !dbg !57
  %203 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 0, !dbg !57
  %204 = load i64, ptr %203, align 8, !dbg !57
  %205 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 1, !dbg !57
  %206 = load i64, ptr %205, align 8, !dbg !57
  %207 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 2, !dbg !57
  %208 = load i64, ptr %207, align 8, !dbg !57
  %209 = mul i64 4, %206, !dbg !57
  %210 = icmp sgt i64 %209, 0, !dbg !57
  %211 = select i1 %210, i64 %209, i64 1, !dbg !57
  %212 = call ptr @malloc(i64 %211), !dbg !57
  br label %213, !dbg !57

213:                                              ; preds = %217, %163
  %214 = phi i64 [ %243, %217 ], [ 1, %163 ], !dbg !57
  %215 = phi i64 [ %244, %217 ], [ %206, %163 ], !dbg !57
  %216 = icmp sgt i64 %215, 0, !dbg !57
  br i1 %216, label %217, label %245, !dbg !57

217:                                              ; preds = %213
  %218 = sub i64 %204, 1, !dbg !57
  %219 = add i64 %214, %218, !dbg !57
  %220 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 0, !dbg !57
  %221 = load ptr, ptr %220, align 8, !dbg !57
  %222 = sub nsw i64 %219, %204, !dbg !57
  %223 = mul nsw i64 %222, 1, !dbg !57
  %224 = mul nsw i64 %223, 1, !dbg !57
  %225 = add nsw i64 %224, 0, !dbg !57
  %226 = mul nsw i64 1, %206, !dbg !57
  %227 = getelementptr float, ptr %221, i64 %225, !dbg !57
  %228 = sub nsw i64 %214, 1, !dbg !57
  %229 = mul nsw i64 %228, 1, !dbg !57
  %230 = mul nsw i64 %229, 1, !dbg !57
  %231 = add nsw i64 %230, 0, !dbg !57
  %232 = getelementptr float, ptr @_QQroX2xr4X3, i64 %231, !dbg !57
  %233 = load float, ptr %227, align 4, !dbg !57
  %234 = load float, ptr %232, align 4, !dbg !57
  %235 = fcmp contract oeq float %233, %234, !dbg !57
  %236 = zext i1 %235 to i32, !dbg !57
  %237 = sub nsw i64 %214, 1, !dbg !57
  %238 = mul nsw i64 %237, 1, !dbg !57
  %239 = mul nsw i64 %238, 1, !dbg !57
  %240 = add nsw i64 %239, 0, !dbg !57
  %241 = mul nsw i64 1, %206, !dbg !57
  %242 = getelementptr i32, ptr %212, i64 %240, !dbg !57
  store i32 %236, ptr %242, align 4, !dbg !57
  %243 = add nsw i64 %214, 1, !dbg !57
  %244 = sub i64 %215, 1, !dbg !57
  br label %213, !dbg !57

245:                                              ; preds = %213
  %246 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %206, 7, 0, 1, !dbg !57
  %247 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %246, i64 4, 7, 0, 2, !dbg !57
  %248 = mul i64 4, %206, !dbg !57
  %249 = mul i64 1, %206, !dbg !57
  %250 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %247, ptr %212, 0, !dbg !57
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %250, ptr %12, align 8, !dbg !57
  %251 = call i1 @_FortranAAll(ptr %12, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 59, i32 1), !dbg !57
  call void @free(ptr %212), !dbg !57
  %252 = and i1 %202, %251, !dbg !57
  %253 = getelementptr %_QMshapesTbody, ptr %33, i32 0, i32 3, !dbg !57
  %254 = load i32, ptr %253, align 4, !dbg !57
  %255 = icmp eq i32 %254, 5, !dbg !57
  %256 = and i1 %252, %255, !dbg !57
  call void @llvm.memmove.p0.p0.i64(ptr %43, ptr @_QQclX6D656D62657273, i64 7, i1 false), !dbg !57
  %257 = insertvalue { ptr, i64 } undef, ptr %43, 0, !dbg !57
  %258 = insertvalue { ptr, i64 } %257, i64 7, 1, !dbg !57
  %259 = zext i1 %256 to i32, !dbg !57
  store i32 %259, ptr %44, align 4, !dbg !57
  %260 = extractvalue { ptr, i64 } %258, 0, !dbg !57
  %261 = extractvalue { ptr, i64 } %258, 1, !dbg !57
  call void @_QMchecksPcheck(ptr %260, ptr %44, i64 %261), !dbg !57
  call void @__omp_offloading_fe00_2365d9_maps__l60(ptr %33), !dbg !111
  %262 = load i32, ptr %253, align 4, !dbg !73
  %263 = icmp eq i32 %262, 6, !dbg !73
  call void @llvm.memmove.p0.p0.i64(ptr %45, ptr @_QQclX6F6E65206D656D626572, i64 10, i1 false), !dbg !73
  %264 = insertvalue { ptr, i64 } undef, ptr %45, 0, !dbg !73
  %265 = insertvalue { ptr, i64 } %264, i64 10, 1, !dbg !73
  %266 = zext i1 %263 to i32, !dbg !73
  store i32 %266, ptr %46, align 4, !dbg !73
  %267 = extractvalue { ptr, i64 } %265, 0, !dbg !73
  %268 = extractvalue { ptr, i64 } %265, 1, !dbg !73
  call void @_QMchecksPcheck(ptr %267, ptr %46, i64 %268), !dbg !73
  %269 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 56, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QMshapesEXdtXlist, [1 x i64] zeroinitializer }, ptr %38, 0, !dbg !56
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %269, ptr %11, align 8, !dbg !56
  call void @_FortranAInitialize(ptr %11, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 64), !dbg !56
  %270 = getelementptr %_QMshapesTlist, ptr %38, i32 0, i32 0, !dbg !56
  store i32 2, ptr %270, align 4, !dbg !56
  %271 = getelementptr %_QMshapesTlist, ptr %38, i32 0, i32 1, !dbg !56
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xi4X4, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %10, align 8, !dbg !56
  call void @_FortranAAssignTemporary(ptr %271, ptr %10, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 64), !dbg !56
  %272 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 56, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QMshapesEXdtXlist, [1 x i64] zeroinitializer }, ptr %34, 0, !dbg !56
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %272, ptr %9, align 8, !dbg !56
  call void @llvm.memcpy.p0.p0.i32(ptr %56, ptr %9, i32 40, i1 false), !dbg !56
  call void @_FortranAAssign(ptr %56, ptr %11, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 64), !dbg !56
  call void @_FortranADestroyWithoutFinalization(ptr %11), !dbg !56
  call void @__omp_offloading_fe00_2365d9_maps__l65(ptr %34), !dbg !112
  %273 = getelementptr %_QMshapesTlist, ptr %34, i32 0, i32 0, !dbg !55
  %274 = load i32, ptr %273, align 4, !dbg !55
  %275 = icmp eq i32 %274, 9, !dbg !55
  %276 = getelementptr %_QMshapesTlist, ptr %34, i32 0, i32 1, !dbg !55
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr %276, i32 48, i1 false), !dbg !55
  %277 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 0, !dbg !55
  %278 = load i64, ptr %277, align 8, !dbg !55
  %279 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 1, !dbg !55
  %280 = load i64, ptr %279, align 8, !dbg !55
  %281 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 2, !dbg !55
  %282 = load i64, ptr %281, align 8, !dbg !55
  %283 = mul i64 4, %280, !dbg !55
  %284 = icmp sgt i64 %283, 0, !dbg !55
  %285 = select i1 %284, i64 %283, i64 1, !dbg !55
  %286 = call ptr @malloc(i64 %285), !dbg !55
  br label %287, !dbg !55

287:                                              ; preds = %291, %245
  %288 = phi i64 [ %317, %291 ], [ 1, %245 ], !dbg !55
  %289 = phi i64 [ %318, %291 ], [ %280, %245 ], !dbg !55
  %290 = icmp sgt i64 %289, 0, !dbg !55
  br i1 %290, label %291, label %319, !dbg !55

291:                                              ; preds = %287
  %292 = sub i64 %278, 1, !dbg !55
  %293 = add i64 %288, %292, !dbg !55
  %294 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 0, !dbg !55
  %295 = load ptr, ptr %294, align 8, !dbg !55
  %296 = sub nsw i64 %293, %278, !dbg !55
  %297 = mul nsw i64 %296, 1, !dbg !55
  %298 = mul nsw i64 %297, 1, !dbg !55
  %299 = add nsw i64 %298, 0, !dbg !55
  %300 = mul nsw i64 1, %280, !dbg !55
  %301 = getelementptr i32, ptr %295, i64 %299, !dbg !55
  %302 = sub nsw i64 %288, 1, !dbg !55
  %303 = mul nsw i64 %302, 1, !dbg !55
  %304 = mul nsw i64 %303, 1, !dbg !55
  %305 = add nsw i64 %304, 0, !dbg !55
  %306 = getelementptr i32, ptr @_QQroX2xi4X5, i64 %305, !dbg !55
  %307 = load i32, ptr %301, align 4, !dbg !55
  %308 = load i32, ptr %306, align 4, !dbg !55
  %309 = icmp eq i32 %307, %308, !dbg !55
  %310 = zext i1 %309 to i32, !dbg !55
  %311 = sub nsw i64 %288, 1, !dbg !55
  %312 = mul nsw i64 %311, 1, !dbg !55
  %313 = mul nsw i64 %312, 1, !dbg !55
  %314 = add nsw i64 %313, 0, !dbg !55
  %315 = mul nsw i64 1, %280, !dbg !55
  %316 = getelementptr i32, ptr %286, i64 %314, !dbg !55
  store i32 %310, ptr %316, align 4, !dbg !55
  %317 = add nsw i64 %288, 1, !dbg !55
  %318 = sub i64 %289, 1, !dbg !55
  br label %287, !dbg !55

319:                                              ; preds = %287
  %320 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %280, 7, 0, 1, !dbg !55
  %321 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %320, i64 4, 7, 0, 2, !dbg !55
  %322 = mul i64 4, %280, !dbg !55
  %323 = mul i64 1, %280, !dbg !55
  %324 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %321, ptr %286, 0, !dbg !55
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %324, ptr %7, align 8, !dbg !55
  %325 = call i1 @_FortranAAll(ptr %7, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 68, i32 1), !dbg !55
  call void @free(ptr %286), !dbg !55
  %326 = and i1 %275, %325, !dbg !55
  call void @llvm.memmove.p0.p0.i64(ptr %47, ptr @_QQclX6D6170706572, i64 6, i1 false), !dbg !55
  %327 = insertvalue { ptr, i64 } undef, ptr %47, 0, !dbg !55
  %328 = insertvalue { ptr, i64 } %327, i64 6, 1, !dbg !55
  %329 = zext i1 %326 to i32, !dbg !55
  store i32 %329, ptr %48, align 4, !dbg !55
  %330 = extractvalue { ptr, i64 } %328, 0, !dbg !55
  %331 = extractvalue { ptr, i64 } %328, 1, !dbg !55
  call void @_QMchecksPcheck(ptr %330, ptr %48, i64 %331), !dbg !55
  store i32 10, ptr @_QMshapesEresident, align 4, !dbg !113
  store i32 20, ptr @_QMshapesElinked, align 4, !dbg !114
  call void @__omp_offloading_fe00_2365d9_maps__l70(ptr %28), !dbg !115
  %332 = load i32, ptr %28, align 4, !dbg !74
  %333 = load i32, ptr %1, align 4, !dbg !74
  %334 = icmp ne i32 %333, 0, !dbg !74
  %335 = select i1 %334, i32 26, i32 40, !dbg !74
  %336 = icmp eq i32 %332, %335, !dbg !74
  call void @llvm.memmove.p0.p0.i64(ptr %49, ptr @_QQclX6465636C61726520746172676574, i64 14, i1 false), !dbg !74
  %337 = insertvalue { ptr, i64 } undef, ptr %49, 0, !dbg !74
  %338 = insertvalue { ptr, i64 } %337, i64 14, 1, !dbg !74
  %339 = zext i1 %336 to i32, !dbg !74
  store i32 %339, ptr %50, align 4, !dbg !74
  %340 = extractvalue { ptr, i64 } %338, 0, !dbg !74
  %341 = extractvalue { ptr, i64 } %338, 1, !dbg !74
  call void @_QMchecksPcheck(ptr %340, ptr %50, i64 %341), !dbg !74
  call void @__omp_offloading_fe00_2365d9_maps__l75(ptr %28), !dbg !116
  %342 = load i32, ptr %28, align 4, !dbg !75
  %343 = icmp eq i32 %342, 20, !dbg !75
  call void @llvm.memmove.p0.p0.i64(ptr %51, ptr @_QQclX757064617465206F66206120676C6F62616C, i64 18, i1 false), !dbg !75
  %344 = insertvalue { ptr, i64 } undef, ptr %51, 0, !dbg !75
  %345 = insertvalue { ptr, i64 } %344, i64 18, 1, !dbg !75
  %346 = zext i1 %343 to i32, !dbg !75
  store i32 %346, ptr %52, align 4, !dbg !75
  %347 = extractvalue { ptr, i64 } %345, 0, !dbg !75
  %348 = extractvalue { ptr, i64 } %345, 1, !dbg !75
  call void @_QMchecksPcheck(ptr %347, ptr %52, i64 %348), !dbg !75
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %30, i32 48, i1 false), !dbg !54
  %349 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 0, !dbg !54
  %350 = load ptr, ptr %349, align 8, !dbg !54
  %351 = ptrtoint ptr %350 to i64, !dbg !54
  %352 = icmp ne i64 %351, 0, !dbg !54
  br i1 %352, label %353, label %356, !dbg !54

353:                                              ; preds = %319
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %30, i32 48, i1 false), !dbg !54
  %354 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 0, !dbg !54
  %355 = load ptr, ptr %354, align 8, !dbg !54
  call void @free(ptr %355), !dbg !54
  call void @llvm.memcpy.p0.p0.i32(ptr %30, ptr %35, i32 48, i1 false), !dbg !54
  br label %356, !dbg !54

356:                                              ; preds = %353, %319
  call void @_FortranADestroy(ptr %15), !dbg !54
  call void @_FortranADestroy(ptr %9), !dbg !54
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %36, i32 48, i1 false), !dbg !54
  %357 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 0, !dbg !54
  %358 = load ptr, ptr %357, align 8, !dbg !54
  %359 = ptrtoint ptr %358 to i64, !dbg !54
  %360 = icmp ne i64 %359, 0, !dbg !54
  br i1 %360, label %361, label %364, !dbg !54

361:                                              ; preds = %356
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %36, i32 48, i1 false), !dbg !54
  %362 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 0, !dbg !54
  %363 = load ptr, ptr %362, align 8, !dbg !54
  call void @free(ptr %363), !dbg !54
  call void @llvm.memcpy.p0.p0.i32(ptr %36, ptr %35, i32 48, i1 false), !dbg !54
  br label %364, !dbg !54

364:                                              ; preds = %361, %356
  ret void, !dbg !117
}

define void @residence_(ptr noalias %0, ptr noalias %1) !dbg !118 {
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !129
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !129
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !130
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !131
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !131
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !131
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !131
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !131
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !131
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !131
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !132
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !133
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !134
  %16 = alloca %_QM__fortran_builtinsT__builtin_c_ptr, i64 1, align 8, !dbg !133
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !135
  %18 = alloca i32, i64 1, align 4, !dbg !135
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !136
  %20 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !137
  %21 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !137
  %22 = alloca i32, i64 1, align 4, !dbg !137
  %23 = alloca [3 x i64], i64 1, align 8, !dbg !138
  %24 = alloca [3 x i64], i64 1, align 8, !dbg !139
  %25 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !140
  %26 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !140
  %27 = alloca %_QM__fortran_builtinsT__builtin_c_ptr, i64 1, align 8, !dbg !141
  %28 = alloca [4 x i32], i64 1, align 4, !dbg !142
  %29 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, i64 1, align 8, !dbg !131
  %30 = alloca [10 x i8], i64 1, align 1, !dbg !143
  %31 = alloca i32, i64 1, align 4, !dbg !143
  %32 = alloca [6 x i8], i64 1, align 1, !dbg !144
  %33 = alloca i32, i64 1, align 4, !dbg !144
  %34 = alloca [9 x i8], i64 1, align 1, !dbg !145
  %35 = alloca i32, i64 1, align 4, !dbg !145
  %36 = alloca [2 x i8], i64 1, align 1, !dbg !146
  %37 = alloca i32, i64 1, align 4, !dbg !146
  %38 = alloca [16 x i8], i64 1, align 1, !dbg !130
  %39 = alloca i32, i64 1, align 4, !dbg !130
  %40 = alloca [15 x i8], i64 1, align 1, !dbg !147
  %41 = alloca i32, i64 1, align 4, !dbg !147
  %42 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !137
  %43 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !135
  %44 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !131
    #dbg_declare(ptr %1, !148, !DIExpression(), !129)
    #dbg_declare(ptr %28, !149, !DIExpression(), !142)
    #dbg_declare(ptr %27, !151, !DIExpression(), !141)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %25, align 8, !dbg !140
  call void @llvm.memcpy.p0.p0.i32(ptr %26, ptr %25, i32 48, i1 false), !dbg !140
    #dbg_declare(ptr %26, !156, !DIExpression(), !140)
    #dbg_declare(ptr %24, !157, !DIExpression(), !139)
    #dbg_declare(ptr %23, !160, !DIExpression(), !138)
    #dbg_declare(ptr %0, !161, !DIExpression(), !129)
  store i32 1, ptr %22, align 4, !dbg !137
  %45 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %22, 0, !dbg !137
  store { ptr, i64, i32, i8, i8, i8, i8 } %45, ptr %21, align 8, !dbg !137
  %46 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4]] }, ptr %28, 0, !dbg !137
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %46, ptr %20, align 8, !dbg !137
  call void @llvm.memcpy.p0.p0.i32(ptr %42, ptr %20, i32 48, i1 false), !dbg !137
  call void @_FortranAAssign(ptr %42, ptr %21, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 89), !dbg !137
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xi4X6, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %19, align 8, !dbg !136
  call void @_FortranAAssign(ptr %26, ptr %19, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 89), !dbg !136
  br label %entry, !dbg !162

entry:                                            ; preds = %2
  store i32 2, ptr %18, align 4, !dbg !135
  %47 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %18, 0, !dbg !135
  store { ptr, i64, i32, i8, i8, i8, i8 } %47, ptr %17, align 8, !dbg !135
  call void @llvm.memcpy.p0.p0.i32(ptr %43, ptr %20, i32 48, i1 false), !dbg !135
  call void @_FortranAAssign(ptr %43, ptr %17, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 91), !dbg !135
  call void @__omp_offloading_fe00_2365d9_residence__l92(ptr %28), !dbg !163
  %48 = getelementptr i32, ptr %28, i64 0, !dbg !143
  %49 = load i32, ptr %48, align 4, !dbg !143
  %50 = load i32, ptr %1, align 4, !dbg !143
  %51 = icmp ne i32 %50, 0, !dbg !143
  %52 = select i1 %51, i32 2, i32 12, !dbg !143
  %53 = icmp eq i32 %49, %52, !dbg !143
  call void @llvm.memmove.p0.p0.i64(ptr %30, ptr @_QQclX656E7465722064617461, i64 10, i1 false), !dbg !143
  %54 = insertvalue { ptr, i64 } undef, ptr %30, 0, !dbg !143
  %55 = insertvalue { ptr, i64 } %54, i64 10, 1, !dbg !143
  %56 = zext i1 %53 to i32, !dbg !143
  store i32 %56, ptr %31, align 4, !dbg !143
  %57 = extractvalue { ptr, i64 } %55, 0, !dbg !143
  %58 = extractvalue { ptr, i64 } %55, 1, !dbg !143
  call void @_QMchecksPcheck(ptr %57, ptr %31, i64 %58), !dbg !143
  %59 = load i32, ptr %48, align 4, !dbg !144
  %60 = load i32, ptr %1, align 4, !dbg !144
  %61 = icmp ne i32 %60, 0, !dbg !144
  %62 = select i1 %61, i32 11, i32 12, !dbg !144
  %63 = icmp eq i32 %59, %62, !dbg !144
  %64 = getelementptr i32, ptr %28, i64 1, !dbg !144
  %65 = load i32, ptr %64, align 4, !dbg !144
  %66 = icmp eq i32 %65, 2, !dbg !144
  %67 = and i1 %63, %66, !dbg !144
  call void @llvm.memmove.p0.p0.i64(ptr %32, ptr @_QQclX757064617465, i64 6, i1 false), !dbg !144
  %68 = insertvalue { ptr, i64 } undef, ptr %32, 0, !dbg !144
  %69 = insertvalue { ptr, i64 } %68, i64 6, 1, !dbg !144
  %70 = zext i1 %67 to i32, !dbg !144
  store i32 %70, ptr %33, align 4, !dbg !144
  %71 = extractvalue { ptr, i64 } %69, 0, !dbg !144
  %72 = extractvalue { ptr, i64 } %69, 1, !dbg !144
  call void @_QMchecksPcheck(ptr %71, ptr %33, i64 %72), !dbg !144
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @21)
  %73 = call i32 @__kmpc_omp_taskwait(ptr @21, i32 %omp_global_thread_num)
  %74 = load i32, ptr %64, align 4, !dbg !145
  %75 = load i32, ptr %1, align 4, !dbg !145
  %76 = icmp ne i32 %75, 0, !dbg !145
  %77 = select i1 %76, i32 1, i32 2, !dbg !145
  %78 = icmp eq i32 %74, %77, !dbg !145
  call void @llvm.memmove.p0.p0.i64(ptr %34, ptr @_QQclX657869742064617461, i64 9, i1 false), !dbg !145
  %79 = insertvalue { ptr, i64 } undef, ptr %34, 0, !dbg !145
  %80 = insertvalue { ptr, i64 } %79, i64 9, 1, !dbg !145
  %81 = zext i1 %78 to i32, !dbg !145
  store i32 %81, ptr %35, align 4, !dbg !145
  %82 = extractvalue { ptr, i64 } %80, 0, !dbg !145
  %83 = extractvalue { ptr, i64 } %80, 1, !dbg !145
  call void @_QMchecksPcheck(ptr %82, ptr %35, i64 %83), !dbg !145
  %84 = load i32, ptr %0, align 4, !dbg !145
  %85 = icmp ne i32 %84, 0, !dbg !145
  %86 = xor i1 %85, true, !dbg !145
  %87 = load i32, ptr %0, align 4, !dbg !145
  %88 = icmp ne i32 %87, 0, !dbg !145
  %89 = xor i1 %88, true, !dbg !145
  call void @__omp_offloading_fe00_2365d9_residence__l102(ptr %28, ptr %0), !dbg !164
  %90 = getelementptr i32, ptr %28, i64 2, !dbg !146
  %91 = load i32, ptr %90, align 4, !dbg !146
  %92 = icmp eq i32 %91, 7, !dbg !146
  call void @llvm.memmove.p0.p0.i64(ptr %36, ptr @_QQclX6966, i64 2, i1 false), !dbg !146
  %93 = insertvalue { ptr, i64 } undef, ptr %36, 0, !dbg !146
  %94 = insertvalue { ptr, i64 } %93, i64 2, 1, !dbg !146
  %95 = zext i1 %92 to i32, !dbg !146
  store i32 %95, ptr %37, align 4, !dbg !146
  %96 = extractvalue { ptr, i64 } %94, 0, !dbg !146
  %97 = extractvalue { ptr, i64 } %94, 1, !dbg !146
  call void @_QMchecksPcheck(ptr %96, ptr %37, i64 %97), !dbg !146
  %98 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %16, i32 0, i32 0, !dbg !133
  %99 = ptrtoint ptr %28 to i64, !dbg !133
  store i64 %99, ptr %98, align 8, !dbg !133
  %100 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %16, i32 0, i32 0, !dbg !133
  %101 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %27, i32 0, i32 0, !dbg !133
  %102 = load i64, ptr %100, align 8, !dbg !133
  store i64 %102, ptr %101, align 8, !dbg !133
  call void @llvm.memcpy.p0.p0.i32(ptr %15, ptr %26, i32 48, i1 false), !dbg !134
  %103 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 7, i64 0, i32 0, !dbg !134
  %104 = load i64, ptr %103, align 8, !dbg !134
  %105 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 7, i64 0, i32 1, !dbg !134
  %106 = load i64, ptr %105, align 8, !dbg !134
  %107 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 7, i64 0, i32 2, !dbg !134
  %108 = load i64, ptr %107, align 8, !dbg !134
  %109 = sub i64 %106, 1, !dbg !134
  %110 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %26, i32 0, i32 0, !dbg !140
  %111 = sub i64 %109, 0, !dbg !165
  %112 = add i64 %111, 1, !dbg !165
  %113 = mul i64 1, %112, !dbg !165
  %114 = mul i64 %113, 4, !dbg !165
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %26, i32 48, i1 false), !dbg !133
  %115 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 0, !dbg !133
  %116 = load i64, ptr %115, align 8, !dbg !133
  %117 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 1, !dbg !133
  %118 = load i64, ptr %117, align 8, !dbg !133
  %119 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 2, !dbg !133
  %120 = load i64, ptr %119, align 8, !dbg !133
  %121 = sub i64 %118, 1, !dbg !133
  %122 = sub i64 %121, 0, !dbg !166
  %123 = add i64 %122, 1, !dbg !166
  %124 = mul i64 1, %123, !dbg !166
  %125 = mul i64 %124, 4, !dbg !166
  call void @__omp_offloading_fe00_2365d9_residence__l109(ptr %24, ptr %28, ptr %26), !dbg !166
  call void @llvm.memcpy.p0.p0.i32(ptr %13, ptr %26, i32 48, i1 false), !dbg !132
  %126 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 0, !dbg !132
  %127 = load i64, ptr %126, align 8, !dbg !132
  %128 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 1, !dbg !132
  %129 = load i64, ptr %128, align 8, !dbg !132
  %130 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 2, !dbg !132
  %131 = load i64, ptr %130, align 8, !dbg !132
  %132 = sub i64 %129, 1, !dbg !132
    #dbg_declare(ptr %28, !149, !DIExpression(), !142)
    #dbg_declare(ptr %26, !156, !DIExpression(), !140)
    #dbg_declare(ptr %27, !151, !DIExpression(), !141)
  %133 = call ptr @malloc(i64 24), !dbg !131
  %134 = ptrtoint ptr %28 to i64, !dbg !131
  %135 = getelementptr i64, ptr %133, i64 0, !dbg !131
  store i64 %134, ptr %135, align 8, !dbg !131
  call void @llvm.memcpy.p0.p0.i32(ptr %12, ptr %26, i32 48, i1 false), !dbg !131
  %136 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 0, !dbg !131
  %137 = load ptr, ptr %136, align 8, !dbg !131
  %138 = ptrtoint ptr %137 to i64, !dbg !131
  %139 = getelementptr i64, ptr %133, i64 1, !dbg !131
  store i64 %138, ptr %139, align 8, !dbg !131
  %140 = getelementptr i64, ptr %23, i64 0, !dbg !131
  %141 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 8, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QM__fortran_builtinsEXdtX__builtin_c_ptr, [1 x i64] zeroinitializer }, ptr %27, 0, !dbg !131
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %141, ptr %11, align 8, !dbg !131
  %142 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 8, i32 20240719, i8 0, i8 10, i8 0, i8 0 }, ptr %140, 0, !dbg !131
  store { ptr, i64, i32, i8, i8, i8, i8 } %142, ptr %10, align 8, !dbg !131
  store { ptr, i64, i32, i8, i8, i8, i8 } { ptr null, i64 8, i32 20240719, i8 0, i8 10, i8 2, i8 0 }, ptr %9, align 8, !dbg !131
  call void @llvm.memcpy.p0.p0.i32(ptr %29, ptr %9, i32 24, i1 false), !dbg !131
  call void @_FortranATransfer(ptr %29, ptr %11, ptr %10, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 113), !dbg !131
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr %29, i32 24, i1 false), !dbg !131
  %143 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %8, i32 0, i32 0, !dbg !131
  %144 = load ptr, ptr %143, align 8, !dbg !131
  %145 = load i64, ptr %144, align 8, !dbg !131
  call void @free(ptr %144), !dbg !131
  %146 = getelementptr i64, ptr %133, i64 2, !dbg !131
  store i64 %145, ptr %146, align 8, !dbg !131
  %147 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 8, i32 20240719, i8 1, i8 10, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 8]] }, ptr %133, 0, !dbg !131
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %147, ptr %7, align 8, !dbg !131
  %148 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 8, i32 20240719, i8 1, i8 10, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 8]] }, ptr %23, 0, !dbg !131
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %148, ptr %6, align 8, !dbg !131
  call void @llvm.memcpy.p0.p0.i32(ptr %44, ptr %6, i32 48, i1 false), !dbg !131
  call void @_FortranAAssign(ptr %44, ptr %7, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 113), !dbg !131
  call void @free(ptr %133), !dbg !131
  call void @__omp_offloading_fe00_2365d9_residence__l114(ptr %28), !dbg !167
  %149 = call ptr @malloc(i64 12), !dbg !130
  br label %150, !dbg !130

150:                                              ; preds = %154, %entry
  %151 = phi i64 [ %174, %154 ], [ 1, %entry ], !dbg !130
  %152 = phi i64 [ %175, %154 ], [ 3, %entry ], !dbg !130
  %153 = icmp sgt i64 %152, 0, !dbg !130
  br i1 %153, label %154, label %176, !dbg !130

154:                                              ; preds = %150
  %155 = sub nsw i64 %151, 1, !dbg !130
  %156 = mul nsw i64 %155, 1, !dbg !130
  %157 = mul nsw i64 %156, 1, !dbg !130
  %158 = add nsw i64 %157, 0, !dbg !130
  %159 = getelementptr i64, ptr %23, i64 %158, !dbg !130
  %160 = sub nsw i64 %151, 1, !dbg !130
  %161 = mul nsw i64 %160, 1, !dbg !130
  %162 = mul nsw i64 %161, 1, !dbg !130
  %163 = add nsw i64 %162, 0, !dbg !130
  %164 = getelementptr i64, ptr %24, i64 %163, !dbg !130
  %165 = load i64, ptr %159, align 8, !dbg !130
  %166 = load i64, ptr %164, align 8, !dbg !130
  %167 = icmp eq i64 %165, %166, !dbg !130
  %168 = zext i1 %167 to i32, !dbg !130
  %169 = sub nsw i64 %151, 1, !dbg !130
  %170 = mul nsw i64 %169, 1, !dbg !130
  %171 = mul nsw i64 %170, 1, !dbg !130
  %172 = add nsw i64 %171, 0, !dbg !130
  %173 = getelementptr i32, ptr %149, i64 %172, !dbg !130
  store i32 %168, ptr %173, align 4, !dbg !130
  %174 = add nsw i64 %151, 1, !dbg !130
  %175 = sub i64 %152, 1, !dbg !130
  br label %150, !dbg !130

176:                                              ; preds = %150
  %177 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %149, 0, !dbg !130
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %177, ptr %5, align 8, !dbg !130
  %178 = call i1 @_FortranAAll(ptr %5, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 119, i32 1), !dbg !130
  call void @free(ptr %149), !dbg !130
  %179 = getelementptr i64, ptr %23, i64 0, !dbg !130
  %180 = load i64, ptr %179, align 8, !dbg !130
  %181 = icmp ne i64 %180, %99, !dbg !130
  %182 = load i32, ptr %1, align 4, !dbg !130
  %183 = icmp ne i32 %182, 0, !dbg !130
  %184 = icmp eq i1 %181, %183, !dbg !130
  %185 = and i1 %178, %184, !dbg !130
  call void @llvm.memmove.p0.p0.i64(ptr %38, ptr @_QQclX64657669636520616464726573736573, i64 16, i1 false), !dbg !130
  %186 = insertvalue { ptr, i64 } undef, ptr %38, 0, !dbg !130
  %187 = insertvalue { ptr, i64 } %186, i64 16, 1, !dbg !130
  %188 = zext i1 %185 to i32, !dbg !130
  store i32 %188, ptr %39, align 4, !dbg !130
  %189 = extractvalue { ptr, i64 } %187, 0, !dbg !130
  %190 = extractvalue { ptr, i64 } %187, 1, !dbg !130
  call void @_QMchecksPcheck(ptr %189, ptr %39, i64 %190), !dbg !130
  %191 = getelementptr i32, ptr %28, i64 3, !dbg !147
  %192 = load i32, ptr %191, align 4, !dbg !147
  %193 = icmp eq i32 %192, 44, !dbg !147
  call void @llvm.memmove.p0.p0.i64(ptr %40, ptr @_QQclX6861735F6465766963655F61646472, i64 15, i1 false), !dbg !147
  %194 = insertvalue { ptr, i64 } undef, ptr %40, 0, !dbg !147
  %195 = insertvalue { ptr, i64 } %194, i64 15, 1, !dbg !147
  %196 = zext i1 %193 to i32, !dbg !147
  store i32 %196, ptr %41, align 4, !dbg !147
  %197 = extractvalue { ptr, i64 } %195, 0, !dbg !147
  %198 = extractvalue { ptr, i64 } %195, 1, !dbg !147
  call void @_QMchecksPcheck(ptr %197, ptr %41, i64 %198), !dbg !147
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %26, i32 48, i1 false), !dbg !129
  %199 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 0, !dbg !129
  %200 = load ptr, ptr %199, align 8, !dbg !129
  %201 = ptrtoint ptr %200 to i64, !dbg !129
  %202 = icmp ne i64 %201, 0, !dbg !129
  br i1 %202, label %203, label %206, !dbg !129

203:                                              ; preds = %176
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %26, i32 48, i1 false), !dbg !129
  %204 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 0, !dbg !129
  %205 = load ptr, ptr %204, align 8, !dbg !129
  call void @free(ptr %205), !dbg !129
  call void @llvm.memcpy.p0.p0.i32(ptr %26, ptr %25, i32 48, i1 false), !dbg !129
  br label %206, !dbg !129

206:                                              ; preds = %203, %176
  ret void, !dbg !168
}

define void @kernels_(ptr noalias %0) !dbg !169 {
  %structArg20 = alloca { ptr }, align 8
  %structArg14 = alloca { ptr, ptr }, align 8
  %structArg = alloca { ptr }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !176
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !177
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !177
  %5 = alloca i32, i64 1, align 4, !dbg !177
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !178
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8, !dbg !179
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !180
  %9 = alloca i32, i64 1, align 4, !dbg !181
  %10 = alloca [2 x i32], i64 1, align 4, !dbg !182
  %11 = alloca i32, i64 1, align 4, !dbg !183
  %12 = alloca i32, i64 1, align 4, !dbg !184
  %13 = alloca i32, i64 1, align 4, !dbg !185
  %14 = alloca i32, i64 1, align 4, !dbg !179
  %15 = alloca i32, i64 1, align 4, !dbg !179
  %16 = alloca i32, i64 1, align 4, !dbg !179
  %17 = alloca i32, i64 1, align 4, !dbg !179
  %18 = alloca i32, i64 1, align 4, !dbg !180
  %19 = alloca [28 x i8], i64 1, align 1, !dbg !186
  %20 = alloca i32, i64 1, align 4, !dbg !186
  %21 = alloca [22 x i8], i64 1, align 1, !dbg !178
  %22 = alloca i32, i64 1, align 4, !dbg !178
  %23 = alloca [18 x i8], i64 1, align 1, !dbg !187
  %24 = alloca i32, i64 1, align 4, !dbg !187
  %25 = alloca [17 x i8], i64 1, align 1, !dbg !176
  %26 = alloca i32, i64 1, align 4, !dbg !176
  %27 = alloca [12 x i8], i64 1, align 1, !dbg !188
  %28 = alloca i32, i64 1, align 4, !dbg !188
  %29 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !177
    #dbg_declare(ptr %13, !189, !DIExpression(), !185)
    #dbg_declare(ptr %12, !190, !DIExpression(), !184)
    #dbg_declare(ptr %11, !191, !DIExpression(), !183)
    #dbg_declare(ptr %0, !192, !DIExpression(), !193)
    #dbg_declare(ptr %10, !194, !DIExpression(), !182)
    #dbg_declare(ptr %9, !198, !DIExpression(), !181)
  %30 = load i32, ptr %0, align 4, !dbg !180
  store i32 %30, ptr %18, align 4, !dbg !180
  %31 = sext i32 %30 to i64, !dbg !180
  %32 = icmp sgt i64 %31, 0, !dbg !180
  %33 = select i1 %32, i64 %31, i64 0, !dbg !180
  %34 = mul i64 %33, 1, !dbg !180
  %35 = alloca double, i64 %34, align 8, !dbg !180
    #dbg_value(i64 %33, !199, !DIExpression(), !180)
    #dbg_declare(ptr %35, !200, !DIExpression(), !180)
  %36 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 8, i32 20240719, i8 1, i8 28, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %33, 7, 0, 1, !dbg !180
  %37 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %36, i64 8, 7, 0, 2, !dbg !180
  %38 = mul i64 8, %33, !dbg !180
  %39 = mul i64 1, %33, !dbg !180
  %40 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %37, ptr %35, 0, !dbg !180
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %40, ptr %8, align 8, !dbg !180
  %41 = load i32, ptr %0, align 4, !dbg !179
  store i32 %41, ptr %17, align 4, !dbg !179
  store i32 %41, ptr %15, align 4, !dbg !179
  %42 = sext i32 %41 to i64, !dbg !179
  %43 = icmp sgt i64 %42, 0, !dbg !179
  %44 = select i1 %43, i64 %42, i64 0, !dbg !179
  %45 = load i32, ptr %0, align 4, !dbg !179
  store i32 %45, ptr %16, align 4, !dbg !179
  store i32 %45, ptr %14, align 4, !dbg !179
  %46 = sext i32 %45 to i64, !dbg !179
  %47 = icmp sgt i64 %46, 0, !dbg !179
  %48 = select i1 %47, i64 %46, i64 0, !dbg !179
  %49 = mul i64 %44, 1, !dbg !179
  %50 = mul i64 %49, %48, !dbg !179
  %51 = alloca i32, i64 %50, align 4, !dbg !179
    #dbg_value(i64 %44, !205, !DIExpression(), !179)
    #dbg_value(i64 %48, !206, !DIExpression(), !179)
    #dbg_declare(ptr %51, !207, !DIExpression(), !179)
  %52 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 2, i8 9, i8 0, i8 0, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef], [3 x i64] undef] }, i64 %44, 7, 0, 1, !dbg !179
  %53 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %52, i64 4, 7, 0, 2, !dbg !179
  %54 = mul i64 4, %44, !dbg !179
  %55 = mul i64 1, %44, !dbg !179
  %56 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %53, i64 1, 7, 1, 0, !dbg !179
  %57 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %56, i64 %48, 7, 1, 1, !dbg !179
  %58 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %57, i64 %54, 7, 1, 2, !dbg !179
  %59 = mul i64 %54, %48, !dbg !179
  %60 = mul i64 %55, %48, !dbg !179
  %61 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %58, ptr %51, 0, !dbg !179
  store { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %61, ptr %7, align 8, !dbg !179
  store i32 1, ptr %9, align 4, !dbg !212
  %62 = load i32, ptr %0, align 4, !dbg !212
  %63 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 0, !dbg !213
  %64 = load i64, ptr %63, align 8, !dbg !213
  %65 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 1, !dbg !213
  %66 = load i64, ptr %65, align 8, !dbg !213
  %67 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 2, !dbg !213
  %68 = load i64, ptr %67, align 8, !dbg !213
  %69 = sub i64 %66, 1, !dbg !213
  %70 = mul i64 %68, %66, !dbg !213
  %71 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 1, i32 0, !dbg !213
  %72 = load i64, ptr %71, align 8, !dbg !213
  %73 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 1, i32 1, !dbg !213
  %74 = load i64, ptr %73, align 8, !dbg !213
  %75 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 1, i32 2, !dbg !213
  %76 = load i64, ptr %75, align 8, !dbg !213
  %77 = sub i64 %74, 1, !dbg !213
  %78 = sub i64 %69, 0, !dbg !214
  %79 = add i64 %78, 1, !dbg !214
  %80 = mul i64 1, %79, !dbg !214
  %81 = sub i64 %77, 0, !dbg !214
  %82 = add i64 %81, 1, !dbg !214
  %83 = mul i64 %80, %82, !dbg !214
  %84 = mul i64 %83, 4, !dbg !214
  %85 = select i1 false, i32 %62, i32 1, !dbg !214
  %86 = select i1 false, i32 1, i32 %62, !dbg !214
  %87 = sub nsw i32 %86, %85, !dbg !214
  %88 = icmp slt i32 %86, %85, !dbg !214
  %89 = udiv i32 %87, 1, !dbg !214
  %90 = add i32 %89, 1, !dbg !214
  %omp_loop.tripcount = select i1 %88, i32 0, i32 %90, !dbg !214
  %91 = select i1 false, i32 %62, i32 1, !dbg !214
  %92 = select i1 false, i32 1, i32 %62, !dbg !214
  %93 = sub nsw i32 %92, %91, !dbg !214
  %94 = icmp slt i32 %92, %91, !dbg !214
  %95 = udiv i32 %93, 1, !dbg !214
  %96 = add i32 %95, 1, !dbg !214
  %omp_loop.tripcount1 = select i1 %94, i32 0, i32 %96, !dbg !214
  %97 = mul nuw i32 %omp_loop.tripcount, %omp_loop.tripcount1, !dbg !214
  %.dep.arr.addr = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !214
  %.dep.arr.addr18 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !214
  %.dep.arr.addr23 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !214
  br label %entry, !dbg !214

entry:                                            ; preds = %1
  call void @__omp_offloading_fe00_2365d9_kernels__l128(i32 %62, i32 %62, ptr %9, ptr %51, ptr %12, ptr %0, ptr %13, ptr %14, ptr %15), !dbg !214
  %98 = load i32, ptr %9, align 4, !dbg !186
  %99 = load i32, ptr %0, align 4, !dbg !186
  %100 = mul i32 %99, %99, !dbg !186
  %101 = add i32 %100, 1, !dbg !186
  %102 = icmp eq i32 %98, %101, !dbg !186
  %103 = call i32 @_FortranASumInteger4(ptr %7, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 134, i32 0, ptr null), !dbg !186
  %104 = load i32, ptr %0, align 4, !dbg !186
  %105 = add i32 %104, 1, !dbg !186
  %106 = mul i32 %104, %105, !dbg !186
  %107 = sdiv i32 %106, 2, !dbg !186
  %108 = call i32 @__mlir_math_ipowi_i32(i32 %107, i32 2), !dbg !186
  %109 = icmp eq i32 %103, %108, !dbg !186
  %110 = and i1 %102, %109, !dbg !186
  call void @llvm.memmove.p0.p0.i64(ptr %19, ptr @_QQclX7465616D73206469737472696275746520706172616C6C656C20646F, i64 28, i1 false), !dbg !186
  %111 = insertvalue { ptr, i64 } undef, ptr %19, 0, !dbg !186
  %112 = insertvalue { ptr, i64 } %111, i64 28, 1, !dbg !186
  %113 = zext i1 %110 to i32, !dbg !186
  store i32 %113, ptr %20, align 4, !dbg !186
  %114 = extractvalue { ptr, i64 } %112, 0, !dbg !186
  %115 = extractvalue { ptr, i64 } %112, 1, !dbg !186
  call void @_QMchecksPcheck(ptr %114, ptr %20, i64 %115), !dbg !186
  %116 = load i32, ptr %0, align 4, !dbg !186
  %117 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 0, !dbg !215
  %118 = load i64, ptr %117, align 8, !dbg !215
  %119 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 1, !dbg !215
  %120 = load i64, ptr %119, align 8, !dbg !215
  %121 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 2, !dbg !215
  %122 = load i64, ptr %121, align 8, !dbg !215
  %123 = sub i64 %120, 1, !dbg !215
  %124 = sub i64 %123, 0, !dbg !216
  %125 = add i64 %124, 1, !dbg !216
  %126 = mul i64 1, %125, !dbg !216
  %127 = mul i64 %126, 8, !dbg !216
  %128 = sub i64 %69, 0, !dbg !216
  %129 = add i64 %128, 1, !dbg !216
  %130 = mul i64 1, %129, !dbg !216
  %131 = sub i64 %77, 0, !dbg !216
  %132 = add i64 %131, 1, !dbg !216
  %133 = mul i64 %130, %132, !dbg !216
  %134 = mul i64 %133, 4, !dbg !216
  %135 = select i1 false, i32 %116, i32 1, !dbg !216
  %136 = select i1 false, i32 1, i32 %116, !dbg !216
  %137 = sub nsw i32 %136, %135, !dbg !216
  %138 = icmp slt i32 %136, %135, !dbg !216
  %139 = udiv i32 %137, 1, !dbg !216
  %140 = add i32 %139, 1, !dbg !216
  %omp_loop.tripcount2 = select i1 %138, i32 0, i32 %140, !dbg !216
  call void @__omp_offloading_fe00_2365d9_kernels__l135(i32 %116, ptr %35, ptr %51, ptr %9, ptr %12, ptr %0, ptr %13, ptr %16, ptr %17, ptr %18), !dbg !216
  %141 = mul i64 4, %33, !dbg !178
  %142 = icmp sgt i64 %141, 0, !dbg !178
  %143 = select i1 %142, i64 %141, i64 1, !dbg !178
  %144 = call ptr @malloc(i64 %143), !dbg !178
  br label %145, !dbg !178

145:                                              ; preds = %149, %entry
  %146 = phi i64 [ %172, %149 ], [ 1, %entry ], !dbg !178
  %147 = phi i64 [ %173, %149 ], [ %33, %entry ], !dbg !178
  %148 = icmp sgt i64 %147, 0, !dbg !178
  br i1 %148, label %149, label %174, !dbg !178

149:                                              ; preds = %145
  %150 = sub nsw i64 %146, 1, !dbg !178
  %151 = mul nsw i64 %150, 1, !dbg !178
  %152 = mul nsw i64 %151, 1, !dbg !178
  %153 = add nsw i64 %152, 0, !dbg !178
  %154 = mul nsw i64 1, %33, !dbg !178
  %155 = getelementptr double, ptr %35, i64 %153, !dbg !178
  %156 = trunc i64 %146 to i32, !dbg !178
  %157 = load i32, ptr %0, align 4, !dbg !178
  %158 = mul i32 %156, %157, !dbg !178
  %159 = add i32 %157, 1, !dbg !178
  %160 = mul i32 %158, %159, !dbg !178
  %161 = sdiv i32 %160, 2, !dbg !178
  %162 = sitofp i32 %161 to double, !dbg !178
  %163 = load double, ptr %155, align 8, !dbg !178
  %164 = fcmp contract oeq double %163, %162, !dbg !178
  %165 = zext i1 %164 to i32, !dbg !178
  %166 = sub nsw i64 %146, 1, !dbg !178
  %167 = mul nsw i64 %166, 1, !dbg !178
  %168 = mul nsw i64 %167, 1, !dbg !178
  %169 = add nsw i64 %168, 0, !dbg !178
  %170 = mul nsw i64 1, %33, !dbg !178
  %171 = getelementptr i32, ptr %144, i64 %169, !dbg !178
  store i32 %165, ptr %171, align 4, !dbg !178
  %172 = add nsw i64 %146, 1, !dbg !178
  %173 = sub i64 %147, 1, !dbg !178
  br label %145, !dbg !178

174:                                              ; preds = %145
  %175 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %33, 7, 0, 1, !dbg !178
  %176 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %175, i64 4, 7, 0, 2, !dbg !178
  %177 = mul i64 4, %33, !dbg !178
  %178 = mul i64 1, %33, !dbg !178
  %179 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %176, ptr %144, 0, !dbg !178
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %179, ptr %6, align 8, !dbg !178
  %180 = call i1 @_FortranAAll(ptr %6, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 144, i32 1), !dbg !178
  %181 = zext i1 %180 to i32, !dbg !178
  call void @free(ptr %144), !dbg !178
  call void @llvm.memmove.p0.p0.i64(ptr %21, ptr @_QQclX706172616C6C656C20696E2064697374726962757465, i64 22, i1 false), !dbg !178
  %182 = insertvalue { ptr, i64 } undef, ptr %21, 0, !dbg !178
  %183 = insertvalue { ptr, i64 } %182, i64 22, 1, !dbg !178
  store i32 %181, ptr %22, align 4, !dbg !178
  %184 = extractvalue { ptr, i64 } %183, 0, !dbg !178
  %185 = extractvalue { ptr, i64 } %183, 1, !dbg !178
  call void @_QMchecksPcheck(ptr %184, ptr %22, i64 %185), !dbg !178
  store i32 0, ptr %9, align 4, !dbg !217
  call void @__omp_offloading_fe00_2365d9_kernels__l146(ptr %9, ptr %13, ptr %0), !dbg !218
  %186 = load i32, ptr %9, align 4, !dbg !187
  %187 = load i32, ptr %0, align 4, !dbg !187
  %188 = add i32 %187, 1, !dbg !187
  %189 = mul i32 %187, %188, !dbg !187
  %190 = sdiv i32 %189, 2, !dbg !187
  %191 = icmp eq i32 %186, %190, !dbg !187
  call void @llvm.memmove.p0.p0.i64(ptr %23, ptr @_QQclX74617267657420706172616C6C656C20646F, i64 18, i1 false), !dbg !187
  %192 = insertvalue { ptr, i64 } undef, ptr %23, 0, !dbg !187
  %193 = insertvalue { ptr, i64 } %192, i64 18, 1, !dbg !187
  %194 = zext i1 %191 to i32, !dbg !187
  store i32 %194, ptr %24, align 4, !dbg !187
  %195 = extractvalue { ptr, i64 } %193, 0, !dbg !187
  %196 = extractvalue { ptr, i64 } %193, 1, !dbg !187
  call void @_QMchecksPcheck(ptr %195, ptr %24, i64 %196), !dbg !187
  store i32 0, ptr %5, align 4, !dbg !177
  %197 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %5, 0, !dbg !177
  store { ptr, i64, i32, i8, i8, i8, i8 } %197, ptr %4, align 8, !dbg !177
  %198 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %10, 0, !dbg !177
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %198, ptr %3, align 8, !dbg !177
  call void @llvm.memcpy.p0.p0.i32(ptr %29, ptr %3, i32 48, i1 false), !dbg !177
  call void @_FortranAAssign(ptr %29, ptr %4, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 153), !dbg !177
  br label %codeRepl, !dbg !219

codeRepl:                                         ; preds = %174
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %10, ptr %gep_, align 8
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @58), !dbg !219
  %199 = call ptr @__kmpc_omp_task_alloc(ptr @58, i32 %omp_global_thread_num, i32 0, i64 40, i64 8, ptr @.omp_target_task_proxy_func), !dbg !219
  %200 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %199, i32 0, i32 0, !dbg !219
  %201 = load ptr, ptr %200, align 8, !dbg !219
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %201, ptr align 1 %structArg, i64 8, i1 false), !dbg !219
  %202 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %.dep.arr.addr, i64 0, i64 0, !dbg !219
  %203 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %202, i32 0, i32 0, !dbg !219
  %204 = ptrtoint ptr %10 to i64, !dbg !219
  store i64 %204, ptr %203, align 8, !dbg !219
  %205 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %202, i32 0, i32 1, !dbg !219
  store i64 8, ptr %205, align 8, !dbg !219
  %206 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %202, i32 0, i32 2, !dbg !219
  store i8 3, ptr %206, align 1, !dbg !219
  call void @__kmpc_omp_wait_deps(ptr @58, i32 %omp_global_thread_num, i32 1, ptr %.dep.arr.addr, i32 0, ptr null), !dbg !219
  call void @__kmpc_omp_task_begin_if0(ptr @58, i32 %omp_global_thread_num, ptr %199), !dbg !219
  call void @.omp_target_task_proxy_func(i32 %omp_global_thread_num, ptr %199), !dbg !219
  call void @__kmpc_omp_task_complete_if0(ptr @58, i32 %omp_global_thread_num, ptr %199), !dbg !219
  br label %target.task.cont

target.task.cont:                                 ; preds = %codeRepl
  br label %codeRepl13, !dbg !220

codeRepl13:                                       ; preds = %target.task.cont
  %gep_15 = getelementptr { ptr, ptr }, ptr %structArg14, i32 0, i32 0
  store ptr %10, ptr %gep_15, align 8
  %gep_16 = getelementptr { ptr, ptr }, ptr %structArg14, i32 0, i32 1
  store ptr %0, ptr %gep_16, align 8
  %omp_global_thread_num17 = call i32 @__kmpc_global_thread_num(ptr @60), !dbg !220
  %207 = call ptr @__kmpc_omp_task_alloc(ptr @60, i32 %omp_global_thread_num17, i32 0, i64 40, i64 16, ptr @.omp_target_task_proxy_func.6), !dbg !220
  %208 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %207, i32 0, i32 0, !dbg !220
  %209 = load ptr, ptr %208, align 8, !dbg !220
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %209, ptr align 1 %structArg14, i64 16, i1 false), !dbg !220
  %210 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %.dep.arr.addr18, i64 0, i64 0, !dbg !220
  %211 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %210, i32 0, i32 0, !dbg !220
  %212 = ptrtoint ptr %10 to i64, !dbg !220
  store i64 %212, ptr %211, align 8, !dbg !220
  %213 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %210, i32 0, i32 1, !dbg !220
  store i64 8, ptr %213, align 8, !dbg !220
  %214 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %210, i32 0, i32 2, !dbg !220
  store i8 3, ptr %214, align 1, !dbg !220
  call void @__kmpc_omp_wait_deps(ptr @60, i32 %omp_global_thread_num17, i32 1, ptr %.dep.arr.addr18, i32 0, ptr null), !dbg !220
  call void @__kmpc_omp_task_begin_if0(ptr @60, i32 %omp_global_thread_num17, ptr %207), !dbg !220
  call void @.omp_target_task_proxy_func.6(i32 %omp_global_thread_num17, ptr %207), !dbg !220
  call void @__kmpc_omp_task_complete_if0(ptr @60, i32 %omp_global_thread_num17, ptr %207), !dbg !220
  br label %target.task.cont7

target.task.cont7:                                ; preds = %codeRepl13
  br label %codeRepl19, !dbg !221

codeRepl19:                                       ; preds = %target.task.cont7
  %gep_21 = getelementptr { ptr }, ptr %structArg20, i32 0, i32 0
  store ptr %10, ptr %gep_21, align 8
  %omp_global_thread_num22 = call i32 @__kmpc_global_thread_num(ptr @62), !dbg !221
  %215 = call ptr @__kmpc_omp_task_alloc(ptr @62, i32 %omp_global_thread_num22, i32 0, i64 40, i64 8, ptr @.omp_target_task_proxy_func.8), !dbg !221
  %216 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %215, i32 0, i32 0, !dbg !221
  %217 = load ptr, ptr %216, align 8, !dbg !221
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %217, ptr align 1 %structArg20, i64 8, i1 false), !dbg !221
  %218 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %.dep.arr.addr23, i64 0, i64 0, !dbg !221
  %219 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %218, i32 0, i32 0, !dbg !221
  %220 = ptrtoint ptr %10 to i64, !dbg !221
  store i64 %220, ptr %219, align 8, !dbg !221
  %221 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %218, i32 0, i32 1, !dbg !221
  store i64 8, ptr %221, align 8, !dbg !221
  %222 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %218, i32 0, i32 2, !dbg !221
  store i8 1, ptr %222, align 1, !dbg !221
  call void @__kmpc_omp_wait_deps(ptr @62, i32 %omp_global_thread_num22, i32 1, ptr %.dep.arr.addr23, i32 0, ptr null), !dbg !221
  call void @__kmpc_omp_task_begin_if0(ptr @62, i32 %omp_global_thread_num22, ptr %215), !dbg !221
  call void @.omp_target_task_proxy_func.8(i32 %omp_global_thread_num22, ptr %215), !dbg !221
  call void @__kmpc_omp_task_complete_if0(ptr @62, i32 %omp_global_thread_num22, ptr %215), !dbg !221
  br label %target.task.cont12

target.task.cont12:                               ; preds = %codeRepl19
  %223 = call ptr @malloc(i64 8), !dbg !176
  %224 = load i32, ptr %0, align 4, !dbg !176
  %225 = add i32 %224, 2, !dbg !176
  %226 = getelementptr i32, ptr %223, i64 0, !dbg !176
  store i32 %225, ptr %226, align 4, !dbg !176
  %227 = load i32, ptr %0, align 4, !dbg !176
  %228 = add i32 %227, 1, !dbg !176
  %229 = getelementptr i32, ptr %223, i64 1, !dbg !176
  store i32 %228, ptr %229, align 4, !dbg !176
  %230 = call ptr @malloc(i64 8), !dbg !176
  br label %231, !dbg !176

231:                                              ; preds = %235, %target.task.cont12
  %232 = phi i64 [ %255, %235 ], [ 1, %target.task.cont12 ], !dbg !176
  %233 = phi i64 [ %256, %235 ], [ 2, %target.task.cont12 ], !dbg !176
  %234 = icmp sgt i64 %233, 0, !dbg !176
  br i1 %234, label %235, label %257, !dbg !176

235:                                              ; preds = %231
  %236 = sub nsw i64 %232, 1, !dbg !176
  %237 = mul nsw i64 %236, 1, !dbg !176
  %238 = mul nsw i64 %237, 1, !dbg !176
  %239 = add nsw i64 %238, 0, !dbg !176
  %240 = getelementptr i32, ptr %10, i64 %239, !dbg !176
  %241 = sub nsw i64 %232, 1, !dbg !176
  %242 = mul nsw i64 %241, 1, !dbg !176
  %243 = mul nsw i64 %242, 1, !dbg !176
  %244 = add nsw i64 %243, 0, !dbg !176
  %245 = getelementptr i32, ptr %223, i64 %244, !dbg !176
  %246 = load i32, ptr %245, align 4, !dbg !176
  %247 = load i32, ptr %240, align 4, !dbg !176
  %248 = icmp eq i32 %247, %246, !dbg !176
  %249 = zext i1 %248 to i32, !dbg !176
  %250 = sub nsw i64 %232, 1, !dbg !176
  %251 = mul nsw i64 %250, 1, !dbg !176
  %252 = mul nsw i64 %251, 1, !dbg !176
  %253 = add nsw i64 %252, 0, !dbg !176
  %254 = getelementptr i32, ptr %230, i64 %253, !dbg !176
  store i32 %249, ptr %254, align 4, !dbg !176
  %255 = add nsw i64 %232, 1, !dbg !176
  %256 = sub i64 %233, 1, !dbg !176
  br label %231, !dbg !176

257:                                              ; preds = %231
  %258 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %230, 0, !dbg !176
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %258, ptr %2, align 8, !dbg !176
  %259 = call i1 @_FortranAAll(ptr %2, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 163, i32 1), !dbg !176
  %260 = zext i1 %259 to i32, !dbg !176
  call void @free(ptr %230), !dbg !176
  call void @llvm.memmove.p0.p0.i64(ptr %25, ptr @_QQclX646570656E6420616E64206E6F77616974, i64 17, i1 false), !dbg !176
  %261 = insertvalue { ptr, i64 } undef, ptr %25, 0, !dbg !176
  %262 = insertvalue { ptr, i64 } %261, i64 17, 1, !dbg !176
  store i32 %260, ptr %26, align 4, !dbg !176
  %263 = extractvalue { ptr, i64 } %262, 0, !dbg !176
  %264 = extractvalue { ptr, i64 } %262, 1, !dbg !176
  call void @_QMchecksPcheck(ptr %263, ptr %26, i64 %264), !dbg !176
  call void @free(ptr %223), !dbg !176
  call void @__omp_offloading_fe00_2365d9_kernels__l164(ptr %11), !dbg !222
  %265 = load i32, ptr %11, align 4, !dbg !188
  %266 = icmp eq i32 %265, 1, !dbg !188
  call void @llvm.memmove.p0.p0.i64(ptr %27, ptr @_QQclX7468726561645F6C696D6974, i64 12, i1 false), !dbg !188
  %267 = insertvalue { ptr, i64 } undef, ptr %27, 0, !dbg !188
  %268 = insertvalue { ptr, i64 } %267, i64 12, 1, !dbg !188
  %269 = zext i1 %266 to i32, !dbg !188
  store i32 %269, ptr %28, align 4, !dbg !188
  %270 = extractvalue { ptr, i64 } %268, 0, !dbg !188
  %271 = extractvalue { ptr, i64 } %268, 1, !dbg !188
  call void @_QMchecksPcheck(ptr %270, ptr %28, i64 %271), !dbg !188
  ret void, !dbg !223
}

define internal void @kernels_..omp_par.7(i32 %global.tid.val11, ptr %0) !dbg !224 {
target.task.alloca9:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !227
    #dbg_declare(ptr %loadgep_, !228, !DIExpression(), !229)
  br label %target.task.body8, !dbg !230

target.task.body8:                                ; preds = %target.task.alloca9
  call void @__omp_offloading_fe00_2365d9_kernels__l160(ptr %loadgep_), !dbg !230
  br label %target.task.cont12.exitStub, !dbg !230

target.task.cont12.exitStub:                      ; preds = %target.task.body8
  ret void
}

define internal void @kernels_..omp_par.5(i32 %global.tid.val6, ptr %0) !dbg !231 {
target.task.alloca4:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !227
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !232
    #dbg_declare(ptr %loadgep_, !233, !DIExpression(), !234)
    #dbg_declare(ptr %loadgep_2, !235, !DIExpression(), !236)
  br label %target.task.body3, !dbg !237

target.task.body3:                                ; preds = %target.task.alloca4
  call void @__omp_offloading_fe00_2365d9_kernels__l157(ptr %loadgep_, ptr %loadgep_2), !dbg !237
  br label %target.task.cont7.exitStub, !dbg !237

target.task.cont7.exitStub:                       ; preds = %target.task.body3
  ret void
}

define internal void @kernels_..omp_par(i32 %global.tid.val, ptr %0) !dbg !238 {
target.task.alloca:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !227
    #dbg_declare(ptr %loadgep_, !239, !DIExpression(), !240)
  br label %target.task.body, !dbg !241

target.task.body:                                 ; preds = %target.task.alloca
  call void @__omp_offloading_fe00_2365d9_kernels__l154(ptr %loadgep_), !dbg !241
  br label %target.task.cont.exitStub, !dbg !241

target.task.cont.exitStub:                        ; preds = %target.task.body
  ret void
}

define void @_QQmain() !dbg !242 {
  %1 = alloca i32, i64 1, align 4, !dbg !249
  %2 = alloca i32, i64 1, align 4, !dbg !250
  %3 = alloca i32, i64 1, align 4, !dbg !251
  %4 = alloca i32, i64 1, align 4, !dbg !252
    #dbg_declare(ptr %1, !253, !DIExpression(), !249)
  %5 = call i32 @is_apart_(), !dbg !254
  store i32 %5, ptr %1, align 4, !dbg !254
  %6 = load i32, ptr %1, align 4, !dbg !255
  %7 = icmp ne i32 %6, 0, !dbg !255
  br i1 %7, label %8, label %12, !dbg !255

8:                                                ; preds = %0
  %9 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX286129, i64 3, ptr null, i32 6, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 176), !dbg !256
  %10 = call i1 @_FortranAioOutputAscii(ptr %9, ptr @_QQclX6F6E206120646576696365, i64 11), !dbg !257
  %11 = call i32 @_FortranAioEndIoStatement(ptr %9), !dbg !256
  br label %12, !dbg !255

12:                                               ; preds = %8, %0
  store i32 8, ptr %2, align 4, !dbg !250
  call void @maps_(ptr %2, ptr %1), !dbg !250
  store i32 1, ptr %3, align 4, !dbg !251
  call void @residence_(ptr %3, ptr %1), !dbg !251
  store i32 12, ptr %4, align 4, !dbg !252
  call void @kernels_(ptr %4), !dbg !252
  call void @_QMchecksPreport(), !dbg !258
  ret void, !dbg !259
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32)

declare zeroext i1 @_FortranAioOutputAscii(ptr, ptr, i64)

declare i32 @_FortranAioEndIoStatement(ptr)

declare zeroext i1 @_FortranAioOutputInteger32(ptr, i32)

declare !dbg !260 double @omp_get_wtime()

declare !dbg !264 void @_FortranAInitialize(ptr, ptr, i32)

declare !dbg !269 void @_FortranADestroyWithoutFinalization(ptr)

declare !dbg !272 void @_FortranADestroy(ptr)

declare !dbg !273 void @_FortranATransfer(ptr, ptr, ptr, ptr, i32)

declare !dbg !276 i32 @omp_get_num_threads()

declare !dbg !279 void @_FortranAProgramStart(i32, ptr, ptr, ptr)

declare !dbg !282 void @_FortranAProgramEndStatement()

define i32 @main(i32 %0, ptr %1, ptr %2) !dbg !284 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !287
  call void @_QQmain(), !dbg !287
  call void @_FortranAProgramEndStatement(), !dbg !287
  ret i32 0, !dbg !287
}

declare !dbg !288 zeroext i1 @_FortranAAll(ptr, ptr, i32, i32)

declare !dbg !292 i32 @_FortranASumInteger4(ptr, ptr, i32, i32, ptr)

declare !dbg !295 void @_FortranAAssign(ptr, ptr, ptr, i32)

declare !dbg !298 void @_FortranAAssignTemporary(ptr, ptr, ptr, i32)

define linkonce_odr i32 @__mlir_math_ipowi_i32(i32 %0, i32 %1) comdat {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %4, label %5

4:                                                ; preds = %2
  ret i32 1

5:                                                ; preds = %2
  %6 = icmp sle i32 %1, 0
  br i1 %6, label %7, label %21

7:                                                ; preds = %5
  %8 = icmp eq i32 %0, 0
  br i1 %8, label %9, label %10

9:                                                ; preds = %7
  ret i32 poison

10:                                               ; preds = %7
  %11 = icmp eq i32 %0, 1
  br i1 %11, label %12, label %13

12:                                               ; preds = %10
  ret i32 1

13:                                               ; preds = %10
  %14 = icmp eq i32 %0, -1
  br i1 %14, label %15, label %20

15:                                               ; preds = %13
  %16 = and i32 %1, 1
  %17 = icmp ne i32 %16, 0
  br i1 %17, label %18, label %19

18:                                               ; preds = %15
  ret i32 -1

19:                                               ; preds = %15
  ret i32 1

20:                                               ; preds = %13
  ret i32 0

21:                                               ; preds = %34, %5
  %22 = phi i32 [ %30, %34 ], [ 1, %5 ]
  %23 = phi i32 [ %35, %34 ], [ %0, %5 ]
  %24 = phi i32 [ %31, %34 ], [ %1, %5 ]
  %25 = and i32 %24, 1
  %26 = icmp ne i32 %25, 0
  br i1 %26, label %27, label %29

27:                                               ; preds = %21
  %28 = mul i32 %22, %23
  br label %29

29:                                               ; preds = %27, %21
  %30 = phi i32 [ %28, %27 ], [ %22, %21 ]
  %31 = lshr i32 %24, 1
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %33, label %34

33:                                               ; preds = %29
  ret i32 %30

34:                                               ; preds = %29
  %35 = mul i32 %23, %23
  br label %21
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #0

define internal void @__omp_offloading_fe00_2365d9_is_apart__l31(ptr %0) !dbg !299 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !302, !DIExpression(), !303)
  %1 = getelementptr i32, ptr %0, i64 0, !dbg !304
  store i32 1, ptr %1, align 4, !dbg !304
  br label %omp.region.cont, !dbg !305

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #0

define internal void @__omp_offloading_fe00_2365d9_maps__l46(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5) !dbg !306 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target3:                                      ; preds = %omp.target1
  store i32 %28, ptr %5, align 4, !dbg !317
  %6 = getelementptr i32, ptr %2, i64 7, !dbg !318
  store i32 9, ptr %6, align 4, !dbg !318
  br label %omp.region.cont, !dbg !319

omp.target2:                                      ; preds = %omp.target1
  store i32 %28, ptr %5, align 4, !dbg !320
  call void @llvm.memcpy.p0.p0.i32(ptr %31, ptr %1, i32 48, i1 false), !dbg !317
  %7 = load i32, ptr %5, align 4, !dbg !317
  %8 = sext i32 %7 to i64, !dbg !317
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %31, i32 0, i32 0, !dbg !317
  %10 = load ptr, ptr %9, align 8, !dbg !317
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %31, i32 0, i32 7, i64 0, i32 0, !dbg !317
  %12 = load i64, ptr %11, align 8, !dbg !317
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %31, i32 0, i32 7, i64 0, i32 1, !dbg !317
  %14 = load i64, ptr %13, align 8, !dbg !317
  %15 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %31, i32 0, i32 7, i64 0, i32 2, !dbg !317
  %16 = load i64, ptr %15, align 8, !dbg !317
  %17 = sub nsw i64 %8, %12, !dbg !317
  %18 = mul nsw i64 %17, 1, !dbg !317
  %19 = mul nsw i64 %18, 1, !dbg !317
  %20 = add nsw i64 %19, 0, !dbg !317
  %21 = mul nsw i64 1, %14, !dbg !317
  %22 = getelementptr i32, ptr %10, i64 %20, !dbg !317
  %23 = load i32, ptr %22, align 4, !dbg !317
  %24 = sub i32 0, %23, !dbg !317
  store i32 %24, ptr %22, align 4, !dbg !317
  %25 = load i32, ptr %5, align 4, !dbg !317
  %26 = add nsw i32 %25, 1, !dbg !317
  %27 = sub i64 %29, 1, !dbg !320
  br label %omp.target1, !dbg !320

omp.target1:                                      ; preds = %omp.target2, %omp.target
  %28 = phi i32 [ %26, %omp.target2 ], [ 3, %omp.target ], !dbg !320
  %29 = phi i64 [ %27, %omp.target2 ], [ 3, %omp.target ], !dbg !320
  %30 = icmp sgt i64 %29, 0, !dbg !320
  br i1 %30, label %omp.target2, label %omp.target3, !dbg !320

omp.target:                                       ; preds = %outlined.body
  %31 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !317
    #dbg_declare(ptr %0, !321, !DIExpression(), !322)
    #dbg_declare(ptr %1, !323, !DIExpression(), !324)
    #dbg_declare(ptr %2, !325, !DIExpression(), !326)
    #dbg_declare(ptr %3, !327, !DIExpression(), !328)
    #dbg_declare(ptr %4, !329, !DIExpression(), !330)
    #dbg_declare(ptr %5, !331, !DIExpression(), !332)
  %32 = load i32, ptr %4, align 4, !dbg !333
  %33 = add i32 %32, 6, !dbg !333
  store i32 %33, ptr %0, align 4, !dbg !333
  store i32 0, ptr %4, align 4, !dbg !334
  br label %omp.target1, !dbg !320

omp.region.cont:                                  ; preds = %omp.target3
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #0

define internal void @__omp_offloading_fe00_2365d9_maps__l56(ptr %0) !dbg !335 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !344
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !345
    #dbg_declare(ptr %0, !346, !DIExpression(), !347)
  %3 = getelementptr %_QMshapesTbody, ptr %0, i32 0, i32 0, !dbg !345
  %4 = load i32, ptr %3, align 4, !dbg !345
  %5 = sitofp i32 %4 to float, !dbg !345
  %6 = getelementptr %_QMshapesTbody, ptr %0, i32 0, i32 2, !dbg !345
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %6, i32 48, i1 false), !dbg !345
  %7 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0, !dbg !345
  %8 = load ptr, ptr %7, align 8, !dbg !345
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0, !dbg !345
  %10 = load i64, ptr %9, align 8, !dbg !345
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1, !dbg !345
  %12 = load i64, ptr %11, align 8, !dbg !345
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2, !dbg !345
  %14 = load i64, ptr %13, align 8, !dbg !345
  %15 = sub nsw i64 2, %10, !dbg !345
  %16 = mul nsw i64 %15, 1, !dbg !345
  %17 = mul nsw i64 %16, 1, !dbg !345
  %18 = add nsw i64 %17, 0, !dbg !345
  %19 = mul nsw i64 1, %12, !dbg !345
  %20 = getelementptr float, ptr %8, i64 %18, !dbg !345
  %21 = load float, ptr %20, align 4, !dbg !345
  %22 = fadd contract float %5, %21, !dbg !345
  %23 = getelementptr %_QMshapesTbody, ptr %0, i32 0, i32 1, !dbg !345
  %24 = getelementptr float, ptr %23, i64 3, !dbg !345
  store float %22, ptr %24, align 4, !dbg !345
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %6, i32 48, i1 false), !dbg !344
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 0, !dbg !344
  %26 = load ptr, ptr %25, align 8, !dbg !344
  %27 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 0, !dbg !344
  %28 = load i64, ptr %27, align 8, !dbg !344
  %29 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 1, !dbg !344
  %30 = load i64, ptr %29, align 8, !dbg !344
  %31 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 2, !dbg !344
  %32 = load i64, ptr %31, align 8, !dbg !344
  %33 = sub nsw i64 1, %28, !dbg !344
  %34 = mul nsw i64 %33, 1, !dbg !344
  %35 = mul nsw i64 %34, 1, !dbg !344
  %36 = add nsw i64 %35, 0, !dbg !344
  %37 = mul nsw i64 1, %30, !dbg !344
  %38 = getelementptr float, ptr %26, i64 %36, !dbg !344
  store float 0.000000e+00, ptr %38, align 4, !dbg !344
  br label %omp.region.cont, !dbg !348

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_maps__l60(ptr %0) !dbg !349 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !357, !DIExpression(), !358)
  %1 = getelementptr %_QMshapesTbody, ptr %0, i32 0, i32 3, !dbg !359
  %2 = load i32, ptr %1, align 4, !dbg !359
  %3 = add i32 %2, 1, !dbg !359
  store i32 %3, ptr %1, align 4, !dbg !359
  br label %omp.region.cont, !dbg !360

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_maps__l65(ptr %0) !dbg !361 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !369
    #dbg_declare(ptr %0, !370, !DIExpression(), !371)
  %2 = getelementptr %_QMshapesTlist, ptr %0, i32 0, i32 1, !dbg !369
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %2, i32 48, i1 false), !dbg !369
  %3 = getelementptr %_QMshapesTlist, ptr %0, i32 0, i32 0, !dbg !369
  %4 = load i32, ptr %3, align 4, !dbg !369
  %5 = sext i32 %4 to i64, !dbg !369
  %6 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 0, !dbg !369
  %7 = load ptr, ptr %6, align 8, !dbg !369
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 0, !dbg !369
  %9 = load i64, ptr %8, align 8, !dbg !369
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 1, !dbg !369
  %11 = load i64, ptr %10, align 8, !dbg !369
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 2, !dbg !369
  %13 = load i64, ptr %12, align 8, !dbg !369
  %14 = sub nsw i64 %5, %9, !dbg !369
  %15 = mul nsw i64 %14, 1, !dbg !369
  %16 = mul nsw i64 %15, 1, !dbg !369
  %17 = add nsw i64 %16, 0, !dbg !369
  %18 = mul nsw i64 1, %11, !dbg !369
  %19 = getelementptr i32, ptr %7, i64 %17, !dbg !369
  store i32 1, ptr %19, align 4, !dbg !369
  store i32 9, ptr %3, align 4, !dbg !372
  br label %omp.region.cont, !dbg !373

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_maps__l70(ptr %0) !dbg !374 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca i32, i64 1, align 4, !dbg !382
    #dbg_declare(ptr %0, !383, !DIExpression(), !384)
    #dbg_declare(ptr @_QMshapesElinked, !385, !DIExpression(), !386)
  store i32 2, ptr %1, align 4, !dbg !382
  %2 = call i32 @_QMshapesPscaled(ptr %1), !dbg !382
  %3 = load i32, ptr @_QMshapesElinked, align 4, !dbg !382
  %4 = add i32 %2, %3, !dbg !382
  store i32 %4, ptr %0, align 4, !dbg !382
  br label %omp.region.cont, !dbg !387

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_maps__l75(ptr %0) !dbg !388 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca i32, i64 1, align 4, !dbg !394
    #dbg_declare(ptr %0, !395, !DIExpression(), !396)
  store i32 2, ptr %1, align 4, !dbg !394
  %2 = call i32 @_QMshapesPscaled(ptr %1), !dbg !394
  store i32 %2, ptr %0, align 4, !dbg !394
  br label %omp.region.cont, !dbg !397

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_residence__l92(ptr %0) !dbg !398 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !407, !DIExpression(), !408)
  %1 = getelementptr i32, ptr %0, i64 1, !dbg !409
  %2 = load i32, ptr %1, align 4, !dbg !409
  %3 = add i32 %2, 10, !dbg !409
  %4 = getelementptr i32, ptr %0, i64 0, !dbg !409
  store i32 %3, ptr %4, align 4, !dbg !409
  br label %omp.region.cont, !dbg !410

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #1

; Function Attrs: convergent nounwind
declare i32 @__kmpc_omp_taskwait(ptr, i32) #2

define internal void @__omp_offloading_fe00_2365d9_residence__l102(ptr %0, ptr %1) !dbg !411 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !420, !DIExpression(), !421)
    #dbg_declare(ptr %1, !422, !DIExpression(), !423)
  %2 = getelementptr i32, ptr %0, i64 2, !dbg !424
  store i32 7, ptr %2, align 4, !dbg !424
  br label %omp.region.cont, !dbg !425

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_residence__l109(ptr %0, ptr %1, ptr %2) !dbg !426 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !435
    #dbg_declare(ptr %0, !436, !DIExpression(), !437)
    #dbg_declare(ptr %1, !438, !DIExpression(), !439)
    #dbg_declare(ptr %2, !440, !DIExpression(), !441)
  %4 = ptrtoint ptr %1 to i64, !dbg !442
  %5 = getelementptr i64, ptr %0, i64 0, !dbg !442
  store i64 %4, ptr %5, align 8, !dbg !442
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %2, i32 48, i1 false), !dbg !435
  %6 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 0, !dbg !435
  %7 = load ptr, ptr %6, align 8, !dbg !435
  %8 = ptrtoint ptr %7 to i64, !dbg !435
  %9 = getelementptr i64, ptr %0, i64 1, !dbg !435
  store i64 %8, ptr %9, align 8, !dbg !435
  %10 = getelementptr i64, ptr %0, i64 2, !dbg !443
  store i64 %4, ptr %10, align 8, !dbg !443
  br label %omp.region.cont, !dbg !444

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_residence__l114(ptr %0) !dbg !445 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !452, !DIExpression(), !453)
  %1 = getelementptr i32, ptr %0, i64 3, !dbg !454
  store i32 44, ptr %1, align 4, !dbg !454
  br label %omp.region.cont, !dbg !455

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_kernels__l128(i32 %0, i32 %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8) !dbg !456 {
entry:
  %structArg = alloca { i32, i64, i64, ptr, ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %9 = load i32, ptr %8, align 4, !dbg !466
  %10 = load i32, ptr %7, align 4, !dbg !466
  %11 = sext i32 %9 to i64, !dbg !466
  %12 = icmp sgt i64 %11, 0, !dbg !466
  %13 = sext i32 %10 to i64, !dbg !466
  %14 = icmp sgt i64 %13, 0, !dbg !466
  %15 = select i1 %14, i64 %13, i64 0, !dbg !466
  %16 = select i1 %12, i64 %11, i64 0, !dbg !466
    #dbg_declare(ptr %2, !467, !DIExpression(), !468)
    #dbg_value(i64 %16, !469, !DIExpression(), !466)
    #dbg_value(i64 %15, !470, !DIExpression(), !466)
    #dbg_declare(ptr %3, !471, !DIExpression(), !466)
    #dbg_declare(ptr %4, !476, !DIExpression(), !477)
    #dbg_declare(ptr %5, !478, !DIExpression(), !479)
    #dbg_declare(ptr %6, !480, !DIExpression(), !481)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @33), !dbg !482
  call void @__kmpc_push_num_teams_51(ptr @33, i32 %omp_global_thread_num, i32 2, i32 2, i32 0), !dbg !482
  br label %codeRepl, !dbg !482

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { i32, i64, i64, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store i32 %0, ptr %gep_, align 4
  %gep_43 = getelementptr { i32, i64, i64, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store i64 %16, ptr %gep_43, align 8
  %gep_44 = getelementptr { i32, i64, i64, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store i64 %15, ptr %gep_44, align 8
  %gep_45 = getelementptr { i32, i64, i64, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %2, ptr %gep_45, align 8
  %gep_46 = getelementptr { i32, i64, i64, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %3, ptr %gep_46, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @33, i32 1, ptr @__omp_offloading_fe00_2365d9_kernels__l128..omp_par.3, ptr %structArg), !dbg !482
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont, !dbg !482

omp.region.cont:                                  ; preds = %teams.exit
  ret void, !dbg !482
}

define internal void @__omp_offloading_fe00_2365d9_kernels__l128..omp_par.3(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) !dbg !483 {
teams.alloca:
  %gep_ = getelementptr { i32, i64, i64, ptr, ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load i32, ptr %gep_, align 4
  %gep_1 = getelementptr { i32, i64, i64, ptr, ptr }, ptr %data, i32 0, i32 1
  %loadgep_2 = load i64, ptr %gep_1, align 8
  %gep_3 = getelementptr { i32, i64, i64, ptr, ptr }, ptr %data, i32 0, i32 2
  %loadgep_4 = load i64, ptr %gep_3, align 8
  %gep_5 = getelementptr { i32, i64, i64, ptr, ptr }, ptr %data, i32 0, i32 3
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !232
  %gep_7 = getelementptr { i32, i64, i64, ptr, ptr }, ptr %data, i32 0, i32 4
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !232
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %.reloaded = alloca i32, align 4, !dbg !484
  %.reloaded39 = alloca i64, align 8, !dbg !484
  %.reloaded40 = alloca i64, align 8, !dbg !484
    #dbg_value(i64 %loadgep_2, !485, !DIExpression(), !486)
    #dbg_value(i64 %loadgep_4, !487, !DIExpression(), !486)
    #dbg_declare(ptr %loadgep_6, !488, !DIExpression(), !489)
    #dbg_declare(ptr %loadgep_8, !490, !DIExpression(), !486)
  br label %teams.body, !dbg !484

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region, !dbg !484

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @33), !dbg !484
  store i32 %loadgep_, ptr %.reloaded, align 4
  store i64 %loadgep_2, ptr %.reloaded39, align 8
  store i64 %loadgep_4, ptr %.reloaded40, align 8
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_.reloaded = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %.reloaded, ptr %gep_.reloaded, align 8
  %gep_.reloaded39 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %.reloaded39, ptr %gep_.reloaded39, align 8
  %gep_.reloaded40 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %.reloaded40, ptr %gep_.reloaded40, align 8
  %gep_9 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %loadgep_6, ptr %gep_9, align 8
  %gep_42 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %loadgep_8, ptr %gep_42, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @33, i32 1, ptr @__omp_offloading_fe00_2365d9_kernels__l128..omp_par, ptr %structArg), !dbg !484
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1, !dbg !484

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub, !dbg !484

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_2365d9_kernels__l128..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 !dbg !491 {
omp.par.entry:
  %gep_.reloaded = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_.reloaded = load ptr, ptr %gep_.reloaded, align 8, !align !227
  %gep_.reloaded39 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_.reloaded39 = load ptr, ptr %gep_.reloaded39, align 8, !align !492
  %gep_.reloaded40 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_.reloaded40 = load ptr, ptr %gep_.reloaded40, align 8, !align !492
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !232
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !232
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %omp.private.alloc4 = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array30 = alloca [1 x ptr], align 8
  %3 = load i32, ptr %loadgep_.reloaded, align 4
  %4 = load i64, ptr %loadgep_.reloaded39, align 8
  %5 = load i64, ptr %loadgep_.reloaded40, align 8
    #dbg_declare(ptr %loadgep_, !493, !DIExpression(), !494)
    #dbg_declare(ptr %loadgep_2, !495, !DIExpression(), !496)
  %p.lastiter = alloca i32, align 4, !dbg !497
  %p.lowerbound = alloca i32, align 4, !dbg !497
  %p.upperbound = alloca i32, align 4, !dbg !497
  %p.stride = alloca i32, align 4, !dbg !497
  %6 = alloca i32, align 4, !dbg !497
  %red.array = alloca [1 x ptr], align 8, !dbg !497
  %p.distupperbound = alloca i32, align 4, !dbg !497
  br label %omp.region.after_alloca3

omp.region.after_alloca3:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca3
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region6

omp.par.region6:                                  ; preds = %omp.private.init
    #dbg_declare(ptr %omp.private.alloc, !498, !DIExpression(), !499)
    #dbg_declare(ptr %omp.private.alloc4, !500, !DIExpression(), !501)
  br label %omp.reduction.init, !dbg !497

omp.reduction.init:                               ; preds = %omp.par.region6
  %omp_orig = load i32, ptr %loadgep_, align 4
  store i32 0, ptr %2, align 4, !dbg !497
  br label %distribute.alloca, !dbg !497

distribute.alloca:                                ; preds = %omp.reduction.init
  br label %omp.region.after_alloca9, !dbg !497

omp.region.after_alloca9:                         ; preds = %distribute.alloca
  br label %omp.region.after_alloca7, !dbg !497

omp.region.after_alloca7:                         ; preds = %omp.region.after_alloca9
  br label %distribute.body, !dbg !497

distribute.body:                                  ; preds = %omp.region.after_alloca7
  br label %omp.distribute.region, !dbg !497

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.reduction.init10, !dbg !497

omp.reduction.init10:                             ; preds = %omp.distribute.region
  %omp_orig11 = load i32, ptr %2, align 4, !dbg !497
  store i32 0, ptr %6, align 4, !dbg !497
  br label %omp.wsloop.region, !dbg !497

omp.wsloop.region:                                ; preds = %omp.reduction.init10
  %7 = select i1 false, i32 %3, i32 1, !dbg !497
  %8 = select i1 false, i32 1, i32 %3, !dbg !497
  %9 = sub nsw i32 %8, %7, !dbg !497
  %10 = icmp slt i32 %8, %7, !dbg !497
  %11 = udiv i32 %9, 1, !dbg !497
  %12 = add i32 %11, 1, !dbg !497
  %omp_loop.tripcount = select i1 %10, i32 0, i32 %12, !dbg !497
  br label %omp_loop.preheader, !dbg !497

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %13 = select i1 false, i32 %3, i32 1, !dbg !497
  %14 = select i1 false, i32 1, i32 %3, !dbg !497
  %15 = sub nsw i32 %14, %13, !dbg !497
  %16 = icmp slt i32 %14, %13, !dbg !497
  %17 = udiv i32 %15, 1, !dbg !497
  %18 = add i32 %17, 1, !dbg !497
  %omp_loop.tripcount13 = select i1 %16, i32 0, i32 %18, !dbg !497
  %19 = mul nuw i32 %omp_loop.tripcount, %omp_loop.tripcount13, !dbg !497
  br label %omp_collapsed.preheader, !dbg !497

omp_collapsed.preheader:                          ; preds = %omp_loop.preheader
  store i32 0, ptr %p.lowerbound, align 4, !dbg !497
  %20 = sub i32 %19, 1, !dbg !497
  store i32 %20, ptr %p.upperbound, align 4, !dbg !497
  store i32 1, ptr %p.stride, align 4, !dbg !497
  %omp_global_thread_num25 = call i32 @__kmpc_global_thread_num(ptr @33), !dbg !497
  call void @__kmpc_dist_for_static_init_4u(ptr @33, i32 %omp_global_thread_num25, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.distupperbound, ptr %p.stride, i32 1, i32 0), !dbg !497
  %21 = load i32, ptr %p.lowerbound, align 4, !dbg !497
  %22 = load i32, ptr %p.upperbound, align 4, !dbg !497
  %23 = sub i32 %22, %21, !dbg !497
  %24 = add i32 %23, 1, !dbg !497
  br label %omp_collapsed.header, !dbg !497

omp_collapsed.header:                             ; preds = %omp_collapsed.inc, %omp_collapsed.preheader
  %omp_collapsed.iv = phi i32 [ 0, %omp_collapsed.preheader ], [ %omp_collapsed.next, %omp_collapsed.inc ], !dbg !497
  br label %omp_collapsed.cond, !dbg !497

omp_collapsed.cond:                               ; preds = %omp_collapsed.header
  %omp_collapsed.cmp = icmp ult i32 %omp_collapsed.iv, %24, !dbg !497
  br i1 %omp_collapsed.cmp, label %omp_collapsed.body, label %omp_collapsed.exit, !dbg !497

omp_collapsed.exit:                               ; preds = %omp_collapsed.cond
  call void @__kmpc_for_static_fini(ptr @33, i32 %omp_global_thread_num25), !dbg !497
  %omp_global_thread_num26 = call i32 @__kmpc_global_thread_num(ptr @33), !dbg !497
  call void @__kmpc_barrier(ptr @34, i32 %omp_global_thread_num26), !dbg !497
  br label %omp_collapsed.after, !dbg !497

omp_collapsed.after:                              ; preds = %omp_collapsed.exit
  br label %omp_loop.after, !dbg !497

omp_loop.after:                                   ; preds = %omp_collapsed.after
  br label %omp.region.cont12, !dbg !497

omp.region.cont12:                                ; preds = %omp_loop.after
  %red.array.elem.0 = getelementptr inbounds [1 x ptr], ptr %red.array, i64 0, i64 0, !dbg !497
  store ptr %6, ptr %red.array.elem.0, align 8, !dbg !497
  %omp_global_thread_num27 = call i32 @__kmpc_global_thread_num(ptr @21), !dbg !497
  %reduce = call i32 @__kmpc_reduce(ptr @21, i32 %omp_global_thread_num27, i32 1, i64 8, ptr %red.array, ptr @.omp.reduction.func, ptr @.gomp_critical_user_.reduction.var), !dbg !497
  switch i32 %reduce, label %reduce.finalize [
    i32 1, label %reduce.switch.nonatomic
    i32 2, label %reduce.switch.atomic
  ], !dbg !497

reduce.switch.atomic:                             ; preds = %omp.region.cont12
  unreachable, !dbg !497

reduce.switch.nonatomic:                          ; preds = %omp.region.cont12
  %red.value.0 = load i32, ptr %2, align 4, !dbg !497
  %red.private.value.0 = load i32, ptr %6, align 4, !dbg !497
  %25 = add i32 %red.value.0, %red.private.value.0, !dbg !497
  store i32 %25, ptr %2, align 4, !dbg !497
  call void @__kmpc_end_reduce(ptr @21, i32 %omp_global_thread_num27, ptr @.gomp_critical_user_.reduction.var), !dbg !497
  br label %reduce.finalize, !dbg !497

reduce.finalize:                                  ; preds = %reduce.switch.nonatomic, %omp.region.cont12
  %omp_global_thread_num28 = call i32 @__kmpc_global_thread_num(ptr @21)
  call void @__kmpc_barrier(ptr @35, i32 %omp_global_thread_num28)
  br label %omp.region.cont8

omp.region.cont8:                                 ; preds = %reduce.finalize
  br label %distribute.exit, !dbg !497

distribute.exit:                                  ; preds = %omp.region.cont8
  %red.array.elem.031 = getelementptr inbounds [1 x ptr], ptr %red.array30, i64 0, i64 0
  store ptr %2, ptr %red.array.elem.031, align 8
  %omp_global_thread_num32 = call i32 @__kmpc_global_thread_num(ptr @21)
  %reduce33 = call i32 @__kmpc_reduce(ptr @21, i32 %omp_global_thread_num32, i32 1, i64 8, ptr %red.array30, ptr @.omp.reduction.func.1, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce33, label %reduce.finalize29 [
    i32 1, label %reduce.switch.nonatomic34
    i32 2, label %reduce.switch.atomic35
  ]

reduce.switch.atomic35:                           ; preds = %distribute.exit
  unreachable

reduce.switch.nonatomic34:                        ; preds = %distribute.exit
  %red.value.036 = load i32, ptr %loadgep_, align 4
  %red.private.value.037 = load i32, ptr %2, align 4
  %26 = add i32 %red.value.036, %red.private.value.037, !dbg !497
  store i32 %26, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr @21, i32 %omp_global_thread_num32, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize29

reduce.finalize29:                                ; preds = %reduce.switch.nonatomic34, %distribute.exit
  %omp_global_thread_num38 = call i32 @__kmpc_global_thread_num(ptr @21)
  call void @__kmpc_barrier(ptr @35, i32 %omp_global_thread_num38)
  br label %omp.region.cont5, !dbg !497

omp.region.cont5:                                 ; preds = %reduce.finalize29
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont5
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp_collapsed.body:                               ; preds = %omp_collapsed.cond
  %27 = add i32 %omp_collapsed.iv, %21, !dbg !497
  %28 = urem i32 %27, %omp_loop.tripcount13, !dbg !497
  %29 = udiv i32 %27, %omp_loop.tripcount13, !dbg !497
  br label %omp_loop.body, !dbg !497

omp_loop.body:                                    ; preds = %omp_collapsed.body
  %30 = mul i32 %29, 1, !dbg !497
  %31 = add i32 %30, 1, !dbg !497
  br label %omp_loop.preheader14, !dbg !497

omp_loop.preheader14:                             ; preds = %omp_loop.body
  br label %omp_loop.body17, !dbg !497

omp_loop.body17:                                  ; preds = %omp_loop.preheader14
  %32 = mul i32 %28, 1, !dbg !497
  %33 = add i32 %32, 1, !dbg !497
  br label %omp.loop_nest.region, !dbg !497

omp.loop_nest.region:                             ; preds = %omp_loop.body17
    #dbg_declare(ptr %6, !493, !DIExpression(), !494)
  store i32 %31, ptr %omp.private.alloc, align 4, !dbg !497
  store i32 %33, ptr %omp.private.alloc4, align 4, !dbg !497
  %34 = load i32, ptr %omp.private.alloc4, align 4, !dbg !502
  %35 = load i32, ptr %omp.private.alloc, align 4, !dbg !502
  %36 = mul i32 %34, %35, !dbg !502
  %37 = sext i32 %34 to i64, !dbg !502
  %38 = sext i32 %35 to i64, !dbg !502
  %39 = sub nsw i64 %37, 1, !dbg !502
  %40 = mul nsw i64 %39, 1, !dbg !502
  %41 = mul nsw i64 %40, 1, !dbg !502
  %42 = add nsw i64 %41, 0, !dbg !502
  %43 = mul nsw i64 1, %4, !dbg !502
  %44 = sub nsw i64 %38, 1, !dbg !502
  %45 = mul nsw i64 %44, 1, !dbg !502
  %46 = mul nsw i64 %45, %43, !dbg !502
  %47 = add nsw i64 %46, %42, !dbg !502
  %48 = mul nsw i64 %43, %5, !dbg !502
  %49 = getelementptr i32, ptr %loadgep_2, i64 %47, !dbg !502
  store i32 %36, ptr %49, align 4, !dbg !502
  %50 = load i32, ptr %6, align 4, !dbg !503
  %51 = add i32 %50, 1, !dbg !503
  store i32 %51, ptr %6, align 4, !dbg !503
  br label %omp.region.cont24, !dbg !497

omp.region.cont24:                                ; preds = %omp.loop_nest.region
  br label %omp_loop.after20, !dbg !497

omp_loop.after20:                                 ; preds = %omp.region.cont24
  br label %omp_collapsed.inc, !dbg !497

omp_collapsed.inc:                                ; preds = %omp_loop.after20
  %omp_collapsed.next = add nuw i32 %omp_collapsed.iv, 1, !dbg !497
  br label %omp_collapsed.header, !dbg !497

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

declare void @__kmpc_push_num_teams_51(ptr, i32, i32, i32, i32)

; Function Attrs: nounwind
declare void @__kmpc_dist_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, ptr, i32, i32) #1

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #1

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #2

define internal void @.omp.reduction.func(ptr %0, ptr %1) {
  %3 = getelementptr inbounds [1 x ptr], ptr %0, i64 0, i64 0, !dbg !482
  %4 = load ptr, ptr %3, align 8, !dbg !482
  %5 = load i32, ptr %4, align 4, !dbg !482
  %6 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0, !dbg !482
  %7 = load ptr, ptr %6, align 8, !dbg !482
  %8 = load i32, ptr %7, align 4, !dbg !482
  %9 = add i32 %5, %8
  store i32 %9, ptr %4, align 4, !dbg !482
  ret void, !dbg !482
}

; Function Attrs: convergent nounwind
declare i32 @__kmpc_reduce(ptr, i32, i32, i64, ptr, ptr, ptr) #2

; Function Attrs: convergent nounwind
declare void @__kmpc_end_reduce(ptr, i32, ptr) #2

define internal void @.omp.reduction.func.1(ptr %0, ptr %1) {
  %3 = getelementptr inbounds [1 x ptr], ptr %0, i64 0, i64 0
  %4 = load ptr, ptr %3, align 8
  %5 = load i32, ptr %4, align 4
  %6 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = load i32, ptr %7, align 4
  %9 = add i32 %5, %8
  store i32 %9, ptr %4, align 4
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_kernels__l135(i32 %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9) !dbg !504 {
entry:
  %structArg = alloca { i32, i64, i64, ptr, ptr, i64, ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %10 = load i32, ptr %9, align 4, !dbg !513
  %11 = load i32, ptr %8, align 4, !dbg !514
  %12 = load i32, ptr %7, align 4, !dbg !514
  %13 = sext i32 %10 to i64, !dbg !513
  %14 = icmp sgt i64 %13, 0, !dbg !513
  %15 = sext i32 %11 to i64, !dbg !514
  %16 = icmp sgt i64 %15, 0, !dbg !514
  %17 = sext i32 %12 to i64, !dbg !514
  %18 = icmp sgt i64 %17, 0, !dbg !514
  %19 = select i1 %18, i64 %17, i64 0, !dbg !514
  %20 = select i1 %16, i64 %15, i64 0, !dbg !514
  %21 = select i1 %14, i64 %13, i64 0, !dbg !513
    #dbg_value(i64 %21, !515, !DIExpression(), !513)
    #dbg_declare(ptr %1, !516, !DIExpression(), !513)
    #dbg_value(i64 %20, !520, !DIExpression(), !514)
    #dbg_value(i64 %19, !521, !DIExpression(), !514)
    #dbg_declare(ptr %2, !522, !DIExpression(), !514)
    #dbg_declare(ptr %3, !527, !DIExpression(), !528)
    #dbg_declare(ptr %4, !529, !DIExpression(), !530)
    #dbg_declare(ptr %5, !531, !DIExpression(), !532)
    #dbg_declare(ptr %6, !533, !DIExpression(), !534)
  br label %codeRepl, !dbg !535

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %structArg, i32 0, i32 0
  store i32 %0, ptr %gep_, align 4
  %gep_38 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %structArg, i32 0, i32 1
  store i64 %20, ptr %gep_38, align 8
  %gep_39 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %structArg, i32 0, i32 2
  store i64 %19, ptr %gep_39, align 8
  %gep_40 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %5, ptr %gep_40, align 8
  %gep_41 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %2, ptr %gep_41, align 8
  %gep_42 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %structArg, i32 0, i32 5
  store i64 %21, ptr %gep_42, align 8
  %gep_43 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %structArg, i32 0, i32 6
  store ptr %1, ptr %gep_43, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @40, i32 1, ptr @__omp_offloading_fe00_2365d9_kernels__l135..omp_par.4, ptr %structArg), !dbg !535
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont, !dbg !535

omp.region.cont:                                  ; preds = %teams.exit
  ret void, !dbg !535
}

define internal void @__omp_offloading_fe00_2365d9_kernels__l135..omp_par.4(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) !dbg !536 {
teams.alloca:
  %gep_ = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load i32, ptr %gep_, align 4
  %gep_1 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 1
  %loadgep_2 = load i64, ptr %gep_1, align 8
  %gep_3 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 2
  %loadgep_4 = load i64, ptr %gep_3, align 8
  %gep_5 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 3
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !232
  %gep_7 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 4
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !232
  %gep_9 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 5
  %loadgep_10 = load i64, ptr %gep_9, align 8
  %gep_11 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 6
  %loadgep_12 = load ptr, ptr %gep_11, align 8, !align !232
    #dbg_value(i64 %loadgep_2, !537, !DIExpression(), !538)
    #dbg_value(i64 %loadgep_4, !539, !DIExpression(), !538)
    #dbg_declare(ptr %loadgep_6, !540, !DIExpression(), !541)
    #dbg_declare(ptr %loadgep_8, !542, !DIExpression(), !538)
    #dbg_value(i64 %loadgep_10, !543, !DIExpression(), !544)
    #dbg_declare(ptr %loadgep_12, !545, !DIExpression(), !544)
  br label %teams.body, !dbg !546

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region, !dbg !546

omp.teams.region:                                 ; preds = %teams.body
  br label %distribute.alloca, !dbg !546

distribute.alloca:                                ; preds = %omp.teams.region
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %p.lastiter31 = alloca i32, align 4, !dbg !546
  %p.lowerbound32 = alloca i32, align 4, !dbg !546
  %p.upperbound33 = alloca i32, align 4, !dbg !546
  %p.stride34 = alloca i32, align 4, !dbg !546
  %.reloaded = alloca i64, align 8, !dbg !546
  %.reloaded30 = alloca i64, align 8, !dbg !546
  %omp.private.alloc = alloca i32, align 4, !dbg !546
  %omp.private.alloc3 = alloca i32, align 4, !dbg !546
  br label %omp.region.after_alloca2, !dbg !546

omp.region.after_alloca2:                         ; preds = %distribute.alloca
  br label %distribute.body, !dbg !546

distribute.body:                                  ; preds = %omp.region.after_alloca2
  br label %omp.private.init, !dbg !546

omp.private.init:                                 ; preds = %distribute.body
  br label %omp.distribute.region, !dbg !546

omp.distribute.region:                            ; preds = %omp.private.init
  %0 = select i1 false, i32 %loadgep_, i32 1, !dbg !546
  %1 = select i1 false, i32 1, i32 %loadgep_, !dbg !546
  %2 = sub nsw i32 %1, %0, !dbg !546
  %3 = icmp slt i32 %1, %0, !dbg !546
  %4 = udiv i32 %2, 1, !dbg !546
  %5 = add i32 %4, 1, !dbg !546
  %omp_loop.tripcount = select i1 %3, i32 0, i32 %5, !dbg !546
  br label %omp_loop.preheader, !dbg !546

omp_loop.preheader:                               ; preds = %omp.distribute.region
  store i32 0, ptr %p.lowerbound32, align 4, !dbg !546
  %6 = sub i32 %omp_loop.tripcount, 1, !dbg !546
  store i32 %6, ptr %p.upperbound33, align 4, !dbg !546
  store i32 1, ptr %p.stride34, align 4, !dbg !546
  %omp_global_thread_num35 = call i32 @__kmpc_global_thread_num(ptr @40), !dbg !546
  call void @__kmpc_for_static_init_4u(ptr @40, i32 %omp_global_thread_num35, i32 92, ptr %p.lastiter31, ptr %p.lowerbound32, ptr %p.upperbound33, ptr %p.stride34, i32 1, i32 0), !dbg !546
  %7 = load i32, ptr %p.lowerbound32, align 4, !dbg !546
  %8 = load i32, ptr %p.upperbound33, align 4, !dbg !546
  %9 = sub i32 %8, %7, !dbg !546
  %10 = add i32 %9, 1, !dbg !546
  br label %omp_loop.header, !dbg !546

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ], !dbg !546
  br label %omp_loop.cond, !dbg !546

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %10, !dbg !546
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit, !dbg !546

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @40, i32 %omp_global_thread_num35), !dbg !546
  br label %omp_loop.after, !dbg !546

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont4, !dbg !546

omp.region.cont4:                                 ; preds = %omp_loop.after
  br label %distribute.exit, !dbg !546

distribute.exit:                                  ; preds = %omp.region.cont4
  br label %omp.region.cont1, !dbg !546

omp.region.cont1:                                 ; preds = %distribute.exit
  br label %teams.exit.exitStub, !dbg !546

omp_loop.body:                                    ; preds = %omp_loop.cond
  %11 = add i32 %omp_loop.iv, %7, !dbg !546
  %12 = mul i32 %11, 1, !dbg !546
  %13 = add i32 %12, 1, !dbg !546
  br label %omp.loop_nest.region, !dbg !546

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %omp.private.alloc, !547, !DIExpression(), !548)
    #dbg_declare(ptr %omp.private.alloc3, !549, !DIExpression(), !550)
  store i32 %13, ptr %omp.private.alloc3, align 4, !dbg !546
  store i32 0, ptr %omp.private.alloc, align 4, !dbg !551
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @42), !dbg !552
  store i64 %loadgep_2, ptr %.reloaded, align 8
  store i64 %loadgep_4, ptr %.reloaded30, align 8
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.loop_nest.region
  %gep_.reloaded = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %.reloaded, ptr %gep_.reloaded, align 8
  %gep_.reloaded30 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %.reloaded30, ptr %gep_.reloaded30, align 8
  %gep_13 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %loadgep_6, ptr %gep_13, align 8
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %omp.private.alloc, ptr %gep_omp.private.alloc, align 8
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %omp.private.alloc3, ptr %gep_omp.private.alloc3, align 8
  %gep_37 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 5
  store ptr %loadgep_8, ptr %gep_37, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @42, i32 1, ptr @__omp_offloading_fe00_2365d9_kernels__l135..omp_par, ptr %structArg), !dbg !551
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %14 = load i32, ptr %omp.private.alloc, align 4, !dbg !553
  %15 = sitofp i32 %14 to double, !dbg !553
  %16 = load i32, ptr %omp.private.alloc3, align 4, !dbg !553
  %17 = sext i32 %16 to i64, !dbg !553
  %18 = sub nsw i64 %17, 1, !dbg !553
  %19 = mul nsw i64 %18, 1, !dbg !553
  %20 = mul nsw i64 %19, 1, !dbg !553
  %21 = add nsw i64 %20, 0, !dbg !553
  %22 = mul nsw i64 1, %loadgep_10, !dbg !553
  %23 = getelementptr double, ptr %loadgep_12, i64 %21, !dbg !553
  store double %15, ptr %23, align 8, !dbg !553
  br label %omp.region.cont5, !dbg !546

omp.region.cont5:                                 ; preds = %omp.par.exit
  br label %omp_loop.inc, !dbg !546

omp_loop.inc:                                     ; preds = %omp.region.cont5
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1, !dbg !546
  br label %omp_loop.header, !dbg !546

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_2365d9_kernels__l135..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 !dbg !554 {
omp.par.entry:
  %gep_.reloaded = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_.reloaded = load ptr, ptr %gep_.reloaded, align 8, !align !492
  %gep_.reloaded30 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_.reloaded30 = load ptr, ptr %gep_.reloaded30, align 8, !align !492
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !232
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !227
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_omp.private.alloc3 = load ptr, ptr %gep_omp.private.alloc3, align 8, !align !227
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 5
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !232
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc10 = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
  %3 = load i64, ptr %loadgep_.reloaded, align 8
  %4 = load i64, ptr %loadgep_.reloaded30, align 8
    #dbg_declare(ptr %loadgep_, !555, !DIExpression(), !556)
    #dbg_declare(ptr %loadgep_omp.private.alloc, !557, !DIExpression(), !558)
    #dbg_declare(ptr %loadgep_omp.private.alloc3, !559, !DIExpression(), !560)
    #dbg_declare(ptr %loadgep_2, !561, !DIExpression(), !562)
  br label %omp.region.after_alloca9

omp.region.after_alloca9:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca6

omp.region.after_alloca6:                         ; preds = %omp.region.after_alloca9
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca6
  br label %omp.par.region8

omp.par.region8:                                  ; preds = %omp.par.region
  %5 = load i32, ptr %loadgep_, align 4, !dbg !563
  br label %omp.private.init11, !dbg !564

omp.private.init11:                               ; preds = %omp.par.region8
  br label %omp.reduction.init, !dbg !564

omp.reduction.init:                               ; preds = %omp.private.init11
  %omp_orig = load i32, ptr %loadgep_omp.private.alloc, align 4
  store i32 0, ptr %2, align 4, !dbg !565
  br label %omp.wsloop.region, !dbg !565

omp.wsloop.region:                                ; preds = %omp.reduction.init
  %6 = select i1 false, i32 %5, i32 1, !dbg !564
  %7 = select i1 false, i32 1, i32 %5, !dbg !564
  %8 = sub nsw i32 %7, %6, !dbg !564
  %9 = icmp slt i32 %7, %6, !dbg !564
  %10 = udiv i32 %8, 1, !dbg !564
  %11 = add i32 %10, 1, !dbg !564
  %omp_loop.tripcount13 = select i1 %9, i32 0, i32 %11, !dbg !564
  br label %omp_loop.preheader14, !dbg !564

omp_loop.preheader14:                             ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4, !dbg !564
  %12 = sub i32 %omp_loop.tripcount13, 1, !dbg !564
  store i32 %12, ptr %p.upperbound, align 4, !dbg !564
  store i32 1, ptr %p.stride, align 4, !dbg !564
  %omp_global_thread_num26 = call i32 @__kmpc_global_thread_num(ptr @44), !dbg !564
  call void @__kmpc_for_static_init_4u(ptr @44, i32 %omp_global_thread_num26, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.stride, i32 1, i32 0), !dbg !564
  %13 = load i32, ptr %p.lowerbound, align 4, !dbg !564
  %14 = load i32, ptr %p.upperbound, align 4, !dbg !564
  %15 = sub i32 %14, %13, !dbg !564
  %16 = add i32 %15, 1, !dbg !564
  br label %omp_loop.header15, !dbg !564

omp_loop.header15:                                ; preds = %omp_loop.inc18, %omp_loop.preheader14
  %omp_loop.iv21 = phi i32 [ 0, %omp_loop.preheader14 ], [ %omp_loop.next23, %omp_loop.inc18 ], !dbg !564
  br label %omp_loop.cond16, !dbg !564

omp_loop.cond16:                                  ; preds = %omp_loop.header15
  %omp_loop.cmp22 = icmp ult i32 %omp_loop.iv21, %16, !dbg !564
  br i1 %omp_loop.cmp22, label %omp_loop.body17, label %omp_loop.exit19, !dbg !564

omp_loop.exit19:                                  ; preds = %omp_loop.cond16
  call void @__kmpc_for_static_fini(ptr @44, i32 %omp_global_thread_num26), !dbg !564
  %omp_global_thread_num27 = call i32 @__kmpc_global_thread_num(ptr @44), !dbg !565
  call void @__kmpc_barrier(ptr @45, i32 %omp_global_thread_num27), !dbg !565
  br label %omp_loop.after20, !dbg !564

omp_loop.after20:                                 ; preds = %omp_loop.exit19
  br label %omp.region.cont12, !dbg !564

omp.region.cont12:                                ; preds = %omp_loop.after20
  %red.array.elem.0 = getelementptr inbounds [1 x ptr], ptr %red.array, i64 0, i64 0
  store ptr %2, ptr %red.array.elem.0, align 8
  %omp_global_thread_num28 = call i32 @__kmpc_global_thread_num(ptr @21)
  %reduce = call i32 @__kmpc_reduce(ptr @21, i32 %omp_global_thread_num28, i32 1, i64 8, ptr %red.array, ptr @.omp.reduction.func.2, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce, label %reduce.finalize [
    i32 1, label %reduce.switch.nonatomic
    i32 2, label %reduce.switch.atomic
  ]

reduce.switch.atomic:                             ; preds = %omp.region.cont12
  unreachable

reduce.switch.nonatomic:                          ; preds = %omp.region.cont12
  %red.value.0 = load i32, ptr %loadgep_omp.private.alloc, align 4
  %red.private.value.0 = load i32, ptr %2, align 4
  %17 = add i32 %red.value.0, %red.private.value.0, !dbg !565
  store i32 %17, ptr %loadgep_omp.private.alloc, align 4
  call void @__kmpc_end_reduce(ptr @21, i32 %omp_global_thread_num28, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %reduce.switch.nonatomic, %omp.region.cont12
  %omp_global_thread_num29 = call i32 @__kmpc_global_thread_num(ptr @21)
  call void @__kmpc_barrier(ptr @35, i32 %omp_global_thread_num29)
  br label %omp.region.cont7, !dbg !564

omp.region.cont7:                                 ; preds = %reduce.finalize
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont7
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp_loop.body17:                                  ; preds = %omp_loop.cond16
  %18 = add i32 %omp_loop.iv21, %13, !dbg !565
  %19 = mul i32 %18, 1, !dbg !564
  %20 = add i32 %19, 1, !dbg !564
  br label %omp.loop_nest.region25, !dbg !564

omp.loop_nest.region25:                           ; preds = %omp_loop.body17
    #dbg_declare(ptr %omp.private.alloc10, !566, !DIExpression(), !567)
    #dbg_declare(ptr %2, !557, !DIExpression(), !558)
  store i32 %20, ptr %omp.private.alloc10, align 4, !dbg !564
  %21 = load i32, ptr %2, align 4, !dbg !568
  %22 = load i32, ptr %omp.private.alloc10, align 4, !dbg !568
  %23 = sext i32 %22 to i64, !dbg !568
  %24 = load i32, ptr %loadgep_omp.private.alloc3, align 4, !dbg !568
  %25 = sext i32 %24 to i64, !dbg !568
  %26 = sub nsw i64 %23, 1, !dbg !568
  %27 = mul nsw i64 %26, 1, !dbg !568
  %28 = mul nsw i64 %27, 1, !dbg !568
  %29 = add nsw i64 %28, 0, !dbg !568
  %30 = mul nsw i64 1, %3, !dbg !568
  %31 = sub nsw i64 %25, 1, !dbg !568
  %32 = mul nsw i64 %31, 1, !dbg !568
  %33 = mul nsw i64 %32, %30, !dbg !568
  %34 = add nsw i64 %33, %29, !dbg !568
  %35 = mul nsw i64 %30, %4, !dbg !568
  %36 = getelementptr i32, ptr %loadgep_2, i64 %34, !dbg !568
  %37 = load i32, ptr %36, align 4, !dbg !568
  %38 = add i32 %21, %37, !dbg !568
  store i32 %38, ptr %2, align 4, !dbg !568
  br label %omp.region.cont24, !dbg !564

omp.region.cont24:                                ; preds = %omp.loop_nest.region25
  br label %omp_loop.inc18, !dbg !564

omp_loop.inc18:                                   ; preds = %omp.region.cont24
  %omp_loop.next23 = add nuw i32 %omp_loop.iv21, 1, !dbg !564
  br label %omp_loop.header15, !dbg !564

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #1

define internal void @.omp.reduction.func.2(ptr %0, ptr %1) {
  %3 = getelementptr inbounds [1 x ptr], ptr %0, i64 0, i64 0
  %4 = load ptr, ptr %3, align 8
  %5 = load i32, ptr %4, align 4
  %6 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = load i32, ptr %7, align 4
  %9 = add i32 %5, %8
  store i32 %9, ptr %4, align 4
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_kernels__l146(ptr %0, ptr %1, ptr %2) !dbg !569 {
entry:
  %structArg = alloca { ptr, ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !576, !DIExpression(), !577)
    #dbg_declare(ptr %1, !578, !DIExpression(), !579)
    #dbg_declare(ptr %2, !580, !DIExpression(), !581)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @48), !dbg !582
  call void @__kmpc_push_num_threads(ptr @48, i32 %omp_global_thread_num, i32 3), !dbg !582
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %2, ptr %gep_, align 8
  %gep_11 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %0, ptr %gep_11, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @48, i32 1, ptr @__omp_offloading_fe00_2365d9_kernels__l146..omp_par, ptr %structArg), !dbg !583
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont, !dbg !582

omp.region.cont:                                  ; preds = %omp.par.exit
  ret void, !dbg !582
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_2365d9_kernels__l146..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 !dbg !584 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !232
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !232
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
    #dbg_declare(ptr %loadgep_, !585, !DIExpression(), !586)
    #dbg_declare(ptr %loadgep_2, !587, !DIExpression(), !588)
  br label %omp.region.after_alloca4

omp.region.after_alloca4:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca1

omp.region.after_alloca1:                         ; preds = %omp.region.after_alloca4
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca1
  br label %omp.par.region3

omp.par.region3:                                  ; preds = %omp.par.region
  %2 = load i32, ptr %loadgep_, align 4, !dbg !589
  br label %omp.private.init, !dbg !590

omp.private.init:                                 ; preds = %omp.par.region3
  br label %omp.wsloop.region, !dbg !590

omp.wsloop.region:                                ; preds = %omp.private.init
  %3 = select i1 false, i32 %2, i32 1, !dbg !590
  %4 = select i1 false, i32 1, i32 %2, !dbg !590
  %5 = sub nsw i32 %4, %3, !dbg !590
  %6 = icmp slt i32 %4, %3, !dbg !590
  %7 = udiv i32 %5, 1, !dbg !590
  %8 = add i32 %7, 1, !dbg !590
  %omp_loop.tripcount = select i1 %6, i32 0, i32 %8, !dbg !590
  br label %omp_loop.preheader, !dbg !590

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 1, ptr %p.lowerbound, align 4, !dbg !590
  store i32 %omp_loop.tripcount, ptr %p.upperbound, align 4, !dbg !590
  store i32 1, ptr %p.stride, align 4, !dbg !590
  %omp_global_thread_num9 = call i32 @__kmpc_global_thread_num(ptr @48), !dbg !590
  call void @__kmpc_dispatch_init_4u(ptr @48, i32 %omp_global_thread_num9, i32 1073741859, i32 1, i32 %omp_loop.tripcount, i32 1, i32 2), !dbg !590
  br label %omp_loop.preheader.outer.cond, !dbg !590

omp_loop.preheader.outer.cond:                    ; preds = %omp_loop.cond, %omp_loop.preheader
  %9 = call i32 @__kmpc_dispatch_next_4u(ptr @48, i32 %omp_global_thread_num9, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.stride), !dbg !590
  %10 = icmp ne i32 %9, 0, !dbg !590
  %11 = load i32, ptr %p.lowerbound, align 4, !dbg !590
  %lb = sub i32 %11, 1, !dbg !590
  br i1 %10, label %omp_loop.header, label %omp_loop.exit, !dbg !590

omp_loop.exit:                                    ; preds = %omp_loop.preheader.outer.cond
  %omp_global_thread_num10 = call i32 @__kmpc_global_thread_num(ptr @48), !dbg !590
  call void @__kmpc_barrier(ptr @51, i32 %omp_global_thread_num10), !dbg !590
  br label %omp_loop.after, !dbg !590

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont5, !dbg !590

omp.region.cont5:                                 ; preds = %omp_loop.after
  br label %omp.region.cont2, !dbg !590

omp.region.cont2:                                 ; preds = %omp.region.cont5
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont2
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub, !dbg !590

omp_loop.header:                                  ; preds = %omp_loop.preheader.outer.cond, %omp_loop.inc
  %omp_loop.iv = phi i32 [ %lb, %omp_loop.preheader.outer.cond ], [ %omp_loop.next, %omp_loop.inc ], !dbg !590
  br label %omp_loop.cond, !dbg !590

omp_loop.cond:                                    ; preds = %omp_loop.header
  %ub = load i32, ptr %p.upperbound, align 4, !dbg !590
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %ub, !dbg !590
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.preheader.outer.cond, !dbg !590

omp_loop.body:                                    ; preds = %omp_loop.cond
  %12 = mul i32 %omp_loop.iv, 1, !dbg !590
  %13 = add i32 %12, 1, !dbg !590
  br label %omp.loop_nest.region, !dbg !590

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %omp.private.alloc, !591, !DIExpression(), !592)
  store i32 %13, ptr %omp.private.alloc, align 4, !dbg !590
  %omp_global_thread_num7 = call i32 @__kmpc_global_thread_num(ptr @50), !dbg !593
  call void @__kmpc_critical(ptr @50, i32 %omp_global_thread_num7, ptr @.gomp_critical_user_.var), !dbg !593
  br label %omp.critical.region

omp.critical.region:                              ; preds = %omp.loop_nest.region
  %14 = load i32, ptr %loadgep_2, align 4, !dbg !594
  %15 = load i32, ptr %omp.private.alloc, align 4, !dbg !594
  %16 = add i32 %14, %15, !dbg !594
  store i32 %16, ptr %loadgep_2, align 4, !dbg !594
  br label %omp.region.cont8, !dbg !593

omp.region.cont8:                                 ; preds = %omp.critical.region
  br label %omp_region.finalize

omp_region.finalize:                              ; preds = %omp.region.cont8
  call void @__kmpc_end_critical(ptr @50, i32 %omp_global_thread_num7, ptr @.gomp_critical_user_.var), !dbg !593
  br label %omp.region.cont6, !dbg !590

omp.region.cont6:                                 ; preds = %omp_region.finalize
  br label %omp_loop.inc, !dbg !590

omp_loop.inc:                                     ; preds = %omp.region.cont6
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1, !dbg !590
  br label %omp_loop.header, !dbg !590

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

; Function Attrs: nounwind
declare void @__kmpc_push_num_threads(ptr, i32, i32) #1

; Function Attrs: convergent nounwind
declare void @__kmpc_critical(ptr, i32, ptr) #2

; Function Attrs: convergent nounwind
declare void @__kmpc_end_critical(ptr, i32, ptr) #2

; Function Attrs: nounwind
declare void @__kmpc_dispatch_init_4u(ptr, i32, i32, i32, i32, i32, i32) #1

; Function Attrs: nounwind
declare i32 @__kmpc_dispatch_next_4u(ptr, i32, ptr, ptr, ptr, ptr) #1

define internal void @__omp_offloading_fe00_2365d9_kernels__l154(ptr %0) !dbg !595 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !602, !DIExpression(), !603)
  %1 = getelementptr i32, ptr %0, i64 0, !dbg !604
  store i32 1, ptr %1, align 4, !dbg !604
  br label %omp.region.cont, !dbg !605

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_kernels__l157(ptr %0, ptr %1) !dbg !606 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !613, !DIExpression(), !614)
    #dbg_declare(ptr %1, !615, !DIExpression(), !616)
  %2 = getelementptr i32, ptr %0, i64 0, !dbg !617
  %3 = load i32, ptr %2, align 4, !dbg !617
  %4 = load i32, ptr %1, align 4, !dbg !617
  %5 = add i32 %3, %4, !dbg !617
  %6 = getelementptr i32, ptr %0, i64 1, !dbg !617
  store i32 %5, ptr %6, align 4, !dbg !617
  br label %omp.region.cont, !dbg !618

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_kernels__l160(ptr %0) !dbg !619 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !624, !DIExpression(), !625)
  %1 = getelementptr i32, ptr %0, i64 1, !dbg !626
  %2 = load i32, ptr %1, align 4, !dbg !626
  %3 = add i32 %2, 1, !dbg !626
  %4 = getelementptr i32, ptr %0, i64 0, !dbg !626
  store i32 %3, ptr %4, align 4, !dbg !626
  br label %omp.region.cont, !dbg !627

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_2365d9_kernels__l164(ptr %0) !dbg !628 {
entry:
  %structArg = alloca { ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !633, !DIExpression(), !634)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @56), !dbg !635
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.target
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %0, ptr %gep_, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @56, i32 1, ptr @__omp_offloading_fe00_2365d9_kernels__l164..omp_par, ptr %structArg), !dbg !636
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont, !dbg !637

omp.region.cont:                                  ; preds = %omp.par.exit
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_2365d9_kernels__l164..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 !dbg !638 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !232
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
    #dbg_declare(ptr %loadgep_, !639, !DIExpression(), !640)
  br label %omp.region.after_alloca1

omp.region.after_alloca1:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca1
  br label %omp.par.region3

omp.par.region3:                                  ; preds = %omp.par.region
  %2 = call i32 @omp_get_num_threads(), !dbg !641
  store i32 %2, ptr %loadgep_, align 4, !dbg !641
  br label %omp.region.cont2, !dbg !642

omp.region.cont2:                                 ; preds = %omp.par.region3
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont2
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

; Function Attrs: nounwind
declare !callback !643 void @__kmpc_fork_call(ptr, i32, ptr, ...) #1

; Function Attrs: nounwind
declare !callback !643 void @__kmpc_fork_teams(ptr, i32, ptr, ...) #1

define internal void @.omp_target_task_proxy_func(i32 %thread.id, ptr %task) {
entry:
  %structArg = alloca { ptr }, align 8
  %0 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %task, i32 0, i32 0
  %1 = load ptr, ptr %0, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %structArg, ptr align 1 %1, i64 8, i1 false)
  call void @kernels_..omp_par(i32 %thread.id, ptr %structArg)
  ret void
}

; Function Attrs: nounwind
declare noalias ptr @__kmpc_omp_task_alloc(ptr, i32, i32, i64, i64, ptr) #1

; Function Attrs: convergent nounwind
declare void @__kmpc_omp_wait_deps(ptr, i32, i32, ptr, i32, ptr) #2

; Function Attrs: nounwind
declare void @__kmpc_omp_task_begin_if0(ptr, i32, ptr) #1

; Function Attrs: nounwind
declare void @__kmpc_omp_task_complete_if0(ptr, i32, ptr) #1

define internal void @.omp_target_task_proxy_func.6(i32 %thread.id, ptr %task) {
entry:
  %structArg = alloca { ptr, ptr }, align 8, !dbg !219
  %0 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %task, i32 0, i32 0, !dbg !219
  %1 = load ptr, ptr %0, align 8, !dbg !219
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %structArg, ptr align 1 %1, i64 16, i1 false), !dbg !219
  call void @kernels_..omp_par.5(i32 %thread.id, ptr %structArg), !dbg !219
  ret void, !dbg !219
}

define internal void @.omp_target_task_proxy_func.8(i32 %thread.id, ptr %task) {
entry:
  %structArg = alloca { ptr }, align 8, !dbg !220
  %0 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %task, i32 0, i32 0, !dbg !220
  %1 = load ptr, ptr %0, align 8, !dbg !220
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %structArg, ptr align 1 %1, i64 8, i1 false), !dbg !220
  call void @kernels_..omp_par.7(i32 %thread.id, ptr %structArg), !dbg !220
  ret void, !dbg !220
}

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { nounwind }
attributes #2 = { convergent nounwind }

!llvm.module.flags = !{!9, !10}
!llvm.dbg.cu = !{!4}
!llvm.ident = !{!11}
!omp_offload.info = !{!12, !13}
!llvm.offloading.symbols = !{!14, !15}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "linked", linkageName: "_QMshapesElinked", scope: !2, file: !3, line: 16, type: !8, isLocal: false, isDefinition: true)
!2 = !DIModule(scope: !4, name: "shapes", file: !3, line: 19)
!3 = !DIFile(filename: "/tmp/w/openmp/tests/openmp/programs/target.f90", directory: "/tmp/pytest-of-root/pytest-2/test_fortran_with_debug_info_t0")
!4 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "Debian flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !5)
!5 = !{!0, !6}
!6 = !DIGlobalVariableExpression(var: !7, expr: !DIExpression())
!7 = distinct !DIGlobalVariable(name: "resident", linkageName: "_QMshapesEresident", scope: !2, file: !3, line: 16, type: !8, isLocal: false, isDefinition: true)
!8 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!9 = !{i32 7, !"openmp", i32 52}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !{!"Debian flang version 22.1.8"}
!12 = !{i32 1, !"_QMshapesEresident", i32 0, i32 1}
!13 = !{i32 1, !"_QMshapesElinked_decl_tgt_ref_ptr", i32 1, i32 0}
!14 = !{ptr @.offloading.entry_name}
!15 = !{ptr @.offloading.entry_name.9}
!16 = distinct !DISubprogram(name: "scaled", linkageName: "_QMshapesPscaled", scope: !2, file: !17, line: 20, type: !18, scopeLine: 20, spFlags: DISPFlagDefinition, unit: !4, retainedNodes: !20)
!17 = !DIFile(filename: "target.f90", directory: "/tmp/w/openmp/tests/openmp/programs")
!18 = !DISubroutineType(cc: DW_CC_normal, types: !19)
!19 = !{!8, !8}
!20 = !{!21}
!21 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !16, entity: !2, file: !3, line: 1)
!22 = !DILocation(line: 20, column: 20, scope: !16)
!23 = !DILocalVariable(name: "scaled", scope: !16, file: !3, line: 20, type: !8)
!24 = !DILocalVariable(name: "x", arg: 1, scope: !16, file: !3, line: 22, type: !8)
!25 = !DILocation(line: 20, column: 3, scope: !16)
!26 = !DILocation(line: 23, column: 5, scope: !16)
!27 = !DILocation(line: 24, column: 3, scope: !16)
!28 = distinct !DISubprogram(name: "is_apart", linkageName: "is_apart_", scope: !3, file: !17, line: 28, type: !29, scopeLine: 28, spFlags: DISPFlagDefinition, unit: !4)
!29 = !DISubroutineType(cc: DW_CC_normal, types: !30)
!30 = !{!31}
!31 = !DIBasicType(name: "logical", size: 32, encoding: DW_ATE_boolean)
!32 = !DILocation(line: 30, column: 3, scope: !28)
!33 = !DILocation(line: 29, column: 14, scope: !28)
!34 = !DILocation(line: 28, column: 18, scope: !28)
!35 = !DILocalVariable(name: "is_apart", scope: !28, file: !3, line: 28, type: !31)
!36 = !DILocalVariable(name: "probe", scope: !28, file: !3, line: 29, type: !37)
!37 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !38)
!38 = !{!39}
!39 = !DISubrange(count: 1)
!40 = !DILocation(line: 31, column: 9, scope: !28)
!41 = !DILocation(line: 34, column: 3, scope: !28)
!42 = !DILocation(line: 35, column: 1, scope: !28)
!43 = distinct !DISubprogram(name: "maps", linkageName: "maps_", scope: !3, file: !17, line: 37, type: !44, scopeLine: 37, spFlags: DISPFlagDefinition, unit: !4, retainedNodes: !46)
!44 = !DISubroutineType(cc: DW_CC_normal, types: !45)
!45 = !{null, !8, !31}
!46 = !{!47, !49, !50, !52}
!47 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !43, entity: !48, file: !3, line: 1)
!48 = !DIModule(scope: null, name: "omp_lib_kinds", isDecl: true)
!49 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !43, entity: !2, file: !3, line: 1)
!50 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !43, entity: !51, file: !3, line: 1)
!51 = !DIModule(scope: null, name: "omp_lib", isDecl: true)
!52 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !43, entity: !53, file: !3, line: 1)
!53 = !DIModule(scope: !4, name: "checks", file: !3, line: 1)
!54 = !DILocation(line: 37, column: 1, scope: !43)
!55 = !DILocation(line: 68, column: 3, scope: !43)
!56 = !DILocation(line: 64, column: 3, scope: !43)
!57 = !DILocation(line: 59, column: 3, scope: !43)
!58 = !DILocation(line: 56, column: 33, scope: !43)
!59 = !DILocation(line: 55, column: 3, scope: !43)
!60 = !DILocation(line: 54, column: 3, scope: !43)
!61 = !DILocation(line: 46, column: 34, scope: !43)
!62 = !DILocation(line: 45, column: 39, scope: !43)
!63 = !DILocation(line: 45, column: 15, scope: !43)
!64 = !DILocation(line: 40, column: 40, scope: !43)
!65 = !DILocation(line: 40, column: 17, scope: !43)
!66 = !DILocation(line: 41, column: 27, scope: !43)
!67 = !DILocation(line: 40, column: 20, scope: !43)
!68 = !DILocation(line: 40, column: 32, scope: !43)
!69 = !DILocation(line: 42, column: 17, scope: !43)
!70 = !DILocation(line: 43, column: 17, scope: !43)
!71 = !DILocation(line: 41, column: 36, scope: !43)
!72 = !DILocation(line: 53, column: 3, scope: !43)
!73 = !DILocation(line: 63, column: 3, scope: !43)
!74 = !DILocation(line: 73, column: 3, scope: !43)
!75 = !DILocation(line: 78, column: 3, scope: !43)
!76 = !DILocalVariable(name: "absent", scope: !43, file: !3, line: 41, type: !77)
!77 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !78, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref), allocated: !DIExpression(DW_OP_push_object_address, DW_OP_deref, DW_OP_lit0, DW_OP_ne))
!78 = !{!79}
!79 = !DISubrange(count: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 32, DW_OP_deref), lowerBound: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 24, DW_OP_deref), stride: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 40, DW_OP_deref))
!80 = !DILocalVariable(name: "apart", arg: 2, scope: !43, file: !3, line: 44, type: !31)
!81 = !DILocalVariable(name: "bag", scope: !43, file: !3, line: 43, type: !82)
!82 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "list", scope: !4, file: !3, line: 11, size: 448, elements: !83)
!83 = !{!84, !85}
!84 = !DIDerivedType(tag: DW_TAG_member, name: "length", baseType: !8, size: 32, align: 32)
!85 = !DIDerivedType(tag: DW_TAG_member, name: "items", baseType: !77, size: 384, align: 64, offset: 64)
!86 = !DILocalVariable(name: "ball", scope: !43, file: !3, line: 42, type: !87)
!87 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "body", scope: !4, file: !3, line: 5, size: 608, elements: !88)
!88 = !{!89, !90, !95, !97}
!89 = !DIDerivedType(tag: DW_TAG_member, name: "id", baseType: !8, size: 32, align: 32)
!90 = !DIDerivedType(tag: DW_TAG_member, name: "position", baseType: !91, size: 128, align: 32, offset: 32)
!91 = !DICompositeType(tag: DW_TAG_array_type, baseType: !92, elements: !93)
!92 = !DIBasicType(name: "real", size: 32, encoding: DW_ATE_float)
!93 = !{!94}
!94 = !DISubrange(count: 4)
!95 = !DIDerivedType(tag: DW_TAG_member, name: "samples", baseType: !96, size: 384, align: 64, offset: 192)
!96 = !DICompositeType(tag: DW_TAG_array_type, baseType: !92, elements: !78, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref), allocated: !DIExpression(DW_OP_push_object_address, DW_OP_deref, DW_OP_lit0, DW_OP_ne))
!97 = !DIDerivedType(tag: DW_TAG_member, name: "tag", baseType: !8, size: 32, align: 32, offset: 576)
!98 = !DILocalVariable(name: "copied", scope: !43, file: !3, line: 40, type: !8)
!99 = !DILocalVariable(name: "grid", scope: !43, file: !3, line: 40, type: !100)
!100 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !101)
!101 = !{!94, !102}
!102 = !DISubrange(count: 3)
!103 = !DILocalVariable(name: "heap", scope: !43, file: !3, line: 41, type: !77)
!104 = !DILocalVariable(name: "i", scope: !43, file: !3, line: 40, type: !8)
!105 = !DILocalVariable(name: "n", arg: 1, scope: !43, file: !3, line: 40, type: !8)
!106 = !DILocalVariable(name: "result", scope: !43, file: !3, line: 40, type: !8)
!107 = !DILocation(line: 45, column: 3, scope: !43)
!108 = !DILocation(line: 46, column: 9, scope: !43)
!109 = !DILocation(line: 56, column: 16, scope: !43)
!110 = !DILocation(line: 56, column: 9, scope: !43)
!111 = !DILocation(line: 60, column: 9, scope: !43)
!112 = !DILocation(line: 65, column: 9, scope: !43)
!113 = !DILocation(line: 69, column: 3, scope: !43)
!114 = !DILocation(line: 69, column: 18, scope: !43)
!115 = !DILocation(line: 70, column: 9, scope: !43)
!116 = !DILocation(line: 75, column: 9, scope: !43)
!117 = !DILocation(line: 79, column: 1, scope: !43)
!118 = distinct !DISubprogram(name: "residence", linkageName: "residence_", scope: !3, file: !17, line: 81, type: !119, scopeLine: 81, spFlags: DISPFlagDefinition, unit: !4, retainedNodes: !121)
!119 = !DISubroutineType(cc: DW_CC_normal, types: !120)
!120 = !{null, !31, !31}
!121 = !{!122, !123, !124, !125, !127}
!122 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !118, entity: !53, file: !3, line: 1)
!123 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !118, entity: !51, file: !3, line: 1)
!124 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !118, entity: !48, file: !3, line: 1)
!125 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !118, entity: !126, file: !3, line: 1)
!126 = !DIModule(scope: null, name: "__fortran_builtins", isDecl: true)
!127 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !118, entity: !128, file: !3, line: 1)
!128 = !DIModule(scope: null, name: "iso_c_binding", isDecl: true)
!129 = !DILocation(line: 81, column: 1, scope: !118)
!130 = !DILocation(line: 119, column: 3, scope: !118)
!131 = !DILocation(line: 113, column: 3, scope: !118)
!132 = !DILocation(line: 112, column: 21, scope: !118)
!133 = !DILocation(line: 107, column: 3, scope: !118)
!134 = !DILocation(line: 108, column: 21, scope: !118)
!135 = !DILocation(line: 91, column: 3, scope: !118)
!136 = !DILocation(line: 89, column: 14, scope: !118)
!137 = !DILocation(line: 89, column: 3, scope: !118)
!138 = !DILocation(line: 87, column: 26, scope: !118)
!139 = !DILocation(line: 87, column: 37, scope: !118)
!140 = !DILocation(line: 86, column: 35, scope: !118)
!141 = !DILocation(line: 88, column: 18, scope: !118)
!142 = !DILocation(line: 85, column: 22, scope: !118)
!143 = !DILocation(line: 95, column: 3, scope: !118)
!144 = !DILocation(line: 97, column: 3, scope: !118)
!145 = !DILocation(line: 100, column: 3, scope: !118)
!146 = !DILocation(line: 106, column: 3, scope: !118)
!147 = !DILocation(line: 120, column: 3, scope: !118)
!148 = !DILocalVariable(name: "apart", arg: 2, scope: !118, file: !3, line: 84, type: !31)
!149 = !DILocalVariable(name: "cells", scope: !118, file: !3, line: 85, type: !150)
!150 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !93)
!151 = !DILocalVariable(name: "handle", scope: !118, file: !3, line: 88, type: !152)
!152 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__builtin_c_ptr", scope: !118, file: !3, line: 11, size: 64, elements: !153)
!153 = !{!154}
!154 = !DIDerivedType(tag: DW_TAG_member, name: "__address", baseType: !155, size: 64, align: 64)
!155 = !DIBasicType(name: "integer(kind=8)", size: 64, encoding: DW_ATE_signed)
!156 = !DILocalVariable(name: "heap", scope: !118, file: !3, line: 86, type: !77)
!157 = !DILocalVariable(name: "inside", scope: !118, file: !3, line: 87, type: !158)
!158 = !DICompositeType(tag: DW_TAG_array_type, baseType: !155, elements: !159)
!159 = !{!102}
!160 = !DILocalVariable(name: "places", scope: !118, file: !3, line: 87, type: !158)
!161 = !DILocalVariable(name: "yes", arg: 1, scope: !118, file: !3, line: 84, type: !31)
!162 = !DILocation(line: 90, column: 9, scope: !118)
!163 = !DILocation(line: 92, column: 9, scope: !118)
!164 = !DILocation(line: 102, column: 9, scope: !118)
!165 = !DILocation(line: 108, column: 9, scope: !118)
!166 = !DILocation(line: 109, column: 9, scope: !118)
!167 = !DILocation(line: 114, column: 9, scope: !118)
!168 = !DILocation(line: 121, column: 1, scope: !118)
!169 = distinct !DISubprogram(name: "kernels", linkageName: "kernels_", scope: !3, file: !17, line: 123, type: !170, scopeLine: 123, spFlags: DISPFlagDefinition, unit: !4, retainedNodes: !172)
!170 = !DISubroutineType(cc: DW_CC_normal, types: !171)
!171 = !{null, !8}
!172 = !{!173, !174, !175}
!173 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !169, entity: !53, file: !3, line: 1)
!174 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !169, entity: !51, file: !3, line: 1)
!175 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !169, entity: !48, file: !3, line: 1)
!176 = !DILocation(line: 163, column: 3, scope: !169)
!177 = !DILocation(line: 153, column: 3, scope: !169)
!178 = !DILocation(line: 144, column: 3, scope: !169)
!179 = !DILocation(line: 125, column: 30, scope: !169)
!180 = !DILocation(line: 126, column: 14, scope: !169)
!181 = !DILocation(line: 125, column: 23, scope: !169)
!182 = !DILocation(line: 125, column: 44, scope: !169)
!183 = !DILocation(line: 125, column: 53, scope: !169)
!184 = !DILocation(line: 125, column: 20, scope: !169)
!185 = !DILocation(line: 125, column: 17, scope: !169)
!186 = !DILocation(line: 134, column: 3, scope: !169)
!187 = !DILocation(line: 152, column: 3, scope: !169)
!188 = !DILocation(line: 169, column: 3, scope: !169)
!189 = !DILocalVariable(name: "i", scope: !169, file: !3, line: 125, type: !8)
!190 = !DILocalVariable(name: "j", scope: !169, file: !3, line: 125, type: !8)
!191 = !DILocalVariable(name: "limit", scope: !169, file: !3, line: 125, type: !8)
!192 = !DILocalVariable(name: "n", arg: 1, scope: !169, file: !3, line: 125, type: !8)
!193 = !DILocation(line: 123, column: 1, scope: !169)
!194 = !DILocalVariable(name: "step", scope: !169, file: !3, line: 125, type: !195)
!195 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !196)
!196 = !{!197}
!197 = !DISubrange(count: 2)
!198 = !DILocalVariable(name: "total", scope: !169, file: !3, line: 125, type: !8)
!199 = !DILocalVariable(name: "._QFkernelsErow1", scope: !169, file: !3, type: !155, flags: DIFlagArtificial)
!200 = !DILocalVariable(name: "row", scope: !169, file: !3, line: 126, type: !201)
!201 = !DICompositeType(tag: DW_TAG_array_type, baseType: !202, elements: !203)
!202 = !DIBasicType(name: "real(kind=8)", size: 64, encoding: DW_ATE_float)
!203 = !{!204}
!204 = !DISubrange(count: !199)
!205 = !DILocalVariable(name: "._QFkernelsEsquare1", scope: !169, file: !3, type: !155, flags: DIFlagArtificial)
!206 = !DILocalVariable(name: "._QFkernelsEsquare2", scope: !169, file: !3, type: !155, flags: DIFlagArtificial)
!207 = !DILocalVariable(name: "square", scope: !169, file: !3, line: 125, type: !208)
!208 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !209)
!209 = !{!210, !211}
!210 = !DISubrange(count: !205)
!211 = !DISubrange(count: !206)
!212 = !DILocation(line: 127, column: 3, scope: !169)
!213 = !DILocation(line: 128, column: 77, scope: !169)
!214 = !DILocation(line: 128, column: 9, scope: !169)
!215 = !DILocation(line: 135, column: 33, scope: !169)
!216 = !DILocation(line: 135, column: 9, scope: !169)
!217 = !DILocation(line: 145, column: 3, scope: !169)
!218 = !DILocation(line: 146, column: 9, scope: !169)
!219 = !DILocation(line: 154, column: 9, scope: !169)
!220 = !DILocation(line: 157, column: 9, scope: !169)
!221 = !DILocation(line: 160, column: 9, scope: !169)
!222 = !DILocation(line: 164, column: 9, scope: !169)
!223 = !DILocation(line: 170, column: 1, scope: !169)
!224 = distinct !DISubprogram(name: "kernels_..omp_par.7", linkageName: "kernels_..omp_par.7", scope: null, file: !17, type: !225, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !226)
!225 = !DISubroutineType(types: !226)
!226 = !{}
!227 = !{i64 4}
!228 = !DILocalVariable(name: "step", scope: !224, file: !3, line: 125, type: !195)
!229 = !DILocation(line: 125, column: 44, scope: !224)
!230 = !DILocation(line: 160, column: 9, scope: !224)
!231 = distinct !DISubprogram(name: "kernels_..omp_par.5", linkageName: "kernels_..omp_par.5", scope: null, file: !17, type: !225, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !226)
!232 = !{i64 1}
!233 = !DILocalVariable(name: "step", scope: !231, file: !3, line: 125, type: !195)
!234 = !DILocation(line: 125, column: 44, scope: !231)
!235 = !DILocalVariable(name: "n", scope: !231, file: !3, line: 125, type: !8)
!236 = !DILocation(line: 123, column: 1, scope: !231)
!237 = !DILocation(line: 157, column: 9, scope: !231)
!238 = distinct !DISubprogram(name: "kernels_..omp_par", linkageName: "kernels_..omp_par", scope: null, file: !17, type: !225, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !226)
!239 = !DILocalVariable(name: "step", scope: !238, file: !3, line: 125, type: !195)
!240 = !DILocation(line: 125, column: 44, scope: !238)
!241 = !DILocation(line: 154, column: 9, scope: !238)
!242 = distinct !DISubprogram(name: "TARGET", linkageName: "_QQmain", scope: !3, file: !17, line: 172, type: !243, scopeLine: 172, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !4, retainedNodes: !245)
!243 = !DISubroutineType(cc: DW_CC_program, types: !244)
!244 = !{null}
!245 = !{!246, !247, !248}
!246 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !242, entity: !51, file: !3, line: 1)
!247 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !242, entity: !48, file: !3, line: 1)
!248 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !242, entity: !53, file: !3, line: 1)
!249 = !DILocation(line: 174, column: 24, scope: !242)
!250 = !DILocation(line: 177, column: 3, scope: !242)
!251 = !DILocation(line: 178, column: 3, scope: !242)
!252 = !DILocation(line: 179, column: 3, scope: !242)
!253 = !DILocalVariable(name: "apart", scope: !242, file: !3, line: 174, type: !31)
!254 = !DILocation(line: 175, column: 3, scope: !242)
!255 = !DILocation(line: 176, column: 3, scope: !242)
!256 = !DILocation(line: 176, column: 14, scope: !242)
!257 = !DILocation(line: 176, column: 27, scope: !242)
!258 = !DILocation(line: 180, column: 3, scope: !242)
!259 = !DILocation(line: 181, column: 1, scope: !242)
!260 = !DISubprogram(name: "omp_get_wtime", linkageName: "omp_get_wtime", scope: !3, file: !261, line: 286, type: !262, scopeLine: 286, spFlags: 0)
!261 = !DIFile(filename: "omp_lib.mod", directory: "/usr/lib/llvm-22/bin/../include/flang")
!262 = !DISubroutineType(cc: DW_CC_normal, types: !263)
!263 = !{!202}
!264 = !DISubprogram(name: "_FortranAInitialize", linkageName: "_FortranAInitialize", scope: !3, file: !17, line: 55, type: !265, scopeLine: 55, spFlags: 0)
!265 = !DISubroutineType(cc: DW_CC_normal, types: !266)
!266 = !{null, !267, !268, !8}
!267 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!268 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!269 = !DISubprogram(name: "_FortranADestroyWithoutFinalization", linkageName: "_FortranADestroyWithoutFinalization", scope: !3, file: !17, line: 55, type: !270, scopeLine: 55, spFlags: 0)
!270 = !DISubroutineType(cc: DW_CC_normal, types: !271)
!271 = !{null, !267}
!272 = !DISubprogram(name: "_FortranADestroy", linkageName: "_FortranADestroy", scope: !3, file: !17, line: 37, type: !270, scopeLine: 37, spFlags: 0)
!273 = !DISubprogram(name: "_FortranATransfer", linkageName: "_FortranATransfer", scope: !3, file: !17, line: 113, type: !274, scopeLine: 113, spFlags: 0)
!274 = !DISubroutineType(cc: DW_CC_normal, types: !275)
!275 = !{null, !267, !267, !267, !268, !8}
!276 = !DISubprogram(name: "omp_get_num_threads", linkageName: "omp_get_num_threads", scope: !3, file: !261, line: 160, type: !277, scopeLine: 160, spFlags: 0)
!277 = !DISubroutineType(cc: DW_CC_normal, types: !278)
!278 = !{!8}
!279 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !17, line: 181, type: !280, scopeLine: 181, spFlags: 0)
!280 = !DISubroutineType(cc: DW_CC_normal, types: !281)
!281 = !{null, !8, !8, !8, !8}
!282 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !17, line: 181, type: !283, scopeLine: 181, spFlags: 0)
!283 = !DISubroutineType(cc: DW_CC_normal, types: !244)
!284 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !17, line: 181, type: !285, scopeLine: 181, spFlags: DISPFlagDefinition, unit: !4)
!285 = !DISubroutineType(cc: DW_CC_normal, types: !286)
!286 = !{!8, !8, !8, !8}
!287 = !DILocation(line: 181, column: 1, scope: !284)
!288 = !DISubprogram(name: "_FortranAAll", linkageName: "_FortranAAll", scope: !3, file: !17, line: 163, type: !289, scopeLine: 163, spFlags: 0)
!289 = !DISubroutineType(cc: DW_CC_normal, types: !290)
!290 = !{!291, !267, !268, !8, !8}
!291 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!292 = !DISubprogram(name: "_FortranASumInteger4", linkageName: "_FortranASumInteger4", scope: !3, file: !17, line: 134, type: !293, scopeLine: 134, spFlags: 0)
!293 = !DISubroutineType(cc: DW_CC_normal, types: !294)
!294 = !{!8, !267, !268, !8, !8, !267}
!295 = !DISubprogram(name: "_FortranAAssign", linkageName: "_FortranAAssign", scope: !3, file: !17, line: 30, type: !296, scopeLine: 30, spFlags: 0)
!296 = !DISubroutineType(cc: DW_CC_normal, types: !297)
!297 = !{null, !267, !267, !268, !8}
!298 = !DISubprogram(name: "_FortranAAssignTemporary", linkageName: "_FortranAAssignTemporary", scope: !3, file: !17, line: 55, type: !296, scopeLine: 55, spFlags: 0)
!299 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_is_apart__l31", linkageName: "__omp_offloading_fe00_2365d9_is_apart__l31", scope: !3, file: !17, line: 31, type: !300, scopeLine: 31, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4)
!300 = !DISubroutineType(cc: DW_CC_normal, types: !301)
!301 = !{null, !37}
!302 = !DILocalVariable(name: "probe", arg: 1, scope: !299, file: !3, line: 29, type: !37)
!303 = !DILocation(line: 29, column: 14, scope: !299)
!304 = !DILocation(line: 32, column: 3, scope: !299)
!305 = !DILocation(line: 31, column: 9, scope: !299)
!306 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_maps__l46", linkageName: "__omp_offloading_fe00_2365d9_maps__l46", scope: !3, file: !17, line: 46, type: !307, scopeLine: 46, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !312)
!307 = !DISubroutineType(cc: DW_CC_normal, types: !308)
!308 = !{null, !8, !77, !100, !77, !8, !8, !309, !309}
!309 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !310, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!310 = !{!311}
!311 = !DISubrange(count: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 32, DW_OP_deref), stride: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 40, DW_OP_deref))
!312 = !{!313, !314, !315, !316}
!313 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !306, entity: !48, file: !3, line: 1)
!314 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !306, entity: !2, file: !3, line: 1)
!315 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !306, entity: !51, file: !3, line: 1)
!316 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !306, entity: !53, file: !3, line: 1)
!317 = !DILocation(line: 49, column: 5, scope: !306)
!318 = !DILocation(line: 51, column: 3, scope: !306)
!319 = !DILocation(line: 46, column: 9, scope: !306)
!320 = !DILocation(line: 48, column: 3, scope: !306)
!321 = !DILocalVariable(name: "result", arg: 1, scope: !306, file: !3, line: 40, type: !8)
!322 = !DILocation(line: 40, column: 40, scope: !306)
!323 = !DILocalVariable(name: "heap", arg: 2, scope: !306, file: !3, line: 41, type: !77)
!324 = !DILocation(line: 41, column: 27, scope: !306)
!325 = !DILocalVariable(name: "grid", arg: 3, scope: !306, file: !3, line: 40, type: !100)
!326 = !DILocation(line: 40, column: 20, scope: !306)
!327 = !DILocalVariable(name: "absent", arg: 4, scope: !306, file: !3, line: 41, type: !77)
!328 = !DILocation(line: 41, column: 36, scope: !306)
!329 = !DILocalVariable(name: "copied", arg: 5, scope: !306, file: !3, line: 40, type: !8)
!330 = !DILocation(line: 40, column: 32, scope: !306)
!331 = !DILocalVariable(name: "i", arg: 6, scope: !306, file: !3, line: 40, type: !8)
!332 = !DILocation(line: 40, column: 17, scope: !306)
!333 = !DILocation(line: 47, column: 3, scope: !306)
!334 = !DILocation(line: 47, column: 24, scope: !306)
!335 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_maps__l56", linkageName: "__omp_offloading_fe00_2365d9_maps__l56", scope: !3, file: !17, line: 56, type: !336, scopeLine: 56, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !339)
!336 = !DISubroutineType(cc: DW_CC_normal, types: !337)
!337 = !{null, !87, !8, !91, !96, !338}
!338 = !DICompositeType(tag: DW_TAG_array_type, baseType: !92, elements: !310, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!339 = !{!340, !341, !342, !343}
!340 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !335, entity: !48, file: !3, line: 1)
!341 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !335, entity: !2, file: !3, line: 1)
!342 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !335, entity: !51, file: !3, line: 1)
!343 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !335, entity: !53, file: !3, line: 1)
!344 = !DILocation(line: 57, column: 49, scope: !335)
!345 = !DILocation(line: 57, column: 3, scope: !335)
!346 = !DILocalVariable(name: "ball", arg: 1, scope: !335, file: !3, line: 42, type: !87)
!347 = !DILocation(line: 42, column: 17, scope: !335)
!348 = !DILocation(line: 56, column: 9, scope: !335)
!349 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_maps__l60", linkageName: "__omp_offloading_fe00_2365d9_maps__l60", scope: !3, file: !17, line: 60, type: !350, scopeLine: 60, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !352)
!350 = !DISubroutineType(cc: DW_CC_normal, types: !351)
!351 = !{null, !87, !8}
!352 = !{!353, !354, !355, !356}
!353 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !349, entity: !48, file: !3, line: 1)
!354 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !349, entity: !2, file: !3, line: 1)
!355 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !349, entity: !51, file: !3, line: 1)
!356 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !349, entity: !53, file: !3, line: 1)
!357 = !DILocalVariable(name: "ball", arg: 1, scope: !349, file: !3, line: 42, type: !87)
!358 = !DILocation(line: 42, column: 17, scope: !349)
!359 = !DILocation(line: 61, column: 3, scope: !349)
!360 = !DILocation(line: 60, column: 9, scope: !349)
!361 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_maps__l65", linkageName: "__omp_offloading_fe00_2365d9_maps__l65", scope: !3, file: !17, line: 65, type: !362, scopeLine: 65, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !364)
!362 = !DISubroutineType(cc: DW_CC_normal, types: !363)
!363 = !{null, !82}
!364 = !{!365, !366, !367, !368}
!365 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !361, entity: !48, file: !3, line: 1)
!366 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !361, entity: !2, file: !3, line: 1)
!367 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !361, entity: !51, file: !3, line: 1)
!368 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !361, entity: !53, file: !3, line: 1)
!369 = !DILocation(line: 66, column: 3, scope: !361)
!370 = !DILocalVariable(name: "bag", arg: 1, scope: !361, file: !3, line: 43, type: !82)
!371 = !DILocation(line: 43, column: 17, scope: !361)
!372 = !DILocation(line: 66, column: 30, scope: !361)
!373 = !DILocation(line: 65, column: 9, scope: !361)
!374 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_maps__l70", linkageName: "__omp_offloading_fe00_2365d9_maps__l70", scope: !3, file: !17, line: 70, type: !375, scopeLine: 70, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !377)
!375 = !DISubroutineType(cc: DW_CC_normal, types: !376)
!376 = !{null, !8, !8}
!377 = !{!378, !379, !380, !381}
!378 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !374, entity: !48, file: !3, line: 1)
!379 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !374, entity: !2, file: !3, line: 1)
!380 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !374, entity: !51, file: !3, line: 1)
!381 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !374, entity: !53, file: !3, line: 1)
!382 = !DILocation(line: 71, column: 3, scope: !374)
!383 = !DILocalVariable(name: "result", arg: 1, scope: !374, file: !3, line: 40, type: !8)
!384 = !DILocation(line: 40, column: 40, scope: !374)
!385 = !DILocalVariable(name: "linked", scope: !374, file: !3, line: 16, type: !8)
!386 = !DILocation(line: 16, column: 28, scope: !374)
!387 = !DILocation(line: 70, column: 9, scope: !374)
!388 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_maps__l75", linkageName: "__omp_offloading_fe00_2365d9_maps__l75", scope: !3, file: !17, line: 75, type: !170, scopeLine: 75, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !389)
!389 = !{!390, !391, !392, !393}
!390 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !388, entity: !48, file: !3, line: 1)
!391 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !388, entity: !2, file: !3, line: 1)
!392 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !388, entity: !51, file: !3, line: 1)
!393 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !388, entity: !53, file: !3, line: 1)
!394 = !DILocation(line: 76, column: 3, scope: !388)
!395 = !DILocalVariable(name: "result", arg: 1, scope: !388, file: !3, line: 40, type: !8)
!396 = !DILocation(line: 40, column: 40, scope: !388)
!397 = !DILocation(line: 75, column: 9, scope: !388)
!398 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_residence__l92", linkageName: "__omp_offloading_fe00_2365d9_residence__l92", scope: !3, file: !17, line: 92, type: !399, scopeLine: 92, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !401)
!399 = !DISubroutineType(cc: DW_CC_normal, types: !400)
!400 = !{null, !150}
!401 = !{!402, !403, !404, !405, !406}
!402 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !398, entity: !53, file: !3, line: 1)
!403 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !398, entity: !51, file: !3, line: 1)
!404 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !398, entity: !48, file: !3, line: 1)
!405 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !398, entity: !126, file: !3, line: 1)
!406 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !398, entity: !128, file: !3, line: 1)
!407 = !DILocalVariable(name: "cells", arg: 1, scope: !398, file: !3, line: 85, type: !150)
!408 = !DILocation(line: 85, column: 22, scope: !398)
!409 = !DILocation(line: 93, column: 3, scope: !398)
!410 = !DILocation(line: 92, column: 9, scope: !398)
!411 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_residence__l102", linkageName: "__omp_offloading_fe00_2365d9_residence__l102", scope: !3, file: !17, line: 102, type: !412, scopeLine: 102, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !414)
!412 = !DISubroutineType(cc: DW_CC_normal, types: !413)
!413 = !{null, !150, !31}
!414 = !{!415, !416, !417, !418, !419}
!415 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !411, entity: !53, file: !3, line: 1)
!416 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !411, entity: !51, file: !3, line: 1)
!417 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !411, entity: !48, file: !3, line: 1)
!418 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !411, entity: !126, file: !3, line: 1)
!419 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !411, entity: !128, file: !3, line: 1)
!420 = !DILocalVariable(name: "cells", arg: 1, scope: !411, file: !3, line: 85, type: !150)
!421 = !DILocation(line: 85, column: 22, scope: !411)
!422 = !DILocalVariable(name: "yes", arg: 2, scope: !411, file: !3, line: 84, type: !31)
!423 = !DILocation(line: 84, column: 14, scope: !411)
!424 = !DILocation(line: 103, column: 3, scope: !411)
!425 = !DILocation(line: 102, column: 9, scope: !411)
!426 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_residence__l109", linkageName: "__omp_offloading_fe00_2365d9_residence__l109", scope: !3, file: !17, line: 109, type: !427, scopeLine: 109, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !429)
!427 = !DISubroutineType(cc: DW_CC_normal, types: !428)
!428 = !{null, !158, !150, !77, !309}
!429 = !{!430, !431, !432, !433, !434}
!430 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !426, entity: !53, file: !3, line: 1)
!431 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !426, entity: !51, file: !3, line: 1)
!432 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !426, entity: !48, file: !3, line: 1)
!433 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !426, entity: !126, file: !3, line: 1)
!434 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !426, entity: !128, file: !3, line: 1)
!435 = !DILocation(line: 110, column: 27, scope: !426)
!436 = !DILocalVariable(name: "inside", arg: 1, scope: !426, file: !3, line: 87, type: !158)
!437 = !DILocation(line: 87, column: 37, scope: !426)
!438 = !DILocalVariable(name: "cells", arg: 2, scope: !426, file: !3, line: 85, type: !150)
!439 = !DILocation(line: 85, column: 22, scope: !426)
!440 = !DILocalVariable(name: "heap", arg: 3, scope: !426, file: !3, line: 86, type: !77)
!441 = !DILocation(line: 86, column: 35, scope: !426)
!442 = !DILocation(line: 110, column: 3, scope: !426)
!443 = !DILocation(line: 110, column: 50, scope: !426)
!444 = !DILocation(line: 109, column: 9, scope: !426)
!445 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_residence__l114", linkageName: "__omp_offloading_fe00_2365d9_residence__l114", scope: !3, file: !17, line: 114, type: !399, scopeLine: 114, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !446)
!446 = !{!447, !448, !449, !450, !451}
!447 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !445, entity: !53, file: !3, line: 1)
!448 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !445, entity: !51, file: !3, line: 1)
!449 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !445, entity: !48, file: !3, line: 1)
!450 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !445, entity: !126, file: !3, line: 1)
!451 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !445, entity: !128, file: !3, line: 1)
!452 = !DILocalVariable(name: "cells", arg: 1, scope: !445, file: !3, line: 85, type: !150)
!453 = !DILocation(line: 85, column: 22, scope: !445)
!454 = !DILocation(line: 115, column: 3, scope: !445)
!455 = !DILocation(line: 114, column: 9, scope: !445)
!456 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l128", linkageName: "__omp_offloading_fe00_2365d9_kernels__l128", scope: !3, file: !17, line: 128, type: !457, scopeLine: 128, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !462)
!457 = !DISubroutineType(cc: DW_CC_normal, types: !458)
!458 = !{null, !8, !8, !8, !8, !8, !8, !8, !8, !459, !8, !8, !8, !8, !8}
!459 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !460)
!460 = !{!461, !461}
!461 = !DISubrange()
!462 = !{!463, !464, !465}
!463 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !456, entity: !53, file: !3, line: 1)
!464 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !456, entity: !51, file: !3, line: 1)
!465 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !456, entity: !48, file: !3, line: 1)
!466 = !DILocation(line: 125, column: 30, scope: !456)
!467 = !DILocalVariable(name: "total", arg: 3, scope: !456, file: !3, line: 125, type: !8)
!468 = !DILocation(line: 125, column: 23, scope: !456)
!469 = !DILocalVariable(name: "._QFkernelsEsquare1", scope: !456, file: !3, type: !155, flags: DIFlagArtificial)
!470 = !DILocalVariable(name: "._QFkernelsEsquare2", scope: !456, file: !3, type: !155, flags: DIFlagArtificial)
!471 = !DILocalVariable(name: "square", arg: 4, scope: !456, file: !3, line: 125, type: !472)
!472 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !473)
!473 = !{!474, !475}
!474 = !DISubrange(count: !469)
!475 = !DISubrange(count: !470)
!476 = !DILocalVariable(name: "j", arg: 5, scope: !456, file: !3, line: 125, type: !8)
!477 = !DILocation(line: 125, column: 20, scope: !456)
!478 = !DILocalVariable(name: "n", arg: 6, scope: !456, file: !3, line: 125, type: !8)
!479 = !DILocation(line: 125, column: 14, scope: !456)
!480 = !DILocalVariable(name: "i", arg: 7, scope: !456, file: !3, line: 125, type: !8)
!481 = !DILocation(line: 125, column: 17, scope: !456)
!482 = !DILocation(line: 128, column: 9, scope: !456)
!483 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l128..omp_par.3", linkageName: "__omp_offloading_fe00_2365d9_kernels__l128..omp_par.3", scope: null, file: !17, type: !225, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !226)
!484 = !DILocation(line: 128, column: 9, scope: !483)
!485 = !DILocalVariable(name: "._QFkernelsEsquare1", scope: !483, file: !3, type: !155)
!486 = !DILocation(line: 125, column: 30, scope: !483)
!487 = !DILocalVariable(name: "._QFkernelsEsquare2", scope: !483, file: !3, type: !155)
!488 = !DILocalVariable(name: "total", scope: !483, file: !3, line: 125, type: !8)
!489 = !DILocation(line: 125, column: 23, scope: !483)
!490 = !DILocalVariable(name: "square", scope: !483, file: !3, line: 125, type: !472)
!491 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l128..omp_par", linkageName: "__omp_offloading_fe00_2365d9_kernels__l128..omp_par", scope: null, file: !17, type: !225, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !226)
!492 = !{i64 8}
!493 = !DILocalVariable(name: "total", scope: !491, file: !3, line: 125, type: !8)
!494 = !DILocation(line: 125, column: 23, scope: !491)
!495 = !DILocalVariable(name: "square", scope: !491, file: !3, line: 125, type: !472)
!496 = !DILocation(line: 125, column: 30, scope: !491)
!497 = !DILocation(line: 128, column: 9, scope: !491)
!498 = !DILocalVariable(name: "j", scope: !491, file: !3, line: 125, type: !8)
!499 = !DILocation(line: 125, column: 20, scope: !491)
!500 = !DILocalVariable(name: "i", scope: !491, file: !3, line: 125, type: !8)
!501 = !DILocation(line: 125, column: 17, scope: !491)
!502 = !DILocation(line: 131, column: 7, scope: !491)
!503 = !DILocation(line: 131, column: 29, scope: !491)
!504 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l135", linkageName: "__omp_offloading_fe00_2365d9_kernels__l135", scope: !3, file: !17, line: 135, type: !505, scopeLine: 135, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !509)
!505 = !DISubroutineType(cc: DW_CC_normal, types: !506)
!506 = !{null, !8, !8, !8, !507, !459, !8, !8, !8, !8, !8, !8, !8}
!507 = !DICompositeType(tag: DW_TAG_array_type, baseType: !202, elements: !508)
!508 = !{!461}
!509 = !{!510, !511, !512}
!510 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !504, entity: !53, file: !3, line: 1)
!511 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !504, entity: !51, file: !3, line: 1)
!512 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !504, entity: !48, file: !3, line: 1)
!513 = !DILocation(line: 126, column: 14, scope: !504)
!514 = !DILocation(line: 125, column: 30, scope: !504)
!515 = !DILocalVariable(name: "._QFkernelsErow1", scope: !504, file: !3, type: !155, flags: DIFlagArtificial)
!516 = !DILocalVariable(name: "row", arg: 2, scope: !504, file: !3, line: 126, type: !517)
!517 = !DICompositeType(tag: DW_TAG_array_type, baseType: !202, elements: !518)
!518 = !{!519}
!519 = !DISubrange(count: !515)
!520 = !DILocalVariable(name: "._QFkernelsEsquare1", scope: !504, file: !3, type: !155, flags: DIFlagArtificial)
!521 = !DILocalVariable(name: "._QFkernelsEsquare2", scope: !504, file: !3, type: !155, flags: DIFlagArtificial)
!522 = !DILocalVariable(name: "square", arg: 3, scope: !504, file: !3, line: 125, type: !523)
!523 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !524)
!524 = !{!525, !526}
!525 = !DISubrange(count: !520)
!526 = !DISubrange(count: !521)
!527 = !DILocalVariable(name: "total", arg: 4, scope: !504, file: !3, line: 125, type: !8)
!528 = !DILocation(line: 125, column: 23, scope: !504)
!529 = !DILocalVariable(name: "j", arg: 5, scope: !504, file: !3, line: 125, type: !8)
!530 = !DILocation(line: 125, column: 20, scope: !504)
!531 = !DILocalVariable(name: "n", arg: 6, scope: !504, file: !3, line: 125, type: !8)
!532 = !DILocation(line: 125, column: 14, scope: !504)
!533 = !DILocalVariable(name: "i", arg: 7, scope: !504, file: !3, line: 125, type: !8)
!534 = !DILocation(line: 125, column: 17, scope: !504)
!535 = !DILocation(line: 135, column: 9, scope: !504)
!536 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l135..omp_par.4", linkageName: "__omp_offloading_fe00_2365d9_kernels__l135..omp_par.4", scope: null, file: !17, type: !225, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !226)
!537 = !DILocalVariable(name: "._QFkernelsEsquare1", scope: !536, file: !3, type: !155)
!538 = !DILocation(line: 125, column: 30, scope: !536)
!539 = !DILocalVariable(name: "._QFkernelsEsquare2", scope: !536, file: !3, type: !155)
!540 = !DILocalVariable(name: "n", scope: !536, file: !3, line: 125, type: !8)
!541 = !DILocation(line: 125, column: 14, scope: !536)
!542 = !DILocalVariable(name: "square", scope: !536, file: !3, line: 125, type: !523)
!543 = !DILocalVariable(name: "._QFkernelsErow1", scope: !536, file: !3, type: !155)
!544 = !DILocation(line: 126, column: 14, scope: !536)
!545 = !DILocalVariable(name: "row", scope: !536, file: !3, line: 126, type: !517)
!546 = !DILocation(line: 135, column: 9, scope: !536)
!547 = !DILocalVariable(name: "total", scope: !536, file: !3, line: 125, type: !8)
!548 = !DILocation(line: 125, column: 23, scope: !536)
!549 = !DILocalVariable(name: "j", scope: !536, file: !3, line: 125, type: !8)
!550 = !DILocation(line: 125, column: 20, scope: !536)
!551 = !DILocation(line: 137, column: 5, scope: !536)
!552 = !DILocation(line: 138, column: 11, scope: !536)
!553 = !DILocation(line: 142, column: 5, scope: !536)
!554 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l135..omp_par", linkageName: "__omp_offloading_fe00_2365d9_kernels__l135..omp_par", scope: null, file: !17, type: !225, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !226)
!555 = !DILocalVariable(name: "n", scope: !554, file: !3, line: 125, type: !8)
!556 = !DILocation(line: 125, column: 14, scope: !554)
!557 = !DILocalVariable(name: "total", scope: !554, file: !3, line: 125, type: !8)
!558 = !DILocation(line: 125, column: 23, scope: !554)
!559 = !DILocalVariable(name: "j", scope: !554, file: !3, line: 125, type: !8)
!560 = !DILocation(line: 125, column: 20, scope: !554)
!561 = !DILocalVariable(name: "square", scope: !554, file: !3, line: 125, type: !523)
!562 = !DILocation(line: 125, column: 30, scope: !554)
!563 = !DILocation(line: 137, column: 5, scope: !554)
!564 = !DILocation(line: 138, column: 11, scope: !554)
!565 = !DILocation(line: 128, column: 9, scope: !554)
!566 = !DILocalVariable(name: "i", scope: !554, file: !3, line: 125, type: !8)
!567 = !DILocation(line: 125, column: 17, scope: !554)
!568 = !DILocation(line: 140, column: 7, scope: !554)
!569 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l146", linkageName: "__omp_offloading_fe00_2365d9_kernels__l146", scope: !3, file: !17, line: 146, type: !570, scopeLine: 146, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !572)
!570 = !DISubroutineType(cc: DW_CC_normal, types: !571)
!571 = !{null, !8, !8, !8}
!572 = !{!573, !574, !575}
!573 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !569, entity: !53, file: !3, line: 1)
!574 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !569, entity: !51, file: !3, line: 1)
!575 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !569, entity: !48, file: !3, line: 1)
!576 = !DILocalVariable(name: "total", arg: 1, scope: !569, file: !3, line: 125, type: !8)
!577 = !DILocation(line: 125, column: 23, scope: !569)
!578 = !DILocalVariable(name: "i", arg: 2, scope: !569, file: !3, line: 125, type: !8)
!579 = !DILocation(line: 125, column: 17, scope: !569)
!580 = !DILocalVariable(name: "n", arg: 3, scope: !569, file: !3, line: 125, type: !8)
!581 = !DILocation(line: 125, column: 14, scope: !569)
!582 = !DILocation(line: 146, column: 9, scope: !569)
!583 = !DILocation(line: 145, column: 3, scope: !569)
!584 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l146..omp_par", linkageName: "__omp_offloading_fe00_2365d9_kernels__l146..omp_par", scope: null, file: !17, type: !225, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !226)
!585 = !DILocalVariable(name: "n", scope: !584, file: !3, line: 125, type: !8)
!586 = !DILocation(line: 125, column: 14, scope: !584)
!587 = !DILocalVariable(name: "total", scope: !584, file: !3, line: 125, type: !8)
!588 = !DILocation(line: 125, column: 23, scope: !584)
!589 = !DILocation(line: 145, column: 3, scope: !584)
!590 = !DILocation(line: 146, column: 9, scope: !584)
!591 = !DILocalVariable(name: "i", scope: !584, file: !3, line: 125, type: !8)
!592 = !DILocation(line: 125, column: 17, scope: !584)
!593 = !DILocation(line: 147, column: 3, scope: !584)
!594 = !DILocation(line: 149, column: 5, scope: !584)
!595 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l154", linkageName: "__omp_offloading_fe00_2365d9_kernels__l154", scope: !3, file: !17, line: 154, type: !596, scopeLine: 154, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !598)
!596 = !DISubroutineType(cc: DW_CC_normal, types: !597)
!597 = !{null, !195}
!598 = !{!599, !600, !601}
!599 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !595, entity: !53, file: !3, line: 1)
!600 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !595, entity: !51, file: !3, line: 1)
!601 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !595, entity: !48, file: !3, line: 1)
!602 = !DILocalVariable(name: "step", arg: 1, scope: !595, file: !3, line: 125, type: !195)
!603 = !DILocation(line: 125, column: 44, scope: !595)
!604 = !DILocation(line: 155, column: 3, scope: !595)
!605 = !DILocation(line: 154, column: 9, scope: !595)
!606 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l157", linkageName: "__omp_offloading_fe00_2365d9_kernels__l157", scope: !3, file: !17, line: 157, type: !607, scopeLine: 157, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !609)
!607 = !DISubroutineType(cc: DW_CC_normal, types: !608)
!608 = !{null, !195, !8}
!609 = !{!610, !611, !612}
!610 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !606, entity: !53, file: !3, line: 1)
!611 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !606, entity: !51, file: !3, line: 1)
!612 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !606, entity: !48, file: !3, line: 1)
!613 = !DILocalVariable(name: "step", arg: 1, scope: !606, file: !3, line: 125, type: !195)
!614 = !DILocation(line: 125, column: 44, scope: !606)
!615 = !DILocalVariable(name: "n", arg: 2, scope: !606, file: !3, line: 125, type: !8)
!616 = !DILocation(line: 125, column: 14, scope: !606)
!617 = !DILocation(line: 158, column: 3, scope: !606)
!618 = !DILocation(line: 157, column: 9, scope: !606)
!619 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l160", linkageName: "__omp_offloading_fe00_2365d9_kernels__l160", scope: !3, file: !17, line: 160, type: !596, scopeLine: 160, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !620)
!620 = !{!621, !622, !623}
!621 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !619, entity: !53, file: !3, line: 1)
!622 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !619, entity: !51, file: !3, line: 1)
!623 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !619, entity: !48, file: !3, line: 1)
!624 = !DILocalVariable(name: "step", arg: 1, scope: !619, file: !3, line: 125, type: !195)
!625 = !DILocation(line: 125, column: 44, scope: !619)
!626 = !DILocation(line: 161, column: 3, scope: !619)
!627 = !DILocation(line: 160, column: 9, scope: !619)
!628 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l164", linkageName: "__omp_offloading_fe00_2365d9_kernels__l164", scope: !3, file: !17, line: 164, type: !170, scopeLine: 164, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !629)
!629 = !{!630, !631, !632}
!630 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !628, entity: !53, file: !3, line: 1)
!631 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !628, entity: !51, file: !3, line: 1)
!632 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !628, entity: !48, file: !3, line: 1)
!633 = !DILocalVariable(name: "limit", arg: 1, scope: !628, file: !3, line: 125, type: !8)
!634 = !DILocation(line: 125, column: 53, scope: !628)
!635 = !DILocation(line: 165, column: 9, scope: !628)
!636 = !DILocation(line: 166, column: 3, scope: !628)
!637 = !DILocation(line: 164, column: 9, scope: !628)
!638 = distinct !DISubprogram(name: "__omp_offloading_fe00_2365d9_kernels__l164..omp_par", linkageName: "__omp_offloading_fe00_2365d9_kernels__l164..omp_par", scope: null, file: !17, type: !225, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !226)
!639 = !DILocalVariable(name: "limit", scope: !638, file: !3, line: 125, type: !8)
!640 = !DILocation(line: 125, column: 53, scope: !638)
!641 = !DILocation(line: 166, column: 3, scope: !638)
!642 = !DILocation(line: 165, column: 9, scope: !638)
!643 = !{!644}
!644 = !{i64 2, i64 -1, i64 -1, i1 true}
