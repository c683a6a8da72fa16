"""The actions of `grammar/dialects/ptr.lark`."""

from pytranslate.dialects.ptr.rules import sum_type
from pytranslate.ir.parametric import DialectAttr
from pytranslate.readers.mlir.reader import Reader


def on_constant_type(reader: Reader) -> object:
    value = reader.draft.attributes["value"]
    if not isinstance(value, DialectAttr) or value.name not in ("ptr.null", "ptr.address"):
        raise reader.draft.error("needs a #ptr.null or a #ptr.address")
    return value.get("type")


def on_sum_type(reader: Reader) -> object:
    return sum_type(reader.draft.parts["type(base)"], reader.draft.parts["type(offset)"])
