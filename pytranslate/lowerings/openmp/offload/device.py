"""A device's side: kernels, and what becomes of the host's code around them."""

from typing import Any, Final

from pytranslate.dialects.llvm.types import PTR, pointer_type
from pytranslate.ir.attributes import array_attr, integer_attr, string_attr
from pytranslate.ir.building import build, ops_in
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import I8, I32
from pytranslate.lowerings.openmp.builder import Builder, ident, initialize, initializer
from pytranslate.lowerings.openmp.offload import maps
from pytranslate.lowerings.openmp.offload.entries import reference_to
from pytranslate.lowerings.openmp.offload.regions import TargetRegion
from pytranslate.lowerings.openmp.outliner import REGION, close, outline
from pytranslate.lowerings.openmp.runtime import (
    CONFIGURATION,
    DYNAMIC_ENVIRONMENT,
    GENERIC_MODE,
    KERNEL_ENVIRONMENT,
    SPMD_MODE,
)
from pytranslate.lowerings.openmp.unit import Unit

_RUNS_USER_CODE: Final = -1
# By architecture: a kernel's calling convention, and the threads of a team unless it says.
_ARCHITECTURES: Final = {
    "amdgcn": ("amdgpu_kernelcc", 256),
    "nvptx": ("ptx_kernelcc", 128),
    "nvptx64": ("ptx_kernelcc", 128),
    "spirv64": ("spir_kernelcc", 256),
}
_RUNTIME_FLAGS: Final = (
    *("debug_kind", "assume_teams_oversubscription", "assume_threads_oversubscription"),
    *("assume_no_thread_state", "assume_no_nested_parallelism"),
)


def _constant_limit(unit: Unit, limits: list[Value]) -> int:
    return min([known for limit in limits if (known := unit.known(limit)) and known > 0], default=0)


def _kernel_attributes(unit: Unit, region: TargetRegion) -> tuple[dict[str, Any], int]:
    """Also returns the most threads that a team may have."""
    attributes: dict[str, Any] = {"linkage": "weak_odr", "visibility_": "protected"}
    architecture = unit.architecture
    convention, default = _ARCHITECTURES.get(architecture, ("ccc", 128))
    threads = _constant_limit(unit, region.thread_limits) or default
    if unit.is_gpu:
        pairs = {"kernel": "", "omp_target_thread_limit": str(threads)}
        if architecture == "amdgcn":
            pairs |= {
                "amdgpu-flat-work-group-size": f"1,{threads}",
                "uniform-work-group-size": "true",
            }
        elif architecture.startswith("nvptx"):
            pairs["nvvm.maxntid"] = str(threads)
        listed = [array_attr((string_attr(key), string_attr(text))) for key, text in pairs.items()]
        attributes |= {"CConv": convention, "passthrough": array_attr(tuple(listed))}
    return attributes, threads


def _environment(unit: Unit, name: str, region: TargetRegion, threads: int) -> str:
    """The global from which the host's plugin and the device's runtime learn of a kernel."""
    mode = SPMD_MODE if region.is_spmd else GENERIC_MODE
    shown: dict[str, Any] = {"visibility_": "protected"}
    unit.add_global(
        f"{name}_exec_mode", I8, "weak", constant=True, value=integer_attr(mode, I8), **shown
    )
    dynamic, static = f"{name}_dynamic_environment", f"{name}_kernel_environment"
    initialize(unit, unit.add_global(dynamic, DYNAMIC_ENVIRONMENT, "weak_odr", **shown), [])
    teams = _constant_limit(unit, region.team_counts) if region.has_teams else 1
    place = ident(unit)
    out = initializer(
        unit, unit.add_global(static, KERNEL_ENVIRONMENT, "weak_odr", constant=True, **shown)
    )
    settings = out.aggregate(
        CONFIGURATION, [int(mode == GENERIC_MODE), 1, mode, 1, threads, teams, teams]
    )
    members = [settings, out.address(place), out.address(dynamic)]
    out.emit("llvm.return", [out.aggregate(KERNEL_ENVIRONMENT, members)])
    return static


def add_kernel(parent: Builder, op: Operation, name: str) -> None:
    """Its parameters are the runtime's launch environment, and one for each TARGET_PARAM entry."""
    unit, region = parent.unit, TargetRegion(parent, op)
    listed = maps.outermost(region.maps) + region.device_maps
    passed = [map for map in listed if not maps.declared_global(unit, map)]
    attributes, threads = _kernel_attributes(unit, region)
    out = outline(parent, name, [PTR] * (1 + len(passed)), **attributes)
    after = None
    if unit.is_gpu:
        environment = out.address(_environment(unit, name, region, threads))
        role = out.ask("__kmpc_target_init", environment, out.parameters[0])
        after = out.open_if(out.compare("eq", role, _RUNS_USER_CODE))
    variables = dict(zip(passed, out.parameters[1:], strict=True))
    by_address = {map.operands[0]: parameter for map, parameter in variables.items()}
    for map in region.maps + region.device_maps:
        variable = maps.declared_global(unit, map)
        if variable is not None:
            variables[map] = out.address(variable.symbol or "")
        elif map not in variables:
            variables[map] = by_address.get(map.operands[0], map.operands[0])
        elif maps.is_copied(map):
            slot = out.slot(PTR)
            out.store(variables[map], slot)
            variables[map] = out.load(map.signature.type("var_type"), slot)
    region.outline(out, REGION, variables)
    region.call(out)
    if after is not None:
        out.run("__kmpc_target_deinit")
        out.join(after)
    close(out)


def keep_only_targets(function: Operation) -> None:
    """A device never runs a function of the host, so of its constructs only the kernels matter."""
    for block in function.regions[0].blocks:
        ops: list[Operation] = []
        for op in block.ops:
            if op.definition.dialect != "omp" or op.results or op.name == "omp.target":
                ops.append(op)
            else:
                ops += [
                    o for region in op.regions for o in ops_in(region) if o.name == "omp.target"
                ]
        block.set_ops(ops)


def reach_through_references(unit: Unit) -> None:
    """Makes every function load the address of a `link` global, which the runtime sets."""
    for function in [op for op in unit.body.ops if op.name == "llvm.func"]:
        for block in function.regions[0].blocks:
            ops: list[Operation] = []
            for op in block.ops:
                variable = (
                    unit.symbols[op.symbol or ""] if op.name == "llvm.mlir.addressof" else None
                )
                is_global = variable is not None and variable.name == "llvm.mlir.global"
                reference = reference_to(unit, variable) if variable and is_global else None
                ops += [op] if reference is None else _load_of(unit, reference, op)
            block.set_ops(ops)


def _load_of(unit: Unit, reference: str, address: Operation) -> list[Operation]:
    type = pointer_type(unit.symbols[reference].signature.integer("addr_space"))
    place = build("llvm.mlir.addressof", [], [type], {"global_name": reference}, at=address)
    load = build("llvm.load", place.results, [address.result.type], at=address)
    load.set_results(address.results)
    return [place, load]


def add_runtime_flags(unit: Unit, flags: DialectAttr) -> None:
    """The constants by which the device's runtime drops what a program promises not to use."""
    for name in () if flags.get("no_gpu_lib") else _RUNTIME_FLAGS:
        value = integer_attr(int(flags.get(name)), I32)
        unit.add_global(
            f"__omp_rtl_{name}", I32, "weak_odr", constant=True, value=value, visibility_="hidden"
        )
