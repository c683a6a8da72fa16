"""The types that the OpenMP dialect's syntax leaves out."""

from pytranslate.ir.constraints import IMPLIED_TYPES
from pytranslate.ir.parametric import dialect_type

IMPLIED_TYPES.update({name: dialect_type(name) for name in ("omp.cli", "omp.map_bounds_ty")})
