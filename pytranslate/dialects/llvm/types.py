"""The LLVM dialect's types."""

from typing import Final, final

from pytranslate.ir.entities import Type, depth_above
from pytranslate.ir.types import VectorType, interned

# In `rawConstantIndices`, this stands for the next of a getelementptr's dynamic indices.
DYNAMIC_INDEX: Final = -(1 << 31)
# The types that neither memory nor an aggregate can hold.
NOT_IN_MEMORY: Final = ("llvm.void", "llvm.func", "llvm.label", "llvm.metadata", "llvm.token")


@final
class PointerType(Type):
    def __init__(self, address_space: int) -> None:
        super().__init__("llvm.ptr")
        self.address_space = address_space


@final
class ArrayType(Type):
    def __init__(self, count: int, element: Type) -> None:
        super().__init__("llvm.array", element.depth + 1)
        self.count = count
        self.element = element


@final
class StructType(Type):
    """A literal struct is interned. An identified one belongs to its module, so it is made
    directly, and stays opaque until it gets a body."""

    def __init__(self, identifier: str | None) -> None:
        super().__init__("llvm.struct")
        self.identifier = identifier
        self.elements: tuple[Type, ...] = ()
        self.is_packed = False
        self.is_opaque = True

    def set_body(self, elements: tuple[Type, ...], is_packed: bool) -> "StructType":
        self.elements = elements
        self.is_packed = is_packed
        self.is_opaque = False
        self.depth = depth_above(elements)
        return self


@final
class LLVMFunctionType(Type):
    def __init__(self, result: Type, parameters: tuple[Type, ...], is_variadic: bool) -> None:
        super().__init__("llvm.func", depth_above((result, parameters)))
        self.result = result
        self.parameters = parameters
        self.is_variadic = is_variadic


@final
class TargetType(Type):
    def __init__(self, identifier: str, types: tuple[Type, ...], numbers: tuple[int, ...]) -> None:
        super().__init__("llvm.target", depth_above(types))
        self.identifier = identifier
        self.types = types
        self.numbers = numbers


def pointer_type(address_space: int) -> PointerType:
    found = interned(("llvm.ptr", address_space), PointerType(address_space))
    assert isinstance(found, PointerType)
    return found


def array_type(count: int, element: Type) -> ArrayType:
    found = interned(("llvm.array", count, element), ArrayType(count, element))
    assert isinstance(found, ArrayType)
    return found


def struct_type(elements: tuple[Type, ...], is_packed: bool = False) -> StructType:
    fresh = StructType(None).set_body(elements, is_packed)
    found = interned(("llvm.struct", elements, is_packed), fresh)
    assert isinstance(found, StructType)
    return found


def llvm_function_type(
    result: Type, parameters: tuple[Type, ...], is_variadic: bool = False
) -> LLVMFunctionType:
    key = ("llvm.func", result, parameters, is_variadic)
    found = interned(key, LLVMFunctionType(result, parameters, is_variadic))
    assert isinstance(found, LLVMFunctionType)
    return found


def target_type(identifier: str, types: tuple[Type, ...], numbers: tuple[int, ...]) -> Type:
    key = ("llvm.target", identifier, types, numbers)
    return interned(key, TargetType(identifier, types, numbers))


def member_count(type: Type) -> int:
    """Of a struct, an array or a vector; 0 for any other type."""
    if isinstance(type, StructType):
        return len(type.elements)
    if isinstance(type, ArrayType):
        return type.count
    return type.count if isinstance(type, VectorType) else 0


def member_type(aggregate: Type, index: int) -> Type | None:
    """The type at an index of a struct or array; None if there is no such member."""
    if isinstance(aggregate, StructType):
        return aggregate.elements[index] if 0 <= index < len(aggregate.elements) else None
    if isinstance(aggregate, ArrayType):
        return aggregate.element if 0 <= index < aggregate.count else None
    return None


PTR: Final[PointerType] = pointer_type(0)
VOID: Final[Type] = Type("llvm.void")
TOKEN: Final[Type] = Type("llvm.token")
LABEL: Final[Type] = Type("llvm.label")
METADATA: Final[Type] = Type("llvm.metadata")
PPC_FP128: Final[Type] = Type("llvm.ppc_fp128")
X86_AMX: Final[Type] = Type("llvm.x86_amx")
