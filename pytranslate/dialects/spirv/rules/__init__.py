"""The SPIR-V dialect's checks that its table cannot state."""

from pytranslate.dialects.spirv.rules import (
    arithmetic,
    constants,
    control_flow,
    groups,
    images,
    matrices,
    memory,
    structure,
)

__all__ = [
    "arithmetic",
    "constants",
    "control_flow",
    "groups",
    "images",
    "matrices",
    "memory",
    "structure",
]
