"""The command: its help, and what it makes of its flags."""

from typing import Any

import click

from pytranslate.cli.arguments import respelled
from pytranslate.cli.flags import FLAGS, click_option, complete_path
from pytranslate.cli.job import Job
from pytranslate.cli.single import translate_file
from pytranslate.options import OPTIONS, Options, flag_of
from pytranslate.translations import TRANSLATIONS

_DESCRIPTION = "Translates INPUT, or standard input. Flags take one dash or two."
_PRINTING_FLAGS = ("--mlir-print", "--mlir-elide")


def _version() -> str:
    from pytranslate import __version__
    from pytranslate.syntax import parser

    build = "interpreted" if str(parser.__file__).endswith(".py") else "compiled"
    return f"pytranslate {__version__} ({build} build), for MLIR 22"


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Shell completion parses unfinished words.
        words = args if ctx.resilient_parsing else respelled(args)
        flags = FLAGS if ctx.resilient_parsing else [flag for flag in FLAGS if flag in words]
        inputs = click.Argument(["inputs"], nargs=-1, shell_complete=complete_path)
        self.params = [inputs, *(click_option(flag, ctx.resilient_parsing) for flag in flags)]
        return super().parse_args(ctx, words)

    def invoke(self, ctx: click.Context) -> None:
        # A word that only looks like a flag, such as a file's name, has left None or False.
        values = {name: value for name, value in ctx.params.items() if _is_given(value)}
        chosen = [name for name in TRANSLATIONS if name.replace("-", "_") in values]
        if "help" in values or "version" in values:
            click.echo(self._help(ctx, chosen) if "help" in values else _version())
        elif len(chosen) != 1:
            flags = ", ".join(f"--{name}" for name in chosen or TRANSLATIONS)
            raise click.ClickException(f"choose one translation of {flags}")
        else:
            ctx.exit(0 if _translate(chosen[0], values) else 1)

    def _help(self, ctx: click.Context, chosen: list[str]) -> str:
        used_by = {flag_of(name): option.used_by for name, option in OPTIONS.items()}
        sections: dict[str, list[tuple[str, str]]] = {"Translations": [], "Options": []}
        for flag in FLAGS:
            record = click_option(flag).get_help_record(ctx)
            if flag.startswith(_PRINTING_FLAGS):
                titles = ["Options wherever MLIR is printed"] if chosen else []
            elif not used_by.get(flag):
                titles = ["Translations" if flag[2:] in TRANSLATIONS else "Options"]
            else:
                titles = [f"Options of --{name}" for name in chosen if name in used_by[flag]]
            for title in titles:
                if record is not None:
                    row = (record[0].replace(" [=", "[="), record[1].removesuffix("  [x>=1]"))
                    sections.setdefault(title, []).append(row)
        formatter = click.HelpFormatter(width=100)
        formatter.write_usage("pytranslate", "--TRANSLATION [OPTIONS] [INPUT...]")
        formatter.write_text(_DESCRIPTION)
        for title, records in sections.items():
            with formatter.section(title):
                formatter.write_dl(records, col_max=36)
        return formatter.getvalue().rstrip()


def _is_given(value: object) -> bool:
    return value is not None and value is not False and value != ()


def _translate(name: str, values: dict[str, Any]) -> bool:
    options = Options(**{name: value for name, value in values.items() if name in OPTIONS})
    try:
        options.check(name)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    job = Job(TRANSLATIONS[name], options)
    job.input_marker = values.get("split_input_file")
    job.output_marker = values.get("output_split_marker", "")
    job.verify_diagnostics = values.get("verify_diagnostics")
    job.errors_only = "error_diagnostics_only" in values
    job.shows_timing = "mlir_timing" in values
    inputs = values.get("inputs", ("-",))
    if "output_dir" in values:
        from pytranslate.cli.batch import translate_files

        if "output" in values:
            raise click.ClickException("give either -o or --output-dir")
        return translate_files(job, list(inputs), values["output_dir"], values.get("jobs"))
    if len(inputs) > 1:
        raise click.ClickException("several inputs need --output-dir")
    return translate_file(job, inputs[0], values.get("output") or "-", values.get("jobs"))


command = _Command("pytranslate", add_help_option=False)
