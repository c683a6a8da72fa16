"""The `{-# ... #-}` section, which holds the data of `dense_resource` attributes, and notes
for other tools."""

from typing import Any

from pytranslate.errors import InputError
from pytranslate.ir.elements import Blob
from pytranslate.readers.mlir.elements import hex_data
from pytranslate.readers.mlir.literals import string_value
from pytranslate.readers.mlir.reader import Reader

_ALIGNMENT_SIZE = 4


def on_resource(reader: Reader, key: str, value: object) -> tuple[str, object, int]:
    return key, value, reader.rule_start


def on_resource_section(reader: Reader, name: str, *groups: list[Any]) -> None:
    if name not in ("dialect_resources", "external_resources"):
        raise reader.error(f"expected 'dialect_resources' or 'external_resources', found '{name}'")
    for group in groups:
        for key, value, offset in group[1:]:
            reader.rule_start = offset
            if name == "external_resources":
                entries = reader.external_resources.setdefault(group[0], [])
                entries.append((key, _external_value(reader, value)))
            elif group[0] == "builtin":
                reader.resources[key] = _blob(reader, str(value))
            else:
                raise InputError(offset, f"the dialect '{group[0]}' has no resources")


def _external_value(reader: Reader, value: str | bool) -> Blob | bool | str:
    if isinstance(value, bool):
        return value
    return _blob(reader, value) if value.startswith('"0x') else string_value(value)


def _blob(reader: Reader, token: str) -> Blob:
    data = hex_data(reader, token)
    alignment = int.from_bytes(data[:_ALIGNMENT_SIZE], "little")
    if len(data) < _ALIGNMENT_SIZE or alignment & (alignment - 1):
        raise reader.error("a resource starts with its alignment, a power of two, in four bytes")
    return Blob(alignment, data[_ALIGNMENT_SIZE:])
