"""Each instruction but for calls, as the name, attributes and result type of the dialect's op.

Most checks of operand types are left to the dialect's verifier.
"""

from typing import Any, Final

from pytranslate.dialects.llvm import types as llvm
from pytranslate.dialects.llvm.keywords import FAST_MATH_FLAGS, UNIT_FLAGS
from pytranslate.dialects.llvm.type_facts import can_select, is_scalable, takes_fast_math
from pytranslate.dialects.llvm.verbatim import AGGREGATE, NUMBER, POISON, UNDEF, ZERO, Constant
from pytranslate.errors import InputError, counted, one_of
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.elements import dense_attr, pack_numbers
from pytranslate.ir.entities import Type
from pytranslate.ir.types import (
    I1,
    I32,
    IntegerType,
    VectorType,
    element_of,
    shaped_like,
    vector_type,
)
from pytranslate.readers.llvmir.parsing.casts import cast_need
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import Instruction, Operand, Token
from pytranslate.readers.llvmir.parsing.types import spelled
from pytranslate.readers.llvmir.parsing.values import constant_of, on_typed

_FAST_MATH: Final = " ".join([*FAST_MATH_FLAGS, "fast"])
_FLAGS: Final = {
    opcode: flags.split()
    for opcodes, flags in {
        "add sub mul shl trunc": "nuw nsw",
        "udiv sdiv lshr ashr": "exact",
        "or": "disjoint",
        "zext uitofp": "nneg",
        "icmp": "samesign",
        "getelementptr": "inbounds nusw nuw",
        "fadd fsub fmul fdiv frem fneg fcmp fptrunc fpext select phi call": _FAST_MATH,
        "load store": "atomic volatile",
        "cmpxchg": "weak volatile",
        "atomicrmw": "volatile",
        "alloca": "inalloca swifterror",
    }.items()
    for opcode in opcodes.split()
}
_UNIT_FLAGS: Final = {
    **{flag: name for name, flag in UNIT_FLAGS.items()},
    "volatile": "volatile_",
    "weak": "weak",
    "inalloca": "inalloca",
    "atomic": "atomic",
    "swifterror": "swifterror",
}
# These flags only promise something, and the op has no place for them.
_WITHOUT_FLAGS: Final = ("icmp", "fptrunc", "fpext", "phi")
_OPERAND_COUNTS: Final = {"fneg": 1, "freeze": 1, "extractelement": 2}
_LONGEST_MASK: Final = 1 << 20


def flag_attributes(reader: Reader, opcode: str, flags: list[str]) -> dict[str, Any]:
    attributes: dict[str, Any] = {}
    if len(flags) > 1 and len(set(flags)) < len(flags):
        reader.doubt(reader.rule_start)
    for flag in flags:
        if flag not in _FLAGS.get(opcode, []):
            raise reader.error(f"'{opcode}' does not take the flag '{flag}'")
        if flag in _UNIT_FLAGS:
            attributes[_UNIT_FLAGS[flag]] = True
        elif opcode not in _WITHOUT_FLAGS:
            key, enum = "fastmathFlags", "llvm.FastmathFlags"
            if opcode == "getelementptr":
                key, enum = "noWrapFlags", "llvm.GEPNoWrapFlags"
            elif flag in ("nuw", "nsw"):
                key, enum = "overflowFlags", "llvm.IntegerOverflowFlags"
            attributes[key] = attributes.get(key, 0) | enum_named(enum).values[flag]
    return attributes


def check_fast_math(reader: Reader, flags: list[str], type: Type) -> None:
    if flags and not takes_fast_math(type):
        raise reader.error(f"'{flags[0]}' needs a floating-point result")


def on_binary(
    reader: Reader, opcode: str, flags: list[str], left: Operand, right: object
) -> Instruction:
    operands = [left, on_typed(reader, left.type, right)]
    return Instruction(
        f"llvm.{opcode}", operands, left.type, flag_attributes(reader, opcode, flags)
    )


def on_cast(reader: Reader, opcode: str, flags: list[str], value: Operand, to: Type) -> Instruction:
    if opcode == "ptrtoaddr":
        on_unsupported_instruction(reader, opcode)
    if need := cast_need(opcode, value.type, to):
        given = f"'{spelled(value.type)}' to '{spelled(to)}'"
        raise reader.error(f"'{opcode}' must {need}, so it cannot cast {given}")
    return Instruction(f"llvm.{opcode}", [value], to, flag_attributes(reader, opcode, flags))


def on_compare(
    reader: Reader, opcode: str, flags: list[str], predicate: str, left: Operand, right: object
) -> Instruction:
    enum = "llvm.ICmpPredicate" if opcode == "icmp" else "llvm.FCmpPredicate"
    attributes = flag_attributes(reader, opcode, flags)
    attributes["predicate"] = enum_case(reader, enum, predicate, f"the predicate of '{opcode}'")
    operands = [left, on_typed(reader, left.type, right)]
    return Instruction(f"llvm.{opcode}", operands, shaped_like(left.type, I1), attributes)


def enum_case(reader: Reader, enum: str, word: str, role: str) -> int:
    """The dialect puts `_` before a case that is a keyword of C++."""
    values = enum_named(enum).values
    found = values.get(word, values.get("_" + word))
    if found is None or word[0] == "_":
        cases = one_of([case.lstrip("_") for case in values])
        raise reader.error(f"{role} is {cases}, not '{word}'")
    return found


def on_plain(reader: Reader, opcode: str, flags: list[str], *given: Operand) -> Instruction:
    operands = list(given)
    count = _OPERAND_COUNTS.get(opcode, 3)
    if len(operands) != count:
        raise reader.error(f"'{opcode}' takes {counted(count, 'operand')}, not {len(operands)}")
    attributes = flag_attributes(reader, opcode, flags)
    type = operands[1 if opcode == "select" else 0].type
    check_fast_math(reader, flags, type)
    if opcode == "extractelement":
        type = element_of(type)
    elif opcode == "select":
        test = operands[0].type
        if not can_select(test, type):
            raise reader.error(f"'{spelled(test)}' cannot choose between '{spelled(type)}' values")
    elif opcode == "shufflevector":
        mask = operands.pop()
        attributes["mask"] = _mask(reader, mask, type)
        type = shaped_like(mask.type, element_of(type))
    return Instruction(f"llvm.{opcode}", operands, type, attributes)


def _mask(reader: Reader, mask: Operand, shuffled: Type) -> tuple[int, ...]:
    type, constant = mask.type, constant_of(reader, mask)
    if (
        isinstance(type, VectorType)
        and isinstance(shuffled, VectorType)
        and type.element is I32
        and type.is_scalable == shuffled.is_scalable
        and type.count <= _LONGEST_MASK
    ):
        parts = constant.parts if constant.kind == AGGREGATE else (constant,) * type.count
        if all(
            p.kind in (NUMBER, ZERO, UNDEF, POISON) and p.bits < 2 * shuffled.count for p in parts
        ):
            return tuple([-1 if part.kind in (UNDEF, POISON) else part.bits for part in parts])
    message = "a mask is a constant vector of 'i32' that picks elements of the two vectors"
    raise InputError(mask.offset, message)


def _field_number(constant: Constant | None) -> int:
    """The value of an index into a struct; -1 if it is not one constant."""
    if constant is None or element_of(constant.type) is not I32:
        return -1
    if constant.kind == AGGREGATE and len(set(constant.parts)) == 1:
        constant = constant.parts[0]
    return constant.bits if constant.kind in (NUMBER, ZERO) else -1


def on_element_pointer(
    reader: Reader, flags: list[str], element: Type, base: Operand, *indices: Operand
) -> Instruction:
    type, current = base.type, element
    if isinstance(element, llvm.StructType) and any(map(is_scalable, element.elements)):
        raise reader.error("'getelementptr' cannot index a struct of scalable vectors")
    constants: list[int] = []
    for index in indices:
        if isinstance(index.type, VectorType):
            type = shaped_like(index.type, element_of(type)) if type is base.type else type
            for other in (base.type, type):
                if (
                    isinstance(other, VectorType)
                    and shaped_like(other, index.type.element) is not index.type
                ):
                    raise InputError(
                        index.offset, "the vectors of 'getelementptr' differ in length"
                    )
        number = llvm.DYNAMIC_INDEX
        if constants and isinstance(current, llvm.StructType):
            number = _field_number(index.constant)
            if not 0 <= number < len(current.elements):
                limit = len(current.elements)
                message = f"an index into '{spelled(current)}' is a constant 'i32' below {limit}"
                raise InputError(index.offset, message)
            index.is_folded = True
            current = current.elements[number]
        elif constants:
            if not isinstance(current, (llvm.ArrayType, VectorType)):
                raise InputError(index.offset, f"'{spelled(current)}' has no elements to index")
            current = current.element
        constants.append(number)
    attributes = flag_attributes(reader, "getelementptr", flags)
    attributes["elem_type"] = element
    attributes["rawConstantIndices"] = tuple(constants)
    return Instruction("llvm.getelementptr", [base, *indices], type, attributes)


def on_folded_pointer(
    reader: Reader, flags: list[str], in_range: None, element: Type, *parts: Operand | None
) -> Instruction:
    operands = [part for part in parts if part is not None]
    return on_element_pointer(reader, flags, element, operands[0], *operands[1:])


def _member(reader: Reader, type: Type, positions: list[int]) -> Type:
    for position in positions:
        member = llvm.member_type(type, position)
        if member is None:
            raise reader.error(f"'{spelled(type)}' has no member {position}")
        type = member
    return type


def on_extract_value(reader: Reader, whole: Operand, positions: list[int]) -> Instruction:
    type = _member(reader, whole.type, positions)
    return Instruction("llvm.extractvalue", [whole], type, {"position": tuple(positions)})


def on_insert_value(
    reader: Reader, whole: Operand, part: Operand, positions: list[int]
) -> Instruction:
    on_typed(reader, _member(reader, whole.type, positions), part)
    return Instruction(
        "llvm.insertvalue", [whole, part], whole.type, {"position": tuple(positions)}
    )


def on_phi(reader: Reader, flags: list[str], type: Type, *edges: list[Any]) -> Instruction:
    if type.name in ("llvm.token", "llvm.void", "llvm.func", "llvm.label", "llvm.metadata"):
        raise reader.error(f"a phi cannot be of type '{spelled(type)}'")
    check_fast_math(reader, flags, type)
    operands = [on_typed(reader, type, edge[0]) for edge in edges]
    form = Instruction("phi", operands, type, flag_attributes(reader, "phi", flags))
    form.labels = [edge[1] for edge in edges]
    form.is_phi = True
    return form


def on_variable_argument(reader: Reader, arguments: Operand, type: Type) -> Instruction:
    if type.name in llvm.NOT_IN_MEMORY:
        raise reader.error(f"an argument cannot be of type '{spelled(type)}'")
    return Instruction("llvm.va_arg", [arguments], type, {})


def on_landing_pad(reader: Reader, type: Type, *clauses: tuple[str, Any]) -> Instruction:
    if type is llvm.VOID:
        raise reader.error("a 'landingpad' cannot be 'void'")
    operands: list[Operand] = []
    for index, (word, operand) in enumerate(clauses):
        if operand is None:
            if index:
                raise reader.error("'cleanup' must be the first clause")
            continue
        if (word == "filter") != isinstance(operand.type, llvm.ArrayType):
            raise InputError(operand.offset, "'filter' takes an array, and 'catch' does not")
        if operand.name is not None and operand.name.name.is_local:
            constant_of(reader, operand)
        operands.append(operand)
    return Instruction("llvm.landingpad", operands, type, {"cleanup": len(operands) < len(clauses)})


def terminator(name: str, operands: list[Operand], labels: list[Token]) -> Instruction:
    form = Instruction(name, operands, None, {})
    form.labels = labels
    form.is_terminator = True
    return form


def on_leave(reader: Reader, name: str, *operands: Operand) -> Instruction:
    return terminator(f"llvm.{name}", list(operands), [])


def on_branch(reader: Reader, label: Token) -> Instruction:
    return terminator("llvm.br", [], [label])


def on_conditional_branch(reader: Reader, test: Operand, yes: Token, no: Token) -> Instruction:
    return terminator("llvm.cond_br", [on_typed(reader, I1, test)], [yes, no])


def on_indirect_branch(reader: Reader, address: Operand, *labels: Token) -> Instruction:
    return terminator("llvm.indirectbr", [address], list(labels))


def on_switch(reader: Reader, value: Operand, default: Token, *cases: Any) -> Instruction:
    type = value.type
    if not isinstance(type, IntegerType):
        raise InputError(value.offset, f"'switch' takes an integer, not '{spelled(type)}'")
    numbers: dict[int, None] = {}
    for case in cases[::2]:
        constant = constant_of(reader, on_typed(reader, type, case))
        if constant.kind != NUMBER or constant.bits in numbers:
            raise InputError(case.offset, "each case of a switch is a different constant number")
        numbers[constant.bits] = None
    form = terminator("llvm.switch", [value], [default, *cases[1::2]])
    if numbers:
        data = pack_numbers(list(numbers), type)
        form.attributes["case_values"] = dense_attr(vector_type((len(numbers),), type), data)
    return form


def on_unsupported_instruction(reader: Reader, opcode: str) -> None:
    raise reader.error(f"the LLVM dialect has no op for the instruction '{opcode}'")
