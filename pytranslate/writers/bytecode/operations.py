"""Encodes ops, blocks and regions. A value's `note` and a block's `number` hold their indices."""

from typing import final

from librt.strings import BytesWriter
from mypy_extensions import i64, u8

from pytranslate.bytecode import codes, layouts
from pytranslate.bytecode.layouts import Property, property_layout
from pytranslate.errors import NO_OFFSET
from pytranslate.ir.attributes import DenseArrayAttr, dict_attr
from pytranslate.ir.by_signature import BySignature
from pytranslate.ir.definitions import OpDefinition
from pytranslate.ir.entities import Attribute
from pytranslate.ir.locations import UNKNOWN_LOCATION, Location
from pytranslate.ir.operations import PROPERTIES, Block, Module, Operation, Region, Value
from pytranslate.ir.parametric import number_in
from pytranslate.ir.signatures import Signature
from pytranslate.writers.bytecode.buffer import add_number
from pytranslate.writers.bytecode.entities import EntityWriter
from pytranslate.writers.bytecode.tables import Tables


@final
class _Shape:
    """What ops with one signature and symbol share. `tail` follows the location."""

    def __init__(self, name: i64) -> None:
        self.name = name
        self.parts: i64 = 0
        self.tail = b""


@final
class OpWriter:
    def __init__(self, module: Module, tables: Tables, entities: EntityWriter) -> None:
        self.names: dict[OpDefinition, int] = {}
        self.properties: dict[bytes, int] = {}
        self._module = module
        self._tables = tables
        self._entities = entities
        self._is_text = not module.source.unit
        self._layouts: dict[OpDefinition, list[Property]] = {}
        self._shapes: BySignature[_Shape] = BySignature()
        self._named_shapes: dict[tuple[Signature, str], _Shape] = {}

    def _shape(self, op: Operation) -> _Shape:
        symbol = op.symbol
        if symbol is None:
            shape = self._shapes.get(op.signature)
            if shape is None:
                shape = self._shapes.add(op.signature, self._new_shape(op))
        else:
            shape = self._named_shapes.get((op.signature, symbol))
            if shape is None:
                shape = self._named_shapes[op.signature, symbol] = self._new_shape(op)
        return shape

    def _new_shape(self, op: Operation) -> _Shape:
        shape = _Shape(self.names.setdefault(op.definition, len(self.names)))
        attributes, tail = op.all_attributes(), BytesWriter()
        properties = self._take_properties(op.definition, attributes)
        if attributes:
            shape.parts |= codes.HAS_ATTRIBUTES
            self._tables.add(tail, dict_attr(attributes))
        if properties:
            shape.parts |= codes.HAS_PROPERTIES
            add_number(tail, self.properties.setdefault(properties, len(self.properties)))
        if op.results:
            shape.parts |= codes.HAS_RESULTS
            self._tables.add_all(tail, op.signature.result_types)
        if op.operands:
            shape.parts |= codes.HAS_OPERANDS
            add_number(tail, len(op.operands))
        shape.tail = tail.getvalue()
        self._entities.catch_up(op.offset)
        return shape

    def _layout(self, definition: OpDefinition) -> list[Property]:
        layout = self._layouts.get(definition)
        if layout is None:
            layout = property_layout(definition.name, codes.RELEASE, True)
            self._layouts[definition] = layout
        return layout

    def _take_properties(self, definition: OpDefinition, attributes: dict[str, Attribute]) -> bytes:
        out = BytesWriter()
        if not definition.is_registered and PROPERTIES in attributes:
            self._tables.add(out, attributes.pop(PROPERTIES))
        for stored in self._layout(definition):
            value = attributes.get(stored.name)
            if value is not None:
                del attributes[stored.name]
            self._add_property(out, stored.kind, value)
        return out.getvalue()

    def _add_property(self, out: BytesWriter, kind: i64, value: Attribute | None) -> None:
        if kind == layouts.OPTIONAL:
            self._tables.add_optional(out, value)
            return
        if kind in (layouts.FLAG, layouts.OPTIONAL_NUMBER):
            out.append(u8(0 if value is None else 1))
            if kind == layouts.FLAG or value is None:
                return
        assert value is not None
        if kind in (layouts.NUMBER, layouts.OPTIONAL_NUMBER):
            add_number(out, number_in(value))
        elif kind == layouts.SEGMENTS:
            assert isinstance(value, DenseArrayAttr)
            add_number(out, len(value.values) << 1)
            for size in value.values:
                add_number(out, size)
        else:
            self._tables.add(out, value)

    def _location_index(self, given: Location | None, offset: i64) -> i64:
        if given is None and self._is_text and offset != NO_OFFSET:
            return self._entities.place_in_source(offset)
        index = self._tables.index(given or self._module.location_at(offset))
        self._entities.catch_up(offset)
        return index

    def _use_list_orders(self, first: Value | None) -> bytes | None:
        known = self._module.use_list_orders
        return known.get(first) if known and first is not None else None

    def write_op(self, op: Operation, first_free: i64, out: BytesWriter) -> None:
        """`first_free` is the index of the first value in the op's regions."""
        shape = self._shape(op)
        parts = shape.parts
        orders = self._use_list_orders(op.first_result)
        if orders is not None:
            parts |= codes.HAS_USE_LIST_ORDERS
        if op.successors:
            parts |= codes.HAS_SUCCESSORS
        if op.regions:
            parts |= codes.HAS_REGIONS
        add_number(out, shape.name)
        out.append(u8(parts))
        add_number(out, self._location_index(op.location, op.offset))
        out.write(shape.tail)
        for operand in op.operands:
            index = operand.note
            assert isinstance(index, int)
            add_number(out, index)
        if op.successors:
            add_number(out, len(op.successors))
            for successor in op.successors:
                add_number(out, successor.number)
        if orders is not None:
            out.write(orders)
        if op.regions:
            self._write_regions(op, first_free, out)

    def _write_regions(self, op: Operation, first_free: i64, out: BytesWriter) -> None:
        is_isolated = op.definition.is_isolated
        add_number(out, len(op.regions) << 1 | int(is_isolated))
        inner = BytesWriter() if is_isolated else out
        for region in op.regions:
            self._write_region(region, 0 if is_isolated else first_free, inner)
        if is_isolated:
            out.append(codes.OPS)
            add_number(out, len(inner))
            out.write(inner.getvalue())

    def _write_region(self, region: Region, first: i64, out: BytesWriter) -> None:
        add_number(out, len(region.blocks))
        if not region.blocks:
            return
        index = first
        for number, block in enumerate(region.blocks):
            block.number = number
            for argument in block.arguments:
                argument.note = index
                index += 1
            for op in block.ops:
                result = op.first_result
                while result is not None:
                    result.note = index
                    index += 1
                    result = result.next_result
        add_number(out, index - first)
        for block in region.blocks:
            add_number(out, len(block.ops) << 1 | (1 if block.arguments else 0))
            if block.arguments:
                self._write_arguments(block, out)
            for op in block.ops:
                self.write_op(op, index, out)

    def _write_arguments(self, block: Block, out: BytesWriter) -> None:
        add_number(out, len(block.arguments))
        for index, argument in enumerate(block.arguments):
            given = (block.argument_locations or {}).get(index)
            if given is None and argument.offset == NO_OFFSET:
                given = self._module.argument_location(block, index)
            is_located = given is not UNKNOWN_LOCATION
            add_number(out, self._tables.index(argument.type) << 1 | i64(is_located))
            if is_located:
                add_number(out, self._location_index(given, argument.offset))
        orders = self._use_list_orders(block.arguments[0])
        out.append(0 if orders is None else codes.HAS_USE_LIST_ORDERS)
        out.write(orders or b"")
