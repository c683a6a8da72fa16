"""The table of `debug_fields`, joined to the dialect's rows."""

from typing import Final, final

from mypy_extensions import i64

from pytranslate.ir.definitions import ONE, EntityDefinition, Field, find_attribute
from pytranslate.readers.llvmir.importing.debug_fields import DEFAULTS, NODES

# How a field is read.
TEXT: Final = 0
NUMBER: Final = 1
FLAG: Final = 2
CASE: Final = 3
NODE: Final = 4
LIST: Final = 5
BOUND: Final = 6
_READINGS: Final = {
    "string": TEXT,
    "number": NUMBER,
    "flag": FLAG,
    "case": CASE,
    "list": LIST,
    "any": BOUND,
}


@final
class Slot:
    def __init__(self, kind: str, definition: EntityDefinition, word: str) -> None:
        self.is_vital = word.endswith("!")
        names = word.removesuffix("!").split("=")
        self.name = names[0]
        self.field: Field = definition.fields[names[-1]]
        self.index: i64 = self.field.index
        self.is_required = self.field.count == ONE
        self.reading: i64 = _READINGS.get(self.field.constraint.head, NODE)
        self.cases: dict[object, int] = {}
        self.default = DEFAULTS.get((kind, self.name))


@final
class Layout:
    def __init__(self, kind: str) -> None:
        words = NODES[kind].split()
        definition = find_attribute(f"llvm.di_{words[0]}")
        assert definition is not None
        self.definition = definition
        self.slots = [Slot(kind, definition, word) for word in words[1:]]
        # Such a node can stand in for itself, where a cycle leads back to it.
        self.can_recur = "recId" in definition.fields
        self._given: dict[int, list[tuple[Slot, int]]] = {}

    def slots_for(self, fields: dict[str, int]) -> list[tuple[Slot, int]]:
        """Those that matter to the nodes that share these fields, each with its operand or -1."""
        found = self._given.get(id(fields))
        if found is None:
            found = self._given[id(fields)] = [
                (slot, fields.get(slot.name, -1))
                for slot in self.slots
                if slot.name in fields or slot.is_required or slot.default or slot.name == "spFlags"
            ]
        return found
