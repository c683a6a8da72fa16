"""Integer intrinsics, at any width."""

from pytranslate.ir.operations import Value
from pytranslate.ir.types import bit_width, element_of
from pytranslate.lowerings.kernel.emitter import width_of
from pytranslate.lowerings.kernel.facts import constant_bits
from pytranslate.lowerings.kernel.intrinsics import Expand, Intrinsics
from pytranslate.lowerings.kernel.limits import NATIVE_WIDTHS, has_native_shape, is_native


def _roomy(width: int) -> int:
    """The least power of two, from 8, that holds the width."""
    return max(8, 1 << (width - 1).bit_length())


def _swap_groups(e: Intrinsics, value: Value, smallest: int) -> Value:
    """Reverses the order of the groups of that many bits."""
    width = width_of(value)
    full = _roomy(width)
    value, size = e.resize(value, full), smallest
    while size < full:
        mask = ((1 << full) - 1) // ((1 << size) + 1)
        raised = e.do("shl", e.do("and", value, mask), size)
        value = e.do("or", raised, e.do("and", e.do("lshr", value, size), mask))
        size *= 2
    return e.resize(e.do("lshr", value, full - width), width)


def _funnel_shift(e: Intrinsics, high: Value, low: Value, amount: Value) -> Value:
    width, known = width_of(high), constant_bits(amount)
    is_left = e.name == "fshl"
    if width == 1 or (known is not None and known % width == 0):
        return high if is_left else low
    if known is not None:
        left = known % width if is_left else width - known % width
        return e.do("or", e.do("shl", high, left), e.do("lshr", low, width - left))
    is_power = width & (width - 1) == 0
    count = e.do("and", amount, width - 1) if is_power else e.do("urem", amount, width)
    # In two steps, as a shift by the whole width is undefined.
    rest = e.do("sub", e.constant(count.type, width - 1), count)
    if is_left:
        return e.do("or", e.do("shl", high, count), e.do("lshr", e.do("lshr", low, 1), rest))
    return e.do("or", e.do("shl", e.do("shl", high, 1), rest), e.do("lshr", low, count))


def _count_bits(e: Intrinsics, value: Value, *_: Value) -> Value:
    width, name = width_of(value), e.name
    if width > 64:
        low, high = e.resize(value, 64), e.resize(e.do("lshr", value, 64), width - 64)
        near, far = (high, low) if name == "ctlz" else (low, high)
        count, more = (e.resize(e.intrinsic(name, half), 64) for half in (near, far))
        both = e.do("add", count, more)
        if name != "ctpop":
            both = e.select(e.compare("eq", near, 0), both, count)
        return e.resize(both, width)
    full = _roomy(width)
    wide = e.do("or", e.resize(value, full), 1 << width if name == "cttz" else 0)
    count = e.intrinsic(name, wide)
    return e.resize(e.do("sub", count, full - width) if name == "ctlz" else count, width)


def _extreme(e: Intrinsics, left: Value, right: Value) -> Value:
    predicate = e.name[0] + ("gt" if e.name.endswith("max") else "lt")
    return e.select(e.compare(predicate, left, right), left, right)


def _absolute(e: Intrinsics, value: Value, *_: Value) -> Value:
    negated = e.do("sub", e.constant(value.type, 0), value)
    return e.select(e.compare("slt", value, 0), negated, value)


def _checked(e: Intrinsics, name: str, left: Value, right: Value) -> list[Value]:
    """The result of an operation such as "sadd", and whether it overflows."""
    is_signed, operation = name[0] == "s", name[1:]
    result = e.do(operation, left, right)
    if operation == "mul":
        extension = e.do("ashr", result, width_of(result) - 1) if is_signed else 0
        return [result, e.compare("ne", _high_half(e, left, right, is_signed), extension)]
    if operation == "shl":
        restored = e.do("ashr" if is_signed else "lshr", result, right)
        return [result, e.compare("ne", restored, left)]
    if not is_signed:
        return [result, e.compare("ult" if operation == "add" else "ugt", result, left)]
    other = e.do("xor", result if operation == "add" else left, right)
    return [result, e.compare("slt", e.do("and", e.do("xor", result, left), other), 0)]


def _high_half(e: Intrinsics, left: Value, right: Value, is_signed: bool) -> Value:
    width = width_of(left)
    if is_native(left.type) and has_native_shape(left.type):
        return e.call(f"__spirv_ocl_{'us'[is_signed]}_mul_hi", left.type, left, right).result
    double = next((native for native in NATIVE_WIDTHS if native >= 2 * width), 2 * width)
    product = e.do("mul", e.resize(left, double, is_signed), e.resize(right, double, is_signed))
    return e.resize(e.do("lshr", product, width), width)


def _with_overflow(e: Intrinsics, left: Value, right: Value) -> Value:
    return e.assemble(e.type, _checked(e, e.name.partition(".")[0], left, right))


def _saturating(e: Intrinsics, left: Value, right: Value) -> Value:
    name = e.name.partition(".")[0]
    result, overflows = _checked(e, name, left, right)
    if name[0] == "u":
        return e.select(overflows, 0 if name == "usub" else -1, result)
    top = width_of(left) - 1
    return e.select(overflows, e.do("xor", e.do("ashr", left, top), (1 << top) - 1), result)


def _three_way(e: Intrinsics, left: Value, right: Value) -> Value:
    width = bit_width(element_of(e.type))
    above, below = (e.compare(e.name[0] + order, left, right) for order in ("gt", "lt"))
    return e.do("sub", e.resize(above, width), e.resize(below, width))


EXPANSIONS: dict[str, Expand] = {
    "bswap": lambda e, value: _swap_groups(e, value, 8),
    "bitreverse": lambda e, value: _swap_groups(e, value, 1),
    "abs": _absolute,
    **dict.fromkeys(("fshl", "fshr"), _funnel_shift),
    **dict.fromkeys(("ctlz", "cttz", "ctpop"), _count_bits),
    **dict.fromkeys(("smax", "smin", "umax", "umin"), _extreme),
    **dict.fromkeys(("scmp", "ucmp"), _three_way),
    **{f"{s}{name}.with.overflow": _with_overflow for s in "su" for name in ("add", "sub", "mul")},
    **{f"{s}{name}.sat": _saturating for s in "su" for name in ("add", "sub", "shl")},
}
