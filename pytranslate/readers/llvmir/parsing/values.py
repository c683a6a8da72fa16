"""Operands and constants. Constants are normalised as in LLVM, so equal ones are one object."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.dialects.llvm import types as llvm
from pytranslate.dialects.llvm.type_facts import is_float
from pytranslate.dialects.llvm.verbatim import (
    ADDRESS,
    AGGREGATE,
    BLOCK_ADDRESS,
    BYTES,
    LOCAL_EQUIVALENT,
    NUMBER,
    POISON,
    SPLAT,
    UNDEF,
    ZERO,
    Constant,
)
from pytranslate.errors import InputError, counted
from pytranslate.ir.entities import Type
from pytranslate.ir.floats import DOUBLE
from pytranslate.ir.types import (
    BF16,
    F16,
    FLOAT_TYPES,
    I1,
    I8,
    FloatType,
    IntegerType,
    VectorType,
    bit_width,
)
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import NO_HOLE, Line, Name, Operand, Token
from pytranslate.readers.llvmir.parsing.types import spelled

_LONGEST_SPLAT: Final = 1 << 20
_NOT_CONSTANT: Final = ("llvm.void", "llvm.func", "llvm.label", "llvm.metadata")
# The letter after `0x` names the type, and gives the most digits.
_HEX_REALS: Final[dict[str, tuple[Type, int]]] = {
    "H": (F16, 4),
    "R": (BF16, 4),
    "K": (FLOAT_TYPES["f80"], 20),
    "L": (FLOAT_TYPES["f128"], 32),
    "M": (llvm.PPC_FP128, 32),
}
_DESCRIPTIONS: Final = {
    "integer": "an integer",
    "real": "this floating-point number",
    "bytes": "this string",
    "array": "an array",
    "vector": "a vector",
    "struct": "a struct",
    "packed": "a packed struct",
    "splat": "a splat",
    BLOCK_ADDRESS: "the address of a block",
    LOCAL_EQUIVALENT: "the address of a function",
}


@final
class Literal:
    """A constant that does not know its type yet."""

    def __init__(self, kind: str, text: str, offset: i64) -> None:
        self.kind = kind
        self.text = text
        self.offset = offset
        self.parts: list[Operand] = []
        self.function: Token | None = None


def on_literal(reader: Reader, kind: str, text: str) -> Literal:
    return Literal(kind, text, reader.rule_start)


def on_aggregate(reader: Reader, kind: str, parts: list[Operand]) -> Literal:
    literal = Literal(kind, "", reader.rule_start)
    literal.parts = parts
    return literal


def on_block_address(reader: Reader, function: Token, label: Token) -> Literal:
    literal = Literal(BLOCK_ADDRESS, label.text, reader.rule_start)
    literal.function = function
    return literal


def on_local_equivalent(reader: Reader, function: Token) -> Literal:
    literal = Literal(LOCAL_EQUIVALENT, "", reader.rule_start)
    literal.function = function
    return literal


def on_unsupported_constant(reader: Reader, word: str, parts: object) -> None:
    raise reader.error(f"the LLVM dialect has no '{word}' constant")


def on_typed(reader: Reader, type: Type, value: object) -> Operand:
    """`value` is a Token, a Literal, or an Operand, which has its own type."""
    if type.name in _NOT_CONSTANT:
        raise reader.error(f"a value cannot be of type '{spelled(type)}' here")
    if isinstance(value, Operand):
        if value.type is not type:
            message = f"expected a value of type '{spelled(type)}', not '{spelled(value.type)}'"
            raise InputError(value.offset, message)
        return value
    if isinstance(value, Token):
        operand = Operand(type, value.offset)
        if value.name.metadata is None:
            operand.name = value
        elif isinstance(type, IntegerType):
            operand.number, operand.constant = value, number_constant(reader, value.name, type)
        else:
            raise InputError(value.offset, f"an integer cannot be of type '{spelled(type)}'")
        return operand
    assert isinstance(value, Literal)
    constant = _constant(reader, type, value)
    if constant is None:
        what = _DESCRIPTIONS.get(value.kind, f"'{value.text}'")
        raise InputError(value.offset, f"{what} cannot be of type '{spelled(type)}'")
    return constant_operand(constant, value.offset)


def number_constant(reader: Reader, number: Name, type: Type) -> Constant:
    constants = number.constants
    if constants is None:
        constants = number.constants = {}
    constant = constants.get(type)
    if constant is None:
        value = number.metadata
        assert isinstance(value, int)
        constant = constants[type] = reader.constant(
            NUMBER, type, value & (1 << bit_width(type)) - 1
        )
    return constant


def constant_at(reader: Reader, operand: Operand, line: Line) -> Constant:
    """The value on one line of an operand that is not a name."""
    if operand.hole != NO_HOLE:
        return number_constant(reader, line.names[operand.hole], operand.type)
    assert operand.constant is not None
    return operand.constant


def constant_operand(constant: Constant, offset: i64) -> Operand:
    operand = Operand(constant.type, offset)
    operand.constant = constant
    return operand


def _address(reader: Reader, type: Type, name: Token) -> Constant:
    constant = reader.constant(ADDRESS, type, 0, name.text)
    reader.addresses.setdefault(constant, name.offset)
    return constant


def constant_of(reader: Reader, operand: Operand) -> Constant:
    name = operand.name
    if name is None:
        assert operand.constant is not None
        return operand.constant
    if name.name.is_local:
        raise InputError(name.offset, f"expected a constant, but '{name.text}' is a local value")
    return _address(reader, operand.type, name)


def zero_of(reader: Reader, type: Type) -> Constant:
    return reader.constant(
        NUMBER if isinstance(type, IntegerType) or is_float(type) else ZERO, type
    )


def is_zero(constant: Constant) -> bool:
    return constant.kind == ZERO or (constant.kind == NUMBER and constant.bits == 0)


def _constant(reader: Reader, type: Type, literal: Literal) -> Constant | None:
    kind, text = literal.kind, literal.text
    if kind == "integer":
        if not isinstance(type, IntegerType):
            return None
        return reader.constant(NUMBER, type, _hex_integer(text) & ((1 << type.width) - 1))
    if kind == "keyword":
        return _keyword(reader, type, text)
    if kind == "real":
        bits = _real(type, text)
        return None if bits is None else reader.constant(NUMBER, type, bits)
    if kind == "bytes":
        return _bytes(reader, type, text) if type is llvm.array_type(len(text), I8) else None
    if literal.function is not None:
        if not isinstance(type, llvm.PointerType):
            return None
        constant = reader.constant(kind, type, 0, text, (_address(reader, type, literal.function),))
        reader.addresses.setdefault(constant, literal.offset)
        return constant
    return _splat(reader, type, literal) if kind == "splat" else _aggregate(reader, type, literal)


def _hex_integer(text: str) -> int:
    value = int(text[3:], 16)
    return value - (1 << value.bit_length()) if text[0] == "s" and value else value


def _keyword(reader: Reader, type: Type, word: str) -> Constant | None:
    if word in ("true", "false"):
        return reader.constant(NUMBER, I1, int(word == "true")) if type is I1 else None
    if word in ("null", "none"):
        fits = isinstance(type, llvm.PointerType) if word == "null" else type is llvm.TOKEN
        return reader.constant(ZERO, type) if fits else None
    if word == "zeroinitializer":
        return None if type is llvm.X86_AMX else zero_of(reader, type)
    return reader.constant(UNDEF if word == "undef" else POISON, type)


def _real(type: Type, text: str) -> int | None:
    """The bits of a number, if the type holds it exactly."""
    if not text.startswith("0x"):
        wide = DOUBLE.from_double(float(text))
    elif text[2] in _HEX_REALS:
        named, most = _HEX_REALS[text[2]]
        digits = text[3:]
        if named is not type or len(digits) > most:
            return None
        if most < 32:
            return int(digits, 16)
        # The low word is written first.
        low, high = (digits[:16], digits[16:]) if len(digits) >= 16 else ("", digits)
        return int(high or "0", 16) << 64 | int(low or "0", 16)
    else:
        wide = int(text, 16)
    if not isinstance(type, FloatType) or type.width > 64 or wide >> 64:
        return None
    format = type.format
    if format is DOUBLE:
        return wide
    bits = format.convert(wide, DOUBLE)
    if DOUBLE.is_nan(wide):
        # A conversion would make a signalling NaN quiet.
        payload, lost = divmod(DOUBLE.fraction(wide), 1 << (52 - format.fraction_bits))
        return None if lost else bits - format.fraction(bits) + payload
    return bits if DOUBLE.convert(bits, format) == wide else None


def _bytes(reader: Reader, type: Type, text: str) -> Constant:
    return (
        reader.constant(BYTES, type, 0, text) if text.strip("\0") else reader.constant(ZERO, type)
    )


def _splat(reader: Reader, type: Type, literal: Literal) -> Constant | None:
    if not isinstance(type, VectorType) or len(literal.parts) != 1:
        return None
    element = constant_of(reader, on_typed(reader, type.element, literal.parts[0]))
    if type.is_scalable:
        uniform = _uniform(reader, type, (element,))
        return uniform or reader.constant(SPLAT, type, 0, "", (element,))
    if type.count > _LONGEST_SPLAT:
        raise InputError(literal.offset, f"a splat can have at most {_LONGEST_SPLAT} elements")
    return aggregate_of(reader, type, (element,) * type.count)


def _aggregate(reader: Reader, type: Type, literal: Literal) -> Constant | None:
    kind, parts = literal.kind, literal.parts
    if isinstance(type, llvm.StructType) and kind == ("packed" if type.is_packed else "struct"):
        count, types = len(type.elements), list(type.elements)
    elif (isinstance(type, llvm.ArrayType) and kind == "array") or (
        isinstance(type, VectorType) and kind == "vector" and not type.is_scalable
    ):
        count, types = type.count, [type.element] * len(parts)
    else:
        return None
    if len(parts) != count:
        message = f"'{spelled(type)}' has {counted(count, 'element')}, not {len(parts)}"
        raise InputError(literal.offset, message)
    if kind == "array" and not parts:
        return reader.constant(POISON, type)
    elements = [constant_of(reader, on_typed(reader, types[i], parts[i])) for i in range(count)]
    return aggregate_of(reader, type, tuple(elements))


def _uniform(reader: Reader, type: Type, parts: tuple[Constant, ...]) -> Constant | None:
    """One constant for the whole, if all parts are zero, all undef or all poison."""
    if all(is_zero(part) for part in parts):
        return reader.constant(ZERO, type)
    kind = parts[0].kind
    if kind in (UNDEF, POISON) and all(part.kind == kind for part in parts):
        return reader.constant(kind, type)
    return None


def aggregate_of(reader: Reader, type: Type, parts: tuple[Constant, ...]) -> Constant:
    uniform = _uniform(reader, type, parts)
    if uniform is not None:
        return uniform
    is_text = isinstance(type, llvm.ArrayType) and type.element is I8
    if is_text and all(part.kind == NUMBER for part in parts):
        return _bytes(reader, type, "".join([chr(part.bits) for part in parts]))
    return reader.constant(AGGREGATE, type, 0, "", parts)
