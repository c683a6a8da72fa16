"""What each flag changes, and the decorations that need none."""

import re

import pytest
from support.llvm_kernels import TRIPLE, valid_text

MODULE = """
@outside = external addrspace(1) global i32, align 16
@inside = internal addrspace(1) constant i32 1
define linkonce_odr signext i8 @helper(ptr byval(i32) %copy, i16 zeroext %small) "colour"="red" {
  %byte = load i8, ptr addrspace(1) @outside
  ret i8 %byte
}
define spir_kernel void @k(ptr addrspace(1) noalias readonly align 32 %in, float %x)
    !kernel_arg_type !{!"float*", !"float"} {
  %y = call float @llvm.fmuladd.f32(float %x, float %x, float %x)
  ret void
}
"""
POINTER = "define void @f(ptr %p) { store ptr @f, ptr %p\nret void }"
CYCLES = "define i64 @f() { %n = call i64 @llvm.readcyclecounter()\nret i64 %n }"


def test_linkage_alignment_and_parameters():
    found = set(re.findall(r"OpDecorate %(.*)", valid_text(TRIPLE + MODULE)))
    assert found == {
        *('outside LinkageAttributes "outside" Import', "outside Alignment 16", "inside Constant"),
        *('helper LinkageAttributes "helper" Export', "helper FuncParamAttr Sext"),
        *("copy FuncParamAttr ByVal", "small FuncParamAttr Zext"),
        *("in FuncParamAttr NoAlias", "in FuncParamAttr NoWrite", "in Alignment 32"),
    }


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({"spirv_fp_contract": "off"}, "ContractionOff"),
        ({"spirv_replace_fmuladd_with_ocl_mad": "false"}, " fma "),
        ({"spirv_preserve_auxdata": True}, 'OpString "red"'),
        ({"spirv_ext": ("+SPV_KHR_linkonce_odr",)}, '"helper" LinkOnceODR'),
        (
            {"preserve_ocl_kernel_arg_type_metadata_through_string": True},
            '"kernel_arg_type.k.float*,float,"',
        ),
    ],
)
def test_a_flag_adds_what_is_otherwise_absent(options, text):
    assert text in valid_text(TRIPLE + MODULE, **options)
    assert text not in valid_text(TRIPLE + MODULE)


@pytest.mark.parametrize("prefixes", ["", "llvm.other,llvm.read"])
def test_unknown_intrinsics_are_imported(prefixes):
    text = valid_text(TRIPLE + CYCLES, spirv_allow_unknown_intrinsics=prefixes)
    assert '"llvm.readcyclecounter" Import' in text


@pytest.mark.parametrize("is_apart", [False, True])
def test_the_address_space_of_function_pointers(is_apart):
    options = {"spirv_emit_function_ptr_addr_space": is_apart, "spirv_ext": ("+all",)}
    assert ("CodeSectionINTEL" in valid_text(TRIPLE + POINTER, **options)) == is_apart
