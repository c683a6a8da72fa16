"""The command's flags and help, made from the registry and the options."""

from dataclasses import fields
from typing import Any

import click

from pytranslate.cli.arguments import respelled
from pytranslate.cli.job import Job
from pytranslate.cli.single import translate_file
from pytranslate.options import Options, flag_of
from pytranslate.translations import TRANSLATIONS

_DESCRIPTION = "Translates INPUT, or standard input. Flags take one dash or two."
_PRINTING_FLAGS = ("--mlir-print", "--mlir-elide")


def _option_flags() -> list[click.Option]:
    return [
        click.Option(
            [flag_of(option.name)],
            help=option.metadata["help"],
            metavar=option.metadata["metavar"] or None,
            is_flag=option.default is False,
            multiple=option.default == (),
            type=int if "int" in str(option.type) else None,
            default=option.default,
        )
        for option in fields(Options)
    ]


def _command_flags() -> list[click.Option]:
    def switch(*flags: str, help: str) -> click.Option:
        return click.Option(flags, is_flag=True, help=help)

    return [
        click.Option(
            ["-o", "--output"],
            metavar="FILE",
            shell_complete=_complete_path,
            help="Write here, not to standard output.",
        ),
        click.Option(
            ["--output-dir"],
            metavar="DIR",
            shell_complete=_complete_path,
            help="Write each input's output here.",
        ),
        click.Option(
            ["-j", "--jobs"],
            type=click.IntRange(1),
            metavar="N",
            help="Use this many cores for that.",
        ),
        click.Option(
            ["--split-input-file"], metavar="[=MARKER]", help="Translate each piece on its own."
        ),
        click.Option(
            ["--output-split-marker"], metavar="TEXT", default="", help="Put this between them."
        ),
        click.Option(
            ["--verify-diagnostics"],
            type=click.Choice(["all", "only-expected"]),
            metavar="[=WHICH]",
            help="Check expected-error comments.",
        ),
        switch("--error-diagnostics-only", help="Hide warnings."),
        switch("--mlir-timing", help="Show the time of each phase."),
        switch("--version", help="Show the version and build."),
        switch("-h", "--help", help="After a translation, show its options too."),
    ]


def _complete_path(context: click.Context, parameter: click.Parameter, word: str) -> list[Any]:
    # As the argument's type, this would cost every run the import of `locale`.
    return click.Path().shell_complete(context, parameter, word)


def _version() -> str:
    from pytranslate import __version__
    from pytranslate.syntax import parser

    build = "interpreted" if str(parser.__file__).endswith(".py") else "compiled"
    return f"pytranslate {__version__} ({build} build), for MLIR 22"


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Shell completion parses unfinished words.
        return super().parse_args(ctx, args if ctx.resilient_parsing else respelled(args, self))

    def invoke(self, ctx: click.Context) -> None:
        values = ctx.params
        chosen = [name for name in TRANSLATIONS if values[name.replace("-", "_")]]
        if values["help"] or values["version"]:
            click.echo(self._help(ctx, chosen) if values["help"] else _version())
        elif len(chosen) != 1:
            flags = ", ".join(f"--{name}" for name in chosen or TRANSLATIONS)
            raise click.ClickException(f"choose one translation of {flags}")
        else:
            ctx.exit(0 if _translate(chosen[0], values) else 1)

    def _help(self, ctx: click.Context, chosen: list[str]) -> str:
        used_by = {flag_of(option.name): option.metadata["used_by"] for option in fields(Options)}
        sections: dict[str, list[tuple[str, str]]] = {"Translations": [], "Options": []}
        for parameter in self.params:
            flag, record = parameter.opts[-1], parameter.get_help_record(ctx)
            if flag.startswith(_PRINTING_FLAGS):
                titles = ["Options wherever MLIR is printed"] if chosen else []
            elif not used_by.get(flag):
                titles = ["Translations" if flag[2:] in TRANSLATIONS else "Options"]
            else:
                titles = [f"Options of --{name}" for name in chosen if name in used_by[flag]]
            for title in titles:
                if record is not None and isinstance(parameter, click.Option):
                    row = (record[0].replace(" [=", "[="), record[1].removesuffix("  [x>=1]"))
                    sections.setdefault(title, []).append(row)
        formatter = click.HelpFormatter(width=100)
        formatter.write_usage("pytranslate", "--TRANSLATION [OPTIONS] [INPUT...]")
        formatter.write_text(_DESCRIPTION)
        for title, records in sections.items():
            with formatter.section(title):
                formatter.write_dl(records, col_max=36)
        return formatter.getvalue().rstrip()


def _translate(name: str, values: dict[str, Any]) -> bool:
    options = Options(**{option.name: values[option.name] for option in fields(Options)})
    try:
        options.check(name)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    job = Job(TRANSLATIONS[name], options)
    job.input_marker = values["split_input_file"]
    job.output_marker = values["output_split_marker"]
    job.verify_diagnostics = values["verify_diagnostics"]
    job.errors_only = values["error_diagnostics_only"]
    job.shows_timing = values["mlir_timing"]
    inputs = values["inputs"] or ("-",)
    if values["output_dir"] is not None:
        from pytranslate.cli.batch import translate_files

        if values["output"] is not None:
            raise click.ClickException("give either -o or --output-dir")
        return translate_files(job, list(inputs), values["output_dir"], values["jobs"])
    if len(inputs) > 1:
        raise click.ClickException("several inputs need --output-dir")
    return translate_file(job, inputs[0], values["output"] or "-")


command = _Command(
    "pytranslate",
    add_help_option=False,
    params=[
        click.Argument(["inputs"], nargs=-1, shell_complete=_complete_path),
        *(
            click.Option([f"--{t.name}"], is_flag=True, help=t.summary)
            for t in TRANSLATIONS.values()
        ),
        *_option_flags(),
        *_command_flags(),
    ],
)
