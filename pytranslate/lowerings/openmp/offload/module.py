"""What offloading adds to the lowering of a module."""

from typing import Final

from pytranslate.ir.locations import FusedLocation, fused_location
from pytranslate.ir.operations import Operation, Region
from pytranslate.ir.parametric import DialectAttr
from pytranslate.lowerings.openmp.builder import Builder
from pytranslate.lowerings.openmp.debug_info import subprogram_of
from pytranslate.lowerings.openmp.offload import data, device, entries
from pytranslate.lowerings.openmp.offload.launch import launch
from pytranslate.lowerings.openmp.unit import Handler, Unit


def _lower_target(out: Builder, op: Operation) -> None:
    name = entries.kernel_name(out.unit, out.origin, op)
    if isinstance(op.location, FusedLocation) and subprogram_of(op.location) is not None:
        # flang describes the kernel here, and the launch is no part of that.
        out.location = fused_location(op.location.parts)
    (device.add_kernel if out.unit.is_device else launch)(out, op, name)


def _lower_map(out: Builder, op: Operation) -> None:
    out.bind(op.result, op.operands[0])


HANDLERS: Final[dict[str, Handler]] = {
    "omp.target": _lower_target,
    "omp.target_data": data.lower_target_data,
    "omp.target_enter_data": data.lower_transfer,
    "omp.target_exit_data": data.lower_transfer,
    "omp.target_update": data.lower_transfer,
    "omp.target_allocmem": data.lower_allocation,
    "omp.target_freemem": data.lower_release,
    "omp.map.info": _lower_map,
}


def prepare(unit: Unit, functions: list[Operation]) -> None:
    unit.handlers |= HANDLERS
    if unit.is_device or unit.offloads or unit.architecture:
        for variable in [op for op in unit.body.ops if op.name == "llvm.mlir.global"]:
            entries.add_variable(unit, variable)
    for function in functions if unit.is_device else ():
        if entries.declared_target(function, "device_type") in ("", "host"):
            device.keep_only_targets(function)


def complete(unit: Unit) -> None:
    entries.finish_entries(unit)
    if not unit.is_device:
        return
    for op in unit.body.ops:
        if op.name == "llvm.func" and entries.declared_target(op, "device_type") == "host":
            op.set_regions([Region()])
            op.update({"linkage": None, "comdat": None, "personality": None})
            op.location = None
    device.reach_through_references(unit)
    flags = unit.module.op.attr("omp.flags")
    if isinstance(flags, DialectAttr) and flags.name == "omp.flags":
        device.add_runtime_flags(unit, flags)
