"""Reads the text of LLVM IR, and asks LLVM where that is needed."""

from functools import cache

from pytranslate.dialects.llvm import types as llvm
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Module
from pytranslate.memory import hold
from pytranslate.readers.llvmir.importing.context import BrokenDebugInfoError, Importer
from pytranslate.readers.llvmir.importing.doubts import find_doubts
from pytranslate.readers.llvmir.importing.intrinsics import needs_judging, needs_upgrade
from pytranslate.readers.llvmir.importing.module import import_module
from pytranslate.readers.llvmir.parsing.grammar import parse_file
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.settings import Settings
from pytranslate.source import Source


def read_text(source: Source, settings: Settings) -> Module:
    reader = parsed(source, settings)
    if settings.verbatim:
        return imported(reader, settings)
    if needs_upgrade(reader):
        from pytranslate.readers.llvmir.upgrading import current_text

        source.replace(current_text(source))
        return imported(parsed(source, settings), settings)
    if reader.has_retired_parts:
        return imported(reader, settings)
    if needs_judging(reader):
        _ask_llvm(source, reader.first_doubt)
        return imported(reader, settings)
    # Our own errors say more than LLVM's, so they get their turn first.
    module = imported(reader, settings, finds_doubts=True)
    if reader.first_doubt is not None:
        _ask_llvm(source, reader.first_doubt)
    return module


def imported(reader: Reader, settings: Settings, finds_doubts: bool = False) -> Module:
    importer, source = Importer(reader, settings, with_debug_info=True), reader.source
    hold(importer, reader.take_apart)
    if finds_doubts:
        find_doubts(importer)
    try:
        return import_module(importer)
    except BrokenDebugInfoError as error:
        source.warnings[:] = [(error.offset, f"all debug info is left out: {error.message}")]
        return import_module(Importer(parsed(source, settings), settings, with_debug_info=False))


def _ask_llvm(source: Source, doubt: int | None) -> None:
    from pytranslate.readers.llvmir.upgrading import judge

    judge(source, doubt)


def parsed(source: Source, settings: Settings) -> Reader:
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
