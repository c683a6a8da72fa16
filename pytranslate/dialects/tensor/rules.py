"""The tensor dialect's checks that its table cannot state."""

from pytranslate.dialects.memref.rules import as_shaped, check_indices
from pytranslate.errors import counted
from pytranslate.ir.operations import Operation
from pytranslate.verifier.rules import signature_rule


@signature_rule("tensor.extract", "tensor.insert")
def _access(op: Operation) -> None:
    check_indices(op, "tensor" if op.name == "tensor.extract" else "dest")


@signature_rule("tensor.from_elements")
def check_element_count(op: Operation) -> None:
    count = as_shaped(op.result.type).count
    if len(op.operands) != count:
        raise op.error(f"needs {counted(count, 'element')} for '{op.result.type}'")
