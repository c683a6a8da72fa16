"""Leaves out the bodies of the functions that another share reads.

The end of such a body is guessed from how MLIR prints it. The share that parses it finds the true
end, and the two are compared.
"""

from typing import Final

from mypy_extensions import i64

from pytranslate.byte_classes import find_pair
from pytranslate.ir.attributes import UNIT
from pytranslate.ir.building import build
from pytranslate.readers.mlir.reader import Reader
from pytranslate.share import IndivisibleError, Share
from pytranslate.source import LINE_FEED

_SPACE: Final = 32
_CARET: Final = 94
_CLOSING_BRACE: Final = 125


def read_or_omit_region(reader: Reader, share: Share) -> None:
    row, offset = reader.draft.definition.row, reader.draft.offset
    stand_in: str | None = row.get("stand_in_body")
    opening, first = reader.start, reader.character_at(reader.second_token())
    if first == _CLOSING_BRACE:
        reader.parse(reader.region)
    elif share.needs_regions(row, offset):
        reader.parse(reader.region)
        if stand_in is not None and not reader.scope.region.blocks:
            raise IndivisibleError  # The other shares take it to have a body.
    else:
        if stand_in is not None:
            # In the generic form, a label gives the arguments.
            if first == _CARET:
                reader.jump(opening + 1)
                reader.parse(reader.statement)
            reader.scope.current_block(opening).append(build(stand_in))
        reader.jump(_end_of_region(reader.data, offset, opening))
    if stand_in is not None or "is_for_first_share" in row:
        share.findings.append(reader.position)


def _end_of_region(data: bytes, op: i64, at: i64) -> i64:
    """After the first brace that starts a line in the column where the op does."""
    line = op - 1
    while line >= 0 and i64(data[line]) == _SPACE:
        line -= 1
    closing = b"\n" + data[line + 1 : op] + b"}"
    while (at := find_pair(data, LINE_FEED, _CLOSING_BRACE, len(closing) - 1, at + 1)) >= 0:
        if data[at : at + len(closing)] == closing:
            return at + len(closing)
    raise IndivisibleError


def describe_share(reader: Reader, share: Share) -> None:
    """Once the file is read: what it may have that depends on the bodies of other shares."""
    if any(distinct.referenced is not UNIT for distinct in reader.distinct.values()):
        raise IndivisibleError
    share.findings.append(int(reader.needs_upgrade))
    share.identified = reader.identified
    share.identities = {attribute: number for number, attribute in reader.distinct.items()}
