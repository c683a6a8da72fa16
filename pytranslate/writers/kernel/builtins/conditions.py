"""What an instruction asks of its operands beyond its form."""

from collections.abc import Callable

from pytranslate.dialects.llvm.types import StructType, TargetType
from pytranslate.ir.entities import Type
from pytranslate.ir.types import I32, I64, FloatType, bit_width, element_of, lane_count
from pytranslate.lowerings.kernel.facts import member_at, member_count, total_bits
from pytranslate.spirv.grammar import enumerant
from pytranslate.writers.kernel.handles import BUFFER, coordinate_count
from pytranslate.writers.kernel.pointers import TypedPointer

_COMPOSITES = ("llvm.struct", "llvm.array", "vector")
_UNDEFINED_LANE = 0xFFFFFFFF


def parts_of(type: Type) -> tuple[Type, object]:
    """The element and the shape. A cooperative matrix computes as a vector does."""
    if isinstance(type, TargetType) and type.identifier == "spirv.CooperativeMatrixKHR":
        return type.types[0], type.numbers[:3]
    return element_of(type), lane_count(type)


def _width(type: Type) -> int:
    return bit_width(parts_of(type)[0])


def _is_same(found: Type, member: Type) -> bool:
    """A member's type does not say what it points to."""
    return found is member or (isinstance(found, TypedPointer) and member.name == "llvm.ptr")


def _can_reinterpret(_: list[int], new: Type, old: Type) -> bool:
    if isinstance(new, TypedPointer) and isinstance(old, TypedPointer):
        return True
    if isinstance(new, TargetType) or isinstance(old, TargetType):
        return _width(new) == _width(old) > 0 and parts_of(new)[1] == parts_of(old)[1]
    if isinstance(new, TypedPointer) or isinstance(old, TypedPointer):
        return I32 in (new, old) or I64 in (new, old)
    return _width(new) > 1 and _width(old) > 1 and total_bits(new) == total_bits(old)


def _fills(_: list[int], whole: Type, *parts: Type) -> bool:
    if isinstance(whole, TargetType):
        return parts == whole.types[:1]
    if whole.name == "vector":
        lanes = [element_of(part) for part in parts for _ in range(lane_count(part))]
        return len(parts) > 1 and lanes == [element_of(whole)] * lane_count(whole)
    if whole.name not in _COMPOSITES or member_count(whole) != len(parts):
        return False
    return all(_is_same(part, member_at(whole, index)) for index, part in enumerate(parts))


def _is_member(path: list[int], member: Type, whole: Type) -> bool:
    for index in path:
        if isinstance(whole, TargetType) and whole.types:
            whole = whole.types[0]
        elif whole.name in _COMPOSITES and index < member_count(whole):
            whole = member_at(whole, index)
        else:
            return False
    return bool(path) and _is_same(member, whole)


def _picks_lanes(lanes: list[int], result: Type, first: Type, second: Type) -> bool:
    count = lane_count(first) + lane_count(second)
    are_there = all(lane < count or lane == _UNDEFINED_LANE for lane in lanes)
    return are_there and len(lanes) == lane_count(result)


def _has_levels(image: Type) -> bool:
    assert isinstance(image, TargetType)
    return image.numbers[0] != BUFFER and not image.numbers[3]


def _reaches_texel(masks: list[int], texel: Type, image: Type, place: Type, *rest: Type) -> bool:
    assert isinstance(image, TargetType)
    mask, count = sum(masks), coordinate_count(image)

    def has(*names: str) -> bool:
        return any(mask & enumerant("ImageOperands", name) for name in names)

    if has("ZeroExtend", "SignExtend") and isinstance(element_of(texel), FloatType):
        return False
    if has("Sample") != bool(image.numbers[3]) or (has("Lod", "Grad") and not _has_levels(image)):
        return False
    detail = count - image.numbers[2] if has("Grad") else 1
    fit = not has("Lod", "Grad") or lane_count(rest[0]) == lane_count(rest[has("Grad")]) == detail
    return fit and lane_count(place) >= count


def _measures(_: list[int], sizes: Type, image: Type, *level: Type) -> bool:
    return lane_count(sizes) == coordinate_count(image) and (not level or _has_levels(image))


# Each gets the instruction's literals, then the types that the terms of its form stand for.
_BY_NAMES: dict[str, Callable[..., bool]] = {
    "UConvert SConvert FConvert": lambda _, new, old: parts_of(new)[0] is not parts_of(old)[0],
    "s_upsample u_upsample": lambda _, whole, high, low: _width(whole) == 2 * _width(low),
    "nan select": lambda _, result, *rest: _width(result) == _width(rest[-1]),
    "shuffle shuffle2": lambda _, *types: (
        _width(types[0]) == _width(types[-1]) and 3 not in map(lane_count, types)
    ),
    "distance length normalize fast_distance fast_length fast_normalize": lambda _, *types: (
        lane_count(types[-1]) <= 4
    ),
    "vloadn vload_halfn vloada_halfn": lambda count, result, *_: count == [lane_count(result)],
    "IAddCarry ISubBorrow UMulExtended SMulExtended": lambda _, pair, *members: (
        isinstance(pair, StructType) and pair.elements == members
    ),
    "SDot UDot SUDot SDotAccSat UDotAccSat SUDotAccSat": lambda packing, result, first, *_: (
        bool(packing) if first is I32 else _width(result) >= _width(first)
    ),
    "PtrEqual PtrNotEqual PtrDiff": lambda _, result, left, right: isinstance(left, TypedPointer),
    "PtrAccessChain InBoundsPtrAccessChain": lambda _, result, base, *indices: (
        len(indices) > 1 or result is base
    ),
    "Bitcast": _can_reinterpret,
    "CompositeConstruct": _fills,
    "CompositeExtract": _is_member,
    "CompositeInsert": lambda path, _, member, whole: _is_member(path, member, whole),
    "VectorShuffle": _picks_lanes,
    "ImageRead ImageSampleExplicitLod": _reaches_texel,
    "ImageWrite": lambda masks, image, place, texel, *rest: _reaches_texel(
        masks, texel, image, place, *rest
    ),
    "ImageQuerySize ImageQuerySizeLod": _measures,
    "ImageQueryLevels": lambda _, result, image: _has_levels(image),
    "ImageQuerySamples": lambda _, result, image: bool(image.numbers[3]),
}
CONDITIONS = {name: holds for names, holds in _BY_NAMES.items() for name in names.split()}
