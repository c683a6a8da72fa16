"""SPIR-V's pointers say what they point to."""

from typing import Final, final

from pytranslate.dialects.llvm.types import PointerType
from pytranslate.ir.entities import Type
from pytranslate.ir.interning import new_table
from pytranslate.ir.types import I8

_pointers: Final[dict[tuple[Type, int], "TypedPointer"]] = new_table()


@final
class TypedPointer(Type):
    def __init__(self, pointee: Type, address_space: int) -> None:
        super().__init__("kernel.pointer", pointee.depth + 1)
        self.pointee = pointee
        self.address_space = address_space

    def __repr__(self) -> str:
        return f"a pointer in address space {self.address_space}"


@final
class TypesById:
    """Ids are small and dense, so a list finds them quicker than a dict."""

    def __init__(self) -> None:
        self._types: list[Type | None] = []

    def get(self, id: int) -> Type | None:
        return self._types[id] if id < len(self._types) else None

    def set(self, id: int, type: Type) -> None:
        if id >= len(self._types):
            self._types += [None] * (id + 1)
        self._types[id] = type


def typed_pointer(pointee: Type, address_space: int) -> TypedPointer:
    key = (typed(pointee), address_space)
    found = _pointers.get(key)
    if found is None:
        found = _pointers[key] = TypedPointer(key[0], address_space)
    return found


def typed(type: Type) -> Type:
    """A pointer of which nothing is known points to bytes."""
    return typed_pointer(I8, type.address_space) if isinstance(type, PointerType) else type
