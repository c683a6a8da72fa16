"""The `{-# ... #-}` section, which holds the data of `dense_resource` attributes."""

from typing import Any

from pytranslate.errors import InputError
from pytranslate.ir.elements import Blob
from pytranslate.readers.mlir.elements import hex_data
from pytranslate.readers.mlir.reader import Reader

_ALIGNMENT_SIZE = 4


def on_resource(reader: Reader, key: str, value: object) -> tuple[str, object, int]:
    return key, value, reader.rule_start


def on_resource_section(reader: Reader, name: str, *groups: list[Any]) -> None:
    """External resources are notes for other tools, such as a pass pipeline, and are skipped."""
    if name == "external_resources":
        return
    if name != "dialect_resources":
        raise reader.error(f"expected 'dialect_resources' or 'external_resources', found '{name}'")
    for group in groups:
        for key, value, offset in group[1:]:
            if group[0] != "builtin":
                raise InputError(offset, f"the dialect '{group[0]}' has no resources")
            reader.rule_start = offset
            reader.resources[key] = _blob(reader, str(value))


def _blob(reader: Reader, token: str) -> Blob:
    data = hex_data(reader, token)
    alignment = int.from_bytes(data[:_ALIGNMENT_SIZE], "little")
    if len(data) < _ALIGNMENT_SIZE or alignment & (alignment - 1):
        raise reader.error("a resource starts with its alignment, a power of two, in four bytes")
    return Blob(alignment, data[_ALIGNMENT_SIZE:])
