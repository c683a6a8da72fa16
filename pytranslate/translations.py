"""Every translation: one function and one registration each.

Each imports its reader and writer when it runs, so a command pays only for what it uses.
"""

from typing import TYPE_CHECKING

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


@TRANSLATIONS.register("mlir-to-llvmir", "MLIR to LLVM IR.", _read_mlir, lambda _: ".ll")
def _mlir_to_llvmir(module: "Module", options: Options) -> Output:
    from pytranslate.writers.llvmir.module import write_llvm_ir

    return write_llvm_ir(module, options.target_triple, options.data_layout)


def _write_mlir(module: "Module", options: Options) -> str | bytes:
    from pytranslate.writers.mlir.file import write_mlir

    return write_mlir(module, options)


def _mlir_suffix(options: Options) -> str:
    return ".mlir"


TRANSLATIONS.register("mlir-to-mlir", "MLIR, verified and printed.", _read_mlir, _mlir_suffix)(
    _write_mlir
)
