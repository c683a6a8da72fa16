"""What only LLVM can do: read bitcode, replace retired intrinsics, and judge rare ones."""

import re

from pytranslate.errors import InputError
from pytranslate.llvm_process import LLVMError, reprinted
from pytranslate.source import Source, as_bytes, as_text


def current_text(source: Source, is_bitcode: bool) -> str:
    """The module as LLVM 22 prints it, if LLVM finds it valid."""
    try:
        text = as_text(reprinted(as_bytes(source.text), is_bitcode))
    except LLVMError as error:
        reason = error.reason or "it is damaged"
        if is_bitcode:
            source.unit = "byte"
            raise InputError(0, f"LLVM 22 cannot read this bitcode: {reason}") from None
        offset = _offset_of(source.text, error.report)
        raise InputError(offset, f"LLVM 22 refuses this: {reason}") from None
    # The first line names the buffer that LLVM read, and a second may do so as well.
    return re.sub(r'\A; ModuleID.*\n(source_filename = "<string>"\n)?', "", text)


def _offset_of(text: str, report: list[str]) -> int:
    """LLVM's parser gives a line and a column, while its verifier quotes what is at fault."""
    if place := re.match(r"<string>:(\d+):(\d+):", "".join(report[:1])):
        before = text.split("\n")[: int(place[1]) - 1]
        return min(len(text), sum(len(line) + 1 for line in before) + int(place[2]) - 1)
    for line in report[1:] + report[:1]:
        # LLVM numbers metadata and attribute groups anew.
        instruction = re.split(r", !| #\d", line.strip())[0]
        for quoted in (
            instruction,
            *re.findall(r"@[\w.$]+", line),
            *re.findall(r"llvm\.[\w.]+", line),
        ):
            if (offset := text.find(quoted)) >= 0:
                return offset
    return max(0, text.find("@llvm."))
