"""Works out the least version, capabilities and extensions that a module's instructions need.

The grammar states most needs. `implicit_needs` adds those that the specification states in prose.
"""

from typing import Final, final

from pytranslate.errors import NO_OFFSET, InputError, one_of
from pytranslate.spirv.builder import Builder, Triple
from pytranslate.spirv.grammar import (
    FIRST_VERSION,
    NEVER,
    OPCODES,
    Entry,
    enum_table,
    version_text,
    version_word,
)
from pytranslate.spirv.implicit_needs import ImplicitNeeds, has_rule
from pytranslate.spirv.operands import Decoder
from pytranslate.spirv.words import Words, packed

_CONSTANT: Final = OPCODES["OpConstant"]
_PLAIN: Final = ("IdRef", "IdResult", "IdResultType", "LiteralInteger", "LiteralString")
# Naming one of these asks for nothing: compilers put them in every vertex's outputs or barrier.
_FREE: Final = ("ClipDistance", "CullDistance", "AtomicCounterMemory")
_EXTENSION_VERSIONS: Final = {
    "SPV_KHR_vulkan_memory_model": "1.3",
    "SPV_KHR_cooperative_matrix": "1.3",
    "SPV_KHR_workgroup_memory_explicit_layout": "1.4",
    "SPV_KHR_ray_tracing": "1.4",
    "SPV_EXT_mesh_shader": "1.4",
    "SPV_NV_shader_invocation_reorder": "1.4",
}


def _plain_length(entry: Entry) -> int:
    """An instruction of at most this many words holds no operand that needs anything."""
    for index, kind in enumerate(entry.operands):
        if kind.rstrip("?*") not in _PLAIN and not kind.startswith(("Pair", "LiteralContext")):
            return 0 if "LiteralString" in entry.operands else index + 1
    return NEVER


def _used_entries(words: list[int]) -> dict[Entry, int]:
    """Each with the position of the first instruction that uses it."""
    decoder = Decoder(Words(packed(words)))
    implicit = ImplicitNeeds(decoder)
    used: dict[Entry, int] = {}
    plain_lengths: dict[Entry, int] = {}
    ruled: set[Entry] = set()
    at = 0
    while at < len(words):
        entry = decoder.enter(at)
        if entry not in plain_lengths:
            plain_lengths[entry] = _plain_length(entry)
            used.setdefault(entry, at)
            if has_rule(entry):
                ruled.add(entry)
        count = words[at] >> 16
        if count > plain_lengths[entry]:
            _add_operands(decoder, at, used)
        if entry in ruled:
            implicit.check(entry, at)
        at += count
    return used | implicit.finish()


def _add_operands(decoder: Decoder, at: int, used: dict[Entry, int]) -> None:
    for operand in decoder.operands(at):
        for entry in operand.entries:
            if operand.kind != "BuiltIn" or entry.name not in _FREE:
                used.setdefault(entry, at)
        if operand.kind in ("IdScope", "IdMemorySemantics"):
            constant = decoder.definition(decoder.words[operand.start])
            table = enum_table(operand.kind[2:])
            for number in table.split(constant[3]) if constant[0] == _CONSTANT else []:
                named = table.find(number)
                if named is not None and named.name not in _FREE:
                    used.setdefault(named, at)


@final
class _Choice:
    def __init__(self, given: Triple, allowed: set[str] | None) -> None:
        self.triple = Triple(given.version)
        self.triple.extensions = given.extensions.copy()
        self.triple.capabilities = given.capabilities.copy()
        self.allowed = allowed
        self.table = enum_table("Capability")
        self.enabled: set[str] = set()
        # The capabilities that the target has; None for all.
        self.offered: set[str] | None = None

    def choose(self, entries: list[Entry]) -> Triple:
        for name in self.triple.capabilities:
            self.enabled.update(self.implied(name))
        self.choose_capabilities(entries)
        declared = [self.table.named(name) for name in self.triple.capabilities]
        self.choose_version_and_extensions(declared + entries)
        return self.triple

    def implied(self, name: str) -> list[str]:
        """A capability, and those that declaring it declares."""
        entry = self.table.named(name)
        return [entry.name] + [n for parent in entry.capabilities for n in self.implied(parent)]

    def declare(self, name: str) -> None:
        if self.table.named(name).name not in self.enabled:
            self.triple.capabilities.append(name)
            self.enabled.update(self.implied(name))

    def cost(self, name: str) -> int:
        """Worst is to mix shaders with kernels; then to need a version or an extension."""
        added = set(self.implied(name)) - self.enabled
        entry = self.table.named(name)
        is_core = entry.version != NEVER
        return (
            8 * int(self.offered is not None and name not in self.offered)
            + 4 * int("Shader" in added or "Kernel" in added)
            + 2 * int(not is_core and not self.usable(entry))
            + int(not is_core)
        )

    def choose_capabilities(self, entries: list[Entry]) -> None:
        for entry in sorted(entries, key=lambda entry: len(entry.capabilities) > 1):
            names = [self.table.named(name).name for name in entry.capabilities]
            if names and self.enabled.isdisjoint(names):
                self.declare(min(names, key=self.cost))

    def usable(self, entry: Entry) -> list[str]:
        """The extensions that offer it: its own, or else those of its one capability."""
        names = entry.extensions
        if not names and len(entry.capabilities) == 1 and entry.version > FIRST_VERSION:
            capability = self.table.named(entry.capabilities[0])
            names = capability.extensions if capability.version == entry.version else []
        names = [name for name in names if self.allowed is None or name in self.allowed]
        return sorted(names, key=lambda name: not name.startswith("SPV_KHR"))

    def choose_version_and_extensions(self, entries: list[Entry]) -> None:
        triple = self.triple
        for entry in entries:
            if entry.version != NEVER and not self.usable(entry):
                triple.version = max(triple.version, entry.version)
        for entry in entries:
            names = self.usable(entry) or entry.extensions
            if entry.version > triple.version and set(triple.extensions).isdisjoint(names):
                triple.extensions += names[:1]
        for name in triple.extensions:
            triple.version = max(triple.version, version_word(_EXTENSION_VERSIONS.get(name, "1.0")))


def least_triple(body: list[int], given: Triple, allowed: set[str] | None = None) -> Triple:
    """`given`, with whatever more the instructions of `Builder.body` need.

    An extension is preferred to a later version, if it is in `allowed` (None allows all). One that
    is not allowed is still listed when no version can stand in for it, for the caller to refuse.
    """
    return _Choice(given, allowed).choose(list(_used_entries(body)))


def _unmet(entry: Entry, target: Triple, choice: _Choice) -> str:
    """What an entry needs that the target lacks, in words."""
    names = [choice.table.named(name).name for name in entry.capabilities]
    if names and (choice.offered or set()).isdisjoint(names):
        return f"the capability {one_of(names)}"
    for needed in [entry] + [
        choice.table.named(n) for n in names if n in choice.triple.capabilities
    ]:
        ways = [f"SPIR-V {version_text(needed.version)}"] * (needed.version != NEVER)
        ways += [f"the extension {name}" for name in needed.extensions]
        if needed.version > target.version and ways and not choice.usable(needed):
            return one_of(ways)
    return ""


def _is_only_stored(entry: Entry, offered: set[str]) -> bool:
    """Whether it is a narrow type that the target can keep in memory, but not compute with."""
    if entry.name not in ("OpTypeInt", "OpTypeFloat") or not entry.capabilities:
        return False
    width = entry.capabilities[0].removeprefix("Int").removeprefix("Float")
    can_store = any("Storage" in name and width in name for name in offered)
    return can_store and offered.isdisjoint(entry.capabilities)


def triple_within(builder: Builder, given: Triple, target: Triple) -> Triple:
    """Like `least_triple`, but to need more than `target` is an error, located by `origins`."""
    body = builder.body()
    used = _used_entries(body)
    choice = _Choice(given, set(target.extensions))
    choice.offered = {name for listed in target.capabilities for name in choice.implied(listed)}
    for entry in list(used):
        if _is_only_stored(entry, choice.offered):
            del used[entry]
    triple = choice.choose(list(used))
    for entry, at in used.items():
        if lacking := _unmet(entry, target, choice):
            key = (body[at] & 0xFFFF, *body[at + 1 : at + (body[at] >> 16)])
            message = f"{entry.name} needs {lacking}, which the target does not offer"
            raise InputError((builder.origins or {}).get(key, NO_OFFSET), message)
    return triple
