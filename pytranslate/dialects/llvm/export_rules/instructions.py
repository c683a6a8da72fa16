"""Instructions whose types or attributes LLVM refuses."""

from itertools import pairwise
from typing import Final

from pytranslate.dialects.llvm.export_rules.running import signature_rule
from pytranslate.dialects.llvm.type_facts import (
    can_select,
    have_one_size,
    is_power_of_two,
    is_scalable,
    is_storable,
    lanes,
    primitive_bits,
    types_within,
)
from pytranslate.dialects.llvm.types import VOID, PointerType, StructType
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.operations import Operation
from pytranslate.ir.types import VectorType, element_of, shaped_like, vector_type

_CASTS: Final = "trunc fptrunc fpext fptosi fptoui sitofp uitofp ptrtoint inttoptr addrspacecast"
_NEVER_RESULTS: Final = ("llvm.func", "llvm.label", "llvm.metadata")


@signature_rule(*[f"llvm.{name}" for name in _CASTS.split()])
def _cast(op: Operation) -> None:
    """A cast to the same type is allowed, as it gives no instruction."""
    source, target = op.operands[0].type, op.result.type
    if lanes(source) != lanes(target):
        raise op.error(f"cannot change the number of elements, as from '{source}' to '{target}'")
    growth = primitive_bits(target) - primitive_bits(source)
    if source is not target and op.name.endswith("trunc") and growth >= 0:
        raise op.error(f"needs its result to be narrower than '{source}', not '{target}'")
    if source is not target and op.name == "llvm.fpext" and growth <= 0:
        raise op.error(f"needs its result to be wider than '{source}', not '{target}'")


@signature_rule("llvm.bitcast")
def _bitcast(op: Operation) -> None:
    source, target = op.operands[0].type, op.result.type
    if source is not target and not have_one_size(source, target):
        raise op.error(f"needs types of one size, not '{source}' and '{target}'")


@signature_rule("llvm.select")
def _select(op: Operation) -> None:
    condition, type = op.operands[0].type, op.result.type
    if not can_select(condition, type):
        raise op.error(f"cannot choose between values of type '{type}' by '{condition}'")


@signature_rule("llvm.shufflevector")
def _shuffle(op: Operation) -> None:
    source, mask = op.operands[0].type, op.signature.numbers("mask")
    assert isinstance(source, VectorType)
    for index in mask:
        if not -1 <= index < 2 * source.count:
            raise op.error(f"has {index} in its mask, which takes -1 to {2 * source.count - 1}")
    if not mask or op.result.type is not vector_type((len(mask),), source.element, source.scalable):
        raise op.error(f"needs a '{source.element}' in its result for each entry of its mask")


@signature_rule("llvm.extractvalue", "llvm.insertvalue")
def _has_position(op: Operation) -> None:
    if not op.signature.numbers("position"):
        raise op.error("needs at least one index")


@signature_rule("llvm.load", "llvm.store", "llvm.alloca", "llvm.getelementptr", "llvm.va_arg")
def _sized(op: Operation) -> None:
    signature = op.signature
    if "elem_type" in signature.attributes:
        type = signature.type("elem_type")
    else:
        type = (signature.result_types or signature.operand_types)[0]
    if not is_storable(type):
        raise op.error(f"needs a type with a size, not '{type}'")


@signature_rule("llvm.call", "llvm.invoke", "llvm.inline_asm", "llvm.landingpad")
def _gives_a_value(op: Operation) -> None:
    for type in op.signature.result_types:
        is_pad = op.name == "llvm.landingpad"
        if type.name in _NEVER_RESULTS or (is_pad and type is VOID):
            raise op.error(f"cannot give a value of type '{type}'")


@signature_rule("llvm.atomicrmw")
def _atomic_size(op: Operation) -> None:
    type = op.result.type
    if not isinstance(type, PointerType) and not is_power_of_two(primitive_bits(type)):
        raise op.error(f"needs a type whose size is a power of two, not '{type}'")


@signature_rule("llvm.getelementptr")
def _element_address(op: Operation) -> None:
    types, element = op.signature.operand_types, op.signature.type("elem_type")
    if isinstance(element, StructType) and any(map(is_scalable, types_within(element))):
        raise op.error(f"cannot index '{element}', which holds a scalable vector")
    vectors = [type for type in types if isinstance(type, VectorType)]
    if len(set(map(lanes, vectors))) > 1:
        raise op.error("needs all its vectors to have the same length")
    wanted = shaped_like(vectors[0], element_of(types[0])) if vectors else types[0]
    if op.result.type is not wanted:
        raise op.error(f"needs its result to be '{wanted}', not '{op.result.type}'")


@signature_rule("llvm.switch")
def _distinct_cases(op: Operation) -> None:
    values = op.attr("case_values")
    if isinstance(values, DenseElementsAttr) and len(set(values.numbers())) < values.type.count:
        numbers = sorted(values.numbers() * (2 if values.is_splat else 1))
        repeated = next(a for a, b in pairwise(numbers) if a == b)
        raise op.error(f"has more than one case for {repeated}")
