"""The dialects of GPUs and of Arm's vector units, and the ptr dialect."""

import re

from tools.generate.constraints import Constraints
from tools.generate.dialects.llvm import intrinsic_of
from tools.generate.records import Record
from tools.generate.rows import DialectRows, Row
from tools.generate.toml_text import write_table

_FILES = {
    "gpu": ["GPU/IR/GPUOps.td"],
    "nvvm": ["LLVMIR/NVVMOps.td"],
    "rocdl": ["LLVMIR/ROCDLOps.td"],
    "ptr": ["Ptr/IR/PtrOps.td"],
    "arm_neon": ["ArmNeon/ArmNeon.td"],
    "arm_sve": ["ArmSVE/IR/ArmSVE.td"],
    "arm_sme": ["ArmSME/IR/ArmSMEOps.td", "ArmSME/IR/ArmSMEIntrinsicOps.td"],
}
# The ptr dialect keeps these as plain C++ values. We keep them as attributes.
_PROPERTIES = {
    "ptr.bool": "unit",
    "ptr.optional_int64_t": "integer(i64)",
    "ptr.atomic_ordering": "enum(ptr.AtomicOrdering)",
    "ptr.ptr_add_flags": "enum(ptr.PtrAddFlags)",
    "ptr.ptr_diff_flags": "enum(ptr.PtrDiffFlags)",
}


class _Constraints(Constraints):
    def of_type(self, record: Record) -> str:
        if record.is_a("ROCDL_ConcreteVector", "NeonVectorOfLength"):
            length = re.findall(r"\d+", record["builderCall"] or record["summary"])[0]
            width, kind = re.findall(r"(\d+)-bit (?:signless )?(\w)|$", record["summary"])[0]
            return f"vector_of({length}, {kind + width or 'bf16'})"
        return "is(llvm.struct)" if record.is_a("ROCDL_ConcretePair") else super().of_type(record)

    def of_attribute(self, record: Record) -> str:
        found = super().of_attribute(record)
        return _PROPERTIES.get(found, found)


class _Rows(DialectRows):
    def __init__(self, dialect: str, files: list[str]) -> None:
        super().__init__(dialect, [f"mlir/Dialect/{file}" for file in files])
        self.constraints = _Constraints(self.records, dialect)

    def op(self, record: Record) -> Row:
        row = super().op(record)
        row["attributes"] = [
            text.replace("alignment:", "alignment?:") for text in row["attributes"]
        ]
        return row | intrinsic_of(record) if "&opInst" in (record["llvmBuilder"] or "") else row


def generate() -> None:
    for dialect, files in _FILES.items():
        table = _Rows(dialect, files).table()
        if dialect.startswith("arm_"):
            # Of the other ops, which mlir-opt lowers to these, only the names are kept.
            calls = {name: row for name, row in table["op"].items() if "intrinsic" in row}
            table = {"op": calls, "unlowered": {op: {} for op in table["op"] if op not in calls}}
        write_table(dialect, table, "MLIR 22's definitions")
