"""Every option of every translation. The command's flags and help are made from these fields."""

from typing import Any, Self, dataclass_transform

_ROUND_TRIPS = ("test-spirv-roundtrip", "test-spirv-roundtrip-debug")
_WRITE_MLIR = ("mlir-to-mlir", "import-llvm", "deserialize-spirv", "mlir-to-spirv", *_ROUND_TRIPS)
_KERNELS = "llvm-to-spirv"

OLDEST_RELEASE, CURRENT_RELEASE = 15, 22


class Option:
    """With no `used_by`, every translation accepts the option, as mlir-translate's do."""

    def __init__(self, default: object, help: str, used_by: tuple[str, ...], metavar: str) -> None:
        self.default = default
        self.help = help
        self.used_by = used_by
        self.metavar = metavar
        self.is_number = False

    def __set_name__(self, owner: type, name: str) -> None:
        self.is_number = owner.__annotations__[name] in (int, int | None)
        OPTIONS[name] = self
        setattr(owner, name, self.default)


OPTIONS: dict[str, Option] = {}


def _option(default: object, help: str, *used_by: str, metavar: str = "") -> Any:
    return Option(default, help, used_by, metavar)


@dataclass_transform(kw_only_default=True)
class _Fields:
    """Making a dataclass would cost every run of the command 3% of its time."""

    def __init__(self, **values: object) -> None:
        for name in values.keys() - OPTIONS.keys():
            raise TypeError(f"there is no option '{name}'")
        vars(self).update(values)

    def replace(self, **changes: object) -> Self:
        return type(self)(**vars(self) | changes)


_SERIALIZING = ("serialize-spirv", "test-spirv-roundtrip", "test-spirv-roundtrip-debug")


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


class Options(_Fields):
    """Each field is the flag of the same name."""

    allow_unregistered_dialect: bool = _option(False, "Accept ops of unknown dialects.")
    no_implicit_module: bool = _option(False, "Do not wrap the input in a module.")
    module: str | None = _option(
        None,
        "The nested module to translate.",
        "mlir-to-llvmir",
        "mlir-to-spirv",
        *_SERIALIZING,
        metavar="NAME",
    )
    emit_spirv_asm: bool = _option(
        False, "Write SPIR-V as text for spirv-as.", _KERNELS, "serialize-spirv", "mlir-to-spirv"
    )
    emit_mlir: bool = _option(False, "Write the SPIR-V dialect, not the binary.", "mlir-to-spirv")
    target_env: str | None = _option(
        None, "Such as vulkan1.1, opencl2.0 or vulkan1.2+Int64.", "mlir-to-spirv", metavar="ENV"
    )
    index_width: int | None = _option(None, "32 or 64.", "mlir-to-spirv", metavar="BITS")

    emit_bitcode: bool = _option(False, "Write bitcode, not text.", "mlir-to-llvmir")
    llvm_version: int = _option(
        CURRENT_RELEASE,
        "Write text that LLVM N reads, from 15 to 22.",
        "mlir-to-llvmir",
        metavar="N",
    )
    target_triple: str | None = _option(
        None, "The target of a module that names none.", "mlir-to-llvmir", metavar="TRIPLE"
    )
    data_layout: str | None = _option(
        None, "The data layout of a module that has none.", "mlir-to-llvmir", metavar="LAYOUT"
    )

    emit_bytecode: bool = _option(False, "Write bytecode, not text.", *_WRITE_MLIR)
    mlir_print_op_generic: bool = _option(False, "Print every op in the generic form.")
    mlir_print_debuginfo: bool = _option(False, "Print locations.")
    mlir_print_local_scope: bool = _option(False, "Print no aliases.")
    mlir_print_unique_ssa_ids: bool = _option(False, "Never reuse the name of a value.")
    mlir_print_elementsattrs_with_hex_if_larger: int = _option(
        100, "Print more elements than this in hexadecimal; -1 for never.", metavar="N"
    )
    mlir_elide_elementsattrs_if_larger: int | None = _option(
        None, "Leave out the data of more elements than this.", metavar="N"
    )
    mlir_elide_resource_strings_if_larger: int | None = _option(
        None, "Leave out resources of more characters than this.", metavar="N"
    )

    prefer_unregistered_intrinsics: bool = _option(
        False, "Import every intrinsic as llvm.call_intrinsic.", "import-llvm"
    )
    import_structs_as_literals: bool = _option(False, "Drop the names of structs.", "import-llvm")
    drop_di_composite_type_elements: bool = _option(
        False, "Drop the members of types in debug info.", "import-llvm"
    )
    emit_expensive_warnings: bool = _option(
        False, "Warn of all metadata that is left out.", "import-llvm"
    )
    convert_debug_rec_to_intrinsics: bool = _option(
        False, "No effect: debug records and intrinsics import alike.", "import-llvm"
    )

    spirv_max_version: str = _option("1.6", "The latest SPIR-V to write.", _KERNELS, metavar="1.N")
    spirv_ext: tuple[str, ...] = _option(
        (), "Allow (+) or forbid (-) extensions, or all.", _KERNELS, metavar="+NAME,..."
    )
    spirv_fp_contract: str = _option(
        "on", "Whether drivers may fuse operations.", _KERNELS, metavar="on|off|fast"
    )
    spirv_debug_info_version: str = _option(
        "ocl-100", "Or nonsemantic-shader-100.", _KERNELS, metavar="SET"
    )
    spirv_allow_unknown_intrinsics: str | None = _option(
        None, "Import the intrinsics that SPIR-V lacks.", _KERNELS, metavar="[=PREFIXES]"
    )
    spirv_replace_fmuladd_with_ocl_mad: str = _option(
        "true", "If false, llvm.fmuladd is fma.", _KERNELS, metavar="[=BOOL]"
    )
    spirv_preserve_auxdata: bool = _option(False, "Keep attributes and metadata.", _KERNELS)
    spirv_allow_unvalidated: bool = _option(
        False, "Write the two things that OpenCL allows and spirv-val refuses.", _KERNELS
    )
    spirv_emit_function_ptr_addr_space: bool = _option(
        False, "Put function pointers in CodeSectionINTEL.", _KERNELS
    )
    preserve_ocl_kernel_arg_type_metadata_through_string: bool = _option(
        False, "Keep the types of kernel arguments as strings.", _KERNELS
    )

    def check(self, translation: str) -> None:
        """Raises ValueError for an option that is set, but that the translation would ignore."""
        if not OLDEST_RELEASE <= self.llvm_version <= CURRENT_RELEASE:
            raise ValueError(f"--llvm-version must be from {OLDEST_RELEASE} to {CURRENT_RELEASE}")
        if self.emit_bitcode and self.llvm_version != CURRENT_RELEASE:
            raise ValueError("--emit-bitcode is for LLVM 22; give the text to an older llvm-as")
        for name, value in vars(self).items():
            option = OPTIONS[name]
            if option.used_by and translation not in option.used_by and value != option.default:
                raise ValueError(f"{flag_of(name)} does not apply to --{translation}")
