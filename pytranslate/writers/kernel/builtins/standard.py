"""OpenCL.std: mathematics, integer and geometric functions, vload and vstore, and printf."""

from typing import Final

from pytranslate.dialects.llvm.types import VOID, PointerType
from pytranslate.ir.entities import Type
from pytranslate.ir.types import (
    F16,
    I8,
    I32,
    FloatType,
    IntegerType,
    VectorType,
    bit_width,
    element_of,
    lane_count,
    shaped_like,
)
from pytranslate.lowerings.kernel.limits import CONSTANT, has_native_shape, is_native
from pytranslate.spirv.grammar import Entry, Table, enumerant, extended_set
from pytranslate.writers.kernel.builtins.call import Call, Callee, Handler

_FRIENDLY: Final = "__spirv_ocl_"
_FOR_FLOATS: Final = {"clamp": "fclamp", "max": "fmax_common", "min": "fmin_common"}
_FOR_INTEGERS: Final = ("s_", "u_", "clz", "ctz", "rotate", "popcount")
_FOR_ANY: Final = ("select", "bitselect", "shuffle", "shuffle2", "prefetch", "printf", "nan")
# A scalar argument of one of these stands for each lane.
_SPREADING: Final = {
    *("fmin", "fmax", "ldexp", "mix", "step", "smoothstep", "pown", "rootn"),
    *_FOR_FLOATS.values(),
    *[f"{sign}_{name}" for sign in "su" for name in _FOR_FLOATS],
}
_STORES_INTEGERS: Final = ("frexp", "lgamma_r", "remquo")
_ROUNDINGS: Final = ("rte", "rtz", "rtp", "rtn")


def _table() -> Table:
    table = extended_set("OpenCL.std")
    assert table is not None
    return table


def _pointee(name: str, call: Call, index: int) -> Type:
    if "_half" in name:
        return F16
    if name in ("vloadn", "vstoren"):
        return element_of(call.type if name == "vloadn" else call.types[0])
    if name == "prefetch":
        pointee = call.code.type_of(call.id(index)).pointee
        return pointee if bit_width(element_of(pointee)) else I8
    return shaped_like(call.type, I32) if name in _STORES_INTEGERS else call.type


def _operand(entry: Entry, call: Call, index: int) -> int:
    name, type = entry.name, call.types[index]
    if not entry.operands[index].startswith("Id"):
        return call.constant(index) & 0xFFFFFFFF
    if isinstance(type, PointerType):
        return call.pointer(index, _pointee(name, call, index))
    is_offset = name.startswith(("vload", "vstore")) and index == int(name[1] == "s")
    if is_offset or name == "prefetch":
        return call.resized(index, call.unit.limits.address_type)
    return (
        call.code.spread(call.id(index), type, call.type) if name in _SPREADING else call.id(index)
    )


def instruction(name: str, callee: Callee, literals: list[int]) -> Handler:
    """`literals` are the last operands. Surplus arguments, such as LLVM's flags, are left out."""
    entry = _table().named(name)
    count = len(entry.operands) - len(literals)
    types = callee.types[:count]
    is_plain = all([type is callee.result for type in types])

    def write(call: Call) -> int:
        if is_plain:
            operands = call.code.ids(call.values[:count])
        else:
            operands = [_operand(entry, call, index) for index in range(count)] + literals
        id = call.code.standard(entry.number, call.type, operands)
        return 0 if call.type is VOID else id

    return write


def _printf(call: Call) -> int:
    format = call.pointer(0, I8)
    if call.code.type_of(format).address_space != CONSTANT:
        extension = "SPV_EXT_relaxed_printf_string_address_space"
        call.unit.features.need_extension(extension, "a format outside the constant address space")
    return call.code.standard(_table().numbers["printf"], I32, [format] + call.ids(1))


def _vector_access(callee: Callee) -> tuple[str, list[int]]:
    """Of a name such as "vstorea_half4_rtp"."""
    stem, _, rounding = callee.name.partition("_rt")
    stem = stem.rstrip("0123456789")
    is_load = stem.startswith("vload")
    type = callee.result if is_load or not callee.types else callee.types[0]
    if isinstance(type, VectorType):
        stem += "n"
    else:
        stem = stem.replace("a_half", "_half")
    if is_load:
        return stem, [lane_count(type)] if stem.endswith("n") else []
    if f"rt{rounding}" in _ROUNDINGS:
        return f"{stem}_r", [enumerant("FPRoundingMode", f"RT{rounding.upper()}")]
    return stem, []


def _resolve(callee: Callee) -> tuple[str, list[int]]:
    name, known = callee.name, _table().numbers
    if name.startswith(_FRIENDLY):
        return name.removeprefix(_FRIENDLY).partition("_R")[0], []
    if name.startswith(("vload", "vstore")):
        return _vector_access(callee)
    if name in _FOR_FLOATS and isinstance(element_of(callee.result), FloatType):
        return _FOR_FLOATS[name], []
    if f"s_{name}" in known:
        return f"{'u' if callee.is_unsigned(0) else 's'}_{name}", []
    return "" if name.startswith(("s_", "u_")) else name, []


def _fits(name: str, callee: Callee) -> bool:
    """A user may overload a builtin's name for other types."""
    numbers = [type for type in callee.types if not isinstance(type, PointerType)]
    if not all([bit_width(element_of(type)) and is_native(type) for type in numbers]):
        return False
    if not all([has_native_shape(type) for type in numbers]):
        return False
    if name in _FOR_ANY or name.startswith(("vload", "vstore")):
        return True
    first = element_of(callee.types[0])
    return isinstance(first, IntegerType if name.startswith(_FOR_INTEGERS) else FloatType)


def find(callee: Callee) -> Handler | None:
    name, literals = _resolve(callee)
    if name == "printf" and callee.types:
        return _printf
    if name not in _table().numbers or not callee.types or not _fits(name, callee):
        return None
    if len(callee.types) + len(literals) != len(_table().named(name).operands):
        return None
    return instruction(name, callee, literals)
