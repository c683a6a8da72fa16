"""Gives each symbol its id. A variable or a constant is written when it is first asked for."""

from pytranslate.dialects.spirv.encoding import ZERO_INITIALIZED
from pytranslate.dialects.spirv.types import PointerType
from pytranslate.errors import InputError
from pytranslate.ir.attributes import FloatAttr, IntegerAttr, SymbolRefAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.locations import FileLocation
from pytranslate.ir.operations import Module, Operation
from pytranslate.ir.parametric import number_in
from pytranslate.ir.symbols import SymbolTables
from pytranslate.spirv.builder import Builder
from pytranslate.spirv.grammar import CORE, OPCODES
from pytranslate.writers.spirv.constants import Constants, scalar_words
from pytranslate.writers.spirv.decorations import decorate, decorations_of
from pytranslate.writers.spirv.types import Types, storage_class

VARIABLE = "spirv.GlobalVariable"
CALLABLE = ("spirv.func", "spirv.ARM.Graph")
_COMPOSITES = {
    "spirv.SpecConstantComposite": "OpSpecConstantComposite",
    "spirv.EXT.SpecConstantCompositeReplicate": "OpSpecConstantCompositeReplicateEXT",
}


def name_in(reference: Attribute) -> str:
    assert isinstance(reference, SymbolRefAttr)
    return reference.path[0]


class Symbols:
    """With `located`, the module that holds the op, instructions get their source lines."""

    def __init__(self, builder: Builder, module: Operation, located: Module | None) -> None:
        self.builder = builder
        self.located = located
        self.types = Types(builder, self.id)
        self.constants = Constants(builder, self.types)
        self.table = SymbolTables().table(module)
        self.variable_types: set[Type] = set()
        self._ids: dict[str, int] = {}

    def find(self, name: str) -> Operation:
        if name not in self.table:
            raise InputError(self.builder.offset, f"@{name} is not defined in this 'spirv.module'")
        return self.table[name]

    def id(self, name: str) -> int:
        found = self._ids.get(name)
        if found is None:
            op, offset = self.find(name), self.builder.offset
            self._ids[name], self.builder.offset = 0, op.offset
            found = self._ids[name] = self._define(op)
            self.builder.name(found, name)
            is_strict = op.name not in CALLABLE
            for words in decorations_of(self.builder, op, (ZERO_INITIALIZED,), is_strict):
                decorate(self.builder, [found], words)
            self.builder.offset = offset
        if not found:
            raise self.table[name].error("is defined in terms of itself")
        return found

    def mark_line(self, section: list[int], op: Operation) -> bool:
        location = None if self.located is None else self.located.location_of(op)
        if isinstance(location, FileLocation):
            words = [self.builder.string(location.file), location.line, location.column]
            self.builder.emit(section, OPCODES["OpLine"], [word & 0xFFFFFFFF for word in words])
        return isinstance(location, FileLocation)

    def _add(self, name: str, type: Type, operands: list[int]) -> int:
        builder = self.builder
        return builder.result(builder.globals, OPCODES[name], self.types.id(type), operands)

    def _define(self, op: Operation) -> int:
        if op.name in CALLABLE:
            return self.builder.new_id()
        if op.name == VARIABLE:
            return self._variable(op)
        if isinstance(value := op.attr("default_value"), IntegerAttr | FloatAttr):
            suffix, words = scalar_words(value.type, value.bits)
            return self._add(f"OpSpecConstant{suffix}", value.type, words)
        only = op.attr("constituent")
        parts = op.signature.array("constituents") if only is None else (only,)
        operands = [self.id(name_in(part)) for part in parts]
        if op.name in _COMPOSITES:
            return self._add(_COMPOSITES[op.name], op.signature.type("type"), operands)
        if op.name != "spirv.SpecConstantOp":
            raise op.error("cannot be serialized inside a 'spirv.module'")
        literals = [number_in(literal) & 0xFFFFFFFF for literal in op.signature.array("literals")]
        opcode = CORE.numbers["Op" + op.signature.string("operation")]
        words = [opcode, *operands, *literals]
        return self._add("OpSpecConstantOp", op.signature.type("type"), words)

    def _variable(self, op: Operation) -> int:
        type = op.signature.type("type")
        assert isinstance(type, PointerType)
        self.variable_types.add(type.pointee)
        self.types.id(type)
        operands = [storage_class(type)]
        if (initializer := op.attr("initializer")) is not None:
            operands.append(self.id(name_in(initializer)))
        elif op.attr(ZERO_INITIALIZED) is not None:
            operands.append(self.constants.add("OpConstantNull", type.pointee, []))
        is_marked = self.mark_line(self.builder.globals, op)
        found = self._add("OpVariable", type, operands)
        if is_marked:
            self.builder.emit(self.builder.globals, OPCODES["OpNoLine"], [])
        return found
