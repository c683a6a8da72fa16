"""Several processes give what one does, or leave the input to one."""

import os
import re
import signal
import subprocess
import time
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from support.dividing import whole_and_divided
from support.judges import judge, run
from support.mlir_mutations import mutated
from support.product import COMMAND, command
from support.real_modules import LEVELS, real_module

from pytranslate.bytecode import codes
from pytranslate.readers.bytecode.container import Container

FUNCTION = "llvm.func @{name}(%a: i32, %p: !llvm.ptr) {{\n  {body}\n  llvm.return\n}}{location}\n"
SCOPES = """
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
  isOptimized = false, emissionKind = Full>
#other_unit = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C, file = #file,
  isOptimized = true, emissionKind = Full>
#second = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "b",
  file = #file, subprogramFlags = Definition>
#inlined = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #other_unit, scope = #file,
  name = "c", file = #file, subprogramFlags = Definition>
#outer = #llvm.di_lexical_block<scope = #second, file = #file, line = 2>
#left = #llvm.di_lexical_block<scope = #outer, file = #file, line = 3>
#right = #llvm.di_lexical_block<scope = #outer, file = #file, line = 4>
#domain = #llvm.alias_scope_domain<id = distinct[4]<>>
#scope = #llvm.alias_scope<id = distinct[5]<>, domain = #domain>
llvm.mlir.global internal @g() : !llvm.array<64 x i8>
"""
STORE = "llvm.store %a, %p {} : i32, !llvm.ptr"


def function_starts(text):
    return [found.start() for found in re.finditer(r"llvm\.func .*\{\r?$", text, re.MULTILINE)]


def in_two_shares(first, second, location=""):
    text = SCOPES + FUNCTION.format(name="a", body=first, location="")
    rest = FUNCTION.format(name="b", body=second, location=location)
    return whole_and_divided([(text + rest, [len(text)])])[0]


def slot(type):
    return f"%0 = llvm.alloca %a x !llvm.struct<{type}> : (i32) -> !llvm.ptr"


@pytest.mark.parametrize("flags", [*LEVELS, "-O0 -g"])
def test_a_real_module_divides_anywhere(flags):
    text = real_module(flags)
    starts = function_starts(text)
    choices = [[start] for start in starts] + list(combinations(starts[::2], 2))
    results = whole_and_divided([(text, boundaries) for boundaries in choices])
    theirs = run(judge("mlir-translate"), "--mlir-to-llvmir", input=text)
    assert len(results) > 5 and results == [[theirs, theirs]] * len(choices)


@pytest.mark.parametrize("flags", LEVELS)
def test_the_generic_form_divides_anywhere(flags):
    printing = ["--mlir-print-op-generic", "--mlir-print-debuginfo"]
    text = run(judge("mlir-opt"), *printing, input=real_module(flags))
    starts = [found.start() for found in re.finditer(r'"llvm\.func"', text)]
    theirs = run(judge("mlir-translate"), "--mlir-to-llvmir", input=text)
    results = whole_and_divided([(text, [start]) for start in starts[::2]])
    assert len(results) > 2 and results == [[theirs, theirs]] * len(results)
    random = Random(flags)
    cases = [(mutated(random, text), [random.choice(starts)]) for _ in range(20)]
    assert all(divided in (whole, None) for whole, divided in whole_and_divided(cases))


@pytest.mark.parametrize("flags", LEVELS)
def test_shares_accept_only_what_one_process_does(flags):
    random, text = Random(flags), real_module(flags)
    cases = [(mutated(random, text), [random.choice(function_starts(text))]) for _ in range(30)]
    results = whole_and_divided(cases)
    assert {whole is None for whole, _ in results} == {True, False}
    assert all(divided == whole for whole, divided in results)


def bytecode_of(text):
    return run(judge("mlir-opt"), "--emit-bytecode", input=text.encode())


@pytest.mark.parametrize("flags", [*LEVELS, "-O0 -g"])
def test_bytecode_divides_anywhere(flags):
    data = bytecode_of(real_module(flags))
    ops = Container(data).section(codes.OPS)
    starts = list(range(ops.at, ops.end, (ops.end - ops.at) // 8))
    choices = [[start] for start in starts] + list(combinations(starts[::3], 2))
    results = whole_and_divided([(data.decode("latin-1"), boundaries) for boundaries in choices])
    theirs = run(judge("mlir-translate"), "--mlir-to-llvmir", input=data).decode()
    assert results == [[theirs, theirs]] * len(choices)


def test_shares_of_bytecode_accept_only_what_one_process_does():
    random, data = Random(0), bytecode_of(real_module("-O2"))
    ops = Container(data).section(codes.OPS)
    cases = []
    for _ in range(60):
        damaged = bytearray(data)
        damaged[random.randrange(ops.at, ops.end)] ^= 2 << random.randrange(3)
        cases.append((damaged.decode("latin-1"), [random.randrange(ops.at, ops.end)]))
    results = whole_and_divided(cases)
    assert {whole is None for whole, _ in results} == {True, False}
    assert all(divided == whole for whole, divided in results)


def test_an_attribute_within_the_text_of_another_in_bytecode():
    body = STORE.format("{alias_scopes = [#scope]}")
    text = SCOPES + "".join(FUNCTION.format(name=name, body=body, location="") for name in "ab")
    data = bytecode_of(text)
    ops = Container(data).section(codes.OPS)
    cases = [(data.decode("latin-1"), [start]) for start in range(ops.at, ops.end, 8)]
    assert all(divided == whole is not None for whole, divided in whole_and_divided(cases))


def test_windows_line_endings_divide():
    text = real_module("-O2").replace("\n", "\r\n")
    ((whole, divided),) = whole_and_divided([(text, function_starts(text)[2:3])])
    assert divided == whole is not None


@pytest.mark.parametrize(
    "body",
    [
        slot('"outer", (struct<"inner", (i8)>, struct<"", (i16)>)'),
        STORE.format("{alias_scopes = [#scope], nontemporal}"),
        "%0 = llvm.intr.smax(%a, %a) : (i32, i32) -> i32",
        "llvm.call %p() {no_unwind} : !llvm.ptr, () -> ()",
        "%0 = llvm.mlir.addressof @g : !llvm.ptr\n"
        '  %1 = llvm.getelementptr %0[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"s", (i8)>\n'
        "  llvm.store %a, %1 : i32, !llvm.ptr",
    ],
)
def test_what_is_numbered_is_written_once_whichever_shares_use_it(body):
    for first in (body, ""):
        whole, divided = in_two_shares(first, body)
        assert divided == whole is not None


@pytest.mark.parametrize(
    "location",
    [
        'fused[fused<#left>["a.c":3:1], fused<#right>["a.c":4:1]]',
        # Only a body names this compile unit, so the module is written twice.
        'callsite(fused<#inlined>["a.c":9:1] at fused<#left>["a.c":3:1])',
    ],
)
def test_locations_in_a_later_share(location):
    body = f"{STORE.format('')} loc({location})"
    whole, divided = in_two_shares("", body, ' loc(fused<#second>["a.c":1:1])')
    assert divided == whole and "!DILocation" in whole


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (slot('"s", (i8)'), slot('"s", (i16)')),
        (STORE.format("{a.b = distinct[9]<1>}"), STORE.format("{a.b = distinct[9]<2>}")),
        ("", "llvm.call @a() : () -> ()"),
        ("llvm.call @b() : () -> ()", ""),
    ],
)
def test_an_error_between_shares_is_not_lost(first, second):
    assert in_two_shares(first, second) == [None, None]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        # The guess at the end of the first function would take in the one after it.
        ("llvm.return }\n llvm.func @c() {", ""),
        (slot('"s", (i8)'), slot('"s"')),
        ("", STORE.format("{access_groups = [#llvm.access_group<id = distinct[8]<>>]}")),
        ("omp.barrier", ""),
        ("", "omp.barrier"),
    ],
)
def test_what_shares_cannot_agree_on_is_left_to_one_process(first, second):
    whole, divided = in_two_shares(first, second)
    assert whole is not None and divided is None


def test_empty_braces_are_no_body():
    texts = [f"llvm.func @a() {{\n{inside}}}\n" for inside in ("", "{-# #-}\n")]
    empty, without_ops = whole_and_divided([(text, [0]) for text in texts])
    assert "declare void @a()" in empty[0]
    assert empty == [empty[0]] * 2 and without_ops == [empty[0], None]


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    additions = "\n  ".join(f"%{n} = llvm.add %a, %a : i32" for n in range(100))
    functions = [FUNCTION.format(name=f"f{n}", body=additions, location="") for n in range(300)]
    path = tmp_path_factory.mktemp("dividing") / "large.mlir"
    path.write_text("".join(functions))
    return path


def test_an_error_in_a_later_share_is_reported_as_ever(large):
    text = large.read_text() + FUNCTION.format(name="bad", body=STORE.format(")"), location="")
    one, several = (command("--mlir-to-llvmir", jobs, input=text) for jobs in ("-j1", "-j3"))
    assert (several.returncode, several.stdout, several.stderr) == (1, "", one.stderr)
    assert one.stderr.startswith("<stdin>:30902:")


def test_a_killed_helper_costs_only_time(large):
    words = [*COMMAND, "--mlir-to-llvmir", "-j2", large]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        while not (helper := children.read_text()):
            assert process.poll() is None, "the input was not divided"
            time.sleep(0.001)
        os.kill(int(helper), signal.SIGKILL)
        assert process.stdout.read() == command("--mlir-to-llvmir", "-j1", large).stdout != ""
    assert process.returncode == 0
