"""What a translation is, and the steps that every one goes through: read, verify, write."""

import gc
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pytranslate.diagnostics import Diagnostic
from pytranslate.errors import MAX_ERRORS, NO_OFFSET, InputError, InputErrors
from pytranslate.memory import hold
from pytranslate.options import Options
from pytranslate.source import Source, as_bytes

if TYPE_CHECKING:
    from pytranslate.ir.operations import Module

Read = Callable[[Source, Options], "Module"]
# Text, binary data, or chunks of text that are made as they are written and cannot fail.
Output = str | bytes | Iterator[bytes]
Write = Callable[["Module", Options], Output]

# Enough for attributes nested `ir.entities.MAX_DEPTH` deep. Only what is used takes memory.
_STACK_BYTES = 256 << 20
_RECURSION_LIMIT = 1_000_000

# A translation changes the interpreter's limits and shares the IR's tables, so one runs at a time.
_LOCK = threading.RLock()


class Translation:
    """`suffix` gives the file suffix of the output that the options ask for."""

    def __init__(
        self, name: str, summary: str, read: Read, write: Write, suffix: Callable[[Options], str]
    ) -> None:
        self.name = name
        self.summary = summary
        self.read = read
        self.write = write
        self.suffix = suffix


class Registry(dict[str, Translation]):
    def register(
        self, name: str, summary: str, read: Read, suffix: Callable[[Options], str]
    ) -> Callable[[Write], Write]:
        """Decorates the function that turns a verified module into the output."""

        def add(write: Write) -> Write:
            if name in self:
                raise ValueError(f"the translation '{name}' is registered twice")
            self[name] = Translation(name, summary, read, write, suffix)
            return write

        return add


class Outcome:
    """`output` is None when there is an error among the diagnostics."""

    def __init__(self) -> None:
        self.output: Iterable[bytes] | None = None
        self.is_binary = False
        self.diagnostics: list[Diagnostic] = []
        self.seconds: dict[str, float] = {}


def _steps(translation: Translation, source: Source, options: Options, outcome: Outcome) -> None:
    started = time.perf_counter()
    module = translation.read(source, options)
    hold(module, module.take_apart)
    read = time.perf_counter()
    from pytranslate.verifier.structure import verify

    verify(module)
    verified = time.perf_counter()
    output = translation.write(module, options)
    outcome.is_binary = isinstance(output, bytes)
    if isinstance(output, str):
        output = as_bytes(output)
    outcome.output = [output] if isinstance(output, bytes) else output
    written = time.perf_counter()
    outcome.seconds = {
        "read": read - started,
        "verify": verified - read,
        "write": written - verified,
    }


def run(translation: Translation, source: Source, options: Options) -> Outcome:
    outcome = Outcome()
    errors: list[InputError] = []
    try:
        _on_deep_stack(lambda: _steps(translation, source, options, outcome))
    except InputError as error:
        errors = [error]
    except InputErrors as several:
        errors = several.errors
    except MemoryError:
        errors = [InputError(NO_OFFSET, "there is not enough memory for this input")]
    if len(errors) > MAX_ERRORS:
        errors[MAX_ERRORS:] = [
            InputError(NO_OFFSET, f"only the first {MAX_ERRORS} errors are shown")
        ]
    outcome.diagnostics = [
        *(Diagnostic("warning", source, *warning) for warning in source.warnings[:MAX_ERRORS]),
        *(Diagnostic("error", source, e.offset, e.message, e.notes) for e in errors),
    ]
    return outcome


@contextmanager
def exclusively() -> Iterator[None]:
    """Also turns the cycle collector off: little becomes garbage until a translation ends."""
    with _LOCK:
        collects = gc.isenabled()
        gc.disable()
        try:
            yield
        finally:
            if collects:
                gc.enable()


def _on_deep_stack(work: Callable[[], None]) -> None:
    """Runs on a thread with room to recurse."""
    raised: list[BaseException] = []

    def guarded() -> None:
        try:
            work()
        except BaseException as exception:
            raised.append(exception)

    with exclusively():
        depth, digits = sys.getrecursionlimit(), sys.get_int_max_str_digits()
        stack = threading.stack_size(_STACK_BYTES)
        sys.setrecursionlimit(_RECURSION_LIMIT)
        sys.set_int_max_str_digits(0)
        try:
            thread = threading.Thread(target=guarded, daemon=True)
            thread.start()
            thread.join()
        finally:
            threading.stack_size(stack)
            sys.setrecursionlimit(depth)
            sys.set_int_max_str_digits(digits)
    if raised:
        raise raised.pop()
