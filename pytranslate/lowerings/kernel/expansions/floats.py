"""Floating-point intrinsics."""

from functools import reduce

from pytranslate.dialects.llvm.verbatim import METADATA_ARGUMENTS, Node
from pytranslate.ir.attributes import UNIT, string_attr
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.operations import Value
from pytranslate.ir.types import F16, I1, I32, FloatType, bit_width, element_of, shaped_like
from pytranslate.lowerings.kernel.atomics import float_extreme
from pytranslate.lowerings.kernel.emitter import width_of, with_width
from pytranslate.lowerings.kernel.expansions.rounding import OPERATIONS, round_exactly
from pytranslate.lowerings.kernel.facts import constant_bits, member_at
from pytranslate.lowerings.kernel.intrinsics import STANDARD, Expand, Intrinsics
from pytranslate.lowerings.kernel.limits import NATIVE_WIDTHS, ROUNDING, SATURATES, has_native_shape

_MODES = {"tonearest": "RTE", "towardzero": "RTZ", "upward": "RTP", "downward": "RTN"}
_PLAIN_OPS = {"fadd", "fsub", "fmul", "fdiv", "frem"}
_CASTS = {"fptrunc", "fpext", "sitofp", "uitofp", "fptosi", "fptoui"}
# Their results are exact, or are rounded in a way of their own.
_UNROUNDED = {"frem", "fpext", "fptosi", "fptoui"}
_TO_INTEGRAL = {
    "tonearestaway": "round",
    "towardzero": "trunc",
    "upward": "ceil",
    "downward": "floor",
}


def _saturating_cast(e: Intrinsics, value: Value) -> Value:
    name, width = e.name.removesuffix(".sat"), bit_width(element_of(e.type))
    full = next((native for native in NATIVE_WIDTHS if native >= width), 0)
    if not full:
        raise e.refusal("SPIR-V cannot convert a float to an integer of more than 64 bits")
    result = e.op(name, with_width(e.type, full), value, **{SATURATES: UNIT})
    if full > width and name == "fptoui":
        result = e.intrinsic("umin", result, e.constant(result.type, (1 << width) - 1))
    elif full > width:
        result = e.intrinsic("smin", result, e.constant(result.type, (1 << width - 1) - 1))
        result = e.intrinsic("smax", result, e.constant(result.type, -1 << width - 1))
    return e.resize(result, width)


def _to_integer(e: Intrinsics, value: Value) -> Value:
    return e.op("fptosi", e.type, e.intrinsic(e.name.lstrip("l"), value))


def _with_power(e: Intrinsics, value: Value, power: Value) -> Value:
    if width_of(power) > 32:
        power = e.intrinsic("smin", power, e.constant(power.type, (1 << 31) - 1))
        power = e.intrinsic("smax", power, e.constant(power.type, -1 << 31))
    power = e.spread(e.resize(power, 32, True), value.type)
    name = "pown" if e.name == "powi" else e.name
    return e.call(f"__spirv_ocl_{name}", value.type, value, power).result


def _with_two_results(e: Intrinsics, value: Value) -> Value:
    """OpenCL.std hands the second back through a pointer."""
    is_exponent = e.name == "frexp"
    type = shaped_like(value.type, I32) if is_exponent else value.type
    pointer = e.temporary(type)
    first = e.call(f"__spirv_ocl_{e.name}", value.type, value, pointer).result
    second = e.load(type, pointer)
    if is_exponent:
        second = e.resize(second, bit_width(element_of(member_at(e.type, 1))), True)
    return e.assemble(e.type, [first, second])


def _is_of_class(e: Intrinsics, value: Value, test: Value) -> Value:
    """Read as an unsigned integer, each class of one sign is one range."""
    type, classes = element_of(value.type), constant_bits(test)
    if not isinstance(type, FloatType) or classes is None or type.width > 64:
        raise e.refusal(f"SPIR-V cannot test the class of {value.type}")
    infinity, sign = type.format.infinity(False), 1 << type.width - 1
    normal = infinity & -infinity
    bits = e.bits_of(value)
    magnitude = e.do("and", bits, sign - 1)
    signed_ranges = [(0, 1), (1, normal), (normal, infinity), (infinity, infinity + 1)]
    ranges = [
        (magnitude, infinity + 1, infinity + normal // 2),
        (magnitude, infinity + normal // 2, sign),
        *((bits, sign + start, sign + end) for start, end in reversed(signed_ranges)),
        *((bits, start, end) for start, end in signed_ranges),
    ]
    tests = [
        e.compare("ult", e.do("add", number, -start), end - start)
        for bit, (number, start, end) in enumerate(ranges)
        if classes >> bit & 1
    ]
    return reduce(lambda a, b: e.do("or", a, b), tests or [e.constant(shaped_like(e.type, I1), 0)])


def _constrained(e: Intrinsics, *operands: Value) -> Value:
    """OpenCL has no floating-point exceptions, so only the rounding mode is left."""
    name = e.name.removeprefix("experimental.constrained.").removesuffix(".round")
    node = e.at.attr(METADATA_ARGUMENTS)
    words = [str(word) for word in node.operands] if isinstance(node, Node) else []
    if e.at.attr("roundingmode") is not None:
        words.append("round." + e.at.signature.case("roundingmode"))
    mode = next((word[6:] for word in words if word.startswith("round.")), "dynamic")
    if name in ("fcmp", "fcmps"):
        if not words or words[0] not in enum_named("llvm.FCmpPredicate").values:
            raise e.refusal("this comparison names no predicate")
        return e.compare(words[0], *operands)
    if mode in ("dynamic", "tonearest") or name in _UNROUNDED:
        result = _natively(e, name, *operands)
        return _decorated(result, mode) if _takes_decoration(e, name, mode) else result
    if mode not in _TO_INTEGRAL:
        raise e.refusal(f"no rounding mode is called 'round.{mode}'")
    if name in ("rint", "nearbyint", "lrint", "llrint"):
        integral = e.intrinsic(_TO_INTEGRAL[mode], *operands)
        return e.op("fptosi", e.type, integral) if name.startswith("l") else integral
    if name not in OPERATIONS:
        raise e.refusal(f"OpenCL cannot round '{name}' in the mode '{mode}'; use round.dynamic")
    native = _natively(e, "fma" if name == "fmuladd" else name, *operands)
    if _takes_decoration(e, name, mode):
        return _decorated(native, mode)
    return round_exactly(e, name, mode, native, *operands)


def _natively(e: Intrinsics, name: str, *operands: Value) -> Value:
    if name in _PLAIN_OPS or name in _CASTS:
        return e.op(name, e.type, *operands)
    if name not in STANDARD and name not in EXPANSIONS:
        raise e.refusal(f"SPIR-V has nothing that does 'llvm.{e.name}'")
    return e.intrinsic(name, *operands, type=e.type)


def _takes_decoration(e: Intrinsics, name: str, mode: str) -> bool:
    divides = name in ("fdiv", "sqrt") and has_native_shape(e.type)
    converts = name in _CASTS and name not in _UNROUNDED
    return mode in _MODES and (converts or (divides and e.limits.has_rounded_division))


def _decorated(result: Value, mode: str) -> Value:
    assert result.op is not None
    result.op.update({ROUNDING: string_attr(_MODES[mode])})
    return result


def _to_half(e: Intrinsics, value: Value) -> Value:
    return e.bits_of(e.op("fptrunc", F16, value))


def _canonical(e: Intrinsics, value: Value) -> Value:
    type = element_of(value.type)
    assert isinstance(type, FloatType)
    return e.do("fmul", value, type.format.from_double(1.0))


EXPANSIONS: dict[str, Expand] = {
    "maximum": lambda e, left, right: float_extreme(e, left, right, True),
    "minimum": lambda e, left, right: float_extreme(e, left, right, False),
    "is.fpclass": _is_of_class,
    "canonicalize": _canonical,
    "convert.to.fp16": _to_half,
    "convert.from.fp16": lambda e, value: e.op("fpext", e.type, e.reinterpret(value, F16)),
    **dict.fromkeys(("fptosi.sat", "fptoui.sat"), _saturating_cast),
    **dict.fromkeys(("lround", "llround", "lrint", "llrint"), _to_integer),
    **dict.fromkeys(("powi", "ldexp"), _with_power),
    **dict.fromkeys(("frexp", "modf", "sincos"), _with_two_results),
    **dict.fromkeys(("experimental.constrained.", "fptrunc.round"), _constrained),
}
