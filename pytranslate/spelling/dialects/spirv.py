"""The SPIR-V dialect's types, and its attributes that no format describes."""

from pytranslate.dialects.spirv.types import (
    ArrayType,
    CooperativeMatrixType,
    Decoration,
    ImageType,
    MatrixType,
    PointerType,
    RuntimeArrayType,
    SampledImageType,
    StructType,
    TensorArmType,
)
from pytranslate.ir.attributes import UNIT, IntegerAttr
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Attribute
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import DYNAMIC
from pytranslate.spelling.pieces import Pieces, Recursive
from pytranslate.spelling.words import keyword_or_string, symbol_text


def type_ptr(out: Pieces, pointer: PointerType) -> None:
    out += ["<", pointer.pointee, f", {pointer.storage_class}>"]


def _closing(stride: int) -> str:
    return f", stride={stride}>" if stride else ">"


def type_array(out: Pieces, array: ArrayType) -> None:
    out += [f"<{array.count} x ", array.element, _closing(array.stride)]


def type_rtarray(out: Pieces, array: RuntimeArrayType) -> None:
    length = "" if array.length is None else f"{symbol_text(array.length)}, "
    out += [f"<{length}", array.element, _closing(array.stride)]


def type_matrix(out: Pieces, matrix: MatrixType) -> None:
    out += [f"<{matrix.columns} x ", matrix.column, ">"]


def type_coopmatrix(out: Pieces, matrix: CooperativeMatrixType) -> None:
    out += [f"<{matrix.rows}x{matrix.columns}x", matrix.element, f", {matrix.scope}, {matrix.use}>"]


def type_arm_tensor(out: Pieces, tensor: TensorArmType) -> None:
    sizes = "".join(["?x" if size == DYNAMIC else f"{size}x" for size in tensor.shape])
    out += ["<" + (sizes or "*x"), tensor.element, ">"]


def type_image(out: Pieces, image: ImageType) -> None:
    out += ["<", image.element, f", {', '.join(image.properties)}>"]


def type_sampled_image(out: Pieces, sampled: SampledImageType) -> None:
    out += ["<", sampled.image, ">"]


def _add_decorations(out: Pieces, lead: str, decorations: tuple[Decoration, ...]) -> None:
    for name, value in decorations:
        out.append(lead + name)
        if value is not UNIT:
            out += ["=", str(value.bits) if isinstance(value, IntegerAttr) else value]
        lead = ", "


def type_struct(out: Pieces, struct: StructType) -> None:
    if struct.identifier is None:
        out.append("<(")
    else:
        name = keyword_or_string(struct.identifier)
        out += [Recursive(f"<{name}>"), f"<{name}, ("]
    for index, member in enumerate(struct.elements):
        out += [", ", member] if index else [member]
        decorations = struct.member_decorations[index]
        if struct.offsets or decorations:
            out.append(f" [{struct.offsets[index]}" if struct.offsets else " [")
            _add_decorations(out, ", " if struct.offsets else "", decorations)
            out.append("]")
    out.append(")")
    _add_decorations(out, ", ", struct.decorations)
    out.append(">")


def print_workgroup_limits(out: Pieces, limits: Attribute) -> None:
    out.append(limits)


def print_version(out: Pieces, version: int) -> None:
    out.append(enum_named("spirv.Version").cases[version])


def attribute_vce(out: Pieces, triple: DialectAttr) -> None:
    capabilities, extensions = (
        ", ".join([enum_named(enum).cases[number] for number in triple.get(parameter)])
        for parameter, enum in [
            ("capabilities", "spirv.Capability"),
            ("extensions", "spirv.Extension"),
        ]
    )
    out.append(f"<{triple.case('version')}, [{capabilities}], [{extensions}]>")


def attribute_target_env(out: Pieces, target: DialectAttr) -> None:
    out += ["<", target.get("triple"), ", "]
    if target.case("api") != "Unknown":
        out.append(f"api={target.case('api')}, ")
    device = [target.case("vendor"), target.case("device_type")]
    if target.get("device_id") != target.definition.fields["device_id"].default:
        device.append(str(target.get("device_id")))
    if device[0] != "Unknown":
        out.append(":".join(device[:1] if device[1] == "Unknown" else device) + ", ")
    out += [target.get("limits"), ">"]


def attribute_interface_var_abi(out: Pieces, place: DialectAttr) -> None:
    storage = "" if place.get("storage_class") is None else f", {place.case('storage_class')}"
    out.append(f"<({place.get('descriptor_set')}, {place.get('binding')}){storage}>")
