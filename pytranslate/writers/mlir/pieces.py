"""What the layout of an op may hold, beyond the pieces of `spelling`, values and blocks."""

from typing import Final, final

from pytranslate.ir.attributes import EMPTY_DICT, DictAttr
from pytranslate.ir.entities import Attribute
from pytranslate.ir.operations import Block, Region
from pytranslate.spelling.pieces import Pieces, add_dictionary


@final
class Newline:
    """Ends the line, and indents the next as far as the op."""


NEWLINE: Final = Newline()


@final
class Body:
    """A region. `has_arguments` is false when the op has printed those of the entry block."""

    def __init__(
        self,
        region: Region,
        has_arguments: bool = True,
        has_terminator: bool = True,
        labels_empty_block: bool = False,
    ) -> None:
        self.region = region
        self.has_arguments = has_arguments
        self.has_terminator = has_terminator
        self.labels_empty_block = labels_empty_block


@final
class Argument:
    """`%name: type {attributes} loc(...)`, for an argument of a region's entry block."""

    def __init__(self, block: Block, index: int, attributes: DictAttr = EMPTY_DICT) -> None:
        self.value = block.arguments[index]
        self.index = index
        self.attributes = attributes
        self.colon = ": "


def add_attributes(out: Pieces, entries: dict[str, Attribute], lead: str = " ") -> None:
    """Adds nothing when there are no entries."""
    if entries:
        out.append(lead)
        add_dictionary(out, entries)
