"""The LLVM dialect's types, and its attributes that no format describes."""

from pytranslate.dialects.llvm.constraints import is_llvm_type
from pytranslate.dialects.llvm.types import (
    ArrayType,
    LLVMFunctionType,
    PointerType,
    StructType,
    TargetType,
)
from pytranslate.escapes import quoted
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Type
from pytranslate.ir.parametric import DialectAttr
from pytranslate.spelling.pieces import Bare, Pieces, Recursive, add_list
from pytranslate.spelling.words import case_text


def _nested(type: Type) -> object:
    """Within an LLVM type, another drops its "!llvm."."""
    is_ours = type.name.startswith("llvm.") and is_llvm_type(type)
    return Bare(type, keeps_name=True) if is_ours else type


def type_ptr(out: Pieces, pointer: PointerType) -> None:
    if pointer.address_space:
        out.append(f"<{pointer.address_space}>")


def type_array(out: Pieces, array: ArrayType) -> None:
    out += [f"<{array.count} x ", _nested(array.element), ">"]


def type_func(out: Pieces, function: LLVMFunctionType) -> None:
    parameters = [_nested(type) for type in function.parameters]
    out += ["<", _nested(function.result)]
    add_list(out, [*parameters, "..."] if function.is_variadic else parameters, " (", ")>")


def type_struct(out: Pieces, struct: StructType) -> None:
    if struct.identifier is None:
        out.append("<")
    else:
        name = quoted(struct.identifier)
        out += [Recursive(f"<{name}>"), f"<{name}, "]
    if struct.is_opaque:
        out.append("opaque>")
    else:
        opening = "packed (" if struct.is_packed else "("
        add_list(out, [_nested(type) for type in struct.elements], opening, ")>")


def type_target(out: Pieces, target: TargetType) -> None:
    add_list(out, [quoted(target.identifier), *target.types, *map(str, target.numbers)], "<", ">")


def attribute_constant_range(out: Pieces, bounds: DialectAttr) -> None:
    width, lower, upper = bounds.parameters
    # The bounds are signed even at a width of one.
    out.append(f"<i{width}, {-lower}, {-upper}>" if width == 1 else f"<i{width}, {lower}, {upper}>")


def print_expression_arg(out: Pieces, opcode: int, arguments: tuple[int, ...]) -> None:
    texts = [str(argument) for argument in arguments]
    if opcode == enum_named("llvm.DW_OP").values["DW_OP_LLVM_convert"] and len(texts) > 1:
        texts[1] = case_text(enum_named("llvm.DW_ATE"), arguments[1])
    add_list(out, texts)
