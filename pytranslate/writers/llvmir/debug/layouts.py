"""How each `#llvm.di_*` attribute is laid out as one of LLVM's nodes."""

from typing import Final

# For each attribute: LLVM's name, its fields in printed order, and the parameters that are nodes
# in the order of LLVM's operands. A field is `field`, or `field=parameter` where the names differ.
# One that ends in "!" is printed even when it is empty, zero or null. One in brackets is fixed.
LAYOUTS: Final = {
    "llvm.di_file": ("DIFile", "filename=name! directory!", ""),
    "llvm.di_basic_type": ("DIBasicType", "tag name size=sizeInBits encoding", ""),
    "llvm.di_string_type": (
        "DIStringType",
        "tag name stringLength stringLengthExpression=stringLengthExp "
        "stringLocationExpression=stringLocationExp size=sizeInBits align=alignInBits encoding",
        "stringLength",
    ),
    "llvm.di_derived_type": (
        "DIDerivedType",
        "tag! name baseType! size=sizeInBits align=alignInBits offset=offsetInBits extraData "
        "dwarfAddressSpace",
        "baseType extraData",
    ),
    "llvm.di_composite_type": (
        "DICompositeType",
        "tag! name scope file line baseType size=sizeInBits align=alignInBits flags elements "
        "dataLocation associated allocated rank",
        "file scope baseType elements",
    ),
    "llvm.di_subroutine_type": ("DISubroutineType", "cc=callingConvention types!", "types"),
    "llvm.di_subrange": (
        "DISubrange",
        "count lowerBound upperBound stride",
        "count lowerBound upperBound stride",
    ),
    "llvm.di_generic_subrange": (
        "DIGenericSubrange",
        "count lowerBound upperBound stride",
        "count lowerBound upperBound stride",
    ),
    "llvm.di_compile_unit": (
        "DICompileUnit",
        "language=sourceLanguage! file! producer isOptimized! [runtimeVersion=0] "
        "splitDebugFilename emissionKind! nameTableKind",
        "file",
    ),
    "llvm.di_subprogram": (
        "DISubprogram",
        "name linkageName scope! file line type scopeLine spFlags=subprogramFlags! "
        "unit=compileUnit retainedNodes annotations",
        "file scope type compileUnit retainedNodes annotations",
    ),
    "llvm.di_lexical_block": ("DILexicalBlock", "scope! file line column", "file scope"),
    "llvm.di_lexical_block_file": (
        "DILexicalBlockFile",
        "scope! file discriminator!",
        "file scope",
    ),
    "llvm.di_namespace": ("DINamespace", "name scope! exportSymbols", "scope"),
    "llvm.di_module": (
        "DIModule",
        "scope! name! configMacros includePath apinotes file line isDecl",
        "file scope",
    ),
    "llvm.di_common_block": (
        "DICommonBlock",
        "scope! declaration=decl! name file line",
        "scope decl file",
    ),
    "llvm.di_local_variable": (
        "DILocalVariable",
        "name arg scope! file line type flags align=alignInBits",
        "scope file type",
    ),
    "llvm.di_global_variable": (
        "DIGlobalVariable",
        "name linkageName scope! file line type isLocal=isLocalToUnit! isDefinition=isDefined! "
        "align=alignInBits",
        "scope file type",
    ),
    "llvm.di_global_variable_expression": ("DIGlobalVariableExpression", "var expr!", "var"),
    "llvm.di_label": ("DILabel", "scope! name! file! line!", "scope file"),
    "llvm.di_imported_entity": (
        "DIImportedEntity",
        "tag! name scope! entity file line elements",
        "scope entity file elements",
    ),
}

ALWAYS_DISTINCT: Final = (
    "llvm.di_compile_unit",
    "llvm.di_lexical_block",
    "llvm.di_lexical_block_file",
    "llvm.di_global_variable",
)
# Class, enumeration, structure and union.
DISTINCT_TAGS: Final = (0x02, 0x04, 0x13, 0x17)
# The tag that goes without saying.
IMPLIED_TAGS: Final = {"llvm.di_basic_type": 0x24, "llvm.di_string_type": 0x12}
# DWARF 5 tags a static member as a variable. LLVM then demands a flag that the attribute lacks.
STATIC_MEMBER_TAG: Final = 0x34
DEFINITION_FLAG: Final = 8
