"""What changes a program's meaning survives a round trip, though MLIR has no field for it."""

import re

import pytest
from support.judges import judge, run
from support.product import translated

from pytranslate import TranslationError

CALLEES = "declare void @g()\ndeclare i32 @personality(...)\n"


def calling(call):
    return f"{CALLEES}define void @f(ptr %0) {{\n  {call}\n  ret void\n}}\n"


TEXTS = {
    "DLL storage": """
        @in = external dllimport global i8
        @out = dso_local dllexport global i8 0
        @other = dllexport alias i8, ptr @out
        declare dllimport void @f()""",
    "thread-local models": """
        @a = hidden thread_local(initialexec) unnamed_addr global i8 0
        @b = thread_local(localexec) alias i8, ptr @a""",
    "placement": """
        $c = comdat any
        @c = global i8 0, section "s", partition "p\\22", code_model "large", no_sanitize_address,
            no_sanitize_hwaddress, sanitize_memtag, sanitize_address_dyninit, comdat, align 16
        @a = alias i8, ptr @c, partition "p"
        @i = ifunc void (), ptr @f, partition "p"
        define ptr @f() section "t" partition "p" align 4 { ret ptr null }""",
    "a function's address space": """
        declare void @far() addrspace(3)
        define void @f() { call addrspace(3) void @far() ret void }""",
    "attachments of symbols": """
        @v = constant i8 0, !type !0, !type !1
        @abs = external global i8, !absolute_symbol !{i64 0, i64 256}
        @e = private constant i8 0, section ".note", !exclude !{}
        declare !kcfi_type !{i32 -7} void @g()
        define void @f() !kcfi_type !{i32 5} !pcsections !{!"s", !{i64 1}} { ret void }
        !0 = !{i64 16, !"A"}
        !1 = !{i64 16, !"B"}""",
    "attachments of instructions": calling(
        "%2 = alloca i8, align 1, !coro.outside.frame !{}\n"
        'store i8 0, ptr %0, align 1, !pcsections !{!"a"}\n'
        'store i8 0, ptr %0, align 1, !pcsections !{!"b"}'
    ),
    "named metadata": """
        @texture = addrspace(1) global i64 0
        !nvvm.annotations = !{!0}
        !wasm.custom_sections = !{!1}
        !0 = !{ptr addrspace(1) @texture, !"texture", i32 1}
        !1 = !{!"name", !"\\00\\FF"}""",
    "module flags": """
        !llvm.module.flags = !{!0, !1}
        !0 = !{i32 1, !"wide", i64 4294967296}
        !1 = !{i32 6, !"riscv-isa", !{!"rv64i2p1"}}""",
    "the SDK of a program for Darwin": """
        !llvm.module.flags = !{!0}
        !0 = !{i32 2, !"SDK Version", [2 x i32] [i32 15, i32 0]}""",
    "attributes of calls": calling(
        'call void @g() nobuiltin "no-builtins"\n'
        'call void %0(ptr "key"="value" %0) nocf_check returns_twice "cmse_nonsecure_call"\n'
        'call void asm sideeffect "bar", ""() convergent'
    ),
    "attributes of an invoke": f"""{CALLEES}
        define void @f() personality ptr @personality {{
          invoke void @g() convergent strictfp to label %1 unwind label %2
        1: ret void
        2: %3 = landingpad i8 cleanup
          ret void
        }}""",
    "the streaming mode of a declaration": 'declare void @g() "aarch64_pstate_sm_enabled"',
}


def meaning(text):
    """As LLVM prints it, with each node and attribute group in the place of its number."""
    printed = run(judge("opt"), "-S", input=text)
    numbered = dict(re.findall(r"^(?:attributes )?([!#]\d+) = (.*)", printed, re.M))

    def in_place(part):
        return re.sub(r"[!#]\d+", lambda number: in_place(numbered[number[0]]), part)

    lines = [line for line in printed.splitlines() if not re.match(r";|source_f|!\d|attrib", line)]
    added = r'(, )?!\{i32 2, !"Debug Info Version", i32 3\}|^target datalayout.*'
    lines = [re.sub(added, "", in_place(line)) for line in lines]
    return sorted(set(lines) - {"", "!llvm.module.flags = !{}"})


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_round_trip(text):
    imported = translated(text, "import-llvm")
    assert meaning(translated(imported)) == meaning(text)
    run(judge("mlir-translate"), "--mlir-to-llvmir", input=imported)


@pytest.mark.parametrize(
    "entries", ["v128:64:128-a:0:32", "ni:1:10:20", "pe200:128:128:128:64", "p1(far):32:32"]
)
def test_data_layout(entries):
    exported = translated(translated(f'target datalayout = "e-{entries}"', "import-llvm"))
    assert re.search(r'target datalayout = "(.*)"', exported)[1].endswith("-" + entries)
    run(judge("llvm-as"), "-o", "/dev/null", input=exported)


def test_offsets_follow_the_alignment_of_vectors():
    text = """target datalayout = "e-v128:64:128"
    define ptr @f(ptr %p) {
      %q = getelementptr {i8, <4 x float>}, ptr %p, i32 0, i32 1
      ret ptr %q
    }"""
    exported = translated(translated(text, "import-llvm"))
    assert "i8, ptr %0, i64 8" in run(judge("opt"), "-S", "-passes=instcombine", input=exported)


def test_the_address_of_a_function_in_another_space():
    text = "@p = global ptr addrspace(3) @far\ndeclare void @far() addrspace(3)"
    assert meaning(translated(translated(text, "import-llvm"))) == meaning(text)


def test_a_program_with_checked_indirect_calls_runs(tmp_path):
    source = (
        "int one(void) { return 1; } int (*volatile f)(void) = one; int main() { return f() - 1; }"
    )
    flags = ["-O1", "-fsanitize=kcfi", "-S", "-emit-llvm", "-xc", "-", "-o", "-"]
    exported = translated(translated(run(judge("clang"), *flags, input=source), "import-llvm"))
    assert '"kcfi"(' in exported
    run(judge("clang"), "-w", "-xir", "-", "-o", tmp_path / "program", input=exported)
    run(tmp_path / "program")


def test_an_address_space_by_its_name():
    text = 'target datalayout = "p5(far):32:32"\n@g = addrspace("far") global i8 0'
    assert "@g = addrspace(5) global" in translated(translated(text, "import-llvm"))


def test_a_call_does_not_repeat_its_callee():
    text = "declare void @g() returns_twice\ndefine void @f() { call void @g() #0 ret void }\n"
    imported = translated(text + "attributes #0 = { cold returns_twice }", "import-llvm")
    assert "llvm.call @g() : ()" in imported


@pytest.mark.parametrize("node", ["distinct !{}", "!{!0}", '!DIBasicType(name: "int")'])
def test_a_node_that_cannot_be_carried(node):
    with pytest.raises(TranslationError, match="no place for this '!pcsections'"):
        translated(f"define void @f() !pcsections !0 {{ ret void }}\n!0 = {node}", "import-llvm")


@pytest.mark.parametrize(
    ("attribute", "message"),
    [
        ('llvm.dll_storage = "dllimport @x"', 'to be "dllimport" or "dllexport"'),
        ('llvm.dll_storage = "dllimport"', "uses an attribute in a way that LLVM rejects"),
        ("llvm.partition = 1", "to be a string"),
        ("llvm.metadata = {dbg = [[]]}", "to be a dictionary of"),
        ("llvm.metadata = {type = [1]}", "where an array has to be"),
        ("llvm.metadata = {type = [[@missing]]}", "no function or global"),
        ('llvm.metadata = {kcfi_type = [["text"]]}', "in a way that LLVM rejects"),
        ("llvm.addr_space = 99999999", "in a way that LLVM rejects"),
    ],
)
def test_written_wrongly_by_hand(attribute, message):
    text = f"llvm.func @other()\nllvm.func @f() attributes {{{attribute}}} {{ llvm.return }}"
    with pytest.raises(TranslationError, match=f":2:1: error: .*{message}"):
        translated(text)


@pytest.mark.parametrize("flag", ["[]", "[1 : i32]", '[1 : i32, "key"]'])
def test_a_short_module_flag_is_refused_beside_debug_info(flag):
    text = f"""module attributes {{llvm.metadata = {{llvm.module.flags = [{flag}]}}}} {{
      llvm.func @f() {{ llvm.return }} loc(fused<#llvm.di_subprogram<
        id = distinct[0]<>, name = "f", subprogramFlags = "Definition",
        compileUnit = <id = distinct[1]<>, sourceLanguage = DW_LANG_C, file = <"a.c" in "">,
                       isOptimized = false, emissionKind = Full>>>["a.c":1:1])
    }}"""
    with pytest.raises(TranslationError, match=r":1:1: error: .*number of operands in module flag"):
        translated(text)
