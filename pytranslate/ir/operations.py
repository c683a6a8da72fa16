"""Operations, values, blocks and regions.

Most ops of a module differ only in the values, blocks and symbol that they name. The rest is an
interned `Signature`, so the verifier and the writers work on each distinct one once.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, final

from mypy_extensions import i64

from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.ir.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    string_attr,
    symbol_attr,
)
from pytranslate.ir.definitions import (
    RESULT_SEGMENT_SIZES,
    SEGMENT_SIZES,
    Field,
    OpDefinition,
)
from pytranslate.ir.elements import Blob, ExternalResources
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.interning import new_table
from pytranslate.ir.locations import UNKNOWN_LOCATION, Location, file_location
from pytranslate.ir.parametric import enum_of, number_in, stored_as
from pytranslate.source import Source

# Where an unregistered op keeps the attribute between its `<` and `>`.
PROPERTIES: Final = "<properties>"


@final
class Value:
    """A result of `op`, or else an argument of `block`.

    `text` and `note` are scratch space for the one pass that is running.
    """

    def __init__(self, type: Type) -> None:
        self.type = type
        self.op: Operation | None = None
        self.block: Block | None = None
        # Where the input names it, for an argument.
        self.offset = NO_OFFSET
        self.text = ""
        self.note: object = None


@final
class Block:
    """`text` and `number` are scratch space for the one pass that is running."""

    def __init__(self, offset: int = NO_OFFSET) -> None:
        self.arguments: list[Value] = []
        self.ops: list[Operation] = []
        self.parent: Region | None = None
        self.offset = offset
        # By argument index, for the arguments that have one.
        self.argument_locations: dict[int, Location] | None = None
        self.text = ""
        self.number = 0
        # The last walk of `reverse_postorder` that came by.
        self.visitor: object = None

    def add_argument(self, type: Type) -> Value:
        argument = Value(type)
        argument.block = self
        self.arguments.append(argument)
        return argument

    def locate_argument(self, index: int, location: Location) -> None:
        if self.argument_locations is None:
            self.argument_locations = {}
        self.argument_locations[index] = location

    def append(self, op: "Operation") -> "Operation":
        op.parent = self
        self.ops.append(op)
        return op

    def set_ops(self, ops: list["Operation"]) -> None:
        self.ops = ops
        for op in ops:
            op.parent = self

    @property
    def successors(self) -> tuple["Block", ...]:
        return self.ops[-1].successors if self.ops else ()


@final
class Region:
    def __init__(self, blocks: Sequence[Block] = ()) -> None:
        self.blocks: list[Block] = []
        self.parent: Operation | None = None
        for block in blocks:
            self.append(block)

    def append(self, block: Block) -> Block:
        block.parent = self
        self.blocks.append(block)
        return block


@final
class Signature:
    """An op without the things that it names. The accessors assume that it is verified."""

    def __init__(
        self,
        definition: OpDefinition,
        attributes: dict[str, Attribute],
        operand_types: tuple[Type, ...],
        result_types: tuple[Type, ...],
    ) -> None:
        self.definition = definition
        self.name = definition.name
        # Sorted by name.
        self.attributes = attributes
        self.operand_types = operand_types
        self.result_types = result_types
        # Where a `BySignature` last had it.
        self.slot: i64 = 0
        # For a branch: where the operands start and end that each successor gets, once known.
        self.passed_spans: list[tuple[int, int]] | None = None
        # What the definition's `own_path_field` holds.
        self.own_path: tuple[str, ...] = ()
        self._model: Signature | None = None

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
    size = (total - len(fields) + varying) // varying if varying else 0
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
    names = list(attributes)
    if len(names) > 1:
        names.sort()
    parts: list[object] = [definition, operand_types, result_types]
    for name in names:
        parts.append(name)
        parts.append(attributes[name])
    key = tuple(parts)
    found = _signatures.get(key)
    if found is None:
        ordered = (
            {name: attributes[name] for name in names} if len(names) > 1 else attributes.copy()
        )
        found = _signatures[key] = Signature(definition, ordered, operand_types, result_types)
    return found


def with_own_path(model: Signature, path: SymbolRefAttr) -> Signature:
    key: tuple[object, ...] = (model, path)
    found = _signatures.get(key)
    if found is None:
        attributes = model.attributes.copy()
        attributes[model.definition.own_path_field] = path
        found = Signature(model.definition, attributes, model.operand_types, model.result_types)
        found.own_path, found._model = path.path, model
        _signatures[key] = found
    return found


@final
class Operation:
    """`symbol` holds the attribute that the definition's `symbol_field` names.

    `offset` is where the op stands in the input, and serves as its location when it has no other.
    """

    def __init__(
        self,
        signature: Signature,
        symbol: str | None,
        operands: list[Value],
        results: list[Value],
        offset: int,
    ) -> None:
        self.signature = signature
        self.symbol = symbol
        self.operands = operands
        self.results = results
        self.successors: tuple[Block, ...] = ()
        self.regions: tuple[Region, ...] = ()
        self.parent: Block | None = None
        self.location: Location | None = None
        self.offset = offset
        for result in results:
            result.op = self

    @property
    def name(self) -> str:
        return self.signature.name

    @property
    def definition(self) -> OpDefinition:
        return self.signature.definition

    @property
    def result(self) -> Value:
        return self.results[0]

    @property
    def parent_op(self) -> "Operation | None":
        region = None if self.parent is None else self.parent.parent
        return None if region is None else region.parent

    def attr(self, name: str) -> Attribute | None:
        definition = self.signature.definition
        if self.symbol is None or name != definition.symbol_field:
            return self.signature.attributes.get(name)
        return string_attr(self.symbol) if definition.defines_symbol else symbol_attr(self.symbol)

    def all_attributes(self) -> dict[str, Attribute]:
        """A copy of every attribute, the symbol included."""
        attributes = self.signature.attributes.copy()
        name = self.signature.definition.symbol_field
        if (symbol := self.attr(name)) is not None:
            attributes[name] = symbol
        return attributes

    def group(self, name: str) -> list[Value]:
        """The values of an operand or result field."""
        field = self.signature.definition.fields[name]
        start, end = self.signature.span(field)
        return (self.operands if field.is_operand else self.results)[start:end]

    def groups(self, name: str) -> list[list[Value]]:
        """The values of a `**` operand field."""
        values, start = self.group(name), 0
        groups: list[list[Value]] = []
        for size in self.signature.group_sizes(name):
            groups.append(values[start : start + size])
            start += size
        return groups

    def operand(self, name: str) -> Value | None:
        values = self.group(name)
        return values[0] if values else None

    def region(self, name: str) -> Region:
        return self.regions[self.signature.definition.fields[name].index]

    def set_regions(self, regions: Sequence[Region]) -> None:
        self.regions = tuple(regions)
        for region in self.regions:
            region.parent = self

    def update(self, changes: Mapping[str, Attribute | None]) -> None:
        """Sets or (with None) removes attributes, and takes in any change of operands or types."""
        attributes = self.all_attributes()
        for name, value in changes.items():
            if value is None:
                attributes.pop(name, None)
            else:
                attributes[name] = value
        self.signature, self.symbol = split_signature(
            self.signature.definition, attributes, types_of(self.operands), types_of(self.results)
        )

    def error(self, message: str, notes: Sequence[tuple[int, str]] = ()) -> InputError:
        return InputError(self.offset, f"'{self.signature.name}' {message}", notes)


def enclosing(op: Operation, *names: str) -> Operation | None:
    """The closest op around `op` that has one of the names."""
    parent = op.parent_op
    while parent is not None and parent.signature.name not in names:
        parent = parent.parent_op
    return parent


def origin(value: Value) -> str:
    """The name of the op that defines a value; empty for a block's argument."""
    return "" if value.op is None else value.op.signature.name


def types_of(values: list[Value]) -> tuple[Type, ...]:
    return tuple([value.type for value in values])


def have_types(values: list[Value], types: tuple[Type, ...]) -> bool:
    if len(values) != len(types):
        return False
    for index in range(len(values)):  # noqa: SIM110
        if values[index].type is not types[index]:
            return False
    return True


@final
class Module:
    """The top-level op, with what stands beside it in a file."""

    def __init__(self, op: Operation, source: Source) -> None:
        self.op = op
        self.source = source
        # The data of `dense_resource` attributes, by key.
        self.resources: dict[str, Blob] = {}
        self.external_resources: ExternalResources = {}
        # The use-list orders of bytecode as it encodes them, by the first value of an op or block.
        self.use_list_orders: dict[Value, bytes] = {}
        # For a binary input that names the places of its ops: the one that an offset stands for.
        self.stored_location: Callable[[int], Location] | None = None
        # Every op by its signature (one for each `model`), as the verifier found them. Lowerings
        # do not keep it current.
        self.census: dict[Signature, list[Operation]] = {}

    def location_at(self, offset: int) -> Location:
        if self.stored_location is not None:
            return self.stored_location(offset)
        if offset == NO_OFFSET or self.source.unit:
            return UNKNOWN_LOCATION
        line, column = self.source.position(offset)
        return file_location(self.source.name, line, column)

    def location_of(self, op: Operation) -> Location:
        return op.location or self.location_at(op.offset)

    def argument_location(self, block: Block, index: int) -> Location:
        given = None if block.argument_locations is None else block.argument_locations.get(index)
        offset = block.arguments[index].offset
        return given or self.location_at(block.offset if offset == NO_OFFSET else offset)
