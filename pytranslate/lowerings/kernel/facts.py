"""Small questions about ops and values, which the lowerings and the writer both ask."""

from typing import Final

from pytranslate.dialects.llvm.types import ArrayType, StructType
from pytranslate.ir.attributes import FloatAttr, IntegerAttr, dictionary_at
from pytranslate.ir.elements import DenseElementsAttr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import VectorType, bit_width, lane_count

_TYPE_PREFIXES: Final = ("v", "i", "f", "p", "a", "bf", "nxv")


def constant_bits(value: Value) -> int | None:
    """The unsigned bits of a constant number, or of each lane of a constant that repeats one."""
    op = value.op
    if op is None:
        return None
    if op.signature.name == "llvm.mlir.zero":
        return 0
    if op.signature.name != "llvm.mlir.constant":
        return None
    attribute = op.signature.attributes["value"]
    if isinstance(attribute, IntegerAttr):
        is_exact = attribute.type is value.type or not bit_width(value.type)
        return attribute.bits if is_exact else attribute.value % (1 << bit_width(value.type))
    if isinstance(attribute, FloatAttr):
        return attribute.bits
    if isinstance(attribute, DenseElementsAttr) and attribute.is_splat:
        return attribute.numbers()[0]
    return None


def signed(bits: int, width: int) -> int:
    return bits - (1 << width) if bits >> (width - 1) & 1 else bits


def without_casts(pointer: Value) -> Value:
    op = pointer.op
    while op is not None and op.signature.name in ("llvm.addrspacecast", "llvm.bitcast"):
        pointer = op.operands[0]
        op = pointer.op
    return pointer


def addressed_symbol(pointer: Value) -> str:
    """The global or function whose address this is, in any address space; else empty."""
    op = without_casts(pointer).op
    return op.symbol or "" if op is not None and op.name == "llvm.mlir.addressof" else ""


def inserted_members(aggregate: Value) -> list[Value]:
    """What a chain of `insertvalue` puts into an aggregate, in the order of the members."""
    found: dict[tuple[int, ...], Value] = {}
    op = aggregate.op
    while op is not None and op.name == "llvm.insertvalue":
        found.setdefault(op.signature.numbers("position"), op.operands[1])
        op = op.operands[0].op
    return [found[position] for position in sorted(found)]


def intrinsic_name(symbol: str) -> str:
    """For example "vector.reduce.add", of "llvm.vector.reduce.add.v4i32"."""
    words: list[str] = []
    for word in symbol.split(".")[1:]:
        letters = word.lstrip("abfinpvx")
        is_type = letters[:1].isdigit() and word[: len(word) - len(letters)] in _TYPE_PREFIXES
        if is_type or word.startswith(("s_", "sl_", "tspirv")):
            break
        words.append(word)
    return ".".join(words)


def is_kernel(function: Operation) -> bool:
    return function.signature.case("CConv") == "spir_kernelcc"


def has_body(op: Operation) -> bool:
    return bool(op.regions and op.regions[0].blocks)


def argument_attributes(signature: Signature, index: int) -> dict[str, Attribute]:
    return dictionary_at(signature.attributes.get("arg_attrs"), index).entries


def result_attributes(signature: Signature) -> dict[str, Attribute]:
    return dictionary_at(signature.attributes.get("res_attrs"), 0).entries


def argument_alignment(signature: Signature, index: int) -> int:
    found = argument_attributes(signature, index).get("llvm.align")
    return found.value if isinstance(found, IntegerAttr) else 1


def total_bits(type: Type) -> int:
    """Of a number or a vector of numbers."""
    return type.count * bit_width(type.element) if isinstance(type, VectorType) else bit_width(type)


def member_count(type: Type) -> int:
    if isinstance(type, StructType):
        return len(type.elements)
    return type.count if isinstance(type, ArrayType) else lane_count(type)


def member_at(type: Type, index: int) -> Type:
    """Of a struct, an array or a vector. Only a struct looks at the index."""
    if isinstance(type, StructType):
        return type.elements[index]
    if isinstance(type, ArrayType):
        return type.element
    assert isinstance(type, VectorType)
    return type.element
