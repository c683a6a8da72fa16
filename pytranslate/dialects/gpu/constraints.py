"""The types that the gpu dialect's syntax leaves out."""

from pytranslate.ir.constraints import DERIVATIONS, IMPLIED_TYPES
from pytranslate.ir.entities import Type
from pytranslate.ir.parametric import DialectType, dialect_type


def _matrix_element(type: Type) -> Type:
    is_matrix = isinstance(type, DialectType) and type.name == "gpu.mma_matrix"
    return type.get("element") if isinstance(type, DialectType) and is_matrix else type


DERIVATIONS["gpu.matrix_element"] = _matrix_element
for _name in ("async.token", *(f"sparse.{k}_handle" for k in ("dntensor", "spgemmop", "spmat"))):
    IMPLIED_TYPES[f"gpu.{_name}"] = dialect_type(f"gpu.{_name}")
