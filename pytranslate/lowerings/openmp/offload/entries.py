"""The table by which libomptarget pairs the host's kernels and globals with a device's."""

import os
import zlib
from typing import Final

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.types import PTR, array_type
from pytranslate.ir.attributes import array_attr, integer_attr, string_attr
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr, number_in
from pytranslate.ir.types import I8, I32
from pytranslate.lowerings.openmp.builder import initialize, initializer
from pytranslate.lowerings.openmp.debug_info import place_of
from pytranslate.lowerings.openmp.runtime import OFFLOAD_ENTRY
from pytranslate.lowerings.openmp.unit import Unit
from pytranslate.source import as_bytes

_VERSION = _OPENMP = 1
_LINK, _REQUIRES = 0x1, 0x10
_KERNEL_INFO, _VARIABLE_INFO = 0, 1
_NO_FILE_SYSTEM: Final = 0xDEADF17E
_SHARED_MEMORY: Final = 4


def declared_target(op: Operation, parameter: str) -> str:
    """The "device_type" or "capture_clause" of a declare-target symbol; empty for any other."""
    declaration = op.signature.attributes.get("omp.declare_target")
    if not isinstance(declaration, DialectAttr) or declaration.name != "omp.declaretarget":
        return ""
    given = declaration.get(parameter)
    default = "any" if parameter == "device_type" else "to"
    return default if given is None else str(given.case("value"))


def _requirements(unit: Unit) -> int:
    required = unit.module.op.attr("omp.requires")
    return number_in(required) if required and required.name == "omp.clause_requires" else 0


def reference_to(unit: Unit, variable: Operation) -> str | None:
    """The pointer through which a device reaches a global that it has no copy of."""
    clause = declared_target(variable, "capture_clause")
    if clause != "link" and not (clause and _requirements(unit) & _SHARED_MEMORY):
        return None
    name = f"{variable.symbol}_decl_tgt_ref_ptr"
    if name not in unit.symbols:
        out = initializer(unit, unit.add_global(name, PTR, "weak"))
        out.emit(
            "llvm.return", [out.zero(PTR) if unit.is_device else out.address(variable.symbol or "")]
        )
    return name


def _add_entry(
    unit: Unit, name: str, address: str | int, size: int, flags: int, data: int = 0
) -> None:
    text = unit.unused_name(".offloading.entry_name")
    unit.add_global(
        *(text, array_type(len(name) + 1, I8), "internal"),
        constant=True,
        unnamed_addr=2,
        value=string_attr(name + "\0"),
        section=".llvm.rodata.offloading",
    )
    entry = unit.add_global(
        *(f".offloading.entry.{name}", OFFLOAD_ENTRY, "weak"),
        constant=True,
        section="llvm_offload_entries",
        alignment=8,
    )
    initialize(unit, entry, [0, _VERSION, _OPENMP, flags, address, text, size, data])


def add_variable(unit: Unit, variable: Operation) -> None:
    if declared_target(variable, "device_type") != "any":
        return
    reference = reference_to(unit, variable)
    name = reference or variable.symbol or ""
    flags = _LINK if declared_target(variable, "capture_clause") == "link" else 0
    unit.offload_info.append([_VARIABLE_INFO, name, flags])
    signature = variable.signature
    is_defined = bool(variable.regions[0].blocks) or "value" in signature.attributes
    is_visible = signature.case("linkage") not in ("internal", "private")
    if not unit.is_device and (reference or (is_defined and is_visible)):
        size = unit.layout.size_of(PTR if reference else signature.type("global_type"))
        _add_entry(unit, name, name, size, flags)


def kernel_name(unit: Unit, function: str, target: Operation) -> str:
    """Host and device must agree on it, so it comes from the place in the source file."""
    place = place_of(unit.module.location_of(target)) or place_of(
        unit.module.location_at(target.offset)
    )
    file, line = ("", 0) if place is None else (place.file, place.line)
    try:
        status = os.stat(as_bytes(file))
        device, inode = status.st_dev & 0xFFFFFFFF, status.st_ino & 0xFFFFFFFF
    except (OSError, ValueError):
        device, inode = _NO_FILE_SYSTEM, zlib.crc32(as_bytes(file))
    stem = f"__omp_offloading_{device:x}_{inode:x}_{function}_l{line}"
    count = unit.kernel_counts[stem] = unit.kernel_counts.get(stem, -1) + 1
    if unit.is_device or unit.offloads:
        unit.offload_info.append([_KERNEL_INFO, device, inode, function, line, count])
    return f"{stem}_{count}" if count else stem


def add_kernel(unit: Unit, name: str) -> str:
    """Returns the global whose address stands for the kernel on the host."""
    identity = f".{name}.region_id"
    initialize(unit, unit.add_global(identity, I8, "weak", constant=True), [])
    _add_entry(unit, name, identity, 0, 0)
    return identity


def finish_entries(unit: Unit) -> None:
    """Adds the `requires` flags, and the list from which LLVM's compilers build a device's side."""
    if not unit.offload_info:
        return
    if _requirements(unit) and not unit.is_device:
        # The runtime's bits start with one that says "nothing is required".
        _add_entry(unit, ".requires", 0, 0, _REQUIRES, _requirements(unit) << 1)
    nodes = [
        array_attr(
            tuple(
                string_attr(f) if isinstance(f, str) else integer_attr(f, I32) for f in [*facts, i]
            )
        )
        for i, facts in enumerate(unit.offload_info)
    ]
    module, named = unit.module.op, [(carried.OFFLOAD_INFO, node) for node in nodes]
    module.update({carried.METADATA: carried.with_nodes(module.attr(carried.METADATA), named)})
