"""Comparisons, tests, dot products and bit fields."""

from pytranslate.ir.types import BF16, I1, FloatType, VectorType, element_of, shaped_like
from pytranslate.spirv.grammar import enumerant
from pytranslate.writers.kernel.builtins.call import Call, Callee, Handler
from pytranslate.writers.kernel.builtins.table import Table

_COMPARISONS = {
    "isequal": "FOrdEqual",
    "isnotequal": "FUnordNotEqual",
    "islessgreater": "FOrdNotEqual",
    "isgreater": "FOrdGreaterThan",
    "isgreaterequal": "FOrdGreaterThanEqual",
    "isless": "FOrdLessThan",
    "islessequal": "FOrdLessThanEqual",
    "isordered": "Ordered",
    "isunordered": "Unordered",
}
_TESTS = {
    "isfinite": "IsFinite",
    "isinf": "IsInf",
    "isnan": "IsNan",
    "isnormal": "IsNormal",
    "signbit": "SignBitSet",
}
_FOR_FLOATS = Table()
_FOR_FLOATS.add(_COMPARISONS, lambda call: call.test(_COMPARISONS[call.name], *call.ids()), 2)
_FOR_FLOATS.add(_TESTS, lambda call: call.test(_TESTS[call.name], call.id(0)), 1)
_FOR_INTEGERS = Table()
_FOR_INTEGERS.plain("bit_reverse", "BitReverse", 1)
_FOR_INTEGERS.plain("bitfield_insert", "BitFieldInsert", 4)
_FOR_INTEGERS.plain("bitfield_extract_signed", "BitFieldSExtract", 3)
_FOR_INTEGERS.plain("bitfield_extract_unsigned", "BitFieldUExtract", 3)
_PACKED = [
    name
    for signs in ("uu_uint", "ss_int", "us_int", "su_int")
    for name in (f"dot_4x8packed_{signs}", f"dot_acc_sat_4x8packed_{signs}")
]


@_FOR_FLOATS.row("dot", 2)
def _dot(call: Call) -> int:
    if call.type is BF16:
        call.unit.features.need("BFloat16DotProductKHR", "a dot product of bfloat")
    return call.make("Dot" if isinstance(call.types[0], VectorType) else "FMul", *call.ids())


@_FOR_INTEGERS.row(["dot", "dot_acc_sat", *_PACKED], 2, 3)
def _integer_dot(call: Call) -> int:
    operands = call.ids()
    signs = ["u" if call.callee.is_unsigned(index) else "s" for index in range(2)]
    if call.name in _PACKED:
        signs = list(call.name.split("_")[-2])
    if not isinstance(call.types[0], VectorType):
        operands.append(enumerant("PackedVectorFormat", "PackedVectorFormat4x8Bit"))
    if signs == ["u", "s"]:
        operands[:2] = operands[1], operands[0]
    name = "".join(sorted(set(signs))).upper() + ("DotAccSat" if call.count == 3 else "Dot")
    return call.make(name, *operands)


@_FOR_INTEGERS.row("any all", 1)
def _top_bits(call: Call) -> int:
    code, type = call.code, call.types[0]
    operands = call.id(0), code.constants.number(type, 0)
    if not isinstance(type, VectorType):
        return call.test("SLessThan", *operands)
    is_negative = code.make("SLessThan", shaped_like(type, I1), *operands)
    return call.test(call.name.capitalize(), is_negative)


def find(callee: Callee) -> Handler | None:
    element = element_of(callee.types[0]) if callee.types else I1
    if isinstance(element, FloatType):
        return _FOR_FLOATS.find(callee)
    return _FOR_INTEGERS.find(callee) if element.name == "integer" and element is not I1 else None
