"""Calls of intrinsics: which LLVM has, and which of them the dialect has an op for."""

from functools import cache
from typing import Any, Final

from pytranslate.dialects.llvm.intrinsics import Intrinsic, IntrinsicError, resolve_intrinsic
from pytranslate.dialects.llvm.keywords import word_set
from pytranslate.dialects.llvm.type_facts import lanes
from pytranslate.dialects.llvm.types import METADATA, LLVMFunctionType
from pytranslate.dialects.llvm.verbatim import NUMBER, Node
from pytranslate.errors import InputError
from pytranslate.ir.attributes import float_attr, integer_attr
from pytranslate.ir.definitions import OpDefinition, enum_named, find_op
from pytranslate.ir.entities import Attribute
from pytranslate.ir.types import I1, I64, FloatType, bit_width, element_of
from pytranslate.readers.llvmir.importing.aliasing import scopes_in
from pytranslate.readers.llvmir.importing.attributes import value_attribute
from pytranslate.readers.llvmir.importing.context import Importer, metadata_at, node_at
from pytranslate.readers.llvmir.importing.plans import Plan
from pytranslate.readers.llvmir.parsing.calls import intrinsic_called
from pytranslate.readers.llvmir.parsing.reader import Reader
from pytranslate.readers.llvmir.parsing.records import Call, Line, Operand

LIFETIME_MARKERS: Final = ("llvm.lifetime.start", "llvm.lifetime.end")
_WITH_RULES: Final = (
    *LIFETIME_MARKERS,
    *("llvm.experimental.noalias.scope.decl", "llvm.threadlocal.address", "llvm.va_start"),
)
_CONSTRAINED: Final = "llvm.experimental.constrained."
_ROUNDED: Final = {"roundingmode": 1, "fpExceptionBehavior": 2}
# For the ops whose row names no intrinsic: the argument that each attribute comes from.
_IMMEDIATES: Final[dict[str, dict[str, int]]] = {
    "llvm.matrix.column.major.load": {"isVolatile": 2, "rows": 3, "columns": 4},
    "llvm.matrix.column.major.store": {"isVolatile": 3, "rows": 4, "columns": 5},
    "llvm.matrix.multiply": {"lhs_rows": 2, "lhs_columns": 3, "rhs_columns": 4},
    "llvm.matrix.transpose": {"rows": 1, "columns": 2},
    "llvm.experimental.noalias.scope.decl": {"scope": 0},
    f"{_CONSTRAINED}fpext": {"fpExceptionBehavior": 1},
    **{_CONSTRAINED + cast: _ROUNDED for cast in ("fptrunc", "sitofp", "uitofp")},
}
# The pointer argument whose `align` becomes the op's alignment.
_ALIGNED: Final = {
    "llvm.masked.load": 0,
    "llvm.masked.gather": 0,
    "llvm.masked.store": 1,
    "llvm.masked.scatter": 1,
}
# How the names start of the intrinsics for which LLVM's verifier has rules of their own.
_RARE: Final = tuple(
    word_set(
        "call.preallocated coro. experimental.constrained experimental.convergence fptrunc.round "
        "experimental.deoptimize experimental.gc experimental.guard experimental.vp gc get.active "
        "init.trampoline llrint llround local lrint lround masked. matrix. preserve. ptrmask "
        "sdiv.fix smul.fix stackprotector stepvector udiv.fix umul.fix vector.extract "
        "vector.insert vector.partial vector.splice vp."
    )
)
# Of the arguments after the first.
_LARGEST_IMMEDIATES: Final = {"llvm.prefetch": (1, 3, 1), "llvm.is.fpclass": (1023,)}
_CHECKED_TARGETS: Final = ("llvm.aarch64.", "llvm.amdgcn.", "llvm.arm.", "llvm.nvvm.setmaxnreg")
_WORD_PREFIXES: Final = {
    "roundingmode": ("llvm.RoundingMode", "round."),
    "fpExceptionBehavior": ("llvm.FPExceptionBehavior", "fpexcept."),
}


@cache
def resolved(name: str, type: LLVMFunctionType) -> Intrinsic:
    """Raises IntrinsicError. Until LLVM 22, a lifetime marker took a size before its pointer."""
    parameters = type.parameters
    if name.startswith(LIFETIME_MARKERS) and parameters[:1] == (I64,):
        parameters = parameters[1:]
    return resolve_intrinsic(name, type.result, parameters)


def needs_upgrade(reader: Reader) -> bool:
    """Whether the text has something that only LLVM can bring up to date, or say is wrong."""
    used = {
        (intrinsic_called(form.call), form.call.type)
        for form, _ in reader.intrinsic_calls
        if form.call
    }
    for symbol in reader.symbols.values():
        if symbol.name.startswith("@llvm.") and isinstance(symbol.type, LLVMFunctionType):
            used.add((symbol.symbol, symbol.type))
    try:
        for name, type in used:
            if not name.startswith("llvm.dbg."):
                resolved(name, type)
    except IntrinsicError:
        return True
    return "nvvm.annotations" in reader.named_metadata


def needs_judging(reader: Reader) -> bool:
    """Whether the text has something rare, with rules that are left to LLVM's verifier."""
    for form, _ in reader.intrinsic_calls:
        if form.call and intrinsic_called(form.call)[5:].startswith(_RARE):
            return True
    return reader.has_rare_parts


@cache
def op_for(base: str) -> OpDefinition | None:
    """The op for an intrinsic, named without its type suffixes."""
    if base.startswith(("llvm.nvvm.read.ptx.sreg.", "llvm.nvvm.rcp.")):
        name = base[5:].replace("_", ".")
    else:
        name = "llvm.intr." + base[5:].replace("_", "")
    op = find_op(name)
    return op if op and (op.row.get("intrinsic") == base or base in _IMMEDIATES) else None


def check_immediates(intrinsic: Intrinsic, call: Call, offset: int) -> None:
    for index in intrinsic.immediates:
        constant = call.arguments[index].constant
        if constant is None or constant.kind != NUMBER:
            message = f"argument {index + 1} of '{intrinsic.base}' must be a constant number"
            raise InputError(offset, message)


def is_unusual_use(base: str, call: Call) -> bool:
    """For the intrinsics that LLVM has rules for, and that are too common to always ask it."""
    result, arguments = call.type.result, call.arguments
    if base in _LARGEST_IMMEDIATES:
        numbers = [argument.constant for argument in arguments[1:]]
        limits = zip(numbers, _LARGEST_IMMEDIATES[base], strict=True)
        return any(number is None or number.bits > limit for number, limit in limits)
    if base == "llvm.bswap":
        return bit_width(element_of(result)) % 16 != 0
    if base in ("llvm.scmp", "llvm.ucmp", "llvm.fptosi.sat", "llvm.fptoui.sat"):
        return element_of(result) is I1 or lanes(result) != lanes(arguments[0].type)
    return ".element.unordered." in base or base.startswith(_CHECKED_TARGETS)


def dialect_plan(importer: Importer, op: OpDefinition, base: str, line: Line) -> Plan:
    form = line.form
    call = form.call
    assert call is not None
    arguments = call.arguments[-1:] if base in LIFETIME_MARKERS else call.arguments
    positions: dict[str, int] = _IMMEDIATES.get(base) or op.row.get("immediates", {})
    attributes: dict[str, Any] = {}
    for name, index in positions.items():
        attributes[name] = _immediate(importer, name, arguments[index], line)
    if base in _ALIGNED:
        attributes["alignment"] = arguments[_ALIGNED[base]].attributes.get("align", 1)
    if "range" in op.fields and "range" in call.result_attributes:
        attributes["range"] = value_attribute("range", call.result_attributes["range"])
    if "fastmathFlags" in op.fields:
        attributes["fastmathFlags"] = form.attributes.get("fastmathFlags")
    operands = [operand for i, operand in enumerate(arguments) if i not in positions.values()]
    if base.startswith("llvm.matrix."):
        # `mlir-translate` makes constants for these all the same.
        operands += [arguments[index].folded() for index in positions.values()]
    plan = Plan(op.name, operands, call.type.result if op.results else None, attributes)
    plan.has_rule = base in _WITH_RULES
    if "scope" in positions:
        declared = node_at(arguments[0].metadata, line).operands[0]
        plan.is_needless = not importer.is_listed(declared, ("alias.scope", "noalias"))
    return plan


def _immediate(importer: Importer, name: str, argument: Operand, line: Line) -> Attribute | int:
    constant, offset = argument.constant, line.offset
    if argument.type is not METADATA:
        if constant is None or constant.kind != NUMBER:
            raise InputError(offset, f"the argument for '{name}' must be a constant number")
        type = constant.type
        return (
            float_attr(constant.bits, type)
            if isinstance(type, FloatType)
            else integer_attr(constant.bits, type)
        )
    metadata = metadata_at(argument.metadata, line.names)
    if name == "scope":
        if not isinstance(metadata, Node) or len(metadata.operands) != 1:
            raise InputError(offset, "a scope is declared by a list of that one scope")
        return scopes_in(importer, metadata)[0]
    enum, prefix = _WORD_PREFIXES[name]
    cases = {
        prefix + case: number for case, number in enum_named(enum).values.items() if number >= 0
    }
    if not isinstance(metadata, str) or metadata not in cases:
        raise InputError(offset, f"expected one of {', '.join(cases)} as a metadata string")
    return cases[metadata]
