"""The NVVM ops that choose their intrinsic by their attributes and types."""

from collections.abc import Callable
from typing import Final

from pytranslate.dialects.llvm.types import VOID, StructType
from pytranslate.dialects.nvvm.calls import Call
from pytranslate.ir.definitions import find_row
from pytranslate.ir.operations import Module
from pytranslate.ir.types import I32, I64
from pytranslate.lowerings.targets.expansion import Run, expand
from pytranslate.options import Options

# The first bit and the width of each operand in a descriptor of a matrix in shared memory.
_DESCRIPTOR_FIELDS: Final = ((0, 14), (16, 14), (32, 14), (49, 3), (52, 1), (61, 3))
_DESCRIPTOR_VERSION: Final = 1 << 46


def lower(module: Module, options: Options) -> None:
    expand(module, _expander_of)


def _expander_of(name: str) -> Callable[[Run], None] | None:
    if name == "nvvm.tcgen05.mma_smem_desc":
        return _descriptor
    return _call if name.startswith("nvvm.") and find_row("call", name) else None


def _call(run: Run) -> None:
    call = Call(run.op, find_row("call", run.op.name))
    arguments = [
        run.integer(argument.number, type)
        if argument.index is None
        else run.converted(run.operands[argument.index], type)
        for argument, type in zip(call.arguments, call.types, strict=True)
    ]
    made = run.intrinsic(call.name, arguments, [] if call.result is VOID else [call.result])
    if not run.op.results or call.result is run.op.result.type:
        return
    if isinstance(call.result, StructType):
        run.value("llvm.extractvalue", made.results, run.op.result.type, position=[1])
    else:
        run.converted(made.result, run.op.result.type)


def _descriptor(run: Run) -> None:
    bits = run.integer(0, I64)
    for operand, (start, width) in zip(run.operands, _DESCRIPTOR_FIELDS, strict=True):
        if start == _DESCRIPTOR_FIELDS[3][0]:
            bits = run.value("llvm.or", [bits, run.integer(_DESCRIPTOR_VERSION, I64)], I64)
        mask = run.integer((1 << width) - 1, I32)
        field = run.converted(run.value("llvm.and", [run.converted(operand, I32), mask], I32), I64)
        placed = run.value("llvm.shl", [field, run.integer(start, I64)], I64)
        bits = run.value("llvm.or", [bits, placed], I64)
