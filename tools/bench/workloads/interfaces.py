"""Real modules through the other interfaces: many in one command, and the Python API."""

import os
from collections.abc import Iterator
from pathlib import Path

from tools.bench.setting import Bench, Workload

_THROUGH_API = """
import pathlib, sys, pytranslate
for path in sys.argv[2:]:
    pathlib.Path(sys.argv[1]).write_text(pytranslate.translate(pathlib.Path(path).read_bytes()))
"""
_THROUGH_XARGS = """
tool=$0 jobs=$1 folder=$2; shift 2
printf '%s\\0' "$@" | xargs -0 -P "$jobs" -n 1 \\
  sh -c '"$0" --mlir-to-llvmir "$2" -o "$1/${2##*/}"' \\
  "$tool" "$folder"
"""


def workloads(bench: Bench) -> Iterator[Workload]:
    modules = bench.real_modules(".mlir")
    name, outputs = f"{len(modules)} real modules", bench.made("module-outputs", Path.mkdir)

    def reference(jobs: int) -> list[str | Path]:
        tool = bench.tool("mlir-translate")
        return ["sh", "-c", _THROUGH_XARGS, tool, str(jobs), outputs, *modules]

    batch: list[str | Path] = [
        bench.pytranslate,
        "--mlir-to-llvmir",
        *modules,
        "--output-dir",
        outputs,
    ]
    yield Workload(
        "One command, beside xargs -P", name, batch, reference(len(os.sched_getaffinity(0)))
    )
    python = bench.pytranslate.with_name("python")
    api: list[str | Path] = [python, "-P", "-c", _THROUGH_API, bench.output, *modules]
    yield Workload("The Python API, beside one process after another", name, api, reference(1))
