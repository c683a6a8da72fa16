"""What stands between a verified module and the writer of LLVM IR."""

from importlib import import_module
from typing import Final

from pytranslate.dialects.llvm.export_rules import export_errors, layout_errors
from pytranslate.errors import InputErrors, raise_all
from pytranslate.ir.definitions import find_row, is_loaded
from pytranslate.ir.operations import Module, Operation
from pytranslate.options import CURRENT_RELEASE, Options

_CAST: Final = "builtin.unrealized_conversion_cast"
_TRANSLATED_DIALECTS: Final = (
    "builtin", "llvm", "omp", "nvvm", "rocdl", "ptr", "arm_neon", "arm_sve", "arm_sme",
)  # fmt: skip
_TRANSLATED_OPS: Final = ("gpu.module", "gpu.binary", "gpu.launch_func")
_TARGET_DIALECTS: Final = ("ptr", "nvvm", "rocdl", "gpu")
# Those whose lowerings need the whole module.
MODULE_DIALECTS: Final = ("omp", *_TARGET_DIALECTS)


def _is_unlowered(name: str) -> bool:
    dialect = name.partition(".")[0]
    if dialect not in _TRANSLATED_DIALECTS:
        return name not in _TRANSLATED_OPS
    return find_row("unlowered", name) is not None


def _is_in_nested_module(op: Operation, module: Module) -> bool:
    around = op.parent_op
    while around is not None and around.name not in ("builtin.module", "gpu.module"):
        around = around.parent_op
    return around is not None and around is not module.op


def explain_refusal(refusal: InputErrors) -> InputErrors:
    """For a module that could not be read."""
    from pytranslate.verifier.unlowered import explain_unread

    return explain_unread(refusal, [op for op in refusal.ops if _is_unlowered(op[0])])


def prepare_for_llvm(module: Module, options: Options) -> None:
    """Refuses unlowered ops and what LLVM's verifier would, and removes casts that cancel."""
    if any(map(is_loaded, MODULE_DIALECTS)):
        module.source.needs_every_body()
    if options.module is not None or is_loaded("gpu"):
        from pytranslate.lowerings.targets.selection import select

        select(module, options.module)
    unlowered: list[tuple[str, int]] = []
    casts: list[Operation] = []
    by_name = {signature.name for signature in module.census}
    for name in [name for name in by_name if name == _CAST or _is_unlowered(name)]:
        ops = [op for key, ops in module.census.items() if key.name == name for op in ops]
        ops = [op for op in ops if not _is_in_nested_module(op, module)]
        if name == _CAST:
            casts = ops
        else:
            unlowered += [(name, op.offset) for op in ops]
    if unlowered:
        from pytranslate.verifier.unlowered import unlowered_errors

        raise InputErrors(unlowered_errors(unlowered))
    if casts:
        from pytranslate.lowerings.casts import remove_casts

        raise_all(remove_casts(module, casts))
    raise_all(layout_errors(module, options.data_layout) + export_errors(module))
    for dialect in filter(is_loaded, _TARGET_DIALECTS):
        import_module(f"pytranslate.lowerings.targets.{dialect}").lower(module, options)
    if is_loaded("omp"):
        from pytranslate.lowerings.openmp.module import lower_openmp

        lower_openmp(module, options.data_layout)
    if options.llvm_version < CURRENT_RELEASE:
        from pytranslate.lowerings.older_llvm import lower_for_release

        lower_for_release(module, options.llvm_version)
