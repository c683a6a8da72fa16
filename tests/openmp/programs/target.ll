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
%_QFdescriptorsTholder = type { i32, %_QMshapesTlist }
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

$_QFdescriptorsEXnXpad = comdat any

$_QFdescriptorsEXnXinner = comdat any

$_QFdescriptorsEXnXholder = comdat any

$_QFdescriptorsEXdtXholder = comdat any

$_QFdescriptorsEXcXholder = comdat any

$_QQclX617373756D6564207368617065 = comdat any

$_QQclX6E6573746564206D656D62657273 = comdat any

$_QQclX6D6170706572206F6620616E206172726179 = comdat any

$_QQclX6465636C6172652074617267657420616C6C6F63617461626C65 = comdat any

$_QQclX69735F6465766963655F707472 = comdat any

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
@_QMshapesEtable = global { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, !dbg !9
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
@_QFmapsEbag = internal global %_QMshapesTlist { i32 0, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] } }, !dbg !14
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
@_QFdescriptorsEXnXpad = linkonce_odr constant [3 x i8] c"pad", comdat
@_QFdescriptorsEXnXinner = linkonce_odr constant [5 x i8] c"inner", comdat
@_QFdescriptorsEXnXholder = linkonce_odr constant [6 x i8] c"holder", comdat
@_QFdescriptorsEmany = internal global [2 x %_QMshapesTlist] [%_QMshapesTlist { i32 0, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] } }, %_QMshapesTlist { i32 0, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] } }], !dbg !33
@_QQ_QFdescriptorsTholderXDerivedInit = internal constant %_QFdescriptorsTholder { i32 0, %_QMshapesTlist { i32 0, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] } } }
@_QFdescriptorsEXdtXholder = linkonce_odr constant %_QM__fortran_type_infoTderivedtype { { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 32, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 32]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFdescriptorsEXnXholder, i64 6, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i64 64, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 8, i32 20240719, i8 1, i8 10, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 8]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 1, i32 20240719, i8 1, i8 7, i8 1, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 1]] }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QFdescriptorsEXcXholder, i64 256, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 0, i64 2, i64 256]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 40, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 40]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, i32 0, i8 0, i8 0, i8 0, i8 1, i8 1, [3 x i8] undef }, comdat
@_QFdescriptorsEXcXholder = linkonce_odr constant [2 x %_QM__fortran_type_infoTcomponent] [%_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFdescriptorsEXnXpad, i64 3, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 0, i8 4, i8 0, [4 x i8] undef, i64 0, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr null, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }, %_QM__fortran_type_infoTcomponent { { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QFdescriptorsEXnXinner, i64 5, i32 20240719, i8 0, i8 40, i8 1, i8 0 }, i8 1, i8 6, i8 0, i8 0, [4 x i8] undef, i64 8, %_QM__fortran_type_infoTvalue { i8 1, [7 x i8] undef, i64 0 }, { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr @_QMshapesEXdtXlist, i64 440, i32 20240719, i8 0, i8 42, i8 1, i8 1, ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 1, i8 42, i8 1, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16]], ptr null, [1 x i64] zeroinitializer }, { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] } { ptr null, i64 16, i32 20240719, i8 2, i8 42, i8 1, i8 1, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 16], [3 x i64] [i64 1, i64 0, i64 0]], ptr null, [1 x i64] zeroinitializer }, %_QM__fortran_builtinsT__builtin_c_ptr zeroinitializer }], comdat
@_QQclX617373756D6564207368617065 = linkonce constant [13 x i8] c"assumed shape", comdat
@_QQroX2xi4X7 = internal constant [2 x i32] [i32 3, i32 4]
@_QQclX6E6573746564206D656D62657273 = linkonce constant [14 x i8] c"nested members", comdat
@_QQroX2xi4X8 = internal constant [2 x i32] [i32 3, i32 2]
@_QQroX1xi4X9 = internal constant [1 x i32] [i32 1]
@_QQclX6D6170706572206F6620616E206172726179 = linkonce constant [18 x i8] c"mapper of an array", comdat
@_QQroX2xi4X10 = internal constant [2 x i32] [i32 1, i32 7]
@_QQroX3xi4X11 = internal constant [3 x i32] [i32 1, i32 2, i32 3]
@_QQclX6465636C6172652074617267657420616C6C6F63617461626C65 = linkonce constant [26 x i8] c"declare target allocatable", comdat
@_QQroX3xi4X12 = internal constant [3 x i32] [i32 1, i32 20, i32 3]
@_QQroX_QM__fortran_builtinsT__builtin_c_ptrX13 = internal constant %_QM__fortran_builtinsT__builtin_c_ptr { i64 4096 }
@_QQclX69735F6465766963655F707472 = linkonce constant [13 x i8] c"is_device_ptr", comdat
@_QQclX7465616D73206469737472696275746520706172616C6C656C20646F = linkonce constant [28 x i8] c"teams distribute parallel do", comdat
@_QQclX706172616C6C656C20696E2064697374726962757465 = linkonce constant [22 x i8] c"parallel in distribute", comdat
@_QQclX74617267657420706172616C6C656C20646F = linkonce constant [18 x i8] c"target parallel do", comdat
@_QQclX646570656E6420616E64206E6F77616974 = linkonce constant [17 x i8] c"depend and nowait", comdat
@_QQclX7468726561645F6C696D6974 = linkonce constant [12 x i8] c"thread_limit", comdat
@_QFEplane = internal global [4 x [3 x i32]] zeroinitializer, !dbg !54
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
@0 = private unnamed_addr constant [62 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;probe;30;14;;\00", align 1
@1 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;result;41;40;;\00", align 1
@2 = private unnamed_addr constant [66 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;heap(3:5);42;27;;\00", align 1
@3 = private unnamed_addr constant [70 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;grid(1:4,2:2);41;20;;\00", align 1
@4 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;absent;42;36;;\00", align 1
@5 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;47;39;;\00", align 1
@6 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;42;27;;\00", align 1
@7 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;42;36;;\00", align 1
@8 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;43;17;;\00", align 1
@9 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;ball%id;58;16;;\00", align 1
@10 = private unnamed_addr constant [70 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;ball%position;58;33;;\00", align 1
@11 = private unnamed_addr constant [69 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;ball%samples;58;33;;\00", align 1
@12 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;58;33;;\00", align 1
@13 = private unnamed_addr constant [65 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;ball%tag;62;16;;\00", align 1
@14 = private unnamed_addr constant [60 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;bag;45;23;;\00", align 1
@15 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;linked;16;28;;\00", align 1
@16 = private unnamed_addr constant [65 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;resident;16;14;;\00", align 1
@17 = private unnamed_addr constant [62 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;cells;87;22;;\00", align 1
@18 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;93;3;;\00", align 1
@19 = private unnamed_addr constant [67 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;cells(1:1);87;22;;\00", align 1
@20 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@21 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @20 }, align 8
@22 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;102;3;;\00", align 1
@23 = private unnamed_addr constant [61 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;heap;88;35;;\00", align 1
@24 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;88;35;;\00", align 1
@25 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;inside;89;37;;\00", align 1
@26 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;109;3;;\00", align 1
@27 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;handle;90;18;;\00", align 1
@28 = private unnamed_addr constant [70 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;slice(:,2:n);133;20;;\00", align 1
@29 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;125;1;;\00", align 1
@30 = private unnamed_addr constant [65 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;134;19;;\00", align 1
@31 = private unnamed_addr constant [75 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;outer%inner%items;142;16;;\00", align 1
@32 = private unnamed_addr constant [65 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;142;16;;\00", align 1
@33 = private unnamed_addr constant [76 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;outer%inner%length;142;16;;\00", align 1
@34 = private unnamed_addr constant [62 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;many;135;23;;\00", align 1
@35 = private unnamed_addr constant [62 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;table;17;27;;\00", align 1
@36 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;17;27;;\00", align 1
@37 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;151;3;;\00", align 1
@38 = private unnamed_addr constant [59 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;i;133;17;;\00", align 1
@39 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;memory;136;18;;\00", align 1
@40 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;total;167;23;;\00", align 1
@41 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;square;167;30;;\00", align 1
@42 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;169;3;;\00", align 1
@43 = private unnamed_addr constant [65 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;167;30;;\00", align 1
@44 = private unnamed_addr constant [62 x i8] c";FIRModule;__omp_offloading_fe00_23e078_kernels__l170;170;9;;\00", align 1
@45 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 61, ptr @44 }, align 8
@46 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 61, ptr @44 }, align 8
@.gomp_critical_user_.reduction.var = common global [8 x i32] zeroinitializer, align 8
@47 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @20 }, align 8
@48 = private unnamed_addr constant [61 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;row;168;14;;\00", align 1
@49 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;176;3;;\00", align 1
@50 = private unnamed_addr constant [65 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;168;14;;\00", align 1
@51 = private unnamed_addr constant [62 x i8] c";FIRModule;__omp_offloading_fe00_23e078_kernels__l177;177;9;;\00", align 1
@52 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 61, ptr @51 }, align 8
@53 = private unnamed_addr constant [63 x i8] c";FIRModule;__omp_offloading_fe00_23e078_kernels__l177;180;11;;\00", align 1
@54 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 62, ptr @53 }, align 8
@55 = private unnamed_addr constant [62 x i8] c";FIRModule;__omp_offloading_fe00_23e078_kernels__l177;170;9;;\00", align 1
@56 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 61, ptr @55 }, align 8
@57 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 61, ptr @55 }, align 8
@58 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;187;3;;\00", align 1
@59 = private unnamed_addr constant [62 x i8] c";FIRModule;__omp_offloading_fe00_23e078_kernels__l188;188;9;;\00", align 1
@60 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 61, ptr @59 }, align 8
@61 = private unnamed_addr constant [62 x i8] c";FIRModule;__omp_offloading_fe00_23e078_kernels__l188;189;3;;\00", align 1
@62 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 61, ptr @61 }, align 8
@.gomp_critical_user_.var = common global [8 x i32] zeroinitializer, align 8
@63 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 61, ptr @59 }, align 8
@64 = private unnamed_addr constant [62 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;step;167;44;;\00", align 1
@65 = private unnamed_addr constant [64 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;unknown;197;3;;\00", align 1
@66 = private unnamed_addr constant [63 x i8] c";/tmp/w/openmp/tests/openmp/programs/target.f90;limit;167;53;;\00", align 1
@67 = private unnamed_addr constant [62 x i8] c";FIRModule;__omp_offloading_fe00_23e078_kernels__l206;207;9;;\00", align 1
@68 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 61, ptr @67 }, align 8
@69 = private unnamed_addr constant [27 x i8] c";FIRModule;kernels;196;9;;\00", align 1
@70 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 26, ptr @69 }, align 8
@71 = private unnamed_addr constant [27 x i8] c";FIRModule;kernels;199;9;;\00", align 1
@72 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 26, ptr @71 }, align 8
@73 = private unnamed_addr constant [27 x i8] c";FIRModule;kernels;202;9;;\00", align 1
@74 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 26, ptr @73 }, align 8
@.offloading.entry_name = internal unnamed_addr constant [34 x i8] c"_QMshapesElinked_decl_tgt_ref_ptr\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry._QMshapesElinked_decl_tgt_ref_ptr = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 1, ptr @_QMshapesElinked_decl_tgt_ref_ptr, ptr @.offloading.entry_name, i64 8, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.9 = internal unnamed_addr constant [19 x i8] c"_QMshapesEresident\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry._QMshapesEresident = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @_QMshapesEresident, ptr @.offloading.entry_name.9, i64 4, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.10 = internal unnamed_addr constant [16 x i8] c"_QMshapesEtable\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry._QMshapesEtable = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @_QMshapesEtable, ptr @.offloading.entry_name.10, i64 48, i64 0, ptr null }, section "llvm_offload_entries", align 8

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

define i32 @_QMshapesPscaled(ptr noalias %0) !dbg !76 {
  %2 = alloca i32, i64 1, align 4, !dbg !81
    #dbg_declare(ptr %2, !82, !DIExpression(), !81)
    #dbg_declare(ptr %0, !83, !DIExpression(), !84)
  %3 = load i32, ptr %0, align 4, !dbg !85
  %4 = load i32, ptr @_QMshapesEresident, align 4, !dbg !85
  %5 = mul i32 %3, %4, !dbg !85
  store i32 %5, ptr %2, align 4, !dbg !85
  %6 = load i32, ptr %2, align 4, !dbg !86
  ret i32 %6, !dbg !86
}

define i32 @is_apart_() !dbg !87 {
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !90
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !90
  %3 = alloca i32, i64 1, align 4, !dbg !90
  %4 = alloca [1 x i32], i64 1, align 4, !dbg !91
  %5 = alloca i32, i64 1, align 4, !dbg !92
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !90
    #dbg_declare(ptr %5, !93, !DIExpression(), !92)
    #dbg_declare(ptr %4, !94, !DIExpression(), !91)
  store i32 0, ptr %3, align 4, !dbg !90
  %7 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %3, 0, !dbg !90
  store { ptr, i64, i32, i8, i8, i8, i8 } %7, ptr %2, align 8, !dbg !90
  %8 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 1, i64 4]] }, ptr %4, 0, !dbg !90
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %8, ptr %1, align 8, !dbg !90
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %1, i32 48, i1 false), !dbg !90
  call void @_FortranAAssign(ptr %6, ptr %2, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 31), !dbg !90
  br label %entry, !dbg !98

entry:                                            ; preds = %0
  call void @__omp_offloading_fe00_23e078_is_apart__l32(ptr %4), !dbg !98
  %9 = getelementptr i32, ptr %4, i64 0, !dbg !99
  %10 = load i32, ptr %9, align 4, !dbg !99
  %11 = icmp eq i32 %10, 0, !dbg !99
  %12 = zext i1 %11 to i32, !dbg !99
  store i32 %12, ptr %5, align 4, !dbg !99
  %13 = load i32, ptr %5, align 4, !dbg !100
  ret i32 %13, !dbg !100
}

define void @maps_(ptr noalias %0, ptr noalias %1) !dbg !16 {
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !101
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !101
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !101
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !101
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !102
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !102
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !103
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !103
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !103
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !104
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !104
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !105
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !106
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !106
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !106
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !106
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !106
  %20 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !107
  %21 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !107
  %22 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !108
  %23 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !108
  %24 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8, !dbg !109
  %25 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !109
  %26 = alloca i32, i64 1, align 4, !dbg !109
  %27 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !110
  %28 = alloca i32, i64 1, align 4, !dbg !111
  %29 = alloca i32, i64 1, align 4, !dbg !112
  %30 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !113
  %31 = alloca [3 x [4 x i32]], i64 1, align 4, !dbg !114
  %32 = alloca i32, i64 1, align 4, !dbg !115
  %33 = alloca %_QMshapesTbody, i64 1, align 8, !dbg !116
  %34 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !117
  %35 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !117
  %36 = alloca %_QMshapesTbody, i64 1, align 8, !dbg !106
  %37 = alloca %_QMshapesTlist, i64 1, align 8, !dbg !103
  %38 = alloca [7 x i8], i64 1, align 1, !dbg !118
  %39 = alloca i32, i64 1, align 4, !dbg !118
  %40 = alloca [8 x i8], i64 1, align 1, !dbg !107
  %41 = alloca i32, i64 1, align 4, !dbg !107
  %42 = alloca [7 x i8], i64 1, align 1, !dbg !104
  %43 = alloca i32, i64 1, align 4, !dbg !104
  %44 = alloca [10 x i8], i64 1, align 1, !dbg !119
  %45 = alloca i32, i64 1, align 4, !dbg !119
  %46 = alloca [6 x i8], i64 1, align 1, !dbg !102
  %47 = alloca i32, i64 1, align 4, !dbg !102
  %48 = alloca [14 x i8], i64 1, align 1, !dbg !120
  %49 = alloca i32, i64 1, align 4, !dbg !120
  %50 = alloca [18 x i8], i64 1, align 1, !dbg !121
  %51 = alloca i32, i64 1, align 4, !dbg !121
  %52 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, i64 1, align 8, !dbg !109
  %53 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !106
  %54 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, i64 1, align 8, !dbg !106
  %55 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, i64 1, align 8, !dbg !103
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %34, align 8, !dbg !117
  call void @llvm.memcpy.p0.p0.i32(ptr %35, ptr %34, i32 48, i1 false), !dbg !117
    #dbg_declare(ptr %35, !122, !DIExpression(), !117)
    #dbg_declare(ptr %1, !123, !DIExpression(), !101)
    #dbg_declare(ptr %33, !124, !DIExpression(), !116)
  call void @llvm.memcpy.p0.p0.i64(ptr %33, ptr @_QQ_QMshapesTbodyXDerivedInit, i64 80, i1 false), !dbg !116
    #dbg_declare(ptr %32, !135, !DIExpression(), !115)
    #dbg_declare(ptr %31, !136, !DIExpression(), !114)
  call void @llvm.memcpy.p0.p0.i32(ptr %30, ptr %34, i32 48, i1 false), !dbg !113
    #dbg_declare(ptr %30, !139, !DIExpression(), !113)
    #dbg_declare(ptr %29, !140, !DIExpression(), !112)
    #dbg_declare(ptr %0, !141, !DIExpression(), !101)
    #dbg_declare(ptr %28, !142, !DIExpression(), !111)
  store i32 5, ptr %32, align 4, !dbg !143
  %56 = load i32, ptr %0, align 4, !dbg !110
  %57 = sext i32 %56 to i64, !dbg !110
  %58 = icmp sgt i64 %57, 0, !dbg !110
  %59 = select i1 %58, i64 %57, i64 0, !dbg !110
  %60 = mul i64 4, %59, !dbg !110
  %61 = icmp sgt i64 %60, 0, !dbg !110
  %62 = select i1 %61, i64 %60, i64 1, !dbg !110
  %63 = call ptr @malloc(i64 %62), !dbg !110
  %64 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %59, 7, 0, 1, !dbg !110
  %65 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %64, i64 4, 7, 0, 2, !dbg !110
  %66 = mul i64 4, %59, !dbg !110
  %67 = mul i64 1, %59, !dbg !110
  %68 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %65, ptr %63, 0, !dbg !110
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %68, ptr %27, align 8, !dbg !110
  br label %69, !dbg !110

69:                                               ; preds = %73, %2
  %70 = phi i64 [ %81, %73 ], [ 1, %2 ], !dbg !110
  %71 = phi i64 [ %82, %73 ], [ %59, %2 ], !dbg !110
  %72 = icmp sgt i64 %71, 0, !dbg !110
  br i1 %72, label %73, label %83, !dbg !110

73:                                               ; preds = %69
  %74 = trunc i64 %70 to i32, !dbg !110
  %75 = sub nsw i64 %70, 1, !dbg !110
  %76 = mul nsw i64 %75, 1, !dbg !110
  %77 = mul nsw i64 %76, 1, !dbg !110
  %78 = add nsw i64 %77, 0, !dbg !110
  %79 = mul nsw i64 1, %59, !dbg !110
  %80 = getelementptr i32, ptr %63, i64 %78, !dbg !110
  store i32 %74, ptr %80, align 4, !dbg !110
  %81 = add nsw i64 %70, 1, !dbg !110
  %82 = sub i64 %71, 1, !dbg !110
  br label %69, !dbg !110

83:                                               ; preds = %69
  call void @_FortranAAssign(ptr %30, ptr %27, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 47), !dbg !110
  call void @free(ptr %63), !dbg !110
  store i32 1, ptr %26, align 4, !dbg !109
  %84 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %26, 0, !dbg !109
  store { ptr, i64, i32, i8, i8, i8, i8 } %84, ptr %25, align 8, !dbg !109
  %85 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 2, i8 9, i8 0, i8 0, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4], [3 x i64] [i64 1, i64 3, i64 16]] }, ptr %31, 0, !dbg !109
  store { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %85, ptr %24, align 8, !dbg !109
  call void @llvm.memcpy.p0.p0.i32(ptr %52, ptr %24, i32 72, i1 false), !dbg !109
  call void @_FortranAAssign(ptr %52, ptr %25, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 47), !dbg !109
  call void @llvm.memcpy.p0.p0.i32(ptr %23, ptr %30, i32 48, i1 false), !dbg !108
  %86 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %23, i32 0, i32 7, i64 0, i32 0, !dbg !108
  %87 = load i64, ptr %86, align 8, !dbg !108
  %88 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %23, i32 0, i32 7, i64 0, i32 1, !dbg !108
  %89 = load i64, ptr %88, align 8, !dbg !108
  %90 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %23, i32 0, i32 7, i64 0, i32 2, !dbg !108
  %91 = load i64, ptr %90, align 8, !dbg !108
  %92 = sub i64 3, %87, !dbg !108
  %93 = sub i64 5, %87, !dbg !108
  %94 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %30, i32 0, i32 0, !dbg !113
  call void @llvm.memcpy.p0.p0.i32(ptr %22, ptr %35, i32 48, i1 false), !dbg !108
  %95 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 7, i64 0, i32 0, !dbg !108
  %96 = load i64, ptr %95, align 8, !dbg !108
  %97 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 7, i64 0, i32 1, !dbg !108
  %98 = load i64, ptr %97, align 8, !dbg !108
  %99 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 7, i64 0, i32 2, !dbg !108
  %100 = load i64, ptr %99, align 8, !dbg !108
  %101 = sub i64 %98, 1, !dbg !108
  %102 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %35, i32 0, i32 0, !dbg !117
  %103 = sub i64 %93, %92, !dbg !144
  %104 = add i64 %103, 1, !dbg !144
  %105 = mul i64 1, %104, !dbg !144
  %106 = mul i64 %105, 4, !dbg !144
  %107 = sub i64 %101, 0, !dbg !144
  %108 = add i64 %107, 1, !dbg !144
  %109 = mul i64 1, %108, !dbg !144
  %110 = mul i64 %109, 4, !dbg !144
  call void @__omp_offloading_fe00_23e078_maps__l48(ptr %28, ptr %30, ptr %31, ptr %35, ptr %32, ptr %29), !dbg !144
  %111 = load i32, ptr %28, align 4, !dbg !118
  %112 = icmp eq i32 %111, 11, !dbg !118
  %113 = load i32, ptr %32, align 4, !dbg !118
  %114 = icmp eq i32 %113, 5, !dbg !118
  %115 = and i1 %112, %114, !dbg !118
  call void @llvm.memmove.p0.p0.i64(ptr %38, ptr @_QQclX7363616C617273, i64 7, i1 false), !dbg !118
  %116 = insertvalue { ptr, i64 } undef, ptr %38, 0, !dbg !118
  %117 = insertvalue { ptr, i64 } %116, i64 7, 1, !dbg !118
  %118 = zext i1 %115 to i32, !dbg !118
  store i32 %118, ptr %39, align 4, !dbg !118
  %119 = extractvalue { ptr, i64 } %117, 0, !dbg !118
  %120 = extractvalue { ptr, i64 } %117, 1, !dbg !118
  call void @_QMchecksPcheck(ptr %119, ptr %39, i64 %120), !dbg !118
  call void @llvm.memcpy.p0.p0.i32(ptr %21, ptr %30, i32 48, i1 false), !dbg !107
  %121 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 0, !dbg !107
  %122 = load ptr, ptr %121, align 8, !dbg !107
  %123 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 0, !dbg !107
  %124 = load i64, ptr %123, align 8, !dbg !107
  %125 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 1, !dbg !107
  %126 = load i64, ptr %125, align 8, !dbg !107
  %127 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 2, !dbg !107
  %128 = load i64, ptr %127, align 8, !dbg !107
  %129 = sub nsw i64 2, %124, !dbg !107
  %130 = mul nsw i64 %129, 1, !dbg !107
  %131 = mul nsw i64 %130, 1, !dbg !107
  %132 = add nsw i64 %131, 0, !dbg !107
  %133 = mul nsw i64 1, %126, !dbg !107
  %134 = getelementptr i32, ptr %122, i64 %132, !dbg !107
  %135 = call ptr @malloc(i64 20), !dbg !107
  br label %136, !dbg !107

136:                                              ; preds = %140, %83
  %137 = phi i64 [ %160, %140 ], [ 1, %83 ], !dbg !107
  %138 = phi i64 [ %161, %140 ], [ 5, %83 ], !dbg !107
  %139 = icmp sgt i64 %138, 0, !dbg !107
  br i1 %139, label %140, label %162, !dbg !107

140:                                              ; preds = %136
  %141 = sub nsw i64 %137, 1, !dbg !107
  %142 = mul nsw i64 %141, 1, !dbg !107
  %143 = mul nsw i64 %142, 1, !dbg !107
  %144 = add nsw i64 %143, 0, !dbg !107
  %145 = getelementptr i32, ptr %134, i64 %144, !dbg !107
  %146 = sub nsw i64 %137, 1, !dbg !107
  %147 = mul nsw i64 %146, 1, !dbg !107
  %148 = mul nsw i64 %147, 1, !dbg !107
  %149 = add nsw i64 %148, 0, !dbg !107
  %150 = getelementptr i32, ptr @_QQroX5xi4X0, i64 %149, !dbg !107
  %151 = load i32, ptr %145, align 4, !dbg !107
  %152 = load i32, ptr %150, align 4, !dbg !107
  %153 = icmp eq i32 %151, %152, !dbg !107
  %154 = zext i1 %153 to i32, !dbg !107
  %155 = sub nsw i64 %137, 1, !dbg !107
  %156 = mul nsw i64 %155, 1, !dbg !107
  %157 = mul nsw i64 %156, 1, !dbg !107
  %158 = add nsw i64 %157, 0, !dbg !107
  %159 = getelementptr i32, ptr %135, i64 %158, !dbg !107
  store i32 %154, ptr %159, align 4, !dbg !107
  %160 = add nsw i64 %137, 1, !dbg !107
  %161 = sub i64 %138, 1, !dbg !107
  br label %136, !dbg !107

162:                                              ; preds = %136
  %163 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 5, i64 4]] }, ptr %135, 0, !dbg !107
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %163, ptr %20, align 8, !dbg !107
  %164 = call i1 @_FortranAAll(ptr %20, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 56, i32 1), !dbg !107
  call void @free(ptr %135), !dbg !107
  %165 = getelementptr i32, ptr %31, i64 7, !dbg !107
  %166 = load i32, ptr %165, align 4, !dbg !107
  %167 = icmp eq i32 %166, 9, !dbg !107
  %168 = and i1 %164, %167, !dbg !107
  %169 = call i32 @_FortranASumInteger4(ptr %24, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 56, i32 0, ptr null), !dbg !107
  %170 = icmp eq i32 %169, 20, !dbg !107
  %171 = and i1 %168, %170, !dbg !107
  call void @llvm.memmove.p0.p0.i64(ptr %40, ptr @_QQclX73656374696F6E73, i64 8, i1 false), !dbg !107
  %172 = insertvalue { ptr, i64 } undef, ptr %40, 0, !dbg !107
  %173 = insertvalue { ptr, i64 } %172, i64 8, 1, !dbg !107
  %174 = zext i1 %171 to i32, !dbg !107
  store i32 %174, ptr %41, align 4, !dbg !107
  %175 = extractvalue { ptr, i64 } %173, 0, !dbg !107
  %176 = extractvalue { ptr, i64 } %173, 1, !dbg !107
  call void @_QMchecksPcheck(ptr %175, ptr %41, i64 %176), !dbg !107
  %177 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 80, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QMshapesEXdtXbody, [1 x i64] zeroinitializer }, ptr %36, 0, !dbg !106
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %177, ptr %19, align 8, !dbg !106
  call void @_FortranAInitialize(ptr %19, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 57), !dbg !106
  %178 = getelementptr %_QMshapesTbody, ptr %36, i32 0, i32 0, !dbg !106
  store i32 1, ptr %178, align 4, !dbg !106
  %179 = getelementptr %_QMshapesTbody, ptr %36, i32 0, i32 1, !dbg !106
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX4xr4X1, i64 4, i32 20240719, i8 1, i8 27, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4]] }, ptr %18, align 8, !dbg !106
  %180 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 27, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4]] }, ptr %179, 0, !dbg !106
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %180, ptr %17, align 8, !dbg !106
  call void @llvm.memcpy.p0.p0.i32(ptr %53, ptr %17, i32 48, i1 false), !dbg !106
  call void @_FortranAAssignTemporary(ptr %53, ptr %18, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 57), !dbg !106
  %181 = getelementptr %_QMshapesTbody, ptr %36, i32 0, i32 2, !dbg !106
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xr4X2, i64 4, i32 20240719, i8 1, i8 27, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %16, align 8, !dbg !106
  call void @_FortranAAssignTemporary(ptr %181, ptr %16, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 57), !dbg !106
  %182 = getelementptr %_QMshapesTbody, ptr %36, i32 0, i32 3, !dbg !106
  store i32 5, ptr %182, align 4, !dbg !106
  %183 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 80, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QMshapesEXdtXbody, [1 x i64] zeroinitializer }, ptr %33, 0, !dbg !106
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %183, ptr %15, align 8, !dbg !106
  call void @llvm.memcpy.p0.p0.i32(ptr %54, ptr %15, i32 40, i1 false), !dbg !106
  call void @_FortranAAssign(ptr %54, ptr %19, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 57), !dbg !106
  call void @_FortranADestroyWithoutFinalization(ptr %19), !dbg !106
  %184 = getelementptr %_QMshapesTbody, ptr %33, i32 0, i32 0, !dbg !145
  %185 = getelementptr %_QMshapesTbody, ptr %33, i32 0, i32 1, !dbg !105
  %186 = getelementptr %_QMshapesTbody, ptr %33, i32 0, i32 2, !dbg !105
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %186, i32 48, i1 false), !dbg !105
  %187 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 0, !dbg !105
  %188 = load i64, ptr %187, align 8, !dbg !105
  %189 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 1, !dbg !105
  %190 = load i64, ptr %189, align 8, !dbg !105
  %191 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 2, !dbg !105
  %192 = load i64, ptr %191, align 8, !dbg !105
  %193 = sub i64 %190, 1, !dbg !105
  %194 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %186, i32 0, i32 0, !dbg !105
  %195 = sub i64 %193, 0, !dbg !146
  %196 = add i64 %195, 1, !dbg !146
  %197 = mul i64 1, %196, !dbg !146
  %198 = mul i64 %197, 4, !dbg !146
  call void @__omp_offloading_fe00_23e078_maps__l58(ptr %33), !dbg !146
  %199 = getelementptr float, ptr %185, i64 3, !dbg !104
  %200 = load float, ptr %199, align 4, !dbg !104
  %201 = fcmp contract oeq float %200, 5.000000e+00, !dbg !104
  call void @llvm.memcpy.p0.p0.i32(ptr %13, ptr %186, i32 48, i1 false), !dbg !104
  %202 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 0, !dbg !104
  %203 = load i64, ptr %202, align 8, !dbg !104
  %204 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 1, !dbg !104
  %205 = load i64, ptr %204, align 8, !dbg !104
  %206 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 2, !dbg !104
  %207 = load i64, ptr %206, align 8, !dbg !104
  %208 = mul i64 4, %205, !dbg !104
  %209 = icmp sgt i64 %208, 0, !dbg !104
  %210 = select i1 %209, i64 %208, i64 1, !dbg !104
  %211 = call ptr @malloc(i64 %210), !dbg !104
  br label %212, !dbg !104

212:                                              ; preds = %216, %162
  %213 = phi i64 [ %242, %216 ], [ 1, %162 ], !dbg !104
  %214 = phi i64 [ %243, %216 ], [ %205, %162 ], !dbg !104
  %215 = icmp sgt i64 %214, 0, !dbg !104
  br i1 %215, label %216, label %244, !dbg !104

216:                                              ; preds = %212
  %217 = sub i64 %203, 1, !dbg !104
  %218 = add i64 %213, %217, !dbg !104
  %219 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 0, !dbg !104
  %220 = load ptr, ptr %219, align 8, !dbg !104
  %221 = sub nsw i64 %218, %203, !dbg !104
  %222 = mul nsw i64 %221, 1, !dbg !104
  %223 = mul nsw i64 %222, 1, !dbg !104
  %224 = add nsw i64 %223, 0, !dbg !104
  %225 = mul nsw i64 1, %205, !dbg !104
  %226 = getelementptr float, ptr %220, i64 %224, !dbg !104
  %227 = sub nsw i64 %213, 1, !dbg !104
  %228 = mul nsw i64 %227, 1, !dbg !104
  %229 = mul nsw i64 %228, 1, !dbg !104
  %230 = add nsw i64 %229, 0, !dbg !104
  %231 = getelementptr float, ptr @_QQroX2xr4X3, i64 %230, !dbg !104
  %232 = load float, ptr %226, align 4, !dbg !104
  %233 = load float, ptr %231, align 4, !dbg !104
  %234 = fcmp contract oeq float %232, %233, !dbg !104
  %235 = zext i1 %234 to i32, !dbg !104
  %236 = sub nsw i64 %213, 1, !dbg !104
  %237 = mul nsw i64 %236, 1, !dbg !104
  %238 = mul nsw i64 %237, 1, !dbg !104
  %239 = add nsw i64 %238, 0, !dbg !104
  %240 = mul nsw i64 1, %205, !dbg !104
  %241 = getelementptr i32, ptr %211, i64 %239, !dbg !104
  store i32 %235, ptr %241, align 4, !dbg !104
  %242 = add nsw i64 %213, 1, !dbg !104
  %243 = sub i64 %214, 1, !dbg !104
  br label %212, !dbg !104

244:                                              ; preds = %212
  %245 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %205, 7, 0, 1, !dbg !104
  %246 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %245, i64 4, 7, 0, 2, !dbg !104
  %247 = mul i64 4, %205, !dbg !104
  %248 = mul i64 1, %205, !dbg !104
  %249 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %246, ptr %211, 0, !dbg !104
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %249, ptr %12, align 8, !dbg !104
  %250 = call i1 @_FortranAAll(ptr %12, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 61, i32 1), !dbg !104
  call void @free(ptr %211), !dbg !104
  %251 = and i1 %201, %250, !dbg !104
  %252 = getelementptr %_QMshapesTbody, ptr %33, i32 0, i32 3, !dbg !104
  %253 = load i32, ptr %252, align 4, !dbg !104
  %254 = icmp eq i32 %253, 5, !dbg !104
  %255 = and i1 %251, %254, !dbg !104
  call void @llvm.memmove.p0.p0.i64(ptr %42, ptr @_QQclX6D656D62657273, i64 7, i1 false), !dbg !104
  %256 = insertvalue { ptr, i64 } undef, ptr %42, 0, !dbg !104
  %257 = insertvalue { ptr, i64 } %256, i64 7, 1, !dbg !104
  %258 = zext i1 %255 to i32, !dbg !104
  store i32 %258, ptr %43, align 4, !dbg !104
  %259 = extractvalue { ptr, i64 } %257, 0, !dbg !104
  %260 = extractvalue { ptr, i64 } %257, 1, !dbg !104
  call void @_QMchecksPcheck(ptr %259, ptr %43, i64 %260), !dbg !104
  call void @__omp_offloading_fe00_23e078_maps__l62(ptr %33), !dbg !147
  %261 = load i32, ptr %252, align 4, !dbg !119
  %262 = icmp eq i32 %261, 6, !dbg !119
  call void @llvm.memmove.p0.p0.i64(ptr %44, ptr @_QQclX6F6E65206D656D626572, i64 10, i1 false), !dbg !119
  %263 = insertvalue { ptr, i64 } undef, ptr %44, 0, !dbg !119
  %264 = insertvalue { ptr, i64 } %263, i64 10, 1, !dbg !119
  %265 = zext i1 %262 to i32, !dbg !119
  store i32 %265, ptr %45, align 4, !dbg !119
  %266 = extractvalue { ptr, i64 } %264, 0, !dbg !119
  %267 = extractvalue { ptr, i64 } %264, 1, !dbg !119
  call void @_QMchecksPcheck(ptr %266, ptr %45, i64 %267), !dbg !119
  %268 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 56, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QMshapesEXdtXlist, [1 x i64] zeroinitializer }, ptr %37, 0, !dbg !103
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %268, ptr %11, align 8, !dbg !103
  call void @_FortranAInitialize(ptr %11, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 66), !dbg !103
  %269 = getelementptr %_QMshapesTlist, ptr %37, i32 0, i32 0, !dbg !103
  store i32 2, ptr %269, align 4, !dbg !103
  %270 = getelementptr %_QMshapesTlist, ptr %37, i32 0, i32 1, !dbg !103
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xi4X4, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %10, align 8, !dbg !103
  call void @_FortranAAssignTemporary(ptr %270, ptr %10, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 66), !dbg !103
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr @_QFmapsEbag, i64 56, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QMshapesEXdtXlist, [1 x i64] zeroinitializer }, ptr %9, align 8, !dbg !103
  call void @llvm.memcpy.p0.p0.i32(ptr %55, ptr %9, i32 40, i1 false), !dbg !103
  call void @_FortranAAssign(ptr %55, ptr %11, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 66), !dbg !103
  call void @_FortranADestroyWithoutFinalization(ptr %11), !dbg !103
  call void @__omp_offloading_fe00_23e078_maps__l67(ptr @_QFmapsEbag), !dbg !148
  %271 = load i32, ptr @_QFmapsEbag, align 4, !dbg !102
  %272 = icmp eq i32 %271, 9, !dbg !102
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr getelementptr inbounds nuw (i8, ptr @_QFmapsEbag, i64 8), i32 48, i1 false), !dbg !102
  %273 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 0, !dbg !102
  %274 = load i64, ptr %273, align 8, !dbg !102
  %275 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 1, !dbg !102
  %276 = load i64, ptr %275, align 8, !dbg !102
  %277 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 2, !dbg !102
  %278 = load i64, ptr %277, align 8, !dbg !102
  %279 = mul i64 4, %276, !dbg !102
  %280 = icmp sgt i64 %279, 0, !dbg !102
  %281 = select i1 %280, i64 %279, i64 1, !dbg !102
  %282 = call ptr @malloc(i64 %281), !dbg !102
  br label %283, !dbg !102

283:                                              ; preds = %287, %244
  %284 = phi i64 [ %313, %287 ], [ 1, %244 ], !dbg !102
  %285 = phi i64 [ %314, %287 ], [ %276, %244 ], !dbg !102
  %286 = icmp sgt i64 %285, 0, !dbg !102
  br i1 %286, label %287, label %315, !dbg !102

287:                                              ; preds = %283
  %288 = sub i64 %274, 1, !dbg !102
  %289 = add i64 %284, %288, !dbg !102
  %290 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 0, !dbg !102
  %291 = load ptr, ptr %290, align 8, !dbg !102
  %292 = sub nsw i64 %289, %274, !dbg !102
  %293 = mul nsw i64 %292, 1, !dbg !102
  %294 = mul nsw i64 %293, 1, !dbg !102
  %295 = add nsw i64 %294, 0, !dbg !102
  %296 = mul nsw i64 1, %276, !dbg !102
  %297 = getelementptr i32, ptr %291, i64 %295, !dbg !102
  %298 = sub nsw i64 %284, 1, !dbg !102
  %299 = mul nsw i64 %298, 1, !dbg !102
  %300 = mul nsw i64 %299, 1, !dbg !102
  %301 = add nsw i64 %300, 0, !dbg !102
  %302 = getelementptr i32, ptr @_QQroX2xi4X5, i64 %301, !dbg !102
  %303 = load i32, ptr %297, align 4, !dbg !102
  %304 = load i32, ptr %302, align 4, !dbg !102
  %305 = icmp eq i32 %303, %304, !dbg !102
  %306 = zext i1 %305 to i32, !dbg !102
  %307 = sub nsw i64 %284, 1, !dbg !102
  %308 = mul nsw i64 %307, 1, !dbg !102
  %309 = mul nsw i64 %308, 1, !dbg !102
  %310 = add nsw i64 %309, 0, !dbg !102
  %311 = mul nsw i64 1, %276, !dbg !102
  %312 = getelementptr i32, ptr %282, i64 %310, !dbg !102
  store i32 %306, ptr %312, align 4, !dbg !102
  %313 = add nsw i64 %284, 1, !dbg !102
  %314 = sub i64 %285, 1, !dbg !102
  br label %283, !dbg !102

315:                                              ; preds = %283
  %316 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %276, 7, 0, 1, !dbg !102
  %317 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %316, i64 4, 7, 0, 2, !dbg !102
  %318 = mul i64 4, %276, !dbg !102
  %319 = mul i64 1, %276, !dbg !102
  %320 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %317, ptr %282, 0, !dbg !102
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %320, ptr %7, align 8, !dbg !102
  %321 = call i1 @_FortranAAll(ptr %7, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 70, i32 1), !dbg !102
  call void @free(ptr %282), !dbg !102
  %322 = and i1 %272, %321, !dbg !102
  call void @llvm.memmove.p0.p0.i64(ptr %46, ptr @_QQclX6D6170706572, i64 6, i1 false), !dbg !102
  %323 = insertvalue { ptr, i64 } undef, ptr %46, 0, !dbg !102
  %324 = insertvalue { ptr, i64 } %323, i64 6, 1, !dbg !102
  %325 = zext i1 %322 to i32, !dbg !102
  store i32 %325, ptr %47, align 4, !dbg !102
  %326 = extractvalue { ptr, i64 } %324, 0, !dbg !102
  %327 = extractvalue { ptr, i64 } %324, 1, !dbg !102
  call void @_QMchecksPcheck(ptr %326, ptr %47, i64 %327), !dbg !102
  store i32 10, ptr @_QMshapesEresident, align 4, !dbg !149
  store i32 20, ptr @_QMshapesElinked, align 4, !dbg !150
  call void @__omp_offloading_fe00_23e078_maps__l72(ptr %28), !dbg !151
  %328 = load i32, ptr %28, align 4, !dbg !120
  %329 = load i32, ptr %1, align 4, !dbg !120
  %330 = icmp ne i32 %329, 0, !dbg !120
  %331 = select i1 %330, i32 26, i32 40, !dbg !120
  %332 = icmp eq i32 %328, %331, !dbg !120
  call void @llvm.memmove.p0.p0.i64(ptr %48, ptr @_QQclX6465636C61726520746172676574, i64 14, i1 false), !dbg !120
  %333 = insertvalue { ptr, i64 } undef, ptr %48, 0, !dbg !120
  %334 = insertvalue { ptr, i64 } %333, i64 14, 1, !dbg !120
  %335 = zext i1 %332 to i32, !dbg !120
  store i32 %335, ptr %49, align 4, !dbg !120
  %336 = extractvalue { ptr, i64 } %334, 0, !dbg !120
  %337 = extractvalue { ptr, i64 } %334, 1, !dbg !120
  call void @_QMchecksPcheck(ptr %336, ptr %49, i64 %337), !dbg !120
  call void @__omp_offloading_fe00_23e078_maps__l77(ptr %28), !dbg !152
  %338 = load i32, ptr %28, align 4, !dbg !121
  %339 = icmp eq i32 %338, 20, !dbg !121
  call void @llvm.memmove.p0.p0.i64(ptr %50, ptr @_QQclX757064617465206F66206120676C6F62616C, i64 18, i1 false), !dbg !121
  %340 = insertvalue { ptr, i64 } undef, ptr %50, 0, !dbg !121
  %341 = insertvalue { ptr, i64 } %340, i64 18, 1, !dbg !121
  %342 = zext i1 %339 to i32, !dbg !121
  store i32 %342, ptr %51, align 4, !dbg !121
  %343 = extractvalue { ptr, i64 } %341, 0, !dbg !121
  %344 = extractvalue { ptr, i64 } %341, 1, !dbg !121
  call void @_QMchecksPcheck(ptr %343, ptr %51, i64 %344), !dbg !121
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %30, i32 48, i1 false), !dbg !101
  %345 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 0, !dbg !101
  %346 = load ptr, ptr %345, align 8, !dbg !101
  %347 = ptrtoint ptr %346 to i64, !dbg !101
  %348 = icmp ne i64 %347, 0, !dbg !101
  br i1 %348, label %349, label %352, !dbg !101

349:                                              ; preds = %315
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %30, i32 48, i1 false), !dbg !101
  %350 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 0, !dbg !101
  %351 = load ptr, ptr %350, align 8, !dbg !101
  call void @free(ptr %351), !dbg !101
  call void @llvm.memcpy.p0.p0.i32(ptr %30, ptr %34, i32 48, i1 false), !dbg !101
  br label %352, !dbg !101

352:                                              ; preds = %349, %315
  call void @_FortranADestroy(ptr %15), !dbg !101
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %35, i32 48, i1 false), !dbg !101
  %353 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 0, !dbg !101
  %354 = load ptr, ptr %353, align 8, !dbg !101
  %355 = ptrtoint ptr %354 to i64, !dbg !101
  %356 = icmp ne i64 %355, 0, !dbg !101
  br i1 %356, label %357, label %360, !dbg !101

357:                                              ; preds = %352
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %35, i32 48, i1 false), !dbg !101
  %358 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 0, !dbg !101
  %359 = load ptr, ptr %358, align 8, !dbg !101
  call void @free(ptr %359), !dbg !101
  call void @llvm.memcpy.p0.p0.i32(ptr %35, ptr %34, i32 48, i1 false), !dbg !101
  br label %360, !dbg !101

360:                                              ; preds = %357, %352
  ret void, !dbg !153
}

define void @residence_(ptr noalias %0, ptr noalias %1) !dbg !154 {
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !163
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !163
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !164
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !165
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !165
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !165
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !165
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !165
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !165
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !165
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !166
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !167
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !168
  %16 = alloca %_QM__fortran_builtinsT__builtin_c_ptr, i64 1, align 8, !dbg !167
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !169
  %18 = alloca i32, i64 1, align 4, !dbg !169
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !170
  %20 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !171
  %21 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !171
  %22 = alloca i32, i64 1, align 4, !dbg !171
  %23 = alloca [3 x i64], i64 1, align 8, !dbg !172
  %24 = alloca [3 x i64], i64 1, align 8, !dbg !173
  %25 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !174
  %26 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !174
  %27 = alloca %_QM__fortran_builtinsT__builtin_c_ptr, i64 1, align 8, !dbg !175
  %28 = alloca [4 x i32], i64 1, align 4, !dbg !176
  %29 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, i64 1, align 8, !dbg !165
  %30 = alloca [10 x i8], i64 1, align 1, !dbg !177
  %31 = alloca i32, i64 1, align 4, !dbg !177
  %32 = alloca [6 x i8], i64 1, align 1, !dbg !178
  %33 = alloca i32, i64 1, align 4, !dbg !178
  %34 = alloca [9 x i8], i64 1, align 1, !dbg !179
  %35 = alloca i32, i64 1, align 4, !dbg !179
  %36 = alloca [2 x i8], i64 1, align 1, !dbg !180
  %37 = alloca i32, i64 1, align 4, !dbg !180
  %38 = alloca [16 x i8], i64 1, align 1, !dbg !164
  %39 = alloca i32, i64 1, align 4, !dbg !164
  %40 = alloca [15 x i8], i64 1, align 1, !dbg !181
  %41 = alloca i32, i64 1, align 4, !dbg !181
  %42 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !171
  %43 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !169
  %44 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !165
    #dbg_declare(ptr %1, !182, !DIExpression(), !163)
    #dbg_declare(ptr %28, !183, !DIExpression(), !176)
    #dbg_declare(ptr %27, !185, !DIExpression(), !175)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %25, align 8, !dbg !174
  call void @llvm.memcpy.p0.p0.i32(ptr %26, ptr %25, i32 48, i1 false), !dbg !174
    #dbg_declare(ptr %26, !190, !DIExpression(), !174)
    #dbg_declare(ptr %24, !191, !DIExpression(), !173)
    #dbg_declare(ptr %23, !194, !DIExpression(), !172)
    #dbg_declare(ptr %0, !195, !DIExpression(), !163)
  store i32 1, ptr %22, align 4, !dbg !171
  %45 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %22, 0, !dbg !171
  store { ptr, i64, i32, i8, i8, i8, i8 } %45, ptr %21, align 8, !dbg !171
  %46 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 4, i64 4]] }, ptr %28, 0, !dbg !171
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %46, ptr %20, align 8, !dbg !171
  call void @llvm.memcpy.p0.p0.i32(ptr %42, ptr %20, i32 48, i1 false), !dbg !171
  call void @_FortranAAssign(ptr %42, ptr %21, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 91), !dbg !171
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xi4X6, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %19, align 8, !dbg !170
  call void @_FortranAAssign(ptr %26, ptr %19, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 91), !dbg !170
  br label %entry, !dbg !196

entry:                                            ; preds = %2
  store i32 2, ptr %18, align 4, !dbg !169
  %47 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %18, 0, !dbg !169
  store { ptr, i64, i32, i8, i8, i8, i8 } %47, ptr %17, align 8, !dbg !169
  call void @llvm.memcpy.p0.p0.i32(ptr %43, ptr %20, i32 48, i1 false), !dbg !169
  call void @_FortranAAssign(ptr %43, ptr %17, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 93), !dbg !169
  call void @__omp_offloading_fe00_23e078_residence__l94(ptr %28), !dbg !197
  %48 = getelementptr i32, ptr %28, i64 0, !dbg !177
  %49 = load i32, ptr %48, align 4, !dbg !177
  %50 = load i32, ptr %1, align 4, !dbg !177
  %51 = icmp ne i32 %50, 0, !dbg !177
  %52 = select i1 %51, i32 2, i32 12, !dbg !177
  %53 = icmp eq i32 %49, %52, !dbg !177
  call void @llvm.memmove.p0.p0.i64(ptr %30, ptr @_QQclX656E7465722064617461, i64 10, i1 false), !dbg !177
  %54 = insertvalue { ptr, i64 } undef, ptr %30, 0, !dbg !177
  %55 = insertvalue { ptr, i64 } %54, i64 10, 1, !dbg !177
  %56 = zext i1 %53 to i32, !dbg !177
  store i32 %56, ptr %31, align 4, !dbg !177
  %57 = extractvalue { ptr, i64 } %55, 0, !dbg !177
  %58 = extractvalue { ptr, i64 } %55, 1, !dbg !177
  call void @_QMchecksPcheck(ptr %57, ptr %31, i64 %58), !dbg !177
  %59 = load i32, ptr %48, align 4, !dbg !178
  %60 = load i32, ptr %1, align 4, !dbg !178
  %61 = icmp ne i32 %60, 0, !dbg !178
  %62 = select i1 %61, i32 11, i32 12, !dbg !178
  %63 = icmp eq i32 %59, %62, !dbg !178
  %64 = getelementptr i32, ptr %28, i64 1, !dbg !178
  %65 = load i32, ptr %64, align 4, !dbg !178
  %66 = icmp eq i32 %65, 2, !dbg !178
  %67 = and i1 %63, %66, !dbg !178
  call void @llvm.memmove.p0.p0.i64(ptr %32, ptr @_QQclX757064617465, i64 6, i1 false), !dbg !178
  %68 = insertvalue { ptr, i64 } undef, ptr %32, 0, !dbg !178
  %69 = insertvalue { ptr, i64 } %68, i64 6, 1, !dbg !178
  %70 = zext i1 %67 to i32, !dbg !178
  store i32 %70, ptr %33, align 4, !dbg !178
  %71 = extractvalue { ptr, i64 } %69, 0, !dbg !178
  %72 = extractvalue { ptr, i64 } %69, 1, !dbg !178
  call void @_QMchecksPcheck(ptr %71, ptr %33, i64 %72), !dbg !178
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @21)
  %73 = call i32 @__kmpc_omp_taskwait(ptr @21, i32 %omp_global_thread_num)
  %74 = load i32, ptr %64, align 4, !dbg !179
  %75 = load i32, ptr %1, align 4, !dbg !179
  %76 = icmp ne i32 %75, 0, !dbg !179
  %77 = select i1 %76, i32 1, i32 2, !dbg !179
  %78 = icmp eq i32 %74, %77, !dbg !179
  call void @llvm.memmove.p0.p0.i64(ptr %34, ptr @_QQclX657869742064617461, i64 9, i1 false), !dbg !179
  %79 = insertvalue { ptr, i64 } undef, ptr %34, 0, !dbg !179
  %80 = insertvalue { ptr, i64 } %79, i64 9, 1, !dbg !179
  %81 = zext i1 %78 to i32, !dbg !179
  store i32 %81, ptr %35, align 4, !dbg !179
  %82 = extractvalue { ptr, i64 } %80, 0, !dbg !179
  %83 = extractvalue { ptr, i64 } %80, 1, !dbg !179
  call void @_QMchecksPcheck(ptr %82, ptr %35, i64 %83), !dbg !179
  %84 = load i32, ptr %0, align 4, !dbg !179
  %85 = icmp ne i32 %84, 0, !dbg !179
  %86 = xor i1 %85, true, !dbg !179
  %87 = load i32, ptr %0, align 4, !dbg !179
  %88 = icmp ne i32 %87, 0, !dbg !179
  %89 = xor i1 %88, true, !dbg !179
  call void @__omp_offloading_fe00_23e078_residence__l104(ptr %28, ptr %0), !dbg !198
  %90 = getelementptr i32, ptr %28, i64 2, !dbg !180
  %91 = load i32, ptr %90, align 4, !dbg !180
  %92 = icmp eq i32 %91, 7, !dbg !180
  call void @llvm.memmove.p0.p0.i64(ptr %36, ptr @_QQclX6966, i64 2, i1 false), !dbg !180
  %93 = insertvalue { ptr, i64 } undef, ptr %36, 0, !dbg !180
  %94 = insertvalue { ptr, i64 } %93, i64 2, 1, !dbg !180
  %95 = zext i1 %92 to i32, !dbg !180
  store i32 %95, ptr %37, align 4, !dbg !180
  %96 = extractvalue { ptr, i64 } %94, 0, !dbg !180
  %97 = extractvalue { ptr, i64 } %94, 1, !dbg !180
  call void @_QMchecksPcheck(ptr %96, ptr %37, i64 %97), !dbg !180
  %98 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %16, i32 0, i32 0, !dbg !167
  %99 = ptrtoint ptr %28 to i64, !dbg !167
  store i64 %99, ptr %98, align 8, !dbg !167
  %100 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %16, i32 0, i32 0, !dbg !167
  %101 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %27, i32 0, i32 0, !dbg !167
  %102 = load i64, ptr %100, align 8, !dbg !167
  store i64 %102, ptr %101, align 8, !dbg !167
  call void @llvm.memcpy.p0.p0.i32(ptr %15, ptr %26, i32 48, i1 false), !dbg !168
  %103 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 7, i64 0, i32 0, !dbg !168
  %104 = load i64, ptr %103, align 8, !dbg !168
  %105 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 7, i64 0, i32 1, !dbg !168
  %106 = load i64, ptr %105, align 8, !dbg !168
  %107 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %15, i32 0, i32 7, i64 0, i32 2, !dbg !168
  %108 = load i64, ptr %107, align 8, !dbg !168
  %109 = sub i64 %106, 1, !dbg !168
  %110 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %26, i32 0, i32 0, !dbg !174
  %111 = sub i64 %109, 0, !dbg !199
  %112 = add i64 %111, 1, !dbg !199
  %113 = mul i64 1, %112, !dbg !199
  %114 = mul i64 %113, 4, !dbg !199
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %26, i32 48, i1 false), !dbg !167
  %115 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 0, !dbg !167
  %116 = load i64, ptr %115, align 8, !dbg !167
  %117 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 1, !dbg !167
  %118 = load i64, ptr %117, align 8, !dbg !167
  %119 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 7, i64 0, i32 2, !dbg !167
  %120 = load i64, ptr %119, align 8, !dbg !167
  %121 = sub i64 %118, 1, !dbg !167
  %122 = sub i64 %121, 0, !dbg !200
  %123 = add i64 %122, 1, !dbg !200
  %124 = mul i64 1, %123, !dbg !200
  %125 = mul i64 %124, 4, !dbg !200
  call void @__omp_offloading_fe00_23e078_residence__l111(ptr %24, ptr %28, ptr %26), !dbg !200
  call void @llvm.memcpy.p0.p0.i32(ptr %13, ptr %26, i32 48, i1 false), !dbg !166
  %126 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 0, !dbg !166
  %127 = load i64, ptr %126, align 8, !dbg !166
  %128 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 1, !dbg !166
  %129 = load i64, ptr %128, align 8, !dbg !166
  %130 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %13, i32 0, i32 7, i64 0, i32 2, !dbg !166
  %131 = load i64, ptr %130, align 8, !dbg !166
  %132 = sub i64 %129, 1, !dbg !166
    #dbg_declare(ptr %28, !183, !DIExpression(), !176)
    #dbg_declare(ptr %26, !190, !DIExpression(), !174)
    #dbg_declare(ptr %27, !185, !DIExpression(), !175)
  %133 = call ptr @malloc(i64 24), !dbg !165
  %134 = ptrtoint ptr %28 to i64, !dbg !165
  %135 = getelementptr i64, ptr %133, i64 0, !dbg !165
  store i64 %134, ptr %135, align 8, !dbg !165
  call void @llvm.memcpy.p0.p0.i32(ptr %12, ptr %26, i32 48, i1 false), !dbg !165
  %136 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %12, i32 0, i32 0, !dbg !165
  %137 = load ptr, ptr %136, align 8, !dbg !165
  %138 = ptrtoint ptr %137 to i64, !dbg !165
  %139 = getelementptr i64, ptr %133, i64 1, !dbg !165
  store i64 %138, ptr %139, align 8, !dbg !165
  %140 = getelementptr i64, ptr %23, i64 0, !dbg !165
  %141 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 8, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QM__fortran_builtinsEXdtX__builtin_c_ptr, [1 x i64] zeroinitializer }, ptr %27, 0, !dbg !165
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %141, ptr %11, align 8, !dbg !165
  %142 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 8, i32 20240719, i8 0, i8 10, i8 0, i8 0 }, ptr %140, 0, !dbg !165
  store { ptr, i64, i32, i8, i8, i8, i8 } %142, ptr %10, align 8, !dbg !165
  store { ptr, i64, i32, i8, i8, i8, i8 } { ptr null, i64 8, i32 20240719, i8 0, i8 10, i8 2, i8 0 }, ptr %9, align 8, !dbg !165
  call void @llvm.memcpy.p0.p0.i32(ptr %29, ptr %9, i32 24, i1 false), !dbg !165
  call void @_FortranATransfer(ptr %29, ptr %11, ptr %10, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 115), !dbg !165
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr %29, i32 24, i1 false), !dbg !165
  %143 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %8, i32 0, i32 0, !dbg !165
  %144 = load ptr, ptr %143, align 8, !dbg !165
  %145 = load i64, ptr %144, align 8, !dbg !165
  call void @free(ptr %144), !dbg !165
  %146 = getelementptr i64, ptr %133, i64 2, !dbg !165
  store i64 %145, ptr %146, align 8, !dbg !165
  %147 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 8, i32 20240719, i8 1, i8 10, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 8]] }, ptr %133, 0, !dbg !165
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %147, ptr %7, align 8, !dbg !165
  %148 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 8, i32 20240719, i8 1, i8 10, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 8]] }, ptr %23, 0, !dbg !165
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %148, ptr %6, align 8, !dbg !165
  call void @llvm.memcpy.p0.p0.i32(ptr %44, ptr %6, i32 48, i1 false), !dbg !165
  call void @_FortranAAssign(ptr %44, ptr %7, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 115), !dbg !165
  call void @free(ptr %133), !dbg !165
  call void @__omp_offloading_fe00_23e078_residence__l116(ptr %28), !dbg !201
  %149 = call ptr @malloc(i64 12), !dbg !164
  br label %150, !dbg !164

150:                                              ; preds = %154, %entry
  %151 = phi i64 [ %174, %154 ], [ 1, %entry ], !dbg !164
  %152 = phi i64 [ %175, %154 ], [ 3, %entry ], !dbg !164
  %153 = icmp sgt i64 %152, 0, !dbg !164
  br i1 %153, label %154, label %176, !dbg !164

154:                                              ; preds = %150
  %155 = sub nsw i64 %151, 1, !dbg !164
  %156 = mul nsw i64 %155, 1, !dbg !164
  %157 = mul nsw i64 %156, 1, !dbg !164
  %158 = add nsw i64 %157, 0, !dbg !164
  %159 = getelementptr i64, ptr %23, i64 %158, !dbg !164
  %160 = sub nsw i64 %151, 1, !dbg !164
  %161 = mul nsw i64 %160, 1, !dbg !164
  %162 = mul nsw i64 %161, 1, !dbg !164
  %163 = add nsw i64 %162, 0, !dbg !164
  %164 = getelementptr i64, ptr %24, i64 %163, !dbg !164
  %165 = load i64, ptr %159, align 8, !dbg !164
  %166 = load i64, ptr %164, align 8, !dbg !164
  %167 = icmp eq i64 %165, %166, !dbg !164
  %168 = zext i1 %167 to i32, !dbg !164
  %169 = sub nsw i64 %151, 1, !dbg !164
  %170 = mul nsw i64 %169, 1, !dbg !164
  %171 = mul nsw i64 %170, 1, !dbg !164
  %172 = add nsw i64 %171, 0, !dbg !164
  %173 = getelementptr i32, ptr %149, i64 %172, !dbg !164
  store i32 %168, ptr %173, align 4, !dbg !164
  %174 = add nsw i64 %151, 1, !dbg !164
  %175 = sub i64 %152, 1, !dbg !164
  br label %150, !dbg !164

176:                                              ; preds = %150
  %177 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %149, 0, !dbg !164
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %177, ptr %5, align 8, !dbg !164
  %178 = call i1 @_FortranAAll(ptr %5, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 121, i32 1), !dbg !164
  call void @free(ptr %149), !dbg !164
  %179 = getelementptr i64, ptr %23, i64 0, !dbg !164
  %180 = load i64, ptr %179, align 8, !dbg !164
  %181 = icmp ne i64 %180, %99, !dbg !164
  %182 = load i32, ptr %1, align 4, !dbg !164
  %183 = icmp ne i32 %182, 0, !dbg !164
  %184 = icmp eq i1 %181, %183, !dbg !164
  %185 = and i1 %178, %184, !dbg !164
  call void @llvm.memmove.p0.p0.i64(ptr %38, ptr @_QQclX64657669636520616464726573736573, i64 16, i1 false), !dbg !164
  %186 = insertvalue { ptr, i64 } undef, ptr %38, 0, !dbg !164
  %187 = insertvalue { ptr, i64 } %186, i64 16, 1, !dbg !164
  %188 = zext i1 %185 to i32, !dbg !164
  store i32 %188, ptr %39, align 4, !dbg !164
  %189 = extractvalue { ptr, i64 } %187, 0, !dbg !164
  %190 = extractvalue { ptr, i64 } %187, 1, !dbg !164
  call void @_QMchecksPcheck(ptr %189, ptr %39, i64 %190), !dbg !164
  %191 = getelementptr i32, ptr %28, i64 3, !dbg !181
  %192 = load i32, ptr %191, align 4, !dbg !181
  %193 = icmp eq i32 %192, 44, !dbg !181
  call void @llvm.memmove.p0.p0.i64(ptr %40, ptr @_QQclX6861735F6465766963655F61646472, i64 15, i1 false), !dbg !181
  %194 = insertvalue { ptr, i64 } undef, ptr %40, 0, !dbg !181
  %195 = insertvalue { ptr, i64 } %194, i64 15, 1, !dbg !181
  %196 = zext i1 %193 to i32, !dbg !181
  store i32 %196, ptr %41, align 4, !dbg !181
  %197 = extractvalue { ptr, i64 } %195, 0, !dbg !181
  %198 = extractvalue { ptr, i64 } %195, 1, !dbg !181
  call void @_QMchecksPcheck(ptr %197, ptr %41, i64 %198), !dbg !181
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %26, i32 48, i1 false), !dbg !163
  %199 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 0, !dbg !163
  %200 = load ptr, ptr %199, align 8, !dbg !163
  %201 = ptrtoint ptr %200 to i64, !dbg !163
  %202 = icmp ne i64 %201, 0, !dbg !163
  br i1 %202, label %203, label %206, !dbg !163

203:                                              ; preds = %176
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %26, i32 48, i1 false), !dbg !163
  %204 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 0, !dbg !163
  %205 = load ptr, ptr %204, align 8, !dbg !163
  call void @free(ptr %205), !dbg !163
  call void @llvm.memcpy.p0.p0.i32(ptr %26, ptr %25, i32 48, i1 false), !dbg !163
  br label %206, !dbg !163

206:                                              ; preds = %203, %176
  ret void, !dbg !202
}

define void @descriptors_(ptr noalias %0, ptr noalias %1) !dbg !35 {
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !203
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !203
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !204
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !205
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !206
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !205
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !207
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !207
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8, !dbg !208
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8, !dbg !208
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !208
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !208
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !208
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !208
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, align 8, !dbg !208
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !209
  %19 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !209
  %20 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !210
  %21 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !211
  %22 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !211
  %23 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !211
  %24 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !211
  %25 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !211
  %26 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8, !dbg !212
  %27 = alloca %_QFdescriptorsTholder, i64 1, align 8, !dbg !213
  %28 = alloca %_QM__fortran_builtinsT__builtin_c_ptr, i64 1, align 8, !dbg !214
  %29 = alloca i32, i64 1, align 4, !dbg !215
  %30 = alloca %_QFdescriptorsTholder, i64 1, align 8, !dbg !211
  %31 = alloca %_QMshapesTlist, i64 1, align 8, !dbg !211
  %32 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, i64 1, align 8, !dbg !208
  %33 = alloca [10 x i64], i64 1, align 8, !dbg !208
  %34 = alloca %_QMshapesTlist, i64 1, align 8, !dbg !208
  %35 = alloca %_QMshapesTlist, i64 1, align 8, !dbg !208
  %36 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, i64 1, align 8, !dbg !212
  %37 = alloca [13 x i8], i64 1, align 1, !dbg !216
  %38 = alloca i32, i64 1, align 4, !dbg !216
  %39 = alloca [14 x i8], i64 1, align 1, !dbg !209
  %40 = alloca i32, i64 1, align 4, !dbg !209
  %41 = alloca [18 x i8], i64 1, align 1, !dbg !207
  %42 = alloca i32, i64 1, align 4, !dbg !207
  %43 = alloca [26 x i8], i64 1, align 1, !dbg !203
  %44 = alloca i32, i64 1, align 4, !dbg !203
  %45 = alloca [13 x i8], i64 1, align 1, !dbg !217
  %46 = alloca i32, i64 1, align 4, !dbg !217
  %47 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, i64 1, align 8, !dbg !211
  %48 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, i64 1, align 8, !dbg !211
  %49 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] }, i64 1, align 8, !dbg !208
    #dbg_declare(ptr %29, !218, !DIExpression(), !215)
    #dbg_declare(ptr %28, !219, !DIExpression(), !214)
    #dbg_declare(ptr %0, !220, !DIExpression(), !221)
    #dbg_declare(ptr %27, !222, !DIExpression(), !213)
  call void @llvm.memcpy.p0.p0.i64(ptr %27, ptr @_QQ_QFdescriptorsTholderXDerivedInit, i64 64, i1 false), !dbg !213
    #dbg_declare(ptr %1, !227, !DIExpression(), !221)
  %50 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %1, i32 0, i32 6, !dbg !212
  %51 = load i8, ptr %50, align 1, !dbg !212
  %52 = and i8 %51, -2, !dbg !212
  %53 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 2, i8 9, i8 0, i8 undef, [2 x [3 x i64]] undef }, i8 %52, 6, !dbg !212
  %54 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %1, i32 0, i32 7, i32 0, i32 0, !dbg !212
  %55 = load i64, ptr %54, align 8, !dbg !212
  %56 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %1, i32 0, i32 7, i32 0, i32 1, !dbg !212
  %57 = load i64, ptr %56, align 8, !dbg !212
  %58 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %1, i32 0, i32 7, i32 0, i32 2, !dbg !212
  %59 = load i64, ptr %58, align 8, !dbg !212
  %60 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %1, i32 0, i32 7, i32 1, i32 0, !dbg !212
  %61 = load i64, ptr %60, align 8, !dbg !212
  %62 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %1, i32 0, i32 7, i32 1, i32 1, !dbg !212
  %63 = load i64, ptr %62, align 8, !dbg !212
  %64 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %1, i32 0, i32 7, i32 1, i32 2, !dbg !212
  %65 = load i64, ptr %64, align 8, !dbg !212
  %66 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %1, i32 0, i32 0, !dbg !212
  %67 = load ptr, ptr %66, align 8, !dbg !212
  %68 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %53, i64 1, 7, 0, 0, !dbg !212
  %69 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %68, i64 %57, 7, 0, 1, !dbg !212
  %70 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %69, i64 %59, 7, 0, 2, !dbg !212
  %71 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %70, i64 1, 7, 1, 0, !dbg !212
  %72 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %71, i64 %63, 7, 1, 1, !dbg !212
  %73 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %72, i64 %65, 7, 1, 2, !dbg !212
  %74 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %73, ptr %67, 0, !dbg !212
  store { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %74, ptr %26, align 8, !dbg !212
  %75 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %26, i32 0, i32 7, i64 0, i32 0, !dbg !228
  %76 = load i64, ptr %75, align 8, !dbg !228
  %77 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %26, i32 0, i32 7, i64 0, i32 1, !dbg !228
  %78 = load i64, ptr %77, align 8, !dbg !228
  %79 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %26, i32 0, i32 7, i64 0, i32 2, !dbg !228
  %80 = load i64, ptr %79, align 8, !dbg !228
  %81 = sub i64 %78, 1, !dbg !228
  %82 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %26, i32 0, i32 7, i64 1, i32 0, !dbg !228
  %83 = load i64, ptr %82, align 8, !dbg !228
  %84 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %26, i32 0, i32 7, i64 1, i32 1, !dbg !228
  %85 = load i64, ptr %84, align 8, !dbg !228
  %86 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %26, i32 0, i32 7, i64 1, i32 2, !dbg !228
  %87 = load i64, ptr %86, align 8, !dbg !228
  %88 = load i32, ptr %0, align 4, !dbg !228
  %89 = sext i32 %88 to i64, !dbg !228
  %90 = sub i64 %89, 1, !dbg !228
  %91 = ptrtoint ptr %26 to i64, !dbg !212
  %92 = icmp ne i64 %91, 0, !dbg !212
  br i1 %92, label %93, label %94, !dbg !212

93:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i32(ptr %36, ptr %26, i32 72, i1 false), !dbg !212
  br label %94, !dbg !212

94:                                               ; preds = %93, %2
  %95 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %36, i32 0, i32 0, !dbg !212
  %96 = sub i64 %81, 0, !dbg !229
  %97 = add i64 %96, 1, !dbg !229
  %98 = mul i64 1, %97, !dbg !229
  %99 = sub i64 %90, 1, !dbg !229
  %100 = add i64 %99, 1, !dbg !229
  %101 = mul i64 %98, %100, !dbg !229
  %102 = mul i64 %101, 4, !dbg !229
  call void @__omp_offloading_fe00_23e078_descriptors__l137(ptr %36, ptr %0), !dbg !229
  %103 = load i32, ptr %0, align 4, !dbg !216
  %104 = sext i32 %103 to i64, !dbg !216
  %105 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %1, i32 0, i32 7, i32 0, i32 2, !dbg !216
  %106 = load i64, ptr %105, align 8, !dbg !216
  %107 = mul nsw i64 1, %106, !dbg !216
  %108 = add nsw i64 %107, 0, !dbg !216
  %109 = sub nsw i64 %104, 1, !dbg !216
  %110 = mul nsw i64 %109, 1, !dbg !216
  %111 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %1, i32 0, i32 7, i32 1, i32 2, !dbg !216
  %112 = load i64, ptr %111, align 8, !dbg !216
  %113 = mul nsw i64 %110, %112, !dbg !216
  %114 = add nsw i64 %113, %108, !dbg !216
  %115 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %1, i32 0, i32 0, !dbg !216
  %116 = load ptr, ptr %115, align 8, !dbg !216
  %117 = getelementptr i8, ptr %116, i64 %114, !dbg !216
  %118 = load i32, ptr %117, align 4, !dbg !216
  %119 = icmp eq i32 %118, 5, !dbg !216
  %120 = call i32 @_FortranASumInteger4(ptr %26, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 140, i32 0, ptr null), !dbg !216
  %121 = icmp eq i32 %120, 5, !dbg !216
  %122 = and i1 %119, %121, !dbg !216
  call void @llvm.memmove.p0.p0.i64(ptr %37, ptr @_QQclX617373756D6564207368617065, i64 13, i1 false), !dbg !216
  %123 = insertvalue { ptr, i64 } undef, ptr %37, 0, !dbg !216
  %124 = insertvalue { ptr, i64 } %123, i64 13, 1, !dbg !216
  %125 = zext i1 %122 to i32, !dbg !216
  store i32 %125, ptr %38, align 4, !dbg !216
  %126 = extractvalue { ptr, i64 } %124, 0, !dbg !216
  %127 = extractvalue { ptr, i64 } %124, 1, !dbg !216
  call void @_QMchecksPcheck(ptr %126, ptr %38, i64 %127), !dbg !216
  %128 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 64, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QFdescriptorsEXdtXholder, [1 x i64] zeroinitializer }, ptr %30, 0, !dbg !211
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %128, ptr %25, align 8, !dbg !211
  call void @_FortranAInitialize(ptr %25, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 141), !dbg !211
  %129 = getelementptr %_QFdescriptorsTholder, ptr %30, i32 0, i32 0, !dbg !211
  store i32 1, ptr %129, align 4, !dbg !211
  %130 = getelementptr %_QFdescriptorsTholder, ptr %30, i32 0, i32 1, !dbg !211
  %131 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 56, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QMshapesEXdtXlist, [1 x i64] zeroinitializer }, ptr %31, 0, !dbg !211
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %131, ptr %24, align 8, !dbg !211
  call void @_FortranAInitialize(ptr %24, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 141), !dbg !211
  %132 = getelementptr %_QMshapesTlist, ptr %31, i32 0, i32 0, !dbg !211
  store i32 2, ptr %132, align 4, !dbg !211
  %133 = getelementptr %_QMshapesTlist, ptr %31, i32 0, i32 1, !dbg !211
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xi4X7, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %23, align 8, !dbg !211
  call void @_FortranAAssignTemporary(ptr %133, ptr %23, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 141), !dbg !211
  %134 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 56, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QMshapesEXdtXlist, [1 x i64] zeroinitializer }, ptr %130, 0, !dbg !211
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %134, ptr %22, align 8, !dbg !211
  call void @llvm.memcpy.p0.p0.i32(ptr %47, ptr %22, i32 40, i1 false), !dbg !211
  call void @_FortranAAssignTemporary(ptr %47, ptr %24, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 141), !dbg !211
  %135 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 64, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QFdescriptorsEXdtXholder, [1 x i64] zeroinitializer }, ptr %27, 0, !dbg !211
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %135, ptr %21, align 8, !dbg !211
  call void @llvm.memcpy.p0.p0.i32(ptr %48, ptr %21, i32 40, i1 false), !dbg !211
  call void @_FortranAAssign(ptr %48, ptr %25, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 141), !dbg !211
  call void @_FortranADestroyWithoutFinalization(ptr %25), !dbg !211
  call void @_FortranADestroyWithoutFinalization(ptr %24), !dbg !211
  %136 = getelementptr %_QFdescriptorsTholder, ptr %27, i32 0, i32 1, !dbg !210
  %137 = getelementptr %_QMshapesTlist, ptr %136, i32 0, i32 1, !dbg !210
  call void @llvm.memcpy.p0.p0.i32(ptr %20, ptr %137, i32 48, i1 false), !dbg !210
  %138 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 7, i64 0, i32 0, !dbg !210
  %139 = load i64, ptr %138, align 8, !dbg !210
  %140 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 7, i64 0, i32 1, !dbg !210
  %141 = load i64, ptr %140, align 8, !dbg !210
  %142 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %20, i32 0, i32 7, i64 0, i32 2, !dbg !210
  %143 = load i64, ptr %142, align 8, !dbg !210
  %144 = sub i64 %141, 1, !dbg !210
  %145 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %137, i32 0, i32 0, !dbg !210
  %146 = getelementptr %_QMshapesTlist, ptr %136, i32 0, i32 0, !dbg !210
  %147 = sub i64 %144, 0, !dbg !230
  %148 = add i64 %147, 1, !dbg !230
  %149 = mul i64 1, %148, !dbg !230
  %150 = mul i64 %149, 4, !dbg !230
  call void @__omp_offloading_fe00_23e078_descriptors__l142(ptr %27), !dbg !230
  call void @llvm.memcpy.p0.p0.i32(ptr %19, ptr %137, i32 48, i1 false), !dbg !209
  %151 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 7, i64 0, i32 0, !dbg !209
  %152 = load i64, ptr %151, align 8, !dbg !209
  %153 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 7, i64 0, i32 1, !dbg !209
  %154 = load i64, ptr %153, align 8, !dbg !209
  %155 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 7, i64 0, i32 2, !dbg !209
  %156 = load i64, ptr %155, align 8, !dbg !209
  %157 = mul i64 4, %154, !dbg !209
  %158 = icmp sgt i64 %157, 0, !dbg !209
  %159 = select i1 %158, i64 %157, i64 1, !dbg !209
  %160 = call ptr @malloc(i64 %159), !dbg !209
  br label %161, !dbg !209

161:                                              ; preds = %165, %94
  %162 = phi i64 [ %191, %165 ], [ 1, %94 ], !dbg !209
  %163 = phi i64 [ %192, %165 ], [ %154, %94 ], !dbg !209
  %164 = icmp sgt i64 %163, 0, !dbg !209
  br i1 %164, label %165, label %193, !dbg !209

165:                                              ; preds = %161
  %166 = sub i64 %152, 1, !dbg !209
  %167 = add i64 %162, %166, !dbg !209
  %168 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %19, i32 0, i32 0, !dbg !209
  %169 = load ptr, ptr %168, align 8, !dbg !209
  %170 = sub nsw i64 %167, %152, !dbg !209
  %171 = mul nsw i64 %170, 1, !dbg !209
  %172 = mul nsw i64 %171, 1, !dbg !209
  %173 = add nsw i64 %172, 0, !dbg !209
  %174 = mul nsw i64 1, %154, !dbg !209
  %175 = getelementptr i32, ptr %169, i64 %173, !dbg !209
  %176 = sub nsw i64 %162, 1, !dbg !209
  %177 = mul nsw i64 %176, 1, !dbg !209
  %178 = mul nsw i64 %177, 1, !dbg !209
  %179 = add nsw i64 %178, 0, !dbg !209
  %180 = getelementptr i32, ptr @_QQroX2xi4X8, i64 %179, !dbg !209
  %181 = load i32, ptr %175, align 4, !dbg !209
  %182 = load i32, ptr %180, align 4, !dbg !209
  %183 = icmp eq i32 %181, %182, !dbg !209
  %184 = zext i1 %183 to i32, !dbg !209
  %185 = sub nsw i64 %162, 1, !dbg !209
  %186 = mul nsw i64 %185, 1, !dbg !209
  %187 = mul nsw i64 %186, 1, !dbg !209
  %188 = add nsw i64 %187, 0, !dbg !209
  %189 = mul nsw i64 1, %154, !dbg !209
  %190 = getelementptr i32, ptr %160, i64 %188, !dbg !209
  store i32 %184, ptr %190, align 4, !dbg !209
  %191 = add nsw i64 %162, 1, !dbg !209
  %192 = sub i64 %163, 1, !dbg !209
  br label %161, !dbg !209

193:                                              ; preds = %161
  %194 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %154, 7, 0, 1, !dbg !209
  %195 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %194, i64 4, 7, 0, 2, !dbg !209
  %196 = mul i64 4, %154, !dbg !209
  %197 = mul i64 1, %154, !dbg !209
  %198 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %195, ptr %160, 0, !dbg !209
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %198, ptr %18, align 8, !dbg !209
  %199 = call i1 @_FortranAAll(ptr %18, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 145, i32 1), !dbg !209
  %200 = zext i1 %199 to i32, !dbg !209
  call void @free(ptr %160), !dbg !209
  call void @llvm.memmove.p0.p0.i64(ptr %39, ptr @_QQclX6E6573746564206D656D62657273, i64 14, i1 false), !dbg !209
  %201 = insertvalue { ptr, i64 } undef, ptr %39, 0, !dbg !209
  %202 = insertvalue { ptr, i64 } %201, i64 14, 1, !dbg !209
  store i32 %200, ptr %40, align 4, !dbg !209
  %203 = extractvalue { ptr, i64 } %202, 0, !dbg !209
  %204 = extractvalue { ptr, i64 } %202, 1, !dbg !209
  call void @_QMchecksPcheck(ptr %203, ptr %40, i64 %204), !dbg !209
  %205 = call ptr @malloc(i64 112), !dbg !208
  %206 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr undef, i64 56, i32 20240719, i8 1, i8 42, i8 2, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 56]], ptr @_QMshapesEXdtXlist, [1 x i64] zeroinitializer }, ptr %205, 0, !dbg !208
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } %206, ptr %17, align 8, !dbg !208
  call void @llvm.memcpy.p0.p0.i32(ptr %32, ptr %17, i32 64, i1 false), !dbg !208
  call void @_FortranAInitArrayConstructorVector(ptr %33, ptr %32, i1 false, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 146), !dbg !208
  %207 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 56, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QMshapesEXdtXlist, [1 x i64] zeroinitializer }, ptr %34, 0, !dbg !208
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %207, ptr %16, align 8, !dbg !208
  call void @_FortranAInitialize(ptr %16, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 146), !dbg !208
  %208 = getelementptr %_QMshapesTlist, ptr %34, i32 0, i32 0, !dbg !208
  store i32 1, ptr %208, align 4, !dbg !208
  %209 = getelementptr %_QMshapesTlist, ptr %34, i32 0, i32 1, !dbg !208
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX1xi4X9, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 1, i64 4]] }, ptr %15, align 8, !dbg !208
  call void @_FortranAAssignTemporary(ptr %209, ptr %15, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 146), !dbg !208
  call void @_FortranAPushArrayConstructorValue(ptr %33, ptr %16), !dbg !208
  %210 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 56, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QMshapesEXdtXlist, [1 x i64] zeroinitializer }, ptr %35, 0, !dbg !208
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %210, ptr %14, align 8, !dbg !208
  call void @_FortranAInitialize(ptr %14, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 146), !dbg !208
  %211 = getelementptr %_QMshapesTlist, ptr %35, i32 0, i32 0, !dbg !208
  store i32 2, ptr %211, align 4, !dbg !208
  %212 = getelementptr %_QMshapesTlist, ptr %35, i32 0, i32 1, !dbg !208
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xi4X6, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %13, align 8, !dbg !208
  call void @_FortranAAssignTemporary(ptr %212, ptr %13, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 146), !dbg !208
  call void @_FortranAPushArrayConstructorValue(ptr %33, ptr %14), !dbg !208
  %213 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr undef, i64 56, i32 20240719, i8 1, i8 42, i8 0, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 56]], ptr @_QMshapesEXdtXlist, [1 x i64] zeroinitializer }, ptr %205, 0, !dbg !208
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } %213, ptr %12, align 8, !dbg !208
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]], ptr, [1 x i64] } { ptr @_QFdescriptorsEmany, i64 56, i32 20240719, i8 1, i8 42, i8 0, i8 1, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 56]], ptr @_QMshapesEXdtXlist, [1 x i64] zeroinitializer }, ptr %11, align 8, !dbg !208
  call void @llvm.memcpy.p0.p0.i32(ptr %49, ptr %11, i32 64, i1 false), !dbg !208
  call void @_FortranAAssign(ptr %49, ptr %12, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 146), !dbg !208
  call void @_FortranADestroyWithoutFinalization(ptr %17), !dbg !208
  call void @free(ptr %205), !dbg !208
  call void @_FortranADestroyWithoutFinalization(ptr %14), !dbg !208
  call void @_FortranADestroyWithoutFinalization(ptr %16), !dbg !208
  call void @__omp_offloading_fe00_23e078_descriptors__l147(ptr @_QFdescriptorsEmany), !dbg !231
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr getelementptr inbounds nuw (i8, ptr @_QFdescriptorsEmany, i64 64), i32 48, i1 false), !dbg !207
  %214 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 0, !dbg !207
  %215 = load i64, ptr %214, align 8, !dbg !207
  %216 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 1, !dbg !207
  %217 = load i64, ptr %216, align 8, !dbg !207
  %218 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 7, i64 0, i32 2, !dbg !207
  %219 = load i64, ptr %218, align 8, !dbg !207
  %220 = mul i64 4, %217, !dbg !207
  %221 = icmp sgt i64 %220, 0, !dbg !207
  %222 = select i1 %221, i64 %220, i64 1, !dbg !207
  %223 = call ptr @malloc(i64 %222), !dbg !207
  br label %224, !dbg !207

224:                                              ; preds = %228, %193
  %225 = phi i64 [ %254, %228 ], [ 1, %193 ], !dbg !207
  %226 = phi i64 [ %255, %228 ], [ %217, %193 ], !dbg !207
  %227 = icmp sgt i64 %226, 0, !dbg !207
  br i1 %227, label %228, label %256, !dbg !207

228:                                              ; preds = %224
  %229 = sub i64 %215, 1, !dbg !207
  %230 = add i64 %225, %229, !dbg !207
  %231 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %10, i32 0, i32 0, !dbg !207
  %232 = load ptr, ptr %231, align 8, !dbg !207
  %233 = sub nsw i64 %230, %215, !dbg !207
  %234 = mul nsw i64 %233, 1, !dbg !207
  %235 = mul nsw i64 %234, 1, !dbg !207
  %236 = add nsw i64 %235, 0, !dbg !207
  %237 = mul nsw i64 1, %217, !dbg !207
  %238 = getelementptr i32, ptr %232, i64 %236, !dbg !207
  %239 = sub nsw i64 %225, 1, !dbg !207
  %240 = mul nsw i64 %239, 1, !dbg !207
  %241 = mul nsw i64 %240, 1, !dbg !207
  %242 = add nsw i64 %241, 0, !dbg !207
  %243 = getelementptr i32, ptr @_QQroX2xi4X10, i64 %242, !dbg !207
  %244 = load i32, ptr %238, align 4, !dbg !207
  %245 = load i32, ptr %243, align 4, !dbg !207
  %246 = icmp eq i32 %244, %245, !dbg !207
  %247 = zext i1 %246 to i32, !dbg !207
  %248 = sub nsw i64 %225, 1, !dbg !207
  %249 = mul nsw i64 %248, 1, !dbg !207
  %250 = mul nsw i64 %249, 1, !dbg !207
  %251 = add nsw i64 %250, 0, !dbg !207
  %252 = mul nsw i64 1, %217, !dbg !207
  %253 = getelementptr i32, ptr %223, i64 %251, !dbg !207
  store i32 %247, ptr %253, align 4, !dbg !207
  %254 = add nsw i64 %225, 1, !dbg !207
  %255 = sub i64 %226, 1, !dbg !207
  br label %224, !dbg !207

256:                                              ; preds = %224
  %257 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %217, 7, 0, 1, !dbg !207
  %258 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %257, i64 4, 7, 0, 2, !dbg !207
  %259 = mul i64 4, %217, !dbg !207
  %260 = mul i64 1, %217, !dbg !207
  %261 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %258, ptr %223, 0, !dbg !207
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %261, ptr %9, align 8, !dbg !207
  %262 = call i1 @_FortranAAll(ptr %9, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 150, i32 1), !dbg !207
  %263 = zext i1 %262 to i32, !dbg !207
  call void @free(ptr %223), !dbg !207
  call void @llvm.memmove.p0.p0.i64(ptr %41, ptr @_QQclX6D6170706572206F6620616E206172726179, i64 18, i1 false), !dbg !207
  %264 = insertvalue { ptr, i64 } undef, ptr %41, 0, !dbg !207
  %265 = insertvalue { ptr, i64 } %264, i64 18, 1, !dbg !207
  store i32 %263, ptr %42, align 4, !dbg !207
  %266 = extractvalue { ptr, i64 } %265, 0, !dbg !207
  %267 = extractvalue { ptr, i64 } %265, 1, !dbg !207
  call void @_QMchecksPcheck(ptr %266, ptr %42, i64 %267), !dbg !207
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX3xi4X11, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4]] }, ptr %8, align 8, !dbg !205
  call void @_FortranAAssign(ptr @_QMshapesEtable, ptr %8, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 151), !dbg !205
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr @_QMshapesEtable, i32 48, i1 false), !dbg !206
  %268 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 0, !dbg !206
  %269 = load i64, ptr %268, align 8, !dbg !206
  %270 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 1, !dbg !206
  %271 = load i64, ptr %270, align 8, !dbg !206
  %272 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 2, !dbg !206
  %273 = load i64, ptr %272, align 8, !dbg !206
  %274 = sub i64 %271, 1, !dbg !206
  %275 = sub i64 %274, 0, !dbg !232
  %276 = add i64 %275, 1, !dbg !232
  %277 = mul i64 1, %276, !dbg !232
  %278 = mul i64 %277, 4, !dbg !232
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr @_QMshapesEtable, i32 48, i1 false), !dbg !205
  %279 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i64 0, i32 0, !dbg !205
  %280 = load i64, ptr %279, align 8, !dbg !205
  %281 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i64 0, i32 1, !dbg !205
  %282 = load i64, ptr %281, align 8, !dbg !205
  %283 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %6, i32 0, i32 7, i64 0, i32 2, !dbg !205
  %284 = load i64, ptr %283, align 8, !dbg !205
  %285 = sub i64 %282, 1, !dbg !205
  %286 = sub i64 %285, 0, !dbg !233
  %287 = add i64 %286, 1, !dbg !233
  %288 = mul i64 1, %287, !dbg !233
  %289 = mul i64 %288, 4, !dbg !233
  call void @__omp_offloading_fe00_23e078_descriptors__l153(), !dbg !233
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr @_QMshapesEtable, i32 48, i1 false), !dbg !204
  %290 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 0, !dbg !204
  %291 = load i64, ptr %290, align 8, !dbg !204
  %292 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 1, !dbg !204
  %293 = load i64, ptr %292, align 8, !dbg !204
  %294 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %5, i32 0, i32 7, i64 0, i32 2, !dbg !204
  %295 = load i64, ptr %294, align 8, !dbg !204
  %296 = sub i64 %293, 1, !dbg !204
  %297 = sub i64 %296, 0, !dbg !234
  %298 = add i64 %297, 1, !dbg !234
  %299 = mul i64 1, %298, !dbg !234
  %300 = mul i64 %299, 4, !dbg !234
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr @_QMshapesEtable, i32 48, i1 false), !dbg !203
  %301 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 0, !dbg !203
  %302 = load i64, ptr %301, align 8, !dbg !203
  %303 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 1, !dbg !203
  %304 = load i64, ptr %303, align 8, !dbg !203
  %305 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 2, !dbg !203
  %306 = load i64, ptr %305, align 8, !dbg !203
  %307 = mul i64 4, %304, !dbg !203
  %308 = icmp sgt i64 %307, 0, !dbg !203
  %309 = select i1 %308, i64 %307, i64 1, !dbg !203
  %310 = call ptr @malloc(i64 %309), !dbg !203
  br label %311, !dbg !203

311:                                              ; preds = %315, %256
  %312 = phi i64 [ %341, %315 ], [ 1, %256 ], !dbg !203
  %313 = phi i64 [ %342, %315 ], [ %304, %256 ], !dbg !203
  %314 = icmp sgt i64 %313, 0, !dbg !203
  br i1 %314, label %315, label %343, !dbg !203

315:                                              ; preds = %311
  %316 = sub i64 %302, 1, !dbg !203
  %317 = add i64 %312, %316, !dbg !203
  %318 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 0, !dbg !203
  %319 = load ptr, ptr %318, align 8, !dbg !203
  %320 = sub nsw i64 %317, %302, !dbg !203
  %321 = mul nsw i64 %320, 1, !dbg !203
  %322 = mul nsw i64 %321, 1, !dbg !203
  %323 = add nsw i64 %322, 0, !dbg !203
  %324 = mul nsw i64 1, %304, !dbg !203
  %325 = getelementptr i32, ptr %319, i64 %323, !dbg !203
  %326 = sub nsw i64 %312, 1, !dbg !203
  %327 = mul nsw i64 %326, 1, !dbg !203
  %328 = mul nsw i64 %327, 1, !dbg !203
  %329 = add nsw i64 %328, 0, !dbg !203
  %330 = getelementptr i32, ptr @_QQroX3xi4X12, i64 %329, !dbg !203
  %331 = load i32, ptr %325, align 4, !dbg !203
  %332 = load i32, ptr %330, align 4, !dbg !203
  %333 = icmp eq i32 %331, %332, !dbg !203
  %334 = zext i1 %333 to i32, !dbg !203
  %335 = sub nsw i64 %312, 1, !dbg !203
  %336 = mul nsw i64 %335, 1, !dbg !203
  %337 = mul nsw i64 %336, 1, !dbg !203
  %338 = add nsw i64 %337, 0, !dbg !203
  %339 = mul nsw i64 1, %304, !dbg !203
  %340 = getelementptr i32, ptr %310, i64 %338, !dbg !203
  store i32 %334, ptr %340, align 4, !dbg !203
  %341 = add nsw i64 %312, 1, !dbg !203
  %342 = sub i64 %313, 1, !dbg !203
  br label %311, !dbg !203

343:                                              ; preds = %311
  %344 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %304, 7, 0, 1, !dbg !203
  %345 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %344, i64 4, 7, 0, 2, !dbg !203
  %346 = mul i64 4, %304, !dbg !203
  %347 = mul i64 1, %304, !dbg !203
  %348 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %345, ptr %310, 0, !dbg !203
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %348, ptr %3, align 8, !dbg !203
  %349 = call i1 @_FortranAAll(ptr %3, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 157, i32 1), !dbg !203
  %350 = zext i1 %349 to i32, !dbg !203
  call void @free(ptr %310), !dbg !203
  call void @llvm.memmove.p0.p0.i64(ptr %43, ptr @_QQclX6465636C6172652074617267657420616C6C6F63617461626C65, i64 26, i1 false), !dbg !203
  %351 = insertvalue { ptr, i64 } undef, ptr %43, 0, !dbg !203
  %352 = insertvalue { ptr, i64 } %351, i64 26, 1, !dbg !203
  store i32 %350, ptr %44, align 4, !dbg !203
  %353 = extractvalue { ptr, i64 } %352, 0, !dbg !203
  %354 = extractvalue { ptr, i64 } %352, 1, !dbg !203
  call void @_QMchecksPcheck(ptr %353, ptr %44, i64 %354), !dbg !203
  %355 = getelementptr %_QM__fortran_builtinsT__builtin_c_ptr, ptr %28, i32 0, i32 0, !dbg !235
  %356 = load i64, ptr @_QQroX_QM__fortran_builtinsT__builtin_c_ptrX13, align 8, !dbg !235
  store i64 %356, ptr %355, align 8, !dbg !235
  call void @__omp_offloading_fe00_23e078_descriptors__l159(ptr %29, ptr %28), !dbg !236
  %357 = load i32, ptr %29, align 4, !dbg !217
  %358 = icmp eq i32 %357, 4096, !dbg !217
  call void @llvm.memmove.p0.p0.i64(ptr %45, ptr @_QQclX69735F6465766963655F707472, i64 13, i1 false), !dbg !217
  %359 = insertvalue { ptr, i64 } undef, ptr %45, 0, !dbg !217
  %360 = insertvalue { ptr, i64 } %359, i64 13, 1, !dbg !217
  %361 = zext i1 %358 to i32, !dbg !217
  store i32 %361, ptr %46, align 4, !dbg !217
  %362 = extractvalue { ptr, i64 } %360, 0, !dbg !217
  %363 = extractvalue { ptr, i64 } %360, 1, !dbg !217
  call void @_QMchecksPcheck(ptr %362, ptr %46, i64 %363), !dbg !217
  call void @_FortranADestroy(ptr %21), !dbg !221
  ret void, !dbg !237
}

define void @kernels_(ptr noalias %0) !dbg !238 {
  %structArg20 = alloca { ptr }, align 8
  %structArg14 = alloca { ptr, ptr }, align 8
  %structArg = alloca { ptr }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !245
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !246
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !246
  %5 = alloca i32, i64 1, align 4, !dbg !246
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !247
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8, !dbg !248
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !249
  %9 = alloca i32, i64 1, align 4, !dbg !250
  %10 = alloca [2 x i32], i64 1, align 4, !dbg !251
  %11 = alloca i32, i64 1, align 4, !dbg !252
  %12 = alloca i32, i64 1, align 4, !dbg !253
  %13 = alloca i32, i64 1, align 4, !dbg !254
  %14 = alloca i32, i64 1, align 4, !dbg !248
  %15 = alloca i32, i64 1, align 4, !dbg !248
  %16 = alloca i32, i64 1, align 4, !dbg !248
  %17 = alloca i32, i64 1, align 4, !dbg !248
  %18 = alloca i32, i64 1, align 4, !dbg !249
  %19 = alloca [28 x i8], i64 1, align 1, !dbg !255
  %20 = alloca i32, i64 1, align 4, !dbg !255
  %21 = alloca [22 x i8], i64 1, align 1, !dbg !247
  %22 = alloca i32, i64 1, align 4, !dbg !247
  %23 = alloca [18 x i8], i64 1, align 1, !dbg !256
  %24 = alloca i32, i64 1, align 4, !dbg !256
  %25 = alloca [17 x i8], i64 1, align 1, !dbg !245
  %26 = alloca i32, i64 1, align 4, !dbg !245
  %27 = alloca [12 x i8], i64 1, align 1, !dbg !257
  %28 = alloca i32, i64 1, align 4, !dbg !257
  %29 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !246
    #dbg_declare(ptr %13, !258, !DIExpression(), !254)
    #dbg_declare(ptr %12, !259, !DIExpression(), !253)
    #dbg_declare(ptr %11, !260, !DIExpression(), !252)
    #dbg_declare(ptr %0, !261, !DIExpression(), !262)
    #dbg_declare(ptr %10, !263, !DIExpression(), !251)
    #dbg_declare(ptr %9, !265, !DIExpression(), !250)
  %30 = load i32, ptr %0, align 4, !dbg !249
  store i32 %30, ptr %18, align 4, !dbg !249
  %31 = sext i32 %30 to i64, !dbg !249
  %32 = icmp sgt i64 %31, 0, !dbg !249
  %33 = select i1 %32, i64 %31, i64 0, !dbg !249
  %34 = mul i64 %33, 1, !dbg !249
  %35 = alloca double, i64 %34, align 8, !dbg !249
    #dbg_value(i64 %33, !266, !DIExpression(), !249)
    #dbg_declare(ptr %35, !267, !DIExpression(), !249)
  %36 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 8, i32 20240719, i8 1, i8 28, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %33, 7, 0, 1, !dbg !249
  %37 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %36, i64 8, 7, 0, 2, !dbg !249
  %38 = mul i64 8, %33, !dbg !249
  %39 = mul i64 1, %33, !dbg !249
  %40 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %37, ptr %35, 0, !dbg !249
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %40, ptr %8, align 8, !dbg !249
  %41 = load i32, ptr %0, align 4, !dbg !248
  store i32 %41, ptr %17, align 4, !dbg !248
  store i32 %41, ptr %15, align 4, !dbg !248
  %42 = sext i32 %41 to i64, !dbg !248
  %43 = icmp sgt i64 %42, 0, !dbg !248
  %44 = select i1 %43, i64 %42, i64 0, !dbg !248
  %45 = load i32, ptr %0, align 4, !dbg !248
  store i32 %45, ptr %16, align 4, !dbg !248
  store i32 %45, ptr %14, align 4, !dbg !248
  %46 = sext i32 %45 to i64, !dbg !248
  %47 = icmp sgt i64 %46, 0, !dbg !248
  %48 = select i1 %47, i64 %46, i64 0, !dbg !248
  %49 = mul i64 %44, 1, !dbg !248
  %50 = mul i64 %49, %48, !dbg !248
  %51 = alloca i32, i64 %50, align 4, !dbg !248
    #dbg_value(i64 %44, !272, !DIExpression(), !248)
    #dbg_value(i64 %48, !273, !DIExpression(), !248)
    #dbg_declare(ptr %51, !274, !DIExpression(), !248)
  %52 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 2, i8 9, i8 0, i8 0, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef], [3 x i64] undef] }, i64 %44, 7, 0, 1, !dbg !248
  %53 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %52, i64 4, 7, 0, 2, !dbg !248
  %54 = mul i64 4, %44, !dbg !248
  %55 = mul i64 1, %44, !dbg !248
  %56 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %53, i64 1, 7, 1, 0, !dbg !248
  %57 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %56, i64 %48, 7, 1, 1, !dbg !248
  %58 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %57, i64 %54, 7, 1, 2, !dbg !248
  %59 = mul i64 %54, %48, !dbg !248
  %60 = mul i64 %55, %48, !dbg !248
  %61 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %58, ptr %51, 0, !dbg !248
  store { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } %61, ptr %7, align 8, !dbg !248
  store i32 1, ptr %9, align 4, !dbg !279
  %62 = load i32, ptr %0, align 4, !dbg !279
  %63 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 0, !dbg !280
  %64 = load i64, ptr %63, align 8, !dbg !280
  %65 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 1, !dbg !280
  %66 = load i64, ptr %65, align 8, !dbg !280
  %67 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 2, !dbg !280
  %68 = load i64, ptr %67, align 8, !dbg !280
  %69 = sub i64 %66, 1, !dbg !280
  %70 = mul i64 %68, %66, !dbg !280
  %71 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 1, i32 0, !dbg !280
  %72 = load i64, ptr %71, align 8, !dbg !280
  %73 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 1, i32 1, !dbg !280
  %74 = load i64, ptr %73, align 8, !dbg !280
  %75 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 1, i32 2, !dbg !280
  %76 = load i64, ptr %75, align 8, !dbg !280
  %77 = sub i64 %74, 1, !dbg !280
  %78 = sub i64 %69, 0, !dbg !281
  %79 = add i64 %78, 1, !dbg !281
  %80 = mul i64 1, %79, !dbg !281
  %81 = sub i64 %77, 0, !dbg !281
  %82 = add i64 %81, 1, !dbg !281
  %83 = mul i64 %80, %82, !dbg !281
  %84 = mul i64 %83, 4, !dbg !281
  %85 = select i1 false, i32 %62, i32 1, !dbg !281
  %86 = select i1 false, i32 1, i32 %62, !dbg !281
  %87 = sub nsw i32 %86, %85, !dbg !281
  %88 = icmp slt i32 %86, %85, !dbg !281
  %89 = udiv i32 %87, 1, !dbg !281
  %90 = add i32 %89, 1, !dbg !281
  %omp_loop.tripcount = select i1 %88, i32 0, i32 %90, !dbg !281
  %91 = select i1 false, i32 %62, i32 1, !dbg !281
  %92 = select i1 false, i32 1, i32 %62, !dbg !281
  %93 = sub nsw i32 %92, %91, !dbg !281
  %94 = icmp slt i32 %92, %91, !dbg !281
  %95 = udiv i32 %93, 1, !dbg !281
  %96 = add i32 %95, 1, !dbg !281
  %omp_loop.tripcount1 = select i1 %94, i32 0, i32 %96, !dbg !281
  %97 = mul nuw i32 %omp_loop.tripcount, %omp_loop.tripcount1, !dbg !281
  %.dep.arr.addr = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !281
  %.dep.arr.addr18 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !281
  %.dep.arr.addr23 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !281
  br label %entry, !dbg !281

entry:                                            ; preds = %1
  call void @__omp_offloading_fe00_23e078_kernels__l170(i32 %62, i32 %62, ptr %9, ptr %51, ptr %12, ptr %0, ptr %13, ptr %14, ptr %15), !dbg !281
  %98 = load i32, ptr %9, align 4, !dbg !255
  %99 = load i32, ptr %0, align 4, !dbg !255
  %100 = mul i32 %99, %99, !dbg !255
  %101 = add i32 %100, 1, !dbg !255
  %102 = icmp eq i32 %98, %101, !dbg !255
  %103 = call i32 @_FortranASumInteger4(ptr %7, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 176, i32 0, ptr null), !dbg !255
  %104 = load i32, ptr %0, align 4, !dbg !255
  %105 = add i32 %104, 1, !dbg !255
  %106 = mul i32 %104, %105, !dbg !255
  %107 = sdiv i32 %106, 2, !dbg !255
  %108 = call i32 @__mlir_math_ipowi_i32(i32 %107, i32 2), !dbg !255
  %109 = icmp eq i32 %103, %108, !dbg !255
  %110 = and i1 %102, %109, !dbg !255
  call void @llvm.memmove.p0.p0.i64(ptr %19, ptr @_QQclX7465616D73206469737472696275746520706172616C6C656C20646F, i64 28, i1 false), !dbg !255
  %111 = insertvalue { ptr, i64 } undef, ptr %19, 0, !dbg !255
  %112 = insertvalue { ptr, i64 } %111, i64 28, 1, !dbg !255
  %113 = zext i1 %110 to i32, !dbg !255
  store i32 %113, ptr %20, align 4, !dbg !255
  %114 = extractvalue { ptr, i64 } %112, 0, !dbg !255
  %115 = extractvalue { ptr, i64 } %112, 1, !dbg !255
  call void @_QMchecksPcheck(ptr %114, ptr %20, i64 %115), !dbg !255
  %116 = load i32, ptr %0, align 4, !dbg !255
  %117 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 0, !dbg !282
  %118 = load i64, ptr %117, align 8, !dbg !282
  %119 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 1, !dbg !282
  %120 = load i64, ptr %119, align 8, !dbg !282
  %121 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %8, i32 0, i32 7, i64 0, i32 2, !dbg !282
  %122 = load i64, ptr %121, align 8, !dbg !282
  %123 = sub i64 %120, 1, !dbg !282
  %124 = sub i64 %123, 0, !dbg !283
  %125 = add i64 %124, 1, !dbg !283
  %126 = mul i64 1, %125, !dbg !283
  %127 = mul i64 %126, 8, !dbg !283
  %128 = sub i64 %69, 0, !dbg !283
  %129 = add i64 %128, 1, !dbg !283
  %130 = mul i64 1, %129, !dbg !283
  %131 = sub i64 %77, 0, !dbg !283
  %132 = add i64 %131, 1, !dbg !283
  %133 = mul i64 %130, %132, !dbg !283
  %134 = mul i64 %133, 4, !dbg !283
  %135 = select i1 false, i32 %116, i32 1, !dbg !283
  %136 = select i1 false, i32 1, i32 %116, !dbg !283
  %137 = sub nsw i32 %136, %135, !dbg !283
  %138 = icmp slt i32 %136, %135, !dbg !283
  %139 = udiv i32 %137, 1, !dbg !283
  %140 = add i32 %139, 1, !dbg !283
  %omp_loop.tripcount2 = select i1 %138, i32 0, i32 %140, !dbg !283
  call void @__omp_offloading_fe00_23e078_kernels__l177(i32 %116, ptr %35, ptr %51, ptr %9, ptr %12, ptr %0, ptr %13, ptr %16, ptr %17, ptr %18), !dbg !283
  %141 = mul i64 4, %33, !dbg !247
  %142 = icmp sgt i64 %141, 0, !dbg !247
  %143 = select i1 %142, i64 %141, i64 1, !dbg !247
  %144 = call ptr @malloc(i64 %143), !dbg !247
  br label %145, !dbg !247

145:                                              ; preds = %149, %entry
  %146 = phi i64 [ %172, %149 ], [ 1, %entry ], !dbg !247
  %147 = phi i64 [ %173, %149 ], [ %33, %entry ], !dbg !247
  %148 = icmp sgt i64 %147, 0, !dbg !247
  br i1 %148, label %149, label %174, !dbg !247

149:                                              ; preds = %145
  %150 = sub nsw i64 %146, 1, !dbg !247
  %151 = mul nsw i64 %150, 1, !dbg !247
  %152 = mul nsw i64 %151, 1, !dbg !247
  %153 = add nsw i64 %152, 0, !dbg !247
  %154 = mul nsw i64 1, %33, !dbg !247
  %155 = getelementptr double, ptr %35, i64 %153, !dbg !247
  %156 = trunc i64 %146 to i32, !dbg !247
  %157 = load i32, ptr %0, align 4, !dbg !247
  %158 = mul i32 %156, %157, !dbg !247
  %159 = add i32 %157, 1, !dbg !247
  %160 = mul i32 %158, %159, !dbg !247
  %161 = sdiv i32 %160, 2, !dbg !247
  %162 = sitofp i32 %161 to double, !dbg !247
  %163 = load double, ptr %155, align 8, !dbg !247
  %164 = fcmp contract oeq double %163, %162, !dbg !247
  %165 = zext i1 %164 to i32, !dbg !247
  %166 = sub nsw i64 %146, 1, !dbg !247
  %167 = mul nsw i64 %166, 1, !dbg !247
  %168 = mul nsw i64 %167, 1, !dbg !247
  %169 = add nsw i64 %168, 0, !dbg !247
  %170 = mul nsw i64 1, %33, !dbg !247
  %171 = getelementptr i32, ptr %144, i64 %169, !dbg !247
  store i32 %165, ptr %171, align 4, !dbg !247
  %172 = add nsw i64 %146, 1, !dbg !247
  %173 = sub i64 %147, 1, !dbg !247
  br label %145, !dbg !247

174:                                              ; preds = %145
  %175 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %33, 7, 0, 1, !dbg !247
  %176 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %175, i64 4, 7, 0, 2, !dbg !247
  %177 = mul i64 4, %33, !dbg !247
  %178 = mul i64 1, %33, !dbg !247
  %179 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %176, ptr %144, 0, !dbg !247
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %179, ptr %6, align 8, !dbg !247
  %180 = call i1 @_FortranAAll(ptr %6, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 186, i32 1), !dbg !247
  %181 = zext i1 %180 to i32, !dbg !247
  call void @free(ptr %144), !dbg !247
  call void @llvm.memmove.p0.p0.i64(ptr %21, ptr @_QQclX706172616C6C656C20696E2064697374726962757465, i64 22, i1 false), !dbg !247
  %182 = insertvalue { ptr, i64 } undef, ptr %21, 0, !dbg !247
  %183 = insertvalue { ptr, i64 } %182, i64 22, 1, !dbg !247
  store i32 %181, ptr %22, align 4, !dbg !247
  %184 = extractvalue { ptr, i64 } %183, 0, !dbg !247
  %185 = extractvalue { ptr, i64 } %183, 1, !dbg !247
  call void @_QMchecksPcheck(ptr %184, ptr %22, i64 %185), !dbg !247
  store i32 0, ptr %9, align 4, !dbg !284
  call void @__omp_offloading_fe00_23e078_kernels__l188(ptr %9, ptr %13, ptr %0), !dbg !285
  %186 = load i32, ptr %9, align 4, !dbg !256
  %187 = load i32, ptr %0, align 4, !dbg !256
  %188 = add i32 %187, 1, !dbg !256
  %189 = mul i32 %187, %188, !dbg !256
  %190 = sdiv i32 %189, 2, !dbg !256
  %191 = icmp eq i32 %186, %190, !dbg !256
  call void @llvm.memmove.p0.p0.i64(ptr %23, ptr @_QQclX74617267657420706172616C6C656C20646F, i64 18, i1 false), !dbg !256
  %192 = insertvalue { ptr, i64 } undef, ptr %23, 0, !dbg !256
  %193 = insertvalue { ptr, i64 } %192, i64 18, 1, !dbg !256
  %194 = zext i1 %191 to i32, !dbg !256
  store i32 %194, ptr %24, align 4, !dbg !256
  %195 = extractvalue { ptr, i64 } %193, 0, !dbg !256
  %196 = extractvalue { ptr, i64 } %193, 1, !dbg !256
  call void @_QMchecksPcheck(ptr %195, ptr %24, i64 %196), !dbg !256
  store i32 0, ptr %5, align 4, !dbg !246
  %197 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %5, 0, !dbg !246
  store { ptr, i64, i32, i8, i8, i8, i8 } %197, ptr %4, align 8, !dbg !246
  %198 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %10, 0, !dbg !246
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %198, ptr %3, align 8, !dbg !246
  call void @llvm.memcpy.p0.p0.i32(ptr %29, ptr %3, i32 48, i1 false), !dbg !246
  call void @_FortranAAssign(ptr %29, ptr %4, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 195), !dbg !246
  br label %codeRepl, !dbg !286

codeRepl:                                         ; preds = %174
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %10, ptr %gep_, align 8
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @70), !dbg !286
  %199 = call ptr @__kmpc_omp_task_alloc(ptr @70, i32 %omp_global_thread_num, i32 0, i64 40, i64 8, ptr @.omp_target_task_proxy_func), !dbg !286
  %200 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %199, i32 0, i32 0, !dbg !286
  %201 = load ptr, ptr %200, align 8, !dbg !286
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %201, ptr align 1 %structArg, i64 8, i1 false), !dbg !286
  %202 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %.dep.arr.addr, i64 0, i64 0, !dbg !286
  %203 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %202, i32 0, i32 0, !dbg !286
  %204 = ptrtoint ptr %10 to i64, !dbg !286
  store i64 %204, ptr %203, align 8, !dbg !286
  %205 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %202, i32 0, i32 1, !dbg !286
  store i64 8, ptr %205, align 8, !dbg !286
  %206 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %202, i32 0, i32 2, !dbg !286
  store i8 3, ptr %206, align 1, !dbg !286
  call void @__kmpc_omp_wait_deps(ptr @70, i32 %omp_global_thread_num, i32 1, ptr %.dep.arr.addr, i32 0, ptr null), !dbg !286
  call void @__kmpc_omp_task_begin_if0(ptr @70, i32 %omp_global_thread_num, ptr %199), !dbg !286
  call void @.omp_target_task_proxy_func(i32 %omp_global_thread_num, ptr %199), !dbg !286
  call void @__kmpc_omp_task_complete_if0(ptr @70, i32 %omp_global_thread_num, ptr %199), !dbg !286
  br label %target.task.cont

target.task.cont:                                 ; preds = %codeRepl
  br label %codeRepl13, !dbg !287

codeRepl13:                                       ; preds = %target.task.cont
  %gep_15 = getelementptr { ptr, ptr }, ptr %structArg14, i32 0, i32 0
  store ptr %10, ptr %gep_15, align 8
  %gep_16 = getelementptr { ptr, ptr }, ptr %structArg14, i32 0, i32 1
  store ptr %0, ptr %gep_16, align 8
  %omp_global_thread_num17 = call i32 @__kmpc_global_thread_num(ptr @72), !dbg !287
  %207 = call ptr @__kmpc_omp_task_alloc(ptr @72, i32 %omp_global_thread_num17, i32 0, i64 40, i64 16, ptr @.omp_target_task_proxy_func.6), !dbg !287
  %208 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %207, i32 0, i32 0, !dbg !287
  %209 = load ptr, ptr %208, align 8, !dbg !287
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %209, ptr align 1 %structArg14, i64 16, i1 false), !dbg !287
  %210 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %.dep.arr.addr18, i64 0, i64 0, !dbg !287
  %211 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %210, i32 0, i32 0, !dbg !287
  %212 = ptrtoint ptr %10 to i64, !dbg !287
  store i64 %212, ptr %211, align 8, !dbg !287
  %213 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %210, i32 0, i32 1, !dbg !287
  store i64 8, ptr %213, align 8, !dbg !287
  %214 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %210, i32 0, i32 2, !dbg !287
  store i8 3, ptr %214, align 1, !dbg !287
  call void @__kmpc_omp_wait_deps(ptr @72, i32 %omp_global_thread_num17, i32 1, ptr %.dep.arr.addr18, i32 0, ptr null), !dbg !287
  call void @__kmpc_omp_task_begin_if0(ptr @72, i32 %omp_global_thread_num17, ptr %207), !dbg !287
  call void @.omp_target_task_proxy_func.6(i32 %omp_global_thread_num17, ptr %207), !dbg !287
  call void @__kmpc_omp_task_complete_if0(ptr @72, i32 %omp_global_thread_num17, ptr %207), !dbg !287
  br label %target.task.cont7

target.task.cont7:                                ; preds = %codeRepl13
  br label %codeRepl19, !dbg !288

codeRepl19:                                       ; preds = %target.task.cont7
  %gep_21 = getelementptr { ptr }, ptr %structArg20, i32 0, i32 0
  store ptr %10, ptr %gep_21, align 8
  %omp_global_thread_num22 = call i32 @__kmpc_global_thread_num(ptr @74), !dbg !288
  %215 = call ptr @__kmpc_omp_task_alloc(ptr @74, i32 %omp_global_thread_num22, i32 0, i64 40, i64 8, ptr @.omp_target_task_proxy_func.8), !dbg !288
  %216 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %215, i32 0, i32 0, !dbg !288
  %217 = load ptr, ptr %216, align 8, !dbg !288
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %217, ptr align 1 %structArg20, i64 8, i1 false), !dbg !288
  %218 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %.dep.arr.addr23, i64 0, i64 0, !dbg !288
  %219 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %218, i32 0, i32 0, !dbg !288
  %220 = ptrtoint ptr %10 to i64, !dbg !288
  store i64 %220, ptr %219, align 8, !dbg !288
  %221 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %218, i32 0, i32 1, !dbg !288
  store i64 8, ptr %221, align 8, !dbg !288
  %222 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %218, i32 0, i32 2, !dbg !288
  store i8 1, ptr %222, align 1, !dbg !288
  call void @__kmpc_omp_wait_deps(ptr @74, i32 %omp_global_thread_num22, i32 1, ptr %.dep.arr.addr23, i32 0, ptr null), !dbg !288
  call void @__kmpc_omp_task_begin_if0(ptr @74, i32 %omp_global_thread_num22, ptr %215), !dbg !288
  call void @.omp_target_task_proxy_func.8(i32 %omp_global_thread_num22, ptr %215), !dbg !288
  call void @__kmpc_omp_task_complete_if0(ptr @74, i32 %omp_global_thread_num22, ptr %215), !dbg !288
  br label %target.task.cont12

target.task.cont12:                               ; preds = %codeRepl19
  %223 = call ptr @malloc(i64 8), !dbg !245
  %224 = load i32, ptr %0, align 4, !dbg !245
  %225 = add i32 %224, 2, !dbg !245
  %226 = getelementptr i32, ptr %223, i64 0, !dbg !245
  store i32 %225, ptr %226, align 4, !dbg !245
  %227 = load i32, ptr %0, align 4, !dbg !245
  %228 = add i32 %227, 1, !dbg !245
  %229 = getelementptr i32, ptr %223, i64 1, !dbg !245
  store i32 %228, ptr %229, align 4, !dbg !245
  %230 = call ptr @malloc(i64 8), !dbg !245
  br label %231, !dbg !245

231:                                              ; preds = %235, %target.task.cont12
  %232 = phi i64 [ %255, %235 ], [ 1, %target.task.cont12 ], !dbg !245
  %233 = phi i64 [ %256, %235 ], [ 2, %target.task.cont12 ], !dbg !245
  %234 = icmp sgt i64 %233, 0, !dbg !245
  br i1 %234, label %235, label %257, !dbg !245

235:                                              ; preds = %231
  %236 = sub nsw i64 %232, 1, !dbg !245
  %237 = mul nsw i64 %236, 1, !dbg !245
  %238 = mul nsw i64 %237, 1, !dbg !245
  %239 = add nsw i64 %238, 0, !dbg !245
  %240 = getelementptr i32, ptr %10, i64 %239, !dbg !245
  %241 = sub nsw i64 %232, 1, !dbg !245
  %242 = mul nsw i64 %241, 1, !dbg !245
  %243 = mul nsw i64 %242, 1, !dbg !245
  %244 = add nsw i64 %243, 0, !dbg !245
  %245 = getelementptr i32, ptr %223, i64 %244, !dbg !245
  %246 = load i32, ptr %245, align 4, !dbg !245
  %247 = load i32, ptr %240, align 4, !dbg !245
  %248 = icmp eq i32 %247, %246, !dbg !245
  %249 = zext i1 %248 to i32, !dbg !245
  %250 = sub nsw i64 %232, 1, !dbg !245
  %251 = mul nsw i64 %250, 1, !dbg !245
  %252 = mul nsw i64 %251, 1, !dbg !245
  %253 = add nsw i64 %252, 0, !dbg !245
  %254 = getelementptr i32, ptr %230, i64 %253, !dbg !245
  store i32 %249, ptr %254, align 4, !dbg !245
  %255 = add nsw i64 %232, 1, !dbg !245
  %256 = sub i64 %233, 1, !dbg !245
  br label %231, !dbg !245

257:                                              ; preds = %231
  %258 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %230, 0, !dbg !245
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %258, ptr %2, align 8, !dbg !245
  %259 = call i1 @_FortranAAll(ptr %2, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 205, i32 1), !dbg !245
  %260 = zext i1 %259 to i32, !dbg !245
  call void @free(ptr %230), !dbg !245
  call void @llvm.memmove.p0.p0.i64(ptr %25, ptr @_QQclX646570656E6420616E64206E6F77616974, i64 17, i1 false), !dbg !245
  %261 = insertvalue { ptr, i64 } undef, ptr %25, 0, !dbg !245
  %262 = insertvalue { ptr, i64 } %261, i64 17, 1, !dbg !245
  store i32 %260, ptr %26, align 4, !dbg !245
  %263 = extractvalue { ptr, i64 } %262, 0, !dbg !245
  %264 = extractvalue { ptr, i64 } %262, 1, !dbg !245
  call void @_QMchecksPcheck(ptr %263, ptr %26, i64 %264), !dbg !245
  call void @free(ptr %223), !dbg !245
  call void @__omp_offloading_fe00_23e078_kernels__l206(ptr %11), !dbg !289
  %265 = load i32, ptr %11, align 4, !dbg !257
  %266 = icmp eq i32 %265, 1, !dbg !257
  call void @llvm.memmove.p0.p0.i64(ptr %27, ptr @_QQclX7468726561645F6C696D6974, i64 12, i1 false), !dbg !257
  %267 = insertvalue { ptr, i64 } undef, ptr %27, 0, !dbg !257
  %268 = insertvalue { ptr, i64 } %267, i64 12, 1, !dbg !257
  %269 = zext i1 %266 to i32, !dbg !257
  store i32 %269, ptr %28, align 4, !dbg !257
  %270 = extractvalue { ptr, i64 } %268, 0, !dbg !257
  %271 = extractvalue { ptr, i64 } %268, 1, !dbg !257
  call void @_QMchecksPcheck(ptr %270, ptr %28, i64 %271), !dbg !257
  ret void, !dbg !290
}

define internal void @kernels_..omp_par.7(i32 %global.tid.val11, ptr %0) !dbg !291 {
target.task.alloca9:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !294
    #dbg_declare(ptr %loadgep_, !295, !DIExpression(), !296)
  br label %target.task.body8, !dbg !297

target.task.body8:                                ; preds = %target.task.alloca9
  call void @__omp_offloading_fe00_23e078_kernels__l202(ptr %loadgep_), !dbg !297
  br label %target.task.cont12.exitStub, !dbg !297

target.task.cont12.exitStub:                      ; preds = %target.task.body8
  ret void
}

define internal void @kernels_..omp_par.5(i32 %global.tid.val6, ptr %0) !dbg !298 {
target.task.alloca4:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !294
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !299
    #dbg_declare(ptr %loadgep_, !300, !DIExpression(), !301)
    #dbg_declare(ptr %loadgep_2, !302, !DIExpression(), !303)
  br label %target.task.body3, !dbg !304

target.task.body3:                                ; preds = %target.task.alloca4
  call void @__omp_offloading_fe00_23e078_kernels__l199(ptr %loadgep_, ptr %loadgep_2), !dbg !304
  br label %target.task.cont7.exitStub, !dbg !304

target.task.cont7.exitStub:                       ; preds = %target.task.body3
  ret void
}

define internal void @kernels_..omp_par(i32 %global.tid.val, ptr %0) !dbg !305 {
target.task.alloca:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !294
    #dbg_declare(ptr %loadgep_, !306, !DIExpression(), !307)
  br label %target.task.body, !dbg !308

target.task.body:                                 ; preds = %target.task.alloca
  call void @__omp_offloading_fe00_23e078_kernels__l196(ptr %loadgep_), !dbg !308
  br label %target.task.cont.exitStub, !dbg !308

target.task.cont.exitStub:                        ; preds = %target.task.body
  ret void
}

define void @_QQmain() !dbg !56 {
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, align 8, !dbg !309
  %2 = alloca i32, i64 1, align 4, !dbg !310
  %3 = alloca i32, i64 1, align 4, !dbg !311
  %4 = alloca i32, i64 1, align 4, !dbg !312
  %5 = alloca i32, i64 1, align 4, !dbg !309
  %6 = alloca i32, i64 1, align 4, !dbg !313
    #dbg_declare(ptr %2, !314, !DIExpression(), !310)
  %7 = call i32 @is_apart_(), !dbg !315
  store i32 %7, ptr %2, align 4, !dbg !315
  %8 = load i32, ptr %2, align 4, !dbg !316
  %9 = icmp ne i32 %8, 0, !dbg !316
  br i1 %9, label %10, label %14, !dbg !316

10:                                               ; preds = %0
  %11 = call ptr @_FortranAioBeginExternalFormattedOutput(ptr @_QQclX286129, i64 3, ptr null, i32 6, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 224), !dbg !317
  %12 = call i1 @_FortranAioOutputAscii(ptr %11, ptr @_QQclX6F6E206120646576696365, i64 11), !dbg !318
  %13 = call i32 @_FortranAioEndIoStatement(ptr %11), !dbg !317
  br label %14, !dbg !316

14:                                               ; preds = %10, %0
  store i32 8, ptr %3, align 4, !dbg !311
  call void @maps_(ptr %3, ptr %2), !dbg !311
  store i32 1, ptr %4, align 4, !dbg !312
  call void @residence_(ptr %4, ptr %2), !dbg !312
  store i32 3, ptr %5, align 4, !dbg !309
  store { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] } { ptr @_QFEplane, i64 4, i32 20240719, i8 2, i8 9, i8 0, i8 0, [2 x [3 x i64]] [[3 x i64] [i64 1, i64 3, i64 4], [3 x i64] [i64 1, i64 4, i64 12]] }, ptr %1, align 8, !dbg !309
  call void @descriptors_(ptr %5, ptr %1), !dbg !309
  store i32 12, ptr %6, align 4, !dbg !313
  call void @kernels_(ptr %6), !dbg !313
  call void @_QMchecksPreport(), !dbg !319
  ret void, !dbg !320
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32)

declare zeroext i1 @_FortranAioOutputAscii(ptr, ptr, i64)

declare i32 @_FortranAioEndIoStatement(ptr)

declare zeroext i1 @_FortranAioOutputInteger32(ptr, i32)

declare !dbg !321 double @omp_get_wtime()

declare !dbg !325 void @_FortranAInitialize(ptr, ptr, i32)

declare !dbg !330 void @_FortranADestroyWithoutFinalization(ptr)

declare !dbg !333 void @_FortranADestroy(ptr)

declare !dbg !334 void @_FortranATransfer(ptr, ptr, ptr, ptr, i32)

declare !dbg !337 void @_FortranAInitArrayConstructorVector(ptr, ptr, i1 zeroext, ptr, i32)

declare !dbg !341 void @_FortranAPushArrayConstructorValue(ptr, ptr)

declare !dbg !344 i32 @omp_get_num_threads()

declare !dbg !347 void @_FortranAProgramStart(i32, ptr, ptr, ptr)

declare !dbg !350 void @_FortranAProgramEndStatement()

define i32 @main(i32 %0, ptr %1, ptr %2) !dbg !352 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !355
  call void @_QQmain(), !dbg !355
  call void @_FortranAProgramEndStatement(), !dbg !355
  ret i32 0, !dbg !355
}

declare !dbg !356 zeroext i1 @_FortranAAll(ptr, ptr, i32, i32)

declare !dbg !359 i32 @_FortranASumInteger4(ptr, ptr, i32, i32, ptr)

declare !dbg !362 void @_FortranAAssign(ptr, ptr, ptr, i32)

declare !dbg !365 void @_FortranAAssignTemporary(ptr, ptr, ptr, i32)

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

define internal void @__omp_offloading_fe00_23e078_is_apart__l32(ptr %0) !dbg !366 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !369, !DIExpression(), !370)
  %1 = getelementptr i32, ptr %0, i64 0, !dbg !371
  store i32 1, ptr %1, align 4, !dbg !371
  br label %omp.region.cont, !dbg !372

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #0

define internal void @__omp_offloading_fe00_23e078_maps__l48(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5) !dbg !373 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target3:                                      ; preds = %omp.target1
  store i32 %28, ptr %5, align 4, !dbg !383
  %6 = getelementptr i32, ptr %2, i64 7, !dbg !384
  store i32 9, ptr %6, align 4, !dbg !384
  br label %omp.region.cont, !dbg !385

omp.target2:                                      ; preds = %omp.target1
  store i32 %28, ptr %5, align 4, !dbg !386
  call void @llvm.memcpy.p0.p0.i32(ptr %31, ptr %1, i32 48, i1 false), !dbg !383
  %7 = load i32, ptr %5, align 4, !dbg !383
  %8 = sext i32 %7 to i64, !dbg !383
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %31, i32 0, i32 0, !dbg !383
  %10 = load ptr, ptr %9, align 8, !dbg !383
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %31, i32 0, i32 7, i64 0, i32 0, !dbg !383
  %12 = load i64, ptr %11, align 8, !dbg !383
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %31, i32 0, i32 7, i64 0, i32 1, !dbg !383
  %14 = load i64, ptr %13, align 8, !dbg !383
  %15 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %31, i32 0, i32 7, i64 0, i32 2, !dbg !383
  %16 = load i64, ptr %15, align 8, !dbg !383
  %17 = sub nsw i64 %8, %12, !dbg !383
  %18 = mul nsw i64 %17, 1, !dbg !383
  %19 = mul nsw i64 %18, 1, !dbg !383
  %20 = add nsw i64 %19, 0, !dbg !383
  %21 = mul nsw i64 1, %14, !dbg !383
  %22 = getelementptr i32, ptr %10, i64 %20, !dbg !383
  %23 = load i32, ptr %22, align 4, !dbg !383
  %24 = sub i32 0, %23, !dbg !383
  store i32 %24, ptr %22, align 4, !dbg !383
  %25 = load i32, ptr %5, align 4, !dbg !383
  %26 = add nsw i32 %25, 1, !dbg !383
  %27 = sub i64 %29, 1, !dbg !386
  br label %omp.target1, !dbg !386

omp.target1:                                      ; preds = %omp.target2, %omp.target
  %28 = phi i32 [ %26, %omp.target2 ], [ 3, %omp.target ], !dbg !386
  %29 = phi i64 [ %27, %omp.target2 ], [ 3, %omp.target ], !dbg !386
  %30 = icmp sgt i64 %29, 0, !dbg !386
  br i1 %30, label %omp.target2, label %omp.target3, !dbg !386

omp.target:                                       ; preds = %outlined.body
  %31 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !383
    #dbg_declare(ptr %0, !387, !DIExpression(), !388)
    #dbg_declare(ptr %1, !389, !DIExpression(), !390)
    #dbg_declare(ptr %2, !391, !DIExpression(), !392)
    #dbg_declare(ptr %3, !393, !DIExpression(), !394)
    #dbg_declare(ptr %4, !395, !DIExpression(), !396)
    #dbg_declare(ptr %5, !397, !DIExpression(), !398)
  %32 = load i32, ptr %4, align 4, !dbg !399
  %33 = add i32 %32, 6, !dbg !399
  store i32 %33, ptr %0, align 4, !dbg !399
  store i32 0, ptr %4, align 4, !dbg !400
  br label %omp.target1, !dbg !386

omp.region.cont:                                  ; preds = %omp.target3
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #0

define internal void @__omp_offloading_fe00_23e078_maps__l58(ptr %0) !dbg !401 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !410
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !411
    #dbg_declare(ptr %0, !412, !DIExpression(), !413)
  %3 = getelementptr %_QMshapesTbody, ptr %0, i32 0, i32 0, !dbg !411
  %4 = load i32, ptr %3, align 4, !dbg !411
  %5 = sitofp i32 %4 to float, !dbg !411
  %6 = getelementptr %_QMshapesTbody, ptr %0, i32 0, i32 2, !dbg !411
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %6, i32 48, i1 false), !dbg !411
  %7 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0, !dbg !411
  %8 = load ptr, ptr %7, align 8, !dbg !411
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0, !dbg !411
  %10 = load i64, ptr %9, align 8, !dbg !411
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1, !dbg !411
  %12 = load i64, ptr %11, align 8, !dbg !411
  %13 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2, !dbg !411
  %14 = load i64, ptr %13, align 8, !dbg !411
  %15 = sub nsw i64 2, %10, !dbg !411
  %16 = mul nsw i64 %15, 1, !dbg !411
  %17 = mul nsw i64 %16, 1, !dbg !411
  %18 = add nsw i64 %17, 0, !dbg !411
  %19 = mul nsw i64 1, %12, !dbg !411
  %20 = getelementptr float, ptr %8, i64 %18, !dbg !411
  %21 = load float, ptr %20, align 4, !dbg !411
  %22 = fadd contract float %5, %21, !dbg !411
  %23 = getelementptr %_QMshapesTbody, ptr %0, i32 0, i32 1, !dbg !411
  %24 = getelementptr float, ptr %23, i64 3, !dbg !411
  store float %22, ptr %24, align 4, !dbg !411
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %6, i32 48, i1 false), !dbg !410
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 0, !dbg !410
  %26 = load ptr, ptr %25, align 8, !dbg !410
  %27 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 0, !dbg !410
  %28 = load i64, ptr %27, align 8, !dbg !410
  %29 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 1, !dbg !410
  %30 = load i64, ptr %29, align 8, !dbg !410
  %31 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 2, !dbg !410
  %32 = load i64, ptr %31, align 8, !dbg !410
  %33 = sub nsw i64 1, %28, !dbg !410
  %34 = mul nsw i64 %33, 1, !dbg !410
  %35 = mul nsw i64 %34, 1, !dbg !410
  %36 = add nsw i64 %35, 0, !dbg !410
  %37 = mul nsw i64 1, %30, !dbg !410
  %38 = getelementptr float, ptr %26, i64 %36, !dbg !410
  store float 0.000000e+00, ptr %38, align 4, !dbg !410
  br label %omp.region.cont, !dbg !414

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_maps__l62(ptr %0) !dbg !415 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !423, !DIExpression(), !424)
  %1 = getelementptr %_QMshapesTbody, ptr %0, i32 0, i32 3, !dbg !425
  %2 = load i32, ptr %1, align 4, !dbg !425
  %3 = add i32 %2, 1, !dbg !425
  store i32 %3, ptr %1, align 4, !dbg !425
  br label %omp.region.cont, !dbg !426

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_maps__l67(ptr %0) !dbg !427 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !435
    #dbg_declare(ptr %0, !436, !DIExpression(), !437)
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8, !dbg !435
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %2, i32 48, i1 false), !dbg !435
  %3 = load i32, ptr %0, align 4, !dbg !435
  %4 = sext i32 %3 to i64, !dbg !435
  %5 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 0, !dbg !435
  %6 = load ptr, ptr %5, align 8, !dbg !435
  %7 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 0, !dbg !435
  %8 = load i64, ptr %7, align 8, !dbg !435
  %9 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 1, !dbg !435
  %10 = load i64, ptr %9, align 8, !dbg !435
  %11 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 2, !dbg !435
  %12 = load i64, ptr %11, align 8, !dbg !435
  %13 = sub nsw i64 %4, %8, !dbg !435
  %14 = mul nsw i64 %13, 1, !dbg !435
  %15 = mul nsw i64 %14, 1, !dbg !435
  %16 = add nsw i64 %15, 0, !dbg !435
  %17 = mul nsw i64 1, %10, !dbg !435
  %18 = getelementptr i32, ptr %6, i64 %16, !dbg !435
  store i32 1, ptr %18, align 4, !dbg !435
  store i32 9, ptr %0, align 4, !dbg !438
  br label %omp.region.cont, !dbg !439

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_maps__l72(ptr %0) !dbg !440 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca i32, i64 1, align 4, !dbg !448
    #dbg_declare(ptr %0, !449, !DIExpression(), !450)
    #dbg_declare(ptr @_QMshapesElinked, !451, !DIExpression(), !452)
  store i32 2, ptr %1, align 4, !dbg !448
  %2 = call i32 @_QMshapesPscaled(ptr %1), !dbg !448
  %3 = load i32, ptr @_QMshapesElinked, align 4, !dbg !448
  %4 = add i32 %2, %3, !dbg !448
  store i32 %4, ptr %0, align 4, !dbg !448
  br label %omp.region.cont, !dbg !453

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_maps__l77(ptr %0) !dbg !454 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca i32, i64 1, align 4, !dbg !460
    #dbg_declare(ptr %0, !461, !DIExpression(), !462)
  store i32 2, ptr %1, align 4, !dbg !460
  %2 = call i32 @_QMshapesPscaled(ptr %1), !dbg !460
  store i32 %2, ptr %0, align 4, !dbg !460
  br label %omp.region.cont, !dbg !463

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_residence__l94(ptr %0) !dbg !464 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !473, !DIExpression(), !474)
  %1 = getelementptr i32, ptr %0, i64 1, !dbg !475
  %2 = load i32, ptr %1, align 4, !dbg !475
  %3 = add i32 %2, 10, !dbg !475
  %4 = getelementptr i32, ptr %0, i64 0, !dbg !475
  store i32 %3, ptr %4, align 4, !dbg !475
  br label %omp.region.cont, !dbg !476

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #1

; Function Attrs: convergent nounwind
declare i32 @__kmpc_omp_taskwait(ptr, i32) #2

define internal void @__omp_offloading_fe00_23e078_residence__l104(ptr %0, ptr %1) !dbg !477 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !486, !DIExpression(), !487)
    #dbg_declare(ptr %1, !488, !DIExpression(), !489)
  %2 = getelementptr i32, ptr %0, i64 2, !dbg !490
  store i32 7, ptr %2, align 4, !dbg !490
  br label %omp.region.cont, !dbg !491

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_residence__l111(ptr %0, ptr %1, ptr %2) !dbg !492 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !501
    #dbg_declare(ptr %0, !502, !DIExpression(), !503)
    #dbg_declare(ptr %1, !504, !DIExpression(), !505)
    #dbg_declare(ptr %2, !506, !DIExpression(), !507)
  %4 = ptrtoint ptr %1 to i64, !dbg !508
  %5 = getelementptr i64, ptr %0, i64 0, !dbg !508
  store i64 %4, ptr %5, align 8, !dbg !508
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %2, i32 48, i1 false), !dbg !501
  %6 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 0, !dbg !501
  %7 = load ptr, ptr %6, align 8, !dbg !501
  %8 = ptrtoint ptr %7 to i64, !dbg !501
  %9 = getelementptr i64, ptr %0, i64 1, !dbg !501
  store i64 %8, ptr %9, align 8, !dbg !501
  %10 = getelementptr i64, ptr %0, i64 2, !dbg !509
  store i64 %4, ptr %10, align 8, !dbg !509
  br label %omp.region.cont, !dbg !510

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_residence__l116(ptr %0) !dbg !511 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !518, !DIExpression(), !519)
  %1 = getelementptr i32, ptr %0, i64 3, !dbg !520
  store i32 44, ptr %1, align 4, !dbg !520
  br label %omp.region.cont, !dbg !521

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_descriptors__l137(ptr %0, ptr %1) !dbg !522 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !532, !DIExpression(), !533)
    #dbg_declare(ptr %1, !534, !DIExpression(), !535)
  %2 = load i32, ptr %1, align 4, !dbg !536
  %3 = sext i32 %2 to i64, !dbg !536
  %4 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 0, i32 2, !dbg !536
  %5 = load i64, ptr %4, align 8, !dbg !536
  %6 = mul nsw i64 1, %5, !dbg !536
  %7 = add nsw i64 %6, 0, !dbg !536
  %8 = sub nsw i64 %3, 1, !dbg !536
  %9 = mul nsw i64 %8, 1, !dbg !536
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %0, i32 0, i32 7, i32 1, i32 2, !dbg !536
  %11 = load i64, ptr %10, align 8, !dbg !536
  %12 = mul nsw i64 %9, %11, !dbg !536
  %13 = add nsw i64 %12, %7, !dbg !536
  %14 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]] }, ptr %0, i32 0, i32 0, !dbg !536
  %15 = load ptr, ptr %14, align 8, !dbg !536
  %16 = getelementptr i8, ptr %15, i64 %13, !dbg !536
  store i32 5, ptr %16, align 4, !dbg !536
  br label %omp.region.cont, !dbg !537

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_descriptors__l142(ptr %0) !dbg !538 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !548
    #dbg_declare(ptr %0, !549, !DIExpression(), !550)
  %2 = getelementptr %_QFdescriptorsTholder, ptr %0, i32 0, i32 1, !dbg !548
  %3 = getelementptr %_QMshapesTlist, ptr %2, i32 0, i32 0, !dbg !548
  %4 = load i32, ptr %3, align 4, !dbg !548
  %5 = getelementptr %_QMshapesTlist, ptr %2, i32 0, i32 1, !dbg !548
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %5, i32 48, i1 false), !dbg !548
  %6 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 0, !dbg !548
  %7 = load ptr, ptr %6, align 8, !dbg !548
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 0, !dbg !548
  %9 = load i64, ptr %8, align 8, !dbg !548
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 1, !dbg !548
  %11 = load i64, ptr %10, align 8, !dbg !548
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 2, !dbg !548
  %13 = load i64, ptr %12, align 8, !dbg !548
  %14 = sub nsw i64 2, %9, !dbg !548
  %15 = mul nsw i64 %14, 1, !dbg !548
  %16 = mul nsw i64 %15, 1, !dbg !548
  %17 = add nsw i64 %16, 0, !dbg !548
  %18 = mul nsw i64 1, %11, !dbg !548
  %19 = getelementptr i32, ptr %7, i64 %17, !dbg !548
  store i32 %4, ptr %19, align 4, !dbg !548
  br label %omp.region.cont, !dbg !551

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_descriptors__l147(ptr %0) !dbg !552 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !562
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !562
    #dbg_declare(ptr %0, !563, !DIExpression(), !564)
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8, !dbg !562
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %3, i32 48, i1 false), !dbg !562
  %4 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0, !dbg !562
  %5 = load ptr, ptr %4, align 8, !dbg !562
  %6 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 0, !dbg !562
  %7 = load i64, ptr %6, align 8, !dbg !562
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 1, !dbg !562
  %9 = load i64, ptr %8, align 8, !dbg !562
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 7, i64 0, i32 2, !dbg !562
  %11 = load i64, ptr %10, align 8, !dbg !562
  %12 = sub nsw i64 1, %7, !dbg !562
  %13 = mul nsw i64 %12, 1, !dbg !562
  %14 = mul nsw i64 %13, 1, !dbg !562
  %15 = add nsw i64 %14, 0, !dbg !562
  %16 = mul nsw i64 1, %9, !dbg !562
  %17 = getelementptr i32, ptr %5, i64 %15, !dbg !562
  %18 = load i32, ptr %17, align 4, !dbg !562
  %19 = add i32 %18, 6, !dbg !562
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 64, !dbg !562
  call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %20, i32 48, i1 false), !dbg !562
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 0, !dbg !562
  %22 = load ptr, ptr %21, align 8, !dbg !562
  %23 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 0, !dbg !562
  %24 = load i64, ptr %23, align 8, !dbg !562
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 1, !dbg !562
  %26 = load i64, ptr %25, align 8, !dbg !562
  %27 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %1, i32 0, i32 7, i64 0, i32 2, !dbg !562
  %28 = load i64, ptr %27, align 8, !dbg !562
  %29 = sub nsw i64 2, %24, !dbg !562
  %30 = mul nsw i64 %29, 1, !dbg !562
  %31 = mul nsw i64 %30, 1, !dbg !562
  %32 = add nsw i64 %31, 0, !dbg !562
  %33 = mul nsw i64 1, %26, !dbg !562
  %34 = getelementptr i32, ptr %22, i64 %32, !dbg !562
  store i32 %19, ptr %34, align 4, !dbg !562
  br label %omp.region.cont, !dbg !565

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_descriptors__l153() !dbg !566 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %0 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !576
    #dbg_declare(ptr @_QMshapesEtable, !577, !DIExpression(), !578)
  call void @llvm.memcpy.p0.p0.i32(ptr %0, ptr @_QMshapesEtable, i32 48, i1 false), !dbg !576
  %1 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 0, !dbg !576
  %2 = load ptr, ptr %1, align 8, !dbg !576
  %3 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i64 0, i32 0, !dbg !576
  %4 = load i64, ptr %3, align 8, !dbg !576
  %5 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i64 0, i32 1, !dbg !576
  %6 = load i64, ptr %5, align 8, !dbg !576
  %7 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %0, i32 0, i32 7, i64 0, i32 2, !dbg !576
  %8 = load i64, ptr %7, align 8, !dbg !576
  %9 = sub nsw i64 2, %4, !dbg !576
  %10 = mul nsw i64 %9, 1, !dbg !576
  %11 = mul nsw i64 %10, 1, !dbg !576
  %12 = add nsw i64 %11, 0, !dbg !576
  %13 = mul nsw i64 1, %6, !dbg !576
  %14 = getelementptr i32, ptr %2, i64 %12, !dbg !576
  store i32 20, ptr %14, align 4, !dbg !576
  br label %omp.region.cont, !dbg !579

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_descriptors__l159(ptr %0, ptr %1) !dbg !580 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !590
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !590
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !590
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }, align 8, !dbg !590
  %6 = alloca i64, i64 1, align 8, !dbg !590
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, i64 1, align 8, !dbg !590
    #dbg_declare(ptr %1, !591, !DIExpression(), !592)
    #dbg_declare(ptr %0, !593, !DIExpression(), !594)
  store i64 0, ptr %6, align 8, !dbg !590
  %8 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } { ptr undef, i64 8, i32 20240719, i8 0, i8 42, i8 0, i8 1, ptr @_QM__fortran_builtinsEXdtX__builtin_c_ptr, [1 x i64] zeroinitializer }, ptr %1, 0, !dbg !590
  store { ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] } %8, ptr %5, align 8, !dbg !590
  %9 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 8, i32 20240719, i8 0, i8 10, i8 0, i8 0 }, ptr %6, 0, !dbg !590
  store { ptr, i64, i32, i8, i8, i8, i8 } %9, ptr %4, align 8, !dbg !590
  store { ptr, i64, i32, i8, i8, i8, i8 } { ptr null, i64 8, i32 20240719, i8 0, i8 10, i8 2, i8 0 }, ptr %3, align 8, !dbg !590
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr %3, i32 24, i1 false), !dbg !590
  call void @_FortranATransfer(ptr %7, ptr %5, ptr %4, ptr @_QQclX21bff1de8c775dc19f426eaa4cf6cf41, i32 160), !dbg !590
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %7, i32 24, i1 false), !dbg !590
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %2, i32 0, i32 0, !dbg !590
  %11 = load ptr, ptr %10, align 8, !dbg !590
  %12 = load i64, ptr %11, align 8, !dbg !590
  call void @free(ptr %11), !dbg !590
  %13 = trunc i64 %12 to i32, !dbg !590
  store i32 %13, ptr %0, align 4, !dbg !590
  br label %omp.region.cont, !dbg !595

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_kernels__l170(i32 %0, i32 %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8) !dbg !596 {
entry:
  %structArg = alloca { i32, i64, i64, ptr, ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %9 = load i32, ptr %8, align 4, !dbg !606
  %10 = load i32, ptr %7, align 4, !dbg !606
  %11 = sext i32 %9 to i64, !dbg !606
  %12 = icmp sgt i64 %11, 0, !dbg !606
  %13 = sext i32 %10 to i64, !dbg !606
  %14 = icmp sgt i64 %13, 0, !dbg !606
  %15 = select i1 %14, i64 %13, i64 0, !dbg !606
  %16 = select i1 %12, i64 %11, i64 0, !dbg !606
    #dbg_declare(ptr %2, !607, !DIExpression(), !608)
    #dbg_value(i64 %16, !609, !DIExpression(), !606)
    #dbg_value(i64 %15, !610, !DIExpression(), !606)
    #dbg_declare(ptr %3, !611, !DIExpression(), !606)
    #dbg_declare(ptr %4, !616, !DIExpression(), !617)
    #dbg_declare(ptr %5, !618, !DIExpression(), !619)
    #dbg_declare(ptr %6, !620, !DIExpression(), !621)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @45), !dbg !622
  call void @__kmpc_push_num_teams_51(ptr @45, i32 %omp_global_thread_num, i32 2, i32 2, i32 0), !dbg !622
  br label %codeRepl, !dbg !622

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
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @45, i32 1, ptr @__omp_offloading_fe00_23e078_kernels__l170..omp_par.3, ptr %structArg), !dbg !622
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont, !dbg !622

omp.region.cont:                                  ; preds = %teams.exit
  ret void, !dbg !622
}

define internal void @__omp_offloading_fe00_23e078_kernels__l170..omp_par.3(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) !dbg !623 {
teams.alloca:
  %gep_ = getelementptr { i32, i64, i64, ptr, ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load i32, ptr %gep_, align 4
  %gep_1 = getelementptr { i32, i64, i64, ptr, ptr }, ptr %data, i32 0, i32 1
  %loadgep_2 = load i64, ptr %gep_1, align 8
  %gep_3 = getelementptr { i32, i64, i64, ptr, ptr }, ptr %data, i32 0, i32 2
  %loadgep_4 = load i64, ptr %gep_3, align 8
  %gep_5 = getelementptr { i32, i64, i64, ptr, ptr }, ptr %data, i32 0, i32 3
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !299
  %gep_7 = getelementptr { i32, i64, i64, ptr, ptr }, ptr %data, i32 0, i32 4
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !299
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %.reloaded = alloca i32, align 4, !dbg !624
  %.reloaded39 = alloca i64, align 8, !dbg !624
  %.reloaded40 = alloca i64, align 8, !dbg !624
    #dbg_value(i64 %loadgep_2, !625, !DIExpression(), !626)
    #dbg_value(i64 %loadgep_4, !627, !DIExpression(), !626)
    #dbg_declare(ptr %loadgep_6, !628, !DIExpression(), !629)
    #dbg_declare(ptr %loadgep_8, !630, !DIExpression(), !626)
  br label %teams.body, !dbg !624

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region, !dbg !624

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @45), !dbg !624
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
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @45, i32 1, ptr @__omp_offloading_fe00_23e078_kernels__l170..omp_par, ptr %structArg), !dbg !624
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1, !dbg !624

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub, !dbg !624

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_23e078_kernels__l170..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 !dbg !631 {
omp.par.entry:
  %gep_.reloaded = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_.reloaded = load ptr, ptr %gep_.reloaded, align 8, !align !294
  %gep_.reloaded39 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_.reloaded39 = load ptr, ptr %gep_.reloaded39, align 8, !align !632
  %gep_.reloaded40 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_.reloaded40 = load ptr, ptr %gep_.reloaded40, align 8, !align !632
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !299
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !299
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
    #dbg_declare(ptr %loadgep_, !633, !DIExpression(), !634)
    #dbg_declare(ptr %loadgep_2, !635, !DIExpression(), !636)
  %p.lastiter = alloca i32, align 4, !dbg !637
  %p.lowerbound = alloca i32, align 4, !dbg !637
  %p.upperbound = alloca i32, align 4, !dbg !637
  %p.stride = alloca i32, align 4, !dbg !637
  %6 = alloca i32, align 4, !dbg !637
  %red.array = alloca [1 x ptr], align 8, !dbg !637
  %p.distupperbound = alloca i32, align 4, !dbg !637
  br label %omp.region.after_alloca3

omp.region.after_alloca3:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca3
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region6

omp.par.region6:                                  ; preds = %omp.private.init
    #dbg_declare(ptr %omp.private.alloc, !638, !DIExpression(), !639)
    #dbg_declare(ptr %omp.private.alloc4, !640, !DIExpression(), !641)
  br label %omp.reduction.init, !dbg !637

omp.reduction.init:                               ; preds = %omp.par.region6
  %omp_orig = load i32, ptr %loadgep_, align 4
  store i32 0, ptr %2, align 4, !dbg !637
  br label %distribute.alloca, !dbg !637

distribute.alloca:                                ; preds = %omp.reduction.init
  br label %omp.region.after_alloca9, !dbg !637

omp.region.after_alloca9:                         ; preds = %distribute.alloca
  br label %omp.region.after_alloca7, !dbg !637

omp.region.after_alloca7:                         ; preds = %omp.region.after_alloca9
  br label %distribute.body, !dbg !637

distribute.body:                                  ; preds = %omp.region.after_alloca7
  br label %omp.distribute.region, !dbg !637

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.reduction.init10, !dbg !637

omp.reduction.init10:                             ; preds = %omp.distribute.region
  %omp_orig11 = load i32, ptr %2, align 4, !dbg !637
  store i32 0, ptr %6, align 4, !dbg !637
  br label %omp.wsloop.region, !dbg !637

omp.wsloop.region:                                ; preds = %omp.reduction.init10
  %7 = select i1 false, i32 %3, i32 1, !dbg !637
  %8 = select i1 false, i32 1, i32 %3, !dbg !637
  %9 = sub nsw i32 %8, %7, !dbg !637
  %10 = icmp slt i32 %8, %7, !dbg !637
  %11 = udiv i32 %9, 1, !dbg !637
  %12 = add i32 %11, 1, !dbg !637
  %omp_loop.tripcount = select i1 %10, i32 0, i32 %12, !dbg !637
  br label %omp_loop.preheader, !dbg !637

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  %13 = select i1 false, i32 %3, i32 1, !dbg !637
  %14 = select i1 false, i32 1, i32 %3, !dbg !637
  %15 = sub nsw i32 %14, %13, !dbg !637
  %16 = icmp slt i32 %14, %13, !dbg !637
  %17 = udiv i32 %15, 1, !dbg !637
  %18 = add i32 %17, 1, !dbg !637
  %omp_loop.tripcount13 = select i1 %16, i32 0, i32 %18, !dbg !637
  %19 = mul nuw i32 %omp_loop.tripcount, %omp_loop.tripcount13, !dbg !637
  br label %omp_collapsed.preheader, !dbg !637

omp_collapsed.preheader:                          ; preds = %omp_loop.preheader
  store i32 0, ptr %p.lowerbound, align 4, !dbg !637
  %20 = sub i32 %19, 1, !dbg !637
  store i32 %20, ptr %p.upperbound, align 4, !dbg !637
  store i32 1, ptr %p.stride, align 4, !dbg !637
  %omp_global_thread_num25 = call i32 @__kmpc_global_thread_num(ptr @45), !dbg !637
  call void @__kmpc_dist_for_static_init_4u(ptr @45, i32 %omp_global_thread_num25, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.distupperbound, ptr %p.stride, i32 1, i32 0), !dbg !637
  %21 = load i32, ptr %p.lowerbound, align 4, !dbg !637
  %22 = load i32, ptr %p.upperbound, align 4, !dbg !637
  %23 = sub i32 %22, %21, !dbg !637
  %24 = add i32 %23, 1, !dbg !637
  br label %omp_collapsed.header, !dbg !637

omp_collapsed.header:                             ; preds = %omp_collapsed.inc, %omp_collapsed.preheader
  %omp_collapsed.iv = phi i32 [ 0, %omp_collapsed.preheader ], [ %omp_collapsed.next, %omp_collapsed.inc ], !dbg !637
  br label %omp_collapsed.cond, !dbg !637

omp_collapsed.cond:                               ; preds = %omp_collapsed.header
  %omp_collapsed.cmp = icmp ult i32 %omp_collapsed.iv, %24, !dbg !637
  br i1 %omp_collapsed.cmp, label %omp_collapsed.body, label %omp_collapsed.exit, !dbg !637

omp_collapsed.exit:                               ; preds = %omp_collapsed.cond
  call void @__kmpc_for_static_fini(ptr @45, i32 %omp_global_thread_num25), !dbg !637
  %omp_global_thread_num26 = call i32 @__kmpc_global_thread_num(ptr @45), !dbg !637
  call void @__kmpc_barrier(ptr @46, i32 %omp_global_thread_num26), !dbg !637
  br label %omp_collapsed.after, !dbg !637

omp_collapsed.after:                              ; preds = %omp_collapsed.exit
  br label %omp_loop.after, !dbg !637

omp_loop.after:                                   ; preds = %omp_collapsed.after
  br label %omp.region.cont12, !dbg !637

omp.region.cont12:                                ; preds = %omp_loop.after
  %red.array.elem.0 = getelementptr inbounds [1 x ptr], ptr %red.array, i64 0, i64 0, !dbg !637
  store ptr %6, ptr %red.array.elem.0, align 8, !dbg !637
  %omp_global_thread_num27 = call i32 @__kmpc_global_thread_num(ptr @21), !dbg !637
  %reduce = call i32 @__kmpc_reduce(ptr @21, i32 %omp_global_thread_num27, i32 1, i64 8, ptr %red.array, ptr @.omp.reduction.func, ptr @.gomp_critical_user_.reduction.var), !dbg !637
  switch i32 %reduce, label %reduce.finalize [
    i32 1, label %reduce.switch.nonatomic
    i32 2, label %reduce.switch.atomic
  ], !dbg !637

reduce.switch.atomic:                             ; preds = %omp.region.cont12
  unreachable, !dbg !637

reduce.switch.nonatomic:                          ; preds = %omp.region.cont12
  %red.value.0 = load i32, ptr %2, align 4, !dbg !637
  %red.private.value.0 = load i32, ptr %6, align 4, !dbg !637
  %25 = add i32 %red.value.0, %red.private.value.0, !dbg !637
  store i32 %25, ptr %2, align 4, !dbg !637
  call void @__kmpc_end_reduce(ptr @21, i32 %omp_global_thread_num27, ptr @.gomp_critical_user_.reduction.var), !dbg !637
  br label %reduce.finalize, !dbg !637

reduce.finalize:                                  ; preds = %reduce.switch.nonatomic, %omp.region.cont12
  %omp_global_thread_num28 = call i32 @__kmpc_global_thread_num(ptr @21)
  call void @__kmpc_barrier(ptr @47, i32 %omp_global_thread_num28)
  br label %omp.region.cont8

omp.region.cont8:                                 ; preds = %reduce.finalize
  br label %distribute.exit, !dbg !637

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
  %26 = add i32 %red.value.036, %red.private.value.037, !dbg !637
  store i32 %26, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr @21, i32 %omp_global_thread_num32, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize29

reduce.finalize29:                                ; preds = %reduce.switch.nonatomic34, %distribute.exit
  %omp_global_thread_num38 = call i32 @__kmpc_global_thread_num(ptr @21)
  call void @__kmpc_barrier(ptr @47, i32 %omp_global_thread_num38)
  br label %omp.region.cont5, !dbg !637

omp.region.cont5:                                 ; preds = %reduce.finalize29
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont5
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp_collapsed.body:                               ; preds = %omp_collapsed.cond
  %27 = add i32 %omp_collapsed.iv, %21, !dbg !637
  %28 = urem i32 %27, %omp_loop.tripcount13, !dbg !637
  %29 = udiv i32 %27, %omp_loop.tripcount13, !dbg !637
  br label %omp_loop.body, !dbg !637

omp_loop.body:                                    ; preds = %omp_collapsed.body
  %30 = mul i32 %29, 1, !dbg !637
  %31 = add i32 %30, 1, !dbg !637
  br label %omp_loop.preheader14, !dbg !637

omp_loop.preheader14:                             ; preds = %omp_loop.body
  br label %omp_loop.body17, !dbg !637

omp_loop.body17:                                  ; preds = %omp_loop.preheader14
  %32 = mul i32 %28, 1, !dbg !637
  %33 = add i32 %32, 1, !dbg !637
  br label %omp.loop_nest.region, !dbg !637

omp.loop_nest.region:                             ; preds = %omp_loop.body17
    #dbg_declare(ptr %6, !633, !DIExpression(), !634)
  store i32 %31, ptr %omp.private.alloc, align 4, !dbg !637
  store i32 %33, ptr %omp.private.alloc4, align 4, !dbg !637
  %34 = load i32, ptr %omp.private.alloc4, align 4, !dbg !642
  %35 = load i32, ptr %omp.private.alloc, align 4, !dbg !642
  %36 = mul i32 %34, %35, !dbg !642
  %37 = sext i32 %34 to i64, !dbg !642
  %38 = sext i32 %35 to i64, !dbg !642
  %39 = sub nsw i64 %37, 1, !dbg !642
  %40 = mul nsw i64 %39, 1, !dbg !642
  %41 = mul nsw i64 %40, 1, !dbg !642
  %42 = add nsw i64 %41, 0, !dbg !642
  %43 = mul nsw i64 1, %4, !dbg !642
  %44 = sub nsw i64 %38, 1, !dbg !642
  %45 = mul nsw i64 %44, 1, !dbg !642
  %46 = mul nsw i64 %45, %43, !dbg !642
  %47 = add nsw i64 %46, %42, !dbg !642
  %48 = mul nsw i64 %43, %5, !dbg !642
  %49 = getelementptr i32, ptr %loadgep_2, i64 %47, !dbg !642
  store i32 %36, ptr %49, align 4, !dbg !642
  %50 = load i32, ptr %6, align 4, !dbg !643
  %51 = add i32 %50, 1, !dbg !643
  store i32 %51, ptr %6, align 4, !dbg !643
  br label %omp.region.cont24, !dbg !637

omp.region.cont24:                                ; preds = %omp.loop_nest.region
  br label %omp_loop.after20, !dbg !637

omp_loop.after20:                                 ; preds = %omp.region.cont24
  br label %omp_collapsed.inc, !dbg !637

omp_collapsed.inc:                                ; preds = %omp_loop.after20
  %omp_collapsed.next = add nuw i32 %omp_collapsed.iv, 1, !dbg !637
  br label %omp_collapsed.header, !dbg !637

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
  %3 = getelementptr inbounds [1 x ptr], ptr %0, i64 0, i64 0, !dbg !622
  %4 = load ptr, ptr %3, align 8, !dbg !622
  %5 = load i32, ptr %4, align 4, !dbg !622
  %6 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0, !dbg !622
  %7 = load ptr, ptr %6, align 8, !dbg !622
  %8 = load i32, ptr %7, align 4, !dbg !622
  %9 = add i32 %5, %8
  store i32 %9, ptr %4, align 4, !dbg !622
  ret void, !dbg !622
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

define internal void @__omp_offloading_fe00_23e078_kernels__l177(i32 %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5, ptr %6, ptr %7, ptr %8, ptr %9) !dbg !644 {
entry:
  %structArg = alloca { i32, i64, i64, ptr, ptr, i64, ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
  %10 = load i32, ptr %9, align 4, !dbg !653
  %11 = load i32, ptr %8, align 4, !dbg !654
  %12 = load i32, ptr %7, align 4, !dbg !654
  %13 = sext i32 %10 to i64, !dbg !653
  %14 = icmp sgt i64 %13, 0, !dbg !653
  %15 = sext i32 %11 to i64, !dbg !654
  %16 = icmp sgt i64 %15, 0, !dbg !654
  %17 = sext i32 %12 to i64, !dbg !654
  %18 = icmp sgt i64 %17, 0, !dbg !654
  %19 = select i1 %18, i64 %17, i64 0, !dbg !654
  %20 = select i1 %16, i64 %15, i64 0, !dbg !654
  %21 = select i1 %14, i64 %13, i64 0, !dbg !653
    #dbg_value(i64 %21, !655, !DIExpression(), !653)
    #dbg_declare(ptr %1, !656, !DIExpression(), !653)
    #dbg_value(i64 %20, !660, !DIExpression(), !654)
    #dbg_value(i64 %19, !661, !DIExpression(), !654)
    #dbg_declare(ptr %2, !662, !DIExpression(), !654)
    #dbg_declare(ptr %3, !667, !DIExpression(), !668)
    #dbg_declare(ptr %4, !669, !DIExpression(), !670)
    #dbg_declare(ptr %5, !671, !DIExpression(), !672)
    #dbg_declare(ptr %6, !673, !DIExpression(), !674)
  br label %codeRepl, !dbg !675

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
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @52, i32 1, ptr @__omp_offloading_fe00_23e078_kernels__l177..omp_par.4, ptr %structArg), !dbg !675
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont, !dbg !675

omp.region.cont:                                  ; preds = %teams.exit
  ret void, !dbg !675
}

define internal void @__omp_offloading_fe00_23e078_kernels__l177..omp_par.4(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) !dbg !676 {
teams.alloca:
  %gep_ = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load i32, ptr %gep_, align 4
  %gep_1 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 1
  %loadgep_2 = load i64, ptr %gep_1, align 8
  %gep_3 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 2
  %loadgep_4 = load i64, ptr %gep_3, align 8
  %gep_5 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 3
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !299
  %gep_7 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 4
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !299
  %gep_9 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 5
  %loadgep_10 = load i64, ptr %gep_9, align 8
  %gep_11 = getelementptr { i32, i64, i64, ptr, ptr, i64, ptr }, ptr %data, i32 0, i32 6
  %loadgep_12 = load ptr, ptr %gep_11, align 8, !align !299
    #dbg_value(i64 %loadgep_2, !677, !DIExpression(), !678)
    #dbg_value(i64 %loadgep_4, !679, !DIExpression(), !678)
    #dbg_declare(ptr %loadgep_6, !680, !DIExpression(), !681)
    #dbg_declare(ptr %loadgep_8, !682, !DIExpression(), !678)
    #dbg_value(i64 %loadgep_10, !683, !DIExpression(), !684)
    #dbg_declare(ptr %loadgep_12, !685, !DIExpression(), !684)
  br label %teams.body, !dbg !686

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region, !dbg !686

omp.teams.region:                                 ; preds = %teams.body
  br label %distribute.alloca, !dbg !686

distribute.alloca:                                ; preds = %omp.teams.region
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %p.lastiter31 = alloca i32, align 4, !dbg !686
  %p.lowerbound32 = alloca i32, align 4, !dbg !686
  %p.upperbound33 = alloca i32, align 4, !dbg !686
  %p.stride34 = alloca i32, align 4, !dbg !686
  %.reloaded = alloca i64, align 8, !dbg !686
  %.reloaded30 = alloca i64, align 8, !dbg !686
  %omp.private.alloc = alloca i32, align 4, !dbg !686
  %omp.private.alloc3 = alloca i32, align 4, !dbg !686
  br label %omp.region.after_alloca2, !dbg !686

omp.region.after_alloca2:                         ; preds = %distribute.alloca
  br label %distribute.body, !dbg !686

distribute.body:                                  ; preds = %omp.region.after_alloca2
  br label %omp.private.init, !dbg !686

omp.private.init:                                 ; preds = %distribute.body
  br label %omp.distribute.region, !dbg !686

omp.distribute.region:                            ; preds = %omp.private.init
  %0 = select i1 false, i32 %loadgep_, i32 1, !dbg !686
  %1 = select i1 false, i32 1, i32 %loadgep_, !dbg !686
  %2 = sub nsw i32 %1, %0, !dbg !686
  %3 = icmp slt i32 %1, %0, !dbg !686
  %4 = udiv i32 %2, 1, !dbg !686
  %5 = add i32 %4, 1, !dbg !686
  %omp_loop.tripcount = select i1 %3, i32 0, i32 %5, !dbg !686
  br label %omp_loop.preheader, !dbg !686

omp_loop.preheader:                               ; preds = %omp.distribute.region
  store i32 0, ptr %p.lowerbound32, align 4, !dbg !686
  %6 = sub i32 %omp_loop.tripcount, 1, !dbg !686
  store i32 %6, ptr %p.upperbound33, align 4, !dbg !686
  store i32 1, ptr %p.stride34, align 4, !dbg !686
  %omp_global_thread_num35 = call i32 @__kmpc_global_thread_num(ptr @52), !dbg !686
  call void @__kmpc_for_static_init_4u(ptr @52, i32 %omp_global_thread_num35, i32 92, ptr %p.lastiter31, ptr %p.lowerbound32, ptr %p.upperbound33, ptr %p.stride34, i32 1, i32 0), !dbg !686
  %7 = load i32, ptr %p.lowerbound32, align 4, !dbg !686
  %8 = load i32, ptr %p.upperbound33, align 4, !dbg !686
  %9 = sub i32 %8, %7, !dbg !686
  %10 = add i32 %9, 1, !dbg !686
  br label %omp_loop.header, !dbg !686

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ], !dbg !686
  br label %omp_loop.cond, !dbg !686

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %10, !dbg !686
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit, !dbg !686

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @52, i32 %omp_global_thread_num35), !dbg !686
  br label %omp_loop.after, !dbg !686

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont4, !dbg !686

omp.region.cont4:                                 ; preds = %omp_loop.after
  br label %distribute.exit, !dbg !686

distribute.exit:                                  ; preds = %omp.region.cont4
  br label %omp.region.cont1, !dbg !686

omp.region.cont1:                                 ; preds = %distribute.exit
  br label %teams.exit.exitStub, !dbg !686

omp_loop.body:                                    ; preds = %omp_loop.cond
  %11 = add i32 %omp_loop.iv, %7, !dbg !686
  %12 = mul i32 %11, 1, !dbg !686
  %13 = add i32 %12, 1, !dbg !686
  br label %omp.loop_nest.region, !dbg !686

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %omp.private.alloc, !687, !DIExpression(), !688)
    #dbg_declare(ptr %omp.private.alloc3, !689, !DIExpression(), !690)
  store i32 %13, ptr %omp.private.alloc3, align 4, !dbg !686
  store i32 0, ptr %omp.private.alloc, align 4, !dbg !691
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @54), !dbg !692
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
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @54, i32 1, ptr @__omp_offloading_fe00_23e078_kernels__l177..omp_par, ptr %structArg), !dbg !691
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %14 = load i32, ptr %omp.private.alloc, align 4, !dbg !693
  %15 = sitofp i32 %14 to double, !dbg !693
  %16 = load i32, ptr %omp.private.alloc3, align 4, !dbg !693
  %17 = sext i32 %16 to i64, !dbg !693
  %18 = sub nsw i64 %17, 1, !dbg !693
  %19 = mul nsw i64 %18, 1, !dbg !693
  %20 = mul nsw i64 %19, 1, !dbg !693
  %21 = add nsw i64 %20, 0, !dbg !693
  %22 = mul nsw i64 1, %loadgep_10, !dbg !693
  %23 = getelementptr double, ptr %loadgep_12, i64 %21, !dbg !693
  store double %15, ptr %23, align 8, !dbg !693
  br label %omp.region.cont5, !dbg !686

omp.region.cont5:                                 ; preds = %omp.par.exit
  br label %omp_loop.inc, !dbg !686

omp_loop.inc:                                     ; preds = %omp.region.cont5
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1, !dbg !686
  br label %omp_loop.header, !dbg !686

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_23e078_kernels__l177..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 !dbg !694 {
omp.par.entry:
  %gep_.reloaded = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_.reloaded = load ptr, ptr %gep_.reloaded, align 8, !align !632
  %gep_.reloaded30 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_.reloaded30 = load ptr, ptr %gep_.reloaded30, align 8, !align !632
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !299
  %gep_omp.private.alloc = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_omp.private.alloc = load ptr, ptr %gep_omp.private.alloc, align 8, !align !294
  %gep_omp.private.alloc3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_omp.private.alloc3 = load ptr, ptr %gep_omp.private.alloc3, align 8, !align !294
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 5
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !299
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
    #dbg_declare(ptr %loadgep_, !695, !DIExpression(), !696)
    #dbg_declare(ptr %loadgep_omp.private.alloc, !697, !DIExpression(), !698)
    #dbg_declare(ptr %loadgep_omp.private.alloc3, !699, !DIExpression(), !700)
    #dbg_declare(ptr %loadgep_2, !701, !DIExpression(), !702)
  br label %omp.region.after_alloca9

omp.region.after_alloca9:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca6

omp.region.after_alloca6:                         ; preds = %omp.region.after_alloca9
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca6
  br label %omp.par.region8

omp.par.region8:                                  ; preds = %omp.par.region
  %5 = load i32, ptr %loadgep_, align 4, !dbg !703
  br label %omp.private.init11, !dbg !704

omp.private.init11:                               ; preds = %omp.par.region8
  br label %omp.reduction.init, !dbg !704

omp.reduction.init:                               ; preds = %omp.private.init11
  %omp_orig = load i32, ptr %loadgep_omp.private.alloc, align 4
  store i32 0, ptr %2, align 4, !dbg !705
  br label %omp.wsloop.region, !dbg !705

omp.wsloop.region:                                ; preds = %omp.reduction.init
  %6 = select i1 false, i32 %5, i32 1, !dbg !704
  %7 = select i1 false, i32 1, i32 %5, !dbg !704
  %8 = sub nsw i32 %7, %6, !dbg !704
  %9 = icmp slt i32 %7, %6, !dbg !704
  %10 = udiv i32 %8, 1, !dbg !704
  %11 = add i32 %10, 1, !dbg !704
  %omp_loop.tripcount13 = select i1 %9, i32 0, i32 %11, !dbg !704
  br label %omp_loop.preheader14, !dbg !704

omp_loop.preheader14:                             ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4, !dbg !704
  %12 = sub i32 %omp_loop.tripcount13, 1, !dbg !704
  store i32 %12, ptr %p.upperbound, align 4, !dbg !704
  store i32 1, ptr %p.stride, align 4, !dbg !704
  %omp_global_thread_num26 = call i32 @__kmpc_global_thread_num(ptr @56), !dbg !704
  call void @__kmpc_for_static_init_4u(ptr @56, i32 %omp_global_thread_num26, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.stride, i32 1, i32 0), !dbg !704
  %13 = load i32, ptr %p.lowerbound, align 4, !dbg !704
  %14 = load i32, ptr %p.upperbound, align 4, !dbg !704
  %15 = sub i32 %14, %13, !dbg !704
  %16 = add i32 %15, 1, !dbg !704
  br label %omp_loop.header15, !dbg !704

omp_loop.header15:                                ; preds = %omp_loop.inc18, %omp_loop.preheader14
  %omp_loop.iv21 = phi i32 [ 0, %omp_loop.preheader14 ], [ %omp_loop.next23, %omp_loop.inc18 ], !dbg !704
  br label %omp_loop.cond16, !dbg !704

omp_loop.cond16:                                  ; preds = %omp_loop.header15
  %omp_loop.cmp22 = icmp ult i32 %omp_loop.iv21, %16, !dbg !704
  br i1 %omp_loop.cmp22, label %omp_loop.body17, label %omp_loop.exit19, !dbg !704

omp_loop.exit19:                                  ; preds = %omp_loop.cond16
  call void @__kmpc_for_static_fini(ptr @56, i32 %omp_global_thread_num26), !dbg !704
  %omp_global_thread_num27 = call i32 @__kmpc_global_thread_num(ptr @56), !dbg !705
  call void @__kmpc_barrier(ptr @57, i32 %omp_global_thread_num27), !dbg !705
  br label %omp_loop.after20, !dbg !704

omp_loop.after20:                                 ; preds = %omp_loop.exit19
  br label %omp.region.cont12, !dbg !704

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
  %17 = add i32 %red.value.0, %red.private.value.0, !dbg !705
  store i32 %17, ptr %loadgep_omp.private.alloc, align 4
  call void @__kmpc_end_reduce(ptr @21, i32 %omp_global_thread_num28, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %reduce.switch.nonatomic, %omp.region.cont12
  %omp_global_thread_num29 = call i32 @__kmpc_global_thread_num(ptr @21)
  call void @__kmpc_barrier(ptr @47, i32 %omp_global_thread_num29)
  br label %omp.region.cont7, !dbg !704

omp.region.cont7:                                 ; preds = %reduce.finalize
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont7
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp_loop.body17:                                  ; preds = %omp_loop.cond16
  %18 = add i32 %omp_loop.iv21, %13, !dbg !705
  %19 = mul i32 %18, 1, !dbg !704
  %20 = add i32 %19, 1, !dbg !704
  br label %omp.loop_nest.region25, !dbg !704

omp.loop_nest.region25:                           ; preds = %omp_loop.body17
    #dbg_declare(ptr %omp.private.alloc10, !706, !DIExpression(), !707)
    #dbg_declare(ptr %2, !697, !DIExpression(), !698)
  store i32 %20, ptr %omp.private.alloc10, align 4, !dbg !704
  %21 = load i32, ptr %2, align 4, !dbg !708
  %22 = load i32, ptr %omp.private.alloc10, align 4, !dbg !708
  %23 = sext i32 %22 to i64, !dbg !708
  %24 = load i32, ptr %loadgep_omp.private.alloc3, align 4, !dbg !708
  %25 = sext i32 %24 to i64, !dbg !708
  %26 = sub nsw i64 %23, 1, !dbg !708
  %27 = mul nsw i64 %26, 1, !dbg !708
  %28 = mul nsw i64 %27, 1, !dbg !708
  %29 = add nsw i64 %28, 0, !dbg !708
  %30 = mul nsw i64 1, %3, !dbg !708
  %31 = sub nsw i64 %25, 1, !dbg !708
  %32 = mul nsw i64 %31, 1, !dbg !708
  %33 = mul nsw i64 %32, %30, !dbg !708
  %34 = add nsw i64 %33, %29, !dbg !708
  %35 = mul nsw i64 %30, %4, !dbg !708
  %36 = getelementptr i32, ptr %loadgep_2, i64 %34, !dbg !708
  %37 = load i32, ptr %36, align 4, !dbg !708
  %38 = add i32 %21, %37, !dbg !708
  store i32 %38, ptr %2, align 4, !dbg !708
  br label %omp.region.cont24, !dbg !704

omp.region.cont24:                                ; preds = %omp.loop_nest.region25
  br label %omp_loop.inc18, !dbg !704

omp_loop.inc18:                                   ; preds = %omp.region.cont24
  %omp_loop.next23 = add nuw i32 %omp_loop.iv21, 1, !dbg !704
  br label %omp_loop.header15, !dbg !704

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

define internal void @__omp_offloading_fe00_23e078_kernels__l188(ptr %0, ptr %1, ptr %2) !dbg !709 {
entry:
  %structArg = alloca { ptr, ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !716, !DIExpression(), !717)
    #dbg_declare(ptr %1, !718, !DIExpression(), !719)
    #dbg_declare(ptr %2, !720, !DIExpression(), !721)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @60), !dbg !722
  call void @__kmpc_push_num_threads(ptr @60, i32 %omp_global_thread_num, i32 3), !dbg !722
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %2, ptr %gep_, align 8
  %gep_11 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %0, ptr %gep_11, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @60, i32 1, ptr @__omp_offloading_fe00_23e078_kernels__l188..omp_par, ptr %structArg), !dbg !723
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont, !dbg !722

omp.region.cont:                                  ; preds = %omp.par.exit
  ret void, !dbg !722
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_23e078_kernels__l188..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 !dbg !724 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !299
  %gep_1 = getelementptr { ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !299
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
    #dbg_declare(ptr %loadgep_, !725, !DIExpression(), !726)
    #dbg_declare(ptr %loadgep_2, !727, !DIExpression(), !728)
  br label %omp.region.after_alloca4

omp.region.after_alloca4:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca1

omp.region.after_alloca1:                         ; preds = %omp.region.after_alloca4
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca1
  br label %omp.par.region3

omp.par.region3:                                  ; preds = %omp.par.region
  %2 = load i32, ptr %loadgep_, align 4, !dbg !729
  br label %omp.private.init, !dbg !730

omp.private.init:                                 ; preds = %omp.par.region3
  br label %omp.wsloop.region, !dbg !730

omp.wsloop.region:                                ; preds = %omp.private.init
  %3 = select i1 false, i32 %2, i32 1, !dbg !730
  %4 = select i1 false, i32 1, i32 %2, !dbg !730
  %5 = sub nsw i32 %4, %3, !dbg !730
  %6 = icmp slt i32 %4, %3, !dbg !730
  %7 = udiv i32 %5, 1, !dbg !730
  %8 = add i32 %7, 1, !dbg !730
  %omp_loop.tripcount = select i1 %6, i32 0, i32 %8, !dbg !730
  br label %omp_loop.preheader, !dbg !730

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 1, ptr %p.lowerbound, align 4, !dbg !730
  store i32 %omp_loop.tripcount, ptr %p.upperbound, align 4, !dbg !730
  store i32 1, ptr %p.stride, align 4, !dbg !730
  %omp_global_thread_num9 = call i32 @__kmpc_global_thread_num(ptr @60), !dbg !730
  call void @__kmpc_dispatch_init_4u(ptr @60, i32 %omp_global_thread_num9, i32 1073741859, i32 1, i32 %omp_loop.tripcount, i32 1, i32 2), !dbg !730
  br label %omp_loop.preheader.outer.cond, !dbg !730

omp_loop.preheader.outer.cond:                    ; preds = %omp_loop.cond, %omp_loop.preheader
  %9 = call i32 @__kmpc_dispatch_next_4u(ptr @60, i32 %omp_global_thread_num9, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.stride), !dbg !730
  %10 = icmp ne i32 %9, 0, !dbg !730
  %11 = load i32, ptr %p.lowerbound, align 4, !dbg !730
  %lb = sub i32 %11, 1, !dbg !730
  br i1 %10, label %omp_loop.header, label %omp_loop.exit, !dbg !730

omp_loop.exit:                                    ; preds = %omp_loop.preheader.outer.cond
  %omp_global_thread_num10 = call i32 @__kmpc_global_thread_num(ptr @60), !dbg !730
  call void @__kmpc_barrier(ptr @63, i32 %omp_global_thread_num10), !dbg !730
  br label %omp_loop.after, !dbg !730

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont5, !dbg !730

omp.region.cont5:                                 ; preds = %omp_loop.after
  br label %omp.region.cont2, !dbg !730

omp.region.cont2:                                 ; preds = %omp.region.cont5
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont2
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub, !dbg !730

omp_loop.header:                                  ; preds = %omp_loop.preheader.outer.cond, %omp_loop.inc
  %omp_loop.iv = phi i32 [ %lb, %omp_loop.preheader.outer.cond ], [ %omp_loop.next, %omp_loop.inc ], !dbg !730
  br label %omp_loop.cond, !dbg !730

omp_loop.cond:                                    ; preds = %omp_loop.header
  %ub = load i32, ptr %p.upperbound, align 4, !dbg !730
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %ub, !dbg !730
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.preheader.outer.cond, !dbg !730

omp_loop.body:                                    ; preds = %omp_loop.cond
  %12 = mul i32 %omp_loop.iv, 1, !dbg !730
  %13 = add i32 %12, 1, !dbg !730
  br label %omp.loop_nest.region, !dbg !730

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %omp.private.alloc, !731, !DIExpression(), !732)
  store i32 %13, ptr %omp.private.alloc, align 4, !dbg !730
  %omp_global_thread_num7 = call i32 @__kmpc_global_thread_num(ptr @62), !dbg !733
  call void @__kmpc_critical(ptr @62, i32 %omp_global_thread_num7, ptr @.gomp_critical_user_.var), !dbg !733
  br label %omp.critical.region

omp.critical.region:                              ; preds = %omp.loop_nest.region
  %14 = load i32, ptr %loadgep_2, align 4, !dbg !734
  %15 = load i32, ptr %omp.private.alloc, align 4, !dbg !734
  %16 = add i32 %14, %15, !dbg !734
  store i32 %16, ptr %loadgep_2, align 4, !dbg !734
  br label %omp.region.cont8, !dbg !733

omp.region.cont8:                                 ; preds = %omp.critical.region
  br label %omp_region.finalize

omp_region.finalize:                              ; preds = %omp.region.cont8
  call void @__kmpc_end_critical(ptr @62, i32 %omp_global_thread_num7, ptr @.gomp_critical_user_.var), !dbg !733
  br label %omp.region.cont6, !dbg !730

omp.region.cont6:                                 ; preds = %omp_region.finalize
  br label %omp_loop.inc, !dbg !730

omp_loop.inc:                                     ; preds = %omp.region.cont6
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1, !dbg !730
  br label %omp_loop.header, !dbg !730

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

define internal void @__omp_offloading_fe00_23e078_kernels__l196(ptr %0) !dbg !735 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !742, !DIExpression(), !743)
  %1 = getelementptr i32, ptr %0, i64 0, !dbg !744
  store i32 1, ptr %1, align 4, !dbg !744
  br label %omp.region.cont, !dbg !745

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_kernels__l199(ptr %0, ptr %1) !dbg !746 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !753, !DIExpression(), !754)
    #dbg_declare(ptr %1, !755, !DIExpression(), !756)
  %2 = getelementptr i32, ptr %0, i64 0, !dbg !757
  %3 = load i32, ptr %2, align 4, !dbg !757
  %4 = load i32, ptr %1, align 4, !dbg !757
  %5 = add i32 %3, %4, !dbg !757
  %6 = getelementptr i32, ptr %0, i64 1, !dbg !757
  store i32 %5, ptr %6, align 4, !dbg !757
  br label %omp.region.cont, !dbg !758

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_kernels__l202(ptr %0) !dbg !759 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !764, !DIExpression(), !765)
  %1 = getelementptr i32, ptr %0, i64 1, !dbg !766
  %2 = load i32, ptr %1, align 4, !dbg !766
  %3 = add i32 %2, 1, !dbg !766
  %4 = getelementptr i32, ptr %0, i64 0, !dbg !766
  store i32 %3, ptr %4, align 4, !dbg !766
  br label %omp.region.cont, !dbg !767

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

define internal void @__omp_offloading_fe00_23e078_kernels__l206(ptr %0) !dbg !768 {
entry:
  %structArg = alloca { ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !773, !DIExpression(), !774)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @68), !dbg !775
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.target
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %0, ptr %gep_, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @68, i32 1, ptr @__omp_offloading_fe00_23e078_kernels__l206..omp_par, ptr %structArg), !dbg !776
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont, !dbg !777

omp.region.cont:                                  ; preds = %omp.par.exit
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_fe00_23e078_kernels__l206..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 !dbg !778 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !299
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
    #dbg_declare(ptr %loadgep_, !779, !DIExpression(), !780)
  br label %omp.region.after_alloca1

omp.region.after_alloca1:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca1
  br label %omp.par.region3

omp.par.region3:                                  ; preds = %omp.par.region
  %2 = call i32 @omp_get_num_threads(), !dbg !781
  store i32 %2, ptr %loadgep_, align 4, !dbg !781
  br label %omp.region.cont2, !dbg !782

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
declare !callback !783 void @__kmpc_fork_call(ptr, i32, ptr, ...) #1

; Function Attrs: nounwind
declare !callback !783 void @__kmpc_fork_teams(ptr, i32, ptr, ...) #1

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
  %structArg = alloca { ptr, ptr }, align 8, !dbg !286
  %0 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %task, i32 0, i32 0, !dbg !286
  %1 = load ptr, ptr %0, align 8, !dbg !286
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %structArg, ptr align 1 %1, i64 16, i1 false), !dbg !286
  call void @kernels_..omp_par.5(i32 %thread.id, ptr %structArg), !dbg !286
  ret void, !dbg !286
}

define internal void @.omp_target_task_proxy_func.8(i32 %thread.id, ptr %task) {
entry:
  %structArg = alloca { ptr }, align 8, !dbg !287
  %0 = getelementptr inbounds nuw %struct.kmp_task_ompbuilder_t, ptr %task, i32 0, i32 0, !dbg !287
  %1 = load ptr, ptr %0, align 8, !dbg !287
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %structArg, ptr align 1 %1, i64 8, i1 false), !dbg !287
  call void @kernels_..omp_par.7(i32 %thread.id, ptr %structArg), !dbg !287
  ret void, !dbg !287
}

attributes #0 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #1 = { nounwind }
attributes #2 = { convergent nounwind }

!llvm.module.flags = !{!67, !68}
!llvm.dbg.cu = !{!4}
!llvm.ident = !{!69}
!omp_offload.info = !{!70, !71, !72}
!llvm.offloading.symbols = !{!73, !74, !75}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "linked", linkageName: "_QMshapesElinked", scope: !2, file: !3, line: 16, type: !8, isLocal: false, isDefinition: true)
!2 = !DIModule(scope: !4, name: "shapes", file: !3, line: 20)
!3 = !DIFile(filename: "/tmp/w/openmp/tests/openmp/programs/target.f90", directory: "/tmp/pytest-of-root/pytest-12/test_fortran_with_debug_info_t1")
!4 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "Debian flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !5)
!5 = !{!0, !6, !9, !14, !33, !54}
!6 = !DIGlobalVariableExpression(var: !7, expr: !DIExpression())
!7 = distinct !DIGlobalVariable(name: "resident", linkageName: "_QMshapesEresident", scope: !2, file: !3, line: 16, type: !8, isLocal: false, isDefinition: true)
!8 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!9 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!10 = distinct !DIGlobalVariable(name: "table", linkageName: "_QMshapesEtable", scope: !2, file: !3, line: 17, type: !11, isLocal: false, isDefinition: true)
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !12, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref), allocated: !DIExpression(DW_OP_push_object_address, DW_OP_deref, DW_OP_lit0, DW_OP_ne))
!12 = !{!13}
!13 = !DISubrange(count: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 32, DW_OP_deref), lowerBound: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 24, DW_OP_deref), stride: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 40, DW_OP_deref))
!14 = !DIGlobalVariableExpression(var: !15, expr: !DIExpression())
!15 = distinct !DIGlobalVariable(name: "bag", linkageName: "_QFmapsEbag", scope: !16, file: !3, line: 45, type: !29, isLocal: false, isDefinition: true)
!16 = distinct !DISubprogram(name: "maps", linkageName: "maps_", scope: !3, file: !17, line: 38, type: !18, scopeLine: 38, spFlags: DISPFlagDefinition, unit: !4, retainedNodes: !21)
!17 = !DIFile(filename: "target.f90", directory: "/tmp/w/openmp/tests/openmp/programs")
!18 = !DISubroutineType(cc: DW_CC_normal, types: !19)
!19 = !{null, !8, !20}
!20 = !DIBasicType(name: "logical", size: 32, encoding: DW_ATE_boolean)
!21 = !{!22, !24, !26, !27}
!22 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !16, entity: !23, file: !3, line: 1)
!23 = !DIModule(scope: null, name: "omp_lib_kinds", isDecl: true)
!24 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !16, entity: !25, file: !3, line: 1)
!25 = !DIModule(scope: !4, name: "checks", file: !3, line: 1)
!26 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !16, entity: !2, file: !3, line: 1)
!27 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !16, entity: !28, file: !3, line: 1)
!28 = !DIModule(scope: null, name: "omp_lib", isDecl: true)
!29 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "list", scope: !4, file: !3, line: 11, size: 448, elements: !30)
!30 = !{!31, !32}
!31 = !DIDerivedType(tag: DW_TAG_member, name: "length", baseType: !8, size: 32, align: 32)
!32 = !DIDerivedType(tag: DW_TAG_member, name: "items", baseType: !11, size: 384, align: 64, offset: 64)
!33 = !DIGlobalVariableExpression(var: !34, expr: !DIExpression())
!34 = distinct !DIGlobalVariable(name: "many", linkageName: "_QFdescriptorsEmany", scope: !35, file: !3, line: 135, type: !51, isLocal: false, isDefinition: true)
!35 = distinct !DISubprogram(name: "descriptors", linkageName: "descriptors_", scope: !3, file: !17, line: 125, type: !36, scopeLine: 125, spFlags: DISPFlagDefinition, unit: !4, retainedNodes: !42)
!36 = !DISubroutineType(cc: DW_CC_normal, types: !37)
!37 = !{null, !8, !38}
!38 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !39, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!39 = !{!40, !41}
!40 = !DISubrange(count: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 32, DW_OP_deref), stride: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 40, DW_OP_deref))
!41 = !DISubrange(count: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 56, DW_OP_deref), stride: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 64, DW_OP_deref))
!42 = !{!43, !44, !45, !46, !48, !49}
!43 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !35, entity: !25, file: !3, line: 1)
!44 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !35, entity: !28, file: !3, line: 1)
!45 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !35, entity: !23, file: !3, line: 1)
!46 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !35, entity: !47, file: !3, line: 1)
!47 = !DIModule(scope: null, name: "__fortran_builtins", isDecl: true)
!48 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !35, entity: !2, file: !3, line: 1)
!49 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !35, entity: !50, file: !3, line: 1)
!50 = !DIModule(scope: null, name: "iso_c_binding", isDecl: true)
!51 = !DICompositeType(tag: DW_TAG_array_type, baseType: !29, elements: !52)
!52 = !{!53}
!53 = !DISubrange(count: 2)
!54 = !DIGlobalVariableExpression(var: !55, expr: !DIExpression())
!55 = distinct !DIGlobalVariable(name: "plane", linkageName: "_QFEplane", scope: !56, file: !3, line: 222, type: !63, isLocal: false, isDefinition: true)
!56 = distinct !DISubprogram(name: "TARGET", linkageName: "_QQmain", scope: !3, file: !17, line: 214, type: !57, scopeLine: 214, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !4, retainedNodes: !59)
!57 = !DISubroutineType(cc: DW_CC_program, types: !58)
!58 = !{null}
!59 = !{!60, !61, !62}
!60 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !56, entity: !25, file: !3, line: 1)
!61 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !56, entity: !28, file: !3, line: 1)
!62 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !56, entity: !23, file: !3, line: 1)
!63 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !64)
!64 = !{!65, !66}
!65 = !DISubrange(count: 3)
!66 = !DISubrange(count: 4)
!67 = !{i32 7, !"openmp", i32 52}
!68 = !{i32 2, !"Debug Info Version", i32 3}
!69 = !{!"Debian flang version 22.1.8"}
!70 = !{i32 1, !"_QMshapesEresident", i32 0, i32 1}
!71 = !{i32 1, !"_QMshapesElinked_decl_tgt_ref_ptr", i32 1, i32 0}
!72 = !{i32 1, !"_QMshapesEtable", i32 0, i32 2}
!73 = !{ptr @.offloading.entry_name}
!74 = !{ptr @.offloading.entry_name.9}
!75 = !{ptr @.offloading.entry_name.10}
!76 = distinct !DISubprogram(name: "scaled", linkageName: "_QMshapesPscaled", scope: !2, file: !17, line: 21, type: !77, scopeLine: 21, spFlags: DISPFlagDefinition, unit: !4, retainedNodes: !79)
!77 = !DISubroutineType(cc: DW_CC_normal, types: !78)
!78 = !{!8, !8}
!79 = !{!80}
!80 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !76, entity: !2, file: !3, line: 1)
!81 = !DILocation(line: 21, column: 20, scope: !76)
!82 = !DILocalVariable(name: "scaled", scope: !76, file: !3, line: 21, type: !8)
!83 = !DILocalVariable(name: "x", arg: 1, scope: !76, file: !3, line: 23, type: !8)
!84 = !DILocation(line: 21, column: 3, scope: !76)
!85 = !DILocation(line: 24, column: 5, scope: !76)
!86 = !DILocation(line: 25, column: 3, scope: !76)
!87 = distinct !DISubprogram(name: "is_apart", linkageName: "is_apart_", scope: !3, file: !17, line: 29, type: !88, scopeLine: 29, spFlags: DISPFlagDefinition, unit: !4)
!88 = !DISubroutineType(cc: DW_CC_normal, types: !89)
!89 = !{!20}
!90 = !DILocation(line: 31, column: 3, scope: !87)
!91 = !DILocation(line: 30, column: 14, scope: !87)
!92 = !DILocation(line: 29, column: 18, scope: !87)
!93 = !DILocalVariable(name: "is_apart", scope: !87, file: !3, line: 29, type: !20)
!94 = !DILocalVariable(name: "probe", scope: !87, file: !3, line: 30, type: !95)
!95 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !96)
!96 = !{!97}
!97 = !DISubrange(count: 1)
!98 = !DILocation(line: 32, column: 9, scope: !87)
!99 = !DILocation(line: 35, column: 3, scope: !87)
!100 = !DILocation(line: 36, column: 1, scope: !87)
!101 = !DILocation(line: 38, column: 1, scope: !16)
!102 = !DILocation(line: 70, column: 3, scope: !16)
!103 = !DILocation(line: 66, column: 3, scope: !16)
!104 = !DILocation(line: 61, column: 3, scope: !16)
!105 = !DILocation(line: 58, column: 33, scope: !16)
!106 = !DILocation(line: 57, column: 3, scope: !16)
!107 = !DILocation(line: 56, column: 3, scope: !16)
!108 = !DILocation(line: 48, column: 34, scope: !16)
!109 = !DILocation(line: 47, column: 39, scope: !16)
!110 = !DILocation(line: 47, column: 15, scope: !16)
!111 = !DILocation(line: 41, column: 40, scope: !16)
!112 = !DILocation(line: 41, column: 17, scope: !16)
!113 = !DILocation(line: 42, column: 27, scope: !16)
!114 = !DILocation(line: 41, column: 20, scope: !16)
!115 = !DILocation(line: 41, column: 32, scope: !16)
!116 = !DILocation(line: 43, column: 17, scope: !16)
!117 = !DILocation(line: 42, column: 36, scope: !16)
!118 = !DILocation(line: 55, column: 3, scope: !16)
!119 = !DILocation(line: 65, column: 3, scope: !16)
!120 = !DILocation(line: 75, column: 3, scope: !16)
!121 = !DILocation(line: 80, column: 3, scope: !16)
!122 = !DILocalVariable(name: "absent", scope: !16, file: !3, line: 42, type: !11)
!123 = !DILocalVariable(name: "apart", arg: 2, scope: !16, file: !3, line: 46, type: !20)
!124 = !DILocalVariable(name: "ball", scope: !16, file: !3, line: 43, type: !125)
!125 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "body", scope: !4, file: !3, line: 5, size: 608, elements: !126)
!126 = !{!127, !128, !132, !134}
!127 = !DIDerivedType(tag: DW_TAG_member, name: "id", baseType: !8, size: 32, align: 32)
!128 = !DIDerivedType(tag: DW_TAG_member, name: "position", baseType: !129, size: 128, align: 32, offset: 32)
!129 = !DICompositeType(tag: DW_TAG_array_type, baseType: !130, elements: !131)
!130 = !DIBasicType(name: "real", size: 32, encoding: DW_ATE_float)
!131 = !{!66}
!132 = !DIDerivedType(tag: DW_TAG_member, name: "samples", baseType: !133, size: 384, align: 64, offset: 192)
!133 = !DICompositeType(tag: DW_TAG_array_type, baseType: !130, elements: !12, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref), allocated: !DIExpression(DW_OP_push_object_address, DW_OP_deref, DW_OP_lit0, DW_OP_ne))
!134 = !DIDerivedType(tag: DW_TAG_member, name: "tag", baseType: !8, size: 32, align: 32, offset: 576)
!135 = !DILocalVariable(name: "copied", scope: !16, file: !3, line: 41, type: !8)
!136 = !DILocalVariable(name: "grid", scope: !16, file: !3, line: 41, type: !137)
!137 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !138)
!138 = !{!66, !65}
!139 = !DILocalVariable(name: "heap", scope: !16, file: !3, line: 42, type: !11)
!140 = !DILocalVariable(name: "i", scope: !16, file: !3, line: 41, type: !8)
!141 = !DILocalVariable(name: "n", arg: 1, scope: !16, file: !3, line: 41, type: !8)
!142 = !DILocalVariable(name: "result", scope: !16, file: !3, line: 41, type: !8)
!143 = !DILocation(line: 47, column: 3, scope: !16)
!144 = !DILocation(line: 48, column: 9, scope: !16)
!145 = !DILocation(line: 58, column: 16, scope: !16)
!146 = !DILocation(line: 58, column: 9, scope: !16)
!147 = !DILocation(line: 62, column: 9, scope: !16)
!148 = !DILocation(line: 67, column: 9, scope: !16)
!149 = !DILocation(line: 71, column: 3, scope: !16)
!150 = !DILocation(line: 71, column: 18, scope: !16)
!151 = !DILocation(line: 72, column: 9, scope: !16)
!152 = !DILocation(line: 77, column: 9, scope: !16)
!153 = !DILocation(line: 81, column: 1, scope: !16)
!154 = distinct !DISubprogram(name: "residence", linkageName: "residence_", scope: !3, file: !17, line: 83, type: !155, scopeLine: 83, spFlags: DISPFlagDefinition, unit: !4, retainedNodes: !157)
!155 = !DISubroutineType(cc: DW_CC_normal, types: !156)
!156 = !{null, !20, !20}
!157 = !{!158, !159, !160, !161, !162}
!158 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !154, entity: !25, file: !3, line: 1)
!159 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !154, entity: !50, file: !3, line: 1)
!160 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !154, entity: !47, file: !3, line: 1)
!161 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !154, entity: !28, file: !3, line: 1)
!162 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !154, entity: !23, file: !3, line: 1)
!163 = !DILocation(line: 83, column: 1, scope: !154)
!164 = !DILocation(line: 121, column: 3, scope: !154)
!165 = !DILocation(line: 115, column: 3, scope: !154)
!166 = !DILocation(line: 114, column: 21, scope: !154)
!167 = !DILocation(line: 109, column: 3, scope: !154)
!168 = !DILocation(line: 110, column: 21, scope: !154)
!169 = !DILocation(line: 93, column: 3, scope: !154)
!170 = !DILocation(line: 91, column: 14, scope: !154)
!171 = !DILocation(line: 91, column: 3, scope: !154)
!172 = !DILocation(line: 89, column: 26, scope: !154)
!173 = !DILocation(line: 89, column: 37, scope: !154)
!174 = !DILocation(line: 88, column: 35, scope: !154)
!175 = !DILocation(line: 90, column: 18, scope: !154)
!176 = !DILocation(line: 87, column: 22, scope: !154)
!177 = !DILocation(line: 97, column: 3, scope: !154)
!178 = !DILocation(line: 99, column: 3, scope: !154)
!179 = !DILocation(line: 102, column: 3, scope: !154)
!180 = !DILocation(line: 108, column: 3, scope: !154)
!181 = !DILocation(line: 122, column: 3, scope: !154)
!182 = !DILocalVariable(name: "apart", arg: 2, scope: !154, file: !3, line: 86, type: !20)
!183 = !DILocalVariable(name: "cells", scope: !154, file: !3, line: 87, type: !184)
!184 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !131)
!185 = !DILocalVariable(name: "handle", scope: !154, file: !3, line: 90, type: !186)
!186 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__builtin_c_ptr", scope: !154, file: !3, line: 11, size: 64, elements: !187)
!187 = !{!188}
!188 = !DIDerivedType(tag: DW_TAG_member, name: "__address", baseType: !189, size: 64, align: 64)
!189 = !DIBasicType(name: "integer(kind=8)", size: 64, encoding: DW_ATE_signed)
!190 = !DILocalVariable(name: "heap", scope: !154, file: !3, line: 88, type: !11)
!191 = !DILocalVariable(name: "inside", scope: !154, file: !3, line: 89, type: !192)
!192 = !DICompositeType(tag: DW_TAG_array_type, baseType: !189, elements: !193)
!193 = !{!65}
!194 = !DILocalVariable(name: "places", scope: !154, file: !3, line: 89, type: !192)
!195 = !DILocalVariable(name: "yes", arg: 1, scope: !154, file: !3, line: 86, type: !20)
!196 = !DILocation(line: 92, column: 9, scope: !154)
!197 = !DILocation(line: 94, column: 9, scope: !154)
!198 = !DILocation(line: 104, column: 9, scope: !154)
!199 = !DILocation(line: 110, column: 9, scope: !154)
!200 = !DILocation(line: 111, column: 9, scope: !154)
!201 = !DILocation(line: 116, column: 9, scope: !154)
!202 = !DILocation(line: 123, column: 1, scope: !154)
!203 = !DILocation(line: 157, column: 3, scope: !35)
!204 = !DILocation(line: 156, column: 23, scope: !35)
!205 = !DILocation(line: 151, column: 3, scope: !35)
!206 = !DILocation(line: 152, column: 27, scope: !35)
!207 = !DILocation(line: 150, column: 3, scope: !35)
!208 = !DILocation(line: 146, column: 3, scope: !35)
!209 = !DILocation(line: 145, column: 3, scope: !35)
!210 = !DILocation(line: 142, column: 16, scope: !35)
!211 = !DILocation(line: 141, column: 3, scope: !35)
!212 = !DILocation(line: 133, column: 20, scope: !35)
!213 = !DILocation(line: 134, column: 19, scope: !35)
!214 = !DILocation(line: 136, column: 18, scope: !35)
!215 = !DILocation(line: 133, column: 17, scope: !35)
!216 = !DILocation(line: 140, column: 3, scope: !35)
!217 = !DILocation(line: 162, column: 3, scope: !35)
!218 = !DILocalVariable(name: "i", scope: !35, file: !3, line: 133, type: !8)
!219 = !DILocalVariable(name: "memory", scope: !35, file: !3, line: 136, type: !186)
!220 = !DILocalVariable(name: "n", arg: 1, scope: !35, file: !3, line: 133, type: !8)
!221 = !DILocation(line: 125, column: 1, scope: !35)
!222 = !DILocalVariable(name: "outer", scope: !35, file: !3, line: 134, type: !223)
!223 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "holder", scope: !4, file: !3, line: 129, size: 512, elements: !224)
!224 = !{!225, !226}
!225 = !DIDerivedType(tag: DW_TAG_member, name: "pad", baseType: !8, size: 32, align: 32)
!226 = !DIDerivedType(tag: DW_TAG_member, name: "inner", baseType: !29, size: 448, align: 64, offset: 64)
!227 = !DILocalVariable(name: "slice", arg: 2, scope: !35, file: !3, line: 133, type: !38)
!228 = !DILocation(line: 137, column: 16, scope: !35)
!229 = !DILocation(line: 137, column: 9, scope: !35)
!230 = !DILocation(line: 142, column: 9, scope: !35)
!231 = !DILocation(line: 147, column: 9, scope: !35)
!232 = !DILocation(line: 152, column: 9, scope: !35)
!233 = !DILocation(line: 153, column: 9, scope: !35)
!234 = !DILocation(line: 156, column: 9, scope: !35)
!235 = !DILocation(line: 158, column: 3, scope: !35)
!236 = !DILocation(line: 159, column: 9, scope: !35)
!237 = !DILocation(line: 163, column: 1, scope: !35)
!238 = distinct !DISubprogram(name: "kernels", linkageName: "kernels_", scope: !3, file: !17, line: 165, type: !239, scopeLine: 165, spFlags: DISPFlagDefinition, unit: !4, retainedNodes: !241)
!239 = !DISubroutineType(cc: DW_CC_normal, types: !240)
!240 = !{null, !8}
!241 = !{!242, !243, !244}
!242 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !238, entity: !28, file: !3, line: 1)
!243 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !238, entity: !25, file: !3, line: 1)
!244 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !238, entity: !23, file: !3, line: 1)
!245 = !DILocation(line: 205, column: 3, scope: !238)
!246 = !DILocation(line: 195, column: 3, scope: !238)
!247 = !DILocation(line: 186, column: 3, scope: !238)
!248 = !DILocation(line: 167, column: 30, scope: !238)
!249 = !DILocation(line: 168, column: 14, scope: !238)
!250 = !DILocation(line: 167, column: 23, scope: !238)
!251 = !DILocation(line: 167, column: 44, scope: !238)
!252 = !DILocation(line: 167, column: 53, scope: !238)
!253 = !DILocation(line: 167, column: 20, scope: !238)
!254 = !DILocation(line: 167, column: 17, scope: !238)
!255 = !DILocation(line: 176, column: 3, scope: !238)
!256 = !DILocation(line: 194, column: 3, scope: !238)
!257 = !DILocation(line: 211, column: 3, scope: !238)
!258 = !DILocalVariable(name: "i", scope: !238, file: !3, line: 167, type: !8)
!259 = !DILocalVariable(name: "j", scope: !238, file: !3, line: 167, type: !8)
!260 = !DILocalVariable(name: "limit", scope: !238, file: !3, line: 167, type: !8)
!261 = !DILocalVariable(name: "n", arg: 1, scope: !238, file: !3, line: 167, type: !8)
!262 = !DILocation(line: 165, column: 1, scope: !238)
!263 = !DILocalVariable(name: "step", scope: !238, file: !3, line: 167, type: !264)
!264 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !52)
!265 = !DILocalVariable(name: "total", scope: !238, file: !3, line: 167, type: !8)
!266 = !DILocalVariable(name: "._QFkernelsErow1", scope: !238, file: !3, type: !189, flags: DIFlagArtificial)
!267 = !DILocalVariable(name: "row", scope: !238, file: !3, line: 168, type: !268)
!268 = !DICompositeType(tag: DW_TAG_array_type, baseType: !269, elements: !270)
!269 = !DIBasicType(name: "real(kind=8)", size: 64, encoding: DW_ATE_float)
!270 = !{!271}
!271 = !DISubrange(count: !266)
!272 = !DILocalVariable(name: "._QFkernelsEsquare1", scope: !238, file: !3, type: !189, flags: DIFlagArtificial)
!273 = !DILocalVariable(name: "._QFkernelsEsquare2", scope: !238, file: !3, type: !189, flags: DIFlagArtificial)
!274 = !DILocalVariable(name: "square", scope: !238, file: !3, line: 167, type: !275)
!275 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !276)
!276 = !{!277, !278}
!277 = !DISubrange(count: !272)
!278 = !DISubrange(count: !273)
!279 = !DILocation(line: 169, column: 3, scope: !238)
!280 = !DILocation(line: 170, column: 77, scope: !238)
!281 = !DILocation(line: 170, column: 9, scope: !238)
!282 = !DILocation(line: 177, column: 33, scope: !238)
!283 = !DILocation(line: 177, column: 9, scope: !238)
!284 = !DILocation(line: 187, column: 3, scope: !238)
!285 = !DILocation(line: 188, column: 9, scope: !238)
!286 = !DILocation(line: 196, column: 9, scope: !238)
!287 = !DILocation(line: 199, column: 9, scope: !238)
!288 = !DILocation(line: 202, column: 9, scope: !238)
!289 = !DILocation(line: 206, column: 9, scope: !238)
!290 = !DILocation(line: 212, column: 1, scope: !238)
!291 = distinct !DISubprogram(name: "kernels_..omp_par.7", linkageName: "kernels_..omp_par.7", scope: null, file: !17, type: !292, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !293)
!292 = !DISubroutineType(types: !293)
!293 = !{}
!294 = !{i64 4}
!295 = !DILocalVariable(name: "step", scope: !291, file: !3, line: 167, type: !264)
!296 = !DILocation(line: 167, column: 44, scope: !291)
!297 = !DILocation(line: 202, column: 9, scope: !291)
!298 = distinct !DISubprogram(name: "kernels_..omp_par.5", linkageName: "kernels_..omp_par.5", scope: null, file: !17, type: !292, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !293)
!299 = !{i64 1}
!300 = !DILocalVariable(name: "step", scope: !298, file: !3, line: 167, type: !264)
!301 = !DILocation(line: 167, column: 44, scope: !298)
!302 = !DILocalVariable(name: "n", scope: !298, file: !3, line: 167, type: !8)
!303 = !DILocation(line: 165, column: 1, scope: !298)
!304 = !DILocation(line: 199, column: 9, scope: !298)
!305 = distinct !DISubprogram(name: "kernels_..omp_par", linkageName: "kernels_..omp_par", scope: null, file: !17, type: !292, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !293)
!306 = !DILocalVariable(name: "step", scope: !305, file: !3, line: 167, type: !264)
!307 = !DILocation(line: 167, column: 44, scope: !305)
!308 = !DILocation(line: 196, column: 9, scope: !305)
!309 = !DILocation(line: 227, column: 3, scope: !56)
!310 = !DILocation(line: 221, column: 24, scope: !56)
!311 = !DILocation(line: 225, column: 3, scope: !56)
!312 = !DILocation(line: 226, column: 3, scope: !56)
!313 = !DILocation(line: 228, column: 3, scope: !56)
!314 = !DILocalVariable(name: "apart", scope: !56, file: !3, line: 221, type: !20)
!315 = !DILocation(line: 223, column: 3, scope: !56)
!316 = !DILocation(line: 224, column: 3, scope: !56)
!317 = !DILocation(line: 224, column: 14, scope: !56)
!318 = !DILocation(line: 224, column: 27, scope: !56)
!319 = !DILocation(line: 229, column: 3, scope: !56)
!320 = !DILocation(line: 230, column: 1, scope: !56)
!321 = !DISubprogram(name: "omp_get_wtime", linkageName: "omp_get_wtime", scope: !3, file: !322, line: 286, type: !323, scopeLine: 286, spFlags: 0)
!322 = !DIFile(filename: "omp_lib.mod", directory: "/usr/lib/llvm-22/bin/../include/flang")
!323 = !DISubroutineType(cc: DW_CC_normal, types: !324)
!324 = !{!269}
!325 = !DISubprogram(name: "_FortranAInitialize", linkageName: "_FortranAInitialize", scope: !3, file: !17, line: 57, type: !326, scopeLine: 57, spFlags: 0)
!326 = !DISubroutineType(cc: DW_CC_normal, types: !327)
!327 = !{null, !328, !329, !8}
!328 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!329 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!330 = !DISubprogram(name: "_FortranADestroyWithoutFinalization", linkageName: "_FortranADestroyWithoutFinalization", scope: !3, file: !17, line: 57, type: !331, scopeLine: 57, spFlags: 0)
!331 = !DISubroutineType(cc: DW_CC_normal, types: !332)
!332 = !{null, !328}
!333 = !DISubprogram(name: "_FortranADestroy", linkageName: "_FortranADestroy", scope: !3, file: !17, line: 38, type: !331, scopeLine: 38, spFlags: 0)
!334 = !DISubprogram(name: "_FortranATransfer", linkageName: "_FortranATransfer", scope: !3, file: !17, line: 115, type: !335, scopeLine: 115, spFlags: 0)
!335 = !DISubroutineType(cc: DW_CC_normal, types: !336)
!336 = !{null, !328, !328, !328, !329, !8}
!337 = !DISubprogram(name: "_FortranAInitArrayConstructorVector", linkageName: "_FortranAInitArrayConstructorVector", scope: !3, file: !17, line: 146, type: !338, scopeLine: 146, spFlags: 0)
!338 = !DISubroutineType(cc: DW_CC_normal, types: !339)
!339 = !{null, !329, !328, !340, !329, !8}
!340 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!341 = !DISubprogram(name: "_FortranAPushArrayConstructorValue", linkageName: "_FortranAPushArrayConstructorValue", scope: !3, file: !17, line: 146, type: !342, scopeLine: 146, spFlags: 0)
!342 = !DISubroutineType(cc: DW_CC_normal, types: !343)
!343 = !{null, !329, !328}
!344 = !DISubprogram(name: "omp_get_num_threads", linkageName: "omp_get_num_threads", scope: !3, file: !322, line: 160, type: !345, scopeLine: 160, spFlags: 0)
!345 = !DISubroutineType(cc: DW_CC_normal, types: !346)
!346 = !{!8}
!347 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !17, line: 230, type: !348, scopeLine: 230, spFlags: 0)
!348 = !DISubroutineType(cc: DW_CC_normal, types: !349)
!349 = !{null, !8, !8, !8, !8}
!350 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !17, line: 230, type: !351, scopeLine: 230, spFlags: 0)
!351 = !DISubroutineType(cc: DW_CC_normal, types: !58)
!352 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !17, line: 230, type: !353, scopeLine: 230, spFlags: DISPFlagDefinition, unit: !4)
!353 = !DISubroutineType(cc: DW_CC_normal, types: !354)
!354 = !{!8, !8, !8, !8}
!355 = !DILocation(line: 230, column: 1, scope: !352)
!356 = !DISubprogram(name: "_FortranAAll", linkageName: "_FortranAAll", scope: !3, file: !17, line: 205, type: !357, scopeLine: 205, spFlags: 0)
!357 = !DISubroutineType(cc: DW_CC_normal, types: !358)
!358 = !{!340, !328, !329, !8, !8}
!359 = !DISubprogram(name: "_FortranASumInteger4", linkageName: "_FortranASumInteger4", scope: !3, file: !17, line: 176, type: !360, scopeLine: 176, spFlags: 0)
!360 = !DISubroutineType(cc: DW_CC_normal, types: !361)
!361 = !{!8, !328, !329, !8, !8, !328}
!362 = !DISubprogram(name: "_FortranAAssign", linkageName: "_FortranAAssign", scope: !3, file: !17, line: 31, type: !363, scopeLine: 31, spFlags: 0)
!363 = !DISubroutineType(cc: DW_CC_normal, types: !364)
!364 = !{null, !328, !328, !329, !8}
!365 = !DISubprogram(name: "_FortranAAssignTemporary", linkageName: "_FortranAAssignTemporary", scope: !3, file: !17, line: 57, type: !363, scopeLine: 57, spFlags: 0)
!366 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_is_apart__l32", linkageName: "__omp_offloading_fe00_23e078_is_apart__l32", scope: !3, file: !17, line: 32, type: !367, scopeLine: 32, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4)
!367 = !DISubroutineType(cc: DW_CC_normal, types: !368)
!368 = !{null, !95}
!369 = !DILocalVariable(name: "probe", arg: 1, scope: !366, file: !3, line: 30, type: !95)
!370 = !DILocation(line: 30, column: 14, scope: !366)
!371 = !DILocation(line: 33, column: 3, scope: !366)
!372 = !DILocation(line: 32, column: 9, scope: !366)
!373 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_maps__l48", linkageName: "__omp_offloading_fe00_23e078_maps__l48", scope: !3, file: !17, line: 48, type: !374, scopeLine: 48, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !378)
!374 = !DISubroutineType(cc: DW_CC_normal, types: !375)
!375 = !{null, !8, !11, !137, !11, !8, !8, !376, !376}
!376 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !377, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!377 = !{!40}
!378 = !{!379, !380, !381, !382}
!379 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !373, entity: !23, file: !3, line: 1)
!380 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !373, entity: !25, file: !3, line: 1)
!381 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !373, entity: !2, file: !3, line: 1)
!382 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !373, entity: !28, file: !3, line: 1)
!383 = !DILocation(line: 51, column: 5, scope: !373)
!384 = !DILocation(line: 53, column: 3, scope: !373)
!385 = !DILocation(line: 48, column: 9, scope: !373)
!386 = !DILocation(line: 50, column: 3, scope: !373)
!387 = !DILocalVariable(name: "result", arg: 1, scope: !373, file: !3, line: 41, type: !8)
!388 = !DILocation(line: 41, column: 40, scope: !373)
!389 = !DILocalVariable(name: "heap", arg: 2, scope: !373, file: !3, line: 42, type: !11)
!390 = !DILocation(line: 42, column: 27, scope: !373)
!391 = !DILocalVariable(name: "grid", arg: 3, scope: !373, file: !3, line: 41, type: !137)
!392 = !DILocation(line: 41, column: 20, scope: !373)
!393 = !DILocalVariable(name: "absent", arg: 4, scope: !373, file: !3, line: 42, type: !11)
!394 = !DILocation(line: 42, column: 36, scope: !373)
!395 = !DILocalVariable(name: "copied", arg: 5, scope: !373, file: !3, line: 41, type: !8)
!396 = !DILocation(line: 41, column: 32, scope: !373)
!397 = !DILocalVariable(name: "i", arg: 6, scope: !373, file: !3, line: 41, type: !8)
!398 = !DILocation(line: 41, column: 17, scope: !373)
!399 = !DILocation(line: 49, column: 3, scope: !373)
!400 = !DILocation(line: 49, column: 24, scope: !373)
!401 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_maps__l58", linkageName: "__omp_offloading_fe00_23e078_maps__l58", scope: !3, file: !17, line: 58, type: !402, scopeLine: 58, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !405)
!402 = !DISubroutineType(cc: DW_CC_normal, types: !403)
!403 = !{null, !125, !8, !129, !133, !404}
!404 = !DICompositeType(tag: DW_TAG_array_type, baseType: !130, elements: !377, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!405 = !{!406, !407, !408, !409}
!406 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !401, entity: !23, file: !3, line: 1)
!407 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !401, entity: !25, file: !3, line: 1)
!408 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !401, entity: !2, file: !3, line: 1)
!409 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !401, entity: !28, file: !3, line: 1)
!410 = !DILocation(line: 59, column: 49, scope: !401)
!411 = !DILocation(line: 59, column: 3, scope: !401)
!412 = !DILocalVariable(name: "ball", arg: 1, scope: !401, file: !3, line: 43, type: !125)
!413 = !DILocation(line: 43, column: 17, scope: !401)
!414 = !DILocation(line: 58, column: 9, scope: !401)
!415 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_maps__l62", linkageName: "__omp_offloading_fe00_23e078_maps__l62", scope: !3, file: !17, line: 62, type: !416, scopeLine: 62, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !418)
!416 = !DISubroutineType(cc: DW_CC_normal, types: !417)
!417 = !{null, !125, !8}
!418 = !{!419, !420, !421, !422}
!419 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !415, entity: !23, file: !3, line: 1)
!420 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !415, entity: !25, file: !3, line: 1)
!421 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !415, entity: !2, file: !3, line: 1)
!422 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !415, entity: !28, file: !3, line: 1)
!423 = !DILocalVariable(name: "ball", arg: 1, scope: !415, file: !3, line: 43, type: !125)
!424 = !DILocation(line: 43, column: 17, scope: !415)
!425 = !DILocation(line: 63, column: 3, scope: !415)
!426 = !DILocation(line: 62, column: 9, scope: !415)
!427 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_maps__l67", linkageName: "__omp_offloading_fe00_23e078_maps__l67", scope: !3, file: !17, line: 67, type: !428, scopeLine: 67, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !430)
!428 = !DISubroutineType(cc: DW_CC_normal, types: !429)
!429 = !{null, !29}
!430 = !{!431, !432, !433, !434}
!431 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !427, entity: !23, file: !3, line: 1)
!432 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !427, entity: !25, file: !3, line: 1)
!433 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !427, entity: !2, file: !3, line: 1)
!434 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !427, entity: !28, file: !3, line: 1)
!435 = !DILocation(line: 68, column: 3, scope: !427)
!436 = !DILocalVariable(name: "bag", arg: 1, scope: !427, file: !3, line: 45, type: !29)
!437 = !DILocation(line: 45, column: 23, scope: !427)
!438 = !DILocation(line: 68, column: 30, scope: !427)
!439 = !DILocation(line: 67, column: 9, scope: !427)
!440 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_maps__l72", linkageName: "__omp_offloading_fe00_23e078_maps__l72", scope: !3, file: !17, line: 72, type: !441, scopeLine: 72, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !443)
!441 = !DISubroutineType(cc: DW_CC_normal, types: !442)
!442 = !{null, !8, !8}
!443 = !{!444, !445, !446, !447}
!444 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !440, entity: !23, file: !3, line: 1)
!445 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !440, entity: !25, file: !3, line: 1)
!446 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !440, entity: !2, file: !3, line: 1)
!447 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !440, entity: !28, file: !3, line: 1)
!448 = !DILocation(line: 73, column: 3, scope: !440)
!449 = !DILocalVariable(name: "result", arg: 1, scope: !440, file: !3, line: 41, type: !8)
!450 = !DILocation(line: 41, column: 40, scope: !440)
!451 = !DILocalVariable(name: "linked", scope: !440, file: !3, line: 16, type: !8)
!452 = !DILocation(line: 16, column: 28, scope: !440)
!453 = !DILocation(line: 72, column: 9, scope: !440)
!454 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_maps__l77", linkageName: "__omp_offloading_fe00_23e078_maps__l77", scope: !3, file: !17, line: 77, type: !239, scopeLine: 77, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !455)
!455 = !{!456, !457, !458, !459}
!456 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !454, entity: !23, file: !3, line: 1)
!457 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !454, entity: !25, file: !3, line: 1)
!458 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !454, entity: !2, file: !3, line: 1)
!459 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !454, entity: !28, file: !3, line: 1)
!460 = !DILocation(line: 78, column: 3, scope: !454)
!461 = !DILocalVariable(name: "result", arg: 1, scope: !454, file: !3, line: 41, type: !8)
!462 = !DILocation(line: 41, column: 40, scope: !454)
!463 = !DILocation(line: 77, column: 9, scope: !454)
!464 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_residence__l94", linkageName: "__omp_offloading_fe00_23e078_residence__l94", scope: !3, file: !17, line: 94, type: !465, scopeLine: 94, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !467)
!465 = !DISubroutineType(cc: DW_CC_normal, types: !466)
!466 = !{null, !184}
!467 = !{!468, !469, !470, !471, !472}
!468 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !464, entity: !25, file: !3, line: 1)
!469 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !464, entity: !50, file: !3, line: 1)
!470 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !464, entity: !47, file: !3, line: 1)
!471 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !464, entity: !28, file: !3, line: 1)
!472 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !464, entity: !23, file: !3, line: 1)
!473 = !DILocalVariable(name: "cells", arg: 1, scope: !464, file: !3, line: 87, type: !184)
!474 = !DILocation(line: 87, column: 22, scope: !464)
!475 = !DILocation(line: 95, column: 3, scope: !464)
!476 = !DILocation(line: 94, column: 9, scope: !464)
!477 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_residence__l104", linkageName: "__omp_offloading_fe00_23e078_residence__l104", scope: !3, file: !17, line: 104, type: !478, scopeLine: 104, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !480)
!478 = !DISubroutineType(cc: DW_CC_normal, types: !479)
!479 = !{null, !184, !20}
!480 = !{!481, !482, !483, !484, !485}
!481 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !477, entity: !25, file: !3, line: 1)
!482 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !477, entity: !50, file: !3, line: 1)
!483 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !477, entity: !47, file: !3, line: 1)
!484 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !477, entity: !28, file: !3, line: 1)
!485 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !477, entity: !23, file: !3, line: 1)
!486 = !DILocalVariable(name: "cells", arg: 1, scope: !477, file: !3, line: 87, type: !184)
!487 = !DILocation(line: 87, column: 22, scope: !477)
!488 = !DILocalVariable(name: "yes", arg: 2, scope: !477, file: !3, line: 86, type: !20)
!489 = !DILocation(line: 86, column: 14, scope: !477)
!490 = !DILocation(line: 105, column: 3, scope: !477)
!491 = !DILocation(line: 104, column: 9, scope: !477)
!492 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_residence__l111", linkageName: "__omp_offloading_fe00_23e078_residence__l111", scope: !3, file: !17, line: 111, type: !493, scopeLine: 111, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !495)
!493 = !DISubroutineType(cc: DW_CC_normal, types: !494)
!494 = !{null, !192, !184, !11, !376}
!495 = !{!496, !497, !498, !499, !500}
!496 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !492, entity: !25, file: !3, line: 1)
!497 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !492, entity: !50, file: !3, line: 1)
!498 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !492, entity: !47, file: !3, line: 1)
!499 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !492, entity: !28, file: !3, line: 1)
!500 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !492, entity: !23, file: !3, line: 1)
!501 = !DILocation(line: 112, column: 27, scope: !492)
!502 = !DILocalVariable(name: "inside", arg: 1, scope: !492, file: !3, line: 89, type: !192)
!503 = !DILocation(line: 89, column: 37, scope: !492)
!504 = !DILocalVariable(name: "cells", arg: 2, scope: !492, file: !3, line: 87, type: !184)
!505 = !DILocation(line: 87, column: 22, scope: !492)
!506 = !DILocalVariable(name: "heap", arg: 3, scope: !492, file: !3, line: 88, type: !11)
!507 = !DILocation(line: 88, column: 35, scope: !492)
!508 = !DILocation(line: 112, column: 3, scope: !492)
!509 = !DILocation(line: 112, column: 50, scope: !492)
!510 = !DILocation(line: 111, column: 9, scope: !492)
!511 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_residence__l116", linkageName: "__omp_offloading_fe00_23e078_residence__l116", scope: !3, file: !17, line: 116, type: !465, scopeLine: 116, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !512)
!512 = !{!513, !514, !515, !516, !517}
!513 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !511, entity: !25, file: !3, line: 1)
!514 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !511, entity: !50, file: !3, line: 1)
!515 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !511, entity: !47, file: !3, line: 1)
!516 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !511, entity: !28, file: !3, line: 1)
!517 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !511, entity: !23, file: !3, line: 1)
!518 = !DILocalVariable(name: "cells", arg: 1, scope: !511, file: !3, line: 87, type: !184)
!519 = !DILocation(line: 87, column: 22, scope: !511)
!520 = !DILocation(line: 117, column: 3, scope: !511)
!521 = !DILocation(line: 116, column: 9, scope: !511)
!522 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_descriptors__l137", linkageName: "__omp_offloading_fe00_23e078_descriptors__l137", scope: !3, file: !17, line: 137, type: !523, scopeLine: 137, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !525)
!523 = !DISubroutineType(cc: DW_CC_normal, types: !524)
!524 = !{null, !38, !8, !38}
!525 = !{!526, !527, !528, !529, !530, !531}
!526 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !522, entity: !25, file: !3, line: 1)
!527 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !522, entity: !28, file: !3, line: 1)
!528 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !522, entity: !23, file: !3, line: 1)
!529 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !522, entity: !47, file: !3, line: 1)
!530 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !522, entity: !2, file: !3, line: 1)
!531 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !522, entity: !50, file: !3, line: 1)
!532 = !DILocalVariable(name: "slice", arg: 1, scope: !522, file: !3, line: 133, type: !38)
!533 = !DILocation(line: 133, column: 20, scope: !522)
!534 = !DILocalVariable(name: "n", arg: 2, scope: !522, file: !3, line: 133, type: !8)
!535 = !DILocation(line: 133, column: 14, scope: !522)
!536 = !DILocation(line: 138, column: 3, scope: !522)
!537 = !DILocation(line: 137, column: 9, scope: !522)
!538 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_descriptors__l142", linkageName: "__omp_offloading_fe00_23e078_descriptors__l142", scope: !3, file: !17, line: 142, type: !539, scopeLine: 142, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !541)
!539 = !DISubroutineType(cc: DW_CC_normal, types: !540)
!540 = !{null, !223, !11, !376, !8}
!541 = !{!542, !543, !544, !545, !546, !547}
!542 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !538, entity: !25, file: !3, line: 1)
!543 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !538, entity: !28, file: !3, line: 1)
!544 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !538, entity: !23, file: !3, line: 1)
!545 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !538, entity: !47, file: !3, line: 1)
!546 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !538, entity: !2, file: !3, line: 1)
!547 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !538, entity: !50, file: !3, line: 1)
!548 = !DILocation(line: 143, column: 3, scope: !538)
!549 = !DILocalVariable(name: "outer", arg: 1, scope: !538, file: !3, line: 134, type: !223)
!550 = !DILocation(line: 134, column: 19, scope: !538)
!551 = !DILocation(line: 142, column: 9, scope: !538)
!552 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_descriptors__l147", linkageName: "__omp_offloading_fe00_23e078_descriptors__l147", scope: !3, file: !17, line: 147, type: !553, scopeLine: 147, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !555)
!553 = !DISubroutineType(cc: DW_CC_normal, types: !554)
!554 = !{null, !51}
!555 = !{!556, !557, !558, !559, !560, !561}
!556 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !552, entity: !25, file: !3, line: 1)
!557 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !552, entity: !28, file: !3, line: 1)
!558 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !552, entity: !23, file: !3, line: 1)
!559 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !552, entity: !47, file: !3, line: 1)
!560 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !552, entity: !2, file: !3, line: 1)
!561 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !552, entity: !50, file: !3, line: 1)
!562 = !DILocation(line: 148, column: 3, scope: !552)
!563 = !DILocalVariable(name: "many", arg: 1, scope: !552, file: !3, line: 135, type: !51)
!564 = !DILocation(line: 135, column: 23, scope: !552)
!565 = !DILocation(line: 147, column: 9, scope: !552)
!566 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_descriptors__l153", linkageName: "__omp_offloading_fe00_23e078_descriptors__l153", scope: !3, file: !17, line: 153, type: !567, scopeLine: 153, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !569)
!567 = !DISubroutineType(cc: DW_CC_normal, types: !568)
!568 = !{null, !11, !376}
!569 = !{!570, !571, !572, !573, !574, !575}
!570 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !566, entity: !25, file: !3, line: 1)
!571 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !566, entity: !28, file: !3, line: 1)
!572 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !566, entity: !23, file: !3, line: 1)
!573 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !566, entity: !47, file: !3, line: 1)
!574 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !566, entity: !2, file: !3, line: 1)
!575 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !566, entity: !50, file: !3, line: 1)
!576 = !DILocation(line: 154, column: 3, scope: !566)
!577 = !DILocalVariable(name: "table", scope: !566, file: !3, line: 17, type: !11)
!578 = !DILocation(line: 17, column: 27, scope: !566)
!579 = !DILocation(line: 153, column: 9, scope: !566)
!580 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_descriptors__l159", linkageName: "__omp_offloading_fe00_23e078_descriptors__l159", scope: !3, file: !17, line: 159, type: !581, scopeLine: 159, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !583)
!581 = !DISubroutineType(cc: DW_CC_normal, types: !582)
!582 = !{null, !186, !8}
!583 = !{!584, !585, !586, !587, !588, !589}
!584 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !580, entity: !25, file: !3, line: 1)
!585 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !580, entity: !28, file: !3, line: 1)
!586 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !580, entity: !23, file: !3, line: 1)
!587 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !580, entity: !47, file: !3, line: 1)
!588 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !580, entity: !2, file: !3, line: 1)
!589 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !580, entity: !50, file: !3, line: 1)
!590 = !DILocation(line: 160, column: 3, scope: !580)
!591 = !DILocalVariable(name: "memory", arg: 2, scope: !580, file: !3, line: 136, type: !186)
!592 = !DILocation(line: 136, column: 18, scope: !580)
!593 = !DILocalVariable(name: "i", arg: 1, scope: !580, file: !3, line: 133, type: !8)
!594 = !DILocation(line: 133, column: 17, scope: !580)
!595 = !DILocation(line: 159, column: 9, scope: !580)
!596 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l170", linkageName: "__omp_offloading_fe00_23e078_kernels__l170", scope: !3, file: !17, line: 170, type: !597, scopeLine: 170, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !602)
!597 = !DISubroutineType(cc: DW_CC_normal, types: !598)
!598 = !{null, !8, !8, !8, !8, !8, !8, !8, !8, !599, !8, !8, !8, !8, !8}
!599 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !600)
!600 = !{!601, !601}
!601 = !DISubrange()
!602 = !{!603, !604, !605}
!603 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !596, entity: !28, file: !3, line: 1)
!604 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !596, entity: !25, file: !3, line: 1)
!605 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !596, entity: !23, file: !3, line: 1)
!606 = !DILocation(line: 167, column: 30, scope: !596)
!607 = !DILocalVariable(name: "total", arg: 3, scope: !596, file: !3, line: 167, type: !8)
!608 = !DILocation(line: 167, column: 23, scope: !596)
!609 = !DILocalVariable(name: "._QFkernelsEsquare1", scope: !596, file: !3, type: !189, flags: DIFlagArtificial)
!610 = !DILocalVariable(name: "._QFkernelsEsquare2", scope: !596, file: !3, type: !189, flags: DIFlagArtificial)
!611 = !DILocalVariable(name: "square", arg: 4, scope: !596, file: !3, line: 167, type: !612)
!612 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !613)
!613 = !{!614, !615}
!614 = !DISubrange(count: !609)
!615 = !DISubrange(count: !610)
!616 = !DILocalVariable(name: "j", arg: 5, scope: !596, file: !3, line: 167, type: !8)
!617 = !DILocation(line: 167, column: 20, scope: !596)
!618 = !DILocalVariable(name: "n", arg: 6, scope: !596, file: !3, line: 167, type: !8)
!619 = !DILocation(line: 167, column: 14, scope: !596)
!620 = !DILocalVariable(name: "i", arg: 7, scope: !596, file: !3, line: 167, type: !8)
!621 = !DILocation(line: 167, column: 17, scope: !596)
!622 = !DILocation(line: 170, column: 9, scope: !596)
!623 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l170..omp_par.3", linkageName: "__omp_offloading_fe00_23e078_kernels__l170..omp_par.3", scope: null, file: !17, type: !292, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !293)
!624 = !DILocation(line: 170, column: 9, scope: !623)
!625 = !DILocalVariable(name: "._QFkernelsEsquare1", scope: !623, file: !3, type: !189)
!626 = !DILocation(line: 167, column: 30, scope: !623)
!627 = !DILocalVariable(name: "._QFkernelsEsquare2", scope: !623, file: !3, type: !189)
!628 = !DILocalVariable(name: "total", scope: !623, file: !3, line: 167, type: !8)
!629 = !DILocation(line: 167, column: 23, scope: !623)
!630 = !DILocalVariable(name: "square", scope: !623, file: !3, line: 167, type: !612)
!631 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l170..omp_par", linkageName: "__omp_offloading_fe00_23e078_kernels__l170..omp_par", scope: null, file: !17, type: !292, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !293)
!632 = !{i64 8}
!633 = !DILocalVariable(name: "total", scope: !631, file: !3, line: 167, type: !8)
!634 = !DILocation(line: 167, column: 23, scope: !631)
!635 = !DILocalVariable(name: "square", scope: !631, file: !3, line: 167, type: !612)
!636 = !DILocation(line: 167, column: 30, scope: !631)
!637 = !DILocation(line: 170, column: 9, scope: !631)
!638 = !DILocalVariable(name: "j", scope: !631, file: !3, line: 167, type: !8)
!639 = !DILocation(line: 167, column: 20, scope: !631)
!640 = !DILocalVariable(name: "i", scope: !631, file: !3, line: 167, type: !8)
!641 = !DILocation(line: 167, column: 17, scope: !631)
!642 = !DILocation(line: 173, column: 7, scope: !631)
!643 = !DILocation(line: 173, column: 29, scope: !631)
!644 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l177", linkageName: "__omp_offloading_fe00_23e078_kernels__l177", scope: !3, file: !17, line: 177, type: !645, scopeLine: 177, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !649)
!645 = !DISubroutineType(cc: DW_CC_normal, types: !646)
!646 = !{null, !8, !8, !8, !647, !599, !8, !8, !8, !8, !8, !8, !8}
!647 = !DICompositeType(tag: DW_TAG_array_type, baseType: !269, elements: !648)
!648 = !{!601}
!649 = !{!650, !651, !652}
!650 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !644, entity: !28, file: !3, line: 1)
!651 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !644, entity: !25, file: !3, line: 1)
!652 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !644, entity: !23, file: !3, line: 1)
!653 = !DILocation(line: 168, column: 14, scope: !644)
!654 = !DILocation(line: 167, column: 30, scope: !644)
!655 = !DILocalVariable(name: "._QFkernelsErow1", scope: !644, file: !3, type: !189, flags: DIFlagArtificial)
!656 = !DILocalVariable(name: "row", arg: 2, scope: !644, file: !3, line: 168, type: !657)
!657 = !DICompositeType(tag: DW_TAG_array_type, baseType: !269, elements: !658)
!658 = !{!659}
!659 = !DISubrange(count: !655)
!660 = !DILocalVariable(name: "._QFkernelsEsquare1", scope: !644, file: !3, type: !189, flags: DIFlagArtificial)
!661 = !DILocalVariable(name: "._QFkernelsEsquare2", scope: !644, file: !3, type: !189, flags: DIFlagArtificial)
!662 = !DILocalVariable(name: "square", arg: 3, scope: !644, file: !3, line: 167, type: !663)
!663 = !DICompositeType(tag: DW_TAG_array_type, baseType: !8, elements: !664)
!664 = !{!665, !666}
!665 = !DISubrange(count: !660)
!666 = !DISubrange(count: !661)
!667 = !DILocalVariable(name: "total", arg: 4, scope: !644, file: !3, line: 167, type: !8)
!668 = !DILocation(line: 167, column: 23, scope: !644)
!669 = !DILocalVariable(name: "j", arg: 5, scope: !644, file: !3, line: 167, type: !8)
!670 = !DILocation(line: 167, column: 20, scope: !644)
!671 = !DILocalVariable(name: "n", arg: 6, scope: !644, file: !3, line: 167, type: !8)
!672 = !DILocation(line: 167, column: 14, scope: !644)
!673 = !DILocalVariable(name: "i", arg: 7, scope: !644, file: !3, line: 167, type: !8)
!674 = !DILocation(line: 167, column: 17, scope: !644)
!675 = !DILocation(line: 177, column: 9, scope: !644)
!676 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l177..omp_par.4", linkageName: "__omp_offloading_fe00_23e078_kernels__l177..omp_par.4", scope: null, file: !17, type: !292, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !293)
!677 = !DILocalVariable(name: "._QFkernelsEsquare1", scope: !676, file: !3, type: !189)
!678 = !DILocation(line: 167, column: 30, scope: !676)
!679 = !DILocalVariable(name: "._QFkernelsEsquare2", scope: !676, file: !3, type: !189)
!680 = !DILocalVariable(name: "n", scope: !676, file: !3, line: 167, type: !8)
!681 = !DILocation(line: 167, column: 14, scope: !676)
!682 = !DILocalVariable(name: "square", scope: !676, file: !3, line: 167, type: !663)
!683 = !DILocalVariable(name: "._QFkernelsErow1", scope: !676, file: !3, type: !189)
!684 = !DILocation(line: 168, column: 14, scope: !676)
!685 = !DILocalVariable(name: "row", scope: !676, file: !3, line: 168, type: !657)
!686 = !DILocation(line: 177, column: 9, scope: !676)
!687 = !DILocalVariable(name: "total", scope: !676, file: !3, line: 167, type: !8)
!688 = !DILocation(line: 167, column: 23, scope: !676)
!689 = !DILocalVariable(name: "j", scope: !676, file: !3, line: 167, type: !8)
!690 = !DILocation(line: 167, column: 20, scope: !676)
!691 = !DILocation(line: 179, column: 5, scope: !676)
!692 = !DILocation(line: 180, column: 11, scope: !676)
!693 = !DILocation(line: 184, column: 5, scope: !676)
!694 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l177..omp_par", linkageName: "__omp_offloading_fe00_23e078_kernels__l177..omp_par", scope: null, file: !17, type: !292, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !293)
!695 = !DILocalVariable(name: "n", scope: !694, file: !3, line: 167, type: !8)
!696 = !DILocation(line: 167, column: 14, scope: !694)
!697 = !DILocalVariable(name: "total", scope: !694, file: !3, line: 167, type: !8)
!698 = !DILocation(line: 167, column: 23, scope: !694)
!699 = !DILocalVariable(name: "j", scope: !694, file: !3, line: 167, type: !8)
!700 = !DILocation(line: 167, column: 20, scope: !694)
!701 = !DILocalVariable(name: "square", scope: !694, file: !3, line: 167, type: !663)
!702 = !DILocation(line: 167, column: 30, scope: !694)
!703 = !DILocation(line: 179, column: 5, scope: !694)
!704 = !DILocation(line: 180, column: 11, scope: !694)
!705 = !DILocation(line: 170, column: 9, scope: !694)
!706 = !DILocalVariable(name: "i", scope: !694, file: !3, line: 167, type: !8)
!707 = !DILocation(line: 167, column: 17, scope: !694)
!708 = !DILocation(line: 182, column: 7, scope: !694)
!709 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l188", linkageName: "__omp_offloading_fe00_23e078_kernels__l188", scope: !3, file: !17, line: 188, type: !710, scopeLine: 188, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !712)
!710 = !DISubroutineType(cc: DW_CC_normal, types: !711)
!711 = !{null, !8, !8, !8}
!712 = !{!713, !714, !715}
!713 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !709, entity: !28, file: !3, line: 1)
!714 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !709, entity: !25, file: !3, line: 1)
!715 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !709, entity: !23, file: !3, line: 1)
!716 = !DILocalVariable(name: "total", arg: 1, scope: !709, file: !3, line: 167, type: !8)
!717 = !DILocation(line: 167, column: 23, scope: !709)
!718 = !DILocalVariable(name: "i", arg: 2, scope: !709, file: !3, line: 167, type: !8)
!719 = !DILocation(line: 167, column: 17, scope: !709)
!720 = !DILocalVariable(name: "n", arg: 3, scope: !709, file: !3, line: 167, type: !8)
!721 = !DILocation(line: 167, column: 14, scope: !709)
!722 = !DILocation(line: 188, column: 9, scope: !709)
!723 = !DILocation(line: 187, column: 3, scope: !709)
!724 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l188..omp_par", linkageName: "__omp_offloading_fe00_23e078_kernels__l188..omp_par", scope: null, file: !17, type: !292, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !293)
!725 = !DILocalVariable(name: "n", scope: !724, file: !3, line: 167, type: !8)
!726 = !DILocation(line: 167, column: 14, scope: !724)
!727 = !DILocalVariable(name: "total", scope: !724, file: !3, line: 167, type: !8)
!728 = !DILocation(line: 167, column: 23, scope: !724)
!729 = !DILocation(line: 187, column: 3, scope: !724)
!730 = !DILocation(line: 188, column: 9, scope: !724)
!731 = !DILocalVariable(name: "i", scope: !724, file: !3, line: 167, type: !8)
!732 = !DILocation(line: 167, column: 17, scope: !724)
!733 = !DILocation(line: 189, column: 3, scope: !724)
!734 = !DILocation(line: 191, column: 5, scope: !724)
!735 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l196", linkageName: "__omp_offloading_fe00_23e078_kernels__l196", scope: !3, file: !17, line: 196, type: !736, scopeLine: 196, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !738)
!736 = !DISubroutineType(cc: DW_CC_normal, types: !737)
!737 = !{null, !264}
!738 = !{!739, !740, !741}
!739 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !735, entity: !28, file: !3, line: 1)
!740 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !735, entity: !25, file: !3, line: 1)
!741 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !735, entity: !23, file: !3, line: 1)
!742 = !DILocalVariable(name: "step", arg: 1, scope: !735, file: !3, line: 167, type: !264)
!743 = !DILocation(line: 167, column: 44, scope: !735)
!744 = !DILocation(line: 197, column: 3, scope: !735)
!745 = !DILocation(line: 196, column: 9, scope: !735)
!746 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l199", linkageName: "__omp_offloading_fe00_23e078_kernels__l199", scope: !3, file: !17, line: 199, type: !747, scopeLine: 199, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !749)
!747 = !DISubroutineType(cc: DW_CC_normal, types: !748)
!748 = !{null, !264, !8}
!749 = !{!750, !751, !752}
!750 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !746, entity: !28, file: !3, line: 1)
!751 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !746, entity: !25, file: !3, line: 1)
!752 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !746, entity: !23, file: !3, line: 1)
!753 = !DILocalVariable(name: "step", arg: 1, scope: !746, file: !3, line: 167, type: !264)
!754 = !DILocation(line: 167, column: 44, scope: !746)
!755 = !DILocalVariable(name: "n", arg: 2, scope: !746, file: !3, line: 167, type: !8)
!756 = !DILocation(line: 167, column: 14, scope: !746)
!757 = !DILocation(line: 200, column: 3, scope: !746)
!758 = !DILocation(line: 199, column: 9, scope: !746)
!759 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l202", linkageName: "__omp_offloading_fe00_23e078_kernels__l202", scope: !3, file: !17, line: 202, type: !736, scopeLine: 202, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !760)
!760 = !{!761, !762, !763}
!761 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !759, entity: !28, file: !3, line: 1)
!762 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !759, entity: !25, file: !3, line: 1)
!763 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !759, entity: !23, file: !3, line: 1)
!764 = !DILocalVariable(name: "step", arg: 1, scope: !759, file: !3, line: 167, type: !264)
!765 = !DILocation(line: 167, column: 44, scope: !759)
!766 = !DILocation(line: 203, column: 3, scope: !759)
!767 = !DILocation(line: 202, column: 9, scope: !759)
!768 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l206", linkageName: "__omp_offloading_fe00_23e078_kernels__l206", scope: !3, file: !17, line: 206, type: !239, scopeLine: 206, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !4, retainedNodes: !769)
!769 = !{!770, !771, !772}
!770 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !768, entity: !28, file: !3, line: 1)
!771 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !768, entity: !25, file: !3, line: 1)
!772 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !768, entity: !23, file: !3, line: 1)
!773 = !DILocalVariable(name: "limit", arg: 1, scope: !768, file: !3, line: 167, type: !8)
!774 = !DILocation(line: 167, column: 53, scope: !768)
!775 = !DILocation(line: 207, column: 9, scope: !768)
!776 = !DILocation(line: 208, column: 3, scope: !768)
!777 = !DILocation(line: 206, column: 9, scope: !768)
!778 = distinct !DISubprogram(name: "__omp_offloading_fe00_23e078_kernels__l206..omp_par", linkageName: "__omp_offloading_fe00_23e078_kernels__l206..omp_par", scope: null, file: !17, type: !292, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !4, retainedNodes: !293)
!779 = !DILocalVariable(name: "limit", scope: !778, file: !3, line: 167, type: !8)
!780 = !DILocation(line: 167, column: 53, scope: !778)
!781 = !DILocation(line: 208, column: 3, scope: !778)
!782 = !DILocation(line: 207, column: 9, scope: !778)
!783 = !{!784}
!784 = !{i64 2, i64 -1, i64 -1, i1 true}
