"""Checks that the constraints of inline assembly fit its operands and results."""

import re
from typing import Final

from pytranslate.dialects.llvm.types import VOID, PointerType, StructType
from pytranslate.errors import counted
from pytranslate.ir.entities import Type
from pytranslate.writers.llvmir.refusal import RefusalError

_CODE: Final = r"\{[^}]*\}|[0-9]+|\^..|@[0-9]|[^{^]"
_CONSTRAINT: Final = rf"(?s)(~(?=\{{)|=|!|(?![~=!]))(\*?+)([&%]*+)((?![#*])(?:{_CODE})++)"
# Constraints come in this order. An output through a pointer counts as an input as well.
_RANKS: Final = {"=": 0, "": 1, "~": 2}


def check_constraints(
    constraints: str, types: tuple[Type, ...], has_element: list[bool], result: Type
) -> None:
    """`has_element` says which operands have an `elementtype`."""
    kinds: list[str] = []
    through_pointer: list[bool] = []
    tied: dict[int, int] = {}
    for text in constraints.split(",") if constraints else []:
        kind, is_indirect, codes = _parts(text)
        if kinds and _RANKS[kind] < _RANKS[kinds[-1]]:
            raise RefusalError(f"must list outputs, inputs and then clobbers, so '{text}' is late")
        for number in [int(code) for code in codes if code.isascii() and code.isdigit()]:
            is_free = "|" in codes or tied.setdefault(number, len(kinds)) == len(kinds)
            if kind or kinds[number : number + 1] != ["="] or not is_free:
                raise RefusalError(f"has the constraint '{text}', which names no free output")
        kinds.append(kind)
        if kind == "" or (kind == "=" and is_indirect):
            through_pointer.append(is_indirect)
    _check_result(len(kinds) - kinds.count("~") - len(through_pointer), result)
    if len(through_pointer) != len(types):
        given = counted(len(types), "operand")
        raise RefusalError(f"has {given}, but constraints for {len(through_pointer)}")
    for index, is_indirect in enumerate(through_pointer):
        if is_indirect and not (has_element[index] and isinstance(types[index], PointerType)):
            raise RefusalError(f"needs operand {index} to be a pointer with an 'elementtype'")
        if has_element[index] and not is_indirect:
            raise RefusalError(f"has an 'elementtype' on operand {index}, but no '*' constraint")


def _parts(text: str) -> tuple[str, bool, list[str]]:
    found = re.fullmatch(_CONSTRAINT, text)
    allowed = {"=": ("", "&", "%", "&%", "%&"), "": ("", "%"), "~": ("",)}
    if found is None or found[3] not in allowed.get(found[1], ()):
        raise RefusalError(f"has the constraint '{text}', which is not valid")
    return found[1], bool(found[2]), re.findall(_CODE, found[4], re.S)


def _check_result(outputs: int, result: Type) -> None:
    if isinstance(result, StructType):
        fits = outputs > 1 and len(result.elements) == outputs
    else:
        fits = outputs == int(result is not VOID)
    if not fits:
        wanted = ("no result", "a result that is no struct", f"a struct of {outputs} members")
        listed = counted(outputs, "output constraint")
        raise RefusalError(f"has {listed}, so it needs {wanted[min(outputs, 2)]}")
