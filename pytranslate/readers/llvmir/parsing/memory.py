"""The instructions that allocate, read, write or order memory.

An `alignment` that the text leaves out is None here, since it depends on the data layout.
"""

from typing import Any

from pytranslate.dialects.llvm.types import pointer_type, struct_type
from pytranslate.dialects.llvm.verbatim import NUMBER
from pytranslate.errors import counted
from pytranslate.ir.entities import Type
from pytranslate.ir.types import I1, I32
from pytranslate.readers.llvmir.parsing.attributes import check_alignment
from pytranslate.readers.llvmir.parsing.instructions import enum_case, flag_attributes
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import Instruction, Operand
from pytranslate.readers.llvmir.parsing.values import constant_operand

# The synchronisation scope or None, then the orderings.
Atomicity = list[Any]
Alignment = tuple[str, int] | None


def _attributes(
    reader: Reader, opcode: str, flags: list[str], atomicity: Atomicity, alignment: Alignment
) -> dict[str, Any]:
    attributes = flag_attributes(reader, opcode, flags)
    keys = ["success_ordering", "failure_ordering"] if opcode == "cmpxchg" else ["ordering"]
    if opcode in ("load", "store"):
        if not attributes.pop("atomic", False):
            keys = []
        elif alignment is None:
            raise reader.error(f"an atomic {opcode} must state its alignment")
    if len(atomicity) != len(keys) + 1 or (atomicity[0] is not None and not keys):
        raise reader.error(f"this '{opcode}' takes {counted(len(keys), 'ordering')}")
    for index, key in enumerate(keys):
        attributes[key] = atomicity[index + 1]
    attributes["syncscope"] = atomicity[0] or None
    if opcode != "fence":
        attributes["alignment"] = (
            None if alignment is None else check_alignment(reader, alignment[1])
        )
    return attributes


def on_alloca(reader: Reader, flags: list[str], type: Type, *rest: Any) -> Instruction:
    count = constant_operand(reader.constant(NUMBER, I32, 1), reader.rule_start)
    if rest and isinstance(rest[0], Operand):
        count, rest = rest[0], rest[1:]
    if any(isinstance(part, Operand) for part in rest) or len(dict(rest)) < len(rest):
        raise reader.error("'alloca' takes at most a count, an alignment and an address space")
    settings = dict(rest)
    attributes = flag_attributes(reader, "alloca", flags)
    if "swifterror" in attributes:
        raise reader.error("the LLVM dialect has no place for 'swifterror'")
    attributes["elem_type"] = type
    alignment = settings.get("align")
    attributes["alignment"] = None if alignment is None else check_alignment(reader, alignment)
    return Instruction(
        "llvm.alloca", [count], pointer_type(settings.get("addrspace", 0)), attributes
    )


def on_load(
    reader: Reader,
    flags: list[str],
    type: Type,
    address: Operand,
    atomicity: Atomicity,
    alignment: Alignment,
) -> Instruction:
    attributes = _attributes(reader, "load", flags, atomicity, alignment)
    return Instruction("llvm.load", [address], type, attributes)


def on_store(
    reader: Reader,
    flags: list[str],
    value: Operand,
    address: Operand,
    atomicity: Atomicity,
    alignment: Alignment,
) -> Instruction:
    attributes = _attributes(reader, "store", flags, atomicity, alignment)
    return Instruction("llvm.store", [value, address], None, attributes)


def on_compare_exchange(
    reader: Reader,
    flags: list[str],
    address: Operand,
    expected: Operand,
    value: Operand,
    atomicity: Atomicity,
    alignment: Alignment,
) -> Instruction:
    attributes = _attributes(reader, "cmpxchg", flags, atomicity, alignment)
    result = struct_type((value.type, I1))
    return Instruction("llvm.cmpxchg", [address, expected, value], result, attributes)


def on_modify(
    reader: Reader,
    flags: list[str],
    word: str,
    address: Operand,
    value: Operand,
    atomicity: Atomicity,
    alignment: Alignment,
) -> Instruction:
    attributes = _attributes(reader, "atomicrmw", flags, atomicity, alignment)
    attributes["bin_op"] = enum_case(reader, "llvm.AtomicBinOp", word, "an atomic operation")
    return Instruction("llvm.atomicrmw", [address, value], value.type, attributes)


def on_fence(reader: Reader, atomicity: Atomicity) -> Instruction:
    return Instruction("llvm.fence", [], None, _attributes(reader, "fence", [], atomicity, None))
