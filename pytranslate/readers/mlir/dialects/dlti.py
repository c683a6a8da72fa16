"""The actions of `grammar/dialects/dlti.lark`."""

from pytranslate.ir.attributes import string_attr, type_attr
from pytranslate.ir.entities import Attribute, Type
from pytranslate.ir.parametric import DialectAttr, dialect_attr
from pytranslate.readers.mlir.reader import Reader


def on_layout_entry(reader: Reader, key: str | Type, value: Attribute) -> Attribute:
    if key == "":
        raise reader.error("the key of an entry cannot be empty")
    stored = string_attr(key) if isinstance(key, str) else type_attr(key)
    return dialect_attr("dlti.dl_entry", key=stored, value=value)


on_keyed_entry = on_layout_entry


def on_entry_list(reader: Reader, *entries: Attribute) -> list[Attribute]:
    seen = set()
    for entry in entries:
        if isinstance(entry, DialectAttr) and entry.name == "dlti.dl_entry":
            if entry.get("key") in seen:
                raise reader.error(f"the key {entry.get('key')} is given twice")
            seen.add(entry.get("key"))
    return list(entries)
