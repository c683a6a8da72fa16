"""The table rows of one dialect: its ops, attributes, types and enums."""

import re
from collections.abc import Iterator
from typing import Any

from pytranslate.tablegen.forms import snake_case
from tools.generate.constraints import Constraints, bare
from tools.generate.records import Record, Records

Row = dict[str, Any]

# Traits that matter to passes alone.
_IGNORED_TRAITS = re.compile(
    r"AffineScope|Always|AutomaticAlloc|Elementwise|IsCommutative|IsIdempotent|IsInvolution|MemRefs"
    r"|Recursive|ReturnLike|Scalarizable|Tensorizable|Vectorizable|InferTypeOpAdaptor"
)
_KEPT_INTERFACES = ("FunctionOpInterface", "SymbolOpInterface")
_DERIVATIONS = {"getI1SameShape": "bool_shaped", "getElementType": "element"}


def _format(record: Record) -> str:
    return " ".join((record["assemblyFormat"] or "").split())


def _unwrapped(record: Record) -> Record:
    return record["constraint"] if record.is_a("OpVariable") else record


def _count(record: Record) -> str:
    for name, count in (("VariadicOfVariadic", "**"), ("Optional", "?")):
        if record.is_a(name):
            return count
    return "*" if record.is_a("Variadic", "VariadicRegion", "VariadicSuccessor") else ""


class DialectRows:
    """A dialect with facts of its own subclasses this."""

    def __init__(self, dialect: str, files: list[str]) -> None:
        self.dialect = dialect
        self.records = Records(files)
        self.constraints = Constraints(self.records, dialect)

    def table(self) -> dict[str, dict[str, Row]]:
        table: dict[str, dict[str, Row]] = {"op": {}, "attribute": {}, "type": {}, "enum": {}}
        for record in self.records.of_class("Op"):
            if record["opDialect"]["name"] == self.dialect:
                table["op"][f"{self.dialect}.{record['opName']}"] = self.op(record)
        for section, kind in (("attribute", "AttrDef"), ("type", "TypeDef")):
            for record in self.records.of_class(kind):
                if record["dialect"]["name"] == self.dialect and record["mnemonic"]:
                    table[section][f"{self.dialect}.{record['mnemonic']}"] = self.entity(record)
        for record in self.constraints.enums.values():
            name = self.constraints.enum_name(record)
            if name.startswith(f"{self.dialect}."):
                table["enum"][name] = self.enum(record)
        return table

    def enum(self, record: Record) -> Row:
        cases = {case["str"]: case["value"] for case in record["enumerants"]}
        row = {"width": record["bitwidth"], "separator": record["separator"], "cases": cases}
        flags = {"quoted": "printBitEnumQuoted", "prints_groups": "printBitEnumPrimaryGroups"}
        return row | {key: bool(record[field]) for key, field in flags.items()}

    def op(self, record: Record) -> Row:
        row: Row = {"operands": [], "results": [], "attributes": [], "group_sizes": {}}
        for index, (argument, name) in enumerate(record["arguments"]):
            argument = _unwrapped(argument)
            if not argument.is_a("TypeConstraint"):
                row["attributes"].append(self._attribute(name, argument))
                continue
            name = name or f"operand{index}"
            row["operands"].append(self._typed(name, argument))
            if argument["segmentAttrName"]:
                row["group_sizes"][name] = argument["segmentAttrName"]
        for index, (result, name) in enumerate(record["results"]):
            row["results"].append(self._typed(name or f"result{index}", _unwrapped(result)))
        row["regions"] = [self._region(name, region) for region, name in record["regions"]]
        row["successors"] = [f"{name}{_count(to)}: any" for to, name in record["successors"]]
        row["traits"] = list(dict.fromkeys(self._traits(record["traits"])))
        # MLIR stores these outside the attributes, which bytecode shows.
        row["native"] = [name for a, name in record["arguments"] if _unwrapped(a).is_a("Property")]
        row["format"] = _format(record)
        return row

    def _typed(self, name: str, record: Record) -> str:
        return f"{name}{_count(record)}: {self.constraints.of_type(record)}"

    def _region(self, name: str, record: Record) -> str:
        size = re.search(
            r"(hasNItems\w*)\(\$_self,(\d+)\)", bare(record["predicate"]["predExpr"] or "")
        )
        heads = {
            "hasNItems": "blocks",
            "hasNItemsOrMore": "min_blocks",
            "hasNItemsOrLess": "max_blocks",
        }
        return f"{name}{_count(record)}: {f'{heads[size[1]]}({size[2]})' if size else 'any'}"

    def _attribute(self, name: str, record: Record) -> str:
        constraint = self.constraints.of_attribute(record)
        if name == "sym_name":
            constraint = "symbol_name"
        optional = "?" if record["isOptional"] or constraint == "unit" else ""
        default = "" if constraint == "unit" else self._default(record["defaultValue"], constraint)
        return f"{name}{optional}: {constraint}{default}"

    def _default(self, cpp: str | None, constraint: str) -> str:
        value = bare(cpp or "")
        if not value or value == "nullopt":
            return ""
        if re.fullmatch(r"-?\d+|true|false", value):
            return f" = { {'true': '1', 'false': '0'}.get(value, value) }"
        scopes = re.findall(r"\w+", cpp or "")
        if len(scopes) > 1 and scopes[-2] in self.constraints.enums:
            cases = self.constraints.enums[scopes[-2]]["enumerants"]
            return f" = {next(case['value'] for case in cases if case['symbol'] == scopes[-1])}"
        if value.startswith('"'):
            return f" = '{value[1:-1]}'"
        return " = []" if constraint.startswith(("array", "dense_array")) else " = 0"

    def _traits(self, traits: list[Record]) -> Iterator[str]:
        for trait in traits:
            if trait.is_a("TraitList"):
                yield from self._traits(trait["traits"])
            elif trait.is_a("AllTypesMatch"):
                yield f"same_type({', '.join(trait['values'])})"
            elif trait.is_a("TypesMatchWith"):
                yield self._derived(trait)
            elif trait.is_a("InterfaceTrait"):
                if trait["cppInterfaceName"] in _KEPT_INTERFACES:
                    yield trait["cppInterfaceName"].removesuffix("OpInterface")
            elif trait.is_a("NativeTrait") and not _IGNORED_TRAITS.match(trait["trait"]):
                yield self._native(trait["trait"])

    def _derived(self, trait: Record) -> str:
        if trait["transformer"] == "$_self":
            return f"same_type({trait['lhs']}, {trait['rhs']})"
        calls = re.findall(r"(\w+)\(", trait["transformer"]) or ["constant"]
        how = _DERIVATIONS.get(calls[-1], f"{self.dialect}.{snake_case(calls[-1])}")
        return f"derived({trait['rhs']}, {how}, {trait['lhs']})"

    def _native(self, cpp: str) -> str:
        head, *classes = re.findall(r"\w+", bare(cpp.removesuffix("::Impl")))
        ops = {
            re.sub(r"^[A-Za-z0-9]+_", "", op.name): f"{op['opDialect']['name']}.{op['opName']}"
            for op in (self.records.of_class("Op") if classes else ())
        }
        names = [
            ops.get(name, "builtin.module" if name == "ModuleOp" else name) for name in classes
        ]
        head = {"IsTerminator": "Terminator", "IsIsolatedFromAbove": "IsolatedFromAbove"}.get(
            head, head
        )
        return f"{head}({', '.join(names)})" if names else head

    def entity(self, record: Record) -> Row:
        parameters = [self.parameter(name, parameter) for parameter, name in record["parameters"]]
        plain = "``" if not parameters and not record["hasCustomAssemblyFormat"] else ""
        alias = record["mnemonic"] if record["genMnemonicAlias"] else ""
        return {"parameters": parameters, "format": _format(record) or plain, "alias": alias}

    def parameter(self, name: str, parameter: Record | str) -> str:
        if isinstance(parameter, str):
            return f"{name}: {self.constraints.of_parameter(parameter)}"
        constraint = self.parameter_constraint(parameter)
        if not parameter["defaultValue"]:
            return f"{name}: {constraint}"
        is_plain = constraint.startswith(("number", "flag", "case"))
        has_default = is_plain and "optional" not in parameter["cppType"]
        has_default |= constraint == "text" and parameter["defaultValue"].startswith('"')
        default = self._default(parameter["defaultValue"], constraint) if has_default else ""
        return f"{name}?: {constraint}{default}"

    def parameter_constraint(self, parameter: Record) -> str:
        return self.constraints.of_parameter(parameter["cppType"])
