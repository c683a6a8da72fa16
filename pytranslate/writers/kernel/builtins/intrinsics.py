"""The LLVM intrinsics that the lowering leaves, since SPIR-V has an instruction for them."""

from pytranslate.ir.types import I8
from pytranslate.lowerings.kernel.facts import argument_alignment, constant_bits, intrinsic_name
from pytranslate.lowerings.kernel.intrinsics import STANDARD
from pytranslate.writers.kernel.builtins.call import Call, Callee, Handler
from pytranslate.writers.kernel.builtins.standard import instruction
from pytranslate.writers.kernel.builtins.table import Table
from pytranslate.writers.kernel.memory import access_words, check_writable
from pytranslate.writers.kernel.pointers import typed_pointer

_TABLE = Table()
_TABLE.plain("bitreverse", "BitReverse", 1)
_TABLE.plain("ctpop", "BitCount", 1)
_TABLE.plain("expect", "ExpectKHR", 2)
_TABLE.plain("arithmetic.fence", "ArithmeticFenceEXT", 1)


@_TABLE.row("memcpy memcpy.inline", 4)
def _copy(call: Call) -> int:
    if constant_bits(call.values[2]) == 0:
        return 0
    check_writable(call.unit, call.types[0])
    alignment = min(argument_alignment(call.op.signature, index) for index in range(2))
    words = access_words(alignment, bool(constant_bits(call.values[3])))
    return call.make("CopyMemorySized", call.id(0), call.id(1), call.id(2), *words)


@_TABLE.row("lifetime.start lifetime.end", 1, 2)
def _lifetime(call: Call) -> int:
    """The marks of anything but a whole variable are left out, which only lengthens its life."""
    variable = call.values[-1].note
    if isinstance(variable, int) and variable in call.code.local_ids:
        call.make("LifetimeStart" if "start" in call.name else "LifetimeStop", variable, 0)
    return 0


@_TABLE.row("assume", 1)
def _assume(call: Call) -> int:
    is_useful = call.unit.limits.has_expectations and constant_bits(call.values[0]) is None
    return call.make("AssumeTrueKHR", call.id(0)) if is_useful else 0


@_TABLE.row("stacksave", 0)
def _save_stack(call: Call) -> int:
    """Only an array of varying length takes memory that could be given back."""
    type = typed_pointer(I8, 0)
    if call.unit.settings.allows("SPV_INTEL_variable_length_array"):
        return call.code.make("SaveMemoryINTEL", type)
    return call.code.known(call.code.constants.null(type), type)


@_TABLE.row("stackrestore", 1)
def _restore_stack(call: Call) -> int:
    if call.unit.settings.allows("SPV_INTEL_variable_length_array"):
        call.make("RestoreMemoryINTEL", call.pointer(0, I8))
    return 0


def find(callee: Callee) -> Handler | None:
    name = intrinsic_name(callee.name)
    if name == "fmuladd" and not callee.settings.uses_mad:
        name = "fma"
    if name in STANDARD and name != "ctpop":
        return instruction(STANDARD[name], callee, [])
    return _TABLE.find(callee, name)
