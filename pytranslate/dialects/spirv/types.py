"""The SPIR-V dialect's types. An enum is held as the spelling of its case, such as "Uniform"."""

from typing import Final, final

from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Attribute, Type, depth_above
from pytranslate.ir.types import FloatType, IntegerType, ShapedType, VectorType, interned

# A decoration's name and its value, which is UNIT when it has none. A number is an i32.
Decoration = tuple[str, Attribute]

VECTOR_LENGTHS: Final = (2, 3, 4, 8, 16)
_INTEGER_WIDTHS: Final = (1, 8, 16, 32, 64)
_FLOATS: Final = ("f16", "bf16", "f32", "f64")


@final
class PointerType(Type):
    def __init__(self, pointee: Type, storage_class: str) -> None:
        super().__init__("spirv.ptr", pointee.depth + 1)
        self.pointee = pointee
        self.storage_class = storage_class


@final
class ArrayType(Type):
    """A stride of 0 means that the array has no explicit layout."""

    def __init__(self, count: int, element: Type, stride: int) -> None:
        super().__init__("spirv.array", element.depth + 1)
        self.count = count
        self.element = element
        self.stride = stride


@final
class RuntimeArrayType(Type):
    """`length` names the specialization constant that fixes the length, if one does."""

    def __init__(self, element: Type, stride: int, length: str | None) -> None:
        super().__init__("spirv.rtarray", element.depth + 1)
        self.length = length
        self.element = element
        self.stride = stride


@final
class MatrixType(Type):
    def __init__(self, columns: int, column: VectorType) -> None:
        super().__init__("spirv.matrix", column.depth + 1)
        self.columns = columns
        self.column = column
        self.rows = column.count
        self.element = column.element


@final
class CooperativeMatrixType(ShapedType):
    def __init__(self, rows: int, columns: int, element: Type, scope: str, use: str) -> None:
        super().__init__("spirv.coopmatrix", (rows, columns), element)
        self.rows = rows
        self.columns = columns
        self.scope = scope
        self.use = use


@final
class TensorArmType(ShapedType):
    def __init__(self, shape: tuple[int, ...] | None, element: Type) -> None:
        super().__init__("spirv.arm.tensor", shape, element)


# The enum of each of an image's properties, in the order of `ImageType.properties`.
IMAGE_PROPERTIES: Final = (
    "spirv.Dim",
    "spirv.ImageDepthInfo",
    "spirv.ImageArrayedInfo",
    "spirv.ImageSamplingInfo",
    "spirv.ImageSamplerUseInfo",
    "spirv.ImageFormat",
)


@final
class ImageType(Type):
    def __init__(self, element: Type, properties: tuple[str, ...]) -> None:
        super().__init__("spirv.image", element.depth + 1)
        self.element = element
        self.properties = properties
        self.dim = properties[0]
        self.is_arrayed = properties[2] == "Arrayed"
        self.is_multisampled = properties[3] == "MultiSampled"
        self.sampler_use = properties[4]
        self.format = properties[5]


@final
class SampledImageType(Type):
    def __init__(self, image: ImageType) -> None:
        super().__init__("spirv.sampled_image", image.depth + 1)
        self.image = image


@final
class StructType(Type):
    """A literal struct is interned. An identified one belongs to its module, so it is made
    directly, and gets its body later: the body may point to the struct itself.

    `offsets` is empty or has one for each member; `member_decorations` has one for each member.
    """

    def __init__(self, identifier: str | None) -> None:
        super().__init__("spirv.struct")
        self.identifier = identifier
        self.elements: tuple[Type, ...] = ()
        self.offsets: tuple[int, ...] = ()
        self.member_decorations: tuple[tuple[Decoration, ...], ...] = ()
        self.decorations: tuple[Decoration, ...] = ()
        self.has_body = False

    def set_body(
        self,
        elements: tuple[Type, ...],
        offsets: tuple[int, ...] = (),
        member_decorations: tuple[tuple[Decoration, ...], ...] = (),
        decorations: tuple[Decoration, ...] = (),
    ) -> "StructType":
        self.elements = elements
        self.offsets = offsets
        self.member_decorations = tuple([_in_order(listed) for listed in member_decorations])
        if not member_decorations:
            self.member_decorations = ((),) * len(elements)
        self.decorations = _in_order(decorations)
        self.has_body = True
        self.depth = depth_above(elements)
        return self

    @property
    def body(self) -> tuple[object, ...]:
        return self.elements, self.offsets, self.member_decorations, self.decorations


def _in_order(decorations: tuple[Decoration, ...]) -> tuple[Decoration, ...]:
    if len(decorations) < 2:
        return decorations
    numbers = enum_named("spirv.Decoration").values
    return tuple(sorted(decorations, key=lambda decoration: numbers[decoration[0]]))


def pointer_type(pointee: Type, storage_class: str) -> PointerType:
    found = interned(("spirv.ptr", pointee, storage_class), PointerType(pointee, storage_class))
    assert isinstance(found, PointerType)
    return found


def array_type(count: int, element: Type, stride: int = 0) -> Type:
    return interned(("spirv.array", count, element, stride), ArrayType(count, element, stride))


def runtime_array_type(element: Type, stride: int = 0, length: str | None = None) -> Type:
    key = ("spirv.rtarray", element, stride, length)
    return interned(key, RuntimeArrayType(element, stride, length))


def matrix_type(columns: int, column: VectorType) -> Type:
    return interned(("spirv.matrix", columns, column), MatrixType(columns, column))


def cooperative_matrix_type(rows: int, columns: int, element: Type, scope: str, use: str) -> Type:
    key = ("spirv.coopmatrix", rows, columns, element, scope, use)
    return interned(key, CooperativeMatrixType(rows, columns, element, scope, use))


def tensor_arm_type(shape: tuple[int, ...] | None, element: Type) -> Type:
    return interned(("spirv.arm.tensor", shape, element), TensorArmType(shape, element))


def image_type(element: Type, properties: tuple[str, ...]) -> Type:
    return interned(("spirv.image", element, properties), ImageType(element, properties))


def sampled_image_type(image: ImageType) -> Type:
    return interned(("spirv.sampled_image", image), SampledImageType(image))


def struct_type(
    elements: tuple[Type, ...],
    offsets: tuple[int, ...] = (),
    member_decorations: tuple[tuple[Decoration, ...], ...] = (),
    decorations: tuple[Decoration, ...] = (),
) -> Type:
    fresh = StructType(None).set_body(elements, offsets, member_decorations, decorations)
    return interned(("spirv.struct", fresh.body), fresh)


def is_scalar(type: Type) -> bool:
    if isinstance(type, IntegerType):
        return type.width in _INTEGER_WIDTHS
    return isinstance(type, FloatType) and type.name in _FLOATS


def is_vector(type: Type) -> bool:
    if not isinstance(type, VectorType) or len(type.shape) != 1 or type.is_scalable:
        return False
    return type.count in VECTOR_LENGTHS and is_scalar(type.element)


def is_composite(type: Type) -> bool:
    if isinstance(type, VectorType):
        return is_vector(type)
    return isinstance(
        type,
        ArrayType
        | RuntimeArrayType
        | StructType
        | MatrixType
        | CooperativeMatrixType
        | TensorArmType,
    )


def member_count(composite: Type) -> int | None:
    """None when only the running program knows."""
    if isinstance(composite, StructType):
        return len(composite.elements)
    if isinstance(composite, MatrixType):
        return composite.columns
    if isinstance(composite, ArrayType):
        return composite.count
    if isinstance(composite, (VectorType, TensorArmType)) and composite.is_static:
        return composite.count
    return None


def member_type(composite: Type, index: int) -> Type | None:
    """None for what is not a composite. The index is checked only for a struct."""
    if isinstance(composite, StructType):
        return composite.elements[index] if 0 <= index < len(composite.elements) else None
    if isinstance(composite, MatrixType):
        return composite.column
    if isinstance(composite, ArrayType):
        return composite.element
    if isinstance(composite, RuntimeArrayType):
        return composite.element
    if isinstance(composite, ShapedType) and is_composite(composite):
        return composite.element
    return None


def extracted_type(composite: Type, indices: list[int]) -> Type | str:
    """The type that constant indices lead to, or else what is wrong with them."""
    if not indices:
        return "needs at least one index"
    for index in indices:
        if not is_composite(composite):
            return f"cannot take member {index} of '{composite}', which is not a composite"
        count = member_count(composite)
        member = member_type(composite, index)
        if member is None or index < 0 or (count is not None and index >= count):
            return f"asks for member {index}, which '{composite}' does not have"
        composite = member
    return composite
