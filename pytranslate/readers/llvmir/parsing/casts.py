"""Which types each cast goes between."""

from typing import Final

from pytranslate.dialects.llvm.type_facts import have_one_size, is_float, lanes, primitive_bits
from pytranslate.dialects.llvm.types import PointerType
from pytranslate.ir.entities import Type
from pytranslate.ir.types import IntegerType, element_of

# What the source and the result hold, and whether the result is wider (1) or narrower (-1).
_CASTS: Final = {
    "trunc": ("integer", "integer", -1),
    "zext": ("integer", "integer", 1),
    "sext": ("integer", "integer", 1),
    "fptrunc": ("float", "float", -1),
    "fpext": ("float", "float", 1),
    "fptosi": ("float", "integer", 0),
    "fptoui": ("float", "integer", 0),
    "sitofp": ("integer", "float", 0),
    "uitofp": ("integer", "float", 0),
    "ptrtoint": ("pointer", "integer", 0),
    "inttoptr": ("integer", "pointer", 0),
    "addrspacecast": ("pointer", "pointer", 0),
}


def _kind(type: Type) -> str:
    element = element_of(type)
    if isinstance(element, IntegerType):
        return "integer"
    return "pointer" if isinstance(element, PointerType) else "float" if is_float(element) else ""


def cast_need(opcode: str, source: Type, target: Type) -> str:
    """What the cast must do and does not; empty if it is valid."""
    if opcode == "bitcast":
        return _bitcast_need(source, target)
    takes, gives, growth = _CASTS[opcode]
    if _kind(source) != takes or _kind(target) != gives:
        return f"turn {takes}s into {gives}s"
    if lanes(source) != lanes(target):
        return "keep the number of elements"
    if growth and (primitive_bits(target) - primitive_bits(source)) * growth <= 0:
        return "give a wider type" if growth > 0 else "give a narrower type"
    return "change the address space" if source is target else ""


def _bitcast_need(source: Type, target: Type) -> str:
    if "pointer" in (_kind(source), _kind(target)):
        if element_of(source) is not element_of(target):
            return "keep a pointer a pointer, in its address space"
        is_alike = (lanes(source) or (1, False)) == (lanes(target) or (1, False))
        return "" if is_alike else "keep the number of elements"
    if source is target and source.name == "llvm.target":
        return ""
    return "" if have_one_size(source, target) else "go between numbers or vectors of one size"
