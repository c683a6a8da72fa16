"""Works out the least version, capabilities and extensions that a module's instructions need.

The grammar states most needs. `implicit_needs` adds those that the specification states in prose.
"""

from typing import Final, final

from pytranslate.spirv.builder import Triple
from pytranslate.spirv.grammar import NEVER, OPCODES, Entry, enum_table, version_word
from pytranslate.spirv.implicit_needs import ImplicitNeeds, has_rule
from pytranslate.spirv.operands import Decoder

_CONSTANT: Final = OPCODES["OpConstant"]
_PLAIN: Final = ("IdRef", "IdResult", "IdResultType", "LiteralInteger", "LiteralString")
# Declaring one of these asks for nothing: the block of a vertex's outputs always holds them.
_FREE_BUILT_INS: Final = ("ClipDistance", "CullDistance")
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
        if kind.rstrip("?*") not in _PLAIN and not kind.startswith("Pair"):
            return 0 if "LiteralString" in entry.operands else index + 1
    return NEVER


def _used_entries(words: list[int]) -> list[Entry]:
    decoder = Decoder(words)
    implicit = ImplicitNeeds(decoder)
    used: dict[Entry, None] = {}
    plain_lengths: dict[Entry, int] = {}
    ruled: set[Entry] = set()
    at = 0
    while at < len(words):
        entry = decoder.enter(at)
        if entry not in plain_lengths:
            plain_lengths[entry] = _plain_length(entry)
            used[entry] = None
            if has_rule(entry):
                ruled.add(entry)
        count = words[at] >> 16
        if count > plain_lengths[entry]:
            _add_operands(decoder, at, used)
        if entry in ruled:
            implicit.check(entry, at)
        at += count
    return list(used) + implicit.finish()


def _add_operands(decoder: Decoder, at: int, used: dict[Entry, None]) -> None:
    for operand in decoder.operands(at):
        for entry in operand.entries:
            if operand.kind != "BuiltIn" or entry.name not in _FREE_BUILT_INS:
                used[entry] = None
        if operand.kind in ("IdScope", "IdMemorySemantics"):
            constant = decoder.definition(decoder.words[operand.start])
            table = enum_table(operand.kind[2:])
            for number in table.split(constant[3]) if constant[0] == _CONSTANT else []:
                if (named := table.find(number)) is not None:
                    used[named] = None


@final
class _Choice:
    def __init__(self, triple: Triple, allowed: set[str] | None) -> None:
        self.triple = triple
        self.allowed = allowed
        self.table = enum_table("Capability")
        self.enabled: set[str] = set()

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
            4 * int("Shader" in added or "Kernel" in added)
            + 2 * int(not is_core and not self.usable(entry))
            + int(not is_core)
        )

    def choose_capabilities(self, entries: list[Entry]) -> None:
        for entry in sorted(entries, key=lambda entry: len(entry.capabilities) > 1):
            names = [self.table.named(name).name for name in entry.capabilities]
            if names and self.enabled.isdisjoint(names):
                self.declare(min(names, key=self.cost))

    def usable(self, entry: Entry) -> list[str]:
        names = [name for name in entry.extensions if self.allowed is None or name in self.allowed]
        return sorted(names, key=lambda name: not name.startswith("SPV_KHR"))

    def choose_version_and_extensions(self, entries: list[Entry]) -> None:
        triple = self.triple
        for entry in entries:
            if entry.version != NEVER and not self.usable(entry):
                triple.version = max(triple.version, entry.version)
        for entry in entries:
            if entry.version > triple.version and set(triple.extensions).isdisjoint(
                entry.extensions
            ):
                triple.extensions += (self.usable(entry) or entry.extensions)[:1]
        for name in triple.extensions:
            triple.version = max(triple.version, version_word(_EXTENSION_VERSIONS.get(name, "1.0")))


def least_triple(body: list[int], given: Triple, allowed: set[str] | None = None) -> Triple:
    """`given`, with whatever more the instructions of `Builder.body` need.

    An extension is preferred to a later version, if it is in `allowed` (None allows all). One that
    is not allowed is still listed when no version can stand in for it, for the caller to refuse.
    """
    entries = _used_entries(body)
    choice = _Choice(Triple(given.version), allowed)
    choice.triple.extensions = given.extensions.copy()
    choice.triple.capabilities = given.capabilities.copy()
    for name in given.capabilities:
        choice.enabled.update(choice.implied(name))
    choice.choose_capabilities(entries)
    declared = [choice.table.named(name) for name in choice.triple.capabilities]
    choice.choose_version_and_extensions(declared + entries)
    return choice.triple
