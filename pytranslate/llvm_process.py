"""Has LLVM read, verify and print a module.

LLVM aborts on some bad input, so this file also runs as a process of its own, which does only that.
"""

import os
import re
import sys

_REFUSED = 3


class LLVMError(Exception):
    """`report` has the lines of LLVM's complaint, and `reason` is empty if it gave none."""

    def __init__(self, report: str) -> None:
        lines = report.splitlines()
        self.report = [line for line in lines if line.strip() and "IR parsing error" not in line]
        self.reason = re.sub(r"^<string>:\d+:\d+: error: ", "", "".join(self.report[:1]))


class LLVM:
    """A process that reads one module. Leaving it waits for the verdict, and raises LLVMError.

    It `gives` back "text", "bitcode" or nothing.
    With `is_lenient`, LLVM drops invalid debug info, but gives no reason for any other fault.
    """

    def __init__(
        self, *, is_bitcode: bool = False, gives: str = "text", is_lenient: bool = False
    ) -> None:
        from subprocess import PIPE, Popen

        flags = {"bitcode": is_bitcode, "lenient": is_lenient}
        command = [sys.executable, "-P", __file__, gives, *filter(flags.get, flags)]
        self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE)

    def __enter__(self) -> "LLVM":
        return self

    def read(self, data: bytes) -> bytes:
        """The module as LLVM 22 writes it, which it may have yet to verify."""
        source, printed = self._process.stdin, self._process.stdout
        assert source is not None and printed is not None
        try:
            with source:
                source.write(data)
        except BrokenPipeError:
            return b""
        return printed.read()

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        with self._process as process:
            assert process.stdin is not None and process.stderr is not None
            if not process.stdin.closed or (kind is not None and not issubclass(kind, Exception)):
                process.kill()
                return
            report = process.stderr.read().decode("latin-1")
        if process.returncode != 0:
            raise LLVMError(report if process.returncode == _REFUSED else "")


def reprinted(data: bytes, is_bitcode: bool = False) -> bytes:
    """The module as LLVM 22 prints it. Raises LLVMError."""
    with LLVM(is_bitcode=is_bitcode) as llvm:
        return llvm.read(data)


def _main(gives: str, *flags: str) -> None:
    # Whatever LLVM says before the text ends would fill a pipe that nobody reads yet.
    complaints = os.fdopen(os.dup(2), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    import llvmlite.binding as llvm

    if "lenient" not in flags:
        # Otherwise LLVM verifies a module with debug info while reading it, and aborts on a fault.
        llvm.set_option("", "-disable-auto-upgrade-debug-info")
    data, status = sys.stdin.buffer.read(), 0
    try:
        with open(sys.stdout.fileno(), "wb") as output:
            if "bitcode" in flags:
                module = llvm.parse_bitcode(data)
            else:
                module = llvm.parse_assembly(_as_ascii(data))
            if gives == "text":
                output.write(str(module).encode())
            if gives != "bitcode":
                output.close()  # The caller goes on while LLVM verifies.
            module.verify()
            if gives == "bitcode":
                output.write(module.as_bitcode())
    except RuntimeError as error:
        complaints.write(str(error).encode())
        complaints.flush()
        status = _REFUSED
    # Freeing the module would take a tenth of the time.
    os._exit(status)


def _as_ascii(data: bytes) -> str:
    """Any other byte stands in a string or a comment, where an escape means the same."""
    if data.isascii() and b"\0" not in data:
        return data.decode()
    return re.sub(rb"[\x80-\xff\x00]", lambda byte: b"\\%02X" % byte[0][0], data).decode()


if __name__ == "__main__":
    _main(*sys.argv[1:])
