"""Has LLVM read, verify and print a module.

LLVM aborts on some bad input, so this file also runs as a process of its own, which does only that.
"""

import re
import sys

_REFUSED = 3


class LLVMError(Exception):
    """`report` has the lines of LLVM's complaint, and `reason` is empty if it gave none."""

    def __init__(self, report: str) -> None:
        lines = report.splitlines()
        self.report = [line for line in lines if line.strip() and "IR parsing error" not in line]
        self.reason = re.sub(r"^<string>:\d+:\d+: error: ", "", "".join(self.report[:1]))


def reprinted(data: bytes, is_bitcode: bool = False) -> bytes:
    """The module as LLVM 22 prints it. Raises LLVMError."""
    import subprocess

    command = [sys.executable, "-P", __file__, "bitcode" if is_bitcode else "text"]
    done = subprocess.run(command, input=data, capture_output=True, check=False)
    if done.returncode != 0:
        raise LLVMError(done.stdout.decode("latin-1") if done.returncode == _REFUSED else "")
    return done.stdout


def _main(is_bitcode: bool) -> int:
    import llvmlite.binding as llvm

    # Otherwise LLVM verifies a module with debug info while reading it, and aborts if that fails.
    llvm.set_option("", "-disable-auto-upgrade-debug-info")
    data = sys.stdin.buffer.read()
    try:
        module = llvm.parse_bitcode(data) if is_bitcode else llvm.parse_assembly(_as_ascii(data))
        module.verify()
    except RuntimeError as error:
        sys.stdout.buffer.write(str(error).encode())
        return _REFUSED
    sys.stdout.buffer.write(str(module).encode())
    return 0


def _as_ascii(data: bytes) -> str:
    """Any other byte stands in a string or a comment, where an escape means the same."""
    return re.sub(rb"[\x80-\xff\x00]", lambda byte: b"\\%02X" % byte[0][0], data).decode()


if __name__ == "__main__":
    sys.exit(_main(sys.argv[1] == "bitcode"))
