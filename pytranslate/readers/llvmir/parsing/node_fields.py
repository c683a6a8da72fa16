"""The fields of each specialised metadata node, and what each field holds."""

from typing import Final

from pytranslate.errors import suggestion
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import NodeForm, Operand, Token

FLAG_FIELDS: Final = ("flags", "spFlags")

# Required fields come before the bar.
_NODES: Final = {
    "DIAssignID": "|",
    "DIBasicType": "| tag name size align encoding num_extra_inhabitants flags dataSize",
    "DICommonBlock": "scope | declaration name file line",
    "DICompileUnit": "file | language sourceLanguageName sourceLanguageVersion producer "
    "isOptimized flags runtimeVersion splitDebugFilename emissionKind enums retainedTypes globals "
    "imports macros dwoId splitDebugInlining debugInfoForProfiling nameTableKind "
    "rangesBaseAddress sysroot sdk",
    "DICompositeType": "tag | name file line scope baseType size align offset flags elements "
    "runtimeLang enumKind vtableHolder templateParams identifier discriminator dataLocation "
    "associated allocated rank annotations num_extra_inhabitants specification bitStride",
    "DIDerivedType": "tag baseType | name file line scope size align offset flags extraData "
    "dwarfAddressSpace annotations ptrAuthKey ptrAuthIsAddressDiscriminated "
    "ptrAuthExtraDiscriminator ptrAuthIsaPointer ptrAuthAuthenticatesNullValues",
    "DIEnumerator": "name value | isUnsigned",
    "DIFile": "filename directory | checksumkind checksum source",
    "DIFixedPointType": "| tag name size align encoding flags kind factor numerator denominator",
    "DIGenericSubrange": "| count lowerBound upperBound stride",
    "DIGlobalVariable": "| name scope linkageName file line type isLocal isDefinition "
    "templateParams declaration align annotations",
    "DIGlobalVariableExpression": "var expr |",
    "DIImportedEntity": "tag scope | entity file line name elements",
    "DILabel": "scope name file line | column isArtificial coroSuspendIdx",
    "DILexicalBlock": "scope | file line column",
    "DILexicalBlockFile": "scope discriminator | file",
    "DILocalVariable": "scope | name arg file line type flags align annotations",
    "DILocation": "scope | line column inlinedAt isImplicitCode atomGroup atomRank",
    "DIMacro": "type name | line value",
    "DIMacroFile": "file | type line nodes",
    "DIModule": "scope name | configMacros includePath apinotes file line isDecl",
    "DINamespace": "scope | name exportSymbols",
    "DIObjCProperty": "| name file line setter getter attributes type",
    "DIStringType": "| tag name stringLength stringLengthExpression stringLocationExpression size "
    "align encoding",
    "DISubprogram": "| scope name linkageName file line type isLocal isDefinition scopeLine "
    "containingType virtuality virtualIndex thisAdjustment flags spFlags isOptimized unit "
    "templateParams declaration retainedNodes thrownTypes annotations targetFuncName "
    "keyInstructions",
    "DISubrange": "| count lowerBound upperBound stride",
    "DISubrangeType": "| name file line scope baseType size align flags lowerBound upperBound "
    "stride bias",
    "DISubroutineType": "types | flags cc",
    "DITemplateTypeParameter": "type | name defaulted",
    "DITemplateValueParameter": "value | tag name type defaulted",
    "GenericDINode": "tag | header",
}
_FIELDS: Final = {kind: [half.split() for half in row.split("|")] for kind, row in _NODES.items()}
_NUMBER: Final = "a number"
_STRING: Final = "a string"
_BOOLEAN: Final = "'true' or 'false'"
_KEYWORD: Final = "a keyword"
_NODE: Final = "metadata"
_FLAGS: Final = "flags"
# A field that is not listed holds metadata.
_HOLDS: Final = {
    field: kinds
    for kinds, fields in {
        (_NUMBER,): "line column align arg scopeLine virtualIndex thisAdjustment runtimeVersion "
        "dwoId dwarfAddressSpace num_extra_inhabitants dataSize factor numerator denominator "
        "ptrAuthKey ptrAuthExtraDiscriminator coroSuspendIdx atomGroup atomRank attributes "
        "sourceLanguageVersion",
        (_STRING,): "name linkageName filename directory checksum source producer identifier "
        "splitDebugFilename sysroot sdk configMacros includePath apinotes setter getter "
        "targetFuncName header",
        (_BOOLEAN,): "isOptimized splitDebugInlining debugInfoForProfiling rangesBaseAddress "
        "isUnsigned isLocal isDefinition isArtificial isImplicitCode isDecl exportSymbols "
        "defaulted keyInstructions ptrAuthIsAddressDiscriminated ptrAuthIsaPointer "
        "ptrAuthAuthenticatesNullValues",
        (_KEYWORD, _NUMBER): "tag encoding language sourceLanguageName emissionKind nameTableKind "
        "runtimeLang enumKind checksumkind kind virtuality cc",
        (_NUMBER, _NODE): "size offset count lowerBound upperBound stride bias rank discriminator",
        (_NUMBER, _NODE, _STRING): "value",
        (_FLAGS, _STRING): "flags",
        (_FLAGS,): "spFlags",
    }.items()
    for field in fields.split()
}
_PREFIXES: Final = {"tag": "DW_TAG_", "encoding": "DW_ATE_", "language": "DW_LANG_", "cc": "DW_CC_"}
_NEED_SCOPE: Final = (
    *("DILabel", "DILexicalBlock", "DILexicalBlockFile", "DILocalVariable", "DILocation"),
)


def _kind_of(value: object) -> str:
    if isinstance(value, Token):
        return _NODE if value.name.is_node else _STRING if value.text == '"' else _NUMBER
    if value is None or isinstance(value, NodeForm | Operand):
        return _NODE
    if isinstance(value, bool):
        return _BOOLEAN
    return _KEYWORD if isinstance(value, str) else _FLAGS


def check_fields(reader: Reader, kind: str, entries: list[tuple[str, object]]) -> None:
    if kind in ("DIExpression", "DIArgList"):
        allowed = (_NODE,) if kind == "DIArgList" else (_KEYWORD, _NUMBER)
        if any(name or _kind_of(value) not in allowed for name, value in entries):
            wanted = "values" if kind == "DIArgList" else "operators and numbers"
            raise reader.error(f"'!{kind}' takes a list of {wanted}")
        return
    if kind not in _FIELDS:
        raise reader.error(f"there is no kind of metadata '!{kind}'{suggestion(kind, _FIELDS)}")
    required, optional = _FIELDS[kind]
    seen: set[str] = set()
    for name, value in entries:
        if name in seen:
            raise reader.error(f"the field '{name}' is given twice")
        if name not in required and name not in optional:
            hint = suggestion(name, required + optional)
            raise reader.error(f"'!{kind}' has no field '{name}'{hint}")
        kinds = _HOLDS.get(name, (_NODE,))
        if name == "type" and kind.startswith("DIMacro"):
            kinds = (_KEYWORD, _NUMBER)
        # A composite type can be referred to by its identifier, and a string is metadata too.
        if _kind_of(value) not in kinds and not (_kind_of(value) == _STRING and _NODE in kinds):
            raise reader.error(f"the field '{name}' holds {kinds[0]}")
        if isinstance(value, str) and not value.startswith(_PREFIXES.get(name, "")):
            raise reader.error(
                f"the field '{name}' holds a keyword that starts '{_PREFIXES[name]}'"
            )
        if value is None and name == "scope" and kind in _NEED_SCOPE:
            raise reader.error(f"the scope of a '!{kind}' cannot be null")
        seen.add(name)
    if ("checksum" in seen) != ("checksumkind" in seen):
        raise reader.error("the fields 'checksum' and 'checksumkind' go together")
    if kind == "DICompileUnit" and ("language" in seen) == ("sourceLanguageName" in seen):
        raise reader.error("'!DICompileUnit' needs either 'language' or 'sourceLanguageName'")
    for name in required:
        if name not in seen:
            raise reader.error(f"'!{kind}' needs the field '{name}'")
