"""Restates TableGen's constraints as the terms that `ir/constraints.py` evaluates."""

import re
from collections.abc import Iterable

from pytranslate.tablegen.forms import snake_case
from tools.generate.records import Record, Records

# What each test of a type says, once namespaces, spaces and outer brackets are gone.
_TYPE_TESTS = {
    r"true": "any",
    r"\$_self\.isSignlessInteger\((\d*)\)": r"int(\1)",
    r"\$_self\.isSignedInteger\((\d*)\)": r"signed(\1)",
    r"\$_self\.isUnsignedInteger\((\d*)\)": r"unsigned(\1)",
    r"\$_self\.isInteger\((\d*)\)": r"any_int(\1)",
    r"\$_self\.isSignlessIntOrIndex\(\)": "int | index",
    r"\$_self\.isIntOrIndex\(\)": "any_int | index",
    r"\$_self\.isF(\d+)\(\)": r"exactly(f\1)",
    r"\$_self\.isBF16\(\)|isa<BFloat16Type>\(\$_self\)": "exactly(bf16)",
    r"isa<Float(\d+(?:E\w+)?)Type>\(\$_self\)": r"exactly(f\1)",
    r"isa<IntegerType>\(\$_self\)": "any_int",
    r"isa<IndexType>\(\$_self\)": "index",
    r"isa<FloatType>\(\$_self\)": "float",
    r"isa<ShapedType>\(\$_self\)": "shaped",
    r"isa<(Vector|Tensor|Function|Complex|Tuple|None)Type>\(\$_self\)": r"is(\1)",
    r"isa<(?:Ranked)(Tensor)Type>\(\$_self\)": r"is(\1) & rank",
    r"isa<(?:Base)?(MemRef)Type>\(\$_self\)": r"is(\1)",
    r"cast<VectorType>\(\$_self\)\.getRank\(\)>0": "~rank(0)",
    r"cast<\w+>\(\$_self\)\.getRank\(\)==(\d+)": r"rank(\1)",
    r"cast<\w+>\(\$_self\)\.getNumElements\(\)==(\d+)": r"length(\1)",
    r"cast<\w+>\(\$_self\)\.hasRank\(\)": "rank",
    r"cast<\w+>\(\$_self\)\.hasStaticShape\(\)": "static",
    r"cast<VectorType>\(\$_self\)\.isScalable\(\)": "scalable",
    r"isa<ScalableVectorType>\(\$_self\)": "scalable",
    r"isa<FixedVectorType>\(\$_self\)": "is(vector) & ~scalable",
    r"isCompatibleVectorType\(\$_self\)": "is(vector) & rank(1)",
    r"isCompatibleFloatingPointType\(\$_self\)": "llvm.float",
    r"isCompatibleOuterType\(\$_self\)": "llvm.type",
    r"isLoadableType\(\$_self\)": "llvm.loadable",
    r"isa<LLVMPointerType>\(\$_self\)": "is(llvm.ptr)",
    r"isa<LLVMFunctionType>\(\$_self\)": "is(llvm.func)",
    r"isa<LLVM(\w+)Type>\(\$_self\)": r"is(llvm.\1)",
    r"cast<LLVMPointerType>\(\$_self\)\.getAddressSpace\(\)==(\d+)": r"llvm.address_space(\1)",
}
_STORAGE_KINDS = {
    "Attribute": "any",
    "UnitAttr": "unit",
    "BoolAttr": "bool",
    "StringAttr": "string",
    "FlatSymbolRefAttr": "symbol",
    "SymbolRefAttr": "symbol_path",
    "DictionaryAttr": "dictionary",
    "IntegerAttr": "integer",
    "FloatAttr": "real",
    "TypeAttr": "type",
    "ArrayAttr": "array(any)",
    "DenseElementsAttr": "dense",
    "DenseIntElementsAttr": "dense(any_int | index)",
    "DenseBoolArrayAttr": "dense_array(i1)",
    "DistinctAttr": "is(distinct)",
    "FusedLoc": "is(fused_location)",
}


def bare(cpp: str) -> str:
    """C++ without namespaces and spaces."""
    return re.sub(r"\s+|(?:\w*::)+", "", cpp)


def _unbracketed(cpp: str) -> str:
    while re.fullmatch(r"\(.*\)", cpp) and _is_balanced(cpp[1:-1]):
        cpp = cpp[1:-1]
    return cpp


def _is_balanced(text: str) -> bool:
    depth = 0
    for character in text:
        depth += {"(": 1, ")": -1}.get(character, 0)
        if depth < 0:
            return False
    return depth == 0


def _split(term: str, operator: str) -> list[str]:
    """The parts between the operators that stand outside any brackets."""
    parts: list[str] = []
    for piece in term.split(f" {operator} "):
        if parts and not _is_balanced(parts[-1]):
            parts[-1] += f" {operator} {piece}"
        else:
            parts.append(piece)
    return parts


def _joined(operator: str, parts: Iterable[str]) -> str:
    if operator == "&":
        parts = [f"({p})" if len(_split(p, "|")) > 1 else p for p in parts if p != "any"]
    kept = list(dict.fromkeys(piece for part in parts for piece in _split(part, operator)))
    joined = f" {operator} ".join(kept) or "any"
    return re.sub(r"is\(vector\) & rank\(1\) & element", "vector", joined)


class UnknownTestError(Exception):
    """A C++ test that has no term."""


class Constraints:
    """What cannot be restated becomes a name, `<dialect>.<record>`, for the dialect to define."""

    def __init__(self, records: Records, dialect: str) -> None:
        self._dialect = dialect
        self.enums: dict[str, Record] = {}
        self._by_class: dict[str, str] = {}
        for enum in records.of_class("EnumInfo"):
            self.enums[enum["className"]] = enum
        for kind, head in (("AttrDef", "attr"), ("TypeDef", "is")):
            for record in records.of_class(kind):
                if record["mnemonic"] and record["dialect"]["name"] != "builtin":
                    name = f"{record['dialect']['name']}.{record['mnemonic']}"
                    self._by_class[record["cppClassName"]] = f"{head}({name})"

    def enum_name(self, enum: Record) -> str:
        owner = "llvm" if enum["cppNamespace"].startswith("::mlir::LLVM") else self._dialect
        return f"{owner}.{enum['className']}"

    def _named(self, name: str) -> str:
        stem = snake_case(re.sub(r"^[A-Za-z0-9]+_|Attr$", "", name))
        return f"{'llvm' if name.startswith(('LLVM', 'DI')) else self._dialect}.{stem}"

    def of_type(self, record: Record) -> str:
        if record.is_a("OpVariable"):
            return self.of_type(record["constraint"])
        if record.is_a("Variadic", "Optional"):
            return self.of_type(record["baseType"])
        try:
            return self._predicate(record["predicate"])
        except UnknownTestError:
            if record.is_a("AnyTypeOf") and record.name.startswith("anonymous"):
                return _joined("|", map(self.of_type, record["allowedTypes"]))
            is_anonymous = record.name.startswith("anonymous")
            return self._named(record.classes[-1] if is_anonymous else record.name)

    def _predicate(self, predicate: Record) -> str:
        if predicate.is_a("CPred"):
            return self._test(bare(predicate["predExpr"]))
        parts = [self._predicate(child) for child in predicate["children"]]
        if predicate.is_a("And", "Or"):
            return _joined("&" if predicate.is_a("And") else "|", parts)
        if predicate.is_a("Neg"):
            return f"~({parts[0]})"
        if predicate.is_a("Concat") and "ElementType" in predicate["suffix"]:
            return parts[0] if parts[0].startswith("element(") else f"element({parts[0]})"
        if predicate.is_a("SubstLeaves") and "lementType" in predicate["replacement"]:
            return f"element({parts[0]})"
        raise UnknownTestError

    def _test(self, cpp: str) -> str:
        cpp = _unbracketed(cpp)
        for operator in ("||", "&&"):
            parts = cpp.split(operator)
            if len(parts) > 1 and all(map(_is_balanced, parts)):
                return _joined(operator[0], map(self._test, parts))
        if cpp.startswith("!"):
            return f"~({self._test(cpp[1:])})"
        found = re.fullmatch(r"isa<(\w+)>\(\$_self\)", cpp)
        if found and found[1] in self._by_class:
            return self._by_class[found[1]]
        for pattern, term in _TYPE_TESTS.items():
            if found := re.fullmatch(pattern, cpp):
                text = found.expand(term).replace("()", "")
                return text.lower() if text.startswith("is(") else text
        raise UnknownTestError

    def of_attribute(self, record: Record) -> str:
        if record.is_a("OpVariable"):
            return self.of_attribute(record["constraint"])
        if record.is_a("EnumProp"):
            return f"enum({self.enum_name(record['enum'])})"
        if record.is_a("EnumInfo"):
            return f"enum({self.enum_name(record)})"
        if record.is_a("ConfinedAttr"):
            return _joined("&", [self.of_attribute(record["baseAttr"]), *_bounds(record)])
        if record["baseAttr"]:
            return self.of_attribute(record["baseAttr"])
        if record.name == "SymbolNameAttr":
            return "symbol_name"
        if record["elementAttr"]:
            return f"array({self.of_attribute(record['elementAttr'])})"
        if record.is_a("TypeAttrOf"):
            return f"type({self._predicate(record['predicate']['children'][-1]['children'][0])})"
        storage = bare(record["storageType"] or "Attribute")
        if storage in ("IntegerAttr", "FloatAttr") and record["valueType"]:
            width = self.of_type(record["valueType"])
            spelling = re.sub(r"exactly|[()]", "", width.replace("unsigned", "ui"))
            spelling = spelling.replace("signed", "si").replace("int", "i")
            return f"{_STORAGE_KINDS[storage]}({spelling})"
        return self.of_class(storage)

    def of_class(self, name: str) -> str:
        """The constraint that a C++ class of attribute stands for."""
        if found := re.fullmatch(r"Dense([IF]\d+)ArrayAttr", name):
            return f"dense_array({found[1].lower()})"
        return self._by_class.get(name) or _STORAGE_KINDS.get(name) or self._named(name)

    def of_parameter(self, cpp: str) -> str:
        name = bare(cpp)
        if found := re.fullmatch(r"(ArrayRef|SmallVector|optional)<(.*)>", name):
            inner = self.of_parameter(found[2])
            return inner if found[1] == "optional" else f"list({inner})"
        if found := re.fullmatch(r"(u?)(?:nsigned|int|int(\d+)_t)", name):
            return f"number({found[1] or 's'}i{found[2] or 32})"
        if name == "APInt":
            return "number"
        if name in self.enums:
            return f"case({self.enum_name(self.enums[name])})"
        if name.endswith("Type"):
            return "a_type"
        return {"bool": "flag", "StringRef": "text", "string": "text"}.get(name) or self.of_class(
            name
        )


def _bounds(record: Record) -> list[str]:
    """The simple conditions of a confined attribute. The dialect's own rules check any others."""
    bounds = []
    for child in record["predicate"]["children"][1:]:
        test = bare(child["predExpr"] or "")
        if found := re.search(r"getInt\(\)([<>])=(-?\d+)\)?$", test):
            bounds.append(f"{'at_least' if found[1] == '>' else 'at_most'}({found[2]})")
        elif found := re.search(r"size\(\)([=>])=(\d+)\)?$", test):
            bounds.append(f"{'size' if found[1] == '=' else 'min_size'}({found[2]})")
        elif found := re.search(r"getValue\(\)\.is(Negative|StrictlyPositive)\(\)", test):
            bounds.append("at_least(0)" if found[1] == "Negative" else "at_least(1)")
    return bounds
