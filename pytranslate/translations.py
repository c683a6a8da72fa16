"""Every translation: one function and one registration each.

Each imports its reader and writer when it runs, so a command pays only for what it uses.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from pytranslate.bytecode import MAGIC
from pytranslate.errors import InputError, InputErrors
from pytranslate.options import Options
from pytranslate.registry import Output, Read, Registry
from pytranslate.source import Source

if TYPE_CHECKING:
    from pytranslate.ir.operations import Module

TRANSLATIONS = Registry()


def _reads(language: str) -> Callable[[Read], Read]:
    """An input in another language then gets one error that says so, and not the parser's."""

    def checked(read: Read, source: Source, options: Options) -> "Module":
        try:
            return read(source, options)
        except (InputError, InputErrors) as refusal:
            from pytranslate.formats import mistaken_format

            raise mistaken_format(source.data, language) or refusal from None

    return lambda read: partial(checked, read)


@_reads("MLIR")
def _read_mlir(source: Source, options: Options) -> "Module":
    from pytranslate.readers.mlir.file import entity_reader, read_mlir

    unregistered, implicit = options.allow_unregistered_dialect, not options.no_implicit_module
    if not source.data.startswith(MAGIC):
        return read_mlir(source, allow_unregistered=unregistered, implicit_module=implicit)
    from pytranslate.readers.bytecode.file import read_bytecode

    parse = entity_reader(unregistered, source.share)
    return read_bytecode(source, parse, allow_unregistered=unregistered, implicit_module=implicit)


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
    text = write_llvm_ir(module, options.target_triple, options.data_layout, options.llvm_version)
    if not options.emit_bitcode:
        return text
    from pytranslate.writers.llvmir.bitcode import write_bitcode

    return write_bitcode(module, text)


def _write_mlir(module: "Module", options: Options, blank_line: bool = False) -> Output:
    if options.emit_bytecode:
        from pytranslate.writers.bytecode.file import write_bytecode

        return write_bytecode(module)
    from pytranslate.writers.mlir.file import write_mlir

    return write_mlir(module, options, blank_line)


def _mlir_suffix(options: Options) -> str:
    return ".mlirbc" if options.emit_bytecode else ".mlir"


@TRANSLATIONS.register("mlir-to-mlir", "MLIR, verified and printed.", _read_mlir, _mlir_suffix)
def _mlir_to_mlir(module: "Module", options: Options) -> Output:
    return _write_mlir(module, options, blank_line=True)


def _spirv_output(binary: bytes, options: Options) -> str | bytes:
    if not options.emit_spirv_asm:
        return binary
    from pytranslate.spirv.assembly import assembly_text

    return assembly_text(binary)


def _spirv_suffix(options: Options) -> str:
    return ".spvasm" if options.emit_spirv_asm else ".spv"


def _serialized(module: "Module", options: Options, with_lines: bool = False) -> bytes:
    from pytranslate.writers.spirv.finding import find_spirv_module
    from pytranslate.writers.spirv.module import serialize

    op = find_spirv_module(module, options.module)
    return serialize(op, located=module if with_lines else None)


@TRANSLATIONS.register("serialize-spirv", "SPIR-V dialect to binary.", _read_mlir, _spirv_suffix)
def _serialize_spirv(module: "Module", options: Options) -> str | bytes:
    return _spirv_output(_serialized(module, options), options)


def _kernel_suffix(options: Options) -> str:
    return _mlir_suffix(options) if options.emit_mlir else _spirv_suffix(options)


def _kernels_in_llvm(module: "Module", options: Options) -> Output:
    from pytranslate.lowerings.gpu_to_spirv.llvm import prepare_llvm_kernels
    from pytranslate.writers.kernel.module import write_kernels

    binary = write_kernels(module, prepare_llvm_kernels(module, options))
    if not options.emit_mlir:
        return _spirv_output(binary, options)
    return _write_mlir(_read_spirv(Source(module.source.name, binary), options), options)


@TRANSLATIONS.register("mlir-to-spirv", "GPU kernels to SPIR-V.", _read_mlir, _kernel_suffix)
def _mlir_to_spirv(module: "Module", options: Options) -> Output:
    from pytranslate.lowerings.gpu_to_spirv import dialect_of
    from pytranslate.lowerings.gpu_to_spirv.target import target_named
    from pytranslate.writers.spirv.finding import find_spirv_module
    from pytranslate.writers.spirv.module import declare_triple, serialize

    dialect = dialect_of(module)
    if dialect == "llvm":
        return _kernels_in_llvm(module, options)
    if dialect == "spirv":
        op = find_spirv_module(module, options.module)
        target = target_named(options.target_env).triple if options.target_env else None
    else:
        from pytranslate.lowerings.gpu_to_spirv.module import lower_kernels

        op, target = lower_kernels(module, options.module, options.target_env, options.index_width)
    if not options.emit_mlir:
        return _spirv_output(serialize(op, target), options)
    declare_triple(op, target)
    module.op = op
    return _write_mlir(module, options)


@_reads("SPIR-V")
def _read_spirv(source: Source, _: Options) -> "Module":
    from pytranslate.readers.spirv.module import read_spirv

    return read_spirv(source)


TRANSLATIONS.register("deserialize-spirv", "SPIR-V binary to dialect.", _read_spirv, _mlir_suffix)(
    _write_mlir
)


def _round_trip(module: "Module", options: Options, with_lines: bool = False) -> Output:
    binary = _serialized(module, options, with_lines)
    return _write_mlir(_read_spirv(Source(module.source.name, binary), options), options)


TRANSLATIONS.register("test-spirv-roundtrip", "SPIR-V there and back.", _read_mlir, _mlir_suffix)(
    _round_trip
)


@TRANSLATIONS.register(
    "test-spirv-roundtrip-debug", "SPIR-V there and back, with lines.", _read_mlir, _mlir_suffix
)
def _round_trip_with_lines(module: "Module", options: Options) -> Output:
    return _round_trip(module, options, with_lines=True)


def _load(writer: str) -> None:
    """Imports what follows a reader of LLVM IR."""
    for name in ("verifier.structure", "dialects.llvm.rules", f"writers.{writer}"):
        import_module(f"pytranslate.{name}")


@_reads("LLVM IR")
def _read_llvm_ir(source: Source, options: Options) -> "Module":
    from pytranslate.readers.llvmir.file import read_llvm_ir
    from pytranslate.readers.llvmir.settings import Settings

    settings = Settings(
        with_locations=options.mlir_print_debuginfo or options.emit_bytecode,
        prefer_unregistered_intrinsics=options.prefer_unregistered_intrinsics,
        import_structs_as_literals=options.import_structs_as_literals,
        drop_di_composite_type_elements=options.drop_di_composite_type_elements,
        emit_expensive_warnings=options.emit_expensive_warnings,
    )
    return read_llvm_ir(source, settings, partial(_load, "mlir.file"))


TRANSLATIONS.register("import-llvm", "LLVM IR or bitcode to MLIR.", _read_llvm_ir, _mlir_suffix)(
    _write_mlir
)


@_reads("LLVM IR")
def _read_kernels(source: Source, _: Options) -> "Module":
    from pytranslate.readers.llvmir.file import read_llvm_ir
    from pytranslate.readers.llvmir.settings import Settings

    return read_llvm_ir(source, Settings(verbatim=True), partial(_load, "kernel.module"))


@TRANSLATIONS.register("llvm-to-spirv", "LLVM IR to OpenCL SPIR-V.", _read_kernels, _spirv_suffix)
def _llvm_to_spirv(module: "Module", options: Options) -> str | bytes:
    from pytranslate.writers.kernel.module import write_kernels

    return _spirv_output(write_kernels(module, options), options)
