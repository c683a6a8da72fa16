"""Annotations: a UserSemantic, or the decorations that Intel's compilers spell in one."""

import re
from collections.abc import Sequence

from pytranslate.dialects.llvm.types import VOID
from pytranslate.ir.attributes import StringAttr
from pytranslate.ir.operations import Value
from pytranslate.lowerings.kernel.facts import (
    addressed_symbol,
    constant_bits,
    has_body,
    inserted_members,
    without_casts,
)
from pytranslate.spirv.grammar import Entry, enum_table
from pytranslate.writers.kernel.builtins.call import Call, Callee, Handler
from pytranslate.writers.kernel.decorations import operand_words
from pytranslate.writers.kernel.unit import Unit

_PART = re.compile(r'\{([\w-]+)(?::"?([^}"]*)"?)?\}')
_NAMED = {
    "register": "Register",
    "memory": "Memory",
    "numbanks": "Numbanks",
    "merge": "Merge",
    "bankwidth": "Bankwidth",
    "private_copies": "MaxPrivateCopies",
    "bank_bits": "BankBits",
    "max_replicates": "MaxReplicates",
    "simple_dual_port": "SimpleDualPort",
    "force_pow2_depth": "ForcePow2Depth",
    "stride_size": "Stridesize",
    "word_size": "Wordsize",
    "true_dual_port": "TrueDualPort",
    "cache-size": "CacheSize",
}
_PUMPS = {"1": "SinglepumpINTEL", "2": "DoublepumpINTEL"}
# The bits of "params".
_ACCESSES = {1: "BurstCoalesceINTEL", 4: "DontStaticallyCoalesceINTEL"}


def _text(unit: Unit, pointer: Value) -> str:
    while pointer.op is not None and pointer.op.name == "llvm.getelementptr":
        pointer = pointer.op.operands[0]
    source = unit.ops.get(addressed_symbol(pointer))
    value = None if source is None else source.attr("value")
    return value.value.partition("\0")[0] if isinstance(value, StringAttr) else ""


def _initial_members(unit: Unit, name: str) -> list[Value]:
    op = unit.ops.get(name)
    if op is None or op.name == "llvm.func" or not has_body(op):
        return []
    return inserted_members(op.regions[0].blocks[0].ops[-1].operands[0])


def _entries(key: str, text: str) -> list[Entry]:
    table = enum_table("Decoration")
    if key.isdecimal():
        return list(filter(None, [table.find(int(key))]))
    if key == "params" and text.isdecimal():
        return [table.named(name) for bit, name in _ACCESSES.items() if int(text) & bit]
    name = _PUMPS.get(text) if key == "pump" else key in _NAMED and f"{_NAMED[key]}INTEL"
    return [table.named(name)] if name else []


def _spelled_decorations(unit: Unit, annotation: str) -> list[list[int]]:
    found = []
    for key, text in _PART.findall(annotation):
        for entry in _entries(key, text):
            texts = re.split("[,:]", text) if entry.operands else []
            is_text = "LiteralString" in entry.operands
            values: list[object] = [t if is_text or not t.isdecimal() else int(t) for t in texts]
            if not unit.features.lack(entry):
                found.append([entry.number, *operand_words(unit, entry, values)])
    return found


def _annotate(unit: Unit, target: int, operands: Sequence[Value]) -> None:
    """The operands are the text, the file, the line and perhaps a struct of arguments."""
    text = _text(unit, operands[0])
    spelled = _spelled_decorations(unit, text)
    for words in spelled:
        unit.decorate(target, words)
    arguments = _initial_members(unit, addressed_symbol(operands[3])) if operands[3:] else []
    if arguments:
        texts = [_text(unit, value) or str(constant_bits(value) or 0) for value in arguments]
        text += f": {', '.join(texts)}"
    if not spelled and unit.features.offers("Decoration", "UserSemantic"):
        unit.decorate_as(target, "UserSemantic", *unit.builder.text(text))


def _annotation(call: Call) -> int:
    id = call.code.id(call.values[0])
    if _text(call.unit, call.values[1]) == "__builtin_intel_fpga_reg":
        if call.unit.settings.allows("SPV_INTEL_fpga_reg") and call.type is not VOID:
            return call.code.make("FPGARegINTEL", call.unit.pointers.get(id) or call.type, id)
    elif call.name.startswith("llvm.var"):
        _annotate(call.unit, call.code.id(without_casts(call.values[0])), call.values[1:])
    elif call.name.startswith("llvm.ptr"):
        _annotate(call.unit, id, call.values[1:])
    return id


def annotate_globals(unit: Unit) -> None:
    for entry in _initial_members(unit, "llvm.global.annotations"):
        fields = inserted_members(entry)
        name = addressed_symbol(fields[0]) if len(fields) > 1 else ""
        target = unit.functions.get(name) or unit.variables.get(name)
        if target is not None:
            _annotate(unit, target.id, fields[1:])


def find(callee: Callee) -> Handler | None:
    return _annotation if len(callee.types) > 3 else None
