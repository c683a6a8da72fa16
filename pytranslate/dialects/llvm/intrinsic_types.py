"""The type patterns of intrinsics, and the suffixes that overloaded types give to their names.

A pattern is words joined by ":". `any` and `any:<kind>` are overloaded types. Patterns such as
`same:0` or `lanes:0:i1` derive a type from the overloaded one of that number, and the rest, such
as `ptr:3` or `fixed:4:f32`, name one type. Several results are joined by "+".
"""

from collections.abc import Callable
from typing import Final, final

from pytranslate.dialects.llvm import types as llvm
from pytranslate.dialects.llvm.type_facts import is_float
from pytranslate.ir.entities import Type
from pytranslate.ir.types import (
    F16,
    F32,
    F64,
    IntegerType,
    VectorType,
    bit_width,
    element_of,
    integer_type,
    scalar_type,
    shaped_like,
    vector_type,
)

_NAMED: Final[dict[str, Type]] = {
    "void": llvm.VOID,
    "token": llvm.TOKEN,
    "metadata": llvm.METADATA,
    "ppcf128": llvm.PPC_FP128,
    "x86amx": llvm.X86_AMX,
}
_SUFFIXES: Final = {
    "llvm.void": "isVoid",
    "llvm.metadata": "Metadata",
    "llvm.ppc_fp128": "ppcf128",
    "llvm.x86_amx": "x86amx",
}


_KINDS: Final[dict[str, tuple[str, Callable[[Type], bool]]]] = {
    "any": ("a value", lambda type: type not in (llvm.VOID, llvm.TOKEN, llvm.LABEL)),
    "any:int": ("an integer or a vector of them", lambda t: isinstance(element_of(t), IntegerType)),
    "any:float": ("a float or a vector of them", lambda type: is_float(element_of(type))),
    "any:vector": ("a vector", lambda type: isinstance(type, VectorType)),
    "any:pointer": ("a pointer", lambda type: isinstance(type, llvm.PointerType)),
}


def mangled(type: Type) -> str:
    if isinstance(type, IntegerType):
        return f"i{type.width}"
    if isinstance(type, llvm.PointerType):
        return f"p{type.address_space}"
    if isinstance(type, VectorType):
        return f"{'nx' if type.is_scalable else ''}v{type.count}{mangled(type.element)}"
    if isinstance(type, llvm.ArrayType):
        return f"a{type.count}{mangled(type.element)}"
    if isinstance(type, llvm.StructType):
        if type.identifier is not None:
            return f"s_{type.identifier}s"
        return f"sl_{''.join(map(mangled, type.elements))}s"
    if isinstance(type, llvm.TargetType):
        return (
            f"t{'_'.join([type.identifier, *map(mangled, type.types), *map(str, type.numbers)])}t"
        )
    return _SUFFIXES.get(type.name, type.name)


def _wider(type: Type) -> Type | None:
    element = element_of(type)
    is_integer = isinstance(element, IntegerType)
    return shaped_like(type, integer_type(2 * bit_width(element))) if is_integer else None


def _narrower(type: Type) -> Type | None:
    element = element_of(type)
    if isinstance(element, IntegerType) and element.width % 2 == 0:
        return shaped_like(type, integer_type(element.width // 2))
    half = F32 if element is F64 else F16 if element is F32 else None
    return shaped_like(type, half) if half is not None and element is not type else None


def _halves(type: Type | None) -> Type | None:
    """Twice as many elements, half as wide."""
    narrow = type and _narrower(type)
    if not isinstance(narrow, VectorType):
        return None
    return vector_type((2 * narrow.count,), narrow.element, narrow.scalable)


def _part(type: Type, parts: int) -> Type | None:
    if not isinstance(type, VectorType) or type.count % parts:
        return None
    return vector_type((type.count // parts,), type.element, type.scalable)


def _bits(type: Type) -> Type | None:
    width = bit_width(element_of(type))
    return shaped_like(type, integer_type(width)) if width else None


_DERIVATIONS: Final[dict[str, Callable[[Type], Type | None]]] = {
    "same": lambda type: type,
    "element": lambda type: type.element if isinstance(type, VectorType) else None,
    "wider": _wider,
    "narrower": _narrower,
    "halves": _halves,
    "quarters": lambda type: _halves(_halves(type)),
    "bits": _bits,
}


def plain_type(pattern: str) -> Type:
    """The one type of a pattern that depends on no overloaded type."""
    head, _, rest = pattern.partition(":")
    if head == "ptr":
        return llvm.pointer_type(int(rest))
    if head in ("fixed", "scalable"):
        count, element = rest.split(":")
        return vector_type((int(count),), plain_type(element), (head == "scalable",))
    if head == "empty":
        return llvm.struct_type(())
    if head == "aarch64svcount":
        return llvm.target_type("aarch64.svcount", (), ())
    return _NAMED.get(head) or scalar_type(head)


@final
class Overloads:
    """The overloaded types of one call, and the suffix that they make."""

    def __init__(self) -> None:
        self.types: list[Type] = []
        self.suffix = ""

    def match(self, patterns: list[str], types: tuple[Type, ...]) -> str:
        """Says what does not fit, or nothing. The result comes first in both lists."""
        slots = [(f"argument {i}", patterns[i], types[i]) for i in range(1, len(types))]
        results, result = patterns[0].split("+"), types[0]
        members = result.elements if isinstance(result, llvm.StructType) else ()
        if len(results) == 1:
            slots.insert(0, ("the result", results[0], result))
        elif len(members) == len(results) and result is llvm.struct_type(members):
            slots[:0] = [(f"result {i + 1}", results[i], type) for i, type in enumerate(members)]
        else:
            return f"the result must be a literal struct of {len(results)} members"
        # A pattern may refer to an overloaded type that comes after it.
        self.types = [type for _, pattern, type in slots if pattern in _KINDS]
        for place, pattern, type in sorted(slots, key=lambda slot: slot[1] not in _KINDS):
            if wanted := self._wanted(pattern, type):
                return f"{place} must be {wanted}, not {type!s}"
        named = [type for _, pattern, type in slots if pattern.startswith(("any", "pointers"))]
        self.suffix = "".join(f".{mangled(type)}" for type in named)
        return ""

    def _wanted(self, pattern: str, type: Type) -> str:
        if pattern in _KINDS:
            description, fits = _KINDS[pattern]
            return "" if fits(type) else description
        if pattern.startswith("pointers"):
            element = element_of(type)
            pointer = element if isinstance(element, llvm.PointerType) else llvm.PTR
            wanted: Type | None = shaped_like(self.types[int(pattern.split(":")[1])], pointer)
        else:
            wanted = self.type_of(pattern)
        if wanted is None:
            return "of a type that the other types do not allow"
        return "" if wanted is type else str(wanted)

    def type_of(self, pattern: str) -> Type | None:
        head, *words = pattern.split(":", 2)
        if head in _DERIVATIONS:
            return _DERIVATIONS[head](self.types[int(words[0])])
        if head == "lanes":
            element = self.type_of(words[1])
            return element and shaped_like(self.types[int(words[0])], element)
        if head == "part":
            return _part(self.types[int(words[0])], int(words[1]))
        return plain_type(pattern)
