"""The actions of `grammar/dialects/rocdl.lark`."""

from pytranslate.ir.types import I32
from pytranslate.readers.mlir.reader import Reader


def on_record_count(reader: Reader) -> None:
    """Only the type of this value tells MLIR 21's op from today's, so refusing it picks that."""
    if reader.scope.type_of(reader.draft.parts["numRecords"]) is I32:
        raise reader.draft.error("needs an i64 as its number of records")
