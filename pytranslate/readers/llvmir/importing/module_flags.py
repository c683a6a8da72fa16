"""`!llvm.module.flags`."""

from typing import Any, Final

from pytranslate.dialects.llvm import carried
from pytranslate.dialects.llvm.keywords import PROFILE_COUNTS
from pytranslate.dialects.llvm.unusual import is_unusual_flag
from pytranslate.dialects.llvm.verbatim import ADDRESS, NUMBER, Constant, Node
from pytranslate.errors import InputError
from pytranslate.ir.attributes import array_attr, float_attr, integer_attr, string_attr, symbol_attr
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Attribute
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.types import F64, I32, I64
from pytranslate.readers.llvmir.importing.carrying import carry_metadata, plain_node
from pytranslate.readers.llvmir.importing.context import Importer, integer_in

_ERROR, _REQUIRE, _APPEND, _APPEND_UNIQUE, _MAX, _MIN = 1, 3, 5, 6, 7, 8
# The behaviours that LLVM has changed for a flag, by the flag and its old behaviour.
_UPGRADED: Final = {
    ("PIC Level", _ERROR): _MIN,
    ("PIC Level", _MAX): _MIN,
    ("PIE Level", _ERROR): _MAX,
    ("branch-target-enforcement", _ERROR): _MIN,
    **{(f"sign-return-address{kind}", _ERROR): _MIN for kind in ("", "-all", "-with-bkey")},
}


def _rows(node: object) -> list[list[object]]:
    """The operands of each node in a list of nodes; none for anything else in it."""
    operands = node.operands if isinstance(node, Node) else [None]
    return [row.operands if isinstance(row, Node) else [] for row in operands]


def _call_graph(node: Node) -> Attribute | None:
    entries: list[Attribute] = []
    for row in _rows(node):
        if len(row) != 3 or integer_in(row[2]) is None:
            return None
        ends = {
            name: symbol_attr(end.text)
            if isinstance(end, Constant) and end.kind == ADDRESS
            else None
            for name, end in zip(("from", "to"), row, strict=False)
        }
        entries.append(dialect_attr("llvm.cgprofile_entry", count=integer_in(row[2]), **ends))
    return array_attr(tuple(entries))


def _profile_summary(node: Node) -> Attribute | None:
    rows = _rows(node)
    given = {row[0]: row[1] for row in rows if len(row) >= 2}
    named: dict[str, Any] = {
        name: integer_in(given.get(key))
        for name, key in PROFILE_COUNTS.items()
        if key in given or name != "is_partial_profile"
    }
    format = given.get("ProfileFormat")
    named["format"] = enum_named("llvm.ProfileSummaryFormatKind").values.get(str(format))
    if "PartialProfileRatio" in given:
        ratio = given["PartialProfileRatio"]
        is_real = isinstance(ratio, Constant) and ratio.kind == NUMBER and ratio.type is F64
        named["partial_profile_ratio"] = (
            float_attr(ratio.bits, F64) if isinstance(ratio, Constant) and is_real else None
        )
    details = [[integer_in(part) for part in row] for row in _rows(given.get("DetailedSummary"))]
    if None in named.values() or len(named) + 1 != len(rows) or not details:
        return None
    if any(len(row) != 3 or None in row for row in details):
        return None
    detailed = [
        dialect_attr(
            "llvm.profile_summary_detailed", cut_off=row[0], min_count=row[1], num_counts=row[2]
        )
        for row in details
    ]
    return dialect_attr("llvm.profile_summary", detailed_summary=tuple(detailed), **named)


def _value(key: str, value: object) -> Attribute | None:
    if key == "CG Profile":
        return _call_graph(value) if isinstance(value, Node) else None
    if key == "ProfileSummary":
        return _profile_summary(value) if isinstance(value, Node) else None
    number = integer_in(value)
    if number is not None:
        return integer_attr(number, I64 if number >> 32 else I32)
    return string_attr(value) if isinstance(value, str) else None


def _is_usual(behavior: int, key: str, value: object) -> bool:
    if is_unusual_flag(key, integer_in(value), behavior == _MIN):
        return False
    if behavior in (_APPEND, _APPEND_UNIQUE):
        return isinstance(value, Node)
    return integer_in(value) is not None if behavior == _MAX else behavior != _REQUIRE


def module_flags(importer: Importer, module_attributes: dict[str, Any]) -> list[Attribute]:
    """Those that the dialect has a form for. Others are carried in the module's attributes."""
    flags: list[Attribute] = []
    others: list[tuple[str, Node]] = []
    seen: set[str] = set()
    for node in importer.reader.named_metadata.get(carried.MODULE_FLAGS, []):
        parts = node.operands if len(node.operands) == 3 else [None] * 3
        behavior, key = integer_in(parts[0]), parts[1]
        if behavior is None or not _ERROR <= behavior <= _MIN or not isinstance(key, str):
            raise InputError(
                node.offset, "a module flag is a behaviour from 1 to 8, a name and a value"
            )
        if behavior != _REQUIRE:
            if key in seen:
                raise InputError(node.offset, f"the module flag '{key}' is given twice")
            seen.add(key)
        if not _is_usual(behavior, key, parts[2]):
            importer.reader.doubt(node.offset)
        value = _value(key, parts[2])
        if value is not None:
            fields = {"behavior": _UPGRADED.get((key, behavior), behavior), "value": value}
            flags.append(dialect_attr("llvm.mlir.module_flag", key=string_attr(key), **fields))
        elif plain_node(node) is not None:
            others.append((carried.MODULE_FLAGS, node))
        else:
            importer.warn(
                node.offset, f"the module flag '{key}' is left out, since the dialect lacks it"
            )
    carry_metadata(module_attributes, others)
    return flags
