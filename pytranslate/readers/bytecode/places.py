"""The plain places in a file that ops and arguments come from.

Nearly every op has one of its own, and without debug info only an error or a printer asks for it.
So, as with text that gives no locations, the op has none, and its offset leads to the place.
"""

from typing import final

from librt.strings import BytesWriter, read_i64_le, write_i64_le
from mypy_extensions import i64

from pytranslate.bytecode import codes
from pytranslate.ir.locations import UNKNOWN_LOCATION, Location
from pytranslate.readers.bytecode.entities import Entities


@final
class Places:
    def __init__(self, table: Entities) -> None:
        self._table = table
        # Each offset, and then the index of its location.
        self._words = BytesWriter()
        self._indices: dict[int, int] = {}

    def add(self, offset: i64, index: i64) -> None:
        write_i64_le(self._words, offset)
        write_i64_le(self._words, index)

    def at(self, offset: int) -> Location:
        if len(self._words):
            words, self._words = self._words.getvalue(), BytesWriter()
            for at in range(0, len(words), 16):
                self._indices[read_i64_le(words, at)] = read_i64_le(words, at + 8)
        index = self._indices.get(offset)
        if index is None:
            return UNKNOWN_LOCATION
        return self._table.location_at(self._table.file.section(codes.OPS), index)
