"""What changes a program's meaning, and has no field in MLIR's ops.

The import keeps it in these discardable attributes, and the export writes it back.
`mlir-translate` reads a module that has them, and ignores them.
"""

from typing import Final

# On a global: the symbol of its `!associated`.
ASSOCIATED: Final = "llvm.associated"
# On a module: those entries of its data layout string that `dlti.dl_spec` lacks.
LAYOUT_ENTRIES: Final = "llvm.other_layout_entries"
# On a function outside the address space of programs, and on each direct call of it.
ADDRESS_SPACE: Final = "llvm.addr_space"

# On a symbol: each holds the string of its clause.
DLL_STORAGE: Final = "llvm.dll_storage"
THREAD_LOCAL_MODEL: Final = "llvm.thread_local_model"
CODE_MODEL: Final = "llvm.code_model"
PARTITION: Final = "llvm.partition"
CHOICES: Final = {
    DLL_STORAGE: ("dllimport", "dllexport"),
    THREAD_LOCAL_MODEL: ("localdynamic", "initialexec", "localexec"),
    CODE_MODEL: ("tiny", "small", "kernel", "medium", "large"),
}
# On a global: each is the unit attribute `llvm.<word>`. This is LLVM's order.
SANITIZER_WORDS: Final = (
    "no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag", "sanitize_address_dyninit",
)  # fmt: skip

# On a call or a parameter, in the form of a function's `passthrough`: every string attribute, since
# only a back end knows what those mean, and the CALL_WORDS. The other words are promises and hints.
PASSTHROUGH: Final = "llvm.passthrough"
CALL_WORDS: Final = frozenset(
    ("convergent", "nobuiltin", "nocf_check", "noduplicate", "returns_twice", "strictfp")
)

# By name, a list of nodes: attachments, or on a module its named metadata. A node is an array of
# strings, integers, symbols and nodes, with a unit for `null`.
METADATA: Final = "llvm.metadata"
ATTACHMENTS: Final = (
    "absolute_symbol", "coro.outside.frame", "exclude", "kcfi_type", "llvm.preserve.access.index",
    "pcsections", "type",
)  # fmt: skip
# `llvm.module_flags` has all the flags but those that hold nodes.
MODULE_FLAGS: Final = "llvm.module.flags"
OFFLOAD_INFO: Final = "omp_offload.info"
NAMED_METADATA: Final = (
    MODULE_FLAGS, OFFLOAD_INFO, "llvm.printf.fmts", "nvvm.annotations", "wasm.custom_sections",
)  # fmt: skip
