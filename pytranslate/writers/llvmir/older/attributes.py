"""Attributes. Those that a release lacks are promises to the optimizer, and are left out."""

import re
from functools import lru_cache
from typing import Final

from pytranslate.dialects.llvm.keywords import ACCESSES
from pytranslate.writers.llvmir.refusal import RefusalError

_HINTS: Final = {
    16: "skipprofile",
    17: "nofpclass",
    18: "writable dead_on_unwind coro_only_destroy_when_complete optdebug",
    19: "range initializes",
    20: "coro_elide_safe nodivergencesource noext",
    21: "dead_on_return",
    22: "nocreateundeforpoison",
}
_SINCE: Final = {name: release for release, names in _HINTS.items() for name in names.split()}
# These ask for something, so they cannot be left out.
_REQUESTS: Final = {
    "hybrid_patchable": 19,
    "sanitize_numerical_stability": 19,
    "sanitize_realtime": 20,
    "sanitize_realtime_blocking": 20,
    "sanitize_type": 20,
    "sanitize_alloc_token": 22,
}
_ATTRIBUTE: Final = r'"[^"]*"(?:="[^"]*")?|(\w+)(?:\(((?:[^()"]|"[^"]*"|\([^()]*\))*)\))?'
_PLACES_IN_15: Final = {
    (True, False): " argmemonly",
    (False, True): " inaccessiblememonly",
    (True, True): " inaccessiblemem_or_argmemonly",
}


@lru_cache(maxsize=4096)
def older_attributes(text: str, release: int) -> str:
    """A list of attributes as that release spells it. A space at its end stays."""

    def respell(found: re.Match[str]) -> str:
        name, value, space = found.groups()
        spelt = _respelt(name, value or "", release) if name else None
        return found[0] if spelt is None else spelt and spelt + space

    spelt = re.sub(f"(?:{_ATTRIBUTE})( ?)", respell, text)
    return spelt if text.endswith(" ") else spelt.rstrip()


def _respelt(name: str, value: str, release: int) -> str | None:
    if release < _REQUESTS.get(name, 0):
        raise RefusalError(f"has '{name}', which needs LLVM {_REQUESTS[name]}, not {release}")
    if name == "memory":
        return _memory(value, release)
    if name == "captures" and release < 21:
        return "nocapture" if value == "none" else ""
    return "" if release < _SINCE.get(name, 0) else None


def _memory(value: str, release: int) -> str:
    """A kind of memory that the release lacks joins the one that it was split from."""
    parts = [part.rpartition(": ") for part in value.split(", ")]
    given = {kind: ACCESSES.index(access) for kind, _, access in parts}
    other = given.get("", 0)
    arguments, hidden, errno, *targets = [
        given.get(kind, other)
        for kind in ("argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1")
    ]
    hidden |= targets[0] | targets[1]
    if release < 21:
        other = errno = other | errno
    if release < 16:
        access = ("readnone", "readonly", "writeonly", "")[other | arguments | hidden]
        places = "" if other else _PLACES_IN_15.get((bool(arguments), bool(hidden)), "")
        return (access + places).strip()
    kinds = {"argmem": arguments, "inaccessiblemem": hidden, "errnomem": errno}
    listed = [f"{kind}: {ACCESSES[access]}" for kind, access in kinds.items() if access != other]
    return f"memory({', '.join([ACCESSES[other]] * bool(other or not listed) + listed)})"
