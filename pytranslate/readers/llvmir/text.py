"""Reads the text of LLVM IR, and asks LLVM where that is needed."""

from collections.abc import Callable
from functools import cache, partial

from pytranslate.dialects.llvm import types as llvm
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Module
from pytranslate.llvm_process import LLVM
from pytranslate.memory import hold, map_ahead
from pytranslate.readers.llvmir.importing.context import BrokenDebugInfoError, Importer
from pytranslate.readers.llvmir.importing.doubts import find_doubts
from pytranslate.readers.llvmir.importing.intrinsics import needs_judging, needs_upgrade
from pytranslate.readers.llvmir.importing.module import import_module
from pytranslate.readers.llvmir.parsing.grammar import parse_file
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.settings import Settings
from pytranslate.readers.llvmir.upgrading import current_text, judge, parsed_bitcode
from pytranslate.source import Source

# Below what the objects of real modules take, so that mapping ahead does not raise the peak.
_BYTES_PER_BITCODE_BYTE = 96
_MOST_MAPPED_AHEAD = 96 << 20


def read_bitcode(
    source: Source, settings: Settings, process: LLVM, meanwhile: Callable[[], object]
) -> Module:
    def prepare() -> None:
        meanwhile()
        map_ahead(min(len(source.data) * _BYTES_PER_BITCODE_BYTE, _MOST_MAPPED_AHEAD))

    reader = parsed_bitcode(source, process, prepare, partial(_parsed, source, settings))
    return _imported(reader, settings)


def read_text(source: Source, settings: Settings) -> Module:
    reader = _parsed(source, settings)
    if settings.verbatim:
        return _imported(reader, settings)
    if needs_upgrade(reader):
        source.needs_every_body()
        source.replace(current_text(source))
        return _imported(_parsed(source, settings), settings)
    if reader.has_retired_parts:
        return _imported(reader, settings)
    if needs_judging(reader):
        judge(source, reader.first_doubt)
        return _imported(reader, settings)
    # Our own errors say more than LLVM's, so they get their turn first.
    module = _imported(reader, settings, finds_doubts=True)
    if reader.first_doubt is not None:
        judge(source, reader.first_doubt)
    return module


def _imported(reader: Reader, settings: Settings, finds_doubts: bool = False) -> Module:
    importer, source = Importer(reader, settings, with_debug_info=True), reader.source
    hold(importer, reader.take_apart)
    if finds_doubts:
        find_doubts(importer)
    try:
        return import_module(importer)
    except BrokenDebugInfoError as error:
        source.warnings[:] = [(error.offset, f"all debug info is left out: {error.message}")]
        return import_module(Importer(_parsed(source, settings), settings, with_debug_info=False))


def _parsed(source: Source, settings: Settings) -> Reader:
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
