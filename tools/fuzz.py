"""Feeds mutated inputs to each reader, and keeps those that bring a traceback, abort or hang.

Usage: python -m tools.fuzz [--reader NAME] [--count N] [--seed N] [FOLDER...]
The project's test inputs are the seeds, with the small .mlir, .ll and .spv files of each FOLDER.
"""

import itertools
import mmap
import os
import re
import resource
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

import click

from pytranslate.ir.interning import release_unused
from pytranslate.options import Options
from pytranslate.registry import Outcome, run
from pytranslate.source import source_of
from pytranslate.translations import TRANSLATIONS
from tools.mutation import Vocabulary, mutated_bytes, mutated_text, mutated_words

ROOT = Path(__file__).parents[1]
READERS = ("mlir", "bytecode", "llvm", "spirv")
_LARGEST_SEED = 6000
_CPU_SECONDS = 5
_MEMORY = 2 << 30
# Starting LLVM takes as long as a hundred other inputs. The rest of these are not counted.
_ONE_IN_MAY_START_LLVM = 100

# A translation, its options, and what a seed must mention to be worth giving to it.
Use = tuple[str, dict[str, Any], bytes]
_MLIR_USES: list[Use] = [
    ("mlir-to-mlir", {}, b""),
    ("mlir-to-mlir", {"emit_bytecode": True}, b""),
    *[("mlir-to-llvmir", {}, b"llvm.")] * 5,
    ("mlir-to-llvmir", {"llvm_version": 15}, b"llvm."),
    *[("serialize-spirv", {}, b"spirv.module")] * 4,
    ("serialize-spirv", {"emit_spirv_asm": True}, b"spirv.module"),
    ("test-spirv-roundtrip-debug", {}, b"spirv.module"),
    *[("mlir-to-spirv", {}, b"gpu.module")] * 5,
    ("mlir-to-spirv", {}, b"llvm.func"),
    ("mlir-to-spirv", {"target_env": "opencl2.0", "emit_mlir": True}, b"gpu.module"),
]
_LLVM_USES: list[Use] = [
    ("import-llvm", {"mlir_print_debuginfo": True}, b""),
    ("llvm-to-spirv", {}, b"spir"),
    ("llvm-to-spirv", {"spirv_ext": ("+all",)}, b"spir"),
]
_SPIRV_USES: list[Use] = [("deserialize-spirv", {"mlir_print_debuginfo": True}, b"")]
Seed = tuple[bytes, list[Use]]


class _WouldStartLLVMError(Exception):
    pass


def _ration_processes() -> None:
    requests = itertools.count(1)

    def audit(event: str, _: object) -> None:
        if event == "subprocess.Popen" and next(requests) % _ONE_IN_MAY_START_LLVM:
            raise _WouldStartLLVMError

    sys.addaudithook(audit)


def _outcome(data: bytes, translation: str, options: dict[str, Any]) -> Outcome:
    release_unused()
    outcome = run(TRANSLATIONS[translation], source_of("input", data), Options(**options))
    # A splat's output can be as long as it likes.
    outcome.output = outcome.output and list(itertools.islice(outcome.output, 50))
    if any("not enough memory" in str(each) for each in outcome.diagnostics):
        raise MemoryError
    return outcome


def _pieces(text: bytes) -> Iterator[bytes]:
    """The chunks of a file. A long one is cut into its bodies, each with what is outside all."""
    for chunk in text.split(b"// -----"):
        chunk = re.sub(rb"(?m)^\s*(//|;).*\n|^\s*\n", b"", chunk)
        if len(chunk) <= _LARGEST_SEED:
            yield chunk
            continue
        parts = re.split(rb"(?m)(^[a-z].*\{\n(?:(?!\}).*\n)*\}.*\n)", chunk)
        outside = b"".join(parts[::2])
        if len(outside) < _LARGEST_SEED:
            yield from (outside + body for body in parts[1::2])


def _files(folders: list[Path], suffix: str) -> list[bytes]:
    return [path.read_bytes() for each in folders for path in sorted(each.rglob(f"*{suffix}"))]


def _is_accepted(data: bytes, translation: str) -> bool:
    try:
        return _outcome(data, translation, {}).output is not None
    except _WouldStartLLVMError:
        return False


def _text_seeds(folders: list[Path], suffix: str, uses: list[Use]) -> list[Seed]:
    pieces = [piece for text in _files(folders, suffix) for piece in _pieces(text)]
    small = [piece for piece in pieces if 20 < len(piece) <= _LARGEST_SEED]
    seeds: list[Seed] = []
    for index, piece in enumerate(small):
        fitting = [use for use in uses if use[2] in piece]
        good = {name for name in {use[0] for use in fitting} if _is_accepted(piece, name)}
        # Edits of a refused input seldom get far, but its errors need some trying too.
        if good or index % 8 == 0:
            seeds.append((piece, [use for use in fitting if use[0] in good] or fitting))
    return seeds


def _converted(seeds: list[Seed], translation: str, **options: Any) -> list[Seed]:
    outputs = [(_outcome(data, translation, options).output, uses) for data, uses in seeds]
    return [(b"".join(output), uses) for output, uses in outputs if output]


def _seeds(reader: str, folders: list[Path], random: Random) -> list[Seed]:
    if reader == "llvm":
        return _text_seeds(folders, ".ll", _LLVM_USES)
    texts = _text_seeds(folders, ".mlir", _MLIR_USES)
    if reader == "mlir":
        return texts
    if reader == "bytecode":
        some = random.sample(texts, min(len(texts), 800))
        return _converted(some, "mlir-to-mlir", emit_bytecode=True)
    modules = [seed for seed in texts if re.search(rb"(spirv|gpu)\.module", seed[0])]
    binaries = [data for data, _ in _converted(modules, "mlir-to-spirv")] + _files(folders, ".spv")
    return [(data, _SPIRV_USES) for data in binaries if len(data) <= _LARGEST_SEED]


class Campaign:
    """Input N depends only on the seeds and on N, so a dead worker's input can be made again."""

    def __init__(self, reader: str, folders: list[Path], seed: int, finds: Path) -> None:
        self.name = f"{reader}-{seed}"
        self.finds = finds
        self.seeds = _seeds(reader, folders, Random(seed))
        self.weights = list(itertools.accumulate(1 / (200 + len(data)) for data, _ in self.seeds))
        self.is_text = reader in ("mlir", "llvm")
        self.mutate: Callable[[Random, bytes], bytes] = mutated_bytes
        if self.is_text:
            vocabulary = Vocabulary([data for data, _ in self.seeds])
            self.mutate = lambda random, data: mutated_text(random, data, vocabulary)
        elif reader == "spirv":
            self.mutate = mutated_words
        # Shared with the worker: the next input's number; inputs tried, accepted and failed.
        self.counts = memoryview(mmap.mmap(-1, 32)).cast("Q")
        self.faults: set[str] = set()

    def case(self, number: int) -> tuple[bytes, Use]:
        random = Random(f"{self.name}-{number}")
        [(data, uses)] = random.choices(self.seeds, cum_weights=self.weights)
        for _ in range(random.choice((1, 1, 1, 2, 3))):
            data = self.mutate(random, data)
        return data, random.choice(uses)

    def run(self, count: int) -> None:
        while self.counts[1] < count:
            worker = os.fork()
            if not worker:
                self._work(count)
                os._exit(0)
            status = os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])
            if status:
                fault = "hang" if status == -signal.SIGPROF else f"abort with status {status}"
                self._keep(*self.case(self.counts[0] - 1), fault)
                self.counts[1] += 1
                self.counts[3] += 1

    def _work(self, count: int) -> None:
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
        while self.counts[1] < count:
            self.counts[0] += 1
            data, use = self.case(self.counts[0] - 1)
            fault = self._try(data, use)
            self.counts[1] += fault != "skipped"
            self.counts[2] += fault == "accepted"
            self.counts[3] += fault not in ("skipped", "accepted", "refused")
            if fault not in ("skipped", "accepted", "refused", *self.faults):
                self.faults.add(fault)
                self._keep(self._reduced(data, use, fault) if self.is_text else data, use, fault)

    def _try(self, data: bytes, use: Use) -> str:
        signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS)
        try:
            return "refused" if _outcome(data, use[0], use[1]).output is None else "accepted"
        except _WouldStartLLVMError:
            return "skipped"
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__, -1)[0]
            return f"{type(error).__name__} at {frame.filename}:{frame.lineno}"

    def _reduced(self, data: bytes, use: Use, fault: str) -> bytes:
        lines = data.splitlines(keepends=True)
        for index in reversed(range(len(lines))):
            fewer = lines[:index] + lines[index + 1 :]
            if self._try(b"".join(fewer), use) == fault:
                lines = fewer
        return b"".join(lines)

    def _keep(self, data: bytes, use: Use, fault: str) -> None:
        self.finds.mkdir(parents=True, exist_ok=True)
        path = self.finds / f"{self.name}-{self.counts[0] - 1}"
        path.write_bytes(data)
        print(f"{path} --{use[0]} {use[1]}: {fault}", flush=True)


@click.command(help=__doc__)
@click.argument("folders", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--reader", "readers", multiple=True, default=READERS, type=click.Choice(READERS))
@click.option("--count", default=100_000, help="Inputs for each reader.")
@click.option("--seed", default=0)
@click.option("--finds", default=ROOT / "build" / "finds", type=click.Path(path_type=Path))
def main(folders: list[Path], readers: list[str], count: int, seed: int, finds: Path) -> None:
    _ration_processes()
    failures = 0
    for reader in readers:
        own = [ROOT / "lit-tests", ROOT / "tests", ROOT / "examples"]
        campaign = Campaign(reader, [*own, *folders], seed, finds)
        campaign.run(count)
        _, tried, accepted, failed = campaign.counts
        print(f"{reader}: {tried} inputs, {accepted} accepted, {failed} failed", flush=True)
        failures += failed
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
