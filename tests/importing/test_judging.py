"""LLVM is asked about what is unusual, and only about that."""

from pathlib import Path

import pytest
from support.judges import is_valid_llvm_ir, judge, run
from support.product import errors, translated

from pytranslate import TranslationWarning
from pytranslate.readers.llvmir import text as llvm_text

PROGRAM = Path(__file__).parent / "program.cpp"


def body(line):
    return f"%o = type opaque\ndefine void @f(i32 %a, ptr %p) {{\n{line}\nret void\n}}"


# Only LLVM knows that these are invalid.
UNUSUAL = [
    body("call void %p(ptr sret(i8) %p, ptr sret(i8) %p)"),
    body("call void %p(ptr byval(%o) %p)"),
    body("call i8 %p(i32 returned %a)"),
    body("call void %p(token none)"),
    body("call void %p() speculatable"),
    body("call spir_kernel void %p()"),
    body('call void asm "", "~{a},r"(i32 1)'),
    body('call void asm "", "0"(i32 1)'),
    body("load i32, ptr %p, !range !{i8 0, i8 1}"),
    body("load i32, ptr %p, !range !{i32 0, i32 5, i32 5, i32 9}"),
    body("load i32, ptr %p, !nonnull !{}"),
    body("load ptr, ptr %p, !align !{i64 3}"),
    body("fadd float 1.0, 1.0, !fpmath !{float -1.0}"),
    body('select i1 1, i8 1, i8 1, !prof !{!"branch_weights", i32 1}'),
    body('load i8, ptr %p, !tbaa !{!{!"a", !{!"r"}, i64 0}, !{!"b", !{!"r"}, i64 0}, i64 0}'),
    body("call i8 @llvm.bswap.i8(i8 1)"),
    body("call void @llvm.prefetch.p0(ptr %p, i32 0, i32 4, i32 0)"),
    body("add nuw nuw i32 1, 1"),
    "@g = external global {<vscale x 1 x i8>}",
    "@g = dllimport global i8 0",
    "@g = hidden protected global i8 0",
    "@llvm.used = appending global [1 x i8] [i8 1]",
    "@a = alias i8, ptr @b\n@b = weak alias i8, ptr @g\n@g = global i8 0",
    "declare void @f(i32 %a, i32 %a)",
    "declare void @f() vscale_range(4, 2)",
    'declare void @f() allockind("alloc,free")',
    'declare void @f() "no-jump-tables"="x"',
    'declare void @f() gc "a" section "b"',
    '!llvm.module.flags = !{!0}\n!0 = !{i32 7, !"a", !"b"}',
    '!llvm.module.flags = !{!0}\n!0 = !{i32 8, !"a", i32 -1}',
]
USUAL = [
    body('call i32 asm "", "=r,0,~{memory}"(i32 %a)'),
    body("load i32, ptr %p, !range !{i32 0, i32 5, i32 7, i32 9}"),
    body("load ptr, ptr %p, !align !{i64 8}, !nonnull !{}"),
    body('call void @llvm.assume(i1 true) ["align"(ptr %p, i64 16)]'),
    body("call void @llvm.prefetch.p0(ptr %p, i32 0, i32 3, i32 1)"),
    "@a = alias i8, ptr @g\n@g = weak global i8 0",
    'declare ptr @f(i64) allockind("alloc,uninitialized") allocsize(0) vscale_range(1, 16)',
]


@pytest.fixture
def asked(monkeypatch):
    doubts = []
    monkeypatch.setattr(llvm_text, "judge", lambda source, doubt: doubts.append(doubt))
    return doubts


@pytest.mark.filterwarnings("ignore::pytranslate.TranslationWarning")
@pytest.mark.parametrize("text", UNUSUAL + USUAL)
def test_llvm_is_asked_if_it_would_refuse(text, asked):
    translated(text, "import-llvm")
    assert bool(asked) == (text in UNUSUAL) == (not is_valid_llvm_ir(text))


def test_llvm_is_not_asked_about_an_ordinary_program(asked):
    translated(run(judge("clang++"), "-O2", "-S", "-emit-llvm", PROGRAM, "-o", "-"), "import-llvm")
    assert not asked


def test_its_verdict_has_a_place():
    (error,) = errors(body("%x = load i32, ptr %p, !nonnull !{}"), "import-llvm")
    assert error.line == 3
    assert "nonnull applies only to pointer types" in error.message


def test_retired_constants_are_not_shown_to_it():
    text = "@g = dllexport global i64 mul (i64 ptrtoint (ptr @g to i64), i64 3)"
    assert "llvm.mul" in translated(text, "import-llvm")


BROKEN_DEBUG_INFO = """
define void @f() !dbg !1 { ret void }
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition)
"""


def test_bitcode_loses_only_its_invalid_debug_info():
    flags = ("--disable-verify", "--disable-auto-upgrade-debug-info")
    bitcode = run(judge("llvm-as"), *flags, input=BROKEN_DEBUG_INFO.encode())
    with pytest.warns(TranslationWarning, match="all debug info is left out"):
        assert "llvm.func @f" in translated(bitcode, "import-llvm")
