"""LLVM's constants. One object stands for a splat or a block of data, however many elements."""

from typing import Final, final

from pytranslate.dialects.llvm.types import ArrayType, StructType, member_count
from pytranslate.ir.attributes import wrapped
from pytranslate.ir.elements import number_size, unpack_numbers
from pytranslate.ir.entities import Type
from pytranslate.ir.types import FloatType, IntegerType, VectorType, bit_width
from pytranslate.writers.llvmir.refusal import RefusalError

_MOST_MEMBERS = 1 << 26
# The casts that LLVM still has as constant expressions.
CAST_EXPRESSIONS: Final = ("trunc", "ptrtoint", "inttoptr", "bitcast", "addrspacecast")


class Constant:
    def __init__(self, type: Type) -> None:
        self.type = type
        # Filled in by `ConstantTexts`, unless the constant knows it from the start.
        self.text = ""


@final
class Number(Constant):
    """An integer or a float, as unsigned bits."""

    def __init__(self, type: Type, bits: int) -> None:
        super().__init__(type)
        self.bits = bits

    @property
    def signed(self) -> int:
        return -self.bits if bit_width(self.type) == 1 else wrapped(self.bits, self.type)


@final
class Null(Constant):
    """All zeros, of any type that is not a number."""


@final
class Undefined(Constant):
    def __init__(self, type: Type, is_poison: bool) -> None:
        super().__init__(type)
        self.is_poison = is_poison
        self.text = "poison" if is_poison else "undef"


@final
class Address(Constant):
    """Of a global or a block. `value_type` is known for a variable that surely exists."""

    def __init__(self, type: Type, text: str) -> None:
        super().__init__(type)
        self.text = text
        self.value_type: Type | None = None
        self.may_be_null = False
        self.is_thread_local = False
        # Whether the linker could give another global the same address.
        self.may_be_shared = True


@final
class Expression(Constant):
    """`flags` has a space before each word. A getelementptr has a `source` type."""

    def __init__(self, type: Type, opcode: str, operands: list[Constant], flags: str = "") -> None:
        super().__init__(type)
        self.opcode = opcode
        self.operands = operands
        self.flags = flags
        self.source: Type | None = None


@final
class Splat(Constant):
    def __init__(self, type: Type, member: Constant) -> None:
        super().__init__(type)
        self.member = member


@final
class Data(Constant):
    """An array or vector of numbers, stored as `DenseElementsAttr` stores them."""

    def __init__(self, type: Type, element: Type, data: bytes) -> None:
        super().__init__(type)
        self.element = element
        self.data = data


@final
class Aggregate(Constant):
    """A struct, array or vector.

    An initializer is often a long chain of insertions. Each takes over the list of the one before,
    which keeps only what it would have to undo, so that the chain takes linear time.
    """

    def __init__(self, type: Type, members: list[Constant]) -> None:
        super().__init__(type)
        self._members = members
        self._undo: tuple[Aggregate, int, Constant] | None = None

    def members(self) -> list[Constant]:
        if self._undo is not None:
            steps: list[tuple[Aggregate, int, Constant]] = []
            newest = self
            while newest._undo is not None:
                steps.append(newest._undo)
                newest = newest._undo[0]
            self._members = newest._members.copy()
            for _, index, member in reversed(steps):
                self._members[index] = member
            self._undo = None
        return self._members

    def replacing(self, index: int, member: Constant) -> "Aggregate":
        members = self.members()
        newer = Aggregate(self.type, members)
        self._undo = (newer, index, members[index])
        members[index] = member
        return newer


def integer(type: Type, value: int) -> Number:
    return Number(type, value & ((1 << bit_width(type)) - 1))


def zero(type: Type) -> Constant:
    return Number(type, 0) if isinstance(type, (IntegerType, FloatType)) else Null(type)


def poison(type: Type) -> Constant:
    return Undefined(type, True)


def undef(type: Type) -> Constant:
    return Undefined(type, False)


def type_at(type: Type, index: int) -> Type:
    if isinstance(type, StructType):
        return type.elements[index]
    assert isinstance(type, (ArrayType, VectorType))
    return type.element


def member_of(constant: Constant, index: int) -> Constant | None:
    """None where the aggregate is an expression, whose members are not known."""
    if isinstance(constant, Aggregate):
        return constant.members()[index]
    if isinstance(constant, Splat):
        return constant.member
    if isinstance(constant, Data):
        size = number_size(constant.element)
        stored = constant.data[index * size : (index + 1) * size]
        return Number(constant.element, int.from_bytes(stored, "little"))
    if isinstance(constant, Undefined):
        return Undefined(type_at(constant.type, index), constant.is_poison)
    return zero(type_at(constant.type, index)) if isinstance(constant, Null) else None


def members_of(constant: Constant) -> list[Constant] | None:
    """The list must not be changed, nor kept."""
    if isinstance(constant, Aggregate):
        return constant.members()
    if isinstance(constant, Data):
        numbers = unpack_numbers(constant.data, constant.element)
        return [Number(constant.element, bits) for bits in numbers]
    count = member_count(constant.type)
    if count > _MOST_MEMBERS:
        raise RefusalError(
            f"would have to spell out a constant of more than {_MOST_MEMBERS} elements"
        )
    members: list[Constant] = []
    for index in range(count if isinstance(constant.type, StructType) else 1):
        member = member_of(constant, index)
        if member is None:
            return None
        members.append(member)
    return members if isinstance(constant.type, StructType) else members * count


def is_zero(constant: Constant) -> bool:
    if isinstance(constant, Number):
        return constant.bits == 0
    if isinstance(constant, Splat):
        return is_zero(constant.member)
    if isinstance(constant, Data):
        return not any(constant.data[:64]) and constant.data.count(0) == len(constant.data)
    if isinstance(constant, Aggregate):
        known: Constant | None = None
        for member in constant.members():
            if member is not known and not is_zero(member):
                return False
            known = member
        return True
    return isinstance(constant, Null)
