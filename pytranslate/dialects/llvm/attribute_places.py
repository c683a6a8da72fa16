"""Where LLVM lets each attribute stand. Each function gives what is wrong, or an empty string."""

from collections.abc import Container, Iterable
from typing import Final

from pytranslate.dialects.llvm.keywords import NEVER_CALLED, word_set
from pytranslate.dialects.llvm.types import (
    VOID,
    ArrayType,
    LLVMFunctionType,
    PointerType,
    StructType,
)
from pytranslate.ir.entities import Type
from pytranslate.ir.types import FloatType, IntegerType, element_of

_WITHOUT_RESULT: Final = ("amdgpu_kernel", "spir_kernel")
_NEVER_VARIADIC: Final = (
    *NEVER_CALLED, "fastcc", "coldcc", "intel_ocl_bicc", "ptx_kernel", "ptx_device",
)  # fmt: skip
# LLVM has the rules of kernels for the other stages of a shader, but not for these.
_UNCHECKED_STAGES: Final = ("amdgpu_ls", "amdgpu_es")

# What type a parameter needs for each of its attributes. Any other belongs to a function.
_NEEDS: Final = {
    word: need
    for need, words in {
        "a value": "alignstack immarg inreg noundef returned swiftasync swiftself nofree",
        "an integer": "allocalign noext signext zeroext",
        "integers": "range",
        "floats": "nofpclass",
        "pointers": "align",
        "a pointer": "allocptr byref byval captures dead_on_return dead_on_unwind dereferenceable "
        "dereferenceable_or_null elementtype inalloca initializes nest noalias nocapture nonnull "
        "preallocated readnone readonly sret swifterror writable writeonly",
    }.items()
    for word in words.split()
}
_ALSO_OF_RESULTS: Final = word_set(
    "align alignstack dereferenceable dereferenceable_or_null inreg noalias noext nofpclass "
    "nonnull noundef range signext zeroext"
)
_ALSO_OF_FUNCTIONS: Final = word_set(
    "align alignstack nofree preallocated readnone readonly writeonly"
)


def _meets(type: Type, need: str) -> bool:
    if need in ("a pointer", "an integer"):
        return isinstance(type, PointerType if need == "a pointer" else IntegerType)
    if need == "floats":
        while isinstance(type, ArrayType):
            type = type.element
        if isinstance(type, StructType) and type.elements:
            type = type.elements[0]
        return isinstance(element_of(type), FloatType) or type.name == "llvm.ppc_fp128"
    if need == "a value":
        return type.name != "llvm.void"
    return isinstance(element_of(type), PointerType if need == "pointers" else IntegerType)


def parameter_problem(word: str, place: str, type: Type) -> str:
    """`place` is "parameter" or "result"."""
    need = _NEEDS.get(word)
    if need is None or (place == "result" and word not in _ALSO_OF_RESULTS):
        return f"'{word}' is not an attribute of a {place}"
    return "" if _meets(type, need) else f"the attribute '{word}' applies only to {need}"


def function_problem(words: Iterable[str]) -> str:
    for word in words:
        if word in _NEEDS and word not in _ALSO_OF_FUNCTIONS:
            return f"'{word}' is an attribute of a parameter, not of a function"
    return ""


def allocation_size_problem(indices: Iterable[int], types: tuple[Type, ...]) -> str:
    for index in indices:
        if index >= len(types) or not isinstance(types[index], IntegerType):
            return "'allocsize' takes the numbers of integer parameters"
    return ""


def convention_problem(
    convention: str, type: LLVMFunctionType, parameters: list[Container[str]]
) -> str:
    """`parameters` has the attributes of each. It may be empty if no parameter has any."""
    if convention in _WITHOUT_RESULT and type.result is not VOID:
        return f"a '{convention}' function cannot return a value"
    if convention in _UNCHECKED_STAGES:
        return ""
    if type.is_variadic and convention in _NEVER_VARIADIC:
        return f"a '{convention}' function cannot be variadic"
    if convention in NEVER_CALLED:
        for word in ("sret",) if convention == "spir_kernel" else ("sret", "byval"):
            if any(word in attributes for attributes in parameters):
                return f"a '{convention}' function cannot have a '{word}' parameter"
    if convention == "x86_intrcc" and type.parameters:
        is_copied = bool(parameters) and "byval" in parameters[0]
        return "" if is_copied else "an 'x86_intrcc' function needs 'byval' on its first parameter"
    return ""
