"""Which attribute each kind of debug node becomes, and the values of its plain fields."""

from functools import cache
from typing import Final

from pytranslate.dialects.llvm.debug_words import ARITIES, EMISSION_KINDS, FLAGS, flag_values
from pytranslate.dialects.llvm.verbatim import Node
from pytranslate.errors import InputError, suggestion
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.entities import Attribute
from pytranslate.ir.parametric import dialect_attr
from pytranslate.readers.llvmir.importing.context import BrokenDebugInfoError

# For each kind of node: the attribute, then each field that it takes. `field=parameter` renames
# one, and `!` marks one whose loss makes the whole node meaningless.
NODES: Final = {
    "DIBasicType": "basic_type tag name size=sizeInBits encoding",
    "DICommonBlock": "common_block scope declaration=decl name file line",
    "DICompileUnit": "compile_unit language=sourceLanguage file producer isOptimized emissionKind "
    "nameTableKind splitDebugFilename",
    "DICompositeType": "composite_type elements baseType scope tag name file line flags "
    "size=sizeInBits align=alignInBits dataLocation rank allocated associated",
    "DIDerivedType": "derived_type baseType! extraData tag name size=sizeInBits align=alignInBits "
    "offset=offsetInBits dwarfAddressSpace",
    "DIFile": "file filename=name directory",
    "DIGenericSubrange": "generic_subrange count upperBound lowerBound stride",
    "DIGlobalVariable": "global_variable scope type name linkageName file line "
    "isLocal=isLocalToUnit isDefinition=isDefined align=alignInBits",
    "DIGlobalVariableExpression": "global_variable_expression var expr",
    "DIImportedEntity": "imported_entity elements scope entity tag file line name",
    "DILabel": "label scope! name file line",
    "DILexicalBlock": "lexical_block scope! file line column",
    "DILexicalBlockFile": "lexical_block_file scope! file discriminator",
    "DILocalVariable": "local_variable scope! name file line arg align=alignInBits type flags",
    "DIModule": "module file scope name configMacros includePath apinotes line isDecl",
    "DINamespace": "namespace name scope exportSymbols",
    "DIStringType": "string_type tag name size=sizeInBits align=alignInBits stringLength "
    "stringLengthExpression=stringLengthExp stringLocationExpression=stringLocationExp encoding",
    "DISubprogram": "subprogram scope! type! retainedNodes annotations unit=compileUnit name "
    "linkageName file line scopeLine spFlags=subprogramFlags",
    "DISubrange": "subrange count upperBound lowerBound stride",
    "DISubroutineType": "subroutine_type cc=callingConvention types!",
}
# What LLVM assumes for a field that is left out, where that is not zero.
DEFAULTS: Final[dict[tuple[str, str], object]] = {
    ("DIBasicType", "tag"): "DW_TAG_base_type",
    ("DIStringType", "tag"): "DW_TAG_string_type",
    ("DIGlobalVariable", "isDefinition"): True,
    ("DICompileUnit", "language"): "DW_LANG_C",
}


@cache
def _words(enum: str) -> dict[str, int]:
    if enum == "llvm.DIEmissionKind":
        return {word: number for number, word in enumerate(EMISSION_KINDS)}
    return flag_values(enum) if enum in FLAGS else enum_named(enum).values


def case_value(node: Node, enum: str, value: object) -> int:
    """The number for a keyword, a number, or a tuple of flags."""
    words = _words(enum)
    if isinstance(value, tuple):
        bits = known = 0
        for flag in value:
            bits |= flag if isinstance(flag, int) else case_value(node, enum, flag)
        for case in enum_named(enum).cases:
            known |= case
        return 0 if bits & ~known else bits
    if isinstance(value, int):
        if value and value not in enum_named(enum).cases:
            raise BrokenDebugInfoError(node.offset, f"{value} is no value of {enum[5:]}")
        return value
    number = words.get(str(value))
    if number is None:
        raise InputError(node.offset, f"'{value}' is unknown here{suggestion(str(value), words)}")
    return number


def old_subprogram_flags(node: Node) -> tuple[object, ...]:
    """From the fields that `spFlags` replaced."""
    virtuality = {"DW_VIRTUALITY_virtual": 1, "DW_VIRTUALITY_pure_virtual": 2, 1: 1, 2: 2}
    return (
        virtuality.get(node.get("virtuality"), 0),
        "DISPFlagLocalToUnit" if node.get("isLocal") else 0,
        "DISPFlagDefinition" if node.get("isDefinition", True) else 0,
        "DISPFlagOptimized" if node.get("isOptimized") else 0,
    )


def expression_of(node: Node, operands: list[object]) -> Attribute:
    numbers = [
        operand & ((1 << 64) - 1)
        if isinstance(operand, int)
        else case_value(node, "llvm.DW_ATE" if "_ATE_" in str(operand) else "llvm.DW_OP", operand)
        for operand in operands
    ]
    operations: list[Attribute] = []
    start = 0
    while start < len(numbers):
        name = enum_named("llvm.DW_OP").cases.get(numbers[start])
        end = start + 1 + ARITIES.get(name or "", 0)
        if name is None or end > len(numbers):
            raise BrokenDebugInfoError(node.offset, "this '!DIExpression' is malformed")
        arguments = tuple(numbers[start + 1 : end])
        operations.append(dialect_attr("llvm.di_expression_elem", opcode=name, arguments=arguments))
        start = end
    return dialect_attr("llvm.di_expression", operations=tuple(operations))
