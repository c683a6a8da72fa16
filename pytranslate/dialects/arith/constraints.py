"""The predicate that the tables of the elementwise dialects name."""

from pytranslate.ir.constraints import holds, predicate
from pytranslate.ir.definitions import Term
from pytranslate.ir.entities import Type
from pytranslate.ir.types import TensorType, VectorType


@predicate("arith.like", "{:nested}, or a vector or tensor of them")
def _is_like(type: Type, term: Term) -> bool:
    element = type.element if isinstance(type, VectorType | TensorType) else type
    return holds(term.arguments[0], element)
