"""The dialects in which GPU kernels are written before they are lowered."""

from tools.generate.constraints import Constraints
from tools.generate.records import Record
from tools.generate.rows import DialectRows
from tools.generate.toml_text import write_table

_FILES = {
    "arith": "Arith/IR/ArithOps",
    "cf": "ControlFlow/IR/ControlFlowOps",
    "complex": "Complex/IR/ComplexOps",
    "index": "Index/IR/IndexOps",
    "math": "Math/IR/MathOps",
    "memref": "MemRef/IR/MemRefOps",
    "scf": "SCF/IR/SCFOps",
    "tensor": "Tensor/IR/TensorOps",
    "ub": "UB/IR/UBOps",
    "vector": "Vector/IR/VectorOps",
}
# The constraints that several of the dialects share, by the name of their record.
_SHARED = {
    "AnyMemRef": "is(memref) & rank",
    "AnyNon0RankedOrUnrankedMemRef": "is(memref) & ~rank(0)",
    "AnyNon0RankedOrUnrankedTensor": "is(tensor) & ~rank(0)",
    "AnyRankedOrUnrankedMemRef": "is(memref)",
    "AnyStridedMemRef": "is(memref) & rank",
    "BoolLike": "arith.like(int(1))",
    "FloatLike": "arith.like(float)",
    "SignlessIntegerOrIndexLike": "arith.like(int | index)",
}


class _Constraints(Constraints):
    def enum_name(self, enum: Record) -> str:
        return f"{enum['cppNamespace'].rpartition(':')[2]}.{enum['className']}"

    def of_type(self, record: Record) -> str:
        return _SHARED.get(record.name) or super().of_type(record)


def generate() -> None:
    for dialect, file in _FILES.items():
        rows = DialectRows(dialect, [f"mlir/Dialect/{file}.td"])
        rows.constraints = _Constraints(rows.records, dialect)
        write_table(dialect, rows.table(), "MLIR 22's definitions")
