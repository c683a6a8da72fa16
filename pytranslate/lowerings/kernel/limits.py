"""What the target takes as it is."""

from typing import Final, final

from pytranslate.dialects.llvm.layout import DataLayout
from pytranslate.dialects.llvm.types import PointerType
from pytranslate.ir.entities import Type
from pytranslate.ir.types import IntegerType, VectorType, element_of

NATIVE_WIDTHS: Final = (8, 16, 32, 64)
# Wider integers are halved until they are native, and each halving multiplies the code.
WIDEST: Final = 512
NATIVE_LENGTHS: Final = (2, 3, 4, 8, 16)

# OpenCL's address spaces, as clang numbers them.
PRIVATE: Final = 0
GLOBAL: Final = 1
CONSTANT: Final = 2
LOCAL: Final = 3
GENERIC: Final = 4
# Intel's two parts of global memory.
DEVICE_AND_HOST: Final = (5, 6)

# On an op that a lowering makes: the name of an FPRoundingMode, and a unit for a conversion.
ROUNDING: Final = "kernel.rounding"
SATURATES: Final = "kernel.saturates"
# The builtin that ends a block, and with it the work-item.
ABORT: Final = "__spirv_AbortKHR"


def is_native(type: Type) -> bool:
    """Whether OpenCL.std takes these numbers: anything but an integer of an odd width."""
    element = element_of(type)
    return not isinstance(element, IntegerType) or element.width in NATIVE_WIDTHS


def has_native_shape(type: Type) -> bool:
    """Whether OpenCL.std takes this many lanes, whatever the extensions allow elsewhere."""
    return not isinstance(type, VectorType) or type.count in NATIVE_LENGTHS


@final
class Limits:
    """Each flag stands for an extension that the user allows."""

    def __init__(self, address_type: IntegerType, layout: DataLayout) -> None:
        self.layout = layout
        self.address_type = address_type
        self.has_any_width = False
        self.has_four_bits = False
        self.has_any_length = False
        self.has_bit_reversal = False
        self.has_expectations = False
        self.has_abort = False
        self.has_fences = False
        self.has_rounded_division = False
        # Pairs of an `atomicrmw` operation and the width of a float.
        self.float_atomics: set[tuple[str, int]] = set()

    def takes_width(self, width: int) -> bool:
        if width == 1 or width in NATIVE_WIDTHS:
            return True
        return self.has_any_width or (width == 4 and self.has_four_bits)

    def takes_shape(self, type: Type) -> bool:
        """True for anything but a vector that SPIR-V lacks."""
        if not isinstance(type, VectorType):
            return True
        element = type.element
        if isinstance(element, PointerType):
            return False
        if isinstance(element, IntegerType) and element.width > 64 and not self.has_any_width:
            return False
        return has_native_shape(type) or self.has_any_length
