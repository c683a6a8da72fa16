"""Float arithmetic and comparisons of the arith dialect."""

from functools import partial
from typing import Final

from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Value
from pytranslate.ir.types import I1, shaped_like
from pytranslate.lowerings.gpu_to_spirv.lowering import Lowering, elementwise
from pytranslate.lowerings.gpu_to_spirv.scalars import check_arithmetic, rounded
from pytranslate.spirv.grammar import RELATIONS

_ARITHMETIC: Final = {
    "addf": "FAdd",
    "subf": "FSub",
    "mulf": "FMul",
    "divf": "FDiv",
    "remf": "FRem",
}
_NO_NANS: Final = 2


def arithmetic(name: str, f: Lowering, scalar: Type, a: Value, b: Value) -> Value:
    check_arithmetic(scalar)
    return rounded(f, scalar, f.binary(name, a, b))


for _op, _name in _ARITHMETIC.items():
    elementwise(f"arith.{_op}")(partial(arithmetic, _name))


def is_nan(f: Lowering, value: Value) -> Value:
    return f.convert("IsNan", value, I1)


@elementwise("arith.negf")
def negate(f: Lowering, scalar: Type, a: Value) -> Value:
    check_arithmetic(scalar)
    return f.unary("FNegate", a)


@elementwise("arith.cmpf")
def _compare(f: Lowering, scalar: Type, a: Value, b: Value) -> Value:
    check_arithmetic(scalar)
    predicate = f.op.signature.case("predicate")
    if predicate in ("true", "false"):
        return f.constant(shaped_like(a.type, I1), predicate == "true")
    if predicate in ("ord", "uno"):
        is_unordered = f.binary("LogicalOr", is_nan(f, a), is_nan(f, b))
        return is_unordered if predicate == "uno" else f.unary("LogicalNot", is_unordered)
    return f.compare(("FOrd" if predicate[0] == "o" else "FUnord") + RELATIONS[predicate[1:]], a, b)


def _extreme(
    is_max: bool, spreads_nan: bool, f: Lowering, scalar: Type, a: Value, b: Value
) -> Value:
    check_arithmetic(scalar)
    best = f.select(f.compare("FOrdGreaterThan" if is_max else "FOrdLessThan", a, b), a, b)
    if spreads_nan:
        # -0 is less than +0, and a sum of zeros is negative only if both are.
        flipped = [a, b] if is_max else [f.unary("FNegate", side) for side in (a, b)]
        zero = f.binary("FAdd", *flipped)
        are_zero = f.binary("LogicalAnd", *[f.compare("FOrdEqual", side, 0) for side in (a, b)])
        best = f.select(are_zero, zero if is_max else f.unary("FNegate", zero), best)
    if f.op.signature.integer("fastmath") & _NO_NANS:
        return best
    # So far a NaN on either side gives `b`.
    return f.select(is_nan(f, a if spreads_nan else b), a, best)


elementwise("arith.maximumf")(partial(_extreme, True, True))
elementwise("arith.minimumf")(partial(_extreme, False, True))
elementwise("arith.maxnumf")(partial(_extreme, True, False))
elementwise("arith.minnumf")(partial(_extreme, False, False))


def combine(f: Lowering, kind: str, scalar: Type, a: Value, b: Value) -> Value:
    """One step of a reduction. `kind` is as the gpu, vector or memref dialect spells it."""
    if kind in ("add", "mul", "and", "or", "xor", "maxs", "maxu", "mins", "minu"):
        kind += "i" if scalar.name in ("integer", "index") else "f"
    return elementwise[f"arith.{kind}"][0](f, scalar, a, b)
