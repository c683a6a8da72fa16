"""The entry point of the command."""

import gc
import os
import signal
import sys
from typing import NoReturn

import click

from pytranslate.cli.command import command
from pytranslate.cli.report import show_error


def main() -> NoReturn:
    gc.disable()
    # Compiled code does not poll for signals, so the system has to act on them.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        status = command.main(prog_name="pytranslate", standalone_mode=False) or 0
    except click.ClickException as error:
        show_error(error.format_message())
        status = 1
    sys.stderr.flush()
    # Freeing a large module object by object takes longer than writing it did.
    os._exit(status)
