"""Whether a text is worth dividing into shares, and where."""

from pytranslate.readers.llvmir.file import BITCODE_MAGICS
from pytranslate.sampling import Samples

# Shares would give up on these.
_OBSTACLES = (b"!DICompileUnit(", b"blockaddress(")


def boundaries(data: bytes, most: int) -> list[int]:
    found = [] if data.startswith(BITCODE_MAGICS) else Samples(data).boundaries(most)
    return [] if not found or any(obstacle in data for obstacle in _OBSTACLES) else found
