"""Chooses between the host's code and the device modules nested in it."""

from pytranslate.errors import NO_OFFSET, InputError, one_of
from pytranslate.ir.building import ops_in
from pytranslate.ir.operations import Module, Operation

_MODULES = ("gpu.module", "builtin.module")


def select(module: Module, name: str | None) -> None:
    nested = [op for s, ops in module.census.items() if s.name in _MODULES for op in ops]
    nested = sorted([op for op in nested if op is not module.op], key=lambda op: op.offset)
    devices = [op for op in nested if op.name == "gpu.module"]
    filled = [op for op in devices if op.regions[0].blocks[0].ops]
    if name is not None:
        _narrow(module, _named(name, [module.op, *nested]))
    elif filled and _holds_only_devices(module.op):
        if len(filled) > 1:
            raise filled[1].error(f"is not the only device module; {_choices(filled)}")
        _narrow(module, filled[0])
    elif devices:
        if filled:
            message = f"only the host's code is translated; for a device module, {_choices(filled)}"
            module.source.warnings.append((filled[0].offset, message))
        _narrow(module, module.op)


def _choices(modules: list[Operation]) -> str:
    return "give " + one_of([f"--module={op.symbol}" for op in modules if op.symbol])


def _named(name: str, modules: list[Operation]) -> Operation:
    found = [op for op in modules if op.symbol == name.removeprefix("@")]
    if len(found) > 1:
        raise found[1].error(f"is not the only module named @{name}", [(found[0].offset, "here")])
    if not found:
        hint = f"; {_choices(modules)}" if any(op.symbol for op in modules) else ""
        raise InputError(NO_OFFSET, f"the input has no module named '{name}'{hint}")
    return found[0]


def _holds_only_devices(op: Operation) -> bool:
    return op.name == "builtin.module" and all(
        inner.name == "gpu.module" or _holds_only_devices(inner)
        for inner in op.regions[0].blocks[0].ops
    )


def _narrow(module: Module, chosen: Operation) -> None:
    """Device modules in the chosen one are dropped, and the census lists only what is left."""
    module.op, chosen.parent = chosen, None
    body = chosen.regions[0].blocks[0]
    body.set_ops([op for op in body.ops if op.name != "gpu.module"])
    module.census = {}
    for op in [chosen, *ops_in(chosen.regions[0])]:
        module.census.setdefault(op.signature, []).append(op)
