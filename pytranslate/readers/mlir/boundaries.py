"""Where to divide a text into shares. It looks at samples, and a poor guess costs only time."""

from bisect import bisect_left
from itertools import accumulate
from typing import Final

from pytranslate.share import starting_points

_SAMPLES: Final = 128
_SAMPLE_SIZE: Final = 1024
# A share that names fewer values would not pay for its process.
_LEAST_NAMES: Final = 25_000


def boundaries(data: bytes, most: int, dialects: tuple[str, ...]) -> list[int]:
    """Where each share but the first starts. None does if the text has an op of the `dialects`."""
    step = max(len(data) // _SAMPLES, _SAMPLE_SIZE)
    samples = [data[start : start + _SAMPLE_SIZE] for start in range(0, len(data), step)]
    # The names of values measure the work in functions, and are missing from the rest.
    names = list(accumulate([sample.count(b"%") for sample in samples]))
    count = min(most, names[-1] * step // _SAMPLE_SIZE // _LEAST_NAMES)
    first = bisect_left(names, 1) * step
    header = max(0, data.rfind(b"module attributes", max(0, first - 4 * step), first))
    seen = b"".join([*samples, data[header : header + 8 * _SAMPLE_SIZE]])
    if any([f" {name}.".encode() in seen for name in dialects]):
        return []
    return [bisect_left(names, part * names[-1]) * step for part in starting_points(count)]
