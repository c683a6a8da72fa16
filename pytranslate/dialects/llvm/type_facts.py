"""What the rules need to know about LLVM's types."""

from pytranslate.dialects.llvm.constraints import is_llvm_type, is_loadable
from pytranslate.dialects.llvm.types import (
    PPC_FP128,
    TOKEN,
    VOID,
    X86_AMX,
    ArrayType,
    LLVMFunctionType,
    PointerType,
    StructType,
    TargetType,
)
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import FloatType, VectorType, bit_width, element_of


def parts_of(type: Type) -> tuple[Type, ...]:
    if isinstance(type, StructType):
        return type.elements
    if isinstance(type, (ArrayType, VectorType)):
        return (type.element,)
    if isinstance(type, LLVMFunctionType):
        return (type.result, *type.parameters)
    return type.types if isinstance(type, TargetType) else ()


def types_within(type: Type) -> list[Type]:
    """The type and all that it is made of, each once."""
    found, seen = [type], {type}
    for outer in found:
        for part in parts_of(outer):
            if part not in seen:
                seen.add(part)
                found.append(part)
    return found


def takes_fast_math(type: Type) -> bool:
    """Whether an instruction with a result of this type can have fast-math flags."""
    if isinstance(type, StructType) and type.identifier is None and len(set(type.elements)) == 1:
        type = type.elements[0]
    while isinstance(type, ArrayType):
        type = type.element
    return is_float(element_of(type))


def is_compatible(type: Type) -> bool:
    """Whether LLVM has the type and everything in it."""
    if not parts_of(type):
        return is_llvm_type(type)
    return all(is_llvm_type(part) for part in types_within(type))


def is_storable(type: Type) -> bool:
    """Stricter than having a size: LLVM keeps only some target types in memory."""
    if isinstance(type, (StructType, ArrayType)):
        return all(is_loadable(part) for part in types_within(type))
    return is_loadable(type)


def is_float(type: Type) -> bool:
    return type is PPC_FP128 or (isinstance(type, FloatType) and is_llvm_type(type))


def is_scalable(type: Type) -> bool:
    return isinstance(type, VectorType) and type.is_scalable


def lanes(type: Type) -> tuple[int, bool] | None:
    """A vector's length and whether that is scalable; None for any other type."""
    return (type.count, type.is_scalable) if isinstance(type, VectorType) else None


def primitive_bits(type: Type) -> int:
    """The size of a number or a vector of them, at the least if it is scalable; otherwise 0."""
    if isinstance(type, VectorType):
        return type.count * primitive_bits(type.element)
    return 128 if type is PPC_FP128 else 8192 if type is X86_AMX else bit_width(type)


def have_one_size(first: Type, second: Type) -> bool:
    """Whether both are numbers or vectors of them, with the same number of bits."""
    bits = primitive_bits(first)
    return 0 < bits == primitive_bits(second) and is_scalable(first) == is_scalable(second)


def can_select(condition: Type, type: Type) -> bool:
    return type is not TOKEN and lanes(condition) in (None, lanes(type))


def is_power_of_two(number: int) -> bool:
    return number > 0 and number & (number - 1) == 0


def is_spirv_type(type: TargetType) -> bool:
    """The only target types that MLIR lets have a zero value, or be the type of a global."""
    return type.identifier.startswith("spirv.")


def address_space_of(type: Type) -> int:
    assert isinstance(type, PointerType)
    return type.address_space


def function_type_of(function: Operation, field: str = "function_type") -> LLVMFunctionType:
    type = function.signature.type(field)
    assert isinstance(type, LLVMFunctionType)
    return type


def results_of(type: LLVMFunctionType) -> tuple[Type, ...]:
    return () if type.result is VOID else (type.result,)


def parameters_and_results(type: Type) -> tuple[tuple[Type, ...], tuple[Type, ...]]:
    assert isinstance(type, LLVMFunctionType)
    return type.parameters, results_of(type)
