"""What a dialect declares: its ops, attributes, types and enums, each one row of its table.

`docs/architecture.md` describes the rows. `tablegen` compiles them, and a row is unpacked only
when the input mentions it.
"""

import marshal
from sys import intern
from typing import Any, Final, final

from pytranslate.ir.interning import new_table
from pytranslate.loading import load_table, optional_module

# How many values a field takes.
ONE: Final = ""
OPTIONAL: Final = "?"
MANY: Final = "*"
GROUPS: Final = "**"

# Which part of an op, attribute or type a field is.
OPERAND: Final = "operands"
RESULT: Final = "results"
ATTRIBUTE: Final = "attributes"
REGION: Final = "regions"
SUCCESSOR: Final = "successors"
PARAMETER: Final = "parameters"

SEGMENT_SIZES: Final = "operandSegmentSizes"
RESULT_SEGMENT_SIZES: Final = "resultSegmentSizes"


@final
class Term:
    """An expression of a table: a constraint such as `int | vector(int)`, a trait, or a format.

    A leaf has only a head. Operators are the heads "|", "&" and "~".
    """

    def __init__(self, packed: Any) -> None:
        leaf = isinstance(packed, str)
        self.head: str = intern(packed if leaf else packed[0])
        self.arguments: list[Term] = [] if leaf else [Term(part) for part in packed[1:]]
        self.words = [argument.head for argument in self.arguments]
        # What `enum_of` and `holds` have found out about a constraint.
        self.enum: EnumDefinition | None = None
        self.is_enum_known = False
        self.last_accepted: object = None

    @property
    def main(self) -> "Term":
        """The first of the conditions that "&" joins. It says how a value is stored and spelt."""
        return self.arguments[0].main if self.head == "&" else self


@final
class Field:
    """One named operand, result, attribute, region, successor or parameter.

    `default` is a number, a string or None. An attribute with a default is always present, unless
    it is also optional.
    """

    def __init__(self, role: str, index: int, packed: Any) -> None:
        self.role = role
        self.index = index
        # Interned like the literals in the code, so that a dict compares only addresses.
        self.name: str = intern(packed[0])
        self.count: str = packed[1]
        self.constraint = Term(packed[2])
        self.is_single = self.count == ONE
        self.is_operand = role == OPERAND
        self.is_attribute = role == ATTRIBUTE
        self.default: object = packed[3]
        # How formats and bindings name its types.
        self.type_key = intern(f"type({self.name})")
        # The kinds of dialect attribute that are known to satisfy the constraint.
        self.accepted: set[str] = set()


class Definition:
    """`row` is the whole table row, for facts that only one reader or writer cares about."""

    def __init__(self, name: str, row: dict[str, Any]) -> None:
        self.name = intern(name)
        self.dialect = intern(name.partition(".")[0])
        self.row = row
        # The grammar rule of the custom syntax; empty when there is only the generic one.
        self.form: str = row.get("form", "")
        self.fields: dict[str, Field] = {}

    def _unpack(self, role: str) -> list[Field]:
        fields = [Field(role, index, packed) for index, packed in enumerate(self.row.get(role, ()))]
        for field in fields:
            self.fields[field.name] = field
        return fields

    def format(self) -> Term | None:
        return Term(self.row["format"]) if "format" in self.row else None


@final
class OpDefinition(Definition):
    def __init__(self, name: str, row: dict[str, Any], is_registered: bool = True) -> None:
        super().__init__(name, row)
        self.is_registered = is_registered
        self.operands = self._unpack(OPERAND)
        self.results = self._unpack(RESULT)
        self.attributes = self._unpack(ATTRIBUTE)
        self.regions = self._unpack(REGION)
        self.successors = self._unpack(SUCCESSOR)
        self.defaults = [f for f in self.attributes if f.default is not None and f.count == ONE]
        self.required = [f for f in self.attributes if f.default is None and f.count == ONE]
        self.traits = [Term(packed) for packed in row.get("traits", ())]
        self.trait_names = {trait.head for trait in self.traits}
        self.has_operand_sizes = "AttrSizedOperandSegments" in self.trait_names
        self.has_result_sizes = "AttrSizedResultSegments" in self.trait_names
        self.is_terminator = "Terminator" in self.trait_names
        self.is_isolated = "IsolatedFromAbove" in self.trait_names
        self.is_symbol_table = "SymbolTable" in self.trait_names
        self.defines_symbol = "sym_name" in self.fields
        # The attribute that `Operation.symbol` holds: the op's own name, or what it refers to.
        references = [f.name for f in self.attributes if f.constraint.main.head == "symbol"]
        self.symbol_field = "sym_name" if self.defines_symbol else "".join(references[:1])
        # An attribute that tends to repeat the op's own name, as a function's comdat does.
        self.own_path_field: str = row.get("own_path", "")

    def is_property(self, name: str) -> bool:
        """Whether an attribute is the op's own, which the generic form gives in `<{...}>`."""
        if name == SEGMENT_SIZES:
            return self.has_operand_sizes
        if name == RESULT_SEGMENT_SIZES:
            return self.has_result_sizes
        is_declared = name in self.fields and self.fields[name].role == ATTRIBUTE
        return is_declared and name not in self.row.get("discardable", ())


@final
class EntityDefinition(Definition):
    """A dialect's attribute or type."""

    def __init__(self, name: str, row: dict[str, Any]) -> None:
        super().__init__(name, row)
        self.parameters = self._unpack(PARAMETER)
        # The interned attributes of this kind, by their parameters.
        self.instances: dict[tuple[Any, ...], Any] = new_table()
        self.required = [f for f in self.parameters if f.count == ONE and f.default is None]
        self.defaults: list[object] = [
            () if field.constraint.head == "list" and field.count != ONE else field.default
            for field in self.parameters
        ]


@final
class EnumDefinition:
    """`separator` is empty for a plain enum, and joins the cases of a set of bits."""

    def __init__(self, name: str, row: dict[str, Any]) -> None:
        self.name = name
        self.row = row
        self.width: int = row.get("width", 32)
        self.separator: str = row.get("separator", "")
        self.values: dict[str, int] = row["cases"]
        self.cases: dict[int, str] = {value: case for case, value in reversed(row["cases"].items())}


@final
class Dialect:
    def __init__(self, name: str) -> None:
        self.name = name
        self._sections: dict[str, dict[str, bytes]] = load_table(f"{name}.rows")

    def names(self, section: str) -> list[str]:
        return list(self._sections.get(section, ()))

    def row(self, section: str, name: str) -> Any:
        """The row of that name in a section ("op", "attribute", "type", "enum"...), or None."""
        packed = self._sections.get(section, {}).get(name)
        return None if packed is None else marshal.loads(packed)


DIALECT_NAMES: Final[list[str]] = load_table("dialects")
_dialects: Final[dict[str, Dialect]] = {}
_ops: Final[dict[str, OpDefinition]] = {}
_attributes: Final[dict[str, EntityDefinition]] = {}
_types: Final[dict[str, EntityDefinition]] = {}
_enums: Final[dict[str, EnumDefinition]] = {}


def find_dialect(name: str) -> Dialect | None:
    if name not in _dialects and name in DIALECT_NAMES:
        _dialects[name] = Dialect(name)
        optional_module(f"pytranslate.dialects.{name}.constraints")
    return _dialects.get(name)


def is_loaded(dialect: str) -> bool:
    """False if no input so far has mentioned the dialect."""
    return dialect in _dialects


def find_row(section: str, name: str) -> Any:
    """The row for a name that starts with its dialect, or None."""
    dialect = find_dialect(name.partition(".")[0])
    return None if dialect is None else dialect.row(section, name)


def find_op(name: str) -> OpDefinition | None:
    found = _ops.get(name)
    if found is None and (row := find_row("op", name)) is not None:
        found = _ops[name] = OpDefinition(name, row)
    return found


def _find_entity(
    known: dict[str, EntityDefinition], section: str, name: str
) -> EntityDefinition | None:
    found = known.get(name)
    if found is None and (row := find_row(section, name)) is not None:
        found = known[name] = EntityDefinition(name, row)
    return found


def find_attribute(name: str) -> EntityDefinition | None:
    return _find_entity(_attributes, "attribute", name)


def find_type(name: str) -> EntityDefinition | None:
    return _find_entity(_types, "type", name)


def enum_named(name: str) -> EnumDefinition:
    found = _enums.get(name)
    if found is None:
        found = _enums[name] = EnumDefinition(name, find_row("enum", name))
    return found
