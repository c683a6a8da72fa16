"""Which instructions and enumerants the options allow, and what a module finally declares."""

from typing import Final, final

from pytranslate.errors import NO_OFFSET, InputError
from pytranslate.spirv.builder import Builder, Triple
from pytranslate.spirv.grammar import CORE, NEVER, Entry, enum_table, version_text, version_word
from pytranslate.spirv.requirements import least_triple
from pytranslate.writers.kernel.extensions import KNOWN
from pytranslate.writers.kernel.settings import Settings

_FOR_SHADERS: Final = "belongs to shaders, or to an extension that pytranslate cannot write"


@final
class Features:
    """Checks each use where it is, so that a refusal has a place in the input."""

    def __init__(self, builder: Builder, settings: Settings) -> None:
        self._builder = builder
        self._settings = settings
        self._opcodes: dict[str, int] = {}
        self._lacks: dict[Entry, str] = {}
        self.given = Triple()
        self.given.capabilities += ["Addresses", "Kernel"]

    def _own_lack(self, entry: Entry) -> str:
        if entry.version <= self._settings.max_version:
            return ""
        if not self._settings.extensions.isdisjoint(entry.extensions):
            return ""
        ways = [f"--spirv-ext=+{name}" for name in entry.extensions if name in KNOWN][-1:]
        if entry.version != NEVER:
            ways.append(f"--spirv-max-version={version_text(entry.version)}")
        if ways:
            return f"needs {' or '.join(ways)}"
        return _FOR_SHADERS if entry.extensions else ""

    def lack(self, entry: Entry) -> str:
        """What stands in the way of an instruction or enumerant, as the end of a sentence."""
        if entry not in self._lacks:
            self._lacks[entry] = self._find_lack(entry)
        return self._lacks[entry]

    def _find_lack(self, entry: Entry) -> str:
        if entry.name == "Shader":
            return _FOR_SHADERS
        table = enum_table("Capability")
        lacks = [self.lack(table.named(name)) for name in entry.capabilities]
        if lacks and all(lacks):
            return min(lacks, key=lambda lack: lack == _FOR_SHADERS)
        return "" if lacks and entry.version == NEVER else self._own_lack(entry)

    def offers(self, kind: str, name: str) -> bool:
        return not self.lack(enum_table(kind).named(name))

    def require(self, entry: Entry, what: str = "") -> int:
        if lack := self.lack(entry):
            raise InputError(self._builder.offset, f"{what or entry.name} {lack}")
        return entry.number

    def opcode(self, name: str) -> int:
        """Of an instruction named without its "Op"."""
        found = self._opcodes.get(name, 0)
        if not found:
            found = self._opcodes[name] = self.require(CORE.named(f"Op{name}"))
        return found

    def enumerant(self, kind: str, name: str) -> int:
        return self.require(enum_table(kind).named(name))

    def need(self, capability: str, what: str) -> None:
        """Declares a capability that no instruction or enumerant implies."""
        entry = enum_table("Capability").named(capability)
        if entry.name not in self.given.capabilities:
            self._require_capability(entry, what)
            self.given.capabilities.append(entry.name)

    def _require_capability(self, entry: Entry, what: str) -> None:
        if lack := self._own_lack(entry):
            raise InputError(self._builder.offset, f"{what} {lack}")

    def need_version(self, version: str, what: str) -> None:
        if version_word(version) > self._settings.max_version:
            raise InputError(self._builder.offset, f"{what} needs --spirv-max-version={version}")
        self.given.version = max(self.given.version, version_word(version))

    def need_extension(self, name: str, what: str) -> None:
        if name not in self._settings.extensions:
            raise InputError(self._builder.offset, f"{what} needs --spirv-ext=+{name}")
        if name not in self.given.extensions:
            self.given.extensions.append(name)

    def need_unvalidated(self, what: str) -> None:
        if not self._settings.allows_unvalidated:
            raise InputError(
                self._builder.offset,
                f"spirv-val refuses {what}, although OpenCL allows it; "
                "--spirv-allow-unvalidated writes it all the same",
            )

    def triple(self, telling: list[int]) -> Triple:
        settings = self._settings
        self._builder.offset = NO_OFFSET
        triple = least_triple(telling, self.given, settings.extensions)
        for name in triple.capabilities:
            self._require_capability(enum_table("Capability").named(name), f"the capability {name}")
        for name in triple.extensions:
            self.need_extension(name, "this module")
        self.need_version(version_text(triple.version), "this module")
        return triple
