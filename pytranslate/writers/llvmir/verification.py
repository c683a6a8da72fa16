"""The checks that need the whole module."""

import re

from pytranslate.dialects.llvm.intrinsics import IntrinsicError, is_intrinsic, resolve_intrinsic
from pytranslate.dialects.llvm.types import LLVMFunctionType
from pytranslate.ir.operations import Operation
from pytranslate.llvm_process import LLVMError, check
from pytranslate.writers.llvmir.context import Context, Header
from pytranslate.writers.llvmir.instructions.intrinsic_rules import Argument, check_use
from pytranslate.writers.llvmir.refusal import RefusalError


def check_declared_intrinsics(context: Context) -> None:
    """For the `llvm.func`s whose names start with "llvm.", once every body is converted."""
    for op in context.uses_of_reserved_names:
        header = context.functions.get(op.symbol or "")
        if header is None:
            continue
        try:
            if op.name == "llvm.call" and is_intrinsic(header.name):
                _check_call(context, op, header)
            elif op.name != "llvm.call":
                context.doubtful.setdefault(header.name, op)
        except RefusalError as refusal:
            raise op.error(str(refusal)) from None


def _check_call(context: Context, op: Operation, header: Header) -> None:
    type = header.type
    assert isinstance(type, LLVMFunctionType)
    try:
        intrinsic = resolve_intrinsic(header.name, type.result, type.parameters)
    except IntrinsicError as error:
        raise RefusalError(f"calls an intrinsic that is declared wrongly: {error}") from None
    if intrinsic.type is not type:
        raise RefusalError(f"calls @{header.name}, which must have the type '{intrinsic.type}'")
    if intrinsic.name != header.name:
        raise RefusalError(f"calls @{header.name}, which LLVM names @{intrinsic.name}")
    arguments: list[Argument] = list(range(len(op.signature.types("callee_operands"))))
    check_use(context, op, intrinsic, arguments)


def ask_llvm(context: Context, text: bytes) -> None:
    """Has LLVM verify a module with something whose rules we do not check ourselves."""
    try:
        check(text)
    except LLVMError as error:
        report, doubtful = "\n".join(error.report), context.doubtful
        named = [
            name for name in doubtful if re.search(rf"@{re.escape(name)}(\(| |$)", report, re.M)
        ]
        name = (named or list(doubtful))[0]
        what = "an intrinsic" if name.startswith("llvm.") else "an attribute"
        reason = f": {error.reason}" if error.reason else ""
        raise doubtful[name].error(f"uses {what} in a way that LLVM rejects{reason}") from None
