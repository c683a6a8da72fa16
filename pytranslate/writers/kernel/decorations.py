"""Decorations of instructions, and those that the input spells out for any target."""

from typing import Final

from pytranslate.dialects.llvm.verbatim import METADATA, POISON, UNDEF, Constant
from pytranslate.ir.operations import Operation, Value
from pytranslate.ir.signatures import Signature
from pytranslate.ir.types import F32
from pytranslate.lowerings.kernel.limits import ROUNDING, SATURATES
from pytranslate.spirv.grammar import Entry, enum_table, enumerant, find_enum, version_word
from pytranslate.writers.kernel.code import Code
from pytranslate.writers.kernel.metadata import attached, items, named_attributes, numbers
from pytranslate.writers.kernel.plans import Plan
from pytranslate.writers.kernel.unit import Unit

_WRAPPING: Final = ("llvm.add", "llvm.sub", "llvm.mul", "llvm.shl")
_FLOAT_ARITHMETIC: Final = ("llvm.fadd", "llvm.fsub", "llvm.fmul", "llvm.fdiv", "llvm.frem")
# LLVM's nnan, ninf, nsz and arcp are the same bits in SPIR-V.
_SHARED_FAST_MATH: Final = 15
_ALL_FAST_MATH: Final = 127
_CONTRACT: Final = 16
_REASSOCIATE: Final = 64
# How the names start of the decorations and modes that no result depends on, or of what they need.
_HINTS: Final = (
    *("NoSignedWrap", "NoUnsignedWrap", "MaxByteOffset", "AlignmentId", "LocalSizeHint"),
    *("UserSemantic", "RelaxedPrecision", "CacheControls", "MemoryAccessAliasing", "LoopFuse"),
    *("FPGA", "GlobalVariableFPGA", "KernelAttributes", "RegisterLimits"),
)


def operand_words(unit: Unit, entry: Entry, values: list[object]) -> list[int]:
    """The words of the operands of a decoration or an execution mode."""
    kinds = entry.operands
    if kinds and kinds[-1].endswith("*"):
        kinds = kinds[:-1] + [kinds[-1][:-1]] * (len(values) - len(kinds) + 1)
    # Intel's compilers give a 1 to the decorations that take nothing.
    if len(values) < len(kinds):
        raise unit.refusal(f"{entry.name} takes {len(kinds)} operands, not {len(values)}")
    words: list[int] = []
    for kind, value in zip(kinds, values, strict=False):
        table = find_enum(kind)
        if kind == "LiteralString" and isinstance(value, str):
            words += unit.builder.text(value)
        elif kind == "IdRef" and isinstance(value, Constant) and value.kind in (UNDEF, POISON):
            words.append(unit.types.id(value.type))
        elif not isinstance(value, int) or kind == "LiteralString":
            raise unit.refusal(f"{entry.name} takes a {kind} where this has something else")
        elif table is not None and not all(map(table.find, table.split(value))):
            raise unit.refusal(f"no {kind} of {entry.name} is numbered {value}")
        else:
            words.append(
                unit.builder.integer(value) if kind.startswith("Id") else value & 0xFFFFFFFF
            )
    return words


def stated(unit: Unit, kind: str, values: list[object]) -> list[int]:
    """An enumerant's number and operands, as words. Empty for a hint that cannot be had."""
    number = values[0] if values else None
    entry = enum_table(kind).find(number) if isinstance(number, int) else None
    if entry is None:
        raise unit.refusal(f"SPIR-V has no {kind} numbered {number}")
    lack = unit.features.lack(entry)
    if lack and any(name.startswith(_HINTS) for name in (entry.name, *entry.capabilities)):
        unit.warn(f"the hint {entry.name} is left out, as it {lack}")
        return []
    return [unit.features.require(entry), *operand_words(unit, entry, values[1:])]


def stated_decorations(unit: Unit, nodes: list[object]) -> list[list[int]]:
    """Of a list such as `!spirv.Decorations`."""
    found = [stated(unit, "Decoration", items(node)) for node in nodes if items(node)]
    return [words for words in found if words]


def offered(unit: Unit, name: str, *operands: int) -> list[list[int]]:
    """The decoration, if its extension is allowed. Without it the meaning is the same."""
    if not unit.features.offers("Decoration", name):
        return []
    return [[enumerant("Decoration", name), *operands]]


def _fast_math(unit: Unit, flags: int) -> int:
    mask = flags & _SHARED_FAST_MATH
    has_controls = unit.settings.allows("SPV_KHR_float_controls2")
    if flags == _ALL_FAST_MATH and not has_controls:
        return mask | enumerant("FPFastMathMode", "Fast")
    if has_controls or unit.settings.allows("SPV_INTEL_fp_fast_math_mode"):
        mask |= enumerant("FPFastMathMode", "AllowContract") if flags & _CONTRACT else 0
        mask |= enumerant("FPFastMathMode", "AllowReassoc") if flags & _REASSOCIATE else 0
    if mask > _SHARED_FAST_MATH:
        unit.features.need("FloatControls2" if has_controls else "FPFastMathModeINTEL", "fast math")
    return mask


def _round(unit: Unit, signature: Signature, plan: Plan, callee: str) -> None:
    if signature.name == "llvm.fdiv" or callee:
        unit.features.need("RoundedDivideSqrtINTEL", "a rounded division")
    mode = enumerant("FPRoundingMode", signature.string(ROUNDING))
    plan.decorations.append([enumerant("Decoration", "FPRoundingMode"), mode])


def _from_metadata(unit: Unit, signature: Signature, plan: Plan) -> None:
    plan.decorations += stated_decorations(unit, attached(signature, "spirv.Decorations"))
    is_access = signature.name in ("llvm.load", "llvm.store") and plan.words
    if is_access and unit.settings.allows("SPV_INTEL_memory_access_aliasing"):
        from pytranslate.writers.kernel.alias_scopes import with_alias_scopes

        plan.words = with_alias_scopes(unit, signature, plan.words)
    for error in numbers(attached(signature, "fpmath"))[:1]:
        plan.decorations += offered(unit, "FPMaxErrorDecorationINTEL", error)
    for node in attached(signature, "spirv.DecorationCacheControlINTEL"):
        *values, index = items(node) or [None]
        if isinstance(index, int) and (words := stated(unit, "Decoration", values)):
            plan.operand_decorations.append([index, *words])


def decorate_plan(unit: Unit, signature: Signature, plan: Plan, callee: str) -> None:
    attributes = signature.attributes
    if METADATA in attributes:
        _from_metadata(unit, signature, plan)
    if signature.name in _WRAPPING:
        for bit, name in ((1, "NoSignedWrap"), (2, "NoUnsignedWrap")):
            if signature.integer("overflowFlags") & bit:
                extension = "SPV_KHR_no_integer_wrap_decoration"
                words = [enumerant("Decoration", name)]
                plan.hints.append(unit.hint(words, version_word("1.4"), extension))
    flags = signature.integer("fastmathFlags")
    if flags and signature.name in (*_FLOAT_ARITHMETIC, "llvm.fneg", "llvm.fcmp"):
        words = [enumerant("Decoration", "FPFastMathMode"), _fast_math(unit, flags)]
        if words[1] and signature.name in _FLOAT_ARITHMETIC:
            plan.decorations.append(words)
        elif words[1]:
            plan.hints.append(unit.hint(words, version_word("1.6")))
    if ROUNDING in attributes:
        _round(unit, signature, plan, callee)
    if SATURATES in attributes:
        plan.decorations.append([enumerant("Decoration", "SaturatedConversion")])
    if callee.startswith("llvm.fpbuiltin"):
        error = named_attributes(signature).get("fpbuiltin-max-error", "").rstrip("f")
        if error.replace(".", "", 1).isdecimal():
            bits = F32.format.from_double(float(error))
            plan.decorations += offered(unit, "FPMaxErrorDecorationINTEL", bits)


def decorate_operands(code: Code, op: Operation, plan: Plan) -> None:
    """These hold for one use of a pointer, so the op gets a copy of the pointer that has them."""
    copies: dict[int, int] = {}
    for index, *words in plan.operand_decorations:
        if index >= len(op.operands):
            raise code.unit.refusal(f"a cache control names operand {index}, which this lacks")
        if index not in copies:
            id = code.id(op.operands[index])
            copies[index] = code.make("PtrAccessChain", code.type_of(id), id, code.word(0))
            op.set_operand(index, Value(op.operands[index].type))
            op.operands[index].note = copies[index]
        code.unit.decorate(copies[index], words)
