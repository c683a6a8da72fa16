"""Intrinsics that had another name or other arguments, and debug intrinsics."""

from functools import cache
from typing import Final

from pytranslate.dialects.llvm.intrinsics import Intrinsic
from pytranslate.dialects.llvm.types import METADATA, PTR, VOID, llvm_function_type
from pytranslate.ir.definitions import Dialect
from pytranslate.ir.types import I1, I32, I64
from pytranslate.writers.llvmir.constants import Constant, integer
from pytranslate.writers.llvmir.context import Context, Header
from pytranslate.writers.llvmir.instructions.intrinsic_rules import Argument
from pytranslate.writers.llvmir.plans import INSTRUCTION, Plan
from pytranslate.writers.llvmir.refusal import RefusalError

# The release in which each left `llvm.experimental`.
_PROMOTED: Final = {
    "llvm.vector.interleave2": 19,
    "llvm.vector.deinterleave2": 19,
    "llvm.vector.reverse": 19,
    "llvm.vector.splice": 19,
    "llvm.stepvector": 20,
}
# The release from which each takes a pointer of any address space, and says so in its name.
_OVERLOADED: Final = {
    "llvm.var.annotation": 16,
    "llvm.stacksave": 18,
    "llvm.stackrestore": 18,
    "llvm.eh.typeid.for": 19,
    "llvm.va_start": 19,
    "llvm.va_end": 19,
    "llvm.va_copy": 19,
    "llvm.thread.pointer": 21,
}
# Where the argument stood that became an `align` attribute in LLVM 22.
_ALIGNMENTS: Final = {
    "llvm.masked.load": 1,
    "llvm.masked.gather": 1,
    "llvm.masked.store": 2,
    "llvm.masked.scatter": 2,
}


@cache
def _first_releases() -> dict[str, int]:
    table = Dialect("intrinsics")
    rows = [(int(release), table.row("since", release)) for release in table.names("since")]
    return {f"llvm.{name}": release for release, names in rows for name in names.split()}


def older_intrinsic(
    today: Intrinsic, release: int, alignment: int
) -> tuple[Intrinsic, int, Constant | None]:
    """The declaration in that release, and the place and value of an argument that it adds."""
    base, suffix = today.base, today.name.removeprefix(today.base)
    result, types = today.type.result, list(today.type.parameters)
    if release < _PROMOTED.get(base, 0):
        base = base.replace("llvm.", "llvm.experimental.")
    elif release < (since := _first_releases().get(base, 0)):
        raise RefusalError(f"calls '{base}', which needs LLVM {since}, not {release}")
    if release < _OVERLOADED.get(base, 0):
        if any(type.name == PTR.name and type is not PTR for type in [result, *types]):
            raise RefusalError(f"needs LLVM {_OVERLOADED[base]} for any address space but 0")
        suffix = ""
    place, added = _ALIGNMENTS.get(base, 0), None
    if base in _ALIGNMENTS:
        added = integer(I32, alignment or 1)
    elif base.startswith("llvm.lifetime."):
        added = integer(I64, -1)
    elif base.startswith("llvm.coro.end"):
        if release < 18 and base == "llvm.coro.end":
            raise RefusalError(f"calls '{base}' with a token, which needs LLVM 18, not {release}")
        result = I1
    slots = today.parameter_attributes.copy()
    if added is not None:
        types.insert(place, added.type)
        slots.insert(place, "immarg")
    type = llvm_function_type(result, tuple(types), today.type.is_variadic)
    slots.insert(0, today.result_attributes)
    return Intrinsic(base, suffix, type, today.function_attributes, slots), place, added


def older_call(
    today: Intrinsic, release: int, arguments: list[Argument], alignment: int
) -> tuple[Intrinsic, list[Argument]]:
    intrinsic, place, added = older_intrinsic(today, release, alignment)
    return intrinsic, arguments if added is None else [
        *arguments[:place],
        added,
        *arguments[place:],
    ]


def check_declared(today: Intrinsic, release: int) -> None:
    """An `llvm.func` that declares an intrinsic, and the calls of it, are written as they are."""
    older = older_intrinsic(today, release, 0)[0]
    if older.name != today.name or older.type is not today.type:
        problem = f"declares '{today.base}', which LLVM {release} has in another form"
        raise RefusalError(f"{problem}; call it through 'llvm.call_intrinsic'")


def debug_call(context: Context, kind: str, record: Plan) -> Plan:
    """The call that stood for a record before LLVM 19. The record's pieces start with its name."""
    name = f"llvm.dbg.{kind}"
    parameters = (METADATA,) * (1 if kind == "label" else 3)
    if name not in context.functions:
        header = context.functions[name] = Header(name, None, llvm_function_type(VOID, parameters))
        header.parameter_attributes = [""] * len(parameters)
    first, *middle, last = record.pieces
    assert isinstance(first, str) and isinstance(last, str)
    pieces = [", metadata " if piece == ", " else piece for piece in middle]
    opening = f"call void @{name}(metadata {first.partition('(')[2]}"
    ending = last.removesuffix(", ").replace(", ", ", metadata ", 1) + ")"
    plan = Plan(INSTRUCTION, [opening, *pieces, ending])
    plan.types = record.types
    return plan
