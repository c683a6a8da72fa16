"""Reads a getelementptr."""

from pytranslate.dialects.llvm.types import DYNAMIC_INDEX, StructType
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.lowerings.kernel.emitter import width_of
from pytranslate.lowerings.kernel.facts import constant_bits, member_at, signed
from pytranslate.lowerings.kernel.lowering import Lowering


def _indices(op: Operation) -> list[Value | int]:
    dynamic = iter(op.operands[1:])
    found: list[Value | int] = []
    for number in op.signature.numbers("rawConstantIndices"):
        if number == DYNAMIC_INDEX:
            value = next(dynamic)
            bits = constant_bits(value)
            found.append(value if bits is None else signed(bits, width_of(value)))
        else:
            found.append(number)
    return found


def walked_types(op: Operation) -> list[Type]:
    """The type that each index leads to."""
    types = [op.signature.type("elem_type")]
    for index in _indices(op)[1:]:
        types.append(member_at(types[-1], index if isinstance(index, int) else 0))
    return types


def byte_offset(lowering: Lowering, op: Operation, start: Value | int) -> Value | int:
    """`start` plus the distance that the op moves its pointer."""
    layout = lowering.layout
    terms, known = ([start], 0) if isinstance(start, Value) else ([], start)
    types = walked_types(op)
    for outer, type, index in zip([None, *types], types, _indices(op), strict=False):
        if isinstance(index, Value):
            terms.append(lowering.do("mul", lowering.resize(index, 64, True), layout.size_of(type)))
        elif isinstance(outer, StructType):
            known += layout.offsets_of(outer)[index]
        else:
            known += index * layout.size_of(type)
    for term in terms[1:]:
        terms[0] = lowering.do("add", terms[0], term)
    return lowering.do("add", terms[0], known) if terms else known
