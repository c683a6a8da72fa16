"""Operations, values, blocks and regions."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, final

from mypy_extensions import i64

from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.ir.attributes import (
    string_attr,
    symbol_attr,
)
from pytranslate.ir.definitions import (
    OpDefinition,
)
from pytranslate.ir.elements import Blob, ExternalResources
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.locations import UNKNOWN_LOCATION, Location, file_location
from pytranslate.ir.signatures import Signature, split_signature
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
        self.next_result: Value | None = None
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
        # The last walk of `reverse_postorder` that came by, and how far it has got.
        self.visitor: object = None
        self.visited_successors: i64 = 0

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
class Operation:
    """`symbol` holds the attribute that the definition's `symbol_field` names.

    `offset` is where the op stands in the input, and serves as its location when it has no other.
    The results are `chained`, which spares the usual lone one a container.
    """

    def __init__(
        self,
        signature: Signature,
        symbol: str | None,
        operands: tuple[Value, ...],
        first_result: Value | None,
        offset: int,
    ) -> None:
        self.signature = signature
        self.symbol = symbol
        self.operands = operands
        self.first_result = first_result
        self.successors: tuple[Block, ...] = ()
        self.regions: tuple[Region, ...] = ()
        self.parent: Block | None = None
        self.location: Location | None = None
        self.offset = offset
        while first_result is not None:
            first_result.op = self
            first_result = first_result.next_result

    @property
    def name(self) -> str:
        return self.signature.name

    @property
    def definition(self) -> OpDefinition:
        return self.signature.definition

    @property
    def result(self) -> Value:
        assert self.first_result is not None
        return self.first_result

    @property
    def results(self) -> tuple[Value, ...]:
        return values_from(self.first_result)

    def set_operand(self, index: int, value: Value) -> None:
        operands = list(self.operands)
        operands[index] = value
        self.operands = tuple(operands)

    def set_results(self, results: Sequence[Value]) -> None:
        self.first_result = chained(results)
        for result in results:
            result.op, result.block = self, None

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
        return list((self.operands if field.is_operand else self.results)[start:end])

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


def chained(results: Sequence[Value]) -> Value | None:
    """Links the results of one op, and gives the first."""
    first: Value | None = None
    for result in reversed(results):
        result.next_result, first = first, result
    return first


def values_from(first: Value | None) -> tuple[Value, ...]:
    if first is None:
        return ()
    if first.next_result is None:
        return (first,)
    values = [first]
    while (following := values[-1].next_result) is not None:
        values.append(following)
    return tuple(values)


def new_results(types: tuple[Type, ...]) -> Value | None:
    if len(types) <= 1:
        return Value(types[0]) if types else None
    return chained([Value(type) for type in types])


def enclosing(op: Operation, *names: str) -> Operation | None:
    """The closest op around `op` that has one of the names."""
    parent = op.parent_op
    while parent is not None and parent.signature.name not in names:
        parent = parent.parent_op
    return parent


def origin(value: Value) -> str:
    """The name of the op that defines a value; empty for a block's argument."""
    return "" if value.op is None else value.op.signature.name


def types_of(values: list[Value] | tuple[Value, ...]) -> tuple[Type, ...]:
    return tuple(value.type for value in tuple(values))


def have_types(values: tuple[Value, ...], types: tuple[object, ...]) -> bool:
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

    def take_apart(self) -> None:
        """Unlinks every op, each of which is then freed while it is still in the cache."""
        for ops in self.census.values():
            ops.clear()
        regions = list(self.op.regions)
        while regions:
            region = regions.pop()
            for block in region.blocks:
                for op in block.ops:
                    if op.regions:
                        regions.extend(op.regions)
                    op.operands = op.successors = op.regions = ()
                    op.first_result = op.location = op.parent = None
                block.ops.clear()
                block.arguments.clear()
            region.blocks.clear()
            region.parent = None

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
