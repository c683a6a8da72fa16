"""Globals of which each thread has a copy."""

from pytranslate.dialects.llvm.types import PTR
from pytranslate.ir.operations import Operation, Value
from pytranslate.lowerings.openmp.builder import Builder, initialize
from pytranslate.lowerings.openmp.unit import Unit


def global_behind(unit: Unit, address: Value) -> Operation | None:
    op = address.op
    while op is not None and op.name in ("llvm.addrspacecast", "omp.threadprivate"):
        op = op.operands[0].op
    found = unit.symbols.get(op.symbol or "") if op and op.name == "llvm.mlir.addressof" else None
    return found if found is not None and found.name == "llvm.mlir.global" else None


def lower_threadprivate(out: Builder, op: Operation) -> None:
    unit = out.unit
    if unit.is_device:
        out.bind(op.result, op.operands[0])
        return
    address = op.operands[0]
    variable = global_behind(unit, address) or global_behind(unit, unit.resolve(address))
    if variable is None:
        raise op.error("needs the address of a global, from 'llvm.mlir.addressof'")
    cache = f"{variable.symbol}.cache"
    if cache not in unit.symbols:
        # Two modules may each have a local variable of one name.
        is_local = variable.signature.case("linkage") in ("internal", "private")
        initialize(unit, unit.add_global(cache, PTR, "internal" if is_local else "common"), [])
    size = out.size_of(variable.signature.type("global_type"))
    original = out.address(variable.symbol or "")
    out.bind(op.result, out.ask("__kmpc_threadprivate_cached", original, size, out.address(cache)))
