"""The checks of intrinsics that need the whole module."""

from pytranslate.dialects.llvm.intrinsics import IntrinsicError, is_intrinsic, resolve_intrinsic
from pytranslate.dialects.llvm.types import LLVMFunctionType
from pytranslate.ir.operations import Operation
from pytranslate.llvm_process import LLVMError, reprinted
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
    """Has LLVM verify a module that calls intrinsics whose rules we do not check ourselves."""
    try:
        reprinted(text)
    except LLVMError as error:
        report = "".join(error.report)
        named = [op for name, op in context.doubtful.items() if f"@{name}(" in report]
        culprit = (named or list(context.doubtful.values()))[0]
        reason = f": {error.reason}" if error.reason else ""
        raise culprit.error(f"uses an intrinsic in a way that LLVM rejects{reason}") from None
