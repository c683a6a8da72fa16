"""Translates one input to one output."""

import sys

import click

from pytranslate.cli.files import STANDARD_STREAM, is_same_file, read_source, write_output
from pytranslate.cli.job import Job
from pytranslate.cli.report import show_diagnostics, show_timing
from pytranslate.registry import Outcome
from pytranslate.source import Source

# Below this many bytes, it is not even worth asking how to divide an input.
_LARGE = 1 << 19


def _run(job: Job, source: Source, jobs: int | None) -> Outcome:
    if len(source.data) < _LARGE:
        return job.run(source)
    from pytranslate.cli.dividing import run_on_free_cores

    return run_on_free_cores(job, source, jobs)


def translate_file(job: Job, input_path: str, output_path: str, jobs: int | None) -> bool:
    if is_same_file(input_path, output_path):
        raise click.ClickException("the output would replace the input; give -o another file")
    outcome = _run(job, read_source(input_path), jobs)
    show_diagnostics(outcome.diagnostics)
    if outcome.output is None:
        return False
    if outcome.is_binary and output_path == STANDARD_STREAM and sys.stdout.isatty():
        raise click.ClickException("the output is binary; send it to a pipe, or to a file with -o")
    write_output(output_path, outcome.output)
    if job.shows_timing:
        show_timing(outcome.seconds)
    return True
