"""The phases of writing a module: legalise, infer pointees, write, then declare what was used."""

from pytranslate.dialects.llvm.layout import DataLayout
from pytranslate.errors import InputError
from pytranslate.ir.operations import Module, Operation
from pytranslate.ir.types import F16, I32, I64, element_of
from pytranslate.lowerings.kernel.facts import has_body
from pytranslate.lowerings.kernel.legalise import legalise
from pytranslate.lowerings.kernel.limits import Limits
from pytranslate.lowerings.kernel.survey import Survey
from pytranslate.lowerings.kernel.symbols import BUILTIN_PREFIX
from pytranslate.memory import hold
from pytranslate.options import Options
from pytranslate.spirv.builder import Triple
from pytranslate.spirv.grammar import enum_table, enumerant, version_word
from pytranslate.writers.kernel.builtins.work_items import declare_builtin_variable
from pytranslate.writers.kernel.debug.observer import Observer, observer_for
from pytranslate.writers.kernel.entry_points import entry_points
from pytranslate.writers.kernel.functions import write_function
from pytranslate.writers.kernel.instructions import Instructions
from pytranslate.writers.kernel.metadata import attached, items, nodes, numbers
from pytranslate.writers.kernel.settings import Settings
from pytranslate.writers.kernel.unit import Unit
from pytranslate.writers.kernel.variables import define_variable, is_defined

# How OpenCL lays out memory, whatever the module says.
_LAYOUT = "e-p:{0}:{0}-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512"
_ARCHITECTURES = {"": I64, "spir": I32, "spir64": I64, "spirv32": I32, "spirv64": I64}
_FLOAT_ATOMICS = {
    "SPV_EXT_shader_atomic_float_add": (("fadd", "fsub"), (32, 64)),
    "SPV_EXT_shader_atomic_float16_add": (("fadd", "fsub"), (16,)),
    "SPV_EXT_shader_atomic_float_min_max": (("fmin", "fmax"), (16, 32, 64)),
}


def write_kernels(module: Module, options: Options) -> bytes:
    settings = Settings(options)
    architecture, version = _target(module)
    if version > settings.max_version:
        raise module.op.error("has a triple that names a later version than --spirv-max-version")
    settings.max_version = version or settings.max_version
    if module.op.signature.array("llvm.module_asm"):
        raise InputError(module.op.offset, "SPIR-V has no assembly outside functions")
    limits = _limits(architecture, settings)
    survey = legalise(module, limits)
    unit = Unit(module, survey.symbols, settings, limits, define_variable)
    hold((unit, survey))
    unit.features.given.version = max(unit.features.given.version, version)
    unit.builder.set_memory_model(f"Physical{limits.address_type.width}", "OpenCL")
    observer = observer_for(unit)
    _write_symbols(unit, observer)
    _write_imports(unit)
    entries = entry_points(unit)
    _write_source(unit)
    _write_extras(unit, observer)
    if not entries:
        unit.features.need("Linkage", "a module without kernels")
    _choose_half_capability(unit, survey)
    triple = unit.features.triple(unit.finished.telling_instructions())
    _write_hints(unit, triple)
    for entry in entries:
        entry.declare(triple.version)
    return unit.finished.binary(triple)


def _target(module: Module) -> tuple[str, int]:
    """The architecture, and the version that a triple such as "spirv64v1.2" names; else 0."""
    triple = module.op.signature.string("llvm.target_triple")
    name, _, minor = triple.partition("-")[0].partition("_")[0].partition("v1.")
    if name not in _ARCHITECTURES or minor not in ("", *"0123456"):
        raise InputError(
            module.op.offset, f"the target '{triple}' is not SPIR; compile with -target spir64"
        )
    return name, version_word(f"1.{minor}") if minor else 0


def _limits(architecture: str, settings: Settings) -> Limits:
    address_type = _ARCHITECTURES[architecture]
    limits = Limits(address_type, DataLayout(_LAYOUT.format(address_type.width)))
    allows = settings.allows
    limits.has_any_width = allows("SPV_INTEL_arbitrary_precision_integers")
    limits.has_four_bits = allows("SPV_INTEL_int4")
    limits.has_any_length = allows("SPV_EXT_long_vector") or allows("SPV_INTEL_vector_compute")
    limits.has_bit_reversal = allows("SPV_KHR_bit_instructions")
    limits.has_expectations = allows("SPV_KHR_expect_assume")
    limits.has_abort = allows("SPV_KHR_abort")
    limits.has_fences = allows("SPV_EXT_arithmetic_fence")
    limits.has_rounded_division = allows("SPV_INTEL_rounded_divide_sqrt")
    for extension, (operations, widths) in _FLOAT_ATOMICS.items():
        if allows(extension):
            limits.float_atomics |= {(name, width) for name in operations for width in widths}
    return limits


def _is_for_llvm(name: str, op: Operation) -> bool:
    return name.startswith("llvm.") or op.signature.string("section") == "llvm.metadata"


def _write_symbols(unit: Unit, observer: Observer | None) -> None:
    """Everything that the module defines. Imports come later, and only those that are used."""
    instructions = Instructions(unit)
    for name, op in unit.ops.items():
        unit.builder.offset = op.offset
        if op.name == "llvm.func":
            continue
        if name.startswith(BUILTIN_PREFIX):
            declare_builtin_variable(unit, name, op.signature.type("global_type"))
        elif is_defined(op) and not _is_for_llvm(name, op):
            unit.variable(name)
    for name, op in unit.ops.items():
        if op.name == "llvm.func" and has_body(op):
            write_function(unit, name, unit.function(name), instructions, observer)


def _write_imports(unit: Unit) -> None:
    instructions = Instructions(unit)
    for name, function in unit.functions.items():
        if function.op is None or not has_body(function.op):
            write_function(unit, name, function, instructions, None)


def _write_source(unit: Unit) -> None:
    builder, signature, opcode = unit.builder, unit.module.op.signature, unit.features.opcode
    source = numbers(attached(signature, "spirv.Source"))[:2]
    if len(source) < 2 or enum_table("SourceLanguage").find(source[0]) is None:
        source = [enumerant("SourceLanguage", "Unknown"), 0]
        for name, language in (("ocl", "OpenCL_C"), ("cxx", "CPP_for_OpenCL")):
            version = numbers(attached(signature, f"opencl.{name}.version"))
            if len(version) > 1:
                number = (version[0] * 100 + version[1]) * (1 if version[0] > 99 else 1000)
                source = [enumerant("SourceLanguage", language), number & 0xFFFFFFFF]
    builder.emit(builder.sources, opcode("Source"), source)
    listed = nodes(signature, "opencl.used.extensions") + nodes(signature, "spirv.SourceExtension")
    for name in sorted({name for node in listed for name in items(node) if isinstance(name, str)}):
        builder.emit(builder.sources, opcode("SourceExtension"), builder.text(name))


def _write_extras(unit: Unit, observer: Observer | None) -> None:
    if "llvm.global.annotations" in unit.ops:
        from pytranslate.writers.kernel.builtins.annotations import annotate_globals

        annotate_globals(unit)
    if unit.settings.preserves_auxiliary_data:
        from pytranslate.writers.kernel.auxiliary_data import write_auxiliary_data

        write_auxiliary_data(unit)
    if observer is not None:
        observer.finish()


def _choose_half_capability(unit: Unit, survey: Survey) -> None:
    """Every device can point to halves. Only some can hold one in a value."""
    if unit.types.has(F16):
        types = {type for s in survey.signatures for type in s.operand_types + s.result_types}
        is_held = any(element_of(type) is F16 for type in types)
        unit.features.need("Float16" if is_held else "Float16Buffer", "half")


def _write_hints(unit: Unit, triple: Triple) -> None:
    for hint in unit.hints.values():
        if hint.targets and hint.version > triple.version:
            if not unit.settings.allows(hint.extension):
                continue
            if hint.extension not in triple.extensions:
                triple.extensions.append(hint.extension)
        for target in hint.targets:
            unit.decorate(target, hint.words)
