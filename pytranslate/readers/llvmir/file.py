"""Reads one file of LLVM IR into a module."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from pytranslate.memory import map_ahead
from pytranslate.readers.llvmir.settings import Settings
from pytranslate.source import Source

if TYPE_CHECKING:
    from pytranslate.ir.operations import Module
    from pytranslate.readers.llvmir.parsing.reader import Reader

_BITCODE_MAGICS = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
# Below what the objects of real modules take, so that mapping ahead does not raise the peak.
_BYTES_PER_BITCODE_BYTE = 64
_MOST_MAPPED_AHEAD = 64 << 20


def read_llvm_ir(
    source: Source, settings: Settings, meanwhile: Callable[[], object] = tuple
) -> "Module":
    """If LLVM has to rewrite the input, its text replaces that of `source`.

    For bitcode, LLVM starts before the rest of the reader loads, and `meanwhile` is more work that
    can be done while it runs.
    """
    if not source.data.startswith(_BITCODE_MAGICS):
        from pytranslate.readers.llvmir.text import read_text

        return read_text(source, settings)
    from pytranslate.readers.llvmir.upgrading import read_bitcode

    def prepare() -> None:
        import_module("pytranslate.readers.llvmir.text")
        meanwhile()
        map_ahead(min(len(source.data) * _BYTES_PER_BITCODE_BYTE, _MOST_MAPPED_AHEAD))

    def parse() -> "Reader":
        from pytranslate.readers.llvmir.text import parsed

        return parsed(source, settings)

    reader = read_bitcode(source, prepare, parse)
    from pytranslate.readers.llvmir.text import imported

    return imported(reader, settings)
