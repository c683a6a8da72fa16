"""Linear variables: private ones whose value follows from the number of the iteration."""

from typing import final

from pytranslate.ir.attributes import TypeAttr
from pytranslate.ir.building import replace_uses
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.types import I64, FloatType, IntegerType
from pytranslate.lowerings.openmp.builder import Builder


@final
class Linear:
    def __init__(self, out: Builder, original: Value, type: Type, step: Value) -> None:
        self._type, self._step = type, step
        self.original = original
        self._first = out.load(type, original)
        self.private = out.convert(out.slot(type), original.type)
        out.store(self._first, self.private)

    def set_for(self, out: Builder, number: Value) -> None:
        distance = out.apply("llvm.mul", number, out.convert(self._step, I64))
        if isinstance(self._type, FloatType):
            value = out.apply(
                "llvm.fadd", self._first, out.compute("llvm.sitofp", [distance], self._type)
            )
        else:
            value = out.apply("llvm.add", self._first, distance)
        out.store(value, self.private)

    def copy_out(self, out: Builder) -> None:
        out.store(out.load(self._type, self.private), self.original)


def create_linears(out: Builder, op: Operation) -> list[Linear]:
    """The region names the originals, so it is changed to name the copies."""
    if "linear_vars" not in op.definition.fields:
        return []
    linears: list[Linear] = []
    types = op.signature.array("linear_var_types")
    for original, type, step in zip(
        op.group("linear_vars"), types, op.group("linear_step_vars"), strict=False
    ):
        if not isinstance(type, TypeAttr) or not isinstance(type.value, IntegerType | FloatType):
            raise op.error(f"needs each linear variable to be an integer or a float, not {type}")
        if original.type.name != "llvm.ptr":
            raise op.error(f"needs the address of each linear variable, not a '{original.type}'")
        linears.append(Linear(out, original, type.value, step))
    if linears:
        replace_uses(op.regions[0], {linear.original: linear.private for linear in linears})
    return linears
