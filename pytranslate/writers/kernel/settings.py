"""The translation's options, checked and taken apart."""

from collections.abc import Sequence
from typing import final

from pytranslate.errors import NO_OFFSET, InputError, one_of, suggestion
from pytranslate.options import Options, flag_of
from pytranslate.spirv.grammar import version_word
from pytranslate.writers.kernel import extensions

_VERSIONS = [f"1.{minor}" for minor in range(7)]
_DEBUG_SETS = ["ocl-100", "nonsemantic-shader-100", "nonsemantic-shader-200", "legacy"]


def _chosen(options: Options, name: str, choices: Sequence[str]) -> str:
    value: str = getattr(options, name)
    if value not in choices:
        raise InputError(NO_OFFSET, f"{flag_of(name)} takes {one_of(choices)}, not '{value}'")
    return value


def _allowed_extensions(requests: Sequence[str]) -> set[str]:
    allowed: set[str] = set()
    for request in filter(None, ",".join(requests).split(",")):
        sign, name = request[0], request[1:]
        if sign not in "+-":
            raise InputError(NO_OFFSET, f"--spirv-ext needs a + or a - before '{request}'")
        names = {name}
        if name == "all":
            names = extensions.ALL if sign == "+" else extensions.KNOWN
        elif name not in extensions.KNOWN and (sign == "+" or not name.startswith("SPV_")):
            hint = suggestion(name, extensions.KNOWN)
            raise InputError(NO_OFFSET, f"pytranslate cannot write the extension '{name}'{hint}")
        allowed = allowed | names if sign == "+" else allowed - names
    return allowed


@final
class Settings:
    def __init__(self, options: Options) -> None:
        self.max_version = version_word(_chosen(options, "spirv_max_version", _VERSIONS))
        requests = options.spirv_ext
        self.extensions = _allowed_extensions([requests] if isinstance(requests, str) else requests)
        self.contraction = _chosen(options, "spirv_fp_contract", ["on", "off", "fast"])
        debug_set = _chosen(options, "spirv_debug_info_version", _DEBUG_SETS)
        self.is_debug_non_semantic = debug_set.startswith("nonsemantic")
        self.preserves_auxiliary_data = options.spirv_preserve_auxdata
        if self.is_debug_non_semantic or self.preserves_auxiliary_data:
            self.extensions.add("SPV_KHR_non_semantic_info")
        if "SPV_EXT_shader_atomic_float16_add" in self.extensions:
            self.extensions.add("SPV_EXT_shader_atomic_float_add")
        prefixes = options.spirv_allow_unknown_intrinsics
        self.unknown_intrinsics = () if prefixes is None else tuple(prefixes.split(","))
        truths = ["true", "1", "false", "0"]
        self.uses_mad = _chosen(options, "spirv_replace_fmuladd_with_ocl_mad", truths) in truths[:2]
        self.allows_unvalidated = options.spirv_allow_unvalidated
        self.has_code_section = options.spirv_emit_function_ptr_addr_space
        self.keeps_argument_types = options.preserve_ocl_kernel_arg_type_metadata_through_string

    def allows(self, extension: str) -> bool:
        """One that has two names is asked for by its SPV_INTEL_ name."""
        other = extension.replace("SPV_INTEL_", "SPV_ALTERA_")
        return extension in self.extensions or other in self.extensions
