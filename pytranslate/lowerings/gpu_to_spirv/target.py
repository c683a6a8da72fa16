"""What a target offers, from a `#spirv.target_env` or from a name such as "vulkan1.1+Int64"."""

from typing import Final, final

from pytranslate.errors import NO_OFFSET, InputError, one_of, suggestion
from pytranslate.ir.definitions import enum_named
from pytranslate.ir.parametric import DialectAttr
from pytranslate.spirv.builder import Triple
from pytranslate.spirv.grammar import enum_table, version_word

DEFAULT_TARGET: Final = "vulkan1.1"

_VULKAN: Final = "Shader"
_SUBGROUPS: Final = """Shader GroupNonUniformVote GroupNonUniformArithmetic GroupNonUniformBallot
    GroupNonUniformShuffle GroupNonUniformShuffleRelative"""
_OPENCL: Final = "Kernel Addresses Int8 Int16 Int64 Float64 Float16Buffer Vector16"
_OPENCL_2: Final = f"{_OPENCL} Groups GenericPointer"
# The SPIR-V version and the capabilities of each named target.
_NAMED: Final = {
    "vulkan1.0": ("1.0", _VULKAN),
    "vulkan1.1": ("1.3", _SUBGROUPS),
    "vulkan1.2": ("1.5", _SUBGROUPS),
    "vulkan1.3": ("1.6", _SUBGROUPS),
    "vulkan1.4": ("1.6", _SUBGROUPS),
    "opencl1.2": ("1.0", _OPENCL),
    "opencl2.0": ("1.0", _OPENCL_2),
    "opencl2.1": ("1.0", _OPENCL_2),
    "opencl2.2": ("1.2", _OPENCL_2),
    "opencl3.0": ("1.2", _OPENCL_2),
}


@final
class Target:
    """`subgroup_size` is None for a target that does not state it."""

    def __init__(self, triple: Triple, subgroup_size: int | None) -> None:
        self.triple = triple
        self.subgroup_size = subgroup_size
        self._table = enum_table("Capability")
        self._offered: set[int] = set()
        names = triple.capabilities.copy()
        for name in names:
            entry = self._table.named(name)
            names += entry.capabilities
            if entry.version <= triple.version or not entry.extensions:
                self._offered.add(entry.number)
            if not set(entry.extensions).isdisjoint(triple.extensions):
                self._offered.add(entry.number)
        self.is_opencl = self.offers("Kernel")
        self.has_wide_addresses = self.is_opencl and self.offers("Int64")

    def offers(self, capability: str) -> bool:
        """Whether it has the capability, and the version or an extension that goes with it."""
        return self._table.numbers[capability] in self._offered


def target_in(attribute: DialectAttr) -> Target:
    """Of a `#spirv.target_env`."""
    stated: DialectAttr = attribute.get("triple")
    triple = Triple(version_word(stated.case("version")[1:]))
    known = map(enum_table("Capability").find, stated.get("capabilities"))
    triple.capabilities = [entry.name for entry in known if entry is not None]
    triple.extensions = [enum_named("spirv.Extension").cases[n] for n in stated.get("extensions")]
    return Target(triple, attribute.get("limits").get("subgroup_size"))


def target_named(spelling: str) -> Target:
    """A capability added with "+" brings the extension that it needs."""
    name, *added = spelling.split("+")
    if name not in _NAMED:
        raise InputError(NO_OFFSET, f"--target-env takes {one_of(list(_NAMED))}, not '{name}'")
    version, capabilities = _NAMED[name]
    triple = Triple(version_word(version))
    triple.capabilities = capabilities.split()
    if name == "vulkan1.0":
        triple.extensions.append("SPV_KHR_storage_buffer_storage_class")
    table = enum_table("Capability")
    for capability in added:
        if capability not in table.numbers:
            hint = suggestion(capability, table.numbers)
            raise InputError(NO_OFFSET, f"SPIR-V has no capability '{capability}'{hint}")
        entry = table.named(capability)
        triple.capabilities.append(entry.name)
        if entry.version > triple.version:
            triple.extensions += entry.extensions
    return Target(triple, None)
