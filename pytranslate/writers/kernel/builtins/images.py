"""Reading, writing and measuring images."""

from pytranslate.dialects.llvm.types import TargetType
from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Value
from pytranslate.ir.types import F32, I32, VectorType, element_of, lane_count, vector_type
from pytranslate.lowerings.kernel.facts import addressed_symbol, constant_bits
from pytranslate.spirv.grammar import enumerant, version_word
from pytranslate.writers.kernel.builtins.call import Call
from pytranslate.writers.kernel.builtins.table import Table
from pytranslate.writers.kernel.handles import BUFFER, SAMPLER, coordinate_count, image_like

_TEXELS = ("f", "h", "i", "ui")
_AXES = {"width": 0, "height": 1, "depth": 2}
# OpenCL's numbers for channels start at these, and SPIR-V's at 0.
_CHANNELS = {"channel_order": ("Order", 0x10B0), "channel_data_type": ("Format", 0x10D0)}
UNSAMPLED_LEVEL = "a level of detail without a sampler"
_TABLE = Table()
_TABLE.plain("get_image_num_samples", "ImageQuerySamples", 1)
find = _TABLE.find


def _image(call: Call) -> tuple[int, TargetType]:
    id = call.id(0)
    type = call.unit.pointers.get(id)
    if not isinstance(type, TargetType) or type.identifier != "spirv.Image" or not type.numbers:
        raise call.unit.refusal(f"the first argument of '{call.name}' must be an image")
    return id, type


def _literal(call: Call, value: Value) -> int | None:
    """A constant, perhaps loaded from a constant global."""
    if value.op is not None and value.op.name == "llvm.load":
        source = call.unit.ops.get(addressed_symbol(value.op.operands[0]))
        if source is not None and source.attr("constant") is not None:
            number = source.attr("value")
            return number.bits if isinstance(number, IntegerAttr) else None
    return constant_bits(value)


def _literal_sampler(call: Call, index: int) -> int:
    bits = _literal(call, call.values[index])
    if bits is None:
        raise call.unit.refusal("a sampler must be a constant, or an argument of the kernel")
    return call.code.known(call.code.constants.sampler(bits), SAMPLER)


_TABLE.add("__translate_sampler_initializer", lambda call: _literal_sampler(call, 0), 1)


def _sampler(call: Call) -> int:
    """In the oldest IR, a sampler is an integer."""
    value = call.values[1]
    note = value.note
    if value.type is I32 and not (isinstance(note, int) and call.unit.pointers.get(note)):
        return _literal_sampler(call, 1)
    return call.id(1)


def image_operands(call: Call, is_unsigned: bool, name: str, ids: list[int]) -> list[int]:
    """Texels are taken as signed, unless SPIR-V 1.4's ZeroExtend says otherwise."""
    mask = enumerant("ImageOperands", name) if ids else 0
    if is_unsigned and call.unit.settings.max_version >= version_word("1.4"):
        mask |= enumerant("ImageOperands", "ZeroExtend")
    return [mask, *ids] if mask else []


def _detail(call: Call, name: str, ids: list[int]) -> list[int]:
    if ids and name != "Sample":
        call.unit.features.need("ImageMipmap", "a level of detail")
    if ids and name == "Lod" and (call.count == 3 or "write" in call.name):
        call.unit.features.need_unvalidated(UNSAMPLED_LEVEL)
    return image_operands(call, call.name.endswith("ui"), name, ids)


def _gradient(call: Call, index: int) -> int:
    """That of a 3D image has a fourth lane in OpenCL C, and none in SPIR-V."""
    id, type = call.id(index), call.types[index]
    if lane_count(type) != 4:
        return id
    return call.code.make("VectorShuffle", vector_type((3,), element_of(type)), id, id, 0, 1, 2)


@_TABLE.row([f"read_image{texel}" for texel in _TEXELS], 2, 5)
def _read(call: Call) -> int:
    code, (image, type) = call.code, _image(call)
    if call.callee.prototype.parameters.get(1) is not SAMPLER and call.types[1] is not SAMPLER:
        detail = _detail(call, "Sample" if type.numbers[3] else "Lod", call.ids(2)[:1])
        return call.make("ImageRead", image, call.id(1), *detail)
    if call.count == 2:
        raise call.unit.refusal(f"'{call.name}' needs a coordinate after its sampler")
    details = [_gradient(call, 3), _gradient(call, 4)] if call.count == 5 else call.ids(3)
    detail = _detail(call, "Grad" if call.count == 5 else "Lod", details)
    if call.count == 3:
        detail = image_operands(call, call.name.endswith("ui"), "Lod", [code.constants.null(F32)])
    coordinate = call.id(2)
    sampled = code.make("SampledImage", image_like("SampledImage", type), image, _sampler(call))
    texel = vector_type((4,), element_of(call.type))
    found = code.make("ImageSampleExplicitLod", texel, sampled, coordinate, *detail)
    return found if texel is call.type else call.make("CompositeExtract", found, 0)


@_TABLE.row([f"write_image{texel}" for texel in _TEXELS], 3, 4)
def _write(call: Call) -> int:
    *level, texel = call.ids(2)
    if level and constant_bits(call.values[2]) == 0:
        level = []
    return call.make("ImageWrite", _image(call)[0], call.id(1), texel, *_detail(call, "Lod", level))


@_TABLE.row([f"get_image_{name}" for name in (*_AXES, "dim", "array_size")], 1)
def _measure(call: Call) -> int:
    code, (image, type) = call.code, _image(call)
    dimension, _, _, is_multisampled = type.numbers[:4]
    count, element = coordinate_count(type), element_of(call.type)
    sizes: Type = vector_type((count,), element) if count > 1 else element
    if dimension == BUFFER or is_multisampled:
        found = code.make("ImageQuerySize", sizes, image)
    else:
        found = code.make("ImageQuerySizeLod", sizes, image, code.word(0))
    if sizes is call.type:
        return found
    if isinstance(call.type, VectorType):
        # The fourth size of a 3D image is 0.
        lanes = range(call.type.count)
        return call.make("VectorShuffle", found, code.constants.null(sizes), *lanes)
    axis = _AXES.get(call.name.removeprefix("get_image_"), count - 1)
    return call.make("CompositeExtract", found, min(axis, count - 1))


@_TABLE.row([f"get_image_{name}" for name in _CHANNELS], 1)
def _channels(call: Call) -> int:
    name, first = _CHANNELS[call.name.removeprefix("get_image_")]
    return call.make("IAdd", call.make(f"ImageQuery{name}", _image(call)[0]), call.code.word(first))


@_TABLE.row("get_image_num_mip_levels", 1)
def _levels(call: Call) -> int:
    call.unit.features.need("ImageMipmap", "a level of detail")
    return call.make("ImageQueryLevels", _image(call)[0])
