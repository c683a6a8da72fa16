"""Text that is too large to hold, or not yet known: a marker stands for it until the very end."""

from collections.abc import Callable, Iterable, Iterator
from typing import Final, final

from librt.strings import StringWriter

from pytranslate.escapes import escaped
from pytranslate.source import as_bytes, as_text

# No other text has this character, since strings are escaped.
_MARK: Final = "\0"
_CHUNK_SIZE: Final = 1 << 18
_WRITER_SIZE: Final = 30_000


@final
class Chunks:
    """Text that is written in parts small enough to stay in the cache."""

    def __init__(self) -> None:
        self._writer = StringWriter()
        self._written: list[str] = []

    def writer(self) -> StringWriter:
        """It serves until the next call."""
        if len(self._writer) > _WRITER_SIZE:
            self._written.append(self._writer.getvalue())
            self._writer = StringWriter()
        return self._writer

    def all(self) -> list[str]:
        return [*self._written, self._writer.getvalue()]


@final
class Deferred:
    """`prefix` keeps its markers apart from another's."""

    def __init__(self, prefix: str = "") -> None:
        self._opening = _MARK + prefix
        self._producers: dict[str, Callable[[], Iterable[str]]] = {}
        # The text of the markers that stand for something short, once it is known.
        self._settled: dict[str, str] = {}
        self._count = 0

    def blank(self) -> str:
        """A marker for a short text that `settle` gives later."""
        self._count += 1
        return f"{self._opening}{self._count}{_MARK}"

    def settle(self, blank: str, text: str) -> None:
        self._settled[blank] = text

    def marker(self, producer: Callable[[], Iterable[str]]) -> str:
        """The producer's text may hold markers too."""
        marker = self.blank()
        self._producers[marker] = producer
        return marker

    def has_producers(self) -> bool:
        return bool(self._producers)

    def expanded(self, chunks: Iterable[str]) -> Iterator[bytes]:
        for chunk in chunks:
            pieces: list[str] = []
            at = 0
            # Searching skips the text between markers far faster than splitting does.
            while (start := chunk.find(_MARK, at)) >= 0:
                pieces.append(chunk[at:start])
                at = chunk.find(_MARK, start + 1) + 1
                marker = chunk[start:at]
                if (text := self._settled.get(marker)) is not None:
                    pieces.append(text)
                    continue
                yield as_bytes("".join(pieces))
                pieces.clear()
                yield from self.expanded(self._producers[marker]())
            pieces.append(chunk[at:])
            yield as_bytes("".join(pieces))


def repeated(text: str, count: int) -> Iterator[str]:
    per_chunk = max(1, _CHUNK_SIZE // len(text))
    chunk = text * per_chunk
    for _ in range(count // per_chunk):
        yield chunk
    yield text * (count % per_chunk)


def string_chunks(data: bytes) -> Iterator[str]:
    for start in range(0, len(data), _CHUNK_SIZE):
        yield escaped(as_text(data[start : start + _CHUNK_SIZE]))
