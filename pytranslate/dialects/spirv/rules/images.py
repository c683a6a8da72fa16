"""Reading, writing, sampling and measuring images."""

from typing import Final

from pytranslate.dialects.spirv.rules.common import expect_type, named
from pytranslate.dialects.spirv.types import ImageType, SampledImageType
from pytranslate.errors import counted, one_of
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import NONE, FloatType, IntegerType, element_of, lane_count
from pytranslate.verifier.rules import signature_rule

_IMPLICIT: Final = named("ImageSampleImplicitLod ImageSampleProjDrefImplicitLod")
_EXPLICIT: Final = "spirv.ImageSampleExplicitLod"
_FETCH: Final = "spirv.ImageFetch"
_FILTERED: Final = [*_IMPLICIT, _EXPLICIT, "spirv.ImageDrefGather"]
_BARRED_DIMS: Final = {
    **dict.fromkeys([*_IMPLICIT, _EXPLICIT], ("Buffer",)),
    "spirv.ImageDrefGather": ("Dim1D", "Dim3D", "Buffer", "SubpassData"),
    _FETCH: ("Cube",),
    "spirv.ImageWrite": ("SubpassData",),
    "spirv.ImageRead": (),
}
_MIPMAPPED: Final = ("Dim1D", "Dim2D", "Dim3D", "Cube")
_EXTENTS: Final = {"Dim1D": 1, "Buffer": 1, "Dim2D": 2, "Cube": 2, "Rect": 2, "Dim3D": 3}
# How many operands follow for each image operand that does not take exactly one.
_ARGUMENT_COUNTS: Final = {
    "Grad": 2,
    **dict.fromkeys(
        ["NonPrivateTexel", "VolatileTexel", "SignExtend", "ZeroExtend", "Nontemporal"], 0
    ),
}


def _image(op: Operation) -> ImageType:
    type = op.operands[0].type
    image = type.image if isinstance(type, SampledImageType) else type
    assert isinstance(image, ImageType)
    return image


@signature_rule(*_BARRED_DIMS)
def _image_kind(op: Operation) -> None:
    image = _image(op)
    if image.dim in _BARRED_DIMS[op.name]:
        raise op.error(f"cannot use an image whose Dim is {image.dim}")
    if op.name in _FILTERED:
        if image.is_multisampled:
            raise op.error("cannot use a MultiSampled image")
    elif (image.sampler_use == "NeedSampler") != (op.name == _FETCH):
        raise op.error(f"cannot use an image that is {image.sampler_use}")
    texel = (op.results or op.group("texel"))[0].type
    if image.element is not NONE:
        expect_type(
            op, "its texel's component, like the image's,", element_of(texel), image.element
        )


def _arguments(op: Operation) -> dict[str, tuple[Type, ...]]:
    """The types of the operands that follow, by the image operand that each belongs to."""
    given = op.signature.types("operand_arguments")
    bits = op.signature.integer("image_operands")
    found: dict[str, tuple[Type, ...]] = {}
    end = 0
    for bit, name in sorted(enum_named("spirv.ImageOperands").cases.items()):
        if bits & bit:
            start, end = end, end + _ARGUMENT_COUNTS.get(name, 1)
            found[name] = given[start:end]
    if end != len(given):
        raise op.error(f"has image operands that take {counted(end, 'value')}, not {len(given)}")
    return found


@signature_rule(*_BARRED_DIMS)
def _image_operands(op: Operation) -> None:
    arguments = _arguments(op)
    if op.name == _EXPLICIT and ("Lod" in arguments) == ("Grad" in arguments):
        raise op.error("needs one of the image operands Lod and Grad")
    if "Bias" in arguments:
        _check_level(op, "Bias", arguments["Bias"][0], _IMPLICIT)
    if "Lod" in arguments:
        _check_level(op, "Lod", arguments["Lod"][0], [_EXPLICIT, _FETCH])
    if "Grad" in arguments:
        _check_gradients(op, arguments["Grad"])


def _check_level(op: Operation, name: str, level: Type, takers: list[str]) -> None:
    image = _image(op)
    if op.name not in takers:
        raise op.error(f"cannot have {name}, which is for {one_of(takers)}")
    if not isinstance(level, IntegerType if op.name == _FETCH else FloatType):
        wanted = "an integer" if op.name == _FETCH else "a float"
        raise op.error(f"needs {name} to be {wanted}, not '{level}'")
    if image.dim not in _MIPMAPPED or image.is_multisampled:
        raise op.error(f"can have {name} only for a SingleSampled {one_of(_MIPMAPPED)} image")


def _check_gradients(op: Operation, gradients: tuple[Type, ...]) -> None:
    if op.name != _EXPLICIT:
        raise op.error(f"cannot have Grad, which is for {_EXPLICIT}")
    count = max(1, lane_count(op.operands[1].type) - _image(op).is_arrayed)
    for gradient in gradients:
        if lane_count(gradient) != count or not isinstance(element_of(gradient), FloatType):
            wanted = f"{counted(count, 'float')}, one for each coordinate"
            raise op.error(f"needs each gradient to be {wanted}, not '{gradient}'")


@signature_rule("spirv.ImageQuerySize")
def _query_size(op: Operation) -> None:
    image = _image(op)
    if image.dim not in _EXTENTS:
        raise op.error(f"cannot measure an image whose Dim is {image.dim}")
    if image.dim in _MIPMAPPED and image.sampler_use == "NeedSampler" and not image.is_multisampled:
        raise op.error("cannot measure a SingleSampled image that needs a sampler")
    count = _EXTENTS[image.dim] + image.is_arrayed
    if lane_count(op.result.type) != count:
        raise op.error(f"gives {counted(count, 'component')}, not '{op.result.type}'")
