"""SPIR-V's instructions and enumerants, from the Khronos grammars. One line holds each.

A line is [number, operands, capabilities, extensions, first version, last version, aliases], less
any empty entries at its end.
"""

import json
import os
from pathlib import Path
from typing import Any

from tools.generate.toml_text import write_table

Facts = dict[str, Any]

_SETS = {
    "GLSL.std.450": "glsl.std.450",
    "OpenCL.std": "opencl.std.100",
    "OpenCL.DebugInfo.100": "opencl.debuginfo.100",
    "NonSemantic.Shader.DebugInfo.100": "nonsemantic.shader.debuginfo.100",
    "NonSemantic.DebugPrintf": "nonsemantic.debugprintf",
    "DebugInfo": "debuginfo",
}


def load_grammar(name: str = "") -> Any:
    """The grammar of an extended set, by the name that modules import; or else the core's."""
    references = os.environ.get("PYTRANSLATE_REFERENCES", "build/references")
    stem = f"extinst.{_SETS[name]}" if name else "spirv.core"
    path = Path(references, "headers/include/spirv/unified1", f"{stem}.grammar.json")
    return json.loads(path.read_text())


def _line(facts: Facts, renamed: dict[str, str]) -> list[object]:
    operands: list[Facts] = facts.get("operands") or facts.get("parameters") or []
    line = [
        " ".join(renamed.get(o["kind"], o["kind"]) + o.get("quantifier", "") for o in operands),
        " ".join(facts.get("capabilities", ())),
        " ".join(facts.get("extensions", ())),
        facts.get("version", "1.0").replace("1.0", ""),
        facts.get("lastVersion", ""),
        " ".join(facts.get("aliases", ())),
    ]
    while line and not line[-1]:
        line.pop()
    return [int(str(facts.get("opcode", facts.get("value"))), 0), *line]


def generate() -> None:
    table: dict[str, Facts] = {"set": {}, "values": {}, "bits": {}}
    for name in ("", *_SETS):
        grammar = load_grammar(name)
        enums = [kind for kind in grammar.get("operand_kinds", ()) if "enumerants" in kind]
        renamed = {kind["kind"]: f"{name}.{kind['kind']}".lstrip(".") for kind in enums}
        lines = {facts["opname"]: _line(facts, renamed) for facts in grammar["instructions"]}
        table["set"][name or "core"] = lines
        for kind in enums:
            lines = {facts["enumerant"]: _line(facts, renamed) for facts in kind["enumerants"]}
            section = "bits" if kind["category"] == "BitEnum" else "values"
            table[section][renamed[kind["kind"]]] = lines
    write_table("khronos", table, "the Khronos grammars")
