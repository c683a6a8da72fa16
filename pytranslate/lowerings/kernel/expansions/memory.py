"""Intrinsics that fill, move or selectively touch memory. Loops go into helper functions."""

from pytranslate.dialects.llvm.type_facts import address_space_of
from pytranslate.dialects.llvm.types import VOID, array_type, pointer_type
from pytranslate.ir.attributes import array_attr, dict_attr, integer_attr, string_attr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Block, Value
from pytranslate.ir.types import I8, VectorType, bit_width, element_of
from pytranslate.lowerings.kernel.emitter import Emitter
from pytranslate.lowerings.kernel.expansions.vectors import lanes_of
from pytranslate.lowerings.kernel.facts import argument_alignment, constant_bits
from pytranslate.lowerings.kernel.intrinsics import Expand, Intrinsics
from pytranslate.lowerings.kernel.limits import CONSTANT, GENERIC, is_native

# Up to this many bytes are copied from a constant or through a temporary, which drivers unroll.
_MOST_COPIED = 1024


def _copy(e: Intrinsics, pointers: list[Value], alignments: list[int], *rest: Value) -> None:
    attributes = tuple(dict_attr({"llvm.align": integer_attr(bytes)}) for bytes in alignments)
    e.call("llvm.memcpy", VOID, *pointers, *rest, arg_attrs=array_attr(attributes))


def _byte_loop(e: Emitter, entry: Block, count: Value) -> tuple[Block, Block, Block, Value]:
    """Opens the body of a loop that counts from 0."""
    head, body, done = Block(), Block(), Block()
    e.jump(entry, head, e.constant(count.type, 0))
    index = head.add_argument(count.type)
    e.branch(head, e.compare("ult", index, count), body, [], done)
    e.finish(done)
    return head, body, done, index


def _memset(e: Emitter, entry: Block, is_volatile: bool) -> list[Block]:
    target, byte, count = entry.arguments
    head, body, done, index = _byte_loop(e, entry, count)
    e.store(byte, e.offset(target, index), volatile_=is_volatile)
    e.jump(body, head, e.do("add", index, 1))
    return [head, body, done]


def _memmove(e: Emitter, entry: Block, is_volatile: bool) -> list[Block]:
    target, source, count = entry.arguments
    is_backwards, last = e.compare("ugt", target, source), e.do("sub", count, 1)
    head, body, done, index = _byte_loop(e, entry, count)
    at = e.select(is_backwards, e.do("sub", last, index), index)
    byte = e.load(I8, e.offset(source, at), volatile_=is_volatile)
    e.store(byte, e.offset(target, at), volatile_=is_volatile)
    e.jump(body, head, e.do("add", index, 1))
    return [head, body, done]


def _fill(e: Intrinsics, target: Value, byte: Value, count: Value, volatile: Value) -> None:
    size, bits = constant_bits(count), constant_bits(byte)
    if size is None or bits is None or size > _MOST_COPIED:
        count = e.resize(count, e.limits.address_type.width)
        e.call_helper(_memset, (bool(constant_bits(volatile)),), VOID, target, byte, count)
    elif size:
        alignment = argument_alignment(e.at.signature, 0)
        attributes = {
            "global_type": array_type(size, I8),
            "value": string_attr(chr(bits) * size),
            "constant": True,
            "addr_space": CONSTANT,
            "alignment": alignment,
        }
        symbol = e.define_once(
            (size, bits, alignment), lambda: e.define("llvm.mlir.global", "spirv.fill", attributes)
        )
        source = e.op("mlir.addressof", pointer_type(CONSTANT), global_name=symbol)
        _copy(e, [target, source], [alignment, alignment], count, volatile)


def _move(e: Intrinsics, target: Value, source: Value, count: Value, volatile: Value) -> None:
    alignments = [argument_alignment(e.at.signature, index) for index in range(2)]
    spaces, size = (
        {address_space_of(target.type), address_space_of(source.type)},
        constant_bits(count),
    )
    if CONSTANT in spaces or (len(spaces) == 2 and GENERIC not in spaces) or size == 0:
        _copy(e, [target, source], alignments, count, volatile)
    elif size is not None and size <= _MOST_COPIED:
        between = e.temporary(array_type(size, I8), max(alignments))
        _copy(e, [between, source], [alignments[1]] * 2, count, volatile)
        _copy(e, [target, between], [alignments[0]] * 2, count, volatile)
    else:
        type = pointer_type(GENERIC) if len(spaces) == 2 else target.type
        pointers = [
            p if p.type is type else e.op("addrspacecast", type, p) for p in (target, source)
        ]
        count = e.resize(count, e.limits.address_type.width)
        e.call_helper(_memmove, (bool(constant_bits(volatile)),), VOID, *pointers, count)


def _load_if(e: Emitter, entry: Block, alignment: int) -> list[Block]:
    pointer, is_active, otherwise = entry.arguments
    active, inactive = Block(), Block()
    e.branch(entry, is_active, active, [], inactive)
    e.finish(active, e.load(otherwise.type, pointer, alignment=alignment))
    e.finish(inactive, otherwise)
    return [active, inactive]


def _store_if(e: Emitter, entry: Block, alignment: int) -> list[Block]:
    pointer, is_active, value = entry.arguments
    active, done = Block(), Block()
    e.branch(entry, is_active, active, [], done)
    e.store(value, pointer, alignment=alignment)
    e.jump(active, done)
    e.finish(done)
    return [active, done]


def _lane_pointers(e: Intrinsics, base: Value, mask: list[Value], element: Type) -> list[Value]:
    if isinstance(base.type, VectorType):
        return lanes_of(e, base)
    size = e.layout.size_of(element)
    if e.name in ("masked.load", "masked.store"):
        return [e.offset(base, lane * size) for lane in range(len(mask))]
    pointers = [base]
    for is_active in mask[:-1]:
        pointers.append(e.offset(pointers[-1], e.do("mul", e.resize(is_active, 32), size)))
    return pointers


def _masked(e: Intrinsics, *operands: Value) -> Value | None:
    """Before LLVM 22 the alignment is an operand, the only one that is a plain integer."""
    given = [constant_bits(value) or 1 for value in operands if bit_width(value.type)]
    rest = [value for value in operands if not bit_width(value.type)]
    is_load = e.type is not VOID
    values = (rest[2:] or [e.op("mlir.undef", e.type)])[0] if is_load else rest.pop(0)
    element = element_of(values.type)
    if not is_native(element):
        raise e.refusal(f"SPIR-V cannot mask an access to {values.type}")
    stated = argument_alignment(e.at.signature, int(not is_load))
    alignment = max([*given, stated, e.at.signature.integer("alignment")])
    alignment = min(alignment, e.layout.alignment_of(element))
    mask = lanes_of(e, rest[1])
    lanes = zip(_lane_pointers(e, rest[0], mask, element), mask, lanes_of(e, values), strict=True)
    body, result = (_load_if, element) if is_load else (_store_if, VOID)
    calls = [e.call_helper(body, (alignment,), result, *lane) for lane in lanes]
    return e.assemble(e.type, [call.result for call in calls]) if is_load else None


def _mask_pointer(e: Intrinsics, pointer: Value, mask: Value) -> Value:
    address = e.op("ptrtoint", mask.type, pointer)
    return e.offset(pointer, e.do("sub", e.do("and", address, mask), address))


_MASKED = ("load", "store", "gather", "scatter", "expandload", "compressstore")

EXPANSIONS: dict[str, Expand] = {
    "memset": _fill,
    "memset.inline": _fill,
    "memmove": _move,
    "ptrmask": _mask_pointer,
    **{f"masked.{name}": _masked for name in _MASKED},
}
