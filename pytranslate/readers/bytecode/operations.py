"""Ops, blocks and regions.

An op names a value by its place among those of the regions around it, up to an isolated op.
"""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from pytranslate.bytecode import codes
from pytranslate.errors import InputError
from pytranslate.ir.building import build
from pytranslate.ir.definitions import OpDefinition
from pytranslate.ir.entities import Type
from pytranslate.ir.locations import Location
from pytranslate.ir.operations import (
    Block,
    Operation,
    Region,
    Value,
    chained,
    have_types,
    types_of,
    values_from,
)
from pytranslate.ir.signatures import Signature, split_signature
from pytranslate.readers.bytecode.container import OpName
from pytranslate.readers.bytecode.cursor import Cursor
from pytranslate.readers.bytecode.entities import Entities
from pytranslate.readers.bytecode.places import Places
from pytranslate.readers.bytecode.properties import ABSENT, Properties
from pytranslate.readers.bytecode.use_lists import UseLists, Uses
from pytranslate.share import IndivisibleError, Share

_DEEPEST_REGION: Final = 1000
# The type of a value that is used before it is defined.
_NOT_YET: Final = Type("undefined")
_NO_VALUES: Final[tuple[Value, ...]] = ()
_KNOWN_PARTS: Final = 127
_RECENT_SHAPES: Final = 1 << 13


@final
class _Shape:
    """An op's attributes and types, with the name and the indices that they come from."""

    def __init__(
        self,
        name: OpName,
        dictionary: i64,
        properties: i64,
        signature: Signature,
        symbol: str | None,
    ) -> None:
        self.name = name
        self.dictionary = dictionary
        self.properties = properties
        self.signature = signature
        self.symbol = symbol
        self.is_early = _NOT_YET in signature.operand_types


@final
class _Early:
    """An op that uses a value ahead of its definition, and so has no signature yet."""

    def __init__(self, op: Operation, name: OpName, dictionary: i64, properties: i64) -> None:
        self.op = op
        self.name = name
        self.dictionary = dictionary
        self.properties = properties


@final
class OpReader:
    def __init__(
        self, table: Entities, definition_of: Callable[[OpName], OpDefinition], share: Share | None
    ) -> None:
        self._table = table
        self._share = share
        self._names = table.file.op_names
        self._version = table.file.version
        self._definition_of = definition_of
        self._properties = Properties(table)
        self.use_lists = UseLists()
        self.places = Places(table)
        # Whether an op around the present one has a location that may hold debug info.
        self._is_in_scope = False
        self._shapes: dict[tuple[object, ...], _Shape] = {}
        self._recent: list[_Shape | None] = [None] * _RECENT_SHAPES
        self._early: list[_Early] = []
        self._values: list[Value | None] = []
        self._next_value: i64 = 0
        # What the indices of the latest result types hash to.
        self._result_hash: i64 = 0
        self._depth: i64 = 0
        # The blocks and values that regions have announced; each takes a byte of the file.
        self._announced: i64 = 0

    def read_all(self) -> Block:
        cursor = self._table.file.section(codes.OPS)
        block = Block(cursor.at)
        self._read_block(cursor, block, [])
        cursor.finish()
        self.use_lists.check()
        for early in self._early:
            op = early.op
            shape = self._shape(
                cursor, early.name, early.dictionary, early.properties, op.operands, op.results
            )
            op.signature, op.symbol = shape.signature, shape.symbol
        return block

    def _shape(
        self,
        cursor: Cursor,
        name: OpName,
        dictionary: i64,
        properties: i64,
        operands: tuple[Value, ...],
        results: tuple[Value, ...],
    ) -> _Shape:
        parts: list[object] = [name, dictionary, properties, len(operands)]
        for value in operands:
            parts.append(value.type)
        for value in results:
            parts.append(value.type)
        key = tuple(parts)
        shape = self._shapes.get(key)
        if shape is None:
            definition = self._definition_of(name)
            attributes = self._properties.attributes(cursor, name, dictionary, properties)
            signature, symbol = split_signature(
                definition, attributes, types_of(operands), types_of(results)
            )
            shape = self._shapes[key] = _Shape(name, dictionary, properties, signature, symbol)
        return shape

    def _define(self, cursor: Cursor, type: Type) -> Value:
        index = self._next_value
        if index >= len(self._values):
            cursor.checked(index, len(self._values), "value")
        self._next_value = index + 1
        value = self._values[index]
        if value is None:
            value = self._values[index] = Value(type)
        else:
            value.type = type
        return value

    def _use(self, cursor: Cursor) -> Value:
        index = cursor.number()
        if index >= len(self._values):
            cursor.checked(index, len(self._values), "value")
        value = self._values[index]
        if value is None:
            value = self._values[index] = Value(_NOT_YET)
            self.use_lists.count_uses(value)
        uses = value.note
        if isinstance(uses, Uses):
            uses.count += 1
        return value

    def _read_result(self, cursor: Cursor) -> Value:
        index = self._result_hash = cursor.number()
        return self._define(cursor, self._table.type_at(cursor, index))

    def _read_results(self, cursor: Cursor) -> Value | None:
        count = cursor.count()
        if count == 1:
            return self._read_result(cursor)
        return chained([self._read_result(cursor) for _ in range(count)])

    def _read_operands(self, cursor: Cursor) -> tuple[Value, ...]:
        count = cursor.count()
        if count == 1:
            return (self._use(cursor),)
        if count == 2:
            return self._use(cursor), self._use(cursor)
        return tuple([self._use(cursor) for _ in range(count)])

    def _read_location(self, cursor: Cursor, offset: i64) -> Location | None:
        """None for one that `places` keeps."""
        index = cursor.number()
        if self._is_in_scope or not self._table.is_unread_point(cursor, index):
            return self._table.location_at(cursor, index)
        self.places.add(offset, index)
        return None

    def _read_op(self, cursor: Cursor, blocks: list[Block]) -> Operation:
        offset = cursor.at
        number = cursor.checked(cursor.number(), len(self._names), "op name")
        name = self._names[number]
        parts = cursor.byte()
        if parts > _KNOWN_PARTS:
            raise cursor.error("an op has a part of an unknown kind")
        location = self._read_location(cursor, offset)
        dictionary: i64 = cursor.number() if parts & codes.HAS_ATTRIBUTES else i64(ABSENT)
        properties: i64 = cursor.number() if parts & codes.HAS_PROPERTIES else i64(ABSENT)
        self._result_hash = 0
        first = self._read_results(cursor) if parts & codes.HAS_RESULTS else None
        operands = self._read_operands(cursor) if parts & codes.HAS_OPERANDS else _NO_VALUES
        slot: i64 = len(operands)
        slot += (properties & 0xFFFF) * 131 + (dictionary & 0xFFFF) * 31 + number * 2053
        slot = (slot + self._result_hash * 521) & (_RECENT_SHAPES - 1)
        shape = self._recent[slot]
        if not (
            shape is not None
            and shape.name is name
            and shape.properties == properties
            and shape.dictionary == dictionary
            and have_types(operands, shape.signature.operand_types)
            and _are_of_types(first, shape.signature.result_types)
        ):
            shape = self._shape(cursor, name, dictionary, properties, operands, values_from(first))
            self._recent[slot] = shape
        op = Operation(shape.signature, shape.symbol, operands, first, offset)
        if location is not None:
            op.location = location
        if shape.is_early:
            self._early.append(_Early(op, name, dictionary, properties))
        if parts & codes.HAS_SUCCESSORS:
            op.successors = _read_successors(cursor, blocks)
        if parts & codes.HAS_USE_LIST_ORDERS:
            self.use_lists.read(cursor, list(op.results), list(operands))
        if parts & codes.HAS_REGIONS:
            was_in_scope = self._is_in_scope
            self._is_in_scope = was_in_scope or (location is not None and location.depth > 0)
            op.set_regions(self._read_regions(cursor, op))
            self._is_in_scope = was_in_scope
        return op

    def _read_regions(self, cursor: Cursor, op: Operation) -> list[Region]:
        word = cursor.number()
        count, is_isolated = cursor.bounded(word >> 1), word & 1 == 1
        self._depth += 1
        if self._depth > _DEEPEST_REGION:
            raise InputError(cursor.at, f"regions are nested more than {_DEEPEST_REGION} deep")
        values, next_value = self._values, self._next_value
        inner = cursor
        if is_isolated:
            self._values = []
            if self._version >= codes.REGION_SECTIONS:
                id, inner = cursor.section("a region")
                if id != codes.OPS:
                    raise inner.error("expected the regions of an op")
        if self._share is None or self._share.needs_regions(op.definition.row, op.offset):
            regions = [self._read_region(inner) for _ in range(count)]
            if inner is not cursor:
                inner.finish()
        elif inner is not cursor and count == 1:
            regions = [self._stand_in(inner, op.definition.row.get("stand_in_body"))]
        else:
            raise IndivisibleError
        self._values, self._next_value = values, next_value
        self._depth -= 1
        return regions

    def _stand_in(self, cursor: Cursor, body: str | None) -> Region:
        """For a region that another share reads: its arguments, and the op named `body`."""
        if body is None or cursor.count() == 0:
            return Region()
        self._values, self._next_value = [None] * cursor.count(), 0
        block = Block(cursor.at)
        if cursor.number() & 1:
            self._read_arguments(cursor, block)
        block.append(build(body))
        return Region([block])

    def _read_region(self, cursor: Cursor) -> Region:
        block_count = cursor.count()
        if block_count == 0:
            return Region()
        value_count = cursor.count()
        self._announced += block_count + value_count
        if self._announced > len(cursor.data):
            raise cursor.error("the regions announce more than the file can hold")
        first = self._next_value = len(self._values)
        self._values.extend([None] * value_count)
        region = Region([Block() for _ in range(block_count)])
        for block in region.blocks:
            block.offset = cursor.at
            self._read_block(cursor, block, region.blocks)
        if self._next_value != len(self._values):
            raise cursor.error("a region defines fewer values than it announces")
        del self._values[first:]
        return region

    def _read_block(self, cursor: Cursor, block: Block, blocks: list[Block]) -> None:
        word = cursor.number()
        if word & 1:
            self._read_arguments(cursor, block)
            if self._version >= codes.USE_LIST_ORDERS and cursor.byte():
                self.use_lists.read(cursor, block.arguments, [])
        for _ in range(cursor.bounded(word >> 1)):
            block.append(self._read_op(cursor, blocks))

    def _read_arguments(self, cursor: Cursor, block: Block) -> None:
        is_flagged = self._version >= codes.OPTIONAL_ARGUMENT_LOCATIONS
        for index in range(cursor.count()):
            offset, word = cursor.at, cursor.number()
            type = self._table.type_at(cursor, word >> 1 if is_flagged else word)
            argument = self._define(cursor, type)
            argument.block, argument.offset = block, offset
            block.arguments.append(argument)
            if (word & 1 or not is_flagged) and (location := self._read_location(cursor, offset)):
                block.locate_argument(index, location)


def _are_of_types(result: Value | None, types: tuple[object, ...]) -> bool:
    for type in types:
        if result is None or result.type is not type:
            return False
        result = result.next_result
    return result is None


def _read_successor(cursor: Cursor, blocks: list[Block]) -> Block:
    return blocks[cursor.checked(cursor.number(), len(blocks), "block")]


def _read_successors(cursor: Cursor, blocks: list[Block]) -> tuple[Block, ...]:
    return tuple([_read_successor(cursor, blocks) for _ in range(cursor.count())])
