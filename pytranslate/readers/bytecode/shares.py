"""Where to divide a file into shares, and how those name its attributes to each other."""

from typing import Final, cast, final

from pytranslate.bytecode import codes
from pytranslate.errors import InputError
from pytranslate.ir.parametric import DialectAttr
from pytranslate.readers.bytecode.container import Container
from pytranslate.readers.bytecode.entities import Entities
from pytranslate.share import Aliases, starting_points

# A share with fewer bytes of ops would not pay for its process.
_LEAST_BYTES: Final = 150_000
# More than any attribute has parameters.
_NUMBERS_AN_ENTRY: Final = 64


def boundaries(data: bytes, most: int, dialects: tuple[str, ...]) -> list[int]:
    """Where each share but the first starts. None does if the file has an op of the `dialects`."""
    try:
        file = Container(data)
        ops = file.section(codes.OPS)
    except InputError:
        return []
    if file.release < codes.RELEASE or any(op.dialect in dialects for op in file.op_names):
        return []
    size = int(ops.end - ops.at)
    return [ops.at + int(part * size) for part in starting_points(min(most, size // _LEAST_BYTES))]


@final
class TableAliases(Aliases):
    """An attribute goes by its entry. One that only a text holds goes by its place in that."""

    def __init__(self, table: Entities) -> None:
        super().__init__()
        self._table = table

    def numbers(self) -> dict[object, int]:
        numbers: dict[object, int] = {}
        for index, entry in enumerate(self._table.attributes_so_far()):
            if isinstance(entry, DialectAttr):
                numbers[entry] = index * _NUMBERS_AN_ENTRY
                for place, part in enumerate(entry.parameters):
                    if isinstance(part, DialectAttr) and part not in numbers:
                        numbers[part] = index * _NUMBERS_AN_ENTRY + place + 1
        return numbers

    def at(self, number: int) -> object:
        index, place = number // _NUMBERS_AN_ENTRY, number % _NUMBERS_AN_ENTRY
        entry = self._table.attribute_at(self._table.file.section(codes.OPS), index)
        return cast(DialectAttr, entry).parameters[place - 1] if place else entry
