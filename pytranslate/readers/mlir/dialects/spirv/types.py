"""The SPIR-V dialect's types, and its attributes that no format describes."""

from typing import Any, Final

from pytranslate.dialects.spirv.types import (
    IMAGE_PROPERTIES,
    Decoration,
    ImageType,
    StructType,
    array_type,
    cooperative_matrix_type,
    image_type,
    is_scalar,
    is_vector,
    matrix_type,
    pointer_type,
    runtime_array_type,
    sampled_image_type,
    struct_type,
    tensor_arm_type,
)
from pytranslate.ir.attributes import UNIT, IntegerAttr, array_attr, integer_attr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.types import DYNAMIC, I32, FloatType, VectorType
from pytranslate.readers.mlir.bindings import on_case
from pytranslate.readers.mlir.reader import Reader

_WORD_LIMIT: Final = 1 << 32


def checked_case(reader: Reader, enum: str, spelling: str) -> str:
    on_case(reader, enum, spelling)
    return spelling


def checked_word(reader: Reader, number: int, what: str, least: int = 0) -> int:
    if not least <= number < _WORD_LIMIT:
        raise reader.error(f"{what} must be from {least} to {_WORD_LIMIT - 1}, not {number}")
    return number


def _part(reader: Reader, type: Type) -> Type:
    """A type from which another is composed."""
    if isinstance(type, VectorType):
        if len(type.shape) != 1 or (type.count > 4 and not is_vector(type)):
            raise reader.error(f"SPIR-V has vectors of 2, 3, 4, 8 or 16 scalars, not '{type}'")
    elif not (is_scalar(type) or isinstance(type, FloatType)) and not type.name.startswith(
        "spirv."
    ):
        raise reader.error(f"a SPIR-V type cannot hold '{type}'")
    return type


def _counts(reader: Reader, dimensions: list[int], wanted: int, example: str) -> list[int]:
    if len(dimensions) != wanted or DYNAMIC in dimensions:
        raise reader.error(f"expected {example}")
    return [checked_word(reader, size, "a count", 1) for size in dimensions]


def on_pointer_type(reader: Reader, pointee: Type, storage_class: str) -> Type:
    checked_case(reader, "spirv.StorageClass", storage_class)
    return pointer_type(_part(reader, pointee), storage_class)


def on_array_stride(reader: Reader, stride: int) -> int:
    return checked_word(reader, stride, "an array's stride", 1)


def on_array_type(reader: Reader, dimensions: list[int], element: Type, stride: int | None) -> Type:
    count = _counts(reader, dimensions, 1, "one length, as in <4 x f32>")[0]
    return array_type(count, _part(reader, element), stride or 0)


def on_runtime_array_type(
    reader: Reader, length: str | None, element: Type, stride: int | None
) -> Type:
    return runtime_array_type(_part(reader, element), stride or 0, length)


def on_matrix_type(reader: Reader, dimensions: list[int], column: Type) -> Type:
    count = _counts(reader, dimensions, 1, "a number of columns, as in <3 x vector<3xf32>>")[0]
    if not 2 <= count <= 4:
        raise reader.error(f"a matrix has 2, 3 or 4 columns, not {count}")
    if not (
        isinstance(column, VectorType)
        and column.shape in ((2,), (3,), (4,))
        and isinstance(column.element, FloatType)
    ):
        raise reader.error(f"a matrix's column is a vector of 2, 3 or 4 floats, not '{column}'")
    return matrix_type(count, column)


def on_cooperative_matrix_type(
    reader: Reader, dimensions: list[int], element: Type, scope: str, use: str
) -> Type:
    rows, columns = _counts(reader, dimensions, 2, "rows and columns, as in <8x16xf32, ...>")
    checked_case(reader, "spirv.Scope", scope)
    checked_case(reader, "spirv.CooperativeMatrixUseKHR", use)
    return cooperative_matrix_type(rows, columns, _part(reader, element), scope, use)


def on_unranked(reader: Reader) -> None:
    return None


def on_tensor_arm_type(reader: Reader, shape: list[int] | None, element: Type) -> Type:
    if shape is not None and (not shape or 0 in shape):
        raise reader.error("an ARM tensor needs at least one dimension, and none of size 0")
    if shape is not None and 0 < shape.count(DYNAMIC) < len(shape):
        raise reader.error("either all the dimensions of an ARM tensor are '?', or none is")
    return tensor_arm_type(None if shape is None else tuple(shape), _part(reader, element))


def on_image_type(reader: Reader, element: Type, *properties: str) -> Type:
    for enum, spelling in zip(IMAGE_PROPERTIES, properties, strict=True):
        checked_case(reader, enum, spelling)
    return image_type(element, properties)


def on_sampled_image_type(reader: Reader, image: Type) -> Type:
    if not isinstance(image, ImageType):
        raise reader.error(f"a sampled image is made of a !spirv.image, not '{image}'")
    if image.dim in ("SubpassData", "Buffer"):
        raise reader.error(f"an image whose Dim is {image.dim} cannot be sampled")
    return sampled_image_type(image)


def on_decoration(reader: Reader, name: str, value: Attribute | None) -> Decoration:
    if isinstance(value, IntegerAttr):
        value = integer_attr(checked_word(reader, value.bits, f"the value of {name}"), I32)
    return checked_case(reader, "spirv.Decoration", name), value or UNIT


def on_struct_name(reader: Reader, name: str) -> StructType:
    """Made before its body is read, which may refer to it."""
    fresh = StructType(name)
    found: StructType = reader.identified.setdefault(("spirv.struct", name), fresh)
    if found is not fresh and not found.has_body:
        raise reader.error(f"inside the struct {name}, refer to it as !spirv.struct<{name}>")
    return found


def on_struct_reference(reader: Reader, name: str) -> Type:
    found: Type | None = reader.identified.get(("spirv.struct", name))
    if found is None:
        raise reader.error(f"the struct {name} is not defined around this reference to it")
    return found


def on_struct_definition(
    reader: Reader, named: StructType | None, members: list[list[Any]], *decorations: Decoration
) -> Type:
    elements = tuple([member[0] for member in members])
    written = [item for member in members for item in member[1:2] if isinstance(item, int)]
    offsets = tuple([checked_word(reader, offset, "an offset") for offset in written])
    if len(offsets) not in (0, len(elements)):
        raise reader.error("either all the members of a struct have offsets, or none has")
    by_member = tuple([tuple(member[2 if offsets else 1 :]) for member in members])
    if named is None:
        return struct_type(elements, offsets, by_member, decorations)
    if not named.has_body:
        return named.set_body(elements, offsets, by_member, decorations)
    if named.body != StructType(None).set_body(elements, offsets, by_member, decorations).body:
        raise reader.error(f"the struct {named.identifier} had another body before")
    return named


def on_workgroup_limits(reader: Reader, limits: Attribute) -> Attribute | None:
    """The default is held as absent."""
    default = array_attr(tuple([integer_attr(size, I32) for size in (128, 128, 64)]))
    return None if limits is default else limits


def on_version(reader: Reader, spelling: str) -> int:
    return on_case(reader, "spirv.Version", spelling)


def on_version_triple(
    reader: Reader, version: int, capabilities: list[str], extensions: list[str]
) -> Attribute:
    return dialect_attr(
        "spirv.vce",
        version=version,
        capabilities=tuple([on_case(reader, "spirv.Capability", name) for name in capabilities]),
        extensions=tuple([on_case(reader, "spirv.Extension", name) for name in extensions]),
    )


def on_device(reader: Reader, vendor: str, *rest: Any) -> dict[str, int]:
    device = {"vendor": on_case(reader, "spirv.Vendor", vendor)}
    if rest:
        device["device_type"] = on_case(reader, "spirv.DeviceType", rest[0])
    if rest[1:]:
        device["device_id"] = checked_word(reader, rest[1], "a device's id")
    return device


def on_target_environment(
    reader: Reader,
    triple: Attribute,
    api: str | None,
    device: dict[str, int] | None,
    limits: Attribute,
) -> Attribute:
    if triple.name != "spirv.vce" or limits.name != "spirv.resource_limits":
        raise reader.error("a target starts with a #spirv.vce and ends in #spirv.resource_limits")
    client = on_case(reader, "spirv.ClientAPI", api or "Unknown")
    return dialect_attr(
        "spirv.target_env", triple=triple, api=client, limits=limits, **(device or {})
    )


def on_interface_variable(
    reader: Reader, descriptor_set: int, binding: int, storage_class: str | None
) -> Attribute:
    return dialect_attr(
        "spirv.interface_var_abi",
        descriptor_set=checked_word(reader, descriptor_set, "a descriptor set"),
        binding=checked_word(reader, binding, "a binding"),
        storage_class=storage_class and checked_case(reader, "spirv.StorageClass", storage_class),
    )
