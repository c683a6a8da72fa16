"""SPIR-V has no array of no elements."""

from pytranslate.dialects.llvm.types import ArrayType, array_type
from pytranslate.ir.entities import Type
from pytranslate.lowerings.kernel.retyping import Retyping


class EmptyArrays(Retyping):
    """Each gets one element, which nothing in memory makes room for."""

    def convert_array(self, type: ArrayType) -> Type:
        return array_type(max(1, type.count), self.convert(type.element))
