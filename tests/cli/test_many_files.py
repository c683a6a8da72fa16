"""`--output-dir`."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from support.judges import ROOT
from support.product import COMMAND, command

INPUTS = sorted((ROOT / "lit-tests" / "llvmir").glob("*.mlir"))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_bytes_do_not_depend_on_jobs_hash_seed_or_folder(tmp_path):
    for jobs in (1, 3):
        environment = {**os.environ, "PYTHONHASHSEED": str(jobs)}
        flags = ["--mlir-to-llvmir", f"-j{jobs}", "--output-dir", tmp_path / str(jobs)]
        assert (
            command(
                *flags, *INPUTS[:: jobs - 2], env=environment, cwd=tmp_path.parents[jobs // 3]
            ).returncode
            == 0
        )
    assert contents(tmp_path / "1") == contents(tmp_path / "3")
    alone = command("--mlir-to-llvmir", INPUTS[0]).stdout
    assert (tmp_path / "1" / f"{INPUTS[0].stem}.ll").read_text() == alone


def test_outputs_take_the_suffix_of_the_format(tmp_path):
    command("--mlir-to-llvmir", "--emit-bitcode", INPUTS[0], "--output-dir", tmp_path)
    assert contents(tmp_path)[f"{INPUTS[0].stem}.bc"].startswith(b"BC\xc0\xde")


def test_a_bad_file_fails_alone(tmp_path):
    (tmp_path / "bad.mlir").write_text("llvm.func @f(")
    done = command(
        "--mlir-to-llvmir", "bad.mlir", "gone.mlir", INPUTS[0], "--output-dir=out", cwd=tmp_path
    )
    assert done.returncode == 1
    assert done.stderr.startswith("bad.mlir:1:14: error: ")
    assert "cannot read 'gone.mlir'" in done.stderr
    assert "2 of 3 inputs failed" in done.stderr
    assert list(contents(tmp_path / "out")) == [f"{INPUTS[0].stem}.ll"]


def test_clashing_names_are_refused_before_any_work(tmp_path):
    done = command(
        "--mlir-to-llvmir", INPUTS[0], "a/x.mlir", "b/x.mlir", "--output-dir=out", cwd=tmp_path
    )
    assert "'a/x.mlir' and 'b/x.mlir' would both go to 'out/x.ll'" in done.stderr
    assert contents(tmp_path) == {}
    assert (
        "would replace an input"
        in command("--mlir-to-mlir", "x.mlir", "--output-dir=.", cwd=tmp_path).stderr
    )


def start_stuck(folder):
    """A batch whose one worker waits for its first input, which is a pipe."""
    os.mkfifo(folder / "stuck.mlir")
    words = [*COMMAND, "--mlir-to-llvmir", "stuck.mlir", INPUTS[0], "-j1", "--output-dir=out"]
    process = subprocess.Popen(words, cwd=folder, stderr=subprocess.PIPE, text=True)
    pipe = os.fdopen(os.open(folder / "stuck.mlir", os.O_WRONLY))
    return process, pipe, int(Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text())


def test_a_killed_worker_costs_only_its_file(tmp_path):
    process, pipe, worker = start_stuck(tmp_path)
    with pipe:
        os.kill(worker, signal.SIGKILL)
        assert "translating 'stuck.mlir' was killed" in process.communicate()[1]
    assert process.returncode == 1
    assert list(contents(tmp_path / "out")) == [f"{INPUTS[0].stem}.ll"]


def test_workers_do_not_outlive_the_command(tmp_path):
    process, pipe, _ = start_stuck(tmp_path)
    process.kill()
    pipe.close()
    # Standard error closes only when the worker, which shares it, has ended too.
    assert process.communicate(timeout=60)[1] == ""
    assert f"{INPUTS[0].stem}.ll" not in contents(tmp_path / "out")


def test_a_worker_that_has_grown_is_replaced():
    program = """
import os
from pytranslate.cli.workers import in_workers
pids = list(in_workers(lambda size: b"x" * size and os.getpid(), [1, 1, 64 << 20, 1, 1], 1))
print([pids.index(pid) for pid in pids])
"""
    done = subprocess.run([sys.executable, "-P", "-c", program], capture_output=True, text=True)
    assert done.stdout == "[0, 0, 0, 3, 3]\n", done.stderr
