; ModuleID = 'FIRModule'
source_filename = "FIRModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.kmp_dep_info = type { i64, i64, i8 }
%struct.kmp_task_ompbuilder_t = type { ptr, ptr, i32, ptr, ptr }

$_QQclX28326129 = comdat any

$_QQclX4641494C454420 = comdat any

$_QQclX2869302C206129 = comdat any

$_QQclX20706173736564 = comdat any

$_QQclX7461736B77616974 = comdat any

$_QQclX616263 = comdat any

$_QQclX7461736B67726F757020616E6420666972737470726976617465 = comdat any

$_QQclX646570656E6420616E64206966 = comdat any

$_QQclX66696E616C = comdat any

$_QQclX646574616368 = comdat any

$_QQclX5d458e8ae3757dd69f82becc233bea9e = comdat any

$_QQclX677261696E73697A65 = comdat any

$_QQclX6E756D5F7461736B73 = comdat any

$_QQclX7461736B6C6F6F70 = comdat any

$_QQclX63616E63656C20706172616C6C656C = comdat any

$_QQclX63616E63656C20646F = comdat any

$_QQclX63616E63656C2073656374696F6E7320616E64207461736B67726F7570 = comdat any

@_QMchecksEpassed = global i32 0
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
@_QQclX7461736B77616974 = linkonce constant [8 x i8] c"taskwait", comdat
@_QQroX2xi4X0 = internal constant [2 x i32] zeroinitializer
@_QQclX616263 = linkonce constant [3 x i8] c"abc", comdat
@_QQclX7461736B67726F757020616E6420666972737470726976617465 = linkonce constant [26 x i8] c"taskgroup and firstprivate", comdat
@_QQroX20xi4X1 = internal constant [20 x i32] [i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31, i32 33, i32 35, i32 37, i32 39, i32 41, i32 43]
@_QQclX646570656E6420616E64206966 = linkonce constant [13 x i8] c"depend and if", comdat
@_QQroX2xi4X2 = internal constant [2 x i32] [i32 1, i32 26]
@_QQclX66696E616C = linkonce constant [5 x i8] c"final", comdat
@_QQclX646574616368 = linkonce constant [6 x i8] c"detach", comdat
@_QQclX5d458e8ae3757dd69f82becc233bea9e = linkonce constant [46 x i8] c"/tmp/w/openmp/tests/openmp/programs/tasks.f90\00", comdat
@_QQroX2xi4X3 = internal constant [2 x i32] [i32 1, i32 2]
@_QQclX677261696E73697A65 = linkonce constant [9 x i8] c"grainsize", comdat
@_QQclX6E756D5F7461736B73 = linkonce constant [9 x i8] c"num_tasks", comdat
@_QQclX7461736B6C6F6F70 = linkonce constant [8 x i8] c"taskloop", comdat
@_QQclX63616E63656C20706172616C6C656C = linkonce constant [15 x i8] c"cancel parallel", comdat
@_QQclX63616E63656C20646F = linkonce constant [9 x i8] c"cancel do", comdat
@_QQclX63616E63656C2073656374696F6E7320616E64207461736B67726F7570 = linkonce constant [29 x i8] c"cancel sections and taskgroup", comdat
@0 = private unnamed_addr constant [28 x i8] c";FIRModule;fibonacci;9;11;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 27, ptr @0 }, align 8
@2 = private unnamed_addr constant [29 x i8] c";FIRModule;fibonacci;12;11;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 28, ptr @2 }, align 8
@4 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @4 }, align 8
@6 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;29;9;;\00", align 1
@7 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @6 }, align 8
@8 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;30;9;;\00", align 1
@9 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @8 }, align 8
@10 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;33;9;;\00", align 1
@11 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @10 }, align 8
@12 = private unnamed_addr constant [27 x i8] c";FIRModule;clauses;36;11;;\00", align 1
@13 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 26, ptr @12 }, align 8
@14 = private unnamed_addr constant [27 x i8] c";FIRModule;clauses;37;11;;\00", align 1
@15 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 26, ptr @14 }, align 8
@16 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;46;9;;\00", align 1
@17 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @16 }, align 8
@18 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;50;9;;\00", align 1
@19 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @18 }, align 8
@20 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;54;9;;\00", align 1
@21 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @20 }, align 8
@22 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;64;9;;\00", align 1
@23 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @22 }, align 8
@24 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;67;9;;\00", align 1
@25 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @24 }, align 8
@26 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;71;9;;\00", align 1
@27 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @26 }, align 8
@28 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;74;9;;\00", align 1
@29 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @28 }, align 8
@30 = private unnamed_addr constant [27 x i8] c";FIRModule;clauses;58;11;;\00", align 1
@31 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 26, ptr @30 }, align 8
@32 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 25, ptr @8 }, align 8
@33 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;81;9;;\00", align 1
@34 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @33 }, align 8
@35 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;82;9;;\00", align 1
@36 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @35 }, align 8
@37 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;84;9;;\00", align 1
@38 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @37 }, align 8
@39 = private unnamed_addr constant [26 x i8] c";FIRModule;clauses;86;9;;\00", align 1
@40 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 25, ptr @39 }, align 8
@41 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 25, ptr @35 }, align 8
@42 = private unnamed_addr constant [29 x i8] c";FIRModule;taskloops;104;9;;\00", align 1
@43 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 28, ptr @42 }, align 8
@44 = private unnamed_addr constant [29 x i8] c";FIRModule;taskloops;105;9;;\00", align 1
@45 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 28, ptr @44 }, align 8
@46 = private unnamed_addr constant [29 x i8] c";FIRModule;taskloops;106;9;;\00", align 1
@47 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 28, ptr @46 }, align 8
@48 = private unnamed_addr constant [29 x i8] c";FIRModule;taskloops;112;9;;\00", align 1
@49 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 28, ptr @48 }, align 8
@50 = private unnamed_addr constant [29 x i8] c";FIRModule;taskloops;117;9;;\00", align 1
@51 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 28, ptr @50 }, align 8
@52 = private unnamed_addr constant [29 x i8] c";FIRModule;taskloops;122;9;;\00", align 1
@53 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 28, ptr @52 }, align 8
@54 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 28, ptr @44 }, align 8
@55 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;137;9;;\00", align 1
@56 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @55 }, align 8
@57 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;138;9;;\00", align 1
@58 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @57 }, align 8
@59 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 32, ptr @57 }, align 8
@60 = private unnamed_addr constant %struct.ident_t { i32 0, i32 34, i32 0, i32 22, ptr @4 }, align 8
@61 = private unnamed_addr constant [34 x i8] c";FIRModule;cancellations;144;11;;\00", align 1
@62 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 33, ptr @61 }, align 8
@63 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;146;9;;\00", align 1
@64 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @63 }, align 8
@65 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;147;9;;\00", align 1
@66 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @65 }, align 8
@67 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 32, ptr @65 }, align 8
@.gomp_critical_user_.reduction.var = common global [8 x i32] zeroinitializer, align 8
@68 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @4 }, align 8
@69 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;154;9;;\00", align 1
@70 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @69 }, align 8
@71 = private unnamed_addr constant [34 x i8] c";FIRModule;cancellations;157;11;;\00", align 1
@72 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 33, ptr @71 }, align 8
@73 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 33, ptr @71 }, align 8
@74 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;161;9;;\00", align 1
@75 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @74 }, align 8
@76 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;162;9;;\00", align 1
@77 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @76 }, align 8
@78 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 32, ptr @76 }, align 8
@79 = private unnamed_addr constant [34 x i8] c";FIRModule;cancellations;177;11;;\00", align 1
@80 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 33, ptr @79 }, align 8
@81 = private unnamed_addr constant [34 x i8] c";FIRModule;cancellations;166;13;;\00", align 1
@82 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 33, ptr @81 }, align 8
@83 = private unnamed_addr constant [34 x i8] c";FIRModule;cancellations;168;15;;\00", align 1
@84 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 33, ptr @83 }, align 8
@85 = private unnamed_addr constant [34 x i8] c";FIRModule;cancellations;164;11;;\00", align 1
@86 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 33, ptr @85 }, align 8
@87 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 33, ptr @85 }, align 8
@88 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;183;9;;\00", align 1
@89 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @88 }, align 8
@90 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;185;9;;\00", align 1
@91 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @90 }, align 8
@92 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;188;9;;\00", align 1
@93 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @92 }, align 8
@94 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;182;3;;\00", align 1
@95 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @94 }, align 8
@96 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 32, ptr @94 }, align 8
@97 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;192;9;;\00", align 1
@98 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @97 }, align 8
@99 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;193;9;;\00", align 1
@100 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @99 }, align 8
@101 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;194;9;;\00", align 1
@102 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @101 }, align 8
@103 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;195;9;;\00", align 1
@104 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @103 }, align 8
@105 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;198;9;;\00", align 1
@106 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @105 }, align 8
@107 = private unnamed_addr constant [33 x i8] c";FIRModule;cancellations;199;9;;\00", align 1
@108 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 32, ptr @107 }, align 8
@109 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 32, ptr @97 }, align 8

declare void @free(ptr)

declare noalias ptr @malloc(i64)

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

define i32 @_QMrecursionPfibonacci(ptr noalias %0) !dbg !5 {
  %structArg17 = alloca { ptr, ptr }, align 8
  %structArg = alloca { ptr, ptr }, align 8
  %2 = alloca i32, i64 1, align 4, !dbg !11
  %3 = alloca i32, i64 1, align 4, !dbg !12
  %4 = alloca i32, i64 1, align 4, !dbg !13
    #dbg_declare(ptr %4, !14, !DIExpression(), !13)
    #dbg_declare(ptr %3, !15, !DIExpression(), !12)
    #dbg_declare(ptr %2, !16, !DIExpression(), !11)
    #dbg_declare(ptr %0, !17, !DIExpression(), !18)
  %5 = load i32, ptr %0, align 4, !dbg !19
  store i32 %5, ptr %2, align 4, !dbg !19
  %6 = load i32, ptr %0, align 4, !dbg !20
  %7 = icmp slt i32 %6, 2, !dbg !20
  br i1 %7, label %13, label %8, !dbg !20

8:                                                ; preds = %1
  %9 = load i32, ptr %0, align 4, !dbg !21
  %10 = icmp slt i32 %9, 8, !dbg !21
  br label %omp.private.init, !dbg !22

omp.private.init:                                 ; preds = %8
  %omp.task.context_ptr = tail call ptr @malloc(i64 ptrtoint (ptr getelementptr ({ i32 }, ptr null, i32 1) to i64)), !dbg !22
  %11 = getelementptr { i32 }, ptr %omp.task.context_ptr, i32 0, i32 0, !dbg !22
  br label %omp.private.copy, !dbg !22

omp.private.copy:                                 ; preds = %omp.private.init
  br label %omp.private.copy1, !dbg !22

omp.private.copy1:                                ; preds = %omp.private.copy
  %12 = load i32, ptr %0, align 4, !dbg !23
  store i32 %12, ptr %11, align 4, !dbg !23
  br label %omp.task.start, !dbg !22

13:                                               ; preds = %task.exit7, %1
  %14 = load i32, ptr %2, align 4, !dbg !24
  ret i32 %14, !dbg !24

omp.task.start:                                   ; preds = %omp.private.copy1
  br label %codeRepl, !dbg !22

codeRepl:                                         ; preds = %omp.task.start
  %gep_omp.task.context_ptr = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.task.context_ptr, ptr %gep_omp.task.context_ptr, align 8
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %4, ptr %gep_, align 8
  %omp_global_thread_num15 = call i32 @__kmpc_global_thread_num(ptr @1), !dbg !22
  %15 = select i1 %10, i32 2, i32 0, !dbg !22
  %16 = or i32 %15, 1, !dbg !22
  %17 = or i32 4, %16, !dbg !22
  %18 = call ptr @__kmpc_omp_task_alloc(ptr @1, i32 %omp_global_thread_num15, i32 %17, i64 40, i64 16, ptr @_QMrecursionPfibonacci..omp_par), !dbg !22
  %19 = load ptr, ptr %18, align 8, !dbg !22
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %19, ptr align 1 %structArg, i64 16, i1 false), !dbg !22
  %20 = call i32 @__kmpc_omp_task(ptr @1, i32 %omp_global_thread_num15, ptr %18), !dbg !22
  br label %task.exit

task.exit:                                        ; preds = %codeRepl
  %21 = load i32, ptr %0, align 4, !dbg !25
  br label %omp.private.init4, !dbg !26

omp.private.init4:                                ; preds = %task.exit
  %omp.task.context_ptr5 = tail call ptr @malloc(i64 ptrtoint (ptr getelementptr ({ i32 }, ptr null, i32 1) to i64)), !dbg !26
  %22 = getelementptr { i32 }, ptr %omp.task.context_ptr5, i32 0, i32 0, !dbg !26
  br label %omp.private.copy3, !dbg !26

omp.private.copy3:                                ; preds = %omp.private.init4
  br label %omp.private.copy6, !dbg !26

omp.private.copy6:                                ; preds = %omp.private.copy3
  %23 = load i32, ptr %0, align 4, !dbg !23
  store i32 %23, ptr %22, align 4, !dbg !23
  br label %omp.task.start2, !dbg !26

omp.task.start2:                                  ; preds = %omp.private.copy6
  br label %codeRepl16, !dbg !26

codeRepl16:                                       ; preds = %omp.task.start2
  %gep_omp.task.context_ptr5 = getelementptr { ptr, ptr }, ptr %structArg17, i32 0, i32 0
  store ptr %omp.task.context_ptr5, ptr %gep_omp.task.context_ptr5, align 8
  %gep_18 = getelementptr { ptr, ptr }, ptr %structArg17, i32 0, i32 1
  store ptr %3, ptr %gep_18, align 8
  %omp_global_thread_num19 = call i32 @__kmpc_global_thread_num(ptr @3), !dbg !26
  %24 = call ptr @__kmpc_omp_task_alloc(ptr @3, i32 %omp_global_thread_num19, i32 32, i64 40, i64 16, ptr @_QMrecursionPfibonacci..omp_par.3), !dbg !26
  %25 = load ptr, ptr %24, align 8, !dbg !26
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %25, ptr align 1 %structArg17, i64 16, i1 false), !dbg !26
  %26 = getelementptr inbounds { ptr }, ptr %24, i32 0, i32 0, !dbg !26
  %27 = getelementptr inbounds { ptr, ptr, i32, ptr, ptr }, ptr %26, i32 0, i32 4, !dbg !26
  %28 = getelementptr inbounds { ptr, ptr }, ptr %27, i32 0, i32 0, !dbg !26
  store i32 %21, ptr %28, align 4, !dbg !26
  %29 = call i32 @__kmpc_omp_task(ptr @3, i32 %omp_global_thread_num19, ptr %24), !dbg !26
  br label %task.exit7

task.exit7:                                       ; preds = %codeRepl16
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @5)
  %30 = call i32 @__kmpc_omp_taskyield(ptr @5, i32 %omp_global_thread_num, i32 0)
  %omp_global_thread_num14 = call i32 @__kmpc_global_thread_num(ptr @5)
  %31 = call i32 @__kmpc_omp_taskwait(ptr @5, i32 %omp_global_thread_num14)
  %32 = load i32, ptr %4, align 4, !dbg !27
  %33 = load i32, ptr %3, align 4, !dbg !27
  %34 = add i32 %32, %33, !dbg !27
  store i32 %34, ptr %2, align 4, !dbg !27
  br label %13, !dbg !24
}

define internal void @_QMrecursionPfibonacci..omp_par.3(i32 %global.tid.val13, ptr %0) !dbg !28 {
task.alloca9:
  %1 = load ptr, ptr %0, align 8
  %gep_omp.task.context_ptr5 = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.task.context_ptr5 = load ptr, ptr %gep_omp.task.context_ptr5, align 8, !align !31
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !33, !DIExpression(), !34)
  br label %task.body8, !dbg !35

task.body8:                                       ; preds = %task.alloca9
  %2 = getelementptr { i32 }, ptr %loadgep_omp.task.context_ptr5, i32 0, i32 0, !dbg !35
  br label %omp.task.region11, !dbg !35

omp.task.region11:                                ; preds = %task.body8
  %3 = alloca i32, i64 1, align 4, !dbg !36
    #dbg_declare(ptr %2, !37, !DIExpression(), !38)
  %4 = load i32, ptr %2, align 4, !dbg !36
  %5 = sub i32 %4, 2, !dbg !36
  store i32 %5, ptr %3, align 4, !dbg !36
  %6 = call i32 @_QMrecursionPfibonacci(ptr %3), !dbg !36
  store i32 %6, ptr %loadgep_, align 4, !dbg !36
  br label %omp.region.cont10, !dbg !35

omp.region.cont10:                                ; preds = %omp.task.region11
  tail call void @free(ptr %loadgep_omp.task.context_ptr5), !dbg !35
  br label %task.exit7.exitStub, !dbg !35

task.exit7.exitStub:                              ; preds = %omp.region.cont10
  ret void
}

define internal void @_QMrecursionPfibonacci..omp_par(i32 %global.tid.val, ptr %0) !dbg !39 {
task.alloca:
  %1 = load ptr, ptr %0, align 8
  %gep_omp.task.context_ptr = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.task.context_ptr = load ptr, ptr %gep_omp.task.context_ptr, align 8, !align !31
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !40, !DIExpression(), !41)
  br label %task.body, !dbg !42

task.body:                                        ; preds = %task.alloca
  %2 = getelementptr { i32 }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 0, !dbg !42
  br label %omp.task.region, !dbg !42

omp.task.region:                                  ; preds = %task.body
  %3 = alloca i32, i64 1, align 4, !dbg !43
    #dbg_declare(ptr %2, !44, !DIExpression(), !45)
  %4 = load i32, ptr %2, align 4, !dbg !43
  %5 = sub i32 %4, 1, !dbg !43
  store i32 %5, ptr %3, align 4, !dbg !43
  %6 = call i32 @_QMrecursionPfibonacci(ptr %3), !dbg !43
  store i32 %6, ptr %loadgep_, align 4, !dbg !43
  br label %omp.region.cont, !dbg !42

omp.region.cont:                                  ; preds = %omp.task.region
  tail call void @free(ptr %loadgep_omp.task.context_ptr), !dbg !42
  br label %task.exit.exitStub, !dbg !42

task.exit.exitStub:                               ; preds = %omp.region.cont
  ret void
}

define void @clauses_(ptr noalias %0) !dbg !46 {
  %structArg265 = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !57
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !57
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !57
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !57
  %6 = alloca i32, i64 1, align 4, !dbg !58
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !59
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, i64 1, align 8, !dbg !59
  %9 = alloca [2 x i32], i64 1, align 4, !dbg !60
  %10 = alloca i32, i64 1, align 4, !dbg !61
  %11 = alloca [2 x i32], i64 1, align 4, !dbg !62
  %12 = alloca i32, i64 1, align 4, !dbg !63
  %13 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !64
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !64
  %15 = alloca i64, i64 1, align 8, !dbg !65
  %16 = alloca [20 x i32], i64 1, align 4, !dbg !66
    #dbg_declare(ptr %16, !67, !DIExpression(), !66)
    #dbg_declare(ptr %15, !71, !DIExpression(), !65)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %13, align 8, !dbg !64
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %13, i32 48, i1 false), !dbg !64
    #dbg_declare(ptr %14, !73, !DIExpression(), !64)
    #dbg_declare(ptr %12, !77, !DIExpression(), !63)
    #dbg_declare(ptr %11, !78, !DIExpression(), !62)
    #dbg_declare(ptr %10, !82, !DIExpression(), !61)
    #dbg_declare(ptr %9, !83, !DIExpression(), !60)
  store { ptr, i64, i32, i8, i8, i8, i8 } { ptr null, i64 0, i32 20240719, i8 0, i8 40, i8 2, i8 0 }, ptr %7, align 8, !dbg !59
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr %7, i32 24, i1 false), !dbg !59
    #dbg_declare(ptr %8, !85, !DIExpression(), !59)
    #dbg_declare(ptr %6, !87, !DIExpression(), !58)
    #dbg_declare(ptr %0, !88, !DIExpression(), !57)
  %.dep.arr.addr = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !89
  %.dep.arr.addr221 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !89
  %.dep.arr.addr226 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !89
  %.dep.arr.addr231 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !89
  %.dep.arr.addr237 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !89
  %.dep.arr.addr250 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !89
  %.dep.arr.addr258 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !89
  %.dep.arr.addr264 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !89
  br label %entry, !dbg !89

entry:                                            ; preds = %1
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @7), !dbg !89
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %14, ptr %gep_, align 8
  %gep_251 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %8, ptr %gep_251, align 8
  %gep_252 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %6, ptr %gep_252, align 8
  %gep_.dep.arr.addr = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %.dep.arr.addr, ptr %gep_.dep.arr.addr, align 8
  %gep_253 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %9, ptr %gep_253, align 8
  %gep_.dep.arr.addr221 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 5
  store ptr %.dep.arr.addr221, ptr %gep_.dep.arr.addr221, align 8
  %gep_.dep.arr.addr226 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 6
  store ptr %.dep.arr.addr226, ptr %gep_.dep.arr.addr226, align 8
  %gep_.dep.arr.addr231 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 7
  store ptr %.dep.arr.addr231, ptr %gep_.dep.arr.addr231, align 8
  %gep_254 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 8
  store ptr %0, ptr %gep_254, align 8
  %gep_.dep.arr.addr237 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 9
  store ptr %.dep.arr.addr237, ptr %gep_.dep.arr.addr237, align 8
  %gep_255 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 10
  store ptr %11, ptr %gep_255, align 8
  %gep_.dep.arr.addr250 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 11
  store ptr %.dep.arr.addr250, ptr %gep_.dep.arr.addr250, align 8
  %gep_256 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 12
  store ptr %16, ptr %gep_256, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @7, i32 1, ptr @clauses_..omp_par.13, ptr %structArg), !dbg !90
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %omp_global_thread_num167 = call i32 @__kmpc_global_thread_num(ptr @34), !dbg !91
  call void @__kmpc_push_num_threads(ptr @34, i32 %omp_global_thread_num167, i32 2), !dbg !91
  br label %omp_parallel269

omp_parallel269:                                  ; preds = %omp.par.exit
  %gep_266 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg265, i32 0, i32 0
  store ptr %10, ptr %gep_266, align 8
  %gep_267 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg265, i32 0, i32 1
  store ptr %15, ptr %gep_267, align 8
  %gep_.dep.arr.addr258 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg265, i32 0, i32 2
  store ptr %.dep.arr.addr258, ptr %gep_.dep.arr.addr258, align 8
  %gep_268 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg265, i32 0, i32 3
  store ptr %6, ptr %gep_268, align 8
  %gep_.dep.arr.addr264 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg265, i32 0, i32 4
  store ptr %.dep.arr.addr264, ptr %gep_.dep.arr.addr264, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @34, i32 1, ptr @clauses_..omp_par.16, ptr %structArg265), !dbg !92
  br label %omp.par.exit173

omp.par.exit173:                                  ; preds = %omp_parallel269
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %8, i32 24, i1 false), !dbg !57
  %17 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %5, i32 0, i32 0, !dbg !57
  %18 = load ptr, ptr %17, align 8, !dbg !57
  %19 = ptrtoint ptr %18 to i64, !dbg !57
  %20 = icmp ne i64 %19, 0, !dbg !57
  br i1 %20, label %21, label %24, !dbg !57

21:                                               ; preds = %omp.par.exit173
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %8, i32 24, i1 false), !dbg !57
  %22 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %4, i32 0, i32 0, !dbg !57
  %23 = load ptr, ptr %22, align 8, !dbg !57
  call void @free(ptr %23), !dbg !57
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr %7, i32 24, i1 false), !dbg !57
  br label %24, !dbg !57

24:                                               ; preds = %21, %omp.par.exit173
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %14, i32 48, i1 false), !dbg !57
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 0, !dbg !57
  %26 = load ptr, ptr %25, align 8, !dbg !57
  %27 = ptrtoint ptr %26 to i64, !dbg !57
  %28 = icmp ne i64 %27, 0, !dbg !57
  br i1 %28, label %29, label %32, !dbg !57

29:                                               ; preds = %24
  call void @llvm.memcpy.p0.p0.i32(ptr %2, ptr %14, i32 48, i1 false), !dbg !57
  %30 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %2, i32 0, i32 0, !dbg !57
  %31 = load ptr, ptr %30, align 8, !dbg !57
  call void @free(ptr %31), !dbg !57
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %13, i32 48, i1 false), !dbg !57
  br label %32, !dbg !57

32:                                               ; preds = %29, %24
  ret void, !dbg !93
}

; Function Attrs: nounwind
define internal void @clauses_..omp_par.16(ptr noalias %tid.addr168, ptr noalias %zero.addr169, ptr %0) #0 !dbg !94 {
omp.par.entry170:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !95
  %gep_.dep.arr.addr258 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_.dep.arr.addr258 = load ptr, ptr %gep_.dep.arr.addr258, align 8, !align !95
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !32
  %gep_.dep.arr.addr264 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_.dep.arr.addr264 = load ptr, ptr %gep_.dep.arr.addr264, align 8, !align !95
  %structArg260 = alloca { ptr, ptr }, align 8
  %tid.addr.local174 = alloca i32, align 4
  %1 = load i32, ptr %tid.addr168, align 4
  store i32 %1, ptr %tid.addr.local174, align 4
  %tid175 = load i32, ptr %tid.addr.local174, align 4
    #dbg_declare(ptr %loadgep_, !96, !DIExpression(), !97)
    #dbg_declare(ptr %loadgep_2, !98, !DIExpression(), !99)
    #dbg_declare(ptr %loadgep_4, !100, !DIExpression(), !101)
  %2 = alloca [6 x i8], i64 1, align 1, !dbg !102
  %3 = alloca i32, i64 1, align 4, !dbg !102
  br label %omp.region.after_alloca178

omp.region.after_alloca178:                       ; preds = %omp.par.entry170
  br label %omp.par.region171

omp.par.region171:                                ; preds = %omp.region.after_alloca178
  br label %omp.par.region180

omp.par.region180:                                ; preds = %omp.par.region171
  %omp_global_thread_num181 = call i32 @__kmpc_global_thread_num(ptr @36), !dbg !103
  %4 = call i32 @__kmpc_single(ptr @36, i32 %omp_global_thread_num181), !dbg !103
  %5 = icmp ne i32 %4, 0
  br i1 %5, label %omp_region.body184, label %omp_region.end182

omp_region.end182:                                ; preds = %omp.par.region180, %omp_region.finalize183
  %omp_global_thread_num208 = call i32 @__kmpc_global_thread_num(ptr @36), !dbg !103
  call void @__kmpc_barrier(ptr @41, i32 %omp_global_thread_num208), !dbg !103
  br label %omp.region.cont179, !dbg !104

omp.region.cont179:                               ; preds = %omp_region.end182
  br label %omp.par.pre_finalize172

omp.par.pre_finalize172:                          ; preds = %omp.region.cont179
  br label %.fini209

.fini209:                                         ; preds = %omp.par.pre_finalize172
  br label %omp.par.exit173.exitStub, !dbg !103

omp_region.body184:                               ; preds = %omp.par.region180
  br label %omp.single.region186

omp.single.region186:                             ; preds = %omp_region.body184
  store i32 0, ptr %loadgep_, align 4, !dbg !105
  br label %omp.private.init189, !dbg !106

omp.private.init189:                              ; preds = %omp.single.region186
  br label %omp.private.copy188, !dbg !106

omp.private.copy188:                              ; preds = %omp.private.init189
  br label %omp.task.start187, !dbg !106

omp.task.start187:                                ; preds = %omp.private.copy188
  br label %codeRepl, !dbg !106

codeRepl:                                         ; preds = %omp.task.start187
  %omp_global_thread_num257 = call i32 @__kmpc_global_thread_num(ptr @38), !dbg !106
  %6 = call ptr @__kmpc_omp_task_alloc(ptr @38, i32 %omp_global_thread_num257, i32 1, i64 40, i64 0, ptr @clauses_..omp_par.14), !dbg !106
  %7 = call ptr @__kmpc_task_allow_completion_event(ptr @38, i32 %omp_global_thread_num257, ptr %6), !dbg !106
  %8 = ptrtoint ptr %7 to i64, !dbg !106
  store i64 %8, ptr %loadgep_2, align 8, !dbg !106
  %9 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr258, i64 0, i64 0, !dbg !106
  %10 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %9, i32 0, i32 0, !dbg !106
  %11 = ptrtoint ptr %loadgep_ to i64, !dbg !106
  store i64 %11, ptr %10, align 8, !dbg !106
  %12 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %9, i32 0, i32 1, !dbg !106
  store i64 8, ptr %12, align 8, !dbg !106
  %13 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %9, i32 0, i32 2, !dbg !106
  store i8 3, ptr %13, align 1, !dbg !106
  %14 = call i32 @__kmpc_omp_task_with_deps(ptr @38, i32 %omp_global_thread_num257, ptr %6, i32 1, ptr %loadgep_.dep.arr.addr258, i32 0, ptr null), !dbg !106
  br label %task.exit190

task.exit190:                                     ; preds = %codeRepl
  br label %omp.private.init199, !dbg !107

omp.private.init199:                              ; preds = %task.exit190
  br label %omp.private.copy198, !dbg !107

omp.private.copy198:                              ; preds = %omp.private.init199
  br label %omp.task.start197, !dbg !107

omp.task.start197:                                ; preds = %omp.private.copy198
  br label %codeRepl259, !dbg !107

codeRepl259:                                      ; preds = %omp.task.start197
  %gep_261 = getelementptr { ptr, ptr }, ptr %structArg260, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_261, align 8
  %gep_262 = getelementptr { ptr, ptr }, ptr %structArg260, i32 0, i32 1
  store ptr %loadgep_4, ptr %gep_262, align 8
  %omp_global_thread_num263 = call i32 @__kmpc_global_thread_num(ptr @40), !dbg !107
  %15 = call ptr @__kmpc_omp_task_alloc(ptr @40, i32 %omp_global_thread_num263, i32 1, i64 40, i64 16, ptr @clauses_..omp_par.15), !dbg !107
  %16 = load ptr, ptr %15, align 8, !dbg !107
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %16, ptr align 1 %structArg260, i64 16, i1 false), !dbg !107
  %17 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr264, i64 0, i64 0, !dbg !107
  %18 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %17, i32 0, i32 0, !dbg !107
  %19 = ptrtoint ptr %loadgep_ to i64, !dbg !107
  store i64 %19, ptr %18, align 8, !dbg !107
  %20 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %17, i32 0, i32 1, !dbg !107
  store i64 8, ptr %20, align 8, !dbg !107
  %21 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %17, i32 0, i32 2, !dbg !107
  store i8 1, ptr %21, align 1, !dbg !107
  %22 = call i32 @__kmpc_omp_task_with_deps(ptr @40, i32 %omp_global_thread_num263, ptr %15, i32 1, ptr %loadgep_.dep.arr.addr264, i32 0, ptr null), !dbg !107
  br label %task.exit200

task.exit200:                                     ; preds = %codeRepl259
  call void @_QMchecksPdawdle(), !dbg !108
  store i32 5, ptr %loadgep_, align 4, !dbg !109
  %23 = load i64, ptr %loadgep_2, align 8, !dbg !110
  call void @omp_fulfill_event(i64 %23), !dbg !110
  %omp_global_thread_num207 = call i32 @__kmpc_global_thread_num(ptr @5)
  %24 = call i32 @__kmpc_omp_taskwait(ptr @5, i32 %omp_global_thread_num207)
  %25 = load i32, ptr %loadgep_4, align 4, !dbg !102
  %26 = icmp eq i32 %25, 5, !dbg !102
  call void @llvm.memmove.p0.p0.i64(ptr %2, ptr @_QQclX646574616368, i64 6, i1 false), !dbg !102
  %27 = insertvalue { ptr, i64 } undef, ptr %2, 0, !dbg !102
  %28 = insertvalue { ptr, i64 } %27, i64 6, 1, !dbg !102
  %29 = zext i1 %26 to i32, !dbg !102
  store i32 %29, ptr %3, align 4, !dbg !102
  %30 = extractvalue { ptr, i64 } %28, 0, !dbg !102
  %31 = extractvalue { ptr, i64 } %28, 1, !dbg !102
  call void @_QMchecksPcheck(ptr %30, ptr %3, i64 %31), !dbg !102
  br label %omp.region.cont185, !dbg !103

omp.region.cont185:                               ; preds = %task.exit200
  br label %omp_region.finalize183

omp_region.finalize183:                           ; preds = %omp.region.cont185
  call void @__kmpc_end_single(ptr @36, i32 %omp_global_thread_num181), !dbg !103
  br label %omp_region.end182

omp.par.exit173.exitStub:                         ; preds = %.fini209
  ret void
}

define internal void @clauses_..omp_par.15(i32 %global.tid.val206, ptr %0) !dbg !111 {
task.alloca202:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
  %gep_1 = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !112, !DIExpression(), !113)
    #dbg_declare(ptr %loadgep_2, !114, !DIExpression(), !115)
  br label %task.body201, !dbg !116

task.body201:                                     ; preds = %task.alloca202
  br label %omp.task.region204, !dbg !116

omp.task.region204:                               ; preds = %task.body201
  %2 = load i32, ptr %loadgep_, align 4, !dbg !117
  store i32 %2, ptr %loadgep_2, align 4, !dbg !117
  br label %omp.region.cont203, !dbg !116

omp.region.cont203:                               ; preds = %omp.task.region204
  br label %task.exit200.exitStub, !dbg !116

task.exit200.exitStub:                            ; preds = %omp.region.cont203
  ret void
}

define internal void @clauses_..omp_par.14(i32 %global.tid.val196) !dbg !118 {
task.alloca192:
  br label %task.body191, !dbg !119

task.body191:                                     ; preds = %task.alloca192
  br label %omp.task.region194, !dbg !119

omp.task.region194:                               ; preds = %task.body191
  br label %omp.region.cont193, !dbg !119

omp.region.cont193:                               ; preds = %omp.task.region194
  br label %task.exit190.exitStub, !dbg !119

task.exit190.exitStub:                            ; preds = %omp.region.cont193
  ret void
}

; Function Attrs: nounwind
define internal void @clauses_..omp_par.13(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #0 !dbg !120 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !95
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !95
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !32
  %gep_.dep.arr.addr = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_.dep.arr.addr = load ptr, ptr %gep_.dep.arr.addr, align 8, !align !95
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !32
  %gep_.dep.arr.addr221 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 5
  %loadgep_.dep.arr.addr221 = load ptr, ptr %gep_.dep.arr.addr221, align 8, !align !95
  %gep_.dep.arr.addr226 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 6
  %loadgep_.dep.arr.addr226 = load ptr, ptr %gep_.dep.arr.addr226, align 8, !align !95
  %gep_.dep.arr.addr231 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 7
  %loadgep_.dep.arr.addr231 = load ptr, ptr %gep_.dep.arr.addr231, align 8, !align !95
  %gep_7 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 8
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !31
  %gep_.dep.arr.addr237 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 9
  %loadgep_.dep.arr.addr237 = load ptr, ptr %gep_.dep.arr.addr237, align 8, !align !95
  %gep_9 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 10
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !32
  %gep_.dep.arr.addr250 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 11
  %loadgep_.dep.arr.addr250 = load ptr, ptr %gep_.dep.arr.addr250, align 8, !align !95
  %gep_11 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 12
  %loadgep_12 = load ptr, ptr %gep_11, align 8, !align !32
  %structArg247 = alloca { ptr }, align 8
  %structArg243 = alloca { ptr }, align 8
  %structArg239 = alloca { ptr }, align 8
  %structArg233 = alloca { ptr, ptr }, align 8
  %structArg228 = alloca { ptr }, align 8
  %structArg223 = alloca { ptr }, align 8
  %structArg217 = alloca { ptr, ptr }, align 8
  %structArg213 = alloca { ptr }, align 8
  %structArg = alloca { ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
    #dbg_declare(ptr %loadgep_, !121, !DIExpression(), !122)
    #dbg_declare(ptr %loadgep_2, !123, !DIExpression(), !124)
    #dbg_declare(ptr %loadgep_4, !125, !DIExpression(), !126)
    #dbg_declare(ptr %loadgep_6, !127, !DIExpression(), !128)
    #dbg_declare(ptr %loadgep_8, !129, !DIExpression(), !130)
    #dbg_declare(ptr %loadgep_10, !131, !DIExpression(), !132)
    #dbg_declare(ptr %loadgep_12, !133, !DIExpression(), !134)
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !135
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !136
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !137
  %5 = alloca i32, i64 1, align 4, !dbg !137
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !138
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !139
  %8 = alloca i32, i64 1, align 4, !dbg !140
  %9 = alloca i32, i64 1, align 4, !dbg !141
  %10 = alloca i32, i64 1, align 4, !dbg !142
  %11 = alloca [8 x i8], i64 1, align 1, !dbg !142
  %12 = alloca i32, i64 1, align 4, !dbg !142
  %13 = alloca [26 x i8], i64 1, align 1, !dbg !136
  %14 = alloca i32, i64 1, align 4, !dbg !136
  %15 = alloca [13 x i8], i64 1, align 1, !dbg !135
  %16 = alloca i32, i64 1, align 4, !dbg !135
  %17 = alloca [5 x i8], i64 1, align 1, !dbg !143
  %18 = alloca i32, i64 1, align 4, !dbg !143
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.par.region1

omp.par.region1:                                  ; preds = %omp.par.region
    #dbg_declare(ptr %9, !144, !DIExpression(), !141)
    #dbg_declare(ptr %8, !144, !DIExpression(), !140)
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @9), !dbg !145
  %19 = call i32 @__kmpc_single(ptr @9, i32 %omp_global_thread_num2), !dbg !145
  %20 = icmp ne i32 %19, 0
  br i1 %20, label %omp_region.body, label %omp_region.end

omp_region.end:                                   ; preds = %omp.par.region1, %omp_region.finalize
  %omp_global_thread_num166 = call i32 @__kmpc_global_thread_num(ptr @9), !dbg !145
  call void @__kmpc_barrier(ptr @32, i32 %omp_global_thread_num166), !dbg !145
  br label %omp.region.cont, !dbg !146

omp.region.cont:                                  ; preds = %omp_region.end
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub, !dbg !145

omp_region.body:                                  ; preds = %omp.par.region1
  br label %omp.single.region

omp.single.region:                                ; preds = %omp_region.body
  store i32 15, ptr %10, align 4, !dbg !142
  %21 = call i32 @_QMrecursionPfibonacci(ptr %10), !dbg !142
  %22 = icmp eq i32 %21, 610, !dbg !142
  call void @llvm.memmove.p0.p0.i64(ptr %11, ptr @_QQclX7461736B77616974, i64 8, i1 false), !dbg !142
  %23 = insertvalue { ptr, i64 } undef, ptr %11, 0, !dbg !142
  %24 = insertvalue { ptr, i64 } %23, i64 8, 1, !dbg !142
  %25 = zext i1 %22 to i32, !dbg !142
  store i32 %25, ptr %12, align 4, !dbg !142
  %26 = extractvalue { ptr, i64 } %24, 0, !dbg !142
  %27 = extractvalue { ptr, i64 } %24, 1, !dbg !142
  call void @_QMchecksPcheck(ptr %26, ptr %12, i64 %27), !dbg !142
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xi4X0, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %7, align 8, !dbg !139
  call void @_FortranAAssign(ptr %loadgep_, ptr %7, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 32), !dbg !139
  store { ptr, i64, i32, i8, i8, i8, i8 } { ptr @_QQclX616263, i64 3, i32 20240719, i8 0, i8 40, i8 0, i8 0 }, ptr %6, align 8, !dbg !138
  call void @_FortranAAssign(ptr %loadgep_2, ptr %6, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 32), !dbg !138
  %omp_global_thread_num13 = call i32 @__kmpc_global_thread_num(ptr @11), !dbg !147
  call void @__kmpc_taskgroup(ptr @11, i32 %omp_global_thread_num13), !dbg !147
  br label %omp.taskgroup.region, !dbg !147

omp.taskgroup.region:                             ; preds = %omp.single.region
  br label %omp.taskgroup.region15, !dbg !140

omp.taskgroup.region15:                           ; preds = %task.exit, %omp.taskgroup.region
  %28 = phi i32 [ %275, %task.exit ], [ 1, %omp.taskgroup.region ], !dbg !140
  %29 = phi i64 [ %276, %task.exit ], [ 20, %omp.taskgroup.region ], !dbg !140
  %30 = icmp sgt i64 %29, 0, !dbg !140
  br i1 %30, label %omp.taskgroup.region16, label %omp.taskgroup.region17, !dbg !140

omp.taskgroup.region17:                           ; preds = %omp.taskgroup.region15
  store i32 %28, ptr %8, align 4, !dbg !148
  br label %omp.region.cont14, !dbg !147

omp.region.cont14:                                ; preds = %omp.taskgroup.region17
  br label %taskgroup.exit, !dbg !147

taskgroup.exit:                                   ; preds = %omp.region.cont14
  call void @__kmpc_end_taskgroup(ptr @11, i32 %omp_global_thread_num13), !dbg !149
  %31 = call ptr @malloc(i64 80), !dbg !136
  br label %omp.single.region4, !dbg !136

omp.single.region4:                               ; preds = %omp.single.region5, %taskgroup.exit
  %32 = phi i64 [ %182, %omp.single.region5 ], [ 1, %taskgroup.exit ], !dbg !136
  %33 = phi i64 [ %183, %omp.single.region5 ], [ 20, %taskgroup.exit ], !dbg !136
  %34 = icmp sgt i64 %33, 0, !dbg !136
  br i1 %34, label %omp.single.region5, label %omp.single.region6, !dbg !136

omp.single.region6:                               ; preds = %omp.single.region4
  %35 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 20, i64 4]] }, ptr %31, 0, !dbg !136
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %35, ptr %3, align 8, !dbg !136
  %36 = call i1 @_FortranAAll(ptr %3, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 44, i32 1), !dbg !136
  %37 = zext i1 %36 to i32, !dbg !136
  call void @free(ptr %31), !dbg !136
  call void @llvm.memmove.p0.p0.i64(ptr %13, ptr @_QQclX7461736B67726F757020616E6420666972737470726976617465, i64 26, i1 false), !dbg !136
  %38 = insertvalue { ptr, i64 } undef, ptr %13, 0, !dbg !136
  %39 = insertvalue { ptr, i64 } %38, i64 26, 1, !dbg !136
  store i32 %37, ptr %14, align 4, !dbg !136
  %40 = extractvalue { ptr, i64 } %39, 0, !dbg !136
  %41 = extractvalue { ptr, i64 } %39, 1, !dbg !136
  call void @_QMchecksPcheck(ptr %40, ptr %14, i64 %41), !dbg !136
  store i32 0, ptr %loadgep_4, align 4, !dbg !150
  br label %omp.private.init87, !dbg !151

omp.private.init87:                               ; preds = %omp.single.region6
  br label %omp.private.copy86, !dbg !151

omp.private.copy86:                               ; preds = %omp.private.init87
  br label %omp.task.start85, !dbg !151

omp.task.start85:                                 ; preds = %omp.private.copy86
  br label %codeRepl212, !dbg !151

codeRepl212:                                      ; preds = %omp.task.start85
  %gep_214 = getelementptr { ptr }, ptr %structArg213, i32 0, i32 0
  store ptr %loadgep_4, ptr %gep_214, align 8
  %omp_global_thread_num215 = call i32 @__kmpc_global_thread_num(ptr @17), !dbg !151
  %42 = call ptr @__kmpc_omp_task_alloc(ptr @17, i32 %omp_global_thread_num215, i32 1, i64 40, i64 8, ptr @clauses_..omp_par.5), !dbg !151
  %43 = load ptr, ptr %42, align 8, !dbg !151
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %43, ptr align 1 %structArg213, i64 8, i1 false), !dbg !151
  %44 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr, i64 0, i64 0, !dbg !151
  %45 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %44, i32 0, i32 0, !dbg !151
  %46 = ptrtoint ptr %loadgep_4 to i64, !dbg !151
  store i64 %46, ptr %45, align 8, !dbg !151
  %47 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %44, i32 0, i32 1, !dbg !151
  store i64 8, ptr %47, align 8, !dbg !151
  %48 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %44, i32 0, i32 2, !dbg !151
  store i8 3, ptr %48, align 1, !dbg !151
  %49 = call i32 @__kmpc_omp_task_with_deps(ptr @17, i32 %omp_global_thread_num215, ptr %42, i32 1, ptr %loadgep_.dep.arr.addr, i32 0, ptr null), !dbg !151
  br label %task.exit88

task.exit88:                                      ; preds = %codeRepl212
  br label %omp.private.init97, !dbg !152

omp.private.init97:                               ; preds = %task.exit88
  br label %omp.private.copy96, !dbg !152

omp.private.copy96:                               ; preds = %omp.private.init97
  br label %omp.task.start95, !dbg !152

omp.task.start95:                                 ; preds = %omp.private.copy96
  br label %codeRepl216, !dbg !152

codeRepl216:                                      ; preds = %omp.task.start95
  %gep_218 = getelementptr { ptr, ptr }, ptr %structArg217, i32 0, i32 0
  store ptr %loadgep_4, ptr %gep_218, align 8
  %gep_219 = getelementptr { ptr, ptr }, ptr %structArg217, i32 0, i32 1
  store ptr %loadgep_6, ptr %gep_219, align 8
  %omp_global_thread_num220 = call i32 @__kmpc_global_thread_num(ptr @19), !dbg !152
  %50 = call ptr @__kmpc_omp_task_alloc(ptr @19, i32 %omp_global_thread_num220, i32 1, i64 40, i64 16, ptr @clauses_..omp_par.6), !dbg !152
  %51 = load ptr, ptr %50, align 8, !dbg !152
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %51, ptr align 1 %structArg217, i64 16, i1 false), !dbg !152
  %52 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr221, i64 0, i64 0, !dbg !152
  %53 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %52, i32 0, i32 0, !dbg !152
  %54 = ptrtoint ptr %loadgep_4 to i64, !dbg !152
  store i64 %54, ptr %53, align 8, !dbg !152
  %55 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %52, i32 0, i32 1, !dbg !152
  store i64 8, ptr %55, align 8, !dbg !152
  %56 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %52, i32 0, i32 2, !dbg !152
  store i8 1, ptr %56, align 1, !dbg !152
  %57 = call i32 @__kmpc_omp_task_with_deps(ptr @19, i32 %omp_global_thread_num220, ptr %50, i32 1, ptr %loadgep_.dep.arr.addr221, i32 0, ptr null), !dbg !152
  br label %task.exit98

task.exit98:                                      ; preds = %codeRepl216
  br label %omp.private.init107, !dbg !153

omp.private.init107:                              ; preds = %task.exit98
  br label %omp.private.copy106, !dbg !153

omp.private.copy106:                              ; preds = %omp.private.init107
  br label %omp.task.start105, !dbg !153

omp.task.start105:                                ; preds = %omp.private.copy106
  br label %codeRepl222, !dbg !153

codeRepl222:                                      ; preds = %omp.task.start105
  %gep_224 = getelementptr { ptr }, ptr %structArg223, i32 0, i32 0
  store ptr %loadgep_4, ptr %gep_224, align 8
  %omp_global_thread_num225 = call i32 @__kmpc_global_thread_num(ptr @21), !dbg !153
  %58 = call ptr @__kmpc_omp_task_alloc(ptr @21, i32 %omp_global_thread_num225, i32 1, i64 40, i64 8, ptr @clauses_..omp_par.7), !dbg !153
  %59 = load ptr, ptr %58, align 8, !dbg !153
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %59, ptr align 1 %structArg223, i64 8, i1 false), !dbg !153
  %60 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr226, i64 0, i64 0, !dbg !153
  %61 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %60, i32 0, i32 0, !dbg !153
  %62 = ptrtoint ptr %loadgep_4 to i64, !dbg !153
  store i64 %62, ptr %61, align 8, !dbg !153
  %63 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %60, i32 0, i32 1, !dbg !153
  store i64 8, ptr %63, align 8, !dbg !153
  %64 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %60, i32 0, i32 2, !dbg !153
  store i8 3, ptr %64, align 1, !dbg !153
  %65 = call i32 @__kmpc_omp_task_with_deps(ptr @21, i32 %omp_global_thread_num225, ptr %58, i32 1, ptr %loadgep_.dep.arr.addr226, i32 0, ptr null), !dbg !153
  br label %task.exit108

task.exit108:                                     ; preds = %codeRepl222
  br label %omp.single.region7, !dbg !141

omp.single.region7:                               ; preds = %task.exit159, %task.exit108
  %66 = phi i32 [ %161, %task.exit159 ], [ 1, %task.exit108 ], !dbg !141
  %67 = phi i64 [ %162, %task.exit159 ], [ 3, %task.exit108 ], !dbg !141
  %68 = icmp sgt i64 %67, 0, !dbg !141
  br i1 %68, label %omp.single.region8, label %omp.single.region9, !dbg !141

omp.single.region9:                               ; preds = %omp.single.region7
  store i32 %66, ptr %9, align 4, !dbg !154
  br label %omp.private.init117, !dbg !155

omp.private.init117:                              ; preds = %omp.single.region9
  br label %omp.private.copy116, !dbg !155

omp.private.copy116:                              ; preds = %omp.private.init117
  br label %omp.task.start115, !dbg !155

omp.task.start115:                                ; preds = %omp.private.copy116
  br label %codeRepl227, !dbg !155

codeRepl227:                                      ; preds = %omp.task.start115
  %gep_229 = getelementptr { ptr }, ptr %structArg228, i32 0, i32 0
  store ptr %loadgep_4, ptr %gep_229, align 8
  %omp_global_thread_num230 = call i32 @__kmpc_global_thread_num(ptr @23), !dbg !155
  %69 = call ptr @__kmpc_omp_task_alloc(ptr @23, i32 %omp_global_thread_num230, i32 1, i64 40, i64 8, ptr @clauses_..omp_par.8), !dbg !155
  %70 = load ptr, ptr %69, align 8, !dbg !155
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %70, ptr align 1 %structArg228, i64 8, i1 false), !dbg !155
  %71 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr231, i64 0, i64 0, !dbg !155
  %72 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %71, i32 0, i32 0, !dbg !155
  %73 = ptrtoint ptr %loadgep_4 to i64, !dbg !155
  store i64 %73, ptr %72, align 8, !dbg !155
  %74 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %71, i32 0, i32 1, !dbg !155
  store i64 8, ptr %74, align 8, !dbg !155
  %75 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %71, i32 0, i32 2, !dbg !155
  store i8 8, ptr %75, align 1, !dbg !155
  %76 = call i32 @__kmpc_omp_task_with_deps(ptr @23, i32 %omp_global_thread_num230, ptr %69, i32 1, ptr %loadgep_.dep.arr.addr231, i32 0, ptr null), !dbg !155
  br label %task.exit118

task.exit118:                                     ; preds = %codeRepl227
  %77 = load i32, ptr %loadgep_8, align 4, !dbg !156
  %78 = icmp ne i32 %77, 0, !dbg !156
  %79 = xor i1 %78, true, !dbg !156
  br label %omp.private.init127, !dbg !157

omp.private.init127:                              ; preds = %task.exit118
  br label %omp.private.copy126, !dbg !157

omp.private.copy126:                              ; preds = %omp.private.init127
  br label %omp.task.start125, !dbg !157

omp.task.start125:                                ; preds = %omp.private.copy126
  br label %codeRepl232, !dbg !157

codeRepl232:                                      ; preds = %omp.task.start125
  %gep_234 = getelementptr { ptr, ptr }, ptr %structArg233, i32 0, i32 0
  store ptr %loadgep_4, ptr %gep_234, align 8
  %gep_235 = getelementptr { ptr, ptr }, ptr %structArg233, i32 0, i32 1
  store ptr %loadgep_6, ptr %gep_235, align 8
  %omp_global_thread_num236 = call i32 @__kmpc_global_thread_num(ptr @25), !dbg !157
  %80 = call ptr @__kmpc_omp_task_alloc(ptr @25, i32 %omp_global_thread_num236, i32 1, i64 40, i64 16, ptr @clauses_..omp_par.9), !dbg !157
  %81 = load ptr, ptr %80, align 8, !dbg !157
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %81, ptr align 1 %structArg233, i64 16, i1 false), !dbg !157
  %82 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr237, i64 0, i64 0, !dbg !157
  %83 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %82, i32 0, i32 0, !dbg !157
  %84 = ptrtoint ptr %loadgep_4 to i64, !dbg !157
  store i64 %84, ptr %83, align 8, !dbg !157
  %85 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %82, i32 0, i32 1, !dbg !157
  store i64 8, ptr %85, align 8, !dbg !157
  %86 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %82, i32 0, i32 2, !dbg !157
  store i8 1, ptr %86, align 1, !dbg !157
  br i1 %79, label %150, label %87, !dbg !157

87:                                               ; preds = %codeRepl232
  call void @__kmpc_omp_wait_deps(ptr @25, i32 %omp_global_thread_num236, i32 1, ptr %loadgep_.dep.arr.addr237, i32 0, ptr null), !dbg !157
  call void @__kmpc_omp_task_begin_if0(ptr @25, i32 %omp_global_thread_num236, ptr %80), !dbg !157
  call void @clauses_..omp_par.9(i32 %omp_global_thread_num236, ptr %80), !dbg !157
  call void @__kmpc_omp_task_complete_if0(ptr @25, i32 %omp_global_thread_num236, ptr %80), !dbg !157
  br label %88, !dbg !157

88:                                               ; preds = %87, %150
  br label %if.end, !dbg !157

if.end:                                           ; preds = %88
  br label %task.exit128

task.exit128:                                     ; preds = %if.end
  %89 = call ptr @malloc(i64 8), !dbg !135
  br label %omp.single.region10, !dbg !135

omp.single.region10:                              ; preds = %omp.single.region11, %task.exit128
  %90 = phi i64 [ %148, %omp.single.region11 ], [ 1, %task.exit128 ], !dbg !135
  %91 = phi i64 [ %149, %omp.single.region11 ], [ 2, %task.exit128 ], !dbg !135
  %92 = icmp sgt i64 %91, 0, !dbg !135
  br i1 %92, label %omp.single.region11, label %omp.single.region12, !dbg !135

omp.single.region12:                              ; preds = %omp.single.region10
  %93 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %89, 0, !dbg !135
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %93, ptr %2, align 8, !dbg !135
  %94 = call i1 @_FortranAAll(ptr %2, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 70, i32 1), !dbg !135
  %95 = zext i1 %94 to i32, !dbg !135
  call void @free(ptr %89), !dbg !135
  call void @llvm.memmove.p0.p0.i64(ptr %15, ptr @_QQclX646570656E6420616E64206966, i64 13, i1 false), !dbg !135
  %96 = insertvalue { ptr, i64 } undef, ptr %15, 0, !dbg !135
  %97 = insertvalue { ptr, i64 } %96, i64 13, 1, !dbg !135
  store i32 %95, ptr %16, align 4, !dbg !135
  %98 = extractvalue { ptr, i64 } %97, 0, !dbg !135
  %99 = extractvalue { ptr, i64 } %97, 1, !dbg !135
  call void @_QMchecksPcheck(ptr %98, ptr %16, i64 %99), !dbg !135
  %100 = load i32, ptr %loadgep_8, align 4, !dbg !135
  %101 = icmp ne i32 %100, 0, !dbg !158
  br label %omp.private.init137, !dbg !159

omp.private.init137:                              ; preds = %omp.single.region12
  br label %omp.private.copy136, !dbg !159

omp.private.copy136:                              ; preds = %omp.private.init137
  br label %omp.task.start135, !dbg !159

omp.task.start135:                                ; preds = %omp.private.copy136
  br label %codeRepl238, !dbg !159

codeRepl238:                                      ; preds = %omp.task.start135
  %gep_240 = getelementptr { ptr }, ptr %structArg239, i32 0, i32 0
  store ptr %loadgep_10, ptr %gep_240, align 8
  %omp_global_thread_num241 = call i32 @__kmpc_global_thread_num(ptr @27), !dbg !159
  %102 = select i1 %101, i32 2, i32 0, !dbg !159
  %103 = or i32 %102, 1, !dbg !159
  %104 = call ptr @__kmpc_omp_task_alloc(ptr @27, i32 %omp_global_thread_num241, i32 %103, i64 40, i64 8, ptr @clauses_..omp_par.10), !dbg !159
  %105 = load ptr, ptr %104, align 8, !dbg !159
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %105, ptr align 1 %structArg239, i64 8, i1 false), !dbg !159
  %106 = call i32 @__kmpc_omp_task(ptr @27, i32 %omp_global_thread_num241, ptr %104), !dbg !159
  br label %task.exit138

task.exit138:                                     ; preds = %codeRepl238
  %107 = load i32, ptr %loadgep_8, align 4, !dbg !160
  %108 = icmp ne i32 %107, 0, !dbg !160
  %109 = xor i1 %108, true, !dbg !160
  br label %omp.private.init147, !dbg !161

omp.private.init147:                              ; preds = %task.exit138
  br label %omp.private.copy146, !dbg !161

omp.private.copy146:                              ; preds = %omp.private.init147
  br label %omp.task.start145, !dbg !161

omp.task.start145:                                ; preds = %omp.private.copy146
  br label %codeRepl242, !dbg !161

codeRepl242:                                      ; preds = %omp.task.start145
  %gep_244 = getelementptr { ptr }, ptr %structArg243, i32 0, i32 0
  store ptr %loadgep_10, ptr %gep_244, align 8
  %omp_global_thread_num245 = call i32 @__kmpc_global_thread_num(ptr @29), !dbg !161
  %110 = select i1 %109, i32 2, i32 0, !dbg !161
  %111 = or i32 %110, 1, !dbg !161
  %112 = call ptr @__kmpc_omp_task_alloc(ptr @29, i32 %omp_global_thread_num245, i32 %111, i64 40, i64 8, ptr @clauses_..omp_par.11), !dbg !161
  %113 = load ptr, ptr %112, align 8, !dbg !161
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %113, ptr align 1 %structArg243, i64 8, i1 false), !dbg !161
  %114 = call i32 @__kmpc_omp_task(ptr @29, i32 %omp_global_thread_num245, ptr %112), !dbg !161
  br label %task.exit148

task.exit148:                                     ; preds = %codeRepl242
  %omp_global_thread_num155 = call i32 @__kmpc_global_thread_num(ptr @5)
  %115 = call i32 @__kmpc_omp_taskwait(ptr @5, i32 %omp_global_thread_num155)
  %116 = getelementptr i32, ptr %loadgep_10, i64 0, !dbg !143
  %117 = load i32, ptr %116, align 4, !dbg !143
  %118 = getelementptr i32, ptr %loadgep_10, i64 1, !dbg !143
  %119 = load i32, ptr %118, align 4, !dbg !143
  %120 = icmp ne i32 %119, 0, !dbg !143
  %121 = xor i1 %120, true, !dbg !143
  %122 = icmp ne i32 %117, 0, !dbg !143
  %123 = and i1 %122, %121, !dbg !143
  call void @llvm.memmove.p0.p0.i64(ptr %17, ptr @_QQclX66696E616C, i64 5, i1 false), !dbg !143
  %124 = insertvalue { ptr, i64 } undef, ptr %17, 0, !dbg !143
  %125 = insertvalue { ptr, i64 } %124, i64 5, 1, !dbg !143
  %126 = zext i1 %123 to i32, !dbg !143
  store i32 %126, ptr %18, align 4, !dbg !143
  %127 = extractvalue { ptr, i64 } %125, 0, !dbg !143
  %128 = extractvalue { ptr, i64 } %125, 1, !dbg !143
  call void @_QMchecksPcheck(ptr %127, ptr %18, i64 %128), !dbg !143
  br label %omp.region.cont3, !dbg !145

omp.region.cont3:                                 ; preds = %task.exit148
  br label %omp_region.finalize

omp_region.finalize:                              ; preds = %omp.region.cont3
  call void @__kmpc_end_single(ptr @9, i32 %omp_global_thread_num2), !dbg !145
  br label %omp_region.end

omp.single.region11:                              ; preds = %omp.single.region10
  %129 = sub nsw i64 %90, 1, !dbg !135
  %130 = mul nsw i64 %129, 1, !dbg !135
  %131 = mul nsw i64 %130, 1, !dbg !135
  %132 = add nsw i64 %131, 0, !dbg !135
  %133 = getelementptr i32, ptr %loadgep_6, i64 %132, !dbg !135
  %134 = sub nsw i64 %90, 1, !dbg !135
  %135 = mul nsw i64 %134, 1, !dbg !135
  %136 = mul nsw i64 %135, 1, !dbg !135
  %137 = add nsw i64 %136, 0, !dbg !135
  %138 = getelementptr i32, ptr @_QQroX2xi4X2, i64 %137, !dbg !135
  %139 = load i32, ptr %133, align 4, !dbg !135
  %140 = load i32, ptr %138, align 4, !dbg !135
  %141 = icmp eq i32 %139, %140, !dbg !135
  %142 = zext i1 %141 to i32, !dbg !135
  %143 = sub nsw i64 %90, 1, !dbg !135
  %144 = mul nsw i64 %143, 1, !dbg !135
  %145 = mul nsw i64 %144, 1, !dbg !135
  %146 = add nsw i64 %145, 0, !dbg !135
  %147 = getelementptr i32, ptr %89, i64 %146, !dbg !135
  store i32 %142, ptr %147, align 4, !dbg !135
  %148 = add nsw i64 %90, 1, !dbg !135
  %149 = sub i64 %91, 1, !dbg !135
  br label %omp.single.region10, !dbg !135

150:                                              ; preds = %codeRepl232
  %151 = call i32 @__kmpc_omp_task_with_deps(ptr @25, i32 %omp_global_thread_num236, ptr %80, i32 1, ptr %loadgep_.dep.arr.addr237, i32 0, ptr null), !dbg !157
  br label %88, !dbg !157

omp.single.region8:                               ; preds = %omp.single.region7
  store i32 %66, ptr %9, align 4, !dbg !141
  br label %omp.private.init158, !dbg !162

omp.private.init158:                              ; preds = %omp.single.region8
  br label %omp.private.copy157, !dbg !162

omp.private.copy157:                              ; preds = %omp.private.init158
  br label %omp.task.start156, !dbg !162

omp.task.start156:                                ; preds = %omp.private.copy157
  br label %codeRepl246, !dbg !162

codeRepl246:                                      ; preds = %omp.task.start156
  %gep_248 = getelementptr { ptr }, ptr %structArg247, i32 0, i32 0
  store ptr %loadgep_4, ptr %gep_248, align 8
  %omp_global_thread_num249 = call i32 @__kmpc_global_thread_num(ptr @31), !dbg !162
  %152 = call ptr @__kmpc_omp_task_alloc(ptr @31, i32 %omp_global_thread_num249, i32 1, i64 40, i64 8, ptr @clauses_..omp_par.12), !dbg !162
  %153 = load ptr, ptr %152, align 8, !dbg !162
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %153, ptr align 1 %structArg247, i64 8, i1 false), !dbg !162
  %154 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr250, i64 0, i64 0, !dbg !162
  %155 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %154, i32 0, i32 0, !dbg !162
  %156 = ptrtoint ptr %loadgep_4 to i64, !dbg !162
  store i64 %156, ptr %155, align 8, !dbg !162
  %157 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %154, i32 0, i32 1, !dbg !162
  store i64 8, ptr %157, align 8, !dbg !162
  %158 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %154, i32 0, i32 2, !dbg !162
  store i8 4, ptr %158, align 1, !dbg !162
  %159 = call i32 @__kmpc_omp_task_with_deps(ptr @31, i32 %omp_global_thread_num249, ptr %152, i32 1, ptr %loadgep_.dep.arr.addr250, i32 0, ptr null), !dbg !162
  br label %task.exit159

task.exit159:                                     ; preds = %codeRepl246
  %160 = load i32, ptr %9, align 4, !dbg !154
  %161 = add nsw i32 %160, 1, !dbg !154
  %162 = sub i64 %67, 1, !dbg !141
  br label %omp.single.region7, !dbg !141

omp.single.region5:                               ; preds = %omp.single.region4
  %163 = sub nsw i64 %32, 1, !dbg !136
  %164 = mul nsw i64 %163, 1, !dbg !136
  %165 = mul nsw i64 %164, 1, !dbg !136
  %166 = add nsw i64 %165, 0, !dbg !136
  %167 = getelementptr i32, ptr %loadgep_12, i64 %166, !dbg !136
  %168 = sub nsw i64 %32, 1, !dbg !136
  %169 = mul nsw i64 %168, 1, !dbg !136
  %170 = mul nsw i64 %169, 1, !dbg !136
  %171 = add nsw i64 %170, 0, !dbg !136
  %172 = getelementptr i32, ptr @_QQroX20xi4X1, i64 %171, !dbg !136
  %173 = load i32, ptr %167, align 4, !dbg !136
  %174 = load i32, ptr %172, align 4, !dbg !136
  %175 = icmp eq i32 %173, %174, !dbg !136
  %176 = zext i1 %175 to i32, !dbg !136
  %177 = sub nsw i64 %32, 1, !dbg !136
  %178 = mul nsw i64 %177, 1, !dbg !136
  %179 = mul nsw i64 %178, 1, !dbg !136
  %180 = add nsw i64 %179, 0, !dbg !136
  %181 = getelementptr i32, ptr %31, i64 %180, !dbg !136
  store i32 %176, ptr %181, align 4, !dbg !136
  %182 = add nsw i64 %32, 1, !dbg !136
  %183 = sub i64 %33, 1, !dbg !136
  br label %omp.single.region4, !dbg !136

omp.taskgroup.region16:                           ; preds = %omp.taskgroup.region15
  %184 = call ptr @llvm.stacksave.p0(), !dbg !140
  store i32 %28, ptr %8, align 4, !dbg !140
  %185 = load i32, ptr %8, align 4, !dbg !137
  store i32 %185, ptr %5, align 4, !dbg !137
  %186 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %5, 0, !dbg !137
  store { ptr, i64, i32, i8, i8, i8, i8 } %186, ptr %4, align 8, !dbg !137
  call void @_FortranAAssign(ptr %loadgep_, ptr %4, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 35), !dbg !137
  br label %omp.private.init, !dbg !149

omp.private.init:                                 ; preds = %omp.taskgroup.region16
  %omp.task.context_ptr = tail call ptr @malloc(i64 ptrtoint (ptr getelementptr ({ i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr null, i32 1) to i64)), !dbg !149
  %187 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr %omp.task.context_ptr, i32 0, i32 0, !dbg !149
  %188 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr %omp.task.context_ptr, i32 0, i32 1, !dbg !149
  %189 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr %omp.task.context_ptr, i32 0, i32 2, !dbg !149
  br label %omp.private.init19, !dbg !149

omp.private.init19:                               ; preds = %omp.private.init
  %190 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !122
  %191 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !122
  %192 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !122
  %193 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !122
  call void @llvm.memcpy.p0.p0.i32(ptr %193, ptr %loadgep_, i32 48, i1 false), !dbg !122
  %194 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %193, i32 0, i32 0, !dbg !122
  %195 = load ptr, ptr %194, align 8, !dbg !122
  %196 = ptrtoint ptr %195 to i64, !dbg !122
  %197 = icmp eq i64 %196, 0, !dbg !122
  br i1 %197, label %omp.private.init20, label %omp.private.init21, !dbg !122

omp.private.init21:                               ; preds = %omp.private.init19
  %198 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %193, i32 0, i32 7, i64 0, i32 0, !dbg !122
  %199 = load i64, ptr %198, align 8, !dbg !122
  %200 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %193, i32 0, i32 7, i64 0, i32 1, !dbg !122
  %201 = load i64, ptr %200, align 8, !dbg !122
  %202 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %193, i32 0, i32 7, i64 0, i32 2, !dbg !122
  %203 = load i64, ptr %202, align 8, !dbg !122
  %204 = mul i64 4, %201, !dbg !122
  %205 = icmp sgt i64 %204, 0, !dbg !122
  %206 = select i1 %205, i64 %204, i64 1, !dbg !122
  %207 = call ptr @malloc(i64 %206), !dbg !122
  %208 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %201, 7, 0, 1, !dbg !122
  %209 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %208, i64 4, 7, 0, 2, !dbg !122
  %210 = mul i64 4, %201, !dbg !122
  %211 = mul i64 1, %201, !dbg !122
  %212 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %209, ptr %207, 0, !dbg !122
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %212, ptr %191, align 8, !dbg !122
  %213 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %191, i32 0, i32 6, !dbg !122
  %214 = load i8, ptr %213, align 1, !dbg !122
  %215 = and i8 %214, -2, !dbg !122
  %216 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %215, 6, !dbg !122
  %217 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %191, i32 0, i32 7, i32 0, i32 0, !dbg !122
  %218 = load i64, ptr %217, align 8, !dbg !122
  %219 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %191, i32 0, i32 7, i32 0, i32 1, !dbg !122
  %220 = load i64, ptr %219, align 8, !dbg !122
  %221 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %191, i32 0, i32 7, i32 0, i32 2, !dbg !122
  %222 = load i64, ptr %221, align 8, !dbg !122
  %223 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %191, i32 0, i32 0, !dbg !122
  %224 = load ptr, ptr %223, align 8, !dbg !122
  %225 = mul i64 %201, %222, !dbg !122
  %226 = icmp eq i64 %201, 0, !dbg !122
  %227 = select i1 %226, i64 1, i64 %199, !dbg !122
  %228 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %216, i64 %227, 7, 0, 0, !dbg !122
  %229 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %228, i64 %201, 7, 0, 1, !dbg !122
  %230 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %229, i64 %222, 7, 0, 2, !dbg !122
  %231 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %230, ptr %224, 0, !dbg !122
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %231, ptr %190, align 8, !dbg !122
  call void @llvm.memcpy.p0.p0.i32(ptr %188, ptr %190, i32 48, i1 false), !dbg !122
  br label %omp.private.init22, !dbg !122

omp.private.init22:                               ; preds = %omp.private.init20, %omp.private.init21
  br label %omp.region.cont18, !dbg !122

omp.region.cont18:                                ; preds = %omp.private.init22
  %232 = phi ptr [ %188, %omp.private.init22 ], !dbg !149
  br label %omp.private.init24, !dbg !149

omp.private.init24:                               ; preds = %omp.region.cont18
  %233 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !124
  %234 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !124
  %235 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !124
  call void @llvm.memcpy.p0.p0.i32(ptr %235, ptr %loadgep_2, i32 24, i1 false), !dbg !124
  %236 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %235, i32 0, i32 1, !dbg !124
  %237 = load i64, ptr %236, align 8, !dbg !124
  %238 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %235, i32 0, i32 0, !dbg !124
  %239 = load ptr, ptr %238, align 8, !dbg !124
  %240 = ptrtoint ptr %239 to i64, !dbg !124
  %241 = icmp eq i64 %240, 0, !dbg !124
  br i1 %241, label %omp.private.init25, label %omp.private.init26, !dbg !124

omp.private.init26:                               ; preds = %omp.private.init24
  %242 = mul i64 1, %237, !dbg !124
  %243 = icmp sgt i64 %242, 0, !dbg !124
  %244 = select i1 %243, i64 %242, i64 1, !dbg !124
  %245 = call ptr @malloc(i64 %244), !dbg !124
  %246 = mul i64 1, %237, !dbg !124
  %247 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } undef, i64 %246, 1, !dbg !124
  %248 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %247, i32 20240719, 2, !dbg !124
  %249 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %248, i8 0, 3, !dbg !124
  %250 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %249, i8 40, 4, !dbg !124
  %251 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %250, i8 2, 5, !dbg !124
  %252 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %251, i8 0, 6, !dbg !124
  %253 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %252, ptr %245, 0, !dbg !124
  store { ptr, i64, i32, i8, i8, i8, i8 } %253, ptr %233, align 8, !dbg !124
  call void @llvm.memcpy.p0.p0.i32(ptr %189, ptr %233, i32 24, i1 false), !dbg !124
  br label %omp.private.init27, !dbg !124

omp.private.init27:                               ; preds = %omp.private.init25, %omp.private.init26
  br label %omp.region.cont23, !dbg !124

omp.region.cont23:                                ; preds = %omp.private.init27
  %254 = phi ptr [ %189, %omp.private.init27 ], !dbg !149
  br label %omp.private.copy, !dbg !149

omp.private.copy:                                 ; preds = %omp.region.cont23
  br label %omp.private.copy28, !dbg !149

omp.private.copy28:                               ; preds = %omp.private.copy
  %255 = load i32, ptr %8, align 4, !dbg !163
  store i32 %255, ptr %187, align 4, !dbg !163
  br label %omp.private.copy30, !dbg !149

omp.private.copy30:                               ; preds = %omp.private.copy28
  %256 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !122
  %257 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !122
  call void @llvm.memcpy.p0.p0.i32(ptr %257, ptr %188, i32 48, i1 false), !dbg !122
  %258 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %257, i32 0, i32 0, !dbg !122
  %259 = load ptr, ptr %258, align 8, !dbg !122
  %260 = ptrtoint ptr %259 to i64, !dbg !122
  %261 = icmp ne i64 %260, 0, !dbg !122
  br i1 %261, label %omp.private.copy31, label %omp.private.copy32, !dbg !122

omp.private.copy32:                               ; preds = %omp.private.copy31, %omp.private.copy30
  br label %omp.region.cont29, !dbg !122

omp.region.cont29:                                ; preds = %omp.private.copy32
  %262 = phi ptr [ %188, %omp.private.copy32 ], !dbg !149
  br label %omp.private.copy34, !dbg !149

omp.private.copy34:                               ; preds = %omp.region.cont29
  %263 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !124
  %264 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !124
  %265 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !124
  call void @llvm.memcpy.p0.p0.i32(ptr %265, ptr %189, i32 24, i1 false), !dbg !124
  %266 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %265, i32 0, i32 0, !dbg !124
  %267 = load ptr, ptr %266, align 8, !dbg !124
  %268 = ptrtoint ptr %267 to i64, !dbg !124
  %269 = icmp ne i64 %268, 0, !dbg !124
  br i1 %269, label %omp.private.copy35, label %omp.private.copy36, !dbg !124

omp.private.copy36:                               ; preds = %omp.private.copy35, %omp.private.copy34
  br label %omp.region.cont33, !dbg !124

omp.region.cont33:                                ; preds = %omp.private.copy36
  %270 = phi ptr [ %189, %omp.private.copy36 ], !dbg !149
  br label %omp.task.start, !dbg !149

omp.task.start:                                   ; preds = %omp.region.cont33
  br label %codeRepl, !dbg !149

codeRepl:                                         ; preds = %omp.task.start
  %gep_omp.task.context_ptr = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.task.context_ptr, ptr %gep_omp.task.context_ptr, align 8
  %gep_13 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_12, ptr %gep_13, align 8
  %omp_global_thread_num211 = call i32 @__kmpc_global_thread_num(ptr @13), !dbg !149
  %271 = call ptr @__kmpc_omp_task_alloc(ptr @13, i32 %omp_global_thread_num211, i32 1, i64 40, i64 16, ptr @clauses_..omp_par.4), !dbg !149
  %272 = load ptr, ptr %271, align 8, !dbg !149
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %272, ptr align 1 %structArg, i64 16, i1 false), !dbg !149
  %273 = call i32 @__kmpc_omp_task(ptr @13, i32 %omp_global_thread_num211, ptr %271), !dbg !149
  br label %task.exit

task.exit:                                        ; preds = %codeRepl
  %274 = load i32, ptr %8, align 4, !dbg !148
  %275 = add nsw i32 %274, 1, !dbg !148
  call void @llvm.stackrestore.p0(ptr %184), !dbg !140
  %276 = sub i64 %29, 1, !dbg !140
  br label %omp.taskgroup.region15, !dbg !140

omp.private.copy35:                               ; preds = %omp.private.copy34
  call void @llvm.memcpy.p0.p0.i32(ptr %264, ptr %loadgep_2, i32 24, i1 false), !dbg !124
  %277 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %264, i32 0, i32 0, !dbg !124
  %278 = load ptr, ptr %277, align 8, !dbg !124
  %279 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %264, i32 0, i32 1, !dbg !124
  %280 = load i64, ptr %279, align 8, !dbg !124
  %281 = mul i64 1, %280, !dbg !124
  %282 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } undef, i64 %281, 1, !dbg !124
  %283 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %282, i32 20240719, 2, !dbg !124
  %284 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %283, i8 0, 3, !dbg !124
  %285 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %284, i8 40, 4, !dbg !124
  %286 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %285, i8 0, 5, !dbg !124
  %287 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %286, i8 0, 6, !dbg !124
  %288 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %287, ptr %278, 0, !dbg !124
  store { ptr, i64, i32, i8, i8, i8, i8 } %288, ptr %263, align 8, !dbg !124
  call void @_FortranAAssign(ptr %189, ptr %263, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 28), !dbg !124
  br label %omp.private.copy36, !dbg !124

omp.private.copy31:                               ; preds = %omp.private.copy30
  call void @llvm.memcpy.p0.p0.i32(ptr %256, ptr %loadgep_, i32 48, i1 false), !dbg !122
  call void @_FortranAAssign(ptr %188, ptr %256, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 27), !dbg !122
  br label %omp.private.copy32, !dbg !122

omp.private.init25:                               ; preds = %omp.private.init24
  %289 = mul i64 1, %237, !dbg !124
  %290 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } undef, i64 %289, 1, !dbg !124
  %291 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %290, i32 20240719, 2, !dbg !124
  %292 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %291, i8 0, 3, !dbg !124
  %293 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %292, i8 40, 4, !dbg !124
  %294 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %293, i8 2, 5, !dbg !124
  %295 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %294, i8 0, 6, !dbg !124
  %296 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %295, ptr %239, 0, !dbg !124
  store { ptr, i64, i32, i8, i8, i8, i8 } %296, ptr %234, align 8, !dbg !124
  call void @llvm.memcpy.p0.p0.i32(ptr %189, ptr %234, i32 24, i1 false), !dbg !124
  br label %omp.private.init27, !dbg !124

omp.private.init20:                               ; preds = %omp.private.init19
  %297 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %195, 0, !dbg !122
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %297, ptr %192, align 8, !dbg !122
  call void @llvm.memcpy.p0.p0.i32(ptr %188, ptr %192, i32 48, i1 false), !dbg !122
  br label %omp.private.init22, !dbg !122

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @clauses_..omp_par.12(i32 %global.tid.val165, ptr %0) !dbg !164 {
task.alloca161:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
  %omp.private.alloc = alloca i32, align 4, !dbg !165
    #dbg_declare(ptr %loadgep_, !166, !DIExpression(), !167)
  br label %task.body160, !dbg !165

task.body160:                                     ; preds = %task.alloca161
  br label %omp.task.region163, !dbg !165

omp.task.region163:                               ; preds = %task.body160
    #dbg_declare(ptr %omp.private.alloc, !168, !DIExpression(), !169)
  %2 = load i32, ptr %loadgep_, align 4, !dbg !170
  store i32 %2, ptr %omp.private.alloc, align 4, !dbg !170
  call void @_QMchecksPdawdle(), !dbg !171
  %3 = load i32, ptr %omp.private.alloc, align 4, !dbg !172
  %4 = add i32 %3, 1, !dbg !172
  store i32 %4, ptr %loadgep_, align 4, !dbg !172
  br label %omp.region.cont162, !dbg !165

omp.region.cont162:                               ; preds = %omp.task.region163
  br label %task.exit159.exitStub, !dbg !165

task.exit159.exitStub:                            ; preds = %omp.region.cont162
  ret void
}

define internal void @clauses_..omp_par.11(i32 %global.tid.val154, ptr %0) !dbg !173 {
task.alloca150:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !174, !DIExpression(), !175)
  br label %task.body149, !dbg !176

task.body149:                                     ; preds = %task.alloca150
  br label %omp.task.region152, !dbg !176

omp.task.region152:                               ; preds = %task.body149
  %2 = call i32 @omp_in_final(), !dbg !177
  %3 = getelementptr i32, ptr %loadgep_, i64 1, !dbg !177
  store i32 %2, ptr %3, align 4, !dbg !177
  br label %omp.region.cont151, !dbg !176

omp.region.cont151:                               ; preds = %omp.task.region152
  br label %task.exit148.exitStub, !dbg !176

task.exit148.exitStub:                            ; preds = %omp.region.cont151
  ret void
}

define internal void @clauses_..omp_par.10(i32 %global.tid.val144, ptr %0) !dbg !178 {
task.alloca140:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !179, !DIExpression(), !180)
  br label %task.body139, !dbg !181

task.body139:                                     ; preds = %task.alloca140
  br label %omp.task.region142, !dbg !181

omp.task.region142:                               ; preds = %task.body139
  %2 = call i32 @omp_in_final(), !dbg !182
  %3 = getelementptr i32, ptr %loadgep_, i64 0, !dbg !182
  store i32 %2, ptr %3, align 4, !dbg !182
  br label %omp.region.cont141, !dbg !181

omp.region.cont141:                               ; preds = %omp.task.region142
  br label %task.exit138.exitStub, !dbg !181

task.exit138.exitStub:                            ; preds = %omp.region.cont141
  ret void
}

define internal void @clauses_..omp_par.9(i32 %global.tid.val134, ptr %0) !dbg !183 {
task.alloca130:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
  %gep_1 = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !184, !DIExpression(), !185)
    #dbg_declare(ptr %loadgep_2, !186, !DIExpression(), !187)
  br label %task.body129, !dbg !188

task.body129:                                     ; preds = %task.alloca130
  br label %omp.task.region132, !dbg !188

omp.task.region132:                               ; preds = %task.body129
  %2 = load i32, ptr %loadgep_, align 4, !dbg !189
  %3 = getelementptr i32, ptr %loadgep_2, i64 1, !dbg !189
  store i32 %2, ptr %3, align 4, !dbg !189
  br label %omp.region.cont131, !dbg !188

omp.region.cont131:                               ; preds = %omp.task.region132
  br label %task.exit128.exitStub, !dbg !188

task.exit128.exitStub:                            ; preds = %omp.region.cont131
  ret void
}

define internal void @clauses_..omp_par.8(i32 %global.tid.val124, ptr %0) !dbg !190 {
task.alloca120:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !191, !DIExpression(), !192)
  br label %task.body119, !dbg !193

task.body119:                                     ; preds = %task.alloca120
  br label %omp.task.region122, !dbg !193

omp.task.region122:                               ; preds = %task.body119
  %2 = load i32, ptr %loadgep_, align 4, !dbg !194
  %3 = mul i32 %2, 2, !dbg !194
  store i32 %3, ptr %loadgep_, align 4, !dbg !194
  br label %omp.region.cont121, !dbg !193

omp.region.cont121:                               ; preds = %omp.task.region122
  br label %task.exit118.exitStub, !dbg !193

task.exit118.exitStub:                            ; preds = %omp.region.cont121
  ret void
}

define internal void @clauses_..omp_par.7(i32 %global.tid.val114, ptr %0) !dbg !195 {
task.alloca110:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !196, !DIExpression(), !197)
  br label %task.body109, !dbg !198

task.body109:                                     ; preds = %task.alloca110
  br label %omp.task.region112, !dbg !198

omp.task.region112:                               ; preds = %task.body109
  %2 = load i32, ptr %loadgep_, align 4, !dbg !199
  %3 = mul i32 %2, 10, !dbg !199
  store i32 %3, ptr %loadgep_, align 4, !dbg !199
  br label %omp.region.cont111, !dbg !198

omp.region.cont111:                               ; preds = %omp.task.region112
  br label %task.exit108.exitStub, !dbg !198

task.exit108.exitStub:                            ; preds = %omp.region.cont111
  ret void
}

define internal void @clauses_..omp_par.6(i32 %global.tid.val104, ptr %0) !dbg !200 {
task.alloca100:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
  %gep_1 = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !201, !DIExpression(), !202)
    #dbg_declare(ptr %loadgep_2, !203, !DIExpression(), !204)
  br label %task.body99, !dbg !205

task.body99:                                      ; preds = %task.alloca100
  br label %omp.task.region102, !dbg !205

omp.task.region102:                               ; preds = %task.body99
  call void @_QMchecksPdawdle(), !dbg !206
  %2 = load i32, ptr %loadgep_, align 4, !dbg !207
  %3 = getelementptr i32, ptr %loadgep_2, i64 0, !dbg !207
  store i32 %2, ptr %3, align 4, !dbg !207
  br label %omp.region.cont101, !dbg !205

omp.region.cont101:                               ; preds = %omp.task.region102
  br label %task.exit98.exitStub, !dbg !205

task.exit98.exitStub:                             ; preds = %omp.region.cont101
  ret void
}

define internal void @clauses_..omp_par.5(i32 %global.tid.val94, ptr %0) !dbg !208 {
task.alloca90:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !209, !DIExpression(), !210)
  br label %task.body89, !dbg !211

task.body89:                                      ; preds = %task.alloca90
  br label %omp.task.region92, !dbg !211

omp.task.region92:                                ; preds = %task.body89
  call void @_QMchecksPdawdle(), !dbg !212
  store i32 1, ptr %loadgep_, align 4, !dbg !213
  br label %omp.region.cont91, !dbg !211

omp.region.cont91:                                ; preds = %omp.task.region92
  br label %task.exit88.exitStub, !dbg !211

task.exit88.exitStub:                             ; preds = %omp.region.cont91
  ret void
}

define internal void @clauses_..omp_par.4(i32 %global.tid.val84, ptr %0) !dbg !214 {
task.alloca:
  %1 = load ptr, ptr %0, align 8
  %gep_omp.task.context_ptr = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.task.context_ptr = load ptr, ptr %gep_omp.task.context_ptr, align 8, !align !31
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
  %structArg = alloca { ptr, ptr }, align 8
    #dbg_declare(ptr %loadgep_, !215, !DIExpression(), !216)
  br label %task.body, !dbg !217

task.body:                                        ; preds = %task.alloca
  %2 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 0, !dbg !217
  %3 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 1, !dbg !217
  %4 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 2, !dbg !217
  br label %omp.task.region, !dbg !217

omp.task.region:                                  ; preds = %task.body
    #dbg_declare(ptr %2, !218, !DIExpression(), !219)
    #dbg_declare(ptr %3, !220, !DIExpression(), !221)
    #dbg_declare(ptr %4, !222, !DIExpression(), !223)
  br label %omp.private.init40, !dbg !224

omp.private.init40:                               ; preds = %omp.task.region
  %omp.task.context_ptr41 = tail call ptr @malloc(i64 ptrtoint (ptr getelementptr ({ i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr null, i32 1) to i64)), !dbg !224
  %5 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr %omp.task.context_ptr41, i32 0, i32 0, !dbg !224
  %6 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr %omp.task.context_ptr41, i32 0, i32 1, !dbg !224
  %7 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr %omp.task.context_ptr41, i32 0, i32 2, !dbg !224
  br label %omp.private.init43, !dbg !224

omp.private.init43:                               ; preds = %omp.private.init40
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !221
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !221
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !221
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !221
  call void @llvm.memcpy.p0.p0.i32(ptr %11, ptr %3, i32 48, i1 false), !dbg !221
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 0, !dbg !221
  %13 = load ptr, ptr %12, align 8, !dbg !221
  %14 = ptrtoint ptr %13 to i64, !dbg !221
  %15 = icmp eq i64 %14, 0, !dbg !221
  br i1 %15, label %omp.private.init44, label %omp.private.init45, !dbg !221

omp.private.init45:                               ; preds = %omp.private.init43
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 7, i64 0, i32 0, !dbg !221
  %17 = load i64, ptr %16, align 8, !dbg !221
  %18 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 7, i64 0, i32 1, !dbg !221
  %19 = load i64, ptr %18, align 8, !dbg !221
  %20 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %11, i32 0, i32 7, i64 0, i32 2, !dbg !221
  %21 = load i64, ptr %20, align 8, !dbg !221
  %22 = mul i64 4, %19, !dbg !221
  %23 = icmp sgt i64 %22, 0, !dbg !221
  %24 = select i1 %23, i64 %22, i64 1, !dbg !221
  %25 = call ptr @malloc(i64 %24), !dbg !221
  %26 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %19, 7, 0, 1, !dbg !221
  %27 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %26, i64 4, 7, 0, 2, !dbg !221
  %28 = mul i64 4, %19, !dbg !221
  %29 = mul i64 1, %19, !dbg !221
  %30 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %27, ptr %25, 0, !dbg !221
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %30, ptr %9, align 8, !dbg !221
  %31 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 6, !dbg !221
  %32 = load i8, ptr %31, align 1, !dbg !221
  %33 = and i8 %32, -2, !dbg !221
  %34 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %33, 6, !dbg !221
  %35 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i32 0, i32 0, !dbg !221
  %36 = load i64, ptr %35, align 8, !dbg !221
  %37 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i32 0, i32 1, !dbg !221
  %38 = load i64, ptr %37, align 8, !dbg !221
  %39 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 7, i32 0, i32 2, !dbg !221
  %40 = load i64, ptr %39, align 8, !dbg !221
  %41 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %9, i32 0, i32 0, !dbg !221
  %42 = load ptr, ptr %41, align 8, !dbg !221
  %43 = mul i64 %19, %40, !dbg !221
  %44 = icmp eq i64 %19, 0, !dbg !221
  %45 = select i1 %44, i64 1, i64 %17, !dbg !221
  %46 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %34, i64 %45, 7, 0, 0, !dbg !221
  %47 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %46, i64 %19, 7, 0, 1, !dbg !221
  %48 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %47, i64 %40, 7, 0, 2, !dbg !221
  %49 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %48, ptr %42, 0, !dbg !221
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %49, ptr %8, align 8, !dbg !221
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %8, i32 48, i1 false), !dbg !221
  br label %omp.private.init46, !dbg !221

omp.private.init46:                               ; preds = %omp.private.init44, %omp.private.init45
  br label %omp.region.cont42, !dbg !221

omp.region.cont42:                                ; preds = %omp.private.init46
  %50 = phi ptr [ %6, %omp.private.init46 ], !dbg !224
  br label %omp.private.init48, !dbg !224

omp.private.init48:                               ; preds = %omp.region.cont42
  %51 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !223
  %52 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !223
  %53 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !223
  call void @llvm.memcpy.p0.p0.i32(ptr %53, ptr %4, i32 24, i1 false), !dbg !223
  %54 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %53, i32 0, i32 1, !dbg !223
  %55 = load i64, ptr %54, align 8, !dbg !223
  %56 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %53, i32 0, i32 0, !dbg !223
  %57 = load ptr, ptr %56, align 8, !dbg !223
  %58 = ptrtoint ptr %57 to i64, !dbg !223
  %59 = icmp eq i64 %58, 0, !dbg !223
  br i1 %59, label %omp.private.init49, label %omp.private.init50, !dbg !223

omp.private.init50:                               ; preds = %omp.private.init48
  %60 = mul i64 1, %55, !dbg !223
  %61 = icmp sgt i64 %60, 0, !dbg !223
  %62 = select i1 %61, i64 %60, i64 1, !dbg !223
  %63 = call ptr @malloc(i64 %62), !dbg !223
  %64 = mul i64 1, %55, !dbg !223
  %65 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } undef, i64 %64, 1, !dbg !223
  %66 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %65, i32 20240719, 2, !dbg !223
  %67 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %66, i8 0, 3, !dbg !223
  %68 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %67, i8 40, 4, !dbg !223
  %69 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %68, i8 2, 5, !dbg !223
  %70 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %69, i8 0, 6, !dbg !223
  %71 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %70, ptr %63, 0, !dbg !223
  store { ptr, i64, i32, i8, i8, i8, i8 } %71, ptr %51, align 8, !dbg !223
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr %51, i32 24, i1 false), !dbg !223
  br label %omp.private.init51, !dbg !223

omp.private.init51:                               ; preds = %omp.private.init49, %omp.private.init50
  br label %omp.region.cont47, !dbg !223

omp.region.cont47:                                ; preds = %omp.private.init51
  %72 = phi ptr [ %7, %omp.private.init51 ], !dbg !224
  br label %omp.private.copy39, !dbg !224

omp.private.copy39:                               ; preds = %omp.region.cont47
  br label %omp.private.copy52, !dbg !224

omp.private.copy52:                               ; preds = %omp.private.copy39
  %73 = load i32, ptr %2, align 4, !dbg !219
  store i32 %73, ptr %5, align 4, !dbg !219
  br label %omp.private.copy54, !dbg !224

omp.private.copy54:                               ; preds = %omp.private.copy52
  %74 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !221
  %75 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !221
  call void @llvm.memcpy.p0.p0.i32(ptr %75, ptr %6, i32 48, i1 false), !dbg !221
  %76 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %75, i32 0, i32 0, !dbg !221
  %77 = load ptr, ptr %76, align 8, !dbg !221
  %78 = ptrtoint ptr %77 to i64, !dbg !221
  %79 = icmp ne i64 %78, 0, !dbg !221
  br i1 %79, label %omp.private.copy55, label %omp.private.copy56, !dbg !221

omp.private.copy56:                               ; preds = %omp.private.copy55, %omp.private.copy54
  br label %omp.region.cont53, !dbg !221

omp.region.cont53:                                ; preds = %omp.private.copy56
  %80 = phi ptr [ %6, %omp.private.copy56 ], !dbg !224
  br label %omp.private.copy58, !dbg !224

omp.private.copy58:                               ; preds = %omp.region.cont53
  %81 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !223
  %82 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !223
  %83 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !223
  call void @llvm.memcpy.p0.p0.i32(ptr %83, ptr %7, i32 24, i1 false), !dbg !223
  %84 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %83, i32 0, i32 0, !dbg !223
  %85 = load ptr, ptr %84, align 8, !dbg !223
  %86 = ptrtoint ptr %85 to i64, !dbg !223
  %87 = icmp ne i64 %86, 0, !dbg !223
  br i1 %87, label %omp.private.copy59, label %omp.private.copy60, !dbg !223

omp.private.copy60:                               ; preds = %omp.private.copy59, %omp.private.copy58
  br label %omp.region.cont57, !dbg !223

omp.region.cont57:                                ; preds = %omp.private.copy60
  %88 = phi ptr [ %7, %omp.private.copy60 ], !dbg !224
  br label %omp.task.start38, !dbg !224

omp.task.start38:                                 ; preds = %omp.region.cont57
  br label %codeRepl, !dbg !224

codeRepl:                                         ; preds = %omp.task.start38
  %gep_omp.task.context_ptr41 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.task.context_ptr41, ptr %gep_omp.task.context_ptr41, align 8
  %gep_1 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_, ptr %gep_1, align 8
  %omp_global_thread_num210 = call i32 @__kmpc_global_thread_num(ptr @15), !dbg !224
  %89 = call ptr @__kmpc_omp_task_alloc(ptr @15, i32 %omp_global_thread_num210, i32 1, i64 40, i64 16, ptr @clauses_..omp_par), !dbg !224
  %90 = load ptr, ptr %89, align 8, !dbg !224
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %90, ptr align 1 %structArg, i64 16, i1 false), !dbg !224
  %91 = call i32 @__kmpc_omp_task(ptr @15, i32 %omp_global_thread_num210, ptr %89), !dbg !224
  br label %task.exit61

task.exit61:                                      ; preds = %codeRepl
  br label %omp.region.cont37, !dbg !217

omp.region.cont37:                                ; preds = %task.exit61
  br label %omp.private.dealloc76, !dbg !217

omp.private.dealloc76:                            ; preds = %omp.region.cont37
  %92 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !221
  call void @llvm.memcpy.p0.p0.i32(ptr %92, ptr %3, i32 48, i1 false), !dbg !221
  %93 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %92, i32 0, i32 0, !dbg !221
  %94 = load ptr, ptr %93, align 8, !dbg !221
  %95 = ptrtoint ptr %94 to i64, !dbg !221
  %96 = icmp ne i64 %95, 0, !dbg !221
  br i1 %96, label %omp.private.dealloc77, label %omp.private.dealloc78, !dbg !221

omp.private.dealloc78:                            ; preds = %omp.private.dealloc77, %omp.private.dealloc76
  br label %omp.region.cont75, !dbg !221

omp.region.cont75:                                ; preds = %omp.private.dealloc78
  br label %omp.private.dealloc80, !dbg !217

omp.private.dealloc80:                            ; preds = %omp.region.cont75
  %97 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !223
  call void @llvm.memcpy.p0.p0.i32(ptr %97, ptr %4, i32 24, i1 false), !dbg !223
  %98 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %97, i32 0, i32 0, !dbg !223
  %99 = load ptr, ptr %98, align 8, !dbg !223
  %100 = ptrtoint ptr %99 to i64, !dbg !223
  %101 = icmp ne i64 %100, 0, !dbg !223
  br i1 %101, label %omp.private.dealloc81, label %omp.private.dealloc82, !dbg !223

omp.private.dealloc82:                            ; preds = %omp.private.dealloc81, %omp.private.dealloc80
  br label %omp.region.cont79, !dbg !223

omp.region.cont79:                                ; preds = %omp.private.dealloc82
  tail call void @free(ptr %loadgep_omp.task.context_ptr), !dbg !217
  br label %task.exit.exitStub, !dbg !217

omp.private.dealloc81:                            ; preds = %omp.private.dealloc80
  call void @free(ptr %99), !dbg !223
  br label %omp.private.dealloc82, !dbg !223

omp.private.dealloc77:                            ; preds = %omp.private.dealloc76
  call void @free(ptr %94), !dbg !221
  br label %omp.private.dealloc78, !dbg !221

omp.private.copy59:                               ; preds = %omp.private.copy58
  call void @llvm.memcpy.p0.p0.i32(ptr %82, ptr %4, i32 24, i1 false), !dbg !223
  %102 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %82, i32 0, i32 0, !dbg !223
  %103 = load ptr, ptr %102, align 8, !dbg !223
  %104 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %82, i32 0, i32 1, !dbg !223
  %105 = load i64, ptr %104, align 8, !dbg !223
  %106 = mul i64 1, %105, !dbg !223
  %107 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } undef, i64 %106, 1, !dbg !223
  %108 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %107, i32 20240719, 2, !dbg !223
  %109 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %108, i8 0, 3, !dbg !223
  %110 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %109, i8 40, 4, !dbg !223
  %111 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %110, i8 0, 5, !dbg !223
  %112 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %111, i8 0, 6, !dbg !223
  %113 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %112, ptr %103, 0, !dbg !223
  store { ptr, i64, i32, i8, i8, i8, i8 } %113, ptr %81, align 8, !dbg !223
  call void @_FortranAAssign(ptr %7, ptr %81, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 28), !dbg !223
  br label %omp.private.copy60, !dbg !223

omp.private.copy55:                               ; preds = %omp.private.copy54
  call void @llvm.memcpy.p0.p0.i32(ptr %74, ptr %3, i32 48, i1 false), !dbg !221
  call void @_FortranAAssign(ptr %6, ptr %74, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 27), !dbg !221
  br label %omp.private.copy56, !dbg !221

omp.private.init49:                               ; preds = %omp.private.init48
  %114 = mul i64 1, %55, !dbg !223
  %115 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } undef, i64 %114, 1, !dbg !223
  %116 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %115, i32 20240719, 2, !dbg !223
  %117 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %116, i8 0, 3, !dbg !223
  %118 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %117, i8 40, 4, !dbg !223
  %119 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %118, i8 2, 5, !dbg !223
  %120 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %119, i8 0, 6, !dbg !223
  %121 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } %120, ptr %57, 0, !dbg !223
  store { ptr, i64, i32, i8, i8, i8, i8 } %121, ptr %52, align 8, !dbg !223
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr %52, i32 24, i1 false), !dbg !223
  br label %omp.private.init51, !dbg !223

omp.private.init44:                               ; preds = %omp.private.init43
  %122 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %13, 0, !dbg !221
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %122, ptr %10, align 8, !dbg !221
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %10, i32 48, i1 false), !dbg !221
  br label %omp.private.init46, !dbg !221

task.exit.exitStub:                               ; preds = %omp.region.cont79
  ret void
}

define internal void @clauses_..omp_par(i32 %global.tid.val, ptr %0) !dbg !225 {
task.alloca63:
  %1 = load ptr, ptr %0, align 8
  %gep_omp.task.context_ptr41 = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.task.context_ptr41 = load ptr, ptr %gep_omp.task.context_ptr41, align 8, !align !31
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !226, !DIExpression(), !227)
  br label %task.body62, !dbg !228

task.body62:                                      ; preds = %task.alloca63
  %2 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr %loadgep_omp.task.context_ptr41, i32 0, i32 0, !dbg !228
  %3 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr %loadgep_omp.task.context_ptr41, i32 0, i32 1, !dbg !228
  %4 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, { ptr, i64, i32, i8, i8, i8, i8 } }, ptr %loadgep_omp.task.context_ptr41, i32 0, i32 2, !dbg !228
  br label %omp.task.region65, !dbg !228

omp.task.region65:                                ; preds = %task.body62
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !229
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !229
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !229
    #dbg_declare(ptr %2, !230, !DIExpression(), !231)
    #dbg_declare(ptr %3, !232, !DIExpression(), !233)
    #dbg_declare(ptr %4, !234, !DIExpression(), !235)
  %8 = load i32, ptr %2, align 4, !dbg !236
  %9 = icmp eq i32 %8, 1, !dbg !236
  br i1 %9, label %omp.task.region66, label %omp.task.region67, !dbg !236

omp.task.region67:                                ; preds = %omp.task.region66, %omp.task.region65
  call void @llvm.memcpy.p0.p0.i32(ptr %7, ptr %3, i32 48, i1 false), !dbg !229
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 0, i32 0, !dbg !229
  %11 = load ptr, ptr %10, align 8, !dbg !229
  %12 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 0, !dbg !229
  %13 = load i64, ptr %12, align 8, !dbg !229
  %14 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 1, !dbg !229
  %15 = load i64, ptr %14, align 8, !dbg !229
  %16 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %7, i32 0, i32 7, i64 0, i32 2, !dbg !229
  %17 = load i64, ptr %16, align 8, !dbg !229
  %18 = icmp eq i64 %15, 0, !dbg !229
  %19 = select i1 %18, i64 1, i64 %13, !dbg !229
  %20 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] undef }, i64 %19, 7, 0, 0, !dbg !229
  %21 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %20, i64 %15, 7, 0, 1, !dbg !229
  %22 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %21, i64 4, 7, 0, 2, !dbg !229
  %23 = mul i64 4, %15, !dbg !229
  %24 = mul i64 1, %15, !dbg !229
  %25 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %22, ptr %11, 0, !dbg !229
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %25, ptr %6, align 8, !dbg !229
  %26 = call i32 @_FortranASumInteger4(ptr %6, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 39, i32 0, ptr null), !dbg !229
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %4, i32 24, i1 false), !dbg !229
  %27 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %5, i32 0, i32 1, !dbg !229
  %28 = load i64, ptr %27, align 8, !dbg !229
  %29 = trunc i64 %28 to i32, !dbg !229
  %30 = add i32 %26, %29, !dbg !229
  %31 = load i32, ptr %2, align 4, !dbg !229
  %32 = sext i32 %31 to i64, !dbg !229
  %33 = sub nsw i64 %32, 1, !dbg !229
  %34 = mul nsw i64 %33, 1, !dbg !229
  %35 = mul nsw i64 %34, 1, !dbg !229
  %36 = add nsw i64 %35, 0, !dbg !229
  %37 = getelementptr i32, ptr %loadgep_, i64 %36, !dbg !229
  store i32 %30, ptr %37, align 4, !dbg !229
  br label %omp.region.cont64, !dbg !228

omp.region.cont64:                                ; preds = %omp.task.region67
  br label %omp.private.dealloc, !dbg !228

omp.private.dealloc:                              ; preds = %omp.region.cont64
  %38 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !233
  call void @llvm.memcpy.p0.p0.i32(ptr %38, ptr %3, i32 48, i1 false), !dbg !233
  %39 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %38, i32 0, i32 0, !dbg !233
  %40 = load ptr, ptr %39, align 8, !dbg !233
  %41 = ptrtoint ptr %40 to i64, !dbg !233
  %42 = icmp ne i64 %41, 0, !dbg !233
  br i1 %42, label %omp.private.dealloc69, label %omp.private.dealloc70, !dbg !233

omp.private.dealloc70:                            ; preds = %omp.private.dealloc69, %omp.private.dealloc
  br label %omp.region.cont68, !dbg !233

omp.region.cont68:                                ; preds = %omp.private.dealloc70
  br label %omp.private.dealloc72, !dbg !228

omp.private.dealloc72:                            ; preds = %omp.region.cont68
  %43 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !235
  call void @llvm.memcpy.p0.p0.i32(ptr %43, ptr %4, i32 24, i1 false), !dbg !235
  %44 = getelementptr { ptr, i64, i32, i8, i8, i8, i8 }, ptr %43, i32 0, i32 0, !dbg !235
  %45 = load ptr, ptr %44, align 8, !dbg !235
  %46 = ptrtoint ptr %45 to i64, !dbg !235
  %47 = icmp ne i64 %46, 0, !dbg !235
  br i1 %47, label %omp.private.dealloc73, label %omp.private.dealloc74, !dbg !235

omp.private.dealloc74:                            ; preds = %omp.private.dealloc73, %omp.private.dealloc72
  br label %omp.region.cont71, !dbg !235

omp.region.cont71:                                ; preds = %omp.private.dealloc74
  tail call void @free(ptr %loadgep_omp.task.context_ptr41), !dbg !228
  br label %task.exit61.exitStub, !dbg !228

omp.private.dealloc73:                            ; preds = %omp.private.dealloc72
  call void @free(ptr %45), !dbg !235
  br label %omp.private.dealloc74, !dbg !235

omp.private.dealloc69:                            ; preds = %omp.private.dealloc
  call void @free(ptr %40), !dbg !233
  br label %omp.private.dealloc70, !dbg !233

omp.task.region66:                                ; preds = %omp.task.region65
  call void @_QMchecksPdawdle(), !dbg !237
  br label %omp.task.region67, !dbg !236

task.exit61.exitStub:                             ; preds = %omp.region.cont71
  ret void
}

define void @taskloops_(ptr noalias %0, ptr noalias %1) !dbg !238 {
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, align 8
  %.reloaded = alloca i64, align 8, !dbg !245
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !245
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !245
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !246
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !247
  %7 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !248
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !248
  %9 = alloca i32, i64 1, align 4, !dbg !248
  %10 = alloca i32, i64 1, align 4, !dbg !249
  %11 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !250
  %12 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !250
  %13 = alloca i32, i64 1, align 4, !dbg !251
  %14 = alloca [8 x i8], i64 1, align 1, !dbg !246
  %15 = alloca i32, i64 1, align 4, !dbg !246
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !248
    #dbg_declare(ptr %13, !252, !DIExpression(), !251)
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr null, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %11, align 8, !dbg !250
  call void @llvm.memcpy.p0.p0.i32(ptr %12, ptr %11, i32 48, i1 false), !dbg !250
    #dbg_declare(ptr %12, !253, !DIExpression(), !250)
    #dbg_declare(ptr %0, !254, !DIExpression(), !245)
    #dbg_declare(ptr %10, !255, !DIExpression(), !249)
    #dbg_declare(ptr %1, !256, !DIExpression(), !245)
  %17 = load i32, ptr %0, align 4, !dbg !257
  %18 = sext i32 %17 to i64, !dbg !257
  %19 = icmp sgt i64 %18, 0, !dbg !257
  %20 = select i1 %19, i64 %18, i64 0, !dbg !257
  %21 = mul i64 %20, 1, !dbg !257
  %22 = alloca i32, i64 %21, align 4, !dbg !257
    #dbg_value(i64 %20, !258, !DIExpression(), !257)
    #dbg_declare(ptr %22, !259, !DIExpression(), !257)
  %23 = mul i64 %20, 1, !dbg !263
  %24 = alloca i32, i64 %23, align 4, !dbg !263
    #dbg_value(i64 %20, !264, !DIExpression(), !263)
    #dbg_declare(ptr %24, !265, !DIExpression(), !263)
  store i32 0, ptr %9, align 4, !dbg !248
  %25 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %9, 0, !dbg !248
  store { ptr, i64, i32, i8, i8, i8, i8 } %25, ptr %8, align 8, !dbg !248
  %26 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %20, 7, 0, 1, !dbg !248
  %27 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %26, i64 4, 7, 0, 2, !dbg !248
  %28 = mul i64 4, %20, !dbg !248
  %29 = mul i64 1, %20, !dbg !248
  %30 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %27, ptr %22, 0, !dbg !248
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %30, ptr %7, align 8, !dbg !248
  call void @llvm.memcpy.p0.p0.i32(ptr %16, ptr %7, i32 48, i1 false), !dbg !248
  call void @_FortranAAssign(ptr %16, ptr %8, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 103), !dbg !248
  store i32 0, ptr %13, align 4, !dbg !269
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QQroX2xi4X3, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 2, i64 4]] }, ptr %6, align 8, !dbg !247
  call void @_FortranAAssign(ptr %12, ptr %6, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 103), !dbg !247
  br label %entry, !dbg !270

entry:                                            ; preds = %2
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @43), !dbg !270
  store i64 %20, ptr %.reloaded, align 8
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  %gep_.reloaded = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %.reloaded, ptr %gep_.reloaded, align 8
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %0, ptr %gep_, align 8
  %gep_145 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %12, ptr %gep_145, align 8
  %gep_146 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %13, ptr %gep_146, align 8
  %gep_147 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %24, ptr %gep_147, align 8
  %gep_148 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 5
  store ptr %22, ptr %gep_148, align 8
  %gep_149 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 6
  store ptr %1, ptr %gep_149, align 8
  %gep_150 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 7
  store ptr %7, ptr %gep_150, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @43, i32 1, ptr @taskloops_..omp_par.20, ptr %structArg), !dbg !271
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %31 = mul i64 4, %20, !dbg !246
  %32 = icmp sgt i64 %31, 0, !dbg !246
  %33 = select i1 %32, i64 %31, i64 1, !dbg !246
  %34 = call ptr @malloc(i64 %33), !dbg !246
  br label %35, !dbg !246

35:                                               ; preds = %39, %omp.par.exit
  %36 = phi i64 [ %55, %39 ], [ 1, %omp.par.exit ], !dbg !246
  %37 = phi i64 [ %56, %39 ], [ %20, %omp.par.exit ], !dbg !246
  %38 = icmp sgt i64 %37, 0, !dbg !246
  br i1 %38, label %39, label %57, !dbg !246

39:                                               ; preds = %35
  %40 = sub nsw i64 %36, 1, !dbg !246
  %41 = mul nsw i64 %40, 1, !dbg !246
  %42 = mul nsw i64 %41, 1, !dbg !246
  %43 = add nsw i64 %42, 0, !dbg !246
  %44 = mul nsw i64 1, %20, !dbg !246
  %45 = getelementptr i32, ptr %22, i64 %43, !dbg !246
  %46 = load i32, ptr %45, align 4, !dbg !246
  %47 = icmp eq i32 %46, 7, !dbg !246
  %48 = zext i1 %47 to i32, !dbg !246
  %49 = sub nsw i64 %36, 1, !dbg !246
  %50 = mul nsw i64 %49, 1, !dbg !246
  %51 = mul nsw i64 %50, 1, !dbg !246
  %52 = add nsw i64 %51, 0, !dbg !246
  %53 = mul nsw i64 1, %20, !dbg !246
  %54 = getelementptr i32, ptr %34, i64 %52, !dbg !246
  store i32 %48, ptr %54, align 4, !dbg !246
  %55 = add nsw i64 %36, 1, !dbg !246
  %56 = sub i64 %37, 1, !dbg !246
  br label %35, !dbg !246

57:                                               ; preds = %35
  %58 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %20, 7, 0, 1, !dbg !246
  %59 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %58, i64 4, 7, 0, 2, !dbg !246
  %60 = mul i64 4, %20, !dbg !246
  %61 = mul i64 1, %20, !dbg !246
  %62 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %59, ptr %34, 0, !dbg !246
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %62, ptr %5, align 8, !dbg !246
  %63 = call i1 @_FortranAAll(ptr %5, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 128, i32 1), !dbg !246
  %64 = zext i1 %63 to i32, !dbg !246
  call void @free(ptr %34), !dbg !246
  call void @llvm.memmove.p0.p0.i64(ptr %14, ptr @_QQclX7461736B6C6F6F70, i64 8, i1 false), !dbg !246
  %65 = insertvalue { ptr, i64 } undef, ptr %14, 0, !dbg !246
  %66 = insertvalue { ptr, i64 } %65, i64 8, 1, !dbg !246
  store i32 %64, ptr %15, align 4, !dbg !246
  %67 = extractvalue { ptr, i64 } %66, 0, !dbg !246
  %68 = extractvalue { ptr, i64 } %66, 1, !dbg !246
  call void @_QMchecksPcheck(ptr %67, ptr %15, i64 %68), !dbg !246
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %12, i32 48, i1 false), !dbg !245
  %69 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 0, !dbg !245
  %70 = load ptr, ptr %69, align 8, !dbg !245
  %71 = ptrtoint ptr %70 to i64, !dbg !245
  %72 = icmp ne i64 %71, 0, !dbg !245
  br i1 %72, label %73, label %76, !dbg !245

73:                                               ; preds = %57
  call void @llvm.memcpy.p0.p0.i32(ptr %3, ptr %12, i32 48, i1 false), !dbg !245
  %74 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %3, i32 0, i32 0, !dbg !245
  %75 = load ptr, ptr %74, align 8, !dbg !245
  call void @free(ptr %75), !dbg !245
  call void @llvm.memcpy.p0.p0.i32(ptr %12, ptr %11, i32 48, i1 false), !dbg !245
  br label %76, !dbg !245

76:                                               ; preds = %73, %57
  ret void, !dbg !272
}

; Function Attrs: nounwind
define internal void @taskloops_..omp_par.20(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #0 !dbg !273 {
omp.par.entry:
  %gep_.reloaded = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_.reloaded = load ptr, ptr %gep_.reloaded, align 8, !align !95
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !31
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !95
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !32
  %gep_5 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !32
  %gep_7 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 5
  %loadgep_8 = load ptr, ptr %gep_7, align 8, !align !32
  %gep_9 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 6
  %loadgep_10 = load ptr, ptr %gep_9, align 8, !align !31
  %gep_11 = getelementptr { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 7
  %loadgep_12 = load ptr, ptr %gep_11, align 8, !align !95
  %structArg140 = alloca { i64, i64, i64, i32, ptr }, align 8
  %structArg133 = alloca { i64, i64, i64, i32, i64, ptr }, align 8
  %structArg126 = alloca { i64, i64, i64, ptr, i32, i64, ptr, ptr }, align 8
  %structArg = alloca { i64, i64, i64, ptr, i32, i64, ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %2 = load i64, ptr %loadgep_.reloaded, align 8
    #dbg_declare(ptr %loadgep_, !274, !DIExpression(), !275)
    #dbg_declare(ptr %loadgep_2, !276, !DIExpression(), !277)
    #dbg_declare(ptr %loadgep_4, !278, !DIExpression(), !279)
    #dbg_declare(ptr %loadgep_6, !280, !DIExpression(), !281)
    #dbg_declare(ptr %loadgep_8, !282, !DIExpression(), !283)
    #dbg_declare(ptr %loadgep_10, !284, !DIExpression(), !275)
  %3 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !285
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !286
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !286
  %6 = alloca [9 x i8], i64 1, align 1, !dbg !286
  %7 = alloca i32, i64 1, align 4, !dbg !286
  %8 = alloca [9 x i8], i64 1, align 1, !dbg !285
  %9 = alloca i32, i64 1, align 4, !dbg !285
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.par.region1

omp.par.region1:                                  ; preds = %omp.par.region
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @45), !dbg !287
  %10 = call i32 @__kmpc_single(ptr @45, i32 %omp_global_thread_num2), !dbg !287
  %11 = icmp ne i32 %10, 0
  br i1 %11, label %omp_region.body, label %omp_region.end

omp_region.end:                                   ; preds = %omp.par.region1, %omp_region.finalize
  %omp_global_thread_num120 = call i32 @__kmpc_global_thread_num(ptr @45), !dbg !287
  call void @__kmpc_barrier(ptr @54, i32 %omp_global_thread_num120), !dbg !287
  br label %omp.region.cont, !dbg !288

omp.region.cont:                                  ; preds = %omp_region.end
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub, !dbg !287

omp_region.body:                                  ; preds = %omp.par.region1
  br label %omp.single.region

omp.single.region:                                ; preds = %omp_region.body
  %12 = load i32, ptr %loadgep_, align 4, !dbg !289
  br label %omp.private.init, !dbg !290

omp.private.init:                                 ; preds = %omp.single.region
  %omp.task.context_ptr = tail call ptr @malloc(i64 ptrtoint (ptr getelementptr ({ i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr null, i32 1) to i64)), !dbg !290
  %13 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %omp.task.context_ptr, i32 0, i32 0, !dbg !290
  %14 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %omp.task.context_ptr, i32 0, i32 1, !dbg !290
  br label %omp.private.init11, !dbg !290

omp.private.init11:                               ; preds = %omp.private.init
  %15 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !277
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !277
  %17 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !277
  %18 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !277
  call void @llvm.memcpy.p0.p0.i32(ptr %18, ptr %loadgep_2, i32 48, i1 false), !dbg !277
  %19 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 0, !dbg !277
  %20 = load ptr, ptr %19, align 8, !dbg !277
  %21 = ptrtoint ptr %20 to i64, !dbg !277
  %22 = icmp eq i64 %21, 0, !dbg !277
  br i1 %22, label %omp.private.init12, label %omp.private.init13, !dbg !277

omp.private.init13:                               ; preds = %omp.private.init11
  %23 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 7, i64 0, i32 0, !dbg !277
  %24 = load i64, ptr %23, align 8, !dbg !277
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 7, i64 0, i32 1, !dbg !277
  %26 = load i64, ptr %25, align 8, !dbg !277
  %27 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %18, i32 0, i32 7, i64 0, i32 2, !dbg !277
  %28 = load i64, ptr %27, align 8, !dbg !277
  %29 = mul i64 4, %26, !dbg !277
  %30 = icmp sgt i64 %29, 0, !dbg !277
  %31 = select i1 %30, i64 %29, i64 1, !dbg !277
  %32 = call ptr @malloc(i64 %31), !dbg !277
  %33 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %26, 7, 0, 1, !dbg !277
  %34 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %33, i64 4, 7, 0, 2, !dbg !277
  %35 = mul i64 4, %26, !dbg !277
  %36 = mul i64 1, %26, !dbg !277
  %37 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %34, ptr %32, 0, !dbg !277
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %37, ptr %16, align 8, !dbg !277
  %38 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 6, !dbg !277
  %39 = load i8, ptr %38, align 1, !dbg !277
  %40 = and i8 %39, -2, !dbg !277
  %41 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %40, 6, !dbg !277
  %42 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 7, i32 0, i32 0, !dbg !277
  %43 = load i64, ptr %42, align 8, !dbg !277
  %44 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 7, i32 0, i32 1, !dbg !277
  %45 = load i64, ptr %44, align 8, !dbg !277
  %46 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 7, i32 0, i32 2, !dbg !277
  %47 = load i64, ptr %46, align 8, !dbg !277
  %48 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %16, i32 0, i32 0, !dbg !277
  %49 = load ptr, ptr %48, align 8, !dbg !277
  %50 = mul i64 %26, %47, !dbg !277
  %51 = icmp eq i64 %26, 0, !dbg !277
  %52 = select i1 %51, i64 1, i64 %24, !dbg !277
  %53 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %41, i64 %52, 7, 0, 0, !dbg !277
  %54 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %53, i64 %26, 7, 0, 1, !dbg !277
  %55 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %54, i64 %47, 7, 0, 2, !dbg !277
  %56 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %55, ptr %49, 0, !dbg !277
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %56, ptr %15, align 8, !dbg !277
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %15, i32 48, i1 false), !dbg !277
  br label %omp.private.init14, !dbg !277

omp.private.init14:                               ; preds = %omp.private.init12, %omp.private.init13
  br label %omp.region.cont10, !dbg !277

omp.region.cont10:                                ; preds = %omp.private.init14
  %57 = phi ptr [ %14, %omp.private.init14 ], !dbg !290
  br label %omp.private.copy, !dbg !290

omp.private.copy:                                 ; preds = %omp.region.cont10
  br label %omp.private.copy15, !dbg !290

omp.private.copy15:                               ; preds = %omp.private.copy
  %58 = load i32, ptr %loadgep_4, align 4, !dbg !279
  store i32 %58, ptr %13, align 4, !dbg !279
  br label %omp.private.copy17, !dbg !290

omp.private.copy17:                               ; preds = %omp.private.copy15
  %59 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !277
  %60 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !277
  call void @llvm.memcpy.p0.p0.i32(ptr %60, ptr %14, i32 48, i1 false), !dbg !277
  %61 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %60, i32 0, i32 0, !dbg !277
  %62 = load ptr, ptr %61, align 8, !dbg !277
  %63 = ptrtoint ptr %62 to i64, !dbg !277
  %64 = icmp ne i64 %63, 0, !dbg !277
  br i1 %64, label %omp.private.copy18, label %omp.private.copy19, !dbg !277

omp.private.copy19:                               ; preds = %omp.private.copy18, %omp.private.copy17
  br label %omp.region.cont16, !dbg !277

omp.region.cont16:                                ; preds = %omp.private.copy19
  %65 = phi ptr [ %14, %omp.private.copy19 ], !dbg !290
  br label %omp.taskloop.start, !dbg !290

omp.taskloop.start:                               ; preds = %omp.region.cont16
  br label %codeRepl, !dbg !290

codeRepl:                                         ; preds = %omp.taskloop.start
  %ub64 = sext i32 %12 to i64
  %gep_lb.val = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store i64 1, ptr %gep_lb.val, align 8
  %gep_ub.val = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store i64 %ub64, ptr %gep_ub.val, align 8
  %gep_step.val = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store i64 1, ptr %gep_step.val, align 8
  %gep_omp.task.context_ptr = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %omp.task.context_ptr, ptr %gep_omp.task.context_ptr, align 8
  %gep_13 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store i32 %12, ptr %gep_13, align 4
  %gep_121 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg, i32 0, i32 5
  store i64 %2, ptr %gep_121, align 8
  %gep_122 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg, i32 0, i32 6
  store ptr %loadgep_6, ptr %gep_122, align 8
  %gep_123 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg, i32 0, i32 7
  store ptr %loadgep_8, ptr %gep_123, align 8
  %omp_global_thread_num124 = call i32 @__kmpc_global_thread_num(ptr @47), !dbg !290
  call void @__kmpc_taskgroup(ptr @47, i32 %omp_global_thread_num124), !dbg !290
  %66 = call ptr @__kmpc_omp_task_alloc(ptr @47, i32 %omp_global_thread_num124, i32 1, i64 40, i64 64, ptr @taskloops_..omp_par), !dbg !290
  %67 = load ptr, ptr %66, align 8, !dbg !290
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %67, ptr align 1 %structArg, i64 64, i1 false), !dbg !290
  %68 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %67, i32 0, i32 0, !dbg !290
  %69 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %67, i32 0, i32 1, !dbg !290
  %70 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %67, i32 0, i32 2, !dbg !290
  %71 = load i64, ptr %70, align 8, !dbg !290
  call void @__kmpc_taskloop(ptr @47, i32 %omp_global_thread_num124, ptr %66, i32 1, ptr %68, ptr %69, i64 %71, i32 1, i32 1, i64 7, ptr @omp_taskloop_dup), !dbg !290
  call void @__kmpc_end_taskgroup(ptr @47, i32 %omp_global_thread_num124), !dbg !290
  br label %taskloop.exit

taskloop.exit:                                    ; preds = %codeRepl
  %72 = mul i64 4, %2, !dbg !286
  %73 = icmp sgt i64 %72, 0, !dbg !286
  %74 = select i1 %73, i64 %72, i64 1, !dbg !286
  %75 = call ptr @malloc(i64 %74), !dbg !286
  br label %omp.single.region4, !dbg !286

omp.single.region4:                               ; preds = %omp.single.region5, %taskloop.exit
  %76 = phi i64 [ %192, %omp.single.region5 ], [ 1, %taskloop.exit ], !dbg !286
  %77 = phi i64 [ %193, %omp.single.region5 ], [ %2, %taskloop.exit ], !dbg !286
  %78 = icmp sgt i64 %77, 0, !dbg !286
  br i1 %78, label %omp.single.region5, label %omp.single.region6, !dbg !286

omp.single.region6:                               ; preds = %omp.single.region4
  %79 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %2, 7, 0, 1, !dbg !286
  %80 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %79, i64 4, 7, 0, 2, !dbg !286
  %81 = mul i64 4, %2, !dbg !286
  %82 = mul i64 1, %2, !dbg !286
  %83 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %80, ptr %75, 0, !dbg !286
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %83, ptr %5, align 8, !dbg !286
  %84 = call i1 @_FortranAAll(ptr %5, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 111, i32 1), !dbg !286
  call void @free(ptr %75), !dbg !286
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %loadgep_2, i32 48, i1 false), !dbg !286
  %85 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 0, !dbg !286
  %86 = load ptr, ptr %85, align 8, !dbg !286
  %87 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 0, !dbg !286
  %88 = load i64, ptr %87, align 8, !dbg !286
  %89 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 1, !dbg !286
  %90 = load i64, ptr %89, align 8, !dbg !286
  %91 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %4, i32 0, i32 7, i64 0, i32 2, !dbg !286
  %92 = load i64, ptr %91, align 8, !dbg !286
  %93 = sub nsw i64 2, %88, !dbg !286
  %94 = mul nsw i64 %93, 1, !dbg !286
  %95 = mul nsw i64 %94, 1, !dbg !286
  %96 = add nsw i64 %95, 0, !dbg !286
  %97 = mul nsw i64 1, %90, !dbg !286
  %98 = getelementptr i32, ptr %86, i64 %96, !dbg !286
  %99 = load i32, ptr %98, align 4, !dbg !286
  %100 = icmp eq i32 %99, 2, !dbg !286
  %101 = and i1 %84, %100, !dbg !286
  call void @llvm.memmove.p0.p0.i64(ptr %6, ptr @_QQclX677261696E73697A65, i64 9, i1 false), !dbg !286
  %102 = insertvalue { ptr, i64 } undef, ptr %6, 0, !dbg !286
  %103 = insertvalue { ptr, i64 } %102, i64 9, 1, !dbg !286
  %104 = zext i1 %101 to i32, !dbg !286
  store i32 %104, ptr %7, align 4, !dbg !286
  %105 = extractvalue { ptr, i64 } %103, 0, !dbg !286
  %106 = extractvalue { ptr, i64 } %103, 1, !dbg !286
  call void @_QMchecksPcheck(ptr %105, ptr %7, i64 %106), !dbg !286
  %107 = load i32, ptr %loadgep_, align 4, !dbg !286
  br label %omp.private.init27, !dbg !291

omp.private.init27:                               ; preds = %omp.single.region6
  %omp.task.context_ptr28 = tail call ptr @malloc(i64 ptrtoint (ptr getelementptr ({ i32 }, ptr null, i32 1) to i64)), !dbg !291
  %108 = getelementptr { i32 }, ptr %omp.task.context_ptr28, i32 0, i32 0, !dbg !291
  br label %omp.private.copy26, !dbg !291

omp.private.copy26:                               ; preds = %omp.private.init27
  br label %omp.private.copy29, !dbg !291

omp.private.copy29:                               ; preds = %omp.private.copy26
  %109 = load i32, ptr %loadgep_4, align 4, !dbg !279
  store i32 %109, ptr %108, align 4, !dbg !279
  br label %omp.taskloop.start25, !dbg !291

omp.taskloop.start25:                             ; preds = %omp.private.copy29
  br label %codeRepl125, !dbg !291

codeRepl125:                                      ; preds = %omp.taskloop.start25
  %lb64 = sext i32 %107 to i64
  %gep_lb.val52 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg126, i32 0, i32 0
  store i64 %lb64, ptr %gep_lb.val52, align 8
  %gep_ub.val54 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg126, i32 0, i32 1
  store i64 1, ptr %gep_ub.val54, align 8
  %gep_step.val56 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg126, i32 0, i32 2
  store i64 -1, ptr %gep_step.val56, align 8
  %gep_omp.task.context_ptr28 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg126, i32 0, i32 3
  store ptr %omp.task.context_ptr28, ptr %gep_omp.task.context_ptr28, align 8
  %gep_127 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg126, i32 0, i32 4
  store i32 %107, ptr %gep_127, align 4
  %gep_128 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg126, i32 0, i32 5
  store i64 %2, ptr %gep_128, align 8
  %gep_129 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg126, i32 0, i32 6
  store ptr %loadgep_6, ptr %gep_129, align 8
  %gep_130 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %structArg126, i32 0, i32 7
  store ptr %loadgep_8, ptr %gep_130, align 8
  %omp_global_thread_num131 = call i32 @__kmpc_global_thread_num(ptr @49), !dbg !291
  call void @__kmpc_taskgroup(ptr @49, i32 %omp_global_thread_num131), !dbg !291
  %110 = call ptr @__kmpc_omp_task_alloc(ptr @49, i32 %omp_global_thread_num131, i32 32, i64 40, i64 64, ptr @taskloops_..omp_par.17), !dbg !291
  %111 = load ptr, ptr %110, align 8, !dbg !291
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %111, ptr align 1 %structArg126, i64 64, i1 false), !dbg !291
  %112 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %111, i32 0, i32 0, !dbg !291
  %113 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %111, i32 0, i32 1, !dbg !291
  %114 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %111, i32 0, i32 2, !dbg !291
  %115 = load i64, ptr %114, align 8, !dbg !291
  call void @__kmpc_taskloop(ptr @49, i32 %omp_global_thread_num131, ptr %110, i32 1, ptr %112, ptr %113, i64 %115, i32 1, i32 2, i64 4, ptr @omp_taskloop_dup.1), !dbg !291
  call void @__kmpc_end_taskgroup(ptr @49, i32 %omp_global_thread_num131), !dbg !291
  br label %taskloop.exit30

taskloop.exit30:                                  ; preds = %codeRepl125
  %116 = mul i64 4, %2, !dbg !285
  %117 = icmp sgt i64 %116, 0, !dbg !285
  %118 = select i1 %117, i64 %116, i64 1, !dbg !285
  %119 = call ptr @malloc(i64 %118), !dbg !285
  br label %omp.single.region7, !dbg !285

omp.single.region7:                               ; preds = %omp.single.region8, %taskloop.exit30
  %120 = phi i64 [ %170, %omp.single.region8 ], [ 1, %taskloop.exit30 ], !dbg !285
  %121 = phi i64 [ %171, %omp.single.region8 ], [ %2, %taskloop.exit30 ], !dbg !285
  %122 = icmp sgt i64 %121, 0, !dbg !285
  br i1 %122, label %omp.single.region8, label %omp.single.region9, !dbg !285

omp.single.region9:                               ; preds = %omp.single.region7
  %123 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 14, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %2, 7, 0, 1, !dbg !285
  %124 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %123, i64 4, 7, 0, 2, !dbg !285
  %125 = mul i64 4, %2, !dbg !285
  %126 = mul i64 1, %2, !dbg !285
  %127 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %124, ptr %119, 0, !dbg !285
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %127, ptr %3, align 8, !dbg !285
  %128 = call i64 @_FortranACount(ptr %3, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 116, i32 0), !dbg !285
  %129 = trunc i64 %128 to i32, !dbg !285
  call void @free(ptr %119), !dbg !285
  %130 = icmp eq i32 %129, 4, !dbg !285
  call void @llvm.memmove.p0.p0.i64(ptr %8, ptr @_QQclX6E756D5F7461736B73, i64 9, i1 false), !dbg !285
  %131 = insertvalue { ptr, i64 } undef, ptr %8, 0, !dbg !285
  %132 = insertvalue { ptr, i64 } %131, i64 9, 1, !dbg !285
  %133 = zext i1 %130 to i32, !dbg !285
  store i32 %133, ptr %9, align 4, !dbg !285
  %134 = extractvalue { ptr, i64 } %132, 0, !dbg !285
  %135 = extractvalue { ptr, i64 } %132, 1, !dbg !285
  call void @_QMchecksPcheck(ptr %134, ptr %9, i64 %135), !dbg !285
  %136 = load i32, ptr %loadgep_10, align 4, !dbg !285
  %137 = icmp ne i32 %136, 0, !dbg !292
  %138 = xor i1 %137, true, !dbg !285
  %139 = load i32, ptr %loadgep_, align 4, !dbg !285
  br label %omp.private.init59, !dbg !293

omp.private.init59:                               ; preds = %omp.single.region9
  br label %omp.private.copy58, !dbg !293

omp.private.copy58:                               ; preds = %omp.private.init59
  br label %omp.taskloop.start57, !dbg !293

omp.taskloop.start57:                             ; preds = %omp.private.copy58
  br label %codeRepl132, !dbg !293

codeRepl132:                                      ; preds = %omp.taskloop.start57
  %ub64137 = sext i32 %139 to i64
  %gep_lb.val84 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %structArg133, i32 0, i32 0
  store i64 1, ptr %gep_lb.val84, align 8
  %gep_ub.val86 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %structArg133, i32 0, i32 1
  store i64 %ub64137, ptr %gep_ub.val86, align 8
  %gep_step.val88 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %structArg133, i32 0, i32 2
  store i64 1, ptr %gep_step.val88, align 8
  %gep_134 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %structArg133, i32 0, i32 3
  store i32 %139, ptr %gep_134, align 4
  %gep_135 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %structArg133, i32 0, i32 4
  store i64 %2, ptr %gep_135, align 8
  %gep_136 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %structArg133, i32 0, i32 5
  store ptr %loadgep_8, ptr %gep_136, align 8
  %omp_global_thread_num138 = call i32 @__kmpc_global_thread_num(ptr @51), !dbg !293
  %140 = call ptr @__kmpc_omp_task_alloc(ptr @51, i32 %omp_global_thread_num138, i32 7, i64 40, i64 48, ptr @taskloops_..omp_par.18), !dbg !293
  %141 = load ptr, ptr %140, align 8, !dbg !293
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %141, ptr align 1 %structArg133, i64 48, i1 false), !dbg !293
  %142 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %141, i32 0, i32 0, !dbg !293
  %143 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %141, i32 0, i32 1, !dbg !293
  %144 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %141, i32 0, i32 2, !dbg !293
  %145 = load i64, ptr %144, align 8, !dbg !293
  %146 = sext i1 %138 to i32, !dbg !293
  call void @__kmpc_taskloop(ptr @51, i32 %omp_global_thread_num138, ptr %140, i32 %146, ptr %142, ptr %143, i64 %145, i32 1, i32 0, i64 0, ptr null), !dbg !293
  br label %taskloop.exit60

taskloop.exit60:                                  ; preds = %codeRepl132
  %omp_global_thread_num89 = call i32 @__kmpc_global_thread_num(ptr @5)
  %147 = call i32 @__kmpc_omp_taskwait(ptr @5, i32 %omp_global_thread_num89)
  %148 = load i32, ptr %loadgep_, align 4, !dbg !294
  br label %omp.private.init92, !dbg !295

omp.private.init92:                               ; preds = %taskloop.exit60
  br label %omp.private.copy91, !dbg !295

omp.private.copy91:                               ; preds = %omp.private.init92
  br label %omp.taskloop.start90, !dbg !295

omp.taskloop.start90:                             ; preds = %omp.private.copy91
  br label %codeRepl139, !dbg !295

codeRepl139:                                      ; preds = %omp.taskloop.start90
  %lb64143 = sext i32 %148 to i64
  %gep_lb.val115 = getelementptr { i64, i64, i64, i32, ptr }, ptr %structArg140, i32 0, i32 0
  store i64 %lb64143, ptr %gep_lb.val115, align 8
  %gep_ub.val117 = getelementptr { i64, i64, i64, i32, ptr }, ptr %structArg140, i32 0, i32 1
  store i64 0, ptr %gep_ub.val117, align 8
  %gep_step.val119 = getelementptr { i64, i64, i64, i32, ptr }, ptr %structArg140, i32 0, i32 2
  store i64 1, ptr %gep_step.val119, align 8
  %gep_141 = getelementptr { i64, i64, i64, i32, ptr }, ptr %structArg140, i32 0, i32 3
  store i32 %148, ptr %gep_141, align 4
  %gep_142 = getelementptr { i64, i64, i64, i32, ptr }, ptr %structArg140, i32 0, i32 4
  store ptr %loadgep_12, ptr %gep_142, align 8
  %omp_global_thread_num144 = call i32 @__kmpc_global_thread_num(ptr @53), !dbg !295
  call void @__kmpc_taskgroup(ptr @53, i32 %omp_global_thread_num144), !dbg !295
  %149 = call ptr @__kmpc_omp_task_alloc(ptr @53, i32 %omp_global_thread_num144, i32 1, i64 40, i64 40, ptr @taskloops_..omp_par.19), !dbg !295
  %150 = load ptr, ptr %149, align 8, !dbg !295
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %150, ptr align 1 %structArg140, i64 40, i1 false), !dbg !295
  %151 = getelementptr { i64, i64, i64, i32, ptr }, ptr %150, i32 0, i32 0, !dbg !295
  %152 = getelementptr { i64, i64, i64, i32, ptr }, ptr %150, i32 0, i32 1, !dbg !295
  %153 = getelementptr { i64, i64, i64, i32, ptr }, ptr %150, i32 0, i32 2, !dbg !295
  %154 = load i64, ptr %153, align 8, !dbg !295
  call void @__kmpc_taskloop(ptr @53, i32 %omp_global_thread_num144, ptr %149, i32 1, ptr %151, ptr %152, i64 %154, i32 1, i32 0, i64 0, ptr null), !dbg !295
  call void @__kmpc_end_taskgroup(ptr @53, i32 %omp_global_thread_num144), !dbg !295
  br label %taskloop.exit93

taskloop.exit93:                                  ; preds = %codeRepl139
  br label %omp.region.cont3, !dbg !287

omp.region.cont3:                                 ; preds = %taskloop.exit93
  br label %omp_region.finalize

omp_region.finalize:                              ; preds = %omp.region.cont3
  call void @__kmpc_end_single(ptr @45, i32 %omp_global_thread_num2), !dbg !287
  br label %omp_region.end

omp.single.region8:                               ; preds = %omp.single.region7
  %155 = sub nsw i64 %120, 1, !dbg !285
  %156 = mul nsw i64 %155, 1, !dbg !285
  %157 = mul nsw i64 %156, 1, !dbg !285
  %158 = add nsw i64 %157, 0, !dbg !285
  %159 = mul nsw i64 1, %2, !dbg !285
  %160 = getelementptr i32, ptr %loadgep_6, i64 %158, !dbg !285
  %161 = load i32, ptr %160, align 4, !dbg !285
  %162 = icmp eq i32 %161, 1, !dbg !285
  %163 = zext i1 %162 to i32, !dbg !285
  %164 = sub nsw i64 %120, 1, !dbg !285
  %165 = mul nsw i64 %164, 1, !dbg !285
  %166 = mul nsw i64 %165, 1, !dbg !285
  %167 = add nsw i64 %166, 0, !dbg !285
  %168 = mul nsw i64 1, %2, !dbg !285
  %169 = getelementptr i32, ptr %119, i64 %167, !dbg !285
  store i32 %163, ptr %169, align 4, !dbg !285
  %170 = add nsw i64 %120, 1, !dbg !285
  %171 = sub i64 %121, 1, !dbg !285
  br label %omp.single.region7, !dbg !285

omp.single.region5:                               ; preds = %omp.single.region4
  %172 = sub nsw i64 %76, 1, !dbg !286
  %173 = mul nsw i64 %172, 1, !dbg !286
  %174 = mul nsw i64 %173, 1, !dbg !286
  %175 = add nsw i64 %174, 0, !dbg !286
  %176 = mul nsw i64 1, %2, !dbg !286
  %177 = getelementptr i32, ptr %loadgep_6, i64 %175, !dbg !286
  %178 = trunc i64 %76 to i32, !dbg !286
  %179 = sub i32 %178, 1, !dbg !286
  %180 = srem i32 %179, 7, !dbg !286
  %181 = mul i32 %180, 2, !dbg !286
  %182 = add i32 %181, 4, !dbg !286
  %183 = load i32, ptr %177, align 4, !dbg !286
  %184 = icmp eq i32 %183, %182, !dbg !286
  %185 = zext i1 %184 to i32, !dbg !286
  %186 = sub nsw i64 %76, 1, !dbg !286
  %187 = mul nsw i64 %186, 1, !dbg !286
  %188 = mul nsw i64 %187, 1, !dbg !286
  %189 = add nsw i64 %188, 0, !dbg !286
  %190 = mul nsw i64 1, %2, !dbg !286
  %191 = getelementptr i32, ptr %75, i64 %189, !dbg !286
  store i32 %185, ptr %191, align 4, !dbg !286
  %192 = add nsw i64 %76, 1, !dbg !286
  %193 = sub i64 %77, 1, !dbg !286
  br label %omp.single.region4, !dbg !286

omp.private.copy18:                               ; preds = %omp.private.copy17
  call void @llvm.memcpy.p0.p0.i32(ptr %59, ptr %loadgep_2, i32 48, i1 false), !dbg !277
  call void @_FortranAAssign(ptr %14, ptr %59, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 101), !dbg !277
  br label %omp.private.copy19, !dbg !277

omp.private.init12:                               ; preds = %omp.private.init11
  %194 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %20, 0, !dbg !277
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %194, ptr %17, align 8, !dbg !277
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %17, i32 48, i1 false), !dbg !277
  br label %omp.private.init14, !dbg !277

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @taskloops_..omp_par.19(i32 %global.tid.val113, ptr %0) !dbg !296 {
taskloop.alloca95:
  %1 = load ptr, ptr %0, align 8
  %gep_lb.val115 = getelementptr { i64, i64, i64, i32, ptr }, ptr %1, i32 0, i32 0
  %loadgep_lb.val115 = load i64, ptr %gep_lb.val115, align 8
  %gep_ub.val117 = getelementptr { i64, i64, i64, i32, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ub.val117 = load i64, ptr %gep_ub.val117, align 8
  %gep_step.val119 = getelementptr { i64, i64, i64, i32, ptr }, ptr %1, i32 0, i32 2
  %loadgep_step.val119 = load i64, ptr %gep_step.val119, align 8
  %gep_ = getelementptr { i64, i64, i64, i32, ptr }, ptr %1, i32 0, i32 3
  %loadgep_ = load i32, ptr %gep_, align 4
  %gep_1 = getelementptr { i64, i64, i64, i32, ptr }, ptr %1, i32 0, i32 4
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !95
  %omp.private.alloc96 = alloca i32, align 4, !dbg !297
  br label %taskloop.body94, !dbg !297

taskloop.body94:                                  ; preds = %taskloop.alloca95
  br label %omp.taskloop.region98, !dbg !297

omp.taskloop.region98:                            ; preds = %taskloop.body94
  %2 = select i1 false, i32 0, i32 %loadgep_, !dbg !297
  %3 = select i1 false, i32 %loadgep_, i32 0, !dbg !297
  %4 = sub nsw i32 %3, %2, !dbg !297
  %5 = icmp slt i32 %3, %2, !dbg !297
  %6 = udiv i32 %4, 1, !dbg !297
  %7 = add i32 %6, 1, !dbg !297
  %omp_loop.tripcount99 = select i1 %5, i32 0, i32 %7, !dbg !297
  br label %omp_loop.preheader100, !dbg !297

omp_loop.preheader100:                            ; preds = %omp.taskloop.region98
  %8 = sub i64 %loadgep_ub.val117, %loadgep_lb.val115, !dbg !297
  %9 = sdiv i64 %8, 1, !dbg !297
  %trip_cnt = add i64 %9, 1, !dbg !297
  %10 = trunc i64 %trip_cnt to i32, !dbg !297
  %11 = trunc i64 %loadgep_lb.val115 to i32, !dbg !297
  br label %omp_loop.header101, !dbg !297

omp_loop.header101:                               ; preds = %omp_loop.inc104, %omp_loop.preheader100
  %omp_loop.iv107 = phi i32 [ 0, %omp_loop.preheader100 ], [ %omp_loop.next109, %omp_loop.inc104 ], !dbg !297
  br label %omp_loop.cond102, !dbg !297

omp_loop.cond102:                                 ; preds = %omp_loop.header101
  %omp_loop.cmp108 = icmp ult i32 %omp_loop.iv107, %10, !dbg !297
  br i1 %omp_loop.cmp108, label %omp_loop.body103, label %omp_loop.exit105, !dbg !297

omp_loop.exit105:                                 ; preds = %omp_loop.cond102
  br label %omp_loop.after106, !dbg !297

omp_loop.after106:                                ; preds = %omp_loop.exit105
  br label %omp.region.cont97, !dbg !297

omp.region.cont97:                                ; preds = %omp_loop.after106
  br label %taskloop.exit93.exitStub, !dbg !297

omp_loop.body103:                                 ; preds = %omp_loop.cond102
  %12 = mul i32 %omp_loop.iv107, 1, !dbg !297
  %13 = add i32 %12, %11, !dbg !297
  br label %omp.loop_nest.region111, !dbg !297

omp.loop_nest.region111:                          ; preds = %omp_loop.body103
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !298
  %15 = alloca i32, i64 1, align 4, !dbg !298
  %16 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !298
    #dbg_declare(ptr %omp.private.alloc96, !299, !DIExpression(), !300)
  store i32 %13, ptr %omp.private.alloc96, align 4, !dbg !297
  store i32 0, ptr %15, align 4, !dbg !298
  %17 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %15, 0, !dbg !298
  store { ptr, i64, i32, i8, i8, i8, i8 } %17, ptr %14, align 8, !dbg !298
  call void @llvm.memcpy.p0.p0.i32(ptr %16, ptr %loadgep_2, i32 48, i1 false), !dbg !298
  call void @_FortranAAssign(ptr %16, ptr %14, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 124), !dbg !298
  br label %omp.region.cont110, !dbg !297

omp.region.cont110:                               ; preds = %omp.loop_nest.region111
  br label %omp_loop.inc104, !dbg !297

omp_loop.inc104:                                  ; preds = %omp.region.cont110
  %omp_loop.next109 = add nuw i32 %omp_loop.iv107, 1, !dbg !297
  br label %omp_loop.header101, !dbg !297

taskloop.exit93.exitStub:                         ; preds = %omp.region.cont97
  ret void
}

define internal void @taskloops_..omp_par.18(i32 %global.tid.val82, ptr %0) !dbg !301 {
taskloop.alloca62:
  %1 = load ptr, ptr %0, align 8
  %gep_lb.val84 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %1, i32 0, i32 0
  %loadgep_lb.val84 = load i64, ptr %gep_lb.val84, align 8
  %gep_ub.val86 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ub.val86 = load i64, ptr %gep_ub.val86, align 8
  %gep_step.val88 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %1, i32 0, i32 2
  %loadgep_step.val88 = load i64, ptr %gep_step.val88, align 8
  %gep_ = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %1, i32 0, i32 3
  %loadgep_ = load i32, ptr %gep_, align 4
  %gep_1 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %1, i32 0, i32 4
  %loadgep_2 = load i64, ptr %gep_1, align 8
  %gep_3 = getelementptr { i64, i64, i64, i32, i64, ptr }, ptr %1, i32 0, i32 5
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !32
  %omp.private.alloc63 = alloca i32, align 4, !dbg !302
    #dbg_declare(ptr %loadgep_4, !303, !DIExpression(), !304)
  br label %taskloop.body61, !dbg !302

taskloop.body61:                                  ; preds = %taskloop.alloca62
  br label %omp.taskloop.region65, !dbg !302

omp.taskloop.region65:                            ; preds = %taskloop.body61
  %2 = select i1 false, i32 %loadgep_, i32 1, !dbg !302
  %3 = select i1 false, i32 1, i32 %loadgep_, !dbg !302
  %4 = sub nsw i32 %3, %2, !dbg !302
  %5 = icmp slt i32 %3, %2, !dbg !302
  %6 = udiv i32 %4, 1, !dbg !302
  %7 = add i32 %6, 1, !dbg !302
  %omp_loop.tripcount66 = select i1 %5, i32 0, i32 %7, !dbg !302
  br label %omp_loop.preheader67, !dbg !302

omp_loop.preheader67:                             ; preds = %omp.taskloop.region65
  %8 = sub i64 %loadgep_ub.val86, %loadgep_lb.val84, !dbg !302
  %9 = sdiv i64 %8, 1, !dbg !302
  %trip_cnt = add i64 %9, 1, !dbg !302
  %10 = trunc i64 %trip_cnt to i32, !dbg !302
  %11 = trunc i64 %loadgep_lb.val84 to i32, !dbg !302
  br label %omp_loop.header68, !dbg !302

omp_loop.header68:                                ; preds = %omp_loop.inc71, %omp_loop.preheader67
  %omp_loop.iv74 = phi i32 [ 0, %omp_loop.preheader67 ], [ %omp_loop.next76, %omp_loop.inc71 ], !dbg !302
  br label %omp_loop.cond69, !dbg !302

omp_loop.cond69:                                  ; preds = %omp_loop.header68
  %omp_loop.cmp75 = icmp ult i32 %omp_loop.iv74, %10, !dbg !302
  br i1 %omp_loop.cmp75, label %omp_loop.body70, label %omp_loop.exit72, !dbg !302

omp_loop.exit72:                                  ; preds = %omp_loop.cond69
  br label %omp_loop.after73, !dbg !302

omp_loop.after73:                                 ; preds = %omp_loop.exit72
  br label %omp.region.cont64, !dbg !302

omp.region.cont64:                                ; preds = %omp_loop.after73
  br label %taskloop.exit60.exitStub, !dbg !302

omp_loop.body70:                                  ; preds = %omp_loop.cond69
  %12 = mul i32 %omp_loop.iv74, 1, !dbg !302
  %13 = add i32 %12, %11, !dbg !302
  br label %omp.loop_nest.region78, !dbg !302

omp.loop_nest.region78:                           ; preds = %omp_loop.body70
    #dbg_declare(ptr %omp.private.alloc63, !305, !DIExpression(), !306)
  store i32 %13, ptr %omp.private.alloc63, align 4, !dbg !302
  %14 = call i32 @omp_in_final(), !dbg !307
  %15 = icmp ne i32 %14, 0, !dbg !307
  br i1 %15, label %omp.loop_nest.region79, label %omp.loop_nest.region80, !dbg !307

omp.loop_nest.region80:                           ; preds = %omp.loop_nest.region79, %omp.loop_nest.region78
  br label %omp.region.cont77, !dbg !302

omp.region.cont77:                                ; preds = %omp.loop_nest.region80
  br label %omp_loop.inc71, !dbg !302

omp_loop.inc71:                                   ; preds = %omp.region.cont77
  %omp_loop.next76 = add nuw i32 %omp_loop.iv74, 1, !dbg !302
  br label %omp_loop.header68, !dbg !302

omp.loop_nest.region79:                           ; preds = %omp.loop_nest.region78
  %16 = load i32, ptr %omp.private.alloc63, align 4, !dbg !308
  %17 = sext i32 %16 to i64, !dbg !308
  %18 = sub nsw i64 %17, 1, !dbg !308
  %19 = mul nsw i64 %18, 1, !dbg !308
  %20 = mul nsw i64 %19, 1, !dbg !308
  %21 = add nsw i64 %20, 0, !dbg !308
  %22 = mul nsw i64 1, %loadgep_2, !dbg !308
  %23 = getelementptr i32, ptr %loadgep_4, i64 %21, !dbg !308
  %24 = load i32, ptr %23, align 4, !dbg !308
  %25 = add i32 %24, 4, !dbg !308
  store i32 %25, ptr %23, align 4, !dbg !308
  br label %omp.loop_nest.region80, !dbg !307

taskloop.exit60.exitStub:                         ; preds = %omp.region.cont64
  ret void
}

define internal void @taskloops_..omp_par.17(i32 %global.tid.val50, ptr %0) !dbg !309 {
taskloop.alloca32:
  %1 = load ptr, ptr %0, align 8
  %gep_lb.val52 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_lb.val52 = load i64, ptr %gep_lb.val52, align 8
  %gep_ub.val54 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ub.val54 = load i64, ptr %gep_ub.val54, align 8
  %gep_step.val56 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_step.val56 = load i64, ptr %gep_step.val56, align 8
  %gep_omp.task.context_ptr28 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_omp.task.context_ptr28 = load ptr, ptr %gep_omp.task.context_ptr28, align 8, !align !31
  %gep_ = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 4
  %loadgep_ = load i32, ptr %gep_, align 4
  %gep_1 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 5
  %loadgep_2 = load i64, ptr %gep_1, align 8
  %gep_3 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 6
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !32
  %gep_5 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 7
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !32
  %omp.private.alloc33 = alloca i32, align 4, !dbg !310
    #dbg_declare(ptr %loadgep_4, !311, !DIExpression(), !312)
    #dbg_declare(ptr %loadgep_6, !313, !DIExpression(), !314)
  br label %taskloop.body31, !dbg !310

taskloop.body31:                                  ; preds = %taskloop.alloca32
  %2 = getelementptr { i32 }, ptr %loadgep_omp.task.context_ptr28, i32 0, i32 0, !dbg !310
  br label %omp.taskloop.region35, !dbg !310

omp.taskloop.region35:                            ; preds = %taskloop.body31
  %3 = select i1 true, i32 1, i32 %loadgep_, !dbg !310
  %4 = select i1 true, i32 %loadgep_, i32 1, !dbg !310
  %5 = sub nsw i32 %4, %3, !dbg !310
  %6 = icmp slt i32 %4, %3, !dbg !310
  %7 = udiv i32 %5, 1, !dbg !310
  %8 = add i32 %7, 1, !dbg !310
  %omp_loop.tripcount36 = select i1 %6, i32 0, i32 %8, !dbg !310
  br label %omp_loop.preheader37, !dbg !310

omp_loop.preheader37:                             ; preds = %omp.taskloop.region35
  %9 = sub i64 %loadgep_ub.val54, %loadgep_lb.val52, !dbg !310
  %10 = sdiv i64 %9, -1, !dbg !310
  %trip_cnt = add i64 %10, 1, !dbg !310
  %11 = trunc i64 %trip_cnt to i32, !dbg !310
  %12 = trunc i64 %loadgep_lb.val52 to i32, !dbg !310
  br label %omp_loop.header38, !dbg !310

omp_loop.header38:                                ; preds = %omp_loop.inc41, %omp_loop.preheader37
  %omp_loop.iv44 = phi i32 [ 0, %omp_loop.preheader37 ], [ %omp_loop.next46, %omp_loop.inc41 ], !dbg !310
  br label %omp_loop.cond39, !dbg !310

omp_loop.cond39:                                  ; preds = %omp_loop.header38
  %omp_loop.cmp45 = icmp ult i32 %omp_loop.iv44, %11, !dbg !310
  br i1 %omp_loop.cmp45, label %omp_loop.body40, label %omp_loop.exit42, !dbg !310

omp_loop.exit42:                                  ; preds = %omp_loop.cond39
  br label %omp_loop.after43, !dbg !310

omp_loop.after43:                                 ; preds = %omp_loop.exit42
  br label %omp.region.cont34, !dbg !310

omp.region.cont34:                                ; preds = %omp_loop.after43
  tail call void @free(ptr %loadgep_omp.task.context_ptr28), !dbg !310
  br label %taskloop.exit30.exitStub, !dbg !310

omp_loop.body40:                                  ; preds = %omp_loop.cond39
  %13 = mul i32 %omp_loop.iv44, -1, !dbg !310
  %14 = add i32 %13, %12, !dbg !310
  br label %omp.loop_nest.region48, !dbg !310

omp.loop_nest.region48:                           ; preds = %omp_loop.body40
    #dbg_declare(ptr %2, !315, !DIExpression(), !316)
    #dbg_declare(ptr %omp.private.alloc33, !317, !DIExpression(), !318)
  store i32 %14, ptr %omp.private.alloc33, align 4, !dbg !310
  %15 = load i32, ptr %2, align 4, !dbg !319
  %16 = add i32 %15, 1, !dbg !319
  store i32 %16, ptr %2, align 4, !dbg !319
  %17 = load i32, ptr %2, align 4, !dbg !320
  %18 = load i32, ptr %omp.private.alloc33, align 4, !dbg !320
  %19 = sext i32 %18 to i64, !dbg !320
  %20 = sub nsw i64 %19, 1, !dbg !320
  %21 = mul nsw i64 %20, 1, !dbg !320
  %22 = mul nsw i64 %21, 1, !dbg !320
  %23 = add nsw i64 %22, 0, !dbg !320
  %24 = mul nsw i64 1, %loadgep_2, !dbg !320
  %25 = getelementptr i32, ptr %loadgep_4, i64 %23, !dbg !320
  store i32 %17, ptr %25, align 4, !dbg !320
  %26 = load i32, ptr %omp.private.alloc33, align 4, !dbg !321
  %27 = sext i32 %26 to i64, !dbg !321
  %28 = sub nsw i64 %27, 1, !dbg !321
  %29 = mul nsw i64 %28, 1, !dbg !321
  %30 = mul nsw i64 %29, 1, !dbg !321
  %31 = add nsw i64 %30, 0, !dbg !321
  %32 = mul nsw i64 1, %loadgep_2, !dbg !321
  %33 = getelementptr i32, ptr %loadgep_6, i64 %31, !dbg !321
  %34 = load i32, ptr %33, align 4, !dbg !321
  %35 = add i32 %34, 2, !dbg !321
  store i32 %35, ptr %33, align 4, !dbg !321
  br label %omp.region.cont47, !dbg !310

omp.region.cont47:                                ; preds = %omp.loop_nest.region48
  br label %omp_loop.inc41, !dbg !310

omp_loop.inc41:                                   ; preds = %omp.region.cont47
  %omp_loop.next46 = add nuw i32 %omp_loop.iv44, 1, !dbg !310
  br label %omp_loop.header38, !dbg !310

taskloop.exit30.exitStub:                         ; preds = %omp.region.cont34
  ret void
}

define internal void @taskloops_..omp_par(i32 %global.tid.val, ptr %0) !dbg !322 {
taskloop.alloca:
  %1 = load ptr, ptr %0, align 8
  %gep_lb.val = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_lb.val = load i64, ptr %gep_lb.val, align 8
  %gep_ub.val = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ub.val = load i64, ptr %gep_ub.val, align 8
  %gep_step.val = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 2
  %loadgep_step.val = load i64, ptr %gep_step.val, align 8
  %gep_omp.task.context_ptr = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 3
  %loadgep_omp.task.context_ptr = load ptr, ptr %gep_omp.task.context_ptr, align 8, !align !31
  %gep_ = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 4
  %loadgep_ = load i32, ptr %gep_, align 4
  %gep_1 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 5
  %loadgep_2 = load i64, ptr %gep_1, align 8
  %gep_3 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 6
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !32
  %gep_5 = getelementptr { i64, i64, i64, ptr, i32, i64, ptr, ptr }, ptr %1, i32 0, i32 7
  %loadgep_6 = load ptr, ptr %gep_5, align 8, !align !32
  %omp.private.alloc = alloca i32, align 4, !dbg !323
    #dbg_declare(ptr %loadgep_4, !324, !DIExpression(), !325)
    #dbg_declare(ptr %loadgep_6, !326, !DIExpression(), !327)
  br label %taskloop.body, !dbg !323

taskloop.body:                                    ; preds = %taskloop.alloca
  %2 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 0, !dbg !323
  %3 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 1, !dbg !323
  br label %omp.taskloop.region, !dbg !323

omp.taskloop.region:                              ; preds = %taskloop.body
  %4 = select i1 false, i32 %loadgep_, i32 1, !dbg !323
  %5 = select i1 false, i32 1, i32 %loadgep_, !dbg !323
  %6 = sub nsw i32 %5, %4, !dbg !323
  %7 = icmp slt i32 %5, %4, !dbg !323
  %8 = udiv i32 %6, 1, !dbg !323
  %9 = add i32 %8, 1, !dbg !323
  %omp_loop.tripcount = select i1 %7, i32 0, i32 %9, !dbg !323
  br label %omp_loop.preheader, !dbg !323

omp_loop.preheader:                               ; preds = %omp.taskloop.region
  %10 = sub i64 %loadgep_ub.val, %loadgep_lb.val, !dbg !323
  %11 = sdiv i64 %10, 1, !dbg !323
  %trip_cnt = add i64 %11, 1, !dbg !323
  %12 = trunc i64 %trip_cnt to i32, !dbg !323
  %13 = trunc i64 %loadgep_lb.val to i32, !dbg !323
  br label %omp_loop.header, !dbg !323

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ], !dbg !323
  br label %omp_loop.cond, !dbg !323

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %12, !dbg !323
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit, !dbg !323

omp_loop.exit:                                    ; preds = %omp_loop.cond
  br label %omp_loop.after, !dbg !323

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont20, !dbg !323

omp.region.cont20:                                ; preds = %omp_loop.after
  br label %omp.private.dealloc, !dbg !323

omp.private.dealloc:                              ; preds = %omp.region.cont20
  %14 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !328
  call void @llvm.memcpy.p0.p0.i32(ptr %14, ptr %3, i32 48, i1 false), !dbg !328
  %15 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %14, i32 0, i32 0, !dbg !328
  %16 = load ptr, ptr %15, align 8, !dbg !328
  %17 = ptrtoint ptr %16 to i64, !dbg !328
  %18 = icmp ne i64 %17, 0, !dbg !328
  br i1 %18, label %omp.private.dealloc23, label %omp.private.dealloc24, !dbg !328

omp.private.dealloc24:                            ; preds = %omp.private.dealloc23, %omp.private.dealloc
  br label %omp.region.cont22, !dbg !328

omp.region.cont22:                                ; preds = %omp.private.dealloc24
  tail call void @free(ptr %loadgep_omp.task.context_ptr), !dbg !323
  br label %taskloop.exit.exitStub, !dbg !323

omp.private.dealloc23:                            ; preds = %omp.private.dealloc
  call void @free(ptr %16), !dbg !328
  br label %omp.private.dealloc24, !dbg !328

omp_loop.body:                                    ; preds = %omp_loop.cond
  %19 = mul i32 %omp_loop.iv, 1, !dbg !323
  %20 = add i32 %19, %13, !dbg !323
  br label %omp.loop_nest.region, !dbg !323

omp.loop_nest.region:                             ; preds = %omp_loop.body
  %21 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !329
  %22 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !330
  %23 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !331
    #dbg_declare(ptr %2, !332, !DIExpression(), !333)
    #dbg_declare(ptr %3, !334, !DIExpression(), !328)
    #dbg_declare(ptr %omp.private.alloc, !335, !DIExpression(), !336)
  store i32 %20, ptr %omp.private.alloc, align 4, !dbg !323
  %24 = load i32, ptr %2, align 4, !dbg !337
  %25 = add i32 %24, 1, !dbg !337
  store i32 %25, ptr %2, align 4, !dbg !337
  call void @llvm.memcpy.p0.p0.i32(ptr %23, ptr %3, i32 48, i1 false), !dbg !331
  %26 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %23, i32 0, i32 0, !dbg !331
  %27 = load ptr, ptr %26, align 8, !dbg !331
  %28 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %23, i32 0, i32 7, i64 0, i32 0, !dbg !331
  %29 = load i64, ptr %28, align 8, !dbg !331
  %30 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %23, i32 0, i32 7, i64 0, i32 1, !dbg !331
  %31 = load i64, ptr %30, align 8, !dbg !331
  %32 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %23, i32 0, i32 7, i64 0, i32 2, !dbg !331
  %33 = load i64, ptr %32, align 8, !dbg !331
  %34 = sub nsw i64 2, %29, !dbg !331
  %35 = mul nsw i64 %34, 1, !dbg !331
  %36 = mul nsw i64 %35, 1, !dbg !331
  %37 = add nsw i64 %36, 0, !dbg !331
  %38 = mul nsw i64 1, %31, !dbg !331
  %39 = getelementptr i32, ptr %27, i64 %37, !dbg !331
  %40 = load i32, ptr %39, align 4, !dbg !331
  %41 = add i32 %40, 1, !dbg !331
  store i32 %41, ptr %39, align 4, !dbg !331
  %42 = load i32, ptr %2, align 4, !dbg !330
  call void @llvm.memcpy.p0.p0.i32(ptr %22, ptr %3, i32 48, i1 false), !dbg !330
  %43 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 0, !dbg !330
  %44 = load ptr, ptr %43, align 8, !dbg !330
  %45 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 7, i64 0, i32 0, !dbg !330
  %46 = load i64, ptr %45, align 8, !dbg !330
  %47 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 7, i64 0, i32 1, !dbg !330
  %48 = load i64, ptr %47, align 8, !dbg !330
  %49 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %22, i32 0, i32 7, i64 0, i32 2, !dbg !330
  %50 = load i64, ptr %49, align 8, !dbg !330
  %51 = sub nsw i64 2, %46, !dbg !330
  %52 = mul nsw i64 %51, 1, !dbg !330
  %53 = mul nsw i64 %52, 1, !dbg !330
  %54 = add nsw i64 %53, 0, !dbg !330
  %55 = mul nsw i64 1, %48, !dbg !330
  %56 = getelementptr i32, ptr %44, i64 %54, !dbg !330
  %57 = load i32, ptr %56, align 4, !dbg !330
  %58 = add i32 %42, %57, !dbg !330
  %59 = load i32, ptr %omp.private.alloc, align 4, !dbg !330
  %60 = sext i32 %59 to i64, !dbg !330
  %61 = sub nsw i64 %60, 1, !dbg !330
  %62 = mul nsw i64 %61, 1, !dbg !330
  %63 = mul nsw i64 %62, 1, !dbg !330
  %64 = add nsw i64 %63, 0, !dbg !330
  %65 = mul nsw i64 1, %loadgep_2, !dbg !330
  %66 = getelementptr i32, ptr %loadgep_4, i64 %64, !dbg !330
  store i32 %58, ptr %66, align 4, !dbg !330
  %67 = load i32, ptr %omp.private.alloc, align 4, !dbg !329
  %68 = sext i32 %67 to i64, !dbg !329
  %69 = sub nsw i64 %68, 1, !dbg !329
  %70 = mul nsw i64 %69, 1, !dbg !329
  %71 = mul nsw i64 %70, 1, !dbg !329
  %72 = add nsw i64 %71, 0, !dbg !329
  %73 = mul nsw i64 1, %loadgep_2, !dbg !329
  %74 = getelementptr i32, ptr %loadgep_6, i64 %72, !dbg !329
  %75 = load i32, ptr %74, align 4, !dbg !329
  call void @llvm.memcpy.p0.p0.i32(ptr %21, ptr %3, i32 48, i1 false), !dbg !329
  %76 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 0, !dbg !329
  %77 = load ptr, ptr %76, align 8, !dbg !329
  %78 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 0, !dbg !329
  %79 = load i64, ptr %78, align 8, !dbg !329
  %80 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 1, !dbg !329
  %81 = load i64, ptr %80, align 8, !dbg !329
  %82 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %21, i32 0, i32 7, i64 0, i32 2, !dbg !329
  %83 = load i64, ptr %82, align 8, !dbg !329
  %84 = sub nsw i64 1, %79, !dbg !329
  %85 = mul nsw i64 %84, 1, !dbg !329
  %86 = mul nsw i64 %85, 1, !dbg !329
  %87 = add nsw i64 %86, 0, !dbg !329
  %88 = mul nsw i64 1, %81, !dbg !329
  %89 = getelementptr i32, ptr %77, i64 %87, !dbg !329
  %90 = load i32, ptr %89, align 4, !dbg !329
  %91 = add i32 %75, %90, !dbg !329
  store i32 %91, ptr %74, align 4, !dbg !329
  br label %omp.region.cont21, !dbg !323

omp.region.cont21:                                ; preds = %omp.loop_nest.region
  br label %omp_loop.inc, !dbg !323

omp_loop.inc:                                     ; preds = %omp.region.cont21
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1, !dbg !323
  br label %omp_loop.header, !dbg !323

taskloop.exit.exitStub:                           ; preds = %omp.region.cont22
  ret void
}

define void @cancellations_(ptr noalias %0) !dbg !338 {
  %structArg204 = alloca { ptr, ptr, ptr, ptr }, align 8
  %structArg191 = alloca { ptr, ptr, ptr }, align 8
  %structArg = alloca { ptr, ptr, ptr }, align 8
  %2 = alloca i32, i64 1, align 4, !dbg !343
  %3 = alloca i32, i64 1, align 4, !dbg !344
  %4 = alloca i32, i64 1, align 4, !dbg !345
  %5 = alloca i32, i64 1, align 4, !dbg !346
  %6 = alloca [15 x i8], i64 1, align 1, !dbg !347
  %7 = alloca i32, i64 1, align 4, !dbg !347
  %8 = alloca [9 x i8], i64 1, align 1, !dbg !348
  %9 = alloca i32, i64 1, align 4, !dbg !348
  %10 = alloca [29 x i8], i64 1, align 1, !dbg !349
  %11 = alloca i32, i64 1, align 4, !dbg !349
    #dbg_declare(ptr %5, !350, !DIExpression(), !346)
    #dbg_declare(ptr %4, !351, !DIExpression(), !345)
    #dbg_declare(ptr %3, !352, !DIExpression(), !344)
    #dbg_declare(ptr %2, !353, !DIExpression(), !343)
    #dbg_declare(ptr %0, !354, !DIExpression(), !355)
  store i32 0, ptr %4, align 4, !dbg !356
  store i32 0, ptr %2, align 4, !dbg !357
  %.dep.arr.addr = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !358
  %.dep.arr.addr203 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !358
  br label %entry, !dbg !358

entry:                                            ; preds = %1
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @56), !dbg !358
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %0, ptr %gep_, align 8
  %gep_188 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %2, ptr %gep_188, align 8
  %gep_189 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %4, ptr %gep_189, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @56, i32 1, ptr @cancellations_..omp_par, ptr %structArg), !dbg !357
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %12 = load i32, ptr %4, align 4, !dbg !347
  %13 = icmp eq i32 %12, 0, !dbg !347
  %14 = load i32, ptr %2, align 4, !dbg !347
  %15 = call i32 @omp_get_max_threads(), !dbg !347
  %16 = icmp eq i32 %14, %15, !dbg !347
  %17 = and i1 %13, %16, !dbg !347
  call void @llvm.memmove.p0.p0.i64(ptr %6, ptr @_QQclX63616E63656C20706172616C6C656C, i64 15, i1 false), !dbg !347
  %18 = insertvalue { ptr, i64 } undef, ptr %6, 0, !dbg !347
  %19 = insertvalue { ptr, i64 } %18, i64 15, 1, !dbg !347
  %20 = zext i1 %17 to i32, !dbg !347
  store i32 %20, ptr %7, align 4, !dbg !347
  %21 = extractvalue { ptr, i64 } %19, 0, !dbg !347
  %22 = extractvalue { ptr, i64 } %19, 1, !dbg !347
  call void @_QMchecksPcheck(ptr %21, ptr %7, i64 %22), !dbg !347
  %omp_global_thread_num21 = call i32 @__kmpc_global_thread_num(ptr @70), !dbg !359
  br label %omp_parallel190

omp_parallel190:                                  ; preds = %omp.par.exit
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @70, i32 0, ptr @cancellations_..omp_par.21), !dbg !360
  br label %omp.par.exit27

omp.par.exit27:                                   ; preds = %omp_parallel190
  store i32 0, ptr %2, align 4, !dbg !361
  %omp_global_thread_num40 = call i32 @__kmpc_global_thread_num(ptr @75), !dbg !362
  br label %omp_parallel195

omp_parallel195:                                  ; preds = %omp.par.exit27
  %gep_192 = getelementptr { ptr, ptr, ptr }, ptr %structArg191, i32 0, i32 0
  store ptr %0, ptr %gep_192, align 8
  %gep_193 = getelementptr { ptr, ptr, ptr }, ptr %structArg191, i32 0, i32 1
  store ptr %2, ptr %gep_193, align 8
  %gep_194 = getelementptr { ptr, ptr, ptr }, ptr %structArg191, i32 0, i32 2
  store ptr %4, ptr %gep_194, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @75, i32 1, ptr @cancellations_..omp_par.22, ptr %structArg191), !dbg !363
  br label %omp.par.exit46

omp.par.exit46:                                   ; preds = %omp_parallel195
  %23 = load i32, ptr %4, align 4, !dbg !348
  %24 = icmp eq i32 %23, 0, !dbg !348
  %25 = load i32, ptr %2, align 4, !dbg !348
  %26 = icmp eq i32 %25, 100, !dbg !348
  %27 = and i1 %24, %26, !dbg !348
  call void @llvm.memmove.p0.p0.i64(ptr %8, ptr @_QQclX63616E63656C20646F, i64 9, i1 false), !dbg !348
  %28 = insertvalue { ptr, i64 } undef, ptr %8, 0, !dbg !348
  %29 = insertvalue { ptr, i64 } %28, i64 9, 1, !dbg !348
  %30 = zext i1 %27 to i32, !dbg !348
  store i32 %30, ptr %9, align 4, !dbg !348
  %31 = extractvalue { ptr, i64 } %29, 0, !dbg !348
  %32 = extractvalue { ptr, i64 } %29, 1, !dbg !348
  call void @_QMchecksPcheck(ptr %31, ptr %9, i64 %32), !dbg !348
  store i32 0, ptr %2, align 4, !dbg !364
  %omp_global_thread_num138 = call i32 @__kmpc_global_thread_num(ptr @89), !dbg !365
  br label %omp_parallel207

omp_parallel207:                                  ; preds = %omp.par.exit46
  %gep_205 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg204, i32 0, i32 0
  store ptr %2, ptr %gep_205, align 8
  %gep_206 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg204, i32 0, i32 1
  store ptr %4, ptr %gep_206, align 8
  %gep_.dep.arr.addr = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg204, i32 0, i32 2
  store ptr %.dep.arr.addr, ptr %gep_.dep.arr.addr, align 8
  %gep_.dep.arr.addr203 = getelementptr { ptr, ptr, ptr, ptr }, ptr %structArg204, i32 0, i32 3
  store ptr %.dep.arr.addr203, ptr %gep_.dep.arr.addr203, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @89, i32 1, ptr @cancellations_..omp_par.25, ptr %structArg204), !dbg !364
  br label %omp.par.exit144

omp.par.exit144:                                  ; preds = %omp_parallel207
  %33 = load i32, ptr %4, align 4, !dbg !349
  %34 = icmp eq i32 %33, 0, !dbg !349
  %35 = load i32, ptr %2, align 4, !dbg !349
  %36 = call i32 @omp_get_max_threads(), !dbg !349
  %37 = icmp eq i32 %35, %36, !dbg !349
  %38 = and i1 %34, %37, !dbg !349
  call void @llvm.memmove.p0.p0.i64(ptr %10, ptr @_QQclX63616E63656C2073656374696F6E7320616E64207461736B67726F7570, i64 29, i1 false), !dbg !349
  %39 = insertvalue { ptr, i64 } undef, ptr %10, 0, !dbg !349
  %40 = insertvalue { ptr, i64 } %39, i64 29, 1, !dbg !349
  %41 = zext i1 %38 to i32, !dbg !349
  store i32 %41, ptr %11, align 4, !dbg !349
  %42 = extractvalue { ptr, i64 } %40, 0, !dbg !349
  %43 = extractvalue { ptr, i64 } %40, 1, !dbg !349
  call void @_QMchecksPcheck(ptr %42, ptr %11, i64 %43), !dbg !349
  ret void, !dbg !366
}

; Function Attrs: nounwind
define internal void @cancellations_..omp_par.25(ptr noalias %tid.addr139, ptr noalias %zero.addr140, ptr %0) #0 !dbg !367 {
omp.par.entry141:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !32
  %gep_.dep.arr.addr = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_.dep.arr.addr = load ptr, ptr %gep_.dep.arr.addr, align 8, !align !95
  %gep_.dep.arr.addr203 = getelementptr { ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_.dep.arr.addr203 = load ptr, ptr %gep_.dep.arr.addr203, align 8, !align !95
  %structArg200 = alloca { ptr }, align 8
  %structArg196 = alloca { ptr }, align 8
  %p.lastiter159 = alloca i32, align 4
  %p.lowerbound160 = alloca i32, align 4
  %p.upperbound161 = alloca i32, align 4
  %p.stride162 = alloca i32, align 4
  %tid.addr.local145 = alloca i32, align 4
  %1 = load i32, ptr %tid.addr139, align 4
  store i32 %1, ptr %tid.addr.local145, align 4
  %tid146 = load i32, ptr %tid.addr.local145, align 4
    #dbg_declare(ptr %loadgep_, !368, !DIExpression(), !369)
    #dbg_declare(ptr %loadgep_2, !370, !DIExpression(), !371)
  br label %omp.region.after_alloca149

omp.region.after_alloca149:                       ; preds = %omp.par.entry141
  br label %omp.par.region142

omp.par.region142:                                ; preds = %omp.region.after_alloca149
  br label %omp.par.region151

omp.par.region151:                                ; preds = %omp.par.region142
  br label %omp_section_loop.preheader, !dbg !372

omp_section_loop.preheader:                       ; preds = %omp.par.region151
  store i32 0, ptr %p.lowerbound160, align 4, !dbg !372
  store i32 1, ptr %p.upperbound161, align 4, !dbg !372
  store i32 1, ptr %p.stride162, align 4, !dbg !372
  %omp_global_thread_num163 = call i32 @__kmpc_global_thread_num(ptr @95), !dbg !372
  call void @__kmpc_for_static_init_4u(ptr @95, i32 %omp_global_thread_num163, i32 34, ptr %p.lastiter159, ptr %p.lowerbound160, ptr %p.upperbound161, ptr %p.stride162, i32 1, i32 0), !dbg !372
  %2 = load i32, ptr %p.lowerbound160, align 4, !dbg !372
  %3 = load i32, ptr %p.upperbound161, align 4, !dbg !372
  %4 = sub i32 %3, %2, !dbg !372
  %5 = add i32 %4, 1, !dbg !372
  br label %omp_section_loop.header, !dbg !372

omp_section_loop.header:                          ; preds = %omp_section_loop.inc, %omp_section_loop.preheader
  %omp_section_loop.iv = phi i32 [ 0, %omp_section_loop.preheader ], [ %omp_section_loop.next, %omp_section_loop.inc ], !dbg !372
  br label %omp_section_loop.cond, !dbg !372

omp_section_loop.cond:                            ; preds = %omp_section_loop.header
  %omp_section_loop.cmp = icmp ult i32 %omp_section_loop.iv, %5, !dbg !372
  br i1 %omp_section_loop.cmp, label %omp_section_loop.body, label %omp_section_loop.exit, !dbg !372

omp_section_loop.exit:                            ; preds = %omp.section.region.cncl, %omp.section.region157.cncl, %omp_section_loop.cond
  call void @__kmpc_for_static_fini(ptr @95, i32 %omp_global_thread_num163), !dbg !372
  %omp_global_thread_num164 = call i32 @__kmpc_global_thread_num(ptr @95), !dbg !372
  call void @__kmpc_barrier(ptr @96, i32 %omp_global_thread_num164), !dbg !372
  br label %omp_section_loop.after, !dbg !372

omp_section_loop.after:                           ; preds = %omp_section_loop.exit
  %6 = atomicrmw add ptr %loadgep_, i32 1 monotonic, align 4, !dbg !373
  %7 = add i32 %6, 1, !dbg !373
  %omp_global_thread_num165 = call i32 @__kmpc_global_thread_num(ptr @98), !dbg !374
  %8 = call i32 @__kmpc_single(ptr @98, i32 %omp_global_thread_num165), !dbg !374
  %9 = icmp ne i32 %8, 0
  br i1 %9, label %omp_region.body, label %omp_region.end

omp_region.end:                                   ; preds = %omp_section_loop.after, %omp_region.finalize
  %omp_global_thread_num185 = call i32 @__kmpc_global_thread_num(ptr @98), !dbg !374
  %10 = call i32 @__kmpc_cancel_barrier(ptr @109, i32 %omp_global_thread_num185), !dbg !374
  br label %omp.region.cont150, !dbg !375

omp.region.cont150:                               ; preds = %omp_region.end
  br label %omp.par.pre_finalize143

omp.par.pre_finalize143:                          ; preds = %omp.region.cont150
  br label %.fini186

.fini186:                                         ; preds = %omp.par.pre_finalize143
  %omp_global_thread_num187 = call i32 @__kmpc_global_thread_num(ptr @98), !dbg !374
  call void @__kmpc_barrier(ptr @109, i32 %omp_global_thread_num187), !dbg !374
  br label %omp.par.exit144.exitStub, !dbg !374

omp_region.body:                                  ; preds = %omp_section_loop.after
  br label %omp.single.region

omp.single.region:                                ; preds = %omp_region.body
  %omp_global_thread_num167 = call i32 @__kmpc_global_thread_num(ptr @100), !dbg !376
  call void @__kmpc_taskgroup(ptr @100, i32 %omp_global_thread_num167), !dbg !376
  br label %omp.taskgroup.region, !dbg !376

omp.taskgroup.region:                             ; preds = %omp.single.region
  br label %omp.private.init169, !dbg !377

omp.private.init169:                              ; preds = %omp.taskgroup.region
  br label %omp.private.copy, !dbg !377

omp.private.copy:                                 ; preds = %omp.private.init169
  br label %omp.task.start, !dbg !377

omp.task.start:                                   ; preds = %omp.private.copy
  br label %codeRepl, !dbg !377

codeRepl:                                         ; preds = %omp.task.start
  %gep_197 = getelementptr { ptr }, ptr %structArg196, i32 0, i32 0
  store ptr %loadgep_2, ptr %gep_197, align 8
  %omp_global_thread_num198 = call i32 @__kmpc_global_thread_num(ptr @102), !dbg !377
  %11 = call ptr @__kmpc_omp_task_alloc(ptr @102, i32 %omp_global_thread_num198, i32 1, i64 40, i64 8, ptr @cancellations_..omp_par.23), !dbg !377
  %12 = load ptr, ptr %11, align 8, !dbg !377
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %12, ptr align 1 %structArg196, i64 8, i1 false), !dbg !377
  %13 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr, i64 0, i64 0, !dbg !377
  %14 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %13, i32 0, i32 0, !dbg !377
  %15 = ptrtoint ptr %loadgep_2 to i64, !dbg !377
  store i64 %15, ptr %14, align 8, !dbg !377
  %16 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %13, i32 0, i32 1, !dbg !377
  store i64 8, ptr %16, align 8, !dbg !377
  %17 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %13, i32 0, i32 2, !dbg !377
  store i8 3, ptr %17, align 1, !dbg !377
  %18 = call i32 @__kmpc_omp_task_with_deps(ptr @102, i32 %omp_global_thread_num198, ptr %11, i32 1, ptr %loadgep_.dep.arr.addr, i32 0, ptr null), !dbg !377
  br label %task.exit

task.exit:                                        ; preds = %codeRepl
  br label %omp.private.init175, !dbg !378

omp.private.init175:                              ; preds = %task.exit
  br label %omp.private.copy174, !dbg !378

omp.private.copy174:                              ; preds = %omp.private.init175
  br label %omp.task.start173, !dbg !378

omp.task.start173:                                ; preds = %omp.private.copy174
  br label %codeRepl199, !dbg !378

codeRepl199:                                      ; preds = %omp.task.start173
  %gep_201 = getelementptr { ptr }, ptr %structArg200, i32 0, i32 0
  store ptr %loadgep_2, ptr %gep_201, align 8
  %omp_global_thread_num202 = call i32 @__kmpc_global_thread_num(ptr @106), !dbg !378
  %19 = call ptr @__kmpc_omp_task_alloc(ptr @106, i32 %omp_global_thread_num202, i32 1, i64 40, i64 8, ptr @cancellations_..omp_par.24), !dbg !378
  %20 = load ptr, ptr %19, align 8, !dbg !378
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %20, ptr align 1 %structArg200, i64 8, i1 false), !dbg !378
  %21 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr203, i64 0, i64 0, !dbg !378
  %22 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %21, i32 0, i32 0, !dbg !378
  %23 = ptrtoint ptr %loadgep_2 to i64, !dbg !378
  store i64 %23, ptr %22, align 8, !dbg !378
  %24 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %21, i32 0, i32 1, !dbg !378
  store i64 8, ptr %24, align 8, !dbg !378
  %25 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %21, i32 0, i32 2, !dbg !378
  store i8 1, ptr %25, align 1, !dbg !378
  %26 = call i32 @__kmpc_omp_task_with_deps(ptr @106, i32 %omp_global_thread_num202, ptr %19, i32 1, ptr %loadgep_.dep.arr.addr203, i32 0, ptr null), !dbg !378
  br label %task.exit176

task.exit176:                                     ; preds = %codeRepl199
  br label %omp.region.cont168, !dbg !376

omp.region.cont168:                               ; preds = %task.exit176
  br label %taskgroup.exit, !dbg !376

taskgroup.exit:                                   ; preds = %omp.region.cont168
  call void @__kmpc_end_taskgroup(ptr @100, i32 %omp_global_thread_num167), !dbg !378
  br label %omp.region.cont166, !dbg !374

omp.region.cont166:                               ; preds = %taskgroup.exit
  br label %omp_region.finalize

omp_region.finalize:                              ; preds = %omp.region.cont166
  call void @__kmpc_end_single(ptr @98, i32 %omp_global_thread_num165), !dbg !374
  br label %omp_region.end

omp_section_loop.body:                            ; preds = %omp_section_loop.cond
  %27 = add i32 %omp_section_loop.iv, %2, !dbg !372
  %28 = mul i32 %27, 1, !dbg !372
  %29 = add i32 %28, 0, !dbg !372
  switch i32 %29, label %omp_section_loop.body.sections.after [
    i32 0, label %omp_section_loop.body.case
    i32 1, label %omp_section_loop.body.case155
  ], !dbg !372

omp_section_loop.body.case155:                    ; preds = %omp_section_loop.body
  br label %omp.section.region157, !dbg !379

omp.section.region157:                            ; preds = %omp_section_loop.body.case155
  %omp_global_thread_num158 = call i32 @__kmpc_global_thread_num(ptr @93), !dbg !380
  %30 = call i32 @__kmpc_cancellationpoint(ptr @93, i32 %omp_global_thread_num158, i32 3), !dbg !380
  %31 = icmp eq i32 %30, 0, !dbg !380
  br i1 %31, label %omp.section.region157.split, label %omp.section.region157.cncl, !dbg !380

omp.section.region157.cncl:                       ; preds = %omp.section.region157
  br label %omp_section_loop.exit, !dbg !380

omp.section.region157.split:                      ; preds = %omp.section.region157
  br label %omp.region.cont156, !dbg !372

omp.region.cont156:                               ; preds = %omp.section.region157.split
  br label %omp_section_loop.body.sections.after, !dbg !379

omp_section_loop.body.case:                       ; preds = %omp_section_loop.body
  br label %omp.section.region, !dbg !372

omp.section.region:                               ; preds = %omp_section_loop.body.case
  %omp_global_thread_num153 = call i32 @__kmpc_global_thread_num(ptr @91), !dbg !379
  %32 = call i32 @__kmpc_cancel(ptr @91, i32 %omp_global_thread_num153, i32 3), !dbg !379
  %33 = icmp eq i32 %32, 0, !dbg !379
  br i1 %33, label %omp.section.region.split, label %omp.section.region.cncl, !dbg !379

omp.section.region.cncl:                          ; preds = %omp.section.region
  br label %omp_section_loop.exit, !dbg !379

omp.section.region.split:                         ; preds = %omp.section.region
  store i32 1, ptr %loadgep_2, align 4, !dbg !381
  br label %omp.region.cont152, !dbg !372

omp.region.cont152:                               ; preds = %omp.section.region.split
  br label %omp_section_loop.body.sections.after, !dbg !372

omp_section_loop.body.sections.after:             ; preds = %omp.region.cont156, %omp.region.cont152, %omp_section_loop.body
  br label %omp_section_loop.inc, !dbg !372

omp_section_loop.inc:                             ; preds = %omp_section_loop.body.sections.after
  %omp_section_loop.next = add nuw i32 %omp_section_loop.iv, 1, !dbg !372
  br label %omp_section_loop.header, !dbg !372

omp.par.exit144.exitStub:                         ; preds = %.fini186
  ret void
}

define internal void @cancellations_..omp_par.24(i32 %global.tid.val184, ptr %0) !dbg !382 {
task.alloca178:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !383, !DIExpression(), !384)
  br label %task.body177, !dbg !385

task.body177:                                     ; preds = %task.alloca178
  br label %omp.task.region180, !dbg !385

omp.task.region180:                               ; preds = %task.body177
  %omp_global_thread_num181 = call i32 @__kmpc_global_thread_num(ptr @108), !dbg !386
  %2 = call i32 @__kmpc_cancellationpoint(ptr @108, i32 %omp_global_thread_num181, i32 4), !dbg !386
  %3 = icmp eq i32 %2, 0, !dbg !386
  br i1 %3, label %omp.task.region180.split, label %omp.task.region180.cncl, !dbg !386

omp.task.region180.cncl:                          ; preds = %omp.task.region180
  br label %.fini182, !dbg !386

.fini182:                                         ; preds = %omp.task.region180.cncl
  br label %omp.region.cont179, !dbg !386

omp.region.cont179:                               ; preds = %.fini182, %omp.task.region180.split
  br label %task.exit176.exitStub, !dbg !385

omp.task.region180.split:                         ; preds = %omp.task.region180
  store i32 3, ptr %loadgep_, align 4, !dbg !387
  br label %omp.region.cont179, !dbg !385

task.exit176.exitStub:                            ; preds = %omp.region.cont179
  ret void
}

define internal void @cancellations_..omp_par.23(i32 %global.tid.val, ptr %0) !dbg !388 {
task.alloca:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !32
    #dbg_declare(ptr %loadgep_, !389, !DIExpression(), !390)
  br label %task.body, !dbg !391

task.body:                                        ; preds = %task.alloca
  br label %omp.task.region, !dbg !391

omp.task.region:                                  ; preds = %task.body
  %omp_global_thread_num171 = call i32 @__kmpc_global_thread_num(ptr @104), !dbg !392
  %2 = call i32 @__kmpc_cancel(ptr @104, i32 %omp_global_thread_num171, i32 4), !dbg !392
  %3 = icmp eq i32 %2, 0, !dbg !392
  br i1 %3, label %omp.task.region.split, label %omp.task.region.cncl, !dbg !392

omp.task.region.cncl:                             ; preds = %omp.task.region
  br label %.fini172, !dbg !392

.fini172:                                         ; preds = %omp.task.region.cncl
  br label %omp.region.cont170, !dbg !392

omp.region.cont170:                               ; preds = %.fini172, %omp.task.region.split
  br label %task.exit.exitStub, !dbg !391

omp.task.region.split:                            ; preds = %omp.task.region
  store i32 2, ptr %loadgep_, align 4, !dbg !393
  br label %omp.region.cont170, !dbg !391

task.exit.exitStub:                               ; preds = %omp.region.cont170
  ret void
}

; Function Attrs: nounwind
define internal void @cancellations_..omp_par.22(ptr noalias %tid.addr41, ptr noalias %zero.addr42, ptr %0) #0 !dbg !394 {
omp.par.entry43:
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !31
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !32
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !32
  %p.lastiter132 = alloca i32, align 4
  %p.lowerbound133 = alloca i32, align 4
  %p.upperbound134 = alloca i32, align 4
  %p.stride135 = alloca i32, align 4
  %p.lastiter88 = alloca i32, align 4
  %p.lowerbound89 = alloca i32, align 4
  %p.upperbound90 = alloca i32, align 4
  %p.stride91 = alloca i32, align 4
  %tid.addr.local47 = alloca i32, align 4
  %1 = load i32, ptr %tid.addr41, align 4
  store i32 %1, ptr %tid.addr.local47, align 4
  %tid48 = load i32, ptr %tid.addr.local47, align 4
  %omp.private.alloc52 = alloca i32, align 4
  %omp.private.alloc68 = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array95 = alloca [1 x ptr], align 8
  %omp.private.alloc105 = alloca i32, align 4
    #dbg_declare(ptr %loadgep_, !395, !DIExpression(), !396)
    #dbg_declare(ptr %loadgep_2, !397, !DIExpression(), !398)
    #dbg_declare(ptr %loadgep_4, !399, !DIExpression(), !400)
  %3 = alloca i32, i64 1, align 4, !dbg !401
  br label %omp.region.after_alloca104

omp.region.after_alloca104:                       ; preds = %omp.par.entry43
  br label %omp.region.after_alloca67

omp.region.after_alloca67:                        ; preds = %omp.region.after_alloca104
  br label %omp.region.after_alloca51

omp.region.after_alloca51:                        ; preds = %omp.region.after_alloca67
  br label %omp.par.region44

omp.par.region44:                                 ; preds = %omp.region.after_alloca51
  br label %omp.private.init53

omp.private.init53:                               ; preds = %omp.par.region44
  br label %omp.par.region55

omp.par.region55:                                 ; preds = %omp.private.init53
    #dbg_declare(ptr %omp.private.alloc52, !402, !DIExpression(), !403)
  %4 = load i32, ptr %loadgep_, align 4, !dbg !404
  %5 = icmp ne i32 %4, 0, !dbg !404
  %6 = xor i1 %5, true, !dbg !404
  br i1 %6, label %51, label %7, !dbg !405

7:                                                ; preds = %omp.par.region55
  %omp_global_thread_num59 = call i32 @__kmpc_global_thread_num(ptr @77), !dbg !405
  %8 = call i32 @__kmpc_cancellationpoint(ptr @77, i32 %omp_global_thread_num59, i32 1), !dbg !405
  %9 = icmp eq i32 %8, 0, !dbg !405
  br i1 %9, label %.split60, label %.cncl61, !dbg !405

.cncl61:                                          ; preds = %7
  br label %.fini62, !dbg !405

.fini62:                                          ; preds = %omp.par.pre_finalize45, %reduce.finalize94.cncl, %.cncl66, %.cncl61
  %omp_global_thread_num63 = call i32 @__kmpc_global_thread_num(ptr @77), !dbg !405
  %10 = call i32 @__kmpc_cancel_barrier(ptr @78, i32 %omp_global_thread_num63), !dbg !405
  br label %omp.par.exit46.exitStub, !dbg !405

.split60:                                         ; preds = %7
  br label %11, !dbg !405

11:                                               ; preds = %.split60, %.split65
  store i32 10, ptr %3, align 4, !dbg !401
  store i32 1, ptr %omp.private.alloc52, align 4, !dbg !401
  br label %omp.par.region56, !dbg !401

omp.par.region56:                                 ; preds = %omp.region.cont107, %11
  %12 = load i32, ptr %3, align 4, !dbg !401
  %13 = icmp sgt i32 %12, 0, !dbg !401
  br i1 %13, label %omp.par.region57, label %omp.par.region58, !dbg !401

omp.par.region58:                                 ; preds = %omp.par.region56
  br label %omp.private.init69, !dbg !406

omp.private.init69:                               ; preds = %omp.par.region58
  br label %omp.reduction.init70, !dbg !406

omp.reduction.init70:                             ; preds = %omp.private.init69
  %omp_orig71 = load i32, ptr %loadgep_2, align 4
  store i32 0, ptr %2, align 4, !dbg !407
  br label %omp.wsloop.region73, !dbg !407

omp.wsloop.region73:                              ; preds = %omp.reduction.init70
  br label %omp_loop.preheader74, !dbg !406

omp_loop.preheader74:                             ; preds = %omp.wsloop.region73
  store i32 0, ptr %p.lowerbound89, align 4, !dbg !406
  store i32 99, ptr %p.upperbound90, align 4, !dbg !406
  store i32 1, ptr %p.stride91, align 4, !dbg !406
  %omp_global_thread_num92 = call i32 @__kmpc_global_thread_num(ptr @66), !dbg !406
  call void @__kmpc_for_static_init_4u(ptr @66, i32 %omp_global_thread_num92, i32 34, ptr %p.lastiter88, ptr %p.lowerbound89, ptr %p.upperbound90, ptr %p.stride91, i32 1, i32 0), !dbg !406
  %14 = load i32, ptr %p.lowerbound89, align 4, !dbg !406
  %15 = load i32, ptr %p.upperbound90, align 4, !dbg !406
  %16 = sub i32 %15, %14, !dbg !406
  %17 = add i32 %16, 1, !dbg !406
  br label %omp_loop.header75, !dbg !406

omp_loop.header75:                                ; preds = %omp_loop.inc78, %omp_loop.preheader74
  %omp_loop.iv81 = phi i32 [ 0, %omp_loop.preheader74 ], [ %omp_loop.next83, %omp_loop.inc78 ], !dbg !406
  br label %omp_loop.cond76, !dbg !406

omp_loop.cond76:                                  ; preds = %omp_loop.header75
  %omp_loop.cmp82 = icmp ult i32 %omp_loop.iv81, %17, !dbg !406
  br i1 %omp_loop.cmp82, label %omp_loop.body77, label %omp_loop.exit79, !dbg !406

omp_loop.exit79:                                  ; preds = %.fini87, %omp_loop.cond76
  call void @__kmpc_for_static_fini(ptr @66, i32 %omp_global_thread_num92), !dbg !406
  %omp_global_thread_num93 = call i32 @__kmpc_global_thread_num(ptr @66), !dbg !407
  call void @__kmpc_barrier(ptr @67, i32 %omp_global_thread_num93), !dbg !407
  br label %omp_loop.after80, !dbg !406

omp_loop.after80:                                 ; preds = %omp_loop.exit79
  br label %omp.region.cont72, !dbg !406

omp.region.cont72:                                ; preds = %omp_loop.after80
  %red.array.elem.096 = getelementptr inbounds [1 x ptr], ptr %red.array95, i64 0, i64 0
  store ptr %2, ptr %red.array.elem.096, align 8
  %omp_global_thread_num97 = call i32 @__kmpc_global_thread_num(ptr @5)
  %reduce98 = call i32 @__kmpc_reduce(ptr @5, i32 %omp_global_thread_num97, i32 1, i64 8, ptr %red.array95, ptr @.omp.reduction.func.2, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce98, label %reduce.finalize94 [
    i32 1, label %reduce.switch.nonatomic99
    i32 2, label %reduce.switch.atomic100
  ]

reduce.switch.atomic100:                          ; preds = %omp.region.cont72
  unreachable

reduce.switch.nonatomic99:                        ; preds = %omp.region.cont72
  %red.value.0101 = load i32, ptr %loadgep_2, align 4
  %red.private.value.0102 = load i32, ptr %2, align 4
  %18 = add i32 %red.value.0101, %red.private.value.0102, !dbg !407
  store i32 %18, ptr %loadgep_2, align 4
  call void @__kmpc_end_reduce(ptr @5, i32 %omp_global_thread_num97, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize94

reduce.finalize94:                                ; preds = %reduce.switch.nonatomic99, %omp.region.cont72
  %omp_global_thread_num103 = call i32 @__kmpc_global_thread_num(ptr @5)
  %19 = call i32 @__kmpc_cancel_barrier(ptr @68, i32 %omp_global_thread_num103)
  %20 = icmp eq i32 %19, 0
  br i1 %20, label %reduce.finalize94.cont, label %reduce.finalize94.cncl

reduce.finalize94.cncl:                           ; preds = %reduce.finalize94
  br label %.fini62

reduce.finalize94.cont:                           ; preds = %reduce.finalize94
  br label %omp.region.cont54, !dbg !408

omp.region.cont54:                                ; preds = %reduce.finalize94.cont
  br label %omp.par.pre_finalize45

omp.par.pre_finalize45:                           ; preds = %omp.region.cont54
  br label %.fini62

omp_loop.body77:                                  ; preds = %omp_loop.cond76
  %21 = add i32 %omp_loop.iv81, %14, !dbg !407
  %22 = mul i32 %21, 1, !dbg !406
  %23 = add i32 %22, 1, !dbg !406
  br label %omp.loop_nest.region85, !dbg !406

omp.loop_nest.region85:                           ; preds = %omp_loop.body77
    #dbg_declare(ptr %omp.private.alloc68, !409, !DIExpression(), !410)
    #dbg_declare(ptr %2, !397, !DIExpression(), !398)
  store i32 %23, ptr %omp.private.alloc68, align 4, !dbg !406
  %omp_global_thread_num86 = call i32 @__kmpc_global_thread_num(ptr @80), !dbg !411
  %24 = call i32 @__kmpc_cancellationpoint(ptr @80, i32 %omp_global_thread_num86, i32 2), !dbg !411
  %25 = icmp eq i32 %24, 0, !dbg !411
  br i1 %25, label %omp.loop_nest.region85.split, label %omp.loop_nest.region85.cncl, !dbg !411

omp.loop_nest.region85.cncl:                      ; preds = %omp.loop_nest.region85
  br label %.fini87, !dbg !411

.fini87:                                          ; preds = %omp.loop_nest.region85.cncl
  br label %omp_loop.exit79, !dbg !411

omp.loop_nest.region85.split:                     ; preds = %omp.loop_nest.region85
  %26 = load i32, ptr %2, align 4, !dbg !412
  %27 = add i32 %26, 1, !dbg !412
  store i32 %27, ptr %2, align 4, !dbg !412
  br label %omp.region.cont84, !dbg !406

omp.region.cont84:                                ; preds = %omp.loop_nest.region85.split
  br label %omp_loop.inc78, !dbg !406

omp_loop.inc78:                                   ; preds = %omp.region.cont84
  %omp_loop.next83 = add nuw i32 %omp_loop.iv81, 1, !dbg !406
  br label %omp_loop.header75, !dbg !406

omp.par.region57:                                 ; preds = %omp.par.region56
  br label %omp.private.init106, !dbg !413

omp.private.init106:                              ; preds = %omp.par.region57
  br label %omp.wsloop.region108, !dbg !413

omp.wsloop.region108:                             ; preds = %omp.private.init106
  br label %omp_loop.preheader109, !dbg !413

omp_loop.preheader109:                            ; preds = %omp.wsloop.region108
  store i32 1, ptr %p.lowerbound133, align 4, !dbg !413
  store i32 100, ptr %p.upperbound134, align 4, !dbg !413
  store i32 1, ptr %p.stride135, align 4, !dbg !413
  %omp_global_thread_num136 = call i32 @__kmpc_global_thread_num(ptr @86), !dbg !413
  call void @__kmpc_dispatch_init_4u(ptr @86, i32 %omp_global_thread_num136, i32 1073741859, i32 1, i32 100, i32 1, i32 1), !dbg !413
  br label %omp_loop.preheader109.outer.cond, !dbg !413

omp_loop.preheader109.outer.cond:                 ; preds = %omp_loop.cond111, %omp_loop.preheader109
  %28 = call i32 @__kmpc_dispatch_next_4u(ptr @86, i32 %omp_global_thread_num136, ptr %p.lastiter132, ptr %p.lowerbound133, ptr %p.upperbound134, ptr %p.stride135), !dbg !413
  %29 = icmp ne i32 %28, 0, !dbg !413
  %30 = load i32, ptr %p.lowerbound133, align 4, !dbg !413
  %lb = sub i32 %30, 1, !dbg !413
  br i1 %29, label %omp_loop.header110, label %omp_loop.exit114, !dbg !413

omp_loop.exit114:                                 ; preds = %.fini127, %omp_loop.preheader109.outer.cond
  %omp_global_thread_num137 = call i32 @__kmpc_global_thread_num(ptr @86), !dbg !413
  call void @__kmpc_barrier(ptr @87, i32 %omp_global_thread_num137), !dbg !413
  br label %omp_loop.after115, !dbg !413

omp_loop.after115:                                ; preds = %omp_loop.exit114
  br label %omp.region.cont107, !dbg !413

omp.region.cont107:                               ; preds = %omp_loop.after115
  %31 = load i32, ptr %3, align 4, !dbg !414
  %32 = sub i32 %31, 1, !dbg !414
  store i32 %32, ptr %3, align 4, !dbg !414
  %33 = load i32, ptr %omp.private.alloc52, align 4, !dbg !414
  %34 = add nsw i32 %33, 1, !dbg !414
  store i32 %34, ptr %omp.private.alloc52, align 4, !dbg !414
  br label %omp.par.region56, !dbg !414

omp_loop.header110:                               ; preds = %omp_loop.preheader109.outer.cond, %omp_loop.inc113
  %omp_loop.iv116 = phi i32 [ %lb, %omp_loop.preheader109.outer.cond ], [ %omp_loop.next118, %omp_loop.inc113 ], !dbg !413
  br label %omp_loop.cond111, !dbg !413

omp_loop.cond111:                                 ; preds = %omp_loop.header110
  %ub = load i32, ptr %p.upperbound134, align 4, !dbg !413
  %omp_loop.cmp117 = icmp ult i32 %omp_loop.iv116, %ub, !dbg !413
  br i1 %omp_loop.cmp117, label %omp_loop.body112, label %omp_loop.preheader109.outer.cond, !dbg !413

omp_loop.body112:                                 ; preds = %omp_loop.cond111
  %35 = mul i32 %omp_loop.iv116, 1, !dbg !413
  %36 = add i32 %35, 1, !dbg !413
  br label %omp.loop_nest.region120, !dbg !413

omp.loop_nest.region120:                          ; preds = %omp_loop.body112
    #dbg_declare(ptr %omp.private.alloc105, !409, !DIExpression(), !410)
  store i32 %36, ptr %omp.private.alloc105, align 4, !dbg !413
  %37 = load i32, ptr %omp.private.alloc105, align 4, !dbg !415
  %38 = icmp eq i32 %37, 1, !dbg !415
  br i1 %38, label %48, label %39, !dbg !416

39:                                               ; preds = %omp.loop_nest.region120
  %omp_global_thread_num124 = call i32 @__kmpc_global_thread_num(ptr @82), !dbg !416
  %40 = call i32 @__kmpc_cancellationpoint(ptr @82, i32 %omp_global_thread_num124, i32 2), !dbg !416
  %41 = icmp eq i32 %40, 0, !dbg !416
  br i1 %41, label %.split125, label %.cncl126, !dbg !416

.cncl126:                                         ; preds = %39
  br label %.fini127, !dbg !416

.fini127:                                         ; preds = %omp.loop_nest.region121.cncl, %.cncl130, %.cncl126
  br label %omp_loop.exit114, !dbg !416

.split125:                                        ; preds = %39
  br label %42, !dbg !416

42:                                               ; preds = %.split125, %.split129
  br label %omp.loop_nest.region121, !dbg !417

omp.loop_nest.region121:                          ; preds = %omp.loop_nest.region123, %42
  %omp_global_thread_num131 = call i32 @__kmpc_global_thread_num(ptr @84), !dbg !418
  %43 = call i32 @__kmpc_cancellationpoint(ptr @84, i32 %omp_global_thread_num131, i32 2), !dbg !418
  %44 = icmp eq i32 %43, 0, !dbg !418
  br i1 %44, label %omp.loop_nest.region121.split, label %omp.loop_nest.region121.cncl, !dbg !418

omp.loop_nest.region121.cncl:                     ; preds = %omp.loop_nest.region121
  br label %.fini127, !dbg !418

omp.loop_nest.region121.split:                    ; preds = %omp.loop_nest.region121
  %45 = load i32, ptr %loadgep_, align 4, !dbg !419
  %46 = icmp ne i32 %45, 0, !dbg !419
  %47 = xor i1 %46, true, !dbg !419
  br i1 %47, label %omp.loop_nest.region122, label %omp.loop_nest.region123, !dbg !419

omp.loop_nest.region123:                          ; preds = %omp.loop_nest.region121.split
  call void @_QMchecksPdawdle(), !dbg !420
  br label %omp.loop_nest.region121, !dbg !420

omp.loop_nest.region122:                          ; preds = %omp.loop_nest.region121.split
  store i32 1, ptr %loadgep_4, align 4, !dbg !421
  br label %omp.region.cont119, !dbg !413

omp.region.cont119:                               ; preds = %omp.loop_nest.region122
  br label %omp_loop.inc113, !dbg !413

omp_loop.inc113:                                  ; preds = %omp.region.cont119
  %omp_loop.next118 = add nuw i32 %omp_loop.iv116, 1, !dbg !413
  br label %omp_loop.header110, !dbg !413

48:                                               ; preds = %omp.loop_nest.region120
  %omp_global_thread_num128 = call i32 @__kmpc_global_thread_num(ptr @82), !dbg !416
  %49 = call i32 @__kmpc_cancel(ptr @82, i32 %omp_global_thread_num128, i32 2), !dbg !416
  %50 = icmp eq i32 %49, 0, !dbg !416
  br i1 %50, label %.split129, label %.cncl130, !dbg !416

.cncl130:                                         ; preds = %48
  br label %.fini127, !dbg !416

.split129:                                        ; preds = %48
  br label %42, !dbg !416

51:                                               ; preds = %omp.par.region55
  %omp_global_thread_num64 = call i32 @__kmpc_global_thread_num(ptr @77), !dbg !405
  %52 = call i32 @__kmpc_cancel(ptr @77, i32 %omp_global_thread_num64, i32 1), !dbg !405
  %53 = icmp eq i32 %52, 0, !dbg !405
  br i1 %53, label %.split65, label %.cncl66, !dbg !405

.cncl66:                                          ; preds = %51
  br label %.fini62, !dbg !405

.split65:                                         ; preds = %51
  br label %11, !dbg !405

omp.par.exit46.exitStub:                          ; preds = %.fini62
  ret void
}

; Function Attrs: nounwind
define internal void @cancellations_..omp_par.21(ptr noalias %tid.addr22, ptr noalias %zero.addr23) #0 !dbg !422 {
omp.par.entry24:
  %tid.addr.local28 = alloca i32, align 4
  %0 = load i32, ptr %tid.addr22, align 4
  store i32 %0, ptr %tid.addr.local28, align 4
  %tid29 = load i32, ptr %tid.addr.local28, align 4
  br label %omp.region.after_alloca32

omp.region.after_alloca32:                        ; preds = %omp.par.entry24
  br label %omp.par.region25

omp.par.region25:                                 ; preds = %omp.region.after_alloca32
  br label %omp.par.region34

omp.par.region34:                                 ; preds = %omp.par.region25
  %1 = call i32 @omp_get_thread_num(), !dbg !423
  %2 = icmp eq i32 %1, 0, !dbg !423
  br i1 %2, label %omp.par.region35, label %omp.par.region36, !dbg !423

omp.par.region36:                                 ; preds = %omp.par.region35.split, %omp.par.region34
  br label %omp.region.cont33, !dbg !424

omp.region.cont33:                                ; preds = %omp.par.region36
  br label %omp.par.pre_finalize26

omp.par.pre_finalize26:                           ; preds = %omp.region.cont33
  br label %.fini38

.fini38:                                          ; preds = %omp.par.pre_finalize26, %omp.par.region35.cncl
  %omp_global_thread_num39 = call i32 @__kmpc_global_thread_num(ptr @72), !dbg !425
  %3 = call i32 @__kmpc_cancel_barrier(ptr @73, i32 %omp_global_thread_num39), !dbg !425
  br label %omp.par.exit27.exitStub, !dbg !425

omp.par.region35:                                 ; preds = %omp.par.region34
  call void @_QMchecksPdawdle(), !dbg !426
  %omp_global_thread_num37 = call i32 @__kmpc_global_thread_num(ptr @72), !dbg !425
  %4 = call i32 @__kmpc_cancel(ptr @72, i32 %omp_global_thread_num37, i32 1), !dbg !425
  %5 = icmp eq i32 %4, 0, !dbg !425
  br i1 %5, label %omp.par.region35.split, label %omp.par.region35.cncl, !dbg !425

omp.par.region35.cncl:                            ; preds = %omp.par.region35
  br label %.fini38, !dbg !425

omp.par.region35.split:                           ; preds = %omp.par.region35
  br label %omp.par.region36, !dbg !423

omp.par.exit27.exitStub:                          ; preds = %.fini38
  ret void
}

; Function Attrs: nounwind
define internal void @cancellations_..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #0 !dbg !427 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !31
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !32
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !32
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
    #dbg_declare(ptr %loadgep_, !428, !DIExpression(), !429)
    #dbg_declare(ptr %loadgep_2, !430, !DIExpression(), !431)
    #dbg_declare(ptr %loadgep_4, !432, !DIExpression(), !433)
  br label %omp.region.after_alloca14

omp.region.after_alloca14:                        ; preds = %omp.par.entry
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.region.after_alloca14
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.par.region1

omp.par.region1:                                  ; preds = %omp.par.region
  %3 = load i32, ptr %loadgep_, align 4, !dbg !434
  %4 = icmp ne i32 %3, 0, !dbg !434
  %5 = xor i1 %4, true, !dbg !434
  br i1 %5, label %35, label %6, !dbg !435

6:                                                ; preds = %omp.par.region1
  %omp_global_thread_num4 = call i32 @__kmpc_global_thread_num(ptr @58), !dbg !435
  %7 = call i32 @__kmpc_cancellationpoint(ptr @58, i32 %omp_global_thread_num4, i32 1), !dbg !435
  %8 = icmp eq i32 %7, 0, !dbg !435
  br i1 %8, label %.split, label %.cncl, !dbg !435

.cncl:                                            ; preds = %6
  br label %.fini, !dbg !435

.fini:                                            ; preds = %omp.par.pre_finalize, %reduce.finalize.cncl, %omp.par.region3.cncl, %omp.par.region2.cncl, %.cont.cncl, %.cncl10, %.cncl8, %.cncl
  %omp_global_thread_num5 = call i32 @__kmpc_global_thread_num(ptr @58), !dbg !435
  %9 = call i32 @__kmpc_cancel_barrier(ptr @59, i32 %omp_global_thread_num5), !dbg !435
  br label %omp.par.exit.exitStub, !dbg !435

.split:                                           ; preds = %6
  br label %10, !dbg !435

10:                                               ; preds = %.split, %.split7
  %omp_global_thread_num9 = call i32 @__kmpc_global_thread_num(ptr @5)
  %11 = call i32 @__kmpc_cancel_barrier(ptr @60, i32 %omp_global_thread_num9)
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %.cont, label %.cncl10

.cncl10:                                          ; preds = %10
  br label %.fini

.cont:                                            ; preds = %10
  %13 = atomicrmw add ptr %loadgep_2, i32 1 monotonic, align 4, !dbg !436
  %14 = add i32 %13, 1, !dbg !436
  %omp_global_thread_num11 = call i32 @__kmpc_global_thread_num(ptr @5)
  %15 = call i32 @__kmpc_cancel_barrier(ptr @60, i32 %omp_global_thread_num11)
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %.cont.cont, label %.cont.cncl

.cont.cncl:                                       ; preds = %.cont
  br label %.fini

.cont.cont:                                       ; preds = %.cont
  %17 = call i32 @omp_get_thread_num(), !dbg !437
  %18 = icmp eq i32 %17, 0, !dbg !437
  br i1 %18, label %omp.par.region2, label %omp.par.region3, !dbg !437

omp.par.region3:                                  ; preds = %omp.par.region2.split, %.cont.cont
  %omp_global_thread_num13 = call i32 @__kmpc_global_thread_num(ptr @64), !dbg !438
  %19 = call i32 @__kmpc_cancellationpoint(ptr @64, i32 %omp_global_thread_num13, i32 1), !dbg !438
  %20 = icmp eq i32 %19, 0, !dbg !438
  br i1 %20, label %omp.par.region3.split, label %omp.par.region3.cncl, !dbg !438

omp.par.region3.cncl:                             ; preds = %omp.par.region3
  br label %.fini, !dbg !438

omp.par.region3.split:                            ; preds = %omp.par.region3
  br label %omp.private.init, !dbg !439

omp.private.init:                                 ; preds = %omp.par.region3.split
  br label %omp.reduction.init, !dbg !439

omp.reduction.init:                               ; preds = %omp.private.init
  %omp_orig = load i32, ptr %loadgep_4, align 4
  store i32 0, ptr %2, align 4, !dbg !439
  br label %omp.wsloop.region, !dbg !439

omp.wsloop.region:                                ; preds = %omp.reduction.init
  br label %omp_loop.preheader, !dbg !439

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4, !dbg !439
  store i32 9, ptr %p.upperbound, align 4, !dbg !439
  store i32 1, ptr %p.stride, align 4, !dbg !439
  %omp_global_thread_num17 = call i32 @__kmpc_global_thread_num(ptr @66), !dbg !439
  call void @__kmpc_for_static_init_4u(ptr @66, i32 %omp_global_thread_num17, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.stride, i32 1, i32 0), !dbg !439
  %21 = load i32, ptr %p.lowerbound, align 4, !dbg !439
  %22 = load i32, ptr %p.upperbound, align 4, !dbg !439
  %23 = sub i32 %22, %21, !dbg !439
  %24 = add i32 %23, 1, !dbg !439
  br label %omp_loop.header, !dbg !439

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ], !dbg !439
  br label %omp_loop.cond, !dbg !439

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %24, !dbg !439
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit, !dbg !439

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @66, i32 %omp_global_thread_num17), !dbg !439
  %omp_global_thread_num18 = call i32 @__kmpc_global_thread_num(ptr @66), !dbg !439
  call void @__kmpc_barrier(ptr @67, i32 %omp_global_thread_num18), !dbg !439
  br label %omp_loop.after, !dbg !439

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont15, !dbg !439

omp.region.cont15:                                ; preds = %omp_loop.after
  %red.array.elem.0 = getelementptr inbounds [1 x ptr], ptr %red.array, i64 0, i64 0
  store ptr %2, ptr %red.array.elem.0, align 8
  %omp_global_thread_num19 = call i32 @__kmpc_global_thread_num(ptr @5)
  %reduce = call i32 @__kmpc_reduce(ptr @5, i32 %omp_global_thread_num19, i32 1, i64 8, ptr %red.array, ptr @.omp.reduction.func, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce, label %reduce.finalize [
    i32 1, label %reduce.switch.nonatomic
    i32 2, label %reduce.switch.atomic
  ]

reduce.switch.atomic:                             ; preds = %omp.region.cont15
  unreachable

reduce.switch.nonatomic:                          ; preds = %omp.region.cont15
  %red.value.0 = load i32, ptr %loadgep_4, align 4
  %red.private.value.0 = load i32, ptr %2, align 4
  %25 = add i32 %red.value.0, %red.private.value.0, !dbg !439
  store i32 %25, ptr %loadgep_4, align 4
  call void @__kmpc_end_reduce(ptr @5, i32 %omp_global_thread_num19, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %reduce.switch.nonatomic, %omp.region.cont15
  %omp_global_thread_num20 = call i32 @__kmpc_global_thread_num(ptr @5)
  %26 = call i32 @__kmpc_cancel_barrier(ptr @68, i32 %omp_global_thread_num20)
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %reduce.finalize.cont, label %reduce.finalize.cncl

reduce.finalize.cncl:                             ; preds = %reduce.finalize
  br label %.fini

reduce.finalize.cont:                             ; preds = %reduce.finalize
  %28 = atomicrmw add ptr %loadgep_4, i32 1 monotonic, align 4, !dbg !440
  %29 = add i32 %28, 1, !dbg !440
  br label %omp.region.cont, !dbg !441

omp.region.cont:                                  ; preds = %reduce.finalize.cont
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont
  br label %.fini

omp_loop.body:                                    ; preds = %omp_loop.cond
  %30 = add i32 %omp_loop.iv, %21, !dbg !439
  %31 = mul i32 %30, 1, !dbg !439
  %32 = add i32 %31, 1, !dbg !439
  br label %omp.loop_nest.region, !dbg !439

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %omp.private.alloc, !442, !DIExpression(), !443)
    #dbg_declare(ptr %2, !432, !DIExpression(), !433)
  store i32 %32, ptr %omp.private.alloc, align 4, !dbg !439
  br label %omp.region.cont16, !dbg !439

omp.region.cont16:                                ; preds = %omp.loop_nest.region
  br label %omp_loop.inc, !dbg !439

omp_loop.inc:                                     ; preds = %omp.region.cont16
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1, !dbg !439
  br label %omp_loop.header, !dbg !439

omp.par.region2:                                  ; preds = %.cont.cont
  %omp_global_thread_num12 = call i32 @__kmpc_global_thread_num(ptr @62), !dbg !444
  %33 = call i32 @__kmpc_cancel(ptr @62, i32 %omp_global_thread_num12, i32 1), !dbg !444
  %34 = icmp eq i32 %33, 0, !dbg !444
  br i1 %34, label %omp.par.region2.split, label %omp.par.region2.cncl, !dbg !444

omp.par.region2.cncl:                             ; preds = %omp.par.region2
  br label %.fini, !dbg !444

omp.par.region2.split:                            ; preds = %omp.par.region2
  br label %omp.par.region3, !dbg !437

35:                                               ; preds = %omp.par.region1
  %omp_global_thread_num6 = call i32 @__kmpc_global_thread_num(ptr @58), !dbg !435
  %36 = call i32 @__kmpc_cancel(ptr @58, i32 %omp_global_thread_num6, i32 1), !dbg !435
  %37 = icmp eq i32 %36, 0, !dbg !435
  br i1 %37, label %.split7, label %.cncl8, !dbg !435

.cncl8:                                           ; preds = %35
  br label %.fini, !dbg !435

.split7:                                          ; preds = %35
  br label %10, !dbg !435

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define void @_QQmain() !dbg !445 {
  %1 = alloca i32, i64 1, align 4, !dbg !452
  %2 = alloca i32, i64 1, align 4, !dbg !453
  %3 = alloca i32, i64 1, align 4, !dbg !453
  %4 = alloca i32, i64 1, align 4, !dbg !454
  store i32 1, ptr %1, align 4, !dbg !452
  call void @clauses_(ptr %1), !dbg !452
  store i32 40, ptr %2, align 4, !dbg !453
  store i32 1, ptr %3, align 4, !dbg !453
  call void @taskloops_(ptr %2, ptr %3), !dbg !453
  store i32 1, ptr %4, align 4, !dbg !454
  call void @cancellations_(ptr %4), !dbg !454
  call void @_QMchecksPreport(), !dbg !455
  ret void, !dbg !456
}

declare ptr @_FortranAioBeginExternalFormattedOutput(ptr, i64, ptr, i32, ptr, i32)

declare zeroext i1 @_FortranAioOutputAscii(ptr, ptr, i64)

declare i32 @_FortranAioEndIoStatement(ptr)

declare zeroext i1 @_FortranAioOutputInteger32(ptr, i32)

declare !dbg !457 double @omp_get_wtime()

declare !dbg !462 i32 @omp_in_final()

declare !dbg !465 void @omp_fulfill_event(i64)

declare !dbg !468 i32 @omp_get_thread_num()

declare !dbg !471 i32 @omp_get_max_threads()

declare !dbg !472 void @_FortranAProgramStart(i32, ptr, ptr, ptr)

declare !dbg !475 void @_FortranAProgramEndStatement()

define i32 @main(i32 %0, ptr %1, ptr %2) !dbg !477 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !480
  call void @_QQmain(), !dbg !480
  call void @_FortranAProgramEndStatement(), !dbg !480
  ret i32 0, !dbg !480
}

declare !dbg !481 zeroext i1 @_FortranAAll(ptr, ptr, i32, i32)

declare !dbg !487 i64 @_FortranACount(ptr, ptr, i32, i32)

declare !dbg !490 i32 @_FortranASumInteger4(ptr, ptr, i32, i32, ptr)

declare !dbg !493 void @_FortranAAssign(ptr, ptr, ptr, i32)

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #0

; Function Attrs: nounwind
declare i32 @__kmpc_omp_taskyield(ptr, i32, i32) #0

; Function Attrs: convergent nounwind
declare i32 @__kmpc_omp_taskwait(ptr, i32) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

; Function Attrs: convergent nounwind
declare i32 @__kmpc_single(ptr, i32) #1

; Function Attrs: convergent nounwind
declare void @__kmpc_end_single(ptr, i32) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #2

; Function Attrs: convergent nounwind
declare void @__kmpc_taskgroup(ptr, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #3

; Function Attrs: convergent nounwind
declare void @__kmpc_end_taskgroup(ptr, i32) #1

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #1

; Function Attrs: nounwind
declare void @__kmpc_push_num_threads(ptr, i32, i32) #0

define internal void @omp_taskloop_dup(ptr %dest_task, ptr %src_task, i32 %lastprivate_flag) {
entry:
  %0 = getelementptr { %struct.kmp_task_ompbuilder_t, { i64, i64, i64, ptr } }, ptr %dest_task, i32 0, i32 1, !dbg !496
  %destPtr = getelementptr { i64, i64, i64, ptr }, ptr %0, i32 0, i32 3, !dbg !496
  %1 = getelementptr { %struct.kmp_task_ompbuilder_t, { i64, i64, i64, ptr } }, ptr %src_task, i32 0, i32 1, !dbg !496
  %srcPtr = getelementptr { i64, i64, i64, ptr }, ptr %1, i32 0, i32 3, !dbg !496
  %omp.taskloop.context.src = load ptr, ptr %srcPtr, align 8, !dbg !496
  %omp.taskloop.context.dest = tail call ptr @malloc(i64 ptrtoint (ptr getelementptr ({ i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr null, i32 1) to i64)), !dbg !496
  store ptr %omp.taskloop.context.dest, ptr %destPtr, align 8, !dbg !496
  %2 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %omp.taskloop.context.src, i32 0, i32 0, !dbg !496
  %3 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %omp.taskloop.context.src, i32 0, i32 1, !dbg !496
  %4 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %omp.taskloop.context.dest, i32 0, i32 0, !dbg !496
  %5 = getelementptr { i32, { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } }, ptr %omp.taskloop.context.dest, i32 0, i32 1, !dbg !496
  br label %omp.private.init, !dbg !496

omp.private.init3:                                ; preds = %omp.private.init1, %omp.private.init2
  br label %omp.region.cont

omp.private.init2:                                ; preds = %omp.private.init
  %6 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %44, i32 0, i32 7, i64 0, i32 0
  %7 = load i64, ptr %6, align 8
  %8 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %44, i32 0, i32 7, i64 0, i32 1
  %9 = load i64, ptr %8, align 8
  %10 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %44, i32 0, i32 7, i64 0, i32 2
  %11 = load i64, ptr %10, align 8
  %12 = mul i64 4, %9
  %13 = icmp sgt i64 %12, 0
  %14 = select i1 %13, i64 %12, i64 1
  %15 = call ptr @malloc(i64 %14)
  %16 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 undef, i64 undef]] }, i64 %9, 7, 0, 1
  %17 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %16, i64 4, 7, 0, 2
  %18 = mul i64 4, %9
  %19 = mul i64 1, %9
  %20 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %17, ptr %15, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %20, ptr %42, align 8
  %21 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %42, i32 0, i32 6
  %22 = load i8, ptr %21, align 1
  %23 = and i8 %22, -2
  %24 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 undef, [1 x [3 x i64]] undef }, i8 %23, 6
  %25 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %42, i32 0, i32 7, i32 0, i32 0
  %26 = load i64, ptr %25, align 8
  %27 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %42, i32 0, i32 7, i32 0, i32 1
  %28 = load i64, ptr %27, align 8
  %29 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %42, i32 0, i32 7, i32 0, i32 2
  %30 = load i64, ptr %29, align 8
  %31 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %42, i32 0, i32 0
  %32 = load ptr, ptr %31, align 8
  %33 = mul i64 %9, %30
  %34 = icmp eq i64 %9, 0
  %35 = select i1 %34, i64 1, i64 %7
  %36 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %24, i64 %35, 7, 0, 0
  %37 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %36, i64 %9, 7, 0, 1
  %38 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %37, i64 %30, 7, 0, 2
  %39 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %38, ptr %32, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %39, ptr %41, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %41, i32 48, i1 false)
  br label %omp.private.init3

omp.private.init1:                                ; preds = %omp.private.init
  %40 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 2, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 0, i64 4]] }, ptr %46, 0
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %40, ptr %43, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %5, ptr %43, i32 48, i1 false)
  br label %omp.private.init3

omp.private.init:                                 ; preds = %entry
  %41 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %42 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %43 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %44 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %44, ptr %3, i32 48, i1 false)
  %45 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %44, i32 0, i32 0
  %46 = load ptr, ptr %45, align 8
  %47 = ptrtoint ptr %46 to i64
  %48 = icmp eq i64 %47, 0
  br i1 %48, label %omp.private.init1, label %omp.private.init2

omp.region.cont:                                  ; preds = %omp.private.init3
  %49 = phi ptr [ %5, %omp.private.init3 ], !dbg !496
  br label %omp.private.copy, !dbg !496

omp.private.copy:                                 ; preds = %omp.region.cont
  %50 = load i32, ptr %2, align 4
  store i32 %50, ptr %4, align 4
  br label %omp.private.copy5

omp.private.copy7:                                ; preds = %omp.private.copy6, %omp.private.copy5
  br label %omp.region.cont4

omp.private.copy6:                                ; preds = %omp.private.copy5
  call void @llvm.memcpy.p0.p0.i32(ptr %51, ptr %3, i32 48, i1 false)
  call void @_FortranAAssign(ptr %5, ptr %51, ptr @_QQclX5d458e8ae3757dd69f82becc233bea9e, i32 101)
  br label %omp.private.copy7

omp.private.copy5:                                ; preds = %omp.private.copy
  %51 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  %52 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr %52, ptr %5, i32 48, i1 false)
  %53 = getelementptr { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, ptr %52, i32 0, i32 0
  %54 = load ptr, ptr %53, align 8
  %55 = ptrtoint ptr %54 to i64
  %56 = icmp ne i64 %55, 0
  br i1 %56, label %omp.private.copy6, label %omp.private.copy7

omp.region.cont4:                                 ; preds = %omp.private.copy7
  %57 = phi ptr [ %5, %omp.private.copy7 ]
  ret void, !dbg !496
}

define internal void @omp_taskloop_dup.1(ptr %dest_task, ptr %src_task, i32 %lastprivate_flag) {
entry:
  %0 = getelementptr { %struct.kmp_task_ompbuilder_t, { i64, i64, i64, ptr } }, ptr %dest_task, i32 0, i32 1, !dbg !497
  %destPtr = getelementptr { i64, i64, i64, ptr }, ptr %0, i32 0, i32 3, !dbg !497
  %1 = getelementptr { %struct.kmp_task_ompbuilder_t, { i64, i64, i64, ptr } }, ptr %src_task, i32 0, i32 1, !dbg !497
  %srcPtr = getelementptr { i64, i64, i64, ptr }, ptr %1, i32 0, i32 3, !dbg !497
  %omp.taskloop.context.src = load ptr, ptr %srcPtr, align 8, !dbg !497
  %omp.taskloop.context.dest = tail call ptr @malloc(i64 ptrtoint (ptr getelementptr ({ i32 }, ptr null, i32 1) to i64)), !dbg !497
  store ptr %omp.taskloop.context.dest, ptr %destPtr, align 8, !dbg !497
  %2 = getelementptr { i32 }, ptr %omp.taskloop.context.src, i32 0, i32 0, !dbg !497
  %3 = getelementptr { i32 }, ptr %omp.taskloop.context.dest, i32 0, i32 0, !dbg !497
  br label %omp.private.copy, !dbg !497

omp.private.copy:                                 ; preds = %entry
  %4 = load i32, ptr %2, align 4
  store i32 %4, ptr %3, align 4
  ret void, !dbg !497
}

; Function Attrs: nounwind
declare i32 @__kmpc_cancellationpoint(ptr, i32, i32) #0

; Function Attrs: convergent nounwind
declare i32 @__kmpc_cancel_barrier(ptr, i32) #1

; Function Attrs: nounwind
declare i32 @__kmpc_cancel(ptr, i32, i32) #0

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #0

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #0

define internal void @.omp.reduction.func(ptr %0, ptr %1) {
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

; Function Attrs: convergent nounwind
declare i32 @__kmpc_reduce(ptr, i32, i32, i64, ptr, ptr, ptr) #1

; Function Attrs: convergent nounwind
declare void @__kmpc_end_reduce(ptr, i32, ptr) #1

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

; Function Attrs: nounwind
declare void @__kmpc_dispatch_init_4u(ptr, i32, i32, i32, i32, i32, i32) #0

; Function Attrs: nounwind
declare i32 @__kmpc_dispatch_next_4u(ptr, i32, ptr, ptr, ptr, ptr) #0

; Function Attrs: nounwind
declare noalias ptr @__kmpc_omp_task_alloc(ptr, i32, i32, i64, i64, ptr) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nounwind
declare i32 @__kmpc_omp_task(ptr, i32, ptr) #0

; Function Attrs: nounwind
declare i32 @__kmpc_omp_task_with_deps(ptr, i32, ptr, i32, ptr, i32, ptr) #0

; Function Attrs: convergent nounwind
declare void @__kmpc_omp_wait_deps(ptr, i32, i32, ptr, i32, ptr) #1

; Function Attrs: nounwind
declare void @__kmpc_omp_task_begin_if0(ptr, i32, ptr) #0

; Function Attrs: nounwind
declare void @__kmpc_omp_task_complete_if0(ptr, i32, ptr) #0

; Function Attrs: nounwind
declare !callback !498 void @__kmpc_fork_call(ptr, i32, ptr, ...) #0

; Function Attrs: nounwind
declare ptr @__kmpc_task_allow_completion_event(ptr, i32, ptr) #0

; Function Attrs: nounwind
declare void @__kmpc_taskloop(ptr, i32, ptr, i32, ptr, ptr, i64, i32, i32, i64, ptr) #0

attributes #0 = { nounwind }
attributes #1 = { convergent nounwind }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind willreturn }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}
!llvm.ident = !{!4}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "Debian flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!3 = !DIFile(filename: "/tmp/w/openmp/tests/openmp/programs/tasks.f90", directory: "/tmp/pytest-of-root/pytest-12/test_fortran_with_debug_info_t0")
!4 = !{!"Debian flang version 22.1.8"}
!5 = distinct !DISubprogram(name: "fibonacci", linkageName: "_QMrecursionPfibonacci", scope: !7, file: !6, line: 5, type: !8, scopeLine: 5, spFlags: DISPFlagDefinition, unit: !2)
!6 = !DIFile(filename: "tasks.f90", directory: "/tmp/w/openmp/tests/openmp/programs")
!7 = !DIModule(scope: !2, name: "recursion", file: !3, line: 4)
!8 = !DISubroutineType(cc: DW_CC_normal, types: !9)
!9 = !{!10, !10}
!10 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!11 = !DILocation(line: 5, column: 50, scope: !5)
!12 = !DILocation(line: 6, column: 22, scope: !5)
!13 = !DILocation(line: 6, column: 19, scope: !5)
!14 = !DILocalVariable(name: "a", scope: !5, file: !3, line: 6, type: !10)
!15 = !DILocalVariable(name: "b", scope: !5, file: !3, line: 6, type: !10)
!16 = !DILocalVariable(name: "f", scope: !5, file: !3, line: 5, type: !10)
!17 = !DILocalVariable(name: "n", arg: 1, scope: !5, file: !3, line: 6, type: !10)
!18 = !DILocation(line: 5, column: 3, scope: !5)
!19 = !DILocation(line: 7, column: 5, scope: !5)
!20 = !DILocation(line: 8, column: 5, scope: !5)
!21 = !DILocation(line: 8, column: 16, scope: !5)
!22 = !DILocation(line: 9, column: 11, scope: !5)
!23 = !DILocation(line: 6, column: 16, scope: !5)
!24 = !DILocation(line: 18, column: 3, scope: !5)
!25 = !DILocation(line: 10, column: 5, scope: !5)
!26 = !DILocation(line: 12, column: 11, scope: !5)
!27 = !DILocation(line: 17, column: 5, scope: !5)
!28 = distinct !DISubprogram(name: "_QMrecursionPfibonacci..omp_par.3", linkageName: "_QMrecursionPfibonacci..omp_par.3", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!29 = !DISubroutineType(types: !30)
!30 = !{}
!31 = !{i64 1}
!32 = !{i64 4}
!33 = !DILocalVariable(name: "b", scope: !28, file: !3, line: 6, type: !10)
!34 = !DILocation(line: 6, column: 22, scope: !28)
!35 = !DILocation(line: 12, column: 11, scope: !28)
!36 = !DILocation(line: 13, column: 5, scope: !28)
!37 = !DILocalVariable(name: "n", scope: !28, file: !3, line: 6, type: !10)
!38 = !DILocation(line: 6, column: 16, scope: !28)
!39 = distinct !DISubprogram(name: "_QMrecursionPfibonacci..omp_par", linkageName: "_QMrecursionPfibonacci..omp_par", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!40 = !DILocalVariable(name: "a", scope: !39, file: !3, line: 6, type: !10)
!41 = !DILocation(line: 6, column: 19, scope: !39)
!42 = !DILocation(line: 9, column: 11, scope: !39)
!43 = !DILocation(line: 10, column: 5, scope: !39)
!44 = !DILocalVariable(name: "n", scope: !39, file: !3, line: 6, type: !10)
!45 = !DILocation(line: 6, column: 16, scope: !39)
!46 = distinct !DISubprogram(name: "clauses", linkageName: "clauses_", scope: !3, file: !6, line: 21, type: !47, scopeLine: 21, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !50)
!47 = !DISubroutineType(cc: DW_CC_normal, types: !48)
!48 = !{null, !49}
!49 = !DIBasicType(name: "logical", size: 32, encoding: DW_ATE_boolean)
!50 = !{!51, !53, !55}
!51 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !46, entity: !52, file: !3, line: 1)
!52 = !DIModule(scope: null, name: "omp_lib_kinds", isDecl: true)
!53 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !46, entity: !54, file: !3, line: 1)
!54 = !DIModule(scope: !2, name: "checks", file: !3, line: 1)
!55 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !46, entity: !56, file: !3, line: 1)
!56 = !DIModule(scope: null, name: "omp_lib", isDecl: true)
!57 = !DILocation(line: 21, column: 1, scope: !46)
!58 = !DILocation(line: 25, column: 17, scope: !46)
!59 = !DILocation(line: 28, column: 32, scope: !46)
!60 = !DILocation(line: 25, column: 20, scope: !46)
!61 = !DILocation(line: 25, column: 41, scope: !46)
!62 = !DILocation(line: 24, column: 19, scope: !46)
!63 = !DILocation(line: 25, column: 14, scope: !46)
!64 = !DILocation(line: 27, column: 27, scope: !46)
!65 = !DILocation(line: 26, column: 37, scope: !46)
!66 = !DILocation(line: 25, column: 29, scope: !46)
!67 = !DILocalVariable(name: "copies", scope: !46, file: !3, line: 25, type: !68)
!68 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !69)
!69 = !{!70}
!70 = !DISubrange(count: 20)
!71 = !DILocalVariable(name: "event", scope: !46, file: !3, line: 26, type: !72)
!72 = !DIBasicType(name: "integer(kind=8)", size: 64, encoding: DW_ATE_signed)
!73 = !DILocalVariable(name: "heap", scope: !46, file: !3, line: 27, type: !74)
!74 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !75, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref), allocated: !DIExpression(DW_OP_push_object_address, DW_OP_deref, DW_OP_lit0, DW_OP_ne))
!75 = !{!76}
!76 = !DISubrange(count: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 32, DW_OP_deref), lowerBound: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 24, DW_OP_deref), stride: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 40, DW_OP_deref))
!77 = !DILocalVariable(name: "i", scope: !46, file: !3, line: 25, type: !10)
!78 = !DILocalVariable(name: "is_final", scope: !46, file: !3, line: 24, type: !79)
!79 = !DICompositeType(tag: DW_TAG_array_type, baseType: !49, elements: !80)
!80 = !{!81}
!81 = !DISubrange(count: 2)
!82 = !DILocalVariable(name: "late", scope: !46, file: !3, line: 25, type: !10)
!83 = !DILocalVariable(name: "seen", scope: !46, file: !3, line: 25, type: !84)
!84 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !80)
!85 = !DILocalVariable(name: "text", scope: !46, file: !3, line: 28, type: !86)
!86 = !DIStringType(stringLengthExpression: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8), stringLocationExpression: !DIExpression(DW_OP_push_object_address, DW_OP_deref), encoding: DW_ATE_ASCII)
!87 = !DILocalVariable(name: "x", scope: !46, file: !3, line: 25, type: !10)
!88 = !DILocalVariable(name: "yes", arg: 1, scope: !46, file: !3, line: 24, type: !49)
!89 = !DILocation(line: 29, column: 9, scope: !46)
!90 = !DILocation(line: 70, column: 3, scope: !46)
!91 = !DILocation(line: 81, column: 9, scope: !46)
!92 = !DILocation(line: 93, column: 3, scope: !46)
!93 = !DILocation(line: 96, column: 1, scope: !46)
!94 = distinct !DISubprogram(name: "clauses_..omp_par.16", linkageName: "clauses_..omp_par.16", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!95 = !{i64 8}
!96 = !DILocalVariable(name: "late", scope: !94, file: !3, line: 25, type: !10)
!97 = !DILocation(line: 25, column: 41, scope: !94)
!98 = !DILocalVariable(name: "event", scope: !94, file: !3, line: 26, type: !72)
!99 = !DILocation(line: 26, column: 37, scope: !94)
!100 = !DILocalVariable(name: "x", scope: !94, file: !3, line: 25, type: !10)
!101 = !DILocation(line: 25, column: 17, scope: !94)
!102 = !DILocation(line: 93, column: 3, scope: !94)
!103 = !DILocation(line: 82, column: 9, scope: !94)
!104 = !DILocation(line: 81, column: 9, scope: !94)
!105 = !DILocation(line: 83, column: 3, scope: !94)
!106 = !DILocation(line: 84, column: 9, scope: !94)
!107 = !DILocation(line: 86, column: 9, scope: !94)
!108 = !DILocation(line: 89, column: 3, scope: !94)
!109 = !DILocation(line: 90, column: 3, scope: !94)
!110 = !DILocation(line: 91, column: 3, scope: !94)
!111 = distinct !DISubprogram(name: "clauses_..omp_par.15", linkageName: "clauses_..omp_par.15", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!112 = !DILocalVariable(name: "late", scope: !111, file: !3, line: 25, type: !10)
!113 = !DILocation(line: 25, column: 41, scope: !111)
!114 = !DILocalVariable(name: "x", scope: !111, file: !3, line: 25, type: !10)
!115 = !DILocation(line: 25, column: 17, scope: !111)
!116 = !DILocation(line: 86, column: 9, scope: !111)
!117 = !DILocation(line: 87, column: 3, scope: !111)
!118 = distinct !DISubprogram(name: "clauses_..omp_par.14", linkageName: "clauses_..omp_par.14", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!119 = !DILocation(line: 84, column: 9, scope: !118)
!120 = distinct !DISubprogram(name: "clauses_..omp_par.13", linkageName: "clauses_..omp_par.13", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!121 = !DILocalVariable(name: "heap", scope: !120, file: !3, line: 27, type: !74)
!122 = !DILocation(line: 27, column: 27, scope: !120)
!123 = !DILocalVariable(name: "text", scope: !120, file: !3, line: 28, type: !86)
!124 = !DILocation(line: 28, column: 32, scope: !120)
!125 = !DILocalVariable(name: "x", scope: !120, file: !3, line: 25, type: !10)
!126 = !DILocation(line: 25, column: 17, scope: !120)
!127 = !DILocalVariable(name: "seen", scope: !120, file: !3, line: 25, type: !84)
!128 = !DILocation(line: 25, column: 20, scope: !120)
!129 = !DILocalVariable(name: "yes", scope: !120, file: !3, line: 24, type: !49)
!130 = !DILocation(line: 21, column: 1, scope: !120)
!131 = !DILocalVariable(name: "is_final", scope: !120, file: !3, line: 24, type: !79)
!132 = !DILocation(line: 24, column: 19, scope: !120)
!133 = !DILocalVariable(name: "copies", scope: !120, file: !3, line: 25, type: !68)
!134 = !DILocation(line: 25, column: 29, scope: !120)
!135 = !DILocation(line: 70, column: 3, scope: !120)
!136 = !DILocation(line: 44, column: 3, scope: !120)
!137 = !DILocation(line: 35, column: 5, scope: !120)
!138 = !DILocation(line: 32, column: 18, scope: !120)
!139 = !DILocation(line: 32, column: 3, scope: !120)
!140 = !DILocation(line: 34, column: 3, scope: !120)
!141 = !DILocation(line: 57, column: 3, scope: !120)
!142 = !DILocation(line: 31, column: 3, scope: !120)
!143 = !DILocation(line: 78, column: 3, scope: !120)
!144 = !DILocalVariable(name: "i", scope: !120, file: !3, line: 25, type: !10)
!145 = !DILocation(line: 30, column: 9, scope: !120)
!146 = !DILocation(line: 29, column: 9, scope: !120)
!147 = !DILocation(line: 33, column: 9, scope: !120)
!148 = !DILocation(line: 39, column: 5, scope: !120)
!149 = !DILocation(line: 36, column: 11, scope: !120)
!150 = !DILocation(line: 45, column: 3, scope: !120)
!151 = !DILocation(line: 46, column: 9, scope: !120)
!152 = !DILocation(line: 50, column: 9, scope: !120)
!153 = !DILocation(line: 54, column: 9, scope: !120)
!154 = !DILocation(line: 61, column: 5, scope: !120)
!155 = !DILocation(line: 64, column: 9, scope: !120)
!156 = !DILocation(line: 65, column: 3, scope: !120)
!157 = !DILocation(line: 67, column: 9, scope: !120)
!158 = !DILocation(line: 71, column: 14, scope: !120)
!159 = !DILocation(line: 71, column: 9, scope: !120)
!160 = !DILocation(line: 72, column: 3, scope: !120)
!161 = !DILocation(line: 74, column: 9, scope: !120)
!162 = !DILocation(line: 58, column: 11, scope: !120)
!163 = !DILocation(line: 25, column: 14, scope: !120)
!164 = distinct !DISubprogram(name: "clauses_..omp_par.12", linkageName: "clauses_..omp_par.12", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!165 = !DILocation(line: 58, column: 11, scope: !164)
!166 = !DILocalVariable(name: "x", scope: !164, file: !3, line: 25, type: !10)
!167 = !DILocation(line: 25, column: 17, scope: !164)
!168 = !DILocalVariable(name: "late", scope: !164, file: !3, line: 25, type: !10)
!169 = !DILocation(line: 25, column: 41, scope: !164)
!170 = !DILocation(line: 59, column: 5, scope: !164)
!171 = !DILocation(line: 60, column: 5, scope: !164)
!172 = !DILocation(line: 61, column: 5, scope: !164)
!173 = distinct !DISubprogram(name: "clauses_..omp_par.11", linkageName: "clauses_..omp_par.11", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!174 = !DILocalVariable(name: "is_final", scope: !173, file: !3, line: 24, type: !79)
!175 = !DILocation(line: 24, column: 19, scope: !173)
!176 = !DILocation(line: 74, column: 9, scope: !173)
!177 = !DILocation(line: 75, column: 3, scope: !173)
!178 = distinct !DISubprogram(name: "clauses_..omp_par.10", linkageName: "clauses_..omp_par.10", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!179 = !DILocalVariable(name: "is_final", scope: !178, file: !3, line: 24, type: !79)
!180 = !DILocation(line: 24, column: 19, scope: !178)
!181 = !DILocation(line: 71, column: 9, scope: !178)
!182 = !DILocation(line: 72, column: 3, scope: !178)
!183 = distinct !DISubprogram(name: "clauses_..omp_par.9", linkageName: "clauses_..omp_par.9", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!184 = !DILocalVariable(name: "x", scope: !183, file: !3, line: 25, type: !10)
!185 = !DILocation(line: 25, column: 17, scope: !183)
!186 = !DILocalVariable(name: "seen", scope: !183, file: !3, line: 25, type: !84)
!187 = !DILocation(line: 25, column: 20, scope: !183)
!188 = !DILocation(line: 67, column: 9, scope: !183)
!189 = !DILocation(line: 68, column: 3, scope: !183)
!190 = distinct !DISubprogram(name: "clauses_..omp_par.8", linkageName: "clauses_..omp_par.8", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!191 = !DILocalVariable(name: "x", scope: !190, file: !3, line: 25, type: !10)
!192 = !DILocation(line: 25, column: 17, scope: !190)
!193 = !DILocation(line: 64, column: 9, scope: !190)
!194 = !DILocation(line: 65, column: 3, scope: !190)
!195 = distinct !DISubprogram(name: "clauses_..omp_par.7", linkageName: "clauses_..omp_par.7", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!196 = !DILocalVariable(name: "x", scope: !195, file: !3, line: 25, type: !10)
!197 = !DILocation(line: 25, column: 17, scope: !195)
!198 = !DILocation(line: 54, column: 9, scope: !195)
!199 = !DILocation(line: 55, column: 3, scope: !195)
!200 = distinct !DISubprogram(name: "clauses_..omp_par.6", linkageName: "clauses_..omp_par.6", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!201 = !DILocalVariable(name: "x", scope: !200, file: !3, line: 25, type: !10)
!202 = !DILocation(line: 25, column: 17, scope: !200)
!203 = !DILocalVariable(name: "seen", scope: !200, file: !3, line: 25, type: !84)
!204 = !DILocation(line: 25, column: 20, scope: !200)
!205 = !DILocation(line: 50, column: 9, scope: !200)
!206 = !DILocation(line: 51, column: 3, scope: !200)
!207 = !DILocation(line: 52, column: 3, scope: !200)
!208 = distinct !DISubprogram(name: "clauses_..omp_par.5", linkageName: "clauses_..omp_par.5", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!209 = !DILocalVariable(name: "x", scope: !208, file: !3, line: 25, type: !10)
!210 = !DILocation(line: 25, column: 17, scope: !208)
!211 = !DILocation(line: 46, column: 9, scope: !208)
!212 = !DILocation(line: 47, column: 3, scope: !208)
!213 = !DILocation(line: 48, column: 3, scope: !208)
!214 = distinct !DISubprogram(name: "clauses_..omp_par.4", linkageName: "clauses_..omp_par.4", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!215 = !DILocalVariable(name: "copies", scope: !214, file: !3, line: 25, type: !68)
!216 = !DILocation(line: 25, column: 29, scope: !214)
!217 = !DILocation(line: 36, column: 11, scope: !214)
!218 = !DILocalVariable(name: "i", scope: !214, file: !3, line: 25, type: !10)
!219 = !DILocation(line: 25, column: 14, scope: !214)
!220 = !DILocalVariable(name: "heap", scope: !214, file: !3, line: 27, type: !74)
!221 = !DILocation(line: 27, column: 27, scope: !214)
!222 = !DILocalVariable(name: "text", scope: !214, file: !3, line: 28, type: !86)
!223 = !DILocation(line: 28, column: 32, scope: !214)
!224 = !DILocation(line: 37, column: 11, scope: !214)
!225 = distinct !DISubprogram(name: "clauses_..omp_par", linkageName: "clauses_..omp_par", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!226 = !DILocalVariable(name: "copies", scope: !225, file: !3, line: 25, type: !68)
!227 = !DILocation(line: 25, column: 29, scope: !225)
!228 = !DILocation(line: 37, column: 11, scope: !225)
!229 = !DILocation(line: 39, column: 5, scope: !225)
!230 = !DILocalVariable(name: "i", scope: !225, file: !3, line: 25, type: !10)
!231 = !DILocation(line: 25, column: 14, scope: !225)
!232 = !DILocalVariable(name: "heap", scope: !225, file: !3, line: 27, type: !74)
!233 = !DILocation(line: 27, column: 27, scope: !225)
!234 = !DILocalVariable(name: "text", scope: !225, file: !3, line: 28, type: !86)
!235 = !DILocation(line: 28, column: 32, scope: !225)
!236 = !DILocation(line: 38, column: 5, scope: !225)
!237 = !DILocation(line: 38, column: 17, scope: !225)
!238 = distinct !DISubprogram(name: "taskloops", linkageName: "taskloops_", scope: !3, file: !6, line: 98, type: !239, scopeLine: 98, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !241)
!239 = !DISubroutineType(cc: DW_CC_normal, types: !240)
!240 = !{null, !10, !49}
!241 = !{!242, !243, !244}
!242 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !238, entity: !54, file: !3, line: 1)
!243 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !238, entity: !56, file: !3, line: 1)
!244 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !238, entity: !52, file: !3, line: 1)
!245 = !DILocation(line: 98, column: 1, scope: !238)
!246 = !DILocation(line: 128, column: 3, scope: !238)
!247 = !DILocation(line: 103, column: 26, scope: !238)
!248 = !DILocation(line: 103, column: 3, scope: !238)
!249 = !DILocation(line: 100, column: 17, scope: !238)
!250 = !DILocation(line: 101, column: 27, scope: !238)
!251 = !DILocation(line: 100, column: 39, scope: !238)
!252 = !DILocalVariable(name: "counter", scope: !238, file: !3, line: 100, type: !10)
!253 = !DILocalVariable(name: "heap", scope: !238, file: !3, line: 101, type: !74)
!254 = !DILocalVariable(name: "n", arg: 1, scope: !238, file: !3, line: 100, type: !10)
!255 = !DILocalVariable(name: "i", scope: !238, file: !3, line: 100, type: !10)
!256 = !DILocalVariable(name: "yes", arg: 2, scope: !238, file: !3, line: 102, type: !49)
!257 = !DILocation(line: 100, column: 20, scope: !238)
!258 = !DILocalVariable(name: "._QFtaskloopsEhits1", scope: !238, file: !3, type: !72, flags: DIFlagArtificial)
!259 = !DILocalVariable(name: "hits", scope: !238, file: !3, line: 100, type: !260)
!260 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !261)
!261 = !{!262}
!262 = !DISubrange(count: !258)
!263 = !DILocation(line: 100, column: 29, scope: !238)
!264 = !DILocalVariable(name: "._QFtaskloopsEplace1", scope: !238, file: !3, type: !72, flags: DIFlagArtificial)
!265 = !DILocalVariable(name: "place", scope: !238, file: !3, line: 100, type: !266)
!266 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !267)
!267 = !{!268}
!268 = !DISubrange(count: !264)
!269 = !DILocation(line: 103, column: 13, scope: !238)
!270 = !DILocation(line: 104, column: 9, scope: !238)
!271 = !DILocation(line: 116, column: 3, scope: !238)
!272 = !DILocation(line: 129, column: 1, scope: !238)
!273 = distinct !DISubprogram(name: "taskloops_..omp_par.20", linkageName: "taskloops_..omp_par.20", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!274 = !DILocalVariable(name: "n", scope: !273, file: !3, line: 100, type: !10)
!275 = !DILocation(line: 98, column: 1, scope: !273)
!276 = !DILocalVariable(name: "heap", scope: !273, file: !3, line: 101, type: !74)
!277 = !DILocation(line: 101, column: 27, scope: !273)
!278 = !DILocalVariable(name: "counter", scope: !273, file: !3, line: 100, type: !10)
!279 = !DILocation(line: 100, column: 39, scope: !273)
!280 = !DILocalVariable(name: "place", scope: !273, file: !3, line: 100, type: !266)
!281 = !DILocation(line: 100, column: 29, scope: !273)
!282 = !DILocalVariable(name: "hits", scope: !273, file: !3, line: 100, type: !260)
!283 = !DILocation(line: 100, column: 20, scope: !273)
!284 = !DILocalVariable(name: "yes", scope: !273, file: !3, line: 102, type: !49)
!285 = !DILocation(line: 116, column: 3, scope: !273)
!286 = !DILocation(line: 111, column: 3, scope: !273)
!287 = !DILocation(line: 105, column: 9, scope: !273)
!288 = !DILocation(line: 104, column: 9, scope: !273)
!289 = !DILocation(line: 103, column: 26, scope: !273)
!290 = !DILocation(line: 106, column: 9, scope: !273)
!291 = !DILocation(line: 112, column: 9, scope: !273)
!292 = !DILocation(line: 117, column: 40, scope: !273)
!293 = !DILocation(line: 117, column: 9, scope: !273)
!294 = !DILocation(line: 120, column: 3, scope: !273)
!295 = !DILocation(line: 122, column: 9, scope: !273)
!296 = distinct !DISubprogram(name: "taskloops_..omp_par.19", linkageName: "taskloops_..omp_par.19", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!297 = !DILocation(line: 122, column: 9, scope: !296)
!298 = !DILocation(line: 124, column: 5, scope: !296)
!299 = !DILocalVariable(name: "i", scope: !296, file: !3, line: 100, type: !10)
!300 = !DILocation(line: 100, column: 17, scope: !296)
!301 = distinct !DISubprogram(name: "taskloops_..omp_par.18", linkageName: "taskloops_..omp_par.18", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!302 = !DILocation(line: 117, column: 9, scope: !301)
!303 = !DILocalVariable(name: "hits", scope: !301, file: !3, line: 100, type: !260)
!304 = !DILocation(line: 100, column: 20, scope: !301)
!305 = !DILocalVariable(name: "i", scope: !301, file: !3, line: 100, type: !10)
!306 = !DILocation(line: 100, column: 17, scope: !301)
!307 = !DILocation(line: 119, column: 5, scope: !301)
!308 = !DILocation(line: 119, column: 25, scope: !301)
!309 = distinct !DISubprogram(name: "taskloops_..omp_par.17", linkageName: "taskloops_..omp_par.17", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!310 = !DILocation(line: 112, column: 9, scope: !309)
!311 = !DILocalVariable(name: "place", scope: !309, file: !3, line: 100, type: !266)
!312 = !DILocation(line: 100, column: 29, scope: !309)
!313 = !DILocalVariable(name: "hits", scope: !309, file: !3, line: 100, type: !260)
!314 = !DILocation(line: 100, column: 20, scope: !309)
!315 = !DILocalVariable(name: "counter", scope: !309, file: !3, line: 100, type: !10)
!316 = !DILocation(line: 100, column: 39, scope: !309)
!317 = !DILocalVariable(name: "i", scope: !309, file: !3, line: 100, type: !10)
!318 = !DILocation(line: 100, column: 17, scope: !309)
!319 = !DILocation(line: 114, column: 5, scope: !309)
!320 = !DILocation(line: 114, column: 28, scope: !309)
!321 = !DILocation(line: 114, column: 48, scope: !309)
!322 = distinct !DISubprogram(name: "taskloops_..omp_par", linkageName: "taskloops_..omp_par", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!323 = !DILocation(line: 106, column: 9, scope: !322)
!324 = !DILocalVariable(name: "place", scope: !322, file: !3, line: 100, type: !266)
!325 = !DILocation(line: 100, column: 29, scope: !322)
!326 = !DILocalVariable(name: "hits", scope: !322, file: !3, line: 100, type: !260)
!327 = !DILocation(line: 100, column: 20, scope: !322)
!328 = !DILocation(line: 101, column: 27, scope: !322)
!329 = !DILocation(line: 109, column: 35, scope: !322)
!330 = !DILocation(line: 109, column: 5, scope: !322)
!331 = !DILocation(line: 108, column: 28, scope: !322)
!332 = !DILocalVariable(name: "counter", scope: !322, file: !3, line: 100, type: !10)
!333 = !DILocation(line: 100, column: 39, scope: !322)
!334 = !DILocalVariable(name: "heap", scope: !322, file: !3, line: 101, type: !74)
!335 = !DILocalVariable(name: "i", scope: !322, file: !3, line: 100, type: !10)
!336 = !DILocation(line: 100, column: 17, scope: !322)
!337 = !DILocation(line: 108, column: 5, scope: !322)
!338 = distinct !DISubprogram(name: "cancellations", linkageName: "cancellations_", scope: !3, file: !6, line: 132, type: !47, scopeLine: 132, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !339)
!339 = !{!340, !341, !342}
!340 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !338, entity: !52, file: !3, line: 1)
!341 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !338, entity: !56, file: !3, line: 1)
!342 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !338, entity: !54, file: !3, line: 1)
!343 = !DILocation(line: 135, column: 33, scope: !338)
!344 = !DILocation(line: 135, column: 17, scope: !338)
!345 = !DILocation(line: 135, column: 24, scope: !338)
!346 = !DILocation(line: 135, column: 14, scope: !338)
!347 = !DILocation(line: 153, column: 3, scope: !338)
!348 = !DILocation(line: 181, column: 3, scope: !338)
!349 = !DILocation(line: 205, column: 3, scope: !338)
!350 = !DILocalVariable(name: "i", scope: !338, file: !3, line: 135, type: !10)
!351 = !DILocalVariable(name: "reached", scope: !338, file: !3, line: 135, type: !10)
!352 = !DILocalVariable(name: "round", scope: !338, file: !3, line: 135, type: !10)
!353 = !DILocalVariable(name: "total", scope: !338, file: !3, line: 135, type: !10)
!354 = !DILocalVariable(name: "yes", arg: 1, scope: !338, file: !3, line: 134, type: !49)
!355 = !DILocation(line: 132, column: 1, scope: !338)
!356 = !DILocation(line: 136, column: 3, scope: !338)
!357 = !DILocation(line: 136, column: 16, scope: !338)
!358 = !DILocation(line: 137, column: 9, scope: !338)
!359 = !DILocation(line: 154, column: 9, scope: !338)
!360 = !DILocation(line: 155, column: 3, scope: !338)
!361 = !DILocation(line: 160, column: 3, scope: !338)
!362 = !DILocation(line: 161, column: 9, scope: !338)
!363 = !DILocation(line: 163, column: 3, scope: !338)
!364 = !DILocation(line: 182, column: 3, scope: !338)
!365 = !DILocation(line: 183, column: 9, scope: !338)
!366 = !DILocation(line: 206, column: 1, scope: !338)
!367 = distinct !DISubprogram(name: "cancellations_..omp_par.25", linkageName: "cancellations_..omp_par.25", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!368 = !DILocalVariable(name: "total", scope: !367, file: !3, line: 135, type: !10)
!369 = !DILocation(line: 135, column: 33, scope: !367)
!370 = !DILocalVariable(name: "reached", scope: !367, file: !3, line: 135, type: !10)
!371 = !DILocation(line: 135, column: 24, scope: !367)
!372 = !DILocation(line: 182, column: 3, scope: !367)
!373 = !DILocation(line: 190, column: 9, scope: !367)
!374 = !DILocation(line: 192, column: 9, scope: !367)
!375 = !DILocation(line: 183, column: 9, scope: !367)
!376 = !DILocation(line: 193, column: 9, scope: !367)
!377 = !DILocation(line: 194, column: 9, scope: !367)
!378 = !DILocation(line: 198, column: 9, scope: !367)
!379 = !DILocation(line: 185, column: 9, scope: !367)
!380 = !DILocation(line: 188, column: 9, scope: !367)
!381 = !DILocation(line: 186, column: 3, scope: !367)
!382 = distinct !DISubprogram(name: "cancellations_..omp_par.24", linkageName: "cancellations_..omp_par.24", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!383 = !DILocalVariable(name: "reached", scope: !382, file: !3, line: 135, type: !10)
!384 = !DILocation(line: 135, column: 24, scope: !382)
!385 = !DILocation(line: 198, column: 9, scope: !382)
!386 = !DILocation(line: 199, column: 9, scope: !382)
!387 = !DILocation(line: 200, column: 3, scope: !382)
!388 = distinct !DISubprogram(name: "cancellations_..omp_par.23", linkageName: "cancellations_..omp_par.23", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!389 = !DILocalVariable(name: "reached", scope: !388, file: !3, line: 135, type: !10)
!390 = !DILocation(line: 135, column: 24, scope: !388)
!391 = !DILocation(line: 194, column: 9, scope: !388)
!392 = !DILocation(line: 195, column: 9, scope: !388)
!393 = !DILocation(line: 196, column: 3, scope: !388)
!394 = distinct !DISubprogram(name: "cancellations_..omp_par.22", linkageName: "cancellations_..omp_par.22", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!395 = !DILocalVariable(name: "yes", scope: !394, file: !3, line: 134, type: !49)
!396 = !DILocation(line: 132, column: 1, scope: !394)
!397 = !DILocalVariable(name: "total", scope: !394, file: !3, line: 135, type: !10)
!398 = !DILocation(line: 135, column: 33, scope: !394)
!399 = !DILocalVariable(name: "reached", scope: !394, file: !3, line: 135, type: !10)
!400 = !DILocation(line: 135, column: 24, scope: !394)
!401 = !DILocation(line: 163, column: 3, scope: !394)
!402 = !DILocalVariable(name: "round", scope: !394, file: !3, line: 135, type: !10)
!403 = !DILocation(line: 135, column: 17, scope: !394)
!404 = !DILocation(line: 160, column: 3, scope: !394)
!405 = !DILocation(line: 162, column: 9, scope: !394)
!406 = !DILocation(line: 175, column: 9, scope: !394)
!407 = !DILocation(line: 147, column: 9, scope: !394)
!408 = !DILocation(line: 161, column: 9, scope: !394)
!409 = !DILocalVariable(name: "i", scope: !394, file: !3, line: 135, type: !10)
!410 = !DILocation(line: 135, column: 14, scope: !394)
!411 = !DILocation(line: 177, column: 11, scope: !394)
!412 = !DILocation(line: 178, column: 5, scope: !394)
!413 = !DILocation(line: 164, column: 11, scope: !394)
!414 = !DILocation(line: 173, column: 5, scope: !394)
!415 = !DILocation(line: 165, column: 5, scope: !394)
!416 = !DILocation(line: 166, column: 13, scope: !394)
!417 = !DILocation(line: 167, column: 7, scope: !394)
!418 = !DILocation(line: 168, column: 15, scope: !394)
!419 = !DILocation(line: 169, column: 9, scope: !394)
!420 = !DILocation(line: 170, column: 9, scope: !394)
!421 = !DILocation(line: 172, column: 7, scope: !394)
!422 = distinct !DISubprogram(name: "cancellations_..omp_par.21", linkageName: "cancellations_..omp_par.21", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!423 = !DILocation(line: 155, column: 3, scope: !422)
!424 = !DILocation(line: 154, column: 9, scope: !422)
!425 = !DILocation(line: 157, column: 11, scope: !422)
!426 = !DILocation(line: 156, column: 5, scope: !422)
!427 = distinct !DISubprogram(name: "cancellations_..omp_par", linkageName: "cancellations_..omp_par", scope: null, file: !6, type: !29, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!428 = !DILocalVariable(name: "yes", scope: !427, file: !3, line: 134, type: !49)
!429 = !DILocation(line: 132, column: 1, scope: !427)
!430 = !DILocalVariable(name: "total", scope: !427, file: !3, line: 135, type: !10)
!431 = !DILocation(line: 135, column: 33, scope: !427)
!432 = !DILocalVariable(name: "reached", scope: !427, file: !3, line: 135, type: !10)
!433 = !DILocation(line: 135, column: 24, scope: !427)
!434 = !DILocation(line: 136, column: 16, scope: !427)
!435 = !DILocation(line: 138, column: 9, scope: !427)
!436 = !DILocation(line: 140, column: 9, scope: !427)
!437 = !DILocation(line: 143, column: 3, scope: !427)
!438 = !DILocation(line: 146, column: 9, scope: !427)
!439 = !DILocation(line: 147, column: 9, scope: !427)
!440 = !DILocation(line: 150, column: 9, scope: !427)
!441 = !DILocation(line: 137, column: 9, scope: !427)
!442 = !DILocalVariable(name: "i", scope: !427, file: !3, line: 135, type: !10)
!443 = !DILocation(line: 135, column: 14, scope: !427)
!444 = !DILocation(line: 144, column: 11, scope: !427)
!445 = distinct !DISubprogram(name: "TASKS", linkageName: "_QQmain", scope: !3, file: !6, line: 208, type: !446, scopeLine: 208, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !2, retainedNodes: !448)
!446 = !DISubroutineType(cc: DW_CC_program, types: !447)
!447 = !{null}
!448 = !{!449, !450, !451}
!449 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !445, entity: !52, file: !3, line: 1)
!450 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !445, entity: !54, file: !3, line: 1)
!451 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !445, entity: !56, file: !3, line: 1)
!452 = !DILocation(line: 210, column: 3, scope: !445)
!453 = !DILocation(line: 211, column: 3, scope: !445)
!454 = !DILocation(line: 212, column: 3, scope: !445)
!455 = !DILocation(line: 213, column: 3, scope: !445)
!456 = !DILocation(line: 214, column: 1, scope: !445)
!457 = !DISubprogram(name: "omp_get_wtime", linkageName: "omp_get_wtime", scope: !3, file: !458, line: 286, type: !459, scopeLine: 286, spFlags: 0)
!458 = !DIFile(filename: "omp_lib.mod", directory: "/usr/lib/llvm-22/bin/../include/flang")
!459 = !DISubroutineType(cc: DW_CC_normal, types: !460)
!460 = !{!461}
!461 = !DIBasicType(name: "real(kind=8)", size: 64, encoding: DW_ATE_float)
!462 = !DISubprogram(name: "omp_in_final", linkageName: "omp_in_final", scope: !3, file: !458, line: 185, type: !463, scopeLine: 185, spFlags: 0)
!463 = !DISubroutineType(cc: DW_CC_normal, types: !464)
!464 = !{!49}
!465 = !DISubprogram(name: "omp_fulfill_event", linkageName: "omp_fulfill_event", scope: !3, file: !458, line: 359, type: !466, scopeLine: 359, spFlags: 0)
!466 = !DISubroutineType(cc: DW_CC_normal, types: !467)
!467 = !{null, !72}
!468 = !DISubprogram(name: "omp_get_thread_num", linkageName: "omp_get_thread_num", scope: !3, file: !458, line: 170, type: !469, scopeLine: 170, spFlags: 0)
!469 = !DISubroutineType(cc: DW_CC_normal, types: !470)
!470 = !{!10}
!471 = !DISubprogram(name: "omp_get_max_threads", linkageName: "omp_get_max_threads", scope: !3, file: !458, line: 165, type: !469, scopeLine: 165, spFlags: 0)
!472 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !6, line: 214, type: !473, scopeLine: 214, spFlags: 0)
!473 = !DISubroutineType(cc: DW_CC_normal, types: !474)
!474 = !{null, !10, !10, !10, !10}
!475 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !6, line: 214, type: !476, scopeLine: 214, spFlags: 0)
!476 = !DISubroutineType(cc: DW_CC_normal, types: !447)
!477 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !6, line: 214, type: !478, scopeLine: 214, spFlags: DISPFlagDefinition, unit: !2)
!478 = !DISubroutineType(cc: DW_CC_normal, types: !479)
!479 = !{!10, !10, !10, !10}
!480 = !DILocation(line: 214, column: 1, scope: !477)
!481 = !DISubprogram(name: "_FortranAAll", linkageName: "_FortranAAll", scope: !3, file: !6, line: 128, type: !482, scopeLine: 128, spFlags: 0)
!482 = !DISubroutineType(cc: DW_CC_normal, types: !483)
!483 = !{!484, !485, !486, !10, !10}
!484 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!485 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!486 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!487 = !DISubprogram(name: "_FortranACount", linkageName: "_FortranACount", scope: !3, file: !6, line: 116, type: !488, scopeLine: 116, spFlags: 0)
!488 = !DISubroutineType(cc: DW_CC_normal, types: !489)
!489 = !{!72, !485, !486, !10, !10}
!490 = !DISubprogram(name: "_FortranASumInteger4", linkageName: "_FortranASumInteger4", scope: !3, file: !6, line: 39, type: !491, scopeLine: 39, spFlags: 0)
!491 = !DISubroutineType(cc: DW_CC_normal, types: !492)
!492 = !{!10, !485, !486, !10, !10, !485}
!493 = !DISubprogram(name: "_FortranAAssign", linkageName: "_FortranAAssign", scope: !3, file: !6, line: 101, type: !494, scopeLine: 101, spFlags: 0)
!494 = !DISubroutineType(cc: DW_CC_normal, types: !495)
!495 = !{null, !485, !485, !486, !10}
!496 = !DILocation(line: 106, column: 9, scope: !238)
!497 = !DILocation(line: 112, column: 9, scope: !238)
!498 = !{!499}
!499 = !{i64 2, i64 -1, i64 -1, i1 true}
