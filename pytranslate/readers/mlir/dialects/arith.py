"""The actions of `grammar/dialects/arith.lark`."""

from pytranslate.ir.entities import Type
from pytranslate.ir.types import I1
from pytranslate.readers.mlir.reader import Reader


def on_select_types(reader: Reader, first: Type, second: Type | None) -> tuple[Type, Type]:
    return (I1, first) if second is None else (first, second)
