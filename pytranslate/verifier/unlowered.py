"""Explains ops that have to be lowered to the LLVM dialect before they can become LLVM IR."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Final

from pytranslate.errors import (
    MAX_ERRORS,
    NO_OFFSET,
    InputError,
    InputErrors,
    UnsupportedDialectError,
    suggestion,
)
from pytranslate.ir.definitions import DIALECT_NAMES, find_op

_BUFFERIZE: Final = "--one-shot-bufferize=bufferize-function-boundaries"
# The `mlir-opt` flags that take each dialect, or one op, a step towards the LLVM dialect.
# A step may produce ops of the rows below it.
PASSES: Final = {
    "tosa": "--pass-pipeline='builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,"
    "tosa-to-arith,tosa-to-tensor,tosa-to-scf))'",
    "sparse_tensor": "--sparsifier",
    "quant": "--lower-quant-ops",
    "shape": "--convert-shape-to-std",
    "tensor": _BUFFERIZE,
    "bufferization": f"{_BUFFERIZE} --convert-bufferization-to-memref",
    "linalg": f"{_BUFFERIZE} --convert-linalg-to-loops",
    "async": "--async-to-async-runtime --convert-async-to-llvm",
    "gpu.launch": "--gpu-kernel-outlining",
    "gpu.terminator": "--gpu-kernel-outlining",
    **dict.fromkeys(
        [
            f"gpu.{name}"
            for name in ("alloc", "dealloc", "memcpy", "memset", "wait", "host_register")
        ],
        "--gpu-async-region --gpu-to-llvm",
    ),
    "nvgpu": "--convert-nvgpu-to-nvvm",
    "amdgpu": "--convert-amdgpu-to-rocdl=chipset=gfx942",
    "gpu": "--convert-gpu-to-nvvm",
    "arm_sme": "--pass-pipeline='builtin.module(func.func(convert-arm-sme-to-scf,"
    "convert-scf-to-cf,convert-arm-sme-to-llvm))'",
    "arm_neon": "--arm-neon-2d-to-intr",
    "arm_sve": "--convert-vector-to-llvm=enable-arm-sve",
    "amx": "--convert-vector-to-llvm=enable-amx",
    "x86vector": "--convert-vector-to-llvm=enable-x86vector",
    "vector.transfer_read": "--convert-vector-to-scf --convert-vector-to-llvm",
    "vector.transfer_write": "--convert-vector-to-scf --convert-vector-to-llvm",
    "vector.print": "--convert-vector-to-scf --convert-vector-to-llvm",
    "vector": "--convert-vector-to-llvm",
    "memref.realloc": "--expand-realloc",
    **dict.fromkeys(
        ["memref.subview", "memref.expand_shape", "memref.collapse_shape"],
        "--expand-strided-metadata",
    ),
    "affine": "--lower-affine",
    "scf": "--convert-scf-to-cf",
    "complex": "--convert-complex-to-standard --convert-complex-to-llvm",
    "math": "--convert-math-to-llvm --convert-math-to-libm",
    "memref": "--finalize-memref-to-llvm",
    "index": "--convert-index-to-llvm",
    "arith": "--convert-arith-to-llvm",
    "func": "--convert-func-to-llvm",
    "cf": "--convert-cf-to-llvm",
    "ub": "--convert-ub-to-llvm",
    "mpi": "--convert-to-llvm",
    "spirv": "--convert-spirv-to-llvm",
}
# What the rows above "affine" leave behind, and `--convert-to-llvm` does not lower.
_LATER_STEPS: Final = ("memref.subview", "affine", "scf")


def _row(name: str) -> str:
    return name if name in PASSES else name.partition(".")[0]


def _advice(name: str) -> str:
    dialect, _, rest = name.partition(".")
    if flags := PASSES.get(_row(name)):
        return f"lower it with mlir-opt {flags}"
    meant = [f"{known}.{rest}" for known in DIALECT_NAMES if suggestion(dialect, [known])]
    hint = suggestion(name, [other for other in meant if find_op(other)])
    return (
        f"mlir-opt has no pass that lowers the dialect '{dialect}' to one that is supported{hint}"
    )


def unlowered_errors(ops: Iterable[tuple[str, int]]) -> list[InputError]:
    """One for each kind among these names and offsets. Kinds beyond the cap become notes."""
    offsets: dict[str, list[int]] = {}
    for name, offset in sorted(ops, key=lambda op: (op[1], op[0])):
        offsets.setdefault(name, []).append(offset)
    errors = []
    for name, places in offsets.items():
        count = "once" if len(places) == 1 else f"{len(places)} times"
        message = f"'{name}' (used {count}) has no translation to LLVM IR; {_advice(name)}"
        errors.append(InputError(places[0], message))
    shown = errors[:MAX_ERRORS]
    shown[-1].notes += [(error.offset, error.message) for error in errors[MAX_ERRORS:]]
    rows = set(map(_row, offsets))
    if not rows.isdisjoint(takewhile("affine".__ne__, PASSES)):
        rows.update(_LATER_STEPS)
    flags = " ".join(flags for row, flags in PASSES.items() if row in rows).split()
    if len(rows) > 1 and flags and not any("--pass-pipeline" in flag for flag in flags):
        steps = " ".join(
            dict.fromkeys([*flags, "--convert-to-llvm", "--reconcile-unrealized-casts"])
        )
        shown[-1].notes.append((NO_OFFSET, f"to lower them in one run, try mlir-opt {steps}"))
    return shown


def explain_unread(refusal: InputErrors, unlowered: list[tuple[str, int]]) -> InputErrors:
    """Replaces a reader's errors about unsupported dialects with the list of unlowered ops."""
    if not unlowered:
        return refusal
    others = [error for error in refusal.errors if not isinstance(error, UnsupportedDialectError)]
    if len(others) == len(refusal.errors):
        return InputErrors(others + unlowered_errors(unlowered))
    return InputErrors(unlowered_errors(unlowered) + others)
