"""The attributes of parameters and results, and calling conventions."""

from typing import Final

from pytranslate.ir.attributes import DictAttr, IntegerAttr, TypeAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Signature
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import integer_type
from pytranslate.writers.llvmir.attribute_sets import AttributeSet
from pytranslate.writers.llvmir.constants import integer
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.instructions.memory import alignment_text

_SAME_IN_LLVM: Final = """
    allocalign allocptr alignstack byref byval dereferenceable dereferenceable_or_null elementtype
    inalloca inreg nest noalias nofree nonnull noundef preallocated readnone readonly returned
    signext sret writeonly zeroext
""".split()  # noqa: SIM905
_NAMES: Final = {f"llvm.{name}": name for name in _SAME_IN_LLVM}

# LLVM's word for a convention, where it is not MLIR's. Those without one go by their number.
_CONVENTIONS: Final = {
    "cc_10": "ghccc",
    "cc_11": "cc11",
    "ptx_kernelcc": "ptx_kernel",
    "ptx_devicecc": "ptx_device",
    "spir_funccc": "spir_func",
    "spir_kernelcc": "spir_kernel",
    "avr_intrcc": "avr_intrcc ",
    "avr_builtincc": "cc86",
    "amdgpu_vscc": "amdgpu_vs",
    "amdgpu_gscc": "amdgpu_gs",
    "amdgpu_cscc": "amdgpu_cs",
    "amdgpu_kernelcc": "amdgpu_kernel",
    "amdgpu_hscc": "amdgpu_hs",
    "amdgpu_lscc": "amdgpu_ls",
    "amdgpu_escc": "amdgpu_es",
    "amdgpu_gfxcc": "amdgpu_gfx",
    "msp430_builtincc": "cc94",
    "aarch64_vectorcallcc": "aarch64_vector_pcs",
    "aarch64_sve_vectorcallcc": "aarch64_sve_vector_pcs",
    "wasm_emscripten_invokecc": "cc99",
    "m68k_intrcc": "cc101",
}


def convention(signature: Signature) -> str:
    """Empty, or ends in a space."""
    if not signature.integer("CConv"):
        return ""
    spelling = signature.case("CConv")
    return _CONVENTIONS.get(spelling, spelling) + " "


def parameter_set(context: Context, attributes: DictAttr) -> AttributeSet:
    found = AttributeSet()
    for key, value in attributes.entries.items():
        if key == "llvm.nocapture":
            found.add("captures", "(none)")
        elif key == "nvvm.grid_constant":
            found.add_string(key)
        elif key == "llvm.align" and isinstance(value, IntegerAttr):
            found.add("align", alignment_text(value.bits).removeprefix("align"))
        elif key == "llvm.range" and isinstance(value, DialectAttr):
            width, lower, upper = value.parameters
            bounds = [integer(integer_type(width), bound).signed for bound in (lower, upper)]
            found.add("range", f"(i{width} {bounds[0]}, {bounds[1]})")
        elif key in _NAMES and isinstance(value, TypeAttr):
            found.add(_NAMES[key], f"({context.types.text(value.value)})")
        elif key in _NAMES and not isinstance(value, IntegerAttr):
            found.add(_NAMES[key])
        elif key in _NAMES and isinstance(value, IntegerAttr) and value.bits:
            found.add(_NAMES[key], f"({value.bits})")
    return found


def parameter_text(
    context: Context, dictionaries: tuple[Attribute, ...], index: int, types: list[Type]
) -> str:
    """Empty, or ends in a space. Adds the types that the attributes name to `types`."""
    if index >= len(dictionaries):
        return ""
    attributes = dictionaries[index]
    found = context.parameter_texts.get(attributes)
    if found is None:
        assert isinstance(attributes, DictAttr)
        text = context.spelt(parameter_set(context, attributes).text())
        named = [
            v.value
            for k, v in attributes.entries.items()
            if k in _NAMES and isinstance(v, TypeAttr)
        ]
        found = context.parameter_texts[attributes] = (text + " " if text else "", named)
    types += found[1]
    return found[0]
