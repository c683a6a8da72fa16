"""Conversions to and from floats of 8 and 4 bits, which LLVM IR holds in integers."""

import re

from pytranslate.ir.entities import Type
from pytranslate.ir.types import BF16, F16, FLOAT_TYPES, bit_width, integer_type, vector_type
from pytranslate.lowerings.kernel.facts import total_bits
from pytranslate.writers.kernel.builtins.call import Call, Callee, Handler

_FORMATS: dict[str, Type] = {
    "E4M3": FLOAT_TYPES["f8E4M3FN"],
    "E5M2": FLOAT_TYPES["f8E5M2"],
    "E2M1": FLOAT_TYPES["f4E2M1FN"],
    "FP16": F16,
    "BF16": BF16,
    "Int4": integer_type(4),
}
_FORMAT = f"({'|'.join(_FORMATS)})"
_NAME = re.compile(f"__builtin_spirv_(Clamp)?Convert{_FORMAT}To{_FORMAT}(?:EXT|INTEL)")


def _unpacked(call: Call, holder: Type, format: str) -> Type:
    element = _FORMATS[format]
    count, rest = divmod(total_bits(holder), bit_width(element))
    if rest or not count:
        raise call.unit.refusal(f"{holder} does not hold whole numbers of the format {format}")
    return vector_type((count,), element) if count > 1 else element


def _convert(call: Call) -> int:
    match = _NAME.fullmatch(call.name)
    assert match is not None
    code, (clamps, old, new) = call.code, match.groups()
    source, target = _unpacked(call, call.types[0], old), _unpacked(call, call.type, new)
    if total_bits(source) * bit_width(_FORMATS[new]) != total_bits(target) * bit_width(
        _FORMATS[old]
    ):
        raise call.unit.refusal(
            f"'{call.name}' must give as many numbers as it takes; "
            "for i4 that needs --spirv-ext=+SPV_INTEL_int4"
        )
    id = call.id(0) if source is call.types[0] else code.make("Bitcast", source, call.id(0))
    name = "ConvertSToF" if old == "Int4" else "ConvertFToS" if new == "Int4" else "FConvert"
    id = code.make(name, target, id)
    if clamps and new == "Int4":
        call.unit.decorate_as(id, "SaturatedConversion")
    elif clamps:
        call.unit.decorate_as(id, "SaturatedToLargestFloat8NormalConversionEXT")
    return id if target is call.type else call.make("Bitcast", id)


def find(callee: Callee) -> Handler | None:
    return _convert if _NAME.fullmatch(callee.name) and len(callee.types) == 1 else None
