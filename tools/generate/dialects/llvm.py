"""The LLVM dialect, with the DWARF names that its debug info uses."""

import re

from tools.generate.dialects.intrinsics import intrinsic_name
from tools.generate.records import Record, llvm_path
from tools.generate.rows import DialectRows, Row
from tools.generate.toml_text import write_table

# The prefix of each kind of name, by the C++ function that prints it.
_DWARF_PREFIXES = {
    "TagString": "TAG",
    "AttributeEncodingString": "ATE",
    "LanguageString": "LANG",
    "ConventionString": "CC",
    "OperationEncodingString": "OP",
}
_PROPERTY_FORMATS = {
    "($overflowFlags^)?": "(`overflow` `` `<` keyword($overflowFlags)^ `>`)?",
    "($noWrapFlags^)?": "(keyword($noWrapFlags)^)?",
}


def _dwarf_enums() -> dict[str, Row]:
    folder = llvm_path("includedir") / "llvm" / "BinaryFormat"
    listed = (folder / "Dwarf.def").read_text()
    enums = {}
    for prefix in _DWARF_PREFIXES.values():
        found = re.findall(rf"(?m)^HANDLE_DW_{prefix}\((\w+), (\w+)", listed)
        cases = {f"DW_{prefix}_{name}": int(value, 0) for value, name in found}
        enums[f"llvm.DW_{prefix}"] = {"cases": cases}
    own = re.findall(r"(DW_OP_LLVM_\w+) = (0x1\w{3})", (folder / "Dwarf.h").read_text())
    enums["llvm.DW_OP"]["cases"].update({name: int(value, 0) for name, value in own})
    return enums


def intrinsic_of(record: Record) -> Row:
    """Which intrinsic an op calls, and where its attributes go among the arguments."""
    call = re.search(
        r"createIntrinsicCall\(.*?Intrinsic::(\w+),(.*?)\);", record["llvmBuilder"] or "", re.S
    )
    if call is None or "opInst" not in call[0]:
        is_call = record["llvmEnumName"] and not record["opName"].startswith("intr.dbg.")
        return {"intrinsic": intrinsic_name(record["llvmEnumName"])} if is_call else {}
    positions, names = re.findall(r"\{(.*?)\}", call[2], re.S)[2:4]
    pairs = zip(re.findall(r'"(\w+)"', names), re.findall(r"\d+", positions), strict=True)
    immediates = {name: int(position) for name, position in pairs}
    return {"intrinsic": intrinsic_name(call[1]), "immediates": immediates}


def _is_pure(traits: list[Record]) -> bool:
    return any(
        _is_pure(trait["traits"]) if trait.is_a("TraitList") else trait.name == "NoMemoryEffect"
        for trait in traits
    )


class _Rows(DialectRows):
    def op(self, record: Record) -> Row:
        row = super().op(record) | intrinsic_of(record)
        row["pure"] = _is_pure(record["traits"])
        for theirs, ours in _PROPERTY_FORMATS.items():
            row["format"] = row["format"].replace(theirs, ours)
        return row

    def parameter_constraint(self, parameter: Record) -> str:
        if printer := re.search(r"dwarf::(\w+)", parameter["printer"] or ""):
            return f"case(llvm.DW_{_DWARF_PREFIXES[printer[1]]})"
        return super().parameter_constraint(parameter)


def generate() -> None:
    files = [f"mlir/Dialect/LLVMIR/{name}.td" for name in ("LLVMOps", "LLVMIntrinsicOps")]
    table = _Rows("llvm", files).table()
    table["enum"].update(_dwarf_enums())
    write_table("llvm", table, "MLIR 22's definitions")
