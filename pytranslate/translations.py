"""Every translation: one function and one registration each.

Each imports its reader and writer when it runs, so a command pays only for what it uses.
"""

from typing import TYPE_CHECKING

from pytranslate.errors import InputErrors
from pytranslate.options import Options
from pytranslate.registry import Output, Registry
from pytranslate.source import Source

if TYPE_CHECKING:
    from pytranslate.ir.operations import Module

TRANSLATIONS = Registry()


def _read_mlir(source: Source, options: Options) -> "Module":
    from pytranslate.readers.mlir.file import read_mlir

    return read_mlir(
        source,
        allow_unregistered=options.allow_unregistered_dialect,
        implicit_module=not options.no_implicit_module,
    )


def _read_for_llvm(source: Source, options: Options) -> "Module":
    try:
        return _read_mlir(source, options)
    except InputErrors as refusal:
        from pytranslate.lowerings.llvm_export import explain_refusal

        raise explain_refusal(refusal) from None


def _llvm_suffix(options: Options) -> str:
    return ".bc" if options.emit_bitcode else ".ll"


@TRANSLATIONS.register("mlir-to-llvmir", "MLIR to LLVM IR.", _read_for_llvm, _llvm_suffix)
def _mlir_to_llvmir(module: "Module", options: Options) -> Output:
    from pytranslate.lowerings.llvm_export import prepare_for_llvm
    from pytranslate.writers.llvmir.module import write_llvm_ir

    prepare_for_llvm(module, options)
    text = write_llvm_ir(module, options.target_triple, options.data_layout)
    if not options.emit_bitcode:
        return text
    from pytranslate.writers.llvmir.bitcode import write_bitcode

    return write_bitcode(text)


def _write_mlir(module: "Module", options: Options) -> str | bytes:
    from pytranslate.writers.mlir.file import write_mlir

    return write_mlir(module, options)


def _mlir_suffix(options: Options) -> str:
    return ".mlir"


TRANSLATIONS.register("mlir-to-mlir", "MLIR, verified and printed.", _read_mlir, _mlir_suffix)(
    _write_mlir
)
