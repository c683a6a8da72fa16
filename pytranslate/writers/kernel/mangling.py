"""Reads a builtin's name and parameters out of its Itanium-mangled symbol.

LLVM's types do not say whether an integer is signed, or what a pointer points to. The symbol does.
"""

from typing import Final, final

from pytranslate.ir.entities import Type
from pytranslate.ir.types import BF16, F16, F32, F64, I1, I8, I16, I32, I64, vector_type

# Each with whether it is unsigned.
_SCALARS: Final[dict[str, tuple[Type | None, bool]]] = {
    "v": (None, False),
    "z": (None, False),
    "b": (I1, True),
    "c": (I8, False),
    "a": (I8, False),
    "h": (I8, True),
    "s": (I16, False),
    "t": (I16, True),
    "i": (I32, False),
    "j": (I32, True),
    "l": (I64, False),
    "m": (I64, True),
    "x": (I64, False),
    "y": (I64, True),
    "f": (F32, False),
    "d": (F64, False),
    "Dh": (F16, False),
    "DF16_": (F16, False),
    "DF16b": (BF16, False),
    "u6__bf16": (BF16, False),
}
_CPP_PREFIX: Final = "_ZN2cl7__spirv"
_DIGITS: Final = "0123456789"
_DEEPEST: Final = 64


@final
class Parameter:
    """A number or vector (`type`), something with a `name`, or a pointer to `pointee`.

    A pointer is unsigned if what it points to is.
    """

    def __init__(self, type: Type | None = None, is_unsigned: bool = False, name: str = "") -> None:
        self.type = type
        self.is_unsigned = is_unsigned
        self.name = name
        self.pointee: Parameter | None = None


class _UnreadableError(Exception):
    pass


@final
class _Reader:
    def __init__(self, text: str, at: int) -> None:
        self.text = text
        self.at = at
        self.substitutions: list[Parameter] = []
        self.arguments: list[Parameter] = []
        self._depth = 0

    def take(self, prefix: str) -> bool:
        found = self.text.startswith(prefix, self.at)
        self.at += len(prefix) if found else 0
        return found

    def until(self, end: str) -> str:
        start, self.at = self.at, self.text.find(end, self.at) + 1
        if not self.at:
            raise _UnreadableError
        return self.text[start : self.at - 1]

    def number(self) -> int:
        start = self.at
        while self.at < len(self.text) and self.text[self.at] in _DIGITS:
            self.at += 1
        if not 0 < self.at - start < 9:
            raise _UnreadableError
        return int(self.text[start : self.at])

    def name(self) -> str:
        length = self.number()
        self.at += length
        if self.at > len(self.text):
            raise _UnreadableError
        return self.text[self.at - length : self.at]

    def template_arguments(self) -> list[Parameter]:
        arguments: list[Parameter] = []
        while not self.take("E"):
            if self.take("L"):
                self.until("E")
                arguments.append(Parameter())
            else:
                arguments.append(self.parameter())
        return arguments

    def _earlier(self, known: list[Parameter]) -> Parameter:
        digits = self.until("_")
        is_number = digits.isascii() and digits.isalnum() and len(digits) < 4
        index = int(digits, 36) + 1 if is_number else len(known) if digits else 0
        if index >= len(known):
            raise _UnreadableError
        return known[index]

    def parameter(self) -> Parameter:
        for code, (type, is_unsigned) in _SCALARS.items():
            if self.take(code):
                return Parameter(type, is_unsigned)
        if self.take("S"):
            return self._earlier(self.substitutions)
        self._depth += 1
        if self._depth > _DEEPEST:
            raise _UnreadableError
        found = self._compound()
        self._depth -= 1
        # Clang takes OpenCL's own types for substitutable, as it does classes.
        self.substitutions.append(found)
        return found

    def _compound(self) -> Parameter:
        if self.take("P") or self.take("R"):
            pointee = self.parameter()
            pointer = Parameter(None, pointee.is_unsigned)
            pointer.pointee = pointee
            return pointer
        if self.take("Dv"):
            count = self.number()
            self.until("_")
            lane = self.parameter()
            type = None if lane.type is None or not count else vector_type((count,), lane.type)
            return Parameter(type, lane.is_unsigned)
        if self.take("T"):
            return self._earlier(self.arguments)
        if self.take("U7_Atomic") or self._qualifiers():
            return self.parameter()
        if self.take("N"):
            return self._nested_name()
        return Parameter(name=self.name())

    def _qualifiers(self) -> bool:
        start = self.at
        while not self.text.startswith("U7_Atomic", self.at) and self.take("U"):
            self.name()
        for code in "rVK":
            self.take(code)
        return self.at > start

    def _nested_name(self) -> Parameter:
        found = self._earlier(self.substitutions) if self.take("S") else Parameter(name=self.name())
        while not self.take("E"):
            if found not in self.substitutions:
                self.substitutions.append(found)
            if self.take("I"):
                self.template_arguments()
            else:
                found = Parameter(name=self.name())
        return found


@final
class Demangled:
    """`name` is empty if the symbol is not that of a plain function. `parameters` stops at the
    first one that is not understood."""

    def __init__(self, symbol: str) -> None:
        self.name = ""
        self.parameters: list[Parameter] = []
        self.result = Parameter()
        if symbol.startswith("_Z"):
            try:
                self._read(symbol)
            except _UnreadableError:
                return

    def _read(self, symbol: str) -> None:
        is_nested = symbol.startswith(_CPP_PREFIX)
        reader = _Reader(symbol, len(_CPP_PREFIX) if is_nested else 2)
        name = reader.name()
        if is_nested:
            reader.substitutions += [Parameter(), Parameter()]
            name = "__spirv_" + name[2:] if name.startswith("Op") else "__spirv_ocl_" + name
        self.name = name
        is_template = reader.take("I")
        if is_template:
            reader.substitutions.append(Parameter())
            reader.arguments = reader.template_arguments()
        if is_nested:
            reader.take("E")
        if is_template:
            self.result = reader.parameter()
        while reader.at < len(symbol):
            self.parameters.append(reader.parameter())
