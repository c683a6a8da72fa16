"""The command takes the flags that existing scripts pass to mlir-translate."""

import os
import subprocess

import pytest
from support.judges import ROOT
from support.product import COMMAND, command

from pytranslate.translations import TRANSLATIONS

EXAMPLE = ROOT / "examples" / "sum.mlir"
DEFINITION = "define i32 @sum()"
GOOD = "llvm.func @good()\n"
BAD = "llvm.func @bad(\n"


@pytest.mark.parametrize(
    "arguments",
    [
        ["--mlir-to-llvmir", EXAMPLE],
        [EXAMPLE, "-mlir-to-llvmir"],
        ["-mlir-to-llvmir", "-", "-o", "-"],
        ["--mlir-to-llvmir", "-o=-", "--o", "-"],
        ["--mlir-to-llvmir=true", "--mlir-to-mlir=false", "-mlir-disable-threading"],
        ["--mlir-to-llvmir", "--", EXAMPLE],
        ["--mlir-to-llvmir", "-o", "/dev/stdout"],
    ],
)
def test_spellings_that_print(arguments):
    done = command(*arguments, input=EXAMPLE.read_text())
    assert (done.returncode, done.stderr) == (0, "")
    assert DEFINITION in done.stdout


@pytest.mark.parametrize("arguments", [["-o", "-odd [name].ll"], ["-o=-odd [name].ll"]])
def test_output_file(tmp_path, arguments):
    assert command("--mlir-to-llvmir", EXAMPLE, *arguments, cwd=tmp_path).stdout == ""
    assert DEFINITION in (tmp_path / "-odd [name].ll").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--mlir-to-llvm"], "did you mean '--mlir-to-llvmir'?"),
        (["--mlir-to-llvmir", "-split-input-files"], "did you mean '--split-input-file'?"),
        (["-mlir-to-cpp"], "--mlir-to-cpp is a translation of mlir-translate that"),
        ([], "choose one translation"),
        (["--mlir-to-llvmir", "--mlir-to-mlir"], "choose one translation"),
        (["--mlir-to-mlir", "--emit-bitcode"], "--emit-bitcode does not apply to --mlir-to-mlir"),
        (["--mlir-to-llvmir", "a", "b"], "several inputs need --output-dir"),
        (["--mlir-to-llvmir", "missing.mlir"], "cannot read 'missing.mlir': No such file"),
        (["--mlir-to-llvmir", "-o"], "requires an argument"),
        (["--mlir-to-llvmir", "--data-layout=e-i7"], "i<size>:<abi>"),
    ],
)
def test_usage_errors(arguments, message):
    done = command(*arguments)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_help_lists_every_translation_on_one_screen():
    lines = command("--help").stdout.splitlines()
    assert len(lines) <= 36
    assert all(any(f"--{name} " in line for line in lines) for name in TRANSLATIONS)
    assert "--emit-bitcode" in command("--mlir-to-llvmir", "-help").stdout


def test_version_names_the_build():
    assert any(
        f"({build} build)" in command("-version").stdout for build in ("compiled", "interpreted")
    )


def test_target_and_layout_serve_only_a_module_without_them():
    flags = ["--mlir-to-llvmir", "--target-triple=riscv64", "--data-layout", "e-i64:64"]
    assert 'datalayout = "e-i64:64"\ntarget triple = "riscv64"' in command(*flags).stdout
    own = 'module attributes {llvm.target_triple = "arm", llvm.data_layout = "E"} {}'
    assert 'datalayout = "E"\ntarget triple = "arm"' in command(*flags, input=own).stdout


@pytest.mark.parametrize(
    ("flag", "marker"), [("-split-input-file", "// -----"), ("--split-input-file=// @@", "// @@")]
)
def test_split_input(flag, marker):
    done = command(
        "--mlir-to-llvmir", flag, "--output-split-marker=; ==", input=f"{GOOD}{marker}\n{GOOD}"
    )
    first, second = done.stdout.split("; ==\n")
    assert first == second
    assert "declare void @good()" in first


def test_a_bad_piece_is_located_in_the_whole_file_and_leaves_no_output():
    done = command("--mlir-to-llvmir", "--split-input-file", input=f"{GOOD}// -----\n{BAD}")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("<stdin>:3:16: error: expected")


@pytest.mark.parametrize(
    ("source", "flag", "complaint"),
    [
        ("// expected-error @+1 {{defined twice}}\nllvm.func @good()", "", None),
        ("llvm.func @good() // expected-error-re {{@{{[a-z]+}} is defined}}", "", None),
        ("llvm.func @good()\n// expected-error @above {{twice}}", "", None),
        ("llvm.func @good()", "=only-expected", None),
        ("llvm.func @good()", "", "unexpected error: @good is defined twice"),
        ("// expected-error @below {{other}}\nllvm.func @f()", "", '"other" was not produced'),
    ],
)
def test_verify_diagnostics(source, flag, complaint):
    done = command("--mlir-to-llvmir", f"--verify-diagnostics{flag}", input=GOOD + source)
    assert done.returncode == (complaint is not None)
    assert complaint in done.stderr if complaint else done.stderr == ""


def test_warnings_can_be_hidden():
    source = (
        '"llvm.func"() <{sym_name = "f", function_type = !llvm.func<i8 ()>, odd}> ({}) : () -> ()'
    )
    assert "warning: " in command("--mlir-to-llvmir", input=source).stderr
    assert command("--mlir-to-llvmir", "--error-diagnostics-only", input=source).stderr == ""


def test_unregistered_dialects_need_their_flag():
    source = "llvm.func @f() attributes {note = #mine.thing<[1, (2)]>}"
    assert "--allow-unregistered-dialect" in command("--mlir-to-llvmir", input=source).stderr
    assert command("--mlir-to-llvmir", "-allow-unregistered-dialect", input=source).returncode == 0


def test_no_implicit_module():
    flags = ["--mlir-to-llvmir", "--no-implicit-module"]
    assert "declare void @good()" in command(*flags, input=f"module {{ {GOOD} }}").stdout
    assert "is not a module" in command(*flags, input=GOOD).stderr


def test_timing_shows_each_phase():
    report = command("--mlir-to-llvmir", "--mlir-timing", EXAMPLE).stderr
    assert [line.split()[-1] for line in report.splitlines()] == [
        "read",
        "verify",
        "write",
        "total",
    ]


def test_shell_completion():
    request = {
        "_PYTRANSLATE_COMPLETE": "bash_complete",
        "COMP_WORDS": "pytranslate --mlir-to-l",
        "COMP_CWORD": "1",
    }
    done = subprocess.run(COMMAND, env=os.environ | request, capture_output=True, text=True)
    assert done.stdout.split() == ["plain,--mlir-to-llvmir"]
