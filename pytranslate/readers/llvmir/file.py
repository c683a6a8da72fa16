"""Reads one file of LLVM IR into a module."""

from collections.abc import Callable
from functools import cache

from pytranslate.dialects.llvm import types as llvm
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Module
from pytranslate.readers.llvmir.importing.context import BrokenDebugInfoError, Importer
from pytranslate.readers.llvmir.importing.doubts import find_doubts
from pytranslate.readers.llvmir.importing.intrinsics import needs_judging, needs_upgrade
from pytranslate.readers.llvmir.importing.module import import_module
from pytranslate.readers.llvmir.parsing.grammar import parse_file
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.settings import Settings
from pytranslate.source import Source

_BITCODE_MAGICS = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")


def read_llvm_ir(
    source: Source, settings: Settings, meanwhile: Callable[[], object] = tuple
) -> Module:
    """If LLVM has to rewrite the input, its text replaces that of `source`.

    `meanwhile` is work that can be done while LLVM starts up, if that has to read bitcode.
    """
    if source.data.startswith(_BITCODE_MAGICS):
        from pytranslate.readers.llvmir.upgrading import read_bitcode

        reader = read_bitcode(source, meanwhile, lambda: _parse(source, settings))
        return _import(reader, settings)
    reader = _parse(source, settings)
    if settings.verbatim:
        return _import(reader, settings)
    if needs_upgrade(reader):
        from pytranslate.readers.llvmir.upgrading import current_text

        source.replace(current_text(source))
        return _import(_parse(source, settings), settings)
    if reader.has_retired_parts:
        return _import(reader, settings)
    if needs_judging(reader):
        _ask_llvm(source, reader.first_doubt)
        return _import(reader, settings)
    # Our own errors say more than LLVM's, so they get their turn first.
    module = _import(reader, settings, finds_doubts=True)
    if reader.first_doubt is not None:
        _ask_llvm(source, reader.first_doubt)
    return module


def _import(reader: Reader, settings: Settings, finds_doubts: bool = False) -> Module:
    importer, source = Importer(reader, settings, with_debug_info=True), reader.source
    if finds_doubts:
        find_doubts(importer)
    try:
        return import_module(importer)
    except BrokenDebugInfoError as error:
        source.warnings[:] = [(error.offset, f"all debug info is left out: {error.message}")]
        return import_module(Importer(_parse(source, settings), settings, with_debug_info=False))


def _ask_llvm(source: Source, doubt: int | None) -> None:
    from pytranslate.readers.llvmir.upgrading import judge

    judge(source, doubt)


def _parse(source: Source, settings: Settings) -> Reader:
    reader = parse_file(source, settings.use_cache, {})
    if not settings.import_structs_as_literals:
        return reader

    # A literal struct needs its members first, and the text may define those later.
    @cache
    def literal(type: Type) -> Type:
        if isinstance(type, llvm.ArrayType):
            return llvm.array_type(type.count, literal(type.element))
        if isinstance(type, llvm.StructType):
            return llvm.struct_type(tuple(map(literal, type.elements)), type.is_packed)
        return type

    literals = {name: literal(type) for name, type in reader.types.items()}
    return parse_file(source, settings.use_cache, literals)
