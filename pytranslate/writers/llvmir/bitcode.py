"""LLVM bitcode, which LLVM itself writes from our text."""

from collections.abc import Iterable

from llvmlite import binding

from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.source import as_text

_DEBUG_FLAG = '!"Debug Info Version"'


def write_bitcode(chunks: Iterable[bytes]) -> bytes:
    text = b"".join(chunks).decode("ascii")
    try:
        # With this flag, LLVM's parser runs the verifier itself, and aborts on a fault.
        binding.parse_assembly(text.replace(_DEBUG_FLAG, '!"-"'), binding.create_context()).verify()
        return bytes(binding.parse_assembly(text, binding.create_context()).as_bitcode())
    except RuntimeError as refusal:
        reason = as_text(" ".join(str(refusal).split()).encode())
        raise InputError(NO_OFFSET, f"LLVM refuses the translated module: {reason}") from None
