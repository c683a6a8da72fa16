"""The predicates and type derivations that the SPIR-V dialect's table names."""

from pytranslate.dialects.spirv.types import (
    CooperativeMatrixType,
    MatrixType,
    PointerType,
    SampledImageType,
    is_composite,
    is_scalar,
    is_vector,
)
from pytranslate.ir.constraints import DERIVATIONS, holds, predicate
from pytranslate.ir.definitions import Term
from pytranslate.ir.entities import Type
from pytranslate.ir.types import I1, NONE, ShapedType, VectorType, element_of, vector_type


@predicate("spirv.type", "a type that SPIR-V has")
def _is_spirv_type(type: Type, _: Term) -> bool:
    return type.name.startswith("spirv.") or is_scalar(type) or is_vector(type) or type is NONE


@predicate("spirv.vector", "a vector of 2, 3, 4, 8 or 16 scalars")
def _is_vector(type: Type, _: Term) -> bool:
    return is_vector(type)


@predicate("spirv.composite", "a vector, array, struct, matrix or tensor that SPIR-V has")
def _is_composite(type: Type, _: Term) -> bool:
    return is_composite(type)


@predicate("spirv.each", "{:nested}, or a vector of 2, 3, 4, 8 or 16 of them")
def _is_scalar_or_vector_of(type: Type, term: Term) -> bool:
    return holds(term.arguments[0], element_of(type) if is_vector(type) else type)


@predicate("spirv.each_or_cooperative", "{:nested}, or a vector or cooperative matrix of them")
def _is_also_cooperative_matrix_of(type: Type, term: Term) -> bool:
    is_container = is_vector(type) or isinstance(type, CooperativeMatrixType)
    return holds(term.arguments[0], element_of(type) if is_container else type)


@predicate("spirv.of", "whose element is {:nested}")
def _has_element(type: Type, term: Term) -> bool:
    return isinstance(type, (ShapedType, MatrixType)) and holds(term.arguments[0], type.element)


def _booleans_like(type: Type) -> Type:
    return vector_type(type.shape, I1) if isinstance(type, VectorType) else I1


# A type of the wrong kind passes through, for the verifier to report against its constraint.
DERIVATIONS.update(
    {
        "spirv.get_pointee_type": lambda t: t.pointee if isinstance(t, PointerType) else t,
        "spirv.get_image_type": lambda t: t.image if isinstance(t, SampledImageType) else t,
        "spirv.get_element_type_or_self": element_of,
        "spirv.get_unary_op_result_type": _booleans_like,
    }
)
