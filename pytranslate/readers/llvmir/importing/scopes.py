"""Gives names their values, for the length of one function."""

from typing import final

from mypy_extensions import i64

from pytranslate.dialects.llvm.verbatim import ADDRESS
from pytranslate.errors import InputError
from pytranslate.ir.operations import Operation, Value
from pytranslate.readers.llvmir.importing.constants import ConstantOps
from pytranslate.readers.llvmir.importing.context import Importer
from pytranslate.readers.llvmir.parsing.names import bare
from pytranslate.readers.llvmir.parsing.records import NO_HOLE, Line, Name, Operand, Symbol, Token
from pytranslate.readers.llvmir.parsing.types import spelled
from pytranslate.readers.llvmir.parsing.values import constant_at


@final
class Scope:
    def __init__(self, importer: Importer, function: Symbol) -> None:
        self.importer = importer
        self.function = function
        self.constants = ConstantOps(importer)
        # The invokes whose normal destination has no other way in.
        self.sole_edges: set[Operation] = set()
        self._defined: list[Name] = []

    def close(self) -> None:
        for name in self._defined:
            name.value = None
        for block in self.function.blocks:
            block.label.block = None

    def define(self, name: Name, value: Value, offset: i64) -> None:
        if name.value is not None or name.block is not None:
            raise self.importer.reader.error_at(name.text, offset, "is defined twice")
        name.value = value
        self._defined.append(name)
        if name.number < 0 and self.importer.verbatim:
            self.importer.local_names.names[value] = bare(name.text)

    def value_of(self, operand: Operand, line: Line) -> Value:
        hole = operand.hole
        if hole != NO_HOLE:
            value = line.names[hole].value
            if value is not None and value.type is operand.type:
                return value
        token = operand.name
        return self._constant(operand, line) if token is None else self._named(token, operand, line)

    def _constant(self, operand: Operand, line: Line) -> Value:
        constant = constant_at(self.importer.reader, operand, line)
        value = self.constants.value_of(constant, line.offset)
        if operand.hole != NO_HOLE:
            number = line.names[operand.hole]
            if number.value is None:
                self._defined.append(number)
            number.value = value
        return value

    def _named(self, token: Token, operand: Operand, line: Line) -> Value:
        name = token.read(line.names)
        value = name.value
        if value is None:
            value = name.value = self._address(name, line)
            self._defined.append(name)
        if value.type is not operand.type:
            problem = f"is of type '{spelled(value.type)}', not '{spelled(operand.type)}'"
            raise self.importer.reader.error_at(name.text, line.offset, problem)
        return value

    def symbol(self, name: Name, line: Line) -> Symbol:
        symbol = name.symbol
        if symbol is None:
            raise self._undefined(name, line)
        return symbol

    def _address(self, name: Name, line: Line) -> Value:
        symbol = self.symbol(name, line)
        reader = self.importer.reader
        if name.is_intrinsic and symbol.kind == "function":
            raise reader.error_at(name.text, line.offset, "is an intrinsic, so it has no address")
        constant = reader.constant(ADDRESS, symbol.pointer, 0, name.text)
        constant.text = symbol.symbol
        return self.constants.value_of(constant, line.offset)

    def _undefined(self, name: Name, line: Line) -> InputError:
        error = self.importer.reader.error_at(name.text, line.offset, "is not defined")
        for block in self.function.blocks:
            for other in block.phis + block.lines:
                if other.result is name:
                    message = f"the definition of '{name.text}' does not dominate this use"
                    return InputError(error.offset, message, [(other.offset, "it is defined here")])
        return error
