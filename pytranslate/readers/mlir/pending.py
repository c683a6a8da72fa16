"""What names a location alias that is defined further down, as most ops with debug info do."""

from typing import final

from librt.strings import BytesWriter, read_i64_le, write_i64_le
from mypy_extensions import i64

from pytranslate.ir.locations import Location
from pytranslate.ir.operations import Operation
from pytranslate.readers.mlir.names import Family, Name


@final
class PendingLocation(Location):
    def __init__(self, alias: Name) -> None:
        super().__init__("pending_location")
        self.alias = alias


@final
class WaitingOps:
    """Ops and the aliases that they name. Packed, since a file may have one for each of its ops."""

    def __init__(self) -> None:
        self._ops: list[Operation] = []
        self._families: list[Family] = []
        self._numbers = BytesWriter()

    def add(self, op: Operation, alias: Name) -> None:
        self._ops.append(op)
        self._families.append(alias.family)
        write_i64_le(self._numbers, alias.number)
        write_i64_le(self._numbers, alias.offset)

    def locate_all(self) -> list[tuple[Operation, Name]]:
        """Gives those whose alias is no location."""
        numbers = self._numbers.getvalue()
        failed: list[tuple[Operation, Name]] = []
        for index in range(i64(len(self._ops))):
            family, number = self._families[index], read_i64_le(numbers, index * 16)
            if isinstance(location := family.meaning(number), Location):
                self._ops[index].location = location
            else:
                offset = read_i64_le(numbers, index * 16 + 8)
                failed.append((self._ops[index], Name(family, number, offset, offset)))
        return failed
