"""The type derivations that the vector dialect's table names."""

from pytranslate.ir.constraints import DERIVATIONS
from pytranslate.ir.entities import Type
from pytranslate.ir.types import VectorType, vector_type


def _resized(type: Type, times: int, over: int) -> Type:
    """With its last dimension scaled."""
    if not isinstance(type, VectorType):
        return type
    last = (type.shape[-1] if type.shape else 1) * times // over
    return vector_type((*type.shape[:-1], last), type.element, type.scalable)


DERIVATIONS["vector.get_dim_size"] = lambda type: _resized(type, 2, 1)
DERIVATIONS["vector.set_dim"] = lambda type: _resized(type, 1, 2)
