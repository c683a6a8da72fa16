"""The translations that several processes can share, and which of their inputs are worth it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pytranslate.bytecode import MAGIC
from pytranslate.options import CURRENT_RELEASE, Options
from pytranslate.registry import Output, Write
from pytranslate.share import MARK

if TYPE_CHECKING:
    from pytranslate.ir.operations import Module

# For at most so many processes: the offset where each `Share` but the first starts.
Boundaries = Callable[[bytes, Options, int], list[int]]

# So many bytes at each end of a text show whether it has debug info, and resources.
_EDGE = 1 << 16


class Division:
    """Each share but the first runs `write_later` in place of the translation's own writer."""

    def __init__(self, boundaries: Boundaries, write_later: Write) -> None:
        self.boundaries = boundaries
        self.write_later = write_later


def _later_share_to_llvmir(module: "Module", options: Options) -> Output:
    from pytranslate.lowerings.llvm_export import prepare_for_llvm
    from pytranslate.writers.llvmir.later_share import write_later_share

    prepare_for_llvm(module, options)
    return write_later_share(module, options.target_triple, options.data_layout)


def _later_share_to_mlir(module: "Module", options: Options) -> Output:
    from pytranslate.writers.mlir.file import write_later_share

    return write_later_share(module, options)


def _boundaries_for_llvm(data: bytes, options: Options, most: int) -> list[int]:
    if options.module is not None or options.llvm_version != CURRENT_RELEASE:
        return []
    from pytranslate.lowerings.llvm_export import MODULE_DIALECTS

    if data.startswith(MAGIC):
        from pytranslate.readers.bytecode.shares import boundaries
    else:
        from pytranslate.readers.mlir.boundaries import boundaries
    return boundaries(data, most, MODULE_DIALECTS)


def _prints_by_function(options: Options) -> bool:
    """Whether a function's text is the same without the others', but for its aliases."""
    return options.mlir_elide_elementsattrs_if_larger is None and not (
        options.emit_bytecode
        or options.mlir_print_op_generic
        or options.mlir_print_local_scope
        or options.mlir_print_unique_ssa_ids
    )


def _boundaries_for_mlir(data: bytes, options: Options, most: int) -> list[int]:
    if data.startswith(MAGIC) or not _prints_by_function(options):
        return []
    # Resources are printed in the order of their use, and an unknown attribute as it is written.
    if b"#-}" in data[-_EDGE:] or MARK.encode() in data:
        return []
    from pytranslate.readers.mlir.boundaries import boundaries

    # Debug info is mostly aliases, which every share would read and the first would have to join.
    return [] if b"#llvm.di_" in data[:_EDGE] else boundaries(data, most, ("gpu",))


def _boundaries_for_import(data: bytes, options: Options, most: int) -> list[int]:
    from pytranslate.readers.llvmir.boundaries import boundaries

    is_read_once = not options.import_structs_as_literals
    return boundaries(data, most) if is_read_once and _prints_by_function(options) else []


def _boundaries_for_spirv(data: bytes, options: Options, most: int) -> list[int]:
    from pytranslate.readers.spirv.boundaries import boundaries

    return boundaries(data, most) if _prints_by_function(options) else []


DIVISIONS = {
    "mlir-to-llvmir": Division(_boundaries_for_llvm, _later_share_to_llvmir),
    "mlir-to-mlir": Division(_boundaries_for_mlir, _later_share_to_mlir),
    "import-llvm": Division(_boundaries_for_import, _later_share_to_mlir),
    "deserialize-spirv": Division(_boundaries_for_spirv, _later_share_to_mlir),
}
