"""Every flag of the command, as data. click gets only those that a run needs, since each costs it
time."""

from typing import Any

import click

from pytranslate.options import OPTIONS, flag_of
from pytranslate.translations import TRANSLATIONS


def complete_path(context: click.Context, parameter: click.Parameter, word: str) -> list[Any]:
    # As the argument's type, this would cost every run the import of `locale`.
    return click.Path().shell_complete(context, parameter, word)


def _switch(help: str) -> dict[str, Any]:
    return {"is_flag": True, "help": help}


def _valued(metavar: str, help: str, **more: object) -> dict[str, Any]:
    return {"metavar": metavar, "help": help, **more}


SHORT_FLAGS = {"-o": "--output", "-j": "--jobs", "-h": "--help"}
# The arguments of each one's `click.Option`.
FLAGS: dict[str, dict[str, Any]] = {
    **{f"--{name}": _switch(translation.summary) for name, translation in TRANSLATIONS.items()},
    **{
        flag_of(name): {
            "help": option.help,
            "metavar": option.metavar or None,
            "is_flag": option.default is False or None,
            "multiple": option.default == (),
            "type": int if option.is_number else None,
        }
        for name, option in OPTIONS.items()
    },
    "--output": _valued(
        "FILE", "Write here, not to standard output.", shell_complete=complete_path
    ),
    "--output-dir": _valued("DIR", "Write each input's output here.", shell_complete=complete_path),
    "--jobs": _valued("N", "Use at most this many cores.", type=click.IntRange(1)),
    "--split-input-file": _valued("[=MARKER]", "Translate each piece on its own."),
    "--output-split-marker": _valued("TEXT", "Put this between them."),
    "--verify-diagnostics": _valued(
        "[=WHICH]", "Check expected-error comments.", type=click.Choice(["all", "only-expected"])
    ),
    "--error-diagnostics-only": _switch("Hide warnings."),
    "--mlir-timing": _switch("Show the time of each phase."),
    "--version": _switch("Show the version and build."),
    "--help": _switch("After a translation, show its options too."),
}


def click_option(flag: str, with_help: bool = True) -> click.Option:
    short = [short for short, long in SHORT_FLAGS.items() if long == flag]
    settings = FLAGS[flag] if with_help else {**FLAGS[flag], "help": None}
    return click.Option([*short, flag], **settings)
