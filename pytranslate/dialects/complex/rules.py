"""The complex dialect's checks that its table cannot state."""

from pytranslate.ir.operations import Operation
from pytranslate.ir.types import ComplexType
from pytranslate.verifier.rules import signature_rule


@signature_rule("complex.constant")
def _constant(op: Operation) -> None:
    type = op.result.type
    assert isinstance(type, ComplexType)
    if [getattr(part, "type", None) for part in op.signature.array("value")] != [type.element] * 2:
        raise op.error(f"needs two numbers of type '{type.element}'")
