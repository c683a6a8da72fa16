"""Reads one file of LLVM IR into a module."""

from functools import cache

from pytranslate.dialects.llvm import types as llvm
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Module
from pytranslate.readers.llvmir.importing.context import BrokenDebugInfoError, Importer
from pytranslate.readers.llvmir.importing.intrinsics import needs_judging, needs_upgrade
from pytranslate.readers.llvmir.importing.module import import_module
from pytranslate.readers.llvmir.parsing.grammar import parse_file
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.settings import Settings
from pytranslate.source import Source

_BITCODE_MAGICS = ("BC\xc0\xde", "\xde\xc0\x17\x0b")


def read_llvm_ir(source: Source, settings: Settings) -> Module:
    """If LLVM has to rewrite the input, its text replaces that of `source`."""
    is_bitcode = source.text.startswith(_BITCODE_MAGICS)
    if is_bitcode:
        source.replace_text(_ask_llvm(source, is_bitcode))
    reader = _parse(source, settings)
    if not is_bitcode and not settings.verbatim:
        if needs_upgrade(reader):
            source.replace_text(_ask_llvm(source, is_bitcode))
            reader = _parse(source, settings)
        elif needs_judging(reader):
            _ask_llvm(source, is_bitcode)
    try:
        return import_module(Importer(reader, settings, with_debug_info=True))
    except BrokenDebugInfoError as error:
        source.warnings[:] = [(error.offset, f"all debug info is left out: {error.message}")]
        return import_module(Importer(_parse(source, settings), settings, with_debug_info=False))


def _ask_llvm(source: Source, is_bitcode: bool) -> str:
    from pytranslate.readers.llvmir.upgrading import current_text

    return current_text(source, is_bitcode)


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
