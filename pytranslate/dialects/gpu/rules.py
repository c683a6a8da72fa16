"""What the gpu dialect's table cannot state."""

from pytranslate.ir.attributes import SymbolRefAttr
from pytranslate.ir.operations import Operation, types_of
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import MemRefType
from pytranslate.verifier.functions import (
    check_return,
    declared_at,
    find_symbol,
    inputs_and_results,
    mismatch,
)
from pytranslate.verifier.rules import attribute_rule, op_rule, signature_rule, value_rule

_CONTAINER = "gpu.container_module"
_KNOWN_SIZES = ("known_block_size", "known_grid_size", "known_cluster_size")
_TARGETS = ("nvvm.target", "rocdl.target", "spirv.target_env")


@attribute_rule(_CONTAINER)
def _container(op: Operation) -> None:
    if op.name != "builtin.module":
        raise op.error(f"cannot have '{_CONTAINER}', which is for a 'builtin.module'")


@signature_rule("gpu.func")
@attribute_rule(*(f"gpu.{name}" for name in _KNOWN_SIZES))
def _known_sizes(op: Operation) -> None:
    for name in op.signature.attributes:
        if name.removeprefix("gpu.") in _KNOWN_SIZES and len(op.signature.numbers(name)) != 3:
            raise op.error(f"needs '{name}' to be an array<i32> of 3 sizes")


@signature_rule("gpu.module")
def _targets(op: Operation) -> None:
    for target in op.signature.array("targets"):
        if target.name not in _TARGETS:
            raise op.error(f"needs targets such as #nvvm.target, not {target}")


@value_rule("gpu.object")
def _object(value: DialectAttr) -> str | None:
    return None if value.get("target").name in _TARGETS else "needs a target such as #nvvm.target"


@value_rule("gpu.select_object")
def _selection(value: DialectAttr) -> str | None:
    target = value.get("target")
    if target is None or target.name in _TARGETS or getattr(target, "name", "") == "integer":
        return "needs an index that is not negative" if getattr(target, "value", 0) < 0 else None
    return "needs an index or a target such as #nvvm.target"


@op_rule("gpu.func")
def _function(op: Operation, _: SymbolTables) -> None:
    inputs, results = inputs_and_results(op.signature.type("function_type"))
    if results and "gpu.kernel" in op.signature.attributes:
        raise op.error("is a kernel, so it cannot have results")
    if not op.regions[0].blocks:
        raise op.error("needs a body")
    given = types_of(op.regions[0].blocks[0].arguments)
    if problem := mismatch(given[: len(inputs)], inputs, "argument"):
        raise op.error(f"has an entry block that does not fit its type: it has {problem}")
    memory = given[len(inputs) :]
    if not 0 <= op.signature.integer("workgroup_attributions") <= len(memory):
        raise op.error("has fewer arguments than its inputs and workgroup memory need")
    if not all(isinstance(type, MemRefType) for type in memory):
        raise op.error("needs its workgroup and private memory to be memrefs")


@op_rule("gpu.return")
def _return(op: Operation, _: SymbolTables) -> None:
    function = op.parent_op
    assert function is not None
    check_return(op, function, inputs_and_results(function.signature.type("function_type"))[1])


@op_rule("gpu.launch")
def _launch_body(op: Operation, _: SymbolTables) -> None:
    wanted = (18 if op.group("clusterSizeX") else 12) + op.signature.integer(
        "workgroup_attributions"
    )
    if not op.regions[0].blocks or len(op.regions[0].blocks[0].arguments) < wanted:
        raise op.error(f"needs a body with at least {wanted} arguments")


@signature_rule("gpu.launch_func", "gpu.launch")
def _cluster_sizes(op: Operation) -> None:
    if len({op.signature.types(f"clusterSize{axis}") for axis in "XYZ"}) > 1:
        raise op.error("needs three cluster sizes of one type, or none")


@op_rule("gpu.launch_func")
def _launch(op: Operation, symbols: SymbolTables) -> None:
    module = op.parent_op
    while module is not None and module.name != "builtin.module":
        module = module.parent_op
    if module is None or _CONTAINER not in module.signature.attributes:
        raise op.error(f"must stand in a module that has the attribute '{_CONTAINER}'")
    reference = op.attr("kernel")
    assert isinstance(reference, SymbolRefAttr)
    container = find_symbol(op, symbols, reference.path[0], ["gpu.module", "gpu.binary"])
    if container.name == "gpu.binary":
        return
    kernel = symbols.find_path(op, reference.path)
    if kernel is None or "Function" not in kernel.definition.trait_names:
        raise op.error(f"refers to {reference}, which is not a function", declared_at(container))
    if "gpu.kernel" not in kernel.signature.attributes:
        raise op.error(f"needs {reference} to be marked 'gpu.kernel'", declared_at(kernel))
    if kernel.name == "gpu.func":
        inputs = inputs_and_results(kernel.signature.type("function_type"))[0]
        if problem := mismatch(op.signature.types("kernelOperands"), inputs, "argument"):
            raise op.error(f"does not fit {reference}: it has {problem}", declared_at(kernel))
