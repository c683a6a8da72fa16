"""Where to divide a text into shares. It looks at samples, and a poor guess costs only time."""

from bisect import bisect_left
from itertools import accumulate

from pytranslate.share import starting_points

_COUNT = 128
SAMPLE_SIZE = 1024
# A share that names fewer values would not pay for its process.
_LEAST_NAMES = 25_000


class Samples:
    """The names of values measure the work in functions, and are missing from the rest."""

    def __init__(self, data: bytes) -> None:
        self.step = max(len(data) // _COUNT, SAMPLE_SIZE)
        samples = [data[start : start + SAMPLE_SIZE] for start in range(0, len(data), self.step)]
        self.text = b"".join(samples)
        self._names = list(accumulate([sample.count(b"%") for sample in samples]))

    def offset_of(self, names: float) -> int:
        """Of the sample by whose end so many names have been seen."""
        return bisect_left(self._names, names) * self.step

    def boundaries(self, most: int) -> list[int]:
        """Where each share but the first starts."""
        total = self._names[-1]
        count = min(most, total * self.step // SAMPLE_SIZE // _LEAST_NAMES)
        return [self.offset_of(part * total) for part in starting_points(count)]
