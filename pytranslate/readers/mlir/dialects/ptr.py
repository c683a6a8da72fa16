"""The actions of `grammar/dialects/ptr.lark`."""

from pytranslate.ir.parametric import DialectAttr
from pytranslate.readers.mlir.reader import Reader


def on_constant_type(reader: Reader) -> object:
    value = reader.draft.attributes["value"]
    if not isinstance(value, DialectAttr) or value.name not in ("ptr.null", "ptr.address"):
        raise reader.draft.error("needs a #ptr.null or a #ptr.address")
    return value.get("type")
