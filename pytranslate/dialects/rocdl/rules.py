"""What the ROCDL dialect asks of its attributes."""

from typing import Final

from pytranslate.dialects.nvvm.rules import check_target
from pytranslate.ir.constraints import describe, holds
from pytranslate.ir.definitions import Term
from pytranslate.ir.operations import Operation
from pytranslate.verifier.rules import attribute_rule, value_rule

_OF_FUNCTIONS: Final = {
    "rocdl.kernel": "any",
    "rocdl.flat_work_group_size": "string",
    "rocdl.max_flat_work_group_size": "integer",
    "rocdl.reqd_work_group_size": ("dense_array", "i32"),
    "rocdl.uniform_work_group_size": "bool",
    "rocdl.unsafe_fp_atomics": "bool",
    "rocdl.waves_per_eu": "integer",
}

value_rule("rocdl.target")(check_target)


@attribute_rule(*_OF_FUNCTIONS)
def _attributes(op: Operation) -> None:
    for name, value in op.signature.attributes.items():
        constraint = Term(_OF_FUNCTIONS.get(name, "any"))
        if not holds(constraint, value):
            raise op.error(f"needs '{name}' to be {describe(constraint)}")
    if "rocdl.kernel" in op.signature.attributes and op.name != "llvm.func":
        raise op.error("cannot have 'rocdl.kernel', which is for an 'llvm.func'")
