"""What only LLVM can do: read bitcode, replace retired intrinsics, and judge what is unusual."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from pytranslate.errors import InputError
from pytranslate.llvm_process import LLVM, LLVMError, check, reprinted
from pytranslate.source import Source

_Parsed = TypeVar("_Parsed")


def parsed_bitcode(
    source: Source, llvm: LLVM, meanwhile: Callable[[], object], parse: Callable[[], _Parsed]
) -> _Parsed:
    """The text is parsed while LLVM still verifies the module."""
    data = source.data
    try:
        with llvm:
            meanwhile()
            source.replace(llvm.output())
            return parse()
    except LLVMError as error:
        printed = _without_debug_info(source, data, error, is_bitcode=True)
        if printed is None:
            source.unit = "byte"
            raise InputError(0, f"LLVM 22 cannot read this bitcode: {_reason(error)}") from None
    source.replace(printed)
    return parse()


def current_text(source: Source) -> bytes:
    """The module as LLVM 22 prints it, if LLVM finds it valid."""
    try:
        return reprinted(source.data)
    except LLVMError as error:
        printed = _without_debug_info(source, source.data, error, is_bitcode=False)
        if printed is None:
            raise _refusal(source, error, None) from None
        return printed


def judge(source: Source, doubt: int | None) -> None:
    """`doubt` is the place for an error that does not quote the input."""
    try:
        check(source.data)
    except LLVMError as error:
        if _lenient_text(source.data, error, is_bitcode=False) is None:
            raise _refusal(source, error, doubt) from None


def _lenient_text(data: bytes, error: LLVMError, is_bitcode: bool) -> bytes | None:
    """The module without its debug info, if nothing else is wrong with it."""
    if re.search(r"!DI|dbg", "".join(error.report)):
        with suppress(LLVMError), LLVM(data, is_bitcode=is_bitcode, is_lenient=True) as llvm:
            return llvm.output()
    return None


def _without_debug_info(
    source: Source, data: bytes, error: LLVMError, is_bitcode: bool
) -> bytes | None:
    printed = _lenient_text(data, error, is_bitcode)
    if printed is not None:
        source.warnings.append((0, f"all debug info is left out: {error.reason}"))
    return printed


def _reason(error: LLVMError) -> str:
    return error.reason or "it is damaged"


def _refusal(source: Source, error: LLVMError, doubt: int | None) -> InputError:
    offset = _offset_of(source.text, error.report)
    if offset is None:
        offset = max(0, source.text.find("@llvm.")) if doubt is None else doubt
    return InputError(offset, f"LLVM 22 refuses this: {_reason(error)}")


def _offset_of(text: str, report: list[str]) -> int | None:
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
            if len(quoted) > 1 and (offset := text.find(quoted)) >= 0:
                return offset
    return None
