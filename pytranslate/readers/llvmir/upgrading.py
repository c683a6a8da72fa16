"""Has LLVM turn bitcode, or text with retired intrinsics, into the text of LLVM 22.

LLVM aborts on some bad input, so this file also runs as a process of its own, which does only that.
"""

import re
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pytranslate.source import Source

_REFUSED = 3


def upgrade(source: "Source", is_bitcode: bool) -> None:
    import subprocess

    from pytranslate.errors import InputError
    from pytranslate.source import as_bytes, as_text

    command = [sys.executable, "-P", __file__, "bitcode" if is_bitcode else "text"]
    done = subprocess.run(command, input=as_bytes(source.text), capture_output=True, check=False)
    if done.returncode == 0:
        # The first line names the buffer that LLVM read, and a second may do so as well.
        unnamed = r'\A; ModuleID.*\n(source_filename = "<string>"\n)?'
        source.replace_text(re.sub(unnamed, "", as_text(done.stdout)))
        return
    lines = as_text(done.stdout).splitlines() if done.returncode == _REFUSED else []
    lines = [line for line in lines if line.strip() and not line.endswith(" parsing error")]
    reason = re.sub(r"^<string>:\d+:\d+: error: ", "", lines[0]) if lines else "it is damaged"
    if is_bitcode:
        source.unit = "byte"
        raise InputError(0, f"LLVM 22 cannot read this bitcode: {reason}")
    raise InputError(_offset_of(source.text, lines), f"LLVM 22 refuses this: {reason}")


def _offset_of(text: str, report: list[str]) -> int:
    """LLVM's parser gives a line and a column, while its verifier quotes the instruction."""
    if place := re.match(r"<string>:(\d+):(\d+):", "".join(report[:1])):
        before = text.split("\n")[: int(place[1]) - 1]
        return min(len(text), sum(len(line) + 1 for line in before) + int(place[2]) - 1)
    for line in report[1:]:
        for quoted in (line.strip().split(", !")[0], *re.findall(r"@[\w.$]+", line)):
            if (offset := text.find(quoted)) >= 0:
                return offset
    return 0


def _rewrite(is_bitcode: bool) -> int:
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
    sys.exit(_rewrite(sys.argv[1] == "bitcode"))
