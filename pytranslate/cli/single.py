"""Translates one input to one output."""

import sys

import click

from pytranslate.cli.files import STANDARD_STREAM, is_same_file, read_source, write_output
from pytranslate.cli.job import Job
from pytranslate.cli.report import show_diagnostics, show_timing


def translate_file(job: Job, input_path: str, output_path: str) -> bool:
    if is_same_file(input_path, output_path):
        raise click.ClickException("the output would replace the input; give -o another file")
    outcome = job.run(read_source(input_path))
    show_diagnostics(outcome.diagnostics)
    if outcome.output is None:
        return False
    if outcome.is_binary and output_path == STANDARD_STREAM and sys.stdout.isatty():
        raise click.ClickException("the output is binary; send it to a pipe, or to a file with -o")
    write_output(output_path, outcome.output)
    if job.shows_timing:
        show_timing(outcome.seconds)
    return True
