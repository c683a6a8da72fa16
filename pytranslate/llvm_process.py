"""Has LLVM read, verify and print a module.

LLVM aborts on some bad input, so `llvm_worker` runs it in a process of its own.
"""

import os
import re
import sys
from contextlib import suppress

_WORKER = os.path.join(os.path.dirname(__file__), "llvm_worker.py")


class LLVMError(Exception):
    """`report` has the lines of LLVM's complaint, and `reason` is empty if it gave none."""

    def __init__(self, report: str) -> None:
        self.report = [line for line in report.splitlines() if line.strip()]
        self.reason = re.sub(r"^<string>:\d+:\d+: error: ", "", "".join(self.report[:1]))


class LLVM:
    """A process that reads one module. Leaving it waits for the verdict, and raises LLVMError.

    It `gives` back "text", "bitcode" or nothing.
    With `is_lenient`, LLVM drops invalid debug info, but gives no reason for any other fault.
    """

    def __init__(
        self,
        data: bytes,
        *,
        is_bitcode: bool = False,
        gives: str = "text",
        is_lenient: bool = False,
    ) -> None:
        from subprocess import PIPE, Popen

        from llvmlite import utils

        library = os.path.join(os.path.dirname(utils.__file__), "binding", utils.get_library_name())
        flags = {"bitcode": is_bitcode, "lenient": is_lenient}
        command = [sys.executable, "-P", "-S", _WORKER, library, gives, *filter(flags.get, flags)]
        self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE)
        assert self._process.stdin is not None
        with suppress(BrokenPipeError), self._process.stdin as source:
            source.write(data)

    def __enter__(self) -> "LLVM":
        return self

    def output(self) -> bytes:
        """The module as LLVM 22 writes it, which it may have yet to verify."""
        assert self._process.stdout is not None
        with self._process.stdout as printed:
            return printed.read()

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        with self._process as process:
            assert process.stdout is not None and process.stderr is not None
            if not process.stdout.closed or (kind is not None and not issubclass(kind, Exception)):
                process.kill()
                return
            report = process.stderr.read().decode("latin-1")
        if process.returncode != 0:
            raise LLVMError(report)


def check(data: bytes) -> None:
    """Raises LLVMError for a text that is invalid."""
    with LLVM(data, gives="") as llvm:
        llvm.output()


def reprinted(data: bytes) -> bytes:
    """The module as LLVM 22 prints it. Raises LLVMError."""
    with LLVM(data) as llvm:
        return llvm.output()
