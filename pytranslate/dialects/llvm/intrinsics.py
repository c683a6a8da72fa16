"""LLVM's intrinsics: which exist, which types each takes, and how LLVM declares it.

In the table (`dialects/intrinsics`), each target maps a signature to the names that have it. A
signature is the number of its function attributes, then its result and each parameter, joined by
";". Each of those is a type pattern of `intrinsic_types.py`, then its attributes.
"""

from functools import cache
from typing import final

from pytranslate.dialects.llvm.intrinsic_types import Overloads, mangled, plain_type
from pytranslate.dialects.llvm.types import VOID, LLVMFunctionType, llvm_function_type, struct_type
from pytranslate.errors import counted, suggestion
from pytranslate.ir.definitions import Dialect
from pytranslate.ir.entities import Type
from pytranslate.ir.types import element_of


class IntrinsicError(Exception):
    """There is no such intrinsic, or it does not take these types."""


@final
class Intrinsic:
    """One declaration. `name` is `base` plus a suffix for each overloaded type."""

    def __init__(
        self, base: str, suffix: str, type: LLVMFunctionType, function: str, slots: list[str]
    ) -> None:
        self.name = base + suffix
        self.base = base
        self.type = type
        self.function_attributes = function
        self.result_attributes = slots[0]
        self.parameter_attributes = slots[1:]
        self.immediates = tuple(i for i, words in enumerate(slots[1:]) if "immarg" in words)


@cache
def _table() -> Dialect:
    return Dialect("intrinsics")


@cache
def signatures_of(target: str) -> dict[str, str]:
    """The signature of each intrinsic of a target, or of "generic", by its base name."""
    prefix = "llvm." if target == "generic" else f"llvm.{target}."
    rows: dict[str, str] = _table().row("target", target)
    return {prefix + name: signature for signature, names in rows.items() for name in names.split()}


def _candidates(name: str) -> dict[str, str]:
    target = name.removeprefix("llvm.").partition(".")[0]
    return signatures_of(target if target in _table().names("target") else "generic")


def _base_name(name: str) -> str:
    """The longest known start of the name; only an overloaded intrinsic may have more."""
    known = _candidates(name)
    base = name
    while base and base not in known:
        base = base.rpartition(".")[0]
    return base if base and (base == name or "any" in known[base]) else ""


def is_intrinsic(name: str) -> bool:
    return bool(_base_name(name))


def resolve_intrinsic(name: str, result: Type, parameters: tuple[Type, ...]) -> Intrinsic:
    """The declaration for a call with these types. Any suffix of the name is worked out anew."""
    base = _base_name(name)
    if not base:
        raise IntrinsicError(f"LLVM has no intrinsic '{name}'{suggestion(name, _candidates(name))}")
    number, *slots = _candidates(name)[base].split(";")
    is_variadic = slots[-1] == "..."
    count = len(slots) - 1 - is_variadic
    if len(parameters) < count or (len(parameters) > count and not is_variadic):
        wanted = f"{'at least ' if is_variadic else ''}{counted(count, 'argument')}"
        raise IntrinsicError(f"'{base}' takes {wanted}, not {len(parameters)}")
    types = (result, *parameters[:count])
    parts = [slot.partition(" ") for slot in slots[: count + 1]]
    overloads = Overloads()
    if fault := overloads.match([part[0] for part in parts], types):
        raise IntrinsicError(f"in this call of '{base}', {fault}")
    attributes = [
        part[2].replace("@", mangled(element_of(type))) if "@" in part[2] else part[2]
        for part, type in zip(parts, types, strict=True)
    ]
    type = llvm_function_type(result, parameters[:count], is_variadic)
    return Intrinsic(base, overloads.suffix, type, _table().row("attributes", number), attributes)


def implied_result(name: str, parameters: tuple[Type, ...]) -> Type:
    """The result of a call that ignores it. An overloaded one has the type of some parameter."""
    result, *patterns = patterns_of(name)
    if not result.startswith("any"):
        members = tuple(map(plain_type, result.split("+")))
        return members[0] if len(members) == 1 else struct_type(members)
    return dict(zip(patterns, parameters, strict=False)).get("same:0", VOID)


def patterns_of(base: str) -> list[str]:
    """The type patterns of the result and the parameters; none if there is no such intrinsic."""
    return [slot.partition(" ")[0] for slot in _candidates(base).get(base, "").split(";")[1:]]
