"""The primitives of the format, written to a buffer."""

from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import i64, u8

from pytranslate.bytecode.codes import IS_ALIGNED, PADDING

_LARGEST_SHORT: Final = (1 << 56) - 1


def add_number(out: BytesWriter, value: i64) -> None:
    """For a count, an index or a size."""
    if value < 0x80:
        out.append(u8(value << 1 | 1))
        return
    size: i64 = 2
    while value >> (7 * size):
        size += 1
    word = (value << 1 | 1) << (size - 1)
    for place in range(size):
        out.append(u8(word >> 8 * place & 0xFF))


def add_unsigned(out: BytesWriter, value: int) -> None:
    """For a number of up to 64 bits."""
    if 0 <= value <= _LARGEST_SHORT:
        add_number(out, value)
    else:
        out.append(0)
        out.write((value % (1 << 64)).to_bytes(8, "little"))


def add_signed(out: BytesWriter, value: int) -> None:
    add_unsigned(out, value * 2 if value >= 0 else -value * 2 - 1)


def number_bytes(*values: int) -> bytes:
    out = BytesWriter()
    for value in values:
        add_number(out, value)
    return out.getvalue()


@final
class Chunks:
    """A stretch of the file that holds large data, which is joined only once."""

    def __init__(self) -> None:
        self.parts: list[bytes] = []
        self.size = 0
        self.alignment = 1

    def add(self, part: bytes) -> None:
        self.parts.append(part)
        self.size += len(part)

    def align(self, alignment: int) -> None:
        self.alignment = max(self.alignment, alignment)
        self.add(bytes([PADDING]) * (-self.size % alignment))

    def add_section(self, id: int, contents: "Chunks") -> None:
        is_aligned = contents.alignment > 1
        self.add(bytes([id | IS_ALIGNED if is_aligned else id]) + number_bytes(contents.size))
        if is_aligned:
            self.add(number_bytes(contents.alignment))
            self.align(contents.alignment)
        self.parts += contents.parts
        self.size += contents.size


def chunks(*parts: bytes) -> Chunks:
    whole = Chunks()
    for part in parts:
        whole.add(part)
    return whole
