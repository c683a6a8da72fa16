"""The module's named metadata: its flags, linker options and identification."""

from typing import Final

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.keywords import PROFILE_COUNTS
from pytranslate.dialects.llvm.unusual import is_unusual_flag
from pytranslate.ir.attributes import (
    ArrayAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    wrapped,
)
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.types import F64, I32, I64
from pytranslate.writers.llvmir.context import Context
from pytranslate.writers.llvmir.metadata import Node, TupleNode, distinct_tuple, metadata_string
from pytranslate.writers.llvmir.refusal import RefusalError
from pytranslate.writers.llvmir.spelling import float_text

_WARNING: Final = 2


def _add_strings(context: Context, name: str, strings: tuple[Attribute, ...]) -> None:
    items: list[object] = [metadata_string(s.value) for s in strings if isinstance(s, StringAttr)]
    context.metadata.add_named(name, context.metadata.tuple_of(items))


def add_module_attributes(context: Context, module: Operation) -> None:
    for name in ("llvm.ident", "llvm.commandline"):
        if isinstance(text := module.attr(name), StringAttr):
            _add_strings(context, name, (text,))
    for library in module.signature.array("llvm.dependent_libraries"):
        _add_strings(context, "llvm.dependent-libraries", (library,))


def add_linker_options(context: Context, op: Operation) -> None:
    _add_strings(context, "llvm.linker.options", op.signature.array("options"))


def add_flag(context: Context, behaviour: int, key: str, value: object) -> None:
    items = [f"i32 {behaviour}", metadata_string(key), value]
    context.metadata.add_named(carried.MODULE_FLAGS, context.metadata.tuple_of(items))


def add_module_flags(context: Context, op: Operation) -> None:
    for flag in op.signature.array("flags"):
        assert isinstance(flag, DialectAttr)
        key, value = flag.string("key"), flag.get("value")
        number = value.value if isinstance(value, IntegerAttr) else None
        if is_unusual_flag(key, number, flag.case("behavior") == "min"):
            context.doubt(op)
        add_flag(context, flag.get("behavior"), key, _flag_value(context, value))


def add_debug_flags(context: Context, triple: str) -> None:
    """The flags that debug info needs, unless the module has them."""
    flags = context.metadata.named.get(carried.MODULE_FLAGS, [])
    # A flag that a user wrote may have no key. LLVM refuses that one later.
    present = [flag.items[1:2] for flag in flags if isinstance(flag, TupleNode)]
    needed = {"Debug Info Version": 3}
    parts = triple.split("-")
    if "windows" in parts[1:3] and parts[-1].startswith("msvc"):
        needed["CodeView"] = 1
    for key, value in needed.items():
        if [metadata_string(key)] not in present:
            add_flag(context, _WARNING, key, f"i32 {value}")


def _flag_value(context: Context, value: Attribute) -> object:
    if isinstance(value, IntegerAttr):
        # Whatever its type, MLIR writes 32 bits.
        type = I32 if -(1 << 31) <= value.value < 1 << 32 else I64
        return f"{context.types.text(type)} {wrapped(value.value, type)}"
    if isinstance(value, StringAttr):
        return metadata_string(value.value)
    if isinstance(value, DialectAttr) and value.name == "llvm.profile_summary":
        return _profile_summary(context, value)
    if isinstance(value, ArrayAttr) and all(
        e.name == "llvm.cgprofile_entry" for e in value.elements
    ):
        return distinct_tuple([_call_count(context, entry) for entry in value.elements])
    raise RefusalError(f"has the flag value {value}, which cannot be translated")


def _call_count(context: Context, entry: Attribute) -> Node:
    assert isinstance(entry, DialectAttr)
    caller, callee, count = entry.parameters
    # A function that has been removed leaves a null, as it does in LLVM.
    addresses = [end and context.addresses.get(end.path[0]) for end in (caller, callee)]
    ends = [context.constants.typed(address) if address else "null" for address in addresses]
    return context.metadata.tuple_of([*ends, _count(count)])


def _count(value: int) -> str:
    return f"i64 {wrapped(value, I64)}"


def _profile_summary(context: Context, summary: DialectAttr) -> Node:
    metadata = context.metadata
    rows: dict[str, object] = {"ProfileFormat": metadata_string(summary.case("format"))}
    for parameter, name in PROFILE_COUNTS.items():
        if summary.get(parameter) is not None:
            rows[name] = _count(summary.get(parameter))
    if isinstance(ratio := summary.get("partial_profile_ratio"), FloatAttr):
        rows["PartialProfileRatio"] = (
            f"double {float_text(F64.format.from_double(ratio.value), F64)}"
        )
    cutoffs: list[object] = [
        metadata.tuple_of([_count(number) for number in cutoff.parameters])
        for cutoff in summary.get("detailed_summary")
    ]
    rows["DetailedSummary"] = metadata.tuple_of(cutoffs)
    return metadata.tuple_of([metadata.tuple_of([metadata_string(k), v]) for k, v in rows.items()])
