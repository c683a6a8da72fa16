"""LLVM bitcode, which LLVM itself writes from our text."""

from collections.abc import Iterable

from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.operations import Module
from pytranslate.llvm_process import LLVM, LLVMError

# Text streams a splat of any size, but LLVM holds each of its elements.
_LARGEST_SPLAT = 1 << 26


def _refuse_large_splats(module: Module) -> None:
    for signature, ops in module.census.items():
        value = signature.attributes.get("value")
        if not isinstance(value, DenseElementsAttr) or not value.is_splat:
            continue
        if value.type.count > _LARGEST_SPLAT and any(value.data):
            problem = f"has a splat of more than {_LARGEST_SPLAT} elements, too many for bitcode"
            raise ops[0].error(f"{problem}; write text instead")


def write_bitcode(module: Module, chunks: Iterable[bytes]) -> bytes:
    _refuse_large_splats(module)
    try:
        with LLVM(b"".join(chunks), gives="bitcode") as llvm:
            return llvm.output()
    except LLVMError as error:
        reason = error.reason or "it stopped, perhaps for lack of memory"
        raise InputError(NO_OFFSET, f"LLVM refuses the translated module: {reason}") from None
