"""The OpenMP dialect, with its clauses spelt out in the formats."""

import re

from tools.generate.records import Record
from tools.generate.rows import DialectRows, Row
from tools.generate.toml_text import write_table

_REGION_DIRECTIVE = re.compile(r"custom<\w+Region>\( ?\$region,(.*)\)(?= attr-dict$)")


def _bound_clause(clause: str, fields: str) -> str:
    """The format of a clause that gives each of its operands an argument of the region."""
    values = f"${clause}_vars, type(${clause}_vars)"
    if clause == "private":
        items = f"custom<PrivateItems>({values}, $private_syms)"
        if "$private_maps" in fields:
            items = f"custom<MappedPrivateItems>({values}, $private_syms, $private_maps)"
        return f"(`private` `(` {items}^ `)` (`private_barrier` $private_needs_barrier^)?)?"
    if not clause.endswith("reduction"):
        keyword = "map_entries" if clause == "map" else clause
        return f'(`{keyword}` `(` custom<BoundItems>({values}, "{clause}")^ `)`)?'
    items = f'custom<ReductionItems>({values}, ${clause}_byref, ${clause}_syms, "{clause}")'
    modifier = (
        "(`mod` `` `:` keyword($reduction_mod)^ `,` ` `)? `` " if clause == "reduction" else ""
    )
    return f"(`{clause}` `(` {modifier}{items}^ `)`)?"


class _Rows(DialectRows):
    def op(self, record: Record) -> Row:
        row = super().op(record)
        text = re.sub(r"custom<ClauseAttr>", "keyword", row["format"])
        text = re.sub(r"custom<CaptureType>", "keyword", text)
        text = re.sub(r"custom<(Grainsize|NumTasks)Clause>", "custom<TaskSize>", text)
        if region := _REGION_DIRECTIVE.search(text):
            row["bound"] = re.findall(r"type\(\$(\w+)_vars\)", region[1])
            clauses = " ".join(_bound_clause(clause, region[1]) for clause in row["bound"])
            text = text.replace(region[0], f"{clauses} custom<BoundRegion>($region)")
        return row | {"format": text}


def generate() -> None:
    table = _Rows("omp", ["mlir/Dialect/OpenMP/OpenMPOps.td"]).table()
    write_table("omp", table, "MLIR 22's definitions")
