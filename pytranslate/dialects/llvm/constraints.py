"""The predicates and type derivations that the LLVM dialect's table names."""

from typing import Final

from pytranslate.dialects.llvm.types import (
    NOT_IN_MEMORY,
    TOKEN,
    PointerType,
    StructType,
    TargetType,
    pointer_type,
    struct_type,
)
from pytranslate.ir.constraints import DERIVATIONS, IMPLIED_TYPES, TYPE_BUILDERS, predicate
from pytranslate.ir.definitions import Term
from pytranslate.ir.entities import Type
from pytranslate.ir.parametric import DialectType
from pytranslate.ir.types import I1, IntegerType, VectorType

_FLOATS: Final = ("f16", "bf16", "f32", "f64", "f80", "f128")


def is_llvm_type(type: Type) -> bool:
    """Whether LLVM has this kind of type. What it contains is not checked."""
    if isinstance(type, IntegerType):
        return type.prefix == "i"
    if isinstance(type, VectorType):
        return len(type.shape) == 1
    if isinstance(type, DialectType) and type.name == "ptr.ptr":
        return bool(type.get("memorySpace").name != "ptr.generic_space")
    return type.name in _FLOATS or type.name.startswith("llvm.")


@predicate("llvm.type", "a type that LLVM has")
def _is_llvm_type(type: Type, _: Term) -> bool:
    return is_llvm_type(type)


def is_loadable(type: Type) -> bool:
    if isinstance(type, StructType):
        return not type.is_opaque
    if isinstance(type, TargetType):
        return type.identifier.startswith("spirv.") or type.identifier == "aarch64.svcount"
    return is_llvm_type(type) and type.name not in NOT_IN_MEMORY


@predicate("llvm.loadable_type", "an LLVM type with a size")
def _is_loadable(type: Type, _: Term) -> bool:
    return is_loadable(type)


@predicate("llvm.address_space", "in address space {}")
def _is_in_address_space(type: Type, term: Term) -> bool:
    return isinstance(type, PointerType) and str(type.address_space) in term.words


IMPLIED_TYPES["llvm.token"] = TOKEN
TYPE_BUILDERS["llvm.address_space"] = lambda words: pointer_type(int(words[0]))
DERIVATIONS["llvm.get_val_and_bool_struct_type"] = lambda type: struct_type((type, I1))
