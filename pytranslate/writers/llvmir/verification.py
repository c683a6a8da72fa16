"""The checks of intrinsics that need the whole module."""

from functools import cache
from typing import Any

from pytranslate.dialects.llvm.intrinsics import IntrinsicError, is_intrinsic, resolve_intrinsic
from pytranslate.dialects.llvm.types import LLVMFunctionType
from pytranslate.ir.building import ops_in
from pytranslate.ir.operations import Operation
from pytranslate.writers.llvmir.context import Context, Header
from pytranslate.writers.llvmir.instructions.intrinsic_rules import Argument, check_use
from pytranslate.writers.llvmir.refusal import RefusalError


def check_declared_intrinsics(context: Context, functions: list[Operation]) -> None:
    """For the `llvm.func`s whose names start with "llvm.", once every body is converted."""
    declared = {op.symbol: context.functions[op.symbol or ""] for op in functions}
    for op in ops_in(context.module.op.regions[0]):
        header = declared.get(op.symbol)
        if header is None:
            continue
        try:
            if op is header.op:
                if op.regions[0].blocks:
                    raise RefusalError("has a body, but names that start with 'llvm.' are LLVM's")
            elif op.name == "llvm.call" and is_intrinsic(header.name):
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


@cache
def _llvm() -> Any:
    from llvmlite import binding

    # Otherwise parsing aborts the process on an invalid module that has debug info.
    binding.set_option("pytranslate", "--disable-auto-upgrade-debug-info")
    return binding


def ask_llvm(context: Context, text: str) -> None:
    """Has LLVM verify a module that calls intrinsics whose rules we do not check ourselves."""
    try:
        with _llvm().create_context() as owner, _llvm().parse_assembly(text, owner) as module:
            module.verify()
    except RuntimeError as error:
        report = str(error).removeprefix("LLVM IR parsing error\n")
        named = [op for name, op in context.doubtful.items() if f"@{name}(" in report]
        culprit = (named or list(context.doubtful.values()))[0]
        reason = report.splitlines()[0].rpartition("error: ")[2]
        raise culprit.error(f"makes a call that LLVM rejects: {reason}") from None
