"""What the builtin dialect's table cannot state."""

from pytranslate.ir.operations import Operation
from pytranslate.verifier.rules import signature_rule


@signature_rule("builtin.module")
def _module_attributes(op: Operation) -> None:
    attributes = op.signature.attributes
    for name in attributes:
        if "." not in name and name not in op.definition.fields:
            raise op.error(f"needs a dialect's name before its attribute '{name}'")
    layouts = [name for name, value in attributes.items() if value.name == "dlti.dl_spec"]
    if len(layouts) > 1:
        raise op.error(f"can have one data layout, but has '{layouts[0]}' and '{layouts[1]}'")


@signature_rule("builtin.unrealized_conversion_cast")
def _cast_has_result(op: Operation) -> None:
    if not op.signature.result_types:
        raise op.error("needs at least one result")
