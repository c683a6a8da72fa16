"""Several processes print the MLIR that one does, or leave the input to one."""

import re
from itertools import combinations
from random import Random

import pytest
from support.dividing import whole_and_divided
from support.judges import ROOT, judge, run
from support.mlir_mutations import mutated
from support.product import command
from support.real_modules import LEVELS, real_ir, real_module
from support.spirv_tools import assembled, compiled

LOCATIONS = [(), ("mlir_print_debuginfo",)]
FUNCTION = "llvm.func @{}(%a: i32, %p: !llvm.ptr) {{\n  {}\n  llvm.return\n}}\n"
STORE = "llvm.store %a, %p {} : i32, !llvm.ptr"
DOMAIN = "#domain = #llvm.alias_scope_domain<id = distinct[7]<>>\n"


def choices(text, pattern):
    starts = [found.start() for found in re.finditer(pattern, text, re.MULTILINE)]
    assert len(starts) > 3
    return [[start] for start in starts] + list(combinations(starts[::2], 2))


def flags_of(options):
    return ["--" + option.replace("_", "-") for option in options]


@pytest.mark.parametrize("options", LOCATIONS)
@pytest.mark.parametrize("flags", LEVELS)
def test_mlir_divides_anywhere(flags, options):
    text = real_module(flags)
    cases = [(text, boundaries) for boundaries in choices(text, r"llvm\.func .*\{$")]
    theirs = run(judge("mlir-opt"), *flags_of(options), input=text).replace("<stdin>", "a.mlir")
    assert whole_and_divided(cases, "mlir-to-mlir", *options) == [[theirs, theirs]] * len(cases)


@pytest.mark.parametrize("options", LOCATIONS)
@pytest.mark.parametrize("flags", ["-O0", "-O2"])
def test_llvm_ir_divides_anywhere(flags, options):
    text = real_ir(flags)
    cases = [(text, boundaries) for boundaries in choices(text, "^define ")]
    theirs = run(judge("mlir-translate"), "--import-llvm", *flags_of(options), input=text)
    assert whole_and_divided(cases, "import-llvm", *options) == [[theirs, theirs]] * len(cases)


@pytest.mark.parametrize(
    ("translation", "make", "pattern"),
    [("mlir-to-mlir", real_module, r"llvm\.func .*\{$"), ("import-llvm", real_ir, "^define ")],
)
def test_shares_accept_only_what_one_process_does(translation, make, pattern):
    random, text = Random(0), make("-O2")
    cases = [(mutated(random, text), random.choice(choices(text, pattern))) for _ in range(40)]
    results = whole_and_divided(cases, translation)
    assert {divided is None for _, divided in results} == {True, False}
    assert all(divided in (whole, None) for whole, divided in results)


def in_two_shares(first, second, before="", after=""):
    text = DOMAIN + before + FUNCTION.format("a", first)
    case = (text + FUNCTION.format("b", second) + after, [len(text)])
    return whole_and_divided([case], "mlir-to-mlir", "mlir_print_debuginfo")[0]


def scoped(*ids):
    scopes = [f"#llvm.alias_scope<id = distinct[{id}]<>, domain = #domain>" for id in ids]
    return STORE.format(f"{{alias_scopes = [{', '.join(scopes)}]}}")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (scoped(3, 2), scoped(1, 2)),
        (STORE.format("{a.b = distinct[9]<>}"), STORE.format("{a.b = distinct[8]<>}")),
        # A location that an attribute holds is defined above the module, whichever share has that.
        (STORE.format("") + ' loc("x":1:1)', STORE.format('{a.b = loc("x":1:1)}')),
        (STORE.format('{a.b = loc("x":1:1)}'), STORE.format("") + ' loc("x":1:1)'),
        (STORE.format("") + ' loc("n"("x":1:1))', STORE.format("") + ' loc("m"("x":1:1))'),
    ],
)
def test_aliases_and_distinct_attributes_are_numbered_across_shares(first, second):
    whole, divided = in_two_shares(first, second)
    assert divided == whole is not None


def test_a_global_after_the_functions_keeps_its_initializer():
    after = "llvm.mlir.global @g() : i8 {\n  %0 = llvm.mlir.zero : i8\n  llvm.return %0 : i8\n}\n"
    whole, divided = in_two_shares("", "", after=after)
    assert divided == whole and "llvm.mlir.zero" in whole


@pytest.mark.parametrize(
    "parts",
    [
        {
            "first": STORE.format("") + ' loc("x":1:1)',
            "second": STORE.format("") + ' loc("x":1:1 to :1)',
        },
        {"after": "module {\n" + FUNCTION.format("c", "") + "}\n"},
        {"before": "%0 = llvm.mlir.zero : i8\n"},
        {
            "first": '%0 = llvm.mlir.zero : !llvm.struct<"s", (i8)>',
            "second": '%0 = llvm.mlir.zero : !llvm.struct<"s">',
        },
    ],
)
def test_what_shares_cannot_agree_on_is_left_to_one_process(parts):
    whole, divided = in_two_shares(**{"first": "", "second": "", **parts})
    assert whole is not None and divided is None


SCOPES = "!0 = distinct !{!0}\n!1 = distinct !{!1, !0}\n!2 = !{!1}\n"
DECLARING = "call void @llvm.experimental.noalias.scope.decl(metadata !2)"


def imported_in_two_shares(first, second):
    function = "define void @{}(ptr %p) {{\n  {}\n  ret void\n}}\n"
    text = "declare void @llvm.experimental.noalias.scope.decl(metadata)\n"
    text += function.format("a", first)
    case = (text + function.format("b", second) + SCOPES, [len(text)])
    return whole_and_divided([case], "import-llvm")[0]


def test_an_imported_scope_is_one_attribute_in_both_shares():
    access = "store i8 0, ptr %p, !alias.scope !2"
    whole, divided = imported_in_two_shares(access, f"{DECLARING}\n  {access}")
    assert divided == whole and whole.count("#llvm.alias_scope<") == 1


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("store i8 0, ptr %p, !alias.scope !2", DECLARING),
        ("", "call void @llvm.donothing()"),
        ("br label %next\nnext:", "store ptr blockaddress(@a, %next), ptr %p"),
    ],
)
def test_an_import_that_needs_every_body_is_left_to_one_process(first, second):
    whole, divided = imported_in_two_shares(first, second)
    assert whole is not None and divided is None


def test_a_large_import_is_the_same_with_any_number_of_processes(tmp_path):
    lines = "\n".join(f"  %v{n} = add i32 %a, %a" for n in range(100))
    path = tmp_path / "large.ll"
    path.write_text(
        "".join(f"define void @f{n}(i32 %a) {{\n{lines}\n  ret void\n}}\n" for n in range(300))
    )
    one, several = (command("--import-llvm", jobs, path) for jobs in ("-j1", "-j3"))
    assert several.stdout == one.stdout != "" and several.returncode == 0


SHADERS = sorted((ROOT / "tests" / "spirv_binary" / "shaders").iterdir())


@pytest.mark.parametrize("options", LOCATIONS)
def test_shaders_divide_anywhere(options):
    cases = []
    for shader in SHADERS:
        binary = compiled(shader.read_text(), shader.suffix[1:], "vulkan1.2", "-g")
        words = len(binary) // 4
        cases += [(binary.decode("latin-1"), [words * part // 10]) for part in (7, 9)]
    results = whole_and_divided(cases, "deserialize-spirv", *options)
    assert all(whole is not None and divided in (whole, None) for whole, divided in results)
    assert sum(divided is not None for _, divided in results) > len(cases) / 2


def test_functions_with_one_name_are_left_to_one_process():
    function = "%{} = OpFunction %void None %type\n%{} = OpLabel\n{}\nOpReturn\nOpFunctionEnd\n"
    text = (
        "OpCapability Shader\nOpCapability Linkage\nOpMemoryModel Logical GLSL450\n"
        'OpName %b "same"\nOpName %c "same"\n%void = OpTypeVoid\n%type = OpTypeFunction %void\n'
        + function.format("a", "in_a", "%call = OpFunctionCall %void %c")
        + function.format("b", "in_b", "")
        + function.format("c", "in_c", "")
    )
    binary = assembled(text)
    case = (binary.decode("latin-1"), [len(binary) // 4 - 18])
    ((whole, divided),) = whole_and_divided([case], "deserialize-spirv")
    assert "spirv.FunctionCall @same()" in whole and divided is None
