"""The entry point of the command."""

import gc
import os
import sys

from pytranslate.cli.deferring import deferring


def main() -> None:
    gc.disable()
    # These are half of click's import. They serve help, and types of option that we do not have.
    with deferring(inspect=(), datetime=("datetime",), uuid=("UUID",)):
        import click
    import signal

    from pytranslate.cli.command import command
    from pytranslate.cli.report import show_error

    # Compiled code does not poll for signals, so the system has to act on them.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A caller that ignores this would leave no child to wait for.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    try:
        status = command.main(prog_name="pytranslate", standalone_mode=False) or 0
    except click.ClickException as error:
        show_error(error.format_message())
        status = 1
    sys.stderr.flush()
    # Freeing a large module object by object takes longer than writing it did.
    os._exit(status)
