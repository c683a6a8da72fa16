"""Translates many inputs into one folder, on several cores."""

import os
import sys
from collections.abc import Iterator
from functools import partial

import click

from pytranslate.cli.cores import usable_cores
from pytranslate.cli.files import (
    STANDARD_STREAM,
    FileError,
    read_source,
    remove_leftovers,
    write_output,
)
from pytranslate.cli.job import Job
from pytranslate.cli.report import show_diagnostics, show_error, show_timing
from pytranslate.cli.workers import Death, in_workers
from pytranslate.registry import Outcome

Task = tuple[str, str]
# What happened to one file: its outcome, and why it has no output, if it has none.
Result = tuple[Outcome, str | None]


def translate_files(job: Job, inputs: list[str], folder: str, workers: int | None) -> bool:
    tasks = _tasks(inputs, folder, job.translation.suffix(job.options))
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise FileError("create", folder, error) from None
    results = in_workers(partial(_translate, job), tasks, workers or usable_cores())
    seconds: dict[str, float] = {}
    failures = 0
    for (path, _), result in zip(tasks, _with_progress(results, len(tasks)), strict=True):
        if isinstance(result, Death):
            remove_leftovers(folder, result.pid)
            result = (
                Outcome(),
                f"the process translating {click.format_filename(path)!r} {result.cause}",
            )
        outcome, failure = result
        show_diagnostics(outcome.diagnostics)
        if failure:
            show_error(failure)
        failures += failure is not None
        for phase, spent in outcome.seconds.items():
            seconds[phase] = seconds.get(phase, 0) + spent
    if job.shows_timing:
        show_timing(seconds)
    if failures and len(tasks) > 1:
        show_error(f"{failures} of {len(tasks)} inputs failed")
    return not failures


def _tasks(inputs: list[str], folder: str, suffix: str) -> list[Task]:
    if STANDARD_STREAM in inputs:
        raise click.ClickException("--output-dir needs named input files")
    real_inputs = set(map(os.path.realpath, inputs))
    sources: dict[str, str] = {}
    for path in inputs:
        output = os.path.join(folder, os.path.splitext(os.path.basename(path))[0] + suffix)
        if output in sources:
            raise click.ClickException(
                f"{sources[output]!r} and {path!r} would both go to {output!r}"
            )
        if os.path.realpath(output) in real_inputs:
            raise click.ClickException(f"the output {output!r} would replace an input")
        sources[output] = path
    return [(path, output) for output, path in sources.items()]


def _translate(job: Job, task: Task) -> Result:
    outcome = Outcome()
    try:
        outcome = job.run(read_source(task[0]))
        if outcome.output is None:
            # The diagnostics say why.
            return outcome, ""
        write_output(task[1], outcome.output)
    except FileError as error:
        return outcome, error.message
    finally:
        outcome.output = None
    return outcome, None


def _with_progress(results: Iterator[Result | Death], total: int) -> Iterator[Result | Death]:
    if not sys.stderr.isatty():
        return results
    from rich.console import Console
    from rich.progress import track

    # Without a refreshing thread, since workers are forked from this process.
    console = Console(stderr=True)
    return iter(
        track(results, "Translating", total, auto_refresh=False, console=console, transient=True)
    )
