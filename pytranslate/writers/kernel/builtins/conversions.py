"""Conversions between numbers, and from generic pointers."""

import re

from pytranslate.ir.types import I8, FloatType, bit_width, element_of, lane_count
from pytranslate.lowerings.kernel.limits import GLOBAL, LOCAL, PRIVATE
from pytranslate.spirv.grammar import enumerant
from pytranslate.writers.kernel.builtins.call import Call, Callee, Handler
from pytranslate.writers.kernel.builtins.table import Table
from pytranslate.writers.kernel.pointers import typed_pointer

_CONVERSION = re.compile(
    r"convert_(u?)(?:char|short|int|long|half|float|double)\d*(?:_sat)?(?:_rt[eznp])?"
)
_SPACES = {"global": GLOBAL, "local": LOCAL, "private": PRIVATE}
_TABLE = Table()
for _count in ("", "2", "3", "4", "8", "16"):
    _TABLE.plain(f"intel_convert_bfloat16{_count}_as_ushort{_count}", "ConvertFToBF16INTEL", 1)
    _TABLE.plain(f"intel_convert_as_bfloat16{_count}_float{_count}", "ConvertBF16ToFINTEL", 1)


def conversion_decorations(name: str, instruction: str) -> list[list[int]]:
    """By the "_sat" and the rounding mode in a callee's name."""
    found = []
    for word in name.split("_"):
        if word == "sat" and instruction in ("SConvert", "UConvert", "ConvertFToS", "ConvertFToU"):
            found.append([enumerant("Decoration", "SaturatedConversion")])
        elif word in ("rte", "rtz", "rtp", "rtn") and "F" in instruction:
            mode = enumerant("FPRoundingMode", word.upper())
            found.append([enumerant("Decoration", "FPRoundingMode"), mode])
    return found


def _instruction(callee: Callee) -> str:
    """Empty when the bits stay as they are."""
    source, target = element_of(callee.types[0]), element_of(callee.result)
    old = "F" if isinstance(source, FloatType) else "SU"[callee.is_unsigned(0)]
    new = "F" if isinstance(target, FloatType) else "SU"[callee.name.startswith("convert_u")]
    if old != new and "F" in (old, new):
        return f"Convert{old}To{new}"
    if old != new and "_sat" in callee.name:
        return f"SatConvert{old}To{new}"
    return "" if source is target else f"{old}Convert"


def _conversion(callee: Callee) -> Handler:
    name = _instruction(callee)
    decorations = conversion_decorations(callee.name, name)

    def write(call: Call) -> int:
        id = call.make(name, call.id(0))
        for words in decorations:
            call.unit.decorate(id, words)
        return id

    return write if name else lambda call: call.id(0)


@_TABLE.row([f"{prefix}to_{space}" for space in _SPACES for prefix in ("", "__")], 1)
def _to_space(call: Call) -> int:
    code, space = call.code, _SPACES[call.name.rpartition("_")[2]]
    pointer = call.id(0)
    type = typed_pointer(code.type_of(pointer).pointee, space)
    return code.make("GenericCastToPtrExplicit", type, pointer, code.types.storage_class(space))


@_TABLE.row("get_fence", 1)
def _fence_flags(call: Call) -> int:
    """OpenCL's flags for local and global memory are SPIR-V's, 8 bits lower."""
    semantics = call.make("GenericPtrMemSemantics", call.pointer(0, I8))
    return call.make("ShiftRightLogical", semantics, call.code.word(8))


def find(callee: Callee) -> Handler | None:
    if len(callee.types) == 1 and _CONVERSION.fullmatch(callee.name):
        source, target = callee.types[0], callee.result
        are_numbers = all(bit_width(element_of(type)) > 1 for type in (source, target))
        fits = are_numbers and lane_count(source) == lane_count(target)
        return _conversion(callee) if fits else None
    return _TABLE.find(callee)
