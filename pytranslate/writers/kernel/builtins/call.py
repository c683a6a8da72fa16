"""What a builtin's handler gets."""

from collections.abc import Callable
from typing import final

from pytranslate.dialects.llvm.types import VOID, PointerType
from pytranslate.errors import InputError
from pytranslate.ir.attributes import TypeAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import I1, VectorType, shaped_like
from pytranslate.lowerings.kernel.facts import argument_attributes, constant_bits
from pytranslate.writers.kernel.builtins.prototypes import prototype_of
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.pointers import TypedPointer
from pytranslate.writers.kernel.unit import Unit


@final
class Callee:
    """A function without a body, with the types of one call of it."""

    def __init__(self, unit: Unit, symbol: str, signature: Signature) -> None:
        declaration = unit.ops.get(symbol)
        self.settings = unit.settings
        self._signatures = [signature] + ([] if declaration is None else [declaration.signature])
        hiding = [s for s in self._signatures if "llvm.sret" in argument_attributes(s, 0)]
        self.prototype = prototype_of(symbol, (hiding or self._signatures)[0])
        self.symbol = symbol
        self.name = self.prototype.name
        self.types = signature.types("callee_operands")
        self.result = signature.result_types[0] if signature.result_types else VOID
        # LLVM's own declarations have vouched for the types of an intrinsic.
        self.is_checked = symbol.startswith("llvm.")

    def is_unsigned(self, index: int) -> bool:
        """Of an integer parameter, or of what it points to."""
        mangled = self.prototype.mangled
        return index < len(mangled) and mangled[index].is_unsigned

    def passed_type(self, index: int, attribute: str) -> Type | None:
        """The type in a parameter's "llvm.sret" or "llvm.byval"."""
        for signature in self._signatures:
            found = argument_attributes(signature, index).get(attribute)
            if isinstance(found, TypeAttr):
                return found.value
        return None


@final
class Call:
    """`type` is that of the result."""

    def __init__(self, code: Code, op: Operation, callee: Callee) -> None:
        self.code = code
        self.unit = code.unit
        self.op = op
        self.callee = callee
        self.name = callee.name
        self.types = callee.types
        self.values = op.operands
        self.count = len(callee.types)
        self.type = callee.result
        if isinstance(self.type, PointerType):
            self.type = code.unit.pointees.of_value(op.result)

    def mismatch(self) -> InputError:
        types = ", ".join([str(type) for type in self.types])
        return self.unit.refusal(
            f"the builtin '{self.name}' cannot take ({types}) and give {self.callee.result}; "
            "declare it with types that OpenCL or SPIR-V defines it for"
        )

    def id(self, index: int) -> int:
        """An operand. A pointer has the type that the callee's name gives it."""
        value = self.values[index]
        if isinstance(value.type, PointerType):
            stated = self.callee.prototype.parameters.get(index)
            if isinstance(stated, TypedPointer):
                return self.code.pointer(value, stated.pointee)
            if stated is not None:
                return self.code.coerce(value, stated)
        return self.code.id(value)

    def ids(self, start: int = 0) -> list[int]:
        return [self.id(index) for index in range(start, self.count)]

    def pointer(self, index: int, pointee: Type) -> int:
        if not isinstance(self.types[index], PointerType):
            raise self.unit.refusal(f"argument {index + 1} of '{self.name}' must be a pointer")
        return self.code.pointer(self.values[index], pointee)

    def constant(self, index: int) -> int:
        bits = constant_bits(self.values[index])
        if bits is None:
            raise self.unit.refusal(f"argument {index + 1} of '{self.name}' must be a constant")
        return bits

    def resized(self, index: int, type: Type) -> int:
        """An unsigned integer operand at another width."""
        bits = constant_bits(self.values[index])
        if bits is not None and type is not I1:
            return self.code.constants.number(type, bits)
        return self.code.resize(self.id(index), self.types[index], type)

    def predicate(self, index: int) -> int:
        return self.resized(index, shaped_like(self.types[index], I1))

    def make(self, name: str, *operands: int) -> int:
        """The instruction whose result, if there is one, is that of the call."""
        if self.type is VOID:
            return self.code.do(name, *operands)
        return self.code.make(name, self.type, *operands)

    def test(self, name: str, *operands: int) -> int:
        """Likewise for one that gives a boolean. In OpenCL C, true is 1, and -1 in a vector."""
        type = shaped_like(self.type, I1)
        id = self.code.make(name, type, *operands)
        return self.code.resize(id, type, self.type, isinstance(type, VectorType))


# Gives the id of the result, or 0.
Handler = Callable[[Call], int]
