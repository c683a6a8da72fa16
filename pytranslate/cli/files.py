"""Reads the input and writes the output. A failure leaves an existing output file as it was."""

import os
import signal
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

import click

from pytranslate.source import Source, source_of

STANDARD_STREAM = "-"


class FileError(click.ClickException):
    def __init__(self, doing: str, path: str, error: OSError) -> None:
        super().__init__(f"cannot {doing} {click.format_filename(path)!r}: {error.strerror}")


def read_source(path: str) -> Source:
    try:
        if path == STANDARD_STREAM:
            return source_of("<stdin>", sys.stdin.buffer.read())
        with open(path, "rb") as file:
            return source_of(path, file.read())
    except OSError as error:
        raise FileError("read", path, error) from None


def is_same_file(first: str, second: str) -> bool:
    is_regular = STANDARD_STREAM not in (first, second) and os.path.isfile(first)
    return is_regular and os.path.isfile(second) and os.path.samefile(first, second)


def write_output(path: str, data: Iterable[bytes]) -> None:
    try:
        if path == STANDARD_STREAM:
            _write(sys.stdout.fileno(), data, closefd=False)
        elif path.startswith("/dev/") and os.path.islink(path):
            # /dev/stdout may lead to a file that the shell has already written to.
            _write(os.open(path, os.O_WRONLY | os.O_APPEND), data)
        elif os.path.exists(path) and not os.path.isfile(path):
            _write(os.open(path, os.O_WRONLY), data)
        else:
            _replace(os.path.realpath(path), data)
    except BrokenPipeError:
        pass
    except OSError as error:
        raise FileError("write", path, error) from None


def _write(descriptor: int, data: Iterable[bytes], closefd: bool = True) -> None:
    with open(descriptor, "wb", closefd=closefd) as file:
        file.writelines(data)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back the signals that would end the process with a temporary file left behind."""
    before = signal.pthread_sigmask(
        signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    )
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prefix(pid: int) -> str:
    return f".pytranslate-{pid}-"


def remove_leftovers(folder: str, pid: int) -> None:
    """Removes the temporary file of a process that was killed while it wrote."""
    for name in os.listdir(folder):
        if name.startswith(_prefix(pid)):
            os.unlink(os.path.join(folder, name))


def _replace(path: str, data: Iterable[bytes]) -> None:
    temporary = os.path.join(os.path.dirname(path), _prefix(os.getpid()) + os.urandom(4).hex())
    with _uninterrupted():
        descriptor = os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666)
        try:
            with suppress(FileNotFoundError):
                os.fchmod(descriptor, stat.S_IMODE(os.stat(path).st_mode))
            _write(descriptor, data)
            os.replace(temporary, path)
        except BaseException:
            os.unlink(temporary)
            raise
