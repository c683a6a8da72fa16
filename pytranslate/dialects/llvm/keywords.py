"""LLVM IR's words for what the dialect holds, which its reader, rules and writer all need."""

from collections.abc import Container
from typing import Final

# The attributes of parameters and results that the dialect has, each as `llvm.<word>`.
PARAMETER_WORDS: Final = frozenset(
    """
    align alignstack allocalign allocptr byref byval dereferenceable dereferenceable_or_null
    elementtype inalloca inreg nest noalias nocapture nofree nonnull noundef preallocated range
    readnone readonly returned signext sret writeonly zeroext
    """.split()  # noqa: SIM905
)
# No two of a group go together.
EXCLUSIVE_ON_PARAMETERS: Final = (
    ("byval", "byref", "inalloca", "preallocated", "nest", "sret"),
    ("byval", "byref", "inalloca", "preallocated", "nest", "inreg"),
    ("signext", "zeroext", "noext"),
    ("readnone", "readonly", "writeonly"),
    ("readnone", "readonly", "writable"),
    ("inalloca", "readonly"),
    ("sret", "returned"),
)
EXCLUSIVE_ON_FUNCTIONS: Final = (
    ("noinline", "alwaysinline"),
    ("optnone", "optdebug", "optsize"),
    ("optnone", "optdebug", "minsize"),
)

DIVISIONS: Final = ("udiv", "sdiv", "urem", "srem")
SHIFTS: Final = ("shl", "lshr", "ashr")

# The flags of instructions: in LLVM's order with MLIR's bits, and by their unit attribute.
FAST_MATH_FLAGS: Final = {
    "reassoc": 64, "nnan": 1, "ninf": 2, "nsz": 4, "arcp": 8, "contract": 16, "afn": 32,
}  # fmt: skip
ALL_FAST_MATH: Final = 127
UNIT_FLAGS: Final = {"isExact": "exact", "isDisjoint": "disjoint", "nonNeg": "nneg"}

# Unit attributes of `llvm.func`. A call has them too, but for `optimize_none`.
FUNCTION_FLAGS: Final = {
    "always_inline": "alwaysinline",
    "convergent": "convergent",
    "inline_hint": "inlinehint",
    "no_inline": "noinline",
    "no_unwind": "nounwind",
    "optimize_none": "optnone",
    "will_return": "willreturn",
}
# Unit attributes of `llvm.func` that are strings without a value in LLVM.
ARM_STATES: Final = {
    "arm_streaming": "aarch64_pstate_sm_enabled",
    "arm_locally_streaming": "aarch64_pstate_sm_body",
    "arm_streaming_compatible": "aarch64_pstate_sm_compatible",
    **{f"arm_{use}_za": f"aarch64_{use}_za" for use in ("new", "in", "out", "inout", "preserves")},
}
# LLVM's string attributes that `llvm.func` has with `_` for `-`, by the kind of their value.
FUNCTION_STRINGS: Final = (
    "denormal-fp-math",
    "denormal-fp-math-f32",
    "fp-contract",
    "instrument-function-entry",
    "instrument-function-exit",
    "prefer-vector-width",
    "reciprocal-estimates",
    "target-cpu",
    "tune-cpu",
)
FUNCTION_BOOLEANS: Final = ("no-infs-fp-math", "no-nans-fp-math", "no-signed-zeros-fp-math")

# In `memory(...)`: each access at its number, and the kinds of memory that have a name, in the
# order that they follow `other` in `#llvm.memory_effects`.
ACCESSES: Final = ("none", "read", "write", "readwrite")
MEMORY_KINDS: Final = ("argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1")
# The bits of `allockind`, from the lowest.
ALLOCATION_KINDS: Final = ("alloc", "realloc", "free", "uninitialized", "zeroed", "aligned")
# The low half of an `allocsize` that names only one parameter.
NO_COUNT: Final = 0xFFFFFFFF

# LLVM's word for a case of `llvm.CConv`, where it differs. Those without one go by their number.
CONVENTIONS: Final = {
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
# Kernels and shaders, which are launched.
NEVER_CALLED: Final = (
    "spir_kernel", "amdgpu_kernel", "amdgpu_vs", "amdgpu_gs", "amdgpu_ps", "amdgpu_cs", "amdgpu_hs",
    "amdgpu_ls", "amdgpu_es",
)  # fmt: skip

# The counts of `#llvm.profile_summary`, in the order of their rows in the module flag.
PROFILE_COUNTS: Final = {
    "total_count": "TotalCount",
    "max_count": "MaxCount",
    "max_internal_count": "MaxInternalCount",
    "max_function_count": "MaxFunctionCount",
    "num_counts": "NumCounts",
    "num_functions": "NumFunctions",
    "is_partial_profile": "IsPartialProfile",
}


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def excluded_pair(words: Container[str], groups: tuple[tuple[str, ...], ...]) -> list[str]:
    """Two of the words that exclude each other; empty if there are none."""
    for group in groups:
        present = [word for word in group if word in words]
        if len(present) > 1:
            return present[:2]
    return []
