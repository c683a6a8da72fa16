"""Divides one large input among forked processes, each of which gets a `Share`."""

import os
import signal
from contextlib import suppress
from functools import cache
from typing import BinaryIO, NoReturn

from pytranslate.cli.cores import free_cores
from pytranslate.cli.job import Job
from pytranslate.divisions import DIVISIONS
from pytranslate.memory import release_held
from pytranslate.registry import Outcome, run
from pytranslate.share import IndivisibleError, Share
from pytranslate.source import Source

# Every process holds all that is outside the functions, so more would cost much and gain little.
_MOST_SHARES = 3
_LENGTH_BYTES = 8


def run_on_free_cores(job: Job, source: Source, jobs: int | None) -> Outcome:
    division, outcome = DIVISIONS.get(job.translation.name), None
    if division is not None and not job.input_marker and not job.verify_diagnostics:
        most = min(jobs or free_cores(), _MOST_SHARES)
        if most > 1 and (boundaries := division.boundaries(source.data, job.options, most)):
            outcome = run_divided(job, source, boundaries)
            if outcome is None:
                release_held()
    return outcome or job.run(source)


def run_divided(job: Job, source: Source, boundaries: list[int]) -> Outcome | None:
    """None leaves the input to one process, which alone gives errors and warnings in order."""
    edges = [0, *boundaries, len(source.data)]
    sources = [Source(source.name, source.data) for _ in edges[1:]]
    for index, shared in enumerate(sources):
        shared.share = Share(index, edges[index], edges[index + 1])
    helpers: dict[int, BinaryIO] = {}
    try:
        # The system may have no more processes to give.
        with suppress(IndivisibleError, OSError):
            for later in sources[1:]:
                _start(job, later, helpers)
            return _run_first(job, sources[0], list(helpers.values()))
        return None
    finally:
        for pid, pipe in helpers.items():
            pipe.close()
            os.kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


def _start(job: Job, source: Source, helpers: dict[int, BinaryIO]) -> None:
    reading, writing = os.pipe()
    if (pid := os.fork()) == 0:
        for pipe in helpers.values():
            pipe.close()
        os.close(reading)
        _run_later(job, source, writing)
    os.close(writing)
    helpers[pid] = open(reading, "rb")  # noqa: SIM115


def _run_later(job: Job, source: Source, descriptor: int) -> NoReturn:
    """After any failure it just sends nothing. One process will then meet the same, and tell."""
    try:
        # Since the fork, the job is a copy of its own.
        job.translation.write = DIVISIONS[job.translation.name].write_later
        outcome = run(job.translation, source, job.options)
        if outcome.output is not None and not outcome.diagnostics:
            packed = b"".join(outcome.output)
            with open(descriptor, "wb") as pipe:
                pipe.writelines([len(packed).to_bytes(_LENGTH_BYTES), packed])
    finally:
        os._exit(0)


def _run_first(job: Job, source: Source, pipes: list[BinaryIO]) -> Outcome | None:
    @cache
    def collect() -> list[bytes]:
        return [_received(pipe) for pipe in pipes]

    assert source.share is not None
    source.share.collect = collect
    outcome = run(job.translation, source, job.options)
    return None if outcome.diagnostics else outcome


def _received(pipe: BinaryIO) -> bytes:
    size = int.from_bytes(pipe.read(_LENGTH_BYTES))
    packed = pipe.read(size)
    if not packed or len(packed) != size:
        raise IndivisibleError
    return packed
