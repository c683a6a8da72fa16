"""The values of one function, by name."""

from typing import final

from mypy_extensions import i64

from pytranslate.dialects.llvm.verbatim import ADDRESS
from pytranslate.errors import InputError
from pytranslate.ir.operations import Operation, Value
from pytranslate.readers.llvmir.importing.constants import ConstantOps
from pytranslate.readers.llvmir.importing.context import Importer
from pytranslate.readers.llvmir.parsing.names import bare, is_number
from pytranslate.readers.llvmir.parsing.records import Line, Operand, Symbol
from pytranslate.readers.llvmir.parsing.types import spelled


@final
class Scope:
    def __init__(self, importer: Importer, function: Symbol) -> None:
        self.importer = importer
        self.function = function
        self.values: dict[str, Value] = {}
        self.constants = ConstantOps(importer)
        # The invokes whose normal destination has no other way in.
        self.sole_edges: set[Operation] = set()

    def define(self, name: str, value: Value, offset: i64) -> None:
        if self.values.setdefault(name, value) is not value or name in self.function.blocks:
            raise self.importer.reader.error_at(name, offset, "is defined twice")
        if self.importer.verbatim and not is_number(name):
            self.importer.local_names.names[value] = bare(name)

    def value_of(self, operand: Operand, line: Line) -> Value:
        token = operand.name
        if token is None:
            constant = operand.constant
            assert constant is not None
            return self.constants.value_of(constant, line.offset)
        name = token.read(line.names)
        value = self.values.get(name)
        if value is None:
            value = self.values[name] = self._address(name, line)
        if value.type is not operand.type:
            problem = f"is of type '{spelled(value.type)}', not '{spelled(operand.type)}'"
            raise self.importer.reader.error_at(name, line.offset, problem)
        return value

    def symbol(self, name: str, line: Line) -> Symbol:
        symbol = self.importer.reader.symbols.get(name)
        if symbol is None:
            raise self._undefined(name, line)
        return symbol

    def _address(self, name: str, line: Line) -> Value:
        symbol = self.symbol(name, line)
        if name.startswith("@llvm.") and symbol.kind == "function":
            raise self.importer.reader.error_at(
                name, line.offset, "is an intrinsic, so it has no address"
            )
        constant = self.importer.reader.constant(ADDRESS, symbol.pointer, 0, name)
        constant.text = symbol.symbol
        return self.constants.value_of(constant, line.offset)

    def _undefined(self, name: str, line: Line) -> InputError:
        error = self.importer.reader.error_at(name, line.offset, "is not defined")
        for block in self.function.blocks.values():
            for other in block.phis + block.lines:
                if other.result == name:
                    message = f"the definition of '{name}' does not dominate this use"
                    return InputError(error.offset, message, [(other.offset, "it is defined here")])
        return error
