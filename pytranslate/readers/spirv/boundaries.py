"""Whether a binary is worth dividing into shares, and at which words."""

from pytranslate.readers.spirv import DESCRIPTIVE_SETS
from pytranslate.share import starting_points

# A share with fewer words would not pay for its process.
_LEAST_WORDS = 64_000
# Instruction sets are imported within so many bytes.
_OPENING = 1 << 12


def boundaries(data: bytes, most: int) -> list[int]:
    # These bring a warning, with which one process starts over.
    if any(name.encode() in data[:_OPENING] for name in DESCRIPTIVE_SETS):
        return []
    words = len(data) // 4
    return [int(part * words) for part in starting_points(min(most, words // _LEAST_WORDS))]
