"""How an op's fields and attributes correspond to the words of its instruction.

An op lists its operands, and separately its attributes, in the order of the instruction. So walking
the Khronos grammar beside the op's row pairs them up, for the serializer and deserializer alike.
"""

import re
from functools import cache
from typing import Final, final

from pytranslate.ir.definitions import Field, OpDefinition, find_op
from pytranslate.spirv.grammar import CORE, Entry, enum_table, extended_set

# What the words of a slot hold.
VALUES: Final = "the ids of an operand field"
LITERALS: Final = "an attribute's number, or numbers"
CONSTANT: Final = "the id of a constant that is an attribute's number"
TYPE: Final = "the id of an attribute's type"
MEMORY_ACCESS: Final = "a mask and the parameters of its bits"
STORAGE_CLASS: Final = "the storage class of the result"

SET_PREFIXES: Final = {"GLSL.std.450": "GL", "OpenCL.std": "CL"}
# The attribute for the parameter of each bit of a memory access, in the order of the bits.
ACCESS_PARAMETERS: Final = {
    "Aligned": "alignment",
    "MakePointerAvailable": "available_scope",
    "MakePointerVisible": "visible_scope",
}
# An entry point's name, where it differs from its function's.
ENTRY_NAME: Final = "entry_point_name"
# A variable whose initializer is OpConstantNull.
ZERO_INITIALIZED: Final = "zero_initialized"
# Starts the attribute of each decoration of a parameter beyond the one in `spirv.decoration`.
PARAMETER_PREFIX: Final = "decoration."

_KINDS: Final = {
    "IdRef": VALUES,
    "IdScope": CONSTANT,
    "IdMemorySemantics": CONSTANT,
    "MemoryAccess": MEMORY_ACCESS,
}
# Where the dialect departs from the grammar: the position among the slots, and what it holds.
_EXCEPTIONS: Final = {
    "OpCooperativeMatrixLoadKHR": (1, CONSTANT),
    "OpCooperativeMatrixStoreKHR": (2, CONSTANT),
    "OpCooperativeMatrixLengthKHR": (0, TYPE),
    "OpGenericCastToPtrExplicit": (1, STORAGE_CLASS),
}
# The instructions of a module's structure, which have no slots.
_STRUCTURAL: Final = re.compile(
    "Op(Constant$|ConstantComposite|Spec|Branch|Switch|EntryPoint|ExecutionMode|Graph|Function)"
)


@final
class Slot:
    def __init__(self, holds: str, field: Field) -> None:
        self.holds = holds
        self.field = field


def instruction_of(definition: OpDefinition) -> Entry | None:
    """An entry of the core grammar, or of the set that the row's `extended` names."""
    if definition.dialect != "spirv":
        return None
    if "extended" in definition.row:
        table = extended_set(definition.row["extended"][0])
        return None if table is None else table.find(definition.row["extended"][1])
    return CORE.named(definition.row["opcode"]) if "opcode" in definition.row else None


def op_for(entry: Entry, set_name: str = "") -> OpDefinition | None:
    """The op of an instruction that slots describe."""
    if set_name:
        return find_op(f"spirv.{SET_PREFIXES.get(set_name)}.{entry.name}")
    if _STRUCTURAL.match(entry.name):
        return None
    name = entry.name.removeprefix("Op")
    by_vendor = re.sub("(.*)(KHR|EXT|INTEL)$", r"\2.\1", name)
    return find_op(f"spirv.{by_vendor}") or find_op(f"spirv.{name}")


@cache
def slots_of(definition: OpDefinition) -> list[Slot]:
    """For the words after the result's id, or after an extended instruction's number."""
    entry = instruction_of(definition)
    assert entry is not None
    kinds = [kind.rstrip("?*") for kind in entry.operands if not kind.startswith("IdResult")]
    values = iter(definition.operands)
    attributes = (field for field in definition.attributes if not field.name.endswith("alignment"))
    exception = _EXCEPTIONS.get(entry.name, (-1, ""))
    slots = []
    for position, kind in enumerate(kinds):
        holds = exception[1] if position == exception[0] else _KINDS.get(kind, LITERALS)
        if holds == STORAGE_CLASS:
            slots.append(Slot(holds, definition.results[0]))
        else:
            slots.append(Slot(holds, next(values if holds == VALUES else attributes)))
        if kind == "ImageOperands":
            slots.append(Slot(VALUES, next(values)))
    return slots


def access_parameters(field: Field, mask: int) -> list[str]:
    """The attributes that hold the parameters of a memory access."""
    prefix = "source_" if field.name.startswith("source_") else ""
    bits = enum_table("MemoryAccess").numbers
    return [prefix + name for bit, name in ACCESS_PARAMETERS.items() if mask & bits[bit]]


@cache
def attribute_name(decoration: str) -> str:
    """As "fp_fast_math_mode" is of "FPFastMathMode"."""
    return re.sub("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", decoration).lower()


@cache
def _decorations() -> dict[str, str]:
    return {name.lower(): name for name in enum_table("Decoration").numbers}


def decoration_named(attribute: str) -> Entry | None:
    name = _decorations().get(attribute.replace("_", ""))
    return None if name is None else enum_table("Decoration").named(name)
