"""The type derivations that the ptr dialect's table names."""

from pytranslate.ir.constraints import DERIVATIONS
from pytranslate.ir.parametric import dialect_type

DERIVATIONS["ptr.get"] = lambda type: dialect_type("ptr.ptr_metadata", type=type)
DERIVATIONS["ptr.get_context"] = DERIVATIONS["bool_shaped"]
