"""Constant expressions, with the folds that LLVM applies as it reads them."""

from typing import Final

from pytranslate.dialects.llvm.verbatim import EXPRESSION, NUMBER, POISON, UNDEF, Constant
from pytranslate.ir.types import IntegerType, bit_width, element_of
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import Instruction, Operand
from pytranslate.readers.llvmir.parsing.values import (
    constant_of,
    constant_operand,
    is_zero,
    zero_of,
)

_CASTS: Final = ("llvm.trunc", "llvm.ptrtoint", "llvm.inttoptr", "llvm.bitcast")
_SUMS: Final = ("llvm.add", "llvm.sub", "llvm.xor")
_CURRENT: Final = (
    *_CASTS,
    *_SUMS,
    *("llvm.addrspacecast", "llvm.getelementptr"),
    *("llvm.extractelement", "llvm.insertelement", "llvm.shufflevector"),
)


def on_retired_range(reader: Reader) -> None:
    reader.has_retired_parts = True


def on_expression(reader: Reader, form: Instruction) -> Operand:
    assert form.type is not None
    if form.name not in _CURRENT:
        reader.has_retired_parts = True
    # Folding would hide these from the verifier.
    numbers = form.operands if form.name in _SUMS else form.operands[1:]
    if form.name in (*_SUMS, "llvm.getelementptr") and not all(
        isinstance(element_of(operand.type), IntegerType) for operand in numbers
    ):
        raise reader.error(f"'{form.name[5:]}' takes integers here")
    if form.name == "llvm.getelementptr":
        reader.sized_types.setdefault(form.attributes["elem_type"], reader.rule_start)
    parts = tuple([constant_of(reader, operand) for operand in form.operands])
    constant = _folded(reader, form, parts)
    if constant is None:
        for operand, part in zip(form.operands, parts, strict=True):
            operand.name, operand.constant = None, part
        key = (form.name, form.type, parts, *form.attributes.items())
        constant = reader.constants.get(key)
        if constant is None:
            constant = reader.constants[key] = Constant(EXPRESSION, form.type, 0, form.name, parts)
            reader.expressions[constant] = form
    return constant_operand(constant, reader.rule_start)


def _folded(reader: Reader, form: Instruction, parts: tuple[Constant, ...]) -> Constant | None:
    name, type, first = form.name, form.type, parts[0]
    assert type is not None
    if name == "llvm.getelementptr":
        if first.kind in (UNDEF, POISON):
            return reader.constant(first.kind, type)
        return first if first.type is type and all(map(is_zero, parts[1:])) else None
    if name == "llvm.bitcast" and first.type is type:
        return first
    if name in _CASTS and is_zero(first):
        return zero_of(reader, type)
    if (name in _CASTS or name == "llvm.addrspacecast") and first.kind in (UNDEF, POISON):
        return reader.constant(first.kind, type)
    if name in _SUMS and is_zero(parts[1]):
        return first
    width = bit_width(type)
    if not width or any(part.kind != NUMBER for part in parts):
        return None
    if name in _SUMS:
        left, right = first.bits, parts[1].bits
        bits = (left + right, left - right, left ^ right)[_SUMS.index(name)]
    elif name == ("llvm.trunc" if width < bit_width(first.type) else "llvm.bitcast"):
        bits = first.bits
    else:
        return None
    return reader.constant(NUMBER, type, bits & ((1 << width) - 1))
