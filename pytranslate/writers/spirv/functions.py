"""Writes functions and graphs."""

from functools import partial
from typing import final

from pytranslate.dialects.spirv.encoding import PARAMETER_PREFIX, decoration_named
from pytranslate.ir.attributes import UNIT, DictAttr
from pytranslate.ir.by_signature import BySignature
from pytranslate.ir.operations import Operation
from pytranslate.ir.parametric import number_in
from pytranslate.ir.types import NONE, FunctionType
from pytranslate.spirv.grammar import OPCODES, enum_table
from pytranslate.writers.spirv.body import BodyWriter, Plan
from pytranslate.writers.spirv.decorations import decorate, decorations_in
from pytranslate.writers.spirv.plans import plan_of
from pytranslate.writers.spirv.symbols import Symbols


def _type_of(op: Operation) -> FunctionType:
    type = op.signature.type("function_type")
    assert isinstance(type, FunctionType)
    return type


@final
class Functions:
    """`references` holds, for each function, the symbols that it names."""

    def __init__(self, symbols: Symbols) -> None:
        self.references: dict[str, dict[str, int]] = {}
        self._symbols = symbols
        self._builder = symbols.builder
        self._plans: BySignature[Plan] = BySignature()

    def _writer(self, op: Operation) -> BodyWriter:
        writer = BodyWriter(self._symbols, self._plans, partial(plan_of, self._symbols))
        self.references[op.symbol or ""] = writer.referenced
        return writer

    def write_function(self, op: Operation) -> None:
        builder, types, type = self._builder, self._symbols.types, _type_of(op)
        blocks = op.regions[0].blocks
        section = builder.code if blocks else builder.declarations
        words = [
            types.id(type.results[0] if type.results else NONE),
            self._symbols.id(op.symbol or ""),
            op.signature.integer("function_control"),
            types.function(type.inputs, type.results),
        ]
        builder.emit(section, OPCODES["OpFunction"], words)
        attributes = op.signature.array("arg_attrs")
        for index, input in enumerate(type.inputs):
            id = builder.result(section, OPCODES["OpFunctionParameter"], types.id(input), [])
            if blocks:
                blocks[0].arguments[index].note = id
            if attributes and isinstance(own := attributes[index], DictAttr):
                self._decorate_parameter(id, own)
        if blocks:
            self._writer(op).write_function(blocks, section)
        builder.emit(section, OPCODES["OpFunctionEnd"], [])

    def _decorate_parameter(self, id: int, attributes: DictAttr) -> None:
        for name, value in attributes.entries.items():
            if name == "spirv.decoration":
                decoration, value = enum_table("Decoration").find(number_in(value)), UNIT
            else:
                decoration = decoration_named(name.removeprefix(PARAMETER_PREFIX))
            for words in decorations_in(self._builder, decoration, value) if decoration else ():
                decorate(self._builder, [id], words)

    def write_graph(self, op: Operation) -> None:
        builder, types, type = self._builder, self._symbols.types, _type_of(op)
        blocks, code = op.regions[0].blocks, builder.code
        if len(blocks) != 1 or blocks[0].ops[-1].name != "spirv.ARM.GraphOutputs":
            raise op.error("needs one block, which ends in 'spirv.ARM.GraphOutputs'")
        words = [types.graph(type.inputs, type.results), self._symbols.id(op.symbol or "")]
        builder.emit(code, OPCODES["OpGraphARM"], words)
        for index, argument in enumerate(blocks[0].arguments):
            input, position = types.id(argument.type), [builder.integer(index)]
            argument.note = builder.result(code, OPCODES["OpGraphInputARM"], input, position)
        for nested in blocks[0].ops:
            if nested.regions or nested.name == "spirv.Variable":
                raise nested.error("cannot stand in a graph")
        writer = self._writer(op)
        writer.write_ops(blocks[0].ops)
        code += writer.code
        for index, value in enumerate(blocks[0].ops[-1].operands):
            words = [writer.id(value), builder.integer(index)]
            builder.emit(code, OPCODES["OpGraphSetOutputARM"], words)
        builder.emit(code, OPCODES["OpGraphEndARM"], [])
