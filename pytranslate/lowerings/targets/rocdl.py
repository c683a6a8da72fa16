"""ROCDL's barrier, which also orders memory, and the sizes that the device library gives as i64."""

from collections.abc import Callable

from pytranslate.ir.building import ops_in
from pytranslate.ir.operations import Module, Operation
from pytranslate.ir.types import I64, IntegerType
from pytranslate.lowerings.targets.expansion import Run, expand
from pytranslate.options import Options


def lower(module: Module, options: Options) -> None:
    narrow = [s for s in module.census if _is_size(s.name) and s.result_types != (I64,)]
    if narrow:
        _widen(module, {op for signature in narrow for op in module.census[signature]})
    expand(module, _expander_of)


def _is_size(name: str) -> bool:
    return name.startswith(("rocdl.workgroup.dim.", "rocdl.grid.dim."))


def _expander_of(name: str) -> Callable[[Run], None] | None:
    return _size if _is_size(name) else _barrier if name == "rocdl.barrier" else None


def _widen(module: Module, sizes: set[Operation]) -> None:
    """A size that is only ever extended to i64 need not be cut short first."""
    users = [op for op in ops_in(module.op.regions[0]) if any(v.op in sizes for v in op.operands)]
    for user in users:
        if user.name not in ("llvm.sext", "llvm.zext") or user.result.type is not I64:
            sizes.difference_update([operand.op for operand in user.operands])
    for op in sizes:
        op.result.type = I64
        op.update({})
    for user in users:
        user.update({})
    kept = {key: [op for op in ops if op not in sizes] for key, ops in module.census.items()}
    module.census = {signature: ops for signature, ops in kept.items() if ops}


def _size(run: Run) -> None:
    type = run.op.result.type
    if not isinstance(type, IntegerType):
        raise run.op.error(f"gives an integer, not '{type}'")
    run.converted(run.value(run.op.name, (), I64, **run.op.signature.attributes), type)


def _barrier(run: Run) -> None:
    run.add("llvm.fence", ordering="release", syncscope="workgroup")
    run.add("rocdl.s.barrier")
    run.add("llvm.fence", ordering="acquire", syncscope="workgroup")
