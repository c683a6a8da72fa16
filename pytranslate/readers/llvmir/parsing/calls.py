"""Calls, invokes and debug records."""

from typing import Any, Final

from pytranslate.dialects.llvm import types as llvm
from pytranslate.errors import counted, one_of
from pytranslate.ir.entities import Type
from pytranslate.readers.llvmir.parsing.attributes import (
    check_attributes,
    check_function_attributes,
)
from pytranslate.readers.llvmir.parsing.instructions import check_fast_math, flag_attributes
from pytranslate.readers.llvmir.parsing.metadata import reference_to
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import (
    Assembly,
    Attributes,
    Call,
    Instruction,
    NodeForm,
    Operand,
    Parameter,
    Token,
)
from pytranslate.readers.llvmir.parsing.types import function_type_of, layout_space
from pytranslate.readers.llvmir.parsing.unusual import is_unusual_call
from pytranslate.readers.llvmir.parsing.values import on_typed

# How many arguments each kind of debug record has, besides its location.
_RECORD_SIZES: Final = {"declare": 3, "declare_value": 3, "value": 3, "assign": 6, "label": 1}


def on_argument(reader: Reader, type: Type, attributes: Attributes, value: object) -> Operand:
    if attributes:
        check_attributes(reader, attributes, "parameter", type)
    operand = on_typed(reader, type, value)
    operand.attributes = attributes
    return operand


def on_metadata_argument(reader: Reader, metadata: object) -> Operand:
    operand = Operand(llvm.METADATA, reader.rule_start)
    operand.metadata = metadata
    return operand


def on_assembly(reader: Reader, flags: list[str], text: str, constraints: str) -> Assembly:
    return Assembly(flags, text, constraints)


def on_call(
    reader: Reader,
    convention: str,
    result_attributes: Attributes,
    space: int | None,
    type: Type,
    callee: object,
    given: list[Operand | None],
    attributes: Attributes,
    bundles: list[list[Any]],
) -> Call:
    if None in given[:-1] or any(None in bundle[1] for bundle in bundles):
        raise reader.error("'...' must be the last argument")
    arguments = [argument for argument in given if argument is not None]
    if not isinstance(type, llvm.LLVMFunctionType):
        type = function_type_of(reader, type, [Parameter(a.type, None) for a in arguments])
    count = len(type.parameters)
    if len(arguments) < count or (len(arguments) > count and not type.is_variadic):
        raise reader.error(f"this call takes {counted(count, 'argument')}, not {len(arguments)}")
    for index in range(count):
        if type.parameters[index] is not arguments[index].type:
            on_typed(reader, type.parameters[index], arguments[index])
    check_attributes(reader, result_attributes, "result", type.result)
    check_function_attributes(reader, attributes)
    call = Call(type, convention, arguments)
    call.forwards = len(arguments) < len(given)
    if isinstance(callee, Assembly):
        call.assembly = callee
    else:
        pointer = llvm.pointer_type(layout_space(reader, "P") if space is None else space)
        call.callee = on_typed(reader, pointer, callee)
    call.result_attributes = result_attributes
    call.attributes = attributes
    call.bundles = [(bundle[0], bundle[1]) for bundle in bundles]
    return call


def intrinsic_called(call: Call) -> str:
    """The name of the intrinsic, without its sigil; empty for any other callee."""
    name = None if call.callee is None else call.callee.name
    return name.text[1:] if name is not None and name.name.is_intrinsic else ""


def _assumes_alignment(call: Call) -> bool:
    """The one use of bundles that is common in optimised C++."""
    condition = call.arguments[0].constant if call.arguments else None
    if intrinsic_called(call) != "llvm.assume" or condition is None or not condition.bits:
        return False
    return all(
        tag == "align" and [operand.type.name for operand in inputs] == ["llvm.ptr", "integer"]
        for tag, inputs in call.bundles
    )


def _calling(reader: Reader, name: str, call: Call, attributes: dict[str, Any]) -> Instruction:
    operands = [] if call.callee is None else [call.callee]
    operands += call.arguments
    for _, inputs in call.bundles:
        operands += inputs
    is_intrinsic = bool(intrinsic_called(call))
    for operand in operands:
        if operand.type is llvm.METADATA:
            if not is_intrinsic and not any(operand in inputs for _, inputs in call.bundles):
                raise reader.error("only an intrinsic can take metadata")
            operand.metadata = reference_to(reader, operand.metadata)
    result = None if call.type.result is llvm.VOID else call.type.result
    form = Instruction(name, operands, result, attributes)
    form.call = call
    if call.forwards and not form.is_rare:
        raise reader.error("only a 'musttail' call can pass '...' on")
    if form.is_rare or (call.bundles and not _assumes_alignment(call)):
        reader.has_rare_parts = True
    elif is_unusual_call(call, is_intrinsic):
        reader.doubt(reader.rule_start)
    if is_intrinsic:
        reader.intrinsic_calls.append((form, reader.rule_start))
    return form


def on_call_instruction(reader: Reader, tail: str, flags: list[str], call: Call) -> Instruction:
    kind = intrinsic_called(call).removeprefix("llvm.dbg.")
    if kind in _RECORD_SIZES or kind == "addr":
        parts = [a.metadata for a in call.arguments if a.type is llvm.METADATA]
        return _record(reader, "declare" if kind == "addr" else kind, parts)
    check_fast_math(reader, flags, call.type.result)
    attributes = flag_attributes(reader, "call", flags)
    attributes["TailCallKind"] = tail or "none"
    return _calling(reader, "llvm.call", call, attributes)


def on_invoke(reader: Reader, call: Call, normal: Token, unwind: Token) -> Instruction:
    form = _calling(reader, "llvm.invoke", call, {})
    form.labels = [normal, unwind]
    form.is_terminator = True
    return form


def _record(reader: Reader, kind: str, parts: list[object]) -> Instruction:
    """LLVM 19 replaced the calls of `llvm.dbg.*` by records. Both become the same form."""
    if len(parts) != _RECORD_SIZES[kind]:
        raise reader.error(
            f"'dbg_{kind}' takes {counted(_RECORD_SIZES[kind], 'metadata argument')}"
        )
    form = Instruction(f"llvm.dbg.{kind}", [], None, {})
    form.is_record = True
    where = parts[0]
    if isinstance(where, Operand):
        form.operands = [where]
    elif isinstance(where, NodeForm) and where.kind == "DIArgList":
        form.operands = [slot for slot in where.slots if isinstance(slot, Operand)]
        form.attributes["is_list"] = True
    elif kind != "label":
        reference_to(reader, where)
    described = parts if kind == "label" else parts[1:3]
    form.described = [reference_to(reader, part) for part in described]
    # What is left only tracks assignments, for LLVM's own analysis.
    for part in parts[3:]:
        token = part.name if isinstance(part, Operand) else part
        if isinstance(token, Token):
            reader.claim(token)
    return form


def on_debug_record(reader: Reader, token: str, *parts: object) -> Instruction:
    kind = token.removeprefix("#dbg_")
    if kind not in _RECORD_SIZES:
        raise reader.error(f"a debug record is {one_of([f'#dbg_{k}' for k in _RECORD_SIZES])}")
    form = _record(reader, kind, list(parts[:-1]))
    form.location = reference_to(reader, parts[-1])
    claim_names(reader, form)
    return form


def claim_names(reader: Reader, form: Instruction) -> None:
    # The op for an intrinsic may hold a number in an attribute.
    has_immediates = form.call is not None and bool(intrinsic_called(form.call))
    for operand in form.operands:
        if operand.name is not None:
            reader.claim(operand.name)
        elif operand.number is not None and not operand.is_folded and not has_immediates:
            reader.claim(operand.number)
    for label in form.labels:
        reader.claim(label)
