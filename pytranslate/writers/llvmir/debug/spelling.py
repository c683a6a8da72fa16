"""The text of DWARF expressions, flags and enums."""

from typing import Final

from pytranslate.dialects.llvm.debug_words import EMISSION_KINDS, FLAGS, flag_names
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.parametric import DialectAttr

_VIRTUALITY: Final = 3
_UNSIGNED: Final = (1 << 64) - 1


def operations_of(expression: DialectAttr) -> list[tuple[str, list[int]]]:
    """A fragment of a fragment becomes one, since LLVM allows only one."""
    operations: list[tuple[str, list[int]]] = []
    for element in expression.parameters[0]:
        name, arguments = element.case("opcode"), list(element.get("arguments"))
        if operations and name == operations[-1][0] == "DW_OP_LLVM_fragment":
            outer = operations[-1][1]
            if len(outer) == len(arguments) == 2:
                outer[0] += arguments[0]
                continue
        operations.append((name, arguments))
    return operations


def expression_text(expression: DialectAttr | None) -> str:
    words: list[str] = []
    for name, arguments in [] if expression is None else operations_of(expression):
        words += [name, *[str(argument & _UNSIGNED) for argument in arguments]]
        if name == "DW_OP_LLVM_convert" and len(arguments) == 2:
            words[-1] = enum_named("llvm.DW_ATE").cases.get(arguments[1], words[-1])
    return f"!DIExpression({', '.join(words)})"


def signed_constant(expression: DialectAttr) -> int | None:
    """The number that an expression is, if it only pushes a signed one."""
    operations = operations_of(expression)
    if len(operations) != 1 or operations[0][0] != "DW_OP_consts" or not operations[0][1]:
        return None
    value = operations[0][1][0] & _UNSIGNED
    return value - (value >> 63 << 64)


def case_text(enum: str, value: int) -> str:
    if enum in FLAGS:
        return flag_names(enum, value)
    if enum == "llvm.DIEmissionKind":
        return EMISSION_KINDS[value]
    return enum_named(enum).cases.get(value, str(value))


def is_virtual(subprogram_flags: int) -> bool:
    return subprogram_flags & _VIRTUALITY != 0
