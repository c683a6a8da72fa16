"""What Intel's compilers say in the attributes and metadata of functions and globals.

Each takes effect only when its extension is allowed, as in llvm-spirv.
"""

from pytranslate.dialects.llvm.verbatim import OTHER_ATTRIBUTE
from pytranslate.ir.attributes import StringAttr
from pytranslate.ir.operations import Operation
from pytranslate.lowerings.kernel.facts import argument_attributes, is_kernel
from pytranslate.spirv.grammar import enumerant
from pytranslate.writers.kernel.decorations import offered
from pytranslate.writers.kernel.entry_points import EntryPoint
from pytranslate.writers.kernel.metadata import (
    attached,
    attachments,
    item_at,
    items,
    named_attributes,
    numbers,
)
from pytranslate.writers.kernel.pointers import TypedPointer
from pytranslate.writers.kernel.unit import Unit

# By the name of an attribute or of metadata: a decoration or mode, and how many numbers it takes.
_DECORATIONS = {
    "referenced-indirectly": ("ReferencedIndirectlyINTEL", 0),
    "VCFunction": ("VectorComputeFunctionINTEL", 0),
    "VCStackCall": ("StackCallINTEL", 0),
    "VCCallable": ("VectorComputeCallableFunctionINTEL", 0),
    "VCSIMTCall": ("SIMTCallINTEL", 1),
    "VCGlobalVariable": ("VectorComputeVariableINTEL", 0),
    "VCByteOffset": ("GlobalVariableOffsetINTEL", 1),
    "VCArgumentIOKind": ("FuncParamIOKindINTEL", 1),
    "VCSingleElementVector": ("SingleElementVectorINTEL", 0),
    "VCMediaBlockIO": ("MediaBlockIOINTEL", 0),
    "stall_enable": ("StallEnableINTEL", 0),
    "stall_free": ("StallFreeINTEL", 0),
    "loop_fuse": ("FuseLoopsInFunctionINTEL", 2),
    "initiation_interval": ("InitiationIntervalINTEL", 1),
    "max_concurrency": ("MaxConcurrencyINTEL", 1),
    "pipeline_kernel": ("PipelineEnableINTEL", 1),
    "io_pipe_id": ("IOPipeStorageINTEL", 1),
}
_MODES = {
    "max_work_group_size": ("MaxWorkgroupSizeINTEL", 3),
    "max_global_work_dim": ("MaxWorkDimINTEL", 1),
    "no_global_work_offset": ("NoGlobalOffsetINTEL", 0),
    "num_simd_work_items": ("NumSIMDWorkitemsINTEL", 1),
    "scheduler_target_fmax_mhz": ("SchedulerTargetFmaxMhzINTEL", 1),
    "VCSLMSize": ("SharedLocalMemorySizeINTEL", 1),
    "VCNamedBarrierCount": ("NamedBarrierCountINTEL", 1),
    "RegisterAllocMode": ("MaximumRegistersINTEL", 1),
}
# The fields of "VCFloatControl": bits 4 and 5, and the bit that keeps each width's denormals.
_ROUNDING_MODES = ("RTE", "RTP", "RTN", "RTZ")
_KEEPS_DENORMALS = {16: 1 << 10, 32: 1 << 7, 64: 1 << 6}


def _number(text: str) -> list[int]:
    return [int(text) & 0xFFFFFFFF] if text.isdecimal() else []


def _said(op: Operation) -> dict[str, list[int]]:
    found = {name: _number(text) for name, text in named_attributes(op.signature).items()}
    return found | {n: numbers(attached(op.signature, n)) for n in attachments(op.signature)}


def _decorate(unit: Unit, id: int, said: dict[str, list[int]]) -> None:
    for key, (name, count) in _DECORATIONS.items():
        if key in said and len(said[key]) >= count:
            _add(unit, id, name, *said[key][:count])


def _add(unit: Unit, id: int, name: str, *operands: int) -> None:
    for words in offered(unit, name, *operands):
        unit.decorate(id, words)


def decorate_variable(unit: Unit, op: Operation, id: int) -> None:
    said = _said(op)
    _decorate(unit, id, said)
    if "VCVolatile" in said:
        unit.decorate_as(id, "Volatile")


def decorate_function(unit: Unit, op: Operation, id: int, parameters: list[int]) -> None:
    said = _said(op)
    _decorate(unit, id, said)
    if said.get("prefer_dsp"):
        propagates = said.get("propagate_dsp_preference") or [0]
        _add(unit, id, "MathOpDSPModeINTEL", said["prefer_dsp"][0], propagates[0])
    if said.get("VCFloatControl") and not is_kernel(op):
        for width, rounding, denormals, operation in _float_controls(said["VCFloatControl"][0]):
            _add(
                unit, id, "FunctionRoundingModeINTEL", width, enumerant("FPRoundingMode", rounding)
            )
            _add(unit, id, "FunctionDenormModeINTEL", width, enumerant("FPDenormMode", denormals))
            mode = enumerant("FPOperationMode", operation)
            _add(unit, id, "FunctionFloatingPointModeINTEL", width, mode)
    for index, parameter in enumerate(parameters):
        _decorate_parameter(unit, op, index, parameter)


def _decorate_parameter(unit: Unit, op: Operation, index: int, id: int) -> None:
    said = {
        key.removeprefix(OTHER_ATTRIBUTE): _number(
            value.value if isinstance(value, StringAttr) else ""
        )
        for key, value in argument_attributes(op.signature, index).items()
    }
    _decorate(unit, id, said)
    if isinstance(unit.pointers.get(id), TypedPointer):
        location = item_at(attached(op.signature, "kernel_arg_buffer_location"), index)
        if isinstance(location, int) and location < 1 << 31:
            _add(unit, id, "BufferLocationINTEL", location)
        is_aligned = item_at(attached(op.signature, "kernel_arg_runtime_aligned"), index) == 1
        if is_aligned and unit.settings.allows("SPV_INTEL_runtime_aligned"):
            aligned = enumerant("FunctionParameterAttribute", "RuntimeAlignedINTEL")
            unit.decorate_as(id, "FuncParamAttr", aligned)


def _float_controls(bits: int) -> list[tuple[int, str, str, str]]:
    rounding, operation = _ROUNDING_MODES[bits >> 4 & 3], "ALT" if bits & 1 else "IEEE"
    return [
        (width, rounding, "Preserve" if bits & bit else "FlushToZero", operation)
        for width, bit in _KEEPS_DENORMALS.items()
    ]


def add_modes(entry: EntryPoint, op: Operation) -> None:
    unit, said = entry.unit, _said(op)

    def add(name: str, *operands: int) -> None:
        if unit.features.offers("ExecutionMode", name):
            entry.mode(name, *operands)

    for key, (name, count) in _MODES.items():
        if key in said and len(said[key]) >= count:
            add(name, *said[key][:count])
    for registers in attached(op.signature, "RegisterAllocMode"):
        if registers == "AutoINTEL":
            add(
                "NamedMaximumRegistersINTEL",
                enumerant("NamedMaximumNumberOfRegisters", "AutoINTEL"),
            )
        for count in numbers(items(registers))[:1]:
            add("MaximumRegistersIdINTEL", unit.builder.integer(count))
    for bits in said.get("VCFloatControl", []):
        for width, rounding, denormals, operation in _float_controls(bits):
            add(f"RoundingMode{rounding}{'INTEL' * (rounding in ('RTP', 'RTN'))}", width)
            add(f"Denorm{denormals}", width)
            add(f"FloatingPointMode{operation}INTEL", width)
