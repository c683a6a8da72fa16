"""Images, samplers, events and the like, under the names that older IR gives to their pointers."""

from functools import cache

from pytranslate.dialects.llvm.types import VOID, TargetType, target_type
from pytranslate.ir.entities import Type
from pytranslate.ir.types import F16, F32, I32, I64


def handle(name: str, *numbers: int) -> Type:
    return target_type(f"spirv.{name}", (), numbers)


def image_like(kind: str, type: TargetType) -> Type:
    return target_type(f"spirv.{kind}", type.types, type.numbers)


SAMPLER = handle("Sampler")
EVENT = handle("Event")
DEVICE_EVENT = handle("DeviceEvent")
QUEUE = handle("Queue")
RESERVE_ID = handle("ReserveId")
READ_PIPE = handle("Pipe", 0)
WRITE_PIPE = handle("Pipe", 1)

_OPENCL = {
    "sampler": SAMPLER,
    "event": EVENT,
    "queue": QUEUE,
    "clkevent": DEVICE_EVENT,
    "clk_event": DEVICE_EVENT,
    "reserveid": RESERVE_ID,
    "reserve_id": RESERVE_ID,
    "pipe_ro": READ_PIPE,
    "pipe_wo": WRITE_PIPE,
}
_DIMENSIONS = {"image1d": 0, "image2d": 1, "image3d": 2}
BUFFER = 5
_ACCESSES = {"ro": 0, "wo": 1, "rw": 2}
_TEXELS = {"void": VOID, "float": F32, "half": F16, "int": I32, "uint": I32, "long": I64}
_SIMPLE = ("Sampler", "Event", "DeviceEvent", "Queue", "ReserveId", "PipeStorage", "NamedBarrier")


def coordinate_count(image: Type) -> int:
    """The layer of an array is one of them."""
    assert isinstance(image, TargetType)
    return {0: 1, 2: 3, BUFFER: 1}.get(image.numbers[0], 2) + image.numbers[2]


def _opencl_handle(name: str) -> Type | None:
    """Of a name such as "image2d_array_ro"."""
    first, *words = name.split("_")
    if first not in _DIMENSIONS:
        return _OPENCL.get(name)
    flags = [int(word in words) for word in ("depth", "array", "msaa")]
    access = _ACCESSES.get(words[-1], 0) if words else 0
    dimension = BUFFER if "buffer" in words else _DIMENSIONS[first]
    return target_type("spirv.Image", (VOID,), (dimension, *flags, 0, 0, access))


def _spirv_handle(name: str) -> Type | None:
    """Of a name such as "Image__void_1_0_0_0_0_0_0"."""
    kind, *words = [word for word in name.replace(".", "_").split("_") if word] or [""]
    numbers = tuple(int(word) for word in words if word.isascii() and word.isdigit())
    if kind in _SIMPLE:
        return handle(kind)
    if kind == "Pipe" and numbers:
        return handle(kind, numbers[0])
    if kind in ("Image", "SampledImage") and len(numbers) >= 7 and words[0] in _TEXELS:
        return target_type(f"spirv.{kind}", (_TEXELS[words[0]],), numbers[:7])
    return None


@cache
def handle_by_value(name: str) -> Type | None:
    """For the mangled name of a type of OpenCL C."""
    return _opencl_handle(name[4:]) if name.startswith("ocl_") else None


@cache
def handle_by_pointee(name: str) -> Type | None:
    """For the name of an opaque struct, a pointer to which is the handle."""
    if name.startswith("opencl."):
        return _opencl_handle(name.split(".")[1].removesuffix("_t"))
    if name.startswith(("spirv.Constant", "__spirv_Constant")):
        return _spirv_handle(name.partition("Constant")[2])
    if name.startswith(("spirv.", "__spirv_")):
        return _spirv_handle(name.partition("spirv")[2])
    return None


@cache
def handle_of_argument(type: str, access: str, qualifiers: str) -> Type | None:
    """For what a kernel's metadata says about one of its arguments."""
    suffix = {"write_only": "_wo", "read_write": "_rw"}.get(access, "_ro")
    if "pipe" in qualifiers.split():
        return _opencl_handle("pipe" + suffix)
    if not type.endswith("_t"):
        return None
    return _opencl_handle(type[:-2] + (suffix if type.startswith("image") else ""))
