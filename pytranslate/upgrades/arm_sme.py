"""The Arm SME dialect's changes since MLIR 21: only doublewords are still counted."""

from functools import partial

from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I64
from pytranslate.upgrades.inserting import Inserter
from pytranslate.upgrades.rewriting import Attributes, Step

_PER_DOUBLEWORD = {"b": 8, "h": 4, "w": 2}


def _count(factor: int, op: Operation, _: Attributes) -> None:
    if op.signature.result_types != (I64,):
        raise op.error("needs one result, an i64")
    new, doublewords = Inserter(op), Value(I64)
    new.add("llvm.mul", [doublewords, new.constant(factor, I64)], I64)
    new.put_after(doublewords)


def step_for(name: str) -> Step:
    return partial(_count, _PER_DOUBLEWORD[name[-1]])
