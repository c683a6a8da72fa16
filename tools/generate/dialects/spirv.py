"""The SPIR-V dialect, with each op's instruction and what the op needs of a target."""

import re

from tools.generate.constraints import Constraints
from tools.generate.records import Record
from tools.generate.rows import DialectRows, Row
from tools.generate.toml_text import write_table

# The predicates of `dialects/spirv/constraints.py`, by the class that wraps one allowed type.
_WRAPPERS = {
    "SPIRV_ScalarOrVectorOf": "spirv.each",
    "SPIRV_ScalarOrVectorOrCoopMatrixOf": "spirv.each_or_cooperative",
}
_CONTAINERS = {
    "SPIRV_CoopMatrixOfType": "is(spirv.coopmatrix)",
    "SPIRV_MatrixOfType": "is(spirv.matrix)",
    "SPIRV_VectorOf": "spirv.vector",
}
_ELEMENTS = {
    "8/16/32/64-bit integer": "spirv.integer",
    "16/32/64-bit float": "spirv.float",
    "16/32/64-bit float or BFloat16": "spirv.any_float",
    "Float32": "spirv.float32",
    "32-bit signless/unsigned integer": "int(32) | unsigned(32)",
}


class _Constraints(Constraints):
    """Keeps the dialect's own names for types, which make shorter rows and clearer messages."""

    def of_type(self, record: Record) -> str:
        if record.name.startswith("SPIRV_"):
            return self._named(record.name)
        for wrapper, term in _WRAPPERS.items():
            if record.is_a(wrapper):
                return f"{term}({self.of_type(record['allowedTypes'][0])})"
        container = re.fullmatch(r".* of (.*) values(?: of length (.*))?", record["summary"] or "")
        if container and record.is_a(*_CONTAINERS):
            kind = next(term for name, term in _CONTAINERS.items() if record.is_a(name))
            return f"{kind} & spirv.of({_ELEMENTS[container[1]]})"
        if container and record.is_a("VectorOfLengthAndType"):
            return f"vector({_ELEMENTS[container[1]]}) & length({container[2].replace('/', ', ')})"
        if record.is_a("AnyTypeOf"):
            return " | ".join(map(self.of_type, record["allowedTypes"]))
        return super().of_type(record)

    def of_attribute(self, record: Record) -> str:
        if record.is_a("TypeAttrOf"):
            is_matrix = "cooperative" in record["summary"]
            return "type(is(spirv.coopmatrix))" if is_matrix else "type(is(function))"
        return super().of_attribute(record)


def _availability(record: Record) -> Row:
    """Any one of the extensions, and any one of the capabilities, is enough."""
    row: Row = {}
    for need in record["availability"] or ():
        if need.is_a("MinVersionBase", "MaxVersionBase"):
            version = ".".join(re.findall(r"\d+", need["instance"].rpartition("::")[2]))
            if version != ("1.0" if need.is_a("MinVersionBase") else "1.6"):
                row["min_version" if need.is_a("MinVersionBase") else "max_version"] = version
        else:
            kind, key = ("Extension", "extensions")
            if need.is_a("Capability"):
                kind, key = ("Capability", "capabilities")
            if names := re.findall(rf"{kind}::(\w+)", need["instancePreparation"]):
                row[key] = names
    return row


class _Rows(DialectRows):
    def __init__(self) -> None:
        files = [f"mlir/Dialect/SPIRV/IR/SPIRV{name}.td" for name in ("Ops", "Attributes")]
        super().__init__("spirv", files)
        self.constraints = _Constraints(self.records, "spirv")

    def op(self, record: Record) -> Row:
        row = super().op(record)
        if record["extendedInstSetName"]:
            row["extended"] = [record["extendedInstSetName"], record["extendedInstOpcode"]]
        elif record["hasOpcode"]:
            row["opcode"] = record["spirvOpName"]
        return row | _availability(record)

    def enum(self, record: Record) -> Row:
        cases = record["enumerants"]
        needs = {case["str"]: _availability(case) for case in cases}
        implies = {case["str"]: [other["str"] for other in case["implies"] or ()] for case in cases}
        return super().enum(record) | {
            "availability": {case: need for case, need in needs.items() if need},
            "implies": {case: others for case, others in implies.items() if others},
        }


def generate() -> None:
    table = _Rows().table()
    # Opcode numbers come from the Khronos grammar.
    del table["enum"]["spirv.Opcode"], table["attribute"]["spirv.opcode"]
    write_table("spirv", table, "MLIR 22's definitions")
