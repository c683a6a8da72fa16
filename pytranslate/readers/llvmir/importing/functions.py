"""Functions, and the declarations of intrinsics."""

from typing import Any

from pytranslate.dialects.llvm import carried, verbatim
from pytranslate.dialects.llvm.intrinsics import Intrinsic, IntrinsicError
from pytranslate.dialects.llvm.types import METADATA, LLVMFunctionType
from pytranslate.dialects.llvm.verbatim import ADDRESS, ZERO, Constant, Node
from pytranslate.errors import InputError
from pytranslate.ir.attributes import dense_array_attr, integer_attr, type_attr, wrapped
from pytranslate.ir.building import build, stored_attributes
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Operation, Region
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I32
from pytranslate.readers.llvmir.importing import intrinsics
from pytranslate.readers.llvmir.importing.attributes import (
    convention_of,
    function_attributes,
    memory_accesses,
    parameter_attribute,
    unless_all_empty,
    verbatim_metadata,
    with_groups,
)
from pytranslate.readers.llvmir.importing.bodies import body_of
from pytranslate.readers.llvmir.importing.carrying import carry_attachments
from pytranslate.readers.llvmir.importing.context import Importer, integer_in
from pytranslate.readers.llvmir.importing.header_checks import check_clauses, check_header
from pytranslate.readers.llvmir.importing.linkage import comdat_of, linkage_attributes
from pytranslate.readers.llvmir.importing.locations import function_location
from pytranslate.readers.llvmir.importing.plans import signature_of
from pytranslate.readers.llvmir.parsing.calls import intrinsic_called
from pytranslate.readers.llvmir.parsing.grammar import parse_attributes
from pytranslate.readers.llvmir.parsing.records import (
    Attributes,
    Header,
    Name,
    Parameter,
    Symbol,
    Token,
)


def _declaration(name: str, type: LLVMFunctionType, known: Intrinsic | None, offset: int) -> Symbol:
    parameters = [Parameter(parameter, None) for parameter in type.parameters]
    result = Parameter(type.result, None)
    clauses: Attributes = {"linkage": "external", "cc": ""}
    if known is not None:
        clauses.update(parse_attributes(known.function_attributes))
        result.attributes = parse_attributes(known.result_attributes)
        for parameter, text in zip(parameters, known.parameter_attributes, strict=False):
            parameter.attributes = parse_attributes(text)
    symbol = Symbol("@" + name, "function", type, clauses, offset)
    token = Token(Name(symbol.name), offset, offset)
    token.name.is_intrinsic = True
    symbol.header = Header(token, type, result, parameters, clauses)
    return symbol


def functions_to_import(importer: Importer) -> list[Symbol]:
    """LLVM declares an intrinsic in its own way, whatever the text says, if anything."""
    symbols = importer.reader.symbols
    functions = {name: symbol for name, symbol in symbols.items() if symbol.kind == "function"}
    for form, offset in importer.reader.intrinsic_calls:
        assert form.call is not None
        name = intrinsic_called(form.call)
        if "@" + name not in symbols:
            importer.reader.source.needs_every_body()
            declared = _declaration(name, form.call.type, None, offset)
            functions.setdefault(f"{name} {id(form.call.type)}", declared)
            if importer.verbatim or form.is_terminator:
                known = symbols.setdefault(declared.name, declared)
                importer.reader.table.named(declared.name, offset).symbol = known
    imported: dict[str, Symbol] = {}
    for function in functions.values():
        current = _current(importer, function) if function.name.startswith("@llvm.") else function
        if current is not None:
            imported.setdefault(current.name, current)
    _set_call_keys(importer)
    return list(imported.values())


def _current(importer: Importer, function: Symbol) -> Symbol | None:
    """None for an intrinsic that needs no declaration in the dialect."""
    type = function.type
    assert isinstance(type, LLVMFunctionType)
    if function.has_body:
        raise InputError(function.offset, "an intrinsic cannot have a body")
    if METADATA in type.parameters:
        return None
    if importer.verbatim:
        return function
    if function.symbol.startswith(intrinsics.LIFETIME_MARKERS):
        # LLVM's upgrade of these leaves a malformed declaration behind.
        return None
    try:
        known = intrinsics.resolved(function.symbol, type)
    except IntrinsicError:
        return function
    if intrinsics.op_for(known.base) is not None:
        return None
    return _declaration(known.name, known.type, known, function.offset)


def _set_call_keys(importer: Importer) -> None:
    keys: dict[object, str] = {}
    first_with: dict[Header | None, Symbol] = {}
    for symbol in importer.reader.symbols.values():
        first = first_with.setdefault(symbol.header, symbol)
        if first is symbol or symbol.header is None:
            if symbol.kind == "function":
                given = with_groups(importer, symbol.clauses)
                symbol.accesses = memory_accesses(given)
                symbol.call_words = carried.CALL_WORDS.intersection(given)
            traits = (symbol.kind, symbol.type, symbol.pointer, symbol.accesses, symbol.call_words)
            symbol.call_key = keys.setdefault(traits, str(len(keys)))
        else:
            symbol.accesses, symbol.call_words = first.accesses, first.call_words
            symbol.call_key = first.call_key


def _shared_attributes(importer: Importer, function: Symbol) -> dict[str, Attribute]:
    """From the clauses alone, which many headers have in common."""
    key = ("clauses", (function.has_body, *function.clauses.items()))
    if key not in importer.converted:
        offset = function.offset
        given = with_groups(importer, function.clauses)
        check_clauses(given, offset)
        attributes = {
            **function_attributes(given, offset),
            **linkage_attributes(function),
            "CConv": convention_of(given["cc"], offset),
            carried.ADDRESS_SPACE: importer.unusual_space(function),
            "section": given.get("section"),
            "alignment": given.get("align"),
            "garbageCollector": given.get("gc"),
            "personality": _personality(given.get("personality"), offset),
        }
        stored = build("llvm.func", [], [], attributes).signature.attributes
        importer.converted[key] = stored, given
    shared, given = importer.converted[key]
    assert function.header is not None
    check_header(function.header, given, function.offset)
    copied: dict[str, Attribute] = shared.copy()
    return copied


def _personality(constant: Constant | None, offset: int) -> str | None:
    if constant is not None and constant.kind not in (ADDRESS, ZERO):
        raise InputError(offset, "the LLVM dialect takes only a function as a personality")
    return constant.text or None if constant else None


def _header_signature(importer: Importer, function: Symbol, header: Header) -> Signature:
    """What all the functions with this header share."""
    attributes = _shared_attributes(importer, function)
    attributes["function_type"] = type_attr(header.type)
    for key, parts in (("arg_attrs", header.parameters), ("res_attrs", [header.result])):
        each = [
            parameter_attribute(importer, p.attributes, function.offset, p.pointee) for p in parts
        ]
        if (dictionaries := unless_all_empty(each)) is not None:
            attributes[key] = dictionaries
    return signature_of("llvm.func", attributes, (), ())


def _annotate(importer: Importer, attributes: dict[str, Any], name: str, node: Node) -> None:
    parts = node.operands
    numbers = [number for part in parts if (number := integer_in(part)) is not None]
    first = parts[0] if parts else None
    if name == "prof" and first == "function_entry_count" and len(parts) == 2 and numbers:
        attributes["function_entry_count"] = numbers[0]
    elif name in ("work_group_size_hint", "reqd_work_group_size") and len(numbers) == len(parts):
        attributes[name] = dense_array_attr(tuple([wrapped(number, I32) for number in numbers]))
    elif name == "intel_reqd_sub_group_size" and len(numbers) == len(parts) == 1:
        attributes[name] = integer_attr(numbers[0], I32)
    elif name == "vec_type_hint" and isinstance(first, Constant) and len(parts) == 2:
        hint, is_signed = type_attr(first.type), bool(integer_in(parts[1]))
        attributes[name] = dialect_attr("llvm.vec_type_hint", hint=hint, is_signed=is_signed)
    elif name not in carried.ATTACHMENTS:
        importer.note_loss(node.offset, f"the '!{name}' of a function")


def function_op(importer: Importer, function: Symbol) -> Operation:
    header = function.header
    assert header is not None
    if header.converted is None:
        header.converted = _header_signature(importer, function, header)
    attributes: dict[str, Any] = {}
    if (comdat := comdat_of(importer, function)) is not None:
        attributes["comdat"] = comdat
    location = importer.no_location
    if not importer.verbatim:
        carry_attachments(attributes, function.attachments)
        for name, node in function.attachments:
            if name != "dbg":
                _annotate(importer, attributes, name, node)
            elif importer.has_debug_info:
                location = function_location(importer, node)
    elif function.attachments:
        attributes[verbatim.METADATA] = verbatim_metadata(function.attachments)
    signature = header.converted
    if attributes:
        stored = signature.attributes.copy()
        stored.update(stored_attributes(signature.definition, attributes))
        signature = signature_of("llvm.func", stored, (), ())
    op = Operation(signature, function.symbol, (), None, function.offset)
    op.set_regions([body_of(importer, function, location) if function.has_body else Region()])
    op.location = location
    return op
