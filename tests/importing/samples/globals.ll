source_filename = "globals.c"
module asm ".text"

%node = type { i32, ptr }
%hidden = type opaque

$shared = comdat any
$inline = comdat largest

@0 = private unnamed_addr constant [4 x i8] c"a\0A\\\00", align 1
@table = dso_local global [2 x [2 x i16]] [[2 x i16] [i16 1, i16 -2], [2 x i16] [i16 3, i16 4]]
@sparse = internal global [2 x [2 x i32]] [[2 x i32] zeroinitializer, [2 x i32] [i32 1, i32 2]]
@shared = linkonce_odr hidden thread_local global i64 -1, section ".tdata", comdat, align 8
@list = global %node { i32 1, ptr @list } #0
@empty = common global %node zeroinitializer
@outside = external addrspace(3) global %hidden
@maybe = extern_weak global i8
@reals = constant { half, bfloat, float, double } { half 0xH3C00, bfloat 0xR3F80, float 0x7FF8000000000000, double -1.5e+10 }
@long = constant { x86_fp80, fp128 } { x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000003FFF000000000000 }
@lanes = global <2 x ptr> <ptr @table, ptr null>
@ones = global <4 x i8> splat (i8 1)
@inside = global ptr getelementptr inbounds ([2 x [2 x i16]], ptr @table, i64 0, i64 1)
@distance = global i32 trunc (i64 sub (i64 ptrtoint (ptr @table to i64), i64 ptrtoint (ptr @list to i64)) to i32)
@label = global ptr blockaddress(@inline, %there)
@other = weak alias i16, ptr @table
@picked = ifunc void (), ptr @pick
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @inline, ptr null }]

define internal ptr @pick() {
  ret ptr @inline
}

define linkonce_odr void @inline() unnamed_addr section ".init" comdat align 16 !prof !3 {
  indirectbr ptr blockaddress(@inline, %there), [label %there]
there:
  call void @picked()
  %thread = call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret void
}

declare !reqd_work_group_size !4 spir_kernel void @kernel(ptr addrspace(1) readonly, i8 zeroext range(i8 0, 5)) convergent

attributes #0 = { norecurse uwtable "data-section"="fast" }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}
!llvm.linker.options = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = !{!"a compiler"}
!3 = !{!"function_entry_count", i64 12}
!4 = !{i32 8, i32 8, i32 1}
