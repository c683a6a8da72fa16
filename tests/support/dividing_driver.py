"""Translates inputs whole and in shares. It is a program, since dividing forks and needs to know
which dialects its input alone has loaded.

The arguments are a translation and the options to turn on.
Standard input is a JSON list of texts, each with its boundaries. For each, the output has what one
process gives and what the shares do, with null for an error or for an input that they give up on.
"""

import json
import sys

from pytranslate.cli.dividing import run_divided
from pytranslate.cli.job import Job
from pytranslate.options import Options
from pytranslate.source import Source
from pytranslate.translations import TRANSLATIONS


def text_of(outcome):
    is_clean = outcome is not None and not outcome.diagnostics
    return b"".join(outcome.output).decode("latin-1") if is_clean else None


def both(text, boundaries):
    job = Job(TRANSLATIONS[sys.argv[1]], Options(**dict.fromkeys(sys.argv[2:], True)))
    divided = text_of(run_divided(job, Source("a.mlir", text.encode("latin-1")), boundaries))
    return text_of(job.run(Source("a.mlir", text.encode("latin-1")))), divided


json.dump([both(*case) for case in json.load(sys.stdin)], sys.stdout)
