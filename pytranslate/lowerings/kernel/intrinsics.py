"""Expands the intrinsics that SPIR-V has no instruction for."""

import importlib
from collections.abc import Callable
from functools import cache

from pytranslate.dialects.llvm.intrinsic_types import mangled
from pytranslate.dialects.llvm.intrinsics import IntrinsicError, is_intrinsic, resolve_intrinsic
from pytranslate.dialects.llvm.types import METADATA, VOID, LLVMFunctionType, StructType
from pytranslate.dialects.llvm.verbatim import METADATA_ARGUMENTS, Node
from pytranslate.ir.attributes import IntegerAttr
from pytranslate.ir.entities import Type
from pytranslate.ir.operations import Operation, Value, types_of
from pytranslate.ir.types import bit_width
from pytranslate.lowerings.kernel.facts import intrinsic_name
from pytranslate.lowerings.kernel.limits import has_native_shape, is_native
from pytranslate.lowerings.kernel.lowering import Lowering

# The intrinsics that OpenCL.std has, for numbers of native widths.
STANDARD = {
    **{
        name: name
        for name in (
            *("fabs", "ceil", "floor", "trunc", "rint", "round", "sqrt", "copysign", "fma", "pow"),
            *("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh"),
            *("exp", "exp2", "exp10", "log", "log2", "log10"),
        )
    },
    "nearbyint": "rint",
    "roundeven": "rint",
    "fmuladd": "mad",
    "abs": "s_abs",
    "maxnum": "fmax",
    "minnum": "fmin",
    "maximumnum": "fmax",
    "minimumnum": "fmin",
    "smax": "s_max",
    "smin": "s_min",
    "umax": "u_max",
    "umin": "u_min",
    "sadd.sat": "s_add_sat",
    "ssub.sat": "s_sub_sat",
    "uadd.sat": "u_add_sat",
    "usub.sat": "u_sub_sat",
    "ctlz": "clz",
    "cttz": "ctz",
    "ctpop": "popcount",
}
# The writer takes these as they are.
_WRITTEN = {"memcpy", "memcpy.inline", "lifetime.start", "lifetime.end", "assume"}
# Their operands have changed over the releases, and nothing here depends on those.
_UNCHECKED = ("instrprof.", "invariant.", "prefetch", "var.annotation", "ptr.annotation", "annot")
# The row of the expansion that applies an intrinsic to each lane.
LANE_BY_LANE = "lane by lane"
_FAMILIES = ("integers", "floats", "vectors", "memory", "hints")

Expand = Callable[..., Value | None]


class Intrinsics(Lowering):
    """Afterwards an intrinsic is an `llvm.call`, unless it is about debugging.

    An expansion gets this lowering and the operands. `name` and `type` are those of the intrinsic.
    """

    name = ""
    type: Type = VOID

    def choose(self) -> None:
        self.signatures = {
            signature
            for signature in self.survey.named(("llvm.intr.", "llvm.call_intrinsic"))
            if not signature.string("intrin").startswith("llvm.dbg.")
        }
        # LLVM's upgrades can leave behind a declaration that fits no intrinsic, but is unused.
        used = {symbol for contents in self.survey.contents.values() for symbol in contents.symbols}
        for symbol, op in self.survey.symbols.items():
            if symbol.startswith("llvm.") and op.name == "llvm.func" and symbol in used:
                type, self.at = op.signature.type("function_type"), op
                assert isinstance(type, LLVMFunctionType)
                self._check(symbol, type.result, type.parameters)
                if not self._is_written(intrinsic_name(symbol), type.result):
                    self.symbols.add(symbol)

    def _check(self, symbol: str, result: Type, parameters: tuple[Type, ...]) -> None:
        """Against LLVM 22's declaration, once what earlier releases also took is left out."""
        name = intrinsic_name(symbol)
        if name.startswith(("masked.", "lifetime.")):
            parameters = tuple(type for type in parameters if not bit_width(type))
        if is_intrinsic(symbol) and not name.startswith(_UNCHECKED):
            try:
                resolve_intrinsic(symbol, result, parameters)
            except IntrinsicError as error:
                raise self.refusal(str(error)) from None

    def _is_written(self, name: str, type: Type) -> bool:
        if name == "bitreverse":
            return self.limits.has_bit_reversal and is_native(type)
        if name == "arithmetic.fence":
            return self.limits.has_fences
        if name == "expect":
            return self.limits.has_expectations
        return name in _WRITTEN or (name in STANDARD and is_native(type) and has_native_shape(type))

    def wants(self, op: Operation) -> bool:
        return op.signature in self.signatures or (
            op.symbol in self.symbols and op.name == "llvm.call"
        )

    def _as_call(self, op: Operation, type: Type) -> tuple[str, list[Value]]:
        """The callee and the arguments, whichever form the op has."""
        signature = op.signature
        operands = list(op.operands[: len(op.operands) - sum(signature.numbers("op_bundle_sizes"))])
        if op.symbol is not None:
            return op.symbol, operands
        if op.name == "llvm.call_intrinsic":
            node, symbol = op.attr(METADATA_ARGUMENTS), signature.string("intrin")
            count = len(node.operands) if isinstance(node, Node) else 0
            self._check(symbol, type, types_of(operands) + (METADATA,) * count)
            return symbol, operands
        for field, position in op.definition.row.get("immediates", {}).items():
            if isinstance(value := signature.attributes[field], IntegerAttr):
                operands.insert(position, self.constant(value.type, value.bits))
        suffixes = map(mangled, signature.result_types)
        return ".".join([op.name.replace(".intr.", "."), *suffixes]), operands

    def rewrite(self, op: Operation) -> Value | None:
        type = op.result.type if op.results else VOID
        symbol, operands = self._as_call(op, type)
        name = intrinsic_name(symbol)
        if not self._is_written(name, type) and (expand := _expansion_for(name, type)) is not None:
            return self._expand(expand, name, type, *operands)
        if op.name == "llvm.call":
            return self.keep(op)
        attributes = {key: op.attr(key) for key in ("arg_attrs", "fastmathFlags")}
        call = self.call(symbol, type, *operands, **attributes)
        return call.result if call.results else None

    def _expand(self, expand: Expand, name: str, type: Type, *operands: Value) -> Value | None:
        outer = self.name, self.type
        self.name, self.type = name, type
        result = expand(self, *operands)
        self.name, self.type = outer
        return result

    def intrinsic(self, name: str, *operands: Value, type: Type | None = None) -> Value:
        """Uses another intrinsic. Its type is that of the first operand, unless one is given."""
        type = type or operands[0].type
        if self._is_written(name, type):
            return self.call(f"llvm.{name}", type, *operands).result
        expand = _expansion_for(name, type)
        assert expand is not None, name
        result = self._expand(expand, name, type, *operands)
        assert result is not None
        return result


def _expansion_for(name: str, type: Type) -> Expand | None:
    is_standard = name in STANDARD or name in ("powi", "ldexp", "frexp", "modf", "sincos")
    shape = type.elements[0] if isinstance(type, StructType) and type.elements else type
    return _expansion(LANE_BY_LANE if is_standard and not has_native_shape(shape) else name)


@cache
def _expansion(name: str) -> Expand | None:
    """A family's row that ends in a dot stands for every intrinsic that starts with it."""
    for family in _FAMILIES:
        module = importlib.import_module(f"pytranslate.lowerings.kernel.expansions.{family}")
        rows: dict[str, Expand] = module.EXPANSIONS
        prefixes = [row for row in rows if row.endswith(".") and name.startswith(row)]
        if name in rows or prefixes:
            return rows[name if name in rows else prefixes[0]]
    return None
