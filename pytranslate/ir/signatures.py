"""What ops share.

Most ops of a module differ only in the values, blocks and symbol that they name. The rest is an
interned `Signature`, so the verifier and the writers work on each distinct one once.
"""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.ir.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    order_of,
)
from pytranslate.ir.definitions import (
    RESULT_SEGMENT_SIZES,
    SEGMENT_SIZES,
    Field,
    OpDefinition,
)
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.interning import new_table
from pytranslate.ir.parametric import enum_of, number_in, stored_as


@final
class Signature:
    """An op without the things that it names. The accessors assume that it is verified."""

    def __init__(
        self,
        definition: OpDefinition,
        attributes: dict[str, Attribute],
        dotted_names: tuple[str, ...],
        operand_types: tuple[Type, ...],
        result_types: tuple[Type, ...],
    ) -> None:
        self.definition = definition
        self.name = definition.name
        # Sorted by name.
        self.attributes = attributes
        # Those of its attributes that may belong to a dialect.
        self.dotted_names = dotted_names
        self.operand_types = operand_types
        self.result_types = result_types
        # Where a `BySignature` last had it.
        self.slot: i64 = 0
        # For a branch: where the operands start and end that each successor gets, once known.
        self.passed_spans: list[tuple[int, int]] | None = None
        # What the definition's `own_path_field` holds.
        self.own_path: tuple[str, ...] = ()
        self._model: Signature | None = None
        # Scratch space, for a walk that has to tell whether it has come by.
        self.visitor: object = None
        # For a call: the type of function that it was last found to fit.
        self.fitted_type: object = None

    @property
    def model(self) -> "Signature":
        """One key for all the signatures that differ only in their `own_path`."""
        return self._model or self

    def integer(self, name: str, default: int = 0) -> int:
        """The value of an integer, boolean or enum attribute."""
        found = self.attributes.get(name)
        return default if found is None else number_in(found)

    def case(self, name: str) -> str:
        """The spelling of an enum attribute; empty when it is absent."""
        found = self.attributes.get(name)
        enum = None if found is None else enum_of(self.definition.fields[name].constraint)
        return "" if found is None or enum is None else enum.cases[number_in(found)]

    def string(self, name: str) -> str:
        found = self.attributes.get(name)
        return found.value if isinstance(found, StringAttr) else ""

    def type(self, name: str) -> Type:
        found = self.attributes[name]
        assert isinstance(found, TypeAttr)
        return found.value

    def array(self, name: str) -> tuple[Attribute, ...]:
        found = self.attributes.get(name)
        return found.elements if isinstance(found, ArrayAttr) else ()

    def numbers(self, name: str) -> tuple[int, ...]:
        found = self.attributes.get(name)
        return found.values if isinstance(found, DenseArrayAttr) else ()

    def span(self, field: Field) -> tuple[int, int]:
        """Where the values of an operand or result field start and end."""
        is_operand, definition = field.is_operand, self.definition
        if (definition.has_operand_sizes if is_operand else definition.has_result_sizes) and (
            sizes := self.numbers(SEGMENT_SIZES if is_operand else RESULT_SEGMENT_SIZES)
        ):
            start = 0
            for index in range(field.index):
                start += sizes[index]
            return start, start + sizes[field.index]
        fields = definition.operands if is_operand else definition.results
        return even_span(
            fields, field, len(self.operand_types if is_operand else self.result_types)
        )

    def types(self, name: str) -> tuple[Type, ...]:
        """The types of an operand or result field."""
        field = self.definition.fields[name]
        start, end = self.span(field)
        return (self.operand_types if field.is_operand else self.result_types)[start:end]

    def group_sizes(self, name: str) -> tuple[int, ...]:
        """How a `**` operand field divides into groups."""
        return self.numbers(self.definition.row["group_sizes"][name])


def even_span(fields: list[Field], field: Field, total: int) -> tuple[int, int]:
    """Where a field's values are when the fields of varying length share the spare ones evenly."""
    varying = before = 0
    for other in fields:
        if not other.is_single:
            varying += 1
            before += int(other.index < field.index)
    if not varying:
        return field.index, field.index + 1
    size = (total - len(fields) + varying) // varying
    start = field.index + before * (size - 1)
    return start, start + (1 if field.is_single else size)


_signatures: Final[dict[tuple[object, ...], Signature]] = new_table()
_defaults: Final[dict[Field, Attribute]] = {}
_ANY_PATH: Final = Attribute("any_path")


def default_of(field: Field) -> Attribute | None:
    if field.default is not None and field not in _defaults:
        _defaults[field] = stored_as(field.constraint, field.default)
    return _defaults.get(field)


def split_signature(
    definition: OpDefinition,
    attributes: dict[str, Attribute],
    operand_types: tuple[Type, ...],
    result_types: tuple[Type, ...],
) -> tuple[Signature, str | None]:
    """The signature and symbol of an op. It adds defaults to `attributes` and takes the symbol."""
    symbol: str | None = None
    named = attributes.get(definition.symbol_field)
    if definition.defines_symbol:
        symbol = named.value if isinstance(named, StringAttr) else None
    elif isinstance(named, SymbolRefAttr) and len(named.path) == 1:
        symbol = named.path[0]
    if symbol is not None:
        del attributes[definition.symbol_field]
    for field in definition.defaults:
        if field.name not in attributes and (default := default_of(field)) is not None:
            attributes[field.name] = default
    path = attributes.get(definition.own_path_field) if definition.own_path_field else None
    if not isinstance(path, SymbolRefAttr):
        return _signature(definition, attributes, operand_types, result_types), symbol
    attributes[definition.own_path_field] = _ANY_PATH
    model = _signature(definition, attributes, operand_types, result_types)
    attributes[definition.own_path_field] = path
    return with_own_path(model, path), symbol


def _signature(
    definition: OpDefinition,
    attributes: dict[str, Attribute],
    operand_types: tuple[Type, ...],
    result_types: tuple[Type, ...],
) -> Signature:
    order = order_of(attributes)
    fresh = Signature(definition, attributes, order.dotted, operand_types, result_types)
    key = order.key([definition, operand_types, result_types], attributes)
    found = _signatures.setdefault(key, fresh)
    if found is fresh:
        fresh.attributes = order.sorted_copy(attributes)
    return found


def with_values(model: Signature, changes: dict[str, Attribute]) -> Signature:
    """For a model without an `own_path`: the same, with other values for some attributes."""
    attributes = model.attributes.copy()
    for name, value in changes.items():
        attributes[name] = value
    return _signature(model.definition, attributes, model.operand_types, model.result_types)


def with_own_path(model: Signature, path: SymbolRefAttr) -> Signature:
    key: tuple[object, ...] = (model, path)
    found = _signatures.get(key)
    if found is None:
        attributes = model.attributes.copy()
        attributes[model.definition.own_path_field] = path
        found = Signature(
            model.definition,
            attributes,
            model.dotted_names,
            model.operand_types,
            model.result_types,
        )
        found.own_path, found._model = path.path, model
        _signatures[key] = found
    return found
