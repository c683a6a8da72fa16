"""Shows diagnostics and timings on standard error."""

import sys

import click

from pytranslate.diagnostics import Diagnostic

_STYLES = {
    "place": "bold",
    "error": "bold red",
    "warning": "bold magenta",
    "note": "bold cyan",
    "message": "bold",
    "excerpt": "",
    "caret": "bold green",
}


def show_diagnostics(diagnostics: list[Diagnostic]) -> None:
    pieces = [piece for diagnostic in diagnostics for piece in diagnostic.styled()]
    if pieces and sys.stderr.isatty():
        from rich.console import Console
        from rich.text import Text

        text = Text.assemble(*((text, _STYLES[part]) for text, part in pieces))
        Console(stderr=True, soft_wrap=True).print(text, end="")
    elif pieces:
        click.echo("".join(text for text, _ in pieces), err=True, nl=False)


def show_error(message: str) -> None:
    """For a fault that has no place in an input."""
    click.echo(f"pytranslate: error: {message}", err=True)


def show_timing(seconds: dict[str, float]) -> None:
    for phase, spent in [*seconds.items(), ("total", sum(seconds.values()))]:
        click.echo(f"{spent:9.4f} s  {phase}", err=True)
