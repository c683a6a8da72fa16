"""Numbers the strings, dialects, entities and resources of a file as they are first used."""

from typing import final

from librt.strings import BytesWriter
from mypy_extensions import i64

from pytranslate.ir.attributes import string_attr
from pytranslate.ir.entities import Attribute, Entity, Noted, Type
from pytranslate.writers.bytecode.buffer import add_number


def index_in(table: dict[str, int], key: str) -> int:
    index = table.get(key)
    if index is None:
        index = table[key] = len(table)
    return index


@final
class Tables:
    """Each `add_` method writes a reference."""

    def __init__(self) -> None:
        self.strings: dict[str, int] = {}
        self.dialects: dict[str, int] = {}
        self.resources: dict[str, int] = {}
        self.attributes: list[Attribute] = []
        self.types: list[Type] = []
        self._token = object()
        self._indices: dict[Entity, int] = {}

    def index(self, entity: Entity) -> i64:
        if isinstance(entity, Noted):
            noted = entity.note
            if entity.noted_by is not self._token or not isinstance(noted, int):
                noted = len(self.attributes)
                entity.note, entity.noted_by = noted, self._token
                self.attributes.append(entity)
            return noted
        index = self._indices.get(entity)
        if index is None:
            if isinstance(entity, Type):
                index = len(self.types)
                self.types.append(entity)
            else:
                assert isinstance(entity, Attribute)
                index = len(self.attributes)
                self.attributes.append(entity)
            self._indices[entity] = index
        return index

    def add(self, out: BytesWriter, entity: Entity) -> None:
        add_number(out, self.index(entity))

    def add_all(self, out: BytesWriter, entities: tuple[Entity, ...]) -> None:
        add_number(out, len(entities))
        for entity in entities:
            self.add(out, entity)

    def add_optional(self, out: BytesWriter, attribute: Attribute | None) -> None:
        add_number(out, i64(0) if attribute is None else self.index(attribute) << 1 | 1)

    def add_name(self, out: BytesWriter, name: str) -> None:
        self.add(out, string_attr(name))

    def add_string(self, out: BytesWriter, text: str) -> None:
        add_number(out, index_in(self.strings, text))
