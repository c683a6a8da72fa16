"""The SPIR-V types behind `target("spirv.…")`."""

from pytranslate.dialects.llvm.types import VOID, TargetType
from pytranslate.errors import InputError
from pytranslate.ir.types import bit_width
from pytranslate.spirv.grammar import CORE, OPCODES, find_enum
from pytranslate.writers.kernel.handles import image_like
from pytranslate.writers.kernel.types import Types

_IMAGE_WRAPPERS = ("SampledImage", "VmeImageINTEL")
_MATRIX_CAPABILITIES = {"bf16": "BFloat16CooperativeMatrixKHR", "i4": "Int4CooperativeMatrixINTEL"}
_IMAGE_LIMITS = (7, 2, 1, 1, 2)


def declare_handle(types: Types, type: TargetType) -> int:
    name = type.identifier.removeprefix("spirv.")
    if name in _IMAGE_WRAPPERS:
        return types.declare(name, [types.id(image_like("Image", type))])
    if name == type.identifier or f"OpType{name}" not in OPCODES:
        raise InputError(types.builder.offset, f"SPIR-V has no type like {type}")
    kinds = CORE.named(f"OpType{name}").operands[1:]
    inner = type.types or ((VOID,) if name == "Image" else ())
    numbers = list(type.numbers or ((0,) * 7 if name == "Image" else ()))
    words = [types.id(part) for part in inner]
    is_in_range = name != "Image" or all(map(int.__le__, numbers, _IMAGE_LIMITS))
    if len(words) + len(numbers) != len(kinds) or not is_in_range:
        raise InputError(types.builder.offset, f"{type} does not have the parameters of its kind")
    for kind, number in zip(kinds[len(words) :], numbers, strict=True):
        table = find_enum(kind.rstrip("?"))
        if table is not None and table.find(number) is None:
            raise InputError(types.builder.offset, f"in {type}, no {table.name} is {number}")
        words.append(types.builder.integer(number) if kind.startswith("Id") else number)
    if name == "CooperativeMatrixKHR":
        element = "i4" if bit_width(inner[0]) == 4 else inner[0].name
        if element in _MATRIX_CAPABILITIES:
            types.features.need(_MATRIX_CAPABILITIES[element], f"a matrix of {inner[0]}")
    return types.declare(name, words)
