"""Ops in the SPIR-V dialect's style, for the instructions that MLIR 22 has no op for."""

import re
import tomllib
from pathlib import Path
from typing import TypeVar

from pytranslate.loading import PACKAGE
from tools.generate.dialects.khronos import Facts, load_grammar
from tools.generate.rows import Row
from tools.generate.toml_text import write_table

_T = TypeVar("_T")

_CLASSES = {
    *("Arithmetic", "Atomic", "Barrier", "Bit", "Composite", "Conversion", "Derivative", "Group"),
    *("Image", "Memory", "Non-Uniform", "Primitive", "Relational_and_Logical"),
}
_OTHERS = {
    *("OpConstantNull", "OpTerminateInvocation", "OpDemoteToHelperInvocation"),
    *("OpIsHelperInvocationEXT", "OpReadClockKHR", "OpAtomicFMinEXT", "OpAtomicFMaxEXT"),
    *("OpBeginInvocationInterlockEXT", "OpEndInvocationInterlockEXT"),
}
# These need types that the dialect lacks, or are reserved.
_LEFT_OUT = re.compile(
    r"Untyped|NamedBarrier|AsyncCopy|WaitEvents|DescriptorEXT|BufferPointer|SparseSampleProj"
    r"|Attachment|CopyMemorySized"
)
_ATTRIBUTES = {
    "IdScope": "attr(spirv.scope)",
    "IdMemorySemantics": "attr(spirv.memory_semantics)",
    "GroupOperation": "attr(spirv.group_operation)",
    "FPRoundingMode": "attr(spirv.fp_rounding_mode)",
    "LiteralInteger": "integer(i32)",
}
_FLOATS, _INTEGERS = "spirv.each(spirv.float)", "spirv.each(spirv.integer)"
# An operand's constraint, by its name in the grammar.
_OPERANDS = {
    "sampled_image": "spirv.any_sampled_image",
    "image": "spirv.any_image",
    "sampler": "is(spirv.sampler)",
    "coordinate": "spirv.scalar_or_vector",
    "dref": "spirv.float32",
    "predicate": "spirv.bool",
    **dict.fromkeys(("pointer", "base", "structure", "interpolant", "p"), "spirv.any_ptr"),
    **dict.fromkeys(("indexes", "level_of_detail", "component", "stream"), "spirv.integer"),
}
# The ops whose operands and result all have one type.
_UNIFORM = {
    r"DPd[xy].*|Fwidth.*|QuantizeToF16": "spirv.each(spirv.float32)",
    r"GL\.(Trunc|Radians|Degrees|Atan2|Step|SmoothStep|FaceForward|NM..|NClamp)": _FLOATS,
    r"GL\.IMix": _INTEGERS,
    r"GL\.MatrixInverse": "spirv.any_matrix",
    r"CopyObject": "spirv.type",
}


def _vector(length: int, element: str) -> str:
    return f"vector({element}) & length({length})"


# The constraints of the operands and then of the result, where the names do not tell them.
_SIGNATURES = {
    "Any|All": ["vector(spirv.bool)", "spirv.bool"],
    "ArrayLength": ["spirv.any_ptr", "int(32, 64) | unsigned(32, 64)"],
    "OuterProduct": ["vector(spirv.float)", "vector(spirv.float)", "spirv.any_matrix"],
    "SampledImage": ["spirv.any_image", "is(spirv.sampler)", "spirv.any_sampled_image"],
    "ImageTexelPointer": ["spirv.any_ptr", _INTEGERS, "spirv.integer", "spirv.any_ptr"],
    "ImageQueryLod": ["spirv.any_sampled_image", _FLOATS, _vector(2, "spirv.float")],
    "ImageQuery(Levels|Samples)": ["spirv.any_image", "spirv.integer"],
    "ImageQuerySizeLod": ["spirv.any_image", "spirv.integer", _INTEGERS],
    "EXT.IsHelperInvocation": ["spirv.bool"],
    r"GL\.Determinant": ["spirv.any_matrix", "spirv.float"],
    r"GL\.Refract": [_FLOATS, _FLOATS, "spirv.float", _FLOATS],
    r"GL\.(Modf|Frexp)": [_FLOATS, "spirv.any_ptr", _FLOATS],
    r"GL\.ModfStruct": [_FLOATS, "spirv.any_struct"],
    r"GL\.Pack.norm4x8": [_vector(4, "spirv.float32"), "any_int(32)"],
    r"GL\.Pack.norm2x16": [_vector(2, "spirv.float32"), "any_int(32)"],
    r"GL\.PackDouble2x32": [_vector(2, "any_int(32)"), "exactly(f64)"],
    r"GL\.Unpack.norm4x8": ["any_int(32)", _vector(4, "spirv.float32")],
    r"GL\.Unpack.norm2x16": ["any_int(32)", _vector(2, "spirv.float32")],
    r"GL\.UnpackDouble2x32": ["exactly(f64)", _vector(2, "any_int(32)")],
}


def _matching(table: dict[str, _T], name: str) -> _T | None:
    return next((value for key, value in table.items() if re.fullmatch(key, name)), None)


def _field_name(operand: Facts) -> str:
    title: str = operand.get("name") or operand["kind"]
    words = re.findall(r"[a-z0-9]+", title.lower().replace("~", ""))
    name = "_".join(words[:3])
    return f"{name}_scope" if operand["kind"] == "IdScope" and "scope" not in name else name


def _listed(fields: list[tuple[str, str]], spelling: str) -> str:
    """Each field as `spelling` has it, with commas between."""
    parts = []
    for index, (name, count) in enumerate(fields):
        comma, field = "`,` " if index else "", spelling.format(name)
        parts.append(f"({comma}{field}^)?" if count else comma + field)
    return " ".join(parts)


def _row(name: str, facts: Facts, has_result: bool) -> Row:
    values: list[tuple[str, str]] = []
    attributes, leading, trailing = [], [], ""
    for operand in facts.get("operands", ()):
        kind, count, field = operand["kind"], operand.get("quantifier", ""), _field_name(operand)
        if kind == "IdRef":
            values.append((field, count))
        elif kind == "ImageOperands":
            attributes.append(f"image_operands{count}: attr(spirv.image_operands)")
            trailing = "custom<ImageOperands>($image_operands) (`,` $operand_arguments^)?"
        elif not kind.startswith("IdResult"):
            attributes.append(f"{field}{count}: {_ATTRIBUTES[kind]}")
            leading += [f"${field}"] * (kind != "LiteralInteger")
    uses = [*leading, _listed(values, "${}"), trailing, "attr-dict"]
    values += [("operand_arguments", "*")] * bool(trailing)
    uniform = _matching(_UNIFORM, name)
    constraints = _matching(_SIGNATURES, name) or [
        uniform or _OPERANDS.get(field, "spirv.type") for field, _ in [*values, ("", "")]
    ]
    types = [] if uniform else [_listed(values, "type(${})")]
    types = [*filter(None, types), *["type($result)"] * has_result]
    return {
        "operands": [
            f"{n}{count}: {c}" for (n, count), c in zip(values, constraints, strict=False)
        ],
        "results": [f"result: {constraints[-1]}"] * has_result,
        "attributes": attributes,
        "traits": ["SameOperandsAndResultType"] * bool(uniform)
        + ["Terminator"] * (name == "TerminateInvocation"),
        "format": " ".join(filter(None, uses)) + (" `:` " + " `->` ".join(types) if types else ""),
    }


def _core_rows(covered: set[str]) -> dict[str, Row]:
    rows = {}
    for facts in load_grammar()["instructions"]:
        opname = facts["opname"]
        name, vendor = re.findall(r"Op(.*?)((?:KHR|EXT|[A-Z]{2,}X?)?)$", opname)[0]
        if vendor in ("LSB", "MSB"):
            name, vendor = name + vendor, ""
        is_wanted = facts["class"] in _CLASSES and vendor in ("", "KHR", "EXT")
        is_new = covered.isdisjoint([opname, *facts.get("aliases", ())])
        if (is_wanted or opname in _OTHERS) and is_new and not _LEFT_OUT.search(opname):
            name = f"{vendor}.{name}".lstrip(".")
            has_result = any(o["kind"] == "IdResult" for o in facts.get("operands", ()))
            rows[f"spirv.{name}"] = _row(name, facts, has_result) | {"opcode": opname}
    return rows


def generate() -> None:
    existing = tomllib.loads(Path(PACKAGE, "dialects/spirv/generated.toml").read_text())["op"]
    covered = {row.get("opcode", "") for row in existing.values()}
    rows = _core_rows(covered | {f"Op{name.removeprefix('spirv.')}" for name in existing})
    for prefix, set_name in (("GL", "GLSL.std.450"), ("CL", "OpenCL.std")):
        for facts in load_grammar(set_name)["instructions"]:
            name = f"{prefix}.{facts['opname']}"
            if f"spirv.{name}" not in existing:
                has_result = not re.match("vstore|prefetch", facts["opname"])
                row = _row(name, facts, has_result)
                rows[f"spirv.{name}"] = row | {"extended": [set_name, facts["opcode"]]}
    write_table("spirv", {"op": rows}, "the Khronos grammars", "generated_additions")
