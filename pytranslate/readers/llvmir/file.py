"""Reads one file of LLVM IR into a module."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pytranslate.llvm_process import LLVM
from pytranslate.readers.llvmir.settings import Settings
from pytranslate.source import Source

if TYPE_CHECKING:
    from pytranslate.ir.operations import Module

BITCODE_MAGICS = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")


def read_llvm_ir(
    source: Source, settings: Settings, meanwhile: Callable[[], object] = tuple
) -> "Module":
    """If LLVM has to rewrite the input, its text replaces that of `source`.

    For bitcode, LLVM starts before the rest of the reader loads, and `meanwhile` is more work that
    can be done while it runs.
    """
    is_bitcode = source.data.startswith(BITCODE_MAGICS)
    llvm = LLVM(source.data, is_bitcode=True) if is_bitcode else None
    from pytranslate.readers.llvmir.text import read_bitcode, read_text

    if llvm is None:
        return read_text(source, settings)
    return read_bitcode(source, settings, llvm, meanwhile)
