"""What changes a program's meaning, and has no field in MLIR's ops.

The import keeps it in these discardable attributes, and the export writes it back.
`mlir-translate` reads a module that has them, and ignores them.
"""

from collections.abc import Sequence
from typing import Final

from pytranslate.ir.attributes import ArrayAttr, DictAttr, array_attr, dict_attr
from pytranslate.ir.entities import Attribute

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
# On a global: the unit attribute for each word. This is LLVM's order.
SANITIZERS: Final = {
    word: f"llvm.{word}"
    for word in (
        "no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag",
        "sanitize_address_dyninit",
    )
}  # fmt: skip

# On a call or a parameter, in the form of a function's `passthrough`: every string attribute, since
# only a back end knows what those mean, and the CALL_WORDS. The other words are promises and hints.
PASSTHROUGH: Final = "llvm.passthrough"
CALL_WORDS: Final = frozenset(
    ("convergent", "nobuiltin", "nocf_check", "noduplicate", "returns_twice", "strictfp")
)

# By name, a list of nodes: attachments, or on a module its named metadata. A node is an array of
# strings, integers, dense arrays of i32, symbols and nodes, with a unit for `null`.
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


def with_nodes(
    metadata: Attribute | None, nodes: Sequence[tuple[str, Attribute]]
) -> Attribute | None:
    """A `METADATA` dictionary with each node added to the list of its name; None if it is empty."""
    entries = metadata.entries.copy() if isinstance(metadata, DictAttr) else {}
    added: dict[str, list[Attribute]] = {}
    for name, node in nodes:
        added.setdefault(name, []).append(node)
    for name, listed in added.items():
        earlier = entries.get(name)
        before = earlier.elements if isinstance(earlier, ArrayAttr) else ()
        entries[name] = array_attr(before + tuple(listed))
    return dict_attr(entries) if entries else None
