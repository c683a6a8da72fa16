"""Where output and errors go, and what a failure leaves behind."""

import os
import pty
import resource
import signal
import stat
import subprocess

import pytest
from support.judges import ROOT
from support.product import COMMAND, command

EXAMPLE = ROOT / "examples" / "sum.mlir"
LONG_OUTPUT = "llvm.mlir.global @g(dense<1> : tensor<9000000xi32>) : !llvm.array<9000000 x i32>"


def on_terminal(stream, *arguments):
    """What the command shows when that stream is a terminal, and its other results."""
    ours, theirs = pty.openpty()
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: theirs}
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    done = subprocess.run([*COMMAND, *map(str, arguments)], env=environment, text=True, **streams)
    os.write(theirs, b"\n")
    shown = os.read(ours, 1 << 16).decode()
    os.close(ours), os.close(theirs)
    return shown, done


def test_an_error_shows_the_line_and_a_caret(tmp_path):
    (tmp_path / "in.mlir").write_text("llvm.func @f() {\n\tllvm.return %é : i8\n}\n")
    done = command("--mlir-to-llvmir", "in.mlir", cwd=tmp_path)
    message, excerpt, caret = done.stderr.splitlines()[:3]
    assert message.startswith("in.mlir:2:14: error: ")
    assert excerpt[caret.index("^") :].startswith("%é")


def test_a_terminal_gets_colour_and_the_user_s_text_stays_text(tmp_path):
    (tmp_path / "[bold]in.mlir").write_text('llvm.func @"[red]\x1b[2J"(')
    shown, _ = on_terminal("stderr", "--mlir-to-llvmir", tmp_path / "[bold]in.mlir")
    assert "\x1b[1;31merror: " in shown
    assert "[bold]in.mlir" in shown
    assert "[red]\\x1B[2J" in shown


def test_binary_output_to_a_terminal_is_refused():
    shown, done = on_terminal("stdout", "--mlir-to-llvmir", "--emit-bitcode", EXAMPLE)
    assert (done.returncode, shown.strip()) == (1, "")
    assert "with -o" in done.stderr


def test_a_failure_leaves_the_output_file_as_it_was(tmp_path):
    output = tmp_path / "out.ll"
    output.write_text("before")
    assert command("--mlir-to-llvmir", "-o", output, input="nonsense").returncode == 1
    assert output.read_text() == "before"


def test_replacing_keeps_the_mode_and_the_link(tmp_path):
    target, link = tmp_path / "target.ll", tmp_path / "link.ll"
    target.write_text("before")
    target.chmod(0o600)
    link.symlink_to(target)
    command("--mlir-to-llvmir", EXAMPLE, "-o", link)
    assert link.is_symlink()
    assert "@sum" in target.read_text()
    assert stat.S_IMODE(target.stat().st_mode) == 0o600


def test_a_pipe_is_written_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with subprocess.Popen([*COMMAND, "--mlir-to-llvmir", EXAMPLE, "-o", tmp_path / "pipe"]):
        assert "@sum" in (tmp_path / "pipe").read_text()
    assert (tmp_path / "pipe").is_fifo()


def test_a_closed_pipe_ends_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "--mlir-to-llvmir"], text=True, **pipes) as process:
        process.stdout.close()
        process.stdin.write(LONG_OUTPUT)
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


def test_running_out_of_room_leaves_nothing(tmp_path):
    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))

    (tmp_path / "out.ll").write_text("before")
    done = command(
        "--mlir-to-llvmir", "-o", "out.ll", input=LONG_OUTPUT, cwd=tmp_path, preexec_fn=limit_files
    )
    assert (done.returncode, done.stderr) == (
        1,
        "pytranslate: error: cannot write 'out.ll': File too large\n",
    )
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"out.ll": "before"}


@pytest.mark.parametrize(
    ("output", "reason"), [("no/such/folder.ll", "No such file"), (".", "Is a directory")]
)
def test_an_output_that_cannot_be_made(tmp_path, output, reason):
    done = command("--mlir-to-llvmir", EXAMPLE, "-o", output, cwd=tmp_path)
    assert done.returncode == 1
    assert reason in done.stderr


def test_the_input_is_never_replaced(tmp_path):
    (tmp_path / "in.mlir").write_text("llvm.func @f()")
    done = command("--mlir-to-llvmir", "in.mlir", "-o", "./in.mlir", cwd=tmp_path)
    assert "would replace the input" in done.stderr
    assert (tmp_path / "in.mlir").read_text() == "llvm.func @f()"


def test_an_interrupt_ends_it_without_a_traceback(tmp_path):
    os.mkfifo(tmp_path / "in.mlir")
    words = [*COMMAND, "--mlir-to-llvmir", "in.mlir", "-o", "out.ll"]
    process = subprocess.Popen(words, cwd=tmp_path, stderr=subprocess.PIPE)
    # Opening waits until the command has opened its end.
    with open(tmp_path / "in.mlir", "w"):
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", -signal.SIGINT)
    assert os.listdir(tmp_path) == ["in.mlir"]
