"""Use-list orders. A value has no list of uses here, so an order is checked and kept as it is
encoded, for the writer of bytecode. It must rearrange exactly the uses that its value has."""

from typing import final

from mypy_extensions import i64

from pytranslate.errors import counted
from pytranslate.ir.operations import Value
from pytranslate.readers.bytecode.cursor import Cursor, damaged


@final
class Uses:
    """The `note` of a value whose uses are counted. `offset` is that of its order, if it has one.

    An order has a place for each use, or else lists only those that move. `extent` is one more
    than the highest place in it."""

    def __init__(self, value: Value) -> None:
        self.value = value
        self.count: i64 = 0
        self.offset: i64 = 0
        self.extent: i64 = 0
        self.is_whole = False


@final
class UseLists:
    def __init__(self) -> None:
        self.encoded: dict[Value, bytes] = {}
        self._counted: list[Uses] = []

    def count_uses(self, value: Value) -> Uses:
        uses = value.note = Uses(value)
        self._counted.append(uses)
        return uses

    def read(self, cursor: Cursor, values: list[Value], operands: list[Value]) -> None:
        """`values` have just been defined, by a block or by an op with those operands."""
        start, are_named = cursor.at, len(values) > 1
        orders: list[Uses] = []
        for _ in range(cursor.count() if are_named else 1):
            index = cursor.number() if are_named else i64(0)
            value = values[cursor.checked(index, len(values), "value")]
            uses = value.note
            if not isinstance(uses, Uses):
                uses = self.count_uses(value)
                orders.append(uses)
            if uses.offset:
                raise cursor.error("a value has two use-list orders")
            _read_order(cursor, uses)
        self.encoded[values[0]] = cursor.data[start : cursor.at]
        # An op of a graph region may use its own results.
        if any(operand.op is values[0].op for operand in operands):
            fresh = {uses.value: uses for uses in orders}
            for operand in operands:
                if operand in fresh:
                    fresh[operand].count += 1

    def check(self) -> None:
        """Call it once every use has been read."""
        for uses in self._counted:
            uses.value.note = None
            if uses.extent > uses.count or (uses.is_whole and uses.extent < uses.count):
                problem = f"a use-list order does not fit a value with {counted(uses.count, 'use')}"
                raise damaged(uses.offset, problem)


def _read_order(cursor: Cursor, uses: Uses) -> None:
    uses.offset = cursor.at
    word = cursor.number()
    uses.is_whole = word & 1 == 0
    numbers = [int(cursor.number()) for _ in range(cursor.bounded(word >> 1))]
    places = sorted(numbers if uses.is_whole else numbers[::2])
    expected = list(range(len(places))) if uses.is_whole else sorted(set(numbers[1::2]))
    if places != expected:
        raise damaged(uses.offset, "a use-list order is no permutation")
    uses.extent = places[-1] + 1 if places else 0
