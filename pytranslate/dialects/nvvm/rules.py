"""What the NVVM dialect asks of its attributes. `calls.py` checks the forms of its ops."""

from pytranslate.ir.attributes import UNIT, DictAttr, IntegerAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.verifier.rules import attribute_rule, parameter_rule, signature_rule, value_rule


@attribute_rule("nvvm")
def _attributes(op: Operation) -> None:
    attributes = op.signature.attributes
    if "nvvm.kernel" in attributes and op.name != "llvm.func":
        raise op.error("cannot have 'nvvm.kernel', which is for an 'llvm.func'")
    for name in ("nvvm.maxntid", "nvvm.reqntid", "nvvm.cluster_dim"):
        if name in attributes and not 1 <= len(op.signature.numbers(name)) <= 3:
            raise op.error(f"needs '{name}' to be an array<i32> of one to three sizes")
    for name in ("nvvm.minctasm", "nvvm.maxnreg", "nvvm.cluster_max_blocks"):
        if name in attributes and not isinstance(attributes[name], IntegerAttr):
            raise op.error(f"needs '{name}' to be an integer")
    has_sizes = "nvvm.reqntid" in attributes and "nvvm.cluster_dim" in attributes
    if "nvvm.blocksareclusters" in attributes and not has_sizes:
        raise op.error("needs 'nvvm.reqntid' and 'nvvm.cluster_dim' for 'nvvm.blocksareclusters'")


@parameter_rule("nvvm")
def _grid_constant(op: Operation, name: str, value: Attribute, _: Type, is_result: bool) -> None:
    if name != "nvvm.grid_constant" or is_result:
        return
    if "nvvm.kernel" not in op.signature.attributes or value is not UNIT:
        raise op.error(f"can have '{name}' only if it is an 'nvvm.kernel', and without a value")
    for described in op.signature.array("arg_attrs"):
        assert isinstance(described, DictAttr)
        if name in described.entries and "llvm.byval" not in described.entries:
            raise op.error(f"needs 'llvm.byval' on each argument that has '{name}'")


@signature_rule("nvvm.mma.sync", "nvvm.mma.sp.sync")
@signature_rule("nvvm.mma.block_scale", "nvvm.mma.sp.block_scale")
def _fragments(op: Operation) -> None:
    for matrix in "ABC":
        if len(set(op.signature.types(f"operand{matrix}"))) != 1:
            raise op.error(f"needs registers for {matrix}, all of one type")
    shape = op.attr("shape")
    assert isinstance(shape, DialectAttr)
    ratio = 2 if shape.get("m") == 16 and ".sp." not in op.name else 1
    if len(op.group("operandA")) != ratio * len(op.group("operandB")):
        raise op.error(f"needs {'twice ' * (ratio - 1)}as many registers for A as for B")


@value_rule("nvvm.target")
def check_target(target: DialectAttr) -> str | None:
    if not 0 <= target.get("O") <= 3:
        return "needs an optimization level from 0 to 3"
    return None if target.get("triple") and target.get("chip") else "needs a triple and a chip"
