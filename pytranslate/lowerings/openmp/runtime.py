"""The functions, structures and numbers of libomp, libomptarget and the GPU runtime."""

from typing import Final

from pytranslate.dialects.llvm.types import PTR, array_type, struct_type
from pytranslate.ir.entities import Type
from pytranslate.ir.types import I8, I16, I32, I64

# A call leaves out `ident` (the source location) and `thread` (the global thread number).
FUNCTIONS: Final = {
    "__kmpc_global_thread_num": "ident -> i32",
    "__kmpc_fork_call": "ident i32 ptr ...",
    "__kmpc_fork_call_if": "ident i32 ptr i32 ptr",
    "__kmpc_fork_teams": "ident i32 ptr ...",
    "__kmpc_push_num_threads": "ident thread i32",
    "__kmpc_push_proc_bind": "ident thread i32",
    "__kmpc_push_num_teams_51": "ident thread i32 i32 i32",
    "__kmpc_set_thread_limit": "ident thread i32",
    # Worksharing.
    "__kmpc_for_static_init_4u": "ident thread i32 ptr ptr ptr ptr i32 i32",
    "__kmpc_for_static_init_8u": "ident thread i32 ptr ptr ptr ptr i64 i64",
    "__kmpc_for_static_fini": "ident thread",
    "__kmpc_dispatch_init_4u": "ident thread i32 i32 i32 i32 i32",
    "__kmpc_dispatch_init_8u": "ident thread i32 i64 i64 i64 i64",
    "__kmpc_dispatch_next_4u": "ident thread ptr ptr ptr ptr -> i32",
    "__kmpc_dispatch_next_8u": "ident thread ptr ptr ptr ptr -> i32",
    "__kmpc_dispatch_fini_4u": "ident thread",
    "__kmpc_dispatch_fini_8u": "ident thread",
    "__kmpc_dispatch_deinit": "ident thread",
    "__kmpc_single": "ident thread -> i32",
    "__kmpc_end_single": "ident thread",
    "__kmpc_copyprivate": "ident thread size ptr ptr i32",
    "__kmpc_reduce": "ident thread i32 size ptr ptr ptr -> i32",
    "__kmpc_end_reduce": "ident thread ptr",
    "__kmpc_reduce_nowait": "ident thread i32 size ptr ptr ptr -> i32",
    "__kmpc_end_reduce_nowait": "ident thread ptr",
    "__kmpc_threadprivate_cached": "ident thread ptr size ptr -> ptr",
    # Synchronization.
    "__kmpc_barrier": "ident thread",
    "__kmpc_flush": "ident",
    "__kmpc_master": "ident thread -> i32",
    "__kmpc_end_master": "ident thread",
    "__kmpc_masked": "ident thread i32 -> i32",
    "__kmpc_end_masked": "ident thread",
    "__kmpc_critical": "ident thread ptr",
    "__kmpc_critical_with_hint": "ident thread ptr i32",
    "__kmpc_end_critical": "ident thread ptr",
    "__kmpc_ordered": "ident thread",
    "__kmpc_end_ordered": "ident thread",
    "__kmpc_doacross_init": "ident thread i32 ptr",
    "__kmpc_doacross_wait": "ident thread ptr",
    "__kmpc_doacross_post": "ident thread ptr",
    "__kmpc_doacross_fini": "ident thread",
    "__kmpc_cancel": "ident thread i32 -> i32",
    "__kmpc_cancellationpoint": "ident thread i32 -> i32",
    "__kmpc_cancel_barrier": "ident thread -> i32",
    "kmp_get_cancellation_status": "i32 -> i32",
    # Tasks.
    "__kmpc_omp_task_alloc": "ident thread i32 size size ptr -> ptr",
    "__kmpc_omp_target_task_alloc": "ident thread i32 size size ptr i64 -> ptr",
    "__kmpc_task_allow_completion_event": "ident thread ptr -> ptr",
    "__kmpc_omp_task": "ident thread ptr -> i32",
    "__kmpc_omp_task_with_deps": "ident thread ptr i32 ptr i32 ptr -> i32",
    "__kmpc_omp_wait_deps": "ident thread i32 ptr i32 ptr",
    "__kmpc_omp_task_begin_if0": "ident thread ptr",
    "__kmpc_omp_task_complete_if0": "ident thread ptr",
    "__kmpc_omp_taskwait": "ident thread -> i32",
    "__kmpc_omp_taskyield": "ident thread i32 -> i32",
    "__kmpc_taskgroup": "ident thread",
    "__kmpc_end_taskgroup": "ident thread",
    "__kmpc_taskloop": "ident thread ptr i32 ptr ptr i64 i32 i32 i64 ptr",
    "__kmpc_taskloop_5": "ident thread ptr i32 ptr ptr i64 i32 i32 i64 i32 ptr",
    # Offloading, on the host.
    "__tgt_target_kernel": "ident i64 i32 i32 ptr ptr -> i32",
    **{
        f"__tgt_target_data_{step}{when}_mapper": "ident i64 i32 ptr ptr ptr ptr ptr ptr" + more
        for step in ("begin", "end", "update")
        for when, more in (("", ""), ("_nowait", " i32 ptr i32 ptr"))
    },
    "__tgt_mapper_num_components": "ptr -> i64",
    "__tgt_push_mapper_component": "ptr ptr ptr i64 i64 ptr",
    # On a GPU.
    "__kmpc_target_init": "ptr ptr -> i32",
    "__kmpc_target_deinit": "",
    "__kmpc_parallel_60": "ident thread i32 i32 i32 ptr ptr ptr size i32",
    "__kmpc_get_shared_variables": "ptr",
    "__kmpc_alloc_shared": "size -> ptr",
    "__kmpc_free_shared": "ptr size",
    "__kmpc_distribute_static_init_4u": "ident thread i32 ptr ptr ptr ptr i32 i32",
    "__kmpc_distribute_static_init_8u": "ident thread i32 ptr ptr ptr ptr i64 i64",
    "__kmpc_distribute_static_fini": "ident thread",
    "__kmpc_for_static_loop_4u": "ident ptr ptr i32 i32 i32 i8",
    "__kmpc_for_static_loop_8u": "ident ptr ptr i64 i64 i64 i8",
    "__kmpc_distribute_static_loop_4u": "ident ptr ptr i32 i32 i8",
    "__kmpc_distribute_static_loop_8u": "ident ptr ptr i64 i64 i8",
    "__kmpc_distribute_for_static_loop_4u": "ident ptr ptr i32 i32 i32 i32 i8",
    "__kmpc_distribute_for_static_loop_8u": "ident ptr ptr i64 i64 i64 i64 i8",
    "__kmpc_get_hardware_thread_id_in_block": "-> i32",
    "__kmpc_get_hardware_num_threads_in_block": "-> i32",
    "__kmpc_warp_active_thread_mask": "-> i64",
    "__kmpc_syncwarp": "i64",
    # OpenMP's own interface, the C library and libatomic.
    "omp_get_num_threads": "-> i32",
    "omp_get_default_device": "-> i32",
    "omp_get_mapped_ptr": "ptr i32 -> ptr",
    "omp_target_alloc": "size i32 -> ptr",
    "omp_target_free": "ptr i32",
    "malloc": "size -> ptr",
    "aligned_alloc": "size size -> ptr",
    "free": "ptr",
    "__atomic_load": "size ptr ptr i32",
    "__atomic_store": "size ptr ptr i32",
    "__atomic_compare_exchange": "size ptr ptr ptr i32 i32 -> i1",
}

# ident_t: reserved, flags, reserved, the length of the text, and ";file;function;line;column;;".
IDENT: Final = struct_type((I32, I32, I32, I32, PTR))
NOWHERE: Final = ";unknown;unknown;0;0;;"
LOCK: Final = array_type(8, I32)
# kmp_task_t: shareds, routine, part, destructor and priority.
TASK: Final = struct_type((PTR, PTR, I32, PTR, PTR))
# kmp_dim: the first value, the last and the step.
DIMENSION: Final = struct_type((I64, I64, I64))
# KernelArgsTy: version, the count and six arrays of the entries, trip count, flags, teams,
# threads, and dynamic shared memory.
GRID: Final = array_type(3, I32)
KERNEL_ARGUMENTS: Final = struct_type((I32, I32, *[PTR] * 6, I64, I64, GRID, GRID, I32))
# __tgt_offload_entry: reserved, version, kind, flags, address, name, size, data, other address.
OFFLOAD_ENTRY: Final = struct_type((I64, I16, I16, I32, PTR, PTR, I64, I64, PTR))
# ConfigurationEnvironmentTy: whether it uses the generic state machine, whether it may nest
# parallel regions, its mode, the least and most threads and teams, and a reduction buffer's sizes.
CONFIGURATION: Final = struct_type((I8, I8, I8, *[I32] * 6))
DYNAMIC_ENVIRONMENT: Final = struct_type((I16,))
# KernelEnvironmentTy: the configuration, an ident_t and the dynamic environment.
KERNEL_ENVIRONMENT: Final = struct_type((CONFIGURATION, PTR, PTR))

KERNEL_ARGUMENTS_VERSION: Final = 3
DEFAULT_DEVICE: Final = -1
GENERIC_MODE: Final = 1
SPMD_MODE: Final = 2

# The flags of an ident_t.
KMPC: Final = 0x02
ATOMIC_REDUCE: Final = 0x10
EXPLICIT_BARRIER: Final = 0x20
IMPLICIT_BARRIER: Final = 0x40
SECTIONS_BARRIER: Final = 0xC0
SINGLE_BARRIER: Final = 0x140
LOOP_WORK: Final = 0x200
SECTIONS_WORK: Final = 0x400
DISTRIBUTE_WORK: Final = 0x800


def dependence_type(size: Type) -> Type:
    """kmp_depend_info: address, length and kind."""
    return struct_type((size, size, I8))
