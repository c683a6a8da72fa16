"""A function's header, parameters and linkage."""

from typing import Final

from pytranslate.dialects.llvm.types import LLVMFunctionType
from pytranslate.dialects.llvm.verbatim import LOCAL_NAMES, METADATA, LocalNames
from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import DialectAttr
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import IntegerType
from pytranslate.lowerings.kernel.facts import (
    argument_attributes,
    has_body,
    is_kernel,
    result_attributes,
)
from pytranslate.spirv.grammar import OPCODES, enum_table, enumerant, version_word
from pytranslate.writers.kernel.bodies import Body
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.debug.observer import Observer
from pytranslate.writers.kernel.decorations import stated_decorations
from pytranslate.writers.kernel.instructions import Instructions
from pytranslate.writers.kernel.metadata import attached, item_at, items, text_at
from pytranslate.writers.kernel.pointers import TypedPointer
from pytranslate.writers.kernel.unit import Symbol, Unit

_EXTENSIONS: Final = {"llvm.zeroext": "Zext", "llvm.signext": "Sext"}
_POINTER_ATTRIBUTES: Final = {
    "llvm.byval": "ByVal",
    "llvm.sret": "Sret",
    "llvm.noalias": "NoAlias",
    "llvm.nocapture": "NoCapture",
    "llvm.readonly": "NoWrite",
    "llvm.readnone": "NoReadWrite",
}
_PARAMETER_ATTRIBUTE: Final = enumerant("Decoration", "FuncParamAttr")
_ATTRIBUTE_NUMBERS: Final = enum_table("FunctionParameterAttribute").numbers
_UNLINKED: Final = ("internal", "private", "available_externally")
_READS: Final = 1


def link(unit: Unit, id: int, op: Operation, is_defined: bool) -> None:
    name, linkage = op.symbol or "", op.signature.case("linkage")
    unit.builder.name(id, name)
    if not is_defined:
        unit.link(id, name, "Import")
    elif linkage in ("linkonce_odr", "weak_odr") and unit.settings.allows("SPV_KHR_linkonce_odr"):
        unit.link(id, name, "LinkOnceODR")
    elif linkage not in _UNLINKED:
        unit.link(id, name, "Export")


def _control(unit: Unit, signature: Signature) -> int:
    attributes = signature.attributes
    names = ["DontInline"] if "no_inline" in attributes else []
    if "always_inline" in attributes and not names:
        names.append("Inline")
    if "optimize_none" in attributes and unit.features.offers("FunctionControl", "OptNoneEXT"):
        unit.features.need("OptNoneEXT", "optnone")
        names.append("OptNoneEXT")
    effects = attributes.get("memory_effects")
    if isinstance(effects, DialectAttr) and max(effects.parameters) <= _READS:
        names.append("Pure" if max(effects.parameters) else "Const")
    return sum([enumerant("FunctionControl", name) for name in names])


def _attribute(unit: Unit, id: int, name: str) -> None:
    unit.decorate(id, [_PARAMETER_ATTRIBUTE, _ATTRIBUTE_NUMBERS[name]])


def _describe(unit: Unit, id: int, type: Type, attributes: dict[str, Attribute]) -> None:
    """A parameter, by its LLVM attributes."""
    is_pointer = isinstance(type, TypedPointer)
    for key, value in attributes.items():
        if key in _EXTENSIONS and isinstance(type, IntegerType):
            _attribute(unit, id, _EXTENSIONS[key])
        elif is_pointer and key in _POINTER_ATTRIBUTES:
            _attribute(unit, id, _POINTER_ATTRIBUTES[key])
        elif is_pointer and isinstance(value, IntegerAttr):
            if key == "llvm.align":
                unit.align(id, value.value)
            elif key == "llvm.dereferenceable" and value.value < 1 << 32:
                words = [enumerant("Decoration", "MaxByteOffset"), value.value]
                unit.hint(words, version_word("1.1")).targets.append(id)


def _describe_from_metadata(unit: Unit, op: Operation, ids: list[int]) -> None:
    qualifiers = attached(op.signature, "kernel_arg_type_qual")
    decorations = attached(op.signature, "spirv.ParameterDecorations")
    for index, id in enumerate(ids):
        if decorations:
            for words in stated_decorations(unit, items(item_at(decorations, index))):
                unit.decorate(id, words)
        if isinstance(unit.pointers.get(id), TypedPointer):
            texts = text_at(qualifiers, index).split()
            if "volatile" in texts:
                unit.decorate_as(id, "Volatile")
            if "restrict" in texts:
                _attribute(unit, id, "NoAlias")


def _parameters(code: Code, op: Operation, ids: list[int], type: LLVMFunctionType) -> None:
    unit, signature = code.unit, op.signature
    if METADATA in signature.attributes:
        _describe_from_metadata(unit, op, ids)
    for index, id in enumerate(ids):
        _describe(unit, id, type.parameters[index], argument_attributes(signature, index))
    if not isinstance(type.result, TypedPointer):
        _describe(unit, code.owner.id, type.result, result_attributes(signature))
    if has_body(op):
        stated = attached(signature, "kernel_arg_name")
        local = unit.module.op.signature.attributes.get(LOCAL_NAMES)
        for index, argument in enumerate(op.regions[0].blocks[0].arguments):
            argument.note = ids[index]
            name = local.names.get(argument, "") if isinstance(local, LocalNames) else ""
            if name := text_at(stated, index) or name:
                unit.builder.name(ids[index], name)


def open_function(code: Code, section: list[int], control: int) -> list[int]:
    """Gives the ids of the parameters."""
    builder, types, type = code.builder, code.types, code.owner.type
    assert isinstance(type, LLVMFunctionType)
    header = [types.id(type.result), code.owner.id, control, types.id(type)]
    builder.emit(section, OPCODES["OpFunction"], header)
    opcode = OPCODES["OpFunctionParameter"]
    return [
        code.known(builder.result(section, opcode, types.id(p), []), p) for p in type.parameters
    ]


def close_function(code: Code) -> None:
    code.do("FunctionEnd")
    code.unit.finished.add(code.body.getvalue())


def write_function(
    unit: Unit, name: str, function: Symbol, instructions: Instructions, observer: Observer | None
) -> None:
    builder, op, type = unit.builder, function.op, function.type
    assert isinstance(type, LLVMFunctionType)
    is_defined = op is not None and has_body(op)
    section = [] if is_defined else builder.declarations
    code = Code(unit, function, False)
    if op is None:
        open_function(code, section, 0)
        unit.link(function.id, name, "Import")
    else:
        builder.offset = op.offset
        ids = open_function(code, section, _control(unit, op.signature))
        _parameters(code, op, ids, type)
        if is_defined and is_kernel(op):
            builder.name(function.id, name)
        else:
            link(unit, function.id, op, is_defined)
        for words in stated_decorations(unit, attached(op.signature, "spirv.Decorations")):
            unit.decorate(function.id, words)
        if unit.settings.extensions:
            from pytranslate.writers.kernel.intel import decorate_function

            decorate_function(unit, op, function.id, ids)
        if is_defined:
            if observer is not None:
                observer.enter_function(function)
            Body(code, instructions, observer).write(op.regions[0].blocks, section)
    # Nothing is known about what another module's function wants.
    function.forbids_contraction |= not is_defined and not name.startswith("llvm.")
    if is_defined:
        close_function(code)
    else:
        builder.emit(section, OPCODES["OpFunctionEnd"], [])
