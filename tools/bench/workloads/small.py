"""Start-up: one tiny file, and many small ones in one command."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path

from tools.bench.setting import ROOT, Bench, Workload

_FILES = 200


def _write_files(folder: Path) -> None:
    folder.mkdir()
    example = (ROOT / "examples" / "sum.mlir").read_text()
    for index in range(_FILES):
        varied = example.replace("@sum", f"@sum{index}").replace("100", str(index))
        (folder / f"{index}.mlir").write_text(varied)


def workloads(bench: Bench) -> Iterator[Workload]:
    tiny = bench.beside_mlir_translate("Start-up", ROOT / "examples/sum.mlir", "--mlir-to-llvmir")
    yield tiny
    python = bench.pytranslate.with_name("python")
    group = 'Start-up, beside python -c "import click"'
    yield Workload(group, tiny.name, tiny.ours, [python, "-c", "import click"])

    files = bench.made("small", _write_files)
    outputs = bench.made("small-outputs", Path.mkdir)
    each = f"{bench.tool('mlir-translate')} --mlir-to-llvmir {{}} -o ../{outputs.name}/{{}}.ll"
    cores = len(os.sched_getaffinity(0))
    yield Workload(
        "Many files, beside xargs -P",
        f"{_FILES} small files",
        [bench.pytranslate, "--mlir-to-llvmir", *files.iterdir(), "--output-dir", outputs],
        ["sh", "-c", f"cd {shlex.quote(str(files))} && ls | xargs -P {cores} -I {{}} {each}"],
    )
