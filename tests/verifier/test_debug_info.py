"""Debug info that LLVM's verifier rejects is a located error."""

import subprocess

import pytest
from support.judges import judge
from support.product import errors, translated

VALID = """
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
  isOptimized = false, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32>
#type = #int
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main",
  file = #file, line = 1, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
#local = #llvm.di_local_variable<scope = #main, name = "x", arg = 1, type = #type>
llvm.func @main(%a: i32) {
  llvm.intr.dbg.value #local #llvm.di_expression<[DW_OP_LLVM_fragment(0, 8)]> = %a : i32
  llvm.return
} loc(fused<#main>["a.c":1:1])
"""
ARRAY = "composite_type<tag = DW_TAG_array_type, baseType = #int, elements = #llvm.di_subrange"
SECOND = (
    'llvm.intr.dbg.value #llvm.di_local_variable<scope = #main, name = "y", arg = 1> = %a : i32'
)


def typed(text):
    return "#type = #int", f"#type = #llvm.di_{text}"


def computed(text):
    return "DW_OP_LLVM_fragment(0, 8)", text


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (("DW_TAG_base_type", "DW_TAG_member"), "the tag DW_TAG_member"),
        (typed("derived_type<tag = DW_TAG_label>"), "the tag DW_TAG_label"),
        (typed("derived_type<tag = DW_TAG_typedef, dwarfAddressSpace = 1>"), "address space"),
        (typed("composite_type<tag = DW_TAG_array_type>"), "no 'baseType'"),
        (
            typed("composite_type<tag = DW_TAG_array_type, baseType = #int, flags = Vector>"),
            "needs one",
        ),
        (typed("composite_type<tag = DW_TAG_union_type, rank = <[DW_OP_deref]>>"), "no array"),
        (typed(ARRAY + "<count = 1, upperBound = 2>>"), "both a count"),
        (typed(ARRAY + "<count = -4>>"), "below -1"),
        (computed("DW_OP_plus_uconst"), "takes 1"),
        (computed("DW_OP_nop"), "does not allow"),
        (computed("DW_OP_stack_value, DW_OP_deref"), "must come last"),
        (computed("DW_OP_LLVM_fragment(16, 24)"), "a part of its variable"),
        (computed("DW_OP_LLVM_fragment(0, 32)"), "not all of it"),
        (("  llvm.return", f"{SECOND}\nllvm.return"), "a second name"),
        (("type<>>", "type<>, retainedNodes = #int>"), "cannot retain"),
        (("type<>>", "type<>, retainedNodes = #llvm.di_label<scope = #file>>"), "another scope"),
        (("file = #file, line", "line"), "no file"),
        (('"a.c" in', '"" in'), "no name"),
        (('scope = #main, name = "x"', 'scope = #file, name = "x"'), "in the subprogram"),
    ],
)
def test_we_refuse_what_the_reference_does(edit, words):
    assert "#dbg_value" in translated(VALID)
    source = VALID.replace(*edit)
    [error] = errors(source)
    assert error.line and words in error.message
    command = [judge("mlir-translate"), "--mlir-to-llvmir"]
    assert subprocess.run(command, input=source.encode(), capture_output=True).returncode != 0


def test_a_negative_line_wraps_around():
    assert "line: 4294967295," in translated(VALID.replace("line = 1", "line = -1"))
