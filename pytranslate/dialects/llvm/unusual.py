"""Tells what compilers usually write, and is known to be valid, from what LLVM has to judge.

LLVM's verifier has hundreds of rules for rare constructs. Asking it takes a process, so each test
here lets the usual uses through. None of them refuses anything.
"""

import re
from collections.abc import Container, Iterable
from typing import Any, Final

from pytranslate.dialects.llvm.keywords import word_set
from pytranslate.dialects.llvm.type_facts import is_power_of_two
from pytranslate.dialects.llvm.types import LABEL, TOKEN, X86_AMX
from pytranslate.ir.entities import Type

_RARE_WORDS: Final = word_set(
    "inalloca jumptable naked nest preallocated sanitize_realtime_blocking code_model storage"
)
_BOOLEAN: Final = "|true|false"
_DENORMAL: Final = "(ieee|preserve-sign|positive-zero|dynamic)(,(ieee|preserve-sign))?"
# The usual values of the string attributes that LLVM looks at. None stands for no use at all.
_VALUES: Final[dict[str, str | None]] = {
    '"' + key: pattern
    for keys, pattern in {
        "no-infs-fp-math no-nans-fp-math no-signed-zeros-fp-math no-jump-tables less-precise-fpmad "
        "no-inline-line-tables profile-sample-accurate use-sample-profile": _BOOLEAN,
        "patchable-function-entry patchable-function-prefix warn-stack-size": r"\d{1,9}",
        "denormal-fp-math denormal-fp-math-f32": _DENORMAL,
        "sign-return-address": "none|all|non-leaf",
        "branch-target-enforcement branch-protection-pauth-lr guarded-control-stack": "",
        "sign-return-address-key": "[ab]_key",
        "frame-pointer": "all|none|non-leaf|non-leaf-no-reserve|reserved",
        "target-features": "([-+][^,]+(,[-+][^,]+)*)?",
        "modular-format vector-function-abi-variant patchable-function-entry-section": None,
    }.items()
    for key in keys.split()
}
_ALLOCATIONS: Final = "free|(re)?alloc(,(uninitialized|zeroed))?(,aligned)?"
# The module flags that LLVM reads as numbers, or merges by their minimum whatever the module says.
_NUMBERED_FLAGS: Final = ("wchar_size", "SemanticInterposition", "PIC Level", "PIE Level")
_RARE_FLAGS: Final = ("Linker Options", "aarch64-elf-pauthabi-")
# The operand bundles that a call has at most once, and how many operands each usually has.
_BUNDLES: Final[dict[str, Container[int]]] = {
    **dict.fromkeys(("deopt", "gc-live", "gc-transition"), range(1 << 32)),
    **dict.fromkeys(("cfguardtarget", "kcfi"), (1,)),
    "ptrauth": (2,),
    **dict.fromkeys(("clang.arc.attachedcall", "convergencectrl", "funclet", "preallocated"), ()),
}


def is_unusual_attribute(word: str, value: Any) -> bool:
    """The word of a string attribute starts with a quote."""
    if word in _VALUES:
        pattern = _VALUES[word]
        return pattern is None or not re.fullmatch(pattern, value)
    if word == "allockind":
        return not re.fullmatch(_ALLOCATIONS, value)
    if word == "allocsize":
        return len(set(value)) < len(value)
    if word == "vscale_range":
        return not all(map(is_power_of_two, value)) or bool(value[0] > value[-1])
    return word in _RARE_WORDS or word.startswith('"aarch64_')


def is_unusual_flag(key: str, number: int | None, is_minimum: bool) -> bool:
    """`number` is None for any other value."""
    if is_minimum or key in _NUMBERED_FLAGS:
        return number is None or not 0 <= number < 1 << 31
    return key.startswith(_RARE_FLAGS)


def has_unusual_bundle(tags: list[str], sizes: Iterable[int]) -> bool:
    for index, size in enumerate(sizes):
        usual = _BUNDLES.get(tags[index])
        if usual is not None and (size not in usual or tags.count(tags[index]) > 1):
            return True
    return False


def is_special(type: Type) -> bool:
    """Whether LLVM restricts the functions that take or give it."""
    return type is TOKEN or type is LABEL or type is X86_AMX
