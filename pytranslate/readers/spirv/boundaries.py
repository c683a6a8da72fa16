"""Whether a binary is worth dividing into shares, and at which words."""

from pytranslate.share import starting_points

# A share with fewer words would not pay for its process.
_LEAST_WORDS = 64_000
# These sets bring a warning, with which one process starts over.
_OBSTACLES = (b"NonSemantic.", b"DebugInfo")
# They are imported within so many bytes.
_OPENING = 1 << 12


def boundaries(data: bytes, most: int) -> list[int]:
    if any(obstacle in data[:_OPENING] for obstacle in _OBSTACLES):
        return []
    words = len(data) // 4
    return [int(part * words) for part in starting_points(min(most, words // _LEAST_WORDS))]
