"""Each extension is declared when it is used, and brings its instructions."""

import re

import pytest
from support.llvm_kernels import TRIPLE, valid_text

MATRIX = 'target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2)'
METADATA = """
!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
!3 = !{!4}
!4 = !{i32 6442, i32 0, i32 1, i32 1}
!5 = !{float 2.5}
@text = private addrspace(1) constant [18 x i8] c"{numbanks:4}{5830}", section "llvm.metadata"
"""
TEXT = "ptr addrspace(1) @text"
# The extension, a line that uses it, and what that becomes.
USES = [
    ("KHR_bfloat16", "%r = fptrunc float %x to bfloat", "OpTypeFloat 16 BFloat16KHR"),
    ("KHR_cooperative_matrix", f"%r = call {MATRIX} @__spirv_CompositeConstruct(float %x)", "Matr"),
    ("KHR_expect_assume", "%r = call i32 @llvm.expect.i32(i32 %n, i32 0)", "OpExpectKHR"),
    ("KHR_float_controls2", "%r = fadd contract float %x, %x", "AllowContract"),
    ("KHR_fma", "%r = call float @__spirv_FmaKHR(float %x, float %x, float %x)", "OpFmaKHR"),
    (
        "KHR_integer_dot_product",
        "%r = call i32 @_Z20dot_4x8packed_us_intjj(i32 %n, i32 1)",
        r"OpSUDot %uint %uint_1 %n PackedVectorFormat4x8Bit",
    ),
    ("KHR_shader_clock", "%r = call i64 @_Z17clock_read_devicev()", "OpReadClockKHR"),
    ("KHR_subgroup_rotate", "%r = call i32 @_Z16sub_group_rotateii(i32 %n, i32 1)", "RotateKHR"),
    (
        "KHR_uniform_group_instructions",
        "%r = call float @_Z21work_group_reduce_mulf(float %x)",
        "OpGroupFMulKHR %float %uint_2 Reduce",
    ),
    ("EXT_arithmetic_fence", "%r = call float @llvm.arithmetic.fence.f32(float %x)", "FenceEXT"),
    ("EXT_float8", "%r = call half @__builtin_spirv_ConvertE5M2ToFP16EXT(i8 1)", "Float8E5M2EXT"),
    ("EXT_long_vector", "%r = load <5 x i32>, ptr addrspace(1) %p", "OpTypeVectorIdEXT"),
    (
        "EXT_shader_atomic_float_min_max",
        "%r = atomicrmw fmax ptr addrspace(1) %p, float %x seq_cst",
        "OpAtomicFMaxEXT",
    ),
    ("INTEL_arbitrary_precision_integers", "%r = trunc i32 %n to i13", "OpTypeInt 13 0"),
    (
        "INTEL_cache_controls",
        "store i32 1, ptr addrspace(1) %p, !spirv.DecorationCacheControlINTEL !3",
        "CacheControlLoadINTEL 0 CachedINTEL",
    ),
    ("INTEL_fp_max_error", "%r = fdiv float %x, %x, !fpmath !5", "FPMaxErrorDecorationINTEL 2.5"),
    (
        "INTEL_fpga_memory_attributes",
        f"call void @llvm.var.annotation.p0.p1(ptr %slot, {TEXT}, {TEXT}, i32 1, {TEXT})",
        r"Numbanks\w+ 4\n.*Singlepump",
    ),
    ("INTEL_function_pointers", "store ptr @f, ptr %slot", "OpConstantFunctionPointerINTEL"),
    ("INTEL_inline_assembly", '%r = call i32 asm sideeffect "mov", "=r,r"(i32 %n)', "OpAsmCall"),
    ("INTEL_int4", "%r = trunc i32 %n to i4", "Int4TypeINTEL"),
    ("INTEL_memory_access_aliasing", "store i32 1, ptr %slot, !noalias !0", "NoAliasINTELMask"),
    (
        "INTEL_predicated_io",
        "%r = call i32 @__spirv_PredicatedLoadINTEL(ptr addrspace(1) %p, i1 true, i32 %n)",
        "OpPredicatedLoadINTEL",
    ),
    (
        "INTEL_subgroup_buffer_prefetch",
        "call void @_Z34intel_sub_group_block_prefetch_us4PU3AS1Kt(ptr addrspace(1) %p)",
        r"OpSubgroupBlockPrefetchINTEL %p %uint_8",
    ),
    ("INTEL_variable_length_array", "%r = alloca i8, i32 %n", "OpVariableLengthArrayINTEL"),
]


def declaration(line):
    """Of the function that the line calls, if any."""
    call = re.search(r"call (.*@[\w.]+)\((.*)\)$", line)
    if call is None:
        return ""
    types = [argument.rpartition(" ")[0] for argument in call[2].split(", ") if argument]
    return f"declare {call[1]}({', '.join(types)})\n"


@pytest.mark.parametrize(("name", "line", "wanted"), USES, ids=[use[0] for use in USES])
def test_use(name, line, wanted):
    head = "define void @f(i32 %n, float %x, ptr addrspace(1) %p) {\n%slot = alloca ptr\n"
    source = f"{TRIPLE}{declaration(line)}{head}{line}\nret void\n}}{METADATA}"
    text = valid_text(source, spirv_ext=(f"+SPV_{name}",))
    assert re.findall(r'OpExtension "SPV_(\w+)"', text) == [name]
    assert re.search(wanted, text)
