"""Finds the `spirv.module` to serialize, wherever a pipeline has left it."""

from pytranslate.errors import InputError, suggestion
from pytranslate.ir.operations import Module, Operation


def _collect(op: Operation, found: dict[str, list[Operation]]) -> None:
    if op.name in found:
        found[op.name].append(op)
    if op.name != "spirv.module":
        for region in op.regions:
            for block in region.blocks:
                for nested in block.ops:
                    _collect(nested, found)


def _listed(modules: list[Operation]) -> list[tuple[int, str]]:
    return [
        (op.offset, "this one has no name" if op.symbol is None else f"this is @{op.symbol}")
        for op in modules
    ]


def find_spirv_module(module: Module, name: str | None) -> Operation:
    found: dict[str, list[Operation]] = {"spirv.module": [], "gpu.module": []}
    _collect(module.op, found)
    modules = found["spirv.module"]
    if not modules:
        advice = "; lower its 'gpu.module' first, as --mlir-to-spirv does" * bool(
            found["gpu.module"]
        )
        raise InputError(max(module.op.offset, 0), f"the input holds no 'spirv.module'{advice}")
    chosen = [op for op in modules if name is None or op.symbol == name.removeprefix("@")]
    if not chosen:
        hint = suggestion(name or "", [op.symbol for op in modules if op.symbol])
        message = f"no 'spirv.module' is named '{name}'{hint}"
        raise InputError(modules[0].offset, message, _listed(modules))
    if len(chosen) > 1:
        message = f"the input holds {len(chosen)} SPIR-V modules; pick one with --module=NAME"
        raise InputError(chosen[1].offset, message, _listed(chosen))
    for op in chosen[0].regions[0].blocks[0].ops:
        if "spirv.entry_point_abi" in op.signature.attributes:
            message = f"@{op.symbol} is no entry point until --spirv-lower-abi-attrs has run"
            module.source.warnings.append((op.offset, message))
    return chosen[0]
