"""The SPIR-V type that holds a value of each source type, in a register and in memory.

In a register, an integer of a width that the target lacks sits in the low bits of a wider one whose
other bits mean nothing, and a narrow float is an f32 that has been rounded to the narrow type.
"""

from typing import Final, final

from pytranslate.dialects.memref.layout import offset_and_strides
from pytranslate.dialects.spirv.types import VECTOR_LENGTHS, array_type, runtime_array_type
from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import (
    BF16,
    F16,
    F32,
    F64,
    I1,
    I32,
    INDEX,
    ComplexType,
    FloatType,
    IntegerType,
    MemRefType,
    ShapedType,
    TensorType,
    VectorType,
    bit_width,
    integer_type,
    vector_type,
)
from pytranslate.lowerings.gpu_to_spirv.target import Target

# The most members that one instruction can put together.
MOST_MEMBERS: Final = 65_000
_EXPLICIT_LAYOUTS: Final = ("StorageBuffer", "Uniform", "PushConstant", "PhysicalStorageBuffer")
# What lets a storage class hold 8-bit and 16-bit scalars, in place of Int8, Int16 and Float16.
_NARROW_STORAGE: Final = {
    "StorageBuffer": {8: "StorageBuffer8BitAccess", 16: "StorageBuffer16BitAccess"},
    "Uniform": {8: "UniformAndStorageBuffer8BitAccess", 16: "StorageUniform16"},
    "PushConstant": {8: "StoragePushConstant8", 16: "StoragePushConstant16"},
}
# The storage class of each memory space, for Vulkan and for OpenCL.
_SPACES: Final[dict[int | str, tuple[str, str]]] = {
    0: ("StorageBuffer", "CrossWorkgroup"),
    1: ("StorageBuffer", "CrossWorkgroup"),
    3: ("Workgroup", "Workgroup"),
    4: ("Uniform", "UniformConstant"),
    5: ("Private", "Private"),
    6: ("Function", "Function"),
    7: ("PushConstant", "Image"),
    "global": ("StorageBuffer", "CrossWorkgroup"),
    "workgroup": ("Workgroup", "Workgroup"),
    "private": ("Private", "Private"),
}


class CannotLowerError(Exception):
    """Continues a sentence that starts with the name of the op that is being lowered."""


def scalar_of(type: Type) -> Type:
    """The innermost element of a memref, tensor, vector or complex number."""
    while isinstance(type, (ShapedType, ComplexType)):
        type = type.element
    return type


def component_count(type: Type) -> int:
    return 2 if isinstance(type, ComplexType) else type.count if isinstance(type, ShapedType) else 1


@final
class Storage:
    """How the elements of a memref lie in an array of `slot`, whose scalars are of type `unit`.

    An element has `lanes` scalars of `bits` bits, and takes the room of `padded_lanes` of them.
    When a unit holds several scalars, they are packed from its lowest bit up.
    """

    def __init__(self, storage_class: str, element: Type, slot: Type, bits: int) -> None:
        self.storage_class = storage_class
        self.element = element
        self.scalar = scalar_of(element)
        self.lanes = component_count(element)
        self.padded_lanes = 4 if self.lanes == 3 else self.lanes
        self.slot = slot
        self.unit = scalar_of(slot)
        self.bits = bits
        self.is_packed = 0 < bits < bit_width(self.unit)
        self.slot_size = self.padded_lanes * bit_width(self.unit) // 8

    def array(self, element_count: int | None) -> Type:
        stride = self.slot_size if self.storage_class in _EXPLICIT_LAYOUTS else 0
        if element_count is None:
            return runtime_array_type(self.slot, stride)
        per_slot = 32 // self.bits if self.is_packed else 1
        return array_type(-(-element_count // per_slot), self.slot, stride)


def element_span(type: MemRefType) -> int | None:
    """How many elements a buffer needs for the memref; None if only the program knows."""
    layout = offset_and_strides(type)
    if layout is None:
        raise CannotLowerError(f"needs a ranked memref with a strided<...> layout, not '{type}'")
    known = [number for number in layout if number is not None]
    if not type.is_static or len(known) != len(layout):
        return None
    pairs = list(zip(type.shape, known[1:], strict=True))
    last = sum([(size - 1) * stride for size, stride in pairs if stride > 0])
    span = known[0] + max([last + 1] + [size * stride for size, stride in pairs])
    if type.count == 0 or not 0 < span < 1 << 31:
        raise CannotLowerError(f"cannot hold '{type}': an array has from 1 to 2^31 - 1 elements")
    return span


@final
class TypeConverter:
    """Memory holds integer words in place of the scalars in `in_words`, and in place of those in
    `written_floats` where they are packed."""

    def __init__(self, target: Target, index_width: int) -> None:
        self.target = target
        self.index: Type = integer_type(index_width)
        self.in_words: set[Type] = set()
        self.written_floats: set[Type] = set()
        self._registers: dict[Type, Type] = {}

    def width(self, scalar: Type) -> int:
        return bit_width(self.index if scalar is INDEX else scalar)

    def _require(self, capability: str, type: Type) -> None:
        if not self.target.offers(capability):
            raise CannotLowerError(
                f"uses '{type}', which needs the capability {capability} that the target lacks"
            )

    def scalar(self, type: Type, storage_class: str = "") -> Type:
        width = self.width(type)
        is_float = type in (F16, BF16, F32, F64)
        if not 0 < width <= 64 or (isinstance(type, FloatType) and not is_float and width != 8):
            raise CannotLowerError(f"uses '{type}', which SPIR-V has no type for")
        if width > 32:
            self._require("Float64" if is_float else "Int64", type)
            return F64 if is_float else integer_type(64)
        if width in (8, 16) and type is not BF16:
            capability = "Float16" if is_float else f"Int{width}"
            if storage_class in _NARROW_STORAGE:
                capability = _NARROW_STORAGE[storage_class][width]
            if self.target.offers(capability):
                return F16 if is_float else integer_type(width)
        return F32 if is_float else I1 if width == 1 else I32

    def _has_vectors_of(self, count: int) -> bool:
        return count in VECTOR_LENGTHS and (count <= 4 or self.target.offers("Vector16"))

    def register(self, type: Type) -> Type:
        found = self._registers.get(type)
        if found is None:
            found = self._registers[type] = self._register(type)
        return found

    def _register(self, type: Type) -> Type:
        """A tensor, or a vector of a length that the target lacks, becomes an array."""
        if isinstance(type, MemRefType):
            raise CannotLowerError(
                f"would choose a '{type}' at run time; choose indices or offsets instead"
            )
        if isinstance(type, ComplexType):
            return vector_type((2,), self.scalar(type.element))
        if not isinstance(type, (VectorType, TensorType)):
            return self.scalar(type)
        if isinstance(type, VectorType) and (len(type.shape) > 1 or type.is_scalable):
            raise CannotLowerError(f"needs vectors of one fixed dimension; unroll '{type}' first")
        if not type.is_static or not 0 < type.count <= MOST_MEMBERS:
            raise CannotLowerError(f"needs from 1 to {MOST_MEMBERS} elements, unlike '{type}'")
        element = self.scalar(type.element)
        if isinstance(type, VectorType) and type.count == 1:
            return element
        if isinstance(type, VectorType) and self._has_vectors_of(type.count):
            return vector_type((type.count,), element)
        return array_type(type.count, element)

    def storage_class(self, type: MemRefType) -> str:
        space = type.memory_space
        key: int | str = (
            0 if space is None else space.value if isinstance(space, IntegerAttr) else ""
        )
        if isinstance(space, DialectAttr) and space.name == "spirv.storage_class":
            return space.case("value")
        if isinstance(space, DialectAttr) and space.name == "gpu.address_space":
            key = space.case("value")
        if key not in _SPACES:
            raise CannotLowerError(f"uses the memory space {space}, which has no storage class")
        return _SPACES[key][self.target.is_opencl]

    def private_storage(self, element: Type) -> Storage:
        """No one else sees an invocation's own memory, so it holds values as registers do."""
        return Storage("Function", element, self.register(element), 0)

    def storage(self, element: Type, storage_class: str) -> Storage:
        scalar, lanes = scalar_of(element), component_count(element)
        self.register(element)
        bits = 8 if self.width(scalar) == 1 else self.width(scalar)
        if bits.bit_count() != 1 or (lanes > 1 and self.width(scalar) < 8):
            raise CannotLowerError(f"cannot keep '{element}' in memory: it fills no whole bytes")
        if lanes in (8, 16):
            self._require("Vector16", element)
        if lanes > 1 and lanes not in VECTOR_LENGTHS:
            raise CannotLowerError(f"cannot keep '{element}' in memory; SPIR-V has no such vector")
        unit = self.scalar(integer_type(8) if self.width(scalar) == 1 else scalar, storage_class)
        if scalar in self.in_words or (scalar in self.written_floats and unit is F32):
            unit = self.scalar(integer_type(max(32, bits)))
        # Only shaders tell signed integers from unsigned ones.
        if isinstance(scalar, IntegerType) and bits >= 8 and not self.target.is_opencl:
            unit = integer_type(bit_width(unit), scalar.prefix)
        # Packed scalars run on from slot to slot, so a slot can have no padding of its own.
        width = 4 if lanes == 3 and bits < bit_width(unit) else lanes
        slot = unit if lanes == 1 else vector_type((width,), unit)
        return Storage(storage_class, element, slot, bits)
