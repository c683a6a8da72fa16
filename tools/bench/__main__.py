"""Usage: python -m tools.bench [--tool PYTRANSLATE] [--runs N] [--one-core] [AREA...]"""

import argparse
import os
import shutil
import subprocess
import time
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from statistics import geometric_mean, median

from tools.bench import workloads
from tools.bench.setting import ROOT, Bench, Command, Workload

_SAMPLING_SECONDS = 0.002


def _seconds(command: Command) -> float:
    started = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def _resident_kilobytes(pid: int) -> int:
    """Of a process and all its descendants, with the pages that they share counted once."""
    try:
        summary = Path(f"/proc/{pid}/smaps_rollup").read_text()
        tasks = Path(f"/proc/{pid}/task").glob("*/children")
        children = [int(child) for task in tasks for child in task.read_text().split()]
        return int(summary.split("Pss:")[1].split()[0]) + sum(map(_resident_kilobytes, children))
    except (OSError, IndexError):
        return 0


def _peak_megabytes(command: Command) -> float:
    """Sampled in a run of its own, since sampling slows the process."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, _resident_kilobytes(process.pid))
            time.sleep(_SAMPLING_SECONDS)
    return peak / 1024


def _measure(bench: Bench, workload: Workload, runs: int) -> float:
    """Prints one row, and gives how many times as fast as the reference we are."""
    commands = (workload.ours, workload.reference)
    # The sampling keeps a core busy, which pytranslate would otherwise leave alone.
    every_core = [f"-j{len(os.sched_getaffinity(0))}"]
    memory = [
        _peak_megabytes([*command, *every_core] if command[0] == bench.pytranslate else command)
        for command in commands
    ]
    times = [[_seconds(command) for command in commands] for _ in range(runs)]
    ours, theirs = (median(column) for column in zip(*times, strict=True))
    print(
        f"  {workload.name:28}{ours * 1000:8.0f} ms{theirs * 1000:8.0f} ms{theirs / ours:7.2f}x"
        f"{memory[0]:7.0f} MB{memory[1]:7.0f} MB",
        flush=True,
    )
    return float(theirs / ours)


def main() -> None:
    areas = [module.name for module in iter_modules(workloads.__path__)]
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("areas", nargs="*", default=areas, help=", ".join(areas))
    parser.add_argument("--tool", type=Path, default=shutil.which("pytranslate"))
    parser.add_argument("--folder", type=Path, default=ROOT / "build" / "bench")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--one-core", action="store_true")
    arguments = parser.parse_args()
    if arguments.one_core:
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    bench = Bench(arguments.tool.absolute(), arguments.folder.absolute())
    bench.run(bench.pytranslate, "--version")
    print(f"{'':30}{'ours':>11}{'reference':>11}{'speed':>8}{'our peak':>10}{'theirs':>10}")
    for area in arguments.areas:
        groups: dict[str, list[Workload]] = {}
        for workload in import_module(f"{workloads.__name__}.{area}").workloads(bench):
            groups.setdefault(workload.group, []).append(workload)
        for group, members in groups.items():
            print(group, flush=True)
            ratios = [_measure(bench, workload, arguments.runs) for workload in members]
            if len(ratios) > 1:
                print(f"  {'geometric mean':50}{geometric_mean(ratios):7.2f}x")


main()
