"""Builds the `spirv.module` for the kernels of one module."""

from importlib import import_module
from typing import Final

from pytranslate.errors import NO_OFFSET, InputError, suggestion
from pytranslate.ir.attributes import (
    DenseArrayAttr,
    IntegerAttr,
    SymbolRefAttr,
    array_attr,
    symbol_attr,
)
from pytranslate.ir.building import build, replace_uses
from pytranslate.ir.operations import Block, Module, Operation, Region, Value
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.symbols import SymbolTables
from pytranslate.ir.types import MemRefType
from pytranslate.lowerings.gpu_to_spirv import ENTRY_POINT_ABI, kernels_by_module
from pytranslate.lowerings.gpu_to_spirv.atomics import choose_words
from pytranslate.lowerings.gpu_to_spirv.branches import lower_region
from pytranslate.lowerings.gpu_to_spirv.functions import finish_function
from pytranslate.lowerings.gpu_to_spirv.interface import Interface
from pytranslate.lowerings.gpu_to_spirv.lowering import Lowering, Program, View, WorkgroupSize
from pytranslate.lowerings.gpu_to_spirv.memrefs import allocate_private, allocate_shared
from pytranslate.lowerings.gpu_to_spirv.target import (
    DEFAULT_TARGET,
    Target,
    target_in,
    target_named,
)
from pytranslate.lowerings.gpu_to_spirv.types import CannotLowerError, TypeConverter
from pytranslate.spirv.builder import Triple
from pytranslate.verifier.functions import inputs_and_results

# The modules that register each dialect's ops. Those that this one imports are not listed.
_LOWERED_BY: Final = {
    "arith": ("integers",),
    "complex": ("complex",),
    "gpu": ("gpu", "integers"),
    "index": ("integers",),
    "math": ("math",),
    "memref": ("integers", "control_flow"),
    "scf": ("control_flow",),
    "tensor": ("vectors",),
    "vector": ("vectors", "transfers", "math"),
}


def _choose(owners: list[Operation], name: str | None) -> Operation:
    notes = [(op.offset, f"this is @{op.symbol or '(no name)'}") for op in owners]
    chosen = [op for op in owners if name is None or op.symbol == name.removeprefix("@")]
    if not chosen:
        hint = suggestion(name or "", [op.symbol for op in owners if op.symbol])
        raise InputError(owners[0].offset, f"no module of kernels is named '{name}'{hint}", notes)
    if len(chosen) > 1:
        message = f"the input holds {len(chosen)} modules of kernels; pick one with --module=NAME"
        raise InputError(chosen[1].offset, message, notes)
    return chosen[0]


def _stated_target(op: Operation | None) -> Target:
    while op is not None:
        for stated in (op.attr("spirv.target_env"), *op.signature.array("targets")):
            if isinstance(stated, DialectAttr) and stated.name == "spirv.target_env":
                return target_in(stated)
        op = op.parent_op
    return target_named(DEFAULT_TARGET)


def _launched_sizes(module: Module) -> dict[Operation | None, set[WorkgroupSize]]:
    """The sizes with which the host launches each kernel; None for one that is no constant."""
    found: dict[Operation | None, set[WorkgroupSize]] = {}
    symbols = SymbolTables()
    for signature, ops in module.census.items():
        for launch in ops if signature.name == "gpu.launch_func" else ():
            kernel = launch.attr("kernel")
            assert isinstance(kernel, SymbolRefAttr)
            origins = [launch.group(f"blockSize{axis}")[0].op for axis in "XYZ"]
            values = [op and op.attr("value") for op in origins]
            size = tuple([value.value for value in values if isinstance(value, IntegerAttr)])
            sizes = found.setdefault(symbols.find_path(launch, kernel.path), set())
            sizes.add(size if len(size) == 3 else None)
    return found


def _workgroup_size(kernel: Operation, launched: set[WorkgroupSize]) -> WorkgroupSize:
    abi = kernel.attr(ENTRY_POINT_ABI)
    stated = abi.get("workgroup_size") if isinstance(abi, DialectAttr) else None
    stated = stated or kernel.attr("known_block_size")
    size = stated.values if isinstance(stated, DenseArrayAttr) else None
    if size is None and len(launched) == 1:
        (size,) = launched
    if size is not None and not (0 < len(size) <= 3 and 0 < min(size) <= max(size) < 1 << 31):
        raise kernel.error(f"needs up to three positive workgroup sizes, not {list(size)}")
    return size and (*size, 1, 1)[:3]


def _arguments(f: Lowering, kernel: Operation, interface: Interface) -> list[Value | View]:
    inputs, results = inputs_and_results(kernel.signature.type("function_type"))
    if results or not kernel.regions[0].blocks:
        raise CannotLowerError("is a kernel, so it needs a body and can have no result")
    arguments = [interface.argument(index, type) for index, type in enumerate(inputs)]
    for index, memory in enumerate(kernel.regions[0].blocks[0].arguments[len(inputs) :]):
        if not isinstance(memory.type, MemRefType):
            raise CannotLowerError(f"needs memrefs as its memory, not '{memory.type}'")
        is_shared = index < kernel.signature.integer("workgroup_attributions")
        arguments.append((allocate_shared if is_shared else allocate_private)(f, memory.type))
    return arguments


def _lower_kernel(program: Program, kernel: Operation, size: WorkgroupSize) -> list[Operation]:
    """Gives the kernel's entry point and execution modes."""
    f, name = Lowering(program, kernel, size), kernel.symbol or ""
    if size is None and not f.target.is_opencl:
        raise kernel.error(
            "needs a workgroup size for Vulkan, as in "
            f"{ENTRY_POINT_ABI} = #{ENTRY_POINT_ABI}<workgroup_size = [64, 1, 1]>"
        )
    interface = Interface(f, kernel)
    try:
        lower_region(f, kernel.regions[0], _arguments(f, kernel, interface), ())
        placeholders = interface.complete()
    except CannotLowerError as refusal:
        raise kernel.error(str(refusal)) from None
    finish_function(f, name, [])
    if placeholders:
        replace_uses(program.functions[-1].regions[0], placeholders)
    entry = {
        "execution_model": "Kernel" if f.target.is_opencl else "GLCompute",
        "fn": name,
        "interface": array_attr(tuple(map(symbol_attr, f.built_ins))),
    }
    abi = kernel.attr(ENTRY_POINT_ABI)
    subgroup = abi.get("subgroup_size") if isinstance(abi, DialectAttr) else None
    modes = {"LocalSize": size}
    if subgroup is not None and f.target.offers("SubgroupDispatch"):
        modes["SubgroupSize"] = (subgroup,)
    return [build("spirv.EntryPoint", attributes=entry, at=kernel)] + [
        build(
            "spirv.ExecutionMode",
            (),
            (),
            {"fn": name, "execution_mode": mode, "values": values},
            at=kernel,
        )
        for mode, values in modes.items()
        if values is not None
    ]


def _converter(
    module: Module, target: Target, owner: Operation, width: int | None
) -> TypeConverter:
    if not target.offers("Shader") and not (target.is_opencl and target.offers("Addresses")):
        raise owner.error("needs a target with the capability Shader, or Kernel and Addresses")
    if width not in (None, 32, 64):
        raise InputError(NO_OFFSET, f"--index-width takes 32 or 64, not {width}")
    types = TypeConverter(target, width or (64 if target.has_wide_addresses else 32))
    if width == 64 and not target.offers("Int64"):
        raise owner.error("needs the capability Int64, which the target lacks, for a 64-bit index")
    choose_words(module, types)
    return types


def lower_kernels(
    module: Module, name: str | None, target_name: str | None, index_width: int | None
) -> tuple[Operation, Triple]:
    """For a module that has kernels. The `spirv.module` that it gives has no version triple."""
    for dialect in {signature.definition.dialect for signature in module.census}:
        for part in _LOWERED_BY.get(dialect, ()):
            import_module(f"{__package__}.{part}")
    kernels = kernels_by_module(module)
    owner = _choose(list(kernels), name)
    target = _stated_target(kernels[owner][0]) if target_name is None else target_named(target_name)
    program = Program(module, _converter(module, target, owner, index_width))
    launched = _launched_sizes(module)
    for kernel in kernels[owner]:
        program.unique_name(kernel.symbol or "")
    entries: list[Operation] = []
    for kernel in kernels[owner]:
        entries += _lower_kernel(
            program, kernel, _workgroup_size(kernel, launched.get(kernel, set()))
        )
    body = Block()
    body.set_ops(program.variables + program.functions + entries)
    addressing = "Physical64" if target.has_wide_addresses else "Physical32"
    attributes = {
        "addressing_model": addressing if target.is_opencl else "Logical",
        "memory_model": "OpenCL" if target.is_opencl else "GLSL450",
        "sym_name": owner.symbol and f"__spv__{owner.symbol}",
    }
    lowered = build("spirv.module", attributes=attributes, regions=[Region([body])], at=owner)
    return lowered, target.triple
