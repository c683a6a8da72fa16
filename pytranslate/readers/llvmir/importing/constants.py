"""Constants, as attributes where the dialect has one and otherwise as ops."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.dialects.llvm import types as llvm
from pytranslate.dialects.llvm import verbatim as kinds
from pytranslate.dialects.llvm.verbatim import Constant
from pytranslate.ir.attributes import (
    dense_array_attr,
    float_attr,
    integer_attr,
    string_attr,
    symbol_attr,
)
from pytranslate.ir.building import build
from pytranslate.ir.elements import dense_attr, pack_numbers
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.floats import DOUBLE
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.parametric import dialect_attr
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import (
    FLOAT_TYPES,
    I32,
    I64,
    FloatType,
    IntegerType,
    ShapedType,
    VectorType,
    tensor_type,
    vector_type,
)
from pytranslate.readers.llvmir.importing.context import Importer
from pytranslate.readers.llvmir.importing.plans import plain_plan, signature_of
from pytranslate.readers.llvmir.parsing.records import BasicBlock
from pytranslate.readers.llvmir.parsing.values import zero_of

# Each needless zero prints its whole type, so a deep type would give quadratic output.
_DEEPEST_ZEROS: Final = 200
_PLAIN_OPS: Final = {
    kinds.ZERO: "llvm.mlir.zero",
    kinds.UNDEF: "llvm.mlir.undef",
    kinds.POISON: "llvm.mlir.poison",
}


def _shape_of(type: Type) -> ShapedType | None:
    """The builtin type for arrays of numbers, or of vectors of them."""
    shape: list[int] = []
    while isinstance(type, llvm.ArrayType):
        shape.append(type.count)
        type = type.element
    if isinstance(type, VectorType):
        if type.is_scalable or 0 in shape or not isinstance(type.element, (IntegerType, FloatType)):
            return None
        return vector_type((*shape, type.count), type.element)
    return tensor_type(tuple(shape), type) if isinstance(type, (IntegerType, FloatType)) else None


def _flatten(constant: Constant, numbers: list[int]) -> bool:
    if constant.kind == kinds.NUMBER:
        numbers.append(constant.bits)
    elif constant.kind == kinds.BYTES:
        numbers += constant.text.encode("latin-1")
    elif constant.kind != kinds.AGGREGATE:
        return False
    return all(_flatten(part, numbers) for part in constant.parts)


def _double_double(bits: int) -> Attribute:
    """A `ppc_fp128` is the sum of two doubles. MLIR has no such attribute, and uses an `f128`."""
    from fractions import Fraction

    wide = FLOAT_TYPES["f128"]
    low, high = divmod(bits, 1 << 64)
    if not (DOUBLE.is_finite(high) and DOUBLE.is_finite(low)) or not DOUBLE.to_double(low):
        return float_attr(wide.format.convert(high, DOUBLE), wide)
    total = Fraction(DOUBLE.to_double(high)) + Fraction(DOUBLE.to_double(low))
    nearest = wide.format.nearest(total < 0, abs(total.numerator), total.denominator)
    return float_attr(nearest, wide)


def attribute_of(constant: Constant) -> Attribute | None:
    kind, type = constant.kind, constant.type
    if kind == kinds.NUMBER:
        if isinstance(type, IntegerType):
            return integer_attr(constant.bits, type)
        if isinstance(type, FloatType):
            return float_attr(constant.bits, type)
        return _double_double(constant.bits)
    if kind == kinds.BYTES:
        return string_attr(constant.text)
    shape = _shape_of(type) if kind in (kinds.AGGREGATE, kinds.ZERO) else None
    numbers = [0] if kind == kinds.ZERO else []
    if shape is None or not (numbers or _flatten(constant, numbers)):
        return None
    return dense_attr(shape, pack_numbers(numbers, shape.element))


def block_tag(block: BasicBlock) -> Attribute:
    return dialect_attr("llvm.blocktag", id=block.tag)


@final
class ConstantOps:
    """The ops for the constants of one function or initializer, each made once."""

    def __init__(self, importer: Importer) -> None:
        self._importer = importer
        self.ops: list[Operation] = []
        self.values: dict[Constant, Value] = {}

    def value_of(self, constant: Constant, offset: i64) -> Value:
        value = self.values.get(constant)
        if value is None:
            # Parts come last to first, and even where an attribute makes them needless, since that
            # is how `mlir-translate` numbers them.
            if constant.kind != kinds.NUMBER:
                for part in reversed(self._parts(constant)):
                    self.value_of(part, offset)
            value = self.values[constant] = self._make(constant, offset)
        return value

    def _parts(self, constant: Constant) -> tuple[Constant, ...]:
        type = constant.type
        reader = self._importer.reader
        if self._importer.verbatim:
            return ()
        if constant.kind == kinds.SPLAT:
            zero = reader.constant(kinds.NUMBER, I64)
            return constant.parts[0], zero, reader.constant(kinds.POISON, type)
        if constant.kind == kinds.AGGREGATE:
            return () if _is_plain_data(constant) else constant.parts
        if constant.kind != kinds.ZERO:
            return () if constant.kind == kinds.BLOCK_ADDRESS else constant.parts
        if type.depth > _DEEPEST_ZEROS:
            return ()
        if isinstance(type, llvm.StructType):
            return tuple([zero_of(reader, member) for member in type.elements])
        if isinstance(type, (llvm.ArrayType, VectorType)) and type.count:
            return (zero_of(reader, type.element),)
        return ()

    def _add(self, op: Operation, offset: i64) -> Value:
        op.offset = offset
        op.location = self._importer.no_location
        self.ops.append(op)
        return op.result

    def _make(self, constant: Constant, offset: i64) -> Value:
        signatures = self._importer.constant_signatures
        signature, type = signatures.get(constant), constant.type
        if signature is None:
            signature = signatures[constant] = self._signature(constant)
        if signature is not None:
            named = constant.parts[0] if constant.kind == kinds.LOCAL_EQUIVALENT else constant
            symbol = named.text if named.kind == kinds.ADDRESS else None
            return self._add(Operation(signature, symbol, (), Value(type), offset), offset)
        if constant.kind == kinds.EXPRESSION:
            plan = plain_plan(self._importer, self._importer.reader.expressions[constant], offset)
            parts = [
                part for i, part in enumerate(constant.parts) if not plan.operands[i].is_folded
            ]
            values = [self.value_of(part, offset) for part in parts]
            return self._add(build(plan.name, values, [type], plan.attributes), offset)
        values = [self.value_of(part, offset) for part in constant.parts]
        if constant.kind == kinds.SPLAT:
            return self._splat(type, values[0], offset)
        undefined = signature_of("llvm.mlir.undef", {}, (), (type,))
        whole = self._add(Operation(undefined, None, (), Value(type), offset), offset)
        for index, value in enumerate(values):
            if isinstance(type, VectorType):
                position = build(
                    "llvm.mlir.constant", [], [I32], {"value": integer_attr(index, I32)}
                )
                op = build(
                    "llvm.insertelement", [whole, value, self._add(position, offset)], [type]
                )
            else:
                signature = self._insertion(type, value.type, index)
                op = Operation(signature, None, (whole, value), Value(type), offset)
            whole = self._add(op, offset)
        return whole

    def _insertion(self, whole: Type, part: Type, index: int) -> Signature:
        key = (whole, part, index)
        found = self._importer.insertions.get(key)
        if found is None:
            attributes: dict[str, Attribute] = {"position": dense_array_attr((index,), I64)}
            found = signature_of("llvm.insertvalue", attributes, (whole, part), (whole,))
            self._importer.insertions[key] = found
        return found

    def _splat(self, type: Type, element: Value, offset: i64) -> Value:
        assert isinstance(type, VectorType)
        reader = self._importer.reader
        poison = self.value_of(reader.constant(kinds.POISON, type), offset)
        zero = self.value_of(reader.constant(kinds.NUMBER, I64), offset)
        first = self._add(build("llvm.insertelement", [poison, element, zero], [type]), offset)
        mask = {"mask": [0] * type.count}
        return self._add(build("llvm.shufflevector", [first, poison], [type], mask), offset)

    def _signature(self, constant: Constant) -> Signature | None:
        """For a constant that is one op without operands."""
        kind, type = constant.kind, constant.type
        attributes: dict[str, object] = {}
        if (value := attribute_of(constant)) is not None:
            return signature_of("llvm.mlir.constant", {"value": value}, (), (type,))
        if kind == kinds.ADDRESS:
            return signature_of("llvm.mlir.addressof", {}, (), (type,))
        if kind == kinds.LOCAL_EQUIVALENT:
            name, attributes["function_name"] = "llvm.dso_local_equivalent", constant.parts[0].text
        elif kind == kinds.BLOCK_ADDRESS:
            tag = block_tag(self._importer.reader.addressed_blocks[constant])
            address = dialect_attr(
                "llvm.blockaddress", function=symbol_attr(constant.parts[0].text), tag=tag
            )
            name, attributes["block_addr"] = "llvm.blockaddress", address
        elif kind in _PLAIN_OPS:
            name = (
                "llvm.mlir.none" if kind == kinds.ZERO and type is llvm.TOKEN else _PLAIN_OPS[kind]
            )
        else:
            return None
        return build(name, [], [type], attributes).signature


def _is_plain_data(constant: Constant) -> bool:
    """Whether LLVM stores the elements as bytes rather than as constants of their own."""
    if isinstance(constant.type, llvm.StructType):
        return False
    element = constant.parts[0].type
    width = element.width if isinstance(element, (IntegerType, FloatType)) else 0
    return width in (8, 16, 32, 64) and all(part.kind == kinds.NUMBER for part in constant.parts)
